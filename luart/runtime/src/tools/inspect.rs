//! The natives behind `code_typed`, `code_warntype` and `code_lua`.

use julu_infer::typed::{Arg, Block, Call, Code, Expr, Place, Plan, StmtKind};
use julu_infer::{InstanceId, Lattice, Ty};
use julu_specialise::Entry;
use julu_types::{Type, Value};
use mlua::Value as Slot;

use crate::compile::CodeKey;
use crate::heap::slot_type;
use crate::machine::{Machine, Result};
use crate::services::{Args, Service, text_slot};

pub fn find(name: &str) -> Option<Service> {
    Some(match name {
        "typed_listing" => |machine, args| {
            let id = instance(machine, args)?;
            let pieces = machine.with_context(|context| {
                let instance = context.inference.instance(id);
                let (lattice, code) = (context.inference.lattice(context.world), instance.code());
                let mut listing = Listing { lattice, code, pieces: Vec::new() };
                listing.pieces.push(Value::Type(lattice.widen(instance.result)));
                listing.variables();
                listing.block(&code.block, 1);
                listing.pieces
            });
            machine.with_heap(|heap| {
                let pieces = pieces.iter().map(|piece| heap.boxed(piece)).collect::<Result<Vec<_>>>()?;
                Ok(vec![Slot::Table(heap.list(&pieces)?)])
            })
        },
        "luau_source" => |machine, args| {
            let mut source = String::new();
            machine.translate(&CodeKey::new(instance(machine, args)?, Entry::Direct), Some(&mut source))?;
            Ok(vec![text_slot(machine, source)?])
        },
        _ => return None,
    })
}

/// The instance for the signature that a native was given, as a tag and a payload.
fn instance(machine: &Machine, args: Args) -> Result<InstanceId> {
    let signature = args.0.get(1).map_or(Type::ANY, slot_type);
    let elements = machine.with_context(|context| {
        let types = &context.world.types;
        let elements = context.inference.lattice(context.world).fixed_tuple(signature);
        elements
            .filter(|elements| !elements.is_empty() && !elements.iter().any(|&ty| types.has_free_vars(ty)))
    });
    match elements.map(|elements| machine.plan_for(&elements)).transpose()?.flatten() {
        Some(Plan::Invoke(id)) => Ok(id),
        _ => {
            Err(machine.error("the code of this method depends on its arguments' types: give concrete ones"))
        }
    }
}

/// Typed IR for Base to print: the result's type, a name and a type for each variable, and then the text.
/// There a string stands for itself, a type is an annotation, and a tuple holds a constant.
struct Listing<'a> {
    lattice: Lattice<'a>,
    code: &'a Code,
    pieces: Vec<Value>,
}

impl Listing<'_> {
    fn variables(&mut self) {
        for var in &self.code.vars {
            self.pieces.extend([Value::Symbol(var.name), Value::Type(var.storage)]);
        }
    }

    fn text(&mut self, text: &str) {
        self.pieces.push(Value::String(text.as_bytes().into()));
    }

    fn annotation(&mut self, ty: Ty) {
        self.pieces.push(Value::Type(self.lattice.widen(ty)));
    }

    fn arg(&mut self, arg: Arg) {
        match (arg.place, self.lattice.value(arg.ty)) {
            (Place::Temp(temp), _) => self.text(&format!("%{}", temp.0 + 1)),
            (Place::Var(var), _) => self.text(self.code.vars[var.0 as usize].name.as_str()),
            (Place::Const, Some(value)) => self.pieces.push(self.lattice.types.make_tuple(vec![value])),
            (Place::Const, None) => self.annotation(arg.ty),
        }
    }

    fn args(&mut self, args: &[Arg], separator: &str) {
        for (index, &arg) in args.iter().enumerate() {
            self.text(if index == 0 { "" } else { separator });
            self.arg(arg);
        }
    }

    fn call(&mut self, call: &Call, args: &[Arg]) {
        self.arg(args[0]);
        self.text("(");
        self.args(&args[1..], ", ");
        self.text(")");
        self.annotation(call.result);
        self.text(match call.plan {
            Plan::Site | Plan::List => "  # dynamic dispatch",
            Plan::Guess { .. } => "  # dynamic dispatch, after tests for likely types",
            Plan::Split { .. } => "  # a branch for each member of the union",
            Plan::NoMethod => "  # no method matches",
            _ => "",
        });
    }

    fn expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Copy(arg) => {
                self.arg(*arg);
                self.annotation(arg.ty);
            }
            Expr::Call(call, args) => self.call(call, args),
            Expr::IsAssigned(var) => {
                self.text(&format!("@isdefined({})", self.code.vars[var.0 as usize].name));
            }
            Expr::Global { declared, name, .. } => {
                self.text(&format!("global {name}"));
                self.annotation(Ty::of(*declared));
            }
            Expr::SetGlobal(_, value) => {
                self.text("assign a global ");
                self.arg(*value);
            }
            Expr::Tree(ty, _) => {
                self.text("a quoted tree");
                self.annotation(Ty::of(*ty));
            }
            Expr::Method(body, _) => self.text(&format!("define a method of {}", body.name)),
        }
    }

    /// Ends the current line, lists a block, and starts the line that closes it.
    fn nested(&mut self, block: &Block, depth: usize, closing: &str) {
        self.text("\n");
        self.block(block, depth + 1);
        self.text(&format!("{}{closing}", "  ".repeat(depth)));
    }

    fn block(&mut self, block: &Block, depth: usize) {
        for stmt in block.iter().filter(|stmt| !matches!(stmt.kind, StmtKind::Undefine(_))) {
            self.text(&"  ".repeat(depth));
            self.statement(&stmt.kind, depth);
            self.text("\n");
        }
    }

    fn statement(&mut self, stmt: &StmtKind, depth: usize) {
        match stmt {
            StmtKind::Let(temp, expr) => {
                self.text(&format!("%{} = ", temp.0 + 1));
                self.expr(expr);
            }
            StmtKind::Assign(var, value) => {
                self.text(&format!("{} = ", self.code.vars[var.0 as usize].name));
                self.arg(*value);
            }
            StmtKind::If(condition, yes, no) => {
                self.text("if ");
                self.arg(*condition);
                self.nested(yes, depth, if no.is_empty() { "end" } else { "else" });
                if !no.is_empty() {
                    self.nested(no, depth, "end");
                }
            }
            StmtKind::Block(label, body) | StmtKind::Loop(label, body) => {
                let keyword = if matches!(stmt, StmtKind::Loop(..)) { "loop" } else { "block" };
                self.text(&format!("{keyword} #{}", label.0));
                self.nested(body, depth, "end");
            }
            StmtKind::Count { label, counter, first, step, last, body } => {
                self.text(&format!("for #{} %{} in ", label.0, counter.0 + 1));
                self.args(&[*first, *step, *last], ":");
                self.nested(body, depth, "end");
            }
            StmtKind::Break(label) => self.text(&format!("break #{}", label.0)),
            StmtKind::Return(value) => {
                self.text("return ");
                self.arg(*value);
            }
            StmtKind::Try { body, exception, handler } => {
                self.text("try");
                self.nested(body, depth, &format!("catch %{}", exception.0 + 1));
                self.nested(handler, depth, "end");
            }
            StmtKind::Unreachable => self.text("unreachable"),
            StmtKind::Undefine(_) => {}
        }
    }
}
