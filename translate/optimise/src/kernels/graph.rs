//! One turn of a loop as a graph of values, with its branches turned into masks.

use julu_kernel::{Code, FUNCTIONS, MAX_VARIABLES};
use julu_slots::{Atom, Class, Import, Label, Op, Places, Reg, RegInfo, Stmt, StmtKind};
use rustc_hash::FxHashMap;

use crate::class::{class_of, is_numeric};
use crate::constants::number;
use crate::survey::{Survey, throws};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(pub usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Number,
    Flag,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A constant, or a register that the loop leaves alone.
    Input(Atom),
    /// One of the loop's variables, as the turn starts.
    Variable(usize),
    Compute(Code, Vec<Id>),
    /// One of `FUNCTIONS`, with its operands and mask.
    Function(usize, [Id; 3]),
    /// With its key and mask, and the number of stores before it.
    Load(Atom, [Id; 2], usize),
}

pub struct Node {
    pub value: Value,
    /// Of an element or an untyped register, this is unknown until it is used.
    pub kind: Option<Kind>,
    /// The variables that it depends on, as bits.
    pub variables: u8,
}

impl Node {
    pub fn operands(&self) -> &[Id] {
        match &self.value {
            Value::Input(_) | Value::Variable(_) => &[],
            Value::Compute(_, operands) => operands,
            Value::Function(_, operands) => operands,
            Value::Load(_, operands, _) => operands,
        }
    }
}

pub struct Store {
    pub table: Atom,
    pub key: Id,
    pub mask: Id,
    pub value: Id,
}

/// What must hold wherever the mask does, for the kernel to do the turn.
pub struct Requirement {
    pub condition: Id,
    pub mask: Id,
    /// Failing it is an ordinary way for the loop to end.
    pub is_exit: bool,
}

#[derive(Default)]
pub struct Graph {
    pub nodes: Vec<Node>,
    pub stores: Vec<Store>,
    pub requirements: Vec<Requirement>,
    /// Each variable's value as the turn ends.
    pub updates: Vec<Id>,
    /// About how many instructions Luau runs in a turn.
    pub interpreted_cost: f32,
}

impl Graph {
    /// With a `step`, the first variable is a counter. `None` if the body does something that a kernel cannot.
    pub fn of(
        body: &[Stmt],
        variables: &[Reg],
        step: Option<&Atom>,
        regs: &[RegInfo],
        survey: &Survey,
    ) -> Option<Graph> {
        if variables.len() > MAX_VARIABLES {
            return None;
        }
        let graph = Graph { interpreted_cost: 1.0, ..Graph::default() };
        let mut builder = Builder { graph, regs, survey, values: FxHashMap::default(), blocks: Vec::new() };
        let mut path = Path { mask: builder.graph.flag(true), weight: 1.0, assigned: Vec::new() };
        for (index, &variable) in variables.iter().enumerate() {
            let kind = kind_of(regs[variable.index()].class);
            path.assigned.push((variable, builder.graph.add(Value::Variable(index), kind)));
        }
        let end = builder.block(body, path)??;
        for (index, &variable) in variables.iter().enumerate() {
            let [update, _] = builder.graph.unify(end.value_of(variable)?, builder.graph.variable(index))?;
            builder.graph.updates.push(update);
        }
        if let Some(step) = step {
            let step = builder.operand(step, &end, Kind::Number)?;
            builder.graph.updates[0] = builder.graph.compute(Code::Add, &[builder.graph.updates[0], step]);
        }
        Some(builder.graph)
    }

    pub fn node(&self, id: Id) -> &Node {
        &self.nodes[id.0]
    }

    pub fn variable(&self, index: usize) -> Id {
        // They follow the mask of the whole turn.
        Id(index + 1)
    }

    pub fn computation(&self, id: Id) -> Option<(Code, &[Id])> {
        match &self.node(id).value {
            Value::Compute(code, operands) => Some((*code, operands)),
            _ => None,
        }
    }

    pub fn constant(&self, id: Id) -> Option<f64> {
        match &self.node(id).value {
            Value::Input(atom) => number(atom),
            _ => None,
        }
    }

    pub fn truth(&self, id: Id) -> Option<bool> {
        match self.node(id).value {
            Value::Input(Atom::Bool(truth)) => Some(truth),
            _ => None,
        }
    }

    fn add(&mut self, value: Value, kind: Option<Kind>) -> Id {
        let is_same = |node: &Node| match (&node.value, &value) {
            (Value::Input(Atom::Float(a)), Value::Input(Atom::Float(b))) => a.to_bits() == b.to_bits(),
            (a, b) => a == b,
        };
        Id(self.nodes.iter().position(is_same).unwrap_or_else(|| {
            let own = if let Value::Variable(index) = value { 1 << index } else { 0 };
            let mut node = Node { value, kind, variables: own };
            node.variables = node.operands().iter().fold(own, |all, id| all | self.node(*id).variables);
            self.nodes.push(node);
            self.nodes.len() - 1
        }))
    }

    fn flag(&mut self, truth: bool) -> Id {
        self.add(Value::Input(Atom::Bool(truth)), Some(Kind::Flag))
    }

    pub fn float(&mut self, number: f64) -> Id {
        self.add(Value::Input(Atom::Float(number)), Some(Kind::Number))
    }

    fn expect(&mut self, id: Id, kind: Kind) -> Option<Id> {
        (*self.nodes[id.0].kind.get_or_insert(kind) == kind).then_some(id)
    }

    /// Every number in a kernel is narrow, so what the lowering does to tame a wide one is undone.
    pub fn compute(&mut self, code: Code, operands: &[Id]) -> Id {
        let is = |id: Id, number: f64| self.constant(id).is_some_and(|it| it.to_bits() == number.to_bits());
        let inner = self.computation(operands[0]).map(|(code, operands)| (code, operands.to_vec()));
        match (code, operands, self.truth(operands[0]), inner) {
            (Code::Sub, &[a, b], ..) if is(b, 0.0) => a,
            (Code::Div, &[a, b], ..) if is(b, 1.0) => a,
            (Code::Less, &[_, b], _, Some((Code::Sub, parts))) if is(b, 0.0) => self.compute(code, &parts),
            (Code::Not, _, Some(truth), _) => self.flag(!truth),
            (Code::Not, _, _, Some((Code::Not, parts))) => parts[0],
            (Code::Mul, &[_, b], Some(true), _) | (Code::Or, &[_, b], Some(false), _) => b,
            (Code::Mul | Code::Or, &[a, _], Some(_), _) => a,
            (Code::Mul | Code::Or, &[a, b], ..) if self.truth(b).is_some() => self.compute(code, &[b, a]),
            (Code::Select, &[_, a, b], truth, _) if a == b || truth == Some(true) => a,
            (Code::Select, &[_, _, b], Some(false), _) => b,
            (Code::Select, &[_, a, b], _, Some((Code::Not, parts))) => self.compute(code, &[parts[0], b, a]),
            _ => {
                let kind = match code {
                    Code::Less | Code::LessEq | Code::Equal | Code::Or | Code::Not => Some(Kind::Flag),
                    Code::Mul | Code::Select => self.node(operands[1]).kind,
                    _ => Some(Kind::Number),
                };
                self.add(Value::Compute(code, operands.to_vec()), kind)
            }
        }
    }

    /// Gives two values one kind.
    fn unify(&mut self, a: Id, b: Id) -> Option<[Id; 2]> {
        let kind = self.node(a).kind.or(self.node(b).kind).unwrap_or(Kind::Number);
        Some([self.expect(a, kind)?, self.expect(b, kind)?])
    }

    fn select(&mut self, condition: Id, then: Id, otherwise: Id) -> Option<Id> {
        let [then, otherwise] = if then == otherwise { [then; 2] } else { self.unify(then, otherwise)? };
        Some(self.compute(Code::Select, &[condition, then, otherwise]))
    }
}

fn kind_of(class: Class) -> Option<Kind> {
    if is_numeric(class) { Some(Kind::Number) } else { (class == Class::Bool).then_some(Kind::Flag) }
}

fn function_index(callee: &Atom) -> Option<usize> {
    let Atom::Import(Import::Native(name)) = callee else { return None };
    FUNCTIONS.iter().position(|function| *function == name.as_str())
}

/// The turns that reach a statement, and what they have put in the registers that are not values.
#[derive(Clone)]
struct Path {
    mask: Id,
    /// A guess at the share of turns.
    weight: f32,
    assigned: Vec<(Reg, Id)>,
}

impl Path {
    fn value_of(&self, reg: Reg) -> Option<Id> {
        self.assigned.iter().find(|(assigned, _)| *assigned == reg).map(|(_, id)| *id)
    }
}

struct Builder<'a> {
    graph: Graph,
    regs: &'a [RegInfo],
    survey: &'a Survey,
    values: FxHashMap<Reg, Id>,
    /// The open labelled blocks, with the paths that have broken out of each.
    blocks: Vec<(Label, Vec<Path>)>,
}

/// The path that falls through, if any does.
type Outflow = Option<Path>;

impl Builder<'_> {
    fn value(&mut self, atom: &Atom, path: &Path) -> Option<Id> {
        if let Some(id) = atom.as_reg().and_then(|reg| path.value_of(reg).or(self.values.get(&reg).copied()))
        {
            return Some(id);
        }
        let kind = match atom {
            Atom::Reg(_) | Atom::Bool(_) => kind_of(class_of(self.regs, atom)),
            _ => Some(number(atom).map(|_| Kind::Number)?),
        };
        Some(self.graph.add(Value::Input(atom.clone()), kind))
    }

    fn operand(&mut self, atom: &Atom, path: &Path, kind: Kind) -> Option<Id> {
        let id = self.value(atom, path)?;
        self.graph.expect(id, kind)
    }

    /// A table that is the same in every turn.
    fn table(&self, atom: &Atom, path: &Path) -> Option<Atom> {
        let is_fixed = |reg| !self.values.contains_key(&reg) && path.value_of(reg).is_none();
        atom.as_reg().is_none_or(is_fixed).then(|| atom.clone())
    }

    fn assign(&mut self, target: Reg, id: Id, path: &mut Path) {
        if self.survey.is_value(target) {
            self.values.insert(target, id);
        } else {
            path.assigned.retain(|(assigned, _)| *assigned != target);
            path.assigned.push((target, id));
        }
    }

    fn operation(&mut self, op: Op, args: &[Atom], path: &Path) -> Option<Id> {
        let (code, kind) = match (op, args) {
            (Op::Copy, [only]) => return self.value(only, path),
            (Op::Load { hashed: false, .. }, [table, key]) => {
                let operands = [self.operand(key, path, Kind::Number)?, path.mask];
                let load = Value::Load(self.table(table, path)?, operands, self.graph.stores.len());
                return Some(self.graph.add(load, None));
            }
            // A kernel stops at a missing element.
            (Op::Equal, [tested, Atom::Nil]) => {
                let tested = self.value(tested, path)?;
                let is_input = matches!(self.graph.node(tested).value, Value::Input(_));
                return (!is_input).then(|| self.graph.flag(false));
            }
            (Op::Equal, [a, b]) => {
                let (a, b) = (self.value(a, path)?, self.value(b, path)?);
                let operands = self.graph.unify(a, b)?;
                return Some(self.graph.compute(Code::Equal, &operands));
            }
            (Op::Select, [condition, a, b]) => {
                let (a, b) = (self.value(a, path)?, self.value(b, path)?);
                let condition = self.operand(condition, path, Kind::Flag)?;
                return self.graph.select(condition, a, b);
            }
            (Op::Not, _) => (Code::Not, Kind::Flag),
            (Op::And, _) => (Code::Mul, Kind::Flag),
            (Op::Or, _) => (Code::Or, Kind::Flag),
            _ => (code_on_numbers(op)?, Kind::Number),
        };
        let operands: Vec<Id> =
            args.iter().map(|arg| self.operand(arg, path, kind)).collect::<Option<_>>()?;
        Some(self.graph.compute(code, &operands))
    }

    fn block(&mut self, block: &[Stmt], mut path: Path) -> Option<Outflow> {
        for stmt in block {
            self.graph.interpreted_cost += path.weight * interpreted_cost(stmt);
            match &stmt.kind {
                StmtKind::Assign(target, op, args) => {
                    let id = self.operation(*op, args, &path)?;
                    self.assign(*target, id, &mut path);
                }
                StmtKind::Call { results, callee, args, .. } => {
                    let index = function_index(callee)?;
                    let x = self.operand(args.first()?, &path, Kind::Number)?;
                    let y = self.operand(args.last()?, &path, Kind::Number)?;
                    let id = self.graph.add(Value::Function(index, [x, y, path.mask]), Some(Kind::Number));
                    self.assign(*results.first()?, id, &mut path);
                }
                StmtKind::Store { table, key, value, .. } => {
                    let (key, value) = (self.operand(key, &path, Kind::Number)?, self.value(value, &path)?);
                    self.graph.unify(value, value)?;
                    let table = self.table(table, &path)?;
                    self.graph.stores.push(Store { table, key, mask: path.mask, value });
                }
                StmtKind::If(condition, then, otherwise) => {
                    let condition = self.operand(condition, &path, Kind::Flag)?;
                    let Some(next) = self.branch(condition, then, otherwise, path)? else {
                        return Some(None);
                    };
                    path = next;
                }
                StmtKind::Block(label, body) => {
                    let (before, escapes) = (path.clone(), self.escapes());
                    self.blocks.push((*label, Vec::new()));
                    let mut end = self.block(body, path)?;
                    for other in self.blocks.pop()?.1 {
                        end = self.merge(other.mask, Some(other), end)?;
                    }
                    let Some(next) = self.rejoin(end, &before, escapes) else { return Some(None) };
                    path = next;
                }
                StmtKind::Break(label) => {
                    self.blocks.iter_mut().find(|(open, _)| open == label)?.1.push(path);
                    return Some(None);
                }
                _ => return None,
            }
        }
        Some(Some(path))
    }

    fn escapes(&self) -> usize {
        self.blocks.iter().map(|(_, paths)| paths.len()).sum()
    }

    /// If no turn has broken past this point, all that came in are here again.
    fn rejoin(&self, end: Outflow, before: &Path, escapes: usize) -> Outflow {
        let is_whole = self.escapes() == escapes;
        end.map(|end| if is_whole { Path { assigned: end.assigned, ..*before } } else { end })
    }

    /// Whether an arm is left to Luau, and if so, whether it is an ordinary way out of the loop.
    fn detour(&self, arm: &[Stmt]) -> Option<bool> {
        let is_slow_path = |stmt: &Stmt| {
            matches!(&stmt.kind, StmtKind::Call { callee, effects, .. }
                if !effects.required && function_index(callee).is_none())
        };
        match &arm.last()?.kind {
            StmtKind::Return(_) => Some(true),
            StmtKind::Break(label) if self.blocks.iter().all(|(open, _)| open != label) => Some(true),
            _ => (throws(arm) || arm.iter().any(is_slow_path)).then_some(false),
        }
    }

    fn branch(&mut self, condition: Id, then: &[Stmt], otherwise: &[Stmt], path: Path) -> Option<Outflow> {
        if let Some(truth) = self.graph.truth(condition) {
            return self.block(if truth { then } else { otherwise }, path);
        }
        let opposite = self.graph.compute(Code::Not, &[condition]);
        for (avoided, condition, taken) in [(then, opposite, otherwise), (otherwise, condition, then)] {
            if let Some(is_exit) = self.detour(avoided) {
                self.graph.requirements.push(Requirement { condition, mask: path.mask, is_exit });
                return self.block(taken, path);
            }
        }
        let escapes = self.escapes();
        let mut arm = |condition: Id, arm: &[Stmt]| {
            let mask = self.graph.compute(Code::Mul, &[path.mask, condition]);
            self.block(arm, Path { mask, weight: path.weight / 2.0, assigned: path.assigned.clone() })
        };
        let (then, otherwise) = (arm(condition, then)?, arm(opposite, otherwise)?);
        let end = self.merge(condition, then, otherwise)?;
        Some(self.rejoin(end, &path, escapes))
    }

    /// Joins two paths, of which `condition` picks the first.
    fn merge(&mut self, condition: Id, first: Outflow, second: Outflow) -> Option<Outflow> {
        let (Some(a), Some(b)) = (&first, &second) else { return Some(first.or(second)) };
        let mut assigned = Vec::new();
        for &(reg, id) in &a.assigned {
            if let Some(other) = b.value_of(reg) {
                assigned.push((reg, self.graph.select(condition, id, other)?));
            }
        }
        let mask = self.graph.compute(Code::Or, &[a.mask, b.mask]);
        Some(Some(Path { mask, weight: a.weight + b.weight, assigned }))
    }
}

fn code_on_numbers(op: Op) -> Option<Code> {
    Some(match op {
        Op::Add => Code::Add,
        Op::Sub => Code::Sub,
        Op::Mul => Code::Mul,
        Op::Div => Code::Div,
        Op::FloorDiv => Code::FloorDiv,
        Op::Mod => Code::Mod,
        Op::Neg => Code::Neg,
        Op::Less => Code::Less,
        Op::LessEq => Code::LessEq,
        Op::ToFloat32 => Code::ToFloat32,
        Op::Library("math.abs", Places::NONE) => Code::Abs,
        Op::Library("math.sqrt", Places::NONE) => Code::Sqrt,
        Op::Library("math.floor", Places::NONE) => Code::Floor,
        Op::Library("math.ceil", Places::NONE) => Code::Ceil,
        Op::Library("bit32.band", Places::NONE) => Code::BitAnd,
        Op::Library("bit32.bor", Places::NONE) => Code::BitOr,
        Op::Library("bit32.bxor", Places::NONE) => Code::BitXor,
        _ => return None,
    })
}

fn interpreted_cost(stmt: &Stmt) -> f32 {
    match stmt.kind {
        // A comparison is one instruction with its jump, and most copies vanish.
        StmtKind::Assign(_, Op::Copy | Op::Not | Op::Less | Op::LessEq | Op::Equal, _) => 0.0,
        StmtKind::Assign(_, Op::Library(..), _) => 4.0,
        StmtKind::Assign(_, Op::Load { .. } | Op::Mod | Op::Div | Op::FloorDiv | Op::Select, _) => 1.5,
        StmtKind::Store { .. } => 1.5,
        StmtKind::Call { .. } => 12.0,
        StmtKind::Block(..) => 0.0,
        _ => 1.0,
    }
}
