//! Writes a new store from start to end, so that each place is written once.

use std::mem::MaybeUninit;
use std::ops::Range;

use crate::{Store, Throw, Value, floats};

/// The places of a store that are still to be written. Those that are left become `nil`.
pub struct Filler<'a>(pub(crate) &'a mut [MaybeUninit<Value<'a>>]);

impl<'a> Filler<'a> {
    /// The caller must write every place that this gives.
    #[inline(always)]
    fn take(&mut self, count: usize) -> Result<&'a mut [MaybeUninit<Value<'a>>], Throw> {
        self.0.split_off_mut(..count).ok_or(Throw::BOUNDS)
    }

    #[inline(always)]
    pub fn push<const COUNT: usize>(&mut self, values: [Value<'a>; COUNT]) -> Result<(), Throw> {
        self.take(COUNT)?.iter_mut().zip(values).for_each(|(place, value)| _ = place.write(value));
        Ok(())
    }

    #[inline(always)]
    pub fn copy(&mut self, values: &[Value<'a>]) -> Result<(), Throw> {
        match *values {
            [a] => self.push([a]),
            [a, b] => self.push([a, b]),
            [a, b, c] => self.push([a, b, c]),
            _ => self.take(values.len()).map(|places| _ = places.write_copy_of_slice(values)),
        }
    }

    #[inline(always)]
    pub fn copy_run(&mut self, from: Store<'a>, run: Range<usize>) -> Result<(), Throw> {
        from.check_range(&run)?;
        // SAFETY: the range has been checked. Whatever fills a store has no way to name that store.
        self.copy(unsafe { from.slice(run) })
    }

    #[inline(always)]
    pub fn floats(&mut self, numbers: &[f64]) -> Result<(), Throw> {
        floats::fill(self.take(numbers.len())?, numbers);
        Ok(())
    }

    /// Fills the rest with `pattern`, over and over.
    #[inline]
    pub fn repeat(&mut self, pattern: &[Value<'a>]) {
        match *pattern {
            [] => {}
            [value] => std::mem::take(&mut self.0).fill(MaybeUninit::new(value)),
            _ => while self.copy(pattern).is_ok() {},
        }
    }
}

impl Drop for Filler<'_> {
    #[inline]
    fn drop(&mut self) {
        self.0.fill(MaybeUninit::new(Value::NIL));
    }
}
