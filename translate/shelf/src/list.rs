//! A growable list whose first items come from a shelf.

use std::ops::{Index, IndexMut};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Cells, Shelf, decode, encode};

/// Each item from the image is decoded when it is first used.
#[derive(Clone)]
pub struct LazyList<T> {
    shelf: Shelf,
    /// The items after the image's, as they were when they were first put away.
    later: Shelf,
    items: Cells<T>,
}

impl<T> Default for LazyList<T> {
    fn default() -> LazyList<T> {
        LazyList { shelf: Shelf::default(), later: Shelf::default(), items: Cells::default() }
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
        self.items.push(item);
    }

    pub fn iter(&self) -> impl Iterator<Item = &T> {
        (0..self.len()).map(|index| &self[index])
    }

    /// The items that have been decoded or pushed.
    pub fn used_mut(&mut self) -> impl Iterator<Item = &mut T> {
        self.items.filled_mut()
    }
}

impl<T: Serialize> LazyList<T> {
    /// Keeps the pushed items only as bytes, until they are used again. One that has changed since it was
    /// first put away stays as it is.
    pub fn put_away(&mut self) {
        for (at, index) in (self.shelf.len()..self.items.len()).enumerate() {
            let Some(record) = self.items.get(index).map(encode) else { continue };
            if at == self.later.len() {
                self.later.push(&record);
            }
            if self.later.get(at) == record {
                self.items.take(index);
            }
        }
    }
}

impl<T: DeserializeOwned> Index<usize> for LazyList<T> {
    type Output = T;

    #[inline]
    fn index(&self, index: usize) -> &T {
        self.items.get_or_init(index, || {
            decode(
                index
                    .checked_sub(self.shelf.len())
                    .map_or_else(|| self.shelf.get(index), |at| self.later.get(at)),
            )
        })
    }
}

impl<T: DeserializeOwned> IndexMut<usize> for LazyList<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        let _ = &self[index];
        self.items.get_mut(index).expect("it has just been decoded")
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
        Ok(LazyList { items: Cells::empty(shelf.len()), shelf, later: Shelf::default() })
    }
}
