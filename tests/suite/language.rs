//! Every command in Finnish, and the message files.
