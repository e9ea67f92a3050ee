//! Small sets held in the bits of a number.

/// The members of `set`, lowest first.
#[inline(always)]
pub(crate) fn members(mut set: usize) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = std::num::NonZero::new(set)?.trailing_zeros();
        set &= set - 1;
        Some(member as usize)
    })
}
