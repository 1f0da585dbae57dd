//! Runs Julia on Luau. It translates each function on its first call, links it, and serves what
//! translated code cannot do by itself. Everything outside the process comes from a [`Host`].

mod allocations;
mod checkout;
mod compile;
mod data;
mod declarations;
mod describe;
mod dispatch;
mod driver;
mod dump;
mod exceptions;
mod frozen_heap;
mod globals;
mod heap;
mod host;
mod identity;
mod image;
mod link;
mod machine;
mod macros;
mod memory_limit;
mod objects;
mod poll;
mod raw;
mod reclaim;
mod remote;
mod runaway;
mod services;
mod stages;
mod tools;
mod toplevel;
mod trees;

use std::rc::Rc;

use julu_infer::{Intrinsic, Keep};
use julu_syntax::{ModuleId, Symbol};
use julu_world::World;

pub use checkout::Checkout;
pub use data::{Datum, HostFunction};
pub use driver::Run;
pub use exceptions::Frame;
pub use host::{
    Clock, Environment, Fact, FileStatus, Files, Host, Library, OpenFile, OpenMode, PathChange, Stream,
};
pub use julu_jir::{Program, Refusal, is_saved_program};
#[cfg(not(target_family = "wasm"))]
pub use julu_shelf::set_pager;
pub use julu_syntax::{STACK_SIZE, assume_small_stack};
pub use remote::Remote;
pub use stages::Stage;
pub use tools::{check, profile};

use machine::{Fault, Machine};
use toplevel::{Job, Origin};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dump {
    /// The Luau of the program's own functions, or of Base's too.
    Luau {
        with_base: bool,
    },
    CoreIr {
        with_base: bool,
    },
}

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub optimise: bool,
    /// Sends code to [`Host::dump`] as it is translated.
    pub dump: Option<Dump>,
}

impl Default for Options {
    fn default() -> Options {
        Options { optimise: true, dump: None }
    }
}

impl Options {
    /// The image's compiled code is for these options only.
    fn is_default(self) -> bool {
        self.optimise && matches!(self.dump, None | Some(Dump::Luau { with_base: false }))
    }
}

/// Why code did not run to its end.
#[derive(Clone, Debug)]
pub enum Stop {
    /// It called `exit`, or the host closed its output.
    Exit(i32),
    /// By [`Remote::cancel`].
    Cancelled,
    Error(Uncaught),
}

#[derive(Clone, Debug)]
pub struct Uncaught {
    pub type_name: String,
    /// What Julia prints after `ERROR: `, with the stack trace.
    pub report: String,
    /// The syntax error, or the innermost line of the program's own code.
    pub span: Option<Span>,
    /// Innermost first.
    pub trace: Vec<Frame>,
}

impl Uncaught {
    /// An error that no Julia code threw.
    pub fn plain(type_name: &str, report: String) -> Uncaught {
        Uncaught { type_name: type_name.into(), report, span: None, trace: Vec::new() }
    }

    /// The report without its stack trace.
    pub fn message(&self) -> &str {
        self.report.split("\nStacktrace:").next().unwrap_or_default().trim_end()
    }
}

/// Lines and columns count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub file: Symbol,
    pub line: u32,
    pub column: Option<u32>,
}

/// One Julia process. It needs a stack of [`STACK_SIZE`].
pub struct Runtime {
    machine: Rc<Machine>,
}

impl Runtime {
    /// Loads Core, Base and these packages from source. A statement that fails is reported on the
    /// host's standard error and passed over; the count of those comes back with the runtime.
    pub fn from_source(
        host: Box<dyn Host>,
        library: Box<dyn Library>,
        packages: &[String],
        options: Options,
    ) -> Result<(Runtime, usize), Stop> {
        let machine = machine::compile_prelude()
            .and_then(|prelude| Machine::new(World::new(Intrinsic::NAMES), host, library, options, &prelude))
            .map_err(startup_error)?;
        machine.load_base(packages).map_err(|fault| machine.stop(fault))?;
        let failures = machine.load_failures.take().unwrap_or(0);
        Ok((Runtime { machine }, failures))
    }

    /// `image` comes from [`Runtime::to_image`] of this very build.
    pub fn from_image(
        image: &'static [u8],
        host: Box<dyn Host>,
        library: Box<dyn Library>,
        options: Options,
    ) -> Result<Runtime, Stop> {
        Ok(Runtime { machine: image::load(image, host, library, options).map_err(startup_error)? })
    }

    /// Compiles what most programs need, by running `base/warm_up.jl` in a module that nothing names.
    pub fn warm_up(&self) -> Result<(), Stop> {
        self.machine.warm_up().map_err(|fault| self.machine.stop(fault))
    }

    pub fn to_image(&self) -> Result<Vec<u8>, Stop> {
        image::save(&self.machine).map_err(|fault| self.machine.stop(fault))
    }

    /// Sets `PROGRAM_FILE` and `ARGS`.
    pub fn set_arguments(&self, program: &[u8], arguments: &[Vec<u8>]) -> Result<(), Stop> {
        self.machine.set_arguments(program, arguments).map_err(|fault| self.machine.stop(fault))
    }

    /// Runs a script in `Main`. Its `include`s are relative to `path`.
    pub fn run_file(&self, source: &[u8], path: &str) -> Result<(), Stop> {
        self.run(self.machine.text_job(ModuleId::MAIN, source, path, Origin::File), None)
    }

    /// Runs text in `Main`, and gives the last value to the function of Base with the name `then`.
    pub fn run_text(&self, source: &[u8], name: &str, then: Option<&str>) -> Result<(), Stop> {
        self.run(self.machine.text_job(ModuleId::MAIN, source, name, Origin::Command), then)
    }

    /// Readies text to run with the scope rules of a REPL or notebook. [`Runtime::resume`] runs it, and
    /// gives what the library function `then`, such as `REPL.show_answer`, makes of its value.
    pub fn begin(&self, source: &str, name: &str, then: &str) -> Result<Run, Stop> {
        let job = self.machine.text_job(ModuleId::MAIN, source.as_bytes(), name, Origin::Interactive);
        self.begin_job(job, Some(then))
    }

    /// Readies what [`Runtime::run_file`] runs, for [`Runtime::resume`].
    pub fn begin_file(&self, source: &[u8], path: &str) -> Result<Run, Stop> {
        self.begin_job(self.machine.text_job(ModuleId::MAIN, source, path, Origin::File), Some("isnothing"))
    }

    fn begin_job(&self, job: Job, then: Option<&str>) -> Result<Run, Stop> {
        self.make_ready()?;
        self.machine.begin_job(job, then).map_err(|fault| self.machine.stop(fault))
    }

    fn make_ready(&self) -> Result<(), Stop> {
        let machine = &self.machine;
        machine.remote.clear();
        let ready = || {
            machine.reclaim_if_due()?;
            machine.make_room()?;
            // Code comes back to the world that it began in, and an old one would empty the dispatch tables.
            if machine.pressure.depth.get() == 0 { machine.set_age(machine.latest_age()) } else { Ok(()) }
        };
        ready().map_err(|error| machine.stop(error.into()))
    }

    /// Frees now all that is not in use. Code is translated again if it is called again.
    pub fn trim(&self) -> Result<(), Stop> {
        self.machine.reclaim(Keep::None).map_err(|error| self.machine.stop(error.into()))
    }

    /// `None` if [`Remote::pause`] has stopped it on the way. Nothing else may run until it has been
    /// resumed to its end, or abandoned.
    pub fn resume(&self, run: &Run) -> Result<Option<Datum>, Stop> {
        let machine = &self.machine;
        machine.remote.take_pause();
        let result = machine.resume(run);
        result
            .and_then(|value| value.map(|value| machine.with_heap(|heap| heap.datum(&value))).transpose())
            .map_err(|fault| machine.stop(fault))
    }

    pub fn abandon(&self, _: Run) {
        self.machine.stop(Fault::Cancelled);
    }

    /// Calls a function of Base, or with a name such as `REPL.help`, one of a bundled library.
    pub fn call(&self, function: &str, args: &[Datum]) -> Result<Datum, Stop> {
        let machine = &self.machine;
        self.make_ready()?;
        let args: Result<Vec<_>, _> =
            machine.with_heap(|heap| args.iter().map(|arg| heap.boxed_datum(arg)).collect());
        let result = args.and_then(|args| machine.call_base(function, &args));
        result
            .and_then(|value| machine.with_heap(|heap| heap.datum(&value)))
            .map_err(|fault| machine.stop(fault))
    }

    /// Gives the number by which Julia calls it.
    pub fn add_host_function(&self, function: HostFunction) -> usize {
        let mut functions = self.machine.host_functions.borrow_mut();
        functions.push(function);
        functions.len() - 1
    }

    /// From now on, writing more than this many bytes cancels the run.
    pub fn limit_output(&self, bytes: Option<usize>) {
        self.machine.output_allowance.set(bytes.map(|bytes| bytes.try_into().unwrap_or(isize::MAX)));
    }

    pub fn has_passed_output_limit(&self) -> bool {
        self.machine.output_allowance.get().is_some_and(|left| left < 0)
    }

    pub fn remote(&self) -> Remote {
        self.machine.remote.clone()
    }

    /// Past this many bytes of Julia values, garbage included, allocation throws `OutOfMemoryError`.
    pub fn limit_memory(&self, bytes: usize) -> Result<(), Stop> {
        self.machine.limit_memory(bytes).map_err(startup_error)
    }

    fn run(&self, job: Job, then: Option<&str>) -> Result<(), Stop> {
        self.machine.complete(&self.begin_job(job, then)?).map(drop).map_err(|fault| self.machine.stop(fault))
    }

    /// Calls the function that the program marked with `@main`, if it marked one.
    pub fn run_main(&self) -> Result<(), Stop> {
        self.machine.call_base_if("has_main", "run_main", &[]).map_err(|fault| self.machine.stop(fault))
    }

    /// The time spent in one stage so far.
    pub fn time_in(&self, stage: Stage) -> std::time::Duration {
        self.machine.time_in(stage)
    }

    /// Runs the program's `atexit` hooks, and gives the status to end with.
    pub fn finish(&self, status: i32) -> i32 {
        match self.machine.run_exit_hooks(status) {
            Err(Fault::Exit(status)) => status,
            _ => status,
        }
    }
}

/// Whether more lines could not make this text parse: it does, or it is wrong already.
pub fn is_complete(source: &str) -> bool {
    julu_syntax::parse_all(source.as_bytes(), "none".into()).error.is_none_or(|error| !error.incomplete)
}

fn startup_error(error: mlua::Error) -> Stop {
    let report = format!("Julu could not start: {error}");
    Stop::Error(Uncaught::plain("ErrorException", report))
}
