//! Categories, case, width and graphemes.

use julu_luau::natives;
use unicode_general_category::{GeneralCategory as Category, get_general_category};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthChar;

use super::Text;
use super::chars::{Char, char_end, chars};

/// In the order of `Base.Unicode.category_code`.
#[rustfmt::skip]
const CATEGORIES: [Category; 30] = {
    use Category::*;
    [
        Unassigned, UppercaseLetter, LowercaseLetter, TitlecaseLetter, ModifierLetter, OtherLetter,
        NonspacingMark, SpacingMark, EnclosingMark, DecimalNumber, LetterNumber, OtherNumber,
        ConnectorPunctuation, DashPunctuation, OpenPunctuation, ClosePunctuation, InitialPunctuation,
        FinalPunctuation, OtherPunctuation, MathSymbol, CurrencySymbol, ModifierSymbol, OtherSymbol,
        SpaceSeparator, LineSeparator, ParagraphSeparator, Control, Format, Surrogate, PrivateUse,
    ]
};

fn category_code(c: Char) -> usize {
    let Some(code) = c.decode() else { return CATEGORIES.len() + 1 };
    let category = match char::from_u32(code) {
        Some(scalar) => get_general_category(scalar),
        None if code > char::MAX.into() => return CATEGORIES.len(),
        None => Category::Surrogate,
    };
    CATEGORIES.iter().position(|&listed| listed == category).unwrap_or_default()
}

pub fn is_printable(c: Char) -> bool {
    (1..=23).contains(&category_code(c))
}

#[inline]
pub fn is_space(c: Char) -> bool {
    match c.0.to_be_bytes() {
        [byte @ 0..0x80, ..] => matches!(byte, b' ' | b'\t'..=b'\r'),
        _ => c.scalar().is_some_and(|c| c == '\u{85}' || get_general_category(c) == Category::SpaceSeparator),
    }
}

fn only(mut mapped: impl ExactSizeIterator<Item = char>) -> Option<char> {
    if mapped.len() == 1 { mapped.next() } else { None }
}

/// Julia maps one character to one, where Rust may give several.
fn upper(c: char) -> char {
    let shifted = |by| char::from_u32(u32::from(c) + by).unwrap_or(c);
    match c {
        'ß' => 'ẞ',
        'ᾀ'..='ᾇ' | 'ᾐ'..='ᾗ' | 'ᾠ'..='ᾧ' => shifted(8),
        'ᾳ' | 'ῃ' | 'ῳ' => shifted(9),
        _ => only(c.to_uppercase()).unwrap_or(c),
    }
}

fn lower(c: char) -> char {
    c.to_lowercase().next().unwrap_or(c)
}

fn title(c: char) -> char {
    match c {
        'Ǆ'..='ǆ' => 'ǅ',
        'Ǉ'..='ǉ' => 'ǈ',
        'Ǌ'..='ǌ' => 'ǋ',
        'Ǳ'..='ǳ' => 'ǲ',
        '\u{10d0}'..='\u{10ff}' => c,
        _ => upper(c),
    }
}

fn map_code(code: u32, map: fn(char) -> char) -> u32 {
    char::from_u32(code).map_or(code, |c| map(c).into())
}

/// `None` for invalid text.
fn map_text(text: &[u8], map: fn(char) -> char) -> Option<Vec<u8>> {
    Some(str::from_utf8(text).ok()?.chars().map(map).collect::<String>().into_bytes())
}

/// Marks and controls take no column, and only East Asian wide characters take two.
fn width(c: Char) -> usize {
    let Some(scalar) = c.scalar() else {
        return usize::from(!c.codepoint().is_some_and(|code| (0xd800..0xe000).contains(&code)));
    };
    match (scalar, get_general_category(scalar)) {
        ('\u{ad}' | '\u{17a4}' | '\u{17d8}', _) | (_, Category::Unassigned) => 1,
        ('\u{302e}' | '\u{302f}' | '\u{3164}' | '\u{16ff0}' | '\u{16ff1}', _) => 2,
        (_, Category::NonspacingMark | Category::SpacingMark | Category::EnclosingMark) => 0,
        (
            _,
            Category::Control | Category::Format | Category::LineSeparator | Category::ParagraphSeparator,
        ) => 0,
        _ => scalar.width().unwrap_or(1).clamp(1, 2),
    }
}

/// The length of the first grapheme. An invalid character is one by itself.
fn grapheme_length(text: &[u8]) -> usize {
    let mut window = 16;
    loop {
        let part = &text[..window.min(text.len())];
        let valid = part.utf8_chunks().next().map_or("", |chunk| chunk.valid());
        let length = valid.graphemes(true).next().map_or_else(|| char_end(text, 0), str::len);
        // A further character must have been in view, or the grapheme may go on.
        if length + 4 <= window || part.len() == text.len() {
            return length;
        }
        window *= 2;
    }
}

pub fn columns(text: &[u8]) -> usize {
    if text.is_ascii() {
        return text.iter().filter(|byte| !byte.is_ascii_control()).count();
    }
    chars(text).map(|(_, c)| width(c)).sum()
}

natives! {
    fn char_category(c: u32) -> usize {
        category_code(Char(c))
    }

    fn char_is_space(c: u32) -> bool {
        is_space(Char(c))
    }

    fn char_in_categories(c: u32, low: usize, high: usize) -> bool {
        (low..=high).contains(&category_code(Char(c)))
    }

    fn char_is_upper(c: u32) -> bool {
        Char(c).scalar().is_some_and(char::is_uppercase)
    }

    fn char_is_lower(c: u32) -> bool {
        Char(c).scalar().is_some_and(char::is_lowercase)
    }

    fn char_width(c: u32) -> usize {
        width(Char(c))
    }

    fn codepoint_upper(code: u32) -> u32 {
        map_code(code, upper)
    }

    fn codepoint_lower(code: u32) -> u32 {
        map_code(code, lower)
    }

    fn codepoint_title(code: u32) -> u32 {
        map_code(code, title)
    }

    fn text_upper(text: Text) -> Option<Vec<u8>> {
        if text.is_ascii() { Some(text.to_ascii_uppercase()) } else { map_text(&text, upper) }
    }

    fn text_lower(text: Text) -> Option<Vec<u8>> {
        if text.is_ascii() { Some(text.to_ascii_lowercase()) } else { map_text(&text, lower) }
    }

    /// `None` unless each byte is a grapheme.
    fn text_ascii_title(text: Text) -> Option<Vec<u8>> {
        let mut is_in_word = false;
        let cased = |byte: &u8| match std::mem::replace(&mut is_in_word, byte.is_ascii_alphabetic()) {
            true => byte.to_ascii_lowercase(),
            false => byte.to_ascii_uppercase(),
        };
        (text.is_ascii() && !text.contains(&b'\r')).then(|| text.iter().map(cased).collect())
    }

    fn text_width(text: Text) -> usize {
        columns(&text)
    }

    /// The index after the grapheme that starts at index `i`.
    fn text_grapheme_end(text: Text, i: usize) -> usize {
        i + grapheme_length(&text[i - 1..])
    }
}
