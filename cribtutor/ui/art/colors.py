"""The colors of each theme. `COLORS` always holds those of the theme in use."""

from dataclasses import dataclass, replace

from cribtutor.storage.settings import Theme

FOUR_SUITS = ("#14713d", "#1a56b0", "#c22b2b", "#1f2a26")


@dataclass
class Colors:
    """`sides` are for text, and `pegs` for the board. `suits` are in the order of `Suit`."""

    ink: str = "#1f2a26"
    muted: str = "#56625d"
    placeholder: str = muted
    paper: str = "#faf7f0"
    panel: str = "#ffffff"
    line: str = "#e4dfd2"
    outline: str = "#a39c88"
    link: str = "#b5c2bc"
    accent: str = "#17503f"
    on_accent: str = "#ffffff"
    felt: str = "#17503f"
    on_felt: str = "#ffffff"
    on_felt_muted: str = "#c3dbd1"
    rail: str = "#12302a"
    rail_chosen: str = "#2f4b45"
    highlight: str = "#f5b83d"
    focus: str = "#1f62b8"
    focus_on_accent: str = "#f5b83d"
    focus_on_felt: str = "#8fd0ff"
    right: str = "#1a7346"
    right_wash: str = "#e2f2e8"
    missed: str = "#8f5400"
    missed_wash: str = "#fdefd3"
    wrong: str = "#b3261e"
    wrong_wash: str = "#fbe6e3"
    quiet_wash: str = "#efeade"
    card: str = "#ffffff"
    on_card: str = "#1f2a26"
    court: str = "#fdf1d2"
    suits: tuple[str, ...] = ("#1f2a26", "#c22b2b", "#c22b2b", "#1f2a26")
    wood: tuple[str, str] = ("#e6c48f", "#d6a866")
    wood_edge: str = "#a37b40"
    on_wood: str = "#3f2a10"
    pegs: tuple[str, ...] = ("#1f62b8", "#b84f05", "#6b3fa0")
    sides: tuple[str, ...] = pegs
    green_suit: str = "#14713d"
    blue_suit: str = "#1a56b0"
    red_suit: str = "#c22b2b"

    @property
    def suits_in_text(self) -> tuple[str, ...]:
        """`suits` are for a white card, and would be lost on a dark page."""
        if self.suits == FOUR_SUITS:
            return self.green_suit, self.blue_suit, self.red_suit, self.ink
        return self.ink, self.red_suit, self.red_suit, self.ink


_DARK = Colors(
    ink="#e9eeeb",
    muted="#aab7b1",
    placeholder="#aab7b1",
    paper="#151c1a",
    panel="#202a27",
    line="#35423d",
    outline="#72827b",
    link="#5d6e67",
    accent="#7fd1ae",
    on_accent="#10221c",
    rail="#0b1412",
    focus="#8fd0ff",
    focus_on_accent="#ffffff",
    right="#7fd9a6",
    right_wash="#183828",
    missed="#f5c56b",
    missed_wash="#3d2f14",
    wrong="#ff9e96",
    wrong_wash="#47201d",
    quiet_wash="#2b3733",
    wood=("#cfae7b", "#c29a5e"),
    on_wood="#2a1a06",
    sides=("#8cbcff", "#ffab6b", "#cfaaff"),
    green_suit="#7fd9a6",
    blue_suit="#8cbcff",
    red_suit="#ff8f87",
)

THEMES = {
    Theme.LIGHT: Colors(),
    Theme.DARK: _DARK,
    Theme.HIGH_CONTRAST: replace(
        _DARK,
        ink="#ffffff",
        muted="#ffffff",
        paper="#000000",
        panel="#000000",
        line="#a0a0a0",
        outline="#d0d0d0",
        link="#d0d0d0",
        accent="#ffe14d",
        on_accent="#000000",
        felt="#00261b",
        on_felt_muted="#ffffff",
        rail="#101010",
        rail_chosen="#3a3a3a",
        highlight="#ffe14d",
        focus="#4de1ff",
        focus_on_accent="#0060ff",
        right="#7dffb0",
        missed="#ffe14d",
        wrong="#ffb3ad",
        on_card="#000000",
        suits=("#000000", "#a80000", "#a80000", "#000000"),
        wood=("#ffffff", "#ffffff"),
        on_wood="#000000",
    ),
}

COLORS = Colors()
