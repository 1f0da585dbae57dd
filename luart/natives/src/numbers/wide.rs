//! `Int128` and `UInt128`. Both arrive as an `i128`, with a flag where the sign matters.

use julu_luau::natives;

use super::words::word_value;

natives! {
    fn int128_from_word(bits: i64, signed: bool) -> i128 {
        word_value(bits, signed)
    }

    fn int128_low_word(bits: i128) -> i64 {
        bits as i64
    }

    /// `x` is whole and in the range of the type that is wanted.
    fn int128_from_float(x: f64) -> i128 {
        if x < 0.0 { x as i128 } else { (x as u128).cast_signed() }
    }

    fn int128_to_float64(bits: i128, signed: bool) -> f64 {
        if signed { bits as f64 } else { bits.cast_unsigned() as f64 }
    }

    fn int128_to_float32(bits: i128, signed: bool) -> f32 {
        if signed { bits as f32 } else { bits.cast_unsigned() as f32 }
    }

    fn int128_add(a: i128, b: i128) -> i128 {
        a.wrapping_add(b)
    }

    fn int128_sub(a: i128, b: i128) -> i128 {
        a.wrapping_sub(b)
    }

    fn int128_mul(a: i128, b: i128) -> i128 {
        a.wrapping_mul(b)
    }

    /// The divisor is not zero.
    fn int128_div(a: i128, b: i128, signed: bool) -> i128 {
        if signed { a.wrapping_div(b) } else { (a.cast_unsigned() / b.cast_unsigned()).cast_signed() }
    }

    fn int128_rem(a: i128, b: i128, signed: bool) -> i128 {
        if signed { a.wrapping_rem(b) } else { (a.cast_unsigned() % b.cast_unsigned()).cast_signed() }
    }

    fn int128_and(a: i128, b: i128) -> i128 {
        a & b
    }

    fn int128_or(a: i128, b: i128) -> i128 {
        a | b
    }

    fn int128_xor(a: i128, b: i128) -> i128 {
        a ^ b
    }

    fn int128_less(a: i128, b: i128, signed: bool) -> bool {
        if signed { a < b } else { a.cast_unsigned() < b.cast_unsigned() }
    }

    /// The sign of the difference.
    fn int128_compare_word(bits: i128, word: i64, signed: bool) -> i8 {
        if !signed && bits < 0 { 1 } else { bits.cmp(&word.into()) as i8 }
    }

    /// Any count will do; a negative one shifts the other way.
    pub fn int128_shift_left(bits: i128, count: i64, signed: bool) -> i128 {
        let distance = count.unsigned_abs().min(128) as u32;
        match (count >= 0, signed) {
            (true, _) => bits.unbounded_shl(distance),
            (false, true) => bits.unbounded_shr(distance),
            (false, false) => bits.cast_unsigned().unbounded_shr(distance).cast_signed(),
        }
    }

    fn int128_shift_right(bits: i128, count: i64, signed: bool) -> i128 {
        int128_shift_left(bits, count.saturating_neg(), signed)
    }

    /// A float with the sign of the exact difference, or NaN.
    pub fn order_float_wide(x: f64, bits: i128, signed: bool) -> f64 {
        let near = int128_to_float64(bits, signed);
        if x != near {
            return x - near;
        }
        let beyond_range = if signed { i128::MAX as f64 } else { u128::MAX as f64 };
        if x == beyond_range { 1.0 } else { int128_from_float(x).wrapping_sub(bits) as f64 }
    }
}
