//! Stops recursion whose types or arguments keep growing. Each of its levels costs the translator time
//! and memory, so Luau's own limit on calls would come far too late.

use julu_types::{Type, TypeFault, max_depth};

use crate::dispatch::TAG_LIMIT;
use crate::machine::{Machine, Result};
use crate::raw;

/// How many dynamic calls, each deeper in the stack than the last, may need new code.
const MAX_NEW_LEVELS: usize = 1_000;
const MAX_ARGUMENTS: usize = 1 << 21;
/// The same, over all the calls in progress.
const MAX_NESTED_ARGUMENTS: usize = 1 << 23;

/// A call that was in no dispatch table. Its counts include those of the misses above it in the stack.
#[derive(Clone, Copy, Default)]
pub struct Miss {
    depth: usize,
    new_levels: usize,
    arguments: usize,
}

impl Machine {
    /// Runs `dispatch`, which finds the code for a call of this many arguments, unless it is one too many.
    pub fn within_budget<T>(&self, arguments: usize, dispatch: impl FnOnce() -> Result<T>) -> Result<T> {
        let mut miss = {
            let (depth, misses) = (raw::call_depth(&self.lua), &mut self.dispatch.borrow_mut().misses);
            misses.truncate(misses.partition_point(|miss| miss.depth < depth));
            let outer = misses.last().copied().unwrap_or_default();
            if outer.new_levels >= MAX_NEW_LEVELS
                || arguments > MAX_ARGUMENTS
                || outer.arguments + arguments > MAX_NESTED_ARGUMENTS
            {
                // Whatever handles the error needs code too.
                misses.clear();
                return Err(self.world.borrow().exception("StackOverflowError", Vec::new()).into());
            }
            Miss { depth, arguments: outer.arguments + arguments, ..outer }
        };
        let known = self.inference.borrow().instance_count();
        let found = dispatch()?;
        miss.new_levels += usize::from(self.inference.borrow().instance_count() != known);
        // A generator may have run meanwhile.
        let misses = &mut self.dispatch.borrow_mut().misses;
        misses.truncate(misses.partition_point(|outer| outer.depth < miss.depth));
        misses.push(miss);
        Ok(found)
    }

    /// Tuples and closures get their types without the check that `apply_type` makes. Dispatch tables
    /// also have a limit on the number of types.
    pub fn check_depths(&self, tags: impl IntoIterator<Item = Type>) -> Result<()> {
        let world = self.world.borrow();
        if f64::from(world.types.type_count()) > TAG_LIMIT {
            return Err(world.exception("OutOfMemoryError", Vec::new()).into());
        }
        // The tag of a type is one level deeper than the type.
        match tags.into_iter().any(|tag| world.types.depth(tag) > max_depth() + 1) {
            true => Err(world.type_fault(TypeFault::TooLarge).into()),
            false => Ok(()),
        }
    }
}
