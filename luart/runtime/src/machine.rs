//! The state of a running program, and the bridge between its Rust and Luau halves.

use std::cell::{Cell, RefCell};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::{Rc, Weak};

use julu_infer::Inference;
use julu_specialise::Layouts;
use julu_types::{Type, Value, WorldAge};
use julu_world::{Thrown, World};
use mlua::chunk::ChunkMode;
use mlua::{Function, Lua, LuaOptions, MultiValue, StdLib, Table, Value as Slot};

use crate::dispatch::Dispatch;
use crate::frozen_heap::FrozenHeap;
use crate::heap::{Boxed, Heap};
use crate::link::Linker;
use crate::reclaim::Pressure;
use crate::stages::Stopwatch;
use crate::tools::Hooks;
use crate::{Host, HostFunction, Library, Options, Remote, Span, Stream, raw, services};

/// A heap may grow to this percentage of what is live before it is collected.
const COLLECTOR_GOAL: i32 = 200;

pub enum Fault {
    /// An exception that has no trace yet.
    Thrown(Value),
    /// The prelude's record of an exception.
    Raised(Table),
    Exit(i32),
    Cancelled,
    Luau(mlua::Error),
}

impl From<Thrown> for Fault {
    fn from(Thrown(value): Thrown) -> Fault {
        Fault::Thrown(value)
    }
}

impl From<mlua::Error> for Fault {
    fn from(error: mlua::Error) -> Fault {
        Fault::Luau(error)
    }
}

pub type Result<T> = std::result::Result<T, Fault>;

pub fn compile_prelude() -> mlua::Result<Vec<u8>> {
    julu_luau::compile(include_str!("prelude.luau")).map_err(mlua::Error::runtime)
}

pub type SharedHost = Rc<RefCell<Box<dyn Host>>>;

/// No borrow of these cells is held while Julia code runs.
pub struct Machine {
    pub world: RefCell<World>,
    pub inference: RefCell<Inference>,
    pub layouts: Layouts,
    /// The world of the running task.
    pub age: Cell<WorldAge>,
    /// The latest world once Base had loaded.
    pub base_age: Cell<WorldAge>,
    pub linker: RefCell<Linker>,
    pub dispatch: RefCell<Dispatch>,
    pub pressure: Pressure,
    /// The mutable objects that the compiler knows by number, and each one's number.
    pub objects: Table,
    pub object_numbers: Table,
    pub object_count: Cell<u32>,
    /// The image's objects, and by record those that have been made.
    pub frozen_heap: RefCell<FrozenHeap>,
    pub thawed: Table,
    /// The cell of each global variable.
    pub cells: Table,
    /// What the prelude exports, and the natives that have been asked for.
    pub natives: Table,
    /// The status that the program has asked to end with.
    pub exit: Cell<Option<i32>>,
    /// While Base loads, the number of statements that have failed.
    pub load_failures: Cell<Option<usize>>,
    pub remote: Remote,
    /// The bytes that may still be written; negative once too many have been.
    pub output_allowance: Rc<Cell<Option<isize>>>,
    pub memory_limit: Cell<Option<usize>>,
    pub host_functions: RefCell<Vec<HostFunction>>,
    /// Where the latest syntax error was.
    pub unparsed: Cell<Option<Span>>,
    pub stopwatch: RefCell<Stopwatch>,
    pub hooks: Hooks,
    pub host: SharedHost,
    pub library: Box<dyn Library>,
    pub options: Options,
    pub lua: Lua,
}

impl Machine {
    pub fn new(
        world: World,
        host: Box<dyn Host>,
        library: Box<dyn Library>,
        options: Options,
        prelude: &[u8],
    ) -> mlua::Result<Rc<Machine>> {
        let libraries = StdLib::COROUTINE
            | StdLib::TABLE
            | StdLib::STRING
            | StdLib::BIT
            | StdLib::MATH
            | StdLib::BUFFER
            | StdLib::VECTOR;
        julu_luau::set_flags();
        let lua = Lua::new_with(libraries, LuaOptions::new())?;
        let host = Rc::new(RefCell::new(host));
        let (remote, output_allowance) = (Remote::install(&lua), Rc::default());
        let outlet = raw::Outlet {
            host: host.clone(),
            allowance: Rc::clone(&output_allowance),
            remote: remote.clone(),
        };
        let raw_functions = raw::prepare(&lua, outlet)?;
        raw::set_collector_goal(&lua, COLLECTOR_GOAL)?;
        let machine = Rc::new(Machine {
            age: Cell::new(world.age),
            base_age: Cell::new(world.age),
            world: RefCell::new(world),
            inference: RefCell::default(),
            layouts: Layouts::default(),
            linker: RefCell::new(Linker::new(&lua)?),
            pressure: Pressure::default(),
            dispatch: RefCell::default(),
            objects: lua.create_table()?,
            object_numbers: lua.create_table()?,
            object_count: Cell::new(0),
            frozen_heap: RefCell::default(),
            thawed: lua.create_table()?,
            cells: lua.create_table()?,
            natives: lua.create_table()?,
            exit: Cell::new(None),
            load_failures: Cell::new(None),
            memory_limit: Cell::new(None),
            host_functions: RefCell::default(),
            unparsed: Cell::new(None),
            remote,
            output_allowance,
            stopwatch: RefCell::default(),
            hooks: Hooks::default(),
            host,
            library,
            options,
            lua,
        });
        let weak = Rc::downgrade(&machine);
        let find_service =
            machine.lua.create_function(move |lua, name: String| service_function(lua, &weak, &name))?;
        let prelude = machine.lua.load(prelude).set_mode(ChunkMode::Binary).set_name("=prelude");
        let exports: Table = prelude.call((
            find_service,
            raw_functions,
            Type::NOTHING.0,
            Type::BOOL.0,
            Type::INT64.0,
            Type::SYMBOL.0,
        ))?;
        exports.for_each(|name: Slot, value: Slot| machine.natives.raw_set(name, value))?;
        machine.register("AGE")?.raw_set(1, machine.age.get())?;
        Ok(machine)
    }

    pub fn heap<'a>(&'a self, world: &'a World) -> Heap<'a> {
        Heap { machine: self, world, types: &world.types }
    }

    /// Reads and makes Julia values. `work` must not run Julia code or define anything.
    pub fn with_heap<T>(&self, work: impl FnOnce(Heap) -> Result<T>) -> Result<T> {
        work(self.heap(&self.world.borrow()))
    }

    pub fn boxed(&self, value: &Value) -> Result<Boxed> {
        self.with_heap(|heap| heap.boxed(value))
    }

    pub fn prelude(&self, name: &str) -> mlua::Result<Function> {
        self.natives.raw_get(name)
    }

    /// One of the prelude's one-element tables of the task's state.
    pub fn register(&self, name: &str) -> mlua::Result<Table> {
        self.natives.raw_get(name)
    }

    pub fn error(&self, message: &str) -> Fault {
        self.world.borrow().error(message).into()
    }

    pub fn warn(&self, text: &str) {
        // A warning that cannot be written is no reason to stop.
        let _ = self.host.borrow_mut().write(Stream::Error, format!("{text}\n").as_bytes());
    }

    /// Makes definitions, and retires the code that they contradict.
    pub fn define<T>(&self, change: impl FnOnce(&mut World) -> std::result::Result<T, Thrown>) -> Result<T> {
        let mut world = self.world.borrow_mut();
        let outcome = change(&mut world);
        if self.inference.borrow_mut().invalidate(&mut world) {
            self.dispatch.borrow_mut().note_stale_entries();
        }
        world.take_warnings().iter().for_each(|warning| self.warn(warning));
        Ok(outcome?)
    }

    pub fn latest_age(&self) -> WorldAge {
        self.world.borrow().age
    }
}

/// A service as Luau calls it. It gives `true` and its results, `false` and the record of an
/// exception, or nothing to end the program.
fn service_function(lua: &Lua, machine: &Weak<Machine>, name: &str) -> mlua::Result<Option<Function>> {
    let Some(service) = services::find(name) else { return Ok(None) };
    let machine = machine.clone();
    let function = lua.create_function(move |_, mut args: MultiValue| {
        let Some(machine) = machine.upgrade() else { return Ok(MultiValue::new()) };
        let args = services::Args(args.make_contiguous());
        let serve = || crate::allocations::uncounted(|| service(&machine, args));
        let outcome = catch_unwind(AssertUnwindSafe(serve)).unwrap_or_else(|panic| {
            let text =
                panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
            Err(machine.error(&format!("internal error in Julu: {}", text.unwrap_or("unknown cause"))))
        });
        Ok(match outcome.map_err(|fault| machine.record(fault)) {
            Ok(results) => {
                let mut results = MultiValue::from_vec(results);
                results.push_front(Slot::Boolean(true));
                results
            }
            Err(Ok(record)) => MultiValue::from_vec(vec![Slot::Boolean(false), Slot::Table(record)]),
            Err(Err(Fault::Exit(status))) => {
                machine.exit.set(Some(status));
                MultiValue::new()
            }
            Err(Err(Fault::Cancelled)) => MultiValue::new(),
            Err(Err(Fault::Luau(error))) => return Err(error),
            Err(Err(_)) => return Err(mlua::Error::runtime("not enough memory")),
        })
    });
    function.map(Some)
}
