//! A summary of a signature, mostly by type names, which rules out most methods at little cost.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use crate::interner::flag;
use crate::{Kind, NameId, Type, Types};

/// How many leading elements are summarised, the function's included.
const WIDTH: usize = 4;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Shape {
    fixed: u32,
    variadic: bool,
    /// For each element, a name above all its values, then the same for the `X` of a `Type{X}`.
    heads: [[NameId; 2]; WIDTH],
    pub leaves: Leaves,
}

/// Each leading argument of a signature that allows just one tag, and `Any` for the others. It tells
/// `Val{1}` from `Val{2}`, which names do not.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Leaves([Type; WIDTH - 1]);

impl Leaves {
    pub fn of(types: &Types, signature: Type) -> Leaves {
        let mut leaves = [Type::ANY; WIDTH - 1];
        if let Kind::Data { name: NameId::TUPLE, params } = &*types.unwrapped_kind(signature) {
            for (leaf, &element) in leaves.iter_mut().zip(params.iter().skip(1)) {
                if types.is_leaf(element) && types.has(element, flag::UNIQUE) {
                    *leaf = element;
                }
            }
        }
        Leaves(leaves)
    }

    /// False only if no call fits both.
    #[inline]
    pub fn may_meet(&self, other: &Leaves) -> bool {
        self.0.iter().zip(other.0).all(|(&a, b)| a == b || a == Type::ANY || b == Type::ANY)
    }
}

/// The places in a long list of signatures, by each of their leaves.
#[derive(Clone, Default)]
pub(crate) struct LeafIndex {
    places: [FxHashMap<Type, Vec<usize>>; WIDTH - 1],
    /// How many signatures it has been given.
    pub count: usize,
}

impl LeafIndex {
    pub fn push(&mut self, leaves: Leaves) {
        for (places, leaf) in self.places.iter_mut().zip(leaves.0) {
            places.entry(leaf).or_default().push(self.count);
        }
        self.count += 1;
    }

    /// In order, the places of at least those that may meet these leaves. `None` if that is all of them.
    pub fn near(&self, leaves: Leaves) -> Option<Vec<usize>> {
        let known = self.places.iter().zip(leaves.0).filter(|&(_, leaf)| leaf != Type::ANY);
        let choices = known
            .map(|(places, leaf)| [leaf, Type::ANY].map(|it| places.get(&it).map_or(&[][..], Vec::as_slice)));
        let mut near = choices.min_by_key(|[same, open]| same.len() + open.len())?.concat();
        near.sort();
        Some(near)
    }
}

/// The shape of a call, with the ancestors of each name at hand.
pub(crate) struct Probe<'a> {
    types: &'a Types,
    pub shape: Shape,
    is_exact: bool,
    ancestors: [[SmallVec<[NameId; 8]>; 2]; WIDTH],
}

impl Shape {
    pub fn of(types: &Types, signature: Type) -> Shape {
        let leaves = Leaves::of(types, signature);
        let mut shape = Shape { fixed: 0, variadic: true, heads: [[NameId::ANY; 2]; WIDTH], leaves };
        if let Kind::Data { name: NameId::TUPLE, params } = &*types.unwrapped_kind(signature) {
            let elements = types.elements(params);
            (shape.fixed, shape.variadic) = (elements.fixed.len() as u32, elements.rest.is_some());
            for (heads, &element) in shape.heads.iter_mut().zip(elements.fixed) {
                let inner = types.type_parameter(types.unwrap(element));
                *heads = [head(types, element), inner.map_or(NameId::ANY, |x| head(types, x))];
            }
        }
        shape
    }

    /// False only if the signatures differ.
    pub fn may_equal(&self, other: &Shape) -> bool {
        let outline = |shape: &Shape| (shape.fixed, shape.variadic, shape.heads.map(|heads| heads[0]));
        self.leaves.may_meet(&other.leaves) && outline(self) == outline(other)
    }
}

fn head(types: &Types, t: Type) -> NameId {
    match &*types.unwrapped_kind(t) {
        Kind::Data { name, .. } if name.is_kind() => NameId::TYPE,
        Kind::Data { name, .. } => *name,
        Kind::Var { upper, .. } => head(types, *upper),
        Kind::Union(members) => {
            let heads = members.iter().map(|&member| head(types, member));
            heads.reduce(|a, b| types.common_ancestor(a, b)).unwrap_or(NameId::ANY)
        }
        _ => NameId::ANY,
    }
}

impl<'a> Probe<'a> {
    pub fn new(types: &'a Types, args: Type) -> Probe<'a> {
        let mut shape = Shape::of(types, args);
        let mut is_exact = types.is_dispatch_tuple(args);
        for (heads, &element) in shape.heads.iter_mut().zip(types.unwrapped_kind(args).params()) {
            // `Type{<:A}` and `Type{<:B}` always share `Union{}`.
            if types.as_singleton_type(element).is_none_or(|x| x == Type::BOTTOM) && heads[0] == NameId::TYPE
            {
                (heads[1], is_exact) = (NameId::ANY, false);
            }
        }
        let ancestors = shape.heads.map(|heads| {
            heads.map(|name| {
                std::iter::successors(Some(name), |&n| Some(types.parent(n)))
                    .take_while(|&n| n != NameId::ANY)
                    .collect()
            })
        });
        Probe { types, shape, is_exact, ancestors }
    }

    /// False only if no call of this shape fits a signature of that one.
    #[inline]
    pub fn may_meet(&self, signature: &Shape) -> bool {
        self.shape.leaves.may_meet(&signature.leaves) && self.may_meet_by_names(signature)
    }

    fn may_meet_by_names(&self, signature: &Shape) -> bool {
        let call = &self.shape;
        if (call.fixed < signature.fixed && !call.variadic)
            || (call.fixed > signature.fixed && !signature.variadic)
        {
            return false;
        }
        (0..WIDTH).all(|i| {
            (0..2).all(|j| {
                let wanted = signature.heads[i][j];
                wanted == NameId::ANY
                    || self.ancestors[i][j].contains(&wanted)
                    || (!self.is_exact && self.types.inherits(wanted, call.heads[i][j]))
            })
        })
    }
}
