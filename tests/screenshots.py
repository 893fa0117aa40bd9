"""What a person in a `Harness` sees, as a PNG, through simcord's preview and the system's Chromium."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright

from cli.demo.preview import ChannelPreview, own_file

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on PATH")

_OFFLINE = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]
_BARE = """
.preview-toolbar, .messages-sidebar, .channel-header, .channel-composer, .timeline-day-divider, .history-button,
.message-context-actions { display: none !important }
#channel-message-list { padding: 1px 0 12px }
"""
# The preview is dark only, so these are our own likeness of Discord's light theme.
_LIGHT = """
:root {
  color-scheme: light; color: #313338; --discord-bg: #fff; --discord-text: #313338; --discord-muted: #5c5e66;
  --discord-subtle: #4e5058; --discord-surface: #f2f3f5; --discord-control: #ebedef; --discord-border: #dcdde0;
  --component-surface: #f8f8f9; --component-border: #dcdde0; --control-border: #d4d5d9; --input-surface: #f2f3f5;
  --input-placeholder: #5c5e66; --modal-surface: #fff; --code-surface: #ebedef; --code-border: #dcdde0;
  --code-text: #313338; --link-text: #006ce7;
}
.component-button.button-style-2 { background: #ebedef !important; color: #313338 !important }
"""


@asynccontextmanager
async def browser_page(width, height):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=_OFFLINE)
        try:
            size = {"width": width, "height": height}
            yield await browser.new_page(viewport=size, device_scale_factor=2, bypass_csp=True)
        finally:
            await browser.close()


async def shoot(harness, person, path, *, width=390, theme="dark", only=(), form=None):
    """Save the messages that `person` sees in the harness's channel, or `only` these `Seen` ones.

    With `form`, the result of a tap that opened one, save that form instead.
    """
    style = own_file("cards.css") + _BARE + {"dark": "", "light": _LIGHT}[theme]
    if only:
        wanted = ", ".join(f'[data-message-id="{seen.id}"]' for seen in only)
        style += f".channel-message:not({wanted}) {{ display: none }}"
    preview = ChannelPreview(harness.env, harness.channel, (person.actor,))
    async with preview, browser_page(width, 900) as page:
        if form:
            await preview.show(form)
        await page.goto(preview.url)
        await page.add_style_tag(content=style)
        await _drawn(page)
        subject = page.locator("#modal-root [role=dialog]" if form else "#channel-message-list")
        if not form:
            await page.set_viewport_size(
                {"width": width, "height": int((await subject.bounding_box())["height"]) + 200}
            )
            await page.wait_for_function("document.querySelector('#preview-app').clientHeight == innerHeight")
            await _drawn(page)
        await subject.screenshot(path=path)


async def _drawn(page):
    await page.wait_for_function("window.simcordPreview?.ready", timeout=120_000)
    await page.evaluate("document.fonts.ready")
