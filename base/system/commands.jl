# Commands can be built and shown, but not run.

export Cmd, addenv, detach, ignorestatus, pipeline, run, setenv, success

abstract type AbstractCmd end

const DETACHED = UInt32(8)

struct Cmd <: AbstractCmd
    exec::Vector{String}
    ignorestatus::Bool
    flags::UInt32
    env::Union{Nothing,Vector{String}}
    dir::String
end

Cmd(exec::Vector{<:AbstractString}) = Cmd(exec, false, 0, nothing, "")

function Cmd(
    cmd::Cmd; ignorestatus::Bool = cmd.ignorestatus, detach::Bool = cmd.flags == DETACHED, env = cmd.env,
    dir::AbstractString = cmd.dir,
)
    settings = env === nothing ? nothing :
        String[entry isa AbstractString ? entry : "$(entry[1])=$(entry[2])" for entry in env]
    return Cmd(cmd.exec, ignorestatus, detach ? DETACHED : 0, settings, dir)
end

ignorestatus(cmd::Cmd) = Cmd(cmd; ignorestatus = true)
detach(cmd::Cmd) = Cmd(cmd; detach = true)
setenv(cmd::Cmd, env; dir = cmd.dir) = Cmd(cmd; env, dir)
setenv(cmd::Cmd, env::Pair{<:AbstractString}...; dir = cmd.dir) = Cmd(cmd; env = isempty(env) ? cmd.env : env, dir)
addenv(cmd::Cmd, env::Pair{<:AbstractString}...; inherit::Bool = true) = addenv(cmd, Dict(env); inherit)

function addenv(cmd::Cmd, env::AbstractDict; inherit::Bool = true)
    known = cmd.env !== nothing ? (split(entry, '='; limit = 2) for entry in cmd.env) : inherit ? ENV : ()
    merged = merge!(Dict{String,Any}(name => value for (name, value) in known), env)
    return setenv(cmd, filter(entry -> entry.second !== nothing, merged))
end

==(a::Cmd, b::Cmd) = all(i -> getfield(a, i) == getfield(b, i), 1:nfields(a))
hash(cmd::Cmd, h::UInt) = hash((cmd.exec, cmd.ignorestatus, cmd.flags, cmd.env, cmd.dir), h)
eltype(::Type{Cmd}) = String
shell_escape(cmd::Cmd; special::AbstractString = "") = shell_escape(cmd.exec...; special)
shell_escape_posixly(cmd::Cmd) = shell_escape_posixly(cmd.exec...)

Core.@each f (length, firstindex, lastindex, keys, first, last, eachindex) begin
    f(cmd::Cmd) = f(cmd.exec)
end

iterate(cmd::Cmd, state...) = iterate(cmd.exec, state...)
getindex(cmd::Cmd, index) = cmd.exec[index]

@cold function show(io::IO, cmd::Cmd)
    text = "`" * replace(shell_escape(cmd; special = shell_special), "`" => "\\`") * "`"
    cmd.env === nothing && isempty(cmd.dir) && return put(io, text)
    env = cmd.env === nothing ? "" : ",[" * join(map(repr, cmd.env), ", ") * "]"
    put(io, "setenv(", text, env, isempty(cmd.dir) ? "" : "; dir=" * repr(cmd.dir), ")")
end

argument_texts(text::AbstractString) = String[text]
argument_texts(::Nothing) = throw(ArgumentError("`nothing` can not be interpolated into commands (`Cmd`)"))
argument_texts(x) = applicable(iterate, x) ? String[string(item) for item in x] : String[string(x)]

# A word with a collection in it stands for one word for each element.
expanded_word(pieces::Tuple) =
    foldl((heads, piece) -> String[h * t for h in heads for t in argument_texts(piece)], pieces; init = [""])

function cmd_gen(words::Tuple)
    exec = String[text for word in words for text in expanded_word(word)]
    leader = isempty(words) || length(words[1]) != 1 ? nothing : words[1][1]
    return leader isa Cmd ? Cmd(exec, leader.ignorestatus, leader.flags, leader.env, leader.dir) : Cmd(exec)
end

macro cmd(text)
    return Expr(:call, cmd_gen,
        Expr(:tuple, (Expr(:tuple, word...) for word in shell_words(text, true, shell_special))...))
end

struct OrCmds <: AbstractCmd
    a::AbstractCmd
    b::AbstractCmd
end

struct AndCmds <: AbstractCmd
    a::AbstractCmd
    b::AbstractCmd
end

struct FileRedirect
    filename::String
    append::Bool
end

struct CmdRedirect <: AbstractCmd
    cmd::AbstractCmd
    handle::Any
    stream_no::Int
end

(&)(a::AbstractCmd, b::AbstractCmd) = AndCmds(a, b)

redirected(cmd::AbstractCmd, ::Nothing, stream::Int, append::Bool) = cmd
redirected(cmd::AbstractCmd, path::AbstractString, stream::Int, append::Bool) =
    CmdRedirect(cmd, FileRedirect(path, append), stream)

function redirected(cmd::AbstractCmd, other, stream::Int, append::Bool)
    other isa AbstractCmd && stream < 2 || return CmdRedirect(cmd, other, stream)
    return stream == 0 ? OrCmds(other, cmd) : OrCmds(cmd, other)
end

function pipeline(cmd::AbstractCmd; stdin = nothing, stdout = nothing, stderr = nothing, append::Bool = false)
    return redirected(redirected(redirected(cmd, stdin, 0, false), stdout, 1, append), stderr, 2, append)
end

pipeline(from, to) = from isa AbstractCmd ? pipeline(from; stdout = to) : pipeline(to::AbstractCmd; stdin = from)
pipeline(first, second, third, others...) = pipeline(pipeline(first, second), third, others...)

@cold show(io::IO, cmds::OrCmds) = put(io, "pipeline(", cmds.a, ", stdout=", cmds.b, ")")
@cold show(io::IO, cmds::AndCmds) = put(io, cmds.a, " & ", cmds.b)
@cold show(io::IO, r::CmdRedirect) =
    put(io, "pipeline(", r.cmd, ", ", ("stdin<", "stdout>", "stderr>")[r.stream_no + 1], repr(r.handle), ")")
