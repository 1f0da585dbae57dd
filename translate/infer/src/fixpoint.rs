//! Infers instances on demand, and iterates cycles of calls to a fixed point.

use std::rc::Rc;

use julu_lower::ir::{self, Body, Operand, Rvalue, StmtKind};
use julu_slots::Effects;
use julu_syntax::{Line, ModuleId, Symbol, sym};
use julu_types::{Lookup, Type, Types, WorldAge, WorldRange};
use julu_world::{BindingId, Resolved, World};

use crate::assumptions::Question;
use crate::cache::{Cache, InstanceKey, LazyCode, State};
use crate::dependents::Dependents;
use crate::reclaim::Use;
use crate::{Generate, Instance, InstanceId, Lattice, Moment, Subject, Ty, walk};

/// After this many rounds, a type that still changes becomes `Any`.
pub const MAX_ROUNDS: u32 = 6;

pub type Outcome<T> = Result<T, Generate>;

pub struct Active {
    pub id: InstanceId,
    /// The lowest depth of the stack whose unfinished result this has used.
    pub floor: usize,
    is_reentered: bool,
}

pub struct Inferrer<'a> {
    pub world: &'a World,
    pub types: &'a Types,
    pub age: WorldAge,
    pub global_tag: &'a dyn Fn(BindingId) -> Option<Type>,
    pub lattice: Lattice<'a>,
    pub cache: &'a mut Cache,
    pub stack: Vec<Active>,
    provisional: Vec<InstanceId>,
}

impl<'a> Inferrer<'a> {
    pub fn new(moment: Moment<'a>, lattice: Lattice<'a>, cache: &'a mut Cache) -> Self {
        let Moment { world, age, global_tag } = moment;
        Inferrer {
            world,
            global_tag,
            types: &world.types,
            age,
            lattice,
            cache,
            stack: Vec::new(),
            provisional: Vec::new(),
        }
    }

    pub fn thunk(&mut self, body: Rc<Body>) -> Outcome<InstanceId> {
        let id = self.cache.add(Self::create(Subject::Thunk, body, &[], &[]));
        self.require(id).map(|()| id)
    }

    pub fn statement(&mut self, body: Rc<Body>) -> Outcome<InstanceId> {
        let id = self.cache.replace_statement(Self::create(Subject::Thunk, body, &[], &[]));
        self.require(id).map(|()| id)
    }

    pub fn adapter(&mut self, args: &[Ty]) -> Outcome<InstanceId> {
        self.instance(Subject::Adapter, args, &[], || Rc::new(adapter_body(args.len() as u32)))
    }

    /// Finds or infers an instance, and makes the current one depend on it.
    pub fn instance(
        &mut self,
        subject: Subject,
        params: &[Ty],
        static_params: &[Ty],
        body: impl FnOnce() -> Rc<Body>,
    ) -> Outcome<InstanceId> {
        let key = InstanceKey { subject, tys: [params, static_params].concat().into() };
        let id = self.cache.find(&key, self.age).unwrap_or_else(|| {
            let id = self.cache.add(Self::create(subject, body(), params, static_params));
            self.cache.remember(key, id);
            id
        });
        self.require(id).map(|()| id)
    }

    fn create(subject: Subject, body: Rc<Body>, params: &[Ty], static_params: &[Ty]) -> Instance {
        Instance {
            subject,
            body,
            params: params.into(),
            static_params: static_params.into(),
            range: WorldRange::ALWAYS,
            result: Ty::BOTTOM,
            effects: Effects::default(),
            wants: 0,
            cost: 0,
            dynamic_calls: 0,
            is_inlined: false,
            is_inlined_in_loops: false,
            has_loop: false,
            is_recursive: false,
            is_cold: false,
            code: LazyCode::default(),
            state: State::Fresh,
            dependents: Dependents::default(),
            usage: Use::default(),
        }
    }

    fn require(&mut self, id: InstanceId) -> Outcome<()> {
        if self.cache.instance(id).state == State::Fresh {
            self.run(id)?;
        }
        let instance = self.cache.instance_mut(id);
        instance.usage.idle = 0;
        if let State::Active(depth) = instance.state {
            instance.is_recursive = true;
            instance.effects.required = true;
            self.stack[depth].is_reentered = true;
        }
        if let Some(caller) = self.stack.last_mut() {
            if let State::Active(floor) | State::Provisional(floor) = instance.state {
                caller.floor = caller.floor.min(floor);
            }
            instance.dependents.note(caller.id);
        }
        let range = instance.range;
        self.narrow_range(range);
        Ok(())
    }

    fn run(&mut self, id: InstanceId) -> Outcome<()> {
        let (depth, mark) = (self.stack.len(), self.provisional.len());
        self.cache.instance_mut(id).state = State::Active(depth);
        self.stack.push(Active { id, floor: usize::MAX, is_reentered: false });
        let outcome = self.iterate(id, mark);
        let floor = self.stack.pop().map_or(usize::MAX, |active| active.floor);
        self.provisional.push(id);
        let range = self.cache.instance(id).range;
        for &member in &self.provisional[mark..] {
            let member = self.cache.instance_mut(member);
            member.range = member.range.meet(range);
            member.state = match outcome {
                Err(_) => State::Fresh,
                Ok(()) if floor < depth => State::Provisional(floor),
                Ok(()) => State::Done,
            };
        }
        if outcome.is_err() || floor >= depth {
            self.provisional.truncate(mark);
        }
        outcome
    }

    fn iterate(&mut self, id: InstanceId, mark: usize) -> Outcome<()> {
        for round in 0.. {
            let found = walk::infer(self, id)?;
            let instance = self.cache.instance_mut(id);
            let mut result = self.lattice.join(instance.result, found.result);
            if result != instance.result && round >= MAX_ROUNDS {
                result = Ty::ANY;
            }
            let writes = instance.effects.writes.with(found.effects.writes);
            let is_changed = result != instance.result || writes != instance.effects.writes;
            instance.result = result;
            instance.effects =
                Effects { writes, required: instance.is_recursive || found.effects.required, borrows: false };
            instance.wants = found.wants;
            instance.cost = found.cost.instructions;
            instance.dynamic_calls = found.cost.dynamic_calls;
            instance.is_cold = found.is_cold;
            instance.is_inlined_in_loops = !instance.is_recursive
                && !found.is_cold
                && found.cost.suits_inlining_in_loops(instance.body.hints);
            instance.has_loop = found.cost.has_loop;
            instance.is_inlined = !instance.is_recursive && found.cost.suits_inlining(instance.body.hints);
            instance.code = LazyCode::from(found.code);
            if !(is_changed && self.stack.last().is_some_and(|active| active.is_reentered)) {
                break;
            }
            // Their results stay, as the place to start from.
            for member in self.provisional.drain(mark..) {
                self.cache.instance_mut(member).state = State::Fresh;
            }
        }
        Ok(())
    }

    fn narrow_range(&mut self, range: WorldRange) {
        if let Some(active) = self.stack.last() {
            let instance = self.cache.instance_mut(active.id);
            instance.range = instance.range.meet(range);
        }
    }

    /// Asks the method table, and makes the current instance depend on the answer.
    pub fn lookup(&mut self, question: Question, args: Type) -> Rc<Lookup> {
        let answer = self.cache.assumptions.answer(self.world, question, args, self.age);
        let (lookup, range) = (answer.lookup.clone(), answer.range);
        // Code that dispatches at run time is right whatever methods come.
        if question != Question::Methods && matches!(*lookup, Lookup::Depends) {
            return lookup;
        }
        if let Some(active) = self.stack.last() {
            answer.dependents.note(active.id);
        }
        self.narrow_range(range);
        lookup
    }

    /// Resolves a global, and makes the current instance depend on the answer.
    pub fn global(&mut self, module: ModuleId, name: Symbol) -> Resolved {
        let meaning = self.cache.assumptions.meaning(self.world, module, name, self.age);
        if let Some(active) = self.stack.last() {
            meaning.dependents.note(active.id);
        }
        let (resolved, range) = (meaning.resolved.clone(), meaning.range);
        self.narrow_range(range);
        resolved
    }
}

fn adapter_body(arg_count: u32) -> Body {
    let source = Line { line: 0, file: None };
    let call = Rvalue::Call((0..arg_count).map(|index| Operand::Var(ir::Var(index))).collect());
    let statements = [StmtKind::Let(ir::Temp(0), call), StmtKind::Return(Operand::Temp(ir::Temp(0)))];
    Body {
        name: sym!("dispatch"),
        module: ModuleId::CORE,
        source,
        vars: vec![ir::VarInfo { name: sym!("arg"), nospecialize: false }; arg_count as usize],
        param_count: arg_count,
        is_vararg: false,
        static_params: Vec::new(),
        keywords: Vec::new(),
        temp_count: 1,
        hints: ir::Hints::default(),
        block: statements.into_iter().map(|kind| ir::Stmt { source, kind }).collect(),
    }
}
