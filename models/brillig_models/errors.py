"""The error that users see."""


class BrilligError(Exception):
    """Something that the user can mend. The message names the cause and is shown as it is."""
