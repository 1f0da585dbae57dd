//! Where a generator's first state comes from.

use julu_luau::{NewBuffer, Throw, natives};
use sha2::{Digest, Sha256};

natives! {
    fn seed_digest(encoded: &[u8]) -> NewBuffer {
        NewBuffer(Sha256::digest(encoded).to_vec())
    }

    /// From the operating system.
    fn entropy_word() -> Result<u64, Throw> {
        getrandom::u64().map_err(|error| Throw::error(format!("no source of randomness: {error}")))
    }
}
