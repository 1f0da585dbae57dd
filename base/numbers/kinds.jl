# The groups of machine numbers that share methods. A "word" fits the integer intrinsics.

const BitSigned64 = Union{Int8,Int16,Int32,Int64}
const BitUnsigned64 = Union{UInt8,UInt16,UInt32,UInt64}
const BitInteger64 = Union{BitSigned64,BitUnsigned64}
const BitInteger128 = Union{Int128,UInt128}
const BitSigned = Union{BitSigned64,Int128}
const BitUnsigned = Union{BitUnsigned64,UInt128}
const BitInteger = Union{BitSigned,BitUnsigned}
const BitInteger32 = Union{Int8,Int16,Int32,UInt8,UInt16,UInt32}
const WordInteger = Union{Bool,BitInteger64}
const MachineInteger = Union{Bool,BitInteger}
const FitsInt = Union{Bool,BitInteger32,Int64}

const IEEEFloat = Union{Float16,Float32,Float64}
const HardwareFloat = Union{Float32,Float64}
const ShortFloat = Union{Float16,Float32}
const HWReal = Union{BitInteger64,HardwareFloat}

struct Complex{T<:Real} <: Number
    re::T
    im::T
end

struct Rational{T<:Integer} <: Real
    num::T
    den::T
    # The fraction must be in lowest terms already, with the sign on top.
    Rational{T}(::UndefInitializer, num, den) where {T<:Integer} = new{T}(num, den)
end

abstract type AbstractIrrational <: Real end
struct Irrational{sym} <: AbstractIrrational end

# Only natives make and read the bytes of these two, and none changes them.
struct BigInt <: Signed
    bytes::Bytes
    BigInt(x::BigInt) = x
end

struct BigFloat <: AbstractFloat
    bytes::Bytes
    BigFloat(; precision::Integer=binary_precision(BigFloat)) = BigFloat(NaN; precision)
end

struct RoundingMode{T} end

const RoundNearest = RoundingMode{:Nearest}()
const RoundToZero = RoundingMode{:ToZero}()
const RoundUp = RoundingMode{:Up}()
const RoundDown = RoundingMode{:Down}()
const RoundFromZero = RoundingMode{:FromZero}()
const RoundNearestTiesAway = RoundingMode{:NearestTiesAway}()
const RoundNearestTiesUp = RoundingMode{:NearestTiesUp}()

const Cchar = Int8
const Cuchar = UInt8
const Cshort = Int16
const Cushort = UInt16
const Cint = Int32
const Cuint = UInt32
const Clong = Int64
const Culong = UInt64
const Clonglong = Int64
const Culonglong = UInt64
const Cintmax_t = Int64
const Cuintmax_t = UInt64
const Cssize_t = Int64
const Csize_t = UInt64
const Cptrdiff_t = Int64
const Cwchar_t = Int32
const Cfloat = Float32
const Cdouble = Float64
