export Any, DataType, Function, Module, Nothing, NTuple, NamedTuple, Tuple, Type, TypeVar, Union, UnionAll, Vararg,
    Number, Real, AbstractFloat, Integer, Signed, Unsigned, Bool, Float16, Float32, Float64,
    Int, Int8, Int16, Int32, Int64, Int128, UInt, UInt8, UInt16, UInt32, UInt64, UInt128,
    AbstractChar, Char, AbstractString, String, Symbol, IO, Cvoid,
    AbstractArray, DenseArray, Array, Pair, Ref, UndefInitializer, undef, nothing,
    Expr, GlobalRef, LineNumberNode, QuoteNode,
    Exception, ArgumentError, AssertionError, BoundsError, ConcurrencyViolationError, DivideError, DomainError,
    ErrorException, FieldError, InexactError, InitError, InterruptException, LoadError, MethodError,
    OutOfMemoryError, OverflowError, ReadOnlyMemoryError, SegmentationFault, StackOverflowError, TypeError,
    UndefKeywordError, UndefRefError, UndefVarError,
    <:, ===, fieldtype, getfield, getglobal, invoke, isa, isdefined, isdefinedglobal, nfields, setfield!,
    setglobal!, throw, tuple, typeassert, typeof

baremodule Intrinsics
using Core: Store, Bytes, Table, Handle, tagged
export Store, Bytes, Table, Handle, tagged
end

_export_intrinsics(Intrinsics)
