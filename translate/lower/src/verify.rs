//! Checks the invariants of Core IR.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::ir::{Block, Body, Label, Operand, Rvalue, StmtKind, Temp, Var};

type Check<T = ()> = Result<T, String>;

impl Body {
    /// Names the first invariant that this body, or a method that it defines, breaks.
    pub fn verify(&self) -> Result<(), String> {
        let mut verifier = Verifier {
            body: self,
            assigned: FxHashSet::default(),
            visible: FxHashSet::default(),
            labels: FxHashSet::default(),
            open: FxHashMap::default(),
        };
        let falls_off =
            verifier.block(&self.block, None).map_err(|fault| format!("{}: {fault}", self.name))?;
        require(!falls_off, || format!("{} falls off its end", self.name))
    }
}

fn require(holds: bool, fault: impl FnOnce() -> String) -> Check {
    if holds { Ok(()) } else { Err(fault()) }
}

struct Verifier<'a> {
    body: &'a Body,
    assigned: FxHashSet<Temp>,
    /// The temporaries that were assigned earlier in an enclosing block.
    visible: FxHashSet<Temp>,
    labels: FxHashSet<Label>,
    /// The enclosing labels, and whether a `Break` has used each.
    open: FxHashMap<Label, bool>,
}

impl Verifier<'_> {
    fn assign(&mut self, temp: Temp, own: &mut Vec<Temp>) -> Check {
        self.visible.insert(temp);
        own.push(temp);
        require(temp.0 < self.body.temp_count && self.assigned.insert(temp), || {
            format!("{temp:?} is not new")
        })
    }

    fn var(&self, var: Var) -> Check {
        require((var.0 as usize) < self.body.vars.len(), || format!("{var:?} does not exist"))
    }

    fn operand(&self, operand: &Operand) -> Check {
        match operand {
            Operand::Temp(temp) => {
                require(self.visible.contains(temp), || format!("{temp:?} is out of scope"))
            }
            Operand::Var(var) => self.var(*var),
            Operand::StaticParam(index) => require((*index as usize) < self.body.static_params.len(), || {
                format!("{operand:?} does not exist")
            }),
            _ => Ok(()),
        }
    }

    fn toplevel_only(&self) -> Check {
        require(self.body.param_count == 0, || "a method holds a top-level statement".into())
    }

    fn rvalue(&self, value: &Rvalue) -> Check {
        match value {
            Rvalue::Use(operand) | Rvalue::IsDefined(operand) => self.operand(operand),
            Rvalue::Call(operands) | Rvalue::Apply(operands) | Rvalue::New(operands) => {
                require(!operands.is_empty(), || "a call has no function".into())?;
                operands.iter().try_for_each(|operand| self.operand(operand))
            }
            Rvalue::Method(method) => {
                self.toplevel_only()?;
                let counts = (method.body.param_count as usize, method.body.static_params.len());
                let fits = (method.param_types.len(), method.type_vars.len()) == counts;
                require(fits, || "a signature does not fit its body".into())?;
                method
                    .param_types
                    .iter()
                    .chain(&method.type_vars)
                    .try_for_each(|operand| self.operand(operand))?;
                method.body.verify()
            }
        }
    }

    /// Gives whether the end of `block` is reachable, and whether a `Break` leaves it.
    fn labelled(&mut self, label: Label, block: &Block, item: Option<Temp>) -> Check<(bool, bool)> {
        require(self.labels.insert(label), || format!("{label:?} is not new"))?;
        self.open.insert(label, false);
        Ok((self.block(block, item)?, self.open.remove(&label) == Some(true)))
    }

    /// Gives whether the end is reachable. `given` is a temporary that the block starts with.
    fn block(&mut self, block: &Block, given: Option<Temp>) -> Check<bool> {
        let mut own = Vec::new();
        given.map_or(Ok(()), |temp| self.assign(temp, &mut own))?;
        let mut is_reachable = true;
        for statement in block {
            require(is_reachable, || format!("unreachable code at line {}", statement.source.line))?;
            match &statement.kind {
                StmtKind::Let(temp, value) => {
                    self.rvalue(value).and_then(|()| self.assign(*temp, &mut own))?
                }
                StmtKind::Assign(var, value) => self.rvalue(value).and(self.var(*var))?,
                StmtKind::Eval(value) => self.rvalue(value)?,
                StmtKind::Undefine(var) => self.var(*var)?,
                StmtKind::If(condition, then, otherwise) => {
                    self.operand(condition)?;
                    is_reachable = self.block(then, None)? | self.block(otherwise, None)?;
                }
                StmtKind::Block(label, body) => {
                    is_reachable = self.labelled(*label, body, None)? != (false, false)
                }
                StmtKind::Loop(label, body) => is_reachable = self.labelled(*label, body, None)?.1,
                StmtKind::For { label, iterable, item, body } => {
                    require(!matches!(iterable, Operand::Var(_)), || {
                        "a loop iterates over a variable".into()
                    })?;
                    self.operand(iterable)?;
                    self.labelled(*label, body, Some(*item))?;
                }
                StmtKind::Break(label) => {
                    require(self.open.insert(*label, true).is_some(), || {
                        format!("{label:?} is out of scope")
                    })?;
                    is_reachable = false;
                }
                StmtKind::Return(value) => {
                    self.operand(value)?;
                    is_reachable = false;
                }
                StmtKind::Try { body, exception, handler } => {
                    is_reachable = self.block(body, None)? | self.block(handler, Some(*exception))?;
                }
                StmtKind::LatestWorld => self.toplevel_only()?,
            }
        }
        own.iter().for_each(|temp| _ = self.visible.remove(temp));
        Ok(is_reachable)
    }
}
