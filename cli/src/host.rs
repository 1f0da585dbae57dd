//! The process's streams, clock and files, granted as `julia` grants them.

use std::cell::RefCell;
use std::io::{self, BufRead, BufWriter, IsTerminal, Stdout, Write};
use std::rc::Rc;
use std::time::{Duration, Instant, SystemTime};
use std::{fs, path, thread};

use julu_session::{Host, Stream};

pub type Output = Rc<RefCell<BufWriter<Stdout>>>;

pub struct ProcessHost {
    output: Output,
    /// Someone is watching, so output is not held back.
    is_terminal: bool,
    /// Dumped code takes the place of the program's output.
    is_dumping: bool,
    started: Instant,
}

impl ProcessHost {
    pub fn new(output: Output, is_dumping: bool) -> ProcessHost {
        ProcessHost { output, is_terminal: io::stdout().is_terminal(), is_dumping, started: Instant::now() }
    }
}

impl Host for ProcessHost {
    fn write(&mut self, stream: Stream, bytes: &[u8]) -> io::Result<()> {
        let mut output = self.output.borrow_mut();
        match stream {
            Stream::Output if self.is_dumping => Ok(()),
            Stream::Output if self.is_terminal => output.write_all(bytes).and_then(|()| output.flush()),
            Stream::Output => output.write_all(bytes),
            Stream::Error => output.flush().and_then(|()| io::stderr().write_all(bytes)),
        }
    }

    fn flush(&mut self, _: Stream) -> io::Result<()> {
        self.output.borrow_mut().flush()
    }

    fn read_input(&mut self) -> io::Result<Vec<u8>> {
        self.flush(Stream::Output)?;
        let mut input = io::stdin().lock();
        let bytes = input.fill_buf()?.to_vec();
        input.consume(bytes.len());
        Ok(bytes)
    }

    fn clock(&mut self) -> f64 {
        SystemTime::now().duration_since(SystemTime::UNIX_EPOCH).map_or(0.0, |since| since.as_secs_f64())
    }

    fn monotonic_nanoseconds(&mut self) -> u64 {
        self.started.elapsed().as_nanos() as u64
    }

    fn sleep(&mut self, seconds: f64) {
        // A failure shows at the next write.
        let _ = self.flush(Stream::Output);
        thread::sleep(Duration::try_from_secs_f64(seconds.max(0.0)).unwrap_or(Duration::MAX));
    }

    fn read_source(&mut self, path: &str) -> io::Result<(String, Vec<u8>)> {
        read_source(path.as_ref())
    }

    fn dump(&mut self, text: &str) {
        let _ = self.output.borrow_mut().write_all(text.as_bytes());
    }
}

/// The absolute form of the path, and the file's contents.
pub fn read_source(path: &path::Path) -> io::Result<(String, Vec<u8>)> {
    Ok((path::absolute(path)?.to_string_lossy().into_owned(), fs::read(path)?))
}
