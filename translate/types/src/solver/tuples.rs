//! Tuples in the solver: first their lengths, then their elements.

use julu_syntax::sym;

use super::Solver;
use super::variables::Side;
use crate::query::Elements;
use crate::{Kind, Type};

/// A constant, or a variable plus a constant.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Length {
    pub unknown: Option<Type>,
    pub plus: i64,
}

impl Length {
    fn add(self, more: i64) -> Length {
        Length { plus: self.plus.saturating_add(more), ..self }
    }
}

impl Solver<'_> {
    pub(super) fn same_fixed_length(&self, xs: &[Type], ys: &[Type]) -> bool {
        xs.len() == ys.len() && [xs, ys].iter().all(|params| self.types.elements(params).rest.is_none())
    }

    pub(super) fn tuples(&mut self, xs: &[Type], ys: &[Type]) -> bool {
        let (x, y) = (self.types.elements(xs), self.types.elements(ys));
        if !self.lengths_fit(x, y) {
            return false;
        }
        // Two elements stand for any number: they are enough to bring in the diagonal rule.
        let enough = x.fixed.len().max(y.fixed.len()) + 2;
        let (count, always_there) = match self.length(x) {
            Some(Length { unknown: None, plus }) => (enough.min(plus.max(0) as usize), enough),
            _ if self.in_parameter => (enough, enough),
            _ => (enough, x.fixed.len()),
        };
        let covariant = std::mem::replace(&mut self.covariant, true);
        let pair = |i| x.get(i).zip(y.get(i));
        let is_third_alike = |i| i >= 2 && pair(i) == pair(i - 1) && pair(i) == pair(i - 2);
        let holds = (0..count).all(|i| {
            is_third_alike(i) || pair(i).is_some_and(|(a, b)| self.sub_optional(a, b, i >= always_there))
        });
        self.covariant = covariant;
        holds
    }

    /// `None` if a `Vararg` has no count.
    fn length(&self, tuple: Elements) -> Option<Length> {
        let rest = match tuple.rest {
            None => Length { unknown: None, plus: 0 },
            Some(_) => self.resolve(tuple.count?, 0),
        };
        Some(rest.add(tuple.fixed.len() as i64))
    }

    fn resolve(&self, count: Type, hops: usize) -> Length {
        if let Some(plus) = self.types.as_int(count) {
            return Length { unknown: None, plus };
        }
        let known = self.existential(count).filter(|_| hops <= self.variables.len()).and_then(|i| {
            let fixed =
                self.bounds_of(i, Side::Lower).find(|&t| t != Type::BOTTOM && self.existential(t).is_none());
            self.variables[i].length.or(fixed.map(|t| Length { unknown: Some(t), plus: 0 }))
        });
        match known {
            Some(length) => self.simplify(length, hops + 1),
            None => Length { unknown: Some(count), plus: 0 },
        }
    }

    fn simplify(&self, length: Length, hops: usize) -> Length {
        length.unknown.map_or(length, |unknown| self.resolve(unknown, hops).add(length.plus))
    }

    fn lengths_fit(&mut self, x: Elements, y: Elements) -> bool {
        match (self.length(x), self.length(y)) {
            (length, None) => length.map_or(x.fixed.len() as i64, |n| n.plus) >= y.fixed.len() as i64,
            (Some(m), Some(n)) => self.equate(m, n),
            (None, Some(n)) => {
                let Some(i) = n.unknown.and_then(|unknown| self.existential(unknown)) else { return false };
                let (lower, upper) = (Type::BOTTOM, Type::ANY);
                self.enter(
                    self.types.intern(Kind::Var { name: sym!("N"), lower, upper, serial: 0 }),
                    upper,
                    false,
                );
                let unknown = self.variables.last().map(|v| v.var);
                self.variables[i].level >= self.level
                    && self.equate(Length { unknown, plus: x.fixed.len() as i64 }, n)
            }
        }
    }

    pub(super) fn length_is(&mut self, length: Length, value: Type) -> bool {
        self.equate(self.simplify(length, 0), self.resolve(value, 0))
    }

    fn equate(&mut self, m: Length, n: Length) -> bool {
        if m.unknown == n.unknown { m.plus == n.plus } else { self.assign(n, m) || self.assign(m, n) }
    }

    fn assign(&mut self, target: Length, value: Length) -> bool {
        let Some(i) = target.unknown.and_then(|unknown| self.existential(unknown)) else { return false };
        let value = value.add(-target.plus);
        let is_count = value.unknown.is_none_or(|t| self.types.is_var(t));
        let unbounded = self.bounds_of(i, Side::Upper).all(|upper| self.types.is_var(upper));
        if value.plus < 0 || !is_count || !unbounded {
            return false;
        }
        self.variables[i].length = Some(value);
        self.variables[i].always_met |= !self.optional;
        true
    }
}
