//! Guesses at one unknown argument from the known ones beside it.

use julu_types::{Lookup, Type};

use super::{Found, with_types};
use crate::Ty;
use crate::assumptions::Question;
use crate::calls::Usage;
use crate::fixpoint::{Inferrer, Outcome};
use crate::typed::Plan;

/// Why a type is tried, which says what its method must be like to be worth inferring.
#[derive(Clone, Copy)]
enum Reason {
    /// The other operand has it, as in `op == :add`.
    Operand,
    /// The method asks for an index there.
    Index,
    /// The first argument has it as a parameter, as a dictionary has its keys' type.
    Parameter,
}

impl Inferrer<'_> {
    pub(super) fn case_by_neighbours(&mut self, args: &[Ty], usage: Usage) -> Outcome<Found> {
        let (lattice, types) = (self.lattice, self.types);
        let arg_types: Vec<Type> = args.iter().map(|&arg| lattice.widen(arg)).collect();
        let mut unknown = (0..args.len()).filter(|&at| !types.is_leaf(arg_types[at]));
        let (Some(at @ 1..), None) = (unknown.next(), unknown.next()) else { return Ok(Found::NONE) };
        if !lattice.is_abstract(arg_types[at]) || self.world.builtin_name(arg_types[0]).is_some() {
            return Ok(Found::NONE);
        }
        for (ty, reason) in self.candidates(&arg_types, at) {
            let mut signature = arg_types.clone();
            signature[at] = ty;
            if !types.subtype(ty, arg_types[at]) || !self.is_promising(&signature, at, reason) {
                continue;
            }
            let guess = vec![(at, ty)];
            let case = self.resolve(&with_types(args, &guess), usage)?;
            if case.result != Ty::BOTTOM
                && matches!(case.plan, Plan::Invoke(id) if self.cache.instance(id).is_inlined)
            {
                return Ok(Found { result: case.result, cases: vec![(guess, case)], rest: None });
            }
        }
        Ok(Found::NONE)
    }

    fn candidates(&self, arg_types: &[Type], at: usize) -> Vec<(Type, Reason)> {
        if arg_types.len() == 3
            && let other @ (Type::SYMBOL | Type::STRING | Type::CHAR) = arg_types[3 - at]
        {
            return vec![(Type::INT64, Reason::Index), (other, Reason::Operand)];
        }
        if at == 1 {
            return Vec::new();
        }
        let parameters =
            self.types.params(arg_types[1]).into_iter().filter(|&ty| self.lattice.is_one_tag(ty));
        [(Type::INT64, Reason::Index)]
            .into_iter()
            .chain(parameters.map(|ty| (ty, Reason::Parameter)))
            .collect()
    }

    fn is_promising(&mut self, signature: &[Type], at: usize, reason: Reason) -> bool {
        let types = self.types;
        let Lookup::Found(found) = &*self.lookup(Question::Dispatch, types.tuple(signature)) else {
            return false;
        };
        let method = self.world.method(found.method);
        method.generator.is_none()
            && match reason {
                Reason::Operand => self.summary(found.method).size <= super::MAX_BLIND_SIZE,
                Reason::Index => {
                    method.body().hints.inline
                        && types.params(types.unwrap(method.signature)).get(at) == Some(&Type::INT64)
                }
                Reason::Parameter => method.body().hints.inline,
            }
    }
}
