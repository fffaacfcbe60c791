//! Sums of cells, as cages, the rule of 45, arrows and little killers give them.

mod bound;
mod equation;

pub(crate) use equation::Equation;
