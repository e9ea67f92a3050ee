//! Which of a cell's four neighbours are undiscovered, and listing just those.

use crate::search::Node;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
use std::arch::wasm32::*;

/// The offsets of some of the four sides, moved to the front.
#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
pub(super) struct Fan {
    pub offsets: [u32; 4],
    pub count: usize,
}

/// A [`Fan`] for each set of sides, by bit mask.
pub(super) type Fans = [Fan; 16];

pub(super) fn fans(offsets: [u32; 4]) -> Fans {
    std::array::from_fn(|sides| {
        let mut fan = Fan::default();
        for side in (0..4).filter(|side| sides >> side & 1 == 1) {
            fan.offsets[fan.count] = offsets[side];
            fan.count += 1;
        }
        fan
    })
}

impl Fan {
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
                u32x4_add(u32x4_splat(node), v128_load(self.offsets.as_ptr().cast())),
            );
        }
        #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
        // SAFETY: promised by the caller.
        unsafe {
            target.cast::<[Node; 4]>().write(self.offsets.map(|offset| node.wrapping_add(offset)));
        }
    }
}

/// A bit for each side of `node` whose cost is not zero: left, above, right and below.
///
/// # Safety
/// The eight cells around `node` must be within `costs`, and no cost may be above 127.
#[inline(always)]
pub(super) unsafe fn open_sides<const STRIPED: bool>(
    costs: *const u8,
    node: Node,
    offsets: [u32; 4],
) -> usize {
    // SAFETY: promised by the caller.
    unsafe {
        let cell = costs.add(node as usize);
        let [left, above, right, below] = offsets.map(|offset| cell.offset(offset as i32 as isize));
        #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
        {
            // In plain rows one load brings both the left and the right, to lanes 0 and 2.
            let across = if STRIPED {
                v128_load8_lane::<2>(v128_load8_lane::<0>(u8x16_splat(0), left), right)
            } else {
                v128_load32_zero(cell.sub(1).cast())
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
