//! Checks a program without its effects: for undefined names, calls that match no method, and calls
//! that must be dispatched at run time.

mod calls;
mod reach;
mod rehearsal;
mod slices;

use std::rc::Rc;

use julu_syntax::{Line, ModuleId, sym};

use crate::machine::Machine;
use crate::toplevel::Origin;
use crate::{Runtime, Span};
pub(super) use rehearsal::Rehearsal;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Error,
    /// It would be an error but for a `try`, or for code that the check could not run.
    Warning,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProblemKind {
    /// A syntax error, or a definition or macro that throws.
    Load,
    UndefinedName,
    NoMethod,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    pub severity: Severity,
    pub kind: ProblemKind,
    pub span: Span,
    pub message: String,
}

/// A call that is dispatched at run time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fallback {
    pub span: Span,
    pub call: String,
    pub reason: String,
}

/// One of the program's methods, for one list of argument types; or a loop at top level.
#[derive(Clone, Debug)]
pub struct Reached {
    pub span: Span,
    pub signature: String,
    pub result: String,
    /// The check does not know all its arguments' types. It will be translated for those that it gets.
    pub has_unknown_arguments: bool,
    /// It is fully typed if there are none.
    pub fallbacks: Vec<Fallback>,
}

/// Both lists are in the order of the source.
#[derive(Clone, Debug)]
pub struct Report {
    pub problems: Vec<Problem>,
    pub functions: Vec<Reached>,
}

fn span_of(line: Line) -> Span {
    Span { file: line.file.unwrap_or(sym!("none")), line: line.line, column: None }
}

impl Runtime {
    /// Loads a script's definitions, and infers the rest. Meanwhile the program can read files, but
    /// has no input or output and can change nothing.
    pub fn check(self, source: &[u8], path: &str) -> Report {
        self.machine.mute();
        self.machine.check(source, path)
    }
}

impl Machine {
    /// The host must have been muted.
    pub(super) fn check(&self, source: &[u8], path: &str) -> Report {
        let rehearsal = Rc::new(Rehearsal::new(self, path));
        self.pressure.is_held.set(true);
        self.hooks.rehearsal.replace(Some(rehearsal.clone()));
        let outcome = self.run_job(self.text_job(ModuleId::MAIN, source, path, Origin::File));
        self.hooks.rehearsal.take();
        let mut report = rehearsal.finish(self, outcome.err());
        let place = |span: Span| (span.file.as_str(), span.line);
        report
            .problems
            .sort_by_key(|problem| (place(problem.span), problem.message.clone(), problem.severity));
        report.problems.dedup_by(|a, b| (a.span, &a.message) == (b.span, &b.message));
        report.functions.sort_by_key(|function| (place(function.span), function.signature.clone()));
        // A method with keywords is two, which are shown alike.
        report.functions.dedup_by(|later, kept| {
            let is_same = (later.span, &later.signature) == (kept.span, &kept.signature);
            kept.fallbacks.extend(later.fallbacks.extract_if(.., |_| is_same));
            is_same
        });
        report
    }
}
