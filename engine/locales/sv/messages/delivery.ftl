permission-connect = Anslut
not-in-server = Jag är inte medlem i den här servern, så jag hör inte chatten. Den som får hantera servern kan lägga till mig med den här länken: <{ $link }>
not-in-thread = Jag är inte med i den här privata tråden, så jag hör inte chatten och kan inte säga till om vems tur det är. Nämn mig här en gång, så kommer jag med. Prata med knapparna så länge.
storage-damaged = Min databas är skadad, så det där räknades inte och jag kan inte fortsätta. Säg till den som driver mig.
help-contact = Frågor och problem: { $contact }
note-deaf = Jag hör inte chatten här, så det kostar inget att prata. Ropa med knapparna.
board-may-be-old = Tryck på ↻ om inget händer.
hand-has-stopped = Den här vyn uppdateras inte längre av sig själv. Tryck på ↻.
