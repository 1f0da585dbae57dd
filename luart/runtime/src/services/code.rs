//! Services that translate, dispatch and run code.

use julu_syntax::{Line, Literal, ModuleId, Node, ParseError, Symbol, sym};
use julu_types::{MethodId, Type, Value};
use julu_world::World;
use mlua::Value as Slot;

use super::{Args, Service, name_list, text_slot};
use crate::heap::{Boxed, int_slot, is_truthy, slot_type};
use crate::machine::{Machine, Result};
use crate::toplevel::{Job, Origin};

pub fn find(name: &str) -> Option<Service> {
    Some(match name {
        "compile" => |machine, args| Ok(vec![Slot::Function(machine.function_for_stub(args.int(0) as u32)?)]),
        "dispatch" => |machine, args| {
            let tags: Vec<Type> = args.0[1..].iter().map(slot_type).collect();
            let function =
                machine.within_budget(tags.len(), || machine.dispatch_site(args.table(0)?, &tags))?;
            Ok(vec![Slot::Function(function)])
        },
        "dispatch_list" => |machine, args| {
            let list = args.table(0)?;
            let (function, list) = machine
                .within_budget(list.raw_len() / 2, || machine.dispatch_list(list, args.table(1).ok()))?;
            Ok(vec![Slot::Function(function), Slot::Table(list)])
        },
        "missing_native" => {
            |machine, args| Err(machine.error(&format!("there is no native named {}", args.text(0))))
        }
        "set_world_age" => |machine, args| {
            let age = args.int(0) as u32;
            machine.world.borrow().check_whole(age)?;
            Ok(machine.set_age(age).map(|()| Vec::new())?)
        },
        "enter_latest_world" => {
            |machine, _| Ok(machine.set_age(machine.latest_age()).map(|()| Boxed::NOTHING.pair())?)
        }
        "builtin" => |machine, args| {
            let result = machine.builtin(args.symbol(0), &values(machine, args, 1)?)?;
            Ok(machine.boxed(&result)?.pair())
        },
        "define_method" => |machine, args| {
            let body = machine.linker.borrow().body(args.int(0) as u32);
            machine.define_method(&body, &values(machine, args, 1)?).map(|()| Vec::new())
        },
        "advance_job" => |machine, args| {
            machine.reclaim_if_due()?;
            let result = is_truthy(args.slot(1)).then(|| args.boxed(1));
            let (thunk, value) = machine.advance(&mut *args.userdata::<Job>(0)?, result)?;
            Ok([vec![thunk.map_or(Slot::Nil, Slot::Function)], value.pair()].concat())
        },
        "fail_job" => |machine, args| {
            // Luau gives a message in place of a record when the stack is too full to make one.
            let record = args.table(1).or_else(|_| machine.record(machine.native_error(args.slot(1))?))?;
            Ok(vec![machine.fail(&mut *args.userdata::<Job>(0)?, record)?.map_or(Slot::Nil, Slot::Table)])
        },
        "start_eval" => |machine, args| start(machine, Job::tree(args.module(0), tree(machine, args, 1)?)),
        "start_include_text" => |machine, args| {
            start(machine, machine.text_job(args.module(0), &args.bytes(1), &args.text(2), Origin::Text))
        },
        "start_include_file" => {
            |machine, args| start(machine, machine.include_job(args.module(0), &args.text(1))?)
        }
        "start_bundled_package" => |machine, args| {
            let loaded = machine.world.borrow().root(args.symbol(0));
            let value = loaded.map_or(Node::NOTHING, |module| Node::Literal(Literal::Module(module)));
            let job = machine.package_job(args.symbol(0))?;
            start(machine, job.unwrap_or_else(|| Job::tree(ModuleId::CORE, value)))
        },
        "bundled_packages" => {
            |machine, _| Ok(vec![text_slot(machine, name_list(machine.bundled_packages()))?])
        }
        // The calls to Base that load what an import needs.
        "requirements" => |machine, args| {
            let call = |name| {
                let require = machine.global(ModuleId::BASE, sym!("require"))?;
                let call = [require, args.boxed(0), machine.boxed(&Value::Symbol(name))?];
                Ok(Slot::Table(machine.with_heap(|heap| heap.list(&call))?))
            };
            World::required_packages(&tree(machine, args, 4)?).into_iter().map(call).collect()
        },
        "bind_imports" => |machine, args| {
            let (module, tree) = (
                machine.with_heap(|heap| heap.as_module("import", &args.boxed(0)))?,
                tree(machine, args, 4)?,
            );
            machine.define(|world| world.import(module, args.flag(3), &tree)).map(|()| Vec::new())
        },
        "macroexpand" => |machine, args| {
            let tree = tree(machine, args, 1)?;
            let expanded = machine.macroexpand(args.module(0), &tree, args.flag(3))?;
            tree_slots(machine, &expanded)
        },
        "lowered_method" => |machine, args| {
            let method = machine.world.borrow().method(MethodId(args.int(0) as u32));
            if method.has_lost_code() {
                return Err(machine.error(&format!(
                    "the code of this replaced method of {} is no longer kept",
                    method.name
                )));
            }
            let body = method.body();
            tree_slots(machine, &julu_lower::flatten(&body))
        },
        "lowered_toplevel" => |machine, args| {
            let (module, tree) = (args.module(0), tree(machine, args, 1)?);
            let source = Line { line: 1, file: None };
            let thunks = machine
                .lowering(|context| julu_lower::lower_toplevel(context, module, &tree, source, false))?;
            let flat = Node::expr(sym!("thunks"), thunks.iter().map(julu_lower::flatten).collect());
            tree_slots(machine, &flat)
        },
        "parse" => |machine, args| {
            let (tree, next) =
                parse(&args.bytes(0), args.int(1).max(0) as usize, args.symbol(2), args.symbol(3));
            Ok([tree_slots(machine, &tree)?, vec![int_slot(next as i64)]].concat())
        },
        _ => return None,
    })
}

fn start(machine: &Machine, job: Job) -> Result<Vec<Slot>> {
    Ok(vec![machine.job_slot(job)?])
}

fn tree(machine: &Machine, args: Args, index: usize) -> Result<Node> {
    machine.with_heap(|heap| heap.trees()?.node(&args.boxed(index)))
}

fn tree_slots(machine: &Machine, tree: &Node) -> Result<Vec<Slot>> {
    machine.with_heap(|heap| Ok(heap.trees()?.boxed(tree)?.pair()))
}

/// The items of the list at `index`.
fn values(machine: &Machine, args: Args, index: usize) -> Result<Vec<Value>> {
    machine.with_heap(|heap| heap.items(&args.table(index)?)?.iter().map(|item| heap.value(item)).collect())
}

fn parse(source: &[u8], offset: usize, file: Symbol, rule: Symbol) -> (Node, usize) {
    let fault = |error: ParseError| {
        let head = if error.incomplete { sym!("incomplete") } else { sym!("error") };
        Node::expr(
            head,
            vec![Node::Literal(Literal::String(format!("ParseError:\n{error}").as_bytes().into()))],
        )
    };
    let offset = offset.min(source.len());
    let parsed = match rule.as_str() {
        "statement" => julu_syntax::parse_statement(source, offset, file),
        "atom" => julu_syntax::parse_atom(source, offset, file),
        _ => {
            let mut parsed = julu_syntax::parse_all(&source[offset..], file);
            parsed.statements.extend(parsed.error.map(fault));
            Ok((Some(Node::expr(sym!("toplevel"), parsed.statements)), source.len()))
        }
    };
    parsed.map_or_else(
        |error| (fault(error), source.len()),
        |(tree, next)| (tree.unwrap_or(Node::NOTHING), next),
    )
}
