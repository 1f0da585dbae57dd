//! Rewrites a function that nests more deeply than Luau allows.
//!
//! Outer numeric loops become plain loops, whose variables can be spilled. Statements that are still
//! too tall become the states of one loop, which picks the next state by binary search.

use julu_slots::{Atom, Block, Class, Function, Label, Op, Origin, Reg, RegInfo, Stmt, StmtKind};
use julu_slots::{walk_blocks_mut, walk_mut};
use julu_syntax::sym;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::limits::{FOR_NESTING, NESTING};

/// `None` for a function that is shallow enough already.
pub fn flatten(function: &Function) -> Option<Function> {
    let height = measure(&function.block, &mut |_, _| {});
    if height.levels <= NESTING && height.fors <= FOR_NESTING {
        return None;
    }
    let mut flat = function.clone();
    let mut block = std::mem::take(&mut flat.block);
    let mut outer_fors = FxHashSet::default();
    measure(&block, &mut |stmt, height| {
        if height.fors > FOR_NESTING || height.is_tall() {
            outer_fors.extend(stmt.label());
        }
    });
    walk_blocks_mut(&mut block, &mut |block| {
        for stmt in std::mem::take(block) {
            match stmt.label() {
                Some(label) if outer_fors.contains(&label) => push_as_loop(stmt, &mut flat, block),
                _ => block.push(stmt),
            }
        }
    });
    flat.block = if height.levels > NESTING { Machine::run(&block, &mut flat) } else { block };
    Some(flat)
}

#[derive(Clone, Copy, Default)]
struct Height {
    levels: usize,
    fors: usize,
}

impl Height {
    fn is_tall(self) -> bool {
        self.levels > NESTING / 2
    }
}

fn measure(block: &[Stmt], visit: &mut impl FnMut(&Stmt, Height)) -> Height {
    let higher = |a: Height, b: Height| Height { levels: a.levels.max(b.levels), fors: a.fors.max(b.fors) };
    let mut highest = Height::default();
    for stmt in block {
        let Some(mut height) = stmt.blocks().map(|inner| measure(inner, visit)).reduce(higher) else {
            continue;
        };
        // A `Try` is a block in a function in a call.
        height.levels += if matches!(stmt.kind, StmtKind::Try { .. }) { 4 } else { 1 };
        height.fors += usize::from(matches!(stmt.kind, StmtKind::For { .. }));
        visit(stmt, height);
        highest = higher(highest, height);
    }
    highest
}

/// Pushes a `For` as a `Loop`, and any other statement as it is.
fn push_as_loop(stmt: Stmt, function: &mut Function, out: &mut Block) {
    let StmtKind::For { label, counter, first, last, step, body } = stmt.kind else {
        return out.push(stmt);
    };
    let at = |kind| Stmt { origin: stmt.origin, kind };
    let mut assign = |block: &mut Block, op, operands| {
        let reg = function.new_reg(RegInfo::temporary(Class::Any));
        block.push(at(StmtKind::Assign(reg, op, operands)));
        reg
    };
    let [next, last, step] = [first, last, step].map(|bound| assign(out, Op::Copy, vec![bound]));
    let mut turn = Block::new();
    let rising = assign(&mut turn, Op::Less, vec![Atom::Int(0), step.into()]);
    let below = assign(&mut turn, Op::LessEq, vec![next.into(), last.into()]);
    let above = assign(&mut turn, Op::LessEq, vec![last.into(), next.into()]);
    let within = assign(&mut turn, Op::Select, vec![rising.into(), below.into(), above.into()]);
    turn.push(at(StmtKind::If(within.into(), vec![], vec![at(StmtKind::Break(label))])));
    turn.push(at(StmtKind::Assign(counter, Op::Copy, vec![next.into()])));
    turn.push(at(StmtKind::Assign(next, Op::Add, vec![next.into(), step.into()])));
    turn.extend(body);
    out.push(at(StmtKind::Loop(label, turn)));
}

/// Statements to run, and the state that follows them.
#[derive(Clone, Copy)]
struct State<'f> {
    stmts: &'f [Stmt],
    next: usize,
    /// The register and first state of the handler of the innermost tall `Try`.
    handler: Option<(Reg, usize)>,
}

struct Machine<'f> {
    tall: FxHashSet<*const Stmt>,
    states: Vec<State<'f>>,
    /// The state that follows each tall statement with a label.
    exits: FxHashMap<Label, usize>,
    current: Reg,
    dispatch: Label,
}

fn plain(kind: StmtKind) -> Stmt {
    Stmt { origin: Origin::default(), kind }
}

impl<'f> Machine<'f> {
    fn run(block: &'f [Stmt], function: &mut Function) -> Block {
        let mut tall = FxHashSet::default();
        measure(block, &mut |stmt, height| tall.extend(height.is_tall().then_some(&raw const *stmt)));
        let mut machine = Machine {
            tall,
            // The function never falls off its end, so nothing follows its first state.
            states: vec![State { stmts: block, next: 0, handler: None }],
            exits: FxHashMap::default(),
            current: function
                .new_reg(RegInfo { name: Some(sym!("state")), ..RegInfo::temporary(Class::Any) }),
            dispatch: function.new_label(),
        };
        let mut bodies = Vec::new();
        while let Some(&state) = machine.states.get(bodies.len()) {
            let body = machine.sequence(state, 0);
            bodies.push(match state.handler {
                Some((raised, handler)) => {
                    vec![plain(StmtKind::Try { body, raised, handler: machine.go_to(handler) })]
                }
                None => body,
            });
        }
        let search = machine.search(0, &mut bodies, function);
        let turn = vec![plain(StmtKind::Block(machine.dispatch, search))];
        vec![machine.select(0), plain(StmtKind::Loop(function.new_label(), turn))]
    }

    fn select(&self, state: usize) -> Stmt {
        plain(StmtKind::Assign(self.current, Op::Copy, vec![Atom::Int(state as i64)]))
    }

    fn go_to(&self, state: usize) -> Block {
        vec![self.select(state), plain(StmtKind::Break(self.dispatch))]
    }

    fn add(&mut self, state: State<'f>) -> usize {
        self.states.push(state);
        self.states.len() - 1
    }

    /// The code of a state, which runs up to its first tall statement.
    fn sequence(&mut self, state: State<'f>, depth: usize) -> Block {
        let is_tall = |stmt: &Stmt| self.tall.contains(&&raw const *stmt);
        let (short, rest) =
            state.stmts.split_at(state.stmts.iter().take_while(|stmt| !is_tall(stmt)).count());
        let mut out = short.to_vec();
        walk_mut(&mut out, &mut |stmt| {
            if let StmtKind::Break(label) = stmt.kind
                && let Some(&exit) = self.exits.get(&label)
            {
                stmt.kind = StmtKind::If(Atom::Bool(true), self.go_to(exit), vec![]);
            }
        });
        let target = match rest {
            [] => state.next,
            _ if depth > NESTING / 4 => self.add(State { stmts: rest, ..state }),
            [tall, after @ ..] => {
                let next =
                    if after.is_empty() { state.next } else { self.add(State { stmts: after, ..state }) };
                self.exits.extend(tall.label().map(|label| (label, next)));
                let inner = |stmts| State { stmts, next, ..state };
                match &tall.kind {
                    StmtKind::If(condition, yes, no) => {
                        let [yes, no] = [yes, no].map(|arm| self.sequence(inner(arm), depth + 1));
                        out.push(Stmt {
                            origin: tall.origin,
                            kind: StmtKind::If(condition.clone(), yes, no),
                        });
                        return out;
                    }
                    StmtKind::Block(_, body) => self.add(inner(body)),
                    StmtKind::Loop(_, body) => self.add(State { next: self.states.len(), ..inner(body) }),
                    StmtKind::Try { body, raised, handler } => {
                        let handler = Some((*raised, self.add(inner(handler))));
                        self.add(State { handler, ..inner(body) })
                    }
                    _ => unreachable!("a tall `For` is a `Loop` by now, and nothing else holds blocks"),
                }
            }
        };
        out.extend(self.go_to(target));
        out
    }

    fn search(&self, first: usize, bodies: &mut [Block], function: &mut Function) -> Block {
        if let [body] = bodies {
            return std::mem::take(body);
        }
        let (low, high) = bodies.split_at_mut(bodies.len() / 2);
        let middle = first + low.len();
        let is_low = function.new_reg(RegInfo::temporary(Class::Bool));
        let test = StmtKind::Assign(is_low, Op::Less, vec![self.current.into(), Atom::Int(middle as i64)]);
        let (low, high) = (self.search(first, low, function), self.search(middle, high, function));
        vec![plain(test), plain(StmtKind::If(is_low.into(), low, high))]
    }
}
