//! The part of ZeroMQ's protocol, ZMTP 3.0, that a kernel needs: sockets that listen on TCP with no
//! security mechanism. A thread reads from each peer, and another writes to it.

use std::io::{self, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::mpsc::{SyncSender, sync_channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

const MORE: u8 = 1;
const LONG: u8 = 2;
const COMMAND: u8 = 4;
const MAX_MESSAGE_BYTES: u64 = 1 << 28;
const MAX_FRAMES: usize = 1024;
/// As with ZeroMQ, a peer that falls this many messages behind misses some, and holds up nobody.
const MAX_QUEUED: usize = 10_000;

pub type Frames = Vec<Vec<u8>>;

#[derive(Clone)]
pub struct Peer {
    /// What it calls itself. A client gives the same on each of its sockets.
    pub identity: Vec<u8>,
    queue: SyncSender<Vec<u8>>,
}

#[derive(Clone, Default)]
pub struct Socket {
    peers: Arc<Mutex<Vec<Arc<Peer>>>>,
}

impl Peer {
    pub fn send(&self, frames: &[Vec<u8>]) {
        let flags = |index| if index + 1 < frames.len() { MORE } else { 0 };
        self.push(frames.iter().enumerate().flat_map(|(index, body)| frame(flags(index), body)).collect());
    }

    fn push(&self, bytes: Vec<u8>) {
        // It has gone, or is not reading.
        let _ = self.queue.try_send(bytes);
    }
}

impl Socket {
    /// `kind` is ZeroMQ's name for the type of the socket.
    pub fn listen(
        address: (&str, u16),
        kind: &'static str,
        receive: impl Fn(&Peer, Frames) + Send + Sync + 'static,
    ) -> io::Result<Socket> {
        let (listener, socket, receive) = (TcpListener::bind(address)?, Socket::default(), Arc::new(receive));
        let listening = socket.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let (socket, receive) = (listening.clone(), receive.clone());
                // A peer that breaks the protocol, or for which there is no thread, is dropped.
                let _ = thread::Builder::new().spawn(move || socket.serve(&stream, kind, &*receive));
            }
        });
        Ok(socket)
    }

    pub fn peers(&self) -> Vec<Arc<Peer>> {
        self.peers.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    fn serve(&self, stream: &TcpStream, kind: &str, receive: &dyn Fn(&Peer, Frames)) -> io::Result<()> {
        let (mut input, mut output) = (BufReader::new(stream), stream.try_clone()?);
        stream.set_nodelay(true)?;
        let identity = greet(&mut input, &mut output, kind)?;
        let (queue, queued) = sync_channel::<Vec<u8>>(MAX_QUEUED);
        thread::Builder::new().spawn(move || queued.iter().try_for_each(|bytes| output.write_all(&bytes)))?;
        let peer = Arc::new(Peer { identity, queue });
        self.peers.lock().unwrap_or_else(PoisonError::into_inner).push(peer.clone());
        while let Ok(frames) = read_message(&mut input, &peer) {
            receive(&peer, frames);
        }
        self.peers.lock().unwrap_or_else(PoisonError::into_inner).retain(|other| !Arc::ptr_eq(other, &peer));
        Ok(())
    }
}

fn frame(flags: u8, body: &[u8]) -> Vec<u8> {
    match u8::try_from(body.len()) {
        Ok(length) => [&[flags, length][..], body].concat(),
        Err(_) => [&[flags | LONG][..], &(body.len() as u64).to_be_bytes(), body].concat(),
    }
}

fn read_array<const N: usize>(input: &mut impl Read) -> io::Result<[u8; N]> {
    let mut bytes = [0; N];
    input.read_exact(&mut bytes).map(|()| bytes)
}

/// Memory grows only as the bytes arrive.
fn read_frame(input: &mut impl Read, limit: u64) -> io::Result<(u8, Vec<u8>)> {
    let [flags] = read_array(input)?;
    let length = match flags & LONG {
        0 => u8::from_be_bytes(read_array(input)?).into(),
        _ => u64::from_be_bytes(read_array(input)?),
    };
    let mut body = Vec::new();
    match length <= limit && input.take(length).read_to_end(&mut body)? as u64 == length {
        true => Ok((flags, body)),
        false => Err(io::ErrorKind::InvalidData.into()),
    }
}

fn read_message(input: &mut impl Read, peer: &Peer) -> io::Result<Frames> {
    let (mut frames, mut room) = (Frames::new(), MAX_MESSAGE_BYTES);
    while frames.len() < MAX_FRAMES {
        let (flags, body) = read_frame(input, room)?;
        if flags & COMMAND != 0 {
            // A ping's two bytes of time to live come before what it wants back.
            if let Some(context) = body.strip_prefix(b"\x04PING").and_then(|rest| rest.get(2..)) {
                peer.push(frame(COMMAND, &[b"\x04PONG", context].concat()));
            }
            continue;
        }
        room -= body.len() as u64;
        frames.push(body);
        if flags & MORE == 0 {
            return Ok(frames);
        }
    }
    Err(io::ErrorKind::InvalidData.into())
}

/// Exchanges greetings and `READY` commands, and gives the peer's identity.
fn greet(input: &mut impl Read, output: &mut impl Write, kind: &str) -> io::Result<Vec<u8>> {
    let mut greeting = [0; 64];
    greeting[..16].copy_from_slice(b"\xff\0\0\0\0\0\0\0\0\x7f\x03\0NULL");
    output.write_all(&greeting)?;
    let theirs: [u8; 64] = read_array(input)?;
    if theirs[0] != 0xff || theirs[10] < 3 || theirs[12..32] != greeting[12..32] {
        return Err(io::ErrorKind::InvalidData.into());
    }
    let ready =
        [&b"\x05READY\x0bSocket-Type"[..], &(kind.len() as u32).to_be_bytes(), kind.as_bytes()].concat();
    output.write_all(&frame(COMMAND, &ready))?;
    let (_, ready) = read_frame(input, MAX_MESSAGE_BYTES)?;
    let properties = ready.strip_prefix(b"\x05READY").ok_or(io::ErrorKind::InvalidData)?;
    Ok(property(properties, b"Identity").unwrap_or_default().into())
}

fn property<'a>(mut properties: &'a [u8], wanted: &[u8]) -> Option<&'a [u8]> {
    loop {
        let (&length, rest) = properties.split_first()?;
        let (name, rest) = rest.split_at_checked(length.into())?;
        let (length, rest) = rest.split_first_chunk()?;
        let (value, rest) = rest.split_at_checked(u32::from_be_bytes(*length) as usize)?;
        if name.eq_ignore_ascii_case(wanted) {
            return Some(value);
        }
        properties = rest;
    }
}
