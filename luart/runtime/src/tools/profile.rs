//! A sampling profiler. Luau steps through its instructions one by one, and a thread arms the step
//! hook for each sample, so that a sample names the very line and not the next call or loop.

use std::cell::RefCell;
use std::ffi::{CStr, c_int, c_void};
use std::ptr;
use std::rc::{Rc, Weak};
use std::sync::atomic::{AtomicPtr, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use julu_infer::InstanceId;
use julu_luau::ffi;
use julu_types::Type;
use mlua::chunk::ChunkMode;
use mlua::{Function, Table};
use rustc_hash::FxHashMap;

use crate::machine::{Machine, Result};
use crate::{Frame, Runtime, Stage, Stop};

const INTERVAL: Duration = Duration::from_millis(1);
/// A deeper stack is sampled at each end, for this many levels.
const END_LEVELS: c_int = 100;

const COUNTING: &str = "local counts = ...
return function(number, target)
    return function(...)
        counts[number] += 1
        return target(...)
    end
end";

pub struct Profile {
    pub stacks: Vec<Stack>,
    /// Each signature that was called by dynamic dispatch, and how often.
    pub dynamic_calls: Vec<(String, u64)>,
    pub stages: Vec<(Stage, Duration)>,
}

pub struct Stack {
    /// Outermost first, each with whether it is the program's own.
    pub frames: Vec<(Frame, bool)>,
    pub time: Duration,
}

pub(super) struct CallCounter {
    wrap: Function,
    counts: Table,
    /// By their places in `counts`.
    adapters: Vec<InstanceId>,
}

#[derive(Default)]
struct Samples {
    machine: Weak<Machine>,
    /// The running time at the last sample.
    last: Duration,
    /// By the chunk and line of each level, innermost first.
    times: FxHashMap<Vec<u64>, Duration>,
}

thread_local! {
    static SAMPLES: RefCell<Samples> = RefCell::default();
}

/// The hook's place, which another thread may write.
///
/// # Safety
/// The state must outlive `'a`.
unsafe fn step_hook<'a>(state: *mut ffi::lua_State) -> &'a AtomicPtr<c_void> {
    // SAFETY: an optional function pointer is laid out as a pointer, and Luau only reads this one.
    unsafe { AtomicPtr::from_ptr((&raw mut (*ffi::lua_callbacks(state)).debugstep).cast()) }
}

unsafe extern "C-unwind" fn take_sample(state: *mut ffi::lua_State, _: *mut ffi::lua_Debug) {
    let mut stack = Vec::new();
    // SAFETY: Luau calls this with a running state, whose frames are only read.
    unsafe {
        step_hook(state).store(ptr::null_mut(), Ordering::Relaxed);
        let (depth, mut info) = (ffi::lua_stackdepth(state), std::mem::zeroed::<ffi::lua_Debug>());
        for level in (0..depth.min(END_LEVELS)).chain(END_LEVELS.max(depth - END_LEVELS)..depth) {
            if ffi::lua_getinfo(state, level, c"sl".as_ptr(), &mut info) != 0 {
                let name = CStr::from_ptr(info.source).to_str().unwrap_or("");
                let chunk = name.strip_prefix('=').and_then(|digits| digits.parse::<u32>().ok());
                stack.extend(chunk.map(|chunk| u64::from(chunk) | (info.currentline as u64) << 32));
            }
        }
    }
    SAMPLES.with_borrow_mut(|samples| {
        // Time outside translated code goes to the next sample that is in some.
        if let Some(machine) = samples.machine.upgrade().filter(|_| !stack.is_empty()) {
            let now = machine.time_in(Stage::Run);
            *samples.times.entry(stack).or_default() += now - std::mem::replace(&mut samples.last, now);
        }
    });
}

impl Runtime {
    /// Profiles the code that `work` runs in this runtime, by the host's clock.
    pub fn profile<T>(&self, work: impl FnOnce() -> T) -> std::result::Result<(T, Profile), Stop> {
        let machine = &self.machine;
        machine.start_counting().map_err(|fault| machine.stop(fault))?;
        let before = Stage::ALL.map(|stage| machine.time_in(stage));
        let last = machine.time_in(Stage::Run);
        SAMPLES.set(Samples { machine: Rc::downgrade(machine), last, ..Samples::default() });
        let outcome = machine.sampling(work);
        let stages = Stage::ALL.into_iter().zip(before);
        let stages = stages.map(|(stage, before)| (stage, machine.time_in(stage) - before)).collect();
        let stacks = machine.stacks(SAMPLES.take());
        let dynamic_calls = machine.dynamic_calls().map_err(|fault| machine.stop(fault))?;
        Ok((outcome, Profile { stacks, dynamic_calls, stages }))
    }
}

impl Machine {
    fn sampling<T>(&self, work: impl FnOnce() -> T) -> T {
        let state = self.lua.state();
        // SAFETY: the machine keeps the state alive. New coroutines take its way of stepping.
        let hook = unsafe {
            ffi::lua_singlestep(state, 1);
            step_hook(state)
        };
        let outcome = thread::scope(|scope| {
            let (_running, ended) = channel::<()>();
            scope.spawn(move || {
                while ended.recv_timeout(INTERVAL) == Err(RecvTimeoutError::Timeout) {
                    hook.store(take_sample as *mut c_void, Ordering::Relaxed);
                }
            });
            work()
        });
        hook.store(ptr::null_mut(), Ordering::Relaxed);
        // SAFETY: as above.
        unsafe { ffi::lua_singlestep(state, 0) };
        outcome
    }

    fn stacks(&self, samples: Samples) -> Vec<Stack> {
        let world = self.world.borrow();
        let mut known: FxHashMap<u64, Vec<Frame>> = FxHashMap::default();
        let stack = |(levels, time): (Vec<u64>, Duration)| {
            let mut frames: Vec<(Frame, bool)> = Vec::new();
            for level in levels.into_iter().rev() {
                let inlined = known.entry(level).or_insert_with(|| self.frames_of(&level.to_le_bytes()));
                frames.extend(inlined.iter().rev().map(|it| (it.clone(), !world.is_base_module(it.module))));
            }
            // Arithmetic and indexing are calls too, but their time belongs to the code that they are in.
            while frames.pop_if(|(frame, is_own)| frame.is_inlined && !*is_own).is_some() {}
            Stack { frames, time }
        };
        samples.times.into_iter().map(stack).collect()
    }

    pub fn is_profiling(&self) -> bool {
        self.hooks.call_counter.borrow().is_some()
    }

    fn start_counting(&self) -> Result<()> {
        let counts = self.lua.create_table()?;
        let bytecode = julu_luau::compile(COUNTING).map_err(mlua::Error::runtime)?;
        let wrap = self.lua.load(bytecode).set_mode(ChunkMode::Binary).set_name("=counting").call(&counts)?;
        self.hooks.call_counter.replace(Some(CallCounter { wrap, counts, adapters: Vec::new() }));
        Ok(())
    }

    /// An adapter's function, made to count its calls if a profile is being taken.
    pub fn counted(&self, adapter: InstanceId, function: Function) -> Result<Function> {
        let Some(counter) = &mut *self.hooks.call_counter.borrow_mut() else { return Ok(function) };
        counter.adapters.push(adapter);
        counter.counts.raw_push(0)?;
        Ok(counter.wrap.call((counter.adapters.len(), function))?)
    }

    fn dynamic_calls(&self) -> Result<Vec<(String, u64)>> {
        const MAX_SIGNATURES: usize = 10;
        let Some(counter) = self.hooks.call_counter.take() else { return Ok(Vec::new()) };
        let mut counts: FxHashMap<Vec<Type>, u64> = FxHashMap::default();
        for (&adapter, count) in counter.adapters.iter().zip(counter.counts.sequence_values::<u64>()) {
            let signature = self.with_context(|context| {
                let lattice = context.inference.lattice(context.world);
                context.inference.instance(adapter).params.iter().map(|&ty| lattice.widen(ty)).collect()
            });
            *counts.entry(signature).or_default() += count?;
        }
        let mut counts: Vec<_> = counts.into_iter().collect();
        counts.sort_by(|a, b| (b.1, &a.0).cmp(&(a.1, &b.0)));
        let others: u64 = counts.iter().skip(MAX_SIGNATURES).map(|(_, count)| count).sum();
        let named = counts.iter().take(MAX_SIGNATURES).map(|(call, count)| (self.call_text(call), *count));
        Ok(named.chain((others > 0).then(|| ("others".into(), others))).collect())
    }
}
