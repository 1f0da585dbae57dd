//! How a `BigInt` is held: a buffer of little-endian 64-bit limbs in two's complement.
//!
//! A result's buffer is sized before it is computed, so it may end in limbs that only repeat the sign.
//! The operations that take linear time work on the buffers in place; the rest go through `dashu`.

use std::cmp::Ordering;

use dashu_int::{IBig, Sign, UBig, Word};
use julu_luau::{Argument, Arguments, Buffer, IntoValue, Throw, Value, Vm};

use crate::simd::widest;

type Limb = [u8; 8];

pub const SHORT_LIMBS: usize = 16;
/// Within a run of this many limbs, a carry stays in the processor's flag.
const RUN: usize = 4;

/// The limbs of a `BigInt`, without redundant ones. There is at least one.
#[derive(Clone, Copy)]
pub struct Limbs<'a>(&'a [Limb]);

/// The limb that extends the sign of `limb`.
fn extension(limb: Limb) -> u64 {
    (i64::from_le_bytes(limb) >> 63).cast_unsigned()
}

fn limbs_of(buffer: &mut [u8]) -> &mut [Limb] {
    buffer.as_chunks_mut().0
}

impl<'a> Limbs<'a> {
    #[inline(always)]
    pub fn new(bytes: &'a [u8]) -> Limbs<'a> {
        let mut limbs = bytes.as_chunks().0;
        while let [.., below, top] = limbs
            && u64::from_le_bytes(*top) == extension(*below)
        {
            limbs = &limbs[..limbs.len() - 1];
        }
        Limbs(if limbs.is_empty() { &[[0; 8]] } else { limbs })
    }

    pub fn len(self) -> usize {
        self.0.len()
    }

    fn extension(self) -> u64 {
        extension(self.0[self.len() - 1])
    }

    /// Any limb, as if the sign went on for ever.
    pub fn get(self, index: usize) -> u64 {
        self.0.get(index).map_or(self.extension(), |&limb| u64::from_le_bytes(limb))
    }

    /// The two limbs from `index` up.
    pub fn pair(self, index: usize) -> i128 {
        i128::from(self.get(index + 1)) << 64 | i128::from(self.get(index))
    }

    pub fn as_word(self) -> Option<i64> {
        (self.len() == 1).then(|| self.get(0).cast_signed())
    }

    pub fn to_ibig(self) -> IBig {
        match self.len() {
            ..=2 => self.pair(0).into(),
            length @ ..=SHORT_LIMBS if self.extension() == 0 && size_of::<Word>() == size_of::<Limb>() => {
                let mut words = [0; SHORT_LIMBS];
                words
                    .iter_mut()
                    .zip(self.0)
                    .for_each(|(word, &limb)| *word = u64::from_le_bytes(limb) as Word);
                UBig::from_words(&words[..length]).into()
            }
            _ => IBig::from_le_bytes(self.0.as_flattened()),
        }
    }

    pub fn compare(self, other: Limbs) -> Ordering {
        let top = self.len().max(other.len());
        let signs = self.extension().cast_signed().cmp(&other.extension().cast_signed());
        signs.then_with(|| (0..top).rev().map(|i| self.get(i)).cmp((0..top).rev().map(|i| other.get(i))))
    }

    /// The sum, or with `SUBTRACT` the difference.
    pub fn add<'v, const SUBTRACT: bool>(self, other: Limbs, vm: Vm<'v>) -> Result<Buffer<'v>, Throw> {
        let mut result = vm.buffer(8 * (self.len().max(other.len()) + 1))?;
        let shared = self.len().min(other.len()) / RUN * RUN;
        let (low, high) = limbs_of(&mut result).split_at_mut(shared);
        let low = low.as_chunks_mut::<RUN>().0;
        let mut carry = SUBTRACT;
        let mut step = |a: u64, b: u64| {
            let sum;
            (sum, carry) = a.carrying_add(if SUBTRACT { !b } else { b }, carry);
            sum.to_le_bytes()
        };
        for ((outs, a), b) in
            low.iter_mut().zip(self.0.as_chunks::<RUN>().0).zip(other.0.as_chunks::<RUN>().0)
        {
            let (a, b) = (a.map(u64::from_le_bytes), b.map(u64::from_le_bytes));
            *outs = std::array::from_fn(|index| step(a[index], b[index]));
        }
        for (out, index) in high.iter_mut().zip(shared..) {
            *out = step(self.get(index), other.get(index));
        }
        Ok(result)
    }

    pub fn times_word<'v>(self, factor: i64, vm: Vm<'v>) -> Result<Buffer<'v>, Throw> {
        let mut result = vm.buffer(8 * (self.len() + 1))?;
        let (runs, rest) = self.0.as_chunks::<RUN>();
        let (low, top) = limbs_of(&mut result).split_at_mut(RUN * runs.len());
        // A negative factor multiplies the complement: -x is !x + 1.
        let (size, flip) = (factor.unsigned_abs(), (factor >> 63).cast_unsigned());
        let mut carry = size & flip;
        widest(
            #[inline(always)]
            || {
                for (outs, run) in low.as_chunks_mut::<RUN>().0.iter_mut().zip(runs) {
                    let products = run.map(|limb| (u64::from_le_bytes(limb) ^ flip).carrying_mul(size, 0));
                    let mut flag = false;
                    for (out, (low, high)) in outs.iter_mut().zip(products) {
                        let sum;
                        (sum, flag) = low.carrying_add(carry, flag);
                        (*out, carry) = (sum.to_le_bytes(), high);
                    }
                    carry += u64::from(flag);
                }
            },
        );
        for (out, limb) in
            top.iter_mut().zip(rest.iter().map(|&limb| u64::from_le_bytes(limb)).chain([self.extension()]))
        {
            let product;
            (product, carry) = (limb ^ flip).carrying_mul(size, carry);
            *out = product.to_le_bytes();
        }
        Ok(result)
    }

    /// By long multiplication, which for short numbers is quicker than handing them to `dashu`.
    pub fn times_short<'v>(self, other: Limbs, vm: Vm<'v>) -> Result<Buffer<'v>, Throw> {
        let mut result = vm.buffer(8 * (self.len() + other.len()))?;
        let product = limbs_of(&mut result);
        for (shift, &factor) in other.0.iter().enumerate() {
            let mut carry = 0;
            for (out, &limb) in product[shift..].iter_mut().zip(self.0) {
                let low;
                (low, carry) = u64::from_le_bytes(limb).carrying_mul_add(
                    u64::from_le_bytes(factor),
                    u64::from_le_bytes(*out),
                    carry,
                );
                *out = low.to_le_bytes();
            }
            product[shift + self.len()] = carry.to_le_bytes();
        }
        // A negative factor was read as one power of two too large.
        for (negative, excess) in
            [(self, other), (other, self)].into_iter().filter(|(it, _)| it.extension() != 0)
        {
            let mut borrow = false;
            for (out, &limb) in product[negative.len()..].iter_mut().zip(excess.0) {
                let low;
                (low, borrow) = u64::from_le_bytes(*out).borrowing_sub(u64::from_le_bytes(limb), borrow);
                *out = low.to_le_bytes();
            }
        }
        Ok(result)
    }

    /// The quotient of two positive numbers, where it is small and their leading bits settle it.
    pub fn small_quotient(self, divisor: Limbs) -> Option<i128> {
        let from = self.len().max(divisor.len()).checked_sub(2)?;
        let (top, bottom) = (self.pair(from), divisor.pair(from));
        if top < 0 || bottom <= 0 {
            return None;
        }
        let least = top / bottom.checked_add(1)?;
        (least == top.checked_add(1)? / bottom).then_some(least)
    }
}

impl<'a> Argument<'a> for Limbs<'a> {
    const COUNT: usize = 1;

    #[inline(always)]
    fn read(arguments: &mut Arguments<'a>) -> Result<Limbs<'a>, Throw> {
        arguments.read().map(Limbs::new)
    }
}

/// A `BigInt` as `dashu` holds it.
pub struct Big(pub IBig);

impl Big {
    pub fn into_buffer(self, vm: Vm) -> Result<Buffer, Throw> {
        const WORD: usize = size_of::<Word>();
        let (sign, words) = self.0.as_sign_words();
        let mut buffer = vm.buffer((WORD * words.len() + 1).next_multiple_of(8))?;
        let (is_negative, mut carry) = (sign == Sign::Negative, true);
        for (out, &word) in
            buffer.as_chunks_mut::<WORD>().0.iter_mut().zip(words.iter().chain(std::iter::repeat(&0)))
        {
            let negated;
            (negated, carry) = (!word).overflowing_add(carry.into());
            *out = if is_negative { negated } else { word }.to_le_bytes();
        }
        Ok(buffer)
    }
}

impl<'a> Argument<'a> for Big {
    const COUNT: usize = 1;

    fn read(arguments: &mut Arguments<'a>) -> Result<Big, Throw> {
        arguments.read().map(|limbs: Limbs| Big(limbs.to_ibig()))
    }
}

impl<'a> IntoValue<'a> for Big {
    fn into_value(self, vm: Vm<'a>) -> Result<Value<'a>, Throw> {
        self.into_buffer(vm)?.into_value(vm)
    }
}
