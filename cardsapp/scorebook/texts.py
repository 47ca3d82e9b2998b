"""The scorebook's values in the player's language."""

from collections.abc import Iterable
from datetime import date, datetime
from decimal import Decimal

from PySide6.QtCore import QLocale

from cardsapp.scorebook.exchange.lenient_values import COLOUR, ROLE
from cardsapp.scorebook.problems import ScorebookError
from cardsapp.system.dates import short_date
from cardsapp.system.language import number, translate
from cardsapp.texts.cards import element_name
from engine.cards.elements import Element
from engine.scoring.duels import DECK, DUEL_TEMPLATE, ELEMENT, MODE, is_duel
from engine.scoring.play import FIRST_TEAM, Counting, Play, PlayResult, Side, side_total
from engine.scoring.results import ranking, results_of
from engine.scoring.score import plain
from engine.scoring.statistics import TEAM
from engine.scoring.template import Conflict, Participants, Rules, Scoring, Template, WinBy

NOTHING = "–"

_HOURS_WITH_MINUTES = 10


def scoring_name(scoring: Scoring) -> str:
    return {
        Scoring.POINTS: translate("Scorebook", "Points"),
        Scoring.ROUNDS: translate("Scorebook", "Rounds"),
        Scoring.SHEET: translate("Scorebook", "Score sheet"),
        Scoring.PLACEMENT: translate("Scorebook", "Placement"),
        Scoring.BINARY: translate("Scorebook", "Binary (win/loss)"),
    }[scoring]


def win_by_name(win_by: WinBy) -> str:
    return {
        WinBy.HIGHEST: translate("Scorebook", "Highest score"),
        WinBy.LOWEST: translate("Scorebook", "Lowest score"),
        WinBy.MANUAL: translate("Scorebook", "Manual"),
    }[win_by]


def participants_name(participants: Participants) -> str:
    return {
        Participants.INDIVIDUAL: translate("Scorebook", "Individual"),
        Participants.SUMMED: translate("Scorebook", "Team points summed"),
        Participants.SHARED: translate("Scorebook", "Team points shared"),
    }[participants]


def conflict_text(conflict: Conflict) -> str:
    return {
        Conflict.PLACES_CANNOT_BE_SUMMED: translate("Scorebook", "Places cannot be summed for a team."),
        Conflict.NO_POINTS_TO_SUM: translate("Scorebook", "Win/loss has no points to sum for a team."),
        Conflict.BEST_PLACE_WINS: translate("Scorebook", "With placement the best place always wins."),
        Conflict.BINARY_IS_MANUAL: translate("Scorebook", "With win/loss you always pick the winner."),
        Conflict.WINNERS_FOLLOW_FROM_SCORES: translate(
            "Scorebook", "Multiple winners need a result that is set by hand."
        ),
    }[conflict]


def result_name(result: PlayResult) -> str:
    return {
        PlayResult.WON: translate("Scorebook", "Won"),
        PlayResult.DRAWN: translate("Scorebook", "Drawn"),
        PlayResult.LOST: translate("Scorebook", "Lost"),
    }[result]


def template_name(template: Template) -> str:
    if template == DUEL_TEMPLATE:
        return translate("Scorebook", "Duel")
    return template.name or translate("Scorebook", "Custom template")


def byline(template: Template, profile_id: str | None = None) -> str:
    """A template's author, unless it is a custom one or this profile shared it."""
    if not template.public or template.author_id == profile_id:
        return ""
    return translate("Scorebook", "by {author}").format(author=template.author)


def summary(rules: Rules) -> str:
    """The rules in one line, such as "Score sheet · highest score wins · 6 rows"."""
    if rules == DUEL_TEMPLATE.rules:
        return translate("Scorebook", "A duel of the card game")
    winner = {
        WinBy.HIGHEST: translate("Scorebook", "highest score wins"),
        WinBy.LOWEST: translate("Scorebook", "lowest score wins"),
        WinBy.MANUAL: translate("Scorebook", "winner is picked"),
    }[rules.decided_by]
    parts = [
        scoring_name(rules.scoring),
        translate("Scorebook", "best place wins") if rules.scoring is Scoring.PLACEMENT else winner,
    ]
    if rules.scoring is Scoring.SHEET:
        parts.append(translate("Scorebook", "%n row(s)", "", len(rules.rows)))
    if rules.has_teams:
        summed, shared = (
            translate("Scorebook", "team points summed"),
            translate("Scorebook", "team points shared"),
        )
        parts.append(summed if rules.participants is Participants.SUMMED else shared)
    if not rules.ties_possible:
        parts.append(translate("Scorebook", "no ties"))
    return " · ".join(parts)


def entry_name(rules: Rules, index: int) -> str:
    """The name of a round, or of a sheet's row."""
    if rules.scoring is not Scoring.SHEET:
        return translate("Scorebook", "Round {number}").format(number=index + 1)
    label = rules.rows[index] if index < len(rules.rows) else ""
    return label or translate("Scorebook", "Row {number}").format(number=index + 1)


def plays_text(count: int) -> str:
    return translate("Scorebook", "%Ln play(s)", "", count)


def exact(value: Decimal) -> str:
    """A score without thousands separators, so that it shows how `1,234` was read."""
    return plain(value).replace(".", QLocale().decimalPoint()).replace("-", "−")


def score_text(value: Decimal | float | None) -> str:
    """A score reads the same in the statistics as in its play."""
    return NOTHING if value is None else exact(Decimal(str(value or 0)))


def average_text(value: Decimal | float | None) -> str:
    return score_text(None if value is None else round(float(value), 2))


def rating_text(value: float | None) -> str:
    return NOTHING if value is None else str(round(value))


def percent(share: float | None) -> str:
    return NOTHING if share is None else translate("Scorebook", "{share}%").format(share=number(100 * share))


def total_text(rules: Rules, total: Decimal | None) -> str:
    if rules.scoring is Scoring.BINARY:
        return ""
    if total is None:
        return translate("Scorebook", "No score")
    if rules.scoring is Scoring.PLACEMENT:
        return translate("Scorebook", "Place {place}").format(place=exact(total))
    return exact(total)


def date_text(day: date | None) -> str:
    if day is None:
        return translate("Scorebook", "No date")
    return short_date(day)


def day_text(iso_date: str | None) -> str:
    return date_text(date.fromisoformat(iso_date)) if iso_date else NOTHING


def moment_text(moment: datetime) -> str:
    return f"{date_text(moment.date())}, {moment:%H:%M}"


def team_name(team: str) -> str:
    team = team or FIRST_TEAM
    return translate("Scorebook", "Team {letter}").format(letter=team) if len(team) == 1 else team


def members_text(play: Play, side: Iterable[int]) -> str:
    return QLocale().createSeparatedList([play.seats[index].player.name for index in side])


def side_total_text(play: Play, side: Side) -> str:
    return total_text(play.rules, side_total(play, side))


def duration_text(minutes: int) -> str:
    if minutes < 60:
        return translate("Scorebook", "{minutes} min").format(minutes=minutes) if minutes else NOTHING
    if minutes < _HOURS_WITH_MINUTES * 60:
        return translate("Scorebook", "{hours} h").format(hours=f"{minutes // 60}:{minutes % 60:02}")
    return translate("Scorebook", "{hours} h").format(hours=number(minutes / 60))


def game_title(play: Play) -> str:
    """A duel goes by its mode."""
    if is_duel(play) and play.seats and (mode := play.seats[0].attributes.get(MODE)):
        return f"{play.game.name} · {duel_value(MODE, mode)}"
    return play.game.name


def edition_text(play: Play) -> str:
    """The variant and the expansions."""
    with_them = translate("Scorebook", "with {expansions}").format(
        expansions=QLocale().createSeparatedList(list(play.expansions))
    )
    return dotted(play.variant, with_them if play.expansions else "")


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def dotted(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def winners_text(play: Play) -> str:
    if play.counting is Counting.NO_RESULT:
        return translate("Scorebook", "No result")
    results = results_of(play)
    winners = [index for index, result in enumerate(results) if result is PlayResult.WON]
    if len(results) > 1 and len(winners) == len(results):
        return translate("Scorebook", "All won")
    if winners:
        return members_text(play, winners)
    return (
        translate("Scorebook", "Draw") if PlayResult.DRAWN in results else translate("Scorebook", "All lost")
    )


def verdict_text(play: Play) -> str:
    """How a play ended, such as "Victory for Ada", or "Draw"."""
    winners = results_of(play).count(PlayResult.WON)
    is_named = play.counting is not Counting.NO_RESULT and 0 < winners < max(2, len(play.seats))
    return (translate("Scorebook", "Victory for {names}") if is_named else "{names}").format(
        names=winners_text(play)
    )


def spoken_totals(play: Play) -> list[str]:
    """The sides with their totals, the best first."""
    return [
        ": ".join(filter(None, [members_text(play, side), side_total_text(play, side)]))
        for side in ranking(play)
    ]


def attribute_name(name: str) -> str:
    """Duels and imports name their attributes in English."""
    return {
        MODE: translate("Scorebook", "Mode"),
        DECK: translate("Scorebook", "Deck"),
        ELEMENT: translate("Scorebook", "Element"),
        TEAM: translate("Scorebook", "Team"),
        ROLE: translate("Scorebook", "Role"),
        COLOUR: translate("Scorebook", "Colour"),
    }.get(name, name)


def attribute_value(play: Play, name: str, value: str) -> str:
    return duel_value(name, value) if is_duel(play) else value


def duel_value(name: str, value: str) -> str:
    if name == ELEMENT:
        elements = {element.value: element_name(element) for element in Element}
        return " + ".join(elements.get(part, part) for part in value.split("+"))
    modes = {
        "campaign": translate("Scorebook", "Campaign"),
        "quick": translate("Scorebook", "Single player"),
        "expedition": translate("Scorebook", "Expedition"),
        "two-players": translate("Scorebook", "Two players"),
    }
    return modes.get(value, value) if name == MODE else value


def problem_text(error: ScorebookError) -> str:
    cause = translate("ScoreProblem", error.problem.value).format(**error.details)
    return f"{error.file.name or error.file}: {cause}" if error.file else cause
