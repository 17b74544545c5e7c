"""From guarded formulas to a solver's input, as plain data. Nothing here imports a solver."""
