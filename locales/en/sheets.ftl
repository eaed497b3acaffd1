## Sheets

sheet-no-header = no header row found; name the columns in the first row, such as name,attacker,defender
sheet-vague-column = this column may bear on the battle, but is no key; name it as one, such as attacker.infantry, terrain or fortified, or call it notes
sheet-repeated-column = this column means the same as "{ $other }"; keep one, and rename the other
sheet-army-in-notes = the notes cell holds an army, so a comma has likely split an earlier cell; put quotes around each army
sheet-totals-row = this looks like a row of totals, not a battle; remove or rename it
sheet-extra-cells = the row has more cells than the header names; name every column in one header row, and put quotes around a cell that has the separator in it
sheet-unclosed-quote = a quote is opened but not closed; close it
