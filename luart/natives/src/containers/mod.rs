//! Whole loops behind Base's reductions, sorts and bit sets.

pub mod bits;
pub mod reductions;
pub mod sorting;
