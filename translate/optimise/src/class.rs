//! The order among classes.

use julu_slots::{Atom, Class, RegInfo};

pub fn class_of(regs: &[RegInfo], atom: &Atom) -> Class {
    match atom {
        Atom::Reg(reg) => regs[reg.index()].class,
        Atom::Nil => Class::Any,
        Atom::Bool(_) => Class::Bool,
        Atom::Int(value) => Class::Int { min: *value, max: *value },
        Atom::Float(_) => Class::Float,
        Atom::String(_) | Atom::Tag(_) | Atom::Import(_) => Class::Object,
    }
}

pub fn join(a: Class, b: Class) -> Class {
    match (a, b) {
        _ if a == b => a,
        (Class::Int { min, max }, Class::Int { min: low, max: high }) => {
            Class::Int { min: min.min(low), max: max.max(high) }
        }
        _ if is_truthy(a) && is_truthy(b) => Class::Object,
        _ => Class::Any,
    }
}

pub fn is_within(inner: Class, outer: Class) -> bool {
    join(inner, outer) == outer
}

pub fn is_truthy(class: Class) -> bool {
    !matches!(class, Class::Bool | Class::Any)
}

pub fn is_int(class: Class) -> bool {
    matches!(class, Class::Int { .. })
}

pub fn is_numeric(class: Class) -> bool {
    is_int(class) || class == Class::Float
}
