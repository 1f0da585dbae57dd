//! The builtins that work on compile-time values. Lists travel as tuples.

mod arguments;
mod declarations;
mod methods;
mod modules;
mod syntax;
mod types;

use std::sync::LazyLock;

use julu_syntax::Symbol;
use julu_types::{Type, Value, WorldAge};
use rustc_hash::FxHashMap;

use crate::{Thrown, World};

type Answer = Result<Value, Thrown>;

#[derive(Clone, Copy)]
pub enum Run {
    /// Gives the same answer in every world, so it may be folded.
    Pure(fn(&World, &[Value]) -> Result<Value, Thrown>),
    Reads(fn(&World, WorldAge, &[Value]) -> Result<Value, Thrown>),
    Writes(fn(&mut World, &[Value]) -> Result<Value, Thrown>),
}

pub struct Builtin {
    pub name: &'static str,
    /// An upper bound on the type of the result.
    pub result: Type,
    pub run: Run,
}

/// Declares builtins as `Kind "name" -> RESULT, |world[, age]; arg: Type, ...[; rest]| value;`.
/// The arguments are counted and converted, and the value is converted back.
macro_rules! builtins {
    ($($kind:ident $name:literal -> $result:ident,
        |$world:ident $(, $age:ident)?; $($arg:ident: $ty:ty),* $(; $rest:ident)?| $body:expr;)*) => {
        pub(super) static BUILTINS: &[$crate::Builtin] = &[$($crate::Builtin {
            name: $name,
            result: julu_types::Type::$result,
            run: $crate::Run::$kind(|$world, $($age,)? values| {
                let [$($arg,)* $($rest @ ..)?] = values else {
                    return Err($world.arity_error($name, [$(stringify!($arg)),*].as_slice(), values.len()));
                };
                $(let $arg: $ty = super::arguments::Argument::read($world, $name, $arg)?;)*
                let result = $body;
                Ok(super::arguments::IntoValue::into_value(result, $world))
            }),
        }),*];
    };
}
use builtins;

fn all() -> impl Iterator<Item = &'static Builtin> {
    [declarations::BUILTINS, types::BUILTINS, modules::BUILTINS, methods::BUILTINS, syntax::BUILTINS]
        .into_iter()
        .flatten()
}

pub(crate) fn names<'a>() -> impl Iterator<Item = &'a str> {
    all().map(|builtin| builtin.name)
}

pub fn builtin(name: Symbol) -> Option<&'static Builtin> {
    static BY_NAME: LazyLock<FxHashMap<&'static str, &'static Builtin>> =
        LazyLock::new(|| all().map(|builtin| (builtin.name, builtin)).collect());
    BY_NAME.get(name.as_str()).copied()
}
