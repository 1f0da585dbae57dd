//! Prints Slot IR as Luau source.
//!
//! The cost model is the count of Luau instructions, and no function may meet one of Luau's limits
//! on locals, upvalues, registers or nesting (`limits`). The passes, in order:
//!
//! 1. `flatten` rewrites the rare function that nests too deeply.
//! 2. `usage` counts the reads and writes of registers.
//! 3. `build` makes a tree, folding single-use registers into expressions.
//! 4. `control` turns labelled jumps and `Try` into `break`, `continue`, flags and `pcall`.
//! 5. `scopes` places declarations, and `pool` shares or spills locals when there are too many.
//! 6. `print` writes the text and the origin of each line.

mod build;
mod control;
mod flatten;
mod identifiers;
mod limits;
mod literals;
mod pool;
mod print;
mod scopes;
mod tree;
mod usage;

use julu_slots::{Function, Import, Origin, Tag};

/// Source that is called with the table of its imports, and returns the function.
///
/// Each import is an upvalue of the function that is never assigned. Past Luau's limit on upvalues,
/// the least used are read from the table instead.
#[derive(Clone, Debug)]
pub struct Chunk {
    pub source: String,
    /// In the order of the table. Never `Import::Itself`.
    pub imports: Vec<Imported>,
    /// By line: `origins[0]` is line 1. A call is always on a line with its own origin.
    pub origins: Vec<Origin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Imported {
    Import(Import),
    /// An integer that is too wide for a Luau number.
    Wide(i64),
}

/// Hints for identifiers and comments in readable source. Any text will do.
pub trait Names {
    fn linked(&self, id: u32) -> String;
    fn tag(&self, tag: Tag) -> String;
}

/// `readable` keeps Julia's names and notes types in comments; the code is the same either way.
///
/// `function` has no `Op::Int`, and at most 64 parameters, arguments of a call, or results. It may
/// return more values than its `Return` lists, when the last of them is a call.
pub fn emit(function: &Function, name: &str, names: &dyn Names, readable: bool) -> Chunk {
    let flattened = flatten::flatten(function);
    let function = flattened.as_ref().unwrap_or(function);
    let usage = usage::Usage::of(function);
    let limits = limits::Limits::new(&usage);
    let mut tree = build::build(function, usage);
    control::lower(&mut tree);
    let scopes = scopes::place(&mut tree, limits.locals);
    print::print(&tree, &scopes, limits.imports, name, readable.then_some(names))
}
