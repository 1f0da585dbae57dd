//! Loads compiled functions and gives them their imports. A callee is a stub until it is first called.

use std::borrow::Cow;
use std::rc::Rc;

use julu_infer::InstanceId;
use julu_lower::ir::Body;
use julu_shelf::Index;
use julu_specialise::{Entry, Link};
use julu_syntax::Symbol;
use julu_types::Type;
use mlua::chunk::ChunkMode;
use mlua::{Function, Table, Value as Slot};
use rustc_hash::FxHashMap;

use crate::compile::{CodeKey, Compiled, Need};
use crate::heap::{int_slot, type_slot};
use crate::machine::{Machine, Result};
use crate::{Stage, raw, services};

/// A function that imports a stub, with its table of imports and the stub's place there.
type Caller = (Function, Table, usize);

struct Stub {
    function: Function,
    callers: Vec<Caller>,
    /// Only the latest top-level statement, so that those that have run can be freed.
    statement: Option<Caller>,
}

#[derive(Default)]
pub struct Linker {
    functions: FxHashMap<CodeKey, Function>,
    stubs: FxHashMap<CodeKey, Stub>,
    /// By the number that a stub was made with.
    stub_keys: Vec<CodeKey>,
    /// The encoded line map of each chunk, by its name.
    pub lines: Vec<Cow<'static, [u8]>>,
    /// The names of chunks that no stack trace can mention any more.
    pub spare_chunks: Vec<usize>,
    /// The image's code.
    pub frozen: Index,
    /// What has been compiled, if an image may be made of it.
    pub recorded: Option<Vec<(CodeKey, Compiled<'static>)>>,
    /// By the number that `define_method` is given.
    pub bodies: Vec<Rc<Body>>,
    subtype_tables: FxHashMap<Type, Table>,
    /// Each is kept, so that no other gets its address.
    pub dumped: FxHashMap<*const Body, Rc<Body>>,
}

impl Linker {
    pub fn next_chunk(&self) -> usize {
        self.spare_chunks.last().copied().unwrap_or(self.lines.len())
    }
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
        if let Some(stub) = linker.stubs.remove(key) {
            for (caller, imports, place) in stub.callers.into_iter().chain(stub.statement) {
                raw::replace_upvalue(&self.lua, &caller, &stub.function, &function)?;
                imports.raw_set(place, &function)?;
            }
        }
        Ok(function)
    }

    pub fn function_for_stub(&self, number: usize) -> Result<Function> {
        let key = self.linker.borrow().stub_keys[number].clone();
        self.function(&key)
    }

    pub fn load(&self, key: &CodeKey, compiled: Compiled<'static>) -> Result<Function> {
        let imports = compiled.needs.iter().map(|need| self.import(key, need)).collect::<Result<Vec<_>>>()?;
        let imports = self.lua.create_sequence_from(imports)?;
        let mut linker = self.linker.borrow_mut();
        let chunk = self.lua.load(&compiled.bytecode[..]).set_name(format!("={}", linker.next_chunk()));
        match linker.spare_chunks.pop() {
            Some(spare) => linker.lines[spare] = compiled.lines,
            None => linker.lines.push(compiled.lines),
        }
        let is_statement = self.inference.borrow().is_statement(key.instance);
        let function: Function = chunk.set_mode(ChunkMode::Binary).call(&imports)?;
        for (index, need) in compiled.needs.iter().enumerate() {
            if let Need::Link(link) = need
                && let Some(stub) = key.callee(link).and_then(|callee| linker.stubs.get_mut(&callee))
            {
                let caller = (function.clone(), imports.clone(), index + 1);
                if is_statement { stub.statement = Some(caller) } else { stub.callers.push(caller) }
            }
        }
        Ok(function)
    }

    fn import(&self, importer: &CodeKey, need: &Need) -> Result<Slot> {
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
            Link::Site(site) => Slot::Table(self.site_table(site)?),
            Link::Global(binding) => Slot::Table(self.cell(*binding)?),
            Link::IsA(bound) => Slot::Table(self.subtype_table(*bound)?),
            Link::Body(body) => {
                let bodies = &mut self.linker.borrow_mut().bodies;
                bodies.push(body.clone());
                int_slot(bodies.len() as i64 - 1)
            }
        })
    }

    fn function_or_stub(&self, key: CodeKey) -> mlua::Result<Function> {
        let mut linker = self.linker.borrow_mut();
        if let Some(function) =
            linker.functions.get(&key).or(linker.stubs.get(&key).map(|stub| &stub.function))
        {
            return Ok(function.clone());
        }
        let function: Function = self.prelude("stub")?.call(linker.stub_keys.len())?;
        linker.stub_keys.push(key.clone());
        linker.stubs.insert(key, Stub { function: function.clone(), callers: Vec::new(), statement: None });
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
