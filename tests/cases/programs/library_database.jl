# A second-year programming assignment: a lending library with events, undo and unit tests.
using Dates, Test, UUIDs, Serialization

@enum Genre::UInt8 fiction = 1 science history poetry

abstract type Item end

struct Book <: Item
    title::String
    authors::Vector{String}
    genre::Genre
    year::Int
end

struct Journal <: Item
    title::String
    issue::VersionNumber
end

"""
    loan_period(item) -> Period

How long `item` may be kept.
"""
loan_period(::Item) = Week(3)
loan_period(::Journal) = Day(5)
identifier(item::Item) = uuid5(UUID("6ba7b810-9dad-11d1-80b4-00c04fd430c8"), item.title)

Base.:(==)(a::T, b::T) where {T<:Item} = all(getfield(a, f) == getfield(b, f) for f in fieldnames(T))
Base.hash(item::Item, h::UInt) = hash(item.title, h)

function Base.show(io::IO, ::MIME"text/plain", b::Book)
    get(io, :compact, false) && return print(io, b.title)
    print(io, '“', b.title, "” by ", join(b.authors, ", ", " and "), " (", b.year, ", ", b.genre, ')')
end

struct Unavailable <: Exception
    item::Item
    until::Date
end

mutable struct Library
    items::Vector{Item}
    loans::Dict{Item,@NamedTuple{member::Symbol, due::Date}}
    undo::Vector{Function}
    listeners::Vector{Any}
end
Library(items::Item...) = Library(collect(items), Dict(), [], [])

Base.iterate(l::Library, state...) = iterate(l.items, state...)
Base.length(l::Library) = length(l.items)
Base.eltype(::Type{Library}) = Item
Base.getindex(l::Library, pattern::Union{Regex,AbstractString}) = filter(contains(pattern) ∘ (i -> i.title), l.items)
on(f, l::Library) = push!(l.listeners, f)
emit(l, event; details...) = foreach(f -> f(event, details), l.listeners)

function borrow!(l::Library, item, member; today::Date)
    item in l || throw(KeyError(item.title))
    haskey(l.loans, item) && throw(Unavailable(item, l.loans[item].due))
    due = today + loan_period(item)
    l.loans[item] = (; member, due)
    push!(l.undo, () -> delete!(l.loans, item))
    emit(l, :borrowed; item.title, member, due)
    due
end

function give_back!(l::Library, item; today)
    loan = pop!(l.loans, item)
    push!(l.undo, () -> l.loans[item] = loan)
    late = max(today - loan.due, Day(0))
    late > Day(10) && @warn "Very late" loan.member
    emit(l, :returned; item.title, late)
    Dates.value(late) * 1//4
end

tides = Book("Tides and Tables", ["M. Okafor", "L. Brandt", "S. Ito"], science, 1998)
salt = Book("Salt Roads", ["A. Varga"], history, 2011)
notes = Journal("Field Notes", v"12.3")
library = Library(tides, salt, notes, Book("Small Hours", ["A. Varga"], poetry, 1998))
on(library) do event, details
    println(uppercasefirst(string(event)), ": ", join(("$k=$(repr(v))" for (k, v) in details), ", "))
end

display(tides)
println(tides)
display(library.items)
display(Genre)
display(science)
println(identifier(salt), " v", uuid_version(identifier(salt)))
books = [item for item in library if item isa Book]
println(getproperty.(sort(books, by=b -> (-b.year, b.title)), :title))
println(Genre(4), " ", Integer(history), " ", typemax(Genre), " ", Symbol.(instances(Genre)))

Test.TESTSET_PRINT_ENABLE[] = false
results = @testset "library" begin
    day = Date(2027, 12, 20)
    @testset "borrowing $(item.title)" for item in (tides, notes)
        @test borrow!(library, item, :kim; today=day) == day + loan_period(item)
        @test_throws Unavailable borrow!(library, deepcopy(item), :lee, today=day)
    end
    @test_throws "not found" borrow!(library, Journal("Absent", v"1"), :lee; today=day)
    @test_throws UndefKeywordError(:today) borrow!(library, salt, :lee)
    @test (@test_logs (:warn, r"late") give_back!(library, notes; today=day + Month(1))) ≈ 6.5 atol = 1e-9
    pop!(library.undo)()
    @test keys(library.loans) == Set([tides, notes])
    @test_broken isempty(library[r"^S"])
    @test @inferred(loan_period(salt)) isa DatePeriod
    saved = IOBuffer()
    serialize(saved, library.loans)
    @test deserialize(seekstart(saved)) == library.loans
end
println(results.description, ": ", results.n_passed, " passed, and ", length(results.results), " kept")
