//! Which Luau values hold a Julia value of each static type.
//!
//! A value takes the same slots in a variable, an argument, a result, a field and an element. Where
//! its type is not known it is a tag, which is the number of its concrete type (of `Type{X}` for a
//! type), and one payload: its only slot, `true` if it has none, or a table of its slots. The
//! payload of a type is its number.

use std::cell::RefCell;
use std::rc::Rc;

use julu_infer::int_shape;
use julu_slots::Class;
use julu_types::{Form, Kind, NameId, Type, Types, Value};
use rustc_hash::FxHashMap;

/// An immutable struct with more slots than this lives in a table.
const MAX_SPREAD: usize = 10;
/// So does one whose type is nested deeper than this, as code for a spread value visits each level.
const MAX_SPREAD_DEPTH: u32 = 64;
/// Fields nested deeper than this are taken to go on for ever.
const MAX_NESTING: usize = 24;

#[derive(Clone, Debug, PartialEq)]
pub enum Layout {
    /// The type has one value, or none.
    Ghost,
    Scalar(Scalar),
    /// The slots of each field in turn.
    Spread,
    /// The slots of `some`, all `false` for the singleton `none`. If `some` could itself start with
    /// `false`, a flag comes first.
    Optional {
        none: Type,
        some: Type,
        has_flag: bool,
    },
    Tagged,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Scalar {
    Bool,
    Int {
        width: u32,
        signed: bool,
    },
    Float,
    /// A Luau string: `String`, `Symbol`, and primitives of more than 64 bits.
    Text,
    /// The number of a module, a `TypeVar` or a `Vararg`.
    Number,
    /// A table of the slots of each field in turn. An undefined field starts with `nil`.
    Table,
    /// A store, buffer, hash table or handle.
    Opaque,
}

impl Scalar {
    pub fn class(self) -> Class {
        match self {
            Scalar::Bool => Class::Bool,
            Scalar::Float => Class::Float,
            Scalar::Int { width: 64, .. } => Class::INT64,
            Scalar::Int { width, signed: true } => {
                Class::Int { min: -1 << (width - 1), max: (1 << (width - 1)) - 1 }
            }
            Scalar::Int { width, signed: false } => Class::Int { min: 0, max: i64::MAX >> (63 - width) },
            _ => Class::Object,
        }
    }
}

#[derive(Debug)]
pub struct Shape {
    pub layout: Layout,
    /// One for each slot.
    pub classes: Vec<Class>,
}

impl Shape {
    pub fn width(&self) -> usize {
        self.classes.len()
    }

    fn may_start_false(&self) -> bool {
        match self.layout {
            Layout::Tagged => false,
            _ => matches!(self.classes.first(), None | Some(Class::Bool | Class::Any)),
        }
    }
}

/// How a `Store` holds its elements.
pub struct Element {
    /// The type whose layout they have. One with no slots takes a `true`.
    pub held: Type,
    pub stride: usize,
    /// What a new element is. Without one, it is undefined: all `false`.
    pub initial: Option<Value>,
}

#[derive(Default)]
pub struct Layouts {
    shapes: RefCell<FxHashMap<Type, Rc<Shape>>>,
    offsets: RefCell<FxHashMap<Type, Rc<[u32]>>>,
}

impl Layouts {
    /// Forgets them all. Each is the same when it is worked out again.
    pub fn clear(&self) {
        self.shapes.take();
        self.offsets.take();
    }

    pub fn of(&self, types: &Types, ty: Type) -> Rc<Shape> {
        if let Some(shape) = self.shapes.borrow().get(&ty) {
            return shape.clone();
        }
        let shape = Rc::new(self.compute(types, ty));
        self.shapes.borrow_mut().insert(ty, shape.clone());
        shape
    }

    /// Where each field starts among a struct's slots, from 0, and then how many there are.
    pub fn offsets(&self, types: &Types, ty: Type) -> Rc<[u32]> {
        if let Some(offsets) = self.offsets.borrow().get(&ty) {
            return offsets.clone();
        }
        let mut offsets = vec![0];
        for &field in types.field_types(ty).iter() {
            offsets.push(offsets[offsets.len() - 1] + self.of(types, field).width() as u32);
        }
        let offsets: Rc<[u32]> = offsets.into();
        self.offsets.borrow_mut().insert(ty, offsets.clone());
        offsets
    }

    pub fn element(&self, types: &Types, ty: Type) -> Element {
        let members = types.members(ty);
        let is_plain = |&member: &Type| types.is_bits(member) || types.instance(member).is_some();
        let initial =
            members.first().filter(|_| members.iter().all(is_plain)).map(|&first| zero_value(types, first));
        let held = if initial.is_none() && self.of(types, ty).may_start_false() { Type::ANY } else { ty };
        let shape = self.of(types, held);
        Element { held, stride: shape.width().max(1), initial }
    }

    fn compute(&self, types: &Types, ty: Type) -> Shape {
        let scalar = |scalar: Scalar| Shape { layout: Layout::Scalar(scalar), classes: vec![scalar.class()] };
        let tagged = || Shape { layout: Layout::Tagged, classes: vec![Class::Object, Class::Any] };
        if ty == Type::BOTTOM || types.as_singleton_type(ty).is_some() || types.instance(ty).is_some() {
            return Shape { layout: Layout::Ghost, classes: Vec::new() };
        }
        if let Kind::Union(members) = &*types.kind(ty) {
            return self.optional(types, members).unwrap_or_else(tagged);
        }
        if !types.is_concrete(ty) || types.is_kind(ty) {
            return is_fixed_tuple(types, ty)
                .then(|| self.spread(types, ty))
                .flatten()
                .unwrap_or_else(tagged);
        }
        if let Some((width, signed)) = int_shape(types, ty) {
            return scalar(Scalar::Int { width, signed });
        }
        match ty {
            Type::BOOL => scalar(Scalar::Bool),
            Type::FLOAT16 | Type::FLOAT32 | Type::FLOAT64 => scalar(Scalar::Float),
            Type::STRING | Type::SYMBOL => scalar(Scalar::Text),
            Type::MODULE | Type::TYPE_VAR | Type::TYPEOF_VARARG => scalar(Scalar::Number),
            _ => match types.name_of(ty).map(|name| types.name(name).declaration.form) {
                Some(Form::Primitive { .. }) => scalar(Scalar::Text),
                Some(Form::Opaque) => scalar(Scalar::Opaque),
                _ => self.spread(types, ty).unwrap_or_else(|| scalar(Scalar::Table)),
            },
        }
    }

    fn optional(&self, types: &Types, members: &[Type]) -> Option<Shape> {
        let (none, some) = match *members {
            [a, b] if types.instance(a).is_some() => (a, b),
            [a, b] if types.instance(b).is_some() => (b, a),
            _ => return None,
        };
        let inner = self.of(types, some);
        let has_flag = inner.may_start_false();
        let classes =
            has_flag.then_some(Class::Bool).into_iter().chain(inner.classes.iter().map(|_| Class::Any));
        (inner.layout != Layout::Tagged)
            .then(|| Shape { layout: Layout::Optional { none, some, has_flag }, classes: classes.collect() })
    }

    fn spread(&self, types: &Types, ty: Type) -> Option<Shape> {
        if types.depth(ty) > MAX_SPREAD_DEPTH
            || !is_inlinable(types, ty)
            || !types.is_bits(ty) && reaches(types, ty, ty, &mut Vec::new(), 0)
        {
            return None;
        }
        let mut classes = Vec::new();
        for &field in types.field_types(ty).iter() {
            classes.extend(&self.of(types, field).classes);
            if classes.len() > MAX_SPREAD {
                return None;
            }
        }
        Some(Shape { layout: Layout::Spread, classes })
    }
}

fn is_fixed_tuple(types: &Types, ty: Type) -> bool {
    types.unwrap(ty) == ty && matches!(types.tuple_elements(ty), Some((_, None)))
}

/// Whether the type is immutable, with fields that are always defined.
fn is_inlinable(types: &Types, ty: Type) -> bool {
    if types.name_of(ty) == Some(NameId::TUPLE) {
        return types.is_concrete(ty) || is_fixed_tuple(types, ty);
    }
    types.is_concrete(ty)
        && !types.is_mutable(ty)
        && (types.is_bits(ty) || types.min_initialized(ty) >= types.field_types(ty).len())
}

/// Whether spreading `from` would come to `target` again.
fn reaches(types: &Types, from: Type, target: Type, seen: &mut Vec<Type>, depth: usize) -> bool {
    depth > MAX_NESTING
        || types.field_types(from).iter().flat_map(|&field| types.members(field)).any(|member| {
            if member == target {
                return true;
            }
            let is_new = !types.is_bits(member) && is_inlinable(types, member) && !seen.contains(&member);
            seen.extend(is_new.then_some(member));
            is_new && reaches(types, member, target, seen, depth + 1)
        })
}

/// The value of a bits type whose bits are all zero.
pub fn zero_value(types: &Types, ty: Type) -> Value {
    if let Some(instance) = types.instance(ty) {
        return instance;
    }
    match types.name_of(ty).map(|name| types.name(name).declaration.form) {
        Some(Form::Primitive { bits }) if bits <= 64 => Value::Bits(ty, 0),
        Some(Form::Primitive { bits }) => Value::LongBits(ty, vec![0; bits as usize / 8].into()),
        _ => types
            .make_struct(ty, types.field_types(ty).iter().map(|&field| zero_value(types, field)).collect()),
    }
}

/// The double that holds a float of this type.
pub fn float_of(ty: Type, bits: u64) -> f64 {
    match ty {
        Type::FLOAT16 => half::f16::from_bits(bits as u16).to_f64(),
        Type::FLOAT32 => f32::from_bits(bits as u32).into(),
        _ => f64::from_bits(bits),
    }
}

pub fn float_bits(ty: Type, float: f64) -> u64 {
    match ty {
        Type::FLOAT16 => half::f16::from_f64(float).to_bits().into(),
        Type::FLOAT32 => (float as f32).to_bits().into(),
        _ => float.to_bits(),
    }
}
