//! A growable list whose first items come from a shelf.

use std::cell::OnceCell;
use std::ops::{Index, IndexMut};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Shelf, decode, encode};

/// Each item from the image is decoded when it is first used.
#[derive(Clone)]
pub struct LazyList<T> {
    shelf: Shelf,
    items: Vec<OnceCell<Box<T>>>,
}

impl<T> Default for LazyList<T> {
    fn default() -> LazyList<T> {
        LazyList { shelf: Shelf::default(), items: Vec::new() }
    }
}

impl<T: DeserializeOwned> LazyList<T> {
    pub fn len(&self) -> usize {
        self.items.len()
    }

    pub fn is_empty(&self) -> bool {
        self.items.is_empty()
    }

    pub fn push(&mut self, item: T) {
        self.items.push(Box::new(item).into());
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        (0..self.len()).map(|index| &self[index])
    }

    /// The items that have been decoded or pushed.
    pub fn used_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.iter_mut().filter_map(|item| item.get_mut().map(|item| &mut **item))
    }
}

impl<T: DeserializeOwned> Index<usize> for LazyList<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        self.items[index].get_or_init(|| decode(self.shelf.get(index)))
    }
}

impl<T: DeserializeOwned> IndexMut<usize> for LazyList<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        let _ = &self[index];
        self.items[index].get_mut().expect("it has just been decoded")
    }
}

impl<T: Serialize + DeserializeOwned> Serialize for LazyList<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut shelf = Shelf::default();
        self.iter().for_each(|item| shelf.push(&encode(item)));
        shelf.serialize(serializer)
    }
}

impl<'de: 'static, T> Deserialize<'de> for LazyList<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<LazyList<T>, D::Error> {
        let shelf = Shelf::deserialize(deserializer)?;
        // Spare room, so that the first push does not move them all.
        let mut items = Vec::with_capacity(shelf.len() + shelf.len() / 2);
        items.resize_with(shelf.len(), OnceCell::new);
        Ok(LazyList { shelf, items })
    }
}
