//! The C interface to [`Session`](julu_session::Session). `include/julu.h` declares these functions, and
//! says what each asks of its caller.
#![allow(clippy::missing_safety_doc)]

mod caller;
mod values;
mod worker;

use std::ffi::{c_char, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, TryLockError};
use std::time::Duration;

use julu_session::{Canceller, Datum, Limits};

use caller::{Caller, Config, Function};
use values::{Value, items, text};
use worker::Worker;

#[repr(i32)]
#[derive(Clone, Copy, Debug)]
pub enum Status {
    Ok,
    Paused,
    Exception,
    Exited,
    Cancelled,
    TimeLimit,
    OutputLimit,
    NullPointer,
    InvalidUtf8,
    InvalidValue,
    Busy,
    Broken,
}

pub struct Handle {
    caller: Mutex<Caller>,
    canceller: Canceller,
}

#[repr(C)]
pub struct Error {
    type_name: *const c_char,
    message: *const c_char,
    report: *const c_char,
    file: *const c_char,
    line: u32,
    column: u32,
}

fn guarded(work: impl FnOnce() -> Result<(), Status>) -> Status {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Status::Broken)).err().unwrap_or(Status::Ok)
}

/// Writes what `work` gives to `out`.
unsafe fn with_caller<T>(
    session: *const Handle,
    out: *mut T,
    work: impl FnOnce(&mut Caller) -> Result<T, Status>,
) -> Status {
    guarded(|| {
        let handle = unsafe { session.as_ref() }.filter(|_| !out.is_null()).ok_or(Status::NullPointer)?;
        let mut caller = handle.caller.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Status::Busy,
            TryLockError::Poisoned(_) => Status::Broken,
        })?;
        work(&mut caller).map(|result| unsafe { out.write(result) })
    })
}

fn duration(seconds: f64) -> Result<Duration, Status> {
    Duration::try_from_secs_f64(seconds).map_err(|_| Status::InvalidValue)
}

#[unsafe(no_mangle)]
pub extern "C" fn julu_abi_version() -> u32 {
    1
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_new(config: *const Config, session: *mut *mut Handle) -> Status {
    guarded(|| unsafe {
        let config = *config.as_ref().filter(|_| !session.is_null()).ok_or(Status::NullPointer)?;
        let given = |limit: usize| (limit > 0).then_some(limit);
        let time = Some(duration(config.time_limit)?).filter(|time| !time.is_zero());
        let limits = Limits { time, memory: given(config.memory_limit), output: given(config.output_limit) };
        let types = config.artifact.map(|_| text(config.artifact_types)).transpose()?;
        let types = types.iter().flat_map(|types| types.split(',')).map(|mime| mime.trim().into()).collect();
        let mut caller = Caller::new(config, Worker::start(limits, types)?);
        let canceller = caller.run(|session| Ok(session.canceller()))?;
        session.write(Box::into_raw(Box::new(Handle { caller: Mutex::new(caller), canceller })));
        Ok(())
    })
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_free(session: *mut Handle) {
    if !session.is_null() {
        guarded(|| {
            drop(unsafe { Box::from_raw(session) });
            Ok(())
        });
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_evaluate(
    session: *const Handle,
    code: *const c_char,
    shown: *mut *const c_char,
) -> Status {
    unsafe {
        with_caller(session, shown, |caller| {
            let code = text(code)?;
            caller.run(move |session| session.evaluate(&code)).map(|shown| caller.loans.text(&shown))
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_begin(session: *const Handle, code: *const c_char) -> Status {
    unsafe {
        with_caller(session, &mut (), |caller| {
            text(code).and_then(|code| caller.run(move |session| session.begin(&code)))
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_resume(
    session: *const Handle,
    seconds: f64,
    shown: *mut *const c_char,
) -> Status {
    unsafe {
        with_caller(session, shown, |caller| {
            let slice = duration(seconds)?;
            let shown = caller.run(move |session| session.resume(Some(slice)))?.ok_or(Status::Paused)?;
            Ok(caller.loans.text(&shown))
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_cancel(session: *const Handle) -> Status {
    guarded(|| unsafe { session.as_ref() }.map(|handle| handle.canceller.cancel()).ok_or(Status::NullPointer))
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_last_error(session: *const Handle, error: *mut Error) -> Status {
    let describe = |caller: &mut Caller| {
        let Caller { error, loans, .. } = caller;
        Ok(Error {
            type_name: loans.text(&error.type_name),
            message: loans.text(error.message()),
            report: loans.text(&error.report),
            file: loans.text(error.span.map_or("", |span| span.file.as_str())),
            line: error.span.map_or(0, |span| span.line),
            column: error.span.and_then(|span| span.column).unwrap_or(0),
        })
    };
    unsafe { with_caller(session, error, describe) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_call(
    session: *const Handle,
    name: *const c_char,
    args: *const Value,
    count: usize,
    result: *mut Value,
) -> Status {
    unsafe {
        with_caller(session, result, |caller| {
            let name = text(name)?;
            let args: Vec<Datum> =
                items(args, count)?.iter().map(|arg| arg.datum()).collect::<Result<_, _>>()?;
            caller.run(move |session| session.call(&name, &args)).map(|datum| caller.loans.lend(datum))
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_register(
    session: *const Handle,
    name: *const c_char,
    function: Option<Function>,
    context: *mut c_void,
) -> Status {
    unsafe {
        with_caller(session, &mut (), |caller| {
            caller.register(text(name)?, function.ok_or(Status::NullPointer)?, context)
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_complete(
    session: *const Handle,
    typed: *const c_char,
    start: *mut usize,
    candidates: *mut Value,
) -> Status {
    unsafe {
        with_caller(session, candidates, |caller| {
            let (typed, start) = (text(typed)?, start.as_mut().ok_or(Status::NullPointer)?);
            let found;
            (*start, found) = caller.run(move |session| Ok(session.complete(&typed)))?;
            Ok(caller.loans.lend(Datum::Texts(found)))
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_is_complete(
    session: *const Handle,
    code: *const c_char,
    is_complete: *mut bool,
) -> Status {
    unsafe {
        with_caller(session, is_complete, |caller| {
            text(code).and_then(|code| caller.run(move |_| Ok(julu_session::is_complete(&code))))
        })
    }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_seed(session: *const Handle, seed: i64) -> Status {
    unsafe { with_caller(session, &mut (), |caller| caller.run(move |session| session.seed(seed))) }
}

#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_reset(session: *const Handle) -> Status {
    unsafe { with_caller(session, &mut (), |caller| caller.run(|session| session.reset())) }
}
