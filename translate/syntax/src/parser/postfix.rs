//! What may follow an atom: arguments, indices, fields, adjoints and macro arguments.

use super::arrays::Brackets;
use super::strings::string_node;
use super::{Mode, Parse, Parser, into_args, quote_node, quoted, tree};
use crate::lexer::{Keyword, Kind, suffix_length};
use crate::operators::{Operator, Precedence};
use crate::{Literal, Node, Symbol, sym};

impl Parser<'_> {
    pub(super) fn postfix(&mut self) -> Parse {
        self.skip_newlines();
        let start = self.next.start;
        if let Some(form) = self.keyword_form()? {
            return Ok(form);
        }
        let mut atom = self.prefixed_atom()?;
        // `.+(a, b)` calls the symbol `.+`, although `(.+)(a, b)` calls `(. +)`.
        if let Kind::Operator(operator) = self.previous
            && operator.dotted
            && self.at(b'(')
            && atom.args_of(".").is_some()
        {
            atom = Node::Symbol(operator.name);
        }
        self.postfix_from(start, atom)
    }

    pub(super) fn postfix_from(&mut self, start: usize, mut node: Node) -> Parse {
        loop {
            let separated = self.next.spaced && self.mode.spaces_separate;
            node = match self.peek() {
                Kind::Punctuation(b'(') if is_number(&node) => break,
                Kind::Punctuation(b'(' | b'[' | b'{') if separated => break,
                Kind::Punctuation(b'(') => self.call(node)?,
                Kind::Punctuation(b'[') => self.index(node)?,
                Kind::Punctuation(b'{') => {
                    self.forbid_space()?;
                    tree!("curly"; self.argument_list(b'}')?.into_elements(Some(node)))
                }
                Kind::Punctuation(b'\'') if !self.next.spaced => self.adjoint(node),
                Kind::Operator(operator) if operator.stem == "." => self.field(start, node)?,
                Kind::Quotes if !self.next.spaced && self.ends_in_name(&node) => {
                    self.string_macro(start, node)?
                }
                _ => break,
            };
            self.lengthen_chain()?;
        }
        Ok(node)
    }

    fn ends_in_name(&self, node: &Node) -> bool {
        matches!(self.previous, Kind::Identifier)
            && (node.as_symbol().is_some() || last_field(node).is_some())
    }

    fn call(&mut self, function: Node) -> Parse {
        self.forbid_space()?;
        let list = self.argument_list(b')')?;
        let call = tree!("call"; list.into_arguments(Some(function)));
        self.do_block(call)
    }

    fn do_block(&mut self, call: Node) -> Parse {
        if !self.eat_keyword(Keyword::Do) {
            return Ok(call);
        }
        self.in_mode(Mode::STATEMENT, |parser| {
            let (parameters, body) = match parser.peek() {
                Kind::Newline | Kind::Punctuation(b';') => (Vec::new(), parser.block_after_header()?),
                _ => (parser.comma_separated(|parser| parser.infix(Precedence::Range))?, parser.block()?),
            };
            parser.expect_end()?;
            Ok(tree!("do", call, tree!("->", tree!("tuple"; parameters), body)))
        })
    }

    fn index(&mut self, collection: Node) -> Parse {
        self.forbid_space()?;
        let brackets = self.index_brackets()?;
        let (head, mut args) = match brackets {
            Brackets::List(list) => return Ok(tree!("ref"; list.into_indices(collection))),
            Brackets::Comprehension(generator) => (sym!("typed_comprehension"), vec![generator]),
            Brackets::Concatenation(array) => {
                array.into_parts([sym!("typed_hcat"), sym!("typed_vcat"), sym!("typed_ncat")])
            }
        };
        args.insert(0, collection);
        Ok(Node::expr(head, args))
    }

    fn adjoint(&mut self, operand: Node) -> Node {
        let quote = self.next;
        let end = quote.end + suffix_length(&self.source[quote.end..]);
        self.resume(quote.kind, end);
        if end == quote.end {
            return tree!("'", operand);
        }
        tree!("call", Node::Symbol(Symbol::new(self.text(quote.start..end))), operand)
    }

    fn field(&mut self, start: usize, object: Node) -> Parse {
        self.forbid_space()?;
        let dot = self.advance();
        let field = match self.peek() {
            Kind::Punctuation(b'(') => {
                self.forbid_space()?;
                let arguments = tree!("tuple"; self.argument_list(b')')?.into_arguments(None));
                return Ok(tree!(".", object, arguments));
            }
            Kind::Punctuation(b'@') => {
                let at = self.advance();
                let name = tree!(".", object, quote_node(prefix_with_at(self.macro_name_part()?)));
                if !self.next.spaced && self.at_operator(".") {
                    return self.fail(
                        at.start..self.previous_end,
                        "`@` must appear on first or last macro name component",
                    );
                }
                return self.macro_arguments(start, name);
            }
            Kind::Punctuation(b'\'') => {
                return self.fail(dot.start..self.next.end, "the .' operator for transpose is discontinued");
            }
            Kind::Operator(Operator { stem: ":", .. }) => {
                self.advance();
                self.forbid_space()?;
                quoted(self.quoted_atom()?)
            }
            _ => quote_node(self.field_name()?),
        };
        Ok(tree!(".", object, field))
    }

    fn field_name(&mut self) -> Parse {
        if self.eat_operator("$") { Ok(tree!("$", self.atom()?)) } else { self.quoted_atom() }
    }

    /// `r"a"i` is `(macrocall @r_str line "a" "i")`.
    fn string_macro(&mut self, start: usize, prefix: Node) -> Parse {
        let kind = if self.source[self.next.start] == b'`' { "cmd" } else { "str" };
        // Julia hands the macro of A.m`text` the whole command, not its text.
        let contents =
            if kind == "cmd" && prefix.as_symbol().is_none() { self.atom()? } else { self.raw_string()? };
        let mut args =
            vec![rename(prefix, |name| format!("@{name}_{kind}")), self.line_node(start), contents];
        match self.next.kind {
            _ if self.next.spaced => {}
            Kind::Number => args.push(self.number(self.next.start)?),
            Kind::Identifier | Kind::Keyword(_) | Kind::Bool(_) => {
                let suffix = self.advance();
                args.push(string_node(&self.source[suffix.start..suffix.end]));
            }
            _ => {}
        }
        Ok(tree!("macrocall"; args))
    }

    /// A macro call that starts with `@`. `@A.m x` is `A.@m x`.
    pub(super) fn macro_call(&mut self) -> Parse {
        let start = self.advance().start;
        let mut name = self.macro_name_part()?;
        while !self.next.spaced && self.eat_operator(".") {
            if self.at(b'@') {
                return self.fail_at_next("repeated `@` in macro module path");
            }
            if self.at(b'(') {
                let message = "dot call syntax not supported for macros";
                return self.fail(start..self.next.end, message);
            }
            let part = self.field_name()?;
            if part.as_symbol().is_none() && !self.at_operator(".") {
                return self.fail(start..self.previous_end, "invalid macro name");
            }
            name = tree!(".", name, quote_node(part));
            self.lengthen_chain()?;
        }
        self.macro_arguments(start, prefix_with_at(name))
    }

    pub(super) fn macro_name_part(&mut self) -> Parse {
        self.forbid_space()?;
        if self.eat_operator(".") {
            return Ok(Node::Symbol(sym!("__dot__")));
        }
        if self.at_operator(":") || self.at(b'\'') {
            return self.fail_at_next("invalid macro name");
        }
        let start = self.next.start;
        match self.quoted_atom()? {
            Node::Literal(Literal::Bool(value)) => Ok(Node::Symbol(Symbol::new(&value.to_string()))),
            name @ Node::Symbol(_) => Ok(name),
            _ => self.fail(start..self.previous_end, "invalid macro name"),
        }
    }

    fn macro_arguments(&mut self, start: usize, name: Node) -> Parse {
        let is_doc = name.as_symbol().or(last_field(&name)).is_some_and(|name| name == "@doc");
        let mut args = vec![name, self.line_node(start)];
        match self.next.kind {
            Kind::Punctuation(b'(') if !self.next.spaced => {
                args.extend(self.argument_list(b')')?.into_tuple_elements());
                return self.do_block(tree!("macrocall"; args));
            }
            Kind::Punctuation(b'[') if !self.next.spaced => args.push(self.index_brackets()?.into_array()),
            Kind::Punctuation(b'{') if !self.next.spaced => args.push(self.atom()?),
            _ => self.in_mode(self.mode.spaced(), |parser| -> Parse<()> {
                while !(parser.ends_expression(parser.peek())
                    || parser.mode.for_starts_generator && parser.at_keyword(Keyword::For))
                {
                    args.push(parser.expression()?);
                }
                // `@doc "text"` takes the next line too.
                if is_doc && args.len() == 3 && parser.next.newlines == 1 && !parser.closes(parser.next.kind)
                {
                    args.push(parser.expression()?);
                }
                Ok(())
            })?,
        }
        Ok(tree!("macrocall"; args))
    }
}

/// Big integers are macro calls by now.
fn is_number(node: &Node) -> bool {
    match node {
        Node::Literal(literal) => !matches!(literal, Literal::Char(_) | Literal::String(_)),
        _ => matches!(
            node.args_of("macrocall"),
            Some([Node::GlobalRef(..), Node::Literal(Literal::Nothing), _])
        ),
    }
}

/// The `b` of `a.b`.
fn last_field(node: &Node) -> Option<Symbol> {
    match node.args_of(".")? {
        [_, Node::Quote(field)] => field.as_symbol(),
        _ => None,
    }
}

/// Changes a name, or the last part of a dotted one.
fn rename(name: Node, change: impl FnOnce(Symbol) -> String) -> Node {
    let Some(last) = name.as_symbol().or(last_field(&name)) else { return name };
    let renamed = Node::Symbol(Symbol::new(&change(last)));
    match into_args(name, ".") {
        Ok(mut path) => tree!(".", path.swap_remove(0), quote_node(renamed)),
        Err(_) => renamed,
    }
}

pub(super) fn prefix_with_at(name: Node) -> Node {
    rename(name, |name| format!("@{name}"))
}
