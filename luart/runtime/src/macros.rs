//! Runs macros and the generators of `@generated` methods for the translator.

use std::rc::Rc;

use julu_infer::Generate;
use julu_lower::ir::Body;
use julu_lower::{Context, LowerError};
use julu_syntax::{Line, Literal, ModuleId, Node, Symbol};
use julu_types::{Lookup, Type, Value};

use crate::Stage;
use crate::heap::Boxed;
use crate::machine::{Fault, Machine, Result};

struct Expander<'a> {
    machine: &'a Machine,
    /// What a macro threw, and where it was called.
    fault: Option<(Fault, Line)>,
}

impl Context for Expander<'_> {
    fn call_macro(
        &mut self,
        module: ModuleId,
        name: &Node,
        source: Line,
        args: &[Node],
    ) -> std::result::Result<(Node, ModuleId), LowerError> {
        self.machine.call_macro(module, name, source, args).map_err(|fault| {
            self.fault = Some((fault, source));
            LowerError::Thrown
        })
    }

    fn unique(&mut self) -> u32 {
        self.machine.world.borrow_mut().unique()
    }

    fn closure_number(&mut self, module: ModuleId, function: Option<Symbol>) -> u32 {
        self.machine.world.borrow_mut().closure_number(module, function)
    }

    fn is_global(&mut self, module: ModuleId, name: Symbol) -> bool {
        self.machine.world.borrow().owns_global(module, name)
    }

    fn is_inherited(&mut self, module: ModuleId, name: Symbol) -> bool {
        let world = self.machine.world.borrow();
        world.owner(module, name, world.age).is_some_and(|(owner, _)| owner != module)
    }

    fn warn(&mut self, message: &str, source: Line) {
        let place = format!("{}:{}", source.file.map_or("none", Symbol::as_str), source.line);
        self.machine.warn(&format!("┌ Warning: {message}\n└ @ {place}"));
    }
}

impl Machine {
    /// Runs a step of lowering, and turns its errors into Julia's. What a macro throws becomes a `LoadError`.
    pub fn lowering<T>(
        &self,
        step: impl FnOnce(&mut dyn Context) -> std::result::Result<T, LowerError>,
    ) -> Result<T> {
        self.lowering_with(step, |fault, source| {
            let file = source.file.map_or("none", Symbol::as_str);
            let wrapped = self.record(fault).and_then(|record| self.load_error(&record, file, source.line));
            wrapped.map_or_else(|fault| fault, Fault::Raised)
        })
    }

    /// Julia's `macroexpand`, which lets through what a macro throws.
    pub fn macroexpand(&self, module: ModuleId, tree: &Node, recursive: bool) -> Result<Node> {
        self.lowering_with(
            |context| julu_lower::macroexpand(context, module, tree, recursive),
            |fault, _| fault,
        )
    }

    fn lowering_with<T>(
        &self,
        step: impl FnOnce(&mut dyn Context) -> std::result::Result<T, LowerError>,
        macro_failed: impl FnOnce(Fault, Line) -> Fault,
    ) -> Result<T> {
        let mut expander = Expander { machine: self, fault: None };
        self.timed(Stage::Lower, || step(&mut expander)).map_err(|error| match error {
            LowerError::Syntax { message, source: Line { line, file: Some(file) } }
                if line > 0 && file != "none" =>
            {
                self.error(&format!("syntax: {message} around {file}:{line}"))
            }
            LowerError::Syntax { message, .. } => self.error(&format!("syntax: {message}")),
            LowerError::Thrown => match expander.fault.take() {
                Some((fault, source)) => macro_failed(fault, source),
                None => self.error("a macro failed"),
            },
        })
    }

    /// The value of a macro's name, which may be qualified.
    fn macro_named(&self, module: ModuleId, name: &Node) -> Result<Boxed> {
        match (name, name.args_of(".")) {
            (Node::Symbol(name), _) => self.latest_global(module, *name),
            (Node::GlobalRef(module, name), _) => self.latest_global(*module, *name),
            (Node::Literal(_), _) => self.with_heap(|heap| heap.trees()?.boxed(name)),
            (_, Some([parent, Node::Quote(name)])) => {
                let parent = self.macro_named(module, parent)?;
                self.macro_named(self.with_heap(|heap| heap.as_module("getglobal", &parent))?, name)
            }
            _ => Err(self.error("syntax: invalid macro name")),
        }
    }

    fn latest_global(&self, module: ModuleId, name: Symbol) -> Result<Boxed> {
        let constant = self.world.borrow().constant(module, name);
        constant.map_or_else(|| self.global(module, name), |value| self.boxed(&value))
    }

    fn call_macro(
        &self,
        module: ModuleId,
        name: &Node,
        source: Line,
        args: &[Node],
    ) -> Result<(Node, ModuleId)> {
        let mut call = vec![self.macro_named(module, name)?];
        let home = self.with_heap(|heap| {
            let trees = heap.trees()?;
            for arg in [Node::Line(source), Node::Literal(Literal::Module(module))].iter().chain(args) {
                call.push(trees.boxed(arg)?);
            }
            let tags: Vec<Type> = call.iter().map(|arg| arg.tag).collect();
            Ok(match heap.world.table.covering(heap.types, heap.types.tuple(&tags), heap.world.age).0 {
                Lookup::Found(found) => heap.world.method(found.method).module,
                _ => module,
            })
        })?;
        let expansion = self.call(&call, self.latest_age())?;
        Ok((self.with_heap(|heap| heap.trees()?.node(&expansion))?, home))
    }

    pub fn generate(&self, request: &Generate) -> Result<Rc<Body>> {
        let method = self.world.borrow().method(request.method);
        let written = method.body();
        // Base is written as one whole, so its generators may use all of it.
        let age = if self.load_failures.get().is_some() {
            self.latest_age()
        } else {
            method.world.max(self.base_age.get())
        };
        let call = self.with_heap(|heap| {
            let types = heap.types;
            let mut values: Vec<Value> = request.arg_types.iter().map(|&ty| Value::Type(ty)).collect();
            if written.is_vararg {
                let rest = values.split_off(written.param_count as usize - 1);
                values.push(types.make_tuple(rest));
            }
            let static_params =
                request.static_params.iter().zip(&written.static_params).map(|(param, &name)| {
                    types.param_value(param.unwrap_or_else(|| types.new_var(name, Type::BOTTOM, Type::ANY)))
                });
            let head =
                method.generator.iter().cloned().chain([Value::Bits(Type::UINT64, self.age.get().into())]);
            let mut call = head
                .chain(static_params)
                .chain(values)
                .map(|value| heap.boxed(&value))
                .collect::<Result<Vec<_>>>()?;
            call.insert(2, heap.trees()?.boxed(&Node::Line(method.source))?);
            Ok(call)
        })?;
        let generated = self.call(&call, age)?;
        let tree = self.with_heap(|heap| heap.trees()?.node(&generated))?;
        let body = self.lowering(|context| julu_lower::lower_generated(context, &written, &tree))?;
        body.map(Rc::new).ok_or_else(|| {
            self.error(
                "The function body AST defined by this @generated function is not pure. \
                 This likely means it contains a closure, a comprehension or a generator.",
            )
        })
    }
}
