//! Calls, splats and the other right-hand sides.

use julu_lower::ir::{Operand, Rvalue};
use julu_slots::Places;
use julu_syntax::{ModuleId, Symbol, sym};
use julu_types::{NameId, Type, Value};
use julu_world::Resolved;

use super::{Step, VarState, Walker};
use crate::calls::Usage;
use crate::typed::{Arg, Call, Expr, Place, Plan};
use crate::{Intrinsic, MAX_ARGS, Ty};

impl Walker<'_, '_> {
    pub(super) fn rvalue(&mut self, value: &Rvalue, is_unused: bool) -> Step<Arg> {
        match value {
            Rvalue::Use(operand) => self.operand(operand),
            Rvalue::Call(operands) => {
                let args = self.operands(operands)?;
                match operands[..] {
                    [Operand::Global(ModuleId::BASE, name), _, ..]
                        if name == "indexed_iterate" && self.is_dynamic(args[1]) =>
                    {
                        self.destructure(&args[1..])
                    }
                    _ => self.call(args, is_unused),
                }
            }
            Rvalue::Apply(operands) => {
                let args = self.operands(operands)?;
                self.splat(&args, is_unused)
            }
            Rvalue::New(operands) => {
                let args = self.operands(operands)?;
                self.call_intrinsic(Intrinsic::New, &args)
            }
            Rvalue::IsDefined(operand) => self.is_defined(operand),
            Rvalue::Method(definition) => {
                let parts =
                    definition.param_types.iter().chain(&definition.type_vars).chain(&definition.generator);
                let args = parts.map(|part| self.operand(part)).collect::<Step<_>>()?;
                self.note_effects(Places::ALL, true);
                self.bind(Expr::Method(definition.body.clone(), args), Ty::NOTHING)
            }
        }
    }

    fn is_defined(&mut self, operand: &Operand) -> Step<Arg> {
        let known = match *operand {
            Operand::Var(var) => return self.is_assigned(var),
            Operand::StaticParam(index) => self.static_params[index as usize] != Ty::BOTTOM,
            Operand::Global(module, name)
                if !matches!(self.resolve_global(module, name), Resolved::Constant(_)) =>
            {
                let args = [self.constant(Value::Module(module)), self.symbol(name)];
                return self.call_intrinsic(Intrinsic::IsDefinedGlobal, &args);
            }
            _ => true,
        };
        Ok(self.constant(Value::Bits(Type::BOOL, known.into())))
    }

    /// The number of elements of a tuple, if it is known.
    pub(super) fn tuple_length(&self, value: Arg) -> Option<usize> {
        self.lattice.fixed_tuple(self.lattice.widen(value.ty)).map(|elements| elements.len())
    }

    /// As `tuple_length`, for all that Julia splats without calling `iterate`.
    fn splat_length(&self, value: Arg) -> Option<usize> {
        let (types, ty) = (self.lattice.types, self.lattice.widen(value.ty));
        let is_named_tuple = types.is_concrete(ty) && types.name_of(ty) == Some(NameId::NAMED_TUPLE);
        if is_named_tuple { Some(types.field_types(ty).len()) } else { self.tuple_length(value) }
    }

    fn splat(&mut self, args: &[Arg], is_unused: bool) -> Step<Arg> {
        let lengths: Option<Vec<usize>> = args[1..].iter().map(|&arg| self.splat_length(arg)).collect();
        let Some(lengths) = lengths.filter(|lengths| lengths.iter().sum::<usize>() < MAX_ARGS) else {
            return self.call_global(ModuleId::CORE, sym!("_apply_iterate"), args);
        };
        let mut flat = vec![args[0]];
        for (&collection, length) in args[1..].iter().zip(lengths) {
            for index in 0..length {
                flat.push(self.element(collection, index)?);
            }
        }
        self.call(flat, is_unused)
    }

    pub(super) fn element(&mut self, object: Arg, index: usize) -> Step<Arg> {
        let key = self.constant(Value::Bits(Type::INT64, index as u64 + 1));
        self.call_intrinsic(Intrinsic::GetField, &[object, key])
    }

    pub(super) fn call_global(&mut self, module: ModuleId, name: Symbol, args: &[Arg]) -> Step<Arg> {
        let function = self.global(module, name)?;
        self.inner_call([&[function], args].concat())
    }

    pub(super) fn call_intrinsic(&mut self, intrinsic: Intrinsic, args: &[Arg]) -> Step<Arg> {
        self.inner_call([&[self.intrinsic(intrinsic)], args].concat())
    }

    /// A call that the compiler adds. Even in an adapter, it may have to dispatch.
    fn inner_call(&mut self, args: Vec<Arg>) -> Step<Arg> {
        let was_adapter = std::mem::take(&mut self.is_adapter);
        let result = self.call(args, false);
        self.is_adapter = was_adapter;
        result
    }

    fn call(&mut self, args: Vec<Arg>, is_unused: bool) -> Step<Arg> {
        match self.rewrite(&args)? {
            Some(result) => Ok(result),
            None => self.plain_call(args, is_unused),
        }
    }

    pub(super) fn usage(&self, is_unused: bool) -> Usage {
        Usage {
            is_cold: self.is_cold,
            is_in_loop: self.loop_depth > 0,
            may_repeat: self.is_own_code && self.is_method,
            may_be_hot: self.loop_depth > 0 || self.is_own_code,
            is_unused,
            is_exact: self.is_adapter,
            is_query: false,
        }
    }

    pub(super) fn plain_call(&mut self, args: Vec<Arg>, is_unused: bool) -> Step<Arg> {
        let usage = self.usage(is_unused);
        let tys: Vec<Ty> = args.iter().map(|arg| arg.ty).collect();
        if self.is_own_code {
            tys[1..].iter().for_each(|&arg| self.inferrer.note_passed(arg));
        }
        let mut call = self.inferrer.resolve(&tys, usage)?;
        call.result = self.follow_contents(&args, call.result);
        let learnt =
            if call.result == Ty::BOOL && !is_unused { self.learn(&call, &args, usage)? } else { None };
        let result = self.add_call(call, args)?;
        if let (Some(condition), Place::Temp(temp)) = (learnt, result.place) {
            self.conditions.insert(temp, condition);
        }
        Ok(result)
    }

    pub(super) fn add_call(&mut self, call: Call, args: Vec<Arg>) -> Step<Arg> {
        let result = call.result;
        for (index, &arg) in args.iter().enumerate().take(64) {
            if call.wants >> index & 1 == 1
                && let Some(var) = self.variable_of(arg).filter(|var| var.0 < self.body.param_count.min(64))
            {
                self.wants |= 1 << var.0;
            }
        }
        match call.plan {
            Plan::Folded => return Ok(Arg { ty: result, place: Place::Const }),
            Plan::Check { .. } if !call.required => return Ok(args[1]),
            Plan::Check { .. } if result != Ty::BOTTOM => {
                if let Some(var) = self.variable_of(args[1]) {
                    self.set_state(var, VarState { ty: result, may_be_unset: false });
                }
            }
            _ => {}
        }
        self.note_effects(
            if result == Ty::BOTTOM { Places::NONE } else { Places(call.writes) },
            call.required,
        );
        self.bind(Expr::Call(call, args), result)
    }

    /// The value, which must be an `expected` or a `TypeError` is thrown.
    pub(super) fn check(&mut self, value: Arg, expected: Type, operation: Symbol) -> Step<Arg> {
        if value.ty == Ty::of(expected) {
            return Ok(value);
        }
        let call = self.inferrer.check(value.ty, expected, operation);
        self.add_call(call, vec![self.intrinsic(Intrinsic::TypeAssert), value])
    }
}
