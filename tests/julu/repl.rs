//! The real prompt, driven through a pseudo-terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::os::fd::{FromRawFd, OwnedFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command};
use std::ptr::{null, null_mut};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

struct Terminal {
    keys: File,
    screen: Receiver<u8>,
    child: Child,
}

impl Terminal {
    fn start(name: &str, args: &[&str]) -> Terminal {
        let (mut ours, mut theirs) = (0, 0);
        let size = libc::winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 };
        assert_eq!(unsafe { libc::openpty(&mut ours, &mut theirs, null_mut(), null(), &size) }, 0);
        let (keys, theirs) = unsafe { (File::from_raw_fd(ours), OwnedFd::from_raw_fd(theirs)) };
        let mut command = Command::new(env!("CARGO_BIN_EXE_julu"));
        command.args(args).env("TERM", "xterm").env("JULU_HISTORY", crate::scratch_file(name, b""));
        command.stdin(theirs.try_clone().unwrap()).stdout(theirs.try_clone().unwrap()).stderr(theirs);
        // Ctrl-C is only a signal for the process that the terminal controls.
        let take_terminal = || {
            unsafe { (libc::setsid(), libc::ioctl(0, libc::TIOCSCTTY, 0)) };
            Ok(())
        };
        let child = unsafe { command.pre_exec(take_terminal) }.spawn().unwrap();
        let (sender, screen) = channel();
        let reader = std::io::BufReader::new(keys.try_clone().unwrap());
        std::thread::spawn(move || {
            reader.bytes().map_while(Result::ok).try_for_each(|byte| sender.send(byte))
        });
        let mut terminal = Terminal { keys, screen, child };
        terminal.await_prompt();
        terminal
    }

    /// What appears up to and including `text`.
    fn await_text(&mut self, text: &str) -> String {
        let mut seen = Vec::new();
        while !seen.ends_with(text.as_bytes()) {
            let next = self.screen.recv_timeout(Duration::from_secs(60));
            seen.push(next.unwrap_or_else(|_| panic!("no {text:?} in {:?}", String::from_utf8_lossy(&seen))));
        }
        String::from_utf8_lossy(&seen).replace('\r', "")
    }

    /// The editor turns on bracketed paste when it starts to read.
    fn await_prompt(&mut self) -> String {
        self.await_text("\x1b[?2004h").replace("\x1b[?2004h", "")
    }

    fn send(&mut self, keys: &str) {
        self.keys.write_all(keys.as_bytes()).unwrap();
    }

    /// What is printed in answer to the keys and Enter.
    fn enter(&mut self, keys: &str) -> String {
        self.send(&format!("{keys}\r"));
        self.await_text("\x1b[?2004l");
        self.await_prompt().trim().into()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = (self.child.kill(), self.child.wait());
    }
}

#[test]
fn shows_values_and_keeps_state() {
    let mut terminal = Terminal::start("history_state", &[]);
    assert_eq!(terminal.enter("x = [1, 2]"), "2-element Vector{Int64}:\n 1\n 2");
    assert_eq!(terminal.enter("total = sum(ans); # hidden"), "");
    assert_eq!(terminal.enter("for i in 1:3\rtotal += i\rend"), "");
    assert!(terminal.enter("x[3]").starts_with("ERROR: BoundsError"));
    assert!(terminal.enter("1 + )").contains("ParseError"));
    assert_eq!(terminal.enter("total"), "9");
    terminal.send("exit(3)\r");
    assert_eq!(terminal.child.wait().unwrap().code(), Some(3));
}

#[test]
fn completes_names_fields_and_latex() {
    let mut terminal = Terminal::start("history_completion", &["-i", "-e", "point = (across = 1, down = 2)"]);
    assert_eq!(terminal.enter("poi\t.acr\t"), "1");
    assert_eq!(terminal.enter("\"\\alpha\t\""), "\"α\"");
    assert_eq!(terminal.enter("uppercasef\t(\"ab\")"), "\"Ab\"");
}

#[test]
fn recalls_and_searches_history() {
    let mut terminal = Terminal::start("history_search", &[]);
    terminal.enter("40 + 2");
    terminal.enter("7");
    assert_eq!(terminal.enter("\x1b[A"), "7");
    assert_eq!(terminal.enter("\x1240"), "42");
}

#[test]
fn runs_a_pasted_transcript_and_gives_help() {
    let mut terminal = Terminal::start("history_paste", &[]);
    let transcript = "julia> function f(x)\n           2x\n       end;\n\njulia> f(4)\n8\n";
    assert_eq!(terminal.enter(&format!("\x1b[200~{transcript}\x1b[201~")), "8");
    assert!(terminal.enter("?sortperm").contains("indices that would sort"));
    terminal.enter("\"Doubles.\" g(x) = 2x");
    assert!(terminal.enter("?g").contains("Doubles."));
}

#[test]
fn control_c_stops_the_work_and_keeps_the_variables() {
    let mut terminal = Terminal::start("history_interrupt", &[]);
    terminal.enter("kept = 5");
    for work in [
        "while true end",
        "sleep(1000)",
        "big(3)^(10^9)",
        r#"match(r"^(a+)+\1$", "a"^60 * "b")"#,
        "for i in 1:10^18 kept += 0 end",
    ] {
        terminal.send(&format!("println(uppercase(\"started\")); {work}\r"));
        terminal.await_text("STARTED");
        terminal.send("\x03");
        assert!(terminal.await_prompt().contains("InterruptException"), "{work}");
    }
    assert_eq!(terminal.enter("kept"), "5");
}
