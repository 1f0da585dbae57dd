//! The command line, with `julia`'s meanings.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use julu_session::{Dump, Options};

use crate::tools::{self, Tool};

/// Code given with `-e`, or with `-E`, which shows its value.
pub struct Snippet {
    pub code: OsString,
    pub is_shown: bool,
}

#[derive(Default)]
pub struct Arguments {
    pub snippets: Vec<Snippet>,
    /// `-` is standard input.
    pub program: Option<OsString>,
    pub program_arguments: Vec<OsString>,
    pub options: Options,
    /// The folder or file of the project whose packages the program can load.
    pub project: Option<String>,
    /// The prompt follows the program.
    pub is_interactive: bool,
    pub timeout: Option<Duration>,
    pub max_memory: Option<usize>,
    /// No files or environment.
    pub is_sandboxed: bool,
    /// What to do with the program instead of running it.
    pub tool: Option<Tool>,
    /// Where the flame graph of a profile goes.
    pub profile: Option<PathBuf>,
    /// Jupyter's connection file.
    pub kernel: Option<PathBuf>,
    pub installs_kernel: bool,
    /// The program that `--build` has put into this executable, which takes all the arguments.
    pub built: Option<&'static [u8]>,
}

fn command() -> Command {
    let code = |name, short, help| {
        let arg = Arg::new(name).short(short).long(name).value_name("CODE").help(help);
        arg.action(ArgAction::Append).allow_hyphen_values(true).value_parser(value_parser!(OsString))
    };
    let dump = |name, help| {
        let arg = Arg::new(name).long(name).help(help).value_name("all").num_args(0..=1).require_equals(true);
        arg.default_missing_value("own").value_parser(["own", "all"]).hide_possible_values(true)
    };
    Command::new("julu")
        .about("Runs Julia programs")
        .override_usage("julu [OPTIONS] [FILE] [ARGS]...")
        .version(concat!("version ", env!("CARGO_PKG_VERSION"), " (Julia 1.12)"))
        .disable_version_flag(true)
        .arg(code("eval", 'e', "Evaluate CODE"))
        .arg(code("print", 'E', "Evaluate CODE and show its value"))
.arg(Arg::new("interactive").short('i').long("interactive").action(ArgAction::SetTrue).help("Give a prompt after the program, as with no FILE"))
        .arg(
            Arg::new("optimize")
                .short('O')
                .long("optimize")
                .value_name("LEVEL")
                .value_parser(["0", "1", "2", "3"])
                .help("0 turns optimisation off; programs print the same"),
        )
        .arg(dump("dump-lua", "Run the program, and print the Luau of its functions in place of its output; with =all, Base's too"))
        .arg(dump("dump-ir", "The same for Core IR").conflicts_with("dump-lua"))
        .arg(Arg::new("project").long("project").value_name("DIR").num_args(0..=1).require_equals(true).default_missing_value("@.").help("Load packages from the project in DIR, or else the nearest one"))
        .arg(Arg::new("sandbox").long("sandbox").action(ArgAction::SetTrue).help("Give the program no files and no environment"))
        .arg(Arg::new("timeout").long("timeout").value_name("SECONDS").value_parser(seconds).help("Stop the program after this long"))
        .arg(Arg::new("max-memory").long("max-memory").value_name("SIZE").value_parser(size).help("Limit the program's values to this size, such as 512M or 2G"))
        .arg(Arg::new("version").short('v').long("version").action(ArgAction::Version).help("Print the version"))
        .arg(
            Arg::new("rest")
                .value_name("FILE")
                .num_args(1..)
                .trailing_var_arg(true)
                .value_parser(value_parser!(OsString))
                .help("The program, or - for standard input, then its ARGS"),
        )
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    text.parse()
        .ok()
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds")
}

fn size(text: &str) -> Result<usize, &'static str> {
    let units = [(['K', 'k'], 1 << 10), (['M', 'm'], 1 << 20), (['G', 'g'], 1 << 30)];
    let (digits, unit) = units
        .iter()
        .find_map(|&(suffix, unit)| Some((text.strip_suffix(suffix)?, unit)))
        .unwrap_or((text, 1));
    digits
        .parse::<usize>()
        .ok()
        .and_then(|count| count.checked_mul(unit))
        .filter(|&bytes| bytes > 0)
        .ok_or("expected a size, such as 512M")
}

fn snippets(matches: &ArgMatches) -> Vec<Snippet> {
    let given = |name, is_shown| {
        let codes = matches.get_many::<OsString>(name).into_iter().flatten();
        let places = matches.indices_of(name).into_iter().flatten();
        places.zip(codes.map(move |code| Snippet { code: code.clone(), is_shown }))
    };
    let mut snippets: Vec<_> = given("eval", false).chain(given("print", true)).collect();
    snippets.sort_by_key(|&(place, _)| place);
    snippets.into_iter().map(|(_, snippet)| snippet).collect()
}

impl Arguments {
    pub fn parse() -> Result<Arguments, clap::Error> {
        let command = || tools::with_options(command());
        // A tool gives the program no arguments, so its own options may follow the file.
        let is_for_tool = |word: OsString| word.to_str().is_some_and(tools::is_tool_option);
        let options =
            std::env::args_os().skip(1).take_while(|word| word.as_encoded_bytes().starts_with(b"-"));
        let matches = match options.into_iter().any(is_for_tool) {
            true => command()
                .mut_arg("rest", |file| file.trailing_var_arg(false).num_args(1))
                .try_get_matches()?,
            false => command().try_get_matches()?,
        };
        if matches.contains_id("tool")
            && matches.get_many::<OsString>("rest").is_some_and(|rest| rest.len() > 1)
        {
            return Err(command().error(ErrorKind::TooManyValues, "give one FILE, after the options"));
        }
        let snippets = snippets(&matches);
        let mut rest = matches.get_many::<OsString>("rest").into_iter().flatten().cloned();
        let with_base = |name| matches.get_one::<String>(name).map(|scope| scope == "all");
        let luau = with_base("dump-lua").map(|with_base| Dump::Luau { with_base });
        let program = if snippets.is_empty() { rest.next() } else { None };
        let graph = || {
            let name =
                program.as_ref().filter(|&file| file != "-").and_then(|file| Path::new(file).file_name());
            Path::new(name.unwrap_or("julu".as_ref())).with_extension("profile.svg")
        };
        Ok(Arguments {
            tool: Tool::of(&matches),
            profile: matches
                .contains_id("profile")
                .then(|| matches.get_one("profile").cloned().unwrap_or_else(graph)),
            kernel: matches.get_one("kernel").cloned(),
            built: None,
            installs_kernel: matches.get_flag("install-kernel"),
            program,
            program_arguments: rest.collect(),
            snippets,
            is_interactive: matches.get_flag("interactive"),
            project: matches.get_one("project").cloned(),
            timeout: matches.get_one("timeout").copied(),
            max_memory: matches.get_one("max-memory").copied(),
            is_sandboxed: matches.get_flag("sandbox"),
            options: Options {
                optimise: matches.get_one::<String>("optimize").is_none_or(|level| level != "0"),
                dump: luau.or(with_base("dump-ir").map(|with_base| Dump::CoreIr { with_base })),
            },
        })
    }
}
