//! Integers to and from text, in bases 2 to 62.

use dashu_base::{BitTest, UnsignedAbs};
use dashu_int::{IBig, UBig, Word};
use julu_luau::{IntoValue, MAX_BYTES, Store, Throw, Value, Vm, natives};

use super::bigint::product_steps;
use super::limbs::Big;
use super::words::word_value;
use crate::text::Text;

/// Up to base 36 letters are written in lower case and read in either. Past it, capitals come first.
fn alphabet(base: u8) -> &'static [u8] {
    if base <= 36 {
        b"0123456789abcdefghijklmnopqrstuvwxyz"
    } else {
        b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
    }
}

fn digit_value(character: char, base: u8) -> Option<u8> {
    let past_capitals = if base > 36 && character.is_ascii_lowercase() { 26 } else { 0 };
    character.to_digit(36).map(|value| value as u8 + past_capitals).filter(|&value| value < base)
}

/// The digits of `magnitude`, at the end of `space`. Zero has none.
#[inline(always)]
fn word_digits(mut magnitude: u64, base: u8, space: &mut [u8; 65]) -> usize {
    let mut start = space.len();
    while magnitude != 0 {
        start -= 1;
        space[start] = alphabet(base)[(magnitude % u64::from(base)) as usize];
        magnitude /= u64::from(base);
    }
    start
}

#[inline]
pub fn decimal(n: i64, space: &mut [u8; 65]) -> &[u8] {
    let mut start = word_digits(n.unsigned_abs(), 10, space);
    if n <= 0 {
        start -= 1;
        space[start] = if n == 0 { b'0' } else { b'-' };
    }
    &space[start..]
}

fn big_digits(magnitude: UBig, base: u8) -> Vec<u8> {
    // `in_radix` divides and conquers, but knows only these bases.
    if base <= 36 {
        return magnitude.in_radix(base).to_string().trim_start_matches('0').into();
    }
    let values = magnitude.to_digits(base.into());
    values.iter().skip_while(|&&value| value == 0).map(|&value| alphabet(base)[value as usize]).collect()
}

fn padded(negative: bool, digits: &[u8], pad: i64) -> Result<Vec<u8>, Throw> {
    if pad > MAX_BYTES as i64 {
        return Err(Throw::OUT_OF_MEMORY);
    }
    let mut text = if negative { vec![b'-'] } else { Vec::new() };
    text.resize(text.len() + (pad.max(0) as usize).saturating_sub(digits.len()), b'0');
    text.extend_from_slice(digits);
    Ok(text)
}

#[derive(Debug, PartialEq)]
enum Fault {
    Empty,
    Premature,
    Extra,
    Overflow,
    /// At this offset in the text.
    Digit(usize),
}

/// Text whose blanks, sign and prefix have been read.
struct Numeral<'a> {
    negative: bool,
    base: u8,
    rest: &'a str,
    length: usize,
}

impl<'a> Numeral<'a> {
    /// Base 0 stands for 10, unless there is a prefix.
    fn new(text: &'a str, base: u8, signed: bool) -> Result<Numeral<'a>, Fault> {
        let mut rest = text.trim_start();
        let negative = signed && rest.starts_with('-');
        if signed {
            rest = rest.strip_prefix(['-', '+']).unwrap_or(rest).trim_start();
        }
        if rest.is_empty() {
            return Err(Fault::Empty);
        }
        let (base, rest) = match (base, rest.as_bytes()) {
            (0, [b'0', b'x', ..]) => (16, &rest[2..]),
            (0, [b'0', b'o', ..]) => (8, &rest[2..]),
            (0, [b'0', b'b', ..]) => (2, &rest[2..]),
            (0, _) => (10, rest),
            _ => (base, rest),
        };
        if rest.is_empty() {
            Err(Fault::Premature)
        } else {
            Ok(Numeral { negative, base, rest, length: text.len() })
        }
    }

    fn value(&self, width: u32, signed: bool) -> Result<i128, Fault> {
        let limit = (u128::MAX >> (128 - width) >> u32::from(signed)) + u128::from(self.negative);
        let mut magnitude = 0_u128;
        for (offset, character) in self.rest.char_indices() {
            if character.is_whitespace() && offset > 0 {
                if self.rest[offset..].trim_start().is_empty() {
                    break;
                }
                return Err(Fault::Extra);
            }
            let digit = digit_value(character, self.base);
            let digit = digit.ok_or(Fault::Digit(self.length - self.rest.len() + offset))?;
            let next =
                magnitude.checked_mul(self.base.into()).and_then(|next| next.checked_add(digit.into()));
            magnitude = next.filter(|&next| next <= limit).ok_or(Fault::Overflow)?;
        }
        Ok(if self.negative { magnitude.wrapping_neg() } else { magnitude }.cast_signed())
    }
}

fn parse_machine_integer(text: &[u8], base: u8, width: u32, signed: bool) -> Option<i128> {
    Numeral::new(str::from_utf8(text).ok()?, base, signed)
        .and_then(|numeral| numeral.value(width, signed))
        .ok()
}

/// By halves, since `UBig::from_digits` takes quadratic time.
fn from_digits(digits: &[Word], base: u8) -> Option<UBig> {
    if digits.len() < 1000 {
        return UBig::from_digits(base.into(), digits).ok();
    }
    let (high, low) = digits.split_at(digits.len() / 2);
    Some(from_digits(high, base)? * UBig::from(base).pow(low.len()) + from_digits(low, base)?)
}

natives! {
    fn int_text(vm: Vm, n: i64) -> Result<Value, Throw> {
        decimal(n, &mut [0; 65]).into_value(vm)
    }

    fn word_text(bits: i64, signed: bool, base: u8, pad: i64) -> Result<Vec<u8>, Throw> {
        let value = word_value(bits, signed);
        let mut space = [0; 65];
        let start = word_digits(value.unsigned_abs() as u64, base, &mut space);
        padded(value < 0, &space[start..], pad)
    }

    /// Least significant first, with the sign of `n`. Zero has a digit only if `is_padded`.
    fn word_digit_list(vm: Vm, n: i64, base: i64, is_padded: bool) -> Result<Store, Throw> {
        let (base, mut rest) = (base.max(2), n);
        let count = n.unsigned_abs().checked_ilog(base.unsigned_abs()).map_or(is_padded.into(), |log| log + 1);
        Store::build(vm, count as usize, |filler| {
            (0..count).try_for_each(|_| {
                let digit = rest % base;
                rest /= base;
                filler.push([Value::int(digit)])
            })
        })
    }

    fn bigint_text(vm: Vm, n: Big, base: u8, pad: i64) -> Result<Vec<u8>, Throw> {
        let (negative, steps) = (n.0 < IBig::ZERO, 8.0 * product_steps(n.0.bit_len()));
        padded(negative, &vm.patiently(steps, move || big_digits(n.0.unsigned_abs(), base))?, pad)
    }

    fn parse_word(text: Text, base: u8, width: u32, signed: bool) -> Option<i64> {
        if width == 64 && matches!(base, 0 | 10) && (1..=18).contains(&text.len()) && text.iter().all(u8::is_ascii_digit) {
            return Some(text.iter().fold(0, |value, digit| 10 * value + i64::from(digit - b'0')));
        }
        parse_machine_integer(&text, base, width, signed).map(|value| value as i64)
    }

    fn parse_wide(text: &[u8], base: u8, signed: bool) -> Option<i128> {
        parse_machine_integer(text, base, 128, signed)
    }

    /// Why text does not parse: the kind of fault, the base, and the index of a bad digit.
    fn integer_fault(text: &[u8], base: u8, width: u32, signed: bool) -> (&'static str, u8, usize) {
        let text = String::from_utf8_lossy(text);
        let (fault, base) = match Numeral::new(&text, base, signed) {
            Ok(numeral) => (numeral.value(width, signed).err(), numeral.base),
            Err(fault) => (Some(fault), base),
        };
        match fault {
            None | Some(Fault::Empty) => ("empty", base, 0),
            Some(Fault::Premature) => ("premature", base, 0),
            Some(Fault::Extra) => ("extra", base, 0),
            Some(Fault::Overflow) => ("overflow", base, 0),
            Some(Fault::Digit(offset)) => ("digit", base, offset + 1),
        }
    }

    /// Blanks may lie between the digits.
    fn bigint_parse(text: &[u8], base: u8) -> Option<Big> {
        let Numeral { negative, base, rest, .. } = Numeral::new(str::from_utf8(text).ok()?, base, true).ok()?;
        let characters = rest.chars().filter(|character| !character.is_whitespace());
        let digits: Vec<Word> = characters.map(|digit| digit_value(digit, base).map(Word::from)).collect::<Option<_>>()?;
        let magnitude = IBig::from(from_digits(&digits, base)?);
        Some(Big(if negative { -magnitude } else { magnitude }))
    }
}
