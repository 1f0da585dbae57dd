//! Typed IR to Slot IR: inlines calls, and spreads Julia values over registers.
//!
//! Nothing here looks up a method or a name. Inference has decided all that.

mod builder;
mod calls;
mod compare;
mod dispatch;
mod entry;
mod layout;
mod numbers;
mod statements;
mod stores;
mod structs;
mod values;

use std::rc::Rc;

use julu_infer::{Inference, InstanceId, Ty};
use julu_lower::ir::Body;
use julu_slots::{Function, Origin};
use julu_syntax::{Line, Node};
use julu_types::{Type, Value};
use julu_world::{BindingId, World};
use serde::{Deserialize, Serialize};

pub use entry::forwarded_call;
pub use layout::{Layout, Layouts, Scalar, Shape, float_bits, float_of, zero_value};

/// How a function is called.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Entry {
    /// With each parameter in its own layout. So is the result.
    Direct,
    /// From a [`Site`]: each argument marked `true` comes as a payload. The result has the
    /// layout of the type.
    Site(Box<[bool]>, Type),
    /// With one table that holds a tag and a payload for each parameter. Gives a tag and a payload.
    List,
}

/// What the calls that share one dispatch table know of their arguments. The table is keyed by the
/// tags of the others: `[tag]`, `[a * 2^26 + b]` or `[a][b * 2^26 + c]`; and by `[1]` if there are none.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Site {
    pub known: Box<[Option<Ty>]>,
    /// The type in whose layout the result comes: `Type::BOTTOM` if it is not used.
    pub result: Type,
}

/// What `Import::Linked` stands for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Link {
    Instance(InstanceId),
    /// The same function, without the test of its arguments that lets it go faster.
    General,
    /// The payload of a value that lives in a table.
    Constant(Value),
    Tree(Node),
    /// The tags and payloads of these values, of which none is or holds an object.
    List(Rc<[Value]>),
    Site(Site),
    /// `{tag, payload}`, or `{false, false}` before the first assignment.
    Global(BindingId),
    /// Tells for each tag whether it is a subtype of this.
    IsA(Type),
    /// A handle for `define_method`.
    Body(Rc<Body>),
}

/// Where a statement came from.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Source {
    pub instance: InstanceId,
    pub line: Line,
    /// The index of the call that this was inlined at.
    pub caller: Option<u32>,
}

pub struct Specialised {
    pub function: Function,
    pub links: Vec<Link>,
    /// By [`Origin`].
    pub sources: Vec<Source>,
}

pub struct Context<'a> {
    pub world: &'a World,
    pub inference: &'a Inference,
    pub layouts: &'a Layouts,
    pub inlines: bool,
    /// Whether an adapter may take in the method that it calls.
    pub merges_adapters: bool,
}

pub fn specialise(context: &Context, instance: InstanceId, entry: &Entry) -> Specialised {
    let mut builder = builder::Builder::new(context, instance);
    builder.origin = Origin(0);
    builder.function(instance, entry);
    builder.finish()
}
