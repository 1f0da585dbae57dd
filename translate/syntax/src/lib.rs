//! Julia source text to `Expr` trees: the same trees that `Meta.parseall` gives.
//!
//! Parsing stops at the first error. It recurses, so callers need a stack of [`STACK_SIZE`] bytes.

mod ast;
mod character_tables;
mod characters;
mod display;
mod error;
mod escapes;
mod faults;
mod lexer;
mod numbers;
mod operators;
mod parser;
mod stack;
mod symbol;

pub use ast::{Expr, Line, Literal, ModuleId, Node, ObjectId};
pub use characters::{is_id_char, is_id_start_char, is_identifier};
pub use error::ParseError;
pub use operators::{
    Associativity, associativity, is_binary_operator, is_operator, is_postfix_operator,
    is_syntactic_operator, is_unary_operator, operator_precedence,
};
pub use parser::{MAX_CHAIN, MAX_NESTING, Parsed, STACK_SIZE, parse_all, parse_atom, parse_statement};
pub use stack::{assume_small_stack, depth_limit};
pub use symbol::Symbol;
