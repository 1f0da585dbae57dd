//! Natives: typed Rust functions that Luau calls as raw C functions.
//!
//! ```
//! use julu_luau::{Store, Throw, natives};
//!
//! natives! {
//!     /// Behind `native(:checked_sum, Int, store)`.
//!     fn checked_sum(store: Store) -> Result<i64, Throw> {
//!         (0..store.len()).try_fold(0_i64, |sum, index| {
//!             sum.checked_add(store.get(index)?).ok_or_else(|| Throw::new("OverflowError", "too large"))
//!         })
//!     }
//!
//!     /// One lifetime may be named, for a result that borrows from one of several arguments.
//!     fn split_at_byte<'a>(text: &'a [u8], byte: u8) -> Option<(&'a [u8], &'a [u8])> {
//!         Some(text.split_at(text.iter().position(|&found| found == byte)?))
//!     }
//! }
//! assert_eq!(NATIVES[1].name, "split_at_byte");
//! ```
//!
//! Use the macro once in a module. The functions stay ordinary Rust functions, and it adds
//! `pub const NATIVES: &[Native]`.
//!
//! | Rust type | As an argument | As a result |
//! |---|---|---|
//! | `i64`, `u64` | A whole number or a wide integer; `u64` has the same bits | The same |
//! | Smaller integers, `usize` | The same, which must fit | The same |
//! | `f64`, `f32`; `bool` | A number; a boolean | The same |
//! | `i128`, `u128` | A string of 16 little-endian bytes | The same |
//! | `&[u8]`, `Vec<u8>` | A string or a buffer | A string |
//! | `&str`, `String` | A string of valid UTF-8 | A string |
//! | `&mut [u8]` | A buffer that is no other argument | |
//! | `&[Cell<u8>]` | A buffer that other such arguments may share | |
//! | `NewBuffer(Vec<u8>)`, or `Buffer` from `vm.buffer(n)` | | A new buffer |
//! | `Store` | An array table | The same; `Store::collect(vm, iterator)` makes one |
//! | `NewStore(Vec<T>)` | | A new array table |
//! | `Value` | Any one value, untouched | The same |
//! | `Handle<T>` | A Rust value that a native returned | A userdata that owns it |
//! | `Rest` | All the remaining values | |
//! | `Vm` | No value. It allocates, and `vm.cache::<T>()` is the state's one `T` | |
//! | Tuples, `()` | Each part in turn | The same |
//! | `Option<T>` | `None` when the first value is `false`, so `T` must not start with a `bool` | All `false` for `None` |
//! | `Result<T, Throw>` | | `T`, or raises `{name, message}` |
//!
//! A value of the wrong type throws an `ArgumentError`, a lack of memory an `OutOfMemoryError`,
//! and a panic an `ErrorException`. Luau raises with `longjmp`, which skips destructors, so
//! nothing raises or collects garbage until the Rust function has returned.

use std::any::Any;
use std::cell::Cell;
use std::ffi::c_int;
use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::{Arguments, IntoValue, Store, Throw, Vm, ffi, raw};

#[derive(Clone, Copy)]
pub struct Native {
    pub name: &'static str,
    pub function: ffi::lua_CFunction,
}

/// Defines functions, and lists them as Luau functions in `pub const NATIVES: &[Native]`.
#[macro_export]
macro_rules! natives {
    ($(
        $(#[$attribute:meta])*
        $visibility:vis fn $name:ident $(<$lifetime:lifetime>)? ($($($binding:ident)+ : $type:ty),* $(,)?)
        $(-> $result:ty)? $body:block
    )*) => {
        $(
            $(#[$attribute])*
            $visibility fn $name $(<$lifetime>)? ($($($binding)+ : $type),*) $(-> $result)? $body
        )*

        pub const NATIVES: &[$crate::Native] = &[$({
            unsafe extern "C-unwind" fn raw_native(state: *mut $crate::ffi::lua_State) -> ::std::ffi::c_int {
                #[inline]
                #[allow(unused_mut, clippy::let_unit_value)]
                fn typed_native(mut arguments: $crate::Arguments) -> ::std::result::Result<usize, $crate::Throw> {
                    let results = $name($($crate::natives!(@read arguments $type)),*);
                    arguments.finish(results)
                }
                // SAFETY: Luau is calling this function.
                unsafe { $crate::run_native(state, stringify!($name), typed_native) }
            }
            $crate::Native { name: stringify!($name), function: raw_native }
        }),*];
    };
    (@read $arguments:ident $type:ty) => { $arguments.read()? };
}

/// The body of every function made by [`natives!`].
///
/// # Safety
/// Luau has just called a C function with this state, which returns what this does.
#[doc(hidden)]
#[inline]
pub unsafe fn run_native(
    state: *mut ffi::lua_State,
    name: &str,
    native: impl FnOnce(Arguments) -> Result<usize, Throw>,
) -> c_int {
    let allocated = Cell::new(false);
    let vm = unsafe { Vm::new(state, &allocated) };
    let outcome = catch_unwind(AssertUnwindSafe(|| native(Arguments::new(vm))));
    let thrown = match outcome {
        Ok(Ok(count)) => {
            if allocated.get() {
                unsafe { raw::julu_collect_if_due(state) };
            }
            return count as c_int;
        }
        Ok(Err(throw)) => unsafe { leave_on_stack(state, throw) },
        Err(panic) => unsafe { leave_on_stack(state, describe_panic(name, panic)) },
    };
    unsafe { raise(state, thrown) }
}

#[cold]
fn describe_panic(name: &str, panic: Box<dyn Any + Send>) -> Throw {
    let text = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
    Throw::error(format!("internal error in the native {name}: {}", text.unwrap_or("panic")))
}

/// Replaces the call's stack by the table for `throw`, unless there is no memory for it.
#[cold]
unsafe fn leave_on_stack(state: *mut ffi::lua_State, throw: Throw) -> bool {
    let allocated = Cell::new(false);
    let vm = unsafe { Vm::new(state, &allocated) };
    let parts = [throw.name].into_iter().chain(throw.message.as_deref());
    let Ok(table) = Store::collect(vm, parts).and_then(|table| table.into_value(vm)) else {
        return false;
    };
    unsafe {
        ffi::lua_settop(state, 0);
        raw::push(state, table.raw);
    }
    true
}

#[cold]
unsafe fn raise(state: *mut ffi::lua_State, on_stack: bool) -> ! {
    unsafe {
        if !on_stack {
            raw::julu_raise_out_of_memory(state);
        }
        raw::julu_collect_if_due(state);
        ffi::lua_error(state)
    }
}
