//! Tools that look at a program, or prepare it, and are no part of running one.

mod ahead;
pub mod check;
mod harmless;
pub mod inspect;
mod muted;
pub mod profile;
mod saved;
mod survey;
mod text;

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use julu_infer::typed::{Expr, Plan, StmtKind};
use julu_infer::{InstanceId, Ty};
use julu_jir::Program;
use julu_lower::ir::Body;
use julu_shelf::Index;
use julu_syntax::{ModuleId, sym};
use julu_types::{Lookup, Type, Value};

use crate::machine::{Machine, Result};
use crate::toplevel::Job;

/// How many calls and turns of a loop one statement may take when a tool runs it.
const STEP_LIMIT: i64 = 1_000_000;

/// What the tools have hooked into a machine. All are empty in a plain run.
#[derive(Default)]
pub struct Hooks {
    rehearsal: RefCell<Option<Rc<check::Rehearsal>>>,
    call_counter: RefCell<Option<profile::CallCounter>>,
    /// The saved program that is running, whose files `include` finds first.
    program: RefCell<Option<Rc<Program>>>,
    /// In a program that was translated ahead of time: its statements' code, and what is still to run.
    thunks: RefCell<Option<Index>>,
    rest: RefCell<Option<Job>>,
    /// An `objectid` has depended on where an object is, which differs from run to run.
    pub has_used_address: Cell<bool>,
}

impl Machine {
    /// Gives a file's top-level code to the check that is under way. Tells whether there is one.
    pub fn rehearse(&self, body: &Body) -> bool {
        let rehearsal = self.hooks.rehearsal.borrow().clone();
        rehearsal.map(|rehearsal| rehearsal.statement(self, body)).is_some()
    }

    /// How a call with arguments of these types is made. `None` if the types are too vague to tell
    /// the method, its static parameters or its generated body.
    fn plan_for(&self, args: &[Type]) -> Result<Option<Plan>> {
        let is_inferable = {
            let world = self.world.borrow();
            let types = &world.types;
            args.iter().all(|&ty| types.is_leaf(ty))
                || match world.table.covering(types, types.tuple(args), self.age.get()).0 {
                    Lookup::Found(found) => {
                        found.static_params.is_empty() && world.method(found.method).generator.is_none()
                    }
                    _ => false,
                }
        };
        if !is_inferable {
            return Ok(None);
        }
        let args: Vec<Ty> = args.iter().copied().map(Ty::of).collect();
        let adapter = self.infer(|inference, moment| inference.adapter(moment, &args))?;
        Ok(match self.inference.borrow().instance(adapter).code().block.first().map(|stmt| &stmt.kind) {
            Some(StmtKind::Let(_, Expr::Call(call, _))) => Some(call.plan.clone()),
            _ => None,
        })
    }

    /// Infers top-level code as that of a function is, though it runs only once.
    fn infer_in_full(&self, body: Body) -> Result<InstanceId> {
        let body = Rc::new(survey::with_idle_loop(body));
        self.infer(|inference, moment| inference.thunk(moment, body.clone()))
    }

    /// The types in the call of the function that is marked with `@main`, if one is.
    fn entry_call(&self) -> Option<[Type; 2]> {
        let global = |module, name| self.global_if_set(module, name).ok().flatten();
        let has_main = self
            .with_heap(|heap| global(ModuleId::BASE, sym!("has_main")).map(|it| heap.value(&it)).transpose());
        has_main.ok()?.filter(|flag| *flag == Value::Bits(Type::BOOL, 1))?;
        Some([global(ModuleId::MAIN, sym!("main"))?.tag, global(ModuleId::BASE, sym!("ARGS"))?.tag])
    }
}
