//! Follows calls from top-level code through the program's methods, and gathers what is found.

use std::collections::BTreeMap;

use julu_infer::typed::Plan;
use julu_infer::{InstanceId, Subject, Ty};
use julu_syntax::{Line, Symbol};
use julu_types::{Lookup, MethodId, Type};
use julu_world::{Resolved, World};
use rustc_hash::{FxHashMap, FxHashSet};

use super::calls::{Cause, Finding, Found, scan};
use super::{Fallback, Problem, ProblemKind, Reached, Report, Severity, span_of};
use crate::machine::Machine;
use crate::tools::survey::{Read, Survey};

/// Dynamic calls are followed for this many signatures of a function. It ends recursion on growing types.
const MAX_SIGNATURES: usize = 64;
/// A dynamic call that could run more methods than this is not followed.
const MAX_MATCHES: usize = 200;

/// What a call with no method means, by the way that the code was reached.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Route {
    Direct,
    /// From the body of a `try`.
    Caught,
    /// With types that the arguments may never have.
    Supposed,
}

struct Row {
    line: Line,
    result: Type,
    fallbacks: Vec<(Line, Vec<Type>, Cause)>,
}

#[derive(Default)]
pub struct Reach {
    /// Code that was not run may have defined more.
    pub is_open: bool,
    /// Constants whose values were not worked out.
    pub unknown_constants: FxHashSet<Symbol>,
    first_instance: u32,
    visited: FxHashSet<(InstanceId, Route)>,
    followed: FxHashMap<Type, FxHashSet<Vec<Type>>>,
    /// The best route to each method.
    routes: FxHashMap<MethodId, Route>,
    /// By method and signature. A loop at top level has no signature, and the number of its instance.
    rows: BTreeMap<(u32, Vec<Type>), Row>,
    problems: Vec<Problem>,
}

fn is_own_type(world: &World, ty: Type, seen: &mut FxHashSet<Type>) -> bool {
    let types = &world.types;
    seen.insert(ty)
        && types.members(types.unwrap(ty)).into_iter().any(|member| {
            types.name_of(member).is_some_and(|name| {
                !world.is_base_module(types.name(name).declaration.module)
                    || types.params(member).into_iter().any(|param| is_own_type(world, param, seen))
            })
        })
}

/// A library can only come back to the program through a value of one of the program's types.
fn has_own_type(world: &World, types: &[Type]) -> bool {
    let mut seen = FxHashSet::default();
    types.iter().any(|&ty| is_own_type(world, ty, &mut seen))
}

struct Heading {
    method: Option<MethodId>,
    is_own: bool,
    signature: Vec<Type>,
    line: Line,
    result: Type,
}

fn heading(machine: &Machine, id: InstanceId) -> Heading {
    machine.with_context(|context| {
        let (instance, lattice) = (context.inference.instance(id), context.inference.lattice(context.world));
        let mut signature: Vec<Type> = instance.params.iter().map(|&ty| lattice.widen(ty)).collect();
        if let Some(rest) = signature.pop_if(|_| instance.body.is_vararg) {
            signature.extend(context.world.types.params(rest));
        }
        Heading {
            method: if let Subject::Method(method) = instance.subject { Some(method) } else { None },
            is_own: !context.world.is_base_module(instance.body.module),
            signature,
            line: instance.body.source,
            result: lattice.widen(instance.result),
        }
    })
}

impl Reach {
    pub fn new(machine: &Machine) -> Reach {
        Reach { first_instance: machine.inference.borrow().instance_count(), ..Reach::default() }
    }

    pub fn add(&mut self, mut problem: Problem) {
        if self.is_open {
            problem.severity = Severity::Warning;
        }
        self.problems.push(problem);
    }

    fn complain(&mut self, kind: ProblemKind, line: Line, is_caught: bool, message: String) {
        let severity = if is_caught { Severity::Warning } else { Severity::Error };
        self.add(Problem { severity, kind, span: span_of(line), message });
    }

    pub fn check_names<'a>(
        &mut self,
        machine: &Machine,
        reads: impl Iterator<Item = &'a Read>,
        tested: &[Symbol],
    ) {
        for &Read { name: (module, name), line, is_caught } in reads {
            // Names with a `#` are made by lowering, and defined by the statement that uses them.
            let is_excused = tested.contains(&name) || name.as_str().contains('#');
            if !is_excused && machine.resolve(module, name) == Resolved::Undefined {
                let message =
                    format!("`{name}` is not defined in `{}`", machine.world.borrow().module_name(module));
                self.complain(ProblemKind::UndefinedName, line, is_caught, message);
            }
        }
    }

    fn findings(&self, machine: &Machine, id: InstanceId) -> Vec<Found> {
        machine.with_context(|context| scan(context, id, &self.unknown_constants))
    }

    pub fn explore(&mut self, machine: &Machine, id: InstanceId) {
        self.walk(machine, vec![(id, Route::Direct)]);
    }

    fn walk(&mut self, machine: &Machine, mut pending: Vec<(InstanceId, Route)>) {
        while let Some((id, route)) = pending.pop() {
            if !self.visited.insert((id, route)) {
                continue;
            }
            let heading = heading(machine, id);
            if !heading.is_own && !has_own_type(&machine.world.borrow(), &heading.signature) {
                continue;
            }
            let findings = self.findings(machine, id);
            if let Some(method) = heading.method.filter(|_| heading.is_own) {
                let best = self.routes.entry(method).or_insert(route);
                *best = route.min(*best);
                self.add_row(method.0, &heading, &findings);
            }
            for found in findings {
                let here = match found {
                    Found { is_one_case: true, .. } => Route::Supposed,
                    Found { is_caught: true, .. } => route.max(Route::Caught),
                    _ => route,
                };
                match found.finding {
                    Finding::Invokes(callee) => {
                        // A real run calls from top level with no knowledge of constants.
                        let general = heading.method.is_none().then(|| without_constants(machine, callee));
                        pending.extend(general.flatten().map(|general| (general, Route::Supposed)));
                        pending.push((callee, here));
                    }
                    Finding::Dispatches(call) => {
                        let is_exact = call.iter().all(|&ty| machine.world.borrow().types.is_leaf(ty));
                        let here = if is_exact { here } else { Route::Supposed };
                        pending.extend(self.targets(machine, &call).into_iter().map(|callee| (callee, here)));
                    }
                    Finding::NoMethod(call) if heading.is_own && here != Route::Supposed => {
                        self.no_method(machine, found.line, here == Route::Caught, &call, &heading);
                    }
                    _ => {}
                }
            }
        }
    }

    fn no_method(&mut self, machine: &Machine, line: Line, is_caught: bool, call: &[Type], caller: &Heading) {
        let is_ambiguous = machine.with_context(|context| {
            let (table, types) = (&context.world.table, &context.world.types);
            matches!(table.lookup(types, types.tuple(call), machine.age.get()).0, Lookup::Ambiguous(_))
        });
        let mut message = match is_ambiguous {
            true => format!("{} is ambiguous", machine.call_text(call)),
            false => format!("no method matching {}", machine.call_text(call)),
        };
        if caller.method.is_some() {
            message += &format!(", in {}", machine.call_text(&caller.signature));
        }
        self.complain(ProblemKind::NoMethod, line, is_caught, message);
    }

    /// The instances that a call dispatched at run time may run, as far as they bear on the program.
    fn targets(&mut self, machine: &Machine, call: &[Type]) -> Vec<InstanceId> {
        let calls: Vec<Vec<Type>> = machine.with_context(|context| {
            let (world, lattice) = (context.world, context.inference.lattice(context.world));
            let types = &world.types;
            if !types.is_leaf(call[0]) {
                return Vec::new();
            }
            let found = world.table.matching(types, types.tuple(call), machine.age.get(), MAX_MATCHES).0;
            let is_wanted = |method: MethodId| {
                !world.is_base_module(world.method(method).module)
                    || call.iter().all(|&ty| types.is_leaf(ty)) && has_own_type(world, call)
            };
            let wanted = found.into_iter().flatten().filter(|found| is_wanted(found.method));
            wanted.filter_map(|found| lattice.fixed_tuple(found.args)).collect()
        });
        let followed = self.followed.entry(call[0]).or_default();
        let mut is_allowed = |call: &Vec<Type>| {
            followed.contains(call) || followed.len() < MAX_SIGNATURES && followed.insert(call.clone())
        };
        calls.iter().filter(|call| is_allowed(call)).filter_map(|call| instance_for(machine, call)).collect()
    }

    fn add_row(&mut self, number: u32, heading: &Heading, findings: &[Found]) {
        let new = || Row { line: heading.line, result: heading.result, fallbacks: Vec::new() };
        let row = self.rows.entry((number, heading.signature.clone())).or_insert_with(new);
        for found in findings {
            if let Finding::FallsBack(call, cause) = &found.finding {
                row.fallbacks.push((found.line, call.clone(), cause.clone()));
            }
        }
    }

    pub fn top_level_loop(&mut self, machine: &Machine, id: InstanceId) {
        let findings = self.findings(machine, id);
        self.add_row(id.0, &heading(machine, id), &findings);
    }

    /// Follows the call of a function that is marked with `@main`.
    pub fn entry_point(&mut self, machine: &Machine) {
        if let Some(id) = machine.entry_call().and_then(|call| instance_for(machine, &call)) {
            self.explore(machine, id);
        }
    }

    /// Looks at every method, whether or not anything calls it.
    pub fn check_methods(&mut self, machine: &Machine, methods: &[(MethodId, Survey)]) {
        self.add_folded(machine);
        for (id, survey) in methods {
            let route = self.routes.get(id).copied();
            let method = machine.world.borrow().method(*id);
            // An anonymous function may have been given to code that catches what it throws.
            let is_excused = match route {
                Some(Route::Direct) => false,
                Some(Route::Caught) => true,
                _ => method.name.as_str().starts_with('#'),
            };
            let reads: Vec<Read> = survey
                .reads
                .iter()
                .map(|read| Read { is_caught: read.is_caught || is_excused, ..*read })
                .collect();
            self.check_names(machine, reads.iter(), &survey.tested);
            if route.is_some_and(|route| route != Route::Supposed) {
                continue;
            }
            let declared =
                machine.with_context(|it| it.inference.lattice(it.world).fixed_tuple(method.signature));
            let Some(instance) = declared.and_then(|call| instance_for(machine, &call)) else { continue };
            let heading = heading(machine, instance);
            for found in self.findings(machine, instance).into_iter().filter(|_| heading.method == Some(*id))
            {
                if let (Finding::NoMethod(call), false) = (found.finding, found.is_one_case) {
                    self.no_method(machine, found.line, found.is_caught || is_excused, &call, &heading);
                }
            }
        }
    }

    /// A call that folds to a constant leaves nothing in its caller, so its method is looked for here.
    fn add_folded(&mut self, machine: &Machine) {
        let count = machine.inference.borrow().instance_count();
        for id in (self.first_instance..count).map(InstanceId) {
            let heading = heading(machine, id);
            let is_folded = machine.with_context(|context| {
                let instance = context.inference.instance(id);
                // Inference also tries these types for an argument that it knows nothing of.
                let may_be_guess =
                    instance.params.iter().any(|&ty| ty == Ty::INT || ty == Ty::of(Type::FLOAT64));
                let is_constant = context.inference.lattice(context.world).is_const(instance.result);
                is_constant && !instance.effects.required && !may_be_guess
            });
            if let Some(method) = heading.method.filter(|_| heading.is_own && is_folded)
                && !self.routes.contains_key(&method)
            {
                self.walk(machine, vec![(without_constants(machine, id).unwrap_or(id), Route::Supposed)]);
            }
        }
    }

    pub fn report(&mut self, machine: &Machine) -> Report {
        let function = |((_, signature), row): ((u32, Vec<Type>), Row)| {
            let mut fallbacks = Vec::new();
            for (line, call, cause) in row.fallbacks {
                let (call, reason) = (machine.call_text(&call), reason(machine, cause));
                let fallback = Fallback { span: span_of(line), call, reason };
                if !fallbacks.contains(&fallback) {
                    fallbacks.push(fallback);
                }
            }
            let has_unknown_arguments = !signature.iter().all(|&ty| machine.world.borrow().types.is_leaf(ty));
            let signature =
                if signature.is_empty() { "top-level loop".into() } else { machine.call_text(&signature) };
            Reached {
                span: span_of(row.line),
                signature,
                result: machine.type_text(row.result),
                has_unknown_arguments,
                fallbacks,
            }
        };
        Report {
            problems: std::mem::take(&mut self.problems),
            functions: std::mem::take(&mut self.rows).into_iter().map(function).collect(),
        }
    }
}

fn instance_for(machine: &Machine, call: &[Type]) -> Option<InstanceId> {
    match machine.plan_for(call) {
        Ok(Some(Plan::Invoke(id))) => Some(id),
        _ => None,
    }
}

/// The instance of one of the program's methods that knows only the types of what this one is given.
fn without_constants(machine: &Machine, id: InstanceId) -> Option<InstanceId> {
    let heading = heading(machine, id);
    heading.is_own.then(|| instance_for(machine, &heading.signature))?
}

fn reason(machine: &Machine, cause: Cause) -> String {
    let text = |ty| machine.type_text(ty);
    match cause {
        Cause::Global(name) => format!("the global `{name}` is not a constant and has no concrete type"),
        Cause::Field { owner, name, ty } => {
            format!("the field `{name}` of {} has type {}", text(owner), text(ty))
        }
        Cause::Captured => "a variable that a closure captures is assigned more than once".into(),
        Cause::Result(call, ty) => format!("{} returns {}", machine.call_text(&call), text(ty)),
        Cause::Variable(name, ty) => format!("the variable `{name}` has type {}", text(ty)),
        Cause::Exception => "a caught exception can have any type".into(),
        Cause::TooManyTypes | Cause::KnownAtRunTime => "the arguments take too many types to follow".into(),
    }
}
