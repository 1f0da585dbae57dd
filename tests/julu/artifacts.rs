//! What `display` sends to a host, and what the command does with a plot.

use std::cell::RefCell;
use std::process::{Command, Output};
use std::rc::Rc;
use std::{fs, io, thread};

use julu_session::{Host, Options, STACK_SIZE, Stream};

/// Logs text as it is, and an artifact as its type and its start.
struct Notebook(Rc<RefCell<String>>);

impl Host for Notebook {
    fn write(&mut self, _: Stream, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().push_str(&String::from_utf8_lossy(bytes));
        Ok(())
    }

    fn artifact_types(&mut self) -> Vec<String> {
        ["application/vnd.plotly+json", "text/html", "image/svg+xml", "text/markdown", "text/latex"]
            .map(String::from)
            .into()
    }

    fn artifact(&mut self, mime: &str, data: &[u8]) -> io::Result<()> {
        let start = String::from_utf8_lossy(&data[..data.len().min(8)]);
        self.write(Stream::Output, format!("[{mime} {start}]\n").as_bytes())
    }
}

#[test]
fn a_host_gets_the_best_type_that_a_value_shows() {
    let program = r#"
        using LaTeXStrings, Plots
        struct Rich end
        Base.show(io::IO, ::MIME"text/markdown", ::Rich) = print(io, "*rich*")
        Base.show(io::IO, ::MIME"image/svg+xml", ::Rich) = print(io, "<svg/>")
        struct Plain end
        Base.show(io::IO, ::MIME, ::Plain) = print(io, "plain")
        Base.show(io::IO, ::MIME"text/plain", ::Plain) = print(io, "plain")
        foreach(display, (1, Rich(), html"<hr>", L"x", plot(1:2), Plain()))
        display("text/markdown", Rich())
        display("text/html", "<br>")
    "#;
    let run = move || {
        let log = Rc::default();
        let session =
            julu_session::start(Box::new(Notebook(Rc::clone(&log))), Options::default()).ok().unwrap();
        assert!(session.run_text(program.as_bytes(), "test", None).is_ok());
        log.take()
    };
    let log = thread::Builder::new().stack_size(STACK_SIZE).spawn(run).unwrap().join().unwrap();
    let expected = [
        "1",
        "[image/svg+xml <svg/>]",
        "[text/html <hr>]",
        "[text/latex $x$]",
        "[application/vnd.plotly+json {\"data\":]",
        "plain",
        "[text/markdown *rich*]",
        "[text/html <br>]",
    ];
    assert_eq!(log.lines().collect::<Vec<_>>(), expected);
}

fn with_no_browser(args: &[&str]) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_julu"));
    command.args(args).env("BROWSER", "").env("TMPDIR", env!("CARGO_TARGET_TMPDIR")).output().unwrap()
}

#[test]
fn with_no_browser_the_command_names_the_page() {
    let output = with_no_browser(&["-e", "using Plots; display(plot([7, 8])); display(html\"<hr>\")"]);
    assert_eq!(String::from_utf8_lossy(&output.stdout), "HTML{String}(\"<hr>\")\n");
    let errors = String::from_utf8(output.stderr).unwrap();
    let page = std::path::Path::new(errors.trim_end().strip_prefix("The plot is in ").unwrap());
    assert!(fs::read_to_string(page).unwrap().contains("\"y\":[7,8]"));
    assert!(page.with_file_name("plotly.js").is_file());
    fs::remove_dir_all(page.parent().unwrap()).unwrap();
}

#[test]
fn a_sandbox_prints_a_plot_as_text() {
    let output = with_no_browser(&["--sandbox", "-e", "using Plots; display(plot([7, 8]))"]);
    assert_eq!(
        (&output.stdout[..], &output.stderr[..]),
        (&b"Plot{Plots.PlotlyBackend() n=1}\n"[..], &b""[..])
    );
}

#[test]
fn an_unsupported_attribute_is_named_once() {
    let output = with_no_browser(&["-e", "using Plots; plot([1 2; 3 4], sparkle = true)"]);
    assert_eq!(String::from_utf8_lossy(&output.stderr).matches("`sparkle` is not supported").count(), 1);
}

#[test]
fn the_gallery_renders() {
    let examples = concat!(env!("CARGO_MANIFEST_DIR"), "/../examples/plots");
    let folder = tempfile::tempdir().unwrap();
    let output = with_no_browser(&[&format!("{examples}/render.jl"), folder.path().to_str().unwrap()]);
    assert_eq!((output.status.code(), &*String::from_utf8_lossy(&output.stderr)), (Some(0), ""));
    for example in fs::read_dir(format!("{examples}/gallery")).unwrap() {
        assert!(folder.path().join(example.unwrap().file_name()).with_extension("html").is_file());
    }
}
