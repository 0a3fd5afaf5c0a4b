"""Chooses the page that a browser asked for, and may have."""

from collections.abc import Callable, Mapping
from importlib import import_module
from typing import TypeAlias

import streamlit as st

from referee.core.errors import FoodCourtError
from referee.dashboard.frame.court import current_court
from referee.dashboard.frame.surface import has_shown, start_run
from referee.dashboard.frame.visit import Visit
from referee.dashboard.pages.trouble import trouble_page

Pages: TypeAlias = Mapping[str, str]
"""Each page's function as "module:name". A table never waits for the printer's imports."""

REFEREE_PAGES: Pages = {
    "home": "referee.dashboard.pages.home:home_page",
    "new": "referee.dashboard.pages.new_game:new_game_page",
    "table": "referee.dashboard.table.page:table_page",
    "history": "referee.dashboard.pages.history:history_page",
    "backups": "referee.dashboard.pages.backups:backups_page",
    "rules": "referee.dashboard.pages.reference:rules_page",
    "calculator": "referee.dashboard.pages.reference:calculator_page",
    "lab": "referee.dashboard.lab.page:lab_page",
}


def navigate(pages: Pages) -> None:
    try:
        court = current_court()
    except FoodCourtError as error:
        st.error(str(error))
        return
    device = court.keys.device(st.context.cookies)
    if device is None:
        st.error("Reload this page to enter the code.")
        return
    visit = Visit(court, device, st.query_params.to_dict())
    name = visit.params.get("page", "home") if device.is_host else "table"
    module, _, function = pages.get(name, pages["home"]).partition(":")
    page: Callable[[Visit], None] = getattr(import_module(module), function)
    start_run()
    try:
        page(visit)
    except FoodCourtError as error:
        if has_shown():
            st.text(str(error))
        else:
            trouble_page(visit, error)
