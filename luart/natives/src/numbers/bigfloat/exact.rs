//! Binary fractions, and their rounding.
//!
//! An operation whose exact result is too long *rounds to odd* with spare bits: it truncates, and sets
//! the last bit if any was lost. Rounding that again, in any mode, gives what rounding once would have.

use std::cmp::Ordering;

use dashu_base::{BitTest, DivRem, UnsignedAbs};
use dashu_int::IBig;
use julu_luau::{Argument, Arguments, Throw};

use crate::numbers::bigint::check_size;

/// The bits beyond the wanted precision that rounding to odd must keep.
pub const SPARE_BITS: usize = 2;

#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Nearest,
    ToZero,
    FromZero,
    Up,
    Down,
}

impl<'a> Argument<'a> for Mode {
    const COUNT: usize = 1;

    fn read(arguments: &mut Arguments<'a>) -> Result<Mode, Throw> {
        match arguments.read()? {
            "Nearest" => Ok(Mode::Nearest),
            "ToZero" => Ok(Mode::ToZero),
            "FromZero" => Ok(Mode::FromZero),
            "Up" => Ok(Mode::Up),
            "Down" => Ok(Mode::Down),
            name => Err(Throw::argument(format!("the rounding mode Round{name} is not supported here"))),
        }
    }
}

/// `significand * 2^exponent`. The significand is odd, or both are zero.
#[derive(Clone, PartialEq)]
pub struct Exact {
    pub significand: IBig,
    pub exponent: i128,
}

impl Exact {
    pub fn new(significand: IBig, exponent: i128) -> Exact {
        match significand.trailing_zeros() {
            Some(zeros) => Exact { significand: significand >> zeros, exponent: exponent + zeros as i128 },
            None => Exact { significand, exponent: 0 },
        }
    }

    pub fn whole(n: IBig) -> Exact {
        Exact::new(n, 0)
    }

    /// `x` is finite.
    pub fn from_f64(x: f64) -> Exact {
        let (fraction, exponent) = libm::frexp(x);
        Exact::new(IBig::from(libm::ldexp(fraction, 53) as i64), i128::from(exponent) - 53)
    }

    pub fn is_zero(&self) -> bool {
        self.significand.is_zero()
    }

    pub fn is_negative(&self) -> bool {
        self.significand < IBig::ZERO
    }

    pub fn bits(&self) -> usize {
        self.significand.bit_len()
    }

    /// The least `n` for which the magnitude is under `2^n`.
    pub fn top(&self) -> i128 {
        self.exponent + self.bits() as i128
    }

    pub fn scaled(self, power: i128) -> Exact {
        Exact::new(self.significand, self.exponent + power)
    }

    pub fn negated(&self) -> Exact {
        Exact { significand: -&self.significand, exponent: self.exponent }
    }

    /// Marks that the true value lies a little further from zero than the last of `bits` bits.
    pub fn nudged(self, bits: usize) -> Exact {
        let shift = bits.saturating_sub(self.bits()) + 1;
        let sign = self.significand.signum();
        Exact::new((self.significand << shift) + sign, self.exponent - shift as i128)
    }

    pub fn product(&self, other: &Exact) -> Exact {
        Exact::new(&self.significand * &other.significand, self.exponent + other.exponent)
    }

    /// Good for rounding to `precision` bits.
    pub fn sum(&self, other: &Exact, precision: usize) -> Exact {
        if self.is_zero() || other.is_zero() {
            return if self.is_zero() { other } else { self }.clone();
        }
        let (large, small) = if self.top() >= other.top() { (self, other) } else { (other, self) };
        // Below this, only the sign of the smaller term matters.
        let floor = large.exponent.min(large.top() - (precision + SPARE_BITS) as i128) - 2;
        let stand_in = (small.top() < floor).then(|| Exact::new(small.significand.signum(), floor));
        let small = stand_in.as_ref().unwrap_or(small);
        let exponent = large.exponent.min(small.exponent);
        let aligned = |term: &Exact| &term.significand << (term.exponent - exponent) as usize;
        Exact::new(aligned(large) + aligned(small), exponent)
    }

    /// Good for rounding to `precision` bits. The divisor is not zero.
    pub fn quotient(&self, divisor: &Exact, precision: usize) -> Exact {
        let shift = (precision + SPARE_BITS + divisor.bits()).saturating_sub(self.bits());
        let (quotient, remainder) = (&self.significand << shift).div_rem(&divisor.significand);
        let sticky = if remainder.is_zero() { IBig::ZERO } else { quotient.signum() };
        Exact::new((quotient << 1) + sticky, self.exponent - divisor.exponent - shift as i128 - 1)
    }

    pub fn compare(&self, other: &Exact) -> Ordering {
        self.sum(&other.negated(), 1).significand.cmp(&IBig::ZERO)
    }

    /// The multiple of `2^place` that `mode` picks.
    pub fn round_at(self, place: i128, mode: Mode) -> Exact {
        if place <= self.exponent || self.is_zero() {
            return self;
        }
        let dropped = (place - self.exponent).min(self.bits() as i128 + 1) as usize;
        let (sign, negative) = (self.significand.sign(), self.is_negative());
        let magnitude = self.significand.unsigned_abs();
        // The lowest bit is set, so something is lost, and it is a tie only when that is all.
        let away = match mode {
            Mode::Nearest => magnitude.bit(dropped - 1) && (dropped > 1 || magnitude.bit(1)),
            Mode::ToZero => false,
            Mode::FromZero => true,
            Mode::Up => !negative,
            Mode::Down => negative,
        };
        Exact::new(IBig::from_parts(sign, (magnitude >> dropped) + u8::from(away)), place)
    }

    pub fn round(self, precision: usize, mode: Mode) -> Exact {
        let place = self.top() - precision as i128;
        self.round_at(place, mode)
    }

    pub fn to_integer(&self, mode: Mode) -> Result<IBig, Throw> {
        let whole = self.clone().round_at(0, mode);
        check_size(whole.top().unsigned_abs())?;
        Ok(whole.significand << whole.exponent as usize)
    }

    /// The nearest float of the binary format with this precision and exponent bias.
    pub fn to_binary(&self, precision: u8, bias: i32) -> f64 {
        let place = self.top().max(i128::from(2 - bias)) - i128::from(precision);
        let near = self.clone().round_at(place, Mode::Nearest);
        let size = if near.top() > i128::from(bias + 1) {
            f64::INFINITY
        } else {
            libm::ldexp(near.significand.to_f64().value(), near.exponent as i32)
        };
        size.copysign(if self.is_negative() { -1.0 } else { 1.0 })
    }

    pub fn to_f64(&self) -> f64 {
        self.to_binary(53, 1023)
    }
}
