//! Luau's optional features, which are global to the process.

use std::sync::Once;

/// To be called before a state is made.
pub fn set_flags() {
    static ONCE: Once = Once::new();
    // The plain table chooses a string's bucket by the low bits of its hash, which short strings with a
    // common prefix share.
    ONCE.call_once(|| mlua::Lua::set_fflag("LuauSaltedInterningTable", true).expect("Luau has this flag"));
}
