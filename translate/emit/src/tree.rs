//! The Luau tree. It starts with labelled jumps, which `control` replaces.

use julu_slots::{Atom, Class, Label, Origin, Places, RegInfo};

use crate::Imported;
use crate::limits::RUN_LENGTH;

pub struct Tree {
    pub params: Vec<Var>,
    pub vars: Vec<VarInfo>,
    /// Each with how often it is likely to be read.
    pub imports: Vec<(Imported, Weight)>,
    pub label_count: usize,
    pub block: Block,
}

pub type Weight = u64;

/// The weight of one use inside this many loops.
pub fn weight(loop_depth: u32) -> Weight {
    1 << (3 * loop_depth.min(10))
}

/// The first variables are the function's registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Var(pub u32);

impl Var {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy)]
pub struct VarInfo {
    pub reg: RegInfo,
    /// Holds a constant that must stay in a register.
    pub pinned: bool,
    /// May keep its value from one run of a `Try` to the next.
    pub carried: bool,
}

pub fn new_var(vars: &mut Vec<VarInfo>, reg: RegInfo) -> Var {
    vars.push(VarInfo { reg, pinned: false, carried: false });
    Var(vars.len() as u32 - 1)
}

#[derive(Clone, Debug, PartialEq)]
pub enum Expr {
    Var(Var),
    /// Neither a register, an import nor a wide integer.
    Literal(Atom),
    /// An index into `Tree::imports`.
    Import(usize),
    Itself,
    /// The operands are evaluated from left to right.
    Node(Head, Vec<Expr>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Head {
    Binary(Binary),
    Not,
    Neg,
    Length(Places),
    Concat,
    Select,
    Index(Places),
    Table,
    Library(&'static str, Places),
    Float32,
    /// The callee is the first operand.
    Call(Origin),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Binary {
    Add,
    Sub,
    Mul,
    Div,
    FloorDiv,
    Mod,
    Less,
    LessEq,
    Equal,
    NotEqual,
    And,
    Or,
}

impl Binary {
    pub fn is_comparison(self) -> bool {
        matches!(self, Binary::Less | Binary::LessEq | Binary::Equal | Binary::NotEqual)
    }
}

impl Expr {
    pub fn boolean(value: bool) -> Expr {
        Expr::Literal(Atom::Bool(value))
    }

    pub fn binary(op: Binary, left: Expr, right: Expr) -> Expr {
        Expr::Node(Head::Binary(op), vec![left, right])
    }

    pub fn operands(&self) -> &[Expr] {
        match self {
            Expr::Node(_, operands) => operands,
            _ => &[],
        }
    }

    pub fn is_leaf(&self) -> bool {
        !matches!(self, Expr::Node(..))
    }

    pub fn any(&self, test: &mut impl FnMut(&Expr) -> bool) -> bool {
        test(self) || self.operands().iter().any(|operand| operand.any(test))
    }

    pub fn has_call(&self) -> bool {
        self.any(&mut |part| matches!(part, Expr::Node(Head::Call(_), _)))
    }

    /// At least the registers that Luau needs to evaluate this, and at least its depth.
    pub fn cost(&self) -> usize {
        let Expr::Node(head, operands) = self else { return 0 };
        let costs = operands.iter().map(Expr::cost);
        1 + match head {
            Head::Call(_) | Head::Library(..) | Head::Concat => operands.len() + costs.max().unwrap_or(0),
            Head::Table => operands.len().min(RUN_LENGTH) + costs.max().unwrap_or(0),
            Head::Float32 => 3 + costs.max().unwrap_or(0),
            _ => costs.enumerate().map(|(held, cost)| held + cost).max().unwrap_or(0),
        }
    }

    pub fn is_boolean(&self, vars: &[VarInfo]) -> bool {
        match self {
            Expr::Var(var) => vars[var.index()].reg.class == Class::Bool,
            Expr::Literal(Atom::Bool(_)) | Expr::Node(Head::Not, _) => true,
            Expr::Node(Head::Binary(Binary::And | Binary::Or), operands) => {
                operands.iter().all(|operand| operand.is_boolean(vars))
            }
            Expr::Node(Head::Binary(op), _) => op.is_comparison(),
            _ => false,
        }
    }

    /// `not self`. An order is never reversed, because of NaN.
    pub fn negated(self) -> Expr {
        match self {
            Expr::Node(Head::Binary(Binary::Equal), pair) => Expr::Node(Head::Binary(Binary::NotEqual), pair),
            Expr::Node(Head::Binary(Binary::NotEqual), pair) => Expr::Node(Head::Binary(Binary::Equal), pair),
            other => Expr::Node(Head::Not, vec![other]),
        }
    }

    /// A condition that holds when this one does not.
    pub fn opposite(self) -> Expr {
        match self {
            Expr::Node(Head::Not, mut operand) => operand.remove(0),
            other => other.negated(),
        }
    }
}

pub type Block = Vec<Stmt>;

#[derive(Clone, Debug)]
pub struct Stmt {
    pub origin: Origin,
    /// Its place in the source's order, given by `scopes`.
    pub position: usize,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub enum Kind {
    /// What is left of an assignment that was folded into its use.
    Folded,
    /// Unless there is exactly one variable, the value is a call.
    Assign(Vec<Var>, Expr),
    /// An `Index`, and its new value.
    Store([Expr; 2]),
    If(Expr, Block, Block),
    /// The label is that of the jumps that leave it.
    While(Label, Expr, Block),
    /// First, last and step.
    For(Label, Var, Box<[Expr; 3]>, Block),
    /// `repeat ... until true`.
    Once(Label, Block),
    Return(Vec<Expr>),
    Unreachable,

    // Only before `control`.
    Jump(Label),
    Try {
        body: Block,
        raised: Var,
        handler: Block,
    },

    // Only after it.
    Break,
    Continue,
    /// `results = pcall(function() body end)`.
    Pcall {
        results: Vec<Var>,
        body: Block,
    },
}

impl Kind {
    pub fn at(self, origin: Origin) -> Stmt {
        Stmt { origin, position: 0, kind: self }
    }

    pub fn is_jump(&self) -> bool {
        matches!(self, Kind::Return(_) | Kind::Unreachable | Kind::Jump(_) | Kind::Break | Kind::Continue)
    }
}

pub fn ends_in_jump(block: &[Stmt]) -> bool {
    block.last().is_some_and(|last| last.kind.is_jump())
}
