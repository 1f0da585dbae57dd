//! Where in the method table each key's list is.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::TableKey;

/// Those of the image are read where they lie, as decoding them all would slow every start.
#[derive(Clone, Default)]
pub struct Places {
    /// By each key's number, its place plus one, or zero.
    frozen: &'static [[u8; 4]],
    added: FxHashMap<usize, u32>,
}

fn number(key: TableKey) -> usize {
    match key {
        TableKey::General => 0,
        TableKey::Function(name) => 2 * name.0 as usize + 1,
        TableKey::Constructor(name) => 2 * name.0 as usize + 2,
    }
}

impl Places {
    pub fn get(&self, key: TableKey) -> Option<usize> {
        let frozen = self.frozen.get(number(key)).and_then(|&entry| u32::from_le_bytes(entry).checked_sub(1));
        frozen.or_else(|| self.added.get(&number(key)).copied()).map(|place| place as usize)
    }

    pub fn insert(&mut self, key: TableKey, place: usize) {
        self.added.insert(number(key), place as u32);
    }
}

impl Serialize for Places {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut all = self.frozen.to_vec();
        for (&number, place) in &self.added {
            all.resize(all.len().max(number + 1), [0; 4]);
            all[number] = (place + 1).to_le_bytes();
        }
        serializer.serialize_bytes(all.as_flattened())
    }
}

impl<'de: 'static> Deserialize<'de> for Places {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Places, D::Error> {
        Ok(Places { frozen: <&[u8]>::deserialize(deserializer)?.as_chunks().0, added: FxHashMap::default() })
    }
}
