//! Reads the image from the executable a block at a time. Through the mapping, Linux makes up to 2 MB resident
//! around each byte that is touched, and a program touches a few bytes in each of many places.

use std::collections::hash_map::Entry;
use std::fs::File;
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::sync::{Mutex, OnceLock};

use rustc_hash::FxHashMap;

const BLOCK: usize = 1024;

struct Pager {
    image: &'static [u8],
    file: File,
    /// Where the image starts in the file.
    offset: usize,
    copies: Mutex<FxHashMap<Range<usize>, &'static [u8]>>,
}

static PAGER: OnceLock<Pager> = OnceLock::new();

unsafe extern "C" {
    /// The linker puts this at the first byte of the executable.
    static __ehdr_start: u8;
}

fn open(image: &'static [u8]) -> Option<Pager> {
    let file = File::open("/proc/self/exe").ok()?;
    let offset = image.as_ptr().addr().checked_sub((&raw const __ehdr_start).addr())?;
    // A linker may leave gaps between sections.
    let mut head = [0; 256];
    file.read_exact_at(&mut head, offset as u64).ok().filter(|()| image.starts_with(&head))?;
    Some(Pager { image, file, offset, copies: Mutex::default() })
}

impl Pager {
    fn copy_of(&self, bytes: &[u8]) -> Option<&'static [u8]> {
        let at = bytes
            .as_ptr()
            .addr()
            .checked_sub(self.image.as_ptr().addr())
            .filter(|at| *at < self.image.len())?;
        let blocks = at / BLOCK * BLOCK..(at + bytes.len()).next_multiple_of(BLOCK).min(self.image.len());
        let copy = match self.copies.lock().ok()?.entry(blocks) {
            Entry::Occupied(known) => *known.get(),
            Entry::Vacant(place) => {
                let mut copy = vec![0; place.key().len()];
                self.file.read_exact_at(&mut copy, (self.offset + place.key().start) as u64).ok()?;
                *place.insert(copy.leak())
            }
        };
        copy[at % BLOCK..].get(..bytes.len())
    }
}

/// If the executable cannot be read, the mapping serves.
pub fn install(image: &'static [u8]) {
    if let Some(pager) = open(image) {
        PAGER.get_or_init(|| pager);
        julu_session::set_pager(|bytes| PAGER.get().and_then(|pager| pager.copy_of(bytes)).unwrap_or(bytes));
    }
}
