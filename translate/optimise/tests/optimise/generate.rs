//! Seeded random programs that always end, with operands that crowd the boundaries.
//!
//! Each takes three integers, a float, and a table `{integer, integer, store of integers}`.

use julu_slots::*;

use crate::build::{Build, Builder, ELEMENT, LESS, LESS_EQ};
use crate::evaluate::{OBSERVE, PASS, POKE, RISK, Value};

pub struct Random(pub u64);

impl Random {
    fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        (self.0 >> 33) as usize % bound
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }

    fn flip(&mut self) -> bool {
        self.below(2) == 0
    }

    pub fn int(&mut self) -> i64 {
        let base = match self.below(8) {
            0..4 => self.below(6) as i64,
            4 => (self.0 >> self.below(64)) as i64,
            _ => 1 << self.pick(&[8, 24, 25, 26, 31, 32, 48, 49, 50, 50, 51, 52, 53, 62, 63]),
        };
        base.wrapping_mul(self.pick(&[1, 1, -1])).wrapping_add(self.pick(&[0, 0, -1, -1, 1, -2]))
    }

    fn float(&mut self) -> f64 {
        self.pick(&[0.0, -0.0, 1.0, -1.5, 0.1, 3e15, -2e15, 1e19, f64::INFINITY, f64::NAN])
    }

    pub fn arguments(&mut self) -> Vec<Value> {
        let store = Value::table((0..5).map(|_| Value::int(self.int())).collect());
        let object = Value::table(vec![Value::int(self.int()), Value::int(self.int()), store]);
        let small = self.flip();
        let ints = [(); 3].map(|()| Value::int(if small { self.int() % 7 } else { self.int() }));
        ints.into_iter().chain([Value::Number(self.float()), object]).collect()
    }
}

fn field(key: i64) -> Places {
    Places(2 << key)
}

struct Generator {
    builder: Builder,
    random: Random,
    variables: Vec<Reg>,
    /// Integers in scope that are never assigned again.
    values: Vec<Atom>,
    float: Reg,
    /// An integer or `false`.
    optional: Reg,
    /// The argument, and a table of the function's own.
    objects: [Reg; 2],
    labels: Vec<Label>,
}

impl AsMut<Builder> for Generator {
    fn as_mut(&mut self) -> &mut Builder {
        &mut self.builder
    }
}

pub fn program(seed: u64) -> Function {
    let mut builder = Builder::default();
    let mut variables: Vec<Reg> = (0..3).map(|_| builder.param(Class::INT64)).collect();
    let (float, object) = (builder.param(Class::Float), builder.param(Class::Object));
    let values = variables.iter().map(|&param| builder.variable(Class::INT64, param).into()).collect();
    variables.extend([0, 1].map(|value| builder.variable(Class::INT64, Atom::Int(value))));
    let (optional, own) = (builder.variable(Class::Any, Atom::Bool(false)), builder.reg(Class::Object));
    builder.push(StmtKind::Assign(
        own,
        Op::NewTable { mutable: true },
        vec![Atom::Int(1), variables[0].into()],
    ));
    let random = Random(seed.wrapping_mul(0x9e3779b97f4a7c15));
    let mut generator = Generator {
        builder,
        random,
        variables,
        values,
        float,
        optional,
        objects: [object, own],
        labels: Vec::new(),
    };
    generator.stmts(2 + seed as u32 % 3);
    generator.call(&[], OBSERVE, &[Atom::Bool(true), float.into()], Places::NONE);
    generator.finish();
    generator.builder.function
}

impl Generator {
    fn finish(&mut self) {
        let results = self.variables.iter().step_by(2).map(|&reg| reg.into()).collect();
        self.push(StmtKind::Return(results));
    }

    fn leaf(&mut self) -> Atom {
        match self.random.below(7) {
            0 | 1 => Atom::Int(self.random.int()),
            2 | 3 => self.random.pick(&self.values[self.values.len().saturating_sub(5)..]),
            _ => self.random.pick(&self.variables).into(),
        }
    }

    fn store(&mut self) -> Atom {
        self.op(
            Class::Object,
            Op::Load { places: field(3), hashed: false },
            &[self.objects[0].into(), Atom::Int(3)],
        )
    }

    /// The result of `then` if the test passes, else a leaf.
    fn either(&mut self, condition: Atom, then: impl FnOnce(&mut Self) -> Atom) -> Atom {
        let (result, fallback) = (self.reg(Class::INT64), self.leaf());
        self.block(|this, label| {
            this.when(condition, |this| {
                let value = then(this);
                this.copy(result, value);
                this.push(StmtKind::Break(label));
            });
            this.copy(result, fallback);
        });
        result.into()
    }

    fn element(&mut self, key: Atom) -> Atom {
        let store = self.store();
        let element = self.op(Class::Any, ELEMENT, &[store, key]);
        let is_missing = self.test(Op::Equal, element.clone(), Atom::Nil);
        let is_present =
            if self.random.flip() { element.clone() } else { self.op(Class::Bool, Op::Not, &[is_missing]) };
        self.either(is_present, |this| this.op(Class::INT64, Op::Cast, &[element]))
    }

    fn expr(&mut self, depth: u32) -> Atom {
        if depth == 0 {
            return self.leaf();
        }
        let (a, signed) = (self.expr(depth - 1), self.random.flip());
        let other_depth = self.random.below(depth as usize) as u32;
        let b = self.expr(other_depth);
        match self.random.below(20) {
            0..7 => {
                let op = self.random.pick(&[IntOp::Add, IntOp::Add, IntOp::Sub, IntOp::Mul]);
                self.int(op, a, b)
            }
            7 | 8 => {
                let op = self.random.pick(&[IntOp::And, IntOp::And, IntOp::Or, IntOp::Xor]);
                self.int(op, a, b)
            }
            9..12 => {
                let op = self.random.pick(&[
                    IntOp::Div { signed },
                    IntOp::Rem { signed },
                    IntOp::FloorDiv,
                    IntOp::Mod,
                ]);
                if b.as_int().is_some_and(|divisor| divisor != 0) {
                    return self.int(op, a, b);
                }
                let is_zero = self.test(Op::Equal, b.clone(), Atom::Int(0));
                let is_divisor = self.op(Class::Bool, Op::Not, &[is_zero]);
                self.either(is_divisor, |this| this.int(op, a, b))
            }
            12 => {
                let op = self.random.pick(&[IntOp::ShiftLeft, IntOp::ShiftRight { signed }]);
                let mask = Atom::Int(self.random.pick(&[7, 63]));
                let count = if self.random.flip() {
                    Atom::Int(self.random.below(64) as i64)
                } else {
                    self.int(IntOp::And, b, mask)
                };
                self.int(op, a, count)
            }
            13 | 14 => {
                let bits = self.random.pick(&[8, 32]);
                let op = self.random.pick(&[
                    IntOp::Neg,
                    IntOp::Not,
                    IntOp::Wrap { bits, signed },
                    IntOp::Wrap { bits, signed },
                ]);
                self.op(Class::INT64, Op::Int(op), &[a])
            }
            15 => {
                let op = self.random.pick(&[LESS, LESS_EQ]);
                let condition = self.test(op, a.clone(), b.clone());
                self.op(Class::INT64, Op::Select, &if signed { [condition, a, b] } else { [condition, b, a] })
            }
            16 => {
                let row = self.int(IntOp::And, b, Atom::Int(1));
                let key = if signed {
                    a
                } else {
                    self.op(Class::INT64, Op::Int(IntOp::Index), &[row, a, Atom::Int(2)])
                };
                self.element(key)
            }
            17 => {
                let (object, key) = (self.random.pick(&self.objects), self.random.pick(&[1, 2]));
                self.op(
                    Class::INT64,
                    Op::Load { places: field(key), hashed: false },
                    &[object.into(), Atom::Int(key)],
                )
            }
            18 => {
                let optional = self.optional.into();
                self.either(self.optional.into(), |this| this.op(Class::INT64, Op::Cast, &[optional]))
            }
            _ if signed => {
                let tuple = self.op(Class::Object, Op::NewTable { mutable: false }, &[a, b]);
                self.op(
                    Class::INT64,
                    Op::Load { places: Places::NONE, hashed: false },
                    &[tuple, Atom::Int(2)],
                )
            }
            _ => {
                let float = self.op(Class::Float, Op::Int(IntOp::ToFloat { signed: true }), &[a]);
                let fits = self.test(Op::Less, float.clone(), Atom::Float(9e18));
                self.either(fits, |this| {
                    this.op(Class::INT64, Op::Int(IntOp::FromFloat { signed: true }), &[float])
                })
            }
        }
    }

    fn condition(&mut self, depth: u32) -> Atom {
        let signed = self.random.below(4) != 0;
        match self.random.below(if depth == 0 { 5 } else { 9 }) {
            0..4 => {
                let op = self.random.pick(&[
                    Op::Int(IntOp::Less { signed }),
                    Op::Int(IntOp::LessEq { signed }),
                    Op::Equal,
                ]);
                let (a, b) = (self.expr(depth.min(1)), self.leaf());
                if self.random.flip() { self.test(op, a, b) } else { self.test(op, b, a) }
            }
            4 if signed => self.test(Op::Equal, self.optional, Atom::Bool(false)),
            4 => self.test(Op::Less, self.float, Atom::Float(1.0)),
            5 => {
                let inner = self.condition(depth - 1);
                self.op(Class::Bool, Op::Not, &[inner])
            }
            6 => {
                let (a, b) = (self.condition(depth - 1), self.condition(depth - 1));
                self.test(if signed { Op::And } else { Op::Or }, a, b)
            }
            _ => {
                let (first, result, shortcut) =
                    (self.condition(depth - 1), self.reg(Class::Bool), self.random.flip());
                let second = |this: &mut Self| {
                    let second = this.condition(depth - 1);
                    this.copy(result, second);
                };
                self.branch(first, second, |this| this.copy(result, Atom::Bool(shortcut)));
                result.into()
            }
        }
    }

    fn stmts(&mut self, depth: u32) {
        let scope = self.values.len();
        for _ in 0..1 + self.random.below(4) {
            self.stmt(depth);
        }
        self.values.truncate(scope);
    }

    fn inside(&mut self, label: Label, depth: u32) {
        self.labels.push(label);
        self.stmts(depth - 1);
        self.labels.pop();
    }

    /// Leaves a loop after a few turns, by a count that the optimiser can see or one that it cannot.
    fn limit_turns(&mut self, turns: Reg, label: Label) {
        self.push(StmtKind::Assign(turns, Op::Int(IntOp::Add), vec![turns.into(), Atom::Int(1)]));
        if self.random.flip() {
            self.call(&[turns], PASS, &[turns.into()], Places::NONE);
        }
        let is_over = self.test(LESS, Atom::Int(4), turns);
        self.when(is_over, |this| this.push(StmtKind::Break(label)));
    }

    /// Uses a counter as loops over arrays do.
    fn follow(&mut self, counter: Reg) {
        let (factor, offset) =
            (Atom::Int(self.random.pick(&[1, 1, 2, -1])), Atom::Int(self.random.pick(&[0, 1, 2, 3])));
        let scaled = self.int(IntOp::Mul, counter, factor);
        let (position, bound) = (self.int(IntOp::Add, scaled, offset), self.random.pick(&self.values));
        if self.random.flip() {
            let is_outside = self.test(LESS, bound, position.clone());
            self.throw_when(is_outside);
        }
        let stride = self.int(IntOp::And, self.values[0].clone(), Atom::Int(1));
        let stride = self.int(IntOp::Add, stride, Atom::Int(1));
        let along_row =
            self.op(Class::INT64, Op::Int(IntOp::Index), &[Atom::Int(1), position.clone(), stride]);
        let key = self.random.pick(&[position, along_row]);
        let element = self.element(key);
        self.call(&[], OBSERVE, &[element], Places::NONE);
    }

    fn throw_when(&mut self, condition: Atom) {
        self.when(condition, |this| {
            this.call(&[], RISK, &[Atom::Int(3)], Places::NONE);
            this.push(StmtKind::Unreachable);
        });
    }

    fn stmt(&mut self, depth: u32) {
        let choice = self.random.below(if depth == 0 { 13 } else { 26 });
        if choice >= 13 {
            return self.compound(choice - 13, depth);
        }
        let (size, target) = (self.random.below(4) as u32, self.random.pick(&self.variables));
        let value = self.expr(size);
        match choice {
            0 | 1 => self.copy(target, value),
            2 => {
                let op = self.random.pick(&[IntOp::Add, IntOp::Sub, IntOp::Mul, IntOp::Xor]);
                self.push(StmtKind::Assign(target, Op::Int(op), vec![target.into(), value]));
            }
            3 => {
                let (other, saved) = (self.random.pick(&self.variables), self.variable(Class::INT64, target));
                self.copy(target, other);
                self.copy(other, saved);
            }
            4 => {
                let named = self.variable(Class::INT64, value);
                self.values.push(named.into());
            }
            5 | 6 => self.call(&[], OBSERVE, &[value], Places::NONE),
            7 => {
                let (signed, op) =
                    (self.random.flip(), self.random.pick(&[Op::Add, Op::Mul, Op::Div, Op::Sub]));
                let converted = self.op(Class::Float, Op::Int(IntOp::ToFloat { signed }), &[value]);
                let other =
                    if self.random.flip() { self.float.into() } else { Atom::Float(self.random.float()) };
                self.push(StmtKind::Assign(self.float, op, vec![converted, other]));
            }
            8 => {
                let (table, key) = (self.random.pick(&self.objects).into(), self.random.pick(&[1, 2]));
                self.push(StmtKind::Store { table, key: Atom::Int(key), value, places: field(key) });
            }
            9 => {
                let (table, key) = (self.store(), self.expr(1));
                let value = if self.random.flip() {
                    value
                } else {
                    let old = self.element(key.clone());
                    if self.random.flip() {
                        self.stmt(0);
                    }
                    self.int(IntOp::Add, old, value)
                };

                let element = self.op(Class::Any, ELEMENT, &[table.clone(), key.clone()]);
                let is_missing = self.test(Op::Equal, element, Atom::Nil);
                self.branch(
                    is_missing,
                    |_| {},
                    |this| this.push(StmtKind::Store { table, key, value, places: Places::ELEMENTS }),
                );
            }
            10 => {
                let value = if self.random.flip() { value } else { Atom::Bool(false) };
                self.copy(self.optional, value);
            }
            11 if size == 0 => {
                let (table, last) = (self.store(), Atom::Int(5));
                self.push(StmtKind::Store {
                    table,
                    key: last,
                    value: Atom::Nil,
                    places: Places::ELEMENTS.with(Places::PRESENCE),
                });
            }
            11 if size == 1 => {
                let is_wrong = self.condition(0);
                self.throw_when(is_wrong);
            }
            11 => self.call(&[], RISK, &[value], Places::NONE),
            _ => {
                let object = self.random.pick(&self.objects);
                self.call(&[], POKE, &[object.into(), value], field(1));
            }
        }
    }

    fn compound(&mut self, choice: usize, depth: u32) {
        match choice {
            0..3 => {
                let (condition, has_else) = (self.condition(2), self.random.flip());
                self.branch(
                    condition,
                    |this| this.stmts(depth - 1),
                    |this| (0..u8::from(has_else)).for_each(|_| this.stmts(depth - 1)),
                );
            }
            3..6 => {
                let condition = self.condition(2);
                self.when(condition, |this| {
                    if this.random.flip() {
                        this.stmts(0);
                    }
                    if this.labels.is_empty() || this.random.below(6) == 0 {
                        return this.finish();
                    }
                    let label = this.random.pick(&this.labels);
                    this.push(StmtKind::Break(label));
                });
            }
            6 => self.block(|this, label| this.inside(label, depth)),
            7 | 8 => {
                let turns = self.variable(Class::INT64, Atom::Int(0));
                self.repeat(|this, label| {
                    this.limit_turns(turns, label);
                    this.inside(label, depth);
                });
            }
            9..12 => {
                let (first, last, turns) =
                    (self.leaf(), self.expr(1), self.variable(Class::INT64, Atom::Int(0)));
                let odd = self.leaf();
                let odd = self.int(IntOp::Or, odd, Atom::Int(1));
                let step = self.random.pick(&[Atom::Int(1), Atom::Int(1), Atom::Int(-1), Atom::Int(3), odd]);
                let last = if self.random.flip() { self.range_end(first.clone(), last) } else { last };
                self.count([first, last, step], |this, label, counter| {
                    this.limit_turns(turns, label);
                    this.values.push(counter.into());
                    if this.random.flip() {
                        this.follow(counter);
                    }
                    this.inside(label, depth);
                    this.values.pop();
                });
            }
            _ => {
                let (body, raised) = (self.nested(|this| this.stmts(depth - 1)), self.reg(Class::Any));
                let handler = self.nested(|this| {
                    this.call(&[], OBSERVE, &[raised.into()], Places::NONE);
                    this.stmts(depth - 1);
                });
                self.push(StmtKind::Try { body, raised, handler });
            }
        }
    }
}
