//! Julia's error messages, soft scope, and input that must not panic or blow up.

mod common;

use common::{Mock, expr, parse};
use julu_lower::LowerError;
use julu_syntax::{Line, Literal, Node};

fn message(mock: &mut Mock, source: &str) -> String {
    match mock.lower(source) {
        Err(LowerError::Syntax { message, .. }) => message,
        _ => panic!("no syntax error in {source}"),
    }
}

fn with_large_stack(test: fn()) {
    std::thread::Builder::new().stack_size(256 << 20).spawn(test).unwrap().join().unwrap();
}

#[test]
fn errors_have_julias_words() {
    for case in include_str!("errors.txt").lines() {
        let (source, expected) = case.split_once("  => ").unwrap();
        assert_eq!(message(&mut Mock::default(), source), expected, "{source}");
    }
}

#[test]
fn an_error_names_its_line() {
    let Err(LowerError::Syntax { source, .. }) = Mock::default().lower("function f()\n  g()\n  break\nend")
    else {
        panic!("no error")
    };
    assert_eq!(source.line, 3);
}

#[test]
fn a_throwing_macro_stops_lowering() {
    assert!(matches!(Mock::default().lower("f() = @throws"), Err(LowerError::Thrown)));
}

#[test]
fn soft_scope_assigns_a_global_only_interactively() {
    for (source, interactive, assigns, warns) in [
        ("for i in r; s = i end", false, false, true),
        ("for i in r; s = i end", true, true, false),
        ("for i in r; fresh = i end", true, false, false),
        ("let; for i in r; s = i end end", true, false, false),
        ("for i in r; global s = i end", false, true, false),
    ] {
        let mut mock = Mock::default();
        (mock.globals, mock.interactive) = (vec!["s"], interactive);
        let text = mock.lower(source).unwrap().pop().unwrap().to_string();
        assert_eq!(
            (text.contains("_assign_global"), !mock.warnings.is_empty()),
            (assigns, warns),
            "{source}"
        );
    }
}

#[test]
fn endless_expansion_is_an_error() {
    with_large_stack(|| {
        let mut mock = Mock::default();
        mock.templates = vec![("@again", "f(@again)")];
        assert!(message(&mut mock, "@again").contains("macro expansion nested more than"));
    });
}

#[test]
fn large_functions_lower() {
    with_large_stack(|| {
        let repeat = |line: fn(usize) -> String| (0..3000).map(line).collect::<String>();
        for body in [
            repeat(|i| format!("v{i} = x + {i}\n")) + "() -> (" + &repeat(|i| format!("v{i}, ")) + ")",
            "if x\n".to_owned() + &repeat(|i| format!("elseif x == {i} && y\n g({i})\n")) + "end",
            repeat(|i| format!("x == {i} || ")) + "false",
            repeat(|i| format!("x && @goto l{i}\n g()\n @label l{i}\n")),
        ] {
            let thunks = Mock::default().lower(&format!("function f(x)\n{body}\nend"));
            assert!(!thunks.unwrap().is_empty(), "{}", &body[..40]);
        }
    });
}

/// Every way to replace, drop or double one subtree.
fn mutations(tree: &Node, replacements: &[Node]) -> Vec<Node> {
    let mut all = replacements.to_vec();
    let Some(whole) = tree.as_expr() else { return all };
    all.push(Node::expr(whole.head, vec![]));
    for (index, arg) in whole.args.iter().enumerate() {
        let changes = mutations(arg, replacements).into_iter().map(|changed| vec![changed]);
        for change in changes.chain([vec![], vec![arg.clone(); 2]]) {
            all.push(Node::expr(
                whole.head,
                [&whole.args[..index], &change, &whole.args[index + 1..]].concat(),
            ));
        }
    }
    all
}

#[test]
fn malformed_trees_give_errors_or_valid_ir() {
    let sources =
        "function f(a::T, (b, c) = (1, 2), d...; k::T = 1, r...)::T where {A <: T <: B} x::T = a; () -> x end
        struct S{T} <: A; const x::T; S(x) = new{T}(x) end
        for outer i in r, j in r; try a[end, i...] .+= f.(x; k) catch e; break else 1 finally g() end end
        let a = 1, (b, c) = t; global g(x) = [a b; c;;; 1]; while a < b < c; local z = :(q($a)) end end
        macro m(x) [y for y in x, z in x if y for w in z] end
        h() = (@goto l; if c; @label l; (; a, b = 1) end; a, b... = f(x) do y; y end)";
    let mut replacements: Vec<Node> =
        ["(x -> x)", "(return 1)", "(a, b)", "f(x...)", "(y = 1)", "(a ? b : c)"]
            .iter()
            .filter_map(|source| parse(source).pop())
            .collect();
    replacements.extend([Node::Literal(Literal::Int(0)), Node::Symbol("x".into()), expr("break", vec![])]);
    let (mut accepted, mut refused) = (0, 0);
    for tree in parse(sources) {
        for tree in mutations(&tree, &replacements) {
            let hygienic = expr(
                "hygienic-scope",
                vec![tree.clone(), Node::Literal(Literal::Module(julu_syntax::ModuleId::BASE))],
            );
            for tree in [tree, hygienic] {
                match Mock::default().lower_tree(&tree, Line { line: 1, file: None }) {
                    Ok(_) => accepted += 1,
                    Err(_) => refused += 1,
                }
            }
        }
    }
    assert!(accepted > 500 && refused > 500, "{accepted} accepted, {refused} refused");
}
