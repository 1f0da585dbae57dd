//! Julia's type system: interned types, subtyping, specificity and method tables.

mod apply;
mod builtins;
mod cases;
mod choices;
mod fault;
mod fields;
mod interner;
mod intersect;
mod join;
mod keys;
mod methods;
mod model;
mod names;
mod query;
mod shape;
mod show;
mod solver;
mod specificity;
mod subtype;
mod unions;
mod values;
mod variance;

pub use fault::{MAX_DEPTH, MAX_TUPLE_LENGTH, TypeFault, max_depth};
pub use interner::Types;
pub use methods::{Lookup, Match, MethodTable, TableKey};
pub use model::*;
pub use names::{Declaration, TypeName};
pub use shape::Leaves;

/// A list of types that is usually short.
type TypeList = smallvec::SmallVec<[Type; 8]>;
