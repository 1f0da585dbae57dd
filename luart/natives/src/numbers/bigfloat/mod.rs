//! `BigFloat`: binary floats of any precision, correctly rounded in every mode.

pub mod arithmetic;
mod exact;
pub mod functions;
pub mod text;
mod value;

pub use exact::{Exact, Mode};
pub use value::{Context, Float};
