//! Programs to bytes.

use indexmap::IndexSet;
use julu_syntax::{Literal, ModuleId, Node, Symbol};
use rustc_hash::FxBuildHasher;

use crate::{MAGIC, MAX_DEPTH, Program, Unsaveable, VERSION, tag};

impl Program {
    pub fn to_bytes(&self) -> Result<Vec<u8>, Unsaveable> {
        let mut files = Writer::default();
        files.number(1 + self.included.len());
        for file in std::iter::once(&self.script).chain(&self.included) {
            files.text(file.path.as_bytes());
            files.nodes(&file.statements, 0)?;
        }
        let mut names = Writer::default();
        names.number(files.names.len());
        files.names.iter().for_each(|name| names.text(name.as_str().as_bytes()));
        let length = (names.bytes.len() + files.bytes.len()) as u64;
        let mut bytes =
            [&MAGIC[..], &VERSION.to_le_bytes(), &length.to_le_bytes(), &names.bytes, &files.bytes].concat();
        bytes.extend(crc32fast::hash(&bytes).to_le_bytes());
        Ok(bytes)
    }
}

#[derive(Default)]
struct Writer {
    bytes: Vec<u8>,
    names: IndexSet<Symbol, FxBuildHasher>,
}

impl Writer {
    fn number(&mut self, mut number: usize) {
        while number >= 0x80 {
            self.bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        self.bytes.push(number as u8);
    }

    fn text(&mut self, text: &[u8]) {
        self.number(text.len());
        self.bytes.extend(text);
    }

    fn tagged(&mut self, tag: u8, bytes: &[u8]) {
        self.bytes.push(tag);
        self.bytes.extend(bytes);
    }

    fn named(&mut self, tag: u8, name: Symbol) {
        self.bytes.push(tag);
        let place = self.names.insert_full(name).0;
        self.number(place);
    }

    fn nodes(&mut self, nodes: &[Node], depth: usize) -> Result<(), Unsaveable> {
        self.number(nodes.len());
        nodes.iter().try_for_each(|node| self.node(node, depth))
    }

    fn node(&mut self, node: &Node, depth: usize) -> Result<(), Unsaveable> {
        if depth > MAX_DEPTH {
            return Err(Unsaveable("an expression that is nested so deeply"));
        }
        match node {
            Node::Symbol(name) => self.named(tag::SYMBOL, *name),
            Node::Expr(expr) => {
                self.named(tag::EXPR, expr.head);
                self.nodes(&expr.args, depth + 1)?;
            }
            Node::Quote(inner) => {
                self.bytes.push(tag::QUOTE);
                self.node(inner, depth + 1)?;
            }
            Node::Line(line) => {
                self.bytes.push(tag::LINE);
                self.number(line.line as usize);
            }
            Node::GlobalRef(ModuleId::CORE, name) => self.named(tag::CORE_NAME, *name),
            Node::GlobalRef(..) => return Err(Unsaveable("a reference into a module")),
            Node::Literal(literal) => self.literal(literal)?,
        }
        Ok(())
    }

    fn literal(&mut self, literal: &Literal) -> Result<(), Unsaveable> {
        match literal {
            Literal::Nothing => self.bytes.push(tag::NOTHING),
            Literal::Bool(truth) => self.bytes.push(if *truth { tag::TRUE } else { tag::FALSE }),
            Literal::Int(int) => self.tagged(tag::INT64, &int.to_le_bytes()),
            Literal::UInt8(int) => self.tagged(tag::UINT8, &int.to_le_bytes()),
            Literal::UInt16(int) => self.tagged(tag::UINT16, &int.to_le_bytes()),
            Literal::UInt32(int) => self.tagged(tag::UINT32, &int.to_le_bytes()),
            Literal::UInt64(int) => self.tagged(tag::UINT64, &int.to_le_bytes()),
            Literal::Float32(float) => self.tagged(tag::FLOAT32, &float.to_le_bytes()),
            Literal::Float64(float) => self.tagged(tag::FLOAT64, &float.to_le_bytes()),
            Literal::Char(bits) => self.tagged(tag::CHAR, &bits.to_le_bytes()),
            Literal::String(text) => {
                self.bytes.push(tag::STRING);
                self.text(text);
            }
            Literal::Module(_) | Literal::Object(_) => {
                return Err(Unsaveable("a value of a running program"));
            }
        }
        Ok(())
    }
}
