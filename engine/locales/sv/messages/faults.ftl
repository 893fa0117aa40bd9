refused-restarting = Jag startar om. Ditt bord är sparat: försök igen om en stund.
