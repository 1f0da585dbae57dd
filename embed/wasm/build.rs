//! How Emscripten links the module.

use std::env;

const SETTINGS: &[&str] = &[
    "-sMODULARIZE",
    "-sEXPORT_ES6",
    "-sENVIRONMENT=web,worker,node",
    "-sINCOMING_MODULE_JS_API=instantiateWasm,print,printErr",
    "-sEXPORTED_FUNCTIONS=_main,_julu_allocate,_julu_request",
    "-sEXPORTED_RUNTIME_METHODS=FS,HEAPU8",
    "-sALLOW_MEMORY_GROWTH",
    "-sMAXIMUM_MEMORY=4GB",
    // The stack lies below the data, so that an overflow traps and corrupts nothing.
    "-sSTACK_SIZE=32MB",
    "-Wl,--stack-first",
    "-sINITIAL_HEAP=32MB",
    "-sDYNAMIC_EXECUTION=0",
    "-sASSERTIONS=0",
    "-lnodefs.js",
    // `tools/build.ts` splits the module by the names of its functions, and optimises what is left.
    "--profiling-funcs",
    "-O1",
];

fn main() {
    println!("cargo::rerun-if-changed=src/imports.js");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "emscripten") {
        let imports = format!("--js-library={}/src/imports.js", env!("CARGO_MANIFEST_DIR"));
        SETTINGS.iter().copied().chain([&*imports]).for_each(|flag| println!("cargo::rustc-link-arg={flag}"));
    }
}
