//! Inference for making structs, and for reading and writing their fields.

use std::rc::Rc;

use julu_slots::Places;
use julu_syntax::sym;
use julu_types::{Form, NameId, Type, Types, Value};
use julu_world::BindingId;

use crate::calls::Usage;
use crate::experience::Holder;
use crate::fixpoint::{Inferrer, Outcome};
use crate::typed::{Call, Plan};
use crate::{Intrinsic, Ty};

/// The most fields of different types that a run-time index chooses between by branching.
const MAX_PICKED: usize = 12;
const WANTS_KEY: u64 = 0b100;

fn place(number: u32) -> Places {
    Places(4 << (number % 62))
}

/// The place of a field: none, if it never changes.
pub fn field_place(types: &Types, ty: Type, index: usize) -> Places {
    match types.name_of(ty) {
        Some(name) if types.is_mutable(ty) && !types.is_const_field(ty, index) => {
            place(name.0.wrapping_mul(11).wrapping_add(index as u32))
        }
        _ => Places::NONE,
    }
}

/// Whether the values are types or parts of types, whose fields Base works out by reflection.
pub fn has_reflected_fields(types: &Types, ty: Type) -> bool {
    matches!(ty, Type::TYPE_VAR | Type::TYPEOF_VARARG)
        || types.is_kind(ty)
        || types.name_of(ty) == Some(NameId::TYPE)
}

pub fn global_place(binding: BindingId) -> Places {
    place(binding.0)
}

/// What a field's name or number turns out to mean.
enum Key {
    Field(usize),
    Absent,
    Unknown,
}

impl Inferrer<'_> {
    /// The field types, if every value of the type has the same fields.
    fn fields_of(&self, ty: Type) -> Option<Rc<[Type]>> {
        let is_known = self.types.is_concrete(ty) && !has_reflected_fields(self.types, ty)
            || self.lattice.fixed_tuple(ty).is_some();
        is_known.then(|| self.types.field_types(ty))
    }

    fn key(&self, ty: Type, count: usize, key: Ty) -> Key {
        let index = match self.lattice.value(key) {
            Some(Value::Symbol(name)) => self.types.field_index(ty, name),
            Some(Value::Bits(Type::INT64, number)) => usize::try_from(number.wrapping_sub(1)).ok(),
            _ => return Key::Unknown,
        };
        index.filter(|&index| index < count).map_or(Key::Absent, Key::Field)
    }

    fn is_always_set(&self, ty: Type, index: usize, field: Type) -> bool {
        self.types.name_of(ty) == Some(NameId::TUPLE)
            || index < self.types.min_initialized(ty)
            || self.types.is_bits(field)
    }

    fn note_field(&mut self, ty: Type, index: usize, declared: Type, value: Ty) {
        if self.lattice.is_abstract(declared) && self.is_own_type(ty) {
            self.note_held(Holder::Field(ty, index), value);
        }
    }

    /// With a constant key, dispatch on the object's type finds the field. Otherwise the runtime does.
    fn on_unknown_object(&mut self, args: &[Ty], usage: Usage, general: Call) -> Outcome<Call> {
        let call = if self.lattice.is_const(args[2]) && !usage.is_exact && !usage.is_cold {
            Call { plan: Plan::Site, ..general }
        } else {
            general.wanting(WANTS_KEY)
        };
        self.postpone(args, usage, call)
    }

    pub fn get_field(&mut self, args: &[Ty], usage: Usage) -> Outcome<Call> {
        let lattice = self.lattice;
        let (object, key) = (args[1], args[2]);
        let ty = lattice.widen(object);
        let general = |result| Call::fallible(result, Plan::Runtime(sym!("get_field")));
        let Some(fields) = self.fields_of(ty).filter(|_| ty != Type::MODULE) else {
            return match self.types.tuple_elements(ty) {
                Some((fixed, rest)) => {
                    let element =
                        fixed.into_iter().chain(rest).fold(Type::BOTTOM, |a, b| lattice.join_types(a, b));
                    Ok(general(Ty::of(element)))
                }
                None => self.on_unknown_object(args, usage, general(Ty::ANY)),
            };
        };
        Ok(match self.key(ty, fields.len(), key) {
            Key::Field(index) => {
                let result =
                    self.likely_held(Holder::Field(ty, index), lattice.field(object, index, fields[index]));
                match self.is_always_set(ty, index, fields[index]) {
                    true if lattice.is_const(result) => Call::folded(result),
                    true => Call::pure(result, Plan::GetField(index)),
                    false => Call::fallible(result, Plan::GetField(index)),
                }
            }
            Key::Absent => general(Ty::BOTTOM),
            Key::Unknown => {
                let each =
                    fields.iter().enumerate().map(|(index, &field)| lattice.field(object, index, field));
                let result = each.fold(Ty::BOTTOM, |a, b| lattice.join(a, b));
                let is_uniform = self.types.name_of(ty) == Some(NameId::TUPLE)
                    && self.types.is_concrete(ty)
                    && fields.iter().all(|&field| field == fields[0]);
                let can_pick = match lattice.widen(key) {
                    Type::INT64 => is_uniform || fields.len() <= MAX_PICKED,
                    Type::SYMBOL => {
                        self.types.is_concrete(ty)
                            && self.types.name_of(ty) != Some(NameId::TUPLE)
                            && fields.len() <= MAX_PICKED
                    }
                    _ => false,
                };
                if can_pick { Call::fallible(result, Plan::PickField) } else { general(result) }
                    .wanting(WANTS_KEY)
            }
        })
    }

    fn is_atomic_order(&self, order: Option<&Ty>) -> Option<bool> {
        order.map_or(Some(false), |&order| {
            Some(self.lattice.value(order)? != Value::Symbol(sym!("not_atomic")))
        })
    }

    pub fn set_field(&mut self, args: &[Ty], usage: Usage) -> Outcome<Call> {
        let (ty, value) = (self.lattice.widen(args[1]), args[3]);
        let general = |result| Call::unknown(result, Plan::Runtime(sym!("set_field")));
        let Some(fields) = self.fields_of(ty) else {
            return self.on_unknown_object(args, usage, general(value));
        };
        Ok(match self.key(ty, fields.len(), args[2]) {
            Key::Field(index)
                if self.is_atomic_order(args.get(4)) != Some(self.types.is_atomic_field(ty, index)) =>
            {
                general(value)
            }
            Key::Field(index) if field_place(self.types, ty, index) != Places::NONE => {
                let result = self.lattice.meet(value, fields[index]);
                self.note_field(ty, index, fields[index], result);
                Call::writing(result, field_place(self.types, ty, index), Plan::SetField(index))
            }
            Key::Unknown => general(value).wanting(WANTS_KEY),
            _ => general(Ty::BOTTOM),
        })
    }

    pub fn is_field_set(&mut self, args: &[Ty], usage: Usage) -> Outcome<Call> {
        let ty = self.lattice.widen(args[1]);
        let general = Call::fallible(Ty::BOOL, Plan::Runtime(sym!("is_field_set")));
        let Some(fields) = self.fields_of(ty).filter(|_| ty != Type::MODULE) else {
            return self.on_unknown_object(args, usage, general);
        };
        Ok(match self.key(ty, fields.len(), args[2]) {
            Key::Field(index) if self.is_always_set(ty, index, fields[index]) => {
                Call::folded(self.lattice.boolean(true))
            }
            Key::Field(index) => Call::pure(Ty::BOOL, Plan::IsFieldSet(index)),
            Key::Absent => Call::folded(self.lattice.boolean(false)),
            Key::Unknown => general.wanting(WANTS_KEY),
        })
    }

    pub fn field_count(&mut self, object: Ty) -> Call {
        match self.fields_of(self.lattice.widen(object)) {
            Some(fields) => Call::folded(self.lattice.int(fields.len() as i64)),
            None => Call::pure(Ty::INT, Plan::Runtime(sym!("field_count"))),
        }
    }

    /// The field types of a type that `new` can make.
    pub fn constructible(&self, ty: Ty) -> Option<(Type, Rc<[Type]>)> {
        let ty = self.lattice.as_type(ty).filter(|&ty| self.types.is_concrete(ty))?;
        let is_struct =
            matches!(self.types.name(self.types.name_of(ty)?).declaration.form, Form::Struct { .. });
        is_struct.then(|| (ty, self.types.field_types(ty)))
    }

    pub fn new_struct(&mut self, args: &[Ty], usage: Usage) -> Outcome<Call> {
        let values = &args[2..];
        let Some((ty, fields)) =
            self.constructible(args[1]).filter(|(_, fields)| values.len() <= fields.len())
        else {
            return self.unresolved(Intrinsic::New, args, usage);
        };
        let held: Vec<Ty> = values
            .iter()
            .zip(fields.iter())
            .map(|(&value, &field)| self.lattice.meet(value, field))
            .collect();
        for (index, &value) in held.iter().enumerate() {
            self.note_field(ty, index, fields[index], value);
        }
        let result = if held.contains(&Ty::BOTTOM) {
            Ty::BOTTOM
        } else if self.types.is_mutable(ty) || values.len() < fields.len() {
            Ty::of(ty)
        } else {
            self.lattice.structure(ty, &held)
        };
        let plan = Plan::Intrinsic(Intrinsic::New);
        Ok(match held == values {
            true if self.lattice.is_const(result) => Call::folded(result),
            true => Call::pure(result, plan),
            false => Call::fallible(result, plan),
        })
    }
}
