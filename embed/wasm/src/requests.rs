//! What JavaScript asks of the session.

use std::time::Duration;

use julu_session::{Datum, Dump, Failure, Limits, Options, Runtime, Session, Uncaught, is_complete};

use crate::host::{DownloadedLibrary, Grants, call_function};
use crate::image;
use crate::message::{Message, Part};

/// The reply's first part is `ok`, or the kind of failure.
pub fn reply(session: &mut Option<Session>, request: &mut Message) -> Vec<Part> {
    let outcome = match (request.text().as_str(), session) {
        ("isComplete", _) => Ok(vec![Datum::Bool(is_complete(&request.text())).into()]),
        ("makeImage", _) => make_image(request).map(|image| vec![Part::Bytes(image)]),
        ("reserveImage", _) => {
            let addresses = image::reserve(request.number().unwrap_or(0.0) as usize);
            Ok(addresses.map(|address| (address as f64).into()).into())
        }
        ("start", session) => start(request).map(|started| *session = Some(started)).map(|()| Vec::new()),
        (name, Some(session)) => serve(session, name, request),
        (_, None) => Err(mistake("the session has not been started")),
    };
    let (kind, details) = match outcome {
        Ok(results) => ("ok", results),
        Err(Failure::Error(error)) => ("error", describe(&error)),
        Err(Failure::Exit(status)) => ("exit", vec![f64::from(status).into()]),
        Err(Failure::Cancelled) => ("cancelled", Vec::new()),
        Err(Failure::TimeLimit) => ("timeLimit", Vec::new()),
        Err(Failure::OutputLimit) => ("outputLimit", Vec::new()),
    };
    [kind.into()].into_iter().chain(details).collect()
}

fn mistake(message: &str) -> Failure {
    Failure::Error(Uncaught::plain("ErrorException", message.into()))
}

fn describe(error: &Uncaught) -> Vec<Part> {
    let span = error.span.as_ref();
    let mut parts = vec![
        error.type_name.as_str().into(),
        error.message().into(),
        error.report.as_str().into(),
        span.map(|span| span.file.as_str()).into(),
        span.map(|span| f64::from(span.line)).into(),
        span.and_then(|span| span.column).map(f64::from).into(),
    ];
    for frame in &error.trace {
        parts.extend([
            frame.function.as_str().into(),
            frame.file.as_str().into(),
            f64::from(frame.line).into(),
        ]);
    }
    parts
}

fn duration(milliseconds: Option<f64>) -> Option<Duration> {
    Duration::try_from_secs_f64(milliseconds? / 1000.0).ok()
}

/// An image can only be read by the build that made it, so the module makes its own.
fn make_image(request: &mut Message) -> Result<Vec<u8>, Failure> {
    let (host, packages) = (Grants::read(request).host(), request.texts());
    let (runtime, failures) =
        Runtime::from_source(host, Box::new(DownloadedLibrary), &packages, Options::default())?;
    if failures > 0 {
        return Err(mistake(&format!("{failures} statements of Base failed")));
    }
    runtime.warm_up()?;
    Ok(runtime.to_image()?)
}

fn start(request: &mut Message) -> Result<Session, Failure> {
    // SAFETY: `Engine.start` readies the image first.
    let (grants, image) = (Grants::read(request), unsafe { image::bytes() });
    let limits = Limits {
        time: duration(request.number()),
        memory: request.number().map(|bytes| bytes as usize),
        output: request.number().map(|bytes| bytes as usize),
    };
    let options = Options { dump: request.flag().then_some(Dump::Luau { with_base: false }), optimise: true };
    if !request.flag() {
        julu_runtime::assume_small_stack();
    }
    Session::over(
        move || Runtime::from_image(image, grants.host(), Box::new(DownloadedLibrary), options),
        limits,
    )
}

fn serve(session: &mut Session, name: &str, request: &mut Message) -> Result<Vec<Part>, Failure> {
    match name {
        "begin" => session.begin(&request.text())?,
        "beginScript" => {
            let (source, path) = (request.bytes().unwrap_or_default(), request.text());
            let args: Vec<Vec<u8>> = request.texts().into_iter().map(String::into_bytes).collect();
            session.begin_script(&source, &path, &args)?
        }
        "resume" => return Ok(vec![session.resume(duration(request.number()))?.as_deref().into()]),
        "cancel" => session.canceller().cancel(),
        "runMain" => session.run_main()?,
        "finish" => {
            return Ok(vec![f64::from(session.finish(request.number().unwrap_or(0.0) as i32)?).into()]);
        }
        "call" => {
            let function = request.text();
            let args: Vec<Datum> = std::iter::from_fn(|| request.datum()).collect();
            return Ok(vec![session.call(&function, &args)?.into()]);
        }
        "register" => {
            let function = request.text();
            session.register(&function.clone(), move |args| call_function(&function, args))?
        }
        "complete" => {
            let text = request.text();
            let (start, names) = session.complete(&text);
            return Ok(vec![text[start..].into(), Datum::Texts(names).into()]);
        }
        "seed" => match request.datum() {
            Some(Datum::Int(seed)) => session.seed(seed)?,
            _ => return Err(mistake("a seed must be an integer")),
        },
        _ => return Err(mistake(&format!("there is no request named {name}"))),
    }
    Ok(Vec::new())
}
