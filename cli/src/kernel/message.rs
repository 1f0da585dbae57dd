//! Jupyter's messages, signed as they are on the wire.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::socket::{Frames, Peer};

pub const PROTOCOL_VERSION: &str = "5.3";
const DELIMITER: &[u8] = b"<IDS|MSG>";

#[derive(Clone)]
pub struct Request {
    pub peer: Peer,
    /// The frames before the delimiter, which a reply must start with.
    pub route: Frames,
    pub header: Value,
    pub content: Value,
}

impl Request {
    pub fn kind(&self) -> &str {
        self.header["msg_type"].as_str().unwrap_or_default()
    }

    pub fn text(&self, field: &str) -> &str {
        self.content[field].as_str().unwrap_or_default()
    }

    pub fn flag(&self, field: &str, default: bool) -> bool {
        self.content[field].as_bool().unwrap_or(default)
    }
}

pub struct Wire {
    /// Messages are not signed if it is empty.
    key: Vec<u8>,
    session: String,
    sent_count: AtomicU64,
    /// The signatures of what has been received, so that nothing is accepted twice.
    seen: Mutex<HashSet<Vec<u8>>>,
}

impl Wire {
    pub fn new(key: &str) -> Wire {
        let session = format!("{:016x}", RandomState::new().hash_one(std::process::id()));
        Wire { key: key.into(), session, sent_count: AtomicU64::new(0), seen: Mutex::default() }
    }

    /// HMAC-SHA256, in hexadecimal.
    fn signature(&self, parts: &[Vec<u8>]) -> Vec<u8> {
        const BLOCK_SIZE: usize = 64;
        if self.key.is_empty() {
            return Vec::new();
        }
        let mut key =
            if self.key.len() > BLOCK_SIZE { Sha256::digest(&self.key).to_vec() } else { self.key.clone() };
        key.resize(BLOCK_SIZE, 0);
        let keyed = |pad: u8| Sha256::new_with_prefix(key.iter().map(|byte| byte ^ pad).collect::<Vec<_>>());
        let inner = parts.iter().fold(keyed(0x36), |hash, part| hash.chain_update(part)).finalize();
        keyed(0x5c)
            .chain_update(inner)
            .finalize()
            .iter()
            .flat_map(|byte| format!("{byte:02x}").into_bytes())
            .collect()
    }

    /// `None` if the message is malformed, wrongly signed or a repeat.
    pub fn read(&self, peer: &Peer, mut frames: Frames) -> Option<Request> {
        let signed = frames.split_off(frames.iter().position(|frame| frame == DELIMITER)?);
        let (signature, parts) = (signed.get(1)?, signed.get(2..6)?);
        // Comparing digests tells nothing, by its timing, of how much of the signature was right.
        let is_trusted = self.key.is_empty()
            || Sha256::digest(signature) == Sha256::digest(self.signature(parts))
                && self.seen.lock().unwrap_or_else(PoisonError::into_inner).insert(signature.clone());
        let parse = |part: &[u8]| serde_json::from_slice::<Value>(part).ok().filter(Value::is_object);
        let (header, content) = is_trusted.then(|| parse(&parts[0]).zip(parse(&parts[3])))??;
        Some(Request { peer: peer.clone(), route: frames, header, content })
    }

    pub fn write(&self, route: &[Vec<u8>], kind: &str, parent: &Value, content: &Value) -> Frames {
        let header = json!({
            "msg_id": format!("{}_{}", self.session, self.sent_count.fetch_add(1, Ordering::Relaxed)),
            "session": self.session,
            "username": "julu",
            "date": humantime::format_rfc3339_micros(SystemTime::now()).to_string(),
            "msg_type": kind,
            "version": PROTOCOL_VERSION,
        });
        let parts = [&header, parent, &json!({}), content].map(|part| part.to_string().into_bytes());
        [route, &[DELIMITER.into(), self.signature(&parts)], &parts].concat()
    }
}
