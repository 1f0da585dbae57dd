use julu_luau::mlua::Lua;

const HELPERS: &str = "
    function thrown(f, ...) local ok, e = pcall(f, ...); assert(not ok); return e[1] end
    function joined(t) return table.concat(t, ' ') end
";

fn check(source: &str) {
    let lua = Lua::new();
    for native in julu_natives::all() {
        lua.globals().set(native.name, unsafe { lua.create_c_function(native.function) }.unwrap()).unwrap();
    }
    lua.load(HELPERS).exec().unwrap();
    lua.load(source).exec().unwrap();
}

#[test]
fn names_are_unique_and_found_with_a_bang() {
    let mut names = std::collections::HashSet::new();
    for native in julu_natives::all() {
        assert!(names.insert(native.name), "two natives are named {}", native.name);
    }
    assert!(julu_natives::find("bytes_move!").is_some());
    assert!(julu_natives::find("bytes_mov").is_none());
}

#[test]
fn stores_repeat_and_resize_by_pattern() {
    check(
        "local t = store_repeat(2, 1, 'a')
        assert(joined(t) == '1 a 1 a')
        store_resize(t, 3, 2, 'b'); assert(joined(t) == '1 a 1 a 2 b')
        store_resize(t, 1, 0, 0); assert(joined(t) == '1 a' and t[3] == nil and t[6] == nil)
        store_resize(t, 0, 0, 0); assert(#t == 0)
        assert(#store_repeat(0, 1) == 0 and #store_repeat(3, false) == 3)
        assert(thrown(store_repeat, 2^25 + 1, 1, 2) == 'OutOfMemoryError')
        assert(thrown(store_resize, t, 2^49, 1) == 'OutOfMemoryError')
        assert(thrown(store_repeat, -1, 1) == 'ArgumentError')",
    );
}

#[test]
fn store_moves_overlap_and_grow_without_holes() {
    check(
        "local t = {1, 2, 3, 4}
        store_move(t, 3, t, 1, 4); assert(joined(t) == '1 2 1 2 3 4')
        store_move(t, 1, t, 4, 3); assert(joined(t) == '2 3 4 2 3 4')
        local u = {}
        store_move(u, 1, t, 2, 2); assert(joined(u) == '3 4')
        assert(thrown(store_move, u, 4, t, 1, 1) == 'BoundsError')
        assert(thrown(store_move, u, 1, t, 6, 2) == 'BoundsError')
        assert(thrown(store_move, u, 0, t, 1, 1) == 'BoundsError')",
    );
}

#[test]
fn bytes_move_within_one_buffer_and_check_their_runs() {
    check(
        "local b = bytes_resize(bytes_from_string('abcd'), 6)
        bytes_move(b, 1, b, 0, 4); assert(bytes_to_string(b, 0, 6) == 'aabcd\\0')
        bytes_write_string(b, 4, 'xyz', 1, 2); bytes_fill(b, 0, 2, 45)
        assert(bytes_to_string(b, 0, 6) == '--bcyz')
        assert(thrown(bytes_move, b, 3, b, 0, 4) == 'BoundsError')
        assert(thrown(bytes_to_string, b, -1, 1) == 'BoundsError')
        assert(thrown(bytes_new, 2^31) == 'OutOfMemoryError')",
    );
}
