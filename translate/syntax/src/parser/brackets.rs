//! Comma-separated lists in brackets, and generators.

use std::rc::Rc;

use super::{Mode, Parse, Parser, tree};
use crate::lexer::{Keyword, Kind};
use crate::operators::Precedence;
use crate::{Node, sym};

/// The contents of brackets, before it is known whether they are a tuple, a block or arguments.
#[derive(Default)]
pub(super) struct List {
    /// What comes before the first semicolon.
    items: Vec<Node>,
    /// What follows each run of semicolons, with the line that it starts on.
    sections: Vec<(Node, Vec<Node>)>,
    semicolons: usize,
    has_comma: bool,
    pub starts_with_splat: bool,
}

impl List {
    pub fn is_tuple(&self) -> bool {
        let only_semicolons = self.semicolons > 1 && self.sections.iter().all(|(_, items)| items.is_empty());
        self.has_comma
            || self.starts_with_splat && self.semicolons > 0
            || self.items.is_empty() && !only_semicolons
    }

    /// The expression, if that is all there is.
    pub fn single(&self) -> Option<&Node> {
        self.items.first().filter(|_| !self.has_comma && self.semicolons == 0)
    }

    /// What the list means in bare parentheses.
    pub fn into_group(mut self) -> Node {
        if self.is_tuple() {
            return tree!("tuple"; self.into_tuple_elements());
        }
        if self.semicolons == 0 {
            return self.items.swap_remove(0);
        }
        for (line, items) in self.sections.into_iter().filter(|(_, items)| !items.is_empty()) {
            self.items.push(line);
            self.items.extend(items);
        }
        tree!("block"; self.items)
    }

    /// `f(a=1; b=2)`: each `=` is a `kw`.
    pub fn into_arguments(self, function: Option<Node>) -> Vec<Node> {
        self.arrange(function, keyword, keyword)
    }

    /// `(a=1, ; b=2)`: only `=` after the semicolon is.
    pub fn into_tuple_elements(self) -> Vec<Node> {
        self.arrange(None, |item| item, keyword)
    }

    /// `x[a=1, ; b=2]`: only `=` before it is.
    pub fn into_indices(self, collection: Node) -> Vec<Node> {
        self.arrange(Some(collection), keyword, |item| item)
    }

    /// `[a=1, ; b=2]`: neither is.
    pub fn into_elements(self, first: Option<Node>) -> Vec<Node> {
        self.arrange(first, |item| item, |item| item)
    }

    /// `a; b; c` is `(parameters (parameters c) b) a`.
    fn arrange(self, first: Option<Node>, item: fn(Node) -> Node, parameter: fn(Node) -> Node) -> Vec<Node> {
        let parameters = self.sections.into_iter().rev().fold(None, |inner: Option<Node>, (_, items)| {
            Some(tree!("parameters"; inner.into_iter().chain(items.into_iter().map(parameter)).collect()))
        });
        first.into_iter().chain(parameters).chain(self.items.into_iter().map(item)).collect()
    }
}

fn keyword(mut node: Node) -> Node {
    if let Node::Expr(expr) = &mut node
        && expr.head == "="
    {
        Rc::make_mut(expr).head = sym!("kw");
    }
    node
}

impl Parser<'_> {
    pub(super) fn parenthesised_list(&mut self) -> Parse<List> {
        self.advance();
        let list = self.list(None, b')')?;
        if list.is_tuple() {
            self.count_sections(&list)?;
        }
        Ok(list)
    }

    pub(super) fn argument_list(&mut self, closer: u8) -> Parse<List> {
        self.advance();
        self.in_mode(Mode { for_starts_generator: true, ..self.mode }, |parser| {
            parser.parameter_list(None, closer)
        })
    }

    /// A list that cannot be a block.
    pub(super) fn parameter_list(&mut self, first: Option<Node>, closer: u8) -> Parse<List> {
        let list = self.list(first, closer)?;
        self.count_sections(&list)?;
        Ok(list)
    }

    /// Each section of parameters lies inside the one before.
    pub(super) fn count_sections(&mut self, list: &List) -> Parse<()> {
        self.lengthen_chain_by(list.sections.len())
    }

    /// Parses through `closer`, from the opening bracket or from the end of the first item.
    fn list(&mut self, mut first: Option<Node>, closer: u8) -> Parse<List> {
        self.in_mode(self.mode.bracketed(), |parser| {
            let mut list = List::default();
            loop {
                let mut item = match first.take() {
                    Some(item) => item,
                    None if parser.at(b';') => {
                        parser.semicolon(&mut list)?;
                        continue;
                    }
                    None if parser.closes(parser.peek())
                        && !(parser.at(b',') && closer != b')' && list.items.is_empty()) =>
                    {
                        break;
                    }
                    None if parser.previous == Kind::Punctuation(b';') => {
                        parser.element_from(parser.next.start)?
                    }
                    None => parser.element()?,
                };
                if list.items.is_empty() && list.semicolons == 0 {
                    list.starts_with_splat = item.args_of("...").is_some();
                }
                if parser.at_keyword(Keyword::For) {
                    item = parser.generator(item)?;
                }
                list.sections.last_mut().map_or(&mut list.items, |(_, items)| items).push(item);
                if parser.eat(b',') {
                    list.has_comma = true;
                } else if !parser.at(b';') {
                    break;
                }
            }
            if !parser.eat(closer) {
                return parser.fail_after_previous(format!("Expected `{}` or `,`", char::from(closer)));
            }

            Ok(list)
        })
    }

    fn semicolon(&mut self, list: &mut List) -> Parse<()> {
        self.advance();
        list.semicolons += 1;
        list.sections.push((self.line_node(self.next.start), Vec::new()));
        Ok(())
    }

    /// `x for a in as for b in bs` is `(flatten (generator (generator x (= b bs)) (= a as)))`.
    pub(super) fn generator(&mut self, body: Node) -> Parse {
        let mut clauses = Vec::new();
        while self.at_keyword(Keyword::For) {
            if !self.next.spaced {
                return self.fail_before_next("Expected space before `for` in generator");
            }
            self.advance();
            let mut clause = self.nested(|parser| parser.comma_separated(Self::iteration))?;
            if self.eat_keyword(Keyword::If) {
                clause.insert(0, self.infix(Precedence::Conditional)?);
                clause = vec![tree!("filter"; clause)];
            }
            clauses.push(clause);
        }
        let mut node = body;
        for (depth, mut clause) in clauses.into_iter().rev().enumerate() {
            clause.insert(0, node);
            node = tree!("generator"; clause);
            if depth > 0 {
                node = tree!("flatten", node);
                self.lengthen_chain()?;
            }
        }
        Ok(node)
    }

    /// `x in xs`, `x = xs` and `x ∈ xs` are all `(= x xs)`.
    pub(super) fn iteration(&mut self) -> Parse {
        self.skip_newlines();
        let is_outer = self.at_word("outer") && {
            let second = self.second();
            !matches!(self.text(second.start..second.end), "in" | "=" | "∈")
        };
        self.advance_if(is_outer);
        let variable = self.infix(Precedence::PipeLeft)?;
        if !self.advance_if(self.at_word("in") || self.at_operator("=") || self.at_operator("∈")) {
            return self.fail_through_next("invalid iteration spec: expected one of `=` `in` or `∈`");
        }
        let variable = if is_outer { tree!("outer", variable) } else { variable };
        Ok(tree!("=", variable, self.infix(Precedence::PipeLeft)?))
    }
}
