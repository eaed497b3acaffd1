//! Reads the cells of one row into a battle.

use csv::StringRecord;

use super::Origin;
use super::cells::{has_digit, is_army, is_blank, is_ditto, is_error, says_unknown};
use super::columns::{Columns, KeyColumn};
use crate::error::{Cause, Error, Place, SheetFault};
use crate::rules::{Group, Side, Terms};
use crate::scenario::text::excerpt;
use crate::scenario::{BattleKey, Draft, Layer, parse_army};

/// What one row says.
#[derive(Default)]
struct Statements<'a> {
    values: Vec<(BattleKey, &'a str)>,
    /// The sides that have a blank cell for units.
    blank_sides: Vec<Side>,
}

impl Columns {
    /// Where other columns count a side's arms, the side's own column may name its nation.
    pub fn key_of(&self, column: &KeyColumn, cell: &str) -> BattleKey {
        match column.key {
            BattleKey::Army(group @ (Group::Attacker | Group::Defender))
                if !has_digit(cell)
                    && self.has_counts(group)
                    && !says_unknown(cell)
                    && parse_army(cell, &self.terms).is_err() =>
            {
                BattleKey::Nation(group.side())
            }
            key => key,
        }
    }

    /// The row's battle, or all that is wrong with its cells.
    pub fn battle(
        &self,
        row: &StringRecord,
        origin: Origin,
        place: &Place,
    ) -> Result<Draft, Vec<Error>> {
        let (mut statements, mut errors) = (Statements::default(), Vec::new());
        for column in &self.keys {
            let cell = match row.get(column.at) {
                Some(cell) => cell,
                None if origin == Origin::Workbook => "",
                // A row that stops before the cell says nothing.
                None => continue,
            };
            let key = self.key_of(column, cell);
            match key {
                BattleKey::Army(group) | BattleKey::Count(group, _) if is_blank(cell) => {
                    statements.blank_sides.push(group.side());
                }
                BattleKey::Nation(_) if is_blank(cell) => {}
                // The nation's own column comes first.
                BattleKey::Nation(_) if key != column.key && !is_blank(self.cell(row, key)) => {}
                _ => match cell_fault(key, cell, &self.terms) {
                    Some(fault) => errors.push(Cause::from(fault).of(self.name(column.at))),
                    None => statements.values.push((key, cell)),
                },
            }
        }
        let draft = statements.into_draft(place, &self.terms, &mut errors);
        if errors.is_empty() {
            Ok(draft)
        } else {
            Err(errors)
        }
    }
}

/// What is wrong with a cell that its key might otherwise take as text.
fn cell_fault(key: BattleKey, cell: &str, terms: &Terms) -> Option<SheetFault> {
    match key {
        BattleKey::Notes | BattleKey::Worth => None,
        _ if is_error(cell) => Some(SheetFault::ErrorCell {
            cell: excerpt(cell),
        }),
        _ if is_ditto(cell) => Some(SheetFault::Ditto),
        BattleKey::Nation(_) if is_army(cell, terms) => Some(SheetFault::ArmyAsNation {
            cell: excerpt(cell),
        }),
        _ => None,
    }
}

impl Statements<'_> {
    fn into_draft(self, place: &Place, terms: &Terms, errors: &mut Vec<Error>) -> Draft {
        let mut draft = Draft {
            place: place.clone(),
            ..Draft::default()
        };
        let reading = Layer::of_cells(self.values.iter().copied(), terms);
        errors.extend(reading.mistakes.into_iter().map(|mistake| mistake.error));
        errors.extend(reading.layer.apply_to_draft(&mut draft, terms).err());
        // A blank cell is no units, but a row needs some army.
        if self.values.iter().any(|(key, _)| key.gives_units()) {
            for side in self.blank_sides {
                draft.orders.allow_empty(side);
            }
        }
        draft
    }
}
