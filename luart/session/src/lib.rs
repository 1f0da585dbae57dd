//! Julia for programs that embed it. Start with [`Session`].
//!
//! ```
//! use julu_session::{Datum, Host, Limits, STACK_SIZE, Session, Stream};
//!
//! struct Silent;
//!
//! impl Host for Silent {
//!     fn write(&mut self, _: Stream, _: &[u8]) -> std::io::Result<()> {
//!         Ok(())
//!     }
//! }
//!
//! let work = || {
//!     let mut session = Session::new(|| Box::new(Silent), Limits::default()).unwrap();
//!     assert_eq!(session.evaluate("total(v) = sum(v); 1 // 2").unwrap(), "1//2");
//!     assert_eq!(session.call("total", &[Datum::Ints(vec![1, 2])]).unwrap(), Datum::Int(3));
//! };
//! std::thread::Builder::new().stack_size(STACK_SIZE).spawn(work).unwrap().join().unwrap();
//! ```

mod clock;
#[cfg(unix)]
mod files;
mod session;
mod start;
pub mod typed;
mod watch;

pub use clock::SystemClock;
#[cfg(unix)]
pub use files::{SystemFiles, read_source};
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub use julu_runtime::set_pager;
pub use julu_runtime::{Clock, Environment, Fact, FileStatus, Files, OpenFile, OpenMode, PathChange};
pub use julu_runtime::{
    Datum, Dump, Frame, Host, Options, Remote, Runtime, STACK_SIZE, Span, Stage, Stop, Stream, Uncaught,
    is_complete,
};
pub use julu_runtime::{Program, Refusal, check, is_saved_program, profile};
pub use session::{Canceller, Failure, Limits, Session, completions};
pub use start::{built_in_image, start, start_from_checkout, start_from_checkout_image, start_prepared};
