//! Declaring functions and types.

use julu_syntax::{ModuleId, Symbol};
use julu_types::{Declaration, Form, Kind, NameId, Type, Value};

use crate::bindings::Meaning;
use crate::{Thrown, World, singleton};

impl World {
    /// The function or type that a method definition extends, made if there is none.
    /// `function name end` is `always_new`: it hides a type that `using` brought in.
    pub(crate) fn declare_function(
        &mut self,
        module: ModuleId,
        name: Symbol,
        always_new: bool,
    ) -> Result<Value, Thrown> {
        let value = self.constant(module, name);
        let is_type = matches!(value, Some(Value::Type(_)));
        let owner = self.owner(module, name, self.age);
        let path =
            |world: &World| owner.map_or(name.to_string(), |(owner, name)| world.qualified(owner, name));
        let here = self.module_name(module);
        let message = match (self.meaning(module, name), value) {
            (Some(Meaning::Import { extendable: false, .. }), _) if !is_type => format!(
                "invalid method definition in {here}: function {} must be explicitly imported to be extended",
                path(self)
            ),
            (Some(Meaning::Import { .. } | Meaning::Constant(_)), Some(value))
                if self.takes_methods(&value) =>
            {
                return Ok(value);
            }
            (Some(Meaning::Import { .. }), None) => {
                format!(
                    "invalid method definition in {here}: exported function {} does not exist",
                    path(self)
                )
            }
            (None, Some(value)) if is_type && !always_new => {
                self.extend_used_type(module, name);
                return Ok(value);
            }
            (None | Some(Meaning::Variable { settled: false, .. }), _) => {
                return Ok(singleton(self.new_function(module, name, Type::FUNCTION)));
            }
            _ => format!("cannot define function {name}; it already has a value"),
        };
        Err(self.error(&message))
    }

    fn takes_methods(&self, value: &Value) -> bool {
        matches!(value, Value::Type(_)) || self.types.instance(self.types.type_of(value)).is_some()
    }

    fn extend_used_type(&mut self, module: ModuleId, name: Symbol) {
        if self.is_base_module(module) {
            return;
        }
        let mut used = self.module(module).usings.iter().rev().map(|&(used, _)| used);
        let value = self.constant(module, name);
        let Some(source) = used.find(|&used| self.constant(used, name) == value) else { return };
        let (here, from) = (self.module_name(module), self.module_name(source));
        self.warn(&format!(
            "Constructor for type \"{name}\" was extended in `{here}` without explicit qualification or import.\n  \
             NOTE: Assumed \"{name}\" refers to `{from}.{name}`. This behavior is deprecated and may differ in future versions.\n  \
             Hint: If you intended to create a new generic function of the same name, use `function {name} end`.\n  \
             Hint: To silence the warning, qualify `{name}` as `{from}.{name}` in the method signature or explicitly `import {from}: {name}`."
        ));
        self.bind(module, name, Meaning::Import { module: source, name, extendable: true });
    }

    /// Makes and binds a function, and gives its type.
    pub(crate) fn new_function(&mut self, module: ModuleId, name: Symbol, supertype: Type) -> Type {
        let type_name = Symbol::new(&format!("#{name}"));
        let ty = self.new_callable_type(module, type_name, supertype, Vec::new(), Vec::new());
        self.bind_constant(module, name, singleton(ty));
        ty
    }

    /// One parameter for each captured static parameter, then one for each field without a box.
    pub(crate) fn new_closure_type(
        &mut self,
        module: ModuleId,
        name: Symbol,
        captures: &[(Symbol, bool)],
        static_count: usize,
    ) -> Type {
        let new_var = |name: Symbol| self.types.new_var(name, Type::BOTTOM, Type::ANY);
        let mut vars: Vec<Type> =
            (1..=static_count).map(|index| new_var(Symbol::new(&format!("S{index}")))).collect();
        let fields =
            captures.iter().map(|&(field, boxed)| (field, if boxed { Type::BOX } else { new_var(field) }));
        let fields: Vec<(Symbol, Type)> = fields.collect();
        vars.extend(fields.iter().map(|&(_, ty)| ty).filter(|&ty| ty != Type::BOX));
        self.new_callable_type(module, name, Type::FUNCTION, vars, fields)
    }

    fn new_callable_type(
        &mut self,
        module: ModuleId,
        name: Symbol,
        supertype: Type,
        vars: Vec<Type>,
        fields: Vec<(Symbol, Type)>,
    ) -> Type {
        let (field_names, field_types): (Vec<Symbol>, Vec<Type>) = fields.into_iter().unzip();
        let id = self.types.declare(Declaration {
            name,
            module,
            form: Form::Struct { mutable: false },
            vars,
            const_fields: vec![false; field_names.len()],
            atomic_fields: Vec::new(),
            min_initialized: field_names.len() as u32,
            field_names,
        });
        self.types.set_supertype(id, supertype);
        self.types.set_field_types(id, field_types);
        let wrapper = self.types.name(id).wrapper;
        self.bind_constant(module, name, Value::Type(wrapper));
        wrapper
    }

    pub(crate) fn set_supertype(&self, id: NameId, supertype: &Value) -> Result<(), Thrown> {
        let data = match supertype {
            &Value::Type(ty) => match *self.types.kind(ty) {
                Kind::Data { name, .. } => Some((ty, name)),
                _ => None,
            },
            _ => None,
        };
        let fault = match data {
            None => "can only subtype data types",
            Some((_, name)) if name == id => "a type cannot subtype itself",
            Some((_, NameId::TUPLE)) => "cannot subtype a tuple type",
            Some((_, NameId::NAMED_TUPLE)) => "cannot subtype a named tuple type",
            Some((_, NameId::TYPE)) => "cannot add subtypes to Type",
            Some((Type::BUILTIN, _)) => "cannot add subtypes to Core.Builtin",
            Some((_, name)) if self.types.name(name).declaration.form != Form::Abstract => {
                "can only subtype abstract types"
            }
            Some((ty, _)) => {
                self.types.set_supertype(id, ty);
                return Ok(());
            }
        };
        let name = self.types.name(id).declaration.name;
        Err(self.error(&format!("invalid subtyping in definition of {name}: {fault}.")))
    }

    pub(crate) fn set_field_types(&self, id: NameId, values: &[Value]) -> Result<(), Thrown> {
        let declared = self.types.name(id);
        if values.len() != declared.declaration.field_names.len() {
            return Err(self.argument_error("each field needs one type"));
        }
        let check = |value: &Value| {
            let name = declared.declaration.name;
            self.as_type_or_var(value)
                .ok_or_else(|| self.type_error(name.as_str(), "type definition", Type::TYPE, value))
        };
        self.types.set_field_types(id, values.iter().map(check).collect::<Result<_, _>>()?);
        Ok(())
    }

    /// Binds a finished type, unless the name already has one with the same definition.
    pub(crate) fn bind_type(&mut self, module: ModuleId, name: Symbol, id: NameId) -> Result<Type, Thrown> {
        if let Some(Meaning::Constant(Value::Type(old))) = self.meaning(module, name)
            && let Some(old_id) = self.types.name_of(old)
            && self.types.name(old_id).wrapper == old
            && self.is_same_definition(id, old_id)
        {
            return Ok(old);
        }
        let wrapper = self.types.name(id).wrapper;
        self.declare_const(module, name, Value::Type(wrapper))?;
        Ok(wrapper)
    }

    fn is_same_definition(&self, new: NameId, old: NameId) -> bool {
        let types = &self.types;
        let (new_name, old_name) = (types.name(new), types.name(old));
        let (a, b) = (&new_name.declaration, &old_name.declaration);
        let outline = |it: &Declaration| {
            let vars: Vec<Symbol> = it.vars.iter().map(|&var| self.var_name(var)).collect();
            (it.name, it.module, it.form, it.min_initialized, vars)
        };
        if outline(a) != outline(b)
            || a.field_names != b.field_names
            || a.const_fields != b.const_fields
            || a.atomic_fields != b.atomic_fields
        {
            return false;
        }
        // As one tuple type under the variables, everything is compared at once, bounds included.
        let contents = |id: NameId, wrapper: Type| {
            let body = types.unwrap(wrapper);
            let mut parts = types.params(body);
            parts.push(types.supertype(body));
            parts.extend(types.field_types(body).iter());
            let parts =
                parts.into_iter().map(|part| Some(types.singleton_type(self.with_name(part, id, old)?)));
            Some(types.rewrap(types.tuple(&parts.collect::<Option<Vec<Type>>>()?), wrapper))
        };
        match (contents(new, new_name.wrapper), contents(old, old_name.wrapper)) {
            (Some(a), Some(b)) => types.equal(a, b),
            _ => false,
        }
    }

    /// The type with each mention of one declaration turned into another.
    fn with_name(&self, ty: Type, from: NameId, to: NameId) -> Option<Type> {
        let types = &self.types;
        let each = |list: &[Type]| {
            list.iter().map(|&it| self.with_name(it, from, to)).collect::<Option<Vec<Type>>>()
        };
        Some(match &*types.kind(ty) {
            Kind::Data { name, params } => match each(params)? {
                renamed if *name == from => types.apply(types.name(to).wrapper, &renamed).ok()?,
                renamed if renamed[..] == params[..] => ty,
                renamed if *name == NameId::TUPLE => types.tuple(&renamed),
                renamed => types.apply(types.name(*name).wrapper, &renamed).ok()?,
            },
            Kind::Union(members) => types.union(&each(members)?),
            Kind::UnionAll { var, body } => types.union_all(*var, self.with_name(*body, from, to)?),
            Kind::Vararg { element: Some(element), count } => {
                types.vararg(Some(self.with_name(*element, from, to)?), *count)
            }
            _ => ty,
        })
    }
}
