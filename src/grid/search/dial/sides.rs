//! Which of a cell's four neighbours are undiscovered, and listing just those.

use crate::search::Node;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use std::arch::wasm32::*;

/// The offsets of some of the four sides, moved to the front.
#[derive(Clone, Copy, Default)]
#[repr(C, align(16))]
pub(super) struct Offsets(pub [u32; 4]);

/// The [`Offsets`] for each set of sides, by bit mask.
pub(super) type OffsetsBySides = [Offsets; 16];

pub(super) const ALL_SIDES: usize = 0b1111;

pub(super) fn offsets_by_sides(offsets: [u32; 4]) -> OffsetsBySides {
    std::array::from_fn(|sides| {
        let mut chosen = Offsets::default();
        for (side, &offset) in offsets.iter().enumerate() {
            chosen.0[count(sides & ((1 << side) - 1))] = offset;
        }
        chosen
    })
}

/// The number of sides in a set.
#[inline(always)]
pub(super) fn count(sides: usize) -> usize {
    // Plain x86-64 has no instruction for it, so there the counts are the digits of a constant.
    const COUNTS: u64 = 0x4332_3221_3221_2110;
    if cfg!(target_arch = "x86_64") {
        (COUNTS >> (4 * sides)) as usize & 0xf
    } else {
        sides.count_ones() as usize
    }
}

impl Offsets {
    /// Writes these neighbours of `node` to `target`, and junk after them.
    ///
    /// # Safety
    /// `target` must have room for four.
    #[inline(always)]
    pub unsafe fn spread(&self, node: Node, target: *mut Node) {
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        // SAFETY: promised by the caller.
        unsafe {
            v128_store(
                target.cast(),
                u32x4_add(u32x4_splat(node), v128_load(self.0.as_ptr().cast())),
            );
        }
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        // SAFETY: promised by the caller.
        unsafe {
            target.cast::<[Node; 4]>().write(self.0.map(|offset| node.wrapping_add(offset)));
        }
    }
}

/// A bit for each side of `node` whose cost is not zero: left, above, right and below.
///
/// # Safety
/// `shifted` is the array of costs, moved by each side's offset. The eight cells around `node` must
/// be within the array, and no cost may be above 127.
#[inline(always)]
pub(super) unsafe fn open_sides<const STRIPED: bool>(shifted: [*const u8; 4], node: Node) -> usize {
    // SAFETY: promised by the caller.
    unsafe {
        let [left, above, right, below] = shifted.map(|costs| costs.wrapping_add(node as usize));
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        {
            // In plain rows one load brings both the left and the right, to lanes 0 and 2.
            let across = if STRIPED {
                v128_load8_lane::<2>(v128_load8_lane::<0>(u8x16_splat(0), left), right)
            } else {
                v128_load32_zero(left.cast())
            };
            let around = v128_load8_lane::<3>(v128_load8_lane::<1>(across, above), below);
            u8x16_bitmask(i8x16_gt(around, u8x16_splat(0))).into()
        }
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        [below, right, above, left]
            .into_iter()
            .fold(0, |sides, cost| 2 * sides + usize::from(*cost != 0))
    }
}
