//! Loads compiled functions and gives them their imports. A callee is a stub until it is first called.

use std::borrow::Cow;
use std::rc::Rc;

use julu_infer::{InstanceId, Marks, Mentions};
use julu_lower::ir::Body;
use julu_shelf::{Index, Numbered, decode};
use julu_specialise::{Entry, Link};
use julu_syntax::Symbol;
use julu_types::Type;
use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, Table, Value as Slot};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::compile::{CodeKey, Compiled, LineMap, Need};
use crate::heap::{int_slot, type_slot};
use crate::machine::{Machine, Result};
use crate::reclaim::weak_table;
use crate::{Stage, raw, services};

/// Roughly the bytes that a loaded chunk takes, besides and for each byte of its bytecode.
const CHUNK_SIZE: usize = 200;
const BYTECODE_FACTOR: usize = 2;

struct Stub {
    number: u32,
    /// The chunks that import it, each with its place in their table of imports.
    callers: Vec<(u32, usize)>,
}

pub struct Linker {
    functions: FxHashMap<CodeKey, Function>,
    stubs: FxHashMap<CodeKey, Stub>,
    /// By the number that a stub was made with.
    stub_keys: Numbered<CodeKey>,
    /// The encoded line map of each chunk, by its name.
    pub lines: Numbered<Cow<'static, [u8]>>,
    /// Weak tables, by those numbers: what is not in them can never be called again.
    live_stubs: Table,
    live_functions: Table,
    live_imports: Table,
    /// The image's code.
    pub frozen: Index,
    /// What has been compiled, if an image may be made of it.
    pub recorded: Option<Vec<(CodeKey, Compiled<'static>)>>,
    /// By the number that `define_method` is given, each with the chunk that gives it.
    bodies: Numbered<(u32, Rc<Body>)>,
    subtype_tables: FxHashMap<Type, Table>,
    /// Each is kept, so that no other gets its address.
    pub dumped: FxHashMap<*const Body, Rc<Body>>,
}

impl Linker {
    pub fn new(lua: &Lua) -> mlua::Result<Linker> {
        Ok(Linker {
            functions: FxHashMap::default(),
            stubs: FxHashMap::default(),
            stub_keys: Numbered::default(),
            lines: Numbered::default(),
            live_stubs: weak_table(lua)?,
            live_functions: weak_table(lua)?,
            live_imports: weak_table(lua)?,
            frozen: Index::default(),
            recorded: None,
            bodies: Numbered::default(),
            subtype_tables: FxHashMap::default(),
            dumped: FxHashMap::default(),
        })
    }

    pub fn body(&self, number: u32) -> Rc<Body> {
        self.bodies[number].1.clone()
    }

    /// Lets go of the functions of unmarked instances. Those that still run outlast a collection.
    pub fn release(&mut self, marks: &Marks) {
        self.functions.retain(|key, _| marks.has(key.instance));
        self.functions.shrink_to_fit();
        self.subtype_tables = FxHashMap::default();
    }

    /// Forgets the code that has been collected, but for the line maps of the `traced` chunks, and marks
    /// what the rest needs.
    pub fn reclaim(
        &mut self,
        traced: &FxHashSet<u32>,
        marks: &mut Marks,
        mentions: &mut Mentions,
    ) -> mlua::Result<()> {
        let (chunks, stubs) = (keys(&self.live_functions)?, keys(&self.live_stubs)?);
        self.lines.retain(|chunk, _| chunks.contains(&chunk) || traced.contains(&chunk));
        for (_, lines) in self.lines.iter() {
            // The image's code has only the image's instances.
            if let Cow::Owned(lines) = lines {
                decode::<LineMap>(lines).sources.iter().for_each(|source| marks.add(source.instance));
            }
        }
        self.stub_keys.retain(|number, _| stubs.contains(&number));
        self.stub_keys.iter().for_each(|(_, key)| marks.add(key.instance));
        self.stubs.retain(|_, stub| {
            stub.callers.retain(|(chunk, _)| chunks.contains(chunk));
            stubs.contains(&stub.number)
        });
        self.stubs.shrink_to_fit();
        self.bodies.retain(|_, (chunk, _)| chunks.contains(chunk));
        self.bodies.iter().for_each(|(_, (_, body))| mentions.add(body));
        Ok(())
    }
}

fn keys(table: &Table) -> mlua::Result<FxHashSet<u32>> {
    table.pairs::<u32, Slot>().map(|entry| entry.map(|(key, _)| key)).collect()
}

impl CodeKey {
    pub fn new(instance: InstanceId, entry: Entry) -> CodeKey {
        CodeKey { instance, entry, is_general: false }
    }

    pub fn callee(&self, link: &Link) -> Option<CodeKey> {
        match link {
            Link::Instance(id) => Some(CodeKey::new(*id, Entry::Direct)),
            Link::General => Some(CodeKey { is_general: true, ..self.clone() }),
            _ => None,
        }
    }
}

impl Machine {
    pub fn function(&self, key: &CodeKey) -> Result<Function> {
        if let Some(function) = self.linker.borrow().functions.get(key) {
            return Ok(function.clone());
        }
        let frozen = self.linker.borrow().frozen.get_static(key);
        let compiled = frozen.map_or_else(|| self.compile(key), Ok)?;
        if let Some(recorded) = &mut self.linker.borrow_mut().recorded {
            recorded.push((key.clone(), compiled.clone()));
        }
        let function = self.timed(Stage::Link, || self.load(key, compiled))?;
        let mut linker = self.linker.borrow_mut();
        linker.functions.insert(key.clone(), function.clone());
        if let Some(Stub { number, callers }) = linker.stubs.remove(key)
            && let Some(stub) = linker.live_stubs.raw_get::<Option<Function>>(number)?
        {
            for (chunk, place) in callers {
                if let Some(caller) = linker.live_functions.raw_get::<Option<Function>>(chunk)? {
                    raw::replace_upvalue(&self.lua, &caller, &stub, &function)?;
                }
                if let Some(imports) = linker.live_imports.raw_get::<Option<Table>>(chunk)? {
                    imports.raw_set(place, &function)?;
                }
            }
        }
        Ok(function)
    }

    pub fn function_for_stub(&self, number: u32) -> Result<Function> {
        let key = self.linker.borrow().stub_keys[number].clone();
        self.function(&key)
    }

    pub fn load(&self, key: &CodeKey, compiled: Compiled<'static>) -> Result<Function> {
        self.pressure
            .add_bytes(CHUNK_SIZE + BYTECODE_FACTOR * compiled.bytecode.len() + compiled.lines.len());
        let number = self.linker.borrow_mut().lines.add(compiled.lines);
        let imports = compiled.needs.iter().map(|need| self.import(key, number, need));
        let imports = self.lua.create_sequence_from(imports.collect::<Result<Vec<_>>>()?)?;
        let chunk = self.lua.load(&compiled.bytecode[..]).set_name(format!("={number}"));
        let function: Function = chunk.set_mode(ChunkMode::Binary).call(&imports)?;
        let mut linker = self.linker.borrow_mut();
        linker.live_functions.raw_set(number, &function)?;
        linker.live_imports.raw_set(number, imports)?;
        for (index, need) in compiled.needs.iter().enumerate() {
            if let Need::Link(link) = need
                && let Some(stub) = key.callee(link).and_then(|callee| linker.stubs.get_mut(&callee))
            {
                stub.callers.push((number, index + 1));
            }
        }
        Ok(function)
    }

    fn import(&self, importer: &CodeKey, chunk: u32, need: &Need) -> Result<Slot> {
        let link = match need {
            Need::Wide(int) => return Ok(int_slot(*int)),
            Need::Native(name) => return self.native(*name),
            Need::Link(link) => link,
        };
        Ok(match link {
            Link::Instance(_) | Link::General => match importer.callee(link) {
                Some(callee) => Slot::Function(self.function_or_stub(callee)?),
                None => Slot::Nil,
            },
            Link::Constant(value) => self.boxed(value)?.payload,
            Link::Tree(tree) => self.with_heap(|heap| heap.trees()?.boxed(tree))?.payload,
            Link::List(values) => {
                let list = self.lua.create_table_with_capacity(2 * values.len(), 0)?;
                for value in values.iter() {
                    self.boxed(value)?.pair().into_iter().try_for_each(|slot| list.raw_push(slot))?;
                }
                Slot::Table(list)
            }
            Link::Site(site) => Slot::Table(self.site_table(site)?),
            Link::Global(binding) => Slot::Table(self.cell(*binding)?),
            Link::IsA(bound) => Slot::Table(self.subtype_table(*bound)?),
            Link::Body(body) => int_slot(self.linker.borrow_mut().bodies.add((chunk, body.clone())).into()),
        })
    }

    fn function_or_stub(&self, key: CodeKey) -> mlua::Result<Function> {
        let Linker { functions, stubs, stub_keys, live_stubs, .. } = &mut *self.linker.borrow_mut();
        if let Some(function) = functions.get(&key) {
            return Ok(function.clone());
        }
        let stub = stubs
            .entry(key)
            .or_insert_with_key(|key| Stub { number: stub_keys.add(key.clone()), callers: Vec::new() });
        if let Some(function) = live_stubs.raw_get(stub.number)? {
            return Ok(function);
        }
        let function: Function = self.prelude("stub")?.call(stub.number)?;
        live_stubs.raw_set(stub.number, &function)?;
        Ok(function)
    }

    fn subtype_table(&self, bound: Type) -> mlua::Result<Table> {
        if let Some(table) = self.linker.borrow().subtype_tables.get(&bound) {
            return Ok(table.clone());
        }
        let table: Table = self.prelude("subtype_table")?.call(type_slot(bound))?;
        self.linker.borrow_mut().subtype_tables.insert(bound, table.clone());
        Ok(table)
    }

    fn native(&self, name: Symbol) -> Result<Slot> {
        let name = name.as_str();
        let known: Slot = self.natives.raw_get(name)?;
        if !known.is_nil() {
            return Ok(known);
        }
        let function: Function = if services::find(name).is_some() {
            self.prelude("service")?.call(name)?
        } else if let Some(native) = julu_natives::find(name) {
            raw::function(&self.lua, native)?
        } else {
            self.prelude("service")?.call::<Function>("missing_native")?.bind(name)?
        };
        self.natives.raw_set(name, &function)?;
        Ok(Slot::Function(function))
    }
}
