//! Making types, and reflection on them.

use julu_syntax::{ModuleId, Symbol};
use julu_types::{Form, Kind, NameId, Type, Value, WorldAge};

use super::arguments::{Argument, Bounds, DataType, TypeOrVar, Where};
use super::{Answer, builtins};
use crate::bindings::Meaning;
use crate::{Resolved, Thrown, World, int, singleton};

builtins! {
    Pure "<:" -> BOOL, |world; a: TypeOrVar, b: TypeOrVar| world.types.subtype(a.0, b.0);
    Pure "apply_type" -> ANY, |world; head: Value; params| apply_type(world, &head, params)?;
    Pure "fieldtype" -> ANY, |world; ty: Value, field: Value; _bounds_check| {
        let TypeOrVar(ty) = TypeOrVar::from_value(world, &ty)
            .ok_or_else(|| world.type_error("fieldtype", "", Type::DATA_TYPE, &ty))?;
        field_type(world, ty, &field)?
    };
    // The variable of a `where` is not seen outside it, so one serves every evaluation.
    Pure "_typevar" -> TYPE_VAR, |world; name: Symbol, lower: Value, upper: Value| new_var(world, name, &lower, &upper)?;
    Writes "_fresh_typevar" -> TYPE_VAR, |world; name: Symbol, lower: Value, upper: Value| {
        new_var(world, name, &lower, &upper)?
    };
    Pure "_unionall" -> ANY, |world; var: Value, body: Value| union_all(world, &var, &body)?;

    Pure "_prepend" -> TYPE, |world; first: Type, tuple: Type| prepend(world, first, tuple)?;

    Pure "_type_equal" -> BOOL, |world; a: Type, b: Type| world.types.equal(a, b);
    Pure "_typeintersect" -> TYPE, |world; a: Type, b: Type| world.types.intersect(a, b);
    Pure "_typejoin" -> TYPE, |world; a: TypeOrVar, b: TypeOrVar| world.types.join(a.0, b.0);
    Pure "_typesplit" -> TYPE, |world; a: Type, b: Type| {
        let mut members = world.types.members(a);
        members.retain(|&member| !world.types.subtype(member, b));
        world.types.union(&members)
    };
    Pure "_more_specific" -> BOOL, |world; a: Type, b: Type| world.types.more_specific(a, b);
    Pure "_mentions" -> BOOL, |world; ty: Value, var: TypeOrVar| {
        matches!(ty, Value::Type(ty) if world.types.mentions(ty, var.0))
    };

    Pure "_supertype" -> DATA_TYPE, |world; ty: DataType| world.types.supertype(ty.0);
    Pure "_parameters" -> TUPLE, |world; ty: DataType| world.types.params(ty.0);
    Pure "_union_members" -> TUPLE, |world; ty: TypeOrVar| world.types.members(ty.0);
    Pure "_unionall_var" -> TYPE_VAR, |world; ty: Where| ty.0;
    Pure "_unionall_body" -> ANY, |world; ty: Where| ty.1;
    Pure "_unwrap" -> ANY, |world; ty: Value| if let Value::Type(ty) = ty { Value::Type(world.types.unwrap(ty)) } else { ty };
    Pure "_rewrap" -> ANY, |world; body: Value, like: Value| match (&body, like) {
        (&Value::Type(body), Value::Type(like)) => Value::Type(rewrap(world, body, like)),
        _ => body,
    };
    Pure "_typevar_name" -> SYMBOL, |world; var: Bounds| var.0;
    Pure "_typevar_lower" -> ANY, |world; var: Bounds| var.1;
    Pure "_typevar_upper" -> ANY, |world; var: Bounds| var.2;
    Pure "_vararg_parameters" -> TUPLE, |world; vararg: Value| vararg_parameters(world, &vararg)?;

    Pure "_type_name" -> SYMBOL, |world; id: NameId| world.types.name(id).declaration.name;
    Pure "_type_module" -> MODULE, |world; id: NameId| world.types.name(id).declaration.module;
    Pure "_wrapper" -> TYPE, |world; id: NameId| world.types.name(id).wrapper;
    Pure "_function_name" -> SYMBOL, |world; id: NameId| function_name(world, id);

    Pure "_is_concrete" -> BOOL, |world; ty: Value| matches!(ty, Value::Type(ty) if world.types.is_concrete(ty));
    Pure "_is_bits" -> BOOL, |world; ty: Value| matches!(ty, Value::Type(ty) if world.types.is_bits(ty));
    Pure "_has_free_vars" -> BOOL, |world; ty: Value| matches!(ty, Value::Type(ty) if world.types.has_free_vars(ty));
    Pure "_is_abstract" -> BOOL, |world; ty: Value| form_of(world, &ty) == Some(Form::Abstract);
    Pure "_is_primitive" -> BOOL, |world; ty: Value| matches!(form_of(world, &ty), Some(Form::Primitive { .. }));
    Pure "_is_mutable" -> BOOL, |world; ty: Value| {
        Type::from_value(world, &ty).is_some_and(|ty| world.types.is_mutable(world.types.unwrap(ty)))
    };
    Pure "_is_dispatch_tuple" -> BOOL, |world; ty: Value| {
        matches!(ty, Value::Type(ty) if world.types.is_dispatch_tuple(ty))
    };
    Pure "_is_singleton" -> BOOL, |world; ty: Value| matches!(ty, Value::Type(ty) if world.types.is_singleton(ty));
    Pure "_instance" -> ANY, |world; ty: DataType| {
        world.types.instance(ty.0).ok_or_else(|| world.exception("UndefRefError", Vec::new()))?
    };
    Pure "_size_of" -> ANY, |world; ty: Type| world.types.size_of(ty).map(|size| size as i64);

    Pure "_fieldcount" -> ANY, |world; ty: Type| field_count(world, ty);
    Pure "_fieldnames" -> TUPLE, |world; ty: DataType| world.types.field_names(ty.0).to_vec();
    Pure "_fieldtypes" -> TUPLE, |world; ty: DataType| world.types.field_types(ty.0).to_vec();
    Pure "_fieldindex" -> INT64, |world; ty: DataType, name: Symbol| {
        world.types.field_index(ty.0, name).map_or(0, |index| index + 1)
    };
    Pure "_min_initialized" -> INT64, |world; ty: DataType| world.types.min_initialized(ty.0);
    Pure "_is_atomic_field" -> BOOL, |world; id: NameId, index: i64| {
        world.types.name(id).declaration.atomic_fields.iter().any(|&atomic| i64::from(atomic) + 1 == index)
    };
    Pure "_is_const_field" -> BOOL, |world; id: NameId, index: i64| {
        let flags = &world.types.name(id).declaration.const_fields;
        usize::try_from(index.wrapping_sub(1)).is_ok_and(|index| flags.get(index) == Some(&true))
    };

    Reads "_subtypes" -> TUPLE, |world, age; id: NameId| subtypes(world, age, id);
    Reads "_type_worlds" -> TUPLE, |world, _age; id: NameId| superseded_worlds(world, id);
}

fn apply_type(world: &World, head: &Value, params: &[Value]) -> Answer {
    let &Value::Type(head) = head else {
        return Err(world.type_error("Type{...} expression", "", Type::UNION_ALL, head));
    };
    let params: Vec<Type> = params.iter().map(|value| world.types.param(value.clone())).collect();
    world.types.apply(head, &params).map(Value::Type).map_err(|fault| world.type_fault(fault))
}

fn new_var(world: &World, name: Symbol, lower: &Value, upper: &Value) -> Result<Type, Thrown> {
    let bound = |value: &Value, which: &str| {
        world.as_type_or_var(value).ok_or_else(|| world.type_error("TypeVar", which, Type::TYPE, value))
    };
    Ok(world.types.new_var(name, bound(lower, "lower bound")?, bound(upper, "upper bound")?))
}

fn union_all(world: &World, var: &Value, body: &Value) -> Result<Type, Thrown> {
    let var = world.expect_var(var, "UnionAll")?;
    let &Value::Type(body) = body else { return Err(world.type_error("UnionAll", "", Type::TYPE, body)) };
    Ok(under_vararg(world, body, |body| world.types.union_all(var, body)))
}

fn prepend(world: &World, first: Type, tuple: Type) -> Result<Type, Thrown> {
    let types = &world.types;
    let extend = |member: Type| match types.name_of(member) {
        Some(NameId::TUPLE) => {
            let elements = [vec![first], types.params(types.unwrap(member))].concat();
            Ok(types.rewrap(types.tuple(&elements), member))
        }
        _ => Err(world.error("expected tuple type")),
    };
    Ok(types.union(&types.members(tuple).into_iter().map(extend).collect::<Result<Vec<_>, _>>()?))
}

fn rewrap(world: &World, body: Type, like: Type) -> Type {
    under_vararg(world, body, |body| world.types.rewrap(body, like))
}

/// `Vararg{T} where T` means `Vararg{T where T}`.
fn under_vararg(world: &World, ty: Type, wrap: impl Fn(Type) -> Type) -> Type {
    match *world.types.kind(ty) {
        Kind::Vararg { element, count } => {
            world.types.vararg(element.map(&wrap), count.filter(|&count| wrap(count) == count))
        }
        _ => wrap(ty),
    }
}

fn vararg_parameters(world: &World, vararg: &Value) -> Result<Vec<Type>, Thrown> {
    if let &Value::Type(ty) = vararg
        && let Kind::Vararg { element, count } = *world.types.kind(ty)
    {
        return Ok(element.into_iter().chain(count).collect());
    }
    Err(world.type_error("Vararg", "", Type::TYPEOF_VARARG, vararg))
}

fn form_of(world: &World, ty: &Value) -> Option<Form> {
    Some(world.types.name(NameId::from_value(world, ty)?).declaration.form)
}

/// The function `f` has the type `#f`. A closure's is `#f#12`, or `#12#13` if it has no name; inside
/// the function `g` these are `#f#g##0` and `#g##0#g##1`.
fn function_name(world: &World, id: NameId) -> Symbol {
    let declared = world.types.name(id);
    let (module, type_name) = (declared.declaration.module, declared.declaration.name);
    let Some(name) = type_name.as_str().strip_prefix('#') else { return type_name };
    let instance = Meaning::Constant(singleton(declared.wrapper));
    let binding = world.module(module).bindings.get(name.into());
    if binding.is_some_and(|binding| binding.history.iter().any(|(_, meaning)| *meaning == instance)) {
        return name.into();
    }
    let (stem, is_anonymous) = match name.rsplit_once("##").and_then(|(head, _)| head.rsplit_once('#')) {
        Some((stem, outer)) => (stem, stem.strip_prefix(outer).is_some_and(|rest| rest.starts_with("##"))),
        None => {
            let stem = name.rsplit_once('#').map_or(name, |(stem, _)| stem);
            (stem, stem.bytes().all(|byte| byte.is_ascii_digit()))
        }
    };
    if is_anonymous { Symbol::new(&format!("#{stem}")) } else { stem.into() }
}

/// `None` if the values of the type do not all have the same number of fields.
fn field_count(world: &World, ty: Type) -> Option<usize> {
    let types = &world.types;
    let ty = types.unwrap(ty);
    match &*types.kind(ty) {
        Kind::Union(members) => {
            let count = field_count(world, members[0])?;
            members.iter().all(|&member| field_count(world, member) == Some(count)).then_some(count)
        }
        Kind::Data { name: NameId::TUPLE, .. } => match types.tuple_elements(ty)? {
            (fixed, None) => Some(fixed.len()),
            _ => None,
        },
        Kind::Data { name: NameId::NAMED_TUPLE, params } => match &*types.kind(params[0]) {
            Kind::Value(names) => Some(Vec::<Value>::from_value(world, names)?.len()),
            _ => field_count(world, params[1]),
        },
        Kind::Data { name, .. } => {
            let declaration = &types.name(*name).declaration;
            (declaration.form != Form::Abstract).then_some(declaration.field_names.len())
        }
        Kind::Var { upper, .. } => field_count(world, *upper),
        _ => None,
    }
}

fn field_type(world: &World, ty: Type, field: &Value) -> Result<Type, Thrown> {
    let types = &world.types;
    let missing = || {
        let exception = if matches!(field, Value::Symbol(_)) { "FieldError" } else { "BoundsError" };
        world.exception(exception, vec![Value::Type(ty), field.clone()])
    };
    let (name, params) = match &*types.kind(ty) {
        Kind::UnionAll { var, body } => return Ok(types.union_all(*var, field_type(world, *body, field)?)),
        Kind::Var { upper, .. } => return field_type(world, *upper, field),
        Kind::Union(members) => {
            let found: Vec<Type> =
                members.iter().filter_map(|&it| field_type(world, it, field).ok()).collect();
            return if found.is_empty() {
                field_type(world, members[0], field)
            } else {
                Ok(types.union(&found))
            };
        }
        Kind::Data { name, params } => (*name, params.clone()),
        _ => return Err(world.type_error("fieldtype", "", Type::DATA_TYPE, &Value::Type(ty))),
    };
    let index = match field {
        Value::Symbol(field) => types.field_index(ty, *field),
        Value::Bits(Type::INT64, position) => {
            (*position as i64).checked_sub(1).and_then(|it| it.try_into().ok())
        }
        _ => return Err(world.type_error("fieldtype", "", Type::SYMBOL, field)),
    };
    let index = index.ok_or_else(missing)?;
    let found = match name {
        NameId::NAMED_TUPLE if field_count(world, ty).is_some_and(|count| index >= count) => None,
        NameId::NAMED_TUPLE => field_type(world, params[1], &int(index as i64 + 1)).ok(),
        NameId::TUPLE => match params.get(index).or(params.last()).map(|&it| (it, types.kind(it))) {
            Some((param, kind)) => match *kind {
                Kind::Vararg { element, .. } => Some(element.unwrap_or(Type::ANY)),
                _ => (index < params.len()).then_some(param),
            },
            None => None,
        },
        _ => types.field_types(ty).get(index).copied(),
    };
    found.ok_or_else(missing)
}

fn is_bound(world: &World, age: WorldAge, module: ModuleId, name: Symbol, wrapper: Type) -> bool {
    world.resolve(module, name, age).0 == Resolved::Constant(Value::Type(wrapper))
}

/// The wrappers of the types that are declared directly under this one and still have their names.
fn subtypes(world: &World, age: WorldAge, parent: NameId) -> Vec<Type> {
    let types = &world.types;
    let children = (0..types.name_count()).map(NameId).filter(|&id| id != parent).map(|id| types.name(id));
    children
        .filter(|child| types.name_of(types.supertype(types.unwrap(child.wrapper))) == Some(parent))
        .filter(|child| is_bound(world, age, child.declaration.module, child.declaration.name, child.wrapper))
        .map(|child| child.wrapper)
        .collect()
}

/// The first and last worlds of a type whose name has since been given to another; else nothing.
fn superseded_worlds(world: &World, id: NameId) -> Vec<WorldAge> {
    let declared = world.types.name(id);
    let Some(binding) = world.module(declared.declaration.module).bindings.get(declared.declaration.name)
    else {
        return Vec::new();
    };
    let meaning = Meaning::Constant(Value::Type(declared.wrapper));
    let Some(index) = binding.history.iter().rposition(|(_, it)| *it == meaning) else { return Vec::new() };
    binding.history.get(index + 1).map_or(Vec::new(), |(next, _)| vec![binding.history[index].0, next - 1])
}
