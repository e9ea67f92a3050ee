//! Where jump point search does not apply.

use serde::Serialize;

/// Why jump point search was refused. The page translates by the variant's kebab-case `code`.
#[derive(Clone, Debug, Eq, PartialEq, Serialize, thiserror::Error)]
#[cfg_attr(feature = "bindings", derive(tsify::Tsify))]
#[serde(tag = "code", rename_all = "kebab-case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's message describes it")]
pub enum JumpCause {
    #[error("Jump point search scans along diagonals. Allow eight-way moves, or use A*.")]
    JumpsNeedDiagonals,
    #[error(
        "Jump point search skips cells, so all must have one cost above 0. These cost from {least} to {greatest}. Use A*."
    )]
    JumpsNeedOneCost { least: u32, greatest: u32 },
}

impl From<JumpCause> for crate::Error {
    fn from(cause: JumpCause) -> Self {
        crate::Cause::Jump(cause).into()
    }
}
