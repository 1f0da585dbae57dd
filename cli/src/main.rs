//! The `julu` command.

#[cfg(not(feature = "system-allocator"))]
mod allocator;
mod arguments;
mod host;
mod kernel;
#[cfg(target_os = "linux")]
mod pager;
mod repl;
mod tools;

use std::cell::RefCell;
use std::ffi::OsString;
use std::io::{self, BufWriter, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;
use std::{env, fs, process, thread};

use julu_session::{Host, Remote, Runtime, STACK_SIZE, Stage, Stop};

use arguments::Arguments;
use host::{Output, ProcessHost};
use tools::failure;

const OUT_OF_TIME: &str = "the program ran past its --timeout";

fn main() {
    let built = tools::built::program().unwrap_or_else(|error| {
        eprintln!("ERROR: {error}");
        process::exit(1)
    });
    let arguments = match built {
        Some(_) => {
            Arguments { program_arguments: env::args_os().skip(1).collect(), built, ..Arguments::default() }
        }
        None => Arguments::parse().unwrap_or_else(|error| {
            let _ = error.print();
            process::exit(error.use_stderr().into())
        }),
    };
    #[cfg(target_os = "linux")]
    pager::install(julu_session::built_in_image());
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
    if let Some(outcome) = run_tool(arguments, &output) {
        process::exit(outcome.unwrap_or_else(report));
    }
    let session = start(arguments, Box::new(process_host(arguments, &output)));
    let session = session.unwrap_or_else(|stop| process::exit(report(stop)));
    let run_program = || execute(&session, arguments).map_or_else(report, |()| 0);
    let status = match &arguments.profile {
        None => run_program(),
        Some(graph) => session.profile(run_program).map_or_else(report, |(status, profile)| {
            let _ = output.borrow_mut().flush();
            let _ = write!(io::stderr(), "{}", tools::profile::report(&profile, graph));
            status
        }),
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

/// `None` if the command is only to run a program. Else the status to end with.
fn run_tool(arguments: &Arguments, output: &Output) -> Option<Result<i32, Stop>> {
    if arguments.installs_kernel {
        let folder =
            kernel::install().map_err(|error| failure(format!("cannot install the kernel: {error}")));
        return Some(folder.map(|folder| {
            writeln!(io::stdout(), "Installed the kernel in {}", folder.display()).map_or(1, |()| 0)
        }));
    }
    if let Some(connection) = &arguments.kernel {
        return Some(kernel::serve(connection, process_host(arguments, output), |host| {
            start(arguments, host)
        }));
    }
    let (tool, file) = arguments.tool.as_ref().zip(arguments.program.as_ref())?;
    Some(tool.apply(file.as_ref(), || start(arguments, Box::new(process_host(arguments, output)))))
}

fn has_prompt(arguments: &Arguments) -> bool {
    arguments.is_interactive
        || arguments.program.is_none()
            && arguments.built.is_none()
            && arguments.snippets.is_empty()
            && io::stdin().is_terminal()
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

fn process_host(arguments: &Arguments, output: &Output) -> ProcessHost {
    ProcessHost::new(output.clone(), arguments.options.dump.is_some(), arguments.is_sandboxed)
}

/// A runtime within the limits, and with the project, that the command asks for.
fn start(arguments: &Arguments, host: Box<dyn Host>) -> Result<Runtime, Stop> {
    let bytes = |text: &OsString| text.as_encoded_bytes().to_vec();
    let (session, program_file) = match arguments.built {
        Some(prepared) => {
            let checkout = checkout().filter(|_| !cfg!(feature = "image"));
            let (session, path) = julu_session::start_prepared(prepared, checkout.as_deref(), host)?;
            (session, path.into_bytes())
        }
        None => (load_base(arguments, host)?, arguments.program.as_ref().map(bytes).unwrap_or_default()),
    };
    arguments.max_memory.map_or(Ok(()), |bytes| session.limit_memory(bytes))?;
    if let Some(timeout) = arguments.timeout {
        stop_after(timeout, session.remote());
    }
    set_arguments(&session, &program_file, arguments)?;
    set_load_path(&session, arguments).map(|()| session)
}

fn set_arguments(session: &Runtime, program_file: &[u8], arguments: &Arguments) -> Result<(), Stop> {
    let words: Vec<Vec<u8>> =
        arguments.program_arguments.iter().map(|word| word.as_encoded_bytes().into()).collect();
    session.set_arguments(program_file, &words)
}

fn checkout() -> Option<PathBuf> {
    env::var_os("JULU_BASE").map(|base| Path::new(&base).join(".."))
}

fn load_base(arguments: &Arguments, host: Box<dyn Host>) -> Result<Runtime, Stop> {
    let options = arguments.options;
    let Some(root) = checkout() else { return julu_session::start(host, options) };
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

fn execute(session: &Runtime, arguments: &Arguments) -> Result<(), Stop> {
    let outcome = match &arguments.program {
        None if arguments.built.is_some() => session.run_prepared(),
        None if !arguments.snippets.is_empty() => arguments.snippets.iter().try_for_each(|snippet| {
            session.run_text(snippet.code.as_encoded_bytes(), "none", snippet.is_shown.then_some("show_line"))
        }),
        None if has_prompt(arguments) => Ok(()),
        Some(file) if file != "-" => run_file(session, file.as_ref(), arguments),
        _ => {
            let mut source = Vec::new();
            io::stdin()
                .read_to_end(&mut source)
                .map_err(|error| failure(format!("cannot read standard input: {error}")))?;
            session.run_text(&source, "stdin", None)
        }
    };
    outcome.and_then(|()| session.run_main())
}

fn run_file(session: &Runtime, file: &Path, arguments: &Arguments) -> Result<(), Stop> {
    let (path, contents) = host::read_program(file).map_err(failure)?;
    if !tools::saving::is_saved(file, &contents) {
        return session.run_file(&contents, &path);
    }
    let program = tools::saving::saved_program(file, &contents)?;
    set_arguments(session, program.script.path.as_bytes(), arguments)?;
    session.run_saved(program)
}

fn set_load_path(session: &Runtime, arguments: &Arguments) -> Result<(), Stop> {
    let is_set = |name| !arguments.is_sandboxed && env::var_os(name).is_some();
    if arguments.project.is_some() || is_set("JULIA_LOAD_PATH") || is_set("JULIA_PROJECT") {
        session.call("init_load_path", &[arguments.project.as_deref().unwrap_or_default().into()])?;
    }
    Ok(())
}
