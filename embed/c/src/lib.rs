//! The C interface to [`Session`](julu_session::Session). cbindgen makes `include/julu.h` of it, so the
//! comments here are written for C, and [`Handle`]'s says what every function asks of its caller.
#![allow(clippy::missing_safety_doc)]

mod backlog;
mod caller;
mod errors;
mod values;
mod worker;

use std::ffi::{c_char, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Mutex, TryLockError};
use std::time::Duration;

use julu_session::{Canceller, Datum, Limits};

use caller::{Caller, Config, Function};
use errors::{Error, Status};
use values::{Value, items, text};
use worker::Worker;

/// Changes whenever a program built with an older header could go wrong.
pub const JULU_ABI_VERSION: u32 = 1;

/// One Julia process, with no files, environment or network. Any thread may use it, one at a time.
///
/// Callbacks run on the thread of the call that causes them, and must return. What a call gives through a
/// pointer belongs to the session, and lasts until its next call that runs or parses code. Strings are
/// UTF-8 and end in a zero byte.
pub struct Handle {
    caller: Mutex<Caller>,
    canceller: Canceller,
}

fn guarded(work: impl FnOnce() -> Result<(), Status>) -> Status {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or(Err(Status::Broken)).err().unwrap_or(Status::Ok)
}

/// Writes what `work` gives to `out`.
unsafe fn with_caller<T>(
    session: *mut Handle,
    out: *mut T,
    work: impl FnOnce(&mut Caller) -> Result<T, Status>,
) -> Status {
    guarded(|| {
        let handle = unsafe { session.as_ref() }.filter(|_| !out.is_null()).ok_or(Status::NullPointer)?;
        let mut caller = handle.caller.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Status::Busy,
            TryLockError::Poisoned(_) => Status::Broken,
        })?;
        let outcome = work(&mut caller);
        caller.flush(outcome.as_ref().err().copied().unwrap_or(Status::Ok));
        outcome.map(|result| unsafe { out.write(result) })
    })
}

fn duration(seconds: f64) -> Result<Duration, Status> {
    Duration::try_from_secs_f64(seconds).map_err(|_| Status::InvalidValue)
}

/// The library's `JULU_ABI_VERSION`, which should equal the header's.
#[unsafe(no_mangle)]
pub extern "C" fn julu_abi_version() -> u32 {
    JULU_ABI_VERSION
}

/// The configuration is copied. Its callbacks and context must last until `julu_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_new(config: *const Config, session: *mut *mut Handle) -> Status {
    guarded(|| unsafe {
        let config = *config.as_ref().filter(|_| !session.is_null()).ok_or(Status::NullPointer)?;
        let given = |limit: usize| (limit > 0).then_some(limit);
        let time = Some(duration(config.time_limit)?).filter(|time| !time.is_zero());
        let limits = Limits { time, memory: given(config.memory_limit), output: given(config.output_limit) };
        let types = config.artifact.map(|_| text(config.artifact_types)).transpose()?;
        let types = types.iter().flat_map(|types| types.split(',')).map(str::trim);
        let types = types.filter(|mime| !mime.is_empty()).map(String::from).collect();
        let caller = Caller::new(config, Worker::start(limits, types)?)?;
        let canceller = caller.canceller.clone();
        session.write(Box::into_raw(Box::new(Handle { caller: Mutex::new(caller), canceller })));
        Ok(())
    })
}

/// NULL is allowed. No other call on the session may be running.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_free(session: *mut Handle) {
    if !session.is_null() {
        guarded(|| {
            drop(unsafe { Box::from_raw(session) });
            Ok(())
        });
    }
}

/// Runs code as the prompt does, and gives what that would show of its value.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_evaluate(
    session: *mut Handle,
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

/// Runs code as a program: with the scope rules of a file, and then its `@main` and its `atexit` hooks.
/// Errors call the file `name`. `exit(0)` is a success.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_run_script(
    session: *mut Handle,
    code: *const c_char,
    name: *const c_char,
) -> Status {
    unsafe {
        with_caller(session, &mut (), |caller| {
            let (code, name) = (text(code)?, text(name)?);
            caller.run(move |session| session.run_script(&code, &name))
        })
    }
}

/// As `julu_run_script`, for the contents of a `.jir` file from `julu --compile`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_run_compiled(session: *mut Handle, bytes: *const u8, length: usize) -> Status {
    unsafe {
        with_caller(session, &mut (), |caller| {
            let bytes = items(bytes, length)?.to_vec();
            caller.run(move |session| session.run_compiled(&bytes))
        })
    }
}

/// Readies `julu_evaluate` in slices. Any other call that runs code cancels it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_begin(session: *mut Handle, code: *const c_char) -> Status {
    unsafe {
        with_caller(session, &mut (), |caller| {
            text(code).and_then(|code| caller.run(move |session| session.begin(&code)))
        })
    }
}

/// Runs what was begun for about this long. Call it again while it gives `JULU_STATUS_PAUSED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_resume(
    session: *mut Handle,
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

/// Stops the code that is running or paused, if any. Any thread may call this, during any call but
/// `julu_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_cancel(session: *mut Handle) -> Status {
    guarded(|| unsafe { session.as_ref() }.map(|handle| handle.canceller.cancel()).ok_or(Status::NullPointer))
}

/// The latest `JULU_STATUS_EXCEPTION`. Before the first, its strings are empty.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_last_error(session: *mut Handle, error: *mut Error) -> Status {
    unsafe { with_caller(session, error, |caller| Ok(Error::lend(&caller.error, &mut caller.loans))) }
}

/// The argument of `exit`, for the latest `JULU_STATUS_EXITED`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_exit_status(session: *mut Handle, status: *mut i32) -> Status {
    unsafe { with_caller(session, status, |caller| Ok(caller.exit_status)) }
}

/// Calls a function of `Main`, or with a name such as `A.f`, one of a module there.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_call(
    session: *mut Handle,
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

/// Makes `name` a function of `Main`. It and its context must last until `julu_free`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_register(
    session: *mut Handle,
    name: *const c_char,
    function: Function,
    context: *mut c_void,
) -> Status {
    unsafe { with_caller(session, &mut (), |caller| caller.register(text(name)?, function, context)) }
}

/// Gives the byte offset of the word that ends `typed`, and a `JULU_TEXTS` of what could replace it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_complete(
    session: *mut Handle,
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

/// Whether a prompt should run the code now: it parses, or no more lines could make it.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_is_complete(
    session: *mut Handle,
    code: *const c_char,
    is_complete: *mut bool,
) -> Status {
    unsafe {
        with_caller(session, is_complete, |caller| {
            text(code).and_then(|code| caller.run(move |_| Ok(julu_session::is_complete(&code))))
        })
    }
}

/// As `Random.seed!`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_seed(session: *mut Handle, seed: i64) -> Status {
    unsafe { with_caller(session, &mut (), |caller| caller.run(move |session| session.seed(seed))) }
}

/// Forgets everything but the registered functions.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn julu_reset(session: *mut Handle) -> Status {
    unsafe { with_caller(session, &mut (), |caller| caller.run(|session| session.reset())) }
}
