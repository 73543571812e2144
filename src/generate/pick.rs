use crate::Random;

/// A random one of the items, if there is any.
pub(super) fn pick<I>(items: I, random: &mut Random) -> Option<I::Item>
where
    I: IntoIterator<IntoIter: Clone>,
{
    let mut items = items.into_iter();
    let count = items.clone().count();
    items.nth(random.below(count.max(1) as u32) as usize)
}
