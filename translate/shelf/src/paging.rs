//! An image is too large for a web page to wait for, so there `embed/wasm` downloads the contents of
//! shelves as they are read. Elsewhere a host may read them from a file.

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
pub use native::{present, set_pager, shelved};

#[cfg(not(target_family = "wasm"))]
mod native {
    pub use std::convert::identity as shelved;
    use std::sync::OnceLock;

    type Pager = fn(&[u8]) -> &[u8];

    static PAGER: OnceLock<Pager> = OnceLock::new();

    /// From now on, records are read from what this gives for them, which must be the same bytes.
    pub fn set_pager(pager: Pager) {
        PAGER.get_or_init(|| pager);
    }

    #[inline]
    pub fn present(bytes: &[u8]) -> &[u8] {
        PAGER.get().map_or(bytes, |pager| pager(bytes))
    }
}
