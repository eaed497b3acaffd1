//! Sheets and workbooks as game masters lay them out.
