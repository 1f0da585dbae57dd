//! The state after Base has loaded, as bytes: the world, the Luau objects that it refers to, and
//! what has been inferred and compiled.

use std::rc::Rc;

use julu_infer::Inference;
use julu_shelf::{decode, encode, pack, unpack};
use julu_world::World;
use serde::{Deserialize, Serialize};

use crate::compile::{CodeKey, Compiled};
use crate::frozen_heap::FrozenHeap;
use crate::machine::{Machine, Result, compile_prelude};
use crate::{Host, Library, Options};

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static + 'a"))]
struct Image<'a> {
    world: &'a [u8],
    inference: &'a [u8],
    code: &'a [u8],
    prelude: &'a [u8],
    heap: FrozenHeap,
}

pub fn save(machine: &Machine) -> Result<Vec<u8>> {
    pack(|| write(machine))
}

fn write(machine: &Machine) -> Result<Vec<u8>> {
    let heap = FrozenHeap::of(machine)?;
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
        heap,
    }))
}

pub fn load(
    bytes: &'static [u8],
    host: Box<dyn Host>,
    library: Box<dyn Library>,
    options: Options,
) -> mlua::Result<Rc<Machine>> {
    unpack(bytes, |head| read(decode(head), host, library, options))
}

fn read(
    image: Image<'static>,
    host: Box<dyn Host>,
    library: Box<dyn Library>,
    options: Options,
) -> mlua::Result<Rc<Machine>> {
    let machine = Machine::new(World::from_bytes(image.world), host, library, options, image.prelude)?;
    machine.inference.replace(Inference::from_bytes(image.inference, &machine.world.borrow()));
    if options.is_default() {
        machine.linker.borrow_mut().frozen = decode(image.code);
    }
    machine.adopt_heap(image.heap)?;
    machine.begin_generation();
    Ok(machine)
}
