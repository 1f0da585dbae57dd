//! Reports an exception that nothing caught: by Base if it can, else by its fields.

use std::fmt::Write;

use julu_types::{Type, Value};
use mlua::{Table, Value as Slot};

use crate::exceptions::thrown_value;
use crate::heap::{Boxed, Heap, slot_bytes};
use crate::machine::{Fault, Machine, Result};
use crate::{Span, Stop, Uncaught};

const MAX_DEPTH: usize = 4;
const MAX_FIELDS: usize = 12;
const OUT_OF_MEMORY: &str = "OutOfMemoryError";

impl Machine {
    pub fn stop(&self, fault: Fault) -> Stop {
        match self
            .make_room()
            .map_err(Fault::from)
            .and_then(|()| self.record(fault))
            .and_then(|record| self.uncaught(&record))
        {
            Ok(uncaught) if uncaught.type_name == OUT_OF_MEMORY => self.out_of_memory(uncaught),
            Ok(uncaught) => Stop::Error(uncaught),
            Err(Fault::Exit(status)) => self.abandon(Stop::Exit(status)),
            Err(Fault::Cancelled) => self.abandon(Stop::Cancelled),
            Err(_) => self.out_of_memory(Uncaught::plain(OUT_OF_MEMORY, format!("{OUT_OF_MEMORY}()"))),
        }
    }

    /// A task may have had no room even to end.
    fn out_of_memory(&self, uncaught: Uncaught) -> Stop {
        let _ = self.call_base("abandon_broken_task", &[]);
        Stop::Error(uncaught)
    }

    /// What went wrong in tidying up would only hide why the code stopped.
    fn abandon(&self, stop: Stop) -> Stop {
        let _ = self.recover();
        stop
    }

    fn uncaught(&self, record: &Table) -> Result<Uncaught> {
        let current = self.register("EXCEPTION")?;
        current.raw_set(1, record)?;
        let by_base = self.call_base("error_report", &[]);
        current.raw_set(1, false)?;
        let report = match by_base {
            Ok(text) if text.tag == Type::STRING => {
                String::from_utf8_lossy(&slot_bytes(&text.payload)).into_owned()
            }
            Err(Fault::Raised(second)) => {
                format!(
                    "{}\nShowing this error failed: {}",
                    self.plain_report(record)?,
                    self.plain_report(&second)?
                )
            }
            _ => self.plain_report(record)?,
        };
        let (world, trace) = (self.world.borrow(), self.frames(record)?);
        let type_name = world.types.show(world.types.typeof_tag(thrown_value(record)?.tag));
        let own_frame = trace.iter().find(|frame| !world.is_base_module(frame.module));
        let own_line = own_frame.map(|frame| Span { file: frame.file, line: frame.line, column: None });
        let span = self.unparsed.take().filter(|_| type_name == "ParseError").or(own_line);
        Ok(Uncaught { type_name, report, span, trace })
    }

    pub fn plain_report(&self, record: &Table) -> Result<String> {
        let mut report = self.with_heap(|heap| describe(heap, &thrown_value(record)?, 0))?;
        for frame in self.frames(record)?.iter().take(MAX_FIELDS) {
            let signature = frame.signature.map(|ty| self.world.borrow().types.show(ty)).unwrap_or_default();
            let _ = write!(report, "\n    {} at {}:{} {signature}", frame.function, frame.file, frame.line);
        }
        Ok(report)
    }
}

fn describe(heap: Heap, value: &Boxed, depth: usize) -> Result<String> {
    let (count, types) = (heap.field_count(value), heap.types);
    if count == 0 && !matches!(value.payload, Slot::Table(_) | Slot::Buffer(_)) {
        return Ok(match heap.value(value)? {
            Value::String(text) => format!("\"{}\"", String::from_utf8_lossy(&text)),
            Value::Module(module) => heap.world.module_name(module).to_string(),
            other => types.show(types.param(other)),
        });
    }
    let mut fields = Vec::new();
    for index in (0..count.min(MAX_FIELDS)).filter(|_| depth < MAX_DEPTH) {
        fields.push(
            heap.field(value, index)?
                .map_or(Ok("#undef".into()), |field| describe(heap, &field, depth + 1))?,
        );
    }
    Ok(format!("{}({})", types.show(value.tag), fields.join(", ")))
}
