"Combinations, permutations, partitions, and the numbers that count them."
module Combinatorics

export combinations, with_replacement_combinations, multiset_combinations, powerset, multiexponents,
    permutations, multiset_permutations, derangements, nthperm, nthperm!, parity, levicivita,
    partitions, integer_partitions, prevprod, bellnum, catalannum, lobbnum, narayana, fibonaccinum, lucasnum,
    jacobisymbol, legendresymbol, stirlings1, stirlings2, derangement, subfactorial, partialderangement,
    doublefactorial, multifactorial, hyperfactorial, primorial, multinomial

include("numbers.jl")
include("enumeration.jl")

end
