//! Top-level statements that only declare: a straight run of the world's builtins and method
//! definitions, over constants. They hold no Julia call, so they need no Luau.

use std::rc::Rc;

use julu_lower::ir::{Body, Operand, Rvalue, StmtKind};
use julu_syntax::{ModuleId, Node, Symbol};
use julu_types::{Type, Value};
use julu_world::{Resolved, Run};

use crate::machine::{Machine, Result};

/// Roughly the size of Core IR.
const BYTES_PER_TEMPORARY: usize = 300;

enum Callee {
    Builtin(Symbol),
    Tuple,
    TagOf,
    /// `A.b`, where `A` is a module.
    Member(ModuleId, Symbol),
}

impl Machine {
    pub fn builtin(&self, name: Symbol, args: &[Value]) -> Result<Value> {
        match julu_world::builtin(name).map(|builtin| &builtin.run) {
            Some(Run::Pure(run)) => Ok(run(&self.world.borrow(), args)?),
            Some(Run::Reads(run)) => Ok(run(&self.world.borrow(), self.age.get(), args)?),
            Some(Run::Writes(run)) => self.define(|world| run(world, args)),
            None => Err(self.error(&format!("{name} is not a builtin"))),
        }
    }

    /// `Core.Typeof`. Unlike a tag, it is `Type{X}` even if `X` has free variables.
    pub fn narrowest_type(&self, value: &Value) -> Value {
        let types = &self.world.borrow().types;
        Value::Type(match *value {
            Value::Type(ty) if types.isa(value, Type::TYPE) => types.singleton_type(ty),
            _ => types.type_of(value),
        })
    }

    /// `parts` are the parameter types, then the type variables, then any generator.
    pub fn define_method(&self, body: &Rc<Body>, parts: &[Value]) -> Result<()> {
        let (param_types, rest) = parts.split_at(body.param_count as usize);
        let (type_vars, generator) = rest.split_at(body.static_params.len());
        self.pressure.add_bytes(BYTES_PER_TEMPORARY * body.temp_count as usize);
        self.define(|world| {
            world.add_method(param_types, type_vars, body.clone(), generator.first().cloned())
        })
        .map(drop)
    }

    fn callee(&self, operands: &[Operand]) -> Option<Callee> {
        let [Operand::Global(home, name), args @ ..] = operands else { return None };
        match (*home, name.as_str(), args) {
            (ModuleId::CORE, "tuple", _) => Some(Callee::Tuple),
            (ModuleId::CORE, "Typeof", [_]) => Some(Callee::TagOf),
            (ModuleId::CORE, "getfield", [Operand::Global(module, parent), Operand::Symbol(member)])
            | (ModuleId::BASE, "getproperty", [Operand::Global(module, parent), Operand::Symbol(member)]) => {
                match self.resolve(*module, *parent) {
                    Resolved::Constant(Value::Module(parent)) if self.is_constant(parent, *member) => {
                        Some(Callee::Member(parent, *member))
                    }
                    _ => None,
                }
            }
            (ModuleId::CORE, ..) => julu_world::builtin(*name).map(|_| Callee::Builtin(*name)),
            _ => None,
        }
    }

    /// An undefined name will be a constant by the time it is read, or else an error.
    fn is_constant(&self, module: ModuleId, name: Symbol) -> bool {
        !matches!(self.resolve(module, name), Resolved::Variable { .. })
    }

    pub fn only_declares(&self, body: &Body) -> bool {
        let is_constant = |operand: &Operand| match operand {
            Operand::Global(module, name) => self.is_constant(*module, *name),
            Operand::Tree(_) | Operand::StaticParam(_) => false,
            _ => true,
        };
        body.block.iter().all(|stmt| match &stmt.kind {
            StmtKind::Let(_, value) | StmtKind::Assign(_, value) | StmtKind::Eval(value) => match value {
                Rvalue::Use(operand) => is_constant(operand),
                Rvalue::Call(operands) => {
                    self.callee(operands).is_some() && operands[1..].iter().all(is_constant)
                }
                Rvalue::Method(method) => method
                    .param_types
                    .iter()
                    .chain(&method.type_vars)
                    .chain(&method.generator)
                    .all(is_constant),
                _ => false,
            },
            StmtKind::Return(operand) => is_constant(operand),
            StmtKind::Undefine(_) | StmtKind::LatestWorld => true,
            _ => false,
        })
    }

    /// `body` must have passed `only_declares`.
    pub fn run_declarations(&self, body: &Body) -> Result<Value> {
        let mut scope = Scope {
            machine: self,
            body,
            temps: vec![None; body.temp_count as usize],
            vars: vec![None; body.vars.len()],
        };
        for stmt in &body.block {
            match &stmt.kind {
                StmtKind::Let(temp, value) => scope.temps[temp.0 as usize] = Some(scope.rvalue(value)?),
                StmtKind::Assign(var, value) => scope.vars[var.0 as usize] = Some(scope.rvalue(value)?),
                StmtKind::Eval(value) => drop(scope.rvalue(value)?),
                StmtKind::Undefine(var) => scope.vars[var.0 as usize] = None,
                StmtKind::Return(operand) => return scope.operand(operand),
                _ => self.set_age(self.latest_age())?,
            }
        }
        Ok(nothing())
    }
}

fn nothing() -> Value {
    Value::Struct(Type::NOTHING, [].into())
}

struct Scope<'a> {
    machine: &'a Machine,
    body: &'a Body,
    temps: Vec<Option<Value>>,
    vars: Vec<Option<Value>>,
}

impl Scope<'_> {
    fn operand(&self, operand: &Operand) -> Result<Value> {
        let machine = self.machine;
        match operand {
            Operand::Temp(temp) => Ok(self.temps[temp.0 as usize].clone().unwrap_or_else(nothing)),
            Operand::Var(var) => self.vars[var.0 as usize].clone().ok_or_else(|| {
                let name = self.body.vars[var.0 as usize].name;
                machine.world.borrow().undefined_in(Value::Symbol("local".into()), name).into()
            }),
            Operand::Global(module, name) => match machine.resolve(*module, *name) {
                Resolved::Constant(value) => Ok(value),
                _ => Err(machine.world.borrow().undefined(*module, *name).into()),
            },
            Operand::Symbol(name) => Ok(Value::Symbol(*name)),
            Operand::Literal(literal) => {
                let value = machine
                    .inference
                    .borrow()
                    .tree_value(&machine.world.borrow(), &Node::Literal(literal.clone()));
                Ok(value.unwrap_or_else(nothing))
            }
            Operand::Tree(_) | Operand::StaticParam(_) => Ok(nothing()),
        }
    }

    fn operands<'o>(&self, operands: impl IntoIterator<Item = &'o Operand>) -> Result<Vec<Value>> {
        operands.into_iter().map(|operand| self.operand(operand)).collect()
    }

    fn rvalue(&self, value: &Rvalue) -> Result<Value> {
        let machine = self.machine;
        match value {
            Rvalue::Use(operand) => self.operand(operand),
            Rvalue::Call(operands) => {
                let args = self.operands(&operands[1..])?;
                match machine.callee(operands) {
                    Some(Callee::Builtin(name)) => machine.builtin(name, &args),
                    Some(Callee::Tuple) => Ok(machine.world.borrow().types.make_tuple(args)),
                    Some(Callee::TagOf) => Ok(machine.narrowest_type(&args[0])),
                    Some(Callee::Member(module, name)) => self.operand(&Operand::Global(module, name)),
                    None => Err(machine.error("a module was redefined by a statement that uses it")),
                }
            }
            Rvalue::Method(method) => {
                let parts = self
                    .operands(method.param_types.iter().chain(&method.type_vars).chain(&method.generator))?;
                machine.define_method(&method.body, &parts).map(|()| nothing())
            }
            _ => Ok(nothing()),
        }
    }
}
