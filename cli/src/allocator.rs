//! mimalloc, with huge pages for large blocks only. Each small page of a long array costs a fault and a
//! place in the TLB, but huge pages for everything would double the memory of a small script.

use std::alloc::{GlobalAlloc, Layout};

use mimalloc::MiMalloc;

const HUGE_PAGE: usize = 2 << 20;

pub struct Allocator;

#[inline]
fn advised(block: *mut u8, size: usize) -> *mut u8 {
    if size >= HUGE_PAGE / 2 && !block.is_null() {
        ask_for_huge_pages(block, size);
    }
    block
}

#[cold]
fn ask_for_huge_pages(block: *mut u8, size: usize) {
    let start = block.map_addr(|address| address / HUGE_PAGE * HUGE_PAGE);
    let length = (block.addr() + size).next_multiple_of(HUGE_PAGE) - start.addr();
    // SAFETY: this advice changes no byte, so it may cover the block's neighbours.
    unsafe { libc::madvise(start.cast(), length, libc::MADV_HUGEPAGE) };
}

// SAFETY: each call goes to mimalloc unchanged.
unsafe impl GlobalAlloc for Allocator {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        advised(unsafe { MiMalloc.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        unsafe { MiMalloc.alloc_zeroed(layout) }
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        if size < HUGE_PAGE / 2 || size < layout.size() {
            return unsafe { MiMalloc.realloc(block, layout, size) };
        }
        // The advice must come before the copy.
        unsafe {
            let moved = self.alloc(Layout::from_size_align_unchecked(size, layout.align()));
            if !moved.is_null() {
                moved.copy_from_nonoverlapping(block, layout.size());
                self.dealloc(block, layout);
            }
            moved
        }
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        unsafe { MiMalloc.dealloc(block, layout) }
    }
}
