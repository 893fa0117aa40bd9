"""Mau-Mau's parts in the cogs."""

from cogs.maumau.computers import MauMauComputers
from cogs.maumau.play import MauMauPlay
from cogs.maumau.screens.lesson import MauMauLessonScreens
from cogs.maumau.screens.table import MauMauScreens
from cogs.maumau.settings.card_editor import CardEditor
from cogs.maumau.settings.pages import MauMauPages

PARTS = (MauMauScreens, MauMauPlay, MauMauComputers, MauMauLessonScreens, MauMauPages, CardEditor)
