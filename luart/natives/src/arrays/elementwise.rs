//! Broadcasts of float arithmetic. Base describes one as a postfix program, which runs here over a
//! strip of elements at a time, so that the cost of each step is spread over the strip.

use julu_luau::{Store, Throw, natives};

const STRIP: usize = 128;

/// A matrix laid over a store. A stride of zero repeats an element.
#[derive(Clone, Copy)]
struct Block<'a> {
    store: Store<'a>,
    start: i64,
    row_stride: i64,
    column_stride: i64,
}

impl Block<'_> {
    /// The positions down a column. One that is out of range fails when it is used.
    fn positions(self, row: i64, column: i64) -> impl Iterator<Item = usize> {
        let down = row.wrapping_mul(self.row_stride);
        let first = self.start.wrapping_add(down).wrapping_add(column.wrapping_mul(self.column_stride));
        (0..).map(move |k: i64| first.wrapping_add(k.wrapping_mul(self.row_stride)) as usize)
    }

    fn load(self, row: i64, column: i64, strip: &mut [f64]) -> Result<(), Throw> {
        let mut positions = self.positions(row, column);
        if self.row_stride == 0 {
            strip.fill(self.store.get(positions.next().ok_or(Throw::BOUNDS)?)?);
            return Ok(());
        }
        for (x, at) in strip.iter_mut().zip(positions) {
            *x = self.store.get(at)?;
        }
        Ok(())
    }

    fn save(self, row: i64, column: i64, strip: &[f64]) -> Result<(), Throw> {
        strip.iter().zip(self.positions(row, column)).try_for_each(|(x, at)| self.store.set(at, *x))
    }
}

/// Base numbers these from 0, in this order.
#[derive(Clone, Copy)]
enum Step {
    Load,
    Add,
    Subtract,
    Multiply,
    Divide,
    Negate,
    Absolute,
    Square,
    Cube,
}

impl Step {
    fn decode(code: i64) -> Result<Step, Throw> {
        use Step::*;
        let steps = [Load, Add, Subtract, Multiply, Divide, Negate, Absolute, Square, Cube];
        usize::try_from(code).ok().and_then(|code| steps.get(code).copied()).ok_or(Throw::BOUNDS)
    }
}

struct Stack {
    strips: Vec<[f64; STRIP]>,
    depth: usize,
    width: usize,
}

impl Stack {
    fn push(&mut self) -> &mut [f64] {
        if self.depth == self.strips.len() {
            self.strips.push([0.0; STRIP]);
        }
        self.depth += 1;
        &mut self.strips[self.depth - 1][..self.width]
    }

    fn top(&mut self) -> Result<&mut [f64], Throw> {
        Ok(&mut self.strips[..self.depth].last_mut().ok_or(Throw::BOUNDS)?[..self.width])
    }

    fn unary(&mut self, f: impl Fn(f64) -> f64) -> Result<(), Throw> {
        self.top()?.iter_mut().for_each(|x| *x = f(*x));
        Ok(())
    }

    fn binary(&mut self, f: impl Fn(f64, f64) -> f64) -> Result<(), Throw> {
        let [.., left, right] = &mut self.strips[..self.depth] else { return Err(Throw::BOUNDS) };
        left[..self.width].iter_mut().zip(right).for_each(|(x, y)| *x = f(*x, *y));
        self.depth -= 1;
        Ok(())
    }
}

fn run(steps: &[Step], blocks: &[Block], rows: i64, columns: i64) -> Result<(), Throw> {
    let (destination, sources) = blocks.split_first().ok_or(Throw::BOUNDS)?;
    let mut stack = Stack { strips: Vec::new(), depth: 0, width: 0 };
    for column in 0..columns {
        for row in (0..rows).step_by(STRIP) {
            (stack.depth, stack.width) = (0, (rows - row).min(STRIP as i64) as usize);
            let mut sources = sources.iter();
            for step in steps {
                match step {
                    Step::Load => sources.next().ok_or(Throw::BOUNDS)?.load(row, column, stack.push()),
                    Step::Add => stack.binary(|x, y| x + y),
                    Step::Subtract => stack.binary(|x, y| x - y),
                    Step::Multiply => stack.binary(|x, y| x * y),
                    Step::Divide => stack.binary(|x, y| x / y),
                    Step::Negate => stack.unary(|x| -x),
                    Step::Absolute => stack.unary(f64::abs),
                    Step::Square => stack.unary(|x| x * x),
                    Step::Cube => stack.unary(|x| x * x * x),
                }?;
            }
            destination.save(row, column, stack.top()?)?;
        }
    }
    Ok(())
}

natives! {
    /// `layouts` has a start, counted from 0, and two strides for each of `stores`. The first store
    /// is the destination, and each `Load` among `steps` takes the next.
    fn broadcast_floats<'a>(
        steps: Store<'a>,
        stores: Store<'a>,
        layouts: Store<'a>,
        rows: i64,
        columns: i64,
    ) -> Result<(), Throw> {
        let steps: Vec<Step> = steps.to_vec()?.into_iter().map(Step::decode).collect::<Result<_, _>>()?;
        let layouts: Vec<i64> = layouts.to_vec()?;
        let blocks: Vec<Block> = (stores.to_vec()?.into_iter().zip(layouts.chunks_exact(3)))
            .map(|(store, at)| Block { store, start: at[0], row_stride: at[1], column_stride: at[2] })
            .collect();
        run(&steps, &blocks, rows, columns)
    }
}
