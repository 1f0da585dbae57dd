//! Plots, shown in the user's browser.

use std::env;
use std::ffi::OsString;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;

use julu_graphics::page::{VIEWERS, Viewer};

/// Pages outlive the process, as the browser reads them later. They share a folder, and so one copy
/// of each library.
#[derive(Default)]
pub struct Browser {
    folder: Option<PathBuf>,
    pages: usize,
}

impl Browser {
    pub fn types() -> Vec<String> {
        VIEWERS.iter().map(|viewer| viewer.mime.into()).collect()
    }

    pub fn show(&mut self, mime: &str, artifact: &[u8]) -> io::Result<()> {
        let viewer = Viewer::of(mime).ok_or(io::ErrorKind::Unsupported)?;
        let folder = match &mut self.folder {
            Some(folder) => folder,
            empty => empty.insert(private_folder()?),
        };
        let library = folder.join(viewer.file_name);
        if !library.exists() {
            fs::write(library, viewer.library())?;
        }
        self.pages += 1;
        let page = folder.join(format!("plot-{}.html", self.pages));
        fs::write(&page, viewer.linked_page(&String::from_utf8_lossy(artifact)))?;
        if open(&page) { Ok(()) } else { writeln!(io::stderr(), "The plot is in {}", page.display()) }
    }
}

fn private_folder() -> io::Result<PathBuf> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    Ok(builder.prefix("julu-plots-").tempdir()?.keep())
}

/// The program that opens pages. An empty `BROWSER` asks for none.
fn opener() -> Option<OsString> {
    let is_set = |name| env::var_os(name).is_some_and(|value| !value.is_empty());
    match env::var_os("BROWSER") {
        Some(browser) => Some(browser).filter(|browser| !browser.is_empty()),
        None if cfg!(target_os = "macos") => Some("open".into()),
        None if cfg!(windows) => Some("explorer".into()),
        None => (is_set("DISPLAY") || is_set("WAYLAND_DISPLAY")).then(|| "xdg-open".into()),
    }
}

fn open(page: &Path) -> bool {
    let Some(opener) = opener() else { return false };
    let mut command = Command::new(opener);
    let child = command.arg(page).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::null()).spawn();
    child.map(|mut child| thread::spawn(move || child.wait())).is_ok()
}
