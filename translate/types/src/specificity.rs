//! Which of two signatures a call prefers.

use crate::{Kind, NameId, Type, Types};

impl Types {
    pub fn more_specific(&self, a: Type, b: Type) -> bool {
        if a == b {
            return false;
        }
        if let Some(&known) = self.caches.borrow().specific.get(&(a, b)) {
            return known;
        }
        let answer = !self.subtype(b, a) && (self.subtype(a, b) || self.narrower_elements(a, b));
        self.caches.borrow_mut().specific.insert((a, b), answer);
        answer
    }

    fn narrower_elements(&self, a: Type, b: Type) -> bool {
        match (&*self.unwrapped_kind(a), &*self.unwrapped_kind(b)) {
            (
                Kind::Data { name: NameId::TUPLE, params: xs },
                Kind::Data { name: NameId::TUPLE, params: ys },
            ) => {
                let (x, y) = (self.elements(xs), self.elements(ys));
                let pairs = || {
                    (0..xs.len().max(ys.len()))
                        .filter_map(|i| Some((self.rewrap(x.get(i)?, a), self.rewrap(y.get(i)?, b))))
                };
                !pairs().any(|(p, q)| self.more_specific(q, p))
                    && (pairs().any(|(p, q)| self.more_specific(p, q))
                        || (y.rest.is_some() && (x.rest.is_none() || xs.len() > ys.len())))
            }
            (Kind::Data { name: m, .. }, Kind::Data { name: n, .. }) => m != n && self.inherits(*m, *n),
            _ => false,
        }
    }
}
