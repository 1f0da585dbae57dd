"Dictionaries and sets that keep their insertion order."
module OrderedCollections

export OrderedDict, OrderedSet, LittleDict, freeze

include("dict.jl")
include("little_dict.jl")
include("set.jl")

end
