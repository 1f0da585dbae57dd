//! The few things that need Luau's C API.

use std::cell::{Cell, RefCell};
use std::ffi::c_int;
use std::mem::MaybeUninit;
use std::rc::Rc;

use julu_luau::{Level, Vm, ffi, natives, stack_levels};
use julu_natives::Piece;
use mlua::{Function, Lua, Value};

use crate::host::status_after;
use crate::machine::SharedHost;
use crate::{Remote, Stream};

/// A stack trace keeps this many of its innermost frames.
pub const MAX_FRAMES: usize = 100;
/// How many frames are looked at to find those.
const MAX_LEVELS: usize = 400;

/// Where a program's output goes.
pub struct Outlet {
    pub host: SharedHost,
    pub allowance: Rc<Cell<Option<isize>>>,
    pub remote: Remote,
}

impl Outlet {
    fn write(&self, stream: Stream, mut text: &[u8]) -> std::io::Result<()> {
        if let Some(left) = self.allowance.get() {
            self.allowance.set(Some(left.saturating_sub_unsigned(text.len())));
            if let Some((allowed, [_, ..])) = text.split_at_checked(left.max(0) as usize) {
                self.remote.cancel();
                text = allowed;
            }
        }
        self.host.borrow_mut().write(stream, text)
    }
}

natives! {
    fn same_float(a: f64, b: f64) -> bool {
        a.to_bits() == b.to_bits()
    }

    /// Gives the status to end with, if the stream is closed.
    fn write_output(vm: Vm, stream: i64, piece: Piece) -> Option<i32> {
        let outlet = vm.cache::<Option<Outlet>>();
        let outlet = outlet.borrow();
        let outlet = outlet.as_ref()?;
        let written = piece.with_text(|text| outlet.write(Stream::numbered(stream), text));
        written.err().map(|error| status_after(&error))
    }
}

/// Gives a string with two little-endian `u32`s for each frame of translated code: its number and line.
unsafe extern "C-unwind" fn capture_trace(state: *mut ffi::lua_State) -> c_int {
    let mut frames = [MaybeUninit::<[u8; 8]>::uninit(); MAX_FRAMES];
    let (mut count, mut inner, mut is_protected) = (0, None, false);
    // SAFETY: Luau calls this with room on its stack, and nothing here has a destructor.
    unsafe {
        for level in stack_levels(state).take(MAX_LEVELS) {
            let Level::Luau { chunk_name, line } = level else {
                is_protected = true;
                continue;
            };
            let code = chunk_number(chunk_name);
            // The body of a `try` is a function of its own, which `pcall` calls for the real one.
            let is_repeat = is_protected && inner == code;
            (inner, is_protected) = (code, false);
            if let Some(code) = code.filter(|_| !is_repeat) {
                frames[count].write((u64::from(code) | u64::from(line) << 32).to_le_bytes());
                count += 1;
                if count == MAX_FRAMES {
                    break;
                }
            }
        }
        ffi::lua_pushlstring(state, frames.as_ptr().cast(), count * 8);
    }
    1
}

fn chunk_number(name: &[u8]) -> Option<u32> {
    let digits = name.strip_prefix(b"=")?;
    digits.iter().try_fold(0, |number, &digit| Some(10 * number + char::from(digit).to_digit(10)?))
}

pub fn function(lua: &Lua, native: ffi::lua_CFunction) -> mlua::Result<Function> {
    // SAFETY: every native checks its arguments.
    unsafe { lua.create_c_function(native) }
}

/// The collector's work as a percentage of what is allocated. A slower one lets the heap overshoot its goal.
const COLLECTOR_SPEED: c_int = 400;

/// Readies a new state, and gives the raw functions that the prelude needs.
pub fn prepare(lua: &Lua, outlet: Outlet) -> mlua::Result<mlua::Table> {
    lua.set_app_data(Rc::new(RefCell::new(Some(outlet))));
    let index_find = julu_natives::find("index_find").map(|native| function(lua, native)).transpose()?;
    lua.globals().raw_set("index_find", index_find)?;
    // SAFETY: `exec_raw` gives a protected call with room on the stack.
    unsafe {
        lua.exec_raw::<()>((), |state| {
            julu_luau::install_wide_metamethods(state);
            ffi::lua_setsafeenv(state, ffi::LUA_GLOBALSINDEX, 1);
            ffi::lua_gc(state, ffi::LUA_GCSETSTEPMUL, COLLECTOR_SPEED);
        })?;
    }
    lua.create_table_from([
        ("capture_trace", function(lua, capture_trace)?),
        ("run_coroutines", function(lua, julu_luau::run_coroutines)?),
        ("write_output", function(lua, NATIVES[1].function)?),
        ("count_allocations", function(lua, crate::allocations::count_allocations)?),
        ("same_float", function(lua, NATIVES[0].function)?),
    ])
}

pub fn can_yield(lua: &Lua) -> bool {
    // SAFETY: this only reads a counter of the running coroutine.
    unsafe { ffi::lua_isyieldable(lua.state()) != 0 }
}

/// How many calls the running coroutine is inside.
pub fn call_depth(lua: &Lua) -> usize {
    // SAFETY: this only subtracts two pointers of the running coroutine.
    unsafe { ffi::lua_stackdepth(lua.state()) as usize }
}

pub fn trace(lua: &Lua) -> mlua::Result<Value> {
    function(lua, capture_trace)?.call(())
}

/// Sets how far the heap may grow, in percent of what was live, before the next collection.
pub fn set_collector_goal(lua: &Lua, goal: c_int) -> mlua::Result<()> {
    // SAFETY: this only sets a number.
    unsafe { lua.exec_raw((), |state| _ = ffi::lua_gc(state, ffi::LUA_GCSETGOAL, goal)) }
}

/// Replaces each upvalue of `function` that is `old`.
pub fn replace_upvalue(lua: &Lua, function: &Function, old: &Function, new: &Function) -> mlua::Result<()> {
    // SAFETY: the three functions are at the indices 1 to 3, and each value pushed is popped.
    unsafe {
        lua.exec_raw((function, old, new), |state| {
            let mut index = 1;
            while !ffi::lua_getupvalue(state, 1, index).is_null() {
                if ffi::lua_rawequal(state, -1, 2) != 0 {
                    ffi::lua_pushvalue(state, 3);
                    ffi::lua_setupvalue(state, 1, index);
                }
                ffi::lua_pop(state, 1);
                index += 1;
            }
            ffi::lua_settop(state, 0);
        })
    }
}
