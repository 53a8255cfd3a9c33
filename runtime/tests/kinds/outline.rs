//! Text that the reader drops, and text that separates puzzles.
