//! Reads one instance's typed IR for what it calls, what it cannot call, and why a call is dynamic.

use julu_infer::typed::{Arg, Block, Call, Code, Expr, Place, Plan, StmtKind};
use julu_infer::{InstanceId, Lattice, Ty};
use julu_specialise::Context;
use julu_syntax::{Line, Symbol};
use julu_types::{Type, Value};
use rustc_hash::FxHashSet;

/// How many calls deep a wrapper is looked into.
const MAX_DEPTH: u32 = 8;

/// Where a value of unknown type came from.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The check does not know it, but the translator will: it has the value at hand.
    KnownAtRunTime,
    Global(Symbol),
    Field {
        owner: Type,
        name: Symbol,
        ty: Type,
    },
    Captured,
    Result(Vec<Type>, Type),
    Variable(Symbol, Type),
    Exception,
    /// The types are known, but there are too many combinations, or they grow with each call.
    TooManyTypes,
}

pub enum Finding {
    Invokes(InstanceId),
    Dispatches(Vec<Type>),
    NoMethod(Vec<Type>),
    FallsBack(Vec<Type>, Cause),
}

pub struct Found {
    pub line: Line,
    /// It is in the body of a `try`.
    pub is_caught: bool,
    /// It is for one member of a union, which the value may never be.
    pub is_one_case: bool,
    pub finding: Finding,
}

pub fn blocks(stmt: &StmtKind) -> Vec<&Block> {
    match stmt {
        StmtKind::If(_, first, second) | StmtKind::Try { body: first, handler: second, .. } => {
            vec![first, second]
        }
        StmtKind::Block(_, body) | StmtKind::Loop(_, body) | StmtKind::Count { body, .. } => vec![body],
        _ => Vec::new(),
    }
}

/// The call that ends a block, if it never returns.
fn last_call(block: &Block) -> Option<(&Call, &[Arg])> {
    match &block.iter().rfind(|stmt| !matches!(stmt.kind, StmtKind::Unreachable))?.kind {
        StmtKind::Let(_, Expr::Call(call, args)) if call.result == Ty::BOTTOM => Some((call, args)),
        _ => None,
    }
}

fn only_throws(block: &Block) -> bool {
    last_call(block).is_some_and(|(call, _)| matches!(call.plan, Plan::List | Plan::Runtime(_)))
        && block.iter().all(|stmt| blocks(&stmt.kind).is_empty())
}

pub fn scan(context: &Context, id: InstanceId, unknown_constants: &FxHashSet<Symbol>) -> Vec<Found> {
    let instance = context.inference.instance(id);
    let code = instance.code();
    let mut scanner = Scanner {
        context,
        lattice: context.inference.lattice(context.world),
        code,
        unknown_constants,
        temps: vec![None; code.temp_count as usize],
        vars: vec![None; code.vars.len()],
        line: instance.body.source,
        is_caught: false,
        found: Vec::new(),
    };
    for (index, &param) in instance.params.iter().enumerate() {
        if !scanner.is_known(scanner.lattice.widen(param)) {
            let var = &instance.body.vars[index];
            let ignored = Cause::Variable(var.name, scanner.lattice.widen(param));
            scanner.vars[index] = Some(if var.nospecialize { ignored } else { Cause::KnownAtRunTime });
        }
    }
    // The first round learns what loops carry back to their heads.
    for _ in 0..2 {
        scanner.found.clear();
        scanner.block(&code.block);
    }
    scanner.found
}

struct Scanner<'a> {
    context: &'a Context<'a>,
    lattice: Lattice<'a>,
    code: &'a Code,
    unknown_constants: &'a FxHashSet<Symbol>,
    temps: Vec<Option<Cause>>,
    vars: Vec<Option<Cause>>,
    line: Line,
    is_caught: bool,
    found: Vec<Found>,
}

impl Scanner<'_> {
    fn is_known(&self, ty: Type) -> bool {
        let types = self.lattice.types;
        types.members(ty).into_iter().all(|member| types.is_leaf(member))
    }

    fn types_of(&self, args: &[Arg]) -> Vec<Type> {
        args.iter().map(|arg| self.lattice.widen(arg.ty)).collect()
    }

    fn cause_of(&self, arg: Arg) -> Option<Cause> {
        let ty = Some(self.lattice.widen(arg.ty)).filter(|&ty| !self.is_known(ty))?;
        match arg.place {
            Place::Const => None,
            Place::Temp(temp) => self.temps[temp.0 as usize].clone(),
            Place::Var(var) => {
                let changing = Cause::Variable(self.code.vars[var.0 as usize].name, ty);
                Some(self.vars[var.0 as usize].clone().unwrap_or(changing))
            }
        }
    }

    fn cause_among(&self, args: &[Arg]) -> Option<Cause> {
        args.iter().filter_map(|&arg| self.cause_of(arg)).min_by_key(|cause| *cause == Cause::KnownAtRunTime)
    }

    fn block(&mut self, block: &Block) {
        if only_throws(block) {
            return;
        }
        for stmt in block {
            self.line = stmt.source;
            match &stmt.kind {
                StmtKind::Let(temp, expr) => self.temps[temp.0 as usize] = self.expr(expr),
                StmtKind::Assign(var, value) if self.vars[var.0 as usize].is_none() => {
                    self.vars[var.0 as usize] = self.cause_of(*value);
                }
                StmtKind::Try { body, exception, handler } => {
                    let was_caught = std::mem::replace(&mut self.is_caught, true);
                    self.block(body);
                    self.is_caught = was_caught;
                    self.temps[exception.0 as usize] = Some(Cause::Exception);
                    self.block(handler);
                }
                other => blocks(other).into_iter().for_each(|inner| self.block(inner)),
            }
        }
    }

    /// Gives the cause to blame if the value's type is unknown.
    fn expr(&mut self, expr: &Expr) -> Option<Cause> {
        match expr {
            Expr::Copy(value) => self.cause_of(*value),
            Expr::Global { name, .. } if self.unknown_constants.contains(name) => Some(Cause::KnownAtRunTime),
            Expr::Global { name, .. } => Some(Cause::Global(*name)),
            Expr::Call(call, args) => {
                let (types, cause) = (self.types_of(args), self.cause_among(args));
                self.call(call, &types, false);
                if self.is_dynamic(call, &types, 0) && cause != Some(Cause::KnownAtRunTime) {
                    let cause = cause.clone().unwrap_or(Cause::TooManyTypes);
                    self.note(Finding::FallsBack(types.clone(), cause), false);
                }
                let result = self.lattice.widen(call.result);
                cause.or_else(|| self.field_cause(call, args)).or(Some(Cause::Result(types, result)))
            }
            _ => None,
        }
    }

    fn field_cause(&self, call: &Call, args: &[Arg]) -> Option<Cause> {
        let &[function, object, key] = args else { return None };
        let (world, owner) = (self.context.world, self.lattice.widen(object.ty));
        if world.core("Box") == Some(Value::Type(owner)) {
            return Some(Cause::Captured);
        }
        let Some(Value::Symbol(name)) = self.lattice.value(key.ty) else { return None };
        let is_read = matches!(call.plan, Plan::GetField(_))
            || self.lattice.value(function.ty).is_some_and(|it| Some(it) == world.base("getproperty"));
        match owner {
            // It is not defined yet.
            Type::MODULE if matches!(call.plan, Plan::Runtime(_)) => Some(Cause::KnownAtRunTime),
            Type::MODULE => Some(Cause::Global(name)),
            _ => is_read.then(|| Cause::Field { owner, name, ty: self.lattice.widen(call.result) }),
        }
    }

    fn note(&mut self, finding: Finding, is_one_case: bool) {
        self.found.push(Found { line: self.line, is_caught: self.is_caught, is_one_case, finding });
    }

    fn call(&mut self, call: &Call, args: &[Type], is_one_case: bool) {
        if let Some(failed) = self.unmatched(call, args, 0) {
            return self.note(Finding::NoMethod(failed), is_one_case);
        }
        match &call.plan {
            Plan::Invoke(id) | Plan::InvokeChosen(id) => self.note(Finding::Invokes(*id), is_one_case),
            Plan::Split { arg, cases } => {
                cases.iter().for_each(|(member, case)| self.call(case, &with(args, *arg, *member), true));
            }
            Plan::Guess { otherwise, .. } => self.call(otherwise, args, is_one_case),
            Plan::Site | Plan::Deferred => self.note(Finding::Dispatches(args.into()), is_one_case),
            _ => {}
        }
    }

    /// The call with no method that this one is, or that it always leads to inside a library.
    fn unmatched(&self, call: &Call, args: &[Type], depth: u32) -> Option<Vec<Type>> {
        match &call.plan {
            Plan::NoMethod => Some(args.into()),
            Plan::Split { cases, .. }
                if cases.iter().all(|(_, case)| matches!(case.plan, Plan::NoMethod)) =>
            {
                Some(args.into())
            }
            Plan::Invoke(id) if call.result == Ty::BOTTOM && depth < MAX_DEPTH => {
                let callee = self.context.inference.instance(*id);
                let (inner, inner_args) = last_call(&callee.code().block)?;
                // Lowering calls this for a keyword that the method does not take.
                let refusal = self.context.world.base("kwerr");
                if self.lattice.value(inner_args[0].ty).is_some_and(|function| Some(function) == refusal) {
                    return Some(args.into());
                }
                let is_library = self.context.world.is_base_module(callee.body.module);
                is_library.then(|| self.unmatched(inner, &self.types_of(inner_args), depth + 1))?
            }
            _ => None,
        }
    }

    fn is_dynamic(&self, call: &Call, args: &[Type], depth: u32) -> bool {
        match &call.plan {
            Plan::Site | Plan::Guess { .. } => true,
            Plan::Split { arg, cases } => {
                cases.iter().any(|(member, case)| self.is_dynamic(case, &with(args, *arg, *member), depth))
            }
            // A small method is inferred with what is known, and passes the unknown on.
            Plan::Invoke(id) if depth < MAX_DEPTH && !args.iter().all(|&ty| self.is_known(ty)) => {
                let callee = self.context.inference.instance(*id);
                callee.is_inlined && self.has_dynamic_call(&callee.code().block, depth + 1)
            }
            Plan::Runtime(name) => *name == "get_field",
            _ => false,
        }
    }

    fn has_dynamic_call(&self, block: &Block, depth: u32) -> bool {
        !only_throws(block)
            && block.iter().any(|stmt| match &stmt.kind {
                StmtKind::Let(_, Expr::Call(call, args)) => {
                    self.is_dynamic(call, &self.types_of(args), depth)
                }
                other => blocks(other).into_iter().any(|inner| self.has_dynamic_call(inner, depth)),
            })
    }
}

fn with(args: &[Type], place: usize, ty: Type) -> Vec<Type> {
    let mut args = args.to_vec();
    args[place] = ty;
    args
}
