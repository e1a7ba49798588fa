"""The tabs, the theme, and the web application that holds them."""

from pathlib import Path

import gradio as gr
from fastapi import FastAPI, HTTPException
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles

from tools.formats.limits import MAX_FILE_BYTES
from ui.page.bank_files import BankFiles
from ui.page.bank_list import BankList
from ui.page.desk import Desk
from ui.page.forms import REFRESH
from ui.page.guards import Guards
from ui.page.header import header
from ui.page.numeric_tab import NumericTab
from ui.page.reports import Reports
from ui.page.settings_tab import SettingsTab
from ui.page.studio import Studio

_STATIC = Path(__file__).with_name("static")
# Each of Gradio's variables, in the light and in the dark.
_COLOURS = {
    "body_background_fill": ("#f7f6f3", "#141718"),
    "background_fill_primary": ("#ffffff", "#1c2021"),
    "background_fill_secondary": ("#efede8", "#282c2d"),
    "block_background_fill": ("#ffffff", "#1c2021"),
    "body_text_color": ("#1f2524", "#e6e8e6"),
    "body_text_color_subdued": ("#636a68", "#9ba3a1"),
    "block_title_text_color": ("#1f2524", "#e6e8e6"),
    "block_label_text_color": ("#1f2524", "#e6e8e6"),
    "border_color_primary": ("#e2e0da", "#303637"),
    "input_background_fill": ("#ffffff", "#1c2021"),
    "input_border_color": ("#c9c7c0", "#485051"),
    "input_border_color_focus": ("#0f766e", "#5ecfbf"),
    "checkbox_border_color": ("#8d928f", "#7b8482"),
    "checkbox_background_color_selected": ("#0f766e", "#0f766e"),
    "checkbox_border_color_selected": ("#0f766e", "#5ecfbf"),
    "checkbox_border_color_focus": ("#0f766e", "#5ecfbf"),
    "checkbox_label_background_fill": ("#f7f6f3", "#282c2d"),
    "checkbox_label_background_fill_selected": ("#e3f2ee", "#16322f"),
    "button_primary_background_fill": ("#0f766e", "#5ecfbf"),
    "button_primary_background_fill_hover": ("#115e59", "#86dfd2"),
    "button_primary_text_color": ("#ffffff", "#0b2522"),
    "button_secondary_background_fill": ("#efede8", "#282c2d"),
    "button_secondary_background_fill_hover": ("#e2e0da", "#363c3d"),
}


def build_app(studio: Studio) -> FastAPI:
    app = FastAPI(openapi_url=None)
    app.add_middleware(Guards, folder=studio.folder)
    app.mount("/page", StaticFiles(directory=_STATIC))

    @app.get("/download/{token}")
    def download(token: str) -> FileResponse:
        file = studio.downloads.get(token)
        if not (file and file.is_file()):
            raise HTTPException(404, "This file is no longer here. Export it again.")
        return FileResponse(file, filename=file.name)

    return gr.mount_gradio_app(
        app,
        _blocks(studio),
        "/",
        server_name="127.0.0.1",
        theme=_theme(),
        head=_links("stylesheet", "*.css") + _links("modulepreload", "*.js"),
        favicon_path=str(_STATIC / "mark.svg"),
        max_file_size=MAX_FILE_BYTES,
        footer_links=[],
        show_error=False,
        run_history=False,
        enable_monitoring=False,
        ssr_mode=False,
        mcp_server=False,
        pwa=False,
    )


def _links(relation: str, pattern: str) -> str:
    files = sorted(_STATIC.glob(pattern))
    return "".join(f'<link rel="{relation}" href="/page/{file.name}">' for file in files)


def _blocks(studio: Studio) -> gr.Blocks:
    blocks = gr.Blocks(title="Itemwright", analytics_enabled=False, fill_width=True)
    with blocks, gr.Column(elem_id="page"):
        header(studio)
        with gr.Tabs(elem_id="tabs") as tabs:
            with gr.Tab("Write", id="write"):
                Desk(studio).component()
            with gr.Tab("Bank"), gr.Row(elem_classes="sheet"):
                with gr.Column(scale=5, min_width=320):
                    entries = BankList(studio).component()
                with gr.Column(scale=2, min_width=300):
                    BankFiles(studio).build()
            with gr.Tab("Templates"), gr.Column(elem_classes="sheet"):
                NumericTab(studio).build()
            with gr.Tab("Reports"), gr.Column(elem_classes="sheet narrow"):
                Reports(studio).build()
            with gr.Tab("Settings"), gr.Column(elem_classes="sheet narrow"):
                SettingsTab(studio).build(blocks)
        entries.select(lambda: gr.Tabs(selected="write"), outputs=tabs, show_progress="hidden")
        tabs.change(None, js=REFRESH)
    return blocks.queue(api_open=False)


def _theme() -> gr.themes.Base:
    theme = gr.themes.Base(
        primary_hue="teal",
        secondary_hue="teal",
        neutral_hue="stone",
        # Gradio's semibold file lacks most letters.
        font=[gr.themes.LocalFont("IBM Plex Sans", weights=(400, 700)), "system-ui", "sans-serif"],
    )
    return theme.set(
        **{name: light for name, (light, _) in _COLOURS.items()},
        **{f"{name}_dark": dark for name, (_, dark) in _COLOURS.items()},
        color_accent="#0f766e",
        block_border_width="0px",
        block_title_text_weight="600",
        block_title_text_size="13px",
        input_border_width="1px",
        input_radius="8px",
        button_medium_radius="8px",
        button_medium_text_size="13px",
        button_medium_padding="8px 14px",
    )
