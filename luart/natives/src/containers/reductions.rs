//! Reductions of the `count` values of a store that follow the first `skipped`.

use julu_luau::{FromValue, Store, Throw, Value, natives};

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

/// Julia adds in vector registers, so its rounding depends on the processor. This is the order that it
/// uses with AVX-512: four registers of eight lanes, then the rest one by one.
fn sum_in_lanes<T>(start: f64, terms: &[T], add: impl Fn(f64, &T) -> f64) -> f64 {
    const LANES: usize = 8;
    let (rounds, rest) = terms.as_chunks::<{ 4 * LANES }>();
    let mut totals = [-0.0; 4 * LANES];
    totals[0] = start;
    for round in rounds {
        totals.iter_mut().zip(round).for_each(|(total, term)| *total = add(*total, term));
    }
    let lane = |index: usize| totals.iter().skip(index).step_by(LANES).sum::<f64>();
    let quarter = |index: usize| (lane(index) + lane(index + 4)) + (lane(index + 2) + lane(index + 6));
    rest.iter().fold(quarter(0) + quarter(1), add)
}

/// Only a misused intrinsic could put another value among floats.
#[inline(always)]
fn float(value: &Value) -> f64 {
    value.as_float().unwrap_or(f64::NAN)
}

/// Sums by halves. The first two terms of a block go through `term`, and the others through `add`.
fn sum_halves(
    values: &[Value],
    term: impl Fn(f64) -> f64 + Copy,
    add: impl Fn(f64, f64) -> f64 + Copy,
) -> f64 {
    if values.len() > PAIRWISE_BLOCK {
        let (left, right) = values.split_at(values.len().div_ceil(2));
        return sum_halves(left, term, add) + sum_halves(right, term, add);
    }
    let (head, rest) = values.split_at(values.len().min(2));
    sum_in_lanes(head.iter().map(float).map(term).sum(), rest, |total, value| add(total, float(value)))
}

fn sum_pairwise(
    store: Store,
    skipped: usize,
    count: usize,
    term: impl Fn(f64) -> f64 + Copy + Send,
    add: impl Fn(f64, f64) -> f64 + Copy + Send,
) -> Result<f64, Throw> {
    store.view(skipped..skipped.saturating_add(count), move |values| sum_halves(values, term, add))
}

/// `pick` of two floats as Julia has it: a NaN wins, and -0.0 is less than 0.0.
fn extreme(a: f64, b: f64, pick: std::cmp::Ordering) -> f64 {
    if a.is_nan() || (!b.is_nan() && a.total_cmp(&b) == pick) { a } else { b }
}

natives! {
    fn sum_floats(store: Store, skipped: usize, count: usize) -> Result<f64, Throw> {
        sum_pairwise(store, skipped, count, |x| x, |total, x| total + x)
    }

    fn sum_magnitudes(store: Store, skipped: usize, count: usize) -> Result<f64, Throw> {
        sum_pairwise(store, skipped, count, |x| x.abs(), |total, x| total + x.abs())
    }

    /// Julia fuses each multiplication with its addition, except in a short array.
    fn sum_squares(store: Store, skipped: usize, count: usize) -> Result<f64, Throw> {
        let add = move |total: f64, x: f64| if count < 16 { total + x * x } else { x.mul_add(x, total) };
        sum_pairwise(store, skipped, count, |x| x * x, add)
    }

    /// Of two whole stores, with fused multiplications.
    fn sum_products<'a>(left: Store<'a>, right: Store<'a>) -> Result<f64, Throw> {
        let factors: Vec<(f64, f64)> = left.to_vec()?.into_iter().zip(right.to_vec()?).collect();
        Ok(sum_in_lanes(0.0, &factors, |total, (a, b)| a.mul_add(*b, total)))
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
