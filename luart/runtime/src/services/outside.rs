//! Services that go to the host.

use mlua::Value as Slot;

use super::{Args, Service};
use crate::Stream;
use crate::heap::int_slot;
use crate::machine::{Fault, Result};

/// What a shell reports for a process that wrote to a closed pipe.
const CLOSED_PIPE_STATUS: i32 = 141;

pub fn find(name: &str) -> Option<Service> {
    Some(match name {
        "write_stream" => |machine, args| {
            let text = args.slot(1).as_string().map(|text| text.as_bytes());
            written(machine.host.borrow_mut().write(stream(args), text.as_deref().unwrap_or_default()))
        },
        "flush_stream" => |machine, args| written(machine.host.borrow_mut().flush(stream(args))),
        "read_input" => |machine, _| {
            let input = machine.host.borrow_mut().read_input();
            let input =
                input.map_err(|error| machine.error(&format!("cannot read standard input: {error}")))?;
            Ok(vec![Slot::String(machine.lua.create_string(input)?)])
        },
        "clock" => |machine, _| Ok(vec![Slot::Number(machine.host.borrow_mut().clock())]),
        "monotonic_ns" => {
            |machine, _| Ok(vec![int_slot(machine.host.borrow_mut().monotonic_nanoseconds() as i64)])
        }
        "sleep" => |machine, args| {
            machine.host.borrow_mut().sleep(args.float(0));
            Ok(Vec::new())
        },
        "exit" => |_, args| Err(Fault::Exit(args.int(0) as i32)),
        "collect_garbage" => |machine, _| Ok(machine.lua.gc_collect().map(|()| Vec::new())?),
        "heap_bytes" => |machine, _| Ok(vec![int_slot(machine.lua.used_memory() as i64)]),
        _ => return None,
    })
}

fn stream(args: Args) -> Stream {
    if args.int(0) == 2 { Stream::Error } else { Stream::Output }
}

fn written(outcome: std::io::Result<()>) -> Result<Vec<Slot>> {
    let status = |error: std::io::Error| {
        if error.kind() == std::io::ErrorKind::BrokenPipe { CLOSED_PIPE_STATUS } else { 1 }
    };
    outcome.map(|()| Vec::new()).map_err(|error| Fault::Exit(status(error)))
}
