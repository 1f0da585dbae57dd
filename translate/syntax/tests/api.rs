//! The entry points, the layout of errors, the limits and the predicates.

use julu_syntax::*;

fn error_of(source: &[u8]) -> ParseError {
    parse_all(source, sym!("none")).error.expect("the source has an error")
}

#[test]
fn errors_are_laid_out_as_in_julia() {
    let cases = [
        ("f(x)\n  (x, [2, 3)\nend", "2:12\nf(x)\n  (x, [2, 3)\n#          └ ── Expected `]` or `,`"),
        ("a\r\nx yy\r\n", "2:2\na\nx yy\n#└─┘ ── extra tokens after end of expression"),
        ("a\n)", "2:1\na\n)\n╙ ── unexpected `)`"),
        ("\tend", "1:2\n\tend\n#\t└─┘ ── invalid identifier"),
        ("\"中中\" + )", "1:8\n\"中中\" + )\n#        ╙ ── unexpected `)`"),
        ("1\n2 +\n", "2:5\n1\n2 +\n#  \n└ ── premature end of input"),
        ("a: \nb", "1:3\na: \n# ╙ ── line break after `:` in range expression"),
        ("x = try\n1\n end", "1:5\n#   ┌──\nx = try\n1\n end\n#──┘ ── try without catch or finally"),
        ("  try\n1\n2\n3\nend", "1:3\n# ┌──\n  try\n1\n⋮\n3\nend\n#─┘ ── try without catch or finally"),
    ];
    for (source, expected) in cases {
        assert_eq!(error_of(source.as_bytes()).to_string(), format!("# Error @ none:{expected}"));
    }
}

#[test]
fn statements_before_an_error_are_kept() {
    let kept = |source: &str| {
        let parsed = parse_all(source.as_bytes(), sym!("none"));
        assert!(parsed.error.is_some());
        parsed.statements.iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(kept("a\n\nf(\nb c)\nd"), "(line 1) a");
    assert_eq!(kept("a\ny z"), "(line 1) a (line 2) y");
    assert_eq!(kept("a; y z"), "");
}

#[test]
fn parts_of_a_source_are_parsed_from_an_offset() {
    let show = |part: Result<(Option<Node>, usize), ParseError>| {
        let (node, end) = part.expect("the part parses");
        format!("{} {end}", node.map_or("none".to_owned(), |node| node.to_string()))
    };
    let statement = |source: &str, offset| show(parse_statement(source.as_bytes(), offset, sym!("none")));
    assert_eq!(statement("a\n\n b", 0), "a 2");
    assert_eq!(statement("a # c\n b", 0), "a 6");
    assert_eq!(statement("\n\na;b\nc", 0), "(toplevel a b) 6");
    assert_eq!(statement("a\n@m", 2), "(macrocall @m (line 1)) 4");
    assert_eq!(statement("#c\n", 0), "none 3");
    assert_eq!(statement("a", 9), "none 1");
    assert_eq!(show(parse_atom(b" (a+b)c", 0, sym!("none"))), "(call + a b) 6");
    assert_eq!(show(parse_atom(b"f(x)", 0, sym!("none"))), "f 1");
    assert_eq!(parse_statement(b"a\nb c", 2, sym!("none")).unwrap_err().span, 3..5);
}

#[test]
fn invalid_text_is_refused() {
    for source in [&b"a\xff"[..], b"\"\xff\"", b"r\"\xff\"", b"'\xff'", b"#\xff\n1", b"#= \xce =#"] {
        assert!(error_of(source).message.starts_with("invalid UTF-8 sequence"), "{source:?}");
    }
    let message = error_of("\"\u{202e}\"".as_bytes()).message;
    assert_eq!(message, "unbalanced bidirectional unicode formatting \"\\u202e\"");
}

#[test]
fn truncated_and_spliced_sources_give_a_tree_or_an_error_within_the_source() {
    let rows = include_str!("trees.txt").lines().chain(include_str!("errors.txt").lines());
    let sources: Vec<String> =
        rows.filter_map(|row| Some(row.split_once("  ==>  ")?.0.replace('⏎', "\n"))).collect();
    for (index, source) in sources.iter().enumerate() {
        let other = sources[index * 31 % sources.len()].as_bytes();
        for cut in 0..=source.len() {
            let (head, tail) = source.as_bytes().split_at(cut);
            for input in [head, tail, &[head, other].concat(), &[other, tail].concat()] {
                let errors = [
                    parse_all(input, sym!("none")).error,
                    parse_statement(input, cut, sym!("none")).err(),
                    parse_atom(input, cut, sym!("none")).err(),
                ];
                for error in errors.into_iter().flatten() {
                    assert!(error.span.start <= error.span.end && error.span.end <= input.len(), "{input:?}");
                }
            }
        }
    }
}

fn on_large_stack(test: fn()) {
    std::thread::Builder::new().stack_size(STACK_SIZE).spawn(test).unwrap().join().unwrap();
}

fn assert_parses(source: &str) {
    let parsed = parse_all(source.as_bytes(), sym!("none"));
    assert_eq!(parsed.error.map(|error| error.message), None, "{}", &source[..20]);
    assert!(!parsed.statements[1].to_string().is_empty());
}

#[test]
fn nesting_is_limited() {
    on_large_stack(|| {
        let wrappers = [
            ("(", ")"),
            ("[", "]"),
            ("f(", ")"),
            ("x[1 ", "]"),
            ("begin ", " end"),
            ("if a; ", " end"),
            ("\"$(", ")\""),
            (":(", ")"),
            ("a = ", ""),
            ("a => ", ""),
            ("a ? b : ", ""),
            ("a -> ", ""),
            ("a^", ""),
            ("!", ""),
            ("$", ""),
            ("<: ", ""),
            (":: ", ""),
            ("@m ", ""),
            ("return ", ""),
            ("f() do; ", " end"),
            ("function f() ", " end"),
        ];
        for (open, close) in wrappers {
            let nest = |depth| format!("{}x{}", open.repeat(depth), close.repeat(depth));
            assert_parses(&nest(MAX_NESTING));
            let message = error_of(nest(MAX_NESTING + 1).as_bytes()).message;
            assert_eq!(message, "expression is nested more than 4000 levels deep", "{open}");
        }
    });
}

#[test]
fn chains_are_limited() {
    on_large_stack(|| {
        for link in [" - a", ".a", "(a)", "[a]", "'", "::a", " where a", " |> a", ":a:a"] {
            assert_parses(&format!("x{}", link.repeat(MAX_CHAIN)));
            let message = error_of(format!("x{}", link.repeat(MAX_CHAIN + 1)).as_bytes()).message;
            assert_eq!(message, "expression chains more than 10000 operations", "{link}");
        }
    });
}

#[test]
fn flat_lists_have_no_limit() {
    for (open, item, close) in [
        ("[", "f(a) - b, ", "]"),
        ("[", "a.b c\n", "]"),
        ("x", " + a[1]", ""),
        ("x", " < a", ""),
        ("begin ", "a.b\n", "end"),
        ("(", "a.b; ", ")"),
        ("\"", "$(a.b) ", "\""),
        ("@m", " a.b", ""),
    ] {
        assert_parses(&format!("{open}{}{close}", item.repeat(3 * MAX_CHAIN)));
    }
}

#[test]
fn operators_are_classified_as_in_julia() {
    use Associativity::*;
    // Name, precedence, associativity, and whether it is an operator, unary, binary and postfix.
    let cases = [
        ("=", 1, Right, "1010"),
        ("~", 1, Right, "1110"),
        (".~", 1, Right, "1100"),
        ("?", 3, Left, "1010"),
        ("-->₁", 4, Right, "1010"),
        (".&&", 6, Right, "1010"),
        ("<:", 7, Right, "1100"),
        (".<:", 7, None, "1010"),
        ("in", 7, None, "0000"),
        (":", 10, Left, "1010"),
        ("+", 11, None, "1110"),
        (".+", 11, Left, "1110"),
        ("+₁", 11, Left, "1010"),
        ("$", 11, Left, "1010"),
        ("⋆", 12, Left, "1110"),
        ("·", 12, Left, "1010"),
        ("−", 11, Left, "1010"),
        ("^", 15, Right, "1010"),
        (".", 17, Left, "1010"),
        ("√", 0, Right, "1100"),
        ("'ᵀ", 0, None, "1001"),
        ("->", 0, None, "1010"),
        (".:", 0, None, "0000"),
        ("+=₁", 0, None, "0000"),
        ("", 0, None, "0000"),
    ];
    for (name, precedence, side, flags) in cases {
        let tests = [is_operator, is_unary_operator, is_binary_operator, is_postfix_operator];
        let found: String = tests.iter().map(|test| if test(name) { '1' } else { '0' }).collect();
        assert_eq!(
            (operator_precedence(name), associativity(name), &*found),
            (precedence, side, flags),
            "{name}"
        );
    }
}

#[test]
fn identifiers_are_classified_as_in_julia() {
    assert!(["end", "a!", "_", "∇f", "x₁′", "😀"].into_iter().all(is_identifier));
    assert!(!["true", "", "@a", "1a", "₁", "a b", "+"].into_iter().any(is_identifier));
}
