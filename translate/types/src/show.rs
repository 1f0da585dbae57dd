//! Types as text, for dumps and tests.

use crate::{Kind, NameId, Type, Types, Value};

/// Longer text is cut short, as a type that shares subterms can be exponentially long.
const MAX_TEXT: usize = 4096;

impl Types {
    pub fn show(&self, t: Type) -> String {
        let mut printer = Printer { types: self, text: String::new() };
        printer.show(t);
        printer.text
    }
}

struct Printer<'a> {
    types: &'a Types,
    text: String,
}

impl Printer<'_> {
    fn put(&mut self, text: &str) {
        self.text.push_str(text);
    }

    fn list<T>(&mut self, open: &str, items: &[T], close: &str, show: impl Fn(&mut Self, &T)) {
        self.put(open);
        for (i, item) in items.iter().enumerate() {
            self.put(if i > 0 { ", " } else { "" });
            if self.text.len() > MAX_TEXT {
                self.put("…");
                break;
            }
            show(self, item);
        }
        self.put(close);
    }

    fn applied(&mut self, head: &str, params: &[Type]) {
        self.put(head);
        self.list("{", params, "}", |printer, &param| printer.show(param));
    }

    fn show(&mut self, t: Type) {
        let types = self.types;
        if let Some(name) = types.name_of(t).map(|name| types.name(name)).filter(|name| name.wrapper == t) {
            return self.put(name.declaration.name.as_str());
        }
        match &*types.kind(t) {
            Kind::Bottom => self.put("Union{}"),
            Kind::Data { name, params } => self.applied(types.name(*name).declaration.name.as_str(), params),
            Kind::Union(members) => self.applied("Union", members),
            Kind::Var { name, .. } => self.put(name.as_str()),
            Kind::Vararg { element: None, .. } => self.put("Vararg"),
            Kind::Vararg { element, count } => {
                self.applied("Vararg", &element.iter().chain(count).copied().collect::<Vec<_>>());
            }
            Kind::UnionAll { var, body } => {
                self.show(*body);
                self.put(" where ");
                self.declaration(*var);
            }
            Kind::Value(value) => self.value(value),
        }
    }

    fn declaration(&mut self, var: Type) {
        let (lower, upper) = self.types.bounds(var);
        if lower != Type::BOTTOM {
            self.bound(lower);
            self.put("<:");
        }
        self.show(var);
        if (lower, upper) != (Type::BOTTOM, Type::ANY) {
            self.put("<:");
            self.bound(upper);
        }
    }

    fn bound(&mut self, t: Type) {
        let is_wrapper = self.types.name_of(t).is_some_and(|name| self.types.name(name).wrapper == t);
        let bare = is_wrapper || self.types.unwrap(t) == t;
        self.list(if bare { "" } else { "(" }, &[t], if bare { "" } else { ")" }, |printer, &t| {
            printer.show(t)
        });
    }

    fn value(&mut self, value: &Value) {
        let types = self.types;
        match value {
            Value::Bits(Type::INT64, bits) => self.put(&(*bits as i64).to_string()),
            Value::Bits(Type::BOOL, bits) => self.put(&(*bits != 0).to_string()),
            Value::Bits(Type::FLOAT64, bits) => self.put(&format!("{:?}", f64::from_bits(*bits))),
            Value::Bits(t, bits) => self.put(&format!("{}({bits:#x})", types.show(*t))),
            Value::Symbol(name) => self.put(&format!(":{name}")),
            Value::String(bytes) => self.put(&format!("{:?}", String::from_utf8_lossy(bytes))),
            Value::Type(t) => self.show(*t),
            Value::Struct(Type::NOTHING, _) => self.put("nothing"),
            Value::Struct(t, _) => {
                let fields: Vec<Value> = (0..).map_while(|i| types.field_of(value, i)).collect();
                let is_tuple = types.name_of(*t) == Some(NameId::TUPLE);
                if !is_tuple {
                    self.show(*t);
                }
                self.list("(", &fields, if is_tuple && fields.len() == 1 { ",)" } else { ")" }, Self::value);
            }
            Value::LongBits(..) | Value::Module(_) | Value::Object(..) => {
                self.put(&format!("{}(…)", types.show(types.type_of(value))));
            }
        }
    }
}
