//! The hash functions of the SHA library.

use std::cell::RefCell;

use julu_luau::{Handle, Throw, natives};
use sha2::Digest;
use sha3::digest::{ExtendableOutput, Update};

trait Hasher {
    fn absorb(&mut self, bytes: &[u8]);
    fn finish(&self, digest: &mut [u8]);
    fn duplicate(&self) -> Box<dyn Hasher>;
}

struct Fixed<D>(D);
struct Extendable<D>(D);

impl<D: Digest + Clone + 'static> Hasher for Fixed<D> {
    fn absorb(&mut self, bytes: &[u8]) {
        Digest::update(&mut self.0, bytes);
    }

    fn finish(&self, digest: &mut [u8]) {
        digest.iter_mut().zip(self.0.clone().finalize()).for_each(|(place, byte)| *place = byte);
    }

    fn duplicate(&self) -> Box<dyn Hasher> {
        Box::new(Fixed(self.0.clone()))
    }
}

impl<D: ExtendableOutput + Update + Clone + 'static> Hasher for Extendable<D> {
    fn absorb(&mut self, bytes: &[u8]) {
        self.0.update(bytes);
    }

    fn finish(&self, digest: &mut [u8]) {
        self.0.clone().finalize_xof_into(digest);
    }

    fn duplicate(&self) -> Box<dyn Hasher> {
        Box::new(Extendable(self.0.clone()))
    }
}

pub struct State(RefCell<Box<dyn Hasher>>);

natives! {
    fn digest_new(name: &str) -> Result<Handle<State>, Throw> {
        let hasher: Box<dyn Hasher> = match name {
            "SHA1" => Box::new(Fixed(sha1::Sha1::new())),
            "SHA2_224" => Box::new(Fixed(sha2::Sha224::new())),
            "SHA2_256" => Box::new(Fixed(sha2::Sha256::new())),
            "SHA2_384" => Box::new(Fixed(sha2::Sha384::new())),
            "SHA2_512" => Box::new(Fixed(sha2::Sha512::new())),
            "SHA2_512_224" => Box::new(Fixed(sha2::Sha512_224::new())),
            "SHA2_512_256" => Box::new(Fixed(sha2::Sha512_256::new())),
            "SHA3_224" => Box::new(Fixed(sha3::Sha3_224::new())),
            "SHA3_256" => Box::new(Fixed(sha3::Sha3_256::new())),
            "SHA3_384" => Box::new(Fixed(sha3::Sha3_384::new())),
            "SHA3_512" => Box::new(Fixed(sha3::Sha3_512::new())),
            "SHAKE_128" => Box::new(Extendable(sha3::Shake128::default())),
            "SHAKE_256" => Box::new(Extendable(sha3::Shake256::default())),
            _ => return Err(Throw::argument(format!("unknown hash function {name}"))),
        };
        Ok(Handle::new(State(RefCell::new(hasher))))
    }

    fn digest_update(state: Handle<State>, bytes: &[u8]) {
        state.hasher().absorb(bytes);
    }

    fn digest_copy(state: Handle<State>) -> Handle<State> {
        Handle::new(State(RefCell::new(state.hasher().duplicate())))
    }

    /// Fills `digest` with the hash of all that was absorbed.
    fn digest_finish(state: Handle<State>, digest: &mut [u8]) {
        state.hasher().finish(digest);
    }
}

impl State {
    fn hasher(&self) -> std::cell::RefMut<'_, Box<dyn Hasher>> {
        self.0.borrow_mut()
    }
}
