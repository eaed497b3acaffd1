## Sheets

sheet-no-header = no header row found; name the columns in the first row, such as name,attacker,defender
sheet-vague-column =
    this column may bear on the battle, but is no key; name it as one, such as attacker.infantry,
    terrain or fortified, or pass --ignore-column "{ $column }"
sheet-repeated-column =
    this column means the same as "{ $other }"; rename one, or pass --ignore-column { $letters }
sheet-data-in-unknown-column =
    "{ $cell }" looks like game data, but its column is no key; name the column as one, such as
    flank, terrain or fortified, or pass --ignore-column "{ $column }"
sheet-data-without-heading =
    "{ $cell }" looks like game data, but column { $column } has no heading; give it one, move the
    cell, or pass --ignore-column { $column }
sheet-units-above-header = this row has units, but stands above the header; move it under the header, or remove it
sheet-weather-above-header =
    the weather is stated above the header, where it is not read; give it a column, or pass
    --weather together with --ignore-column weather
sheet-shifted-cell =
    a name or notes cell holds an army, a weather or the end of a number ("{ $cell }"), so a
    separator has likely split an earlier cell; put quotes around that cell, or reword this one
sheet-army-as-nation = "{ $cell }" is an army, but this column names the nation; move it to the army's column
sheet-error-cell = the cell holds the error { $cell }; mend its formula, or type the value
sheet-ditto = a ditto mark is not read; write the value out
sheet-totals-row = this looks like a row of totals, not a battle; remove or rename it
sheet-continued-row =
    this row seems to continue the battle above it, as under merged cells; write each battle on one
    row, or give this one a name of its own, or "none" for the missing army
sheet-extra-cells =
    the row has more cells than the header names; name every column, and put quotes around a cell
    that has the separator in it
sheet-unclosed-quote = a quote is opened but not closed; close it
sheet-rows-in-cell =
    a quote on this line takes the next row into one cell; if it is a ditto mark, write the value
    out, or else close the quote on this line

## Workbooks

workbook-unreadable = { $file } cannot be read as a workbook ({ $reason }); save it again without a password, or as CSV
workbook-too-large = { $file } unpacks to more than the limit of 64 MiB; remove what is not needed, or save the battles as CSV
workbook-too-spread = { $file } has cells too far apart for an .xls file; delete the stray cells, or save it as .xlsx
workbook-no-battles = { $file } has no sheet with battles; name the columns, such as name, attacker and defender, and add a row under them
workbook-several-sheets = { $file } has battles on several sheets: { $sheets }; choose one with --sheet NAME
workbook-only-hidden = { $file } has battles only on hidden sheets: { $sheets }; choose one with --sheet NAME
workbook-hidden-skipped = { $file }: skipping the hidden sheets { $sheets }
workbook-no-such-sheet = { $file } has no sheet "{ $sheet }" with battles; give --sheet one of { $sheets }

## Input files

input-example = { $file } is the built-in example; `kta init` writes it out
input-not-csv-text = { $file } is not { $encoding } text; save it as "CSV UTF-8" or pass --encoding windows-1252
input-not-text = { $file } is not { $encoding } text; save it as UTF-8 (--encoding is for CSV only)
input-no-battles = { $file } has no battles; add a row under the header
input-flag-value = a yes-or-no flag takes its value after =, as in --fortified={ $value }
input-unknown-kind = { $file } is not a .toml, .csv, .xlsx, .xls or .ods file; save it as one
input-empty-folder = { $folder } has no scenarios; add .toml files, .csv files or workbooks to it
input-skipped-no-battles = skipping { $file }, which has no battles
input-skipped-for-csv = skipping { $file }, as { $csv } is read in its place
input-sheet-without-workbook = --sheet picks a sheet of a workbook, but none was read; leave it out
