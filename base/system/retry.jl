# Calling a function again when it fails.

export ExponentialBackOff, retry

struct ExponentialBackOff
    n::Int
    first_delay::Float64
    max_delay::Float64
    factor::Float64
    jitter::Float64

    function ExponentialBackOff(n, first_delay, max_delay, factor, jitter)
        all(>=(0), (n, first_delay, max_delay, factor, jitter)) || error("all inputs must be non-negative")
        return new(n, first_delay, max_delay, factor, jitter)
    end
end

function ExponentialBackOff(; n = 1, first_delay = 0.05, max_delay = 10.0, factor = 5.0, jitter = 0.1)
    return ExponentialBackOff(n, first_delay, max_delay, factor, jitter)
end

length(delays::ExponentialBackOff) = delays.n
eltype(::Type{ExponentialBackOff}) = Float64

function iterate(delays::ExponentialBackOff, (left, delay) = (delays.n, min(delays.first_delay, delays.max_delay)))
    left < 1 && return nothing
    spread = 1 + delays.jitter * (2 * rand(RandomCore.Xoshiro()) - 1)
    return delay, (left - 1, min(delays.max_delay, delay * delays.factor * spread))
end

function retry(f; delays = ExponentialBackOff(), check = nothing)
    return function (args...; options...)
        next = iterate(delays)
        while next !== nothing
            delay, state = next
            try
                return f(args...; options...)
            catch e
                verdict = check === nothing ? true : check(state, e)
                state, goes_on = verdict isa Bool ? (state, verdict) : verdict
                goes_on || rethrow()
            end
            sleep(delay)
            next = iterate(delays, state)
        end
        return f(args...; options...)
    end
end
