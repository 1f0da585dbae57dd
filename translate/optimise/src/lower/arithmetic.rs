//! Sums and products, several of which share one guard.
//!
//! A term is computed on doubles. If no operand is wide, each part of it is either exact or at
//! least 2^53 in magnitude, less what has been added to it since. So long as that slack is kept
//! small, a narrow result must be exact.

use julu_slots::{Atom, Class, IntOp, NARROW_LIMIT, Op, Reg};

use super::build::Native;
use super::{Lowering, Operand};
use crate::ranges::{Interval, Site};

const EXACT_LIMIT: i128 = 1 << 53;
const MAX_SLACK: i128 = 6 << 50;
const MAX_LEAVES: u8 = 4;

#[derive(Clone)]
pub struct Term {
    /// Its true value. For a term that is not a leaf, the register is yet to be assigned.
    pub value: Operand,
    parts: Option<Box<(Op, Term, Term)>>,
    leaves: u8,
    /// Bounds on its mathematical value when every leaf is narrow.
    pub min: i128,
    pub max: i128,
    /// `None` if it is exact whenever every leaf is narrow.
    slack: Option<i128>,
    /// A leaf may be wide, which gives NaN...
    pub may_be_nan: bool,
    /// ...or, in a subtraction, an infinity.
    pub may_be_infinite: bool,
    /// Trying doubles first would be a waste.
    pub is_wide: bool,
}

impl Term {
    pub fn leaf(value: Operand, hashed: bool) -> Term {
        let narrow = value.range.meet(Interval::NARROW);
        Term {
            parts: None,
            leaves: 1,
            min: narrow.min.into(),
            max: narrow.max.into(),
            slack: None,
            may_be_nan: !value.range.is_narrow(),
            may_be_infinite: false,
            is_wide: narrow.is_empty() || (hashed && !value.range.is_narrow()),
            value,
        }
    }

    pub fn is_leaf(&self) -> bool {
        self.parts.is_none()
    }

    fn magnitude(&self) -> i128 {
        self.min.saturating_abs().max(self.max)
    }

    /// Whether doubles always give its value, and that is narrow.
    fn is_safe(&self) -> bool {
        !self.may_be_nan && self.slack.is_none() && self.magnitude() < NARROW_LIMIT.into()
    }

    /// Whether doubles are right when they give a number under `limit`, and never give another.
    pub fn is_exact_under(&self, limit: i128) -> bool {
        self.slack.is_none() && self.magnitude() < limit
    }

    /// The slack that `a op b` would inherit, if one guard can cover it.
    fn joint_slack(op: Op, a: &Term, b: &Term) -> Option<Option<i128>> {
        let slack = match (op, a.slack, b.slack) {
            (Op::Mul, a, b) => a.max(b),
            (_, None, None) => None,
            (_, Some(slack), None) => Some(slack + b.magnitude()),
            (_, None, Some(slack)) => Some(slack + a.magnitude()),
            (_, Some(_), Some(_)) => return None,
        };
        (a.leaves + b.leaves <= MAX_LEAVES && slack.is_none_or(|slack| slack <= MAX_SLACK)).then_some(slack)
    }
}

impl Lowering<'_> {
    /// An operand as a term, with any arithmetic that was waiting for it to be read.
    pub(super) fn term(&mut self, operand: Operand, hashed: bool) -> Term {
        let deferred = operand.atom.as_reg().and_then(|reg| self.deferred.remove(&reg));
        deferred.unwrap_or_else(|| Term::leaf(operand, hashed))
    }

    pub(super) fn is_deferred(&self, operand: &Operand) -> bool {
        operand.atom.as_reg().is_some_and(|reg| self.deferred.contains_key(&reg))
    }

    /// Computes any arithmetic that was waiting for an operand to be read.
    pub(super) fn settle(&mut self, operand: Operand) -> Operand {
        let term = self.term(operand.clone(), false);
        self.finish(term);
        operand
    }

    pub(super) fn combine(&mut self, result: Operand, op: Op, mut a: Term, mut b: Term) -> Term {
        // Adding, unlike subtracting, poisons with NaN alone, which a one-sided test catches.
        if let (Op::Sub, true, Some(value)) = (op, a.may_be_nan, b.value.atom.as_int()) {
            return self.combine(
                result,
                Op::Add,
                a,
                Term::leaf(Operand::constant(value.wrapping_neg()), false),
            );
        }
        let slack = loop {
            match Term::joint_slack(op, &a, &b) {
                Some(slack) => break slack,
                None if a.leaves >= b.leaves => a = self.finish(a),
                None => b = self.finish(b),
            }
        };
        let (min, max) = match op {
            Op::Add => (a.min.saturating_add(b.min), a.max.saturating_add(b.max)),
            Op::Sub => (a.min.saturating_sub(b.max), a.max.saturating_sub(b.min)),
            _ => [(a.min, b.min), (a.min, b.max), (a.max, b.min), (a.max, b.max)]
                .into_iter()
                .map(|(a, b)| a.saturating_mul(b))
                .fold((i128::MAX, i128::MIN), |(min, max), product| (min.min(product), max.max(product))),
        };
        let has_wide_leaf = [&a, &b].iter().any(|part| part.is_leaf() && part.may_be_nan);
        Term {
            value: result,
            leaves: a.leaves + b.leaves,
            min,
            max,
            slack: slack.or((min < -EXACT_LIMIT || max > EXACT_LIMIT).then_some(0)),
            may_be_nan: a.may_be_nan || b.may_be_nan,
            may_be_infinite: a.may_be_infinite || b.may_be_infinite || (op == Op::Sub && has_wide_leaf),
            is_wide: a.is_wide || b.is_wide,
            parts: Some(Box::new((op, a, b))),
        }
    }

    pub(super) fn arithmetic(&mut self, target: Reg, op: Op, a: Operand, b: Operand, site: Site) {
        let offset = a.atom.as_reg().zip(b.atom.as_int()).filter(|_| op == Op::Add && self.ranges.is_some());
        let (a, b) = (self.term(a, site.hashed), self.term(b, site.hashed));
        let is_simple = a.is_leaf();
        let mut term = self.combine(Operand { atom: target.into(), range: site.result }, op, a, b);
        if !term.may_be_nan && term.slack.is_none() {
            // It cannot wrap, so what is known of its true value holds of it.
            (term.min, term.max) =
                (term.min.max(site.result.min.into()), term.max.min(site.result.max.into()));
        }
        term.is_wide |= site.hashed && !term.is_safe();
        let reader_fuses = matches!(
            self.usage[target.index()].reader,
            Some(
                IntOp::Add
                    | IntOp::Sub
                    | IntOp::Mul
                    | IntOp::Neg
                    | IntOp::Rem { .. }
                    | IntOp::Mod
                    | IntOp::And
                    | IntOp::Wrap { .. }
                    | IntOp::Less { .. }
                    | IntOp::LessEq { .. }
                    | IntOp::ToFloat { signed: true }
            )
        );
        if term.is_safe() && is_simple {
            self.usage[target.index()].offset = offset;
        }
        if reader_fuses && !term.is_safe() && !term.is_wide {
            self.deferred.insert(target, term);
        } else {
            self.finish(term);
        }
    }

    /// Wrapping `a op b`, where `target` is neither.
    pub(super) fn exact_now(&mut self, target: Reg, op: Op, a: Operand, b: Operand) {
        let result = Operand { atom: target.into(), range: Interval::FULL };
        let term = self.combine(result, op, Term::leaf(a, false), Term::leaf(b, false));
        self.finish(term);
    }

    /// Assigns a term's register, which becomes a leaf.
    pub(super) fn finish(&mut self, term: Term) -> Term {
        let (Some(target), false) = (term.value.atom.as_reg(), term.is_leaf()) else { return term };
        if term.is_wide {
            self.by_natives(&term, Some(target));
        } else {
            self.by_doubles(&term, Some(target));
            if !term.is_safe() {
                let is_narrow = self.guard(&term, target.into());
                self.unless(is_narrow, |this| _ = this.by_natives(&term, Some(target)));
            }
        }
        Term::leaf(term.value, term.is_wide)
    }

    /// The nearest double to arithmetic that was waiting to be read. Only the slow path has to convert.
    pub(super) fn deferred_as_number(&mut self, operand: &Operand) -> Option<Atom> {
        let term = self.deferred.remove(&operand.atom.as_reg()?)?;
        let number = self.temporary(Class::Float);
        self.by_doubles(&term, Some(number));
        let is_narrow = self.guard(&term, number.into());
        self.unless(is_narrow, |this| {
            let exact = this.by_natives(&term, None);
            this.assign(number, Op::Div, [exact, Atom::Int(1)]);
        });
        Some(number.into())
    }

    /// Whether the number that doubles gave for a term is narrow.
    pub(super) fn guard(&mut self, term: &Term, number: Atom) -> Atom {
        let limit = NARROW_LIMIT as f64;
        if !term.may_be_infinite && term.min > (-NARROW_LIMIT).into() {
            self.test(Op::Less, number, Atom::Float(limit))
        } else if !term.may_be_infinite && term.max < NARROW_LIMIT.into() {
            self.test(Op::Less, Atom::Float(-limit), number)
        } else {
            self.is_small(number)
        }
    }

    pub(super) fn by_doubles(&mut self, term: &Term, target: Option<Reg>) -> Atom {
        let Some(parts) = &term.parts else { return term.value.atom.clone() };
        let (a, b) = (self.by_doubles(&parts.1, None), self.by_doubles(&parts.2, None));
        let target = target.unwrap_or_else(|| self.temporary(Class::Float));
        match (parts.0, &b) {
            (Op::Mul, Atom::Int(-1)) => self.assign(target, Op::Neg, [a]),
            (Op::Add, &Atom::Int(value @ ..0)) if !parts.1.may_be_nan => {
                self.assign(target, Op::Sub, [a, Atom::Int(value.wrapping_neg())]);
            }
            (op, _) => self.assign(target, op, [a, b]),
        }
        target.into()
    }

    pub(super) fn by_natives(&mut self, term: &Term, target: Option<Reg>) -> Atom {
        let Some(parts) = &term.parts else { return term.value.atom.clone() };
        let args = vec![self.by_natives(&parts.1, None), self.by_natives(&parts.2, None)];
        let target = target.unwrap_or_else(|| {
            let part = self.temporary(Class::INT64);
            self.usage[part.index()].reads = 1;
            part
        });
        let native = match parts.0 {
            Op::Add => Native::Add,
            Op::Sub => Native::Sub,
            _ => Native::Mul,
        };
        self.call(target, native, args);
        target.into()
    }
}
