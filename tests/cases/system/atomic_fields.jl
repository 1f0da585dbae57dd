mutable struct Tally{T}
    @atomic count::T
    label::String
    @atomic items::Vector{Int}
    Tally(count::T) where {T} = new{T}(count, "")
end

attempt(f) = try println(repr(f())) catch e println(e) end
unknown(x) = Base.inferencebarrier(x)

for make in (() -> Tally(1), () -> unknown(Tally(1)))
    t = make()
    attempt(() -> t.count)
    attempt(() -> t.count = 2)
    attempt(() -> t.count += 1)
    attempt(() -> setfield!(t, 1, 2))
    attempt(() -> setfield!(t, :count, 2, :not_atomic))
    attempt(() -> setfield!(t, unknown(:count), 3, unknown(:release)))
    attempt(() -> @atomic t.count += 1)
    attempt(() -> @atomicswap t.count = 7)
    attempt(() -> swapproperty!(t, :count, 1))
    attempt(() -> @atomiconce t.items = [1])
    attempt(() -> t.label = "plain")
    attempt(() -> @atomic t.label)
    attempt(() -> @atomic t.label = "a")
    attempt(() -> @atomic t.label *= "a")
    attempt(() -> @atomicreplace t.label "plain" => "b")
    attempt(() -> setfield!(t, :label, "c", :monotonic))
    attempt(() -> deepcopy(t))
end
println(Base.isfieldatomic.(Tally, (:count, :label, 3, :absent)))
attempt(() -> @eval struct Fixed; @atomic x; end)
