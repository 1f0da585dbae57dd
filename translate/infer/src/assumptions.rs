//! What inference has asked of the world, who relied on each answer, and whether it still holds.

use std::rc::Rc;

use julu_shelf::{Index, Shelf};
use julu_syntax::{ModuleId, Symbol};
use julu_types::{Leaves, Lookup, MethodTable, NameId, TableKey, Type, Types, WorldAge, WorldRange};
use julu_world::{Change, Resolved, World};
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use crate::dependents::Dependents;
use crate::{Marks, Mentions};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Question {
    /// Which method does every call with these types run?
    Dispatch,
    /// Which is the most specific method that accepts them all?
    Covering,
    /// Which methods might match? Any new one changes the answer.
    Methods,
}

type Asked = (Question, Type);

/// An answer from the method table.
#[derive(Serialize, Deserialize)]
pub struct Answer {
    pub lookup: Rc<Lookup>,
    pub range: WorldRange,
    pub dependents: Dependents,
}

/// What a name means in one module.
#[derive(Serialize, Deserialize)]
pub struct Meaning {
    module: ModuleId,
    pub resolved: Resolved,
    pub range: WorldRange,
    pub dependents: Dependents,
}

#[derive(Default)]
pub struct Assumptions {
    /// The latest comes last.
    answers: FxHashMap<Asked, Vec<Answer>>,
    /// The questions, besides the image's, whose answer holds in the latest world.
    live: FxHashMap<TableKey, Vec<(Asked, Leaves)>>,
    meanings: FxHashMap<Symbol, Vec<Meaning>>,
    frozen: FrozenAssumptions,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct FrozenAssumptions {
    answers: Index,
    live: Index,
    /// The keys of `live`, as one entry that is decoded when it is needed.
    live_keys: Index,
    meanings: Index,
    /// In an image of a program, the names that were used after Base had loaded.
    program_names: Vec<Symbol>,
}

fn ask(world: &World, (question, args): Asked, age: WorldAge) -> (Lookup, WorldRange) {
    match question {
        Question::Dispatch => world.table.lookup(&world.types, args, age),
        Question::Covering => world.table.covering(&world.types, args, age),
        Question::Methods => (Lookup::Depends, world.table.matching(&world.types, args, age, usize::MAX).1),
    }
}

fn is_live(range: WorldRange) -> bool {
    range.last == WorldAge::MAX
}

impl Assumptions {
    pub fn freeze(&self, is_program: bool, lists: &mut Shelf) -> FrozenAssumptions {
        let answers = self.frozen.answers.updated(self.answers.iter().map(|(asked, answers)| {
            let frozen = |it: &Answer| Answer {
                lookup: it.lookup.clone(),
                dependents: it.dependents.freeze(lists),
                ..*it
            };
            (asked, answers.iter().find(|answer| is_live(answer.range)).map(frozen))
        }));
        let meanings = self.frozen.meanings.updated(self.meanings.iter().map(|(name, all)| {
            let frozen = |it: &Meaning| Meaning {
                resolved: it.resolved.clone(),
                dependents: it.dependents.freeze(lists),
                ..*it
            };
            (name, Some(all.iter().map(frozen).collect::<Vec<_>>()))
        }));
        let live = self.live.iter().map(|(key, asked)| {
            let mut all: Vec<Asked> = self.frozen.live.get(key).unwrap_or_default();
            all.extend(asked.iter().map(|&(asked, _)| asked));
            (key, Some(all))
        });
        FrozenAssumptions {
            answers,
            live: self.frozen.live.updated(live),
            live_keys: Index::new([((), self.live_keys())]),
            meanings,
            program_names: self.meanings.keys().copied().filter(|_| is_program).collect(),
        }
    }

    pub fn thaw(frozen: FrozenAssumptions) -> Assumptions {
        Assumptions { frozen, ..Assumptions::default() }
    }

    fn live_keys(&self) -> Vec<TableKey> {
        let mut keys: Vec<TableKey> = self.frozen.live_keys.get(&()).unwrap_or_default();
        let frozen: FxHashSet<TableKey> = keys.iter().copied().collect();
        keys.extend(self.live.keys().filter(|key| !frozen.contains(key)));
        keys
    }

    fn answers_to(&mut self, asked: Asked) -> &mut Vec<Answer> {
        self.answers.entry(asked).or_insert_with(|| self.frozen.answers.get(&asked).into_iter().collect())
    }

    fn meanings_of(&mut self, name: Symbol) -> &mut Vec<Meaning> {
        self.meanings.entry(name).or_insert_with(|| self.frozen.meanings.get(&name).unwrap_or_default())
    }

    pub fn known(&mut self, question: Question, args: Type, age: WorldAge) -> Option<usize> {
        self.answers_to((question, args)).iter().rposition(|answer| answer.range.contains(age))
    }

    pub fn answer(&mut self, world: &World, question: Question, args: Type, age: WorldAge) -> &mut Answer {
        let asked = (question, args);
        let index = self.known(question, args, age).unwrap_or_else(|| {
            let (lookup, range) = ask(world, asked, age);
            if is_live(range) && (question == Question::Methods || lookup != Lookup::Depends) {
                let live = self.live.entry(MethodTable::key(&world.types, args)).or_default();
                live.push((asked, Leaves::of(&world.types, args)));
            }
            let answers = self.answers_to(asked);
            answers.push(Answer { lookup: Rc::new(lookup), range, dependents: Dependents::default() });
            answers.len() - 1
        });
        &mut self.answers_to(asked)[index]
    }

    pub fn meaning(&mut self, world: &World, module: ModuleId, name: Symbol, age: WorldAge) -> &mut Meaning {
        let meanings = self.meanings_of(name);
        let known =
            meanings.iter().position(|meaning| meaning.module == module && meaning.range.contains(age));
        let index = known.unwrap_or_else(|| {
            let (resolved, range) = world.resolve(module, name, age);
            meanings.push(Meaning { module, resolved, range, dependents: Dependents::default() });
            meanings.len() - 1
        });
        &mut meanings[index]
    }

    /// Drops the answers that no marked instance relies on. An entry that hides one of the image's stays,
    /// even if it is empty.
    pub fn reclaim(&mut self, marks: &Marks, mentions: &mut Mentions) {
        self.answers.retain(|asked, answers| {
            answers.retain_mut(|answer| {
                answer.dependents.prune(marks);
                is_live(answer.range) && !answer.dependents.is_empty()
            });
            !answers.is_empty() || self.frozen.answers.has(asked)
        });
        self.live.retain(|_, live| {
            live.retain(|(asked, _)| self.answers.get(asked).is_some_and(|answers| !answers.is_empty()));
            !live.is_empty()
        });
        self.meanings.retain(|name, meanings| {
            meanings.retain_mut(|meaning| {
                meaning.dependents.prune(marks);
                !meaning.dependents.is_empty()
            });
            meanings.iter().for_each(|meaning| mentions.add(&meaning.resolved));
            !meanings.is_empty() || self.frozen.meanings.has(name)
        });
        self.answers.shrink_to_fit();
        self.live.shrink_to_fit();
        self.meanings.shrink_to_fit();
    }

    /// Ends the answers that a change contradicts, and adds those who relied on them to `stale`.
    pub fn recheck(&mut self, world: &World, change: Change, stale: &mut Vec<Dependents>) {
        match change {
            Change::Method { signature } => self.recheck_answers(world, signature, stale),
            Change::Name(name) => recheck_meanings(world, name, self.meanings_of(name), stale),
            // The modules of Base have finished importing.
            Change::AnyName => {
                for name in std::mem::take(&mut self.frozen.program_names) {
                    self.meanings_of(name);
                }
                for (name, meanings) in &mut self.meanings {
                    recheck_meanings(world, *name, meanings, stale);
                }
            }
        }
    }

    fn recheck_answers(&mut self, world: &World, signature: Type, stale: &mut Vec<Dependents>) {
        let types = &world.types;
        let is_affected = |&(_, args): &Asked| {
            if types.is_leaf(args) {
                types.subtype(args, signature)
            } else {
                !types.disjoint(args, signature)
            }
        };
        let leaves = Leaves::of(types, signature);
        let mut affected: Vec<Asked> = Vec::new();
        let keys = match MethodTable::key(types, signature) {
            TableKey::General => {
                let callees = Callees::of(types, signature);
                let may_apply =
                    |key: &TableKey| callees.as_ref().is_none_or(|callees| callees.include(types, *key));
                self.live_keys().into_iter().filter(may_apply).collect()
            }
            key => vec![key, TableKey::General],
        };
        for key in keys {
            affected
                .extend(self.frozen.live.get::<Vec<Asked>>(&key).into_iter().flatten().filter(is_affected));
            let live = self.live.get(&key).into_iter().flatten();
            let near = live.filter(|(_, other)| leaves.may_meet(other));
            affected.extend(near.map(|&(asked, _)| asked).filter(is_affected));
        }
        for asked in affected {
            let is_wrong = |answer: &mut Answer| {
                is_live(answer.range)
                    && (asked.0 == Question::Methods || *answer.lookup != ask(world, asked, world.age).0)
            };
            let answers = self.answers_to(asked);
            stale.extend(answers.extract_if(.., is_wrong).map(|answer| answer.dependents));
            if !answers.iter().any(|answer| is_live(answer.range))
                && let Some(live) = self.live.get_mut(&MethodTable::key(types, asked.1))
            {
                live.retain(|&(other, _)| other != asked);
            }
        }
    }
}

/// What a method such as `(::Type{T})(x) where {T<:Number}` can be called on: these types and their subtypes,
/// or their instances. Asking this first spares a subtype test of every call that was ever inferred.
struct Callees {
    ancestors: Vec<NameId>,
    are_types: bool,
}

impl Callees {
    /// `None` if they have no such simple description.
    fn of(types: &Types, signature: Type) -> Option<Callees> {
        let upper = |mut t: Type| {
            while types.is_var(t) {
                t = types.bounds(t).1;
            }
            types.unwrap(t)
        };
        let callee = upper(*types.params(types.unwrap(signature)).first()?);
        let are_types = types.name_of(callee) == Some(NameId::TYPE);
        let bound = if are_types { upper(types.params(callee)[0]) } else { callee };
        let name = |member: Type| {
            let name = types.name_of(member)?;
            (name != NameId::ANY && name != NameId::TYPE && !types.is_kind(member)).then_some(name)
        };
        let ancestors = types.members(bound).into_iter().map(name).collect::<Option<_>>()?;
        Some(Callees { ancestors, are_types })
    }

    fn include(&self, types: &Types, key: TableKey) -> bool {
        let descends = |name| self.ancestors.iter().any(|&ancestor| types.inherits(name, ancestor));
        match key {
            TableKey::General => true,
            TableKey::Constructor(name) => self.are_types && descends(name),
            TableKey::Function(name) => !self.are_types && descends(name),
        }
    }
}

fn recheck_meanings(world: &World, name: Symbol, meanings: &mut Vec<Meaning>, stale: &mut Vec<Dependents>) {
    meanings.retain_mut(|meaning| {
        let holds =
            is_live(meaning.range) && meaning.resolved == world.resolve(meaning.module, name, world.age).0;
        if !holds {
            stale.push(std::mem::take(&mut meaning.dependents));
        }
        holds
    });
}
