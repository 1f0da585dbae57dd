//! Intervals of `Int64`, and what each integer operation makes of them.

use julu_slots::{Class, IntOp, NARROW_LIMIT};

/// Empty when `min > max`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Interval {
    pub min: i64,
    pub max: i64,
}

impl Interval {
    pub const FULL: Interval = Interval::new(i64::MIN, i64::MAX);
    pub const EMPTY: Interval = Interval::new(i64::MAX, i64::MIN);
    pub const NARROW: Interval = Interval::around_zero(NARROW_LIMIT - 1);
    pub const UINT32: Interval = Interval::new(0, u32::MAX as i64);

    pub const fn new(min: i64, max: i64) -> Interval {
        Interval { min, max }
    }

    pub const fn exactly(value: i64) -> Interval {
        Interval::new(value, value)
    }

    pub const fn around_zero(magnitude: i64) -> Interval {
        Interval::new(-magnitude, magnitude)
    }

    pub fn of_class(class: Class) -> Interval {
        match class {
            Class::Int { min, max } => Interval::new(min, max),
            _ => Interval::FULL,
        }
    }

    /// The values of an integer type of at most 32 bits.
    pub fn of_bits(bits: u8, signed: bool) -> Interval {
        let min = if signed { -(1 << (bits - 1)) } else { 0 };
        Interval::new(min, min + (1 << bits) - 1)
    }

    /// Holds these exact results, or everything if one of them would wrap.
    fn covering(results: impl IntoIterator<Item = i128>) -> Interval {
        results.into_iter().fold(Interval::EMPTY, |hull, result| {
            hull.join(i64::try_from(result).map_or(Interval::FULL, Interval::exactly))
        })
    }

    pub fn is_empty(self) -> bool {
        self.min > self.max
    }

    pub fn is_narrow(self) -> bool {
        self.within(Interval::NARROW)
    }

    pub fn within(self, other: Interval) -> bool {
        other.min <= self.min && self.max <= other.max
    }

    pub fn contains(self, value: i64) -> bool {
        self.min <= value && value <= self.max
    }

    pub fn constant(self) -> Option<i64> {
        (self.min == self.max).then_some(self.min)
    }

    pub fn join(self, other: Interval) -> Interval {
        Interval::new(self.min.min(other.min), self.max.max(other.max))
    }

    pub fn meet(self, other: Interval) -> Interval {
        let common = Interval::new(self.min.max(other.min), self.max.min(other.max));
        if common.is_empty() { Interval::EMPTY } else { common }
    }

    /// Removes `value` if it is at either end.
    pub fn without(self, value: i64) -> Interval {
        match (self.min == value, self.max == value) {
            (true, true) => Interval::EMPTY,
            (true, false) => Interval::new(value + 1, self.max),
            (false, true) => Interval::new(self.min, value - 1),
            (false, false) => self,
        }
    }

    /// For an operation that is monotonic in each operand.
    fn corners(self, other: Interval, op: impl Fn(i128, i128) -> i128) -> Interval {
        let pairs =
            [(self.min, other.min), (self.min, other.max), (self.max, other.min), (self.max, other.max)];
        Interval::covering(pairs.map(|(a, b)| op(a.into(), b.into())))
    }

    /// The least `2^n - 1` such that every value lies in `-2^n..2^n`.
    fn mask(self) -> i64 {
        let largest = self.max.max(!self.min) as u64;
        u64::MAX.checked_shr(largest.leading_zeros()).unwrap_or(0) as i64
    }
}

/// The result of an operation that gives an integer, on operands that are not empty.
pub fn result(op: IntOp, a: Interval, b: Interval) -> Interval {
    if let Some(value) = a.constant().zip(b.constant()).and_then(|(a, b)| evaluate(op, a, b)) {
        return Interval::exactly(value);
    }
    let count = Interval::new(b.min.clamp(0, 63), b.max.clamp(0, 63));
    match op {
        IntOp::Add => a.corners(b, |a, b| a + b),
        IntOp::Sub => a.corners(b, |a, b| a - b),
        IntOp::Mul => a.corners(b, |a, b| a * b),
        IntOp::Neg => a.corners(a, |a, _| -a),
        IntOp::Not => Interval::new(!a.max, !a.min),
        IntOp::Div { signed: false } if a.min < 0 && b.min >= 2 => {
            Interval::new(0, (u64::MAX / b.min as u64) as i64)
        }
        IntOp::Div { signed: false } if a.min < 0 => Interval::FULL,
        IntOp::Div { signed: false } if b.min < 0 => Interval::new(0, a.max),
        IntOp::Div { .. } => quotient(a, b, |a, b| a / b),
        IntOp::FloorDiv => quotient(a, b, floor_div),
        IntOp::Rem { signed: false } => {
            let below_divisor =
                if b.min >= 0 { Interval::new(0, (b.max - 1).max(0)) } else { Interval::FULL };
            if a.min >= 0 { below_divisor.meet(Interval::new(0, a.max)) } else { below_divisor }
        }
        IntOp::Rem { signed: true } => {
            let largest = b.min.unsigned_abs().max(b.max.unsigned_abs()).saturating_sub(1) as i64;
            a.join(Interval::exactly(0)).meet(Interval::around_zero(largest))
        }
        IntOp::Mod if a.min >= 0 && b.min >= 0 => result(IntOp::Rem { signed: true }, a, b),
        IntOp::Mod => Interval::new(b.min.saturating_add(1).min(0), b.max.saturating_sub(1).max(0)),
        IntOp::And if a.min >= 0 && b.min >= 0 => Interval::new(0, a.max.min(b.max)),
        IntOp::And if a.min >= 0 => Interval::new(0, a.max),
        IntOp::And if b.min >= 0 => Interval::new(0, b.max),
        IntOp::And | IntOp::Or | IntOp::Xor => {
            let mask = a.join(b).mask();
            Interval::new(if a.min >= 0 && b.min >= 0 { 0 } else { !mask }, mask)
        }
        IntOp::ShiftLeft => a.corners(count, |a, count| a << count),
        IntOp::ShiftRight { signed } if signed || a.min >= 0 => a.corners(count, |a, count| a >> count),
        IntOp::ShiftRight { .. } if count.min > 0 => Interval::new(0, (u64::MAX >> count.min) as i64),
        IntOp::Wrap { bits, signed } => {
            let values = Interval::of_bits(bits, signed);
            if a.within(values) { a } else { values }
        }
        IntOp::Assume => a,
        _ => Interval::FULL,
    }
}

fn quotient(a: Interval, b: Interval, divide: fn(i128, i128) -> i128) -> Interval {
    let signs = [b.meet(Interval::new(i64::MIN, -1)), b.meet(Interval::new(1, i64::MAX))];
    let parts = signs.into_iter().filter(|divisor| !divisor.is_empty());
    parts.map(|divisor| a.corners(divisor, divide)).reduce(Interval::join).unwrap_or(Interval::FULL)
}

fn floor_div(a: i128, b: i128) -> i128 {
    (a * b.signum()).div_euclid(b.abs())
}

/// The value of an operation that gives an integer, if its operands are allowed. A unary one ignores `b`.
pub fn evaluate(op: IntOp, a: i64, b: i64) -> Option<i64> {
    let divisor = Some(b).filter(|&b| b != 0);
    let count = Some(b).filter(|b| (0..64).contains(b));
    Some(match op {
        IntOp::Add => a.wrapping_add(b),
        IntOp::Sub => a.wrapping_sub(b),
        IntOp::Mul => a.wrapping_mul(b),
        IntOp::Neg => a.wrapping_neg(),
        IntOp::Div { signed: true } => a.wrapping_div(divisor?),
        IntOp::Div { signed: false } => (a as u64 / divisor? as u64) as i64,
        IntOp::Rem { signed: true } => a.wrapping_rem(divisor?),
        IntOp::Rem { signed: false } => (a as u64 % divisor? as u64) as i64,
        IntOp::FloorDiv => floor_div(a.into(), divisor?.into()) as i64,
        IntOp::Mod => a.wrapping_sub(evaluate(IntOp::FloorDiv, a, b)?.wrapping_mul(b)),
        IntOp::And => a & b,
        IntOp::Or => a | b,
        IntOp::Xor => a ^ b,
        IntOp::Not => !a,
        IntOp::ShiftLeft => a << count?,
        IntOp::ShiftRight { signed: true } => a >> count?,
        IntOp::ShiftRight { signed: false } => (a as u64 >> count?) as i64,
        IntOp::Wrap { bits, signed } => {
            evaluate(IntOp::ShiftRight { signed }, a << (64 - bits), (64 - bits).into())?
        }
        IntOp::Assume => a,
        _ => return None,
    })
}

/// `a < b` or `a <= b`.
#[derive(Clone, Copy)]
pub struct Order {
    pub strict: bool,
    pub signed: bool,
}

impl Order {
    pub fn of(op: IntOp) -> Option<Order> {
        match op {
            IntOp::Less { signed } => Some(Order { strict: true, signed }),
            IntOp::LessEq { signed } => Some(Order { strict: false, signed }),
            _ => None,
        }
    }

    /// The operands that give this outcome. Both are empty if none do.
    pub fn operands_giving(self, outcome: bool, a: Interval, b: Interval) -> (Interval, Interval) {
        if !outcome {
            let (b, a) = Order { strict: !self.strict, ..self }.operands_giving(true, b, a);
            return (a, b);
        }
        let same_sign = a.join(b).min >= 0 || a.join(b).max < 0;
        let a = match (self.signed || same_sign, b.min >= 0) {
            (true, _) => a,
            (false, true) => a.meet(Interval::new(0, i64::MAX)),
            (false, false) => return (a, b),
        };
        let gap = i64::from(self.strict);
        if a.is_empty() || i128::from(a.min) + i128::from(gap) > b.max.into() {
            return (Interval::EMPTY, Interval::EMPTY);
        }
        (Interval::new(a.min, a.max.min(b.max - gap)), Interval::new(b.min.max(a.min + gap), b.max))
    }

    /// The outcome, if the operands allow only one.
    pub fn decide(self, a: Interval, b: Interval) -> Option<bool> {
        [false, true].into_iter().find(|&outcome| self.operands_giving(!outcome, a, b).0.is_empty())
    }
}
