//! Our build of Luau, and raw natives for it.
//!
//! The build raises errors with `longjmp`, allows 250,000 nested calls, and has no code generator.
//! [`natives!`] turns typed Rust functions into Luau functions; `native.rs` is its manual.

mod arguments;
mod compile;
mod filler;
mod flags;
mod floats;
mod native;
mod patience;
mod positions;
mod raw;
mod results;
mod stacks;
mod store;
mod switching;
mod throw;
mod trace;
mod value;
mod vm;
mod wide;

pub use mlua;
pub use mlua::ffi;

pub use arguments::{Argument, Arguments, Rest};
pub use compile::compile;
pub use filler::Filler;
pub use flags::set_flags;
pub use floats::{read_floats, write_floats};
pub use native::{Native, run_native};
pub use patience::Impatience;
pub use positions::Positions;
pub use results::{NewBuffer, NewStore, Results};
pub use stacks::stack_values;
pub use store::{MAX_STORE_LENGTH, Store};
pub use switching::run_coroutines;
pub use throw::Throw;
pub use trace::{Level, stack_levels};
pub use value::{FromValue, IntoValue, Value};
pub use vm::{Buffer, Handle, MAX_BYTES, Vm};
pub use wide::{install_wide_metamethods, is_narrow, push_int, stir, to_int};
