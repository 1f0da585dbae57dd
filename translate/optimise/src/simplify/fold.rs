//! Finding an operation's result without computing it, or a cheaper way to compute it.

use julu_slots::{Atom, Class, IntOp, Op, Places, Reg, RegInfo, StmtKind};

use super::known::{Tested, Value, commutes};
use super::{Casts, Simplifier};
use crate::class;
use crate::constants::{are_equal, fold_numbers, truth_of};
use crate::ranges::{Interval, Order, interval};

/// The fields of a new table that later loads can be given directly.
const MAX_FORWARDED_FIELDS: usize = 64;

impl Simplifier {
    /// The result of an operation, for which a statement is added only if need be.
    pub(super) fn compute(&mut self, info: RegInfo, op: Op, mut args: Vec<Atom>) -> Atom {
        if commutes(op) && args[0].as_reg().is_none() {
            args.swap(0, 1);
        }
        if let Some(folded) = self.fold(info, op, &args) {
            return folded;
        }
        let key = self.known.key(op, &args, info.class);
        let is_present = matches!(op, Op::Load { .. }) && key.is_some_and(|key| self.known.is_present(key));
        if let Some(earlier) = key.and_then(|key| self.known.result(key, op.reads()))
            && self.is_worth_keeping(op, earlier)
        {
            return earlier.clone();
        }
        let reg = self.new_reg(info);
        if is_present {
            self.known.set_tested(reg, Tested::NotNil);
        }
        match (op, &args[..]) {
            (Op::NewTable { .. }, fields) => {
                self.known.set_value(reg, Value::NewTable);
                if fields.iter().all(|field| self.class(field) != Class::Any)
                    && let Some(length) =
                        self.known.key(Op::Length(Places::ELEMENTS), &[reg.into()], Class::INT64)
                {
                    self.known.note_result(length, Atom::Int(fields.len() as i64));
                }
                for (key, field) in (1..).zip(fields).take(MAX_FORWARDED_FIELDS) {
                    self.known.note_stored(&reg.into(), &Atom::Int(key), field);
                }
            }
            (_, [a]) => self.known.set_value(reg, Value::Computed(op, [a.clone(), Atom::Nil])),
            (_, [a, b]) => self.known.set_value(reg, Value::Computed(op, [a.clone(), b.clone()])),
            _ => {}
        }
        key.into_iter().for_each(|key| self.known.note_result(key, reg.into()));
        self.push(StmtKind::Assign(reg, op, args));
        reg.into()
    }

    /// An element that may be missing is better loaded again: keeping it apart from what the slow path
    /// gives would cost a move.
    fn is_worth_keeping(&self, op: Op, earlier: &Atom) -> bool {
        let is_unsure =
            earlier.as_reg().is_some_and(|reg| matches!(self.known.tested(reg), Tested::Untested));
        !(op == Op::Load { places: Places::ELEMENTS, hashed: false }
            && is_unsure
            && self.class(earlier) == Class::Any)
    }

    fn fold(&mut self, info: RegInfo, op: Op, args: &[Atom]) -> Option<Atom> {
        match (op, args) {
            (Op::Cast | Op::Int(IntOp::Assume), [value]) => self.fold_cast(info, op, value),
            (Op::Int(op), [a]) => self.fold_integer(info, op, a, &Atom::Int(0)),
            (Op::Int(op), [a, b]) => self.fold_integer(info, op, a, b),
            (Op::Int(IntOp::Index), [i, Atom::Int(1), _]) => Some(i.clone()),
            (Op::Equal, [a, b]) => self.fold_equal(info, a, b),
            (Op::Not, [value]) => match self.computed(value) {
                Some((Op::Not, inner, _)) if self.class(&inner) == Class::Bool => Some(inner),
                _ => self.truth(value).map(|truth| Atom::Bool(!truth)),
            },
            (Op::And | Op::Or, [a, b]) => {
                let passes_on = op == Op::And;
                match (self.truth(a), b) {
                    (Some(truth), _) => Some(if truth == passes_on { b } else { a }.clone()),
                    (None, Atom::Bool(truth)) if self.class(a) == Class::Bool => {
                        Some(if *truth == passes_on { a } else { b }.clone())
                    }
                    _ => None,
                }
            }
            (Op::Select, [condition, a, b]) => {
                self.truth(condition).map(|truth| if truth { a } else { b }.clone())
            }
            (Op::Less, [value, Atom::Float(0.0)]) if self.is_never_negative(value, 0) => {
                Some(Atom::Bool(false))
            }
            (Op::Div, [a @ Atom::Reg(_), Atom::Float(divisor)])
                if divisor.is_normal() && divisor.to_bits() << 12 == 0 && self.class(a) == Class::Float =>
            {
                Some(self.compute(info, Op::Mul, vec![a.clone(), Atom::Float(divisor.recip())]))
            }
            (Op::Length(_), [Atom::String(bytes)]) => Some(Atom::Int(bytes.len() as i64)),
            _ => fold_numbers(op, args),
        }
    }

    /// Whether a float is a sum of squares or the like.
    fn is_never_negative(&self, value: &Atom, depth: u32) -> bool {
        match self.computed(value) {
            Some((Op::Mul, a, b)) if a == b => true,
            Some((Op::Add | Op::Mul, a, b)) => {
                depth < 6 && [a, b].iter().all(|part| self.is_never_negative(part, depth + 1))
            }
            Some((Op::Library("math.abs" | "math.sqrt", _), ..)) => true,
            _ => matches!(value, Atom::Float(constant) if *constant >= 0.0),
        }
    }

    fn fold_cast(&mut self, info: RegInfo, op: Op, value: &Atom) -> Option<Atom> {
        let class = self.class(value);
        if op != Op::Cast {
            return Some(self.coerce(value.clone(), info));
        }
        // Two tables have one class whatever their layouts, so a cast between them still says something.
        let may_be_any_table =
            class == Class::Object && !matches!(self.known.value(value), Some(Value::NewTable));
        let is_idle = match self.casts {
            Casts::None => true,
            Casts::Guarding if class::is_numeric(class) && class::is_numeric(info.class) => true,
            _ => class::is_within(class, info.class) && !(may_be_any_table && info.class == Class::Object),
        };
        (is_idle || value.as_reg().is_none()).then(|| value.clone())
    }

    fn computed(&self, atom: &Atom) -> Option<(Op, Atom, Atom)> {
        match self.known.value(atom)? {
            Value::Computed(op, [a, b]) => Some((*op, a.clone(), b.clone())),
            _ => None,
        }
    }

    /// An integer as another plus a constant.
    fn offset(&self, atom: &Atom) -> (Atom, i64) {
        match (atom, self.computed(atom)) {
            (Atom::Int(value), _) => (Atom::Int(0), *value),
            (_, Some((Op::Int(IntOp::Add), base, Atom::Int(offset)))) => (base, offset),
            _ => (atom.clone(), 0),
        }
    }

    fn fold_integer(&mut self, info: RegInfo, op: IntOp, a: &Atom, b: &Atom) -> Option<Atom> {
        let (a_range, b_range) = (Interval::of_class(self.class(a)), Interval::of_class(self.class(b)));
        if let Some(order) = Order::of(op) {
            let decided = if a == b { Some(!order.strict) } else { order.decide(a_range, b_range) };
            // The opposite comparison may have been tested already.
            let opposite = if order.strict {
                IntOp::LessEq { signed: order.signed }
            } else {
                IntOp::Less { signed: order.signed }
            };
            let tested = || {
                let key = self.known.key(Op::Int(opposite), &[b.clone(), a.clone()], Class::Bool)?;
                self.truth(self.known.result(key, Places::NONE)?).map(|truth| !truth)
            };
            return decided.or_else(tested).map(Atom::Bool);
        }
        let mut rewrite = |op, a: &Atom, b: Atom| Some(self.compute(info, Op::Int(op), vec![a.clone(), b]));
        match (op, a, b) {
            (IntOp::ToFloat { signed }, &Atom::Int(a), _) => {
                Some(Atom::Float(if signed { a as f64 } else { a as u64 as f64 }))
            }
            (IntOp::FromFloat { .. }, &Atom::Float(a), _) => Some(Atom::Int(a as i128 as i64)),
            (_, &Atom::Int(a), &Atom::Int(b)) => interval::evaluate(op, a, b).map(Atom::Int),
            (
                IntOp::Add
                | IntOp::Sub
                | IntOp::Or
                | IntOp::Xor
                | IntOp::ShiftLeft
                | IntOp::ShiftRight { .. },
                _,
                Atom::Int(0),
            )
            | (IntOp::Mul | IntOp::Div { .. } | IntOp::FloorDiv, _, Atom::Int(1))
            | (IntOp::And, _, Atom::Int(-1)) => Some(a.clone()),
            (IntOp::Mul | IntOp::And, _, Atom::Int(0))
            | (IntOp::Rem { .. } | IntOp::Mod, _, Atom::Int(1)) => Some(Atom::Int(0)),
            (IntOp::Wrap { bits, signed }, ..) => {
                a_range.within(Interval::of_bits(bits, signed)).then(|| a.clone())
            }
            (IntOp::Sub, _, Atom::Int(b)) => rewrite(IntOp::Add, a, Atom::Int(b.wrapping_neg())),
            (IntOp::Add, _, Atom::Int(added)) => {
                let (base, offset) = self.offset(a);
                let args = vec![base, Atom::Int(offset.wrapping_add(*added))];
                (offset != 0).then(|| self.compute(info, Op::Int(op), args))
            }
            (IntOp::Sub, ..) => {
                let ((a, a_offset), (b, b_offset)) = (self.offset(a), self.offset(b));
                (a == b).then_some(Atom::Int(a_offset.wrapping_sub(b_offset)))
            }
            _ => None,
        }
    }

    fn fold_equal(&mut self, info: RegInfo, a: &Atom, b: &Atom) -> Option<Atom> {
        let class = self.class(a);
        // Lowered code tests for NaN in registers that will hold integers.
        let are_exact = self.casts == Casts::All && class::is_int(class);
        match b {
            _ if a.as_reg().is_none() => are_equal(a, b).map(Atom::Bool),
            _ if a == b && (are_exact || class == Class::Bool) => Some(Atom::Bool(true)),
            Atom::Bool(true) if class == Class::Bool => Some(a.clone()),
            Atom::Bool(false) if class == Class::Bool => Some(self.compute(info, Op::Not, vec![a.clone()])),
            Atom::Nil
                if class == Class::Bool
                    || a.as_reg().is_some_and(|reg| matches!(self.known.tested(reg), Tested::NotNil)) =>
            {
                Some(Atom::Bool(false))
            }
            Atom::Reg(_) => None,
            _ if self.truth(a).is_some_and(|truth| Some(truth) != truth_of(b)) => Some(Atom::Bool(false)),
            Atom::Int(value) if are_exact => {
                (!Interval::of_class(class).contains(*value)).then_some(Atom::Bool(false))
            }
            _ => None,
        }
    }

    /// Whether a value would pass a test, if that is known.
    pub(super) fn truth(&self, atom: &Atom) -> Option<bool> {
        let Atom::Reg(reg) = *atom else { return truth_of(atom) };
        match self.known.tested(reg) {
            Tested::Is(constant) => truth_of(constant),
            Tested::Truth(truth) => Some(*truth),
            Tested::Untested | Tested::NotNil => class::is_truthy(self.class(atom)).then_some(true),
        }
    }

    /// Learns from the outcome of a test.
    pub(super) fn assume(&mut self, condition: &Atom, outcome: bool) {
        let mut pending = vec![(condition.clone(), outcome)];
        while let Some((condition, outcome)) = pending.pop() {
            let (Atom::Reg(reg), None) = (&condition, self.truth(&condition)) else { continue };
            let is_bool = self.class(&condition) == Class::Bool;
            self.known.set_tested(
                *reg,
                if is_bool { Tested::Is(Atom::Bool(outcome)) } else { Tested::Truth(outcome) },
            );
            match (self.computed(&condition), outcome) {
                (Some((Op::Load { .. }, ..)), true) => self.known.note_present(&condition),
                (Some((Op::Equal, value @ Atom::Reg(reg), Atom::Nil)), false) => {
                    self.known.set_tested(reg, Tested::NotNil);
                    self.known.note_present(&value);
                }
                (Some((Op::Not, inner, _)), _) => pending.push((inner, !outcome)),
                (Some((Op::And, a, b)), true) | (Some((Op::Or, a, b)), false) => {
                    pending.extend([(a, outcome), (b, outcome)])
                }
                (Some((Op::Equal, Atom::Reg(value), constant)), true) => {
                    let is_exact = match constant {
                        Atom::Nil | Atom::Bool(_) | Atom::Tag(_) => true,
                        Atom::Int(_) => self.casts == Casts::All && class::is_int(self.class(&value.into())),
                        _ => false,
                    };
                    if is_exact {
                        self.known.set_tested(value, Tested::Is(constant));
                    }
                }
                _ => {}
            }
        }
    }

    /// Learns the bounds of a loop's counter.
    pub(super) fn assume_between(&mut self, low: &Atom, counter: Reg, high: &Atom) {
        let op = if self.casts == Casts::All { Op::Int(IntOp::LessEq { signed: true }) } else { Op::LessEq };
        for pair in [[low.clone(), counter.into()], [counter.into(), high.clone()]] {
            if let Some(key) = self.known.key(op, &pair, Class::Bool) {
                self.known.note_result(key, Atom::Bool(true));
            }
        }
    }

    /// The bound of a `For`. A range replaces a bound before its start by the nearest such, which makes
    /// no difference to the loop.
    pub(super) fn plain_bound(&self, first: &Atom, last: &Atom, step: &Atom) -> Atom {
        let plain = || {
            let Value::Chosen(condition, [passed, failed]) = self.known.value(last)? else { return None };
            let (bound, fallback) = match self.computed(condition)? {
                (Op::Int(IntOp::LessEq { signed: true }), start, bound) if start == *first => (bound, failed),
                (Op::Int(IntOp::Less { signed: true }), bound, start) if start == *first => (bound, passed),
                _ => return None,
            };
            let kept = if std::ptr::eq(fallback, failed) { passed } else { failed };
            let ((start, offset), (base, earlier)) = (self.offset(first), self.offset(fallback));
            (*kept == bound && start == base && earlier == offset.wrapping_sub(1)).then_some(bound)
        };
        plain().filter(|_| *step == Atom::Int(1)).unwrap_or_else(|| last.clone())
    }
}
