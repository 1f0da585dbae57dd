//! Making structs, and reading and writing their fields.

use julu_infer::field_place;
use julu_slots::{Atom, Class, IntOp, Op, Places};
use julu_syntax::sym;
use julu_types::{Type, Value};

use crate::builder::{Builder, MAY_THROW};
use crate::values::Val;
use crate::{Layout, zero_value};

fn slot_key(offset: usize) -> Atom {
    Atom::Int(offset as i64 + 1)
}

impl Builder<'_> {
    /// A field that is known to be defined.
    pub fn field(&mut self, object: &Val, index: usize) -> Val {
        let ty = self.type_of(object);
        match object {
            Val::Never => return Val::Never,
            Val::Parts(_, parts) => return parts[index].clone(),
            Val::Const(value) => {
                if let Some(field) = self.types.field_of(value, index) {
                    return self.constant(field);
                }
            }
            _ if !self.types.is_concrete(ty) => {
                let key = Val::Const(Value::Bits(Type::INT64, index as u64 + 1));
                return self.runtime_call(sym!("get_field"), &[object.clone(), key], MAY_THROW);
            }
            _ => {}
        }
        let field = self.types.field_types(ty)[index];
        let classes = self.shape(field).classes.clone();
        let slots = self.load_field(object, index, &classes);
        self.value(field, &slots)
    }

    fn load_field(&mut self, object: &Val, index: usize, classes: &[Class]) -> Vec<Atom> {
        let ty = self.type_of(object);
        let (start, places) =
            (self.layouts.offsets(self.types, ty)[index] as usize, field_place(self.types, ty, index));
        let table = self.payload(object);
        classes
            .iter()
            .enumerate()
            .map(|(at, &class)| self.load(class, &table, slot_key(start + at), places))
            .collect()
    }

    fn may_be_unset(&self, object: &Val, index: usize) -> bool {
        let ty = self.type_of(object);
        if matches!(object, Val::Never | Val::Parts(..))
            || self.is_tuple(ty)
            || index < self.types.min_initialized(ty)
        {
            return false;
        }
        let field = self.types.field_types(ty)[index];
        !self.types.is_bits(field) && self.shape(field).width() > 0
    }

    pub fn is_field_set(&mut self, object: &Val, index: usize) -> Val {
        if !self.may_be_unset(object, index) {
            return Val::boolean(true);
        }
        let first = self.load_field(object, index, &[Class::Any]).remove(0);
        self.is_not_nil(first)
    }

    pub fn is_not_nil(&mut self, atom: Atom) -> Val {
        let is_nil = self.equal(atom, Atom::Nil);
        Val::Payload(Type::BOOL, self.not(is_nil))
    }

    pub fn get_field(&mut self, object: &Val, index: usize) -> Val {
        if !self.may_be_unset(object, index) {
            return self.field(object, index);
        }
        let field = self.types.field_types(self.type_of(object))[index];
        let slots = self.load_field(object, index, &vec![Class::Any; self.shape(field).width()]);
        let is_set = self.is_not_nil(slots[0].clone());
        self.require(is_set, "throw_undef_ref", &[]);
        self.checked_value(field, &slots)
    }

    pub fn set_field(&mut self, object: &Val, index: usize, value: &Val) -> Val {
        let ty = self.type_of(object);
        let field = self.types.field_types(ty)[index];
        let value = self.check(value, field, sym!("setfield!"));
        let (start, places) =
            (self.layouts.offsets(self.types, ty)[index] as usize, field_place(self.types, ty, index));
        let table = self.payload(object);
        for (at, slot) in self.slots(&value, field).into_iter().enumerate() {
            self.store(&table, slot_key(start + at), slot, places);
        }
        value
    }

    /// `getfield` with an index or a name that is only known at run time.
    pub fn pick_field(&mut self, object: &Val, key: &Val, result: Type) -> Val {
        let ty = self.type_of(object);
        let (fields, index) = (self.types.field_types(ty), self.payload(key));
        let culprits = [object.clone(), key.clone()];
        let is_uniform =
            self.is_tuple(ty) && self.types.is_concrete(ty) && fields.iter().all(|&field| field == fields[0]);
        if is_uniform && self.shape(ty).width() == 0 {
            let above = self.int_op(IntOp::Less { signed: true }, &[Atom::Int(0), index.clone()]);
            let below = self.int_op(IntOp::LessEq { signed: true }, &[index, Atom::Int(fields.len() as i64)]);
            let is_inside = self.op(Class::Bool, Op::And, &[above, below]);
            self.require(Val::Truthy(is_inside), "throw_bounds_error", &culprits);
            return fields.first().map_or(Val::Never, |&field| self.value(field, &[]));
        }
        let is_table = !matches!(object, Val::Parts(..)) || self.shape(ty).layout != Layout::Spread;
        if is_uniform && fields.len() > 1 && is_table {
            let (table, stride) = (self.payload(object), self.shape(fields[0]).width());
            let slots = self.load_element(&table, &index, stride, stride, Places::NONE);
            let is_inside = self.is_not_nil(slots[0].clone());
            self.require(is_inside, "throw_bounds_error", &culprits);
            return self.checked_value(fields[0], &slots);
        }
        let slots = self.pick_from(&culprits, 0, fields.len(), result);
        self.value(result, &slots)
    }

    fn pick_from(
        &mut self,
        culprits @ [object, key]: &[Val; 2],
        index: usize,
        count: usize,
        result: Type,
    ) -> Vec<Atom> {
        let is_named = self.type_of(key) == Type::SYMBOL;
        if index == count {
            match is_named {
                true => self.raise(
                    "throw_field_error",
                    &[Val::Const(Value::Type(self.type_of(object))), key.clone()],
                ),
                false => self.raise("throw_bounds_error", culprits),
            };
            return Vec::new();
        }
        let own_key = match is_named {
            true => Value::Symbol(self.types.field_names(self.type_of(object))[index]),
            false => Value::Bits(Type::INT64, index as u64 + 1),
        };
        let (wanted, own_key) = (self.payload(key), self.payload(&Val::Const(own_key)));
        let is_it = Val::Truthy(self.equal(wanted, own_key));
        let this = |builder: &mut Self| {
            let field = builder.get_field(object, index);
            builder.slots(&field, result)
        };
        self.choose(is_it, &self.shape(result).classes, this, |builder| {
            builder.pick_from(culprits, index + 1, count, result)
        })
    }

    pub fn new_struct(&mut self, ty: Type, values: &[Val]) -> Val {
        let fields = self.types.field_types(ty);
        let mut parts = Vec::new();
        for (index, &field) in fields.iter().enumerate() {
            parts.push(match values.get(index) {
                Some(value) => Some(self.check(value, field, sym!("new"))),
                None => self.types.is_bits(field).then(|| Val::Const(zero_value(self.types, field))),
            });
        }
        if !matches!(self.shape(ty).layout, Layout::Scalar(_)) {
            return Val::Parts(ty, parts.into_iter().map(|part| part.unwrap_or(Val::Never)).collect());
        }
        let mut slots = Vec::new();
        for (part, &field) in parts.iter().zip(fields.iter()) {
            match part {
                Some(part) => slots.extend(self.slots(part, field)),
                None => slots.extend(vec![Atom::Nil; self.shape(field).width()]),
            }
        }
        Val::Payload(ty, self.op(Class::Object, Op::NewTable { mutable: self.types.is_mutable(ty) }, &slots))
    }
}
