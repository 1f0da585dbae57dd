//! Whole loops behind Base's reductions, sorts, bit sets and hash tables.

pub mod bits;
pub mod identity;
pub mod index;
pub mod reductions;
pub mod runs;
pub mod sets;
pub mod sorting;
