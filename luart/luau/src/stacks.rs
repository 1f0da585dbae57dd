//! What running and suspended code is holding.

use mlua::{Lua, Table};

use crate::raw;

/// A list of the numbers, tables and userdata on the stacks of all coroutines. Those of coroutines that are
/// garbage are among them until they have been collected.
pub fn stack_values(lua: &Lua) -> mlua::Result<Table> {
    // SAFETY: `exec_raw` gives a protected call with room on the stack.
    unsafe { lua.exec_raw((), |state| raw::julu_push_stack_values(state)) }
}
