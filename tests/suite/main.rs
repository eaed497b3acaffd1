//! The tests that go through the library's or the program's front door, as one binary.

mod armies;
mod brute_force;
mod campaign;
mod designer;
mod exact;
mod files;
mod input;
mod language;
mod layers;
mod library;
mod limits;
mod map;
mod need;
mod output;
mod pitfalls;
mod random;
mod report;
mod roll;
mod sampling;
mod sentences;
mod server;
mod sheets;
mod split;
mod support;
mod web;
mod workflow;
