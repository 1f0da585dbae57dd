//! The Luau objects of an image. One is made when a global or a constant first leads to it, so that
//! start-up does not grow with the libraries.

use std::ffi::c_void;

use julu_shelf::{Index, Shelf, decode, encode};
use mlua::{Table, Value as Slot};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::heap::{int_slot, slot_float, slot_int};
use crate::machine::{Machine, Result};

#[derive(Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct FrozenHeap {
    records: Shelf,
    /// The record of each object that the compiler knows by number.
    numbered: Shelf,
    /// The numbered values that have no record, as they have no identity.
    numbered_values: Vec<(u32, Stored)>,
    /// Each binding's number with the record of its cell, by that number.
    cells: Index,
}

#[derive(Serialize, Deserialize)]
struct Record {
    number: Option<u32>,
    contents: Contents,
}

#[derive(Serialize, Deserialize)]
enum Contents {
    Table(Vec<(Stored, Stored)>),
    Buffer(Vec<u8>),
}

#[derive(Serialize, Deserialize)]
enum Stored {
    Bool(bool),
    Int(i64),
    Float(f64),
    String(Vec<u8>),
    Object(u32),
}

struct Saver<'a> {
    machine: &'a Machine,
    records: FxHashMap<*const c_void, u32>,
    found: Vec<Slot>,
}

impl Saver<'_> {
    fn stored(&mut self, slot: Slot) -> Result<Stored> {
        Ok(match &slot {
            Slot::Boolean(truth) => Stored::Bool(*truth),
            // Base holds what a native made, such as a compiled regex, as an optional cache.
            Slot::UserData(_) => Stored::Bool(false),
            Slot::LightUserData(_) | Slot::Vector(_) => Stored::Int(slot_int(&slot)),
            Slot::Integer(_) if julu_luau::is_narrow(slot_int(&slot)) => Stored::Int(slot_int(&slot)),
            Slot::Integer(_) | Slot::Number(_) => Stored::Float(slot_float(&slot)),
            Slot::String(text) => Stored::String(text.as_bytes().to_vec()),
            Slot::Table(_) | Slot::Buffer(_) => {
                Stored::Object(*self.records.entry(slot.to_pointer()).or_insert_with(|| {
                    self.found.push(slot);
                    self.found.len() as u32 - 1
                }))
            }
            _ => {
                return Err(self
                    .machine
                    .error(&format!("a global holds a {}, which the image cannot", slot.type_name())));
            }
        })
    }

    fn contents(&mut self, slot: &Slot) -> Result<Contents> {
        let Slot::Table(table) = slot else {
            return Ok(Contents::Buffer(slot.as_buffer().map(|buffer| buffer.to_vec()).unwrap_or_default()));
        };
        let entries = table.pairs().map(|entry| {
            entry.map_err(Into::into).and_then(|(key, slot)| Ok((self.stored(key)?, self.stored(slot)?)))
        });
        entries.collect::<Result<_>>().map(Contents::Table)
    }

    /// Adds the records of what has been found, and of what that leads to. So objects that are made
    /// together lie together.
    fn save_found(&mut self, records: &mut Shelf) -> Result<()> {
        while let Some(slot) = self.found.get(records.len()).cloned() {
            let number = self.machine.object_numbers.raw_get(&slot)?;
            records.push(&encode(&Record { number, contents: self.contents(&slot)? }));
        }
        Ok(())
    }
}

impl FrozenHeap {
    pub fn of(machine: &Machine) -> Result<FrozenHeap> {
        let older: Vec<(u32, Stored)> = machine.frozen_heap.borrow().cells.values().collect();
        for (binding, _) in older {
            machine.known_cell(binding)?;
        }
        let mut saver = Saver { machine, records: FxHashMap::default(), found: Vec::new() };
        let (mut heap, mut cells) = (FrozenHeap::default(), Vec::new());
        for entry in machine.cells.pairs::<u32, Slot>() {
            let (key, cell) = entry?;
            cells.push((key - 1, (key - 1, saver.stored(cell)?)));
            saver.save_found(&mut heap.records)?;
        }
        for number in 0..machine.object_count.get() {
            let stored = saver.stored(machine.numbered_object(number)?)?;
            saver.save_found(&mut heap.records)?;
            heap.numbered.push(&encode(&stored));
            if !matches!(stored, Stored::Object(_)) {
                heap.numbered_values.push((number, stored));
            }
        }
        Ok(FrozenHeap { cells: Index::new(cells), ..heap })
    }
}

impl Machine {
    pub fn adopt_heap(&self, heap: FrozenHeap) -> mlua::Result<()> {
        self.object_count.set(heap.numbered.len() as u32);
        for (number, stored) in &heap.numbered_values {
            self.number_object(*number, &self.thaw(stored)?)?;
        }
        self.frozen_heap.replace(heap);
        Ok(())
    }

    pub fn number_object(&self, number: u32, object: &Slot) -> mlua::Result<()> {
        self.objects.raw_set(number + 1, object)?;
        self.object_numbers.raw_set(object, number)
    }

    /// Takes their numbers from the session's objects that the compiler no longer knows. Tells whether any.
    pub fn release_objects(&self, is_known: impl Fn(u32) -> bool) -> mlua::Result<bool> {
        let (first, mut unknown) = (self.frozen_heap.borrow().numbered.len() as u32, Vec::new());
        self.object_numbers.for_each(|object: Slot, number: u32| {
            unknown.extend((number >= first && !is_known(number)).then_some((object, number)));
            Ok(())
        })?;
        for (object, number) in &unknown {
            self.objects.raw_set(number + 1, Slot::Nil)?;
            self.object_numbers.raw_set(object, Slot::Nil)?;
        }
        Ok(!unknown.is_empty())
    }

    pub fn numbered_object(&self, number: u32) -> mlua::Result<Slot> {
        match self.objects.raw_get(number + 1)? {
            Slot::Nil => self.thaw(&decode(self.frozen_heap.borrow().numbered.get(number as usize))),
            object => Ok(object),
        }
    }

    /// The cell of the binding with this number, if it has one yet.
    pub fn known_cell(&self, binding: u32) -> mlua::Result<Option<Table>> {
        if let Some(cell) = self.cells.raw_get(binding + 1)? {
            return Ok(Some(cell));
        }
        let Some((_, stored)) = self.frozen_heap.borrow().cells.get::<(u32, Stored)>(&binding) else {
            return Ok(None);
        };
        let cell = self.thaw(&stored)?;
        self.cells.raw_set(binding + 1, &cell)?;
        Ok(cell.as_table().cloned())
    }

    /// Makes a value with everything that it leads to. Nothing is registered until all of it is there.
    fn thaw(&self, stored: &Stored) -> mlua::Result<Slot> {
        let mut thawing = Thawing { machine: self, made: FxHashMap::default(), unfilled: Vec::new() };
        let value = thawing.slot(stored)?;
        while let Some((table, entries)) = thawing.unfilled.pop() {
            for (key, value) in &entries {
                table.raw_set(thawing.slot(key)?, thawing.slot(value)?)?;
            }
        }
        for (record, (object, number)) in thawing.made {
            self.thawed.raw_set(record, &object)?;
            number.map_or(Ok(()), |number| self.number_object(number, &object))?;
        }
        Ok(value)
    }
}

struct Thawing<'a> {
    machine: &'a Machine,
    /// By record, each with its number if it has one.
    made: FxHashMap<u32, (Slot, Option<u32>)>,
    unfilled: Vec<(Table, Vec<(Stored, Stored)>)>,
}

impl Thawing<'_> {
    fn slot(&mut self, stored: &Stored) -> mlua::Result<Slot> {
        match stored {
            Stored::Bool(truth) => Ok(Slot::Boolean(*truth)),
            Stored::Int(int) => Ok(int_slot(*int)),
            Stored::Float(float) => Ok(Slot::Number(*float)),
            Stored::String(bytes) => self.machine.lua.create_string(bytes).map(Slot::String),
            Stored::Object(record) => match self.made.get(record) {
                Some((object, _)) => Ok(object.clone()),
                None => self
                    .machine
                    .thawed
                    .raw_get::<Option<Slot>>(*record)?
                    .map_or_else(|| self.make(*record), Ok),
            },
        }
    }

    fn make(&mut self, record: u32) -> mlua::Result<Slot> {
        let Record { number, contents } =
            decode(self.machine.frozen_heap.borrow().records.get(record as usize));
        let object = match contents {
            Contents::Buffer(bytes) => Slot::Buffer(self.machine.lua.create_buffer(bytes)?),
            Contents::Table(entries) => {
                let table = self.machine.lua.create_table_with_capacity(entries.len(), 0)?;
                self.unfilled.push((table.clone(), entries));
                Slot::Table(table)
            }
        };
        self.made.insert(record, (object.clone(), number));
        Ok(object)
    }
}
