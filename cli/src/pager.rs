//! Reads the image from the executable a page at a time. Through the mapping, Linux makes up to 2 MB resident
//! around each byte that is touched, and a program touches a few bytes in each of many places.

use std::fs::File;
use std::os::unix::fs::FileExt;
use std::slice;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, OnceLock};

const PAGE: usize = 4096;

struct Pager {
    image: &'static [u8],
    file: Mutex<File>,
    /// Where the image starts in the file.
    offset: usize,
    /// The address of room for the image, which takes memory only as it is filled.
    copy: usize,
    is_read: Vec<AtomicBool>,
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
    let (access, kind) = (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
    // SAFETY: this asks for new memory at any address.
    let copy = unsafe { libc::mmap(std::ptr::null_mut(), image.len(), access, kind, -1, 0) };
    let is_read = (0..image.len().div_ceil(PAGE)).map(|_| AtomicBool::new(false)).collect();
    (copy != libc::MAP_FAILED).then(|| Pager {
        image,
        file: file.into(),
        offset,
        copy: copy.expose_provenance(),
        is_read,
    })
}

impl Pager {
    fn address(&self, at: usize) -> *mut u8 {
        std::ptr::with_exposed_provenance_mut(self.copy + at)
    }

    #[cold]
    fn read(&self, page: usize) -> Option<()> {
        let (file, at) = (self.file.lock().ok()?, page * PAGE);
        if !self.is_read[page].load(Ordering::Acquire) {
            // SAFETY: nothing refers to a page until it is marked, and the lock keeps other readers out.
            let room =
                unsafe { slice::from_raw_parts_mut(self.address(at), PAGE.min(self.image.len() - at)) };
            file.read_exact_at(room, (self.offset + at) as u64).ok()?;
            self.is_read[page].store(true, Ordering::Release);
        }
        Some(())
    }

    fn copy_of(&self, bytes: &[u8]) -> Option<&'static [u8]> {
        let at = bytes
            .as_ptr()
            .addr()
            .checked_sub(self.image.as_ptr().addr())
            .filter(|at| *at < self.image.len())?;
        for page in at / PAGE..(at + bytes.len()).div_ceil(PAGE) {
            if !self.is_read.get(page)?.load(Ordering::Acquire) {
                self.read(page)?;
            }
        }
        // SAFETY: these pages have been filled, and are never changed or freed.
        Some(unsafe { slice::from_raw_parts(self.address(at), bytes.len()) })
    }
}

/// If the executable cannot be read, the mapping serves.
pub fn install(image: &'static [u8]) {
    if let Some(pager) = open(image) {
        PAGER.get_or_init(|| pager);
        julu_session::set_pager(|bytes| PAGER.get().and_then(|pager| pager.copy_of(bytes)).unwrap_or(bytes));
    }
}
