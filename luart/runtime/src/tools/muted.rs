//! A host through which a program can read, and can change nothing.

use std::cell::{Cell, RefCell};
use std::io;
use std::rc::Rc;

use crate::machine::Machine;
use crate::{Clock, Environment, Fact, FileStatus, Files, Host, OpenFile, OpenMode, Stream};

/// What a program has asked of its muted host.
#[derive(Default)]
pub struct Requests {
    /// Anything at all but the monotonic clock, which the runtime reads too.
    pub has_any: Cell<bool>,
    pub sources: RefCell<Vec<String>>,
}

struct Muted {
    /// `None` grants nothing at all.
    inner: Option<Box<dyn Host>>,
    requests: Rc<Requests>,
}

impl Machine {
    /// Mutes the host for good.
    pub(super) fn mute(&self) -> Rc<Requests> {
        let requests = Rc::<Requests>::default();
        let inner = self.host.replace(Box::new(Muted { inner: None, requests: requests.clone() }));
        self.host.replace(Box::new(Muted { inner: Some(inner), requests: requests.clone() }));
        requests
    }
}

fn denied() -> io::Error {
    io::ErrorKind::PermissionDenied.into()
}

impl Muted {
    fn noted<T>(&self, answer: T) -> T {
        self.requests.has_any.set(true);
        answer
    }

    fn inner(&mut self) -> Option<&mut Box<dyn Host>> {
        self.noted(());
        self.inner.as_mut()
    }

    fn inner_files(&mut self) -> io::Result<&mut dyn Files> {
        self.inner().and_then(|inner| inner.files()).ok_or_else(denied)
    }
}

impl Host for Muted {
    fn write(&mut self, _: Stream, _: &[u8]) -> io::Result<()> {
        self.noted(Ok(()))
    }

    fn read_input(&mut self) -> io::Result<Vec<u8>> {
        self.noted(Err(denied()))
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        Some(self)
    }

    fn environment(&mut self) -> Option<&mut Environment> {
        self.inner()?.environment()
    }

    fn files(&mut self) -> Option<&mut dyn Files> {
        self.noted(());
        Some(self)
    }

    fn fact(&mut self, fact: Fact) -> Option<String> {
        self.inner()?.fact(fact)
    }

    fn read_source(&mut self, path: &str) -> io::Result<(String, Vec<u8>)> {
        let (path, source) = self.inner().ok_or_else(denied)?.read_source(path)?;
        self.requests.sources.borrow_mut().push(path.clone());
        Ok((path, source))
    }

    fn artifact_types(&mut self) -> Vec<String> {
        self.noted(Vec::new())
    }

    fn artifact(&mut self, _: &str, _: &[u8]) -> io::Result<()> {
        self.noted(Ok(()))
    }
}

/// Time stands still.
impl Clock for Muted {
    fn now(&mut self) -> f64 {
        self.noted(0.0)
    }

    fn monotonic_nanoseconds(&mut self) -> u64 {
        0
    }

    fn sleep(&mut self, _: f64) {
        self.noted(());
    }

    fn time_zone(&mut self, _: i64) -> (i64, String) {
        self.noted((0, "UTC".into()))
    }
}

impl Files for Muted {
    fn open(&mut self, path: &[u8], mode: OpenMode) -> io::Result<Box<dyn OpenFile>> {
        const KIND: u32 = 0o170_000;
        const REGULAR: u32 = 0o100_000;
        let is_change = mode.write || mode.append || mode.create || mode.truncate;
        // Reading from a pipe or a device takes what is read away.
        if is_change || self.status(path, true)?.mode & KIND != REGULAR {
            return Err(denied());
        }
        self.inner_files()?.open(path, mode)
    }

    fn status(&mut self, path: &[u8], follows_links: bool) -> io::Result<FileStatus> {
        self.inner_files()?.status(path, follows_links)
    }

    fn list(&mut self, directory: &[u8]) -> io::Result<Vec<Vec<u8>>> {
        self.inner_files()?.list(directory)
    }

    fn current_directory(&mut self) -> io::Result<Vec<u8>> {
        self.inner_files()?.current_directory()
    }

    fn real_path(&mut self, path: &[u8]) -> io::Result<Vec<u8>> {
        self.inner_files()?.real_path(path)
    }

    fn read_link(&mut self, path: &[u8]) -> io::Result<Vec<u8>> {
        self.inner_files()?.read_link(path)
    }
}
