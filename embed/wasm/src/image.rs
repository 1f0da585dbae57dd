//! Room for an image that arrives piece by piece. `lib/image.ts` fills it.

use std::cell::Cell;
use std::{process, ptr, slice};

use crate::host::ask;

/// The bytes that are marked as present together. It is the same in `lib/image.ts`.
const BLOCK: usize = 16;

#[derive(Clone, Copy)]
struct Room {
    start: *mut u8,
    length: usize,
    /// For each block, whether it is present.
    marks: *mut u8,
}

thread_local! {
    static ROOM: Cell<Room> = const { Cell::new(Room { start: ptr::null_mut(), length: 0, marks: ptr::null_mut() }) };
}

/// The addresses of the image and of its marks.
pub fn reserve(length: usize) -> [usize; 2] {
    let start = Box::into_raw(Box::<[u8]>::new_uninit_slice(length)).cast::<u8>();
    let marks = vec![0; length.div_ceil(BLOCK)].leak().as_mut_ptr();
    ROOM.set(Room { start, length, marks });
    [start.expose_provenance(), marks.expose_provenance()]
}

/// # Safety
/// Room has been reserved, and all of the image but its shelves is present.
pub unsafe fn bytes() -> &'static [u8] {
    unsafe { slice::from_raw_parts(ROOM.get().start, ROOM.get().length) }
}

/// `None` for bytes that are no part of the image.
fn offset_of(bytes: &[u8]) -> Option<usize> {
    let Room { start, length, .. } = ROOM.get();
    Some(bytes.as_ptr().addr().wrapping_sub(start.addr())).filter(|&offset| offset < length)
}

#[unsafe(no_mangle)]
fn julu_shelved(bytes: &[u8]) -> &[u8] {
    if let Some(from) = offset_of(bytes) {
        ask(&["shelved".into(), (from as f64).into(), ((from + bytes.len()) as f64).into()]);
    }
    bytes
}

#[unsafe(no_mangle)]
fn julu_present(bytes: &[u8]) -> &[u8] {
    let Some(from) = offset_of(bytes) else { return bytes };
    let (to, Room { start, marks, .. }) = (from + bytes.len(), ROOM.get());
    // SAFETY: these are blocks of the image, each of which has a mark.
    let is_present = (from / BLOCK..to.div_ceil(BLOCK)).all(|block| unsafe { marks.add(block).read() } != 0);
    if !is_present && !ask(&["fill".into(), (from as f64).into(), (to as f64).into()]).flag() {
        // Nothing can go on without these bytes. JavaScript knows why they are missing.
        process::abort();
    }
    // SAFETY: the same bytes, which are now present and will not change.
    unsafe { slice::from_raw_parts(start.add(from), bytes.len()) }
}
