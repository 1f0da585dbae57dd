//! Which of two signatures a call prefers.
//!
//! A strict subtype is always preferred. Julia also orders many overlapping types, by rules that
//! its manual only outlines and that are not transitive. These were fitted to its answers.

use std::cell::RefCell;
use std::cmp::Ordering;

use rustc_hash::FxHashMap;

use crate::query::Elements;
use crate::{Kind, NameId, Type, TypeList, Types};

impl Types {
    pub fn more_specific(&self, a: Type, b: Type) -> bool {
        if a == b {
            return false;
        }
        if let Some(&known) = self.caches.borrow().specific.get(&(a, b)) {
            return known;
        }
        let judge = Judge { types: self, verdicts: RefCell::default() };
        let part = |t| Part { t, scope: &[], whole: self.unwrap(t) };
        let answer = !self.subtype(b, a)
            && (self.subtype(a, b)
                || self.claims_bottom(a, b).unwrap_or_else(|| judge.prefers(part(a), part(b), false)));
        self.caches.borrow_mut().specific.insert((a, b), answer);
        answer
    }

    /// `Type{Union{}}` fits every `Type{<:X}`, so a method written for it beats all others. If only
    /// one signature has it at the first such place, whether that is `a`.
    fn claims_bottom(&self, a: Type, b: Type) -> Option<bool> {
        let (x, y) = (self.unwrapped_kind(a), self.unwrapped_kind(b));
        let has_it = |kind: &Kind, i| kind.params().get(i) == Some(&Type::TYPE_OF_BOTTOM);
        let place = (0..x.params().len().max(y.params().len())).find(|&i| has_it(&x, i) != has_it(&y, i))?;
        Some(has_it(&x, place))
    }
}

/// A piece of a signature.
#[derive(Clone, Copy)]
struct Part<'a> {
    t: Type,
    /// The variables bound around it, outermost first.
    scope: &'a [Type],
    /// The body of the signature.
    whole: Type,
}

impl Part<'_> {
    fn at(self, t: Type) -> Self {
        Part { t, ..self }
    }
}

struct Judge<'a> {
    types: &'a Types,
    /// Each level is compared in both directions, which would otherwise take exponential time.
    verdicts: RefCell<FxHashMap<(Type, Type, Type, bool), bool>>,
}

impl Judge<'_> {
    fn within(&self, a: Part, b: Part) -> bool {
        let close =
            |part: Part| part.scope.iter().rev().fold(part.t, |body, &var| self.types.union_all(var, body));
        self.types.subtype(close(a), close(b))
    }

    /// How often `var` is written in `t` outside bounds, counted up to two.
    fn uses(&self, t: Type, var: Type) -> usize {
        let in_each = |parts: &[Type]| {
            parts.iter().fold(0, |n, &part| if n < 2 { n + self.uses(part, var) } else { n })
        };
        match &*self.types.unwrapped_kind(t) {
            _ if !self.types.mentions(t, var) => 0,
            Kind::Var { .. } => usize::from(t == var),
            Kind::Data { params: parts, .. } | Kind::Union(parts) => in_each(parts),
            Kind::Vararg { element, .. } => in_each(element.as_slice()),
            _ => 0,
        }
    }

    fn is_repeated(&self, part: Part) -> bool {
        self.types.is_var(part.t) && self.uses(part.whole, part.t) > 1
    }

    /// `invariant` is set for the parameters of anything but a tuple.
    fn prefers(&self, a: Part, b: Part, invariant: bool) -> bool {
        if self.types.depth(a.t).max(self.types.depth(b.t)) < 3 {
            return a.t != b.t && self.judge(a, b, invariant);
        }
        let key = (a.t, b.t, a.whole, invariant);
        let known = self.verdicts.borrow().get(&key).copied();
        let verdict = known.unwrap_or_else(|| a.t != b.t && self.judge(a, b, invariant));
        self.verdicts.borrow_mut().insert(key, verdict);
        verdict
    }

    fn judge(&self, a: Part, b: Part, invariant: bool) -> bool {
        let types = self.types;
        let inside = |part: Part, var| part.scope.iter().copied().chain([var]).collect::<TypeList>();
        let fits_bound =
            |upper| self.prefers(a, b.at(upper), false) || (invariant && self.within(a, b.at(upper)));
        match (&*types.kind(a.t), &*types.kind(b.t)) {
            (_, &Kind::Var { upper, .. }) if invariant && !types.has_free_vars(a.t) => fits_bound(upper),
            (&Kind::UnionAll { var, body }, _) => {
                self.prefers(Part { t: body, scope: &inside(a, var), ..a }, b, invariant)
            }
            (_, &Kind::UnionAll { var, body }) => {
                self.prefers(a, Part { t: body, scope: &inside(b, var), ..b }, invariant)
            }
            (&Kind::Var { lower, upper, .. }, &Kind::Var { lower: other_lower, upper: other_upper, .. }) => {
                self.prefers(a.at(upper), b.at(other_upper), false)
                    || (invariant
                        && upper == other_upper
                        && self.prefers(b.at(other_lower), a.at(lower), false))
            }
            (Kind::Union(xs), Kind::Union(ys)) => {
                self.prefers_member(a, xs, b, invariant) && !self.prefers_member(b, ys, a, invariant)
            }
            (Kind::Union(members), _) => self.prefers_member(a, members, b, invariant),
            (&Kind::Var { upper, .. }, _) if invariant => self.prefers(a.at(upper), b, false),
            (_, Kind::Union(members)) => {
                members.iter().any(|&m| self.prefers(a, b.at(m), invariant)) && !self.prefers(b, a, invariant)
            }
            (&Kind::Var { upper, .. }, _) => {
                self.prefers(a.at(upper), b, false) || (b.t == Type::ANY && self.is_repeated(a))
            }
            (_, &Kind::Var { upper, .. }) => fits_bound(upper),
            (
                Kind::Data { name: NameId::TUPLE, params: xs },
                Kind::Data { name: NameId::TUPLE, params: ys },
            ) => {
                let (x, y) = (types.elements(xs), types.elements(ys));
                let (xs, ys) = (self.with_known_count(xs, ys), self.with_known_count(ys, xs));
                let (known_x, known_y) = (types.elements(&xs), types.elements(&ys));
                self.prefers_tuple((a, known_x), (b, known_y), invariant, false)
                    || (self.shares_count(x, y)
                        && !self.prefers_tuple((b, known_y), (a, known_x), invariant, false)
                        && self.prefers_tuple((a, x), (b, y), invariant, true))
            }
            (Kind::Data { name: NameId::TYPE, params }, _) if types.is_kind(b.t) => {
                !self.is_unbounded(params[0])
            }
            (_, Kind::Data { name: NameId::TYPE, params }) if types.is_kind(a.t) => {
                self.is_unbounded(params[0])
            }
            (Kind::Data { name: m, params: xs }, Kind::Data { name: n, params: ys }) if m == n => {
                self.prefers_parameters(a, xs, b, ys)
            }
            (Kind::Data { name: m, .. }, Kind::Data { name: n, .. }) => types.inherits(*m, *n),
            (Kind::Value(_) | Kind::Bottom, _) => b.t == Type::ANY,
            _ => false,
        }
    }

    fn is_unbounded(&self, t: Type) -> bool {
        matches!(self.types.bounds(t), (lower, Type::ANY) if lower != Type::ANY)
    }

    /// One preferred member is enough, unless the union holds all of `b`.
    fn prefers_member(&self, a: Part, members: &[Type], b: Part, invariant: bool) -> bool {
        (b.t == Type::ANY || !self.within(b, a))
            && members.iter().any(|&m| self.prefers(a.at(m), b, invariant))
    }

    /// Fixing a value, as `Vector` does, counts most. After that come the number of parameters
    /// that are narrower, and the number that are tied to one another.
    fn prefers_parameters(&self, a: Part, xs: &[Type], b: Part, ys: &[Type]) -> bool {
        let types = self.types;
        let is_open = |t| types.has_free_vars(t);
        if xs.iter().zip(ys).any(|(&p, &q)| !is_open(p) && !is_open(q) && !types.equal(p, q)) {
            return false;
        }
        let score = |a: Part, xs: &[Type], b: Part, ys: &[Type]| {
            let pairs = || xs.iter().zip(ys).map(|(&p, &q)| (a.at(p), b.at(q)));
            let fixes_value =
                pairs().any(|(p, q)| matches!(*types.kind(p.t), Kind::Value(_)) && types.is_var(q.t));
            let is_narrower = |&(p, q): &(Part, Part)| match (is_open(p.t), is_open(q.t)) {
                (true, true) => self.prefers(p, q, true),
                (false, true) => self.prefers(p, q, true) || (self.within(p, q) && self.within(q, p)),
                (_, false) => false,
            };
            let ties =
                (0..xs.len()).filter(|&i| xs[i + 1..].iter().any(|&later| types.mentions(later, xs[i])));
            (fixes_value, pairs().filter(is_narrower).count(), ties.count())
        };
        let (ours, theirs) = (score(a, xs, b, ys), score(b, ys, a, xs));
        if ours.0 != theirs.0 { ours.0 } else { ours != theirs && ours.1 >= theirs.1 && ours.2 >= theirs.2 }
    }

    /// Whether the fixed length of `opposite` gives a count that the elements of `own` mention.
    fn shares_count(&self, own: Elements, opposite: Elements) -> bool {
        let is_mentioned =
            |count| own.fixed.iter().chain(&own.rest).any(|&param| self.types.mentions(param, count));
        opposite.rest.is_none()
            && opposite.fixed.len() > own.fixed.len()
            && own.count.is_some_and(is_mentioned)
    }

    /// Opposite a tuple of fixed length, the count of a `Vararg` is known in the other elements.
    fn with_known_count(&self, params: &[Type], opposite: &[Type]) -> TypeList {
        let types = self.types;
        let own = types.elements(params);
        let mut params = TypeList::from_slice(params);
        if let Some(count) = own.count
            && self.shares_count(own, types.elements(opposite))
            && own.fixed.iter().any(|&param| types.mentions(param, count))
        {
            let value = types.int_param((opposite.len() - own.fixed.len()) as i64);
            params.iter_mut().for_each(|param| *param = types.replace(*param, &[(count, value)]));
        }
        params
    }

    /// No element may be worse. If none is better either, length decides, then repeated variables.
    /// If `lenient`, elements that cannot be compared may follow a better one.
    fn prefers_tuple(
        &self,
        (a, x): (Part, Elements),
        (b, y): (Part, Elements),
        invariant: bool,
        lenient: bool,
    ) -> bool {
        let width = |tuple: Elements| tuple.fixed.len() + usize::from(tuple.rest.is_some());
        let (mut better, mut ends_in_like_variables) = (false, false);
        let (mut we_repeat, mut they_repeat) = (false, false);
        for i in 0..width(x).max(width(y)) {
            let (Some(p), Some(q)) = (x.get(i), y.get(i)) else { break };
            let (p, q) = (a.at(p), b.at(q));
            let is_better = self.prefers(p, q, invariant);
            let may_differ = better && (lenient || i >= x.fixed.len().max(y.fixed.len()));
            if !is_better && (self.prefers(q, p, invariant) || !(may_differ || self.within(p, q))) {
                return false;
            }
            better |= is_better;
            ends_in_like_variables = self.types.is_var(p.t) && self.types.is_var(q.t) && !is_better;
            we_repeat = we_repeat || self.is_repeated(p);
            they_repeat = they_repeat || self.is_repeated(q);
        }
        match (x.rest.is_some(), y.rest.is_some(), width(x).cmp(&width(y))) {
            (false, true, Ordering::Equal) => !ends_in_like_variables || we_repeat || !they_repeat,
            (false, true, _) | (false, false, Ordering::Less) | (true, true, Ordering::Greater) => true,
            (false, false, Ordering::Equal) | (true, true, Ordering::Equal) => {
                better || (we_repeat && !they_repeat)
            }
            _ => better,
        }
    }
}
