//! Infix operators from `=` to `<<`, by precedence climbing.

use super::{Mode, Parse, Parser, function_body, is_signature, tree};
use crate::lexer::Kind;
use crate::operators::{Operator, Precedence};
use crate::{Node, Symbol};

impl Parser<'_> {
    /// An expression in which commas make a tuple: `a, b = b, a`.
    pub(super) fn expression(&mut self) -> Parse {
        self.assignment(self.next.start, Self::bare_tuple)
    }

    /// An expression that ends at a comma.
    pub(super) fn element(&mut self) -> Parse {
        // Julia dates `f(x) = y` here from the bracket or comma before it.
        self.element_from(self.previous_end)
    }

    /// `start` gives the line of a method that the element defines.
    pub(super) fn element_from(&mut self, start: usize) -> Parse {
        self.assignment(start, |parser| parser.infix(Precedence::Pair))
    }

    fn assignment(&mut self, start: usize, side: fn(&mut Self) -> Parse) -> Parse {
        let target_start = self.next.start;
        let target = side(self)?;
        let Some(operator) = self.infix_operator().filter(|op| op.precedence == Precedence::Assignment)
        else {
            return Ok(target);
        };
        let defines_method = operator.name == "="
            && is_signature(&target)
            && self.juxtaposed != (target_start..self.previous_end);
        self.advance();
        let mut value = self.nested(|parser| parser.assignment(parser.next.start, side))?;
        if defines_method {
            value = function_body(self.line_node(start), value);
        }
        Ok(apply(operator, target, value))
    }

    fn bare_tuple(&mut self) -> Parse {
        let first = self.infix(Precedence::Pair)?;
        if !self.at(b',') {
            return Ok(first);
        }
        let mut items = vec![first];
        while self.eat(b',') && !self.at_operator("=") {
            items.push(self.infix(Precedence::Pair)?);
        }
        Ok(tree!("tuple"; items))
    }

    /// The next token, if it acts as an infix operator here.
    fn infix_operator(&self) -> Option<Operator> {
        match self.peek() {
            Kind::Operator(operator) => {
                let starts_element = self.mode.spaces_separate
                    && self.next.spaced
                    && operator.is_unary_and_binary()
                    && !self.second().spaced;
                (!starts_element && (self.mode.colon_makes_range || operator.stem != ":")).then_some(operator)
            }
            Kind::Identifier => {
                ["in", "isa"].into_iter().find(|word| self.at_word(word)).map(|stem| Operator {
                    name: Symbol::new(stem),
                    stem,
                    precedence: Precedence::Comparison,
                    dotted: false,
                    suffixed: false,
                })
            }
            _ => None,
        }
    }

    /// An expression whose operators bind at least as tightly as `loosest`.
    pub(super) fn infix(&mut self, loosest: Precedence) -> Parse {
        let outer_chain = std::mem::take(&mut self.chain);
        let mut left = self.type_bound()?;
        // Whatever binds tighter than this has been offered its operands already.
        let mut tightest = Precedence::Shift;
        while let Some(operator) = self.infix_operator() {
            let precedence = if operator.stem == "..." { Precedence::Range } else { operator.precedence };
            if precedence < loosest || precedence > tightest {
                break;
            }
            tightest = precedence;
            left = match precedence {
                Precedence::Conditional => self.nested(|parser| parser.conditional(left))?,
                Precedence::Comparison => self.comparison(left, operator)?,
                Precedence::Range => {
                    tightest = Precedence::PipeRight;
                    self.range(left, operator)?
                }
                _ if precedence.is_right_associative() => {
                    self.advance();
                    apply(operator, left, self.nested(|parser| parser.infix(precedence))?)
                }
                _ => self.left_associative(left, operator)?,
            };
        }
        self.chain = self.chain.max(outer_chain);
        Ok(left)
    }

    fn left_associative(&mut self, left: Node, operator: Operator) -> Parse {
        let operand = match operator.precedence {
            Precedence::PipeRight => Precedence::Range,
            Precedence::Plus => Precedence::Times,
            Precedence::Times => Precedence::Rational,
            Precedence::Rational => Precedence::Shift,
            _ => Precedence::Power,
        };
        self.advance();
        let mut args = vec![Node::Symbol(operator.name), left, self.infix(operand)?];
        while operator.is_variadic() && self.infix_operator().is_some_and(|next| next.name == operator.name) {
            self.advance();
            args.push(self.infix(operand)?);
        }
        self.lengthen_chain()?;
        Ok(tree!("call"; args))
    }

    /// `a < b <= c` is `(comparison a < b <= c)`.
    fn comparison(&mut self, left: Node, first: Operator) -> Parse {
        let next =
            |parser: &Self| parser.infix_operator().filter(|op| op.precedence == Precedence::Comparison);
        self.advance();
        let right = self.infix(Precedence::PipeLeft)?;
        if next(self).is_none() {
            return Ok(apply(first, left, right));
        }
        let mut args = vec![left, Node::Symbol(first.name), right];
        while let Some(operator) = next(self) {
            self.advance();
            args.extend([Node::Symbol(operator.name), self.infix(Precedence::PipeLeft)?]);
        }
        Ok(tree!("comparison"; args))
    }

    /// `a:b`, `a:b:c` or `a..b`, and then `...`.
    fn range(&mut self, mut left: Node, operator: Operator) -> Parse {
        if !matches!(operator.stem, ":" | "...") {
            self.advance();
            left = apply(operator, left, self.infix(Precedence::Plus)?);
        } else {
            while let Some(second) = self.range_operand()? {
                let mut args = vec![Node::Symbol(operator.name), left, second];
                args.extend(self.range_operand()?);
                left = tree!("call"; args);
                self.lengthen_chain()?;
            }
        }
        Ok(if self.eat_operator("...") { tree!("...", left) } else { left })
    }

    fn range_operand(&mut self) -> Parse<Option<Node>> {
        if self.infix_operator().is_none_or(|operator| operator.stem != ":") {
            return Ok(None);
        }
        let colon = self.advance();
        if let Some(Operator { stem: stem @ ("<" | ">"), .. }) = self.operator().filter(|_| !self.next.spaced)
        {
            let message = format!("Invalid `:{stem}` found, maybe replace with `{stem}:`");
            return self.fail(colon.start..self.next.end, message);
        }
        if self.closes(self.peek()) {
            return self.fail_before_next("missing last argument in range expression");
        }
        if self.peek() == Kind::Newline {
            return self.fail(colon.end..self.end_of_line(), "line break after `:` in range expression");
        }
        self.infix(Precedence::Plus).map(Some)
    }

    fn conditional(&mut self, condition: Node) -> Parse {
        self.require_space("before `?` operator")?;
        self.advance();
        self.require_space("after `?` operator")?;
        let then = self.in_mode(Mode { colon_makes_range: false, ..self.mode }, Self::element)?;
        self.require_space("before `:` in `?` expression")?;
        if !self.eat_operator(":") {
            return self.fail_after_previous("`:` expected in `?` expression");
        }
        self.require_space("after `:` in `?` expression")?;
        Ok(tree!("if", condition, then, self.element()?))
    }

    fn require_space(&self, place: &str) -> Parse<()> {
        if self.next.spaced { Ok(()) } else { self.fail_before_next(format!("space required {place}")) }
    }
}

pub(super) fn apply(operator: Operator, left: Node, right: Node) -> Node {
    if operator.is_head() {
        Node::expr(operator.name, vec![left, right])
    } else {
        tree!("call", Node::Symbol(operator.name), left, right)
    }
}
