//! A kernel's loads and stores. Each gives the number of lanes, from the first, that it can do.

use julu_luau::{Store, Throw, Value, read_floats, write_floats};

use super::lanes::Register;

/// One load or store of the strip.
#[derive(Clone, Copy)]
pub struct Access<'a, 'r> {
    pub table: Store<'a>,
    pub keys: &'r Register,
    pub mask: &'r Register,
    pub is_flag: bool,
}

/// A key counts from 1.
#[inline(always)]
fn position(key: f64) -> Option<usize> {
    let whole = key as i32;
    (f64::from(whole) == key && whole > 0).then(|| whole as usize - 1)
}

#[inline(always)]
pub fn read(value: Value, is_flag: bool) -> Option<f64> {
    if is_flag { value.as_boolean().map(f64::from) } else { value.as_float() }
}

/// Reads values until one is of the wrong kind.
#[inline(always)]
fn read_run<'v, 'a: 'v>(
    out: &mut [f64],
    values: impl Iterator<Item = &'v Value<'a>>,
    is_flag: bool,
) -> usize {
    let mut count = 0;
    for (out, value) in out.iter_mut().zip(values) {
        let Some(number) = read(*value, is_flag) else { break };
        *out = number;
        count += 1;
    }
    count
}

impl Access<'_, '_> {
    #[inline(always)]
    fn is_active(&self, lane: usize) -> bool {
        self.mask.at(lane) != 0.0
    }

    /// The first position and the step, if the keys rise evenly.
    #[inline(always)]
    fn run(&self) -> Option<(usize, usize)> {
        let line = self.keys.line.filter(|line| (1.0..1e9).contains(&line.step))?;
        Some((position(line.start)?, line.step as usize))
    }

    #[inline(always)]
    pub fn load(&self, out: &mut [f64]) -> usize {
        let (run, &Access { keys, mask, is_flag, .. }) = (self.run(), self);
        let loaded = self.table.view(
            0..self.table.len(),
            #[inline(always)]
            |values| {
                let rest = run.and_then(|(start, _)| values.get(start..)).unwrap_or_default();
                let done = match run {
                    Some((_, 1)) if !is_flag && read_floats(rest, out) => out.len(),
                    Some((_, step)) => read_run(out, rest.iter().step_by(step), is_flag),
                    None => 0,
                };
                for (lane, out) in out.iter_mut().enumerate().skip(done) {
                    match position(keys.at(lane)).and_then(|at| read(*values.get(at)?, is_flag)) {
                        Some(number) => *out = number,
                        None if mask.at(lane) == 0.0 => *out = 0.0,
                        None => return lane,
                    }
                }
                out.len()
            },
        );
        loaded.unwrap_or(0)
    }

    /// A store may replace an element or add one at the end.
    #[inline(always)]
    pub fn check_store(&self, width: usize) -> usize {
        let mut length = self.table.len();
        // The length of a table that is used for hashing says nothing of its array.
        if self.table.view(0..length, |_| ()).is_err() {
            return 0;
        }
        match self.run() {
            Some((start, 1)) if start <= length && self.mask.level().is_some() => return width,
            Some((start, step)) if step.saturating_mul(width - 1).saturating_add(start) < length => {
                return width;
            }
            _ if self.keys.level().and_then(position).is_some_and(|at| at < length) => return width,
            _ => {}
        }
        for lane in (0..width).filter(|&lane| self.is_active(lane)) {
            match position(self.keys.at(lane)) {
                Some(at) if at <= length => length = length.max(at + 1),
                _ => return lane,
            }
        }
        width
    }

    /// `values` has a lane for each turn that is done.
    #[inline(always)]
    pub fn store(&self, values: &[f64]) -> Result<(), Throw> {
        let is_flag = self.is_flag;
        let boxed =
            move |number: f64| if is_flag { Value::boolean(number != 0.0) } else { Value::float(number) };
        match self.run().filter(|_| self.mask.level() == Some(1.0)) {
            Some((start, 1)) if !is_flag => self.table.edit(
                start..start + values.len(),
                #[inline(always)]
                |slots| write_floats(slots, values),
            ),
            Some((start, step)) => self.table.edit(
                start..start + step * (values.len() - 1) + 1,
                #[inline(always)]
                |slots| {
                    slots
                        .iter_mut()
                        .step_by(step)
                        .zip(values)
                        .for_each(|(slot, number)| *slot = boxed(*number));
                },
            ),
            None => {
                let set = |lane| {
                    self.table.set(position(self.keys.at(lane)).ok_or(Throw::BOUNDS)?, boxed(values[lane]))
                };
                let mut lanes = (0..values.len()).filter(|&lane| self.is_active(lane));
                if self.keys.level().is_some() {
                    lanes.next_back().map_or(Ok(()), set)
                } else {
                    lanes.try_for_each(set)
                }
            }
        }
    }

    fn span(&self, width: usize) -> (f64, f64) {
        let widen =
            |(low, high): (f64, f64), lane| (low.min(self.keys.at(lane)), high.max(self.keys.at(lane)));
        let empty = (f64::INFINITY, f64::NEG_INFINITY);
        match self.keys.line {
            Some(_) => [0, width - 1].into_iter().fold(empty, widen),
            None => (0..width).filter(|&lane| self.is_active(lane)).fold(empty, widen),
        }
    }

    /// Of this store and another access to its table, the lanes in which the other never comes to a place
    /// after the store has. `follows` if the other is later within a turn.
    pub fn lanes_before(&self, other: &Access, follows: bool, width: usize) -> usize {
        if let (Some(a), Some(b)) = (self.keys.line, other.keys.line)
            && a.step == b.step
            && a.step != 0.0
        {
            let lag = (a.start - b.start) / a.step;
            let meets = lag.fract() == 0.0 && (lag > 0.0 || lag == 0.0 && follows);
            return if meets { width.min(lag as usize) } else { width };
        }
        let (a, b) = (self.span(width), other.span(width));
        if a.1 < b.0 || b.1 < a.0 { width } else { 0 }
    }
}
