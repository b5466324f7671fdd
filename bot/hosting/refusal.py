class RefusalError(Exception):
    """A member asked for something that cannot be, and nothing has changed.

    The catalogues word it under `refusal-<reason>`, with these arguments.
    """

    def __init__(self, reason: str, /, **arguments: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.arguments = arguments
