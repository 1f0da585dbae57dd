//! Subtyping: the cases that need no variables, and the way in to the solver.

use crate::interner::flag;
use crate::solver::Solver;
use crate::{Kind, NameId, Type, Types, Value};

/// The steps that one question may take before the answer is "no".
const FUEL: u32 = 20_000_000;

impl Types {
    pub fn subtype(&self, a: Type, b: Type) -> bool {
        if let Some(answer) = self.obvious_subtype(a, b) {
            return answer;
        }
        if let Some(&known) = self.caches.borrow().subtype.get(&(a, b)) {
            return known;
        }
        let answer = self.subtype_by_cases(a, b, &mut { FUEL });
        self.caches.borrow_mut().subtype.insert((a, b), answer);
        answer
    }

    /// Decides from ids, flags and the hierarchy of names, where that is enough.
    #[inline]
    fn obvious_subtype(&self, a: Type, b: Type) -> Option<bool> {
        if a == b || b == Type::ANY || a == Type::BOTTOM {
            return Some(true);
        }
        let entries = self.entries.borrow();
        let (x, y) = (&entries[a.0 as usize], &entries[b.0 as usize]);
        let Kind::Data { name, .. } = *x.kind else { return None };
        let mut body = y;
        while let Kind::UnionAll { body: inner, .. } = *body.kind {
            body = &entries[inner.0 as usize];
        }
        match &*body.kind {
            Kind::Bottom => Some(false),
            Kind::Data { name: wanted, params } if name != NameId::TYPE => {
                if !self.inherits(name, *wanted) {
                    self.rely_on(name);
                    Some(false)
                } else if params.is_empty() && *wanted != NameId::TUPLE {
                    Some(true)
                } else {
                    let exact = flag::CONCRETE | flag::UNIQUE;
                    (x.flags & y.flags & exact == exact).then_some(false)
                }
            }
            _ => None,
        }
    }

    /// A union inside a tuple is first taken whole. If that fails, each case may still fit by a
    /// different member of `b`, or with different values of its variables.
    fn subtype_by_cases(&self, a: Type, b: Type, fuel: &mut u32) -> bool {
        if let Kind::Union(members) = &*self.kind(a) {
            return members.iter().all(|&member| self.subtype(member, b));
        }
        if Solver::new(self, fuel).solve(a, b) {
            return true;
        }
        // Each case is a new type to keep.
        *fuel = fuel.saturating_sub(16 * self.unwrapped_kind(a).params().len() as u32);
        *fuel > 0
            && !matches!(*self.kind(b), Kind::Data { .. })
            && self
                .cases_opposite(a, b)
                .is_some_and(|(cases, b)| cases.iter().all(|&case| self.subtype_by_cases(case, b, fuel)))
    }

    pub fn equal(&self, a: Type, b: Type) -> bool {
        a == b
            || (self.flags(a) & self.flags(b) & flag::UNIQUE == 0 && self.subtype(a, b) && self.subtype(b, a))
    }

    pub fn isa(&self, value: &Value, t: Type) -> bool {
        self.subtype(self.tag_of(value), t)
    }

    /// If `args <: signature`, the value of each `where` variable, outermost first. It is `None`
    /// if the call leaves it open, or if it differs between calls with these argument types.
    pub fn match_signature(&self, args: Type, signature: Type) -> Option<Vec<Option<Type>>> {
        if !matches!(*self.kind(signature), Kind::UnionAll { .. }) {
            return self.subtype(args, signature).then(Vec::new);
        }
        let mut fuel = FUEL;
        let mut solver = Solver::new(self, &mut fuel);
        if solver.solve(args, signature) {
            return Some(solver.static_params(args, signature));
        }
        (self.has(args, flag::SPLITS) && self.subtype(args, signature))
            .then(|| vec![None; self.where_vars(signature).len()])
    }
}
