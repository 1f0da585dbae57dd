//! Intersection. The result is never smaller than the true one, and is usually exact.
//!
//! The variables of both sides become unknowns. Invariant parameters are unified, covariant
//! positions narrow bounds, and each way through the unions adds one member to the result.

use crate::apply::{Bindings, MEMO_DEPTH};
use crate::choices::Choices;
use crate::interner::flag;
use crate::query::Elements;
use crate::{Kind, NameId, Type, TypeList, Types, max_depth};

/// Past these limits the answer is one of the operands.
const MAX_RUNS: usize = 256;
const FUEL: u32 = 2_000_000;

impl Types {
    pub fn disjoint(&self, a: Type, b: Type) -> bool {
        self.intersect(a, b) == Type::BOTTOM
    }

    pub fn intersect(&self, a: Type, b: Type) -> Type {
        if self.subtype(a, b) {
            return a;
        }
        if self.subtype(b, a) {
            return b;
        }
        if self.is_indivisible(a, b) || self.is_indivisible(b, a) {
            return Type::BOTTOM;
        }
        if let Some(&known) = self.caches.borrow().intersect.get(&(a, b)) {
            return known;
        }
        let each = |members: &[Type], with: &dyn Fn(Type) -> Type| {
            self.union(&members.iter().map(|&member| with(member)).collect::<TypeList>())
        };
        let both = match (&*self.kind(a), &*self.kind(b)) {
            (Kind::Union(members), _) => each(members, &|member| self.intersect(member, b)),
            (_, Kind::Union(members)) => each(members, &|member| self.intersect(a, member)),
            _ => self.search_intersection(a, b).unwrap_or(a),
        };
        self.caches.borrow_mut().intersect.insert((a, b), both);
        both
    }

    /// Whether `t` is either inside `other` or apart from it.
    fn is_indivisible(&self, t: Type, other: Type) -> bool {
        let is_tuple = self.name_of(t) == Some(NameId::TUPLE);
        !self.has_free_vars(other) && self.has(t, if is_tuple { flag::DISPATCH } else { flag::LEAF })
    }

    fn search_intersection(&self, a: Type, b: Type) -> Option<Type> {
        let mut search = Search {
            types: self,
            unknowns: Vec::new(),
            choices: Choices::default(),
            fuel: FUEL,
            recursion: 0,
        };
        let mut found = TypeList::new();
        for _ in 0..MAX_RUNS {
            search.unknowns.clear();
            if let Some(both) = search.meet_parts(a, b) {
                found.push(search.close(both, 0)?);
            }
            if search.fuel == 0 {
                return None;
            }
            if !search.choices.advance() {
                return Some(self.union(&found));
            }
        }
        None
    }
}

#[derive(Clone)]
struct Unknown {
    var: Type,
    lower: Type,
    upper: Type,
    value: Option<Type>,
    /// It ranges over concrete types only.
    diagonal: bool,
    /// Something other than a tuple element depends on it.
    shared: bool,
}

struct Search<'a> {
    types: &'a Types,
    unknowns: Vec<Unknown>,
    choices: Choices,
    fuel: u32,
    recursion: u32,
}

impl Search<'_> {
    fn unknown(&self, t: Type) -> Option<usize> {
        self.unknowns.iter().position(|unknown| unknown.var == t)
    }

    fn resolve(&self, mut t: Type) -> Type {
        while let Some(value) = self.unknown(t).and_then(|i| self.unknowns[i].value) {
            t = value;
        }
        t
    }

    /// `t` with the values found so far.
    fn expand(&self, t: Type) -> Type {
        let Some(free) = self.types.free_vars(t) else { return t };
        let value = |&var: &Type| Some((var, self.expand(self.unknowns[self.unknown(var)?].value?)));
        self.types.replace(t, &free.iter().filter_map(value).collect::<Bindings>())
    }

    fn open(&mut self, var: Type, body: Type) -> Type {
        let types = self.types;
        let (lower, upper) = types.bounds(var);
        let taken = |new| self.unknown(new).is_some() || (new != var && types.mentions(body, new));
        let new = types.variant(var, (lower, upper), taken);
        let occurs = types.occurrences(body, var);
        let in_bounds =
            types.where_vars(body).iter().any(|&inner| types.mentions(types.bounds(inner).1, var));
        let shared = occurs.invariant || in_bounds;
        let diagonal =
            occurs.is_diagonal() && !shared && lower == Type::BOTTOM && !self.occurs_in_union(body, var);
        let shared = shared || (occurs.covariant > 1 && !diagonal);
        self.fuel = self.fuel.saturating_sub(self.unknowns.len() as u32);
        self.unknowns.push(Unknown { var: new, lower, upper, value: None, diagonal, shared });
        if new == var { body } else { types.replace(body, &[(var, new)]) }
    }

    /// Such a variable is diagonal for some values only.
    fn occurs_in_union(&self, t: Type, var: Type) -> bool {
        match &*self.types.unwrapped_kind(t) {
            _ if !self.types.mentions(t, var) => false,
            _ if self.types.depth(t) > MEMO_DEPTH => true,
            Kind::Union(_) => true,
            Kind::Vararg { element, .. } => element.is_some_and(|e| self.occurs_in_union(e, var)),
            kind => kind.params().iter().any(|&p| self.occurs_in_union(p, var)),
        }
    }

    /// Binds again the unknowns from `first` on. `None` if their bounds are circular.
    fn close(&self, t: Type, first: usize) -> Option<Type> {
        let types = self.types;
        let mut t = self.expand(t);
        let bounds = |unknown: &Unknown| (self.expand(unknown.lower), self.expand(unknown.upper));
        let mut waiting: Vec<_> = self.unknowns[first..].iter().filter(|u| u.value.is_none()).collect();
        while !waiting.is_empty() && types.has_free_vars(t) {
            let is_needed = |var| {
                waiting
                    .iter()
                    .map(|u| bounds(u))
                    .any(|(l, u)| types.mentions(l, var) || types.mentions(u, var))
            };
            let unknown = waiting.remove(waiting.iter().rposition(|u| !is_needed(u.var))?);
            let (var, (lower, upper)) = (unknown.var, bounds(unknown));
            let occurs = types.occurrences(t, var);
            let is_plain =
                occurs.covariant > 0 && !occurs.invariant && (occurs.covariant == 1 || !unknown.diagonal);
            if lower == upper || is_plain || (unknown.diagonal && types.is_leaf(upper)) {
                t = types.replace(t, &[(var, upper)]);
            } else if types.mentions(t, var) {
                let new = types.variant(var, (lower, upper), |new| new != var && types.mentions(t, new));
                t = types.union_all(new, types.replace(t, &[(var, new)]));
            }
        }
        Some(t)
    }

    /// `None` if no value belongs to both.
    fn meet(&mut self, a: Type, b: Type) -> Option<Type> {
        let types = self.types;
        let (a, b) = (self.resolve(a), self.resolve(b));
        self.fuel = if self.recursion > 2 * max_depth() { 0 } else { self.fuel.saturating_sub(1) };
        if self.fuel == 0 {
            return None;
        }
        self.recursion += 1;
        let both = if !types.has_free_vars(a) && !types.has_free_vars(b) {
            Some(types.intersect(a, b))
        } else {
            self.meet_parts(a, b)
        };
        self.recursion -= 1;
        both.filter(|&both| both != Type::BOTTOM)
    }

    fn meet_parts(&mut self, a: Type, b: Type) -> Option<Type> {
        let types = self.types;
        match (&*types.kind(a), &*types.kind(b)) {
            _ if a == b || b == Type::ANY => Some(a),
            _ if a == Type::ANY => Some(b),
            (Kind::Var { .. }, Kind::Var { .. })
                if self.unknown(b).is_some_and(|j| self.unknowns[j].diagonal) =>
            {
                self.meet_variable(b, a)
            }
            (Kind::Var { .. }, _) => self.meet_variable(a, b),
            (_, Kind::Var { .. }) => self.meet_variable(b, a),
            (Kind::Union(members), _) => {
                let member = members[self.choices.choose(members.len())];
                self.meet(member, b)
            }
            (_, Kind::Union(_)) => self.meet_parts(b, a),
            (&Kind::UnionAll { var, body }, _) => {
                let body = self.open(var, body);
                self.meet(body, b)
            }
            (_, &Kind::UnionAll { var, body }) => {
                let body = self.open(var, body);
                self.meet(a, body)
            }
            (
                Kind::Data { name: NameId::TUPLE, params: xs },
                Kind::Data { name: NameId::TUPLE, params: ys },
            ) => self.meet_tuples(types.elements(xs), types.elements(ys)),
            (Kind::Data { name: NameId::TYPE, params }, _) if types.is_kind(b) => match b {
                Type::TYPEOF_BOTTOM => self.unify(params[0], Type::BOTTOM).then_some(a),
                _ => {
                    let x = self.resolve(params[0]);
                    if self.unknown(x).is_some_and(|i| self.unknowns[i].upper == Type::ANY) {
                        return Some(b);
                    }
                    let may_change = types.has_free_vars(x) && !matches!(*types.kind(x), Kind::Data { .. });
                    (may_change || types.type_of_param(x) == b).then_some(a)
                }
            },
            (_, Kind::Data { name: NameId::TYPE, .. }) if types.is_kind(a) => self.meet_parts(b, a),
            (Kind::Data { name: m, .. }, Kind::Data { name: n, params }) => match types.ascend(a, *m, *n) {
                Some(above) => {
                    let agree =
                        types.kind(above).params().iter().zip(params).all(|(&x, &y)| self.unify(x, y));
                    agree.then_some(if m == n && !types.has_free_vars(b) { b } else { a })
                }
                None if types.inherits(*n, *m) => self.meet_parts(b, a),
                None => None,
            },
            _ => None,
        }
    }

    fn meet_variable(&mut self, var: Type, other: Type) -> Option<Type> {
        let types = self.types;
        let Some(i) = self.unknown(var) else { return self.meet(types.bounds(var).1, other) };
        let Unknown { upper, diagonal, shared, .. } = self.unknowns[i];
        if diagonal && self.unknown(other).is_some_and(|j| self.unknowns[j].diagonal) {
            return self.unify(var, other).then_some(var);
        }
        let both = self.meet(upper, other)?;
        if diagonal && !self.may_hold_types(both) {
            if !types.mentions(self.expand(both), var) {
                self.unknowns[i].upper = both;
            }
            return Some(var);
        }
        if diagonal && types.as_singleton_type(both).is_some() {
            self.unknowns[i].upper = self.meet(upper, types.typeof_tag(both))?;
        }
        if shared && types.is_leaf(both) && !self.may_hold_types(both) {
            self.unknowns[i].lower = types.union(&[self.unknowns[i].lower, both]);
        }
        Some(if both == upper && !types.is_leaf(both) { var } else { both })
    }

    /// Whether `t` singles out some types, whose concrete type is then wider than `t`.
    fn may_hold_types(&self, t: Type) -> bool {
        match &*self.types.unwrapped_kind(t) {
            Kind::Data { name: NameId::TYPE, .. } => true,
            Kind::Var { upper, .. } => self.may_hold_types(*upper),
            _ if self.types.depth(t) > MEMO_DEPTH => true,
            Kind::Data { name: NameId::TUPLE, params } | Kind::Union(params) => {
                params.iter().any(|&p| self.may_hold_types(p))
            }
            _ => false,
        }
    }

    /// The length, if it is known.
    fn length(&self, tuple: Elements) -> Option<usize> {
        let rest = if tuple.rest.is_some() { self.types.as_int(self.resolve(tuple.count?))? } else { 0 };
        Some(tuple.fixed.len() + usize::try_from(rest).ok()?)
    }

    fn fix_length(&mut self, tuple: Elements, length: usize) -> bool {
        let Some(rest) = length.checked_sub(tuple.fixed.len()) else { return false };
        match tuple.count {
            Some(count) => self.unify(count, self.types.int_param(rest as i64)),
            None => tuple.rest.is_some() || rest == 0,
        }
    }

    fn meet_tuples(&mut self, x: Elements, y: Elements) -> Option<Type> {
        let types = self.types;
        let length = self.length(x).or(self.length(y));
        if length.is_some_and(|n| n as u32 > self.fuel || !(self.fix_length(x, n) && self.fix_length(y, n))) {
            self.fuel = self.fuel.saturating_sub(length.unwrap_or(0) as u32);
            return None;
        }
        let count = length.unwrap_or(x.fixed.len().max(y.fixed.len()));
        let mut params = TypeList::from_elem(Type::ANY, count);
        // Bare variables go last, when the other elements may have given them values.
        for bare in [false, true] {
            for (i, param) in params.iter_mut().enumerate() {
                let (a, b) = (x.get(i)?, y.get(i)?);
                if bare == (types.is_var(a) || types.is_var(b)) {
                    *param = self.meet(a, b)?;
                }
            }
        }
        if let (None, Some(a), Some(b)) = (length, x.rest, y.rest) {
            if self.length(x).or(self.length(y)).is_some() {
                return self.meet_tuples(x, y);
            }
            let counts: TypeList =
                [x, y].iter().filter(|t| t.fixed.len() == count).filter_map(|t| t.count).collect();
            match self.meet_repeated(a, b) {
                Type::BOTTOM => (self.fix_length(x, count) && self.fix_length(y, count)).then_some(())?,
                _ if counts.len() == 2 && !self.unify(counts[0], counts[1]) => return None,
                rest => params.push(types.vararg(Some(rest), counts.first().copied())),
            }
        }
        Some(types.tuple(&params))
    }

    /// The elements of two `Vararg`s. There may be none, so nothing is learnt from them.
    fn meet_repeated(&mut self, a: Type, b: Type) -> Type {
        let types = self.types;
        let (a, b) = (self.expand(a), self.expand(b));
        let (wide_a, wide_b) = (self.loosen(a), self.loosen(b));
        let both = types.intersect(wide_a, wide_b);
        match both {
            Type::BOTTOM => both,
            _ if both == wide_a && (both != wide_b || types.has_free_vars(a)) => a,
            _ if both == wide_b => b,
            _ => both,
        }
    }

    /// A closed type that holds `t` whatever the unknowns turn out to be.
    fn loosen(&self, t: Type) -> Type {
        self.close(t, 0).filter(|&t| !self.types.has_free_vars(t)).unwrap_or(Type::ANY)
    }

    /// False only if the parameters cannot be equal.
    fn unify(&mut self, a: Type, b: Type) -> bool {
        let types = self.types;
        let (a, b) = (self.expand(a), self.expand(b));
        if a == b || (!types.has_free_vars(a) && !types.has_free_vars(b)) {
            return types.equal(a, b);
        }
        match (self.unknown(a), self.unknown(b)) {
            (Some(i), Some(j)) => return self.merge(i.min(j), i.max(j)),
            (Some(i), None) => return self.assign(i, b),
            (None, Some(j)) => return self.assign(j, a),
            (None, None) => {}
        }
        match (&*types.kind(a), &*types.kind(b)) {
            (
                Kind::Data { name: NameId::TUPLE, params: xs },
                Kind::Data { name: NameId::TUPLE, params: ys },
            ) => {
                let (x, y) = (types.elements(xs), types.elements(ys));
                let count = x.fixed.len().max(y.fixed.len());
                let lengths_agree = match self.length(x).or(self.length(y)) {
                    Some(n) => [x, y].iter().all(|&t| self.fix_length(t, n)),
                    None => true,
                };
                lengths_agree
                    && (0..count).all(|i| x.get(i).zip(y.get(i)).is_some_and(|(p, q)| self.unify(p, q)))
            }
            (Kind::Data { name: m, params: xs }, Kind::Data { name: n, params: ys }) => {
                m == n && xs.iter().zip(ys).all(|(&x, &y)| self.unify(x, y))
            }
            (Kind::Data { .. }, Kind::Value(_)) | (Kind::Value(_), Kind::Data { .. }) => false,
            _ => self.may_equal(a, b) && self.may_equal(b, a),
        }
    }

    fn may_equal(&self, closed: Type, open: Type) -> bool {
        let types = self.types;
        types.has_free_vars(closed)
            || types.subtype(types.singleton_type(closed), self.loosen(types.singleton_type(open)))
    }

    fn merge(&mut self, kept: usize, dropped: usize) -> bool {
        let types = self.types;
        let (x, y) = (self.unknowns[kept].clone(), self.unknowns[dropped].clone());
        let (p, q) = (self.expand(x.upper), self.expand(y.upper));
        let usable = |t| !types.mentions(t, x.var) && !types.mentions(t, y.var);
        let upper = match (types.has_free_vars(p), types.has_free_vars(q)) {
            (false, false) => types.intersect(p, q),
            _ if types.disjoint(self.loosen(p), self.loosen(q)) => Type::BOTTOM,
            _ => [p, q].into_iter().find(|&t| t != Type::ANY && usable(t)).unwrap_or(Type::ANY),
        };
        let lowers: TypeList =
            [x.lower, y.lower].into_iter().map(|t| self.expand(t)).filter(|&t| usable(t)).collect();
        let lower = types.union(&lowers);
        let (diagonal, shared) = (x.diagonal && y.diagonal, x.shared || y.shared);
        self.unknowns[kept] = Unknown { lower, upper, diagonal, shared, ..x };
        self.unknowns[dropped].value = Some(x.var);
        types.has_free_vars(lower) || types.subtype(lower, self.loosen(upper))
    }

    fn assign(&mut self, index: usize, value: Type) -> bool {
        let types = self.types;
        let Unknown { var, lower, upper, .. } = self.unknowns[index];
        let is_data = matches!(*types.kind(value), Kind::Data { .. });
        if types.mentions(value, var) {
            return !is_data;
        }
        self.unknowns[index].value = Some(value);
        let (lower, upper) = (self.expand(lower), self.expand(upper));
        if !types.has_free_vars(lower) && !types.subtype(lower, self.loosen(value)) {
            return false;
        }
        if !types.has_free_vars(value) && !types.subtype(value, self.loosen(upper)) {
            return false;
        }
        let is_open = types.has_free_vars(value) || types.has_free_vars(upper);
        let is_inhabited =
            is_data && (types.name_of(value) != Some(NameId::TUPLE) || !types.has_free_vars(value));
        !(is_open && is_inhabited) || self.meet(value, upper).is_some()
    }
}
