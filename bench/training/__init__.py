"""The two learnt parts of her hearing: the phoneme layer and the weights of her confidence."""
