use julu_types::{Lookup, MethodId, MethodTable, TableKey, Type, WorldAge, WorldRange};

use crate::reader::Universe;

/// Method `n` is defined in world `n`, from 1.
fn table(u: &Universe, signatures: &[&str]) -> MethodTable {
    let mut table = MethodTable::default();
    for (n, text) in (1..).zip(signatures) {
        table.insert(&u.types, MethodId(n), u.signature(text), n);
    }
    table
}

fn found((lookup, range): (Lookup, WorldRange)) -> (u32, WorldAge, WorldAge) {
    let Lookup::Found(found) = lookup else { panic!("{lookup:?}") };
    (found.method.0, range.first, range.last)
}

#[test]
fn only_methods_that_change_the_answer_narrow_its_worlds() {
    let u = Universe::new();
    let mut table = table(&u, &["Tuple{F,Real}", "Tuple{F,String}", "Tuple{F,Any}", "Tuple{F,Signed}"]);
    let (types, call) = (&u.types, u.get("Tuple{F,Int8}"));
    assert_eq!(table.lookup(types, call, 0), (Lookup::Missing, WorldRange { first: 0, last: 0 }));
    assert_eq!(found(table.lookup(types, call, 2)), (1, 1, 3));
    assert_eq!(found(table.lookup(types, call, 4)), (4, 4, WorldAge::MAX));
    let same = u.get("Tuple{F,T} where T<:Signed");
    assert_eq!(table.insert(types, MethodId(5), same, 5), Some(MethodId(4)));
    table.remove(types, MethodId(5), same, 7);
    let table: MethodTable = postcard::from_bytes(postcard::to_stdvec(&table).unwrap().leak()).unwrap();
    assert_eq!(found(table.lookup(types, call, 4)), (4, 4, 4));
    assert_eq!(found(table.lookup(types, call, 5)), (5, 5, 6));
    assert_eq!(found(table.lookup(types, call, 9)), (1, 7, WorldAge::MAX));
}

#[test]
fn abstract_arguments() {
    let u = Universe::new();
    let table =
        table(&u, &["Tuple{F,Any}", "Tuple{F,Real}", "Tuple{F,Int8}", "Tuple{G,Vec{T},S} where {T,S}"]);
    let matching = |text, limit| {
        let matches = table.matching(&u.types, u.get(text), 9, limit).0;
        matches.map(|matches| matches.iter().map(|m| m.method.0).collect::<Vec<_>>())
    };
    assert_eq!(matching("Tuple{F,Integer}", 4), Some(vec![3, 2]));
    assert_eq!(matching("Tuple{Any,Any}", 4), Some(vec![3, 2, 1]));
    assert_eq!(matching("Tuple{F,Any}", 2), None);
    assert_eq!(table.lookup(&u.types, u.get("Tuple{F,Integer}"), 9).0, Lookup::Depends);
    assert_eq!(found(table.lookup(&u.types, u.get("Tuple{F,Unsigned}"), 9)).0, 2);
    assert_eq!(found(table.covering(&u.types, u.get("Tuple{F,Integer}"), 9)).0, 2);
    let params = |text| table.matching(&u.types, u.get(text), 9, 1).0.unwrap().remove(0).static_params;
    assert_eq!(params("Tuple{G,Vec{Real},Real}"), [Some(Type::REAL), None]);
    assert_eq!(params("Tuple{G,Vec{Any},Any}"), [Some(Type::ANY), None]);
    assert_eq!(params("Tuple{G,Vec,DataType}"), [None, Some(Type::DATA_TYPE)]);
    for (args, signature) in [
        ("Tuple{Union{Int8,Nothing}}", "Tuple{Union{T,Nothing}} where T"),
        ("Tuple{Vararg{Int8}}", "Tuple{Vararg{T}} where T"),
    ] {
        assert_eq!(u.types.match_signature(u.get(args), u.get(signature)), Some(vec![None]), "{args}");
    }
    assert_eq!(params("Tuple{G,Any,Int8}"), [None, Some(Type::INT8)]);
    assert_eq!(params("Tuple{G,Union{Vec{Int8},Vec{Bool}},Union{Int8,Bool}}"), [None, None]);
}

#[test]
fn constructors_see_the_general_methods() {
    let u = Universe::new();
    let signatures = ["Tuple{Type{T},Any} where {T<:Number}", "Tuple{Type{Cplx{T}},Real} where {T}"];
    let table = table(&u, &signatures);
    let keys = signatures.map(|text| MethodTable::key(&u.types, u.signature(text)));
    assert_eq!(keys, [TableKey::General, TableKey::Constructor(u.types.name_of(u.get("Cplx")).unwrap())]);
    assert_eq!(found(table.lookup(&u.types, u.get("Tuple{Type{Cplx{Int8}},Bool}"), 2)).0, 2);
    assert_eq!(found(table.lookup(&u.types, u.get("Tuple{Type{Cplx{Int8}},Char}"), 2)).0, 1);
    assert_eq!(table.lookup(&u.types, u.get("Tuple{DataType,Bool}"), 2).0, Lookup::Depends);
}

#[test]
fn intersections() {
    let u = Universe::new();
    for [a, b, both] in [
        ["AbsVec{Int8}", "Arr", "Vec{Int8}"],
        ["AbsArr{<:Real}", "Vec{<:Union{Int8,Char}}", "Vec{<:Int8}"],
        ["Tuple{T,T} where T", "Tuple{Int8,Real}", "Tuple{Int8,Int8}"],
        ["Tuple{T,T} where T", "Tuple{Real,Char}", "Union{}"],
        ["Tuple{Vec{T},T} where T", "Tuple{AbsVec{Real},Any}", "Tuple{Vec{Real},Real}"],
        ["Tuple{Tag{N},Vararg{Any,N}} where N", "Tuple{Any,Int8,Bool}", "Tuple{Tag{2},Int8,Bool}"],
        ["Tuple{Vararg{Int8}}", "Tuple{Vararg{Char}}", "Tuple{}"],
    ] {
        for (x, y) in [(a, b), (b, a)] {
            let ours = u.types.intersect(u.get(x), u.get(y));
            assert!(u.types.equal(ours, u.get(both)), "{x} and {y} give {}", u.types.show(ours));
        }
    }
}
