use julu_types::{Type, TypeFault, Types};

use crate::reader::Universe;

#[test]
fn constants_are_the_types_they_name() {
    let types = Types::new();
    for (name, t) in Types::builtins() {
        assert_eq!(types.show(t), name);
    }
    assert_eq!(types.union(&[]), Type::BOTTOM);
    assert_eq!(types.tuple(&[]), Type::EMPTY_TUPLE);
    assert_eq!(types.singleton_type(Type::BOTTOM), Type::TYPE_OF_BOTTOM);
    assert_eq!(types.supertype(Type::INT64), Type::SIGNED);
}

#[test]
fn equal_concrete_types_share_an_id() {
    let u = Universe::new();
    for (a, b) in [
        ("Vec{Union{Tag{1},Tag{2}}}", "Vec{Union{Tag{2},Tag{1}}}"),
        ("Vec{Vec{T} where T}", "Vec{Arr{S,1} where S}"),
        ("Vec{Map{K,V} where {V,K}}", "Vec{Map}"),
        ("Vec{Tuple{Union{Int8,String}}}", "Vec{Union{Tuple{Int8},Tuple{String}}}"),
        ("Vec{Tuple{T} where T<:Real}", "Vec{Tuple{Real}}"),
        ("Vec{Tuple{T,T} where T<:Int8}", "Vec{Tuple{Int8,Int8}}"),
        ("Vec{Cell{T} where Int8<:T<:Int8}", "Vec{Cell{Int8}}"),
        ("Vec{Tuple{Vararg{Int8,N}} where N}", "Vec{Tuple{Vararg{Int8}}}"),
        ("Vec{Type{Vec{T} where T}}", "Vec{Type{Vec}}"),
        ("NTuple{2,Int8}", "Tuple{Int8,Int8}"),
    ] {
        assert_eq!(u.get(a), u.get(b), "{a} and {b}");
    }
}

#[test]
fn identity_ignores_which_variable_but_not_its_name() {
    let u = Universe::new();
    let identical = |a, b| u.types.identical(u.get(a), u.get(b));
    assert!(identical("Vec", "Arr{T,1} where T"));
    assert!(!identical("Vec", "Arr{S,1} where S") && !identical("Vec", "Vec{T} where T<:Real"));
}

#[test]
fn bad_parameters_are_faults() {
    let u = Universe::new();
    let fault = |text| u.try_get(text).unwrap_err();
    assert!(
        matches!(fault("Cplx{String}"), TypeFault::Bound { got: Type::STRING, context, .. } if context == "Cplx")
    );
    assert!(matches!(fault("Diag{Int8,Vec{Bool}}"), TypeFault::Bound { .. }));
    assert!(matches!(fault("Cplx{1}"), TypeFault::Bound { .. }));
    assert!(matches!(fault("Cell{Int8,Int8}"), TypeFault::TooManyParameters(_)));
    assert!(matches!(fault("Union{1,Int8}"), TypeFault::InvalidParameter { .. }));
    assert!(matches!(fault("NTuple{-1,Int8}"), TypeFault::VarargCount(_)));
    assert!(matches!(fault("NamedTuple{(:a,:a),Tuple{Int8,Int8}}"), TypeFault::NamedTuple(_)));
    assert!(matches!(fault("NamedTuple{(:a,),Tuple{Int8,Int8}}"), TypeFault::NamedTuple(_)));
    assert_eq!(fault("Int8{1}"), TypeFault::NotUnionAll(Type::INT8));
    assert_eq!(fault("Tuple{Vararg{Int8},Int8}"), TypeFault::MisplacedVararg);
    assert_eq!(fault("Tuple{Union{}}"), TypeFault::BottomField);
    assert_eq!(fault("NTuple{1000000000000,Int8}"), TypeFault::TooLarge);
}

#[test]
fn saved_types_keep_their_ids() {
    let mut u = Universe::new();
    let texts = ["Vec{Vec{<:Real}}", "Two{Int8,Tag{:a}}", "Vec{Union{Int8,String}}"];
    let before = texts.map(|text| u.get(text));
    u.types = postcard::from_bytes(postcard::to_stdvec(&u.types).unwrap().leak()).unwrap();
    assert_eq!(texts.map(|text| u.get(text)), before);
    assert!(u.types.subtype(before[0], u.get("AbsVec")));
}

#[test]
fn fields_and_sizes() {
    let u = Universe::new();
    let types = &u.types;
    assert_eq!(*types.field_types(u.get("Fork{Int8}")), [u.get("Tree{Int8}"); 2]);
    let named = u.get("NamedTuple{(:a,:b),Tuple{Int8,Real}}");
    assert_eq!(types.field_index(named, "b".into()).map(|i| types.field_types(named)[i]), Some(Type::REAL));
    for (text, size) in
        [("Two{Int8,Int64}", 16), ("Two{Union{Int16,Nothing},Int8}", 4), ("Two{Cell{Int8},Absent}", 8)]
    {
        assert_eq!(types.size_of(u.get(text)), Some(size), "{text}");
    }
    let nothing = types.instance(Type::NOTHING).unwrap();
    let pair = types.make_tuple(vec![nothing.clone(), nothing.clone()]);
    assert_eq!(types.instance(u.get("Tuple{Nothing,Nothing}")).as_ref(), Some(&pair));
    assert_eq!(types.field_of(&pair, 1), Some(nothing));
}
