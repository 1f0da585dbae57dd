//! What the line editor asks of Julia: completions, colours, and whether input is complete.

use std::borrow::Cow;

use julu_session::{Runtime, is_complete};
use rustyline::completion::Completer;
use rustyline::highlight::{CmdKind, Highlighter};
use rustyline::hint::Hinter;
use rustyline::validate::{ValidationContext, ValidationResult, Validator};
use rustyline::{Context, Helper};

use super::{highlight, transcript};

pub struct Editing<'a> {
    pub session: &'a Runtime,
}

impl Helper for Editing<'_> {}

impl Hinter for Editing<'_> {
    type Hint = String;
}

impl Completer for Editing<'_> {
    type Candidate = String;

    fn complete(&self, line: &str, at: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let before = &line[..at];
        if before.rsplit('\n').next().is_some_and(|row| row.trim().is_empty()) {
            return Ok((at, vec!["    ".into()]));
        }
        Ok(julu_session::completions(self.session, before))
    }
}

impl Highlighter for Editing<'_> {
    fn highlight<'l>(&self, line: &'l str, _: usize) -> Cow<'l, str> {
        highlight::coloured(line).into()
    }

    fn highlight_prompt<'b, 's: 'b, 'p: 'b>(&'s self, prompt: &'p str, _: bool) -> Cow<'b, str> {
        format!("\x1b[1;32m{prompt}\x1b[0m").into()
    }

    fn highlight_char(&self, _: &str, _: usize, kind: CmdKind) -> bool {
        kind != CmdKind::MoveCursor
    }
}

impl Validator for Editing<'_> {
    fn validate(&self, context: &mut ValidationContext) -> rustyline::Result<ValidationResult> {
        let is_ready = |entry: &String| entry.trim_start().starts_with('?') || is_complete(entry);
        Ok(match transcript::entries(context.input()).last().is_none_or(is_ready) {
            true => ValidationResult::Valid(None),
            false => ValidationResult::Incomplete,
        })
    }
}
