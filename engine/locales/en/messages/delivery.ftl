permission-connect = Connect
not-in-server = My user is not in this server, so I cannot hear the chat here. Someone who may manage the server can add me with this link: <{ $link }>
not-in-thread = I am not in this private thread, so I cannot hear its chat or call anyone to their turn. Mention me here once, and I will be. Until then, speak with the buttons.
storage-damaged = My database is damaged, so that did not count and I cannot go on. Please tell whoever runs me.
help-contact = Questions and problems: { $contact }
note-deaf = I cannot hear chat here, so talking costs nothing. Call with the buttons.
board-may-be-old = If nothing moves, tap ↻.
hand-has-stopped = This no longer updates by itself. Tap ↻.
