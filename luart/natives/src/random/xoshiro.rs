//! Blackman and Vigna's xoshiro256++. A generator's state is the first four words of a buffer.

use std::array;

use julu_luau::{Filler, MAX_STORE_LENGTH, Store, Throw, Value, Vm, natives};

use crate::simd::widest;
use crate::stores::Run;

struct Xoshiro([u64; 4]);

impl Xoshiro {
    #[inline(always)]
    fn next(&mut self) -> u64 {
        let [a, b, c, d] = self.0;
        self.0 = [a ^ d ^ b, b ^ c ^ a, c ^ a ^ (b << 17), (d ^ b).rotate_left(45)];
        a.wrapping_add(d).rotate_left(23).wrapping_add(a)
    }

    /// The eight generators that Julia interleaves to fill an array.
    fn fork(&mut self) -> [Xoshiro; LANES] {
        let factors = [0x02011ce34bce797f_u64, 0x5a94851fb48a6e05, 0x3688cf5d48899fa7, 0x867b4bb4c42e5661];
        let words = factors.map(|factor| [(); LANES].map(|()| factor.wrapping_mul(self.next())));
        array::from_fn(|lane| Xoshiro(words.map(|word| word[lane])))
    }

    /// Passes on `forked` words from the interleaved generators, then `plain` from this one.
    fn stream(&mut self, forked: usize, plain: usize) -> impl Iterator<Item = u64> {
        let mut lanes = (forked > 0).then(|| self.fork());
        (0..forked + plain).map(move |index| match &mut lanes {
            Some(lanes) if index < forked => lanes[index % LANES].next(),
            _ => self.next(),
        })
    }

    /// As `bulk`, with the interleaved generators stepped together.
    fn fill_floats(&mut self, filler: &mut Filler, count: usize) -> Result<(), Throw> {
        if count >= LANES {
            let lanes = self.fork();
            let mut words: [[u64; LANES]; 4] =
                array::from_fn(|word| array::from_fn(|lane| lanes[lane].0[word]));
            widest(
                #[inline(always)]
                || {
                    let mut block = [[0.0; LANES]; BLOCK];
                    for done in (0..count / LANES).step_by(BLOCK) {
                        let block = &mut block[..BLOCK.min(count / LANES - done)];
                        for floats in &mut *block {
                            for (lane, float) in floats.iter_mut().enumerate() {
                                let mut generator =
                                    Xoshiro([words[0][lane], words[1][lane], words[2][lane], words[3][lane]]);
                                *float = to_float(generator.next());
                                [words[0][lane], words[1][lane], words[2][lane], words[3][lane]] =
                                    generator.0;
                            }
                        }
                        filler.floats(block.as_flattened())?;
                    }
                    Ok::<(), Throw>(())
                },
            )?;
        }
        (0..count % LANES).try_for_each(|_| filler.push([Value::float(to_float(self.next()))]))
    }

    /// The words that fill an array of this many bytes.
    fn bulk(&mut self, bytes: usize) -> impl Iterator<Item = u64> {
        let forked = bytes / (8 * LANES) * LANES;
        self.stream(forked, bytes.div_ceil(8) - forked)
    }
}

const LANES: usize = 8;
/// The steps that are taken between writes to a store.
const BLOCK: usize = 16;

#[inline]
fn with_state<T>(state: &mut [u8], draw: impl FnOnce(&mut Xoshiro) -> T) -> T {
    let words = &mut state.as_chunks_mut().0[..4];
    let mut generator = Xoshiro(array::from_fn(|index| u64::from_le_bytes(words[index])));
    let result = draw(&mut generator);
    words.copy_from_slice(&generator.0.map(u64::to_le_bytes));
    result
}

/// The top 53 bits as a fraction. Vector registers can do this, where they cannot convert an integer.
#[inline(always)]
fn to_float(bits: u64) -> f64 {
    let last_bit = (bits >> 11 & 1).wrapping_neg() & (f64::EPSILON / 2.0).to_bits();
    f64::from_bits(bits >> 12 | 1_f64.to_bits()) - 1.0 + f64::from_bits(last_bit)
}

natives! {
    fn random_state_word(state: &[u8], index: usize) -> u64 {
        u64::from_le_bytes(state.as_chunks().0[index])
    }

    fn set_random_state_word(state: &mut [u8], index: usize, word: u64) {
        state.as_chunks_mut().0[index] = word.to_le_bytes();
    }

    /// The top `count` bits of the next word.
    fn xoshiro_bits(state: &mut [u8], count: u32) -> u64 {
        with_state(state, Xoshiro::next) >> (64 - count)
    }

    fn xoshiro_float(state: &mut [u8]) -> f64 {
        to_float(with_state(state, Xoshiro::next))
    }

    /// A number below `bound`, which is not zero, by Lemire's method.
    fn xoshiro_below(state: &mut [u8], bound: u64) -> Result<u64, Throw> {
        with_state(state, |generator| loop {
            let (low, high) = generator.next().carrying_mul(bound, 0);
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return Ok(high);
            }
            if generator.0 == [0; 4] {
                return Err(Throw::argument("a Xoshiro whose state is all zeros gives only zeros"));
            }
        })
    }

    /// A number up to `most`, from the low end of 52-bit draws.
    fn xoshiro_masked(state: &mut [u8], most: u64, mask: u64) -> Result<u64, Throw> {
        if mask >> 4 > most {
            return Err(Throw::argument("the mask is too wide for the range of a random number"));
        }
        with_state(state, |generator| loop {
            let candidate = generator.next() >> 12 & mask;
            if candidate <= most {
                return Ok(candidate);
            }
        })
    }

    fn xoshiro_floats<'a>(vm: Vm<'a>, state: &mut [u8], count: usize) -> Result<Store<'a>, Throw> {
        with_state(state, |generator| Store::build(vm, count, |filler| generator.fill_floats(filler, count)))
    }

    fn xoshiro_fill_floats(state: &mut [u8], run: Run) -> Result<(), Throw> {
        let count = run.values.len();
        with_state(state, |generator| run.store.refill(run.values, |filler| generator.fill_floats(filler, count)))
    }

    fn xoshiro_words<'a>(vm: Vm<'a>, state: &mut [u8], bytes: usize) -> Result<Store<'a>, Throw> {
        with_state(state, |generator| Store::collect(vm, generator.bulk(bytes)))
    }

    /// Each word gives 64 of them, a bit from each of its bytes in turn.
    fn xoshiro_fill_bools(state: &mut [u8], store: Store, offset: usize, count: usize) -> Result<(), Throw> {
        if count > MAX_STORE_LENGTH {
            return Err(Throw::OUT_OF_MEMORY);
        }
        let blocks = if count >= 640 { count / 512 } else { 0 };
        let (forked, whole) = (512 * blocks, count / 8 * 8);
        let plain = (whole - forked).div_ceil(64) + usize::from(count > whole);
        let words: Vec<u64> = with_state(state, |generator| generator.stream(LANES * blocks, plain).collect());
        (0..count).try_for_each(|index| {
            let (word, bit) = match index {
                _ if index < forked => (index / 512 * LANES + index / 8 % LANES, index / 64 % 8),
                _ if index < whole => (index / 64, index / 8 % 8),
                _ => (words.len() - 1, 0),
            };
            store.set(offset + index, words[word] >> (index % 8 * 8 + bit) & 1 == 1)
        })
    }
}
