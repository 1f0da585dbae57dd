# What needs other processes, a network or file descriptors. Each says so by name.

export ProcessFailedException, RawFD, chown, diskstat, download, fd, fdio, kill, process_exited, process_running,
    setcpuaffinity

primitive type RawFD 32 end

RawFD(descriptor::Integer) = convert_int(RawFD, Cint(descriptor))
RawFD(descriptor::RawFD) = descriptor
cconvert(::Type{Cint}, descriptor::RawFD) = convert_int(Cint, descriptor)
show(io::IO, descriptor::RawFD) = print(io, "RawFD(", cconvert(Cint, descriptor), ')')

# Never thrown, but programs name it in their handlers.
struct ProcessFailedException <: Exception
    procs::Vector{Any}
end

const NO_PROCESSES = "Julu cannot start other programs"

Core.@each f (run, success, open, read, readline, readlines, eachline) begin
    f(::AbstractCmd, args...; options...) =
        Core.throw_unsupported("$(nameof(f))(::Cmd)", NO_PROCESSES)
end

Core.@each f (kill, process_exited, process_running, setcpuaffinity) begin
    f(args...; options...) = Core.throw_unsupported(String(nameof(f)), NO_PROCESSES)
end

Core.@each f (fd, fdio, dup) begin
    f(args...; options...) = Core.throw_unsupported(String(nameof(f)), "Julu's streams have no file descriptors")
end

Core.@each f (chown, diskstat) begin
    f(args...; options...) = Core.throw_unsupported(String(nameof(f)), "Julu's host does not offer it")
end

download(args...; options...) = Core.throw_unsupported("download", "Julu has no network")
