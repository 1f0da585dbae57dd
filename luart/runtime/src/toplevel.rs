//! Top-level code: each statement is expanded, lowered and translated when the one before it has run.

use std::borrow::Cow;
use std::rc::Rc;

use julu_infer::Mentions;
use julu_lower::ir::Body;
use julu_specialise::Entry;
use julu_syntax::{Line, Literal, ModuleId, Node, ParseError, Symbol, sym};
use julu_types::{Type, Value};
use mlua::{Function, Table, Value as Slot};

use crate::compile::CodeKey;
use crate::exceptions::thrown_value;
use crate::heap::{Boxed, slot_bytes};
use crate::machine::{Machine, Result};
use crate::{Span, Stage};

/// Marks a path among Julu's own sources, where the prelude keeps the current file.
const LIBRARY_MARK: char = '\0';

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// `eval`, or the command line: errors are not wrapped.
    Command,
    /// As `Command`, where a loop assigns to the globals that it names.
    Interactive,
    /// `include_string`.
    Text,
    File,
    Library,
}

enum Step {
    Statement(ModuleId, Node),
    Thunk(Body),
    /// Gives the module as the value.
    EndModule(ModuleId),
    Unparsed(ParseError),
}

/// Top-level code that is being run.
pub struct Job {
    /// What is left, last first.
    steps: Vec<Step>,
    origin: Origin,
    path: String,
    line: Line,
    value: Boxed,
    /// How many of the steps, from the last, come straight from the parser and so hold no object.
    parsed_count: usize,
    /// The first module that it defines is a package.
    is_package: bool,
    /// The finished modules whose `__init__` waits for the outermost to end.
    uninitialised: Vec<ModuleId>,
    module_depth: usize,
}

impl Job {
    pub fn tree(module: ModuleId, tree: Node) -> Job {
        Job {
            steps: vec![Step::Statement(module, tree)],
            origin: Origin::Command,
            path: String::new(),
            line: Line { line: 1, file: Some(sym!("none")) },
            value: Boxed::NOTHING,
            parsed_count: 0,
            is_package: false,
            uninitialised: Vec::new(),
            module_depth: 0,
        }
    }

    fn text(module: ModuleId, source: &[u8], path: &str, origin: Origin) -> Job {
        let mut parsed = julu_syntax::parse_all(source, path.into());
        if origin == Origin::Interactive && parsed.error.is_some() {
            parsed.statements.clear();
        }
        let mut job = Job::statements(module, &parsed.statements, path, origin);
        job.steps.splice(..0, parsed.error.map(Step::Unparsed));
        job.parsed_count = job.steps.len();
        job
    }

    pub fn thunk(body: &Body) -> Job {
        Job { steps: vec![Step::Thunk(body.clone())], ..Job::tree(body.module, Node::NOTHING) }
    }

    pub fn statements(module: ModuleId, statements: &[Node], path: &str, origin: Origin) -> Job {
        Job {
            steps: statements
                .iter()
                .rev()
                .map(|statement| Step::Statement(module, statement.clone()))
                .collect(),
            origin,
            path: path.into(),
            line: Line { line: 1, file: Some(path.into()) },
            ..Job::tree(module, Node::NOTHING)
        }
    }

    pub fn mention(&self, mentions: &mut Mentions) {
        for step in &self.steps[self.parsed_count..] {
            match step {
                Step::Statement(_, tree) => mentions.add(tree),
                Step::Thunk(body) => mentions.add(body),
                Step::EndModule(_) | Step::Unparsed(_) => {}
            }
        }
    }

    fn push_statements(&mut self, module: ModuleId, statements: &[Node]) {
        self.steps
            .extend(statements.iter().rev().map(|statement| Step::Statement(module, statement.clone())));
    }

    fn push_call(&mut self, function: Node, args: &[Node]) {
        self.steps
            .push(Step::Statement(ModuleId::CORE, Node::expr(sym!("call"), [&[function], args].concat())));
    }
}

impl Machine {
    pub fn text_job(&self, module: ModuleId, source: &[u8], path: &str, origin: Origin) -> Job {
        self.timed(Stage::Parse, || Job::text(module, source, path, origin))
    }

    pub fn job_slot(&self, job: Job) -> Result<Slot> {
        Ok(Slot::UserData(self.lua.create_any_userdata(job)?))
    }

    pub fn load_base(&self, packages: &[String]) -> Result<()> {
        self.load_failures.set(Some(0));
        self.linker.borrow_mut().recorded = Some(Vec::new());
        self.run_job(self.library_job(ModuleId::CORE, "base/Core.jl")?)?;
        self.run_job(self.library_job(ModuleId::BASE, "base/Base.jl")?)?;
        for name in packages {
            if let Some(job) = self.package_job(name.as_str().into())? {
                self.run_job(job)?;
            }
        }
        self.base_age.set(self.latest_age());
        Ok(self.set_age(self.latest_age())?)
    }

    pub fn warm_up(&self) -> Result<()> {
        let truth = Value::Bits(Type::BOOL, 1);
        if let Value::Module(module) =
            self.builtin(sym!("_new_module"), &[Value::Symbol(sym!("WarmUp")), truth.clone(), truth])?
        {
            self.run_job(self.library_job(module, "base/warm_up.jl")?)?;
        }
        Ok(())
    }

    /// A program chooses some of these paths, and a library may be a folder or a web address.
    fn library_source(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        let is_plain = |byte: u8| byte.is_ascii_alphanumeric() || b"_-.".contains(&byte);
        let stays_inside = |part: &str| !matches!(part, "" | "..") && part.bytes().all(is_plain);
        path.split('/').all(stays_inside).then(|| self.library.read(path)).flatten()
    }

    fn library_job(&self, module: ModuleId, path: &str) -> Result<Job> {
        let source =
            self.library_source(path).ok_or_else(|| self.error(&format!("{path} is not part of Julu")))?;
        Ok(self.text_job(module, &source, path, Origin::Library))
    }

    /// What loads a bundled package, unless it is loaded or there is none of that name.
    pub fn package_job(&self, name: Symbol) -> Result<Option<Job>> {
        let paths = [format!("base/stdlib/{name}/{name}.jl"), format!("packages/{name}/{name}.jl")];
        let is_new = self.world.borrow().root(name).is_none();
        let Some(path) = paths.iter().find(|path| is_new && self.library_source(path).is_some()) else {
            return Ok(None);
        };
        let home = self.define(|world| match world.core("Packages") {
            Some(Value::Module(home)) => Ok(home),
            _ => world.new_module(ModuleId::CORE, sym!("Packages"), true),
        })?;
        Ok(Some(Job { is_package: true, ..self.library_job(home, path)? }))
    }

    pub fn bundled_packages(&self) -> Vec<String> {
        let world = self.world.borrow();
        let loaded = world.roots().iter().filter(|&&root| world.is_base_module(root));
        loaded.map(|&root| world.module_name(root).to_string()).chain(self.library.packages()).collect()
    }

    pub fn library_module(&self, name: Symbol) -> Result<ModuleId> {
        if let Some(job) = self.package_job(name)? {
            self.run_job(job)?;
        }
        self.world.borrow().root(name).ok_or_else(|| self.error(&format!("{name} is not part of Julu")))
    }

    pub fn include_job(&self, module: ModuleId, path: &str) -> Result<Job> {
        let current =
            String::from_utf8_lossy(&slot_bytes(&self.register("SOURCE")?.raw_get(1)?)).into_owned();
        let beside =
            |file: &str| std::path::Path::new(file).with_file_name(path).to_string_lossy().into_owned();
        if let Some(file) = current.strip_prefix(LIBRARY_MARK) {
            return self.library_job(module, &without_parent_steps(&beside(file)));
        }
        let wanted = beside(&current);
        if let Some(job) = self.saved_job(module, &wanted) {
            return Ok(job);
        }
        let found = self.host.borrow_mut().read_source(&wanted);
        match found {
            Ok((path, source)) => Ok(self.text_job(module, &source, &path, Origin::File)),
            Err(error) => {
                let args = [
                    self.boxed(&Value::String(wanted.as_bytes().into()))?,
                    Boxed::int(error.raw_os_error().unwrap_or(13).into()),
                ];
                self.call_base("throw_unopened", &args)?;
                Err(self.error(&format!("cannot open {wanted}: {error}")))
            }
        }
    }

    /// Works until there is code to run. `None` when the job is done.
    pub fn advance(&self, job: &mut Job, result: Option<Boxed>) -> Result<(Option<Function>, Boxed)> {
        match job.origin {
            Origin::File => self.register("SOURCE")?.raw_set(1, job.path.as_str())?,
            Origin::Library => self.register("SOURCE")?.raw_set(1, format!("{LIBRARY_MARK}{}", job.path))?,
            Origin::Command | Origin::Interactive | Origin::Text => {}
        }
        if let Some(result) = result {
            job.value = result;
        }
        while let Some(step) = job.steps.pop() {
            job.parsed_count = job.parsed_count.min(job.steps.len());
            self.set_age(self.latest_age())?;
            match step {
                Step::Statement(_, Node::Line(line)) => job.line = line,
                Step::Statement(module, tree) => self.plan_statement(job, module, &tree)?,
                Step::EndModule(module) => self.end_module(job, module),
                Step::Unparsed(error) => {
                    job.line.line = error.line;
                    self.unparsed.set(Some(Span {
                        file: job.path.as_str().into(),
                        line: job.line.line,
                        column: Some(error.column),
                    }));
                    let message = Value::String(format!("ParseError:\n{error}").as_bytes().into());
                    return Err(self.world.borrow().exception("ParseError", vec![message]).into());
                }
                Step::Thunk(body) if job.origin == Origin::File && self.rehearse(&body) => {}
                Step::Thunk(body) if self.only_declares(&body) => {
                    job.value = self.boxed(&self.run_declarations(&body)?)?
                }
                Step::Thunk(body) => {
                    if let Some(code) = self.prepared_thunk(&body)? {
                        return Ok((Some(code), Boxed::NOTHING));
                    }
                    let body = Rc::new(body);
                    let id = self.infer(|inference, moment| inference.statement(moment, body.clone()))?;
                    let key = CodeKey::new(id, Entry::Site([].into(), Type::ANY));
                    return Ok((Some(self.load(&key, self.compile(&key)?)?), Boxed::NOTHING));
                }
            }
        }
        Ok((None, job.value.clone()))
    }

    fn plan_statement(&self, job: &mut Job, module: ModuleId, tree: &Node) -> Result<()> {
        let tree = self.lowering(|context| julu_lower::macroexpand(context, module, tree, true))?;
        job.value = Boxed::NOTHING;
        if let Some(statements) = tree.args_of("toplevel") {
            job.push_statements(module, statements);
        } else if let Some(parts) = tree.args_of("module") {
            self.begin_module(job, module, parts)?;
        } else {
            let thunks = self.lowering(|context| {
                julu_lower::lower_toplevel(
                    context,
                    module,
                    &tree,
                    job.line,
                    job.origin == Origin::Interactive && job.module_depth == 0,
                )
            })?;
            job.steps.extend(thunks.into_iter().rev().map(Step::Thunk));
        }
        Ok(())
    }

    fn begin_module(&self, job: &mut Job, parent: ModuleId, parts: &[Node]) -> Result<()> {
        let [Node::Literal(Literal::Bool(uses_base)), Node::Symbol(name), body] = parts else {
            return Err(self.error("syntax: malformed module expression"));
        };
        let statements = body
            .args_of("block")
            .ok_or_else(|| self.error("syntax: module expression third argument must be a block"))?;
        let module = self.define(|world| {
            let module = world.new_module(parent, *name, *uses_base)?;
            if std::mem::take(&mut job.is_package) {
                world.register_root(module);
            }
            Ok(module)
        })?;
        job.module_depth += 1;
        job.steps.push(Step::EndModule(module));
        job.push_statements(module, statements);
        if *uses_base {
            job.push_call(Node::Symbol(sym!("_init_module")), &[Node::Literal(Literal::Module(module))]);
        }
        Ok(())
    }

    fn end_module(&self, job: &mut Job, module: ModuleId) {
        job.steps.push(Step::Statement(module, Node::Literal(Literal::Module(module))));
        job.uninitialised.push(module);
        job.module_depth -= 1;
        if job.module_depth == 0 {
            for module in std::mem::take(&mut job.uninitialised).into_iter().rev() {
                if self.world.borrow().owns_global(module, sym!("__init__")) {
                    job.push_call(Node::Symbol(sym!("_run_init")), &[Node::Literal(Literal::Module(module))]);
                }
            }
        }
    }

    /// What a job that has failed throws. `None` if it is to go on, as Base does while it loads.
    pub fn fail(&self, job: &mut Job, record: Table) -> Result<Option<Table>> {
        if let (Origin::Library, Some(failures)) = (job.origin, self.load_failures.get()) {
            self.load_failures.set(Some(failures + 1));
            self.warn(&format!("{}:{}: {}", job.path, job.line.line, self.plain_report(&record)?));
            while job.steps.pop_if(|step| matches!(step, Step::Thunk(_))).is_some() {}
            return Ok(None);
        }
        if matches!(job.origin, Origin::Command | Origin::Interactive) {
            return Ok(Some(record));
        }
        self.load_error(&record, &job.path, job.line.line).map(Some)
    }

    /// The record with its exception inside a `LoadError`.
    pub fn load_error(&self, record: &Table, path: &str, line: u32) -> Result<Table> {
        let wrapped = self.with_heap(|heap| {
            let file = Boxed { tag: Type::STRING, payload: heap.text(path.as_bytes())? };
            heap.make(heap.core_type("LoadError")?, &[file, Boxed::int(line.into()), thrown_value(record)?])
        })?;
        self.with_exception(record, wrapped)
    }
}

fn without_parent_steps(path: &str) -> String {
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        if part == ".." { _ = parts.pop() } else { parts.push(part) }
    }
    parts.join("/")
}
