//! Inference for Julia's builtin functions.

use julu_syntax::{Symbol, sym};
use julu_types::{Lookup, Type, Value};
use julu_world::Run;

use crate::assumptions::Question;
use crate::calls::Usage;
use crate::fixpoint::{Inferrer, Outcome};
use crate::typed::{Call, Plan};
use crate::{Intrinsic, Ty};

impl Inferrer<'_> {
    pub fn builtin(&mut self, name: Symbol, args: &[Ty], usage: Usage) -> Outcome<Call> {
        use Intrinsic::*;
        let Some(intrinsic) = Intrinsic::named(name.as_str()) else {
            return Ok(self.world_builtin(name, args));
        };
        let lattice = self.lattice;
        let inline = Plan::Intrinsic(intrinsic);
        let settled = |result| {
            if lattice.is_const(result) { Call::folded(result) } else { Call::pure(result, inline.clone()) }
        };
        let verdict = |known: Option<bool>| settled(known.map_or(Ty::BOOL, |known| lattice.boolean(known)));
        Ok(match (intrinsic, &args[1..]) {
            (Tuple, elements) => settled(lattice.tuple(elements)),
            (New, [_, ..]) => self.new_struct(args, usage)?,
            (GetField, [_, _] | [_, _, _] | [_, _, _, _]) => self.get_field(args, usage)?,
            (SetField, [_, _, _] | [_, _, _, _]) => self.set_field(args, usage)?,
            (IsDefined, [_, _] | [_, _, _]) => self.is_field_set(args, usage)?,
            (FieldCount, &[object]) => self.field_count(object),
            (TagOf, &[value]) if !self.types.is_leaf(lattice.widen(value)) => {
                Call::pure(Ty::of(Type::DATA_TYPE), Plan::Runtime(sym!("narrowest_type")))
            }
            (TypeOf | TagOf | TypeOfCaptured, &[value]) => settled(self.type_of(intrinsic, value)),
            (Isa, &[value, bound]) => match lattice.as_type(bound) {
                Some(bound) => verdict(lattice.isa(value, bound)),
                None => Call::fallible(Ty::BOOL, Plan::Runtime(sym!("isa"))),
            },
            (TypeAssert, &[value, bound]) => match lattice.as_type(bound) {
                Some(expected) => self.check(value, expected, name),
                None => Call::fallible(value, Plan::Runtime(sym!("type_assert"))),
            },
            (Egal, &[a, b]) => verdict(self.egal(a, b)),
            (IfElse, &[condition, yes, no]) => match lattice.as_bool(condition) {
                Some(known) => settled(if known { yes } else { no }),
                None => Call { required: condition != Ty::BOOL, ..Call::pure(lattice.join(yes, no), inline) },
            },
            (IsConstant, &[value]) => Call::folded(lattice.boolean(lattice.is_const(value))),
            (Opaque, [_]) => Call::pure(Ty::ANY, inline),
            (Like, &[value, _, ..]) => Call::pure(self.like_result(value, &args[2..], usage)?, inline),
            (Throw, [_]) => Call::fallible(Ty::BOTTOM, Plan::Runtime(sym!("throw"))),
            (Rethrow, [] | [_]) => Call::fallible(Ty::BOTTOM, Plan::Runtime(sym!("rethrow"))),
            (Invoke, [_, _, ..]) => self.invoke_chosen(args, usage)?,
            (InvokeLatest, [_, ..]) => Call::unknown(Ty::ANY, inline),
            (ApplyList, &[list])
                if Ok(lattice.widen(list)) == self.types.apply(Type::STORE, &[Type::ANY]).map_err(drop) =>
            {
                Call::unknown(Ty::ANY, inline)
            }
            (ReturnType, [_, _]) => self.return_type(args, usage)?,
            (Which, &[call]) => self.which(call, usage),
            (Slice, [_, _, _]) => {
                Call::fallible(Ty::of(Type::TUPLE), Plan::Runtime(sym!("slice"))).wanting(0b1100)
            }
            (NamedTuple, &[names, _]) if lattice.is_const(names) && !usage.is_exact && !usage.is_cold => {
                Call::fallible(Ty::of(Type::NAMED_TUPLE), Plan::Site)
            }
            (NamedTuple, [_, _]) => {
                Call::fallible(Ty::of(Type::NAMED_TUPLE), Plan::Runtime(sym!("named_tuple"))).wanting(0b10)
            }
            (GetGlobal, [_, _] | [_, _, _]) => {
                Call::fallible(Ty::ANY, Plan::Runtime(sym!("get_global"))).wanting(0b110)
            }
            (IsDefinedGlobal, [_, _, ..]) => Call::fallible(Ty::BOOL, Plan::Runtime(sym!("is_global_set"))),
            (SetGlobal, &[_, _, value, ..]) => {
                Call::unknown(value, Plan::Runtime(sym!("set_global"))).wanting(0b110)
            }
            (AssignGlobal, &[_, _, value]) => Call::unknown(value, Plan::Runtime(sym!("assign_global"))),
            (Import, [_, _, _]) => Call::unknown(Ty::NOTHING, Plan::Runtime(sym!("import"))),
            (LatestWorld, []) => Call::unknown(Ty::NOTHING, Plan::Runtime(sym!("enter_latest_world"))),
            (Native | NativePure | NativeReentrant, _) => self.native(intrinsic, args, usage)?,
            _ => self.primitive(intrinsic, args, usage)?,
        })
    }

    fn world_builtin(&mut self, name: Symbol, args: &[Ty]) -> Call {
        let Some(builtin) = julu_world::builtin(name) else {
            return Call::fail(format!("{name} is not a builtin"));
        };
        let (result, plan) = (Ty::of(builtin.result), Plan::Builtin(name));
        if let ("_has_method", &[_, signature]) = (builtin.name, args)
            && let Some(signature) = self.lattice.as_type(signature)
        {
            let exists = matches!(*self.lookup(Question::Covering, signature), Lookup::Found(_));
            return Call::folded(self.lattice.boolean(exists));
        }
        match builtin.run {
            Run::Pure(run) => {
                let values: Option<Vec<Value>> =
                    args[1..].iter().map(|&arg| self.lattice.value(arg)).collect();
                match values.map(|values| run(self.world, &values)) {
                    Some(Ok(value)) => Call::folded(self.lattice.constant(value)),
                    Some(Err(_)) => Call::fallible(result, plan),
                    None => Call::fallible(result, plan).wanting(!1),
                }
            }
            Run::Reads(_) => Call::fallible(result, plan),
            Run::Writes(_) => Call::unknown(result, plan),
        }
    }

    pub fn check(&self, value: Ty, expected: Type, operation: Symbol) -> Call {
        let result = self.lattice.meet(value, expected);
        Call { required: result != value, ..Call::pure(result, Plan::Check { expected, operation }) }
    }

    fn type_of(&self, intrinsic: Intrinsic, value: Ty) -> Ty {
        let types = self.types;
        let of_member = |member| match types.is_leaf(member) {
            true if intrinsic == Intrinsic::TypeOf => Some(types.singleton_type(types.typeof_tag(member))),
            true => Some(types.singleton_type(member)),
            false => None,
        };
        let members: Option<Vec<Type>> =
            types.members(self.lattice.widen(value)).into_iter().map(of_member).collect();
        Ty::of(members.map_or(Type::DATA_TYPE, |members| types.union(&members)))
    }

    fn egal(&self, a: Ty, b: Ty) -> Option<bool> {
        let (a_type, b_type) = (self.lattice.widen(a), self.lattice.widen(b));
        if let (Some(a), Some(b)) = (self.lattice.value(a), self.lattice.value(b)) {
            if let (&Value::Type(a), &Value::Type(b)) = (&a, &b) {
                return Some(self.types.identical(a, b));
            }
            // Two handles may stand for equal immutable objects.
            let is_unsure = a != b && a_type == b_type && (self.holds_handle(&a) || self.holds_handle(&b));
            return (!is_unsure).then_some(a == b);
        }
        self.types.disjoint(a_type, b_type).then_some(false)
    }

    fn holds_handle(&self, value: &Value) -> bool {
        match value {
            Value::Object(ty, _) => !self.types.is_mutable(*ty),
            Value::Struct(_, fields) => fields.iter().any(|field| self.holds_handle(field)),
            _ => false,
        }
    }

    /// The signature of a call of `function` with arguments of the tuple type `args`.
    fn signature(&self, function: Type, args: Type) -> Option<Type> {
        self.types.tuple_elements(args)?;
        let params = [vec![function], self.types.params(self.types.unwrap(args))].concat();
        Some(self.types.rewrap(self.types.tuple(&params), args))
    }

    fn invoke_chosen(&mut self, args: &[Ty], usage: Usage) -> Outcome<Call> {
        let call_args = [&args[1..2], &args[3..]].concat();
        let arg_types: Vec<Type> = call_args.iter().map(|&arg| self.lattice.widen(arg)).collect();
        let chosen = self.lattice.as_type(args[2]).and_then(|chosen| self.signature(arg_types[0], chosen));
        let is_known = usage.is_exact || arg_types.iter().all(|&ty| self.types.is_leaf(ty));
        let Some(chosen) = chosen.filter(|_| is_known) else {
            return self.unresolved(Intrinsic::Invoke, args, usage);
        };
        let actual = self.types.tuple(&arg_types);
        let failure = Call::fallible(Ty::BOTTOM, Plan::Intrinsic(Intrinsic::Invoke));
        let lookup = self.lookup(Question::Covering, chosen);
        let Lookup::Found(found) = &*lookup else { return Ok(failure) };
        let signature = self.world.method(found.method).signature;
        let Some(static_params) =
            self.types.match_signature(actual, signature).filter(|_| self.types.subtype(actual, chosen))
        else {
            return Ok(failure);
        };
        let found = julu_types::Match { method: found.method, static_params, covers: true, args: actual };
        let call = self.invoke(&found, &call_args, Usage { is_unused: false, ..usage })?;
        Ok(match call.plan {
            Plan::Invoke(id) => Call { plan: Plan::InvokeChosen(id), wants: 0, ..call },
            _ => call,
        })
    }

    fn which(&mut self, call: Ty, usage: Usage) -> Call {
        let Some(call) = self.lattice.as_type(call) else {
            return if usage.is_exact { Call::folded(Ty::NOTHING) } else { Call::pure(Ty::ANY, Plan::Site) };
        };
        let Lookup::Found(found) = &*self.lookup(Question::Dispatch, call) else {
            return Call::folded(Ty::NOTHING);
        };
        let method = self.world.method(found.method);
        let parts = [Value::Module(method.body().module), Value::Type(method.signature)];
        Call::folded(self.lattice.tuple(&parts.map(|part| self.lattice.constant(part))))
    }

    fn return_type(&mut self, args: &[Ty], usage: Usage) -> Outcome<Call> {
        let lattice = self.lattice;
        let later = Call::fallible(Ty::of(Type::TYPE), Plan::Site);
        let answer = |ty| Call::folded(lattice.constant(Value::Type(ty)));
        let function = lattice.widen(args[1]);
        let Some(tuple) = lattice.as_type(args[2]).filter(|_| self.types.is_leaf(function)) else {
            return Ok(if usage.is_exact { answer(Type::ANY) } else { later });
        };
        let Some((elements, None)) = self.types.tuple_elements(tuple) else {
            return Ok(answer(if tuple == Type::BOTTOM { Type::BOTTOM } else { Type::ANY }));
        };
        let call_args: Vec<Ty> = std::iter::once(function).chain(elements).map(Ty::of).collect();
        let top = self.stack.len() - 1;
        let floor = std::mem::replace(&mut self.stack[top].floor, usize::MAX);
        let call = self.resolve(&call_args, Usage { is_query: true, ..Usage::default() })?;
        // An unfinished result must not become a constant.
        let is_unfinished = self.stack[top].floor != usize::MAX;
        self.stack[top].floor = self.stack[top].floor.min(floor);
        Ok(match is_unfinished {
            false => answer(lattice.widen(call.result)),
            true if usage.is_exact => answer(Type::ANY),
            true => later,
        })
    }
}
