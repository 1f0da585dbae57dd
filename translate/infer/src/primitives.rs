//! The types and effects of intrinsics on numbers, strings, stores and tables, and of natives.

use julu_slots::Places;
use julu_types::{NameId, Type, Value};

use crate::calls::Usage;
use crate::fixpoint::{Inferrer, Outcome};
use crate::fold::{fold, int_shape};
use crate::typed::{Call, Plan};
use crate::{Intrinsic, Ty};

impl Inferrer<'_> {
    pub fn primitive(&mut self, intrinsic: Intrinsic, args: &[Ty], usage: Usage) -> Outcome<Call> {
        let arg_types: Vec<Type> = args[1..].iter().map(|&arg| self.lattice.widen(arg)).collect();
        let Some(result) = self.primitive_type(intrinsic, &arg_types) else {
            return self.unresolved(intrinsic, args, usage);
        };
        let values: Option<Vec<Value>> = args[1..].iter().map(|&arg| self.lattice.value(arg)).collect();
        if let Some(value) = values.and_then(|values| fold(self.types, intrinsic, &values, result)) {
            return Ok(Call::folded(self.lattice.constant(value)));
        }
        use Intrinsic::*;
        let (result, plan) = (Ty::of(result), Plan::Intrinsic(intrinsic));
        Ok(match intrinsic {
            StoreNew | StoreFill => Call::fallible(result, plan),
            StorePop | StoreResize => Call::writing(result, Places::ELEMENTS.with(Places::PRESENCE), plan),
            BytesSet | StoreSet | StoreUnset | StoreMove | TableSet | TableDelete => {
                Call::writing(result, Places::ELEMENTS, plan)
            }
            _ if self.lattice.is_const(result) => Call::folded(result),
            _ => Call::pure(result, plan),
        })
    }

    /// An intrinsic whose arguments do not fit: either their types are not known, or they are wrong.
    pub fn unresolved(&mut self, intrinsic: Intrinsic, args: &[Ty], usage: Usage) -> Outcome<Call> {
        let arg_types = || args[1..].iter().map(|&arg| self.lattice.widen(arg));
        if !usage.is_exact && arg_types().any(|ty| !self.types.is_leaf(ty)) {
            return self.postpone(args, usage, Call::unknown(Ty::ANY, Plan::Site));
        }
        let shown: Vec<String> = arg_types().map(|ty| format!("::{}", self.types.show(ty))).collect();
        Ok(Call::fail(format!("{}: invalid arguments ({})", intrinsic.name(), shown.join(", "))))
    }

    fn primitive_type(&self, intrinsic: Intrinsic, args: &[Type]) -> Option<Type> {
        use Intrinsic::*;
        const INT: Type = Type::INT64;
        let types = self.types;
        let is_int = |ty| int_shape(types, ty).is_some();
        let is_bits = |ty| ty == Type::BOOL || is_int(ty);
        let is_float = |ty| ty == Type::FLOAT64 || ty == Type::FLOAT32;
        let is_text = |ty| ty == Type::STRING || ty == Type::SYMBOL;
        let named = |ty| types.as_singleton_type(ty);
        let element = |store| {
            (types.is_concrete(store) && types.name_of(store) == Some(NameId::STORE))
                .then(|| types.params(store)[0])
        };
        let store_of = |ty| types.apply(Type::STORE, &[named(ty)?]).ok();
        let is_key = |ty| is_bits(ty) || is_text(ty) || types.is_concrete(ty) && types.is_mutable(ty);
        match (intrinsic, args) {
            (AddInt | SubInt | MulInt | DivInt | RemInt | FldInt | ModInt, &[a, b])
                if a == b && is_int(a) =>
            {
                Some(a)
            }
            (AndInt | OrInt | XorInt, &[a, b]) if a == b && is_bits(a) => Some(a),
            (LtInt | LeInt, &[a, b]) if a == b && is_int(a) => Some(Type::BOOL),
            (NegInt, &[a]) | (ShlInt | ShrInt, &[a, INT]) if is_int(a) => Some(a),
            (NotInt, &[a]) if is_bits(a) => Some(a),
            (ConvertInt, &[to, a]) if is_bits(a) => named(to).filter(|&to| is_int(to)),
            (IntToFloat, &[a]) if is_bits(a) => Some(Type::FLOAT64),
            (FloatToInt, &[to, a]) if is_float(a) => named(to).filter(|&to| is_int(to)),
            (AssumeLength, &[INT]) | (StoreIndex, &[INT, INT, INT]) | (BytesLength, &[Type::BYTES]) => {
                Some(INT)
            }

            (AddFloat | SubFloat | MulFloat | DivFloat | RemFloat, &[a, b]) if a == b && is_float(a) => {
                Some(a)
            }
            (EqFloat | LtFloat | LeFloat, &[a, b]) if a == b && is_float(a) => Some(Type::BOOL),
            (NegFloat | AbsFloat | SqrtFloat | FloorFloat | CeilFloat, &[a]) if is_float(a) => Some(a),
            (ConvertFloat, &[to, a]) if is_float(a) || a == Type::FLOAT16 => {
                named(to).filter(|&to| is_float(to) || to == Type::FLOAT16)
            }

            (StringLength, &[a]) if is_text(a) => Some(INT),
            (StringByte, &[a, INT]) if is_text(a) => Some(Type::UINT8),
            (StringSub, &[a, INT, INT]) if is_text(a) => Some(Type::STRING),
            (StringConcat, _) if args.iter().all(|&ty| is_text(ty)) => Some(Type::STRING),
            (StringLess, &[a, b]) if is_text(a) && is_text(b) => Some(Type::BOOL),
            (Relabel, &[to, a]) => named(to).filter(|&to| {
                let is_long =
                    |ty| types.is_bits(ty) && types.field_types(ty).is_empty() && types.size_of(ty) > Some(8);
                is_text(to) && is_text(a)
                    || is_long(to) && is_long(a) && types.size_of(to) == types.size_of(a)
            }),
            (BytesGet, &[Type::BYTES, INT]) => Some(Type::UINT8),
            (BytesSet, &[Type::BYTES, INT, Type::UINT8]) => Some(Type::NOTHING),

            (StoreNew, &[ty, INT]) => store_of(ty),
            (StoreFill, &[ty, INT, value]) => {
                store_of(ty).filter(|_| named(ty).is_some_and(|ty| types.subtype(value, ty)))
            }
            (StoreLength | StoreStride, &[store]) => element(store).map(|_| INT),
            (StoreHas | StoreIsSet, &[store, INT]) => element(store).map(|_| Type::BOOL),
            (StoreGet, &[store, INT]) => element(store),
            (StoreSet, &[store, INT, value]) => {
                element(store).filter(|&ty| types.subtype(value, ty)).map(|_| Type::NOTHING)
            }
            (StoreUnset | StorePop | StoreResize, &[store, INT]) => element(store).map(|_| Type::NOTHING),
            (StoreCopy, &[store]) => element(store).map(|_| store),
            (StoreMove, &[to, INT, from, INT, INT]) if to == from => element(to).map(|_| Type::NOTHING),

            (IndexFind, &[Type::BYTES, store, key]) => element(store).filter(|&ty| ty == key).map(|_| INT),
            (TableNew, &[]) => Some(Type::TABLE),
            (TableGet, &[Type::TABLE, key]) if is_key(key) => Some(INT),
            (TableSet, &[Type::TABLE, key, INT]) | (TableDelete, &[Type::TABLE, key]) if is_key(key) => {
                Some(Type::NOTHING)
            }
            _ => None,
        }
    }

    /// A native reads its arguments by their concrete types, so those must be known.
    pub fn native(&mut self, intrinsic: Intrinsic, args: &[Ty], usage: Usage) -> Outcome<Call> {
        let lattice = self.lattice;
        let &[_, name, result, ref rest @ ..] = args else { return self.unresolved(intrinsic, args, usage) };
        let (Some(Value::Symbol(_)), Some(result)) = (lattice.value(name), lattice.as_type(result)) else {
            return Ok(self.unresolved(intrinsic, args, usage)?.wanting(0b10));
        };
        let result = Ty::of(result);
        if !usage.is_exact && rest.iter().any(|&arg| !self.types.is_leaf(lattice.widen(arg))) {
            return self.postpone(args, usage, Call::unknown(result, Plan::Site));
        }
        let plan = Plan::Intrinsic(intrinsic);
        Ok(match intrinsic {
            Intrinsic::NativePure => Call::pure(result, plan),
            Intrinsic::NativeReentrant => Call::unknown(result, plan),
            _ if rest.iter().any(|&arg| self.holds_mutable_struct(lattice.widen(arg))) => {
                Call::unknown(result, plan)
            }
            _ => Call::writing(result, Places::ELEMENTS.with(Places::PRESENCE), plan),
        })
    }

    fn holds_mutable_struct(&self, ty: Type) -> bool {
        self.types.is_concrete(ty) && self.types.is_mutable(ty) && !self.types.field_types(ty).is_empty()
    }
}
