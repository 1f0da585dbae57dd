//! Function definitions, as plain methods.

use julu_syntax::{Line, ModuleId, Node, Symbol, sym};
use rustc_hash::FxHashSet;

use super::generated::generator_body;
use super::signature::{Bounds, ParamType, Parameter, Signature};
use super::{Desugarer, Frame};
use crate::forms::{
    block_items, core_ref, form, is_underscore, last_name, name_of, parts, pattern_names, signature_callee,
};
use crate::tree::{Constancy, Ex, Function, Method, Owner, Param, TypeVar, base, core};
use crate::unparse::unparse;
use crate::{Result, gotos};

/// What one method takes.
#[derive(Clone, Copy)]
pub struct Header<'h, 'n> {
    pub name: Symbol,
    pub source: Line,
    pub params: &'h [Parameter<'n>],
    pub type_vars: &'h [Bounds<'n>],
    /// Where the function being defined stands among `params`.
    pub own_position: usize,
}

/// The variable that a method definition names.
pub fn defined_name(definition: &Node) -> Option<Symbol> {
    signature_callee(parts(definition).1.first()?)?.as_symbol()
}

/// The name that stack traces show for methods of `callee`.
fn method_name(callee: &Node) -> Symbol {
    match parts(callee) {
        ("curly", [ty, inner]) if name_of(ty) == Some(sym!("Type")) => method_name(inner),
        ("curly" | "where" | "<:", [inner, ..]) | ("::" | "meta", [.., inner]) => method_name(inner),
        _ => last_name(callee).unwrap_or(sym!("#method")),
    }
}

impl Desugarer<'_> {
    fn definition(&self, tree: &Node, owner: Owner, helpers: Vec<Symbol>, methods: Vec<Method>) -> Ex {
        let tree = match &self.structure {
            Some(structure) => form!("#constructor", structure.tree.clone(), tree.clone()),
            None => tree.clone(),
        };
        let (source, signature_needs) = (self.line, Default::default());
        let function = Function {
            owner,
            helpers,
            methods,
            tree,
            source,
            closure: 0,
            instantiates: false,
            signature_needs,
        };
        Ex::Function(Box::new(function))
    }

    pub(super) fn empty_function(&mut self, tree: &Node, name: &Node) -> Result<Ex> {
        match name {
            Node::Symbol(_) | Node::GlobalRef(..) => {
                let owner = Owner::Variable(self.assigned_variable(name)?);
                Ok(self.definition(tree, owner, Vec::new(), Vec::new()))
            }
            _ if last_name(name).is_some() => self.expr(name),
            _ => self.error(format!("invalid function name \"{}\"", unparse(name))),
        }
    }

    pub(super) fn macro_definition(&mut self, signature: &Node, body: Option<&Node>) -> Result<Ex> {
        fn at_name(name: &Node) -> Option<Node> {
            let at = Symbol::new(&format!("@{}", last_name(name)?));
            Some(match (name, parts(name)) {
                (Node::GlobalRef(module, _), _) => Node::GlobalRef(*module, at),
                (_, (".", [owner, _])) => form!(".", owner.clone(), Node::Quote(Node::Symbol(at).into())),
                _ => Node::Symbol(at),
            })
        }
        fn as_function(signature: &Node) -> Option<Node> {
            let mut args = parts(signature).1.to_vec();
            match parts(signature) {
                ("where", [inner, ..]) => args[0] = as_function(inner)?,
                ("call", [name, ..]) => {
                    let typed = |name, ty| form!("::", Node::Symbol(name), core_ref(ty));
                    let source = typed(sym!("__source__"), sym!("LineNumberNode"));
                    args.splice(..1, [at_name(name)?, source, typed(sym!("__module__"), sym!("Module"))]);
                }
                _ => return None,
            }
            Some(Node::expr(signature.as_expr()?.head, args))
        }
        if self.scope_depth > 0 {
            return self.error("macro definition not allowed inside a local scope");
        }
        if parts(signature).1.get(1).is_some_and(|first| parts(first).0 == "parameters") {
            return self.error("macros cannot accept keyword arguments");
        }
        let definition = match body {
            None => at_name(signature).map(|name| form!("function", name)),
            Some(body) => as_function(signature).map(|signature| {
                let mut statements = block_items(body).to_vec();
                statements.insert(0, form!("meta", Node::Symbol(sym!("nospecialize"))));
                form!("function", signature, Node::expr(sym!("block"), statements))
            }),
        };
        match definition {
            Some(definition) => self.expr(&definition),
            None => self.error("invalid macro definition"),
        }
    }

    /// The function that a generator or its filter calls on each item.
    pub(super) fn item_function(&mut self, pattern: &Node, body: &Node) -> Result<Ex> {
        if pattern == body && pattern.as_symbol().is_some_and(|name| !is_underscore(name)) {
            return Ok(base!("identity"));
        }
        let param = match parts(pattern) {
            ("", _) => pattern.clone(),
            _ => Node::Symbol(sym!("#item#")),
        };
        let params = form!("tuple", param.clone());
        let mut signature = self.signature(&params, true)?;
        // Unlike a function's parameters, the variables of a pattern may repeat.
        signature.positional[1].pattern =
            (param != *pattern).then_some(pattern).or(signature.positional[1].pattern);
        let header = self.header_of(&signature, sym!("#anonymous"), body);
        let method = self.method(header, |this| {
            this.frame.is_comprehension = true;
            this.method_body(header, body)
        })?;
        Ok(self.definition(&Node::NOTHING, Owner::Anonymous, Vec::new(), vec![method]))
    }

    fn header_of<'h, 'n>(&self, signature: &'h Signature<'n>, name: Symbol, body: &Node) -> Header<'h, 'n> {
        let first_line = body.args_of("block").and_then(|statements| {
            statements.iter().find(|node| parts(node).0 != "meta").and_then(|node| match node {
                Node::Line(line) => Some(*line),
                _ => None,
            })
        });
        let source = first_line.unwrap_or(self.line);
        Header {
            name,
            source,
            params: &signature.positional,
            type_vars: &signature.type_vars,
            own_position: 0,
        }
    }

    pub(super) fn function(&mut self, tree: &Node, signature: &Node, body: &Node) -> Result<Ex> {
        let signature = self.signature(signature, parts(tree).0 == "->")?;
        let owner = match signature.callee {
            None => Owner::Anonymous,
            Some(callee) if name_of(callee).is_some() => Owner::Variable(self.assigned_variable(callee)?),
            Some(_) => Owner::Existing,
        };
        let header =
            self.header_of(&signature, signature.callee.map_or(sym!("#anonymous"), method_name), body);
        let own_params = signature.callee.and_then(|callee| self.own_type_params(callee));
        let outer_params = own_params.map(|params| std::mem::replace(&mut self.constructor_params, params));
        let mut helpers = Vec::new();
        let mut methods = Vec::new();
        if signature.keywords.is_empty() {
            self.main_method(header, signature.return_type, body, &mut helpers, &mut methods)?;
        } else {
            self.keyword_methods(header, &signature, body, &mut helpers, &mut methods)?;
        }
        let first_forwarder = methods.len();
        self.optional_methods(header, &mut methods)?;
        if !signature.keywords.is_empty() {
            let shown = |keyword: &Parameter| match keyword.is_splat {
                true => Symbol::new(&format!("{}...", keyword.name)),
                false => keyword.name,
            };
            methods[first_forwarder - 1].keywords = signature.keywords.iter().map(shown).collect();
            methods[first_forwarder..].iter_mut().for_each(|method| method.keywords = vec![sym!("...")]);
        }
        if let Some(params) = outer_params {
            self.constructor_params = params;
        }
        Ok(self.definition(tree, owner, helpers, methods))
    }

    /// Desugars one method, in a frame of its own.
    pub(super) fn method(
        &mut self,
        header: Header,
        body: impl FnOnce(&mut Self) -> Result<Ex>,
    ) -> Result<Method> {
        let outer_line = std::mem::replace(&mut self.line, header.source);
        let mut type_vars = Vec::new();
        for bounds in header.type_vars {
            type_vars.push(TypeVar { name: bounds.name, value: self.type_var(bounds)?, local: 0 });
        }
        let param_types = header.params.iter().map(|param| self.param_type(param)).collect::<Result<_>>()?;
        let frame = Frame { depth: self.frame.depth + 1, file: header.source.file, ..Frame::default() };
        let outer = std::mem::replace(&mut self.frame, frame);
        let mut scope = self.scope(false, body)?;
        let frame = std::mem::replace(&mut self.frame, outer);
        self.line = outer_line;
        if frame.has_jumps {
            gotos::remove(&mut scope.body, &mut self.ids, header.source)?;
        }
        let unspecialized: FxHashSet<_> = frame.nospecialize.into_iter().collect();
        let params = header.params.iter().enumerate().map(|(index, param)| {
            let is_marked = unspecialized.contains(&Some(param.name))
                || (unspecialized.contains(&None) && index != 0 && index != header.own_position);
            Param { name: param.name, nospecialize: param.nospecialize || is_marked, local: 0 }
        });
        Ok(Method {
            type_vars,
            param_types,
            generator: None,
            name: header.name,
            source: header.source,
            params: params.collect(),
            closure_param: Some(header.own_position),
            is_vararg: header.params.last().is_some_and(Parameter::is_vararg),
            keywords: Vec::new(),
            hints: frame.hints,
            return_type: None,
            scope,
        })
    }

    fn param_type(&mut self, param: &Parameter) -> Result<Ex> {
        let ty = match param.ty {
            ParamType::Any => core!("Any"),
            ParamType::Written(ty) => self.expr(ty)?,
            ParamType::Own => Ex::OwnType,
            ParamType::Of(function) => core!("Typeof"; self.expr(function)?),
            ParamType::OfGlobal(module, name) => core!("Typeof"; Ex::constant(module, name)),
            ParamType::Core(name) => Ex::constant(ModuleId::CORE, name),
        };
        Ok(if param.is_splat { core!("apply_type"; core!("Vararg"), ty) } else { ty })
    }

    /// Destructures the arguments whose variables are `wanted`.
    pub(super) fn destructure_params(
        &mut self,
        params: &[Parameter],
        wanted: impl Fn(&[Symbol]) -> bool,
    ) -> Result<Vec<Ex>> {
        let mut steps = Vec::new();
        for (index, param) in params.iter().enumerate() {
            let Some(pattern) = param.pattern else { continue };
            let mut names = Vec::new();
            pattern_names(pattern, &mut names);
            if wanted(&names) {
                self.declarations.locals.extend(names);
                steps.push(self.assign(pattern, Ex::Param(index), Constancy::Variable)?);
            }
        }
        Ok(steps)
    }

    fn method_body(&mut self, header: Header, body: &Node) -> Result<Ex> {
        let steps = self.destructure_params(header.params, |_| true)?;
        Ok(Ex::after(steps, self.expr(body)?))
    }

    /// The method that holds the body, after its generator's if it has one.
    pub(super) fn main_method(
        &mut self,
        header: Header,
        return_type: Option<&Node>,
        body: &Node,
        helpers: &mut Vec<Symbol>,
        methods: &mut Vec<Method>,
    ) -> Result<()> {
        let mut generator = None;
        if let Some(half) = generator_body(header, body) {
            let name = self.gensym(&format!("{}#generator", header.name));
            methods.push(self.generator_method(header, name, return_type, half)?);
            helpers.push(name);
            generator = Some(name);
        }
        let return_temp = return_type.map(|_| self.ids.fresh());
        let method = self.method(header, |this| {
            let mut steps = this.destructure_params(header.params, |_| true)?;
            if let Some((ty, id)) = return_type.zip(return_temp) {
                steps.push(Ex::Bind(id, Box::new(this.expr(ty)?)));
            }
            Ok(Ex::after(steps, this.expr(body)?))
        })?;
        methods.push(Method { generator, return_type: return_temp, ..method });
        Ok(())
    }
}
