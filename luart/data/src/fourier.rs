//! Discrete Fourier transforms along one dimension of an array, on rustfft.

use std::sync::Arc;

use julu_luau::{MAX_STORE_LENGTH, Store, Throw, Value, Vm, natives};
use rustfft::num_complex::Complex64;
use rustfft::{Fft, FftDirection, FftPlanner};

/// A plan is as large as its input, so only the latest few are kept.
const KEPT_PLANS: usize = 6;
/// Lines that lie side by side are gathered this many at a time, to use whole cache lines.
const BATCH: usize = 8;

#[derive(Default)]
struct Plans(Vec<Arc<dyn Fft<f64>>>);

impl Plans {
    fn get(&mut self, length: usize, direction: FftDirection) -> Arc<dyn Fft<f64>> {
        let found = self.0.iter().position(|plan| plan.len() == length && plan.fft_direction() == direction);
        let plan =
            found.map_or_else(|| FftPlanner::new().plan_fft(length, direction), |at| self.0.remove(at));
        self.0.insert(0, plan.clone());
        self.0.truncate(KEPT_PLANS);
        plan
    }
}

fn zeros(count: usize) -> Result<Vec<Complex64>, Throw> {
    let mut zeros = Vec::new();
    zeros.try_reserve_exact(count).map_err(|_| Throw::OUT_OF_MEMORY)?;
    zeros.resize(count, Complex64::ZERO);
    Ok(zeros)
}

/// Gathers `line` from every `stride`th element, of which each takes `width` values.
fn gather(line: &mut [Complex64], values: &[Value], stride: usize, width: usize) {
    let float = |value: &Value| value.as_float().unwrap_or(f64::NAN);
    for (slot, parts) in line.iter_mut().zip(values.chunks(width * stride)) {
        *slot = Complex64::new(float(&parts[0]), if width == 2 { float(&parts[1]) } else { 0.0 });
    }
}

/// Fills what follows the first `given` elements, with zeros or as a real signal's spectrum goes on.
fn extend(line: &mut [Complex64], given: usize, is_hermitian: bool) {
    for at in given..line.len() {
        line[at] = if is_hermitian { line[line.len() - at].conj() } else { Complex64::ZERO };
    }
}

natives! {
    /// Transforms each line of an array whose size is `(stride, given, _)`, and gives one of size
    /// `(stride, kept, _)`. Lines are extended to `length` first. A real result is that of a Hermitian input.
    fn fourier_lines<'a>(
        vm: Vm<'a>,
        from: Store<'a>,
        are_real: (bool, bool),
        stride: usize,
        lengths: (usize, usize, usize),
        is_backward: bool,
        scale: f64,
    ) -> Result<Store<'a>, Throw> {
        let ((takes_real, gives_real), (given, length, kept)) = (are_real, lengths);
        let (from_width, to_width) = (2 - usize::from(takes_real), 2 - usize::from(gives_real));
        let block = stride.saturating_mul(given).saturating_mul(from_width);
        if block == 0 || kept == 0 || given.max(kept) > length || length > 4 * MAX_STORE_LENGTH {
            return Err(Throw::argument("invalid size for a Fourier transform"));
        }
        let blocks = from.len() / block;
        let to = Store::with_capacity(vm, (blocks * stride).saturating_mul(kept).saturating_mul(to_width))?;
        let direction = if is_backward { FftDirection::Inverse } else { FftDirection::Forward };
        let plan = vm.cache::<Plans>().borrow_mut().get(length, direction);
        let mut lines = zeros(length * stride.min(BATCH))?;
        let mut scratch = zeros(plan.get_inplace_scratch_len())?;
        let mut woven = zeros(if stride > 1 { stride * kept } else { 0 })?;
        for index in 0..blocks {
            for first in (0..stride).step_by(BATCH) {
                let batch = &mut lines[..length * BATCH.min(stride - first)];
                from.view(index * block..(index + 1) * block, |values| {
                    for (offset, line) in (first..).zip(batch.chunks_exact_mut(length)) {
                        gather(line, &values[offset * from_width..], stride, from_width);
                        extend(line, given, gives_real);
                    }
                })?;
                plan.process_with_scratch(batch, &mut scratch);
                for (at, row) in woven.chunks_exact_mut(stride).enumerate() {
                    row[first..].iter_mut().zip(batch.chunks_exact(length)).for_each(|(slot, line)| *slot = line[at]);
                }
            }
            let results = if stride > 1 { &woven[..] } else { &lines[..kept] };
            let start = index * results.len() * to_width;
            to.edit(start..start + results.len() * to_width, |values| {
                for (parts, z) in values.chunks_exact_mut(to_width).zip(results) {
                    parts[to_width - 1] = Value::float(z.im * scale);
                    parts[0] = Value::float(z.re * scale);
                }
            })?;
        }
        Ok(to)
    }
}
