sources = raw"""
a+b*c
(a+b)*c
a-(b-c)
(a-b)-c
-a
-(a+b)
-(-a)
(-a)^2
(-1)^2
(a-b)^2
2x
2x^2
2(x+1)
2*e
2.5x
-1+a
a- -1
!a
!f(x)
+(a)
*(a)
*(a...)
+(a,b...)
+(a,b,c)
-(a,b,c)
+()
a:b
a:b:c
(a:b):c
a:b+1
x[1:end]
x[begin+1]
x[begin a;b end]
x[:, 1]
x[a=1]
x[1;2]
x[1][2]
f(x)(y)
f(x)[1]
a.b.c
a.b(c)
f(x).b
a[1].b
Base.:+
Base.:(==)(a,b)
a.:b
a.$b
a."b"
f.(x)
f.(x;k=1)
a .+ b
.+(a)
.-a
map(.+, a)
map(+, a)
(+) + (-)
a .= b
a += 1
a .+= 1
a = b = c
a = (b,c)
a,b = 1,2
(a=1,b=2)
(a=1,)
(;a=1)
(;a,b)
(;)
(a;b)
(a,;b=1)
()
f(a;b=1)
f(;b)
f(a=1)
f((a=1))
f(a...;k...)
f(x) = x+1
f(x::T) where T = 1
f(x::T) where {T<:Real,S} = 1
f(x)::Int = 1
A{T} where T where S
A{<:B}
A{B,>:C}
a<:b
<:(a,b,c)
::Int
x::Int
(x::Int)::B
(a+b)::Int
x::Vector{T} where T
x->x+1
(x,y)->x
()->1
map(x->x,a)
f(x) do y; y end
f() do; 1 end
f() do a,b; 1 end
a ? b : c
a && b || c
a && (b || c)
a && b && c
a && return 1
a || (x = 1)
a .&& b
a < b <= c
(a<b<c)+1
a == b
a in b
a isa b
a ∈ b
a => b => c
a |> f
a // b
a --> b
a ~ b
a := b
a..b
a'
(a+b)'
a''
a'*b
[1,2]
[]
[1 2]
[1;2]
[1;]
[1 2;3 4]
[1;;2]
[1;;]
[;]
[;;]
[1;2;;3;4]
[1 2;;;3 4]
T[1 2]
T[1;2]
T[1;;2]
T[]
[a,b;c]
[x for x in y]
[x for x in y if z]
[x for x in y, a in b if c]
[x for x in y for a in b]
[x for x in y for a in b for c in d if e]
T[x for x in y]
(x for x in y)
f(x for x in y)
f(a, x for x in y)
{a,b}
{a;b}
{a b}
"a$b c"
"a$(b+1)\n\$"
"$("a")"
'a'
:a
:(a+b)
:(:a)
:(1)
:(:(a))
:+
:(=)
:($a)
:($(a+b))
:(:($($a)))
:(f($(a...)))
$a
quote a end
quote $a end
@m
@m a b
@m(a,b)+1
f(@m a)
@A.m x
A.B.@m x
@m(a;b=1)
@m a=1
@. a+b
x = @m a
@m begin a end
r"a\b"i
r"a"
`a b`
x`a`
123456789012345678901234567890
0x01
1f0
if a; b end
if a; b else c end
if a; b elseif c; d else e end
if a; b elseif c; d end
if (a;b); c end
for i in a; b end
for i=a, j=b; c end
for outer i in a; end
while a; b; break; continue end
let; a end
let a=1; a end
let a=1,b; a end
begin a; b end
begin end
x = begin a end
f(begin a end)
try a catch end
try a catch e; b finally c end
try a finally c end
try a catch e; b else d finally c end
function f end
function f(x); return x end
function f(x;k=1) return end
function (x) x end
function f(x::T)::T where T; x end
function (f::F)(x) end
macro m(x) x end
struct A{T}<:B; x::T; A()=new() end
mutable struct A; const x end
abstract type A<:B end
primitive type A<:B 8 end
module A; x=1 end
baremodule A end
const a=1
const a,b=1,2
global a,b
local a=1
global const a=1
return a,b
export a,@b,+
public a
using A
using A.B, .C, ..D
using A: a, @b, +
import A as B
import A: b as c
import Base.+
import Base: ==
var"a b"+1
var"a b"(1)
a.var"b c"
&a
&(a+b)
a...
(a+b)...
f(a:b...)
a;b
√a
√(a)+1
-a*b
-(a*b)
-2x
a^-b
a^b^c
(a^b)^c
1/2x
(a=1)+2
(x->x)(1)
(a where b)+1
f(a where b)
(:)(a)
:
f(:)
true && nothing
"doc" f(x)=1
a[b]=c
-(1)
-(a,b)
!(a==b)
x = y -> z
(a,b)::T
a.b{c}
a ≤ b
a .< b .< c
[a=>b]
[-a -b]
[a+b c]
(@m a),b
a'ᵀ
end1.end
a.in
in(a)
isa(a,b,c)
f(x=y->z)
f(k=(a=1))
"""
for source in split(sources, '\n'; keepempty = false)
    ex = Meta.parse(source; raise = false)
    Meta.isexpr(ex, (:error, :incomplete)) && continue
    quoted, bare = repr(ex), string(ex)
    println(quoted)
    quoted == ":($bare)" || '\n' in bare || println(bare)
end
foreach(x -> println(repr(x), "  ", x), Any[
    Expr(:call, :+, 1 // 2, 2im), Expr(:call, sin, 1), Expr(:call, +, 1, 2), Expr(:call, GlobalRef(Base, :+), 1, 2), GlobalRef(Base, :+),
    QuoteNode(:a), QuoteNode(:(a + b)), Expr(:quote, :a), Expr(:escape, :a), Expr(:kw, :a, 1), Expr(:meta, :inline), Expr(:call, :*, -2, :x),
    Expr(:macrocall, GlobalRef(Base, Symbol("@m")), nothing, 1), Expr(:curly, Vector, Int), Expr(:., :a, :b), LineNumberNode(1), Expr(:if, :a, :b, :c),
    Expr(:call), Expr(:if), Expr(:call, :f, nothing, [1], "a"), Expr(:function, :(f()), :a), Expr(:ref), Expr(:string),
])
