# Long broadcasts of `Float64` arithmetic run in one native call. The tree becomes a postfix program;
# luart/natives/src/arrays/elementwise.rs has the other half.

# Below this many elements, writing the program costs more than it saves.
const NATIVE_LENGTH = 500

const FloatBlock = Union{VecOrMat{Float64},StridedView{Float64,1},StridedView{Float64,2}}

const LOAD_STEP = 0

binary_step(f) = f === (+) ? 1 : f === (-) ? 2 : f === (*) ? 3 : f === (/) ? 4 : nothing
unary_step(f) = f === (-) ? 5 : f === abs ? 6 : f === abs2 ? 7 : nothing
power_step(exponent) = exponent isa RefValue{Val{2}} ? 7 : exponent isa RefValue{Val{3}} ? 8 : nothing

# Whether the tree gives a `Float64` by steps that the native has. An `Int` may meet a float, which
# converts it.
is_float_tree(x) = x isa Union{Float64,FloatBlock}

function is_float_tree(bc::Broadcasted)
    f, args = bc.f, bc.args
    f === Base.literal_pow &&
        return args isa Tuple{RefValue{typeof(^)},Any,Any} && power_step(args[3]) !== nothing && is_float_tree(args[2])
    args isa Tuple{Any} && return unary_step(f) !== nothing && is_float_tree(args[1])
    binary_step(f) !== nothing && (args isa Tuple{Any,Any} || f isa Union{typeof(+),typeof(*)}) || return false
    (args isa Tuple{} || args isa Tuple{Int,Int,Vararg{Any}}) && return false
    return all_true(map(arg -> arg isa Int || is_float_tree(arg), args))
end

struct Program
    steps::Vector{Int}
    stores::Vector{Store{Float64}}
    layouts::Vector{Int}
end

@noinline function add_block!(program::Program, store::Store{Float64}, start::Int, row_stride::Int, column_stride::Int)
    push!(program.stores, store)
    append!(program.layouts, [start - 1, row_stride, column_stride])
    return nothing
end

add_block!(program::Program, x::Number) = add_block!(program, store_fill(Float64, 1, Float64(x)), 1, 0, 0)

function add_block!(program::Program, A::AbstractArray)
    store, start = store_position(A, map(Returns(1), size(A)))
    steps = map((n, stride) -> n == 1 ? 0 : stride, size(A), strides(A))
    return add_block!(program, store, start, steps[1], A isa AbstractMatrix ? steps[2] : 0)
end

@noinline add_step!(program::Program, step::Int) = (push!(program.steps, step); nothing)

add_steps!(program::Program, x) = (add_block!(program, x); add_step!(program, LOAD_STEP))

function add_steps!(program::Program, bc::Broadcasted)
    f, args = bc.f, bc.args
    add_steps!(program, f === Base.literal_pow ? args[2] : args[1])
    f === Base.literal_pow && return add_step!(program, power_step(args[3]))
    args isa Tuple{Any} && return add_step!(program, unary_step(f))
    map(arg -> (add_steps!(program, arg); add_step!(program, binary_step(f))), tail(args))
    return nothing
end

function evaluate_natively!(dest::AbstractArray, bc::Broadcasted)
    program = Program(Int[], Store{Float64}[], Int[])
    add_block!(program, dest)
    add_steps!(program, preprocess(dest, bc))
    steps, stores, layouts = program.steps.store, program.stores.store, program.layouts.store
    return native(:broadcast_floats, Nothing, steps, stores, layouts, size(dest, 1), size(dest, 2))
end
