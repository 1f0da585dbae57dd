//! Reshaping control flow. The function becomes a graph, jumps whose next test is decided go straight
//! to its outcome, and the graph becomes a tree again with as few `Block`s as it can.
//!
//! Nodes are numbered in program order, and a loop's way back is left implicit, so every edge leads
//! to a higher number.

mod structure;
mod thread;

use julu_slots::{Atom, Block, Function, Op, Origin, Reg, Stmt, StmtKind};

type NodeId = usize;

/// Stands for no node, and for the region of the whole function.
const NOWHERE: NodeId = usize::MAX;

struct Node {
    stmts: Block,
    exit: Exit,
    origin: Origin,
    /// The node that opens the innermost loop, or body of a `Try`, around this one.
    region: NodeId,
}

#[derive(Clone)]
enum Exit {
    Jump(NodeId),
    Branch(Atom, NodeId, NodeId),
    /// `Return` or `Unreachable`.
    Stop(StmtKind),
    /// The node is the end of a loop's body.
    Repeat,
    Loop {
        body: NodeId,
        end: NodeId,
    },
    For {
        counter: Reg,
        bounds: [Atom; 3],
        body: NodeId,
        end: NodeId,
        after: NodeId,
    },
    Try {
        raised: Reg,
        body: NodeId,
        handler: NodeId,
    },
}

impl Exit {
    /// Each node that may come next, and whether it is entered as the body of this one.
    fn edges(&self) -> impl Iterator<Item = (NodeId, bool)> + use<> {
        let edges = match *self {
            Exit::Jump(target) => [Some((target, false)), None],
            Exit::Branch(_, then, otherwise) => [Some((then, false)), Some((otherwise, false))],
            Exit::Stop(_) | Exit::Repeat => [None, None],
            Exit::Loop { body, .. } => [Some((body, true)), None],
            Exit::For { body, after, .. } | Exit::Try { body, handler: after, .. } => {
                [Some((body, true)), Some((after, false))]
            }
        };
        edges.into_iter().flatten()
    }

    fn retarget(&mut self, new: impl Fn(NodeId) -> NodeId) {
        match self {
            Exit::Jump(a) | Exit::Loop { body: a, .. } => *a = new(*a),
            Exit::Branch(_, a, b)
            | Exit::For { body: a, after: b, .. }
            | Exit::Try { body: a, handler: b, .. } => {
                (*a, *b) = (new(*a), new(*b));
            }
            Exit::Stop(_) | Exit::Repeat => {}
        }
        if let Exit::Branch(_, then, otherwise) = *self
            && then == otherwise
        {
            *self = Exit::Jump(then);
        }
    }
}

/// Takes any function. Returns whether it copied statements, which may have left more to simplify.
pub fn reshape(function: &mut Function) -> bool {
    let mut nodes = graph(function);
    let threaded = thread::thread_jumps(&mut nodes, &function.regs);
    structure::rebuild(nodes, function, true) | threaded
}

/// Like `reshape`, but no test moves.
pub fn tidy(function: &mut Function) {
    let nodes = graph(function);
    structure::rebuild(nodes, function, false);
}

fn graph(function: &mut Function) -> Vec<Node> {
    let mut builder = Builder {
        nodes: Vec::new(),
        breaks: vec![Vec::new(); function.label_count as usize],
        region: NOWHERE,
    };
    let entry = builder.node();
    builder.block(entry, std::mem::take(&mut function.block));
    builder.nodes
}

struct Builder {
    nodes: Vec<Node>,
    /// The nodes that end in a `Break`, by its label.
    breaks: Vec<Vec<NodeId>>,
    region: NodeId,
}

impl Builder {
    fn node(&mut self) -> NodeId {
        let exit = Exit::Stop(StmtKind::Unreachable);
        self.nodes.push(Node { stmts: Vec::new(), exit, origin: Origin::default(), region: self.region });
        self.nodes.len() - 1
    }

    /// A node that these all jump to, if there are any.
    fn merge(&mut self, sources: impl IntoIterator<Item = NodeId>) -> Option<NodeId> {
        let mut merge = None;
        for source in sources {
            self.nodes[source].exit = Exit::Jump(*merge.get_or_insert_with(|| self.node()));
        }
        merge
    }

    /// Returns the first node of a block, and the one that falls off its end.
    fn inner(&mut self, block: Block) -> (NodeId, Option<NodeId>) {
        let first = self.node();
        (first, self.block(first, block))
    }

    /// Returns the first and last nodes of a loop's body.
    fn loop_body(&mut self, head: NodeId, body: Block) -> (NodeId, NodeId) {
        let outer = std::mem::replace(&mut self.region, head);
        let (first, last) = self.inner(body);
        let end = self.merge(last).unwrap_or_else(|| self.node());
        self.nodes[end].exit = Exit::Repeat;
        self.region = outer;
        (first, end)
    }

    fn block(&mut self, node: NodeId, block: Block) -> Option<NodeId> {
        block.into_iter().try_fold(node, |node, stmt| self.stmt(node, stmt))
    }

    fn stmt(&mut self, node: NodeId, Stmt { origin, kind }: Stmt) -> Option<NodeId> {
        self.nodes[node].origin = origin;
        let (exit, label, ends) = match kind {
            // As a branch, a choice gains from everything that is known about tests.
            StmtKind::Assign(target, Op::Select, args) => {
                let arm = |value: &Atom| {
                    vec![Stmt { origin, kind: StmtKind::Assign(target, Op::Copy, vec![value.clone()]) }]
                };
                return self.stmt(
                    node,
                    Stmt { origin, kind: StmtKind::If(args[0].clone(), arm(&args[1]), arm(&args[2])) },
                );
            }
            StmtKind::Assign(target, Op::Copy, ref args) if args[0] == Atom::Reg(target) => {
                return Some(node);
            }
            StmtKind::Assign(..) | StmtKind::Call { .. } | StmtKind::Store { .. } => {
                self.nodes[node].stmts.push(Stmt { origin, kind });
                return Some(node);
            }
            StmtKind::Break(label) => {
                self.breaks[label.index()].push(node);
                return None;
            }
            StmtKind::Block(label, body) => {
                let end = self.block(node, body);
                let breaks = std::mem::take(&mut self.breaks[label.index()]);
                return match (&breaks[..], end) {
                    ([], end) => end,
                    _ => self.merge(breaks.into_iter().chain(end)),
                };
            }
            StmtKind::Return(_) | StmtKind::Unreachable => (Exit::Stop(kind), None, [None, None]),
            StmtKind::If(condition, then, otherwise) => {
                let (then, otherwise) = (self.inner(then), self.inner(otherwise));
                (Exit::Branch(condition, then.0, otherwise.0), None, [then.1, otherwise.1])
            }
            StmtKind::Loop(label, body) => {
                let (body, end) = self.loop_body(node, body);
                (Exit::Loop { body, end }, Some(label), [None, None])
            }
            StmtKind::For { label, counter, first, last, step, body } => {
                let (body, end) = self.loop_body(node, body);
                let after = self.node();
                (
                    Exit::For { counter, bounds: [first, last, step], body, end, after },
                    Some(label),
                    [Some(after), None],
                )
            }
            StmtKind::Try { body, raised, handler } => {
                let outer = std::mem::replace(&mut self.region, node);
                let body = self.inner(body);
                self.region = outer;
                let handler = self.inner(handler);
                (Exit::Try { raised, body: body.0, handler: handler.0 }, None, [body.1, handler.1])
            }
        };
        (self.nodes[node].exit, self.nodes[node].origin) = (exit, origin);
        let breaks = label.map(|label| std::mem::take(&mut self.breaks[label.index()])).unwrap_or_default();
        self.merge(breaks.into_iter().chain(ends.into_iter().flatten()))
    }
}
