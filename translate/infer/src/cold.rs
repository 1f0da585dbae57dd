//! Finds code that only leads to a `throw`. It is not worth inferring.

use julu_lower::ir::{Operand, Rvalue, Stmt, StmtKind};
use julu_syntax::ModuleId;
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
        match last_callee.and_then(|callee| self.constant_in(block, callee)) {
            Some(Value::Struct(function, _)) => self.function_throws(function, depth),
            _ => false,
        }
    }

    /// The value of an operand that the block reads from a constant global, or from one of a module.
    fn constant_in(&mut self, block: &[Stmt], operand: &Operand) -> Option<Value> {
        let (module, name) = match *operand {
            Operand::Global(module, name) => (module, name),
            Operand::Temp(temp) => {
                let definition = block.iter().find_map(|stmt| match &stmt.kind {
                    StmtKind::Let(defined, value) if *defined == temp => Some(value),
                    _ => None,
                });
                match definition? {
                    Rvalue::Use(source) => return self.constant_in(block, source),
                    Rvalue::Call(operands) => match &operands[..] {
                        [
                            Operand::Global(ModuleId::BASE, reader),
                            parent @ Operand::Global(..),
                            Operand::Symbol(name),
                        ] if *reader == "getproperty" => {
                            let Value::Module(parent) = self.constant_in(block, parent)? else { return None };
                            (parent, *name)
                        }
                        _ => return None,
                    },
                    _ => return None,
                }
            }
            _ => return None,
        };
        match self.global(module, name) {
            Resolved::Constant(value) => Some(value),
            _ => None,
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
        // Only this asks for the methods of any call, and only where they all throw.
        let throws = self.cache.assumptions.known(Question::Methods, any_call, self.age).is_some() || {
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
            self.lookup(Question::Methods, any_call);
        } else if depth == 0 {
            self.cache.returning.insert(function);
        }
        throws
    }
}
