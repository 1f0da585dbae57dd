//! Functions that a plain translation would take past one of Luau's limits.

use julu_luau::mlua::{self, Lua};
use julu_slots::*;

use crate::atoms;
use crate::model::agree;
use crate::support::*;

fn with_deep_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(64 << 20).spawn(test).unwrap().join().unwrap();
}

/// Nests `wrap` around a block that logs, with a parameter `x` and a running `total`.
fn nested(depth: i64, wrap: fn(&mut Maker, i64, [Reg; 2], Block) -> Block) {
    with_deep_stack(move || {
        let mut maker = Maker::default();
        let regs @ [_, total] = [maker.param("x"), maker.named("total")];
        let innermost = vec![call(&[total], "risk", atoms![total])];
        let block = (0..depth).rev().fold(innermost, |inner, level| wrap(&mut maker, level, regs, inner));
        let function = maker.finish([vec![copy(total, 0)], block, vec![ret(atoms![total])]].concat());
        agree(
            &Lua::new(),
            &function,
            false,
            &[&[0.0], &[(depth - 1) as f64], &[(depth / 2) as f64], &[-1.0]],
        );
    });
}

#[test]
fn long_chains_of_elseif() {
    for depth in [190, 3000] {
        nested(depth, |maker, level, [x, total], inner| {
            let same = maker.temp();
            vec![
                set(same, Op::Equal, atoms![x, level]),
                branch(same, vec![call(&[total], "log", atoms![level])], inner),
            ]
        });
    }
}

#[test]
fn numeric_loops_in_depth() {
    for depth in [100, 1200] {
        nested(depth, |maker, level, [_, total], mut inner| {
            let counter = maker.temp();
            inner.push(set(total, Op::Add, atoms![total, counter]));
            vec![count(maker.label(), counter, atoms![level, level + i64::from(level % 500 == 1), 1], inner)]
        });
    }
}

#[test]
fn handlers_in_depth() {
    for depth in [45, 600] {
        nested(depth, |maker, level, [_, total], inner| {
            let raised = maker.temp();
            let body = [inner, vec![call(&[], "risk", atoms![level])]].concat();
            vec![stmt(StmtKind::Try {
                body,
                raised,
                handler: vec![set(total, Op::Add, atoms![total, raised])],
            })]
        });
    }
}

#[test]
fn long_chains_of_temporaries() {
    for on_left in [true, false] {
        let mut maker = Maker::default();
        let (mut last, mut block) = (maker.param("x"), Block::new());
        for _ in 0..5000 {
            let next = maker.temp();
            block.push(set(next, Op::Sub, if on_left { atoms![last, 1] } else { atoms![1, last] }));
            last = next;
        }
        block.push(ret(atoms![last]));
        assert_eq!(run::<i64>(&maker.finish(block), 7), if on_left { -4993 } else { 7 });
    }
}

#[test]
fn the_widest_calls_among_many_live_variables() {
    let mut maker = Maker::default();
    let mut regs: Vec<_> = (0..64).map(|_| maker.param("p")).collect();
    let mut body = Block::new();
    for round in 0..12 {
        let arguments = regs[round * 64..].iter().map(|&reg| reg.into()).collect();
        let results: [Reg; 64] = maker.temps();
        body.push(call(&results, "echo", arguments));
        regs.extend(results);
    }
    let total = maker.temp();
    body.push(copy(total, 0));
    body.extend(regs.iter().map(|&reg| set(total, Op::Add, atoms![total, reg])));
    body.push(ret([total].iter().chain(&regs[regs.len() - 63..]).map(|&reg| reg.into()).collect()));
    let in_loops =
        (0..8).fold(body, |inner, _| vec![count(maker.label(), maker.temp(), atoms![1, regs[0], 1], inner)]);
    let protected =
        vec![stmt(StmtKind::Try { body: in_loops.clone(), raised: maker.temp(), handler: vec![] })];
    for block in [in_loops, protected] {
        let function = Function { block: [block, vec![ret(vec![])]].concat(), ..maker.0.clone() };
        let lua = Lua::new();
        lua.load("function echo(...) return ... end").exec().unwrap();
        let results: mlua::Variadic<i64> =
            load(&lua, &emit(&function, true)).call(mlua::Variadic::from_iter(1..=64)).unwrap();
        assert_eq!((results[0], results[63]), (13 * 64 * 65 / 2, 64));
    }
}

#[test]
fn huge_tables_and_concatenations() {
    let mut maker = Maker::default();
    let (text, [table, length, joined]) = (maker.param("s"), maker.temps());
    let imports = (1..=70_000)
        .map(|id| if id % 100 == 0 { Atom::Import(Import::Linked(id)) } else { Atom::Float(id.into()) });
    let block = vec![
        set(table, Op::NewTable { mutable: true }, imports.collect()),
        set(joined, Op::Concat, vec![text.into(); 3000]),
        set(length, Op::Length(Places::NONE), atoms![joined]),
        ret(atoms![table, length]),
    ];
    let lua = Lua::new();
    let results: (Vec<u32>, usize) = load(&lua, &emit(&maker.finish(block), false)).call("ab").unwrap();
    assert_eq!(results, ((1..=70_000).collect(), 6000));
}

#[test]
fn jumps_over_long_bodies() {
    let mut maker = Maker::default();
    let (total, counter, label) = (maker.param("total"), maker.temp(), maker.label());
    let body = (0..50_000).map(|_| set(total, Op::Add, atoms![total, counter])).collect();
    let block = vec![count(label, counter, atoms![1, 2, 1], body), ret(atoms![total])];
    assert_eq!(run::<i64>(&maker.finish(block), 0), 150_000);
}
