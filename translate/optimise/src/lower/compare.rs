//! Comparisons. Luau refuses to order a wide value, but a difference has the right sign.

use julu_slots::{Atom, Op, Reg};

use super::build::Native;
use super::{Lowering, Operand};
use crate::ranges::Order;

impl Lowering<'_> {
    pub(super) fn compare(&mut self, target: Reg, order: Order, a: Operand, b: Operand) {
        let op = if order.strict { Op::Less } else { Op::LessEq };
        let is_size = |operand: &Operand| operand.range.min >= 0 && operand.range.is_narrow();
        if order.signed || (a.range.min >= 0 && b.range.min >= 0) {
            // Against a narrow value, the other's part can leave a loop that does not change it.
            let args = if a.range.is_narrow() || b.range.is_narrow() {
                [self.orderable(a), self.orderable(b)]
            } else {
                let (a, b) = (self.settle(a), self.settle(b));
                [self.number(Op::Sub, a.atom, b.atom), Atom::Int(0)]
            };
            self.assign(target, op, args);
        } else if is_size(&b) {
            let (a, b) = (self.orderable(a), self.orderable(b));
            let parts = [self.test(Op::LessEq, Atom::Int(0), a.clone()), self.test(op, a, b)];
            self.assign(target, Op::And, parts);
        } else if is_size(&a) {
            let (a, b) = (self.orderable(a), self.orderable(b));
            let parts = [self.test(Op::Less, b.clone(), Atom::Int(0)), self.test(op, a, b)];
            self.assign(target, Op::Or, parts);
        } else {
            let native = if order.strict { Native::UnsignedLess } else { Native::UnsignedLessEq };
            let args = vec![self.settle(a).atom, self.settle(b).atom];
            self.call(target, native, args);
        }
    }

    /// A number that compares with narrow integers as the operand does.
    fn orderable(&mut self, operand: Operand) -> Atom {
        if operand.range.is_narrow() || operand.atom.as_int().is_some() || self.is_deferred(&operand) {
            return self.nearest_number(operand);
        }
        self.number(Op::Sub, operand.atom, Atom::Int(0))
    }
}
