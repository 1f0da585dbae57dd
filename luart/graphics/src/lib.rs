//! Natives behind Plots and JSXGraph, and the web pages that draw their artifacts.

use julu_luau::Native;

/// The contents of a file that `assets` holds compressed.
#[cfg(not(target_family = "wasm"))]
macro_rules! asset {
    ($name:literal) => {{
        let (mut bytes, packed) = (Vec::new(), include_bytes!(concat!("../assets/", $name, ".gz")));
        std::io::Read::read_to_end(&mut flate2::read::GzDecoder::new(&packed[..]), &mut bytes)
            .expect("a bundled file is valid gzip");
        bytes
    }};
}

#[cfg(target_family = "wasm")]
macro_rules! asset {
    ($name:literal) => {
        crate::julu_download_asset($name)
    };
}

#[cfg(target_family = "wasm")]
unsafe extern "Rust" {
    /// The files would double a web page's download, so `embed/wasm` fetches each when it is needed.
    safe fn julu_download_asset(name: &str) -> Vec<u8>;
}

mod font;
mod json;
pub mod page;
mod polyline;
mod raster;

pub const MODULES: &[&[Native]] =
    &[font::NATIVES, json::NATIVES, page::NATIVES, polyline::NATIVES, raster::NATIVES];
