//! Wrapping 64-bit arithmetic, which the optimiser calls where Luau's numbers would not be exact.
//!
//! Divisors are never zero and shift counts are in `0..=63`; Base checks both.

use julu_luau::natives;

natives! {
    fn wide_add(a: i64, b: i64) -> i64 {
        a.wrapping_add(b)
    }

    fn wide_sub(a: i64, b: i64) -> i64 {
        a.wrapping_sub(b)
    }

    fn wide_mul(a: i64, b: i64) -> i64 {
        a.wrapping_mul(b)
    }

    fn wide_div(a: i64, b: i64) -> i64 {
        a.wrapping_div(b)
    }

    fn wide_rem(a: i64, b: i64) -> i64 {
        a.wrapping_rem(b)
    }

    fn wide_udiv(a: u64, b: u64) -> u64 {
        a / b
    }

    fn wide_urem(a: u64, b: u64) -> u64 {
        a % b
    }

    fn wide_fld(a: i64, b: i64) -> i64 {
        wide_div(a, b) - i64::from(wide_rem(a, b) != wide_mod(a, b))
    }

    fn wide_mod(a: i64, b: i64) -> i64 {
        let rem = wide_rem(a, b);
        if rem != 0 && (rem < 0) != (b < 0) { rem + b } else { rem }
    }

    fn wide_and(a: i64, b: i64) -> i64 {
        a & b
    }

    fn wide_or(a: i64, b: i64) -> i64 {
        a | b
    }

    fn wide_xor(a: i64, b: i64) -> i64 {
        a ^ b
    }

    fn wide_shl(a: i64, count: i64) -> i64 {
        a.wrapping_shl(count as u32)
    }

    fn wide_shr(a: i64, count: i64) -> i64 {
        a.wrapping_shr(count as u32)
    }

    fn wide_ushr(a: u64, count: i64) -> u64 {
        a.wrapping_shr(count as u32)
    }

    fn wide_uless(a: u64, b: u64) -> bool {
        a < b
    }

    fn wide_uless_eq(a: u64, b: u64) -> bool {
        a <= b
    }

    fn wide_unsigned_to_float(a: u64) -> f64 {
        a as f64
    }

    /// Through `i128`, so that it serves `Int64` and `UInt64` alike.
    fn wide_from_float(x: f64) -> i64 {
        x as i128 as i64
    }

    /// How many times a counted loop runs.
    fn wide_trips(first: i64, last: i64, step: i64) -> f64 {
        let empty = if step > 0 { first > last } else { first < last };
        if empty { 0.0 } else { (first.abs_diff(last) / step.unsigned_abs()) as f64 + 1.0 }
    }

    // Two operations for the price of one call. The first one's result is the second's left operand.

    fn wide_mul_add(a: i64, b: i64, c: i64) -> i64 {
        wide_add(wide_mul(a, b), c)
    }

    fn wide_mul_rem(a: i64, b: i64, c: i64) -> i64 {
        wide_rem(wide_mul(a, b), c)
    }

    fn wide_mul_mod(a: i64, b: i64, c: i64) -> i64 {
        wide_mod(wide_mul(a, b), c)
    }

    fn wide_mul_add_rem(a: i64, b: i64, c: i64, d: i64) -> i64 {
        wide_rem(wide_mul_add(a, b, c), d)
    }

    fn wide_mul_add_mod(a: i64, b: i64, c: i64, d: i64) -> i64 {
        wide_mod(wide_mul_add(a, b, c), d)
    }

    fn wide_xor_mul(a: i64, b: i64, c: i64) -> i64 {
        wide_mul(a ^ b, c)
    }

    fn wide_shl_xor(a: i64, count: i64, c: i64) -> i64 {
        wide_shl(a, count) ^ c
    }

    fn wide_shl_or(a: i64, count: i64, c: i64) -> i64 {
        wide_shl(a, count) | c
    }

    fn wide_ushr_xor(a: u64, count: i64, c: u64) -> u64 {
        wide_ushr(a, count) ^ c
    }

    fn wide_ushr_or(a: u64, count: i64, c: u64) -> u64 {
        wide_ushr(a, count) | c
    }

    fn wide_ushr_and(a: u64, count: i64, c: u64) -> u64 {
        wide_ushr(a, count) & c
    }

    fn wide_ushr_xor_mul(a: u64, count: i64, c: u64, d: u64) -> u64 {
        wide_ushr_xor(a, count, c).wrapping_mul(d)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flooring_follows_the_divisor() {
        let pairs = [(7, 2), (-7, 2), (7, -2), (-7, -2), (i64::MIN, -1), (-1, i64::MAX)];
        let results = pairs.map(|(a, b)| (wide_fld(a, b), wide_mod(a, b)));
        assert_eq!(results, [(3, 1), (-4, 1), (-4, -1), (3, -1), (i64::MIN, 0), (-1, i64::MAX - 1)]);
    }

    #[test]
    fn trips_do_not_wrap() {
        assert_eq!(wide_trips(i64::MIN, i64::MAX, i64::MAX), 3.0);
        assert_eq!(wide_trips(i64::MAX, i64::MIN, i64::MIN), 2.0);
        assert_eq!(wide_trips(1, 0, 1), 0.0);
    }

    #[test]
    fn floats_convert_to_either_signedness() {
        assert_eq!(wide_from_float(-(2f64.powi(63))), i64::MIN);
        assert_eq!(wide_from_float(1.5 * 2f64.powi(63)) as u64, 3 << 62);
    }
}
