//! Decides where each variable is declared.
//!
//! A variable belongs to the innermost block that holds all its uses. If the first of them is an
//! assignment in that very block, it is the declaration. Otherwise a bare `local` goes before the
//! outermost loop around it: the value may be carried from one turn to the next, and there the
//! `local` costs no instruction per turn.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::limits::{INNER_LOCALS, PCALL_ARGUMENTS};
use crate::pool::{self, Lifetime};
use crate::tree::*;

#[derive(Clone, Copy, PartialEq)]
pub enum Home {
    Own,
    /// A local that is declared at the top of the function, and shared.
    Pooled(usize),
    /// An element of the table of spills, from 1.
    Spilled(usize),
}

/// Statements are named by their positions.
#[derive(Default)]
pub struct Scopes {
    pub homes: Vec<Home>,
    pub pool_size: usize,
    pub spill_count: usize,
    /// Whether each statement declares the variables that it assigns.
    pub declares: Vec<bool>,
    /// The variables to declare, with no value, just before a statement.
    pub bare: FxHashMap<usize, Vec<Var>>,
    /// The outer variables that a `pcall` only reads. As arguments they are registers inside it, and
    /// a function that captures no local is not allocated anew.
    pub arguments: FxHashMap<usize, Vec<Var>>,
}

struct Site {
    block: usize,
    /// The position of the last statement inside it.
    end: usize,
    is_loop: bool,
    is_pcall: bool,
}

struct BlockInfo {
    /// The statement that holds it.
    owner: Option<usize>,
    is_open: bool,
}

#[derive(Clone, Copy)]
struct Uses {
    /// The statement that holds the first use, in the innermost block that holds them all.
    anchor: usize,
    last: usize,
    /// Whether the anchor itself starts by assigning it.
    is_initialised: bool,
    /// A parameter or a counter, which needs no declaration.
    is_bound: bool,
    weight: Weight,
}

#[derive(Default)]
struct Survey {
    sites: Vec<Site>,
    blocks: Vec<BlockInfo>,
    uses: Vec<Option<Uses>>,
    loop_depth: u32,
    /// The statements that assign several variables.
    multiple: Vec<(usize, Vec<Var>)>,
    pcall_depth: u32,
    /// Each use inside any `pcall`, and whether it is a write.
    protected_uses: Vec<(Var, bool)>,
    pcalls: Vec<(usize, Range<usize>)>,
}

pub fn place(tree: &mut Tree, local_limit: usize) -> Scopes {
    let mut survey = Survey { uses: vec![None; tree.vars.len()], ..Survey::default() };
    tree.params.iter().for_each(|&param| survey.bind(param, 0));
    survey.block(&mut tree.block, None);
    survey.settle_anchors(&tree.vars);

    let mut scopes = Scopes {
        homes: vec![Home::Own; tree.vars.len()],
        declares: vec![false; survey.sites.len()],
        ..Scopes::default()
    };
    let room = local_limit - tree.params.len();
    if survey.crowded_blocks(room).contains(&true) {
        pool::allocate(
            survey.lifetimes(&survey.crowded_blocks(INNER_LOCALS)),
            room - INNER_LOCALS,
            &mut scopes,
        );
    }
    for (var, uses) in survey.declared().filter(|(var, _)| scopes.homes[var.index()] == Home::Own) {
        match uses.is_initialised {
            true => scopes.declares[uses.anchor] = true,
            false => scopes.bare.entry(uses.anchor).or_default().push(var),
        }
    }
    for (position, range) in &survey.pcalls {
        let arguments = survey.arguments(*position, &survey.protected_uses[range.clone()], &scopes.homes);
        scopes.arguments.insert(*position, arguments);
    }
    scopes
}

impl Survey {
    fn block(&mut self, block: &mut Block, owner: Option<usize>) {
        let id = self.blocks.len();
        self.blocks.push(BlockInfo { owner, is_open: true });
        for stmt in block {
            stmt.position = self.sites.len();
            let is_loop = matches!(stmt.kind, Kind::While(..) | Kind::For(..));
            let is_pcall = matches!(stmt.kind, Kind::Pcall { .. });
            self.sites.push(Site { block: id, end: 0, is_loop, is_pcall });
            self.loop_depth += u32::from(is_loop);
            self.stmt(stmt);
            self.loop_depth -= u32::from(is_loop);
            self.sites[stmt.position].end = self.sites.len() - 1;
        }
        self.blocks[id].is_open = false;
    }

    fn stmt(&mut self, stmt: &mut Stmt) {
        let at = stmt.position;
        match &mut stmt.kind {
            Kind::Assign(vars, value) => {
                self.read(value, at);
                self.write(vars, at);
            }
            Kind::Store(parts) => parts.iter().for_each(|part| self.read(part, at)),
            Kind::Return(values) => values.iter().for_each(|value| self.read(value, at)),
            Kind::If(condition, yes, no) => {
                self.read(condition, at);
                self.block(yes, Some(at));
                self.block(no, Some(at));
            }
            Kind::While(_, condition, body) => {
                self.read(condition, at);
                self.block(body, Some(at));
            }
            Kind::For(_, counter, bounds, body) => {
                bounds.iter().for_each(|bound| self.read(bound, at));
                self.bind(*counter, at);
                self.block(body, Some(at));
            }
            Kind::Once(_, body) => self.block(body, Some(at)),
            Kind::Pcall { results, body } => {
                let first = self.protected_uses.len();
                self.pcall_depth += 1;
                self.block(body, Some(at));
                self.pcall_depth -= 1;
                self.pcalls.push((at, first..self.protected_uses.len()));
                self.write(results, at);
            }
            _ => {}
        }
    }

    fn bind(&mut self, var: Var, at: usize) {
        self.uses[var.index()] =
            Some(Uses { anchor: at, last: at, is_initialised: true, is_bound: true, weight: 0 });
    }

    fn read(&mut self, expr: &Expr, at: usize) {
        match expr {
            Expr::Var(var) => self.note(*var, at, false),
            _ => expr.operands().iter().for_each(|operand| self.read(operand, at)),
        }
    }

    fn write(&mut self, vars: &[Var], at: usize) {
        vars.iter().for_each(|&var| self.note(var, at, true));
        if vars.len() > 1 {
            self.multiple.push((at, vars.to_vec()));
        }
    }

    fn note(&mut self, var: Var, at: usize, is_write: bool) {
        if self.pcall_depth > 0 {
            self.protected_uses.push((var, is_write));
        }
        let first = Uses { anchor: at, last: at, is_initialised: is_write, is_bound: false, weight: 0 };
        let uses = self.uses[var.index()].get_or_insert(first);
        uses.last = at;
        uses.weight += weight(self.loop_depth);
        while !uses.is_bound
            && let BlockInfo { owner: Some(owner), is_open: false } =
                self.blocks[self.sites[uses.anchor].block]
        {
            (uses.anchor, uses.is_initialised) = (owner, false);
        }
    }

    /// The statement at `position`, and those around it from the inside out.
    fn outwards(&self, position: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(position), |&inner| self.blocks[self.sites[inner].block].owner)
    }

    fn settle_anchors(&mut self, vars: &[VarInfo]) {
        // One `local` declares all of a statement's variables, or none.
        for (at, assigned) in &self.multiple {
            let starts_here = |uses: &Uses| uses.anchor == *at && uses.is_initialised && !uses.is_bound;
            if !assigned.iter().all(|var| self.uses[var.index()].as_ref().is_some_and(starts_here)) {
                for var in assigned {
                    self.uses[var.index()]
                        .iter_mut()
                        .for_each(|uses| uses.is_initialised &= uses.anchor != *at);
                }
            }
        }
        for (index, info) in vars.iter().enumerate() {
            let Some(uses) = self.uses[index].filter(|uses| !uses.is_initialised && !uses.is_bound) else {
                continue;
            };
            let around = self.outwards(uses.anchor).skip(1);
            let reachable = around.take_while(|&outer| info.carried || !self.sites[outer].is_pcall);
            let anchor = reachable.filter(|&outer| self.sites[outer].is_loop).last().unwrap_or(uses.anchor);
            self.uses[index] = Some(Uses { anchor, ..uses });
        }
    }

    fn declared(&self) -> impl Iterator<Item = (Var, Uses)> {
        let used = (0..).map(Var).zip(&self.uses).filter_map(|(var, uses)| Some((var, (*uses)?)));
        used.filter(|(_, uses)| !uses.is_bound)
    }

    /// The blocks that must give up their variables, so that the rest have at most `room` in scope.
    fn crowded_blocks(&self, room: usize) -> Vec<bool> {
        let mut own = vec![0; self.blocks.len()];
        self.declared().for_each(|(_, uses)| own[self.sites[uses.anchor].block] += 1);
        let mut inner = vec![0; self.blocks.len()];
        let mut crowded = vec![false; self.blocks.len()];
        for (id, block) in self.blocks.iter().enumerate().rev() {
            crowded[id] = inner[id] + own[id] > room;
            if let Some(owner) = block.owner {
                let outer = self.sites[owner].block;
                inner[outer] = inner[outer].max(inner[id] + if crowded[id] { 0 } else { own[id] });
            }
        }
        crowded
    }

    fn lifetimes(&self, crowded: &[bool]) -> Vec<Lifetime> {
        let homeless = self.declared().filter(|(_, uses)| crowded[self.sites[uses.anchor].block]);
        let lifetime = |(var, uses): (Var, Uses)| {
            // The last use may be in a loop, so it lasts for the whole statement that holds it.
            let block = self.sites[uses.anchor].block;
            let holder = self.outwards(uses.last).find(|&outer| self.sites[outer].block == block);
            Lifetime {
                var,
                start: uses.anchor,
                end: self.sites[holder.unwrap_or(uses.last)].end,
                weight: uses.weight,
            }
        };
        homeless.map(lifetime).collect()
    }

    fn arguments(&self, pcall: usize, inside: &[(Var, bool)], homes: &[Home]) -> Vec<Var> {
        let mut written = FxHashMap::default();
        inside.iter().for_each(|&(var, is_write)| *written.entry(var.index()).or_insert(false) |= is_write);
        let read_only =
            written.into_iter().filter(|&(index, is_written)| !is_written && homes[index] == Home::Own);
        let with_uses = read_only.filter_map(|(index, _)| Some((index, self.uses[index]?)));
        let mut outer: Vec<_> = with_uses.filter(|(_, uses)| uses.anchor <= pcall).collect();
        outer.sort_unstable_by_key(|&(index, uses)| (std::cmp::Reverse(uses.weight), index));
        outer.iter().take(PCALL_ARGUMENTS).map(|&(index, _)| Var(index as u32)).collect()
    }
}
