//! Dropping a move that gives a register the tag that it has just been tested for.

use julu_slots::{Atom, Block, Function, Op, Reg, Stmt, StmtKind, Tag, walk};

/// Registers, each with the tag that it holds.
type Tags = Vec<(Reg, Tag)>;

/// Takes a function whose copies have been coalesced.
pub fn drop_repeated_tags(function: &mut Function) {
    visit(&mut function.block, Tags::new());
}

fn visit(block: &mut Block, mut known: Tags) {
    // The tests just computed, each with what follows if it passes.
    let mut tests: Vec<(Reg, Tags)> = Vec::new();
    block.retain_mut(|stmt| {
        let shown = |test: &Atom| {
            let latest = tests.iter().rfind(|(reg, _)| Atom::Reg(*reg) == *test);
            latest.map(|(_, tags)| tags.clone()).unwrap_or_default()
        };
        let test = match &mut stmt.kind {
            StmtKind::Assign(target, op, args) => match (op, &args[..]) {
                (Op::Copy, &[Atom::Tag(tag)]) if known.contains(&(*target, tag)) => return false,
                (Op::Equal, &[Atom::Reg(reg), Atom::Tag(tag)]) => Some((*target, vec![(reg, tag)])),
                (Op::And, [a, b]) => Some((*target, [shown(a), shown(b)].concat())),
                _ => None,
            },
            StmtKind::If(test, then, otherwise) => {
                visit(then, [shown(test), known.clone()].concat());
                visit(otherwise, known.clone());
                None
            }
            _ => {
                stmt.blocks_mut().for_each(|inner| visit(inner, Tags::new()));
                None
            }
        };
        match test {
            Some(test) => tests.push(test),
            None => tests.clear(),
        }
        tests.iter_mut().for_each(|(_, tags)| forget_assigned(stmt, tags));
        forget_assigned(stmt, &mut known);
        true
    });
}

fn forget_assigned(stmt: &Stmt, tags: &mut Tags) {
    if !tags.is_empty() {
        walk(std::slice::from_ref(stmt), &mut |inner| {
            inner.for_each_target(|target| tags.retain(|(reg, _)| reg != target))
        });
    }
}
