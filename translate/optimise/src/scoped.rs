//! A table by register whose changes can be undone, for facts that hold only along one path.

use julu_slots::Reg;

pub struct Scoped<T> {
    values: Vec<T>,
    trail: Vec<(Reg, T)>,
}

#[derive(Clone, Copy, Default)]
pub struct Mark(usize);

impl<T> Scoped<T> {
    pub fn new(values: Vec<T>) -> Scoped<T> {
        Scoped { values, trail: Vec::new() }
    }

    /// Adds the next register.
    pub fn push(&mut self, value: T) {
        self.values.push(value);
    }

    pub fn get(&self, reg: Reg) -> &T {
        &self.values[reg.index()]
    }

    pub fn set(&mut self, reg: Reg, value: T) {
        let old = std::mem::replace(&mut self.values[reg.index()], value);
        self.trail.push((reg, old));
    }

    pub fn set_for_good(&mut self, reg: Reg, value: T) {
        self.values[reg.index()] = value;
    }

    pub fn mark(&self) -> Mark {
        Mark(self.trail.len())
    }

    /// The registers set since `mark`, the latest first. They may repeat.
    pub fn changed_since(&self, mark: Mark) -> impl Iterator<Item = Reg> {
        self.trail[mark.0..].iter().rev().map(|(reg, _)| *reg)
    }

    pub fn undo(&mut self, mark: Mark) {
        for (reg, old) in self.trail.drain(mark.0..).rev() {
            self.values[reg.index()] = old;
        }
    }
}
