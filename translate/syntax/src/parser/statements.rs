//! Sequences of statements, and docstrings.

use super::{Parse, Parser, tree};
use crate::lexer::{Keyword, Kind};
use crate::{Literal, ModuleId, Node, sym};

const MAX_SOURCE_BYTES: usize = 32 << 20;

impl Parser<'_> {
    pub(super) fn file(&mut self, statements: &mut Vec<Node>) -> Parse<()> {
        if self.source.len() > MAX_SOURCE_BYTES {
            return self.fail(0..0, format!("source is longer than {} MiB", MAX_SOURCE_BYTES >> 20));
        }
        while self.next.kind != Kind::EndOfInput {
            self.skip_newlines();
            let line = self.line_node(self.next.start);
            let statement = self.top_level_line()?;
            // Julia runs the `a` of `a b` before it reports the `b`, but nothing of `x; a b`.
            if statement.args_of("toplevel").is_some() {
                self.expect_end_of_line()?;
            }
            statements.extend([line, statement]);
            self.expect_end_of_line()?;
        }
        if statements.is_empty() {
            statements.push(self.line_node(0));
        }
        Ok(())
    }

    fn at_end_of_line(&self) -> bool {
        matches!(self.peek(), Kind::Newline | Kind::EndOfInput)
    }

    /// `a; b` is `(toplevel a b)`.
    pub(super) fn top_level_line(&mut self) -> Parse {
        let mut statements = Vec::new();
        if !self.at(b';') {
            let only = self.module_statement()?;
            if !self.at(b';') {
                return Ok(only);
            }
            statements.push(only);
        }
        while self.eat(b';') {
            if !self.at(b';') && !self.at_end_of_line() {
                statements.push(self.module_statement()?);
            }
        }
        Ok(tree!("toplevel"; statements))
    }

    pub(super) fn expect_end_of_line(&mut self) -> Parse<()> {
        const MESSAGE: &str = "extra tokens after end of expression";
        if self.at_end_of_line() {
            return Ok(());
        }
        if matches!(self.peek(), Kind::Invalid(_)) {
            return self.fail_at_next(MESSAGE);
        }
        let start = self.previous_end;
        while !self.at_end_of_line() {
            self.advance();
        }
        self.fail(start..self.previous_end, MESSAGE)
    }

    /// Only here, in a file or a module, is `public` a keyword.
    pub(super) fn module_statement(&mut self) -> Parse {
        if self.at_word("public") {
            let is_name = match self.second().kind {
                Kind::Punctuation(b'(' | b'[') => true,
                Kind::Operator(operator) => operator.name == "=",
                _ => false,
            };
            if !is_name {
                self.advance();
                return Ok(tree!("public"; self.comma_separated(Self::exported_name)?));
            }
        }
        self.documented_statement()
    }

    pub(super) fn documented_statement(&mut self) -> Parse {
        let start = self.next.start;
        let statement = self.expression()?;
        if !self.is_docstring(&statement) {
            return Ok(statement);
        }
        let doc = Node::GlobalRef(ModuleId::CORE, sym!("@doc"));
        Ok(tree!("macrocall", doc, self.line_node(start), statement, self.expression()?))
    }

    /// Whether the statement just parsed is a string that documents the next.
    pub(super) fn is_docstring(&self, statement: &Node) -> bool {
        (matches!(statement, Node::Literal(Literal::String(_))) || statement.args_of("string").is_some())
            && self.next.newlines <= 1
            && !self.closes(self.next.kind)
    }

    pub(super) fn block(&mut self) -> Parse {
        Ok(tree!("block"; self.statements(Self::expression)?))
    }

    pub(super) fn statements(&mut self, statement: fn(&mut Self) -> Parse) -> Parse<Vec<Node>> {
        self.statement_groups(|parser, statements| {
            statements.push(statement(parser)?);
            Ok(())
        })
    }

    /// The contents of a block, with a line node before each group. An empty block has a line node too.
    pub(super) fn statement_groups(
        &mut self,
        mut group: impl FnMut(&mut Self, &mut Vec<Node>) -> Parse<()>,
    ) -> Parse<Vec<Node>> {
        let start = self.previous_end;
        let mut statements = Vec::new();
        loop {
            self.skip_newlines();
            if self.eat(b';') {
                continue;
            }
            // Where the first statement should be, a stray bracket is for that statement to report.
            let stray =
                matches!(self.next.kind, Kind::EndOfInput | Kind::Punctuation(_)) && statements.is_empty();
            if self.closes(self.next.kind) && !stray {
                break;
            }
            statements.push(self.line_node(self.next.start));
            group(self, &mut statements)?;
            if !matches!(self.peek(), Kind::Newline | Kind::Punctuation(b';')) {
                break;
            }
        }
        if statements.is_empty() {
            statements.push(self.line_node(start));
        }
        Ok(statements)
    }

    /// The body of `let` or of a bare `do`, which starts on the next line.
    pub(super) fn block_after_header(&mut self) -> Parse {
        if self.peek() == Kind::Newline {
            self.previous_end = self.end_of_line();
        }
        self.block()
    }

    pub(super) fn expect_end(&mut self) -> Parse<()> {
        self.skip_newlines();
        if self.eat_keyword(Keyword::End) { Ok(()) } else { self.fail_expecting("Expected `end`") }
    }

    /// Reports a missing closer where it should have been: after the last item, or on the line that follows.
    pub(super) fn fail_expecting<T>(&self, message: impl Into<String>) -> Parse<T> {
        if self.source[self.previous_end..self.next.start].contains(&b'\n') {
            return self.fail_before_next(message);
        }
        self.fail_after_previous(message)
    }
}
