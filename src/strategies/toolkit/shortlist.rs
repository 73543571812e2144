use crate::strategies::prelude::*;

/// The cheapest few of some items, cheapest first, and among equals the earliest.
pub(crate) struct Shortlist<T> {
    items: Vec<(usize, T)>,
    room: usize,
}

impl<T> Shortlist<T> {
    pub fn new(room: usize) -> Self {
        Self { items: Vec::new(), room }
    }

    /// A list that keeps every item.
    pub fn unbounded() -> Self {
        Self::new(usize::MAX)
    }

    pub fn offer(&mut self, cost: usize, item: T) {
        let place = self.items.partition_point(|(other, _)| *other <= cost);
        self.items.insert(place, (cost, item));
        self.items.truncate(self.room);
    }

    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn lowest_cost(&self) -> Option<usize> {
        self.items.first().map(|&(cost, _)| cost)
    }

    pub fn into_items(self) -> impl Iterator<Item = T> {
        self.items.into_iter().map(|(_, item)| item)
    }

    pub fn items(&self) -> impl Iterator<Item = &T> {
        self.items.iter().map(|(_, item)| item)
    }
}

impl<L: Layout> Shortlist<DeductionOf<L>> {
    pub fn offer_by_rating(&mut self, step: DeductionOf<L>) {
        self.offer(step.tenths().into(), step);
    }

    /// Offers a deduction at the cost of its number of parts.
    pub fn offer_by_size(&mut self, deduction: DeductionOf<L>) {
        self.offer(deduction.parts.len(), deduction);
    }

    pub fn report(self, findings: &mut Findings<L>) -> ControlFlow<()> {
        self.into_items().try_for_each(|deduction| findings.add(deduction))
    }
}
