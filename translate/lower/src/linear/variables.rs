//! Reading and assigning locals, boxes and globals.

use julu_syntax::{Literal, ModuleId, Symbol, sym};

use super::{Dest, Emitter, core_call, int, module_operand};
use crate::Result;
use crate::ir::{Operand, Rvalue, Stmt, StmtKind};
use crate::scopes::{Local, LocalKind};
use crate::tree::{Constancy, Ex, LocalId, Scope};

pub fn new_box(contents: Option<Operand>) -> Rvalue {
    Rvalue::New([Operand::Global(ModuleId::CORE, sym!("Box"))].into_iter().chain(contents).collect())
}

fn contents() -> Operand {
    Operand::Symbol(sym!("contents"))
}

impl<'t> Emitter<'t> {
    pub(super) fn local(&self, id: LocalId) -> &'t Local {
        &self.bindings.locals[id]
    }

    pub(super) fn enter_scope(&mut self, scope: &'t Scope) -> Result<()> {
        let initial = scope.initial.as_ref().map(|value| self.rvalue(value)).transpose()?;
        for &id in &scope.locals {
            let local = self.local(id);
            let is_stable = local.is_boxed || (local.assignment_count == 1 && !local.may_be_undefined);
            let var = self.frame.new_var(local.name, is_stable);
            self.frame.places.insert(id, Operand::Var(var));
            if local.is_boxed {
                self.frame.push(StmtKind::Assign(var, new_box(None)));
            } else if local.may_be_undefined && self.frame.loop_depth > 0 {
                self.frame.push(StmtKind::Undefine(var));
            }
        }
        match initial.zip(scope.locals.first()) {
            Some((value, &first)) => self.store(first, value),
            None => Ok(()),
        }
    }

    pub(super) fn scope(&mut self, scope: &'t Scope, dest: Dest) -> Result<()> {
        self.enter_scope(scope)?;
        self.emit(&scope.body, dest)
    }

    /// The local's value, or its `Box`. A closure's field is loaded once, on entry.
    pub(super) fn place(&mut self, id: LocalId) -> Result<Operand> {
        if let Some(place) = self.frame.places.get(&id) {
            return Ok(place.clone());
        }
        let local = self.local(id);
        if let LocalKind::Embedded(embedded) = &local.kind {
            return Ok(embedded.value.clone());
        }
        let field = self.frame.closure.and_then(|(closure, own)| Some((own, self.field_index(closure, id)?)));
        let Some((own, index)) = field else {
            return self.error(format!("local variable {} cannot be used here", local.name));
        };
        let temp = self.frame.new_temp();
        let kind = StmtKind::Let(temp, core_call(sym!("getfield"), [Operand::Var(own), int(index + 1)]));
        let source = self.frame.method.map_or(self.frame.source, |method| method.source);
        self.frame.prologue.push(Stmt { source, kind });
        self.frame.places.insert(id, Operand::Temp(temp));
        Ok(Operand::Temp(temp))
    }

    pub(super) fn declared_type(&mut self, id: LocalId) -> Result<Option<Operand>> {
        let local = self.local(id);
        let Some(ty) = &local.declared_type else { return Ok(None) };
        if self.typing.contains(&id) {
            return self.error(format!("type of \"{}\" depends on the variable itself", local.name));
        }
        self.typing.push(id);
        let ty = self.value(ty)?;
        self.typing.pop();
        Ok(Some(ty))
    }

    pub(super) fn read(&mut self, id: LocalId) -> Result<Rvalue> {
        let (local, place) = (self.local(id), self.place(id)?);
        if !local.is_boxed {
            return Ok(Rvalue::Use(place));
        }
        if !matches!(local.kind, LocalKind::Parameter) {
            let is_defined = self.frame.let_temp(core_call(sym!("isdefined"), [place.clone(), contents()]));
            self.branch(is_defined, &mut |_| Ok(()), &mut |this| {
                let names = [local.name, sym!("local")].map(Operand::Symbol);
                this.finish(core_call(sym!("throw_undef_var"), names), Dest::Effect)
            })?;
        }
        let value = core_call(sym!("getfield"), [place, contents()]);
        Ok(match self.declared_type(id)? {
            Some(ty) => core_call(sym!("typeassert"), [self.frame.let_temp(value), ty]),
            None => value,
        })
    }

    pub(super) fn is_defined(&mut self, variable: &'t Ex) -> Result<Rvalue> {
        let Ex::Local(id) = *variable else { return Ok(Rvalue::IsDefined(self.value(variable)?)) };
        Ok(match self.place(id)? {
            place if self.local(id).is_boxed => core_call(sym!("isdefined"), [place, contents()]),
            place @ (Operand::Var(_) | Operand::StaticParam(_)) => Rvalue::IsDefined(place),
            _ => Rvalue::Use(Operand::Literal(Literal::Bool(true))),
        })
    }

    pub(super) fn store(&mut self, id: LocalId, mut value: Rvalue) -> Result<()> {
        let (local, place) = (self.local(id), self.place(id)?);
        if local.declared_type.is_some() {
            let unconverted = self.frame.operand(value);
            value = Rvalue::Use(match (self.declared_type(id)?, &place) {
                (Some(ty), Operand::Var(var)) if !local.is_boxed => {
                    return self.convert(ty, unconverted, Dest::Var(*var));
                }
                (Some(ty), _) => self.converted(ty, unconverted)?,
                (None, _) => unconverted,
            });
        }
        match place {
            _ if local.is_boxed => {
                let value = self.frame.operand(value);
                self.finish(core_call(sym!("setfield!"), [place, contents(), value]), Dest::Effect)
            }
            Operand::Var(var) => self.finish(value, Dest::Var(var)),
            _ => self.error(format!("cannot assign to \"{}\" here", local.name)),
        }
    }

    pub(super) fn assignment(
        &mut self,
        variable: &'t Ex,
        value: &'t Ex,
        constancy: Constancy,
        dest: Dest,
    ) -> Result<()> {
        if let (&Ex::Local(id), Dest::Effect) = (variable, dest) {
            let local = self.local(id);
            if let (Operand::Var(var), false, None) = (self.place(id)?, local.is_boxed, &local.declared_type)
            {
                return self.emit(value, Dest::Var(var));
            }
        }
        let value = self.assigned_value(variable, value, constancy)?;
        if dest == Dest::Effect { Ok(()) } else { self.finish(Rvalue::Use(value), dest) }
    }

    /// Assigns, and gives the value as it was before any conversion.
    pub(super) fn assigned_value(
        &mut self,
        variable: &'t Ex,
        value: &'t Ex,
        constancy: Constancy,
    ) -> Result<Operand> {
        // From here on the name is the new variable, even in the value.
        if let Ex::Global(module, name) = *variable
            && constancy == Constancy::Variable
            && self.bindings.hiding_globals.contains(&(module, name))
            && !self.is_declared_ahead(module, name)
        {
            let args = [module_operand(module), Operand::Symbol(name)];
            self.frame.push(StmtKind::Eval(core_call(sym!("_declare_global"), args)));
            self.frame.push(StmtKind::LatestWorld);
        }
        let value = self.rvalue(value)?;
        let value = self.frame.snapshot(value);
        match *variable {
            Ex::Local(id) => self.store(id, Rvalue::Use(value.clone()))?,
            Ex::Global(module, name) => {
                let is_const = constancy != Constancy::Variable;
                let setter = if is_const { sym!("_declare_const") } else { sym!("_assign_global") };
                let args = [module_operand(module), Operand::Symbol(name), value.clone()];
                self.frame.push(StmtKind::Eval(core_call(setter, args)));
                if is_const {
                    self.frame.push(StmtKind::LatestWorld);
                }
            }
            _ => return self.error("invalid assignment location"),
        }
        Ok(value)
    }

    pub(super) fn declare_global_type(&mut self, variable: &'t Ex, ty: &'t Ex) -> Result<()> {
        let Ex::Global(module, name) = *variable else { return self.error("invalid type declaration") };
        let args = [module_operand(module), Operand::Symbol(name), self.value(ty)?];
        self.frame.push(StmtKind::Eval(core_call(sym!("_declare_global"), args)));
        self.frame.push(StmtKind::LatestWorld);
        Ok(())
    }

    fn is_declared_ahead(&self, module: ModuleId, name: Symbol) -> bool {
        self.bindings.has_loops || self.bindings.assigned_globals.contains(&(module, name, true))
    }

    /// Makes the bindings that code will assign before that code is compiled.
    pub(super) fn declare_globals(&mut self) {
        for &(module, name, is_in_scope) in &self.bindings.assigned_globals {
            if is_in_scope || self.bindings.has_loops {
                let args = [module_operand(module), Operand::Symbol(name)];
                self.ahead.push(StmtKind::Eval(core_call(sym!("_declare_global"), args)));
            }
        }
    }
}
