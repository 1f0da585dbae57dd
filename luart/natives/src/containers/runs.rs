//! Searches, comparisons and copies of runs of elements, which even for short ones are quicker than a loop in Luau.

use std::collections::BTreeSet;

use julu_luau::{FromValue, Rest, Store, Throw, Value, Vm, natives};

use crate::stores::{Run, size};

/// The value at `index`, which is the first of an element. Only one that is not of a bits type can be undefined.
#[inline(always)]
pub fn first_value(store: Store, index: usize, is_bits: bool) -> Result<Value, Throw> {
    let value: Value = store.get(index)?;
    if is_bits || value.is_truthy() { Ok(value) } else { Err(Throw::plain("UndefRefError")) }
}

natives! {
    /// The position of the first element with these values, or 0.
    fn run_find<'a>(run: Run<'a>, is_bits: bool, wanted: Rest<'a>) -> Result<usize, Throw> {
        let (&first, rest) = wanted.split_first().ok_or(Throw::BOUNDS)?;
        if let (Some(number), []) = (first.as_float(), rest) {
            let found = run.store.view(run.values, |values| values.iter().position(|value| value.as_float() == Some(number)));
            return Ok(found?.map_or(0, |at| at + 1));
        }
        for (position, at) in (1..).zip(run.values.step_by(run.stride)) {
            if first_value(run.store, at, is_bits)?.equals(first) && run.store.holds(at + 1, rest) {
                return Ok(position);
            }
        }
        Ok(0)
    }

    /// Of two runs of one length.
    fn runs_equal<'a>(left: Run<'a>, right: Run<'a>, is_bits: bool) -> Result<bool, Throw> {
        let starts = (0..left.stride).map(|slot| slot == 0).cycle();
        for ((a, b), is_start) in left.values.zip(right.values).zip(starts) {
            let read = |store, at| first_value(store, at, is_bits || !is_start);
            if !read(left.store, a)?.equals(read(right.store, b)?) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// From the start of a run, `columns` times `rows` elements, each time `step` further on. `None` if one
    /// may be undefined.
    fn run_block(run: Run, rows: usize, step: usize, columns: usize, is_bits: bool) -> Result<Option<Store>, Throw> {
        let (stride, mut is_whole) = (run.stride, true);
        let [height, step] = [rows, step].map(|elements| elements.saturating_mul(stride));
        let block = run.store.derive(run.values, size(columns as i64, height)?, |values, filler| {
            (0..columns).try_for_each(|column| {
                let rest = values.get(column.saturating_mul(step)..);
                let elements = rest.and_then(|rest| rest.get(..height)).ok_or(Throw::BOUNDS)?;
                is_whole &= is_bits || elements.iter().step_by(stride).all(|first| first.is_truthy());
                filler.copy(elements)
            })
        })?;
        Ok(is_whole.then_some(block))
    }

    /// The payloads of a run of tags and payloads, if all the tags are one.
    fn run_payloads(run: Run) -> Result<Option<Store>, Throw> {
        let is_uniform = run.store.view(run.values.clone(), |values| {
            values.iter().step_by(2).all(|tag| tag.as_float().is_some() && tag.as_float() == values[0].as_float())
        })?;
        let payloads = || {
            run.store.derive(run.values.clone(), run.values.len() / 2, |values, filler| {
                values.as_chunks().0.iter().try_for_each(|&[_, payload]| filler.push([payload]))
            })
        };
        is_uniform.then(payloads).transpose()
    }

    /// From a run of tags and payloads, the first element with each tag.
    fn run_samples(run: Run) -> Result<Store, Throw> {
        let (samples, mut seen) = (Store::with_capacity(run.store.vm(), 4)?, BTreeSet::new());
        for at in run.values.step_by(2) {
            let tag = first_value(run.store, at, false)?;
            if seen.insert(tag.content_bits()) {
                samples.write(2 * (seen.len() - 1), [tag, run.store.get(at + 1)?])?;
            }
        }
        Ok(samples)
    }

    /// Each part is a store, the values before its run, and those in it; or `false`, a number, and anything.
    fn runs_join<'a>(vm: Vm<'a>, length: usize, parts: Rest<'a>) -> Result<Store<'a>, Throw> {
        Store::build(vm, length, |filler| {
            parts.as_chunks().0.iter().try_for_each(|&[store, skipped, count]| {
                if !store.is_truthy() {
                    return filler.push([skipped]);
                }
                let (skipped, count) = (usize::from_value(skipped, vm)?, usize::from_value(count, vm)?);
                filler.copy_run(Store::from_value(store, vm)?, skipped..skipped.saturating_add(count))
            })
        })
    }
}
