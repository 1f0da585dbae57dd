//! Method definitions and closures.

use std::rc::Rc;

use julu_syntax::{Literal, ModuleId, Node, Symbol, sym};

use super::variables::new_box;
use super::{Dest, Emitter, Frame, NOTHING, core_call, int, module_operand};
use crate::Result;
use crate::ir::{Body, Hints, MethodDefinition, Operand, Rvalue, StmtKind};
use crate::scopes::LocalKind;
use crate::tree::{ClosureId, Ex, Function, LocalId, Method, Owner};

fn boolean(value: bool) -> Operand {
    Operand::Literal(Literal::Bool(value))
}

impl<'t> Emitter<'t> {
    fn call_core(&mut self, name: Symbol, args: impl IntoIterator<Item = Operand>) -> Operand {
        self.frame
            .let_temp(Rvalue::Call([Operand::Global(ModuleId::CORE, name)].into_iter().chain(args).collect()))
    }

    fn captures(&self, closure: ClosureId, statics: bool) -> impl Iterator<Item = LocalId> + use<'t> {
        let bindings = self.bindings;
        let is_wanted = move |id: &LocalId| matches!(bindings.locals[*id].kind, LocalKind::Static) == statics;
        bindings.closures[closure].captures.iter().copied().filter(is_wanted)
    }

    pub(super) fn field_index(&self, closure: ClosureId, local: LocalId) -> Option<usize> {
        let closure = &self.bindings.closures[closure];
        closure.captures.get_index_of(&local).filter(|_| closure.type_name.is_some())
    }

    /// Runs `emit` in the thunk that goes ahead of this one.
    fn in_ahead(&mut self, emit: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.ahead.source = self.frame.source;
        std::mem::swap(&mut self.frame, &mut self.ahead);
        self.is_ahead = true;
        emit(self)?;
        self.is_ahead = false;
        std::mem::swap(&mut self.frame, &mut self.ahead);
        Ok(())
    }

    pub(super) fn function(&mut self, function: &'t Function) -> Result<Rvalue> {
        let closure = &self.bindings.closures[function.closure];
        let Some(type_name) = closure.type_name else {
            return match closure.captures.is_empty() {
                true => self.global_function(function),
                false => self.capturing_global_function(function),
            };
        };
        if self.queued.insert(function) {
            self.pending.push(function);
        }
        if self.frame.method.is_none() {
            self.define_pending()?;
        }
        let Some(variable) = closure.variable else { return self.instance(function.closure, type_name) };
        if function.instantiates {
            let instance = self.instance(function.closure, type_name)?;
            self.store(variable, instance)?;
        }
        self.read(variable)
    }

    fn instance(&mut self, closure: ClosureId, type_name: Symbol) -> Result<Rvalue> {
        let mut ty = vec![Operand::Global(self.module, type_name)];
        for id in self.captures(closure, true) {
            ty.push(self.place(id)?);
        }
        let mut fields = Vec::new();
        for id in self.captures(closure, false) {
            let field = self.place(id)?;
            if !self.local(id).is_boxed {
                ty.push(self.call_core(sym!("_typeof_captured"), [field.clone()]));
            }
            fields.push(field);
        }
        fields.insert(0, if ty.len() == 1 { ty.remove(0) } else { self.call_core(sym!("apply_type"), ty) });
        Ok(Rvalue::New(fields))
    }

    fn global_function(&mut self, function: &'t Function) -> Result<Rvalue> {
        let mut value = NOTHING;
        if let Owner::Variable(Ex::Global(module, name)) = function.owner {
            value = self.declare_function(module, name, function.methods.is_empty());
            if !function.methods.is_empty() {
                self.frame.own_type = Some(self.call_core(sym!("Typeof"), [value.clone()]));
            }
        }
        self.define_methods(function)?;
        self.define_pending()?;
        Ok(Rvalue::Use(value))
    }

    fn declare_function(&mut self, module: ModuleId, name: Symbol, always_new: bool) -> Operand {
        let args = [module_operand(module), Operand::Symbol(name)]
            .into_iter()
            .chain(always_new.then(|| boolean(true)));
        let function = self.call_core(sym!("_declare_function"), args);
        self.frame.push(StmtKind::LatestWorld);
        function
    }

    /// A method's body is fixed when it is lowered, so one that captures top-level locals is lowered
    /// again, by `eval`, with their values as constants.
    fn capturing_global_function(&mut self, function: &'t Function) -> Result<Rvalue> {
        let closure = &self.bindings.closures[function.closure];
        let globals =
            Node::expr(sym!("tuple"), closure.declared_globals.iter().copied().map(Node::Symbol).collect());
        let mut args =
            vec![Operand::Symbol(sym!("#captured")), Operand::quoted(&function.tree), Operand::Tree(globals)];
        for &id in closure.captures.union(&closure.signature_locals) {
            let (local, place) = (self.local(id), self.place(id)?);
            let value = self.call_core(sym!("QuoteNode"), [place]);
            let entry =
                [Operand::Symbol(sym!("tuple")), Operand::Symbol(local.name), boolean(local.is_boxed), value];
            let ty = self.declared_type(id)?;
            args.push(self.call_core(sym!("_expr"), entry.into_iter().chain(ty)));
        }
        let tree = self.call_core(sym!("_expr"), args);
        let value = self.call_core(sym!("eval"), [module_operand(self.module), tree]);
        self.frame.push(StmtKind::LatestWorld);
        Ok(Rvalue::Use(value))
    }

    /// Adds the methods of the closures met so far, and of those inside them.
    fn define_pending(&mut self) -> Result<()> {
        while !self.pending.is_empty() {
            for function in std::mem::take(&mut self.pending) {
                self.declare_closure_type(function.closure)?;
                if !self.is_ahead && self.can_define_ahead(function) {
                    self.in_ahead(|this| this.define_methods(function))?;
                } else {
                    self.queued.remove(&std::ptr::from_ref(function));
                    self.define_methods(function)?;
                }
            }
        }
        Ok(())
    }

    /// A signature that reads globals is moved only to free a loop, and only if nothing here can have
    /// changed them.
    fn can_define_ahead(&self, function: &Function) -> bool {
        let needs = &function.signature_needs;
        let is_assigned = |name: &Symbol| {
            [false, true]
                .iter()
                .any(|&in_scope| self.bindings.assigned_globals.contains(&(self.module, *name, in_scope)))
        };
        let can_move =
            || self.bindings.has_loops && !self.frame.has_new_world && !needs.globals.iter().any(is_assigned);
        !needs.has_locals && (needs.globals.is_empty() || can_move())
    }

    fn declare_closure_type(&mut self, closure: ClosureId) -> Result<()> {
        let Some(name) = self.bindings.closures[closure].type_name.filter(|_| self.declared.insert(closure))
        else {
            return Ok(());
        };
        let declare = |this: &mut Self| {
            let fields: Vec<_> = this.captures(closure, false).map(|id| this.local(id)).collect();
            let names = this.call_core(sym!("tuple"), fields.iter().map(|field| Operand::Symbol(field.name)));
            let boxed = this.call_core(sym!("tuple"), fields.iter().map(|field| boolean(field.is_boxed)));
            let static_count = int(this.captures(closure, true).count());
            let args = [module_operand(this.module), Operand::Symbol(name), names, boxed, static_count];
            this.frame.push(StmtKind::Eval(core_call(sym!("_closure_type"), args)));
            this.frame.push(StmtKind::LatestWorld);
            Ok(())
        };
        if self.is_ahead { declare(self) } else { self.in_ahead(declare) }
    }

    fn define_methods(&mut self, function: &'t Function) -> Result<()> {
        let source = std::mem::replace(&mut self.frame.source, function.source);
        let own_type = self.frame.own_type.clone();
        for &helper in &function.helpers {
            self.declare_function(self.module, helper, false);
        }
        for method in &function.methods {
            self.frame.own_type = own_type.clone();
            self.define_method(method, function.closure)?;
        }
        self.frame.push(StmtKind::LatestWorld);
        self.frame.source = source;
        Ok(())
    }

    fn define_method(&mut self, method: &'t Method, closure: ClosureId) -> Result<()> {
        let mut type_vars = Vec::new();
        if let Some(type_name) =
            self.bindings.closures[closure].type_name.filter(|_| method.closure_param.is_some())
        {
            for id in self.captures(closure, true) {
                let bottom =
                    self.call_core(sym!("apply_type"), [Operand::Global(ModuleId::CORE, sym!("Union"))]);
                let args = [
                    Operand::Symbol(self.local(id).name),
                    bottom,
                    Operand::Global(ModuleId::CORE, sym!("Any")),
                ];
                let var = self.call_core(sym!("_typevar"), args);
                self.frame.places.insert(id, var.clone());
                type_vars.push(var);
            }
            let ty = Operand::Global(self.module, type_name);
            self.frame.own_type = Some(match type_vars.is_empty() {
                true => ty,
                false => self.call_core(sym!("apply_type"), [ty].into_iter().chain(type_vars.clone())),
            });
        }
        for var in &method.type_vars {
            let value = self.value(&var.value)?;
            self.frame.places.insert(var.local, value.clone());
            type_vars.push(value);
        }
        let param_types = self.operands(&method.param_types)?;
        let generator = method.generator.map(|name| Operand::Global(self.module, name));
        let body = Rc::new(self.method_body(method, Some(closure))?);
        let definition = MethodDefinition { param_types, type_vars, generator, body };
        self.frame.push(StmtKind::Eval(Rvalue::Method(Box::new(definition))));
        Ok(())
    }

    pub(super) fn method_body(&mut self, method: &'t Method, closure: Option<ClosureId>) -> Result<Body> {
        let frame =
            Frame { method: Some(method), return_type: method.return_type, ..Frame::new(method.source) };
        let outer = std::mem::replace(&mut self.frame, frame);
        let mut params = Vec::new();
        for param in &method.params {
            let var = self.frame.new_var(param.name, self.local(param.local).assignment_count == 0);
            self.frame.vars[var.0 as usize].nospecialize = param.nospecialize;
            self.frame.places.insert(param.local, Operand::Var(var));
            params.push(var);
        }
        for (param, &var) in
            method.params.iter().zip(&params).filter(|(param, _)| self.bindings.locals[param.local].is_boxed)
        {
            let boxed = self.frame.let_temp(new_box(Some(Operand::Var(var))));
            self.frame.places.insert(param.local, boxed);
        }
        let mut statics = Vec::new();
        if let Some((closure, own)) =
            closure.zip(method.closure_param.and_then(|index| params.get(index).copied()))
        {
            self.frame.closure = Some((closure, own));
            statics.extend(self.captures(closure, true));
            let variable = self.bindings.closures[closure].variable.filter(|&id| !self.local(id).is_boxed);
            self.frame.places.extend(variable.map(|id| (id, Operand::Var(own))));
        }
        statics.extend(method.type_vars.iter().map(|var| var.local));
        self.frame
            .places
            .extend(statics.iter().zip(0..).map(|(&id, index)| (id, Operand::StaticParam(index))));
        self.scope(&method.scope, Dest::Return)?;
        Ok(Body {
            param_count: params.len() as u32,
            is_vararg: method.is_vararg,
            static_params: statics.iter().map(|&id| self.local(id).name).collect(),
            keywords: method.keywords.clone(),
            hints: Hints { declares_result: method.return_type.is_some(), ..method.hints },
            ..std::mem::replace(&mut self.frame, outer).finish(method.name, self.module, method.source)
        })
    }
}
