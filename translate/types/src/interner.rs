//! The table of all types, and what is cached about each.

use std::cell::{Cell, RefCell};
use std::hash::BuildHasher;
use std::rc::Rc;

use hashbrown::HashTable;
use julu_shelf::{Index, LazyList};
use julu_syntax::{ModuleId, Symbol};
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Form, Kind, NameId, Type, TypeList, TypeName};

pub(crate) mod flag {
    pub const CONCRETE: u8 = 1;
    /// No other type with this flag is equal to it.
    pub const UNIQUE: u8 = 2;
    /// Holds a union that distributes over the tuples around it.
    pub const SPLITS: u8 = 4;
    pub const LEAF: u8 = 8;
    /// A tuple of leaves.
    pub const DISPATCH: u8 = 16;
    pub const OPEN: u8 = 32;
    /// Chosen to stand for all types equal to it, as a parameter.
    pub const REPRESENTATIVE: u8 = 64;
}

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub kind: Rc<Kind>,
    pub free: Option<Rc<[Type]>>,
    pub supertype: Option<Type>,
    pub depth: u32,
    pub flags: u8,
}

/// Answers that can be worked out again.
#[derive(Default)]
pub(crate) struct Caches {
    pub subtype: FxHashMap<(Type, Type), bool>,
    pub intersect: FxHashMap<(Type, Type), Type>,
    pub join: FxHashMap<(Type, Type), Type>,
    pub occurrences: FxHashMap<(Type, Type), crate::variance::Occurrences>,
    pub specific: FxHashMap<(Type, Type), bool>,
    pub canonical: FxHashMap<Type, Type>,
    pub field_types: FxHashMap<Type, Rc<[Type]>>,
    pub layouts: FxHashMap<Type, Option<crate::fields::Layout>>,
}

/// The types of one session.
pub struct Types {
    pub(crate) entries: RefCell<LazyList<Entry>>,
    /// The types that have been made or found, with their hashes.
    index: RefCell<HashTable<(Type, u32)>>,
    /// The image's types, by their kinds.
    frozen_index: Index,
    pub(crate) names: RefCell<LazyList<Rc<TypeName>>>,
    pub(crate) module_names: RefCell<Vec<(ModuleId, Symbol)>>,
    /// The representatives, grouped by a digest that equal types share.
    representatives: RefCell<FxHashMap<u64, Vec<Type>>>,
    frozen_representatives: Index,
    pub(crate) caches: RefCell<Caches>,
    pub(crate) layouts_begun: RefCell<Vec<crate::fields::Begun>>,
    /// The newest name whose supertype or fields were read before they were set.
    pub(crate) read_early: Cell<Option<NameId>>,
}

fn hash_data(name: NameId, params: &[Type]) -> u32 {
    FxBuildHasher.hash_one((name, params)) as u32
}

fn hash_kind(kind: &Kind) -> u32 {
    match kind {
        Kind::Data { name, params } => hash_data(*name, params),
        _ => FxBuildHasher.hash_one(kind) as u32,
    }
}

/// The table reads both ends of a 64-bit hash.
fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl Types {
    pub(crate) fn with_capacity(capacity: usize) -> Types {
        Types {
            entries: RefCell::default(),
            frozen_index: Index::default(),
            frozen_representatives: Index::default(),
            index: RefCell::new(HashTable::with_capacity(capacity)),
            names: RefCell::default(),
            module_names: RefCell::default(),
            representatives: RefCell::default(),
            caches: RefCell::default(),
            layouts_begun: RefCell::default(),
            read_early: Cell::new(None),
        }
    }

    #[inline]
    pub fn kind(&self, t: Type) -> Rc<Kind> {
        self.entries.borrow()[t.0 as usize].kind.clone()
    }

    /// Drops every answer that can be worked out again.
    pub(crate) fn clear_caches(&self) {
        self.caches.take();
        self.entries.borrow_mut().used_mut().for_each(|entry| entry.supertype = None);
    }

    /// Makes the session's types take little room. None is ever dropped, as running code holds them as
    /// plain numbers.
    pub fn put_away(&mut self) {
        self.clear_caches();
        self.entries.get_mut().put_away();
        self.names.get_mut().put_away();
    }

    /// How many ids have been given out.
    pub fn type_count(&self) -> u32 {
        self.entries.borrow().len() as u32
    }

    #[inline]
    pub(crate) fn flags(&self, t: Type) -> u8 {
        self.entries.borrow()[t.0 as usize].flags
    }

    #[inline]
    pub(crate) fn has(&self, t: Type, flag: u8) -> bool {
        self.flags(t) & flag != 0
    }

    /// How deeply parameters nest: 0 for `Int`, 1 for `Vector{Int}`.
    pub fn depth(&self, t: Type) -> u32 {
        self.entries.borrow()[t.0 as usize].depth
    }

    /// The variables that no `where` inside `t` binds, oldest first.
    pub fn free_vars(&self, t: Type) -> Option<Rc<[Type]>> {
        self.entries.borrow()[t.0 as usize].free.clone()
    }

    /// Whether `var` is free in `t`.
    #[inline]
    pub fn mentions(&self, t: Type, var: Type) -> bool {
        self.entries.borrow()[t.0 as usize].free.as_ref().is_some_and(|free| free.contains(&var))
    }

    fn find(&self, hash: u32, is_it: impl Fn(&Kind) -> bool) -> Option<Type> {
        let entries = self.entries.borrow();
        let is_same = |&(t, other): &(Type, u32)| other == hash && is_it(&entries[t.0 as usize].kind);
        self.index.borrow().find(spread(hash), is_same).map(|&(t, _)| t)
    }

    pub(crate) fn intern(&self, kind: Kind) -> Type {
        let hash = hash_kind(&kind);
        self.find(hash, |known| *known == kind).unwrap_or_else(|| self.push(Rc::new(kind), hash))
    }

    /// Allocates only if the type is new. The parameters must be in normal form.
    pub(crate) fn intern_data(&self, name: NameId, params: &[Type]) -> Type {
        let hash = hash_data(name, params);
        self.find(
            hash,
            |known| matches!(known, Kind::Data { name: n, params: p } if *n == name && **p == *params),
        )
        .unwrap_or_else(|| self.push(Rc::new(Kind::Data { name, params: params.into() }), hash))
    }

    /// Finds a type in the image, or else makes it.
    fn push(&self, kind: Rc<Kind>, hash: u32) -> Type {
        let id = self.frozen_index.get(&kind).unwrap_or_else(|| {
            let mut entries = self.entries.borrow_mut();
            let id = Type(entries.len() as u32);
            let entry = self.describe(&entries, id, kind);
            entries.push(entry);
            id
        });
        self.index.borrow_mut().insert_unique(spread(hash), (id, hash), |&(_, hash)| spread(hash));
        id
    }

    fn describe(&self, entries: &LazyList<Entry>, id: Type, kind: Rc<Kind>) -> Entry {
        use flag::*;
        let of = |t: Type| &entries[t.0 as usize];
        let (mut all, mut any, mut depth) = (u8::MAX, 0, 0);
        let mut free: Option<Rc<[Type]>> = None;
        let mut include = |t: Type| {
            let part = of(t);
            all &= part.flags;
            any |= part.flags;
            depth = depth.max(part.depth + 1);
            free = merge(free.take(), part.free.as_ref());
        };
        let flags = match &*kind {
            Kind::Bottom | Kind::Value(_) => UNIQUE,
            Kind::Var { upper, .. } => {
                free = Some(Rc::new([id]));
                of(*upper).flags & SPLITS
            }
            Kind::Vararg { element, count } => {
                element.iter().chain(count).for_each(|&t| include(t));
                0
            }
            Kind::Union(members) => {
                members.iter().for_each(|&t| include(t));
                SPLITS
            }
            Kind::UnionAll { var, body } => {
                include(*body);
                let rest: TypeList =
                    free.iter().flat_map(|vars| vars.iter().copied()).filter(|v| v != var).collect();
                free = (!rest.is_empty()).then(|| rest[..].into());
                if let Kind::Var { lower, upper, .. } = *of(*var).kind {
                    free = merge(merge(free, of(lower).free.as_ref()), of(upper).free.as_ref());
                    depth = depth.max(of(lower).depth + 1).max(of(upper).depth + 1);
                }
                any & SPLITS
            }
            Kind::Data { name, params } => {
                params.iter().for_each(|&t| include(t));
                let leaf = if name.is_kind() { 0 } else { LEAF };
                match *name {
                    _ if any & OPEN != 0 && *name != NameId::TUPLE => 0,
                    NameId::TUPLE => {
                        let concrete = if all & CONCRETE != 0 { CONCRETE | LEAF } else { 0 };
                        concrete | all & UNIQUE | any & SPLITS | if all & LEAF != 0 { DISPATCH } else { 0 }
                    }
                    NameId::TYPE => LEAF | all & UNIQUE,
                    // It equals `Type{Union{}}`.
                    NameId::TYPEOF_BOTTOM => CONCRETE,
                    _ if self.form(*name) == Form::Abstract => UNIQUE,
                    _ => CONCRETE | UNIQUE | leaf,
                }
            }
        };
        let flags = if free.is_some() { flags | OPEN } else { flags };
        Entry { kind, free, supertype: None, depth, flags }
    }

    pub(crate) fn representatives_of(&self, digest: u64) -> Vec<Type> {
        let mut group: Vec<Type> = self.frozen_representatives.get(&digest).unwrap_or_default();
        group.extend(self.representatives.borrow().get(&digest).into_iter().flatten());
        group
    }

    pub(crate) fn add_representative(&self, digest: u64, t: Type) {
        self.entries.borrow_mut()[t.0 as usize].flags |= flag::REPRESENTATIVE;
        self.representatives.borrow_mut().entry(digest).or_default().push(t);
    }
}

fn merge(a: Option<Rc<[Type]>>, b: Option<&Rc<[Type]>>) -> Option<Rc<[Type]>> {
    let (Some(old), Some(new)) = (&a, b) else { return a.or_else(|| b.cloned()) };
    if new.iter().all(|var| old.binary_search(var).is_ok()) {
        return a;
    }
    let mut both: TypeList = old.iter().chain(new.iter()).copied().collect();
    both.sort_unstable();
    both.dedup();
    Some(both[..].into())
}

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
struct Saved {
    names: LazyList<Rc<TypeName>>,
    module_names: Vec<(ModuleId, Symbol)>,
    entries: LazyList<Entry>,
    index: Index,
    representatives: Index,
}

impl Serialize for Types {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let entries = self.entries.borrow();
        Saved {
            names: self.names.borrow().clone(),
            module_names: self.module_names.borrow().clone(),
            entries: entries.clone(),
            index: Index::new(entries.iter().map(|entry| &entry.kind).zip(0u32..)),
            representatives: self.frozen_representatives.updated(
                self.representatives
                    .borrow()
                    .keys()
                    .map(|&digest| (digest, Some(self.representatives_of(digest)))),
            ),
        }
        .serialize(serializer)
    }
}

impl<'de: 'static> Deserialize<'de> for Types {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Types, D::Error> {
        let saved = Saved::deserialize(deserializer)?;
        Ok(Types {
            entries: RefCell::new(saved.entries),
            frozen_index: saved.index,
            names: RefCell::new(saved.names),
            module_names: RefCell::new(saved.module_names),
            frozen_representatives: saved.representatives,
            ..Types::with_capacity(1024)
        })
    }
}
