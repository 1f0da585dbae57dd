//! Saving a script with the files that it includes, and running what was saved.

use std::path::{Component, Path, PathBuf};
use std::rc::Rc;

use julu_jir::{Program, SourceFile};
use julu_syntax::{Line, Literal, ModuleId, Node, parse_all, sym};

use crate::machine::Machine;
use crate::toplevel::{Job, Origin};
use crate::{Runtime, Span, Stop, Uncaught};

/// As Julia's `normpath`, which `include` applies.
fn normalised(path: &str) -> String {
    let mut normal = PathBuf::new();
    for part in Path::new(path).components() {
        if part != Component::ParentDir || !normal.pop() {
            normal.push(part);
        }
    }
    normal.to_string_lossy().into_owned()
}

fn parsed(source: &[u8], path: String) -> Result<SourceFile, Stop> {
    let parsed = parse_all(source, path.as_str().into());
    let Some(error) = parsed.error else { return Ok(SourceFile { path, statements: parsed.statements }) };
    let span = Some(Span { file: error.file, line: error.line, column: Some(error.column) });
    Err(Stop::Error(Uncaught { span, ..Uncaught::plain("ParseError", format!("ParseError:\n{error}")) }))
}

/// The name that a callee ends with: `f`, or `A.f`.
fn last_name(callee: &Node) -> Option<&'static str> {
    match callee.args_of(".") {
        Some([_, Node::Quote(name)]) => last_name(name),
        _ => callee.as_symbol().map(|name| name.as_str()),
    }
}

/// The value of a path that is written with strings, `@__DIR__` and the functions that join them.
fn written_path(node: &Node, file: &Path) -> Option<String> {
    let text = |path: &Path| path.to_str().map(String::from);
    let all = |parts: &[Node]| parts.iter().map(|part| written_path(part, file)).collect::<Option<Vec<_>>>();
    if let Node::Literal(Literal::String(bytes)) = node {
        return String::from_utf8(bytes.to_vec()).ok();
    }
    let expr = node.as_expr()?;
    let (first, rest) = expr.args.split_first()?;
    match (expr.head.as_str(), last_name(first), rest) {
        ("string", ..) => Some(all(&expr.args)?.concat()),
        ("macrocall", Some("@__DIR__"), [_]) => text(file.parent()?),
        ("macrocall", Some("@__FILE__"), [_]) => text(file),
        ("call", Some("*" | "string"), _) => Some(all(rest)?.concat()),
        ("call", Some("joinpath" | "normpath"), _) => text(&all(rest)?.iter().collect::<PathBuf>()),
        ("call", Some("dirname"), [path]) => text(Path::new(&written_path(path, file)?).parent()?),
        _ => None,
    }
}

/// Each use of `include` in a file, with the path that it names if that is written out.
fn includes(file: &SourceFile) -> Vec<(Line, Option<String>)> {
    let (mut found, mut line) = (Vec::new(), Line { line: 1, file: Some(file.path.as_str().into()) });
    let mut pending: Vec<&Node> = file.statements.iter().rev().collect();
    while let Some(node) = pending.pop() {
        match (node, node.args_of("call")) {
            (Node::Line(next), _) => line = *next,
            (_, Some([callee, .., path])) if last_name(callee) == Some("include") => {
                let beside = |path| Path::new(&file.path).with_file_name(path).to_string_lossy().into_owned();
                found.push((line, written_path(path, file.path.as_ref()).map(beside)));
            }
            (Node::Symbol(name), _) if *name == sym!("include") => found.push((line, None)),
            (Node::Expr(expr), _) => pending.extend(expr.args.iter().rev()),
            _ => {}
        }
    }
    found
}

struct Gatherer<'a> {
    machine: &'a Machine,
    /// The script comes first.
    files: Vec<SourceFile>,
    /// How many of them have been searched for includes.
    searched: usize,
    has_computed_path: bool,
    warnings: Vec<String>,
}

impl Gatherer<'_> {
    fn add(&mut self, path: &str) -> Result<std::io::Result<()>, Stop> {
        let path = normalised(path);
        if self.files.iter().any(|file| file.path == path) {
            return Ok(Ok(()));
        }
        let read = self.machine.host.borrow_mut().read_source(&path);
        match read {
            Ok((_, source)) => parsed(&source, path).map(|file| self.files.push(file)).map(Ok),
            Err(error) => Ok(Err(error)),
        }
    }

    fn search(&mut self) -> Result<(), Stop> {
        while let Some(file) = self.files.get(self.searched) {
            self.searched += 1;
            for (line, path) in includes(file) {
                self.has_computed_path |= path.is_none();
                let warning = match &path {
                    Some(path) => self.add(path)?.err().map(|error| format!("cannot save {path}: {error}")),
                    None => Some(
                        "this path is computed, so only the files that top-level code includes are saved"
                            .into(),
                    ),
                };
                let place = format!("{}:{}", line.file.unwrap_or(sym!("none")), line.line);
                self.warnings.extend(warning.map(|warning| format!("{place}: {warning}")));
            }
        }
        Ok(())
    }
}

impl Runtime {
    /// Parses a script and what it includes. Gives warnings too, about includes that it may have missed.
    /// Only if a path is computed does any code run, and then as in [`Runtime::check`].
    pub fn gather(self, source: &[u8], path: &str) -> Result<(Program, Vec<String>), Stop> {
        let (machine, path) = (&*self.machine, normalised(path));
        let files = vec![parsed(source, path.clone())?];
        let mut gatherer =
            Gatherer { machine, files, searched: 0, has_computed_path: false, warnings: Vec::new() };
        gatherer.search()?;
        if gatherer.has_computed_path {
            let requests = machine.mute();
            machine.check(source, &path);
            for path in requests.sources.take() {
                // It has just been read. If it cannot be now, it will be asked for when the program runs.
                let _ = gatherer.add(&path)?;
            }
            gatherer.search()?;
        }
        let script = gatherer.files.remove(0);
        Ok((Program { script, included: gatherer.files }, gatherer.warnings))
    }

    /// Runs a saved script in `Main`. A file that it includes and does not hold is asked of the host.
    pub fn run_saved(&self, program: Program) -> Result<(), Stop> {
        let job = script_job(&program, ..);
        self.machine.hooks.program.replace(Some(Rc::new(program)));
        self.run(job, None)
    }
}

pub fn script_job(program: &Program, range: impl std::slice::SliceIndex<[Node], Output = [Node]>) -> Job {
    Job::statements(ModuleId::MAIN, &program.script.statements[range], &program.script.path, Origin::File)
}

impl Machine {
    /// What runs a file that the saved program holds.
    pub fn saved_job(&self, module: ModuleId, path: &str) -> Option<Job> {
        let (program, path) = (self.hooks.program.borrow().clone()?, normalised(path));
        let file = program.included.iter().chain([&program.script]).find(|file| file.path == path)?;
        Some(Job::statements(module, &file.statements, &file.path, Origin::File))
    }
}
