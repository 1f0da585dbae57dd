//! Reductions of the `count` values of a store that follow the first `skipped`.

use julu_luau::{FromValue, Store, Throw, natives};

/// Base's `PAIRWISE_BLOCK`.
const PAIRWISE_BLOCK: usize = 1024;

fn reduce<'a, T: FromValue<'a>>(
    store: Store<'a>,
    skipped: usize,
    count: usize,
    step: impl Fn(T, T) -> T,
) -> Result<T, Throw> {
    let mut rest = skipped.saturating_add(1)..skipped.saturating_add(count);
    rest.try_fold(store.get(skipped)?, |result, index| Ok(step(result, store.get(index)?)))
}

/// Julia adds a block in vector registers, so its rounding depends on the processor. This is the
/// order that it uses with AVX-512: four registers of eight lanes, then the rest one by one.
fn sum_block(terms: &[f64]) -> f64 {
    const LANES: usize = 8;
    let (head, rest) = terms.split_at(terms.len().min(2));
    let (rounds, rest) = rest.as_chunks::<{ 4 * LANES }>();
    let mut totals = [-0.0; 4 * LANES];
    totals[0] = head.iter().sum();
    for round in rounds {
        totals.iter_mut().zip(round).for_each(|(total, term)| *total += term);
    }
    let lane = |index: usize| totals.iter().skip(index).step_by(LANES).sum::<f64>();
    let quarter = |index: usize| (lane(index) + lane(index + 4)) + (lane(index + 2) + lane(index + 6));
    rest.iter().fold(quarter(0) + quarter(1), |total, term| total + term)
}

/// `pick` of two floats as Julia has it: a NaN wins, and -0.0 is less than 0.0.
fn extreme(a: f64, b: f64, pick: std::cmp::Ordering) -> f64 {
    if a.is_nan() || (!b.is_nan() && a.total_cmp(&b) == pick) { a } else { b }
}

natives! {
    fn sum_floats(store: Store, skipped: usize, count: usize) -> Result<f64, Throw> {
        if count <= PAIRWISE_BLOCK {
            return Ok(sum_block(&store.read(skipped..skipped.saturating_add(count))?));
        }
        let half = count.div_ceil(2);
        Ok(sum_floats(store, skipped, half)? + sum_floats(store, skipped + half, count - half)?)
    }

    fn sum_integers(store: Store, skipped: usize, count: usize) -> Result<i64, Throw> {
        reduce(store, skipped, count, i64::wrapping_add)
    }

    fn maximum_integer(store: Store, skipped: usize, count: usize) -> Result<i64, Throw> {
        reduce(store, skipped, count, i64::max)
    }

    fn minimum_integer(store: Store, skipped: usize, count: usize) -> Result<i64, Throw> {
        reduce(store, skipped, count, i64::min)
    }

    fn maximum_float(store: Store, skipped: usize, count: usize) -> Result<f64, Throw> {
        reduce(store, skipped, count, |a, b| extreme(a, b, std::cmp::Ordering::Greater))
    }

    fn minimum_float(store: Store, skipped: usize, count: usize) -> Result<f64, Throw> {
        reduce(store, skipped, count, |a, b| extreme(a, b, std::cmp::Ordering::Less))
    }
}

#[cfg(test)]
mod tests {
    use std::cmp::Ordering::{Greater, Less};

    use super::extreme;

    #[test]
    fn extremes_keep_nan_and_the_sign_of_zero() {
        assert!(extreme(1.0, f64::NAN, Greater).is_nan() && extreme(f64::NAN, 1.0, Less).is_nan());
        assert!(
            extreme(0.0, -0.0, Less).is_sign_negative() && extreme(-0.0, 0.0, Greater).is_sign_positive()
        );
    }
}
