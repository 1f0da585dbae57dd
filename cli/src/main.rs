//! The `julu` command.

mod arguments;
mod host;
mod repl;

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;
use std::{env, fs, process, thread};

use julu_session::{Remote, Runtime, STACK_SIZE, Stage, Stop};

use arguments::Arguments;
use host::{Output, ProcessHost};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

const OUT_OF_TIME: &str = "the program ran past its --timeout";

fn main() {
    let arguments = Arguments::parse().unwrap_or_else(|error| {
        let _ = error.print();
        process::exit(error.use_stderr().into())
    });
    // The runtime reports a panic as a Julia exception.
    if env::var_os("RUST_BACKTRACE").is_none() {
        std::panic::set_hook(Box::new(|_| {}));
    }
    let runner = thread::Builder::new().stack_size(STACK_SIZE).spawn(move || run(&arguments));
    match runner.map(|runner| runner.join()) {
        Err(error) => eprintln!("ERROR: Julu could not start: {error}"),
        Ok(_) => eprintln!("ERROR: internal error in Julu; set RUST_BACKTRACE=1 for details"),
    }
    process::exit(1);
}

/// Ends the process, which is quicker than freeing the session.
fn run(arguments: &Arguments) -> ! {
    let output: Output = Rc::new(RefCell::new(BufWriter::with_capacity(1 << 16, io::stdout())));
    let report = |stop| match stop {
        Stop::Exit(status) => status,
        Stop::Cancelled => complain(&output, OUT_OF_TIME),
        Stop::Error(error) => complain(&output, &error.report),
    };
    let limited = |session: Runtime| {
        arguments.max_memory.map_or(Ok(()), |bytes| session.limit_memory(bytes)).map(|()| session)
    };
    let session = match start(arguments, &output).and_then(limited) {
        Ok(session) => session,
        Err(stop) => process::exit(report(stop)),
    };
    if let Some(timeout) = arguments.timeout {
        stop_after(timeout, session.remote());
    }
    let status = match execute(&session, arguments) {
        Ok(outcome) => outcome.map_or_else(report, |()| 0),
        Err(message) => complain(&output, &message),
    };
    let status = match has_prompt(arguments) {
        true => repl::run(&session, &output).unwrap_or_else(|error| complain(&output, &error.to_string())),
        false => status,
    };
    let status = session.finish(status);
    if env::var_os("JULU_STAGES").is_some() {
        eprintln!("{:.1?}", Stage::ALL.map(|stage| (stage, session.time_in(stage))));
    }
    let flushed = output.borrow_mut().flush();
    process::exit(match flushed {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            complain(&output, &format!("cannot write the output: {error}"))
        }
        _ => status,
    })
}

fn has_prompt(arguments: &Arguments) -> bool {
    arguments.is_interactive
        || arguments.program.is_none() && arguments.snippets.is_empty() && io::stdin().is_terminal()
}

fn stop_after(timeout: Duration, remote: Remote) {
    // Only a native or the translator can be deaf for this long.
    const GRACE: Duration = Duration::from_millis(500);
    thread::spawn(move || {
        thread::sleep(timeout);
        remote.cancel();
        thread::sleep(GRACE);
        eprintln!("ERROR: {OUT_OF_TIME}");
        process::exit(1);
    });
}

fn complain(output: &Output, message: &str) -> i32 {
    let _ = output.borrow_mut().flush();
    let _ = writeln!(io::stderr(), "ERROR: {}", message.trim_end());
    1
}

fn start(arguments: &Arguments, output: &Output) -> Result<Runtime, Stop> {
    let options = arguments.options;
    let host = Box::new(ProcessHost::new(output.clone(), options.dump.is_some(), arguments.is_sandboxed));
    let Some(base) = env::var_os("JULU_BASE") else { return julu_session::start(host, options) };
    let root = Path::new(&base).join("..");
    let Some(cache) = env::var_os("JULU_BASE_IMAGE") else {
        return julu_session::start_from_checkout(&root, host, options);
    };
    if let Ok(image) = fs::read(&cache) {
        return julu_session::start_from_checkout_image(&root, image.leak(), host, options);
    }
    let session = julu_session::start_from_checkout(&root, host, options)?;
    if env::var_os("JULU_WARM_UP").is_some() {
        session.warm_up()?;
    }
    if let Err(error) = fs::write(&cache, session.to_image()?) {
        eprintln!("julu: cannot write {}: {error}", cache.display());
    }
    Ok(session)
}

/// The error is for a program that cannot be read.
fn execute(session: &Runtime, arguments: &Arguments) -> Result<Result<(), Stop>, String> {
    let bytes = |text: &OsString| text.as_encoded_bytes().to_vec();
    let program_arguments: Vec<Vec<u8>> = arguments.program_arguments.iter().map(bytes).collect();
    let ready =
        session.set_arguments(&arguments.program.as_ref().map(bytes).unwrap_or_default(), &program_arguments);
    let ready = ready.and_then(|()| set_load_path(session, arguments));
    let outcome = match &arguments.program {
        _ if ready.is_err() => ready,
        None if !arguments.snippets.is_empty() => arguments.snippets.iter().try_for_each(|snippet| {
            session.run_text(snippet.code.as_encoded_bytes(), "none", snippet.is_shown.then_some("show_line"))
        }),
        None if has_prompt(arguments) => Ok(()),
        Some(file) if file != "-" => {
            let (path, source) =
                host::read_source(file.as_ref()).map_err(|error| unopened(file.as_ref(), &error))?;
            session.run_file(&source, &path)
        }
        _ => {
            let mut source = Vec::new();
            io::stdin()
                .read_to_end(&mut source)
                .map_err(|error| format!("cannot read standard input: {error}"))?;
            session.run_text(&source, "stdin", None)
        }
    };
    Ok(outcome.and_then(|()| session.run_main()))
}

fn set_load_path(session: &Runtime, arguments: &Arguments) -> Result<(), Stop> {
    let is_set = |name| !arguments.is_sandboxed && env::var_os(name).is_some();
    if arguments.project.is_some() || is_set("JULIA_LOAD_PATH") || is_set("JULIA_PROJECT") {
        session.call("init_load_path", &[arguments.project.as_deref().unwrap_or_default().into()])?;
    }
    Ok(())
}

fn unopened(file: &Path, error: &io::Error) -> String {
    let (path, reason) = (std::path::absolute(file).unwrap_or(file.into()), error.to_string());
    format!("SystemError: opening file {path:?}: {}", reason.split(" (os error").next().unwrap_or_default())
}
