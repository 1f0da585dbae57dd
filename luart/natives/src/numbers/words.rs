//! Integers of up to 64 bits. Each arrives extended to an `i64`, with a flag where its sign matters.

use julu_luau::natives;

/// The number that `bits` stands for.
pub fn word_value(bits: i64, signed: bool) -> i128 {
    if signed { bits.into() } else { bits.cast_unsigned().into() }
}

fn magnitude(bits: i64, signed: bool) -> u64 {
    if signed { bits.unsigned_abs() } else { bits.cast_unsigned() }
}

/// `base` to the power `exponent`, under an associative `multiply` whose identity is `one`.
pub fn power_by_squaring<T>(mut base: T, mut exponent: u64, one: T, multiply: impl Fn(&T, &T) -> T) -> T {
    let mut result = one;
    loop {
        if exponent & 1 == 1 {
            result = multiply(&result, &base);
        }
        exponent >>= 1;
        if exponent == 0 {
            return result;
        }
        base = multiply(&base, &base);
    }
}

natives! {
    /// Any count will do; a negative one shifts the other way.
    fn word_shift_left(bits: i64, count: i64, signed: bool) -> i64 {
        super::wide::int128_shift_left(word_value(bits, signed), count, true) as i64
    }

    fn word_shift_right(bits: i64, count: i64, signed: bool) -> i64 {
        word_shift_left(bits, count.saturating_neg(), signed)
    }

    fn word_count_ones(bits: u64) -> u32 {
        bits.count_ones()
    }

    fn word_leading_zeros(bits: u64) -> u32 {
        bits.leading_zeros()
    }

    fn word_trailing_zeros(bits: u64, width: u32) -> u32 {
        bits.trailing_zeros().min(width)
    }

    fn word_swap_bytes(bits: u64) -> u64 {
        bits.swap_bytes()
    }

    fn word_reverse_bits(bits: u64) -> u64 {
        bits.reverse_bits()
    }

    /// Wraps. Base passes a negative exponent only with a base of 1 or -1.
    fn word_power(base: i64, exponent: i64) -> i64 {
        power_by_squaring(base, exponent.unsigned_abs(), 1, |a, b| a.wrapping_mul(*b))
    }

    /// Stein's algorithm.
    fn word_gcd(a: i64, b: i64, signed: bool) -> u64 {
        let (mut a, mut b) = (magnitude(a, signed), magnitude(b, signed));
        if a == 0 || b == 0 {
            return a | b;
        }
        let twos = (a | b).trailing_zeros();
        a >>= a.trailing_zeros();
        while b != 0 {
            b >>= b.trailing_zeros();
            (a, b) = (a.min(b), a.abs_diff(b));
        }
        a << twos
    }

    /// Congruent to the power, and in `0..modulus.abs()`. The modulus is not zero.
    fn word_powermod(base: i64, exponent: u64, modulus: i64) -> u64 {
        let modulus = modulus.unsigned_abs();
        let base = i128::from(base).rem_euclid(modulus.into()) as u64;
        power_by_squaring(base, exponent, 1 % modulus, |&a, &b| match a.checked_mul(b) {
            Some(product) => product % modulus,
            None => (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64,
        })
    }

    fn word_product_high(a: u64, b: u64) -> u64 {
        a.carrying_mul(b, 0).1
    }

    fn word_isqrt(bits: u64) -> u64 {
        bits.isqrt()
    }

    fn order_float_word(x: f64, bits: i64, signed: bool) -> f64 {
        super::wide::order_float_wide(x, word_value(bits, signed), true)
    }
}
