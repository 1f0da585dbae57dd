//! The solver's variables: their scopes, their bounds and their values.

use super::Solver;
use super::tuples::Length;
use crate::{Kind, Type, TypeList};

pub(super) struct Variable {
    pub var: Type,
    pub existential: bool,
    /// The solver's level at its `where`. It cannot depend on a universal variable of a deeper one.
    pub level: u32,
    /// The body of its `where`.
    pub body: Type,
    /// How many values it has had to describe, up to two.
    pub uses: u8,
    met_in_parameter: bool,
    /// Whether every value of the left type gives it a bound.
    pub always_met: bool,
    /// The closed parameter that it must equal.
    pinned: Option<Type>,
    /// Its value, once it has been the count of a `Vararg`.
    pub length: Option<Length>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Lower,
    Upper,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Bound {
    variable: usize,
    side: Side,
    to: Type,
}

impl Solver<'_> {
    pub(super) fn position(&self, var: Type) -> Option<usize> {
        self.variables.iter().position(|v| v.var == var)
    }

    pub(super) fn existential(&self, var: Type) -> Option<usize> {
        self.position(var).filter(|&i| self.variables[i].existential)
    }

    pub(super) fn bounds_of(&self, variable: usize, side: Side) -> impl Iterator<Item = Type> {
        self.bounds.iter().filter(move |b| b.variable == variable && b.side == side).map(|b| b.to)
    }

    /// Takes a free variable of the question as universal.
    pub(super) fn assume(&mut self, var: Type) {
        if self.position(var).is_none() {
            self.enter(var, Type::ANY, false);
        }
    }

    /// Brings `var` into scope, renamed if it has been met before, and returns the body to use.
    pub(super) fn enter(&mut self, mut var: Type, mut body: Type, existential: bool) -> Type {
        let types = self.types;
        if self.position(var).is_some() {
            let taken = |new| self.position(new).is_some() || types.mentions(body, new);
            let renamed = types.variant(var, types.bounds(var), taken);
            (var, body) = (renamed, types.replace(body, &[(var, renamed)]));
            *self.fuel = self.fuel.saturating_sub(self.variables.len().pow(2) as u32);
        }
        self.variables.push(Variable {
            var,
            existential,
            level: self.level,
            body,
            uses: 0,
            met_in_parameter: false,
            always_met: false,
            pinned: None,
            length: None,
        });
        body
    }

    pub(super) fn for_all(&mut self, var: Type, body: Type, b: Type) -> bool {
        let index = self.variables.len();
        let body = self.enter(var, body, false);
        self.sub(body, b) && self.leave_universal(index)
    }

    /// A variable chosen outside the enclosing parameter must suit every value of this one.
    fn leave_universal(&mut self, index: usize) -> bool {
        let (var, level) = (self.variables[index].var, self.level);
        if self.variables.iter().any(|v| v.level < level && v.length.is_some_and(|n| n.unknown == Some(var)))
        {
            return false;
        }
        for i in 0..self.bounds.len() {
            let Bound { variable, side, to } = self.bounds[i];
            if self.variables[variable].level < level && self.types.mentions(to, var) {
                let widest = match side {
                    Side::Lower => self.types.union_all(var, to),
                    Side::Upper if to == var => self.types.bounds(var).0,
                    Side::Upper => return false,
                };
                self.bounds[i].to = if side == Side::Lower { Type::BOTTOM } else { Type::ANY };
                if !self.add_bound(variable, side, widest) {
                    return false;
                }
            }
        }
        true
    }

    pub(super) fn exists(&mut self, a: Type, var: Type, body: Type) -> bool {
        let index = self.variables.len();
        let (lower, upper) = self.types.bounds(var);
        let body = self.enter(var, body, true);
        for (side, to, trivial) in [(Side::Lower, lower, Type::BOTTOM), (Side::Upper, upper, Type::ANY)] {
            if to != trivial {
                self.bounds.push(Bound { variable: index, side, to });
            }
        }
        // A signature's unused variables take their places too, though its body may be closed.
        if self.recursion == 0 { self.by_structure(a, body) } else { self.sub(a, body) }
    }

    /// Records that the variable was met opposite `to`.
    pub(super) fn constrain(&mut self, variable: usize, side: Side, to: Type) -> bool {
        if self.covariant && side == Side::Lower {
            self.variables[variable].uses = 2.min(self.variables[variable].uses + 1);
        }
        self.variables[variable].met_in_parameter |=
            self.in_parameter && self.level > self.variables[variable].level;
        self.variables[variable].always_met |= !self.optional;
        self.add_bound(variable, side, to)
    }

    fn add_bound(&mut self, variable: usize, side: Side, to: Type) -> bool {
        let bound = Bound { variable, side, to };
        if self.bounds.contains(&bound) {
            return true;
        }
        if let Some(length) = self.variables[variable].length
            && !self.length_is(length, to)
        {
            return false;
        }
        let known = self.bounds.len();
        *self.fuel = self.fuel.saturating_sub(known as u32 / 8);
        if side == Side::Lower
            && let Some(value) = self.variables[variable].pinned
            && !self.types.has_free_vars(to)
        {
            return self.types.subtype(to, value);
        }
        self.bounds.push(bound);
        let in_parameter = std::mem::replace(&mut self.in_parameter, false);
        let covariant = std::mem::replace(&mut self.covariant, false);
        let in_bound = std::mem::replace(&mut self.in_bound, true);
        let holds = (0..known).all(|i| match self.bounds[i] {
            other if other.variable != variable || other.side == side => true,
            other if side == Side::Lower => self.sub(to, other.to),
            other => self.sub(other.to, to),
        });
        (self.covariant, self.in_parameter, self.in_bound) = (covariant, in_parameter, in_bound);
        holds
    }

    /// Notes that `var`, if it is existential, has been found equal to `value`.
    pub(super) fn pin(&mut self, var: Type, value: Type) {
        if let Some(i) = self.existential(var)
            && !self.types.has_free_vars(value)
        {
            self.variables[i].pinned = Some(value);
            self.variables[i].always_met |= !self.optional;
        }
    }

    /// The values of the outer variables of `signature`, after a successful `solve`.
    pub fn static_params(&self, args: Type, signature: Type) -> Vec<Option<Type>> {
        let types = self.types;
        let count = types.where_vars(signature).len();
        let exact = types.is_dispatch_tuple(args);
        let first = self.variables.iter().position(|v| v.existential).unwrap_or(self.variables.len());
        if args == signature
            || matches!(*types.kind(args), Kind::Union(_))
            || first + count > self.variables.len()
        {
            return vec![None; count];
        }
        (first..first + count).map(|index| self.value_of(index, exact)).collect()
    }

    fn value_of(&self, index: usize, exact: bool) -> Option<Type> {
        let types = self.types;
        let variable = &self.variables[index];
        if !exact && !variable.always_met {
            return None;
        }
        if variable.pinned.is_some() {
            return variable.pinned;
        }
        if let Some(Length { unknown: None, plus }) = variable.length {
            return Some(types.int_param(plus));
        }
        let lowers: TypeList = self
            .bounds_of(index, Side::Lower)
            .filter(|&t| t != Type::BOTTOM && self.existential(t).is_none())
            .collect();
        let is_upper = |t| self.bounds_of(index, Side::Upper).any(|upper| upper == t);
        let is_declared = |t| t == types.bounds(variable.var).1;
        let invariant = variable.met_in_parameter;
        let pinned = lowers.iter().copied().find(|&t| invariant && is_upper(t) && (exact || !is_declared(t)));
        let value = match pinned {
            Some(value) => value,
            None if is_upper(Type::BOTTOM) => Type::BOTTOM,
            None if lowers.is_empty() => return None,
            None if !exact && !lowers.iter().all(|&t| types.is_leaf(t) || types.is_concrete(t)) => {
                return None;
            }
            None if invariant => types.union(&lowers),
            None => {
                let value = types.union(&lowers.iter().map(|&t| types.typeof_tag(t)).collect::<TypeList>());
                types.is_concrete(value).then_some(value)?
            }
        };
        (!types.has_free_vars(value)).then_some(value)
    }
}
