//! Rust natives behind Base. Each module lists its own with `julu_luau::natives!`.

use julu_luau::Native;
use julu_luau::ffi::lua_CFunction;

mod bytes;
mod stores;

#[rustfmt::skip]
const MODULES: &[&[Native]] = &[
    bytes::NATIVES,
    stores::NATIVES,
];

pub fn all() -> impl Iterator<Item = &'static Native> {
    MODULES.iter().copied().flatten()
}

/// The native with this name. A final `!`, which Rust's names cannot have, is ignored.
pub fn find(name: &str) -> Option<lua_CFunction> {
    let name = name.strip_suffix('!').unwrap_or(name);
    all().find(|native| native.name == name).map(|native| native.function)
}
