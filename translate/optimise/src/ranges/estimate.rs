//! What range analysis knows about one integer.
//!
//! Counters need no overflow guard. A value that starts within 2^48 of zero, and changes only by
//! steps of at most 4, needs 2^47 of them to move by 2^49. Each step is an interpreted instruction
//! that waits for the one before, and a loop adds at least one more, so a loop that did nothing
//! else would get there in about a week. Even then it is still narrow, and exact. So an estimate
//! keeps, beside its range, the range that it had before any such steps.
//!
//! The same goes for a *tally*, which is nothing but such steps, as the result of a function that counts
//! by recursion is. Adding one to a counter is like taking its steps, provided that none is taken twice.

use julu_slots::{Atom, Class, IntOp};

use super::interval::{self, Interval};

const STEP: Interval = Interval::around_zero(4);
const START: Interval = Interval::around_zero(1 << 48);
const DRIFT: i64 = 1 << 49;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub range: Interval,
    /// The value is one of these plus small steps.
    start: Interval,
    /// It looks like a hash, and so is probably wide. Only speed depends on this.
    pub hashed: bool,
    /// Its steps are in no other value.
    is_unshared: bool,
}

impl Estimate {
    pub const NOTHING: Estimate = Estimate::of(Interval::EMPTY);
    pub const ANYTHING: Estimate = Estimate::of(Interval::FULL);

    pub const TALLY: Estimate =
        Estimate { range: Interval::around_zero(DRIFT), ..Estimate::of(Interval::exactly(0)) };

    pub const fn of(range: Interval) -> Estimate {
        Estimate { range, start: range, hashed: false, is_unshared: true }
    }

    pub fn is_tally(self) -> bool {
        self.start.within(STEP)
    }

    /// The estimate of a value that is read more than once. One with no steps has none to repeat.
    pub fn shared(self) -> Estimate {
        Estimate { is_unshared: self.range.within(STEP), ..self }
    }

    pub fn of_class(class: Class) -> Estimate {
        Estimate::of(Interval::of_class(class))
    }

    /// An estimate says what a value is if it is an integer, so junk in an unused slot adds nothing.
    pub fn of_constant(atom: &Atom) -> Estimate {
        match atom {
            Atom::Int(value) => Estimate::of(Interval::exactly(*value)),
            Atom::Nil | Atom::Bool(_) => Estimate::NOTHING,
            _ => Estimate::ANYTHING,
        }
    }

    pub fn join(self, other: Estimate) -> Estimate {
        Estimate {
            range: self.range.join(other.range),
            start: self.start.join(other.start),
            hashed: self.hashed || other.hashed,
            is_unshared: self.is_unshared && other.is_unshared,
        }
    }

    pub fn within(self, bounds: Interval) -> Estimate {
        let range = self.range.meet(bounds);
        let start = if self.start.within(START) && !range.within(STEP) { self.start } else { range };
        Estimate { range, start, hashed: self.hashed && !range.is_narrow(), ..self }
    }

    /// Drops the values that no run could step to.
    pub fn feasible(self) -> Estimate {
        if self.start.is_empty() || !self.start.within(START) {
            return self;
        }
        let reach = Interval::new(self.start.min - DRIFT, self.start.max + DRIFT);
        Estimate { range: self.range.meet(reach), ..self }
    }

    /// An estimate beyond `grown`, for a loop variable that has outgrown `self` this many times.
    pub fn widen(self, grown: Estimate, times: u8) -> Estimate {
        let stretch = |old: Interval, new: Interval, limits: &[i64]| {
            let beyond =
                |bound: i64| limits.iter().copied().find(|&limit| limit >= bound).unwrap_or(i64::MAX);
            let min = if new.min < old.min { !beyond(!new.min) } else { new.min };
            Interval::new(min, if new.max > old.max { beyond(new.max) } else { new.max })
        };
        let is_counter = grown.start == self.start;
        let limits: &[i64] = match times {
            _ if is_counter => &[],
            0 => return grown,
            1 | 2 => &[-1, u32::MAX as i64],
            _ => &[],
        };
        let (range, start) =
            (stretch(self.range, grown.range, limits), stretch(self.start, grown.start, limits));
        Estimate { range, start, ..grown }
    }

    /// The result of an operation that gives an integer.
    pub fn result(op: IntOp, a: Estimate, b: Estimate) -> Estimate {
        if a.range.is_empty() || b.range.is_empty() {
            return Estimate::NOTHING;
        }
        let range = interval::result(op, a.range, b.range);
        let is_step = |operand: Estimate| operand.range.within(STEP);
        let are_steps = |operand: Estimate| operand.is_tally() && operand.is_unshared;
        let counter = match op {
            IntOp::Add | IntOp::Sub if is_step(b) => Some(a),
            IntOp::Add if is_step(a) => Some(b),
            IntOp::Add | IntOp::Sub if are_steps(b) => Some(a),
            IntOp::Add if are_steps(a) => Some(b),
            IntOp::Assume => Some(a),
            _ => None,
        };
        let start = counter.map(|counter| counter.start).filter(|start| start.within(START));
        let is_large =
            |operand: Estimate| operand.range.constant().is_some_and(|c| c.unsigned_abs() >= 1 << 40);
        let mixes = op == IntOp::Xor || (op == IntOp::Mul && (is_large(a) || is_large(b)));
        let hashed = !range.is_narrow() && (mixes || a.hashed || b.hashed);
        Estimate { range, start: start.unwrap_or(range), hashed, is_unshared: a.is_unshared && b.is_unshared }
            .feasible()
    }

    /// The counter of a `For`. It is empty if the loop never runs.
    pub fn counter(first: Estimate, last: Estimate, step: Estimate) -> Estimate {
        let towards = |possible: bool, min: i64, max: i64| {
            if possible && min <= max { Interval::new(min, max) } else { Interval::EMPTY }
        };
        let up = towards(step.range.max > 0, first.range.min, last.range.max);
        let range = up.join(towards(step.range.min < 0, last.range.min, first.range.max));
        let start = if step.range.within(STEP) && first.start.within(START) { first.start } else { range };
        Estimate { range, start, hashed: false, is_unshared: false }.feasible()
    }
}
