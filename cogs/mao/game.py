"""Mao's parts in the cogs."""

from cogs.mao.computers import MaoComputers
from cogs.mao.evening import MaoEvening
from cogs.mao.forgetting import MaoForgetting
from cogs.mao.play import MaoPlay
from cogs.mao.rule_editor import RuleEditor
from cogs.mao.screens.lesson import MaoLessonScreens
from cogs.mao.screens.table import MaoScreens
from cogs.mao.settings.base_editor import BaseRulesEditor
from cogs.mao.settings.pages import MaoPages
from cogs.mao.speech import MaoSpeech
from cogs.mao.waiting import MaoWaiting

PARTS = (
    MaoScreens,
    MaoForgetting,
    MaoPlay,
    MaoSpeech,
    MaoComputers,
    MaoEvening,
    MaoWaiting,
    RuleEditor,
    MaoLessonScreens,
    MaoPages,
    BaseRulesEditor,
)
