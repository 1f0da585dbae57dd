//! Slot IR to a tree with nested expressions.
//!
//! The statements of all open blocks lie on one stack. A register that is written once and read once
//! is folded into its reader if its assignment is still on that stack, and moving it changes nothing:
//!
//! - An expression with no call moves past anything that leaves its variables and places alone, and
//!   into branches, but not into a loop or a `Try`.
//! - One with a call must be the statement just before. Operands are taken from right to left, so
//!   calls keep their order.

mod branches;

use julu_slots::{self as slots, Atom, Function, Import, NARROW_LIMIT, Op, Origin, Places, Reg, StmtKind};
use rustc_hash::FxHashMap;

use crate::Imported;
use crate::limits::{ADDED_NESTING, EXPRESSION_COST, RUN_LENGTH};
use crate::tree::*;
use crate::usage::Usage;

pub fn build(function: &Function, usage: Usage) -> Tree {
    let infos = function.regs.iter().zip(&usage.carried);
    let mut builder = Builder {
        vars: infos.map(|(&reg, &carried)| VarInfo { reg, pinned: false, carried }).collect(),
        current: (0..function.regs.len() as u32).map(Var).collect(),
        writes: vec![Write::default(); function.regs.len()],
        jumps: vec![0; function.label_count as usize],
        added_nesting: (ADDED_NESTING / usage.block_nesting.max(1)).min(16),
        usage,
        imports: Vec::new(),
        import_indices: FxHashMap::default(),
        stack: Vec::new(),
        base: 0,
        clock: 0,
        place_writes: [0; 64],
        region: 0,
        loop_depth: 0,
    };
    let block = builder.block(&function.block);
    Tree {
        params: function.params.iter().map(|param| Var(param.0)).collect(),
        vars: builder.vars,
        imports: builder.imports,
        label_count: function.label_count as usize,
        block,
    }
}

/// The latest assignment to a register.
#[derive(Clone, Copy, Default)]
struct Write {
    time: u32,
    region: u32,
    /// Where on the stack it was pushed.
    index: usize,
}

struct Builder {
    usage: Usage,
    vars: Vec<VarInfo>,
    /// The variable that holds each register. It differs for a counter inside its loop.
    current: Vec<Var>,
    imports: Vec<(Imported, Weight)>,
    import_indices: FxHashMap<Imported, usize>,
    stack: Block,
    /// Where the innermost open block starts on the stack.
    base: usize,
    /// Ticks at each write.
    clock: u32,
    writes: Vec<Write>,
    /// When each kind of place was last written.
    place_writes: [u32; 64],
    /// Names the innermost loop or `Try`.
    region: u32,
    loop_depth: u32,
    /// How many jumps to each label remain.
    jumps: Vec<u32>,
    /// The levels of nesting that one `Block` may add.
    added_nesting: usize,
}

fn bits(places: Places) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(places.0), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

impl Builder {
    /// The statements that `fill` pushes.
    fn collect(&mut self, fill: impl FnOnce(&mut Builder)) -> Block {
        let outer = std::mem::replace(&mut self.base, self.stack.len());
        fill(self);
        let base = std::mem::replace(&mut self.base, outer);
        let mut block = self.stack.split_off(base);
        block.retain(|stmt| !matches!(stmt.kind, Kind::Folded));
        block
    }

    fn block(&mut self, stmts: &[slots::Stmt]) -> Block {
        self.collect(|builder| builder.stmts(stmts))
    }

    fn stmts(&mut self, stmts: &[slots::Stmt]) {
        for stmt in stmts {
            if ends_in_jump(&self.stack[self.base..]) {
                break;
            }
            self.stmt(stmt);
        }
    }

    /// A block that nothing is folded into from outside.
    fn region(&mut self, loops: u32, fill: impl FnOnce(&mut Builder)) -> Block {
        self.clock += 1;
        let outer = std::mem::replace(&mut self.region, self.clock);
        self.loop_depth += loops;
        let block = self.collect(fill);
        self.loop_depth -= loops;
        self.region = outer;
        block
    }

    fn push(&mut self, stmt: Stmt) {
        if let Kind::Assign(vars, _) = &stmt.kind
            && let [var] = vars[..]
        {
            self.writes[var.index()].index = self.stack.len();
        }
        self.stack.push(stmt);
    }

    /// The latest statement of the innermost open block.
    fn previous(&mut self) -> Option<&mut Stmt> {
        while self.stack.len() > self.base
            && self.stack.pop_if(|last| matches!(last.kind, Kind::Folded)).is_some()
        {}
        self.stack[self.base..].last_mut()
    }

    fn assign(&mut self, origin: Origin, vars: Vec<Var>, value: Expr) {
        vars.iter().for_each(|&var| self.note_write(var));
        self.push(Kind::Assign(vars, value).at(origin));
    }

    fn note_write(&mut self, var: Var) {
        self.clock += 1;
        self.writes[var.index()] = Write { time: self.clock, region: self.region, index: usize::MAX };
    }

    fn note_places(&mut self, places: Places) {
        self.clock += 1;
        match places {
            Places::ALL => self.place_writes.fill(self.clock),
            _ => bits(places).for_each(|bit| self.place_writes[bit] = self.clock),
        }
    }

    fn is_read(&self, reg: Reg) -> bool {
        self.usage.reads[reg.index()] > 0
    }

    fn stmt(&mut self, stmt: &slots::Stmt) {
        let origin = stmt.origin;
        let kind = match &stmt.kind {
            StmtKind::Assign(reg, _, _) if !self.is_read(*reg) => return,
            StmtKind::Assign(reg, Op::Copy | Op::Cast, atoms) if atoms[0] == Atom::Reg(*reg) => return,
            StmtKind::Assign(reg, op, atoms) => {
                let info = &mut self.vars[reg.index()];
                let is_upper =
                    |name: &str| name.bytes().all(|byte| byte.is_ascii_uppercase() || byte == b'_');
                info.pinned |= *op == Op::Copy
                    && atoms[0].as_reg().is_none()
                    && self.usage.writes[reg.index()] == 1
                    && info.reg.name.is_some_and(|name| is_upper(name.as_str()));
                let value = self.operation(*op, atoms);
                return self.assign(origin, vec![Var(reg.0)], value);
            }
            StmtKind::Call { results, callee, args, effects } => {
                let kept = results.iter().rposition(|&reg| self.is_read(reg)).map_or(0, |last| last + 1);
                if kept == 0 && !effects.required {
                    return;
                }
                let call = match callee {
                    Atom::Import(Import::Native(name)) if name.as_str().contains('.') => {
                        Expr::Node(Head::Library(name.as_str(), Places::ALL), self.operands(args.iter()))
                    }
                    _ => Expr::Node(Head::Call(origin), self.operands([callee].into_iter().chain(args))),
                };
                self.note_places(effects.writes);
                return self.assign(origin, results[..kept].iter().map(|reg| Var(reg.0)).collect(), call);
            }
            StmtKind::Store { table, key, value, places } => {
                let value = self.operand(value, true);
                let place = Expr::Node(Head::Index(*places), self.operands([table, key].into_iter()));
                self.note_places(*places);
                Kind::Store([place, value])
            }
            StmtKind::If(Atom::Bool(holds), yes, no) => return self.stmts(if *holds { yes } else { no }),
            StmtKind::If(condition, yes, no) => {
                let condition = self.operand(condition, true);
                let (yes, no) = (self.block(yes), self.block(no));
                return self.push_if(origin, branches::as_condition(condition), yes, no);
            }
            StmtKind::Block(label, body) => {
                let body = self.block(body);
                return self.push_labelled(origin, *label, body);
            }
            StmtKind::Loop(label, body) => {
                Kind::While(*label, Expr::boolean(true), self.region(1, |builder| builder.stmts(body)))
            }
            StmtKind::For { label, counter, first, last, step, body } => {
                let [step, last, first] = [step, last, first].map(|bound| self.operand(bound, true));
                let (var, body) = self.counted_body(origin, *counter, body);
                Kind::For(*label, var, Box::new([first, last, step]), body)
            }
            StmtKind::Break(label) => {
                self.jumps[label.index()] += 1;
                Kind::Jump(*label)
            }
            StmtKind::Return(atoms) => Kind::Return(self.operands(atoms.iter())),
            StmtKind::Try { body, raised, handler } => {
                let body = self.region(0, |builder| builder.stmts(body));
                self.note_places(Places::ALL);
                self.note_write(Var(raised.0));
                Kind::Try { body, raised: Var(raised.0), handler: self.block(handler) }
            }
            StmtKind::Unreachable => Kind::Unreachable,
        };
        self.push(kind.at(origin));
    }

    /// Luau's counter is local to its loop, so it is copied if the register is read elsewhere.
    fn counted_body(&mut self, origin: Origin, counter: Reg, body: &[slots::Stmt]) -> (Var, Block) {
        let info = self.vars[counter.index()].reg;
        let var = new_var(&mut self.vars, info);
        self.writes.push(Write::default());
        self.current[counter.index()] = var;
        let body = self.region(1, |builder| {
            if builder.is_read(counter) {
                builder.assign(origin, vec![Var(counter.0)], Expr::Var(var));
            }
            builder.stmts(body);
        });
        self.current[counter.index()] = Var(counter.0);
        (var, body)
    }

    fn operation(&mut self, op: Op, atoms: &[Atom]) -> Expr {
        let conditional = matches!(op, Op::And | Op::Or | Op::Select);
        let backwards = atoms.iter().enumerate().rev();
        let mut operands: Vec<_> =
            backwards.map(|(at, atom)| self.operand(atom, at == 0 || !conditional)).collect();
        operands.reverse();
        // Luau's instructions for these take a constant only on the right.
        if matches!(op, Op::Add | Op::Mul) && matches!(operands[0], Expr::Literal(_)) {
            operands.swap(0, 1);
        }
        let head = match op {
            Op::Copy | Op::Cast => return operands.remove(0),
            Op::Int(op) => unreachable!("the optimiser left {op:?} for the emitter"),
            Op::Add => Head::Binary(Binary::Add),
            Op::Sub => Head::Binary(Binary::Sub),
            Op::Mul => Head::Binary(Binary::Mul),
            Op::Div => Head::Binary(Binary::Div),
            Op::FloorDiv => Head::Binary(Binary::FloorDiv),
            Op::Mod => Head::Binary(Binary::Mod),
            Op::Less => Head::Binary(Binary::Less),
            Op::LessEq => Head::Binary(Binary::LessEq),
            Op::Equal => Head::Binary(Binary::Equal),
            Op::And => Head::Binary(Binary::And),
            Op::Or => Head::Binary(Binary::Or),
            Op::Neg => Head::Neg,
            Op::Not => return operands.remove(0).negated(),
            Op::Select => {
                let (no, yes) = (operands.remove(2), operands.remove(1));
                return self.select(branches::as_condition(operands.remove(0)), yes, no);
            }
            Op::Concat => match operands.len() {
                0 => return Expr::Literal(Atom::String([].into())),
                1 => return operands.remove(0),
                2..=RUN_LENGTH => Head::Concat,
                _ => {
                    operands = vec![Expr::Node(Head::Table, operands)];
                    Head::Library("table.concat", Places::NONE)
                }
            },
            Op::Length(places) => Head::Length(places),
            Op::Load { places, .. } => Head::Index(places),
            Op::NewTable { .. } => Head::Table,
            Op::Library(name, places) => Head::Library(name, places),
            Op::ToFloat32 => Head::Float32,
        };
        Expr::Node(head, operands)
    }

    fn operands<'a>(&mut self, atoms: impl DoubleEndedIterator<Item = &'a Atom>) -> Vec<Expr> {
        let mut operands: Vec<_> = atoms.rev().map(|atom| self.operand(atom, true)).collect();
        operands.reverse();
        operands
    }

    fn operand(&mut self, atom: &Atom, always_evaluated: bool) -> Expr {
        match *atom {
            Atom::Reg(reg) => match self.current[reg.index()] {
                var if var.0 == reg.0 => self.fold(var, always_evaluated).unwrap_or(Expr::Var(var)),
                counter => Expr::Var(counter),
            },
            Atom::Import(Import::Itself) => Expr::Itself,
            Atom::Import(import) => self.import(Imported::Import(import)),
            Atom::Int(int) if int.unsigned_abs() >= NARROW_LIMIT as u64 => self.import(Imported::Wide(int)),
            _ => Expr::Literal(atom.clone()),
        }
    }

    fn import(&mut self, imported: Imported) -> Expr {
        let index = *self.import_indices.entry(imported).or_insert_with(|| {
            self.imports.push((imported, 0));
            self.imports.len() - 1
        });
        self.imports[index].1 += weight(self.loop_depth);
        Expr::Import(index)
    }

    /// Takes the value of `var` out of its assignment, if it may be computed here instead.
    fn fold(&mut self, var: Var, always_evaluated: bool) -> Option<Expr> {
        let write = self.writes[var.index()];
        let is_temporary = self.usage.reads[var.index()] == 1 && self.usage.writes[var.index()] == 1;
        if !is_temporary || write.region != self.region || self.vars[var.index()].pinned {
            return None;
        }
        let is_previous = self.previous().is_some() && write.index == self.stack.len() - 1;
        let Kind::Assign(vars, value) = &self.stack.get(write.index)?.kind else { return None };
        if vars[..] != [var] || value.cost() > EXPRESSION_COST {
            return None;
        }
        let movable = match value.has_call() {
            true => is_previous && always_evaluated,
            false => !value.any(&mut |part| self.changed_since(part, write.time)),
        };
        match movable.then(|| std::mem::replace(&mut self.stack[write.index].kind, Kind::Folded))? {
            Kind::Assign(_, value) => Some(value),
            _ => None,
        }
    }

    fn changed_since(&self, part: &Expr, time: u32) -> bool {
        match part {
            Expr::Var(var) => self.writes[var.index()].time > time,
            Expr::Node(Head::Index(places) | Head::Length(places) | Head::Library(_, places), _) => {
                bits(*places).any(|bit| self.place_writes[bit] > time)
            }
            _ => false,
        }
    }
}
