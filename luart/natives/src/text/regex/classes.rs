//! Sets of characters: `[...]`, `[:alpha:]`, `\d` and `\p{L}`.

use super::dialect::{Item, Outcome, Translator, literal};

const BLANK: &str = r"\t\x{20}\x{a0}\x{1680}\x{180e}\x{2000}-\x{200a}\x{202f}\x{205f}\x{3000}";
const VERTICAL: &str = r"\n-\r\x{85}\x{2028}\x{2029}";

/// Each POSIX name, with its members in ASCII and in Unicode.
const NAMED: [(&str, &str, &str); 14] = [
    ("alnum", "0-9A-Za-z", r"\p{L}\p{N}"),
    ("alpha", "A-Za-z", r"\p{L}"),
    ("ascii", r"\x{0}-\x{7f}", r"\x{0}-\x{7f}"),
    ("blank", r"\t\x{20}", BLANK),
    ("cntrl", r"\x{0}-\x{1f}\x{7f}", r"\p{Cc}"),
    ("digit", "0-9", r"\p{Nd}"),
    ("graph", r"\x{21}-\x{7e}", r"\p{L}\p{M}\p{N}\p{P}\p{S}\p{Cf}"),
    ("lower", "a-z", r"\p{Ll}"),
    ("print", r"\x{20}-\x{7e}", r"\p{L}\p{M}\p{N}\p{P}\p{S}\p{Cf}\p{Zs}"),
    ("punct", "[:punct:]", r"[:punct:]\p{P}"),
    ("space", r"\t-\r\x{20}", r"\t-\r\x{85}\x{180e}\p{Z}"),
    ("upper", "A-Z", r"\p{Lu}"),
    ("word", "0-9A-Z_a-z", r"\p{L}\p{N}\p{Mn}\p{Pc}"),
    ("xdigit", "0-9A-Fa-f", r"0-9A-Fa-f\x{ff10}-\x{ff19}\x{ff21}-\x{ff26}\x{ff41}-\x{ff46}"),
];

pub struct Set {
    /// In brackets.
    pub class: String,
    pub is_property: bool,
}

enum Member {
    Char(char),
    Set(String),
}

fn bracketed(members: &str, negated: bool) -> String {
    format!("[{}{members}]", if negated { "^" } else { "" })
}

fn named(name: &str, is_unicode: bool) -> Option<&'static str> {
    let &(_, ascii, unicode) = NAMED.iter().find(|(known, ..)| *known == name)?;
    Some(if is_unicode { unicode } else { ascii })
}

/// The `alpha` of text that starts with `:alpha:]`.
fn posix_name(text: &str) -> Option<&str> {
    let text = text.strip_prefix(':')?;
    let name = &text[..text.find(|c: char| !c.is_ascii_alphabetic() && c != '^')?];
    text[name.len()..].starts_with(":]").then_some(name)
}

impl Translator<'_> {
    pub fn word_class(&self) -> String {
        bracketed(named("word", self.is_unicode()).unwrap_or_default(), false)
    }

    /// After a backslash, if it stands for a set.
    pub fn set_escape(&mut self) -> Outcome<Option<Set>> {
        let Some(letter) = self.peek() else { return Ok(None) };
        let members = match letter.to_ascii_lowercase() {
            'd' => named("digit", self.is_unicode()),
            's' => named("space", self.is_unicode()),
            'w' => named("word", self.is_unicode()),
            'h' => Some(BLANK),
            'v' => Some(VERTICAL),
            'p' => {
                self.at += 1;
                return self.property(letter == 'P').map(|class| Some(Set { class, is_property: true }));
            }
            _ => None,
        };
        self.at += usize::from(members.is_some());
        Ok(members
            .map(|members| Set { class: bracketed(members, letter.is_uppercase()), is_property: false }))
    }

    fn property(&mut self, negated: bool) -> Outcome<String> {
        let is_braced = self.eat("{");
        let negated = negated != (is_braced && self.eat("^"));
        let name: String = if is_braced {
            self.take_while(|c| c != '}').into()
        } else {
            self.advance().into_iter().collect()
        };
        if name.is_empty() || is_braced && !self.eat("}") {
            return self.invalid(r"malformed \P or \p sequence");
        }
        let is_known = |members: &String| {
            name.chars().all(|c| c.is_ascii_alphanumeric() || " _-=:".contains(c))
                && fancy_regex::Regex::new(&bracketed(members, false)).is_ok()
        };
        let members = match name.as_str() {
            "Xan" => named("alnum", true).map(String::from),
            "Xsp" | "Xps" => named("space", true).map(String::from),
            "Xwd" => named("word", true).map(String::from),
            "L&" => Some(r"\p{Lu}\p{Ll}\p{Lt}".to_owned()),
            _ => Some(format!(r"\p{{{name}}}")).filter(is_known),
        };
        let class = members.map(|members| bracketed(&members, negated));
        class.map_or_else(|| self.invalid(r"unknown property after \P or \p"), Ok)
    }

    /// After an opening bracket.
    pub fn class(&mut self) -> Outcome<Item> {
        if let Some(name) = posix_name(self.rest()) {
            self.at += name.len() + 3;
            return self.invalid("POSIX named classes are supported only within a class");
        }
        let negated = self.eat("^");
        let mut members = String::new();
        while members.is_empty() || !self.eat("]") {
            if self.eat(r"\Q") {
                members.extend(self.quoted().chars().map(literal));
            } else if !self.eat(r"\E") {
                members += &self.member_or_range()?;
            }
        }
        self.push_cased(&bracketed(&members, negated));
        Ok(Item::Consuming)
    }

    fn member_or_range(&mut self) -> Outcome<String> {
        let low = self.member()?;
        let is_range = !self.rest().starts_with("-]") && self.eat("-");
        match (low, is_range) {
            (Member::Char(c), false) => Ok(literal(c)),
            (Member::Set(class), false) => Ok(class),
            (Member::Char(low), true) => match self.member()? {
                Member::Char(high) if low <= high => Ok(format!("{}-{}", literal(low), literal(high))),
                Member::Char(_) => self.invalid("range out of order in character class"),
                Member::Set(_) => self.invalid("invalid range in character class"),
            },
            (Member::Set(_), true) => self.invalid("invalid range in character class"),
        }
    }

    fn member(&mut self) -> Outcome<Member> {
        let Some(c) = self.advance() else {
            return self.invalid("missing terminating ] for character class");
        };
        if c == '\\' {
            return Ok(match self.set_escape()? {
                Some(set) => Member::Set(set.class),
                None => Member::Char(self.char_escape()?),
            });
        }
        let Some(name) = posix_name(self.rest()).filter(|_| c == '[') else { return Ok(Member::Char(c)) };
        self.at += name.len() + 3;
        match named(name.trim_start_matches('^'), self.is_unicode()) {
            Some(members) => Ok(Member::Set(bracketed(members, name.starts_with('^')))),
            None => self.invalid("unknown POSIX class name"),
        }
    }
}
