//! Runs Slot IR on a model of Luau's values, wide integers and their metamethods included.

use std::cell::RefCell;
use std::rc::Rc;

use julu_slots::*;

/// Records its arguments.
pub const OBSERVE: Import = Import::Linked(0);
/// Raises its argument if that is a multiple of three.
pub const RISK: Import = Import::Linked(1);
/// Sets the first field of a table.
pub const POKE: Import = Import::Linked(2);
/// Returns its arguments.
pub const PASS: Import = Import::Linked(3);
pub const GENERAL: Import = Import::Linked(4);

#[derive(Clone, Debug)]
pub enum Value {
    Nil,
    Bool(bool),
    Number(f64),
    Wide(i64),
    Table(Rc<RefCell<Vec<Value>>>),
}

impl Value {
    pub fn int(value: i64) -> Value {
        if value.unsigned_abs() < 1 << 50 { Value::Number(value as f64) } else { Value::Wide(value) }
    }

    pub fn table(values: Vec<Value>) -> Value {
        Value::Table(Rc::new(RefCell::new(values)))
    }

    fn try_int(&self) -> Option<i64> {
        match *self {
            Value::Wide(value) => Some(value),
            Value::Number(value) if value.fract() == 0.0 && value.abs() < (1u64 << 50) as f64 => {
                Some(value as i64)
            }
            _ => None,
        }
    }

    fn as_int(&self) -> i64 {
        self.try_int().unwrap_or_else(|| panic!("{self:?} is not an integer"))
    }

    fn as_number(&self) -> f64 {
        let Value::Number(value) = *self else { panic!("{self:?} is not a number") };
        value
    }

    fn nearest(&self) -> f64 {
        if let Value::Wide(value) = *self { value as f64 } else { self.as_number() }
    }

    fn is_truthy(&self) -> bool {
        !matches!(self, Value::Nil | Value::Bool(false))
    }

    fn fields(&self) -> &RefCell<Vec<Value>> {
        let Value::Table(fields) = self else { panic!("{self:?} is not a table") };
        fields
    }

    fn slot(&self) -> Option<usize> {
        usize::try_from(self.try_int()?).ok()?.checked_sub(1)
    }

    fn equals(&self, other: &Value) -> bool {
        match (self, other) {
            (Value::Nil, Value::Nil) => true,
            (Value::Bool(a), Value::Bool(b)) => a == b,
            (Value::Number(a), Value::Number(b)) => a == b,
            (Value::Wide(a), Value::Wide(b)) => a == b,
            (Value::Table(a), Value::Table(b)) => Rc::ptr_eq(a, b),
            _ => false,
        }
    }
}

fn arithmetic(op: Op, a: &Value, b: &Value) -> f64 {
    let (x, y) = (a.nearest(), b.nearest());
    match op {
        Op::Div => x / y,
        _ if matches!(a, Value::Wide(_)) || matches!(b, Value::Wide(_)) => {
            match (op, a.try_int(), b.try_int()) {
                (Op::Sub, Some(a), Some(b)) if a == b => 0.0,
                (Op::Sub, Some(a), Some(b)) => f64::INFINITY.copysign(if a < b { -1.0 } else { 1.0 }),
                _ => f64::NAN,
            }
        }
        Op::Add => x + y,
        Op::Sub => x - y,
        Op::Mul => x * y,
        Op::Neg => -x,
        Op::FloorDiv => (x / y).floor(),
        _ => x - (x / y).floor() * y,
    }
}

fn integer(op: IntOp, a: i64, b: i64) -> Value {
    let extend = |value: i64, signed: bool| if signed { i128::from(value) } else { i128::from(value as u64) };
    let modulus = || (i128::from(a) % i128::from(b) + i128::from(b)) % i128::from(b);
    Value::int(match op {
        IntOp::Add => a.wrapping_add(b),
        IntOp::Sub => a.wrapping_sub(b),
        IntOp::Mul => a.wrapping_mul(b),
        IntOp::Neg => a.wrapping_neg(),
        IntOp::Div { signed } => (extend(a, signed) / extend(b, signed)) as i64,
        IntOp::Rem { signed } => (extend(a, signed) % extend(b, signed)) as i64,
        IntOp::FloorDiv => ((i128::from(a) - modulus()) / i128::from(b)) as i64,
        IntOp::Mod => modulus() as i64,
        IntOp::And => a & b,
        IntOp::Or => a | b,
        IntOp::Xor => a ^ b,
        IntOp::Not => !a,
        IntOp::ShiftLeft => a << b,
        IntOp::ShiftRight { signed } => (extend(a, signed) >> b) as i64,
        IntOp::Less { signed } => return Value::Bool(extend(a, signed) < extend(b, signed)),
        IntOp::LessEq { signed } => return Value::Bool(extend(a, signed) <= extend(b, signed)),
        IntOp::Wrap { bits, signed } => (extend(a << (64 - bits), signed) >> (64 - bits)) as i64,
        IntOp::ToFloat { signed } => return Value::Number(extend(a, signed) as f64),
        IntOp::Assume | IntOp::FromFloat { .. } | IntOp::Index => a,
    })
}

/// A native's name lists its operations, each of which takes one more argument.
fn native(name: &str, args: &[Value]) -> Value {
    let int = |index: usize| args[index].as_int();
    match name {
        "wide_from_float" => return Value::int(args[0].as_number() as i128 as i64),
        "wide_unsigned_to_float" => return integer(IntOp::ToFloat { signed: false }, int(0), 0),
        "wide_uless_eq" => return integer(IntOp::LessEq { signed: false }, int(0), int(1)),
        "wide_trips" => {
            let (distance, step) = (i128::from(int(1)) - i128::from(int(0)), i128::from(int(2)));
            return Value::Number(if distance * step.signum() < 0 {
                0.0
            } else {
                (distance / step + 1) as f64
            });
        }
        _ => assert_eq!(name.split('_').count(), args.len(), "{name}"),
    }
    name.split('_').zip(args).skip(1).fold(args[0].clone(), |value, (step, arg)| {
        let signed = !step.starts_with('u');
        let op = match step.trim_start_matches('u') {
            "add" => IntOp::Add,
            "sub" => IntOp::Sub,
            "mul" => IntOp::Mul,
            "div" => IntOp::Div { signed },
            "rem" => IntOp::Rem { signed },
            "fld" => IntOp::FloorDiv,
            "mod" => IntOp::Mod,
            "and" => IntOp::And,
            "or" => IntOp::Or,
            "xor" => IntOp::Xor,
            "shl" => IntOp::ShiftLeft,
            "shr" => IntOp::ShiftRight { signed },
            "less" => IntOp::Less { signed },
            _ => panic!("no native {name}"),
        };
        integer(op, value.as_int(), arg.as_int())
    })
}

fn library(name: &str, args: &[Value]) -> f64 {
    let number = |index: usize| args[index].as_number();
    let bits = |index: usize| number(index) as i64 as u32;
    match name {
        "math.abs" => number(0).abs(),
        "math.floor" => number(0).floor(),
        "math.min" => number(0).min(number(1)),
        "math.max" => number(0).max(number(1)),
        "math.ldexp" => number(0) * number(1).exp2(),
        "bit32.band" => (bits(0) & bits(1)).into(),
        "bit32.bor" => (bits(0) | bits(1)).into(),
        "bit32.bxor" => (bits(0) ^ bits(1)).into(),
        "bit32.rshift" => bits(0).checked_shr(bits(1)).unwrap_or(0).into(),
        _ => panic!("no function {name}"),
    }
}

fn operation(op: Op, args: &[Value]) -> Value {
    let (a, b) = (args.first().unwrap_or(&Value::Nil), args.last().unwrap_or(&Value::Nil));
    match op {
        Op::Copy | Op::Cast => a.clone(),
        Op::Int(IntOp::FromFloat { .. }) => Value::int(a.as_number() as i128 as i64),
        Op::Int(IntOp::Index) => {
            let key = i128::from(a.as_int()) + (i128::from(args[1].as_int()) - 1) * i128::from(b.as_int());
            Value::int(key.clamp(0, 1 << 27) as i64)
        }
        Op::Int(op) => integer(op, a.as_int(), b.as_int()),
        Op::Add | Op::Sub | Op::Mul | Op::Div | Op::FloorDiv | Op::Mod | Op::Neg => {
            Value::Number(arithmetic(op, a, b))
        }
        Op::Less => Value::Bool(a.as_number() < b.as_number()),
        Op::LessEq => Value::Bool(a.as_number() <= b.as_number()),
        Op::Equal => Value::Bool(a.equals(b)),
        Op::Not => Value::Bool(!a.is_truthy()),
        Op::And => if a.is_truthy() { b } else { a }.clone(),
        Op::Or => if a.is_truthy() { a } else { b }.clone(),
        Op::Select => if a.is_truthy() { &args[1] } else { b }.clone(),
        Op::Length(_) => Value::int(a.fields().borrow().len() as i64),
        Op::Load { .. } => {
            b.slot().and_then(|slot| a.fields().borrow().get(slot).cloned()).unwrap_or(Value::Nil)
        }
        Op::NewTable { .. } => Value::table(args.to_vec()),
        Op::Library(name, _) => Value::Number(library(name, args)),
        Op::ToFloat32 => Value::Number(f64::from(a.as_number() as f32)),
        Op::Concat => panic!("strings are not modelled"),
    }
}

enum Jump {
    Break(Label),
    Return(Vec<Value>),
    Raise(Value),
}

pub struct Machine<'a> {
    pub function: &'a Function,
    pub general: Option<&'a Function>,
    /// Whether a `For` is Luau's.
    pub is_lowered: bool,
    /// What was observed, returned and raised.
    pub trace: Vec<String>,
    /// Operations, tests and turns of loops, as a measure of Luau's instructions.
    pub steps: u64,
}

impl<'a> Machine<'a> {
    pub fn new(function: &'a Function, general: Option<&'a Function>, is_lowered: bool) -> Machine<'a> {
        Machine { function, general, is_lowered, trace: Vec::new(), steps: 0 }
    }

    pub fn run(mut self, args: &[Value]) -> Self {
        match self.call(self.function, args) {
            Ok(values) => self.observe(&values),
            Err(raised) => self.trace.push(format!("raised {}", raised.as_int())),
        }
        self
    }

    /// A value after `true` is a float, whose sign matters even at zero.
    fn observe(&mut self, values: &[Value]) {
        self.trace.push(match values {
            [Value::Bool(true), float] => format!("{:?}", float.as_number()),
            _ => format!(
                "{:?}",
                values
                    .iter()
                    .map(|value| value.try_int().ok_or_else(|| format!("{value:?}")))
                    .collect::<Vec<_>>()
            ),
        });
    }

    fn call(&mut self, function: &Function, args: &[Value]) -> Result<Vec<Value>, Value> {
        let mut regs = vec![None; function.regs.len()];
        function.params.iter().zip(args).for_each(|(param, arg)| regs[param.index()] = Some(arg.clone()));
        match self.block(function, &function.block, &mut regs) {
            Err(Jump::Return(values)) => Ok(values),
            Err(Jump::Raise(value)) => Err(value),
            _ => panic!("fell off the end"),
        }
    }

    fn import(&mut self, caller: &Function, callee: Import, args: Vec<Value>) -> Result<Vec<Value>, Value> {
        match callee {
            OBSERVE => self.observe(&args),
            RISK if args[0].as_int() % 3 == 0 => return Err(args[0].clone()),
            POKE => args[0].fields().borrow_mut()[0] = args[1].clone(),
            GENERAL => return self.call(self.general.expect("a general version"), &args),
            Import::Itself => return self.call(caller, &args),
            // A kernel may always stop before its first turn.
            Import::Native(name) if name.as_str() == julu_kernel::NATIVE => {
                return Ok([&[Value::Number(0.0)], &args[2..]].concat());
            }
            Import::Native(name) => return Ok(vec![native(name.as_str(), &args)]),
            _ => {}
        }
        Ok(args)
    }

    fn block(&mut self, function: &Function, block: &[Stmt], regs: &mut [Option<Value>]) -> Result<(), Jump> {
        block.iter().try_for_each(|stmt| match self.stmt(function, stmt, regs) {
            Err(Jump::Break(label)) if stmt.label() == Some(label) => Ok(()),
            other => other,
        })
    }

    fn stmt(&mut self, function: &Function, stmt: &Stmt, regs: &mut [Option<Value>]) -> Result<(), Jump> {
        let mut args = Vec::new();
        stmt.for_each_atom(|atom| {
            args.push(match *atom {
                Atom::Reg(reg) => {
                    regs[reg.index()].clone().unwrap_or_else(|| panic!("{reg:?} is unassigned"))
                }
                Atom::Bool(value) => Value::Bool(value),
                Atom::Int(value) => Value::int(value),
                Atom::Float(value) => Value::Number(value),
                Atom::Tag(tag) => Value::Number(tag.0.into()),
                Atom::Nil | Atom::String(_) | Atom::Import(_) => Value::Nil,
            });
        });
        let is_test =
            matches!(stmt.kind, StmtKind::Assign(_, Op::Less | Op::LessEq | Op::Equal | Op::Not, _));
        self.steps += u64::from(!is_test);
        assert!(self.steps < 10_000_000, "runs for ever");
        match &stmt.kind {
            StmtKind::Assign(target, op, _) => {
                assert!(!(self.is_lowered && matches!(op, Op::Int(_))), "{op} was not lowered");
                regs[target.index()] = Some(operation(*op, &args));
            }
            StmtKind::Call { results, callee, .. } => {
                let Atom::Import(callee) = callee else { panic!("closures are not modelled") };
                let values = self.import(function, *callee, args.split_off(1)).map_err(Jump::Raise)?;
                results.iter().zip(values).for_each(|(result, value)| regs[result.index()] = Some(value));
            }
            StmtKind::Store { .. } => {
                args[0].fields().borrow_mut()[args[1].slot().expect("a key")] = args[2].clone()
            }
            StmtKind::If(_, then, otherwise) => {
                self.block(function, if args[0].is_truthy() { then } else { otherwise }, regs)?
            }
            StmtKind::Block(_, body) => self.block(function, body, regs)?,
            StmtKind::Loop(_, body) => loop {
                self.steps += 1;
                self.block(function, body, regs)?;
            },
            StmtKind::For { counter, body, .. } => {
                for value in self.counts(&args) {
                    self.steps += 1;
                    regs[counter.index()] = Some(value);
                    self.block(function, body, regs)?;
                }
            }
            StmtKind::Break(label) => return Err(Jump::Break(*label)),
            StmtKind::Return(_) => return Err(Jump::Return(args)),
            StmtKind::Try { body, raised, handler } => match self.block(function, body, regs) {
                Err(Jump::Raise(value)) => {
                    regs[raised.index()] = Some(value);
                    self.block(function, handler, regs)?;
                }
                other => other?,
            },
            StmtKind::Unreachable => panic!("reached the unreachable"),
        }
        Ok(())
    }

    fn counts(&self, bounds: &[Value]) -> Box<dyn Iterator<Item = Value>> {
        if self.is_lowered {
            let [first, last, step] = [0, 1, 2].map(|index| bounds[index].as_number());
            let all = std::iter::successors(Some(first), move |value| Some(value + step));
            Box::new(
                all.take_while(move |&value| if step > 0.0 { value <= last } else { last <= value })
                    .map(Value::Number),
            )
        } else {
            let [first, last, step] = [0, 1, 2].map(|index| i128::from(bounds[index].as_int()));
            let all = std::iter::successors(Some(first), move |value| Some(value + step));
            Box::new(
                all.take_while(move |&value| (last - value) * step.signum() >= 0)
                    .map(|value| Value::int(value as i64)),
            )
        }
    }
}
