//! Method definitions.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use julu_lower::ir::Body;
use julu_syntax::{Line, ModuleId, Symbol};
use julu_types::{Kind, MethodId, Type, Value, WorldAge};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

use crate::{Change, Thrown, World};
use julu_shelf::{Shelf, decode, encode};

#[derive(Serialize, Deserialize)]
pub struct Method {
    pub signature: Type,
    pub module: ModuleId,
    pub name: Symbol,
    pub source: Line,
    pub generator: Option<Value>,
    /// The world that its definition made.
    pub world: WorldAge,
    #[serde(skip)]
    body: OnceCell<Rc<Body>>,
    /// For a method of the image: the shelf of bodies and its place there.
    #[serde(skip)]
    stored: Option<(Rc<Shelf>, usize)>,
}

impl Method {
    pub fn body(&self) -> Rc<Body> {
        let load = || {
            let (shelf, index) = self.stored.as_ref().expect("a method has a body or comes from the image");
            Rc::new(decode(shelf.get(*index)))
        };
        self.body.get_or_init(load).clone()
    }
}

/// Every method ever defined, by [`MethodId`]: those of the image, then this session's.
#[derive(Default, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(crate) struct Methods {
    stored: Shelf,
    stored_bodies: Rc<Shelf>,
    /// The first world without it, for each method that was replaced or deleted.
    ended: FxHashMap<MethodId, WorldAge>,
    #[serde(skip)]
    decoded: RefCell<FxHashMap<MethodId, Rc<Method>>>,
    #[serde(skip)]
    added: Vec<Rc<Method>>,
}

impl Serialize for Methods {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut methods, mut bodies) = (self.stored.clone(), Shelf::clone(&self.stored_bodies));
        for method in &self.added {
            methods.push(&encode(method));
            bodies.push(&encode(&method.body()));
        }
        (methods, bodies, &self.ended).serialize(serializer)
    }
}

impl World {
    pub fn method_count(&self) -> u32 {
        (self.methods.stored.len() + self.methods.added.len()) as u32
    }

    pub fn method(&self, id: MethodId) -> Rc<Method> {
        let (methods, index) = (&self.methods, id.0 as usize);
        if let Some(added) = index.checked_sub(methods.stored.len()) {
            return methods.added[added].clone();
        }
        let load = || {
            let stored = Some((methods.stored_bodies.clone(), index));
            Rc::new(Method { stored, ..decode(methods.stored.get(index)) })
        };
        methods.decoded.borrow_mut().entry(id).or_insert_with(load).clone()
    }

    /// `param_types` starts with the function's own type; `type_vars` are outermost first.
    pub fn add_method(
        &mut self,
        param_types: &[Value],
        type_vars: &[Value],
        body: Rc<Body>,
        generator: Option<Value>,
    ) -> Result<MethodId, Thrown> {
        let signature = self.signature(param_types, type_vars, &body)?;
        let id = MethodId(self.method_count());
        let world = self.advance();
        self.methods.added.push(Rc::new(Method {
            signature,
            module: body.module,
            name: body.name,
            source: body.source,
            generator,
            world,
            body: OnceCell::from(body),
            stored: None,
        }));
        if let Some(replaced) = self.table.insert(&self.types, id, signature, world) {
            self.methods.ended.insert(replaced, world);
        }
        self.changes.push(Change::Method { signature });
        Ok(id)
    }

    pub(crate) fn delete_method(&mut self, id: MethodId) -> Result<(), Thrown> {
        let method = self.method(id);
        if self.methods.ended.contains_key(&id) {
            return Err(self.error(&format!("Method of {} already disabled", method.name)));
        }
        let world = self.advance();
        self.table.remove(&self.types, id, method.signature, world);
        self.methods.ended.insert(id, world);
        self.changes.push(Change::Method { signature: method.signature });
        Ok(())
    }

    fn signature(&mut self, param_types: &[Value], type_vars: &[Value], body: &Body) -> Result<Type, Thrown> {
        let params = self.check_params(param_types, body)?;
        let mut signature = self.types.tuple(&params);
        for var in type_vars.iter().rev() {
            let var = self.expect_var(var, "method signature")?;
            if !self.types.mentions(signature, var) {
                let name = self.var_name(var);
                self.warn(&format!("{} declares type variable {name} but does not use it.", describe(body)));
            }
            signature = self.types.signature(&[var], signature);
        }
        if self.types.has_free_vars(signature) {
            return Err(self.argument_error(&format!("{} has free type variables", describe(body))));
        }
        Ok(signature)
    }

    fn check_params(&self, param_types: &[Value], body: &Body) -> Result<Vec<Type>, Thrown> {
        let mut params = Vec::with_capacity(param_types.len());
        for (index, value) in param_types.iter().enumerate() {
            let &Value::Type(param) = value else { return Err(self.invalid_param(index, body)) };
            match &*self.types.kind(param) {
                Kind::Vararg { .. } if index + 1 < param_types.len() => {
                    return Err(
                        self.argument_error(&format!("Vararg on non-final argument in {}", describe(body)))
                    );
                }
                Kind::Bottom => return Err(self.error("Tuple field type cannot be Union{}")),
                _ => params.push(param),
            }
        }
        self.check_function_type(params.first().copied().unwrap_or(Type::BOTTOM))?;
        Ok(params)
    }

    fn check_function_type(&self, function: Type) -> Result<(), Thrown> {
        let bound = match &*self.types.kind(function) {
            Kind::Var { upper, .. } if *upper != Type::ANY => *upper,
            Kind::Var { .. } | Kind::Vararg { .. } | Kind::Bottom => {
                return Err(self.error("function type in method definition is not a type"));
            }
            _ => function,
        };
        let name = match bound {
            Type::ANY => "Any",
            Type::FUNCTION => "Function",
            Type::BUILTIN => "Builtin",
            _ => match self.builtin_name(bound) {
                Some(name) => name.as_str(),
                None => return Ok(()),
            },
        };
        Err(self.error(&format!("cannot add methods to builtin function `{name}`")))
    }

    fn invalid_param(&self, index: usize, body: &Body) -> Thrown {
        let argument = match body.vars.get(index).map(|var| var.name.as_str()) {
            Some(name) if !name.is_empty() && !name.starts_with('#') => name.to_owned(),
            _ => format!("number {index}"),
        };
        self.argument_error(&format!("invalid type for argument {argument} in {}", describe(body)))
    }
}

fn describe(body: &Body) -> String {
    let file = body.source.file.map_or("none", Symbol::as_str);
    format!("method definition for {} at {file}:{}", body.name, body.source.line)
}
