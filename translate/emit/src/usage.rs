//! What a function does with its registers.

use julu_slots::{Function, Op, Reg, Stmt, StmtKind};

#[derive(Default)]
pub struct Usage {
    /// Reads of a counter inside its loop are left out.
    pub reads: Vec<u32>,
    pub writes: Vec<u32>,
    /// Whether the register may keep its value from one run of a `Try` to the next.
    pub carried: Vec<bool>,
    /// The longest list of arguments, results or returned values.
    pub widest_list: usize,
    /// How deeply `Block`s nest.
    pub block_nesting: usize,
    pub has_try: bool,
    has_try_in_loop: bool,
    counting: Vec<bool>,
}

impl Usage {
    pub fn of(function: &Function) -> Usage {
        let count = function.regs.len();
        let mut usage = Usage {
            reads: vec![0; count],
            writes: vec![0; count],
            carried: vec![false; count],
            counting: vec![false; count],
            ..Usage::default()
        };
        function.params.iter().for_each(|param| usage.writes[param.index()] += 1);
        usage.count(&function.block, 0, false);
        if usage.has_try_in_loop {
            let mut flow =
                Flow { carried: &mut usage.carried, exits: vec![None; function.label_count as usize] };
            flow.block(&function.block, Some(vec![0; count.div_ceil(64)]));
        }
        usage
    }

    fn count(&mut self, block: &[Stmt], blocks: usize, in_loop: bool) {
        self.block_nesting = self.block_nesting.max(blocks);
        for stmt in block {
            stmt.for_each_read(|reg| self.reads[reg.index()] += u32::from(!self.counting[reg.index()]));
            stmt.for_each_target(|reg| self.writes[reg.index()] += 1);
            let mut width = 0;
            match &stmt.kind {
                StmtKind::Call { results, args, .. } => width = results.len().max(args.len()),
                StmtKind::Return(atoms) | StmtKind::Assign(_, Op::Library(..), atoms) => width = atoms.len(),
                StmtKind::For { counter, .. } => self.counting[counter.index()] = true,
                StmtKind::Try { .. } => {
                    self.has_try = true;
                    self.has_try_in_loop |= in_loop;
                }
                _ => {}
            }
            self.widest_list = self.widest_list.max(width);
            let blocks = blocks + usize::from(matches!(stmt.kind, StmtKind::Block(..)));
            stmt.blocks().for_each(|inner| self.count(inner, blocks, in_loop || stmt.is_loop()));
            if let StmtKind::For { counter, .. } = stmt.kind {
                self.counting[counter.index()] = false;
            }
        }
    }
}

/// The registers that every path has assigned, as bits. `None` where no path leads.
type Assigned = Option<Vec<u64>>;

/// Finds the registers that some path might read before it assigns them. Only these can carry a
/// value into a scope that holds all their uses.
struct Flow<'u> {
    carried: &'u mut [bool],
    exits: Vec<Assigned>,
}

fn meet(a: Assigned, b: Assigned) -> Assigned {
    match (a, b) {
        (Some(a), Some(b)) => Some(a.into_iter().zip(b).map(|(a, b)| a & b).collect()),
        (a, b) => a.or(b),
    }
}

fn with(mut bits: Vec<u64>, regs: &[Reg]) -> Assigned {
    regs.iter().for_each(|reg| bits[reg.index() / 64] |= 1 << (reg.index() % 64));
    Some(bits)
}

impl Flow<'_> {
    fn block(&mut self, block: &[Stmt], assigned: Assigned) -> Assigned {
        block.iter().try_fold(assigned?, |bits, stmt| self.stmt(stmt, bits))
    }

    fn stmt(&mut self, stmt: &Stmt, bits: Vec<u64>) -> Assigned {
        stmt.for_each_read(|reg| {
            self.carried[reg.index()] |= bits[reg.index() / 64] >> (reg.index() % 64) & 1 == 0
        });
        match &stmt.kind {
            StmtKind::Assign(reg, ..) => with(bits, &[*reg]),
            StmtKind::Call { results, .. } => with(bits, results),
            StmtKind::Store { .. } => Some(bits),
            StmtKind::If(_, yes, no) => meet(self.block(yes, Some(bits.clone())), self.block(no, Some(bits))),
            StmtKind::Block(label, body) => {
                meet(self.block(body, Some(bits)), self.exits[label.index()].take())
            }
            StmtKind::Loop(label, body) => {
                self.block(body, Some(bits));
                self.exits[label.index()].take()
            }
            StmtKind::For { label, counter, body, .. } => {
                self.block(body, with(bits.clone(), &[*counter]));
                meet(Some(bits), self.exits[label.index()].take())
            }
            StmtKind::Try { body, raised, handler } => {
                meet(self.block(body, Some(bits.clone())), self.block(handler, with(bits, &[*raised])))
            }
            StmtKind::Break(label) => {
                self.exits[label.index()] = meet(self.exits[label.index()].take(), Some(bits));
                None
            }
            StmtKind::Return(_) | StmtKind::Unreachable => None,
        }
    }
}
