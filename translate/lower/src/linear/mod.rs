//! Flattens the resolved tree into Core IR.
//!
//! Each expression is emitted towards a destination, so that a value goes straight to the variable or
//! the `Return` that wants it.

mod control;
mod define;
mod variables;

use julu_syntax::{Line, Literal, ModuleId, Symbol, sym};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Block, Body, Hints, Operand, Rvalue, Stmt, StmtKind, Temp, Var, VarInfo};
use crate::scopes::Bindings;
use crate::tree::{ClosureId, Ex, Function, Id, LocalId, Method, Thunk};
use crate::{Result, syntax_error};

const NOTHING: Operand = Operand::Literal(Literal::Nothing);

/// Adds the thunk for `statement`, after one for the definitions that can be made ahead of it.
pub fn thunks(
    module: ModuleId,
    bindings: &Bindings,
    statement: &Thunk,
    thunks: &mut Vec<Body>,
) -> Result<()> {
    let mut emitter = Emitter::new(module, bindings, statement.source);
    emitter.declare_globals();
    emitter.scope(&statement.scope, Dest::Return)?;
    let Emitter { mut frame, mut ahead, .. } = emitter;
    if !ahead.block.is_empty() {
        ahead.push(StmtKind::Return(NOTHING));
        thunks.push(ahead.finish(sym!("top-level scope"), module, statement.source));
    }
    if let [.., Stmt { kind: StmtKind::LatestWorld, .. }, Stmt { kind: StmtKind::Return(value), .. }] =
        &frame.block[..]
        && !matches!(value, Operand::Global(..))
    {
        frame.block.remove(frame.block.len() - 2);
    }
    thunks.push(frame.finish(sym!("top-level scope"), module, statement.source));
    Ok(())
}

pub fn method(module: ModuleId, bindings: &Bindings, method: &Method) -> Result<Body> {
    Emitter::new(module, bindings, method.source).method_body(method, None)
}

#[derive(Clone, Copy, PartialEq)]
enum Dest {
    Effect,
    Var(Var),
    Return,
}

#[derive(Clone, Copy)]
struct VarState {
    /// Whether it keeps its value, once read, for as long as any temporary would.
    is_stable: bool,
    /// The number of the last statement that assigned it.
    assigned_at: u32,
}

/// One body under construction.
struct Frame<'t> {
    block: Block,
    source: Line,
    is_reachable: bool,
    statement_count: u32,
    vars: Vec<VarInfo>,
    var_states: Vec<VarState>,
    temp_count: u32,
    label_count: u32,
    /// Each local's value, or its `Box`.
    places: FxHashMap<LocalId, Operand>,
    temps: FxHashMap<Id, Operand>,
    slots: FxHashMap<Id, Var>,
    targets: FxHashMap<Id, control::Target>,
    cleanups: Vec<control::Cleanup>,
    loop_depth: usize,
    return_type: Option<Id>,
    /// `None` in top-level code.
    method: Option<&'t Method>,
    /// The closure that the method belongs to, and the parameter that holds it.
    closure: Option<(ClosureId, Var)>,
    /// Loads of the closure's fields.
    prologue: Block,
    /// While emitting signatures: the type of the function.
    own_type: Option<Operand>,
    has_new_world: bool,
}

impl Frame<'_> {
    fn new(source: Line) -> Self {
        Frame {
            block: Vec::new(),
            source,
            is_reachable: true,
            statement_count: 0,
            vars: Vec::new(),
            var_states: Vec::new(),
            temp_count: 0,
            label_count: 0,
            places: FxHashMap::default(),
            temps: FxHashMap::default(),
            slots: FxHashMap::default(),
            targets: FxHashMap::default(),
            cleanups: Vec::new(),
            loop_depth: 0,
            return_type: None,
            method: None,
            closure: None,
            prologue: Vec::new(),
            own_type: None,
            has_new_world: false,
        }
    }

    fn push(&mut self, kind: StmtKind) {
        if !self.is_reachable {
            return;
        }
        self.statement_count += 1;
        match kind {
            StmtKind::Assign(var, _) => self.var_states[var.0 as usize].assigned_at = self.statement_count,
            StmtKind::Break(_) | StmtKind::Return(_) => self.is_reachable = false,
            StmtKind::LatestWorld
                if matches!(self.block.last(), Some(Stmt { kind: StmtKind::LatestWorld, .. })) =>
            {
                return;
            }
            StmtKind::LatestWorld => self.has_new_world = true,
            _ => {}
        }
        self.block.push(Stmt { source: self.source, kind });
    }

    fn new_temp(&mut self) -> Temp {
        self.temp_count += 1;
        Temp(self.temp_count - 1)
    }

    fn new_var(&mut self, name: Symbol, is_stable: bool) -> Var {
        self.vars.push(VarInfo { name, nospecialize: false });
        self.var_states.push(VarState { is_stable, assigned_at: 0 });
        Var(self.vars.len() as u32 - 1)
    }

    fn let_temp(&mut self, value: Rvalue) -> Operand {
        let temp = self.new_temp();
        self.push(StmtKind::Let(temp, value));
        Operand::Temp(temp)
    }

    fn operand(&mut self, value: Rvalue) -> Operand {
        match value {
            Rvalue::Use(operand) => operand,
            _ => self.let_temp(value),
        }
    }

    /// An operand that keeps its value whatever runs next.
    fn snapshot(&mut self, value: Rvalue) -> Operand {
        match value {
            Rvalue::Use(Operand::Var(var)) if !self.var_states[var.0 as usize].is_stable => {
                self.let_temp(value)
            }
            Rvalue::Use(Operand::Global(..)) => self.let_temp(value),
            _ => self.operand(value),
        }
    }

    fn finish(mut self, name: Symbol, module: ModuleId, source: Line) -> Body {
        self.prologue.append(&mut self.block);
        Body {
            name,
            module,
            source,
            vars: self.vars,
            param_count: 0,
            is_vararg: false,
            static_params: Vec::new(),
            keywords: Vec::new(),
            temp_count: self.temp_count,
            hints: Hints::default(),
            block: self.prologue,
        }
    }
}

fn core_call<const N: usize>(name: Symbol, args: [Operand; N]) -> Rvalue {
    Rvalue::Call([Operand::Global(ModuleId::CORE, name)].into_iter().chain(args).collect())
}

fn int(value: usize) -> Operand {
    Operand::Literal(Literal::Int(value as i64))
}

fn module_operand(module: ModuleId) -> Operand {
    Operand::Literal(Literal::Module(module))
}

/// Operators are not rebound while their operands run, so reading one late goes unnoticed.
fn is_operator(name: Symbol) -> bool {
    name.as_str().starts_with(|first: char| "+-*/\\^%<>=!&|:÷".contains(first))
}

struct Emitter<'t> {
    module: ModuleId,
    bindings: &'t Bindings,
    frame: Frame<'t>,
    /// The thunk that runs before this one.
    ahead: Frame<'t>,
    /// Whether the two frames have changed places.
    is_ahead: bool,
    /// The closures whose types have been made.
    declared: FxHashSet<ClosureId>,
    /// Inner definitions whose methods are yet to be added at top level.
    pending: Vec<&'t Function>,
    queued: FxHashSet<*const Function>,
    /// The typed locals whose types are being evaluated.
    typing: Vec<LocalId>,
}

impl<'t> Emitter<'t> {
    fn new(module: ModuleId, bindings: &'t Bindings, source: Line) -> Self {
        let (frame, ahead) = (Frame::new(source), Frame::new(source));
        let (declared, pending, queued, typing) = Default::default();
        Emitter { module, bindings, frame, ahead, is_ahead: false, declared, pending, queued, typing }
    }

    fn error<T>(&self, message: impl Into<String>) -> Result<T> {
        syntax_error(message, self.frame.source)
    }

    fn finish(&mut self, value: Rvalue, dest: Dest) -> Result<()> {
        match (dest, value) {
            (Dest::Effect, Rvalue::Use(Operand::Var(var)))
                if self.frame.var_states[var.0 as usize].is_stable => {}
            (
                Dest::Effect,
                value @ Rvalue::Use(Operand::Global(..) | Operand::Var(_) | Operand::StaticParam(_)),
            ) => {
                self.frame.push(StmtKind::Eval(value));
            }
            (Dest::Effect, Rvalue::Use(_)) => {}
            (Dest::Effect, value) => self.frame.push(StmtKind::Eval(value)),
            (Dest::Var(var), value) => self.frame.push(StmtKind::Assign(var, value)),
            (Dest::Return, value) => {
                let mut value = self.frame.operand(value);
                if let Some(ty) = self.frame.return_type.and_then(|ty| self.frame.temps.get(&ty)).cloned() {
                    value = self.converted(ty, value)?;
                }
                self.leave(control::Exit::Return(value));
            }
        }
        Ok(())
    }

    fn emit(&mut self, code: &'t Ex, dest: Dest) -> Result<()> {
        match code {
            Ex::Seq(statements) => self.sequence(statements, |this, last| this.emit(last, dest)),
            Ex::Pure(_) | Ex::Slot(_) if dest == Dest::Effect => Ok(()),
            Ex::Pure(inner) => self.emit(inner, dest),
            Ex::Assign(pair, constancy) => self.assignment(&pair[0], &pair[1], *constancy, dest),
            Ex::Convert(pair) => {
                let [ty, value] = self.operand_pair(pair)?;
                self.convert(ty, value, dest)
            }
            Ex::Scope(scope) => self.scope(scope, dest),
            Ex::If(arms) => self.conditional(&arms[0], &arms[1], &arms[2], dest),
            Ex::And(pair) => {
                self.conditional(&pair[0], &pair[1], const { &Ex::literal(Literal::Bool(false)) }, dest)
            }
            Ex::Or(pair) => {
                self.conditional(&pair[0], const { &Ex::literal(Literal::Bool(true)) }, &pair[1], dest)
            }
            Ex::Try { body, exception, handler, otherwise } => {
                self.try_catch(body, *exception, handler, otherwise.as_deref(), dest)
            }
            Ex::Finally(pair) => self.try_finally(&pair[0], &pair[1], dest),
            _ => {
                let value = self.rvalue(code)?;
                self.finish(value, dest)
            }
        }
    }

    /// Emits all but the last of `statements`, and gives that one to `last`.
    fn sequence<T>(
        &mut self,
        statements: &'t [Ex],
        last: impl FnOnce(&mut Self, &'t Ex) -> Result<T>,
    ) -> Result<T> {
        let source = self.frame.source;
        let (value, steps) = statements.split_last().unwrap_or((const { &Ex::NOTHING }, &[]));
        steps.iter().try_for_each(|step| self.emit(step, Dest::Effect))?;
        let result = last(self, value);
        self.frame.source = source;
        result
    }

    fn value(&mut self, code: &'t Ex) -> Result<Operand> {
        match code {
            Ex::Seq(statements) => self.sequence(statements, Self::value),
            _ => self.rvalue(code).map(|value| self.frame.operand(value)),
        }
    }

    fn rvalue(&mut self, code: &'t Ex) -> Result<Rvalue> {
        Ok(Rvalue::Use(match code {
            Ex::Const(operand) => operand.clone(),
            Ex::Global(module, name) => Operand::Global(*module, *name),
            Ex::Local(local) => return self.read(*local),
            Ex::Temp(id) => match self.frame.temps.get(id) {
                Some(operand) => operand.clone(),
                None => return self.error("malformed expression"),
            },
            Ex::Slot(id) => Operand::Var(self.slot(*id)),
            Ex::Call(operands) => return Ok(Rvalue::Call(self.operands(operands)?)),
            Ex::Apply(operands) => return Ok(Rvalue::Apply(self.operands(operands)?)),
            Ex::New(operands) => return Ok(Rvalue::New(self.operands(operands)?)),
            Ex::IsDefined(variable) => return self.is_defined(variable),
            Ex::Function(function) => return self.function(function),
            Ex::Pure(inner) => return self.rvalue(inner),
            Ex::Seq(_) => self.value(code)?,
            Ex::Scope(scope) => {
                self.enter_scope(scope)?;
                return self.rvalue(&scope.body);
            }
            Ex::Assign(pair, constancy) => self.assigned_value(&pair[0], &pair[1], *constancy)?,
            Ex::OwnType => self.frame.own_type.clone().unwrap_or(NOTHING),
            Ex::Convert(_) | Ex::If(_) | Ex::And(_) | Ex::Or(_) | Ex::Try { .. } | Ex::Finally(_) => {
                let result = self.frame.new_var(sym!("#value"), true);
                self.emit(code, Dest::Var(result))?;
                Operand::Var(result)
            }
            _ => {
                self.statement(code)?;
                NOTHING
            }
        }))
    }

    /// Code whose value is `nothing`, or that never ends.
    fn statement(&mut self, code: &'t Ex) -> Result<()> {
        match code {
            Ex::Line(line) => self.frame.source = *line,
            Ex::Bind(id, value) => {
                let operand = match &**value {
                    Ex::Const(operand) => operand.clone(),
                    _ => self.rvalue(value).map(|value| self.frame.snapshot(value))?,
                };
                self.frame.temps.insert(*id, operand);
            }
            Ex::SetSlot(id, value) => {
                let slot = self.slot(*id);
                self.emit(value, Dest::Var(slot))?;
            }
            Ex::DeclareType(pair) => self.declare_global_type(&pair[0], &pair[1])?,
            Ex::Block(label, body) => self.labelled(*label, body)?,
            Ex::Loop(label, body) => self.endless_loop(*label, body)?,
            Ex::For { label, item, iterable, body } => self.for_loop(*label, *item, iterable, body)?,
            Ex::Break(label) => self.break_to(*label),
            Ex::Return(value) => self.emit(value, Dest::Return)?,
            Ex::LatestWorld if self.frame.method.is_none() => self.frame.push(StmtKind::LatestWorld),
            Ex::LatestWorld => {}
            Ex::Label(_) | Ex::Goto(_) => return self.error("misplaced label"),
            _ => return self.error("malformed expression"),
        }
        Ok(())
    }

    fn slot(&mut self, id: Id) -> Var {
        if let Some(&var) = self.frame.slots.get(&id) {
            return var;
        }
        let var = self.frame.new_var(sym!("#state"), false);
        self.frame.slots.insert(id, var);
        var
    }

    /// Evaluates `codes` in order. An operand is copied only if something after it could change it.
    fn operands(&mut self, codes: &'t [Ex]) -> Result<Vec<Operand>> {
        let last_effect = codes.iter().rposition(|code| !code.is_atom()).unwrap_or(0);
        let mut operands = Vec::with_capacity(codes.len());
        let mut variables = Vec::new();
        for (index, code) in codes.iter().enumerate() {
            let mut operand = self.value(code)?;
            match operand {
                _ if index >= last_effect || matches!(code, Ex::Const(_) | Ex::Temp(_)) => {}
                Operand::Global(module, name) if module != ModuleId::CORE && !is_operator(name) => {
                    operand = self.frame.let_temp(Rvalue::Use(operand))
                }
                Operand::Var(var) => {
                    variables.push((index, var, self.frame.block.len(), self.frame.statement_count))
                }
                _ => {}
            }
            operands.push(operand);
        }
        for (index, var, position, read_at) in variables.into_iter().rev() {
            if self.frame.var_states[var.0 as usize].assigned_at > read_at {
                let copy = self.frame.new_temp();
                let kind = StmtKind::Let(copy, Rvalue::Use(Operand::Var(var)));
                self.frame.block.insert(position, Stmt { source: self.frame.source, kind });
                operands[index] = Operand::Temp(copy);
            }
        }
        Ok(operands)
    }

    fn operand_pair(&mut self, pair: &'t [Ex; 2]) -> Result<[Operand; 2]> {
        let mut operands = self.operands(pair)?.into_iter();
        Ok(std::array::from_fn(|_| operands.next().unwrap_or(NOTHING)))
    }

    fn convert(&mut self, ty: Operand, value: Operand, dest: Dest) -> Result<()> {
        let has_type = self.frame.let_temp(core_call(sym!("isa"), [value.clone(), ty.clone()]));
        self.branch(has_type, &mut |this| this.finish(Rvalue::Use(value.clone()), dest), &mut |this| {
            let converted = this.frame.let_temp(core_call(sym!("convert"), [ty.clone(), value.clone()]));
            this.finish(core_call(sym!("typeassert"), [converted, ty.clone()]), dest)
        })
    }

    fn converted(&mut self, ty: Operand, value: Operand) -> Result<Operand> {
        let result = self.frame.new_var(sym!("#value"), true);
        self.convert(ty, value, Dest::Var(result))?;
        Ok(Operand::Var(result))
    }
}
