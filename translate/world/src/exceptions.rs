//! Julia's exceptions, as compile-time values.

use julu_syntax::{ModuleId, Symbol};
use julu_types::{Kind, MAX_TUPLE_LENGTH, Type, TypeFault, Value, max_depth};

use crate::{World, string};

/// A Julia exception. Until `Core` defines its type, it is a `String` that describes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Thrown(pub Value);

impl World {
    /// An exception of one of `Core`'s types.
    pub fn exception(&self, core_type_name: &str, fields: Vec<Value>) -> Thrown {
        if let Some(Value::Type(ty)) = self.core(core_type_name) {
            return Thrown(self.types.make_struct(ty, fields));
        }
        let fields: Vec<String> = fields.iter().map(|field| self.describe(field)).collect();
        Thrown(string(&format!("{core_type_name}: {}", fields.join(", "))))
    }

    fn describe(&self, value: &Value) -> String {
        match value {
            Value::String(text) => String::from_utf8_lossy(text).into_owned(),
            _ => self.types.show(self.types.param(value.clone())),
        }
    }

    pub fn error(&self, message: &str) -> Thrown {
        self.exception("ErrorException", vec![string(message)])
    }

    pub fn argument_error(&self, message: &str) -> Thrown {
        self.exception("ArgumentError", vec![string(message)])
    }

    pub fn type_error(&self, function: &str, context: &str, expected: Type, got: &Value) -> Thrown {
        let fields =
            vec![Value::Symbol(function.into()), string(context), Value::Type(expected), got.clone()];
        self.exception("TypeError", fields)
    }

    /// The `UndefVarError` for a global.
    pub fn undefined(&self, module: ModuleId, name: Symbol) -> Thrown {
        self.undefined_in(Value::Module(module), name)
    }

    pub fn undefined_in(&self, scope: Value, name: Symbol) -> Thrown {
        let world = Value::Bits(Type::UINT64, self.age.into());
        self.exception("UndefVarError", vec![Value::Symbol(name), world, scope])
    }

    pub fn type_fault(&self, fault: TypeFault) -> Thrown {
        let value = |param: Type| self.types.param_value(param);
        match fault {
            TypeFault::Bound { context, var, got } => {
                self.type_error(context.as_str(), self.var_name(var).as_str(), var, &value(got))
            }
            TypeFault::TooManyParameters(head) => match self.types.name_of(head) {
                Some(id) => self.error(&format!("too many parameters for type {}", self.types.name(id).declaration.name)),
                None if matches!(*self.types.kind(head), Kind::Vararg { .. }) => {
                    self.argument_error("apply_type: too many arguments (expected 3)")
                }
                None => self.error("too many parameters for type"),
            },
            TypeFault::InvalidParameter { context, got } => {
                let detail = if context == "Union" { "" } else { "parameter" };
                self.type_error(context.as_str(), detail, Type::TYPE, &value(got))
            }
            TypeFault::NotUnionAll(head) => self.type_error("Type{...} expression", "", Type::UNION_ALL, &value(head)),
            TypeFault::MisplacedVararg => self.type_error("Type", "parameter", Type::TYPE, &value(Type::VARARG)),
            TypeFault::VarargCount(count) => match self.types.as_int(count) {
                Some(count) => self.error(&format!("Vararg length is negative: {count}")),
                None => self.type_error("Vararg", "count", Type::INT64, &value(count)),
            },
            TypeFault::BottomField => self.error("Tuple field type cannot be Union{}"),
            TypeFault::NamedTuple(message) => self.error(message),
            TypeFault::TooLarge => self.error(&format!(
                "type is too large: Julu allows parameters nested {} deep and tuples of {MAX_TUPLE_LENGTH} fields",
 max_depth()
            )),
        }
    }
}
