//! Huge and pathological types get an answer.

use julu_syntax::Symbol;
use julu_types::{MAX_DEPTH, Type, TypeFault};

use crate::reader::Universe;

fn on_a_big_stack(test: fn(Universe)) {
    let thread = std::thread::Builder::new().stack_size(256 << 20).spawn(move || test(Universe::new()));
    thread.unwrap().join().unwrap();
}

#[test]
fn long_tuples() {
    on_a_big_stack(|u| {
        let (types, long) = (&u.types, u.get("NTuple{100000,Int8}"));
        let found = types.match_signature(long, u.get("NTuple{N,T} where {N,T}"));
        assert_eq!(found, Some(vec![Some(types.int_param(100_000)), Some(Type::INT8)]));
        assert_eq!(
            types.intersect(u.get("NTuple{100000,Real}"), u.get("Tuple{Vararg{Union{Int8,Char}}}")),
            long
        );
        assert_eq!(types.join(long, u.get("NTuple{100000,Bool}")), u.get("NTuple{100000,Integer}"));
        assert_eq!(types.size_of(long), Some(100_000));
        assert!(!types.subtype(u.get("NTuple{100000,Union{Int8,Bool}}"), u.get("Tuple{Vararg{T}} where T")));
        assert!(!types.subtype(u.get("NTuple{100000,Vec}"), u.get("Tuple{Vararg{Vec{T}}} where T")));
        let distinct: Vec<Type> =
            (0..100_000).map(|i| types.apply(u.get("Tag"), &[types.int_param(i)]).unwrap()).collect();
        assert!(types.subtype(types.tuple(&distinct), u.get("Tuple{Vararg{Tag}}")));
        assert!(!types.subtype(types.tuple(&distinct), u.get("Tuple{Vararg{T}} where T")));
    });
}

#[test]
fn deep_types() {
    on_a_big_stack(|u| {
        let types = &u.types;
        let var = types.new_var(Symbol::new("T"), Type::BOTTOM, Type::ANY);
        // Written out, the second and third would have 2^5000 leaves.
        for (head, width) in [(u.get("Cell"), 1), (u.get("Two"), 2), (Type::TUPLE, 2)] {
            let nest = |t| (0..5000).fold(t, |t, _| types.apply(head, &vec![t; width]).unwrap());
            let (closed, open) = (nest(Type::INT8), types.union_all(var, nest(var)));
            assert_eq!(types.apply(open, &[Type::INT8]), Ok(closed));
            assert_eq!(types.match_signature(closed, open), Some(vec![Some(Type::INT8)]));
            assert!(types.more_specific(closed, open) && !types.more_specific(closed, nest(Type::BOOL)));
            assert!(types.disjoint(closed, nest(Type::BOOL)));
            assert!(types.subtype(closed, types.join(closed, nest(Type::BOOL))));
            assert!(types.show(closed).len() < 100_000);
        }
        let too_deep = (0..=MAX_DEPTH).try_fold(Type::INT8, |t, _| types.apply(u.get("Cell"), &[t]));
        assert_eq!(too_deep, Err(TypeFault::TooLarge));
    });
}

#[test]
fn exponentially_many_cases() {
    on_a_big_stack(|u| {
        let choices = u.get(&format!("Tuple{{{}Char}} where {{S,T}}", "Union{Cell{S},Cell{T}},".repeat(60)));
        let args = u.get(&format!("Tuple{{{}Int8}}", "Cell{Int8},".repeat(60)));
        assert!(!u.types.subtype(args, choices));
        let cases = u.get("NTuple{60,Union{Int8,Bool}}");
        assert!(u.types.subtype(cases, u.get("Union{Tuple{Int8,Vararg{Any}},Tuple{Bool,Vararg{Any}}}")));
    });
}

#[test]
fn ever_growing_declarations() {
    on_a_big_stack(|mut u| {
        u.declare("struct Grow{T}; next::Grow{Grow{T}}; end");
        u.declare("struct Loop; next::Loop; end");
        u.declare("struct Fan{T}; a::Fan{Cell{T}}; b::Fan{Leaf{T}}; end");
        for text in ["Grow{Int8}", "Loop", "Fan{Int8}"] {
            assert!(!u.types.is_bits(u.get(text)) && u.types.instance(u.get(text)).is_none());
        }
    });
}
