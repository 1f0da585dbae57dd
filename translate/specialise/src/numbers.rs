//! Intrinsics on integers and floats.

use julu_infer::{Intrinsic, int_shape};
use julu_slots::{Atom, Class, IntOp, Op, Places};
use julu_types::Type;

use crate::builder::Builder;

impl Builder<'_> {
    fn class_of(&self, ty: Type) -> Class {
        self.shape(ty).classes[0]
    }

    /// Brings a 64-bit result into the range of a narrower type.
    fn wrap(&mut self, ty: Type, value: Atom) -> Atom {
        let class = self.class_of(ty);
        match int_shape(self.types, ty) {
            Some((width @ ..=32, signed)) => {
                self.op(class, Op::Int(IntOp::Wrap { bits: width as u8, signed }), &[value])
            }
            Some((width @ ..64, _)) => {
                self.op(class, Op::Int(IntOp::And), &[value, Atom::Int(i64::MAX >> (63 - width))])
            }
            _ => value,
        }
    }

    fn as_int(&mut self, ty: Type, value: &Atom) -> Atom {
        if ty != Type::BOOL {
            return value.clone();
        }
        self.op(Class::Int { min: 0, max: 1 }, Op::Select, &[value.clone(), Atom::Int(1), Atom::Int(0)])
    }

    /// `operand` is the type of the first argument that is not a type. `None` for another intrinsic.
    pub fn number_intrinsic(
        &mut self,
        intrinsic: Intrinsic,
        args: &[Atom],
        operand: Type,
        result: Type,
    ) -> Option<Atom> {
        use Intrinsic::*;
        // Every narrower type is held by its value, so only `UInt64` needs unsigned operations.
        let is_signed = |ty| int_shape(self.types, ty) != Some((64, false));
        let (signed, result_signed) = (is_signed(operand), is_signed(result));
        let wrapping = |builder: &mut Self, op| {
            let value = builder.int_op(op, args);
            builder.wrap(result, value)
        };
        let in_range = |builder: &mut Self, op| builder.op(builder.class_of(result), Op::Int(op), args);
        let rounding = |builder: &mut Self, op, args: &[Atom]| {
            let value = builder.op(Class::Float, op, args);
            if result == Type::FLOAT32 { builder.op(Class::Float, Op::ToFloat32, &[value]) } else { value }
        };
        let library = |name| Op::Library(name, Places::NONE);
        Some(match intrinsic {
            AndInt if operand == Type::BOOL => self.op(Class::Bool, Op::And, args),
            OrInt if operand == Type::BOOL => self.op(Class::Bool, Op::Or, args),
            NotInt if operand == Type::BOOL => self.not(args[0].clone()),
            XorInt if operand == Type::BOOL => {
                let same = self.op(Class::Bool, Op::Equal, args);
                self.not(same)
            }
            AddInt => wrapping(self, IntOp::Add),
            SubInt => wrapping(self, IntOp::Sub),
            MulInt => wrapping(self, IntOp::Mul),
            NegInt => wrapping(self, IntOp::Neg),
            NotInt => wrapping(self, IntOp::Not),
            ShlInt => wrapping(self, IntOp::ShiftLeft),
            DivInt => wrapping(self, IntOp::Div { signed }),
            FldInt => wrapping(self, if signed { IntOp::FloorDiv } else { IntOp::Div { signed } }),
            RemInt => in_range(self, IntOp::Rem { signed }),
            ModInt => in_range(self, if signed { IntOp::Mod } else { IntOp::Rem { signed } }),
            AndInt => in_range(self, IntOp::And),
            OrInt => in_range(self, IntOp::Or),
            XorInt => in_range(self, IntOp::Xor),
            ShrInt => in_range(self, IntOp::ShiftRight { signed }),
            LtInt => self.int_op(IntOp::Less { signed }, args),
            LeInt => self.int_op(IntOp::LessEq { signed }, args),
            ConvertInt => {
                let value = self.as_int(operand, &args[1]);
                self.wrap(result, value)
            }
            IntToFloat => {
                let value = self.as_int(operand, &args[0]);
                self.op(Class::Float, Op::Int(IntOp::ToFloat { signed }), &[value])
            }
            FloatToInt => {
                let whole = self.cast(Class::Float, args[1].clone());
                self.op(self.class_of(result), Op::Int(IntOp::FromFloat { signed: result_signed }), &[whole])
            }
            AssumeLength => {
                self.op(Class::Int { min: 0, max: i32::MAX.into() }, Op::Int(IntOp::Assume), args)
            }
            StoreIndex => self.int_op(IntOp::Index, args),

            AddFloat => rounding(self, Op::Add, args),
            SubFloat => rounding(self, Op::Sub, args),
            MulFloat => rounding(self, Op::Mul, args),
            DivFloat => rounding(self, Op::Div, args),
            SqrtFloat => rounding(self, library("math.sqrt"), args),
            ConvertFloat => rounding(self, Op::Copy, &args[1..]),
            RemFloat => self.op(Class::Float, library("math.fmod"), args),
            NegFloat => self.op(Class::Float, Op::Neg, args),
            AbsFloat => self.op(Class::Float, library("math.abs"), args),
            FloorFloat => self.op(Class::Float, library("math.floor"), args),
            CeilFloat => self.op(Class::Float, library("math.ceil"), args),
            EqFloat => self.op(Class::Bool, Op::Equal, args),
            LtFloat => self.op(Class::Bool, Op::Less, args),
            LeFloat => self.op(Class::Bool, Op::LessEq, args),
            _ => return None,
        })
    }
}
