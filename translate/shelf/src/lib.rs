//! Collections that stay encoded in the image until they are used, so that starting a session does not
//! take longer as Base grows.

mod list;
mod packing;
mod paging;

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use list::LazyList;
use packing::Place;
pub use packing::{pack, unpack};
#[cfg(not(target_family = "wasm"))]
pub use paging::set_pager;

const OFFSET_SIZE: usize = size_of::<u32>();

/// Records that can be reached by number without reading the others.
#[derive(Clone, Default)]
pub struct Shelf {
    /// Where each record ends in `data`.
    ends: Cow<'static, [u8]>,
    data: Cow<'static, [u8]>,
}

impl Shelf {
    pub fn len(&self) -> usize {
        self.ends.len() / OFFSET_SIZE
    }

    pub fn is_empty(&self) -> bool {
        self.ends.is_empty()
    }

    pub fn get(&self, index: usize) -> &[u8] {
        paging::present(&self.data[self.span(index)])
    }

    /// A record of a shelf that was read from an image. Any other shelf gives an empty one.
    pub fn get_static(&self, index: usize) -> &'static [u8] {
        match self.data {
            Cow::Borrowed(data) => paging::present(&data[self.span(index)]),
            Cow::Owned(_) => &[],
        }
    }

    fn span(&self, index: usize) -> std::ops::Range<usize> {
        let end_of = |index: usize| {
            let end = paging::present(&self.ends[index * OFFSET_SIZE..][..OFFSET_SIZE]);
            u32::from_le_bytes(end.as_chunks().0[0]) as usize
        };
        index.checked_sub(1).map_or(0, end_of)..end_of(index)
    }

    pub fn push(&mut self, record: &[u8]) {
        self.data.to_mut().extend_from_slice(record);
        self.ends.to_mut().extend((self.data.len() as u32).to_le_bytes());
    }

    /// The number of a record, on a shelf that was filled in order.
    pub fn search(&self, record: &[u8]) -> Option<usize> {
        let (mut low, mut high) = (0, self.len());
        while low < high {
            let middle = low.midpoint(high);
            match self.get(middle).cmp(record) {
                std::cmp::Ordering::Less => low = middle + 1,
                std::cmp::Ordering::Equal => return Some(middle),
                std::cmp::Ordering::Greater => high = middle,
            }
        }
        None
    }
}

impl Serialize for Shelf {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [Place::of(&self.ends), Place::of(&self.data)].serialize(serializer)
    }
}

impl<'de: 'static> Deserialize<'de> for Shelf {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Shelf, D::Error> {
        let [ends, data] = <[Place; 2]>::deserialize(deserializer)?.map(Place::bytes);
        Ok(Shelf { ends: Cow::Borrowed(paging::shelved(ends)), data: Cow::Borrowed(paging::shelved(data)) })
    }
}

/// A map whose keys and values stay encoded.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct Index {
    keys: Shelf,
    values: Shelf,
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
        let stored =
            (0..self.keys.len()).map(|at| (self.keys.get(at).to_vec(), self.values.get(at).to_vec()));
        let mut entries: BTreeMap<_, _> = stored.collect();
        for (key, value) in changes {
            match value {
                Some(value) => entries.insert(encode(&key), encode(&value)),
                None => entries.remove(&encode(&key)),
            };
        }
        let mut index = Index::default();
        for (key, value) in entries {
            index.keys.push(&key);
            index.values.push(&value);
        }
        index
    }

    pub fn get<'a, V: Deserialize<'a>>(&'a self, key: &impl Serialize) -> Option<V> {
        if self.keys.is_empty() {
            return None;
        }
        self.keys.search(&encode(key)).map(|at| decode(self.values.get(at)))
    }

    /// As `get`, for a value that borrows from the image.
    pub fn get_static<V: Deserialize<'static>>(&self, key: &impl Serialize) -> Option<V> {
        self.keys.search(&encode(key)).map(|at| decode(self.values.get_static(at)))
    }

    pub fn values<'a, V: Deserialize<'a>>(&'a self) -> impl Iterator<Item = V> {
        (0..self.values.len()).map(|at| decode(self.values.get(at)))
    }
}

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("everything in an image can be encoded")
}

pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> T {
    postcard::from_bytes(bytes).expect("the image was written by this build")
}
