//! Base and the bundled packages, loaded when the project is built.

/// For `Runtime::from_image`.
pub static IMAGE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/image"));

/// The sources under `packages/`, by path. They load when a program asks for them.
pub static PACKAGE_SOURCES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/packages.rs"));
