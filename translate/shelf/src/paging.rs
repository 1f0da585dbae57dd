//! An image is too large for a web page to wait for, so there `embed/wasm` downloads the contents of
//! shelves as they are read. Elsewhere this does nothing.

#[cfg(target_family = "wasm")]
unsafe extern "Rust" {
    /// Says that these bytes will only be read through [`present`].
    #[link_name = "julu_shelved"]
    pub safe fn shelved(bytes: &[u8]) -> &[u8];

    /// Makes these bytes ready to read.
    #[link_name = "julu_present"]
    pub safe fn present(bytes: &[u8]) -> &[u8];
}

#[cfg(not(target_family = "wasm"))]
pub use std::convert::{identity as present, identity as shelved};
