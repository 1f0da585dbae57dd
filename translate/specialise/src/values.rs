//! Values as the translator holds them, and their conversion between layouts.
//!
//! The registers of a [`Val`] never change while it is in use, so tuples and small structs can be
//! made and taken apart without any code.

use std::rc::Rc;

use julu_infer::{Ty, sign_extend};
use julu_slots::{Atom, Class, Op, Reg};
use julu_types::{NameId, Type, Value};

use crate::builder::{Builder, PURE, atoms, native, tag};
use crate::{Layout, Link, Scalar, float_of};

const LONGEST_WRITTEN_LIST: usize = 100;

#[derive(Clone, Debug)]
pub enum Val {
    /// Control never gets here.
    Never,
    /// Never a `Value::Object`.
    Const(Value),
    /// The payload of a value of a concrete type.
    Payload(Type, Atom),
    /// An immutable struct or a tuple, by its fields.
    Parts(Type, Rc<[Val]>),
    /// The slots of a union with `Layout::Optional`.
    Optional(Type, Rc<[Atom]>),
    /// What is known of the type, then a tag and a payload.
    Tagged(Type, Atom, Atom),
    /// A `Bool`: whether the operand is neither `nil` nor `false`.
    Truthy(Atom),
}

impl Val {
    pub fn boolean(value: bool) -> Val {
        Val::Const(Value::Bits(Type::BOOL, value.into()))
    }

    pub fn nothing() -> Val {
        Val::Const(Value::Struct(Type::NOTHING, [].into()))
    }

    pub fn string(text: &str) -> Val {
        Val::Const(Value::String(text.as_bytes().into()))
    }
}

impl Builder<'_> {
    pub fn type_of(&self, value: &Val) -> Type {
        match value {
            Val::Never => Type::BOTTOM,
            Val::Const(value) => self.types.tag_of(value),
            Val::Payload(ty, _) | Val::Parts(ty, _) | Val::Optional(ty, _) | Val::Tagged(ty, ..) => *ty,
            Val::Truthy(_) => Type::BOOL,
        }
    }

    pub fn constant(&mut self, value: Value) -> Val {
        match value {
            Value::Object(ty, _) => Val::Payload(ty, self.link(Link::Constant(value))),
            _ => Val::Const(value),
        }
    }

    /// The value of a type that has only one.
    fn ghost(&self, ty: Type) -> Val {
        self.lattice.value(Ty::of(ty)).map_or(Val::Never, Val::Const)
    }

    /// The value as inference knows it.
    pub fn refine(&mut self, value: Val, ty: Ty) -> Val {
        match self.lattice.value(ty) {
            Some(known) => self.constant(known),
            None => self.narrow(value, self.lattice.widen(ty)),
        }
    }

    /// The value, which is known to be a `to` as well as of its own type.
    pub fn narrow(&mut self, value: Val, to: Type) -> Val {
        let from = self.type_of(&value);
        if from == to || self.types.subtype(from, to) {
            return value;
        }
        match value {
            Val::Tagged(_, tag, payload) if !self.types.is_leaf(to) => Val::Tagged(to, tag, payload),
            Val::Tagged(_, _, payload) => self.unpack(to, payload),
            Val::Optional(ty, slots) => {
                let Layout::Optional { none, some, .. } = self.shape(ty).layout else { return Val::Never };
                if !self.types.subtype(none, to) {
                    let present = self.present(ty, &slots);
                    self.narrow(present, to)
                } else if self.types.disjoint(some, to) {
                    self.ghost(none)
                } else {
                    Val::Optional(ty, slots)
                }
            }
            Val::Parts(_, parts) if !self.types.is_concrete(from) => {
                match self.lattice.fixed_tuple(to).filter(|elements| elements.len() == parts.len()) {
                    Some(elements) => {
                        let parts = parts
                            .iter()
                            .zip(elements)
                            .map(|(part, ty)| self.narrow(part.clone(), ty))
                            .collect();
                        Val::Parts(to, parts)
                    }
                    None if self.types.disjoint(from, to) => Val::Never,
                    None => Val::Parts(from, parts),
                }
            }
            Val::Const(Value::Type(_)) if !self.types.disjoint(from, to) => value,
            _ => Val::Never,
        }
    }

    /// What an optional value holds when it is not the singleton.
    fn present(&mut self, ty: Type, slots: &[Atom]) -> Val {
        let Layout::Optional { some, has_flag, .. } = self.shape(ty).layout else { return Val::Never };
        self.checked_value(some, &slots[usize::from(has_flag)..])
    }

    /// A value whose slots hold something else unless the tests that lead here have passed.
    pub fn checked_value(&mut self, ty: Type, slots: &[Atom]) -> Val {
        let shape = self.shape(ty);
        let cast: Vec<Atom> =
            shape.classes.iter().zip(slots).map(|(&class, slot)| self.cast(class, slot.clone())).collect();
        self.value(ty, &cast)
    }

    /// The value that a payload holds, when its tag is known to be `ty`.
    pub fn unpack(&mut self, ty: Type, payload: Atom) -> Val {
        let shape = self.shape(ty);
        match (&shape.layout, shape.width()) {
            (Layout::Tagged, _) => Val::Tagged(ty, tag(ty), payload),
            (_, 0 | 1) => self.checked_value(ty, &[payload]),
            _ => Val::Payload(ty, self.cast(Class::Object, payload)),
        }
    }

    /// The value that these slots hold.
    pub fn value(&mut self, ty: Type, slots: &[Atom]) -> Val {
        match self.shape(ty).layout {
            Layout::Ghost => self.ghost(ty),
            Layout::Scalar(_) => Val::Payload(ty, slots[0].clone()),
            Layout::Optional { .. } => Val::Optional(ty, slots.into()),
            Layout::Tagged => Val::Tagged(ty, slots[0].clone(), slots[1].clone()),
            Layout::Spread => {
                let (fields, offsets) = (self.types.field_types(ty), self.layouts.offsets(self.types, ty));
                let parts = fields.iter().zip(offsets.iter()).map(|(&field, &at)| {
                    let end = at as usize + self.shape(field).width();
                    self.value(field, &slots[at as usize..end])
                });
                Val::Parts(ty, parts.collect())
            }
        }
    }

    /// The slots of the value, in the layout of `ty`, which it is known to be.
    pub fn slots(&mut self, value: &Val, ty: Type) -> Vec<Atom> {
        let shape = self.shape(ty);
        let value = match shape.layout {
            Layout::Ghost => return Vec::new(),
            Layout::Scalar(_) | Layout::Spread => self.narrow(value.clone(), ty),
            Layout::Optional { .. } | Layout::Tagged => value.clone(),
        };
        match shape.layout {
            _ if matches!(value, Val::Never) => {
                shape.classes.iter().map(|&class| placeholder(class)).collect()
            }
            Layout::Scalar(_) => vec![self.payload(&value)],
            Layout::Spread => self.field_slots(&value, ty),
            Layout::Optional { none, some, has_flag } => match value {
                Val::Optional(from, slots) if from == ty => slots.to_vec(),
                _ => {
                    let is_none = self.is_a(&value, none);
                    let absent = |_: &mut Self| vec![Atom::Bool(false); shape.width()];
                    self.choose(is_none, &shape.classes, absent, |builder| {
                        let rest = builder.lattice.subtract(Ty::of(builder.type_of(&value)), none);
                        let present = builder.refine(value.clone(), rest);
                        has_flag
                            .then_some(Atom::Bool(true))
                            .into_iter()
                            .chain(builder.slots(&present, some))
                            .collect()
                    })
                }
            },
            _ => self.tagged(&value).into(),
        }
    }

    fn field_slots(&mut self, value: &Val, ty: Type) -> Vec<Atom> {
        let mut slots = Vec::new();
        for (index, &field) in self.types.field_types(ty).iter().enumerate() {
            let part = self.field(value, index);
            slots.extend(self.slots(&part, field));
        }
        slots
    }

    /// The slots that one of two branches gives.
    pub fn choose(
        &mut self,
        condition: Val,
        classes: &[Class],
        yes: impl FnOnce(&mut Self) -> Vec<Atom>,
        no: impl FnOnce(&mut Self) -> Vec<Atom>,
    ) -> Vec<Atom> {
        match self.condition(&condition) {
            Atom::Bool(true) => yes(self),
            Atom::Bool(false) => no(self),
            condition => {
                let regs: Vec<Reg> = classes.iter().map(|&class| self.reg(class)).collect();
                let fill = |builder: &mut Self, slots| builder.copy_into(&regs, slots);
                self.branch(
                    condition,
                    |builder| {
                        let slots = yes(builder);
                        fill(builder, slots);
                    },
                    |builder| {
                        let slots = no(builder);
                        fill(builder, slots);
                    },
                );
                atoms(&regs)
            }
        }
    }

    /// A `Bool`, as something to branch on.
    pub fn condition(&mut self, value: &Val) -> Atom {
        match value {
            Val::Truthy(atom) => atom.clone(),
            _ => self.slots(value, Type::BOOL).remove(0),
        }
    }

    pub fn tagged(&mut self, value: &Val) -> [Atom; 2] {
        match value {
            Val::Tagged(_, tag, payload) => [tag.clone(), payload.clone()],
            Val::Optional(ty, slots) => {
                let Layout::Optional { none, .. } = self.shape(*ty).layout else {
                    unreachable!("an optional value")
                };
                let present = |builder: &mut Self| {
                    let present = builder.present(*ty, slots);
                    builder.tagged(&present).into()
                };
                let absent = |_: &mut Self| vec![tag(none), Atom::Bool(true)];
                let pair =
                    self.choose(Val::Truthy(slots[0].clone()), &[Class::Object, Class::Any], present, absent);
                [pair[0].clone(), pair[1].clone()]
            }
            Val::Parts(ty, parts) if !self.types.is_concrete(*ty) => match self.tuple(parts) {
                Val::Parts(ty, _) if !self.types.is_concrete(ty) => {
                    if let Some(made) = self.dynamic_tuple(parts) {
                        return self.tagged(&made);
                    }
                    let list = self.list(parts);
                    let pair =
                        self.call(&[Class::Object, Class::Any], native("make_tuple"), vec![list], PURE);
                    [pair[0].clone(), pair[1].clone()]
                }
                concrete => self.tagged(&concrete),
            },
            _ => [tag(self.type_of(value)), self.payload(value)],
        }
    }

    /// A tag and a payload for each value.
    pub fn pairs(&mut self, values: &[Val]) -> Vec<Atom> {
        values.iter().flat_map(|value| self.tagged(value)).collect()
    }

    pub fn list(&mut self, values: &[Val]) -> Atom {
        let plain = |value: &Val| match value {
            Val::Const(plain @ (Value::Bits(..) | Value::String(_) | Value::Type(_))) => Some(plain.clone()),
            Val::Const(plain @ Value::Struct(_, fields)) if fields.is_empty() => Some(plain.clone()),
            _ => None,
        };
        // Luau is slow to compile a long table of data.
        if values.len() > LONGEST_WRITTEN_LIST
            && let Some(constants) = values.iter().map(plain).collect()
        {
            let list = self.link(Link::List(constants));
            return self.call_for_one(Class::Object, native("store_copy"), vec![list], PURE);
        }
        let pairs = self.pairs(values);
        self.op(Class::Object, Op::NewTable { mutable: true }, &pairs)
    }

    pub fn tuple(&mut self, elements: &[Val]) -> Val {
        let tys: Vec<Ty> = elements.iter().map(|element| Ty::of(self.type_of(element))).collect();
        if tys.contains(&Ty::BOTTOM) {
            return Val::Never;
        }
        Val::Parts(self.lattice.widen(self.lattice.tuple(&tys)), elements.into())
    }

    /// The payload of a value whose concrete type is known.
    pub fn payload(&mut self, value: &Val) -> Atom {
        let ty = self.type_of(value);
        let shape = self.shape(ty);
        match (value, &shape.layout) {
            (Val::Payload(_, atom) | Val::Tagged(_, _, atom), _) => atom.clone(),
            (Val::Truthy(atom), _) => {
                let negated = self.not(atom.clone());
                self.not(negated)
            }
            (Val::Const(Value::Bits(_, bits)), Layout::Scalar(scalar)) => match *scalar {
                Scalar::Int { width, signed } => Atom::Int(sign_extend(*bits, (width, signed))),
                Scalar::Float => Atom::Float(float_of(ty, *bits)),
                _ => Atom::Bool(*bits != 0),
            },
            (Val::Const(Value::String(bytes) | Value::LongBits(_, bytes)), _) => Atom::String(bytes.clone()),
            (Val::Const(Value::Symbol(name)), _) => Atom::String(name.as_str().as_bytes().into()),
            (Val::Const(Value::Type(ty)), _) => tag(*ty),
            (Val::Const(Value::Module(module)), _) => Atom::Int(module.0.into()),
            _ if shape.width() == 0 => Atom::Bool(true),
            (_, Layout::Spread) if shape.width() == 1 => self.field_slots(value, ty).remove(0),
            (Val::Const(value), _) => self.link(Link::Constant(value.clone())),
            (Val::Parts(..), _) => {
                let slots = self.field_slots(value, ty);
                self.op(Class::Object, Op::NewTable { mutable: false }, &slots)
            }
            _ => self.tagged(value)[1].clone(),
        }
    }

    pub fn is_tuple(&self, ty: Type) -> bool {
        self.types.name_of(ty) == Some(NameId::TUPLE)
    }
}

/// Fills a slot on a path that is never taken.
fn placeholder(class: Class) -> Atom {
    match class {
        Class::Int { .. } => Atom::Int(0),
        Class::Float => Atom::Float(0.0),
        Class::Bool | Class::Any => Atom::Bool(false),
        Class::Object => native("NO_ENTRIES"),
    }
}
