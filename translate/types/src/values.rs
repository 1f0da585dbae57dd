//! Compile-time values and their types.

use std::rc::Rc;

use crate::{Kind, Type, TypeList, Types, Value};

impl Types {
    /// The only value of a singleton type.
    pub fn instance(&self, t: Type) -> Option<Value> {
        self.is_singleton(t).then(|| Value::Struct(t, Rc::new([])))
    }

    pub fn make_struct(&self, t: Type, fields: Vec<Value>) -> Value {
        self.instance(t).unwrap_or_else(|| Value::Struct(t, fields.into()))
    }

    pub fn make_tuple(&self, fields: Vec<Value>) -> Value {
        let t = self.tuple(&fields.iter().map(|field| self.type_of(field)).collect::<TypeList>());
        self.make_struct(t, fields)
    }

    pub fn field_of(&self, value: &Value, index: usize) -> Option<Value> {
        match value {
            Value::Struct(t, fields) if fields.is_empty() && self.is_singleton(*t) => {
                self.instance(*self.field_types(*t).get(index)?)
            }
            Value::Struct(_, fields) => fields.get(index).cloned(),
            _ => None,
        }
    }

    pub fn type_of(&self, value: &Value) -> Type {
        match value {
            Value::Bits(t, _) | Value::LongBits(t, _) | Value::Struct(t, _) | Value::Object(t, _) => *t,
            Value::String(_) => Type::STRING,
            Value::Symbol(_) => Type::SYMBOL,
            Value::Module(_) => Type::MODULE,
            Value::Type(t) => self.type_of_param(*t),
        }
    }

    pub(crate) fn type_of_param(&self, t: Type) -> Type {
        match &*self.kind(t) {
            Kind::Bottom => Type::TYPEOF_BOTTOM,
            Kind::Data { .. } => Type::DATA_TYPE,
            Kind::Union(_) => Type::UNION,
            Kind::UnionAll { .. } => Type::UNION_ALL,
            Kind::Var { .. } => Type::TYPE_VAR,
            Kind::Vararg { .. } => Type::TYPEOF_VARARG,
            Kind::Value(value) => self.type_of(value),
        }
    }

    /// What a call dispatches on: `Type{X}` for a type `X` without free variables, else `typeof`.
    pub fn tag_of(&self, value: &Value) -> Type {
        match *value {
            Value::Type(t) if self.is_type(t) && !self.has_free_vars(t) => self.singleton_type(t),
            _ => self.type_of(value),
        }
    }

    /// The `typeof` of a value with this tag.
    pub fn typeof_tag(&self, tag: Type) -> Type {
        self.type_parameter(tag).filter(|&x| self.is_type(x)).map_or(tag, |x| self.type_of_param(x))
    }
}
