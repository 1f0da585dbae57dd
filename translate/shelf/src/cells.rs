//! A long row of cells that are filled on first use, and take no memory until one near them is.

use std::cell::OnceCell;

const PAGE: usize = 32;

type Page<T> = [OnceCell<Box<T>>; PAGE];

#[derive(Clone)]
pub struct Cells<T> {
    pages: Vec<OnceCell<Box<Page<T>>>>,
    len: usize,
}

impl<T> Default for Cells<T> {
    fn default() -> Cells<T> {
        Cells::empty(0)
    }
}

impl<T> Cells<T> {
    pub fn empty(len: usize) -> Cells<T> {
        Cells { pages: std::iter::repeat_with(OnceCell::new).take(len.div_ceil(PAGE)).collect(), len }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn push(&mut self, item: T) {
        self.len += 1;
        self.pages.resize_with(self.len.div_ceil(PAGE), OnceCell::new);
        self.get_or_init(self.len - 1, || Box::new(item));
    }

    #[inline]
    pub fn get(&self, index: usize) -> Option<&T> {
        self.pages[index / PAGE].get()?[index % PAGE].get().map(|item| &**item)
    }

    #[inline]
    pub fn get_or_init(&self, index: usize, make: impl FnOnce() -> Box<T>) -> &T {
        self.pages[index / PAGE].get_or_init(Box::default)[index % PAGE].get_or_init(make)
    }

    pub fn get_mut(&mut self, index: usize) -> Option<&mut T> {
        self.pages[index / PAGE].get_mut()?[index % PAGE].get_mut().map(|item| &mut **item)
    }

    pub fn take(&mut self, index: usize) -> Option<Box<T>> {
        self.pages[index / PAGE].get_mut()?[index % PAGE].take()
    }

    pub fn filled_mut(&mut self) -> impl Iterator<Item = &mut T> {
        let cells = self.pages.iter_mut().filter_map(OnceCell::get_mut).flat_map(|page| page.iter_mut());
        cells.filter_map(|cell| cell.get_mut().map(|item| &mut **item))
    }
}
