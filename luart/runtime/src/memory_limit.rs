//! The limit on Luau's heap.

use crate::machine::Machine;
use crate::raw;

/// Luau does not collect when it meets a limit, so under one it must keep up.
const LIMITED_COLLECTOR_GOAL: i32 = 130;

/// What a full heap is lent, to report an error or to run the code that frees something.
const ROOM: usize = 1 << 20;
const MAX_LOAN: usize = 16 * ROOM;

impl Machine {
    pub fn limit_memory(&self, bytes: usize) -> mlua::Result<()> {
        self.memory_limit.set(Some(bytes));
        self.lua.set_memory_limit(bytes)?;
        raw::set_collector_goal(&self.lua, LIMITED_COLLECTOR_GOAL)
    }

    /// Lends a full heap some room, or takes the loan back.
    pub fn make_room(&self) -> mlua::Result<()> {
        let Some(limit) = self.memory_limit.get() else { return Ok(()) };
        let most = limit.saturating_add(MAX_LOAN);
        if self.lua.used_memory() + ROOM > limit {
            // Collecting allocates too. Zero is no limit.
            self.lua.set_memory_limit(0)?;
            self.lua.gc_collect()?;
        }
        self.lua.set_memory_limit((self.lua.used_memory() + ROOM).clamp(limit, most)).map(drop)
    }
}
