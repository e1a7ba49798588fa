"""The Settings tab: the model, the exam profile and the writer's aliases."""

import os
from typing import Any

import gradio as gr

from agent.assistant import check_connection
from agent.model.endpoint import PRESETS
from knowledge.profiles import load_profile, profile_names
from knowledge.settings import Settings, load_settings, save_settings
from ui.page.forms import button, card, outcome, outcome_of_each, run_on, upload_button
from ui.page.studio import Studio

_NAMES = {
    "base_url": "base URL",
    "model": "model",
    "api_key": "API key",
    "timeout": "timeout",
    "reasoning_model": "reasoning setting",
    "profile": "exam profile",
}
_OTHER = "Other"


class SettingsTab:
    def __init__(self, studio: Studio) -> None:
        self._studio = studio

    @property
    def _settings(self) -> Settings:
        return self._studio.workspace.settings

    def build(self, blocks: Any) -> None:
        with card("Model", "The embedded model runs on this computer. A larger one writes better."):
            preset = gr.Radio([*PRESETS, _OTHER], label="Service")
            with gr.Row():
                base_url = gr.Textbox(label="Base URL", placeholder="Empty: embedded", max_lines=1)
                model = gr.Textbox(label="Model", placeholder="Empty: the default", max_lines=1)
            with gr.Row():
                key = gr.Textbox(label="API key", type="password")
                timeout = gr.Number(label="Seconds to wait for a silent model")
            reasoning = gr.Checkbox(label="This is a reasoning model")
            forget_key = gr.Checkbox(label="Remove the saved key")
            fields = [base_url, model, key, timeout, reasoning, forget_key]
            with gr.Row():
                test, save = button("Test the connection"), button("Save", primary=True)
            run_on(test.click, self.test, fields)
            saved = run_on(save.click, self.save, fields)
        with card("Exam profile", "Which rules apply, how strictly, and the house style."):
            profile = gr.Radio(profile_names(self._settings.home), show_label=False)
            run_on(profile.input, self.choose_profile, profile)
        with card(
            "Aliases", "Lists of names for one thing, so that none is offered against another."
        ):
            files = upload_button("Add alias lists", several=True)
            run_on(files.upload, self.add_aliases, files)
        preset.input(_preset_values, preset, [base_url, model], show_progress="hidden")
        for event in (blocks.load, saved.then):
            event(self.current, outputs=[preset, *fields, profile], show_progress="hidden")

    def current(self) -> list[Any]:
        """The form's values. The key stays on the server."""
        now = self._settings
        has_key = bool(now.api_key.get_secret_value())
        services = (name for name, one in PRESETS.items() if one.base_url == now.base_url)

        def field(name: str, **more: Any) -> Any:
            source = self._overridden_by(name)
            note = f"{source} overrides the saved value." if source else ""
            return gr.update(**{"value": getattr(now, name), "info": note} | more)

        return [
            next(services, _OTHER),
            field("base_url"),
            field("model"),
            field("api_key", value="", placeholder="Set; leave empty to keep" if has_key else ""),
            field("timeout"),
            field("reasoning_model"),
            gr.update(value=False, visible=has_key and not self._overridden_by("api_key")),
            field("profile", choices=profile_names(now.home)),
        ]

    def test(self, *form: Any) -> str:
        settings = load_settings(home=self._settings.home, **self._chosen(*form))
        return outcome(f"Connected. The model replied: {check_connection(settings)}")

    def save(self, *form: Any) -> str:
        values = self._chosen(*form)
        if self._overridden_by("api_key") and values["api_key"] == self._key:
            values["api_key"] = ""  # a key given for one run is not written down
        return self._apply(values)

    def choose_profile(self, name: str) -> str:
        description = load_profile(self._settings.home, name).description
        return self._apply({"profile": name}, description)

    def add_aliases(self, files: list[str]) -> str:
        from tools.guidelines.alias_files import import_aliases

        return outcome_of_each(
            files, lambda file: ([import_aliases(self._settings.home, file)], [])
        )

    @property
    def _key(self) -> str:
        return self._settings.api_key.get_secret_value()

    def _chosen(
        self, base_url: str, model: str, key: str, timeout: Any, reasoning: bool, forget_key: bool
    ) -> dict[str, Any]:
        base_url = base_url.strip()
        keeps_key = base_url == self._settings.base_url and not forget_key
        return {
            "base_url": base_url,
            "model": model.strip(),
            "api_key": key.strip() or (self._key if keeps_key else ""),
            "timeout": timeout,
            "reasoning_model": reasoning,
        }

    def _apply(self, values: dict[str, Any], detail: str = "") -> str:
        save_settings(self._settings.home, **values)
        self._studio.assistant.use(load_settings(**self._studio.flags))
        notes = [
            f"{source} overrides the saved {_NAMES[name]}. Restart without it to use this one."
            for name in values
            if (source := self._overridden_by(name))
        ]
        host = self._settings.remote_host
        return outcome(
            f"Saved. {detail or (f'Text is now sent to {host}.' if host else '')}", notes
        )

    def _overridden_by(self, name: str) -> str:
        if self._studio.flags.get(name) is not None:
            return f"The flag --{name.replace('_', '-')}"
        variable = f"ITEMWRIGHT_{name.upper()}"
        return f"The variable {variable}" if os.environ.get(variable) else ""


def _preset_values(name: str) -> Any:
    return (PRESETS[name].base_url, PRESETS[name].model) if name in PRESETS else gr.skip()
