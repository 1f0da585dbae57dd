//! What inference can know of a value: its type, the value itself, or more about its fields.

use std::cell::RefCell;
use std::rc::Rc;

use julu_shelf::{Index, Numbered, Shelf, decode, encode};
use julu_types::{NameId, Type, Types, Value};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::Mentions;

/// A union with more members than this is forgotten.
const MAX_UNION: usize = 4;
const MAX_LIKELY: usize = 2;
const FACT_BIT: u32 = 1 << 31;

/// A type, or an interned [`Fact`]. Singletons and types as values are always written as their
/// type, so equal knowledge is one number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Ty(u32);

impl Ty {
    pub const ANY: Ty = Ty::of(Type::ANY);
    pub const BOTTOM: Ty = Ty::of(Type::BOTTOM);
    pub const BOOL: Ty = Ty::of(Type::BOOL);
    pub const INT: Ty = Ty::of(Type::INT64);
    pub const NOTHING: Ty = Ty::of(Type::NOTHING);

    pub const fn of(ty: Type) -> Ty {
        Ty(ty.0)
    }

    /// Whether this says more than any type could.
    pub fn is_fact(self) -> bool {
        self.0 & FACT_BIT != 0
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
enum Fact {
    Const(Type, Value),
    /// An immutable struct or tuple.
    Partial(Type, Rc<[Ty]>),
    /// Any value of an abstract type, though probably one of this small union of concrete types.
    Likely(Type, Type),
}

#[derive(Default)]
pub struct Facts {
    frozen: FrozenFacts,
    /// Those of the image that have been used, by number.
    thawed: RefCell<FxHashMap<u32, Fact>>,
    /// Numbered on from the image's.
    added: RefCell<Numbered<Fact>>,
    numbers: RefCell<FxHashMap<Fact, u32>>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct FrozenFacts {
    by_number: Shelf,
    numbers: Index,
}

impl Facts {
    pub fn freeze(&self) -> FrozenFacts {
        let mut by_number = self.frozen.by_number.clone();
        self.added.borrow().in_order().for_each(|fact| by_number.push(&encode(fact)));
        let numbers = self
            .frozen
            .numbers
            .updated(self.numbers.borrow().iter().map(|(fact, number)| (fact, Some(number))));
        FrozenFacts { by_number, numbers }
    }

    pub fn thaw(frozen: FrozenFacts) -> Facts {
        Facts { added: Numbered::starting_at(frozen.by_number.len()).into(), frozen, ..Facts::default() }
    }

    pub fn count(&self) -> u32 {
        self.added.borrow().upcoming()
    }

    /// Keeps the facts that are mentioned, and adds what those mention.
    pub fn reclaim(&mut self, mentions: &mut Mentions) {
        let (added, numbers) = (self.added.get_mut(), self.numbers.get_mut());
        let mut pending: Vec<Ty> = mentions.tys.iter().map(|&number| Ty(number)).collect();
        while let Some(ty) = pending.pop() {
            match added.get(ty.0 ^ FACT_BIT) {
                Some(Fact::Const(_, value)) => mentions.add(value),
                Some(Fact::Partial(_, fields)) => {
                    pending.extend(fields.iter().filter(|ty| mentions.tys.insert(ty.0)))
                }
                Some(Fact::Likely(..)) | None => {}
            }
        }
        added.retain(|number, _| mentions.tys.contains(&(number | FACT_BIT)));
        numbers.retain(|_, number| {
            (*number as usize) < self.frozen.by_number.len() || added.get(*number).is_some()
        });
        numbers.shrink_to_fit();
    }
}

#[derive(Clone, Copy)]
pub struct Lattice<'a> {
    pub types: &'a Types,
    facts: &'a Facts,
}

impl<'a> Lattice<'a> {
    pub(crate) fn new(types: &'a Types, facts: &'a Facts) -> Self {
        Lattice { types, facts }
    }

    fn intern(self, fact: Fact) -> Ty {
        let Facts { frozen, added, numbers, .. } = self.facts;
        let number = *numbers.borrow_mut().entry(fact).or_insert_with_key(|fact| {
            frozen.numbers.get(fact).unwrap_or_else(|| added.borrow_mut().add(fact.clone()))
        });
        Ty(number | FACT_BIT)
    }

    fn with_fact<R>(self, ty: Ty, read: impl FnOnce(&Fact) -> R) -> Option<R> {
        let Facts { frozen, thawed, added, .. } = self.facts;
        let number = ty.is_fact().then_some(ty.0 & !FACT_BIT)?;
        Some(match number as usize >= frozen.by_number.len() {
            true => read(&added.borrow()[number]),
            false => read(
                thawed
                    .borrow_mut()
                    .entry(number)
                    .or_insert_with(|| decode(frozen.by_number.get(number as usize))),
            ),
        })
    }

    pub fn constant(self, value: Value) -> Ty {
        let tag = self.types.tag_of(&value);
        let says_it_all = match &value {
            Value::Type(_) => self.types.as_singleton_type(tag).is_some(),
            Value::Struct(..) => self.types.instance(tag).is_some(),
            _ => false,
        };
        if says_it_all { Ty::of(tag) } else { self.intern(Fact::Const(tag, value)) }
    }

    pub fn boolean(self, value: bool) -> Ty {
        self.constant(Value::Bits(Type::BOOL, value.into()))
    }

    pub fn int(self, value: i64) -> Ty {
        self.constant(Value::Bits(Type::INT64, value as u64))
    }

    pub fn widen(self, ty: Ty) -> Type {
        let known = self.with_fact(ty, |fact| match fact {
            Fact::Const(ty, _) | Fact::Partial(ty, _) | Fact::Likely(ty, _) => *ty,
        });
        known.unwrap_or(Type(ty.0))
    }

    pub fn likely(self, ty: Ty) -> Option<Type> {
        self.with_fact(ty, |fact| if let Fact::Likely(_, likely) = fact { Some(*likely) } else { None })?
    }

    /// Whether only a test of its tag can tell what a value of this type is.
    pub fn is_abstract(self, ty: Type) -> bool {
        let types = self.types;
        ty == Type::ANY
            || !types.is_leaf(ty)
                && types
                    .name_of(types.unwrap(ty))
                    .is_some_and(|name| name != NameId::TUPLE && name != NameId::TYPE)
    }

    /// `known`, with `guess` as its likely type if it is abstract and the guess is worth testing for.
    pub fn with_guess(self, known: Ty, guess: Ty) -> Ty {
        let bound = self.widen(known);
        if guess == Ty::BOTTOM || known.is_fact() || !self.is_abstract(bound) {
            return known;
        }
        let mut members = self.types.members(self.likely(guess).unwrap_or(self.widen(guess)));
        if !members.iter().all(|&member| self.is_one_tag(member)) {
            return known;
        }
        members.retain(|&member| self.types.subtype(member, bound));
        if (1..=MAX_LIKELY).contains(&members.len()) {
            self.intern(Fact::Likely(bound, self.types.union(&members)))
        } else {
            known
        }
    }

    pub fn without_guess(self, ty: Ty) -> Ty {
        if self.likely(ty).is_some() { Ty::of(self.widen(ty)) } else { ty }
    }

    pub fn value(self, ty: Ty) -> Option<Value> {
        let known = self.with_fact(ty, |fact| match fact {
            Fact::Const(_, value) => Some(value.clone()),
            _ => None,
        });
        known.unwrap_or_else(|| {
            let ty = Type(ty.0);
            self.types.as_singleton_type(ty).map(Value::Type).or_else(|| self.types.instance(ty))
        })
    }

    pub fn is_const(self, ty: Ty) -> bool {
        self.value(ty).is_some()
    }

    pub fn as_bool(self, ty: Ty) -> Option<bool> {
        match self.value(ty)? {
            Value::Bits(Type::BOOL, bits) => Some(bits != 0),
            _ => None,
        }
    }

    pub fn as_int(self, ty: Ty) -> Option<i64> {
        match self.value(ty)? {
            Value::Bits(Type::INT64, bits) => Some(bits as i64),
            _ => None,
        }
    }

    /// The type that the value is, if it is one with no free variables.
    pub fn as_type(self, ty: Ty) -> Option<Type> {
        self.types.as_singleton_type(self.widen(ty))
    }

    /// Whether only values with this very tag are of this type. `Type{X}` has more than one tag if
    /// `X` can be written in more than one way.
    pub fn is_one_tag(self, ty: Type) -> bool {
        let is_unique =
            |named| !self.types.members(named).iter().any(|&member| self.types.unwrap(member) != member);
        self.types.is_leaf(ty) && self.types.as_singleton_type(ty).is_none_or(is_unique)
    }

    /// The fields of a value that is known in part.
    pub fn partial_fields(self, ty: Ty) -> Option<Rc<[Ty]>> {
        self.with_fact(ty, |fact| match fact {
            Fact::Partial(_, fields) => Some(fields.clone()),
            _ => None,
        })?
    }

    /// Field `index`, where `declared` is what the type says of it.
    pub fn field(self, ty: Ty, index: usize, declared: Type) -> Ty {
        if let Some(fields) = self.partial_fields(ty) {
            return fields[index];
        }
        let known = ty.is_fact().then(|| self.types.field_of(&self.value(ty)?, index)).flatten();
        known.map_or(Ty::of(declared), |value| self.constant(value))
    }

    /// An immutable struct or tuple with all its fields.
    pub fn structure(self, ty: Type, fields: &[Ty]) -> Ty {
        if let Some(values) = fields.iter().map(|&field| self.value(field)).collect() {
            return self.constant(self.types.make_struct(ty, values));
        }
        let declared = self.types.field_types(ty);
        if fields.iter().zip(declared.iter()).all(|(&field, &declared)| field == Ty::of(declared)) {
            return Ty::of(ty);
        }
        self.intern(Fact::Partial(ty, fields.into()))
    }

    pub fn tuple(self, elements: &[Ty]) -> Ty {
        let types: Vec<Type> = elements.iter().map(|&element| self.element_type(element)).collect();
        self.structure(self.types.tuple(&types), elements)
    }

    /// A tuple's type holds the `typeof` of each element, which for a type is its kind.
    fn element_type(self, element: Ty) -> Type {
        let types = self.types;
        let ty = self.widen(element);
        if types.is_concrete(ty) || ty == Type::ANY {
            return ty;
        }
        let members = types.members(ty).into_iter().map(|member| match types.as_singleton_type(member) {
            Some(_) => types.typeof_tag(member),
            None if types.name_of(member) == Some(NameId::TYPE) => Type::TYPE,
            None => member,
        });
        types.union(&members.collect::<Vec<_>>())
    }

    /// The element types of a tuple type whose length is known.
    pub fn fixed_tuple(self, ty: Type) -> Option<Vec<Type>> {
        match self.types.tuple_elements(ty)? {
            (elements, None) if self.types.unwrap(ty) == ty => Some(elements),
            _ => None,
        }
    }

    pub fn join(self, a: Ty, b: Ty) -> Ty {
        if a == b || b == Ty::BOTTOM {
            return a;
        }
        if a == Ty::BOTTOM {
            return b;
        }
        let (a_type, b_type) = (self.widen(a), self.widen(b));
        if let likely @ ((Some(_), _) | (_, Some(_))) = (self.likely(a), self.likely(b)) {
            let guess = self.types.union(&[likely.0.unwrap_or(a_type), likely.1.unwrap_or(b_type)]);
            return self.with_guess(Ty::of(self.join_types(a_type, b_type)), Ty::of(guess));
        }
        let has_fields = |ty| {
            self.partial_fields(ty).is_some()
                || matches!(self.value(ty), Some(Value::Struct(_, fields)) if fields.len() == self.types.field_types(a_type).len())
        };
        if a_type == b_type && a.is_fact() && b.is_fact() && has_fields(a) && has_fields(b) {
            let declared = self.types.field_types(a_type);
            let joined = declared.iter().enumerate().map(|(index, &declared)| {
                let field = self.join(self.field(a, index, declared), self.field(b, index, declared));
                if self.types.subtype(self.widen(field), declared) { field } else { Ty::of(declared) }
            });
            return self.structure(a_type, &joined.collect::<Vec<_>>());
        }
        Ty::of(self.join_types(a_type, b_type))
    }

    pub fn join_types(self, a: Type, b: Type) -> Type {
        let types = self.types;
        if a == b || types.subtype(b, a) {
            return a;
        }
        if types.subtype(a, b) {
            return b;
        }
        let mut members = types.members(a);
        for member in types.members(b) {
            match members
                .iter()
                .enumerate()
                .find_map(|(at, &old)| Some((at, self.merge_tuples(old, member)?)))
            {
                Some((at, merged)) => members[at] = merged,
                None => members.push(member),
            }
        }
        let union = types.union(&members);
        if types.members(union).len() <= MAX_UNION {
            union
        } else if types.subtype(union, Type::TUPLE) {
            Type::TUPLE
        } else {
            Type::ANY
        }
    }

    /// Tuples of one length merge element by element, so that they can stay in registers.
    fn merge_tuples(self, a: Type, b: Type) -> Option<Type> {
        let (a, b) = (self.fixed_tuple(a)?, self.fixed_tuple(b)?);
        (a.len() == b.len()).then(|| {
            self.types.tuple(&a.iter().zip(&b).map(|(&a, &b)| self.join_types(a, b)).collect::<Vec<_>>())
        })
    }

    /// Whether the value is of type `bound`, if that is known.
    pub fn isa(self, ty: Ty, bound: Type) -> Option<bool> {
        let ty = self.widen(ty);
        if self.types.subtype(ty, bound) {
            Some(true)
        } else if self.types.is_leaf(ty) || self.types.disjoint(ty, bound) {
            Some(false)
        } else {
            None
        }
    }

    /// What is known once the value has been found to be a `bound`.
    pub fn meet(self, ty: Ty, bound: Type) -> Ty {
        match self.isa(ty, bound) {
            Some(true) => ty,
            Some(false) => Ty::BOTTOM,
            None => Ty::of(self.types.intersect(self.widen(ty), bound)),
        }
    }

    /// What is known once the value has been found not to be a `bound`.
    pub fn subtract(self, ty: Ty, bound: Type) -> Ty {
        let mut members = self.types.members(self.widen(ty));
        let count = members.len();
        members.retain(|&member| !self.types.subtype(member, bound));
        if members.len() == count { ty } else { Ty::of(self.types.union(&members)) }
    }
}
