//! Dot syntax and comparison chains. Nested dot calls fuse into one lazy `broadcasted` tree.

use julu_syntax::{Node, sym};

use super::Desugarer;
use super::call::literal_exponent;
use crate::Result;
use crate::forms::{parts, split_parameters, undotted};
use crate::tree::{Ex, base};
use crate::unparse::unparse;

/// A value that may still need `materialize`.
struct Fused {
    value: Ex,
    is_lazy: bool,
}

impl Fused {
    fn lazy(value: Ex) -> Fused {
        Fused { value, is_lazy: true }
    }

    fn ready(value: Ex) -> Fused {
        Fused { value, is_lazy: false }
    }
}

/// `+`, for `.+` in either of its forms.
fn dotted_operator(node: &Node) -> Option<Node> {
    match (node, parts(node)) {
        (Node::Symbol(name), _) => undotted(*name).map(Node::Symbol),
        (Node::GlobalRef(module, name), _) => undotted(*name).map(|name| Node::GlobalRef(*module, name)),
        (_, (".", [operator])) => Some(operator.clone()),
        _ => None,
    }
}

/// The arguments of a call, with the function of its `do` block first.
fn with_first(args: &[Node], function: &Node) -> Vec<Node> {
    let mut args = args.to_vec();
    args.insert(usize::from(split_parameters(&args).0.is_some()), function.clone());
    args
}

impl Desugarer<'_> {
    pub(super) fn materialized(&mut self, node: &Node) -> Result<Ex> {
        let Fused { value, is_lazy } = self.fuse(node)?;
        Ok(if is_lazy { base!("materialize"; value) } else { value })
    }

    fn unmaterialized(&mut self, node: &Node) -> Result<Ex> {
        Ok(self.fuse(node)?.value)
    }

    fn fuse(&mut self, node: &Node) -> Result<Fused> {
        Ok(match parts(node) {
            ("call", [callee, args @ ..]) => self.possibly_dotted_call(callee, args)?,
            (".", [operator]) => Fused::ready(base!("BroadcastFunction"; self.expr(operator)?)),
            (".", [object, field]) => match parts(field) {
                ("tuple", args) => self.dot_call(object, args)?,
                _ => {
                    let (object, field) = (self.expr(object)?, self.expr(field)?);
                    Fused::ready(self.get_property(object, field))
                }
            },
            (head @ (".&&" | ".||"), [left, right]) => {
                let operator = if head == ".&&" { base!("andand") } else { base!("oror") };
                Fused::lazy(
                    base!("broadcasted"; operator, self.unmaterialized(left)?, self.unmaterialized(right)?),
                )
            }
            ("do", [call, function]) => match parts(call) {
                ("call", [callee, args @ ..]) => {
                    self.possibly_dotted_call(callee, &with_first(args, function))?
                }
                (".", [callee, args]) if parts(args).0 == "tuple" => {
                    self.dot_call(callee, &with_first(parts(args).1, function))?
                }
                _ => return self.error("invalid \"do\" syntax"),
            },
            ("comparison", [first, links @ ..]) if !links.is_empty() && links.len() % 2 == 0 => {
                self.comparison(first, links)?
            }
            ("call" | "." | ".&&" | ".||" | "comparison" | "do", _) => {
                return self.error(format!("invalid syntax {}", unparse(node)));
            }
            _ => Fused::ready(self.expr(node)?),
        })
    }

    fn possibly_dotted_call(&mut self, callee: &Node, args: &[Node]) -> Result<Fused> {
        match dotted_operator(callee) {
            Some(operator) => self.dot_call(&operator, args),
            None => Ok(Fused::ready(self.call(callee, args)?)),
        }
    }

    fn dot_call(&mut self, callee: &Node, args: &[Node]) -> Result<Fused> {
        let function = self.expr(callee)?;
        if let Some(exponent) = literal_exponent(callee, args) {
            let operand = self.unmaterialized(&args[0])?;
            return Ok(Fused::lazy(base!("broadcasted"; base!("literal_pow"), function, operand, exponent)));
        }
        let mut arguments = self.arguments(callee, args, Self::unmaterialized)?;
        let mut steps = Vec::new();
        let (broadcaster, function) = match arguments.keywords {
            Some(_) => (base!("broadcasted_kwsyntax"), self.once(function, &mut steps)),
            None => (base!("broadcasted"), function),
        };
        arguments.positional.insert(0, function.into());
        let call = self.call_with(broadcaster, arguments);
        Ok(Fused::lazy(Ex::after(steps, call)))
    }

    /// `links` alternates operators and operands.
    fn comparison(&mut self, first: &Node, links: &[Node]) -> Result<Fused> {
        let mut steps = Vec::new();
        if links.iter().step_by(2).all(|operator| dotted_operator(operator).is_none()) {
            // As in Julia, the second operand is evaluated before the first.
            let first = self.expr(first)?;
            return Ok(Fused::ready(self.scalar_chain(first, links)?));
        }
        let mut left = self.once_node(first, &mut steps)?;
        let mut result = None;
        for link in links.chunks(2) {
            let right = self.once_node(&link[1], &mut steps)?;
            let test = self.possibly_dotted_call(&link[0], &[left, right.clone()])?.value;
            result = Some(match result {
                Some(earlier) => base!("broadcasted"; Ex::Name(sym!("&")), earlier, test),
                None => test,
            });
            left = right;
        }
        Ok(Fused::lazy(Ex::after(steps, result.unwrap_or(Ex::bool(true)))))
    }

    fn scalar_chain(&mut self, left: Ex, links: &[Node]) -> Result<Ex> {
        let (operator, right) = (self.expr(&links[0])?, self.expr(&links[1])?);
        if links.len() == 2 {
            return Ok(Ex::Call(vec![operator, left, right]));
        }
        let mut steps = Vec::new();
        let right = self.once(right, &mut steps);
        let test = Ex::Call(vec![operator, left, right.clone()]);
        Ok(Ex::after(steps, Ex::And(Box::new([test, self.scalar_chain(right, &links[2..])?]))))
    }

    pub(super) fn broadcast_assignment(&mut self, target: &Node, value: &Node) -> Result<Ex> {
        let destination = match parts(target) {
            ("ref", [array, indices @ ..]) => self.indexing(base!("dotview"), array, None, indices)?,
            (".", [object, field]) if parts(field).0 != "tuple" => {
                base!("dotgetproperty"; self.expr(object)?, self.expr(field)?)
            }
            _ => self.expr(target)?,
        };
        let Fused { value, is_lazy } = self.fuse(value)?;
        let source = if is_lazy { value } else { base!("broadcasted"; base!("identity"), value) };
        Ok(base!("materialize!"; destination, source))
    }
}
