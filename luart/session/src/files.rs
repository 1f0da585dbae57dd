//! The machine's own file system, for a host to grant.

use std::ffi::OsStr;
use std::fs::{self, DirBuilder, File, Metadata, OpenOptions, Permissions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, OpenOptionsExt, PermissionsExt, symlink};
use std::path::{self, Path, PathBuf};
use std::time::SystemTime;

use julu_runtime::{FileStatus, Files, OpenFile, OpenMode, PathChange};

pub struct SystemFiles;

impl Files for SystemFiles {
    fn open(&mut self, path: &[u8], mode: OpenMode) -> io::Result<Box<dyn OpenFile>> {
        // Rust's own options refuse some combinations that Julia allows.
        let flag = |is_set, flag| if is_set { flag } else { 0 };
        let flags = flag(mode.create, libc::O_CREAT)
            | flag(mode.truncate, libc::O_TRUNC)
            | flag(mode.append, libc::O_APPEND)
            | flag(mode.private, libc::O_EXCL);
        let file = OpenOptions::new()
            .read(mode.read || !mode.write)
            .write(mode.write)
            .custom_flags(flags)
            .mode(if mode.private { 0o600 } else { 0o666 })
            .open(as_path(path))?;
        Ok(Box::new(SystemFile(file)))
    }

    fn status(&mut self, path: &[u8], follows_links: bool) -> io::Result<FileStatus> {
        let path = as_path(path);
        if follows_links { fs::metadata(path) } else { fs::symlink_metadata(path) }.map(status)
    }

    fn list(&mut self, directory: &[u8]) -> io::Result<Vec<Vec<u8>>> {
        fs::read_dir(as_path(directory))?.map(|entry| Ok(entry?.file_name().into_vec())).collect()
    }

    fn current_directory(&mut self) -> io::Result<Vec<u8>> {
        std::env::current_dir().map(into_bytes)
    }

    fn real_path(&mut self, path: &[u8]) -> io::Result<Vec<u8>> {
        fs::canonicalize(as_path(path)).map(into_bytes)
    }

    fn read_link(&mut self, path: &[u8]) -> io::Result<Vec<u8>> {
        fs::read_link(as_path(path)).map(into_bytes)
    }

    fn change(&mut self, path: &[u8], change: PathChange) -> io::Result<()> {
        let path = as_path(path);
        match change {
            PathChange::Enter => std::env::set_current_dir(path),
            PathChange::MakeDirectory { mode } => DirBuilder::new().mode(mode).create(path),
            PathChange::RemoveDirectory => fs::remove_dir(path),
            PathChange::RemoveFile => fs::remove_file(path),
            PathChange::Rename { to } => fs::rename(path, as_path(to)),
            PathChange::SymbolicLink { link } => symlink(path, as_path(link)),
            PathChange::HardLink { link } => fs::hard_link(path, as_path(link)),
            PathChange::SetMode { mode } => fs::set_permissions(path, Permissions::from_mode(mode)),
            PathChange::Touch => File::open(path)?.set_modified(SystemTime::now()),
        }
    }
}

/// The absolute form of the path, and the file's contents.
pub fn read_source(path: &Path) -> io::Result<(String, Vec<u8>)> {
    Ok((path::absolute(path)?.to_string_lossy().into_owned(), fs::read(path)?))
}

fn as_path(bytes: &[u8]) -> &Path {
    OsStr::from_bytes(bytes).as_ref()
}

fn into_bytes(path: PathBuf) -> Vec<u8> {
    path.into_os_string().into_vec()
}

fn status(metadata: Metadata) -> FileStatus {
    let seconds = |whole: i64, nanoseconds: i64| whole as f64 + nanoseconds as f64 / 1e9;
    FileStatus {
        device: metadata.dev(),
        inode: metadata.ino(),
        mode: metadata.mode(),
        links: metadata.nlink(),
        user: metadata.uid(),
        group: metadata.gid(),
        special_device: metadata.rdev(),
        size: metadata.size(),
        block_size: metadata.blksize(),
        blocks: metadata.blocks(),
        modified: seconds(metadata.mtime(), metadata.mtime_nsec()),
        changed: seconds(metadata.ctime(), metadata.ctime_nsec()),
    }
}

struct SystemFile(File);

impl Read for SystemFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.0.read(buffer)
    }
}

impl Write for SystemFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

impl Seek for SystemFile {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.0.seek(to)
    }
}

impl OpenFile for SystemFile {
    fn set_length(&mut self, length: u64) -> io::Result<()> {
        self.0.set_len(length)
    }

    fn status(&mut self) -> io::Result<FileStatus> {
        self.0.metadata().map(status)
    }
}
