"""Cards on the felt, the combination chart, the scratchpad and the board."""
