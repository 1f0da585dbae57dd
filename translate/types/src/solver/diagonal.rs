//! The diagonal rule: a variable that describes several values, and is no parameter, is one concrete type.

use std::iter::successors;

use super::Solver;
use super::variables::{Side, Variable};
use crate::{Kind, NameId, Type, TypeList};

impl Solver<'_> {
    pub(super) fn diagonals_are_concrete(&mut self) -> bool {
        (0..self.variables.len()).all(|i| !self.is_diagonal(i) || self.has_concrete_value(i))
    }

    fn is_diagonal(&self, index: usize) -> bool {
        let Variable { var, body, uses, existential, .. } = self.variables[index];
        existential && uses > 1 && self.may_be_concrete(var) && !self.types.occurrences(body, var).invariant
    }

    /// The rule spares a variable whose declared lower bound is abstract.
    fn may_be_concrete(&self, var: Type) -> bool {
        let lower = self.types.bounds(var).0;
        lower == Type::BOTTOM || self.is_single_type(lower)
    }

    /// Whether one concrete type lies above all the lower bounds.
    fn has_concrete_value(&mut self, index: usize) -> bool {
        let lowers = self.highest_lower_bounds(index);
        if let [only] = lowers[..] {
            return self.is_single_type(only);
        }
        let widened: TypeList = lowers.iter().map(|&t| self.types.typeof_tag(t)).collect();
        let Some(&value) = widened.first() else { return true };
        self.is_single_type(value) && widened.iter().all(|&other| self.same(other, value))
    }

    /// A universal variable gives way to its upper bound, and takes the place of its lower one. As in
    /// Julia, two of them stay two, even under one concrete bound.
    fn highest_lower_bounds(&self, index: usize) -> TypeList {
        let declared = |t| if self.existential(t).is_some() { (t, t) } else { self.types.bounds(t) };
        let uppers = |t| successors(Some(t), |&t| Some(declared(t).1).filter(|&upper| upper != t));
        let is_below = |a, b| uppers(a).any(|upper| upper == b) || declared(b).0 == a;
        let mut highest = TypeList::new();
        for lower in self.bounds_of(index, Side::Lower).filter(|&t| t != Type::BOTTOM) {
            if !highest.iter().any(|&other| is_below(lower, other)) {
                highest.retain(|other| !is_below(*other, lower));
                highest.push(lower);
            }
        }
        highest
    }

    /// Whether all values of `t` have the same type, given the values of the variables.
    fn is_single_type(&self, t: Type) -> bool {
        let types = self.types;
        match &*types.kind(t) {
            Kind::Data { name, .. } => *name == NameId::TYPE || types.is_concrete(t),
            Kind::Var { upper, .. } => {
                let is_fixed = |v: &Variable| {
                    v.existential || (types.occurrences(v.body, t).is_diagonal() && self.may_be_concrete(t))
                };
                self.position(t).is_some_and(|i| is_fixed(&self.variables[i])) || self.is_single_type(*upper)
            }
            Kind::Value(_) | Kind::Bottom => true,
            _ => false,
        }
    }
}
