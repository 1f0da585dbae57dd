//! Julia exceptions thrown by natives.

/// Raised as the Luau table `{name, message}`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Throw {
    /// An exception type of `Core`.
    pub name: &'static str,
    pub message: Option<String>,
}

impl Throw {
    pub const OUT_OF_MEMORY: Throw = Throw::plain("OutOfMemoryError");
    pub const BOUNDS: Throw = Throw::plain("BoundsError");

    pub const fn plain(name: &'static str) -> Throw {
        Throw { name, message: None }
    }

    #[cold]
    pub fn new(name: &'static str, message: impl Into<String>) -> Throw {
        Throw { name, message: Some(message.into()) }
    }

    /// An `ArgumentError`.
    pub fn argument(message: impl Into<String>) -> Throw {
        Throw::new("ArgumentError", message)
    }

    /// An `ErrorException`.
    pub fn error(message: impl Into<String>) -> Throw {
        Throw::new("ErrorException", message)
    }

    #[cold]
    #[inline(never)]
    pub(crate) fn expected(what: &str) -> Throw {
        Throw::argument(format!("a native expected {what}"))
    }
}
