//! Reads the little of Julia's syntax that types and their declarations need.

use std::collections::HashMap;

use julu_syntax::{ModuleId, Symbol};
use julu_types::{Declaration, Form, Type, TypeFault, Types, Value};

pub struct Universe {
    pub types: Types,
    names: HashMap<String, Type>,
}

type Read<T = Type> = Result<T, TypeFault>;

/// Splits at each `separator` outside brackets.
fn split<'a>(text: &'a str, separator: &str) -> Vec<&'a str> {
    let (mut parts, mut depth, mut start) = (Vec::new(), 0, 0);
    for (i, c) in text.char_indices() {
        depth += i32::from("{(".contains(c)) - i32::from("})".contains(c));
        if depth == 0 && i >= start && text[i..].starts_with(separator) {
            parts.push(text[start..i].trim());
            start = i + separator.len();
        }
    }
    parts.push(text[start..].trim());
    parts.retain(|part| !part.is_empty());
    parts
}

fn head_and_params(text: &str) -> (&str, Vec<&str>) {
    text.split_once('{')
        .map_or((text, Vec::new()), |(head, rest)| (head, split(&rest[..rest.len() - 1], ",")))
}

impl Universe {
    pub fn new() -> Universe {
        let names = Types::builtins().into_iter().map(|(name, t)| (name.to_owned(), t)).collect();
        let mut universe = Universe { types: Types::new(), names };
        include_str!("../data/declarations.jl").lines().for_each(|line| universe.declare(line));
        universe
    }

    pub fn declare(&mut self, line: &str) {
        if let Some((name, value)) = line.strip_prefix("const ").and_then(|rest| rest.split_once(" = ")) {
            self.names.insert(name.to_owned(), self.get(value));
            return;
        }
        let (form, rest) = match line.split_once("struct ") {
            Some((prefix, rest)) => (Form::Struct { mutable: !prefix.is_empty() }, rest),
            None => (Form::Abstract, &line["abstract type ".len()..]),
        };
        let parts = split(rest.strip_suffix("end").unwrap(), ";");
        let heading = split(parts[0], "<:");
        let (name, params) = head_and_params(heading[0]);
        let mut scope = Vec::new();
        let vars = params.iter().map(|text| self.bind(text, &mut scope).unwrap()).collect();
        let fields: Vec<_> = parts[1..].iter().map(|field| field.split_once("::").unwrap()).collect();
        let id = self.types.declare(Declaration {
            name: Symbol::new(name),
            module: ModuleId::MAIN,
            form,
            vars,
            field_names: fields.iter().map(|field| Symbol::new(field.0)).collect(),
            const_fields: vec![false; fields.len()],
            atomic_fields: Vec::new(),
            min_initialized: fields.len() as u32,
        });
        self.names.insert(name.to_owned(), self.types.name(id).wrapper);
        self.types.set_supertype(id, self.read(heading.get(1).unwrap_or(&"Any"), &scope).unwrap());
        self.types
            .set_field_types(id, fields.iter().map(|field| self.read(field.1, &scope).unwrap()).collect());
    }

    pub fn get(&self, text: &str) -> Type {
        self.try_get(text).unwrap_or_else(|fault| panic!("{text}: {fault:?}"))
    }

    pub fn try_get(&self, text: &str) -> Read {
        self.read(text, &[])
    }

    /// Keeps unused variables, as a method does.
    pub fn signature(&self, text: &str) -> Type {
        let [body, clause] = split(text, " where ")[..] else { return self.get(text) };
        let mut scope = Vec::new();
        let vars: Vec<_> =
            head_and_params(clause).1.iter().map(|v| self.bind(v, &mut scope).unwrap()).collect();
        self.types.signature(&vars, self.read(body, &scope).unwrap())
    }

    /// The members of a union in the order written.
    pub fn members(&self, text: &str) -> Vec<Type> {
        match head_and_params(text) {
            ("Union", members) => members.iter().map(|member| self.get(member)).collect(),
            _ => self.try_get(text).into_iter().collect(),
        }
    }

    fn bind<'a>(&self, text: &'a str, scope: &mut Vec<(&'a str, Type)>) -> Read {
        let (lower, name, upper) = match (&split(text, "<:")[..], &split(text, ">:")[..]) {
            (&[lower, name, upper], _) => (lower, name, upper),
            (&[name, upper], _) => ("Union{}", name, upper),
            (_, &[name, lower]) => (lower, name, "Any"),
            _ => ("Union{}", text, "Any"),
        };
        let var = self.types.new_var(Symbol::new(name), self.read(lower, scope)?, self.read(upper, scope)?);
        scope.push((name, var));
        Ok(var)
    }

    fn read<'a>(&self, text: &'a str, scope: &[(&'a str, Type)]) -> Read {
        let types = &self.types;
        let wrap =
            |body, vars: &[Type]| vars.iter().rev().fold(body, |body, &var| types.union_all(var, body));
        if let [body, clauses @ ..] = &split(text, " where ")[..]
            && !clauses.is_empty()
        {
            let mut scope = scope.to_vec();
            let declared = clauses
                .iter()
                .rev()
                .flat_map(|&c| if c.starts_with('{') { head_and_params(c).1 } else { vec![c] });
            let vars = declared.map(|text| self.bind(text, &mut scope)).collect::<Read<Vec<_>>>()?;
            return Ok(wrap(self.read(body, &scope)?, &vars));
        }
        if let Some(inner) = text.strip_prefix('(').map(|rest| &rest[..rest.len() - 1]) {
            if split(inner, ",").len() == 1 && !inner.ends_with(',') {
                return self.read(inner, scope);
            }
            let fields = split(inner, ",").into_iter().map(|field| types.param_value(self.get(field)));
            return Ok(types.param(types.make_tuple(fields.collect())));
        }
        if let Ok(number) = text.parse() {
            return Ok(types.int_param(number));
        }
        if let Some(name) = text.strip_prefix(':') {
            return Ok(types.param(Value::Symbol(Symbol::new(name))));
        }
        let (head, params) = head_and_params(text);
        let local = scope.iter().rfind(|(name, _)| *name == head).map(|(_, var)| var);
        let head = *local.or(self.names.get(head)).unwrap_or_else(|| panic!("{head} is not declared"));
        if !text.ends_with('}') {
            return Ok(head);
        }
        let mut hidden = Vec::new();
        let mut param = |text: &'a str| {
            let bounds = match (text.strip_prefix("<:"), text.strip_prefix(">:")) {
                (Some(upper), _) => (Type::BOTTOM, self.read(upper, scope)?),
                (_, Some(lower)) => (self.read(lower, scope)?, Type::ANY),
                _ => return self.read(text, scope),
            };
            hidden.push(types.new_var(Symbol::new("S"), bounds.0, bounds.1));
            Ok(hidden[hidden.len() - 1])
        };
        let params = params.into_iter().map(&mut param).collect::<Read<Vec<_>>>()?;
        Ok(wrap(types.apply(head, &params)?, &hidden))
    }
}
