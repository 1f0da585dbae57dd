use std::rc::Rc;

use julu_lower::ir::{Body, Hints};
use julu_syntax::{Line, ModuleId, Node, Symbol};
use julu_types::{Lookup, MethodId, Type, Value, WorldRange};
use julu_world::{Change, Resolved, Run, Thrown, World, builtin};

const MAIN: ModuleId = ModuleId::MAIN;

fn int(number: i64) -> Value {
    Value::Bits(Type::INT64, number as u64)
}

fn name(text: &str) -> Value {
    Value::Symbol(text.into())
}

fn call(world: &mut World, builtin_name: &str, args: &[Value]) -> Result<Value, Thrown> {
    match builtin(builtin_name.into()).unwrap().run {
        Run::Pure(run) => run(world, args),
        Run::Reads(run) => run(world, world.age, args),
        Run::Writes(run) => run(world, args),
    }
}

fn message<T: std::fmt::Debug>(result: Result<T, Thrown>) -> String {
    match result.unwrap_err().0 {
        Value::String(text) => String::from_utf8(text.to_vec()).unwrap(),
        other => panic!("{other:?}"),
    }
}

fn path(text: &str) -> Node {
    let dots = text.len() - text.trim_start_matches('.').len();
    let parts = std::iter::repeat_n(".", dots).chain(text[dots..].split('.'));
    Node::expr(".".into(), parts.map(|part| Node::Symbol(part.into())).collect())
}

fn using(world: &mut World, module: ModuleId, text: &str) -> Result<(), Thrown> {
    world.import(module, true, &Node::expr("using".into(), vec![path(text)]))
}

/// `import source: item as rename`, or `using`.
fn import(world: &mut World, is_using: bool, source: &str, item: &str, rename: &str) {
    let item = Node::expr("as".into(), vec![path(item), Node::Symbol(rename.into())]);
    let list = Node::expr(":".into(), vec![path(source), item]);
    world.import(MAIN, is_using, &Node::expr("import".into(), vec![list])).unwrap();
}

fn exporter(world: &mut World, module_name: &str, value: Value) -> ModuleId {
    let module = world.new_module(MAIN, module_name.into(), true).unwrap();
    world.declare_const(module, "x".into(), value).unwrap();
    call(world, "_export", &[Value::Module(module), Value::Bits(Type::BOOL, 1), name("x")]).unwrap();
    module
}

fn latest(world: &World, global: &str) -> Resolved {
    world.resolve(MAIN, global.into(), world.age).0
}

fn function(world: &mut World, module: ModuleId, function_name: &str) -> Result<Value, Thrown> {
    call(world, "_declare_function", &[Value::Module(module), name(function_name)])
}

fn add_method(world: &mut World, param: Value) -> Result<MethodId, Thrown> {
    let f = function(world, MAIN, "f")?;
    let body = Body {
        name: "f".into(),
        module: MAIN,
        source: Line { line: 3, file: Some("a.jl".into()) },
        vars: Vec::new(),
        param_count: 0,
        is_vararg: false,
        static_params: Vec::new(),
        keywords: vec!["scale".into()],
        temp_count: 0,
        hints: Hints::default(),
        block: Vec::new(),
    };
    world.add_method(&[Value::Type(world.types.type_of(&f)), param], &[], Rc::new(body), None)
}

/// `mutable struct Node{T}; next::field(Node{T}); end`.
fn linked_node(world: &mut World, field: impl Fn(&World, Type) -> Type) -> Value {
    let (main, any) = (Value::Module(MAIN), Value::Type(Type::ANY));
    let var = call(world, "_typevar", &[name("T"), Value::Type(Type::BOTTOM), any.clone()]).unwrap();
    let [vars, names, flags] = [var.clone(), name("next"), Value::Bits(Type::BOOL, 0)]
        .map(|item| world.types.make_tuple(vec![item]));
    let args = [main.clone(), name("Node"), name("mutable"), vars, names, flags, int(1)];
    let wrapper = call(world, "_declare_type", &args).unwrap();
    call(world, "_set_supertype", &[wrapper.clone(), any]).unwrap();
    let Ok(Value::Type(itself)) = call(world, "apply_type", &[wrapper.clone(), var]) else { panic!() };
    let fields = world.types.make_tuple(vec![Value::Type(field(world, itself))]);
    call(world, "_set_field_types", &[wrapper.clone(), fields]).unwrap();
    call(world, "_bind_type", &[main, name("Node"), wrapper]).unwrap()
}

#[test]
fn old_worlds_keep_a_redefined_constant() {
    let mut world = World::new(&[]);
    world.declare_const(MAIN, "x".into(), int(1)).unwrap();
    let first = world.age;
    world.declare_const(MAIN, "x".into(), int(2)).unwrap();
    let old = (Resolved::Constant(int(1)), WorldRange { first, last: world.age - 1 });
    assert_eq!(world.resolve(MAIN, "x".into(), first), old);
    assert_eq!(latest(&world, "x"), Resolved::Constant(int(2)));
}

#[test]
fn only_constants_reach_back_to_earlier_worlds() {
    let mut world = World::new(&[]);
    let before = world.age;
    world.declare_const(MAIN, "x".into(), int(1)).unwrap();
    world.assignable(MAIN, "y".into()).unwrap();
    assert_eq!(world.resolve(MAIN, "x".into(), before).0, Resolved::Constant(int(1)));
    assert_eq!(world.resolve(MAIN, "y".into(), before).0, Resolved::Undefined);
}

#[test]
fn a_global_can_become_constant_only_until_it_is_assigned() {
    let mut world = World::new(&[]);
    for global in ["x", "y"] {
        call(&mut world, "_declare_global", &[Value::Module(MAIN), name(global)]).unwrap();
    }
    world.assignable(MAIN, "y".into()).unwrap();
    world.declare_const(MAIN, "x".into(), int(1)).unwrap();
    assert_eq!(
        message(world.declare_const(MAIN, "y".into(), int(1))),
        "ErrorException: cannot declare Main.y constant; it was already declared global"
    );
    assert!(message(world.assignable(MAIN, "x".into())).contains("invalid assignment to constant Main.x."));
    assert!(message(world.declare_global(MAIN, "y".into(), Some(Type::INT64))).contains("cannot set type"));
}

#[test]
fn using_narrows_only_the_names_that_it_brings() {
    let mut world = World::new(&[]);
    exporter(&mut world, "A", int(1));
    let before = world.age;
    world.take_changes();
    using(&mut world, MAIN, ".A").unwrap();
    assert!(world.take_changes().contains(&Change::Name("x".into())));
    assert_eq!(latest(&world, "x"), Resolved::Constant(int(1)));
    assert_eq!(
        world.resolve(MAIN, "x".into(), before),
        (Resolved::Undefined, WorldRange { first: 0, last: before })
    );
    assert_eq!(world.resolve(MAIN, "y".into(), before).1, WorldRange::ALWAYS);
}

#[test]
fn two_exports_of_a_name_clash_unless_they_agree() {
    let mut world = World::new(&[]);
    for (module, value, expected) in [
        ("A", 1, Resolved::Constant(int(1))),
        ("B", 1, Resolved::Constant(int(1))),
        ("C", 2, Resolved::Undefined),
    ] {
        exporter(&mut world, module, int(value));
        using(&mut world, MAIN, &format!(".{module}")).unwrap();
        assert_eq!(latest(&world, "x"), expected);
    }
}

#[test]
fn modules_that_use_each_other_do_not_loop() {
    let mut world = World::new(&[]);
    let modules = ["A", "B"].map(|module| world.new_module(MAIN, module.into(), true).unwrap());
    for (module, other) in modules.into_iter().zip(["..B", "..A"]) {
        call(&mut world, "_export", &[Value::Module(module), Value::Bits(Type::BOOL, 1), name("x")]).unwrap();
        using(&mut world, module, other).unwrap();
    }
    assert_eq!(world.resolve(modules[0], "x".into(), world.age).0, Resolved::Undefined);
}

#[test]
fn a_change_reaches_the_names_it_was_imported_under() {
    let mut world = World::new(&[]);
    let module = exporter(&mut world, "A", int(1));
    import(&mut world, false, ".A", "x", "y");
    world.take_changes();
    world.declare_const(module, "x".into(), int(2)).unwrap();
    assert!(world.take_changes().contains(&Change::Name("y".into())));
    assert_eq!(latest(&world, "y"), Resolved::Constant(int(2)));
}

#[test]
fn only_import_lets_a_function_be_extended() {
    let mut world = World::new(&[]);
    let module = world.new_module(MAIN, "A".into(), true).unwrap();
    let f = function(&mut world, module, "f").unwrap();
    import(&mut world, true, ".A", "f", "f");
    assert!(
        message(function(&mut world, MAIN, "f"))
            .ends_with("function A.f must be explicitly imported to be extended")
    );
    import(&mut world, false, ".A", "f", "f");
    assert_eq!(function(&mut world, MAIN, "f"), Ok(f));
}

#[test]
fn a_package_is_missing_until_it_is_registered() {
    let mut world = World::new(&[]);
    let tree = Node::expr("using".into(), vec![path("A"), path("Base"), path(".B")]);
    assert_eq!(World::required_packages(&tree), [Symbol::new("A")]);
    assert!(message(using(&mut world, MAIN, "A")).contains("Package A not found in current path"));
    let module = exporter(&mut world, "A", int(1));
    assert!(!world.is_base_module(module));
    world.register_root(module);
    assert!(using(&mut world, MAIN, "A").is_ok() && world.is_base_module(module));
}

#[test]
fn a_struct_defined_again_in_the_same_way_is_the_same_type() {
    let mut world = World::new(&[]);
    let optional = |world: &World, node: Type| world.types.union(&[node, Type::NOTHING]);
    let first = linked_node(&mut world, optional);
    assert_eq!(linked_node(&mut world, optional), first);
    assert_ne!(linked_node(&mut world, |_, node| node), first);
}

#[test]
fn fieldtype_sees_through_parameters_and_varargs() {
    let mut world = World::new(&[]);
    let node = linked_node(&mut world, |_, node| node);
    let concrete = call(&mut world, "apply_type", &[node, Value::Type(Type::INT64)]).unwrap();
    assert_eq!(call(&mut world, "fieldtype", &[concrete.clone(), name("next")]), Ok(concrete.clone()));
    assert!(message(call(&mut world, "fieldtype", &[concrete, int(2)])).starts_with("BoundsError"));
    assert_eq!(
        call(&mut world, "fieldtype", &[Value::Type(Type::TUPLE), int(9)]),
        Ok(Value::Type(Type::ANY))
    );
}

#[test]
fn a_parameter_must_be_a_type() {
    assert_eq!(
        message(add_method(&mut World::new(&[]), int(1))),
        "ArgumentError: invalid type for argument number 1 in method definition for f at a.jl:3"
    );
}

#[test]
fn builtins_refuse_any_arguments_without_panicking() {
    let mut world = World::new(&[]);
    let all = [Value::Module(ModuleId::CORE), Value::Bits(Type::BOOL, 1)];
    let no = Value::Bits(Type::BOOL, 0);
    let Ok(Value::Struct(_, names)) =
        call(&mut world, "_names", &[all[0].clone(), all[1].clone(), no.clone(), no])
    else {
        panic!()
    };
    let types = [Type::ANY, Type::BOTTOM, Type::VARARG, Type::TUPLE, Type::NAMED_TUPLE].map(Value::Type);
    let samples: Vec<Value> =
        types.into_iter().chain([int(-1), int(1), name("x"), Value::Module(MAIN)]).collect();
    let mut refusals = 0;
    for builtin_name in
        names.iter().filter_map(|it| if let Value::Symbol(it) = it { builtin(*it) } else { None })
    {
        for (a, b) in samples.iter().flat_map(|a| samples.iter().map(move |b| (a, b))) {
            let args = [a.clone(), b.clone()];
            refusals +=
                (0..=2).filter(|&count| call(&mut world, builtin_name.name, &args[..count]).is_err()).count();
        }
    }
    assert!(refusals > 1000);
}

#[test]
fn an_image_can_be_read_extended_and_written_again() {
    let reload = |world: World| World::from_bytes(world.to_bytes().leak());
    let mut world = World::new(&["add_int"]);
    let first = add_method(&mut world, Value::Type(Type::INT64)).unwrap();
    let mut world = reload(world);
    let second = add_method(&mut world, Value::Type(Type::ANY)).unwrap();
    let world = reload(world);

    let Resolved::Constant(f) = latest(&world, "f") else { panic!() };
    for (param, expected) in [(Type::INT64, first), (Type::STRING, second)] {
        let args = world.types.tuple(&[world.types.type_of(&f), param]);
        let Lookup::Found(found) = world.table.lookup(&world.types, args, world.age).0 else { panic!() };
        assert_eq!(found.method, expected);
        assert_eq!(world.method(expected).body().keywords, [Symbol::new("scale")]);
    }
    let add_int = world.types.type_of(&world.core("add_int").unwrap());
    assert_eq!(world.builtin_name(add_int), Some("add_int".into()));
}
