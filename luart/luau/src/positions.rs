//! Luau tables used as maps from keys to positions.

use std::ffi::c_int;

use crate::raw::{self, Table};
use crate::{FromValue, Throw, Value, Vm, ffi};

/// What Base calls a `Table`.
#[derive(Clone, Copy)]
pub struct Positions<'a> {
    vm: Vm<'a>,
    table: *mut Table,
}

impl<'a> Positions<'a> {
    /// Makes room for the keys from 1 to `dense`, and for `sparse` others.
    pub fn reserve(self, dense: u16, sparse: u16) -> Result<(), Throw> {
        // SAFETY: Luau moves the entries, and makes room for any that do not fit.
        unsafe {
            if c_int::from(dense) > (*self.table).capacity {
                self.vm.adopt(
                    ffi::LUA_TTABLE,
                    raw::julu_grow_table(self.vm.state(), self.table, dense.into()),
                )?;
            }
            if sparse > 0 {
                self.vm.adopt(
                    ffi::LUA_TTABLE,
                    raw::julu_grow_hash(self.vm.state(), self.table, sparse.into()),
                )?;
            }
        }
        Ok(())
    }

    #[inline]
    pub fn contains(self, key: Value<'a>) -> bool {
        // SAFETY: the result is a place in the table, or Luau's own `nil`.
        unsafe { (*raw::julu_table_get(self.table, (&raw const key).cast())).kind == ffi::LUA_TNUMBER }
    }

    #[inline]
    pub fn insert(self, key: Value<'a>, position: usize) -> Result<(), Throw> {
        if key.is_nil() || key.as_float().is_some_and(f64::is_nan) || unsafe { (*self.table).readonly } != 0 {
            return Err(Throw::expected("a key, and a table that is not frozen"));
        }
        // SAFETY: Luau takes the key, and tells the collector of it.
        unsafe {
            let table =
                raw::julu_table_set(self.vm.state(), self.table, (&raw const key).cast(), position as f64);
            self.vm.adopt(ffi::LUA_TTABLE, table).map(drop)
        }
    }
}

impl<'a> FromValue<'a> for Positions<'a> {
    #[inline]
    fn from_value(value: Value<'a>, vm: Vm<'a>) -> Result<Positions<'a>, Throw> {
        let table = value.as_object(ffi::LUA_TTABLE).ok_or_else(|| Throw::expected("a table"))?;
        Ok(Positions { vm, table: table.cast() })
    }
}
