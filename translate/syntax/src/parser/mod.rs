//! A recursive-descent parser with one token of lookahead.
//!
//! From loosest to tightest: `statements` (lines, docstrings), `infix` (assignment to `<<`),
//! `prefix` (`where`, juxtaposition, unary operators, `^`, `::`), `postfix` (calls, fields, macros), `atoms`.

mod arrays;
mod atoms;
mod brackets;
mod definitions;
mod imports;
mod infix;
mod keywords;
mod postfix;
mod prefix;
mod statements;
mod strings;

use std::ops::Range;
use std::rc::Rc;

use crate::faults::Fault;
use crate::lexer::{Keyword, Kind, Token, after_first_newline, token_at};
use crate::operators::Operator;
use crate::{Line, Literal, Node, ParseError, Symbol};

/// How deeply brackets, blocks and right-associative operators may nest.
pub const MAX_NESTING: usize = 4_000;
/// How deep a tree may grow through left-nested chains such as `a - b - c` and `a.b.c`.
pub const MAX_CHAIN: usize = 10_000;
/// A stack on which input at those limits can be parsed, printed and dropped.
pub const STACK_SIZE: usize = 256 << 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Parsed {
    /// The statements before the first error, each after its line node. An empty file has just a line node.
    pub statements: Vec<Node>,
    pub error: Option<ParseError>,
}

/// Parses a whole file, like `Meta.parseall`.
pub fn parse_all(source: &[u8], file: Symbol) -> Parsed {
    let mut statements = Vec::new();
    let error = Parser::new(source, 0, file).file(&mut statements).err().map(|error| *error);
    Parsed { statements, error }
}

/// Parses the statement at byte `offset`, like `Meta.parse(source, offset + 1)`, and gives the offset after its
/// line. There is no node if only whitespace and comments remain. Lines are counted from `offset`.
pub fn parse_statement(
    source: &[u8],
    offset: usize,
    file: Symbol,
) -> Result<(Option<Node>, usize), ParseError> {
    parse_part(source, offset, file, |parser| {
        let statement = parser.top_level_line()?;
        parser.expect_end_of_line()?;
        Ok((statement, parser.end_of_line()))
    })
}

/// Parses the atom at byte `offset`, like `Meta.parseatom`, and gives the offset after it.
pub fn parse_atom(source: &[u8], offset: usize, file: Symbol) -> Result<(Option<Node>, usize), ParseError> {
    parse_part(source, offset, file, |parser| Ok((parser.atom()?, parser.previous_end)))
}

fn parse_part(
    source: &[u8],
    offset: usize,
    file: Symbol,
    part: impl FnOnce(&mut Parser) -> Parse<(Node, usize)>,
) -> Result<(Option<Node>, usize), ParseError> {
    let mut parser = Parser::new(source, offset.min(source.len()), file);
    if parser.next.kind == Kind::EndOfInput {
        return Ok((None, source.len()));
    }
    parser.skip_newlines();
    part(&mut parser).map(|(node, end)| (Some(node), end)).map_err(|error| *error)
}

type Parse<T = Node> = Result<T, Box<ParseError>>;

/// What the enclosing construct makes of tokens that can be read in two ways.
#[derive(Clone, Copy)]
struct Mode {
    /// Off in the middle of `a ? b : c`.
    colon_makes_range: bool,
    /// Off to the right of `where`, which makes it left-associative.
    where_allowed: bool,
    /// On in `[a -b]` and `@m a -b`.
    spaces_separate: bool,
    /// On in parentheses.
    newlines_are_spaces: bool,
    /// On where `for` ends a macro's arguments: `[@m x for x in xs]`.
    for_starts_generator: bool,
    /// On in `a[begin:end]`.
    end_is_name: bool,
}

impl Mode {
    const STATEMENT: Mode = Mode {
        colon_makes_range: true,
        where_allowed: true,
        spaces_separate: false,
        newlines_are_spaces: false,
        for_starts_generator: false,
        end_is_name: false,
    };

    fn spaced(self) -> Mode {
        Mode { spaces_separate: true, newlines_are_spaces: false, ..self }
    }

    fn bracketed(self) -> Mode {
        Mode {
            colon_makes_range: true,
            where_allowed: true,
            spaces_separate: false,
            newlines_are_spaces: true,
            ..self
        }
    }
}

struct Parser<'a> {
    source: &'a [u8],
    file: Symbol,
    /// Where parsing began.
    origin: usize,
    next: Token,
    previous: Kind,
    previous_end: usize,
    mode: Mode,
    nesting: usize,
    /// The longest left-nested chain in the operand being parsed.
    chain: usize,
    /// Where the latest product without a `*` was.
    juxtaposed: Range<usize>,
    /// The offset of every line break before `lines_scanned`.
    line_breaks: Vec<usize>,
    lines_scanned: usize,
}

impl<'a> Parser<'a> {
    fn new(source: &'a [u8], origin: usize, file: Symbol) -> Self {
        Parser {
            source,
            file,
            origin,
            next: token_at(source, origin),
            previous: Kind::Newline,
            previous_end: origin,
            mode: Mode::STATEMENT,
            nesting: 0,
            chain: 0,
            juxtaposed: 0..0,
            line_breaks: Vec::new(),
            lines_scanned: origin,
        }
    }

    fn kind_of(&self, token: &Token) -> Kind {
        if token.newlines > 0 && !self.mode.newlines_are_spaces { Kind::Newline } else { token.kind }
    }

    fn peek(&self) -> Kind {
        self.kind_of(&self.next)
    }

    /// The token after the next.
    fn second(&self) -> Token {
        token_at(self.source, self.next.end)
    }

    fn advance(&mut self) -> Token {
        let token = self.next;
        self.resume(token.kind, token.end);
        token
    }

    /// Carries on after something of the given kind that ended at `position`.
    fn resume(&mut self, kind: Kind, position: usize) {
        (self.previous, self.previous_end) = (kind, position);
        self.next = token_at(self.source, position);
    }

    fn skip_newlines(&mut self) {
        self.next.newlines = 0;
    }

    fn text(&self, span: Range<usize>) -> &'a str {
        str::from_utf8(&self.source[span]).unwrap_or("")
    }

    fn is_word(&self, token: &Token, word: &str) -> bool {
        self.kind_of(token) == Kind::Identifier && self.source[token.start..token.end] == *word.as_bytes()
    }

    fn at_word(&self, word: &str) -> bool {
        self.is_word(&self.next, word)
    }

    fn at(&self, punctuation: u8) -> bool {
        matches!(self.peek(), Kind::Punctuation(found) if found == punctuation)
    }

    fn at_keyword(&self, keyword: Keyword) -> bool {
        matches!(self.peek(), Kind::Keyword(found) if found == keyword)
    }

    fn operator(&self) -> Option<Operator> {
        match self.peek() {
            Kind::Operator(operator) => Some(operator),
            _ => None,
        }
    }

    fn at_operator(&self, name: &str) -> bool {
        self.operator().is_some_and(|operator| operator.name == name)
    }

    fn advance_if(&mut self, found: bool) -> bool {
        if found {
            self.advance();
        }
        found
    }

    fn eat(&mut self, punctuation: u8) -> bool {
        self.advance_if(self.at(punctuation))
    }

    fn eat_keyword(&mut self, keyword: Keyword) -> bool {
        self.advance_if(self.at_keyword(keyword))
    }

    fn eat_operator(&mut self, name: &str) -> bool {
        self.advance_if(self.at_operator(name))
    }

    /// Whether a token of this kind ends whatever expression comes before it.
    fn closes(&self, kind: Kind) -> bool {
        match kind {
            Kind::Keyword(Keyword::End) => !self.mode.end_is_name,
            Kind::Keyword(Keyword::Else | Keyword::Elseif | Keyword::Catch | Keyword::Finally)
            | Kind::Punctuation(b',' | b';' | b')' | b']' | b'}')
            | Kind::EndOfInput => true,
            _ => false,
        }
    }

    fn ends_expression(&self, kind: Kind) -> bool {
        matches!(kind, Kind::Newline) || self.closes(kind)
    }

    fn in_mode<T>(&mut self, mode: Mode, parse: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.mode, mode);
        let result = parse(self);
        self.mode = outer;
        result
    }

    /// Every cycle of recursive calls passes through here.
    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parse<T>) -> Parse<T> {
        let limit = crate::depth_limit(MAX_NESTING, 150);
        if self.nesting > limit {
            return self.fail_at_next(format!("expression is nested more than {limit} levels deep"));
        }
        self.nesting += 1;
        let result = parse(self);
        self.nesting -= 1;
        result
    }

    /// Every loop that makes a tree deeper calls this for each level.
    fn lengthen_chain(&mut self) -> Parse<()> {
        self.lengthen_chain_by(1)
    }

    fn lengthen_chain_by(&mut self, levels: usize) -> Parse<()> {
        self.chain += levels;
        let limit = crate::depth_limit(MAX_CHAIN, 400);
        if self.chain > limit {
            let message = format!("expression chains more than {limit} operations");
            return self.fail(self.previous_end..self.previous_end, message);
        }
        Ok(())
    }

    fn line_node(&mut self, position: usize) -> Node {
        if position > self.lines_scanned {
            let breaks = (self.lines_scanned..position).filter(|&at| self.source[at] == b'\n');
            self.line_breaks.extend(breaks);
            self.lines_scanned = position;
        }
        let line = self.line_breaks.partition_point(|&at| at < position) + 1;
        Node::Line(Line { line: line as u32, file: Some(self.file) })
    }

    /// The offset after the line break that ends the current line.
    fn end_of_line(&self) -> usize {
        if self.next.newlines == 0 {
            return self.next.start;
        }
        after_first_newline(self.source, self.previous_end)
    }

    #[cold]
    fn fail<T>(&self, span: Range<usize>, message: impl Into<String>) -> Parse<T> {
        let incomplete = span.start == self.source.len();
        Err(Box::new(ParseError::new(self.source, self.origin, self.file, span, message.into(), incomplete)))
    }

    /// Blames the next token. If the lexer could not read it, that is the better explanation.
    #[cold]
    fn fail_at_next<T>(&self, message: impl Into<String>) -> Parse<T> {
        self.fail_unless_invalid(self.next.start..self.next.end, message)
    }

    /// Reports that something is missing before the next token.
    #[cold]
    fn fail_before_next<T>(&self, message: impl Into<String>) -> Parse<T> {
        self.fail_unless_invalid(self.next.start..self.next.start, message)
    }

    /// Reports that something is missing after the previous token.
    #[cold]
    fn fail_after_previous<T>(&self, message: impl Into<String>) -> Parse<T> {
        self.fail_unless_invalid(self.previous_end..self.previous_end, message).map_err(|mut error| {
            error.incomplete |= self.next.kind == Kind::EndOfInput;
            error
        })
    }

    /// Blames the next token and the whitespace before it.
    #[cold]
    fn fail_through_next<T>(&self, message: impl Into<String>) -> Parse<T> {
        match self.next.kind {
            Kind::EndOfInput => self.fail_before_next(message),
            _ => self.fail_unless_invalid(self.previous_end..self.next.end, message),
        }
    }

    fn fail_unless_invalid<T>(&self, span: Range<usize>, message: impl Into<String>) -> Parse<T> {
        let Token { kind: Kind::Invalid(fault), start, end, .. } = self.next else {
            return self.fail(span, message);
        };
        self.fail(start..end, fault.message(&self.source[start..end])).map_err(|mut error| {
            error.incomplete = fault == Fault::UnterminatedComment;
            error
        })
    }

    fn forbid_space(&self) -> Parse<()> {
        if self.next.spaced {
            return self.fail(self.previous_end..self.next.start, "whitespace is not allowed here");
        }
        Ok(())
    }

    /// One or more items, separated by commas.
    fn comma_separated(&mut self, mut item: impl FnMut(&mut Self) -> Parse) -> Parse<Vec<Node>> {
        let mut items = vec![item(self)?];
        while self.eat(b',') {
            items.push(item(self)?);
        }
        Ok(items)
    }
}

/// Builds an `Expr`: `tree!("call", f, x)`, or `tree!("call"; args)` from a vector.
macro_rules! tree {
    ($head:literal; $args:expr) => { $crate::Node::expr($crate::sym!($head), $args) };
    ($head:literal $(, $arg:expr)*) => { $crate::Node::expr($crate::sym!($head), vec![$($arg),*]) };
}
use tree;

fn quote_node(node: Node) -> Node {
    Node::Quote(Rc::new(node))
}

/// What `:` makes of a node.
fn quoted(node: Node) -> Node {
    match node {
        Node::Expr(_) | Node::Quote(_) | Node::Literal(Literal::Bool(_)) => tree!("quote", node),
        _ => quote_node(node),
    }
}

/// The arguments of an `Expr` with the given head, or else the node back.
fn into_args(node: Node, head: &str) -> Result<Vec<Node>, Node> {
    match node {
        Node::Expr(expr) if expr.head == head => Ok(Rc::unwrap_or_clone(expr).args),
        other => Err(other),
    }
}

/// A function's body: a block that starts with the line of the definition.
fn function_body(line: Node, body: Node) -> Node {
    let mut statements = into_args(body, "block").unwrap_or_else(|single| vec![single]);
    statements.insert(0, line);
    tree!("block"; statements)
}

/// Whether the node is a call under any `where` and `::`, so that `=` after it defines a method.
fn is_signature(mut node: &Node) -> bool {
    while let Some([inner, ..]) = node.args_of("where").or(node.args_of("::").filter(|args| args.len() == 2))
    {
        node = inner;
    }
    match node.args_of("call") {
        Some([Node::Symbol(name), ..]) => {
            !Operator::named(name.as_str()).is_some_and(|operator| operator.dotted)
        }
        Some(_) => true,
        None => node.args_of("do").is_some_and(|parts| parts[0].args_of("call").is_some()),
    }
}
