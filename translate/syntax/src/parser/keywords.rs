//! Forms that start with a keyword: control flow and declarations.

use super::{Mode, Parse, Parser, into_args, tree};
use crate::lexer::{Keyword, Kind};
use crate::operators::Precedence;
use crate::{Literal, Node, Symbol, sym};

const FALSE: Node = Node::Literal(Literal::Bool(false));

impl Parser<'_> {
    /// Parses the form that starts here, if one does.
    pub(super) fn keyword_form(&mut self) -> Parse<Option<Node>> {
        use Keyword::*;
        let form: fn(&mut Self, usize) -> Parse = match self.next.kind {
            Kind::Keyword(keyword) => match keyword {
                Begin if self.mode.end_is_name => return Ok(None),
                Catch | Do | Else | Elseif | End | Finally => return Ok(None),
                Begin => |parser, _| parser.begin(),
                Quote => |parser, _| Ok(tree!("quote", parser.begin()?)),
                If => |parser, _| parser.if_form(),
                While => |parser, _| parser.while_loop(),
                For => |parser, _| parser.for_loop(),
                Let => |parser, _| parser.let_form(),
                Try => Self::try_form,
                Return => |parser, _| parser.return_form(),
                Break => |parser, _| parser.jump(sym!("break")),
                Continue => |parser, _| parser.jump(sym!("continue")),
                Const => Self::constant,
                Global => |parser, start| parser.declaration(sym!("global"), start),
                Local => |parser, start| parser.declaration(sym!("local"), start),
                Function => |parser, start| parser.function(sym!("function"), start),
                Macro => |parser, start| parser.function(sym!("macro"), start),
                Struct => |parser, _| parser.structure(false),
                Module => |parser, start| parser.module(true, start),
                Baremodule => |parser, start| parser.module(false, start),
                Import => |parser, _| parser.import(sym!("import")),
                Using => |parser, _| parser.import(sym!("using")),
                Export => |parser, _| Ok(tree!("export"; parser.comma_separated(Self::exported_name)?)),
            },
            Kind::Identifier => {
                let (second_word, form): (_, fn(&mut Self, usize) -> Parse) =
                    match &self.source[self.next.start..self.next.end] {
                        b"mutable" => ("struct", |parser, _| parser.structure(true)),
                        b"abstract" => ("type", |parser, _| parser.abstract_type()),
                        b"primitive" => ("type", |parser, _| parser.primitive_type()),
                        _ => return Ok(None),
                    };
                let second = self.second();
                if second.newlines > 0 || self.text(second.start..second.end) != second_word {
                    return Ok(None);
                }
                let start = self.advance().start;
                self.advance();
                return self.in_mode(Mode::STATEMENT, |parser| form(parser, start)).map(Some);
            }
            _ => return Ok(None),
        };
        let start = self.advance().start;
        self.in_mode(Mode::STATEMENT, |parser| form(parser, start)).map(Some)
    }

    fn begin(&mut self) -> Parse {
        let statements = self.statements(Self::documented_statement)?;
        self.expect_end()?;
        Ok(tree!("block"; statements))
    }

    fn if_form(&mut self) -> Parse {
        let mut branches = vec![(self.condition("if")?, self.block()?)];
        while self.eat_keyword(Keyword::Elseif) {
            let line = self.line_node(self.next.start);
            branches.push((tree!("block", line, self.condition("elseif")?), self.block()?));
        }
        let mut rest = None;
        let else_start = self.next.start;
        if self.eat_keyword(Keyword::Else) {
            if self.at_keyword(Keyword::If) {
                return self.fail(else_start..self.next.end, "use `elseif` instead of `else if`");
            }
            rest = Some(self.block()?);
        }
        self.expect_end()?;
        while let Some((condition, then)) = branches.pop() {
            let head = if branches.is_empty() { sym!("if") } else { sym!("elseif") };
            rest = Some(Node::expr(head, [condition, then].into_iter().chain(rest).collect()));
            self.lengthen_chain()?;
        }
        Ok(rest.unwrap_or(Node::NOTHING))
    }

    fn condition(&mut self, keyword: &str) -> Parse {
        if matches!(self.peek(), Kind::Newline | Kind::Keyword(Keyword::End)) {
            let end = if self.peek() == Kind::Newline { self.previous_end } else { self.next.start };
            return self.fail(self.previous_end..end, format!("missing condition in `{keyword}`"));
        }
        self.infix(Precedence::Conditional)
    }

    fn while_loop(&mut self) -> Parse {
        Ok(tree!("while", self.infix(Precedence::Conditional)?, self.loop_body()?))
    }

    fn for_loop(&mut self) -> Parse {
        let mut iterations = self.comma_separated(Self::iteration)?;
        let header = if iterations.len() == 1 { iterations.remove(0) } else { tree!("block"; iterations) };
        Ok(tree!("for", header, self.loop_body()?))
    }

    /// A loop's body ends with the line of its `end`.
    fn loop_body(&mut self) -> Parse {
        let mut statements = self.statements(Self::expression)?;
        self.expect_end()?;
        statements.push(self.line_node(self.previous_end));
        Ok(tree!("block"; statements))
    }

    fn let_form(&mut self) -> Parse {
        let mut bindings = match self.peek() {
            Kind::Newline | Kind::Punctuation(b';') => Vec::new(),
            _ => self.comma_separated(Self::element)?,
        };
        if !matches!(self.peek(), Kind::Newline | Kind::Punctuation(b';') | Kind::Keyword(Keyword::End)) {
            return self.fail_through_next("let variables should end in `;` or newline");
        }
        let header = match bindings.as_slice() {
            [only] if only.as_symbol().is_some() || only.args_of("=").or(only.args_of("::")).is_some() => {
                bindings.remove(0)
            }
            _ => tree!("block"; bindings),
        };
        let body = self.block_after_header()?;
        self.expect_end()?;
        Ok(tree!("let", header, body))
    }

    /// `(try body variable catch finally else)`, with `false` for a missing part before a present one.
    fn try_form(&mut self, start: usize) -> Parse {
        let body = self.block()?;
        let mut handler = self.catch_clause()?;
        let else_start = self.next.start;
        let otherwise = self.optional_block(Keyword::Else)?;
        let has_stray_else = otherwise.is_some() && handler.is_none();
        let cleanup = self.optional_block(Keyword::Finally)?;
        if handler.is_none() {
            handler = self.catch_clause()?;
        }
        self.expect_end()?;
        if handler.is_none() && cleanup.is_none() {
            return self.fail(start..self.previous_end, "try without catch or finally");
        }
        if has_stray_else {
            return self.fail(else_start..else_start + "else".len(), "Expected `catch` before `else`");
        }
        let mut args = vec![body];
        args.extend(handler.unwrap_or([FALSE, FALSE]));
        args.extend(cleanup.or(otherwise.is_some().then_some(FALSE)));
        args.extend(otherwise);
        Ok(tree!("try"; args))
    }

    fn optional_block(&mut self, keyword: Keyword) -> Parse<Option<Node>> {
        if self.eat_keyword(keyword) { self.block().map(Some) } else { Ok(None) }
    }

    fn catch_clause(&mut self) -> Parse<Option<[Node; 2]>> {
        if !self.eat_keyword(Keyword::Catch) {
            return Ok(None);
        }
        let mut variable = FALSE;
        if !self.ends_expression(self.peek()) {
            let start = self.previous_end;
            variable = self.element()?;
            if variable.as_symbol().is_none() && variable.args_of("$").is_none() {
                return self.fail(start..self.previous_end, "a variable name is expected after `catch`");
            }
        }
        Ok(Some([variable, self.block()?]))
    }

    fn return_form(&mut self) -> Parse {
        let value = if self.ends_expression(self.peek()) { Node::NOTHING } else { self.expression()? };
        Ok(tree!("return", value))
    }

    fn jump(&mut self, head: Symbol) -> Parse {
        if !self.ends_expression(self.peek()) && !self.at_operator(":") {
            return self.fail_through_next(format!("unexpected token after {head}"));
        }
        Ok(Node::expr(head, Vec::new()))
    }

    fn constant(&mut self, start: usize) -> Parse {
        let declaration = self.expression()?;
        let assignment = match declaration.args_of("global").or(declaration.args_of("local")) {
            Some([inner]) => inner,
            _ => &declaration,
        };
        if assignment.args_of("=").is_none() {
            return self.fail(start..self.previous_end, "expected assignment after `const`");
        }
        Ok(tree!("const", declaration))
    }

    /// `global a, b` is `(global a b)`, and `global const a = 1` is `(const (global (= a 1)))`.
    fn declaration(&mut self, scope: Symbol, start: usize) -> Parse {
        if self.eat_keyword(Keyword::Const) {
            let assignment = into_args(self.constant(start)?, "const").unwrap_or_else(|other| vec![other]);
            return Ok(tree!("const", Node::expr(scope, assignment)));
        }
        let names = into_args(self.expression()?, "tuple").unwrap_or_else(|single| vec![single]);
        Ok(Node::expr(scope, names))
    }
}
