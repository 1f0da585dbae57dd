//! Colours for a line that is still being typed, and so may not parse.

use std::fmt::Write;

use julu_session::typed::{Class, pieces};

pub fn coloured(code: &str) -> String {
    pieces(code).fold(String::new(), |mut text, (class, piece)| {
        let _ = match class {
            Class::Plain => text.write_str(piece),
            Class::Comment => write!(text, "\x1b[90m{piece}\x1b[39m"),
            Class::Text => write!(text, "\x1b[32m{piece}\x1b[39m"),
            Class::Number => write!(text, "\x1b[36m{piece}\x1b[39m"),
            Class::Keyword => write!(text, "\x1b[31m{piece}\x1b[39m"),
            Class::Macro => write!(text, "\x1b[35m{piece}\x1b[39m"),
        };
        text
    })
}
