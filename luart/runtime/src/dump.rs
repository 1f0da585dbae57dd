//! `--dump-lua` and `--dump-ir`.

use std::rc::Rc;

use julu_emit::Names;
use julu_infer::{Instance, Subject};
use julu_slots::Tag;
use julu_specialise::{Context, Link};
use julu_types::Type;

use crate::Dump;
use crate::machine::Machine;

pub struct LinkNames<'a> {
    pub context: &'a Context<'a>,
    pub links: &'a [Link],
}

impl Names for LinkNames<'_> {
    fn linked(&self, id: u32) -> String {
        let Context { world, inference, .. } = self.context;
        let name_of = |ty| {
            let ty = world.types.as_singleton_type(ty).unwrap_or(ty);
            world.types.name_of(ty).map_or("any".into(), |name| world.types.name(name).declaration.name)
        };
        match &self.links[id as usize] {
            Link::Instance(id) => inference.instance(*id).body.name.to_string(),
            Link::General => "general".into(),
            Link::Constant(value) => format!("constant_{}", name_of(world.types.type_of(value))),
            Link::Tree(_) => "tree".into(),
            Link::List(_) => "constants".into(),
            Link::Site(site) => {
                let function = site.known[0].map_or(Type::ANY, |ty| inference.lattice(world).widen(ty));
                format!("methods_of_{}", name_of(function).as_str().trim_start_matches('#'))
            }
            Link::Global(_) => "global".into(),
            Link::IsA(ty) => format!("is_{}", name_of(*ty)),
            Link::Body(body) => format!("body_of_{}", body.name),
        }
    }

    fn tag(&self, tag: Tag) -> String {
        self.context.world.types.show(Type(tag.0))
    }
}

fn signature(context: &Context, instance: &Instance) -> String {
    let lattice = context.inference.lattice(context.world);
    let show = |ty| context.world.types.show(lattice.widen(ty));
    let params = instance.body.vars.iter().zip(&instance.params).skip(1);
    let params: Vec<String> = params.map(|(var, &ty)| format!("{}::{}", var.name, show(ty))).collect();
    match instance.subject {
        Subject::Thunk => "top-level scope".into(),
        _ => format!("{}({})::{}", instance.body.name, params.join(", "), show(instance.result)),
    }
}

impl Machine {
    pub fn is_dumped(&self, context: &Context, instance: &Instance, dump: Dump) -> bool {
        let (Dump::Luau { with_base } | Dump::CoreIr { with_base }) = dump;
        let is_function = match instance.subject {
            Subject::Method(_) => true,
            Subject::Thunk => !instance.is_cold,
            Subject::Adapter => with_base && matches!(dump, Dump::Luau { .. }),
        };
        is_function
            && self.load_failures.get().is_none()
            && (with_base || !context.world.is_base_module(instance.body.module))
    }

    pub fn dump(&self, context: &Context, instance: &Instance, dump: Dump, luau: &str) {
        let source = instance.body.source;
        let place = format!("{}:{}", source.file.map_or("none", |file| file.as_str()), source.line);
        let heading = format!("{} at {place}", signature(context, instance)).replace(['\n', '\r'], " ");
        let text = match dump {
            Dump::Luau { .. } => format!("-- {heading}\ndo\n{}\nend\n\n", luau.trim_end()),
            Dump::CoreIr { .. } => {
                let body = match instance.subject {
                    Subject::Method(id) if instance.body.block.is_empty() => context.world.method(id).body(),
                    _ => instance.body.clone(),
                };
                if self.linker.borrow_mut().dumped.insert(Rc::as_ptr(&body), body.clone()).is_some() {
                    return;
                }
                format!("{body}\n")
            }
        };
        self.host.borrow_mut().dump(&text);
    }
}
