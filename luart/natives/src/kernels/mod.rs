//! Runs the whole-loop programs that `julu-kernel` describes.

mod lanes;
mod memory;
mod strip;

use std::cell::RefCell;

use julu_kernel::{Instruction, MAX_ARGUMENTS, MAX_INSTRUCTIONS, MAX_VARIABLES};
use julu_luau::{Rest, Throw, Value, Vm, natives};

use crate::simd::widest;
use lanes::{Register, STRIP};
use strip::Strip;

/// After this many turns, Luau gets the chance to be interrupted.
const TURNS_PER_CALL: usize = 1 << 18;
/// A kernel that stops within this many turns has cost more than it saved.
const FEW_TURNS: usize = 8;
const PATIENCE: u32 = 4;

/// What a thread keeps between calls.
struct Scratch {
    instructions: Vec<Instruction>,
    registers: Vec<Register>,
    /// By a hash of the program's address, how many calls in a row have come to little.
    disappointments: [u32; 61],
}

thread_local! {
    static SCRATCH: RefCell<Scratch> =
        const { RefCell::new(Scratch { instructions: Vec::new(), registers: Vec::new(), disappointments: [0; 61] }) };
}

/// Gives the number of turns done.
#[inline(always)]
fn run<'a>(
    vm: Vm<'a>,
    scratch: &mut Scratch,
    arguments: &mut [Value<'a>],
    turns: usize,
) -> Result<usize, Throw> {
    let mut done = 0;
    while done < turns {
        let width = STRIP.min(turns - done);
        let Scratch { instructions, registers, .. } = scratch;
        let finished = Strip { vm, instructions, registers, arguments, width }.run()?;
        done += finished;
        if finished < width {
            break;
        }
    }
    Ok(done)
}

/// Gives the turns that are still worth trying.
fn attempt<'a>(
    vm: Vm<'a>,
    scratch: &mut Scratch,
    program: &[u8],
    turns: f64,
    arguments: &mut [Value<'a>],
) -> Result<f64, Throw> {
    let site = program.as_ptr().addr() % scratch.disappointments.len();
    let misses = scratch.disappointments[site];
    scratch.disappointments[site] = misses.wrapping_add(1);
    if misses > PATIENCE && !misses.is_power_of_two() {
        return Ok(0.0);
    }
    scratch.instructions.clear();
    for text in program.as_chunks().0.iter().take(MAX_INSTRUCTIONS) {
        scratch.instructions.push(Instruction::decode(*text).ok_or(Throw::BOUNDS)?);
    }
    if scratch.registers.len() < scratch.instructions.len() {
        scratch.registers.resize(scratch.instructions.len(), Register::EMPTY);
    }
    let done = widest(
        #[inline(always)]
        || run(vm, scratch, arguments, TURNS_PER_CALL.min(turns as usize)),
    )?;
    if done >= FEW_TURNS {
        scratch.disappointments[site] = 0;
    }
    Ok(if done == TURNS_PER_CALL { turns - done as f64 } else { 0.0 })
}

type Variables<'a> = (Value<'a>, Value<'a>, Value<'a>, Value<'a>, Value<'a>, Value<'a>);

natives! {
    fn run_kernel<'a>(vm: Vm<'a>, program: &[u8], turns: f64, given: Rest<'a>) -> Result<(f64, Variables<'a>), Throw> {
        let mut arguments = [Value::NIL; MAX_ARGUMENTS];
        arguments.get_mut(..given.len()).ok_or(Throw::BOUNDS)?.copy_from_slice(&given);
        let left = SCRATCH.with_borrow_mut(|scratch| attempt(vm, scratch, program, turns, &mut arguments))?;
        Ok((left, std::array::from_fn::<_, MAX_VARIABLES, _>(|index| arguments[index]).into()))
    }
}
