//! The instances that relied on something.

use julu_shelf::{Shelf, decode, encode};
use serde::{Deserialize, Serialize};

use crate::{InstanceId, Marks};

/// A longer list lies apart in an image, as only a redefinition reads it.
const MAX_INLINE: usize = 4;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Dependents {
    /// The number of a record on the image's shelf of lists.
    shelved: Option<usize>,
    pub others: Vec<InstanceId>,
}

impl Dependents {
    pub fn note(&mut self, id: InstanceId) {
        if self.others.last() != Some(&id) {
            self.others.push(id);
        }
    }

    pub fn is_empty(&self) -> bool {
        self.shelved.is_none() && self.others.is_empty()
    }

    pub fn all(&self, lists: &Shelf) -> Vec<InstanceId> {
        let mut all: Vec<InstanceId> =
            self.shelved.map(|number| decode(lists.get(number))).unwrap_or_default();
        all.extend(&self.others);
        all
    }

    pub fn freeze(&self, lists: &mut Shelf) -> Dependents {
        if self.others.len() <= MAX_INLINE {
            return self.clone();
        }
        let mut all = self.all(lists);
        all.sort_unstable();
        all.dedup();
        lists.push(&encode(&all));
        Dependents { shelved: Some(lists.len() - 1), others: Vec::new() }
    }

    pub fn prune(&mut self, marks: &Marks) {
        self.others.retain(|&id| marks.may_run_again(id));
        self.others.sort_unstable();
        self.others.dedup();
        self.others.shrink_to_fit();
    }
}
