"""Which kind of code this interpreter runs, for the words of its errors."""


class _Guest:
    kind = "bot"

    @property
    def is_twist(self) -> bool:
        return self.kind == "twist"


guest = _Guest()
