"""The two learnt parts of her hearing: her ear and the weights of her confidence."""
