//! Strings and characters. Indices count bytes from 1, as Julia's do.

use std::ops::{Deref, Range};

use julu_luau::{Argument, Arguments, MAX_BYTES, Store, Throw, Value, Vm};

pub mod build;
pub mod chars;
pub mod escape;
pub mod normalize;
pub mod printf;
pub mod regex;
mod scan;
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
    #[inline(always)]
    pub fn of([whole, offset, length]: [Value<'a>; 3]) -> Option<Text<'a>> {
        let count = |value: Value| usize::try_from(value.as_float()? as i32).ok();
        let offset = count(offset)?;
        Some(Text { bytes: whole.as_bytes()?.get(offset..)?.get(..count(length)?)?, whole, offset })
    }

    pub fn bytes(self) -> &'a [u8] {
        self.bytes
    }

    /// A store of the `SubString`s for parts of this text.
    fn substrings(self, vm: Vm<'a>, parts: &[Range<usize>]) -> Result<Store<'a>, Throw> {
        Store::build(vm, 3 * parts.len(), |filler| {
            parts.iter().try_for_each(|part| filler.push(self.substring(part)))
        })
    }

    /// The values of a `SubString` for a part of this text.
    #[inline(always)]
    fn substring(self, part: &Range<usize>) -> [Value<'a>; 3] {
        let count = |count: usize| Value::float((count as i32).into());
        [self.whole, count(self.offset + part.start), count(part.end - part.start)]
    }
}

impl<'a> Argument<'a> for Text<'a> {
    const COUNT: usize = 3;

    #[inline(always)]
    fn read(arguments: &mut Arguments<'a>) -> Result<Text<'a>, Throw> {
        Text::of([arguments.read()?, arguments.read()?, arguments.read()?]).ok_or(Throw::BOUNDS)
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
