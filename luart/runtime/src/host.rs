//! What a runtime is given of the world outside it.

use std::borrow::Cow;
use std::io;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stream {
    Output,
    Error,
}

/// Only output is required. By default a program has no input, clock or files.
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

    /// Seconds since 1970.
    fn clock(&mut self) -> f64 {
        0.0
    }

    fn monotonic_nanoseconds(&mut self) -> u64 {
        0
    }

    fn sleep(&mut self, _seconds: f64) {}

    /// The absolute form of a path, and the file's contents.
    fn read_source(&mut self, _path: &str) -> io::Result<(String, Vec<u8>)> {
        Err(io::ErrorKind::PermissionDenied.into())
    }

    /// Receives the code that `Options::dump` asks for.
    fn dump(&mut self, _text: &str) {}
}

/// Julu's own Julia source, by paths that start with `base/` or `packages/`.
pub trait Library {
    fn read(&self, path: &str) -> Option<Cow<'static, [u8]>>;
}
