//! Indexing and array literals.

use julu_syntax::{Literal, Node, Symbol, sym};

use super::call::{Argument, apply};
use super::{Desugarer, temp_node};
use crate::Result;
use crate::forms::parts;
use crate::tree::{Ex, base, core};
use crate::unparse::unparse;

/// More dimensions than any array has; a macro could ask for billions.
const MAX_DIMENSIONS: i64 = 1 << 16;

/// The index being desugared in `array[...]`.
pub struct Indexing {
    array: Ex,
    /// How many indices come before, apart from those in `splats`.
    position: usize,
    splats: Vec<Ex>,
    is_only_index: bool,
    function_depth: usize,
    /// A variable for the array, once a closure needs to capture it.
    captured_as: Option<Symbol>,
}

/// A concatenation as nested groups. `level` is the dimension along which `parts` are joined, in the
/// order that the syntax binds: rows first, if there are any.
struct Group<'n> {
    level: usize,
    parts: &'n [Node],
}

impl Desugarer<'_> {
    /// The meaning of `begin` or `end` as an index.
    pub(super) fn index_bound(&mut self, name: Symbol) -> Option<Ex> {
        let bound = match name.as_str() {
            "begin" => base!("firstindex"),
            "end" => base!("lastindex"),
            _ => return None,
        };
        let indexing = self.indexings.last_mut()?;
        let mut array = indexing.array.clone();
        if matches!(array, Ex::Temp(_)) && indexing.function_depth < self.frame.depth {
            array = Ex::Name(*indexing.captured_as.insert(sym!("#array#")));
        }
        let add_length = |sum, splat: &Ex| base!("+"; sum, base!("length"; splat.clone()));
        let dimension = indexing.splats.iter().fold(Ex::int(indexing.position + 1), add_length);
        Some(Ex::call(bound, [array].into_iter().chain((!indexing.is_only_index).then_some(dimension))))
    }

    fn enter_indexing(&mut self, array: Ex, indices: &[Node]) {
        let is_only_index = indices.len() == 1;
        let function_depth = self.frame.depth;
        let splats = Vec::new();
        self.indexings.push(Indexing {
            array,
            position: 0,
            splats,
            is_only_index,
            function_depth,
            captured_as: None,
        });
    }

    /// Makes each index safe to repeat, counting them for `end`.
    fn stable_indices(&mut self, indices: &[Node], steps: &mut Vec<Ex>) -> Result<Vec<Node>> {
        let mut stable = Vec::new();
        for index in indices {
            let index = match index {
                _ if parts(index).0 == "parameters" => {
                    return self.error("unexpected semicolon in array expression");
                }
                Node::Symbol(name) if *name == "begin" || *name == "end" => {
                    let bound = self.expr(index)?;
                    temp_node(self.bind(bound, steps))
                }
                _ => self.once_node(index, steps)?,
            };
            let splat = if let ("...", [inner]) = parts(&index) { Some(self.expr(inner)?) } else { None };
            if let Some(indexing) = self.indexings.last_mut() {
                indexing.position += usize::from(splat.is_none());
                indexing.splats.extend(splat);
            }
            stable.push(index);
        }
        Ok(stable)
    }

    /// Puts `inner` within the scope of the array's variable, if it needed one.
    fn leave_indexing(&mut self, inner: Ex) -> Ex {
        match self.indexings.pop() {
            Some(Indexing { captured_as: Some(name), array, .. }) => Ex::with_local(name, array, inner),
            _ => inner,
        }
    }

    /// `array[indices...]`, with its parts evaluated by `steps`.
    pub(super) fn stable_indexing(
        &mut self,
        array: &Node,
        indices: &[Node],
        steps: &mut Vec<Ex>,
    ) -> Result<Node> {
        let mut stable = vec![self.once_node(array, steps)?];
        let array = self.expr(&stable[0])?;
        self.enter_indexing(array, indices);
        let mut index_steps = Vec::new();
        stable.extend(self.stable_indices(indices, &mut index_steps)?);
        steps.push(self.leave_indexing(Ex::Seq(index_steps)));
        Ok(Node::expr(sym!("ref"), stable))
    }

    /// `callee(array, [value,] indices...)`
    pub(super) fn indexing(
        &mut self,
        callee: Ex,
        array: &Node,
        value: Option<Ex>,
        indices: &[Node],
    ) -> Result<Ex> {
        let mut steps = Vec::new();
        if indices.iter().any(|index| matches!(parts(index).0, "..." | "kw" | "parameters")) {
            let stable = self.stable_indexing(array, indices, &mut steps)?;
            let args = parts(&stable).1;
            let call = self.irregular_indexing(callee, &args[0], value, &args[1..])?;
            return Ok(Ex::after(steps, call));
        }
        let array = self.expr(array)?;
        let array = self.once(array, &mut steps);
        self.enter_indexing(array.clone(), indices);
        let mut call = vec![callee, array];
        call.extend(value);
        for index in indices {
            call.push(self.expr(index)?);
            if let Some(indexing) = self.indexings.last_mut() {
                indexing.position += 1;
            }
        }
        Ok(Ex::after(steps, self.leave_indexing(Ex::Call(call))))
    }

    /// Indexing with splats or keywords, all of them safe to repeat.
    fn irregular_indexing(
        &mut self,
        callee: Ex,
        array: &Node,
        value: Option<Ex>,
        indices: &[Node],
    ) -> Result<Ex> {
        let mut arguments = self.arguments(array, indices, Self::expr)?;
        let leading = [self.expr(array)?].into_iter().chain(value).map(Argument::from);
        arguments.positional.splice(0..0, leading);
        Ok(self.call_with(callee, arguments))
    }

    pub(super) fn array_literal(&mut self, node: &Node, ty: Option<&Node>, args: &[Node]) -> Result<Ex> {
        for arg in args.iter().flat_map(|arg| arg.args_of("row").unwrap_or(std::slice::from_ref(arg))) {
            match parts(arg).0 {
                "parameters" => return self.error("unexpected semicolon in array expression"),
                "=" => return self.error(format!("misplaced assignment statement in \"{}\"", unparse(node))),
                _ => {}
            }
        }
        let mut steps = Vec::new();
        let ty = ty.map(|ty| self.expr(ty)).transpose()?.map(|ty| self.once(ty, &mut steps));
        let (plain, typed, args) = match parts(node).0.trim_start_matches("typed_") {
            "vect" => (base!("vect"), base!("getindex"), self.positional(args)?),
            "hcat" => (base!("hcat"), base!("typed_hcat"), self.positional(args)?),
            "ncat" => (base!("hvncat"), base!("typed_hvncat"), self.hvncat_arguments(args)?),
            _ if args.iter().any(|arg| parts(arg).0 == "row") => {
                (base!("hvcat"), base!("typed_hvcat"), self.hvcat_arguments(args, &mut steps)?)
            }
            _ => (base!("vcat"), base!("typed_vcat"), self.positional(args)?),
        };
        let callee = if ty.is_some() { typed } else { plain };
        Ok(Ex::after(steps, apply(callee, ty.into_iter().map(Argument::from).chain(args).collect())))
    }

    fn hvcat_arguments(&mut self, rows: &[Node], steps: &mut Vec<Ex>) -> Result<Vec<Argument>> {
        let rows =
            rows.iter().map(|row| self.positional(row.args_of("row").unwrap_or(std::slice::from_ref(row))));
        let rows = rows.collect::<Result<Vec<_>>>()?;
        let has_splats = rows.iter().flatten().any(|element| element.is_splat);
        let mut lengths = Vec::new();
        let mut elements = Vec::new();
        for row in rows {
            if has_splats {
                let row = self.once(apply(core!("tuple"), row), steps);
                lengths.push(core!("nfields"; row.clone()));
                elements.push(Argument { value: row, is_splat: true });
            } else {
                lengths.push(Ex::int(row.len()));
                elements.extend(row);
            }
        }
        elements.insert(0, Ex::tuple(lengths).into());
        Ok(elements)
    }

    /// `args` starts with the outermost dimension.
    fn hvncat_arguments(&mut self, args: &[Node]) -> Result<Vec<Argument>> {
        fn has_rows(parts_of_group: &[Node]) -> bool {
            parts_of_group
                .iter()
                .any(|part| matches!(parts(part), ("row", _)) || part.args_of("nrow").is_some_and(has_rows))
        }
        let is_row_first = has_rows(args);
        let whole = self.numbered_group(args, is_row_first)?;
        if whole.parts.iter().all(|part| !matches!(parts(part).0, "row" | "nrow")) {
            return self.positional(args);
        }
        let mut shape = vec![Vec::new(); whole.level];
        let mut elements = Vec::new();
        self.measure(&whole, is_row_first, &mut shape, &mut elements)?;
        let is_balanced = shape.iter().all(|sizes| sizes.iter().all(|size| *size == sizes[0] && *size > 0));
        let layout = if is_balanced {
            let sizes = shape.iter().map(|sizes| sizes.first().copied().unwrap_or(1));
            let mut dimensions: Vec<usize> =
                sizes.clone().zip([1].into_iter().chain(sizes)).map(|(a, b)| a / b).collect();
            if is_row_first && dimensions.len() > 1 {
                dimensions.swap(0, 1);
            }
            Ex::tuple(dimensions.into_iter().map(Ex::int))
        } else {
            Ex::tuple(shape.into_iter().map(|sizes| Ex::tuple(sizes.into_iter().map(Ex::int))))
        };
        Ok([layout, Ex::bool(is_row_first)].into_iter().chain(elements).map(Argument::from).collect())
    }

    fn numbered_group<'n>(&self, args: &'n [Node], is_row_first: bool) -> Result<Group<'n>> {
        match args {
            [Node::Literal(Literal::Int(dimension @ 1..=MAX_DIMENSIONS)), parts @ ..] => {
                Ok(Group { level: (*dimension as usize).max(1 + usize::from(is_row_first)), parts })
            }
            _ => self.error("invalid dimension in array expression"),
        }
    }

    /// Records in `shape`, for each level up to the group's own, how many elements each group holds.
    fn measure(
        &mut self,
        group: &Group,
        is_row_first: bool,
        shape: &mut [Vec<usize>],
        elements: &mut Vec<Ex>,
    ) -> Result<()> {
        let start = elements.len();
        for part in group.parts {
            let part_start = elements.len();
            let inner = match parts(part) {
                ("row", parts) => Some(Group { level: 1, parts }),
                ("nrow", args) => Some(self.numbered_group(args, is_row_first)?),
                ("...", _) => {
                    return self
                        .error("Splatting ... in an hvncat with multiple dimensions is not supported");
                }
                _ => None,
            };
            match &inner {
                Some(inner) if inner.level >= group.level => {
                    return self.error("invalid dimension in array expression");
                }
                Some(inner) => self.measure(inner, is_row_first, shape, elements)?,
                None => elements.push(self.expr(part)?),
            }
            for sizes in &mut shape[inner.map_or(0, |inner| inner.level)..group.level - 1] {
                sizes.push(elements.len() - part_start);
            }
        }
        shape[group.level - 1].push(elements.len() - start);
        Ok(())
    }
}
