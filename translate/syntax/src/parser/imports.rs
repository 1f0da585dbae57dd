//! `import`, `using`, `export` and `public`.

use super::postfix::prefix_with_at;
use super::{Parse, Parser, tree};

use crate::{Node, Symbol, sym};

impl Parser<'_> {
    /// `using A.B: c as d` is `(using (: (. A B) (as (. c) d)))`.
    pub(super) fn import(&mut self, head: Symbol) -> Parse {
        let may_rename = head == "import";
        let start = self.previous_end;
        let first = self.import_item(may_rename)?;
        if !self.next.spaced && self.at_operator(":") {
            if first.args_of("as").is_some() {
                return self.fail(start..self.previous_end, "`as` before `:` in import/using");
            }
            self.advance();
            let mut items = self.comma_separated(|parser| parser.import_item(true))?;
            items.insert(0, first);
            return Ok(Node::expr(head, vec![tree!(":"; items)]));
        }
        let mut items = vec![first];
        if self.eat(b',') {
            items.extend(self.comma_separated(|parser| parser.import_item(may_rename))?);
        }
        if !self.next.spaced && self.at_operator(":") {
            return self.fail_at_next(
                "`:` can only be used when importing a single module. Split imports into multiple lines",
            );
        }
        Ok(Node::expr(head, items))
    }

    fn import_item(&mut self, may_rename: bool) -> Parse {
        let start = self.previous_end;
        let path = self.import_path()?;
        if !self.advance_if(self.at_word("as")) {
            return Ok(path);
        }
        let name = self.exported_name()?;
        if !may_rename {
            let message = "`using` with `as` renaming requires a `:` and context module";
            return self.fail(start..self.previous_end, message);
        }
        Ok(tree!("as", path, name))
    }

    fn import_path(&mut self) -> Parse {
        self.skip_newlines();
        let mut path = Vec::new();
        while let Some(dots) = self.operator().filter(|operator| matches!(operator.stem, "." | ".." | "..."))
        {
            path.extend(dots.stem.chars().map(|_| Node::Symbol(sym!("."))));
            self.advance();
        }
        if self.eat_dot_of_operator() {
            path.push(Node::Symbol(sym!(".")));
        }
        path.push(self.exported_name()?);
        loop {
            if self.at_operator(".") {
                self.forbid_space()?;
            }
            if self.eat_operator("...") {
                path.push(Node::Symbol(sym!("..")));
            } else if self.eat_dot_of_operator() || self.eat_operator(".") {
                let is_quoted = self.at_operator(":") && !self.ends_expression(self.kind_of(&self.second()));
                self.advance_if(is_quoted);
                path.push(if is_quoted { self.quoted_atom()? } else { self.exported_name()? });
            } else {
                return Ok(tree!("."; path));
            }
        }
    }

    /// In `import Base.+` the dot is part of the path.
    fn eat_dot_of_operator(&mut self) -> bool {
        let dotted = self.operator().is_some_and(|operator| operator.dotted);
        if dotted {
            self.resume(self.next.kind, self.next.start + 1);
        }
        dotted
    }

    /// A name, an operator, a macro's name or an interpolation.
    pub(super) fn exported_name(&mut self) -> Parse {
        self.skip_newlines();
        if self.eat(b'@') {
            return self.macro_name_part().map(prefix_with_at);
        }
        let start = self.next.start;
        let name = if self.at_operator("$") { self.prefixed_atom()? } else { self.atom()? };
        if name.as_symbol().is_none() && name.args_of("$").is_none() {
            return self.fail(start..self.previous_end, "expected identifier");
        }
        Ok(name)
    }
}
