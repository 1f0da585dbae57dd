//! Finds code that only leads to a `throw`. It is not worth inferring.

use julu_lower::ir::{Operand, Rvalue, Stmt, StmtKind};
use julu_types::{Type, Value};
use julu_world::Resolved;

use crate::assumptions::Question;
use crate::fixpoint::Inferrer;

/// How many functions deep a `throw` may be, and how many methods each may have.
const MAX_DEPTH: u32 = 3;
const MAX_METHODS: usize = 4;

impl Inferrer<'_> {
    /// Whether the block runs straight to a call that always throws.
    pub fn is_cold(&mut self, block: &[Stmt]) -> bool {
        self.block_throws(block, 0)
    }

    fn block_throws(&mut self, block: &[Stmt], depth: u32) -> bool {
        let mut last_callee = None;
        for stmt in block {
            match &stmt.kind {
                StmtKind::Let(_, value) | StmtKind::Assign(_, value) | StmtKind::Eval(value) => {
                    if let Rvalue::Call(operands) | Rvalue::Apply(operands) = value {
                        last_callee = operands.first();
                    }
                }
                StmtKind::Undefine(_) | StmtKind::Return(_) | StmtKind::Break(_) => {}
                _ => return false,
            }
        }
        let Some(&Operand::Global(module, name)) = last_callee else { return false };
        match self.global(module, name) {
            Resolved::Constant(Value::Struct(function, _)) => self.function_throws(function, depth),
            _ => false,
        }
    }

    pub fn always_throws(&mut self, function: Type) -> bool {
        self.function_throws(function, 0)
    }

    fn function_throws(&mut self, function: Type, depth: u32) -> bool {
        if let Some(name) = self.world.builtin_name(function) {
            return name == "throw" || name == "_rethrow";
        }
        if depth == MAX_DEPTH || self.cache.returning.contains(&function) {
            return false;
        }
        let any_call = self.types.tuple(&[function, self.types.vararg(Some(Type::ANY), None)]);
        let throws = self.cache.assumptions.known(Question::Throws, any_call, self.age).is_some() || {
            let methods = self.world.table.matching(self.types, any_call, self.age, MAX_METHODS).0;
            methods.is_some_and(|methods| {
                !methods.is_empty()
                    && methods.iter().all(|found| {
                        let method = self.world.method(found.method);
                        method.generator.is_none() && self.block_throws(&method.body().block, depth + 1)
                    })
            })
        };
        if throws {
            self.lookup(Question::Throws, any_call);
        } else if depth == 0 {
            self.cache.returning.insert(function);
        }
        throws
    }
}
