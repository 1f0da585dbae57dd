//! Which characters make up names, and how names are normalised.

use unicode_normalization::UnicodeNormalization;

use crate::Symbol;
use crate::character_tables::{IDENTIFIER_REST, IDENTIFIER_START, OPERATOR_SUFFIX};

fn in_table(edges: &[u32], c: char) -> bool {
    !c.is_ascii() && edges.partition_point(|&edge| edge <= u32::from(c)) % 2 == 1
}

pub fn is_id_start_char(c: char) -> bool {
    c.is_ascii_alphabetic() || c == '_' || in_table(IDENTIFIER_START, c)
}

pub fn is_id_char(c: char) -> bool {
    c.is_ascii_digit() || c == '!' || is_id_start_char(c) || in_table(IDENTIFIER_REST, c)
}

/// Primes, subscripts, superscripts and combining marks, which make a new operator of an old one.
pub(crate) fn is_operator_suffix(c: char) -> bool {
    in_table(OPERATOR_SUFFIX, c)
}

/// `Base.isidentifier`: keywords count, except `true` and `false`.
pub fn is_identifier(name: &str) -> bool {
    let mut chars = name.chars();
    chars.next().is_some_and(is_id_start_char) && chars.all(is_id_char) && !matches!(name, "true" | "false")
}

/// The character that `bytes` starts with, if it is valid UTF-8.
pub(crate) fn first_char(bytes: &[u8]) -> Option<char> {
    match *bytes.first()? {
        byte @ ..0x80 => Some(char::from(byte)),
        _ => bytes[..bytes.len().min(4)].utf8_chunks().next()?.valid().chars().next(),
    }
}

/// The symbol that a name in source text stands for: its NFC form, with Julia's look-alikes merged.
pub(crate) fn normalised_symbol(name: &str) -> Symbol {
    if name.is_ascii() {
        return Symbol::new(name);
    }
    Symbol::new(&name.chars().map(merge_look_alike).nfc().collect::<String>())
}

pub(crate) fn merge_look_alike(c: char) -> char {
    match c {
        '\u{25b}' => 'ε',
        '\u{b5}' => 'μ',
        '\u{b7}' | '\u{387}' => '⋅',
        '\u{2212}' => '-',
        '\u{210f}' => 'ħ',
        _ => c,
    }
}
