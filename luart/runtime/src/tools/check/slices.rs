//! Which globals a statement depends on, through the functions that it names.

use julu_types::{MethodId, MethodTable, NameId, TableKey, Value};
use julu_world::World;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::tools::survey::{Name, Survey};

/// The program's own methods.
#[derive(Default)]
pub struct Methods {
    pub all: Vec<(MethodId, Survey)>,
    /// Places in `all`, by the type that the methods belong to.
    by_owner: FxHashMap<NameId, Vec<usize>>,
    /// The globals that some method assigns.
    pub assigned: FxHashSet<Name>,
    /// Some method calls `eval` or `include`.
    pub may_define: bool,
    seen: u32,
}

#[derive(Default)]
pub struct Slice {
    /// The variables and mutable constants that may be read or written.
    pub state: FxHashSet<Name>,
    /// Something in it calls `eval` or `include`.
    pub may_define: bool,
}

impl Methods {
    pub fn after(world: &World) -> Methods {
        Methods { seen: world.method_count(), ..Methods::default() }
    }

    /// Takes in the methods defined since the last call, and gives the state that the macros among them use.
    pub fn catch_up(&mut self, world: &World) -> FxHashSet<Name> {
        let mut macros = Vec::new();
        for id in (std::mem::replace(&mut self.seen, world.method_count())..self.seen).map(MethodId) {
            let method = world.method(id);
            if world.is_base_module(method.module) {
                continue;
            }
            if let TableKey::Function(owner) | TableKey::Constructor(owner) =
                MethodTable::key(&world.types, method.signature)
            {
                self.by_owner.entry(owner).or_default().push(self.all.len());
            }
            if method.name.as_str().starts_with('@') {
                macros.push(self.all.len());
            }
            let survey = Survey::of(world, &method.body());
            self.assigned.extend(&survey.assigned);
            self.may_define |= survey.evaluates || survey.loads;
            self.all.push((id, survey));
        }
        macros.into_iter().flat_map(|place| self.slice(world, &self.all[place].1).state).collect()
    }

    pub fn slice(&self, world: &World, start: &Survey) -> Slice {
        let (mut slice, mut pending, mut seen) = (Slice::default(), vec![start], FxHashSet::default());
        while let Some(survey) = pending.pop() {
            slice.may_define |= survey.evaluates || survey.loads;
            slice.state.extend(&survey.assigned);
            for read in &survey.reads {
                let (module, name) = world.owner(read.name.0, read.name.1, world.age).unwrap_or(read.name);
                if world.is_base_module(module) {
                    continue;
                }
                let ty = match world.constant(module, name) {
                    Some(Value::Type(ty)) => ty,
                    Some(value) if !holds_object(&value) => world.types.type_of(&value),
                    _ => {
                        slice.state.insert((module, name));
                        continue;
                    }
                };
                let owner = world.types.name_of(ty).filter(|&owner| seen.insert(owner));
                let places = owner.and_then(|owner| self.by_owner.get(&owner)).into_iter().flatten();
                pending.extend(places.map(|&place| &self.all[place].1));
            }
        }
        slice
    }
}

fn holds_object(value: &Value) -> bool {
    match value {
        Value::Struct(_, fields) => fields.iter().any(holds_object),
        value => matches!(value, Value::Object(..)),
    }
}
