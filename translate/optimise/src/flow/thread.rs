//! Jump threading: a path that decides the test after a merge goes straight to its outcome.

use julu_slots::{Atom, Class, Op, Reg, RegInfo, Stmt, StmtKind};

use super::{Exit, Node, NodeId};
use crate::class::{self, class_of};
use crate::constants::{are_equal, truth_of};

/// The most computations that are copied onto one path. Copies are free.
const MAX_COPIED: usize = 8;
const MAX_MERGES_CROSSED: usize = 8;
/// How far before a jump its constants are looked for.
const MAX_LOOKBACK: usize = 64;

pub fn thread_jumps(nodes: &mut [Node], regs: &[RegInfo]) -> bool {
    let mut sources = vec![Vec::new(); nodes.len()];
    for (id, node) in nodes.iter().enumerate() {
        if let Exit::Jump(target) = node.exit {
            sources[target].push(id);
        }
    }
    let mut threader = Threader { nodes, regs, sources, changed: false };
    for test in 0..threader.nodes.len() {
        if matches!(threader.nodes[test].exit, Exit::Branch(..))
            && threader.thread(test, &mut Vec::new(), MAX_COPIED)
        {
            threader.copy_test(test);
        }
    }
    threader.changed
}

struct Threader<'a> {
    nodes: &'a mut [Node],
    regs: &'a [RegInfo],
    /// The nodes that jump to each node, or once did.
    sources: Vec<Vec<NodeId>>,
    changed: bool,
}

impl Threader<'_> {
    /// Threads the jumps to `node`, from which `path` leads to a test. The path is in reverse.
    /// Returns whether any moved.
    fn thread(&mut self, node: NodeId, path: &mut Vec<NodeId>, budget: usize) -> bool {
        let stmts = &self.nodes[node].stmts;
        if self.sources[node].is_empty() || stmts.len() > MAX_LOOKBACK || path.len() == MAX_MERGES_CROSSED {
            return false;
        }
        let cost = stmts.iter().map(|stmt| match stmt.kind {
            StmtKind::Assign(_, Op::Copy | Op::Cast, _) => 0,
            StmtKind::Assign(..) => 1,
            _ => MAX_COPIED + 1,
        });
        let Some(budget) = budget.checked_sub(cost.sum()) else { return false };
        path.push(node);
        let mut moved = false;
        for index in 0..self.sources[node].len() {
            let source = self.sources[node][index];
            if !matches!(self.nodes[source].exit, Exit::Jump(target) if target == node) {
                continue;
            }
            let Some(target) = self.outcome(source, path) else {
                moved |= self.thread(source, path, budget);
                continue;
            };
            let copied: Vec<Stmt> =
                path.iter().rev().flat_map(|&id| self.nodes[id].stmts.iter().cloned()).collect();
            self.nodes[source].stmts.extend(copied);
            self.nodes[source].exit = Exit::Jump(target);
            self.sources[target].push(source);
            moved = true;
        }
        path.pop();
        self.changed |= moved;
        moved
    }

    /// Gives the paths that do not decide a bare test their own copy of it. Some paths now pass it by, so
    /// their meeting there would no longer be the end of an `If`.
    fn copy_test(&mut self, test: NodeId) {
        if !self.nodes[test].stmts.is_empty() {
            return;
        }
        let mut pending = vec![test];
        while let Some(node) = pending.pop() {
            for source in self.sources[node].clone() {
                if matches!(self.nodes[source].exit, Exit::Jump(target) if target == node)
                    && self.nodes[source].region == self.nodes[test].region
                {
                    let copies = self.nodes[node].stmts.clone();
                    self.nodes[source].stmts.extend(copies);
                    self.nodes[source].exit = self.nodes[test].exit.clone();
                    let stmts = &self.nodes[source].stmts;
                    let is_bare = stmts.len() <= MAX_COPIED
                        && stmts.iter().all(|stmt| matches!(stmt.kind, StmtKind::Assign(_, Op::Copy, _)));
                    pending.extend(is_bare.then_some(source));
                }
            }
        }
    }

    /// Where the test at the end of `path` leads after `source`, if that decides it.
    fn outcome(&self, source: NodeId, path: &[NodeId]) -> Option<NodeId> {
        let Exit::Branch(condition, then, otherwise) = &self.nodes[path[0]].exit else { return None };
        let lookback = self.nodes[source].stmts.iter().rev().take(MAX_LOOKBACK);
        let history: Vec<&Stmt> =
            path.iter().flat_map(|&id| self.nodes[id].stmts.iter().rev()).chain(lookback).collect();
        Some(if self.evaluate(condition, &history, 0).truth()? { *then } else { *otherwise })
    }

    /// What an operand holds after these statements, the latest first.
    fn evaluate(&self, atom: &Atom, history: &[&Stmt], depth: u32) -> Guess {
        let Atom::Reg(reg) = *atom else { return Guess::Constant(atom.clone()) };
        let by_class = Guess::Of(class_of(self.regs, atom));
        let Some(index) = history.iter().position(|stmt| assigns(stmt, reg)).filter(|_| depth < 12) else {
            return by_class;
        };
        let StmtKind::Assign(_, op, args) = &history[index].kind else { return by_class };
        let arg = |position: usize| self.evaluate(&args[position], &history[index + 1..], depth + 1);
        let truth = match op {
            Op::Copy | Op::Cast => return arg(0),
            Op::Not => arg(0).truth().map(|truth| !truth),
            Op::Equal => match (arg(0), arg(1)) {
                (Guess::Constant(a), Guess::Constant(b)) => are_equal(&a, &b),
                (a, b) => a.truth().zip(b.truth()).filter(|(a, b)| a != b).map(|_| false),
            },
            _ => None,
        };
        truth.map_or(by_class, |truth| Guess::Constant(Atom::Bool(truth)))
    }
}

fn assigns(stmt: &Stmt, reg: Reg) -> bool {
    let mut found = false;
    stmt.for_each_target(|target| found |= *target == reg);
    found
}

enum Guess {
    Constant(Atom),
    Of(Class),
}

impl Guess {
    fn truth(&self) -> Option<bool> {
        match self {
            Guess::Constant(atom) => truth_of(atom),
            Guess::Of(class) => class::is_truthy(*class).then_some(true),
        }
    }
}
