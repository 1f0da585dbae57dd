//! Slot IR as text, for dumps and tests.

use std::fmt::{self, Display, Formatter};

use crate::ir::*;

impl Display for Function {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let printer = Printer { regs: &self.regs };
        writeln!(f, "function({})", printer.targets(&self.params))?;
        printer.block(f, &self.block, 1)?;
        writeln!(f, "end")
    }
}

impl Display for Class {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Class::INT64 => f.write_str("Int"),
            Class::Int { min, max } => write!(f, "{min}..{max}"),
            other => write!(f, "{other:?}"),
        }
    }
}

impl Display for Places {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match *self {
            Places::NONE => Ok(()),
            Places::ELEMENTS => f.write_str("[elements]"),
            Places::ALL => f.write_str("[all]"),
            Places(bits) => write!(f, "[{bits:#x}]"),
        }
    }
}

impl Display for Op {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        match self {
            Op::Int(op) => write!(f, "Int.{op:?}"),
            Op::Length(places) => write!(f, "Length{places}"),
            Op::Load { places, hashed } => write!(f, "{}{places}", if *hashed { "Lookup" } else { "Load" }),
            Op::NewTable { mutable } => f.write_str(if *mutable { "NewMutable" } else { "NewTable" }),
            Op::Library(name, places) => write!(f, "{name}{places}"),
            other => write!(f, "{other:?}"),
        }
    }
}

struct Printer<'a> {
    regs: &'a [RegInfo],
}

impl Printer<'_> {
    fn reg(&self, reg: Reg) -> String {
        let RegInfo { name, part, .. } = self.regs[reg.index()];
        match (name, part) {
            (Some(name), Some(part)) => format!("{name}.{part}%{}", reg.0),
            (Some(name), None) => format!("{name}%{}", reg.0),
            (None, _) => format!("%{}", reg.0),
        }
    }

    fn targets(&self, regs: &[Reg]) -> String {
        let typed = |reg: &Reg| format!("{}: {}", self.reg(*reg), self.regs[reg.index()].class);
        regs.iter().map(typed).collect::<Vec<_>>().join(", ")
    }

    fn atom(&self, atom: &Atom) -> String {
        match atom {
            Atom::Reg(reg) => self.reg(*reg),
            Atom::Nil => "nil".into(),
            Atom::Bool(value) => value.to_string(),
            Atom::Int(value) => value.to_string(),
            Atom::Float(value) => format!("{value:?}"),
            Atom::String(bytes) => format!("\"{}\"", bytes.escape_ascii()),
            Atom::Tag(tag) => format!("#{}", tag.0),
            Atom::Import(Import::Itself) => "@itself".into(),
            Atom::Import(Import::Native(name)) => format!("@{name}"),
            Atom::Import(Import::Linked(number)) => format!("@{number}"),
        }
    }

    fn atoms<'a>(&self, atoms: impl IntoIterator<Item = &'a Atom>) -> String {
        atoms.into_iter().map(|atom| self.atom(atom)).collect::<Vec<_>>().join(", ")
    }

    /// The statement's first line.
    fn head(&self, kind: &StmtKind) -> String {
        match kind {
            StmtKind::Assign(reg, Op::Copy, args) => {
                format!("{} = {}", self.targets(&[*reg]), self.atoms(args))
            }
            StmtKind::Assign(reg, op, args) => {
                format!("{} = {op}({})", self.targets(&[*reg]), self.atoms(args))
            }
            StmtKind::Call { results, callee, args, effects } => format!(
                "{}{}{}{} {}({})",
                self.targets(results),
                if results.is_empty() { "" } else { " = " },
                if effects.required { "call" } else { "compute" },
                effects.writes,
                self.atom(callee),
                self.atoms(args)
            ),
            StmtKind::Store { table, key, value, places } => {
                format!("Store{places}({})", self.atoms([table, key, value]))
            }
            StmtKind::If(condition, ..) => format!("if {}", self.atom(condition)),
            StmtKind::Block(label, _) => format!("block L{}", label.0),
            StmtKind::Loop(label, _) => format!("loop L{}", label.0),
            StmtKind::For { label, counter, first, last, step, .. } => {
                format!("for L{} {} = {}", label.0, self.reg(*counter), self.atoms([first, last, step]))
            }
            StmtKind::Break(label) => format!("break L{}", label.0),
            StmtKind::Return(values) => format!("return {}", self.atoms(values)).trim_end().into(),
            StmtKind::Try { .. } => "try".into(),
            StmtKind::Unreachable => "unreachable".into(),
        }
    }

    fn block(&self, f: &mut Formatter<'_>, block: &Block, depth: usize) -> fmt::Result {
        let indent = "  ".repeat(depth);
        for stmt in block {
            writeln!(f, "{indent}{}", self.head(&stmt.kind))?;
            let mut blocks = stmt.blocks();
            let Some(first) = blocks.next() else { continue };
            self.block(f, first, depth + 1)?;
            if let Some(second) = blocks.next() {
                if let StmtKind::Try { raised, .. } = stmt.kind {
                    writeln!(f, "{indent}catch {}", self.reg(raised))?;
                } else if !second.is_empty() {
                    writeln!(f, "{indent}else")?;
                }
                self.block(f, second, depth + 1)?;
            }
            writeln!(f, "{indent}end")?;
        }
        Ok(())
    }
}
