//! `using` and `import` statements.

use julu_syntax::{ModuleId, Node, Symbol};
use julu_types::Value;

use crate::bindings::Meaning;
use crate::{Resolved, Thrown, World};

/// `..A.b as c`.
struct Path {
    dots: usize,
    names: Vec<Symbol>,
    rename: Option<Symbol>,
}

impl Path {
    fn read(tree: &Node) -> Option<Path> {
        if let Some([path, rename]) = tree.args_of("as") {
            return Some(Path { rename: Some(rename.as_symbol()?), ..Path::read(path)? });
        }
        let parts: Vec<Symbol> = tree.args_of(".")?.iter().map(Node::as_symbol).collect::<Option<_>>()?;
        let dots = parts.iter().position(|part| *part != ".")?;
        Some(Path { dots, names: parts[dots..].to_vec(), rename: None })
    }
}

/// `using A, B` has only `items`; `using A: b, c` also has a `source`.
struct Statement {
    source: Option<Path>,
    items: Vec<Path>,
}

impl Statement {
    fn read(tree: &Node) -> Option<Statement> {
        let args = &tree.as_expr()?.args;
        let paths = |trees: &[Node]| trees.iter().map(Path::read).collect::<Option<Vec<Path>>>();
        match args.first()?.args_of(":") {
            Some([source, items @ ..]) => {
                Some(Statement { source: Some(Path::read(source)?), items: paths(items)? })
            }
            _ => Some(Statement { source: None, items: paths(args)? }),
        }
    }
}

struct Importer<'a> {
    world: &'a mut World,
    into: ModuleId,
    is_using: bool,
}

impl Importer<'_> {
    fn keyword(&self) -> &'static str {
        if self.is_using { "using" } else { "import" }
    }

    /// The module where a path starts, and the names left to follow.
    fn start<'p>(&self, path: &'p Path) -> Result<(ModuleId, &'p [Symbol]), Thrown> {
        if path.dots > 0 {
            let module = (1..path.dots).fold(self.into, |module, _| self.world.module_parent(module));
            return Ok((module, &path.names));
        }
        let name = path.names[0];
        let missing = || self.world.argument_error(&format!("Package {name} not found in current path."));
        Ok((self.world.root(name).ok_or_else(missing)?, &path.names[1..]))
    }

    fn descend(&self, from: ModuleId, names: &[Symbol]) -> Result<ModuleId, Thrown> {
        names.iter().try_fold(from, |module, &name| {
            match self.world.resolve(module, name, self.world.age).0 {
                Resolved::Constant(Value::Module(inner)) => Ok(inner),
                Resolved::Undefined => Err(self.world.undefined(module, name)),
                _ => Err(self
                    .world
                    .error(&format!("invalid {} path: \"{name}\" does not name a module", self.keyword()))),
            }
        })
    }

    fn module_at(&self, path: &Path) -> Result<ModuleId, Thrown> {
        let (start, names) = self.start(path)?;
        self.descend(start, names)
    }

    fn run(&mut self, statement: &Statement) -> Result<(), Thrown> {
        let source = statement.source.as_ref().map(|path| self.module_at(path)).transpose()?;
        for item in &statement.items {
            if source.is_none() && self.is_using {
                let used = self.module_at(item)?;
                self.world.add_using(self.into, used);
                continue;
            }
            let (start, names) = source.map_or_else(|| self.start(item), |it| Ok((it, &item.names[..])))?;
            let (module, name) = match names.split_last() {
                Some((&name, outer)) => (self.descend(start, outer)?, name),
                None => (start, item.names[0]),
            };
            let local = item.rename.unwrap_or(name);
            self.check_rename(name, local)?;
            if names.is_empty() {
                self.import_root(module, local)?;
            } else {
                self.import_name(module, name, local);
            }
        }
        Ok(())
    }

    fn check_rename(&self, name: Symbol, local: Symbol) -> Result<(), Thrown> {
        let kind = |name: Symbol| if name.as_str().starts_with('@') { "macro" } else { "non-macro" };
        let (from, to, keyword) = (kind(name), kind(local), self.keyword());
        if from == to {
            return Ok(());
        }
        Err(self
            .world
            .error(&format!("cannot rename {from} \"{name}\" to {to} \"{local}\" in \"{keyword}\"")))
    }

    fn import_root(&mut self, root: ModuleId, local: Symbol) -> Result<(), Thrown> {
        let Some(existing) = self.world.meaning(self.into, local) else {
            let name = self.world.module_name(root);
            let meaning = match self.world.constant(root, name) == Some(Value::Module(root)) {
                true => Meaning::Import { module: root, name, extendable: true },
                false => Meaning::Constant(Value::Module(root)),
            };
            self.world.bind(self.into, local, meaning);
            return Ok(());
        };
        if self.world.constant(self.into, local) == Some(Value::Module(root)) {
            return Ok(());
        }
        if let Meaning::Variable { settled: false, .. } = existing {
            return self.world.declare_const(self.into, local, Value::Module(root));
        }
        let into = self.world.module_name(self.into);
        Err(self.world.error(&format!("importing {local} into {into} conflicts with an existing global")))
    }

    fn import_name(&mut self, module: ModuleId, name: Symbol, local: Symbol) {
        let (world, into) = (&mut *self.world, self.into);
        let (path, into_name) = (world.qualified(module, name), world.module_name(into));
        let incoming = world.resolve(module, name, world.age).0;
        // Base and the packages are loaded in pieces, and may import what a later piece defines.
        if incoming == Resolved::Undefined && !world.is_base_module(into) {
            world.warn(&format!(
                "Imported binding {path} was undeclared at import time during import to {into_name}."
            ));
        }
        if (module, name) == (into, local) {
            return;
        }
        let is_same = world.resolve(into, local, world.age).0 == incoming;
        let extendable = !self.is_using;
        match world.meaning(into, local) {
            Some(Meaning::Import { extendable: false, .. }) if is_same && extendable => {}
            Some(_) if is_same => return,
            None | Some(Meaning::Variable { settled: false, .. }) => {}
            Some(Meaning::Import { .. }) => {
                return world.warn(&format!("ignoring conflicting import of {path} into {into_name}"));
            }
            Some(_) => {
                return world.warn(&format!(
                    "import of {path} into {into_name} conflicts with an existing identifier; ignored."
                ));
            }
        }
        if local != name && !world.renames.contains(&(name, local)) {
            world.renames.push((name, local));
        }
        world.bind(into, local, Meaning::Import { module, name, extendable });
    }
}

impl World {
    /// Runs a whole `:using` or `:import` tree.
    pub fn import(&mut self, module: ModuleId, is_using: bool, tree: &Node) -> Result<(), Thrown> {
        let mut importer = Importer { world: self, into: module, is_using };
        match Statement::read(tree) {
            Some(statement) => importer.run(&statement),
            None => {
                Err(importer.world.error(&format!("syntax: malformed \"{}\" statement", importer.keyword())))
            }
        }
    }

    /// The packages that a `:using` or `:import` tree starts from, other than `Core`, `Base` and `Main`.
    pub fn required_packages(tree: &Node) -> Vec<Symbol> {
        let Some(statement) = Statement::read(tree) else { return Vec::new() };
        let paths = statement.source.map_or(statement.items, |source| vec![source]);
        let packages = paths.iter().filter(|path| path.dots == 0).map(|path| path.names[0]);
        packages.filter(|&name| !matches!(name.as_str(), "Core" | "Base" | "Main")).collect()
    }
}
