//! Tokens, one at a time. The insides of strings and characters are left to the parser.

use logos::Logos;

use crate::characters::{first_char, is_id_char, is_id_start_char, is_operator_suffix, merge_look_alike};
use crate::faults::{Fault, text_fault};
use crate::operators::Operator;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Kind {
    Identifier,
    /// A reserved word. Words such as `mutable` and `in` are identifiers until the parser says otherwise.
    Keyword(Keyword),
    Bool(bool),
    Number,
    Operator(Operator),
    /// One of `( ) [ ] { } , ; @ '`.
    Punctuation(u8),
    /// The opening delimiter of a string or a command.
    Quotes,
    /// Never lexed: how the parser sees a token on a later line, where lines matter.
    Newline,
    EndOfInput,
    Invalid(Fault),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Keyword {
    Baremodule,
    Begin,
    Break,
    Catch,
    Const,
    Continue,
    Do,
    Else,
    Elseif,
    End,
    Export,
    Finally,
    For,
    Function,
    Global,
    If,
    Import,
    Let,
    Local,
    Macro,
    Module,
    Quote,
    Return,
    Struct,
    Try,
    Using,
    While,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token {
    pub kind: Kind,
    pub start: usize,
    pub end: usize,
    /// Whether whitespace or a comment comes before it.
    pub spaced: bool,
    /// How many line breaks come before it, outside comments.
    pub newlines: u32,
}

#[derive(Logos, Clone, Copy)]
#[logos(utf8 = false)]
#[logos(subpattern digits = r"[0-9]+(_[0-9]+)*")]
#[logos(subpattern hex = r"[0-9a-fA-F]+(_[0-9a-fA-F]+)*")]
#[logos(subpattern sign = r"(\+|-|−)?")]
enum Lexeme {
    #[regex(r"[ \t\r\x0b\x0c]+")]
    Space,
    #[token("\n")]
    Newline,
    #[token("#")]
    Comment,
    #[token("#=")]
    BlockComment,
    #[regex("[A-Za-z_][A-Za-z0-9_]*")]
    Word,
    #[regex(r"((?&digits)(\.(?&digits)?)?|\.(?&digits))([eEf](?&sign)[0-9]+)?")]
    Decimal,
    #[regex(r"0x((?&hex)(\.(?&hex)?)?|\.(?&hex))[pP](?&sign)[0-9]+")]
    #[regex(r"0x(?&hex)|0o[0-7]+(_[0-7]+)*|0b[01]+(_[01]+)*")]
    Radix,
    #[regex(r"0[xob]|((?&digits)(\.(?&digits)?)?|\.(?&digits))[eEf](\+|-)")]
    BadNumber,

    #[regex(r"\.?([-+*/\\^%|&<>!=]|//|<<|>>|>>>|==|!=)=?")]
    #[regex(r"\.?(~|=>|-->|<--|<-->|\|\||&&|<:|>:|<\||\|>|\+\+)")]
    #[regex(r"\$=?|:[:=]?|\?|->|\.\.\.|\.\.")]
    Operator,
    #[token(".")]
    Dot,
    #[regex(r"\.?\*\*")]
    DoubleStar,
    #[regex(r"\.?(--|<---)")]
    BadOperator,
    #[regex(r"[()\[\]{},;@']")]
    Punctuation,
    #[regex(r#""|"""|`|```"#)]
    Quotes,
}

/// The first token at or after `position`.
pub(crate) fn token_at(source: &[u8], position: usize) -> Token {
    let (mut start, mut newlines) = (position, 0);
    loop {
        let rest = &source[start..];
        let (kind, length) = if rest.is_empty() { (Some(Kind::EndOfInput), 0) } else { scan(rest) };
        match kind {
            Some(Kind::Newline) => newlines += 1,
            Some(kind) => {
                return Token { kind, start, end: start + length, spaced: start > position, newlines };
            }
            None => {}
        }
        start += length;
    }
}

/// The kind and length of the token that `text` starts with. Spaces and comments have no kind.
fn scan(text: &[u8]) -> (Option<Kind>, usize) {
    let mut lexer = Lexeme::lexer(text);
    let Some(Ok(lexeme)) = lexer.next() else { return scan_unicode(text) };
    let length = lexer.span().end;
    let (kind, length) = match lexeme {
        Lexeme::Space => return (None, length),
        Lexeme::Comment => return comment(text, text.iter().position(|&b| b == b'\n').unwrap_or(text.len())),
        Lexeme::BlockComment => return block_comment(text),
        Lexeme::Newline => (Kind::Newline, length),
        Lexeme::Word => word(text, length),
        Lexeme::Decimal => decimal(text, length),
        Lexeme::Radix => radix(text, length),
        Lexeme::BadNumber => (Kind::Invalid(Fault::Number), length),

        Lexeme::Operator => operator(text, length),
        Lexeme::Dot => unicode_operator(text, 1).unwrap_or_else(|| operator(text, 1)),
        Lexeme::DoubleStar => (Kind::Invalid(Fault::DoubleStar), length),
        Lexeme::BadOperator => (Kind::Invalid(Fault::Operator), length),
        Lexeme::Punctuation => (Kind::Punctuation(text[0]), length),
        Lexeme::Quotes => (Kind::Quotes, length),
    };
    (Some(kind), length)
}

fn scan_unicode(text: &[u8]) -> (Option<Kind>, usize) {
    let Some(c) = first_char(text) else { return (Some(Kind::Invalid(Fault::Utf8)), 1) };
    if c == '\u{feff}' || c.is_whitespace() && !matches!(c, '\u{2028}' | '\u{2029}') {
        return (None, c.len_utf8());
    }
    let (kind, length) = if is_id_start_char(c) {
        word(text, c.len_utf8())
    } else {
        unicode_operator(text, 0).unwrap_or((Kind::Invalid(Fault::Character), c.len_utf8()))
    };
    (Some(kind), length)
}

fn comment(text: &[u8], length: usize) -> (Option<Kind>, usize) {
    (text_fault(&text[..length]).map(Kind::Invalid), length)
}

fn block_comment(text: &[u8]) -> (Option<Kind>, usize) {
    let (mut depth, mut length) = (1_usize, 2);
    while depth > 0 {
        match text[length..] {
            [b'#', b'=', ..] => (depth, length) = (depth + 1, length + 2),
            [b'=', b'#', ..] => (depth, length) = (depth - 1, length + 2),
            [] => return (Some(Kind::Invalid(Fault::UnterminatedComment)), length),
            _ => length += 1,
        }
    }
    comment(text, length)
}

fn word(text: &[u8], mut length: usize) -> (Kind, usize) {
    use Keyword::*;
    while let Some(c) = first_char(&text[length..])
        && is_id_char(c)
        && !text[length..].starts_with(b"!=")
    {
        length += c.len_utf8();
    }
    let keyword = match &text[..length] {
        b"baremodule" => Baremodule,
        b"begin" => Begin,
        b"break" => Break,
        b"catch" => Catch,
        b"const" => Const,
        b"continue" => Continue,
        b"do" => Do,
        b"else" => Else,
        b"elseif" => Elseif,
        b"end" => End,
        b"export" => Export,
        b"finally" => Finally,
        b"for" => For,
        b"function" => Function,
        b"global" => Global,
        b"if" => If,
        b"import" => Import,
        b"let" => Let,
        b"local" => Local,
        b"macro" => Macro,
        b"module" => Module,
        b"quote" => Quote,
        b"return" => Return,
        b"struct" => Struct,
        b"try" => Try,
        b"using" => Using,
        b"while" => While,
        b"true" => return (Kind::Bool(true), length),
        b"false" => return (Kind::Bool(false), length),
        _ => return (Kind::Identifier, length),
    };
    (Kind::Keyword(keyword), length)
}

fn decimal(text: &[u8], length: usize) -> (Kind, usize) {
    let (number, rest) = text.split_at(length);
    if number.ends_with(b".") {
        // The dot may belong to what follows: `1..2`, `1.+2`, `1.x`.
        if rest.starts_with(b".") {
            return (Kind::Number, length - 1);
        }
        if starts_dotted_operator(&text[length - 1..]) {
            return (Kind::Invalid(Fault::AmbiguousDot), length);
        }
        if first_char(rest).is_some_and(|c| is_id_start_char(c) || "([{@`\"".contains(c)) {
            return (Kind::Invalid(Fault::AmbiguousJuxtaposition), length);
        }
    } else if number.iter().any(|b| matches!(b, b'.' | b'e' | b'E' | b'f')) && starts_with_lone_dot(rest) {
        return (Kind::Invalid(Fault::Number), length + 1);
    }
    (Kind::Number, length)
}

/// Whether `text` starts with a dot that is no part of `..` or of a dotted operator.
fn starts_with_lone_dot(text: &[u8]) -> bool {
    text.starts_with(b".") && !text.starts_with(b"..") && !starts_dotted_operator(text)
}

fn starts_dotted_operator(text: &[u8]) -> bool {
    !text.get(1).is_some_and(u8::is_ascii_digit)
        && matches!(scan(text).0, Some(Kind::Operator(op)) if op.dotted)
}

fn radix(text: &[u8], length: usize) -> (Kind, usize) {
    let is_float = text[..length].iter().any(|b| matches!(b, b'p' | b'P'));
    match first_char(&text[length..]) {
        Some(c) if !is_float && (c.is_ascii_digit() || is_id_start_char(c)) => {
            (Kind::Invalid(Fault::Number), word(text, length).1)
        }
        _ if !is_float
            && text[1] == b'x'
            && text[length..].starts_with(b".")
            && !text[length..].starts_with(b"..") =>
        {
            (Kind::Invalid(Fault::HexFloat), length + 1)
        }
        _ => (Kind::Number, length),
    }
}

/// The operator whose stem is the non-ASCII character at `at`, which is 1 after a dot.
fn unicode_operator(text: &[u8], at: usize) -> Option<(Kind, usize)> {
    let c = first_char(&text[at..]).filter(|c| !c.is_ascii())?;
    Operator::named(merge_look_alike(c).encode_utf8(&mut [0; 4]))?;
    let length = at + c.len_utf8();
    let updates = matches!(c, '÷' | '⊻' | '−') && text.get(length) == Some(&b'=');
    Some(operator(text, length + usize::from(updates)))
}

fn operator(text: &[u8], stem_length: usize) -> (Kind, usize) {
    let named = |length: usize| match str::from_utf8(&text[..length]).ok()? {
        ascii if ascii.is_ascii() => Operator::named(ascii),
        name => Operator::named(&name.chars().map(merge_look_alike).collect::<String>()),
    };
    let mut length = stem_length;
    let mut found = named(length);
    if found.is_some_and(Operator::takes_suffix) {
        length += suffix_length(&text[length..]);
        if length > stem_length {
            found = named(length);
        }
    }
    (found.map_or(Kind::Invalid(Fault::Operator), Kind::Operator), length)
}

/// The length of the operator suffix that `text` starts with.
pub(crate) fn suffix_length(text: &[u8]) -> usize {
    let mut length = 0;
    while let Some(c) = first_char(&text[length..]).filter(|&c| is_operator_suffix(c)) {
        length += c.len_utf8();
    }
    length
}

/// The offset after the first line break, outside comments, in the whitespace at `position`.
pub(crate) fn after_first_newline(source: &[u8], mut position: usize) -> usize {
    while position < source.len() {
        let (kind, length) = scan(&source[position..]);
        position += length;
        if kind.is_some() {
            break;
        }
    }
    position
}
