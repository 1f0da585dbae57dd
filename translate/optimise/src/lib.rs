//! Optimises Slot IR, and lowers its integers to Luau numbers.
#![allow(dead_code)]

mod class;
mod lower;
mod ranges;
mod scoped;

use julu_slots::{Function, Import};

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Without this, integers are lowered and nothing more.
    pub enabled: bool,
    /// The same function compiled without this option. If given, the result may assume that its
    /// integer parameters are small, and pass other calls on.
    pub general: Option<Import>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub uses_general: bool,
}

/// Afterwards no `Op::Int` remains, and every `For` is Luau's numeric `for`.
pub fn optimise(function: &mut Function, _options: Options) -> Outcome {
    lower::lower(function, None);
    Outcome::default()
}
