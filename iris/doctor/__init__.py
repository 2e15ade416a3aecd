"""Finding out why she will not work on this machine, or does not hear well."""
