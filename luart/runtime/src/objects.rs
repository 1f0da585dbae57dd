//! Builtins on fields and tuples, for when the compiler knows too little to do them itself.

use julu_specialise::Layout;
use julu_syntax::ModuleId;
use julu_types::{NameId, Type, Value};

use mlua::{Table, Value as Slot};

use crate::heap::{Boxed, Heap, int_slot, slot_int, slot_symbol, slot_type, type_slot};
use crate::machine::{Fault, Result};

impl Heap<'_> {
    pub fn type_error(self, function: &str, expected: Type, got: &Boxed) -> Fault {
        let known = [Value::Symbol(function.into()), Value::String([].into()), Value::Type(expected)];
        match known.iter().map(|value| self.boxed(value)).collect::<Result<Vec<_>>>() {
            Ok(fields) => self.exception("TypeError", &[&fields[..], std::slice::from_ref(got)].concat()),
            Err(fault) => fault,
        }
    }

    pub fn expect(self, function: &str, expected: Type, value: &Boxed) -> Result<()> {
        if self.types.subtype(value.tag, expected) {
            Ok(())
        } else {
            Err(self.type_error(function, expected, value))
        }
    }

    pub fn as_type(self, function: &str, value: &Boxed) -> Result<Type> {
        self.expect(function, Type::TYPE, value).map(|()| slot_type(&value.payload))
    }

    pub fn as_module(self, function: &str, value: &Boxed) -> Result<ModuleId> {
        self.expect(function, Type::MODULE, value).map(|()| ModuleId(slot_int(&value.payload) as u32))
    }

    /// `None` if the object has no such field.
    fn find_field(self, function: &str, object: &Boxed, key: &Boxed) -> Result<Option<usize>> {
        let count = self.field_count(object);
        let index = match key.tag {
            Type::INT64 => usize::try_from(slot_int(&key.payload).wrapping_sub(1)).ok(),
            Type::SYMBOL if count == 0 => None,
            Type::SYMBOL => self.types.field_index(object.tag, slot_symbol(&key.payload)),
            _ => return Err(self.type_error(function, Type::SYMBOL, key)),
        };
        Ok(index.filter(|&index| index < count))
    }

    fn existing_field(self, function: &str, object: &Boxed, key: &Boxed) -> Result<usize> {
        match self.find_field(function, object, key)? {
            Some(index) => Ok(index),
            None if key.tag == Type::INT64 => {
                Err(self.exception("BoundsError", &[object.clone(), key.clone()]))
            }
            None => {
                let ty = self.boxed(&Value::Type(self.types.typeof_tag(object.tag)))?;
                Err(self.exception("FieldError", &[ty, key.clone()]))
            }
        }
    }

    pub fn get_field_by_key(self, object: &Boxed, key: &Boxed) -> Result<Boxed> {
        self.defined_field(object, self.existing_field("getfield", object, key)?)
    }

    /// What the prelude needs to read a field by itself, unless the field takes unpacking.
    pub fn locate_field(self, ty: Type, key: &Boxed) -> Result<Option<Table>> {
        let object = Boxed { tag: ty, payload: Slot::Nil };
        let Some(index) = self.find_field("getfield", &object, key)? else { return Ok(None) };
        let (layouts, field) = (&self.machine.layouts, self.types.field_types(ty)[index]);
        let is_bare =
            layouts.of(self.types, ty).layout == Layout::Spread && layouts.of(self.types, ty).width() == 1;
        let place = int_slot(if is_bare { 0 } else { i64::from(layouts.offsets(self.types, ty)[index]) + 1 });
        let plan = match layouts.of(self.types, field).layout {
            Layout::Ghost if field != Type::BOTTOM => {
                vec![type_slot(field), int_slot(0), self.defined_field(&object, index)?.payload]
            }
            Layout::Scalar(_) => vec![type_slot(field), place],
            Layout::Tagged => vec![Slot::Boolean(false), place],
            _ => return Ok(None),
        };
        self.table(plan).map(Some)
    }

    /// Whether the field is set, if that is the same for every value of the type.
    pub fn is_field_always_set(self, ty: Type, key: &Boxed) -> Result<Option<bool>> {
        let index = self.find_field("isdefined", &Boxed { tag: ty, payload: Slot::Nil }, key)?;
        Ok(index.map_or(Some(false), |index| (index < self.types.min_initialized(ty)).then_some(true)))
    }

    pub fn is_field_set(self, object: &Boxed, key: &Boxed) -> Result<bool> {
        match self.find_field("isdefined", object, key)? {
            Some(index) => Ok(self.field(object, index)?.is_some()),
            None => Ok(false),
        }
    }

    pub fn set_field_by_key(self, object: &Boxed, key: &Boxed, value: &Boxed, is_atomic: bool) -> Result<()> {
        let ty = self.types.typeof_tag(object.tag);
        let type_name =
            || self.types.name_of(ty).map_or("".into(), |name| self.types.name(name).declaration.name);
        if !self.types.is_mutable(ty) {
            return Err(self
                .world
                .error(&format!("setfield!: immutable struct of type {} cannot be changed", type_name()))
                .into());
        }
        let index = self.existing_field("setfield!", object, key)?;
        if self.types.is_const_field(ty, index) {
            let field = self.types.field_names(ty)[index];
            let message =
                format!("setfield!: const field .{field} of type {} cannot be changed", type_name());
            return Err(self.world.error(&message).into());
        }
        if is_atomic != self.types.is_atomic_field(ty, index) {
            let message = match is_atomic {
                true => "setfield!: non-atomic field cannot be written atomically",
                false => "setfield!: atomic field cannot be written non-atomically",
            };
            let message = Value::String(message.as_bytes().into());
            return Err(self.world.exception("ConcurrencyViolationError", vec![message]).into());
        }
        self.expect("setfield!", self.types.field_types(ty)[index], value)?;
        self.set_field(object, index, value)
    }

    pub fn slice(self, tuple: &Boxed, from: &Boxed, to: &Boxed) -> Result<Boxed> {
        self.expect("_slice", Type::TUPLE, tuple)?;
        let indices = slot_int(&from.payload)..=slot_int(&to.payload);
        self.tuple(
            &indices
                .map(|index| self.get_field_by_key(tuple, &Boxed::int(index)))
                .collect::<Result<Vec<_>>>()?,
        )
    }

    pub fn named_tuple(self, names: &Boxed, values: &Boxed) -> Result<Boxed> {
        self.expect("NamedTuple", Type::TUPLE, values)?;
        let params = [self.types.param(self.value(names)?), values.tag];
        let ty =
            self.types.apply(Type::NAMED_TUPLE, &params).map_err(|fault| self.world.type_fault(fault))?;
        debug_assert_eq!(self.types.name_of(ty), Some(NameId::NAMED_TUPLE));
        self.make(ty, &self.fields(values)?)
    }
}
