//! Services on values, types, globals and exceptions.

use julu_syntax::{ModuleId, Symbol};
use julu_types::{Type, Value};
use mlua::{Table, Value as Slot};

use super::{Args, Service};
use crate::exceptions::thrown_value;
use crate::heap::{Boxed, int_slot, type_slot};
use crate::machine::{Machine, Result};

pub fn find(name: &str) -> Option<Service> {
    Some(match name {
        "locate_field" => |machine, args| {
            machine.with_heap(|heap| {
                Ok(vec![
                    heap.locate_field(args.ty(0), &field_key(args))?
                        .map_or(Slot::Boolean(false), Slot::Table),
                ])
            })
        },
        // Gives 0 if it depends on the value.
        "is_field_always_set" => |machine, args| {
            let ty = args.ty(0);
            machine.with_heap(|heap| {
                let is_plain = ty != Type::MODULE && !julu_infer::has_reflected_fields(heap.types, ty);
                let known = heap.is_field_always_set(ty, &field_key(args))?.filter(|_| is_plain);
                Ok(vec![known.map_or(int_slot(0), Slot::Boolean)])
            })
        },
        "read_field" => |machine, args| match args.ty(0) {
            Type::MODULE => get_global(machine, args),
            _ if is_reflected(machine, args) => reflect(machine, "reflected_field", args),
            _ => machine
                .with_heap(|heap| heap.get_field_by_key(&args.boxed(0), &args.boxed(2)).map(Boxed::pair)),
        },
        "set_field" => |machine, args| {
            let is_atomic = args.0.len() > 6 && args.bytes(7) != b"not_atomic";
            machine.with_heap(|heap| {
                heap.set_field_by_key(&args.boxed(0), &args.boxed(2), &args.boxed(4), is_atomic)
            })?;
            Ok(args.boxed(4).pair())
        },
        "test_field" => |machine, args| match args.ty(0) {
            Type::MODULE => is_global_set(machine, args),
            _ if is_reflected(machine, args) => reflect(machine, "is_reflected_field_set", args),
            _ => machine.with_heap(|heap| {
                Ok(Boxed::boolean(heap.is_field_set(&args.boxed(0), &args.boxed(2))?).pair())
            }),
        },
        "count_fields" => |machine, args| {
            machine.with_heap(|heap| Ok(vec![int_slot(heap.field_count(&args.boxed(0)) as i64)]))
        },
        "field_list" => |machine, args| {
            machine.with_heap(|heap| Ok(vec![Slot::Table(heap.list(&heap.fields(&args.boxed(0))?)?)]))
        },
        "make_tuple" => |machine, args| {
            machine.with_heap(|heap| heap.tuple(&heap.items(&args.table(0)?)?).map(Boxed::pair))
        },
        "slice" => |machine, args| {
            machine
                .with_heap(|heap| heap.slice(&args.boxed(0), &args.boxed(2), &args.boxed(4)).map(Boxed::pair))
        },
        "named_tuple" => |machine, args| {
            machine.with_heap(|heap| heap.named_tuple(&args.boxed(0), &args.boxed(2)).map(Boxed::pair))
        },
        "same_structure" => |machine, args| {
            machine.with_heap(|heap| Ok(vec![Slot::Boolean(heap.egal(&args.boxed(0), &args.boxed(2))?)]))
        },
        "compares_by_payload" => |machine, args| {
            machine.with_heap(|heap| Ok(vec![Slot::Boolean(heap.compares_by_payload(args.ty(0)))]))
        },
        "is_boxed_spread" => |machine, args| {
            machine.with_heap(|heap| Ok(vec![Slot::Boolean(heap.is_boxed_spread(args.ty(0)))]))
        },
        "has_aliases" => |machine, args| {
            let is_one = machine.inference.borrow().lattice(&machine.world.borrow()).is_one_tag(args.ty(0));
            Ok(vec![Slot::Boolean(!is_one)])
        },
        "object_id" => |machine, args| {
            machine.with_heap(|heap| Ok(vec![int_slot(heap.object_id(&args.boxed(0))? as i64)]))
        },
        "overwrite_object" => |_, args| {
            let target = args.table(1)?;
            Ok(args
                .table(3)?
                .for_each(|key: Slot, slot: Slot| target.raw_set(key, slot))
                .map(|()| Vec::new())?)
        },

        "type_of_tag" => {
            |machine, args| Ok(vec![type_slot(machine.world.borrow().types.typeof_tag(args.ty(0)))])
        }
        "tag_of_type" => {
            |machine, args| Ok(vec![type_slot(machine.world.borrow().types.tag_of(&Value::Type(args.ty(0))))])
        }
        "narrowest_type" => |machine, args| {
            let is_open_type = machine.world.borrow().types.is_kind(args.ty(0));
            let ty = if is_open_type {
                machine.narrowest_type(&Value::Type(args.ty(1)))
            } else {
                Value::Type(args.ty(0))
            };
            Ok(machine.boxed(&ty)?.pair())
        },
        "is_subtype" => |machine, args| {
            Ok(vec![Slot::Boolean(machine.world.borrow().types.subtype(args.ty(0), args.ty(1)))])
        },
        "is_closed_type" => |machine, args| {
            Ok(vec![Slot::Boolean(machine.world.borrow().types.as_singleton_type(args.ty(0)).is_some())])
        },
        "is_instance" => |machine, args| {
            machine.with_heap(|heap| {
                Ok(Boxed::boolean(heap.types.subtype(args.ty(0), heap.as_type("isa", &args.boxed(2))?))
                    .pair())
            })
        },
        "type_assert" => |machine, args| {
            machine.with_heap(|heap| {
                heap.expect("typeassert", heap.as_type("typeassert", &args.boxed(2))?, &args.boxed(0))
            })?;
            Ok(args.boxed(0).pair())
        },

        "get_global" => get_global,
        "is_global_set" => is_global_set,
        "set_global" => |machine, args| {
            let (module, name) = global_name(machine, "setglobal!", args)?;
            machine.set_global(module, name, &args.boxed(4)).map(|()| args.boxed(4).pair())
        },
        "try_assign_global" => |machine, args| {
            let conversion =
                machine.assign_global(args.module(0), args.symbol(1), &args.boxed(2), args.flag(4))?;
            Ok(vec![conversion.map_or(Slot::Nil, Slot::Table)])
        },

        "record_native_error" => {
            |machine, args| Ok(vec![Slot::Table(machine.record(machine.native_error(args.slot(0))?)?)])
        }
        "misplaced_rethrow" => |machine, args| {
            let call = if args.flag(0) { "rethrow(exc)" } else { "rethrow()" };
            Err(machine.error(&format!("{call} not allowed outside a catch block")))
        },
        "exception_count" => |machine, _| Ok(vec![int_slot(machine.exception_stack()?.len() as i64)]),
        "exception_at" => |machine, args| Ok(thrown_value(&exception_record(machine, args)?)?.pair()),
        "exception_trace" => {
            |machine, args| Ok(machine.trace_value(&exception_record(machine, args)?)?.pair())
        }
        _ => return None,
    })
}

/// A name or a number that comes after a tag, without one of its own.
fn field_key(args: Args) -> Boxed {
    Boxed {
        tag: if args.slot(1).is_string() { Type::SYMBOL } else { Type::INT64 },
        payload: args.slot(1).clone(),
    }
}

fn is_reflected(machine: &Machine, args: Args) -> bool {
    args.ty(2) == Type::SYMBOL && julu_infer::has_reflected_fields(&machine.world.borrow().types, args.ty(0))
}

fn reflect(machine: &Machine, function: &str, args: Args) -> Result<Vec<Slot>> {
    machine.call_base(function, &[args.boxed(0), args.boxed(2)]).map(Boxed::pair)
}

fn global_name(machine: &Machine, function: &str, args: Args) -> Result<(ModuleId, Symbol)> {
    machine.with_heap(|heap| {
        let module = heap.as_module(function, &args.boxed(0))?;
        heap.expect(function, Type::SYMBOL, &args.boxed(2)).map(|()| (module, args.symbol(3)))
    })
}

fn get_global(machine: &Machine, args: Args) -> Result<Vec<Slot>> {
    let (module, name) = global_name(machine, "getglobal", args)?;
    machine.global(module, name).map(Boxed::pair)
}

fn is_global_set(machine: &Machine, args: Args) -> Result<Vec<Slot>> {
    let (module, name) = global_name(machine, "isdefinedglobal", args)?;
    Ok(Boxed::boolean(machine.global_if_set(module, name)?.is_some()).pair())
}

fn exception_record(machine: &Machine, args: Args) -> Result<Table> {
    let record = machine.exception_stack()?.into_iter().nth((args.int(0) as usize).wrapping_sub(1));
    record.ok_or_else(|| machine.error("the task has no such exception"))
}
