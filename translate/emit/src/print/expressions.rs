//! Expressions as text, with only the brackets that they need.

use std::fmt::Write;

use julu_slots::{Atom, Origin};

use super::Printer;
use crate::literals::{write_comment, write_float, write_string};
use crate::tree::{Binary, Expr, Head};

/// How tightly an expression binds.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Level {
    Select,
    Or,
    And,
    Comparison,
    Concat,
    Sum,
    Product,
    Unary,
    Simple,
    /// May be called or indexed.
    Prefix,
}

/// The operator's text, its level, and the level that its right operand needs.
fn operator(op: Binary) -> (&'static str, Level, Level) {
    match op {
        Binary::Or => ("or", Level::Or, Level::Or),
        Binary::And => ("and", Level::And, Level::And),
        Binary::Less => ("<", Level::Comparison, Level::Concat),
        Binary::LessEq => ("<=", Level::Comparison, Level::Concat),
        Binary::Equal => ("==", Level::Comparison, Level::Concat),
        Binary::NotEqual => ("~=", Level::Comparison, Level::Concat),
        Binary::Add => ("+", Level::Sum, Level::Product),
        Binary::Sub => ("-", Level::Sum, Level::Product),
        Binary::Mul => ("*", Level::Product, Level::Unary),
        Binary::Div => ("/", Level::Product, Level::Unary),
        Binary::FloorDiv => ("//", Level::Product, Level::Unary),
        Binary::Mod => ("%", Level::Product, Level::Unary),
    }
}

fn level(expr: &Expr) -> Level {
    match expr {
        Expr::Literal(Atom::Int(int)) if *int < 0 => Level::Unary,
        Expr::Literal(Atom::Float(number)) if number.is_sign_negative() => Level::Unary,
        Expr::Literal(_) | Expr::Node(Head::Table, _) => Level::Simple,
        Expr::Node(Head::Binary(op), _) => operator(*op).1,
        Expr::Node(Head::Not | Head::Neg | Head::Length(_), _) => Level::Unary,
        Expr::Node(Head::Concat, _) => Level::Concat,
        Expr::Node(Head::Select, _) => Level::Select,
        _ => Level::Prefix,
    }
}

pub fn starts_with_bracket(expr: &Expr) -> bool {
    match expr {
        Expr::Node(Head::Call(_), operands) if operands[0].has_call() => true,
        Expr::Node(Head::Call(_) | Head::Index(_), operands) => starts_with_bracket(&operands[0]),
        _ => level(expr) < Level::Prefix,
    }
}

/// Whether Luau would take all of its results at the end of a list.
fn may_spread(expr: &Expr) -> bool {
    match expr {
        Expr::Node(Head::Library(name, _), _) => !name.starts_with("math.") && !name.starts_with("bit32."),
        _ => matches!(expr, Expr::Node(Head::Call(_), _)),
    }
}

impl Printer<'_> {
    pub(super) fn expr(&mut self, expr: &Expr) {
        match expr {
            Expr::Var(var) => self.var(*var),
            Expr::Literal(atom) => self.literal(atom),
            Expr::Itself => self.out.push_str(&self.function_name),
            Expr::Import(index) => match &self.import_names[*index] {
                Some(name) => self.out.push_str(name),
                None => _ = write!(self.out, "imports[{}]", index + 1),
            },
            Expr::Node(head, operands) => self.node(*head, operands),
        }
    }

    /// `place = value`, or a compound assignment.
    pub(super) fn update(&mut self, place: &Expr, value: &Expr) {
        self.expr(place);
        if let Expr::Node(Head::Binary(op), operands) = value
            && let (text, Level::Sum | Level::Product, _) = operator(*op)
            && place.operands().iter().all(Expr::is_leaf)
            && operands[0] == *place
        {
            _ = write!(self.out, " {text}= ");
            return self.expr(&operands[1]);
        }
        self.put(" = ");
        self.expr(value);
    }

    fn bracketed_if(&mut self, bracketed: bool, expr: &Expr) {
        self.put(if bracketed { "(" } else { "" });
        self.expr(expr);
        self.put(if bracketed { ")" } else { "" });
    }

    fn operand(&mut self, expr: &Expr, needed: Level) {
        self.bracketed_if(level(expr) < needed, expr);
    }

    /// A list in which each expression gives one value.
    fn list(&mut self, open: &str, items: &[Expr], close: &str) {
        self.put(open);
        self.separated(items.iter().enumerate(), |printer, (index, item)| {
            printer.bracketed_if(index + 1 == items.len() && may_spread(item), item);
        });
        self.put(close);
    }

    fn unary(&mut self, text: &str, operand: &Expr) {
        self.put(text);
        // Two minus signs would start a comment.
        self.operand(operand, if text == "-" { Level::Simple } else { Level::Unary });
    }

    fn node(&mut self, head: Head, operands: &[Expr]) {
        match head {
            Head::Binary(op) => {
                let (text, left, right) = operator(op);
                self.operand(&operands[0], if op.is_comparison() { right } else { left });
                self.out.extend([" ", text, " "]);
                self.operand(&operands[1], right);
            }
            Head::Not => self.unary("not ", &operands[0]),
            Head::Neg => self.unary("-", &operands[0]),
            Head::Length(_) => self.unary("#", &operands[0]),
            Head::Concat => {
                for (index, operand) in operands.iter().enumerate() {
                    self.put(if index > 0 { " .. " } else { "" });
                    self.operand(operand, Level::Sum);
                }
            }
            Head::Select => {
                self.put("if ");
                self.operand(&operands[0], Level::Or);
                self.put(" then ");
                self.operand(&operands[1], Level::Or);
                self.put(if level(&operands[2]) == Level::Select { " else" } else { " else " });
                self.expr(&operands[2]);
            }
            Head::Index(_) => {
                self.operand(&operands[0], Level::Prefix);
                self.put("[");
                self.expr(&operands[1]);
                self.put("]");
            }
            Head::Table => self.list("{", operands, "}"),
            Head::Library(name, _) => {
                self.put(name);
                self.list("(", operands, ")");
            }
            // A vector's components are single precision, and it is not allocated.
            Head::Float32 => {
                self.put("vector.create(");
                self.expr(&operands[0]);
                self.put(", 0).x");
            }
            Head::Call(origin) => self.call(origin, &operands[0], &operands[1..]),
        }
    }

    /// Luau gives a call the line on which its callee ends.
    fn call(&mut self, origin: Origin, callee: &Expr, arguments: &[Expr]) {
        if callee.has_call() {
            self.put("(");
            self.expr(callee);
            self.claim_line(origin);
            self.put(")");
        } else {
            self.claim_line(origin);
            self.operand(callee, Level::Prefix);
        }
        self.list("(", arguments, ")");
    }

    /// Makes sure that the line being written has this origin, by starting another if need be.
    fn claim_line(&mut self, origin: Origin) {
        if self.line_has_call && self.origins.last() != Some(&origin) {
            self.out.truncate(self.out.trim_end_matches(' ').len());
            self.indent += 1;
            self.line(origin, "");
            self.indent -= 1;
        }
        self.origins.pop();
        self.origins.push(origin);
        self.line_has_call = true;
    }

    fn literal(&mut self, atom: &Atom) {
        match atom {
            Atom::Nil => self.put("nil"),
            Atom::Bool(value) => self.put(if *value { "true" } else { "false" }),
            Atom::Int(int) => _ = write!(self.out, "{int}"),
            Atom::Float(number) => write_float(&mut self.out, *number),
            Atom::String(bytes) => write_string(&mut self.out, bytes),
            Atom::Tag(tag) => {
                _ = write!(self.out, "{}", tag.0);
                if let Some(names) = self.names {
                    self.put(" --[[");
                    write_comment(&mut self.out, &names.tag(*tag));
                    self.put("]]");
                }
            }
            Atom::Reg(_) | Atom::Import(_) => unreachable!("these are not literals"),
        }
    }
}
