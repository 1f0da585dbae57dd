//! Assignment, destructuring and declarations.

use julu_syntax::{ModuleId, Node, Symbol, sym};

use super::{Desugarer, temp_node};
use crate::Result;
use crate::forms::{
    form, is_signature, is_underscore, name_of, parts, pattern_names, signature_callee, undotted,
};
use crate::tree::{Constancy, Ex, base, core};
use crate::unparse::unparse;

/// Whether `head` is an operator such as `+=` or `.+=`.
pub fn is_updating(head: &str) -> bool {
    let operator = head.strip_prefix('.').unwrap_or(head).strip_suffix('=');
    operator.is_some_and(|operator| {
        ["+", "-", "*", "/", "//", "\\", "^", "÷", "%", "<<", ">>", ">>>", "|", "&", "⊻", "$"]
            .contains(&operator)
    })
}

fn is_slurp(target: &Node) -> bool {
    parts(target).0 == "..."
}

/// Whether the items of a tuple stand one for one for its elements.
fn are_plain(items: &[Node]) -> bool {
    items.iter().all(|item| !matches!(parts(item).0, "..." | "parameters" | "=" | "kw"))
}

impl Desugarer<'_> {
    pub(super) fn variable(&mut self, node: &Node) -> Result<Ex> {
        match node {
            Node::Symbol(name) if *name != "ccall" && undotted(*name).is_none() => Ok(Ex::Name(*name)),
            Node::GlobalRef(module, name) => Ok(Ex::Global(*module, *name)),
            _ => self.invalid_location(node),
        }
    }

    pub(super) fn assigned_variable(&mut self, node: &Node) -> Result<Ex> {
        if let Node::Symbol(name) = node {
            self.declarations.assigned.push((*name, self.line));
            *self.assignment_counts.entry(*name).or_default() += 1;
        }
        self.variable(node)
    }

    fn invalid_location<T>(&self, target: &Node) -> Result<T> {
        self.error(format!("invalid assignment location \"{}\"", unparse(target)))
    }

    pub(super) fn assignment(&mut self, target: &Node, value: &Node, constancy: Constancy) -> Result<Ex> {
        match (parts(target), parts(value)) {
            (("curly", [name, vars @ ..]), _) => {
                let value = self.union_all(value, vars)?;
                self.assign(name, value, Constancy::ConstIfGlobal)
            }
            (("tuple", targets), ("tuple", values))
                if targets.len() == values.len() && are_plain(targets) && are_plain(values) =>
            {
                self.parallel_assignment(targets, values, constancy)
            }
            _ => {
                let value = self.expr(value)?;
                self.assign(target, value, constancy)
            }
        }
    }

    /// `a, b = b, a`, without the tuple.
    fn parallel_assignment(&mut self, targets: &[Node], values: &[Node], constancy: Constancy) -> Result<Ex> {
        let mut steps = Vec::new();
        let mut temps = Vec::new();
        for value in values {
            let value = self.expr(value)?;
            temps.push(Ex::Temp(self.bind(value, &mut steps)));
        }
        for (target, temp) in targets.iter().zip(&temps) {
            steps.push(self.assign(target, temp.clone(), constancy)?);
        }
        Ok(Ex::after(steps, Ex::Pure(Box::new(Ex::tuple(temps)))))
    }

    /// Assigns `value`, and gives it.
    pub(super) fn assign(&mut self, target: &Node, value: Ex, constancy: Constancy) -> Result<Ex> {
        let mut steps = Vec::new();
        let value = match (target, parts(target)) {
            (Node::Symbol(name), _) if is_underscore(*name) => return Ok(value),
            (Node::Symbol(_) | Node::GlobalRef(..), _) => {
                return Ok(Ex::Assign(Box::new([self.assigned_variable(target)?, value]), constancy));
            }
            (_, ("::", [variable, ty])) if name_of(variable).is_some() => {
                let ty = self.expr(ty)?;
                if constancy != Constancy::Variable || variable.as_symbol().is_some_and(is_underscore) {
                    return self.assign(variable, Ex::convert(ty, value), constancy);
                }
                steps.push(Ex::DeclareType(Box::new([self.variable(variable)?, ty])));
                let assignment = self.assign(variable, value, constancy)?;
                return Ok(Ex::after(steps, assignment));
            }
            (_, ("::", [inner, ty])) if parts(inner).0 == "tuple" => {
                let value = core!("typeassert"; value, self.expr(ty)?);
                return self.assign(inner, value, constancy);
            }
            (_, ("::", [inner, _])) => {
                steps.push(self.expr(target)?);
                let assignment = self.assign(inner, value, constancy)?;
                return Ok(Ex::after(steps, assignment));
            }
            (_, ("tuple", targets)) => {
                let value = Ex::Temp(self.bind(value, &mut steps));
                match targets.first().map(parts) {
                    Some(("parameters", fields)) if targets.len() == 1 => {
                        self.destructure_properties(fields, &value, constancy, &mut steps)?;
                    }
                    _ => self.destructure(targets, &value, constancy, &mut steps)?,
                }
                value
            }
            _ if constancy != Constancy::Variable => {
                return self.error("invalid \"const\" assignment location");
            }
            (_, (".", [object, field])) if parts(field).0 != "tuple" => {
                let object = self.expr(object)?;
                let object = self.once(object, &mut steps);
                let value = self.once(value, &mut steps);
                let setter =
                    if self.module == ModuleId::CORE { core!("setfield!") } else { base!("setproperty!") };
                steps.push(Ex::Call(vec![setter, object, self.expr(field)?, value.clone()]));
                value
            }
            (_, ("ref", [array, indices @ ..])) => {
                let value = self.once(value, &mut steps);
                steps.push(self.indexing(base!("setindex!"), array, Some(value.clone()), indices)?);
                value
            }
            (_, ("typed_hcat", _)) => {
                return self.error("invalid spacing in left side of indexed assignment");
            }
            (_, ("typed_vcat" | "typed_ncat", _)) => {
                return self.error("unexpected \";\" in left side of indexed assignment");
            }
            _ => return self.invalid_location(target),
        };
        Ok(Ex::after(steps, Ex::Pure(Box::new(value))))
    }

    fn destructure_properties(
        &mut self,
        fields: &[Node],
        object: &Ex,
        constancy: Constancy,
        steps: &mut Vec<Ex>,
    ) -> Result<()> {
        for field in fields {
            let variable = if let ("::", [variable, _]) = parts(field) { variable } else { field };
            let Some(name) = name_of(variable) else { return self.invalid_location(field) };
            let value = self.get_property(object.clone(), Ex::symbol(name));
            steps.push(self.assign(field, value, constancy)?);
        }
        Ok(())
    }

    fn destructure(
        &mut self,
        targets: &[Node],
        source: &Ex,
        constancy: Constancy,
        steps: &mut Vec<Ex>,
    ) -> Result<()> {
        if targets.iter().filter(|target| is_slurp(target)).count() > 1 {
            return self.error("multiple \"...\" on lhs of assignment");
        }
        // Stores into arrays and fields wait, as they could change what is being iterated.
        let mut stores = Vec::new();
        let mut source = source.clone();
        let mut state = None;
        let mut position = 1;
        for (index, mut target) in targets.iter().enumerate() {
            let remaining = targets.len() - index - 1;
            let value = if let ("...", [inner]) = parts(target) {
                target = inner;
                if remaining == 0 {
                    if inner.as_symbol().is_some_and(is_underscore) {
                        break;
                    }
                    Ex::call(base!("rest"), [source.clone()].into_iter().chain(state.take()))
                } else {
                    let args = [source.clone(), Ex::int(remaining)].into_iter().chain(state.take());
                    let halves = Ex::Temp(self.bind(Ex::call(base!("split_rest"), args), steps));
                    source = Ex::Temp(self.bind(core!("getfield"; halves.clone(), Ex::int(2)), steps));
                    position = 1;
                    core!("getfield"; halves, Ex::int(1))
                }
            } else {
                let args = [source.clone(), Ex::int(position)].into_iter().chain(state.take());
                let next = Ex::Temp(self.bind(Ex::call(base!("indexed_iterate"), args), steps));
                state = Some(core!("getfield"; next.clone(), Ex::int(2)));
                position += 1;
                Ex::Pure(Box::new(core!("getfield"; next, Ex::int(1))))
            };
            if matches!(parts(target).0, "ref" | ".") {
                let value = Ex::Temp(self.bind(value, steps));
                stores.push(self.assign(target, value, constancy)?);
            } else {
                steps.push(self.assign(target, value, constancy)?);
            }
        }
        steps.extend(stores);
        Ok(())
    }

    /// Evaluates the parts of `target`, so that it can be both read and assigned.
    pub(super) fn stable_target(&mut self, target: &Node, steps: &mut Vec<Ex>) -> Result<Node> {
        Ok(match parts(target) {
            ("ref", [array, indices @ ..]) => self.stable_indexing(array, indices, steps)?,
            (".", [object, field]) if parts(field).0 != "tuple" => {
                form!(".", self.once_node(object, steps)?, self.once_node(field, steps)?)
            }
            ("tuple", items) => {
                let items = items.iter().map(|item| self.stable_target(item, steps));
                Node::expr(sym!("tuple"), items.collect::<Result<_>>()?)
            }
            _ => target.clone(),
        })
    }

    pub(super) fn update(&mut self, head: &str, target: &Node, value: &Node) -> Result<Ex> {
        let operator = Node::Symbol(Symbol::new(&head[..head.len() - 1]));
        let is_dotted = head.starts_with('.');
        let mut steps = Vec::new();
        let (target, ty) = match parts(target) {
            ("::", [inner, ty]) => (inner, Some(ty)),
            _ => (target, None),
        };
        let mut target = self.stable_target(target, &mut steps)?;
        if is_dotted && !matches!(parts(&target).0, "" | "ref" | ".") {
            let array = self.expr(&target)?;
            target = temp_node(self.bind(array, &mut steps));
        }
        let current = ty.map_or_else(|| target.clone(), |ty| form!("::", target.clone(), ty.clone()));
        let value = form!("call", operator, current, value.clone());
        let assignment = match is_dotted {
            true => self.broadcast_assignment(&target, &value)?,
            false => self.assignment(&target, &value, Constancy::Variable)?,
        };
        Ok(Ex::after(steps, assignment))
    }

    pub(super) fn constant(&mut self, declaration: &Node) -> Result<Ex> {
        match parts(declaration) {
            ("=", [signature, _]) if is_signature(signature) => self.expr(declaration),
            ("=", [target, value]) => self.assignment(target, value, Constancy::Const),
            (kind @ ("global" | "local"), declared) => self.declaration(kind, declared, Constancy::Const),
            _ => self.error("expected assignment after \"const\""),
        }
    }

    /// `kind` is `local` or `global`.
    pub(super) fn declaration(&mut self, kind: &str, declared: &[Node], constancy: Constancy) -> Result<Ex> {
        let mut steps = Vec::new();
        for item in declared {
            let mut names = Vec::new();
            let step = match (item, parts(item)) {
                (Node::Symbol(_) | Node::GlobalRef(..), _) => {
                    names.extend(item.as_symbol());
                    self.bare_declaration(kind, item)
                }
                (_, ("::", [variable, ty])) if name_of(variable).is_some() => {
                    names.extend(variable.as_symbol());
                    Ex::DeclareType(Box::new([self.variable(variable)?, self.expr(ty)?]))
                }
                (_, ("tuple", items)) => self.declaration(kind, items, constancy)?,
                (_, ("const", inner)) => self.declaration(kind, inner, Constancy::Const)?,
                (_, (head @ ("=" | "function"), [signature, ..]))
                    if head == "function" || is_signature(signature) =>
                {
                    names.extend(signature_callee(signature).unwrap_or(signature).as_symbol());
                    self.expr(item)?
                }
                (_, ("=", [target, value])) => {
                    pattern_names(
                        if let ("curly", [name, ..]) = parts(target) { name } else { target },
                        &mut names,
                    );
                    self.assignment(target, value, constancy)?
                }
                (_, (head, [target, _])) if is_updating(head) || head == ".=" => {
                    pattern_names(target, &mut names);
                    self.expr(item)?
                }
                _ => return self.error(format!("invalid syntax in \"{kind}\" declaration")),
            };
            let declarations = &mut self.declarations;
            if kind == "local" { &mut declarations.locals } else { &mut declarations.globals }.extend(names);
            steps.push(step);
        }
        Ok(Ex::Seq(steps))
    }

    /// Outside every scope, `global x` makes the binding.
    fn bare_declaration(&self, kind: &str, variable: &Node) -> Ex {
        let (module, name) = match variable {
            _ if kind == "local" || self.scope_depth > 0 => return Ex::NOTHING,
            Node::GlobalRef(module, name) => (*module, *name),
            Node::Symbol(name) => (self.module, *name),
            _ => return Ex::NOTHING,
        };
        Ex::Seq(vec![core!("_declare_global"; Ex::module(module), Ex::symbol(name)), Ex::NOTHING])
    }
}
