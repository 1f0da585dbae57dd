//! What the source looks like.

use julu_slots::*;

use crate::atoms;
use crate::support::*;

/// The readable source, after checking that it parses and is the same code as the terse one.
fn source(function: &Function) -> String {
    let [terse, readable] = [false, true].map(|readable| emit(function, readable));
    full_moon::parse(&readable.source).unwrap();
    assert_eq!(julu_luau::compile(&terse.source).unwrap(), julu_luau::compile(&readable.source).unwrap());
    readable.source
}

#[test]
fn guarded_sum_in_a_numeric_loop() {
    let mut maker = Maker::default();
    let [xs, n] = ["xs", "n"].map(|name| maker.param(name));
    let [limit, total, i, x, sum] = ["LIMIT", "total", "i", "x", "sum"].map(|name| maker.named(name));
    [n, total, i, x].iter().for_each(|reg| maker.0.regs[reg.index()].julia_type = Some(Tag(0)));
    let ([square, narrow], label) = (maker.temps(), maker.label());
    let body = vec![
        set(x, ELEMENT, atoms![xs, i]),
        set(sum, Op::Add, atoms![total, x]),
        set(square, Op::Mul, atoms![sum, sum]),
        set(narrow, Op::Less, atoms![square, limit]),
        branch(narrow, vec![], vec![call(&[sum], "wide_add", atoms![total, x])]),
        copy(total, sum),
    ];
    insta::assert_snapshot!(source(&maker.finish(vec![
        copy(limit, Atom::Float(2_f64.powi(100))),
        copy(total, 0),
        count(label, i, atoms![1, n, 1], body),
        ret(atoms![Atom::Tag(Tag(0)), total]),
    ])));
}

#[test]
fn while_with_short_circuit_and_continue() {
    let mut maker = Maker::default();
    let [xs, i, n] = ["xs", "i", "n"].map(|name| maker.param(name));
    let ([below, element, going, odd, skip, old, doubled, new], outer, turn) =
        (maker.temps(), maker.label(), maker.label());
    let work = vec![
        set(i, Op::Add, atoms![1, i]),
        set(odd, Op::Mod, atoms![i, 2]),
        set(skip, Op::Equal, atoms![odd, 1]),
        branch(skip, vec![leave(turn)], vec![]),
        set(old, ELEMENT, atoms![xs, i]),
        set(doubled, Op::Mul, atoms![2, i]),
        set(new, Op::Sub, atoms![old, doubled]),
        store(xs, i, new),
    ];
    let body = vec![
        set(below, Op::Less, atoms![i, n]),
        branch(
            below,
            vec![set(element, ELEMENT, atoms![xs, i]), copy(going, element)],
            vec![copy(going, Atom::Bool(false))],
        ),
        branch(going, vec![stmt(StmtKind::Block(turn, work))], vec![leave(outer)]),
    ];
    insta::assert_snapshot!(source(&maker.finish(vec![stmt(StmtKind::Loop(outer, body)), ret(atoms![i])])));
}

#[test]
fn inlined_early_returns_become_an_expression() {
    let mut maker = Maker::default();
    let (x, [negative, positive, sign, root, result], label) =
        (maker.param("x"), maker.temps(), maker.label());
    let inlined = vec![
        set(negative, Op::Less, atoms![x, 0]),
        branch(negative, vec![copy(sign, -1), leave(label)], vec![]),
        set(positive, Op::Less, atoms![0, x]),
        branch(positive, vec![copy(sign, 1), leave(label)], vec![]),
        copy(sign, 0),
    ];
    let callee = Atom::Import(Import::Itself);
    insta::assert_snapshot!(source(&maker.finish(vec![
        stmt(StmtKind::Block(label, inlined)),
        set(root, Op::Library("math.sqrt", Places::NONE), atoms![x]),
        stmt(StmtKind::Call {
            results: vec![result],
            callee,
            args: atoms![sign, root],
            effects: Effects::UNKNOWN
        }),
        ret(atoms![result]),
    ])));
}

#[test]
fn loads_and_calls_keep_their_order() {
    let mut maker = Maker::default();
    let (xs, [before, first, second, after, difference, product, sum]) = (maker.param("xs"), maker.temps());
    insta::assert_snapshot!(source(&maker.finish(vec![
        set(before, ELEMENT, atoms![xs, 1]),
        call(&[first], "first", vec![]),
        call(&[second], "second", vec![]),
        set(difference, Op::Sub, atoms![second, first]),
        set(after, ELEMENT, atoms![xs, 2]),
        set(product, Op::Mul, atoms![difference, after]),
        set(sum, Op::Add, atoms![before, product]),
        ret(atoms![sum]),
    ])));
}

#[test]
fn leaving_two_loops_takes_a_flag() {
    let mut maker = Maker::default();
    let ([i, j], found) = (["i", "j"].map(|name| maker.named(name)), maker.temp());
    let (outer, inner) = (maker.label(), maker.label());
    let search = vec![call(&[found], "test", atoms![i, j]), branch(found, vec![leave(outer)], vec![])];
    insta::assert_snapshot!(source(&maker.finish(vec![
        count(outer, i, atoms![1, 9, 1], vec![count(inner, j, atoms![i, 1, -1], search)]),
        call(&[], "done", vec![]),
        ret(vec![]),
    ])));
}

#[test]
fn try_passes_what_it_reads_and_signals_its_jumps() {
    let mut maker = Maker::default();
    let (n, [i, error, last]) = (maker.param("n"), ["i", "e", "last"].map(|name| maker.named(name)));
    let ([stop, found], label) = (maker.temps(), maker.label());
    let body = vec![
        call(&[stop, found, last], "step", atoms![i, n]),
        branch(stop, vec![leave(label)], vec![]),
        branch(found, vec![ret(atoms![i])], vec![]),
    ];
    let protected =
        stmt(StmtKind::Try { body, raised: error, handler: vec![call(&[], "report", atoms![error])] });
    insta::assert_snapshot!(source(&maker.finish(vec![
        copy(last, 0),
        count(label, i, atoms![1, n, 1], vec![protected]),
        call(&[], "done", atoms![last]),
        ret(atoms![0]),
    ])));
}
