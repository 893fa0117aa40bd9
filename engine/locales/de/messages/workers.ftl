refused-workers-busy = Dafür habe ich gerade zu viel zu tun. Versuch es gleich noch einmal.
refused-still-working = Ich arbeite noch an dem, was du zuletzt geschickt hast. Versuch es danach noch einmal.
refused-too-costly = Das zu prüfen ist mir zu aufwendig. Versuch es mit weniger oder einfacheren Regeln.
bad-rules-too-costly = Die Regeln in { $key } verlangen mehr Worte auf einmal, als ich prüfen kann. Nimm weniger Sprüche oder Platzhalter.
