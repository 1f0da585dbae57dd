//! The bits and the rounding of floats. All three widths arrive as doubles.

use half::f16;
use julu_luau::natives;

natives! {
    /// `half` would round twice on some processors, by way of `f32`.
    pub fn round_to_float16(x: f64) -> f64 {
        let spacing = libm::ldexp(1.0, libm::frexp(x).1.max(-13) - 11);
        let rounded = libm::rint(x / spacing) * spacing;
        if rounded.abs() > f16::MAX.to_f64() { x * f64::INFINITY } else { rounded }
    }

    fn float16_to_bits(x: f64) -> u16 {
        f16::from_f64(x).to_bits()
    }

    fn float16_from_bits(bits: u64) -> f64 {
        f16::from_bits(bits as u16).to_f64()
    }

    fn float32_to_bits(x: f32) -> u32 {
        x.to_bits()
    }

    fn float32_from_bits(bits: u64) -> f32 {
        f32::from_bits(bits as u32)
    }

    fn float64_to_bits(x: f64) -> u64 {
        x.to_bits()
    }

    fn float64_from_bits(bits: u64) -> f64 {
        f64::from_bits(bits)
    }

    fn float_next_up(x: f64) -> f64 {
        x.next_up()
    }

    /// Floats of one sign are ordered as their bits are, up to those of `infinity`.
    fn step_float_bits(bits: u64, sign_bit: u64, infinity: u64, steps: i128) -> u64 {
        let (sign, size) = (bits & sign_bit, i128::from(bits & !sign_bit));
        let size = if sign == 0 { size + steps } else { size - steps };
        let sign = if size < 0 { sign ^ sign_bit } else { sign };
        sign | size.unsigned_abs().min(infinity.into()) as u64
    }

    fn float_sign_bit(x: f64) -> bool {
        x.is_sign_negative()
    }

    fn round_ties_even(x: f64) -> f64 {
        libm::rint(x)
    }

    fn fma(x: f64, y: f64, z: f64) -> f64 {
        x.mul_add(y, z)
    }

    fn fma32(x: f32, y: f32, z: f32) -> f32 {
        x.mul_add(y, z)
    }

    fn frexp(x: f64) -> (f64, i32) {
        libm::frexp(x)
    }

    fn ldexp(x: f64, power: i32) -> f64 {
        libm::ldexp(x, power)
    }
}
