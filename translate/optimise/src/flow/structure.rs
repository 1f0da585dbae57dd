//! From a graph back to a tree.
//!
//! A node with one way in is written where that edge is. Any other *follows* the nearest node that
//! dominates it, and is reached by falling off the end of what comes before, or else by a `Break`.

use julu_slots::{Atom, Block, Function, Label, Op, Origin, Stmt, StmtKind};

use super::{Exit, NOWHERE, Node, NodeId};

/// The most computations that are repeated to save a `Block`, or the moves before a `Return`.
const MAX_REPEATED: usize = 3;
const MAX_REPEATS: usize = 6;
/// Past this depth, early exits use a `Break` rather than put the rest in an `else`.
const MAX_DEPTH: u32 = 40;

#[derive(Clone, Copy, PartialEq)]
enum Placement {
    /// It cannot be reached, or is the end of a loop.
    Nowhere,
    Inline,
    /// At each edge into it.
    Repeated,
    Follows,
}

#[derive(Clone)]
struct Plan {
    placement: Placement,
    /// Each edge into it, by its source and the region that the edge is in.
    sources: Vec<(NodeId, NodeId)>,
    dominator: NodeId,
    followers: Vec<NodeId>,
    /// How many nodes it dominates.
    size: usize,
    /// For a loop, where a `Break` of its own label leads.
    exit: NodeId,
    /// What a `Break` must name to get here.
    label: Option<Label>,
    is_loop_exit: bool,
}

/// Gives the function its block again. With `spares_moves`, each path to a short `Return` gets
/// its own. Returns whether any statement was repeated.
pub fn rebuild(mut nodes: Vec<Node>, function: &mut Function, spares_moves: bool) -> bool {
    skip_empty_nodes(&mut nodes);
    let plans = plan(&mut nodes, spares_moves);
    let repeated = plans.iter().any(|plan| plan.placement == Placement::Repeated);
    let mut writer = Writer { nodes, plans, label_count: 0 };
    writer.node(0, NOWHERE, &mut function.block, 0);
    function.label_count = writer.label_count;
    repeated
}

fn skip_empty_nodes(nodes: &mut [Node]) {
    let mut forward = vec![NOWHERE; nodes.len()];
    for (id, node) in nodes.iter_mut().enumerate().rev() {
        node.exit.retarget(|target| forward[target]);
        forward[id] = match node.exit {
            Exit::Jump(target) if node.stmts.is_empty() => target,
            _ => id,
        };
    }
}

/// Finds the nodes that can be reached, and unwraps each `Loop` that never repeats.
fn reachable(nodes: &mut [Node]) -> Vec<bool> {
    let mut reached = vec![false; nodes.len()];
    reached[0] = true;
    for (id, node) in nodes.iter().enumerate() {
        if reached[id] {
            node.exit.edges().for_each(|(target, _)| reached[target] = true);
        }
    }
    for id in 0..nodes.len() {
        if let Exit::Loop { body, end } = nodes[id].exit
            && !reached[end]
        {
            nodes[id].exit = Exit::Jump(body);
        }
        if let Some(&Node { exit: Exit::Jump(_), region, .. }) = nodes.get(nodes[id].region) {
            nodes[id].region = region;
        }
    }
    reached
}

fn plan(nodes: &mut [Node], spares_moves: bool) -> Vec<Plan> {
    let reached = reachable(nodes);
    let blank = Plan {
        placement: Placement::Nowhere,
        sources: Vec::new(),
        dominator: NOWHERE,
        followers: Vec::new(),
        size: 1,
        exit: NOWHERE,
        label: None,
        is_loop_exit: false,
    };
    let mut plans = vec![blank; nodes.len()];
    let order = || (0..nodes.len()).filter(|&id| reached[id]);
    for id in order() {
        // Latest first, so that the ends of a long chain of branches are each a short walk away.
        let common = |mut a: NodeId, mut b: NodeId| {
            while a != b {
                (a, b) = if a > b { (plans[a].dominator, b) } else { (a, plans[b].dominator) };
            }
            a
        };
        plans[id].dominator =
            plans[id].sources.iter().rev().map(|&(source, _)| source).reduce(common).unwrap_or(NOWHERE);
        for (target, is_body) in nodes[id].exit.edges() {
            let mut region = if is_body { id } else { nodes[id].region };
            plans[target].sources.push((id, region));
            while region != nodes[target].region {
                plans[region].exit = plans[region].exit.min(target);
                region = nodes[region].region;
            }
        }
    }
    for id in order().skip(1).collect::<Vec<_>>().into_iter().rev() {
        let mut owner = plans[id].dominator;
        plans[owner].size += plans[id].size;
        plans[id].placement = match plans[id].sources[..] {
            _ if matches!(nodes[id].exit, Exit::Repeat) => Placement::Nowhere,
            [(_, region)] if region == nodes[id].region => Placement::Inline,
            _ if is_worth_repeating(nodes, &plans, id, spares_moves) => Placement::Repeated,
            _ => {
                while nodes[owner].region != nodes[id].region {
                    owner = nodes[owner].region;
                }
                plans[owner].followers.push(id);
                Placement::Follows
            }
        };
    }
    plans
}

fn is_worth_repeating(nodes: &[Node], plans: &[Plan], id: NodeId, spares_moves: bool) -> bool {
    let (node, plan) = (&nodes[id], &plans[id]);
    let work = node
        .stmts
        .iter()
        .filter(|stmt| !matches!(stmt.kind, StmtKind::Assign(_, Op::Copy | Op::Cast, _)))
        .count();
    let is_small = node.stmts.is_empty()
        || (work <= MAX_REPEATED && node.stmts.len() <= 16 && plan.sources.len() <= MAX_REPEATS);
    let regions_left = |region: NodeId| {
        std::iter::successors(Some(region), |&region| nodes.get(region).map(|head| head.region))
            .take_while(|&region| region != node.region)
    };
    let mut left = plan.sources.iter().flat_map(|&(_, region)| regions_left(region));
    match node.exit {
        _ if !is_small => false,
        Exit::Stop(ref kind) => {
            let has_call = node.stmts.iter().any(|stmt| matches!(stmt.kind, StmtKind::Call { .. }));
            let spares_block = matches!(kind, StmtKind::Unreachable)
                || !plans[plan.dominator].followers.is_empty()
                || left.clone().next().is_some();
            (spares_block || (spares_moves && !has_call))
                && left.all(|region| !matches!(nodes[region].exit, Exit::Try { .. }))
        }
        // Some path goes past it to the same place, which would take a `Block`.
        Exit::Jump(target) => {
            let sources = &plans[target].sources;
            let nearest = sources[..sources.partition_point(|&(source, _)| source < id)].last();
            left.next().is_none()
                && plans[target].placement != Placement::Repeated
                && nearest.is_some_and(|&(source, _)| source >= plan.dominator)
        }
        _ => false,
    }
}

/// How control goes on after what has been written.
#[derive(Clone, Copy, PartialEq)]
enum Flow {
    /// With this node, which is yet to be written.
    Into(NodeId),
    FallsThrough,
    Stops,
}

struct Writer {
    nodes: Vec<Node>,
    plans: Vec<Plan>,
    label_count: u32,
}

impl Writer {
    fn new_label(&mut self) -> Label {
        self.label_count += 1;
        Label(self.label_count - 1)
    }

    fn break_to(&mut self, target: NodeId, origin: Origin) -> Stmt {
        let label = self.plans[target].label.unwrap_or_else(|| self.new_label());
        self.plans[target].label = Some(label);
        Stmt { origin, kind: StmtKind::Break(label) }
    }

    /// Puts the end of `out` in a `Block`, if anything breaks to `target`.
    fn close(&mut self, target: NodeId, out: &mut Block, start: usize, origin: Origin) {
        if let Some(label) = self.plans[target].label.take() {
            let body = out.split_off(start);
            out.push(Stmt { origin, kind: StmtKind::Block(label, body) });
        }
    }

    /// Follows an edge, where falling through would lead to `next`.
    fn edge(&mut self, target: NodeId, next: NodeId, out: &mut Block, origin: Origin) -> Flow {
        let plan = &self.plans[target];
        if target == next {
            Flow::FallsThrough
        } else if matches!(plan.placement, Placement::Inline | Placement::Repeated) && !plan.is_loop_exit {
            Flow::Into(target)
        } else {
            out.push(self.break_to(target, origin));
            Flow::Stops
        }
    }

    /// An edge as a block of its own, and whether that falls through.
    fn arm(&mut self, target: NodeId, next: NodeId, origin: Origin, depth: u32) -> (Block, bool) {
        let mut block = Vec::new();
        let falls_through = match self.edge(target, next, &mut block, origin) {
            Flow::Into(id) => self.node(id, next, &mut block, depth + 1),
            flow => flow == Flow::FallsThrough,
        };
        (block, falls_through)
    }

    /// Writes a node and all that it dominates. Returns whether that falls through to `next`.
    fn node(&mut self, mut id: NodeId, next: NodeId, out: &mut Block, depth: u32) -> bool {
        loop {
            if self.plans[id].placement == Placement::Repeated {
                out.extend_from_slice(&self.nodes[id].stmts);
            } else {
                out.append(&mut self.nodes[id].stmts);
            }
            let (start, origin) = (out.len(), self.nodes[id].origin);
            let followers = std::mem::take(&mut self.plans[id].followers);
            let mut flow = self.exit(id, followers.last().copied().unwrap_or(next), out, depth);
            for follower in followers.into_iter().rev() {
                if let Flow::Into(before) = flow {
                    self.node(before, follower, out, depth);
                }
                self.close(follower, out, start, origin);
                flow = Flow::Into(follower);
            }
            match flow {
                Flow::Into(following) => id = following,
                flow => return flow == Flow::FallsThrough,
            }
        }
    }

    fn exit(&mut self, id: NodeId, next: NodeId, out: &mut Block, depth: u32) -> Flow {
        let origin = self.nodes[id].origin;
        let (kind, after) = match self.nodes[id].exit.clone() {
            Exit::Jump(target) => return self.edge(target, next, out, origin),
            Exit::Branch(condition, then, otherwise) => {
                return self.branch(condition, [then, otherwise], next, out, (origin, depth));
            }
            Exit::Repeat => return Flow::FallsThrough,
            Exit::Stop(kind) => (kind, NOWHERE),
            Exit::Loop { body, end } => {
                let after = self.plans[id].exit;
                let (label, body) = self.loop_body([body, end, after], origin, depth);
                (StmtKind::Loop(label, body), after)
            }
            Exit::For { counter, bounds: [first, last, step], body, end, after } => {
                let (label, body) = self.loop_body([body, end, after], origin, depth);
                (StmtKind::For { label, counter, first, last, step, body }, after)
            }
            Exit::Try { raised, body, handler } => {
                let (body, handler) =
                    (self.arm(body, next, origin, depth), self.arm(handler, next, origin, depth));
                out.push(Stmt { origin, kind: StmtKind::Try { body: body.0, raised, handler: handler.0 } });
                return if body.1 || handler.1 { Flow::FallsThrough } else { Flow::Stops };
            }
        };
        out.push(Stmt { origin, kind });
        if after == NOWHERE { Flow::Stops } else { self.edge(after, next, out, origin) }
    }

    fn loop_body(&mut self, [body, end, after]: [NodeId; 3], origin: Origin, depth: u32) -> (Label, Block) {
        let label = self.new_label();
        let outer = self
            .plans
            .get_mut(after)
            .map(|plan| (plan.label.replace(label), std::mem::replace(&mut plan.is_loop_exit, true)));
        let (mut body, _) = self.arm(body, end, origin, depth);
        self.close(end, &mut body, 0, origin);
        if let Some(outer) = outer {
            (self.plans[after].label, self.plans[after].is_loop_exit) = outer;
        }
        (label, body)
    }

    /// Only the smaller side is nested if it does not fall through, so long chains stay flat.
    fn branch(
        &mut self,
        condition: Atom,
        targets: [NodeId; 2],
        next: NodeId,
        out: &mut Block,
        (origin, depth): (Origin, u32),
    ) -> Flow {
        let size = |target: NodeId| match self.plans[target].placement {
            Placement::Inline | Placement::Repeated => self.plans[target].size,
            _ => 0,
        };
        let swapped = size(targets[1]) < size(targets[0]);
        let [small, large] = if swapped { [targets[1], targets[0]] } else { targets };
        let test = |small, large| {
            let (then, otherwise) = if swapped { (large, small) } else { (small, large) };
            Stmt { origin, kind: StmtKind::If(condition, then, otherwise) }
        };
        let is_deep = depth > MAX_DEPTH && size(large) > 1;
        let (mut small, falls_through) = self.arm(small, next, origin, depth);
        if !falls_through || is_deep {
            small.extend(falls_through.then(|| self.break_to(next, origin)));
            out.push(test(small, Vec::new()));
            return self.edge(large, next, out, origin);
        }
        match self.arm(large, next, origin, depth) {
            (large, true) => out.push(test(small, large)),
            (large, false) => {
                out.push(test(Vec::new(), large));
                out.append(&mut small);
            }
        }
        Flow::FallsThrough
    }
}
