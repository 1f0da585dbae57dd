//! Inferred instances, and their invalidation.

use std::cell::OnceCell;
use std::rc::Rc;

use julu_lower::ir::Body;
use julu_shelf::Cells;
use julu_shelf::{Numbered, decode};
use julu_slots::Effects;
use julu_syntax::ModuleId;
use julu_types::{MethodId, Type, WorldAge, WorldRange};
use julu_world::{Change, World};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::assumptions::Assumptions;
use crate::dependents::Dependents;
use crate::experience::Experience;
use crate::frozen::FrozenInstances;
use crate::guesses::FieldOwners;
use crate::reclaim::{Dropped, Use};
use crate::summary::Summary;
use crate::typed::Code;
use crate::{Generate, Literals, Ty};

/// The instances of one key, for different worlds, that are looked through. An older one is inferred again.
const MAX_VERSIONS: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct InstanceId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Subject {
    Method(MethodId),
    /// One call, made for dynamic dispatch.
    Adapter,
    Thunk,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum State {
    Fresh,
    /// Being inferred, at this depth of the stack.
    Active(usize),
    /// Inferred from the unfinished result of the instance at this depth.
    Provisional(usize),
    Done,
}

/// A body, inferred for one list of parameter types.
#[derive(Clone, Serialize, Deserialize)]
pub struct Instance {
    pub subject: Subject,
    /// In one from the image, without its statements.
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
    pub is_inlined_in_loops: bool,
    pub has_loop: bool,
    /// Every cycle of calls has one of these, which is never inlined.
    pub is_recursive: bool,
    /// It runs once, or only on the way to a `throw`.
    pub is_cold: bool,
    #[serde(skip)]
    pub(crate) code: LazyCode,
    pub(crate) state: State,
    pub(crate) dependents: Dependents,
    #[serde(skip)]
    pub(crate) usage: Use,
}

/// Typed IR, which in an instance from the image stays encoded until it is inlined or compiled.
#[derive(Clone, Default)]
pub(crate) struct LazyCode {
    pub encoded: &'static [u8],
    decoded: OnceCell<Rc<Code>>,
}

impl From<Code> for LazyCode {
    fn from(code: Code) -> LazyCode {
        LazyCode { encoded: &[], decoded: Rc::new(code).into() }
    }
}

impl LazyCode {
    pub fn if_decoded(&self) -> Option<&Rc<Code>> {
        self.decoded.get()
    }
}

impl Instance {
    /// Whether it holds in the latest world.
    pub(crate) fn is_current(&self) -> bool {
        self.range.last == WorldAge::MAX
    }

    pub fn code(&self) -> &Rc<Code> {
        self.code.decoded.get_or_init(|| decode(self.code.encoded))
    }
}

#[derive(Clone, PartialEq, Eq, Hash, Serialize)]
pub(crate) struct InstanceKey {
    pub subject: Subject,
    /// The parameters, then the static parameters.
    pub tys: Box<[Ty]>,
}

#[derive(Default)]
pub(crate) struct Cache {
    /// Those of the image, which are decoded when they are used.
    pub instances: Cells<Instance>,
    /// Numbered on from the image's.
    pub added: Numbered<Box<Instance>>,
    pub dropped: Dropped,
    pub by_key: FxHashMap<InstanceKey, Vec<InstanceId>>,
    /// The place in which each module's statements take turns.
    pub statements: FxHashMap<ModuleId, InstanceId>,
    pub frozen: FrozenInstances,
    pub assumptions: Assumptions,
    /// Function types with a method that may return, which stay so for our purpose.
    pub returning: FxHashSet<Type>,
    pub summaries: FxHashMap<MethodId, Summary>,
    pub generated: FxHashMap<Generate, Option<Rc<Body>>>,
    pub literals: Literals,
    pub field_owners: FieldOwners,
    pub experience: Experience,
    /// The functions with no fields that the program has lately passed as arguments, the newest last.
    pub passed_functions: Vec<Type>,
    /// Top-level code that is to go into an image.
    pub kept_thunks: FxHashSet<InstanceId>,
}

impl Cache {
    pub fn instance(&self, id: InstanceId) -> &Instance {
        match id.0 as usize {
            index if index < self.instances.len() => {
                self.instances.get_or_init(index, || self.frozen.instance(id))
            }
            _ => &self.added[id.0],
        }
    }

    pub fn instance_mut(&mut self, id: InstanceId) -> &mut Instance {
        if id.0 as usize >= self.instances.len() {
            return &mut self.added[id.0];
        }
        self.instance(id);
        self.instances.get_mut(id.0 as usize).expect("it has just been decoded")
    }

    pub fn add(&mut self, instance: Instance) -> InstanceId {
        InstanceId(self.added.add(Box::new(instance)))
    }

    /// Puts a thunk in the place of its module's statements.
    pub fn replace_statement(&mut self, thunk: Instance) -> InstanceId {
        let module = thunk.body.module;
        let Some(&place) = self.statements.get(&module) else {
            let place = self.add(thunk);
            self.statements.insert(module, place);
            return place;
        };
        *self.instance_mut(place) = thunk;
        place
    }

    pub fn remember(&mut self, key: InstanceKey, id: InstanceId) {
        self.instance_mut(id).usage.is_remade = self.dropped.has(&key);
        let ids = self.by_key.entry(key).or_default();
        ids.drain(..ids.len().saturating_sub(MAX_VERSIONS - 1));
        ids.push(id);
    }

    pub fn find(&mut self, key: &InstanceKey, age: WorldAge) -> Option<InstanceId> {
        if !self.by_key.contains_key(key) {
            self.by_key.insert(key.clone(), vec![self.frozen.find(key)?]);
        }
        self.by_key[key].iter().rev().copied().find(|&id| self.instance(id).range.contains(age))
    }

    /// `Some(None)` if the generator threw.
    pub fn generated_body(&mut self, request: &Generate) -> Option<Option<Rc<Body>>> {
        if !self.generated.contains_key(request) {
            self.generated.insert(request.clone(), Some(self.frozen.generated_body(request)?));
        }
        self.generated.get(request).cloned()
    }

    /// No Julia code has run between the changes, so all of them end validity at the same world.
    pub fn invalidate(&mut self, world: &World, changes: &[Change]) -> bool {
        let last = world.age.saturating_sub(1);
        let mut misled = Vec::new();
        for &change in changes {
            self.assumptions.recheck(world, change, &mut misled);
        }
        let mut stale: Vec<InstanceId> =
            misled.iter().flat_map(|them| them.all(&self.frozen.dependents)).collect();
        let any = !stale.is_empty();
        while let Some(id) = stale.pop() {
            if self.frozen.has_dropped(id) {
                continue;
            }
            let instance = self.instance_mut(id);
            if instance.range.last > last {
                instance.range.last = last;
                // Callers that still run keep their callees through these.
                stale.extend(self.instance(id).dependents.all(&self.frozen.dependents));
            }
        }
        any
    }
}
