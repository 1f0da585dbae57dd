//! Interned names.

use std::borrow::Borrow;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};

use rustc_hash::FxHashSet;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// An interned name: one pointer, compared by address. As in Julia, names are never freed.
#[derive(Clone, Copy)]
pub struct Symbol(&'static &'static str);

/// A symbol that is compared by its text.
#[derive(PartialEq, Eq, Hash)]
struct Name(&'static &'static str);

impl Borrow<str> for Name {
    fn borrow(&self) -> &str {
        self.0
    }
}

static NAMES: LazyLock<Mutex<FxHashSet<Name>>> = LazyLock::new(Mutex::default);

impl Symbol {
    pub fn new(name: &str) -> Symbol {
        let mut names = NAMES.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = names.get(name) {
            return Symbol(known.0);
        }
        let text: &'static str = Box::leak(name.into());
        let symbol = Symbol(Box::leak(Box::new(text)));
        names.insert(Name(symbol.0));
        symbol
    }

    pub fn as_str(self) -> &'static str {
        self.0
    }
}

/// The [`Symbol`] for a string literal, interned once.
#[macro_export]
macro_rules! sym {
    ($name:literal) => {{
        static SYMBOL: ::std::sync::OnceLock<$crate::Symbol> = ::std::sync::OnceLock::new();
        *SYMBOL.get_or_init(|| $crate::Symbol::new($name))
    }};
}

impl PartialEq for Symbol {
    fn eq(&self, other: &Symbol) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Symbol {}

impl PartialEq<str> for Symbol {
    fn eq(&self, other: &str) -> bool {
        self.as_str() == other
    }
}

impl PartialEq<&str> for Symbol {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

/// Hashes the address, so the order of a hash map of symbols must never reach any output.
impl Hash for Symbol {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl From<&str> for Symbol {
    fn from(name: &str) -> Symbol {
        Symbol::new(name)
    }
}

impl fmt::Display for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl fmt::Debug for Symbol {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, ":{self}")
    }
}

impl Serialize for Symbol {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Symbol {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Symbol, D::Error> {
        <&str>::deserialize(deserializer).map(Symbol::new)
    }
}
