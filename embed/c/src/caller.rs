//! The half of a session that lives with its C caller: callbacks, and what has been lent.

use std::ffi::{c_char, c_void};
use std::rc::Rc;

use julu_session::{Canceller, Datum, Failure, Session, Stream, Uncaught};

use crate::Status;
use crate::values::{Loans, Value};
use crate::worker::{Line, Reply, Request, Worker};

pub const JULU_STDOUT: i32 = 1;
pub const JULU_STDERR: i32 = 2;

/// Sets `*result`, which starts as nothing. Julu copies its items as soon as this returns, so they cannot
/// be on its stack. To throw, return false with a `JULU_TEXT` message in `*result`.
pub type Function = Option<
    unsafe extern "C" fn(context: *mut c_void, args: *const Value, count: usize, result: *mut Value) -> bool,
>;

/// All zeros is a session with no limits, whose output is dropped.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Config {
    /// Given to the three callbacks.
    pub context: *mut c_void,
    /// Takes `JULU_STDOUT` and `JULU_STDERR`, about 10 ms after they are written. No character is split
    /// between two calls, unless the program or its output limit broke it.
    pub write:
        Option<unsafe extern "C" fn(context: *mut c_void, stream: i32, bytes: *const u8, length: usize)>,
    /// Takes a plot, a picture or rich text.
    pub artifact: Option<
        unsafe extern "C" fn(context: *mut c_void, mime: *const c_char, bytes: *const u8, length: usize),
    >,
    /// Asked about every 10 ms while a call runs. True cancels that call.
    pub should_cancel: Option<unsafe extern "C" fn(context: *mut c_void) -> bool>,
    /// The media types that `artifact` takes, best first, with commas between.
    pub artifact_types: *const c_char,
    /// Seconds for each evaluation or call.
    pub time_limit: f64,
    /// Bytes of Julia values.
    pub memory_limit: usize,
    /// Bytes for each evaluation or call.
    pub output_limit: usize,
}

pub struct Caller {
    config: Config,
    worker: Worker,
    pub canceller: Canceller,
    functions: Vec<(Function, *mut c_void)>,
    pub loans: Loans,
    pub error: Uncaught,
    pub exit_status: i32,
}

impl Caller {
    /// # Safety
    /// The callbacks, and those registered later, can be called until this is dropped.
    pub unsafe fn new(config: Config, worker: Worker) -> Result<Caller, Status> {
        Ok(Caller {
            config,
            canceller: worker.run(|session, _| session.canceller(), || {}, |_| Ok(Datum::Nothing))?,
            worker,
            functions: Vec::new(),
            loans: Loans::default(),
            error: Uncaught::plain("", String::new()),
            exit_status: 0,
        })
    }

    pub fn run<T: Send + 'static>(
        &mut self,
        task: impl FnOnce(&mut Session) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Status> {
        self.run_with_line(|session, _| task(session))
    }

    pub fn register(&mut self, name: String, function: Function, context: *mut c_void) -> Result<(), Status> {
        let number = self.functions.len();
        self.functions.push((Some(function.ok_or(Status::NullPointer)?), context));
        self.run_with_line(move |session, line| {
            let line = line.clone();
            session.register(&name, move |args| line.ask(Request::Call(number, args.into())))
        })
    }

    fn run_with_line<T: Send + 'static>(
        &mut self,
        task: impl FnOnce(&mut Session, &Rc<Line>) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Status> {
        let (Config { context, should_cancel, .. }, mut is_cancelled) = (self.config, false);
        let tick = || {
            self.write(self.worker.backlog.take_whole_characters());
            // SAFETY: `new` was promised that the callback is valid.
            is_cancelled = is_cancelled || should_cancel.is_some_and(|ask| unsafe { ask(context) });
            // Again at each tick, as a request is lost if it comes before the code has started.
            if is_cancelled {
                self.canceller.cancel();
            }
        };
        let outcome = self.worker.run(task, tick, |request| self.answer(request))?;
        self.loans = Loans::default();
        outcome.map_err(|failure| self.note(failure))
    }

    /// Gives the host what is left of the output, once a call has ended with this status.
    pub fn flush(&self, status: Status) {
        let backlog = &self.worker.backlog;
        self.write(if status == Status::Paused {
            backlog.take_whole_characters()
        } else {
            backlog.take_all()
        });
    }

    fn note(&mut self, failure: Failure) -> Status {
        match failure {
            Failure::Error(error) => {
                self.error = error;
                Status::Exception
            }
            Failure::Exit(status) => {
                self.exit_status = status;
                Status::Exited
            }
            Failure::Cancelled => Status::Cancelled,
            Failure::TimeLimit => Status::TimeLimit,
            Failure::OutputLimit => Status::OutputLimit,
        }
    }

    fn write(&self, runs: Vec<(Stream, Vec<u8>)>) {
        let Some(write) = self.config.write else { return };
        for (stream, bytes) in runs {
            let stream = if stream == Stream::Error { JULU_STDERR } else { JULU_STDOUT };
            // SAFETY: `new` was promised that the callback is valid.
            unsafe { write(self.config.context, stream, bytes.as_ptr(), bytes.len()) }
        }
    }

    fn answer(&self, request: Request) -> Reply {
        let mut loans = Loans::default();
        // SAFETY: `new` was promised that the callbacks are valid, and the loans outlast the calls.
        unsafe {
            match request {
                Request::Drain => Ok(Datum::Nothing),
                Request::Artifact(mime, bytes) => {
                    if let Some(artifact) = self.config.artifact {
                        artifact(self.config.context, loans.text(&mime), bytes.as_ptr(), bytes.len());
                    }
                    Ok(Datum::Nothing)
                }
                Request::Call(number, args) => {
                    let ((function, context), mut result) = (self.functions[number], Value::NOTHING);
                    let args: Vec<Value> = args.into_iter().map(|arg| loans.lend(arg)).collect();
                    let is_done =
                        function.is_some_and(|call| call(context, args.as_ptr(), args.len(), &mut result));
                    match (is_done, result.datum()) {
                        (true, Ok(datum)) => Ok(datum),
                        (true, Err(_)) => Err("a function of the host gave an invalid value".into()),
                        (false, Ok(Datum::Text(message))) => Err(message),
                        (false, _) => Err("a function of the host failed".into()),
                    }
                }
            }
        }
    }
}
