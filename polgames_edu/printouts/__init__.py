"""Pages to print, each printout as one self-contained HTML document."""
