"""wordindex beside its peers, in one run, with their answers checked against each other."""
