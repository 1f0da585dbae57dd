//! Text that is no token at all, and what Julia says about it.

use crate::characters::{first_char, is_id_char};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    UnterminatedComment,
    Number,
    AmbiguousDot,
    AmbiguousJuxtaposition,
    HexFloat,
    DoubleStar,
    Operator,
    Character,
    Utf8,
    Direction,
}

impl Fault {
    pub fn message(self, text: &[u8]) -> String {
        match self {
            Fault::UnterminatedComment => "unterminated multi-line comment #= ... =#",
            Fault::Number => "invalid numeric constant",
            Fault::AmbiguousDot => {
                "ambiguous `.` syntax; add whitespace to clarify (eg `1.+2` might be `1.0+2` or `1 .+ 2`)"
            }
            Fault::AmbiguousJuxtaposition => {
                "numeric constant cannot be implicitly multiplied because it ends with `.`"
            }
            Fault::HexFloat => "hex float literal must contain `p` or `P`",
            Fault::DoubleStar => {
                "use `x^y` instead of `x**y` for exponentiation, and `x...` instead of `**x` for splatting"
            }
            Fault::Operator => "invalid operator",
            Fault::Utf8 => return format!("invalid UTF-8 sequence \"{}\"", escaped(text)),
            Fault::Direction => {
                return format!("unbalanced bidirectional unicode formatting \"{}\"", escaped(text));
            }
            Fault::Character => {
                let problem = match first_char(text) {
                    Some(c) if is_invisible(c) => "invisible character",
                    Some(c) if is_id_char(c) => "identifier cannot begin with character",
                    _ => "unknown unicode character",
                };
                return format!("{problem} '{}'", escaped(text));
            }
        }
        .to_owned()
    }
}

/// What is wrong with the text of a comment or a string, if anything.
pub(crate) fn text_fault(text: &[u8]) -> Option<Fault> {
    if text.is_ascii() {
        return None;
    }
    let Ok(text) = str::from_utf8(text) else { return Some(Fault::Utf8) };
    // An open change of writing direction would reorder how the code after it is displayed.
    let (mut embeddings, mut isolates) = (0_usize, 0_usize);
    for c in text.chars() {
        match c {
            '\u{202a}' | '\u{202b}' | '\u{202d}' | '\u{202e}' => embeddings += 1,
            '\u{202c}' => embeddings = embeddings.saturating_sub(1),
            '\u{2066}'..='\u{2068}' => isolates += 1,
            '\u{2069}' => isolates = isolates.saturating_sub(1),
            '\n' => (embeddings, isolates) = (0, 0),
            _ => {}
        }
    }
    (embeddings + isolates > 0).then_some(Fault::Direction)
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// The text with escapes for whatever would not show.
fn escaped(text: &[u8]) -> String {
    let mut shown = String::new();
    for chunk in text.utf8_chunks() {
        shown.extend(chunk.valid().chars().map(|c| match c {
            '\0' => "\\0".to_owned(),
            _ if c.is_ascii_control() => format!("\\x{:02x}", u32::from(c)),
            _ if c.is_control() || is_invisible(c) => format!("\\u{:x}", u32::from(c)),
            _ => c.to_string(),
        }));
        shown.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02x}")));
    }
    shown
}
