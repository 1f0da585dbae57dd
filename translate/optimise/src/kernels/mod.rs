//! Hands the turns of a long, simple loop to a native, which does each operation for many turns at once.
//!
//! The loop itself stays, and starts where the kernel stops. So a kernel needs no errors, wide integers or
//! exits of its own. `julu-kernel` describes the programs.

mod graph;
mod program;

use julu_kernel::{Code, NATIVE};
use julu_slots::{
    Atom, Block, Class, Effects, Function, Import, Op, Places, Reg, RegInfo, Stmt, StmtKind, walk,
};
use julu_syntax::Symbol;

use crate::class::is_int;
use crate::constants::number;
use crate::survey::{Survey, extent, has_region};
use graph::{Graph, Id, Value};
use program::{Program, increment};

const MAX_SIZE: u32 = 160;
/// In Luau instructions: calling a kernel, and starting each of its own.
const CALL_COST: f32 = 60.0;
const INSTRUCTION_COST: f32 = 6.0;
/// A kernel must be expected to take less than this share of the loop's time.
const WORTHWHILE: f32 = 0.65;

/// Takes a lowered function in normal form. Returns whether it changed; if so, it must be simplified.
pub fn add_kernels(function: &mut Function) -> bool {
    let survey = Survey::of(function);
    let mut block = std::mem::take(&mut function.block);
    let mut adder = Adder { function, survey, position: 0, changed: false };
    adder.block(&mut block);
    let changed = adder.changed;
    function.block = block;
    changed
}

/// How to guess, before a loop, the number of its turns.
enum Length {
    Counted {
        last: Atom,
        step: Atom,
    },
    /// A variable moves towards a bound.
    Between(Reg, Atom),
    /// A variable moves through this table.
    Through(Atom),
}

struct Adder<'a> {
    function: &'a mut Function,
    survey: Survey,
    position: u32,
    changed: bool,
}

impl Adder<'_> {
    fn block(&mut self, block: &mut Block) {
        for mut stmt in std::mem::take(block) {
            self.position += 1;
            let position = self.position;
            if stmt.is_loop() && is_innermost(&stmt) {
                self.position += extent(std::slice::from_ref(&stmt)) - 1;
                let prologue = self.prologue(&mut stmt, position);
                self.changed |= prologue.is_some();
                block.extend(prologue.into_iter().flatten());
            } else {
                let has_end = has_region(&stmt);
                for (index, inner) in stmt.blocks_mut().enumerate() {
                    self.block(inner);
                    self.position += u32::from(has_end && index == 0);
                }
            }
            block.push(stmt);
        }
    }

    /// The statements that run a kernel before this loop, which is changed to go on from it.
    fn prologue(&mut self, stmt: &mut Stmt, position: u32) -> Option<Block> {
        let mut variables = self.survey.variables(&self.survey.region(position));
        let (body, step) = match &stmt.kind {
            StmtKind::For { counter, step, body, .. } => {
                variables.retain(|variable| variable != counter);
                variables.insert(0, *counter);
                (body, Some(step))
            }
            StmtKind::Loop(_, body) => (body, None),
            _ => return None,
        };
        let regs = &self.function.regs;
        let mut graph = Graph::of(body, &variables, step, regs, &self.survey)?;
        let mut exits = graph.requirements.iter().filter(|it| it.is_exit).map(|it| it.condition);
        // An exit that depends on the data may well come at once.
        let length = match (&stmt.kind, exits.next(), exits.next()) {
            (StmtKind::For { last, step, .. }, None, _) => {
                Length::Counted { last: last.clone(), step: step.clone() }
            }
            (StmtKind::Loop(..), Some(exit), None) => length_by_bound(&mut graph, exit, &variables, regs)?,
            (StmtKind::Loop(..), None, _) => length_by_table(&mut graph, &variables, regs)?,
            _ => return None,
        };
        if feeds_next_turn(&graph) {
            return None;
        }
        let program = program::write(&mut graph, &variables)?;
        if program.cost > WORTHWHILE * graph.interpreted_cost {
            return None;
        }
        let start_up = CALL_COST + INSTRUCTION_COST * program.instructions.len() as f32;
        let least = (1.5 * start_up / (graph.interpreted_cost - program.cost)).ceil().into();
        Prologue { function: self.function, stmt, block: Block::new() }
            .write(program, variables, length, least)
    }
}

fn is_innermost(stmt: &Stmt) -> bool {
    let (mut regions, mut size) = (0, 0);
    walk(std::slice::from_ref(stmt), &mut |inner| {
        regions += u32::from(has_region(inner));
        size += 1;
    });
    regions == 1 && size <= MAX_SIZE
}

/// A value without the constant that is added to it.
fn unshifted(graph: &Graph, id: Id) -> Id {
    match graph.computation(id) {
        Some((Code::Add | Code::Sub, &[base, shift])) if graph.constant(shift).is_some() => {
            unshifted(graph, base)
        }
        _ => id,
    }
}

/// The integer variable that a value follows, if that moves by a constant in each turn.
fn counter(graph: &mut Graph, id: Id, variables: &[Reg], regs: &[RegInfo]) -> Option<Reg> {
    let id = unshifted(graph, id);
    let Value::Variable(index) = graph.node(id).value else { return None };
    let step = increment(graph, graph.updates[index], id)?;
    (graph.node(step).variables == 0 && is_int(regs[variables[index].index()].class))
        .then_some(variables[index])
}

fn length_by_bound(graph: &mut Graph, exit: Id, variables: &[Reg], regs: &[RegInfo]) -> Option<Length> {
    let (a, b) = match graph.computation(exit)? {
        (Code::Not, &[inner]) => return length_by_bound(graph, inner, variables, regs),
        (Code::Less | Code::LessEq | Code::Equal, &[a, b]) => match graph.computation(a) {
            Some((Code::Sub, &[x, y])) if graph.constant(b) == Some(0.0) => (x, y),
            _ => (a, b),
        },
        _ => return None,
    };
    [(a, b), (b, a)].into_iter().find_map(|(moving, fixed)| {
        let Value::Input(bound) = graph.node(unshifted(graph, fixed)).value.clone() else { return None };
        Some(Length::Between(counter(graph, moving, variables, regs)?, bound))
    })
}

fn length_by_table(graph: &mut Graph, variables: &[Reg], regs: &[RegInfo]) -> Option<Length> {
    (0..graph.nodes.len()).find_map(|index| match graph.nodes[index].value.clone() {
        Value::Load(table, [key, mask], _) if graph.truth(mask) == Some(true) => {
            counter(graph, key, variables, regs).map(|_| Length::Through(table))
        }
        _ => None,
    })
}

/// Whether a turn plainly reads what one near it writes, so that a kernel would stop at once.
fn feeds_next_turn(graph: &Graph) -> bool {
    graph.stores.iter().any(|store| {
        graph.nodes.iter().any(|node| match node.value {
            Value::Load(ref table, [key, _], _) if *table == store.table => {
                let is_fixed = graph.node(key).variables == 0;
                unshifted(graph, key) == unshifted(graph, store.key)
                    && key != store.key
                    && graph.stores.len() == 1
                    || key == store.key && is_fixed
            }
            _ => false,
        })
    })
}

struct Prologue<'a> {
    function: &'a mut Function,
    stmt: &'a mut Stmt,
    block: Block,
}

impl Prologue<'_> {
    fn stmt(&self, kind: StmtKind) -> Stmt {
        Stmt { origin: self.stmt.origin, kind }
    }

    fn compute(&mut self, class: Class, op: Op, args: Vec<Atom>) -> Reg {
        let result = self.function.new_reg(RegInfo::temporary(class));
        self.block.push(self.stmt(StmtKind::Assign(result, op, args)));
        result
    }

    fn number(&mut self, op: Op, a: Atom, b: Atom) -> Atom {
        self.compute(Class::Float, op, vec![a, b]).into()
    }

    /// Whether the loop is long enough, and the most turns that a kernel may take.
    fn measure(&mut self, length: Length, first: Option<Atom>, least: f64) -> Option<(Reg, Atom)> {
        let at_least = |this: &mut Self, least, value| {
            this.compute(Class::Bool, Op::LessEq, vec![Atom::Float(least), value])
        };
        Some(match length {
            Length::Counted { last, step } => {
                let first = first?;
                if let (Some(first), Some(last), Some(step)) = (number(&first), number(&last), number(&step))
                    && (last - first) / step < least
                {
                    return None;
                }
                // The last turn is left to the loop, so that one subtraction serves.
                let turns = match (number(&first), number(&step)) {
                    (Some(1.0), Some(1.0)) => last,
                    (_, Some(1.0)) => self.number(Op::Sub, last, first),
                    (_, Some(-1.0)) => self.number(Op::Sub, first, last),
                    _ => {
                        let distance = self.number(Op::Sub, last, first);
                        self.number(Op::FloorDiv, distance, step)
                    }
                };
                (at_least(self, least, turns.clone()), turns)
            }
            Length::Between(variable, bound) => {
                let distance = self.number(Op::Sub, bound, variable.into());
                let square = self.number(Op::Mul, distance.clone(), distance);
                (at_least(self, least * least, square), Atom::Float(f64::INFINITY))
            }
            Length::Through(table) => {
                let load = Op::Load { places: Places::ELEMENTS, hashed: false };
                let element = self.compute(Class::Any, load, vec![table, Atom::Float(least)]);
                let is_short = self.compute(Class::Bool, Op::Equal, vec![element.into(), Atom::Nil]);
                (self.compute(Class::Bool, Op::Not, vec![is_short.into()]), Atom::Float(f64::INFINITY))
            }
        })
    }

    fn write(
        mut self,
        mut program: Program,
        mut variables: Vec<Reg>,
        length: Length,
        least: f64,
    ) -> Option<Block> {
        let first =
            if let StmtKind::For { first, .. } = &self.stmt.kind { Some(first.clone()) } else { None };
        let (is_long, turns) = self.measure(length, first.clone(), least)?;
        if let Some(first) = first {
            variables[0] = self.compute(Class::Float, Op::Copy, vec![first]);
            program.arguments[0] = variables[0].into();
        }
        let (left, label) =
            (self.function.new_reg(RegInfo::temporary(Class::Float)), self.function.new_label());
        let is_done = self.function.new_reg(RegInfo::temporary(Class::Bool));
        let text: Vec<u8> =
            program.instructions.iter().flat_map(|instruction| instruction.encode()).collect();
        let stores =
            program.instructions.iter().any(|it| matches!(it.code, Code::StoreNumber | Code::StoreFlag));
        let call = StmtKind::Call {
            results: [&[left], &variables[..]].concat(),
            callee: Atom::Import(Import::Native(Symbol::new(NATIVE))),
            args: [vec![Atom::String(text.into()), left.into()], program.arguments].concat(),
            effects: Effects {
                writes: if stores { self.written() } else { Places::NONE },
                required: true,
                borrows: false,
            },
        };
        // The native returns now and then, so that the program can be interrupted.
        let calls = vec![
            self.stmt(call),
            self.stmt(StmtKind::Assign(is_done, Op::Equal, vec![left.into(), Atom::Int(0)])),
            self.stmt(StmtKind::If(is_done.into(), vec![self.stmt(StmtKind::Break(label))], Block::new())),
        ];
        let run = vec![
            self.stmt(StmtKind::Assign(left, Op::Copy, vec![turns])),
            self.stmt(StmtKind::Loop(label, calls)),
        ];
        self.block.push(self.stmt(StmtKind::If(is_long.into(), run, Block::new())));
        if let StmtKind::For { first, .. } = &mut self.stmt.kind {
            *first = variables[0].into();
        }
        Some(self.block)
    }

    fn written(&self) -> Places {
        let mut written = Places::NONE;
        walk(std::slice::from_ref(self.stmt), &mut |inner| {
            if let StmtKind::Store { places, .. } = inner.kind {
                written = written.with(places);
            }
        });
        written
    }
}
