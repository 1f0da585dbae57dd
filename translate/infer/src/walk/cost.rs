//! How much code an instance is, which decides whether it is inlined.

use julu_lower::ir::Hints;

use crate::Intrinsic;
use crate::cache::Cache;
use crate::typed::{Block, Call, Expr, Plan, StmtKind};

/// A call costs about eight instructions, and inlining saves more by what it lets the optimiser see.
const INLINE_LIMIT: u32 = 40;
const LOOP_INLINE_LIMIT: u32 = 90;
const HINTED_INLINE_LIMIT: u32 = 400;
const CALL: u32 = 4;

#[derive(Clone, Copy, Default)]
pub struct Cost {
    pub instructions: u32,
    pub dynamic_calls: u32,
    pub has_loop: bool,
    has_try: bool,
}

impl Cost {
    pub(crate) fn of(block: &Block, cache: &Cache) -> Cost {
        let mut cost = Cost::default();
        cost.add_block(block, cache);
        cost
    }

    pub fn suits_inlining(self, hints: Hints) -> bool {
        let limit = if hints.inline { HINTED_INLINE_LIMIT } else { INLINE_LIMIT };
        !hints.noinline && !self.has_try && (hints.inline || !self.has_loop) && self.instructions <= limit
    }

    /// Inside a loop, even one with a loop of its own is worth it: ranges of integers flow in.
    pub fn suits_inlining_in_loops(self, hints: Hints) -> bool {
        !hints.noinline && !self.has_try && self.instructions <= LOOP_INLINE_LIMIT
    }

    fn add_block(&mut self, block: &Block, cache: &Cache) {
        for stmt in block {
            match &stmt.kind {
                StmtKind::Let(_, Expr::Call(call, _)) => self.add_call(call, cache),
                StmtKind::Let(_, Expr::Global { .. } | Expr::SetGlobal(..)) => self.instructions += 3,
                StmtKind::If(_, first, second) | StmtKind::Try { body: first, handler: second, .. } => {
                    self.has_try |= matches!(stmt.kind, StmtKind::Try { .. });
                    self.instructions += 1;
                    self.add_block(first, cache);
                    self.add_block(second, cache);
                }
                StmtKind::Block(_, body) => self.add_block(body, cache),
                StmtKind::Loop(_, body) | StmtKind::Count { body, .. } => {
                    self.has_loop = true;
                    self.add_block(body, cache);
                }
                _ => {}
            }
        }
    }

    fn add_call(&mut self, call: &Call, cache: &Cache) {
        let instructions = match &call.plan {
            Plan::Folded | Plan::Intrinsic(Intrinsic::Tuple | Intrinsic::New | Intrinsic::AssumeLength) => 0,
            Plan::Invoke(id) | Plan::InvokeChosen(id) => {
                let callee = cache.instance(*id);
                if callee.is_inlined {
                    self.dynamic_calls += callee.dynamic_calls;
                    callee.cost
                } else {
                    self.dynamic_calls += callee.dynamic_calls.min(2);
                    CALL
                }
            }
            Plan::Split { cases, .. } => {
                cases.iter().for_each(|(_, case)| self.add_call(case, cache));
                cases.len() as u32
            }
            Plan::Guess { cases, otherwise } => {
                self.add_call(otherwise, cache);
                let dynamic_calls = self.dynamic_calls;
                cases.iter().for_each(|(_, case)| self.add_call(case, cache));
                self.dynamic_calls = dynamic_calls;
                cases.len() as u32
            }
            Plan::Site => {
                self.dynamic_calls += 1;
                CALL + 3
            }
            Plan::Deferred | Plan::PickField | Plan::Builtin(_) => CALL + 2,
            _ => 1,
        };
        self.instructions = self.instructions.saturating_add(instructions);
    }
}
