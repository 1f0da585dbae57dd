//! What went wrong, as C reads it.

use std::ffi::c_char;

use julu_session::Uncaught;

use crate::values::Loans;

/// The session can be used after any of these but the last.
#[repr(C)]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Ok = 0,
    /// `julu_resume` has more to do.
    Paused = 1,
    /// The code threw: see `julu_last_error`.
    Exception = 2,
    /// The code called `exit`: see `julu_exit_status`.
    Exited = 3,
    Cancelled = 4,
    TimeLimit = 5,
    OutputLimit = 6,
    NullPointer = 7,
    InvalidUtf8 = 8,
    /// A value of no known kind, or a time that is negative or not finite.
    InvalidValue = 9,
    /// The session is in another call, perhaps the one that led to this callback.
    Busy = 10,
    /// An internal error, or no thread could be started. The session can only be freed.
    Broken = 11,
}

#[repr(C)]
pub struct Frame {
    function: *const c_char,
    file: *const c_char,
    line: u32,
    is_inlined: bool,
}

#[repr(C)]
pub struct Error {
    type_name: *const c_char,
    message: *const c_char,
    /// The message with its stack trace, as Julia prints them.
    report: *const c_char,
    /// Of the syntax error, or of the innermost line of the program's own code. Empty if unknown.
    file: *const c_char,
    /// From 1, or 0 if unknown.
    line: u32,
    /// Likewise. Only a syntax error has one.
    column: u32,
    /// Innermost first.
    frames: *const Frame,
    frame_count: usize,
}

impl Error {
    pub fn lend(error: &Uncaught, loans: &mut Loans) -> Error {
        let frames = error.trace.iter().map(|frame| Frame {
            function: loans.text(frame.function.as_str()),
            file: loans.text(frame.file.as_str()),
            line: frame.line,
            is_inlined: frame.is_inlined,
        });
        let frames = frames.collect();
        Error {
            type_name: loans.text(&error.type_name),
            message: loans.text(error.message()),
            report: loans.text(&error.report),
            file: loans.text(error.span.map_or("", |span| span.file.as_str())),
            line: error.span.map_or(0, |span| span.line),
            column: error.span.and_then(|span| span.column).unwrap_or(0),
            frames: loans.keep(frames),
            frame_count: error.trace.len(),
        }
    }
}
