"""Filling in a play: players, teams, scores and the template."""

from collections.abc import Callable, Collection
from itertools import count
from string import ascii_uppercase

from attrs import evolve

from engine.scoring.names import Named, fold
from engine.scoring.play import FIRST_TEAM, MAX_COUNT, Play, Seat, Side, scorer_of, sides_of
from engine.scoring.score import join_entries, split_entries
from engine.scoring.template import Participants, Rules, Scoring, Template


def team_choices(play: Play) -> list[str]:
    """The template's teams, or letters with one to spare, and then whatever else is in use."""
    used = [seat.team for seat in play.seats if seat.team]
    offered = play.rules.team.options or ascii_uppercase[: max(2, len(sides_of(play)) + 1)]
    return list(dict.fromkeys([*offered, *used]))


def with_player(play: Play, player: Named) -> Play:
    joined = evolve(play, seats=(*play.seats, Seat(player)))
    if not play.rules.has_teams:
        return joined
    teams = [seat.team for seat in play.seats]
    if play.rules.participants is Participants.SHARED:
        team = teams[0] if teams else _starting_teams(play.rules)[0]
    else:
        team = min(dict.fromkeys([*_starting_teams(play.rules), *teams]), key=teams.count)
    return with_team(joined, len(play.seats), team)


def without_seat(play: Play, index: int) -> Play:
    return evolve(play, seats=play.seats[:index] + play.seats[index + 1 :])


def with_team(play: Play, index: int, team: str) -> Play:
    """Whoever joins a team with a shared score takes that score."""
    team = team or FIRST_TEAM
    mates = tuple(i for i, seat in enumerate(play.seats) if i != index and fold(seat.team) == fold(team))
    shared = mates and play.rules.participants is Participants.SHARED
    entries = scorer_of(play, mates).entries if shared else play.seats[index].entries
    return _changed(play, [index], lambda seat: evolve(seat, team=team, entries=entries))


def with_attribute(play: Play, index: int, name: str, value: str) -> Play:
    values = {key: text for key, text in {**play.seats[index].attributes, name: value}.items() if text}
    return _changed(play, [index], lambda seat: evolve(seat, attributes=values))


def with_start_player(play: Play, index: int | None) -> Play:
    return evolve(play, seats=tuple(evolve(seat, started=i == index) for i, seat in enumerate(play.seats)))


def with_first_play(play: Play, index: int, first_play: bool) -> Play:
    return _changed(play, [index], lambda seat: evolve(seat, first_play=first_play))


def minutes_at(play: Play, now: int) -> int:
    """The duration, with what a running timer has counted until the Unix time `now`."""
    timed = round(max(0, now - play.timed_since) / 60) if play.timed_since else 0
    return min(MAX_COUNT, play.minutes + timed)


def with_timer(play: Play, running: bool, now: int) -> Play:
    return evolve(play, minutes=minutes_at(play, now), timed_since=now if running else 0)


def score_columns(play: Play) -> list[Side]:
    """The seats that each score is entered for: a whole team if it shares one, else each player."""
    if play.rules.participants is Participants.SHARED:
        return sides_of(play)
    return [(index,) for index in range(len(play.seats))]


def entry_count(play: Play) -> int:
    """How many rounds or rows show everything typed. Rounds always end in an empty one."""
    filled = max((len(seat.entries) for seat in play.seats), default=0)
    if play.rules.scoring is Scoring.ROUNDS:
        return filled + 1
    return max(filled, len(play.rules.rows), 1)


def with_entry(play: Play, column: Side, row: int, text: str) -> Play:
    entries = list(scorer_of(play, column).entries)
    entries += [""] * (row + 1 - len(entries))
    entries[row] = text.strip()
    while entries and not entries[-1]:
        entries.pop()
    return _changed(play, column, lambda seat: evolve(seat, entries=tuple(entries)))


def with_line(play: Play, column: Side, text: str) -> Play:
    """Enter points or a place. A line left as it was keeps its division into rounds."""
    if text.strip() == join_entries(scorer_of(play, column).entries):
        return play
    return _changed(play, column, lambda seat: evolve(seat, entries=split_entries(text)))


def changes_meaning(play: Play, rules: Rules) -> bool:
    """Whether numbers already typed would turn from points into places, or back."""
    was_place, is_place = (each.scoring is Scoring.PLACEMENT for each in (play.rules, rules))
    typed = any(seat.entries for seat in play.seats)
    return typed and was_place != is_place and rules.scoring is not Scoring.BINARY


def with_template(play: Play, template: Template) -> Play:
    """Changes the template, and no entry.

    When teams begin, all start in one if they share points, else spread evenly.
    """
    before, after = play.rules, template.rules
    seats = play.seats
    if (
        after.has_teams
        and (not before.has_teams or len(sides_of(play)) == 1)
        and _teams_differ(before, after)
    ):
        teams = _starting_teams(after)
        seats = tuple(evolve(seat, team=teams[i % len(teams)]) for i, seat in enumerate(seats))
    elif after.has_teams and after.team.options and before.team != after.team:
        seats = _in_named_teams(play, after.team.options)
    return evolve(play, template=template, seats=seats)


def with_rules(play: Play, rules: Rules) -> Play:
    """Adjust the template for this play alone. Values follow an attribute that is renamed."""
    old, new = ([attribute.name for attribute in each.attributes] for each in (play.rules, rules))
    renamed = dict(zip(old, new, strict=True)) if len(old) == len(new) else {}
    seats = tuple(
        evolve(seat, attributes={renamed.get(name, name): value for name, value in seat.attributes.items()})
        for seat in play.seats
    )
    return with_template(evolve(play, seats=seats), play.template.adjusted(rules))


def without_row(play: Play, row: int) -> Play:
    """A sheet's later rows keep their scores. What was typed into this one moves to the end."""
    rows = play.rules.rows

    def moved(entries: tuple[str, ...]) -> tuple[str, ...]:
        rest = entries[:row] + entries[row + 1 :]
        return (
            (*rest, *[""] * (len(rows) - 1 - len(rest)), entries[row])
            if any(entries[row : row + 1])
            else rest
        )

    play = _changed(play, range(len(play.seats)), lambda seat: evolve(seat, entries=moved(seat.entries)))
    return with_rules(play, evolve(play.rules, rows=rows[:row] + rows[row + 1 :]))


def without_spare_rows(play: Play) -> Play:
    """The play without its sheet's last rows, as far as they have neither a name nor a score."""
    rows, scored = play.rules.rows, max((len(seat.entries) for seat in play.seats), default=0)
    while len(rows) > scored and not rows[-1]:
        rows = rows[:-1]
    return play if play.template.public else with_rules(play, evolve(play.rules, rows=rows))


def with_team_scores_shared(play: Play) -> Play:
    """Every member of a team with one score carries that score."""
    entries = {index: scorer_of(play, side).entries for side in score_columns(play) for index in side}
    return evolve(play, seats=tuple(evolve(seat, entries=entries[i]) for i, seat in enumerate(play.seats)))


def unused_name(stem: str, taken: Collection[str]) -> str:
    folded = set(map(fold, taken))
    names = (stem if number == 1 else f"{stem} {number}" for number in count(1))
    return next(name for name in names if fold(name) not in folded)


def _starting_teams(rules: Rules) -> tuple[str, ...]:
    teams = rules.team.options or tuple(ascii_uppercase[:2])
    return teams[:1] if rules.participants is Participants.SHARED else teams


def _teams_differ(before: Rules, after: Rules) -> bool:
    return (before.participants, before.team) != (after.participants, after.team)


def _in_named_teams(play: Play, names: tuple[str, ...]) -> tuple[Seat, ...]:
    """The teams stay together, and those that the list lacks take its free names."""
    used = dict.fromkeys(seat.team for seat in play.seats)
    free = (name for name in names if name not in used)
    renamed = {team: team if team in names else next(free, team) for team in used}
    return tuple(evolve(seat, team=renamed[seat.team]) for seat in play.seats)


def _changed(play: Play, indexes: Collection[int], change: Callable[[Seat], Seat]) -> Play:
    return evolve(play, seats=tuple(change(s) if i in indexes else s for i, s in enumerate(play.seats)))
