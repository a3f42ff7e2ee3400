"""The graph of words: rules, the kernel, and every question about chains."""
