//! One session, as an Emscripten module. JavaScript makes an instance of the module for each session.

mod host;
mod image;
mod message;
mod requests;

use std::cell::RefCell;

use julu_session::Session;

use message::{Message, encode};

thread_local! {
    static SESSION: RefCell<Option<Session>> = const { RefCell::new(None) };
    static REPLY: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

/// Room for a message, which whoever receives it frees.
#[unsafe(no_mangle)]
extern "C" fn julu_allocate(length: usize) -> *mut u8 {
    Box::into_raw(Box::<[u8]>::new_uninit_slice(length)).cast()
}

/// The reply lasts until the next request.
///
/// # Safety
/// As for [`Message::take`].
#[unsafe(no_mangle)]
unsafe extern "C" fn julu_request(request: *mut u8) -> *const u8 {
    let mut request = unsafe { Message::take(request) };
    REPLY.set(encode(&SESSION.with_borrow_mut(|session| requests::reply(session, &mut request))));
    REPLY.with_borrow(|reply| reply.as_ptr())
}

fn main() {
    // The runtime reports a panic as a Julia exception.
    std::panic::set_hook(Box::new(|_| {}));
}
