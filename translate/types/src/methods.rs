//! The method table: which method a call runs, and in which worlds.

use std::cell::RefCell;

use julu_shelf::LazyList;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::keys::Places;
use crate::shape::{LeafIndex, Leaves, Probe, Shape};
use crate::{Form, Kind, MethodId, NameId, Type, Types, WorldAge, WorldRange};

/// Up to this many entries under one key, looking at each is quicker than making an index.
const MAX_UNINDEXED: usize = 400;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Match {
    pub method: MethodId,
    /// `None` where the call leaves one open, or where the argument types do not fix it.
    pub static_params: Vec<Option<Type>>,
    /// Whether every call with these argument types fits the method's signature.
    pub covers: bool,
    /// The argument types that do.
    pub args: Type,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Lookup {
    Found(Match),
    Missing,
    Ambiguous(Vec<MethodId>),
    /// The argument types are abstract, and the choice depends on the values.
    Depends,
}

/// The part of the table that a signature belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TableKey {
    /// Calls of instances of this concrete type.
    Function(NameId),
    /// Calls of this type itself, with any parameters.
    Constructor(NameId),
    /// Signatures that may apply under any key.
    General,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Entry {
    method: MethodId,
    signature: Type,
    /// The world in which the signature was first spelt this way.
    since: WorldAge,
    /// The other spellings that it has replaced, each with its first world, oldest first.
    former: Vec<(Type, WorldAge)>,
    worlds: WorldRange,
    shape: Shape,
    /// The methods of this very signature that each gave way to the next, oldest first.
    earlier: Vec<(MethodId, WorldRange)>,
}

/// One table for all functions. A signature is a tuple type that starts with the function's type.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct MethodTable {
    places: Places,
    entries: LazyList<Vec<Entry>>,
    /// For the long lists among those, by their places.
    #[serde(skip)]
    indexes: RefCell<FxHashMap<usize, LeafIndex>>,
}

/// A method that some call with the argument types fits.
struct Candidate<'a> {
    entry: &'a Entry,
    /// Those of the entry's method that was found.
    worlds: WorldRange,
    found: Match,
}

impl Candidate<'_> {
    fn beats(&self, types: &Types, other: &Candidate) -> bool {
        let (ours, theirs) = (self.entry, other.entry);
        ours.spellings_for(theirs).any(|a| theirs.spellings_for(ours).all(|b| types.more_specific(a, b)))
    }
}

impl MethodTable {
    pub fn key(types: &Types, signature: Type) -> TableKey {
        let Some(&(mut callee)) = types.unwrapped_kind(signature).params().first() else {
            return TableKey::General;
        };
        while types.is_var(callee) {
            callee = types.bounds(callee).1;
        }
        match &*types.unwrapped_kind(callee) {
            Kind::Data { name: NameId::TYPE, params } => {
                types.name_of(params[0]).map_or(TableKey::General, TableKey::Constructor)
            }
            Kind::Data { name, .. } if !name.is_kind() && types.form(*name) != Form::Abstract => {
                TableKey::Function(*name)
            }
            _ => TableKey::General,
        }
    }

    /// Returns the method with an equal signature, which now ends at the world before.
    pub fn insert(
        &mut self,
        types: &Types,
        method: MethodId,
        signature: Type,
        world: WorldAge,
    ) -> Option<MethodId> {
        let shape = Shape::of(types, signature);
        let list = self.list_for(Self::key(types, signature));
        let is_same = |e: &Entry| {
            e.worlds.last == WorldAge::MAX && e.shape.may_equal(&shape) && types.equal(e.signature, signature)
        };
        let worlds = WorldRange { first: world, last: WorldAge::MAX };
        let place = self.near(list, shape.leaves).find(|(_, entry)| is_same(entry)).map(|(place, _)| place);
        let entries = &mut self.entries[list];
        let mut same = place.map(|place| &mut entries[place]);
        let replaced = same.as_mut().map(|entry| entry.end_before(world));
        match same {
            Some(entry) if types.identical(entry.signature, signature) => {
                entry.earlier.extend(
                    (entry.worlds.first <= entry.worlds.last).then_some((entry.method, entry.worlds)),
                );
                (entry.method, entry.worlds) = (method, worlds);
            }
            other => {
                let former = other.map_or(Vec::new(), |entry| entry.spellings().collect());
                entries.push(Entry {
                    method,
                    signature,
                    since: world,
                    former,
                    worlds,
                    shape,
                    earlier: Vec::new(),
                });
            }
        }
        replaced
    }

    fn list_for(&mut self, key: TableKey) -> usize {
        self.places.get(key).unwrap_or_else(|| {
            self.places.insert(key, self.entries.len());
            self.entries.push(Vec::new());
            self.entries.len() - 1
        })
    }

    /// The entries of a list with their places, without some that cannot meet these leaves.
    fn near(&self, list: usize, leaves: Leaves) -> impl Iterator<Item = (usize, &Entry)> {
        let entries = &self.entries[list];
        let by_index = || {
            let mut indexes = self.indexes.borrow_mut();
            let index = indexes.entry(list).or_default();
            entries[index.count..].iter().for_each(|entry| index.push(entry.shape.leaves));
            index.near(leaves)
        };
        let places = (entries.len() > MAX_UNINDEXED).then(by_index).flatten();
        let all = if places.is_some() { &[] } else { &entries[..] };
        all.iter()
            .enumerate()
            .chain(places.unwrap_or_default().into_iter().map(move |place| (place, &entries[place])))
    }

    pub fn remove(&mut self, types: &Types, method: MethodId, signature: Type, world: WorldAge) {
        let list = self.list_for(Self::key(types, signature));
        let mut entries = self.entries[list].iter_mut();
        if let Some(entry) = entries.find(|e| e.method == method && e.worlds.last == WorldAge::MAX) {
            entry.end_before(world);
        }
    }

    /// Drops the replaced methods whose worlds are not needed, and makes the rest take little room.
    pub fn reclaim(&mut self, types: &Types, is_needed: impl Fn(WorldRange) -> bool) {
        for entries in self.entries.used_mut() {
            entries.iter_mut().for_each(|entry| entry.drop_earlier(&is_needed));
            // The latest of each spelling stays, for its heir.
            let mut spellings: Vec<(Shape, Type)> = Vec::new();
            entries.reverse();
            entries.retain(|entry| {
                if entry.worlds.last == WorldAge::MAX || !entry.earlier.is_empty() || is_needed(entry.worlds)
                {
                    return true;
                }
                let is_same = |(shape, signature): &(Shape, Type)| {
                    shape.may_equal(&entry.shape) && types.identical(*signature, entry.signature)
                };
                let is_latest = !spellings.iter().any(is_same);
                spellings.extend(is_latest.then_some((entry.shape, entry.signature)));
                is_latest
            });
            entries.reverse();
        }
        self.entries.put_away();
        self.indexes.take();
    }

    /// The one method that every call with these argument types runs, and the worlds in which
    /// that answer holds.
    pub fn lookup(&self, types: &Types, args: Type, world: WorldAge) -> (Lookup, WorldRange) {
        self.select(types, args, world, !types.is_dispatch_tuple(args))
    }

    /// The most specific method whose signature holds all of `args`, as `invoke` and `which` choose.
    pub fn covering(&self, types: &Types, args: Type, world: WorldAge) -> (Lookup, WorldRange) {
        self.select(types, args, world, false)
    }

    /// The methods that some call with these types may run, most specific first. `None` if there
    /// are more than `limit`.
    pub fn matching(
        &self,
        types: &Types,
        args: Type,
        world: WorldAge,
        limit: usize,
    ) -> (Option<Vec<Match>>, WorldRange) {
        let (live, absent): (Vec<_>, Vec<_>) = self
            .candidates(types, args, world, !types.is_dispatch_tuple(args))
            .partition(|c| c.worlds.contains(world));
        let is_hidden = |c: &Candidate, by: &Candidate| {
            (by.found.covers || types.subtype(c.found.args, by.entry.signature)) && by.beats(types, c)
        };
        let mut reachable: Vec<&Candidate> = Vec::new();
        for candidate in
            live.iter().filter(|c| !live.iter().any(|by| is_hidden(c, by) && !c.beats(types, by)))
        {
            if reachable.len() == limit {
                return (None, worlds_of(live.iter().chain(&absent), world));
            }
            reachable.push(candidate);
        }
        if reachable.is_empty() {
            // Specificity can run in a circle, so that each hides the next.
            reachable.extend(&live);
        }
        let relevant = absent.iter().filter(|c| !reachable.iter().any(|by| is_hidden(c, by)));
        let worlds = worlds_of(relevant.chain(reachable.iter().copied()), world);
        let mut sorted = Vec::with_capacity(reachable.len());
        while !reachable.is_empty() {
            let unbeaten =
                reachable.iter().position(|c| !reachable.iter().any(|other| other.beats(types, c)));
            sorted.push(reachable.remove(unbeaten.unwrap_or(0)).found.clone());
        }
        (Some(sorted).filter(|sorted| sorted.len() <= limit), worlds)
    }

    /// The entries of any world that cover `args`, and if `partial`, those that only overlap it.
    fn candidates<'a>(
        &'a self,
        types: &'a Types,
        args: Type,
        world: WorldAge,
        partial: bool,
    ) -> impl Iterator<Item = Candidate<'a>> {
        let key = Self::key(types, args);
        let (everywhere, keys) = match key {
            TableKey::General if partial => (0..self.entries.len(), [None, None]),
            TableKey::General => (0..0, [None, Some(key)]),
            _ => (0..0, [Some(key), Some(TableKey::General)]),
        };
        let lists = everywhere.chain(keys.into_iter().filter_map(move |key| self.places.get(key?)));
        let probe = Probe::new(types, args);
        let leaves = probe.shape.leaves;
        let entries = lists.flat_map(move |list| self.near(list, leaves)).map(|(_, entry)| entry);
        entries.filter(move |entry| args != Type::BOTTOM && probe.may_meet(&entry.shape)).filter_map(
            move |entry| {
                let (method, worlds) = entry.nearest(world);
                Some(Candidate { entry, worlds, found: entry.fit(types, method, args, partial)? })
            },
        )
    }

    fn select(&self, types: &Types, args: Type, world: WorldAge, partial: bool) -> (Lookup, WorldRange) {
        let (mut live, absent): (Vec<_>, Vec<_>) =
            self.candidates(types, args, world, partial).partition(|c| c.worlds.contains(world));
        if let Some(best) = most_specific(types, &live).filter(|&best| live[best].found.covers) {
            let best = live.swap_remove(best);
            let rivals = live.iter().chain(&absent).filter(|other| !best.beats(types, other));
            let worlds = worlds_of(rivals.chain([&best]), world);
            return (Lookup::Found(best.found), worlds);
        }
        let answer = if live.is_empty() {
            Lookup::Missing
        } else if live.iter().any(|c| !c.found.covers) {
            Lookup::Depends
        } else {
            let unbeaten = |c: &&Candidate| !live.iter().any(|other| other.beats(types, c));
            let tied: Vec<_> = live.iter().filter(unbeaten).map(|c| c.found.method).collect();
            Lookup::Ambiguous(if tied.len() > 1 {
                tied
            } else {
                live.iter().map(|c| c.found.method).collect()
            })
        };
        (answer, worlds_of(live.iter().chain(&absent), world))
    }
}

/// The candidate that is more specific than all the others.
fn most_specific(types: &Types, live: &[Candidate]) -> Option<usize> {
    let best = (0..live.len()).reduce(|best, i| if live[best].beats(types, &live[i]) { best } else { i })?;
    (0..live.len()).all(|i| i == best || live[best].beats(types, &live[i])).then_some(best)
}

/// The worlds around `world` in which none of these methods comes or goes.
fn worlds_of<'a, 'b: 'a>(candidates: impl Iterator<Item = &'a Candidate<'b>>, world: WorldAge) -> WorldRange {
    candidates.map(|c| c.worlds).fold(WorldRange::ALWAYS, |range, method| {
        range.meet(match method {
            _ if method.first > method.last => WorldRange::ALWAYS,
            _ if world < method.first => WorldRange { first: 0, last: method.first - 1 },
            _ if world > method.last => WorldRange { first: method.last + 1, last: WorldAge::MAX },
            _ => method,
        })
    })
}

impl Entry {
    fn spellings(&self) -> impl Iterator<Item = (Type, WorldAge)> {
        self.former.iter().copied().chain([(self.signature, self.since)])
    }

    /// Equal signatures can be spelt so that one is more specific. As in Julia, two methods are ranked
    /// when the second first appears, and a redefinition keeps that rank.
    fn spellings_for(&self, rival: &Entry) -> impl Iterator<Item = Type> {
        let appeared = rival.former.first().map_or(rival.since, |&(_, since)| since);
        let is_ranked = move |&(i, (_, since)): &(usize, (Type, WorldAge))| i == 0 || since < appeared;
        self.spellings().enumerate().filter(is_ranked).map(|(_, (signature, _))| signature)
    }

    fn end_before(&mut self, world: WorldAge) -> MethodId {
        self.worlds = match world.checked_sub(1) {
            Some(last) => WorldRange { last, ..self.worlds },
            None => WorldRange { first: 1, last: 0 },
        };
        self.method
    }

    /// The worlds of a method that is dropped go to the next.
    fn drop_earlier(&mut self, is_needed: impl Fn(WorldRange) -> bool) {
        let Some(&(_, WorldRange { mut first, .. })) = self.earlier.first() else { return };
        self.earlier.retain(|&(_, worlds)| is_needed(worlds));
        self.earlier.shrink_to_fit();
        for (_, worlds) in &mut self.earlier {
            worlds.first = std::mem::replace(&mut first, worlds.last + 1);
        }
        self.worlds.first = first;
    }

    /// Its method in this world; or if it has none then, its first or its last.
    fn nearest(&self, world: WorldAge) -> (MethodId, WorldRange) {
        let index = self.earlier.partition_point(|(_, worlds)| worlds.last < world);
        self.earlier.get(index).copied().unwrap_or((self.method, self.worlds))
    }

    fn fit(&self, types: &Types, method: MethodId, args: Type, partial: bool) -> Option<Match> {
        if let Some(static_params) = types.match_signature(args, self.signature) {
            return Some(Match { method, static_params, covers: true, args });
        }
        let args =
            partial.then(|| types.intersect(args, self.signature)).filter(|&both| both != Type::BOTTOM)?;
        let static_params = types
            .match_signature(args, self.signature)
            .unwrap_or_else(|| vec![None; types.where_vars(self.signature).len()]);
        Some(Match { method, static_params, covers: false, args })
    }
}
