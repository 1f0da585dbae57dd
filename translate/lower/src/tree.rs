//! The tree between desugaring and Core IR. Every node has a value, and operands still nest.

use julu_syntax::{Line, Literal, ModuleId, Node, Symbol};

use crate::Result;
use crate::ir::{Hints, Operand};

/// Names a temporary, a hidden variable or a jump's target. These never cross into a closure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub u32);

#[derive(Default)]
pub struct Ids(u32);

impl Ids {
    pub fn fresh(&mut self) -> Id {
        self.0 += 1;
        Id(self.0)
    }
}

/// An index into `Bindings::locals`.
pub type LocalId = usize;
/// An index into `Bindings::closures`.
pub type ClosureId = usize;

#[derive(Clone, Debug)]
pub enum Ex {
    /// A literal, or one of the constants of `Core` and `Base` that lowering calls.
    Const(Operand),
    /// A variable that scope resolution will turn into `Local` or `Global`.
    Name(Symbol),
    /// A parameter of the enclosing method by position, until scope resolution.
    Param(usize),
    Local(LocalId),
    Global(ModuleId, Symbol),
    Temp(Id),
    Bind(Id, Box<Ex>),
    /// A hidden variable.
    Slot(Id),
    SetSlot(Id, Box<Ex>),
    /// The variable, then its value, which is also the result.
    Assign(Box<[Ex; 2]>, Constancy),
    /// The variable, then its type.
    DeclareType(Box<[Ex; 2]>),
    /// Checks that `for outer` has a variable to use.
    RequireLocal(Symbol),
    Call(Vec<Ex>),
    Apply(Vec<Ex>),
    New(Vec<Ex>),
    /// The type, then the value to convert if it has another.
    Convert(Box<[Ex; 2]>),
    IsDefined(Box<Ex>),
    IsLocal(Symbol),
    /// `Base.@locals`, with a temporary for the dictionary.
    Locals(Id),
    /// Not evaluated unless its value is used.
    Pure(Box<Ex>),
    Seq(Vec<Ex>),
    /// The source of what follows in the same `Seq`.
    Line(Line),
    If(Box<[Ex; 3]>),
    And(Box<[Ex; 2]>),
    Or(Box<[Ex; 2]>),
    Block(Id, Box<Ex>),
    Loop(Id, Box<Ex>),
    For {
        label: Id,
        item: Id,
        iterable: Box<Ex>,
        body: Box<Ex>,
    },
    Break(Id),
    Return(Box<Ex>),
    Try {
        body: Box<Ex>,
        exception: Id,
        handler: Box<Ex>,
        otherwise: Option<Box<Ex>>,
    },
    /// The body, then what runs however it is left.
    Finally(Box<[Ex; 2]>),
    Label(Symbol),
    Goto(Symbol),
    Scope(Box<Scope>),
    Function(Box<Function>),
    /// In a signature: the type of the function being defined.
    OwnType,
    LatestWorld,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constancy {
    Variable,
    Const,
    /// `A{T} = ...`
    ConstIfGlobal,
}

/// The names that stand directly in one scope.
#[derive(Clone, Debug, Default)]
pub struct Declarations {
    pub locals: Vec<Symbol>,
    pub globals: Vec<Symbol>,
    pub assigned: Vec<(Symbol, Line)>,
}

#[derive(Clone, Debug)]
pub struct Scope {
    /// Whether, at top level, an assignment may mean an existing global.
    pub is_soft: bool,
    pub declarations: Declarations,
    /// The value of the first local, evaluated outside the scope.
    pub initial: Option<Ex>,
    pub body: Ex,
    /// The scope's own variables, once resolved.
    pub locals: Vec<LocalId>,
}

/// One top-level statement.
pub struct Thunk {
    pub source: Line,
    pub scope: Scope,
    /// Locals of an earlier thunk, for a global method that captures them.
    pub embedded: Vec<Embedded>,
}

/// A variable whose value, or `Box`, is a constant of the code.
#[derive(Clone, Debug)]
pub struct Embedded {
    pub name: Symbol,
    pub value: Operand,
    pub is_boxed: bool,
    pub declared_type: Option<Operand>,
}

/// One definition, with all the methods that its optional and keyword arguments need.
#[derive(Clone, Debug)]
pub struct Function {
    pub owner: Owner,
    /// Hidden global functions: the body behind keyword arguments, and the generator.
    pub helpers: Vec<Symbol>,
    pub methods: Vec<Method>,
    /// The definition as written, to lower again once the locals that it captures have values.
    pub tree: Node,
    pub source: Line,
    /// What the definition captures, once resolved.
    pub closure: ClosureId,
    /// Whether this definition also makes the closure: later ones only add methods.
    pub instantiates: bool,
    pub signature_needs: SignatureNeeds,
}

#[derive(Clone, Debug)]
pub enum Owner {
    Anonymous,
    /// A `Name`, `Local` or `Global`.
    Variable(Ex),
    /// The signatures say which function or type gains the methods.
    Existing,
}

/// What must be ready before a definition's signatures can be evaluated.
#[derive(Clone, Debug, Default)]
pub struct SignatureNeeds {
    pub globals: Vec<Symbol>,
    pub has_locals: bool,
}

#[derive(Clone, Debug)]
pub struct Method {
    pub type_vars: Vec<TypeVar>,
    pub param_types: Vec<Ex>,
    pub generator: Option<Symbol>,
    pub name: Symbol,
    pub source: Line,
    pub params: Vec<Param>,
    /// The parameter that holds the closure, if the function turns out to be one.
    pub closure_param: Option<usize>,
    pub is_vararg: bool,
    pub keywords: Vec<Symbol>,
    pub hints: Hints,
    /// The temporary that holds the declared return type.
    pub return_type: Option<Id>,
    pub scope: Scope,
}

#[derive(Clone, Debug)]
pub struct TypeVar {
    pub name: Symbol,
    /// Makes the `TypeVar`.
    pub value: Ex,
    pub local: LocalId,
}

#[derive(Clone, Debug)]
pub struct Param {
    pub name: Symbol,
    pub nospecialize: bool,
    pub local: LocalId,
}

/// A constant of `Core`, or a call to one.
macro_rules! core {
    ($name:literal) => {
        $crate::tree::Ex::constant(julu_syntax::ModuleId::CORE, julu_syntax::sym!($name))
    };
    ($name:literal; $($arg:expr),*) => {
        $crate::tree::Ex::Call(vec![$crate::tree::core!($name), $($arg),*])
    };
}
pub(crate) use core;

/// A constant of `Base`, or a call to one.
macro_rules! base {
    ($name:literal) => {
        $crate::tree::Ex::constant(julu_syntax::ModuleId::BASE, julu_syntax::sym!($name))
    };
    ($name:literal; $($arg:expr),*) => {
        $crate::tree::Ex::Call(vec![$crate::tree::base!($name), $($arg),*])
    };
}
pub(crate) use base;

impl Scope {
    pub fn new(is_soft: bool, declarations: Declarations, body: Ex) -> Scope {
        Scope { is_soft, declarations, initial: None, body, locals: Vec::new() }
    }
}

impl Ex {
    pub const NOTHING: Ex = Ex::literal(Literal::Nothing);

    pub const fn literal(value: Literal) -> Ex {
        Ex::Const(Operand::Literal(value))
    }

    pub fn constant(module: ModuleId, name: Symbol) -> Ex {
        Ex::Const(Operand::Global(module, name))
    }

    pub fn int(value: usize) -> Ex {
        Ex::literal(Literal::Int(value as i64))
    }

    pub fn bool(value: bool) -> Ex {
        Ex::literal(Literal::Bool(value))
    }

    pub fn string(text: &str) -> Ex {
        Ex::literal(Literal::String(text.as_bytes().into()))
    }

    pub fn symbol(name: Symbol) -> Ex {
        Ex::Const(Operand::Symbol(name))
    }

    pub fn module(module: ModuleId) -> Ex {
        Ex::literal(Literal::Module(module))
    }

    /// A tree as a value.
    pub fn quoted(tree: &Node) -> Ex {
        Ex::Const(Operand::quoted(tree))
    }

    pub fn call(callee: Ex, args: impl IntoIterator<Item = Ex>) -> Ex {
        Ex::Call(std::iter::once(callee).chain(args).collect())
    }

    pub fn tuple(items: impl IntoIterator<Item = Ex>) -> Ex {
        Ex::call(core!("tuple"), items)
    }

    pub fn branch(condition: Ex, then: Ex, otherwise: Ex) -> Ex {
        Ex::If(Box::new([condition, then, otherwise]))
    }

    pub fn convert(ty: Ex, value: Ex) -> Ex {
        Ex::Convert(Box::new([ty, value]))
    }

    pub fn type_var(name: Symbol, lower: Option<Ex>, upper: Option<Ex>) -> Ex {
        let lower = lower.unwrap_or_else(|| core!("apply_type"; core!("Union")));
        core!("_typevar"; Ex::symbol(name), lower, upper.unwrap_or_else(|| core!("Any")))
    }

    /// Runs `steps`, then gives `value`.
    pub fn after(mut steps: Vec<Ex>, value: Ex) -> Ex {
        if steps.is_empty() {
            return value;
        }
        steps.push(value);
        Ex::Seq(steps)
    }

    /// A scope whose one variable starts as `value`.
    pub fn with_local(name: Symbol, value: Ex, body: Ex) -> Ex {
        let declarations = Declarations { locals: vec![name], ..Default::default() };
        Ex::Scope(Box::new(Scope { initial: Some(value), ..Scope::new(true, declarations, body) }))
    }

    /// Whether evaluating this does no more than read a value.
    pub fn is_atom(&self) -> bool {
        matches!(
            self,
            Ex::Const(_) | Ex::Name(_) | Ex::Param(_) | Ex::Local(_) | Ex::Global(..) | Ex::Temp(_)
        )
    }

    /// Visits the children in the order that they run, without entering functions.
    pub fn for_each_child(&mut self, visit: &mut dyn FnMut(&mut Ex) -> Result<()>) -> Result<()> {
        match self {
            Ex::Bind(_, inner)
            | Ex::SetSlot(_, inner)
            | Ex::IsDefined(inner)
            | Ex::Pure(inner)
            | Ex::Block(_, inner)
            | Ex::Loop(_, inner)
            | Ex::Return(inner) => visit(inner),
            Ex::Assign(pair, _)
            | Ex::DeclareType(pair)
            | Ex::Convert(pair)
            | Ex::And(pair)
            | Ex::Or(pair)
            | Ex::Finally(pair) => pair.iter_mut().try_for_each(visit),
            Ex::Call(items) | Ex::Apply(items) | Ex::New(items) | Ex::Seq(items) => {
                items.iter_mut().try_for_each(visit)
            }
            Ex::If(arms) => arms.iter_mut().try_for_each(visit),
            Ex::For { iterable, body, .. } => visit(iterable).and_then(|()| visit(body)),
            Ex::Try { body, handler, otherwise, .. } => {
                [body, handler].into_iter().chain(otherwise).try_for_each(|part| visit(part))
            }
            Ex::Scope(scope) => scope.initial.iter_mut().chain([&mut scope.body]).try_for_each(visit),
            _ => Ok(()),
        }
    }
}

impl Operand {
    pub(crate) fn quoted(tree: &Node) -> Operand {
        match tree {
            Node::Symbol(name) => Operand::Symbol(*name),
            Node::Literal(value) => Operand::Literal(value.clone()),
            _ => Operand::Tree(tree.clone()),
        }
    }
}
