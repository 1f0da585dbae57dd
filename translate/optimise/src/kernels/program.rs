//! Puts a graph in order as instructions, and estimates what they cost.

use julu_kernel::{Code, Instruction, MAX_ARGUMENTS, MAX_INSTRUCTIONS};
use julu_slots::{Atom, Reg};

use super::graph::{Graph, Id, Kind, Value};

pub struct Program {
    pub instructions: Vec<Instruction>,
    pub arguments: Vec<Atom>,
    /// Of one turn, in Luau instructions.
    pub cost: f32,
}

/// How a variable's values in all lanes follow from a value that does not depend on it.
#[derive(Clone, Copy)]
struct Scan {
    code: Code,
    source: Id,
    settings: [u8; 2],
}

/// What `next` adds to `variable`, if that is all it does. Adding -0.0 changes no number.
pub fn increment(graph: &mut Graph, next: Id, variable: Id) -> Option<Id> {
    if next == variable {
        return Some(graph.float(-0.0));
    }
    match graph.computation(next)? {
        (Code::Add, &[a, b]) if a == variable => Some(b),
        (Code::Add, &[a, b]) if b == variable => Some(a),
        (Code::Sub, &[a, b]) if a == variable => Some(graph.compute(Code::Neg, &[b])),
        (Code::Select, &[condition, a, b]) => {
            let (a, b) = (increment(graph, a, variable)?, increment(graph, b, variable)?);
            Some(graph.compute(Code::Select, &[condition, a, b]))
        }
        _ => None,
    }
}

fn extreme(graph: &Graph, next: Id, variable: Id) -> Option<Scan> {
    let (Code::Select, &[condition, then, otherwise]) = graph.computation(next)? else { return None };
    let source = if then == variable { otherwise } else { Some(then).filter(|_| otherwise == variable)? };
    let (Code::Less, &[a, b]) = graph.computation(condition)? else { return None };
    let settings = [u8::from(a == source), u8::from(then == variable)];
    ([a, b] == [variable, source] || [a, b] == [source, variable]).then_some(Scan {
        code: Code::Extreme,
        source,
        settings,
    })
}

/// A scan for each variable that can have one. The others are left to a chain.
fn find_scans(graph: &mut Graph) -> Vec<Option<Scan>> {
    let candidates: Vec<Vec<Scan>> = (0..graph.updates.len())
        .map(|index| {
            let (next, variable) = (graph.updates[index], graph.variable(index));
            let is_number = graph.node(variable).kind == Some(Kind::Number);
            let scan = |code, source| Scan { code, source, settings: [u8::from(!is_number), 0] };
            let sum = is_number.then(|| increment(graph, next, variable)).flatten();
            [
                sum.map(|sum| scan(Code::Sum, sum)),
                extreme(graph, next, variable),
                Some(scan(Code::Previous, next)),
            ]
            .into_iter()
            .flatten()
            .collect()
        })
        .collect();
    let (mut scans, mut settled) = (vec![None; candidates.len()], 0);
    for _ in 0..candidates.len() {
        for (index, candidates) in candidates.iter().enumerate() {
            let is_ready = |scan: &Scan| graph.node(scan.source).variables & !settled == 0;
            scans[index] = scans[index].or(candidates.iter().copied().find(is_ready));
            settled |= u8::from(scans[index].is_some()) << index;
        }
    }
    scans
}

pub fn write(graph: &mut Graph, variables: &[Reg]) -> Option<Program> {
    let scans = find_scans(graph);
    let arguments = variables.iter().map(|&variable| variable.into()).collect();
    let mut writer = Writer {
        program: Program { instructions: Vec::new(), arguments, cost: 0.0 },
        registers: vec![None; graph.nodes.len()],
        is_even: Vec::new(),
        graph,
        scans,
    };
    writer.chain()?;
    writer.effects()?;
    Some(writer.program)
}

struct Writer<'a> {
    graph: &'a Graph,
    scans: Vec<Option<Scan>>,
    program: Program,
    registers: Vec<Option<u8>>,
    /// By register: it probably steps evenly from lane to lane, which the native does not spell out.
    is_even: Vec<bool>,
}

impl Writer<'_> {
    fn argument(&mut self, atom: Atom) -> Option<u8> {
        let arguments = &mut self.program.arguments;
        let known = arguments.iter().position(|known| *known == atom && !matches!(atom, Atom::Float(_)));
        let index = known.unwrap_or_else(|| {
            arguments.push(atom);
            arguments.len() - 1
        });
        (index < MAX_ARGUMENTS).then_some(index as u8)
    }

    fn push(&mut self, code: Code, given: &[u8]) -> Option<u8> {
        let mut operands = [0; 4];
        operands[..given.len()].copy_from_slice(given);
        let is_even =
            |registers: &[u8]| registers.iter().all(|&it| self.is_even.get(usize::from(it)) == Some(&true));
        let (stays_even, cost) = match code {
            Code::Number | Code::Flag => (true, 0.0),
            Code::Sum if is_even(&given[1..]) => (true, 0.0),
            Code::Add | Code::Sub | Code::Mul | Code::Less | Code::LessEq | Code::Require
                if is_even(given) =>
            {
                (true, 0.0)
            }
            Code::Sum | Code::Extreme => (false, 0.7),
            Code::LoadNumber | Code::LoadFlag => (false, if is_even(&given[1..2]) { 0.4 } else { 1.0 }),
            Code::StoreNumber | Code::StoreFlag => (false, if is_even(&given[1..3]) { 0.5 } else { 1.5 }),
            Code::Function => (false, 1.0),
            Code::BitAnd | Code::BitOr | Code::BitXor => (false, 1.0),
            Code::Div | Code::FloorDiv | Code::Mod | Code::Sqrt => (false, 0.4),
            Code::Update | Code::Chain => (false, 0.0),
            _ => (false, 0.1),
        };
        self.program.cost += cost;
        self.is_even.push(stays_even);
        self.program.instructions.push(Instruction { code, operands });
        Some(self.program.instructions.len() - 1).filter(|&it| it < MAX_INSTRUCTIONS).map(|it| it as u8)
    }

    fn registers(&mut self, ids: &[Id]) -> Option<Vec<u8>> {
        ids.iter().map(|&id| self.register(id)).collect()
    }

    /// Writes what computes a node, unless that is done.
    fn register(&mut self, id: Id) -> Option<u8> {
        if self.registers[id.0].is_some() {
            return self.registers[id.0];
        }
        let node = self.graph.node(id);
        let by_kind = |number, flag| if node.kind == Some(Kind::Flag) { flag } else { number };
        let operands = self.registers(node.operands())?;
        let (code, operands) = match &node.value {
            Value::Input(atom) => (by_kind(Code::Number, Code::Flag), vec![self.argument(atom.clone())?]),
            Value::Variable(index) => {
                let Scan { code, source, settings: [swapped, keeps] } = self.scans[*index]?;
                (code, vec![*index as u8, self.register(source)?, swapped, keeps])
            }
            Value::Compute(code, _) => (*code, operands),
            Value::Function(index, _) => (Code::Function, [&[*index as u8], &operands[..]].concat()),
            Value::Load(table, _, stores) => {
                let table = self.argument(table.clone())?;
                (
                    by_kind(Code::LoadNumber, Code::LoadFlag),
                    vec![table, operands[0], operands[1], *stores as u8],
                )
            }
        };
        let used = if code == Code::Sum { 2 } else { operands.len() };
        self.registers[id.0] = Some(self.push(code, &operands[..used])?);
        self.registers[id.0]
    }

    /// Writes the variables that have no scan, with all that leads from them to their next values.
    fn chain(&mut self) -> Option<()> {
        let graph = self.graph;
        let chained: Vec<usize> =
            (0..self.scans.len()).filter(|&index| self.scans[index].is_none()).collect();
        if chained.is_empty() {
            return Some(());
        }
        let bits = chained.iter().fold(0, |bits, index| bits | 1 << index);
        let mut is_link = vec![false; graph.nodes.len()];
        let mut pending: Vec<Id> = chained.iter().map(|&index| graph.updates[index]).collect();
        while let Some(id) = pending.pop() {
            match &graph.node(id).value {
                _ if graph.node(id).variables & bits == 0 => _ = self.register(id)?,
                Value::Variable(_) => {}
                Value::Compute(..) if is_link[id.0] => {}
                Value::Compute(_, operands) => {
                    is_link[id.0] = true;
                    pending.extend(operands);
                }
                _ => return None,
            }
        }
        let links: Vec<Id> = (0..is_link.len()).filter(|&index| is_link[index]).map(Id).collect();
        let count = u8::try_from(chained.len() + links.len()).ok()?;
        let head = usize::from(self.push(Code::Chain, &[count])?) + 1;
        for &index in &chained {
            let variable = graph.variable(index);
            let is_flag = graph.node(variable).kind == Some(Kind::Flag);
            self.registers[variable.0] = Some(self.push(Code::Carry, &[index as u8, 0, is_flag.into()])?);
        }
        self.registers(&links)?;
        for (offset, &index) in chained.iter().enumerate() {
            self.program.instructions[head + offset].operands[1] = self.register(graph.updates[index])?;
        }
        self.program.cost += 1.2 * f32::from(count);
        Some(())
    }

    fn effects(&mut self) -> Option<()> {
        let graph = self.graph;
        for requirement in &graph.requirements {
            let operands = self.registers(&[requirement.condition, requirement.mask])?;
            self.push(Code::Require, &operands)?;
        }
        // A load that is only tested for `nil` is still a bounds check.
        for (index, node) in graph.nodes.iter().enumerate() {
            if matches!(node.value, Value::Load(..)) {
                self.register(Id(index))?;
            }
        }
        for store in &graph.stores {
            let operands = self.registers(&[store.key, store.mask, store.value])?;
            let is_flag = graph.node(store.value).kind == Some(Kind::Flag);
            let table = self.argument(store.table.clone())?;
            self.push(
                if is_flag { Code::StoreFlag } else { Code::StoreNumber },
                &[&[table], &operands[..]].concat(),
            )?;
        }
        for (index, &update) in graph.updates.iter().enumerate() {
            let value = self.register(update)?;
            let is_flag = graph.node(update).kind == Some(Kind::Flag);
            self.push(Code::Update, &[index as u8, value, is_flag.into()])?;
        }
        Some(())
    }
}
