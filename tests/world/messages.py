"""A message as a member sees it."""

import re
from dataclasses import dataclass

from simcord.results import ResponseMessage

BUTTON, MENU, TEXT, GALLERY = 2, 3, 10, 12
SERVER_MENUS = (5, 6, 8)
DANGER = 4


@dataclass(frozen=True)
class Control:
    label: str
    """A button's label, or a menu's prompt."""
    id: str | None
    enabled: bool
    is_danger: bool
    is_menu: bool
    url: str | None
    options: dict[str, str]
    """A menu's values by label."""


def _walk(components):
    for component in components:
        yield component
        yield from _walk(component.get("components", ()))
        if "accessory" in component:
            yield component["accessory"]


class Seen:
    """A snapshot: `again()` gives the message as it is now."""

    def __init__(self, env, stored):
        self._env = env
        self.handle = ResponseMessage(env, stored)
        self.id = stored.id
        self.channel_id = stored.channel_id
        self.is_ephemeral = stored.is_ephemeral
        self.in_dm = env.backend.get_channel(stored.channel_id).guild_id is None
        self.components = stored.components
        self.pinged = set(stored.ping_user_ids)
        parts = list(_walk(stored.components))
        texts = [part["content"] for part in parts if part["type"] == TEXT]
        self.text = "\n".join(filter(None, [stored.content, *texts]))
        self.controls = [
            Control(
                label=part.get("label") or part.get("placeholder") or "",
                id=part.get("custom_id"),
                enabled=not part.get("disabled"),
                is_danger=part["type"] == BUTTON and part["style"] == DANGER,
                is_menu=part["type"] != BUTTON,
                url=part.get("url"),
                options={option["label"]: option["value"] for option in part.get("options", ())},
            )
            for part in parts
            if part["type"] in (BUTTON, MENU, *SERVER_MENUS)
        ]
        self._media = [item for part in parts if part["type"] == GALLERY for item in part["items"]]
        self._files = [part["file"]["url"] for part in parts if "file" in part]

    @property
    def files(self):
        """Each download's bytes, by its address."""
        return {url: self._env.backend.cdn.get(url) for url in self._files}

    @property
    def is_private(self):
        return self.is_ephemeral or self.in_dm

    @property
    def pictures(self):
        """Each picture's bytes, by its alt text."""
        return {item["description"]: self._env.backend.cdn.get(item["media"]["url"]) for item in self._media}

    def find(self, label):
        """The enabled control with this label, else the first whose label has it, else None."""
        enabled = [control for control in self.controls if control.enabled]
        exact = (control for control in enabled if control.label == label)
        return next(exact, None) or next((control for control in enabled if label in control.label), None)

    def with_id(self, pattern):
        """The enabled controls whose id matches the regular expression."""
        return [one for one in self.controls if one.enabled and one.id and re.search(pattern, one.id)]

    def again(self):
        stored = self._env.backend.messages.get(self.channel_id, {}).get(self.id)
        return stored and Seen(self._env, stored)

    def __repr__(self):
        controls = " ".join(f"[{c.label}]" if c.enabled else f"({c.label})" for c in self.controls)
        return f"{self.text}\n{controls}"
