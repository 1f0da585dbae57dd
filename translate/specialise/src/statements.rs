//! Statements and variables of one body, compiled by itself or inlined.

use julu_infer::typed::{self, Arg, Code, Expr, Place, Var};
use julu_infer::{InstanceId, Ty, global_place};
use julu_slots::{Atom, Class, Effects, Label, Op, Origin, Places, Reg, StmtKind, Tag};
use julu_syntax::{Line, Symbol, sym};
use julu_types::{Type, Value};

use crate::builder::{Builder, atoms, native};
use crate::values::Val;
use crate::{Link, Source};

/// What a `Return` does.
pub enum Exit {
    /// Returns the slots of this type.
    Return(Type),
    /// Puts the slots of this type in registers, and leaves the inlined body.
    Assign(Type, Vec<Reg>),
    /// There is only one, so its value needs no registers of its own.
    Keep(Val),
}

#[derive(Clone)]
enum Storage {
    Unused,
    /// Of a variable that is assigned once.
    Bound(Val),
    Regs {
        regs: Vec<Reg>,
        is_set: Option<Reg>,
    },
}

enum Scope {
    Labelled(typed::Label, Label),
    /// With the exception that was current before its `Try`.
    Handler(Atom),
}

struct Frame<'c> {
    id: InstanceId,
    code: &'c Code,
    caller: Option<Origin>,
    temps: Vec<Val>,
    vars: Vec<Storage>,
    scopes: Vec<Scope>,
    exit: Exit,
    /// Made when a `Return` that is not last needs it.
    exit_label: Option<Label>,
}

fn count_returns(block: &[typed::Stmt]) -> usize {
    let count = |stmt: &typed::Stmt| match &stmt.kind {
        typed::StmtKind::Return(_) => 1,
        typed::StmtKind::If(_, a, b) | typed::StmtKind::Try { body: a, handler: b, .. } => {
            count_returns(a) + count_returns(b)
        }
        typed::StmtKind::Block(_, body)
        | typed::StmtKind::Loop(_, body)
        | typed::StmtKind::Count { body, .. } => count_returns(body),
        _ => 0,
    };
    block.iter().map(count).sum()
}

impl Builder<'_> {
    pub fn inline(&mut self, id: InstanceId, params: Vec<Val>) -> Val {
        let instance = self.inference.instance(id);
        let exit = if count_returns(&instance.code().block) <= 1 {
            Exit::Keep(Val::Never)
        } else {
            let result = self.returned_as(instance.result);
            Exit::Assign(result, self.regs(result))
        };
        let origin = self.origin;
        let exit = self.body(id, params, Some(origin), exit);
        self.origin = origin;
        match exit {
            Exit::Keep(value) => value,
            Exit::Assign(result, regs) => self.value(result, &atoms(&regs)),
            Exit::Return(_) => Val::Never,
        }
    }

    pub fn body(&mut self, id: InstanceId, params: Vec<Val>, caller: Option<Origin>, exit: Exit) -> Exit {
        let instance = self.inference.instance(id);
        let code = instance.code();
        let mut frame = Frame {
            id,
            code,
            caller,
            temps: vec![Val::Never; code.temp_count as usize],
            vars: vec![Storage::Unused; code.vars.len()],
            scopes: Vec::new(),
            exit,
            exit_label: None,
        };
        let start = self.out.len();
        for (index, variable) in code.vars.iter().enumerate() {
            if variable.is_checked {
                let regs: Vec<Reg> =
                    (0..=self.shape(variable.storage).width()).map(|_| self.reg(Class::Any)).collect();
                self.copy_into(&regs, vec![Atom::Bool(false); regs.len()]);
                frame.vars[index] = Storage::Regs { regs: regs[1..].to_vec(), is_set: Some(regs[0]) };
            }
        }
        for (index, (param, &ty)) in params.into_iter().zip(&instance.params).enumerate() {
            let param = self.refine(param, ty);
            self.assign(&mut frame, Var(index as u32), param);
        }
        self.block(&mut frame, &code.block, true);
        if let Some(label) = frame.exit_label {
            let block = self.out.split_off(start);
            self.push(StmtKind::Block(label, block));
        }
        frame.exit
    }

    fn locate(&mut self, frame: &Frame, line: Line) {
        let caller = frame.caller.map(|origin| origin.0);
        let current = self.sources[self.origin.0 as usize];
        if (current.instance, current.line, current.caller) != (frame.id, line, caller) {
            self.origin = Origin(self.sources.len() as u32);
            self.sources.push(Source { instance: frame.id, line, caller });
        }
    }

    /// `is_last` when the end of the block is the end of the body.
    fn block(&mut self, frame: &mut Frame, block: &[typed::Stmt], is_last: bool) {
        for (index, stmt) in block.iter().enumerate() {
            self.locate(frame, stmt.source);
            self.statement(frame, &stmt.kind, is_last && index + 1 == block.len());
        }
    }

    fn scoped(
        &mut self,
        frame: &mut Frame,
        label: typed::Label,
        body: &[typed::Stmt],
    ) -> (Label, julu_slots::Block) {
        let own = self.label();
        frame.scopes.push(Scope::Labelled(label, own));
        let block = self.nested(|builder| builder.block(frame, body, false));
        frame.scopes.pop();
        (own, block)
    }

    fn repeated(
        &mut self,
        frame: &mut Frame,
        label: typed::Label,
        body: &[typed::Stmt],
    ) -> (Label, julu_slots::Block) {
        self.loop_depth += 1;
        let made = self.scoped(frame, label, body);
        self.loop_depth -= 1;
        made
    }

    fn statement(&mut self, frame: &mut Frame, stmt: &typed::StmtKind, is_last: bool) {
        match stmt {
            typed::StmtKind::Let(temp, expr) => frame.temps[temp.0 as usize] = self.expr(frame, expr),
            typed::StmtKind::Assign(var, value) => {
                let value = self.arg(frame, value);
                self.assign(frame, *var, value);
            }
            typed::StmtKind::Undefine(var) => {
                if let Storage::Regs { is_set: Some(flag), .. } = frame.vars[var.0 as usize] {
                    self.copy_into(&[flag], vec![Atom::Bool(false)]);
                }
            }
            typed::StmtKind::If(condition, yes, no) => {
                let condition = self.arg(frame, condition);
                let condition = self.condition(&condition);
                let yes = self.nested(|builder| builder.block(frame, yes, is_last));
                let no = self.nested(|builder| builder.block(frame, no, is_last));
                self.push(StmtKind::If(condition, yes, no));
            }
            typed::StmtKind::Block(label, body) => {
                let (label, body) = self.scoped(frame, *label, body);
                self.push(StmtKind::Block(label, body));
            }
            typed::StmtKind::Loop(label, body) => {
                let (label, body) = self.repeated(frame, *label, body);
                self.push(StmtKind::Loop(label, body));
            }
            typed::StmtKind::Count { label, counter: temp, first, step, last, body } => {
                let [first, step, last] = [first, step, last].map(|arg| {
                    let value = self.arg(frame, arg);
                    self.slots(&value, Type::INT64).remove(0)
                });
                let counter = self.reg(Class::INT64);
                frame.temps[temp.0 as usize] = Val::Payload(Type::INT64, Atom::Reg(counter));
                let (label, body) = self.repeated(frame, *label, body);
                self.push(StmtKind::For { label, counter, first, last, step, body });
            }
            typed::StmtKind::Break(label) => {
                let target = frame.scopes.iter().enumerate().rev().find_map(|(depth, scope)| match scope {
                    Scope::Labelled(known, own) if known == label => Some((depth, *own)),
                    _ => None,
                });
                let (depth, own) = target.expect("a Break lies inside its target");
                self.leave_handlers(&frame.scopes[depth..]);
                self.push(StmtKind::Break(own));
            }
            typed::StmtKind::Return(value) => self.leave(frame, value, is_last),
            typed::StmtKind::Try { body, exception, handler } => {
                self.try_catch(frame, body, *exception, handler)
            }
            typed::StmtKind::Unreachable => self.push(StmtKind::Unreachable),
        }
    }

    fn leave(&mut self, frame: &mut Frame, value: &Arg, is_last: bool) {
        let value = self.arg(frame, value);
        self.leave_handlers(&frame.scopes);
        match &mut frame.exit {
            Exit::Return(result) => {
                let slots = self.slots(&value, *result);
                return self.push(StmtKind::Return(slots));
            }
            Exit::Assign(result, regs) => {
                let slots = self.slots(&value, *result);
                self.copy_into(regs, slots);
            }
            Exit::Keep(kept) => *kept = value,
        }
        if !is_last {
            let label = *frame.exit_label.get_or_insert_with(|| self.label());
            self.push(StmtKind::Break(label));
        }
    }

    fn try_catch(
        &mut self,
        frame: &mut Frame,
        body: &[typed::Stmt],
        exception: typed::Temp,
        handler: &[typed::Stmt],
    ) {
        let outer = self.load(Class::Any, &native("EXCEPTION"), Atom::Int(1), Places::ALL);
        let body = self.nested(|builder| builder.block(frame, body, false));
        let raised = self.reg(Class::Any);
        frame.scopes.push(Scope::Handler(outer));
        let handler = self.nested(|builder| {
            frame.temps[exception.0 as usize] =
                builder.call_tagged(native("catch"), vec![Atom::Reg(raised)], Effects::UNKNOWN);
            builder.block(frame, handler, false);
            builder.leave_handlers(&frame.scopes[frame.scopes.len() - 1..]);
        });
        frame.scopes.pop();
        self.push(StmtKind::Try { body, raised, handler });
    }

    /// Takes the exceptions of these scopes' handlers off the task's stack.
    fn leave_handlers(&mut self, scopes: &[Scope]) {
        if let Some(Scope::Handler(outer)) = scopes.iter().find(|scope| matches!(scope, Scope::Handler(_))) {
            self.store(&native("EXCEPTION"), Atom::Int(1), outer.clone(), Places::ALL);
        }
    }

    fn regs_of(&mut self, frame: &mut Frame, var: Var) -> (Vec<Reg>, Option<Reg>) {
        let index = var.0 as usize;
        if let Storage::Regs { regs, is_set } = &frame.vars[index] {
            return (regs.clone(), *is_set);
        }
        let variable = frame.code.vars[index];
        let regs = self.regs(variable.storage);
        let held = self.value(variable.storage, &atoms(&regs));
        self.name(&held, variable.name, None);
        frame.vars[index] = Storage::Regs { regs: regs.clone(), is_set: None };
        (regs, None)
    }

    fn assign(&mut self, frame: &mut Frame, var: Var, value: Val) {
        let variable = frame.code.vars[var.0 as usize];
        if variable.is_single {
            if frame.caller.is_none() {
                self.name(&value, variable.name, None);
            }
            frame.vars[var.0 as usize] = Storage::Bound(value);
            return;
        }
        let (regs, is_set) = self.regs_of(frame, var);
        let slots = self.slots(&value, variable.storage);
        self.copy_into(&regs, slots);
        self.copy_into(is_set.as_slice(), vec![Atom::Bool(true)]);
    }

    /// Calls a value's registers after a variable, unless they have a name already.
    fn name(&mut self, value: &Val, name: Symbol, part: Option<Symbol>) {
        let ty = self.type_of(value);
        let mut label = |atom: &Atom, part| {
            if let Atom::Reg(reg) = atom {
                let info = &mut self.function.regs[reg.0 as usize];
                if info.name.is_none() {
                    // The emitter gives upper-case names a meaning of its own.
                    let name = if name == "LIMIT" || name == "ZERO" {
                        name.as_str().to_lowercase().as_str().into()
                    } else {
                        name
                    };
                    (info.name, info.part, info.julia_type) = (Some(name), part, Some(Tag(ty.0)));
                }
            }
        };
        match value {
            Val::Payload(_, atom) => label(atom, part),
            Val::Optional(_, slots) => slots.iter().for_each(|slot| label(slot, part)),
            Val::Tagged(_, tag, payload) => {
                label(tag, Some(sym!("tag")));
                label(payload, part);
            }
            Val::Parts(_, parts) => {
                let names = self.types.field_names(ty);
                for (index, field) in parts.iter().enumerate() {
                    self.name(field, name, names.get(index).copied().or(part));
                }
            }
            Val::Never | Val::Const(_) | Val::Truthy(_) => {}
        }
    }

    fn arg(&mut self, frame: &mut Frame, arg: &Arg) -> Val {
        let value = match arg.place {
            Place::Const => Val::Never,
            Place::Temp(temp) => frame.temps[temp.0 as usize].clone(),
            Place::Var(var) => match &frame.vars[var.0 as usize] {
                Storage::Bound(value) => value.clone(),
                _ => self.read(frame, var),
            },
        };
        self.refine(value, arg.ty)
    }

    fn read(&mut self, frame: &mut Frame, var: Var) -> Val {
        let storage = frame.code.vars[var.0 as usize].storage;
        let (regs, is_set) = self.regs_of(frame, var);
        if is_set.is_some() {
            return self.checked_value(storage, &atoms(&regs));
        }
        let copy =
            |&reg: &Reg| self.op(self.function.regs[reg.0 as usize].class, Op::Copy, &[Atom::Reg(reg)]);
        let copies: Vec<Atom> = regs.iter().map(copy).collect();
        self.value(storage, &copies)
    }

    fn args(&mut self, frame: &mut Frame, args: &[Arg]) -> Vec<Val> {
        args.iter().map(|arg| self.arg(frame, arg)).collect()
    }

    fn expr(&mut self, frame: &mut Frame, expr: &Expr) -> Val {
        match expr {
            Expr::Copy(arg) => self.arg(frame, arg),
            Expr::Call(call, args) => {
                let args = self.args(frame, args);
                self.planned_call(call, &args)
            }
            Expr::IsAssigned(var) => match self.regs_of(frame, *var).1 {
                Some(flag) => Val::Truthy(self.op(Class::Any, Op::Copy, &[Atom::Reg(flag)])),
                None => Val::boolean(true),
            },
            &Expr::Global { binding, declared, module, name } => {
                let cell = self.link(Link::Global(binding));
                let slots =
                    [1, 2].map(|key| self.load(Class::Any, &cell, Atom::Int(key), global_place(binding)));
                let culprits = [Val::Const(Value::Symbol(name)), Val::Const(Value::Module(module))];
                self.require(Val::Truthy(slots[0].clone()), "throw_undef_var", &culprits);
                let value = self.checked_value(Type::ANY, &slots);
                self.refine(value, Ty::of(declared))
            }
            Expr::SetGlobal(binding, value) => {
                let (cell, value) = (self.link(Link::Global(*binding)), self.arg(frame, value));
                for (key, slot) in (1..).zip(self.tagged(&value)) {
                    self.store(&cell, Atom::Int(key), slot, global_place(*binding));
                }
                Val::nothing()
            }
            Expr::Tree(ty, tree) => Val::Payload(*ty, self.link(Link::Tree(tree.clone()))),
            Expr::Method(body, args) => {
                let args = self.args(frame, args);
                let args = vec![self.link(Link::Body(body.clone())), self.list(&args)];
                self.call(&[], native("define_method"), args, Effects::UNKNOWN);
                Val::nothing()
            }
        }
    }
}
