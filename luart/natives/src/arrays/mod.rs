//! Whole-array work on stores of `Float64`.

pub mod elementwise;
pub mod product;
