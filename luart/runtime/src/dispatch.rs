//! Fills dispatch tables on a miss, and empties them of what does not hold in the running task's world.

use julu_infer::{Generate, Inference, InstanceId, MAX_ARGS, Mentions, Moment, Ty};
use julu_specialise::{Entry, Site, forwarded_call};
use julu_types::{Type, WorldAge, WorldRange};
use mlua::{Function, Table, Value as Slot};
use rustc_hash::FxHashMap;

use crate::Stage;
use crate::compile::CodeKey;
use crate::heap::Boxed;
use crate::machine::{Machine, Result};
use crate::reclaim::weak_table;
use crate::runaway::Miss;

/// Where a site's table keeps the site's number. No tag is negative.
const SITE_KEY: i32 = -1;
pub const TAG_LIMIT: f64 = (1 << 26) as f64;

struct Installed {
    table: Table,
    key: f64,
    instance: InstanceId,
}

pub struct Dispatch {
    sites: Vec<Site>,
    tables: FxHashMap<Site, Table>,
    installed: Vec<Installed>,
    /// The worlds in which every installed entry is known to hold.
    window: WorldRange,
    /// Outermost first.
    pub misses: Vec<Miss>,
}

impl Default for Dispatch {
    fn default() -> Dispatch {
        Dispatch {
            sites: Vec::new(),
            tables: FxHashMap::default(),
            installed: Vec::new(),
            window: WorldRange::ALWAYS,
            misses: Vec::new(),
        }
    }
}

impl Dispatch {
    pub fn note_stale_entries(&mut self) {
        self.window.last = 0;
    }
}

/// The commonest types have small tags. Luau keeps a run of entries in its array, where a look-up needs no hash.
fn fill_array_below(table: &Table, tag: Type) -> mlua::Result<()> {
    for key in (1..if tag.0 <= Type::SYMBOL.0 { tag.0 } else { 0 }).map(f64::from) {
        if table.raw_get::<Slot>(key)?.is_nil() {
            table.raw_set(key, false)?;
        }
    }
    Ok(())
}

impl Machine {
    pub fn set_age(&self, age: WorldAge) -> mlua::Result<()> {
        if self.age.replace(age) == age {
            return Ok(());
        }
        self.register("AGE")?.raw_set(1, age)?;
        let (dispatch, inference) = (&mut *self.dispatch.borrow_mut(), self.inference.borrow());
        if dispatch.window.contains(age) {
            return Ok(());
        }
        let range_of = |entry: &Installed| inference.instance(entry.instance).range;
        for entry in dispatch.installed.extract_if(.., |entry| !range_of(entry).contains(age)) {
            entry.table.raw_set(entry.key, Slot::Nil)?;
        }
        dispatch.window = dispatch.installed.iter().map(range_of).fold(WorldRange::ALWAYS, WorldRange::meet);
        Ok(())
    }

    fn install(&self, table: Table, key: f64, instance: InstanceId, function: &Function) -> mlua::Result<()> {
        table.raw_set(key, function)?;
        let mut dispatch = self.dispatch.borrow_mut();
        dispatch.window = dispatch.window.meet(self.inference.borrow().instance(instance).range);
        dispatch.installed.push(Installed { table, key, instance });
        Ok(())
    }

    pub fn site_table(&self, site: &Site) -> mlua::Result<Table> {
        let mut dispatch = self.dispatch.borrow_mut();
        if let Some(table) = dispatch.tables.get(site) {
            return Ok(table.clone());
        }
        let table = self.lua.create_table()?;
        table.raw_set(SITE_KEY, dispatch.sites.len())?;
        dispatch.sites.push(site.clone());
        dispatch.tables.insert(site.clone(), table.clone());
        Ok(table)
    }

    /// Empties the dispatch tables, collects Luau's garbage, and forgets the sites that no code has any more.
    pub fn collect_sites(&self, mentions: &mut Mentions) -> mlua::Result<()> {
        let (dispatch, survivors) = (&mut *self.dispatch.borrow_mut(), weak_table(&self.lua)?);
        for entry in std::mem::take(&mut dispatch.installed) {
            entry.table.raw_set(entry.key, Slot::Nil)?;
        }
        dispatch.window = WorldRange::ALWAYS;
        for table in std::mem::take(&mut dispatch.tables).into_values() {
            survivors.raw_set(table.raw_get::<usize>(SITE_KEY)?, &table)?;
            table.clear()?;
        }
        self.lua.gc_collect()?;
        for (number, site) in std::mem::take(&mut dispatch.sites).into_iter().enumerate() {
            if let Some(table) = survivors.raw_get::<Option<Table>>(number)? {
                mentions.add(&site);
                table.raw_set(SITE_KEY, dispatch.sites.len())?;
                dispatch.sites.push(site.clone());
                dispatch.tables.insert(site, table);
            }
        }
        Ok(())
    }

    /// Infers in the running task's world, running generators as they are asked for. What one throws
    /// is only reported if the call cannot do without it.
    pub fn infer<T>(
        &self,
        ask: impl Fn(&mut Inference, Moment) -> std::result::Result<T, Generate>,
    ) -> Result<T> {
        let mut failures = Vec::new();
        loop {
            let global_tag = |binding| Some(self.cell_value(binding).ok()??.tag);
            let outcome = self.timed(Stage::Infer, || {
                ask(
                    &mut self.inference.borrow_mut(),
                    Moment { world: &self.world.borrow(), age: self.age.get(), global_tag: &global_tag },
                )
            });
            let request = match outcome {
                Ok(answer) => return Ok(answer),
                Err(request) => request,
            };
            if let Some(index) = failures.iter().position(|(failed, _)| *failed == request) {
                return Err(failures.swap_remove(index).1);
            }
            let body = self.generate(&request).map_err(|fault| failures.push((request.clone(), fault))).ok();
            self.inference.borrow_mut().supply(request, body);
        }
    }

    /// The function that a site calls for these tags.
    pub fn dispatch_site(&self, table: Table, tags: &[Type]) -> Result<Function> {
        self.check_depths(tags.iter().copied())?;
        let site = self.dispatch.borrow().sites[table.raw_get::<usize>(SITE_KEY)?].clone();
        let mut unknown = tags.iter().map(|&tag| Ty::of(tag));
        let args: Vec<Ty> = site.known.iter().filter_map(|known| known.or_else(|| unknown.next())).collect();
        let adapter = self.infer(|inference, moment| inference.adapter(moment, &args))?;
        let is_forwarded = tags.is_empty() && site.result == Type::BOTTOM;
        let key = match is_forwarded
            .then(|| self.with_context(|context| forwarded_call(context, adapter)))
            .flatten()
        {
            Some(target) => CodeKey::new(target, Entry::Direct),
            None => CodeKey::new(
                adapter,
                Entry::Site(site.known.iter().map(Option::is_none).collect(), site.result),
            ),
        };
        let function = self.function(&key)?;
        let function = if tags.is_empty() { function } else { self.counted(adapter, function)? };
        let both = |a: Type, b: Type| f64::from(a.0) * TAG_LIMIT + f64::from(b.0);
        let (table, key) = match *tags {
            [] => (table, 1.0),
            [only] => {
                fill_array_below(&table, only)?;
                (table, only.0.into())
            }
            [ref leading @ .., a, b] => {
                let inner_table = |outer: Table, tag: &Type| {
                    let inner =
                        outer.raw_get::<Option<Table>>(tag.0)?.map_or_else(|| self.lua.create_table(), Ok)?;
                    outer.raw_set(tag.0, &inner).map(|()| inner)
                };
                (leading.iter().try_fold(table, inner_table)?, both(a, b))
            }
        };
        self.install(table, key, adapter, &function)?;
        Ok(function)
    }

    /// The function for a call whose arguments are in a list, and the list to give it.
    pub fn dispatch_list(&self, list: Table, cache: Option<Table>) -> Result<(Function, Table)> {
        let mut args = self.with_heap(|heap| heap.items(&list))?;
        let Some(function) = args.first().map(|function| function.tag) else {
            return Err(self.error("a call needs a function"));
        };
        self.check_depths(args.iter().map(|arg| arg.tag))?;
        let builtin = self.world.borrow().builtin_name(function);
        if args.len() > MAX_ARGS && builtin.is_none_or(|name| name == "tuple") {
            return self.dispatch_long(&mut args, builtin.is_some());
        }
        let tys: Vec<Ty> = args.iter().map(|arg| Ty::of(arg.tag)).collect();
        let adapter = self.infer(|inference, moment| inference.adapter(moment, &tys))?;
        let function = self.counted(adapter, self.function(&CodeKey::new(adapter, Entry::List))?)?;
        if let Some(cache) = cache {
            self.install(cache, 0.0, adapter, &function)?;
        }
        Ok((function, list))
    }

    /// No code is made for each argument of a long call: the trailing ones are packed here.
    fn dispatch_long(&self, args: &mut Vec<Boxed>, is_tuple: bool) -> Result<(Function, Table)> {
        let call_instead = |name: &str, leading: &[Boxed]| {
            let function = self.global(julu_syntax::ModuleId::CORE, name.into())?;
            let list = self
                .with_heap(|heap| heap.list(&[&[function], leading, &[heap.tuple(&args[1..])?]].concat()))?;
            self.dispatch_list(list, None)
        };
        if is_tuple {
            return call_instead("opaque", &[]);
        }
        let tags: Vec<Type> = args.iter().map(|arg| arg.tag).collect();
        let Some(id) = self.infer(|inference, moment| inference.long_call(moment, &tags))? else {
            return call_instead("throw_method_error", &args[..1]);
        };
        let body = self.inference.borrow().instance(id).body.clone();
        if body.is_vararg {
            let rest = args.split_off(body.param_count as usize - 1);
            args.push(self.with_heap(|heap| heap.tuple(&rest))?);
        }
        Ok((self.function(&CodeKey::new(id, Entry::List))?, self.with_heap(|heap| heap.list(args))?))
    }
}
