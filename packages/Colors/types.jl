abstract type Colorant{T,N} end
abstract type Color{T,N} <: Colorant{T,N} end
abstract type AbstractRGB{T} <: Color{T,3} end
abstract type TransparentColor{C<:Color,T,N} <: Colorant{T,N} end
const AbstractGray{T} = Color{T,1}

const Fractional = Union{AbstractFloat,N0f8}

# Whole numbers mean 0 and 1 in some spaces, and degrees or percentages in others.
component_type(::Type{T}, whole) where {T<:Fractional} = T
component_type(::Type{<:Integer}, whole) = whole
component_type(::Type{<:Real}, whole) = Float64

for (C, Parent, fields, whole) in (
    (:RGB, :(AbstractRGB{T}), (:r, :g, :b), N0f8), (:RGBA, :(TransparentColor{RGB{T},T,4}), (:r, :g, :b, :alpha), N0f8),
    (:Gray, :(Color{T,1}), (:val,), N0f8), (:GrayA, :(TransparentColor{Gray{T},T,2}), (:val, :alpha), N0f8),
    (:HSV, :(Color{T,3}), (:h, :s, :v), Float32),
    (:HSVA, :(TransparentColor{HSV{T},T,4}), (:h, :s, :v, :alpha), Float32),
    (:HSL, :(Color{T,3}), (:h, :s, :l), Float32),
    (:HSLA, :(TransparentColor{HSL{T},T,4}), (:h, :s, :l, :alpha), Float32),
    (:XYZ, :(Color{T,3}), (:x, :y, :z), Float32), (:Lab, :(Color{T,3}), (:l, :a, :b), Float32),
    (:LCHab, :(Color{T,3}), (:l, :c, :h), Float32), (:Luv, :(Color{T,3}), (:l, :u, :v), Float32),
    (:LCHuv, :(Color{T,3}), (:l, :c, :h), Float32), (:Oklab, :(Color{T,3}), (:l, :a, :b), Float32),
    (:Oklch, :(Color{T,3}), (:l, :c, :h), Float32),
)
    arguments = [:($field::Real) for field in fields]
    @eval begin
        struct $C{T<:Fractional} <: $Parent
            $([:($field::T) for field in fields]...)
            $C{T}($(arguments...)) where {T} = new{T}($(fields...))
        end
        $C($(arguments...)) =
            $C{component_type(promote_type($([:(typeof($f)) for f in fields]...)), $whole)}($(fields...))
        components(color::$C) = ($([:(color.$field) for field in fields]...),)
        family(::Type{<:$C}) = $C
        whole_type(::Type{<:$C}) = $whole
    end
end

for (C, A) in ((RGB, RGBA), (Gray, GrayA), (HSV, HSVA), (HSL, HSLA))
    @eval base_color_type(::Type{<:$A}) = $C
    @eval coloralpha(::Type{<:$C}) = $A
end

base_color_type(C::Type{<:Color}) = family(C)
base_color_type(c::Colorant) = base_color_type(typeof(c))
color_type(C::Type{<:Colorant}) = base_color_type(C){eltype(C)}
color_type(c::Colorant) = color_type(typeof(c))
coloralpha(c::Colorant, opacity::Real = alpha(c)) = coloralpha(base_color_type(c)){eltype(c)}(color(c), opacity)

(::Type{A})(c::Colorant, opacity::Real) where {A<:TransparentColor} = with_alpha(A, c, opacity)
(::Type{A})(a::Real, b::Real, c::Real) where {A<:TransparentColor} = A(a, b, c, 1)
(::Type{C})(c::Colorant) where {C<:Colorant} = convert(C, c)
(::Type{C})(level::Real) where {C<:AbstractRGB} = C(level, level, level)

Base.eltype(::Type{<:Colorant{T}}) where {T} = T
Base.length(::Type{<:Colorant{T,N}}) where {T,N} = N
Base.broadcastable(c::Colorant) = Ref(c)

color(c::Color) = c
color(c::TransparentColor{C}) where {C} = C(Base.front(components(c))...)
alpha(c::Color) = one(eltype(c))
alpha(c::TransparentColor) = c.alpha
red(c::Union{RGB,RGBA}) = c.r
green(c::Union{RGB,RGBA}) = c.g
blue(c::Union{RGB,RGBA}) = c.b
gray(c::Union{Gray,GrayA}) = c.val
gray(x::Real) = x
hue(c::Union{HSV,HSVA,HSL,HSLA,LCHab,LCHuv,Oklch}) = c.h
hue(c::Union{Lab,Luv,Oklab}) = mod(atand(comp3(c), comp2(c)), 360)
chroma(c::Union{LCHab,LCHuv,Oklch}) = c.c
chroma(c::Union{Lab,Luv,Oklab}) = hypot(comp2(c), comp3(c))
complement(c::Union{RGB,Gray}) = mapc(x -> oftype(x, 1 - x), c)
complement(c::Union{RGBA,GrayA}) = coloralpha(complement(color(c)), alpha(c))
comp1(c::Colorant) = components(c)[1]
comp2(c::Colorant) = components(c)[2]
comp3(c::Colorant) = components(c)[3]

mapc(f, c::Colorant, others::Colorant...) = family(typeof(c))(map(f, components(c), map(components, others)...)...)

Base.:(==)(a::Colorant, b::Colorant) =
    base_color_type(a) === base_color_type(b) && components(color(a)) == components(color(b)) && alpha(a) == alpha(b)
Base.hash(c::Colorant, h::UInt) = hash((components(color(c)), alpha(c)), h)
Base.isapprox(a::Colorant, b::Colorant; kw...) = family(typeof(a)) === family(typeof(b)) &&
    all(map((x, y) -> isapprox(float(x), float(y); kw...), components(a), components(b)))
Base.isless(a::Gray, b::Gray) = isless(a.val, b.val)
Base.convert(::Type{T}, c::Gray) where {T<:Real} = convert(T, c.val)
Base.convert(::Type{C}, level::Real) where {C<:Gray} = C(level)
Base.Float64(c::Gray) = Float64(c.val)
Base.zero(::Type{C}) where {C<:Colorant} = C(ntuple(_ -> 0, fieldcount(family(C)))...)

function Base.promote_rule(::Type{A}, ::Type{B}) where {A<:Union{RGB,RGBA,Gray},B<:Union{RGB,RGBA,Gray}}
    C = A <: RGBA || B <: RGBA ? RGBA : A <: RGB || B <: RGB ? RGB : Gray
    return isconcretetype(A) && isconcretetype(B) ? C{promote_type(eltype(A), eltype(B))} : C
end

function Base.rand(::Type{C}) where {C<:Union{RGB,RGBA,Gray,GrayA}}
    return C(ntuple(_ -> rand(), fieldcount(family(C)))...)
end

Base.rand(C::Type{<:Union{RGB,RGBA,Gray,GrayA}}, n::Integer, more::Integer...) =
    map(_ -> rand(C), CartesianIndices((n, more...)))

function Base.show(io::IO, c::Colorant{T}) where {T}
    print(io, nameof(typeof(c)))
    get(io, :typeinfo, Any) === typeof(c) || print(io, '{', nameof(T), '}')
    print(io, '(')
    join(io, (sprint(show, x; context = IOContext(io, :typeinfo => T)) for x in components(c)), ", ")
    print(io, ')')
end

function show_swatches(io::IO, colors)
    side = clamp(720 ÷ max(length(colors), 1), 1, 48)
    print(io, "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"", side * length(colors), "\" height=\"48\">")
    for (i, c) in enumerate(colors)
        print(io, "<rect x=\"", (i - 1) * side, "\" width=\"", side, "\" height=\"48\" fill=\"#", hex(c, :RRGGBBAA),
            "\"/>")
    end
    print(io, "</svg>")
end

Base.show(io::IO, ::MIME"image/svg+xml", c::Colorant) = show_swatches(io, [c])
Base.show(io::IO, ::MIME"image/svg+xml", colors::AbstractVector{<:Colorant}) = show_swatches(io, colors)
