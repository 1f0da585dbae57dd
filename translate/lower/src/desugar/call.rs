//! Calls, with splats and keywords, and tuples.

use julu_syntax::{Literal, ModuleId, Node, Symbol, sym};
use rustc_hash::FxHashSet;

use super::Desugarer;
use crate::Result;
use crate::forms::{is_named, last_name, name_of, parts, split_parameters};
use crate::tree::{Ex, base, core};
use crate::unparse::unparse;

#[derive(Clone)]
pub struct Argument {
    pub value: Ex,
    pub is_splat: bool,
}

impl From<Ex> for Argument {
    fn from(value: Ex) -> Argument {
        Argument { value, is_splat: false }
    }
}

/// A call's arguments. When there are keywords, `steps` evaluates them all in the order written.
#[derive(Default)]
pub struct Arguments {
    pub steps: Vec<Ex>,
    pub positional: Vec<Argument>,
    pub keywords: Option<Keywords>,
}

pub struct Keywords {
    named_tuple: Ex,
    may_be_empty: bool,
}

/// One item after a semicolon.
enum Entry {
    Named(Symbol, Ex),
    /// Something for `merge`.
    Merged(Ex),
}

pub fn apply(callee: Ex, args: Vec<Argument>) -> Ex {
    if !args.iter().any(|arg| arg.is_splat) {
        return Ex::call(callee, args.into_iter().map(|arg| arg.value));
    }
    let mut operands = vec![callee];
    let mut run = Vec::new();
    for arg in args {
        if !arg.is_splat {
            run.push(arg.value);
            continue;
        }
        if !run.is_empty() {
            operands.push(Ex::tuple(std::mem::take(&mut run)));
        }
        operands.push(arg.value);
    }
    operands.extend((!run.is_empty()).then(|| Ex::tuple(run)));
    Ex::Apply(operands)
}

pub fn unsupported_foreign(feature: &str) -> Ex {
    core!("throw_unsupported"; Ex::string(feature), Ex::string("Julu cannot call native code"))
}

/// The `Val` instance for an integer literal exponent.
pub fn literal_exponent(callee: &Node, args: &[Node]) -> Option<Ex> {
    match args {
        [base, Node::Literal(exponent @ Literal::Int(_))]
            if is_named(callee, "^") && !matches!(parts(base).0, "..." | "parameters" | "kw") =>
        {
            Some(Ex::New(vec![core!("apply_type"; base!("Val"), Ex::literal(exponent.clone()))]))
        }
        _ => None,
    }
}

fn named_tuple(names: Vec<Ex>, values: Vec<Ex>) -> Ex {
    core!("_named_tuple"; Ex::tuple(names), Ex::tuple(values))
}

fn merged(entries: Vec<Entry>) -> Ex {
    let merge = |left: Option<Ex>, right: Ex| match left {
        Some(left) => base!("merge"; left, right),
        None => right,
    };
    let mut result = None;
    let (mut names, mut values) = (Vec::new(), Vec::new());
    for entry in entries {
        match entry {
            Entry::Named(name, value) => {
                names.push(Ex::symbol(name));
                values.push(value);
            }
            Entry::Merged(other) => {
                if !names.is_empty() || result.is_none() {
                    result = Some(merge(
                        result,
                        named_tuple(std::mem::take(&mut names), std::mem::take(&mut values)),
                    ));
                }
                result = Some(merge(result, other));
            }
        }
    }
    match result {
        Some(result) if names.is_empty() => result,
        _ => merge(result, named_tuple(names, values)),
    }
}

fn repeated_name(entries: &[Entry]) -> Option<Symbol> {
    let mut seen = FxHashSet::default();
    entries.iter().find_map(|entry| match entry {
        Entry::Named(name, _) if !seen.insert(*name) => Some(*name),
        _ => None,
    })
}

/// Whether top-level code after a call to `callee` sees what the call defined: `include`, and the
/// `Core.eval` that `@eval` writes.
fn advances_world(callee: &Node) -> bool {
    match (callee, parts(callee)) {
        (Node::GlobalRef(ModuleId::CORE, name), _) => *name == "eval",
        (_, (".", [Node::GlobalRef(..) | Node::Literal(_), _]))
            if last_name(callee) == Some(sym!("eval")) =>
        {
            true
        }
        _ => last_name(callee) == Some(sym!("include")),
    }
}

pub type Operands<'a> = fn(&mut Desugarer<'a>, &Node) -> Result<Ex>;

impl<'a> Desugarer<'a> {
    pub(super) fn argument(&mut self, node: &Node, operand: Operands<'a>) -> Result<Argument> {
        let ("...", [inner]) = parts(node) else { return Ok(operand(self, node)?.into()) };
        let value = match parts(inner) {
            // `xs......` splats each element of `xs`.
            ("...", [_]) => {
                let collections = self.argument(inner, Self::expr)?.value;
                Ex::Apply(vec![core!("tuple"), base!("Flatten"; collections)])
            }
            _ => self.expr(inner)?,
        };
        Ok(Argument { value, is_splat: true })
    }

    pub(super) fn positional(&mut self, nodes: &[Node]) -> Result<Vec<Argument>> {
        nodes.iter().map(|node| self.argument(node, Self::expr)).collect()
    }

    /// A call that takes no keywords.
    pub(super) fn plain_call(&mut self, callee: Ex, args: &[Node]) -> Result<Ex> {
        Ok(apply(callee, self.positional(args)?))
    }

    pub(super) fn call(&mut self, callee: &Node, args: &[Node]) -> Result<Ex> {
        if let Some(name) = name_of(callee).filter(|name| *name == "ccall" || *name == "cglobal") {
            return Ok(unsupported_foreign(name.as_str()));
        }
        if let Some(instance) = self.new_instance(callee, args)? {
            return Ok(instance);
        }
        let function = self.expr(callee)?;
        if let Some(exponent) = literal_exponent(callee, args).filter(|_| self.module != ModuleId::CORE) {
            return Ok(base!("literal_pow"; function, self.expr(&args[0])?, exponent));
        }
        let arguments = self.arguments(callee, args, Self::expr)?;
        let call = self.call_with(function, arguments);
        Ok(if self.frame.depth == 0 && advances_world(callee) { self.then_latest_world(call) } else { call })
    }

    /// `operand` desugars each positional argument.
    pub(super) fn arguments(
        &mut self,
        callee: &Node,
        args: &[Node],
        operand: Operands<'a>,
    ) -> Result<Arguments> {
        let (trailing, leading) = split_parameters(args);
        let trailing = trailing.unwrap_or_default();
        let has_keywords = !trailing.is_empty() || leading.iter().any(|arg| parts(arg).0 == "kw");
        let mut result = Arguments::default();
        let mut entries = Vec::new();
        for (index, arg) in leading.iter().chain(trailing).enumerate() {
            if parts(arg).0 == "parameters" {
                return self.error("more than one semicolon in argument list");
            }
            if index < leading.len() && parts(arg).0 != "kw" {
                let mut argument = self.argument(arg, operand)?;
                if has_keywords {
                    argument.value = self.once(argument.value, &mut result.steps);
                }
                result.positional.push(argument);
                continue;
            }
            entries.push(match self.entry(arg)? {
                Some(Entry::Named(name, value)) => Entry::Named(name, self.once(value, &mut result.steps)),
                Some(Entry::Merged(other)) => Entry::Merged(self.once(other, &mut result.steps)),
                None => return self.error(format!("invalid keyword argument syntax \"{}\"", unparse(arg))),
            });
        }
        if let Some(name) = repeated_name(&entries) {
            return self
                .error(format!("keyword argument \"{name}\" repeated in call to \"{}\"", unparse(callee)));
        }
        if has_keywords {
            let may_be_empty = entries.iter().all(|entry| matches!(entry, Entry::Merged(_)));
            result.keywords = Some(Keywords { named_tuple: merged(entries), may_be_empty });
        }
        Ok(result)
    }

    pub(super) fn call_with(&mut self, function: Ex, arguments: Arguments) -> Ex {
        let Some(keywords) = arguments.keywords else { return apply(function, arguments.positional) };
        let mut steps = Vec::new();
        let function = self.once(function, &mut steps);
        steps.extend(arguments.steps);
        let named_tuple = self.once(keywords.named_tuple, &mut steps);
        let mut all = vec![named_tuple.clone().into(), function.clone().into()];
        all.extend(arguments.positional.iter().cloned());
        let mut call = apply(core!("kwcall"), all);
        if keywords.may_be_empty {
            let is_empty = core!("==="; core!("nfields"; named_tuple), Ex::int(0));
            call = Ex::branch(is_empty, apply(function, arguments.positional), call);
        }
        Ex::after(steps, call)
    }

    fn entry(&mut self, node: &Node) -> Result<Option<Entry>> {
        Ok(Some(match parts(node) {
            ("kw" | "=", [name, value]) => match name_of(name) {
                Some(name) => Entry::Named(name, self.expr(value)?),
                None => return Ok(None),
            },
            ("...", [other]) => Entry::Merged(self.expr(other)?),
            ("call", [operator, name, value]) if is_named(operator, "=>") => {
                Entry::Merged(named_tuple(vec![self.expr(name)?], vec![self.expr(value)?]))
            }
            _ => match last_name(node) {
                Some(name) => Entry::Named(name, self.expr(node)?),
                None => return Ok(None),
            },
        }))
    }

    pub(super) fn tuple(&mut self, items: &[Node]) -> Result<Ex> {
        let fields = match split_parameters(items) {
            (Some(fields), []) => fields,
            (Some(_), _) => return self.error("unexpected semicolon in tuple"),
            _ if items.iter().any(|item| matches!(parts(item).0, "=" | "kw")) => items,
            _ => return self.plain_call(core!("tuple"), items),
        };
        let mut entries = Vec::new();
        for field in fields {
            entries.push(match (self.entry(field)?, parts(field)) {
                (Some(entry), _) => entry,
                (None, ("=" | "kw", [name, _])) => {
                    return self.error(format!("invalid named tuple field name \"{}\"", unparse(name)));
                }
                (None, _) => {
                    return self.error(format!("invalid named tuple element \"{}\"", unparse(field)));
                }
            });
        }
        match repeated_name(&entries) {
            Some(name) => self.error(format!("field name \"{name}\" repeated in named tuple")),
            None => Ok(merged(entries)),
        }
    }
}
