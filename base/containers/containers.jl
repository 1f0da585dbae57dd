function peek end
struct _InitialValue end  # stands for an `init` that was not given

Core.include(Base, "iterators/iterators.jl")
Core.include(Base, "reduce.jl")
Core.include(Base, "reduce_dims.jl")
Core.include(Base, "abstractdict.jl")
Core.include(Base, "keys.jl")
Core.include(Base, "immutabledict.jl")
Core.include(Base, "hashtable.jl")
Core.include(Base, "dict.jl")
Core.include(Base, "set.jl")
Core.include(Base, "set_operations.jl")
Core.include(Base, "direct_sets.jl")
Core.include(Base, "order.jl")
Core.include(Base, "sort_kernels.jl")
Core.include(Base, "sort.jl")
Core.include(Base, "find.jl")
Core.include(Base, "unique.jl")
Core.include(Base, "accumulate.jl")
Core.include(Base, "ranges.jl")
Core.include(Base, "missing.jl")
Core.include(Base, "bitarray.jl")
Core.include(Base, "bitset.jl")
Core.include(Base, "weakkeydict.jl")
Core.include(Base, "persistentdict.jl")

export BitArray, BitMatrix, BitSet, BitVector, Dict, IdDict, IdSet, InsertionSort, Iterators, KeyError, MergeSort,
    MissingException, PartialQuickSort, QuickSort, Set, WeakKeyDict,
    ∈, ∉, ∋, ∌, ∩, ∪, ⊆, ⊇, ⊈, ⊉, ⊊, ⊋,
    accumulate, accumulate!, all, all!, allequal, allunique, any, any!, argmax, argmin, coalesce, count, count!, cumprod,
    cumprod!, cumsum, cumsum!, delete!, enumerate, extrema, extrema!, falses, findall, findfirst, findlast, findmax,
    findmax!, findmin, findmin!, findnext, findprev, foldl, foldr, get!, getkey, in!, indexin, insorted, intersect,
    intersect!, isdisjoint, ismissing, issetequal, issorted, issubset, mapfoldl, mapfoldr, mapreduce, maximum, maximum!,
    merge!, mergewith, mergewith!, minimum, minimum!, nonmissingtype, only, partialsort, partialsort!, partialsortperm,
    partialsortperm!, prod, prod!, reduce, replace, replace!, searchsorted, searchsortedfirst, searchsortedlast, setdiff,
    setdiff!, skipmissing, sort, sort!, sortperm, sortperm!, sortslices, sum, sum!, symdiff, symdiff!, trues, union,
    union!, unique, unique!, zip, @coalesce
public Order, Sort, ImmutableDict, hasfastin
