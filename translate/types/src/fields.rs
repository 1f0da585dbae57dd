//! The fields of types, and their layout in Julia's memory.

use std::rc::Rc;

use julu_syntax::Symbol;

use crate::{Form, Kind, NameId, Type, Types, Value};

#[derive(Clone, Copy)]
pub(crate) struct Layout {
    size: u64,
    align: u64,
    /// Immutable, with no references or union selectors inside.
    bits: bool,
    /// Stored in its parent rather than behind a pointer.
    inline: bool,
    singleton: bool,
}

/// A struct whose fields are being laid out.
#[derive(Clone, Copy)]
pub(crate) struct Begun {
    name: NameId,
    depth: u32,
    /// How many ever deeper types of this name hold one another, down to this one.
    growth: u32,
}

const MAX_GROWTH: u32 = 5;
const POINTER: Layout = Layout { size: 8, align: 8, bits: false, inline: false, singleton: false };

impl Types {
    /// The names in the first parameter of a `NamedTuple`.
    pub(crate) fn symbols_of(&self, names: Type) -> Option<Vec<Symbol>> {
        let Kind::Value(Value::Struct(t, fields)) = &*self.kind(names) else { return None };
        let symbol = |field: &Value| if let Value::Symbol(name) = field { Some(*name) } else { None };
        let symbols: Vec<Symbol> = fields.iter().map(symbol).collect::<Option<_>>()?;
        (self.name_of(*t) == Some(NameId::TUPLE) && self.kind(*t).params().len() == symbols.len())
            .then_some(symbols)
    }

    /// For a tuple, its parameters, a `Vararg` included. For a `UnionAll`, each is rewrapped.
    pub fn field_types(&self, t: Type) -> Rc<[Type]> {
        if let Some(known) = self.caches.borrow().field_types.get(&t) {
            return known.clone();
        }
        let fields: Rc<[Type]> = match &*self.kind(t) {
            Kind::Data { name: NameId::TUPLE, params } => params[..].into(),
            Kind::Data { name: NameId::NAMED_TUPLE, params } => {
                let (fixed, rest) = self.tuple_elements(self.bounds(params[1]).1).unwrap_or_default();
                let count = self.symbols_of(params[0]).map_or(fixed.len(), |names| names.len());
                (0..count).map(|i| fixed.get(i).copied().or(rest).unwrap_or(Type::ANY)).collect()
            }
            Kind::Data { name, params } => {
                self.rely_on(*name);
                let name = self.name(*name);
                name.field_types
                    .iter()
                    .map(|&f| self.instantiate(f, &name.declaration.vars, params))
                    .collect()
            }
            Kind::UnionAll { var, body } => {
                self.field_types(*body).iter().map(|&f| self.union_all(*var, f)).collect()
            }
            _ => Rc::new([]),
        };
        self.caches.borrow_mut().field_types.insert(t, fields.clone());
        fields
    }

    /// None for a tuple, whose fields are numbered.
    pub fn field_names(&self, t: Type) -> Rc<[Symbol]> {
        match &*self.unwrapped_kind(t) {
            Kind::Data { name: NameId::NAMED_TUPLE, params } => {
                self.symbols_of(params[0]).unwrap_or_default().into()
            }
            Kind::Data { name, .. } => self.name(*name).declaration.field_names[..].into(),
            _ => Rc::new([]),
        }
    }

    pub fn field_index(&self, t: Type, field: Symbol) -> Option<usize> {
        let find = |names: &[Symbol]| names.iter().position(|&name| name == field);
        match self.name_of(t)? {
            NameId::NAMED_TUPLE => find(&self.field_names(t)),
            name => find(&self.name(name).declaration.field_names),
        }
    }

    pub fn min_initialized(&self, t: Type) -> usize {
        match &*self.unwrapped_kind(t) {
            Kind::Data { name: NameId::TUPLE, params } => self.elements(params).fixed.len(),
            Kind::Data { name: NameId::NAMED_TUPLE, .. } => self.field_types(t).len(),
            Kind::Data { name, .. } => self.name(*name).declaration.min_initialized as usize,
            _ => 0,
        }
    }

    pub fn is_atomic_field(&self, t: Type, index: usize) -> bool {
        self.name_of(t)
            .is_some_and(|name| self.name(name).declaration.atomic_fields.contains(&(index as u32)))
    }

    /// Whether the field can never change, as in any immutable struct.
    pub fn is_const_field(&self, t: Type, index: usize) -> bool {
        self.name_of(t).is_some_and(|name| match self.form(name) {
            Form::Struct { mutable: true } => {
                self.name(name).declaration.const_fields.get(index) == Some(&true)
            }
            form => form != Form::Abstract,
        })
    }

    pub fn is_bits(&self, t: Type) -> bool {
        self.layout(t).is_some_and(|layout| layout.bits)
    }

    /// Whether it is an immutable struct with exactly one instance.
    pub fn is_singleton(&self, t: Type) -> bool {
        self.layout(t).is_some_and(|layout| layout.singleton)
    }

    pub fn size_of(&self, t: Type) -> Option<u64> {
        self.layout(t).map(|layout| layout.size)
    }

    fn layout(&self, t: Type) -> Option<Layout> {
        if !self.is_concrete(t) {
            return None;
        }
        let mutable = match self.form(self.name_of(t)?) {
            Form::Abstract | Form::Opaque => return None,
            Form::Primitive { bits } => {
                let align = u64::from(bits.div_ceil(8)).next_power_of_two().min(16);
                let size = u64::from(bits.div_ceil(8));
                return Some(Layout { size, align, bits: true, inline: true, singleton: false });
            }
            Form::Struct { mutable } => mutable,
        };
        if let Some(&known) = self.caches.borrow().layouts.get(&t) {
            return known;
        }
        // A struct that holds itself, or ever deeper types, does so through a pointer.
        self.caches.borrow_mut().layouts.insert(t, None);
        let (name, depth) = (self.name_of(t)?, self.depth(t));
        let outer = self.layouts_begun.borrow().iter().rfind(|outer| outer.name == name).copied();
        let growth = outer.filter(|outer| outer.depth < depth).map_or(0, |outer| outer.growth + 1);
        if growth > MAX_GROWTH {
            self.caches.borrow_mut().layouts.remove(&t);
            return None;
        }
        self.layouts_begun.borrow_mut().push(Begun { name, depth, growth });
        let plain = !mutable;
        let mut whole = Layout { size: 0, align: 1, bits: plain, inline: plain, singleton: plain };
        for &field in self.field_types(t).iter() {
            let part = self.field_layout(field);
            whole.size = padded(whole.size, part.align).saturating_add(part.size);
            whole.align = whole.align.max(part.align);
            whole.bits &= part.bits;
            whole.singleton &= part.singleton;
            whole.inline &= field != t;
        }
        self.layouts_begun.borrow_mut().pop();
        whole.size = padded(whole.size, whole.align);
        whole.inline &= whole.bits || self.min_initialized(t) == self.field_types(t).len();
        self.caches.borrow_mut().layouts.insert(t, Some(whole));
        Some(whole)
    }

    fn field_layout(&self, t: Type) -> Layout {
        let Kind::Union(members) = &*self.kind(t) else {
            return if self.is_mutable(t) {
                POINTER
            } else {
                self.layout(t).filter(|l| l.inline).unwrap_or(POINTER)
            };
        };
        let mut widest = Layout { size: 0, align: 1, ..POINTER };
        for &member in members {
            let part = self.field_layout(member);
            if !part.bits {
                return POINTER;
            }
            (widest.size, widest.align) = (widest.size.max(part.size), widest.align.max(part.align));
        }
        // One more byte says which member it is.
        Layout { size: widest.size.saturating_add(1), ..widest }
    }
}

fn padded(size: u64, align: u64) -> u64 {
    size.checked_next_multiple_of(align).unwrap_or(u64::MAX)
}
