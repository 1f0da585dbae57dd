//! Saito and Matsumoto's dSFMT-19937, which makes doubles in `[1, 2)` two at a time.
//!
//! Its state is a buffer of pairs of words: a ring, the "lung" that feeds it, and the place in the ring.

use julu_luau::{NewBuffer, Store, Throw, Vm, natives};

const RING: usize = 191;
const LAG: usize = 117;
const MASKS: [u64; 2] = [0x000f_faff_ffff_fb3f, 0x000f_fdff_fc90_fffd];
const FIXED_POINT: [u64; 2] = [0x9001_4964_b32f_4329, 0x3b8d_12ac_548a_7c7a];
const PARITY: [u64; 2] = [0x3d84_e1ac_0dc8_2880, 1];
const FRACTION: u64 = (1 << 52) - 1;

/// Spreads a key over the ring and the lung.
fn spread(key: &[[u8; 4]]) -> Vec<u32> {
    const SIZE: usize = 4 * (RING + 1);
    const GAP: usize = 11;
    const MIDDLE: usize = (SIZE - GAP) / 2;
    let mut words = vec![0x8b8b_8b8b_u32; SIZE];
    let scramble = |x: u32, factor: u32| (x ^ (x >> 27)).wrapping_mul(factor);
    let around = |i: usize| [(i + MIDDLE) % SIZE, (i + MIDDLE + GAP) % SIZE, (i + SIZE - 1) % SIZE];
    let mut inputs = [key.len() as u32].into_iter().chain(key.iter().map(|&word| u32::from_le_bytes(word)));
    for i in 0..SIZE {
        let [middle, beyond, previous] = around(i);
        let mixed = scramble(words[i] ^ words[middle] ^ words[previous], 1_664_525);
        words[middle] = words[middle].wrapping_add(mixed);
        words[i] = mixed.wrapping_add(inputs.next().unwrap_or(0)).wrapping_add(i as u32);
        words[beyond] = words[beyond].wrapping_add(words[i]);
    }
    for i in 0..SIZE {
        let [middle, beyond, previous] = around(i);
        let mixed =
            scramble(words[i].wrapping_add(words[middle]).wrapping_add(words[previous]), 1_566_083_941);
        words[middle] ^= mixed;
        words[i] = mixed.wrapping_sub(i as u32);
        words[beyond] ^= words[i];
    }
    words
}

fn next_pair(words: &mut [[u8; 8]]) -> [u64; 2] {
    let pair = |index: usize| [0, 1].map(|half| u64::from_le_bytes(words[2 * index + half]));
    let place = pair(RING + 1)[0] as usize;
    let (oldest, lagged, lung) = (pair(place), pair((place + LAG) % RING), pair(RING));
    let lung = [0, 1].map(|half| oldest[half] << 19 ^ lung[1 - half].rotate_left(32) ^ lagged[half]);
    let fresh = [0, 1].map(|half| lung[half] >> 12 ^ lung[half] & MASKS[half] ^ oldest[half]);
    for (index, pair) in [(place, fresh), (RING, lung), (RING + 1, [((place + 1) % RING) as u64, 0])] {
        words[2 * index..][..2].copy_from_slice(&pair.map(u64::to_le_bytes));
    }
    fresh
}

natives! {
    /// The key is shorter than the state.
    fn twister_new(key: &[u8]) -> NewBuffer {
        let halves = spread(key.as_chunks().0);
        let mut words: Vec<u64> = halves.chunks(2).map(|pair| u64::from(pair[1]) << 32 | u64::from(pair[0])).collect();
        let (ring, lung) = words.split_at_mut(2 * RING);
        for word in ring {
            *word = *word & FRACTION | 1.0_f64.to_bits();
        }
        // Odd parity guarantees the full period.
        let checked = [0, 1].map(|half| (lung[half] ^ FIXED_POINT[half]) & PARITY[half]);
        lung[1] ^= u64::from((checked[0] ^ checked[1]).count_ones().is_multiple_of(2));
        NewBuffer(words.into_iter().chain([0, 0]).flat_map(u64::to_le_bytes).collect())
    }

    /// `count` is even.
    fn twister_floats<'a>(vm: Vm<'a>, state: &mut [u8], count: usize) -> Result<Store<'a>, Throw> {
        let words = state.as_chunks_mut().0;
        Store::collect(vm, (0..count / 2).flat_map(|_| next_pair(words)).map(f64::from_bits))
    }
}
