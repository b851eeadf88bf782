"""The widgets. Each wraps a stage, which holds what is on show and takes the actions."""
