## The help. It must fit one phone screen.

command-help = Worum es in den Spielen geht und wie du anfängst
help-maumau = **Mau-Mau:** Leg gleiche Farbe oder gleichen Wert und werde deine Karten zuerst los.
help-mao = **Mao:** genauso, mit geheimen Regeln. Wer gewinnt, erfindet eine dazu.
help-start = öffnet einen Tisch
help-hand = zeigt deine Karten
help-table = zeigt den Tisch
help-stop = beendet das Spiel
help-resume = setzt es fort
help-leave = verlässt den Tisch
help-stats = zeigt die Rangliste
help-settings = eure Vorlagen
button-learn-maumau = Mau-Mau lernen
button-learn-mao = Mao lernen
button-privacy = Deine Daten
help-privacy =
    ### Was ich speichere
    - Deine Discord-ID, deinen Namen am Tisch und deine Einstellungen.
    - Deine Spiele, Turniere und Rätsel: Karten, Züge, Ergebnisse und die Mao-Regeln, die du schreibst.
    - Keinen Chat, außer was du sagst, während du in einer Runde Mao mitspielst. Das wird gelöscht, wenn der Abend endet.

    `/maumau forget` löscht deine Daten. Nach der letzten Nutzung bleiben die eines Servers ohne mich noch 30 Tage, die eines privaten Chats 90.
