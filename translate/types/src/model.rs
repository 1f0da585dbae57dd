//! What types and compile-time values are made of.

use std::rc::Rc;

use julu_syntax::{ModuleId, ObjectId, Symbol};
use serde::{Deserialize, Serialize};

/// An interned type, type variable, `Vararg` or value parameter. Running code uses the number
/// as a type tag, so equal concrete types always have the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Type(pub u32);

/// One declaration: what `Array{Int,1}` and `Array{T,N}` have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct NameId(pub u32);

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Kind {
    Bottom,
    /// Any `DataType`, `Tuple{...}` and `Type{T}` included.
    Data {
        name: NameId,
        params: Box<[Type]>,
    },
    /// Two or more members, flattened, in Julia's order.
    Union(Box<[Type]>),
    UnionAll {
        var: Type,
        body: Type,
    },
    /// `serial` tells apart variables that look alike.
    Var {
        name: Symbol,
        lower: Type,
        upper: Type,
        serial: u32,
    },
    Vararg {
        element: Option<Type>,
        count: Option<Type>,
    },
    /// A parameter that is not a type, as in `Val{3}`. Never a `Value::Type`.
    Value(Value),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Form {
    Abstract,
    Primitive {
        bits: u32,
    },
    Struct {
        mutable: bool,
    },
    /// Concrete, with no fields that Julia code can see: `String`, `Symbol`, `Module`, `Store`.
    Opaque,
}

/// A value known to the compiler. Equality is Julia's `===`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Value {
    /// A primitive of up to 64 bits, zero-extended: integers, floats, `Bool` and `Char`.
    Bits(Type, u64),
    /// A primitive of more than 64 bits, little-endian.
    LongBits(Type, Rc<[u8]>),
    String(Rc<[u8]>),
    Symbol(Symbol),
    /// A type, a `TypeVar` or a `Vararg`.
    Type(Type),
    Module(ModuleId),
    /// An immutable struct or tuple with its defined fields. Singletons, such as `nothing` and
    /// functions, are written with none.
    Struct(Type, Rc<[Value]>),
    /// Anything mutable, by identity.
    Object(Type, ObjectId),
}

/// A count of definitions made so far.
pub type WorldAge = u32;

/// The worlds, both ends included, in which something holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorldRange {
    pub first: WorldAge,
    pub last: WorldAge,
}

impl WorldRange {
    pub const ALWAYS: WorldRange = WorldRange { first: 0, last: WorldAge::MAX };

    pub fn contains(self, world: WorldAge) -> bool {
        self.first <= world && world <= self.last
    }

    pub fn meet(self, other: WorldRange) -> WorldRange {
        WorldRange { first: self.first.max(other.first), last: self.last.min(other.last) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct MethodId(pub u32);
