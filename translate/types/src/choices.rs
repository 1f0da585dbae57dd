//! Backtracking by replay: a search runs from the start once for each sequence of choices.

use smallvec::SmallVec;

#[derive(Default)]
pub(crate) struct Choices {
    /// The option taken at each choice, and how many there were.
    made: SmallVec<[(u32, u32); 8]>,
    next: usize,
}

impl Choices {
    /// Which of `count` options this run takes.
    pub fn choose(&mut self, count: usize) -> usize {
        if count <= 1 {
            return 0;
        }
        if self.next == self.made.len() {
            self.made.push((0, count as u32));
        }
        self.next += 1;
        (self.made[self.next - 1].0 as usize).min(count - 1)
    }

    /// Prepares the next run, unless every sequence has been tried.
    pub fn advance(&mut self) -> bool {
        self.made.truncate(self.next);
        self.next = 0;
        while let Some((taken, count)) = self.made.pop() {
            if taken + 1 < count {
                self.made.push((taken + 1, count));
                return true;
            }
        }
        false
    }
}
