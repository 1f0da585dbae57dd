//! Method definitions.

use std::cell::{OnceCell, RefCell};
use std::rc::Rc;

use julu_lower::ir::Body;
use julu_syntax::{Line, ModuleId, Symbol};
use julu_types::{Kind, MethodId, Type, Value, WorldAge, WorldRange};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

use crate::{Change, Thrown, World};
use julu_shelf::{Handle, Shelf, decode, encode, for_each_handle};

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
    fn new(signature: Type, generator: Option<Value>, world: WorldAge, body: Rc<Body>) -> Method {
        let Body { module, name, source, .. } = *body;
        Method { signature, module, name, source, generator, world, body: body.into(), stored: None }
    }

    /// Whether all that is left of it, since it was replaced, is what a `Method` object shows.
    pub fn has_lost_code(&self) -> bool {
        self.body().block.is_empty()
    }

    /// A generator stays out, so that the bytes refer to nothing that must be kept.
    fn without_code(&self) -> Box<[u8]> {
        let body = self.body();
        let vars = body.vars[..body.param_count as usize].to_vec();
        let (static_params, keywords) = (body.static_params.clone(), body.keywords.clone());
        self.with_body(&Body { vars, static_params, keywords, block: Vec::new(), ..*body })
    }

    fn with_body(&self, body: &Body) -> Box<[u8]> {
        encode(&(self.signature, self.world, body)).into()
    }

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
    /// The first world without it, for each method that was replaced or deleted and still has its code.
    ended: FxHashMap<MethodId, WorldAge>,
    #[serde(skip)]
    decoded: RefCell<FxHashMap<MethodId, Rc<Method>>>,
    /// The session's, each encoded if it has been put away. The others are in `decoded`.
    #[serde(skip)]
    added: Vec<Box<[u8]>>,
}

impl Methods {
    fn get(&self, id: MethodId) -> Rc<Method> {
        let index = id.0 as usize;
        let load = || match index.checked_sub(self.stored.len()) {
            Some(added) => {
                let (signature, world, body) = decode(&self.added[added]);
                Method::new(signature, None, world, body)
            }
            None => {
                Method { stored: Some((self.stored_bodies.clone(), index)), ..decode(self.stored.get(index)) }
            }
        };
        self.decoded.borrow_mut().entry(id).or_insert_with(|| Rc::new(load())).clone()
    }
}

impl Serialize for Methods {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut methods, mut bodies) = (self.stored.clone(), Shelf::clone(&self.stored_bodies));
        for index in self.stored.len()..self.stored.len() + self.added.len() {
            let method = &self.get(MethodId(index as u32));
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
        self.methods.get(id)
    }

    /// Drops the code of the methods that no kept world has, and encodes the others where it can.
    pub(crate) fn reclaim_methods(&mut self, visit: &mut dyn FnMut(Handle)) {
        let (methods, past) = (&mut self.methods, &mut self.past);
        let first_added = methods.stored.len();
        let mut ids: Vec<MethodId> =
            methods.decoded.get_mut().keys().chain(methods.ended.keys()).copied().collect();
        // Newest first, as a generator needs the world of its method, and so the methods before it.
        ids.sort_unstable_by(|a, b| b.cmp(a));
        ids.dedup();
        for id in ids {
            let Some(added) = (id.0 as usize).checked_sub(first_added) else { break };
            let method = methods.get(id);
            let worlds = methods.ended.get(&id).map(|end| WorldRange { first: method.world, last: end - 1 });
            if worlds.is_some_and(|worlds| past.gives_up(worlds)) {
                methods.ended.remove(&id);
                methods.added[added] = method.without_code();
            } else if methods.added[added].is_empty() {
                let mut holds_objects = false;
                for_each_handle(&(&method.generator, method.body()), &mut |handle| {
                    holds_objects |= handle.kind == "ObjectId";
                    visit(handle);
                });
                if method.generator.is_some() {
                    past.keep(method.world);
                }
                if holds_objects || method.generator.is_some() {
                    continue;
                }
                methods.added[added] = method.with_body(&method.body());
            }
            methods.decoded.get_mut().remove(&id);
        }
        methods.decoded.get_mut().shrink_to_fit();
        methods.ended.shrink_to_fit();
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
        self.methods.added.push(Box::default());
        self.methods.decoded.get_mut().insert(id, Rc::new(Method::new(signature, generator, world, body)));
        if let Some(replaced) = self.table.insert(&self.types, id, signature, world) {
            self.methods.ended.insert(replaced, world);
        }
        self.changes.push(Change::Method { signature });
        Ok(id)
    }

    pub(crate) fn delete_method(&mut self, id: MethodId) -> Result<(), Thrown> {
        let method = self.method(id);
        if self.methods.ended.contains_key(&id) || method.has_lost_code() {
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
