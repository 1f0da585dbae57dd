//! Seeded random functions, run in Luau and in the model.

use julu_luau::mlua::Lua;
use julu_slots::*;

use crate::atoms;
use crate::model::agree;
use crate::support::*;

struct Generator {
    maker: Maker,
    seed: u64,
    /// The registers that are sure to hold a number here.
    variables: Vec<Reg>,
    counters: Vec<Reg>,
    labels: Vec<Label>,
    /// Runs first.
    prologue: Block,
    /// One in this many statements is a jump.
    jump_rarity: usize,
}

impl Generator {
    fn below(&mut self, bound: usize) -> usize {
        self.seed = self.seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.seed >> 33) as usize % bound
    }

    fn variable(&mut self) -> Reg {
        let index = self.below(self.variables.len());
        self.variables[index]
    }

    fn compute(&mut self, out: &mut Block, op: Op, operands: Vec<Atom>) -> Reg {
        let reg = self.maker.temp();
        out.push(set(reg, op, operands));
        reg
    }

    /// Two operands that are computed in either order, at times with a statement before their use.
    fn pair(&mut self, out: &mut Block, depth: usize) -> Vec<Atom> {
        let mut pair = vec![self.number(out, depth), self.number(out, depth)];
        pair.rotate_left(self.below(2));
        if self.below(5) == 0 {
            self.simple(out, 0);
        }
        pair
    }

    fn number(&mut self, out: &mut Block, depth: usize) -> Atom {
        let inner = depth.saturating_sub(1);
        let reg = match self.below(if depth == 0 { 5 } else { 14 }) {
            0 => return Atom::Int(self.below(9) as i64 - 3),
            1 => return Atom::Import(Import::Linked(self.below(400) as u32)),
            2 if !self.counters.is_empty() => {
                let index = self.below(self.counters.len());
                self.counters[index]
            }
            2 | 3 => self.variable(),
            4 => {
                let key = self.below(3) as i64 + 1;
                self.compute(out, ELEMENT, atoms![native("cells"), key])
            }
            5..=7 => {
                let (pair, op) = (self.pair(out, inner), [Op::Add, Op::Sub, Op::Mul][self.below(3)]);
                let whole = self.compute(out, op, pair);
                self.compute(out, Op::Mod, atoms![whole, 11])
            }
            8 => {
                let (operand, op) = (self.number(out, inner), [Op::Neg, Op::Copy][self.below(2)]);
                self.compute(out, op, vec![operand])
            }
            9 | 10 => {
                let (argument, result) = (self.number(out, inner), self.maker.temp());
                let names: &[_] = if self.labels.is_empty() { &["log"] } else { &["log", "bump", "bump"] };
                out.push(call(&[result], names[self.below(names.len())], vec![argument]));
                result
            }
            11 => {
                let mut operands = atoms![self.condition(out, inner)];
                operands.extend(self.pair(out, inner));
                self.compute(out, Op::Select, operands)
            }
            _ => self.merge(out, inner, Self::number),
        };
        reg.into()
    }

    /// A value that branches choose, by `If` or as an inlined function with early returns does.
    fn merge(
        &mut self,
        out: &mut Block,
        depth: usize,
        make: fn(&mut Self, &mut Block, usize) -> Atom,
    ) -> Reg {
        let (result, label) = (self.maker.temp(), self.maker.label());
        let arm = |this: &mut Self| {
            let mut block = Block::new();
            let value = make(this, &mut block, depth);
            block.push(copy(result, value));
            block
        };
        if self.below(2) == 0 {
            let condition = self.condition(out, depth);
            out.push(branch(condition, arm(self), arm(self)));
            return result;
        }
        let mut body = Block::new();
        for _ in 0..=self.below(2) {
            let condition = self.condition(&mut body, depth);
            body.push(branch(condition, [arm(self), vec![leave(label)]].concat(), vec![]));
        }
        body.extend(arm(self));
        out.push(stmt(StmtKind::Block(label, body)));
        result
    }

    fn condition(&mut self, out: &mut Block, depth: usize) -> Reg {
        let inner = depth.saturating_sub(1);
        let (op, operands) = match self.below(if depth == 0 { 2 } else { 8 }) {
            0 | 2 => (Op::Less, self.pair(out, inner)),
            1 => (Op::Equal, self.pair(out, inner)),
            3 => (Op::Not, atoms![self.condition(out, inner)]),
            4 => (Op::And, atoms![self.condition(out, inner), self.condition(out, inner)]),
            5 => (Op::Or, atoms![self.condition(out, inner), self.condition(out, inner)]),
            _ => {
                return self.merge(out, inner, |this, block, depth| match this.below(4) {
                    choice @ (0 | 1) => Atom::Bool(choice == 0),
                    _ => this.condition(block, depth).into(),
                });
            }
        };
        self.compute(out, op, operands)
    }

    /// A statement that holds no other.
    fn simple(&mut self, out: &mut Block, depth: usize) {
        let value = self.number(out, depth);
        let made = match self.below(6) {
            0 | 1 => copy(self.variable(), value),
            2 => store(native("cells"), self.below(3) as i64 + 1, value),
            3 => call(&[self.variable()], "log", vec![value]),
            _ => call(&[], "log", vec![value]),
        };
        out.push(made);
    }

    fn block(&mut self, depth: usize) -> Block {
        let (mut out, known) = (Block::new(), self.variables.len());
        for _ in 0..self.below(4) + 1 {
            self.stmt(&mut out, depth);
        }
        self.variables.truncate(known);
        out
    }

    fn jump(&mut self, out: &mut Block) {
        let choice = self.below(self.labels.len() * 4 + 1);
        let jump = match self.labels.get(choice / 4) {
            Some(&label) => leave(label),
            None => ret(self.pair(out, 1)),
        };
        out.push(jump);
    }

    fn stmt(&mut self, out: &mut Block, depth: usize) {
        if self.below(self.jump_rarity) == 0 {
            let (condition, mut arm) = (self.condition(out, 1), Block::new());
            self.jump(&mut arm);
            return out.push(branch(condition, arm, vec![]));
        }
        match self.below(if depth == 0 { 5 } else { 11 }) {
            0 | 1 => self.simple(out, 3),
            2 => {
                let (results, arguments) = ([self.maker.temp(), self.maker.named("x")], self.pair(out, 2));
                out.push(call(&results, "log", arguments));
                self.variables.extend(results);
            }
            3 => {
                // A value that only an earlier turn of some loop can have set.
                let ([is_set, value], fresh) = (self.maker.temps(), self.number(out, 1));
                self.prologue.push(copy(is_set, Atom::Bool(false)));
                out.push(branch(is_set, vec![call(&[], "log", atoms![value])], vec![]));
                out.extend([copy(value, fresh), copy(is_set, Atom::Bool(true))]);
            }
            4 if self.jump_rarity < 10 && self.labels.len() > 1 => {
                out.push(call(&[self.variable()], "risk", atoms![1]))
            }
            4 => self.simple(out, 1),
            _ => {
                let kind = self.below(6);
                self.compound(out, kind, &mut |this| this.block(depth - 1));
            }
        }
    }

    fn compound(&mut self, out: &mut Block, kind: usize, inner: &mut dyn FnMut(&mut Self) -> Block) {
        let (label, reg) = (self.maker.label(), self.maker.temp());
        if kind < 2 {
            let condition = self.condition(out, 2);
            let mut arms = [inner(self), if kind == 0 { vec![] } else { self.block(0) }];
            if self.below(self.jump_rarity) == 0 {
                self.jump(&mut arms[kind]);
            }
            arms.rotate_left(self.below(2));
            let [yes, no] = arms;
            return out.push(branch(condition, yes, no));
        }
        if kind == 5 {
            let mut body = inner(self);
            body.insert(self.below(body.len() + 1), call(&[], "risk", atoms![2]));
            let handler = [vec![call(&[], "log", atoms![reg])], self.block(0)].concat();
            return out.push(stmt(StmtKind::Try { body, raised: reg, handler }));
        }
        self.labels.push(label);
        self.counters.extend((kind == 4).then_some(reg));
        let body = inner(self);
        self.counters.retain(|&counter| counter != reg);
        self.labels.pop();
        let going = self.maker.temp();
        let fuelled = |body| {
            [vec![call(&[going], "tick", vec![]), branch(going, vec![], vec![leave(label)])], body].concat()
        };
        match (kind, self.below(2)) {
            (2, _) => out.push(stmt(StmtKind::Block(label, body))),
            (3, _) => out.push(stmt(StmtKind::Loop(label, fuelled(body)))),
            (_, 0) => out.push(count(label, reg, atoms![3, 1, -2], fuelled(body))),
            _ => {
                out.extend([count(label, reg, atoms![1, 3, 1], fuelled(body)), call(&[], "log", atoms![reg])])
            }
        }
    }
}

fn check(seeds: u64, variable_count: usize, jump_rarity: usize, body: impl Fn(&mut Generator) -> Block) {
    let lua = Lua::new();
    let scale: u64 = std::env::var("JULU_SEEDS").map_or(1, |scale| scale.parse().unwrap());
    for seed in 0..seeds * scale {
        let mut maker = Maker::default();
        let mut variables = vec![maker.param("a"), maker.param("b")];
        variables.extend((0..variable_count).map(|_| maker.named("v")));
        let prologue = variables[2..].iter().zip(0_i64..).map(|(&reg, value)| copy(reg, value % 7)).collect();
        let mut generator =
            Generator { maker, seed, variables, counters: vec![], labels: vec![], prologue, jump_rarity };
        let body = body(&mut generator);
        let logs = generator.variables.iter().map(|&reg| call(&[], "log", atoms![reg]));
        let block = generator.prologue.into_iter().chain(body).chain(logs).chain([ret(vec![])]).collect();
        agree(
            &lua,
            &generator.maker.finish(block),
            seed.is_multiple_of(2),
            &[&[0.0, 1.0], &[5.0, -2.0], &[3.0, 3.0]],
        );
    }
}

#[test]
fn small_functions() {
    check(500, 2, 4, |generator| generator.block(4));
}

#[test]
fn functions_with_more_variables_and_imports_than_luau_has() {
    check(8, 400, 150, |generator| (0..40).flat_map(|_| generator.block(2)).collect());
}

#[test]
fn functions_that_nest_deeply() {
    fn nest(generator: &mut Generator, depth: usize) -> Block {
        let mut out = generator.block(0);
        if depth > 0 {
            // Few plain branches, so that runs get far in.
            let kind = if generator.below(60) == 0 { 1 } else { 2 + generator.below(4) };
            let kind = if kind > 2 && generator.below(4) > 0 { 2 } else { kind };
            generator.compound(&mut out, kind, &mut |inner| nest(inner, depth - 1));
            out.extend(generator.block(0));
        }
        out
    }
    let run = || [120, 300].map(|depth| check(8, 3, 200, |generator| nest(generator, depth)));
    std::thread::Builder::new().stack_size(64 << 20).spawn(run).unwrap().join().unwrap();
}
