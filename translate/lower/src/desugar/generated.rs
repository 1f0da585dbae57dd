//! Generated functions: the method that is the generator, and the method that its result stands for.

use julu_syntax::{Node, Symbol, sym};

use super::Desugarer;
use super::function::Header;
use super::signature::{Bounds, ParamType, Parameter};
use crate::Result;
use crate::expand::quote;
use crate::forms::{core_ref, form, int_node, is_signature, parts};
use crate::ir::{Body, Hints};
use crate::tree::Method;

/// The tree that a method's generator gives, with interpolations, if the method has a generator.
pub fn generator_body(header: Header, body: &Node) -> Option<Node> {
    explicit_generator_call(header, body).or_else(|| generated_half(body))
}

/// `body` with each `if @generated` replaced by its first branch, interpolated.
fn generated_half(body: &Node) -> Option<Node> {
    let Node::Expr(expr) = body else { return None };
    match parts(body) {
        ("if", [condition, then, ..]) if parts(condition).0 == "generated" => Some(form!("$", then.clone())),
        ("block" | "if" | "elseif" | "let" | "for" | "while" | "try" | "return", args) => {
            replace_generated(expr.head, args)
        }
        ("=", args @ [target, _]) if !is_signature(target) => replace_generated(expr.head, args),
        _ => None,
    }
}

/// The interpolated call of the generator that `Expr(:meta, :generated, generator)` names.
fn explicit_generator_call(header: Header, body: &Node) -> Option<Node> {
    let generator = body.args_of("block")?.iter().find_map(|statement| match parts(statement) {
        ("meta", [Node::Symbol(kind), generator]) if *kind == "generated" => Some(generator.clone()),
        _ => None,
    })?;
    let args =
        (1..=2 + header.type_vars.len() + header.params.len()).map(|index| form!("#param", int_node(index)));
    let call = Node::expr(sym!("call"), [generator].into_iter().chain(args).collect());
    Some(form!("$", form!("call", core_ref(sym!("_generated_tree")), call)))
}

fn replace_generated(head: Symbol, args: &[Node]) -> Option<Node> {
    let mut changed: Option<Vec<Node>> = None;
    for (index, arg) in args.iter().enumerate() {
        if let Some(half) = generated_half(arg) {
            changed.get_or_insert_with(|| args.to_vec())[index] = half;
        }
    }
    changed.map(|args| Node::expr(head, args))
}

impl Desugarer<'_> {
    pub(super) fn generator_method(
        &mut self,
        header: Header,
        name: Symbol,
        return_type: Option<&Node>,
        half: Node,
    ) -> Result<Method> {
        let names = [sym!("#world#"), sym!("#source#")].into_iter();
        let names = names.chain(header.type_vars.iter().map(|var| var.name));
        let names = names.chain(header.params.iter().map(|param| param.name));
        let mut params = vec![Parameter::unnamed(ParamType::OfGlobal(self.module, name))];
        params.extend(
            names.map(|name| Parameter { nospecialize: true, ..Parameter::new(name, ParamType::Any) }),
        );
        let mut statements = Vec::new();
        for (index, param) in header.params.iter().enumerate() {
            let argument = form!("#param", int_node(index));
            statements
                .extend(param.pattern.map(|pattern| form!("local", form!("=", pattern.clone(), argument))));
        }
        statements.push(half);
        let mut tree = Node::expr(sym!("block"), statements);
        if let Some(ty) = return_type {
            tree = form!("#returning", ty.clone(), tree);
        }
        let body = quote::construction(&tree, header.source)?;
        let header = Header { params: &params, type_vars: &[], ..header };
        Ok(Method { closure_param: None, ..self.method(header, |this| this.expr(&body))? })
    }

    /// The method that a generator's expanded result stands for.
    pub fn generated(&mut self, method: &Body, tree: &Node) -> Result<Method> {
        let params = method.vars.iter().take(method.param_count as usize);
        let params: Vec<_> = params
            .map(|var| Parameter {
                nospecialize: var.nospecialize,
                ..Parameter::new(var.name, ParamType::Any)
            })
            .collect();
        let type_vars: Vec<_> =
            method.static_params.iter().map(|&name| Bounds { name, lower: None, upper: None }).collect();
        let header = Header {
            name: method.name,
            source: method.source,
            params: &params,
            type_vars: &type_vars,
            own_position: 0,
        };
        let (return_type, body) = match parts(tree) {
            ("#returning", [ty, body]) => (Some(ty), body),
            _ => (None, tree),
        };
        let mut methods = Vec::new();
        self.main_method(header, return_type, body, &mut Vec::new(), &mut methods)?;
        let (Some(generated), true) = (methods.pop(), methods.is_empty()) else {
            return self.error("a generator cannot return \"@generated\" code");
        };
        let (own, inherited) = (generated.hints, method.hints);
        let hints = Hints {
            inline: own.inline || inherited.inline,
            noinline: own.noinline || inherited.noinline,
            generated_only: false,
            ..inherited
        };
        Ok(Method { is_vararg: method.is_vararg, keywords: method.keywords.clone(), hints, ..generated })
    }
}
