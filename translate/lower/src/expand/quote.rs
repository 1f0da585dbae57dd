//! Quoted code as the calls that build it: `:(f($x))` is `Core._expr(:call, :f, x)`.

use julu_syntax::{Line, Node, sym};

use crate::forms::{core_ref, form, parts, quoted};
use crate::{Result, syntax_error};

pub fn construction(tree: &Node, source: Line) -> Result<Node> {
    match interpolated(tree, 0).as_deref() {
        None => Ok(constant(tree)),
        Some([only]) if parts(only).0 != "..." => Ok(only.clone()),
        Some(_) => syntax_error("\"...\" expression outside call", source),
    }
}

fn constant(tree: &Node) -> Node {
    match tree {
        Node::Literal(_) => tree.clone(),
        Node::Expr(_) => form!("copyast", quoted(tree.clone())),
        _ => quoted(tree.clone()),
    }
}

/// The arguments that `tree` adds to its parent, or `None` if it interpolates nothing. `depth` counts
/// the inner quotes around it.
fn interpolated(tree: &Node, depth: usize) -> Option<Vec<Node>> {
    let expr = match tree {
        Node::Expr(expr) => expr,
        Node::Quote(inner) => {
            let mut call = vec![core_ref(sym!("QuoteNode"))];
            call.extend(interpolated(inner, depth)?);
            return Some(vec![Node::expr(sym!("call"), call)]);
        }
        _ => return None,
    };
    let depth = match expr.head.as_str() {
        "$" if depth == 0 => return Some(expr.args.clone()),
        "$" => depth - 1,
        "quote" => depth + 1,
        _ => depth,
    };
    let args: Vec<_> = expr.args.iter().map(|arg| interpolated(arg, depth)).collect();
    if args.iter().all(Option::is_none) {
        return None;
    }
    let mut call = vec![core_ref(sym!("_expr")), quoted(Node::Symbol(expr.head))];
    for (arg, built) in expr.args.iter().zip(args) {
        call.extend(built.unwrap_or_else(|| vec![constant(arg)]));
    }
    Some(vec![Node::expr(sym!("call"), call)])
}
