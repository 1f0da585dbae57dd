//! Luau's operations on constants.

use julu_slots::{Atom, Op};

use crate::ranges::Interval;

/// Whether a constant passes a test.
pub fn truth_of(atom: &Atom) -> Option<bool> {
    atom.as_reg().is_none().then_some(!matches!(atom, Atom::Nil | Atom::Bool(false)))
}

/// The Luau number that a constant is.
pub fn number(atom: &Atom) -> Option<f64> {
    match *atom {
        Atom::Int(value) if Interval::NARROW.contains(value) => Some(value as f64),
        Atom::Float(value) => Some(value),
        Atom::Tag(tag) => Some(tag.0.into()),
        _ => None,
    }
}

/// Luau's `==`, if the operands decide it.
pub fn are_equal(a: &Atom, b: &Atom) -> Option<bool> {
    match (a, b) {
        (Atom::Reg(_), _) | (_, Atom::Reg(_)) => None,
        (Atom::Import(_), Atom::Nil | Atom::Bool(_)) | (Atom::Nil | Atom::Bool(_), Atom::Import(_)) => {
            Some(false)
        }
        (Atom::Import(_), _) | (_, Atom::Import(_)) => None,
        _ => Some(number(a).zip(number(b)).map_or(a == b, |(a, b)| a == b)),
    }
}

pub fn fold_numbers(op: Op, args: &[Atom]) -> Option<Atom> {
    let a = number(args.first()?)?;
    let b = || number(args.get(1)?);
    let result = match op {
        Op::Less => return Some(Atom::Bool(a < b()?)),
        Op::LessEq => return Some(Atom::Bool(a <= b()?)),
        Op::Add => a + b()?,
        Op::Sub => a - b()?,
        Op::Mul => a * b()?,
        Op::Div => a / b()?,
        Op::Neg => -a,
        Op::ToFloat32 => f64::from(a as f32),
        _ => return None,
    };
    let whole = result as i64;
    let is_int =
        args.iter().all(|arg| arg.as_int().is_some()) && (whole as f64).to_bits() == result.to_bits();
    match () {
        // The bits of a NaN depend on the machine.
        () if result.is_nan() => None,
        () if is_int && Interval::NARROW.contains(whole) => Some(Atom::Int(whole)),
        () => Some(Atom::Float(result)),
    }
}
