//! `Int64` arithmetic in Julia programs against Rust's `i64`, on seeded operands near every boundary.

use std::fmt::Write;

use crate::output_of;

type Operation = fn(i64, i64, i64) -> i64;

fn floor_div(a: i64, b: i64) -> i64 {
    a / b - i64::from(a % b != 0 && (a < 0) != (b < 0))
}

/// Never 0 or -1, which are the divisors that throw.
fn divisor(b: i64) -> i64 {
    (b | 2) & !1
}

const OPERATIONS: &[(&str, Operation)] = &[
    ("a + b", |a, b, _| a.wrapping_add(b)),
    ("a - b", |a, b, _| a.wrapping_sub(b)),
    ("a * b", |a, b, _| a.wrapping_mul(b)),
    ("a * b + c", |a, b, c| a.wrapping_mul(b).wrapping_add(c)),
    ("a + b - c + 1", |a, b, c| a.wrapping_add(b).wrapping_sub(c).wrapping_add(1)),
    ("a * b * c", |a, b, c| a.wrapping_mul(b).wrapping_mul(c)),
    ("-a", |a, _, _| a.wrapping_neg()),
    ("abs(a)", |a, _, _| a.wrapping_abs()),
    ("div(a, (b | 2) & ~1)", |a, b, _| a / divisor(b)),
    ("rem(a, (b | 2) & ~1)", |a, b, _| a % divisor(b)),
    ("fld(a, (b | 2) & ~1)", |a, b, _| floor_div(a, divisor(b))),
    ("mod(a, (b | 2) & ~1)", |a, b, _| a.wrapping_sub(floor_div(a, divisor(b)).wrapping_mul(divisor(b)))),
    ("a * b % 1000003", |a, b, _| a.wrapping_mul(b) % 1_000_003),
    ("a ÷ 8 + a % 8", |a, _, _| a / 8 + a % 8),
    ("a & b | ~c", |a, b, c| a & b | !c),
    ("a ⊻ b", |a, b, _| a ^ b),
    ("a << (b & 63)", |a, b, _| a << (b & 63)),
    ("a >> (b & 63)", |a, b, _| a >> (b & 63)),
    ("a >>> (b & 63)", |a, b, _| (a as u64 >> (b & 63)) as i64),
    ("Int(a < b) + 2 * (a <= c) + 4 * (b == c)", |a, b, c| {
        i64::from(a < b) + 2 * i64::from(a <= c) + 4 * i64::from(b == c)
    }),
    ("Int(a % UInt < b % UInt)", |a, b, _| ((a as u64) < b as u64).into()),
    ("max(a, b) - min(b, c)", |a, b, c| a.max(b).wrapping_sub(b.min(c))),
    ("Int(a % Int32) + b % UInt8", |a, b, _| i64::from(a as i32) + i64::from(b as u8)),
    ("reinterpret(Int, Float64(a))", |a, _, _| (a as f64).to_bits() as i64),
];

fn operands(mut state: u64, count: usize) -> Vec<i64> {
    let mut next = move || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state ^ state >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9) >> 8
    };
    let operand = |_| {
        let magnitude = match next() % 3 {
            0 => (next() << 8 ^ next()) as i64 >> (next() % 64),
            _ => (1i64 << [0, 24, 25, 26, 31, 32, 49, 50, 51, 53, 62, 63][next() as usize % 12])
                .wrapping_add(next() as i64 % 5 - 2),
        };
        if next() % 2 == 0 { magnitude } else { magnitude.wrapping_neg() }
    };
    (0..count).map(operand).collect()
}

#[test]
fn arithmetic_agrees_with_rust() {
    let values = operands(2027, 3000);
    let mut program = format!(
        "const values = Int[{}]\n",
        values.iter().map(|value| format!("{:#018x} % Int", *value as u64)).collect::<Vec<_>>().join(",")
    );
    program += "each(f) = for i in 3:length(values) println(f(values[i-2], values[i-1], values[i])) end\n";
    for (source, _) in OPERATIONS {
        writeln!(program, "each((a, b, c) -> {source})").unwrap();
    }
    for level in ["-O0", "-O2"] {
        let output = output_of(&[level, "-"], &program);
        let mut lines = output.lines();
        for (source, operation) in OPERATIONS {
            for window in values.windows(3) {
                let expected = operation(window[0], window[1], window[2]).to_string();
                assert_eq!(lines.next(), Some(expected.as_str()), "{source} for {window:?} at {level}");
            }
        }
    }
}
