//! What has been inferred, as bytes for the image. Reading it back decodes next to nothing.

use std::rc::Rc;

use julu_lower::ir::Body;
use julu_shelf::{Cells, Index, Numbered, Shelf, decode, encode};
use julu_types::Value;
use julu_world::World;
use serde::{Deserialize, Serialize};

use crate::assumptions::{Assumptions, FrozenAssumptions};
use crate::cache::{Cache, InstanceKey, State};
use crate::guesses::FieldOwners;
use crate::lattice::{Facts, FrozenFacts};
use crate::{Generate, Inference, Instance, InstanceId, Literals, Subject};

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct Frozen {
    facts: FrozenFacts,
    assumptions: FrozenAssumptions,
    instances: FrozenInstances,
    literals: Vec<Value>,
    /// In an image of a program, how many of the declared types are Base's.
    base_name_count: Option<u32>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct FrozenInstances {
    /// By number. The record of one that was not worth keeping is empty.
    instances: Shelf,
    codes: Shelf,
    by_key: Index,
    generated: Index,
    /// The long lists of every `Dependents`.
    pub dependents: Shelf,
}

impl FrozenInstances {
    pub fn instance(&self, id: InstanceId) -> Box<Instance> {
        let mut instance: Box<Instance> = decode(self.instances.get(id.0 as usize));
        instance.code.encoded = self.codes.get_static(id.0 as usize);
        instance
    }

    pub fn has_dropped(&self, id: InstanceId) -> bool {
        (id.0 as usize) < self.instances.len() && self.instances.get(id.0 as usize).is_empty()
    }

    pub fn find(&self, key: &InstanceKey) -> Option<InstanceId> {
        self.by_key.get(key)
    }

    pub fn generated_body(&self, request: &Generate) -> Option<Rc<Body>> {
        self.generated.get(request)
    }
}

impl Inference {
    /// Whether the instance goes into an image made now.
    pub fn is_kept(&self, id: InstanceId) -> bool {
        let instance = self.instance(id);
        instance.state == State::Done
            && instance.is_current()
            && (instance.subject != Subject::Thunk || self.cache.kept_thunks.contains(&id))
    }

    /// Asks for top-level code to go into an image.
    pub fn keep(&mut self, thunk: InstanceId) {
        self.cache.kept_thunks.insert(thunk);
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let cache = &self.cache;
        let (frozen, stored_count) = (&cache.frozen, cache.frozen.instances.len());
        let (mut instances, mut codes) = (Shelf::default(), frozen.codes.clone());
        let mut dependents = frozen.dependents.clone();
        for number in 0..stored_count {
            instances.push(
                &cache.instances.get(number).map_or_else(|| frozen.instances.get(number).to_vec(), encode),
            );
        }
        for id in (stored_count as u32..self.instance_count()).map(InstanceId) {
            let (instance, is_kept) = (cache.instance(id), self.is_kept(id));
            let mut heading = || Instance {
                dependents: instance.dependents.freeze(&mut dependents),
                body: Rc::new(Body { block: Vec::new(), ..(*instance.body).clone() }),
                ..instance.clone()
            };
            instances.push(&if is_kept { encode(&heading()) } else { Vec::new() });
            codes.push(&if is_kept { encode(instance.code()) } else { Vec::new() });
        }
        let by_key = cache.by_key.iter().map(|(key, ids)| (key, ids.iter().find(|&&id| self.is_kept(id))));
        let generated = cache.generated.iter().map(|(request, body)| (request, body.as_ref()));
        encode(&Frozen {
            facts: self.facts.freeze(),
            assumptions: cache.assumptions.freeze(stored_count > 0, &mut dependents),
            instances: FrozenInstances {
                instances,
                codes,
                by_key: frozen.by_key.updated(by_key),
                generated: frozen.generated.updated(generated),
                dependents,
            },
            literals: cache.literals.freeze(),
            base_name_count: (stored_count > 0).then_some(cache.field_owners.first),
        })
    }

    pub fn from_bytes(bytes: &'static [u8], world: &World) -> Inference {
        let frozen: Frozen = decode(bytes);
        let cache = Cache {
            instances: Cells::empty(frozen.instances.instances.len()),
            added: Numbered::starting_at(frozen.instances.instances.len()),
            frozen: frozen.instances,
            assumptions: Assumptions::thaw(frozen.assumptions),
            literals: Literals::thaw(frozen.literals),
            field_owners: FieldOwners::after(frozen.base_name_count.unwrap_or(world.types.name_count())),
            ..Cache::default()
        };
        Inference { facts: Facts::thaw(frozen.facts), cache }
    }
}
