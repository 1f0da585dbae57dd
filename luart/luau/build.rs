//! Compiles Luau with our settings, and the shim that reaches its internals.

use std::env;
use std::error::Error;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// Must change with the version of `luau0-src`, as it names the shared build.
const LUAU_VERSION: &str = "0.747";
const LIBRARIES: &str = "libraries.txt";

fn main() -> Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    println!("cargo::rerun-if-changed=src/shim.cpp");
    if env::var_os("CARGO_FEATURE_SKIP_BUILD").is_some() {
        return Ok(());
    }
    let target = env::var("TARGET")?;
    // Emscripten keeps C++ exceptions, which are known to work there.
    let longjmp = !target.ends_with("emscripten");
    set_compiler_flags();

    let mut shim = cc::Build::new();
    shim.cpp(true).std("c++17").warnings(false).define("LUA_API", "extern \"C\"").file("src/shim.cpp");
    let directory = build_directory(&target, shim.get_compiler().path())?;
    build_luau_once(&directory, longjmp)?;

    let archives = directory.join("luau-build");
    println!("cargo::rustc-link-search=native={}", archives.display());
    for library in fs::read_to_string(directory.join(LIBRARIES))?.lines() {
        // Whole, because mlua-sys needs them and comes later on the linker's command line.
        println!("cargo::rustc-link-lib=static:+whole-archive={library}");
    }
    let sources = luau_sources(&archives)?;
    shim.includes(["VM/src", "VM/include", "Common/include"].map(|part| sources.join(part)));
    shim.compile("julushim");
    Ok(())
}

/// Luau is optimised in every profile. `CXXFLAGS` comes last on the command line, so it can undo
/// the assertions that `luau0-src` turns on.
fn set_compiler_flags() {
    let assertions = match env::var_os("CARGO_FEATURE_ASSERTIONS") {
        Some(_) => "-DLUAU_ENABLE_ASSERT",
        None => "-DNDEBUG -ULUAU_ENABLE_ASSERT",
    };
    // Luau's `%` and `//` round down, which is one instruction with SSE 4.1.
    let is_x86 = env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|architecture| architecture == "x86_64");
    let mut given =
        format!("{} {}", if is_x86 { "-msse4.1" } else { "" }, env::var("CXXFLAGS").unwrap_or_default());
    if env::var("CARGO_CFG_TARGET_POINTER_WIDTH").is_ok_and(|width| width == "32") {
        // The shim stands between these and mlua.
        given += " -Dlua_type=luau_type -Dlua_tovector=luau_tovector -Dlua_pushvector=luau_pushvector";
    }
    // Clang 19 merges the jumps that end the interpreter's instructions, which halves its speed.
    let own_jumps = ["pred", "succ"].map(|side| format!("-mllvm=-tail-dup-{side}-size=5000"));
    let is_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|families| families.contains("wasm"));
    if !is_wasm && cc::Build::new().cpp(true).is_flag_supported(&own_jumps[0]).unwrap_or(false) {
        given = format!("{} {given}", own_jumps.join(" "));
    }
    // Contraction would fuse `a * b + c` on some processors, and change the bits of results.
    let flags = format!("{assertions} -fno-math-errno -ffp-contract=off -DLUAI_MAXCALLS=250000 -MMD {given}");
    // SAFETY: no other thread has started.
    unsafe {
        env::set_var("CXXFLAGS", flags);
        env::set_var("OPT_LEVEL", "3");
        env::set_var("DEBUG", "false");
    }
}

/// Luau takes minutes to compile and is the same in every profile, so profiles share one build in
/// the target directory, named by what it depends on.
fn build_directory(target: &str, compiler: &Path) -> Result<PathBuf> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let root = out.ancestors().take(6).find(|directory| directory.join("CACHEDIR.TAG").exists());
    let mut settings = DefaultHasher::new();
    let flags = ["CXXFLAGS", "LUAU_CXXFLAGS"].map(env::var_os);
    (target, compiler, flags, env::var_os("CARGO_HOME")).hash(&mut settings);
    Ok(root.unwrap_or(&out).join(format!("luau-{LUAU_VERSION}-{:016x}", settings.finish())))
}

fn build_luau_once(directory: &Path, longjmp: bool) -> Result<()> {
    fs::create_dir_all(directory)?;
    let lock = File::create(directory.join("lock"))?;
    lock.lock()?;
    if !directory.join(LIBRARIES).exists() {
        let artifacts = luau0_src::Build::new().out_dir(directory).use_longjmp(longjmp).build();
        assert_eq!(artifacts.version().as_deref(), Some(LUAU_VERSION));
        fs::write(directory.join(LIBRARIES), artifacts.libs().join("\n"))?;
    }
    Ok(())
}

/// `luau0-src` does not say where its sources are, but the compiler's dependency files do.
fn luau_sources(archives: &Path) -> Result<PathBuf> {
    for entry in fs::read_dir(archives)? {
        let path = entry?.path();
        if path.to_string_lossy().ends_with("ltable.d") {
            let rule = fs::read_to_string(path)?.replace("\\ ", "\0");
            let mut files = rule.split_whitespace();
            if let Some(root) = files.find_map(|file| file.strip_suffix("/VM/src/ltable.cpp")) {
                return Ok(root.replace('\0', " ").into());
            }
        }
    }
    Err("the C++ compiler wrote no dependency file for ltable.cpp".into())
}
