"""A first evening with the game, by keys and by ear. Its arguments are the command that starts the game."""

import re

from listener import listening

_OVER = r"Victory|Defeat"
_STATUS = r"You: -?\d+ life, \d+ mana\. Enemy hero"
_GUARD_SECONDS = 1.1  # for so long the game takes no press on what appears unasked


class Duellist:
    def __init__(self, listener):
        self.ear, self._began = listener, len(listener.heard)

    @property
    def is_over(self):
        return any(re.search(_OVER, text) for text in self.ear.heard[self._began :])

    def press(self, *keys):
        """Then asks for life and mana, because that answer shows that the keys have been dealt with."""
        self.ear.press(*keys, "1")
        self.ear.hear(f"{_STATUS}|{_OVER}")
        return self.ear.focus_name()

    def find_in_row(self, pattern, keys, title):
        """The last key reads the row, which shows whether it is worth walking along."""
        self.ear.press("Down", "Down", "Down", *keys)
        row = self.ear.hear(f"{title}: .*|{_OVER}")[0]
        if found := re.search(pattern, row):
            self.ear.go_to(pattern, "Right")
        return found

    def find_card(self, pattern):
        return self.find_in_row(pattern, ["2"], "Your hand")

    def find_creature(self, pattern):
        return self.find_in_row(pattern, ["Up", "3"], "Your creatures")

    def choose_in_menu(self, entry):
        self.ear.move("m")
        self.ear.go_to(entry, "Down")
        self.ear.move("Return")

    def end_turn(self):
        self.ear.press("e")
        if self.ear.hear(f"You draw|can still|{_OVER}")[0] == "can still":
            self.ear.go_to("^End turn")
            self.press_until("Return", f"You draw|{_OVER}")

    def press_until(self, key, pattern):
        self.ear.press(key)
        self.ear.hear(pattern)

    def obey(self, order):
        """Carries out a sentence of the coach's."""
        if order == "Draw a card":
            self.press("q")
        elif order == "End your turn":
            self.end_turn()
        elif found := re.fullmatch(r"Attack (.+) with (.+)", order):
            assert self.find_creature(found[2])
            assert self.press("Return").startswith(f"Attack {found[1]}")
            self.press("Return")
        elif found := re.fullmatch(r"Fuse (.+) with (.+)", order):
            assert self.find_card(found[1])
            self.choose_in_menu("^Fuse")
            assert self.press().startswith(f"Fuse with {found[2]}")
            self.press("Return")
        else:
            verb, card, how = re.fullmatch(r"(Play|Discard) (.+?)( face down| for mana|)", order).groups()
            assert self.find_card(card)
            self.press(*["w"] if verb == "Discard" else ["f"] if how else ["Return", "Return"])

    def play_turn(self):
        while self.find_card("playable"):
            self.press("Return", "Return")
        while not self.is_over and self.find_creature("can attack"):
            self.press("Return", "Return")
        if not self.is_over:
            self.end_turn()


def tutorial(ear):
    def orders():
        """Each follows the sentence that names the key."""
        return re.findall(r"(?:Press|Open the card menu) [^.]+\. ([^.]+)\.", " ".join(ear.heard))

    ear.choose("Start tutorial")
    duellist, done = Duellist(ear), 0
    while "Your turn to win" not in " ".join(ear.heard):
        duellist.obey(ear.wait_until(lambda done=done: orders()[done:], "a lesson")[0])
        done += 1
    duellist.play_turn()
    ear.hear("A hundred mages await you")
    ear.listen(_GUARD_SECONDS)


def duel(ear):
    ear.choose("^To the campaign")
    ear.hear("Stage 1-1|Duel")
    ear.choose("^Duel$")
    ear.hear("Your turn")
    duellist = Duellist(ear)
    while not duellist.is_over:
        duellist.play_turn()
    ear.hear("Coins and experience")
    ear.listen(_GUARD_SECONDS)
    ear.choose("^Main menu")
    ear.hear("Campaign")


def booster(ear):
    ear.choose("^Boosters")
    ear.hear("Neutral")
    ear.choose("^Neutral")
    ear.hear("Face-down card")
    ear.choose("^Turn all")
    ear.hear(r"Rare, cost \d+, attack \d+, life \d+")
    ear.press("Escape")
    ear.hear("(?m)^Neutral$")
    ear.press("Escape")
    ear.hear("(?m)^Boosters$")


def deck(ear):
    ear.choose("^Deck$")
    ear.hear("30 cards")
    ear.choose(r"cost \d+(?!.*In the deck)", "Right")
    ear.hear("31 cards")
    ear.press("Escape")
    ear.hear("(?m)^Deck$")


def scorebook(ear):
    ear.choose("^Scorebook")
    ear.hear("Game")
    ear.go_to("^Game")
    ear.type("Cribbage Night")
    ear.press("Return")
    ear.hear("Add player")
    for name in ("Ada", "Ben"):
        ear.type(name)
        ear.press("Return")
        ear.hear(f"{name} joins")
    ear.go_to("^Scores|: empty")
    ear.hear("Ada, .*: empty")
    ear.type("12")
    ear.press("Return")
    ear.hear("Ben, .*: empty")
    ear.type("7")
    ear.press("Return")
    ear.hear("Finish play")
    ear.choose("^Finish play")
    ear.hear("Victory for Ada")
    ear.choose("^Save result")
    ear.hear("Victory for Ada")


if __name__ == "__main__":
    with listening() as listener:
        for part in (tutorial, duel, booster, deck, scorebook):
            part(listener)
