//! Runs coroutines that hand control to one another.

use std::ffi::c_int;

use crate::ffi::{self, lua_State};
use crate::raw::{self, Payload, State, TValue, Table};

/// The values that each coroutine has its own of. The last is a number.
const REGISTERS: usize = 3;

/// Takes a coroutine and the registers, which are tables of one value each, and resumes the coroutine.
///
/// One that yields `to, from` is put in `from[1]`, unless `from` is false, and `to` runs. It keeps the
/// registers' values on its stack until its next turn.
///
/// Gives the coroutine that was reached, and then either the number that the last register must be set to
/// before it runs, or `false` and what `coroutine.resume` would give.
///
/// # Safety
/// Luau calls it, with such arguments.
pub unsafe extern "C-unwind" fn run_coroutines(state: *mut lua_State) -> c_int {
    // SAFETY: the first argument keeps the running coroutine alive. A stack has room for 20 more values than
    // a native is given, and is looked up again after anything that may move it.
    unsafe {
        let arguments = move || (*state.cast::<State>()).base;
        let registers: [*mut Table; REGISTERS] =
            std::array::from_fn(|at| (*arguments().add(1 + at)).payload.object.cast());
        loop {
            let current = (*arguments()).payload.object.cast::<lua_State>();
            let stack = current.cast::<State>();
            let count = move || (*stack).top.offset_from_unsigned((*stack).base);
            if count() == REGISTERS && ffi::lua_status(current) == ffi::LUA_YIELD {
                let [saved @ .., number] = (*stack).base.cast::<[TValue; REGISTERS]>().read();
                (*stack).top = (*stack).base;
                registers.into_iter().zip(saved).for_each(|(table, value)| set_first(state, table, value));
                if number.payload.number != (*(*registers[REGISTERS - 1]).array).payload.number {
                    ffi::lua_settop(state, 1);
                    raw::push(state, number);
                    return 2;
                }
            }
            let status = ffi::lua_resume_(current, state, 0);
            if status != ffi::LUA_YIELD || count() != 2 || (*(*stack).base).kind != ffi::LUA_TTHREAD {
                return stopped(state, current, status);
            }
            let [to, from] = (*stack).base.cast::<[TValue; 2]>().read();
            if from.kind == ffi::LUA_TTABLE && (*from.payload.object.cast::<Table>()).capacity > 0 {
                let payload = Payload { object: current.cast() };
                set_first(state, from.payload.object.cast(), TValue { payload, extra: 0, kind: to.kind });
            }
            (*stack).top = (*stack).base;
            // No collection has run since it was active, so the collector has yet to finish with its stack.
            registers.iter().for_each(|&table| raw::push(current, *(*table).array));
            arguments().write(to);
        }
    }
}

#[inline]
unsafe fn set_first(state: *mut lua_State, table: *mut Table, value: TValue) {
    unsafe {
        (*table).array.write(value);
        if value.kind >= ffi::LUA_TSTRING {
            raw::julu_value_written(state, table, (*table).array);
        }
    }
}

#[cold]
unsafe fn stopped(state: *mut lua_State, current: *mut lua_State, status: c_int) -> c_int {
    unsafe {
        let is_sound = matches!(status, ffi::LUA_OK | ffi::LUA_YIELD);
        let count = if is_sound { ffi::lua_gettop(current) } else { 1 };
        ffi::lua_settop(state, 1);
        ffi::lua_pushboolean(state, 0);
        ffi::lua_pushboolean(state, is_sound.into());
        ffi::lua_rawcheckstack(state, count);
        ffi::lua_xmove(current, state, count);
        3 + count
    }
}
