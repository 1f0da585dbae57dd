//! What a session gets from JavaScript.

use std::borrow::Cow;
use std::io;

use julu_runtime::Library;
use julu_session::{Clock, Datum, Environment, Files, Host, Stream, SystemClock, SystemFiles, read_source};

use crate::message::{Message, Part, encode};

// These are in `imports.js`.
unsafe extern "C" {
    /// Gives whether it could.
    fn julu_write(descriptor: u32, bytes: *const u8, length: usize) -> bool;
    fn julu_ask(question: *const u8) -> *mut u8;
}

/// The questions are answered in `lib/engine.ts`. If that throws, the answer is empty.
pub fn ask(question: &[Part]) -> Message {
    // SAFETY: JavaScript reads a whole message, and gives one that it has allocated.
    unsafe { Message::take(julu_ask(encode(question).as_ptr())) }
}

#[unsafe(no_mangle)]
fn julu_download_asset(name: &str) -> Vec<u8> {
    ask(&["asset".into(), name.into()]).bytes().unwrap_or_default()
}

pub struct DownloadedLibrary;

impl Library for DownloadedLibrary {
    fn read(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        ask(&["source".into(), path.into()]).bytes().map(Cow::Owned)
    }

    fn packages(&self) -> Vec<String> {
        ask(&["packages".into()]).texts()
    }
}

pub fn call_function(name: &str, args: &[Datum]) -> Result<Datum, String> {
    let question: Vec<Part> =
        ["call".into(), name.into()].into_iter().chain(args.iter().cloned().map(Part::Datum)).collect();
    let mut answer = ask(&question);
    if answer.flag() { Ok(answer.datum().unwrap_or(Datum::Nothing)) } else { Err(answer.text()) }
}

#[derive(Clone)]
pub struct Grants {
    artifact_types: Vec<String>,
    environment: Option<Environment>,
    /// Emscripten's file system, which is in memory but for what JavaScript mounts.
    has_files: bool,
}

impl Grants {
    pub fn read(message: &mut Message) -> Grants {
        let (artifact_types, has_files, has_environment) = (message.texts(), message.flag(), message.flag());
        let variables = message.texts().into_iter().zip(message.texts());
        let variables = variables.map(|(name, value)| (name.into_bytes(), value.into_bytes()));
        Grants { artifact_types, environment: has_environment.then(|| variables.collect()), has_files }
    }

    pub fn host(&self) -> Box<dyn Host> {
        Box::new(ScriptHost { grants: self.clone(), clock: SystemClock::default(), files: SystemFiles })
    }
}

struct ScriptHost {
    grants: Grants,
    clock: SystemClock,
    files: SystemFiles,
}

impl Host for ScriptHost {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        let descriptor = if stream == Stream::Error { 2 } else { 1 };
        // SAFETY: JavaScript only reads the bytes, before it returns.
        let is_written = unsafe { julu_write(descriptor, bytes.as_ptr(), bytes.len()) };
        if is_written { Ok(()) } else { Err(io::ErrorKind::BrokenPipe.into()) }
    }

    fn flush(&mut self, _: Stream) -> io::Result<()> {
        ask(&["flush".into()]);
        Ok(())
    }

    fn read_input(&mut self) -> io::Result<Vec<u8>> {
        Ok(ask(&["read".into()]).bytes().unwrap_or_default())
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        Some(self)
    }

    fn environment(&mut self) -> Option<&mut Environment> {
        self.grants.environment.as_mut()
    }

    fn files(&mut self) -> Option<&mut dyn Files> {
        if self.grants.has_files { Some(&mut self.files) } else { None }
    }

    fn read_source(&mut self, path: &str) -> io::Result<(String, Vec<u8>)> {
        self.files().ok_or(io::ErrorKind::PermissionDenied)?;
        read_source(path.as_ref())
    }

    fn artifact_types(&mut self) -> Vec<String> {
        self.grants.artifact_types.clone()
    }

    fn artifact(&mut self, mime: &str, data: &[u8]) -> io::Result<()> {
        ask(&["artifact".into(), mime.into(), Part::Bytes(data.into())]);
        Ok(())
    }

    fn dump(&mut self, text: &str) {
        ask(&["luau".into(), text.into()]);
    }
}

impl Clock for ScriptHost {
    fn now(&mut self) -> f64 {
        self.clock.now()
    }

    fn monotonic_nanoseconds(&mut self) -> u64 {
        self.clock.monotonic_nanoseconds()
    }

    /// Emscripten's own sleep spins.
    fn sleep(&mut self, seconds: f64) {
        ask(&["sleep".into(), seconds.into()]);
    }

    fn time_zone(&mut self, time: i64) -> (i64, String) {
        let mut answer = ask(&["timeZone".into(), (time as f64).into()]);
        (answer.number().unwrap_or(0.0) as i64, answer.text())
    }
}
