//! What a running native may ask of Luau.

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::ffi::{c_int, c_void};
use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::ptr;
use std::rc::Rc;

use crate::raw::{self, LuauBuffer};
use crate::{FromValue, IntoValue, Throw, Value, ffi};

/// The length of the longest string or buffer.
pub const MAX_BYTES: usize = 1 << 30;

/// The Luau state, for the length of one call of a native.
#[derive(Clone, Copy)]
pub struct Vm<'a> {
    state: *mut ffi::lua_State,
    /// Set once the collector may have work to do.
    allocated: &'a Cell<bool>,
    invariant: PhantomData<fn(&'a ()) -> &'a ()>,
}

impl<'a> Vm<'a> {
    /// # Safety
    /// For `'a`, the state runs no code, collects nothing and does not move its stack.
    #[inline]
    pub(crate) unsafe fn new(state: *mut ffi::lua_State, allocated: &'a Cell<bool>) -> Vm<'a> {
        Vm { state, allocated, invariant: PhantomData }
    }

    #[inline]
    pub(crate) fn state(self) -> *mut ffi::lua_State {
        self.state
    }

    /// Checks what one of the shim's allocating functions returned.
    ///
    /// # Safety
    /// `object` is null or of this kind.
    #[inline]
    pub(crate) unsafe fn adopt(self, kind: c_int, object: *mut c_void) -> Result<Value<'a>, Throw> {
        self.allocated.set(true);
        if object.is_null() { Err(Throw::OUT_OF_MEMORY) } else { Ok(unsafe { Value::object(kind, object) }) }
    }

    #[inline]
    pub fn string(self, bytes: &[u8]) -> Result<Value<'a>, Throw> {
        if bytes.len() > MAX_BYTES {
            return Err(Throw::OUT_OF_MEMORY);
        }
        unsafe { self.adopt(ffi::LUA_TSTRING, raw::julu_new_string(self.state, bytes.as_ptr(), bytes.len())) }
    }

    /// A new buffer of zeros.
    #[inline]
    pub fn buffer(self, length: usize) -> Result<Buffer<'a>, Throw> {
        if length > MAX_BYTES {
            return Err(Throw::OUT_OF_MEMORY);
        }
        // SAFETY: nothing else refers to the new buffer.
        unsafe {
            let object = raw::julu_new_buffer(self.state, length);
            let value = self.adopt(ffi::LUA_TBUFFER, object)?;
            Ok(Buffer { value, bytes: &mut *buffer_bytes(object) })
        }
    }

    /// This Luau state's one `T`, made on first use.
    pub fn cache<T: Default + 'static>(self) -> Rc<RefCell<T>> {
        // SAFETY: every state is made by mlua, so this only looks it up.
        let lua = unsafe { mlua::Lua::get_or_init_from_ptr(self.state) };
        if let Some(cache) = lua.app_data_ref::<Rc<RefCell<T>>>() {
            return cache.clone();
        }
        let cache = Rc::<RefCell<T>>::default();
        lua.set_app_data(cache.clone());
        cache
    }
}

/// # Safety
/// `object` is a live buffer.
#[inline]
pub(crate) unsafe fn buffer_bytes(object: *mut c_void) -> *mut [u8] {
    let buffer = object.cast::<LuauBuffer>();
    unsafe { ptr::slice_from_raw_parts_mut((&raw mut (*buffer).data).cast(), (*buffer).length as usize) }
}

/// A buffer made by [`Vm::buffer`], to fill in place and return.
pub struct Buffer<'a> {
    value: Value<'a>,
    bytes: &'a mut [u8],
}

impl Deref for Buffer<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.bytes
    }
}

impl DerefMut for Buffer<'_> {
    fn deref_mut(&mut self) -> &mut [u8] {
        self.bytes
    }
}

impl<'a> IntoValue<'a> for Buffer<'a> {
    fn into_value(self, _: Vm<'a>) -> Result<Value<'a>, Throw> {
        Ok(self.value)
    }
}

/// A Rust value that Luau holds, and drops when it is collected. Its memory is not counted in
/// Luau's heap. Each time one is returned it becomes a new Luau value.
pub struct Handle<T>(pub Rc<T>);

impl<T> Handle<T> {
    pub fn new(value: T) -> Handle<T> {
        Handle(Rc::new(value))
    }
}

impl<T> Deref for Handle<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.0
    }
}

unsafe extern "C" fn drop_handle(_: *mut ffi::lua_State, data: *mut c_void) {
    unsafe { data.cast::<Rc<dyn Any>>().drop_in_place() }
}

impl<'a, T: 'static> IntoValue<'a> for Handle<T> {
    fn into_value(self, vm: Vm<'a>) -> Result<Value<'a>, Throw> {
        // SAFETY: the userdata has room for the pointer, and gets it before anything can collect it.
        unsafe {
            let object = raw::julu_new_handle(vm.state, size_of::<Rc<dyn Any>>(), drop_handle);
            let value = vm.adopt(ffi::LUA_TUSERDATA, object)?;
            raw::julu_handle_data(object).cast::<Rc<dyn Any>>().write(self.0);
            Ok(value)
        }
    }
}

impl<'a, T: 'static> FromValue<'a> for Handle<T> {
    fn from_value(value: Value<'a>, _: Vm<'a>) -> Result<Handle<T>, Throw> {
        // SAFETY: only `into_value` makes userdata with the tag that the shim checks.
        let read = |object| unsafe { raw::julu_handle_data(object).cast::<Rc<dyn Any>>().as_ref() };
        let held = value.as_object(ffi::LUA_TUSERDATA).and_then(read);
        let typed = held.and_then(|held| held.clone().downcast().ok());
        typed.map(Handle).ok_or_else(|| Throw::expected("another kind of handle"))
    }
}
