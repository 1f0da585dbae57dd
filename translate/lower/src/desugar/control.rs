//! Branches, loops, `let`, `try` and generators.

use julu_syntax::{Literal, Node, Symbol, sym};

use super::{Desugarer, temp_node};
use crate::Result;
use crate::forms::{block_items, form, is_signature, is_underscore, parts, pattern_names, signature_callee};
use crate::tree::{Constancy, Ex, Id, base};

/// A `finally` block is written out twice, so those inside it multiply.
const MAX_CLEANUP_DEPTH: usize = 12;

fn is_absent(clause: &Node) -> bool {
    *clause == Node::Literal(Literal::Bool(false))
}

impl Desugarer<'_> {
    pub(super) fn conditional(
        &mut self,
        condition: &Node,
        then: &Node,
        otherwise: Option<&Node>,
    ) -> Result<Ex> {
        let otherwise = otherwise.unwrap_or(&Node::NOTHING);
        if parts(condition).0 == "generated" {
            return self.expr(otherwise);
        }
        Ok(Ex::branch(self.expr(condition)?, self.expr(then)?, self.expr(otherwise)?))
    }

    pub(super) fn short_circuit(&mut self, is_and: bool, operands: &[Node]) -> Result<Ex> {
        let join = if is_and { Ex::And } else { Ex::Or };
        let joined =
            self.exprs(operands)?.into_iter().rev().reduce(|right, left| join(Box::new([left, right])));
        Ok(joined.unwrap_or(Ex::bool(is_and)))
    }

    pub(super) fn return_value(&mut self, value: Option<&Node>) -> Result<Ex> {
        if self.frame.is_comprehension {
            return self.error("\"return\" not allowed inside comprehension or generator");
        }
        self.frame.has_return = true;
        Ok(Ex::Return(Box::new(self.expr(value.unwrap_or(&Node::NOTHING))?)))
    }

    pub(super) fn loop_exit(&mut self, is_break: bool) -> Result<Ex> {
        match self.frame.loops.last() {
            Some(&(exit, next)) => Ok(Ex::Break(if is_break { exit } else { next })),
            None => self.error("break or continue outside loop"),
        }
    }

    fn loop_body(&mut self, exit: Id, body: &Node) -> Result<Ex> {
        let next = self.ids.fresh();
        self.frame.loops.push((exit, next));
        let body = self.scoped(true, |this| this.expr(body))?;
        self.frame.loops.pop();
        Ok(Ex::Block(next, Box::new(body)))
    }

    pub(super) fn while_loop(&mut self, condition: &Node, body: &Node) -> Result<Ex> {
        let exit = self.ids.fresh();
        self.frame.loops.push((exit, exit));
        let test = Ex::branch(self.expr(condition)?, Ex::NOTHING, Ex::Break(exit));
        self.frame.loops.pop();
        Ok(Ex::Loop(exit, Box::new(Ex::Seq(vec![test, self.loop_body(exit, body)?]))))
    }

    pub(super) fn for_loop(&mut self, iterations: &Node, body: &Node) -> Result<Ex> {
        let iterations: Vec<&Node> =
            block_items(iterations).iter().filter(|node| !matches!(node, Node::Line(_))).collect();
        let exit = self.ids.fresh();
        self.nested_for(&iterations, exit, exit, &mut Vec::new(), body)
    }

    /// `variables` holds those of the outer iterations of the same `for`.
    fn nested_for(
        &mut self,
        iterations: &[&Node],
        label: Id,
        exit: Id,
        variables: &mut Vec<Symbol>,
        body: &Node,
    ) -> Result<Ex> {
        let Some((("=", [pattern, iterable]), inner)) =
            iterations.split_first().map(|(own, inner)| (parts(own), inner))
        else {
            return self.error("invalid iteration specification");
        };
        let iterable = Box::new(self.expr(iterable)?);
        let item = self.ids.fresh();
        let mut checks = Vec::new();
        let body = self.scoped(true, |this| {
            let outer_count = variables.len();
            let pattern = match parts(pattern) {
                ("outer", [pattern]) => {
                    let mut names = Vec::new();
                    pattern_names(pattern, &mut names);
                    checks.extend(names.into_iter().map(Ex::RequireLocal));
                    pattern
                }
                _ => {
                    pattern_names(pattern, variables);
                    this.declarations.locals.extend(&variables[outer_count..]);
                    pattern
                }
            };
            let assignment = this.assign(pattern, Ex::Temp(item), Constancy::Variable)?;
            let rest = match inner {
                [] => this.with_copies(&variables[..outer_count], |this| this.loop_body(exit, body))?,
                _ => {
                    let label = this.ids.fresh();
                    this.nested_for(inner, label, exit, variables, body)?
                }
            };
            Ok(Ex::Seq(vec![assignment, rest]))
        })?;
        Ok(Ex::after(checks, Ex::For { label, item, iterable, body: Box::new(body) }))
    }

    /// Gives `body` its own copy of each of `variables` that it assigns.
    fn with_copies(
        &mut self,
        variables: &[Symbol],
        body: impl FnOnce(&mut Self) -> Result<Ex>,
    ) -> Result<Ex> {
        let before: Vec<_> = variables.iter().map(|name| self.assignment_counts.get(name).copied()).collect();
        let mut body = body(self)?;
        for (&name, count) in variables.iter().zip(before) {
            if self.assignment_counts.get(&name).copied() != count {
                body = Ex::with_local(name, Ex::Name(name), body);
            }
        }
        Ok(body)
    }

    pub(super) fn let_block(&mut self, bindings: &[Node], body: &Node) -> Result<Ex> {
        let Some((binding, rest)) = bindings.split_first() else {
            return self.scoped(false, |this| this.expr(body));
        };
        let mut names = Vec::new();
        let mut steps = Vec::new();
        let mut initial = None;
        let first_step = match (binding, parts(binding)) {
            (Node::Line(_), _) => return self.let_block(rest, body),
            (Node::Symbol(_), _) | (_, ("::", [Node::Symbol(_), _])) => form!("local", binding.clone()),
            (_, ("=" | "function", [signature, _])) if is_signature(signature) => {
                names.extend(signature_callee(signature).and_then(Node::as_symbol));
                binding.clone()
            }
            (_, ("=", [Node::Symbol(name), value])) if !is_underscore(*name) => {
                names.push(*name);
                initial = Some(self.expr(value)?);
                Node::NOTHING
            }
            (_, ("=", [pattern, value]))
                if pattern.as_symbol().is_some() || matches!(parts(pattern).0, "tuple" | "::") =>
            {
                pattern_names(pattern, &mut names);
                let value = self.expr(value)?;
                form!("=", pattern.clone(), temp_node(self.bind(value, &mut steps)))
            }
            _ => return self.error("invalid let syntax"),
        };
        let mut scope = self.scope(false, |this| {
            this.declarations.locals = names;
            Ok(Ex::Seq(vec![this.expr(&first_step)?, this.let_block(rest, body)?]))
        })?;
        scope.initial = initial;
        Ok(Ex::after(steps, Ex::Scope(Box::new(scope))))
    }

    /// `rest` holds the `finally` and `else` clauses, in that order.
    pub(super) fn try_block(
        &mut self,
        body: &Node,
        variable: &Node,
        handler: &Node,
        rest: &[Node],
    ) -> Result<Ex> {
        let mut result = self.scoped(true, |this| this.expr(body))?;
        if !is_absent(handler) {
            let exception = self.ids.fresh();
            let mut handler = self.scoped(true, |this| this.expr(handler))?;
            match variable {
                Node::Symbol(name) => handler = Ex::with_local(*name, Ex::Temp(exception), handler),
                _ if is_absent(variable) => {}
                _ => return self.error("invalid \"catch\" variable"),
            }
            let otherwise =
                rest.get(1).map(|clause| self.scoped(true, |this| this.expr(clause))).transpose()?;
            let (body, handler) = (Box::new(result), Box::new(handler));
            result = Ex::Try { body, exception, handler, otherwise: otherwise.map(Box::new) };
        }
        match rest.first().filter(|clause| !is_absent(clause)) {
            Some(cleanup) => self.with_cleanup(result, |this| this.scoped(true, |this| this.expr(cleanup))),
            None => Ok(result),
        }
    }

    pub(super) fn with_cleanup(
        &mut self,
        body: Ex,
        cleanup: impl FnOnce(&mut Self) -> Result<Ex>,
    ) -> Result<Ex> {
        if self.frame.cleanup_depth == MAX_CLEANUP_DEPTH {
            return self
                .error(format!("\"finally\" blocks nested more than {MAX_CLEANUP_DEPTH} levels deep"));
        }
        self.frame.cleanup_depth += 1;
        let cleanup = cleanup(self)?;
        self.frame.cleanup_depth -= 1;
        Ok(Ex::Finally(Box::new([body, cleanup])))
    }

    pub(super) fn generator(&mut self, body: &Node, iterations: &[Node]) -> Result<Ex> {
        let (condition, iterations) = match iterations.first().map(parts) {
            Some(("filter", [condition, inner @ ..])) if iterations.len() == 1 => (Some(condition), inner),
            _ => (None, iterations),
        };
        let mut patterns = Vec::new();
        let mut iterables = Vec::new();
        for iteration in iterations {
            let ("=", [pattern, iterable]) = parts(iteration) else {
                return self.error("invalid iteration specification");
            };
            patterns.push(pattern.clone());
            iterables.push(self.expr(iterable)?);
        }
        let (pattern, mut iterable) = match patterns.len() {
            0 => return self.error("invalid iteration specification"),
            1 => (patterns.remove(0), iterables.remove(0)),
            _ => (Node::expr(sym!("tuple"), patterns), Ex::call(base!("product"), iterables)),
        };
        if let Some(condition) = condition {
            iterable = base!("Filter"; self.item_function(&pattern, condition)?, iterable);
        }
        Ok(base!("Generator"; self.item_function(&pattern, body)?, iterable))
    }
}
