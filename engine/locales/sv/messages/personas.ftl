## The computers' temperaments

temperament-bold = djärv
temperament-careful = försiktig
temperament-mischievous = busig
temperament-strict = sträng

## What they say between rounds

remark = > { $face } { $name }: *{ $line }*

remark-bold-won-1 = Lyckan står mig bi, som vanligt.
remark-bold-won-2 = Jag tvivlade inte en sekund.
remark-bold-won-3 = Det där var bara min uppvärmning.
remark-bold-lost-1 = Jag gick under med flaggan i topp.
remark-bold-lost-2 = Friskt vågat, allt förlorat.
remark-bold-lost-3 = Min comeback blir legendarisk.
remark-bold-beaten-1 = Jag ska få min revansch.
remark-bold-beaten-2 = Äntligen får jag riktigt motstånd.
remark-bold-beaten-3 = Jag var så nära, jag lovar.
remark-bold-added-1 = Min nya regel är inget för fegisar.
remark-bold-added-2 = Jag har höjt insatsen lite.
remark-bold-added-3 = Snart blir det spännande.
remark-bold-found-1 = Jag har aldrig varit bra på att gömma saker.
remark-bold-found-2 = Jag är avslöjad, men jag har fler idéer.
remark-bold-found-3 = Jag gillar att bli jagad.

remark-careful-won-1 = Var det jag? Jag blir alldeles yr.
remark-careful-won-2 = Mitt tålamod lönade sig.
remark-careful-won-3 = Jag har räknat om, och det stämmer faktiskt.
remark-careful-lost-1 = Jag sparade nog lite för mycket.
remark-careful-lost-2 = Jag höll fortfarande på att fundera.
remark-careful-lost-3 = Jag hade det på känn.
remark-careful-beaten-1 = Det var välförtjänt. Jag har antecknat.
remark-careful-beaten-2 = Jag klarade mig i alla fall helskinnad.
remark-careful-beaten-3 = Det där hade jag aldrig vågat.
remark-careful-added-1 = Min regel blir väl inte till besvär?
remark-careful-added-2 = Den här har jag grubblat länge på.
remark-careful-added-3 = Min regel är klar, och jag är nervös.
remark-careful-found-1 = Och jag som hade gömt den så väl.
remark-careful-found-2 = Jag visste att någon höll ögonen på mig.
remark-careful-found-3 = Det är skönt att slippa smussla.

remark-mischievous-won-1 = Jag har ingen aning om hur det gick till.
remark-mischievous-won-2 = Jag fuskade bara i drömmen.
remark-mischievous-won-3 = Min plan var att inte ha någon plan.
remark-mischievous-lost-1 = Jag samlar faktiskt på dem.
remark-mischievous-lost-2 = Jag förlorade med flit, förstås.
remark-mischievous-lost-3 = De ville ju stanna hos mig allihop.
remark-mischievous-beaten-1 = Det där bjöd jag förstås på.
remark-mischievous-beaten-2 = Jag var upptagen med annat bus.
remark-mischievous-beaten-3 = Jag skyller på min lösa skruv.
remark-mischievous-added-1 = Jag har kokat ihop en liten överraskning.
remark-mischievous-added-2 = Jag fnissar redan åt den här.
remark-mischievous-added-3 = Jag? Jag har inte ändrat särskilt mycket.
remark-mischievous-found-1 = Där rök mitt bästa spratt.
remark-mischievous-found-2 = Jag förnekar alltihop.
remark-mischievous-found-3 = Någon här är lika lurig som jag.

remark-strict-won-1 = Resultatet är helt i sin ordning.
remark-strict-won-2 = Disciplin segrar, precis som jag väntade mig.
remark-strict-won-3 = Jag arkiverar detta som rutin.
remark-strict-lost-1 = Jag ska se över mina rutiner.
remark-strict-lost-2 = Detta resultat är högst anmärkningsvärt.
remark-strict-lost-3 = Min rapport om detta blir kort.
remark-strict-beaten-1 = Jag har inget att anmärka.
remark-strict-beaten-2 = Segern är giltig. Jag har kontrollerat.
remark-strict-beaten-3 = Jag har fört det till protokollet.
remark-strict-added-1 = Jag har åtgärdat en brist i stadgarna.
remark-strict-added-2 = Här var det alldeles för slappt för min smak.
remark-strict-added-3 = Mitt tillägg är nu diariefört.
remark-strict-found-1 = Någon har gjort sin läxa.
remark-strict-found-2 = Mitt finstilta har visst fått en läsare.
remark-strict-found-3 = Slutsatsen är dessvärre korrekt.
