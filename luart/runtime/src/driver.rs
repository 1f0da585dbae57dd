//! Runs Julia code from Rust, in coroutines that can be paused.

use julu_syntax::{ModuleId, Symbol};
use julu_types::{Type, WorldAge};
use mlua::{Table, Value as Slot};

use crate::Stage;
use crate::heap::{Boxed, is_truthy};
use crate::machine::{Fault, Machine, Result};
use crate::toplevel::Job;

/// Code that has been started: the prelude's record of its coroutines.
pub struct Run(Table);

impl Machine {
    /// Readies a call of a function of the prelude, in a coroutine of its own.
    fn begin(&self, function: &str, args: impl mlua::IntoLuaMulti) -> Result<Run> {
        Ok(Run(self.prelude("begin")?.call((self.prelude(function)?, args))?))
    }

    /// `None` if it has been paused.
    pub fn resume(&self, run: &Run) -> Result<Option<Boxed>> {
        self.listen_for_polls();
        self.pressure.depth.update(|depth| depth + 1);
        let outcome = self.timed(Stage::Run, || self.prelude("resume")?.call(&run.0));
        self.pressure.depth.update(|depth| depth - 1);
        let (ok, first, payload): (Option<bool>, Slot, Slot) = outcome?;
        match (ok, first, self.exit.take()) {
            (Some(true), tag, _) => Ok(Some(Boxed::new(&tag, payload))),
            (_, Slot::Table(record), _) => Err(Fault::Raised(record)),
            (_, _, Some(status)) => Err(Fault::Exit(status)),
            _ if self.remote.is_cancelled() => Err(Fault::Cancelled),
            // Luau gives a message in place of a record when it has no room to make one.
            (Some(false), raised, _) => Err(self.native_error(&raised)?),
            _ => Ok(None),
        }
    }

    /// Runs to the end. A pause that is asked for meanwhile is put off until then.
    pub fn complete(&self, run: &Run) -> Result<Boxed> {
        let mut is_pause_owed = false;
        let outcome = loop {
            match self.resume(run).transpose() {
                Some(outcome) => break outcome,
                None => is_pause_owed |= self.remote.take_pause(),
            }
        };
        if is_pause_owed {
            self.remote.pause();
            self.listen_for_polls();
        }
        outcome
    }

    /// The job's value is given to the function `then`, whose result takes its place.
    pub fn begin_job(&self, job: Job, then: Option<&str>) -> Result<Run> {
        let then = then.map(|name| self.library_function(name)).transpose()?;
        let then = then.map(|function| self.with_heap(|heap| heap.list(&[function]))).transpose()?;
        self.begin("run_job_then", (self.job_slot(job)?, then))
    }

    pub fn run_job(&self, job: Job) -> Result<Boxed> {
        self.complete(&self.begin_job(job, None)?)
    }

    /// Calls a Julia function in the given world.
    pub fn call(&self, args: &[Boxed], age: WorldAge) -> Result<Boxed> {
        let (list, before) = (self.with_heap(|heap| heap.list(args))?, self.age.get());
        self.set_age(age)?;
        let outcome = self.complete(&self.begin("apply_list", list)?);
        self.set_age(before)?;
        outcome
    }

    /// A function of Base, or with a name such as `REPL.help`, one of a bundled library.
    fn library_function(&self, name: &str) -> Result<Boxed> {
        match name.split_once('.') {
            Some((library, name)) => self.global(self.library_module(library.into())?, name.into()),
            None => self.global(ModuleId::BASE, name.into()),
        }
    }

    pub fn call_base(&self, name: &str, args: &[Boxed]) -> Result<Boxed> {
        self.call(&[&[self.library_function(name)?], args].concat(), self.latest_age())
    }

    /// Calls a function of Base if a global of Base is true, which spares most programs compiling it.
    pub fn call_base_if(&self, flag: &str, name: &str, args: &[Boxed]) -> Result<()> {
        let flag = self.global_if_set(ModuleId::BASE, Symbol::new(flag))?;
        if flag.is_some_and(|flag| flag.tag == Type::BOOL && is_truthy(&flag.payload)) {
            self.call_base(name, args)?;
        }
        Ok(())
    }

    /// Puts things in order after code has been dropped in the middle of its work.
    pub fn recover(&self) -> Result<()> {
        self.remote.clear();
        for register in ["EXCEPTION", "SOURCE"] {
            self.register(register)?.raw_set(1, false)?;
        }
        match self.call_base("abandon_tasks", &[]) {
            // A host may ask again and again until it sees the code stop.
            Err(Fault::Cancelled) => self.recover(),
            outcome => outcome.map(drop),
        }
    }
}
