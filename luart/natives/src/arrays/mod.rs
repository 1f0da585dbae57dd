//! Whole-array work on stores of `Float64`.

pub mod product;
