//! `BigFloat` to and from text.

use dashu_base::Abs;
use dashu_int::IBig;
use julu_luau::{Throw, natives};

use super::exact::{Exact, Mode};
use super::value::{BigFloat, Context, Float};
use crate::numbers::float_text::{COMPACT_DIGITS, Decimal, special_text};
use crate::numbers::words::power_by_squaring;

/// `x * 10^power`, good for rounding to `precision` bits.
fn times_power_of_ten(x: &Exact, power: i64, precision: usize) -> Exact {
    // A power of five that is longer than this cannot make the result exact, or a tie.
    let working = 2 * (precision + x.bits()) + 256;
    let multiply = |a: &Exact, b: &Exact| a.product(b).round(working, Mode::Nearest);
    let scale =
        power_by_squaring(Exact::whole(10.into()), power.unsigned_abs(), Exact::whole(1.into()), multiply);
    if power < 0 { x.quotient(&scale, precision) } else { x.product(&scale) }
}

/// The magnitude of `x`, rounded to `count` digits.
fn to_decimal(x: &Exact, count: usize) -> Result<Decimal, Throw> {
    // log10(2) * 2^64, for an estimate of the decimal exponent that is at most two too low.
    const DIGITS_PER_BIT: i128 = 5_553_023_288_523_357_132;
    let mut power = count as i64 - ((((x.top() - 1) * DIGITS_PER_BIT) >> 64) as i64);
    loop {
        let digits =
            times_power_of_ten(x, power, 4 * count + 64).to_integer(Mode::Nearest)?.abs().to_string();
        if digits.len() <= count {
            let decimal = Decimal::read(&digits);
            return Ok(Decimal { point: decimal.point - power, ..decimal });
        }
        power -= 1;
    }
}

impl Float {
    /// Decimal or hexadecimal text, good for rounding in `context`.
    pub fn parse(text: &str, context: Context) -> Option<Float> {
        let text = text.trim().to_ascii_lowercase();
        let sign = if text.starts_with('-') { -1.0 } else { 1.0 };
        let body = text.strip_prefix(['-', '+']).unwrap_or(&text);
        let (radix, marker, body) = match body {
            "inf" | "infinity" => return Some(Float::Special(sign * f64::INFINITY)),
            "nan" => return Some(Float::Special(f64::NAN.copysign(sign))),
            _ => body.strip_prefix("0x").map_or((10, 'e', body), |digits| (16, 'p', digits)),
        };
        let (mantissa, exponent) = body.split_once(marker).unwrap_or((body, "0"));
        let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
        let digits = [whole, fraction].concat();
        if !digits.chars().all(|digit| digit.is_digit(radix)) {
            return None;
        }
        let significand = Exact::whole(IBig::from_str_radix(&digits, radix).ok()? * (sign as i8));
        let exponent = exponent.parse::<i128>().ok()?.clamp(-1 << 62, 1 << 62) as i64;
        let places = fraction.len() as i64;
        let exact = match radix {
            10 => times_power_of_ten(&significand, exponent - places, context.precision),
            _ => significand.scaled((exponent - 4 * places).into()),
        };
        Some(Float::from_exact(exact, sign))
    }
}

natives! {
    fn bigfloat_parse(text: &[u8], context: Context) -> Option<BigFloat> {
        Float::parse(str::from_utf8(text).ok()?, context).map(|x| context.round(x))
    }

    /// With enough digits for any number of this precision to read back.
    fn bigfloat_text(x: BigFloat, compact: bool) -> Result<Vec<u8>, Throw> {
        let exact = match x.value {
            Float::Special(x) => return Ok(special_text(x).into()),
            Float::Finite(exact) => exact,
        };
        let enough = 1 + (x.precision as f64 * std::f64::consts::LOG10_2).ceil() as usize;
        let decimal = to_decimal(&exact, if compact { COMPACT_DIGITS } else { enough })?;
        let (point, plain) = (decimal.point, decimal.is_plain(6));
        let mut text = decimal.with_point(if plain { point } else { 1 }, exact.is_negative());
        if !plain {
            text.extend(format!("e{:+03}", point - 1).bytes());
        }
        Ok(text)
    }
}
