//! The starts of Luau's structures, whose layout `shim.cpp` asserts, and the shim's functions.

use std::ffi::{c_int, c_void};

use crate::ffi::{lua_Destructor, lua_State};

#[derive(Clone, Copy)]
#[repr(C)]
pub union Payload {
    pub number: f64,
    pub boolean: c_int,
    pub object: *mut c_void,
    pub bits: u64,
    /// A light userdata's pointer.
    pub word: usize,
}

#[derive(Clone, Copy)]
#[repr(C)]
pub struct TValue {
    pub payload: Payload,
    /// A light userdata's tag.
    pub extra: u32,
    pub kind: c_int,
}

#[repr(C)]
pub struct State {
    header: [u8; 8],
    pub top: *mut TValue,
    pub base: *mut TValue,
}

#[repr(C)]
pub struct Table {
    header: [u8; 4],
    pub readonly: u8,
    flags: [u8; 3],
    pub capacity: c_int,
    boundary: c_int,
    metatable: *mut Table,
    pub array: *mut TValue,
}

#[repr(C)]
pub struct LuauString {
    header: [u8; 8],
    next: *mut LuauString,
    pub hash: u32,
    pub length: u32,
    pub data: [u8; 0],
}

#[repr(C)]
pub struct LuauBuffer {
    header: [u8; 4],
    pub length: u32,
    pub data: [u8; 0],
}

unsafe extern "C" {
    pub fn julu_new_string(state: *mut lua_State, bytes: *const u8, length: usize) -> *mut c_void;
    pub fn julu_new_buffer(state: *mut lua_State, length: usize) -> *mut c_void;
    pub fn julu_new_table(state: *mut lua_State, capacity: c_int) -> *mut c_void;
    pub fn julu_grow_table(state: *mut lua_State, table: *mut Table, capacity: c_int) -> *mut c_void;
    pub fn julu_grow_hash(state: *mut lua_State, table: *mut Table, capacity: c_int) -> *mut c_void;
    pub fn julu_table_get(table: *mut Table, key: *const TValue) -> *const TValue;
    pub fn julu_table_set(
        state: *mut lua_State,
        table: *mut Table,
        key: *const TValue,
        value: f64,
    ) -> *mut c_void;
    pub fn julu_new_handle(state: *mut lua_State, size: usize, destructor: lua_Destructor) -> *mut c_void;
    pub fn julu_handle_data(userdata: *mut c_void) -> *mut c_void;
    pub fn julu_table_length(table: *mut Table) -> c_int;
    pub fn julu_value_written(state: *mut lua_State, table: *mut Table, value: *const TValue);
    pub fn julu_values_written(state: *mut lua_State, table: *mut Table);
    pub fn julu_level_line(
        state: *mut lua_State,
        level: c_int,
        name: &mut *const u8,
        length: &mut usize,
    ) -> c_int;
}

unsafe extern "C-unwind" {
    pub fn julu_push_stack_values(state: *mut lua_State);
    pub fn julu_collect_if_due(state: *mut lua_State);
    pub fn julu_raise_out_of_memory(state: *mut lua_State) -> !;
}

/// # Safety
/// The stack must have room.
#[inline]
pub unsafe fn push(state: *mut lua_State, value: TValue) {
    let state = state.cast::<State>();
    unsafe {
        (*state).top.write(value);
        (*state).top = (*state).top.add(1);
    }
}
