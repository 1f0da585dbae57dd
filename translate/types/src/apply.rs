//! Making types, and putting values in place of variables.

use julu_syntax::{Symbol, sym};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use crate::interner::flag;
use crate::{Kind, MAX_TUPLE_LENGTH, NameId, Type, TypeFault, TypeList, Types, Value, max_depth};

type Made = Result<Type, TypeFault>;
pub(crate) type Bindings = SmallVec<[(Type, Type); 4]>;

/// Types this deep may share subterms so heavily that walking them as trees never ends.
pub(crate) const MEMO_DEPTH: u32 = 6;

impl Types {
    pub fn new_var(&self, name: Symbol, lower: Type, upper: Type) -> Type {
        self.intern(Kind::Var { name, lower, upper, serial: self.type_count() })
    }

    /// A variable named like `var` that is not `taken`. Asking again makes no new types.
    pub(crate) fn variant(
        &self,
        var: Type,
        (lower, upper): (Type, Type),
        taken: impl Fn(Type) -> bool,
    ) -> Type {
        let Kind::Var { name, serial, .. } = *self.kind(var) else { return var };
        std::iter::once(serial)
            .chain((0..=u32::MAX).rev())
            .map(|serial| self.intern(Kind::Var { name, lower, upper, serial }))
            .find(|&candidate| !taken(candidate))
            .unwrap_or(var)
    }

    /// `body where var`, which is just `body` if that does not use `var`.
    pub fn union_all(&self, var: Type, body: Type) -> Type {
        if body == var {
            self.bounds(var).1
        } else if self.mentions(body, var) {
            self.intern(Kind::UnionAll { var, body })
        } else {
            body
        }
    }

    /// `body where {vars...}`, keeping unused variables, as a method's signature does.
    pub fn signature(&self, vars: &[Type], body: Type) -> Type {
        vars.iter().rev().fold(body, |body, &var| self.intern(Kind::UnionAll { var, body }))
    }

    pub fn tuple(&self, elements: &[Type]) -> Type {
        if elements.contains(&Type::BOTTOM) {
            return Type::BOTTOM;
        }
        let parts = self.elements(elements);
        let count = parts.count.and_then(|count| self.as_int(count));
        match (parts.rest, count) {
            (Some(Type::BOTTOM), Some(1..)) => Type::BOTTOM,
            (Some(Type::BOTTOM), _) if parts.count.is_none() => self.intern_data(NameId::TUPLE, parts.fixed),
            (Some(rest), Some(count @ 0..=MAX_TUPLE_LENGTH)) => {
                let mut all = TypeList::from_slice(parts.fixed);
                all.resize(all.len() + count as usize, rest);
                self.intern_data(NameId::TUPLE, &all)
            }
            _ if elements == [Type::VARARG] => Type::TUPLE,
            _ => self.intern_data(NameId::TUPLE, elements),
        }
    }

    pub fn vararg(&self, element: Option<Type>, count: Option<Type>) -> Type {
        self.intern(Kind::Vararg { element, count })
    }

    /// `Type{t}`.
    pub fn singleton_type(&self, t: Type) -> Type {
        self.intern_data(NameId::TYPE, &[t])
    }

    pub fn param(&self, value: Value) -> Type {
        match value {
            Value::Type(t) => t,
            value => self.intern(Kind::Value(value)),
        }
    }

    pub fn int_param(&self, value: i64) -> Type {
        self.param(Value::Bits(Type::INT64, value as u64))
    }

    pub fn param_value(&self, t: Type) -> Value {
        match &*self.kind(t) {
            Kind::Value(value) => value.clone(),
            _ => Value::Type(t),
        }
    }

    /// `name{params...}` in normal form, unchecked.
    pub(crate) fn data(&self, name: NameId, params: &[Type]) -> Type {
        match name {
            NameId::TUPLE => self.tuple(params),
            NameId::TYPE => self.intern_data(name, params),
            _ => self.intern_data(name, &params.iter().map(|&p| self.canonical(p)).collect::<TypeList>()),
        }
    }

    /// `Core.apply_type`.
    pub fn apply(&self, head: Type, params: &[Type]) -> Made {
        if params.iter().any(|&p| self.depth(p) >= max_depth()) {
            return Err(TypeFault::TooLarge);
        }
        match *self.kind(head) {
            _ if head == Type::TUPLE => self.check_tuple(params).map(|()| self.tuple(params)),
            _ if head == Type::UNION => self.checked_union(params),
            Kind::Vararg { element, count } => {
                match element.iter().chain(&count).chain(params).copied().collect::<TypeList>()[..] {
                    [] => Ok(head),
                    [element] => self.checked_vararg(Some(element), None),
                    [element, count] => self.checked_vararg(Some(element), Some(count)),
                    _ => Err(TypeFault::TooManyParameters(head)),
                }
            }
            Kind::UnionAll { .. } => self.apply_union_all(head, params),
            _ if params.is_empty() && self.is_type(head) => Ok(head),
            _ => Err(TypeFault::NotUnionAll(head)),
        }
    }

    fn apply_union_all(&self, head: Type, params: &[Type]) -> Made {
        let name = self.name_of(head).map(|name| self.name(name));
        let context = name.as_ref().map_or(sym!("UnionAll"), |name| name.declaration.name);
        let mut bindings = Bindings::new();
        let mut rest = head;
        for &param in params {
            let Kind::UnionAll { var, body } = *self.kind(rest) else {
                return Err(TypeFault::TooManyParameters(head));
            };
            self.check_parameter(param)?;
            self.check_bounds(context, var, param, &bindings)?;
            bindings.push((var, param));
            rest = body;
        }
        self.substitute(rest, &bindings)
    }

    fn check_parameter(&self, param: Type) -> Result<(), TypeFault> {
        match &*self.kind(param) {
            Kind::Vararg { .. } => Err(TypeFault::MisplacedVararg),
            Kind::Value(value) if !self.is_parameter_value(value) => {
                Err(TypeFault::InvalidParameter { context: sym!("Type"), got: param })
            }
            _ => Ok(()),
        }
    }

    fn is_parameter_value(&self, value: &Value) -> bool {
        match value {
            Value::Symbol(_) | Value::Module(_) | Value::Bits(..) | Value::LongBits(..) => true,
            Value::Struct(t, _) if self.is_bits(*t) => true,
            Value::Struct(t, fields) => {
                matches!(self.name_of(*t), Some(NameId::TUPLE | NameId::NAMED_TUPLE))
                    && fields.iter().all(|field| self.is_parameter_value(field))
            }
            Value::String(_) | Value::Type(_) | Value::Object(..) => false,
        }
    }

    fn check_bounds(
        &self,
        context: Symbol,
        var: Type,
        got: Type,
        outer: &[(Type, Type)],
    ) -> Result<(), TypeFault> {
        let (lower, upper) = self.bounds(var);
        if (lower, upper) == (Type::BOTTOM, Type::ANY) || self.has_free_vars(got) {
            return Ok(());
        }
        let (lower, upper) = (self.replace(lower, outer), self.replace(upper, outer));
        let holds = |a, b| self.has_free_vars(a) || self.has_free_vars(b) || self.subtype(a, b);
        if self.is_type(got) && holds(lower, got) && holds(got, upper) {
            return Ok(());
        }
        Err(TypeFault::Bound { context, var: self.variant(var, (lower, upper), |_| false), got })
    }

    fn check_tuple(&self, params: &[Type]) -> Result<(), TypeFault> {
        let parts = self.elements(params);
        let count = parts.count.and_then(|count| self.as_int(count));
        if parts.fixed.contains(&Type::BOTTOM) || (parts.rest == Some(Type::BOTTOM) && count > Some(0)) {
            return Err(TypeFault::BottomField);
        }
        if count > Some(MAX_TUPLE_LENGTH) {
            return Err(TypeFault::TooLarge);
        }
        parts.fixed.iter().try_for_each(|&element| self.check_parameter(element))
    }

    fn check_named_tuple(&self, names: Type, fields: Type) -> Result<(), TypeFault> {
        if self.has_free_vars(names) {
            return Ok(());
        }
        let Some(names) = self.symbols_of(names) else {
            return Err(TypeFault::NamedTuple("NamedTuple field names must be a tuple of Symbols"));
        };
        if names.iter().collect::<rustc_hash::FxHashSet<_>>().len() < names.len() {
            return Err(TypeFault::NamedTuple("duplicate field name in NamedTuple"));
        }
        match &*self.kind(fields) {
            Kind::Data { params, .. }
                if self.elements(params).rest.is_none() && params.len() != names.len() =>
            {
                Err(TypeFault::NamedTuple("NamedTuple names and field types must have matching lengths"))
            }
            _ => Ok(()),
        }
    }

    fn check_data(&self, id: NameId, params: &[Type]) -> Result<(), TypeFault> {
        if params.iter().any(|&p| self.depth(p) >= max_depth()) {
            return Err(TypeFault::TooLarge);
        }
        if id == NameId::TUPLE {
            return self
                .check_tuple(params)
                .or_else(|f| if f == TypeFault::BottomField { Ok(()) } else { Err(f) });
        }
        let name = self.name(id);
        let mut outer = Bindings::new();
        for (&var, &param) in name.declaration.vars.iter().zip(params) {
            self.check_bounds(name.declaration.name, var, param, &outer)?;
            outer.push((var, param));
        }
        if id == NameId::NAMED_TUPLE { self.check_named_tuple(params[0], params[1]) } else { Ok(()) }
    }

    fn checked_union(&self, members: &[Type]) -> Made {
        match members.iter().find(|&&m| !self.is_type(m) && !self.is_var(m)) {
            Some(&got) => Err(TypeFault::InvalidParameter { context: sym!("Union"), got }),
            None if members.len() == 1 => Ok(members[0]),
            None => Ok(self.union(&members.iter().flat_map(|&m| self.spread(m)).collect::<TypeList>())),
        }
    }

    fn checked_vararg(&self, element: Option<Type>, count: Option<Type>) -> Made {
        element.map_or(Ok(()), |element| self.check_parameter(element))?;
        match count {
            Some(count) if !self.is_var(count) && self.as_int(count).is_none_or(|n| n < 0) => {
                Err(TypeFault::VarargCount(count))
            }
            _ => Ok(self.vararg(element, count)),
        }
    }

    /// Puts values in place of free variables, checking the bounds of every type that changes.
    pub fn substitute(&self, t: Type, bindings: &[(Type, Type)]) -> Made {
        Substitution { types: self, checked: true, bindings, done: FxHashMap::default() }.visit(t)
    }

    /// `substitute` without the checks.
    pub(crate) fn replace(&self, t: Type, bindings: &[(Type, Type)]) -> Type {
        Substitution { types: self, checked: false, bindings, done: FxHashMap::default() }
            .visit(t)
            .unwrap_or(t)
    }

    pub(crate) fn instantiate(&self, t: Type, vars: &[Type], values: &[Type]) -> Type {
        if !self.has(t, flag::OPEN) {
            return t;
        }
        self.replace(t, &vars.iter().copied().zip(values.iter().copied()).collect::<Bindings>())
    }
}

struct Substitution<'a> {
    types: &'a Types,
    checked: bool,
    /// A later binding of a variable hides an earlier one.
    bindings: &'a [(Type, Type)],
    done: FxHashMap<Type, Type>,
}

impl Substitution<'_> {
    fn visit(&mut self, t: Type) -> Made {
        if !self.bindings.iter().any(|&(var, _)| self.types.mentions(t, var)) {
            return Ok(t);
        }
        if self.types.depth(t) < MEMO_DEPTH {
            return self.rebuild(t);
        }
        if let Some(&known) = self.done.get(&t) {
            return Ok(known);
        }
        let made = self.rebuild(t)?;
        self.done.insert(t, made);
        Ok(made)
    }

    fn visit_all(&mut self, parts: &[Type]) -> Result<TypeList, TypeFault> {
        parts.iter().map(|&part| self.visit(part)).collect()
    }

    fn rebuild(&mut self, t: Type) -> Made {
        let types = self.types;
        match &*types.kind(t) {
            Kind::Bottom | Kind::Value(_) => Ok(t),
            Kind::Var { .. } => Ok(self.bindings.iter().rfind(|(var, _)| *var == t).map_or(t, |b| b.1)),
            Kind::Data { name, params } => {
                let params = self.visit_all(params)?;
                if self.checked {
                    types.check_data(*name, &params)?;
                }
                Ok(types.data(*name, &params))
            }
            Kind::Union(members) => {
                let members = self.visit_all(members)?;
                if self.checked { types.checked_union(&members) } else { Ok(types.union(&members)) }
            }
            Kind::Vararg { element, count } => {
                let element = element.map(|e| self.visit(e)).transpose()?;
                let count = count.map(|c| self.visit(c)).transpose()?;
                if self.checked {
                    types.checked_vararg(element, count)
                } else {
                    Ok(types.vararg(element, count))
                }
            }
            &Kind::UnionAll { var, body } => {
                let (lower, upper) = types.bounds(var);
                let bounds = (self.visit(lower)?, self.visit(upper)?);
                let mut inner: Bindings = self.bindings.iter().copied().filter(|b| b.0 != var).collect();
                let captures = |new| {
                    inner.iter().any(|b| types.mentions(b.1, new))
                        || (new != var && types.mentions(body, new))
                };
                let new = types.variant(var, bounds, captures);
                if new != var {
                    inner.push((var, new));
                }
                let done = FxHashMap::default();
                let body =
                    Substitution { types, checked: self.checked, bindings: &inner, done }.visit(body)?;
                Ok(types.union_all(new, body))
            }
        }
    }
}
