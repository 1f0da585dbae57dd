//! The runtime's functions that Luau calls, by name.

mod code;
mod files;
mod outside;
mod values;

use julu_syntax::{ModuleId, Symbol};
use julu_types::Type;
use mlua::{Table, UserDataRefMut, Value as Slot};

use crate::heap::{Boxed, is_truthy, slot_bytes, slot_float, slot_int, slot_symbol, slot_type};
use crate::machine::{Machine, Result};

pub type Service = fn(&Machine, Args) -> Result<Vec<Slot>>;

pub fn find(name: &str) -> Option<Service> {
    code::find(name)
        .or_else(|| values::find(name))
        .or_else(|| outside::find(name))
        .or_else(|| files::find(name))
        .or_else(|| crate::tools::inspect::find(name))
}

/// The Luau values that a service was given, counted from 0. A missing one reads as `nil`.
#[derive(Clone, Copy)]
pub struct Args<'a>(pub &'a [Slot]);

impl<'a> Args<'a> {
    fn slot(self, index: usize) -> &'a Slot {
        self.0.get(index).unwrap_or(const { &Slot::Nil })
    }

    /// The tag at `index`, with the payload after it.
    fn boxed(self, index: usize) -> Boxed {
        Boxed::new(self.slot(index), self.slot(index + 1).clone())
    }

    fn int(self, index: usize) -> i64 {
        slot_int(self.slot(index))
    }

    fn float(self, index: usize) -> f64 {
        slot_float(self.slot(index))
    }

    fn flag(self, index: usize) -> bool {
        is_truthy(self.slot(index))
    }

    fn ty(self, index: usize) -> Type {
        slot_type(self.slot(index))
    }

    fn module(self, index: usize) -> ModuleId {
        ModuleId(self.int(index) as u32)
    }

    fn symbol(self, index: usize) -> Symbol {
        slot_symbol(self.slot(index))
    }

    fn bytes(self, index: usize) -> Vec<u8> {
        slot_bytes(self.slot(index))
    }

    fn text(self, index: usize) -> String {
        String::from_utf8_lossy(&self.bytes(index)).into_owned()
    }

    fn userdata<T: 'static>(self, index: usize) -> mlua::Result<UserDataRefMut<T>> {
        self.slot(index).as_userdata().ok_or(mlua::Error::UserDataTypeMismatch)?.borrow_mut()
    }

    fn table(self, index: usize) -> mlua::Result<Table> {
        self.slot(index)
            .as_table()
            .cloned()
            .ok_or_else(|| mlua::Error::runtime("a service was not given a table"))
    }
}

pub fn text_slot(machine: &Machine, text: impl AsRef<[u8]>) -> Result<Slot> {
    Ok(Slot::String(machine.lua.create_string(text)?))
}

/// Each name with a NUL after it.
fn name_list(names: impl IntoIterator<Item = impl AsRef<[u8]>>) -> Vec<u8> {
    names.into_iter().flat_map(|name| [name.as_ref(), b"\0"].concat()).collect()
}
