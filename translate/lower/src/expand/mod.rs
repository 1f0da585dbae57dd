//! Macro expansion.
//!
//! Each expansion is wrapped in `hygienic-scope`, which an `escape` leaves. Once an outermost macro
//! call is fully expanded, [`hygiene`] removes both.

mod binders;
mod hygiene;
pub mod quote;

use julu_syntax::{Line, Literal, ModuleId, Node, sym};

use crate::forms::{form, parts};
use crate::{Context, Result, syntax_error};

const MAX_MACRO_DEPTH: usize = 4_000;
/// Keeps every pass within the stack that callers provide.
const MAX_TREE_DEPTH: usize = 20_000;

pub fn expand(cx: &mut dyn Context, module: ModuleId, tree: &Node, recursive: bool) -> Result<Node> {
    let mut expander = Expander {
        cx,
        module,
        recursive,
        scopes: Vec::new(),
        macro_depth: 0,
        tree_depth: 0,
        line: Line { line: 0, file: None },
    };
    expander.expanded(tree)
}

struct Expander<'a> {
    cx: &'a mut dyn Context,
    module: ModuleId,
    recursive: bool,
    /// The modules of the macros whose hygiene applies here, innermost last.
    scopes: Vec<ModuleId>,
    macro_depth: usize,
    tree_depth: usize,
    line: Line,
}

fn hygienic_scope(tree: Node, module: ModuleId) -> Node {
    form!("hygienic-scope", tree, Node::Literal(Literal::Module(module)))
}

impl Expander<'_> {
    fn expanded(&mut self, node: &Node) -> Result<Node> {
        Ok(self.expand(node)?.unwrap_or_else(|| node.clone()))
    }

    /// Gives `None` for a tree that needs no change, so that it stays shared.
    fn expand(&mut self, node: &Node) -> Result<Option<Node>> {
        if let Node::Line(line) = node {
            self.line = *line;
        }
        let Node::Expr(expr) = node else { return Ok(None) };
        let limit = julu_syntax::depth_limit(MAX_TREE_DEPTH, 420);
        if self.tree_depth == limit {
            return syntax_error(format!("expression nested more than {limit} levels deep"), self.line);
        }
        self.tree_depth += 1;
        let expands_macros = self.recursive || self.macro_depth == 0;
        let result = match parts(node) {
            ("inert" | "toplevel" | "module", _) => None,
            ("quote", [tree]) => Some(self.expanded(&quote::construction(tree, self.line)?)?),
            ("macrocall", args) if expands_macros => Some(self.macro_call(args, None)?),
            ("do", [call, function]) if expands_macros && parts(call).0 == "macrocall" => {
                Some(self.macro_call(parts(call).1, Some(function))?)
            }
            ("hygienic-scope", [tree, Node::Literal(Literal::Module(module)), ..]) => {
                Some(self.in_scope(tree, *module, self.macro_depth)?)
            }
            ("escape", [tree]) if !self.scopes.is_empty() => {
                let left = self.scopes.pop();
                let tree = self.expand(tree)?;
                self.scopes.extend(left);
                tree.map(|tree| form!("escape", tree))
            }
            (_, args) => self.expand_all(args)?.map(|args| Node::expr(expr.head, args)),
        };
        self.tree_depth -= 1;
        Ok(result)
    }

    fn expand_all(&mut self, nodes: &[Node]) -> Result<Option<Vec<Node>>> {
        let mut changed: Option<Vec<Node>> = None;
        for (index, node) in nodes.iter().enumerate() {
            if let Some(expanded) = self.expand(node)? {
                changed.get_or_insert_with(|| nodes.to_vec())[index] = expanded;
            }
        }
        Ok(changed)
    }

    fn macro_call(&mut self, call: &[Node], do_function: Option<&Node>) -> Result<Node> {
        let [name, source, args @ ..] = call else {
            return syntax_error("malformed \"macrocall\" expression", self.line);
        };
        let source = if let Node::Line(line) = source { *line } else { self.line };
        let limit = julu_syntax::depth_limit(MAX_MACRO_DEPTH, 200);
        if self.macro_depth >= limit {
            return syntax_error(format!("macro expansion nested more than {limit} levels deep"), source);
        }
        let name = macro_name(name, &self.scopes);
        let args: Vec<Node> = do_function.into_iter().chain(args).cloned().collect();
        let (expansion, module) = self.cx.call_macro(self.module, &name, source, &args)?;
        let expansion = self.in_scope(&expansion, module, self.macro_depth + 1)?;
        self.line = source;
        Ok(expansion)
    }

    fn in_scope(&mut self, tree: &Node, module: ModuleId, macro_depth: usize) -> Result<Node> {
        let outer_depth = std::mem::replace(&mut self.macro_depth, macro_depth);
        self.scopes.push(module);
        let tree = hygienic_scope(self.expanded(tree)?, module);
        self.scopes.pop();
        self.macro_depth = outer_depth;
        // Escaped code needs nothing from the scopes that it has left, so it can be resolved now.
        Ok(if self.scopes.is_empty() { hygiene::resolve(self.cx, &tree) } else { tree })
    }
}

/// Ties a macro's name to the module of the macro that wrote it.
fn macro_name(name: &Node, scopes: &[ModuleId]) -> Node {
    match (name, parts(name), scopes.split_last()) {
        (Node::Symbol(name), _, Some((module, _))) => Node::GlobalRef(*module, *name),
        (_, ("escape", [inner]), Some((_, outer))) => macro_name(inner, outer),
        (_, (".", [owner, field]), _) => {
            Node::expr(sym!("."), vec![macro_name(owner, scopes), field.clone()])
        }
        _ => name.clone(),
    }
}
