"""Scripts that rebuild the generated files of the project."""
