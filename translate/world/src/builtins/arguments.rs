//! Between Julia values and the Rust types that builtins take and give.

use julu_syntax::{ModuleId, Symbol};
use julu_types::{Kind, MethodId, NameId, Type, Value};

use crate::{Thrown, World, boolean, int, nothing};

pub(super) trait Argument: Sized {
    /// What a `TypeError` says was expected.
    const EXPECTED: Type;

    fn from_value(world: &World, value: &Value) -> Option<Self>;

    fn read(world: &World, builtin: &str, value: &Value) -> Result<Self, Thrown> {
        Self::from_value(world, value).ok_or_else(|| world.type_error(builtin, "", Self::EXPECTED, value))
    }
}

/// A type that is neither a union nor a `UnionAll`.
pub(super) struct DataType(pub Type);

/// A type, or a `TypeVar`.
pub(super) struct TypeOrVar(pub Type);

/// A `TypeVar`'s name and bounds.
pub(super) struct Bounds(pub Symbol, pub Type, pub Type);

/// A `UnionAll`'s variable and body.
pub(super) struct Where(pub Type, pub Type);

macro_rules! argument {
    ($($ty:ty, $expected:ident, |$world:pat_param, $value:ident| $convert:expr;)*) => {$(
        impl Argument for $ty {
            const EXPECTED: Type = Type::$expected;

            fn from_value($world: &World, $value: &Value) -> Option<Self> {
                $convert
            }
        }
    )*};
}

argument! {
    Value, ANY, |_, value| Some(value.clone());
    Symbol, SYMBOL, |_, value| if let Value::Symbol(name) = value { Some(*name) } else { None };
    ModuleId, MODULE, |_, value| if let Value::Module(module) = value { Some(*module) } else { None };
    i64, INT64, |_, value| if let Value::Bits(Type::INT64, bits) = value { Some(*bits as i64) } else { None };
    bool, BOOL, |_, value| if let Value::Bits(Type::BOOL, bits) = value { Some(*bits != 0) } else { None };
    u32, INT64, |world, value| i64::from_value(world, value)?.try_into().ok();
    MethodId, INT64, |world, value| u32::from_value(world, value).filter(|id| *id < world.method_count()).map(MethodId);
    TypeOrVar, TYPE, |world, value| world.as_type_or_var(value).map(TypeOrVar);
    Type, TYPE, |world, value| world.as_type_or_var(value).filter(|ty| !world.types.is_var(*ty));
    NameId, DATA_TYPE, |world, value| world.types.name_of(Type::from_value(world, value)?);
    DataType, DATA_TYPE, |world, value| {
        Type::from_value(world, value).filter(|ty| matches!(*world.types.kind(*ty), Kind::Data { .. })).map(DataType)
    };
    Bounds, TYPE_VAR, |world, value| match *world.types.kind(world.as_type_or_var(value)?) {
        Kind::Var { name, lower, upper, .. } => Some(Bounds(name, lower, upper)),
        _ => None,
    };
    Where, UNION_ALL, |world, value| match *world.types.kind(world.as_type_or_var(value)?) {
        Kind::UnionAll { var, body } => Some(Where(var, body)),
        _ => None,
    };
}

impl<T: Argument> Argument for Vec<T> {
    const EXPECTED: Type = Type::TUPLE;

    fn from_value(world: &World, value: &Value) -> Option<Self> {
        let &Value::Struct(ty, _) = value else { return None };
        if world.types.name_of(ty) != Some(NameId::TUPLE) {
            return None;
        }
        let count = world.types.field_types(ty).len();
        (0..count).map(|index| T::from_value(world, &world.types.field_of(value, index)?)).collect()
    }
}

pub(super) trait IntoValue {
    fn into_value(self, world: &World) -> Value;
}

macro_rules! into_value {
    ($($ty:ty, |$world:pat_param, $it:pat_param| $convert:expr;)*) => {$(
        impl IntoValue for $ty {
            fn into_value(self, $world: &World) -> Value {
                let $it = self;
                $convert
            }
        }
    )*};
}

into_value! {
    Value, |_, value| value;
    (), |_, ()| nothing();
    bool, |_, truth| boolean(truth);
    i64, |_, number| int(number);
    u32, |_, number| int(number.into());
    usize, |_, number| int(number as i64);
    MethodId, |_, id| int(id.0.into());
    Symbol, |_, name| Value::Symbol(name);
    ModuleId, |_, module| Value::Module(module);
    Type, |world, ty| world.types.param_value(ty);
}

impl<T: IntoValue> IntoValue for Vec<T> {
    fn into_value(self, world: &World) -> Value {
        world.types.make_tuple(self.into_iter().map(|item| item.into_value(world)).collect())
    }
}

impl<T: IntoValue> IntoValue for Option<T> {
    fn into_value(self, world: &World) -> Value {
        self.map_or_else(nothing, |value| value.into_value(world))
    }
}

impl World {
    pub(crate) fn as_type_or_var(&self, value: &Value) -> Option<Type> {
        let &Value::Type(ty) = value else { return None };
        (!matches!(*self.types.kind(ty), Kind::Vararg { .. })).then_some(ty)
    }

    pub(crate) fn expect_var(&self, value: &Value, context: &str) -> Result<Type, Thrown> {
        let var = self.as_type_or_var(value).filter(|ty| self.types.is_var(*ty));
        var.ok_or_else(|| self.type_error(context, "", Type::TYPE_VAR, value))
    }

    pub(crate) fn var_name(&self, var: Type) -> Symbol {
        Bounds::from_value(self, &Value::Type(var)).map_or(Symbol::new("_"), |bounds| bounds.0)
    }

    pub(super) fn arity_error(&self, builtin: &str, expected: &[&str], given: usize) -> Thrown {
        let amount = if given < expected.len() { "few" } else { "many" };
        self.argument_error(&format!("{builtin}: too {amount} arguments (expected {})", expected.len()))
    }
}
