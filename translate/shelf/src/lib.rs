//! Collections that stay encoded in the image until they are used, so that starting a session does not
//! take longer as Base grows, and those that let a long session drop what it no longer needs.

mod cells;
mod handles;
mod index;
mod list;
mod numbered;
mod packing;
mod paging;

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

pub use cells::Cells;
pub use handles::{Handle, for_each_handle};
pub use index::Index;
pub use list::LazyList;
pub use numbered::Numbered;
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
        let ends =
            paging::present(&self.ends[index.saturating_sub(1) * OFFSET_SIZE..(index + 1) * OFFSET_SIZE]);
        let end = |at: usize| u32::from_le_bytes(ends.as_chunks().0[at]) as usize;
        if index == 0 { 0..end(0) } else { end(0)..end(1) }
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

pub fn encode(value: &impl Serialize) -> Vec<u8> {
    postcard::to_stdvec(value).expect("everything in an image can be encoded")
}

pub fn decode<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> T {
    postcard::from_bytes(bytes).expect("the image was written by this build")
}
