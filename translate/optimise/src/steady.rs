//! A copy of a loop for as long as its untyped variables keep the types that were guessed for them.
//!
//! The copy starts each turn with those tags as constants, so that simplifying it removes their tests and
//! the dynamic calls behind them. It keeps global variables in registers, and writes them through. When a
//! tag turns out otherwise, the original loop takes the remaining turns.

use julu_slots::{
    Atom, Block, Class, Function, Import, IntOp, Label, Op, Origin, Places, Reg, RegInfo, Stmt, StmtKind,
    Tag, walk, walk_blocks_mut, walk_mut,
};
use julu_syntax::sym;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::class;
use crate::survey::{extent, has_region};

const MAX_SIZE: u32 = 1500;
const MAX_CELLS: usize = 16;
const TAG_KEY: i64 = 1;

/// Takes a function in normal form. Returns whether it changed, and so no longer is.
pub fn add_steady_loops(function: &mut Function) -> bool {
    let mut changed = false;
    let mut block = std::mem::take(&mut function.block);
    walk_blocks_mut(&mut block, &mut |block| {
        for stmt in block.iter_mut().filter(|stmt| is_candidate(stmt)) {
            if let Some(versions) = Steady::of(stmt, function).map(|steady| steady.versions(stmt)) {
                (stmt.kind, changed) = (versions, true);
            }
        }
    });
    function.block = block;
    changed
}

fn is_candidate(stmt: &Stmt) -> bool {
    let body = match &stmt.kind {
        StmtKind::Loop(_, body) | StmtKind::For { body, step: Atom::Int(1 | -1), .. } => body,
        _ => return false,
    };
    let (mut is_innermost, mut is_dynamic) = (true, false);
    let dispatch = Atom::Import(Import::Native(sym!("dispatch")));
    walk(body, &mut |inner| {
        is_innermost &= !has_region(inner);
        is_dynamic |= matches!(&inner.kind, StmtKind::Call { callee, .. } if *callee == dispatch);
    });
    is_innermost && is_dynamic && extent(body) <= MAX_SIZE && !body.last().is_some_and(Stmt::is_jump)
}

/// A slot of a global variable, and the register that mirrors it.
struct Mirror {
    cell: Import,
    key: i64,
    places: Places,
    reg: Reg,
}

/// The cell and the key that a statement loads or stores.
fn cell_access(stmt: &Stmt, cells: &[Import]) -> Option<(Import, i64, Places)> {
    let (table, key, places) = match &stmt.kind {
        StmtKind::Assign(_, Op::Load { places, .. }, args) => (&args[0], &args[1], *places),
        StmtKind::Store { table, key, places, .. } => (table, key, *places),
        _ => return None,
    };
    let Atom::Import(cell) = table else { return None };
    Some((*cell, key.as_int()?, places)).filter(|_| cells.contains(cell))
}

/// The registers that a block assigns, and those that it reads before it has.
fn usage(block: &[Stmt]) -> (FxHashSet<Reg>, FxHashSet<Reg>) {
    let (mut assigned, mut incoming) = (FxHashSet::default(), FxHashSet::default());
    walk(block, &mut |stmt| {
        stmt.for_each_read(|reg| _ = !assigned.contains(&reg) && incoming.insert(reg));
        stmt.for_each_target(|reg| _ = assigned.insert(*reg));
    });
    (assigned, incoming)
}

struct Steady<'a> {
    function: &'a mut Function,
    origin: Origin,
    mirrors: Vec<Mirror>,
    guesses: Vec<(Reg, Tag)>,
    /// For a payload's mirror, what all of the loop's casts of it allow.
    classes: FxHashMap<Reg, Class>,
    /// For a register, the mirror or incoming register whose value it has.
    sources: FxHashMap<Reg, Reg>,
}

impl<'a> Steady<'a> {
    fn of(stmt: &Stmt, function: &'a mut Function) -> Option<Steady<'a>> {
        let body = stmt.blocks().next()?;
        let (assigned, incoming) = usage(body);
        let mut steady = Steady {
            function,
            origin: stmt.origin,
            mirrors: Vec::new(),
            guesses: Vec::new(),
            classes: FxHashMap::default(),
            sources: FxHashMap::default(),
        };
        let mut sources: FxHashMap<Reg, Reg> = incoming.iter().map(|&reg| (reg, reg)).collect();
        let mut tested = Vec::new();
        walk(body, &mut |inner| match (&inner.kind, steady.mirror(inner)) {
            (StmtKind::Assign(target, ..), Some((_, mirror))) => _ = sources.insert(*target, mirror),
            (StmtKind::Assign(target, Op::Cast, args), _) => {
                let source = args[0].as_reg().and_then(|reg| sources.get(&reg).copied());
                sources.extend(source.map(|source| (*target, source)));
                if let Some(source) = source {
                    let cast = steady.function.regs[target.index()].class;
                    let cast = if class::is_int(cast) { Class::INT64 } else { cast };
                    steady
                        .classes
                        .entry(source)
                        .and_modify(|all| *all = class::join(*all, cast))
                        .or_insert(cast);
                }
            }
            (StmtKind::Assign(_, Op::Equal, args), _) => {
                if let [Atom::Reg(reg), Atom::Tag(tag)] = args[..] {
                    tested.extend(sources.get(&reg).map(|source| (*source, tag)));
                }
            }
            _ => {}
        });
        steady.sources = sources;
        for &guess in &tested {
            let is_sole = tested.iter().all(|other| other.0 != guess.0 || other.1 == guess.1);
            if is_sole && !steady.guesses.contains(&guess) {
                steady.guesses.push(guess);
            }
        }
        // A tag that only the loop's own variables hold is likely to be that of each element in turn.
        let is_steady = steady.guesses.iter().any(|(reg, _)| !assigned.contains(reg));
        (is_steady && steady.mirrors.len() <= 2 * MAX_CELLS).then_some(steady)
    }

    /// The key and the register of the slot that a statement loads or stores.
    fn mirror(&mut self, stmt: &Stmt) -> Option<(i64, Reg)> {
        let (cell, key, places) = cell_access(stmt, &self.function.cells)?;
        let known = self.mirrors.iter().find(|mirror| (mirror.cell, mirror.key) == (cell, key));
        let reg = known.map(|mirror| mirror.reg).unwrap_or_else(|| {
            let reg = self.function.new_reg(RegInfo::temporary(Class::Any));
            self.mirrors.push(Mirror { cell, key, places, reg });
            reg
        });
        Some((key, reg))
    }

    fn stmt(&self, kind: StmtKind) -> Stmt {
        Stmt { origin: self.origin, kind }
    }

    fn copy(&self, target: Reg, value: Atom) -> Stmt {
        self.stmt(StmtKind::Assign(target, Op::Copy, vec![value]))
    }

    fn reloads(&self, written: Places) -> impl Iterator<Item = Stmt> {
        self.mirrors.iter().filter(move |mirror| mirror.places.overlaps(written)).map(|mirror| {
            let load = Op::Load { places: mirror.places, hashed: false };
            self.stmt(StmtKind::Assign(
                mirror.reg,
                load,
                vec![Atom::Import(mirror.cell), Atom::Int(mirror.key)],
            ))
        })
    }

    fn unless_equal(&mut self, a: Atom, b: Atom, otherwise: Block) -> [Stmt; 2] {
        let is_equal = self.function.new_reg(RegInfo::temporary(Class::Bool));
        [
            StmtKind::Assign(is_equal, Op::Equal, vec![a, b]),
            StmtKind::If(is_equal.into(), Block::new(), otherwise),
        ]
        .map(|kind| self.stmt(kind))
    }

    fn checks(&mut self, failure: &Block) -> Block {
        let guesses = self.guesses.clone();
        guesses
            .into_iter()
            .flat_map(|(reg, tag)| self.unless_equal(reg.into(), Atom::Tag(tag), failure.clone()))
            .collect()
    }

    /// The payloads of the globals whose tags are guessed, each with a register of the class that it then has.
    fn typed_payloads(&mut self) -> Vec<(Reg, Reg)> {
        let is_guessed = |cell| {
            let tag = self.mirrors.iter().find(|tag| (tag.cell, tag.key) == (cell, TAG_KEY));
            tag.is_some_and(|tag| self.guesses.iter().any(|guess| guess.0 == tag.reg))
        };
        let payloads = self.mirrors.iter().filter(|mirror| mirror.key != TAG_KEY && is_guessed(mirror.cell));
        let classes = payloads.filter_map(|mirror| Some((mirror.reg, *self.classes.get(&mirror.reg)?)));
        classes.map(|(mirror, class)| (mirror, self.function.new_reg(RegInfo::temporary(class)))).collect()
    }

    fn use_mirrors(&mut self, block: &mut Block) {
        for mut stmt in std::mem::take(block) {
            stmt.blocks_mut().for_each(|inner| self.use_mirrors(inner));
            match (&stmt.kind, self.mirror(&stmt)) {
                (StmtKind::Assign(target, ..), Some((_, mirror))) => {
                    block.push(self.copy(*target, mirror.into()))
                }
                (StmtKind::Store { value, .. }, Some((key, mirror))) => {
                    let (value, update) = (value.clone(), self.copy(mirror, value.clone()));
                    match key {
                        TAG_KEY => block.extend(self.unless_equal(mirror.into(), value, vec![stmt])),
                        _ => block.push(stmt),
                    }
                    block.push(update);
                }
                (StmtKind::Call { effects, .. }, _) => {
                    let written = effects.writes;
                    block.push(stmt);
                    block.extend(self.reloads(written));
                }
                _ => block.push(stmt),
            }
        }
    }

    /// For a counted loop, makes the original start from a register, and gives what sets it on leaving the copy.
    fn hand_over(&mut self, original: &mut Stmt, before: &mut Block, done: Label) -> Block {
        let StmtKind::For { counter, first, last, step, .. } = &mut original.kind else {
            return Block::new();
        };
        let start = self.function.new_reg(RegInfo::temporary(Class::INT64));
        before.push(self.copy(start, std::mem::replace(first, start.into())));
        let advance =
            self.stmt(StmtKind::Assign(start, Op::Int(IntOp::Add), vec![(*counter).into(), step.clone()]));
        let is_last = self.function.new_reg(RegInfo::temporary(Class::Bool));
        vec![
            self.stmt(StmtKind::Assign(is_last, Op::Equal, vec![(*counter).into(), last.clone()])),
            self.stmt(StmtKind::If(is_last.into(), vec![self.stmt(StmtKind::Break(done))], Block::new())),
            advance,
        ]
    }

    fn versions(mut self, stmt: &Stmt) -> StmtKind {
        let (failed, done) = (self.function.new_label(), self.function.new_label());
        let (mut copy, mut original, mut both) = (stmt.clone(), stmt.clone(), Block::new());
        let leave = vec![self.stmt(StmtKind::Break(failed))];
        let failure = [self.hand_over(&mut original, &mut both, done), leave.clone()].concat();
        let mut attempt: Block = self.reloads(Places::ALL).collect();
        // A cast inside the loop could not be hoisted, nor then the loads from what it gives.
        let payloads = self.typed_payloads();
        let pins: Block = payloads.iter().map(|&(mirror, typed)| self.copy(typed, mirror.into())).collect();
        attempt.extend(self.checks(&leave).into_iter().chain(pins.clone()));
        for body in copy.blocks_mut() {
            self.use_mirrors(body);
            walk_mut(body, &mut |inner| {
                if let StmtKind::Assign(target, op @ Op::Cast, _) = &mut inner.kind
                    && payloads.iter().any(|(mirror, _)| self.sources.get(target) == Some(mirror))
                {
                    *op = Op::Copy;
                }
            });
            body.extend(self.checks(&failure).into_iter().chain(pins.clone()));
            body.splice(..0, payloads.iter().map(|&(mirror, typed)| self.copy(mirror, typed.into())));
            let assigned = usage(body).0;
            let (moving, fixed): (Vec<_>, Vec<_>) =
                self.guesses.iter().partition(|(reg, _)| assigned.contains(reg));
            walk_mut(body, &mut |inner| {
                inner.for_each_atom_mut(|atom| {
                    if let Some(&(_, tag)) = fixed.iter().find(|(reg, _)| *atom == Atom::Reg(*reg)) {
                        *atom = Atom::Tag(tag);
                    }
                });
            });
            body.splice(..0, moving.into_iter().map(|(reg, tag)| self.copy(reg, Atom::Tag(tag))));
        }
        attempt.extend([copy, self.stmt(StmtKind::Break(done))]);
        both.extend([self.stmt(StmtKind::Block(failed, attempt)), original]);
        StmtKind::Block(done, both)
    }
}
