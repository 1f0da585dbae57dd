//! Core IR: untyped, structured, with operands that never nest.
//!
//! Scopes and closures are gone. What is left are Julia's own calls, over variables (assigned
//! any number of times) and temporaries (assigned by exactly one statement, which dominates
//! every use).

use std::rc::Rc;

use julu_syntax::{Line, Literal, ModuleId, Node, Symbol};
use serde::{Deserialize, Serialize};

/// The code of one method, or of one top-level statement.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Body {
    /// The name that stack traces show.
    pub name: Symbol,
    pub module: ModuleId,
    pub source: Line,
    /// The first `param_count` are the parameters, starting with the function itself.
    pub vars: Vec<VarInfo>,
    /// Zero for top-level code.
    pub param_count: u32,
    /// Whether the last parameter collects the remaining arguments as a tuple.
    pub is_vararg: bool,
    /// The `where` variables, outermost first.
    pub static_params: Vec<Symbol>,
    /// The names of the keyword arguments, for reflection; one that collects the rest ends in `...`.
    pub keywords: Vec<Symbol>,
    pub temp_count: u32,
    pub hints: Hints,
    /// Never falls off its end.
    pub block: Block,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct VarInfo {
    pub name: Symbol,
    /// For a parameter: marked `@nospecialize`.
    pub nospecialize: bool,
}

/// What `Expr(:meta, name)` in a method's body says of it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Hints {
    pub inline: bool,
    pub noinline: bool,
    /// On an `iterate` method: the items are the integers that `Core.counted_range` describes.
    pub counted: bool,
    /// The method is seldom called. It neither changes its arguments' own fields, nor keeps or compares them.
    pub borrows: bool,
    /// Worth inferring again for any constant argument.
    pub aggressive_constprop: bool,
    /// The method declares the type of its result.
    pub declares_result: bool,
    /// The method has no body but its generator's.
    pub generated_only: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Var(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Temp(pub u32);

/// Names a `Block`, `Loop` or `For`. Unique in its body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Label(pub u32);

pub type Block = Vec<Stmt>;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Stmt {
    pub source: Line,
    pub kind: StmtKind,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum StmtKind {
    Let(Temp, Rvalue),
    Assign(Var, Rvalue),
    /// Evaluates for effect; the value is not used.
    Eval(Rvalue),
    /// Makes a variable undefined again, on entering its scope anew. Variables start undefined.
    Undefine(Var),
    /// Throws a `TypeError` unless the condition is a `Bool`.
    If(Operand, Block, Block),
    /// Runs once. A `Break` leaves it, which is also how `continue` is written.
    Block(Label, Block),
    /// Repeats until a `Break`.
    Loop(Label, Block),
    /// Runs `body` for each item that `Base.iterate` yields. `iterable` is never a variable.
    For {
        label: Label,
        iterable: Operand,
        item: Temp,
        body: Block,
    },
    /// Leaves the enclosing statement with this label, through any `Try` between.
    Break(Label),
    Return(Operand),
    /// While `handler` runs, the exception is on the task's stack; leaving by any jump pops it.
    Try {
        body: Block,
        exception: Temp,
        handler: Block,
    },
    /// Top-level code only: what follows sees every definition made so far.
    LatestWorld,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Rvalue {
    Use(Operand),
    /// The function, then its arguments.
    Call(Vec<Operand>),
    /// A call with splats. Every operand after the function is a collection of arguments.
    Apply(Vec<Operand>),
    /// The type, then its leading fields, already converted to their declared types.
    New(Vec<Operand>),
    /// `@isdefined` of a variable, a static parameter or a global.
    IsDefined(Operand),
    Method(Box<MethodDefinition>),
}

/// Adds a method, and gives `nothing`. Top-level code only.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MethodDefinition {
    /// The declared type of each parameter, the function's own first. The last may be a `Vararg`.
    pub param_types: Vec<Operand>,
    /// The `TypeVar` of each of the body's static parameters.
    pub type_vars: Vec<Operand>,
    /// For `@generated`: called as `generator(world, source, static_params..., param_types...)`,
    /// with the types of a vararg parameter as one tuple.
    pub generator: Option<Operand>,
    pub body: Rc<Body>,
}

/// Operands are read when their statement runs, left to right. Reading one that is undefined
/// throws an `UndefVarError`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Operand {
    Temp(Temp),
    Var(Var),
    StaticParam(u32),
    Global(ModuleId, Symbol),
    Literal(Literal),
    /// A `Symbol` as a value.
    Symbol(Symbol),
    /// Any other tree as a value: the same object each time.
    Tree(Node),
}
