//! Quotients and remainders. Luau's `//` and `%` floor, are exact on narrow operands, and give NaN on
//! wide ones.

use julu_slots::{Atom, IntOp, NARROW_LIMIT, Op, Reg};

use super::arithmetic::Term;
use super::build::Native;
use super::{Lowering, Operand};
use crate::ranges::Interval;

/// `%` is exact for dividends under this.
const DIVIDEND_LIMIT: i128 = 1 << 52;

fn native_for(op: IntOp) -> Native {
    match op {
        IntOp::Div { signed: true } => Native::Div,
        IntOp::Div { signed: false } => Native::UnsignedDiv,
        IntOp::Rem { signed: true } => Native::Rem,
        IntOp::Rem { signed: false } => Native::UnsignedRem,
        IntOp::FloorDiv => Native::FloorDiv,
        _ => Native::Mod,
    }
}

/// Whether Luau's operators are of no use with this divisor.
fn needs_native(op: IntOp, divisor: Interval) -> bool {
    let unsigned = matches!(op, IntOp::Div { signed: false } | IntOp::Rem { signed: false });
    (unsigned && divisor.min < 0) || divisor.meet(Interval::NARROW).is_empty()
}

impl Lowering<'_> {
    pub(super) fn quotient(&mut self, target: Reg, op: IntOp, a: Operand, b: Operand, hashed: bool) {
        let args = vec![a.atom, b.atom];
        if needs_native(op, b.range) || (hashed && !a.range.is_narrow()) {
            return self.call(target, native_for(op), args);
        }
        self.assign(target, Op::FloorDiv, args.clone());
        // Flooring and truncating agree on a quotient that is not negative.
        let is_right = if op != IntOp::FloorDiv && (a.range.min < 0 || b.range.min < 0) {
            self.test(Op::LessEq, Atom::Int(0), target.into())
        } else if !a.range.is_narrow() || !b.range.is_narrow() {
            self.test(Op::Equal, target.into(), target.into())
        } else {
            return;
        };
        self.unless(is_right, |this| this.call(target, native_for(op), args));
    }

    pub(super) fn remainder(&mut self, target: Reg, op: IntOp, a: Term, b: Operand) {
        let b = self.settle(b);
        let slow = |this: &mut Self| {
            let dividend = this.by_natives(&a, None);
            this.call(target, native_for(op), vec![dividend, b.atom.clone()]);
        };
        if a.is_wide || needs_native(op, b.range) {
            return slow(self);
        }
        let dividend = self.by_doubles(&a, None);
        let fast = |this: &mut Self| this.assign(target, Op::Mod, [dividend.clone(), b.atom.clone()]);
        let floors = op == IntOp::Mod || (a.min >= 0 && b.range.min >= 0);
        let is_bounded = a.is_exact_under(DIVIDEND_LIMIT);
        if floors && is_bounded {
            // An infinite dividend gives NaN too.
            fast(self);
            if a.may_be_nan || !b.range.is_narrow() {
                let is_number = self.test(Op::Equal, target.into(), target.into());
                self.unless(is_number, slow);
            }
            return;
        }

        let mut tests = Vec::new();
        if !floors || !b.range.is_narrow() {
            // This is NaN if either is wide, and not negative if truncating is flooring.
            let probe = if !b.range.is_narrow() || b.range.min < 0 {
                self.number(Op::Mul, dividend.clone(), b.atom.clone())
            } else if a.is_leaf() && a.may_be_nan {
                self.number(Op::Add, dividend.clone(), Atom::Int(0))
            } else {
                dividend.clone()
            };
            tests.push(self.test(Op::LessEq, Atom::Int(0), probe));
        }
        if !is_bounded || a.may_be_infinite {
            tests.push(if !tests.is_empty() && b.range.min >= 0 {
                self.test(Op::Less, dividend.clone(), Atom::Float(NARROW_LIMIT as f64))
            } else {
                self.guard(&a, dividend.clone())
            });
        }
        let is_right = tests.into_iter().reduce(|a, b| self.test(Op::And, a, b));
        self.branch(is_right.unwrap_or(Atom::Bool(true)), fast, slow);
    }
}
