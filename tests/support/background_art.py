"""Holds back the pictures that are drawn in the background, because most tests never look at them."""

from cardsapp.art.cache import pixmaps


def hold_background_art():
    pixmaps()._after_frame.blockSignals(True)


def draw_background_art():
    pixmaps()._after_frame.blockSignals(False)
    pixmaps()._after_frame.start()


def drop_background_art():
    pixmaps()._queue.clear()
    draw_background_art()
