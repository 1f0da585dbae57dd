//! Telling Jupyter where the kernel is.

use std::path::PathBuf;
use std::{env, fs, io};

use serde_json::json;

/// Where Jupyter looks for the user's own data.
fn data_folder() -> Option<PathBuf> {
    let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
    variable("JUPYTER_DATA_DIR").or_else(|| match env::consts::OS {
        "macos" => Some(env::home_dir()?.join("Library/Jupyter")),
        "windows" => Some(variable("APPDATA")?.join("jupyter")),
        _ => Some(
            variable("XDG_DATA_HOME")
                .or_else(|| Some(env::home_dir()?.join(".local/share")))?
                .join("jupyter"),
        ),
    })
}

/// Gives the folder that it has written.
pub fn install() -> io::Result<PathBuf> {
    let folder =
        data_folder().ok_or_else(|| io::Error::other("there is no home folder"))?.join("kernels/julu");
    let options = env::args_os().skip(1).filter(|option| option != "--install-kernel");
    let words = [env::current_exe()?.into_os_string()].into_iter().chain(options);
    let words = words.chain(["--kernel".into(), "{connection_file}".into()]);
    let command: Result<Vec<String>, _> = words.map(|word| word.into_string()).collect();
    let command = command.map_err(|word| io::Error::other(format!("{} is not UTF-8", word.display())))?;
    let specification = json!({"argv": command, "display_name": "Julu (Julia 1.12)", "language": "julia", "interrupt_mode": "message"});
    fs::create_dir_all(&folder)?;
    fs::write(folder.join("kernel.json"), format!("{specification:#}\n")).map(|()| folder)
}
