//! The bytes here are written out from `docs/jir.md`.

use julu_jir::{Program, Refusal, SourceFile};
use julu_syntax::{STACK_SIZE, parse_all};

fn program(source: &str) -> Program {
    let parsed = parse_all(source.as_bytes(), "/a.jl".into());
    assert_eq!(parsed.error, None);
    Program {
        script: SourceFile { path: "/a.jl".into(), statements: parsed.statements },
        included: Vec::new(),
    }
}

fn framed(version: u32, body: &[u8]) -> Vec<u8> {
    let length = (body.len() as u64).to_le_bytes();
    let mut bytes = [&b"\x89JIR\r\n\x1a\n"[..], &version.to_le_bytes(), &length, body].concat();
    bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
    bytes
}

const EVERY_TAG: &str = r#"f(:x, true, false, -2, 0x01, 0x0002, 0x00000003, 0x0000000000000004, 1f0, 2.0, 'é', "\xff", 9223372036854775808)"#;

fn every_tag() -> Vec<u8> {
    let parts: &[&[u8]] = &[
        b"\x05\x04call\x01f\x01x\x09macrocall\x0b@int128_str",
        b"\x01\x05/a.jl\x02\x03\x01\x01\x00\x0e\x00\x01\x02\x00\x02\x07\x06",
        b"\x08\xfe\xff\xff\xff\xff\xff\xff\xff\x09\x01\x0a\x02\0\x0b\x03\0\0\0\x0c\x04\0\0\0\0\0\0\0",
        b"\x0d\0\0\x80\x3f\x0e\0\0\0\0\0\0\0\x40\x0f\0\0\xa9\xc3\x10\x01\xff",
        b"\x01\x03\x03\x04\x04\x05\x10\x139223372036854775808",
    ];
    parts.concat()
}

#[test]
fn version_1_is_as_specified() {
    let bytes = framed(1, &every_tag());
    assert_eq!(Program::from_bytes(&bytes), Ok(program(EVERY_TAG)));
    assert_eq!(program(EVERY_TAG).to_bytes(), Ok(bytes));
}

#[test]
fn any_cut_or_changed_bit_is_refused_as_damage() {
    let bytes = framed(1, &every_tag());
    let is_refused =
        |bytes: &[u8]| matches!(Program::from_bytes(bytes), Err(Refusal::Damaged(_) | Refusal::NotAProgram));
    assert!((0..bytes.len()).all(|length| is_refused(&bytes[..length])));
    assert!(is_refused(&[&bytes[..], b"\0"].concat()));
    for bit in 0..bytes.len() * 8 {
        let mut changed = bytes.clone();
        changed[bit / 8] ^= 1 << (bit % 8);
        assert!(is_refused(&changed), "bit {bit}");
    }
}

#[test]
fn a_later_version_is_named() {
    assert_eq!(Program::from_bytes(&framed(2, b"anything")), Err(Refusal::Newer { version: 2 }));
}

#[test]
fn a_bad_body_with_a_good_checksum_is_refused() {
    let cases: [(&[u8], &str); 8] = [
        (b"\xff\xff\xff\xff\x0f", "it is cut short"),
        (b"\x01\xff\xff\xff\xff\x0f", "it is cut short"),
        (b"\xff\xff\xff\xff\x7f", "a number is too large"),
        (b"\x01\x01\xff", "a name is not text"),
        (b"\0\0", "it holds no script"),
        (b"\0\x01\x01a\x01\0\0", "a name is missing"),
        (b"\0\x01\x01a\x01\x11", "a tag is unknown"),
        (b"\0\x01\x01a\0\0", "there are bytes after its end"),
    ];
    for (body, how) in cases {
        assert_eq!(Program::from_bytes(&framed(1, body)), Err(Refusal::Damaged(how)));
    }
}

#[test]
fn nesting_is_limited() {
    let read = |depth| {
        Program::from_bytes(&framed(1, &[&b"\0\x01\x01a\x01"[..], &vec![2; depth], b"\x05"].concat()))
            .map(drop)
    };
    let reader =
        std::thread::Builder::new().stack_size(STACK_SIZE).spawn(move || [read(30_000), read(3_000_000)]);
    let too_deep = Refusal::Damaged("an expression is nested too deeply");
    assert_eq!(reader.unwrap().join().unwrap(), [Ok(()), Err(too_deep)]);
}
