"""Tools for a class that plays Krzyżówka on paper."""
