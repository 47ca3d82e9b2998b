"""The choice of a challenge: the ladder, what the chosen step adds, and the proposal."""

from attrs import evolve
from PySide6.QtCore import Signal
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QWidget

from cardsapp.art.icons import Glyph, as_icon, draw_glyph
from cardsapp.models.profile import ProfileModel
from cardsapp.system.language import translate
from cardsapp.texts.cards import card_name
from cardsapp.texts.challenges import challenge_text, highest_won_text, stars_text, step_texts
from cardsapp.ui.buttons import Chip
from cardsapp.ui.labels import IconLabel, Label, Role, set_tool_tip
from cardsapp.ui.layout import STRETCH, column, row
from cardsapp.widgets.briefing.ladder_slider import LadderMarks, LadderSlider, step_icon
from cardsapp.widgets.briefing.outlook import WinChance
from engine.modes.briefing import BriefedEncounter
from engine.modes.campaign.encounter import StageEncounter
from engine.modes.campaign.stars import LEGEND_STARS, earned_stars, star_challenge


class ChallengePicker(QWidget):
    """The player's own choice holds for one mage, until a duel has been played.

    Without one the challenge is 0, or the proposal if it `proposes`.
    """

    changed = Signal()

    def __init__(self, profile: ProfileModel, outlook: WinChance, proposes: bool = False) -> None:
        super().__init__()
        self._profile, self._outlook, self._proposes = profile, outlook, proposes
        self._offer: BriefedEncounter | None = None
        self._choice: int | None = None
        self._duels = 0
        self.slider = LadderSlider()
        self.slider.valueChanged.connect(self.choose)
        self._title, self._prize = Label(role=Role.STRONG), Label(role=Role.SMALL, elide=True)
        self._sign = IconLabel(QIcon(), 34)
        self._step, self._sentence = Label(role=Role.STRONG, wrap=True), Label(role=Role.SMALL, wrap=True)
        self.proposing = Chip(translate("Stars", "Propose"), self._switch_proposal, checked=True, size=14)
        tip = translate("Challenge", "Proposes the challenge that you would win about two times in three.")
        set_tool_tip(self.proposing, tip)
        heading = row(self._title, (self._prize, 1), *([self.proposing] if proposes else []), spacing=8)
        words = column(STRETCH, self._step, self._sentence, STRETCH, spacing=0)
        self.setLayout(column(heading, self.slider, row(self._sign, (words, 1)), spacing=1))
        outlook.proposed.connect(self._show)

    @property
    def encounter(self) -> BriefedEncounter:
        """The duel as it is shown, with what the trials have said of it so far."""
        assert self._offer, "refresh comes first"
        return self._offer.at(self.slider.value(), self._outlook.estimate_of(self.slider.value()))

    def refresh(self, offer: BriefedEncounter) -> None:
        duels = self._profile.current.duels_started
        if (offer, duels) != (self._offer, self._duels):
            self._offer, self._duels, self._choice = offer, duels, None
        self._outlook.ask(offer, self._is_proposing)
        self._show()

    def choose(self, challenge: int) -> None:
        self._choice = challenge
        if self._proposes and not self._is_proposing:
            self._profile.update(evolve(self._profile.current, fixed_challenge=challenge))
        self._show()

    @property
    def _is_proposing(self) -> bool:
        return self._proposes and self._profile.current.fixed_challenge is None

    def _switch_proposal(self) -> None:
        self._choice = None
        fixed = None if self.proposing.isChecked() else self.slider.value()
        self._profile.update(evolve(self._profile.current, fixed_challenge=fixed))

    def _show(self) -> None:
        assert self._offer, "refresh comes first"
        profile = self._profile.current
        challenges = self._offer.challenges(profile)
        proposal = self._outlook.proposal if self._is_proposing else None
        wishes = self._choice, proposal, profile.fixed_challenge if self._proposes else None, 0
        chosen = min(next(each for each in wishes if each is not None), len(challenges) - 1)
        marks = LadderMarks(proposal=proposal)
        if isinstance(self._offer, StageEncounter):
            stage = self._offer.stage
            won = profile.challenges_won.get(stage.id)
            marks = LadderMarks(stage.star_challenges, earned_stars(profile, stage), won, proposal)
            self._prize.setText(self._prize_text(self._offer.at(chosen), marks))
        self.slider.show_ladder(challenges, chosen, marks)
        name, sentence = step_texts(challenges[chosen])
        self._title.setText(challenge_text(chosen))
        self._sign.set_icon(step_icon(challenges[chosen].step))
        self._step.setText(f"+ {name}" if chosen else name)
        self._sentence.setText(sentence)
        self.slider.setAccessibleName(self._spoken(name, sentence, marks))
        self.proposing.setChecked(self._is_proposing)
        self.proposing.setIcon(as_icon(draw_glyph, Glyph.CHECK if self._is_proposing else Glyph.CROSS))
        self._outlook.show_chance(chosen)
        self.changed.emit()

    def _prize_text(self, encounter: StageEncounter, marks: LadderMarks) -> str:
        """What a win would bring, or the player's record where it would bring nothing new."""
        stage, stars = encounter.stage, stars_text(encounter.stars)
        if stage.legend and stage.legend not in self._profile.current.collection:
            if encounter.stars >= LEGEND_STARS:
                text = translate("Challenge", "{stars} and {legend}")
            else:
                text = translate("Challenge", "{stars} · {legend} from {challenge}")
            needed = star_challenge(stage, LEGEND_STARS)
            return text.format(stars=stars, legend=card_name(stage.legend), challenge=needed)
        if marks.highest_won is None or encounter.stars > marks.earned:
            return stars
        return highest_won_text(marks.highest_won, len(stage.ladder))

    def _spoken(self, name: str, sentence: str, marks: LadderMarks) -> str:
        parts = [f"{self._title.text()}: {name}. {sentence}"]
        if marks.proposal is not None:
            parts.append(translate("Challenge", "Proposed: {challenge}.").format(challenge=marks.proposal))
        if marks.stars:
            text = translate("Challenge", "Two stars from {second}, three from {third}.")
            parts.append(text.format(second=marks.stars[1], third=marks.stars[2]))
        if marks.highest_won is not None:
            parts.append(highest_won_text(marks.highest_won, self.slider.maximum()))
        return " ".join(parts)
