//! Writing Slot IR by hand, in the naive style of the front end.

use julu_slots::*;

pub const LESS: Op = Op::Int(IntOp::Less { signed: true });
pub const LESS_EQ: Op = Op::Int(IntOp::LessEq { signed: true });
pub const ELEMENT: Op = Op::Load { places: Places::ELEMENTS, hashed: false };

#[derive(Default)]
pub struct Builder {
    pub function: Function,
}

impl AsMut<Builder> for Builder {
    fn as_mut(&mut self) -> &mut Builder {
        self
    }
}

pub trait Build: AsMut<Builder> + Sized {
    fn reg(&mut self, class: Class) -> Reg {
        self.as_mut().function.new_reg(RegInfo::temporary(class))
    }

    fn param(&mut self, class: Class) -> Reg {
        let reg = self.reg(class);
        self.as_mut().function.params.push(reg);
        reg
    }

    fn label(&mut self) -> Label {
        self.as_mut().function.new_label()
    }

    fn push(&mut self, kind: StmtKind) {
        self.as_mut().function.block.push(Stmt { origin: Origin::default(), kind });
    }

    fn copy(&mut self, target: Reg, value: impl Into<Atom>) {
        self.push(StmtKind::Assign(target, Op::Copy, vec![value.into()]));
    }

    fn variable(&mut self, class: Class, value: impl Into<Atom>) -> Reg {
        let reg = self.reg(class);
        self.copy(reg, value);
        reg
    }

    fn op(&mut self, class: Class, op: Op, args: &[Atom]) -> Atom {
        let reg = self.reg(class);
        self.push(StmtKind::Assign(reg, op, args.to_vec()));
        reg.into()
    }

    fn int(&mut self, op: IntOp, a: impl Into<Atom>, b: impl Into<Atom>) -> Atom {
        self.op(Class::INT64, Op::Int(op), &[a.into(), b.into()])
    }

    fn test(&mut self, op: Op, a: impl Into<Atom>, b: impl Into<Atom>) -> Atom {
        self.op(Class::Bool, op, &[a.into(), b.into()])
    }

    fn call(&mut self, results: &[Reg], callee: Import, args: &[Atom], writes: Places) {
        let effects = Effects { writes, required: true, borrows: false };
        self.push(StmtKind::Call {
            results: results.to_vec(),
            callee: Atom::Import(callee),
            args: args.to_vec(),
            effects,
        });
    }

    fn nested(&mut self, write: impl FnOnce(&mut Self)) -> Block {
        let outer = std::mem::take(&mut self.as_mut().function.block);
        write(self);
        std::mem::replace(&mut self.as_mut().function.block, outer)
    }

    fn branch(&mut self, condition: Atom, then: impl FnOnce(&mut Self), otherwise: impl FnOnce(&mut Self)) {
        let (then, otherwise) = (self.nested(then), self.nested(otherwise));
        self.push(StmtKind::If(condition, then, otherwise));
    }

    fn when(&mut self, condition: Atom, then: impl FnOnce(&mut Self)) {
        self.branch(condition, then, |_| {});
    }

    fn block(&mut self, write: impl FnOnce(&mut Self, Label)) {
        let label = self.label();
        let body = self.nested(|this| write(this, label));
        self.push(StmtKind::Block(label, body));
    }

    fn repeat(&mut self, write: impl FnOnce(&mut Self, Label)) {
        let label = self.label();
        let body = self.nested(|this| write(this, label));
        self.push(StmtKind::Loop(label, body));
    }

    fn count(&mut self, [first, last, step]: [Atom; 3], write: impl FnOnce(&mut Self, Label, Reg)) {
        let (label, counter) = (self.label(), self.reg(Class::INT64));
        let body = self.nested(|this| write(this, label, counter));
        self.push(StmtKind::For { label, counter, first, last, step, body });
    }

    /// The bound of the range `first:last`.
    fn range_end(&mut self, first: Atom, last: Atom) -> Atom {
        let end = self.reg(Class::INT64);
        let is_ordered = self.test(LESS_EQ, first.clone(), last.clone());
        let empty = |this: &mut Self| {
            let before = this.int(IntOp::Sub, first, Atom::Int(1));
            this.copy(end, before);
        };
        self.branch(is_ordered, |this| this.copy(end, last), empty);
        end.into()
    }
}

impl<T: AsMut<Builder>> Build for T {}
