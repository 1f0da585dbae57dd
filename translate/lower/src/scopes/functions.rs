//! Function definitions: which closure each belongs to, that closure's name, and the scopes of its methods.

use julu_syntax::{Line, Symbol};

use super::{Closure, Local, LocalKind, Meaning, Resolver};
use crate::Result;
use crate::tree::{ClosureId, Ex, Function, LocalId, Method, Owner, SignatureNeeds};

impl Resolver<'_> {
    fn new_closure(&mut self, type_name: Option<Symbol>, variable: Option<LocalId>) -> ClosureId {
        let is_global = |name: &Symbol| matches!(self.meaning(*name), Some((Meaning::Global, _)));
        let declared_globals = match type_name {
            Some(_) => Vec::new(),
            None => self.declared.iter().copied().filter(is_global).collect(),
        };
        let (depth, created_at) = (self.closures.len(), self.tick());
        let (captures, signature_locals) = Default::default();
        let closure =
            Closure { type_name, variable, depth, created_at, captures, signature_locals, declared_globals };
        self.bindings.closures.push(closure);
        self.bindings.closures.len() - 1
    }

    /// `#f##3` inside the function `f`, and `#3` elsewhere, as Julia numbers closures.
    fn closure_suffix(&mut self) -> String {
        let number = self.cx.closure_number(self.module, self.outermost_name);
        self.outermost_name.map_or_else(|| format!("#{}", number + 1), |name| format!("#{name}##{number}"))
    }

    pub(super) fn function(&mut self, function: &mut Function) -> Result<()> {
        if let Owner::Variable(variable) = &mut function.owner {
            self.look_up(variable);
        }
        if self.closures.is_empty() {
            let is_plain = matches!(function.owner, Owner::Variable(_)) && function.helpers.is_empty();
            let name = function.methods.first().map(|method| method.name);
            self.outermost_name = name.filter(|name| is_plain && !name.as_str().contains('#'));
        }
        function.instantiates = true;
        function.closure = match function.owner {
            Owner::Anonymous => {
                if self.outermost_name.is_none() && self.closures.is_empty() {
                    // Julia spends a number on the variable that holds the closure.
                    self.closure_suffix();
                }
                let name = Symbol::new(&self.closure_suffix());
                function.methods.iter_mut().for_each(|method| method.name = name);
                let type_name = Symbol::new(&format!("{name}{}", self.closure_suffix()));
                self.new_closure(Some(type_name), None)
            }
            Owner::Variable(Ex::Local(local)) => match &self.bindings.locals[local] {
                Local { kind: LocalKind::Parameter, name, .. } => {
                    return self.error(format!("cannot add method to function argument {name}"));
                }
                &Local { closure: Some(closure), .. }
                    if self.bindings.closures[closure].depth == self.closures.len() =>
                {
                    function.instantiates = false;
                    self.read(local)?;
                    closure
                }
                &Local { name, .. } => {
                    let name = Symbol::new(&format!("#{name}{}", self.closure_suffix()));
                    let closure = self.new_closure(Some(name), Some(local));
                    self.bindings.locals[local].closure = Some(closure);
                    self.assign(local)?;
                    closure
                }
            },
            _ if self.in_method => {
                let Line { line, file } = function.source;
                let file = file.map_or("none", Symbol::as_str);
                return self.error(format!(
                    "Global method definition around {file}:{line} needs to be placed at the top level, or use \"eval\"."
                ));
            }
            _ => self.new_closure(None, None),
        };
        self.closures.push(function.closure);
        let line = self.line;
        for method in &mut function.methods {
            self.in_region(|this| this.method(method, &mut function.signature_needs))?;
        }
        self.line = line;
        self.closures.pop();
        Ok(())
    }

    pub(super) fn method(&mut self, method: &mut Method, needs: &mut SignatureNeeds) -> Result<()> {
        self.line = method.source;
        let mark = self.declared.len();
        let outer_signature = self.signature.replace(std::mem::take(needs));
        for var in &mut method.type_vars {
            self.resolve(&mut var.value)?;
            var.local = self.declare(var.name, LocalKind::Static);
        }
        method.param_types.iter_mut().try_for_each(|ty| self.resolve(ty))?;
        *needs = self.signature.take().unwrap_or_default();
        for param in &mut method.params {
            param.local = self.declare(param.name, LocalKind::Parameter);
        }
        let outer_params =
            std::mem::replace(&mut self.params, method.params.iter().map(|param| param.local).collect());
        let was_in_method = std::mem::replace(&mut self.in_method, true);
        self.scope_depth += 1;
        self.scope_from(&mut method.scope, mark)?;
        self.scope_depth -= 1;
        self.forget_since(mark);
        (self.in_method, self.params, self.signature) = (was_in_method, outer_params, outer_signature);
        Ok(())
    }
}
