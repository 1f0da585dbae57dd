//! Strings and characters. Indices count bytes from 1, as Julia's do.

use std::ops::{Deref, Range};

use julu_luau::{Argument, Arguments, MAX_BYTES, Throw, Value};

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
    whole: Value<'a>,
    offset: usize,
}

impl<'a> Text<'a> {
    #[inline]
    fn new(whole: Value<'a>, offset: usize, length: usize) -> Result<Text<'a>, Throw> {
        let bytes = whole.as_bytes().and_then(|bytes| bytes.get(offset..)?.get(..length));
        Ok(Text { bytes: bytes.ok_or(Throw::BOUNDS)?, whole, offset })
    }

    /// The values of the `SubString` for a part of this text.
    #[inline]
    fn substring(self, part: Range<usize>) -> [Value<'a>; 3] {
        [self.whole, Value::int((self.offset + part.start) as i64), Value::int(part.len() as i64)]
    }
}

impl<'a> Argument<'a> for Text<'a> {
    const COUNT: usize = 3;

    #[inline]
    fn read(arguments: &mut Arguments<'a>) -> Result<Text<'a>, Throw> {
        let (whole, offset, length) = arguments.read()?;
        Text::new(whole, offset, length)
    }
}

impl Deref for Text<'_> {
    type Target = [u8];

    #[inline]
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
