//! Decides what each closure holds, and which locals live in a `Box`.

use crate::scopes::{Bindings, Closure, Local, LocalKind};
use crate::tree::{Ex, LocalId};

pub fn analyse(bindings: &mut Bindings) {
    let Bindings { locals, closures, region_ends, .. } = bindings;
    for closure in closures.iter_mut() {
        capture_declared_types(closure, locals);
    }
    for closure in closures.iter() {
        for &id in &closure.captures {
            let local = &mut locals[id];
            if local.depth == closure.depth && !can_copy(local, id, closure, region_ends) {
                local.is_boxed = true;
            }
        }
    }
    // A function that calls itself already has itself as an argument.
    for closure in closures.iter_mut() {
        if let Some(own) = closure.variable.filter(|&own| !locals[own].is_boxed) {
            closure.captures.shift_remove(&own);
        }
        // Fields go first, so that a capture's position is its field's.
        closure.captures.sort_by_key(|&id| matches!(locals[id].kind, LocalKind::Static));
    }
}

/// Whether `local` has its last value by the time that `closure` is made.
fn can_copy(local: &Local, id: LocalId, closure: &Closure, region_ends: &[u32]) -> bool {
    if !matches!(local.kind, LocalKind::Variable) && local.assignment_count == 0 {
        return true;
    }
    let is_set_before =
        |(time, region): (u32, usize)| time < closure.created_at && closure.created_at < region_ends[region];
    local.assignment_count == 1
        && !local.is_assigned_repeatedly
        && (closure.variable == Some(id) || local.definition.is_some_and(is_set_before))
}

/// Code that uses a typed variable evaluates the type, so it needs the type's variables too.
fn capture_declared_types(closure: &mut Closure, locals: &[Local]) {
    let mut index = 0;
    while let Some(&id) = closure.captures.get_index(index) {
        index += 1;
        let used = locals[id].declared_type.clone().map_or(Vec::new(), |mut ty| free_locals(&mut ty));
        closure
            .captures
            .extend(used.into_iter().filter(|id| !matches!(locals[*id].kind, LocalKind::Embedded(_))));
    }
}

fn free_locals(code: &mut Ex) -> Vec<LocalId> {
    let mut found = Vec::new();
    _ = code.for_each_child(&mut |child| {
        found.extend(free_locals(child));
        Ok(())
    });
    match code {
        Ex::Local(local) => found.push(*local),
        Ex::Scope(scope) => found.retain(|local| !scope.locals.contains(local)),
        _ => {}
    }
    found
}
