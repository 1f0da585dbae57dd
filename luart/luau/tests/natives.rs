use std::rc::Rc;

use julu_luau::mlua::Lua;
use julu_luau::{Handle, NewBuffer, NewStore, Store, Throw, Value, Vm, natives};

natives! {
    fn add(a: i64, b: i64) -> i64 {
        a.wrapping_add(b)
    }

    fn int(text: &str) -> Option<i64> {
        text.parse().ok()
    }

    fn halves(n: u8, mut extra: Option<(u8, u8)>, last: bool) -> Option<(u8, u8, bool)> {
        n.is_multiple_of(2).then_some((n / 2, extra.take().map_or(0, |(a, b)| a + b), last))
    }

    fn negate(n: i128) -> i128 {
        n.wrapping_neg()
    }

    fn refuse() -> Result<(), Throw> {
        Err(Throw::new("DomainError", "no"))
    }

    fn crash(index: usize) -> u8 {
        b"a".to_vec()[index]
    }

    fn overwrite(to: &mut [u8], from: &[u8]) -> NewBuffer {
        to.copy_from_slice(from);
        NewBuffer(from.to_vec())
    }

    fn doubled(store: Store) -> Result<NewStore<f64>, Throw> {
        Ok(NewStore(store.to_vec::<f64>()?.iter().map(|x| x * 2.0).collect()))
    }

    fn reverse(store: Store) -> Result<(), Throw> {
        store.edit(0..store.len(), <[Value]>::reverse)
    }

    fn label<'a>(store: Store<'a>, index: usize, echo: Value<'a>) -> Result<Value<'a>, Throw> {
        store.set(index, format!("label {index}"))?;
        Ok(echo)
    }

    fn count_calls(vm: Vm) -> u32 {
        let count = vm.cache::<u32>();
        *count.borrow_mut() += 1;
        *count.borrow()
    }

    fn wrap(text: String) -> Handle<String> {
        Handle::new(text)
    }

    fn unwrap(handle: Handle<String>) -> String {
        handle.to_string()
    }

    fn token(vm: Vm) -> (Handle<()>, usize) {
        let token: Rc<()> = vm.cache::<Rc<()>>().borrow().clone();
        let count = Rc::strong_count(&token);
        (Handle(token), count)
    }

    fn long_string(length: usize) -> Vec<u8> {
        vec![b'x'; length]
    }
}

fn new_state() -> Lua {
    let lua = Lua::new();
    unsafe { lua.exec_raw::<()>((), |state| julu_luau::install_wide_metamethods(state)) }.unwrap();
    for native in NATIVES {
        lua.globals().set(native.name, unsafe { lua.create_c_function(native.function) }.unwrap()).unwrap();
    }
    let thrown = "function thrown(f, ...) local ok, e = pcall(f, ...); assert(not ok); return e[1], e[2] end";
    lua.load(thrown).exec().unwrap();
    lua
}

fn check(source: &str) {
    new_state().load(julu_luau::compile(source).unwrap()).exec().unwrap();
}

#[test]
fn integers_turn_wide_at_two_to_the_fifty() {
    check(
        "assert(add(2^50 - 2, 1) == 2^50 - 1 and add(2 - 2^50, -1) == 1 - 2^50)
        assert(type(add(2^50 - 1, 1)) == 'userdata' and type(add(1 - 2^50, -1)) == 'userdata')
        assert(add(int('9223372036854775807'), 1) == int('-9223372036854775808'))
        assert(add(int('1125899906842624'), -1) == 2^50 - 1)",
    );
}

#[test]
fn raw_integers_round_trip() {
    for int in [0, -1, (1 << 50) - 1, 1 << 50, -(1 << 50), i64::MIN, i64::MAX] {
        let mut read = None;
        let round_trip = |state| unsafe {
            julu_luau::push_int(state, int);
            read = Some(julu_luau::to_int(state, -1));
        };
        unsafe { Lua::new().exec_raw::<()>((), round_trip) }.unwrap();
        assert_eq!(read, Some(int));
    }
}

#[test]
fn wide_arithmetic_poisons_and_orders() {
    check(
        "local big, bigger = int('9223372036854775806'), int('9223372036854775807')
        for _, x in {big + 1, 0 * big, -big, big % 2, 7 // big, big - 2^50, big - 0/0} do assert(x ~= x) end
        assert(big - bigger == -math.huge and big - big == 0 and big - 5 == math.huge and 5 - big < 0)
        assert(big / 1 == 2^63)",
    );
}

#[test]
fn options_and_tuples_spread_over_values() {
    check(
        "local a, b, c = halves(8, 1, 2, true); assert(a == 4 and b == 3 and c == true)
        a, b, c = halves(8, false, false, true); assert(b == 0 and c == true)
        assert(select('#', halves(7, 1, 2, true)) == 3 and halves(7, 1, 2, true) == false)
        assert(negate('\\1' .. string.rep('\\0', 15)) == string.rep('\\255', 16))",
    );
}

#[test]
fn wrong_values_throws_and_panics_become_tables() {
    check(
        "for _, wrong in {'1', 1.5, 0/0, {}, true} do assert(thrown(add, wrong, 1) == 'ArgumentError') end
        assert(thrown(add) == 'ArgumentError' and thrown(halves, 256, 1, 1, true) == 'ArgumentError')
        assert(thrown(negate, 'short') == 'ArgumentError' and thrown(doubled, {1, 'x'}) == 'ArgumentError')
        local name, message = thrown(refuse); assert(name == 'DomainError' and message == 'no')
        name, message = thrown(crash, 3); assert(name == 'ErrorException' and message:find('native crash'))",
    );
}

#[test]
fn a_buffer_is_never_borrowed_twice_for_writing() {
    check(
        "local b = buffer.create(2)
        assert(buffer.tostring(overwrite(b, 'hi')) == 'hi' and buffer.tostring(b) == 'hi')
        assert(thrown(overwrite, b, b) == 'ArgumentError' and thrown(overwrite, 'hi', b) == 'ArgumentError')",
    );
}

#[test]
fn stores_are_read_written_and_permuted() {
    check(
        "assert(table.concat(doubled({1, 2.5}), ' ') == '2 5' and #doubled({}) == 0)
        local t = {'a', 2, 'c'}
        reverse(t); assert(label(t, 3, t) == t and table.concat(t, ',') == 'c,2,a,label 3')
        assert(thrown(label, t, 5) == 'BoundsError' and thrown(reverse, table.freeze(t)) == 'ArgumentError')",
    );
}

#[test]
fn strings_written_to_an_old_store_survive_collection() {
    check(
        "local t = {}
        for i = 0, 199999 do label(t, i) end
        collectgarbage('collect')
        for i = 0, 199999 do assert(t[i + 1] == 'label ' .. i) end",
    );
}

#[test]
fn caches_belong_to_one_state_and_handles_are_dropped() {
    for _ in 0..2 {
        check(
            "assert(count_calls() == 1 and count_calls() == 2)
            assert(unwrap(wrap('kept')) == 'kept')
            for _, wrong in {(token()), newproxy(), 1} do assert(thrown(unwrap, wrong) == 'ArgumentError') end
            for _ = 1, 100 do token() end
            collectgarbage('collect')
            assert(select(2, token()) < 10)",
        );
    }
}

#[test]
fn the_memory_limit_throws_and_garbage_is_collected_under_it() {
    let lua = new_state();
    lua.set_memory_limit(8 << 20).unwrap();
    let source = "
        assert(thrown(long_string, 2^24) == 'OutOfMemoryError')
        for i = 1, 2000 do long_string(20000 + i) end";
    lua.load(source).exec().unwrap();
}

#[test]
fn recursion_goes_deep() {
    check("local function f(n) return if n == 0 then 0 else 1 + f(n - 1) end assert(f(200000) == 200000)");
}

#[test]
fn a_syntax_error_names_its_line() {
    assert!(julu_luau::compile("\nlocal = 1").unwrap_err().starts_with(":2:"));
}
