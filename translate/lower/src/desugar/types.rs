//! Type expressions: `A{B}`, `where` and the variables that they bind.

use julu_syntax::{Node, Symbol};

use super::Desugarer;
use super::call::{Argument, apply};
use super::signature::Bounds;
use crate::Result;
use crate::forms::parts;
use crate::tree::{Ex, core};
use crate::unparse::unparse;

impl Desugarer<'_> {
    pub(super) fn bounds<'n>(&self, var: &'n Node) -> Result<Bounds<'n>> {
        Bounds::of(var)
            .map_or_else(|| self.error(format!("invalid type parameter name \"{}\"", unparse(var))), Ok)
    }

    pub(super) fn type_var(&mut self, bounds: &Bounds) -> Result<Ex> {
        let lower = bounds.lower.map(|lower| self.expr(lower)).transpose()?;
        let upper = bounds.upper.map(|upper| self.expr(upper)).transpose()?;
        Ok(Ex::type_var(bounds.name, lower, upper))
    }

    /// Runs `body` with each of `vars` bound to a new `TypeVar`.
    pub(super) fn with_type_vars(
        &mut self,
        vars: &[Node],
        body: impl FnOnce(&mut Self, Vec<Ex>) -> Result<Ex>,
    ) -> Result<Ex> {
        let mut made = Vec::new();
        for var in vars {
            let bounds = self.bounds(var)?;
            made.push((bounds.name, self.ids.fresh(), self.type_var(&bounds)?));
        }
        let body = body(self, made.iter().map(|&(_, id, _)| Ex::Temp(id)).collect())?;
        Ok(made.into_iter().rfold(body, |body, (name, id, value)| {
            Ex::Seq(vec![Ex::Bind(id, Box::new(value)), Ex::with_local(name, Ex::Temp(id), body)])
        }))
    }

    pub(super) fn union_all(&mut self, body: &Node, vars: &[Node]) -> Result<Ex> {
        self.with_type_vars(vars, |this, vars| {
            Ok(vars.into_iter().rfold(this.expr(body)?, |body, var| core!("_unionall"; var, body)))
        })
    }

    pub(super) fn type_application(&mut self, node: &Node, ty: &Node, params: &[Node]) -> Result<Ex> {
        let mut args = vec![Argument::from(self.expr(ty)?)];
        let mut steps = Vec::new();
        let mut implicit_vars = Vec::new();
        for param in params {
            args.push(match parts(param) {
                ("parameters", _) => {
                    return self.error(format!("unexpected semicolon in \"{}\"", unparse(node)));
                }
                ("=" | "kw", _) => {
                    return self.error(format!("misplaced assignment statement in \"{}\"", unparse(node)));
                }
                (head @ ("<:" | ">:"), [bound]) => {
                    let name = Symbol::new(&format!("#s{}", self.cx.unique()));
                    let (lower, upper) = if head == "<:" { (None, Some(bound)) } else { (Some(bound), None) };
                    let var = self.type_var(&Bounds { name, lower, upper })?;
                    let var = self.once(var, &mut steps);
                    implicit_vars.push(var.clone());
                    var.into()
                }
                _ => self.argument(param, Self::expr)?,
            });
        }
        let applied = apply(core!("apply_type"), args);
        Ok(Ex::after(
            steps,
            implicit_vars.into_iter().rfold(applied, |body, var| core!("_unionall"; var, body)),
        ))
    }
}
