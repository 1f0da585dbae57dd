//! Services that go to the host.

use mlua::Value as Slot;

use super::{Service, name_list, text_slot};
use crate::heap::int_slot;
use crate::host::status_after;
use crate::machine::{Fault, Machine, Result};
use crate::{Clock, Fact, Stream};

const FACTS: [(&str, Fact); 6] = [
    ("operating_system", Fact::OperatingSystem),
    ("architecture", Fact::Architecture),
    ("host_name", Fact::HostName),
    ("process_id", Fact::ProcessId),
    ("total_memory", Fact::TotalMemory),
    ("free_memory", Fact::FreeMemory),
];

pub fn find(name: &str) -> Option<Service> {
    Some(match name {
        "flush_stream" => |machine, args| {
            let flushed = machine.host.borrow_mut().flush(Stream::numbered(args.int(0)));
            flushed.map(|()| Vec::new()).map_err(|error| Fault::Exit(status_after(&error)))
        },
        "read_input" => |machine, _| {
            let input = machine.host.borrow_mut().read_input();
            let input =
                input.map_err(|error| machine.error(&format!("cannot read standard input: {error}")))?;
            Ok(vec![text_slot(machine, input)?])
        },
        "clock" => |machine, _| with_clock(machine, |clock| vec![Slot::Number(clock.now())]),
        "monotonic_ns" => {
            |machine, _| with_clock(machine, |clock| vec![int_slot(clock.monotonic_nanoseconds() as i64)])
        }
        "nap" => |machine, args| {
            crate::poll::hasten();
            with_clock(machine, |clock| clock.sleep(args.float(0))).map(|()| Vec::new())
        },
        "call_host" => |machine, args| Ok(machine.call_host(args.int(0) as usize, &args.boxed(1))?.pair()),
        "time_zone" => |machine, args| {
            let (offset, name) = with_clock(machine, |clock| clock.time_zone(args.int(0)))?;
            Ok(vec![int_slot(offset), text_slot(machine, name)?])
        },
        "variable" => |machine, args| {
            let (name, mut host) = (args.bytes(0), machine.host.borrow_mut());
            let found = host.environment().and_then(|all| all.iter().find(|(known, _)| *known == name));
            optional_text(machine, found.map(|(_, value)| value))
        },
        "variable_names" => |machine, _| {
            let mut host = machine.host.borrow_mut();
            let names = host.environment().into_iter().flatten().map(|(name, _)| &*name);
            Ok(vec![text_slot(machine, name_list(names))?])
        },
        "set_variable" => |machine, args| set_variable(machine, args.bytes(0), Some(args.bytes(1))),
        "unset_variable" => |machine, args| set_variable(machine, args.bytes(0), None),
        "fact" => |machine, args| {
            let fact = FACTS.iter().find(|(name, _)| *name == args.text(0));
            optional_text(machine, fact.and_then(|(_, fact)| machine.host.borrow_mut().fact(*fact)))
        },
        "artifact_types" => |machine, _| {
            let types = machine.host.borrow_mut().artifact_types();
            Ok(vec![text_slot(machine, name_list(types))?])
        },
        "artifact" => |machine, args| {
            let mime = args.text(0);
            let shown = machine.host.borrow_mut().artifact(&mime, &args.bytes(1));
            shown
                .map(|()| Vec::new())
                .map_err(|error| machine.error(&format!("cannot display {mime}: {error}")))
        },
        "exit" => |_, args| Err(Fault::Exit(args.int(0) as i32)),
        "collect_garbage" => |machine, _| Ok(machine.lua.gc_collect().map(|()| Vec::new())?),
        "heap_bytes" => |machine, _| Ok(vec![int_slot(machine.lua.used_memory() as i64)]),
        _ => return None,
    })
}

pub fn not_granted(machine: &Machine, what: &str) -> Fault {
    machine.error(&format!("the program that embeds Julu gives it no access to {what}"))
}

fn with_clock<T>(machine: &Machine, work: impl FnOnce(&mut dyn Clock) -> T) -> Result<T> {
    let outcome = machine.host.borrow_mut().clock().map(work);
    outcome.ok_or_else(|| not_granted(machine, "a clock"))
}

fn set_variable(machine: &Machine, name: Vec<u8>, value: Option<Vec<u8>>) -> Result<Vec<Slot>> {
    let mut host = machine.host.borrow_mut();
    let variables = host.environment().ok_or_else(|| not_granted(machine, "environment variables"))?;
    variables.retain(|(known, _)| *known != name);
    variables.extend(value.map(|value| (name, value)));
    Ok(Vec::new())
}

fn optional_text(machine: &Machine, text: Option<impl AsRef<[u8]>>) -> Result<Vec<Slot>> {
    Ok(vec![text.map_or(Ok(Slot::Boolean(false)), |text| text_slot(machine, text))?])
}
