//! `BigFloat` values, and the buffers that hold them.

use dashu_int::IBig;
use julu_luau::{Argument, Arguments, IntoValue, Throw, Value, Vm};

use super::exact::{Exact, Mode};
use crate::numbers::bigint::check_size;

/// Finite numbers lie between `2^(-LIMIT - 1)` and `2^LIMIT` in magnitude.
const EXPONENT_LIMIT: i128 = (1 << 62) - 1;

#[derive(Clone)]
pub enum Float {
    /// A zero, an infinity or NaN.
    Special(f64),
    /// Not zero.
    Finite(Exact),
}

impl Float {
    pub fn from_f64(x: f64) -> Float {
        if x == 0.0 || !x.is_finite() { Float::Special(x) } else { Float::Finite(Exact::from_f64(x)) }
    }

    /// `zero` gives the sign of an exact zero.
    pub fn from_exact(x: Exact, zero: f64) -> Float {
        if x.is_zero() { Float::Special(0.0_f64.copysign(zero)) } else { Float::Finite(x) }
    }

    pub fn to_binary(&self, precision: u8, bias: i32) -> f64 {
        match self {
            Float::Special(x) => *x,
            Float::Finite(x) => x.to_binary(precision, bias),
        }
    }

    /// A double that meets zeros, infinities and NaN as this number does: it has the same sign, lies on
    /// the same side of 1, and is as whole and as odd.
    pub fn stand_in(&self) -> f64 {
        match self {
            Float::Special(x) => *x,
            Float::Finite(x) => {
                let size = match x.exponent {
                    _ if x.top() < 1 => 0.5,
                    ..0 => 1.5,
                    0 if x.top() == 1 => 1.0,
                    0 => 3.0,
                    _ => 2.0,
                };
                if x.is_negative() { -size } else { size }
            }
        }
    }
}

/// How results are rounded.
#[derive(Clone, Copy)]
pub struct Context {
    pub precision: usize,
    pub mode: Mode,
}

impl Context {
    pub fn nearest(precision: usize) -> Context {
        Context { precision, mode: Mode::Nearest }
    }

    pub fn round(self, x: Float) -> BigFloat {
        let value = match x {
            Float::Finite(x) => {
                let rounded = x.round(self.precision, self.mode);
                let sign = if rounded.is_negative() { -1.0 } else { 1.0 };
                match rounded.top() {
                    top if top > EXPONENT_LIMIT => Float::Special(sign * f64::INFINITY),
                    top if top < -EXPONENT_LIMIT => Float::Special(sign * 0.0),
                    _ => Float::Finite(rounded),
                }
            }
            special => special,
        };
        BigFloat { value, precision: self.precision }
    }
}

impl<'a> Argument<'a> for Context {
    const COUNT: usize = 2;

    fn read(arguments: &mut Arguments<'a>) -> Result<Context, Throw> {
        let (precision, mode): (u64, Mode) = arguments.read()?;
        Ok(Context { precision: check_size(4 * u128::from(precision))? / 4, mode })
    }
}

/// Held as the precision and the exponent, in eight bytes each, and then the significand. A special
/// value has no significand, and the bits of its double for an exponent.
pub struct BigFloat {
    pub value: Float,
    pub precision: usize,
}

impl<'a> Argument<'a> for BigFloat {
    const COUNT: usize = 1;

    fn read(arguments: &mut Arguments<'a>) -> Result<BigFloat, Throw> {
        let bytes: &[u8] = arguments.read()?;
        let ([precision, exponent, ..], _) = bytes.as_chunks() else { return Err(Throw::BOUNDS) };
        let value = match &bytes[16..] {
            [] => Float::Special(f64::from_le_bytes(*exponent)),
            digits => Float::Finite(Exact {
                significand: IBig::from_le_bytes(digits),
                exponent: i64::from_le_bytes(*exponent).into(),
            }),
        };
        Ok(BigFloat { value, precision: u64::from_le_bytes(*precision) as usize })
    }
}

impl<'a> Argument<'a> for Float {
    const COUNT: usize = 1;

    fn read(arguments: &mut Arguments<'a>) -> Result<Float, Throw> {
        arguments.read().map(|x: BigFloat| x.value)
    }
}

impl<'a> IntoValue<'a> for BigFloat {
    fn into_value(self, vm: Vm<'a>) -> Result<Value<'a>, Throw> {
        let (exponent, digits) = match self.value {
            Float::Special(x) => (x.to_le_bytes(), Box::default()),
            Float::Finite(x) => ((x.exponent as i64).to_le_bytes(), x.significand.to_le_bytes()),
        };
        let mut buffer = vm.buffer(16 + digits.len())?;
        buffer[..8].copy_from_slice(&(self.precision as u64).to_le_bytes());
        buffer[8..16].copy_from_slice(&exponent);
        buffer[16..].copy_from_slice(&digits);
        buffer.into_value(vm)
    }
}
