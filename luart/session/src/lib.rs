//! A Julia session: a runtime with Base loaded.

use std::borrow::Cow;
use std::ops::Deref;
use std::path::Path;

use julu_runtime::{Checkout, Library, Runtime};
pub use julu_runtime::{Clock, Environment, Fact, FileStatus, Files, OpenFile, OpenMode, PathChange};
pub use julu_runtime::{
    Dump, Frame, Host, Options, Remote, STACK_SIZE, Stage, Stop, Stream, Uncaught, is_complete,
};

#[cfg(feature = "image")]
use julu_image::{IMAGE, PACKAGE_SOURCES};

#[cfg(not(feature = "image"))]
static IMAGE: &[u8] = &[];
#[cfg(not(feature = "image"))]
static PACKAGE_SOURCES: &[(&str, &[u8])] = &[];

struct BundledPackages;

impl Library for BundledPackages {
    fn read(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        PACKAGE_SOURCES.iter().find(|(name, _)| *name == path).map(|&(_, source)| Cow::Borrowed(source))
    }
}

/// It must be made and used on a thread with a stack of [`STACK_SIZE`].
pub struct Session(Runtime);

impl Session {
    pub fn new(host: Box<dyn Host>, options: Options) -> Result<Session, Stop> {
        Runtime::from_image(IMAGE, host, Box::new(BundledPackages), options).map(Session)
    }

    /// Loads Base from a checkout of Julu, for work on Base. Statements that fail are reported on the
    /// host's standard error, and the standard libraries load when they are asked for.
    pub fn from_checkout(root: &Path, host: Box<dyn Host>, options: Options) -> Result<Session, Stop> {
        Runtime::from_source(host, Box::new(Checkout::new(root)), &[], options)
            .map(|(runtime, _)| Session(runtime))
    }

    /// Starts from what [`Runtime::to_image`] gave for a session of this checkout.
    pub fn from_checkout_image(
        root: &Path,
        image: &'static [u8],
        host: Box<dyn Host>,
        options: Options,
    ) -> Result<Session, Stop> {
        Runtime::from_image(image, host, Box::new(Checkout::new(root)), options).map(Session)
    }
}

impl Deref for Session {
    type Target = Runtime;

    fn deref(&self) -> &Runtime {
        &self.0
    }
}
