//! Reflection on modules and their bindings.

use julu_syntax::{ModuleId, Symbol};
use julu_types::{Type, Value, WorldAge};

use super::builtins;
use crate::bindings::{Meaning, Visibility};
use crate::{Resolved, World};

builtins! {
    Pure "_module_name" -> SYMBOL, |world; module: ModuleId| world.module_name(module);
    Reads "_module_parent" -> MODULE, |world, _age; module: ModuleId| world.module_parent(module);
    Reads "_root_modules" -> TUPLE, |world, _age;| world.roots.clone();
    Reads "_root_module" -> ANY, |world, _age; name: Symbol| world.root(name);
    Writes "_new_module" -> MODULE, |world; name: Symbol, uses_core: bool, uses_base: bool| {
        let uses = [uses_core.then_some(ModuleId::CORE), uses_base.then_some(ModuleId::BASE)];
        world.add_module(ModuleId::MAIN, name, &uses.into_iter().flatten().collect::<Vec<_>>())
    };

    Reads "_names" -> TUPLE, |world, age; module: ModuleId, all: bool, imported: bool, used: bool| {
        names(world, age, module, Listing { all, imported, used })
    };
    Reads "_is_exported" -> BOOL, |world, age; module: ModuleId, name: Symbol| {
        matches!(world.visibility(module, name), Visibility::Exported { since } if since <= age)
    };
    Reads "_is_public" -> BOOL, |world, _age; module: ModuleId, name: Symbol| {
        world.visibility(module, name) != Visibility::Private
    };
    Reads "_is_const" -> BOOL, |world, age; module: ModuleId, name: Symbol| {
        world.owner(module, name, age).is_some() && matches!(world.resolve(module, name, age).0, Resolved::Constant(_))
    };
    Reads "_binding_module" -> ANY, |world, age; module: ModuleId, name: Symbol| {
        world.owner(module, name, age).map(|(owner, _)| owner)
    };
    Reads "_binding_type" -> TYPE, |world, age; module: ModuleId, name: Symbol| match world.resolve(module, name, age).0 {
        Resolved::Variable { declared, .. } => declared,
        _ => Type::ANY,
    };
    Reads "_binding_kind" -> SYMBOL, |world, _age; module: ModuleId, name: Symbol, age: u32| {
        Symbol::new(binding_kind(world, age, module, name))
    };
    Reads "_type_in_world" -> ANY, |world, _age; module: ModuleId, name: Symbol, age: u32| {
        match world.resolve(module, name, age).0 {
            Resolved::Constant(ty @ Value::Type(_)) => Some(ty),
            _ => None,
        }
    };

    Reads "_newest_world" -> INT64, |world, _age;| world.age;
    Writes "_keep_world" -> INT64, |world; age: u32| {
        world.past.pinned.insert(age);
        age
    };
}

fn usings(world: &World, age: WorldAge, module: ModuleId) -> impl Iterator<Item = ModuleId> {
    world.module(module).usings.iter().filter(move |(_, since)| *since <= age).map(|(used, _)| *used)
}

fn binding_kind(world: &World, age: WorldAge, module: ModuleId, name: Symbol) -> &'static str {
    match world.module(module).bindings.get(name).as_ref().and_then(|binding| binding.meaning_at(age).0) {
        Some(Meaning::Constant(_)) => "constant",
        Some(Meaning::Variable { .. }) => "global",
        Some(Meaning::Import { .. }) => "imported",
        None if world.owner(module, name, age).is_some() => "used",
        None if world.is_ambiguous(module, name, age) => "ambiguous",
        None => "undeclared",
    }
}

/// What `names` lists besides the public names.
struct Listing {
    all: bool,
    imported: bool,
    used: bool,
}

fn names(world: &World, age: WorldAge, module: ModuleId, listing: Listing) -> Vec<Symbol> {
    let mut names = Vec::new();
    for (name, binding) in world.module(module).bindings.all() {
        let is_hidden = name.as_str().starts_with('#');
        let is_listed = match binding.meaning_at(age).0 {
            Some(Meaning::Import { extendable, .. }) => listing.imported && *extendable || listing.used,
            Some(_) => {
                listing.all || module == ModuleId::MAIN && !is_hidden && name != "eval" && name != "include"
            }
            None => false,
        };
        if is_listed || binding.visibility != Visibility::Private {
            names.push(name);
        }
    }
    if listing.used {
        names.extend(usings(world, age, module).flat_map(|used| world.exported_names(used)));
        names.sort_unstable_by_key(|name| name.as_str());
        names.dedup();
    }
    names
}
