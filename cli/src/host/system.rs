//! What the standard library cannot ask the operating system.

use std::ffi::CStr;

pub fn host_name() -> Option<String> {
    let mut name = [0u8; 256];
    // SAFETY: this writes no more than the length that it is given.
    let failed = unsafe { libc::gethostname(name.as_mut_ptr().cast(), name.len()) } != 0;
    let name = CStr::from_bytes_until_nul(&name).ok().filter(|_| !failed)?;
    Some(name.to_string_lossy().into_owned())
}

fn setting(name: libc::c_int) -> Option<u64> {
    // SAFETY: this only reads a number.
    unsafe { libc::sysconf(name) }.try_into().ok()
}

pub fn total_memory() -> Option<u64> {
    Some(setting(libc::_SC_PHYS_PAGES)? * setting(libc::_SC_PAGESIZE)?)
}

pub fn free_memory() -> Option<u64> {
    #[cfg(target_os = "linux")]
    return Some(setting(libc::_SC_AVPHYS_PAGES)? * setting(libc::_SC_PAGESIZE)?);
    #[cfg(not(target_os = "linux"))]
    None
}

/// The offset from UTC in seconds, and the zone's name.
pub fn time_zone(time: i64) -> Option<(i64, String)> {
    // SAFETY: zeros are a valid `tm`. On success its zone is null or a string that outlives this call.
    unsafe {
        let mut local: libc::tm = std::mem::zeroed();
        if libc::localtime_r(&(time as _), &mut local).is_null() || local.tm_zone.is_null() {
            return None;
        }
        Some((local.tm_gmtoff as _, CStr::from_ptr(local.tm_zone).to_string_lossy().into_owned()))
    }
}
