//! Core IR as the flat list of statements in Julia's `CodeInfo`.

use julu_syntax::{Literal, ModuleId, Node, Symbol, sym};
use rustc_hash::FxHashMap;

use crate::forms::{core_ref, form, int_node, quoted};
use crate::ir::{Block, Body, Label, Operand, Rvalue, StmtKind, Temp};

/// Gives `Expr(:code, Expr(:slots, names...), statements...)`. Julia's nodes are written as `Expr`s
/// with the heads `ssa`, `slot`, `newvar`, `goto`, `gotoifnot`, `return` and `enter`, counted from 1.
pub fn flatten(body: &Body) -> Node {
    let slots = body.vars.iter().map(|var| Node::Symbol(var.name)).collect();
    let mut flat = Flattener { param_count: body.param_count, slots, ..Flattener::default() };
    flat.block(&body.block);
    flat.code.insert(0, Node::expr(sym!("slots"), flat.slots));
    Node::expr(sym!("code"), flat.code)
}

/// A statement that a jump may leave.
enum Enclosing {
    /// With the jumps to its end, which is not yet known.
    Labelled(Label, Vec<usize>),
    /// With the `enter` that began it.
    Try(Node),
    Handler(Node),
}

#[derive(Default)]
struct Flattener {
    param_count: u32,
    slots: Vec<Node>,
    code: Vec<Node>,
    temps: FxHashMap<Temp, Node>,
    enclosing: Vec<Enclosing>,
}

fn slot(index: u32) -> Node {
    form!("slot", int_node(index as usize + 1))
}

fn base_ref(name: Symbol) -> Node {
    Node::GlobalRef(ModuleId::BASE, name)
}

impl Flattener {
    fn push(&mut self, statement: Node) -> Node {
        self.code.push(statement);
        form!("ssa", int_node(self.code.len()))
    }

    /// Adds a jump that [`Self::land`] completes.
    fn jump(&mut self, statement: Node) -> usize {
        self.code.push(statement);
        self.code.len() - 1
    }

    fn land(&mut self, jump: usize) {
        if let Some(expr) = self.code[jump].as_expr() {
            let target = int_node(self.code.len() + 1);
            self.code[jump] = Node::expr(expr.head, expr.args.iter().cloned().chain([target]).collect());
        }
    }

    fn atom(&self, operand: &Operand) -> Node {
        match operand {
            Operand::Temp(temp) => self.temps[temp].clone(),
            Operand::Var(var) => slot(var.0),
            Operand::StaticParam(index) => form!("static_parameter", int_node(*index as usize + 1)),
            Operand::Global(module, name) => Node::GlobalRef(*module, *name),
            Operand::Literal(literal) => Node::Literal(literal.clone()),
            Operand::Symbol(name) => quoted(Node::Symbol(*name)),
            Operand::Tree(tree) => quoted(tree.clone()),
        }
    }

    /// As in Julia, a read that may fail gets a statement of its own.
    fn operand(&mut self, operand: &Operand) -> Node {
        let atom = self.atom(operand);
        match operand {
            Operand::Var(var) if var.0 >= self.param_count => self.push(atom),
            Operand::Global(module, _) if ![ModuleId::CORE, ModuleId::BASE].contains(module) => {
                self.push(atom)
            }
            Operand::StaticParam(_) => self.push(atom),
            _ => atom,
        }
    }

    fn operands(&mut self, operands: &[Operand]) -> Vec<Node> {
        operands.iter().map(|operand| self.operand(operand)).collect()
    }

    fn rvalue(&mut self, rvalue: &Rvalue) -> Node {
        match rvalue {
            Rvalue::Use(operand) => self.atom(operand),
            Rvalue::Call(operands) => Node::expr(sym!("call"), self.operands(operands)),
            Rvalue::New(operands) => Node::expr(sym!("new"), self.operands(operands)),
            Rvalue::Apply(operands) => {
                let operands = [vec![core_ref(sym!("_apply_iterate"))], self.operands(operands)].concat();
                Node::expr(sym!("call"), operands)
            }
            Rvalue::IsDefined(operand) => form!("isdefined", self.atom(operand)),
            Rvalue::Method(definition) => form!("method", quoted(Node::Symbol(definition.body.name))),
        }
    }

    fn block(&mut self, block: &Block) {
        block.iter().for_each(|statement| self.statement(&statement.kind));
    }

    fn statement(&mut self, statement: &StmtKind) {
        match statement {
            StmtKind::Let(temp, rvalue) => {
                let value = self.rvalue(rvalue);
                let value = self.push(value);
                self.temps.insert(*temp, value);
            }
            StmtKind::Assign(var, rvalue) => {
                let value = self.rvalue(rvalue);
                self.push(form!("=", slot(var.0), value));
            }
            StmtKind::Eval(rvalue) => {
                let value = self.rvalue(rvalue);
                self.push(value);
            }
            StmtKind::Undefine(var) => _ = self.push(form!("newvar", slot(var.0))),
            StmtKind::If(condition, then, otherwise) => {
                let condition = self.operand(condition);
                let to_otherwise = self.jump(form!("gotoifnot", condition));
                self.block(then);
                let to_end =
                    (!otherwise.is_empty() && self.falls_through(then)).then(|| self.jump(form!("goto")));
                self.land(to_otherwise);
                self.block(otherwise);
                to_end.into_iter().for_each(|jump| self.land(jump));
            }
            StmtKind::Block(label, body) => self.labelled(*label, |this| this.block(body)),
            StmtKind::Loop(label, body) => self.labelled(*label, |this| {
                let start = int_node(this.code.len() + 1);
                this.block(body);
                this.push(form!("goto", start));
            }),
            StmtKind::For { label, iterable, item, body } => {
                self.labelled(*label, |this| this.iterate(iterable, *item, body));
            }
            StmtKind::Break(label) => {
                let target = self
                    .enclosing
                    .iter()
                    .rposition(|it| matches!(it, Enclosing::Labelled(own, _) if own == label));
                let target = target.expect("a break is inside the statement that it leaves");
                self.leave(target);
                let jump = self.jump(form!("goto"));
                if let Enclosing::Labelled(_, jumps) = &mut self.enclosing[target] {
                    jumps.push(jump);
                }
            }
            StmtKind::Return(value) => {
                let value = self.operand(value);
                self.leave(0);
                self.push(form!("return", value));
            }
            StmtKind::Try { body, exception, handler } => self.guarded(body, *exception, handler),
            StmtKind::LatestWorld => _ = self.push(form!("latestworld")),
        }
    }

    fn falls_through(&self, block: &Block) -> bool {
        !matches!(block.last().map(|last| &last.kind), Some(StmtKind::Break(_) | StmtKind::Return(_)))
    }

    fn labelled(&mut self, label: Label, contents: impl FnOnce(&mut Self)) {
        self.enclosing.push(Enclosing::Labelled(label, Vec::new()));
        contents(self);
        if let Some(Enclosing::Labelled(_, jumps)) = self.enclosing.pop() {
            jumps.into_iter().for_each(|jump| self.land(jump));
        }
    }

    /// Ends each `try` and handler from `depth` inwards.
    fn leave(&mut self, depth: usize) {
        let ends = self.enclosing[depth..].iter().rev().filter_map(|enclosing| match enclosing {
            Enclosing::Labelled(..) => None,
            Enclosing::Try(enter) => Some(form!("leave", enter.clone())),
            Enclosing::Handler(enter) => Some(form!("pop_exception", enter.clone())),
        });
        self.code.extend(ends);
    }

    fn iterate(&mut self, iterable: &Operand, item: Temp, body: &Block) {
        let iterable = self.operand(iterable);
        let next = slot(self.slots.len() as u32);
        self.slots.push(Node::Symbol(sym!("")));
        let advance = |this: &mut Self, state: Option<Node>| {
            let args = [base_ref(sym!("iterate")), iterable.clone()].into_iter().chain(state).collect();
            this.push(form!("=", next.clone(), Node::expr(sym!("call"), args)));
            let result = this.push(next.clone());
            let is_done =
                this.push(form!("call", core_ref(sym!("===")), result, Node::Literal(Literal::Nothing)));
            let goes_on = this.push(form!("call", core_ref(sym!("not_int")), is_done));
            this.jump(form!("gotoifnot", goes_on))
        };
        let first_exit = advance(self, None);
        let start = int_node(self.code.len() + 1);
        let pair = self.push(next.clone());
        let [value, state] =
            [1, 2].map(|i| self.push(form!("call", core_ref(sym!("getfield")), pair.clone(), int_node(i))));
        self.temps.insert(item, value);
        self.block(body);
        let second_exit = advance(self, Some(state));
        self.push(form!("goto", start));
        [first_exit, second_exit].into_iter().for_each(|jump| self.land(jump));
    }

    fn guarded(&mut self, body: &Block, exception: Temp, handler: &Block) {
        let to_handler = self.jump(form!("enter"));
        let enter = form!("ssa", int_node(to_handler + 1));
        self.inside(Enclosing::Try(enter.clone()), body);
        let to_end = self.jump(form!("goto"));
        self.land(to_handler);
        let caught = self.push(form!("the_exception"));
        self.temps.insert(exception, caught);
        self.inside(Enclosing::Handler(enter), handler);
        self.land(to_end);
    }

    fn inside(&mut self, enclosing: Enclosing, block: &Block) {
        self.enclosing.push(enclosing);
        self.block(block);
        self.leave(self.enclosing.len() - 1);
        self.enclosing.pop();
    }
}
