//! Optimises Slot IR, and lowers its integers to Luau numbers.
//!
//! The cost model is the number of Luau instructions run. Most passes work on the normal form that
//! `simplify` describes, and each takes time about in proportion to the function's size.

mod class;
mod coalesce;
mod constants;
mod dead;
mod elements;
mod entry;
mod flow;
mod hoist;
mod kernels;
mod loops;
mod lower;
mod preload;
mod protect;
mod ranges;
mod recursion;
mod retag;
mod scalars;
mod schedule;
mod scoped;
mod simplify;
mod sink;
mod steady;
mod survey;
mod versions;

use julu_slots::{Function, Import, Op, Stmt, StmtKind, walk};

use ranges::Ranges;
use simplify::Casts;

/// Each round of reshaping may show another, but few go past the second.
const MAX_ROUNDS: usize = 4;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Without this, integers are lowered and nothing more.
    pub enabled: bool,
    /// The same function compiled without this option. If given, the result may assume that its
    /// integer parameters are small, and pass other calls on.
    pub general: Option<Import>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Outcome {
    pub uses_general: bool,
}

/// Afterwards no `Op::Int` remains, and every `For` is Luau's numeric `for`.
pub fn optimise(function: &mut Function, options: Options) -> Outcome {
    if !options.enabled {
        lower::lower(function, None);
        return Outcome::default();
    }
    streamline(function);
    if protect::narrow_tries(function) | steady::add_steady_loops(function) {
        flow::tidy(function);
        streamline(function);
    }
    let has_loop = contains(function, Stmt::is_loop);
    let has_grown = match has_loop {
        true => loops::unroll_swaps(function) || loops::carry_products(function),
        false => recursion::inline_self_calls(function),
    };
    if has_grown {
        flow::tidy(function);
        streamline(function);
    }
    let uses_general =
        (has_loop || contains(function, is_on_integers)) && lower_by_ranges(function, options, has_loop);

    clean(function, Casts::None);
    if has_loop && kernels::add_kernels(function) {
        clean(function, Casts::None);
    }
    if contains(function, has_blocks) {
        sink::sink_into_branches(function);
        schedule::delay_updates(function);
        coalesce::coalesce(function);
        retag::drop_repeated_tags(function);
        flow::tidy(function);
        dead::remove_dead_code(function);
        preload::preload_constants(function);
    }
    Outcome { uses_general }
}

/// Lowers a function in normal form. Returns whether it now calls its general version.
fn lower_by_ranges(function: &mut Function, options: Options, has_loop: bool) -> bool {
    sink::sink_into_branches(function);
    if has_loop {
        hoist::hoist_invariants(function);
    }
    let (mut ranges, assumption) = entry::analyse(function, options.general);
    if has_loop && versions::add_fast_paths(function, &ranges) {
        flow::tidy(function);
        streamline(function);
        ranges = Ranges::of(function, assumption.as_ref().map_or(&[], |assumption| &assumption.params));
    }
    lower::lower(function, Some(&ranges));
    let uses_general = assumption.is_some();
    if let Some(assumption) = assumption {
        assumption.check(function);
    }
    if has_loop {
        clean(function, Casts::Guarding);
        hoist::hoist_invariants(function);
    }
    uses_general
}

fn contains(function: &Function, test: impl Fn(&Stmt) -> bool) -> bool {
    let mut found = false;
    walk(&function.block, &mut |stmt| found |= test(stmt));
    found
}

fn has_blocks(stmt: &Stmt) -> bool {
    stmt.blocks().next().is_some()
}

fn is_on_integers(stmt: &Stmt) -> bool {
    matches!(stmt.kind, StmtKind::Assign(_, Op::Int(_), _))
}

/// Simplifies values and control flow by turns, and leaves the function in normal form.
fn streamline(function: &mut Function) {
    clean(function, Casts::All);
    for _ in 0..MAX_ROUNDS {
        let has_scalars = scalars::replace_tables(function);
        let chooses =
            |stmt: &Stmt| has_blocks(stmt) || matches!(stmt.kind, StmtKind::Assign(_, Op::Select, _));
        if !has_scalars && !function.block.iter().any(chooses) {
            break;
        }
        let has_copies = flow::reshape(function);
        clean(function, Casts::All);
        if !has_scalars && !has_copies {
            break;
        }
    }
}

/// Brings any function to normal form, with no dead code.
fn clean(function: &mut Function, casts: Casts) {
    simplify::simplify(function, casts);
    dead::remove_dead_code(function);
}
