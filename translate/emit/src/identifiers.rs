//! Luau identifiers made from any text. None starts with `_`, which is kept for the printer's own.

use std::fmt::Write;

use rustc_hash::FxHashMap;

/// Keywords, and the globals that emitted code may use.
const RESERVED: &str = "and break class const continue declare do else elseif end export false for function if \
    in local nil not or repeat return then true until while assert bit32 buffer coroutine debug error \
    getmetatable imports math next os pcall rawequal rawget rawlen rawset select setmetatable string table \
    tonumber tostring type typeof unpack utf8 vector";

const GREEK: &str = "alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi omicron pi rho \
    sigma sigma tau upsilon phi chi psi omega";

const LONGEST: usize = 40;

/// The identifiers given out so far, each with the last number tried as its suffix.
#[derive(Default)]
pub struct Identifiers(FxHashMap<String, u32>);

impl Identifiers {
    pub fn fresh(&mut self, hint: &str) -> String {
        let stem = sanitise(hint);
        let mut count = self.0.get(&stem).copied().unwrap_or(1);
        let mut name = stem.clone();
        while self.0.contains_key(&name) {
            count += 1;
            name = format!("{stem}_{count}");
        }
        self.0.insert(name.clone(), 1);
        self.0.insert(stem, count);
        name
    }
}

fn sanitise(hint: &str) -> String {
    let mut name = String::new();
    for letter in hint.chars().take(LONGEST) {
        match letter {
            _ if letter.is_ascii_alphanumeric() => name.push(letter),
            'α'..='ω' => name.extend(GREEK.split(' ').nth(letter as usize - 'α' as usize)),
            _ if letter.is_alphanumeric() => _ = write!(name, "u{:x}", u32::from(letter)),
            _ if name.is_empty() || name.ends_with('_') => {}
            _ => name.push('_'),
        }
    }
    name.truncate(name.trim_end_matches('_').len());
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) {
        name.insert(0, 'v');
    }
    if RESERVED.split(' ').any(|word| word == name) {
        name.push('_');
    }
    name
}
