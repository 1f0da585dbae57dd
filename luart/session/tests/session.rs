use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;
use std::{io, thread};

use julu_session::{Clock, Datum, Failure, Host, Limits, STACK_SIZE, Session, Stream, SystemClock, Uncaught};

type Seen = Rc<RefCell<String>>;

struct Recorder(Seen, SystemClock);

impl Host for Recorder {
    fn write(&mut self, _: Stream, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().push_str(&String::from_utf8_lossy(bytes));
        Ok(())
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        Some(&mut self.1)
    }

    fn artifact_types(&mut self) -> Vec<String> {
        vec!["text/html".into()]
    }

    fn artifact(&mut self, mime: &str, data: &[u8]) -> io::Result<()> {
        self.write(Stream::Output, &[mime.as_bytes(), b" ", data].concat())
    }
}

fn with_session(limits: Limits, test: impl FnOnce(&mut Session, &Seen) + Send + 'static) {
    let work = move || {
        let seen = Seen::default();
        let shared = seen.clone();
        let mut session =
            Session::new(move || Box::new(Recorder(shared.clone(), SystemClock::default())), limits).unwrap();
        test(&mut session, &seen);
    };
    thread::Builder::new().stack_size(STACK_SIZE).spawn(work).unwrap().join().unwrap();
}

fn error_of(session: &mut Session, code: &str) -> Uncaught {
    match session.evaluate(code) {
        Err(Failure::Error(error)) => error,
        other => panic!("{code} gave {other:?}"),
    }
}

#[test]
fn keeps_state_until_it_is_reset() {
    with_session(Limits::default(), |session, seen| {
        assert_eq!(session.evaluate("x = 2; println(x); [x]").unwrap(), "1-element Vector{Int64}:\n 2");
        assert_eq!(session.evaluate("HTML(\"<b>$(ans[1])</b>\")").unwrap(), "");
        assert_eq!(*seen.borrow(), "2\ntext/html <b>2</b>");
        assert_eq!(session.evaluate("x + 1; # quiet").unwrap(), "");
        assert_eq!(session.evaluate("ans # loud;").unwrap(), "3");
        assert_eq!(session.complete("1 + uppercasef"), (4, vec!["uppercasefirst".into()]));
        session.reset().unwrap();
        assert_eq!(error_of(session, "x").type_name, "UndefVarError");
        session.seed(1).unwrap();
        assert_eq!(session.evaluate("using Random; rand() == rand(Xoshiro(1))").unwrap(), "true");
    });
}

#[test]
fn a_script_runs_as_a_program_and_the_session_goes_on() {
    with_session(Limits::default(), |session, seen| {
        let script = "atexit(() -> print(3)); (@main)(_) = print(2); print(PROGRAM_FILE)";
        session.run_script(script, "a.jl").unwrap();
        let failure = session.run_script("atexit(print); error(\"no\")", "b.jl").unwrap_err();
        assert_eq!((failure.to_string().as_str(), seen.borrow().as_str()), ("no", "a.jl231"));
        session.run_script("", "c.jl").unwrap();
        assert_eq!(*seen.borrow(), "a.jl231");
    });
}

#[test]
fn values_cross_in_both_directions() {
    with_session(Limits::default(), |session, _| {
        let texts = Datum::Texts(vec!["é".into(), String::new()]);
        let scalars =
            [Datum::Nothing, Datum::Bool(false), Datum::Int(i64::MIN), Datum::Float(0.5), "a".into()];
        session.register("echo", |args| args.first().cloned().ok_or("nothing to echo".into())).unwrap();
        session.reset().unwrap();
        for value in scalars.into_iter().chain([Datum::Ints(vec![1, i64::MAX]), Datum::Floats(vec![]), texts])
        {
            assert_eq!(session.call("echo", std::slice::from_ref(&value)).unwrap(), value);
        }
        assert_eq!(
            session.call("Base.range", &[Datum::Int(1), Datum::Int(3)]).unwrap(),
            Datum::Ints(vec![1, 2, 3])
        );
        assert_eq!(error_of(session, "echo()").message(), "nothing to echo");
        assert_eq!(error_of(session, "echo(Dict())").type_name, "ArgumentError");
    });
}

#[test]
fn an_error_has_a_type_a_message_a_place_and_a_trace() {
    with_session(Limits::default(), |session, _| {
        let error = error_of(session, "f(v) = 1 +\n    v[2]\nf([1])");
        assert_eq!(error.type_name, "BoundsError");
        assert_eq!(error.message(), "BoundsError: attempt to access 1-element Vector{Int64} at index [2]");
        assert_eq!(error.span.map(|span| (span.file.as_str(), span.line)), Some(("In[1]", 1)));
        assert!(error.trace.iter().any(|frame| frame.function == "f"));
        let span = error_of(session, "1\n(2, 3]").span.unwrap();
        assert_eq!((span.line, span.column), (2, Some(6)));
        assert!(error_of(session, "read(\"Cargo.toml\")").message().contains("files"));
    });
}

#[test]
fn it_can_be_used_after_each_limit() {
    let limits = Limits { time: Some(Duration::from_secs(3)), memory: Some(64 << 20), output: Some(100) };
    with_session(limits, |session, seen| {
        session.evaluate("kept = 1").unwrap();
        let endless = "wait(@async while true try while true end catch end end)";
        assert!(matches!(session.evaluate(endless), Err(Failure::TimeLimit)));
        assert!(matches!(session.evaluate("while true print(\"abc\") end"), Err(Failure::OutputLimit)));
        assert_eq!(seen.borrow().len(), 100);
        assert_eq!(error_of(session, "zeros(10^7)").type_name, "OutOfMemoryError");
        assert!(matches!(session.evaluate("exit(2)"), Err(Failure::Exit(2))));
        assert_eq!(session.evaluate("fetch(@async kept + 1)").unwrap(), "2");
    });
}

#[test]
fn a_full_session_can_free_something() {
    with_session(Limits { memory: Some(16 << 20), ..Limits::default() }, |session, _| {
        for _ in 0..20 {
            let error = error_of(session, "hoard = []; while true push!(hoard, [1.0, 2.0]) end");
            assert_eq!(error.message(), "OutOfMemoryError()");
            assert_eq!(session.evaluate("length(hoard) > 10_000").unwrap(), "true");
            session.evaluate("hoard = nothing").unwrap();
        }
        assert_eq!(session.evaluate("length(zeros(500_000))").unwrap(), "500000");
    });
}

#[test]
fn it_runs_in_slices_and_is_cancelled_from_another_thread() {
    with_session(Limits::default(), |session, seen| {
        let slice = Some(Duration::from_millis(1));
        let is_done = Rc::new(RefCell::new(false));
        let flag = is_done.clone();
        session.register("is_done", move |_| Ok(Datum::Bool(*flag.borrow()))).unwrap();
        session.begin("try while !is_done() sleep(0.001) end; error() catch; :ended end").unwrap();
        assert!((0..20).all(|_| session.resume(slice).unwrap().is_none()));
        *is_done.borrow_mut() = true;
        assert_eq!(session.resume(None).unwrap().unwrap(), ":ended");

        let canceller = session.canceller();
        let cancel_from_afar = move |_: &[Datum]| {
            let canceller = canceller.clone();
            thread::spawn(move || canceller.cancel());
            Ok(Datum::Nothing)
        };
        session.register("cancel", cancel_from_afar).unwrap();
        let endless = "redirect_stdout(devnull) do; cancel(); while true end end";
        assert!(matches!(session.evaluate(endless), Err(Failure::Cancelled)));
        session.evaluate("print(:heard)").unwrap();
        assert_eq!(*seen.borrow(), "heard");

        session.begin("1 + 1").unwrap();
        assert_eq!(session.evaluate("1 + 1").unwrap(), "2");
        assert!(matches!(session.resume(None), Err(Failure::Cancelled)));
    });
}

#[test]
fn it_runs_a_compiled_program() {
    with_session(Limits::default(), |session, seen| {
        let program = include_bytes!("../../../tests/jir/version_1.jir");
        assert!(matches!(session.run_compiled(&program[..40]), Err(Failure::Error(_))));
        session.run_compiled(program).unwrap();
        assert_eq!(*seen.borrow(), include_str!("../../../tests/jir/version_1.out"));
        assert_eq!(session.evaluate("twice(2)").unwrap(), "4");
    });
}
