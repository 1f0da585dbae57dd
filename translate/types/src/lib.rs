//! Julia's type system: interned types, subtyping, specificity and method tables.

mod model;

pub use model::*;
