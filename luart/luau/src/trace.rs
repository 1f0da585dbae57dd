//! Walks the running coroutine's calls, several times as fast as `lua_getinfo`.

use std::{ptr, slice};

use crate::{ffi, raw};

pub enum Level<'a> {
    Native,
    Luau { chunk_name: &'a [u8], line: u32 },
}

/// From the caller of the running function outwards.
///
/// # Safety
/// `state` is running, and runs no code and collects nothing for `'a`.
pub unsafe fn stack_levels<'a>(state: *mut ffi::lua_State) -> impl Iterator<Item = Level<'a>> {
    (1..unsafe { ffi::lua_stackdepth(state) }).map(move |level| {
        let (mut name, mut length) = (ptr::null(), 0);
        match unsafe { raw::julu_level_line(state, level, &mut name, &mut length) }.try_into() {
            Ok(line) => Level::Luau { chunk_name: unsafe { slice::from_raw_parts(name, length) }, line },
            Err(_) => Level::Native,
        }
    })
}
