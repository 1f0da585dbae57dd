//! Slot IR: structured code over registers that each hold one Luau value.
//!
//! Julia's types, methods and structs are gone. Operands never nest. A register may be assigned
//! any number of times, and is read only on paths where it has been.

mod display;
mod ir;
mod walk;

pub use ir::*;
pub use walk::{NARROW_LIMIT, walk, walk_blocks_mut, walk_mut};
