//! Takes an inferred instance through the rest of the translator, to Luau bytecode.

use std::borrow::Cow;

use julu_emit::Imported;
use julu_infer::InstanceId;
use julu_shelf::encode;
use julu_slots::Import;
use julu_specialise::{Context, Entry, Link, Source, specialise};
use julu_syntax::Symbol;
use serde::{Deserialize, Serialize};

use crate::dump::LinkNames;
use crate::machine::{Machine, Result};
use crate::{Dump, Stage};

/// Names one Luau function.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct CodeKey {
    pub instance: InstanceId,
    pub entry: Entry,
    /// The version that assumes nothing of its integer arguments.
    pub is_general: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Need {
    Native(Symbol),
    Wide(i64),
    Link(Link),
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Compiled<'a> {
    #[serde(borrow)]
    pub bytecode: Cow<'a, [u8]>,
    /// What the chunk is called with.
    pub needs: Vec<Need>,
    /// An encoded [`LineMap`].
    #[serde(borrow)]
    pub lines: Cow<'a, [u8]>,
}

#[derive(Serialize, Deserialize)]
pub struct LineMap {
    pub sources: Vec<Source>,
    /// The index among `sources` of each line of Luau.
    pub by_line: Vec<u32>,
}

impl Machine {
    pub fn with_context<T>(&self, work: impl FnOnce(&Context) -> T) -> T {
        work(&Context {
            world: &self.world.borrow(),
            inference: &self.inference.borrow(),
            layouts: &self.layouts,
            inlines: self.options.optimise,
            merges_adapters: self.options.dump.is_none(),
        })
    }

    pub fn compile(&self, key: &CodeKey) -> Result<Compiled<'static>> {
        self.translate(key, None)
    }

    /// `source` is given the Luau, as it is dumped.
    pub fn translate(&self, key: &CodeKey, source: Option<&mut String>) -> Result<Compiled<'static>> {
        self.with_context(|context| {
            let instance = context.inference.instance(key.instance);
            let mut made = self.timed(Stage::Specialise, || specialise(context, key.instance, &key.entry));
            let enabled = self.options.optimise && !instance.is_cold;
            let has_general = enabled && !key.is_general && key.entry == Entry::Direct;
            let general = has_general.then_some(Import::Linked(made.links.len() as u32));
            made.links.push(Link::General);
            self.timed(Stage::Optimise, || {
                julu_optimise::optimise(&mut made.function, julu_optimise::Options { enabled, general })
            });

            let dump = self.options.dump.filter(|&dump| self.is_dumped(context, instance, dump));
            let names = LinkNames { context, links: &made.links };
            let chunk = self.timed(Stage::Emit, || {
                julu_emit::emit(
                    &made.function,
                    instance.body.name.as_str(),
                    &names,
                    source.is_some() || matches!(dump, Some(Dump::Luau { .. })),
                )
            });
            source.into_iter().for_each(|source| source.clone_from(&chunk.source));
            if let Some(dump) = dump {
                self.dump(context, instance, dump, &chunk.source);
            }
            let bytecode =
                self.timed(Stage::CompileLuau, || julu_luau::compile(&chunk.source)).map_err(|message| {
                    context.world.error(&format!(
                        "internal error in Julu: cannot compile `{}`: {message}",
                        instance.body.name
                    ))
                })?;
            let need = |imported: &Imported| match *imported {
                Imported::Wide(int) => Need::Wide(int),
                Imported::Import(Import::Native(name)) => Need::Native(name),
                Imported::Import(Import::Linked(number)) => Need::Link(made.links[number as usize].clone()),
                Imported::Import(Import::Itself) => Need::Link(Link::Instance(key.instance)),
            };
            Ok(Compiled {
                bytecode: bytecode.into(),
                needs: chunk.imports.iter().map(need).collect(),
                lines: encode(&LineMap {
                    sources: made.sources,
                    by_line: chunk.origins.iter().map(|origin| origin.0).collect(),
                })
                .into(),
            })
        })
    }
}
