//! Definitions of types, with their constructors and `new`.

use std::cell::Cell;
use std::rc::Rc;

use julu_syntax::{Literal, ModuleId, Node, Symbol, sym};
use rustc_hash::FxHashSet;

use super::Desugarer;
use super::call::apply;
use super::signature::used_type_vars;
use crate::Result;
use crate::forms::{core_ref, form, int_node, is_named, is_signature, last_name, name_of, parts};
use crate::tree::{Ex, core};
use crate::unparse::unparse;

/// The first line of a type definition.
struct Header {
    module: ModuleId,
    name: Symbol,
    params: Vec<Node>,
    supertype: Node,
}

struct Field {
    name: Symbol,
    ty: Option<Node>,
    is_const: bool,
    is_atomic: bool,
}

pub struct Structure {
    /// The definition as written.
    pub tree: Node,
    header: Header,
    fields: Vec<Field>,
    /// The constructors, with their lines.
    definitions: Vec<Node>,
    /// The fewest fields that any `new` sets.
    min_initialized: Cell<usize>,
}

impl Desugarer<'_> {
    fn header(&self, signature: &Node) -> Result<Header> {
        let (own, supertype) = match parts(signature) {
            ("<:", [own, supertype]) => (own, supertype.clone()),
            _ => (signature, core_ref(sym!("Any"))),
        };
        let (name, params) = match parts(own) {
            ("curly", [name, params @ ..]) => (name, params.to_vec()),
            _ => (own, Vec::new()),
        };
        match *name {
            Node::Symbol(name) => Ok(Header { module: self.module, name, params, supertype }),
            Node::GlobalRef(module, name) => Ok(Header { module, name, params, supertype }),
            _ => self.error("invalid type signature"),
        }
    }

    pub(super) fn type_definition(&mut self, node: &Node) -> Result<Ex> {
        match parts(node) {
            ("abstract", [signature]) => {
                self.require_toplevel("abstract type")?;
                self.declare_type(&self.header(signature)?, Ex::symbol(sym!("abstract")), None)
            }
            ("primitive", [signature, bits]) => {
                self.require_toplevel("primitive type")?;
                let bits = self.expr(bits)?;
                self.declare_type(&self.header(signature)?, bits, None)
            }
            ("struct", [Node::Literal(Literal::Bool(is_mutable)), ..]) => {
                self.require_toplevel("struct")?;
                let structure = self.structure(node)?;
                let constructors =
                    self.within(&structure, |this| match structure.definitions.is_empty() {
                        true => this.default_constructors(&structure),
                        false => this.block(&structure.definitions),
                    })?;
                let form = Ex::symbol(if *is_mutable { sym!("mutable") } else { sym!("struct") });
                let declaration = self.declare_type(&structure.header, form, Some(&structure))?;
                Ok(Ex::Seq(vec![declaration, constructors, Ex::NOTHING]))
            }
            _ => self.error("invalid type definition"),
        }
    }

    fn declare_type(&mut self, header: &Header, form: Ex, structure: Option<&Structure>) -> Result<Ex> {
        self.declarations.globals.push(header.name);
        let fields = structure.map_or(&[][..], |structure| &structure.fields);
        let declaration = self.with_type_vars(&header.params, |this, vars| {
            let (module, name) = (Ex::module(header.module), Ex::symbol(header.name));
            let mut steps = Vec::new();
            let declaration = [
                module.clone(),
                name.clone(),
                form,
                Ex::tuple(vars),
                Ex::tuple(fields.iter().map(|field| Ex::symbol(field.name))),
                Ex::tuple(fields.iter().map(|field| Ex::bool(field.is_const))),
                Ex::int(structure.map_or(0, |structure| structure.min_initialized.get())),
            ];
            let atomic = fields.iter().enumerate().filter(|(_, field)| field.is_atomic);
            let declaration = Ex::call(
                core!("_declare_type"),
                declaration.into_iter().chain(atomic.map(|(index, _)| Ex::int(index))),
            );
            let ty = Ex::Temp(this.bind(declaration, &mut steps));
            let mut completion = vec![core!("_set_supertype"; ty.clone(), this.expr(&header.supertype)?)];
            if structure.is_some() {
                let types =
                    fields.iter().map(|field| field.ty.as_ref().map_or(Ok(core!("Any")), |ty| this.expr(ty)));
                completion.push(
                    core!("_set_field_types"; ty.clone(), Ex::tuple(types.collect::<Result<Vec<_>>>()?)),
                );
            }
            let mut completion = Ex::Seq(completion);
            refer_to_local(&mut completion, header)?;
            steps.push(Ex::with_local(header.name, ty.clone(), completion));
            Ok(Ex::after(steps, core!("_bind_type"; module, name, ty)))
        })?;
        Ok(Ex::Seq(vec![declaration, Ex::LatestWorld, Ex::NOTHING]))
    }

    fn structure(&self, tree: &Node) -> Result<Rc<Structure>> {
        let ("struct", [_, signature, body]) = parts(tree) else {
            return self.error("invalid type definition");
        };
        let (mut fields, mut definitions) = (Vec::new(), Vec::new());
        self.members(body, &mut fields, &mut definitions)?;
        if definitions.iter().all(|definition| matches!(definition, Node::Line(_))) {
            definitions.clear();
        }
        let mut seen = FxHashSet::default();
        if let Some(repeated) = fields.iter().find(|field| !seen.insert(field.name)) {
            return self.error(format!("duplicate field name: \"{}\" is not unique", repeated.name));
        }
        let min_initialized = Cell::new(fields.len());
        let header = self.header(signature)?;
        Ok(Rc::new(Structure { tree: tree.clone(), header, fields, definitions, min_initialized }))
    }

    fn members(&self, node: &Node, fields: &mut Vec<Field>, definitions: &mut Vec<Node>) -> Result<()> {
        match (node, parts(node)) {
            (_, ("block", members)) => {
                return members.iter().try_for_each(|member| self.members(member, fields, definitions));
            }
            (Node::Literal(_) | Node::Quote(_), _) | (_, ("string" | "meta", _)) => {}
            (Node::Symbol(name) | Node::GlobalRef(_, name), _) => {
                fields.push(Field { name: *name, ty: None, is_const: false, is_atomic: false });
            }
            (_, ("::", [name, ty])) => match name_of(name) {
                Some(name) => {
                    fields.push(Field { name, ty: Some(ty.clone()), is_const: false, is_atomic: false })
                }
                None => return self.error(format!("field name \"{}\" is not a symbol", unparse(name))),
            },
            (_, (head @ ("const" | "atomic"), [field])) => {
                let count = fields.len();
                self.members(field, fields, definitions)?;
                for field in &mut fields[count..] {
                    field.is_const |= head == "const";
                    field.is_atomic |= head == "atomic";
                }
            }
            (_, ("=", [target, _])) if !is_signature(target) && matches!(parts(target).0, "" | "::") => {
                return self.error(format!("\"{}\" inside type definition is reserved", unparse(node)));
            }
            _ => definitions.push(node.clone()),
        }
        Ok(())
    }

    /// Desugars code for which `new` makes a `structure`.
    fn within(
        &mut self,
        structure: &Rc<Structure>,
        body: impl FnOnce(&mut Self) -> Result<Ex>,
    ) -> Result<Ex> {
        let outer = self.structure.replace(structure.clone());
        let body = self.scoped(false, |this| {
            this.declarations.globals.push(structure.header.name);
            body(this)
        });
        self.structure = outer;
        body
    }

    pub(super) fn constructor_of(&mut self, structure: &Node, definition: &Node) -> Result<Ex> {
        self.within(&self.structure(structure)?, |this| {
            this.declarations.globals.extend(super::function::defined_name(definition));
            this.expr(definition)
        })
    }

    fn default_constructors(&mut self, structure: &Structure) -> Result<Ex> {
        let Structure { header, fields, .. } = structure;
        let bounds = header.params.iter().map(|param| self.bounds(param)).collect::<Result<Vec<_>>>()?;
        let own = Node::GlobalRef(header.module, header.name);
        let args: Vec<Node> = (fields.iter().map(|field| field.name))
            .map(|name| match name.as_str().starts_with('_') || bounds.iter().any(|var| var.name == name) {
                true => Symbol::new(&format!("#{name}")),
                false => name,
            })
            .map(Node::Symbol)
            .collect();
        let applied = |head: Node| match bounds.is_empty() {
            true => head,
            false => Node::expr(
                sym!("curly"),
                [head].into_iter().chain(bounds.iter().map(|var| Node::Symbol(var.name))).collect(),
            ),
        };
        let with = |head: Symbol, first: Node, rest: &[Node]| {
            Node::expr(head, [first].into_iter().chain(rest.iter().cloned()).collect())
        };
        let define = |callee: Node, params: &[Node], body: Node| {
            let callee = form!("::", form!("curly", core_ref(sym!("Type")), callee));
            let signature = with(sym!("where"), with(sym!("call"), callee, params), &header.params);
            form!("function", signature, body)
        };
        // Each makes the type that was called, as the name may since have been given to another.
        let exact = with(sym!("new"), applied(form!("#param", int_node(0))), &args);
        let mut definitions = Vec::new();
        let is_typed = fields.iter().any(|field| field.ty.as_ref().is_some_and(|ty| !is_named(ty, "Any")));
        let is_inferable =
            used_type_vars(&bounds, fields.iter().flat_map(|field| &field.ty)).len() == bounds.len();
        if is_typed && is_inferable {
            let typed = args.iter().zip(fields).enumerate().map(|(index, (arg, field))| match &field.ty {
                None => arg.clone(),
                Some(_) if bounds.is_empty() => {
                    form!(
                        "::",
                        arg.clone(),
                        form!("call", core_ref(sym!("fieldtype")), own.clone(), int_node(index + 1))
                    )
                }
                Some(ty) => form!("::", arg.clone(), ty.clone()),
            });
            definitions.push(define(own.clone(), &typed.collect::<Vec<_>>(), exact));
        }
        let converting = with(sym!("call"), applied(core_ref(sym!("new"))), &args);
        definitions.push(define(applied(own), &args, converting));
        self.block(&definitions)
    }

    /// The parameters in `callee`, if it names the struct being defined.
    pub(super) fn own_type_params(&self, callee: &Node) -> Option<Vec<Node>> {
        match parts(callee) {
            ("curly", [name, params @ ..]) if last_name(name)? == self.structure.as_ref()?.header.name => {
                Some(params.to_vec())
            }
            ("::", [.., inner]) | ("curly", [_, inner]) => self.own_type_params(inner),
            _ => None,
        }
    }

    /// `new(...)` or `new{...}(...)`, if that is what this call is.
    pub(super) fn new_instance(&mut self, callee: &Node, args: &[Node]) -> Result<Option<Ex>> {
        let (name, written) = match parts(callee) {
            ("curly", [name, params @ ..]) => (name, Some(params)),
            _ => (callee, None),
        };
        let Some(structure) = self.structure.clone().filter(|_| is_named(name, "new")) else {
            return Ok(None);
        };
        let Structure { header, fields, min_initialized, .. } = &*structure;
        let params = &written.unwrap_or(&self.constructor_params).to_vec();
        if args.iter().any(|arg| matches!(parts(arg).0, "kw" | "parameters")) {
            return self.error("\"new\" does not accept keyword arguments");
        }
        if params.len() != header.params.len() && !params.iter().any(|param| parts(param).0 == "...") {
            let amount = if params.len() < header.params.len() { "few" } else { "many" };
            return self.error(format!("too {amount} type parameters specified in \"new{{...}}\""));
        }
        let mut steps = Vec::new();
        let mut ty = Ex::Global(header.module, header.name);
        if structure.definitions.is_empty() {
            ty = Ex::Param(0);
        } else if !params.is_empty() {
            let applied =
                self.type_application(callee, &Node::GlobalRef(header.module, header.name), params)?;
            ty = self.once(applied, &mut steps);
        }
        let args = self.positional(args)?;
        if args.iter().any(|arg| arg.is_splat) {
            return Ok(Some(Ex::after(steps, core!("_splat_new"; ty, apply(core!("tuple"), args)))));
        }
        if args.len() > fields.len() {
            let message = format!("new: too many arguments (expected {})", fields.len());
            return Ok(Some(core!("throw"; core!("ArgumentError"; Ex::string(&message)))));
        }
        min_initialized.set(min_initialized.get().min(args.len()));
        let values = args.into_iter().zip(fields).enumerate().map(|(index, (arg, field))| match field.ty {
            Some(_) => Ex::convert(core!("fieldtype"; ty.clone(), Ex::int(index + 1)), arg.value),
            None => arg.value,
        });
        Ok(Some(Ex::after(steps, Ex::New([ty.clone()].into_iter().chain(values).collect()))))
    }
}

/// A macro may name the type by its global, which is not bound until the type is complete.
fn refer_to_local(code: &mut Ex, header: &Header) -> Result<()> {
    if matches!(code, Ex::Global(module, name) if (*module, *name) == (header.module, header.name)) {
        *code = Ex::Name(header.name);
    }
    code.for_each_child(&mut |child| refer_to_local(child, header))
}
