refused-restarting = Ich starte gerade neu. Dein Tisch ist gespeichert: Versuch es gleich noch einmal.
