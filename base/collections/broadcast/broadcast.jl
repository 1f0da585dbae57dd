# Dotted calls build a lazy `Broadcasted` tree, which is then evaluated in one pass.
baremodule Broadcast

using ..Base
using Core.Intrinsics
using ..Base: @constprop, Fix1, HasShape, EltypeUnknown, OneTo, RefValue, RunIndex, all_true,
    axis_length, captured_type, dims_product, fold_tuple, isexpr, linear_offset, map_arguments, maybeview,
    narrowest_eltype, promote_typejoin_union, safe_tail, scale_range, shift_range, tail, unalias, uniform_copy
import ..Base: IndexStyle, IteratorEltype, IteratorSize, axes, checkbounds, convert, copy, copyto!, eachindex,
    getindex, iterate, length, ndims, similar, size

export broadcast, broadcast!, broadcastable, broadcast_axes, BroadcastFunction, BroadcastStyle, dotview, @__dot__

Core.include(Broadcast, "styles.jl")
Core.include(Broadcast, "lazy.jl")
Core.include(Broadcast, "loops.jl")
Core.include(Broadcast, "ranges.jl")
Core.include(Broadcast, "dot_macro.jl")

end

using .Broadcast: broadcast, broadcast!, BroadcastFunction, BroadcastStyle, @__dot__, andand, broadcastable,
    broadcast_preserving_zero_d, broadcasted, broadcasted_kwsyntax, dotview, materialize, materialize!, oror
