//! Natives behind Plots and JSXGraph, and the web pages that draw their artifacts.

use std::io::Read;

use flate2::read::GzDecoder;
use julu_luau::Native;

mod font;
mod json;
pub mod page;
mod polyline;
mod raster;

pub const MODULES: &[&[Native]] =
    &[font::NATIVES, json::NATIVES, page::NATIVES, polyline::NATIVES, raster::NATIVES];

fn unpack(asset: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    GzDecoder::new(asset).read_to_end(&mut bytes).expect("a bundled file is valid gzip");
    bytes
}
