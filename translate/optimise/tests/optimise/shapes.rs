//! The code that common patterns become.

use julu_optimise::Options;
use julu_slots::*;

use crate::build::{Build, Builder, ELEMENT, LESS, LESS_EQ};
use crate::evaluate::{GENERAL, Machine, OBSERVE, RISK, Value};
use crate::optimised;

const DATA: Op = Op::Load { places: Places(4), hashed: false };

fn text(builder: Builder, general: Option<Import>) -> String {
    optimised(&builder.function, Options { enabled: true, general }).to_string()
}

/// `array[index]`, as Base writes it.
fn element(code: &mut Builder, array: Reg, index: Atom, class: Class) -> Atom {
    let result = code.reg(class);
    let store = code.op(Class::Object, DATA, &[array.into(), Atom::Int(1)]);
    let found = code.op(Class::Any, ELEMENT, &[store, index.clone()]);
    code.block(|code, label| {
        let is_missing = code.test(Op::Equal, found.clone(), Atom::Nil);
        let is_present = code.op(Class::Bool, Op::Not, &[is_missing]);
        code.when(is_present, |code| {
            code.push(StmtKind::Assign(result, Op::Cast, vec![found]));
            code.push(StmtKind::Break(label));
        });
        code.call(&[result], Import::Linked(9), &[array.into(), index], Places::NONE);
    });
    result.into()
}

#[test]
fn a_sum_over_a_range_needs_no_guard_and_no_move() {
    let mut code = Builder::default();
    let (array, n) = (code.param(Class::Object), code.param(Class::INT64));
    let (total, count) =
        (code.variable(Class::Float, Atom::Float(0.0)), code.variable(Class::INT64, Atom::Int(0)));
    let last = code.range_end(Atom::Int(1), n.into());
    code.count([Atom::Int(1), last, Atom::Int(1)], |code, _, i| {
        let next = code.int(IntOp::Add, i, Atom::Int(1));
        let x = element(code, array, next, Class::Float);
        let (sum, more) =
            (code.op(Class::Float, Op::Add, &[total.into(), x]), code.int(IntOp::Add, count, Atom::Int(1)));
        code.copy(total, sum);
        code.copy(count, more);
    });
    code.push(StmtKind::Return(vec![total.into(), count.into()]));
    insta::assert_snapshot!(text(code, None));
}

#[test]
fn small_parameters_make_a_remainder_one_instruction() {
    let mut code = Builder::default();
    let (n, seed) = (code.param(Class::INT64), code.param(Class::INT64));
    code.count([Atom::Int(1), n.into(), Atom::Int(1)], |code, _, _| {
        let product = code.int(IntOp::Mul, seed, Atom::Int(48271));
        let next = code.int(IntOp::Mod, product, Atom::Int(2147483647));
        code.copy(seed, next);
    });
    code.push(StmtKind::Return(vec![seed.into()]));
    insta::assert_snapshot!(text(code, Some(GENERAL)));
}

#[test]
fn an_iterators_flag_becomes_a_jump() {
    let mut code = Builder::default();
    let length = code.param(Class::Int { min: 0, max: 1 << 31 });
    let state = code.variable(Class::INT64, Atom::Int(1));
    code.repeat(|code, label| {
        let (item, next) = (code.reg(Class::Any), code.reg(Class::Any));
        let is_inside = code.test(LESS_EQ, state, length);
        let more = |code: &mut Builder| {
            let after = code.int(IntOp::Add, state, Atom::Int(1));
            code.copy(item, state);
            code.copy(next, after);
        };
        code.branch(is_inside, more, |code| {
            [item, next].into_iter().for_each(|slot| code.copy(slot, Atom::Bool(false)))
        });
        let is_done = code.test(Op::Equal, item, Atom::Bool(false));
        code.when(is_done, |code| code.push(StmtKind::Break(label)));
        code.call(&[], OBSERVE, &[item.into()], Places::ALL);
        code.push(StmtKind::Assign(state, Op::Cast, vec![next.into()]));
    });
    code.push(StmtKind::Return(Vec::new()));
    insta::assert_snapshot!(text(code, None));
}

#[test]
fn a_generator_of_hashes_is_one_native() {
    let mut code = Builder::default();
    let state = code.param(Class::INT64);
    let product = code.int(IntOp::Mul, state, Atom::Int(6364136223846793005));
    let next = code.int(IntOp::Add, product, Atom::Int(1442695040888963407));
    code.push(StmtKind::Return(vec![next]));
    insta::assert_snapshot!(text(code, None));
}

#[test]
fn a_private_table_is_not_allocated_and_an_error_is_built_where_it_is_thrown() {
    let mut code = Builder::default();
    let x = code.param(Class::Float);
    let cell = code.op(Class::Object, Op::NewTable { mutable: true }, &[Atom::Float(1.0)]);
    let report = code.op(Class::Object, Op::NewTable { mutable: false }, &[x.into()]);
    let is_negative = code.test(Op::Less, x, Atom::Float(0.0));
    code.when(is_negative, |code| {
        code.call(&[], OBSERVE, &[report], Places::ALL);
        code.push(StmtKind::Unreachable);
    });
    let is_large = code.test(Op::Less, Atom::Float(1.0), x);
    code.when(is_large, |code| {
        code.push(StmtKind::Store {
            table: cell.clone(),
            key: Atom::Int(1),
            value: x.into(),
            places: Places(4),
        })
    });
    let result = code.op(Class::Float, DATA, &[cell, Atom::Int(1)]);
    code.push(StmtKind::Return(vec![result]));
    insta::assert_snapshot!(text(code, None));
}

#[test]
fn a_long_chain_of_early_exits_stays_shallow() {
    fn depth(block: &[Stmt]) -> usize {
        block.iter().flat_map(Stmt::blocks).map(|inner| 1 + depth(inner)).max().unwrap_or(0)
    }
    let mut code = Builder::default();
    let x = code.param(Class::INT64);
    let variables: Vec<Reg> = (0..1000).map(|_| code.variable(Class::INT64, x)).collect();
    code.repeat(|code, done| {
        for (index, &variable) in variables.iter().enumerate().cycle().take(4000) {
            let sum = code.int(IntOp::Add, variable, variables[index / 2]);
            let is_low = code.test(LESS, sum.clone(), x);
            code.when(is_low, |code| code.copy(variable, sum));
        }
        code.block(|code, label| {
            for &variable in &variables {
                let is_found = code.test(Op::Equal, variable, x);
                code.when(is_found, |code| {
                    code.call(&[], OBSERVE, &[variable.into()], Places::ALL);
                    code.push(StmtKind::Break(label));
                });
            }
            code.push(StmtKind::Break(done));
        });
    });
    code.push(StmtKind::Return(vec![variables[999].into()]));
    assert!(depth(&optimised(&code.function, Options { enabled: true, general: Some(GENERAL) }).block) < 50);
}

#[test]
fn a_small_recursive_function_is_inlined_into_itself() {
    let mut code = Builder::default();
    let (n, base) = (code.param(Class::INT64), code.param(Class::INT64));
    let is_small = code.test(LESS, n, Atom::Int(2));
    code.when(is_small, |code| code.push(StmtKind::Return(vec![base.into()])));
    let [a, b] = [1, 2].map(|step| {
        let (result, smaller) = (code.reg(Class::INT64), code.int(IntOp::Sub, n, Atom::Int(step)));
        code.call(&[result], Import::Itself, &[smaller, base.into()], Places::NONE);
        result
    });
    let sum = code.int(IntOp::Add, a, b);
    code.push(StmtKind::Return(vec![sum]));

    let [general, fast] =
        [None, Some(GENERAL)].map(|general| optimised(&code.function, Options { enabled: true, general }));
    assert_eq!(general.to_string().matches("@itself").count(), 8);
    for (n, base, expected) in [(10, 1, 89_i64), (10, 1 << 60, 89 << 60), (i64::MIN, 7, 7)] {
        let run = Machine::new(&fast, Some(&general), true).run(&[Value::int(n), Value::int(base)]);
        assert_eq!(run.trace, [format!("[Ok({expected})]")]);
    }
}

#[test]
fn swapped_variables_need_no_moves() {
    let mut code = Builder::default();
    let [a, b] = [(); 2].map(|()| code.param(Class::INT64));
    code.repeat(|code, label| {
        let is_done = code.test(Op::Equal, b, Atom::Int(0));
        code.when(is_done, |code| code.push(StmtKind::Break(label)));
        let rest = code.int(IntOp::Mod, a, b);
        code.copy(a, b);
        code.copy(b, rest);
    });
    code.push(StmtKind::Return(vec![a.into()]));
    insta::assert_snapshot!(text(code, Some(GENERAL)));
}

#[test]
fn a_square_is_carried_to_the_next_turn() {
    let mut code = Builder::default();
    let (x, c) = (code.param(Class::Float), code.param(Class::Float));
    code.count([Atom::Int(1), Atom::Int(50), Atom::Int(1)], |code, label, _| {
        let square = code.op(Class::Float, Op::Mul, &[x.into(), x.into()]);
        code.push(StmtKind::Assign(x, Op::Add, vec![square, c.into()]));
        let square = code.op(Class::Float, Op::Mul, &[x.into(), x.into()]);
        let has_escaped = code.test(Op::Less, Atom::Float(4.0), square);
        code.when(has_escaped, |code| code.push(StmtKind::Break(label)));
    });
    code.push(StmtKind::Return(vec![Atom::Bool(true), x.into()]));
    let fast = optimised(&code.function, Options { enabled: true, general: None });
    for c in [0.2, 0.3, -2.5] {
        let run =
            |function| Machine::new(function, None, true).run(&[Value::Number(0.1), Value::Number(c)]).trace;
        assert_eq!(run(&fast), run(&code.function));
    }
    insta::assert_snapshot!(fast);
}

#[test]
fn a_swap_checks_each_element_once() {
    let mut code = Builder::default();
    let (array, j) = (code.param(Class::Object), code.param(Class::INT64));
    code.count([Atom::Int(1), Atom::Int(9), Atom::Int(1)], |code, _, i| {
        let values = [j, i].map(|index| element(code, array, index.into(), Class::Float));
        for (key, value) in [i, j].map(Atom::Reg).into_iter().zip(values) {
            let table = code.op(Class::Object, DATA, &[array.into(), Atom::Int(1)]);
            let found = code.op(Class::Any, ELEMENT, &[table.clone(), key.clone()]);
            let is_missing = code.test(Op::Equal, found, Atom::Nil);
            let args = [array.into(), key.clone(), value.clone()];
            let store = StmtKind::Store { table, key, value, places: Places::ELEMENTS };
            code.branch(
                is_missing,
                |code| code.call(&[], Import::Linked(8), &args, Places::ELEMENTS),
                |code| code.push(store),
            );
        }
    });
    code.push(StmtKind::Return(Vec::new()));
    insta::assert_snapshot!(text(code, None));
}

#[test]
fn a_check_is_not_proved_by_an_end_that_wraps() {
    let mut code = Builder::default();
    let [last, size] = [(); 2].map(|()| code.param(Class::INT64));
    code.count([Atom::Int(1), last.into(), Atom::Int(1)], |code, _, i| {
        let next = code.int(IntOp::Add, i, Atom::Int(1));
        let is_outside = code.test(LESS, size, next.clone());
        code.when(is_outside, |code| {
            code.call(&[], RISK, &[next], Places::NONE);
            code.push(StmtKind::Unreachable);
        });
    });
    code.push(StmtKind::Return(Vec::new()));
    let fast = optimised(&code.function, Options { enabled: true, general: None });
    assert_eq!(fast.to_string().matches("for ").count(), 1, "the fast copy does nothing\n{fast}");
    assert_eq!(
        Machine::new(&fast, None, true).run(&[Value::int(i64::MAX), Value::int(5)]).trace,
        ["raised 6"]
    );
}

/// `f(n) = n < 2 ? leaf : combine(f(n - 1), f(n - 2))`, and whether it has a guard.
fn recursion_is_guarded(leaf: i64, combine: impl Fn(&mut Builder, Reg, Reg) -> Atom) -> bool {
    let mut code = Builder::default();
    let n = code.param(Class::Int { min: 0, max: 100 });
    let is_small = code.test(LESS, n, Atom::Int(2));
    code.when(is_small, |code| code.push(StmtKind::Return(vec![Atom::Int(leaf)])));
    let [a, b] = [1, 2].map(|step| {
        let (result, smaller) = (code.reg(Class::INT64), code.int(IntOp::Sub, n, Atom::Int(step)));
        code.call(&[result], Import::Itself, &[smaller], Places::NONE);
        result
    });
    let result = combine(&mut code, a, b);
    code.push(StmtKind::Return(vec![result]));
    text(code, None).contains("@wide")
}

#[test]
fn only_a_recursion_that_counts_its_own_calls_needs_no_guard() {
    assert!(!recursion_is_guarded(1, |code, a, b| code.int(IntOp::Add, a, b)));
    assert!(recursion_is_guarded(1 << 40, |code, a, b| code.int(IntOp::Add, a, b)));
    assert!(recursion_is_guarded(1, |code, a, _| code.int(IntOp::Add, a, a)));
    assert!(recursion_is_guarded(1, |code, a, b| {
        let sum = code.int(IntOp::Add, a, b);
        code.int(IntOp::Add, sum, b)
    }));
}

#[test]
fn counters_that_feed_each_other_are_guarded() {
    let mut code = Builder::default();
    let [a, b] = [0, 1].map(|value| code.variable(Class::INT64, Atom::Int(value)));
    code.count([Atom::Int(1), Atom::Int(100), Atom::Int(1)], |code, _, _| {
        let sum = code.int(IntOp::Add, a, b);
        code.copy(a, b);
        code.copy(b, sum);
    });
    code.push(StmtKind::Return(vec![a.into()]));
    let fast = optimised(&code.function, Options { enabled: true, general: None });
    assert_eq!(Machine::new(&fast, None, true).run(&[]).trace, ["[Ok(3736710778780434371)]"]);
}
