//! Runs Julia on Luau. It translates each function on its first call, links it, and serves what
//! translated code cannot do by itself. Everything outside the process comes from a [`Host`].

mod allocations;
mod checkout;
mod compile;
mod declarations;
mod describe;
mod dispatch;
mod dump;
mod exceptions;
mod globals;
mod heap;
mod host;
mod identity;
mod image;
mod link;
mod machine;
mod macros;
mod objects;
mod raw;
mod remote;
mod services;
mod stages;
mod toplevel;
mod trees;

use std::rc::Rc;

use julu_infer::Intrinsic;
use julu_syntax::ModuleId;
use julu_types::Value;
use julu_world::World;

pub use checkout::Checkout;
pub use exceptions::Frame;
pub use host::{
    Clock, Environment, Fact, FileStatus, Files, Host, Library, OpenFile, OpenMode, PathChange, Stream,
};
pub use julu_syntax::STACK_SIZE;
pub use remote::Remote;
pub use stages::Stage;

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
        self.optimise && self.dump.is_none()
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
    /// Innermost first.
    pub trace: Vec<Frame>,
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

    /// As `run_text`, with the scope rules of a REPL or notebook.
    pub fn run_interactive(&self, source: &[u8], name: &str, then: Option<&str>) -> Result<(), Stop> {
        self.run(self.machine.text_job(ModuleId::MAIN, source, name, Origin::Interactive), then)
    }

    /// Calls a function of Base that takes strings and gives one.
    pub fn ask(&self, function: &str, texts: &[&str]) -> Result<String, Stop> {
        let machine = &self.machine;
        machine.remote.clear();
        let args: Result<Vec<_>, _> =
            texts.iter().map(|text| machine.boxed(&Value::String(text.as_bytes().into()))).collect();
        let answer =
            args.and_then(|args| machine.call_base(function, &args)).map_err(|fault| machine.stop(fault))?;
        Ok(String::from_utf8_lossy(&heap::slot_bytes(&answer.payload)).into_owned())
    }

    pub fn remote(&self) -> Remote {
        self.machine.remote.clone()
    }

    /// Past this many bytes of Julia values, garbage included, allocation throws `OutOfMemoryError`.
    pub fn limit_memory(&self, bytes: usize) -> Result<(), Stop> {
        self.machine.limit_memory(bytes).map_err(startup_error)
    }

    fn run(&self, job: Job, then: Option<&str>) -> Result<(), Stop> {
        let machine = &self.machine;
        machine.remote.clear();
        let outcome = machine.run_job(job).and_then(|value| match then {
            Some(name) => machine.call_base(name, &[value]).map(drop),
            None => Ok(()),
        });
        outcome.map_err(|fault| machine.stop(fault))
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
    Stop::Error(Uncaught { type_name: "ErrorException".into(), report, trace: Vec::new() })
}
