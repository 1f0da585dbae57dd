//! The values that programs have put into syntax trees.

use julu_shelf::Numbered;
use julu_syntax::ObjectId;
use julu_types::Value;
use rustc_hash::FxHashMap;

use crate::Mentions;

/// By the number in `Literal::Object`.
#[derive(Default)]
pub struct Literals {
    values: Numbered<Value>,
    numbers: FxHashMap<Value, u32>,
    /// How many are the image's.
    frozen_count: u32,
}

impl Literals {
    pub(crate) fn thaw(frozen: Vec<Value>) -> Literals {
        let mut literals = Literals { frozen_count: frozen.len() as u32, ..Literals::default() };
        frozen.into_iter().for_each(|value| _ = literals.add(value));
        literals
    }

    pub(crate) fn freeze(&self) -> Vec<Value> {
        self.values.in_order().cloned().collect()
    }

    pub fn add(&mut self, value: Value) -> ObjectId {
        ObjectId(*self.numbers.entry(value).or_insert_with_key(|value| self.values.add(value.clone())))
    }

    pub(crate) fn get(&self, id: ObjectId) -> &Value {
        &self.values[id.0]
    }

    pub(crate) fn reclaim(&mut self, mentions: &mut Mentions) {
        let is_kept = |number| number < self.frozen_count || mentions.literals.contains(&number);
        self.values.retain(|number, _| is_kept(number));
        self.numbers.retain(|_, number| is_kept(*number));
        self.values.iter().for_each(|(_, value)| mentions.add(value));
    }
}
