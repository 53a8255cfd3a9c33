//! Layouts and formulas as other programs and people write them.
