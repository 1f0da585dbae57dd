//! Which earlier worlds are kept. A definition that has been replaced is dropped once none of them has it.

use std::collections::BTreeSet;

use julu_shelf::Handle;
use julu_types::{WorldAge, WorldRange};

use crate::{Thrown, World};

#[derive(Default)]
pub(crate) struct Past {
    /// Nothing is dropped from the worlds of the image, of which this is the last.
    pub image: WorldAge,
    /// Nothing has been dropped from this world or a later one.
    horizon: WorldAge,
    /// The worlds between those that are still whole.
    whole: BTreeSet<WorldAge>,
    /// Those whose numbers the program has asked for, and so may enter at any time.
    pub pinned: BTreeSet<WorldAge>,
    /// How many constants have been replaced since the last reclaiming.
    pub replaced_constants: usize,
}

impl Past {
    fn is_whole(&self, world: WorldAge) -> bool {
        world <= self.image || world >= self.horizon || self.whole.contains(&world)
    }

    pub fn needs(&self, worlds: WorldRange) -> bool {
        worlds.first <= self.image
            || self.whole.range(worlds.first..).next().is_some_and(|&it| it <= worlds.last)
    }

    pub fn keep(&mut self, world: WorldAge) {
        self.whole.insert(world);
    }

    /// Whether what holds in just these worlds may be dropped. If so, they can no longer be entered.
    pub fn gives_up(&mut self, worlds: WorldRange) -> bool {
        let is_needless = !self.needs(worlds);
        if is_needless {
            self.horizon = self.horizon.max(worlds.last + 1);
        }
        is_needless
    }
}

impl World {
    /// Refuses a world that has lost some of its definitions.
    pub fn check_whole(&self, world: WorldAge) -> Result<(), Thrown> {
        if self.past.is_whole(world) {
            return Ok(());
        }
        Err(self.argument_error(&format!(
            "world {world} is no longer kept. Julu keeps the worlds that tasks are running in, \
             and those that `Base.get_world_counter` has given"
        )))
    }

    pub fn has_replaced_constants(&self) -> bool {
        self.past.replaced_constants > 0
    }

    /// Drops the methods and constants that no world in use has, and makes the rest take little room.
    /// `in_use` may hold any other numbers too. `visit` is given each handle of what stays.
    pub fn reclaim(&mut self, in_use: impl IntoIterator<Item = WorldAge>, visit: &mut dyn FnMut(Handle)) {
        let past = &mut self.past;
        let wanted = in_use.into_iter().chain(past.pinned.iter().copied()).chain([self.age]);
        past.whole = wanted.filter(|&it| past.image < it && it <= self.age && past.is_whole(it)).collect();
        past.replaced_constants = 0;
        self.reclaim_methods(visit);
        self.table.reclaim(&self.types, |worlds| self.past.needs(worlds));
        for module in &mut self.modules {
            module.bindings.reclaim(&mut self.past, visit);
        }
        self.types.put_away();
    }
}
