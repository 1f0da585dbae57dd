//! `===` and `objectid` for values of any type.

use std::hash::{Hash, Hasher};

use julu_specialise::{Layout, Scalar};
use julu_types::Type;
use mlua::Value as Slot;
use rustc_hash::FxHasher;

use crate::heap::{Boxed, Heap, slot_float, slot_int, slot_type};
use crate::machine::Result;

/// What decides whether two values with one tag are the same.
#[derive(PartialEq)]
enum Identity {
    /// They always are.
    Tag,
    Payload,
    FloatBits,
    Fields,
}

impl Heap<'_> {
    fn identity(self, tag: Type) -> Identity {
        match self.machine.layouts.of(self.types, tag).layout {
            Layout::Ghost => Identity::Tag,
            Layout::Scalar(Scalar::Float) => Identity::FloatBits,
            Layout::Scalar(Scalar::Table) if !self.types.is_mutable(tag) => Identity::Fields,
            Layout::Spread => Identity::Fields,
            _ => Identity::Payload,
        }
    }

    /// Whether Luau's `==` on payloads is `===`.
    pub fn compares_by_payload(self, tag: Type) -> bool {
        self.identity(tag) == Identity::Payload || self.types.instance(tag).is_some()
    }

    /// Whether the payload is a table of the value's own slots, none of them `nil`.
    pub fn is_boxed_spread(self, tag: Type) -> bool {
        let shape = self.machine.layouts.of(self.types, tag);
        shape.layout == Layout::Spread && shape.width() > 1
    }

    fn named_type(self, value: &Boxed) -> Option<Type> {
        let is_type = self.types.is_kind(value.tag) || self.types.as_singleton_type(value.tag).is_some();
        is_type.then(|| slot_type(&value.payload))
    }

    pub fn egal(self, a: &Boxed, b: &Boxed) -> Result<bool> {
        let mut pending = vec![(a.clone(), b.clone())];
        while let Some((a, b)) = pending.pop() {
            if let (Some(a), Some(b)) = (self.named_type(&a), self.named_type(&b)) {
                if self.types.identical(a, b) {
                    continue;
                }
                return Ok(false);
            }
            let is_same = a.tag == b.tag
                && match self.identity(a.tag) {
                    Identity::Tag => true,
                    Identity::Payload => a.payload == b.payload,
                    Identity::FloatBits => {
                        slot_float(&a.payload).to_bits() == slot_float(&b.payload).to_bits()
                    }
                    Identity::Fields if a.payload.is_table() && a.payload == b.payload => true,
                    Identity::Fields => {
                        for index in 0..self.field_count(&a) {
                            match (self.field(&a, index)?, self.field(&b, index)?) {
                                (Some(a), Some(b)) => pending.push((a, b)),
                                (None, None) => {}
                                _ => return Ok(false),
                            }
                        }
                        true
                    }
                };
            if !is_same {
                return Ok(false);
            }
        }
        Ok(true)
    }

    pub fn object_id(self, value: &Boxed) -> Result<u64> {
        let mut hasher = FxHasher::default();
        let mut pending = vec![value.clone()];
        while let Some(value) = pending.pop() {
            if let Some(ty) = self.named_type(&value).filter(|&ty| !self.types.is_concrete(ty)) {
                // Identical types need not have one number.
                self.types.name_of(ty).hash(&mut hasher);
                continue;
            }
            value.tag.hash(&mut hasher);
            match (self.identity(value.tag), &value.payload) {
                (Identity::Tag, _) => {}
                (Identity::FloatBits, float) => slot_float(float).to_bits().hash(&mut hasher),
                (Identity::Fields, _) => {
                    for index in 0..self.field_count(&value) {
                        pending.extend(self.field(&value, index)?);
                    }
                }
                (_, Slot::String(text)) => text.as_bytes().hash(&mut hasher),
                (_, Slot::Boolean(truth)) => truth.hash(&mut hasher),
                (
                    _,
                    int @ (Slot::Integer(_) | Slot::Number(_) | Slot::LightUserData(_) | Slot::Vector(_)),
                ) => slot_int(int).hash(&mut hasher),
                (_, object) => {
                    self.machine.hooks.has_used_address.set(true);
                    object.to_pointer().hash(&mut hasher)
                }
            }
        }
        Ok(hasher.finish())
    }
}
