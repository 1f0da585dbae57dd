//! Names, literals, quotations and bracketed expressions.

use super::{Mode, Parse, Parser, quoted, tree};
use crate::characters::normalised_symbol;
use crate::lexer::{Keyword, Kind, token_at};
use crate::operators::Operator;
use crate::{Literal, ModuleId, Node, Symbol, numbers, sym};

impl Parser<'_> {
    pub(super) fn atom(&mut self) -> Parse {
        self.skip_newlines();
        let start = self.next.start;
        match self.next.kind {
            Kind::Identifier => self.identifier(),
            Kind::Keyword(Keyword::Do) => self.fail_at_next("invalid `do` syntax"),
            // Where a keyword could start its form, the caller has dealt with it. Here it is a name: "$local".
            keyword @ Kind::Keyword(_) if !self.closes(keyword) => Ok(self.token_as_symbol()),
            Kind::Bool(value) => {
                self.advance();
                Ok(Node::Literal(Literal::Bool(value)))
            }
            Kind::Number => self.number(start),
            Kind::Quotes if self.source[start] == b'"' => self.string(),
            Kind::Quotes => {
                let command = Node::GlobalRef(ModuleId::CORE, sym!("@cmd"));
                Ok(tree!("macrocall", command, self.line_node(start), self.raw_string()?))
            }
            Kind::Operator(Operator { stem: ":", .. }) => self.quotation(),
            Kind::Operator(operator) if operator.name == "=" => self.fail_at_next("unexpected `=`"),
            Kind::Operator(operator) if !operator.is_syntactic() && operator.stem != "?" => {
                self.advance();
                Ok(match operator.name.as_str().strip_prefix('.').filter(|_| operator.dotted) {
                    Some(undotted) => tree!(".", Node::Symbol(Symbol::new(undotted))),
                    None => Node::Symbol(operator.name),
                })
            }
            Kind::Punctuation(b'\'') => self.character(),
            Kind::Punctuation(b'(') => Ok(self.parenthesised_list()?.into_group()),
            Kind::Punctuation(b'[') => Ok(self.brackets(b']')?.into_array()),
            Kind::Punctuation(b'{') => Ok(self.brackets(b'}')?.into_braces()),
            Kind::Punctuation(b'@') => self.macro_call(),
            Kind::Punctuation(other) => self.fail_at_next(format!("unexpected `{}`", char::from(other))),
            Kind::EndOfInput => self.fail_at_next("premature end of input"),
            _ => self.fail_at_next("invalid identifier"),
        }
    }

    /// A name, which may be written `var"any text"`.
    pub(super) fn identifier(&mut self) -> Parse {
        let after = &self.source[self.next.end..];
        if !(after.starts_with(b"\"") && !after.starts_with(b"\"\"\"") && self.at_word("var")) {
            return Ok(self.token_as_symbol());
        }
        let start = self.advance().start;
        let name = self.raw_text()?;
        if !self.next.spaced && matches!(self.next.kind, Kind::Identifier | Kind::Number | Kind::Quotes) {
            return self.fail_at_next("suffix not allowed after `var\"...\"` syntax");
        }
        if name.contains(&0) {
            return self.fail(start..self.previous_end, "a name cannot contain a NUL character");
        }
        self.previous = Kind::Identifier;
        Ok(Node::Symbol(normalised_symbol(&String::from_utf8_lossy(&name))))
    }

    pub(super) fn token_as_symbol(&mut self) -> Node {
        let token = self.advance();
        Node::Symbol(match token.kind {
            Kind::Operator(operator) => operator.name,
            _ => {
                self.previous = Kind::Identifier;
                normalised_symbol(self.text(token.start..token.end))
            }
        })
    }

    /// The next token as a number, with any sign at `start`.
    pub(super) fn number(&mut self, start: usize) -> Parse {
        let end = self.advance().end;
        numbers::number(self.text(start..end)).or_else(|message| self.fail(start..end, message))
    }

    /// `:x`, `:(x + y)`, or the colon of `a[:, 1]`.
    fn quotation(&mut self) -> Parse {
        self.advance();
        let kind = self.peek();
        let quotes_keyword = matches!(kind, Kind::Keyword(_)) && !self.next.spaced;
        if self.ends_expression(kind) && !quotes_keyword {
            return Ok(Node::Symbol(sym!(":")));
        }
        if self.next.spaced {
            return self.fail(
                self.previous_end..self.next.start,
                "whitespace not allowed after `:` used for quoting",
            );
        }
        self.in_mode(Mode { end_is_name: false, ..self.mode }, Self::quoted_atom).map(quoted)
    }

    /// An atom where keywords and syntactic operators are plain names: after `:`, `.` and `@`.
    pub(super) fn quoted_atom(&mut self) -> Parse {
        self.skip_newlines();
        match self.next.kind {
            Kind::Keyword(_) => return Ok(self.token_as_symbol()),
            Kind::Operator(operator) if operator.stem != ":" => return Ok(self.token_as_symbol()),
            Kind::Punctuation(b'(') => {
                let inner = self.second();
                let is_syntax = matches!(inner.kind, Kind::Operator(operator) if operator.is_syntactic() || operator.stem == "::");
                if is_syntax && token_at(self.source, inner.end).kind == Kind::Punctuation(b')') {
                    self.advance();
                    let name = self.token_as_symbol();
                    self.advance();
                    return Ok(name);
                }
            }
            _ => {}
        }
        match self.next.kind {
            Kind::Operator(_) | Kind::Punctuation(b'@') => self.nested(Self::atom),
            _ => self.atom(),
        }
    }
}
