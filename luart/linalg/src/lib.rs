//! Natives for large matrices of `Float64` and `ComplexF64`.
//!
//! This is a crate of its own because faer is slow to compile: the build of the image goes without
//! it, so Base may call these only for sizes that loading never meets.
//!
//! A dense matrix is a store in column-major order, in which a complex element takes two values.
//! `complex` says which kind all the stores of a call hold. Positions count from 1, as Julia's do.

use julu_luau::Native;

mod dense;
mod element;
mod sparse;
mod vectors;

pub const MODULES: [&[Native]; 3] = [dense::NATIVES, sparse::NATIVES, vectors::NATIVES];
