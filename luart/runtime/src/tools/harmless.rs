//! Lowering a statement ahead of its turn, without leaving a trace that the program could see.

use julu_lower::ir::Body;
use julu_lower::{Context, LowerError};
use julu_syntax::{Line, ModuleId, Node, Symbol};
use julu_types::Value;

use crate::machine::{self, Machine};

impl Machine {
    /// Fails at a macro that Base does not list as harmless, and gives no code if there is a closure.
    pub(super) fn lower_harmlessly(&self, tree: &Node, line: Line) -> machine::Result<Vec<Body>> {
        self.lowering(|inner| {
            let mut context = Harmless { machine: self, inner, has_closure: false };
            let tree = julu_lower::macroexpand(&mut context, ModuleId::MAIN, tree, true)?;
            let bodies = julu_lower::lower_toplevel(&mut context, ModuleId::MAIN, &tree, line, false)?;
            Ok(if context.has_closure { Vec::new() } else { bodies })
        })
    }
}

struct Harmless<'a> {
    machine: &'a Machine,
    inner: &'a mut dyn Context,
    has_closure: bool,
}

impl Context for Harmless<'_> {
    fn call_macro(
        &mut self,
        module: ModuleId,
        name: &Node,
        source: Line,
        args: &[Node],
    ) -> Result<(Node, ModuleId), LowerError> {
        let is_harmless = |module, name| {
            let world = self.machine.world.borrow();
            let Some(Value::Struct(_, harmless)) = world.base("HARMLESS_MACROS") else { return false };
            let owner = world.owner(module, name, world.age);
            owner.is_some_and(|(home, name)| {
                world.is_base_module(home) && harmless.contains(&Value::Symbol(name))
            })
        };
        match *name {
            Node::Symbol(written) if is_harmless(module, written) => {}
            Node::GlobalRef(home, written) if is_harmless(home, written) => {}
            _ => return Err(LowerError::Thrown),
        }
        self.inner.call_macro(module, name, source, args)
    }

    fn unique(&mut self) -> u32 {
        self.inner.unique()
    }

    fn closure_number(&mut self, _: ModuleId, _: Option<Symbol>) -> u32 {
        self.has_closure = true;
        0
    }

    fn is_global(&mut self, module: ModuleId, name: Symbol) -> bool {
        self.inner.is_global(module, name)
    }

    fn is_inherited(&mut self, module: ModuleId, name: Symbol) -> bool {
        self.inner.is_inherited(module, name)
    }

    fn warn(&mut self, _: &str, _: Line) {}
}
