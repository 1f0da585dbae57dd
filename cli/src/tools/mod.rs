//! What the command can do with a program besides running it.

pub mod built;
mod check;
mod flame_graph;
pub mod profile;
pub mod saving;

use std::path::{Path, PathBuf};

use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};
use julu_session::{Runtime, Stop, Uncaught};

use self::saving::{destination, gather, is_saved, save};
use crate::host::read_program;

pub enum Tool {
    Check { is_strict: bool, is_json: bool },
    Compile { output: Option<PathBuf> },
    Build { output: Option<PathBuf> },
}

pub fn with_options(command: Command) -> Command {
    let flag = |name, help| Arg::new(name).long(name).help(help).action(ArgAction::SetTrue);
    let optional = |name, value, help| {
        Arg::new(name).long(name).help(help).value_name(value).num_args(0..=1).require_equals(true)
    };
    let running = ["eval", "print", "interactive", "dump-lua", "dump-ir"];
    command
        .arg(
            optional("check", "strict", "Report undefined names, calls with no method and dynamic dispatch, without running FILE; with =strict, dynamic dispatch fails")
                .default_missing_value("lenient")
                .value_parser(["lenient", "strict"])
                .hide_possible_values(true),
        )
        .arg(flag("json", "Write the report of --check as JSON").requires("check"))
        .arg(flag("compile", "Save FILE and what it includes as one .jir file"))
        .arg(flag("build", "Make FILE into an executable that needs no Julu").conflicts_with("optimize"))
        .group(ArgGroup::new("saving").args(["compile", "build"]))
        .group(
            ArgGroup::new("tool")
                .args(["check", "compile", "build"])
                .requires("rest")
                .conflicts_with_all(running)
                .conflicts_with_all(["profile", "kernel", "install-kernel"]),
        )
        .arg(
            Arg::new("output")
                .short('o')
                .long("output")
                .value_name("PATH")
                .value_parser(value_parser!(PathBuf))
                .requires("saving")
                .help("Where --compile or --build writes"),
        )
        .arg(
            optional("profile", "SVG", "Run the program, report where its time went, and draw a flame graph")
                .value_parser(value_parser!(PathBuf)),
        )
        .arg(flag("install-kernel", "Tell Jupyter of Julu, with any other options given here"))
        .arg(
            Arg::new("kernel")
                .long("kernel")
                .value_name("CONNECTION")
                .value_parser(value_parser!(PathBuf))
                .help("Serve a notebook; Jupyter gives this itself"),
        )
        .group(
            ArgGroup::new("jupyter")
                .args(["kernel", "install-kernel"])
                .conflicts_with_all(running)
                .conflicts_with_all(["rest", "profile", "timeout"]),
        )
}

pub fn is_tool_option(word: &str) -> bool {
    matches!(word.split('=').next(), Some("--check" | "--compile" | "--build"))
}

impl Tool {
    pub fn of(matches: &ArgMatches) -> Option<Tool> {
        let output = matches.get_one::<PathBuf>("output").cloned();
        match matches.get_one::<String>("check") {
            Some(level) => {
                Some(Tool::Check { is_strict: level == "strict", is_json: matches.get_flag("json") })
            }
            None if matches.get_flag("compile") => Some(Tool::Compile { output }),
            None => matches.get_flag("build").then_some(Tool::Build { output }),
        }
    }

    /// Gives the status to end with. `start` makes a fresh runtime.
    pub fn apply(&self, file: &Path, start: impl Fn() -> Result<Runtime, Stop>) -> Result<i32, Stop> {
        let (path, source) = read_program(file).map_err(failure)?;
        match self {
            Tool::Check { .. } if is_saved(file, &source) => Err(failure("--check needs a program's source")),
            &Tool::Check { is_strict, is_json } => {
                let report = start()?.check(&source, &path);
                check::write(&report, is_strict, is_json).map_err(failure)
            }
            Tool::Compile { output } => {
                let program = gather(file, &source, &path, start()?)?;
                let output = destination(output.as_deref(), file, "jir", &program)?;
                save(&output, &program.to_bytes().map_err(failure)?, false)
            }
            Tool::Build { output } => {
                let program = gather(file, &source, &path, start()?)?;
                let output = destination(output.as_deref(), file, std::env::consts::EXE_EXTENSION, &program)?;
                let (prepared, warning) = Runtime::prepare(program, start)?;
                warning.iter().for_each(|warning| eprintln!("WARNING: {warning}"));
                let executable = built::executable(&prepared);
                save(
                    &output,
                    &executable.map_err(|error| failure(format!("cannot copy Julu: {error}")))?,
                    true,
                )
            }
        }
    }
}

pub fn failure(message: impl ToString) -> Stop {
    Stop::Error(Uncaught::plain("ErrorException", message.to_string()))
}

/// A path from the current folder, if it is inside that.
fn short_path(file: &str) -> String {
    let inside = std::env::current_dir().ok().and_then(|folder| Path::new(file).strip_prefix(folder).ok());
    inside.map_or(file.into(), |path| path.display().to_string())
}
