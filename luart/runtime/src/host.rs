//! What a runtime is given of the world outside it.

use std::borrow::Cow;
use std::env::consts;
use std::io::{self, Read, Seek, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Error,
}

impl Stream {
    pub(crate) fn numbered(descriptor: i64) -> Stream {
        if descriptor == 2 { Stream::Error } else { Stream::Output }
    }
}

/// The status that a program ends with when it cannot write: for a closed pipe, what a shell reports.
pub(crate) fn status_after(error: &io::Error) -> i32 {
    if error.kind() == io::ErrorKind::BrokenPipe { 141 } else { 1 }
}

/// Something that `Sys` or `Libc` reports.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    /// As in [`consts::OS`].
    OperatingSystem,
    /// As in [`consts::ARCH`].
    Architecture,
    HostName,
    ProcessId,
    /// In bytes.
    TotalMemory,
    FreeMemory,
}

/// Only output is required. By default a program has no input, clock, environment or files, and
/// gets an error that says so when it needs one.
pub trait Host {
    /// An error, such as a closed pipe, ends the program.
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()>;

    fn flush(&mut self, _stream: Stream) -> io::Result<()> {
        Ok(())
    }

    /// Some more of standard input; nothing at its end.
    fn read_input(&mut self) -> io::Result<Vec<u8>> {
        Ok(Vec::new())
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        None
    }

    fn environment(&mut self) -> Option<&mut Environment> {
        None
    }

    fn files(&mut self) -> Option<&mut dyn Files> {
        None
    }

    fn fact(&mut self, fact: Fact) -> Option<String> {
        match fact {
            Fact::OperatingSystem => Some(consts::OS.into()),
            Fact::Architecture => Some(consts::ARCH.into()),
            _ => None,
        }
    }

    /// The absolute form of a path, and the file's contents.
    fn read_source(&mut self, _path: &str) -> io::Result<(String, Vec<u8>)> {
        Err(io::ErrorKind::PermissionDenied.into())
    }

    /// The media types that `display` may send to [`Host::artifact`] rather than print, best first.
    fn artifact_types(&mut self) -> Vec<String> {
        Vec::new()
    }

    /// Shows a plot, a picture or rich text. An error becomes an exception in the program.
    fn artifact(&mut self, _mime: &str, _data: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Receives the code that `Options::dump` asks for.
    fn dump(&mut self, _text: &str) {}
}

pub trait Clock {
    /// Seconds since 1970.
    fn now(&mut self) -> f64;

    fn monotonic_nanoseconds(&mut self) -> u64;

    fn sleep(&mut self, seconds: f64);

    /// The local time zone at a time in seconds since 1970: its seconds east of UTC, and its name.
    fn time_zone(&mut self, _time: i64) -> (i64, String) {
        (0, "UTC".into())
    }
}

/// The names and values of `ENV`, which the program may change.
pub type Environment = Vec<(Vec<u8>, Vec<u8>)>;

/// A file system with Unix paths, which are bytes. One that has only `open` and `status` is enough to
/// read and write files.
pub trait Files {
    fn open(&mut self, path: &[u8], mode: OpenMode) -> io::Result<Box<dyn OpenFile>>;

    fn status(&mut self, path: &[u8], follows_links: bool) -> io::Result<FileStatus>;

    /// The names in a directory, in any order.
    fn list(&mut self, _directory: &[u8]) -> io::Result<Vec<Vec<u8>>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn current_directory(&mut self) -> io::Result<Vec<u8>> {
        Ok(b"/".to_vec())
    }

    /// The absolute path with every link followed.
    fn real_path(&mut self, _path: &[u8]) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::Unsupported.into())
    }

    fn read_link(&mut self, _path: &[u8]) -> io::Result<Vec<u8>> {
        Err(io::ErrorKind::InvalidInput.into())
    }

    fn change(&mut self, _path: &[u8], _change: PathChange) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

#[derive(Clone, Copy, Debug)]
pub enum PathChange<'a> {
    /// Makes it the current directory.
    Enter,
    MakeDirectory {
        mode: u32,
    },
    RemoveDirectory,
    RemoveFile,
    Rename {
        to: &'a [u8],
    },
    SymbolicLink {
        link: &'a [u8],
    },
    HardLink {
        link: &'a [u8],
    },
    SetMode {
        mode: u32,
    },
    /// Sets the time of its last change to now.
    Touch,
}

#[derive(Clone, Copy, Debug)]
pub struct OpenMode {
    pub read: bool,
    pub write: bool,
    pub append: bool,
    pub create: bool,
    pub truncate: bool,
    /// The file must not exist yet, and is for its owner alone.
    pub private: bool,
}

/// Base does the buffering. Dropping this closes the file.
pub trait OpenFile: Read + Write + Seek {
    fn set_length(&mut self, length: u64) -> io::Result<()>;

    fn status(&mut self) -> io::Result<FileStatus>;
}

/// The fields of Unix's `stat`, with times in seconds since 1970.
#[derive(Clone, Copy, Debug, Default)]
pub struct FileStatus {
    pub device: u64,
    pub inode: u64,
    pub mode: u32,
    pub links: u64,
    pub user: u32,
    pub group: u32,
    pub special_device: u64,
    pub size: u64,
    pub block_size: u64,
    pub blocks: u64,
    pub modified: f64,
    pub changed: f64,
}

/// Julu's own Julia source, by paths that start with `base/` or `packages/`.
pub trait Library {
    fn read(&self, path: &str) -> Option<Cow<'static, [u8]>>;
    /// The names of the packages whose source it has.
    fn packages(&self) -> Vec<String>;
}
