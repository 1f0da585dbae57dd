//! Global variables, each in a cell that holds a tag and a payload.

use julu_syntax::{ModuleId, Symbol, sym};
use julu_types::Value;
use julu_world::{BindingId, Resolved};
use mlua::{Table, Value as Slot};

use crate::heap::{Boxed, is_truthy, type_slot};
use crate::machine::{Machine, Result};

impl Machine {
    pub fn cell(&self, binding: BindingId) -> mlua::Result<Table> {
        if let Some(cell) = self.known_cell(binding.0)? {
            return Ok(cell);
        }
        let cell = self.lua.create_sequence_from([false, false])?;
        self.cells.raw_set(binding.0 + 1, &cell)?;
        Ok(cell)
    }

    pub fn cell_value(&self, binding: BindingId) -> mlua::Result<Option<Boxed>> {
        let cell = self.cell(binding)?;
        let (tag, payload): (Slot, Slot) = (cell.raw_get(1)?, cell.raw_get(2)?);
        Ok(is_truthy(&tag).then(|| Boxed::new(&tag, payload)))
    }

    /// As in Julia, a name that is only defined in a later world is found there.
    pub fn resolve(&self, module: ModuleId, name: Symbol) -> Resolved {
        let world = self.world.borrow();
        match world.resolve(module, name, self.age.get()).0 {
            Resolved::Undefined => world.resolve(module, name, world.age).0,
            resolved => resolved,
        }
    }

    pub fn global_if_set(&self, module: ModuleId, name: Symbol) -> Result<Option<Boxed>> {
        match self.resolve(module, name) {
            Resolved::Constant(value) => self.boxed(&value).map(Some),
            Resolved::Variable { binding, .. } => Ok(self.cell_value(binding)?),
            Resolved::Undefined => Ok(None),
        }
    }

    pub fn global(&self, module: ModuleId, name: Symbol) -> Result<Boxed> {
        self.global_if_set(module, name)?.ok_or_else(|| self.world.borrow().undefined(module, name).into())
    }

    fn fill_cell(&self, binding: BindingId, value: &Boxed) -> mlua::Result<()> {
        let cell = self.cell(binding)?;
        cell.raw_set(1, type_slot(value.tag))?;
        cell.raw_set(2, &value.payload)
    }

    /// `setglobal!`, which neither declares nor converts.
    pub fn set_global(&self, module: ModuleId, name: Symbol, value: &Boxed) -> Result<()> {
        let (binding, declared) = self.define(|world| world.settable(module, name))?;
        self.with_heap(|heap| heap.expect("setglobal!", declared, value))?;
        Ok(self.fill_cell(binding, value)?)
    }

    /// Assigns, or if it `may_convert` and must, gives the call of `convert` to make first.
    pub fn assign_global(
        &self,
        module: ModuleId,
        name: Symbol,
        value: &Boxed,
        may_convert: bool,
    ) -> Result<Option<Table>> {
        let (binding, declared) = self.define(|world| world.assignable(module, name))?;
        self.with_heap(|heap| {
            if may_convert && !heap.types.subtype(value.tag, declared) {
                let call = [
                    self.global(ModuleId::CORE, sym!("convert"))?,
                    heap.boxed(&Value::Type(declared))?,
                    value.clone(),
                ];
                return heap.list(&call).map(Some);
            }
            heap.expect("typeassert", declared, value)?;
            self.fill_cell(binding, value)?;
            Ok(None)
        })
    }

    pub fn set_arguments(&self, program: &[u8], arguments: &[Vec<u8>]) -> Result<()> {
        self.assign_global(
            ModuleId::BASE,
            sym!("PROGRAM_FILE"),
            &self.boxed(&Value::String(program.into()))?,
            false,
        )?;
        let Some(args) = self.global_if_set(ModuleId::BASE, sym!("ARGS"))? else { return Ok(()) };
        self.with_heap(|heap| {
            let texts = arguments.iter().map(|argument| heap.text(argument)).collect::<Result<_>>()?;
            let (filled, vector) = (heap.vector(texts, arguments.len())?, heap.as_table(&args.payload)?);
            Ok(filled.for_each(|key: Slot, slot: Slot| vector.raw_set(key, slot))?)
        })
    }

    pub fn run_exit_hooks(&self, status: i32) -> Result<()> {
        self.call_base_if("has_exit_hooks", "run_exit_hooks", &[Boxed::int(status.into())])
    }
}
