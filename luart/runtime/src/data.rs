//! The values that a host and Julia can give each other.

use julu_types::{Type, Value};
use mlua::Value as Slot;

use crate::heap::{Boxed, Heap, int_slot, is_truthy, slot_bytes, slot_float, slot_int};
use crate::machine::{Machine, Result};

#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Nothing,
    Bool(bool),
    Int(i64),
    Float(f64),
    /// From Julia, with any bytes that are not UTF-8 replaced.
    Text(String),
    Ints(Vec<i64>),
    Floats(Vec<f64>),
    Texts(Vec<String>),
}

impl From<&str> for Datum {
    fn from(text: &str) -> Datum {
        Datum::Text(text.into())
    }
}

/// An error is thrown in Julia as an `ErrorException`.
pub type HostFunction = Box<dyn FnMut(&[Datum]) -> std::result::Result<Datum, String>>;

fn slot_text(slot: &Slot) -> String {
    String::from_utf8_lossy(&slot_bytes(slot)).into_owned()
}

impl Heap<'_> {
    fn vector_type(self, element: Type) -> Result<Type> {
        let params = [element, self.types.param(Value::Bits(Type::INT64, 1))];
        Ok(self
            .types
            .apply(self.core_type("Array")?, &params)
            .map_err(|fault| self.world.type_fault(fault))?)
    }

    pub fn boxed_datum(self, datum: &Datum) -> Result<Boxed> {
        let (element, slots): (Type, Vec<Slot>) = match datum {
            Datum::Nothing => return Ok(Boxed::NOTHING),
            Datum::Bool(truth) => return Ok(Boxed::boolean(*truth)),
            Datum::Int(int) => return Ok(Boxed::int(*int)),
            Datum::Float(float) => return Ok(Boxed { tag: Type::FLOAT64, payload: Slot::Number(*float) }),
            Datum::Text(text) => {
                return Ok(Boxed { tag: Type::STRING, payload: self.text(text.as_bytes())? });
            }
            Datum::Ints(ints) => (Type::INT64, ints.iter().copied().map(int_slot).collect()),
            Datum::Floats(floats) => (Type::FLOAT64, floats.iter().copied().map(Slot::Number).collect()),
            Datum::Texts(texts) => {
                (Type::STRING, texts.iter().map(|text| self.text(text.as_bytes())).collect::<Result<_>>()?)
            }
        };
        let length = slots.len();
        Ok(Boxed { tag: self.vector_type(element)?, payload: Slot::Table(self.vector(slots, length)?) })
    }

    /// A vector must fill its store, as a new one does. A value of any other type reads as nothing.
    pub fn datum(self, value: &Boxed) -> Result<Datum> {
        let Boxed { tag, payload } = value;
        fn elements<T>(heap: Heap, vector: &Slot, read: fn(&Slot) -> T) -> Result<Vec<T>> {
            let store: mlua::Table = heap.as_table(vector)?.raw_get(1)?;
            store.sequence_values().map(|slot| Ok(read(&slot?))).collect()
        }
        Ok(match *tag {
            Type::BOOL => Datum::Bool(is_truthy(payload)),
            Type::INT64 => Datum::Int(slot_int(payload)),
            Type::FLOAT64 => Datum::Float(slot_float(payload)),
            Type::STRING => Datum::Text(slot_text(payload)),
            tag if tag == self.vector_type(Type::INT64)? => Datum::Ints(elements(self, payload, slot_int)?),
            tag if tag == self.vector_type(Type::FLOAT64)? => {
                Datum::Floats(elements(self, payload, slot_float)?)
            }
            tag if tag == self.vector_type(Type::STRING)? => {
                Datum::Texts(elements(self, payload, slot_text)?)
            }
            _ => Datum::Nothing,
        })
    }
}

impl Machine {
    pub fn call_host(&self, number: usize, args: &Boxed) -> Result<Boxed> {
        let args: Vec<Datum> =
            self.with_heap(|heap| heap.fields(args)?.iter().map(|arg| heap.datum(arg)).collect())?;
        let outcome = self.host_functions.borrow_mut().get_mut(number).map(|function| function(&args));
        let result = outcome
            .unwrap_or(Err("the host has no such function".into()))
            .map_err(|message| self.error(&message))?;
        self.with_heap(|heap| heap.boxed_datum(&result))
    }
}
