//! Rust natives behind Base. Each module lists its own with `julu_luau::natives!`.

use julu_luau::Native;
use julu_luau::ffi::lua_CFunction;

mod arrays;
mod bytes;
mod containers;
mod digests;
mod kernels;
mod numbers;
mod random;
mod simd;
mod stores;
mod text;
mod wide;

pub use text::build::Piece;

#[rustfmt::skip]
const MODULES: &[&[Native]] = &[
    arrays::product::NATIVES,
    bytes::NATIVES,
    containers::bits::NATIVES,
    containers::identity::NATIVES,
    containers::index::NATIVES,
    containers::reductions::NATIVES,
    containers::runs::NATIVES,
    containers::sets::NATIVES,
    containers::sorting::NATIVES,
    digests::NATIVES,
    kernels::NATIVES,
    numbers::bigfloat::arithmetic::NATIVES,
    numbers::bigfloat::functions::NATIVES,
    numbers::bigfloat::text::NATIVES,
    numbers::bigint::NATIVES,
    numbers::elementary::NATIVES,
    numbers::float_text::NATIVES,
    numbers::floats::NATIVES,
    numbers::hashing::NATIVES,
    numbers::hyperbolic::NATIVES,
    numbers::special::NATIVES,
    numbers::integer_text::NATIVES,
    numbers::wide::NATIVES,
    numbers::words::NATIVES,
    random::seeding::NATIVES,
    random::twister::NATIVES,
    random::xoshiro::NATIVES,
    random::ziggurat::NATIVES,
    stores::NATIVES,
    text::build::NATIVES,
    text::chars::NATIVES,
    text::escape::NATIVES,
    text::normalize::NATIVES,
    text::printf::NATIVES,
    text::regex::NATIVES,
    text::regex::substitution::NATIVES,
    text::search::NATIVES,
    text::unicode::NATIVES,
    wide::NATIVES,
];

pub fn all() -> impl Iterator<Item = &'static Native> {
    let modules = MODULES.iter();
    #[cfg(feature = "data")]
    let modules = modules.chain(&julu_data::MODULES);
    #[cfg(feature = "graphics")]
    let modules = modules.chain(julu_graphics::MODULES);
    #[cfg(feature = "linalg")]
    let modules = modules.chain(&julu_linalg::MODULES);
    modules.copied().flatten()
}

/// The native with this name. A final `!`, which Rust's names cannot have, is ignored.
pub fn find(name: &str) -> Option<lua_CFunction> {
    let name = name.strip_suffix('!').unwrap_or(name);
    all().find(|native| native.name == name).map(|native| native.function)
}
