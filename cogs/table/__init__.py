"""What a table does in either game: lobby, hands, hosting, chat, pings and clocks."""
