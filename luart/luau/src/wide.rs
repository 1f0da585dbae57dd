//! `Int64` in Luau: a number while its magnitude is under 2^50 (narrow), else a light userdata that
//! holds its bits (wide). Arithmetic on a wide value gives NaN, which the guards in emitted code catch.

use std::cmp::Ordering;
use std::ffi::CStr;

use crate::{Value, ffi, natives, raw};

#[inline]
pub const fn is_narrow(int: i64) -> bool {
    int.unsigned_abs() < 1 << 50
}

/// # Safety
/// `state` is valid, and its stack has room for a value.
#[inline]
pub unsafe fn push_int(state: *mut ffi::lua_State, int: i64) {
    unsafe { raw::push(state, Value::int(int).raw) }
}

/// The `Int64` at this index of the stack, or 0 for a value of another type.
///
/// # Safety
/// `state` is valid, and so is `index`.
#[inline]
pub unsafe fn to_int(state: *mut ffi::lua_State, index: i32) -> i64 {
    unsafe {
        if !matches!(ffi::lua_type(state, index), ffi::LUA_TLIGHTUSERDATA | ffi::LUA_TVECTOR) {
            return ffi::lua_tonumber(state, index) as i64;
        }
        let word = ffi::lua_tolightuserdata(state, index).addr();
        join_wide(word, ffi::lua_lightuserdatatag(state, index) as u32)
    }
}

/// Turns an integer into the bits that a light userdata holds, and back. Luau hashes only the low half of those,
/// so keys that differ in the high half alone, as bitboards do, would otherwise all collide.
#[inline]
pub const fn stir(int: i64) -> i64 {
    int ^ ((int >> 32) as u32).wrapping_mul(0x9e37_79b1) as i64
}

/// A wide integer as a light userdata's pointer and tag. The tag holds what the pointer cannot.
#[inline]
pub(crate) fn split_wide(int: i64) -> (usize, u32) {
    (stir(int) as usize, if usize::BITS == 64 { 0 } else { (int >> 32) as u32 })
}

#[inline]
pub(crate) fn join_wide(pointer: usize, tag: u32) -> i64 {
    stir(if usize::BITS == 64 { pointer as i64 } else { pointer as i64 | i64::from(tag) << 32 })
}

fn exact(operand: Value) -> Option<i64> {
    operand.as_wide().or_else(|| operand.as_int().filter(|&int| is_narrow(int)))
}

fn nearest_float(operand: Value) -> f64 {
    operand.as_wide().map(|int| int as f64).or(operand.as_float()).unwrap_or(f64::NAN)
}

natives! {
    fn poison() -> f64 {
        f64::NAN
    }

    /// The sign of `a - b` is the true order, which is how integers are compared.
    fn order(a: Value, b: Value) -> f64 {
        match exact(a).zip(exact(b)).map(|(a, b)| a.cmp(&b)) {
            Some(Ordering::Less) => f64::NEG_INFINITY,
            Some(Ordering::Equal) => 0.0,
            Some(Ordering::Greater) => f64::INFINITY,
            None => f64::NAN,
        }
    }

    fn divide(a: Value, b: Value) -> f64 {
        nearest_float(a) / nearest_float(b)
    }
}

/// Gives wide integers their metamethods: `+`, `*`, `%`, `//` and negation give NaN; `-` gives 0 or
/// an infinity by the true order, or NaN if a number operand is not narrow; `/` divides the nearest doubles.
///
/// # Safety
/// `state` is valid and has room for three values. A lack of memory raises a Luau error.
pub unsafe fn install_wide_metamethods(state: *mut ffi::lua_State) {
    let [poison, order, divide] = [NATIVES[0], NATIVES[1], NATIVES[2]];
    let poisoned: [&CStr; 5] = [c"__add", c"__mul", c"__unm", c"__mod", c"__idiv"];
    let events =
        poisoned.map(|event| (event, poison)).into_iter().chain([(c"__sub", order), (c"__div", divide)]);
    unsafe {
        push_int(state, i64::MAX);
        ffi::lua_newtable(state);
        for (event, native) in events {
            ffi::lua_pushcfunction(state, native.function);
            ffi::lua_setfield(state, -2, event.as_ptr());
        }
        // All light userdata share one metatable.
        ffi::lua_setmetatable(state, -2);
        ffi::lua_pop(state, 1);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{join_wide, split_wide};

    #[test]
    fn integers_that_differ_in_the_high_half_differ_where_luau_hashes() {
        let mut hashed = BTreeSet::new();
        for int in (0..1000).map(|high| i64::MIN + (high << 44)) {
            let (pointer, tag) = split_wide(int);
            assert_eq!(join_wide(pointer, tag), int);
            assert!(hashed.insert(pointer as u32));
        }
    }
}
