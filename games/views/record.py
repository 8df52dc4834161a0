"""The ways in which a record reaches a device: its code, a history file and the browser's copy."""

from datetime import timedelta

from django.conf import settings
from django.contrib import messages
from django.core import signing
from django.core.exceptions import BadRequest
from django.http import HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.game import Puzzle
from games.i18n import gettext, gettext_noop, ngettext
from games.models import Player, RetiredCode, Round
from games.play import seats
from games.record import browser_copy, codes, history_file, players, session
from games.record.claims import HistoryError
from games.record.merge import merge_gradually
from games.record.rate_limits import Stored, check, spend
from games.record.standing import Holding
from games.views.settings import no_record, settings_page
from games.web.errors import too_large
from games.web.forms import CodeForm, HistoryForm, first_error
from games.web.visit import Visit, personal

_TICKET_LASTS = timedelta(minutes=10)
_RETIRED_CODE_MESSAGES: dict[str, str] = {
    RetiredCode.Reason.ERASED: gettext_noop("The record of that code has been erased."),
    RetiredCode.Reason.REPLACED: gettext_noop("That code has been replaced. Use the new one."),
}

_RETIRED_COPY_MESSAGES: dict[str, str] = {
    RetiredCode.Reason.ERASED: gettext_noop(
        "Your record has been erased, so it is gone from this device too."
    ),
    RetiredCode.Reason.REPLACED: (
        gettext_noop(
            "Your recovery code was replaced on another device. Enter the new one in Settings "
            "to bring your record back here."
        )
    ),
}


@require_http_methods(["GET", "HEAD", "POST"])
@sensitive_post_parameters("code")
@personal
def link(visit: Visit) -> HttpResponse:
    """The player sees the record first, or a stranger's link could tie them to any record."""
    request = visit.request
    if request.method != "POST":
        return redirect("settings")
    form, typed = CodeForm(request.POST), request.POST.get("code", "")
    confirmed = "confirm" in request.POST
    found = _player_with(form.cleaned_data["code"]) if form.is_valid() else first_error(form)
    if found == visit.player and not confirmed:  # If it is confirmed, this is a double click.
        messages.success(
            request, gettext("This device already has that record. There is nothing to do.")
        )
        return redirect("settings")
    if not isinstance(found, Player):
        return settings_page(visit, 400, code_error=found, typed_code=typed[:100])

    if not confirmed:
        own, theirs = (Holding.all_of(each, visit.now) for each in (visit.player, found))
        return visit.page("games/link.html", {"own": own, "theirs": theirs, "code": typed})

    _join(visit, found)
    messages.success(request, gettext("Linked. Your devices now share one record."))
    return redirect("stats")


def address_with_ticket(digest: str, then: str) -> str:
    """Where to send a player who has come by the site's old name."""
    return reverse("moved", query={"ticket": _tickets().sign(digest), "next": then})


def _tickets() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="moved")


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def moved(visit: Visit) -> HttpResponse:
    request = visit.request
    then = request.GET.get("next", "")
    if not (then.startswith("/") and url_has_allowed_host_and_scheme(then, None)):
        then = reverse("home")
    try:
        found = players.find(_tickets().unsign(request.GET.get("ticket", ""), _TICKET_LASTS))
    except signing.BadSignature:
        found = None
        if not visit.player:
            messages.info(request, gettext("That took too long. Open the old address again."))
    if isinstance(found, Player) and found != visit.player:
        if request.method != "POST":
            holdings = Holding.all_of(found, visit.now)
            return visit.page("games/moved.html", {"holdings": holdings, "then": then})
        _join(visit, found)
    return HttpResponseRedirect(then)


def _join(visit: Visit, found: Player) -> None:
    if visit.player and visit.player != found:
        spend(visit.request, Stored.CODES)
        players.merge_into(found, visit.player)
    session.set_session_player(visit.request, found)
    visit.player = found


def _player_with(code: str) -> Player | str:
    """The player whom the code leads to, or why there is none."""
    found = players.find(codes.digest_of(code))
    if found is None:
        return gettext("No record has that code. Check it against your other device.")
    if isinstance(found, RetiredCode):
        return gettext(_RETIRED_CODE_MESSAGES[found.reason])
    return found


@require_safe
@personal
def export(visit: Visit) -> HttpResponse:
    if not visit.player:
        return no_record(visit, gettext("Nothing was exported"))
    text = history_file.write(visit.player.dated_rounds())
    disposition = content_disposition_header(True, f"snugtable-{visit.today}.json")
    return HttpResponse(text, "application/json", headers={"Content-Disposition": disposition})


@require_http_methods(["GET", "HEAD", "POST"])
@personal
def import_(visit: Visit) -> HttpResponse:
    request = visit.request
    if request.method != "POST":
        return redirect("settings")
    form = HistoryForm(files=request.FILES)
    if not form.is_valid():
        return settings_page(visit, 400, import_error=first_error(form))
    if len(form.cleaned_data["history"]) > settings.MAX_HISTORY_BYTES:
        return too_large(settings.MAX_HISTORY_BYTES)
    try:
        claims = history_file.claims_in(form.cleaned_data["history"])
        known = set(browser_copy.lines_of(visit.player)) if visit.player else set()
        rounds = history_file.replayed(claims, visit.now, known)
    except HistoryError as error:
        return settings_page(
            visit, 400, import_error=gettext("Nothing was imported. {cause}").format(cause=error)
        )

    is_newcomer, gained = not visit.player, 0
    if rounds:
        check(request, Stored.RESTORED_ROUNDS, len(rounds))
        visit.player = visit.player or session.get_or_create_player(request)
        spend(request, Stored.RESTORED_ROUNDS, len(rounds))
        gained = merge_gradually(visit.player, rounds)
    news = ngettext(
        "Imported {count} round, {new} of them new.",
        "Imported {count} rounds, {new} of them new.",
        len(claims),
    ).format(count=len(claims), new=gained)
    if rounds and is_newcomer:
        news += " " + gettext("This record has a new recovery code: save it from Settings.")
    messages.success(request, news)
    return redirect("stats")


@require_POST
@personal
def sync(visit: Visit) -> HttpResponse:
    """Merge the browser's copy, and reply with the whole record for the browser to keep."""
    if visit.request.content_type != "application/json":
        raise BadRequest("A copy is sent as JSON.")
    try:
        copy = browser_copy.read(visit.request.read())
    except HistoryError as error:
        messages.warning(
            visit.request,
            gettext("This browser’s copy was unreadable. {cause}").format(cause=error),
        )
        copy = None
    changed, refused = _merge_copy(visit, copy) if copy else (False, {})
    kept = visit.player and browser_copy.write(visit.player, refused)
    if kept or not (copy and players.is_erased(players.find(codes.digest_of(copy.code)))):
        return JsonResponse({"copy": kept, "changed": changed})
    # A linked device has erased the record, so this one forgets its friends too.
    response = JsonResponse({"copy": None, "changed": changed, "erased": True})
    seats.forget_all(visit.request, response)
    return response


def _merge_copy(visit: Visit, copy: browser_copy.Copy) -> tuple[bool, dict[str, str]]:
    """Merges a copy. Returns whether the asking page is now out of date, and any refused lines."""
    request, current = visit.request, visit.player
    holder = players.find(codes.digest_of(copy.code))
    if isinstance(holder, RetiredCode):
        replaced = holder.reason == RetiredCode.Reason.REPLACED
        if current and replaced and players.inherited_code(current, holder):
            return False, {}
        messages.info(request, gettext(_RETIRED_COPY_MESSAGES[holder.reason]))
        return True, {}

    # Every limit is checked before any is spent, and the cheap checks come before the replay.
    new_players = 0 if holder else 1  # An unknown code means that the database lost it.
    # A move before the restore made a player.
    merged_codes = 1 if current and current != holder else 0
    session.check_session_limit(request)
    check(request, Stored.PLAYERS, new_players)
    check(request, Stored.CODES, merged_codes)
    rounds, refused = copy.rounds(
        visit.now, known=set(browser_copy.lines_of(holder) if holder else ())
    )
    spend(request, Stored.RESTORED_ROUNDS, len(rounds))
    spend(request, Stored.PLAYERS, new_players)
    spend(request, Stored.CODES, merged_codes)

    holder = holder or players.get_or_create(copy.code)
    if holder != current:
        if current:
            players.merge_into(holder, current)
        session.set_session_player(request, holder)
        visit.player = holder

    if news := [reason for line, reason in refused.items() if line not in copy.refused_before]:
        messages.warning(
            request,
            gettext("Part of this browser’s copy was set aside. {cause}").format(cause=news[0]),
        )
    gained = merge_gradually(holder, rounds)
    displaced = _displaced(rounds, holder) if holder == current and copy.code == holder.code else []
    if displaced:
        title = Puzzle(displaced[0].rules, displaced[0].day).title
        text = gettext(
            "You had also played {puzzle} elsewhere. That round is the one that is kept."
        ).format(puzzle=title)
        messages.info(request, text)
    return holder != current or gained > 0 or bool(displaced), refused


def _displaced(rounds: list[Round], player: Player) -> list[Round]:
    """The rounds whose moves lost to another device's in the merge."""
    held = player.rounds.values_list("game", "key", "moves") if rounds else []
    moves_of = {(game, key): moves for game, key, moves in held}
    return [
        each
        for each in rounds
        if not moves_of.get((each.game, each.key), "").startswith(each.moves)
    ]
