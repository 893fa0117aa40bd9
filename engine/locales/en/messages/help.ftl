## The help. It must fit one phone screen.

command-help = What the games are, and how to start
help-maumau = **Mau-Mau:** match suit or rank, and be the first with no cards left.
help-mao = **Mao:** the same, but the rules are secret, and each winner adds one.
help-start = opens a table
help-hand = shows your cards
help-table = shows the table
help-stop = ends the game
help-resume = goes on with it
help-leave = gives up your seat
help-stats = shows who leads
help-settings = saved rules
button-learn-maumau = Learn Mau-Mau
button-learn-mao = Learn Mao
button-privacy = Your data
help-privacy =
    ### What I store
    - Your Discord id, your name at the table and your settings.
    - Your games, tournaments and puzzles: cards, moves, results, and the Mao rules you write.
    - No chat, except what you say while seated in a round of Mao. That goes when the evening ends.

    `/maumau forget` deletes your data. A server's data goes 30 days after I was removed and last used there, and a private chat's 90 days after I was last used there.
