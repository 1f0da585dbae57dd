//! Finding, splitting and replacing literal text.

use std::ops::Range;

use julu_luau::{Store, Throw, Vm, natives};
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

natives! {
    fn text_has_char(text: Text, c: u32) -> bool {
        find_char(&text, c, 0).is_some()
    }

    fn text_count_byte(text: Text, byte: u8) -> usize {
        memchr::memchr_iter(byte, &text).count()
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

    fn text_replace(text: Text, old: Text, new: Text, count: u64) -> Result<Vec<u8>, Throw> {
        let occurrences = || {
            let next = |last: &Range<usize>| find(&text, &old, last.end + usize::from(old.is_empty()));
            std::iter::successors(find(&text, &old, 0), next).take(count.try_into().unwrap_or(usize::MAX))
        };
        let growth = new.len().saturating_sub(old.len());
        let growth = if growth == 0 { Some(0) } else { growth.checked_mul(occurrences().count()) };
        let mut out = reserve(growth.and_then(|growth| growth.checked_add(text.len())))?;
        let mut copied = 0;
        for found in occurrences() {
            out.extend_from_slice(&text[copied..found.start]);
            out.extend_from_slice(&new);
            copied = found.end;
        }
        out.extend_from_slice(&text[copied..]);
        Ok(out)
    }
}
