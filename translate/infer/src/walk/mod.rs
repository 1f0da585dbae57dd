//! Walks one body with the types of its variables, and writes its typed IR.

mod conditions;
mod containers;
mod control;
mod cost;
mod expressions;
mod iteration;
mod operands;
mod rewrites;

use julu_lower::ir::{self, Body, Label, Var};
use julu_slots::{Effects, Places};
use julu_syntax::Line;
use julu_types::Type;
use julu_world::BindingId;
use rustc_hash::FxHashMap;

pub use cost::Cost;
pub use operands::tree_value;

use crate::fixpoint::{Inferrer, Outcome};
use crate::summary::{self, Summary};
use crate::typed::{Arg, Block, Code, Expr, Place, Stmt, StmtKind, Temp, Variable};
use crate::{InstanceId, Lattice, Subject, Ty};
use conditions::Condition;

pub struct Found {
    pub code: Code,
    pub result: Ty,
    pub effects: Effects,
    pub wants: u64,
    pub cost: Cost,
    pub is_cold: bool,
}

#[derive(Clone, Copy, PartialEq)]
struct VarState {
    ty: Ty,
    may_be_unset: bool,
}

const UNSET: VarState = VarState { ty: Ty::BOTTOM, may_be_unset: true };

/// The variables at one point. Any past its end is unset.
type Env = Vec<VarState>;

/// Why the rest of a block is not walked.
enum Stop {
    /// Control never gets there.
    Diverged,
    Generate(crate::Generate),
}

impl From<crate::Generate> for Stop {
    fn from(request: crate::Generate) -> Stop {
        Stop::Generate(request)
    }
}

type Step<T> = Result<T, Stop>;

struct Walker<'w, 'a> {
    inferrer: &'w mut Inferrer<'a>,
    lattice: Lattice<'a>,
    body: &'w Body,
    static_params: &'w [Ty],
    env: Env,
    vars: Vec<Variable>,
    /// Counts assignments as they are walked, so that what was learnt before one can be told stale.
    versions: Vec<u32>,
    /// What each temporary of the Core IR became.
    temps: Vec<Arg>,
    temp_count: u32,
    conditions: FxHashMap<Temp, Condition>,
    /// The variable, and its version, that a temporary is a copy of.
    copies: FxHashMap<Temp, (Var, u32)>,
    /// The states at the `Break`s seen so far.
    exits: FxHashMap<Label, Env>,
    /// The last state at each loop's head, from which a later visit starts.
    heads: FxHashMap<Label, Env>,
    /// The first of the hidden variables of each `For`.
    iteration_vars: FxHashMap<Label, iteration::LoopVars>,
    /// Every state that the body of each enclosing `Try` has been in.
    handlers: Vec<Env>,
    out: Block,
    source: Line,
    result: Ty,
    effects: Effects,
    wants: u64,
    loop_depth: u32,
    is_cold: bool,
    is_adapter: bool,
    /// It is the program's, not Base's.
    is_own_code: bool,
    is_method: bool,
    /// What the code stores in each global, to guess what it will find there.
    stored: FxHashMap<BindingId, Ty>,
    /// Counts the changes to `stored`.
    stored_changes: u32,
    /// The world changes as the code runs, so names are resolved then.
    is_unsettled: bool,
}

pub fn infer(inferrer: &mut Inferrer, id: InstanceId) -> Outcome<Found> {
    let instance = inferrer.cache.instance(id);
    let (subject, body) = (instance.subject, instance.body.clone());
    let (params, static_params) = (instance.params.clone(), instance.static_params.clone());
    let thunk = (subject == Subject::Thunk).then(|| Summary::of(&body));
    let is_unsettled = thunk.is_some_and(|summary| summary.has_definition);
    let is_cold = match thunk {
        Some(summary) => is_unsettled || !summary.has_loop,
        None => inferrer.is_cold(&body.block),
    };
    let (lattice, is_own_code) = (inferrer.lattice, !inferrer.world.is_base_module(body.module));
    let mut walker = Walker {
        inferrer,
        lattice,
        body: &body,
        static_params: &static_params,
        env: params.iter().map(|&ty| VarState { ty, may_be_unset: false }).collect(),
        vars: variables(lattice, &body, &params),
        versions: vec![0; body.vars.len()],
        temps: vec![Arg { ty: Ty::BOTTOM, place: Place::Const }; body.temp_count as usize],
        temp_count: 0,
        conditions: FxHashMap::default(),
        copies: FxHashMap::default(),
        exits: FxHashMap::default(),
        heads: FxHashMap::default(),
        iteration_vars: FxHashMap::default(),
        handlers: Vec::new(),
        out: Vec::new(),
        source: body.source,
        result: Ty::BOTTOM,
        effects: Effects::default(),
        wants: 0,
        loop_depth: 0,
        is_cold,
        is_adapter: subject == Subject::Adapter,
        is_own_code,
        is_method: matches!(subject, Subject::Method(_)),
        stored: FxHashMap::default(),
        stored_changes: 0,
        is_unsettled,
    };
    let (block, _) = walker.nested(|walker| walker.statements(&body.block))?;
    let Walker { mut vars, temp_count, result, effects, wants, .. } = walker;
    for var in &mut vars {
        var.is_single &= !var.is_checked;
    }
    let cost = Cost::of(&block, inferrer.cache);
    Ok(Found { code: Code { vars, temp_count, block }, result, effects, wants, cost, is_cold })
}

fn variables(lattice: Lattice, body: &Body, params: &[Ty]) -> Vec<Variable> {
    let mut counts: Vec<u32> = (0..body.vars.len()).map(|index| u32::from(index < params.len())).collect();
    summary::assignments(&body.block, &mut |var| counts[var.0 as usize] += 1);
    let variable = |(index, info): (usize, &ir::VarInfo)| Variable {
        name: info.name,
        storage: params.get(index).map_or(Type::BOTTOM, |&ty| lattice.widen(ty)),
        is_single: counts[index] == 1,
        is_checked: false,
    };
    body.vars.iter().enumerate().map(variable).collect()
}

impl Walker<'_, '_> {
    fn push(&mut self, kind: StmtKind) {
        self.out.push(Stmt { source: self.source, kind });
    }

    fn new_temp(&mut self) -> Temp {
        self.temp_count += 1;
        Temp(self.temp_count - 1)
    }

    /// Adds an expression, and gives its value.
    fn bind(&mut self, expr: Expr, ty: Ty) -> Step<Arg> {
        let temp = self.new_temp();
        self.push(StmtKind::Let(temp, expr));
        if ty == Ty::BOTTOM {
            self.effects.required = true;
            self.push(StmtKind::Unreachable);
            return Err(Stop::Diverged);
        }
        Ok(Arg { ty, place: if self.lattice.is_const(ty) { Place::Const } else { Place::Temp(temp) } })
    }

    fn note_effects(&mut self, writes: Places, required: bool) {
        self.effects = Effects {
            writes: self.effects.writes.with(writes),
            required: self.effects.required || required,
            borrows: false,
        };
    }

    /// Writes a block of its own. Gives it, and the state at its end if control gets there.
    fn nested(&mut self, walk: impl FnOnce(&mut Self) -> Step<()>) -> Outcome<(Block, Option<Env>)> {
        let (outer, source) = (std::mem::take(&mut self.out), self.source);
        let end = match walk(self) {
            Ok(()) => Some(std::mem::take(&mut self.env)),
            Err(Stop::Diverged) => None,
            Err(Stop::Generate(request)) => return Err(request),
        };
        self.source = source;
        Ok((std::mem::replace(&mut self.out, outer), end))
    }

    fn state(&self, var: Var) -> VarState {
        self.env.get(var.0 as usize).copied().unwrap_or(UNSET)
    }

    fn set_state(&mut self, var: Var, state: VarState) {
        *state_mut(&mut self.env, var) = state;
    }

    /// Changes a variable's value, or with `UNSET` takes it away.
    fn change(&mut self, var: Var, state: VarState) {
        self.set_state(var, state);
        self.versions[var.0 as usize] += 1;
        for handler in &mut self.handlers {
            let seen = state_mut(handler, var);
            *seen = join_states(self.lattice, *seen, state);
        }
    }

    fn assign(&mut self, var: Var, value: Arg) {
        let storage = &mut self.vars[var.0 as usize].storage;
        *storage = self.lattice.join_types(*storage, self.lattice.widen(value.ty));
        self.change(var, VarState { ty: value.ty, may_be_unset: false });
        self.push(StmtKind::Assign(var, value));
    }
}

fn state_mut(env: &mut Env, var: Var) -> &mut VarState {
    let index = var.0 as usize;
    if env.len() <= index {
        env.resize(index + 1, UNSET);
    }
    &mut env[index]
}

fn join_states(lattice: Lattice, a: VarState, b: VarState) -> VarState {
    VarState { ty: lattice.join(a.ty, b.ty), may_be_unset: a.may_be_unset || b.may_be_unset }
}

fn join_envs(lattice: Lattice, a: Option<Env>, b: Option<Env>) -> Option<Env> {
    let (mut a, b) = match (a, b) {
        (Some(a), Some(b)) if a.len() >= b.len() => (a, b),
        (Some(a), Some(b)) => (b, a),
        (a, b) => return a.or(b),
    };
    for (index, state) in a.iter_mut().enumerate() {
        let other = b.get(index).copied().unwrap_or(UNSET);
        if *state != other {
            *state = join_states(lattice, *state, other);
        }
    }
    Some(a)
}
