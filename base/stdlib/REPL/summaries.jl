# A line for each common name: how it is used, then what it does.
const SUMMARIES = raw"""
abs(x) -- The distance of x from zero.
all([f,] items) -- Whether every item is true, or passes f. Stops at the first that does not.
any([f,] items) -- Whether some item is true, or passes f. Stops at the first that does.
append!(v, items) -- Adds each of the items to the end of v.
argmax(items) -- The index of the largest item.
argmin(items) -- The index of the smallest item.
Array{T,N}(undef, sizes...) -- An N-dimensional array of Ts, indexed from 1 and stored by columns.
big(x) -- x as a BigInt or BigFloat, which do not overflow.
ceil([T,] x; digits) -- Rounds up.
clamp(x, low, high) -- x, moved into the range from low to high.
collect(items) -- An array of the items.
convert(T, x) -- x as a T. Throws an InexactError if an integer type cannot hold it.
copy(x) -- A new collection with the same items. See also deepcopy.
cos(x) -- The cosine of x radians.
count([f,] items) -- How many items are true, or pass f.
cumsum(v) -- The running totals.
deepcopy(x) -- A copy that shares nothing mutable with x.
delete!(collection, key) -- Takes the key out of a dictionary or set, if it is there.
deleteat!(v, i) -- Takes out the item or items at i.
Dict(key => value, ...) -- A table from keys to values. Dict{K,V}() is an empty one.
diff(v) -- The differences between neighbours.
digits(n; base = 10) -- The digits of n, least significant first.
display(x) -- Shows x in its fullest form, as the prompt does.
div(a, b) -- Division that drops the remainder; also written a ÷ b.
eachindex(a) -- The indices of a, in the quickest order.
eltype(collection) -- The type of its items.
endswith(text, suffix) -- Whether text ends with suffix.
enumerate(items) -- Pairs of a count from 1 and an item.
error(message) -- Throws an ErrorException.
exit([status]) -- Ends the program.
exp(x) -- ℯ to the power x.
extrema(items) -- The smallest and the largest item.
factorial(n) -- 1 × 2 × … × n. Past 20, use factorial(big(n)).
fieldnames(T) -- The names of a struct type's fields.
fill(x, sizes...) -- An array with x itself in every place.
filter(f, items) -- The items that pass f. filter! drops the others in place.
findall(f, items) -- The indices of the items that pass f.
findfirst(f, items) -- The index of the first item that passes f, or nothing.
first(items[, n]) -- The first item, or the first n.
floor([T,] x; digits) -- Rounds down.
for x in items ... end -- Runs the body for each item. `break` leaves; `continue` goes to the next.
foreach(f, items) -- Calls f on each item.
function name(args...) ... end -- Defines a method. Its value is that of its last line, or of a `return`.
gcd(a, b) -- The greatest common divisor.
get(collection, key, default) -- The value for key, or default. get! also stores the default.
haskey(dictionary, key) -- Whether it has that key.
hcat(arrays...) -- Joins side by side, as [a b] does.
if condition ... elseif other ... else ... end -- Runs the first branch whose condition is true. A condition must be a Bool.
in(x, items) -- Whether x equals one of the items; also written x in items, or x ∈ items.
include(path) -- Runs a file of Julia code.
insert!(v, i, x) -- Puts x at index i, moving later items up.
intersect(a, b) -- The items that are in both.
isa(x, T) -- Whether x is of type T; also written x isa T.
isapprox(a, b; atol, rtol) -- Whether a and b are nearly equal; also written a ≈ b.
isempty(items) -- Whether there are no items.
join(items[, separator]) -- One string of all the items.
keys(collection) -- Its keys, or its indices.
last(items[, n]) -- The last item, or the last n.
lcm(a, b) -- The least common multiple.
length(items) -- The number of items, or of characters.
let x = value ... end -- Runs the body with variables of its own.
log([base,] x) -- The logarithm, natural unless a base is given.
lowercase(text) -- The text in small letters.
lpad(x, width[, padding]) -- x as text, padded on the left.
map(f, items...) -- A collection of f applied to each item.
match(regex, text) -- The first match, or nothing. m.match is its text, and m[1] its first group.
max(a, b, ...) -- The largest argument. For a collection, see maximum.
maximum([f,] items; dims) -- The largest item, or the largest value of f.
merge(a, b) -- A dictionary with the entries of both. Those of b win.
methods(f) -- The methods of a function.
min(a, b, ...) -- The smallest argument. For a collection, see minimum.
minimum([f,] items; dims) -- The smallest item, or the smallest value of f.
mod(a, b) -- The remainder, with the sign of b.
occursin(needle, text) -- Whether a string, character or regex is found in text.
ones([T,] sizes...) -- An array of ones.
open([f,] path[, mode]) -- Opens a file: "r" reads, "w" writes, "a" appends. With f, closes it afterwards.
parse(T, text) -- The number that text spells. tryparse gives nothing in place of an error.
pop!(collection) -- Takes out the last item, and gives it.
popfirst!(v) -- Takes out the first item, and gives it.
print([io,] xs...) -- Writes each x as text.
println([io,] xs...) -- Writes each x as text, then ends the line.
prod([f,] items; dims) -- The product of the items.
push!(collection, xs...) -- Adds items, at the end of a vector.
pushfirst!(v, xs...) -- Adds items at the start.
rand([source,] sizes...) -- A random number from 0 up to 1, or a random pick from source; with sizes, an array of them.
randn(sizes...) -- Random numbers from the standard normal distribution.
range(start, stop; length, step) -- Evenly spaced numbers. start:stop and start:step:stop are short forms.
read(path, String) -- A whole file as text.
readline([io]) -- The next line, without its ending.
readlines(path) -- A vector of a file's lines.
reduce(op, items; init) -- Combines the items with a function of two arguments.
rem(a, b) -- The remainder, with the sign of a; also written a % b.
repeat(x, n) -- A string or array, n times over.
replace(x, old => new, ...) -- A copy of a string or collection with each old replaced.
repr(x) -- The text that show writes.
reshape(a, sizes...) -- The same elements in another shape. It shares them with a.
reverse(x) -- A copy in the opposite order.
round([T,] x; digits, sigdigits) -- The nearest value. A tie goes to the even one.
rpad(x, width[, padding]) -- x as text, padded on the right.
Set(items) -- A collection with no repeats, and quick tests with `in`.
setdiff(a, b) -- The items of a that are not in b.
show([io,] x) -- Writes x as code would spell it. Add a method to choose how a type prints.
sin(x) -- The sine of x radians.
size(a[, dimension]) -- The length of each dimension, or of one.
sleep(seconds) -- Waits, while other tasks run.
sort(v; by, lt, rev) -- A sorted copy. Equal items keep their order.
sort!(v; by, lt, rev) -- Sorts in place.
sortperm(v; by, rev) -- The indices that would sort v.
split(text[, separator]) -- The pieces between separators, or between runs of white space.
sqrt(x) -- The square root. For a negative x, use sqrt(complex(x)).
startswith(text, prefix) -- Whether text starts with prefix.
string(xs...) -- One string of what print writes for each x.
strip(text) -- The text without white space at its ends.
struct Name; fields...; end -- Defines a type. Its fields can be assigned only if it is a `mutable struct`.
sum([f,] items; dims, init) -- The total of the items, or of f of each.
tan(x) -- The tangent of x radians.
throw(exception) -- Abandons the current work, up to the nearest `catch`.
transpose(a) -- Swaps rows and columns. a' also conjugates.
try ... catch e ... finally ... end -- Runs `catch` if the body throws, and `finally` in any case.
typeof(x) -- The concrete type of x.
union(a, b) -- The items that are in either.
unique(items) -- The items without repeats, in their first order.
uppercase(text) -- The text in capitals.
using Name -- Loads a bundled package, and brings in the names that it exports.
values(dictionary) -- Its values.
vcat(arrays...) -- Joins end to end, as [a; b] does.
Vector{T}() -- An empty one-dimensional array of Ts; also written T[].
view(a, indices...) -- A part of a that shares its elements.
while condition ... end -- Repeats the body as long as the condition is true.
write(path, x) -- Writes text or bytes to a file or stream.
zeros([T,] sizes...) -- An array of zeros.
zip(collections...) -- Tuples of their first items, their second items, and so on.
@assert condition [message] -- Throws an AssertionError unless the condition is true.
@show expression -- Prints the expression and its value.
@time expression -- Prints how long the expression takes.
"""
