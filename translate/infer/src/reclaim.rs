//! Drops the instances that a long session no longer needs, and all that only they refer to.
//! The image's instances stay.

use std::hash::BuildHasher;
use std::rc::Rc;

use julu_shelf::{Handle, for_each_handle};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use serde::Serialize;

use crate::cache::{Cache, InstanceKey};
use crate::{Inference, InstanceId, Subject};

/// How many generations an instance may go unused, once it has had to be inferred a second time.
const LONG_PATIENCE: u8 = 16;
/// How many keys each of the two sets of [`Dropped`] holds: as many as fit 2^15 buckets.
const MAX_DROPPED: usize = 28_000;

/// Which instances that hold in the latest world are kept, though no running code needs them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    All,
    /// Those that have been used lately. A new generation begins.
    Recent,
    None,
}

/// How lately an instance was asked for.
#[derive(Clone, Copy, Default)]
pub(crate) struct Use {
    /// In generations.
    pub idle: u8,
    pub is_remade: bool,
}

/// Hashes of the keys of instances that were dropped for lack of use. With them, a program that goes round
/// more code than a generation holds is not translated again on every round.
#[derive(Default)]
pub(crate) struct Dropped {
    newer: FxHashSet<u64>,
    older: FxHashSet<u64>,
}

impl Dropped {
    fn add(&mut self, key: &InstanceKey) {
        if self.newer.len() == MAX_DROPPED {
            self.older = std::mem::take(&mut self.newer);
        }
        self.newer.insert(FxBuildHasher.hash_one(key));
    }

    pub fn has(&self, key: &InstanceKey) -> bool {
        let hash = || FxBuildHasher.hash_one(key);
        !self.newer.is_empty() && (self.newer.contains(&hash()) || self.older.contains(&hash()))
    }
}

/// The numbered things that what is kept refers to.
#[derive(Default)]
pub struct Mentions {
    pub(crate) tys: FxHashSet<u32>,
    pub(crate) literals: FxHashSet<u32>,
    /// By the number in `Value::Object`.
    pub objects: FxHashSet<u32>,
}

impl Mentions {
    pub fn add(&mut self, value: &impl Serialize) {
        for_each_handle(value, &mut |handle| self.add_handle(handle));
    }

    pub fn add_handle(&mut self, handle: Handle) {
        let numbers = match (handle.kind, handle.within) {
            ("Ty", _) => &mut self.tys,
            ("ObjectId", "Literal") => &mut self.literals,
            ("ObjectId", _) => &mut self.objects,
            _ => return,
        };
        numbers.insert(handle.number);
    }
}

/// The instances that are to stay.
pub struct Marks {
    frozen_count: u32,
    marked: FxHashSet<InstanceId>,
    /// What each instance depends on, whether it calls it or has only used its result.
    callees: FxHashMap<InstanceId, Vec<InstanceId>>,
    /// A statement is compiled at once, so it depends on nothing: its code says what it needs.
    statements: FxHashSet<InstanceId>,
    keep: Keep,
}

impl Marks {
    pub fn has(&self, id: InstanceId) -> bool {
        id.0 < self.frozen_count || self.marked.contains(&id)
    }

    pub(crate) fn may_run_again(&self, id: InstanceId) -> bool {
        self.has(id) && !self.statements.contains(&id)
    }

    /// Keeps an instance, and so all that it depends on.
    pub fn add(&mut self, id: InstanceId) {
        let mut pending = vec![id];
        while let Some(id) = pending.pop() {
            if id.0 >= self.frozen_count && self.marked.insert(id) {
                pending.extend(self.callees.remove(&id).unwrap_or_default());
            }
        }
    }
}

impl Inference {
    /// The first step of reclaiming. The caller adds to the marks what running code needs.
    pub fn mark(&mut self, keep: Keep) -> Marks {
        let cache = &mut self.cache;
        let mut callees: FxHashMap<InstanceId, Vec<InstanceId>> = FxHashMap::default();
        let mut roots = Vec::new();
        for (number, instance) in cache.added.iter_mut() {
            for &caller in &instance.dependents.others {
                callees.entry(caller).or_default().push(InstanceId(number));
            }
            let Use { idle, is_remade } = instance.usage;
            let is_recent = idle == 0 || is_remade && idle < LONG_PATIENCE;
            if instance.is_current()
                && instance.subject != Subject::Thunk
                && (keep == Keep::All || keep == Keep::Recent && is_recent)
            {
                roots.push(InstanceId(number));
            }
            instance.usage.idle = idle.saturating_add((keep == Keep::Recent).into());
        }
        let statements: FxHashSet<InstanceId> = cache.statements.values().copied().collect();
        callees.retain(|caller, _| !statements.contains(caller));
        let mut marks = Marks {
            frozen_count: cache.instances.len() as u32,
            marked: FxHashSet::default(),
            callees,
            statements,
            keep,
        };
        roots.into_iter().for_each(|id| marks.add(id));
        marks
    }

    /// Drops the instances that are not marked, and then the facts and literals that nothing mentions.
    pub fn reclaim(&mut self, marks: &Marks, mentions: &mut Mentions) {
        let cache = &mut self.cache;
        cache.drop_instances(marks);
        let mut bodies = FxHashSet::default();
        for (_, instance) in cache.added.iter() {
            mentions.add(&(
                &instance.params,
                &instance.static_params,
                instance.result,
                instance.code.if_decoded(),
            ));
            if bodies.insert(Rc::as_ptr(&instance.body)) {
                mentions.add(&instance.body);
            }
        }
        cache
            .generated
            .retain(|_, body| body.as_ref().is_some_and(|body| bodies.contains(&Rc::as_ptr(body))));
        (cache.returning, cache.summaries) = Default::default();
        cache.assumptions.reclaim(marks, mentions);
        cache.literals.reclaim(mentions);
        self.facts.reclaim(mentions);
    }
}

impl Cache {
    fn drop_instances(&mut self, marks: &Marks) {
        self.by_key.retain(|key, ids| {
            if ids.iter().any(|&id| !marks.has(id) && self.added[id.0].is_current()) {
                self.dropped.add(key);
            }
            ids.retain(|&id| marks.has(id));
            !ids.is_empty()
        });
        self.by_key.shrink_to_fit();
        if marks.keep == Keep::None {
            self.dropped = Dropped::default();
        }
        self.statements.retain(|_, id| marks.has(*id));
        self.added.retain(|number, _| marks.has(InstanceId(number)));
        let frozen = self.instances.filled_mut();
        for instance in frozen.chain(self.added.iter_mut().map(|(_, instance)| &mut **instance)) {
            instance.dependents.prune(marks);
        }
    }
}
