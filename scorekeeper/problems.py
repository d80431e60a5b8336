"""How the scorekeeper refuses."""


class Problem(Exception):
    """Something a person can put right. Its wording is the locale message `problem-<code>`."""

    def __init__(self, code: str, **values: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.values = values

    def __str__(self) -> str:
        return f"{self.code} {self.values}" if self.values else self.code
