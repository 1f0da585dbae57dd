//! Julia source text to `Expr` trees.

mod ast;
mod symbol;

pub use ast::{Expr, Line, Literal, ModuleId, Node, ObjectId};
pub use symbol::Symbol;
