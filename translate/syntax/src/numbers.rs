//! The values of numeric literals.

use crate::{Literal, ModuleId, Node, Symbol, sym};

const OVERFLOW: &str = "overflow in floating point literal";
const INVALID: &str = "invalid numeric constant";

/// The node for a number that the lexer has accepted, perhaps with a sign in front.
pub(crate) fn number(text: &str) -> Result<Node, &'static str> {
    if let Ok(value) = text.parse() {
        return Ok(Node::Literal(Literal::Int(value)));
    }
    let text = text.replace('_', "").replace('−', "-");
    let unsigned = text.trim_start_matches(['+', '-']);
    let literal = match unsigned.split_at_checked(2) {
        Some(("0x", digits)) => match digits.split_once(['p', 'P']) {
            Some((mantissa, exponent)) => {
                let magnitude = finite(hex_float(mantissa, exponent))?;
                Literal::Float64(if text.starts_with('-') { -magnitude } else { magnitude })
            }
            None => return Ok(unsigned_integer(&text, digits, 4)),
        },
        Some(("0o", digits)) => return Ok(unsigned_integer(&text, digits, 3)),
        Some(("0b", digits)) => return Ok(unsigned_integer(&text, digits, 1)),
        _ if text.contains('f') => {
            Literal::Float32(finite(text.replace('f', "e").parse().or(Err(INVALID))?)?)
        }
        _ if text.contains(['.', 'e', 'E']) => Literal::Float64(finite(text.parse().or(Err(INVALID))?)?),
        _ => match text.parse() {
            Ok(value) => Literal::Int(value),
            Err(_) if text.parse::<i128>().is_ok() => return Ok(wide_integer(sym!("@int128_str"), &text)),
            Err(_) => return Ok(wide_integer(sym!("@big_str"), &text)),
        },
    };
    Ok(Node::Literal(literal))
}

fn finite<F: Copy + Into<f64>>(value: F) -> Result<F, &'static str> {
    if value.into().is_finite() { Ok(value) } else { Err(OVERFLOW) }
}

fn wide_integer(name: Symbol, text: &str) -> Node {
    let digits = Node::Literal(Literal::String(text.as_bytes().into()));
    Node::expr(sym!("macrocall"), vec![Node::GlobalRef(ModuleId::CORE, name), Node::NOTHING, digits])
}

/// The type is the narrowest that holds the digits as written, where a leading zero takes one bit.
fn unsigned_integer(text: &str, digits: &str, bits_per_digit: usize) -> Node {
    let radix = 1 << bits_per_digit;
    let leading = digits.chars().next().and_then(|c| c.to_digit(radix)).unwrap_or(0);
    let bits = digits.len().saturating_sub(1) * bits_per_digit + leading.max(1).ilog2() as usize + 1;
    let value = u64::from_str_radix(digits, radix).unwrap_or(0);
    Node::Literal(match bits {
        ..=8 => Literal::UInt8(value as u8),
        9..=16 => Literal::UInt16(value as u16),
        17..=32 => Literal::UInt32(value as u32),
        33..=64 => Literal::UInt64(value),
        65..=128 => return wide_integer(sym!("@uint128_str"), text),
        _ => return wide_integer(sym!("@big_str"), text),
    })
}

/// Rounds once, to nearest even, subnormal results included.
fn hex_float(mantissa: &str, exponent: &str) -> f64 {
    let huge = if exponent.starts_with('-') { i32::MIN } else { i32::MAX };
    let mut exponent = i64::from(exponent.parse().unwrap_or(huge));
    exponent -= mantissa.split_once('.').map_or(0, |(_, fraction)| 4 * fraction.len() as i64);
    let mut bits = 0_u128;
    for digit in mantissa.chars().filter_map(|c| c.to_digit(16)) {
        if bits >> 100 == 0 {
            bits = bits << 4 | u128::from(digit);
        } else {
            bits |= u128::from(digit != 0);
            exponent += 4;
        }
    }
    if bits == 0 {
        return 0.0;
    }
    // The result is a whole multiple of 2^unit.
    let unit = (exponent + i64::from(bits.ilog2()) - 52).max(-1074);
    let multiple = match unit - exponent {
        shift @ ..=0 => bits << -shift,
        shift @ 1..120 => (bits + (1 << (shift - 1)) - 1 + (bits >> shift & 1)) >> shift,
        _ => 0,
    };
    if unit > 971 { f64::INFINITY } else { f64::from_bits((((unit + 1074) as u64) << 52) + multiple as u64) }
}
