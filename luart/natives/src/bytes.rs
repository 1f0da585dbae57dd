//! `Bytes`, which are Luau buffers. Offsets count from 0.

use std::cell::Cell;
use std::ops::Range;

use julu_luau::{Buffer, Throw, Vm, natives};

/// The `count` places from `start` on, if they lie within `length`.
fn run(length: usize, start: i64, count: i64) -> Result<Range<usize>, Throw> {
    let start = usize::try_from(start).map_err(|_| Throw::BOUNDS)?;
    let end = usize::try_from(count).ok().and_then(|count| start.checked_add(count));
    end.filter(|&end| end <= length).map(|end| start..end).ok_or(Throw::BOUNDS)
}

natives! {
    /// Zeros.
    fn bytes_new(vm: Vm, length: i64) -> Result<Buffer, Throw> {
        vm.buffer(crate::stores::size(length, 1)?)
    }

    /// A copy that is cut short or padded with zeros, as a buffer's length is fixed.
    pub fn bytes_resize<'a>(vm: Vm<'a>, bytes: &[u8], length: i64) -> Result<Buffer<'a>, Throw> {
        let mut resized = bytes_new(vm, length)?;
        let kept = bytes.len().min(resized.len());
        resized[..kept].copy_from_slice(&bytes[..kept]);
        Ok(resized)
    }

    /// The runs may overlap.
    fn bytes_move(to: &[Cell<u8>], at: i64, from: &[Cell<u8>], start: i64, count: i64) -> Result<(), Throw> {
        let to = &to[run(to.len(), at, count)?];
        let from = &from[run(from.len(), start, count)?];
        // SAFETY: both have `count` bytes, and cells may be written through a shared reference.
        unsafe { std::ptr::copy(from.as_ptr(), to.as_ptr().cast_mut(), to.len()) };
        Ok(())
    }

    fn bytes_fill(bytes: &mut [u8], at: i64, count: i64, byte: u8) -> Result<(), Throw> {
        let run = run(bytes.len(), at, count)?;
        bytes[run].fill(byte);
        Ok(())
    }

    fn bytes_from_string<'a>(vm: Vm<'a>, text: &[u8]) -> Result<Buffer<'a>, Throw> {
        bytes_resize(vm, text, text.len() as i64)
    }

    fn bytes_to_string(bytes: &[u8], start: i64, count: i64) -> Result<&[u8], Throw> {
        Ok(&bytes[run(bytes.len(), start, count)?])
    }

    /// Copies a run of a string's bytes.
    fn bytes_write_string(to: &mut [u8], at: i64, text: &[u8], start: i64, count: i64) -> Result<(), Throw> {
        let run = run(to.len(), at, count)?;
        to[run].copy_from_slice(bytes_to_string(text, start, count)?);
        Ok(())
    }
}
