//! What Core IR says of globals and definitions, without types.

use julu_lower::ir::{Block, Body, Label, Operand, Rvalue, Stmt, StmtKind};
use julu_syntax::{Line, Literal, ModuleId, Symbol};
use julu_types::Value;
use julu_world::{Run, World};

pub type Name = (ModuleId, Symbol);

pub struct Read {
    pub name: Name,
    pub line: Line,
    /// It is in the body of a `try`.
    pub is_caught: bool,
}

#[derive(Default)]
pub struct Survey {
    pub reads: Vec<Read>,
    pub assigned: Vec<Name>,
    pub constants: Vec<Name>,
    /// The names that it asks `isdefined` about.
    pub tested: Vec<Symbol>,
    /// It declares a type, a method or the type of a global.
    pub defines: bool,
    /// It calls `eval`, or the like.
    pub evaluates: bool,
    /// It includes a file or imports a package.
    pub loads: bool,
    pub has_loop: bool,
    pub has_branch: bool,
}

/// Calls `each` for every statement, with whether it is in the body of a `try`.
pub fn walk(block: &mut Block, is_caught: bool, each: &mut impl FnMut(&mut Stmt, bool)) {
    for stmt in block {
        each(stmt, is_caught);
        match &mut stmt.kind {
            StmtKind::If(_, yes, no) => [yes, no].into_iter().for_each(|arm| walk(arm, is_caught, each)),
            StmtKind::Try { body, handler, .. } => {
                walk(body, true, each);
                walk(handler, is_caught, each);
            }
            StmtKind::Block(_, body) | StmtKind::Loop(_, body) | StmtKind::For { body, .. } => {
                walk(body, is_caught, each);
            }
            _ => {}
        }
    }
}

pub fn rvalue(stmt: &mut StmtKind) -> Option<&mut Rvalue> {
    match stmt {
        StmtKind::Let(_, value) | StmtKind::Assign(_, value) | StmtKind::Eval(value) => Some(value),
        _ => None,
    }
}

/// Those whose values the statement reads.
pub fn operands(stmt: &mut StmtKind) -> Vec<&mut Operand> {
    match stmt {
        StmtKind::If(operand, ..) | StmtKind::Return(operand) | StmtKind::For { iterable: operand, .. } => {
            vec![operand]
        }
        _ => match rvalue(stmt) {
            Some(Rvalue::Use(operand)) => vec![operand],
            Some(Rvalue::Call(all) | Rvalue::Apply(all) | Rvalue::New(all)) => all.iter_mut().collect(),
            Some(Rvalue::Method(method)) => method.param_types.iter_mut().collect(),
            Some(Rvalue::IsDefined(_)) | None => Vec::new(),
        },
    }
}

/// Inference leaves the calls of top-level code to run time, unless it has a loop.
pub fn with_idle_loop(mut body: Body) -> Body {
    const LABEL: Label = Label(i32::MAX as u32);
    let at = |kind| Stmt { source: body.source, kind };
    body.block.insert(0, at(StmtKind::Loop(LABEL, vec![at(StmtKind::Break(LABEL))])));
    body
}

impl Survey {
    pub fn of(world: &World, body: &Body) -> Survey {
        let mut survey = Survey::default();
        walk(&mut body.block.clone(), false, &mut |stmt, is_caught| {
            survey.has_loop |= matches!(stmt.kind, StmtKind::Loop(..) | StmtKind::For { .. });
            survey.has_branch |= matches!(stmt.kind, StmtKind::If(..) | StmtKind::Try { .. });
            let mut names = Vec::new();
            match rvalue(&mut stmt.kind) {
                Some(Rvalue::Method(_)) => survey.defines = true,
                Some(Rvalue::IsDefined(Operand::Global(_, name))) => survey.tested.push(*name),
                Some(Rvalue::Call(operands)) => names.extend(survey.call(world, operands)),
                _ => {}
            }
            for operand in operands(&mut stmt.kind) {
                if let Operand::Global(module, name) = *operand {
                    names.push((module, name));
                }
            }
            for name in names {
                survey.evaluates |= matches!(name.1.as_str(), "eval" | "include_string" | "setglobal!");
                survey.loads |= matches!(name.1.as_str(), "include" | "evalfile" | "_import");
                survey.reads.push(Read { name, line: stmt.source, is_caught });
            }
        });
        survey
    }

    /// Gives the global that the call reads, if it is one such as `A.b`.
    fn call(&mut self, world: &World, operands: &[Operand]) -> Option<Name> {
        let [Operand::Global(home, function), args @ ..] = operands else { return None };
        match (function.as_str(), args) {
            ("getproperty", [Operand::Global(module, parent), Operand::Symbol(member)]) => {
                if let Some(Value::Module(parent)) = world.constant(*module, *parent) {
                    return Some((parent, *member));
                }
            }
            ("isdefined" | "isdefinedglobal", [_, Operand::Symbol(name), ..]) => self.tested.push(*name),
            ("_assign_global", [Operand::Literal(Literal::Module(module)), Operand::Symbol(name), _]) => {
                self.assigned.push((*module, *name));
            }
            ("_declare_const", [Operand::Literal(Literal::Module(module)), Operand::Symbol(name), _]) => {
                self.constants.push((*module, *name));
            }
            // A bare `global x` only goes with an assignment.
            ("_declare_global", [_, _]) => {}
            _ => {
                let builtin = julu_world::builtin(*function).filter(|_| *home == ModuleId::CORE);
                self.defines |= builtin.is_some_and(|builtin| matches!(builtin.run, Run::Writes(_)));
            }
        }
        None
    }

    /// Whether running it can change what names and calls mean.
    pub fn changes_world(&self) -> bool {
        self.defines || self.evaluates || self.loads || !self.constants.is_empty()
    }
}
