//! The server under load.
