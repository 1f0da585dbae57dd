//! The steps of `Unicode.normalize`.

use julu_luau::natives;
use unicode_normalization::UnicodeNormalization;

/// Full case folding, which lowering, raising and lowering again agrees with but for these.
fn fold(c: char, out: &mut String) {
    match c {
        'ı' => out.push(c),
        '\u{13a0}'..='\u{13fd}' | '\u{ab70}'..='\u{abbf}' => out.extend(c.to_uppercase()),
        _ => out.extend(c.to_lowercase().flat_map(char::to_uppercase).flat_map(char::to_lowercase)),
    }
}

natives! {
    fn text_decompose(text: &str, compatible: bool) -> String {
        if compatible { text.nfkd().collect() } else { text.nfd().collect() }
    }

    fn text_compose(text: &str) -> String {
        text.nfc().collect()
    }

    fn text_fold_case(text: &str) -> String {
        let mut folded = String::with_capacity(text.len());
        text.chars().for_each(|c| fold(c, &mut folded));
        folded
    }
}
