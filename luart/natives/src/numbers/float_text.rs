//! Floats to and from text, laid out as Julia does.

use julu_luau::natives;

use super::bigfloat::{Context, Float};
use super::floats::round_to_float16;
use crate::text::Text;

/// A positive number as `0.digits * 10^point`. The first and last digits are not zero.
pub struct Decimal {
    pub digits: Vec<u8>,
    pub point: i64,
}

impl Decimal {
    /// Reads `123.45`, `1e-7` and the like, which must not be zero.
    pub fn read(text: &str) -> Decimal {
        let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
        let whole_digits = mantissa.find('.').unwrap_or(mantissa.len());
        let mut digits = Vec::with_capacity(mantissa.len() + 8);
        digits.extend(mantissa.bytes().filter(u8::is_ascii_digit));
        let leading_zeros = digits.iter().take_while(|&&digit| digit == b'0').count();
        digits.drain(..leading_zeros);
        while digits.pop_if(|digit| *digit == b'0').is_some() {}
        Decimal { digits, point: whole_digits as i64 - leading_zeros as i64 + exponent.parse().unwrap_or(0) }
    }

    /// The digits with a point after `point` of them, and at least one on each side of it.
    pub fn with_point(self, point: i64, negative: bool) -> Vec<u8> {
        let mut text = self.digits;
        let before = point.max(1) as usize;
        text.splice(..0, std::iter::repeat_n(b'0', (1 - point).max(0) as usize));
        text.resize(text.len().max(before + 1), b'0');
        text.insert(before, b'.');
        if negative {
            text.insert(0, b'-');
        }
        text
    }

    /// Whether Julia writes the number without an exponent, given how many digits may precede the point.
    pub fn is_plain(&self, most_whole_digits: i64) -> bool {
        (-3..=most_whole_digits).contains(&self.point)
    }
}

const FLOAT16_PRECISION: u8 = 11;
const FLOAT32_PRECISION: u8 = 24;
const FLOAT64_PRECISION: u8 = 53;
pub const COMPACT_DIGITS: usize = 6;

fn shortest(x: f64, precision: u8) -> Decimal {
    match precision {
        FLOAT16_PRECISION => {
            let reads_back = |text: &String| text.parse().is_ok_and(|near| round_to_float16(near) == x);
            let text = (0..4).map(|places| format!("{x:.places$e}")).find(reads_back);
            Decimal::read(&text.unwrap_or_else(|| format!("{x:.4e}")))
        }
        FLOAT32_PRECISION => Decimal::read(zmij::Buffer::new().format_finite(x as f32)),
        _ => Decimal::read(zmij::Buffer::new().format_finite(x)),
    }
}

/// The text of zero, an infinity or NaN.
pub fn special_text(x: f64) -> &'static str {
    match (x.is_infinite(), x.is_sign_negative()) {
        _ if x.is_nan() => "NaN",
        (true, false) => "Inf",
        (true, true) => "-Inf",
        (false, false) => "0.0",
        (false, true) => "-0.0",
    }
}

/// The sizes of `Float64` that both Julia and `zmij` write without an exponent.
const PLAIN_SIZES: std::ops::Range<f64> = 1e-4..1e6;

#[inline]
pub fn with_float_text<R>(x: f64, take: impl FnOnce(&[u8]) -> R) -> R {
    if PLAIN_SIZES.contains(&x.abs()) {
        take(zmij::Buffer::new().format_finite(x).as_bytes())
    } else {
        take(&float_text(x, FLOAT64_PRECISION, false))
    }
}

natives! {
    /// The shortest text that reads back as `x` at this binary precision.
    fn float_text(x: f64, precision: u8, compact: bool) -> Vec<u8> {
        if precision == FLOAT64_PRECISION && !compact && PLAIN_SIZES.contains(&x.abs()) {
            return zmij::Buffer::new().format_finite(x).into();
        }
        if x == 0.0 || !x.is_finite() {
            return special_text(x).into();
        }
        let size = x.abs();
        let mut decimal = shortest(size, precision);
        let mut plain = decimal.is_plain(if precision == FLOAT16_PRECISION { 3 } else { 6 });
        if compact && decimal.digits.len() > COMPACT_DIGITS {
            decimal = Decimal::read(&format!("{size:.*e}", COMPACT_DIGITS - 1));
            // The `.0` of a whole number must not claim a digit that was rounded away.
            let looks_whole = decimal.point >= decimal.digits.len() as i64;
            let hides_tenths = || (size - size.round()).abs() > 0.05 || decimal.point > COMPACT_DIGITS as i64;
            plain = decimal.is_plain(6) && !(looks_whole && hides_tenths());
        }
        let point = decimal.point;
        let mut text = decimal.with_point(if plain { point } else { 1 }, x < 0.0);
        if !plain {
            text.extend(format!("e{}", point - 1).bytes());
        }
        text
    }

    /// Nothing for a number that overflows, or underflows to zero. `single` rounds to `Float32`.
    fn parse_float(text: Text, single: bool) -> Option<f64> {
        let text = str::from_utf8(text.trim_ascii()).ok()?;
        let decimal = if single { text.parse::<f32>().ok().map(f64::from) } else { text.parse().ok() };
        if let Some(x) = decimal.filter(|x| x.is_finite() && *x != 0.0) {
            return Some(x);
        }
        // What is left is zero, out of range, hexadecimal or not finite.
        let exact = Float::parse(text, Context::nearest(256))?;
        let x = if single { exact.to_binary(24, 127) } else { exact.to_binary(53, 1023) };
        (matches!(exact, Float::Special(_)) || (x.is_finite() && x != 0.0)).then_some(x)
    }
}
