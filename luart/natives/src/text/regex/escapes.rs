//! What follows a backslash.

use super::dialect::{Fault, Item, Outcome, Translator, literal};

impl Translator<'_> {
    /// After a backslash outside a class.
    pub fn escape(&mut self) -> Outcome<Item> {
        if let Some(set) = self.set_escape()? {
            if set.is_property {
                self.push_cased(&set.class)
            } else {
                self.out += &set.class
            }
            return Ok(Item::Consuming);
        }
        if self.is_at_backreference() {
            return self.reference("").map(|group| self.push_backreference(group));
        }
        for (opener, closer) in
            [("k<", ">"), ("k'", "'"), ("k{", "}"), ("g{", "}"), ("g<", ">"), ("g'", "'"), ("g", "")]
        {
            if self.eat(opener) {
                let group = self.reference(closer)?;
                let is_call = matches!(opener, "g<" | "g'");
                return if is_call { self.push_call(group) } else { Ok(self.push_backreference(group)) };
            }
        }
        let start = self.at;
        let (text, consumes) = match self.advance() {
            Some(c @ ('A' | 'z' | 'G' | 'K')) => (format!("\\{c}"), false),
            Some('Z') => (self.end_of_last_line().to_owned(), false),
            Some(c @ ('b' | 'B')) => (self.word_boundary(c), false),
            Some('R') => (r"(?>\r\n|[\n-\r\x{85}\x{2028}\x{2029}])".to_owned(), true),
            Some('N') if !self.rest().starts_with("{U+") => (r"[^\n]".to_owned(), true),
            Some(c @ ('X' | 'C')) => return Err(Fault::Unsupported(format!("\\{c}"))),
            Some('Q') => {
                self.quoted().chars().for_each(|c| self.push_cased(&literal(c)));
                return Ok(Item::Consuming);
            }
            _ => {
                self.at = start;
                let c = self.char_escape()?;
                self.push_cased(&literal(c));
                return Ok(Item::Consuming);
            }
        };
        self.out += &text;
        Ok(if consumes { Item::Consuming } else { Item::Unrepeatable })
    }

    /// A longer number is in octal, unless that many groups came before it.
    fn is_at_backreference(&self) -> bool {
        let digits = self.rest().split(|c: char| !c.is_ascii_digit()).next().unwrap_or_default();
        let is_group = digits.parse::<usize>().is_ok_and(|number| number < 10 || number <= self.names.len());
        !digits.starts_with('0') && (is_group || digits.starts_with(['8', '9']))
    }

    /// `fancy-regex` has its own idea of a word character beyond ASCII.
    fn word_boundary(&self, letter: char) -> String {
        let word = self.word_class();
        match letter {
            _ if self.subject.is_ascii => format!("\\{letter}"),
            'b' => format!("(?:(?<={word})(?!{word})|(?<!{word})(?={word}))"),
            _ => format!("(?:(?<={word})(?={word})|(?<!{word})(?!{word}))"),
        }
    }

    /// After a backslash that stands for one character.
    pub fn char_escape(&mut self) -> Outcome<char> {
        let Some(c) = self.advance() else { return self.invalid(r"\ at end of pattern") };
        let code = match c {
            'a' => 7,
            'b' => 8,
            't' => 9,
            'n' => 10,
            'f' => 12,
            'r' => 13,
            'e' => 27,
            // Julia has PCRE read these as JavaScript does: without their digits, they are letters.
            'x' => self.digits(16, 2, 2).unwrap_or(c.into()),
            'u' => self.digits(16, 4, 4).unwrap_or(c.into()),
            'U' => c.into(),
            '0'..='7' => {
                self.at -= 1;
                self.digits(8, 1, 3).unwrap_or_default()
            }
            'o' if self.eat("{") => self.braced_digits(8)?,
            'N' if self.eat("{U+") => self.braced_digits(16)?,
            'c' => match self.advance() {
                Some(control @ ' '..='~') => u32::from(control.to_ascii_uppercase()) ^ 0x40,
                Some(_) => return self.invalid(r"\c must be followed by a printable ASCII character"),
                None => return self.invalid(r"\c at end of pattern"),
            },
            'F' | 'L' | 'l' => {
                return self.invalid(r"PCRE2 does not support \F, \L, \l, \N{name}, \U, or \u");
            }
            _ if c.is_ascii_alphabetic() => return self.invalid(r"unrecognized character follows \"),
            _ => c.into(),
        };
        char::from_u32(code)
            .map_or_else(|| self.invalid("disallowed Unicode code point (>= 0xd800 && <= 0xdfff)"), Ok)
    }

    fn digits(&mut self, radix: u32, least: usize, most: usize) -> Option<u32> {
        let count = self.rest().chars().take(most).take_while(|c| c.is_digit(radix)).count();
        let value = u32::from_str_radix(&self.rest()[..count], radix).ok().filter(|_| count >= least)?;
        self.at += count;
        Some(value)
    }

    fn braced_digits(&mut self, radix: u32) -> Outcome<u32> {
        let code = self.digits(radix, 1, 8).filter(|_| self.eat("}"));
        code.map_or_else(|| self.invalid(r"digits missing after \x or in \x{} or \o{} or \N{U+}"), Ok)
    }
}
