//! The natives behind `rand` and the Random library.

mod layers;
pub mod seeding;
pub mod twister;
pub mod xoshiro;
pub mod ziggurat;
