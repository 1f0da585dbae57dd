# What the file system knows of a file, and its errors.

const ERROR_NAMES = (
    (1, "EPERM", "operation not permitted"), (2, "ENOENT", "no such file or directory"), (5, "EIO", "i/o error"),
    (9, "EBADF", "bad file descriptor"), (13, "EACCES", "permission denied"), (16, "EBUSY", "resource busy or locked"),
    (17, "EEXIST", "file already exists"), (18, "EXDEV", "cross-device link not permitted"),
    (20, "ENOTDIR", "not a directory"), (21, "EISDIR", "illegal operation on a directory"),
    (22, "EINVAL", "invalid argument"), (24, "EMFILE", "too many open files"),
    (28, "ENOSPC", "no space left on device"), (30, "EROFS", "read-only file system"),
    (36, "ENAMETOOLONG", "name too long"), (38, "ENOSYS", "function not implemented"),
    (39, "ENOTEMPTY", "directory not empty"), (40, "ELOOP", "too many symbolic links encountered"),
)

const UV_ENOENT, UV_EACCES, UV_EEXIST, UV_ENOTDIR, UV_EINVAL = Int32(-2), Int32(-13), Int32(-17), Int32(-20), Int32(-22)

function error_name(errno::Integer)
    for (number, name, meaning) in ERROR_NAMES
        number == errno && return name, meaning
    end
    return "errno $errno", lowercasefirst(strerror(errno))
end

# `args` are shown as the arguments of a call to `action`.
@cold function throw_io_error(errno::Int, action, args...; options::String = "")
    name, meaning = error_name(errno)
    throw(IOError("$action($(join(map(repr, args), ", "))$options): $meaning ($name)", -errno))
end

try_query(query::Symbol, path::AbstractString) = native(:path_query, Tuple{Int,String}, query, host_text(path))

struct StatStruct
    desc::String
    device::UInt
    inode::UInt
    mode::UInt
    nlink::Int
    uid::UInt
    gid::UInt
    rdev::UInt
    size::Int64
    blksize::Int64
    blocks::Int64
    mtime::Float64
    ctime::Float64
    ioerrno::Int32
end

function StatStruct(description::String, (errno, words)::Tuple{Int,String})
    errno in (0, Libc.ENOENT, Libc.ENOTDIR, Libc.EINVAL) || throw_io_error(errno, :stat, description)
    word(T, i) = errno == 0 ? from_memory_text(T, words, 8 * i) : zero(T)
    return StatStruct(
        description, word(UInt, 0), word(UInt, 1), word(UInt, 2), word(Int, 3), word(UInt, 4), word(UInt, 5),
        word(UInt, 6),
        word(Int, 7), word(Int, 8), word(Int, 9), word(Float64, 10), word(Float64, 11), -errno,
    )
end

stat(path::AbstractString) = StatStruct(String(path), try_query(:stat, path))
lstat(path::AbstractString) = StatStruct(String(path), try_query(:lstat, path))
stat(io::IOStream) = StatStruct(io.name, native(:file_status, Tuple{Int,String}, io.handle))

Core.@each f (stat, lstat) begin
    f(first::AbstractString, second::AbstractString, others::AbstractString...) = f(joinpath(first, second, others...))
end

file_kind(status::StatStruct) = status.mode & 0xf000

Core.@each (f, look, answer) (
    (ispath, stat, status.ioerrno == 0), (isfifo, stat, file_kind(status) == 0x1000),
    (ischardev, stat, file_kind(status) == 0x2000), (isdir, stat, file_kind(status) == 0x4000),
    (isblockdev, stat, file_kind(status) == 0x6000), (isfile, stat, file_kind(status) == 0x8000),
    (islink, lstat, file_kind(status) == 0xa000), (issocket, stat, file_kind(status) == 0xc000),
    (issetuid, stat, status.mode & 0o4000 != 0), (issetgid, stat, status.mode & 0o2000 != 0),
    (issticky, stat, status.mode & 0o1000 != 0), (uperm, stat, UInt8(status.mode >> 6 & 7)),
    (gperm, stat, UInt8(status.mode >> 3 & 7)), (operm, stat, UInt8(status.mode & 7)), (filemode, stat, status.mode),
    (filesize, stat, status.size), (mtime, stat, status.mtime), (ctime, stat, status.ctime),
) begin
    f(status::StatStruct) = answer
    f(path, others...) = f(look(path, others...))
end

samefile(a::StatStruct, b::StatStruct) = ispath(a) && ispath(b) && a.device == b.device && a.inode == b.inode
samefile(a::AbstractString, b::AbstractString) = samefile(stat(a), stat(b))
isexecutable(path::AbstractString) = filemode(path) & 0o111 != 0

function can_open(path::AbstractString, writes::Bool)
    errno, io = try_open(path, !writes, writes, false, false, false, false)
    close(io)
    return errno == 0
end
isreadable(path::AbstractString) = can_open(path, false)
iswritable(path::AbstractString) = isdir(path) ? uperm(path) & 2 != 0 : can_open(path, true)

function ismount(parts::AbstractString...)
    here, above = lstat(parts...), stat(parts..., "..")
    return isdir(here) && (here.device != above.device || here.inode == above.inode)
end

function filemode_string(mode::Integer)
    permissions = (mode >> (9 - i) & 1 == 1 ? "rwx"[mod1(i, 3)] : '-' for i in 1:9)
    return "?pc?d?b?-?l?s???"[mode >> 12 & 15 + 1] * join(permissions)
end

function status_entries(s::StatStruct)
    moment(time) = Libc.strftime("%FT%T%z", time)
    return (
        "size" => "$(s.size) bytes", "device" => s.device, "inode" => s.inode,
        "mode" => "0o$(string(s.mode; base = 8, pad = 6)) ($(filemode_string(s.mode)))", "nlink" => s.nlink,
        "uid" => s.uid,
        "gid" => s.gid, "rdev" => s.rdev, "blksz" => s.blksize, "blocks" => s.blocks, "mtime" => moment(s.mtime),
        "ctime" => moment(s.ctime),
    )
end

@cold function show(io::IO, s::StatStruct)
    entries = ispath(s) ? status_entries(s) : (error_name(-s.ioerrno),)
    put(io, "StatStruct(", repr(s.desc), (" $name: $value" for (name, value) in entries)..., ")")
end

@cold function show(io::IO, ::MIME"text/plain", s::StatStruct)
    entries = ispath(s) ? status_entries(s) : (error_name(-s.ioerrno),)
    put(io, "StatStruct for ", repr(s.desc), ("\n$(lpad(name, 7)): $value" for (name, value) in entries)...)
end
