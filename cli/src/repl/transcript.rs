//! Pasted transcripts, whose prompts and output are left out.

use julu_session::is_complete;

use super::PROMPT;

/// What to run for some input: itself, or each entry of a transcript.
pub fn entries(input: &str) -> Vec<String> {
    if !input.trim_start().starts_with(PROMPT) {
        return Some(input.to_string()).filter(|input| !input.trim().is_empty()).into_iter().collect();
    }
    let indent = " ".repeat(PROMPT.len());
    let mut entries: Vec<String> = Vec::new();
    for line in input.lines() {
        if let Some(code) = line.trim_start().strip_prefix(PROMPT) {
            entries.push(code.into());
        } else if let Some(entry) = entries.last_mut().filter(|entry| !is_complete(entry)) {
            entry.extend(["\n", line.strip_prefix(&indent).unwrap_or(line)]);
        }
    }
    entries
}
