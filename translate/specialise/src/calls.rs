//! Carries out the plan that inference made for a call.

use julu_infer::typed::{Call, Plan};
use julu_infer::{InstanceId, Intrinsic, Subject, Ty};
use julu_slots::{Atom, Effects, Import, Op, StmtKind};
use julu_syntax::sym;
use julu_types::{Type, Value};

use crate::builder::{Builder, native};
use crate::values::Val;
use crate::{Layout, Link};

/// Past this many registers, a function inlines only what costs less than a call.
const INLINE_BUDGET: usize = 20_000;
const LOOP_INLINE_BUDGET: usize = 2_000;
const CALL_COST: u32 = 4;
/// An adapter takes in a method of up to this cost, which saves a call.
const ADAPTER_INLINE_COST: u32 = 120;

impl Builder<'_> {
    pub fn planned_call(&mut self, call: &Call, args: &[Val]) -> Val {
        if args.iter().any(|arg| matches!(arg, Val::Never)) {
            return Val::Never;
        }
        let (effects, result) = (call.effects(), self.lattice.widen(call.result));
        let value = match &call.plan {
            Plan::Folded => Val::Never,
            Plan::Invoke(id) => self.invoke(*id, args),
            Plan::InvokeChosen(id) => self.invoke(*id, &[&args[1..2], &args[3..]].concat()),
            Plan::Split { arg, cases } => {
                let held = self.returned_as(call.result);
                let slots = self.split(*arg, cases, args, held);
                self.value(held, &slots)
            }
            Plan::Guess { cases, otherwise } => {
                let held = self.returned_as(call.result);
                let slots = self.guess(cases, otherwise, args, held);
                self.value(held, &slots)
            }
            Plan::Site => self.site_call(args, self.returned_as(call.result), effects),
            Plan::Deferred => self.site_call(args, Type::BOTTOM, effects),
            Plan::List => self.list_call(args, effects),
            Plan::NoMethod => {
                let given = self.tuple(&args[1..]);
                self.raise("throw_method_error", &[args[0].clone(), given])
            }
            Plan::Intrinsic(intrinsic) => self.intrinsic(*intrinsic, call, &args[1..]),
            Plan::GetField(index) => self.get_field(&args[1], *index),
            Plan::SetField(index) => self.set_field(&args[1], *index, &args[3]),
            Plan::IsFieldSet(index) => self.is_field_set(&args[1], *index),
            Plan::PickField => self.pick_field(&args[1], &args[2], result),
            Plan::Check { expected, operation } => self.check(&args[1], *expected, *operation),
            Plan::Runtime(name) => self.runtime_call(*name, &args[1..], effects),
            Plan::Builtin(name) => {
                let list = self.list(&args[1..]);
                let is_pure =
                    julu_world::builtin(*name).is_some_and(|it| matches!(it.run, julu_world::Run::Pure(_)));
                self.call_tagged(
                    native(if is_pure { "pure_builtin" } else { "builtin" }),
                    vec![Atom::String(name.as_str().as_bytes().into()), list],
                    effects,
                )
            }
            Plan::Fail(message) => self.raise("throw_error", &[Val::string(message)]),
        };
        self.refine(value, call.result)
    }

    fn split(&mut self, arg: usize, cases: &[(Type, Call)], args: &[Val], result: Type) -> Vec<Atom> {
        let [(member, call), rest @ ..] = cases else { return Vec::new() };
        let case = |builder: &mut Self| {
            let mut args = args.to_vec();
            args[arg] = builder.refine(args[arg].clone(), Ty::of(*member));
            let value = builder.planned_call(call, &args);
            builder.slots(&value, result)
        };
        if rest.is_empty() {
            return case(self);
        }
        let is_member = self.is_a(&args[arg], *member);
        self.choose(is_member, &self.shape(result).classes, case, |builder| {
            builder.split(arg, rest, args, result)
        })
    }

    fn guess(
        &mut self,
        cases: &[(Vec<(usize, Type)>, Call)],
        otherwise: &Call,
        args: &[Val],
        result: Type,
    ) -> Vec<Atom> {
        let [(guess, call), rest @ ..] = cases else {
            let value = self.planned_call(otherwise, args);
            if otherwise.result == Ty::BOTTOM {
                self.push(StmtKind::Unreachable);
                return self.slots(&Val::Never, result);
            }
            return self.slots(&value, result);
        };
        let mut tests = Vec::new();
        for &(at, ty) in guess {
            let is_right = self.is_a(&args[at], ty);
            tests.push(self.payload(&is_right));
        }
        let is_right = Val::Truthy(self.combine(Op::And, tests).unwrap_or(Atom::Bool(true)));
        let case = |builder: &mut Self| {
            let mut args = args.to_vec();
            guess.iter().for_each(|&(at, ty)| args[at] = builder.refine(args[at].clone(), Ty::of(ty)));
            let value = builder.planned_call(call, &args);
            builder.slots(&value, result)
        };
        self.choose(is_right, &self.shape(result).classes, case, |builder| {
            builder.guess(rest, otherwise, args, result)
        })
    }

    fn invoke(&mut self, id: InstanceId, args: &[Val]) -> Val {
        let instance = self.inference.instance(id);
        let fixed = instance.params.len() - usize::from(instance.body.is_vararg);
        let mut params = args[..fixed].to_vec();
        if instance.body.is_vararg {
            params.push(self.tuple(&args[fixed..]));
        }
        if self.should_inline(id) {
            return self.inline(id, params);
        }
        let mut slots = Vec::new();
        for (param, ty) in params.iter().zip(self.passed_as(&instance.params)) {
            self.pass(param, ty, &mut slots);
        }
        let callee = if self.itself == Some(id) {
            Atom::Import(Import::Itself)
        } else {
            self.link(Link::Instance(id))
        };
        let result = self.returned_as(instance.result);
        let effects = Effects { borrows: instance.body.hints.borrows, ..instance.effects };
        let slots = self.call(&self.shape(result).classes, callee, slots, effects);
        if instance.result == Ty::BOTTOM {
            self.push(StmtKind::Unreachable);
        }
        self.value(result, &slots)
    }

    fn should_inline(&self, id: InstanceId) -> bool {
        let callee = self.inference.instance(id);
        let caller = self.inference.instance(self.sources[self.origin.0 as usize].instance);
        if caller.subject == Subject::Adapter {
            let is_small = callee.is_inlined || callee.cost <= ADAPTER_INLINE_COST && !callee.has_loop;
            return self.merges_adapters && (callee.is_cold || self.inlines && is_small);
        }
        let is_worth_it = callee.is_inlined
            || callee.is_inlined_in_loops
                && self.loop_depth > 0
                && self.function.regs.len() < LOOP_INLINE_BUDGET;
        self.inlines && is_worth_it && (callee.cost <= CALL_COST || self.function.regs.len() < INLINE_BUDGET)
    }

    fn intrinsic(&mut self, intrinsic: Intrinsic, call: &Call, args: &[Val]) -> Val {
        use Intrinsic::*;
        let result = self.lattice.widen(call.result);
        let named_type = |builder: &Self, value: &Val| {
            builder.types.as_singleton_type(builder.type_of(value)).unwrap_or(Type::ANY)
        };
        match intrinsic {
            Tuple => self.tuple(args),
            New => self.new_struct(named_type(self, &args[0]), &args[1..]),
            TypeOf | TypeOfCaptured => self.runtime_type(intrinsic, &args[0]),
            Isa => self.is_a(&args[0], named_type(self, &args[1])),
            Egal => self.egal(&args[0], &args[1]),
            IfElse => self.if_else(args, result),
            Opaque | Like => args[0].clone(),
            Invoke => {
                let given = self.tuple(&args[2..]);
                self.raise("throw_invoke_error", &[args[0].clone(), args[1].clone(), given])
            }
            InvokeLatest => {
                let list = self.list(args);
                self.call_tagged(native("invoke_latest"), vec![list], call.effects())
            }
            ApplyList => {
                let list = self.payload(&args[0]);
                self.call_tagged(native("apply_list"), vec![list], call.effects())
            }
            Native | NativePure | NativeReentrant => {
                let Val::Const(Value::Symbol(name)) = args[0] else { return Val::Never };
                let slots = args[2..].iter().flat_map(|arg| self.slots(arg, self.type_of(arg))).collect();
                let slots = self.call(&self.shape(result).classes, native(name), slots, call.effects());
                self.value(result, &slots)
            }
            StoreNew | StoreFill => self.store_intrinsic(intrinsic, result, args),
            StoreLength | StoreStride | StoreHas | StoreIsSet | StoreGet | StoreSet | StoreUnset
            | StorePop | StoreResize | StoreCopy | StoreMove => {
                self.store_intrinsic(intrinsic, self.type_of(&args[0]), args)
            }
            IndexFind => self.index_find(args),
            NotInt if matches!(args[0], Val::Truthy(_)) => {
                let condition = self.condition(&args[0]);
                Val::Payload(Type::BOOL, self.not(condition))
            }
            _ => {
                let mut arg_types = args.iter().map(|arg| self.type_of(arg));
                let operand =
                    arg_types.find(|&ty| self.types.as_singleton_type(ty).is_none()).unwrap_or(result);
                let atoms: Vec<Atom> = args.iter().map(|arg| self.payload(arg)).collect();
                let slot = self.number_intrinsic(intrinsic, &atoms, operand, result);
                let slot = slot.or_else(|| self.table_or_text_intrinsic(intrinsic, atoms));
                slot.map_or(Val::nothing(), |slot| Val::Payload(result, slot))
            }
        }
    }

    fn if_else(&mut self, args: &[Val], result: Type) -> Val {
        let condition = self.check(&args[0], Type::BOOL, sym!("ifelse"));
        let shape = self.shape(result);
        let slots = match (self.condition(&condition), &shape.layout) {
            (Atom::Bool(known), _) => return args[if known { 1 } else { 2 }].clone(),
            (condition, Layout::Scalar(scalar)) => {
                let operands =
                    [vec![condition], self.slots(&args[1], result), self.slots(&args[2], result)].concat();
                vec![self.op(scalar.class(), Op::Select, &operands)]
            }
            (condition, _) => self.choose(
                Val::Truthy(condition),
                &shape.classes,
                |builder| builder.slots(&args[1], result),
                |builder| builder.slots(&args[2], result),
            ),
        };
        self.value(result, &slots)
    }
}
