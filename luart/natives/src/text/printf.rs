//! The conversions of `Printf`.

use dashu_base::{BitTest, DivRem, UnsignedAbs};
use dashu_int::UBig;
use julu_luau::{Argument, Arguments, Rest, Store, Throw, natives};

use super::build::Piece;
use super::unicode;
use super::{Text, reserve};
use crate::numbers::limbs::Big;

/// The flags, in the order of their bits.
const FLAGS: &[u8] = b"-+ 0#";
/// A width or precision that was not given, and one that is `*`.
const ABSENT: i64 = -1;
const DYNAMIC: i64 = -2;
/// The most digits, or binary orders of magnitude, that a number is worked out to.
const MOST_DIGITS: usize = 1 << 24;
/// A `Float64` has no more decimals than this.
const FLOAT_DECIMALS: usize = 1100;

#[derive(Clone, Copy)]
struct Spec {
    conversion: u8,
    flags: u8,
    width: usize,
    precision: Option<usize>,
}

impl<'a> Argument<'a> for Spec {
    const COUNT: usize = 4;

    fn read(arguments: &mut Arguments<'a>) -> Result<Spec, Throw> {
        let (conversion, flags, width, precision) = arguments.read()?;
        Ok(Spec::new(conversion, flags, width, precision))
    }
}

/// A finite number, without its sign.
trait Magnitude {
    /// The digits of the nearest multiple of `10^-decimals`.
    fn fixed(&self, decimals: usize) -> String;
    /// The first `1 + decimals` digits, rounded, and the power of ten of the first.
    fn scientific(&self, decimals: usize) -> (String, i64);
    fn binary(&self) -> Binary;
}

impl Magnitude for f64 {
    fn fixed(&self, decimals: usize) -> String {
        let known = decimals.min(FLOAT_DECIMALS);
        let mut digits = format!("{self:.known$}");
        digits.retain(|c| c != '.');
        digits + &"0".repeat(decimals - known)
    }

    fn scientific(&self, decimals: usize) -> (String, i64) {
        let known = decimals.min(FLOAT_DECIMALS);
        let text = format!("{self:.known$e}");
        let (digits, power) = text.split_once('e').unwrap_or_default();
        (digits.replace('.', "") + &"0".repeat(decimals - known), power.parse().unwrap_or_default())
    }

    fn binary(&self) -> Binary {
        let (fraction, power) = libm::frexp(*self);
        Binary(UBig::from(libm::ldexp(fraction, 53) as u64), i64::from(power) - 53)
    }
}

/// A whole number times a power of two.
#[derive(Clone)]
struct Binary(UBig, i64);

impl Binary {
    /// The whole number nearest to this times `10^tens`. A tie goes to the even one.
    fn scaled(&self, tens: i64) -> UBig {
        let factor =
            |tens: i64, twos: i64| UBig::from(10_u8).pow(tens.max(0) as usize) << twos.max(0) as usize;
        let divisor = factor(-tens, -self.1);
        let (whole, rest) = (&self.0 * factor(tens, self.1)).div_rem(&divisor);
        let rounds_up = (rest << 1) + u8::from(whole.bit(0)) > divisor;
        whole + u8::from(rounds_up)
    }

    /// The power of two of the leading bit.
    fn order(&self) -> i64 {
        if self.0.is_zero() { 0 } else { self.0.bit_len() as i64 - 1 + self.1 }
    }
}

impl Magnitude for Binary {
    fn fixed(&self, decimals: usize) -> String {
        zero_padded(self.scaled(decimals as i64).to_string(), decimals + 1)
    }

    fn scientific(&self, decimals: usize) -> (String, i64) {
        let mut power = (self.order() as f64 * std::f64::consts::LOG10_2).floor() as i64;
        loop {
            let digits = self.scaled(decimals as i64 - power).to_string();
            if digits.len() <= decimals + 1 {
                return (zero_padded(digits, decimals + 1), power);
            }
            power += 1;
        }
    }

    fn binary(&self) -> Binary {
        self.clone()
    }
}

fn zero_padded(digits: String, length: usize) -> String {
    if digits.len() < length { "0".repeat(length - digits.len()) + &digits } else { digits }
}

impl Spec {
    fn new(conversion: u8, flags: u8, width: i64, precision: i64) -> Spec {
        Spec {
            conversion,
            flags,
            width: width.max(0).try_into().unwrap_or(usize::MAX),
            precision: precision.try_into().ok(),
        }
    }

    /// `None` if Base must first convert or print the argument.
    fn plain(self, argument: Piece) -> Result<Option<Vec<u8>>, Throw> {
        let (is_integer, is_float) =
            (b"diuoxX".contains(&self.conversion), b"eEfFgGaA".contains(&self.conversion));
        match argument {
            Piece::Int(n) if is_integer => self.integer(n < 0, n.unsigned_abs()),
            Piece::Int(n) if is_float => self.double(n as f64),
            Piece::Float(x) if is_integer || is_float => self.double(x),
            Piece::Bytes(text) if self.conversion == b's' && self.precision.is_none() && !self.has(b'#') => {
                self.pad("", text, if self.width == 0 { 0 } else { unicode::columns(text) }, false)
            }
            _ => return Ok(None),
        }
        .map(Some)
    }

    fn double(self, x: f64) -> Result<Vec<u8>, Throw> {
        if x.is_finite() {
            return self.float(x.is_sign_negative(), &x.abs());
        }
        self.pad(self.sign(x < 0.0), if x.is_nan() { b"NaN" } else { b"Inf" }, 3, false)
    }

    fn has(self, flag: u8) -> bool {
        FLAGS.iter().position(|&known| known == flag).is_some_and(|bit| self.flags >> bit & 1 == 1)
    }

    fn sign(self, negative: bool) -> &'static str {
        match () {
            () if negative => "-",
            () if self.has(b'+') => "+",
            () if self.has(b' ') => " ",
            () => "",
        }
    }

    fn checked_precision(self) -> Result<Option<usize>, Throw> {
        if self.precision > Some(MOST_DIGITS) {
            return Err(Throw::argument(format!("Printf gives at most {MOST_DIGITS} digits")));
        }
        Ok(self.precision)
    }

    /// Zeros, where they may be used, go after the prefix. `columns` is the width of the body.
    fn pad(self, prefix: &str, body: &[u8], columns: usize, may_use_zeros: bool) -> Result<Vec<u8>, Throw> {
        let lacking = self.width.saturating_sub(prefix.len() + columns);
        let mut out = reserve(lacking.checked_add(prefix.len() + body.len()))?;
        let [before, zeros, after] = match () {
            () if self.has(b'-') => [0, 0, lacking],
            () if self.has(b'0') && may_use_zeros => [0, lacking, 0],
            () => [lacking, 0, 0],
        };
        out.resize(before, b' ');
        out.extend_from_slice(prefix.as_bytes());
        out.resize(out.len() + zeros, b'0');
        out.extend_from_slice(body);
        out.resize(out.len() + after, b' ');
        Ok(out)
    }

    fn pad_number(self, mut prefix: String, mut body: String, may_use_zeros: bool) -> Result<Vec<u8>, Throw> {
        if self.conversion.is_ascii_uppercase() {
            prefix.make_ascii_uppercase();
            body.make_ascii_uppercase();
        }
        self.pad(&prefix, body.as_bytes(), body.len(), may_use_zeros)
    }

    /// Puts a point before the last `decimals` digits, less those that are zero if it `trims`.
    fn with_point(self, mut digits: String, mut decimals: usize, trims: bool) -> String {
        while trims && decimals > 0 && digits.ends_with('0') {
            digits.pop();
            decimals -= 1;
        }
        if decimals > 0 || self.has(b'#') {
            digits.insert(digits.len() - decimals, '.');
        }
        digits
    }

    fn with_exponent(self, (digits, power): (String, i64), trims: bool) -> String {
        let decimals = digits.len() - 1;
        format!("{}e{power:+03}", self.with_point(digits, decimals, trims))
    }

    fn general(self, x: &impl Magnitude, significant: usize) -> String {
        let (digits, power) = x.scientific(significant - 1);
        // Unlike C, Julia chooses the style with one more digit in view: `%.3g` of 999.9 is 1000.
        let finer_power = x.scientific(significant).1;
        if !(-4..significant as i64).contains(&finer_power) {
            return self.with_exponent((digits, power), !self.has(b'#'));
        }
        let digits = digits + if power > finer_power { "0" } else { "" };
        let decimals = (significant as i64 - 1 - finer_power) as usize;
        self.with_point(zero_padded(digits, decimals + 1), decimals, !self.has(b'#'))
    }

    fn hexadecimal(self, x: &Binary) -> String {
        let decimals = self.precision.unwrap_or(x.0.bit_len().div_ceil(4));
        let digits = Binary(x.0.clone(), x.1 - x.order() + 4 * decimals as i64).scaled(0);
        let digits = zero_padded(format!("{digits:x}"), decimals + 1);
        format!("{}p{:+}", self.with_point(digits, decimals, self.precision.is_none()), x.order())
    }

    fn float(self, negative: bool, x: &impl Magnitude) -> Result<Vec<u8>, Throw> {
        let precision = self.checked_precision()?.unwrap_or(6);
        let mut prefix = self.sign(negative).to_owned();
        let body = match self.conversion.to_ascii_lowercase() {
            b'f' => self.with_point(x.fixed(precision), precision, false),
            b'e' => self.with_exponent(x.scientific(precision), false),
            b'g' => self.general(x, precision.max(1)),
            b'a' => {
                prefix += "0x";
                self.hexadecimal(&x.binary())
            }
            // A float given to an integer conversion is rounded.
            _ => {
                return self.pad_number(
                    prefix,
                    self.with_point(x.fixed(0), 0, false),
                    self.precision <= Some(0),
                );
            }
        };
        self.pad_number(prefix, body, true)
    }

    fn integer<T>(self, negative: bool, n: T) -> Result<Vec<u8>, Throw>
    where
        T: std::fmt::Display + std::fmt::LowerHex + std::fmt::Octal,
    {
        let (marker, digits) = match self.conversion {
            b'x' | b'X' => ("0x", format!("{n:x}")),
            b'o' => ("0", format!("{n:o}")),
            _ => ("", n.to_string()),
        };
        let prefix = self.sign(negative).to_owned() + if self.has(b'#') { marker } else { "" };
        let digits = zero_padded(digits, self.checked_precision()?.unwrap_or(0));
        self.pad_number(prefix, digits, self.precision <= Some(0))
    }
}

/// A width or precision at offset `at`, which it moves past.
fn read_count(format: &[u8], at: &mut usize) -> i64 {
    if format.get(*at) == Some(&b'*') {
        *at += 1;
        return DYNAMIC;
    }
    let mut count = ABSENT;
    while let Some(digit @ b'0'..=b'9') = format.get(*at) {
        count = count.max(0).saturating_mul(10).saturating_add((digit - b'0').into());
        *at += 1;
    }
    count
}

natives! {
    /// Reads what follows the `%` at index `at`. Gives the spec and the index of its conversion,
    /// which is 0 if the format ends first.
    fn printf_read_spec(format: &[u8], mut at: usize) -> ((u8, u8, i64, i64), usize) {
        let mut flags = 0;
        while let Some(bit) = FLAGS.iter().position(|flag| format.get(at) == Some(flag)) {
            flags |= 1 << bit;
            at += 1;
        }
        let width = read_count(format, &mut at);
        let mut precision = ABSENT;
        if format.get(at) == Some(&b'.') {
            at += 1;
            precision = Some(read_count(format, &mut at)).filter(|&count| count != ABSENT).unwrap_or(0);
        }
        let modifiers = ["hh", "ll", "h", "l", "L", "j", "q", "t", "z"];
        at += modifiers.iter().find(|modifier| format[at..].starts_with(modifier.as_bytes())).map_or(0, |m| m.len());
        ((format.get(at).copied().unwrap_or(0), flags, width, precision), at + 1)
    }

    fn printf_plain(spec: Spec, piece: Rest) -> Result<Option<Vec<u8>>, Throw> {
        spec.plain(Piece::of(piece.first_chunk::<3>().ok_or(Throw::BOUNDS)?)?)
    }

    /// A whole format, whose specs each take one of the pieces.
    fn printf_all_plain(literals: Store, specs: Store, pieces: Rest) -> Result<Option<Vec<u8>>, Throw> {
        let mut out = literals.get::<&[u8]>(0)?.to_vec();
        for (k, piece) in pieces.as_chunks::<3>().0.iter().enumerate() {
            let at = k * Spec::COUNT;
            let spec = Spec::new(specs.get(at)?, specs.get(at + 1)?, specs.get(at + 2)?, specs.get(at + 3)?);
            let Some(text) = spec.plain(Piece::of(piece)?)? else { return Ok(None) };
            let literal: &[u8] = literals.get(k + 1)?;
            out.try_reserve(text.len() + literal.len()).map_err(|_| Throw::OUT_OF_MEMORY)?;
            out.extend_from_slice(&text);
            out.extend_from_slice(literal);
        }
        Ok(Some(out))
    }

    fn printf_text(spec: Spec, text: Text, columns: usize) -> Result<Vec<u8>, Throw> {
        spec.pad("", &text, columns, false)
    }

    fn printf_int(spec: Spec, n: i64) -> Result<Vec<u8>, Throw> {
        spec.integer(n < 0, n.unsigned_abs())
    }

    fn printf_bigint(spec: Spec, n: Big) -> Result<Vec<u8>, Throw> {
        spec.integer(n.0 < 0.into(), n.0.unsigned_abs())
    }

    fn printf_float(spec: Spec, x: f64) -> Result<Vec<u8>, Throw> {
        spec.double(x)
    }

    /// Of `significand * 2^power`.
    fn printf_bigfloat(spec: Spec, negative: bool, significand: Big, power: i64) -> Result<Vec<u8>, Throw> {
        if power.unsigned_abs() > MOST_DIGITS as u64 {
            return Err(Throw::argument(format!("Printf takes binary exponents up to {MOST_DIGITS}")));
        }
        spec.float(negative, &Binary(significand.0.unsigned_abs(), power))
    }
}
