//! Substitution strings, such as `s"\1 \g<name>"`.

use std::ops::Range;
use std::rc::Rc;

use julu_luau::{Handle, Store, Throw, natives};

use super::Pattern;
use crate::text::Text;
use crate::text::escape::unescape_text;

fn bad(detail: impl std::fmt::Display) -> Throw {
    Throw::error(format!("Bad replacement string: {detail}"))
}

/// The name or number that `text`, which follows a backslash, starts with, and the text after it.
fn reference(text: &[u8]) -> Option<(&[u8], &[u8])> {
    if let Some(named) = text.strip_prefix(b"g<") {
        let end = named.iter().position(|&byte| byte == b'>')?;
        return Some((&named[..end], &named[end + 1..]));
    }
    let digits = text.iter().take_while(|byte| byte.is_ascii_digit()).count();
    (digits > 0).then(|| text.split_at(digits))
}

/// Where the group lies. That is nowhere if it took no part.
fn group(name: &str, pattern: Option<&Pattern>, ends: Store) -> Result<Range<usize>, Throw> {
    let named = || Some(pattern?.names.iter().position(|known| !name.is_empty() && known == name)? + 1);
    let number = name.parse().ok().or_else(named).ok_or_else(|| {
        bad(format!("Group {name} not found in regex r\"{}\"", pattern.map_or("", |pattern| &pattern.source)))
    })?;
    if number >= ends.len() / 2 {
        return Err(Throw::error(if pattern.is_some() {
            "PCRE error: unknown substring"
        } else {
            "group is too large"
        }));
    }
    let end = |i| ends.get(i).map(|index: usize| index.saturating_sub(1));
    Ok(end(2 * number)?..end(2 * number + 1)?)
}

natives! {
    /// `ends` is what `regex_captures` gave for `text`. The pattern is absent if it was no `Regex`.
    fn regex_substitute(template: Text, text: Text, ends: Store, pattern: Option<Handle<Rc<Pattern>>>) -> Result<Vec<u8>, Throw> {
        let template = unescape_text(&template, br"\g0123456789")?;
        let (mut rest, mut out) = (&template[..], Vec::new());
        while let Some(at) = memchr::memchr(b'\\', rest) {
            out.extend_from_slice(&rest[..at]);
            if rest.get(at + 1) == Some(&b'\\') {
                out.push(b'\\');
                rest = &rest[at + 2..];
                continue;
            }
            let (name, after) = reference(&rest[at + 1..]).ok_or_else(|| bad(String::from_utf8_lossy(&template)))?;
            let found = group(&String::from_utf8_lossy(name), pattern.as_deref().map(Rc::as_ref), ends)?;
            out.extend_from_slice(text.get(found).ok_or(Throw::BOUNDS)?);
            rest = after;
        }
        out.extend_from_slice(rest);
        Ok(out)
    }
}
