//! The tests that go through the library's or the program's front door, as one binary.

mod brute_force;
mod campaign;
mod designer;
mod exact;
mod files;
mod input;
mod language;
mod library;
mod limits;
mod need;
mod output;
mod pitfalls;
mod random;
mod reading;
mod report;
mod roll;
mod sampling;
mod server;
mod sheets;
mod random;
mod support;
mod web;
mod sentences;
mod layers;
mod workflow;
