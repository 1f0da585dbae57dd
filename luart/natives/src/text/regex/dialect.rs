//! Rewrites a PCRE pattern for `fancy-regex`. The result sets no lasting flag, names no group, and
//! spells out every class, so that nothing rests on where the two dialects differ.

use std::ops::Range;

use super::calls;

const CASELESS: u32 = 0x8;
const DOTALL: u32 = 0x20;
const EXTENDED: u32 = 0x80;
const MULTILINE: u32 = 0x400;
const UCP: u32 = 0x2_0000;
const NO_AUTO_CAPTURE: u32 = 0x2000;
const UNGREEDY: u32 = 0x4_0000;
const MAX_REPEAT: u32 = 65535;

pub enum Fault {
    /// PCRE refuses this too, with this message and offset.
    Invalid(&'static str, usize),
    Unsupported(String),
}

pub type Outcome<T = ()> = Result<T, Fault>;

#[derive(Clone, Copy, PartialEq)]
pub enum Item {
    Consuming,
    MaybeEmpty,
    /// An anchor, or a setting of options.
    Unrepeatable,
}

/// What is known of the text to be searched.
#[derive(Clone, Copy)]
pub struct Subject {
    pub is_ascii: bool,
    /// Whether it ends in a newline, before which `$` matches and after which `^` does not.
    pub ends_line: bool,
}

pub struct Translation {
    pub pattern: String,
    /// For each group, its name or nothing.
    pub names: Vec<String>,
}

pub struct Translator<'a> {
    source: &'a str,
    pub at: usize,
    pub options: u32,
    pub subject: Subject,
    pub out: String,
    /// The groups so far.
    pub names: Vec<String>,
    /// Where in `out` the inside of each lies.
    pub insides: Vec<Range<usize>>,
    /// All the groups, once a first pass has found them.
    pub all_names: Option<&'a [String]>,
    pub depth: usize,
}

pub fn translate(source: &str, options: u32, subject: Subject) -> Outcome<Translation> {
    let pass = |all_names: Option<&[String]>| {
        let (out, names, insides) = Default::default();
        let mut translator =
            Translator { source, at: 0, options, subject, out, names, insides, all_names, depth: 0 };
        translator.alternatives()?;
        if translator.eat(")") {
            return translator.invalid("unmatched closing parenthesis");
        }
        Ok((translator.out, translator.names, translator.insides))
    };
    let (_, names, _) = pass(None)?;
    let (marked, names, insides) = pass(Some(&names))?;
    Ok(Translation { pattern: calls::resolve(&marked, &insides)?, names })
}

/// The option that a letter in `(?i)` sets.
pub fn option_of(letter: char) -> Option<u32> {
    let letters = [
        ('i', CASELESS),
        ('m', MULTILINE),
        ('n', NO_AUTO_CAPTURE),
        ('s', DOTALL),
        ('x', EXTENDED),
        ('U', UNGREEDY),
    ];
    letters.into_iter().find(|&(known, _)| known == letter).map(|(_, option)| option)
}

pub fn literal(c: char) -> String {
    if c.is_ascii_alphanumeric() { c.into() } else { format!(r"\x{{{:x}}}", u32::from(c)) }
}

impl<'a> Translator<'a> {
    pub fn rest(&self) -> &'a str {
        &self.source[self.at..]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn advance(&mut self) -> Option<char> {
        self.peek().inspect(|c| self.at += c.len_utf8())
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let found = self.rest().starts_with(text);
        self.at += if found { text.len() } else { 0 };
        found
    }

    pub fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    pub fn invalid<T>(&self, message: &'static str) -> Outcome<T> {
        Err(Fault::Invalid(message, self.at))
    }

    pub fn has(&self, option: u32) -> bool {
        self.options & option != 0
    }

    pub fn captures_unnamed(&self) -> bool {
        !self.has(NO_AUTO_CAPTURE)
    }

    /// Whether `\w` and its like must cover more than ASCII.
    pub fn is_unicode(&self) -> bool {
        self.has(UCP) && !self.subject.is_ascii
    }

    /// Writes an item that compares characters.
    pub fn push_cased(&mut self, item: &str) {
        self.out += &if self.has(CASELESS) { format!("(?i:{item})") } else { item.to_owned() };
    }

    pub fn end_of_last_line(&self) -> &'static str {
        if self.subject.ends_line { r"(?=\n?\z)" } else { r"\z" }
    }

    /// The text after a `\Q`, up to its `\E`.
    pub fn quoted(&mut self) -> &'a str {
        let text = self.rest().split(r"\E").next().unwrap_or_default();
        self.at += text.len();
        self.eat(r"\E");
        text
    }

    /// Up to the end, or to a closing parenthesis.
    pub fn alternatives(&mut self) -> Outcome<Item> {
        let mut all_consume = true;
        loop {
            all_consume &= self.sequence()?;
            if !self.eat("|") {
                return Ok(if all_consume { Item::Consuming } else { Item::MaybeEmpty });
            }
            self.out.push('|');
        }
    }

    /// Says whether every match of the sequence takes a character.
    fn sequence(&mut self) -> Outcome<bool> {
        let mut consumes = false;
        loop {
            self.skip_comments()?;
            if self.quantifier()?.is_some() {
                return self.invalid("quantifier does not follow a repeatable item");
            }
            let Some(c) = self.peek().filter(|&c| c != '|' && c != ')') else { return Ok(consumes) };
            self.advance();
            let start = self.out.len();
            let item = self.item(c)?;
            self.skip_comments()?;
            let quantifier = if item == Item::Unrepeatable { None } else { self.quantifier()? };
            consumes |= item == Item::Consuming && quantifier.is_none_or(|(least, _)| least > 0);
            if let Some((least, most)) = quantifier {
                if item == Item::MaybeEmpty {
                    self.force_backtracking(start);
                }
                self.out += &format!("{{{least},{}}}", most.map_or(String::new(), |most| most.to_string()));
                let possessive = self.eat("+");
                let lazy = !possessive && self.eat("?") != self.has(UNGREEDY);
                self.out.extend(possessive.then_some('+').or(lazy.then_some('?')));
            }
        }
    }

    /// Only `fancy-regex`'s backtracking matcher repeats an empty match as PCRE does. A look-ahead
    /// that always holds sends it the item from `start` on.
    fn force_backtracking(&mut self, start: usize) {
        const OPENER: &str = "(?:";
        self.out.insert_str(start, OPENER);
        // The parser will not repeat a look-ahead that stands alone.
        self.out += r"a{0}(?!\z.))";
        for inside in self.insides.iter_mut().rev().take_while(|inside| inside.start > start) {
            *inside = inside.start + OPENER.len()..inside.end + OPENER.len();
        }
    }

    fn skip_comments(&mut self) -> Outcome {
        loop {
            let start = self.at;
            if self.eat("(?#") {
                self.take_while(|c| c != ')');
                if !self.eat(")") {
                    return self.invalid("missing ) after (?# comment");
                }
            }
            if self.has(EXTENDED) {
                self.take_while(|c| matches!(c, ' ' | '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}'));
                if self.eat("#") {
                    self.take_while(|c| c != '\n');
                }
            }
            if !self.eat(r"\E") && !self.eat(r"\Q\E") && self.at == start {
                return Ok(());
            }
        }
    }

    /// The least and the most repetitions. A brace that starts no count is an ordinary character.
    fn quantifier(&mut self) -> Outcome<Option<(u32, Option<u32>)>> {
        let symbols = [("*", (0, None)), ("+", (1, None)), ("?", (0, Some(1)))];
        if let Some((_, counts)) = symbols.into_iter().find(|(symbol, _)| self.eat(symbol)) {
            return Ok(Some(counts));
        }
        let Some(rest) = self.rest().strip_prefix('{') else { return Ok(None) };
        let inside = &rest[..rest.find(|c| !matches!(c, '0'..='9' | ',' | ' ' | '\t')).unwrap_or(rest.len())];
        let (low, high) = inside.split_once(',').unwrap_or((inside, inside));
        let (low, high) = (low.trim(), high.trim());
        let is_count =
            format!("{low}{high}").bytes().all(|byte| byte.is_ascii_digit()) && (low, high) != ("", "");
        if !is_count || !rest[inside.len()..].starts_with('}') {
            return Ok(None);
        }
        self.at += 1 + inside.len();
        let count = |digits: &str| match digits.parse() {
            _ if digits.is_empty() => Ok(None),
            Ok(count @ 0..=MAX_REPEAT) => Ok(Some(count)),
            _ => self.invalid("number too big in {} quantifier"),
        };
        let (least, most) = (count(low)?.unwrap_or(0), count(high)?);
        if most.is_some_and(|most| least > most) {
            return self.invalid("numbers out of order in {} quantifier");
        }
        self.at += 1;
        Ok(Some((least, most)))
    }

    /// Translates the item that starts with `c`.
    fn item(&mut self, c: char) -> Outcome<Item> {
        let text = match c {
            '(' => return self.group(),
            '\\' => return self.escape(),
            '[' => return self.class(),
            '.' if self.has(DOTALL) => "(?s:.)",
            '.' => r"[^\n]",
            '^' if !self.has(MULTILINE) => r"\A",
            '^' if self.subject.ends_line => r"(?m:^)(?!\z)",
            '^' => "(?m:^)",
            '$' if self.has(MULTILINE) => "(?m:$)",
            '$' => self.end_of_last_line(),
            _ => {
                self.push_cased(&literal(c));
                return Ok(Item::Consuming);
            }
        };
        self.out += text;
        Ok(if c == '.' { Item::Consuming } else { Item::Unrepeatable })
    }
}
