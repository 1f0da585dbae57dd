# `range`, from any of its keywords.

range(start; stop=nothing, length=nothing, step=nothing) = range_from(start, step, stop, length)
range(start, stop; length=nothing, step=nothing) = range_from(start, step, stop, length)
range(start, stop, length::Integer) = range_from(start, nothing, stop, length)
range(; start=nothing, stop=nothing, length=nothing, step=nothing) = range_from(start, step, stop, length)

function range_from(start, step, stop, len)
    if len === nothing
        start === nothing && step === nothing && stop !== nothing &&
            return stop isa Integer ? OneTo(stop) : oneunit(stop):stop
        start !== nothing && stop !== nothing && return step === nothing ? (start:stop) : (start:step:stop)
    elseif start === nothing
        stop !== nothing &&
            return step === nothing ? range_stop_length(stop, len) : range_step_stop_length(step, stop, len)
        step === nothing && return OneTo(len)
    elseif stop === nothing
        return step === nothing ? range_start_length(start, len) : range_start_step_length(start, step, len)
    elseif step === nothing
        return range_start_stop_length(start, stop, len)
    end
    throw_range_arguments(start, step, stop, len)
end

@noinline function throw_range_arguments(start, step, stop, len)
    hint = nothing ∉ (start, step, stop, len) ? "Try specifying only three arguments" :
           start === stop === len === nothing ? "At least one of `length` or `stop` must be specified." :
           "Try specifying more arguments."
    throw(ArgumentError("Cannot construct range from arguments:\nstart = $start\nstep = $step\nstop = $stop\nlength " *
        "= $len\n$hint\n"))
end

function range_start_length(start, len::Integer)
    stop = start + (len - oneunit(len))
    stop isa Signed && return UnitRange(oftype(stop, start), stop)
    return StepRangeLen{typeof(stop)}(start, oneunit(start - start), len)
end

function range_stop_length(stop, len::Integer)
    start = stop - (len - oneunit(len))
    start isa Signed && return UnitRange(start, oftype(start, stop))
    return StepRangeLen{typeof(start)}(start, oneunit(stop - stop), len)
end

function range_start_step_length(start, step, len::Integer)
    if start isa Real && step isa Real && promote_typeof(start, step) <: IEEEFloat
        return range_start_step_length(promote(start, step)..., len)
    end
    stop = start + step * (len - oneunit(len))
    stop isa Signed && return StepRange{typeof(stop),typeof(step)}(start, step, stop)
    return StepRangeLen{typeof(stop)}(start, step, len)
end

range_step_stop_length(step, stop, len::Integer) = reverse(range_start_step_length(stop, -step, len))

range_start_stop_length(start, stop, len::Integer) = range_start_stop_length(promote(start, stop)..., len)
range_start_stop_length(start::T, stop::T, len::Integer) where {T} = LinRange(start, stop, len)
