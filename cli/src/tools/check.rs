//! The report of `--check`, for people and for editors.

use std::io::{self, Write};

use julu_session::Span;
use julu_session::check::{Problem, ProblemKind, Reached, Report, Severity};
use serde_json::{Value, json};

use super::short_path;

/// Gives the status to end with.
pub fn write(report: &Report, is_strict: bool, is_json: bool) -> io::Result<i32> {
    let errors = report.problems.iter().filter(|problem| problem.severity == Severity::Error).count();
    let dynamic = report.functions.iter().filter(|function| !function.fallbacks.is_empty()).count();
    let has_passed = errors == 0 && !(is_strict && dynamic > 0);
    let mut output = io::BufWriter::new(io::stdout());
    if is_json {
        let problems: Vec<Value> = report.problems.iter().map(problem_json).collect();
        let functions: Vec<Value> = report.functions.iter().map(function_json).collect();
        writeln!(output, "{}", json!({"passed": has_passed, "problems": problems, "functions": functions}))?;
    } else {
        write_text(&mut output, report)?;
        let (warnings, typed) = (report.problems.len() - errors, report.functions.len() - dynamic);
        let (errors, warnings) = (counted(errors, "error"), counted(warnings, "warning"));
        writeln!(output, "{errors}, {warnings}; {typed} typed, {dynamic} with dynamic dispatch")?;
    }
    output.flush().map(|()| (!has_passed).into())
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn place(span: Span) -> String {
    let column = span.column.map(|column| format!(":{column}")).unwrap_or_default();
    format!("{}:{}{column}", short_path(span.file.as_str()), span.line)
}

fn severity_name(severity: Severity) -> &'static str {
    match severity {
        Severity::Error => "error",
        Severity::Warning => "warning",
    }
}

fn write_text(output: &mut impl Write, report: &Report) -> io::Result<()> {
    for Reached { span, signature, fallbacks, has_unknown_arguments, .. } in &report.functions {
        let verdict = match (fallbacks.is_empty(), has_unknown_arguments) {
            (true, false) => "is fully typed",
            (true, true) => "will be typed for the arguments that it gets",
            (false, _) => "falls back to dynamic dispatch",
        };
        writeln!(output, "{}: {signature} {verdict}", place(*span))?;
        for fallback in fallbacks {
            writeln!(output, "    {}: {}, because {}", place(fallback.span), fallback.call, fallback.reason)?;
        }
    }
    report.problems.iter().try_for_each(|Problem { span, severity, message, .. }| {
        writeln!(output, "{}: {}: {message}", place(*span), severity_name(*severity))
    })
}

fn placed(span: Span, mut object: Value) -> Value {
    object["file"] = span.file.as_str().into();
    object["line"] = span.line.into();
    object
}

fn problem_json(problem: &Problem) -> Value {
    let kind = match problem.kind {
        ProblemKind::Load => "load",
        ProblemKind::UndefinedName => "undefined_name",
        ProblemKind::NoMethod => "no_method",
    };
    let (severity, column) = (severity_name(problem.severity), problem.span.column);
    placed(
        problem.span,
        json!({"severity": severity, "kind": kind, "column": column, "message": problem.message}),
    )
}

fn function_json(function: &Reached) -> Value {
    let Reached { span, signature, result, has_unknown_arguments, fallbacks } = function;
    let fallbacks: Vec<Value> =
        fallbacks.iter().map(|it| placed(it.span, json!({"call": it.call, "reason": it.reason}))).collect();
    placed(
        *span,
        json!({"signature": signature, "result": result, "unknown_arguments": has_unknown_arguments, "fallbacks": fallbacks}),
    )
}
