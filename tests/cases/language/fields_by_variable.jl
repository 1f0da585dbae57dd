# Fields chosen by a name that is only known at run time, often enough to be specialised.
mutable struct Mixed
    count::Int
    weight::Float64
    label::String
    const id::Symbol
    note
    Mixed() = new(0, 0.0, "", :m)
end

attempt(f) = try f() catch err; sprint(showerror, err) |> text -> first(split(text, r"[\n,]")) end
@noinline read_field(x, name::Symbol) = getproperty(x, name)
@noinline write_field!(x, name::Symbol, value) = setproperty!(x, name, value)

m = Mixed()
for i in 1:3000, name in (:count, :weight)
    write_field!(m, name, read_field(m, name) + 1)
end
for name in (:count, :weight, :label, :id, :note, :absent)
    println(attempt(() -> repr(read_field(m, name))))
    println(attempt(() -> repr(read_field((count = 1, label = "x"), name))))
    for value in (2, 2.5, "s")
        println(attempt(() -> repr((write_field!(m, name, value), read_field(m, name)))))
    end
end
println(attempt(() -> read_field(nothing, :x)), attempt(() -> read_field((1, 2), :x)), read_field(1 => 2, :second))
println([hasmethod(length, (T,)) for T in (String, Symbol, Vector, AbstractString, Union{Int,Nothing}, Any, Type{Int})])
