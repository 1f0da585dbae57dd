//! Where a variable occurs in a type.

use crate::apply::MEMO_DEPTH;
use crate::{Kind, NameId, Type, Types};

#[derive(Clone, Copy, Default)]
pub(crate) struct Occurrences {
    /// How many elements of one tuple value it may describe, counted up to two.
    pub covariant: u8,
    /// Whether it is inside the parameters of something other than a tuple.
    pub invariant: bool,
}

impl Occurrences {
    /// The diagonal rule: such a variable ranges over concrete types only.
    pub fn is_diagonal(self) -> bool {
        self.covariant > 1 && !self.invariant
    }

    fn with(self, other: Occurrences, count: impl Fn(u8, u8) -> u8) -> Occurrences {
        let covariant = count(self.covariant, other.covariant).min(2);
        Occurrences { covariant, invariant: self.invariant || other.invariant }
    }
}

impl Types {
    pub(crate) fn occurrences(&self, t: Type, var: Type) -> Occurrences {
        if !self.mentions(t, var) {
            return Occurrences::default();
        }
        if self.depth(t) < MEMO_DEPTH {
            return self.count_occurrences(t, var);
        }
        let known = self.caches.borrow().occurrences.get(&(t, var)).copied();
        let found = known.unwrap_or_else(|| self.count_occurrences(t, var));
        self.caches.borrow_mut().occurrences.insert((t, var), found);
        found
    }

    fn count_occurrences(&self, t: Type, var: Type) -> Occurrences {
        let none = Occurrences::default();
        let inside = |part| self.occurrences(part, var);
        match &*self.kind(t) {
            Kind::Var { .. } => Occurrences { covariant: 1, invariant: false },
            Kind::Data { name: NameId::TUPLE, params } => {
                params.iter().fold(none, |sum, &p| sum.with(inside(p), |a, b| a + b))
            }
            Kind::Union(members) => members.iter().fold(none, |most, &m| most.with(inside(m), u8::max)),
            Kind::Vararg { element, count } => {
                let each = element.map_or(none, inside);
                each.with(
                    Occurrences { covariant: each.covariant, invariant: *count == Some(var) },
                    |a, b| a + b,
                )
            }
            &Kind::UnionAll { var: inner, body } => {
                let (lower, upper) = self.bounds(inner);
                let invariant = self.mentions(lower, var) || inside(upper).invariant;
                let body = if inner == var { none } else { inside(body) };
                body.with(Occurrences { covariant: 0, invariant }, u8::max)
            }
            _ => Occurrences { covariant: 0, invariant: true },
        }
    }
}
