//! Records of thrown values, and their stack traces.

use julu_infer::Subject;
use julu_shelf::decode;
use julu_syntax::{ModuleId, Symbol};
use julu_types::{Type, Value};
use mlua::{Table, Value as Slot};
use rustc_hash::FxHashSet;

use crate::compile::LineMap;
use crate::heap::{Boxed, slot_bytes, type_slot};
use crate::machine::{Fault, Machine, Result};
use crate::{raw, remote};

const TRACE: i32 = 3;
const PARENT: i32 = 4;
/// A trace leaves out a signature that is nested deeper than this, as its text may be vast.
const MAX_SHOWN_DEPTH: u32 = 32;

#[derive(Clone, Debug)]
pub struct Frame {
    pub function: Symbol,
    pub file: Symbol,
    pub line: u32,
    pub is_inlined: bool,
    /// `None` for top-level code.
    pub(crate) signature: Option<Type>,
    pub(crate) module: ModuleId,
}

pub fn thrown_value(record: &Table) -> mlua::Result<Boxed> {
    Ok(Boxed::new(&record.raw_get(1)?, record.raw_get(2)?))
}

impl Machine {
    pub fn new_record(&self, exception: Boxed) -> Result<Table> {
        let parent: Slot = self.register("EXCEPTION")?.raw_get(1)?;
        Ok(self.lua.create_sequence_from([
            type_slot(exception.tag),
            exception.payload,
            raw::trace(&self.lua)?,
            parent,
        ])?)
    }

    /// The same record, with another exception in it.
    pub fn with_exception(&self, record: &Table, exception: Boxed) -> Result<Table> {
        let slots = [exception.pair(), vec![record.raw_get(TRACE)?, record.raw_get(PARENT)?]].concat();
        Ok(self.lua.create_sequence_from(slots)?)
    }

    pub fn record(&self, fault: Fault) -> Result<Table> {
        match fault {
            Fault::Raised(record) => Ok(record),
            Fault::Thrown(value) => self.new_record(self.boxed(&value)?),
            Fault::Luau(error) => self.record(self.luau_error(&error.to_string())),
            Fault::Exit(_) | Fault::Cancelled => Err(fault),
        }
    }

    /// What a native or Luau itself raised.
    pub fn native_error(&self, raised: &Slot) -> Result<Fault> {
        let Slot::Table(parts) = raised else { return Ok(self.luau_error(&raised.to_string()?)) };
        let (name, message): (String, Slot) = (parts.raw_get(1)?, parts.raw_get(2)?);
        let fields = message.is_string().then(|| Value::String(slot_bytes(&message).into()));
        Ok(self.world.borrow().exception(&name, fields.into_iter().collect()).into())
    }

    fn luau_error(&self, message: &str) -> Fault {
        let world = self.world.borrow();
        let has = |words: &[&str]| words.iter().any(|word| message.contains(word));
        Fault::from(if has(&["stack overflow", "error in error handling", "out of Lua stack"]) {
            world.exception("StackOverflowError", Vec::new())
        } else if has(&[remote::INTERRUPTED]) {
            world.exception("InterruptException", Vec::new())
        } else if has(&["not enough memory", "table overflow", "too large", "too big", "length overflow"]) {
            world.exception("OutOfMemoryError", Vec::new())
        } else {
            world.error(&format!("internal error in Julu: {message}"))
        })
    }

    /// The running task's exceptions, oldest first.
    pub fn exception_stack(&self) -> mlua::Result<Vec<Table>> {
        let mut records = Vec::new();
        let mut next: Slot = self.register("EXCEPTION")?.raw_get(1)?;
        while let Slot::Table(record) = next {
            next = record.raw_get(PARENT)?;
            records.push(record);
        }
        records.reverse();
        Ok(records)
    }

    pub fn frames(&self, record: &Table) -> mlua::Result<Vec<Frame>> {
        Ok(self.frames_of(&slot_bytes(&record.raw_get(TRACE)?)))
    }

    /// The chunks in the traces of those of these tables that look like records, and of their parents.
    pub fn chunks_in_traces(&self, mut tables: Vec<Table>) -> mlua::Result<FxHashSet<u32>> {
        let (mut chunks, mut seen) = (FxHashSet::default(), FxHashSet::default());
        while let Some(table) = tables.pop() {
            if let Slot::String(trace) = table.raw_get(TRACE)?
                && seen.insert(table.to_pointer())
            {
                let trace = trace.as_bytes();
                let entries = trace.as_chunks::<8>().0.iter().take(raw::MAX_FRAMES);
                chunks.extend(entries.map(|&entry| u64::from_le_bytes(entry) as u32));
                tables.extend(table.raw_get::<Slot>(PARENT)?.as_table().cloned());
            }
        }
        Ok(chunks)
    }

    /// `trace` has the chunk and the line of each level of Luau's stack.
    pub fn frames_of(&self, trace: &[u8]) -> Vec<Frame> {
        let (world, inference, linker) = (self.world.borrow(), self.inference.borrow(), self.linker.borrow());
        let lattice = inference.lattice(&world);
        let mut frames = Vec::new();
        for entry in trace.as_chunks::<8>().0 {
            let entry = u64::from_le_bytes(*entry);
            let Some(lines) = linker.lines.get(entry as u32) else { continue };
            let lines: LineMap = decode(lines);
            let mut next = lines.by_line.get(((entry >> 32) as usize).wrapping_sub(1)).copied();
            while let Some(source) = next.map(|index| lines.sources[index as usize]) {
                next = source.caller;
                let instance = inference.instance(source.instance);
                let is_adapter = |index: u32| {
                    inference.instance(lines.sources[index as usize].instance).subject == Subject::Adapter
                };
                if instance.subject == Subject::Adapter {
                    continue;
                }
                let mut params: Vec<Type> = instance.params.iter().map(|&ty| lattice.widen(ty)).collect();
                if let Some(rest) = params.pop_if(|_| instance.body.is_vararg) {
                    params.extend(world.types.params(rest));
                }
                // A later statement may have taken a thunk's place.
                let own_file = instance.body.source.file.filter(|_| instance.subject != Subject::Thunk);
                frames.push(Frame {
                    function: if instance.subject == Subject::Thunk {
                        "top-level scope".into()
                    } else {
                        instance.body.name
                    },
                    file: source.line.file.or(own_file).unwrap_or("none".into()),
                    line: source.line.line,
                    is_inlined: source.caller.is_some_and(|caller| !is_adapter(caller)),
                    signature: (instance.subject != Subject::Thunk).then(|| world.types.tuple(&params)),
                    module: instance.body.module,
                });
            }
        }
        frames
    }

    /// The trace as Base reads it: a tuple with a tuple for each frame.
    pub fn trace_value(&self, record: &Table) -> Result<Boxed> {
        let frames = self.frames(record)?;
        self.with_heap(|heap| {
            let signature =
                |frame: &Frame| frame.signature.filter(|&ty| heap.types.depth(ty) <= MAX_SHOWN_DEPTH);
            let frame_value = |frame: &Frame| {
                heap.types.make_tuple(vec![
                    Value::Symbol(frame.function),
                    Value::Symbol(frame.file),
                    Value::Bits(Type::INT64, frame.line.into()),
                    Value::Bits(Type::BOOL, frame.is_inlined.into()),
                    signature(frame).map_or(Value::Struct(Type::NOTHING, [].into()), Value::Type),
                    Value::Module(frame.module),
                ])
            };
            heap.boxed(&heap.types.make_tuple(frames.iter().map(frame_value).collect()))
        })
    }
}
