//! Everything in parentheses, and references to groups.

use super::calls::{CALL, CAPTURE};
use super::dialect::{Fault, Item, Outcome, Translator, option_of};

const MAX_DEPTH: usize = 60;

impl<'a> Translator<'a> {
    /// After an opening parenthesis.
    pub fn group(&mut self) -> Outcome<Item> {
        let may_take_nothing =
            ["?=", "?!", "?<=", "?<!", "?("].iter().any(|kind| self.rest().starts_with(kind));
        let (outer, groups_before) = (self.options, self.names.len());
        if self.eat("*FAIL)") || self.eat("*F)") || self.eat("?!)") {
            self.out += "(*FAIL)";
            return Ok(Item::Unrepeatable);
        } else if self.eat("*") {
            if !self.peek().is_some_and(|c| c.is_ascii_alphabetic() || c == ':') {
                return self.invalid("quantifier does not follow a repeatable item");
            }
            return Err(Fault::Unsupported(format!("(*{})", self.take_while(|c| c != ')'))));
        } else if !self.eat("?") {
            if self.captures_unnamed() { self.open_capture("")? } else { self.out += "(?:" }
        } else if let Some(kind) = [":", "=", "!", "<=", "<!", ">"].into_iter().find(|kind| self.eat(kind)) {
            self.out += &format!("(?{kind}");
        } else if self.eat("<") || self.eat("P<") {
            self.open_named(">")?;
        } else if self.eat("'") {
            self.open_named("'")?;
        } else if self.eat("P=") {
            return self.reference(")").map(|group| self.push_backreference(group));
        } else if self.eat("R)") {
            return self.push_call(0);
        } else if self.eat("&") || self.eat("P>") || self.is_at_number() {
            return self.reference(")").and_then(|group| self.push_call(group));
        } else if self.eat("(") {
            self.open_conditional()?;
        } else if let Some(kind) = ["|", "C", "J", "*", "<*", "["].into_iter().find(|kind| self.eat(kind)) {
            return Err(Fault::Unsupported(format!("(?{kind}...)")));
        } else {
            self.set_options()?;
            if self.eat(")") {
                return Ok(Item::Unrepeatable);
            }
            self.eat(":");
            self.out += "(?:";
        }
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(Fault::Unsupported(format!("groups nested more than {MAX_DEPTH} deep")));
        }
        let (captures, start) = (self.out.ends_with(CAPTURE), self.out.len());
        let inside = self.alternatives()?;
        if captures {
            self.insides[groups_before] = start..self.out.len();
        }
        self.depth -= 1;
        self.options = outer;
        self.out.push(')');
        if self.eat(")") {
            Ok(if may_take_nothing { Item::MaybeEmpty } else { inside })
        } else {
            self.invalid("missing closing parenthesis")
        }
    }

    fn set_options(&mut self) -> Outcome {
        if self.eat("^") {
            self.options &= !"imnsx".chars().filter_map(option_of).sum::<u32>();
        }
        let mut sets = true;
        while !matches!(self.peek(), None | Some(':' | ')')) {
            match self.advance().map(|letter| (letter, option_of(letter))) {
                Some(('-', _)) if sets => sets = false,
                Some((_, Some(option))) if sets => self.options |= option,
                Some((_, Some(option))) => self.options &= !option,
                _ => return self.invalid("unrecognized character after (? or (?-"),
            }
        }
        Ok(())
    }

    fn open_capture(&mut self, name: &str) -> Outcome {
        if !name.is_empty() && self.names.iter().any(|known| known == name) {
            return self.invalid("two named subpatterns have the same name (PCRE2_DUPNAMES not set)");
        }
        self.names.push(name.to_owned());
        self.insides.push(0..0);
        self.out += CAPTURE;
        Ok(())
    }

    fn open_named(&mut self, closer: &str) -> Outcome {
        let name = self.name()?;
        self.close_name(closer)?;
        self.open_capture(name)
    }

    fn open_conditional(&mut self) -> Outcome {
        self.out += "(?(";
        if self.eat("DEFINE)") {
            self.out += "DEFINE)";
        } else if self.peek() == Some('?') {
            self.group()?;
            self.out.push(')');
        } else if self.eat("R)") || self.eat("R&") {
            return Err(Fault::Unsupported("conditions on recursion".into()));
        } else {
            let closer = if self.eat("<") {
                ">)"
            } else if self.eat("'") {
                "')"
            } else {
                ")"
            };
            let group = self.reference(closer)?;
            self.out += &format!("{group})");
        }
        Ok(())
    }

    fn name(&mut self) -> Outcome<&'a str> {
        if self.peek().is_some_and(|c| c.is_ascii_digit()) {
            self.at += 1;
            return self.invalid("subpattern name must start with a non-digit");
        }
        let name = self.take_while(|c| c.is_alphanumeric() || c == '_');
        if name.is_empty() { self.invalid("subpattern name expected") } else { Ok(name) }
    }

    fn close_name(&mut self, closer: &str) -> Outcome {
        if self.eat(closer) {
            Ok(())
        } else {
            self.invalid("syntax error in subpattern name (missing terminator?)")
        }
    }

    fn is_at_number(&self) -> bool {
        self.rest().trim_start_matches(['+', '-']).starts_with(|c: char| c.is_ascii_digit())
    }

    /// The group that a name, a number or a relative number stands for. On the first pass, any number.
    pub fn reference(&mut self, closer: &str) -> Outcome<usize> {
        let start = self.at;
        let all = self.all_names.unwrap_or_default();
        let (group, offset) = if self.is_at_number() {
            let sign = self.take_while(|c| c == '+' || c == '-');
            let number = self.take_while(|c| c.is_ascii_digit()).parse::<usize>().ok();
            let group = match sign {
                "" => number,
                "+" => number.and_then(|number| number.checked_add(self.names.len())),
                _ => number.and_then(|number| self.names.len().checked_sub(number)).map(|index| index + 1),
            };
            (group.filter(|&group| group <= all.len()), self.at)
        } else {
            let name = self.name()?;
            (all.iter().position(|known| known == name).map(|index| index + 1), start)
        };
        self.close_name(closer)?;
        let provisional = self.all_names.is_none().then_some(0);
        group.or(provisional).ok_or(Fault::Invalid("reference to non-existent subpattern", offset))
    }

    pub fn push_backreference(&mut self, group: usize) -> Item {
        self.push_cased(&format!(r"\k<{group}>"));
        Item::MaybeEmpty
    }

    pub fn push_call(&mut self, group: usize) -> Outcome<Item> {
        self.out += &format!("{CALL}{group}{CALL}");
        Ok(Item::MaybeEmpty)
    }
}
