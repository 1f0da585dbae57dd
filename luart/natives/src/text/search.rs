//! Finding, splitting and replacing literal text.

use std::ops::Range;

use julu_luau::{Rest, Store, Throw, Vm, natives};
use memchr::{memchr, memmem};

use super::chars::{Char, char_end, char_start, chars};
use super::scan::Scanner;
use super::unicode::is_space;
use super::{Text, reserve};

#[inline]
fn find_bytes(haystack: &[u8], needle: &[u8]) -> Option<usize> {
    match needle {
        [byte] if haystack.len() < 32 => haystack.iter().position(|found| found == byte),
        [byte] => memchr(*byte, haystack),
        // Setting up a search costs more than a short one.
        [first, ..] if haystack.len() < 64 => {
            haystack.windows(needle.len()).position(|run| run[0] == *first && run == needle)
        }
        _ => memmem::find(haystack, needle),
    }
}

fn is_boundary(text: &[u8], at: usize) -> bool {
    char_start(text, at) == at
}

/// The first `needle` from offset `from` on that is not part of a character.
#[inline]
fn find(text: &[u8], needle: &[u8], mut from: usize) -> Option<Range<usize>> {
    if let [0..0x80] = needle {
        return find_bytes(text.get(from..)?, needle).map(|at| from + at..from + at + 1);
    }
    loop {
        let start = from + find_bytes(text.get(from..)?, needle)?;
        if is_boundary(text, start) && is_boundary(text, start + needle.len()) {
            return Some(start..start + needle.len());
        }
        from = start + 1;
    }
}

#[inline]
fn find_char(text: &[u8], c: u32, from: usize) -> Option<Range<usize>> {
    match c.to_be_bytes() {
        [byte, 0, 0, 0] => find(text, &[byte], from),
        bytes => find(text, &bytes[..Char(c).length()], from),
    }
}

/// The substrings between the separators that `next` finds from an offset.
#[inline(always)]
fn split<'a>(
    vm: Vm<'a>,
    text: Text<'a>,
    limit: i64,
    keep_empty: bool,
    mut next: impl FnMut(usize) -> Option<Range<usize>>,
) -> Result<Store<'a>, Throw> {
    let mut runs: Vec<Range<usize>> = Vec::with_capacity(16);
    let (mut start, mut from) = (0, 0);
    while runs.len() as i64 + 1 != limit
        && let Some(separator) = next(from).filter(|separator| separator.start < text.len())
    {
        if separator.end == start {
            from = char_end(&text, from);
            continue;
        }
        if keep_empty || start < separator.start {
            runs.try_reserve(1).map_err(|_| Throw::OUT_OF_MEMORY)?;
            runs.push(start..separator.start);
        }
        (start, from) = (separator.end, separator.end);
    }
    if keep_empty || start < text.len() {
        runs.push(start..text.len());
    }
    text.substrings(vm, &runs)
}

/// What the rules replace, in order, and with what. Of those that apply earliest, the first is taken.
fn replacements<'t>(
    text: &'t [u8],
    rules: &'t [[&'t [u8]; 2]],
) -> impl Iterator<Item = (Range<usize>, &'t [u8])> {
    let mut upcoming: Vec<_> = rules.iter().map(|[old, _]| find(text, old, 0)).collect();
    std::iter::from_fn(move || {
        let candidates =
            upcoming.iter().zip(rules).filter_map(|(next, [_, new])| Some((next.clone()?, *new)));
        let (found, new) = candidates.min_by_key(|(found, _)| found.start)?;
        let from = found.end.max(found.start + 1);
        for (next, [old, _]) in upcoming.iter_mut().zip(rules) {
            if next.as_ref().is_some_and(|next| next.start < from) {
                *next = find(text, old, from);
            }
        }
        Some((found, new))
    })
}

natives! {
    fn text_has_char(text: Text, c: u32) -> bool {
        find_char(&text, c, 0).is_some()
    }

    fn text_count_byte(text: Text, byte: u8) -> usize {
        memchr::memchr_iter(byte, &text).count()
    }

    fn text_count(text: Text, needle: Text) -> usize {
        replacements(&text, &[[&needle, &[]]]).count()
    }

    fn text_find_char(text: Text, c: u32, i: usize) -> Option<usize> {
        Some(find_char(&text, c, i - 1)?.start + 1)
    }

    fn text_find(text: Text, needle: Text, i: usize) -> Option<usize> {
        if needle.is_empty() {
            return Some(i);
        }
        Some(find(&text, &needle, i - 1)?.start + 1)
    }

    fn text_find_last(text: Text, needle: Text) -> Option<usize> {
        let is_whole = |&at: &usize| is_boundary(&text, at) && is_boundary(&text, at + needle.len());
        Some(memmem::rfind_iter(&text, needle.bytes).find(is_whole)? + 1)
    }

    fn text_starts_with(text: Text, prefix: Text) -> bool {
        text.starts_with(&prefix) && is_boundary(&text, prefix.len())
    }

    fn text_ends_with(text: Text, suffix: Text) -> bool {
        text.ends_with(&suffix) && is_boundary(&text, text.len() - suffix.len())
    }

    fn text_split<'a>(vm: Vm<'a>, text: Text<'a>, separator: Text, limit: i64, keep_empty: bool) -> Result<Store<'a>, Throw> {
        if let [wanted @ 0..0x80] = *separator {
            let mut found = Scanner::new(text.bytes, |byte| byte == wanted);
            return split(vm, text, limit, keep_empty, |_| found.next().map(|at| at..at + 1));
        }
        split(vm, text, limit, keep_empty, |from| find(&text, &separator, from))
    }

    fn text_split_spaces<'a>(vm: Vm<'a>, text: Text<'a>, limit: i64, keep_empty: bool) -> Result<Store<'a>, Throw> {
        let mut candidates = Scanner::new(text.bytes, |byte| byte <= b' ' || byte >= 0xc0);
        split(vm, text, limit, keep_empty, |_| {
            candidates.find_map(|at| match text[at] {
                b' ' => Some(at..at + 1),
                _ => chars(&text[at..]).next().filter(|&(_, c)| is_space(c)).map(|(_, c)| at..at + c.length()),
            })
        })
    }

    /// Each rule is the old text and the new.
    fn text_replace(text: Text, count: u64, rules: Rest) -> Result<Vec<u8>, Throw> {
        let texts = rules.as_chunks().0.iter().map(|&span| Text::of(span).map(Text::bytes));
        let texts: Vec<&[u8]> = texts.collect::<Option<_>>().ok_or(Throw::BOUNDS)?;
        let rules: &[[&[u8]; 2]] = texts.as_chunks().0;
        let edits = || replacements(&text, rules).take(count.try_into().unwrap_or(usize::MAX));
        let room = match rules.iter().any(|[old, new]| new.len() > old.len()) {
            true => edits().try_fold(text.len(), |room, (found, new)| room.checked_add(new.len().saturating_sub(found.len()))),
            false => Some(text.len()),
        };
        let (mut out, mut copied) = (reserve(room)?, 0);
        for (found, new) in edits() {
            out.extend_from_slice(&text[copied..found.start]);
            out.extend_from_slice(new);
            copied = found.end;
        }
        out.extend_from_slice(&text[copied..]);
        Ok(out)
    }
}
