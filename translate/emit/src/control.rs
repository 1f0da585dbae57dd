//! Replaces labelled jumps and `Try` by what Luau has.
//!
//! A jump goes to a point, and labels that lead to the same point are alike. It is nothing at all if
//! the code falls there anyway, and `break` or `continue` if the innermost loop leads there.
//! Otherwise it sets a flag that is tested after each loop it leaves, or leaves a `pcall` by
//! returning a number.

use julu_slots::{Atom, Class, Label, Origin, RegInfo};
use julu_syntax::{Symbol, sym};
use rustc_hash::FxHashMap;

use crate::tree::*;

pub fn lower(tree: &mut Tree) {
    let mut lowerer = Lowerer {
        vars: &mut tree.vars,
        targets: vec![Point(0); tree.label_count],
        returns: FxHashMap::default(),
        frames: Vec::new(),
        point_count: 0,
    };
    tree.block = lowerer.block(std::mem::take(&mut tree.block), Point(0));
}

/// Somewhere that control can go on from.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Point(u32);

/// A Luau loop, or the function given to a `pcall`.
struct Frame {
    /// What follows it.
    exit: Point,
    /// Where `continue` leads.
    head: Option<Point>,
    is_pcall: bool,
    /// Whether any `break` leaves it.
    is_left: bool,
    flags: Vec<Flag>,
    /// What a `pcall` is asked to do by returning each number from 1.
    signals: Vec<Signal>,
}

#[derive(Clone, Copy)]
struct Flag {
    var: Var,
    target: Point,
    /// Whether this is the last loop to leave on the way.
    is_last: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Signal {
    Jump(Point),
    /// Return this many values, which follow the number.
    Return(usize),
}

impl Frame {
    fn new(exit: Point, head: Option<Point>) -> Frame {
        Frame { exit, head, is_pcall: false, is_left: false, flags: Vec::new(), signals: Vec::new() }
    }

    fn leads_to(&self, point: Point) -> bool {
        self.exit == point || self.head == Some(point)
    }

    fn signal(&mut self, signal: Signal) -> Expr {
        let index = self.signals.iter().position(|&known| known == signal).unwrap_or_else(|| {
            self.signals.push(signal);
            self.signals.len() - 1
        });
        signal_number(index)
    }
}

fn signal_number(index: usize) -> Expr {
    Expr::Literal(Atom::Int(index as i64 + 1))
}

struct Lowerer<'t> {
    vars: &'t mut Vec<VarInfo>,
    /// Where each label leads.
    targets: Vec<Point>,
    /// The points that only return a few plain values, which a jump can do itself.
    returns: FxHashMap<Point, Vec<Expr>>,
    frames: Vec<Frame>,
    point_count: u32,
}

impl Lowerer<'_> {
    fn new_point(&mut self) -> Point {
        self.point_count += 1;
        Point(self.point_count)
    }

    fn new_var(&mut self, name: Symbol) -> Var {
        new_var(self.vars, RegInfo { name: Some(name), ..RegInfo::temporary(Class::Any) })
    }

    /// `end` is where the block leads by falling off its end.
    fn block(&mut self, block: Block, end: Point) -> Block {
        let mut out = Block::with_capacity(block.len());
        let mut stmts = block.into_iter().peekable();
        while let Some(stmt) = stmts.next().filter(|_| !ends_in_jump(&out)) {
            if matches!(stmt.kind, Kind::Assign(..) | Kind::Store(_)) {
                out.push(stmt);
                continue;
            }
            let after = match stmts.peek().map(|next| &next.kind) {
                None => end,
                Some(Kind::Jump(label)) => self.targets[label.index()],
                Some(Kind::Return(values)) if values.len() <= 4 && values.iter().all(Expr::is_leaf) => {
                    let point = self.new_point();
                    self.returns.insert(point, values.clone());
                    point
                }
                Some(_) => self.new_point(),
            };
            self.stmt(stmt, after, &mut out);
        }
        out
    }

    fn stmt(&mut self, stmt: Stmt, after: Point, out: &mut Block) {
        let origin = stmt.origin;
        match stmt.kind {
            Kind::If(condition, yes, no) => {
                let (yes, no) = (self.block(yes, after), self.block(no, after));
                let kind = match yes.is_empty() {
                    true => Kind::If(condition.opposite(), no, yes),
                    false => Kind::If(condition, yes, no),
                };
                out.push(kind.at(origin));
            }
            Kind::Jump(label) if self.targets[label.index()] == after => {}
            Kind::Jump(label) => self.jump(origin, self.targets[label.index()], out),
            Kind::Return(values) => out.push(self.return_values(values).at(origin)),
            Kind::While(label, _, body) => {
                let (mut body, frame) = self.loop_body(label, body, after);
                let condition = take_exit_test(&mut body).map_or(Expr::boolean(true), Expr::opposite);
                self.push_loop(Kind::While(label, condition, body).at(origin), frame, out);
            }
            Kind::For(label, counter, bounds, body) => {
                let (body, frame) = self.loop_body(label, body, after);
                self.push_loop(Kind::For(label, counter, bounds, body).at(origin), frame, out);
            }
            Kind::Once(label, body) => {
                self.targets[label.index()] = after;
                let innermost_leads_there = self.frames.last().is_some_and(|frame| frame.leads_to(after));
                if innermost_leads_there || self.returns.contains_key(&after) {
                    return out.extend(self.block(body, after));
                }
                match self.within(Frame::new(after, None), body, after) {
                    (body, Frame { is_left: false, .. }) => out.extend(body),
                    (body, frame) => self.push_loop(Kind::Once(label, body).at(origin), frame, out),
                }
            }
            Kind::Try { body, raised, handler } => self.push_try(origin, body, (raised, handler), after, out),
            kind => out.push(kind.at(origin)),
        }
    }

    fn within(&mut self, frame: Frame, body: Block, end: Point) -> (Block, Frame) {
        self.frames.push(frame);
        let body = self.block(body, end);
        (body, self.frames.remove(self.frames.len() - 1))
    }

    fn loop_body(&mut self, label: Label, body: Block, after: Point) -> (Block, Frame) {
        self.targets[label.index()] = after;
        let head = self.new_point();
        self.within(Frame::new(after, Some(head)), body, head)
    }

    fn push_loop(&mut self, stmt: Stmt, frame: Frame, out: &mut Block) {
        let origin = stmt.origin;
        let cleared = frame.flags.iter().filter(|flag| flag.is_last);
        out.extend(cleared.map(|flag| Kind::Assign(vec![flag.var], Expr::boolean(false)).at(origin)));
        out.push(stmt);
        for flag in frame.flags {
            let mut onward = Block::new();
            match flag.is_last {
                true => self.jump(origin, flag.target, &mut onward),
                false => onward.push(Kind::Break.at(origin)),
            }
            out.push(Kind::If(Expr::Var(flag.var), onward, Block::new()).at(origin));
        }
    }

    fn jump(&mut self, origin: Origin, target: Point, out: &mut Block) {
        let innermost = self.frames.len().wrapping_sub(1);
        let found = self.frames.iter().rposition(|frame| frame.is_pcall || frame.leads_to(target));
        let direct = found.filter(|&index| index == innermost && !self.frames[index].is_pcall);
        let kind = match (direct, self.returns.get(&target), found) {
            (Some(index), ..) if self.frames[index].exit == target => {
                self.frames[index].is_left = true;
                Kind::Break
            }
            (Some(_), ..) => Kind::Continue,
            (_, Some(values), _) => self.return_values(values.clone()),
            (.., Some(index)) if self.frames[index].is_pcall => {
                let frame = &mut self.frames[index];
                Kind::Return(if frame.exit == target {
                    vec![]
                } else {
                    vec![frame.signal(Signal::Jump(target))]
                })
            }
            (.., Some(index)) => {
                let flag = self.flag(index + 1, target);
                out.push(Kind::Assign(vec![flag], Expr::boolean(true)).at(origin));
                Kind::Break
            }
            (.., None) => unreachable!("a `Break` is outside the statement with its label"),
        };
        out.push(kind.at(origin));
    }

    /// The flag that leaves every frame from `outermost` in, on the way to `target`.
    fn flag(&mut self, outermost: usize, target: Point) -> Var {
        let known = self.frames[outermost].flags.iter().find(|flag| flag.is_last && flag.target == target);
        let var = known.map(|flag| flag.var).unwrap_or_else(|| self.new_var(sym!("leaving")));
        for (depth, frame) in self.frames[outermost..].iter_mut().enumerate() {
            frame.is_left = true;
            if frame.flags.iter().all(|flag| flag.var != var) {
                frame.flags.push(Flag { var, target, is_last: depth == 0 });
            }
        }
        var
    }

    fn return_values(&mut self, mut values: Vec<Expr>) -> Kind {
        if let Some(frame) = self.frames.iter_mut().rfind(|frame| frame.is_pcall) {
            values.insert(0, frame.signal(Signal::Return(values.len())));
        }
        Kind::Return(values)
    }

    fn push_try(&mut self, origin: Origin, body: Block, catch: (Var, Block), after: Point, out: &mut Block) {
        let (body, frame) = self.within(Frame { is_pcall: true, ..Frame::new(after, None) }, body, after);
        let (ok, outcome) = (self.new_var(sym!("ok")), self.new_var(sym!("outcome")));
        let mut results = vec![ok, outcome];
        let mut succeeded = Block::new();
        for (index, signal) in frame.signals.into_iter().enumerate() {
            let mut onward = Block::new();
            match signal {
                Signal::Jump(target) => self.jump(origin, target, &mut onward),
                Signal::Return(count) => {
                    while results.len() < 2 + count {
                        results.push(self.new_var(sym!("result")));
                    }
                    let values = results[2..2 + count].iter().copied().map(Expr::Var).collect();
                    onward.push(self.return_values(values).at(origin));
                }
            }
            let asked = Expr::binary(Binary::Equal, Expr::Var(outcome), signal_number(index));
            succeeded.push(Kind::If(asked, onward, Block::new()).at(origin));
        }
        let mut failed = vec![Kind::Assign(vec![catch.0], Expr::Var(outcome)).at(origin)];
        failed.extend(self.block(catch.1, after));
        out.push(Kind::Pcall { results, body }.at(origin));
        out.push(Kind::If(Expr::Var(ok).negated(), failed, succeeded).at(origin));
    }
}

/// Takes `if condition then break end` from the start of a loop's body.
fn take_exit_test(body: &mut Block) -> Option<Expr> {
    let Kind::If(_, yes, no) = &body.first()?.kind else { return None };
    let is_test = matches!(yes[..], [Stmt { kind: Kind::Break, .. }]) && no.is_empty();
    match is_test.then(|| body.remove(0).kind)? {
        Kind::If(condition, ..) => Some(condition),
        _ => None,
    }
}
