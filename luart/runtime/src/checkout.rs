//! Julu's Julia source, read from a checkout of the project.

use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

use crate::Library;

#[derive(Clone)]
pub struct Checkout {
    root: PathBuf,
}

impl Checkout {
    /// `root` holds `base` and `packages`.
    pub fn new(root: &Path) -> Checkout {
        Checkout { root: root.into() }
    }

    fn entries(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.root.join(folder)).into_iter().flatten().flatten();
        let mut names: Vec<String> =
            entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort();
        names
    }

    pub fn standard_libraries(&self) -> Vec<String> {
        self.entries("base/stdlib")
    }

    /// The paths of the Julia files under a folder.
    pub fn sources(&self, folder: &str) -> Vec<String> {
        let paths = self.entries(folder).into_iter().map(|name| format!("{folder}/{name}"));
        paths.flat_map(|path| if path.ends_with(".jl") { vec![path] } else { self.sources(&path) }).collect()
    }
}

impl Library for Checkout {
    fn read(&self, path: &str) -> Option<Cow<'static, [u8]>> {
        fs::read(self.root.join(path)).ok().map(Cow::Owned)
    }

    fn packages(&self) -> Vec<String> {
        [self.standard_libraries(), self.entries("packages")].concat()
    }
}
