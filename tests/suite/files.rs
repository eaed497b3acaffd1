//! Output folders under edits, failures and other runs.
