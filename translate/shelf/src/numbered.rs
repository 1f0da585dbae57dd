//! A collection that gives each item a number, and from which items can be dropped.

use std::ops::{Index, IndexMut};

use rustc_hash::FxHashMap;

/// The top bit is left for the owner's use.
const END: u32 = 1 << 31;

/// Numbers are given in turn, so that of a dropped item comes up again only after two billion others.
pub struct Numbered<T> {
    items: FxHashMap<u32, T>,
    first: u32,
    next: u32,
}

impl<T> Default for Numbered<T> {
    fn default() -> Numbered<T> {
        Numbered::starting_at(0)
    }
}

impl<T> Numbered<T> {
    /// The lower numbers are left for the image's items.
    pub fn starting_at(first: usize) -> Numbered<T> {
        Numbered { items: FxHashMap::default(), first: first as u32, next: first as u32 }
    }

    /// The number that the next item will get.
    pub fn upcoming(&self) -> u32 {
        self.next
    }

    pub fn add(&mut self, item: T) -> u32 {
        let number = self.next;
        self.items.insert(number, item);
        while self.items.contains_key(&self.next) {
            self.next = if self.next + 1 == END { self.first } else { self.next + 1 };
        }
        number
    }

    pub fn get(&self, number: u32) -> Option<&T> {
        self.items.get(&number)
    }

    /// In no particular order.
    pub fn iter(&self) -> impl Iterator<Item = (u32, &T)> {
        self.items.iter().map(|(&number, item)| (number, item))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (u32, &mut T)> {
        self.items.iter_mut().map(|(&number, item)| (number, item))
    }

    /// By number, for a collection from which nothing has been dropped.
    pub fn in_order(&self) -> impl Iterator<Item = &T> {
        (self.first..self.next).map(|number| &self[number])
    }

    pub fn retain(&mut self, mut is_kept: impl FnMut(u32, &T) -> bool) {
        self.items.retain(|&number, item| is_kept(number, item));
        self.items.shrink_to_fit();
    }
}

impl<T> Index<u32> for Numbered<T> {
    type Output = T;

    #[inline]
    fn index(&self, number: u32) -> &T {
        &self.items[&number]
    }
}

impl<T> IndexMut<u32> for Numbered<T> {
    #[inline]
    fn index_mut(&mut self, number: u32) -> &mut T {
        self.items.get_mut(&number).expect("an item that is in use is not dropped")
    }
}
