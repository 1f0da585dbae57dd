//! Fast paths in front of dynamic calls, for the types that the arguments probably have.
//!
//! A guess only ever adds tests. The types that inference finds are the same with it and without.

mod neighbours;

use julu_syntax::Symbol;
use julu_types::{Lookup, NameId, Type, Value};
use julu_world::World;
use rustc_hash::FxHashMap;

use crate::Ty;
use crate::assumptions::Question;
use crate::calls::Usage;
use crate::fixpoint::{Inferrer, Outcome};
use crate::typed::{Call, Plan};

const MAX_CASES: usize = 4;
const MAX_METHODS: usize = 8;
/// With nothing to go on, a case is only worth it for arithmetic: a method this small.
const MAX_BLIND_SIZE: u32 = 12;
const MAX_BLIND_COST: u32 = 8;
const MAX_OPERATOR_COST: u32 = 20;

/// An argument's place, and a type for it.
type Guess = Vec<(usize, Type)>;

/// The program's own structs that have no parameters, by the names of their fields.
#[derive(Default)]
pub struct FieldOwners {
    /// How many of the declared types are known not to be the program's.
    pub first: u32,
    /// How many of the declared types have been looked at.
    seen: u32,
    owners: FxHashMap<Symbol, Vec<Type>>,
}

impl FieldOwners {
    pub fn after(seen: u32) -> FieldOwners {
        FieldOwners { first: seen, seen, owners: FxHashMap::default() }
    }

    /// The newest first.
    fn of(&mut self, world: &World, field: Symbol) -> Vec<Type> {
        let types = &world.types;
        for name in (std::mem::replace(&mut self.seen, types.name_count())..self.seen)
            .map(|id| types.name(NameId(id)))
        {
            if types.is_concrete(name.wrapper) && !world.is_base_module(name.declaration.module) {
                name.declaration
                    .field_names
                    .iter()
                    .for_each(|&field| self.owners.entry(field).or_default().push(name.wrapper));
            }
        }
        self.owners.get(&field).into_iter().flatten().rev().copied().collect()
    }
}

struct Found {
    cases: Vec<(Guess, Call)>,
    result: Ty,
    /// What the remaining methods do, if they are all known.
    rest: Option<Call>,
}

impl Found {
    const NONE: Found = Found { cases: Vec::new(), result: Ty::BOTTOM, rest: None };
}

fn has_case(found: &Found, at: usize, ty: Type) -> bool {
    found.cases.iter().any(|(guess, _)| guess[..] == [(at, ty)])
}

fn is_uniform(guess: &Guess) -> bool {
    guess.iter().all(|&(_, ty)| ty == guess[0].1)
}

fn with_types(args: &[Ty], guess: &Guess) -> Vec<Ty> {
    let mut guessed = args.to_vec();
    guess.iter().for_each(|&(at, ty)| guessed[at] = Ty::of(ty));
    guessed
}

impl Inferrer<'_> {
    /// `call` is the plan for `args` without their guesses.
    pub fn speculate(&mut self, args: &[Ty], usage: Usage, call: Call) -> Outcome<Call> {
        let is_dynamic = match call.plan {
            Plan::Site => true,
            Plan::Invoke(id) => {
                self.cache.instance(id).is_inlined && self.cache.instance(id).dynamic_calls > 0
            }
            _ => false,
        };
        if !is_dynamic || usage.is_cold || usage.is_exact || usage.is_query {
            return Ok(call);
        }
        let mut found = self.likely_cases(args, usage)?;
        if found.cases.is_empty() && usage.may_be_hot && matches!(call.plan, Plan::Site) {
            found = self.cases_by_method(args, usage)?;
        }
        if found.cases.is_empty() && usage.may_be_hot {
            found = self.cases_by_field(args, usage)?;
        }
        if found.cases.is_empty()
            && found.rest.is_none()
            && usage.may_be_hot
            && matches!(call.plan, Plan::Site)
        {
            found = self.case_by_neighbours(args, usage)?;
        }
        // A constructor nearly always gives its own type.
        let likely = self.lattice.as_type(args[0]).filter(|_| found.result == Ty::BOTTOM).map(Ty::of);
        let result = self.lattice.with_guess(call.result, likely.unwrap_or(found.result));
        if found.cases.is_empty() && found.rest.is_none() {
            return Ok(Call { result, ..call });
        }
        let (required, wants) = (call.required, call.wants);
        let otherwise = found.rest.unwrap_or(call);
        let writes = found.cases.iter().fold(otherwise.writes, |writes, (_, case)| writes | case.writes);
        Ok(Call {
            result,
            writes,
            required,
            wants,
            plan: Plan::Guess { cases: found.cases, otherwise: Box::new(otherwise) },
        })
    }

    /// `value`, guessed to have the one type that `call` would likely give.
    pub fn like_result(&mut self, value: Ty, call: &[Ty], usage: Usage) -> Outcome<Ty> {
        if usage.is_cold || usage.is_query || !self.lattice.is_abstract(self.lattice.widen(value)) {
            return Ok(value);
        }
        let result = self.resolve(call, Usage::default())?.result;
        let likely = self.lattice.likely(result).unwrap_or(self.lattice.widen(result));
        Ok(if self.types.is_leaf(likely) { self.lattice.with_guess(value, result) } else { value })
    }

    /// Cases for the types that the arguments are likely to have, or failing that for numbers.
    fn likely_cases(&mut self, args: &[Ty], usage: Usage) -> Outcome<Found> {
        let lattice = self.lattice;
        let mut found = Found::NONE;
        let mut unknown: Vec<usize> =
            (0..args.len()).filter(|&at| !self.choices(args[at]).is_empty()).collect();
        let is_blind = unknown.iter().any(|&at| lattice.likely(args[at]).is_none());
        // Three tags take two look-ups, where the function's alone takes one.
        let is_operator = matches!(args.len(), 2 | 3) && self.is_unknown_function(args[0]);
        unknown.retain(|&at| at > 0 || !is_operator);
        if is_operator && unknown.is_empty() && usage.may_be_hot {
            return Ok(Found { cases: self.cases_by_function(args, usage)?, ..found });
        }
        if unknown.is_empty() || is_blind && !(usage.may_be_hot && unknown.len() <= 2 && unknown[0] > 0) {
            return Ok(found);
        }
        for guess in self.guesses(args, &unknown) {
            let guessed = with_types(args, &guess);
            if is_operator {
                let (cases, site) =
                    (self.cases_by_function(&guessed, usage)?, Call::unknown(Ty::ANY, Plan::Site));
                if !cases.is_empty() {
                    found.cases.push((
                        guess,
                        Call::unknown(Ty::ANY, Plan::Guess { cases, otherwise: Box::new(site) }),
                    ));
                } else if unknown.len() == 2 {
                    found.cases.push((guess, site));
                }
                continue;
            }
            if is_blind && !self.may_be_arithmetic(&guessed) {
                continue;
            }
            let case = self.resolve(&guessed, usage)?;
            if case.result != Ty::BOTTOM && (!is_blind || self.is_arithmetic(&case, MAX_BLIND_COST)) {
                found.result = lattice.join(found.result, case.result);
                found.cases.push((guess, case));
            }
        }
        Ok(found)
    }

    /// For an unknown function of numbers, a case for each piece of arithmetic that the program passes around.
    fn cases_by_function(&mut self, args: &[Ty], usage: Usage) -> Outcome<Vec<(Guess, Call)>> {
        let (lattice, mut cases) = (self.lattice, Vec::new());
        if !args[1..].iter().all(|&arg| matches!(lattice.widen(arg), Type::INT64 | Type::FLOAT64)) {
            return Ok(cases);
        }
        for function in self.cache.passed_functions.clone() {
            let guess = vec![(0, function)];
            let guessed = with_types(args, &guess);
            if cases.len() < MAX_METHODS
                && lattice.isa(args[0], function).is_none()
                && self.may_be_arithmetic(&guessed)
            {
                let case = self.resolve(&guessed, Usage { is_unused: false, ..usage })?;
                if self.is_arithmetic(&case, MAX_OPERATOR_COST) {
                    cases.push((guess, case));
                }
            }
        }
        Ok(cases)
    }

    /// Where a program has given a function a few methods, a case for each that takes concrete types.
    fn cases_by_method(&mut self, args: &[Ty], usage: Usage) -> Outcome<Found> {
        let (lattice, types, world) = (self.lattice, self.types, self.world);
        let mut found = Found::NONE;
        let arg_types: Vec<Type> = args.iter().map(|&arg| lattice.widen(arg)).collect();
        if !types.is_concrete(arg_types[0]) || !self.is_own_type(arg_types[0]) {
            return Ok(found);
        }
        let Some(methods) = world.table.matching(types, types.tuple(&arg_types), self.age, MAX_METHODS).0
        else {
            return Ok(found);
        };
        let (mut rest, mut accounted_for) = (Call::fallible(Ty::BOTTOM, Plan::Site), 0);
        for method in &methods {
            let Some(narrowed) =
                lattice.fixed_tuple(method.args).filter(|narrowed| narrowed.len() == args.len())
            else {
                continue;
            };
            let guess: Guess =
                narrowed.iter().copied().enumerate().filter(|&(at, ty)| ty != arg_types[at]).collect();
            let guessed = with_types(args, &guess);
            if narrowed.iter().all(|&ty| lattice.is_one_tag(ty)) && !guess.is_empty() {
                let case = self.resolve(&guessed, Usage { is_unused: false, ..usage })?;
                found.result = lattice.join(found.result, case.result);
                found.cases.push((guess, case));
                accounted_for += 1;
            } else if self.summary(method.method).is_small() && method.static_params.is_empty() {
                if let [(at, bound)] = guess[..] {
                    let is_for_numbers = types.subtype(bound, Type::NUMBER);
                    for number in [Type::FLOAT64, Type::INT64] {
                        if is_for_numbers && types.subtype(number, bound) && !has_case(&found, at, number) {
                            let guess = vec![(at, number)];
                            let case =
                                self.resolve(&with_types(args, &guess), Usage { is_unused: false, ..usage })?;
                            found.result = lattice.join(found.result, case.result);
                            found.cases.insert(0, (guess, case));
                        }
                    }
                }
                let known: Vec<Ty> = guessed.iter().map(|&arg| lattice.without_guess(arg)).collect();
                let call = self.invoke(method, &known, Usage::default())?;
                found.result = lattice.join(found.result, call.result);
                rest.result = lattice.join(rest.result, Ty::of(lattice.widen(call.result)));
                rest.writes |= call.writes;
                accounted_for += 1;
            }
        }
        let is_plain = rest.result == Ty::BOTTOM
            || types.is_concrete(lattice.widen(rest.result))
                && !types.subtype(lattice.widen(rest.result), Type::TUPLE);
        if accounted_for == methods.len() && is_plain {
            self.lookup(Question::Methods, types.tuple(&arg_types));
            found.rest = Some(rest);
        }
        Ok(found)
    }

    /// For a call with an object and then a name, a case for each of the program's structs that has a
    /// field of that name.
    fn cases_by_field(&mut self, args: &[Ty], usage: Usage) -> Outcome<Found> {
        let (lattice, mut found) = (self.lattice, Found::NONE);
        let &[_, object, name, ..] = args else { return Ok(found) };
        let Some(Value::Symbol(name)) =
            lattice.value(name).filter(|_| !self.types.is_leaf(lattice.widen(object)))
        else {
            return Ok(found);
        };
        let owners = self.cache.field_owners.of(self.world, name);
        for owner in owners.into_iter().filter(|&owner| lattice.isa(object, owner).is_none()).take(MAX_CASES)
        {
            let guess = vec![(1, owner)];
            let case = self.resolve(&with_types(args, &guess), usage)?;
            found.result = lattice.join(found.result, case.result);
            found.cases.push((guess, case));
        }
        Ok(found)
    }

    fn is_unknown_function(&self, function: Ty) -> bool {
        !function.is_fact() && self.lattice.is_abstract(self.lattice.widen(function))
    }

    /// The types to try for an argument: its likely ones, or else the commonest numbers.
    fn choices(&self, arg: Ty) -> Vec<Type> {
        let bound = self.lattice.widen(arg);
        match self.lattice.likely(arg) {
            Some(likely) => self.types.members(likely),
            None if self.lattice.is_abstract(bound) => {
                [Type::FLOAT64, Type::INT64].into_iter().filter(|&ty| self.types.subtype(ty, bound)).collect()
            }
            None => Vec::new(),
        }
    }

    fn guesses(&self, args: &[Ty], unknown: &[usize]) -> Vec<Guess> {
        let choices = |at: usize| self.choices(args[at]);
        let mut guesses = vec![Guess::new()];
        for &at in unknown {
            guesses = guesses
                .iter()
                .flat_map(|known| choices(at).into_iter().map(move |ty| [&known[..], &[(at, ty)]].concat()))
                .collect();
            if guesses.len() > MAX_CASES {
                return Vec::new();
            }
        }
        // Mixed arithmetic is rarer, and is not worth doubling the code for.
        if guesses.len() == MAX_CASES {
            guesses.retain(is_uniform);
        }
        // Where both kinds of number are likely, it is the whole ones that have been seen.
        let is_seen = unknown.iter().any(|&at| self.lattice.likely(args[at]).is_some());
        guesses.sort_by_key(|guess| (!is_uniform(guess), is_seen && guess[0].1 == Type::FLOAT64));
        guesses
    }

    /// A method for all of `Number` is one that treats it as a collection.
    fn may_be_arithmetic(&mut self, args: &[Ty]) -> bool {
        let arg_types: Vec<Type> = args.iter().map(|&arg| self.lattice.widen(arg)).collect();
        if self.world.builtin_name(arg_types[0]).is_some()
            || !arg_types.iter().all(|&ty| self.types.is_leaf(ty))
        {
            return false;
        }
        let Lookup::Found(found) = &*self.lookup(Question::Dispatch, self.types.tuple(&arg_types)) else {
            return false;
        };
        let method = self.world.method(found.method);
        method.generator.is_none()
            && self.types.params(self.types.unwrap(method.signature)).get(1) != Some(&Type::NUMBER)
            && self.summary(found.method).size <= MAX_BLIND_SIZE
    }

    fn is_arithmetic(&self, case: &Call, most_cost: u32) -> bool {
        let Plan::Invoke(id) = case.plan else { return false };
        let instance = self.cache.instance(id);
        instance.is_inlined
            && (1..=most_cost).contains(&instance.cost)
            && case.writes == 0
            && matches!(self.lattice.widen(case.result), Type::INT64 | Type::FLOAT64 | Type::BOOL)
    }
}
