//! Writing the lowered statements.

use julu_slots::{Atom, Block, Class, Effects, Import, Op, Reg, RegInfo, Stmt, StmtKind};
use julu_syntax::{Symbol, sym};

use super::{Lowering, Operand, Usage};

/// The square of the least wide magnitude.
pub const SQUARED_LIMIT: f64 = (1u128 << 100) as f64;

macro_rules! natives {
    ($($variant:ident = $name:literal,)*) => {
        /// The wrapping natives of `julu-natives`.
        #[derive(Clone, Copy, PartialEq)]
        pub enum Native {
            $($variant,)*
        }

        impl Native {
            fn name(self) -> Symbol {
                match self {
                    $(Native::$variant => sym!($name),)*
                }
            }
        }
    };
}

natives! {
    Add = "wide_add", Sub = "wide_sub", Mul = "wide_mul",
    Div = "wide_div", UnsignedDiv = "wide_udiv", FloorDiv = "wide_fld",
    Rem = "wide_rem", UnsignedRem = "wide_urem", Mod = "wide_mod",
    And = "wide_and", Or = "wide_or", Xor = "wide_xor",
    Shl = "wide_shl", Shr = "wide_shr", Ushr = "wide_ushr",
    UnsignedLess = "wide_uless", UnsignedLessEq = "wide_uless_eq",
    UnsignedToFloat = "wide_unsigned_to_float", FromFloat = "wide_from_float", Trips = "wide_trips",
    MulAdd = "wide_mul_add", MulRem = "wide_mul_rem", MulMod = "wide_mul_mod",
    MulAddRem = "wide_mul_add_rem", MulAddMod = "wide_mul_add_mod", XorMul = "wide_xor_mul",
    ShlXor = "wide_shl_xor", ShlOr = "wide_shl_or",
    UshrXor = "wide_ushr_xor", UshrOr = "wide_ushr_or", UshrAnd = "wide_ushr_and",
    UshrXorMul = "wide_ushr_xor_mul",
}

/// A native, one that takes its result, and the one that does both.
const FUSIONS: [(Native, Native, Native); 12] = [
    (Native::Mul, Native::Add, Native::MulAdd),
    (Native::Mul, Native::Rem, Native::MulRem),
    (Native::Mul, Native::Mod, Native::MulMod),
    (Native::MulAdd, Native::Rem, Native::MulAddRem),
    (Native::MulAdd, Native::Mod, Native::MulAddMod),
    (Native::Xor, Native::Mul, Native::XorMul),
    (Native::Shl, Native::Xor, Native::ShlXor),
    (Native::Shl, Native::Or, Native::ShlOr),
    (Native::Ushr, Native::Xor, Native::UshrXor),
    (Native::Ushr, Native::Or, Native::UshrOr),
    (Native::Ushr, Native::And, Native::UshrAnd),
    (Native::UshrXor, Native::Mul, Native::UshrXorMul),
];

impl Native {
    fn atom(self) -> Atom {
        Atom::Import(Import::Native(self.name()))
    }

    fn commutes(self) -> bool {
        matches!(self, Native::Add | Native::Mul | Native::And | Native::Or | Native::Xor)
    }
}

impl Lowering<'_> {
    pub(super) fn usage_of(&self, atom: &Atom) -> Usage {
        atom.as_reg().map_or_else(Usage::default, |reg| self.usage[reg.index()])
    }

    pub(super) fn temporary(&mut self, class: Class) -> Reg {
        self.usage.push(Usage::default());
        self.function.new_reg(RegInfo::temporary(class))
    }

    fn push(&mut self, kind: StmtKind) {
        self.out.push(Stmt { origin: self.origin, kind });
    }

    pub(super) fn assign(&mut self, target: Reg, op: Op, args: impl Into<Vec<Atom>>) {
        self.push(StmtKind::Assign(target, op, args.into()));
    }

    pub(super) fn compute(&mut self, class: Class, op: Op, args: impl Into<Vec<Atom>>) -> Atom {
        let result = self.temporary(class);
        self.assign(result, op, args);
        result.into()
    }

    pub(super) fn number(&mut self, op: Op, a: Atom, b: Atom) -> Atom {
        self.compute(Class::Float, op, [a, b])
    }

    pub(super) fn test(&mut self, op: Op, a: Atom, b: Atom) -> Atom {
        self.compute(Class::Bool, op, [a, b])
    }

    /// Whether a number is narrow. NaN is not.
    pub(super) fn is_small(&mut self, number: Atom) -> Atom {
        let square = self.number(Op::Mul, number.clone(), number);
        self.test(Op::Less, square, Atom::Float(SQUARED_LIMIT))
    }

    /// The nearest double, which for a narrow integer is itself.
    pub(super) fn nearest_number(&mut self, operand: Operand) -> Atom {
        if let Some(number) = self.deferred_as_number(&operand) {
            return number;
        }
        match operand.atom {
            atom if operand.range.is_narrow() => atom,
            Atom::Int(value) => Atom::Float(value as f64),
            atom => self.number(Op::Div, atom, Atom::Int(1)),
        }
    }

    /// Calls a native, together with the one just before if that only feeds it.
    pub(super) fn call(&mut self, target: Reg, mut native: Native, mut args: Vec<Atom>) {
        if let Some(StmtKind::Call { results, callee, args: inner_args, .. }) =
            self.out.last().map(|last| &last.kind)
            && let [result] = results[..]
            && self.usage[result.index()].reads == 1
            && let Some(position) = args.iter().position(|arg| *arg == Atom::Reg(result))
            && (position == 0 || native.commutes())
            && let Some(&(.., fused)) = FUSIONS.iter().find(|(a, b, _)| *b == native && a.atom() == *callee)
        {
            args.remove(position);
            args.splice(..0, inner_args.iter().cloned());
            native = fused;
            self.out.pop();
        }
        self.push(StmtKind::Call {
            results: vec![target],
            callee: native.atom(),
            args,
            effects: Effects::default(),
        });
    }

    /// The statements that `write` adds.
    pub(super) fn nested(&mut self, write: impl FnOnce(&mut Self)) -> Block {
        let outer = std::mem::take(&mut self.out);
        write(self);
        std::mem::replace(&mut self.out, outer)
    }

    pub(super) fn branch(
        &mut self,
        condition: Atom,
        fast: impl FnOnce(&mut Self),
        slow: impl FnOnce(&mut Self),
    ) {
        let (fast, slow) = (self.nested(fast), self.nested(slow));
        self.push(StmtKind::If(condition, fast, slow));
    }

    pub(super) fn unless(&mut self, condition: Atom, slow: impl FnOnce(&mut Self)) {
        self.branch(condition, |_| {}, slow);
    }
}
