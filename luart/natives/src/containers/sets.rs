//! Whole runs of keys, into and against a set whose members are the keys of a Luau table.

use julu_luau::{Positions, Store, Throw, natives};

use super::runs::first_value;
use crate::stores::Run;

/// For more keys, room might be wasted on repeats, and growing costs little for each.
const MOST_RESERVED: usize = 256;

/// Luau would otherwise rebuild the table several times, and again for each small integer that extends its array.
fn make_room(table: Positions, keys: &Run) -> Result<(), Throw> {
    let small = 1.0..=(2 * keys.values.len() + 16) as f64;
    let (dense, sparse) = keys.store.view(keys.values.clone(), |keys| {
        keys.iter().fold((0, 0), |(dense, sparse), key| {
            match key.as_float().filter(|key| small.contains(key)) {
                Some(key) => (u16::max(dense, key as u16), sparse),
                None => (dense, sparse + 1),
            }
        })
    })?;
    table.reserve(dense, sparse)
}

natives! {
    /// Appends each new key to `members`, and enters its position. Gives their count, and whether it reached the end:
    /// it stops with the set whole at an undefined key, or when memory runs out.
    fn set_add_all<'a>(table: Positions<'a>, members: Store<'a>, keys: Run<'a>) -> Result<(usize, bool), Throw> {
        let mut count = members.len();
        if count == 0 && keys.values.len() <= MOST_RESERVED {
            make_room(table, &keys)?;
        }
        for at in keys.values {
            let Ok(key) = first_value(keys.store, at, false) else { return Ok((count, false)) };
            if table.contains(key) {
                continue;
            }
            if members.set(count, key).and_then(|()| table.insert(key, count + 1)).is_err() {
                return members.resize(count, &[]).map(|()| (count, false));
            }
            count += 1;
        }
        Ok((count, true))
    }

    /// The keys that are members, or those that are not.
    fn set_sift<'a>(table: Positions<'a>, keys: Run<'a>, are_members: bool) -> Result<Store<'a>, Throw> {
        let (kept, mut count) = (Store::with_capacity(keys.store.vm(), keys.values.len().min(8))?, 0);
        for at in keys.values {
            let key = first_value(keys.store, at, false)?;
            if table.contains(key) == are_members {
                kept.set(count, key)?;
                count += 1;
            }
        }
        Ok(kept)
    }
}
