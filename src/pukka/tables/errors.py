"""Every way that a request is refused, besides an illegal move."""

import logging
import traceback

from pukka.rules.errors import PukkaError

log = logging.getLogger("pukka")

# Code -> the HTTP status that fits it, and its English sentence.
ERRORS = {
    "bad_host": (400, "This server does not answer to that name. Start it with --public-url."),
    "no_token": (401, "Send your seat's token as 'Authorization: Bearer TOKEN'."),
    "bad_token": (401, "That token does not belong to this table."),
    "no_profile": (401, "This browser has no profile yet."),
    "not_seated": (403, "You have no seat at this table."),
    "not_your_turn": (403, "It is not your turn."),
    "host_only": (403, "Only the host may do that."),
    "bad_origin": (403, "Pages of other sites may not use this server."),
    "hints_off": (403, "Hints are off at this table."),
    "play_it_first": (403, "These are the cards of a challenge that you have yet to play."),
    "no_game": (404, "There is no such game to review."),
    "no_deal": (404, "There is no such finished deal."),
    "no_challenge": (404, "There is no such challenge, or its day has not come."),
    "no_table": (404, "There is no such table."),
    "no_seat": (404, "This table has no such seat."),
    "no_match": (404, "This table has played no such match."),
    "bad_code": (404, "That code is wrong, used or out of date."),
    "not_found": (404, "There is nothing at this address."),
    "wrong_method": (405, "This address does not take that method."),
    "stale": (409, "The game has moved on: the turn is now {turn}."),
    "warming_up": (409, "The engine is being compiled. Try again in a moment."),
    "seat_taken": (409, "That seat is taken."),
    "already_seated": (409, "You already have a seat at this table."),
    "not_started": (409, "Play starts when all seats are filled."),
    "match_over": (409, "The match is over."),
    "match_not_over": (409, "The match is not over yet."),
    "waiting": (409, "Others are still reading the score sheet."),
    "nothing_to_undo": (409, "You have made no move in this deal."),
    "no_take_back": (409, "No take-back is waiting for your answer."),
    "stale_shuffle": (409, "That deal has already been shuffled."),
    "not_solo": (409, "That is only for a game against bots."),
    "contest": (409, "A challenge is played without help, and its table cannot be changed."),
    "not_a_person": (409, "No person sits there."),
    "too_large": (413, "The request is too large: the limit is {limit:,} bytes."),
    "bad_request": (422, "Bad request: {field}: {reason}."),
    "bad_rules": (422, "{reason}"),
    "bad_seats": (422, "{reason}"),
    "bad_record": (422, "{reason}"),
    "unreadable": (422, "{reason}"),
    "too_many_cards": (422, "A profile holds at most {limit} rules cards."),
    "too_fast": (429, "Too many requests. Try again in {seconds} s."),
    "too_many_tables": (429, "Too many new tables. Try again in {seconds} s."),
    "too_many_sockets": (429, "Too many connections are open from your address."),
    "server_fault": (500, "The server made a mistake. Your game is safe: try again."),
    "disk_full": (503, "The server's disk is full. Play goes on from here once there is room."),
    "store_down": (503, "The database cannot be used just now. Play goes on once it is back."),
    "server_full": (503, "The server is full. Try again later."),
}


class TableError(PukkaError):
    """A refused request. Nothing has changed."""

    def __init__(self, code: str, **details: object) -> None:
        self.status, sentence = ERRORS[code]
        super().__init__(sentence.format(**details))
        self.code = code
        self.details = details  # type: ignore[assignment]


def log_fault(doing: str, error: BaseException) -> None:
    """Log where a bug struck, but not its message, which could name a card or a token."""
    stack = "".join(traceback.format_tb(error.__traceback__))
    log.error("%s while %s:\n%s", type(error).__name__, doing, stack)
