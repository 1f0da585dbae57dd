//! Decides how a call is made: folded, straight to a method, split by union, or dispatched.

use julu_types::{Lookup, Match, Type};

use crate::assumptions::Question;
use crate::fixpoint::{Inferrer, Outcome};
use crate::typed::{Call, Plan};
use crate::{MAX_ARGS, Ty};

/// The most cases that one call is split into.
const MAX_CASES: usize = 6;
/// The most methods whose results are joined. It is Julia's number, as an empty `map` shows it.
const MAX_METHODS: usize = 3;

/// Where a call stands.
#[derive(Clone, Copy, Debug, Default)]
pub struct Usage {
    /// It runs at most once, so generic functions are left to run time.
    pub is_cold: bool,
    pub is_in_loop: bool,
    /// It is in one of the program's own methods, where even the way to a `throw` may be taken often.
    pub may_repeat: bool,
    /// It is in a loop, or in a program's own code, so extra code for speed may pay.
    pub may_be_hot: bool,
    pub is_unused: bool,
    /// The types are those of the values themselves: dispatch could learn no more.
    pub is_exact: bool,
    /// Only the result is asked for, as precisely as may be.
    pub is_query: bool,
}

impl Inferrer<'_> {
    pub fn resolve(&mut self, args: &[Ty], usage: Usage) -> Outcome<Call> {
        let call = match self.world.builtin_name(self.lattice.widen(args[0])) {
            Some(name) => self.builtin(name, args, usage)?,
            None => {
                let known: Vec<Ty> = args.iter().map(|&arg| self.lattice.without_guess(arg)).collect();
                self.resolve_generic(&known, usage)?
            }
        };
        self.speculate(args, usage, call)
    }

    fn resolve_generic(&mut self, args: &[Ty], usage: Usage) -> Outcome<Call> {
        let function = self.lattice.widen(args[0]);
        // Even cold code must see that `Module.thrower(...)` throws.
        let names_member = matches!(*args, [_, module, name] if self.lattice.widen(module) == Type::MODULE && module.is_fact() && name.is_fact());
        if usage.is_cold && !names_member || args.len() > MAX_ARGS && !usage.is_exact {
            let throws = self.types.is_leaf(function) && self.always_throws(function);
            let may_repeat = usage.may_repeat || usage.is_in_loop && !throws;
            let plan = if may_repeat && args.len() <= MAX_ARGS { Plan::Site } else { Plan::List };
            return Ok(Call::unknown(if throws { Ty::BOTTOM } else { Ty::ANY }, plan));
        }
        let arg_types: Vec<Type> = args.iter().map(|&arg| self.lattice.widen(arg)).collect();
        let is_leaf = arg_types.iter().all(|&ty| self.types.is_leaf(ty));
        if !is_leaf && !usage.is_exact {
            return self.resolve_abstract(args, &arg_types, usage);
        }
        let question = if is_leaf { Question::Dispatch } else { Question::Covering };
        match &*self.lookup(question, self.types.tuple(&arg_types)) {
            Lookup::Found(found) => self.invoke(found, args, usage),
            _ => Ok(Call::fallible(Ty::BOTTOM, Plan::NoMethod)),
        }
    }

    fn resolve_abstract(&mut self, args: &[Ty], arg_types: &[Type], usage: Usage) -> Outcome<Call> {
        let lookup = self
            .types
            .is_leaf(arg_types[0])
            .then(|| self.lookup(Question::Dispatch, self.types.tuple(arg_types)));
        let found = match lookup.as_deref() {
            Some(Lookup::Missing) => return Ok(Call::fallible(Ty::BOTTOM, Plan::NoMethod)),
            Some(Lookup::Found(found)) if found.covers && self.has_exact_static_params(found, arg_types) => {
                Some(found)
            }
            _ => None,
        };
        if let Some(found) = found
            && self.ignores_abstract_args(found, arg_types)
        {
            return self.invoke(found, args, usage);
        }
        if let Some(call) = self.split(args, usage)? {
            return Ok(call);
        }
        match found {
            Some(found) => self.invoke_abstract(found, args, usage),
            None => Ok(Call::unknown(self.result_by_methods(arg_types, usage)?, Plan::Site)),
        }
    }

    /// What a call of one of the program's functions or constructors gives, if only a few of its methods can match.
    fn result_by_methods(&mut self, arg_types: &[Type], usage: Usage) -> Outcome<Ty> {
        let (lattice, types, call) = (self.lattice, self.types, self.types.tuple(arg_types));
        let owner = types.as_singleton_type(arg_types[0]).unwrap_or(arg_types[0]);
        if !types.is_concrete(owner) || !self.is_own_type(owner) {
            return Ok(Ty::ANY);
        }
        let Some(methods) = self.world.table.matching(types, call, self.age, MAX_METHODS).0 else {
            return Ok(Ty::ANY);
        };
        let mut result = Ty::BOTTOM;
        for method in &methods {
            let narrowed =
                lattice.fixed_tuple(method.args).filter(|narrowed| narrowed.len() == arg_types.len());
            let Some(narrowed) = narrowed.filter(|_| method.static_params.is_empty()) else {
                return Ok(Ty::ANY);
            };
            let is_cheap = narrowed.iter().all(|&ty| types.is_leaf(ty)) || self.is_worth_bounding(method);
            if !is_cheap && !usage.is_query {
                return Ok(Ty::ANY);
            }
            let narrowed: Vec<Ty> = narrowed.into_iter().map(Ty::of).collect();
            let case = self.invoke(method, &narrowed, Usage::default())?;
            result = lattice.join(result, Ty::of(lattice.widen(case.result)));
        }
        self.lookup(Question::Methods, call);
        Ok(result)
    }

    /// Whether to infer a method for abstract arguments: it is quickly done, or sure to give a type.
    fn is_worth_bounding(&mut self, found: &Match) -> bool {
        let method = self.world.method(found.method);
        self.summary(found.method).is_small()
            || method.generator.is_none() && method.body().hints.declares_result
    }

    /// A small method that hardly dispatches is inlined as it is. Any other is better specialised
    /// at run time, though inference may still bound its result.
    fn invoke_abstract(&mut self, found: &Match, args: &[Ty], usage: Usage) -> Outcome<Call> {
        if !usage.is_query && !self.is_worth_bounding(found) {
            return Ok(Call::unknown(Ty::ANY, Plan::Site));
        }
        let call = self.invoke(found, args, usage)?;
        let Plan::Invoke(id) = call.plan else { return Ok(call) };
        let instance = self.cache.instance(id);
        if instance.is_inlined && instance.dynamic_calls <= 1 {
            return Ok(call);
        }
        Ok(Call { plan: Plan::Site, required: true, ..call })
    }

    /// Splits on the first argument that is a small union, if all the unions together are few.
    pub fn split(&mut self, args: &[Ty], usage: Usage) -> Outcome<Option<Call>> {
        let members: Vec<Vec<Type>> =
            args.iter().map(|&arg| self.types.members(self.lattice.widen(arg))).collect();
        let case_count = members.iter().fold(1usize, |count, members| count.saturating_mul(members.len()));
        let Some(arg) =
            members.iter().position(|members| members.len() > 1).filter(|_| case_count <= MAX_CASES)
        else {
            return Ok(None);
        };
        let mut whole = Call::pure(Ty::BOTTOM, Plan::Folded);
        let mut cases = Vec::new();
        let mut narrowed = args.to_vec();
        for &member in &members[arg] {
            narrowed[arg] = Ty::of(member);
            let case = self.resolve(&narrowed, usage)?;
            whole.result = self.lattice.join(whole.result, case.result);
            whole.required |= case.required;
            whole.wants |= case.wants;
            if case.result != Ty::BOTTOM {
                whole.writes |= case.writes;
            }
            cases.push((member, case));
        }
        // The last case needs no test, and an abstract type has the dearest one.
        cases
            .sort_by_key(|&(member, _)| (!self.types.is_leaf(member), self.types.instance(member).is_none()));
        if whole.required || !self.lattice.is_const(whole.result) {
            whole.plan = Plan::Split { arg, cases };
        }
        Ok(Some(whole))
    }

    /// Leaves a call to run time, where the types will be known.
    pub fn postpone(&mut self, args: &[Ty], usage: Usage, call: Call) -> Outcome<Call> {
        if args.len() > MAX_ARGS {
            return Ok(Call { plan: Plan::List, ..call });
        }
        Ok(self.split(args, usage)?.unwrap_or(call))
    }
}
