"""The centre piles, and the banners that stand in for them."""

from struct import pack_into

from speed.rules.cards import NO_CARD, RANK_SHIFT, RANKS, SUIT_BITS, SUITS
from speed.rules.table import Table
from speed.ui import sprites
from speed.ui.display import PAGES, VIEWS, WIDTH, Display

NO_BANNER = -1
HALF_CARD = sprites.RANKS[1]
BANNER_X = (WIDTH - sprites.BANNER[1]) // 2

_STRIP = 1 + HALF_CARD
_WIDE = _STRIP + HALF_CARD  # a strip right across a card
_FACE = 2 * _STRIP  # half a card, in two pages
_COLUMNS = f"{HALF_CARD}s"
_EDGE = sprites.PILE_EDGE[1]
# Each pile's left column, alike from both sides. Two piles have room for rounded edges.
PILE_X = {2: (38, 68), 4: (17, 41, 65, 89)}
_FAR_FIRST = (1, 0)


def suit_sprite(table: Table) -> "tuple[int, int, int]":
    return sprites.LARGE_SUITS if table.rules["suit"] == "same" else sprites.SUITS


class Centre:
    def __init__(self, display: Display, table: Table) -> None:
        self.display, self.table = display, table
        self.columns = PILE_X[table.piles]
        self.left = self.columns[0] - (_EDGE if table.piles == 2 else 0)
        self.suits = suit_sprite(table)
        self.suit_pages = (self.suits[0], HALF_CARD, 1)  # the same art, with a page to a frame
        # The piles' art is kept in RAM, so that no play waits for the flash.
        self.art = [bytearray(), bytearray()]  # by view: each rank's lower page, then its upper
        self.marks: list[list[bytes]] = [[], []]  # by view: each suit's lower page
        for view in VIEWS:
            self._load(view)
        self.order: tuple[int, int] = VIEWS
        self.banners = [NO_BANNER, NO_BANNER]
        self.tops = [NO_CARD] * table.piles
        self.blank = True

    def _load(self, view: int) -> None:
        # Each face comes as it is in a hand, and then as it is on a pile: upper page, lower page.
        data = self.display.read(view, sprites.RANKS[0], len(RANKS) * 2 * _FACE)
        for start in range(_FACE, len(data), 2 * _FACE):
            upper, lower = data[start : start + _STRIP], data[start + _STRIP : start + _FACE]
            self.art[view] += lower + lower[1:] + upper  # `land` puts a suit over one copy
        data = self.display.read(view, self.suits[0], len(SUITS) * 2 * _FACE)
        for start in range(_FACE, len(data), 2 * _FACE):
            self.marks[view].append(data[start + _STRIP + 1 : start + _FACE])

    def forget(self) -> None:
        """The panel has been cleared."""
        self.blank = True

    def show(self, near: int, far: int) -> None:
        """Bring it up to date, with a banner or NO_BANNER for each view."""
        for view in VIEWS:
            banner = far if view else near
            if self.blank or banner != self.banners[view]:
                self._swap(view, banner)
        self.blank = False
        for pile in range(len(self.tops)):
            if self.tops[pile] != self.table.tops[pile]:
                self.land(pile)

    def _swap(self, view: int, banner: int) -> None:
        display = self.display
        if NO_BANNER in self.banners or banner == NO_BANNER:
            for page in range(2):
                display.erase(view, self.left, page, WIDTH - 2 * self.left)
        self.banners[view] = banner
        if banner != NO_BANNER:
            display.sprite(view, BANNER_X, 0, sprites.BANNER, banner)
            return
        for pile in range(len(self.tops)):
            self.tops[pile] = NO_CARD
            if len(self.tops) == 2:
                display.sprite(view, self.columns[pile] - _EDGE, 0, sprites.PILE_EDGE, 0)
                display.sprite(view, self.columns[pile] + 2 * HALF_CARD, 0, sprites.PILE_EDGE, 1)

    def land(self, pile: int) -> None:
        """Draw a pile's top in both views. Every microsecond here is felt, hence the long hand."""
        card, x = self.table.tops[pile], self.columns[pile]
        start, suit = (card >> RANK_SHIFT) * (_WIDE + _STRIP), (card & SUIT_BITS) >> 1
        end = start + _WIDE
        # A small suit lies wholly in the lower page, so its upper page is the same on every card.
        old, self.tops[pile] = self.tops[pile], card
        if old == NO_CARD or ((old ^ card) & SUIT_BITS and self.suits is not sprites.SUITS):
            self._draw_upper_suit(x, suit)
        # The views take turns to go first, and alternate by the page, so neither gains.
        self.order = order = VIEWS if self.order is _FAR_FIRST else _FAR_FIRST
        write, banners = self.display.write, self.banners
        for view in order:
            if banners[view] == NO_BANNER:
                art = self.art[view]
                pack_into(_COLUMNS, art, start + (1 if view else _STRIP), self.marks[view][suit])
                write(PAGES - 2 if view else PAGES + 1, x, art, start, end)
        for view in order:
            if banners[view] == NO_BANNER:
                write(PAGES - view, x + view * HALF_CARD, self.art[view], end, end + _STRIP)

    def _draw_upper_suit(self, x: int, suit: int) -> None:
        for view in self.order:
            if self.banners[view] == NO_BANNER:
                left = WIDTH - x - HALF_CARD if view else x + HALF_CARD
                self.display.sprite(view, left, 0, self.suit_pages, 4 * suit + 2)
