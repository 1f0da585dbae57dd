//! Builtins that, once their arguments are known well enough, are other operations in disguise.

use julu_syntax::{ModuleId, Symbol, sym};
use julu_types::{Type, Value};
use julu_world::Resolved;

use super::{Step, Walker};
use crate::typed::{Arg, Expr};
use crate::{Intrinsic, MAX_ARGS, Ty, global_place};

impl Walker<'_, '_> {
    /// `None` leaves the call as it is.
    pub(super) fn rewrite(&mut self, args: &[Arg]) -> Step<Option<Arg>> {
        use Intrinsic::*;
        let name = self.inferrer.world.builtin_name(self.lattice.widen(args[0].ty));
        let Some(intrinsic) = name.and_then(|name| Intrinsic::named(name.as_str())) else { return Ok(None) };
        match (intrinsic, &args[1..]) {
            (GetGlobal | GetField, &[module, name, ..]) => {
                self.global_name(module, name).map(|(module, name)| self.global(module, name)).transpose()
            }
            (SetGlobal | AssignGlobal, &[module, name, value]) => match self.global_name(module, name) {
                Some((module, name)) => self.set_global(module, name, value, intrinsic == AssignGlobal),
                None => Ok(None),
            },
            (SplatNew, &[ty, values]) => self.splat_new(ty, values),
            (NamedTuple, &[names, values]) => self.named_tuple(names, values),
            (Slice, &[tuple, from, to]) => self.slice(tuple, from, to),
            _ => Ok(None),
        }
    }

    fn global_name(&self, module: Arg, name: Arg) -> Option<(ModuleId, Symbol)> {
        if self.lattice.widen(module.ty) != Type::MODULE {
            return None;
        }
        match (self.lattice.value(module.ty)?, self.lattice.value(name.ty)?) {
            (Value::Module(module), Value::Symbol(name)) => Some((module, name)),
            _ => None,
        }
    }

    fn set_global(
        &mut self,
        module: ModuleId,
        name: Symbol,
        value: Arg,
        converts: bool,
    ) -> Step<Option<Arg>> {
        let Resolved::Variable { binding, declared } = self.resolve_global(module, name) else {
            return Ok(None);
        };
        let fits = self.lattice.isa(value.ty, declared) == Some(true);
        if !self.inferrer.world.owns_global(module, name) || !fits && !converts {
            return Ok(None);
        }
        let stored = self.convert(declared, value)?;
        self.note_stored(binding, stored.ty);
        self.note_effects(global_place(binding), true);
        self.bind(Expr::SetGlobal(binding, stored), Ty::NOTHING)?;
        Ok(Some(value))
    }

    fn convert(&mut self, to: Type, value: Arg) -> Step<Arg> {
        if self.lattice.isa(value.ty, to) == Some(true) {
            return Ok(value);
        }
        let converted =
            self.call_global(ModuleId::CORE, sym!("convert"), &[self.constant(Value::Type(to)), value])?;
        self.check(converted, to, sym!("typeassert"))
    }

    fn splat_new(&mut self, ty: Arg, values: Arg) -> Step<Option<Arg>> {
        let (Some((_, fields)), Some(length)) =
            (self.inferrer.constructible(ty.ty), self.tuple_length(values))
        else {
            return Ok(None);
        };
        if length > fields.len() {
            return Ok(None);
        }
        let mut args = vec![ty];
        for (index, &field) in fields[..length].iter().enumerate() {
            let value = self.element(values, index)?;
            args.push(self.convert(field, value)?);
        }
        self.call_intrinsic(Intrinsic::New, &args).map(Some)
    }

    fn named_tuple(&mut self, names: Arg, values: Arg) -> Step<Option<Arg>> {
        let (types, tuple) = (self.lattice.types, self.lattice.widen(values.ty));
        let Some(names) = self.lattice.value(names.ty).filter(|_| types.is_concrete(tuple)) else {
            return Ok(None);
        };
        match types.apply(Type::NAMED_TUPLE, &[types.param(names), tuple]) {
            Ok(ty) => self.splat_new(self.constant(Value::Type(ty)), values),
            Err(_) => Ok(None),
        }
    }

    fn slice(&mut self, tuple: Arg, from: Arg, to: Arg) -> Step<Option<Arg>> {
        let (Some(length), Some(from), Some(to)) =
            (self.tuple_length(tuple), self.lattice.as_int(from.ty), self.lattice.as_int(to.ty))
        else {
            return Ok(None);
        };
        if from < 1 || to > length as i64 || to.saturating_sub(from) > MAX_ARGS as i64 {
            return Ok(None);
        }
        let elements =
            (from..=to).map(|index| self.element(tuple, index as usize - 1)).collect::<Step<Vec<_>>>()?;
        self.call_intrinsic(Intrinsic::Tuple, &elements).map(Some)
    }
}
