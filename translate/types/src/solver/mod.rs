//! Subtyping with variables, after "Julia Subtyping: A Rational Reconstruction" (2018).
//!
//! A `where` on the left makes a universal variable, which keeps its declared bounds. One on the
//! right makes an existential variable, which gathers bounds; each new lower bound is checked
//! against every upper bound, and the reverse. A union on the right is a choice, undone by replay.

mod diagonal;
mod tuples;
mod variables;

use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use self::variables::{Bound, Side, Variable};
use crate::apply::MEMO_DEPTH;
use crate::choices::Choices;
use crate::interner::flag;
use crate::{Kind, NameId, Type, TypeList, Types, max_depth};

pub(crate) struct Solver<'a> {
    types: &'a Types,
    /// Every variable met so far. They outlive their `where`, as others' bounds may mention them.
    variables: SmallVec<[Variable; 6]>,
    bounds: SmallVec<[Bound; 12]>,
    choices: Choices,
    /// How many invariant parameters enclose the current position.
    level: u32,
    /// Whether the current position describes a value, so that it counts for the diagonal rule.
    covariant: bool,
    /// Whether it is inside a parameter, in the types or the bound now being checked.
    in_parameter: bool,
    /// Whether it is in the check of a lower bound against an upper one.
    in_bound: bool,
    /// Whether only some values of the left type reach the current position.
    optional: bool,
    /// How often each pair of deep types has been compared in this run.
    visits: FxHashMap<(Type, Type, bool), u8>,
    recursion: u32,
    fuel: &'a mut u32,
}

impl<'a> Solver<'a> {
    pub fn new(types: &'a Types, fuel: &'a mut u32) -> Solver<'a> {
        let (variables, bounds, choices, visits) = Default::default();
        Solver {
            types,
            variables,
            bounds,
            choices,
            level: 0,
            covariant: false,
            in_parameter: false,
            in_bound: false,
            optional: false,
            visits,
            recursion: 0,
            fuel,
        }
    }

    pub fn solve(&mut self, a: Type, b: Type) -> bool {
        loop {
            self.variables.clear();
            self.bounds.clear();
            self.visits.clear();
            for free in [a, b].into_iter().filter_map(|t| self.types.free_vars(t)) {
                free.iter().for_each(|&var| self.assume(var));
            }
            if self.by_structure(a, b) && self.diagonals_are_concrete() {
                return true;
            }
            if *self.fuel == 0 || !self.choices.advance() {
                return false;
            }
        }
    }

    fn spend(&mut self) -> bool {
        *self.fuel = self.fuel.saturating_sub(1);
        *self.fuel > 0 && self.recursion < 4 * max_depth()
    }

    /// Types that share subterms are exponentially large as trees. Two visits teach all there is to
    /// learn from a pair, and a run that fails ends at once.
    fn is_settled(&mut self, a: Type, b: Type, both_ways: bool) -> bool {
        if self.types.depth(a).min(self.types.depth(b)) < MEMO_DEPTH {
            return false;
        }
        let visits = self.visits.entry((a, b, both_ways)).or_default();
        *visits = visits.saturating_add(1);
        *visits > 2
    }

    fn closed(&self, a: Type, b: Type) -> bool {
        (self.types.flags(a) | self.types.flags(b)) & flag::OPEN == 0
    }

    fn sub(&mut self, a: Type, b: Type) -> bool {
        if !self.spend() {
            return false;
        }
        if self.closed(a, b) {
            return self.types.subtype(a, b);
        }
        self.recursion += 1;
        let holds = self.is_settled(a, b, false) || self.by_structure(a, b);
        self.recursion -= 1;
        holds
    }

    fn sub_optional(&mut self, a: Type, b: Type, optional: bool) -> bool {
        let before = self.optional;
        self.optional |= optional;
        let holds = self.sub(a, b);
        self.optional = before;
        holds
    }

    fn by_structure(&mut self, a: Type, b: Type) -> bool {
        if a == b || b == Type::ANY || a == Type::BOTTOM {
            return true;
        }
        let (x, y) = (self.types.kind(a), self.types.kind(b));
        let existential =
            |kind: &Kind, t| matches!(kind, Kind::Var { .. }).then(|| self.existential(t)).flatten();
        match (existential(&x, a), existential(&y, b)) {
            (Some(i), Some(j)) => {
                return self.constrain(i, Side::Upper, b) && self.constrain(j, Side::Lower, a);
            }
            (None, Some(j)) => return self.constrain(j, Side::Lower, a),
            (Some(i), None) => {
                return matches!(&*y, Kind::Union(members) if members.contains(&a))
                    || self.constrain(i, Side::Upper, b);
            }
            (None, None) => {}
        }
        match (&*x, &*y) {
            (Kind::Union(members), _) => self.each_member(members, b),
            // In a bound, Julia gives each member its own variable, so that no other can equal them all.
            (Kind::UnionAll { .. }, _)
                if self.in_bound && matches!(*self.types.unwrapped_kind(a), Kind::Union(_)) =>
            {
                self.each_member(&self.types.spread(a), b)
            }
            (&Kind::UnionAll { var, body }, _) => self.for_all(var, body, b),
            (_, Kind::Union(members)) => self.some_member(a, b, members),
            (&Kind::Var { upper, .. }, &Kind::Var { lower, .. }) => {
                if self.types.is_var(lower) && self.choices.choose(2) == 0 {
                    self.sub(a, lower)
                } else {
                    self.sub(upper, b)
                }
            }
            (&Kind::Var { upper, .. }, Kind::UnionAll { .. }) if !self.ends_in_variable(b) => {
                self.sub(upper, b)
            }
            (_, &Kind::UnionAll { var, body }) => self.exists(a, var, body),
            (&Kind::Var { upper, .. }, _) => self.sub(upper, b),
            (_, &Kind::Var { lower, .. }) => self.sub(a, lower),
            (
                Kind::Data { name: NameId::TUPLE, params: xs },
                Kind::Data { name: NameId::TUPLE, params: ys },
            ) => self.tuples(xs, ys),
            (Kind::Data { name: NameId::TYPE, params }, Kind::Data { name, .. }) if name.is_kind() => {
                !self.types.is_var(params[0]) && self.types.type_of_param(params[0]) == b
            }
            (Kind::Data { name, .. }, Kind::Data { name: NameId::TYPE, params })
                if name.is_kind() && a != Type::TYPEOF_BOTTOM =>
            {
                self.types.is_var(params[0]) && self.sub(Type::TYPE, b)
            }
            (Kind::Data { name, .. }, Kind::Data { name: wanted, params }) => self
                .types
                .ascend(a, *name, *wanted)
                .is_some_and(|a| self.parameters(self.types.kind(a).params(), params)),
            _ => false,
        }
    }

    /// Whether the body of `t` is a union with a variable among its members.
    fn ends_in_variable(&self, t: Type) -> bool {
        matches!(&*self.types.unwrapped_kind(t), Kind::Union(members) if members.iter().any(|&m| self.types.is_var(m)))
    }

    /// A value belongs to one member, so occurrences in different members do not add up.
    fn each_member(&mut self, members: &[Type], b: Type) -> bool {
        let counts = |solver: &Self| solver.variables.iter().map(|v| v.uses).collect::<SmallVec<[u8; 8]>>();
        let before = counts(self);
        let mut most = before.clone();
        for &member in members {
            if !self.sub_optional(member, b, !self.in_parameter) {
                return false;
            }
            for ((variable, most), &before) in self.variables.iter_mut().zip(&mut most).zip(&before) {
                *most = std::mem::replace(&mut variable.uses, before).max(*most);
            }
        }
        self.variables.iter_mut().zip(most).for_each(|(variable, most)| variable.uses = most);
        true
    }

    fn some_member(&mut self, a: Type, b: Type, members: &[Type]) -> bool {
        let types = self.types;
        if members.iter().any(|&m| m == a || (self.closed(a, m) && types.subtype(a, m))) {
            return true;
        }
        let is_var = types.is_var(a);
        let name = types.name_of(a).filter(|&name| name != NameId::TYPE);
        let may_hold = |m: Type| match (name, types.name_of(m)) {
            _ if is_var => types.is_var(m),
            (Some(name), Some(wanted)) => !self.closed(a, m) && types.inherits(name, wanted),
            _ => !self.closed(a, m),
        };
        let options: TypeList = members.iter().copied().filter(|&m| may_hold(m)).collect();
        // Outside any parameter, the caller splits `a` instead, and lets the variables vary by case.
        let splits = !is_var && self.level > 0 && types.has(a, flag::SPLITS);
        match options.get(self.choices.choose(options.len() + usize::from(is_var || splits))) {
            Some(&member) => self.sub(a, member),
            None if is_var => self.sub(types.bounds(a).1, b),
            None => splits && types.cases(a).is_some_and(|cases| self.each_member(&cases, b)),
        }
    }

    fn parameters(&mut self, xs: &[Type], ys: &[Type]) -> bool {
        let covariant = std::mem::replace(&mut self.covariant, false);
        let in_parameter = std::mem::replace(&mut self.in_parameter, true);
        self.level += 1;
        let holds = xs.iter().zip(ys).all(|(&x, &y)| self.same(x, y));
        self.level -= 1;
        (self.covariant, self.in_parameter) = (covariant, in_parameter);
        holds
    }

    fn same(&mut self, a: Type, b: Type) -> bool {
        if a == b || self.closed(a, b) {
            return self.types.equal(a, b);
        }
        match (&*self.types.kind(a), &*self.types.kind(b)) {
            // One walk serves both directions; two at each level would take exponential time.
            (Kind::Data { name: m, params: xs }, Kind::Data { name: n, params: ys })
                if m == n && (*m != NameId::TUPLE || self.same_fixed_length(xs, ys)) =>
            {
                self.spend() && (self.is_settled(a, b, true) || self.parameters(xs, ys))
            }
            _ => {
                let holds = self.sub(a, b) && self.sub(b, a);
                self.pin(b, a);
                holds
            }
        }
    }
}
