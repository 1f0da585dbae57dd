//! Type-checks each file that is named, in strict mode.

use std::error::Error;
use std::process::ExitCode;
use std::{env, fs};

use luau_analyze::Checker;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let (mut checker, mut status) = (Checker::new()?, ExitCode::SUCCESS);
    for path in env::args().skip(1) {
        for fault in checker.check(&fs::read_to_string(&path)?)?.errors() {
            eprintln!("{path}:{}: {}", fault.line + 1, fault.message);
            status = ExitCode::FAILURE;
        }
    }
    Ok(status)
}
