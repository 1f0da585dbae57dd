//! Hashes of real numbers. Equal numbers hash equal, whatever their types.

use dashu_base::{Abs, BitTest};
use dashu_int::IBig;
use julu_luau::{Throw, natives};

use super::bigfloat::Exact;
use super::limbs::Big;
use crate::stores::Run;

/// Thomas Wang's 64-bit mixing function.
fn mix(mut bits: u64) -> u64 {
    bits = (!bits).wrapping_add(bits << 21);
    bits = (bits ^ (bits >> 24)).wrapping_mul(265);
    bits = (bits ^ (bits >> 14)).wrapping_mul(21);
    bits ^= bits >> 28;
    bits.wrapping_add(bits << 31)
}

fn hash_digits(n: &IBig, seed: u64) -> u64 {
    n.to_le_bytes().chunks(8).fold(seed, |seed, chunk| {
        hash_word(chunk.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)), seed)
    })
}

/// The hash of the machine number that equals `x`, if one does.
fn hash_as_machine_number(x: &Exact, seed: u64) -> Option<u64> {
    let near = x.to_f64();
    if near.is_finite() && Exact::from_f64(near) == *x {
        return Some(hash_float(near, seed));
    }
    let shift =
        usize::try_from(x.exponent).ok().filter(|_| x.significand.bit_len() <= 64 && x.exponent < 64)?;
    let whole = &x.significand << shift;
    let bits = u64::try_from(&whole).ok().or(i64::try_from(&whole).ok().map(i64::cast_unsigned))?;
    Some(hash_word(bits, seed))
}

natives! {
    fn hash_word(bits: u64, seed: u64) -> u64 {
        mix(bits).wrapping_sub(seed.wrapping_mul(3))
    }

    fn hash_words(run: Run, seed: u64) -> Result<u64, Throw> {
        run.store.view(run.values, |values| {
            values.iter().fold(seed, |seed, value| hash_word(value.as_int().unwrap_or(0).cast_unsigned(), seed))
        })
    }

    fn hash_float(x: f64, seed: u64) -> u64 {
        if x.is_nan() {
            return mix(f64::NAN.to_bits()) ^ seed;
        }
        let whole = x as i128;
        let is_word = (i128::from(i64::MIN)..=i128::from(u64::MAX)).contains(&whole) && whole as f64 == x;
        let is_negative_zero = x == 0.0 && x.is_sign_negative();
        hash_word(if is_word && !is_negative_zero { whole as u64 } else { x.to_bits() }, seed)
    }

    /// Of `numerator * 2^power / denominator`, whose terms share no odd factor.
    fn hash_fraction(numerator: Big, power: i64, denominator: Big, seed: u64) -> u64 {
        let (top, bottom) = (numerator.0, denominator.0);
        if top.is_zero() || bottom.is_zero() {
            return hash_float(top.signum().to_f64().value() / bottom.signum().to_f64().value(), seed);
        }
        let bottom = Exact::whole(bottom);
        let top = Exact::new(top * bottom.significand.signum(), i128::from(power) - bottom.exponent);
        let odd = bottom.significand.abs();
        let machine = if odd.is_one() { hash_as_machine_number(&top, seed) } else { None };
        machine.unwrap_or_else(|| hash_digits(&top.significand, hash_word(top.exponent as u64, hash_digits(&odd, seed))))
    }
}
