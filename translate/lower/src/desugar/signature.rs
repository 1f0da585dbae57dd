//! Reads a method's signature into its parts.

use julu_syntax::{Literal, ModuleId, Node, Symbol, sym};
use rustc_hash::FxHashSet;

use super::Desugarer;
use crate::Result;
use crate::forms::{
    for_each_symbol, is_signature, is_underscore, last_name, name_of, parts, pattern_names, split_parameters,
};
use crate::unparse::unparse;

/// `lower <: name <: upper`
#[derive(Clone, Copy)]
pub struct Bounds<'n> {
    pub name: Symbol,
    pub lower: Option<&'n Node>,
    pub upper: Option<&'n Node>,
}

impl<'n> Bounds<'n> {
    pub fn of(var: &'n Node) -> Option<Bounds<'n>> {
        let (name, lower, upper) = match parts(var) {
            ("<:", [name, upper]) => (name, None, Some(upper)),
            (">:", [name, lower]) => (name, Some(lower), None),
            ("comparison", [left, first, name, second, right]) => {
                match (name_of(first)?.as_str(), name_of(second)?.as_str()) {
                    ("<:", "<:") => (name, Some(left), Some(right)),
                    (">:", ">:") => (name, Some(right), Some(left)),
                    _ => return None,
                }
            }
            _ => (var, None, None),
        };
        Some(Bounds { name: name.as_symbol()?, lower, upper })
    }
}

/// Those of `vars` that `types` mention, directly or through the bounds of another.
pub fn used_type_vars<'n, 't>(vars: &[Bounds<'n>], types: impl Iterator<Item = &'t Node>) -> Vec<Bounds<'n>> {
    if vars.is_empty() {
        return Vec::new();
    }
    let mut mentioned = FxHashSet::default();
    types.for_each(|ty| for_each_symbol(ty, &mut |name| _ = mentioned.insert(name)));
    let mut used = Vec::new();
    for var in vars.iter().rev() {
        if mentioned.contains(&var.name) {
            used.push(*var);
            var.lower
                .iter()
                .chain(&var.upper)
                .for_each(|bound| for_each_symbol(bound, &mut |name| _ = mentioned.insert(name)));
        }
    }
    used.reverse();
    used
}

#[derive(Clone, Copy)]
pub enum ParamType<'n> {
    Any,
    Written(&'n Node),
    /// The type of the function being defined.
    Own,
    /// The type of the function that this expression gives.
    Of(&'n Node),
    /// The type of a global function, such as `Core.kwcall`.
    OfGlobal(ModuleId, Symbol),
    Core(Symbol),
}

#[derive(Clone, Copy)]
pub struct Parameter<'n> {
    pub name: Symbol,
    /// The tuple that the argument is destructured into.
    pub pattern: Option<&'n Node>,
    pub ty: ParamType<'n>,
    pub default: Option<&'n Node>,
    /// Written with `...`.
    pub is_splat: bool,
    pub nospecialize: bool,
}

impl<'n> Parameter<'n> {
    pub fn new(name: Symbol, ty: ParamType<'n>) -> Self {
        Parameter { name, pattern: None, ty, default: None, is_splat: false, nospecialize: false }
    }

    pub fn unnamed(ty: ParamType<'n>) -> Self {
        Parameter::new(sym!("#unused#"), ty)
    }

    pub fn type_tree(&self) -> Option<&'n Node> {
        match self.ty {
            ParamType::Written(tree) | ParamType::Of(tree) => Some(tree),
            _ => None,
        }
    }

    pub fn is_vararg(&self) -> bool {
        fn is_vararg_type(ty: &Node) -> bool {
            match parts(ty) {
                ("curly" | "where", [inner, ..]) => is_vararg_type(inner),
                _ => last_name(ty) == Some(sym!("Vararg")),
            }
        }
        self.is_splat || matches!(self.ty, ParamType::Written(ty) if is_vararg_type(ty))
    }
}

pub struct Signature<'n> {
    /// `None` for an anonymous function.
    pub callee: Option<&'n Node>,
    /// The function itself comes first.
    pub positional: Vec<Parameter<'n>>,
    /// One that collects the rest comes last.
    pub keywords: Vec<Parameter<'n>>,
    pub type_vars: Vec<Bounds<'n>>,
    pub return_type: Option<&'n Node>,
}

impl Desugarer<'_> {
    pub(super) fn signature<'n>(&self, mut node: &'n Node, is_arrow: bool) -> Result<Signature<'n>> {
        let mut type_vars = Vec::new();
        let mut return_type = None;
        loop {
            node = match parts(node) {
                ("where", [inner, vars @ ..]) => {
                    for var in vars {
                        type_vars.push(self.bounds(var)?);
                    }
                    inner
                }
                ("::", [inner, ty]) if !is_arrow && (is_signature(inner) || parts(inner).0 == "tuple") => {
                    return_type = Some(ty);
                    inner
                }
                _ => break,
            };
        }
        let (callee, (keywords, positional)) = match parts(node) {
            ("call", [callee, params @ ..]) if !is_arrow => (Some(callee), split_parameters(params)),
            ("tuple", params) => (None, split_parameters(params)),
            ("block", params) => (None, (params.get(1..), params.get(..1).unwrap_or_default())),
            (head, _) if is_arrow || head == "..." => (None, (None, std::slice::from_ref(node))),
            _ => return self.error(format!("invalid function signature \"{}\"", unparse(node))),
        };
        let mut signature = Signature {
            callee,
            positional: vec![self.own_parameter(callee)?],
            keywords: Vec::new(),
            type_vars,
            return_type,
        };
        for param in positional {
            signature.positional.push(self.parameter(param)?);
        }
        for keyword in keywords.unwrap_or_default().iter().filter(|node| !matches!(node, Node::Line(_))) {
            match self.parameter(keyword) {
                _ if parts(keyword).0 == "parameters" => {
                    return self.error("more than one semicolon in argument list");
                }
                Ok(param) if param.name != "#unused#" || param.is_splat => signature.keywords.push(param),
                _ => return self.error(format!("invalid keyword argument syntax \"{}\"", unparse(keyword))),
            }
        }
        self.check(&signature)?;
        Ok(signature)
    }

    fn own_parameter<'n>(&self, callee: Option<&'n Node>) -> Result<Parameter<'n>> {
        let ty = match callee.map(|callee| (callee, parts(callee))) {
            Some((Node::Symbol(name), _)) if *name == "ccall" => {
                return self.error(format!("invalid function name \"{name}\""));
            }
            None | Some((Node::Symbol(_) | Node::GlobalRef(..), _)) => ParamType::Own,
            Some((_, ("::", [ty]))) => ParamType::Written(ty),
            Some((callee, ("::" | "meta", _))) => return self.parameter(callee),
            Some((callee @ (Node::Literal(Literal::Object(_)) | Node::Expr(_) | Node::Quote(_)), _)) => {
                ParamType::Of(callee)
            }
            Some((callee, _)) => return self.error(format!("invalid function name \"{}\"", unparse(callee))),
        };
        Ok(Parameter::new(sym!("#self#"), ty))
    }

    fn parameter<'n>(&self, node: &'n Node) -> Result<Parameter<'n>> {
        Ok(match (node, parts(node)) {
            (Node::Symbol(name), _) if is_underscore(*name) => Parameter::unnamed(ParamType::Any),
            (Node::Symbol(name), _) => Parameter::new(*name, ParamType::Any),
            (_, ("tuple", _)) => Parameter { pattern: Some(node), ..Parameter::unnamed(ParamType::Any) },
            (_, ("::", [ty])) => Parameter::unnamed(ParamType::Written(ty)),
            (_, ("::", [inner, ty])) => Parameter { ty: ParamType::Written(ty), ..self.parameter(inner)? },
            (_, ("kw" | "=", [inner, default])) => {
                Parameter { default: Some(default), ..self.parameter(inner)? }
            }
            (_, ("...", [inner])) => Parameter { is_splat: true, ..self.parameter(inner)? },
            (_, ("meta", [kind, inner])) => Parameter {
                nospecialize: name_of(kind) == Some(sym!("nospecialize")),
                ..self.parameter(inner)?
            },
            _ => return self.error(format!("\"{}\" is not a valid function argument name", unparse(node))),
        })
    }

    fn check(&self, signature: &Signature) -> Result<()> {
        let Signature { positional, keywords, type_vars, .. } = signature;
        if positional.iter().rev().skip(1).any(|param| param.is_splat) {
            return self.error("invalid \"...\" on non-final argument");
        }
        if keywords.iter().rev().skip(1).any(|param| param.is_splat) {
            return self.error("invalid \"...\" on non-final keyword argument");
        }
        let mut optional = positional.iter().skip_while(|param| param.default.is_none());
        if optional.any(|param| param.default.is_none() && !param.is_vararg()) {
            return self.error("optional positional arguments must occur at end");
        }
        let mut names = Vec::new();
        for param in positional.iter().chain(keywords) {
            names.extend((param.name != "#unused#").then_some(param.name));
            param.pattern.inspect(|pattern| pattern_names(pattern, &mut names));
        }
        let mut arguments = FxHashSet::default();
        if let Some(name) = names.into_iter().find(|name| !arguments.insert(*name)) {
            return self.error(format!("function argument name not unique: \"{name}\""));
        }
        let mut statics = FxHashSet::default();
        for Bounds { name, .. } in type_vars {
            if arguments.contains(name) {
                return self
                    .error(format!("function argument and static parameter name not distinct: \"{name}\""));
            }
            if !statics.insert(*name) && !is_underscore(*name) {
                return self.error(format!("function static parameter name not unique: \"{name}\""));
            }
        }
        Ok(())
    }
}
