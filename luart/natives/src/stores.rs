//! What the store intrinsics call. Positions count Luau values from 1, as Luau's indices do.

use julu_luau::{Rest, Store, Throw, Vm, natives};

/// The room that `count` elements of this width take.
pub fn size(count: i64, width: usize) -> Result<usize, Throw> {
    if count < 0 {
        return Err(Throw::argument(format!("invalid length {count}")));
    }
    usize::try_from(count).ok().and_then(|count| count.checked_mul(width)).ok_or(Throw::OUT_OF_MEMORY)
}

fn index(position: i64) -> Result<usize, Throw> {
    usize::try_from(position.saturating_sub(1)).map_err(|_| Throw::BOUNDS)
}

natives! {
    /// A new store that holds `pattern` `count` times.
    fn store_repeat<'a>(vm: Vm<'a>, count: i64, pattern: Rest<'a>) -> Result<Store<'a>, Throw> {
        let store = Store::with_capacity(vm, size(count, pattern.len())?)?;
        store_resize(store, count, pattern)?;
        Ok(store)
    }

    /// Shrinks, or grows with `pattern`, to `count` times its length.
    fn store_resize<'a>(store: Store<'a>, count: i64, pattern: Rest<'a>) -> Result<(), Throw> {
        store.resize(size(count, pattern.len())?, &pattern)
    }

    /// Copies `count` values. The runs may overlap, and `to` may grow.
    fn store_move<'a>(to: Store<'a>, at: i64, from: Store<'a>, start: i64, count: i64) -> Result<(), Throw> {
        if count == 0 {
            return Ok(());
        }
        let start = index(start)?;
        to.copy_from(index(at)?, from, start..start.saturating_add(size(count, 1)?))
    }
}
