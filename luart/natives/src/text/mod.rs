//! Strings and characters. Indices count bytes from 1, as Julia's do.

use std::ops::{Deref, Range};

use julu_luau::{Argument, Arguments, MAX_BYTES, Store, Throw, Value, Vm};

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
    #[inline(always)]
    fn of([whole, offset, length]: [Value<'a>; 3]) -> Option<Text<'a>> {
        let count = |value: Value| usize::try_from(value.as_float()? as i32).ok();
        let offset = count(offset)?;
        Some(Text { bytes: whole.as_bytes()?.get(offset..)?.get(..count(length)?)?, whole, offset })
    }

    /// A store of the `SubString`s for parts of this text.
    fn substrings(self, vm: Vm<'a>, parts: &[Range<usize>]) -> Result<Store<'a>, Throw> {
        let (store, offset) = (Store::with_capacity(vm, 3 * parts.len())?, self.offset);
        if !parts.is_empty() {
            store.set(0, self.whole)?;
        }
        let count = |count: usize| Value::float((count as i32).into());
        store.edit(0..3 * parts.len(), move |slots| {
            let whole = slots.first().copied().unwrap_or(Value::NIL);
            for (slots, part) in slots.as_chunks_mut().0.iter_mut().zip(parts) {
                *slots = [whole, count(offset + part.start), count(part.len())];
            }
        })?;
        Ok(store)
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
