//! Top-level statements, split into thunks.

use julu_syntax::{Line, Literal, Node};

use super::Desugarer;
use crate::forms::parts;
use crate::ir::Operand;
use crate::tree::{Declarations, Embedded, Ex, Scope, Thunk};
use crate::{Result, gotos};

impl Desugarer<'_> {
    /// Each statement of a block is its own thunk, so that it sees the definitions before it and can
    /// be optimised without them. Locals and jumps keep a block whole.
    pub fn toplevel(&mut self, tree: &Node) -> Result<Vec<Thunk>> {
        if let ("#captured", [definition, globals, variables @ ..]) = parts(tree) {
            return Ok(vec![self.capturing_definition(definition, parts(globals).1, variables)?]);
        }
        let source = self.line;
        let mut thunks = Vec::new();
        self.statements(tree, &mut thunks)?;
        let has_locals = thunks.iter().any(|thunk| !thunk.scope.declarations.locals.is_empty());
        if !(has_locals || self.frame.has_jumps || self.frame.has_return) {
            return Ok(thunks);
        }
        let mut all = Declarations::default();
        let mut steps = Vec::new();
        for Thunk { source, scope, .. } in thunks {
            all.locals.extend(scope.declarations.locals);
            all.globals.extend(scope.declarations.globals);
            all.assigned.extend(scope.declarations.assigned);
            steps.extend([Ex::Line(source), scope.body]);
        }
        let mut body = Ex::Seq(steps);
        if self.frame.has_jumps {
            gotos::remove(&mut body, &mut self.ids, source)?;
        }
        Ok(vec![thunk(source, all, body)])
    }

    fn statements(&mut self, tree: &Node, thunks: &mut Vec<Thunk>) -> Result<()> {
        match parts(tree) {
            ("block", statements) if statements.iter().any(|node| !matches!(node, Node::Line(_))) => {
                for statement in statements {
                    match statement {
                        Node::Line(line) => _ = self.move_to(*line),
                        _ => self.statements(statement, thunks)?,
                    }
                }
            }
            _ => {
                let body = self.expr(tree)?;
                thunks.push(thunk(self.line, std::mem::take(&mut self.declarations), body));
            }
        }
        Ok(())
    }

    /// A global method that uses top-level locals is evaluated anew, with their values in its tree:
    /// `Expr(:#captured, definition, (globals...), (name, is_boxed, value[, type])...)`.
    fn capturing_definition(
        &mut self,
        definition: &Node,
        globals: &[Node],
        variables: &[Node],
    ) -> Result<Thunk> {
        let mut embedded = Vec::new();
        for variable in variables {
            let [Node::Symbol(name), Node::Literal(Literal::Bool(is_boxed)), Node::Quote(value), ty @ ..] =
                parts(variable).1
            else {
                return self.error("malformed captured variable");
            };
            let declared_type = ty.first().map(Operand::quoted);
            embedded.push(Embedded {
                name: *name,
                value: Operand::quoted(value),
                is_boxed: *is_boxed,
                declared_type,
            });
        }
        let body = self.scoped(false, |this| {
            this.declarations.globals.extend(globals.iter().filter_map(Node::as_symbol));
            match parts(definition) {
                ("#constructor", [structure, definition]) => this.constructor_of(structure, definition),
                _ => this.expr(definition),
            }
        })?;
        Ok(Thunk { embedded, ..thunk(self.line, Declarations::default(), body) })
    }
}

fn thunk(source: Line, declarations: Declarations, body: Ex) -> Thunk {
    Thunk { source, scope: Scope::new(true, declarations, body), embedded: Vec::new() }
}
