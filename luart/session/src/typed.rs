//! The pieces of code that is still being typed, and so may not parse.

const KEYWORDS: &str = "abstract baremodule begin break catch const continue do else elseif end export finally for \
    function global if import let local macro module mutable primitive quote return struct try using where while";

#[derive(Clone, Copy, PartialEq)]
pub enum Class {
    Plain,
    Comment,
    Text,
    Number,
    Keyword,
    Macro,
}

fn is_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '!'
}

/// The length of the quoted text at the start, which may have no end yet.
fn quoted_length(code: &str, quote: &str) -> usize {
    let mut rest = code.char_indices().skip(quote.len());
    while let Some((at, c)) = rest.next() {
        if code[at..].starts_with(quote) {
            return at + quote.len();
        }
        if c == '\\' {
            rest.next();
        }
    }
    code.len()
}

/// The class and length of the first piece. After a value, `'` is an adjoint.
fn first_piece(code: &str, follows_value: bool) -> Option<(Class, usize)> {
    let run = |from: usize, keeps: fn(char) -> bool| {
        code[from..].find(|c| !keeps(c)).map_or(code.len(), |at| from + at)
    };
    Some(match code.chars().next()? {
        '#' if code.starts_with("#=") => (Class::Comment, code.find("=#").map_or(code.len(), |at| at + 2)),
        '#' => (Class::Comment, run(0, |c| c != '\n')),
        '"' => (Class::Text, quoted_length(code, if code.starts_with("\"\"\"") { "\"\"\"" } else { "\"" })),
        '\'' if !follows_value => (Class::Text, quoted_length(code, "'")),
        '@' => (Class::Macro, run(1, is_word)),
        '0'..='9' => (Class::Number, run(0, |c| c.is_ascii_digit() || c == '.' || c == '_')),
        c if is_word(c) => {
            let length = run(0, is_word);
            (
                if KEYWORDS.split(' ').any(|word| word == &code[..length]) {
                    Class::Keyword
                } else {
                    Class::Plain
                },
                length,
            )
        }
        c => (Class::Plain, c.len_utf8()),
    })
}

pub fn pieces(mut code: &str) -> impl Iterator<Item = (Class, &str)> {
    let mut follows_value = false;
    std::iter::from_fn(move || {
        let (class, length) = first_piece(code, follows_value)?;
        let piece;
        (piece, code) = code.split_at(length);
        follows_value = piece.ends_with(|c| is_word(c) || ")]'".contains(c));
        Some((class, piece))
    })
}

/// A prompt does not show the value of such code.
pub fn ends_with_semicolon(code: &str) -> bool {
    let mut significant =
        pieces(code).filter(|&(class, piece)| class != Class::Comment && !piece.trim().is_empty());
    significant.by_ref().last() == Some((Class::Plain, ";"))
}
