//! Macro expansion and lowering: `Expr` trees to Core IR.

pub mod ir;
