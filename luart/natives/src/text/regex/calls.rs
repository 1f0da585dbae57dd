//! Calls of groups, such as `(?R)` and `(?&name)`.
//!
//! `fancy-regex` lets a call overwrite captures, and quietly fails one that is nested too deep. So
//! each call goes to a copy that captures nothing, and the deepest copy raises an error.

use std::collections::BTreeMap;
use std::ops::Range;

use super::dialect::{Fault, Outcome};

/// Marks in a translation: an opening parenthesis that captures, and each side of the group in a call.
pub const CAPTURE: &str = "\u{1}";
pub const CALL: char = '\u{2}';

const MAX_DEPTH: usize = 64;
/// Each call is compiled in place, so a group that calls itself twice cannot go as deep.
const MAX_COMPILED_CALLS: usize = 2048;
/// Overflows the matcher's stack.
const TOO_DEEP: &str = r"(?:(?!\z\A)|\z\A){2000000}";

fn callees(text: &str) -> impl Iterator<Item = usize> {
    text.split(CALL).skip(1).step_by(2).filter_map(|group| group.parse().ok())
}

fn link(text: &str, mut call: impl FnMut(usize) -> String) -> String {
    let pieces = text.split(CALL).enumerate();
    pieces
        .map(|(i, piece)| if i % 2 == 0 { piece.into() } else { call(piece.parse().unwrap_or(0)) })
        .collect()
}

/// The groups that are called at each depth.
fn levels(bodies: &[&str]) -> Vec<Vec<usize>> {
    let mut levels = Vec::new();
    let mut callers = BTreeMap::from([(0, 1)]);
    let mut total = 0;
    while levels.len() < MAX_DEPTH {
        let mut called = BTreeMap::new();
        for (&caller, &times) in &callers {
            callees(bodies[caller]).for_each(|group| *called.entry(group).or_insert(0) += times);
        }
        total += called.values().sum::<usize>();
        if called.is_empty() || total > MAX_COMPILED_CALLS {
            break;
        }
        levels.push(called.keys().copied().collect());
        callers = called;
    }
    levels
}

/// The pattern for a marked translation, in which each group's inside lies at one of `groups`.
pub fn resolve(marked: &str, groups: &[Range<usize>]) -> Outcome<String> {
    let bodies: Vec<&str> = [marked].into_iter().chain(groups.iter().map(|at| &marked[at.clone()])).collect();
    let levels = levels(&bodies);
    let call = |depth: usize, group: usize| match levels.get(depth) {
        Some(level) => {
            let earlier = levels[..depth].iter().map(Vec::len).sum::<usize>();
            format!(r"\g<{}>", bodies.len() + earlier + level.partition_point(|&other| other < group))
        }
        None => format!("(?:{TOO_DEEP})"),
    };
    let pattern = link(marked, |group| call(0, group)).replace(CAPTURE, "(");
    let mut copies = String::new();
    for (depth, level) in levels.iter().enumerate() {
        for body in level.iter().map(|&group| bodies[group]) {
            let tests_group = body.split("(?(").skip(1).any(|rest| rest.starts_with(char::is_numeric));
            if body.contains(CAPTURE) && (tests_group || body.contains(r"\k<")) {
                return Err(Fault::Unsupported("a back-reference inside a group that is called".into()));
            }
            copies += &format!("({})", link(body, |group| call(depth + 1, group)).replace(CAPTURE, "(?:"));
        }
    }
    Ok(if copies.is_empty() { pattern } else { format!("(?:{pattern})(?(DEFINE){copies})") })
}
