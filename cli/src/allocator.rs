//! mimalloc for small blocks, and the system's allocator for large ones, which merges the gaps between
//! them and can grow one without copying it.

use std::alloc::{GlobalAlloc, Layout, System};

use mimalloc::MiMalloc;

const LARGE: usize = 64 << 10;
const HUGE_PAGE: usize = 2 << 20;

pub struct Allocator;

/// Has the system's allocator keep freed blocks, as a loop over long arrays soon needs their like again.
pub fn keep_freed_blocks() {
    // SAFETY: these only set numbers.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 32 << 20);
        libc::mallopt(libc::M_TRIM_THRESHOLD, 128 << 20);
    }
}

/// Each small page of a long array costs a fault and a place in the TLB, but huge pages for everything
/// would double the memory of a small script.
fn with_huge_pages(block: *mut u8, size: usize) -> *mut u8 {
    if size >= HUGE_PAGE && !block.is_null() {
        let start = block.map_addr(|address| address & !0xfff);
        // SAFETY: this advice changes no byte, so it may cover the block's neighbours.
        unsafe { libc::madvise(start.cast(), block.addr() - start.addr() + size, libc::MADV_HUGEPAGE) };
    }
    block
}

// SAFETY: a block's size says which of the two allocators has it.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match layout.size() {
            ..LARGE => unsafe { MiMalloc.alloc(layout) },
            size => with_huge_pages(unsafe { System.alloc(layout) }, size),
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
            (LARGE.., LARGE..) => with_huge_pages(unsafe { System.realloc(block, layout, size) }, size),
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
