//! What the store intrinsics call, and other ways to copy elements. Positions count Luau values from 1, as Luau's indices do.

use std::ops::Range;

use julu_luau::{Argument, Arguments, Rest, Store, Throw, Value, Vm, natives};

/// Elements that lie side by side, which Base passes as a store, how many come before them, how many
/// they are, and the values in each.
pub struct Run<'a> {
    pub store: Store<'a>,
    pub values: Range<usize>,
    pub stride: usize,
}

impl<'a> Argument<'a> for Run<'a> {
    const COUNT: usize = 4;

    #[inline(always)]
    fn read(arguments: &mut Arguments<'a>) -> Result<Run<'a>, Throw> {
        let (store, skipped, count, stride): (Store, u32, u32, u8) = arguments.read()?;
        let stride = usize::from(stride.max(1));
        let [start, length] = [skipped, count].map(|elements| (elements as usize).saturating_mul(stride));
        Ok(Run { store, values: start..start.saturating_add(length), stride })
    }
}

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
        Store::build(vm, size(count, pattern.len())?, |filler| {
            filler.repeat(&pattern);
            Ok(())
        })
    }

    /// A copy of a run, with room for `capacity` elements.
    fn store_slice(run: Run, capacity: i64) -> Result<Store, Throw> {
        run.store.derive(run.values, size(capacity, run.stride)?, |values, filler| filler.copy(values))
    }

    /// The elements of a run at these positions. `None` if one is out of range or may be undefined.
    fn store_gather<'a>(run: Run<'a>, positions: Run<'a>, is_bits: bool) -> Result<Option<Store<'a>>, Throw> {
        let (stride, count) = (run.stride, run.values.len() / run.stride);
        let index = |position: &Value| Some(position.as_float()? as usize).filter(|at| (1..=count).contains(at));
        let indices = positions.store.view(positions.values, |all| all.iter().map(index).collect::<Option<Vec<_>>>())?;
        let Some(indices) = indices else { return Ok(None) };
        let mut is_whole = true;
        let gathered = run.store.derive(run.values, size(indices.len() as i64, stride)?, |values, filler| {
            indices.iter().try_for_each(|at| {
                let element = &values[(at - 1) * stride..at * stride];
                is_whole &= is_bits || element[0].is_truthy();
                filler.copy(element)
            })
        })?;
        Ok(is_whole.then_some(gathered))
    }

    /// Whether it could, as no element may be undefined.
    fn store_reverse(run: Run, is_bits: bool) -> Result<bool, Throw> {
        let (stride, mut is_whole) = (run.stride, true);
        run.store.view(run.values.clone(), |values| {
            is_whole = is_bits || values.iter().step_by(stride).all(|first| first.is_truthy());
        })?;
        if is_whole {
            run.store.edit(run.values, |values| {
                values.reverse();
                if stride > 1 {
                    values.chunks_exact_mut(stride).for_each(<[Value]>::reverse);
                }
            })?;
        }
        Ok(is_whole)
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
