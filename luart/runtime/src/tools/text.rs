//! Types and calls as Julia prints them.

use julu_types::{Type, Value};

use crate::heap::slot_bytes;
use crate::machine::Machine;

impl Machine {
    /// By the function of Base with this name, or plainly if that fails.
    fn text_by(&self, function: &str, ty: Type) -> String {
        let text = self.boxed(&Value::Type(ty)).and_then(|ty| self.call_base(function, &[ty]));
        match text {
            Ok(text) => String::from_utf8_lossy(&slot_bytes(&text.payload)).into_owned(),
            Err(_) => self.world.borrow().types.show(ty),
        }
    }

    pub(super) fn type_text(&self, ty: Type) -> String {
        self.text_by("string", ty)
    }

    /// As `f(::Int64, ::String)`, from the types of the function and its arguments.
    pub(super) fn call_text(&self, call: &[Type]) -> String {
        let signature = self.world.borrow().types.tuple(call);
        self.text_by("call_text", signature)
    }
}
