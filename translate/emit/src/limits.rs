//! How Luau's limits are shared out. A function has 200 locals, 200 upvalues and 255 registers, and
//! its syntax nests 1,000 deep.
//!
//! Three limits are left alone, as only a function of millions of statements, or of 32,768 `Try`s,
//! meets them: 2^23 constants, jumps over 2^23 instructions, and 2^15 closures.

use crate::usage::Usage;

/// The registers that one operand of a statement may need, which also bounds its depth.
pub const EXPRESSION_COST: usize = 30;
/// How deeply numeric loops nest. Each takes four registers, one of them a local.
pub const FOR_NESTING: usize = 8;
/// The operands of one `..`, and the elements of a table that Luau computes at a time.
pub const RUN_LENGTH: usize = 16;
/// The variables that a `pcall` passes to its function.
pub const PCALL_ARGUMENTS: usize = 16;
/// The locals that inner blocks keep for themselves when outer ones must share.
pub const INNER_LOCALS: usize = 24;
/// How deeply statements nest before a function is flattened.
pub const NESTING: usize = 200;
/// The levels of `else` that may be added along any path, to be rid of jumps.
pub const ADDED_NESTING: usize = 300;

/// For the tables of spills and imports, the function itself, and temporaries that reach them.
const SPARE: usize = 6;

pub struct Limits {
    /// Variables in scope at once, counting parameters but not the counters of numeric loops.
    pub locals: usize,
    /// Imports that are upvalues.
    pub imports: usize,
}

impl Limits {
    pub fn new(usage: &Usage) -> Limits {
        let widest_list = usage.widest_list.max(PCALL_ARGUMENTS) + 2;
        let locals = 255 - 4 * FOR_NESTING - EXPRESSION_COST - SPARE - widest_list;
        if usage.has_try {
            // One closure may capture every local and every import.
            let locals = locals.min(112);
            return Limits { locals, imports: 200 - FOR_NESTING - SPARE - locals };
        }
        Limits { locals, imports: 200 - SPARE }
    }
}
