//! Runs a kernel's instructions on one strip of turns. Nothing changes until all have been computed, and
//! whatever cannot be done narrows the strip to the turns before it.

use julu_kernel::{Code, FUNCTIONS, Instruction};
use julu_luau::{FromValue, Store, Throw, Value, Vm};

use super::lanes::{Line, Register, apply, apply_to_lanes, is_unary};
use super::memory::{Access, read};
use crate::numbers::{elementary, hyperbolic};

type Function = fn(f64, f64) -> f64;

macro_rules! functions {
    ($($module:ident::$unary:ident)*; $($binary:ident)*) => {
        [$((stringify!($unary), |x, _| $module::$unary(x)),)* $((stringify!($binary), elementary::$binary),)*]
    };
}

const NAMED_FUNCTIONS: [(&str, Function); FUNCTIONS.len()] = functions!(
    elementary::cbrt elementary::exp elementary::exp2 elementary::expm1 elementary::log elementary::log2
    elementary::log10 elementary::log1p elementary::sin elementary::cos elementary::tan elementary::atan
    hyperbolic::tanh; atan2 hypot power
);

pub struct Strip<'a, 's> {
    pub vm: Vm<'a>,
    pub instructions: &'s [Instruction],
    pub registers: &'s mut [Register],
    pub arguments: &'s mut [Value<'a>],
    pub width: usize,
}

fn is_store(code: Code) -> bool {
    matches!(code, Code::StoreNumber | Code::StoreFlag)
}

fn is_load(code: Code) -> bool {
    matches!(code, Code::LoadNumber | Code::LoadFlag)
}

#[inline(always)]
fn access<'a, 'r>(
    vm: Vm<'a>,
    arguments: &[Value<'a>],
    registers: &'r [Register],
    Instruction { code, operands }: Instruction,
) -> Option<Access<'a, 'r>> {
    let [table, keys, mask, _] = operands.map(usize::from);
    let is_flag = matches!(code, Code::LoadFlag | Code::StoreFlag);
    let table = Store::from_value(arguments[table], vm).ok()?;
    Some(Access { table, keys: &registers[keys], mask: &registers[mask], is_flag })
}

impl Strip<'_, '_> {
    /// Gives the number of turns done.
    #[inline(always)]
    pub fn run(mut self) -> Result<usize, Throw> {
        let mut index = 0;
        while index < self.instructions.len() {
            let Some(count) = self.step(index).filter(|_| self.width > 0) else { return Ok(0) };
            index += count;
        }
        self.keep_order();
        if self.width > 0 {
            self.commit()?;
        }
        Ok(self.width)
    }

    /// What a `Previous` or a `Carry` starts from.
    #[inline(always)]
    fn variable(&self, Instruction { operands: [argument, _, is_flag, _], .. }: Instruction) -> Option<f64> {
        read(self.arguments[usize::from(argument)], is_flag != 0)
    }

    /// A register to overwrite, and the lanes of earlier ones.
    #[inline(always)]
    fn open<const N: usize>(&mut self, target: usize, sources: [usize; N]) -> (&mut [f64], [&[f64]; N]) {
        let (earlier, rest) = self.registers.split_at_mut(target);
        for source in sources {
            earlier[source].spell(self.width);
        }
        let mut lanes: [&[f64]; N] = [&[]; N];
        for (lanes, source) in lanes.iter_mut().zip(sources) {
            *lanes = &earlier[source].lanes[..self.width];
        }
        (rest[0].start(self.width), lanes)
    }

    /// Runs an instruction, and gives how many it took. `None` if an argument is not of its kind.
    #[inline(always)]
    fn step(&mut self, index: usize) -> Option<usize> {
        let instruction = self.instructions[index];
        let (code, [a, b, c, d]) = (instruction.code, instruction.operands.map(usize::from));
        match code {
            Code::Number => self.registers[index].set_line(Line::level(self.arguments[a].as_float()?)),
            Code::Flag => self.registers[index].set_line(Line::level(self.arguments[a].as_boolean()?.into())),
            Code::Sum => {
                let start = self.arguments[a].as_float()?;
                match self.registers[b].level().and_then(|step| Line::sloping(start, step)) {
                    Some(line) => self.registers[index].set_line(line),
                    None => self.scan(index, b, start, |total, x| total + x),
                }
            }
            Code::Previous => {
                let start = self.variable(instruction)?;
                let (out, [values]) = self.open(index, [b]);
                out[0] = start;
                out[1..].copy_from_slice(&values[..values.len() - 1]);
            }
            Code::Extreme => match (self.arguments[a].as_float()?, c != 0, d != 0) {
                (start, false, false) => self.scan(index, b, start, |v, x| if v < x { x } else { v }),
                (start, true, false) => self.scan(index, b, start, |v, x| if x < v { x } else { v }),
                (start, false, true) => self.scan(index, b, start, |v, x| if v < x { v } else { x }),
                (start, true, true) => self.scan(index, b, start, |v, x| if x < v { v } else { x }),
            },
            Code::Chain => return self.chain(index + 1..index + 1 + a).map(|()| a + 1),
            Code::Select => {
                let (out, [conditions, then, otherwise]) = self.open(index, [a, b, c]);
                for (((out, condition), then), otherwise) in
                    out.iter_mut().zip(conditions).zip(then).zip(otherwise)
                {
                    let (then, otherwise) = (*then, *otherwise);
                    *out = if *condition != 0.0 { then } else { otherwise };
                }
            }
            Code::Function => {
                let (out, [x, y, mask]) = self.open(index, [b, c, d]);
                for lane in 0..out.len() {
                    out[lane] = if mask[lane] == 0.0 { 0.0 } else { NAMED_FUNCTIONS[a].1(x[lane], y[lane]) };
                }
            }
            Code::LoadNumber | Code::LoadFlag => {
                let (earlier, rest) = self.registers.split_at_mut(index);
                self.width =
                    access(self.vm, self.arguments, earlier, instruction)?.load(rest[0].start(self.width));
            }
            Code::StoreNumber | Code::StoreFlag => {
                self.width =
                    access(self.vm, self.arguments, self.registers, instruction)?.check_store(self.width);
            }
            Code::Require if self.registers[a].level() == Some(1.0) => {}
            Code::Require => {
                let (_, [conditions, mask]) = self.open(index, [a, b]);
                let failures = || conditions.iter().zip(mask).map(|(condition, mask)| condition < mask);
                // Looking at every lane is quicker than stopping at the first.
                if failures().fold(false, |any, fails| any | fails) {
                    self.width = failures().take_while(|fails| !fails).count();
                }
            }
            Code::Update | Code::Carry => {}
            _ => {
                let b = if is_unary(code) { a } else { b };
                let lines = self.registers[a].line.zip(self.registers[b].line);
                match lines.and_then(|(a, b)| Line::combine(code, a, b, self.width)) {
                    Some(line) => self.registers[index].set_line(line),
                    None => {
                        let (out, [a, b]) = self.open(index, [a, b]);
                        apply_to_lanes(code, out, a, b);
                    }
                }
            }
        }
        Some(1)
    }

    #[inline(always)]
    fn scan(&mut self, target: usize, source: usize, mut variable: f64, next: impl Fn(f64, f64) -> f64) {
        let (out, [values]) = self.open(target, [source]);
        for (out, value) in out.iter_mut().zip(values) {
            *out = variable;
            variable = next(variable, *value);
        }
    }

    #[inline(always)]
    fn chain(&mut self, range: std::ops::Range<usize>) -> Option<()> {
        let links = &self.instructions[range.clone()];
        for (target, link) in range.clone().zip(links) {
            self.registers[target].start(self.width);
            let count = if link.code == Code::Select { 3 } else { 2 };
            let sources = link.operands[..count].iter().skip(usize::from(link.code == Code::Carry));
            for source in sources.map(|&source| usize::from(source)).filter(|source| *source < range.start) {
                self.registers[source].spell(self.width);
            }
            if link.code == Code::Carry {
                self.registers[target].lanes[0] = self.variable(*link)?;
            }
        }
        let registers = &mut *self.registers;
        for lane in 0..self.width {
            for (target, link) in range.clone().zip(links) {
                let [a, b, c, _] = link.operands.map(usize::from);
                registers[target].lanes[lane] = match link.code {
                    Code::Carry if lane == 0 => continue,
                    Code::Carry => registers[b].lanes[lane - 1],
                    Code::Select => {
                        registers[if registers[a].lanes[lane] != 0.0 { b } else { c }].lanes[lane]
                    }
                    code => apply(code, registers[a].lanes[lane], registers[b].lanes[lane]),
                };
            }
        }
        Some(())
    }

    /// Stores wait, and then run one instruction at a time. So the strip must end before a load that should
    /// have seen one, and before a store that should have overwritten a later instruction's.
    fn keep_order(&mut self) {
        let all = || self.instructions.iter().copied().enumerate();
        for (ordinal, (index, store)) in all().filter(|(_, it)| is_store(it.code)).enumerate() {
            let table = |it: Instruction| self.arguments[usize::from(it.operands[0])].address();
            for (_, other) in all().filter(|(at, it)| is_load(it.code) || is_store(it.code) && *at < index) {
                let open = |it| access(self.vm, self.arguments, self.registers, it);
                if self.width > 0 && table(other) == table(store) {
                    let follows = is_load(other.code) && usize::from(other.operands[3]) > ordinal;
                    let both = open(store).zip(open(other));
                    self.width =
                        both.map_or(0, |(store, other)| store.lanes_before(&other, follows, self.width));
                }
            }
        }
    }

    #[inline(always)]
    fn commit(&mut self) -> Result<(), Throw> {
        for &instruction in self.instructions {
            let [a, b, c, d] = instruction.operands.map(usize::from);
            if is_store(instruction.code) {
                self.registers[d].spell(self.width);
                let store =
                    access(self.vm, self.arguments, self.registers, instruction).ok_or(Throw::BOUNDS)?;
                store.store(&self.registers[d].lanes[..self.width])?;
            } else if instruction.code == Code::Update {
                let last = self.registers[b].at(self.width - 1);
                self.arguments[a] = if c != 0 { Value::boolean(last != 0.0) } else { Value::float(last) };
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn functions_are_in_the_order_that_programs_count_them() {
        assert_eq!(super::NAMED_FUNCTIONS.map(|(name, _)| name), julu_kernel::FUNCTIONS);
    }
}
