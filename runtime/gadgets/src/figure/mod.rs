//! Figures for print, in black and white: a check with its inputs, outputs and probes.

mod check;
mod pieces;
mod piles;
mod role;
