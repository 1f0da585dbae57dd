//! A map whose keys and values stay encoded. A look-up reads one record, as each costs a read of the file.

use std::collections::BTreeMap;
use std::iter;

use serde::{Deserialize, Serialize};

use crate::{Shelf, decode, encode};

const ENTRIES_PER_BUCKET: usize = 2;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Index {
    /// Each holds the entries whose keys hash to its number.
    buckets: Shelf,
}

/// The hash is the same on every target, as an image is.
fn bucket_of(key: &[u8], count: usize) -> Option<usize> {
    (crc32fast::hash(key) as usize).checked_rem(count)
}

fn entries(mut bucket: &[u8]) -> impl Iterator<Item = (&[u8], &[u8])> {
    iter::from_fn(move || {
        let entry;
        (entry, bucket) = postcard::take_from_bytes(bucket).ok()?;
        Some(entry)
    })
}

impl Index {
    pub fn new<K: Serialize, V: Serialize>(entries: impl IntoIterator<Item = (K, V)>) -> Index {
        Index::default().updated(entries.into_iter().map(|(key, value)| (key, Some(value))))
    }

    /// A copy with these entries, and without those whose value is `None`.
    pub fn updated<K: Serialize, V: Serialize>(
        &self,
        changes: impl IntoIterator<Item = (K, Option<V>)>,
    ) -> Index {
        let mut all: BTreeMap<_, _> =
            self.entries().map(|(key, value)| (key.to_vec(), value.to_vec())).collect();
        for (key, value) in changes {
            match value {
                Some(value) => all.insert(encode(&key), encode(&value)),
                None => all.remove(&encode(&key)),
            };
        }
        let count = all.len().div_ceil(ENTRIES_PER_BUCKET);
        let mut buckets = vec![Vec::new(); count];
        for entry in &all {
            buckets[bucket_of(entry.0, count).unwrap_or(0)].extend(encode(&entry));
        }
        let mut index = Index::default();
        buckets.iter().for_each(|bucket| index.buckets.push(bucket));
        index
    }

    fn entries(&self) -> impl Iterator<Item = (&[u8], &[u8])> {
        (0..self.buckets.len()).flat_map(|number| entries(self.buckets.get(number)))
    }

    fn find<'a, V: Deserialize<'a>>(
        &self,
        key: &impl Serialize,
        read: impl FnOnce(usize) -> &'a [u8],
    ) -> Option<V> {
        if self.buckets.is_empty() {
            return None;
        }
        let key = encode(key);
        let mut bucket = entries(read(bucket_of(&key, self.buckets.len())?));
        bucket.find(|entry| entry.0 == key).map(|entry| decode(entry.1))
    }

    pub fn get<'a, V: Deserialize<'a>>(&'a self, key: &impl Serialize) -> Option<V> {
        self.find(key, |number| self.buckets.get(number))
    }

    pub fn has(&self, key: &impl Serialize) -> bool {
        self.get::<()>(key).is_some()
    }

    /// As `get`, for a value that borrows from the image.
    pub fn get_static<V: Deserialize<'static>>(&self, key: &impl Serialize) -> Option<V> {
        self.find(key, |number| self.buckets.get_static(number))
    }

    pub fn values<'a, V: Deserialize<'a>>(&'a self) -> impl Iterator<Item = V> {
        self.entries().map(|entry| decode(entry.1))
    }
}
