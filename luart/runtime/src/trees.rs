//! Syntax trees between the parser's form and Julia's `Expr` objects.

use std::cell::Cell;
use std::rc::Rc;

use julu_syntax::{Line, Literal, ModuleId, Node};
use julu_types::{Type, Value};
use mlua::Value as Slot;

use crate::heap::{Boxed, Heap, slot_int, slot_symbol};
use crate::machine::Result;

/// An `Expr` may contain itself.
const MAX_DEPTH: usize = 3 * julu_syntax::MAX_CHAIN;
/// Parts that an `Expr` shares are copied, so a few objects can stand for a vast tree.
const MAX_NODES: usize = 4_000_000;

pub struct Trees<'a> {
    heap: Heap<'a>,
    expr: Type,
    quote: Type,
    line: Type,
    global_ref: Type,
    nodes_read: Cell<usize>,
}

impl<'a> Heap<'a> {
    pub fn trees(self) -> Result<Trees<'a>> {
        Ok(Trees {
            heap: self,
            expr: self.core_type("Expr")?,
            quote: self.core_type("QuoteNode")?,
            line: self.core_type("LineNumberNode")?,
            global_ref: self.core_type("GlobalRef")?,
            nodes_read: Cell::new(0),
        })
    }
}

impl Trees<'_> {
    pub fn boxed(&self, tree: &Node) -> Result<Boxed> {
        let heap = self.heap;
        match tree {
            Node::Expr(expr) => {
                let mut slots = Vec::with_capacity(2 * expr.args.len());
                for arg in &expr.args {
                    slots.extend(self.boxed(arg)?.pair());
                }
                let fields = vec![
                    heap.text(expr.head.as_str().as_bytes())?,
                    Slot::Table(heap.vector(slots, expr.args.len())?),
                ];
                Ok(Boxed { tag: self.expr, payload: Slot::Table(heap.table(fields)?) })
            }
            Node::Quote(inner) => heap.make(self.quote, &[self.boxed(inner)?]),
            _ => {
                let value = heap.machine.inference.borrow().tree_value(heap.world, tree);
                value.map_or(Ok(Boxed::NOTHING), |value| heap.boxed(&value))
            }
        }
    }

    pub fn node(&self, value: &Boxed) -> Result<Node> {
        self.node_at(value, 0)
    }

    fn node_at(&self, value: &Boxed, depth: usize) -> Result<Node> {
        let heap = self.heap;
        let limit = julu_syntax::depth_limit(MAX_DEPTH, 600);
        if depth > limit {
            return Err(heap
                .world
                .error(&format!("syntax: expression is nested more than {limit} deep"))
                .into());
        }
        if self.nodes_read.replace(self.nodes_read.get() + 1) >= MAX_NODES {
            return Err(heap
                .world
                .error(&format!("syntax: expression has more than {MAX_NODES} parts"))
                .into());
        }
        Ok(match value.tag {
            Type::SYMBOL => Node::Symbol(slot_symbol(&value.payload)),
            tag if tag == self.expr => {
                let fields = heap.as_table(&value.payload)?;
                let args = heap.vector_items(&fields.raw_get(2)?)?;
                let args = args.iter().map(|arg| self.node_at(arg, depth + 1)).collect::<Result<_>>()?;
                Node::expr(slot_symbol(&fields.raw_get(1)?), args)
            }
            tag if tag == self.quote => {
                Node::Quote(Rc::new(self.node_at(&heap.defined_field(value, 0)?, depth + 1)?))
            }
            tag if tag == self.line => {
                let fields = heap.fields(value)?;
                let file = (fields[1].tag == Type::SYMBOL).then(|| slot_symbol(&fields[1].payload));
                Node::Line(Line { line: slot_int(&fields[0].payload) as u32, file })
            }
            tag if tag == self.global_ref => {
                let fields = heap.fields(value)?;
                Node::GlobalRef(
                    ModuleId(slot_int(&fields[0].payload) as u32),
                    slot_symbol(&fields[1].payload),
                )
            }
            _ => Node::Literal(heap.literal(heap.value(value)?)),
        })
    }
}

impl Heap<'_> {
    pub fn literal(self, value: Value) -> Literal {
        match value {
            Value::Struct(Type::NOTHING, _) => Literal::Nothing,
            Value::Bits(Type::BOOL, bits) => Literal::Bool(bits != 0),
            Value::Bits(Type::INT64, bits) => Literal::Int(bits as i64),
            Value::Bits(Type::UINT8, bits) => Literal::UInt8(bits as u8),
            Value::Bits(Type::UINT16, bits) => Literal::UInt16(bits as u16),
            Value::Bits(Type::UINT32, bits) => Literal::UInt32(bits as u32),
            Value::Bits(Type::UINT64, bits) => Literal::UInt64(bits),
            Value::Bits(Type::FLOAT32, bits) => Literal::Float32(f32::from_bits(bits as u32)),
            Value::Bits(Type::FLOAT64, bits) => Literal::Float64(f64::from_bits(bits)),
            Value::Bits(Type::CHAR, bits) => Literal::Char(bits as u32),
            Value::String(text) => Literal::String(text),
            Value::Module(module) => Literal::Module(module),
            _ => {
                self.machine.pressure.add_literal();
                Literal::Object(self.machine.inference.borrow_mut().literals().add(value))
            }
        }
    }
}
