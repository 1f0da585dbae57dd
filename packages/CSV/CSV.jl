"Reading and writing delimited text."
module CSV

using Core.Intrinsics: native
using Core: Handle, Store
using Dates: Date, DateFormat, DateTime, Time, TimeType, format
using InlineStrings, Tables
using Tables: columnnames, getcolumn

export Tables, InlineString, String1, String3, String7, String15, String31, String63, String127, String255

include("layout.jl")
include("columns.jl")
include("file.jl")
include("write.jl")

end
