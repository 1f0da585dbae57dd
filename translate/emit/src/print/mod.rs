//! The tree as text.

mod expressions;

use std::fmt::Write;

use julu_slots::{Atom, Import, Origin};

use crate::identifiers::Identifiers;
use crate::literals::write_comment;
use crate::scopes::{Home, Scopes};
use crate::tree::*;
use crate::{Chunk, Imported, Names};

/// `names` is given only for readable source.
pub fn print(
    tree: &Tree,
    scopes: &Scopes,
    import_limit: usize,
    name: &str,
    names: Option<&dyn Names>,
) -> Chunk {
    let mut identifiers = Identifiers::default();
    let mut printer = Printer {
        tree,
        scopes,
        names,
        function_name: identifiers.fresh(name.split('(').next().unwrap_or(name)),
        identifiers,
        var_names: vec![None; if names.is_some() { tree.vars.len() } else { 0 }],
        import_names: vec![None; tree.imports.len()],
        out: String::from("local imports = ..."),
        origins: vec![Origin::default()],
        line_has_call: false,
        indent: 0,
    };
    printer.imports(import_limit);
    printer.function(name);
    let imports = tree.imports.iter().map(|&(imported, _)| imported).collect();
    Chunk { source: printer.out, imports, origins: printer.origins }
}

struct Printer<'t> {
    tree: &'t Tree,
    scopes: &'t Scopes,
    names: Option<&'t dyn Names>,
    identifiers: Identifiers,
    function_name: String,
    var_names: Vec<Option<String>>,
    /// `None` for an import that is read from the table.
    import_names: Vec<Option<String>>,
    out: String,
    origins: Vec<Origin>,
    line_has_call: bool,
    indent: usize,
}

impl Printer<'_> {
    fn put(&mut self, text: &str) {
        self.out.push_str(text);
    }

    /// Starts a line with `text`.
    fn line(&mut self, origin: Origin, text: &str) {
        self.out.push('\n');
        self.origins.push(origin);
        self.line_has_call = false;
        if self.names.is_some() {
            self.out.extend(std::iter::repeat_n("    ", self.indent));
        }
        self.put(text);
    }

    fn separated<T>(&mut self, items: impl IntoIterator<Item = T>, mut print: impl FnMut(&mut Self, T)) {
        for (index, item) in items.into_iter().enumerate() {
            if index > 0 {
                self.put(", ");
            }
            print(self, item);
        }
    }

    fn imports(&mut self, limit: usize) {
        let imports = &self.tree.imports;
        let mut kept: Vec<usize> = (0..imports.len()).collect();
        if kept.len() > limit {
            kept.sort_by_key(|&index| std::cmp::Reverse(imports[index].1));
            kept.truncate(limit);
            kept.sort_unstable();
        }
        for index in kept {
            let name = match (self.names, imports[index].0) {
                (Some(_), Imported::Import(Import::Native(name))) => self.identifiers.fresh(name.as_str()),
                (Some(names), Imported::Import(Import::Linked(id))) => {
                    self.identifiers.fresh(&names.linked(id))
                }
                (Some(_), Imported::Wide(int)) => self.identifiers.fresh(&format!("int_{int:#x}")),
                _ => format!("_i{index}"),
            };
            self.line(Origin::default(), "local ");
            _ = write!(self.out, "{name} = imports[{}]", index + 1);
            self.import_names[index] = Some(name);
        }
    }

    fn function(&mut self, title: &str) {
        let (tree, origin) = (self.tree, Origin::default());
        // The line is there either way, so that both forms have the same origins.
        self.line(origin, "");
        if self.names.is_some() && title != self.function_name {
            self.put("-- ");
            write_comment(&mut self.out, title);
        }
        self.line(origin, "local function ");
        self.expr(&Expr::Itself);
        self.put("(");
        self.vars(&tree.params);
        self.put(")");
        self.annotate(&tree.params);
        self.indent += 1;
        if self.scopes.pool_size > 0 {
            self.line(origin, "local ");
            self.separated(0..self.scopes.pool_size, |printer, slot| _ = write!(printer.out, "_r{slot}"));
        }
        if self.scopes.spill_count > 0 {
            self.line(origin, &format!("local _spill = table.create({})", self.scopes.spill_count));
        }
        self.indent -= 1;
        self.block(&tree.block);
        self.line(origin, "end");
        self.line(origin, "return ");
        self.expr(&Expr::Itself);
        self.put("\n");
    }

    fn var(&mut self, var: Var) {
        match self.scopes.homes[var.index()] {
            Home::Pooled(slot) => _ = write!(self.out, "_r{slot}"),
            Home::Spilled(index) => _ = write!(self.out, "_spill[{index}]"),
            Home::Own if self.names.is_none() => _ = write!(self.out, "_{}", var.0),
            Home::Own => {
                let reg = self.tree.vars[var.index()].reg;
                let name = self.var_names[var.index()].get_or_insert_with(|| {
                    let name = reg.name.map_or("t", |name| name.as_str());
                    self.identifiers.fresh(&format!("{name}_{}", reg.part.map_or("", |part| part.as_str())))
                });
                self.out.push_str(name);
            }
        }
    }

    fn vars(&mut self, vars: &[Var]) {
        self.separated(vars, |printer, &var| printer.var(var));
    }

    /// Ends the line with the Julia types of variables that it declares.
    fn annotate(&mut self, vars: &[Var]) {
        let Some(names) = self.names else { return };
        let tree = self.tree;
        let typed = vars.iter().filter_map(|&var| Some((var, tree.vars[var.index()].reg.julia_type?)));
        for (index, (var, tag)) in typed.enumerate() {
            self.put(if index == 0 { " -- " } else { ", " });
            if vars.len() > 1 {
                self.var(var);
            }
            self.put("::");
            write_comment(&mut self.out, &names.tag(tag));
        }
    }

    /// Prints a block one level in.
    fn block(&mut self, block: &[Stmt]) {
        self.indent += 1;
        for stmt in block {
            if let Some(bare) = self.scopes.bare.get(&stmt.position) {
                self.line(stmt.origin, "local ");
                self.vars(bare);
                self.annotate(bare);
            }
            self.stmt(stmt);
        }
        self.indent -= 1;
    }

    fn stmt(&mut self, stmt: &Stmt) {
        let origin = stmt.origin;
        match &stmt.kind {
            Kind::Assign(vars, call) if vars.is_empty() => {
                self.led_by(origin, call, |printer| printer.expr(call))
            }
            Kind::Assign(vars, value) if vars.len() == 1 && !self.scopes.declares[stmt.position] => {
                self.line(origin, "");
                self.update(&Expr::Var(vars[0]), value);
            }
            Kind::Assign(vars, value) => self.assign(stmt, vars, |printer| printer.expr(value)),
            Kind::Store([place, value]) => self.led_by(origin, place, |printer| printer.update(place, value)),
            Kind::If(..) => self.conditional(stmt, "if "),
            Kind::While(_, condition, body) => {
                self.line(origin, "while ");
                self.expr(condition);
                self.put(" do");
                self.block(body);
                self.line(origin, "end");
            }
            Kind::For(_, counter, bounds, body) => {
                self.line(origin, "for ");
                self.var(*counter);
                self.put(" = ");
                let count = if bounds[2] == Expr::Literal(Atom::Int(1)) { 2 } else { 3 };
                self.separated(&bounds[..count], Self::expr);
                self.put(" do");
                self.annotate(&[*counter]);
                self.block(body);
                self.line(origin, "end");
            }
            Kind::Once(_, body) => {
                self.line(origin, "repeat");
                self.block(body);
                self.line(origin, "until true");
            }
            Kind::Pcall { results, body } => self.assign(stmt, results, |printer| printer.pcall(stmt, body)),
            Kind::Return(values) => {
                self.line(origin, if values.is_empty() { "return" } else { "return " });
                self.separated(values, Self::expr);
            }
            Kind::Break => self.line(origin, "break"),
            Kind::Continue => self.line(origin, "continue"),
            Kind::Unreachable => {}
            Kind::Folded | Kind::Jump(_) | Kind::Try { .. } => unreachable!("an earlier pass removes these"),
        }
    }

    /// Prints a statement that starts with `first`. A leading bracket would continue the line before.
    fn led_by(&mut self, origin: Origin, first: &Expr, print: impl FnOnce(&mut Self)) {
        let enclosed = expressions::starts_with_bracket(first);
        self.line(origin, if enclosed { "do " } else { "" });
        print(self);
        self.put(if enclosed { " end" } else { "" });
    }

    fn assign(&mut self, stmt: &Stmt, vars: &[Var], value: impl FnOnce(&mut Self)) {
        let declares = self.scopes.declares[stmt.position];
        // Luau would hold the table and key of each spilled variable in registers during the call.
        let staged = vars.iter().any(|var| matches!(self.scopes.homes[var.index()], Home::Spilled(_)));
        if staged {
            self.line(stmt.origin, "do local ");
            self.separated(0..vars.len(), |printer, index| _ = write!(printer.out, "_s{index}"));
        } else {
            self.line(stmt.origin, if declares { "local " } else { "" });
            self.vars(vars);
        }
        self.put(" = ");
        value(self);
        if staged {
            for (index, &var) in vars.iter().enumerate() {
                self.put("; ");
                self.var(var);
                _ = write!(self.out, " = _s{index}");
            }
            self.put(" end");
        } else if declares {
            // Luau folds no local that is assigned again, and this assignment takes no instruction.
            if self.tree.vars[vars[0].index()].pinned {
                self.put("; ");
                self.update(&Expr::Var(vars[0]), &Expr::Var(vars[0]));
            }
            self.annotate(vars);
        }
    }

    fn conditional(&mut self, stmt: &Stmt, keyword: &str) {
        let Kind::If(condition, yes, no) = &stmt.kind else { return };
        self.line(stmt.origin, keyword);
        self.expr(condition);
        self.put(" then");
        self.block(yes);
        match &no[..] {
            [] => {}
            [next @ Stmt { kind: Kind::If(..), .. }] if !self.scopes.bare.contains_key(&next.position) => {
                return self.conditional(next, "elseif ");
            }
            _ => {
                self.line(stmt.origin, "else");
                self.block(no);
            }
        }
        self.line(stmt.origin, "end");
    }

    fn pcall(&mut self, stmt: &Stmt, body: &[Stmt]) {
        let arguments = &self.scopes.arguments[&stmt.position];
        self.put("pcall(function(");
        self.vars(arguments);
        self.put(")");
        self.block(body);
        self.line(stmt.origin, if arguments.is_empty() { "end" } else { "end, " });
        self.vars(arguments);
        self.put(")");
    }
}
