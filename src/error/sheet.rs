//! What can be wrong with the layout of a sheet.

use serde::Serialize;

/// Each is worded by the message `sheet-` and its name.
#[derive(Clone, Debug, PartialEq, Serialize, strum::VariantNames)]
#[serde(tag = "id", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum SheetFault {
    NoHeader,
    MistypedColumn { column: String, nearest: String },
    VagueColumn { column: String },
    RepeatedColumn { other: String, letters: String },
    DataInUnknownColumn { cell: String, column: String },
    DataWithoutHeading { cell: String, column: String },
    UnitsAboveHeader,
    KeyAboveHeader { key: String },
    ShiftedCell { cell: String },
    ArmyAsNation { cell: String },
    ErrorCell { cell: String },
    Ditto,
    TotalsRow,
    ContinuedRow,
    RowWithoutArea,
    SeveralTurns { column: String },
    MergedUnits { cell: String },
    ExtraCells,
    UnclosedQuote,
    RowsInCell,
}

impl From<SheetFault> for super::Cause {
    fn from(fault: SheetFault) -> Self {
        Self::Sheet(fault)
    }
}
