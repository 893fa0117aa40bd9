class Failure(Exception):
    """Ends the command with one message on standard error and no traceback."""

    def __init__(self, message: str, status: int = 2) -> None:
        super().__init__(message)
        self.status = status
