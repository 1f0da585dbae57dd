//! Splitting a type into cases, at a union among its tuples' elements.

use smallvec::SmallVec;

use crate::interner::flag;
use crate::{Kind, NameId, Type, TypeList, Types};

/// Where a union lies.
#[derive(Default)]
struct Place {
    /// Its element of each tuple around it, outermost first.
    path: SmallVec<[usize; 4]>,
    /// Whether it is that element itself, and not the body of a `where` or a variable's bound there.
    is_bare: bool,
}

impl Types {
    /// Types that together cover `t`, made by splitting its first covariant union.
    pub(crate) fn cases(&self, t: Type) -> Option<TypeList> {
        self.cases_at(t, &mut |_| true)
    }

    /// `A{T} where T` and `B{T} where T`, for `Union{A{T},B{T}} where T`. Any other type is left whole.
    pub(crate) fn spread(&self, t: Type) -> TypeList {
        match &*self.unwrapped_kind(t) {
            Kind::Union(members) => members.iter().map(|&member| self.rewrap(member, t)).collect(),
            _ => TypeList::from_slice(&[t]),
        }
    }

    /// Cases of `a`, and the part of `b` that they must fit. As in Julia, a variable takes what is opposite
    /// it whole, unless that is a bare union, so a member of `b` with one there is of no use to the cases.
    pub(crate) fn cases_opposite(&self, a: Type, b: Type) -> Option<(TypeList, Type)> {
        let members = self.members(self.unwrap(b));
        let takes_apart = |member: Type, place: &Place| !self.keeps_whole(member, &place.path, place.is_bare);
        if let Some(cases) = self.cases_at(a, &mut |place| members.iter().all(|&m| takes_apart(m, place))) {
            return Some((cases, b));
        }
        let mut rest = TypeList::new();
        let cases = self.cases_at(a, &mut |place| {
            rest.extend(members.iter().copied().filter(|&m| takes_apart(m, place)));
            !rest.is_empty()
        })?;
        Some((cases, self.rewrap(self.union(&rest), b)))
    }

    fn keeps_whole(&self, t: Type, path: &[usize], is_bare: bool) -> bool {
        match (&*self.unwrapped_kind(t), path) {
            (Kind::Var { .. }, _) => !(path.is_empty() && is_bare),
            (Kind::Data { name: NameId::TUPLE, params }, [at, inner @ ..]) => self
                .elements(params)
                .get(*at)
                .is_some_and(|element| self.keeps_whole(element, inner, is_bare)),
            (Kind::Union(members), [_, ..]) => members.iter().all(|&member| {
                self.name_of(member).is_some_and(|name| name != NameId::TUPLE)
                    || self.keeps_whole(member, path, is_bare)
            }),
            _ => false,
        }
    }

    /// Splits the first union whose place is wanted. Those that bound a variable come last.
    fn cases_at(&self, t: Type, is_wanted: &mut dyn FnMut(&Place) -> bool) -> Option<TypeList> {
        [false, true]
            .into_iter()
            .find_map(|bounds_too| self.split(t, bounds_too, &mut Place::default(), is_wanted))
    }

    fn split(
        &self,
        t: Type,
        bounds_too: bool,
        place: &mut Place,
        is_wanted: &mut dyn FnMut(&Place) -> bool,
    ) -> Option<TypeList> {
        if !self.has(t, flag::SPLITS) {
            return None;
        }
        let kind = self.kind(t);
        place.is_bare &= matches!(*kind, Kind::Union(_));
        match &*kind {
            Kind::Union(members) => is_wanted(place).then(|| TypeList::from_slice(members)),
            Kind::Var { upper, .. } if bounds_too => self.split(*upper, true, place, is_wanted),
            Kind::UnionAll { var, body } => {
                let cases = self.split(*body, bounds_too, place, is_wanted)?;
                Some(cases.iter().map(|&case| self.union_all(*var, case)).collect())
            }
            Kind::Data { params, .. } => {
                let (at, cases) = params.iter().enumerate().find_map(|(at, &param)| {
                    place.path.push(at);
                    place.is_bare = true;
                    let cases = self.split(param, bounds_too, place, is_wanted);
                    place.path.pop();
                    Some((at, cases?))
                })?;
                let mut params = TypeList::from_slice(params);
                let with = |case| {
                    params[at] = case;
                    self.tuple(&params)
                };
                Some(cases.into_iter().map(with).collect())
            }
            _ => None,
        }
    }
}
