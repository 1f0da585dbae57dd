//! Trees as source text, for error messages.

use julu_syntax::Node;

use crate::forms::{name_of, parts, split_parameters};

pub fn unparse(node: &Node) -> String {
    match node {
        Node::Symbol(name) | Node::GlobalRef(_, name) => name.to_string(),
        Node::Quote(inner) if inner.as_expr().is_some() => format!(":({})", unparse(inner)),
        Node::Quote(inner) => format!(":{}", unparse(inner)),
        Node::Line(line) => format!("# line {}", line.line),
        Node::Literal(value) => value.to_string(),
        Node::Expr(_) => expression(node),
    }
}

fn join(nodes: &[Node], separator: &str) -> String {
    nodes.iter().map(unparse).collect::<Vec<_>>().join(separator)
}

fn arguments(args: &[Node]) -> String {
    match split_parameters(args) {
        (Some(keywords), positional) => format!("{}; {}", join(positional, ", "), join(keywords, ", ")),
        (None, positional) => join(positional, ", "),
    }
}

fn is_operator(name: &str) -> bool {
    name.chars().next().is_some_and(|first| !first.is_alphanumeric() && !"_#@".contains(first))
}

fn expression(node: &Node) -> String {
    match parts(node) {
        ("call", [callee, args @ ..]) => match name_of(callee) {
            Some(name) if is_operator(name.as_str()) && args.len() > 1 => {
                format!("({})", join(args, &format!(" {name} ")))
            }
            _ => format!("{}({})", unparse(callee), arguments(args)),
        },
        ("ref", [array, args @ ..]) => format!("{}[{}]", unparse(array), arguments(args)),
        ("curly", [name, args @ ..]) => format!("{}{{{}}}", unparse(name), arguments(args)),
        ("tuple", [only]) => format!("({},)", unparse(only)),
        ("tuple", items) => format!("({})", arguments(items)),
        ("vect", items) => format!("[{}]", arguments(items)),
        ("hcat", items) => format!("[{}]", join(items, " ")),
        ("vcat", rows) => format!("[{}]", join(rows, "; ")),
        ("row" | "comparison", items) => join(items, " "),
        ("braces", items) => format!("{{{}}}", arguments(items)),
        ("block", items) => format!("begin\n    {}\nend", join(items, "\n    ")),
        (".", [object, Node::Quote(field)]) => format!("{}.{}", unparse(object), unparse(field)),
        (".", [callee, args]) => format!("{}.{}", unparse(callee), unparse(args)),
        ("::", [value, ty]) => format!("{}::{}", unparse(value), unparse(ty)),
        ("kw", [name, value]) => format!("{} = {}", unparse(name), unparse(value)),
        (head @ ("..." | "'"), [operand]) => format!("{}{head}", unparse(operand)),
        (head, [operand]) if is_operator(head) => format!("{head}{}", unparse(operand)),
        (head, [left, right]) if is_operator(head) || head == "where" => {
            format!("{} {head} {}", unparse(left), unparse(right))
        }
        (head, []) => format!("({head})"),
        (head, args) => format!("({head} {})", join(args, " ")),
    }
}
