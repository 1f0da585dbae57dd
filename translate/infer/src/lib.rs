//! Type inference: Core IR and argument types to typed IR, with every call resolved.
//!
//! The result depends only on the world and the types, never on the optimisation level.

mod assumptions;
mod builtins;
mod cache;
mod calls;
mod cold;
mod dependents;
mod experience;
mod fields;
mod fixpoint;
mod fold;
mod frozen;
mod guesses;
mod intrinsic;
mod lattice;
mod literals;
mod primitives;
mod reclaim;
mod specialise;
mod summary;
pub mod typed;
mod walk;

use std::rc::Rc;

use julu_lower::ir::Body;
use julu_types::{MethodId, Type, Value, WorldAge};
use julu_world::{BindingId, World};
use serde::{Deserialize, Serialize};

pub use cache::{Instance, InstanceId, Subject};
pub use fields::{field_place, global_place, has_reflected_fields};
pub use fold::{int_shape, sign_extend};
pub use intrinsic::Intrinsic;
pub use lattice::{Lattice, Ty};
pub use literals::Literals;
pub use reclaim::{Keep, Marks, Mentions};

use cache::Cache;
use fixpoint::Inferrer;
use lattice::Facts;

/// Calls with more arguments than this pass them as one list.
pub const MAX_ARGS: usize = 32;

/// Inference cannot go on until a `@generated` method's generator has run for these types.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Generate {
    pub method: MethodId,
    /// One for each argument, the function's own first.
    pub arg_types: Box<[Type]>,
    pub static_params: Box<[Option<Type>]>,
}

/// The state of the program when something is inferred.
#[derive(Clone, Copy)]
pub struct Moment<'a> {
    pub world: &'a World,
    pub age: WorldAge,
    /// The tag of a global variable's value. It only guides guesses.
    pub global_tag: &'a dyn Fn(BindingId) -> Option<Type>,
}

/// Everything inferred so far in a session.
#[derive(Default)]
pub struct Inference {
    facts: Facts,
    cache: Cache,
}

impl Inference {
    pub fn lattice<'a>(&'a self, world: &'a World) -> Lattice<'a> {
        Lattice::new(&world.types, &self.facts)
    }

    pub fn instance(&self, id: InstanceId) -> &Instance {
        self.cache.instance(id)
    }

    /// Instances are numbered from 0, in the order in which they are made.
    pub fn instance_count(&self) -> u32 {
        self.cache.added.upcoming()
    }

    /// As [`Inference::instance_count`], for what is known of constants.
    pub fn fact_count(&self) -> u32 {
        self.facts.count()
    }

    fn inferrer<'a>(&'a mut self, moment: Moment<'a>) -> Inferrer<'a> {
        Inferrer::new(moment, Lattice::new(&moment.world.types, &self.facts), &mut self.cache)
    }

    /// Infers one top-level statement.
    pub fn thunk(&mut self, moment: Moment, body: Rc<Body>) -> Result<InstanceId, Generate> {
        self.inferrer(moment).thunk(body)
    }

    /// As [`Inference::thunk`], for one that is compiled at once: the next of its module takes its place.
    pub fn statement(&mut self, moment: Moment, body: Rc<Body>) -> Result<InstanceId, Generate> {
        self.inferrer(moment).statement(body)
    }

    /// Infers a function that makes just this call. The types are those of run-time values.
    pub fn adapter(&mut self, moment: Moment, args: &[Ty]) -> Result<InstanceId, Generate> {
        self.inferrer(moment).adapter(args)
    }

    /// Infers the method for a call of more than [`MAX_ARGS`] arguments, if it has one.
    pub fn long_call(&mut self, moment: Moment, tags: &[Type]) -> Result<Option<InstanceId>, Generate> {
        self.inferrer(moment).long_call(tags)
    }

    /// Records what a generator gave. `None` means that it threw: callers then defer to run time,
    /// where it is asked for again.
    pub fn supply(&mut self, request: Generate, body: Option<Rc<Body>>) {
        self.cache.generated.insert(request, body);
    }

    /// Ends the life of whatever the world's latest definitions contradict. Tells whether any did.
    pub fn invalidate(&mut self, world: &mut World) -> bool {
        let changes = world.take_changes();
        self.cache.invalidate(world, &changes)
    }

    pub fn literals(&mut self) -> &mut Literals {
        &mut self.cache.literals
    }

    /// The value of a tree that is not an `Expr` and holds none.
    pub fn tree_value(&self, world: &World, tree: &julu_syntax::Node) -> Option<Value> {
        walk::tree_value(world, &self.cache.literals, tree)
    }
}
