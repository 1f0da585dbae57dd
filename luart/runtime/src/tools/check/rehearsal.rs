//! Goes through top-level code. It runs the definitions, and the earlier statements whose state those
//! use. All others are only inferred, with the types of the globals carried from one to the next.

use std::cell::{OnceCell, RefCell};

use julu_infer::InstanceId;
use julu_infer::typed::{self, Expr, Plan};
use julu_lower::ir::{Body, Operand, Rvalue, Stmt, StmtKind, Temp};
use julu_syntax::{Line, Literal, ModuleId, Symbol, sym};
use julu_types::{Type, Value};
use julu_world::{BindingId, Resolved};
use mlua::Value as Slot;
use rustc_hash::{FxHashMap, FxHashSet};

use super::reach::Reach;
use super::slices::{Methods, Slice};
use super::{Problem, ProblemKind, Report, Severity, span_of};
use crate::exceptions::thrown_value;
use crate::heap::{slot_int, slot_symbol};
use crate::machine::{Fault, Machine, Result};
use crate::tools::STEP_LIMIT;
use crate::tools::survey::{self, Name, Survey};
use crate::toplevel::Job;
use crate::{Span, Stop};

/// Statements nest, through `include`, so no borrow is held while one runs.
pub struct Rehearsal {
    path: Symbol,
    methods: RefCell<Methods>,
    /// The statements that have not run, each with the state that it uses once that has been asked.
    skipped: RefCell<Vec<(Body, OnceCell<FxHashSet<Name>>)>>,
    /// State that macros use, which is kept up to date.
    macro_state: RefCell<FxHashSet<Name>>,
    /// State that is not what a real run would make it.
    spoilt: RefCell<FxHashSet<Name>>,
    global_types: RefCell<FxHashMap<BindingId, Type>>,
    reach: RefCell<Reach>,
}

impl Rehearsal {
    pub fn new(machine: &Machine, path: &str) -> Rehearsal {
        Rehearsal {
            path: path.into(),
            methods: RefCell::new(Methods::after(&machine.world.borrow())),
            skipped: RefCell::default(),
            macro_state: RefCell::default(),
            spoilt: RefCell::default(),
            global_types: RefCell::default(),
            reach: RefCell::new(Reach::new(machine)),
        }
    }

    pub fn statement(&self, machine: &Machine, body: &Body) {
        let mut survey = Survey::of(&machine.world.borrow(), body);
        // The runtime's own statements start a module and run its `__init__`.
        survey.evaluates |= body.module == ModuleId::CORE;
        let only_declares = machine.only_declares(body);
        let is_due = only_declares || survey.changes_world();
        // A slice can take in the whole program, and most statements need none.
        let slice = match is_due || self.methods.borrow().may_define || !self.macro_state.borrow().is_empty()
        {
            true => self.methods.borrow().slice(&machine.world.borrow(), &survey),
            false => Slice::default(),
        };
        let mut has_run = false;
        if is_due || !slice.state.is_disjoint(&self.macro_state.borrow()) {
            self.replay(machine, &slice.state);
            let is_faithful = slice.state.is_disjoint(&self.spoilt.borrow());
            let must_run = survey.defines || survey.evaluates || survey.loads;
            let outcome = if is_faithful || must_run { run(machine, body, !survey.loads) } else { Err(None) };
            has_run = outcome.is_ok();
            if let Err(problem) = outcome {
                self.spoilt.borrow_mut().extend(slice.state.iter().chain(&survey.constants));
                if must_run {
                    let is_plain = !(survey.has_loop || survey.has_branch || survey.evaluates);
                    self.unloaded(problem, body.source, is_plain && is_faithful);
                }
            }
        } else {
            self.skipped.borrow_mut().push((body.clone(), OnceCell::new()));
        }
        let macro_state = self.methods.borrow_mut().catch_up(&machine.world.borrow());
        self.replay(machine, &macro_state);
        self.macro_state.borrow_mut().extend(macro_state);
        self.reach.borrow_mut().is_open |= slice.may_define && !has_run;
        if !(only_declares && has_run) {
            // What a generator throws is left for a real run to report.
            let _ = self.infer(machine, body, &survey, has_run);
        }
    }

    /// Notes that definitions are missing from here on.
    fn unloaded(&self, problem: Option<Problem>, line: Line, is_certain: bool) {
        let problem = problem.map_or_else(
            || Problem {
                severity: Severity::Warning,
                kind: ProblemKind::Load,
                span: span_of(line),
                message: "this statement did not end in time, so what it defines is unknown".into(),
            },
            |problem| match is_certain {
                true => problem,
                false => Problem { severity: Severity::Warning, ..problem },
            },
        );
        let mut reach = self.reach.borrow_mut();
        reach.add(problem);
        reach.is_open = true;
    }

    /// Runs the skipped statements that bear on this state.
    fn replay(&self, machine: &Machine, state: &FxHashSet<Name>) {
        if state.is_empty() {
            return;
        }
        let (mut wanted, mut due) = (state.clone(), Vec::new());
        {
            let (mut skipped, world) = (self.skipped.borrow_mut(), machine.world.borrow());
            for place in (0..skipped.len()).rev() {
                let (body, state) = &skipped[place];
                let state = state
                    .get_or_init(|| self.methods.borrow().slice(&world, &Survey::of(&world, body)).state);
                if !state.is_disjoint(&wanted) {
                    wanted.extend(state);
                    let (body, state) = skipped.remove(place);
                    due.push((body, state.into_inner().unwrap_or_default()));
                }
            }
        }
        for (body, state) in due.into_iter().rev() {
            if !state.is_disjoint(&self.spoilt.borrow()) || run(machine, &body, true).is_err() {
                self.spoilt.borrow_mut().extend(state);
            }
        }
    }

    fn infer(&self, machine: &Machine, body: &Body, survey: &Survey, has_run: bool) -> Result<()> {
        for &(module, name) in &survey.assigned {
            // An assignment that cannot be made throws in a real run, and is no concern of the check.
            let _ = machine.define(|world| world.declare_global(module, name, None));
        }
        machine.set_age(machine.latest_age())?;
        let mut reach = self.reach.borrow_mut();
        let reads = survey.reads.iter().filter(|read| !survey.constants.contains(&read.name));
        reach.check_names(machine, reads, &survey.tested);
        let body = without_definitions(body);
        let id = machine.infer_in_full(self.with_global_types(machine, body.clone(), survey))?;
        reach.explore(machine, id);
        if survey.has_loop && !(survey.evaluates || survey.loads) {
            reach.top_level_loop(machine, machine.infer_in_full(body)?);
        }
        let constants = self.note_assignments(machine, id);
        for &(module, name) in survey.constants.iter().filter(|_| !has_run) {
            let ty = constants.get(&name).copied().unwrap_or(Type::ANY);
            let _ = machine.define(|world| world.declare_global(module, name, Some(ty)));
            reach.unknown_constants.insert(name);
        }
        Ok(machine.set_age(machine.latest_age())?)
    }

    /// Makes the code assert the type of each global, where that is known.
    fn with_global_types(&self, machine: &Machine, mut body: Body, survey: &Survey) -> Body {
        let (methods, global_types) = (self.methods.borrow(), self.global_types.borrow());
        let is_straight = !survey.has_loop && !survey.has_branch;
        let type_of = |name: Name| {
            let owner = machine.world.borrow().owner(name.0, name.1, machine.latest_age())?;
            let Resolved::Variable { binding, .. } = machine.resolve(name.0, name.1) else { return None };
            let is_settled =
                !methods.assigned.contains(&owner) && (is_straight || !survey.assigned.contains(&name));
            global_types.get(&binding).copied().filter(|_| is_settled)
        };
        let (mut assertions, mut assigned) = (Vec::new(), Vec::new());
        survey::walk(&mut body.block, false, &mut |stmt, _| {
            for operand in survey::operands(&mut stmt.kind) {
                let Operand::Global(module, name) = *operand else { continue };
                let Some(ty) = type_of((module, name)).filter(|_| !assigned.contains(&name)) else {
                    continue;
                };
                let literal = machine.inference.borrow_mut().literals().add(Value::Type(ty));
                let temp = Temp(body.temp_count + assertions.len() as u32);
                let assertion = Rvalue::Call(vec![
                    Operand::Global(ModuleId::CORE, sym!("typeassert")),
                    std::mem::replace(operand, Operand::Temp(temp)),
                    Operand::Literal(Literal::Object(literal)),
                ]);
                assertions.push(Stmt { source: stmt.source, kind: StmtKind::Let(temp, assertion) });
            }
            if let Some(Rvalue::Call(operands)) = survey::rvalue(&mut stmt.kind)
                && let [Operand::Global(ModuleId::CORE, function), _, Operand::Symbol(name), _] = operands[..]
                && function == "_assign_global"
            {
                assigned.push(name);
            }
        });
        body.temp_count += assertions.len() as u32;
        body.block.splice(..0, assertions);
        body
    }

    /// Carries forward the types that a statement gives to globals, and returns those of its constants.
    fn note_assignments(&self, machine: &Machine, id: InstanceId) -> FxHashMap<Symbol, Type> {
        let (mut constants, mut global_types) = (FxHashMap::default(), self.global_types.borrow_mut());
        machine.with_context(|context| {
            let lattice = context.inference.lattice(context.world);
            let mut pending = vec![(&context.inference.instance(id).code().block, false)];
            while let Some((block, is_nested)) = pending.pop() {
                for stmt in block {
                    pending.extend(super::calls::blocks(&stmt.kind).into_iter().map(|inner| (inner, true)));
                    match &stmt.kind {
                        typed::StmtKind::Let(_, Expr::SetGlobal(binding, value)) => {
                            let before = global_types.get(binding).filter(|_| is_nested);
                            let before = before.copied().unwrap_or(Type::BOTTOM);
                            global_types
                                .insert(*binding, lattice.join_types(before, lattice.widen(value.ty)));
                        }
                        typed::StmtKind::Let(_, Expr::Call(call, args)) => {
                            if let (Plan::Builtin(function), [_, _, name, value]) = (&call.plan, &args[..])
                                && let Some(Value::Symbol(name)) = lattice.value(name.ty)
                                && *function == "_declare_const"
                            {
                                constants.insert(name, lattice.widen(value.ty));
                            }
                        }
                        _ => {}
                    }
                }
            }
        });
        constants
    }

    /// `fault` is what ended the script early.
    pub fn finish(&self, machine: &Machine, fault: Option<Fault>) -> Report {
        let start = Line { line: 1, file: Some(self.path) };
        let is_whole = fault.is_none();
        if let Some(fault) = fault {
            self.unloaded(load_problem(machine, fault, start), start, true);
        }
        let (mut methods, mut reach) = (self.methods.borrow_mut(), self.reach.borrow_mut());
        methods.catch_up(&machine.world.borrow());
        if is_whole && machine.set_age(machine.latest_age()).is_ok() {
            reach.entry_point(machine);
            reach.check_methods(machine, &methods.all);
        }
        reach.report(machine)
    }
}

/// The error is `None` if the statement ran out of steps or called `exit`.
fn run(machine: &Machine, body: &Body, is_limited: bool) -> std::result::Result<(), Option<Problem>> {
    let file = machine.register("SOURCE").and_then(|source| source.raw_get::<Slot>(1));
    let outcome =
        machine.remote.metered(is_limited.then_some(STEP_LIMIT), || machine.run_job(Job::thunk(body)));
    let outcome = outcome.map(drop).map_err(|fault| load_problem(machine, fault, body.source));
    // Only a lack of memory can make this fail, which the next statement will meet too.
    let _ = file.and_then(|file| machine.register("SOURCE")?.raw_set(1, file));
    outcome
}

fn load_problem(machine: &Machine, fault: Fault, line: Line) -> Option<Problem> {
    let mut span = span_of(line);
    let unwrapped = machine.record(fault).and_then(|record| {
        let mut exception = thrown_value(&record)?;
        machine.with_heap(|heap| {
            while exception.tag == heap.core_type("LoadError")? {
                let Ok([file, line, cause]) = <[_; 3]>::try_from(heap.fields(&exception)?) else { break };
                (span.file, span.line) = (slot_symbol(&file.payload), slot_int(&line.payload) as u32);
                exception = cause;
            }
            Ok(())
        })?;
        machine.with_exception(&record, exception)
    });
    let Stop::Error(error) = machine.stop(unwrapped.map_or_else(|fault| fault, Fault::Raised)) else {
        return None;
    };
    let span: Span = error.span.filter(|found| found.column.is_some()).unwrap_or(span);
    Some(Problem {
        severity: Severity::Error,
        kind: ProblemKind::Load,
        span,
        message: error.message().into(),
    })
}

/// Inference resolves no name in code that defines something.
fn without_definitions(body: &Body) -> Body {
    let mut body = body.clone();
    survey::walk(&mut body.block, false, &mut |stmt, _| {
        if matches!(stmt.kind, StmtKind::LatestWorld | StmtKind::Eval(Rvalue::Method(_))) {
            stmt.kind = StmtKind::Eval(Rvalue::Use(Operand::Literal(Literal::Nothing)));
        }
    });
    body
}
