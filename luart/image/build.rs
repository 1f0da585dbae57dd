//! Runs the runtime on `base/`, and saves the result.

use std::error::Error;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::{env, fs, thread};

use julu_runtime::{Checkout, Clock, Fact, Host, Library, Options, Runtime, STACK_SIZE, Stop, Stream};

/// These change what Base's own types can do, which must wait until a program asks for them.
const LOADED_ON_DEMAND: &[&str] = &["OffsetArrays"];

struct BuildLog;

impl Host for BuildLog {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        if stream == Stream::Error { io::stderr().write_all(bytes) } else { Ok(()) }
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        Some(self)
    }

    /// As the command line has some, so that `display` is compiled as it will run.
    fn artifact_types(&mut self) -> Vec<String> {
        vec!["application/vnd.plotly+json".into(), "application/vnd.jsxgraph+json".into()]
    }

    /// The image describes the target, which may not be this machine.
    fn fact(&mut self, fact: Fact) -> Option<String> {
        match fact {
            Fact::OperatingSystem => env::var("CARGO_CFG_TARGET_OS").ok(),
            Fact::Architecture => env::var("CARGO_CFG_TARGET_ARCH").ok(),
            _ => None,
        }
    }
}

/// Time stands still, so that the image is the same in every build.
impl Clock for BuildLog {
    fn now(&mut self) -> f64 {
        0.0
    }

    fn monotonic_nanoseconds(&mut self) -> u64 {
        0
    }

    fn sleep(&mut self, _: f64) {}
}

fn image(checkout: Checkout) -> Result<Vec<u8>, String> {
    let explain = |stop| match stop {
        Stop::Error(error) => error.report,
        Stop::Cancelled => "loading Base was cancelled".into(),
        Stop::Exit(status) => format!("Base exited with status {status}"),
    };
    let mut packages = checkout.packages();
    packages.retain(|name| !LOADED_ON_DEMAND.contains(&name.as_str()));
    let (runtime, failures) =
        Runtime::from_source(Box::new(BuildLog), Box::new(checkout), &packages, Options::default())
            .map_err(explain)?;
    if failures > 0 {
        return Err(format!("{failures} statements of Base failed"));
    }
    runtime.warm_up().map_err(explain)?;
    runtime.to_image().map_err(explain)
}

fn main() -> Result<(), Box<dyn Error>> {
    let root = Path::new(&env::var("CARGO_MANIFEST_DIR")?).join("../..").canonicalize()?;
    let out = PathBuf::from(env::var("OUT_DIR")?);
    for folder in ["base", "packages"] {
        println!("cargo::rerun-if-changed={}", root.join(folder).display());
    }
    let checkout = Checkout::new(&root);
    let entries: Vec<String> = checkout
        .sources("packages")
        .iter()
        .map(|path| format!("({path:?}, include_bytes!({:?})),", root.join(path)))
        .collect();
    fs::write(out.join("packages.rs"), format!("&[{}]", entries.join("\n")))?;
    let loader = thread::Builder::new().stack_size(STACK_SIZE).spawn(|| image(checkout))?;
    Ok(fs::write(out.join("image"), loader.join().map_err(|_| "loading Base panicked")??)?)
}
