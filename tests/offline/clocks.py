from datetime import datetime


def move_on(tab, site, instant):
    site.set_clock(instant)
    tab.page.clock.set_system_time(datetime.fromisoformat(instant))
