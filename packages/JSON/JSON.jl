"Reading and writing JSON."
module JSON

using Core.Intrinsics: native, store_get, store_set!, store_length, store_new, store_move!, store_resize!
using Core: Store
using Dates: DateFormat, TimeType, format
using Printf: Format, format as printf

export json, JSONText, @defaults, @tags, @kwarg, @noarg, @choosetype

include("object.jl")
include("parse.jl")
include("declarations.jl")
include("typed.jl")
include("write.jl")

end
