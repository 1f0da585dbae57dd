//! Julia's surface syntax trees, as macros see them.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::Symbol;

/// Anything that can stand in `Expr.args`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Node {
    Symbol(Symbol),
    Expr(Rc<Expr>),
    /// A `QuoteNode`.
    Quote(Rc<Node>),
    /// A `LineNumberNode`.
    Line(Line),
    GlobalRef(ModuleId, Symbol),
    Literal(Literal),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expr {
    pub head: Symbol,
    pub args: Vec<Node>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Line {
    pub line: u32,
    pub file: Option<Symbol>,
}

/// A value that evaluates to itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Literal {
    Nothing,
    Bool(bool),
    Int(i64),
    UInt8(u8),
    UInt16(u16),
    UInt32(u32),
    UInt64(u64),
    Float32(f32),
    Float64(f64),
    /// The bits of a Julia `Char`: its UTF-8 bytes, left-aligned.
    Char(u32),
    /// Julia strings need not be valid UTF-8.
    String(Rc<[u8]>),
    Module(ModuleId),
    /// Any other value that a program has put into a tree.
    Object(ObjectId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct ModuleId(pub u32);

impl ModuleId {
    pub const CORE: ModuleId = ModuleId(0);
    pub const BASE: ModuleId = ModuleId(1);
    pub const MAIN: ModuleId = ModuleId(2);
}

/// A handle on a value that the runtime keeps alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ObjectId(pub u32);

impl Node {
    pub const NOTHING: Node = Node::Literal(Literal::Nothing);

    pub fn expr(head: Symbol, args: Vec<Node>) -> Node {
        Node::Expr(Rc::new(Expr { head, args }))
    }

    pub fn as_symbol(&self) -> Option<Symbol> {
        match self {
            Node::Symbol(name) => Some(*name),
            _ => None,
        }
    }

    pub fn as_expr(&self) -> Option<&Expr> {
        match self {
            Node::Expr(expr) => Some(expr),
            _ => None,
        }
    }

    /// The arguments, if this is an `Expr` with the given head.
    pub fn args_of(&self, head: &str) -> Option<&[Node]> {
        self.as_expr().filter(|expr| expr.head == head).map(|expr| expr.args.as_slice())
    }
}
