//! The world as bytes.

use julu_shelf::{decode, encode};

use crate::World;

impl World {
    pub fn to_bytes(&self) -> Vec<u8> {
        encode(self)
    }

    /// Reads what [`World::to_bytes`] wrote. Bindings and methods are decoded on first use.
    pub fn from_bytes(bytes: &'static [u8]) -> World {
        let mut world: World = decode(bytes);
        world.past.image = world.age;
        world
    }
}
