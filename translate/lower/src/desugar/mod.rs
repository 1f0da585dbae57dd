//! Surface syntax to calls, assignments, scopes and plain control flow.

mod array;
mod assign;
mod broadcast;
mod call;
mod control;
mod defaults;
mod function;
mod generated;
mod signature;
mod toplevel;
mod type_definitions;
mod types;

use std::rc::Rc;

use julu_syntax::{Line, Literal, ModuleId, Node, Symbol};
use rustc_hash::FxHashMap;

use crate::forms::{block_items, form, int_node, is_signature, is_underscore, parts, undotted};
use crate::ir::Hints;
use crate::tree::{Constancy, Declarations, Ex, Id, Ids, Scope, base, core};
use crate::unparse::unparse;
use crate::{Context, Result, syntax_error};

pub struct Desugarer<'a> {
    cx: &'a mut dyn Context,
    module: ModuleId,
    line: Line,
    /// The file of the top-level statement.
    file: Option<Symbol>,
    ids: Ids,
    declarations: Declarations,
    scope_depth: usize,
    frame: Frame,
    /// How often each name has been assigned so far, in any scope.
    assignment_counts: FxHashMap<Symbol, u32>,
    /// The indexing expressions around this point, which give `begin` and `end` their meaning.
    indexings: Vec<array::Indexing>,
    /// The struct whose constructors are being defined.
    structure: Option<Rc<type_definitions::Structure>>,
    /// Within the constructor `S{A, B}(...)`: the parameters that a bare `new` stands for.
    constructor_params: Vec<Node>,
}

/// The state of one method's body, or of top-level code.
#[derive(Default)]
struct Frame {
    /// Zero at top level.
    depth: usize,
    file: Option<Symbol>,
    /// Where `break` and `continue` go.
    loops: Vec<(Id, Id)>,
    hints: Hints,
    /// The parameters that `@nospecialize` names. `None` stands for all.
    nospecialize: Vec<Option<Symbol>>,
    is_comprehension: bool,
    has_jumps: bool,
    has_return: bool,
    cleanup_depth: usize,
}

/// Stands for a temporary in surface syntax that is yet to be desugared.
fn temp_node(id: Id) -> Node {
    form!("#temp", int_node(id.0 as usize))
}

impl<'a> Desugarer<'a> {
    pub fn new(cx: &'a mut dyn Context, module: ModuleId, source: Line) -> Self {
        Desugarer {
            cx,
            module,
            line: source,
            file: source.file.filter(|file| *file != "none"),
            ids: Ids::default(),
            declarations: Declarations::default(),
            scope_depth: 0,
            frame: Frame::default(),
            assignment_counts: FxHashMap::default(),
            indexings: Vec::new(),
            structure: None,
            constructor_params: Vec::new(),
        }
    }

    fn error<T>(&self, message: impl Into<String>) -> Result<T> {
        syntax_error(message, self.line)
    }

    fn gensym(&mut self, name: &str) -> Symbol {
        Symbol::new(&format!("#{name}#{}", self.cx.unique()))
    }

    /// Desugars the contents of a new scope.
    fn scope(&mut self, is_soft: bool, body: impl FnOnce(&mut Self) -> Result<Ex>) -> Result<Scope> {
        let outer = std::mem::take(&mut self.declarations);
        self.scope_depth += 1;
        let body = body(self)?;
        self.scope_depth -= 1;
        Ok(Scope::new(is_soft, std::mem::replace(&mut self.declarations, outer), body))
    }

    fn scoped(&mut self, is_soft: bool, body: impl FnOnce(&mut Self) -> Result<Ex>) -> Result<Ex> {
        Ok(Ex::Scope(Box::new(self.scope(is_soft, body)?)))
    }

    /// Adds a step that evaluates `value`, and gives its temporary.
    fn bind(&mut self, value: Ex, steps: &mut Vec<Ex>) -> Id {
        let id = self.ids.fresh();
        steps.push(Ex::Bind(id, Box::new(value)));
        id
    }

    /// Makes `value` safe to repeat. As in Julia, a variable is simply read again.
    fn once(&mut self, value: Ex, steps: &mut Vec<Ex>) -> Ex {
        if value.is_atom() { value } else { Ex::Temp(self.bind(value, steps)) }
    }

    /// [`Self::once`] for syntax.
    fn once_node(&mut self, node: &Node, steps: &mut Vec<Ex>) -> Result<Node> {
        Ok(match parts(node) {
            ("", _) => node.clone(),
            ("...", [inner]) => form!("...", self.once_node(inner, steps)?),
            ("kw", [name, value]) => form!("kw", name.clone(), self.once_node(value, steps)?),
            _ => {
                let value = self.expr(node)?;
                temp_node(self.bind(value, steps))
            }
        })
    }

    fn exprs(&mut self, nodes: &[Node]) -> Result<Vec<Ex>> {
        nodes.iter().map(|node| self.expr(node)).collect()
    }

    fn expr(&mut self, node: &Node) -> Result<Ex> {
        match node {
            Node::Symbol(name) => self.name(*name),
            Node::GlobalRef(module, name) => Ok(Ex::Global(*module, *name)),
            Node::Literal(value) => Ok(Ex::literal(value.clone())),
            Node::Quote(tree) => Ok(Ex::quoted(tree)),
            Node::Line(_) => Ok(Ex::NOTHING),
            Node::Expr(_) => self.compound(node),
        }
    }

    fn name(&mut self, name: Symbol) -> Result<Ex> {
        if is_underscore(name) {
            return self.error(
                "all-underscore identifiers are write-only and their values cannot be used in expressions",
            );
        }
        if let Some(operator) = undotted(name) {
            return Ok(base!("BroadcastFunction"; Ex::Name(operator)));
        }
        Ok(self.index_bound(name).unwrap_or(Ex::Name(name)))
    }

    /// Moves to `line`, unless it belongs to a macro from another file: there the call says more.
    fn move_to(&mut self, line: Line) -> bool {
        self.file = self.file.or(line.file);
        let is_own = line.file == self.file || line.file == self.frame.file;
        if is_own {
            self.line = line;
        }
        is_own
    }

    fn block(&mut self, statements: &[Node]) -> Result<Ex> {
        let outer = self.line;
        let mut steps = Vec::with_capacity(statements.len());
        let last = statements.iter().rposition(|node| !matches!(node, Node::Line(_)));
        for statement in &statements[..last.map_or(0, |last| last + 1)] {
            match statement {
                Node::Line(line) => steps.extend(self.move_to(*line).then_some(Ex::Line(*line))),
                _ => steps.push(self.expr(statement)?),
            }
        }
        self.line = outer;
        Ok(Ex::Seq(steps))
    }

    fn compound(&mut self, node: &Node) -> Result<Ex> {
        match parts(node) {
            ("block", statements) => self.block(statements),
            ("call" | "." | ".&&" | ".||" | "comparison" | "do", _) => self.materialized(node),
            ("=", [signature, body]) if is_signature(signature) => self.function(node, signature, body),
            ("=", [target, value]) => self.assignment(target, value, Constancy::Variable),
            (".=", [target, value]) => self.broadcast_assignment(target, value),
            ("const", [declaration]) => self.constant(declaration),
            (kind @ ("local" | "global"), declared) => self.declaration(kind, declared, Constancy::Variable),
            ("function", [name]) => self.empty_function(node, name),
            ("function" | "->", [signature, body]) => self.function(node, signature, body),
            ("macro", [signature, body @ ..]) if body.len() <= 1 => {
                self.macro_definition(signature, body.first())
            }
            ("if" | "elseif", [condition, then, otherwise @ ..]) if otherwise.len() <= 1 => {
                self.conditional(condition, then, otherwise.first())
            }
            (head @ ("&&" | "||"), operands) => self.short_circuit(head == "&&", operands),
            ("while", [condition, body]) => self.while_loop(condition, body),
            ("for", [iterations, body]) => self.for_loop(iterations, body),
            (head @ ("break" | "continue"), []) => self.loop_exit(head == "break"),
            ("return", value) if value.len() <= 1 => self.return_value(value.first()),
            ("let", [bindings, body]) => self.let_block(block_items(bindings), body),
            // Unlike `try`, this makes no scope.
            ("tryfinally", [body, cleanup]) => {
                let body = self.expr(body)?;
                self.with_cleanup(body, |this| this.expr(cleanup))
            }
            ("try", [body, variable, handler, rest @ ..]) if rest.len() <= 2 => {
                self.try_block(body, variable, handler, rest)
            }
            (head @ ("symboliclabel" | "symbolicgoto"), [Node::Symbol(label)]) => {
                self.frame.has_jumps = true;
                Ok(if head == "symboliclabel" { Ex::Label(*label) } else { Ex::Goto(*label) })
            }
            ("tuple", items) => self.tuple(items),
            ("string", pieces) => self.plain_call(base!("string"), pieces),
            ("'", [operand]) => Ok(base!("adjoint"; self.expr(operand)?)),
            ("::", [value, ty]) => Ok(core!("typeassert"; self.expr(value)?, self.expr(ty)?)),
            (head @ ("<:" | ">:" | "-->"), operands) => {
                self.plain_call(Ex::Name(Symbol::new(head)), operands)
            }
            ("curly", [ty, params @ ..]) => self.type_application(node, ty, params),
            ("where", [body, vars @ ..]) => self.union_all(body, vars),
            ("ref", [array, indices @ ..]) => self.indexing(base!("getindex"), array, None, indices),
            ("vect" | "hcat" | "vcat" | "ncat", args) => self.array_literal(node, None, args),
            ("typed_hcat" | "typed_vcat" | "typed_ncat", [ty, args @ ..]) => {
                self.array_literal(node, Some(ty), args)
            }
            ("generator", [body, iterations @ ..]) => self.generator(body, iterations),
            ("flatten", [generator]) => Ok(base!("Flatten"; self.expr(generator)?)),
            ("comprehension", [generator]) => Ok(base!("collect"; self.expr(generator)?)),
            ("comprehension", [body, iterations @ ..]) => {
                Ok(base!("collect"; self.generator(body, iterations)?))
            }
            ("typed_comprehension", args @ [_, _]) => self.plain_call(base!("collect"), args),
            ("struct" | "abstract" | "primitive", _) => self.type_definition(node),
            ("using" | "import" | "export" | "public" | "module" | "toplevel", _) => {
                self.module_statement(node)
            }
            (head, [target, value]) if assign::is_updating(head) => self.update(head, target, value),
            _ => self.special_form(node),
        }
    }

    /// The forms that only macros write, and those that are errors here.
    fn special_form(&mut self, node: &Node) -> Result<Ex> {
        Ok(match parts(node) {
            ("#temp", [Node::Literal(Literal::Int(id))]) => Ex::Temp(Id(*id as u32)),
            ("#param", [Node::Literal(Literal::Int(index))]) => Ex::Param(*index as usize),
            ("inert", [tree]) => Ex::quoted(tree),
            ("copyast", [tree]) => core!("_copyast"; self.expr(tree)?),
            ("isdefined", [variable @ (Node::Symbol(_) | Node::GlobalRef(..)), ..]) => {
                Ex::IsDefined(Box::new(self.variable(variable)?))
            }
            ("islocal", [Node::Symbol(name)]) => Ex::IsLocal(*name),
            ("islocal", [Node::GlobalRef(..)]) | ("generated", []) => Ex::bool(false),
            ("locals", []) => Ex::Locals(self.ids.fresh()),
            ("new", args @ [_, ..]) => Ex::New(self.exprs(args)?),
            ("splatnew", args @ [_, _]) => self.plain_call(core!("_splat_new"), args)?,
            ("meta", [Node::Symbol(kind), args @ ..]) => self.meta(*kind, args),
            ("boundscheck", _) => Ex::bool(true),
            ("gc_preserve", [body, ..]) => self.expr(body)?,
            ("meta" | "inbounds" | "loopinfo" | "inline" | "noinline" | "purity" | "softscope", _)
            | ("gc_preserve_begin" | "gc_preserve_end" | "aliasscope" | "popaliasscope" | "line", _) => {
                Ex::NOTHING
            }
            ("latestworld" | "latestworld-if-toplevel", []) if self.frame.depth == 0 => Ex::LatestWorld,
            ("latestworld-if-toplevel", []) => Ex::NOTHING,
            ("thismodule", []) => Ex::module(self.module),
            ("foreigncall" | "cfunction", _) => call::unsupported_foreign("ccall"),
            ("opaque_closure", _) => {
                core!("throw_unsupported"; Ex::string("opaque closures"), Ex::string("use an ordinary closure"))
            }
            ("error" | "incomplete", [Node::Literal(Literal::String(message)), ..]) => {
                return self.error(String::from_utf8_lossy(message));
            }
            ("error" | "incomplete", [exception @ Node::Literal(_)]) => core!("throw"; self.expr(exception)?),
            ("$", _) => return self.error("\"$\" expression outside quote"),
            ("...", _) => return self.error("\"...\" expression outside call"),
            ("braces", _) => return self.error("{ } vector syntax is discontinued"),
            ("bracescat", _) => return self.error("{ } matrix syntax is discontinued"),
            ("::", _) => return self.error("invalid \"::\" syntax"),
            ("parameters", _) => return self.error("unexpected semicolon"),
            ("escape", _) => return self.error("\"esc(...)\" used outside of macro expansion"),
            _ => return self.error(format!("invalid syntax {}", unparse(node))),
        })
    }

    fn meta(&mut self, kind: Symbol, args: &[Node]) -> Ex {
        let hints = &mut self.frame.hints;
        match kind.as_str() {
            "inline" => hints.inline = true,
            "noinline" => hints.noinline = true,
            "counted" => hints.counted = true,
            "borrows" => hints.borrows = true,
            "aggressive_constprop" => hints.aggressive_constprop = true,
            "generated_only" => hints.generated_only = true,
            "nospecialize" if args.is_empty() => self.frame.nospecialize.push(None),
            "nospecialize" => {
                self.frame.nospecialize.extend(args.iter().filter_map(Node::as_symbol).map(Some))
            }
            _ => {}
        }
        Ex::NOTHING
    }

    fn get_property(&self, object: Ex, field: Ex) -> Ex {
        let getter = if self.module == ModuleId::CORE { core!("getfield") } else { base!("getproperty") };
        Ex::Call(vec![getter, object, field])
    }

    fn module_statement(&mut self, node: &Node) -> Result<Ex> {
        let (head, args) = parts(node);
        self.require_toplevel(head)?;
        let module = Ex::module(self.module);
        let step = match head {
            "using" | "import" => core!("_import"; module, Ex::bool(head == "using"), Ex::quoted(node)),
            "export" | "public" if args.iter().all(|name| name.as_symbol().is_some()) => {
                let names = args.iter().map(Ex::quoted);
                Ex::call(core!("_export"), [module, Ex::bool(head == "export")].into_iter().chain(names))
            }
            "export" | "public" => return self.error(format!("malformed \"{head}\" statement")),
            _ => core!("eval"; module, Ex::quoted(node)),
        };
        Ok(self.then_latest_world(step))
    }

    fn then_latest_world(&mut self, value: Ex) -> Ex {
        let mut steps = Vec::new();
        let value = self.bind(value, &mut steps);
        steps.extend([Ex::LatestWorld, Ex::Temp(value)]);
        Ex::Seq(steps)
    }

    fn require_toplevel(&self, what: &str) -> Result<()> {
        match self.frame.depth {
            0 => Ok(()),
            _ => self.error(format!("\"{what}\" expression not at top level")),
        }
    }
}
