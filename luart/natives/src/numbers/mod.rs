//! The natives behind `base/numbers`.

pub mod bigfloat;
pub mod bigint;
pub mod elementary;
pub mod float_text;
pub mod floats;
pub mod hashing;
pub mod hyperbolic;
pub mod integer_text;
pub mod limbs;
pub mod special;
pub mod wide;
pub mod words;
