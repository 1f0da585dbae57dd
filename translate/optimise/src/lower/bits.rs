//! Bitwise operations: as arithmetic where a constant allows, else by `bit32`, else by a native.

use julu_slots::{Atom, Class, IntOp, NARROW_LIMIT, Op, Places, Reg};

use super::arithmetic::Term;
use super::build::Native;
use super::{Lowering, Operand};
use crate::ranges::{Interval, Site};

fn library(name: &'static str) -> Op {
    Op::Library(name, Places::NONE)
}

impl Lowering<'_> {
    pub(super) fn bitwise(&mut self, target: Reg, op: IntOp, a: Operand, b: Operand, site: Site) {
        let low_mask = b
            .range
            .constant()
            .filter(|&mask| (1..NARROW_LIMIT - 1).contains(&mask) && mask & (mask + 1) == 0);
        if let (IntOp::And, Some(mask)) = (op, low_mask)
            && (!site.hashed || self.is_deferred(&a))
        {
            return self.wrap(target, a, Interval::new(0, mask), site.hashed);
        }
        let (a, b) = (self.settle(a), self.settle(b));
        let (function, native) = match op {
            IntOp::And => ("bit32.band", Native::And),
            IntOp::Or => ("bit32.bor", Native::Or),
            _ => ("bit32.bxor", Native::Xor),
        };
        // `bit32` takes any narrow integer modulo 2^32.
        let operands = a.range.join(b.range);
        let args = vec![a.atom, b.atom];
        if operands.is_narrow() && site.result.within(Interval::UINT32) {
            self.assign(target, library(function), args);
        } else if operands.within(Interval::of_bits(32, true)) {
            let unsigned = Operand {
                atom: self.compute(Class::Float, library(function), args),
                range: Interval::UINT32,
            };
            self.wrap(target, unsigned, Interval::of_bits(32, true), false);
        } else {
            self.call(target, native, args);
        }
    }

    pub(super) fn shift(&mut self, target: Reg, op: IntOp, a: Operand, count: Operand, site: Site) {
        let is_narrow = a.range.is_narrow() && site.result.is_narrow();
        // The native that reads the result can do the shift as well.
        let feeds_native = !site.result.is_narrow()
            && matches!(self.usage[target.index()].reader, Some(IntOp::Xor | IntOp::Or));
        let power = count.range.constant().filter(|count| (0..50).contains(count));
        let power = power.filter(|_| is_narrow || !(site.hashed || feeds_native));
        let in_32_bits = a.range.join(site.result).within(Interval::UINT32);
        let args = vec![a.atom.clone(), count.atom];
        match (op, power.map(|power| Operand::constant(1 << power))) {
            (IntOp::ShiftLeft, Some(factor)) => self.arithmetic(target, Op::Mul, a, factor, site),
            (IntOp::ShiftLeft, None) if !count.range.is_narrow() => self.call(target, Native::Shl, args),
            (IntOp::ShiftLeft, None) if is_narrow => self.assign(target, library("math.ldexp"), args),
            (IntOp::ShiftLeft, None) => self.call(target, Native::Shl, args),
            (IntOp::ShiftRight { signed: true }, Some(divisor)) => {
                self.quotient(target, IntOp::FloorDiv, a, divisor, false)
            }
            (_, Some(divisor)) => self.quotient(target, IntOp::Div { signed: false }, a, divisor, false),
            _ if in_32_bits && count.range.is_narrow() => self.assign(target, library("bit32.rshift"), args),
            (IntOp::ShiftRight { signed: true }, None) => self.call(target, Native::Shr, args),
            _ => self.call(target, Native::Ushr, args),
        }
    }

    /// Reduces `a` into `values`, whose size is a power of two.
    pub(super) fn wrap(&mut self, target: Reg, a: Operand, values: Interval, hashed: bool) {
        if a.range.within(values) {
            let a = self.settle(a);
            return self.assign(target, Op::Copy, [a.atom]);
        }
        let size = Operand::constant(values.max - values.min + 1);
        let a = self.term(a, hashed);
        if values.min == 0 {
            return self.remainder(target, IntOp::Mod, a, size);
        }
        let shifted = Operand { atom: self.temporary(Class::INT64).into(), range: Interval::FULL };
        let shifted = self.combine(shifted, Op::Add, a, Term::leaf(Operand::constant(-values.min), false));
        let low_bits = self.temporary(Class::Int { min: 0, max: values.max - values.min });
        self.remainder(low_bits, IntOp::Mod, shifted, size);
        self.assign(target, Op::Sub, [low_bits.into(), Atom::Int(-values.min)]);
    }
}
