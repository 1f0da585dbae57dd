//! The interactive prompt. `base/stdlib/REPL` holds its Julia half.

mod editing;
mod highlight;
mod transcript;

use std::env;
use std::io::{self, IsTerminal, Write};
use std::path::PathBuf;

use julu_session::typed::ends_with_semicolon;
use julu_session::{Runtime, Stop};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};

use crate::host::Output;
use editing::Editing;

const PROMPT: &str = "julia> ";
const HISTORY_LENGTH: usize = 10_000;
const BANNER: &str = concat!(
    "Julu ",
    env!("CARGO_PKG_VERSION"),
    " runs Julia 1.12. Type ?name for help, and Ctrl-D to leave.\n"
);

fn history_file() -> Option<PathBuf> {
    env::var_os("JULU_HISTORY").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".julu_history")))
}

/// Gives the status to end with.
pub fn run(session: &Runtime, output: &Output) -> rustyline::Result<i32> {
    let config =
        Config::builder().completion_type(CompletionType::List).max_history_size(HISTORY_LENGTH)?.build();
    let mut editor: Editor<Editing, FileHistory> = Editor::with_config(config)?;
    editor.set_helper(Some(Editing { session }));
    let history = history_file().filter(|_| io::stdin().is_terminal());
    // The first run has no history, and a home that cannot be written is no reason to stop.
    let _ = history.as_ref().map(|file| editor.load_history(file));
    let remote = session.remote();
    ctrlc::set_handler(move || remote.interrupt()).map_err(io::Error::other)?;
    if io::stdin().is_terminal() {
        println!("{BANNER}");
    }
    let _ = session.call("REPL.start", &[]);
    let mut count = 0;
    loop {
        output.borrow_mut().flush()?;
        let input = match editor.readline(PROMPT) {
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(0),
            input => input?,
        };
        for entry in transcript::entries(&input) {
            editor.add_history_entry(&entry)?;
            let _ = history.as_ref().map(|file| editor.append_history(file));
            count += 1;
            match respond(session, &entry, count) {
                Err(Stop::Exit(status)) => return Ok(status),
                Err(Stop::Error(error)) => _ = crate::complain(output, &error.report),
                Ok(()) | Err(Stop::Cancelled) => {}
            }
            writeln!(output.borrow_mut())?;
        }
    }
}

fn respond(session: &Runtime, entry: &str, count: usize) -> Result<(), Stop> {
    match entry.trim_start().strip_prefix('?') {
        Some(topic) => session.call("REPL.help", &[topic.trim().into()]).map(drop),
        None => {
            let then = if ends_with_semicolon(entry) { "REPL.keep_answer" } else { "REPL.show_answer" };
            session.resume(&session.begin(entry, &format!("REPL[{count}]"), then)?).map(drop)
        }
    }
}
