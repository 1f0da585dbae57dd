//! What the program has been seen to put in its untyped fields and containers. It feeds guesses, and so
//! may be partial, or depend on the order of inference.

use julu_syntax::Symbol;
use julu_types::Type;
use rustc_hash::FxHashMap;

use crate::Ty;
use crate::fixpoint::Inferrer;

const MAX_PASSED: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Holder {
    Field(Type, usize),
    /// The containers of a type that go by a name. Programs tend to keep a name from function to function.
    Container(Type, Option<Symbol>),
}

/// The one type that each holder has had, or `Any`.
pub type Experience = FxHashMap<Holder, Type>;

impl Inferrer<'_> {
    pub fn note_held(&mut self, holder: Holder, value: Ty) {
        let (types, lattice) = (self.types, self.lattice);
        let given = lattice.likely(value).unwrap_or(lattice.widen(value));
        for member in types.members(given).into_iter().filter(|&member| lattice.is_one_tag(member)) {
            let held = self.cache.experience.entry(holder).or_insert(member);
            *held = match [*held, member] {
                _ if *held == member => member,
                // Little is ever done with `nothing`.
                [Type::NOTHING, other] | [other, Type::NOTHING] => other,
                [Type::INT64, Type::FLOAT64] | [Type::FLOAT64, Type::INT64] => Type::INT64,
                _ => Type::ANY,
            };
        }
    }

    pub fn note_passed(&mut self, value: Ty) {
        let (ty, passed) = (self.lattice.widen(value), &mut self.cache.passed_functions);
        if !passed.contains(&ty)
            && self.types.instance(ty).is_some()
            && self.types.subtype(ty, Type::FUNCTION)
        {
            passed.drain(..passed.len().saturating_sub(MAX_PASSED - 1));
            passed.push(ty);
        }
    }

    /// `known`, with a guess from what the holder has had.
    pub fn likely_held(&self, holder: Holder, known: Ty) -> Ty {
        match self.cache.experience.get(&holder) {
            None => known,
            // A field that starts as `nothing` is often a link to another such object.
            Some(&Type::NOTHING) => match holder {
                Holder::Field(owner, _) => self.lattice.with_guess(known, Ty::of(owner)),
                Holder::Container(..) => known,
            },
            // What starts as a whole number often does not stay one.
            Some(&Type::INT64) => {
                self.lattice.with_guess(known, Ty::of(self.types.union(&[Type::INT64, Type::FLOAT64])))
            }
            Some(&held) => self.lattice.with_guess(known, Ty::of(held)),
        }
    }

    pub fn is_own_type(&self, ty: Type) -> bool {
        let types = self.types;
        types.name_of(ty).is_some_and(|name| !self.world.is_base_module(types.name(name).declaration.module))
    }
}
