//! Resolves each name to a local or a global, and records how each local is used.

mod functions;

use indexmap::IndexSet;
use julu_syntax::{Line, ModuleId, Symbol};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::forms::is_underscore;
use crate::tree::{
    ClosureId, Constancy, Embedded, Ex, Id, LocalId, Method, Scope, SignatureNeeds, Thunk, base, core,
};
use crate::{Context, Result, syntax_error};

pub type OrderedSet<T> = IndexSet<T, FxBuildHasher>;

#[derive(Default)]
pub struct Bindings {
    pub locals: Vec<Local>,
    pub closures: Vec<Closure>,
    /// When each region ends. A region is code that may be skipped or left early.
    pub region_ends: Vec<u32>,
    /// The globals that are assigned, each with whether a scope or a function assigns it.
    pub assigned_globals: OrderedSet<(ModuleId, Symbol, bool)>,
    /// Those of them that hide a name from a `using`.
    pub hiding_globals: Vec<(ModuleId, Symbol)>,
    /// Whether the top-level code itself loops.
    pub has_loops: bool,
}

#[derive(Clone)]
pub enum LocalKind {
    Variable,
    Parameter,
    Static,
    Embedded(Embedded),
}

pub struct Local {
    pub name: Symbol,
    pub kind: LocalKind,
    /// How many functions enclose the declaration.
    pub depth: usize,
    pub declared_type: Option<Ex>,
    pub assignment_count: u32,
    /// The time and region of an assignment that holds until the region ends.
    pub definition: Option<(u32, usize)>,
    /// Whether a closure, or a loop within the variable's scope, assigns it.
    pub is_assigned_repeatedly: bool,
    pub may_be_undefined: bool,
    pub is_boxed: bool,
    loop_depth: usize,
    closure: Option<ClosureId>,
}

/// An inner function, or one definition of a global function.
pub struct Closure {
    /// The closure's type. `None` for a global function.
    pub type_name: Option<Symbol>,
    /// The local that names it.
    pub variable: Option<LocalId>,
    pub depth: usize,
    pub created_at: u32,
    pub captures: OrderedSet<LocalId>,
    /// The locals that its signatures use, and those of the closures inside it.
    pub signature_locals: OrderedSet<LocalId>,
    /// The names declared `global` around a global function.
    pub declared_globals: Vec<Symbol>,
}

#[derive(Clone, Copy)]
enum Meaning {
    Local(LocalId),
    Global,
}

pub fn resolve_thunk(
    cx: &mut dyn Context,
    module: ModuleId,
    thunk: &mut Thunk,
    interactive: bool,
    assigned_at_top: &mut FxHashSet<Symbol>,
) -> Result<Bindings> {
    let declarations = &mut thunk.scope.declarations;
    assigned_at_top.extend(declarations.assigned.drain(..).map(|(name, _)| name));
    let mut resolver = Resolver::new(cx, module, thunk.source, assigned_at_top);
    resolver.interactive = interactive;
    resolver.check_declarations(&thunk.scope)?;
    thunk.scope.declarations.globals.clear();
    for embedded in &thunk.embedded {
        let local = resolver.declare(embedded.name, LocalKind::Embedded(embedded.clone()));
        let local = &mut resolver.bindings.locals[local];
        local.is_boxed = embedded.is_boxed;
        local.declared_type = embedded.declared_type.clone().map(Ex::Const);
    }
    resolver.scope(&mut thunk.scope)?;
    Ok(resolver.bindings)
}

pub fn resolve_method(cx: &mut dyn Context, module: ModuleId, method: &mut Method) -> Result<Bindings> {
    let no_globals = FxHashSet::default();
    let mut resolver = Resolver::new(cx, module, method.source, &no_globals);
    resolver.method(method, &mut SignatureNeeds::default())?;
    Ok(resolver.bindings)
}

struct Resolver<'a> {
    cx: &'a mut dyn Context,
    module: ModuleId,
    interactive: bool,
    assigned_at_top: &'a FxHashSet<Symbol>,
    bindings: Bindings,
    line: Line,
    /// What each name means, innermost last, with the position of its declaration in `declared`.
    meanings: FxHashMap<Symbol, Vec<(Meaning, usize)>>,
    declared: Vec<Symbol>,
    /// The functions around this point.
    closures: Vec<ClosureId>,
    /// The name of the outermost of them, if it has a plain one.
    outermost_name: Option<Symbol>,
    params: Vec<LocalId>,
    in_method: bool,
    in_hard_scope: bool,
    scope_depth: usize,
    loop_depth: usize,
    /// Set while in a signature.
    signature: Option<SignatureNeeds>,
    clock: u32,
    region: usize,
}

impl<'a> Resolver<'a> {
    fn new(
        cx: &'a mut dyn Context,
        module: ModuleId,
        line: Line,
        assigned_at_top: &'a FxHashSet<Symbol>,
    ) -> Self {
        Resolver {
            cx,
            module,
            interactive: false,
            assigned_at_top,
            bindings: Bindings { region_ends: vec![u32::MAX], ..Bindings::default() },
            line,
            meanings: FxHashMap::default(),
            declared: Vec::new(),
            closures: Vec::new(),
            outermost_name: None,
            params: Vec::new(),
            in_method: false,
            in_hard_scope: false,
            scope_depth: 0,
            loop_depth: 0,
            signature: None,
            clock: 0,
            region: 0,
        }
    }

    fn error<T>(&self, message: impl Into<String>) -> Result<T> {
        syntax_error(message, self.line)
    }

    fn tick(&mut self) -> u32 {
        self.clock += 1;
        self.clock
    }

    fn meaning(&self, name: Symbol) -> Option<(Meaning, usize)> {
        self.meanings.get(&name)?.last().copied()
    }

    fn local_named(&self, name: Symbol) -> Option<LocalId> {
        match self.meaning(name)? {
            (Meaning::Local(local), _) => Some(local),
            (Meaning::Global, _) => None,
        }
    }

    fn introduce(&mut self, name: Symbol, meaning: Meaning) {
        self.meanings.entry(name).or_default().push((meaning, self.declared.len()));
        self.declared.push(name);
    }

    fn forget_since(&mut self, mark: usize) {
        for name in self.declared.drain(mark..) {
            self.meanings.get_mut(&name).and_then(Vec::pop);
        }
    }

    fn declare(&mut self, name: Symbol, kind: LocalKind) -> LocalId {
        let local = self.bindings.locals.len();
        self.bindings.locals.push(Local {
            name,
            kind,
            depth: self.closures.len(),
            declared_type: None,
            assignment_count: 0,
            definition: None,
            is_assigned_repeatedly: false,
            may_be_undefined: false,
            is_boxed: false,
            loop_depth: self.loop_depth,
            closure: None,
        });
        self.introduce(name, Meaning::Local(local));
        local
    }

    fn check_declarations(&self, scope: &Scope) -> Result<()> {
        if scope.declarations.globals.is_empty() {
            return Ok(());
        }
        let globals: FxHashSet<_> = scope.declarations.globals.iter().collect();
        match scope.declarations.locals.iter().find(|name| globals.contains(name)) {
            Some(name) => self.error(format!("variable \"{name}\" declared both local and global")),
            None => Ok(()),
        }
    }

    fn scope(&mut self, scope: &mut Scope) -> Result<()> {
        if let Some(initial) = &mut scope.initial {
            self.resolve(initial)?;
        }
        self.scope_from(scope, self.declared.len())
    }

    /// The names declared since `mark` are the parameters of the scope's method.
    fn scope_from(&mut self, scope: &mut Scope, mark: usize) -> Result<()> {
        self.check_declarations(scope)?;
        let own_mark = self.declared.len();
        let was_hard = self.in_hard_scope;
        self.in_hard_scope |= !scope.is_soft;
        let declarations = std::mem::take(&mut scope.declarations);
        for (names, what) in [(&declarations.locals, "local"), (&declarations.globals, "global")] {
            for &name in names {
                match self.meaning(name) {
                    Some((_, position)) if position >= own_mark => {}
                    Some((Meaning::Local(local), position)) if position >= mark => {
                        return self.conflict(what, local);
                    }
                    _ if what == "global" => self.introduce(name, Meaning::Global),
                    _ => scope.locals.push(self.declare(name, LocalKind::Variable)),
                }
            }
        }
        for (name, line) in declarations.assigned {
            let is_new = match self.meaning(name) {
                Some((Meaning::Local(local), position)) => match self.bindings.locals[local].kind {
                    LocalKind::Static if position >= mark => return self.conflict("local", local),
                    LocalKind::Static => true,
                    _ => false,
                },
                Some((Meaning::Global, _)) => false,
                None => !self.means_global_softly(name, line),
            };
            if is_new {
                scope.locals.push(self.declare(name, LocalKind::Variable));
            }
        }
        if let (Some(_), Some(&first)) = (&scope.initial, scope.locals.first()) {
            self.assign(first)?;
        }
        self.scope_depth += 1;
        self.resolve(&mut scope.body)?;
        self.scope_depth -= 1;
        self.in_hard_scope = was_hard;
        self.forget_since(own_mark);
        Ok(())
    }

    fn conflict(&self, what: &str, local: LocalId) -> Result<()> {
        let Local { name, kind, .. } = &self.bindings.locals[local];
        let other = if matches!(kind, LocalKind::Static) { "a static parameter" } else { "an argument" };
        self.error(format!("{what} variable name \"{name}\" conflicts with {other}"))
    }

    /// Whether assigning to `name`, which no scope declares, sets a global.
    fn means_global_softly(&mut self, name: Symbol, line: Line) -> bool {
        if self.in_hard_scope
            || !(self.assigned_at_top.contains(&name) || self.cx.is_global(self.module, name))
        {
            return false;
        }
        if !self.interactive {
            let message = format!(
                "Assignment to `{name}` in soft scope is ambiguous because a global variable by the same name exists: \
                 `{name}` will be treated as a new local. Disambiguate by using `local {name}` to suppress this \
                 warning or `global {name}` to assign to the existing global variable."
            );
            self.cx.warn(&message, line);
        }
        self.interactive
    }

    /// Records that code here uses `local`.
    fn reach(&mut self, local: LocalId) -> Result<()> {
        let Local { name, kind, depth, .. } = &self.bindings.locals[local];
        if *depth == self.closures.len() || matches!(kind, LocalKind::Embedded(_)) {
            return Ok(());
        }
        if let Some(needs) = self.signature.as_mut().filter(|_| !matches!(kind, LocalKind::Static)) {
            if *depth > 0 {
                return self.error(format!("local variable {name} cannot be used in closure declaration"));
            }
            needs.has_locals = true;
            self.bindings.closures[self.closures[0]].signature_locals.insert(local);
            return Ok(());
        }
        for &closure in self.closures[*depth..].iter().rev() {
            if !self.bindings.closures[closure].captures.insert(local) {
                break;
            }
        }
        Ok(())
    }

    fn is_defined_here(&self, local: LocalId) -> bool {
        let local = &self.bindings.locals[local];
        !matches!(local.kind, LocalKind::Variable)
            || local.definition.is_some_and(|(_, region)| self.bindings.region_ends[region] == u32::MAX)
    }

    fn read(&mut self, local: LocalId) -> Result<()> {
        if !self.is_defined_here(local) {
            self.bindings.locals[local].may_be_undefined = true;
        }
        self.reach(local)
    }

    fn assign(&mut self, id: LocalId) -> Result<()> {
        let (now, is_defined) = (self.tick(), self.is_defined_here(id));
        let local = &mut self.bindings.locals[id];
        local.assignment_count += 1;
        local.is_assigned_repeatedly |=
            local.depth != self.closures.len() || local.loop_depth != self.loop_depth;
        if !is_defined || matches!(local.kind, LocalKind::Parameter) {
            local.definition = Some((now, self.region));
        }
        self.reach(id)
    }

    /// Resolves a `Name`, without counting it as a use.
    fn look_up(&mut self, variable: &mut Ex) {
        if let Ex::Name(name) = *variable {
            *variable = self.local_named(name).map_or(Ex::Global(self.module, name), Ex::Local);
        }
    }

    fn in_region(&mut self, resolve: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let outer = std::mem::replace(&mut self.region, self.bindings.region_ends.len());
        self.bindings.region_ends.push(u32::MAX);
        resolve(self)?;
        self.bindings.region_ends[self.region] = self.tick();
        self.region = outer;
        Ok(())
    }

    fn skippable(&mut self, code: &mut Ex) -> Result<()> {
        self.in_region(|this| this.resolve(code))
    }

    fn loop_body(&mut self, body: &mut Ex) -> Result<()> {
        self.bindings.has_loops |= !self.in_method;
        self.loop_depth += 1;
        self.skippable(body)?;
        self.loop_depth -= 1;
        Ok(())
    }

    fn resolve(&mut self, code: &mut Ex) -> Result<()> {
        self.look_up(code);
        match code {
            Ex::Param(index) => match self.params.get(*index) {
                Some(&local) => *code = Ex::Local(local),
                None => return self.error("malformed parameter reference"),
            },
            Ex::Local(local) => self.read(*local)?,
            Ex::Global(_, name) => self.signature.iter_mut().for_each(|needs| needs.globals.push(*name)),
            Ex::Line(line) => self.line = *line,
            Ex::Assign(pair, constancy) => {
                self.resolve(&mut pair[1])?;
                self.assignment(&mut pair[0], constancy)?;
            }
            Ex::DeclareType(pair) => {
                self.resolve(&mut pair[1])?;
                if self.declare_type(pair)? {
                    *code = Ex::NOTHING;
                }
            }
            Ex::RequireLocal(name) => match self.local_named(*name) {
                Some(_) => *code = Ex::NOTHING,
                None => return self.error("no outer local variable declaration exists for \"for outer\""),
            },
            Ex::IsLocal(name) => *code = Ex::bool(self.local_named(*name).is_some()),
            Ex::Locals(dictionary) => {
                *code = self.locals_dictionary(*dictionary);
                self.resolve(code)?;
            }
            Ex::If(arms) => {
                self.resolve(&mut arms[0])?;
                arms[1..].iter_mut().try_for_each(|arm| self.skippable(arm))?;
            }
            Ex::And(pair) | Ex::Or(pair) => {
                self.resolve(&mut pair[0])?;
                self.skippable(&mut pair[1])?;
            }
            Ex::Loop(_, body) => self.loop_body(body)?,
            Ex::For { iterable, body, .. } => {
                self.resolve(iterable)?;
                self.loop_body(body)?;
            }
            Ex::Block(..) | Ex::Try { .. } | Ex::Finally(_) => {
                code.for_each_child(&mut |part| self.skippable(part))?
            }
            Ex::Scope(scope) => self.scope(scope)?,
            Ex::Function(function) => self.function(function)?,
            _ => code.for_each_child(&mut |child| self.resolve(child))?,
        }
        Ok(())
    }

    fn assignment(&mut self, variable: &mut Ex, constancy: &mut Constancy) -> Result<()> {
        self.look_up(variable);
        match (&*variable, *constancy) {
            (Ex::Local(_), Constancy::Const) => {
                self.error("unsupported `const` declaration on local variable")
            }
            (Ex::Local(local), _) => self.assign(*local),
            (_, Constancy::Const | Constancy::ConstIfGlobal) if self.in_method => {
                self.error("`global const` declaration not allowed inside function")
            }
            (Ex::Global(module, name), Constancy::Variable) => {
                self.bindings.assigned_globals.insert((*module, *name, self.scope_depth > 1));
                if self.scope_depth <= 1 && self.cx.is_inherited(*module, *name) {
                    self.bindings.hiding_globals.push((*module, *name));
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Gives whether the variable is local, which leaves nothing to run.
    fn declare_type(&mut self, [variable, ty]: &mut [Ex; 2]) -> Result<bool> {
        self.look_up(variable);
        let local = match *variable {
            Ex::Local(local) => &mut self.bindings.locals[local],
            Ex::Global(_, name) if self.in_method => {
                return self.error(format!("type declaration for global \"{name}\" not at top level"));
            }
            _ => return Ok(false),
        };
        let name = local.name;
        if local.depth != self.closures.len() {
            return self.error(format!("type of \"{name}\" declared in inner scope"));
        }
        match local.declared_type.replace(ty.clone()) {
            Some(_) => self.error(format!("multiple type declarations for \"{name}\"")),
            None => Ok(true),
        }
    }

    fn locals_dictionary(&self, id: Id) -> Ex {
        let empty = Ex::Call(vec![core!("apply_type"; base!("Dict"), core!("Symbol"), core!("Any"))]);
        let mut steps = vec![Ex::Bind(id, Box::new(empty))];
        for &name in self.declared.iter().collect::<OrderedSet<_>>() {
            if self.local_named(name).is_some() && !name.as_str().starts_with('#') && !is_underscore(name) {
                let store = base!("setindex!"; Ex::Temp(id), Ex::Name(name), Ex::symbol(name));
                steps.push(Ex::branch(Ex::IsDefined(Box::new(Ex::Name(name))), store, Ex::NOTHING));
            }
        }
        Ex::after(steps, Ex::Temp(id))
    }
}
