//! Reading variables, globals and literals.

use julu_lower::ir::{Operand, Var};
use julu_slots::Places;
use julu_syntax::{Literal, ModuleId, Node, Symbol, sym};
use julu_types::{Type, Value};
use julu_world::{BindingId, Resolved, World};

use super::{Step, Stop, VarState, Walker};
use crate::typed::{Arg, Expr, Place, StmtKind};
use crate::{Intrinsic, Literals, Ty};

fn literal_value(literals: &Literals, literal: &Literal) -> Value {
    match *literal {
        Literal::Nothing => Value::Struct(Type::NOTHING, [].into()),
        Literal::Bool(x) => Value::Bits(Type::BOOL, x.into()),
        Literal::Int(x) => Value::Bits(Type::INT64, x as u64),
        Literal::UInt8(x) => Value::Bits(Type::UINT8, x.into()),
        Literal::UInt16(x) => Value::Bits(Type::UINT16, x.into()),
        Literal::UInt32(x) => Value::Bits(Type::UINT32, x.into()),
        Literal::UInt64(x) => Value::Bits(Type::UINT64, x),
        Literal::Float32(x) => Value::Bits(Type::FLOAT32, x.to_bits().into()),
        Literal::Float64(x) => Value::Bits(Type::FLOAT64, x.to_bits()),
        Literal::Char(x) => Value::Bits(Type::CHAR, x.into()),
        Literal::String(ref text) => Value::String(text.clone()),
        Literal::Module(module) => Value::Module(module),
        Literal::Object(id) => literals.get(id).clone(),
    }
}

fn core_type(world: &World, name: &str) -> Option<Type> {
    match world.core(name)? {
        Value::Type(ty) => Some(ty),
        _ => None,
    }
}

pub fn tree_value(world: &World, literals: &Literals, tree: &Node) -> Option<Value> {
    let (name, fields) = match tree {
        Node::Expr(_) => return None,
        Node::Symbol(name) => return Some(Value::Symbol(*name)),
        Node::Literal(literal) => return Some(literal_value(literals, literal)),
        Node::Quote(inner) => ("QuoteNode", vec![tree_value(world, literals, inner)?]),
        Node::GlobalRef(module, name) => ("GlobalRef", vec![Value::Module(*module), Value::Symbol(*name)]),
        Node::Line(line) => {
            let file = line.file.map_or(literal_value(literals, &Literal::Nothing), Value::Symbol);
            ("LineNumberNode", vec![Value::Bits(Type::INT64, line.line.into()), file])
        }
    };
    Some(world.types.make_struct(core_type(world, name)?, fields))
}

impl Walker<'_, '_> {
    pub(super) fn constant(&self, value: Value) -> Arg {
        Arg { ty: self.lattice.constant(value), place: Place::Const }
    }

    pub(super) fn symbol(&self, name: Symbol) -> Arg {
        self.constant(Value::Symbol(name))
    }

    pub(super) fn operands(&mut self, operands: &[Operand]) -> Step<Vec<Arg>> {
        operands.iter().map(|operand| self.operand(operand)).collect()
    }

    pub(super) fn operand(&mut self, operand: &Operand) -> Step<Arg> {
        match operand {
            Operand::Temp(temp) => Ok(self.temps[temp.0 as usize]),
            Operand::Var(var) => self.read(*var),
            Operand::StaticParam(index) => match self.static_params[*index as usize] {
                Ty::BOTTOM => {
                    self.undefined(self.body.static_params[*index as usize], sym!("static_parameter"))
                }
                ty => Ok(Arg { ty, place: Place::Const }),
            },
            Operand::Global(module, name) => self.global(*module, *name),
            Operand::Literal(literal) => {
                Ok(self.constant(literal_value(&self.inferrer.cache.literals, literal)))
            }
            Operand::Symbol(name) => Ok(self.symbol(*name)),
            Operand::Tree(tree) => {
                let world = self.inferrer.world;
                if let Some(value) = tree_value(world, &self.inferrer.cache.literals, tree) {
                    return Ok(self.constant(value));
                }
                let name = if matches!(tree, Node::Expr(_)) { "Expr" } else { "QuoteNode" };
                match core_type(world, name) {
                    Some(ty) => self.bind(Expr::Tree(ty, tree.clone()), Ty::of(ty)),
                    None => self.global(ModuleId::CORE, name.into()),
                }
            }
        }
    }

    pub(super) fn read(&mut self, var: Var) -> Step<Arg> {
        let VarState { ty, may_be_unset } = self.state(var);
        let name = self.vars[var.0 as usize].name;
        if ty == Ty::BOTTOM {
            return self.undefined(name, sym!("local"));
        }
        if may_be_unset {
            let is_set = self.is_assigned(var)?;
            self.branch(is_set, |_| Ok(()), |walker| walker.undefined(name, sym!("local")).map(drop))?;
            self.set_state(var, VarState { ty, may_be_unset: false });
        }
        Ok(Arg { ty, place: if self.lattice.is_const(ty) { Place::Const } else { Place::Var(var) } })
    }

    pub(super) fn is_assigned(&mut self, var: Var) -> Step<Arg> {
        let state = self.state(var);
        if state.ty == Ty::BOTTOM || !state.may_be_unset {
            return Ok(self.constant(Value::Bits(Type::BOOL, (!state.may_be_unset).into())));
        }
        self.vars[var.0 as usize].is_checked = true;
        self.bind(Expr::IsAssigned(var), Ty::BOOL)
    }

    fn undefined(&mut self, name: Symbol, scope: Symbol) -> Step<Arg> {
        let was_cold = std::mem::replace(&mut self.is_cold, true);
        let outcome = self.call_global(
            ModuleId::CORE,
            sym!("throw_undef_var"),
            &[self.symbol(name), self.symbol(scope)],
        );
        self.is_cold = was_cold;
        outcome?;
        self.push(StmtKind::Unreachable);
        Err(Stop::Diverged)
    }

    /// A value that stays the same when its variable is assigned.
    pub(super) fn snapshot(&mut self, value: Arg) -> Step<Arg> {
        let Place::Var(var) = value.place else { return Ok(value) };
        let copy = self.bind(Expr::Copy(value), value.ty)?;
        if let Place::Temp(temp) = copy.place {
            self.copies.insert(temp, (var, self.versions[var.0 as usize]));
        }
        Ok(copy)
    }

    /// What the name means, if that is settled before the code runs.
    pub(super) fn resolve_global(&mut self, module: ModuleId, name: Symbol) -> Resolved {
        if self.is_unsettled && module != ModuleId::CORE {
            return Resolved::Undefined;
        }
        self.inferrer.global(module, name)
    }

    pub(super) fn global(&mut self, module: ModuleId, name: Symbol) -> Step<Arg> {
        match self.resolve_global(module, name) {
            Resolved::Constant(value) => Ok(self.constant(value)),
            Resolved::Variable { binding, declared } => {
                self.note_effects(Places::NONE, true);
                let ty = self.lattice.with_guess(Ty::of(declared), self.likely_global(binding));
                self.bind(Expr::Global { binding, declared, module, name }, ty)
            }
            Resolved::Undefined => {
                let args = vec![
                    self.intrinsic(Intrinsic::GetGlobal),
                    self.constant(Value::Module(module)),
                    self.symbol(name),
                ];
                self.plain_call(args, false)
            }
        }
    }

    fn likely_global(&self, binding: BindingId) -> Ty {
        let present = (self.inferrer.global_tag)(binding).map_or(Ty::BOTTOM, Ty::of);
        self.lattice.join(present, self.stored.get(&binding).copied().unwrap_or(Ty::BOTTOM))
    }

    pub(super) fn note_stored(&mut self, binding: BindingId, value: Ty) {
        let (before, guess) = (self.likely_global(binding), self.lattice.with_guess(Ty::ANY, value));
        let after = self.lattice.join(before, guess);
        if self.lattice.likely(after).is_some() && after != self.lattice.with_guess(Ty::ANY, before) {
            self.stored.insert(binding, after);
            self.stored_changes += 1;
        }
    }

    pub(super) fn intrinsic(&self, intrinsic: Intrinsic) -> Arg {
        self.constant(self.inferrer.world.core(intrinsic.name()).expect("a new world binds every intrinsic"))
    }
}
