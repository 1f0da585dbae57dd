//! Reading saved programs, and writing the files of `--compile` and `--build`.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use julu_session::{Program, Runtime, Stop, is_saved_program};

use super::failure;
use crate::host::reason;

pub fn is_saved(file: &Path, contents: &[u8]) -> bool {
    is_saved_program(contents) || file.extension().is_some_and(|extension| extension == "jir")
}

pub fn saved_program(file: &Path, contents: &[u8]) -> Result<Program, Stop> {
    Program::from_bytes(contents)
        .map_err(|refusal| failure(format!("cannot run {}: {refusal}", file.display())))
}

pub fn gather(file: &Path, source: &[u8], path: &str, session: Runtime) -> Result<Program, Stop> {
    if is_saved(file, source) {
        return saved_program(file, source);
    }
    let (program, warnings) = session.gather(source, path)?;
    warnings.iter().for_each(|warning| eprintln!("WARNING: {warning}"));
    Ok(program)
}

/// By default beside the input. Never one of the files that the program is made from.
pub fn destination(
    given: Option<&Path>,
    input: &Path,
    extension: &str,
    program: &Program,
) -> Result<PathBuf, Stop> {
    let output = given.map_or_else(|| input.with_extension(extension), PathBuf::from);
    let mut inputs =
        program.included.iter().chain([&program.script]).map(|file| Path::new(&file.path)).chain([input]);
    match fs::canonicalize(&output) {
        Ok(real) if inputs.any(|input| fs::canonicalize(input).is_ok_and(|input| input == real)) => Err(
            failure(format!("{} is a source of the program; give another path with -o", output.display())),
        ),
        _ => Ok(output),
    }
}

/// Replaces the file whole or not at all, even if it is running.
pub fn save(path: &Path, contents: &[u8], is_executable: bool) -> Result<i32, Stop> {
    let write = || -> io::Result<()> {
        if fs::metadata(path).is_ok_and(|status| !status.is_file()) {
            return fs::write(path, contents);
        }
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(if is_executable {
            0o777
        } else {
            0o666
        }));
        let mut file = builder.tempfile_in(std::path::absolute(path)?.with_file_name(""))?;
        file.write_all(contents)?;
        file.persist(path).map(drop).map_err(|failure| failure.error)
    };
    write()
        .map(|()| 0)
        .map_err(|error| failure(format!("cannot write {}: {}", path.display(), reason(&error))))
}
