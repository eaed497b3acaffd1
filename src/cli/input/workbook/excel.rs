//! The cells of .xlsx and .xls files, as a CSV would have them.

use std::io::Cursor;

use calamine::{
    Data, DataRef, Reader, SheetType, SheetVisible, Style, Xls, XlsError, XlsOptions, Xlsx,
};

use super::grid::{Grid, Room, number, percent};
use super::{Fault, Tab, xls_gaps};

/// calamine lays an .xls sheet out in full. This many cells take some 400 MB while they are read.
const MOST_XLS_CELLS: usize = 6_000_000;

type Bytes<'a> = Cursor<&'a [u8]>;

pub(super) fn read_xlsx(bytes: &[u8]) -> Result<Vec<Tab>, Fault> {
    let mut workbook = Xlsx::new(Cursor::new(bytes))?;
    read_tabs(&mut workbook, |workbook, name, grid| {
        put_xlsx_values(workbook, name, grid)?;
        put_uncalculated_formulas(workbook, name, grid)?;
        let merged = workbook.merge_cells_by_sheet_name(name)?;
        merged.into_iter().try_for_each(|area| grid.merge(area))
    })
}

pub(super) fn read_xls(bytes: &[u8]) -> Result<Vec<Tab>, Fault> {
    let mut bytes = bytes.to_vec();
    // What is wrong with the file, if anything, is for calamine to say.
    let numbering = xls_gaps::close(&mut bytes).unwrap_or_default();
    let mut options = XlsOptions::default();
    options.max_cells = MOST_XLS_CELLS;
    let mut workbook = match Xls::new_with_options(Cursor::new(&bytes[..]), options) {
        Err(XlsError::CellLimitExceeded { .. }) => return Err(Fault::TooSpread),
        workbook => workbook?,
    };
    read_tabs(&mut workbook, |workbook, name, grid| {
        let range = workbook.worksheet_range(name)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            // calamine does not tell an .xls cell's format, but 50% and 0.5 are the same worth,
            // and other keys take only percents.
            let is_percent = matches!(*value, Data::Float(n) if n != 0.0 && n.abs() < 1.0);
            grid.put(
                numbering.row(top as usize + row),
                left + column as u32,
                &text(value, is_percent),
            )?;
        }
        let merged = workbook.merge_cells_by_sheet_name(name)?;
        merged.into_iter().try_for_each(|area| grid.merge(area))
    })
}

fn read_tabs<'a, W: Reader<Bytes<'a>>>(
    workbook: &mut W,
    fill: impl Fn(&mut W, &str, &mut Grid<'_>) -> Result<(), Fault>,
) -> Result<Vec<Tab>, Fault> {
    let mut sheets = workbook.sheets_metadata().to_vec();
    sheets.retain(|sheet| sheet.typ == SheetType::WorkSheet);
    let mut room = Room::new();
    let read = |sheet: calamine::Sheet| {
        let mut grid = Grid::new(&mut room);
        fill(workbook, &sheet.name, &mut grid)?;
        grid.into_tab(sheet.name, sheet.visible != SheetVisible::Visible)
    };
    sheets.into_iter().map(read).collect()
}

fn put_xlsx_values(
    workbook: &mut Xlsx<Bytes<'_>>,
    name: &str,
    grid: &mut Grid<'_>,
) -> Result<(), Fault> {
    let mut cells = workbook.worksheet_cells_reader(name)?;
    while let Some((cell, style)) = cells.next_cell_with_style_id()? {
        let (row, column) = cell.get_position();
        let is_percent = cells.styles().get(style).is_some_and(shows_percent);
        grid.put(
            row,
            column,
            &text(&cell.get_value().clone().into(), is_percent),
        )?;
    }
    Ok(())
}

/// A script may save a formula without its result, which must not pass for a blank cell.
fn put_uncalculated_formulas(
    workbook: &mut Xlsx<Bytes<'_>>,
    name: &str,
    grid: &mut Grid<'_>,
) -> Result<(), Fault> {
    let mut cells = workbook.worksheet_cells_reader(name)?;
    while let Some(cell) = cells.next_cell_with_formula_metadata()? {
        if cell.formula.is_some() && cell.value == DataRef::Empty {
            let (row, column) = cell.pos;
            grid.put(row, column, "#N/A")?;
        }
    }
    Ok(())
}

/// A percent sign that is quoted or escaped is only text, and does not scale the number.
fn shows_percent(style: &Style) -> bool {
    style.number_format.as_ref().is_some_and(|format| {
        let mut unquoted = format.format_code.split('"').step_by(2);
        unquoted.any(|part| part.replace("\\%", "").contains('%'))
    })
}

fn text(value: &Data, is_percent: bool) -> String {
    match value {
        Data::Float(value) if is_percent => percent(*value),
        Data::Float(value) => number(*value),
        Data::DateTime(date) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            format!("{year}-{month:02}-{day:02}")
        }
        other => other.to_string(),
    }
}
