"""Words: spelling, lexicons, the built-in English data, and readers of users' files."""
