//! The builtins that lowered definitions call.

use julu_syntax::{ModuleId, Symbol};
use julu_types::{Declaration, Form, NameId, Type, Value};

use super::arguments::Argument;
use super::builtins;
use crate::bindings::Visibility;
use crate::{Thrown, World, boolean, builtin, singleton};

/// Julia's limit on the width of a primitive type.
const MAX_PRIMITIVE_BITS: i64 = 1 << 23;

builtins! {
    Writes "_declare_global" -> NOTHING, |world; module: ModuleId, name: Symbol; declared| match declared.first() {
        None => world.mention_global(module, name),
        Some(value) => {
            let declared = Type::read(world, "global", value)?;
            world.declare_global(module, name, Some(declared))?;
        }
    };
    Writes "_declare_const" -> ANY, |world; module: ModuleId, name: Symbol, value: Value| {
        world.declare_const(module, name, value.clone())?;
        value
    };
    Writes "_export" -> NOTHING, |world; module: ModuleId, is_export: bool; names| for name in names {
        let name = Symbol::read(world, "export", name)?;
        world.publish(module, name, is_export)?;
    };
    Writes "_declare_function" -> ANY, |world; module: ModuleId, name: Symbol; always_new| {
        world.declare_function(module, name, always_new == [boolean(true)])?
    };
    Writes "_declare_type" -> TYPE, |world; module: ModuleId, name: Symbol, form: Value, vars: Vec<Value>,
        field_names: Vec<Symbol>, const_fields: Vec<bool>, min_initialized: u32; atomic_fields| {
        let atomic_fields: Vec<u32> = atomic_fields.iter().map(|index| u32::read(world, "struct", index)).collect::<Result<_, _>>()?;
        let form = read_form(world, name, &form)?;
        let vars = vars.iter().map(|var| world.expect_var(var, name.as_str())).collect::<Result<_, _>>()?;
        if const_fields.len() != field_names.len() || min_initialized as usize > field_names.len() {
            return Err(world.argument_error("the descriptions of the fields differ in length"));
        }
        if const_fields.contains(&true) && form != (Form::Struct { mutable: true }) {
            return Err(world.error("invalid field attribute const for immutable struct"));
        }
        if !atomic_fields.is_empty() && form != (Form::Struct { mutable: true }) {
            return Err(world.error("invalid field attribute atomic for immutable struct"));
        }
        let id = world.types.declare(Declaration { name, module, form, vars, field_names, const_fields, atomic_fields, min_initialized });
        world.types.name(id).wrapper
    };
    Writes "_set_supertype" -> NOTHING, |world; id: NameId, supertype: Value| world.set_supertype(id, &supertype)?;
    Writes "_set_field_types" -> NOTHING, |world; id: NameId, types: Vec<Value>| world.set_field_types(id, &types)?;
    Writes "_bind_type" -> TYPE, |world; module: ModuleId, name: Symbol, id: NameId| world.bind_type(module, name, id)?;
    Writes "_closure_type" -> TYPE, |world; module: ModuleId, name: Symbol, fields: Vec<Symbol>, boxed: Vec<bool>,
        static_count: u32| {
        let captures: Vec<(Symbol, bool)> = fields.into_iter().zip(boxed).collect();
        world.new_closure_type(module, name, &captures, static_count as usize)
    };
    Writes "_export_intrinsics" -> NOTHING, |world; module: ModuleId| export_intrinsics(world, module)?;
    Writes "_register_root" -> NOTHING, |world; module: ModuleId| world.register_root(module);
    Writes "_unique" -> INT64, |world;| world.unique();
}

fn read_form(world: &World, name: Symbol, form: &Value) -> Result<Form, Thrown> {
    match (Symbol::from_value(world, form).map(Symbol::as_str), i64::from_value(world, form)) {
        (Some("abstract"), _) => Ok(Form::Abstract),
        (Some("struct"), _) => Ok(Form::Struct { mutable: false }),
        (Some("mutable"), _) => Ok(Form::Struct { mutable: true }),
        (_, Some(bits @ 1..MAX_PRIMITIVE_BITS)) if bits % 8 == 0 => Ok(Form::Primitive { bits: bits as u32 }),
        (_, Some(_)) => Err(world.error(&format!("invalid number of bits in primitive type {name}"))),
        _ => Err(world.error(&format!("invalid declaration of primitive type {name}"))),
    }
}

/// Makes the module export each intrinsic that `Core` does not.
fn export_intrinsics(world: &mut World, module: ModuleId) -> Result<(), Thrown> {
    let mut intrinsics: Vec<(Type, Symbol)> =
        world.builtin_names.iter().map(|(&ty, &name)| (ty, name)).collect();
    intrinsics.retain(|&(_, name)| {
        builtin(name).is_none() && world.visibility(ModuleId::CORE, name) == Visibility::Private
    });
    intrinsics.sort_unstable_by_key(|&(ty, _)| ty);
    intrinsics.into_iter().try_for_each(|(ty, name)| {
        world.declare_const(module, name, singleton(ty))?;
        world.publish(module, name, true)
    })
}
