//! An executable from `--build` is a copy of `julu` with a prepared program after it.

use std::fs::{self, File};
use std::{env, io, ptr};

use memmap2::Mmap;

const MARK_SIZE: usize = 24;

/// A mark to find it by, then where the program starts and its length. Both are zero in `julu` itself,
/// which so reads no file to learn what it is.
static PLACE: [u8; MARK_SIZE + 16] = *b"\xf5julu: the built program\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0";

fn place() -> [u8; MARK_SIZE + 16] {
    // SAFETY: it is a static. The read is volatile because a copy of this executable has other bytes there.
    unsafe { ptr::read_volatile(&raw const PLACE) }
}

pub fn executable(program: &[u8]) -> io::Result<Vec<u8>> {
    let (mut bytes, mark) = (fs::read(env::current_exe()?)?, place());
    let at = bytes.windows(mark.len()).position(|window| window == mark);
    let at = at.ok_or_else(|| io::Error::other("its executable has been packed or changed"))?;
    let numbers = [bytes.len(), program.len()].map(|number| (number as u64).to_le_bytes());
    bytes[at + MARK_SIZE..at + mark.len()].copy_from_slice(numbers.as_flattened());
    bytes.extend(program);
    Ok(bytes)
}

/// The program that this executable was built with.
pub fn program() -> io::Result<Option<&'static [u8]>> {
    let place = place();
    let numbers = place[MARK_SIZE..].as_chunks().0;
    let [start, length] = [0, 1].map(|index| u64::from_le_bytes(numbers[index]) as usize);
    if length == 0 {
        return Ok(None);
    }
    // SAFETY: a running executable is not written to.
    let whole: &'static Mmap = Box::leak(Box::new(unsafe { Mmap::map(&File::open(env::current_exe()?)?)? }));
    let program = whole.get(start..).and_then(|rest| rest.get(..length));
    program.map(Some).ok_or_else(|| io::Error::other("this executable has been cut short or stripped"))
}
