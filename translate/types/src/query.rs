//! Taking types apart.

use std::rc::Rc;

use crate::interner::flag;
use crate::{Form, Kind, NameId, Type, Types, Value};

/// The parameters of a tuple type, with a last `Vararg` set apart.
#[derive(Clone, Copy)]
pub(crate) struct Elements<'a> {
    pub fixed: &'a [Type],
    /// The element type of the `Vararg`.
    pub rest: Option<Type>,
    pub count: Option<Type>,
}

impl Elements<'_> {
    pub fn get(&self, index: usize) -> Option<Type> {
        self.fixed.get(index).copied().or(self.rest)
    }
}

impl Kind {
    /// The parameters of a `DataType`; none for anything else.
    pub fn params(&self) -> &[Type] {
        match self {
            Kind::Data { params, .. } => params,
            _ => &[],
        }
    }
}

impl Types {
    pub fn is_concrete(&self, t: Type) -> bool {
        self.has(t, flag::CONCRETE)
    }

    /// Whether all its values dispatch alike: concrete and not a kind, or a closed `Type{X}`.
    pub fn is_leaf(&self, t: Type) -> bool {
        self.has(t, flag::LEAF)
    }

    /// Whether it is a tuple type of leaves.
    pub fn is_dispatch_tuple(&self, t: Type) -> bool {
        self.has(t, flag::DISPATCH)
    }

    pub fn is_kind(&self, t: Type) -> bool {
        (Type::DATA_TYPE..=Type::TYPEOF_BOTTOM).contains(&t)
    }

    #[inline]
    pub fn has_free_vars(&self, t: Type) -> bool {
        self.has(t, flag::OPEN)
    }

    /// Whether it is a type proper: not a variable, a `Vararg` or a value.
    pub fn is_type(&self, t: Type) -> bool {
        matches!(*self.kind(t), Kind::Bottom | Kind::Data { .. } | Kind::Union(_) | Kind::UnionAll { .. })
    }

    pub fn is_var(&self, t: Type) -> bool {
        matches!(*self.kind(t), Kind::Var { .. })
    }

    /// Julia's `ismutabletype`.
    pub fn is_mutable(&self, t: Type) -> bool {
        self.name_of(t).is_some_and(|name| match self.form(name) {
            Form::Struct { mutable } => mutable,
            Form::Opaque => {
                ![Type::UNION, Type::UNION_ALL, Type::TYPEOF_BOTTOM, Type::TYPEOF_VARARG].contains(&t)
            }
            Form::Abstract | Form::Primitive { .. } => false,
        })
    }

    pub fn name_of(&self, t: Type) -> Option<NameId> {
        match *self.unwrapped_kind(t) {
            Kind::Data { name, .. } => Some(name),
            _ => None,
        }
    }

    pub fn params(&self, t: Type) -> Vec<Type> {
        self.kind(t).params().to_vec()
    }

    /// The body inside all its `where`s.
    pub fn unwrap(&self, mut t: Type) -> Type {
        let entries = self.entries.borrow();
        while let Kind::UnionAll { body, .. } = *entries[t.0 as usize].kind {
            t = body;
        }
        t
    }

    pub(crate) fn unwrapped_kind(&self, t: Type) -> Rc<Kind> {
        self.kind(self.unwrap(t))
    }

    /// The variables of its `where`s, outermost first.
    pub fn where_vars(&self, mut t: Type) -> Vec<Type> {
        let mut vars = Vec::new();
        while let Kind::UnionAll { var, body } = *self.kind(t) {
            vars.push(var);
            t = body;
        }
        vars
    }

    /// `body` inside those `where`s of `like` that it needs.
    pub fn rewrap(&self, body: Type, like: Type) -> Type {
        match *self.kind(like) {
            Kind::UnionAll { var, body: inner } if self.has_free_vars(body) => {
                self.union_all(var, self.rewrap(body, inner))
            }
            _ => body,
        }
    }

    pub fn members(&self, t: Type) -> Vec<Type> {
        match &*self.kind(t) {
            Kind::Bottom => Vec::new(),
            Kind::Union(members) => members.to_vec(),
            _ => vec![t],
        }
    }

    /// The lower and upper bounds of a variable. Anything else is its own bounds.
    pub fn bounds(&self, t: Type) -> (Type, Type) {
        match *self.kind(t) {
            Kind::Var { lower, upper, .. } => (lower, upper),
            _ => (t, t),
        }
    }

    /// The `X` of `Type{X}`, which may have free variables.
    pub(crate) fn type_parameter(&self, t: Type) -> Option<Type> {
        match &*self.kind(t) {
            Kind::Data { name: NameId::TYPE, params } => params.first().copied(),
            _ => None,
        }
    }

    pub fn as_singleton_type(&self, t: Type) -> Option<Type> {
        self.type_parameter(t).filter(|&x| !self.has_free_vars(x))
    }

    pub(crate) fn elements<'a>(&self, params: &'a [Type]) -> Elements<'a> {
        if let Some((&last, fixed)) = params.split_last()
            && let Kind::Vararg { element, count } = *self.kind(last)
        {
            return Elements { fixed, rest: Some(element.unwrap_or(Type::ANY)), count };
        }
        Elements { fixed: params, rest: None, count: None }
    }

    /// The fixed elements of a tuple type, and the element type of its `Vararg`.
    pub fn tuple_elements(&self, t: Type) -> Option<(Vec<Type>, Option<Type>)> {
        let kind = self.unwrapped_kind(t);
        let Kind::Data { name: NameId::TUPLE, params } = &*kind else { return None };
        let elements = self.elements(params);
        let close = |element| self.rewrap(element, t);
        Some((elements.fixed.iter().copied().map(close).collect(), elements.rest.map(close)))
    }

    /// Julia's `===`: the same but for the identity of bound variables.
    pub fn identical(&self, a: Type, b: Type) -> bool {
        let all = |xs: &[Type], ys: &[Type]| {
            xs.len() == ys.len() && xs.iter().zip(ys).all(|(&x, &y)| self.identical(x, y))
        };
        let name = |var| if let Kind::Var { name, .. } = *self.kind(var) { Some(name) } else { None };
        match (&*self.kind(a), &*self.kind(b)) {
            _ if a == b || self.flags(a) & self.flags(b) & flag::UNIQUE != 0 => a == b,
            (Kind::Data { name: m, params: xs }, Kind::Data { name: n, params: ys }) => m == n && all(xs, ys),
            (Kind::Union(xs), Kind::Union(ys)) => all(xs, ys),
            (Kind::Vararg { element: x, count: m }, Kind::Vararg { element: y, count: n }) => {
                all(x.as_slice(), y.as_slice()) && all(m.as_slice(), n.as_slice())
            }
            (&Kind::UnionAll { var: v, body: x }, &Kind::UnionAll { var: w, body: y }) => {
                name(v) == name(w)
                    && all(&<[Type; 2]>::from(self.bounds(v)), &<[Type; 2]>::from(self.bounds(w)))
                    && !self.mentions(b, v)
                    && self.identical(x, self.replace(y, &[(w, v)]))
            }
            _ => false,
        }
    }

    /// The value of an `Int` parameter.
    pub fn as_int(&self, t: Type) -> Option<i64> {
        match *self.kind(t) {
            Kind::Value(Value::Bits(Type::INT64, bits)) => Some(bits as i64),
            _ => None,
        }
    }
}
