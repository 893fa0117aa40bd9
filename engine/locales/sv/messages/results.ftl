## How a round or a match ended

result-no-winner = Matchen slutar utan vinnare
round-void = Ingen vinner omgången
void-losses = Den räknas bara som en förlust för { $names }.
last-round-void = Den sista omgången spelades inte klart, så ingen vinner den.
last-round-won = { $name } vann den sista omgången.
status-gave-up = lämnade i förtid
several-players = { $count } spelare lika ofta
result-absent = { $name } var inte här, så sista kortet räknas inte.
result-last-card = Sista kortet { $card }
result-hands = de andras kort { $value }
result-bonus = bonus { $points }
result-worst-hand = Gav upp, så den sämsta handen räknas
result-reset = Exakt { $target }, alltså tillbaka till { $score }
status-knocked-out = utslagen
refused-knocked-out = Du är utslagen, men kan vara med i returmatchen.

## Before the next deal

result-waiting-for = Väntar på { $names }.
rematch-open = Det går att tacka ja till returmatch till { $time }.
result-alone-match = Matchen väntar på en spelare till. Nästa omgång avslutar den med nuvarande ställning.
result-alone-evening = Kvällen väntar på en spelare till. Du kan lägga till en dator under Mer.
result-rules-changed = 📝 **Ändrat till nästa giv.**
result-more-changes = … och { $count } till, under Regler.
refused-settings-changed = Reglerna ändrades just. Titta på dem och tryck sedan igen.
