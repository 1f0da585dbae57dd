//! Typed IR: Core IR with dead branches gone, constants folded and a plan for each call.

use std::rc::Rc;

use julu_lower::ir::Body;
pub use julu_lower::ir::{Label, Var};
use julu_slots::{Effects, Places};
use julu_syntax::{Line, ModuleId, Node, Symbol};
use julu_types::Type;
use julu_world::BindingId;
use serde::{Deserialize, Serialize};

use crate::{InstanceId, Intrinsic, Ty};

#[derive(Debug, Serialize, Deserialize)]
pub struct Code {
    /// The parameters come first.
    pub vars: Vec<Variable>,
    pub temp_count: u32,
    pub block: Block,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Variable {
    pub name: Symbol,
    /// Covers every value that it is given.
    pub storage: Type,
    /// One assignment gives it its value wherever it is read.
    pub is_single: bool,
    /// Somewhere it is not known whether it is defined.
    pub is_checked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Temp(pub u32);

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Arg {
    pub ty: Ty,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Place {
    /// The `Ty` gives the value.
    Const,
    Temp(Temp),
    /// Defined here.
    Var(Var),
}

pub type Block = Vec<Stmt>;

#[derive(Debug, Serialize, Deserialize)]
pub struct Stmt {
    pub source: Line,
    pub kind: StmtKind,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum StmtKind {
    Let(Temp, Expr),
    Assign(Var, Arg),
    Undefine(Var),
    /// The condition is a `Bool`.
    If(Arg, Block, Block),
    Block(Label, Block),
    Loop(Label, Block),
    /// A loop over integers.
    Count {
        label: Label,
        counter: Temp,
        first: Arg,
        step: Arg,
        last: Arg,
        body: Block,
    },
    Break(Label),
    Return(Arg),
    Try {
        body: Block,
        exception: Temp,
        handler: Block,
    },
    /// Follows what never returns.
    Unreachable,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Expr {
    Copy(Arg),
    /// The function is the first argument.
    Call(Call, Vec<Arg>),
    IsAssigned(Var),
    /// Throws if it has no value yet.
    Global {
        binding: BindingId,
        declared: Type,
        module: ModuleId,
        name: Symbol,
    },
    SetGlobal(BindingId, Arg),
    /// A tree with an `Expr` in it, of this type.
    Tree(Type, Node),
    /// The arguments are the parameter types, then the type variables, then any generator.
    Method(Rc<Body>, Vec<Arg>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Call {
    pub result: Ty,
    pub writes: u64,
    /// It may throw, loop for ever or write.
    pub required: bool,
    /// A bit for each argument that would be worth knowing as a constant.
    pub wants: u64,
    pub plan: Plan,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Plan {
    /// The result is a constant and nothing needs to run.
    Folded,
    Invoke(InstanceId),
    /// As `Invoke`, for the arguments of `invoke(f, types, args...)`.
    InvokeChosen(InstanceId),
    /// Tests one argument against each member of its union in turn.
    Split {
        arg: usize,
        cases: Vec<(Type, Call)>,
    },
    /// Tries each case whose arguments, by their places, have these concrete types.
    Guess {
        cases: Vec<(Vec<(usize, Type)>, Call)>,
        otherwise: Box<Call>,
    },
    /// Dispatches at run time, on the tags of the arguments whose types are not known.
    Site,
    /// As `Site`, when the result is not used and every type is known: only put off.
    Deferred,
    /// Dispatches at run time on a list of all the arguments. The least code, and the slowest.
    List,
    NoMethod,
    Intrinsic(Intrinsic),
    GetField(usize),
    SetField(usize),
    IsFieldSet(usize),
    /// `getfield` with an index that is not a constant, where the fields are known.
    PickField,
    /// Gives the first argument, or throws a `TypeError` that names this operation.
    Check {
        expected: Type,
        operation: Symbol,
    },
    /// A function of the runtime, given each argument as a tag and a payload.
    Runtime(Symbol),
    /// A builtin of the world.
    Builtin(Symbol),
    /// Throws an `ErrorException`.
    Fail(Rc<str>),
}

impl Call {
    pub(crate) fn pure(result: Ty, plan: Plan) -> Call {
        Call { result, writes: 0, required: false, wants: 0, plan }
    }

    pub(crate) fn folded(result: Ty) -> Call {
        Call::pure(result, Plan::Folded)
    }

    /// May throw, but changes nothing.
    pub(crate) fn fallible(result: Ty, plan: Plan) -> Call {
        Call { required: true, ..Call::pure(result, plan) }
    }

    pub(crate) fn writing(result: Ty, places: Places, plan: Plan) -> Call {
        Call { writes: places.0, ..Call::fallible(result, plan) }
    }

    pub(crate) fn unknown(result: Ty, plan: Plan) -> Call {
        Call::writing(result, Places::ALL, plan)
    }

    pub(crate) fn fail(message: String) -> Call {
        Call::fallible(Ty::BOTTOM, Plan::Fail(message.into()))
    }

    pub(crate) fn wanting(self, wants: u64) -> Call {
        Call { wants, ..self }
    }

    pub fn effects(&self) -> Effects {
        Effects { writes: Places(self.writes), required: self.required, borrows: false }
    }
}
