//! Constant folding of integer and `Float64` intrinsics.

use julu_types::{Form, Type, Types, Value};

use crate::Intrinsic;

/// The width and signedness of a primitive type that is held as an integer.
pub fn int_shape(types: &Types, ty: Type) -> Option<(u32, bool)> {
    match ty {
        Type::INT64 => Some((64, true)),
        Type::INT32 => Some((32, true)),
        Type::INT16 => Some((16, true)),
        Type::INT8 => Some((8, true)),
        Type::BOOL | Type::FLOAT16 | Type::FLOAT32 | Type::FLOAT64 => None,
        _ if !types.is_concrete(ty) => None,
        _ => match types.name(types.name_of(ty)?).declaration.form {
            Form::Primitive { bits } if bits <= 64 => Some((bits, false)),
            _ => None,
        },
    }
}

const MAX_FOLDED_TEXT: usize = 64;

/// The number that zero-extended bits stand for.
pub fn sign_extend(bits: u64, (width, signed): (u32, bool)) -> i64 {
    if signed { (bits << (64 - width)) as i64 >> (64 - width) } else { bits as i64 }
}

/// `args` have passed the intrinsic's type checks, and `result` is the type that it gives.
pub fn fold(types: &Types, intrinsic: Intrinsic, args: &[Value], result: Type) -> Option<Value> {
    use Intrinsic::*;
    let int = |index: usize| match *args.get(index)? {
        Value::Bits(Type::BOOL, bits) => Some(i128::from(bits)),
        Value::Bits(ty, bits) => int_shape(types, ty)
            .map(|shape| if shape.1 { i128::from(sign_extend(bits, shape)) } else { i128::from(bits) }),
        _ => None,
    };
    let float = |index: usize| match *args.get(index)? {
        Value::Bits(Type::FLOAT64, bits) => Some(f64::from_bits(bits)),
        _ => None,
    };
    let text = || if let Value::String(text) = args.first()? { Some(text) } else { None };
    let count = || u32::try_from(int(1)?).ok().filter(|&count| count < 64);
    let real = |x: f64| i128::from(x.to_bits());
    if intrinsic == StringConcat {
        let parts = args.iter().map(|arg| if let Value::String(text) = arg { Some(&text[..]) } else { None });
        let joined = parts.collect::<Option<Vec<_>>>()?.concat();
        return (joined.len() <= MAX_FOLDED_TEXT).then(|| Value::String(joined.into()));
    }
    let bits = match intrinsic {
        AddInt => int(0)? + int(1)?,
        SubInt => int(0)? - int(1)?,
        MulInt => int(0)?.wrapping_mul(int(1)?),
        NegInt => -int(0)?,
        DivInt => int(0)?.checked_div(int(1)?)?,
        RemInt => int(0)?.checked_rem(int(1)?)?,
        FldInt | ModInt => {
            let (a, b) = (int(0)?, int(1)?);
            let modulus = (a.checked_rem(b)? + b) % b;
            if intrinsic == ModInt { modulus } else { (a - modulus) / b }
        }
        AndInt => int(0)? & int(1)?,
        OrInt => int(0)? | int(1)?,
        XorInt => int(0)? ^ int(1)?,
        NotInt => !int(0)?,
        LtInt => (int(0)? < int(1)?).into(),
        LeInt => (int(0)? <= int(1)?).into(),
        ShlInt => int(0)? << count()?,
        ShrInt => int(0)? >> count()?,
        ConvertInt => int(1)?,
        AssumeLength => int(0)?,
        StringLength => text()?.len() as i128,
        StringByte => (*text()?.get(usize::try_from(int(1)? - 1).ok()?)?).into(),
        IntToFloat => real(int(0)? as f64),
        AddFloat => real(float(0)? + float(1)?),
        SubFloat => real(float(0)? - float(1)?),
        MulFloat => real(float(0)? * float(1)?),
        DivFloat => real(float(0)? / float(1)?),
        NegFloat => real(-float(0)?),
        EqFloat => (float(0)? == float(1)?).into(),
        LtFloat => (float(0)? < float(1)?).into(),
        LeFloat => (float(0)? <= float(1)?).into(),
        _ => return None,
    };
    let width = match result {
        Type::BOOL => 1,
        Type::FLOAT64 => 64,
        _ => int_shape(types, result)?.0,
    };
    Some(Value::Bits(result, bits as u64 & (u64::MAX >> (64 - width))))
}
