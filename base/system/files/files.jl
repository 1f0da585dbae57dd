Core.include(Base, "paths.jl")
Core.include(Base, "stream.jl")
Core.include(Base, "status.jl")
Core.include(Base, "operations.jl")
Core.include(Base, "temporary.jl")

export IOStream, open

Core.@each name (
    abspath, basename, cd, chmod, contractuser, cp, ctime, dirname, expanduser, filemode, filesize, gperm, hardlink,
    homedir, isabspath, isblockdev, ischardev, isdir, isdirpath, isexecutable, isfifo, isfile, islink, ismount, ispath,
    issetgid, issetuid, issocket, issticky, joinpath, lstat, mkdir, mkpath, mktemp, mktempdir, mtime, mv, normpath,
    operm, pwd, readdir, readlink, realpath, relpath, rm, samefile, splitdir, splitdrive, splitext, splitpath, stat,
    symlink, tempdir, tempname, touch, uperm, walkdir,
) begin
    export name
end

module Filesystem

using Base: StatStruct, rename

const path_separator = "/"

end
