//! Reflection on methods, which Julia code holds by number.

use julu_syntax::{Symbol, sym};
use julu_types::{Lookup, MethodId, Type};

use super::builtins;

builtins! {
    Reads "_methods" -> TUPLE, |world, _age; signature: Type, age: u32| {
        let matches = world.table.matching(&world.types, signature, age, usize::MAX).0.unwrap_or_default();
        matches.into_iter().map(|it| it.method).collect::<Vec<_>>()
    };
    // One method, none, or those between which the call is ambiguous.
    Reads "_which" -> TUPLE, |world, _age; signature: Type, age: u32| {
        match world.table.covering(&world.types, signature, age).0 {
            Lookup::Found(found) => vec![found.method],
            Lookup::Ambiguous(methods) => methods,
            Lookup::Missing | Lookup::Depends => Vec::new(),
        }
    };
    Reads "_has_method" -> BOOL, |world, age; signature: Type| {
        matches!(world.table.covering(&world.types, signature, age).0, Lookup::Found(_))
    };
    Writes "_delete_method" -> NOTHING, |world; id: MethodId| world.delete_method(id)?;

    Pure "_method_name" -> SYMBOL, |world; id: MethodId| world.method(id).name;
    Pure "_method_module" -> MODULE, |world; id: MethodId| world.method(id).module;
    Pure "_method_file" -> SYMBOL, |world; id: MethodId| world.method(id).source.file.unwrap_or(sym!("none"));
    Pure "_method_line" -> INT64, |world; id: MethodId| world.method(id).source.line;
    Pure "_method_signature" -> TYPE, |world; id: MethodId| world.method(id).signature;
    Pure "_method_world" -> INT64, |world; id: MethodId| world.method(id).world;
    Pure "_method_generator" -> ANY, |world; id: MethodId| world.method(id).generator.clone();
    Pure "_method_is_vararg" -> BOOL, |world; id: MethodId| world.method(id).body().is_vararg;
    Pure "_method_keywords" -> TUPLE, |world; id: MethodId| world.method(id).body().keywords.clone();
    Pure "_method_arguments" -> TUPLE, |world; id: MethodId| {
        let body = world.method(id).body();
        body.vars[..body.param_count as usize].iter().map(|var| var.name).collect::<Vec<Symbol>>()
    };
}
