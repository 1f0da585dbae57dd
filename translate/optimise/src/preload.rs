//! Loading constants once before a loop, where Luau would load them at each use.

use julu_slots::{Atom, Block, Function, NARROW_LIMIT, Op, Origin, Reg, RegInfo, Stmt, StmtKind, walk};
use julu_syntax::Symbol;

use crate::class::class_of;
use crate::constants::number;
use crate::lower::SQUARED_LIMIT;
use crate::recursion::is_self_call;
use crate::survey::{ends_function, throws};

const MAX_CONSTANTS_PER_LOOP: usize = 12;
const MAX_PREAMBLE: usize = 10;

pub fn preload_constants(function: &mut Function) {
    let mut block = std::mem::take(&mut function.block);
    // What follows the early exits of a function inlined into itself is as good as a loop.
    let mut self_calls = 0;
    walk(&block, &mut |stmt| self_calls += usize::from(is_self_call(stmt)));
    let exits = block.iter().take(MAX_PREAMBLE).rposition(|stmt| stmt.blocks().any(|arm| ends_function(arm)));
    let mut rest = block.split_off(exits.filter(|_| self_calls >= 4).map_or(block.len(), |last| last + 1));
    let mut preloader = Preloader { function, constants: None };
    preloader.block(&mut block);
    if let Some(origin) = rest.first().map(|first| first.origin) {
        block.extend(preloader.with_constants(origin, &mut rest));
    }
    block.append(&mut rest);
    function.block = block;
}

/// An upper-case name, for which the emitter keeps a constant in a local.
fn constant_name(atom: &Atom) -> Option<Symbol> {
    let limit = NARROW_LIMIT as f64;
    Some(Symbol::new(match (atom, number(atom)) {
        (Atom::Bool(true), _) => "TRUE",
        (Atom::Bool(false), _) => "FALSE",
        (_, None) => return None,
        (_, Some(SQUARED_LIMIT)) => "LIMIT",
        (_, Some(value)) if value == limit => "MAX",
        (_, Some(value)) if value == -limit => "MIN",
        (_, Some(0.0)) => "ZERO",
        (_, Some(1.0)) => "ONE",
        (_, Some(2.0)) => "TWO",
        _ => "K",
    }))
}

struct Preloader<'a> {
    function: &'a mut Function,
    /// Inside a loop, the constants to load before the outermost one.
    constants: Option<Vec<(Atom, Reg)>>,
}

impl Preloader<'_> {
    fn block(&mut self, block: &mut Block) {
        if self.constants.is_some() && throws(block) {
            return self.apart(block);
        }
        for mut stmt in std::mem::take(block) {
            let origin = stmt.origin;
            match &mut stmt.kind {
                StmtKind::Assign(_, Op::Less | Op::LessEq, args) => {
                    args.iter_mut().for_each(|arg| self.load_early(arg))
                }
                StmtKind::Assign(_, Op::Mod | Op::FloorDiv, args) => self.load_early(&mut args[0]),
                StmtKind::Store { value, .. } => self.load_early(value),
                _ => {}
            }
            if matches!(stmt.kind, StmtKind::Try { .. }) {
                stmt.blocks_mut().for_each(|inner| self.apart(inner));
            } else if stmt.is_loop() && self.constants.is_none() {
                stmt.blocks_mut().for_each(|body| block.extend(self.with_constants(origin, body)));
            } else {
                stmt.blocks_mut().for_each(|inner| self.block(inner));
            }
            block.push(stmt);
        }
    }

    /// Visits a block that runs often, and returns the statements that load its constants.
    fn with_constants(&mut self, origin: Origin, block: &mut Block) -> Block {
        self.constants = Some(Vec::new());
        self.block(block);
        let loads = self.constants.take().into_iter().flatten();
        loads
            .map(|(value, reg)| Stmt { origin, kind: StmtKind::Assign(reg, Op::Copy, vec![value]) })
            .collect()
    }

    /// Visits a block that gains nothing from the loops around it.
    fn apart(&mut self, block: &mut Block) {
        let outer = self.constants.take();
        self.block(block);
        self.constants = outer;
    }

    /// Keeps a constant in a register, where Luau has no instruction that takes it directly.
    fn load_early(&mut self, atom: &mut Atom) {
        let (Some(constants), None) = (&mut self.constants, atom.as_reg()) else { return };
        let bits = |atom: &Atom| number(atom).map(f64::to_bits);
        let is_same = |other: &Atom| bits(other) == bits(atom) && (bits(atom).is_some() || other == atom);
        if let Some((_, reg)) = constants.iter().find(|(other, _)| is_same(other)) {
            *atom = Atom::Reg(*reg);
        } else if let (name @ Some(_), true) = (constant_name(atom), constants.len() < MAX_CONSTANTS_PER_LOOP)
        {
            let reg = self.function.new_reg(RegInfo { name, ..RegInfo::temporary(class_of(&[], atom)) });
            constants.push((std::mem::replace(atom, reg.into()), reg));
        }
    }
}
