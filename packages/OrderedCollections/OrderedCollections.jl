"Dictionaries and sets that keep their insertion order."
module OrderedCollections

export OrderedDict, OrderedSet, LittleDict, LittleSet, freeze

include("dict.jl")
include("little_dict.jl")
include("set.jl")

const LittleSet = OrderedSet

end
