//! The half of a session that lives with its C caller: callbacks, and what has been lent.

use std::ffi::{c_char, c_void};
use std::sync::mpsc::channel;

use julu_session::{Datum, Failure, Session, Stream, Uncaught};

use crate::Status;
use crate::values::{Loans, Value};
use crate::worker::{Event, Worker};

pub type Function = unsafe extern "C" fn(*mut c_void, *const Value, usize, *mut Value) -> bool;

#[repr(C)]
#[derive(Clone, Copy)]
pub struct Config {
    pub context: *mut c_void,
    pub write: Option<unsafe extern "C" fn(*mut c_void, i32, *const u8, usize)>,
    pub artifact: Option<unsafe extern "C" fn(*mut c_void, *const c_char, *const u8, usize)>,
    pub artifact_types: *const c_char,
    pub time_limit: f64,
    pub memory_limit: usize,
    pub output_limit: usize,
}

pub struct Caller {
    config: Config,
    worker: Worker,
    functions: Vec<(Function, *mut c_void)>,
    pub loans: Loans,
    pub error: Uncaught,
}

impl Caller {
    /// # Safety
    /// The callbacks, and those registered later, can be called until this is dropped.
    pub unsafe fn new(config: Config, worker: Worker) -> Caller {
        Caller {
            config,
            worker,
            functions: Vec::new(),
            loans: Loans::default(),
            error: Uncaught::plain("", String::new()),
        }
    }

    pub fn run<T: Send + 'static>(
        &mut self,
        task: impl FnOnce(&mut Session) -> Result<T, Failure> + Send + 'static,
    ) -> Result<T, Status> {
        let outcome = self.worker.run(|session, _| task(session), |event| self.handle(event))?;
        self.settle(outcome)
    }

    pub fn register(&mut self, name: String, function: Function, context: *mut c_void) -> Result<(), Status> {
        let number = self.functions.len();
        self.functions.push((function, context));
        let outcome = self.worker.run(
            move |session, events| {
                let events = events.clone();
                session.register(&name, move |args| {
                    let (reply, result) = channel();
                    let _ = events.send(Event::Call(number, args.into(), reply));
                    result.recv().unwrap_or(Err("the host has gone".into()))
                })
            },
            |event| self.handle(event),
        )?;
        self.settle(outcome)
    }

    fn settle<T>(&mut self, outcome: Result<T, Failure>) -> Result<T, Status> {
        self.loans = Loans::default();
        outcome.map_err(|failure| match failure {
            Failure::Error(error) => {
                self.error = error;
                Status::Exception
            }
            Failure::Exit(_) => Status::Exited,
            Failure::Cancelled => Status::Cancelled,
            Failure::TimeLimit => Status::TimeLimit,
            Failure::OutputLimit => Status::OutputLimit,
        })
    }

    fn handle(&self, event: Event) {
        let (Config { context, write, artifact, .. }, mut loans) = (self.config, Loans::default());
        // SAFETY: `new` was promised that the callbacks are valid, and the loans outlast the calls.
        unsafe {
            match event {
                Event::Write(stream, bytes) => {
                    write.inspect(|write| {
                        write(
                            context,
                            if stream == Stream::Error { 2 } else { 1 },
                            bytes.as_ptr(),
                            bytes.len(),
                        )
                    });
                }
                Event::Artifact(mime, bytes) => {
                    artifact.inspect(|artifact| {
                        artifact(context, loans.text(&mime), bytes.as_ptr(), bytes.len())
                    });
                }
                Event::Call(number, args, reply) => {
                    let ((function, context), mut result) = (self.functions[number], Value::NOTHING);
                    let args: Vec<Value> = args.into_iter().map(|arg| loans.lend(arg)).collect();
                    let _ = reply.send(
                        match (function(context, args.as_ptr(), args.len(), &mut result), result.datum()) {
                            (true, Ok(datum)) => Ok(datum),
                            (true, Err(_)) => Err("a function of the host gave an invalid value".into()),
                            (false, Ok(Datum::Text(message))) => Err(message),
                            (false, _) => Err("a function of the host failed".into()),
                        },
                    );
                }
                Event::Done => {}
            }
        }
    }
}
