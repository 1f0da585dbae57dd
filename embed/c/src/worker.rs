//! A session on a thread of its own, whose stack is large however small the caller's is. What the
//! session needs of its host comes back to the calling thread.

use std::io;
use std::sync::mpsc::{Receiver, Sender, SyncSender, channel, sync_channel};
use std::thread::{self, JoinHandle};

use julu_session::{Clock, Datum, Host, Limits, STACK_SIZE, Session, Stream, SystemClock};

use crate::Status;

/// How far the session's output may run ahead of the caller.
const BACKLOG: usize = 256;

pub enum Event {
    Write(Stream, Vec<u8>),
    Artifact(String, Vec<u8>),
    /// A registered function's number, its arguments, and where its result goes.
    Call(usize, Vec<Datum>, Sender<Result<Datum, String>>),
    Done,
}

type Task = Box<dyn FnOnce(&mut Session, &SyncSender<Event>) + Send>;

struct Relay {
    events: SyncSender<Event>,
    artifact_types: Vec<String>,
    clock: SystemClock,
}

impl Relay {
    fn send(&self, event: Event) -> io::Result<()> {
        self.events.send(event).map_err(|_| io::ErrorKind::BrokenPipe.into())
    }
}

impl Host for Relay {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.send(Event::Write(stream, bytes.into()))
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        Some(&mut self.clock)
    }

    fn artifact_types(&mut self) -> Vec<String> {
        self.artifact_types.clone()
    }

    fn artifact(&mut self, mime: &str, data: &[u8]) -> io::Result<()> {
        self.send(Event::Artifact(mime.into(), data.into()))
    }
}

pub struct Worker {
    tasks: Option<Sender<Task>>,
    events: Receiver<Event>,
    thread: Option<JoinHandle<()>>,
}

impl Worker {
    pub fn start(limits: Limits, artifact_types: Vec<String>) -> Result<Worker, Status> {
        let ((tasks, queue), (relayed, events)) = (channel::<Task>(), sync_channel(BACKLOG));
        let serve = move || {
            let events = relayed.clone();
            let make_host = move || -> Box<dyn Host> {
                Box::new(Relay {
                    events: events.clone(),
                    artifact_types: artifact_types.clone(),
                    clock: SystemClock::default(),
                })
            };
            let Ok(mut session) = Session::new(make_host, limits) else { return };
            for task in queue {
                task(&mut session, &relayed);
                let _ = relayed.send(Event::Done);
            }
        };
        let thread =
            thread::Builder::new().stack_size(STACK_SIZE).spawn(serve).map_err(|_| Status::Broken)?;
        Ok(Worker { tasks: Some(tasks), events, thread: Some(thread) })
    }

    /// Gives each event to `handle` until the task is done.
    pub fn run<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Session, &SyncSender<Event>) -> T + Send + 'static,
        handle: impl FnMut(Event),
    ) -> Result<T, Status> {
        let (reply, result) = channel();
        let task: Task = Box::new(move |session, events| _ = reply.send(task(session, events)));
        self.tasks.as_ref().and_then(|tasks| tasks.send(task).ok()).ok_or(Status::Broken)?;
        self.events.iter().take_while(|event| !matches!(event, Event::Done)).for_each(handle);
        result.try_recv().map_err(|_| Status::Broken)
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.tasks = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
