//! Literals, names, imports and lines, as Luau sees them.

use julu_emit::Imported;
use julu_luau::ffi;
use julu_luau::mlua::{self, Lua};
use julu_slots::*;

use crate::atoms;
use crate::support::*;

fn returning(atom: Atom) -> Function {
    Maker::default().finish(vec![ret(vec![atom])])
}

#[test]
fn floats_keep_their_bits() {
    let payload = f64::from_bits(0x7ff8_0000_dead_beef);
    for magnitude in [0.0, 0.1, 5e-324, f64::MAX, 1e23, 32768.0, f64::INFINITY, f64::NAN, payload] {
        for number in [magnitude, -magnitude] {
            let mut bits = 0;
            let lua = Lua::new();
            let function = load(&lua, &emit(&returning(Atom::Float(number)), false));
            let read = |state| unsafe {
                ffi::lua_call(state, 0, 1);
                bits = ffi::lua_tonumber(state, -1).to_bits();
            };
            unsafe { lua.exec_raw::<()>(function, read) }.unwrap();
            assert_eq!(bits, number.to_bits(), "{number}");
        }
    }
}

#[test]
fn strings_keep_their_bytes() {
    let text = "\"\\\n\r\u{0}1 ]] -- é\u{202e}\u{85}{x}".bytes().chain(0..=255).collect::<Vec<_>>();
    let lua = Lua::new();
    let found: mlua::LuaString =
        load(&lua, &emit(&returning(Atom::String(text[..].into())), true)).call(()).unwrap();
    assert_eq!(&found.as_bytes()[..], text);
}

#[test]
fn only_wide_integers_are_imported() {
    assert_eq!(run::<i64>(&returning(Atom::Int(1 - NARROW_LIMIT)), ()), 1 - NARROW_LIMIT);
    for int in [NARROW_LIMIT, -NARROW_LIMIT, i64::MIN] {
        assert_eq!(emit(&returning(Atom::Int(int)), true).imports, [Imported::Wide(int)]);
    }
}

#[test]
fn float32_rounds_to_nearest() {
    let mut maker = Maker::default();
    let (x, rounded) = (maker.param("x"), maker.temp());
    let function = maker.finish(vec![set(rounded, Op::ToFloat32, atoms![x]), ret(atoms![rounded])]);
    for number in [0.1, 1e39, -1e-46, 1e-45, 16777217.0_f64] {
        assert_eq!(run::<f64>(&function, number), f64::from(number as f32));
    }
}

#[test]
fn awkward_names_and_types_stay_names_and_comments() {
    let mut maker = Maker::default();
    let names = ["end", "math", "x", "x", "x_2", "#1", "", "θ′", "変数", "_r0", "f", "a\n--"];
    let params = names.map(|name| maker.param(name));
    maker.0.regs[0].julia_type = Some(Tag(2));
    let largest = maker.temp();
    let mut block = vec![set(largest, Op::Library("math.max", Places::NONE), atoms![params[0], params[1]])];
    block.push(ret(params.map(Atom::Reg).into_iter().chain([Atom::Tag(Tag(2)), largest.into()]).collect()));
    let chunk = julu_emit::emit(&maker.finish(block), "f(::T)\nerror()", &TestNames, true);
    full_moon::parse(&chunk.source).unwrap();
    let found: mlua::Variadic<i64> =
        load(&Lua::new(), &chunk).call(mlua::Variadic::from_iter(1..=12)).unwrap();
    assert_eq!(found[..], [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 2, 2]);
}

#[test]
fn a_call_in_a_list_gives_one_value() {
    let mut maker = Maker::default();
    let [first, second, table, length, counted] = maker.temps();
    let function = maker.finish(vec![
        call(&[first], "two", vec![]),
        set(table, Op::NewTable { mutable: true }, atoms![first]),
        set(length, Op::Length(Places::ELEMENTS), atoms![table]),
        call(&[second], "two", vec![]),
        call(&[counted], "select", atoms![Atom::String(b"#"[..].into()), second]),
        ret(atoms![length, counted]),
    ]);
    let lua = Lua::new();
    lua.load("function two() return 1, 2 end").exec().unwrap();
    assert_eq!(load(&lua, &emit(&function, false)).call::<(i64, i64)>(()).unwrap(), (1, 1));
}

#[test]
fn each_folded_call_reports_its_own_origin() {
    let mut maker = Maker::default();
    let [a, b, callee, c] = maker.temps();
    let last = StmtKind::Call {
        results: vec![c],
        callee: callee.into(),
        args: atoms![a, b],
        effects: Effects::UNKNOWN,
    };
    let calls =
        [call(&[callee], "here", vec![]), call(&[a], "here", vec![]), call(&[b], "here", vec![]), stmt(last)];
    let mut block: Block =
        calls.into_iter().zip(1..).map(|(stmt, at)| Stmt { origin: Origin(at), ..stmt }).collect();
    block.extend([store(native("lines"), c, 0), store(Atom::Nil, 1, 1), ret(vec![])]);
    let chunk = emit(&maker.finish(block), true);
    assert!(!chunk.source.contains("local t"), "{}", chunk.source);
    let lua = Lua::new();
    lua.load("lines = {} function here() table.insert(lines, (debug.info(2, 'l'))) return here end")
        .exec()
        .unwrap();
    assert!(load(&lua, &chunk).call::<()>(()).unwrap_err().to_string().contains("index nil"));
    let lines: Vec<usize> = lua.globals().get("lines").unwrap();
    assert_eq!(lines.iter().map(|line| chunk.origins[line - 1].0).collect::<Vec<_>>(), [1, 2, 3, 4]);
}

#[test]
fn a_patched_upvalue_reaches_protected_code() {
    let mut maker = Maker::default();
    let [result, raised] = maker.temps();
    let body = vec![call(&[result], "old", vec![]), ret(atoms![result])];
    let function = maker.finish(vec![stmt(StmtKind::Try { body, raised, handler: vec![] }), ret(atoms![0])]);
    let lua = Lua::new();
    let new: mlua::Function =
        lua.load("function old() return 1 end return function() return 2 end").eval().unwrap();
    let loaded = load(&lua, &emit(&function, false));
    assert_eq!(loaded.call::<i64>(()).unwrap(), 1);
    unsafe { lua.exec_raw::<()>((&loaded, new), |state| _ = ffi::lua_setupvalue(state, -2, 1)) }.unwrap();
    assert_eq!(loaded.call::<i64>(()).unwrap(), 2);
}

#[test]
fn a_pinned_constant_is_loaded_once() {
    let bytecode_length = |name: &str| {
        let mut maker = Maker::default();
        let (x, limit) = (maker.param("x"), maker.named(name));
        let mut block = vec![copy(limit, Atom::Float(1e30))];
        for _ in 0..100 {
            let below = maker.temp();
            block.extend([set(below, Op::Less, atoms![x, limit]), branch(below, vec![ret(vec![])], vec![])]);
        }
        block.push(ret(atoms![x]));
        julu_luau::compile(&emit(&maker.finish(block), false).source).unwrap().len()
    };
    // An instruction takes four bytes, and one more for its line.
    assert_eq!(bytecode_length("limit") - bytecode_length("LIMIT"), 99 * 5);
}
