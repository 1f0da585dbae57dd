//! Inferred instances, what each assumed of the world, and their invalidation.

use std::rc::Rc;

use julu_lower::ir::Body;
use julu_slots::Effects;
use julu_syntax::{ModuleId, Symbol};
use julu_types::{Lookup, MethodId, MethodTable, TableKey, Type, WorldAge, WorldRange};
use julu_world::{Change, Resolved, World};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::summary::Summary;
use crate::typed::Code;
use crate::{Generate, Literals, Ty};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct InstanceId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Subject {
    Method(MethodId),
    /// One call, made for dynamic dispatch.
    Adapter,
    Thunk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Fresh,
    /// Being inferred, at this depth of the stack.
    Active(usize),
    /// Inferred from the unfinished result of the instance at this depth.
    Provisional(usize),
    Done,
}

/// A body, inferred for one list of parameter types.
pub struct Instance {
    pub subject: Subject,
    pub body: Rc<Body>,
    /// One for each parameter: a vararg one is a tuple.
    pub params: Box<[Ty]>,
    /// `Ty::BOTTOM` for one that the call leaves undefined.
    pub static_params: Box<[Ty]>,
    pub range: WorldRange,
    pub result: Ty,
    pub effects: Effects,
    /// A bit for each parameter that would be worth knowing as a constant.
    pub(crate) wants: u64,
    /// Roughly the instructions that inlining it adds.
    pub cost: u32,
    pub(crate) dynamic_calls: u32,
    pub is_inlined: bool,
    pub has_loop: bool,
    /// Every cycle of calls has one of these, which is never inlined.
    pub is_recursive: bool,
    /// It runs once, or only on the way to a `throw`.
    pub is_cold: bool,
    pub(crate) code: Option<Rc<Code>>,
    pub(crate) state: State,
    pub(crate) dependents: Vec<InstanceId>,
}

impl Instance {
    pub fn code(&self) -> &Rc<Code> {
        self.code.as_ref().expect("only finished instances leave inference")
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct InstanceKey {
    pub subject: Subject,
    /// The parameters, then the static parameters.
    pub tys: Box<[Ty]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Question {
    /// Which method does every call with these types run?
    Dispatch,
    /// Which is the most specific method that accepts them all?
    Covering,
    /// Does every method that might match always throw? Any new one changes the answer.
    Throws,
}

/// An answer from the method table, and who relied on it.
pub(crate) struct Answer {
    pub question: Question,
    pub args: Type,
    pub lookup: Rc<Lookup>,
    pub range: WorldRange,
    pub dependents: Vec<InstanceId>,
}

pub(crate) struct NameAnswer {
    pub module: ModuleId,
    pub resolved: Resolved,
    pub range: WorldRange,
    pub dependents: Vec<InstanceId>,
}

#[derive(Default)]
pub(crate) struct Cache {
    pub instances: Vec<Instance>,
    pub by_key: FxHashMap<InstanceKey, Vec<InstanceId>>,
    pub answers: Vec<Answer>,
    pub answers_by_args: FxHashMap<(Question, Type), Vec<usize>>,
    /// Those that hold in the latest world.
    pub live_answers: FxHashMap<TableKey, Vec<usize>>,
    pub names: FxHashMap<Symbol, Vec<NameAnswer>>,
    /// Function types with a method that may return, which stay so for our purpose.
    pub returning: rustc_hash::FxHashSet<Type>,
    pub summaries: FxHashMap<MethodId, Summary>,
    pub generated: FxHashMap<Generate, Option<Rc<Body>>>,
    pub literals: Literals,
}

pub(crate) fn note_dependent(dependents: &mut Vec<InstanceId>, id: InstanceId) {
    if dependents.last() != Some(&id) {
        dependents.push(id);
    }
}

pub(crate) fn ask(world: &World, question: Question, args: Type, age: WorldAge) -> (Lookup, WorldRange) {
    match question {
        Question::Dispatch => world.table.lookup(&world.types, args, age),
        Question::Covering => world.table.covering(&world.types, args, age),
        Question::Throws => (Lookup::Depends, world.table.matching(&world.types, args, age, usize::MAX).1),
    }
}

fn same_lookup(a: &Lookup, b: &Lookup) -> bool {
    match (a, b) {
        (Lookup::Found(a), Lookup::Found(b)) => a.method == b.method,
        (Lookup::Missing, Lookup::Missing) | (Lookup::Depends, Lookup::Depends) => true,
        _ => false,
    }
}

fn same_meaning(a: &Resolved, b: &Resolved) -> bool {
    match (a, b) {
        (Resolved::Constant(a), Resolved::Constant(b)) => a == b,
        (
            Resolved::Variable { binding: a, declared: a_type },
            Resolved::Variable { binding: b, declared: b_type },
        ) => a == b && a_type == b_type,
        (Resolved::Undefined, Resolved::Undefined) => true,
        _ => false,
    }
}

impl Cache {
    pub fn instance(&self, id: InstanceId) -> &Instance {
        &self.instances[id.0 as usize]
    }

    pub fn instance_mut(&mut self, id: InstanceId) -> &mut Instance {
        &mut self.instances[id.0 as usize]
    }

    /// No Julia code has run between the changes, so all of them end validity at the same world.
    pub fn invalidate(&mut self, world: &World, changes: &[Change]) -> bool {
        let last = world.age.saturating_sub(1);
        let mut stale = Vec::new();
        for change in changes {
            match change {
                Change::Method { signature } => self.recheck_methods(world, *signature, &mut stale),
                Change::Name(name) => {
                    if let Some(answers) = self.names.get_mut(name) {
                        recheck_name(world, *name, answers, &mut stale);
                    }
                }
                Change::AnyName => {
                    for (name, answers) in &mut self.names {
                        recheck_name(world, *name, answers, &mut stale);
                    }
                }
            }
        }
        let any = !stale.is_empty();
        while let Some(id) = stale.pop() {
            let instance = self.instance_mut(id);
            if instance.range.last > last {
                instance.range.last = last;
                stale.append(&mut instance.dependents);
            }
        }
        any
    }

    fn recheck_methods(&mut self, world: &World, signature: Type, stale: &mut Vec<InstanceId>) {
        let key = MethodTable::key(&world.types, signature);
        let answers = &mut self.answers;
        let mut recheck = |live: &mut Vec<usize>| {
            live.retain(|&index| {
                let answer = &mut answers[index];
                let types = &world.types;
                let is_unaffected = if types.is_leaf(answer.args) {
                    !types.subtype(answer.args, signature)
                } else {
                    types.disjoint(answer.args, signature)
                };
                let holds = is_unaffected
                    || answer.question != Question::Throws
                        && same_lookup(
                            &answer.lookup,
                            &ask(world, answer.question, answer.args, world.age).0,
                        );
                if !holds {
                    answer.range.last = world.age - 1;
                    stale.append(&mut answer.dependents);
                }
                holds
            });
        };
        if key == TableKey::General {
            self.live_answers.values_mut().for_each(recheck);
        } else {
            for key in [key, TableKey::General] {
                self.live_answers.get_mut(&key).map(&mut recheck);
            }
        }
    }
}

fn recheck_name(world: &World, name: Symbol, answers: &mut Vec<NameAnswer>, stale: &mut Vec<InstanceId>) {
    answers.retain_mut(|answer| {
        let holds = answer.range.last == WorldAge::MAX
            && same_meaning(&answer.resolved, &world.resolve(answer.module, name, world.age).0);
        if !holds {
            stale.append(&mut answer.dependents);
        }
        holds
    });
}
