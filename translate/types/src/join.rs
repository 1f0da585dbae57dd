//! `typejoin`: the nearest common supertype that is not a union.

use crate::{Kind, NameId, Type, TypeList, Types};

impl Types {
    pub fn join(&self, a: Type, b: Type) -> Type {
        let known = self.caches.borrow().join.get(&(a, b)).copied();
        known.unwrap_or_else(|| {
            let joined = self.join_anew(a, b);
            self.caches.borrow_mut().join.insert((a, b), joined);
            joined
        })
    }

    fn join_anew(&self, a: Type, b: Type) -> Type {
        match (&*self.kind(a), &*self.kind(b)) {
            _ if a == b => a,
            (Kind::Var { upper, .. }, _) => self.join(*upper, b),
            (_, Kind::Var { upper, .. }) => self.join(a, *upper),
            _ if self.subtype(a, b) => b,
            _ if self.subtype(b, a) => a,
            (&Kind::UnionAll { var, body }, _) => self.union_all(var, self.join(body, b)),
            (_, &Kind::UnionAll { var, body }) => self.union_all(var, self.join(a, body)),
            (Kind::Union(members), _) => self.join(self.join_all(members), b),
            (_, Kind::Union(members)) => self.join(a, self.join_all(members)),
            (
                Kind::Data { name: NameId::TUPLE, params: xs },
                Kind::Data { name: NameId::TUPLE, params: ys },
            ) => self.join_tuples(xs, ys),
            (Kind::Data { name: m, .. }, Kind::Data { name: n, .. }) => {
                let common = self.common_ancestor(*m, *n);
                match (self.ascend(a, *m, common), self.ascend(b, *n, common)) {
                    (Some(a), Some(b)) => {
                        self.join_params(common, self.kind(a).params(), self.kind(b).params())
                    }
                    _ => Type::ANY,
                }
            }
            _ => Type::ANY,
        }
    }

    fn join_all(&self, types: &[Type]) -> Type {
        types.iter().fold(Type::BOTTOM, |joined, &t| self.join(joined, t))
    }

    fn join_tuples(&self, xs: &[Type], ys: &[Type]) -> Type {
        let (x, y) = (self.elements(xs), self.elements(ys));
        let shared = x.fixed.len().min(y.fixed.len());
        let mut params: TypeList = x.fixed.iter().zip(y.fixed).map(|(&a, &b)| self.join(a, b)).collect();
        let rest: TypeList =
            [x, y].iter().flat_map(|t| t.fixed[shared..].iter().copied().chain(t.rest)).collect();
        if !rest.is_empty() {
            params.push(self.vararg(Some(self.join_all(&rest)), None));
        }
        self.tuple(&params)
    }

    /// Keeps the parameters that agree and leaves the others open.
    fn join_params(&self, name: NameId, xs: &[Type], ys: &[Type]) -> Type {
        let mut joined = self.name(name).wrapper;
        let mut open = TypeList::new();
        for (&x, &y) in xs.iter().zip(ys) {
            let Kind::UnionAll { var, body } = *self.kind(joined) else { break };
            if self.equal(x, y) && !self.has_free_vars(x) {
                joined = self.replace(body, &[(var, x)]);
            } else {
                open.push(var);
                joined = body;
            }
        }
        open.iter().rev().fold(joined, |body, &var| self.union_all(var, body))
    }
}
