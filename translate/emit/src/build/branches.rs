//! Simplifies branches as they are built. An `If` with an arm that ends in a jump has no other arm.

use julu_slots::{Atom, Label, Origin};

use super::Builder;
use crate::limits::EXPRESSION_COST;
use crate::tree::*;

/// Simplifies an expression of which only the truth matters.
pub fn as_condition(expr: Expr) -> Expr {
    match expr {
        Expr::Node(Head::Not, mut operand) => as_condition(operand.remove(0)).opposite(),
        Expr::Node(head @ Head::Binary(Binary::And | Binary::Or), pair) => {
            Expr::Node(head, pair.into_iter().map(as_condition).collect())
        }
        Expr::Node(Head::Select, mut parts) => {
            let (no, yes) = (as_condition(parts.remove(2)), as_condition(parts.remove(1)));
            logical(parts.remove(0), yes, no, |_| true)
        }
        other => other,
    }
}

/// `if condition then yes else no`, with `and` or `or` when an arm is a Boolean. `is_exact` says
/// whether a condition may stand for its own truth.
fn logical(condition: Expr, yes: Expr, no: Expr, is_exact: impl Fn(&Expr) -> bool) -> Expr {
    let literal = |expr: &Expr| if let Expr::Literal(Atom::Bool(value)) = expr { Some(*value) } else { None };
    let negate = |condition: Expr| match condition.operands() {
        [operand] if is_exact(operand) => condition.opposite(),
        _ => condition.negated(),
    };
    match (literal(&yes), literal(&no)) {
        (Some(true), Some(false)) if is_exact(&condition) => condition,
        (Some(false), Some(true)) => negate(condition),
        (Some(true), _) if is_exact(&condition) => Expr::binary(Binary::Or, condition, no),
        (_, Some(false)) if is_exact(&condition) => Expr::binary(Binary::And, condition, yes),
        (Some(false), _) => Expr::binary(Binary::And, negate(condition), no),
        (_, Some(true)) => Expr::binary(Binary::Or, negate(condition), yes),
        _ => Expr::Node(Head::Select, vec![condition, yes, no]),
    }
}

/// Whether one more operator, and a `not`, may go over these.
fn can_join(parts: &[&Expr]) -> bool {
    parts.iter().all(|part| part.cost() + 4 <= EXPRESSION_COST)
}

fn makes_call(block: &[Stmt]) -> bool {
    block.iter().any(|stmt| matches!(&stmt.kind, Kind::Assign(_, value) if value.has_call()))
}

fn only(block: &[Stmt]) -> Option<&Kind> {
    if let [stmt] = block { Some(&stmt.kind) } else { None }
}

/// Whether a jump to `label` lies in `block` under nothing but `If`s.
fn branches_to(block: &[Stmt], label: Label) -> bool {
    block.iter().rev().any(|stmt| match &stmt.kind {
        Kind::Jump(target) => *target == label,
        Kind::If(_, yes, no) => branches_to(yes, label) || branches_to(no, label),
        _ => false,
    })
}

fn take(expr: &mut Expr) -> Expr {
    std::mem::replace(expr, Expr::Itself)
}

impl Builder {
    pub(super) fn select(&self, condition: Expr, yes: Expr, no: Expr) -> Expr {
        logical(condition, yes, no, |condition| condition.is_boolean(&self.vars))
    }

    pub(super) fn push_if(&mut self, origin: Origin, mut condition: Expr, mut yes: Block, mut no: Block) {
        let prefer_no = ends_in_jump(&no) && (!ends_in_jump(&yes) || no.len() < yes.len());
        // The first arm ends by jumping over the second, so a slow path, which makes a call, goes first.
        let is_slower = !ends_in_jump(&yes) && makes_call(&no) && !makes_call(&yes);
        if yes.is_empty() || prefer_no || is_slower {
            (condition, yes, no) = (condition.opposite(), no, yes);
        }
        if ends_in_jump(&yes) {
            self.push_guard(origin, condition, yes);
            return no.into_iter().for_each(|stmt| self.push(stmt));
        }
        match (&mut yes[..], &mut no[..]) {
            ([], []) if !condition.has_call() => return,
            ([Stmt { kind: Kind::If(inner, body, other), .. }], [])
                if other.is_empty() && can_join(&[&condition, inner]) =>
            {
                let both = Expr::binary(Binary::And, condition, take(inner));
                return self.push_if(origin, both, std::mem::take(body), Block::new());
            }
            ([Stmt { kind: Kind::Assign(vars, a), .. }], [Stmt { kind: Kind::Assign(others, b), .. }])
                if vars.len() == 1 && vars == others && can_join(&[&condition, a, b]) =>
            {
                self.usage.writes[vars[0].index()] -= 1;
                let value = self.select(condition, take(a), take(b));
                return self.assign(origin, std::mem::take(vars), value);
            }
            _ => {}
        }
        self.push(Kind::If(condition, yes, no).at(origin));
    }

    /// Pushes a branch that ends in a jump, joining it with one before that makes the same jump.
    fn push_guard(&mut self, origin: Origin, condition: Expr, body: Block) {
        if let Some(&Kind::Jump(label)) = only(&body)
            && let Some(Stmt { kind: Kind::If(earlier, earlier_body, other), .. }) = self.previous()
            && matches!(only(earlier_body), Some(&Kind::Jump(target)) if target == label)
            && other.is_empty()
            && can_join(&[earlier, &condition])
        {
            *earlier = Expr::binary(Binary::Or, take(earlier), condition);
            self.jumps[label.index()] -= 1;
            return;
        }
        self.push(Kind::If(condition, body, Block::new()).at(origin));
    }

    /// Pushes a `Block`, as plain statements if `else` can do the work of all its jumps.
    pub(super) fn push_labelled(&mut self, origin: Origin, label: Label, mut body: Block) {
        if self.jumps[label.index()] > 0 {
            body = self.untangle(body, label, self.added_nesting);
        }
        match self.jumps[label.index()] {
            0 => body.into_iter().for_each(|stmt| self.push(stmt)),
            _ => self.push(Kind::Once(label, body).at(origin)),
        }
    }

    /// Removes jumps to `label` from a block whose end leads there too:
    /// `if c then a; jump end; b` becomes `if c then a else b end`.
    fn untangle(&mut self, mut block: Block, label: Label, mut levels: usize) -> Block {
        let Some(first) = block.iter().position(|stmt| branches_to(std::slice::from_ref(stmt), label)) else {
            return block;
        };
        let mut rest = block.split_off(first + 1);
        match block.pop() {
            Some(Stmt { kind: Kind::Jump(_), .. }) => self.jumps[label.index()] -= 1,
            Some(Stmt { kind: Kind::If(condition, yes, mut no), origin, .. })
                if rest.is_empty() || (levels > 0 && ends_in_jump(&yes)) =>
            {
                levels -= usize::from(!rest.is_empty());
                no.append(&mut rest);
                let [yes, no] = [yes, no].map(|arm| self.untangle(arm, label, levels));
                block.extend(self.collect(|builder| builder.push_if(origin, condition, yes, no)));
            }
            other => block.extend(other.into_iter().chain(rest)),
        }
        block
    }
}
