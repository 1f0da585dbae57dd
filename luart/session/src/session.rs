//! One Julia session, with limits.

use std::cell::RefCell;
use std::fmt;
use std::rc::Rc;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use julu_runtime::{Datum, Host, HostFunction, Options, Program, Remote, Run, Runtime, Stop, Uncaught};

use crate::typed::ends_with_semicolon;
use crate::watch::watched;

/// Time and output are counted afresh for each evaluation or call.
#[derive(Clone, Copy, Debug, Default)]
pub struct Limits {
    /// Time spent paused is not counted.
    pub time: Option<Duration>,
    /// In bytes of Julia values, garbage included. Past it, allocation throws `OutOfMemoryError`.
    pub memory: Option<usize>,
    /// In bytes.
    pub output: Option<usize>,
}

/// Why there is no result. The session can be used after any of these.
#[derive(Clone, Debug)]
pub enum Failure {
    Error(Uncaught),
    /// The code called `exit`.
    Exit(i32),
    Cancelled,
    TimeLimit,
    OutputLimit,
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Failure::Error(error) => f.write_str(error.message()),
            Failure::Exit(status) => write!(f, "the code exited with status {status}"),
            Failure::Cancelled => f.write_str("the code was cancelled"),
            Failure::TimeLimit => f.write_str("the code ran past its time limit"),
            Failure::OutputLimit => f.write_str("the code wrote more than its output limit"),
        }
    }
}

impl std::error::Error for Failure {}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Failure {
        match stop {
            Stop::Error(error) => Failure::Error(error),
            Stop::Exit(status) => Failure::Exit(status),
            Stop::Cancelled => Failure::Cancelled,
        }
    }
}

/// Stops a session's code from any thread.
#[derive(Clone)]
pub struct Canceller(Arc<Mutex<Remote>>);

impl Canceller {
    /// Does nothing if no code is running or paused.
    pub fn cancel(&self) {
        self.0.lock().unwrap_or_else(PoisonError::into_inner).cancel();
    }
}

/// A Julia process that shares nothing with any other, and has only what its [`Host`] grants.
///
/// It must be made and used on one thread, with a stack of [`STACK_SIZE`](crate::STACK_SIZE).
pub struct Session {
    runtime: Runtime,
    make_runtime: Box<dyn Fn() -> Result<Runtime, Stop>>,
    limits: Limits,
    canceller: Canceller,
    functions: Vec<(String, Rc<RefCell<HostFunction>>)>,
    /// The evaluation that has been begun.
    run: Option<Run>,
    time_spent: Duration,
    input_count: usize,
}

fn start(make_runtime: &dyn Fn() -> Result<Runtime, Stop>, limits: Limits) -> Result<Runtime, Stop> {
    let runtime = make_runtime()?;
    limits.memory.map_or(Ok(()), |bytes| runtime.limit_memory(bytes)).map(|()| runtime)
}

impl Session {
    /// `make_host` is called now, and at each [`Session::reset`].
    pub fn new(make_host: impl Fn() -> Box<dyn Host> + 'static, limits: Limits) -> Result<Session, Failure> {
        Session::over(move || crate::start(make_host(), Options::default()), limits)
    }

    /// As [`Session::new`], for another image or other options than those that are built in.
    pub fn over(
        make_runtime: impl Fn() -> Result<Runtime, Stop> + 'static,
        limits: Limits,
    ) -> Result<Session, Failure> {
        let runtime = start(&make_runtime, limits)?;
        Ok(Session {
            canceller: Canceller(Arc::new(Mutex::new(runtime.remote()))),
            runtime,
            make_runtime: Box::new(make_runtime),
            limits,
            functions: Vec::new(),
            run: None,
            time_spent: Duration::ZERO,
            input_count: 0,
        })
    }

    /// Runs code as the prompt does, and gives what that would show of its value.
    pub fn evaluate(&mut self, code: &str) -> Result<String, Failure> {
        self.begin(code)?;
        loop {
            if let Some(text) = self.resume(None)? {
                return Ok(text);
            }
        }
    }

    /// Runs code as a program: with the scope rules of a file, and then its `@main` and its `atexit`
    /// hooks. Errors call the file `name`. `exit(0)` is a success.
    pub fn run_script(&mut self, code: &str, name: &str) -> Result<(), Failure> {
        self.run_program(name, |runtime| runtime.run_text(code.as_bytes(), name, None))
    }

    /// As [`Session::run_script`], for a `.jir` file from `julu --compile`.
    pub fn run_compiled(&mut self, bytes: &[u8]) -> Result<(), Failure> {
        let refused =
            |refusal| Uncaught::plain("ArgumentError", format!("cannot run the program: {refusal}"));
        let program = Program::from_bytes(bytes).map_err(|refusal| Failure::Error(refused(refusal)))?;
        self.run_program(&program.script.path.clone(), |runtime| runtime.run_saved(program))
    }

    fn run_program(
        &mut self,
        name: &str,
        run: impl FnOnce(&Runtime) -> Result<(), Stop>,
    ) -> Result<(), Failure> {
        self.make_ready();
        self.within_limits(None, |runtime| {
            runtime.set_arguments(name.as_bytes(), &[])?;
            let outcome = match run(runtime).and_then(|()| runtime.run_main()) {
                Err(Stop::Exit(0)) => Ok(()),
                outcome => outcome,
            };
            let status = match outcome {
                Ok(()) => Datum::Int(0),
                Err(Stop::Error(_)) => Datum::Int(1),
                Err(Stop::Exit(status)) => Datum::Int(status.into()),
                Err(Stop::Cancelled) => Datum::Nothing,
            };
            runtime.call("Embedding.end_script", &[status]).and(outcome)
        })
    }

    /// Readies code for [`Session::resume`]. Whatever else runs code cancels it.
    pub fn begin(&mut self, code: &str) -> Result<(), Failure> {
        self.make_ready();
        self.input_count += 1;
        let then = if ends_with_semicolon(code) { "REPL.keep_answer" } else { "Embedding.answer_text" };
        self.run = Some(self.runtime.begin(code, &format!("In[{}]", self.input_count), then)?);
        Ok(())
    }

    /// As [`Session::begin`], with the scope rules of a script, whose `include`s are relative to `path`.
    pub fn begin_script(&mut self, source: &[u8], path: &str, args: &[Vec<u8>]) -> Result<(), Failure> {
        self.make_ready();
        self.runtime.set_arguments(path.as_bytes(), args)?;
        self.run = Some(self.runtime.begin_file(source, path)?);
        Ok(())
    }

    /// Calls the function that a script marked with `@main`, if it marked one.
    pub fn run_main(&mut self) -> Result<(), Failure> {
        self.make_ready();
        self.within_limits(None, Runtime::run_main)
    }

    /// Runs the `atexit` hooks, and gives the status that a process would end with.
    pub fn finish(&mut self, status: i32) -> Result<i32, Failure> {
        self.make_ready();
        self.within_limits(None, |runtime| Ok(runtime.finish(status)))
    }

    /// Runs what was begun for about this long, and gives `None` if it has not ended by then. A macro
    /// or one native call is not paused in the middle.
    pub fn resume(&mut self, slice: Option<Duration>) -> Result<Option<String>, Failure> {
        let run = self.run.take().ok_or(Failure::Cancelled)?;
        Ok(match self.within_limits(slice, |runtime| runtime.resume(&run))? {
            Some(Datum::Text(text)) => Some(text),
            Some(_) => Some(String::new()),
            None => {
                self.run = Some(run);
                None
            }
        })
    }

    /// Calls a function of `Main`, or with a name such as `A.f`, one of a module there.
    pub fn call(&mut self, name: &str, args: &[Datum]) -> Result<Datum, Failure> {
        self.make_ready();
        self.within_limits(None, |runtime| runtime.call("Embedding.call", &[&[name.into()], args].concat()))
    }

    /// Makes `name` a constant of `Main` that calls `function`. It outlasts a reset.
    pub fn register(
        &mut self,
        name: &str,
        function: impl FnMut(&[Datum]) -> Result<Datum, String> + 'static,
    ) -> Result<(), Failure> {
        let function: Rc<RefCell<HostFunction>> = Rc::new(RefCell::new(Box::new(function)));
        self.bind(name, function.clone())?;
        self.functions.retain(|(known, _)| known != name);
        self.functions.push((name.into(), function));
        Ok(())
    }

    fn bind(&mut self, name: &str, function: Rc<RefCell<HostFunction>>) -> Result<(), Failure> {
        let number = self.runtime.add_host_function(Box::new(move |args| function.borrow_mut()(args)));
        self.arrange("Embedding.register", &[name.into(), Datum::Int(number as i64)])
    }

    /// The offset in `text` of the word at its end, and what could take that word's place.
    pub fn complete(&mut self, text: &str) -> (usize, Vec<String>) {
        self.make_ready();
        self.within_limits(None, |runtime| Ok(completions(runtime, text))).unwrap_or((text.len(), Vec::new()))
    }

    /// As `Random.seed!`.
    pub fn seed(&mut self, seed: i64) -> Result<(), Failure> {
        self.arrange("Embedding.seed", &[Datum::Int(seed)])
    }

    /// Frees now all that is not in use, as for a host that is short of memory. Nothing that the code can see
    /// is lost, but it is translated again when it is next called.
    pub fn trim(&mut self) -> Result<(), Failure> {
        Ok(self.runtime.trim()?)
    }

    /// Forgets everything but the registered functions.
    pub fn reset(&mut self) -> Result<(), Failure> {
        (self.run, self.input_count) = (None, 0);
        self.runtime = start(&self.make_runtime, self.limits)?;
        *self.canceller.0.lock().unwrap_or_else(PoisonError::into_inner) = self.runtime.remote();
        self.functions.clone().into_iter().try_for_each(|(name, function)| self.bind(&name, function))
    }

    pub fn canceller(&self) -> Canceller {
        self.canceller.clone()
    }

    fn make_ready(&mut self) {
        if let Some(run) = self.run.take() {
            self.runtime.abandon(run);
            self.restore_streams();
        }
        self.time_spent = Duration::ZERO;
        self.runtime.limit_output(self.limits.output);
    }

    /// A failure here would only hide why the code stopped.
    fn restore_streams(&self) {
        while matches!(self.runtime.call("Embedding.restore_streams", &[]), Err(Stop::Cancelled)) {}
    }

    /// Runs none of the program's code, so it has no time limit.
    fn arrange(&mut self, function: &str, args: &[Datum]) -> Result<(), Failure> {
        self.make_ready();
        Ok(self.runtime.call(function, args).map(drop)?)
    }

    fn within_limits<T>(
        &mut self,
        slice: Option<Duration>,
        work: impl FnOnce(&Runtime) -> Result<T, Stop>,
    ) -> Result<T, Failure> {
        let started = Instant::now();
        let time_left = self.limits.time.map(|limit| limit.saturating_sub(self.time_spent));
        let outcome = watched(&self.runtime, slice, time_left, work);
        self.time_spent += started.elapsed();
        if matches!(outcome, Err(Stop::Cancelled)) {
            self.restore_streams();
        }
        match outcome {
            _ if self.runtime.has_passed_output_limit() => Err(Failure::OutputLimit),
            Err(Stop::Cancelled) if self.limits.time.is_some_and(|limit| self.time_spent >= limit) => {
                Err(Failure::TimeLimit)
            }
            outcome => Ok(outcome?),
        }
    }
}

/// As [`Session::complete`], for a bare runtime.
pub fn completions(runtime: &Runtime, text: &str) -> (usize, Vec<String>) {
    let Ok(Datum::Text(answer)) = runtime.call("REPL.completion_lines", &[text.into()]) else {
        return (text.len(), Vec::new());
    };
    let mut lines = answer.lines();
    let start =
        lines.next().and_then(|start| start.parse().ok()).filter(|&start| text.is_char_boundary(start));
    (start.unwrap_or(text.len()), lines.map(String::from).collect())
}
