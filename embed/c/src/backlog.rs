//! Output on its way from the session's thread to the caller's. Waking the caller for each `print`
//! would cost more than the printing.

use std::mem;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use julu_session::Stream;

const MAX_BYTES: usize = 1 << 16;
const MAX_RUNS: usize = 1 << 8;

/// Bytes that were written to one stream, with none to the other between them.
type Run = (Stream, Vec<u8>);

#[derive(Clone, Default)]
pub struct Backlog(Arc<Mutex<Vec<Run>>>);

impl Backlog {
    fn runs(&self) -> MutexGuard<'_, Vec<Run>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Tells whether it is full.
    pub fn add(&self, stream: Stream, bytes: &[u8]) -> bool {
        let mut runs = self.runs();
        match runs.last_mut() {
            _ if bytes.is_empty() => {}
            Some((last, run)) if *last == stream => run.extend_from_slice(bytes),
            _ => runs.push((stream, bytes.into())),
        }
        runs.len() >= MAX_RUNS || runs.last().is_some_and(|(_, run)| run.len() >= MAX_BYTES)
    }

    pub fn take_all(&self) -> Vec<Run> {
        mem::take(&mut self.runs())
    }

    /// Leaves the start of a character whose end is still to come.
    pub fn take_whole_characters(&self) -> Vec<Run> {
        let mut runs = self.runs();
        let mut taken = mem::take(&mut *runs);
        if let Some((stream, mut run)) = taken.pop() {
            let unfinished = run.utf8_chunks().last().map_or(0, |chunk| chunk.invalid().len());
            let rest = run.split_off(run.len() - unfinished);
            runs.extend((!rest.is_empty()).then_some((stream, rest)));
            taken.extend((!run.is_empty()).then_some((stream, run)));
        }
        taken
    }
}
