//! A plain interpreter of Slot IR to compare Luau with. Its one table is the import `cells`.

use julu_luau::mlua::{Lua, Variadic};
use julu_slots::*;

use crate::support::{emit, load};

/// The natives, as `Model::call` has them.
const NATIVES: &str = "
    trace, cells = {}, {1, 2, 3}
    local fuel = 40
    function log(...) for _, x in {...} do table.insert(trace, x) end return #trace % 7, 5 end
    function risk(x) log(x); if #trace % 3 == 0 then error(#trace, 0) end return x end
    function bump(x) log(x); cells[#trace % 3 + 1] = x; return #trace % 5 end
    function tick() fuel -= 1; return fuel > 0 end
    function outcome(f, ...) return {pcall(f, ...)} end";

#[derive(Clone, Copy, PartialEq, Debug)]
enum Value {
    Number(f64),
    Bool(bool),
    Cells,
}

enum Exit {
    Break(Label),
    Return(Vec<f64>),
    Raise(f64),
}

struct Model {
    regs: Vec<Option<Value>>,
    cells: [f64; 3],
    trace: Vec<f64>,
    fuel: i32,
}

impl Model {
    fn value(&self, atom: &Atom) -> Value {
        match *atom {
            Atom::Reg(reg) => self.regs[reg.index()].expect("the test read a register before writing it"),
            Atom::Int(int) => Value::Number(int as f64),
            Atom::Import(Import::Linked(id)) => Value::Number(id.into()),
            Atom::Bool(value) => Value::Bool(value),
            _ => Value::Cells,
        }
    }

    fn number(&self, atom: &Atom) -> f64 {
        let Value::Number(number) = self.value(atom) else { panic!("{atom:?} is no number") };
        number
    }

    fn holds(&self, atom: &Atom) -> bool {
        self.value(atom) != Value::Bool(false)
    }

    fn operate(&self, op: Op, atoms: &[Atom]) -> Value {
        let number = |index: usize| self.number(&atoms[index]);
        let pick = |yes: usize, no: usize| self.value(&atoms[if self.holds(&atoms[0]) { yes } else { no }]);
        match op {
            Op::Copy => self.value(&atoms[0]),
            Op::Add => Value::Number(number(0) + number(1)),
            Op::Sub => Value::Number(number(0) - number(1)),
            Op::Mul => Value::Number(number(0) * number(1)),
            Op::Mod => Value::Number(number(0) - (number(0) / number(1)).floor() * number(1)),
            Op::Neg => Value::Number(-number(0)),
            Op::Load { .. } => Value::Number(self.cells[number(1) as usize - 1]),
            Op::Less => Value::Bool(number(0) < number(1)),
            Op::Equal => Value::Bool(self.value(&atoms[0]) == self.value(&atoms[1])),
            Op::Not => Value::Bool(!self.holds(&atoms[0])),
            Op::And => pick(1, 0),
            Op::Or => pick(0, 1),
            Op::Select => pick(1, 2),
            _ => panic!("the model has no {op:?}"),
        }
    }

    fn call(&mut self, name: &str, arguments: &[f64]) -> Result<Vec<Value>, Exit> {
        self.trace.extend(arguments);
        let length = self.trace.len();
        Ok(match name {
            "log" => vec![Value::Number((length % 7) as f64), Value::Number(5.0)],
            "risk" if length.is_multiple_of(3) => return Err(Exit::Raise(length as f64)),
            "risk" => vec![Value::Number(arguments[0])],
            "bump" => {
                self.cells[length % 3] = arguments[0];
                vec![Value::Number((length % 5) as f64)]
            }
            _ => {
                self.fuel -= 1;
                vec![Value::Bool(self.fuel > 0)]
            }
        })
    }

    fn block(&mut self, block: &[Stmt]) -> Result<(), Exit> {
        block.iter().try_for_each(|stmt| match self.stmt(stmt) {
            Err(Exit::Break(label)) if stmt.label() == Some(label) => Ok(()),
            other => other,
        })
    }

    fn stmt(&mut self, stmt: &Stmt) -> Result<(), Exit> {
        let numbers = |atoms: &[Atom]| atoms.iter().map(|atom| self.number(atom)).collect::<Vec<_>>();
        match &stmt.kind {
            StmtKind::Assign(reg, op, atoms) => self.regs[reg.index()] = Some(self.operate(*op, atoms)),
            StmtKind::Call { results, callee: Atom::Import(Import::Native(name)), args, .. } => {
                let arguments = numbers(args);
                for (reg, value) in results.iter().zip(self.call(name.as_str(), &arguments)?) {
                    self.regs[reg.index()] = Some(value);
                }
            }
            StmtKind::Store { key, value, .. } => {
                self.cells[self.number(key) as usize - 1] = self.number(value)
            }
            StmtKind::If(condition, yes, no) => self.block(if self.holds(condition) { yes } else { no })?,
            StmtKind::Block(_, body) => self.block(body)?,
            StmtKind::Loop(_, body) => loop {
                self.block(body)?;
            },
            StmtKind::For { counter, first, last, step, body, .. } => {
                let [mut at, last, step] = [first, last, step].map(|bound| self.number(bound));
                while if step > 0.0 { at <= last } else { last <= at } {
                    self.regs[counter.index()] = Some(Value::Number(at));
                    self.block(body)?;
                    at += step;
                }
            }
            StmtKind::Try { body, raised, handler } => match self.block(body) {
                Err(Exit::Raise(value)) => {
                    self.regs[raised.index()] = Some(Value::Number(value));
                    self.block(handler)?;
                }
                other => other?,
            },
            StmtKind::Break(label) => return Err(Exit::Break(*label)),
            StmtKind::Return(atoms) => return Err(Exit::Return(numbers(atoms))),
            _ => panic!("the model cannot run {stmt:?}"),
        }
        Ok(())
    }
}

/// Checks that Luau makes the same calls as the model, and ends the same way.
pub fn agree(lua: &Lua, function: &Function, readable: bool, inputs: &[&[f64]]) {
    let chunk = emit(function, readable);
    for arguments in inputs {
        let mut model =
            Model { regs: vec![None; function.regs.len()], cells: [1.0, 2.0, 3.0], trace: vec![], fuel: 40 };
        for (param, &argument) in function.params.iter().zip(*arguments) {
            model.regs[param.index()] = Some(Value::Number(argument));
        }
        let (returned, values) = match model.block(&function.block) {
            Err(Exit::Return(values)) => (true, values),
            Err(Exit::Raise(value)) => (false, vec![value]),
            _ => panic!("the test's function fell off its end"),
        };
        lua.load(NATIVES).exec().unwrap();
        let outcome: julu_luau::mlua::Function = lua.globals().get("outcome").unwrap();
        let ended: julu_luau::mlua::Table =
            outcome.call((load(lua, &chunk), Variadic::from(arguments.to_vec()))).unwrap();
        let found: Vec<_> = (0..values.len()).map(|index| ended.get::<f64>(index + 2).ok()).collect();
        let actual = (ended.get(1).unwrap(), found, lua.globals().get::<Vec<f64>>("trace").unwrap());
        let expected = (returned, values.into_iter().map(Some).collect(), model.trace);
        assert!(actual == expected, "{actual:?}\n{expected:?}\n{arguments:?}\n{function}\n{}", chunk.source);
    }
}
