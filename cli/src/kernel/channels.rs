//! The kernel's five sockets, and what is answered on them while a cell runs.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::Duration;
use std::{process, thread};

use julu_session::{Remote, Stream};
use serde_json::{Value, json};

use super::message::{PROTOCOL_VERSION, Request, Wire};
use super::socket::Socket;

/// Output is sent in batches, this far apart.
const FLUSH_INTERVAL: Duration = Duration::from_millis(50);
const MAX_BATCH: usize = 1 << 20;
/// How long exit hooks, or a native that cannot be stopped, may hold up a shutdown.
const SHUTDOWN_GRACE: Duration = Duration::from_secs(2);

#[derive(Default)]
struct Pending {
    /// The request whose code is running, or ran last.
    cell: Option<Request>,
    is_error: bool,
    bytes: Vec<u8>,
}

pub struct Channels {
    wire: Wire,
    broadcast: Socket,
    input: OnceLock<Socket>,
    pending: Mutex<Pending>,
    remote: OnceLock<Remote>,
    /// Set by an interrupt, for code that is waiting for input.
    is_interrupted: AtomicBool,
    /// `None` asks the session's thread to end.
    requests: Sender<Option<Request>>,
}

/// What the session's thread waits on.
pub struct Inboxes {
    pub requests: Receiver<Option<Request>>,
    pub input: Receiver<Request>,
}

/// What is done with each request that comes to a socket.
type Reception = Box<dyn Fn(&Channels, Request) + Send + Sync>;

impl Channels {
    pub fn open(connection: &Value) -> io::Result<(Arc<Channels>, Inboxes)> {
        let text = |field: &str| {
            connection[field].as_str().ok_or_else(|| io::Error::other(format!("it has no {field}")))
        };
        for (field, supported) in [("transport", "tcp"), ("signature_scheme", "hmac-sha256")] {
            if let Some(other) = connection[field].as_str().filter(|&given| given != supported) {
                return Err(io::Error::other(format!(
                    "the {field} {other} is not supported, only {supported}"
                )));
            }
        }
        let address = |field: &str| -> io::Result<(&str, u16)> {
            let port = connection[field].as_u64().and_then(|port| port.try_into().ok());
            Ok((text("ip")?, port.ok_or_else(|| io::Error::other(format!("it has no {field}")))?))
        };
        let ((requests, requested), (answers, answered)) = (channel(), channel());
        let channels = Arc::new(Channels {
            wire: Wire::new(text("key")?),
            broadcast: Socket::listen(address("iopub_port")?, "PUB", |_, _| {})?,
            input: OnceLock::new(),
            pending: Mutex::default(),
            remote: OnceLock::new(),
            is_interrupted: AtomicBool::new(false),
            requests,
        });
        let router = |field, receive: Reception| {
            let channels = channels.clone();
            Socket::listen(address(field)?, "ROUTER", move |peer, frames| {
                channels.wire.read(peer, frames).into_iter().for_each(|request| receive(&channels, request));
            })
        };
        Socket::listen(address("hb_port")?, "REP", |peer, frames| peer.send(&frames))?;
        router("control_port", Box::new(|channels, request| channels.control(&request)))?;
        router("shell_port", Box::new(|channels, request| drop(channels.requests.send(Some(request)))))?;
        let input = router("stdin_port", Box::new(move |_, answer| drop(answers.send(answer))))?;
        channels.input.get_or_init(|| input);
        let ticking = channels.clone();
        thread::spawn(move || ticking.tick());
        Ok((channels, Inboxes { requests: requested, input: answered }))
    }

    pub fn attach(&self, remote: Remote) {
        self.remote.get_or_init(|| remote);
    }

    fn tick(&self) {
        let first_parent = parent_process();
        while parent_process() == first_parent {
            thread::sleep(FLUSH_INTERVAL);
            self.flush();
        }
        self.shut_down();
    }

    /// Answers the requests that need no Julia. Others are ignored, as the protocol asks.
    pub fn control(&self, request: &Request) {
        self.while_busy(request, || match request.kind() {
            "kernel_info_request" => self.reply(request, kernel_info()),
            "comm_info_request" => self.reply(request, json!({"status": "ok", "comms": {}})),
            "history_request" => self.reply(request, json!({"status": "ok", "history": []})),
            "interrupt_request" => {
                self.interrupt();
                self.reply(request, json!({"status": "ok"}));
            }
            "shutdown_request" => {
                self.reply(request, json!({"status": "ok", "restart": request.flag("restart", false)}));
            }
            _ => {}
        });
        if request.kind() == "shutdown_request" {
            self.shut_down();
        }
    }

    pub fn interrupt(&self) {
        self.is_interrupted.store(true, Ordering::SeqCst);
        self.remote.get().into_iter().for_each(Remote::interrupt);
    }

    pub fn take_interrupt(&self) -> bool {
        self.is_interrupted.swap(false, Ordering::SeqCst)
    }

    fn shut_down(&self) {
        self.is_interrupted.store(true, Ordering::SeqCst);
        self.remote.get().into_iter().for_each(Remote::cancel);
        let _ = self.requests.send(None);
        thread::spawn(|| {
            thread::sleep(SHUTDOWN_GRACE);
            process::exit(0)
        });
    }

    pub fn while_busy<T>(&self, request: &Request, work: impl FnOnce() -> T) -> T {
        let announce = |state| self.broadcast("status", &request.header, &json!({"execution_state": state}));
        announce("busy");
        let outcome = work();
        announce("idle");
        outcome
    }

    pub fn reply(&self, request: &Request, content: Value) {
        let kind = request.kind().replace("_request", "_reply");
        request.peer.send(&self.wire.write(&request.route, &kind, &request.header, &content));
    }

    fn broadcast(&self, kind: &str, parent: &Value, content: &Value) {
        let frames = self.wire.write(&[kind.into()], kind, parent, content);
        self.broadcast.peers().iter().for_each(|peer| peer.send(&frames));
    }

    fn pending(&self) -> MutexGuard<'_, Pending> {
        self.pending.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn begin_cell(&self, request: &Request) {
        self.take_interrupt();
        let mut pending = self.pending();
        self.send_output(&mut pending, true);
        pending.cell = Some(request.clone());
    }

    /// Sends something for the current cell, after the output so far.
    pub fn publish(&self, kind: &str, content: &Value) {
        let mut pending = self.pending();
        self.send_output(&mut pending, true);
        self.send_for_cell(&pending, kind, content);
    }

    fn send_for_cell(&self, pending: &Pending, kind: &str, content: &Value) {
        if let Some(cell) = pending.cell.as_ref().filter(|cell| !cell.flag("silent", false)) {
            self.broadcast(kind, &cell.header, content);
        }
    }

    pub fn write(&self, stream: Stream, bytes: &[u8]) {
        let (mut pending, is_error) = (self.pending(), stream == Stream::Error);
        if pending.is_error != is_error || pending.bytes.len() >= MAX_BATCH {
            let is_whole = pending.is_error != is_error;
            self.send_output(&mut pending, is_whole);
            pending.is_error = is_error;
        }
        pending.bytes.extend(bytes);
    }

    pub fn flush(&self) {
        self.send_output(&mut self.pending(), false);
    }

    pub fn end_output(&self) {
        self.send_output(&mut self.pending(), true);
    }

    /// Unless it `is_whole`, the start of a character waits for the rest.
    fn send_output(&self, pending: &mut Pending, is_whole: bool) {
        let unfinished = pending.bytes.utf8_chunks().last().filter(|_| !is_whole);
        let ready = pending.bytes.len() - unfinished.map_or(0, |chunk| chunk.invalid().len());
        let bytes: Vec<u8> = pending.bytes.drain(..ready).collect();
        if !bytes.is_empty() {
            let name = if pending.is_error { "stderr" } else { "stdout" };
            self.send_for_cell(
                pending,
                "stream",
                &json!({"name": name, "text": String::from_utf8_lossy(&bytes)}),
            );
        }
    }

    /// Asks the client that sent the current cell for a line. Tells whether it can give one.
    pub fn ask_for_input(&self) -> bool {
        self.end_output();
        let Some(cell) = self.pending().cell.clone().filter(|cell| cell.flag("allow_stdin", false)) else {
            return false;
        };
        let peers = self.input.get().map(Socket::peers).unwrap_or_default();
        let question = json!({"prompt": "stdin> ", "password": false});
        let frames = self.wire.write(&cell.route, "input_request", &cell.header, &question);
        peers
            .iter()
            .rfind(|peer| peer.identity == cell.peer.identity)
            .map(|peer| peer.send(&frames))
            .is_some()
    }
}

/// Jupyter asks a kernel that it starts to end with it.
fn parent_process() -> Option<u32> {
    #[cfg(unix)]
    if std::env::var_os("JPY_PARENT_PID").is_some() {
        return Some(std::os::unix::process::parent_id());
    }
    None
}

fn kernel_info() -> Value {
    json!({
        "status": "ok",
        "protocol_version": PROTOCOL_VERSION,
        "implementation": "julu",
        "implementation_version": env!("CARGO_PKG_VERSION"),
        "banner": concat!("Julu ", env!("CARGO_PKG_VERSION"), " runs Julia 1.12."),
        "help_links": [],
        "language_info": {"name": "julia", "version": "1.12", "mimetype": "application/julia", "file_extension": ".jl"},
    })
}
