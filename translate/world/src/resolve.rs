//! What a name means in a module in some world, through imports and `using`.

use julu_syntax::{ModuleId, Symbol};
use julu_types::{Type, Value, WorldAge, WorldRange};

use crate::bindings::{Meaning, Visibility};
use crate::{BindingId, World};

#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Resolved {
    Constant(Value),
    Variable { binding: BindingId, declared: Type },
    Undefined,
}

enum Outcome {
    Found {
        owner: (ModuleId, Symbol),
        resolved: Resolved,
    },
    Missing,
    /// Two used modules export different things under the name.
    Ambiguous,
}

struct Search<'a> {
    world: &'a World,
    age: WorldAge,
    /// The worlds in which everything looked at so far is the same.
    range: WorldRange,
    /// Modules may import from each other in a circle.
    path: Vec<(ModuleId, Symbol)>,
}

impl Search<'_> {
    fn find(&mut self, module: ModuleId, name: Symbol) -> Outcome {
        if self.path.contains(&(module, name)) {
            return Outcome::Missing;
        }
        let binding = self.world.module(module).bindings.get(name);
        let (meaning, range) =
            binding.as_ref().map_or((None, WorldRange::ALWAYS), |it| it.meaning_at(self.age));
        self.range = self.range.meet(range);
        let found = |resolved| Outcome::Found { owner: (module, name), resolved };
        let import = match meaning {
            Some(Meaning::Constant(value)) => return found(Resolved::Constant(value.clone())),
            Some(&Meaning::Variable { binding, declared, .. }) => {
                return found(Resolved::Variable { binding, declared });
            }
            Some(&Meaning::Import { module, name, .. }) => Some((module, name)),
            None => None,
        };
        self.path.push((module, name));
        let outcome = match import {
            Some((source, original)) => self.find(source, original),
            None => self.find_in_usings(module, name),
        };
        self.path.pop();
        outcome
    }

    fn find_in_usings(&mut self, module: ModuleId, name: Symbol) -> Outcome {
        let mut outcome = Outcome::Missing;
        for &(used, used_since) in &self.world.module(module).usings {
            let Visibility::Exported { since } = self.world.visibility(used, name) else { continue };
            let since = since.max(used_since);
            if since > self.age {
                self.range.last = self.range.last.min(since - 1);
                continue;
            }
            self.range.first = self.range.first.max(since);
            outcome = match (outcome, self.find(used, name)) {
                (only, Outcome::Missing) | (Outcome::Missing, only) => only,
                (Outcome::Found { owner, resolved }, Outcome::Found { resolved: other, .. })
                    if resolved == other =>
                {
                    Outcome::Found { owner, resolved }
                }
                _ => Outcome::Ambiguous,
            };
        }
        outcome
    }
}

impl World {
    fn search(&self, module: ModuleId, name: Symbol, age: WorldAge) -> (Outcome, WorldRange) {
        let mut search = Search { world: self, age, range: WorldRange::ALWAYS, path: Vec::new() };
        (search.find(module, name), search.range)
    }

    /// What reading the global gives. As in Julia, a new constant reaches back to the worlds
    /// in which its name meant nothing, so an `Undefined` answer may change even for old worlds.
    pub fn resolve(&self, module: ModuleId, name: Symbol, age: WorldAge) -> (Resolved, WorldRange) {
        let (outcome, range) = self.search(module, name, age);
        let resolved = match outcome {
            Outcome::Found { resolved, .. } => resolved,
            Outcome::Missing => self.backdated(module, name),
            Outcome::Ambiguous => Resolved::Undefined,
        };
        (resolved, range)
    }

    fn backdated(&self, module: ModuleId, name: Symbol) -> Resolved {
        match self.module(module).bindings.get(name).as_ref().and_then(|binding| binding.history.first()) {
            Some((_, Meaning::Constant(value))) => Resolved::Constant(value.clone()),
            _ => Resolved::Undefined,
        }
    }

    /// The module that defines what the name refers to, and its name there. Not backdated.
    pub fn owner(&self, module: ModuleId, name: Symbol, age: WorldAge) -> Option<(ModuleId, Symbol)> {
        match self.search(module, name, age).0 {
            Outcome::Found { owner, .. } => Some(owner),
            _ => None,
        }
    }

    pub(crate) fn is_ambiguous(&self, module: ModuleId, name: Symbol, age: WorldAge) -> bool {
        matches!(self.search(module, name, age).0, Outcome::Ambiguous)
    }

    /// The value of a constant in the latest world.
    pub fn constant(&self, module: ModuleId, name: Symbol) -> Option<Value> {
        match self.resolve(module, name, self.age).0 {
            Resolved::Constant(value) => Some(value),
            _ => None,
        }
    }

    pub fn core(&self, name: &str) -> Option<Value> {
        self.constant(ModuleId::CORE, name.into())
    }

    pub fn base(&self, name: &str) -> Option<Value> {
        self.constant(ModuleId::BASE, name.into())
    }
}
