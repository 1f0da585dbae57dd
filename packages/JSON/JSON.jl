"Reading and writing JSON."
module JSON

using Core.Intrinsics: native, store_copy, store_get, store_set!, store_length, store_new, store_move!, store_resize!
using Base: nonnothingtype
using Core: Store
using Dates: DateFormat, TimeType, format
using Printf: Format, format as printf

export json, JSONText, @defaults, @tags, @kwarg, @noarg, @choosetype

include("object.jl")
include("declarations.jl")
include("parse.jl")
include("typed.jl")
include("write.jl")

end
