//! Shares a fixed number of locals among variables, by linear scan, and spills the least used.

use crate::scopes::{Home, Scopes};
use crate::tree::{Var, Weight};

/// The positions of the first and last statements during which a variable must keep its value.
#[derive(Clone, Copy)]
pub struct Lifetime {
    pub var: Var,
    pub start: usize,
    pub end: usize,
    pub weight: Weight,
}

pub fn allocate(mut lifetimes: Vec<Lifetime>, room: usize, scopes: &mut Scopes) {
    lifetimes.sort_by_key(|lifetime| lifetime.start);
    let mut holders: Vec<Lifetime> = Vec::new();
    for lifetime in lifetimes {
        let mut slot = holders.iter().position(|holder| holder.end < lifetime.start);
        if slot.is_none() && holders.len() < room {
            slot = Some(holders.len());
            holders.push(lifetime);
        } else if slot.is_none() {
            let lightest = (0..holders.len()).min_by_key(|&slot| holders[slot].weight);
            slot = lightest.filter(|&slot| holders[slot].weight < lifetime.weight);
            scopes.spill_count += 1;
            let spilled = slot.map_or(lifetime.var, |slot| holders[slot].var);
            scopes.homes[spilled.index()] = Home::Spilled(scopes.spill_count);
        }
        if let Some(slot) = slot {
            holders[slot] = lifetime;
            scopes.homes[lifetime.var.index()] = Home::Pooled(slot);
        }
    }
    scopes.pool_size = holders.len();
}
