//! Normal forms: unions as Julia simplifies and orders them, and one id for equal parameters.

use std::cmp::Ordering;

use crate::interner::flag;
use crate::query::Elements;
use crate::{Kind, NameId, Type, TypeList, Types};

impl Types {
    pub fn union(&self, parts: &[Type]) -> Type {
        let mut members = TypeList::new();
        for &part in parts {
            match &*self.kind(part) {
                Kind::Bottom => {}
                Kind::Union(inner) => members.extend_from_slice(inner),
                _ => self.push_member(&mut members, part),
            }
        }
        if members.contains(&Type::ANY) {
            return Type::ANY;
        }
        let mut kept = TypeList::new();
        for member in members {
            // Of equal members, the last stays.
            if !kept.iter().any(|&other| self.absorbs(other, member) && !self.absorbs(member, other)) {
                kept.retain(|other| !self.absorbs(member, *other));
                // An insertion sort, as Julia's order is not total.
                let after = kept.iter().rposition(|&other| self.member_order(other, member).is_le());
                kept.insert(after.map_or(0, |i| i + 1), member);
            }
        }
        match kept[..] {
            [] => Type::BOTTOM,
            [only] => only,
            _ => self.intern(Kind::Union(kept[..].into())),
        }
    }

    /// `Tuple{}` followed by `Tuple{X,Vararg{X}}` becomes `Tuple{Vararg{X}}`, and so on for longer ones.
    fn push_member(&self, members: &mut TypeList, member: Type) {
        if let Kind::Data { name: NameId::TUPLE, params } = &*self.kind(member)
            && let Elements { fixed: fixed @ [_, ..], rest: Some(rest), count: None } = self.elements(params)
            && fixed.iter().all(|&element| element == rest)
            && members.last() == Some(&self.tuple(&fixed[1..]))
        {
            members.pop();
            return self.push_member(members, self.tuple(&params[1..]));
        }
        members.push(member);
    }

    fn absorbs(&self, wide: Type, narrow: Type) -> bool {
        wide == narrow
            || (!self.has_free_vars(wide) && !self.has_free_vars(narrow) && self.subtype(narrow, wide))
    }

    /// Singletons, then plain data, then other `DataType`s, then the rest; each group by name.
    fn member_order(&self, a: Type, b: Type) -> Ordering {
        let group = |t| match *self.kind(t) {
            Kind::Data { .. } if self.is_singleton(t) => 0,
            Kind::Data { .. } if self.is_bits(t) => 1,
            Kind::Data { .. } => 2,
            _ => 3,
        };
        let unnamed = |t| self.name_of(t).is_none();
        (group(a), unnamed(a))
            .cmp(&(group(b), unnamed(b)))
            .then_with(|| self.name_order(self.unwrap(a), self.unwrap(b)))
    }

    fn name_order(&self, a: Type, b: Type) -> Ordering {
        match (&*self.kind(a), &*self.kind(b)) {
            _ if a == b => Ordering::Equal,
            (Kind::Data { name: m, params: ps }, Kind::Data { name: n, params: qs }) => {
                let by_params = || {
                    let mut orders = ps.iter().zip(qs).take(3).map(|(&p, &q)| self.name_order(p, q));
                    ps.len()
                        .cmp(&qs.len())
                        .then_with(|| orders.find(|o| o.is_ne()).unwrap_or(Ordering::Equal))
                };
                self.qualified_name(*m).cmp(&self.qualified_name(*n)).then_with(by_params)
            }

            _ => Ordering::Equal,
        }
    }

    fn qualified_name(&self, id: NameId) -> (&'static str, &'static str) {
        let declaration = &self.name(id).declaration;
        let modules = self.module_names.borrow();
        let module = modules.iter().find(|(module, _)| *module == declaration.module);
        (module.map_or("Main", |(_, name)| name.as_str()), declaration.name.as_str())
    }

    /// The one id that stands for every type equal to `t`, if it has no free variables.
    pub fn canonical(&self, t: Type) -> Type {
        if self.has(t, flag::UNIQUE | flag::OPEN | flag::REPRESENTATIVE) {
            return t;
        }
        if let Some(&known) = self.caches.borrow().canonical.get(&t) {
            return known;
        }
        let chosen = self.choose_representative(t);
        self.caches.borrow_mut().canonical.insert(t, chosen);
        chosen
    }

    fn choose_representative(&self, t: Type) -> Type {
        let plain = self.without_needless_vars(t);
        if self.has(plain, flag::UNIQUE) {
            return plain;
        }
        let digest = self.heads_digest(t);
        let group = self.representatives_of(digest);
        if let Some(known) = group.into_iter().find(|&other| self.equal(other, t)) {
            return known;
        }
        let wrapper = self.name_of(t).map(|name| self.name(name).wrapper);
        let chosen = wrapper.filter(|&wrapper| self.equal(wrapper, t)).unwrap_or(t);
        self.add_representative(digest, chosen);
        chosen
    }

    /// An equal type that is unique, if there is one: `Tuple{Real}` for `Tuple{T} where T<:Real`.
    fn without_needless_vars(&self, t: Type) -> Type {
        match &*self.kind(t) {
            _ if t == Type::TYPEOF_BOTTOM => Type::TYPE_OF_BOTTOM,
            Kind::Data { name: name @ (NameId::TUPLE | NameId::TYPE), params } => {
                self.data(*name, &params.iter().map(|&p| self.canonical_element(p)).collect::<TypeList>())
            }
            &Kind::UnionAll { var, body } => {
                let (lower, upper) = self.bounds(var);
                if lower != upper && self.occurrences(body, var).invariant {
                    return t;
                }
                let widest = self.replace(body, &[(var, upper)]);
                if self.equal(widest, t) { self.without_needless_vars(widest) } else { t }
            }
            _ => t,
        }
    }

    fn canonical_element(&self, t: Type) -> Type {
        if self.is_type(t) { self.canonical(t) } else { t }
    }

    /// A digest of the set of names at the top of `t`.
    fn heads_digest(&self, t: Type) -> u64 {
        match &*self.unwrapped_kind(t) {
            Kind::Data { name, .. } => {
                let name = if name.is_kind() { NameId::TYPE } else { *name };
                1 << (name.0 % 64)
            }
            Kind::Union(members) => members.iter().fold(0, |digest, &m| digest | self.heads_digest(m)),
            Kind::Var { upper, .. } => self.heads_digest(*upper),
            _ => 0,
        }
    }
}
