//! The process's host, with its streams in the notebook.

use std::io;
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::Duration;

use julu_session::{Clock, Environment, Fact, Files, Host, Stream};

use super::channels::Channels;
use super::message::Request;
use crate::host::ProcessHost;

pub struct NotebookHost {
    pub process: ProcessHost,
    pub channels: Arc<Channels>,
    pub answers: Receiver<Request>,
}

impl Host for NotebookHost {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        self.channels.write(stream, bytes);
        Ok(())
    }

    fn read_input(&mut self) -> io::Result<Vec<u8>> {
        const POLL: Duration = Duration::from_millis(20);
        // An answer to a question that was interrupted is not for this one.
        self.answers.try_iter().for_each(drop);
        self.channels.take_interrupt();
        let is_asked = self.channels.ask_for_input();
        while is_asked && !self.channels.take_interrupt() {
            if let Ok(answer) = self.answers.recv_timeout(POLL) {
                // Clients send this for Ctrl-D.
                let line = Some(answer.text("value")).filter(|&line| line != "\x04");
                return Ok(line.map(|line| format!("{line}\n").into_bytes()).unwrap_or_default());
            }
        }
        Ok(Vec::new())
    }

    fn clock(&mut self) -> Option<&mut dyn Clock> {
        self.process.clock()
    }

    fn environment(&mut self) -> Option<&mut Environment> {
        self.process.environment()
    }

    fn files(&mut self) -> Option<&mut dyn Files> {
        self.process.files()
    }

    fn fact(&mut self, fact: Fact) -> Option<String> {
        self.process.fact(fact)
    }

    fn read_source(&mut self, path: &str) -> io::Result<(String, Vec<u8>)> {
        self.process.read_source(path)
    }
}
