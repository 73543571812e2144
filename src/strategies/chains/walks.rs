use super::Graph;
use crate::strategies::prelude::*;

/// What follows, link by link, from supposing each target of a [`Graph`] true in its own lane.
pub(super) struct Walks<'a, L: Layout> {
    pub graph: &'a Graph<'a, L>,
    /// Tables laid out like `Graph::rivals`, of the lanes in which each node is false and true by turns:
    ///
    /// ```text
    /// table              0      1     2      3     4
    /// nodes that are     false  true  false  true  false
    /// strong links       0      1     1      2     2
    /// ```
    tables: Vec<Lanes>,
    /// The lanes in which each node has been true in any table.
    reached: Vec<Lanes>,
}

impl<'a, L: Layout> Walks<'a, L> {
    /// The graph must be connected, and have a target.
    pub fn new(graph: &'a Graph<'a, L>) -> Self {
        let mut tables = Vec::with_capacity(graph.rivals.len() * 12);
        tables.extend_from_slice(&graph.rivals);
        Self { graph, tables, reached: vec![Lanes::NONE; graph.rivals.len()] }
    }

    /// Adds a strong link to every walk, after a weak one unless it is the first. Tells whether any got somewhere new.
    pub fn lengthen(&mut self) -> bool {
        if self.tables.len() > self.reached.len() {
            self.add_table(Graph::follow_weak);
        }
        self.add_table(Graph::follow_strong);
        let mut news = Lanes::NONE;
        for (&on, reached) in self.tables[self.tables.len() - self.reached.len()..].iter().zip(&mut self.reached) {
            news |= on - *reached;
            *reached |= on;
        }
        !news.is_empty()
    }

    fn add_table(&mut self, follow: fn(&Graph<'a, L>, &[Lanes], &mut [Lanes])) {
        let (start, size) = (self.tables.len(), self.reached.len());
        self.tables.resize(start + size, Lanes::NONE);
        let (earlier, fresh) = self.tables.split_at_mut(start);
        follow(self.graph, &earlier[start - size..], fresh);
    }

    /// The targets whose walks now end on a node that rules them out.
    pub fn fallen_targets(&self) -> impl Iterator<Item = usize> {
        let (latest, count) = (&self.tables[self.tables.len() - self.reached.len()..], self.graph.nodes.len());
        latest.chunks(count).zip(self.graph.rivals.chunks(count)).enumerate().flat_map(|(batch, (on, rivals))| {
            let mut fallen = on.iter().zip(rivals).fold(Lanes::NONE, |fallen, (&on, &rivals)| fallen | on & rivals);
            std::iter::from_fn(move || Some(batch * Lanes::COUNT + fallen.pop()?))
        })
    }

    /// Whether a walk from `target` makes `node` true with exactly this many strong links.
    #[inline]
    pub fn is_on(&self, target: usize, node: u32, links: usize) -> bool {
        self.is_marked(2 * links - 1, target, node)
    }

    /// Whether a walk from `target` makes `node` false after exactly this many strong links.
    #[inline]
    pub fn is_off(&self, target: usize, node: u32, links: usize) -> bool {
        self.is_marked(2 * links, target, node)
    }

    #[inline]
    fn is_marked(&self, table: usize, target: usize, node: u32) -> bool {
        let row = table * self.reached.len() + target / Lanes::COUNT * self.graph.nodes.len();
        self.tables[row + node as usize].contains(target)
    }
}
