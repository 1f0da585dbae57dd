//! Square brackets and braces: vectors, comprehensions and concatenations.

use super::brackets::List;
use super::{Mode, Parse, Parser, tree};
use crate::lexer::{Keyword, Kind};
use crate::{Literal, Node, Symbol, sym};

pub(super) enum Brackets {
    List(List),
    Comprehension(Node),
    Concatenation(Concatenation),
}

/// Items joined by one kind of separator.
pub(super) struct Concatenation {
    /// How many semicolons: 0 for spaces, 1 for line breaks. Fewer bind tighter.
    separator: usize,
    items: Vec<Node>,
}

impl Concatenation {
    /// The head, chosen from those for spaces, for one semicolon and for more, and the arguments.
    pub fn into_parts(mut self, heads: [Symbol; 3]) -> (Symbol, Vec<Node>) {
        if self.separator > 1 || self.items.is_empty() {
            self.items.insert(0, Node::Literal(Literal::Int(self.separator as i64)));
            return (heads[2], self.items);
        }
        (heads[self.separator], self.items)
    }

    fn into_row(mut self) -> Node {
        if self.separator == 0 {
            return tree!("row"; self.items);
        }
        self.items.insert(0, Node::Literal(Literal::Int(self.separator as i64)));
        tree!("nrow"; self.items)
    }
}

impl Brackets {
    pub fn into_array(self) -> Node {
        match self {
            Brackets::List(list) => tree!("vect"; list.into_elements(None)),
            Brackets::Comprehension(generator) => tree!("comprehension", generator),
            Brackets::Concatenation(array) => {
                let (head, args) = array.into_parts([sym!("hcat"), sym!("vcat"), sym!("ncat")]);
                Node::expr(head, args)
            }
        }
    }

    pub fn into_braces(self) -> Node {
        match self {
            Brackets::List(list) => tree!("braces"; list.into_elements(None)),
            Brackets::Comprehension(generator) => tree!("braces", generator),
            Brackets::Concatenation(array) if array.separator == 1 && !array.items.is_empty() => {
                tree!("bracescat"; array.items)
            }
            Brackets::Concatenation(array) => tree!("bracescat", array.into_row()),
        }
    }
}

impl Parser<'_> {
    /// Parses from an opening bracket through `closer`.
    pub(super) fn brackets(&mut self, closer: u8) -> Parse<Brackets> {
        self.brackets_with(closer, self.mode.end_is_name)
    }

    /// The brackets of `a[i]`.
    pub(super) fn index_brackets(&mut self) -> Parse<Brackets> {
        self.brackets_with(b']', true)
    }

    fn brackets_with(&mut self, closer: u8, end_is_name: bool) -> Parse<Brackets> {
        let mode = Mode { for_starts_generator: true, ..self.mode.bracketed().spaced() };
        self.advance();
        self.in_mode(Mode { end_is_name, ..mode }, |parser| {
            parser.skip_newlines();
            if parser.at(b';') {
                let separator = parser.semicolons()?;
                parser.expect_closer(closer)?;
                return Ok(Brackets::Concatenation(Concatenation { separator, items: Vec::new() }));
            }
            if parser.closes(parser.peek()) {
                return parser.parameter_list(None, closer).map(Brackets::List);
            }
            let first = parser.element()?;
            match parser.next.kind {
                Kind::Keyword(Keyword::For) => {
                    let generator =
                        parser.in_mode(Mode::STATEMENT.bracketed(), |parser| parser.generator(first))?;
                    parser.expect_closer(closer)?;
                    Ok(Brackets::Comprehension(generator))
                }
                kind if kind != Kind::Punctuation(b';') && parser.closes(kind) => {
                    parser.parameter_list(Some(first), closer).map(Brackets::List)
                }
                // `T[a; b]` turns out not to be an index, so `end` means what it did outside.
                _ => parser
                    .in_mode(mode, |parser| parser.concatenation(first, closer))
                    .map(Brackets::Concatenation),
            }
        })
    }

    fn expect_closer(&mut self, closer: u8) -> Parse<()> {
        self.skip_newlines();
        if self.eat(closer) {
            return Ok(());
        }
        let message = format!("Expected `{}`", char::from(closer));
        if self.previous == Kind::Punctuation(b';') {
            self.fail_before_next(message)
        } else {
            self.fail_expecting(message)
        }
    }

    fn concatenation(&mut self, first: Node, closer: u8) -> Parse<Concatenation> {
        // The groups still open, loosest first.
        let mut open: Vec<Concatenation> = Vec::new();
        let mut row_major = None;
        let mut item = Some(first);
        while let Some(mut node) = item.take() {
            let Some(separator) = self.separator(&mut row_major)? else {
                item = Some(node);
                break;
            };
            while let Some(mut tighter) = open.pop_if(|group| group.separator < separator) {
                tighter.items.push(node);
                node = tighter.into_row();
            }
            match open.last_mut() {
                Some(group) if group.separator == separator => group.items.push(node),
                _ => open.push(Concatenation { separator, items: vec![node] }),
            }
            if !self.closes(self.next.kind) {
                item = Some(self.element_from(self.next.start)?);
            }
        }
        self.expect_closer(closer)?;
        self.lengthen_chain_by(open.first().map_or(0, |loosest| loosest.separator))?;
        // The last separator of `[a;; b;]` makes no group.
        if item.is_none() && open.len() > 1 {
            item = open.pop_if(|group| group.items.len() == 1).and_then(|mut group| group.items.pop());
        }
        let mut innermost = open.pop().unwrap_or(Concatenation { separator: 1, items: Vec::new() });
        innermost.items.extend(item);
        Ok(open.into_iter().rev().fold(innermost, |inner, mut outer| {
            outer.items.push(inner.into_row());
            outer
        }))
    }

    /// Reads the separator after an item. `row_major` records whether spaces or `;;` have joined columns.
    fn separator(&mut self, row_major: &mut Option<bool>) -> Parse<Option<usize>> {
        let start = self.previous_end;
        let separator = match self.next.kind {
            Kind::Punctuation(b';') => self.semicolons()?,
            Kind::Punctuation(b',') => return self.fail_at_next("unexpected comma in array expression"),

            kind if self.closes(kind) || !self.next.spaced => return Ok(None),
            _ => usize::from(self.next.newlines > 0),
        };
        if separator == 2 && *row_major == Some(true) && self.next.newlines > 0 {
            return Ok(Some(0));
        }
        if matches!(separator, 0 | 2) && *row_major.get_or_insert(separator == 0) != (separator == 0) {
            let message = "cannot mix space and ;; separators in an array expression, except to wrap a line";
            return self.fail(start..self.next.start, message);
        }
        Ok(Some(separator))
    }

    fn semicolons(&mut self) -> Parse<usize> {
        self.skip_newlines();
        let mut count = 0;
        while self.at(b';') {
            if count > 0 {
                self.forbid_space()?;
            }
            self.advance();
            count += 1;
        }
        Ok(count)
    }
}
