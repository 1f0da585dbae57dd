//! Translation ahead of time. The leading statements of a script, as far as they touch nothing outside
//! the session, are run. All that inference can reach from the rest is translated, and the session is
//! saved as an image, in which the rest will run.

use std::cell::Cell;
use std::rc::Rc;

use julu_infer::{InstanceId, Ty};
use julu_jir::Program;
use julu_lower::ir::Body;
use julu_shelf::{Index, decode, encode};
use julu_specialise::{Entry, Link, Site};
use julu_syntax::{Line, ModuleId, Node, sym};
use julu_types::{Type, WorldAge};
use mlua::{Function, MultiValue};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::STEP_LIMIT;
use super::saved::script_job;
use super::survey::Survey;
use crate::compile::{CodeKey, Need};
use crate::machine::{Machine, Result};
use crate::{Host, Library, Options, Runtime, Stop, Uncaught, image, raw};

/// Loading more values than this from an image takes longer than making them.
const MAX_SAVED_BYTES: usize = 4 << 20;
/// Calls that are put off are followed while their types are no deeper. It ends recursion on growing types.
const MAX_TYPE_DEPTH: u32 = 10;
const MAX_SITES: usize = 10_000;

/// Natives that need no host, and give what differs from run to run or cannot be saved.
const UNREPEATABLE: [&str; 7] = [
    "coroutine_new",
    "count_allocations",
    "entropy_word",
    "heap_bytes",
    "hold_world",
    "monotonic_ns",
    "weak_cell",
];

/// Unrepeatable only for an object, which it hashes by its address.
const IDENTITY_HASH: &str = "hash_identity";

/// Like an image, it can only be read by the build that made it.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct Prepared<'a> {
    image: &'a [u8],
    program: &'a [u8],
    /// How many nodes of the script have run.
    settled: usize,
    base_age: WorldAge,
    /// The instance for each top-level statement, by [`thunk_key`].
    thunks: Index,
}

/// Lowering the same statement again gives the same code, but for the numbers in generated names.
fn thunk_key(body: &Body) -> Vec<u8> {
    let mut body = body.clone();
    body.vars.iter_mut().filter(|var| var.name.as_str().contains('#')).for_each(|var| var.name = sym!("#"));
    encode(&body)
}

fn thunk_code(id: InstanceId) -> CodeKey {
    CodeKey::new(id, Entry::Site([].into(), Type::ANY))
}

fn warning(program: &Program, settled: usize) -> Option<String> {
    let rest = &program.script.statements[settled..];
    let is_method = |node: &Node| {
        let assigned = node.args_of("=").and_then(<[Node]>::first);
        node.args_of("function").or(assigned.and_then(|left| left.args_of("call"))).is_some()
    };
    let Node::Line(Line { line, .. }) = rest.first().filter(|_| rest.iter().any(is_method))? else {
        return None;
    };
    let place = format!("{}:{line}", program.script.path);
    Some(format!(
        "{place}: this must wait for run time, so the methods defined after it will be translated then"
    ))
}

fn plain_error(message: impl ToString) -> Stop {
    Stop::Error(Uncaught::plain("ErrorException", message.to_string()))
}

impl Runtime {
    /// Translates a program ahead of time, for [`Runtime::from_prepared`] of this very build. `start`
    /// must give a fresh runtime from an image each time. Nothing is written to its host. Gives a warning
    /// too if there are definitions that must be left to run time.
    pub fn prepare(
        program: Program,
        start: impl Fn() -> std::result::Result<Runtime, Stop>,
    ) -> std::result::Result<(Vec<u8>, Option<String>), Stop> {
        let (saved, program) = (program.to_bytes().map_err(plain_error)?, Rc::new(program));
        let trial = start()?.machine;
        let settled = trial.count_settled(&program).map_err(|fault| trial.stop(fault))?;
        let prepared = |settled| {
            let machine = start()?.machine;
            let bytes = machine.prepare(&program, &saved, settled).map_err(|fault| machine.stop(fault))?;
            Ok((bytes, warning(&program, settled)))
        };
        // A native may have made a value that no image can hold.
        prepared(settled).or_else(|_: Stop| prepared(0))
    }

    /// Starts from what [`Runtime::prepare`] gave. Gives the path of the script too.
    pub fn from_prepared(
        bytes: &'static [u8],
        host: Box<dyn Host>,
        library: Box<dyn Library>,
    ) -> std::result::Result<(Runtime, String), Stop> {
        let prepared: Prepared = decode(bytes);
        let program = Program::from_bytes(prepared.program).map_err(plain_error)?;
        let runtime = Runtime::from_image(prepared.image, host, library, Options::default())?;
        let (machine, path) = (&runtime.machine, program.script.path.clone());
        machine.base_age.set(prepared.base_age);
        machine.hooks.thunks.replace(Some(prepared.thunks));
        machine.hooks.rest.replace(Some(script_job(&program, prepared.settled..)));
        machine.hooks.program.replace(Some(Rc::new(program)));
        Ok((runtime, path))
    }

    /// Runs what is left of the program that this runtime was prepared with.
    pub fn run_prepared(&self) -> std::result::Result<(), Stop> {
        self.machine.hooks.rest.take().map_or(Ok(()), |job| self.run(job, None))
    }
}

impl Machine {
    fn adopt(&self, program: &Rc<Program>) -> Result<()> {
        self.hooks.program.replace(Some(program.clone()));
        self.set_arguments(program.script.path.as_bytes(), &[])
    }

    /// Tries the script's statements in turn, and counts the nodes before the first that must wait.
    fn count_settled(&self, program: &Rc<Program>) -> Result<usize> {
        self.adopt(program)?;
        let (requests, is_trapped) = (self.mute(), self.lay_traps()?);
        let (mut settled, mut heap_limit) = (0, self.lua.used_memory() + MAX_SAVED_BYTES);
        for statement in program.script.statements.split_inclusive(|node| !matches!(node, Node::Line(_))) {
            let is_import =
                statement.iter().any(|node| node.args_of("using").or(node.args_of("import")).is_some());
            let (job, before) =
                (script_job(program, settled..settled + statement.len()), self.lua.used_memory());
            let outcome = self.remote.metered((!is_import).then_some(STEP_LIMIT), || self.run_job(job));
            if is_import {
                heap_limit += self.lua.used_memory().saturating_sub(before);
            }
            if self.lua.used_memory() > heap_limit {
                self.lua.gc_collect()?;
            }
            let is_outside = requests.has_any.get() || is_trapped.get() || self.hooks.has_used_address.get();
            if outcome.is_err() || is_outside || self.lua.used_memory() > heap_limit {
                break;
            }
            settled += statement.len();
        }
        Ok(settled)
    }

    /// Makes `ARGS` and the unrepeatable natives throw. The flag is set when one does.
    fn lay_traps(&self) -> Result<Rc<Cell<bool>>> {
        let is_sprung = Rc::new(Cell::new(false));
        let flag = is_sprung.clone();
        let trap = self.lua.create_function(move |_, _: MultiValue| {
            flag.set(true);
            Err::<(), _>(mlua::Error::runtime("this is not known ahead of time"))
        })?;
        UNREPEATABLE.iter().try_for_each(|&name| self.natives.raw_set(name, &trap))?;
        if let Some(native) = julu_natives::find(IDENTITY_HASH) {
            let (hash, trap) = (raw::function(&self.lua, native)?, trap.clone());
            let guarded = self.lua.create_function(move |_, args: MultiValue| {
                let has_address = args
                    .iter()
                    .any(|arg| !arg.is_string() && !arg.is_light_userdata() && !arg.to_pointer().is_null());
                if has_address { &trap } else { &hash }.call::<MultiValue>(args)
            })?;
            self.natives.raw_set(IDENTITY_HASH, guarded)?;
        }
        let arguments = self.global(ModuleId::BASE, sym!("ARGS"))?.payload;
        let arguments = self.with_heap(|heap| heap.as_table(&arguments))?;
        arguments.clear()?;
        arguments
            .set_metatable(Some(self.lua.create_table_from([("__index", &trap), ("__newindex", &trap)])?))?;
        Ok(is_sprung)
    }

    fn prepare(&self, program: &Rc<Program>, saved: &[u8], settled: usize) -> Result<Vec<u8>> {
        self.adopt(program)?;
        self.mute();
        self.linker.borrow_mut().recorded = Some(Vec::new());
        self.run_job(script_job(program, ..settled))?;
        self.set_age(self.latest_age())?;
        let (mut thunks, mut line) = (Vec::new(), Line { line: 1, file: None });
        for node in &program.script.statements[settled..] {
            match node {
                Node::Line(next) => line = *next,
                // A statement that cannot be translated now will be when it is reached.
                _ => thunks.extend(self.prepare_statement(node, line).unwrap_or_default()),
            }
        }
        if let Some(call) = self.entry_call() {
            let known = call.map(|ty| Some(Ty::of(ty))).into();
            let _ = self.dispatch_site(self.site_table(&Site { known, result: Type::BOTTOM })?, &[]);
        }
        self.translate_callees()?;
        let (image, base_age) = (&image::save(self)?, self.base_age.get());
        Ok(encode(&Prepared { image, program: saved, settled, base_age, thunks: Index::new(thunks) }))
    }

    fn prepare_statement(&self, tree: &Node, line: Line) -> Result<Vec<(Vec<u8>, InstanceId)>> {
        let mut thunks = Vec::new();
        for body in self.lower_harmlessly(tree, line)? {
            if !self.only_declares(&body) && !Survey::of(&self.world.borrow(), &body).changes_world() {
                let (key, id) = (thunk_key(&body), self.infer_in_full(body)?);
                self.inference.borrow_mut().keep(id);
                self.function(&thunk_code(id))?;
                thunks.push((key, id));
            }
        }
        Ok(thunks)
    }

    /// Translates all that the code so far calls with known types, and so on.
    fn translate_callees(&self) -> Result<()> {
        let mut sites = FxHashSet::default();
        for place in 0.. {
            let next = self.linker.borrow().recorded.as_ref().and_then(|all| all.get(place).cloned());
            let Some((key, compiled)) = next else { break };
            for need in &compiled.needs {
                // What fails here, such as a generator that throws, is tried again if it is ever called.
                match need {
                    Need::Link(Link::Site(site))
                        if sites.len() < MAX_SITES && self.is_put_off(site) && sites.insert(site.clone()) =>
                    {
                        let _ = self.dispatch_site(self.site_table(site)?, &[]);
                    }
                    Need::Link(link) => drop(key.callee(link).map(|callee| self.function(&callee))),
                    _ => {}
                }
            }
        }
        Ok(())
    }

    /// Whether a site knows all its arguments' types.
    fn is_put_off(&self, site: &Site) -> bool {
        self.with_context(|context| {
            let depth = |ty| context.world.types.depth(context.inference.lattice(context.world).widen(ty));
            site.known.iter().all(|known| known.is_some_and(|ty| depth(ty) <= MAX_TYPE_DEPTH))
        })
    }

    /// The code of a top-level statement, if it was translated ahead of time and still holds.
    pub fn prepared_thunk(&self, body: &Body) -> Result<Option<Function>> {
        let id: Option<InstanceId> =
            self.hooks.thunks.borrow().as_ref().and_then(|all| all.get(&thunk_key(body)));
        let id = id.filter(|&id| self.inference.borrow().instance(id).range.contains(self.age.get()));
        id.map(|id| self.function(&thunk_code(id))).transpose()
    }
}
