# The machine, as a program sees it.

export Sys

module Sys

using Base: isexecutable, isreadable, iswritable, required_fact

export CPU_THREADS, WORD_SIZE, ARCH, KERNEL, MACHINE, free_memory, isapple, isbsd, isdragonfly, isexecutable, isfreebsd,
    isjsvm, islinux, isnetbsd, isopenbsd, isreadable, isunix, iswindows, iswritable, total_memory, username

function kernel_name(os::String)
    os in ("linux", "android") && return :Linux
    os in ("macos", "ios") && return :Darwin
    return os == "windows" ? :NT : os == "freebsd" ? :FreeBSD : os == "openbsd" ? :OpenBSD : os == "netbsd" ? :NetBSD :
        :Emscripten
end

const KERNEL = kernel_name(required_fact(:operating_system))
const ARCH = Symbol(required_fact(:architecture))
const MACHINE = string(ARCH, "-", required_fact(:operating_system))
const WORD_SIZE = 64
# As many as Julu can use.
const CPU_THREADS = 1

islinux(os::Symbol = KERNEL) = os === :Linux
isapple(os::Symbol = KERNEL) = os === :Darwin || os === :Apple
iswindows(os::Symbol = KERNEL) = os === :NT || os === :Windows
isfreebsd(os::Symbol = KERNEL) = os === :FreeBSD
isopenbsd(os::Symbol = KERNEL) = os === :OpenBSD
isnetbsd(os::Symbol = KERNEL) = os === :NetBSD
isdragonfly(os::Symbol = KERNEL) = os === :DragonFly
isjsvm(os::Symbol = KERNEL) = os === :Emscripten
isbsd(os::Symbol = KERNEL) = isapple(os) || isfreebsd(os) || isopenbsd(os) || isnetbsd(os) || isdragonfly(os)

function isunix(os::Symbol = KERNEL)
    islinux(os) || isbsd(os) || isjsvm(os) || iswindows(os) || throw(ArgumentError("unknown operating system \"$os\""))
    return !iswindows(os)
end

total_memory() = parse(UInt64, required_fact(:total_memory))
free_memory() = parse(UInt64, required_fact(:free_memory))
total_physical_memory() = total_memory()
free_physical_memory() = free_memory()
username() = haskey(ENV, "USER") ? ENV["USER"] : get(() -> error("the user's name is not known here"), ENV, "LOGNAME")

function which(program::AbstractString)
    isempty(program) && return nothing
    for directory in ('/' in program ? [""] : split(get(ENV, "PATH", ""), ':'))
        path = abspath(directory, program)
        isfile(path) && isexecutable(path) && return path
    end
    return nothing
end

end
