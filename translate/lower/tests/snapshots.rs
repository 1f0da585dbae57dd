//! Source beside its Core IR.

mod common;

use common::Mock;
use julu_lower::ir::{Body, Rvalue, StmtKind};
use julu_syntax::Node;

fn methods(thunks: &[Body]) -> Vec<&Body> {
    let statements = thunks.iter().flat_map(|thunk| &thunk.block);
    statements
        .filter_map(|statement| match &statement.kind {
            StmtKind::Eval(Rvalue::Method(method)) => Some(&*method.body),
            _ => None,
        })
        .collect()
}

fn mock() -> Mock {
    let mut mock = Mock::default();
    mock.templates = vec![
        ("@swap", "begin t = esc(ARG1); esc(ARG1) = esc(ARG2); esc(ARG2) = t end"),
        ("@twice", "begin a = 1; b = esc(ARG1); @swap(a, b); helper(a; b) end"),
        ("@thunk", "(x; k = 1) -> (x = x, y = esc(ARG1), z = k.x)"),
    ];
    mock
}

/// `thunks:` shows everything; `methods:` only the methods that the source defines.
macro_rules! snapshots {
    ($($name:ident, $shown:ident: $source:expr;)*) => {$(
        #[test]
        fn $name() {
            let thunks = mock().lower($source).unwrap();
            let bodies = if stringify!($shown) == "methods" { methods(&thunks) } else { thunks.iter().collect() };
            let text: String = bodies.iter().map(ToString::to_string).collect();
            insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
                insta::assert_snapshot!(format!("{}\n\n{text}", $source));
            });
        }
    )*};
}

snapshots! {
    while_loop, methods: "function f(n)\n  while n > 0 && ok(n)\n    n -= 1\n    n == 3 && continue\n    g(n)\n  end\nend";
    conditions, methods: "f(a, b) = if a && b; 1 elseif a || 0 < g() < b; 2 else 3 end";
    swap_makes_no_tuple, methods: "f(a, b) = begin a, b = b, a; a end";
    operand_is_copied_before_reassignment, methods: "f(x) = g(x, (x += 2), x)";
    destructuring, methods: "f(t, (; p)) = begin (a, _), b..., t[1] = t; a end";
    indexing, methods: "f(a, i) = (a[end, g(begin)] += 1; a[i..., end]; h()[[end - k for k in i]])";
    concatenation, methods: "f(a) = ([a a; a], Int[a;; a], [1 2;;; 3 4], [1 2; 3;;; 4], [a... 1; 2])";
    broadcasting, methods: "f(x) = x[1] .+= g.(x, h(x); k = 1) .^ 2 .&& x";
    keyword_calls, methods: "f(a, r) = (g(h(), k = a; a, r...); g(; r...))";
    keyword_definition, methods: "f(a, b = 1; k::Int = a) = k";
    typed_variables, methods: "function f(x)::Int\n  y::Float64 = x\n  return y\nend";
    unboxed_capture, thunks: "f(a::T) where T = (b = 1; x::T -> a + b)";
    boxed_capture, methods: "f() = (n = 0; () -> n += 1)";
    capture_before_assignment_is_boxed, methods: "f(c) = (c && (x = 1); () -> x)";
    recursive_closure_has_no_box, methods: "f() = (g(n) = g(n - 1); g)";
    fresh_variables_each_iteration, methods: "f(r) = for i in r, j in r; j && (x = 1); i = x end";
    closures_are_hoisted_from_loops, thunks: "for i in r; global s = map(x::Int -> x + i, r) end";
    global_method_with_captures, thunks: "let n = 0; global next() = n += 1 end";
    generators, methods: "f(r) = [a + b for a in r for b in r if b > a]";
    try_finally, methods: "f(r) = for x in r; try x && break; x || return 1 catch e; g(e) else h() finally k() end end";
    structured_goto, methods: "f(n) = (@label top; n > 9 && @goto done; n += 1; @goto top; @label done; n)";
    goto_into_a_branch, methods: "f(c) = (@goto inside; if c; g(); @label inside; h() end; 1)";
    nested_state_loops, methods: "f(c) = (@goto b; if c; if c; @label b else @label a end; @goto a end)";
    default_constructors, thunks: "struct P{T <: Real} <: A; x::T; y end";
    inner_constructor, thunks: "mutable struct N; const x::Int; next::N; N(x) = new(x) end";
    bare_new_takes_the_constructors_parameters, methods: "struct S{T}; x; S{U}(x) where U = new(x) end";
    nested_quotes, methods: "f(x) = :(g($x, $(x...), a.$x, :($y + $$x), h(1)))";
    hygiene, methods: "f(t, a) = (@swap(t, a); @twice(t); @thunk(a))";
}

#[test]
fn generated_body() {
    let source = "f(x::T, (a, b)) where T = if @generated; :(g($x)) else x end";
    let thunks = mock().lower(source).unwrap();
    let [generator, method] = methods(&thunks)[..] else { panic!("expected two methods") };
    let tree: Node = common::parse("x + T").pop().unwrap();
    let generated = julu_lower::lower_generated(&mut mock(), method, &tree).unwrap().unwrap();
    insta::with_settings!({ omit_expression => true, prepend_module_to_snapshot => false }, {
        insta::assert_snapshot!(format!("{source}\n\n{generator}{method}{generated}"));
    });
}
