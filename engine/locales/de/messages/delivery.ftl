permission-connect = Verbinden
not-in-server = Ich bin kein Mitglied dieses Servers und höre deshalb den Chat hier nicht. Wer den Server verwalten darf, kann mich mit diesem Link hinzufügen: <{ $link }>
not-in-thread = Ich bin nicht in diesem privaten Thread. Deshalb höre ich den Chat nicht und kann niemanden an seinen Zug erinnern. Erwähne mich hier einmal, dann bin ich dabei. Sprecht bis dahin mit den Knöpfen.
storage-damaged = Meine Datenbank ist beschädigt. Das hat deshalb nicht gezählt, und ich kann nicht weitermachen. Bitte sag der Person Bescheid, die mich betreibt.
help-contact = Fragen und Probleme: { $contact }
note-deaf = Ich höre den Chat hier nicht, also kostet Reden nichts. Sag mit den Knöpfen an.
board-may-be-old = Wenn sich nichts bewegt, tippe auf ↻.
hand-has-stopped = Diese Ansicht aktualisiert sich nicht mehr von selbst. Tippe auf ↻.
