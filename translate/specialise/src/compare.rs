//! `isa`, `===`, `typeof` and type assertions.

use julu_infer::{Intrinsic, Ty};
use julu_slots::{Atom, Class, Op, Places};
use julu_syntax::Symbol;
use julu_types::{Type, Value};

use crate::builder::{Builder, PURE, native, tag};
use crate::values::Val;
use crate::{Layout, Link, Scalar};

/// Comparing with this many tags is no slower than looking one up.
const MAX_TAG_TESTS: usize = 2;

impl Builder<'_> {
    pub fn is_a(&mut self, value: &Val, bound: Type) -> Val {
        let (lattice, ty) = (self.lattice, self.type_of(value));
        if let Some(known) = lattice.isa(Ty::of(ty), bound) {
            return Val::boolean(known);
        }
        if let (Val::Optional(_, slots), Layout::Optional { none, some, .. }) =
            (value, &self.shape(ty).layout)
        {
            match (lattice.isa(Ty::of(*none), bound), lattice.isa(Ty::of(*some), bound)) {
                (Some(false), Some(true)) => return Val::Truthy(slots[0].clone()),
                (Some(true), Some(false)) => return Val::Payload(Type::BOOL, self.not(slots[0].clone())),
                _ => {}
            }
        }
        let [actual, _] = self.tagged(value);
        let wanted = self.types.members(lattice.widen(lattice.meet(Ty::of(ty), bound)));
        let is_exact = |&member: &Type| lattice.is_one_tag(member) && self.types.subtype(member, bound);
        let verdict = if wanted.len() <= MAX_TAG_TESTS && wanted.iter().all(is_exact) {
            let tests: Vec<Atom> =
                wanted.iter().map(|&member| self.equal(actual.clone(), tag(member))).collect();
            self.combine(Op::Or, tests).unwrap_or(Atom::Bool(false))
        } else {
            let table = self.link(Link::IsA(bound));
            self.look_up(Class::Bool, table, actual, Places::NONE)
        };
        Val::Payload(Type::BOOL, verdict)
    }

    pub fn combine(&mut self, op: Op, tests: Vec<Atom>) -> Option<Atom> {
        tests.into_iter().reduce(|a, b| self.op(Class::Bool, op, &[a, b]))
    }

    /// The value, once a `TypeError` has been thrown if it is not an `expected`.
    pub fn check(&mut self, value: &Val, expected: Type, operation: Symbol) -> Val {
        let fits = self.is_a(value, expected);
        let args = [
            Val::Const(Value::Symbol(operation)),
            Val::string(""),
            Val::Const(Value::Type(expected)),
            value.clone(),
        ];
        self.require(fits, "throw_type_error", &args);
        self.narrow(value.clone(), expected)
    }

    /// Unless the condition holds, calls a function of `Core` that throws.
    pub fn require(&mut self, condition: Val, thrower: &str, args: &[Val]) {
        match self.condition(&condition) {
            Atom::Bool(true) => {}
            condition => self.branch(condition, |_| {}, |builder| drop(builder.raise(thrower, args))),
        }
    }

    pub fn egal(&mut self, a: &Val, b: &Val) -> Val {
        let (a_type, b_type) = (self.type_of(a), self.type_of(b));
        let (a_shape, b_shape) = (self.shape(a_type), self.shape(b_type));
        let verdict = match (&a_shape.layout, &b_shape.layout) {
            (Layout::Ghost, _) if self.lattice.is_one_tag(a_type) => return self.is_a(b, a_type),
            (_, Layout::Ghost) if self.lattice.is_one_tag(b_type) => return self.is_a(a, b_type),
            (Layout::Scalar(Scalar::Float), _) if a_type == b_type => {
                let (a, b) = (self.payload(a), self.payload(b));
                let is_plain = |atom: &Atom| matches!(atom, Atom::Float(x) if *x != 0.0 && !x.is_nan());
                match is_plain(&a) || is_plain(&b) {
                    true => self.equal(a, b),
                    false => self.call_for_one(Class::Bool, native("same_float"), vec![a, b], PURE),
                }
            }
            (Layout::Spread, _) if a_type == b_type => {
                let mut tests = Vec::new();
                for index in 0..self.types.field_types(a_type).len() {
                    let (a, b) = (self.field(a, index), self.field(b, index));
                    let same = self.egal(&a, &b);
                    tests.push(self.payload(&same));
                }
                self.combine(Op::And, tests).unwrap_or(Atom::Bool(true))
            }
            _ if self.compares_by_payload(a_type) => self.same_payload(a, b),
            _ if self.compares_by_payload(b_type) => self.same_payload(b, a),
            _ => {
                let pairs = self.pairs(&[a.clone(), b.clone()]);
                self.call_for_one(Class::Bool, native("egal"), pairs, PURE)
            }
        };
        Val::Payload(Type::BOOL, verdict)
    }

    fn compares_by_payload(&self, ty: Type) -> bool {
        match self.shape(ty).layout {
            Layout::Scalar(Scalar::Table) => self.types.is_mutable(ty),
            Layout::Scalar(scalar) => scalar != Scalar::Float,
            _ => false,
        }
    }

    fn same_payload(&mut self, known: &Val, other: &Val) -> Atom {
        let (ty, payload) = (self.type_of(known), self.payload(known));
        if let Val::Optional(optional, slots) = other
            && matches!(self.shape(*optional).layout, Layout::Optional { some, has_flag: false, .. } if some == ty)
        {
            return self.equal(slots[0].clone(), payload);
        }
        let [other_tag, other_payload] = self.tagged(other);
        let same = self.equal(other_payload, payload);
        if other_tag == tag(ty) {
            return same;
        }
        let same_type = self.equal(other_tag, tag(ty));
        self.op(Class::Bool, Op::And, &[same_type, same])
    }

    pub fn runtime_type(&mut self, intrinsic: Intrinsic, value: &Val) -> Val {
        let [mut ty, _] = self.tagged(value);
        if intrinsic == Intrinsic::TypeOf {
            ty = self.look_up(Class::Object, native("TYPE_OF_TAG"), ty, Places::NONE);
        }
        let tag = self.look_up(Class::Object, native("TAG_OF_TYPE"), ty.clone(), Places::NONE);
        Val::Tagged(Type::TYPE, tag, ty)
    }
}
