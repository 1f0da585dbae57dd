//! A session on a thread of its own, whose stack is large however small the caller's is. What the
//! session needs of its host comes back to the calling thread.

use std::io;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use julu_session::{Clock, Datum, Host, Limits, STACK_SIZE, Session, Stream, SystemClock};

use crate::Status;
use crate::backlog::Backlog;

/// How long the caller is left alone while the session works.
const TICK: Duration = Duration::from_millis(10);

/// The session waits for the reply to each, so that output keeps its order among them.
pub enum Request {
    /// The backlog is full.
    Drain,
    Artifact(String, Vec<u8>),
    /// A registered function's number, and its arguments.
    Call(usize, Vec<Datum>),
}

pub type Reply = Result<Datum, String>;

/// The session's end of the line to its caller.
pub struct Line {
    /// `None` tells that the task is done.
    requests: Sender<Option<Request>>,
    replies: Receiver<Reply>,
    backlog: Backlog,
    artifact_types: Vec<String>,
}

impl Line {
    pub fn ask(&self, request: Request) -> Reply {
        let reply = self.requests.send(Some(request)).ok().and_then(|()| self.replies.recv().ok());
        reply.unwrap_or(Err("the host has gone".into()))
    }
}

struct Relay(Rc<Line>, SystemClock);

impl Host for Relay {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        if self.0.backlog.add(stream, bytes) {
            self.0.ask(Request::Drain).map_err(io::Error::other)?;
        }
        Ok(())
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        Some(&mut self.1)
    }

    fn artifact_types(&mut self) -> Vec<String> {
        self.0.artifact_types.clone()
    }

    fn artifact(&mut self, mime: &str, data: &[u8]) -> io::Result<()> {
        self.0.ask(Request::Artifact(mime.into(), data.into())).map(drop).map_err(io::Error::other)
    }
}

type Task = Box<dyn FnOnce(&mut Session, &Rc<Line>) + Send>;

pub struct Worker {
    pub backlog: Backlog,
    /// The tasks and the replies. Closing these ends the thread.
    senders: Option<(Sender<Task>, Sender<Reply>)>,
    requests: Receiver<Option<Request>>,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    pub fn start(limits: Limits, artifact_types: Vec<String>) -> Result<Worker, Status> {
        let ((tasks, queue), (asked, requests), (answered, replies)) =
            (channel::<Task>(), channel(), channel());
        let backlog = Backlog::default();
        let line = Line { requests: asked, replies, backlog: backlog.clone(), artifact_types };
        let serve = move || {
            let line = Rc::new(line);
            let shared = line.clone();
            let make_host = move || Box::new(Relay(shared.clone(), SystemClock::default())) as Box<dyn Host>;
            let Ok(mut session) = Session::new(make_host, limits) else { return };
            for task in queue {
                task(&mut session, &line);
                let _ = line.requests.send(None);
            }
        };
        let builder = thread::Builder::new().name("julu".into()).stack_size(STACK_SIZE);
        let thread = builder.spawn(serve).map_err(|_| Status::Broken)?;
        Ok(Worker { backlog, senders: Some((tasks, answered)), requests, thread: Some(thread) })
    }

    /// Until the task is done, calls `tick` now and then, and `answer` for each request.
    pub fn run<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Session, &Rc<Line>) -> T + Send + 'static,
        mut tick: impl FnMut(),
        mut answer: impl FnMut(Request) -> Reply,
    ) -> Result<T, Status> {
        let ((tasks, replies), (done, result)) = (self.senders.as_ref().ok_or(Status::Broken)?, channel());
        tasks
            .send(Box::new(move |session, line| _ = done.send(task(session, line))))
            .map_err(|_| Status::Broken)?;
        loop {
            match self.requests.recv_timeout(TICK) {
                Ok(Some(request)) => {
                    tick();
                    let _ = replies.send(answer(request));
                }
                Err(RecvTimeoutError::Timeout) => tick(),
                Ok(None) | Err(RecvTimeoutError::Disconnected) => {
                    return result.try_recv().map_err(|_| Status::Broken);
                }
            }
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.senders = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
