//! Recognises and builds the shapes of surface syntax that several passes share.

use julu_syntax::{Literal, ModuleId, Node, Symbol};

/// An `Expr` with a literal head: `form!("call", f, x)`.
macro_rules! form {
    ($head:literal $(, $arg:expr)* $(,)?) => {
        julu_syntax::Node::expr(julu_syntax::sym!($head), vec![$($arg),*])
    };
}
pub(crate) use form;

/// The head and arguments of an `Expr`, to match on. Anything else has an empty head.
pub fn parts(node: &Node) -> (&'static str, &[Node]) {
    match node {
        Node::Expr(expr) => (expr.head.as_str(), &expr.args),
        _ => ("", &[]),
    }
}

/// The statements of a block, or the one statement that stands for it.
pub fn block_items(node: &Node) -> &[Node] {
    node.args_of("block").unwrap_or(std::slice::from_ref(node))
}

pub fn quoted(node: Node) -> Node {
    Node::Quote(node.into())
}

pub fn core_ref(name: Symbol) -> Node {
    Node::GlobalRef(ModuleId::CORE, name)
}

pub fn int_node(value: usize) -> Node {
    Node::Literal(Literal::Int(value as i64))
}

/// The name of a variable, whether or not hygiene has tied it to a module.
pub fn name_of(node: &Node) -> Option<Symbol> {
    match node {
        Node::Symbol(name) | Node::GlobalRef(_, name) => Some(*name),
        _ => None,
    }
}

pub fn is_named(node: &Node, name: &str) -> bool {
    name_of(node).is_some_and(|own| own == name)
}

/// The last name of `x` or `a.b.x`.
pub fn last_name(node: &Node) -> Option<Symbol> {
    match parts(node) {
        (".", [_, Node::Quote(field)]) => field.as_symbol(),
        _ => name_of(node),
    }
}

pub fn is_underscore(name: Symbol) -> bool {
    !name.as_str().is_empty() && name.as_str().bytes().all(|byte| byte == b'_')
}

/// `+` for `.+`.
pub fn undotted(name: Symbol) -> Option<Symbol> {
    let operator = name.as_str().strip_prefix('.')?;
    let first = operator.chars().next()?;
    (first != '.' && first != '_' && !first.is_alphanumeric()).then(|| Symbol::new(operator))
}

/// Whether `target = ...` defines a method.
pub fn is_signature(target: &Node) -> bool {
    match parts(target) {
        ("call", _) => true,
        ("where" | "escape" | "hygienic-scope", [inner, ..]) | ("::", [inner, _]) => is_signature(inner),
        _ => false,
    }
}

/// Calls `visit` on each symbol that stands unquoted in `node`.
pub fn for_each_symbol(node: &Node, visit: &mut impl FnMut(Symbol)) {
    match node {
        Node::Symbol(name) => visit(*name),
        _ => parts(node).1.iter().for_each(|arg| for_each_symbol(arg, visit)),
    }
}

pub fn mentions(node: &Node, is_wanted: &impl Fn(Symbol) -> bool) -> bool {
    let mut found = false;
    for_each_symbol(node, &mut |name| found |= is_wanted(name));
    found
}

/// Collects the variables that assigning to `pattern` sets.
pub fn pattern_names(pattern: &Node, names: &mut Vec<Symbol>) {
    match (pattern, parts(pattern)) {
        (Node::Symbol(name), _) if !is_underscore(*name) => names.push(*name),
        (_, ("tuple" | "parameters", items)) => items.iter().for_each(|item| pattern_names(item, names)),
        (_, ("::", [inner, _]) | ("...", [inner])) => pattern_names(inner, names),
        _ => {}
    }
}

/// The function that a method's signature names, with `where` and the return type removed.
pub fn signature_callee(signature: &Node) -> Option<&Node> {
    match parts(signature) {
        ("call", [callee, ..]) => Some(callee),
        ("where", [inner, ..]) | ("::", [inner, _]) => signature_callee(inner),
        _ => None,
    }
}

/// Splits a call's arguments at the semicolon.
pub fn split_parameters(args: &[Node]) -> (Option<&[Node]>, &[Node]) {
    match args.first().and_then(|first| first.args_of("parameters")) {
        Some(keywords) => (Some(keywords), &args[1..]),
        None => (None, args),
    }
}
