//! A Jupyter kernel. `base/stdlib/Notebook` holds its Julia half.

mod channels;
mod host;
mod install;
mod message;
mod socket;

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Duration;
use std::{fs, io, thread};

use julu_session::typed::ends_with_semicolon;
use julu_session::{Datum, Host, Runtime, Stop, Uncaught, completions, is_complete};
use serde_json::{Map, Value, json};

use crate::host::ProcessHost;
use crate::tools::failure;
use channels::Channels;
use host::NotebookHost;
pub use install::install;
use message::Request;

/// Time for the last replies to leave, and for the cells sent with a failed one to arrive.
const PAUSE: Duration = Duration::from_millis(50);

/// Serves until it is shut down, and gives the status to end with.
pub fn serve(
    connection: &Path,
    process: ProcessHost,
    start: impl FnOnce(Box<dyn Host>) -> Result<Runtime, Stop>,
) -> Result<i32, Stop> {
    let open = || -> io::Result<_> { Channels::open(&serde_json::from_slice(&fs::read(connection)?)?) };
    let (channels, inboxes) =
        open().map_err(|error| failure(format!("cannot serve {}: {error}", connection.display())))?;
    let session =
        start(Box::new(NotebookHost { process, channels: channels.clone(), answers: inboxes.input }))?;
    channels.attach(session.remote());
    let signalled = channels.clone();
    ctrlc::set_handler(move || signalled.interrupt()).map_err(failure)?;
    let kernel = Kernel {
        session,
        channels,
        requests: inboxes.requests,
        overtaken: RefCell::default(),
        count: Rc::default(),
    };
    kernel.start()?;
    let status = kernel.session.finish(kernel.answer_all());
    kernel.channels.end_output();
    thread::sleep(PAUSE);
    Ok(status)
}

struct Kernel {
    session: Runtime,
    channels: Arc<Channels>,
    requests: Receiver<Option<Request>>,
    /// The requests that were waiting when a cell failed. The cells among them do not run.
    overtaken: RefCell<VecDeque<Option<Request>>>,
    /// The number of the latest cell.
    count: Rc<Cell<u64>>,
}

/// From media types and their contents in turn.
fn bundle(parts: &[String]) -> Map<String, Value> {
    let entry = |[mime, data]: &[String; 2]| {
        let parsed = mime.ends_with("json").then(|| serde_json::from_str(data).ok()).flatten();
        (mime.clone(), parsed.unwrap_or_else(|| data.as_str().into()))
    };
    parts.as_chunks().0.iter().map(entry).collect()
}

fn error_content(error: &Uncaught) -> Value {
    let lines: Vec<&str> = error.report.lines().collect();
    json!({"ename": error.type_name, "evalue": error.message(), "traceback": lines})
}

fn error_reply(error: &Uncaught) -> Value {
    let mut reply = error_content(error);
    reply["status"] = "error".into();
    reply
}

/// The code up to the cursor, which Jupyter counts in characters.
fn before_cursor(request: &Request) -> &str {
    let (code, cursor) = (request.text("code"), request.content["cursor_pos"].as_u64().unwrap_or(u64::MAX));
    code.char_indices().nth(cursor as usize).map_or(code, |(offset, _)| &code[..offset])
}

impl Kernel {
    fn start(&self) -> Result<(), Stop> {
        let (channels, count) = (self.channels.clone(), self.count.clone());
        let publish = self.session.add_host_function(Box::new(move |args| {
            let [Datum::Bool(is_result), Datum::Texts(parts)] = args else {
                return Err("expected a bundle".into());
            };
            let mut content = json!({"data": bundle(parts), "metadata": {}});
            if *is_result {
                content["execution_count"] = count.get().into();
            }
            channels.publish(if *is_result { "execute_result" } else { "display_data" }, &content);
            Ok(Datum::Nothing)
        }));
        self.session.call("Notebook.start", &[Datum::Int(publish as i64)]).map(drop)
    }

    fn answer_all(&self) -> i32 {
        loop {
            let waiting = self.overtaken.borrow_mut().pop_front();
            let is_aborting = waiting.is_some();
            let Some(request) = waiting.or_else(|| self.requests.recv().ok()).flatten() else { return 0 };
            let answer = |content: &dyn Fn() -> Value| {
                self.channels.while_busy(&request, || self.channels.reply(&request, content()));
            };
            match request.kind() {
                "execute_request" if is_aborting => answer(&|| json!({"status": "aborted"})),
                "execute_request" => match self.channels.while_busy(&request, || self.execute(&request)) {
                    Ok(()) | Err(Stop::Error(_)) => {}
                    Err(Stop::Exit(status)) => return status,
                    Err(Stop::Cancelled) => return 0,
                },
                "complete_request" => answer(&|| self.complete(&request)),
                "inspect_request" => answer(&|| self.inspect(&request)),
                "is_complete_request" => answer(&|| match is_complete(request.text("code")) {
                    true => json!({"status": "complete"}),
                    false => json!({"status": "incomplete", "indent": ""}),
                }),
                _ => self.channels.control(&request),
            }
        }
    }

    fn evaluate(&self, code: &str, then: &str) -> Result<Option<Datum>, Stop> {
        self.session.resume(&self.session.begin(code, &format!("In[{}]", self.count.get()), then)?)
    }

    fn execute(&self, request: &Request) -> Result<(), Stop> {
        let (code, is_silent) = (request.text("code"), request.flag("silent", false));
        self.count.set(self.count.get() + u64::from(!is_silent && request.flag("store_history", true)));
        self.channels.begin_cell(request);
        self.channels.publish("execute_input", &json!({"code": code, "execution_count": self.count.get()}));
        let outcome = match code.trim_start().strip_prefix('?') {
            Some(topic) => self.session.call("REPL.help", &[topic.trim().into()]).map(drop),
            None if is_silent || ends_with_semicolon(code) => {
                self.evaluate(code, "REPL.keep_answer").map(drop)
            }
            None => self.evaluate(code, "Notebook.show_answer").map(drop),
        };
        let mut reply = match &outcome {
            Err(Stop::Error(error)) => {
                self.channels.publish("error", &error_content(error));
                if request.flag("stop_on_error", true) && !is_silent {
                    thread::sleep(PAUSE);
                    self.overtaken.borrow_mut().extend(self.requests.try_iter());
                }
                error_reply(error)
            }
            Err(_) => json!({"status": "ok", "payload": [{"source": "ask_exit", "keepkernel": false}]}),
            Ok(()) => json!({"status": "ok", "payload": [], "user_expressions": self.expressions(request)}),
        };
        reply["execution_count"] = self.count.get().into();
        self.channels.end_output();
        self.channels.reply(request, reply);
        outcome
    }

    fn expressions(&self, request: &Request) -> Map<String, Value> {
        let value = |code: &Value| match self.evaluate(code.as_str().unwrap_or_default(), "Notebook.bundle") {
            Ok(Some(Datum::Texts(parts))) => json!({"status": "ok", "data": bundle(&parts), "metadata": {}}),
            Err(Stop::Error(error)) => error_reply(&error),
            _ => json!({"status": "aborted"}),
        };
        let expressions = request.content["user_expressions"].as_object().into_iter().flatten();
        expressions.map(|(name, code)| (name.clone(), value(code))).collect()
    }

    fn complete(&self, request: &Request) -> Value {
        let text = before_cursor(request);
        let (start, matches) = completions(&self.session, text);
        let (start, end) = (text[..start].chars().count(), text.chars().count());
        json!({"status": "ok", "matches": matches, "cursor_start": start, "cursor_end": end, "metadata": {}})
    }

    fn inspect(&self, request: &Request) -> Value {
        let (before, after) = request.text("code").split_at(before_cursor(request).len());
        match self.session.call("Notebook.help_at", &[before.into(), after.into()]) {
            Ok(Datum::Text(help)) => {
                json!({"status": "ok", "found": true, "data": {"text/plain": help}, "metadata": {}})
            }
            _ => json!({"status": "ok", "found": false, "data": {}, "metadata": {}}),
        }
    }
}
