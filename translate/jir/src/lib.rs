//! Programs saved as `.jir` files. `docs/jir.md` specifies the format.
//!
//! Every later release must read what this one writes. Nothing here may follow from the layout of a
//! Rust type, and the meaning of a tag may never change: add a version instead.
//!
//! Reading and writing recurse, so callers need a stack of [`julu_syntax::STACK_SIZE`] bytes.

mod read;
mod write;

use std::fmt::{self, Display, Formatter};

use julu_syntax::Node;

/// The line endings and the high bit show up a transfer as text.
const MAGIC: &[u8; 8] = b"\x89JIR\r\n\x1a\n";
const VERSION: u32 = 1;
const MAX_DEPTH: usize = 30_000;

mod tag {
    pub const SYMBOL: u8 = 0;
    pub const EXPR: u8 = 1;
    pub const QUOTE: u8 = 2;
    pub const LINE: u8 = 3;
    pub const CORE_NAME: u8 = 4;
    pub const NOTHING: u8 = 5;
    pub const FALSE: u8 = 6;
    pub const TRUE: u8 = 7;
    pub const INT64: u8 = 8;
    pub const UINT8: u8 = 9;
    pub const UINT16: u8 = 10;
    pub const UINT32: u8 = 11;
    pub const UINT64: u8 = 12;
    pub const FLOAT32: u8 = 13;
    pub const FLOAT64: u8 = 14;
    pub const CHAR: u8 = 15;
    pub const STRING: u8 = 16;
}

#[derive(Clone, Debug, PartialEq)]
pub struct Program {
    pub script: SourceFile,
    /// The files that it includes, and that those do.
    pub included: Vec<SourceFile>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SourceFile {
    /// Where it was when it was saved, which is its `@__FILE__`.
    pub path: String,
    /// As the parser gives them.
    pub statements: Vec<Node>,
}

/// Why bytes cannot be read as a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    NotAProgram,
    Damaged(&'static str),
    Newer { version: u32 },
}

/// A tree that the format cannot hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Unsaveable(&'static str);

/// Whether the bytes start as a saved program does. No Julia source does.
pub fn is_saved_program(bytes: &[u8]) -> bool {
    bytes.starts_with(&MAGIC[..4])
}

impl Display for Refusal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Refusal::NotAProgram => write!(f, "it was not written by `julu --compile`"),
            Refusal::Damaged(how) => write!(f, "it is damaged: {how}"),
            Refusal::Newer { version } => {
                write!(
                    f,
                    "it needs a newer Julu: its format is version {version}, and this one reads up to {VERSION}"
                )
            }
        }
    }
}

impl Display for Unsaveable {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "a .jir file cannot hold {}", self.0)
    }
}

impl std::error::Error for Refusal {}
impl std::error::Error for Unsaveable {}
