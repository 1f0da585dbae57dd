//! Bytes to programs. No count in a file is trusted: memory grows only as items are really read.

use std::rc::Rc;

use julu_syntax::{Line, Literal, ModuleId, Node, Symbol};

use crate::{MAGIC, MAX_DEPTH, Program, Refusal, SourceFile, VERSION, is_saved_program, tag};

type Result<T> = std::result::Result<T, Refusal>;

const CUT_SHORT: Refusal = Refusal::Damaged("it is cut short");

impl Program {
    pub fn from_bytes(bytes: &[u8]) -> Result<Program> {
        let (version, body) = unframe(bytes)?;
        match version {
            0 => Err(Refusal::Damaged("there is no version 0")),
            1..=VERSION => Reader { rest: body, names: Vec::new() }.program(),
            _ => Err(Refusal::Newer { version }),
        }
    }
}

/// The version and the body. The frame is the same in every version, so damage is never taken for news.
fn unframe(bytes: &[u8]) -> Result<(u32, &[u8])> {
    if !is_saved_program(bytes) {
        return Err(Refusal::NotAProgram);
    }
    let mut frame = Reader { rest: bytes, names: Vec::new() };
    if frame.array()? != *MAGIC {
        return Err(Refusal::Damaged("its first bytes have been changed, as by a transfer as text"));
    }
    let version = u32::from_le_bytes(frame.array()?);
    let length = usize::try_from(u64::from_le_bytes(frame.array()?)).or(Err(CUT_SHORT))?;
    let body = frame.take(length)?;
    let covered = &bytes[..bytes.len() - frame.rest.len()];
    if u32::from_le_bytes(frame.array()?) != crc32fast::hash(covered) {
        return Err(Refusal::Damaged("its checksum is wrong"));
    }
    frame.end().map(|()| (version, body))
}

struct Reader<'a> {
    rest: &'a [u8],
    names: Vec<Symbol>,
}

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Result<&'a [u8]> {
        self.rest.split_off(..count).ok_or(CUT_SHORT)
    }

    fn array<const N: usize>(&mut self) -> Result<[u8; N]> {
        self.take(N)?.try_into().or(Err(CUT_SHORT))
    }

    fn end(&self) -> Result<()> {
        self.rest.is_empty().then_some(()).ok_or(Refusal::Damaged("there are bytes after its end"))
    }

    fn number(&mut self) -> Result<u32> {
        const TOO_LARGE: Refusal = Refusal::Damaged("a number is too large");
        let mut number = 0u64;
        for shift in [0, 7, 14, 21, 28] {
            let [byte] = self.array()?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return number.try_into().or(Err(TOO_LARGE));
            }
        }
        Err(TOO_LARGE)
    }

    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Result<T>) -> Result<Vec<T>> {
        let mut items = Vec::new();
        for _ in 0..self.number()? {
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn bytes(&mut self) -> Result<&'a [u8]> {
        let length = self.number()?;
        self.take(length as usize)
    }

    fn text(&mut self) -> Result<&'a str> {
        let text = str::from_utf8(self.bytes()?).ok().filter(|text| !text.contains('\0'));
        text.ok_or(Refusal::Damaged("a name is not text"))
    }

    fn name(&mut self) -> Result<Symbol> {
        let place = self.number()? as usize;
        self.names.get(place).copied().ok_or(Refusal::Damaged("a name is missing"))
    }

    fn program(mut self) -> Result<Program> {
        self.names = self.list(|reader| reader.text().map(Symbol::new))?;
        let mut files = self.list(Self::file)?.into_iter();
        self.end()?;
        let script = files.next().ok_or(Refusal::Damaged("it holds no script"))?;
        Ok(Program { script, included: files.collect() })
    }

    fn file(&mut self) -> Result<SourceFile> {
        let path = self.text()?;
        let file = Symbol::new(path);
        Ok(SourceFile { path: path.into(), statements: self.list(|reader| reader.node(file, 0))? })
    }

    fn node(&mut self, file: Symbol, depth: usize) -> Result<Node> {
        if depth > MAX_DEPTH {
            return Err(Refusal::Damaged("an expression is nested too deeply"));
        }
        Ok(match self.array()? {
            [tag::SYMBOL] => Node::Symbol(self.name()?),
            [tag::EXPR] => Node::expr(self.name()?, self.list(|reader| reader.node(file, depth + 1))?),
            [tag::QUOTE] => Node::Quote(Rc::new(self.node(file, depth + 1)?)),
            [tag::LINE] => Node::Line(Line { line: self.number()?, file: Some(file) }),
            [tag::CORE_NAME] => Node::GlobalRef(ModuleId::CORE, self.name()?),
            [other] => Node::Literal(self.literal(other)?),
        })
    }

    fn literal(&mut self, tag: u8) -> Result<Literal> {
        Ok(match tag {
            tag::NOTHING => Literal::Nothing,
            tag::FALSE => Literal::Bool(false),
            tag::TRUE => Literal::Bool(true),
            tag::INT64 => Literal::Int(i64::from_le_bytes(self.array()?)),
            tag::UINT8 => Literal::UInt8(u8::from_le_bytes(self.array()?)),
            tag::UINT16 => Literal::UInt16(u16::from_le_bytes(self.array()?)),
            tag::UINT32 => Literal::UInt32(u32::from_le_bytes(self.array()?)),
            tag::UINT64 => Literal::UInt64(u64::from_le_bytes(self.array()?)),
            tag::FLOAT32 => Literal::Float32(f32::from_le_bytes(self.array()?)),
            tag::FLOAT64 => Literal::Float64(f64::from_le_bytes(self.array()?)),
            tag::CHAR => Literal::Char(u32::from_le_bytes(self.array()?)),
            tag::STRING => Literal::String(self.bytes()?.into()),
            _ => return Err(Refusal::Damaged("a tag is unknown")),
        })
    }
}
