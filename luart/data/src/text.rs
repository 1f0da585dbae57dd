//! The text of a data file.

use julu_luau::Throw;

/// The text without its byte-order mark. `format` names the kind of file in a refusal.
pub fn decode<'a>(bytes: &'a [u8], format: &str) -> Result<&'a str, Throw> {
    let text = str::from_utf8(bytes).map_err(|error| {
        let line = 1 + line_ends(&bytes[..error.valid_up_to()]);
        Throw::argument(format!(
            "invalid {format} at line {line}: the encoding is not UTF-8; save the file as UTF-8"
        ))
    })?;
    Ok(text.trim_start_matches('\u{feff}'))
}

/// How many times LF, CRLF or CR occurs.
pub fn line_ends(text: &[u8]) -> usize {
    let ends_line =
        |&(at, &byte): &(usize, &u8)| byte == b'\n' || byte == b'\r' && text.get(at + 1) != Some(&b'\n');
    text.iter().enumerate().filter(ends_line).count()
}
