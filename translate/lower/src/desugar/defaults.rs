//! Optional and keyword arguments.
//!
//! `f(a, b = 1; k = 2) = body` becomes a hidden function `#f#N(k, f, a, b) = body`, with methods of
//! `f` and of `Core.kwcall` that fill in the defaults and call it.

use julu_syntax::{ModuleId, Node, Symbol, sym};
use rustc_hash::FxHashSet;

use super::Desugarer;
use super::call::{Argument, apply};
use super::function::Header;
use super::signature::{Bounds, ParamType, Parameter, Signature, used_type_vars};
use crate::Result;
use crate::forms::{mentions, pattern_names};
use crate::tree::{Ex, Method, base, core};

/// Passes on the parameters from `start`.
fn forwarded(params: &[Parameter], start: usize) -> Vec<Argument> {
    let argument = |(index, param): (usize, &Parameter)| Argument {
        value: Ex::Param(index),
        is_splat: param.is_vararg(),
    };
    params.iter().enumerate().skip(start).map(argument).collect()
}

impl Desugarer<'_> {
    /// A method that only passes its arguments on. It keeps the static parameters that it can determine.
    fn forwarder(
        &mut self,
        header: Header,
        defaults: &[&Node],
        body: impl FnOnce(&mut Self, &[Bounds]) -> Result<Ex>,
    ) -> Result<Method> {
        let type_vars =
            used_type_vars(header.type_vars, header.params.iter().filter_map(Parameter::type_tree));
        let mut method = self.method(Header { type_vars: &type_vars, ..header }, |this| {
            let is_needed = |names: &[Symbol]| {
                defaults.iter().any(|value| mentions(value, &|name| names.contains(&name)))
            };
            let steps = this.destructure_params(header.params, is_needed)?;
            Ok(Ex::after(steps, body(this, &type_vars)?))
        })?;
        method.hints.inline = true;
        Ok(method)
    }

    /// One method for each optional argument that a call may leave out.
    pub(super) fn optional_methods(&mut self, header: Header, methods: &mut Vec<Method>) -> Result<()> {
        let all = header.params;
        for count in (0..all.len()).filter(|&count| all[count].default.is_some()) {
            let absent: Vec<&Parameter> =
                all[count..].iter().filter(|param| param.default.is_some()).collect();
            let mut names = Vec::new();
            for param in &absent {
                names.push(param.name);
                param.pattern.inspect(|pattern| pattern_names(pattern, &mut names));
            }
            let names: FxHashSet<Symbol> = names.into_iter().collect();
            let mut defaults: Vec<&Node> = absent.iter().filter_map(|param| param.default).collect();
            // A default that uses another is left to the method that has that one as an argument.
            if defaults[1..].iter().any(|value| mentions(value, &|name| names.contains(&name))) {
                defaults.truncate(1);
            }
            let params = &all[..count];
            methods.push(self.forwarder(Header { params, ..header }, &defaults, |this, _| {
                let mut args = forwarded(params, 1);
                for default in &defaults {
                    args.push(this.argument(default, Self::expr)?);
                }
                Ok(apply(Ex::Param(0), args))
            })?);
        }
        Ok(())
    }

    /// The body, the sorters, and last the method for a call without keywords.
    pub(super) fn keyword_methods(
        &mut self,
        header: Header,
        signature: &Signature,
        body: &Node,
        helpers: &mut Vec<Symbol>,
        methods: &mut Vec<Method>,
    ) -> Result<()> {
        let Signature { keywords, positional, .. } = signature;
        let body_name = self.gensym(header.name.as_str());
        helpers.push(body_name);
        let mut params = vec![Parameter::unnamed(ParamType::OfGlobal(self.module, body_name))];
        params.extend(keywords.iter().map(|keyword| match keyword.is_splat {
            true => Parameter::new(keyword.name, ParamType::Any),
            false => *keyword,
        }));
        params.extend(positional);
        let body_header = Header { params: &params, own_position: keywords.len() + 1, ..header };
        self.main_method(body_header, signature.return_type, body, helpers, methods)?;

        let defaults: Vec<&Node> = keywords.iter().filter_map(|keyword| keyword.default).collect();
        let mut params = vec![
            Parameter::unnamed(ParamType::OfGlobal(ModuleId::CORE, sym!("kwcall"))),
            Parameter::new(sym!("#keywords#"), ParamType::Core(sym!("NamedTuple"))),
        ];
        params.extend(positional);
        let sorter = Header { params: &params, own_position: 2, ..header };
        for header in [sorter, header] {
            if header.own_position == 0 {
                self.optional_methods(sorter, methods)?;
            }
            methods.push(self.forwarder(header, &defaults, |this, known| {
                let is_unknown = |name| {
                    header.type_vars.iter().any(|var| var.name == name)
                        && !known.iter().any(|var| var.name == name)
                };
                this.sort_keywords(header, keywords, body_name, &is_unknown)
            })?);
        }
        Ok(())
    }

    /// Gives each keyword its value and calls the body. In a sorter the keywords are parameter 1.
    /// A keyword's type is checked here unless it has a static parameter that `is_unknown`.
    fn sort_keywords(
        &mut self,
        header: Header,
        keywords: &[Parameter],
        body_name: Symbol,
        is_unknown: &impl Fn(Symbol) -> bool,
    ) -> Result<Ex> {
        let is_sorter = header.own_position != 0;
        let (named, rest) = keywords.split_at(keywords.iter().filter(|keyword| !keyword.is_splat).count());
        let given = || Ex::Param(1);
        let matched = self.ids.fresh();
        let counts_matches = is_sorter && rest.is_empty();
        let mut values = Vec::new();
        for keyword in named {
            let name = || Ex::symbol(keyword.name);
            let default = match keyword.default {
                Some(default) => self.expr(default)?,
                None => core!("throw_undef_keyword"; name()),
            };
            if !is_sorter {
                values.push(default);
                continue;
            }
            let mut steps = Vec::new();
            if counts_matches {
                steps.push(Ex::SetSlot(matched, Box::new(core!("add_int"; Ex::Slot(matched), Ex::int(1)))));
            }
            let value = self.once(core!("getfield"; given(), name()), &mut steps);
            if let Some(ty) = keyword.type_tree().filter(|ty| !mentions(ty, is_unknown)) {
                let ty = self.expr(ty)?;
                let ty = self.once(ty, &mut steps);
                let error = core!("TypeError"; Ex::symbol(sym!("keyword argument")), name(), ty.clone(), value.clone());
                steps.push(Ex::branch(core!("isa"; value.clone(), ty), Ex::NOTHING, core!("throw"; error)));
            }
            values.push(Ex::branch(core!("isdefined"; given(), name()), Ex::after(steps, value), default));
        }

        let mut args: Vec<Argument> = named.iter().map(|keyword| Ex::Name(keyword.name).into()).collect();
        if !rest.is_empty() {
            let names = Ex::tuple(named.iter().map(|keyword| Ex::symbol(keyword.name)));
            let others = match (is_sorter, named) {
                (false, _) => core!("_named_tuple"; Ex::tuple([]), Ex::tuple([])),
                (true, []) => given(),
                (true, _) => base!("structdiff"; given(), core!("apply_type"; core!("NamedTuple"), names)),
            };
            args.push(base!("pairs"; others).into());
        }
        args.extend(forwarded(header.params, header.own_position));
        let mut call = apply(Ex::constant(self.module, body_name), args);
        let mut steps = Vec::new();
        if counts_matches {
            steps.push(Ex::SetSlot(matched, Box::new(Ex::int(0))));
            let all_matched = core!("==="; Ex::Slot(matched), core!("nfields"; given()));
            call = Ex::branch(all_matched, call, apply(base!("kwerr"), forwarded(header.params, 1)));
        }
        let bound = named
            .iter()
            .zip(values)
            .rfold(call, |body, (keyword, value)| Ex::with_local(keyword.name, value, body));
        Ok(Ex::after(steps, bound))
    }
}
