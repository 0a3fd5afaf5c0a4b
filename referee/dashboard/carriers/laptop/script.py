"""What Streamlit runs for a host's browser: the frames' component, and the charts.

No tap on a frame comes through here. It runs again only when the charts have more to show.
"""

# Streamlit loads a component's script from no address, so this one fetches the real one.
_LOADER = """
export default function (component) {
  import(new URL("assets/streamlit.js", location.href)).then(({ show }) => show(component))
}
"""

# The lab's worker processes may import this file too, and should not wait for Streamlit.
if __name__ == "__main__":
    import streamlit as st

    from referee.dashboard.carriers.laptop.app import running
    from referee.dashboard.pages.lab.bench import Bench
    from referee.games import PACKAGES
    from referee.text import speaking
    from referee.text.catalogues import best_for

    (laptop,) = running
    device = laptop.keys.device(st.context.cookies)
    surface = st.components.v2.component("food_court", js=_LOADER, isolate_styles=False)
    with st.container(key="shell", gap=None):
        wanted = surface(key="surface", on_charts_change=lambda: None).get("charts")
        with st.container(key="charts"):
            subject = str(wanted).partition(" ")[0]
            if device and device.is_host and subject == "league":
                from referee.dashboard.carriers.laptop.league_charts import show_league

                view, code = str(wanted).split()[1:3]
                with speaking(best_for(code), on_screen=True):
                    show_league(laptop.room, device, view)
            elif device and device.is_host and subject in PACKAGES:
                from referee.dashboard.carriers.laptop.charts import show_results

                show_results(Bench.of(laptop.room, device, subject).results)
