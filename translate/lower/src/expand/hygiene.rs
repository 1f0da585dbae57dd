//! Resolves `hygienic-scope` and `escape`.
//!
//! A variable that a macro binds gets a fresh name, and any other becomes a global of the macro's
//! module. Field names, keyword names and type names are left alone.

use julu_syntax::{Literal, ModuleId, Node, Symbol};
use rustc_hash::FxHashMap;

use super::binders::{Binder, Binders, Origin};
use super::hygienic_scope;
use crate::Context;
use crate::forms::{form, is_signature, is_underscore, parts, undotted};

pub fn resolve(cx: &mut dyn Context, tree: &Node) -> Node {
    Resolver { cx, levels: Vec::new() }.resolve(tree)
}

/// One macro's expansion.
struct Level {
    module: ModuleId,
    names: FxHashMap<Symbol, Node>,
    labels: FxHashMap<Symbol, Symbol>,
}

struct Resolver<'a> {
    cx: &'a mut dyn Context,
    /// Empty in the caller's own code.
    levels: Vec<Level>,
}

/// Names that lowering reads as syntax.
fn is_reserved(name: Symbol) -> bool {
    matches!(name.as_str(), "end" | "begin" | "ccall" | "cglobal" | "new" | "#self#")
        || is_underscore(name)
        || undotted(name).is_some()
}

fn is_definition(node: &Node) -> bool {
    matches!(parts(node), (head @ ("function" | "="), [target, ..]) if head == "function" || is_signature(target))
}

fn unescaped(node: &Node) -> Node {
    match (node, parts(node)) {
        (_, ("escape" | "hygienic-scope", [inner, ..])) => unescaped(inner),
        (Node::Expr(expr), (_, args)) => Node::expr(expr.head, args.iter().map(unescaped).collect()),
        _ => node.clone(),
    }
}

impl Resolver<'_> {
    fn gensym(&mut self, name: Symbol) -> Symbol {
        Symbol::new(&format!("#{}#{name}", self.cx.unique()))
    }

    fn binders(&self) -> Binders {
        Binders { found: Vec::new(), reach: self.levels.len().saturating_sub(1) }
    }

    fn with_binders(&mut self, mut binders: Binders, resolve: impl FnOnce(&mut Self) -> Node) -> Node {
        binders.found.sort_by_key(|&(_, _, binder)| binder == Binder::Assigned);
        let mut hidden = Vec::new();
        for (escaped, name, binder) in binders.found {
            let Some(level) = self.levels.len().checked_sub(escaped + 1) else { continue };
            let meaning = match binder {
                _ if is_reserved(name) => continue,
                Binder::Assigned if self.levels[level].names.contains_key(&name) => continue,
                Binder::Assigned | Binder::Fresh => Node::Symbol(self.gensym(name)),
                Binder::Global => Node::GlobalRef(self.levels[level].module, name),
                Binder::Kept => Node::Symbol(name),
            };
            hidden.push((level, name, self.levels[level].names.insert(name, meaning)));
        }
        let resolved = resolve(self);
        for (level, name, meaning) in hidden.into_iter().rev() {
            match meaning {
                Some(meaning) => self.levels[level].names.insert(name, meaning),
                None => self.levels[level].names.remove(&name),
            };
        }
        resolved
    }

    /// Applies `resolve` to what is inside the hygiene wrappers of `node`, at that code's own level.
    fn through(&mut self, node: &Node, resolve: &dyn Fn(&mut Self, &Node) -> Node) -> Node {
        match parts(node) {
            ("escape", [inner]) if !self.levels.is_empty() => {
                let left = self.levels.pop();
                let resolved = self.through(inner, resolve);
                self.levels.extend(left);
                resolved
            }
            ("hygienic-scope", [inner, Node::Literal(Literal::Module(module)), ..]) => {
                self.levels.push(Level {
                    module: *module,
                    names: Default::default(),
                    labels: Default::default(),
                });
                let mut binders = Binders::default();
                // As in Julia, an expansion that is one definition extends a global of the macro's module.
                if !binders.unwrap(inner, Origin::default()).is_some_and(|(root, _)| is_definition(root)) {
                    binders.body(inner, Origin::default());
                }
                let resolved = self.with_binders(binders, |this| this.through(inner, resolve));
                self.levels.pop();
                resolved
            }
            _ if self.levels.is_empty() => node.clone(),
            _ => resolve(self, node),
        }
    }

    fn resolve(&mut self, node: &Node) -> Node {
        self.through(node, &Self::resolve_here)
    }

    /// Rebuilds an `Expr`, passing each argument and its position to `resolve`.
    fn map(&mut self, node: &Node, mut resolve: impl FnMut(&mut Self, usize, &Node) -> Node) -> Node {
        let Node::Expr(expr) = node else { return self.resolve(node) };
        Node::expr(
            expr.head,
            expr.args.iter().enumerate().map(|(index, arg)| resolve(self, index, arg)).collect(),
        )
    }

    fn children(&mut self, node: &Node) -> Node {
        self.map(node, |this, _, arg| this.resolve(arg))
    }

    /// Resolves the first argument with `first` and the others as ordinary code.
    fn first_as(&mut self, node: &Node, first: impl Fn(&mut Self, &Node) -> Node) -> Node {
        self.map(node, |this, index, arg| if index == 0 { first(this, arg) } else { this.resolve(arg) })
    }

    fn resolve_here(&mut self, node: &Node) -> Node {
        let Some(level) = self.levels.last() else { return node.clone() };
        let expr = match node {
            Node::Symbol(name) if !is_reserved(*name) => {
                return level.names.get(name).cloned().unwrap_or(Node::GlobalRef(level.module, *name));
            }
            Node::Expr(expr) => expr,
            _ => return node.clone(),
        };
        let mut binders = self.binders();
        let here = Origin::default();
        match parts(node) {
            ("inert", _) => node.clone(),
            ("using" | "import" | "export" | "public" | "inbounds" | "boundscheck" | "loopinfo", _) => {
                unescaped(node)
            }
            ("module", [_, _, _]) => self.map(node, |_, index, arg| match index {
                1 => unescaped(arg),
                _ => arg.clone(),
            }),
            ("toplevel", _) => self.map(node, |this, _, statement| match statement {
                Node::Line(_) => statement.clone(),
                _ => this
                    .levels
                    .iter()
                    .rfold(statement.clone(), |tree, level| hygienic_scope(tree, level.module)),
            }),
            ("meta", [kind, ..])
                if kind.as_symbol().is_some_and(|kind| kind.as_str().ends_with("specialize")) =>
            {
                self.first_as(node, |_, kind| kind.clone())
            }
            ("meta", _) => unescaped(node),
            ("symboliclabel" | "symbolicgoto", [label]) => {
                Node::expr(expr.head, vec![self.through(label, &Self::label)])
            }
            ("global", _) => self.map(node, |this, _, declared| this.declared_name(declared)),
            ("function" | "->" | "macro" | "=", [signature, body])
                if expr.head != "=" || is_signature(signature) =>
            {
                self.function(node, signature, body, Self::resolve)
            }
            ("struct", [_, signature, _]) | ("abstract" | "primitive", [signature, ..]) => {
                self.type_definition(node, signature)
            }
            ("where", [_, vars @ ..]) => {
                vars.iter().for_each(|var| binders.pattern(var, here, Binder::Fresh));
                self.with_binders(binders, |this| this.children(node))
            }
            ("try", [_, exception, ..]) => {
                binders.pattern(exception, here, Binder::Assigned);
                let body = self.resolve(&expr.args[0]);
                self.with_binders(binders, |this| {
                    this.map(
                        node,
                        |this, index, arg| if index == 0 { body.clone() } else { this.resolve(arg) },
                    )
                })
            }
            ("=", [alias, _]) if parts(alias).0 == "curly" => {
                parts(alias).1.iter().skip(1).for_each(|var| binders.pattern(var, here, Binder::Fresh));
                self.with_binders(binders, |this| this.children(node))
            }
            ("=", [_, _]) => self.first_as(node, Self::target),
            ("kw", [_, _]) => self.first_as(node, |_, name| unescaped(name)),
            ("parameters", _) => self.map(node, |this, _, item| this.keyword_argument(item)),
            ("tuple", _) => self.map(node, |this, _, item| this.through(item, &Self::named_item)),
            _ => self.children(node),
        }
    }

    fn label(&mut self, label: &Node) -> Node {
        let (Some(name), Some(level)) = (label.as_symbol(), self.levels.len().checked_sub(1)) else {
            return label.clone();
        };
        let fresh = self.gensym(name);
        Node::Symbol(*self.levels[level].labels.entry(name).or_insert(fresh))
    }

    fn named_item(&mut self, item: &Node) -> Node {
        match parts(item) {
            ("=", [_, _]) => self.first_as(item, |_, name| unescaped(name)),
            _ => self.resolve(item),
        }
    }

    /// Spells out `f(; x)`, whose keyword must not be renamed with its variable.
    fn keyword_argument(&mut self, item: &Node) -> Node {
        self.through(item, &|this, item| match item {
            Node::Symbol(_) => form!("kw", item.clone(), this.resolve(item)),
            _ => this.named_item(item),
        })
    }

    /// An assignment's target or a parameter, where `(; a)` binds a variable.
    fn target(&mut self, node: &Node) -> Node {
        self.through(node, &|this, node| match parts(node) {
            ("tuple" | "parameters" | "..." | "block", _) => {
                this.map(node, |this, _, item| this.target(item))
            }
            ("::" | "kw" | "=", [_, _]) => this.first_as(node, Self::target),
            ("meta", _) => {
                this.map(node, |this, index, arg| if index == 0 { arg.clone() } else { this.target(arg) })
            }
            _ => this.resolve(node),
        })
    }

    /// What follows `global`, or a field, whose name stays as written.
    fn declared_name(&mut self, node: &Node) -> Node {
        self.through(node, &|this, node| match (node, parts(node)) {
            (Node::Symbol(_), _) => node.clone(),
            (_, ("function" | "=", [signature, body])) if is_signature(signature) => {
                this.function(node, signature, body, |this, name| match parts(name) {
                    ("::", _) => this.resolve(name),
                    _ => this.declared_name(name),
                })
            }
            (_, ("::" | "=" | "<:", [_, _]) | ("curly" | "function", _)) => {
                this.first_as(node, Self::declared_name)
            }
            (_, ("tuple" | "const" | "atomic", _)) => this.map(node, |this, _, arg| this.declared_name(arg)),
            _ => this.resolve(node),
        })
    }

    fn function(
        &mut self,
        node: &Node,
        signature: &Node,
        body: &Node,
        name: fn(&mut Self, &Node) -> Node,
    ) -> Node {
        let mut binders = self.binders();
        binders.signature(signature, Origin::default());
        binders.body(body, Origin::default());
        if parts(node).0 == "macro" {
            binders
                .found
                .extend(["__source__", "__module__"].map(|name| (0, Symbol::new(name), Binder::Kept)));
        }
        self.with_binders(binders, |this| {
            this.first_as(node, |this, signature| this.signature(signature, name))
        })
    }

    fn signature(&mut self, node: &Node, name: fn(&mut Self, &Node) -> Node) -> Node {
        self.through(node, &|this, node| match parts(node) {
            ("where", _) | ("::", [_, _]) => this.first_as(node, |this, inner| this.signature(inner, name)),
            ("call", _) => {
                this.map(node, |this, index, arg| if index == 0 { name(this, arg) } else { this.target(arg) })
            }
            _ => this.target(node),
        })
    }

    fn type_definition(&mut self, node: &Node, signature: &Node) -> Node {
        let mut binders = self.binders();
        let mut current = binders.unwrap(signature, Origin::default());
        while let Some((part, at)) = current {
            current = match parts(part) {
                ("<:", [inner, _]) => binders.unwrap(inner, at),
                ("curly", [name, vars @ ..]) => {
                    vars.iter().for_each(|var| binders.pattern(var, at, Binder::Fresh));
                    binders.unwrap(name, at)
                }
                _ => {
                    binders.pattern(part, at, Binder::Kept);
                    None
                }
            };
        }
        let is_struct = parts(node).0 == "struct";
        self.with_binders(binders, |this| {
            this.map(
                node,
                |this, index, arg| if is_struct && index == 2 { this.member(arg) } else { this.resolve(arg) },
            )
        })
    }

    fn member(&mut self, node: &Node) -> Node {
        self.through(node, &|this, node| match parts(node) {
            ("block", _) => this.map(node, |this, _, member| this.member(member)),
            ("" | "::" | "const" | "atomic", _) => this.declared_name(node),
            _ => this.resolve(node),
        })
    }
}
