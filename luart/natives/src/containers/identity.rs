//! The leaves of `objectid`.

use std::hash::{Hash, Hasher};

use julu_luau::{Rest, Value, natives};
use rustc_hash::FxHasher;

natives! {
    /// Mixes a tagged concrete type, and the Luau values of an instance, into `seed`. The tag is left
    /// out, as one type may travel under several.
    fn hash_identity<'a>(_tag: Value<'a>, ty: Value<'a>, seed: u64, values: Rest<'a>) -> u64 {
        let mut hasher = FxHasher::default();
        seed.hash(&mut hasher);
        for value in [ty].iter().chain(values.iter()) {
            match value.as_bytes() {
                Some(text) => text.hash(&mut hasher),
                None => word(*value).hash(&mut hasher),
            }
        }
        hasher.finish()
    }
}

/// Whole numbers count by value, since an integer zero may be held as -0.
fn word(value: Value) -> u64 {
    let number = value.as_int().map(i64::cast_unsigned).or(value.as_float().map(f64::to_bits));
    number.or(value.address().map(|address| address as u64)).unwrap_or(u64::from(value.is_truthy()))
}
