//! Calling conventions: how parameters arrive and results leave.

use julu_infer::typed::{Expr, Plan, StmtKind};
use julu_infer::{InstanceId, Ty};
use julu_slots::{Atom, Class, Places};
use julu_types::Type;

use crate::builder::{Builder, atoms};
use crate::statements::Exit;
use crate::values::Val;
use crate::{Context, Entry};

/// Luau has 255 registers, and a call's arguments take some of them.
pub const MAX_SLOTS: usize = 64;

/// The instance that an adapter calls, if that takes its arguments just as the adapter does.
pub fn forwarded_call(context: &Context, adapter: InstanceId) -> Option<InstanceId> {
    let adapter = context.inference.instance(adapter);
    let StmtKind::Let(_, Expr::Call(call, _)) = &adapter.code().block.first()?.kind else { return None };
    let Plan::Invoke(target) = call.plan else { return None };
    let callee = context.inference.instance(target);
    (callee.params == adapter.params && !callee.body.is_vararg).then_some(target)
}

impl Builder<'_> {
    pub fn function(&mut self, id: InstanceId, entry: &Entry) {
        let instance = self.inference.instance(id);
        let params: Vec<Val> = match entry {
            Entry::Direct => {
                self.itself = Some(id);
                self.passed_as(&instance.params).into_iter().map(|ty| self.receive(ty)).collect()
            }
            Entry::Site(is_payload, _) => {
                let receive = |(&ty, &is_payload): (&Ty, &bool)| {
                    if !is_payload {
                        return self.receive(ty);
                    }
                    let payload = self.param(Class::Any);
                    self.unpack(self.lattice.widen(ty), payload)
                };
                instance.params.iter().zip(is_payload).map(receive).collect()
            }
            Entry::List => {
                let list = self.param(Class::Object);
                let load = |index: i64| {
                    let tag = self.load(Class::Object, &list, Atom::Int(2 * index + 1), Places::ELEMENTS);
                    Val::Tagged(
                        Type::ANY,
                        tag,
                        self.load(Class::Any, &list, Atom::Int(2 * index + 2), Places::ELEMENTS),
                    )
                };
                (0..instance.params.len() as i64).map(load).collect()
            }
        };
        let result = match *entry {
            Entry::Direct => self.returned_as(instance.result),
            Entry::Site(_, result) => result,
            Entry::List => Type::ANY,
        };
        self.body(id, params, None, Exit::Return(result));
    }

    fn param(&mut self, class: Class) -> Atom {
        let reg = self.reg(class);
        self.function.params.push(reg);
        Atom::Reg(reg)
    }

    /// A constant result is not returned: the caller knows it.
    pub fn returned_as(&self, result: Ty) -> Type {
        if self.lattice.is_const(result) { Type::BOTTOM } else { self.lattice.widen(result) }
    }

    /// How each parameter travels: as itself, or tagged if all would take too many slots.
    pub fn passed_as(&self, params: &[Ty]) -> Vec<Ty> {
        let is_crowded = params.iter().map(|&ty| self.passed_width(ty)).sum::<usize>() > MAX_SLOTS;
        params.iter().map(|&ty| if is_crowded && self.passed_width(ty) > 2 { Ty::ANY } else { ty }).collect()
    }

    /// The elements of a tuple that travels element by element, leaving out those that are known.
    fn passed_elements(&self, ty: Ty) -> Option<std::rc::Rc<[Ty]>> {
        self.lattice.partial_fields(ty).filter(|_| self.is_tuple(self.lattice.widen(ty)))
    }

    fn passed_width(&self, ty: Ty) -> usize {
        match self.passed_elements(ty) {
            Some(elements) => elements.iter().map(|&element| self.passed_width(element)).sum(),
            None => self.shape(self.returned_as(ty)).width(),
        }
    }

    pub fn pass(&mut self, value: &Val, ty: Ty, slots: &mut Vec<Atom>) {
        let Some(elements) = self.passed_elements(ty) else {
            return slots.extend(self.slots(value, self.returned_as(ty)));
        };
        for (index, &element) in elements.iter().enumerate() {
            let part = self.field(value, index);
            self.pass(&part, element, slots);
        }
    }

    fn receive(&mut self, ty: Ty) -> Val {
        if let Some(elements) = self.passed_elements(ty) {
            return Val::Parts(
                self.lattice.widen(ty),
                elements.iter().map(|&element| self.receive(element)).collect(),
            );
        }
        let held = self.returned_as(ty);
        let regs = self.regs(held);
        self.function.params.extend(&regs);
        let value = self.value(held, &atoms(&regs));
        self.refine(value, ty)
    }
}
