//! Compares our trees with those that Julia wrote to a directory. `tests/oracle/parser/run.sh` runs it.

use std::path::Path;
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use julu_syntax::{STACK_SIZE, parse_all, sym};

const REQUIRED_SHARE: f64 = 0.99;

fn without_line_nodes(tree: &str) -> String {
    let mut parts = tree.split("(line ");
    let first = parts.next().unwrap_or_default();
    let rest = parts
        .map(|part| part.split_once(')').map_or(part, |(_, after)| after).trim_start_matches([' ', '\n']));
    [first].into_iter().chain(rest).collect::<String>().replace(" )", ")")
}

fn print_difference(name: &Path, ours: &str, theirs: &str) {
    let shared = ours.chars().zip(theirs.chars()).take_while(|(a, b)| a == b).count();
    let around = |tree: &str| tree.chars().skip(shared.saturating_sub(60)).take(140).collect::<String>();
    println!("{}\n  ours:  {:?}\n  Julia: {:?}", name.display(), around(ours), around(theirs));
}

fn compare(cache: &Path) -> std::io::Result<bool> {
    let (mut files, mut exact, mut lines_aside, mut bytes, mut time) = (0, 0, 0, 0, Duration::ZERO);
    for path in (1..).map(|number| cache.join(format!("{number}.jl"))).take_while(|path| path.exists()) {
        let source = fs::read(&path)?;
        let theirs = String::from_utf8_lossy(&fs::read(path.with_extension("tree"))?).into_owned();
        let start = Instant::now();
        let parsed = parse_all(&source, sym!("none"));
        time += start.elapsed();
        let ours = match &parsed.error {
            Some(_) => "ERROR".to_owned(),
            None => parsed.statements.iter().map(ToString::to_string).collect::<Vec<_>>().join("\n"),
        };
        files += 1;
        bytes += source.len();
        exact += u32::from(ours == theirs);
        lines_aside += u32::from(without_line_nodes(&ours) == without_line_nodes(&theirs));
        match parsed.error {
            _ if ours == theirs => {}
            Some(error) => println!("{}\n{error}", path.display()),
            None => print_difference(&path, &ours, &theirs),
        }
    }
    let (share, megabytes) = (f64::from(lines_aside) / f64::from(files), bytes as f64 / 1e6);
    println!(
        "{files} files: {lines_aside} identical, line nodes aside ({:.2}%); {exact} with them",
        100.0 * share
    );
    println!("{megabytes:.1} MB at {:.1} MB/s", megabytes / time.as_secs_f64());
    Ok(share >= REQUIRED_SHARE)
}

fn main() -> ExitCode {
    let cache = env::args().nth(1).expect("usage: compare_trees DIRECTORY");
    let run = thread::Builder::new().stack_size(STACK_SIZE).spawn(move || compare(Path::new(&cache)));
    let passed = run.expect("cannot start a thread").join().expect("the parser panicked");
    if passed.expect("cannot read the directory") { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
