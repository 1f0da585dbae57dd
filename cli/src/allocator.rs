//! mimalloc for small blocks, and the system's allocator for large ones, which merges the gaps between
//! them and can grow one without copying it.

use std::alloc::{GlobalAlloc, Layout, System};

use mimalloc::MiMalloc;

const LARGE: usize = 64 << 10;

struct Allocator;

#[global_allocator]
static ALLOCATOR: Allocator = Allocator;

#[cfg(target_env = "gnu")]
fn large(size: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    const HUGE_PAGE: usize = 2 << 20;
    static TUNED: std::sync::Once = std::sync::Once::new();
    // Freed blocks are kept, as a loop over long arrays soon needs their like again.
    // SAFETY: these only set numbers.
    TUNED.call_once(|| unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 128 << 20);
    });
    let block = allocate();
    // Each small page of a long array costs a fault and a place in the TLB, but huge pages for everything
    // would double the memory of a small script.
    if size >= HUGE_PAGE && !block.is_null() {
        let start = block.map_addr(|address| address & !0xfff);
        // SAFETY: this advice changes no byte, so it may cover the block's neighbours.
        unsafe { libc::madvise(start.cast(), block.addr() - start.addr() + size, libc::MADV_HUGEPAGE) };
    }
    block
}

#[cfg(not(target_env = "gnu"))]
fn large(_: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    allocate()
}

// SAFETY: a block's size says which of the two allocators has it.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match layout.size() {
            ..LARGE => unsafe { MiMalloc.alloc(layout) },
            size => large(size, || unsafe { System.alloc(layout) }),
        }
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        match layout.size() {
            ..LARGE => unsafe { MiMalloc.alloc_zeroed(layout) },
            _ => unsafe { System.alloc_zeroed(layout) },
        }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        match (layout.size(), size) {
            (..LARGE, ..LARGE) => unsafe { MiMalloc.realloc(block, layout, size) },
            (LARGE.., LARGE..) => large(size, || unsafe { System.realloc(block, layout, size) }),
            (old, _) => unsafe {
                let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
                if !moved.is_null() {
                    moved.copy_from_nonoverlapping(block, old.min(size));
                    self.dealloc(block, layout);
                }
                moved
            },
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        match layout.size() {
            ..LARGE => unsafe { MiMalloc.dealloc(block, layout) },
            _ => unsafe { System.dealloc(block, layout) },
        }
    }
}
