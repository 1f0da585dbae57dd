//! Natives behind the packages JSON, CSV and FFTW.
//!
//! The image is built without this crate, so those packages must not call it while they load.

use julu_luau::Native;

mod csv;
mod fourier;
mod json;
mod text;

pub const MODULES: [&[Native]; 3] = [csv::NATIVES, fourier::NATIVES, json::NATIVES];
