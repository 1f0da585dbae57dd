//! Chooses the instance of a method that serves a call: which types and constants it is told.

use std::rc::Rc;

use julu_lower::ir::Body;
use julu_types::{Kind, Lookup, Match, MethodId, NameId, Type, Value};

use crate::assumptions::Question;
use crate::cache::{InstanceKey, State};
use crate::calls::Usage;
use crate::fixpoint::{Inferrer, Outcome};
use crate::summary::Summary;
use crate::typed::{Call, Plan};
use crate::{Generate, InstanceId, MAX_ARGS, Subject, Ty};

/// Past any of these, a call is left to run time. They bound recursion whose types keep growing.
const MAX_STACK: usize = 400;
const MAX_REPEATS: usize = 40;
const MAX_DEPTH_GROWTH: u32 = 4;
/// How often one method may be on the stack before its constants are ignored.
const MAX_CONST_REPEATS: usize = 12;

/// The parameter that takes argument `index`.
fn param_of(body: &Body, index: usize) -> usize {
    index.min(body.param_count as usize - 1)
}

fn bit(index: usize) -> u64 {
    1u64.checked_shl(index as u32).unwrap_or(0)
}

impl Inferrer<'_> {
    pub fn summary(&mut self, method: MethodId) -> Summary {
        *self.cache.summaries.entry(method).or_insert_with(|| Summary::of(&self.world.method(method).body()))
    }

    /// Whether each argument of unknown type meets a `@nospecialize` parameter.
    pub fn ignores_abstract_args(&self, found: &Match, arg_types: &[Type]) -> bool {
        let body = self.world.method(found.method).body();
        let mut args = arg_types.iter().enumerate();
        args.all(|(index, &ty)| self.types.is_leaf(ty) || body.vars[param_of(&body, index)].nospecialize)
    }

    /// Whether the static parameters are the same for all the values that these types allow.
    pub fn has_exact_static_params(&self, found: &Match, arg_types: &[Type]) -> bool {
        let mut signature = self.world.method(found.method).signature;
        let declared = self.types.params(self.types.unwrap(signature));
        let declared_at = |index: usize| declared[index.min(declared.len() - 1)];
        while let Kind::UnionAll { var, body } = *self.types.kind(signature) {
            let (mut is_pinned, mut is_loose) = (false, false);
            for (index, &ty) in arg_types.iter().enumerate() {
                if self.types.is_leaf(ty) {
                    is_pinned |= self.occurs(var, declared_at(index), false, true);
                } else {
                    is_loose |= self.occurs(var, declared_at(index), false, false);
                }
            }
            if is_loose && !is_pinned {
                return false;
            }
            signature = body;
        }
        true
    }

    fn occurs(&self, var: Type, within: Type, is_invariant: bool, needs_invariant: bool) -> bool {
        if within == var {
            return is_invariant || !needs_invariant;
        }
        if !self.types.has_free_vars(within) {
            return false;
        }
        let inside = |part: Type, is_invariant| self.occurs(var, part, is_invariant, needs_invariant);
        match &*self.types.kind(within) {
            Kind::Data { name, params } => {
                let is_length = |param| matches!(*self.types.kind(param), Kind::Vararg { count, .. } if count == Some(var));
                params
                    .iter()
                    .any(|&param| is_length(param) || inside(param, is_invariant || *name != NameId::TUPLE))
            }
            Kind::Union(members) => !needs_invariant && members.iter().any(|&member| inside(member, false)),
            Kind::UnionAll { body, .. } => inside(*body, is_invariant),
            Kind::Var { lower, upper, .. } => {
                !needs_invariant && (inside(*lower, false) || inside(*upper, false))
            }
            Kind::Vararg { element, .. } => element.is_some_and(|element| inside(element, is_invariant)),
            Kind::Bottom | Kind::Value(_) => false,
        }
    }

    pub fn long_call(&mut self, tags: &[Type]) -> Outcome<Option<InstanceId>> {
        let Lookup::Found(found) = &*self.lookup(Question::Covering, self.types.tuple(tags)) else {
            return Ok(None);
        };
        let args: Vec<Ty> = tags.iter().map(|&tag| Ty::of(tag)).collect();
        match self.invoke(found, &args, Usage { is_exact: true, ..Usage::default() })?.plan {
            Plan::Invoke(id) => Ok(Some(id)),
            _ => Ok(None),
        }
    }

    /// A call of one known method.
    pub fn invoke(&mut self, found: &Match, args: &[Ty], usage: Usage) -> Outcome<Call> {
        let dynamic = Call::unknown(Ty::ANY, Plan::Site);
        let Some(body) = self.body_for(found, args, usage)? else { return Ok(dynamic) };
        let subject = Subject::Method(found.method);
        let statics: Vec<Ty> = found
            .static_params
            .iter()
            .map(|param| {
                param.map_or(Ty::BOTTOM, |param| self.lattice.constant(self.types.param_value(param)))
            })
            .collect();
        let params = self.params(found, &body, args, 0);
        let repeats = self.repeats(subject);
        let summary = self.summary(found.method);
        let is_big = summary.has_loop || summary.size > 60;
        if usage.is_unused && !usage.is_in_loop && is_big && !body.hints.inline && repeats.is_empty() {
            return Ok(Call { plan: Plan::Deferred, ..dynamic });
        }
        if self.is_runaway(&repeats, &params) {
            let key = InstanceKey { subject, tys: [&params[..], &statics].concat().into() };
            if !self
                .cache
                .find(&key, self.age)
                .is_some_and(|id| matches!(self.cache.instance(id).state, State::Active(_)))
            {
                return Ok(dynamic);
            }
        }
        let mut id = self.instance(subject, &params, &statics, || body.clone())?;
        let wants = self.cache.instance(id).wants;
        let wants =
            (0..args.len().min(64)).fold(0, |all, at| all | (wants >> param_of(&body, at).min(63) & 1) << at);
        let useful = if repeats.len() < MAX_CONST_REPEATS {
            self.useful_constants(id, args, wants, summary)
        } else {
            0
        };
        if useful != 0 {
            let told_params = self.params(found, &body, args, useful);
            let told = self.instance(subject, &told_params, &statics, || body.clone())?;
            let (general, special) = (self.cache.instance(id), self.cache.instance(told));
            if special.is_inlined || special.result != general.result || wants & useful != 0 {
                id = told;
            }
        }
        let instance = self.cache.instance(id);
        let is_folded =
            !instance.effects.required && self.lattice.is_const(instance.result) && !usage.is_exact;
        Ok(Call {
            result: instance.result,
            writes: instance.effects.writes.0,
            required: instance.effects.required,
            wants,
            plan: if is_folded { Plan::Folded } else { Plan::Invoke(id) },
        })
    }

    /// `None` if the method's generator cannot give a body yet.
    fn body_for(&mut self, found: &Match, args: &[Ty], usage: Usage) -> Outcome<Option<Rc<Body>>> {
        let method = self.world.method(found.method);
        let written = method.body();
        if method.generator.is_none() {
            return Ok(Some(written));
        }
        let arg_types: Box<[Type]> = args.iter().map(|&arg| self.lattice.widen(arg)).collect();
        if !usage.is_exact && !arg_types.iter().all(|&ty| self.types.is_leaf(ty)) {
            return Ok(None);
        }
        let request = Generate {
            method: found.method,
            arg_types,
            static_params: found.static_params.as_slice().into(),
        };
        match self.cache.generated_body(&request) {
            Some(Some(body)) => Ok(Some(body)),
            Some(None) if !usage.is_exact => Ok(None),
            _ => Err(request),
        }
    }

    /// What the instance is told of its parameters. `constants` has a bit for each argument to keep.
    fn params(&self, found: &Match, body: &Body, args: &[Ty], constants: u64) -> Vec<Ty> {
        let lattice = self.lattice;
        let method = self.world.method(found.method);
        let declared = |index: usize| {
            let (fixed, rest) = self.types.tuple_elements(method.signature)?;
            fixed.get(index).copied().or(rest)
        };
        let ignores = |param: usize| body.vars[param].nospecialize && method.generator.is_none();
        let told = |index: usize| match args[index] {
            arg if constants & bit(index) != 0 => arg,
            _ if ignores(param_of(body, index)) => Ty::of(declared(index).unwrap_or(Type::ANY)),
            arg => Ty::of(lattice.widen(arg)),
        };
        let fixed = body.param_count as usize - usize::from(body.is_vararg);
        let mut params: Vec<Ty> = (0..fixed).map(told).collect();
        if body.is_vararg {
            let rest: Vec<Ty> = (fixed..args.len()).map(told).collect();
            let is_specialised =
                args.len() <= MAX_ARGS && (!ignores(fixed) || constants >> fixed.min(63) != 0);
            params.push(if is_specialised || method.generator.is_some() {
                lattice.tuple(&rest)
            } else {
                let same = rest.first().filter(|&&first| rest.iter().all(|&other| other == first));
                let element = same.map(|&ty| lattice.widen(ty)).filter(|&ty| self.types.is_concrete(ty));
                Ty::of(self.types.tuple(&[self.types.vararg(Some(element.unwrap_or(Type::ANY)), None)]))
            });
        }
        params
    }

    /// The instances of this method that are being inferred, outermost first.
    fn repeats(&self, subject: Subject) -> Vec<InstanceId> {
        self.stack
            .iter()
            .map(|active| active.id)
            .filter(|&id| self.cache.instance(id).subject == subject)
            .collect()
    }

    fn is_runaway(&self, repeats: &[InstanceId], params: &[Ty]) -> bool {
        let depth =
            |tys: &[Ty]| tys.iter().map(|&ty| self.types.depth(self.lattice.widen(ty))).max().unwrap_or(0);
        self.stack.len() >= julu_syntax::depth_limit(MAX_STACK, 120)
            || repeats.len() >= MAX_REPEATS
            || repeats.len() >= 3
                && depth(params) > depth(&self.cache.instance(repeats[0]).params) + MAX_DEPTH_GROWTH
    }

    /// A bit for each argument that is worth inferring the method again for.
    fn useful_constants(&self, general: InstanceId, args: &[Ty], wants: u64, summary: Summary) -> u64 {
        let lattice = self.lattice;
        let instance = self.cache.instance(general);
        let body = &instance.body;
        let mask = |keep: &dyn Fn(usize, Ty) -> bool| {
            args.iter().enumerate().filter(|&(at, &arg)| keep(at, arg)).fold(0, |all, (at, _)| all | bit(at))
        };
        // Inlining a method that ignores an argument's type loses nothing by knowing it.
        let known = mask(&|at, arg| {
            arg.is_fact()
                || instance.is_inlined
                    && body.vars[param_of(body, at)].nospecialize
                    && lattice.widen(arg) != Type::ANY
        });
        if known == 0 || instance.is_cold || args.len() > MAX_ARGS {
            return 0;
        }
        let names = mask(&|_, arg| matches!(lattice.value(arg), Some(Value::Symbol(_))));
        if instance.state != State::Done || instance.is_recursive {
            return if summary.has_loop { 0 } else { names };
        }
        let is_short = instance.is_inlined || summary.is_small();
        let is_vague = !self.types.is_leaf(lattice.widen(instance.result)) && instance.result != Ty::BOTTOM;
        let may_fold = instance.effects.writes.0 == 0
            && !self.types.is_mutable(lattice.widen(instance.result))
            && args.iter().all(|&arg| lattice.is_const(arg));
        let ignored = mask(&|at, _| body.vars[param_of(body, at)].nospecialize) & known;
        if body.hints.aggressive_constprop || is_short && (is_vague || may_fold) {
            known
        } else if is_vague {
            known & (wants | names | mask(&|_, arg| lattice.as_bool(arg).is_some()))
        } else if instance.is_inlined {
            known & wants | ignored
        } else {
            known & wants & names
        }
    }
}
