//! The report of `--profile`.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::time::Duration;

use julu_session::profile::{Profile, Stack};
use julu_session::{Frame, Stage};

use super::{flame_graph, short_path};

const MAX_ROWS: usize = 15;

/// Writes the flame graph, and gives the report.
pub fn report(profile: &Profile, graph: &Path) -> String {
    let mut text = String::new();
    let total: Duration = profile.stacks.iter().map(|stack| stack.time).sum();
    // Writing to a string cannot fail.
    let _ = write_stages(&mut text, profile)
        .and_then(|()| write_table(&mut text, "Function", &profile.stacks, total, function_of))
        .and_then(|()| write_table(&mut text, "Line", &profile.stacks, total, line_of))
        .and_then(|()| write_calls(&mut text, profile));
    let stacks = profile.stacks.iter().map(|stack| {
        (stack.frames.iter().map(|(frame, is_own)| (function_name(frame), *is_own)).collect(), stack.time)
    });
    text + &match fs::write(graph, flame_graph::svg(stacks)) {
        Ok(()) => format!("\nThe flame graph is in {}\n", graph.display()),
        Err(error) => format!("\nCannot write the flame graph to {}: {error}\n", graph.display()),
    }
}

fn milliseconds(time: Duration) -> String {
    format!("{:.1} ms", time.as_secs_f64() * 1e3)
}

fn function_name(frame: &Frame) -> String {
    format!("{} ({})", frame.function, short_path(frame.file.as_str()))
}

fn function_of((frame, _): &(Frame, bool)) -> Option<String> {
    Some(function_name(frame))
}

/// Only the program's own lines are listed. Time in a library counts for the line that called it.
fn line_of((frame, is_own): &(Frame, bool)) -> Option<String> {
    is_own.then(|| format!("{}:{} in {}", short_path(frame.file.as_str()), frame.line, frame.function))
}

fn write_stages(text: &mut String, profile: &Profile) -> std::fmt::Result {
    let (running, translating): (Vec<_>, Vec<_>) =
        profile.stages.iter().partition(|(stage, _)| *stage == Stage::Run);
    let sum = |stages: &[&(Stage, Duration)]| milliseconds(stages.iter().map(|(_, time)| *time).sum());
    writeln!(text, "Running took {}, and translating {}:", sum(&running), sum(&translating))?;
    let part = |&&(stage, time): &&(Stage, Duration)| {
        let name =
            if stage == Stage::CompileLuau { "bytecode".into() } else { format!("{stage:?}").to_lowercase() };
        format!("{name} {:.1}", time.as_secs_f64() * 1e3)
    };
    writeln!(text, "  {}", translating.iter().map(part).collect::<Vec<_>>().join(", "))
}

fn write_table(
    text: &mut String,
    heading: &str,
    stacks: &[Stack],
    total: Duration,
    name_of: fn(&(Frame, bool)) -> Option<String>,
) -> std::fmt::Result {
    let mut times: BTreeMap<(String, bool), (Duration, Duration)> = BTreeMap::new();
    for stack in stacks {
        let names: Vec<_> =
            stack.frames.iter().filter_map(|frame| Some((name_of(frame)?, frame.1))).collect();
        for name in names.iter().collect::<BTreeSet<_>>() {
            let (own, inclusive) = times.entry(name.clone()).or_default();
            *inclusive += stack.time;
            *own += if names.last() == Some(name) { stack.time } else { Duration::ZERO };
        }
    }
    let mut rows: Vec<_> = times.into_iter().collect();
    rows.sort_by_key(|&(_, times)| std::cmp::Reverse(times));
    writeln!(text, "\n{:>19} {:>19}  {heading}", "Self", "Total")?;
    let cell =
        |time: Duration| format!("{:>12} {:5.1}%", milliseconds(time), 100.0 * time.div_duration_f64(total));
    for (place, ((name, is_programs), (own, inclusive))) in rows.into_iter().enumerate() {
        // The program's own code is listed too if much time passes through it.
        if place < MAX_ROWS && own * 1000 >= total || is_programs && inclusive * 20 >= total {
            writeln!(text, "{} {}  {name}", cell(own), cell(inclusive))?;
        }
    }
    Ok(())
}

fn write_calls(text: &mut String, profile: &Profile) -> std::fmt::Result {
    let total: u64 = profile.dynamic_calls.iter().map(|(_, count)| count).sum();
    writeln!(text, "\n{total:>12}  dynamic calls")?;
    profile.dynamic_calls.iter().try_for_each(|(call, count)| writeln!(text, "{count:>12}  {call}"))
}
