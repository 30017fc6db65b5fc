"""Samples all twelve keys every 0.625 microseconds, in PIO, whatever Python is doing."""

import array
import time

import rp2pio
import supervisor

from speed.device.pins import KEY_COUNT
from speed.play.clock import MS

NOTHING, OVERRUN = -1, -2
ALL_KEYS = (1 << KEY_COUNT) - 1
TICKS_MS_MASK = (1 << 29) - 1

# osr counts the samples, downwards, and sixteen make a tick of the game's clock. x holds the
# last pins together with bit 12 of the count, so a word goes out at each change, and every 256
# ticks regardless: the heartbeat. A test assembles the comments and compares.
PROGRAM = (
    # Watch, in eight cycles. A bouncing contact's first touch can be far shorter than a tick.
    0x40ED,  # in osr, 13
    0x4073,  # in null, 19
    0x400C,  # in pins, 12
    0xA046,  # mov y, isr
    0x00A8,  # jmp x!=y 8
    0xA047,  # mov y, osr
    0x0087,  # jmp y-- 7
    0xA0E2,  # mov osr, y
    # Send the pins and the tick.
    0xA022,  # mov x, y
    0xA047,  # mov y, osr
    0x6064,  # out null, 4
    0x40F2,  # in osr, 18
    0x4062,  # in null, 2
    0x8000,  # push noblock
    # In a heartbeat's tick, go back to the watch at once: a rest would hide a short touch.
    0xA0EF,  # mov osr, !osr
    0x40E8,  # in osr, 8
    0xA0E1,  # mov osr, x
    0xA026,  # mov x, isr
    0x0036,  # jmp !x 22
    # In any other, rest until sixteen samples have passed, so that chatter cannot flood the ring.
    0xEC2C,  # set x, 12 [12]
    0x0095,  # jmp y-- 21
    0x0554,  # jmp x-- 20 [5]
    # Count the samples that sending took.
    0x0097,  # jmp y-- 23
    0x0098,  # jmp y-- 24
    0xA027,  # mov x, osr
    0x0206,  # jmp 6 [2]
)
_END_OF_THE_WATCH = 7
# The registers survive a reload. No sample is all ones, so the first is always sent.
SET_UP = (
    0xA02B,  # mov x, !null
    0xA0EB,  # mov osr, !null
)
_CYCLES_PER_SECOND = 8 * 16 * 100_000
_COUNT_MASK = (1 << 18) - 1

# Room for 1.1 s of heartbeats, which is longer than any stall of ours. A word has 30 bits, so
# reading one never allocates and none can be mistaken for NOTHING.
RING_WORDS = 448


class PioSampler:
    """`read` gives the samples in order, and `now` is the time of the latest."""

    exact = True

    def __init__(self, first_pin: object) -> None:
        """Raises RuntimeError if the state machine is not to be had, or stays silent."""
        self.machine = rp2pio.StateMachine(
            array.array("H", PROGRAM),
            frequency=_CYCLES_PER_SECOND,
            wrap=_END_OF_THE_WATCH,
            init=array.array("H", SET_UP),
            first_in_pin=first_pin,
            in_pin_count=KEY_COUNT,
            pull_in_pin_up=ALL_KEYS,
            in_shift_right=True,
            out_shift_right=True,
        )
        self.ring = _empty_ring()
        self.machine.background_read(loop=self.ring)
        time.sleep(0.005)
        if self.ring[0] == NOTHING:
            self.close()
            raise RuntimeError("the state machine gave no first sample")
        self.head = 0
        self.count = _COUNT_MASK
        self.lost = False
        self.restart_clock()

    def restart_clock(self) -> None:
        self.now = 0
        self._note_the_time()

    def _note_the_time(self) -> None:
        self.noted_now, self.noted_ms = self.now, supervisor.ticks_ms()

    def read(self) -> int:
        """The closed keys of the next sample, or NOTHING, or OVERRUN if some were lost."""
        if self.lost and not self._find_the_writer():
            return NOTHING
        ring, head = self.ring, self.head
        word = ring[head]
        if word < 0:  # quicker than looking up NOTHING
            return NOTHING
        if ring[head - 1] >= 0:  # the writer has come all the way round
            self._wipe()
            self.lost = True
            return OVERRUN
        ring[head] = NOTHING
        count = word >> KEY_COUNT
        self.now += (self.count - count) & _COUNT_MASK
        self.count = count
        self.head = (head + 1) % RING_WORDS
        if not head:
            self._note_the_time()
        return ~word & ALL_KEYS

    def _wipe(self) -> None:
        # In one copy, so that what the writer adds afterwards is one unbroken run.
        self.ring[:] = _empty_ring()

    def _find_the_writer(self) -> bool:
        ring = self.ring
        if min(ring) != NOTHING:  # it has come round again
            self._wipe()
        for place in range(RING_WORDS):
            if ring[place] != NOTHING and ring[place - 1] == NOTHING:
                self.head = place
                self.count = ring[place] >> KEY_COUNT
                self.lost = False
                # The count may have wrapped any number of times, so ask the coarse clock.
                elapsed = (supervisor.ticks_ms() - self.noted_ms) & TICKS_MS_MASK
                self.now = max(self.now, self.noted_now + elapsed * MS)
                self._note_the_time()
                return True
        return False

    def close(self) -> None:
        self.machine.deinit()


def _empty_ring() -> "array.array[int]":
    return array.array("i", [NOTHING] * RING_WORDS)
