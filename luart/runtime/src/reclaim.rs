//! Frees what a long session has translated and defined, and no longer needs.
//!
//! The runtime lets go of the functions that are out of date or have not been used lately, and Luau's
//! collector shows which of them still run. Those keep their instances. The stacks of the coroutines show
//! which worlds, stack traces and top-level code are in use; a number there that only looks like a world
//! keeps that world a while longer.

use std::cell::Cell;

use julu_infer::{Keep, Mentions};
use julu_types::WorldAge;
use mlua::{Lua, Table, Value as Slot};

use crate::heap::slot_int;
use crate::machine::Machine;
use crate::toplevel::Job;

/// The bytes that the translator may take in one generation. As many as Luau's heap holds are added,
/// since reclaiming collects all of that.
const GENERATION: usize = 8 << 20;

/// Roughly the bytes that each of these brings with it.
const INSTANCE_SIZE: usize = 1000;
const FACT_SIZE: usize = 150;
const DEFINITION_SIZE: usize = 500;

/// After this many values have been put into syntax trees, a growing heap may be due to them.
const MANY_LITERALS: usize = 16;

/// What tells when to reclaim.
#[derive(Default)]
pub struct Pressure {
    /// The counts of instances, facts and definitions when the generation began.
    start: Cell<[u32; 3]>,
    /// What else the generation has taken.
    bytes: Cell<usize>,
    literals: Cell<usize>,
    /// The size of Luau's heap after the last reclaiming.
    heap: Cell<usize>,
    /// How many calls from Rust into Julia code are in progress.
    pub depth: Cell<usize>,
    /// A tool holds instances by number.
    pub is_held: Cell<bool>,
}

impl Pressure {
    pub fn add_bytes(&self, bytes: usize) {
        self.bytes.set(self.bytes.get().saturating_add(bytes));
    }

    pub fn add_literal(&self) {
        self.literals.set(self.literals.get() + 1);
    }
}

/// A table that does not keep its values alive.
pub fn weak_table(lua: &Lua) -> mlua::Result<Table> {
    let table = lua.create_table()?;
    table.set_metatable(Some(lua.create_table_from([("__mode", "v")])?))?;
    Ok(table)
}

impl Machine {
    fn counts(&self) -> [u32; 3] {
        let inference = self.inference.borrow();
        [inference.instance_count(), inference.fact_count(), self.latest_age()]
    }

    pub fn begin_generation(&self) {
        self.pressure.start.set(self.counts());
        self.pressure.bytes.set(0);
    }

    /// Must be called between top-level statements, or between calls from the host.
    pub fn reclaim_if_due(&self) -> mlua::Result<()> {
        let (pressure, heap) = (&self.pressure, self.lua.used_memory());
        let made = self
            .counts()
            .into_iter()
            .zip(pressure.start.get())
            .map(|(now, then)| now.abs_diff(then) as usize);
        let sizes = made
            .zip([INSTANCE_SIZE, FACT_SIZE, DEFINITION_SIZE])
            .map(|(count, size)| count.saturating_mul(size));
        if sizes.fold(pressure.bytes.get(), usize::saturating_add) > GENERATION + heap {
            return self.reclaim(Keep::Recent);
        }
        // The old value of a constant may be as large as any.
        let before = pressure.heap.get();
        let most =
            (2 * before + GENERATION).min(before.midpoint(self.memory_limit.get().unwrap_or(usize::MAX)));
        if heap > most
            && (self.world.borrow().has_replaced_constants() || pressure.literals.get() >= MANY_LITERALS)
        {
            return self.reclaim(Keep::All);
        }
        Ok(())
    }

    /// Does nothing while Rust code may hold the numbers of what would be dropped: inside a macro or a
    /// generator, under a tool, or on the way to an image.
    pub fn reclaim(&self, keep: Keep) -> mlua::Result<()> {
        let pressure = &self.pressure;
        if pressure.depth.get() > 1
            || pressure.is_held.get()
            || self.is_profiling()
            || self.linker.borrow().recorded.is_some()
        {
            return Ok(());
        }
        // It must not stop halfway. Zero is no limit.
        let limit = self.lua.set_memory_limit(0)?;
        let outcome = self.drop_unused(keep);
        self.lua.set_memory_limit(limit)?;
        if keep != Keep::All {
            self.begin_generation();
        }
        pressure.literals.set(0);
        pressure.heap.set(self.lua.used_memory());
        outcome
    }

    fn drop_unused(&self, keep: Keep) -> mlua::Result<()> {
        let mut marks = self.inference.borrow_mut().mark(keep);
        let mut mentions = Mentions::default();
        // Emptying the tables also shows which calls are made in the next generation.
        self.register("CACHES")?.for_each(|cache: Table, _: Slot| cache.clear())?;
        self.linker.borrow_mut().release(&marks);
        self.collect_sites(&mut mentions)?;

        let (mut worlds, mut tables) = (vec![self.age.get()], self.exception_stack()?);
        self.register("HELD_WORLDS")?.for_each(|_: Slot, age: mlua::Either<WorldAge, bool>| {
            worlds.extend(age.left());
            Ok(())
        })?;
        julu_luau::stack_values(&self.lua)?.for_each(|_: Slot, value: Slot| {
            match value {
                Slot::Table(table) => tables.push(table),
                Slot::UserData(data) => {
                    data.borrow::<Job>().into_iter().for_each(|job| job.mention(&mut mentions))
                }
                number => worlds.extend(WorldAge::try_from(slot_int(&number))),
            }
            Ok(())
        })?;
        let traced = self.chunks_in_traces(tables)?;
        self.linker.borrow_mut().reclaim(&traced, &mut marks, &mut mentions)?;

        self.world.borrow_mut().reclaim(worlds, &mut |handle| mentions.add_handle(handle));
        self.inference.borrow_mut().reclaim(&marks, &mut mentions);
        self.layouts.clear();
        if self.release_objects(|number| mentions.objects.contains(&number))? {
            self.lua.gc_collect()?;
        }
        Ok(())
    }
}
