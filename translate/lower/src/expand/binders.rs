//! Finds the names that code in a macro's expansion binds, which hygiene then renames.

use julu_syntax::{Node, Symbol};

use crate::forms::{block_items, is_signature, parts};

#[derive(Clone, Copy, PartialEq)]
pub enum Binder {
    /// Hides any outer variable.
    Fresh,
    /// Shares an outer variable's name, if there is one.
    Assigned,
    Global,
    /// Keeps its name, which is part of an interface.
    Kept,
}

/// Which expansion a subtree belongs to, relative to where a search for binders began.
#[derive(Clone, Copy, Default)]
pub struct Origin {
    escaped: usize,
    entered: usize,
}

/// The names that a scope binds, each with the number of levels that it escapes.
#[derive(Default)]
pub struct Binders {
    pub found: Vec<(usize, Symbol, Binder)>,
    /// How many levels may be escaped.
    pub reach: usize,
}

impl Binders {
    /// Steps through hygiene wrappers. Gives `None` for code that is out of reach.
    pub fn unwrap<'n>(&self, node: &'n Node, mut at: Origin) -> Option<(&'n Node, Origin)> {
        match parts(node) {
            ("escape", [inner]) => {
                match at.entered {
                    0 if at.escaped == self.reach => return None,
                    0 => at.escaped += 1,
                    _ => at.entered -= 1,
                }
                self.unwrap(inner, at)
            }
            ("hygienic-scope", [inner, ..]) => self.unwrap(inner, Origin { entered: at.entered + 1, ..at }),
            _ => Some((node, at)),
        }
    }

    /// An assignment's target, a parameter, a type variable, or the name in a signature.
    pub fn pattern(&mut self, node: &Node, at: Origin, binder: Binder) {
        let Some((node, at)) = self.unwrap(node, at) else { return };
        match (node, parts(node)) {
            (Node::Symbol(name), _) if at.entered == 0 => self.found.push((at.escaped, *name, binder)),
            (_, ("tuple", items) | ("meta", [_, items @ ..])) => {
                items.iter().for_each(|item| self.pattern(item, at, binder));
            }
            (_, ("parameters", items)) => items.iter().for_each(|item| self.pattern(item, at, Binder::Kept)),
            (_, ("call", [callee, ..])) if !matches!(parts(callee).0, "::" | "curly") => {
                self.pattern(callee, at, binder);
            }
            (_, ("::" | "=" | "kw" | "<:" | ">:", [inner, _]) | ("..." | "outer" | "const", [inner]))
            | (_, ("where" | "curly" | "function", [inner, ..]) | ("comparison", [_, _, inner, _, _])) => {
                self.pattern(inner, at, binder);
            }
            _ => {}
        }
    }

    pub fn signature(&mut self, node: &Node, at: Origin) {
        let Some((node, at)) = self.unwrap(node, at) else { return };
        match parts(node) {
            ("where", [inner, vars @ ..]) => {
                vars.iter().for_each(|var| self.pattern(var, at, Binder::Fresh));
                self.signature(inner, at);
            }
            ("::", [inner, _]) if is_signature(inner) => self.signature(inner, at),
            ("call", [callee, params @ ..]) => {
                if parts(callee).0 == "::" {
                    self.pattern(callee, at, Binder::Fresh);
                }
                params.iter().for_each(|param| self.pattern(param, at, Binder::Fresh));
            }
            ("block", [first, keywords @ ..]) => {
                self.pattern(first, at, Binder::Fresh);
                keywords.iter().for_each(|keyword| self.pattern(keyword, at, Binder::Kept));
            }
            _ => self.pattern(node, at, Binder::Fresh),
        }
    }

    /// Everything that `node` assigns or declares, outside the functions that it defines.
    pub fn body(&mut self, node: &Node, at: Origin) {
        let Some((node, at)) = self.unwrap(node, at) else { return };
        let (head, args) = parts(node);
        match (head, args) {
            ("inert" | "toplevel" | "module" | "struct" | "macro" | "->", _) => return,
            ("function" | "=", [target, ..]) => {
                let defines_method = head == "function" || is_signature(target);
                if !defines_method || is_signature(target) || args.len() == 1 {
                    self.pattern(target, at, Binder::Assigned);
                }
                if defines_method {
                    return;
                }
            }
            ("local", _) => args.iter().for_each(|arg| self.pattern(arg, at, Binder::Assigned)),
            ("global", _) => args.iter().for_each(|arg| self.pattern(arg, at, Binder::Global)),
            ("let", [bindings, ..]) => {
                block_items(bindings).iter().for_each(|binding| self.pattern(binding, at, Binder::Assigned));
            }
            ("tuple", _) => {
                for item in args {
                    self.body(if let ("=", [_, value]) = parts(item) { value } else { item }, at);
                }
                return;
            }
            _ => {}
        }
        args.iter().for_each(|arg| self.body(arg, at));
    }
}
