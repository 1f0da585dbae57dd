//! The levels between infix operators and calls: `<: T`, `where`, juxtaposition, unary operators, `^`, `::`, `->`.

use super::infix::apply;
use super::{Mode, Parse, Parser, function_body, into_args, tree};
use crate::lexer::{Keyword, Kind, Token, token_at};
use crate::operators::{Operator, Precedence};
use crate::{Node, sym};

impl Parser<'_> {
    /// `<: T where S` is `(<: (where T S))`.
    pub(super) fn type_bound(&mut self) -> Parse {
        self.skip_newlines();
        if let Some(operator) = self.operator().filter(|operator| operator.is_type_bound()) {
            let second = self.kind_of(&self.second());
            if !self.leaves_operator_alone(second) && !matches!(second, Kind::Punctuation(b'(' | b'{')) {
                self.advance();
                return Ok(Node::expr(operator.name, vec![self.nested(Self::type_bound)?]));
            }
        }
        let body = self.juxtaposition()?;
        self.where_clauses(body)
    }

    /// Whether an operator before a token of this kind is a value, as in `map(-, xs)`.
    fn leaves_operator_alone(&self, kind: Kind) -> bool {
        self.ends_expression(kind) || matches!(kind, Kind::Operator(operator) if operator.name == "=")
    }

    pub(super) fn where_clauses(&mut self, mut body: Node) -> Parse {
        while self.mode.where_allowed && self.at_word("where") {
            self.advance();
            self.skip_newlines();
            let mut args = vec![body];
            if self.at(b'{') {
                args.extend(
                    into_args(self.nested(Self::atom)?, "braces").unwrap_or_else(|other| vec![other]),
                );
            } else {
                let mode = Mode { where_allowed: false, ..self.mode };
                args.push(self.nested(|p| p.in_mode(mode, |p| p.infix(Precedence::Comparison)))?);
            }
            body = tree!("where"; args);
            self.lengthen_chain()?;
        }
        Ok(body)
    }

    /// `2x` is `(call * 2 x)`.
    fn juxtaposition(&mut self) -> Parse {
        let start = self.next.start;
        let first = self.unary()?;
        if !self.is_juxtaposed(&first)? {
            return Ok(first);
        }
        let mut args = vec![Node::Symbol(sym!("*")), first];
        loop {
            let factor = self.unary()?;
            let more = self.is_juxtaposed(&factor)?;
            args.push(factor);
            if !more {
                self.juxtaposed = start..self.previous_end;
                return Ok(tree!("call"; args));
            }
        }
    }

    fn is_juxtaposed(&self, left: &Node) -> Parse<bool> {
        if self.next.spaced {
            return Ok(false);
        }
        let after_number = matches!(self.previous, Kind::Number);
        let starts_factor = match self.next.kind {
            Kind::Identifier => !["in", "isa", "where"].iter().any(|word| self.at_word(word)),
            Kind::Bool(_) | Kind::Quotes | Kind::Punctuation(b'(' | b'[' | b'{') => true,
            Kind::Number | Kind::Punctuation(b'@') => after_number,
            Kind::Operator(operator) => operator.is_radical(),
            Kind::Keyword(keyword) => keyword == Keyword::End && self.mode.end_is_name,
            _ => false,
        };
        if !starts_factor {
            return Ok(false);
        }
        let after_string = matches!(self.previous, Kind::Quotes) && left.args_of("macrocall").is_none();
        if after_string || self.source[self.next.start] == b'"' && !matches!(left, Node::Quote(_)) {
            return self.fail_before_next("cannot juxtapose string literal");
        }
        Ok(match self.previous {
            _ if matches!(left, Node::Quote(_)) && self.next.kind == Kind::Quotes => false,
            Kind::Operator(_) => false,
            Kind::Keyword(_) => left.as_symbol().is_some(),
            _ => true,
        })
    }

    fn unary(&mut self) -> Parse {
        self.skip_newlines();
        self.nested(|parser| match parser.next.kind {
            Kind::Operator(operator)
                if !operator.is_syntactic() && !matches!(operator.name.as_str(), ":" | "::" | "$" | "&") =>
            {
                parser.operator_first(operator)
            }
            _ => parser.power(),
        })
    }

    fn operator_first(&mut self, operator: Operator) -> Parse {
        let (start, second) = (self.next.start, self.second());
        let kind = self.kind_of(&second);
        if self.is_sign_of(operator, &second) {
            self.advance();
            let number = self.number(start)?;
            return self.power_from(start, number);
        }
        if self.leaves_operator_alone(kind) {
            return self.atom();
        }
        match kind {
            Kind::Punctuation(b'(') if operator.is_unary() => self.unary_before_parenthesis(operator),
            Kind::Punctuation(b'(' | b'{') => self.power(),
            _ if operator.is_unary() => {
                self.advance();
                Ok(apply_prefix(operator, vec![self.unary()?]))
            }
            _ => self.fail_at_next("not a unary operator"),
        }
    }

    /// Whether the operator is part of the literal: it is in `-2x`, but not in `-2^x` or `-0x2`.
    fn is_sign_of(&self, operator: Operator, number: &Token) -> bool {
        if number.kind != Kind::Number || number.spaced || !matches!(operator.name.as_str(), "+" | "-") {
            return false;
        }
        let digits = self.text(number.start..number.end);
        let is_unsigned = matches!(digits.get(..2), Some("0x" | "0o" | "0b")) && !digits.contains(['p', 'P']);
        let binds_tighter = match self.kind_of(&token_at(self.source, number.end)) {
            Kind::Operator(next) => next.precedence == Precedence::Power,
            next => matches!(next, Kind::Punctuation(b'[' | b'{')),
        };
        !(binds_tighter || is_unsigned && operator.name == "-")
    }

    /// `-(a, b)^2` squares a call, but `-(a)^2` negates a square.
    fn unary_before_parenthesis(&mut self, operator: Operator) -> Parse {
        let start = self.advance().start;
        let open = self.next;
        let list = self.parenthesised_list()?;
        if !list.is_tuple() && !list.starts_with_splat {
            let operand = self.postfix_from(open.start, list.into_group())?;
            return Ok(apply_prefix(operator, vec![self.power_from(open.start, operand)?]));
        }
        if open.spaced {
            let message = "whitespace not allowed between prefix function call and argument list";
            return self.fail(token_at(self.source, start).end..open.start, message);
        }

        let args =
            if operator.is_type_bound() { list.into_elements(None) } else { list.into_arguments(None) };
        let call = self.postfix_from(start, apply_prefix(operator, args))?;
        self.power_from(start, call)
    }

    fn power(&mut self) -> Parse {
        let start = self.next.start;
        let base = self.postfix()?;
        self.power_from(start, base)
    }

    fn power_from(&mut self, start: usize, mut base: Node) -> Parse {
        while self.eat_operator("::") {
            base = tree!("::", base, self.annotation()?);
            self.lengthen_chain()?;
        }
        if self.eat_operator("->") {
            let body = self.element()?;
            base = tree!("->", base, function_body(self.line_node(start), body));
        }
        match self.operator() {
            Some(operator) if operator.precedence == Precedence::Power => {
                self.advance();
                Ok(apply(operator, base, self.juxtaposition()?))
            }
            _ => Ok(base),
        }
    }

    fn annotation(&mut self) -> Parse {
        let body = self.postfix()?;
        self.where_clauses(body)
    }

    /// An atom after any of `$`, `&` and `::`, which bind tighter than a call: `$f(x)` calls `$f`.
    pub(super) fn prefixed_atom(&mut self) -> Parse {
        self.skip_newlines();
        match self.operator() {
            Some(operator)
                if matches!(operator.name.as_str(), "$" | "&" | "::")
                    && (operator.name == "::"
                        || !self.leaves_operator_alone(self.kind_of(&self.second()))) =>
            {
                self.advance();
                let operand =
                    self.nested(if operator.name == "$" { Self::prefixed_atom } else { Self::annotation })?;
                Ok(Node::expr(operator.name, vec![operand]))
            }
            _ => self.atom(),
        }
    }
}

fn apply_prefix(operator: Operator, mut args: Vec<Node>) -> Node {
    if operator.is_type_bound() {
        return Node::expr(operator.name, args);
    }
    args.insert(0, Node::Symbol(operator.name));
    tree!("call"; args)
}
