//! Intrinsics on stores, hash tables, strings and buffers.

use julu_infer::Intrinsic;
use julu_slots::{Atom, Class, Effects, IntOp, Op, Places};
use julu_types::Type;

use crate::builder::{Builder, MAY_THROW, PURE, native};
use crate::layout::Element;
use crate::values::Val;

const WRITES: Effects = Effects { writes: Places::ELEMENTS, required: true, borrows: false };
const SHORTENS: Effects =
    Effects { writes: Places(Places::ELEMENTS.0 | Places::PRESENCE.0), required: true, borrows: false };
/// A store of up to this constant length is made without a call.
const MAX_LITERAL_STORE: i64 = 8;
/// The room that an empty store starts with, as Luau counts a table's values again each time that it doubles.
const FIRST_ROOM: usize = 4;
const STORE_LENGTH: Class = Class::Int { min: 0, max: 1 << 26 };
const BYTE_COUNT: Class = Class::Int { min: 0, max: 1 << 30 };
const BYTE: Class = Class::Int { min: 0, max: 255 };
const TABLE_ENTRY: Class = Class::Int { min: 0, max: i32::MAX as i64 };

impl Builder<'_> {
    fn element_key(&mut self, index: &Atom, stride: usize, slot: usize) -> Atom {
        if stride == 1 {
            return index.clone();
        }
        self.int_op(IntOp::Index, &[Atom::Int(slot as i64 + 1), index.clone(), Atom::Int(stride as i64)])
    }

    /// The first `count` slots of an element, which are `nil` if it is out of range.
    pub fn load_element(
        &mut self,
        table: &Atom,
        index: &Atom,
        stride: usize,
        count: usize,
        places: Places,
    ) -> Vec<Atom> {
        let load = |slot| {
            let key = self.element_key(index, stride, slot);
            self.load(Class::Any, table, key, places)
        };
        (0..count).map(load).collect()
    }

    fn store_element(&mut self, table: &Atom, index: &Atom, slots: Vec<Atom>, places: Places) {
        let stride = slots.len();
        for (slot, value) in slots.into_iter().enumerate() {
            let key = self.element_key(index, stride, slot);
            self.store(table, key, value, places);
        }
    }

    fn element_slots(&mut self, element: &Element, value: Option<&Val>) -> Vec<Atom> {
        let initial = element.initial.clone().map(Val::Const);
        match value.or(initial.as_ref()).map(|value| self.slots(value, element.held)) {
            Some(slots) if slots.is_empty() => vec![Atom::Bool(true)],
            Some(slots) => slots,
            None => vec![Atom::Bool(false); element.stride],
        }
    }

    /// `store` is the type of the store that is made or used.
    pub fn store_intrinsic(&mut self, intrinsic: Intrinsic, store: Type, args: &[Val]) -> Val {
        use Intrinsic::*;
        let element = self.layouts.element(self.types, self.types.params(store)[0]);
        let stride = element.stride;
        let table = self.payload(&args[0]);
        let index = args.get(1).map_or(Atom::Nil, |index| self.payload(index));
        match intrinsic {
            StoreNew | StoreFill => {
                let pattern = self.element_slots(&element, args.get(2));
                if let Atom::Int(count @ 0..=MAX_LITERAL_STORE) = index {
                    let slots = if count == 0 {
                        vec![Atom::Nil; FIRST_ROOM]
                    } else {
                        vec![pattern; count as usize].concat()
                    };
                    return Val::Payload(
                        store,
                        self.op(Class::Object, Op::NewTable { mutable: true }, &slots),
                    );
                }
                let call_args = [vec![index], pattern].concat();
                return Val::Payload(
                    store,
                    self.call_for_one(Class::Object, native("store_repeat"), call_args, MAY_THROW),
                );
            }
            StoreCopy => {
                return Val::Payload(
                    store,
                    self.call_for_one(Class::Object, native("store_copy"), vec![table], PURE),
                );
            }
            StoreLength => {
                let mut length = self.op(STORE_LENGTH, Op::Length(Places::ELEMENTS), &[table]);
                if stride > 1 {
                    length =
                        self.op(STORE_LENGTH, Op::Int(IntOp::FloorDiv), &[length, Atom::Int(stride as i64)]);
                }
                return Val::Payload(Type::INT64, length);
            }
            StoreStride => return Val::Payload(Type::INT64, Atom::Int(stride as i64)),
            StoreHas | StoreIsSet => {
                let first = self.load_element(&table, &index, stride, 1, Places::ELEMENTS).remove(0);
                let may_be_unset = intrinsic == StoreIsSet && element.initial.is_none();
                return if may_be_unset { Val::Truthy(first) } else { self.is_not_nil(first) };
            }
            StoreGet => {
                let slots = self.load_element(
                    &table,
                    &index,
                    stride,
                    self.shape(element.held).width(),
                    Places::ELEMENTS,
                );
                return self.checked_value(element.held, &slots);
            }
            StoreSet | StoreUnset => {
                let slots = self.element_slots(&element, args.get(2));
                self.store_element(&table, &index, slots, Places::ELEMENTS);
            }
            StorePop => self.store_element(&table, &index, vec![Atom::Nil; stride], SHORTENS.writes),
            StoreResize => {
                let call_args = [vec![table, index], self.element_slots(&element, None)].concat();
                self.call(&[], native("store_resize"), call_args, SHORTENS);
            }
            _ => {
                let [from, start, count] = [2, 3, 4].map(|at| self.payload(&args[at]));
                let (at, start) = (self.element_key(&index, stride, 0), self.element_key(&start, stride, 0));
                let count = if stride == 1 {
                    count
                } else {
                    self.int_op(IntOp::Mul, &[count, Atom::Int(stride as i64)])
                };
                self.call(&[], native("store_move"), vec![table, at, from, start, count], WRITES);
            }
        }
        Val::nothing()
    }

    /// As an operation rather than a call, a repeated search is made once.
    pub fn index_find(&mut self, args: &[Val]) -> Val {
        let operands: Vec<Atom> = args.iter().flat_map(|arg| self.slots(arg, self.type_of(arg))).collect();
        Val::Payload(
            Type::INT64,
            self.op(STORE_LENGTH, Op::Library("index_find", Places::ELEMENTS), &operands),
        )
    }

    /// Intrinsics on hash tables, strings and buffers. Gives the result's slot, if it has one.
    pub fn table_or_text_intrinsic(&mut self, intrinsic: Intrinsic, args: Vec<Atom>) -> Option<Atom> {
        use Intrinsic::*;
        Some(match (intrinsic, &args[..]) {
            (TableNew, _) => self.op(Class::Object, Op::NewTable { mutable: true }, &[]),
            (TableGet, [table, key]) => {
                let entry = self.look_up(Class::Any, table.clone(), key.clone(), Places::ELEMENTS);
                let found = |builder: &mut Self| {
                    vec![builder.cast(Class::Int { min: 1, max: i32::MAX.into() }, entry.clone())]
                };
                self.choose(Val::Truthy(entry.clone()), &[TABLE_ENTRY], found, |_| vec![Atom::Int(0)])
                    .remove(0)
            }
            (TableSet | TableDelete, [table, key, rest @ ..]) => {
                // With `nil`, a table that is kept nearly full would be rebuilt every few insertions.
                let entry = rest.first().cloned().unwrap_or(Atom::Bool(false));
                self.store(table, key.clone(), entry, Places::ELEMENTS);
                return None;
            }
            (StringLength, _) => self.op(BYTE_COUNT, Op::Length(Places::NONE), &args),
            (StringByte | BytesGet, [text, index]) => {
                let function = match intrinsic {
                    StringByte => Op::Library("string.byte", Places::NONE),
                    _ => Op::Library("buffer.readu8", Places::ELEMENTS),
                };
                let index = self.cast(BYTE_COUNT, index.clone());
                self.op(BYTE, function, &[text.clone(), index])
            }
            (StringSub, [text, first, last]) => {
                let [first, last] = [first, last].map(|index| self.cast(Class::INT64, index.clone()));
                self.op(Class::Object, Op::Library("string.sub", Places::NONE), &[text.clone(), first, last])
            }
            (StringConcat, []) => Atom::String([].into()),
            (StringConcat, [only]) | (Relabel, [_, only]) => only.clone(),
            (StringConcat, _) => self.op(Class::Object, Op::Concat, &args),
            (StringLess, _) => self.op(Class::Bool, Op::Less, &args),
            (BytesLength, _) => self.op(BYTE_COUNT, Op::Library("buffer.len", Places::NONE), &args),
            _ => {
                self.call(&[], native("buffer.writeu8"), args, WRITES);
                return None;
            }
        })
    }
}
