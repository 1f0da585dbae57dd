//! Macro expansion and lowering: `Expr` trees to Core IR.
//!
//! | Pass | Leaves behind |
//! |---|---|
//! | `expand` | No macro calls, quotes or escapes. |
//! | `desugar` | A [`tree::Ex`] of calls, assignments, scopes and plain control flow. |
//! | `gotos` | No labels or gotos. |
//! | `scopes` | Every name resolved to a local or a global. |
//! | `captures` | Each closure's fields, and which locals need a `Box`. |
//! | `linear` | Core IR. |

mod captures;
mod desugar;
mod display;
mod expand;
mod flat;
mod forms;
mod gotos;
pub mod ir;
mod linear;
mod scopes;
mod tree;
mod unparse;
mod verify;

use julu_syntax::{Line, ModuleId, Node, Symbol};

use crate::desugar::Desugarer;
pub use crate::flat::flatten;
use crate::ir::Body;

#[derive(Clone, Debug, PartialEq)]
pub enum LowerError {
    /// `message` is what Julia prints after `syntax: `.
    Syntax { message: String, source: Line },
    /// A macro threw. The context keeps the exception.
    Thrown,
}

type Result<T, E = LowerError> = std::result::Result<T, E>;

fn syntax_error<T>(message: impl Into<String>, source: Line) -> Result<T> {
    Err(LowerError::Syntax { message: message.into(), source })
}

/// What lowering needs from the running program.
pub trait Context {
    /// Resolves `name` (a `Symbol`, `A.@m` or a `GlobalRef`) in `module`, and calls it with
    /// `__source__`, `__module__` and `args`. Gives the expansion and the macro's own module.
    fn call_macro(
        &mut self,
        module: ModuleId,
        name: &Node,
        source: Line,
        args: &[Node],
    ) -> Result<(Node, ModuleId)>;

    /// A number not given before, for gensyms.
    fn unique(&mut self) -> u32;

    /// The next number, from 0, for a closure inside the function of this name, or elsewhere in `module`.
    fn closure_number(&mut self, module: ModuleId, function: Option<Symbol>) -> u32;

    /// Whether `module` defines and owns `name`.
    fn is_global(&mut self, module: ModuleId, name: Symbol) -> bool;

    /// Whether `name` means something in `module` only through a `using`, so that an assignment hides that.
    fn is_inherited(&mut self, module: ModuleId, name: Symbol) -> bool;

    fn warn(&mut self, message: &str, source: Line);
}

/// Expands the macros of `tree` and resolves their hygiene. The insides of `:toplevel` and `:module`
/// stay unexpanded.
pub fn macroexpand(cx: &mut dyn Context, module: ModuleId, tree: &Node, recursive: bool) -> Result<Node> {
    expand::expand(cx, module, tree, recursive)
}

/// Lowers an expanded top-level statement. The thunks run in order, and the last gives the value.
pub fn lower_toplevel(
    cx: &mut dyn Context,
    module: ModuleId,
    tree: &Node,
    source: Line,
    interactive: bool,
) -> Result<Vec<Body>> {
    let statements = Desugarer::new(cx, module, source).toplevel(tree)?;
    let mut assigned_earlier = Default::default();
    let mut thunks = Vec::new();
    for mut statement in statements {
        let mut bindings =
            scopes::resolve_thunk(cx, module, &mut statement, interactive, &mut assigned_earlier)?;
        captures::analyse(&mut bindings);
        linear::thunks(module, &bindings, &statement, &mut thunks)?;
    }
    Ok(thunks)
}

/// Lowers the unexpanded `tree` that the generator of `method` returned. Gives `None` if it holds a
/// closure, which a generator may not define.
pub fn lower_generated(cx: &mut dyn Context, method: &Body, tree: &Node) -> Result<Option<Body>> {
    let tree = macroexpand(cx, method.module, tree, true)?;
    let mut generated = Desugarer::new(cx, method.module, method.source).generated(method, &tree)?;
    let bindings = scopes::resolve_method(cx, method.module, &mut generated)?;
    if !bindings.closures.is_empty() {
        return Ok(None);
    }
    linear::method(method.module, &bindings, &generated).map(Some)
}
