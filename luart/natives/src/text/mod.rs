//! Strings and characters. Indices count bytes from 1, as Julia's do.

use std::ops::Deref;

use julu_luau::{Argument, Arguments, MAX_BYTES, Throw};

pub mod build;
pub mod chars;
pub mod escape;
pub mod normalize;
pub mod printf;
pub mod regex;
pub mod search;
pub mod unicode;

/// A run of a string, which Base passes as the string, an offset and a length.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    bytes: &'a [u8],
    offset: usize,
}

impl<'a> Argument<'a> for Text<'a> {
    const COUNT: usize = 3;

    #[inline]
    fn read(arguments: &mut Arguments<'a>) -> Result<Text<'a>, Throw> {
        let (whole, offset, length): (&[u8], usize, usize) = arguments.read()?;
        let bytes = whole.get(offset..).and_then(|rest| rest.get(..length)).ok_or(Throw::BOUNDS)?;
        Ok(Text { bytes, offset })
    }
}

impl Deref for Text<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.bytes
    }
}

/// Room for a string of `length` bytes, where `None` is a length that overflowed.
fn reserve(length: Option<usize>) -> Result<Vec<u8>, Throw> {
    let length = length.filter(|&length| length <= MAX_BYTES).ok_or(Throw::OUT_OF_MEMORY)?;
    let mut bytes = Vec::new();
    bytes.try_reserve_exact(length).map_err(|_| Throw::OUT_OF_MEMORY)?;
    Ok(bytes)
}
