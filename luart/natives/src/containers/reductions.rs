//! Reductions of runs of numbers.

use julu_luau::{Store, Throw, Value, natives};

use crate::simd::widest;
use crate::stores::Run;

/// Base's `PAIRWISE_BLOCK`.
const PAIRWISE_BLOCK: usize = 1024;

#[inline(always)]
fn reduce<'a, T: Send>(
    run: Run<'a>,
    read: impl Fn(Value<'a>) -> Option<T> + Send,
    step: impl Fn(T, T) -> T + Send,
) -> Result<T, Throw> {
    let result = run.store.view(run.values, move |values| {
        let (first, rest) = values.split_first()?;
        rest.iter().try_fold(read(*first)?, |result, value| Some(step(result, read(*value)?)))
    });
    result?.ok_or_else(|| Throw::argument("expected some numbers"))
}

/// Julia adds in vector registers, so its rounding depends on the processor. This is the order that it
/// uses with AVX-512: four registers of eight lanes, then the rest one by one.
#[inline(always)]
fn sum_in_lanes<T>(start: f64, terms: &[T], add: impl Fn(f64, &T) -> f64) -> f64 {
    const LANES: usize = 8;
    let (rounds, rest) = terms.as_chunks::<{ 4 * LANES }>();
    if rounds.is_empty() {
        return rest.iter().fold(start, add);
    }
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
    let start = head.iter().map(float).map(term).sum();
    widest(
        #[inline(always)]
        || sum_in_lanes(start, rest, |total, value| add(total, float(value))),
    )
}

fn sum_pairwise(
    run: Run,
    term: impl Fn(f64) -> f64 + Copy + Send,
    add: impl Fn(f64, f64) -> f64 + Copy + Send,
) -> Result<f64, Throw> {
    run.store.view(run.values, move |values| sum_halves(values, term, add))
}

/// `pick` of two floats as Julia has it: a NaN wins, and -0.0 is less than 0.0.
fn extreme(a: f64, b: f64, pick: std::cmp::Ordering) -> f64 {
    let is_settled = a.partial_cmp(&b) == Some(pick);
    if is_settled || a.is_nan() || (!b.is_nan() && a.total_cmp(&b) == pick) { a } else { b }
}

natives! {
    fn sum_floats(run: Run) -> Result<f64, Throw> {
        sum_pairwise(run, |x| x, |total, x| total + x)
    }

    fn sum_magnitudes(run: Run) -> Result<f64, Throw> {
        sum_pairwise(run, |x| x.abs(), |total, x| total + x.abs())
    }

    /// Julia fuses each multiplication with its addition, except in a short array.
    fn sum_squares(run: Run) -> Result<f64, Throw> {
        let is_short = run.values.len() < 16;
        let add = move |total: f64, x: f64| if is_short { total + x * x } else { x.mul_add(x, total) };
        sum_pairwise(run, |x| x * x, add)
    }

    /// Of two whole stores, with fused multiplications.
    fn sum_products<'a>(left: Store<'a>, right: Store<'a>) -> Result<f64, Throw> {
        let factors: Vec<(f64, f64)> = left.to_vec()?.into_iter().zip(right.to_vec()?).collect();
        Ok(sum_in_lanes(0.0, &factors, |total, (a, b)| a.mul_add(*b, total)))
    }

    fn sum_integers(run: Run) -> Result<i64, Throw> {
        reduce(run, Value::as_int, i64::wrapping_add)
    }

    fn maximum_integer(run: Run) -> Result<i64, Throw> {
        reduce(run, Value::as_int, i64::max)
    }

    fn minimum_integer(run: Run) -> Result<i64, Throw> {
        reduce(run, Value::as_int, i64::min)
    }

    fn maximum_float(run: Run) -> Result<f64, Throw> {
        reduce(run, Value::as_float, |a, b| extreme(a, b, std::cmp::Ordering::Greater))
    }

    fn minimum_float(run: Run) -> Result<f64, Throw> {
        reduce(run, Value::as_float, |a, b| extreme(a, b, std::cmp::Ordering::Less))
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
