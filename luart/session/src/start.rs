//! Runtimes with Base loaded.

use std::borrow::Cow;
use std::path::Path;

#[cfg(feature = "image")]
use julu_image::{IMAGE, PACKAGE_SOURCES};
use julu_runtime::{Checkout, Host, Library, Options, Runtime, Stop};

#[cfg(not(feature = "image"))]
static IMAGE: &[u8] = &[];
#[cfg(not(feature = "image"))]
static PACKAGE_SOURCES: &[(&str, &[u8])] = &[];

struct BundledPackages;

impl Library for BundledPackages {
    fn read(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        PACKAGE_SOURCES.iter().find(|(name, _)| *name == path).map(|&(_, source)| Cow::Borrowed(source))
    }

    fn packages(&self) -> Vec<String> {
        PACKAGE_SOURCES.iter().filter_map(|(path, _)| path.split('/').nth(1)).map(String::from).collect()
    }
}

#[doc(hidden)]
pub fn built_in_image() -> &'static [u8] {
    IMAGE
}

/// Starts from the image that is built in.
pub fn start(host: Box<dyn Host>, options: Options) -> Result<Runtime, Stop> {
    Runtime::from_image(IMAGE, host, Box::new(BundledPackages), options)
}

/// Starts from what [`Runtime::prepare`] gave, and gives the path of its script too. Packages come from
/// the checkout, if there is one.
pub fn start_prepared(
    prepared: &'static [u8],
    checkout: Option<&Path>,
    host: Box<dyn Host>,
) -> Result<(Runtime, String), Stop> {
    match checkout {
        Some(root) => Runtime::from_prepared(prepared, host, Box::new(Checkout::new(root))),
        None => Runtime::from_prepared(prepared, host, Box::new(BundledPackages)),
    }
}

/// Loads Base from a checkout of Julu, for work on Base. Statements that fail are reported on the
/// host's standard error, and the standard libraries load when they are asked for.
pub fn start_from_checkout(root: &Path, host: Box<dyn Host>, options: Options) -> Result<Runtime, Stop> {
    Runtime::from_source(host, Box::new(Checkout::new(root)), &[], options).map(|(runtime, _)| runtime)
}

/// Starts from what [`Runtime::to_image`] gave for a runtime of this checkout.
pub fn start_from_checkout_image(
    root: &Path,
    image: &'static [u8],
    host: Box<dyn Host>,
    options: Options,
) -> Result<Runtime, Stop> {
    Runtime::from_image(image, host, Box::new(Checkout::new(root)), options)
}
