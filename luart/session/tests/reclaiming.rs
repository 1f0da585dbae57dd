//! What must outlast the reclaiming of memory. The session is trimmed after every step.

use std::time::Duration;
use std::{io, thread};

use julu_session::{Clock, Host, Limits, STACK_SIZE, Session, Stream, SystemClock};

struct Silent(SystemClock);

impl Host for Silent {
    fn write(&mut self, _: Stream, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        Some(&mut self.0)
    }
}

fn with_session(limits: Limits, check: impl FnOnce(Session) + Send + 'static) {
    let run = move || check(Session::new(|| Box::new(Silent(SystemClock::default())), limits).unwrap());
    thread::Builder::new().stack_size(STACK_SIZE).spawn(run).unwrap().join().unwrap();
}

/// Gives what the last step shows, or its error's message.
fn after(steps: &'static [&'static str], expected: &'static str) {
    with_session(Limits::default(), move |mut session| {
        let (last, others) = steps.split_last().unwrap();
        for step in others {
            session.evaluate(step).unwrap();
            session.trim().unwrap();
        }
        let text = session.evaluate(last).unwrap_or_else(|error| error.to_string());
        assert!(text.ends_with(expected), "{text}");
    });
}

#[test]
fn a_waiting_task_keeps_its_world() {
    after(
        &[
            "const K = [1]; gate = Channel(0); @noinline direct(x) = x + K[1]; dynamic(x) = 10x + K[1]",
            "work(gate) = (x = take!(gate); (direct(2), dynamic(x)))",
            "task = @async work(gate); yield()",
            "const K = [2]; direct(x) = 0; dynamic(x) = 0; work(gate) = 0",
            "const K = [3]; direct(x) = -1; dynamic(x) = -1",
            "put!(gate, 0.5); (fetch(task), direct(1), K)",
        ],
        "((3, 6.0), -1, [3])",
    );
}

#[test]
fn a_caller_of_invokelatest_goes_back_to_its_world() {
    after(
        &[
            "gate = Channel(0); f(x) = :old",
            "task = @async (x = invokelatest(take!, gate); f(x)); yield()",
            "f(x) = :middle",
            "f(x) = :new",
            "put!(gate, 1); fetch(task)",
        ],
        ":old",
    );
}

#[test]
fn an_exception_that_is_being_handled_keeps_its_trace() {
    after(
        &[
            "gate = Channel(0)\n@noinline thrower(x) = error(x)",
            "task = @async try
                invokelatest(thrower, 1)
            catch
                try error() catch; take!(gate) end
                [(string(it.file), it.line) for it in stacktrace(catch_backtrace()) if it.func == :thrower]
            end; yield()",
            "thrower(x) = 0",
            "put!(gate, 1); only(fetch(task))",
        ],
        "(\"In[1]\", 2)",
    );
}

#[test]
fn a_world_whose_number_was_taken_can_be_entered() {
    after(
        &[
            "f() = 1; const C = \"first\"; world = Base.get_world_counter()",
            "f() = 2; const C = \"second\"",
            "f() = 3; const C = \"third\"",
            "(Base.invoke_in_world(world, f), Base.@world(C, world), f(), C)",
        ],
        "(1, \"first\", 3, \"third\")",
    );
}

#[test]
fn a_world_that_has_lost_a_method_is_refused() {
    after(
        &[
            "f() = 1; world = Base.get_world_counter()",
            "f() = 2",
            "f() = 3",
            "f()",
            "Base.invoke_in_world(world + 2, f)",
        ],
        "those that `Base.get_world_counter` has given",
    );
}

#[test]
fn a_replaced_method_can_still_be_shown() {
    after(
        &["f(count::Int; by = 1) = 1; m = only(methods(f))", "f(n::Int) = 2", "m"],
        "f(count::Int64; by)\n     @ Main In[1]:1",
    );
}

#[test]
fn a_generator_runs_in_the_world_of_its_method() {
    after(
        &[
            "helper() = 1; @generated g(x) = helper()",
            "g(1)",
            "helper() = 2",
            "helper() = 3",
            "(g(1), g(1.0))",
        ],
        "(1, 1)",
    );
}

#[test]
fn objects_in_code_keep_their_identity() {
    after(
        &[
            "let v = [1]; @eval spliced() = $v end; const W = [5]; named() = W; digit(s) = match(r\"\\d\", s).match",
            "push!(spliced(), 2); push!(named(), 6); digit(\"a1\")",
            "(spliced(), named() === W, W, digit(\"b2\"))",
        ],
        "([1, 2], true, [5, 6], \"2\")",
    );
}

#[test]
fn statements_that_are_yet_to_run_keep_their_objects() {
    after(
        &[
            "gate = Channel(0)",
            "task = @async eval(Expr(:toplevel, :(take!(gate)), :(late() = $([7, 8])), :(late()))); yield()",
            "put!(gate, 1); fetch(task)",
        ],
        " 7\n 8",
    );
}

#[test]
fn closures_and_old_structs_go_on_working() {
    after(
        &[
            "struct P; x::Int end; twice(p::P) = 2p.x; old = P(4); add = let n = 3; x -> x + n end",
            "twice(old) + add(1)",
            "struct P; x::Float64; y::Int end; twice(p::P) = 2p.y",
            "(twice(old), twice(P(1, 2)), map(add, [1.5]), map(add, Int[]))",
        ],
        "(8, 4, [4.5], Int64[])",
    );
}

#[test]
fn a_redefined_struct_is_found_by_the_name_that_it_is_shown_with() {
    after(
        &[
            "struct P; x end; old = P(1)",
            "struct P; y end",
            "struct P; z end",
            "name = string(typeof(old))",
            "(startswith(name, \"@world(P, \"), eval(Meta.parse(\"Base.\" * name)) === typeof(old))",
        ],
        "(true, true)",
    );
}

#[test]
fn the_old_value_of_a_constant_is_freed() {
    after(
        &[
            "const A = [1]; f() = A[1]; weak = WeakRef(A); f()",
            "const A = [2]",
            "f()",
            "GC.gc(); (weak.value, f())",
        ],
        "(nothing, 2)",
    );
}

#[test]
fn large_constants_can_be_redefined_under_a_limit_on_memory() {
    with_session(Limits { memory: Some(64 << 20), ..Limits::default() }, |mut session| {
        for round in 0..40 {
            let code = format!("const A = fill({round}, 300_000); A[end]");
            assert_eq!(session.evaluate(&code).unwrap(), round.to_string());
        }
    });
}

#[test]
fn paused_code_outlasts_a_trim() {
    with_session(Limits::default(), |mut session| {
        session.evaluate("@noinline late(x) = x + 1; step(x) = x % 7").unwrap();
        session
            .begin("xs = Any[1, 2.0]; s = 0; for i in 1:400_000; s += step(xs[i % 2 + 1]); end; late(s)")
            .unwrap();
        let mut pauses = 0;
        let text = loop {
            match session.resume(Some(Duration::from_millis(1))).unwrap() {
                Some(text) => break text,
                None => session.trim().unwrap(),
            }
            pauses += 1;
        };
        assert_eq!((text.as_str(), pauses > 0), ("600001.0", true));
    });
}
