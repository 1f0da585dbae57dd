//! Definitions of functions, macros, types and modules.

use super::{Parse, Parser, function_body, is_signature, tree};
use crate::lexer::{Keyword, Kind};
use crate::operators::Precedence;
use crate::{Literal, Node, Symbol};

impl Parser<'_> {
    /// `head` is `function` or `macro`.
    pub(super) fn function(&mut self, head: Symbol, start: usize) -> Parse {
        self.skip_newlines();
        let name_start = self.next.start;
        let (name, is_complete) = self.function_name(head)?;
        let is_name = !is_complete && name.args_of("macrocall").is_none();
        if is_name && self.next.kind == Kind::Keyword(Keyword::End) && !matches!(name, Node::Literal(_)) {
            self.advance();
            return Ok(Node::expr(head, vec![name]));
        }
        let mut signature = if is_complete { name } else { self.postfix_from(name_start, name)? };
        if is_name && signature.args_of("call").or(signature.args_of("macrocall")).is_none() {
            return self
                .fail(name_start..self.previous_end, format!("Invalid signature in {head} definition"));
        }
        if self.eat_operator("::") {
            signature = tree!("::", signature, self.nested(Self::postfix)?);
        }
        let signature = self.where_clauses(signature)?;
        let body = self.block()?;
        self.expect_end()?;
        Ok(Node::expr(head, vec![signature, function_body(self.line_node(start), body)]))
    }

    /// What follows the keyword, and whether that includes the argument list.
    fn function_name(&mut self, head: Symbol) -> Parse<(Node, bool)> {
        if matches!(self.next.kind, Kind::Keyword(_)) {
            return self.fail_at_next(format!("invalid {head} name"));
        }
        if matches!(self.next.kind, Kind::Bool(_) | Kind::Number) {
            return self.fail_at_next(format!("Invalid signature in {head} definition"));
        }
        if !self.at(b'(') {
            return Ok((self.prefixed_atom()?, false));
        }
        let start = self.next.start;
        let list = self.parenthesised_list()?;
        if self.at(b'(') || self.at_operator(".") {
            return Ok((list.into_group(), false));
        }
        if list.single().is_some_and(|only| only.args_of("macrocall").or(only.args_of("$")).is_some()) {
            let message = "Ambiguous signature. Add a trailing comma if this is a 1-argument anonymous function; \
                           remove parentheses if this is a macro call acting as function signature.";
            return self.fail(start..self.previous_end, message);
        }
        self.count_sections(&list)?;
        let is_bare = list.single().is_some_and(|only| is_signature(only) || only.args_of("...").is_some());
        Ok((if is_bare { list.into_group() } else { tree!("tuple"; list.into_tuple_elements()) }, true))
    }

    fn type_header(&mut self) -> Parse {
        if let Kind::Keyword(_) = self.next.kind {
            return self.fail_through_next(format!(
                "Invalid type name `{}`",
                self.text(self.next.start..self.next.end)
            ));
        }
        self.infix(Precedence::Comparison)
    }

    /// A field's docstring stays a plain string, with no line node between it and the field.
    pub(super) fn structure(&mut self, mutable: bool) -> Parse {
        let header = self.type_header()?;
        let fields = self.statement_groups(|parser, fields| {
            let field = parser.field_declaration()?;
            let documents = parser.is_docstring(&field);
            fields.push(field);
            if documents {
                fields.push(parser.field_declaration()?);
            }
            Ok(())
        })?;
        self.expect_end()?;
        Ok(tree!("struct", Node::Literal(Literal::Bool(mutable)), header, tree!("block"; fields)))
    }

    fn field_declaration(&mut self) -> Parse {
        self.skip_newlines();
        let is_const = self.eat_keyword(Keyword::Const);
        let field = self.expression()?;
        Ok(if is_const { tree!("const", field) } else { field })
    }

    pub(super) fn abstract_type(&mut self) -> Parse {
        let header = self.type_header()?;
        self.end_type()?;
        Ok(tree!("abstract", header))
    }

    pub(super) fn primitive_type(&mut self) -> Parse {
        let header = self.in_mode(self.mode.spaced(), Self::type_header)?;
        let bits = self.in_mode(self.mode.spaced(), |parser| parser.infix(Precedence::Conditional))?;
        self.end_type()?;
        Ok(tree!("primitive", header, bits))
    }

    fn end_type(&mut self) -> Parse<()> {
        self.skip_newlines();
        while self.eat(b';') {
            self.skip_newlines();
        }
        self.expect_end()
    }

    pub(super) fn module(&mut self, imports_base: bool, start: usize) -> Parse {
        if matches!(self.next.kind, Kind::Keyword(_)) {
            return self.fail_through_next("Invalid module name");
        }
        let name = self.prefixed_atom()?;
        let body = tree!("block"; self.statements(Self::module_statement)?);
        self.expect_end()?;
        let body = function_body(self.line_node(start), body);
        Ok(tree!("module", Node::Literal(Literal::Bool(imports_base)), name, body))
    }
}
