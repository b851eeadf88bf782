"""What can stop the command."""

from ..errors import N_, InputError


class CommandError(InputError):
    def __init__(self, *args: object, **details: object) -> None:
        # A terminal has room for a whole path, so the details are not shortened.
        super().__init__(*(args or [self.template.format(**details)]))
        self.details = {name: str(value) for name, value in details.items()}


class UnwritableFolderError(CommandError):
    template = N_("I cannot write in the folder “{folder}” ({reason}). Choose another folder.")


class BusyPortError(CommandError):
    template = N_("Port {port} is busy or not allowed. Choose another, or leave out --port.")


class BadPortError(CommandError):
    template = N_("A port is a number from 0 to 65535, not “{port}”.")
