//! Why a type could not be made.

use julu_syntax::Symbol;

use crate::Type;

/// The deepest nesting of parameters that `apply` and `substitute` will build.
pub const MAX_DEPTH: u32 = 10_000;

/// [`MAX_DEPTH`], or less on a small stack.
pub fn max_depth() -> u32 {
    julu_syntax::depth_limit(MAX_DEPTH, 200)
}
/// The largest count that `Vararg{T,N}` will expand to.
pub const MAX_TUPLE_LENGTH: i64 = 1 << 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TypeFault {
    /// `TypeError: in <context>, in T, expected <var>, got <got>`.
    Bound { context: Symbol, var: Type, got: Type },
    /// `too many parameters for type`, applied to this.
    TooManyParameters(Type),
    /// `TypeError: in <context>, expected Type, got <got>`.
    InvalidParameter { context: Symbol, got: Type },
    /// `TypeError: in Type{...} expression, expected UnionAll, got` this.
    NotUnionAll(Type),
    /// A `Vararg` anywhere but last in a tuple.
    MisplacedVararg,
    /// A `Vararg` count that is negative or not an `Int`.
    VarargCount(Type),
    /// `Tuple field type cannot be Union{}`.
    BottomField,
    /// Names that are not distinct symbols, one for each field type.
    NamedTuple(&'static str),
    /// Past [`MAX_DEPTH`] or [`MAX_TUPLE_LENGTH`].
    TooLarge,
}
