//! A context with a few macros, in place of a running program.
#![allow(dead_code)]

use julu_lower::ir::Body;
use julu_lower::{Context, LowerError, lower_toplevel, macroexpand};
use julu_syntax::{Line, ModuleId, Node, Symbol, parse_all};

#[derive(Default)]
pub struct Mock {
    count: u32,
    pub globals: Vec<&'static str>,
    pub warnings: Vec<String>,
    pub interactive: bool,
    /// Macros of Base, as templates in which `ARG1`, `ARG2`... stand for the arguments and `esc(x)` escapes.
    pub templates: Vec<(&'static str, &'static str)>,
}

pub fn expr(head: &str, args: Vec<Node>) -> Node {
    Node::expr(head.into(), args)
}

pub fn parse(source: &str) -> Vec<Node> {
    parse_all(source.as_bytes(), "test.jl".into()).statements
}

fn fill(template: &Node, args: &[Node]) -> Node {
    let index =
        template.as_symbol().and_then(|name| name.as_str().strip_prefix("ARG")?.parse::<usize>().ok());
    match (index, template.as_expr()) {
        (Some(index), _) => args[index - 1].clone(),
        (_, Some(call)) if call.head == "call" && call.args[0] == Node::Symbol("esc".into()) => {
            expr("escape", vec![fill(&call.args[1], args)])
        }
        (_, Some(other)) => Node::expr(other.head, other.args.iter().map(|arg| fill(arg, args)).collect()),
        _ => template.clone(),
    }
}

impl Context for Mock {
    fn call_macro(
        &mut self,
        _: ModuleId,
        name: &Node,
        _: Line,
        args: &[Node],
    ) -> Result<(Node, ModuleId), LowerError> {
        let name = match name {
            Node::Symbol(name) | Node::GlobalRef(_, name) => name.as_str(),
            _ => "",
        };
        if let Some((_, template)) = self.templates.iter().find(|(own, _)| *own == name) {
            return Ok((fill(parse(template).last().unwrap(), args), ModuleId::BASE));
        }
        let expansion = match (name, args) {
            ("@goto", _) => expr("symbolicgoto", args.to_vec()),
            ("@label", _) => expr("symboliclabel", args.to_vec()),
            ("@isdefined", _) => expr("isdefined", args.to_vec()),
            ("@locals", _) => expr("locals", vec![]),
            ("@generated", []) => expr("generated", vec![]),
            ("@nospecialize", _) => expr("meta", [&[Node::Symbol("nospecialize".into())], args].concat()),
            ("@throws", _) => return Err(LowerError::Thrown),
            _ => args.last().cloned().unwrap_or(Node::NOTHING),
        };
        Ok((expr("escape", vec![expansion]), ModuleId::BASE))
    }

    fn unique(&mut self) -> u32 {
        self.count += 1;
        self.count
    }

    fn closure_number(&mut self, _: ModuleId, _: Option<Symbol>) -> u32 {
        self.unique() - 1
    }

    fn is_global(&mut self, _: ModuleId, name: Symbol) -> bool {
        self.globals.contains(&name.as_str())
    }

    fn is_inherited(&mut self, _: ModuleId, _: Symbol) -> bool {
        false
    }

    fn warn(&mut self, message: &str, _: Line) {
        self.warnings.push(message.into());
    }
}

impl Mock {
    /// Lowers one statement, and checks the IR.
    pub fn lower_tree(&mut self, tree: &Node, source: Line) -> Result<Vec<Body>, LowerError> {
        let tree = macroexpand(self, ModuleId::MAIN, tree, true)?;
        let interactive = self.interactive;
        let thunks = lower_toplevel(self, ModuleId::MAIN, &tree, source, interactive)?;
        for thunk in &thunks {
            thunk.verify().unwrap_or_else(|fault| panic!("{fault} in\n{thunk}"));
        }
        Ok(thunks)
    }

    pub fn lower(&mut self, source: &str) -> Result<Vec<Body>, LowerError> {
        let mut line = Line { line: 1, file: Some("test.jl".into()) };
        let mut thunks = Vec::new();
        for statement in parse(source) {
            match statement {
                Node::Line(next) => line = next,
                _ => thunks.extend(self.lower_tree(&statement, line)?),
            }
        }
        Ok(thunks)
    }
}
