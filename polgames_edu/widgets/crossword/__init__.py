"""The crossword board of Krzyżówka."""
