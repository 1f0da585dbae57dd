//! Sequences of statements, and docstrings.

use super::{Parse, Parser, tree};
use crate::lexer::{Keyword, Kind};
use crate::{Literal, ModuleId, Node, sym};

impl Parser<'_> {
    pub(super) fn file(&mut self, statements: &mut Vec<Node>) -> Parse<()> {
        while self.next.kind != Kind::EndOfInput {
            self.skip_newlines();
            let line = self.line_node(self.next.start);
            let statement = self.top_level_line()?;
            statements.extend([line, statement]);
        }
        Ok(())
    }

    /// `a; b` is `(toplevel a b)`.
    pub(super) fn top_level_line(&mut self) -> Parse {
        let mut statements = Vec::new();
        let mut has_semicolon = false;
        loop {
            while self.eat(b';') {
                has_semicolon = true;
            }
            if matches!(self.peek(), Kind::Newline | Kind::EndOfInput) {
                break;
            }
            statements.push(self.module_statement()?);
            if !matches!(self.peek(), Kind::Newline | Kind::EndOfInput | Kind::Punctuation(b';')) {
                return self.fail_to_end_of_line("extra tokens after end of expression");
            }
        }
        Ok(if has_semicolon || statements.len() != 1 {
            tree!("toplevel"; statements)
        } else {
            statements.remove(0)
        })
    }

    fn fail_to_end_of_line<T>(&mut self, message: &str) -> Parse<T> {
        let start = self.previous_end;
        while !matches!(self.peek(), Kind::Newline | Kind::EndOfInput) {
            if matches!(self.peek(), Kind::Invalid(_)) && start == self.previous_end {
                return self.fail_at_next(message);
            }
            self.advance();
        }
        self.fail(start..self.previous_end, message)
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
        matches!(self.previous, Kind::Quotes)
            && (matches!(statement, Node::Literal(Literal::String(_)))
                || statement.args_of("string").is_some())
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
            if self.next.kind == Kind::EndOfInput && statements.is_empty() {
                return self.fail_at_next("premature end of input");
            }
            if self.closes(self.next.kind) {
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

    pub(super) fn expect_end(&mut self) -> Parse<()> {
        self.skip_newlines();
        if self.eat_keyword(Keyword::End) { Ok(()) } else { self.fail_expecting("Expected `end`") }
    }

    /// Blames whatever stands between here and the next closing token.
    pub(super) fn fail_expecting<T>(&mut self, message: &str) -> Parse<T> {
        self.fail_before_next(message)
    }
}
