//! The state after Base has loaded, as bytes: the world, the Luau objects that it refers to, and
//! what has been inferred and compiled.

use std::ffi::c_void;
use std::rc::Rc;

use julu_infer::Inference;
use julu_shelf::{decode, encode};
use julu_world::World;
use mlua::{Table, Value as Slot};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::compile::{CodeKey, Compiled};
use crate::heap::{int_slot, slot_float, slot_int};
use crate::machine::{Machine, Result, compile_prelude};
use crate::{Host, Library, Options};

#[derive(Serialize, Deserialize)]
struct Image<'a> {
    world: &'a [u8],
    inference: &'a [u8],
    code: &'a [u8],
    prelude: &'a [u8],
    /// The first two are the table of numbered objects and that of the globals' cells.
    objects: Vec<Object>,
}

#[derive(Serialize, Deserialize)]
enum Object {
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
    numbers: FxHashMap<*const c_void, u32>,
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
                Stored::Object(*self.numbers.entry(slot.to_pointer()).or_insert_with(|| {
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

    fn object(&mut self, slot: &Slot) -> Result<Object> {
        let Slot::Table(table) = slot else {
            return Ok(Object::Buffer(slot.as_buffer().map(|buffer| buffer.to_vec()).unwrap_or_default()));
        };
        let entries = table.pairs().map(|entry| {
            entry.map_err(Into::into).and_then(|(key, slot)| Ok((self.stored(key)?, self.stored(slot)?)))
        });
        entries.collect::<Result<_>>().map(Object::Table)
    }
}

pub fn save(machine: &Machine) -> Result<Vec<u8>> {
    let mut saver = Saver { machine, numbers: FxHashMap::default(), found: Vec::new() };
    for root in [&machine.objects, &machine.cells] {
        saver.stored(Slot::Table(root.clone()))?;
    }
    let mut objects = Vec::new();
    while let Some(slot) = saver.found.get(objects.len()).cloned() {
        objects.push(saver.object(&slot)?);
    }
    let (world, inference) = (machine.world.borrow().to_bytes(), machine.inference.borrow());
    let linker = machine.linker.borrow();
    let Some(recorded) = &linker.recorded else {
        return Err(machine.error("the code for an image has not been kept"));
    };
    let is_kept =
        |(key, _): &&(CodeKey, Compiled)| machine.options.is_default() && inference.is_kept(key.instance);
    let kept = recorded.iter().filter(is_kept).map(|(key, compiled)| (key, Some(compiled)));
    let code = encode(&linker.frozen.updated(kept));
    Ok(encode(&Image {
        world: &world,
        inference: &inference.to_bytes(),
        code: &code,
        prelude: &compile_prelude()?,
        objects,
    }))
}

pub fn load(
    bytes: &'static [u8],
    host: Box<dyn Host>,
    library: Box<dyn Library>,
    options: Options,
) -> mlua::Result<Rc<Machine>> {
    let image: Image<'static> = decode(bytes);
    let machine = Machine::new(World::from_bytes(image.world), host, library, options, image.prelude)?;
    machine.inference.replace(Inference::from_bytes(image.inference, &machine.world.borrow()));
    if options.is_default() {
        machine.linker.borrow_mut().frozen = decode(image.code);
    }
    let lua = &machine.lua;
    let make = |(index, object): (usize, &Object)| match (index, object) {
        (0, _) => Ok(Slot::Table(machine.objects.clone())),
        (1, _) => Ok(Slot::Table(machine.cells.clone())),
        (_, Object::Table(entries)) => lua.create_table_with_capacity(entries.len(), 0).map(Slot::Table),
        (_, Object::Buffer(bytes)) => lua.create_buffer(bytes).map(Slot::Buffer),
    };
    let objects: Vec<Slot> = image.objects.iter().enumerate().map(make).collect::<mlua::Result<_>>()?;
    let slot = |stored: &Stored| match stored {
        Stored::Bool(truth) => Ok(Slot::Boolean(*truth)),
        Stored::Int(int) => Ok(int_slot(*int)),
        Stored::Float(float) => Ok(Slot::Number(*float)),
        Stored::String(bytes) => lua.create_string(bytes).map(Slot::String),
        Stored::Object(number) => Ok(objects[*number as usize].clone()),
    };
    for (object, made) in image.objects.iter().zip(&objects) {
        if let (Object::Table(entries), Slot::Table(table)) = (object, made) {
            entries.iter().try_for_each(|(key, value)| table.raw_set(slot(key)?, slot(value)?))?;
        }
    }
    let numbers: &Table = &machine.object_numbers;
    machine.objects.for_each(|index: u32, object: Slot| numbers.raw_set(object, index - 1))?;
    Ok(machine)
}
