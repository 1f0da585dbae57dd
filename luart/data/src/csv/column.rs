//! Turns a column of cells into values of one type.

use julu_luau::{Store, Throw, Vm};

use super::cells::{self, Marks};

/// In the order that they are tried. The package CSV knows them by their numbers.
#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Int = 1,
    /// Whole numbers past 64 bits, which are given as text.
    Wide,
    Float,
    Date,
    DateTime,
    Time,
    Bool,
    Text,
}

pub struct Spelling<'a> {
    pub marks: Marks<'a>,
    pub trues: Vec<&'a str>,
    pub falses: Vec<&'a str>,
}

/// The first kind that fits every cell, and the cells' values.
pub fn detect<'a>(vm: Vm<'a>, cells: &[&str], spelling: &Spelling) -> Result<(Kind, Store<'a>), Throw> {
    fn all<T>(cells: &[&str], parse: impl Fn(&str) -> Option<T>) -> Option<Vec<T>> {
        cells.iter().map(|cell| parse(cell.trim_ascii())).collect()
    }
    let Spelling { marks, trues, falses } = spelling;
    if let Some(ints) = all(cells, |cell| marks.parse::<i64>(cell)) {
        return Ok((Kind::Int, Store::collect(vm, ints)?));
    }
    if cells.iter().all(|cell| cells::is_whole(cell.trim_ascii())) {
        return Ok((Kind::Wide, texts(vm, cells)?));
    }
    if let Some(floats) = all(cells, |cell| marks.parse::<f64>(cell)) {
        return Ok((Kind::Float, Store::collect(vm, floats)?));
    }
    let instants = [Kind::Date, Kind::DateTime, Kind::Time].into_iter().zip([
        cells::date,
        cells::date_time,
        cells::time,
    ]);
    for (kind, parse) in instants {
        if let Some(counts) = all(cells, parse) {
            return Ok((kind, Store::collect(vm, counts)?));
        }
    }
    match all(cells, |cell| (trues.contains(&cell) || falses.contains(&cell)).then(|| trues.contains(&cell)))
    {
        Some(bools) => Ok((Kind::Bool, Store::collect(vm, bools)?)),
        None => Ok((Kind::Text, texts(vm, cells)?)),
    }
}

pub fn texts<'a>(vm: Vm<'a>, cells: &[&str]) -> Result<Store<'a>, Throw> {
    Store::collect(vm, cells.iter().copied())
}
