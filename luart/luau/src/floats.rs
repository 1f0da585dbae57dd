//! Runs of numbers, moved as plain words so that the loops use vector registers.

use std::mem::MaybeUninit;
use std::slice;

use crate::{Value, ffi};

/// A value's payload, then its kind above its `extra`.
type Words = [u64; 2];

const NUMBER: u64 = (ffi::LUA_TNUMBER as u64) << 32;
const _: () = assert!(cfg!(target_endian = "little") && align_of::<Value>() == align_of::<Words>());

/// Whether all were numbers. If not, `out` is left meaningless.
#[inline(always)]
pub fn read_floats(values: &[Value], out: &mut [f64]) -> bool {
    // SAFETY: a value is two words, and any bits will do for those.
    let values = unsafe { slice::from_raw_parts(values.as_ptr().cast::<Words>(), values.len()) };
    let mut other_kinds = 0;
    for (out, &[payload, kind]) in out.iter_mut().zip(values) {
        *out = f64::from_bits(payload);
        other_kinds |= kind ^ NUMBER;
    }
    other_kinds >> 32 == 0 && out.len() <= values.len()
}

#[inline(always)]
pub fn write_floats(values: &mut [Value], numbers: &[f64]) {
    // SAFETY: only whole values are written.
    fill(unsafe { slice::from_raw_parts_mut(values.as_mut_ptr().cast(), values.len()) }, numbers);
}

#[inline(always)]
pub(crate) fn fill(places: &mut [MaybeUninit<Value>], numbers: &[f64]) {
    // SAFETY: a value is two words, and those below make a number.
    let places: &mut [MaybeUninit<Words>] =
        unsafe { slice::from_raw_parts_mut(places.as_mut_ptr().cast(), places.len()) };
    for (place, number) in places.iter_mut().zip(numbers) {
        place.write([number.to_bits(), NUMBER]);
    }
}
