//! Trees as one-line s-expressions: `f(x) = 1` is `(= (call f x) (block (line 1) 1))`.

use std::fmt::{self, Display, Formatter, Write};

use crate::{Expr, Literal, ModuleId, Node};

impl Display for Node {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            // The colon tells these from the literals that are spelt the same.
            Node::Symbol(name) if matches!(name.as_str(), "nothing" | "true" | "false") => {
                write!(f, ":{name}")
            }
            Node::Symbol(name) => f.write_str(&name.as_str().replace('\n', "\\n")),
            Node::Expr(expr) => expr.fmt(f),
            Node::Quote(value) => write!(f, "(inert {value})"),
            Node::Line(line) => write!(f, "(line {})", line.line),
            Node::GlobalRef(module, name) => write!(f, "{}.{name}", Literal::Module(*module)),
            Node::Literal(literal) => literal.fmt(f),
        }
    }
}

impl Display for Expr {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        write!(f, "({}", self.head)?;
        self.args.iter().try_for_each(|arg| write!(f, " {arg}"))?;
        f.write_char(')')
    }
}

impl Display for Literal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Literal::Nothing => f.write_str("nothing"),
            Literal::Bool(value) => write!(f, "{value}"),
            Literal::Int(value) => write!(f, "{value}"),
            Literal::UInt8(value) => write!(f, "{value:#04x}"),
            Literal::UInt16(value) => write!(f, "{value:#06x}"),
            Literal::UInt32(value) => write!(f, "{value:#010x}"),
            Literal::UInt64(value) => write!(f, "{value:#018x}"),
            Literal::Float32(value) => write!(f, "{value:?}f"),
            Literal::Float64(value) => write!(f, "{value:?}"),
            Literal::Char(bits) => {
                let length = (4 - bits.trailing_zeros() as usize / 8).max(1);
                write_quoted(f, &bits.to_be_bytes()[..length], '\'')
            }
            Literal::String(bytes) => write_quoted(f, bytes, '"'),
            Literal::Module(ModuleId::CORE) => f.write_str("Core"),
            Literal::Module(ModuleId::BASE) => f.write_str("Base"),
            Literal::Module(ModuleId::MAIN) => f.write_str("Main"),
            Literal::Module(module) => write!(f, "<module {}>", module.0),
            Literal::Object(object) => write!(f, "<object {}>", object.0),
        }
    }
}

fn write_quoted(f: &mut Formatter<'_>, bytes: &[u8], delimiter: char) -> fmt::Result {
    f.write_char(delimiter)?;
    for chunk in bytes.utf8_chunks() {
        for c in chunk.valid().chars() {
            match c {
                '\n' => f.write_str("\\n")?,
                _ if c == delimiter || c == '\\' => write!(f, "\\{c}")?,
                _ if c.is_ascii_control() => write!(f, "\\x{:02x}", u32::from(c))?,
                _ => f.write_char(c)?,
            }
        }
        chunk.invalid().iter().try_for_each(|byte| write!(f, "\\x{byte:02x}"))?;
    }
    f.write_char(delimiter)
}
