//! Julia values in Luau's heap: reading and making them as `julu_specialise::Layouts` says.

use julu_infer::sign_extend;
use julu_luau::stir;
use julu_specialise::{Layout, Scalar, float_bits, float_of};
use julu_syntax::{ModuleId, ObjectId, Symbol};
use julu_types::{NameId, Type, Types, Value};
use julu_world::World;
use mlua::{LightUserData, Table, Value as Slot, Vector};

use crate::machine::{Fault, Machine, Result};

/// A value whose type is only known at run time.
#[derive(Clone, Debug)]
pub struct Boxed {
    pub tag: Type,
    pub payload: Slot,
}

/// Where a pointer cannot hold a wide integer, `shim.cpp` shows it to mlua as a vector of its bits.
const BITS_PER_PART: u32 = 22;

/// The compiler is told of the fields of a constant down to this depth.
const MAX_KNOWN_DEPTH: usize = 8;

pub fn int_slot(int: i64) -> Slot {
    if julu_luau::is_narrow(int) {
        Slot::Number(int as f64)
    } else if usize::BITS == 64 {
        Slot::LightUserData(LightUserData(std::ptr::without_provenance_mut(stir(int) as usize)))
    } else {
        let part = |index| ((stir(int) as u64 >> (index * BITS_PER_PART)) % (1 << BITS_PER_PART)) as f32;
        Slot::Vector(Vector::new(part(0), part(1), part(2)))
    }
}

pub fn slot_int(slot: &Slot) -> i64 {
    match *slot {
        Slot::LightUserData(wide) => stir(wide.0.addr() as i64),
        Slot::Vector(wide) => stir(
            [wide.z(), wide.y(), wide.x()].iter().fold(0, |int, &part| int << BITS_PER_PART | part as i64),
        ),
        _ => slot_float(slot) as i64,
    }
}

pub fn slot_float(slot: &Slot) -> f64 {
    match *slot {
        Slot::Integer(int) => int as f64,
        Slot::Number(number) => number,
        _ => 0.0,
    }
}

pub fn slot_type(slot: &Slot) -> Type {
    Type(slot_int(slot) as u32)
}

pub fn type_slot(ty: Type) -> Slot {
    Slot::Number(ty.0.into())
}

pub fn slot_bytes(slot: &Slot) -> Vec<u8> {
    slot.as_string().map(|text| text.as_bytes().to_vec()).unwrap_or_default()
}

pub fn slot_symbol(slot: &Slot) -> Symbol {
    slot.as_string().map_or("".into(), |text| Symbol::new(&String::from_utf8_lossy(&text.as_bytes())))
}

pub fn is_truthy(slot: &Slot) -> bool {
    !matches!(slot, Slot::Nil | Slot::Boolean(false))
}

impl Boxed {
    pub const NOTHING: Boxed = Boxed { tag: Type::NOTHING, payload: Slot::Boolean(true) };

    pub fn new(tag: &Slot, payload: Slot) -> Boxed {
        Boxed { tag: slot_type(tag), payload }
    }

    pub fn boolean(value: bool) -> Boxed {
        Boxed { tag: Type::BOOL, payload: Slot::Boolean(value) }
    }

    pub fn int(value: i64) -> Boxed {
        Boxed { tag: Type::INT64, payload: int_slot(value) }
    }

    pub fn pair(self) -> Vec<Slot> {
        vec![type_slot(self.tag), self.payload]
    }
}

#[derive(Clone, Copy)]
pub struct Heap<'a> {
    pub machine: &'a Machine,
    pub world: &'a World,
    pub types: &'a Types,
}

impl Heap<'_> {
    pub fn text(self, bytes: &[u8]) -> Result<Slot> {
        Ok(Slot::String(self.machine.lua.create_string(bytes)?))
    }

    /// An array table, which may hold `nil`s.
    pub fn table(self, slots: Vec<Slot>) -> Result<Table> {
        Ok(self.machine.lua.create_sequence_from(slots)?)
    }

    pub fn as_table(self, slot: &Slot) -> Result<Table> {
        slot.as_table()
            .cloned()
            .ok_or_else(|| self.world.error("internal error in Julu: a struct is not a table").into())
    }

    /// A table with a tag and a payload for each value.
    pub fn list(self, values: &[Boxed]) -> Result<Table> {
        self.table(values.iter().cloned().flat_map(Boxed::pair).collect())
    }

    pub fn items(self, list: &Table) -> Result<Vec<Boxed>> {
        let slots: Vec<Slot> = list.sequence_values().collect::<mlua::Result<_>>()?;
        Ok(slots.chunks_exact(2).map(|pair| Boxed::new(&pair[0], pair[1].clone())).collect())
    }

    pub fn boxed(self, value: &Value) -> Result<Boxed> {
        let tag = self.types.tag_of(value);
        let payload = match value {
            Value::Bits(_, bits) => match self.machine.layouts.of(self.types, tag).layout {
                Layout::Scalar(Scalar::Int { width, signed }) => {
                    int_slot(sign_extend(*bits, (width, signed)))
                }
                Layout::Scalar(Scalar::Float) => Slot::Number(float_of(tag, *bits)),
                _ => Slot::Boolean(*bits != 0),
            },
            Value::String(bytes) | Value::LongBits(_, bytes) => self.text(bytes)?,
            Value::Symbol(name) => self.text(name.as_str().as_bytes())?,
            Value::Type(ty) => type_slot(*ty),
            Value::Module(module) => int_slot(module.0.into()),
            Value::Object(_, id) => self.machine.numbered_object(id.0)?,
            Value::Struct(_, fields) => {
                return self
                    .make(tag, &fields.iter().map(|field| self.boxed(field)).collect::<Result<Vec<_>>>()?);
            }
        };
        Ok(Boxed { tag, payload })
    }

    /// The value as the compiler knows values. A mutable object is kept alive while the compiler knows it.
    pub fn value(self, boxed: &Boxed) -> Result<Value> {
        self.value_at(boxed, 0)
    }

    fn value_at(self, boxed: &Boxed, depth: usize) -> Result<Value> {
        let (types, Boxed { tag, payload }) = (self.types, boxed);
        if let Some(instance) = types.instance(*tag).filter(|_| !types.is_kind(*tag)) {
            return Ok(instance);
        }
        let shape = self.machine.layouts.of(types, *tag);
        Ok(match shape.layout {
            Layout::Ghost | Layout::Tagged => Value::Type(slot_type(payload)),
            Layout::Scalar(Scalar::Bool) => Value::Bits(*tag, is_truthy(payload).into()),
            Layout::Scalar(Scalar::Int { width, .. }) => {
                Value::Bits(*tag, slot_int(payload) as u64 & (u64::MAX >> (64 - width)))
            }
            Layout::Scalar(Scalar::Float) => Value::Bits(*tag, float_bits(*tag, slot_float(payload))),
            Layout::Scalar(Scalar::Text) => match *tag {
                Type::SYMBOL => Value::Symbol(slot_symbol(payload)),
                Type::STRING => {
                    let text = slot_bytes(payload);
                    self.machine.pressure.add_bytes(text.len());
                    Value::String(text.into())
                }
                _ => Value::LongBits(*tag, slot_bytes(payload).into()),
            },
            Layout::Scalar(Scalar::Number) if *tag == Type::MODULE => {
                Value::Module(ModuleId(slot_int(payload) as u32))
            }
            Layout::Scalar(Scalar::Number) => Value::Type(slot_type(payload)),
            // A struct in a table may be a vast graph, so it is known by number too.
            Layout::Scalar(_) if !types.is_bits(*tag) && types.name_of(*tag) != Some(NameId::TUPLE) => {
                Value::Object(*tag, self.object_number(payload)?)
            }
            // So may a small one, through its untyped fields.
            Layout::Spread if depth >= MAX_KNOWN_DEPTH && shape.width() > 1 && !types.is_bits(*tag) => {
                Value::Object(*tag, self.object_number(payload)?)
            }
            _ => Value::Struct(
                *tag,
                self.fields(boxed)?
                    .iter()
                    .map(|field| self.value_at(field, depth + 1))
                    .collect::<Result<_>>()?,
            ),
        })
    }

    fn object_number(self, object: &Slot) -> Result<ObjectId> {
        let Machine { object_count, object_numbers, .. } = self.machine;
        if let Some(number) = object_numbers.raw_get(object)? {
            return Ok(ObjectId(number));
        }
        let number = object_count.replace(object_count.get() + 1);
        self.machine.number_object(number, object)?;
        Ok(ObjectId(number))
    }

    /// Adds the slots that hold the value in the layout of `ty`.
    pub fn put(self, ty: Type, value: &Boxed, slots: &mut Vec<Slot>) -> Result<()> {
        let shape = self.machine.layouts.of(self.types, ty);
        match shape.layout {
            Layout::Ghost => {}
            Layout::Scalar(_) => slots.push(value.payload.clone()),
            Layout::Tagged => slots.extend(value.clone().pair()),
            Layout::Optional { none, .. } if value.tag == none => {
                slots.extend(vec![Slot::Boolean(false); shape.width()])
            }
            Layout::Optional { some, has_flag, .. } => {
                slots.extend(has_flag.then_some(Slot::Boolean(true)));
                self.put(some, value, slots)?;
            }
            Layout::Spread => {
                for (field, &declared) in self.fields(value)?.iter().zip(self.types.field_types(ty).iter()) {
                    self.put(declared, field, slots)?;
                }
            }
        }
        Ok(())
    }

    /// The value that these slots hold in the layout of `ty`.
    fn take(self, ty: Type, slots: &[Slot]) -> Result<Boxed> {
        let boxed = |payload| Ok(Boxed { tag: ty, payload });
        match self.machine.layouts.of(self.types, ty).layout {
            Layout::Ghost => boxed(self.types.as_singleton_type(ty).map_or(Slot::Boolean(true), type_slot)),
            Layout::Tagged => Ok(Boxed::new(&slots[0], slots[1].clone())),
            Layout::Optional { none, .. } if !is_truthy(&slots[0]) => self.take(none, &[]),
            Layout::Optional { some, has_flag, .. } => self.take(some, &slots[usize::from(has_flag)..]),
            Layout::Spread if !self.types.is_concrete(ty) => {
                let (fields, offsets) =
                    (self.types.field_types(ty), self.machine.layouts.offsets(self.types, ty));
                let elements = fields
                    .iter()
                    .zip(offsets.windows(2))
                    .map(|(&field, at)| self.take(field, &slots[at[0] as usize..at[1] as usize]));
                self.tuple(&elements.collect::<Result<Vec<_>>>()?)
            }
            _ if slots.len() == 1 => boxed(slots[0].clone()),
            _ => boxed(Slot::Table(self.table(slots.to_vec())?)),
        }
    }

    pub fn field_count(self, object: &Boxed) -> usize {
        match self.machine.layouts.of(self.types, object.tag).layout {
            Layout::Spread | Layout::Scalar(Scalar::Table) => self.types.field_types(object.tag).len(),
            Layout::Ghost if self.types.instance(object.tag).is_some() => {
                self.types.field_types(object.tag).len()
            }
            _ => 0,
        }
    }

    /// `None` if the field is undefined.
    pub fn field(self, object: &Boxed, index: usize) -> Result<Option<Boxed>> {
        let shape = self.machine.layouts.of(self.types, object.tag);
        let offsets = self.machine.layouts.offsets(self.types, object.tag);
        let keys = offsets[index] + 1..=offsets[index + 1];
        let slots: Vec<Slot> = if keys.is_empty() {
            Vec::new()
        } else if shape.layout == Layout::Spread && shape.width() == 1 {
            vec![object.payload.clone()]
        } else {
            let table = self.as_table(&object.payload)?;
            keys.map(|key| table.raw_get(key)).collect::<mlua::Result<_>>()?
        };
        if slots.first().is_some_and(Slot::is_nil) {
            return Ok(None);
        }
        self.take(self.types.field_types(object.tag)[index], &slots).map(Some)
    }

    pub fn defined_field(self, object: &Boxed, index: usize) -> Result<Boxed> {
        self.field(object, index)?.ok_or_else(|| self.undefined_reference())
    }

    pub fn undefined_reference(self) -> Fault {
        self.world.exception("UndefRefError", Vec::new()).into()
    }

    pub fn fields(self, object: &Boxed) -> Result<Vec<Boxed>> {
        (0..self.field_count(object)).map(|index| self.defined_field(object, index)).collect()
    }

    pub fn set_field(self, object: &Boxed, index: usize, value: &Boxed) -> Result<()> {
        let (table, mut slots) = (self.as_table(&object.payload)?, Vec::new());
        self.put(self.types.field_types(object.tag)[index], value, &mut slots)?;
        let start = self.machine.layouts.offsets(self.types, object.tag)[index];
        Ok((start + 1..).zip(slots).try_for_each(|(key, slot)| table.raw_set(key, slot))?)
    }

    /// A struct with these leading fields, which are of its fields' types.
    pub fn make(self, ty: Type, fields: &[Boxed]) -> Result<Boxed> {
        let mut slots = Vec::new();
        for (field, &declared) in fields.iter().zip(self.types.field_types(ty).iter()) {
            self.put(declared, field, &mut slots)?;
        }
        match self.machine.layouts.of(self.types, ty).layout {
            Layout::Scalar(_) => Ok(Boxed { tag: ty, payload: Slot::Table(self.table(slots)?) }),
            _ => self.take(ty, &slots),
        }
    }

    pub fn tuple(self, elements: &[Boxed]) -> Result<Boxed> {
        let type_of = |element: &Boxed| {
            let ty = (element.tag.0 < self.types.type_count()).then(|| self.types.typeof_tag(element.tag));
            ty.filter(|&ty| self.types.is_concrete(ty))
        };
        let types: Option<Vec<Type>> = elements.iter().map(type_of).collect();
        let types =
            types.ok_or_else(|| self.world.argument_error("an element of a tuple has no concrete type"))?;
        self.make(self.types.tuple(&types), elements)
    }

    pub fn core_type(self, name: &str) -> Result<Type> {
        match self.world.core(name) {
            Some(Value::Type(ty)) => Ok(ty),
            _ => Err(self.world.undefined(ModuleId::CORE, name.into()).into()),
        }
    }

    /// An exception of one of `Core`'s types, whose fields stay in the heap.
    pub fn exception(self, name: &str, fields: &[Boxed]) -> Fault {
        let record = self
            .core_type(name)
            .and_then(|ty| self.make(ty, fields))
            .and_then(|boxed| self.machine.new_record(boxed));
        record.map_or_else(|fault| fault, Fault::Raised)
    }

    /// A `Vector` with these slots as its elements.
    pub fn vector(self, slots: Vec<Slot>, length: usize) -> Result<Table> {
        let store = Slot::Table(self.table(slots)?);
        self.table(vec![store.clone(), store, int_slot(0), int_slot(length as i64), Slot::Boolean(false)])
    }

    /// The elements of a `Vector{Any}`.
    pub fn vector_items(self, vector: &Table) -> Result<Vec<Boxed>> {
        let (store, offset, length): (Table, i64, i64) =
            (vector.raw_get(2)?, vector.raw_get(3)?, vector.raw_get(4)?);
        let item = |index: i64| match store.raw_get(2 * index + 1)? {
            tag if is_truthy(&tag) => Ok(Boxed::new(&tag, store.raw_get(2 * index + 2)?)),
            _ => Err(self.undefined_reference()),
        };
        (offset..offset + length).map(item).collect()
    }
}
