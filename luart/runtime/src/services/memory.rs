//! Collecting and measuring the heap.

use std::cell::Cell;
use std::ffi::{c_int, c_void};

use julu_luau::ffi;

use super::Service;
use crate::heap::int_slot;

thread_local! {
    /// The bytes and the allocations that have been counted.
    static ALLOCATED: Cell<[i64; 2]> = const { Cell::new([0, 0]) };
}

/// How many measurements are under way.
struct Measurements(i64);

pub fn find(name: &str) -> Option<Service> {
    Some(match name {
        "collect_garbage" => |machine, _| Ok(machine.lua.gc_collect().map(|()| Vec::new())?),
        "heap_bytes" => |machine, _| Ok(vec![int_slot(machine.lua.used_memory() as i64)]),
        "count_allocations" => |machine, args| {
            let before = ALLOCATED.get();
            let open = machine.lua.app_data_ref::<Measurements>().map_or(0, |open| open.0) + args.int(0);
            machine.lua.set_app_data(Measurements(open));
            // SAFETY: the state is live, and the callback touches nothing of Luau's.
            unsafe {
                machine.lua.exec_raw::<()>((), |state| {
                    (*ffi::lua_callbacks(state)).onallocate = (open > 0).then_some(count_allocation);
                })?;
            }
            ALLOCATED.set(before);
            Ok(before.map(int_slot).to_vec())
        },
        _ => return None,
    })
}

unsafe extern "C-unwind" fn count_allocation(
    _: *mut ffi::lua_State,
    _: *mut c_void,
    old_size: usize,
    new_size: usize,
    _: u8,
    _: c_int,
    _: c_int,
) {
    if new_size > old_size {
        let [bytes, count] = ALLOCATED.get();
        ALLOCATED.set([bytes + new_size as i64, count + 1]);
    }
}
