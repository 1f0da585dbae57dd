//! Guesses at what comes out of an untyped container, from what the program puts into it.

use julu_types::Type;

use super::Walker;
use crate::Ty;
use crate::experience::Holder;
use crate::typed::Arg;

impl Walker<'_, '_> {
    fn container(&self, value: Arg) -> Option<Holder> {
        let types = self.lattice.types;
        let ty = self.lattice.likely(value.ty).unwrap_or(self.lattice.widen(value.ty));
        let is_untyped = self.is_own_code
            && types.is_concrete(ty)
            && types.is_mutable(ty)
            && types.params(ty).contains(&Type::ANY);
        let name = self.variable_of(value).map(|var| self.vars[var.0 as usize].name);
        is_untyped.then_some(Holder::Container(ty, name))
    }

    /// A library call that gives back its container is taken to store its next argument there, and one
    /// that gives something unknown to read it. Gives the call's result, with any guess.
    pub(super) fn follow_contents(&mut self, args: &[Arg], result: Ty) -> Ty {
        let Some(holder @ Holder::Container(ty, _)) = args.get(1).and_then(|&arg| self.container(arg)) else {
            return result;
        };
        if self.inferrer.is_own_type(self.lattice.widen(args[0].ty)) {
            return result;
        }
        if let Some(stored) = args.get(2)
            && self.lattice.likely(result).unwrap_or(self.lattice.widen(result)) == ty
        {
            self.inferrer.note_held(holder, stored.ty);
        }
        self.inferrer.likely_held(holder, result)
    }

    pub(super) fn likely_item(&self, collection: Arg) -> Ty {
        self.container(collection).map_or(Ty::ANY, |holder| self.inferrer.likely_held(holder, Ty::ANY))
    }
}
