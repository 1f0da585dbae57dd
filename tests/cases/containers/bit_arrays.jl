include("data/case.jl")

@case trues(2,2)
@case .!falses(2)
@case push!(falses(1),1,true)
@case insert!(falses(2),2,true)
@case deleteat!(BitVector([1,0,1]),[1,2])
@case pushfirst!(falses(1),true)
@case append!(falses(1),[true])
@case reshape(trues(4),2,2)
@case trues(3)[1:2]
@case [1,2,3][BitVector([1,0,1])]
@case hcat(trues(1),falses(1))
@case reverse(BitVector([1,0]))
@case BitVector([1,0,0])>>1
@case circshift(BitVector([1,0,0]),1)
@case count(trues(100))
@case sum(trues(3))
@case trues(2)+trues(2)
@case filter(identity,BitVector([1,0]))
@case BitArray(x>y for x in 1:2,y in 1:2)
@case trues(2,2)'
@case map(&,trues(1),trues(1))
@case map(Int,trues(1))
@case repeat(trues(1),2)
@case zero(trues(1))
@case [trues(1),[true]]
@case trues(2,2)[2,1]
@case copy(trues(2,2))
@case permutedims(trues(1,2))
@case trues(2)==[true,true]
@case deepcopy(trues(1))
@case trues(2,2)[3,1]
@case vcat(trues(1),true)
@case resize!(trues(3),1)
@case -trues(1)
@case trues(2,2)*trues(2,2)
