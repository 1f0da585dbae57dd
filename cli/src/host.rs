//! The process's streams, clock and files, granted as `julia` grants them.

mod browser;
mod system;

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, BufRead, BufWriter, IsTerminal, Stdout, Write};
use std::rc::Rc;
use std::{env, path, process};

use julu_session::{Clock, Environment, Fact, Files, Host, Stream, SystemClock, SystemFiles, read_source};

use browser::Browser;

pub type Output = Rc<RefCell<BufWriter<Stdout>>>;

pub struct ProcessHost {
    output: Output,
    /// Someone is watching, so output is not held back.
    is_terminal: bool,
    /// Dumped code takes the place of the program's output.
    is_dumping: bool,
    is_sandboxed: bool,
    clock: SystemClock,
    /// A copy of the process's, made when it is first needed.
    environment: Option<Environment>,
    files: SystemFiles,
    browser: Browser,
}

impl ProcessHost {
    pub fn new(output: Output, is_dumping: bool, is_sandboxed: bool) -> ProcessHost {
        ProcessHost {
            output,
            is_terminal: io::stdout().is_terminal(),
            is_dumping,
            is_sandboxed,
            clock: SystemClock::default(),
            environment: None,
            files: SystemFiles,
            browser: Browser::default(),
        }
    }
}

impl Host for ProcessHost {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        let mut output = self.output.borrow_mut();
        match stream {
            Stream::Output if self.is_dumping => Ok(()),
            Stream::Output if self.is_terminal => output.write_all(bytes).and_then(|()| output.flush()),
            Stream::Output => output.write_all(bytes),
            Stream::Error => output.flush().and_then(|()| io::stderr().write_all(bytes)),
        }
    }

    fn flush(&mut self, _: Stream) -> io::Result<()> {
        self.output.borrow_mut().flush()
    }

    fn read_input(&mut self) -> io::Result<Vec<u8>> {
        self.flush(Stream::Output)?;
        let mut input = io::stdin().lock();
        let bytes = input.fill_buf()?.to_vec();
        input.consume(bytes.len());
        Ok(bytes)
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        Some(self)
    }

    fn environment(&mut self) -> Option<&mut Environment> {
        let encoded =
            |(name, value): (OsString, OsString)| (name.into_encoded_bytes(), value.into_encoded_bytes());
        (!self.is_sandboxed)
            .then(|| self.environment.get_or_insert_with(|| env::vars_os().map(encoded).collect()))
    }

    fn files(&mut self) -> Option<&mut dyn Files> {
        if self.is_sandboxed { None } else { Some(&mut self.files) }
    }

    fn fact(&mut self, fact: Fact) -> Option<String> {
        match fact {
            Fact::OperatingSystem => Some(env::consts::OS.into()),
            Fact::Architecture => Some(env::consts::ARCH.into()),
            Fact::ProcessId => Some(process::id().to_string()),
            Fact::HostName => system::host_name(),
            Fact::TotalMemory => system::total_memory().map(|bytes| bytes.to_string()),
            Fact::FreeMemory => system::free_memory().map(|bytes| bytes.to_string()),
        }
    }

    fn read_source(&mut self, path: &str) -> io::Result<(String, Vec<u8>)> {
        if self.is_sandboxed {
            Err(io::ErrorKind::PermissionDenied.into())
        } else {
            read_source(path.as_ref())
        }
    }

    fn artifact_types(&mut self) -> Vec<String> {
        if self.is_sandboxed || self.is_dumping { Vec::new() } else { Browser::types() }
    }

    fn artifact(&mut self, mime: &str, data: &[u8]) -> io::Result<()> {
        if self.is_sandboxed {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        self.flush(Stream::Output)?;
        self.browser.show(mime, data)
    }

    fn dump(&mut self, text: &str) {
        let _ = self.output.borrow_mut().write_all(text.as_bytes());
    }
}

impl Clock for ProcessHost {
    fn now(&mut self) -> f64 {
        self.clock.now()
    }

    fn monotonic_nanoseconds(&mut self) -> u64 {
        self.clock.monotonic_nanoseconds()
    }

    fn sleep(&mut self, seconds: f64) {
        // A failure shows at the next write.
        let _ = self.flush(Stream::Output);
        self.clock.sleep(seconds);
    }

    fn time_zone(&mut self, time: i64) -> (i64, String) {
        system::time_zone(time).unwrap_or((0, "UTC".into()))
    }
}

/// As [`read_source`], with Julia's message for a script that cannot be read.
pub fn read_program(file: &path::Path) -> Result<(String, Vec<u8>), String> {
    read_source(file).map_err(|error| {
        format!(
            "SystemError: opening file {:?}: {}",
            path::absolute(file).unwrap_or(file.into()),
            reason(&error)
        )
    })
}

/// The system's message alone.
pub fn reason(error: &io::Error) -> String {
    error.to_string().split(" (os error").next().unwrap_or_default().into()
}
