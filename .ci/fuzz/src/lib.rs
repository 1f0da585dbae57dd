//! What the fuzz targets share.

#[path = "../../../translate/lower/tests/common/mod.rs"]
mod context;

use std::thread;

use julu_syntax::{Line, Node, STACK_SIZE};

/// What comes before the length of the body in a `.jir` file of version 1.
const HEADER: &[u8] = b"\x89JIR\r\n\x1a\n\x01\0\0\0";

/// Runs `work` on as large a stack as the product has.
pub fn on_large_stack(work: impl FnOnce() + Send) {
    thread::scope(|scope| {
        // Joined, as glibc can crash in detaching a thread that is just ending.
        let worker = thread::Builder::new().stack_size(STACK_SIZE).spawn_scoped(scope, work);
        worker.expect("a thread").join().expect("no panic");
    });
}

/// Each statement must be refused, or lower to Core IR that passes the verifier.
pub fn lower(statements: &[Node]) {
    let mut context = context::Mock::default();
    for statement in statements {
        let _ = context.lower_tree(statement, Line { line: 1, file: None });
    }
}

/// A `.jir` file with this body and the right checksum.
pub fn framed(body: &[u8]) -> Vec<u8> {
    let mut file = [HEADER, &(body.len() as u64).to_le_bytes(), body].concat();
    file.extend(crc32fast::hash(&file).to_le_bytes());
    file
}
