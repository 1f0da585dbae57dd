//! `BigInt` arithmetic.

use dashu_base::{BitTest, Gcd, SquareRoot, UnsignedAbs};
use dashu_int::fast_div::ConstDivisor;
use dashu_int::{IBig, UBig};
use julu_luau::{Buffer, Throw, Vm, natives};

use super::limbs::{Big, Limbs, SHORT_LIMBS};
use super::words::word_value;

/// The most bits in a number. `dashu` aborts when it cannot allocate, so sizes are checked first.
const MAX_BITS: u128 = 1 << 31;

pub fn check_size(bits: u128) -> Result<usize, Throw> {
    if bits < MAX_BITS { Ok(bits as usize) } else { Err(Throw::OUT_OF_MEMORY) }
}

/// About how many instructions a product or quotient of numbers of this many bits takes.
pub fn product_steps(bits: usize) -> f64 {
    let limbs = bits as f64 / 64.0;
    if limbs < 100.0 { limbs * limbs } else { 20.0 * limbs * limbs.sqrt() }
}

fn divisor(y: Limbs) -> Result<Limbs, Throw> {
    if y.as_word() == Some(0) { Err(Throw::plain("DivideError")) } else { Ok(y) }
}

fn small(vm: Vm, value: i128) -> Result<Buffer, Throw> {
    let mut buffer = vm.buffer(16)?;
    buffer.copy_from_slice(&value.to_le_bytes());
    Ok(buffer)
}

/// The product of `from..=to`, by halves, so that the factors of each step are alike in size.
fn product(from: u64, to: u64) -> UBig {
    if to < from + 16 {
        return (from..=to).fold(UBig::ONE, |product, factor| product * factor);
    }
    let middle = from.midpoint(to);
    product(from, middle) * product(middle + 1, to)
}

natives! {
    fn bigint_from_word(vm: Vm, bits: i64, signed: bool) -> Result<Buffer, Throw> {
        small(vm, word_value(bits, signed))
    }

    fn bigint_from_wide(bits: i128, signed: bool) -> Big {
        Big(if signed { bits.into() } else { bits.cast_unsigned().into() })
    }

    fn bigint_low_word(x: Limbs) -> u64 {
        x.get(0)
    }

    fn bigint_low_wide(x: Limbs) -> i128 {
        x.pair(0)
    }

    fn bigint_to_float64(x: Big) -> f64 {
        x.0.to_f64().value()
    }

    fn bigint_compare(x: Limbs, y: Limbs) -> i8 {
        x.compare(y) as i8
    }

    fn bigint_compare_word(x: Limbs, word: i64) -> i8 {
        bigint_compare(x, Limbs::new(&word.to_le_bytes()))
    }

    fn bigint_add<'a>(vm: Vm<'a>, x: Limbs, y: Limbs) -> Result<Buffer<'a>, Throw> {
        x.add::<false>(y, vm)
    }

    fn bigint_add_word<'a>(vm: Vm<'a>, x: Limbs, word: i64) -> Result<Buffer<'a>, Throw> {
        x.add::<false>(Limbs::new(&word.to_le_bytes()), vm)
    }

    fn bigint_sub<'a>(vm: Vm<'a>, x: Limbs, y: Limbs) -> Result<Buffer<'a>, Throw> {
        x.add::<true>(y, vm)
    }

    fn bigint_mul_word<'a>(vm: Vm<'a>, x: Limbs, factor: i64) -> Result<Buffer<'a>, Throw> {
        x.times_word(factor, vm)
    }

    fn bigint_mul<'a>(vm: Vm<'a>, x: Limbs, y: Limbs) -> Result<Buffer<'a>, Throw> {
        match (x.as_word(), y.as_word()) {
            (_, Some(factor)) => x.times_word(factor, vm),
            (Some(factor), _) => y.times_word(factor, vm),
            _ if x.len().max(y.len()) <= SHORT_LIMBS => x.times_short(y, vm),
            _ => {
                let bits = check_size(64 * (x.len() + y.len()) as u128)?;
                let (x, y) = (x.to_ibig(), y.to_ibig());
                vm.patiently(product_steps(bits), move || Big(x * y))?.into_buffer(vm)
            }
        }
    }

    /// Truncates.
    fn bigint_div<'a>(vm: Vm<'a>, x: Limbs, y: Limbs) -> Result<Buffer<'a>, Throw> {
        match x.small_quotient(divisor(y)?) {
            Some(quotient) => small(vm, quotient),
            None => {
                let (x, y) = (x.to_ibig(), y.to_ibig());
                vm.patiently(product_steps(x.bit_len()), move || Big(x / y))?.into_buffer(vm)
            }
        }
    }

    fn bigint_rem(vm: Vm, x: Big, y: Limbs) -> Result<Big, Throw> {
        let y = divisor(y)?.to_ibig();
        vm.patiently(product_steps(x.0.bit_len()), move || Big(x.0 % y))
    }

    fn bigint_and(x: Big, y: Big) -> Big {
        Big(x.0 & y.0)
    }

    fn bigint_or(x: Big, y: Big) -> Big {
        Big(x.0 | y.0)
    }

    fn bigint_xor(x: Big, y: Big) -> Big {
        Big(x.0 ^ y.0)
    }

    fn bigint_shift_left(x: Big, count: u64) -> Result<Big, Throw> {
        if x.0.is_zero() {
            return Ok(x);
        }
        check_size(x.0.bit_len() as u128 + u128::from(count))?;
        Ok(Big(x.0 << count as usize))
    }

    fn bigint_shift_right(x: Big, count: u64) -> Big {
        let count = count.min(x.0.bit_len() as u64 + 1);
        Big(x.0 >> count as usize)
    }

    fn bigint_count_ones(x: Big) -> usize {
        x.0.unsigned_abs().count_ones()
    }

    fn bigint_trailing_zeros(x: Big) -> usize {
        x.0.trailing_zeros().unwrap_or(0)
    }

    fn bigint_bit_length(x: Big) -> usize {
        x.0.bit_len()
    }

    fn bigint_gcd(vm: Vm, x: Big, y: Big) -> Result<Big, Throw> {
        let steps = x.0.bit_len() as f64 * y.0.bit_len() as f64 / 500.0;
        vm.patiently(steps, move || if x.0.is_zero() && y.0.is_zero() { x } else { Big(x.0.gcd(y.0).into()) })
    }

    /// The base is not 0, 1 or -1.
    fn bigint_power(vm: Vm, base: Big, exponent: u64) -> Result<Big, Throw> {
        let bits = check_size(base.0.bit_len() as u128 * u128::from(exponent))?;
        vm.patiently(product_steps(bits), move || Big(base.0.pow(exponent as usize)))
    }

    /// Congruent to the power. The exponent is not negative, nor the modulus zero.
    fn bigint_powermod(vm: Vm, base: Big, exponent: Big, modulus: Big) -> Result<Big, Throw> {
        let modulus = modulus.0.unsigned_abs();
        if modulus.is_one() {
            return Ok(Big(IBig::ZERO));
        }
        vm.patiently(4.0 * product_steps(modulus.bit_len()) * exponent.0.bit_len() as f64, move || {
            Big(ConstDivisor::new(modulus).reduce(base.0).pow(&exponent.0.unsigned_abs()).residue().into())
        })
    }

    fn bigint_isqrt(vm: Vm, x: Big) -> Result<Big, Throw> {
        vm.patiently(product_steps(x.0.bit_len()), move || Big(x.0.unsigned_abs().sqrt().into()))
    }

    fn bigint_factorial(vm: Vm, n: u64) -> Result<Big, Throw> {
        let bits = check_size(u128::from(n) * u128::from(n.max(1).ilog2() + 1))?;
        vm.patiently(4.0 * product_steps(bits), move || Big(product(1, n).into()))
    }
}
