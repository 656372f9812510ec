<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>BodyPropertiesPanel</name>
    <message>
        <source>Start of</source>
        <translation>Startwerte von</translation>
    </message>
</context>
<context>
    <name>ChartDialog</name>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;y-Achse</translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation>&amp;x-Achse</translation>
    </message>
</context>
<context>
    <name>CheckCard</name>
    <message>
        <source>Theory</source>
        <translation>Theorie</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Dieser Durchlauf</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Abweichung</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>This is the right choice</source>
        <translation>Dies ist die richtige Antwort</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Delete this choice</source>
        <translation>Diese Antwort löschen</translation>
    </message>
    <message>
        <source>Reply to a pupil who picks it</source>
        <translation>Rückmeldung, wenn sie gewählt wird</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>## Soft balls</source>
        <translation>## Weiche Kugeln</translation>
    </message>
    <message>
        <source>## The equations</source>
        <translation>## Die Gleichungen</translation>
    </message>
    <message>
        <source>## What happens</source>
        <translation>## Was passiert</translation>
    </message>
    <message>
        <source>## What the checks test</source>
        <translation>## Was die Modelltests prüfen</translation>
    </message>
    <message>
        <source>## What the model leaves out</source>
        <translation>## Was das Modell weglässt</translation>
    </message>
    <message>
        <source>**Drawn heights.** The balls’ places on the screen are turned back into metres, and compared with the model’s.</source>
        <translation>**Gezeichnete Höhen.** Die Orte der Kugeln auf dem Bildschirm werden in Meter zurückgerechnet und mit denen des Modells verglichen.</translation>
    </message>
    <message>
        <source>**Energy + losses − work.** Each collision books its own loss, and a setting that you change during the run books its work. The sum must stay as it began.</source>
        <translation>**Energie + Verluste − Arbeit.** Für jeden Stoß wird sein Verlust verbucht, für jede während des Durchlaufs geänderte Einstellung ihre Arbeit. Die Summe muss so bleiben, wie sie am Anfang war.</translation>
    </message>
    <message>
        <source>**Energy kept, or never gained.** The total is compared with *mgh*, summed over the balls.</source>
        <translation>**Energie bleibt erhalten oder nimmt nie zu.** Die Gesamtenergie wird mit *mgh* verglichen, summiert über alle Kugeln.</translation>
    </message>
    <message>
        <source>**First impact and launch speed.** The run finds each collision from the balls’ motion alone. The formulas above are worked out apart from it, with an allowance for the gaps. They hold for hard balls, as long as no ball is hit twice before it passes the blow on.</source>
        <translation>**Erster Aufprall und Abfluggeschwindigkeit.** Der Durchlauf findet jeden Stoß allein aus der Bewegung der Kugeln. Die Formeln oben werden unabhängig davon ausgewertet, mit einem Spielraum für die Lücken. Sie gelten für harte Kugeln, solange keine zweimal getroffen wird, bevor sie den Stoß weitergibt.</translation>
    </message>
    <message>
        <source>A tall stack</source>
        <translation>Ein hoher Stapel</translation>
    </message>
    <message>
        <source>At *q* = ⅓ the lower ball stops dead. In a stack of *n* touching balls, each collision multiplies the blow again. With the floor’s restitution *f*:</source>
        <translation>Bei *q* = ⅓ bleibt die untere Kugel stehen. In einem Stapel aus *n* Kugeln, die sich berühren, wird der Stoß von Kugel zu Kugel weiter verstärkt. Mit der Stoßzahl *f* des Bodens gilt:</translation>
    </message>
    <message>
        <source>Basketball and tennis ball</source>
        <translation>Basketball und Tennisball</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Basketball</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Knete</translation>
    </message>
    <message>
        <source>Every collision keeps the momentum. The restitution *e* is the speed at which two balls part, divided by the speed at which they met. For two ideal balls (*e* = 1) with the mass ratio *q*, the top ball leaves at</source>
        <translation>Bei jedem Stoß bleibt der Impuls erhalten. Die Stoßzahl *e* ist die Geschwindigkeit, mit der sich zwei Kugeln trennen, geteilt durch die Geschwindigkeit, mit der sie aufeinandertrafen. Bei zwei idealen Kugeln (*e* = 1) mit dem Massenverhältnis *q* startet die obere mit</translation>
    </message>
    <message>
        <source>Five balls, each a quarter of the mass of the one below. Each collision passes on a faster blow.</source>
        <translation>Fünf Kugeln, jede mit einem Viertel der Masse der Kugel darunter. Jede gibt den Stoß mit höherer Geschwindigkeit weiter.</translation>
    </message>
    <message>
        <source>If the balls touch as they fall, the top one is already being pushed while the lowest is still squashed on the floor. The collisions overlap in time, and the gain is less than the chain of separate collisions gives. Open a gap of a few centimetres, and it comes back.</source>
        <translation>Berühren sich die Kugeln im Fall, wird die oberste schon angeschoben, während die unterste noch am Boden zusammengedrückt ist. Die Stöße überlappen sich zeitlich, und der Gewinn ist kleiner als bei einer Kette getrennter Stöße. Mit einer Lücke von wenigen Zentimetern ist er wieder da.</translation>
    </message>
    <message>
        <source>No energy is made. The heavy ball bounces lower than it would alone, and the light ball takes the difference.</source>
        <translation>Dabei entsteht keine Energie. Die schwere Kugel springt weniger hoch, als sie es allein täte, und die leichte erhält die Differenz.</translation>
    </message>
    <message>
        <source>No losses, and a top ball a hundred times lighter: it rises nearly nine times the drop height.</source>
        <translation>Keine Verluste, und die obere Kugel hat ein Hundertstel der Masse: Sie steigt fast auf die neunfache Fallhöhe.</translation>
    </message>
    <message>
        <source>Nothing bounces. All the energy of the fall becomes heat.</source>
        <translation>Nichts springt. Die ganze Energie des Falls wird zu Wärme.</translation>
    </message>
    <message>
        <source>On Jupiter</source>
        <translation>Auf dem Jupiter</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>Auf dem Mond</translation>
    </message>
    <message>
        <source>Real balls squash, and that takes time. Hertz’s law gives the force for an overlap *δ*, where *E* and *R* combine the stiffness and the radii of the two bodies:</source>
        <translation>Echte Kugeln verformen sich, und das braucht Zeit. Das Hertzsche Gesetz liefert die Kraft bei einer Überlappung *δ*. Dabei fassen *E* und *R* die Steifigkeiten und die Radien der beiden Körper zusammen:</translation>
    </message>
    <message>
        <source>Real rubber</source>
        <translation>Echtes Gummi</translation>
    </message>
    <message>
        <source>Soft balls are still squashed on the floor when they meet, so the gain falls short of the ideal one.</source>
        <translation>Weiche Kugeln sind beim Zusammentreffen noch am Boden zusammengedrückt. Daher ist der Gewinn kleiner als im Idealfall.</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Tennisball</translation>
    </message>
    <message>
        <source>That is 3*V* for two balls, 7*V* for three and 15*V* for four. Some teaching pages print (2*n* − 1)*V*, which is right only up to two balls.</source>
        <translation>Das sind 3*V* bei zwei Kugeln, 7*V* bei drei und 15*V* bei vier. Auf manchen Lernseiten steht (2*n* − 1)*V*, was nur für bis zu zwei Kugeln stimmt.</translation>
    </message>
    <message>
        <source>The balls fall together, and all reach the floor at the same speed *V*, at the time *t*, from the drop height *h*:</source>
        <translation>Die Kugeln fallen gemeinsam aus der Fallhöhe *h* und erreichen den Boden zur Zeit *t*, alle mit derselben Geschwindigkeit *V*:</translation>
    </message>
    <message>
        <source>The lower ball stops dead and hands over all its energy, so the upper one rises four times the drop height.</source>
        <translation>Die untere Kugel bleibt stehen und gibt ihre ganze Energie ab. So steigt die obere auf die vierfache Fallhöhe.</translation>
    </message>
    <message>
        <source>The lowest ball bounces first. On its way up it meets the next one, which is still coming down, so the two close at 2*V*. A light ball bounces off a heavy one as it would off a wall that moves towards it: it leaves at 2*V* relative to the heavy ball, which is nearly 3*V* relative to the floor. Three times the speed gives nine times the height.</source>
        <translation>Die unterste Kugel prallt zuerst ab. Auf dem Weg nach oben trifft sie die nächste, die noch fällt. Beide nähern sich also mit 2*V*. Eine leichte Kugel prallt von einer schweren ab wie von einer Wand, die ihr entgegenkommt: Sie entfernt sich mit 2*V* relativ zur schweren Kugel, also mit fast 3*V* relativ zum Boden. Die dreifache Geschwindigkeit ergibt die neunfache Höhe.</translation>
    </message>
    <message>
        <source>The top ball rises (*v*/*V*)² times the drop height, whatever the gravity. With no losses, and each ball far lighter than the one below, the limit is</source>
        <translation>Die oberste Kugel steigt (*v*/*V*)²-mal so hoch, wie sie gefallen ist, und zwar bei jeder Fallbeschleunigung. Gibt es keine Verluste und ist jede Kugel viel leichter als die darunter, so liegt die Grenze bei</translation>
    </message>
    <message>
        <source>There is no air and no spin, and the balls stay exactly in line; a real top ball often flies off sideways. The restitution does not depend on the speed. The floor is rigid. Soft balls are solid and of one material, and carry no sound waves inside. Bounces lower than a nanometre are cut off, so that the balls come to rest.</source>
        <translation>Es gibt keine Luft und keine Rotation, und die Kugeln bleiben genau übereinander; in Wirklichkeit fliegt die oberste oft seitlich weg. Die Stoßzahl hängt nicht von der Geschwindigkeit ab. Der Boden ist starr. Weiche Kugeln sind massiv und aus einem einzigen Material, und in ihnen laufen keine Schallwellen. Sprünge unter einem Nanometer entfallen, damit die Kugeln zur Ruhe kommen.</translation>
    </message>
    <message>
        <source>Three to one</source>
        <translation>Drei zu eins</translation>
    </message>
    <message>
        <source>Two ideal balls</source>
        <translation>Zwei ideale Kugeln</translation>
    </message>
    <message>
        <source>**Energy** must stay constant, once the heat of mergers and the work of your own changes are counted. **Momentum** and **angular momentum** must stay constant too; a merged body keeps the angular momentum of its parts as spin. The adaptive method must hold the energy to a billionth, a fixed step to a thousandth, and in a crowd to a hundredth.</source>
        <translation>Die **Energie** muss konstant bleiben, wenn man die Wärme aus Verschmelzungen und die Arbeit eigener Eingriffe mitzählt. Auch **Impuls** und **Drehimpuls** müssen konstant bleiben; ein verschmolzener Körper behält den Drehimpuls seiner Teile als Eigendrehimpuls. Das adaptive Verfahren muss die Energie auf ein Milliardstel genau halten, ein Verfahren mit festem Zeitschritt auf ein Tausendstel, bei sehr vielen Körpern auf ein Hundertstel.</translation>
    </message>
    <message>
        <source>**Kepler’s third law** is compared with the time that the picked body really takes for its first orbit. The check is left out where other bodies disturb that orbit too much.</source>
        <translation>Das **dritte Keplersche Gesetz** wird mit der Zeit verglichen, die der ausgewählte Körper tatsächlich für seinen ersten Umlauf braucht. Der Test entfällt, wenn andere Körper diese Bahn zu stark stören.</translation>
    </message>
    <message>
        <source>A binary star with a planet</source>
        <translation>Doppelstern mit Planet</translation>
    </message>
    <message>
        <source>A comet</source>
        <translation>Ein Komet</translation>
    </message>
    <message>
        <source>A disc galaxy</source>
        <translation>Eine Scheibengalaxie</translation>
    </message>
    <message>
        <source>A slingshot</source>
        <translation>Ein Swing-by</translation>
    </message>
    <message>
        <source>A sun and its swarm</source>
        <translation>Eine Sonne und ihr Schwarm</translation>
    </message>
    <message>
        <source>Achilles</source>
        <translation>Achilles</translation>
    </message>
    <message>
        <source>Aeneas</source>
        <translation>Äneas</translation>
    </message>
    <message>
        <source>All motion is in one plane. Bodies pull as points do: there are no tides, no spin and no relativity. Small bodies are drawn larger than they are, so they may seem to touch when they do not. A merger keeps mass, momentum and volume, and throws out no debris; a bounce loses nothing. A galaxy has no gas, and its dark matter sits in its core.</source>
        <translation>Alle Bewegungen verlaufen in einer Ebene. Die Körper ziehen sich an wie Massenpunkte: Es gibt keine Gezeiten, keine Rotation und keine relativistischen Effekte. Kleine Körper sind vergrößert gezeichnet und scheinen sich daher manchmal zu berühren, obwohl sie es nicht tun. Beim Verschmelzen bleiben Masse, Impuls und Volumen erhalten, und es entstehen keine Trümmer; beim Abprallen geht nichts verloren. Eine Galaxie hat kein Gas, und ihre Dunkle Materie sitzt im Kern.</translation>
    </message>
    <message>
        <source>An orbit is a fall that keeps missing. The two forces of a pair are equal and opposite, however unequal the masses, so the centre of mass moves in a straight line at a steady speed. The potential energy *U* is zero at infinite distance: a body with a negative total energy is bound.</source>
        <translation>Ein Umlauf ist ein Fall, der sein Ziel ständig verfehlt. Die beiden Kräfte eines Paars sind gleich groß und entgegengesetzt, so verschieden die Massen auch sind. Daher bewegt sich der Schwerpunkt geradlinig und gleichförmig. Die potenzielle Energie *U* ist in unendlicher Entfernung null: Ein Körper mit negativer Gesamtenergie ist gebunden.</translation>
    </message>
    <message>
        <source>Asteroids that share Jupiter’s orbit stay near 60° ahead of it or behind, and never catch it up.</source>
        <translation>Asteroiden auf der Jupiterbahn bleiben etwa 60° vor oder hinter dem Planeten und holen ihn nie ein.</translation>
    </message>
    <message>
        <source>At a distance *r* from a large mass *M*, these are the speeds for a circle and for escape:</source>
        <translation>Im Abstand *r* von einer großen Masse *M* betragen Kreisbahn- und Fluchtgeschwindigkeit:</translation>
    </message>
    <message>
        <source>Burrau’s three bodies</source>
        <translation>Burraus drei Körper</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Komet</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Euler’s spiral</source>
        <translation>Eulers Spirale</translation>
    </message>
    <message>
        <source>Every body pulls on every other, along the line between them. The pull grows with both masses and falls with the square of the distance *r*:</source>
        <translation>Jeder Körper zieht jeden anderen an, entlang ihrer Verbindungslinie. Die Kraft wächst mit beiden Massen und nimmt mit dem Quadrat des Abstands *r* ab:</translation>
    </message>
    <message>
        <source>For three bodies or more there is no general formula, and the motion is often chaotic. It has to be computed in steps. Euler’s method moves each body along its tangent, which always lands outside the orbit, so the energy creeps up. Leapfrog and the semi-implicit method wobble around the true energy but do not drift. The adaptive method shortens its steps in close encounters, and errs by no more than rounding.</source>
        <translation>Für drei oder mehr Körper gibt es keine allgemeine Formel, und die Bewegung ist oft chaotisch. Man muss sie schrittweise berechnen. Das Euler-Verfahren bewegt jeden Körper entlang der Tangente. So landet er stets außerhalb der Bahn, und die Energie steigt allmählich. Leapfrog und das semi-implizite Verfahren schwanken um die wahre Energie, driften aber nicht weg. Das adaptive Verfahren verkürzt seine Schritte bei nahen Begegnungen und macht nur Fehler von der Größe der Rundung.</translation>
    </message>
    <message>
        <source>Hektor</source>
        <translation>Hektor</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Jupiter</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>Masses of 3, 4 and 5 start at rest on a 3–4–5 triangle. After a long dance, one is thrown out for good.</source>
        <translation>Die Massen 3, 4 und 5 starten aus der Ruhe in den Ecken eines 3-4-5-Dreiecks. Nach langem Tanz wird eine für immer hinausgeschleudert.</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Merkur</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>Neptun</translation>
    </message>
    <message>
        <source>No two stars hit each other, yet the tides draw out long tails.</source>
        <translation>Kein Stern trifft einen anderen, und doch ziehen die Gezeitenkräfte lange Schweife heraus.</translation>
    </message>
    <message>
        <source>Patroclus</source>
        <translation>Patroclus</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planet</translation>
    </message>
    <message>
        <source>Planets form</source>
        <translation>Planeten entstehen</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturn</translation>
    </message>
    <message>
        <source>Star A</source>
        <translation>Stern A</translation>
    </message>
    <message>
        <source>Star B</source>
        <translation>Stern B</translation>
    </message>
    <message>
        <source>Sun and Earth</source>
        <translation>Sonne und Erde</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Sun, Earth and Moon</source>
        <translation>Sonne, Erde und Mond</translation>
    </message>
    <message>
        <source>Swollen planetesimals merge where they touch, until a few planets are left.</source>
        <translation>Vergrößerte Planetesimale verschmelzen, wo sie sich berühren, bis wenige Planeten übrig sind.</translation>
    </message>
    <message>
        <source>Ten thousand stars, each pulled by all the others. Spiral arms come and go by themselves.</source>
        <translation>Zehntausend Sterne, jeder von allen anderen angezogen. Spiralarme entstehen und vergehen von selbst.</translation>
    </message>
    <message>
        <source>The Earth falls towards the Sun all year, and keeps missing it. Drag the tip of its arrow.</source>
        <translation>Die Erde fällt das ganze Jahr zur Sonne hin und verfehlt sie ständig. Die Spitze ihres Pfeils lässt sich ziehen.</translation>
    </message>
    <message>
        <source>The figure-eight</source>
        <translation>Die Acht</translation>
    </message>
    <message>
        <source>The planets on 1 January 2000, from JPL’s mean elements, laid flat. Zoom out for Saturn, Uranus and Neptune.</source>
        <translation>Die Planeten am 1. Januar 2000, nach den mittleren Bahnelementen des JPL, in eine Ebene gelegt. Für Saturn, Uranus und Neptun herauszoomen.</translation>
    </message>
    <message>
        <source>The probe passes just behind Jupiter, and leaves faster than it came. Where did the energy come from?</source>
        <translation>Die Sonde fliegt dicht hinter Jupiter vorbei und ist danach schneller als vorher. Woher kommt die Energie?</translation>
    </message>
    <message>
        <source>The simplest method gains energy at every step, and the checks fail. Try the others with the same step.</source>
        <translation>Das einfachste Verfahren gewinnt mit jedem Schritt Energie und besteht die Modelltests nicht. Zum Vergleich die anderen mit demselben Zeitschritt ausprobieren.</translation>
    </message>
    <message>
        <source>The solar system</source>
        <translation>Das Sonnensystem</translation>
    </message>
    <message>
        <source>The view travels with the Earth. Double-click the background to see the whole orbit around the Sun.</source>
        <translation>Die Ansicht folgt der Erde. Ein Doppelklick auf den Hintergrund zeigt die ganze Bahn um die Sonne.</translation>
    </message>
    <message>
        <source>Three equal masses chase each other along one curve, once in 6.326 s. Moore found it in 1993.</source>
        <translation>Drei gleiche Massen jagen einander auf einer Kurve, einmal in 6,326 s. Moore entdeckte sie 1993.</translation>
    </message>
    <message>
        <source>Trojans</source>
        <translation>Trojaner</translation>
    </message>
    <message>
        <source>Two bodies alone follow ellipses, with their centre of mass at a focus. That is Kepler’s first law. The line between them sweeps out equal areas in equal times, because their angular momentum is constant: his second. His third gives the period *T* from the semi-major axis *a*:</source>
        <translation>Zwei Körper allein laufen auf Ellipsen, mit ihrem Schwerpunkt in einem Brennpunkt. Das ist das erste Keplersche Gesetz. Ihre Verbindungslinie überstreicht in gleichen Zeiten gleiche Flächen, weil ihr Drehimpuls konstant ist: das zweite. Das dritte liefert die Umlaufdauer *T* aus der großen Halbachse *a*:</translation>
    </message>
    <message>
        <source>Two galaxies collide</source>
        <translation>Zwei Galaxien kollidieren</translation>
    </message>
    <message>
        <source>Two stars circle their centre of mass, and a planet circles them both.</source>
        <translation>Zwei Sterne umkreisen ihren Schwerpunkt, und ein Planet umkreist beide.</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>Uranus</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>Venus</translation>
    </message>
    <message>
        <source>## Momentum and energy do not decide it</source>
        <translation>## Impuls und Energie legen es nicht fest</translation>
    </message>
    <message>
        <source>**Energy** plus what was lost to collisions, the air and snapping strings must stay constant. **Momentum** along the row must be the same after each collision as before it, apart from the impulse that the strings give when the balls meet off the bottom.</source>
        <translation>Die **Energie** plus die Verluste durch Stöße, Luft und ruckartig gespannte Fäden muss konstant bleiben. Der **Impuls** längs der Reihe muss nach jedem Stoß so groß sein wie davor, bis auf den Kraftstoß der Fäden, wenn sich die Kugeln nicht im tiefsten Punkt treffen.</translation>
    </message>
    <message>
        <source>A ball on a string of length *L*, with air damping *b*, obeys this at any angle:</source>
        <translation>Für eine Kugel an einem Faden der Länge *L* mit der Luftdämpfung *b* gilt bei jedem Winkel:</translation>
    </message>
    <message>
        <source>A contact between steel balls then lasts about 80 µs, and the next begins before it ends. A wave of compression crosses the row. Five touching balls leave at −0.071, −0.030, −0.015, 0.127 and 0.989 of the incoming speed, which is why a real cradle soon has all its balls swinging.</source>
        <translation>Ein Kontakt zwischen Stahlkugeln dauert dann etwa 80 µs, und der nächste beginnt, bevor er endet. Eine Druckwelle läuft durch die Reihe. Fünf Kugeln, die sich berühren, haben danach das −0,071-, −0,030-, −0,015-, 0,127- und 0,989-Fache der Auftreffgeschwindigkeit. Deshalb schwingen bei einem echten Kugelstoßpendel bald alle Kugeln.</translation>
    </message>
    <message>
        <source>A heavy first ball</source>
        <translation>Eine schwere erste Kugel</translation>
    </message>
    <message>
        <source>A single pendulum, wide</source>
        <translation>Ein Pendel, weit ausgelenkt</translation>
    </message>
    <message>
        <source>A string can only pull. Above the pivot it goes slack and the ball falls freely, until the string snaps taut and takes away the speed along it.</source>
        <translation>Ein Faden kann nur ziehen. Oberhalb der Aufhängung wird er schlaff, und die Kugel fällt frei, bis er sich ruckartig spannt und ihr die Geschwindigkeit in Fadenrichtung nimmt.</translation>
    </message>
    <message>
        <source>At 80° the period is 14% longer than the small-angle formula gives. Lift it above the bar, too.</source>
        <translation>Bei 80° ist die Periodendauer 14&#xa0;% länger als nach der Formel für kleine Winkel. Die Kugel lässt sich auch über die Stange heben.</translation>
    </message>
    <message>
        <source>Each ball is a pendulum. When a moving ball hits an equal one at rest, and nothing is lost, the two swap velocities. In a row, the swap is handed on from ball to ball until the last one has nobody to give it to. Two balls send two such blows, and so two balls leave.</source>
        <translation>Jede Kugel ist ein Pendel. Trifft eine bewegte Kugel ohne Verluste auf eine gleiche ruhende, so tauschen beide ihre Geschwindigkeiten. In einer Reihe geht dieser Tausch von Kugel zu Kugel, bis die letzte keinen Partner mehr hat. Zwei Kugeln schicken zwei solche Stöße los, also fliegen zwei Kugeln weg.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Lücken</translation>
    </message>
    <message>
        <source>It is often said that one ball must leave because momentum and energy are both kept. But those are two equations, and five balls have five unknown velocities:</source>
        <translation>Oft heißt es, genau eine Kugel müsse wegfliegen, weil Impuls und Energie erhalten bleiben. Das sind aber zwei Gleichungen, und fünf Kugeln haben fünf unbekannte Geschwindigkeiten:</translation>
    </message>
    <message>
        <source>Its period grows with the amplitude *A*. The exact value is an elliptic integral, which begins like this, with *A* in radians:</source>
        <translation>Die Periodendauer wächst mit der Amplitude *A*. Der exakte Wert ist ein elliptisches Integral, dessen Reihe so beginnt, mit *A* im Bogenmaß:</translation>
    </message>
    <message>
        <source>One ball</source>
        <translation>Eine Kugel</translation>
    </message>
    <message>
        <source>One from each side</source>
        <translation>Eine von jeder Seite</translation>
    </message>
    <message>
        <source>Real balls are soft. Squashed by a depth *δ*, they push with Hertz’s force:</source>
        <translation>Echte Kugeln sind weich. Um die Tiefe *δ* eingedrückt, üben sie die Hertzsche Kraft aus:</translation>
    </message>
    <message>
        <source>Real steel</source>
        <translation>Echter Stahl</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Gummi</translation>
    </message>
    <message>
        <source>Soft, lossy balls share the blow, and soon swing together.</source>
        <translation>Weiche Kugeln mit Verlusten teilen sich den Stoß und schwingen bald gemeinsam.</translation>
    </message>
    <message>
        <source>Steel squashes a little, so a wave crosses the row and the first balls rebound. Switch on slow motion.</source>
        <translation>Stahl gibt ein wenig nach. So läuft eine Welle durch die Reihe, und die ersten Kugeln prallen zurück. Dazu die Zeitlupe einschalten.</translation>
    </message>
    <message>
        <source>The balls stay in one plane, do not spin, and have no friction between them. The strings have no mass and never tangle, and the frame does not shake. The air’s drag is taken as proportional to the speed. The click is made up to suit the material, and takes no energy of its own.</source>
        <translation>Die Kugeln bleiben in einer Ebene, rotieren nicht und reiben nicht aneinander. Die Fäden sind masselos und verheddern sich nie, und das Gestell wackelt nicht. Der Luftwiderstand wird als proportional zur Geschwindigkeit angenommen. Das Klicken wird passend zum Material künstlich erzeugt und kostet selbst keine Energie.</translation>
    </message>
    <message>
        <source>The balls stick and swing off together. Momentum is kept, but four fifths of the energy is lost.</source>
        <translation>Die Kugeln haften aneinander und schwingen gemeinsam weg. Der Impuls bleibt erhalten, aber vier Fünftel der Energie gehen verloren.</translation>
    </message>
    <message>
        <source>The first ball has twice the mass, so it cannot hand on all its motion in one hit.</source>
        <translation>Die erste Kugel hat die doppelte Masse und kann daher nicht ihre ganze Bewegung in einem Stoß weitergeben.</translation>
    </message>
    <message>
        <source>The two blows pass through each other, and swap sides.</source>
        <translation>Die beiden Stöße durchdringen einander und tauschen die Seiten.</translation>
    </message>
    <message>
        <source>They have endless solutions. With three balls, −⅓, ⅔ and ⅔ of *V* fits as well as 0, 0 and *V*. What picks one is the way in which the blow travels. If each collision is over before the next begins, as with hard balls or with gaps, you get the textbook result.</source>
        <translation>Es gibt unendlich viele Lösungen. Bei drei Kugeln passen −⅓, ⅔ und ⅔ von *V* ebenso gut wie 0, 0 und *V*. Welche eintritt, hängt davon ab, wie der Stoß durch die Reihe läuft. Ist jeder Stoß vorbei, bevor der nächste beginnt, wie bei harten Kugeln oder mit Lücken, so erhält man das Ergebnis aus dem Schulbuch.</translation>
    </message>
    <message>
        <source>Three balls</source>
        <translation>Drei Kugeln</translation>
    </message>
    <message>
        <source>Three swing in, and only two are waiting. Watch the middle ball.</source>
        <translation>Drei schwingen heran, und nur zwei warten. Auf die mittlere Kugel achten!</translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation>Zwei Kugeln</translation>
    </message>
    <message>
        <source>Where the balls swing as one pendulum would, the **period** is compared with the exact value. For equal, hard, touching balls that lose nothing, **as many must swing out** as swung in, at every collision.</source>
        <translation>Wo die Kugeln wie ein einzelnes Pendel schwingen, wird die **Periodendauer** mit dem exakten Wert verglichen. Bei gleichen, harten Kugeln, die sich berühren und nichts verlieren, müssen bei jedem Stoß **so viele wegschwingen**, wie angekommen sind.</translation>
    </message>
    <message>
        <source>With 4 mm between them, the collisions come one after another. Slow it down to count them.</source>
        <translation>Mit 4 mm Abstand folgen die Stöße nacheinander. Bei geringerem Tempo lassen sie sich zählen.</translation>
    </message>
    <message>
        <source>**Energy** plus what collisions and friction took, less the work of your own changes, must stay constant. Each collision must keep the **momentum**. The height of the picked ball’s **first bounce** is found from the time between two bounces, and compared with *e*²*h*.</source>
        <translation>Die **Energie** plus die Verluste durch Stöße und Reibung, abzüglich der Arbeit eigener Eingriffe, muss konstant bleiben. Bei jedem Stoß muss der **Impuls** erhalten bleiben. Für die ausgewählte Kugel wird die Höhe des **ersten Sprungs** aus der Zeit zwischen zwei Aufprallen bestimmt und mit *e*²*h* verglichen.</translation>
    </message>
    <message>
        <source>A ball meets one of three times its mass. The total momentum does not change until one hits a wall.</source>
        <translation>Eine Kugel trifft auf eine mit dreifacher Masse. Der Gesamtimpuls ändert sich erst, wenn eine an die Wand stößt.</translation>
    </message>
    <message>
        <source>A billiard break</source>
        <translation>Anstoß beim Billard</translation>
    </message>
    <message>
        <source>A collision pushes along the line between the centres, equally on both balls, so it keeps the momentum. The restitution *e* is the speed at which they part, divided by the speed at which they met. A ball that is dropped from a height *h* therefore rises to</source>
        <translation>Ein Stoß wirkt entlang der Verbindungslinie der Mittelpunkte, auf beide Kugeln gleich stark. Daher bleibt der Impuls erhalten. Die Stoßzahl *e* ist die Geschwindigkeit, mit der sie sich trennen, geteilt durch die Geschwindigkeit, mit der sie aufeinandertrafen. Eine Kugel, die aus der Höhe *h* fällt, steigt also wieder auf</translation>
    </message>
    <message>
        <source>A crowd in a gust</source>
        <translation>Viele Kugeln in einer Bö</translation>
    </message>
    <message>
        <source>A dive into water</source>
        <translation>Ein Sprung ins Wasser</translation>
    </message>
    <message>
        <source>A football against the wind</source>
        <translation>Fußball bei Gegenwind</translation>
    </message>
    <message>
        <source>A gas</source>
        <translation>Ein Gas</translation>
    </message>
    <message>
        <source>A glancing collision</source>
        <translation>Ein schiefer Stoß</translation>
    </message>
    <message>
        <source>A head-on collision</source>
        <translation>Ein zentraler Stoß</translation>
    </message>
    <message>
        <source>A lossy ball</source>
        <translation>Eine Kugel mit Verlusten</translation>
    </message>
    <message>
        <source>A pile</source>
        <translation>Ein Haufen</translation>
    </message>
    <message>
        <source>A projectile</source>
        <translation>Ein Wurf</translation>
    </message>
    <message>
        <source>A wall or another ball pushes just hard enough to keep a ball out. That is the contact force. A bounce takes no time, so it has no arrow.</source>
        <translation>Eine Wand oder eine andere Kugel drückt gerade so stark, dass eine Kugel nicht eindringt. Das ist die Kontaktkraft. Ein Aufprall dauert keine Zeit und hat daher keinen Pfeil.</translation>
    </message>
    <message>
        <source>An atmosphere</source>
        <translation>Eine Atmosphäre</translation>
    </message>
    <message>
        <source>At one speed the drag is the same on both, but it matters ten times as much to the light ball.</source>
        <translation>Bei gleicher Geschwindigkeit ist der Luftwiderstand für beide gleich, aber auf die leichte Kugel wirkt er sich zehnmal so stark aus.</translation>
    </message>
    <message>
        <source>At the surface, *ρ* is a blend of air and water, by the share of the ball that is under. A ball floats where its buoyancy equals its weight. It falls at a steady speed once the drag makes up the difference:</source>
        <translation>An der Oberfläche ist *ρ* ein Mittelwert aus Luft und Wasser, je nach dem eingetauchten Anteil der Kugel. Eine Kugel schwimmt dort, wo ihr Auftrieb gleich ihrer Gewichtskraft ist. Sie fällt mit konstanter Geschwindigkeit, sobald der Widerstand die Differenz ausgleicht:</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation>Wasserball</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ziegel</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>Brownsche Bewegung</translation>
    </message>
    <message>
        <source>Collisions keep the speeds spread as Maxwell and Boltzmann found. Drag the corner to squeeze it.</source>
        <translation>Die Stöße halten die Geschwindigkeiten so verteilt, wie Maxwell und Boltzmann es fanden. Zum Zusammendrücken an der Ecke ziehen.</translation>
    </message>
    <message>
        <source>Collisions that count out π</source>
        <translation>Stöße, die π abzählen</translation>
    </message>
    <message>
        <source>Constant velocity</source>
        <translation>Konstante Geschwindigkeit</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>Spielball</translation>
    </message>
    <message>
        <source>Drag grows with the speed until it equals the weight. Then the ball falls on, with no net force.</source>
        <translation>Der Luftwiderstand wächst mit der Geschwindigkeit, bis er so groß ist wie die Gewichtskraft. Dann fällt die Kugel ohne resultierende Kraft weiter.</translation>
    </message>
    <message>
        <source>Each bounce keeps 80% of the speed, and so 64% of the height. Infinitely many bounces take under 6 s.</source>
        <translation>Bei jedem Aufprall bleiben 80&#xa0;% der Geschwindigkeit, also 64&#xa0;% der Höhe. Unendlich viele Sprünge dauern keine 6 s.</translation>
    </message>
    <message>
        <source>Each force on a ball is an arrow. Put them tip to tail and you have the net force, which alone decides the acceleration:</source>
        <translation>Jede Kraft auf eine Kugel ist ein Pfeil. Aneinandergehängt ergeben die Pfeile die resultierende Kraft, die allein die Beschleunigung bestimmt:</translation>
    </message>
    <message>
        <source>Equal sizes get equal buoyancy under water. Only the weights differ.</source>
        <translation>Gleich große Kugeln erfahren unter Wasser den gleichen Auftrieb. Nur die Gewichtskräfte sind verschieden.</translation>
    </message>
    <message>
        <source>Float and sink</source>
        <translation>Schwimmen und Sinken</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Fußball</translation>
    </message>
    <message>
        <source>For a gas of equal balls without gravity, the **pressure** from the hits on the walls is compared with the formula. It allows for chance, which shrinks as hits add up, and for the walls, since the formula is for a gas without any.</source>
        <translation>Bei einem Gas aus gleichen Kugeln ohne Schwerkraft wird der **Druck** aus den Stößen auf die Wände mit der Formel verglichen. Der Test lässt Spielraum für den Zufall, dessen Einfluss mit der Zahl der Stöße sinkt, und für die Wände, denn die Formel gilt für ein Gas ohne Wände.</translation>
    </message>
    <message>
        <source>Friction is at most *μ* times the push. A ball that slides on the floor at a speed *v* stops after</source>
        <translation>Die Reibungskraft ist höchstens *μ*-mal so groß wie die Normalkraft. Eine Kugel, die mit der Geschwindigkeit *v* über den Boden gleitet, hält an nach der Strecke</translation>
    </message>
    <message>
        <source>Friction slows it evenly. Twice the speed would take four times the distance.</source>
        <translation>Die Reibung bremst gleichmäßig. Bei doppelter Geschwindigkeit wäre der Weg viermal so lang.</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Körnchen</translation>
    </message>
    <message>
        <source>Heavy and light in a vacuum</source>
        <translation>Schwer und leicht im Vakuum</translation>
    </message>
    <message>
        <source>Heavy and light in air</source>
        <translation>Schwer und leicht in Luft</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>If gravity were the same force on every ball, the light one would fall faster. It does not.</source>
        <translation>Wäre die Gewichtskraft bei allen Kugeln gleich, fiele die leichte schneller. Das tut sie nicht.</translation>
    </message>
    <message>
        <source>In a fluid of density *ρ*, a ball of radius *r* and volume *V* feels a weight, a drag against its velocity, and a buoyancy:</source>
        <translation>In einem Medium der Dichte *ρ* wirken auf eine Kugel mit dem Radius *r* und dem Volumen *V* die Gewichtskraft, ein Widerstand entgegen ihrer Geschwindigkeit und der Auftrieb:</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Lossy balls settle into a heap, and come to true rest. Drag one through it.</source>
        <translation>Kugeln mit Verlusten bilden einen Haufen und kommen ganz zur Ruhe. Einfach einmal eine hindurchziehen!</translation>
    </message>
    <message>
        <source>Many balls that lose nothing are a gas. Whatever their speeds at first, collisions spread them as Maxwell and Boltzmann found. In a plane, *kT* is the mean kinetic energy of a ball:</source>
        <translation>Viele Kugeln ohne Verluste bilden ein Gas. Wie schnell sie anfangs auch sind: Die Stöße verteilen die Geschwindigkeiten so, wie Maxwell und Boltzmann es fanden. In der Ebene ist *kT* die mittlere kinetische Energie einer Kugel:</translation>
    </message>
    <message>
        <source>Once the picked ball has all but stopped accelerating, its speed is compared with the **terminal speed**. Once it has nearly stopped bobbing, its **floating depth** is compared with Archimedes’ principle.</source>
        <translation>Sobald die ausgewählte Kugel kaum noch beschleunigt, wird ihre Geschwindigkeit mit der **Endgeschwindigkeit** verglichen. Sobald sie kaum noch auf und ab schaukelt, wird ihre **Eintauchtiefe** mit dem Archimedischen Prinzip verglichen.</translation>
    </message>
    <message>
        <source>One ball under gravity</source>
        <translation>Eine Kugel im Schwerefeld</translation>
    </message>
    <message>
        <source>Pick the wind tool above the scene, and hold the pointer down below the balls.</source>
        <translation>Über der Szene das Windwerkzeug wählen und unter den Kugeln die Maustaste gedrückt halten.</translation>
    </message>
    <message>
        <source>Seen from above. The blow spreads through the rack, one collision at a time.</source>
        <translation>Von oben gesehen. Der Anstoß breitet sich im Dreieck aus, Stoß für Stoß.</translation>
    </message>
    <message>
        <source>Sliding to a stop</source>
        <translation>Gleiten bis zum Stillstand</translation>
    </message>
    <message>
        <source>Ten times the weight, but ten times the mass to move: they fall alike.</source>
        <translation>Zehnfache Gewichtskraft, aber auch zehnfache Masse zu bewegen: Beide fallen gleich.</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Endgeschwindigkeit</translation>
    </message>
    <message>
        <source>The **energy**, with buoyancy and attraction counted as potential energy, must change by just the wind’s work less what drag and collisions took. In a vacuum, every dropped ball must **fall** in the time √(2*h*/*g*).</source>
        <translation>Die **Energie**, mit Auftrieb und Anziehung als potenzieller Energie, muss sich genau um die Arbeit des Windes ändern, abzüglich der Verluste durch Widerstand und Stöße. Im Vakuum muss jede losgelassene Kugel in der Zeit √(2*h*/*g*) zu Boden **fallen**.</translation>
    </message>
    <message>
        <source>The balls are hard, stay in one plane and do not spin, so they slide and never roll. There is no air. The restitution is the same at every speed. Balls in a large pile are moved in short steps and not exactly, and may overlap by a hundredth of a radius.</source>
        <translation>Die Kugeln sind hart, bleiben in einer Ebene und rotieren nicht. Sie gleiten also und rollen nie. Es gibt keine Luft. Die Stoßzahl ist bei jeder Geschwindigkeit gleich. Kugeln in einem großen Haufen werden nicht exakt, sondern in kurzen Schritten bewegt und können sich um ein Hundertstel des Radius überlappen.</translation>
    </message>
    <message>
        <source>The pressure is a force per length of wall. It is *Z* times that of an ideal gas, because the balls cover a share *η* of the area *A*:</source>
        <translation>Der Druck ist hier eine Kraft pro Wandlänge. Er ist *Z*-mal so groß wie beim idealen Gas, weil die Kugeln den Anteil *η* der Fläche *A* bedecken:</translation>
    </message>
    <message>
        <source>The program does not move the balls in small steps and then look for overlaps. It solves these equations for the time at which a ball next reaches a wall or another ball, and jumps there.</source>
        <translation>Das Programm bewegt die Kugeln nicht in kleinen Schritten, um dann nach Überlappungen zu suchen. Es berechnet aus diesen Gleichungen, wann eine Kugel das nächste Mal eine Wand oder eine andere Kugel erreicht, und springt dorthin.</translation>
    </message>
    <message>
        <source>The same-force mistake</source>
        <translation>Der Irrtum der gleichen Kraft</translation>
    </message>
    <message>
        <source>The two pulls are equal and opposite, though one ball has five times the mass.</source>
        <translation>Die beiden Kräfte sind gleich groß und entgegengesetzt, obwohl eine Kugel die fünffache Masse hat.</translation>
    </message>
    <message>
        <source>The velocity (dark arrow) keeps changing. The acceleration (red) never does. Grab the ball and throw it.</source>
        <translation>Die Geschwindigkeit (dunkler Pfeil) ändert sich ständig, die Beschleunigung (rot) nie. Die Kugel lässt sich greifen und werfen.</translation>
    </message>
    <message>
        <source>The wind is a plain force: drag is still measured against still air. The drag coefficient does not change with speed. The water does not splash, make waves, rise or move along with a ball, so a floating ball bobs for longer than a real one. The balls do not spin, and there is no friction. Balls in a large pile are moved in short steps and not exactly.</source>
        <translation>Der Wind ist einfach eine Kraft: Der Widerstand wird weiterhin gegenüber ruhender Luft berechnet. Der Widerstandsbeiwert ändert sich nicht mit der Geschwindigkeit. Das Wasser spritzt nicht, schlägt keine Wellen, steigt nicht und bewegt sich nicht mit. Daher schaukelt eine schwimmende Kugel länger als in Wirklichkeit. Die Kugeln rotieren nicht, und es gibt keine Reibung. Kugeln in einem großen Haufen werden nicht exakt, sondern in kurzen Schritten bewegt.</translation>
    </message>
    <message>
        <source>The wind is the same force on both, so the light ball accelerates three times as fast.</source>
        <translation>Der Wind übt auf beide dieselbe Kraft aus. Daher wird die leichte Kugel dreimal so stark beschleunigt.</translation>
    </message>
    <message>
        <source>Two balls a distance *d* apart attract each other with equal and opposite forces:</source>
        <translation>Zwei Kugeln im Abstand *d* ziehen sich mit gleich großen, entgegengesetzten Kräften an:</translation>
    </message>
    <message>
        <source>Two balls attracting</source>
        <translation>Zwei Kugeln ziehen sich an</translation>
    </message>
    <message>
        <source>Under gravity a gas thins out with height, yet is equally warm all the way up.</source>
        <translation>Im Schwerefeld wird ein Gas nach oben dünner, ist aber in jeder Höhe gleich warm.</translation>
    </message>
    <message>
        <source>Velocity says how fast the position changes, and acceleration how fast the velocity changes. Between collisions only gravity acts, so every ball has the same acceleration *g*, downwards, even at the top of its flight. Sideways it moves at a steady speed.</source>
        <translation>Die Geschwindigkeit gibt an, wie schnell sich der Ort ändert, und die Beschleunigung, wie schnell sich die Geschwindigkeit ändert. Zwischen den Stößen wirkt nur die Schwerkraft. Jede Kugel hat also dieselbe Beschleunigung *g* nach unten, auch im höchsten Punkt ihres Flugs. Zur Seite bewegt sie sich gleichförmig.</translation>
    </message>
    <message>
        <source>Watch the arrows as it enters: drag and buoyancy grow, and the net force turns round.</source>
        <translation>Beim Eintauchen auf die Pfeile achten: Widerstand und Auftrieb wachsen, und die resultierende Kraft kehrt sich um.</translation>
    </message>
    <message>
        <source>Weight is proportional to mass, so the mass cancels and all balls fall alike. The wind here is the same force on every ball, so it moves light ones more. Treating gravity like that wind is a classic mistake, and a switch lets you see how wrong the result looks.</source>
        <translation>Die Gewichtskraft ist proportional zur Masse. Daher kürzt sich die Masse heraus, und alle Kugeln fallen gleich. Der Wind übt hier auf jede Kugel dieselbe Kraft aus und bewegt deshalb leichte stärker. Die Schwerkraft wie diesen Wind zu behandeln, ist ein klassischer Fehler. Ein Schalter zeigt, wie falsch das Ergebnis aussieht.</translation>
    </message>
    <message>
        <source>Wind on light and heavy</source>
        <translation>Leicht und schwer im Wind</translation>
    </message>
    <message>
        <source>With no force there is no acceleration. Only a wall changes the velocity, and only one component of it.</source>
        <translation>Ohne Kraft keine Beschleunigung. Nur eine Wand ändert die Geschwindigkeit, und zwar nur eine ihrer Komponenten.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>2v is the speed at which they close in, and so the speed at which they part. But the big ball is itself still rising at v.</source>
        <translation>Mit 2v nähern sie sich einander, also trennen sie sich auch mit 2v. Aber die große Kugel steigt selbst noch mit v.</translation>
    </message>
    <message>
        <source>A ball is thrown straight up. At the very top it stands still for an instant. What is its acceleration then?</source>
        <translation>Eine Kugel wird senkrecht nach oben geworfen. Ganz oben steht sie für einen Augenblick still. Welche Beschleunigung hat sie dann?</translation>
    </message>
    <message>
        <source>A ball of {bodies.0.mass} is held {height} above the floor, where gravity is {gravity}. How much potential energy does it have, counted from the floor?</source>
        <translation>Eine Kugel der Masse {bodies.0.mass} wird {height} über dem Boden gehalten. Die Fallbeschleunigung beträgt {gravity}. Wie groß ist ihre potenzielle Energie, bezogen auf den Boden?</translation>
    </message>
    <message>
        <source>A light ball falls through air. The faster it goes, the larger the drag. What does its speed do?</source>
        <translation>Eine leichte Kugel fällt durch Luft. Je schneller sie wird, desto größer ist der Luftwiderstand. Wie verhält sich ihre Geschwindigkeit?</translation>
    </message>
    <message>
        <source>A lump of clay falls, and does not bounce at all. What becomes of its energy?</source>
        <translation>Ein Klumpen Knete fällt und springt überhaupt nicht hoch. Was wird aus seiner Energie?</translation>
    </message>
    <message>
        <source>A pendulum is {length} long, and gravity is {gravity}. Its period is the time for one swing there and back. Work it out from T = 2π·√(L/g), or press Play and read it off the chart.</source>
        <translation>Ein Pendel ist {length} lang, und die Fallbeschleunigung beträgt {gravity}. Seine Periodendauer ist die Zeit für eine Schwingung hin und zurück. Berechne sie mit T = 2π·√(L/g), oder drücke auf „Start“ und lies sie im Diagramm ab.</translation>
    </message>
    <message>
        <source>A program knows only numbers: the centre x of a ball, and its radius, {bodies.0.radius}. The right wall is at x = {width}, and this ball will stick to it. What is x when the ball touches the wall?</source>
        <translation>Ein Programm kennt nur Zahlen: den Mittelpunkt x einer Kugel und ihren Radius, {bodies.0.radius}. Die rechte Wand steht bei x = {width}, und diese Kugel wird an ihr haften bleiben. Wie groß ist x, wenn die Kugel die Wand berührt?</translation>
    </message>
    <message>
        <source>A real ball does, because it loses energy. This ideal one loses none.</source>
        <translation>Bei einer echten Kugel ist das so, weil sie Energie verliert. Diese ideale Kugel verliert keine.</translation>
    </message>
    <message>
        <source>A simple program moves the ball once in each frame, and then tests for a hit. At 60 frames a second, this ball moves half a metre in each. What will such a program usually find?</source>
        <translation>Ein einfaches Programm bewegt die Kugel einmal pro Bild und prüft dann, ob sie anstößt. Bei 60 Bildern pro Sekunde legt diese Kugel pro Bild einen halben Meter zurück. Was stellt so ein Programm meistens fest?</translation>
    </message>
    <message>
        <source>A spiral into the Sun</source>
        <translation>Eine Spirale in die Sonne</translation>
    </message>
    <message>
        <source>A steady velocity means no acceleration, and so no net force. This is Newton’s first law.</source>
        <translation>Konstante Geschwindigkeit bedeutet keine Beschleunigung, also keine resultierende Kraft. Das ist das erste Newtonsche Gesetz.</translation>
    </message>
    <message>
        <source>A straight step follows the tangent, and every point of a tangent but one lies outside the circle.</source>
        <translation>Ein gerader Schritt folgt der Tangente, und alle Punkte einer Tangente bis auf einen liegen außerhalb des Kreises.</translation>
    </message>
    <message>
        <source>Acceleration says how much the velocity changes in each second. This ball is let go from rest, and accelerates downwards at {gravity}. How fast is it after {until}?</source>
        <translation>Die Beschleunigung gibt an, um wie viel sich die Geschwindigkeit in jeder Sekunde ändert. Diese Kugel wird aus der Ruhe losgelassen und beschleunigt mit {gravity} nach unten. Wie schnell ist sie nach {until}?</translation>
    </message>
    <message>
        <source>All five</source>
        <translation>Alle fünf</translation>
    </message>
    <message>
        <source>An ellipse with the Sun at its centre</source>
        <translation>Eine Ellipse mit der Sonne im Mittelpunkt</translation>
    </message>
    <message>
        <source>An ellipse with the Sun off centre, at a focus</source>
        <translation>Eine Ellipse mit der Sonne abseits der Mitte, in einem Brennpunkt</translation>
    </message>
    <message>
        <source>As high as on Earth</source>
        <translation>So hoch wie auf der Erde</translation>
    </message>
    <message>
        <source>As the drag grows, the net force shrinks, and so does the acceleration. The speed creeps up to a limit: the terminal speed.</source>
        <translation>Wenn der Luftwiderstand wächst, sinkt die resultierende Kraft und mit ihr die Beschleunigung. Die Geschwindigkeit nähert sich einer Grenze: der Endgeschwindigkeit.</translation>
    </message>
    <message>
        <source>At 80° the period is 14% longer. The formula is an approximation for small swings; up to 20° it is right to within 1%.</source>
        <translation>Bei 80° ist die Periodendauer 14&#xa0;% länger. Die Formel ist eine Näherung für kleine Auslenkungen; bis 20° stimmt sie auf 1&#xa0;% genau.</translation>
    </message>
    <message>
        <source>At about 2v</source>
        <translation>Mit etwa 2v</translation>
    </message>
    <message>
        <source>At about 3v</source>
        <translation>Mit etwa 3v</translation>
    </message>
    <message>
        <source>At about v</source>
        <translation>Mit etwa v</translation>
    </message>
    <message>
        <source>At about {answer}. Set 0.057·v² equal to m·g, and solve for v.</source>
        <translation>Bei etwa {answer}. Setze 0,057·v² gleich m·g und löse nach v auf.</translation>
    </message>
    <message>
        <source>At the same speed the drag on both is the same. Which of them does it slow down more?</source>
        <translation>Bei gleicher Geschwindigkeit ist der Luftwiderstand für beide gleich. Welche bremst er stärker?</translation>
    </message>
    <message>
        <source>Back to the short pendulum, but lifted by {lift_angle}. How does its period compare with that of the small swing?</source>
        <translation>Zurück zum kurzen Pendel, jetzt aber um {lift_angle} ausgelenkt. Wie ist seine Periodendauer im Vergleich zu der bei kleiner Auslenkung?</translation>
    </message>
    <message>
        <source>Back to true gravity, {gravity}. The heavy ball now has {bodies.1.mass}. Work out its weight, and divide that by its mass. What is its acceleration?</source>
        <translation>Zurück zur richtigen Schwerkraft mit {gravity}. Die schwere Kugel hat jetzt die Masse {bodies.1.mass}. Berechne ihre Gewichtskraft und teile sie durch die Masse. Wie groß ist ihre Beschleunigung?</translation>
    </message>
    <message>
        <source>Be the program. The box is {width} wide. The ball has a radius of {bodies.0.radius} and starts at x = {bodies.0.x}, with {bodies.0.vx} to the right. It bounces without loss. What is its x after {until}?</source>
        <translation>Jetzt bist du das Programm. Der Kasten ist {width} breit. Die Kugel hat den Radius {bodies.0.radius} und startet bei x = {bodies.0.x} mit {bodies.0.vx} nach rechts. Sie prallt ohne Verlust ab. Wie groß ist x nach {until}?</translation>
    </message>
    <message>
        <source>Clay does that, and loses half the energy. Steel keeps its energy.</source>
        <translation>Knete tut das und verliert dabei die Hälfte der Energie. Stahl behält seine Energie.</translation>
    </message>
    <message>
        <source>Downwards, as large as ever</source>
        <translation>Nach unten gerichtet und so groß wie immer</translation>
    </message>
    <message>
        <source>Each step ends a little outside the circle, and a little too fast. The errors all have the same sign, so they add up: the planet gains energy that nothing gave it.</source>
        <translation>Nach jedem Schritt ist der Planet etwas außerhalb des Kreises und etwas zu schnell. Die Fehler haben alle dasselbe Vorzeichen und summieren sich: Der Planet gewinnt Energie aus dem Nichts.</translation>
    </message>
    <message>
        <source>Each step still errs outwards. The errors are smaller, but they still add up.</source>
        <translation>Jeder Schritt weicht immer noch nach außen ab. Die Fehler sind kleiner, aber sie summieren sich weiterhin.</translation>
    </message>
    <message>
        <source>Energy is never destroyed. The chart shows only its mechanical forms, and there are others.</source>
        <translation>Energie wird nie vernichtet. Das Diagramm zeigt nur ihre mechanischen Formen, und es gibt noch andere.</translation>
    </message>
    <message>
        <source>Equal elastic balls swap velocities. The whole cradle is this one swap, repeated from ball to ball: each blow that goes in comes out at the far end.</source>
        <translation>Gleiche elastische Kugeln tauschen ihre Geschwindigkeiten. Das ganze Kugelstoßpendel beruht auf diesem Tausch, von Kugel zu Kugel wiederholt: Jeder Stoß, der hineingeht, kommt am anderen Ende heraus.</translation>
    </message>
    <message>
        <source>Euler’s method is of first order: its error over a given time shrinks only in step with the time step. Sooner or later, the planet still drifts away.</source>
        <translation>Das Euler-Verfahren ist von erster Ordnung: Sein Fehler über eine feste Zeitspanne sinkt nur proportional zum Zeitschritt. Früher oder später driftet der Planet trotzdem weg.</translation>
    </message>
    <message>
        <source>Exactly as high as it started</source>
        <translation>Genau bis zur Starthöhe</translation>
    </message>
    <message>
        <source>Four times as high</source>
        <translation>Viermal so groß</translation>
    </message>
    <message>
        <source>From the floor</source>
        <translation>Vom Boden</translation>
    </message>
    <message>
        <source>From the lower ball</source>
        <translation>Von der unteren Kugel</translation>
    </message>
    <message>
        <source>Furthest from the Sun</source>
        <translation>Im sonnenfernsten Punkt</translation>
    </message>
    <message>
        <source>Gravity never pauses. The chart of velocity passes through zero with the same slope as before, and the arrow with the hollow head, the acceleration, does not change.</source>
        <translation>Die Schwerkraft macht nie Pause. Im Diagramm geht die Geschwindigkeit mit unveränderter Steigung durch null, und der Pfeil mit der hohlen Spitze, die Beschleunigung, ändert sich nicht.</translation>
    </message>
    <message>
        <source>Here the lower ball has three times the mass of the upper one, which will again rise far above its start. Where does the extra energy come from?</source>
        <translation>Hier hat die untere Kugel die dreifache Masse der oberen. Die obere wird wieder weit über ihre Starthöhe steigen. Woher kommt die zusätzliche Energie?</translation>
    </message>
    <message>
        <source>Higher than it started</source>
        <translation>Höher als die Starthöhe</translation>
    </message>
    <message>
        <source>How a program finds a hit on a wall</source>
        <translation>Wie ein Programm den Stoß an die Wand findet</translation>
    </message>
    <message>
        <source>How high does the top ball go?</source>
        <translation>Wie hoch fliegt die obere Kugel?</translation>
    </message>
    <message>
        <source>In a collision without losses, both the momentum and the kinetic energy are kept. Two balls at the same speed carry off exactly what came in of each.</source>
        <translation>Bei einem Stoß ohne Verluste bleiben Impuls und kinetische Energie erhalten. Zwei Kugeln mit derselben Geschwindigkeit nehmen von beidem genau so viel mit, wie angekommen ist.</translation>
    </message>
    <message>
        <source>Is that because gravity pulls on both with the same force? Here the program really does give both the weight of the heavy ball. What will happen?</source>
        <translation>Liegt das daran, dass die Erde beide mit derselben Kraft anzieht? Hier gibt das Programm tatsächlich beiden die Gewichtskraft der schweren Kugel. Was wird passieren?</translation>
    </message>
    <message>
        <source>It bounces back</source>
        <translation>Sie prallt zurück</translation>
    </message>
    <message>
        <source>It disappears</source>
        <translation>Er verschwindet</translation>
    </message>
    <message>
        <source>It does fall inwards. But it speeds up as it falls, swings round the Sun and climbs out again. Nothing takes its energy away.</source>
        <translation>Er fällt tatsächlich nach innen. Aber dabei wird er schneller, schwingt um die Sonne herum und steigt wieder hinaus. Nichts nimmt ihm seine Energie.</translation>
    </message>
    <message>
        <source>It does leave the floor more slowly. But the weaker gravity also takes longer to stop it.</source>
        <translation>Sie verlässt den Boden tatsächlich langsamer. Aber die schwächere Schwerkraft braucht auch länger, um sie zu stoppen.</translation>
    </message>
    <message>
        <source>It gets longer</source>
        <translation>Sie wird länger</translation>
    </message>
    <message>
        <source>It gets shorter</source>
        <translation>Sie wird kürzer</translation>
    </message>
    <message>
        <source>It goes on at half its speed</source>
        <translation>Sie bewegt sich halb so schnell weiter</translation>
    </message>
    <message>
        <source>It grows at first, and then drops again</source>
        <translation>Sie wächst zuerst und sinkt dann wieder</translation>
    </message>
    <message>
        <source>It grows at first, and then levels off</source>
        <translation>Sie wächst zuerst und bleibt dann fast gleich</translation>
    </message>
    <message>
        <source>It grows steadily all the way down</source>
        <translation>Sie wächst bis unten gleichmäßig</translation>
    </message>
    <message>
        <source>It is a little longer</source>
        <translation>Sie ist etwas länger</translation>
    </message>
    <message>
        <source>It is about a hundred times slower</source>
        <translation>Er ist etwa hundertmal langsamer</translation>
    </message>
    <message>
        <source>It is about ten times slower</source>
        <translation>Er ist etwa zehnmal langsamer</translation>
    </message>
    <message>
        <source>It is at {answer}. First find the time of the hit, then reverse vx, and move the ball on for the time that is left.</source>
        <translation>Die Kugel ist bei {answer}. Bestimme zuerst den Zeitpunkt des Stoßes, kehre dann vx um und bewege die Kugel für die restliche Zeit weiter.</translation>
    </message>
    <message>
        <source>It is at {answer}. Leapfrog works the same forwards and backwards in time, so its errors swing to and fro and do not add up.</source>
        <translation>Der Abstand beträgt {answer}. Leapfrog rechnet vorwärts und rückwärts in der Zeit gleich. Daher pendeln seine Fehler hin und her und summieren sich nicht.</translation>
    </message>
    <message>
        <source>It is at {answer}: the start, plus the velocity times the time. The chart of position is a straight line, and the velocity is its slope.</source>
        <translation>Die Kugel ist bei {answer}: Startort plus Geschwindigkeit mal Zeit. Das Diagramm des Orts zeigt eine Gerade, und ihre Steigung ist die Geschwindigkeit.</translation>
    </message>
    <message>
        <source>It is changing from upwards to downwards</source>
        <translation>Sie wechselt gerade von aufwärts zu abwärts</translation>
    </message>
    <message>
        <source>It is destroyed</source>
        <translation>Sie wird vernichtet</translation>
    </message>
    <message>
        <source>It is easier to set in motion. But it is also pulled less hard.</source>
        <translation>Sie lässt sich leichter in Bewegung setzen. Aber sie wird auch schwächer angezogen.</translation>
    </message>
    <message>
        <source>It is eight times as long</source>
        <translation>Sie ist achtmal so lang</translation>
    </message>
    <message>
        <source>It is equally fast everywhere</source>
        <translation>Er ist überall gleich schnell</translation>
    </message>
    <message>
        <source>It is exactly the same</source>
        <translation>Sie ist genau gleich</translation>
    </message>
    <message>
        <source>It is faster, but only sideways. Downwards, both start from rest.</source>
        <translation>Sie ist schneller, aber nur zur Seite. Nach unten starten beide aus der Ruhe.</translation>
    </message>
    <message>
        <source>It is pulled harder, as its arrow shows. But it also has more mass to set in motion.</source>
        <translation>Sie wird stärker angezogen, wie ihr Pfeil zeigt. Aber es muss auch mehr Masse in Bewegung gesetzt werden.</translation>
    </message>
    <message>
        <source>It is shorter</source>
        <translation>Sie ist kürzer</translation>
    </message>
    <message>
        <source>It is stored in the clay as potential energy</source>
        <translation>Sie wird in der Knete als potenzielle Energie gespeichert</translation>
    </message>
    <message>
        <source>It is the velocity that changes from upwards to downwards. The ball was slowing all the way up, so the acceleration already pointed down.</source>
        <translation>Es ist die Geschwindigkeit, die von aufwärts zu abwärts wechselt. Die Kugel wurde auf dem ganzen Weg nach oben langsamer, also zeigte die Beschleunigung schon da nach unten.</translation>
    </message>
    <message>
        <source>It is {answer}, one radius short of the wall. So the test for a hit is x + radius ≥ width, and not x ≥ width.</source>
        <translation>Es sind {answer}, ein Radius vor der Wand. Die Bedingung für einen Stoß lautet also x + Radius ≥ Breite und nicht x ≥ Breite.</translation>
    </message>
    <message>
        <source>It is {answer}. The period grows with the square root of the length: four times the length gives only twice the period.</source>
        <translation>Sie beträgt {answer}. Die Periodendauer wächst mit der Wurzel aus der Länge: Die vierfache Länge ergibt nur die doppelte Periodendauer.</translation>
    </message>
    <message>
        <source>It is {answer}. The weight is m·g, so a = m·g/m = g. The mass cancels, and the light ball has just the same acceleration.</source>
        <translation>Sie beträgt {answer}. Die Gewichtskraft ist m·g, also gilt a = m·g/m = g. Die Masse kürzt sich heraus, und die leichte Kugel hat genau dieselbe Beschleunigung.</translation>
    </message>
    <message>
        <source>It rises to {answer}. The height goes with the energy, and the energy goes with the square of the speed. So the drop height is multiplied by the restitution twice.</source>
        <translation>Sie steigt auf {answer}. Die Höhe ist proportional zur Energie und die Energie zum Quadrat der Geschwindigkeit. Die Fallhöhe wird also zweimal mit der Stoßzahl multipliziert.</translation>
    </message>
    <message>
        <source>It rises {answer} times the drop height. Kinetic energy grows with the square of the speed, so three times the speed gives nine times the height. It is a little less, as the big ball does slow down a little.</source>
        <translation>Sie steigt auf das {answer}-Fache der Fallhöhe. Die kinetische Energie wächst mit dem Quadrat der Geschwindigkeit, also ergibt die dreifache Geschwindigkeit die neunfache Höhe. Es ist etwas weniger, weil die große Kugel doch ein wenig langsamer wird.</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Sie bleibt gleich</translation>
    </message>
    <message>
        <source>It stops</source>
        <translation>Sie bleibt stehen</translation>
    </message>
    <message>
        <source>It takes {answer}. In years and AU, Kepler’s third law is T² = a³. The outer planet has further to go, and it is also slower.</source>
        <translation>Er braucht {answer}. In Jahren und AE lautet das dritte Keplersche Gesetz T² = a³. Der äußere Planet hat den längeren Weg und ist außerdem langsamer.</translation>
    </message>
    <message>
        <source>It warms the clay and the floor</source>
        <translation>Sie erwärmt die Knete und den Boden</translation>
    </message>
    <message>
        <source>It would be, if it left the floor as fast as on Earth. But it also lands more slowly.</source>
        <translation>Das wäre so, wenn sie den Boden so schnell verließe wie auf der Erde. Aber sie kommt auch langsamer auf.</translation>
    </message>
    <message>
        <source>It would bounce back off a heavier ball. This one has the same mass.</source>
        <translation>Von einer schwereren Kugel würde sie zurückprallen. Diese hier hat dieselbe Masse.</translation>
    </message>
    <message>
        <source>It would without air. Here the drag cancels more and more of the weight.</source>
        <translation>Ohne Luft wäre das so. Hier gleicht der Luftwiderstand immer mehr von der Gewichtskraft aus.</translation>
    </message>
    <message>
        <source>Its path is shorter. But the sideways motion takes nothing away from the fall.</source>
        <translation>Ihr Weg ist kürzer. Aber die Bewegung zur Seite ändert nichts am Fallen.</translation>
    </message>
    <message>
        <source>Its speed is {answer}: the acceleration times the time. Now the chart of velocity is the straight line, and the images of the ball lie ever further apart.</source>
        <translation>Ihre Geschwindigkeit beträgt {answer}: Beschleunigung mal Zeit. Jetzt zeigt das Diagramm der Geschwindigkeit die Gerade, und die Bilder der Kugel liegen immer weiter auseinander.</translation>
    </message>
    <message>
        <source>Its velocity is zero. But if its acceleration were zero too, the velocity would stay zero and the ball would hang there.</source>
        <translation>Ihre Geschwindigkeit ist null. Wäre aber auch die Beschleunigung null, bliebe die Geschwindigkeit null, und die Kugel bliebe dort hängen.</translation>
    </message>
    <message>
        <source>Kepler’s three laws</source>
        <translation>Die drei Keplerschen Gesetze</translation>
    </message>
    <message>
        <source>Look at the total in the energy chart. It never changes.</source>
        <translation>Sieh dir im Energiediagramm die Gesamtenergie an. Sie ändert sich nie.</translation>
    </message>
    <message>
        <source>Lower than it started</source>
        <translation>Nicht bis zur Starthöhe</translation>
    </message>
    <message>
        <source>Lower than on Earth</source>
        <translation>Niedriger als auf der Erde</translation>
    </message>
    <message>
        <source>Lying on the floor, the clay has no potential energy left, and it never springs back.</source>
        <translation>Am Boden hat die Knete keine potenzielle Energie mehr, und sie federt auch nie zurück.</translation>
    </message>
    <message>
        <source>Make the step ten times shorter, which costs ten times the computing. What happens to the gain in energy?</source>
        <translation>Verkürze den Zeitschritt auf ein Zehntel. Das kostet den zehnfachen Rechenaufwand. Was passiert mit dem Energiezuwachs?</translation>
    </message>
    <message>
        <source>Motion needs no net force; only a change of motion does. With a net force downwards, the ball would still be speeding up.</source>
        <translation>Für eine Bewegung braucht es keine resultierende Kraft, nur für ihre Änderung. Mit einer resultierenden Kraft nach unten würde die Kugel immer noch schneller.</translation>
    </message>
    <message>
        <source>Much longer</source>
        <translation>Viel länger</translation>
    </message>
    <message>
        <source>Much shorter</source>
        <translation>Viel kürzer</translation>
    </message>
    <message>
        <source>Nearest to the Sun</source>
        <translation>Im sonnennächsten Punkt</translation>
    </message>
    <message>
        <source>No. Even with no losses and the lightest of balls, 3v is the limit, which gives nine times the height. To go higher you need a third ball.</source>
        <translation>Nein. Selbst ohne Verluste und mit der leichtesten Kugel ist 3v die Grenze, und das ergibt die neunfache Höhe. Für mehr brauchst du eine dritte Kugel.</translation>
    </message>
    <message>
        <source>Nothing: it never notices the hit</source>
        <translation>Nichts: Es bemerkt den Stoß nie</translation>
    </message>
    <message>
        <source>Now a ball a hundred times lighter rides on top. Both reach the floor at the speed v. The big one bounces first, and meets the small one on its way down. How fast does the small one leave?</source>
        <translation>Jetzt liegt obenauf eine Kugel mit einem Hundertstel der Masse. Beide erreichen den Boden mit der Geschwindigkeit v. Die große prallt zuerst ab und trifft die kleine, die noch fällt. Wie schnell fliegt die kleine weg?</translation>
    </message>
    <message>
        <source>Now there is air. The two balls have the same size, and the heavy one has ten times the mass. Which lands first?</source>
        <translation>Jetzt gibt es Luft. Beide Kugeln sind gleich groß, und die schwere hat die zehnfache Masse. Welche landet zuerst?</translation>
    </message>
    <message>
        <source>One ball flies out, twice as fast</source>
        <translation>Eine Kugel fliegt weg, doppelt so schnell</translation>
    </message>
    <message>
        <source>One ball is dropped. At the same instant another is thrown sideways from the same height. Which lands first?</source>
        <translation>Eine Kugel wird fallen gelassen. Im selben Augenblick wird eine zweite aus gleicher Höhe waagerecht geworfen. Welche landet zuerst?</translation>
    </message>
    <message>
        <source>One perfectly elastic ball is dropped from {height}. How high does it bounce?</source>
        <translation>Eine vollkommen elastische Kugel fällt aus {height} Höhe. Wie hoch springt sie?</translation>
    </message>
    <message>
        <source>Only if the hit falls exactly on a frame. Nearly always, it falls between two.</source>
        <translation>Nur wenn der Stoß genau auf ein Bild fällt. Fast immer liegt er zwischen zwei Bildern.</translation>
    </message>
    <message>
        <source>Potential energy is m·g·h, which is {answer}. It is the work that it took to lift the ball there.</source>
        <translation>Die potenzielle Energie ist m·g·h, also {answer}. So viel Arbeit war nötig, um die Kugel dorthin zu heben.</translation>
    </message>
    <message>
        <source>Practically the same</source>
        <translation>Praktisch gleich lang</translation>
    </message>
    <message>
        <source>Real balls lose some energy in each bounce. Try other mass ratios and restitutions. Can any two balls reach ten times the drop height?</source>
        <translation>Echte Kugeln verlieren bei jedem Aufprall etwas Energie. Probiere andere Massenverhältnisse und Stoßzahlen aus. Lässt sich mit zwei Kugeln die zehnfache Fallhöhe erreichen?</translation>
    </message>
    <message>
        <source>Reverse both vx and vy</source>
        <translation>vx und vy umkehren</translation>
    </message>
    <message>
        <source>Reverse vx, and keep vy</source>
        <translation>vx umkehren und vy beibehalten</translation>
    </message>
    <message>
        <source>Reverse vy, and keep vx</source>
        <translation>vy umkehren und vx beibehalten</translation>
    </message>
    <message>
        <source>Six times as high as on Earth</source>
        <translation>Sechsmal so hoch wie auf der Erde</translation>
    </message>
    <message>
        <source>Spiral inwards</source>
        <translation>Als Spirale nach innen</translation>
    </message>
    <message>
        <source>Spiral outwards</source>
        <translation>Als Spirale nach außen</translation>
    </message>
    <message>
        <source>Stay on the circle</source>
        <translation>Genau auf dem Kreis</translation>
    </message>
    <message>
        <source>Suppose that the Earth had ten times its mass. How long would a year be?</source>
        <translation>Stell dir vor, die Erde hätte die zehnfache Masse. Wie lang wäre dann ein Jahr?</translation>
    </message>
    <message>
        <source>Take a closer look, with gaps between the balls. One ball hits an equal ball at rest. What does the first ball do?</source>
        <translation>Sieh genauer hin, jetzt mit Lücken zwischen den Kugeln. Eine Kugel trifft auf eine gleiche, ruhende Kugel. Was macht die erste Kugel?</translation>
    </message>
    <message>
        <source>That could keep the momentum. But a third of the energy would be gone, and steel loses almost none.</source>
        <translation>So könnte der Impuls erhalten bleiben. Aber ein Drittel der Energie wäre weg, und Stahl verliert fast keine.</translation>
    </message>
    <message>
        <source>That holds well for small angles, where the force grows in step with the angle. At large angles the force falls behind.</source>
        <translation>Das stimmt gut für kleine Winkel, bei denen die Kraft proportional zum Winkel wächst. Bei großen Winkeln bleibt die Kraft dahinter zurück.</translation>
    </message>
    <message>
        <source>That is the rule for the floor and the ceiling. With vx unchanged, the ball would go on through this wall.</source>
        <translation>Das ist die Regel für Boden und Decke. Mit unverändertem vx flöge die Kugel durch diese Wand hindurch.</translation>
    </message>
    <message>
        <source>That is true of a bounce off something that stands still. The big ball is coming up to meet it, like a racket.</source>
        <translation>Das gilt für den Aufprall auf etwas Ruhendes. Die große Kugel kommt ihr aber entgegen wie ein Schläger.</translation>
    </message>
    <message>
        <source>That is true only on a circle. On the way in, the Sun’s pull has a part along the path, and speeds the planet up.</source>
        <translation>Das gilt nur auf einem Kreis. Auf dem Weg nach innen hat die Anziehungskraft der Sonne eine Komponente längs der Bahn und macht den Planeten schneller.</translation>
    </message>
    <message>
        <source>That would keep the momentum. But it would need twice the energy that came in.</source>
        <translation>So bliebe der Impuls erhalten. Aber dafür wäre doppelt so viel Energie nötig, wie angekommen ist.</translation>
    </message>
    <message>
        <source>That would need more energy than the ball had. The floor does not move, so it gives the ball none.</source>
        <translation>Dafür wäre mehr Energie nötig, als die Kugel hatte. Der Boden bewegt sich nicht und gibt ihr daher keine.</translation>
    </message>
    <message>
        <source>The Earth circles the Sun at 1 AU, in one year. This planet circles it at four times that distance. How long does it take? Kepler found that T² grows as a³.</source>
        <translation>Die Erde umkreist die Sonne im Abstand von 1 AE in einem Jahr. Dieser Planet umkreist sie im vierfachen Abstand. Wie lange braucht er? Kepler fand heraus, dass T² proportional zu a³ ist.</translation>
    </message>
    <message>
        <source>The Earth would be ten times as hard to turn, but the Sun would also pull ten times as hard.</source>
        <translation>Die Erde wäre zehnmal so schwer abzulenken, aber die Sonne zöge auch zehnmal so stark an ihr.</translation>
    </message>
    <message>
        <source>The Sun would pull ten times as hard, but on ten times the mass. The acceleration is the same.</source>
        <translation>Die Sonne zöge zehnmal so stark, aber an der zehnfachen Masse. Die Beschleunigung ist dieselbe.</translation>
    </message>
    <message>
        <source>The acceleration points down, so it changes only the downward part of the velocity. The two balls are at the same height at every instant.</source>
        <translation>Die Beschleunigung zeigt nach unten und ändert daher nur die senkrechte Komponente der Geschwindigkeit. Beide Kugeln sind in jedem Augenblick auf gleicher Höhe.</translation>
    </message>
    <message>
        <source>The ball already inside the wall, or beyond it</source>
        <translation>Die Kugel ist schon in der Wand oder dahinter</translation>
    </message>
    <message>
        <source>The ball does move faster. But it also has much further to go.</source>
        <translation>Die Kugel ist tatsächlich schneller. Aber ihr Weg ist auch viel länger.</translation>
    </message>
    <message>
        <source>The ball has {bodies.0.mass}, and gravity is {gravity}. The drag on it is about 0.057 N at 1 m/s, and grows with the square of the speed. At what speed does the drag equal the weight?</source>
        <translation>Die Kugel hat die Masse {bodies.0.mass}, und die Fallbeschleunigung beträgt {gravity}. Ihr Luftwiderstand ist bei 1 m/s etwa 0,057 N und wächst mit dem Quadrat der Geschwindigkeit. Bei welcher Geschwindigkeit ist er so groß wie die Gewichtskraft?</translation>
    </message>
    <message>
        <source>The ball is now falling at a nearly steady speed. How does the drag compare with its weight?</source>
        <translation>Die Kugel fällt jetzt mit fast konstanter Geschwindigkeit. Wie groß ist der Luftwiderstand im Vergleich zu ihrer Gewichtskraft?</translation>
    </message>
    <message>
        <source>The ball just touching the wall</source>
        <translation>Die Kugel berührt gerade die Wand</translation>
    </message>
    <message>
        <source>The ball leaves the floor with {floor_restitution} times the speed with which it landed. How high will it rise, after a drop of {height}?</source>
        <translation>Die Kugel verlässt den Boden mit dem {floor_restitution}-Fachen der Geschwindigkeit, mit der sie aufkam. Wie hoch steigt sie nach einem Fall aus {height} Höhe?</translation>
    </message>
    <message>
        <source>The ball now has eight times the mass, on the same string. What happens to the period?</source>
        <translation>Die Kugel hat jetzt die achtfache Masse und hängt am selben Faden. Was passiert mit der Periodendauer?</translation>
    </message>
    <message>
        <source>The bounce keeps the same share of m·g·h, whatever g is. Everything takes longer, but the heights are the same.</source>
        <translation>Beim Aufprall bleibt derselbe Anteil von m·g·h übrig, egal wie groß g ist. Alles dauert länger, aber die Höhen sind gleich.</translation>
    </message>
    <message>
        <source>The bouncing ball is taken to the Moon, where gravity is a sixth of ours, and dropped from the same height. How high is its first bounce?</source>
        <translation>Die springende Kugel kommt auf den Mond, wo die Fallbeschleunigung nur ein Sechstel so groß ist, und fällt aus derselben Höhe. Wie hoch ist ihr erster Sprung?</translation>
    </message>
    <message>
        <source>The collision creates it</source>
        <translation>Der Stoß erzeugt sie</translation>
    </message>
    <message>
        <source>The drag is clearly smaller, or the ball would not move down</source>
        <translation>Der Luftwiderstand ist deutlich kleiner, sonst würde die Kugel nicht fallen</translation>
    </message>
    <message>
        <source>The drag is larger</source>
        <translation>Der Luftwiderstand ist größer</translation>
    </message>
    <message>
        <source>The drag must be four times as large. But it grows with the square of the speed.</source>
        <translation>Der Luftwiderstand muss viermal so groß sein. Aber er wächst mit dem Quadrat der Geschwindigkeit.</translation>
    </message>
    <message>
        <source>The dropped one</source>
        <translation>Die fallen gelassene</translation>
    </message>
    <message>
        <source>The error of each step is a hundred times smaller. But there are ten times as many steps.</source>
        <translation>Der Fehler jedes Schritts sinkt auf ein Hundertstel. Aber es sind zehnmal so viele Schritte.</translation>
    </message>
    <message>
        <source>The floor pushes hard, but it does not move, so it does no work.</source>
        <translation>Der Boden drückt kräftig, aber er bewegt sich nicht und verrichtet daher keine Arbeit.</translation>
    </message>
    <message>
        <source>The heavier ball is eight times as hard to speed up, but it is also pulled eight times as hard.</source>
        <translation>Die schwerere Kugel ist achtmal so träge, aber sie wird auch achtmal so stark angezogen.</translation>
    </message>
    <message>
        <source>The heavier ball is pulled eight times as hard, but it is also eight times as hard to speed up.</source>
        <translation>Die schwerere Kugel wird achtmal so stark angezogen, aber sie ist auch achtmal so träge.</translation>
    </message>
    <message>
        <source>The heavy one lands first</source>
        <translation>Die schwere landet zuerst</translation>
    </message>
    <message>
        <source>The heavy one</source>
        <translation>Die schwere</translation>
    </message>
    <message>
        <source>The leapfrog method turns the velocity half before each step and half after it. It costs no more than Euler’s. With steps of a whole day again, how far from the Sun is the Earth after {until}? It starts at 1 AU.</source>
        <translation>Das Leapfrog-Verfahren dreht die Geschwindigkeit zur Hälfte vor und zur Hälfte nach jedem Schritt. Es ist nicht aufwendiger als das Euler-Verfahren. Ein Schritt dauert wieder einen ganzen Tag. Wie weit ist die Erde von der Sonne entfernt, wenn {until} vergangen sind? Sie startet bei 1 AE.</translation>
    </message>
    <message>
        <source>The light one lands first</source>
        <translation>Die leichte landet zuerst</translation>
    </message>
    <message>
        <source>The light one</source>
        <translation>Die leichte</translation>
    </message>
    <message>
        <source>The mass cancels, just as it does in free fall. That is why it is not in the formula.</source>
        <translation>Die Masse kürzt sich heraus, genau wie beim freien Fall. Deshalb steht sie nicht in der Formel.</translation>
    </message>
    <message>
        <source>The ordered motion of the clay becomes disordered motion of its particles: thermal energy. A little leaves as sound.</source>
        <translation>Aus der geordneten Bewegung der Knete wird ungeordnete Bewegung ihrer Teilchen: thermische Energie. Ein wenig wird als Schall abgegeben.</translation>
    </message>
    <message>
        <source>The period is {answer}: the time from one peak of the chart to the next.</source>
        <translation>Die Periodendauer beträgt {answer}: die Zeit von einem Maximum im Diagramm bis zum nächsten.</translation>
    </message>
    <message>
        <source>The planet takes the same time for each of the shaded sectors. Where is it fastest?</source>
        <translation>Der Planet braucht für jeden der gefärbten Sektoren dieselbe Zeit. Wo ist er am schnellsten?</translation>
    </message>
    <message>
        <source>The planet’s mass cancels, as long as it is far below the Sun’s. That is why one law fits all the planets.</source>
        <translation>Die Masse des Planeten kürzt sich heraus, solange sie viel kleiner ist als die der Sonne. Deshalb gilt ein Gesetz für alle Planeten.</translation>
    </message>
    <message>
        <source>The pull is inwards, but this method applies it late. Each step first goes straight on, along the tangent.</source>
        <translation>Die Kraft zeigt nach innen, aber dieses Verfahren berücksichtigt sie zu spät. Jeder Schritt geht zuerst geradeaus, entlang der Tangente.</translation>
    </message>
    <message>
        <source>The same force gives the same acceleration only to the same mass: a = F/m.</source>
        <translation>Dieselbe Kraft ergibt nur bei derselben Masse dieselbe Beschleunigung: a = F/m.</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>Gleich groß</translation>
    </message>
    <message>
        <source>The sectors are long there, but thin: the planet covers only a short arc in that time.</source>
        <translation>Dort sind die Sektoren lang, aber schmal: Der Planet legt in dieser Zeit nur einen kurzen Bogen zurück.</translation>
    </message>
    <message>
        <source>The small ball has left with nearly three times its landing speed. How many times the drop height will it rise?</source>
        <translation>Die kleine Kugel ist fast dreimal so schnell weggeflogen, wie sie aufkam. Auf das Wievielfache der Fallhöhe steigt sie?</translation>
    </message>
    <message>
        <source>The string is now {length} long, in place of a quarter of a metre. What is the new period?</source>
        <translation>Der Faden ist jetzt {length} lang statt einen Viertelmeter. Wie groß ist die neue Periodendauer?</translation>
    </message>
    <message>
        <source>The test x + radius ≥ width is still true once the ball is beyond the wall. It is only late.</source>
        <translation>Die Bedingung x + Radius ≥ Breite ist auch noch erfüllt, wenn die Kugel hinter der Wand ist. Die Prüfung kommt nur zu spät.</translation>
    </message>
    <message>
        <source>The thrown one</source>
        <translation>Die geworfene</translation>
    </message>
    <message>
        <source>The wall pushes along x only, so only vx changes: vx becomes −vx. The ball leaves at the angle at which it came.</source>
        <translation>Die Wand drückt nur in x-Richtung, also ändert sich nur vx: Aus vx wird −vx. Die Kugel fliegt unter demselben Winkel weg, unter dem sie ankam.</translation>
    </message>
    <message>
        <source>The way is eight times as long, but the ball is nearly eight times as fast too.</source>
        <translation>Der Weg ist achtmal so lang, aber die Kugel ist auch fast achtmal so schnell.</translation>
    </message>
    <message>
        <source>Then it would come close to the Sun twice in each orbit. Look at the chart: it does so only once.</source>
        <translation>Dann käme er der Sonne bei jedem Umlauf zweimal nahe. Sieh ins Diagramm: Es passiert nur einmal.</translation>
    </message>
    <message>
        <source>Then the ball would go back the way it came. A smooth wall pushes only at right angles to itself.</source>
        <translation>Dann flöge die Kugel auf demselben Weg zurück. Eine glatte Wand drückt nur senkrecht zu ihrer Fläche.</translation>
    </message>
    <message>
        <source>Then the net force would point up, and the ball would be slowing down.</source>
        <translation>Dann zeigte die resultierende Kraft nach oben, und die Kugel würde langsamer.</translation>
    </message>
    <message>
        <source>These five balls are of clay, and stick together. The first is lifted by {lift_angle}. To what angle will the five swing out?</source>
        <translation>Diese fünf Kugeln sind aus Knete und haften aneinander. Die erste wird um {lift_angle} ausgelenkt. Bis zu welchem Winkel schwingen die fünf aus?</translation>
    </message>
    <message>
        <source>They are equal</source>
        <translation>Beide sind gleich groß</translation>
    </message>
    <message>
        <source>They close in at 2v, so they part at 2v. The big ball hardly slows down and still rises at v. Seen from the floor, the small one has 2v + v = 3v.</source>
        <translation>Sie nähern sich mit 2v, also trennen sie sich mit 2v. Die große Kugel wird kaum langsamer und steigt weiter mit v. Vom Boden aus gesehen hat die kleine 2v + v = 3v.</translation>
    </message>
    <message>
        <source>They land together again</source>
        <translation>Sie landen wieder gleichzeitig</translation>
    </message>
    <message>
        <source>They land together</source>
        <translation>Sie landen gleichzeitig</translation>
    </message>
    <message>
        <source>They reach {answer}. The momentum is kept but shared by five, so they start with a fifth of the speed and reach about a fifth of the angle. Four fifths of the energy have become heat.</source>
        <translation>Sie erreichen {answer}. Der Impuls bleibt erhalten, verteilt sich aber auf fünf Kugeln. Sie starten also mit einem Fünftel der Geschwindigkeit und erreichen etwa ein Fünftel des Winkels. Vier Fünftel der Energie sind zu Wärme geworden.</translation>
    </message>
    <message>
        <source>They would have to move more slowly to keep the momentum, and would then have too little energy.</source>
        <translation>Damit der Impuls erhalten bleibt, müssten sie langsamer sein, und dann hätten sie zu wenig Energie.</translation>
    </message>
    <message>
        <source>They would in a vacuum. But the drag depends on size and speed, not on mass, so this time the mass does not cancel.</source>
        <translation>Im Vakuum wäre das so. Aber der Luftwiderstand hängt von Größe und Geschwindigkeit ab, nicht von der Masse. Diesmal kürzt sich die Masse also nicht heraus.</translation>
    </message>
    <message>
        <source>This ball has the same size, but four times the mass. What is its terminal speed, compared with the first ball’s?</source>
        <translation>Diese Kugel ist gleich groß, hat aber die vierfache Masse. Wie groß ist ihre Endgeschwindigkeit im Vergleich zu der der ersten Kugel?</translation>
    </message>
    <message>
        <source>This ball is elastic, and meets the right wall at a slant. What must the program do to its velocity?</source>
        <translation>Diese Kugel ist elastisch und trifft schräg auf die rechte Wand. Was muss das Programm mit ihrer Geschwindigkeit tun?</translation>
    </message>
    <message>
        <source>This is Kepler’s first law. The planet comes back to the same place with the same velocity, and the orbit repeats.</source>
        <translation>Das ist das erste Keplersche Gesetz. Der Planet kehrt mit derselben Geschwindigkeit an denselben Ort zurück, und der Umlauf wiederholt sich.</translation>
    </message>
    <message>
        <source>This is Kepler’s second law: the line from the Sun to the planet sweeps out equal areas in equal times. Where that line is short, the planet must move far.</source>
        <translation>Das ist das zweite Keplersche Gesetz: Die Verbindungslinie von der Sonne zum Planeten überstreicht in gleichen Zeiten gleiche Flächen. Wo sie kurz ist, muss der Planet einen langen Weg zurücklegen.</translation>
    </message>
    <message>
        <source>This planet is too slow to stay on a circle around the Sun. What path does it take?</source>
        <translation>Dieser Planet ist zu langsam, um auf einem Kreis um die Sonne zu bleiben. Welche Bahn beschreibt er?</translation>
    </message>
    <message>
        <source>Three balls move out, more slowly</source>
        <translation>Drei Kugeln schwingen weg, aber langsamer</translation>
    </message>
    <message>
        <source>Three blows go in, so three come out. The middle ball swings in with one group and out with the other.</source>
        <translation>Drei Stöße gehen hinein, also kommen drei heraus. Die mittlere Kugel schwingt mit der einen Gruppe heran und mit der anderen weg.</translation>
    </message>
    <message>
        <source>Three of the five balls swing in, and only two are waiting. How many swing out?</source>
        <translation>Drei der fünf Kugeln schwingen heran, und nur zwei warten. Wie viele schwingen weg?</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Drei</translation>
    </message>
    <message>
        <source>To slow the ball, the drag would have to exceed the weight. But the drag stops growing when the speed does.</source>
        <translation>Um die Kugel abzubremsen, müsste der Luftwiderstand größer sein als die Gewichtskraft. Er wächst aber nicht mehr, sobald die Geschwindigkeit nicht mehr wächst.</translation>
    </message>
    <message>
        <source>Try the methods with longer and shorter steps, and watch the total energy. Why is it a good test of a simulation?</source>
        <translation>Probiere die Verfahren mit längeren und kürzeren Zeitschritten aus und beobachte die Gesamtenergie. Warum ist sie ein guter Test für eine Simulation?</translation>
    </message>
    <message>
        <source>Twice as high</source>
        <translation>Doppelt so groß</translation>
    </message>
    <message>
        <source>Twice the speed gives four times the drag. A parachute works the other way round: more area gives the same drag at a lower speed.</source>
        <translation>Die doppelte Geschwindigkeit ergibt den vierfachen Luftwiderstand. Ein Fallschirm wirkt umgekehrt: Mehr Fläche ergibt denselben Luftwiderstand bei kleinerer Geschwindigkeit.</translation>
    </message>
    <message>
        <source>Two balls at the same speed would carry off only two thirds of the momentum.</source>
        <translation>Zwei Kugeln mit derselben Geschwindigkeit nähmen nur zwei Drittel des Impulses mit.</translation>
    </message>
    <message>
        <source>Two balls fly out, at the same speed</source>
        <translation>Zwei Kugeln fliegen weg, mit derselben Geschwindigkeit</translation>
    </message>
    <message>
        <source>Two balls, of {bodies.0.mass} and {bodies.1.mass}, are let go together in a vacuum. Which lands first?</source>
        <translation>Zwei Kugeln mit den Massen {bodies.0.mass} und {bodies.1.mass} werden im Vakuum gleichzeitig losgelassen. Welche landet zuerst?</translation>
    </message>
    <message>
        <source>Two steel balls swing into three that hang still. What happens at the far end?</source>
        <translation>Zwei Stahlkugeln schwingen gegen drei, die ruhig hängen. Was passiert am anderen Ende?</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Zwei</translation>
    </message>
    <message>
        <source>Velocity and acceleration</source>
        <translation>Geschwindigkeit und Beschleunigung</translation>
    </message>
    <message>
        <source>Velocity says how much the position changes in each second. This ball starts at x = {bodies.0.x}, with a velocity of {bodies.0.vx} to the right. No force acts. What is its x after {until}?</source>
        <translation>Die Geschwindigkeit gibt an, um wie viel sich der Ort in jeder Sekunde ändert. Diese Kugel startet bei x = {bodies.0.x} mit der Geschwindigkeit {bodies.0.vx} nach rechts. Es wirkt keine Kraft. Wie groß ist x nach {until}?</translation>
    </message>
    <message>
        <source>We know that it must stay constant, even where nobody knows the true orbit. If it drifts, the method is at fault. If it holds, that is a good sign, though not a proof.</source>
        <translation>Wir wissen, dass sie konstant bleiben muss, auch wenn niemand die wahre Bahn kennt. Driftet sie weg, liegt es am Verfahren. Bleibt sie gleich, ist das ein gutes Zeichen, aber kein Beweis.</translation>
    </message>
    <message>
        <source>What sets a pendulum’s period?</source>
        <translation>Was bestimmt die Periodendauer eines Pendels?</translation>
    </message>
    <message>
        <source>Where does a ball’s energy go?</source>
        <translation>Wo bleibt die Energie einer Kugel?</translation>
    </message>
    <message>
        <source>With equal forces, more mass means less acceleration: a = F/m.</source>
        <translation>Bei gleicher Kraft bedeutet mehr Masse weniger Beschleunigung: a = F/m.</translation>
    </message>
    <message>
        <source>With no losses, the ball leaves the floor at the speed v with which it landed, and so climbs back to the same height.</source>
        <translation>Ohne Verluste verlässt die Kugel den Boden mit der Geschwindigkeit v, mit der sie aufkam, und steigt daher wieder auf dieselbe Höhe.</translation>
    </message>
    <message>
        <source>With the same force, a third of the mass gets three times the acceleration. Real balls do not do that, so their weights cannot be equal.</source>
        <translation>Bei gleicher Kraft erhält ein Drittel der Masse die dreifache Beschleunigung. Echte Kugeln verhalten sich nicht so, also können ihre Gewichtskräfte nicht gleich sein.</translation>
    </message>
    <message>
        <source>Without air, all bodies fall alike. The next steps show why.</source>
        <translation>Ohne Luft fallen alle Körper gleich. Die nächsten Schritte zeigen, warum.</translation>
    </message>
    <message>
        <source>Without air, mass makes no difference. Here the drag must balance four times the weight, and that takes more speed.</source>
        <translation>Ohne Luft spielt die Masse keine Rolle. Hier muss der Luftwiderstand die vierfache Gewichtskraft ausgleichen, und dazu ist eine größere Geschwindigkeit nötig.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>At this ratio the lower ball stops dead on the floor. The upper one gets the energy of both, which is four times its own, and so rises four times the drop height.</source>
        <translation>Bei diesem Verhältnis bleibt die untere Kugel am Boden liegen. Die obere erhält die Energie von beiden, also das Vierfache ihrer eigenen, und steigt auf die vierfache Fallhöhe.</translation>
    </message>
    <message>
        <source>In a galaxy each body stands for millions of stars. Softening spreads it over a length *ε*, which prevents close encounters. Real stars hardly ever have them:</source>
        <translation>In einer Galaxie steht jeder Körper für Millionen Sterne. Die Glättung verteilt ihn über eine Länge *ε* und verhindert so enge Begegnungen. Bei echten Sternen kommen sie kaum vor:</translation>
    </message>
    <message>
        <source>No net force means no change of velocity. It does not mean no velocity: a ball at terminal speed goes on falling.</source>
        <translation>Ohne resultierende Kraft ändert sich die Geschwindigkeit nicht. Das heißt nicht, dass sie null ist: Eine Kugel mit Endgeschwindigkeit fällt weiter.</translation>
    </message>
    <message>
        <source>A computer moves a planet in steps. Euler’s method moves it straight ahead for one step, here a day, and turns its velocity by the pull at the place that it has just left. The true orbit is a circle. What will the computed one do?</source>
        <translation>Ein Computer bewegt einen Planeten in Schritten. Das Euler-Verfahren bewegt ihn einen Schritt lang, hier einen Tag, geradeaus und dreht seine Geschwindigkeit mit der Kraft an dem Ort, den er gerade verlassen hat. Die wahre Bahn ist ein Kreis. Wie verläuft die berechnete?</translation>
    </message>
    <message>
        <source>At the same speed the drag on both is the same, but it is a large part of a small weight, and a small part of a large one. It is the air, and not gravity, that makes a feather fall slowly.</source>
        <translation>Bei gleicher Geschwindigkeit ist der Luftwiderstand bei beiden gleich, aber er ist ein großer Teil einer kleinen Gewichtskraft und ein kleiner Teil einer großen. Dass eine Feder langsam fällt, liegt an der Luft und nicht an der Schwerkraft.</translation>
    </message>
    <message>
        <source>$$ \frac{d^2θ}{dt^2} = −\frac{g}{L} \text{ sin } θ − b \frac{dθ}{dt} $$</source>
        <translation>$$ \frac{d^2θ}{dt^2} = −\frac{g}{L} \text{ sin } θ − b \frac{dθ}{dt} $$</translation>
    </message>
    <message>
        <source>A planet that moves in steps</source>
        <translation>Ein Planet, der sich in Schritten bewegt</translation>
    </message>
    <message>
        <source>Falling through air</source>
        <translation>Fall durch die Luft</translation>
    </message>
    <message>
        <source>Heavy against light</source>
        <translation>Schwer gegen leicht</translation>
    </message>
    <message>
        <source>The outlines show the ball in each frame. The last before the wall is at 3.8 m, so the next would be at 4.3 m: the test comes too late. Impetus works out the moment of the hit beforehand, from t = (width − radius − x) / vx, and goes exactly there. That is why the chart has a sharp corner.</source>
        <translation>Die Umrisse zeigen die Kugel in jedem Bild. Der letzte vor der Wand liegt bei 3,8 m, der nächste läge also bei 4,3 m: Die Prüfung kommt zu spät. Impetus berechnet den Zeitpunkt des Stoßes im Voraus mit t = (Breite − Radius − x) / vx und geht genau dorthin. Deshalb hat die Kurve im Diagramm einen scharfen Knick.</translation>
    </message>
    <message>
        <source>Two balls swing in</source>
        <translation>Zwei Kugeln schwingen heran</translation>
    </message>
    <message>
        <source>Among hundreds of bodies, each gets steps as short as its own orbit needs, and the energy must hold to a thousandth or better. A comet holds almost none of that energy, and a test particle, with mass 0, holds none. So the **orbital energy** of every light body is checked too: it may change only as far as other bodies disturb its orbit.</source>
        <translation>Bei Hunderten von Körpern bekommt jeder so kurze Schritte, wie seine eigene Bahn es verlangt, und die Energie muss auf ein Tausendstel oder besser erhalten bleiben. Ein Komet trägt fast nichts von dieser Energie, ein Testteilchen mit der Masse 0 gar nichts. Deshalb wird auch die **Bahnenergie** jedes leichten Körpers geprüft: Sie darf sich nur so weit ändern, wie andere Körper seine Bahn stören.</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Kern</translation>
    </message>
    <message>
        <source>The planets and 10,000 asteroids</source>
        <translation>Die Planeten und 10 000 Asteroiden</translation>
    </message>
    <message>
        <source>A ball grazes an equal one at rest. With no losses, they part at a right angle, until one meets a wall.</source>
        <translation>Eine Kugel streift eine gleiche, ruhende. Ohne Verluste laufen sie im rechten Winkel auseinander, bis eine an die Wand stößt.</translation>
    </message>
    <message>
        <source>A geostationary orbit</source>
        <translation>Eine geostationäre Bahn</translation>
    </message>
    <message>
        <source>A grain wanders because the molecules never hit it quite evenly. A lighter one wanders faster.</source>
        <translation>Ein Körnchen wandert umher, weil die Moleküle es nie ganz gleichmäßig treffen. Ein leichteres wandert schneller.</translation>
    </message>
    <message>
        <source>A projectile with and without drag</source>
        <translation>Wurf mit und ohne Luftwiderstand</translation>
    </message>
    <message>
        <source>Acceleration of the heavy ball</source>
        <translation>Beschl. schwere Kugel</translation>
    </message>
    <message>
        <source>Acceleration of the light ball</source>
        <translation>Beschl. leichte Kugel</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Zielen</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Alle Kugeln</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Angles of the outer balls</source>
        <translation>Winkel der äußeren Kugeln</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Drehimpuls</translation>
    </message>
    <message>
        <source>At the same point</source>
        <translation>An derselben Stelle</translation>
    </message>
    <message>
        <source>At what angle do two equal balls part after a glancing hit?</source>
        <translation>Unter welchem Winkel laufen zwei gleiche Kugeln nach einem schiefen Stoß auseinander?</translation>
    </message>
    <message>
        <source>At what distance does a satellite stay above one point on the Earth?</source>
        <translation>In welchem Abstand bleibt ein Satellit über demselben Punkt der Erde?</translation>
    </message>
    <message>
        <source>At which launch angle does a ball fly farthest?</source>
        <translation>Bei welchem Abwurfwinkel fliegt eine Kugel am weitesten?</translation>
    </message>
    <message>
        <source>At which mass does the lower ball hand over all its energy?</source>
        <translation>Bei welcher Masse gibt die untere Kugel ihre ganze Energie ab?</translation>
    </message>
    <message>
        <source>Ball 1 bounces back, and Ball 2 stays</source>
        <translation>Kugel 1 prallt zurück, und Kugel 2 bleibt liegen</translation>
    </message>
    <message>
        <source>Ball 1 hits an equal ball at rest, head-on. The balls are perfectly elastic. What happens?</source>
        <translation>Kugel 1 stößt zentral auf eine gleiche, ruhende Kugel. Die Kugeln sind vollkommen elastisch. Was passiert?</translation>
    </message>
    <message>
        <source>Ball 1 stops, and Ball 2 takes its whole velocity</source>
        <translation>Kugel 1 bleibt stehen, und Kugel 2 übernimmt ihre ganze Geschwindigkeit</translation>
    </message>
    <message>
        <source>Ball 1</source>
        <translation>Kugel 1</translation>
    </message>
    <message>
        <source>Ball 2</source>
        <translation>Kugel 2</translation>
    </message>
    <message>
        <source>Ball 3</source>
        <translation>Kugel 3</translation>
    </message>
    <message>
        <source>Ball 4</source>
        <translation>Kugel 4</translation>
    </message>
    <message>
        <source>Body 1</source>
        <translation>Körper 1</translation>
    </message>
    <message>
        <source>Body 2</source>
        <translation>Körper 2</translation>
    </message>
    <message>
        <source>Body 3</source>
        <translation>Körper 3</translation>
    </message>
    <message>
        <source>Both move on, at half the speed</source>
        <translation>Beide bewegen sich halb so schnell weiter</translation>
    </message>
    <message>
        <source>Buoyancy on the brick</source>
        <translation>Auftrieb des Ziegels</translation>
    </message>
    <message>
        <source>Buoyancy on the wood</source>
        <translation>Auftrieb des Holzes</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Auftrieb</translation>
    </message>
    <message>
        <source>Can a heavier ball hand on all its motion in one hit?</source>
        <translation>Kann eine schwerere Kugel ihre ganze Bewegung in einem Stoß weitergeben?</translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation>Kanonenkugel</translation>
    </message>
    <message>
        <source>Collisions: what is kept, and what is lost?</source>
        <translation>Stöße: Was bleibt erhalten, was geht verloren?</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Pfeil</translation>
    </message>
    <message>
        <source>Direction of motion</source>
        <translation>Bewegungsrichtung</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Distance from Jupiter</source>
        <translation>Abstand vom Jupiter</translation>
    </message>
    <message>
        <source>Distance from the Earth’s centre</source>
        <translation>Abstand vom Erdmittelpunkt</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>Abstand vom Zentrum</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>Abstand vom Ursprung</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Do the other balls of a real cradle stay exactly at rest?</source>
        <translation>Bleiben die übrigen Kugeln eines echten Kugelstoßpendels völlig in Ruhe?</translation>
    </message>
    <message>
        <source>Does a tiny change at the start decide which body is thrown out?</source>
        <translation>Entscheidet eine winzige Änderung am Anfang, welcher Körper hinausgeschleudert wird?</translation>
    </message>
    <message>
        <source>Does stronger gravity make the tennis ball rise any higher?</source>
        <translation>Steigt der Tennisball bei stärkerer Schwerkraft höher?</translation>
    </message>
    <message>
        <source>Does the cradle still work when the balls do not touch?</source>
        <translation>Funktioniert das Kugelstoßpendel auch, wenn sich die Kugeln nicht berühren?</translation>
    </message>
    <message>
        <source>Does the heavy ball pull harder than the light one?</source>
        <translation>Zieht die schwere Kugel stärker als die leichte?</translation>
    </message>
    <message>
        <source>Does the period of a pendulum depend on how far it swings?</source>
        <translation>Hängt die Periodendauer eines Pendels davon ab, wie weit es ausschwingt?</translation>
    </message>
    <message>
        <source>Does weaker gravity make the tennis ball rise any higher?</source>
        <translation>Steigt der Tennisball bei schwächerer Schwerkraft höher?</translation>
    </message>
    <message>
        <source>Drag and a headwind make the path lopsided. The dashed line is the same kick in a vacuum.</source>
        <translation>Luftwiderstand und Gegenwind machen die Bahn unsymmetrisch. Die gestrichelte Linie zeigt denselben Schuss im Vakuum.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Fallen gelassen</translation>
    </message>
    <message>
        <source>Eccentricity of the Moon’s orbit</source>
        <translation>Exzentrizität der Mondbahn</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Exzentrizität</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Every particle obeys the same law. Click one to see its orbit.</source>
        <translation>Alle Teilchen folgen demselben Gesetz. Ein Klick auf eines zeigt seine Bahn.</translation>
    </message>
    <message>
        <source>Everything is slower. Keep this run, choose the Earth, and compare.</source>
        <translation>Alles geht langsamer. Diesen Durchlauf merken, die Erde wählen und vergleichen.</translation>
    </message>
    <message>
        <source>Farther</source>
        <translation>Weiter weg</translation>
    </message>
    <message>
        <source>Gravity acts downwards only, so both fall alike. Each pair of outlines is level, and the two curves lie on each other.</source>
        <translation>Die Schwerkraft wirkt nur nach unten, also fallen beide gleich. Die Umrisse liegen paarweise auf gleicher Höhe, und die beiden Kurven decken sich.</translation>
    </message>
    <message>
        <source>Height of the dart</source>
        <translation>Höhe des Pfeils</translation>
    </message>
    <message>
        <source>Height of the monkey</source>
        <translation>Höhe des Affen</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>Waagerechte Geschw.</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Waagerecht</translation>
    </message>
    <message>
        <source>How close to two stars can a planet keep a steady orbit?</source>
        <translation>Wie nah an zwei Sternen kann ein Planet auf einer stabilen Bahn bleiben?</translation>
    </message>
    <message>
        <source>How do two balls share the momentum in a head-on collision?</source>
        <translation>Wie verteilt sich der Impuls bei einem zentralen Stoß auf die beiden Kugeln?</translation>
    </message>
    <message>
        <source>How does a ball move when no force acts on it?</source>
        <translation>Wie bewegt sich eine Kugel, wenn keine Kraft auf sie wirkt?</translation>
    </message>
    <message>
        <source>How does a swarm of small bodies become a few planets?</source>
        <translation>Wie werden aus einem Schwarm kleiner Körper wenige Planeten?</translation>
    </message>
    <message>
        <source>How does gravity change the way a gas fills its box?</source>
        <translation>Wie ändert die Schwerkraft die Verteilung eines Gases in seinem Kasten?</translation>
    </message>
    <message>
        <source>How does the acceleration depend on the force and on the mass?</source>
        <translation>Wie hängt die Beschleunigung von der Kraft und von der Masse ab?</translation>
    </message>
    <message>
        <source>How does the height of a bounce depend on the restitution?</source>
        <translation>Wie hängt die Sprunghöhe von der Stoßzahl ab?</translation>
    </message>
    <message>
        <source>How does the length of a planet’s year grow with its distance?</source>
        <translation>Wie wächst die Länge eines Planetenjahres mit dem Abstand?</translation>
    </message>
    <message>
        <source>How does the length of a year depend on the size of the orbit?</source>
        <translation>Wie hängt die Länge eines Jahres von der Größe der Bahn ab?</translation>
    </message>
    <message>
        <source>How does the stopping distance depend on the speed?</source>
        <translation>Wie hängt der Bremsweg von der Geschwindigkeit ab?</translation>
    </message>
    <message>
        <source>How far away can the Moon be before the Sun takes it from the Earth?</source>
        <translation>Wie weit darf der Mond entfernt sein, bevor die Sonne ihn der Erde entreißt?</translation>
    </message>
    <message>
        <source>How far does a headwind shorten a kick?</source>
        <translation>Um wie viel verkürzt Gegenwind einen Schuss?</translation>
    </message>
    <message>
        <source>How fast must a cannonball be to miss the Earth for ever?</source>
        <translation>Wie schnell muss eine Kanonenkugel sein, um die Erde für immer zu verfehlen?</translation>
    </message>
    <message>
        <source>How high does the tennis ball go when both balls fall together?</source>
        <translation>Wie hoch fliegt der Tennisball, wenn beide Bälle zusammen fallen?</translation>
    </message>
    <message>
        <source>How large a nudge does the figure-eight survive?</source>
        <translation>Wie groß darf eine Störung sein, damit die Acht sie übersteht?</translation>
    </message>
    <message>
        <source>How many collisions are there before the heavy ball escapes?</source>
        <translation>Wie viele Stöße gibt es, bevor die schwere Kugel entkommt?</translation>
    </message>
    <message>
        <source>How much does each further ball add to the rise of the top one?</source>
        <translation>Wie viel trägt jede weitere Kugel zur Steighöhe der obersten bei?</translation>
    </message>
    <message>
        <source>How much energy does each method of stepping invent?</source>
        <translation>Wie viel Energie erzeugt jedes Schrittverfahren aus dem Nichts?</translation>
    </message>
    <message>
        <source>How much of its energy does the cue ball keep in a break?</source>
        <translation>Wie viel von seiner Energie behält der Spielball beim Anstoß?</translation>
    </message>
    <message>
        <source>How much of the energy is left when the balls stick together?</source>
        <translation>Wie viel von der Energie bleibt übrig, wenn die Kugeln aneinander haften?</translation>
    </message>
    <message>
        <source>How much speed can a probe gain by passing a planet?</source>
        <translation>Wie viel Geschwindigkeit kann eine Sonde beim Vorbeiflug an einem Planeten gewinnen?</translation>
    </message>
    <message>
        <source>In a vacuum, does a heavier ball fall faster?</source>
        <translation>Fällt eine schwerere Kugel im Vakuum schneller?</translation>
    </message>
    <message>
        <source>Is there a limit to how high a very light top ball can rise?</source>
        <translation>Gibt es eine Grenze dafür, wie hoch eine sehr leichte obere Kugel steigen kann?</translation>
    </message>
    <message>
        <source>It flies {answer}. The fall alone sets the time, t = √(2h/g). Sideways, the ball keeps its velocity for all that time.</source>
        <translation>Sie fliegt {answer} weit. Allein der Fall bestimmt die Zeit, t = √(2h/g). Zur Seite behält die Kugel die ganze Zeit ihre Geschwindigkeit.</translation>
    </message>
    <message>
        <source>It is faster, but all its extra speed is sideways. Downwards, both start from rest.</source>
        <translation>Sie ist schneller, aber nur zur Seite. Nach unten starten beide aus der Ruhe.</translation>
    </message>
    <message>
        <source>It is slower sideways, but it also stays in the air for longer.</source>
        <translation>Sie ist zur Seite langsamer, aber sie bleibt auch länger in der Luft.</translation>
    </message>
    <message>
        <source>It is {answer}. At the top only the vertical velocity is zero. The horizontal one never changes in flight.</source>
        <translation>Sie beträgt {answer}. Im höchsten Punkt ist nur die senkrechte Geschwindigkeit null. Die waagerechte ändert sich im Flug nie.</translation>
    </message>
    <message>
        <source>It is {answer}. Ball 2 carries off more momentum than there was in all, so Ball 1 must go backwards to keep the total.</source>
        <translation>Sie beträgt {answer}. Kugel 2 nimmt mehr Impuls mit, als insgesamt vorhanden war. Also muss Kugel 1 zurücklaufen, damit der Gesamtimpuls gleich bleibt.</translation>
    </message>
    <message>
        <source>It spends most of its time far away, and whips round the Sun. Each shaded sector takes the same time.</source>
        <translation>Die meiste Zeit ist er weit draußen, dann rast er um die Sonne. Für jeden gefärbten Sektor braucht er dieselbe Zeit.</translation>
    </message>
    <message>
        <source>It stays in the air for longer, but it is also slower sideways.</source>
        <translation>Sie bleibt länger in der Luft, aber sie ist zur Seite auch langsamer.</translation>
    </message>
    <message>
        <source>Its path is shorter. But the thrown ball covers the extra distance sideways, and that does not slow its fall.</source>
        <translation>Ihr Weg ist kürzer. Aber die geworfene Kugel legt die zusätzliche Strecke zur Seite zurück, und das bremst ihren Fall nicht.</translation>
    </message>
    <message>
        <source>Kinetic energy against position</source>
        <translation>Kinetische Energie über dem Ort</translation>
    </message>
    <message>
        <source>Kinetic energy of each ball</source>
        <translation>Kinetische Energie jeder Kugel</translation>
    </message>
    <message>
        <source>Kinetic energy of the lower ball</source>
        <translation>Kin. Energie untere Kugel</translation>
    </message>
    <message>
        <source>Kinetic energy of the upper ball</source>
        <translation>Kin. Energie obere Kugel</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Abwurfwinkel</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Abfluggeschwindigkeit</translation>
    </message>
    <message>
        <source>Left ball lifted by</source>
        <translation>Auslenkung links</translation>
    </message>
    <message>
        <source>Left ball</source>
        <translation>Linke Kugel</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Lower ball</source>
        <translation>Untere Kugel</translation>
    </message>
    <message>
        <source>Mass of Jupiter</source>
        <translation>Masse des Jupiters</translation>
    </message>
    <message>
        <source>Mass of the Sun</source>
        <translation>Masse der Sonne</translation>
    </message>
    <message>
        <source>Mass of the first ball</source>
        <translation>Masse erste Kugel</translation>
    </message>
    <message>
        <source>Mass of the galaxies</source>
        <translation>Masse der Galaxien</translation>
    </message>
    <message>
        <source>Mass of the galaxy</source>
        <translation>Masse der Galaxie</translation>
    </message>
    <message>
        <source>Mass of the grain</source>
        <translation>Masse des Körnchens</translation>
    </message>
    <message>
        <source>Mass of the heavy ball</source>
        <translation>Masse schwere Kugel</translation>
    </message>
    <message>
        <source>Mass of the light ball</source>
        <translation>Masse leichte Kugel</translation>
    </message>
    <message>
        <source>Mass of the tennis ball</source>
        <translation>Masse Tennisball</translation>
    </message>
    <message>
        <source>Mass of the upper ball</source>
        <translation>Masse obere Kugel</translation>
    </message>
    <message>
        <source>Mass of the wooden ball</source>
        <translation>Masse Holzkugel</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Mergers</source>
        <translation>Verschmelzungen</translation>
    </message>
    <message>
        <source>Momentum and energy both pass along the row. Drag a ball to lift it yourself.</source>
        <translation>Impuls und Energie wandern beide durch die Reihe. Jede Kugel lässt sich durch Ziehen auslenken.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Affe</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>Näher</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Resultierende Kraft</translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation>Newtons Kanone</translation>
    </message>
    <message>
        <source>Now the ball is launched from the ground, with {bodies.0.vx} sideways and {bodies.0.vy} upwards. What is its speed at the top of its path?</source>
        <translation>Jetzt wird die Kugel vom Boden aus abgeworfen, mit {bodies.0.vx} zur Seite und {bodies.0.vy} nach oben. Wie groß ist ihre Geschwindigkeit im höchsten Punkt der Bahn?</translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation>Anzahl der Stöße</translation>
    </message>
    <message>
        <source>Number of mergers</source>
        <translation>Anzahl der Verschmelzungen</translation>
    </message>
    <message>
        <source>One ball at twice the speed would carry the same momentum, but twice the energy.</source>
        <translation>Eine Kugel mit doppelter Geschwindigkeit hätte denselben Impuls, aber die doppelte Energie.</translation>
    </message>
    <message>
        <source>One ball is dropped. At the same moment and from the same height, the other is thrown sideways at {bodies.1.vx}. Which lands first?</source>
        <translation>Eine Kugel wird fallen gelassen. Im selben Augenblick wird die andere aus gleicher Höhe mit {bodies.1.vx} waagerecht geworfen. Welche landet zuerst?</translation>
    </message>
    <message>
        <source>One swing is one year</source>
        <translation>Eine Schwingung ist ein Jahr</translation>
    </message>
    <message>
        <source>One velocity against the other</source>
        <translation>Eine Geschwindigkeit über der anderen</translation>
    </message>
    <message>
        <source>Only a swap of the velocities keeps both the momentum and the kinetic energy. The total momentum is the level line in the chart.</source>
        <translation>Nur bei einem Tausch der Geschwindigkeiten bleiben sowohl der Impuls als auch die kinetische Energie erhalten. Der Gesamtimpuls ist die waagerechte Linie im Diagramm.</translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation>Umlaufdauer</translation>
    </message>
    <message>
        <source>Path of the grain</source>
        <translation>Bahn des Körnchens</translation>
    </message>
    <message>
        <source>Position of the satellite</source>
        <translation>Ort des Satelliten</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potenziell</translation>
    </message>
    <message>
        <source>Pressure on the walls</source>
        <translation>Druck auf die Wände</translation>
    </message>
    <message>
        <source>Projectiles: two motions at once</source>
        <translation>Würfe: zwei Bewegungen zugleich</translation>
    </message>
    <message>
        <source>Pull on Ball 1</source>
        <translation>Kraft auf Kugel 1</translation>
    </message>
    <message>
        <source>Pull on Ball 2</source>
        <translation>Kraft auf Kugel 2</translation>
    </message>
    <message>
        <source>Pull on each ball</source>
        <translation>Anziehungskraft auf jede Kugel</translation>
    </message>
    <message>
        <source>Radius of the grain</source>
        <translation>Radius des Körnchens</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Right ball lifted by</source>
        <translation>Auslenkung rechts</translation>
    </message>
    <message>
        <source>Right ball</source>
        <translation>Rechte Kugel</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satellit</translation>
    </message>
    <message>
        <source>Seen from above the North Pole. The Earth turns once in 23.93 h, and the dashed line stands straight up from one town on the equator.</source>
        <translation>Blick von oben auf den Nordpol. Die Erde dreht sich einmal in 23,93 h, und die gestrichelte Linie steht senkrecht über einer Stadt am Äquator.</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>Große Halbachse</translation>
    </message>
    <message>
        <source>Sideways momentum</source>
        <translation>Impuls in Querrichtung</translation>
    </message>
    <message>
        <source>Size of the Earth’s orbit</source>
        <translation>Größe der Erdbahn</translation>
    </message>
    <message>
        <source>Size of the Moon’s orbit</source>
        <translation>Größe der Mondbahn</translation>
    </message>
    <message>
        <source>Size of the orbit</source>
        <translation>Größe der Bahn</translation>
    </message>
    <message>
        <source>Size of the planet’s orbit</source>
        <translation>Bahngröße Planet</translation>
    </message>
    <message>
        <source>Speed and distance</source>
        <translation>Geschwindigkeit und Abstand</translation>
    </message>
    <message>
        <source>Speed of the cue ball</source>
        <translation>Geschw. Spielball</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Starting height</source>
        <translation>Starthöhe</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Startgeschwindigkeit</translation>
    </message>
    <message>
        <source>Steady sideways, falling all the while. Keep a run (Ctrl+K), change the angle, and compare the paths.</source>
        <translation>Gleichförmig zur Seite und zugleich im freien Fall. Einen Durchlauf merken (Strg+K), den Winkel ändern und die Bahnen vergleichen.</translation>
    </message>
    <message>
        <source>That keeps the momentum, but it loses half the kinetic energy. Elastic balls lose none.</source>
        <translation>So bliebe der Impuls erhalten, aber die Hälfte der kinetischen Energie ginge verloren. Elastische Kugeln verlieren keine.</translation>
    </message>
    <message>
        <source>The asteroids are test particles: they feel the Sun and the planets, and pull on nothing.</source>
        <translation>Die Asteroiden sind Testteilchen: Sie spüren die Sonne und die Planeten und ziehen selbst nichts an.</translation>
    </message>
    <message>
        <source>The balls are elastic again. Ball 1 has {bodies.0.mass} and moves at {bodies.0.vx}. Ball 2 has {bodies.1.mass}, and will leave at 1 m/s. What is the velocity of Ball 1 afterwards? To the right is positive.</source>
        <translation>Die Kugeln sind wieder elastisch. Kugel 1 hat die Masse {bodies.0.mass} und bewegt sich mit {bodies.0.vx}. Kugel 2 hat die Masse {bodies.1.mass} und wird mit 1 m/s wegfliegen. Welche Geschwindigkeit hat Kugel 1 danach? Die Richtung nach rechts zählt positiv.</translation>
    </message>
    <message>
        <source>The balls land faster. Keep this run, choose the Earth, and compare.</source>
        <translation>Die Bälle kommen schneller auf. Diesen Durchlauf merken, die Erde wählen und vergleichen.</translation>
    </message>
    <message>
        <source>The basketball bounces first, and meets the tennis ball on its way up. The lighter the top ball, the harder it is thrown.</source>
        <translation>Der Basketball prallt zuerst ab und trifft auf dem Weg nach oben den Tennisball. Je leichter der obere Ball, desto schneller wird er weggeschleudert.</translation>
    </message>
    <message>
        <source>The dashed line is the same throw in a vacuum. In air the ball comes down more steeply than it went up.</source>
        <translation>Die gestrichelte Linie zeigt denselben Wurf im Vakuum. In Luft kommt die Kugel steiler herunter, als sie aufgestiegen ist.</translation>
    </message>
    <message>
        <source>The dashed path is a launch at 30°. This ball has the same speed, at 60°. Where will it land?</source>
        <translation>Die gestrichelte Bahn gehört zu einem Wurf unter 30°. Diese Kugel startet gleich schnell, aber unter 60°. Wo wird sie landen?</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>Die fallen gelassene Kugel</translation>
    </message>
    <message>
        <source>The loss is {answer}. Work out ½·m·v² before and after, and subtract. The energy has gone into squashing and warming the balls.</source>
        <translation>Der Verlust beträgt {answer}. Berechne ½·m·v² vorher und nachher und bilde die Differenz. Die Energie hat die Kugeln verformt und erwärmt.</translation>
    </message>
    <message>
        <source>The momentum is always kept, because the balls push on each other equally hard, in opposite directions, for the same time. The kinetic energy is kept only at a restitution of 1. Otherwise some of it becomes heat.</source>
        <translation>Der Impuls bleibt immer erhalten, weil die Kugeln gleich stark, in entgegengesetzte Richtungen und gleich lange aufeinander drücken. Die kinetische Energie bleibt nur bei der Stoßzahl 1 erhalten. Sonst wird ein Teil davon zu Wärme.</translation>
    </message>
    <message>
        <source>The monkey and the hunter</source>
        <translation>Der Affe und der Jäger</translation>
    </message>
    <message>
        <source>The monkey lets go as the dart leaves: where must the hunter aim?</source>
        <translation>Der Affe lässt beim Abschuss des Pfeils los: Wohin muss der Jäger zielen?</translation>
    </message>
    <message>
        <source>The mountain is far higher than any real one, and there is no air. Keep each run (Ctrl+K), and fire a little faster.</source>
        <translation>Der Berg ist viel höher als jeder echte, und es gibt keine Luft. Jeden Durchlauf merken (Strg+K) und mit etwas größerer Geschwindigkeit schießen.</translation>
    </message>
    <message>
        <source>The same collision again: {bodies.0.mass} at {bodies.0.vx} sticks to {bodies.1.mass} at rest. How much kinetic energy is lost?</source>
        <translation>Noch einmal derselbe Stoß: Eine Kugel mit {bodies.0.mass} und {bodies.0.vx} bleibt an einer ruhenden mit {bodies.1.mass} haften. Wie viel kinetische Energie geht verloren?</translation>
    </message>
    <message>
        <source>The thrown ball</source>
        <translation>Die geworfene Kugel</translation>
    </message>
    <message>
        <source>Then the total momentum would change its sign, and nothing outside the balls pushes on them.</source>
        <translation>Dann würde der Gesamtimpuls sein Vorzeichen ändern, obwohl von außen nichts auf die Kugeln drückt.</translation>
    </message>
    <message>
        <source>These balls stick together. Ball 1 has {bodies.0.mass} and moves at {bodies.0.vx}. Ball 2 has {bodies.1.mass} and is at rest. How fast do they move afterwards?</source>
        <translation>Diese Kugeln haften aneinander. Kugel 1 hat die Masse {bodies.0.mass} und bewegt sich mit {bodies.0.vx}. Kugel 2 hat die Masse {bodies.1.mass} und ruht. Wie schnell bewegen sie sich nach dem Stoß?</translation>
    </message>
    <message>
        <source>They move at {answer}. The momentum of Ball 1 is now shared by both masses: v = m₁·v₁ / (m₁ + m₂).</source>
        <translation>Sie bewegen sich mit {answer}. Der Impuls von Kugel 1 verteilt sich jetzt auf beide Massen: v = m₁·v₁ / (m₁ + m₂).</translation>
    </message>
    <message>
        <source>This ball leaves at {bodies.0.vx} sideways, and falls 2 m. Gravity is {gravity}. How far does it fly sideways before it lands?</source>
        <translation>Diese Kugel startet waagerecht mit {bodies.0.vx} und fällt 2 m tief. Die Fallbeschleunigung beträgt {gravity}. Wie weit fliegt sie zur Seite, bis sie landet?</translation>
    </message>
    <message>
        <source>Three balls swing in and only two are waiting: how many swing out?</source>
        <translation>Drei Kugeln schwingen heran, und nur zwei warten: Wie viele schwingen weg?</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>Geworfen</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Gesamtenergie</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Gesamtimpuls</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Trojan</source>
        <translation>Trojaner</translation>
    </message>
    <message>
        <source>Try other masses and restitutions with the sliders and Play. Which of the two totals is kept in every collision, and when is the other kept? Say why.</source>
        <translation>Probiere mit den Reglern und „Start“ andere Massen und Stoßzahlen aus. Welche der beiden Gesamtgrößen bleibt bei jedem Stoß erhalten, und wann bleibt es die andere? Begründe.</translation>
    </message>
    <message>
        <source>Try several launch angles with the slider and Play. Which one gives the greatest range? Explain why both a flatter and a steeper launch fall short.</source>
        <translation>Probiere mit dem Regler und „Start“ mehrere Abwurfwinkel aus. Welcher ergibt die größte Wurfweite? Erkläre, warum sowohl ein flacherer als auch ein steilerer Wurf weniger weit reicht.</translation>
    </message>
    <message>
        <source>Upper ball</source>
        <translation>Obere Kugel</translation>
    </message>
    <message>
        <source>Velocities and total momentum</source>
        <translation>Geschwindigkeiten und Gesamtimpuls</translation>
    </message>
    <message>
        <source>Velocities of the inner balls</source>
        <translation>Geschwindigkeiten der inneren Kugeln</translation>
    </message>
    <message>
        <source>Velocities of the outer balls</source>
        <translation>Geschwindigkeiten der äußeren Kugeln</translation>
    </message>
    <message>
        <source>Velocities of the stars</source>
        <translation>Geschwindigkeiten der Sterne</translation>
    </message>
    <message>
        <source>Velocity against angle</source>
        <translation>Geschwindigkeit über dem Winkel</translation>
    </message>
    <message>
        <source>Velocity of Ball 1</source>
        <translation>Geschw. Kugel 1</translation>
    </message>
    <message>
        <source>Velocity of Ball 2</source>
        <translation>Geschw. Kugel 2</translation>
    </message>
    <message>
        <source>Velocity of the fourth ball</source>
        <translation>Geschw. vierte Kugel</translation>
    </message>
    <message>
        <source>Velocity of the grain</source>
        <translation>Geschwindigkeit des Körnchens</translation>
    </message>
    <message>
        <source>Velocity of the heavy ball</source>
        <translation>Geschw. schwere Kugel</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Senkrechte Beschleunigung</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Senkrechte Geschwindigkeit</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Senkrecht</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewichtskraft</translation>
    </message>
    <message>
        <source>What becomes of two galaxies that pass through each other?</source>
        <translation>Was wird aus zwei Galaxien, die einander durchdringen?</translation>
    </message>
    <message>
        <source>What changes while a ball flies, and what stays the same?</source>
        <translation>Was ändert sich, während eine Kugel fliegt, und was bleibt gleich?</translation>
    </message>
    <message>
        <source>What happens when a ball swings in from each side at once?</source>
        <translation>Was passiert, wenn von jeder Seite gleichzeitig eine Kugel heranschwingt?</translation>
    </message>
    <message>
        <source>What keeps a galaxy from falling into its own centre?</source>
        <translation>Was hindert eine Galaxie daran, in ihr eigenes Zentrum zu stürzen?</translation>
    </message>
    <message>
        <source>What sets the speed at which a falling ball stops getting faster?</source>
        <translation>Was bestimmt die Geschwindigkeit, bei der eine fallende Kugel nicht mehr schneller wird?</translation>
    </message>
    <message>
        <source>What would happen if gravity pulled every ball with the same force?</source>
        <translation>Was würde passieren, wenn die Erde jede Kugel mit derselben Kraft anzöge?</translation>
    </message>
    <message>
        <source>When one ball swings in, how many swing out, and how high?</source>
        <translation>Wenn eine Kugel heranschwingt: Wie viele schwingen weg, und wie hoch?</translation>
    </message>
    <message>
        <source>Where does the energy go as the balls settle?</source>
        <translation>Wo bleibt die Energie, wenn die Kugeln zur Ruhe kommen?</translation>
    </message>
    <message>
        <source>Where does the energy go when nothing bounces?</source>
        <translation>Wo bleibt die Energie, wenn nichts springt?</translation>
    </message>
    <message>
        <source>Where does the work of the wind end up?</source>
        <translation>Wo bleibt am Ende die Arbeit des Windes?</translation>
    </message>
    <message>
        <source>Where on its orbit is a comet fastest, and what stays the same?</source>
        <translation>Wo auf seiner Bahn ist ein Komet am schnellsten, und was bleibt gleich?</translation>
    </message>
    <message>
        <source>Which asteroids keep pace with Jupiter?</source>
        <translation>Welche Asteroiden halten mit Jupiter Schritt?</translation>
    </message>
    <message>
        <source>Which bodies go round the Sun fastest: the near ones or the far ones?</source>
        <translation>Welche Körper umlaufen die Sonne am schnellsten: die nahen oder die fernen?</translation>
    </message>
    <message>
        <source>Which forces stop a ball that dives into water?</source>
        <translation>Welche Kräfte stoppen eine Kugel, die ins Wasser eintaucht?</translation>
    </message>
    <message>
        <source>Why do rubber balls soon swing all together?</source>
        <translation>Warum schwingen Gummikugeln bald alle gemeinsam?</translation>
    </message>
    <message>
        <source>Why do the Trojans keep their distance from Jupiter?</source>
        <translation>Warum halten die Trojaner Abstand vom Jupiter?</translation>
    </message>
    <message>
        <source>Why do two balls swing out, and not one at twice the speed?</source>
        <translation>Warum schwingen zwei Kugeln weg und nicht eine mit doppelter Geschwindigkeit?</translation>
    </message>
    <message>
        <source>Why does a grain in a gas never come to rest?</source>
        <translation>Warum kommt ein Körnchen in einem Gas nie zur Ruhe?</translation>
    </message>
    <message>
        <source>Why does one ball float while another of the same size sinks?</source>
        <translation>Warum schwimmt eine Kugel, während eine andere gleich große sinkt?</translation>
    </message>
    <message>
        <source>Why does the heavy ball land first in air?</source>
        <translation>Warum landet in Luft die schwere Kugel zuerst?</translation>
    </message>
    <message>
        <source>With a mass ratio of 10000 there are 314 collisions. Try a heavy mass of 100 or 1000000 kg.</source>
        <translation>Beim Massenverhältnis 10000 gibt es 314 Stöße. Für die schwere Kugel auch 100 oder 1000000 kg ausprobieren.</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>How does the pressure of a gas depend on the speed and number of its particles, and on its volume?</source>
        <translation>Wie hängt der Druck eines Gases von der Geschwindigkeit und der Anzahl seiner Teilchen und von seinem Volumen ab?</translation>
    </message>
    <message>
        <source>How much shorter is a throw in air than in a vacuum?</source>
        <translation>Wie viel kürzer fliegt eine Kugel in Luft als im Vakuum?</translation>
    </message>
    <message>
        <source>Size of the Trojan’s orbit</source>
        <translation>Bahngröße Trojaner</translation>
    </message>
    <message>
        <source>The best angle is 45°. A flatter launch is fast sideways but lands too soon. A steeper one stays up for longer but moves too slowly sideways. The sideways velocity times the flight time is largest when the launch is as fast upwards as sideways.</source>
        <translation>Der beste Winkel ist 45°. Bei einem flacheren Wurf ist die Kugel zur Seite schnell, landet aber zu früh. Bei einem steileren bleibt sie länger in der Luft, ist aber zur Seite zu langsam. Das Produkt aus beidem ist am größten, wenn waagerechte und senkrechte Geschwindigkeit gleich sind.</translation>
    </message>
    <message>
        <source>The dart falls below its line of aim just as far as the monkey falls. So it hits at any speed that gets it there in time, if the aim is straight at the monkey.</source>
        <translation>Der Pfeil fällt genauso weit unter seine Visierlinie, wie der Affe fällt. Er trifft also bei jeder Geschwindigkeit, wenn genau auf den Affen gezielt wird.</translation>
    </message>
    <message>
        <source>The range is the sideways velocity times the flight time, and the flight time is proportional to the upward velocity at the launch. At 30° and 60° the two velocities are only swapped.</source>
        <translation>Die Wurfweite ist die waagerechte Geschwindigkeit mal die Flugdauer, und die Flugdauer ist proportional zur Geschwindigkeit nach oben. Bei 30° und 60° sind die beiden Geschwindigkeiten nur vertauscht.</translation>
    </message>
    <message>
        <source>Fall time of the heavy ball</source>
        <translation>Fallzeit der schweren Kugel</translation>
    </message>
    <message>
        <source>Fall time of the light ball</source>
        <translation>Fallzeit der leichten Kugel</translation>
    </message>
    <message>
        <source>Gap between dart and monkey</source>
        <translation>Lücke zwischen Pfeil und Affe</translation>
    </message>
    <message>
        <source>How large a gap do soft balls need for the ideal rise?</source>
        <translation>Welche Lücke brauchen weiche Bälle für die ideale Steighöhe?</translation>
    </message>
    <message>
        <source>Angle of the third ball</source>
        <translation>Winkel der dritten Kugel</translation>
    </message>
    <message>
        <source>Greatest rise so far</source>
        <translation>Bisher größte Steighöhe</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>Landungen</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>**Energy** plus what friction, damping and impacts took, less the work of forces, motors and your own changes, must stay constant.</source>
        <translation>Die **Energie** plus das, was Reibung, Dämpfung und Stöße genommen haben, abzüglich der Arbeit von Kräften, Motoren und eigenen Änderungen, muss konstant bleiben.</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>5</source>
        <translation>5</translation>
    </message>
    <message>
        <source>6</source>
        <translation>6</translation>
    </message>
    <message>
        <source>7</source>
        <translation>7</translation>
    </message>
    <message>
        <source>8</source>
        <translation>8</translation>
    </message>
    <message>
        <source>A block of {bodies.0.mass} rests on a ramp of 30°. Gravity is {gravity}, and the coefficient of static friction is {static_friction}. How large is the friction force?</source>
        <translation>Ein Klotz von {bodies.0.mass} ruht auf einer Rampe von 30°. Die Fallbeschleunigung ist {gravity}, die Haftreibungszahl {static_friction}. Wie groß ist die Reibungskraft?</translation>
    </message>
    <message>
        <source>A block on a ramp</source>
        <translation>Ein Klotz auf einer Rampe</translation>
    </message>
    <message>
        <source>A heavy pulley replaces the peg, and the rope turns it. On which side is the tension larger?</source>
        <translation>Eine schwere Rolle ersetzt den Stift, und das Seil dreht sie. Auf welcher Seite ist die Zugkraft größer?</translation>
    </message>
    <message>
        <source>A mass on a spring of stiffness *k* oscillates at its natural frequency, and a force at that frequency drives it hardest:</source>
        <translation>Eine Masse an einer Feder der Federkonstante *k* schwingt mit ihrer Eigenfrequenz, und eine Kraft dieser Frequenz regt sie am stärksten an:</translation>
    </message>
    <message>
        <source>A rigid body moves and turns. The forces on it accelerate its centre of mass, and their torques change its spin. The moment of inertia *I* is to turning what the mass is to moving.</source>
        <translation>Ein starrer Körper bewegt und dreht sich. Die Kräfte auf ihn beschleunigen seinen Schwerpunkt, und ihre Drehmomente ändern seine Drehung. Das Trägheitsmoment *I* ist für die Drehung, was die Masse für die Bewegung ist.</translation>
    </message>
    <message>
        <source>A rolling race</source>
        <translation>Ein Wettrollen</translation>
    </message>
    <message>
        <source>A round body that rolls without slipping shares its energy between moving and turning. Where a body without friction has the acceleration *a*₀, it has</source>
        <translation>Ein runder Körper, der ohne Gleiten rollt, teilt seine Energie auf Bewegung und Drehung auf. Wo ein reibungsfreier Körper die Beschleunigung *a*₀ hat, hat er</translation>
    </message>
    <message>
        <source>At which frequency does a small force drive the largest oscillation?</source>
        <translation>Bei welcher Frequenz erzeugt eine kleine Kraft die größte Schwingung?</translation>
    </message>
    <message>
        <source>Atwood’s machine</source>
        <translation>Atwoodsche Fallmaschine</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Klotz</translation>
    </message>
    <message>
        <source>Bodies do not bend, and they stay in one plane. Ropes, rods and springs have no mass and touch nothing. There is no rolling resistance. A large heap of bodies is moved in short steps and not exactly.</source>
        <translation>Die Körper verformen sich nicht und bleiben in einer Ebene. Seile, Stangen und Federn haben keine Masse und berühren nichts. Es gibt keine Rollreibung. Ein großer Haufen von Körpern wird in kurzen Schritten bewegt und nicht exakt.</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominosteine</translation>
    </message>
    <message>
        <source>Driving frequency</source>
        <translation>Erregerfrequenz</translation>
    </message>
    <message>
        <source>Each upright domino stores potential energy. It needs only a little to tip over, and releases far more as it falls.</source>
        <translation>Jeder stehende Stein speichert Lageenergie. Er braucht nur wenig zum Kippen und gibt beim Fallen weit mehr ab.</translation>
    </message>
    <message>
        <source>Equal tensions would give no torque, and the pulley would not start to turn.</source>
        <translation>Gleiche Zugkräfte ergäben kein Drehmoment, und die Rolle käme nicht in Drehung.</translation>
    </message>
    <message>
        <source>Every force on the block is in proportion to its mass, so the mass cancels.</source>
        <translation>Jede Kraft auf den Klotz ist proportional zu seiner Masse, also kürzt sich die Masse heraus.</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Friction doubles, but so does the pull along the ramp.</source>
        <translation>Die Reibung verdoppelt sich, aber auch die Hangabtriebskraft.</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>Reibungskraft</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>How large is the tension in the rope while the masses move?</source>
        <translation>Wie groß ist die Zugkraft im Seil, während sich die Massen bewegen?</translation>
    </message>
    <message>
        <source>How much friction holds the block on the ramp?</source>
        <translation>Wie viel Reibung hält den Klotz auf der Rampe?</translation>
    </message>
    <message>
        <source>Is the tension the same on both sides of a pulley?</source>
        <translation>Ist die Zugkraft auf beiden Seiten einer Rolle gleich?</translation>
    </message>
    <message>
        <source>It is {answer}, which just balances the part of the weight along the ramp. The coefficient only sets the most that static friction can give.</source>
        <translation>Sie beträgt {answer} und gleicht gerade die Hangabtriebskraft aus. Die Haftreibungszahl legt nur fest, wie groß die Haftreibung höchstens wird.</translation>
    </message>
    <message>
        <source>It is {answer}. Friction takes μ times the normal force from the part of the weight along the ramp.</source>
        <translation>Sie beträgt {answer}. Die Reibung zieht μ-mal die Normalkraft von der Hangabtriebskraft ab.</translation>
    </message>
    <message>
        <source>It is {answer}. The difference of the weights accelerates the sum of the masses.</source>
        <translation>Sie beträgt {answer}. Die Differenz der Gewichtskräfte beschleunigt die Summe der Massen.</translation>
    </message>
    <message>
        <source>It is {answer}: more than the lighter weight, which it lifts, and less than the heavier one, which sinks.</source>
        <translation>Sie beträgt {answer}: mehr als das kleinere Gewicht, das sie hebt, und weniger als das größere, das sinkt.</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Größer</translation>
    </message>
    <message>
        <source>Left mass</source>
        <translation>Linke Masse</translation>
    </message>
    <message>
        <source>Left tension</source>
        <translation>Zugkraft links</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Loop the loop</source>
        <translation>Looping</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Looping</translation>
    </message>
    <message>
        <source>Mass of the hoop</source>
        <translation>Masse des Rings</translation>
    </message>
    <message>
        <source>Mass of the pulley</source>
        <translation>Masse der Rolle</translation>
    </message>
    <message>
        <source>Masses of {bodies.0.mass} and {bodies.1.mass} hang from a rope that slides over a smooth peg. Gravity is {gravity}. What is their acceleration?</source>
        <translation>Massen von {bodies.0.mass} und {bodies.1.mass} hängen an einem Seil, das über einen glatten Stift gleitet. Die Fallbeschleunigung ist {gravity}. Wie groß ist ihre Beschleunigung?</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Normalkraft</translation>
    </message>
    <message>
        <source>Now the ramp is smoother, and the block slides with a coefficient of {friction}. What is its acceleration?</source>
        <translation>Jetzt ist die Rampe glatter, und der Klotz gleitet mit der Reibungszahl {friction}. Wie groß ist seine Beschleunigung?</translation>
    </message>
    <message>
        <source>On neither side</source>
        <translation>Auf keiner Seite</translation>
    </message>
    <message>
        <source>On the heavier side</source>
        <translation>Auf der schwereren Seite</translation>
    </message>
    <message>
        <source>On the lighter side</source>
        <translation>Auf der leichteren Seite</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonanz</translation>
    </message>
    <message>
        <source>Right mass</source>
        <translation>Rechte Masse</translation>
    </message>
    <message>
        <source>Right tension</source>
        <translation>Zugkraft rechts</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>Rotationsenergie</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Kleiner</translation>
    </message>
    <message>
        <source>Static friction holds a body with as much force as it takes, up to a limit. Once the body slides, kinetic friction has a fixed size. Both grow with the normal force *N*:</source>
        <translation>Die Haftreibung hält einen Körper mit so viel Kraft wie nötig, bis zu einer Grenze. Gleitet er, hat die Gleitreibung einen festen Betrag. Beide wachsen mit der Normalkraft *N*:</translation>
    </message>
    <message>
        <source>Sticking and sliding</source>
        <translation>Haften und Gleiten</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Federkonstante</translation>
    </message>
    <message>
        <source>Surfaces, rods, ropes and hinges exert whatever force keeps a body to its path. The program solves for these forces, and finds each moment at which a body touches, lifts off, sticks or slips, or a rope goes slack.</source>
        <translation>Flächen, Stangen, Seile und Gelenke üben genau die Kraft aus, die einen Körper auf seiner Bahn hält. Das Programm berechnet diese Kräfte und findet jeden Moment, in dem ein Körper aufsetzt, abhebt, haftet oder rutscht oder ein Seil erschlafft.</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Zugkraft</translation>
    </message>
    <message>
        <source>That would turn the pulley against the motion of the rope.</source>
        <translation>Das würde die Rolle gegen die Bewegung des Seils drehen.</translation>
    </message>
    <message>
        <source>The cart’s natural frequency is √(k/m)/2π, here 1 Hz. Driven at that frequency, it gains energy in every cycle, until the damping takes as much.</source>
        <translation>Die Eigenfrequenz des Wagens ist √(k/m)/2π, hier 1 Hz. Mit ihr angeregt, gewinnt er in jeder Periode Energie, bis die Dämpfung ebenso viel nimmt.</translation>
    </message>
    <message>
        <source>The difference of the tensions, times the radius, is the torque that spins the pulley up.</source>
        <translation>Die Differenz der Zugkräfte mal dem Radius ist das Drehmoment, das die Rolle antreibt.</translation>
    </message>
    <message>
        <source>The farther out its mass lies, the more of a body’s energy goes into spin. The mass itself makes no difference, and without friction all three tie.</source>
        <translation>Je weiter außen seine Masse liegt, desto mehr Energie eines Körpers geht in die Drehung. Die Masse selbst spielt keine Rolle, und ohne Reibung sind alle drei gleich schnell.</translation>
    </message>
    <message>
        <source>The pull along the ramp doubles, but so does the mass that it must accelerate.</source>
        <translation>Die Hangabtriebskraft verdoppelt sich, aber auch die Masse, die sie beschleunigen muss.</translation>
    </message>
    <message>
        <source>The tension in a rope</source>
        <translation>Die Zugkraft im Seil</translation>
    </message>
    <message>
        <source>This block has twice the mass. What is its acceleration, compared with the first block’s?</source>
        <translation>Dieser Klotz hat die doppelte Masse. Wie ist seine Beschleunigung im Vergleich zum ersten?</translation>
    </message>
    <message>
        <source>Track 1</source>
        <translation>Bahn 1</translation>
    </message>
    <message>
        <source>Track 2</source>
        <translation>Bahn 2</translation>
    </message>
    <message>
        <source>Track 3</source>
        <translation>Bahn 3</translation>
    </message>
    <message>
        <source>Two masses on a rope over a pulley of radius *r* have the acceleration</source>
        <translation>Zwei Massen an einem Seil über einer Rolle vom Radius *r* haben die Beschleunigung</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Where does the energy of falling dominoes come from?</source>
        <translation>Woher kommt die Energie fallender Dominosteine?</translation>
    </message>
    <message>
        <source>Which rolls down fastest: a ball, a disc or a hoop?</source>
        <translation>Was rollt am schnellsten hinab: Kugel, Scheibe oder Ring?</translation>
    </message>
    <message>
        <source>## Energy and momentum</source>
        <translation>## Energie und Impuls</translation>
    </message>
    <message>
        <source>## Oscillations</source>
        <translation>## Schwingungen</translation>
    </message>
    <message>
        <source>$$ a = g \( \text{ sin } θ − μ_k \text{ cos } θ \) $$</source>
        <translation>$$ a = g \( \text{ sin } θ − μ_k \text{ cos } θ \) $$</translation>
    </message>
    <message>
        <source>**The formulas** of a demonstration must agree with the run. They are drawn dashed on the charts, and follow the sliders. They disappear where they no longer describe the scene: after a change during the run, or if you add or alter a part.</source>
        <translation>**Die Formeln** einer Demonstration müssen mit dem Durchlauf übereinstimmen. Sie sind in den Diagrammen gestrichelt und folgen den Reglern. Sie verschwinden, wo sie die Szene nicht mehr beschreiben: nach einer Änderung während des Durchlaufs oder wenn du ein Teil hinzufügst oder änderst.</translation>
    </message>
    <message>
        <source>10</source>
        <translation>10</translation>
    </message>
    <message>
        <source>9</source>
        <translation>9</translation>
    </message>
    <message>
        <source>A ball hits a stick</source>
        <translation>Eine Kugel trifft einen Stab</translation>
    </message>
    <message>
        <source>A ball with I = 0.4 mr² is thrown along the floor at {bodies.0.vx}, without spin. How fast is it once it rolls?</source>
        <translation>Eine Kugel mit I = 0,4 mr² wird ohne Drall mit {bodies.0.vx} über den Boden geworfen. Wie schnell ist sie, sobald sie rollt?</translation>
    </message>
    <message>
        <source>A ball, a disc and a hoop have the same mass and radius. Which rolls down fastest?</source>
        <translation>Eine Kugel, eine Scheibe und ein Ring haben gleiche Masse und gleichen Radius. Was rollt am schnellsten hinunter?</translation>
    </message>
    <message>
        <source>A beam of {bodies.0.mass} is 2 m long. A sign of {bodies.1.mass} hangs 1.5 m from its hinge, and a cable at 30° holds its end. Gravity is {gravity}. How large is the tension?</source>
        <translation>Ein Balken von {bodies.0.mass} ist 2 m lang. Ein Schild von {bodies.1.mass} hängt 1,5 m von seinem Gelenk, und ein Seil unter 30° hält sein Ende. Die Fallbeschleunigung ist {gravity}. Wie groß ist die Zugkraft?</translation>
    </message>
    <message>
        <source>A block of {bodies.0.mass} hangs from a spring with a stiffness of {links.0.stiffness}. How long does one oscillation take?</source>
        <translation>Ein Klotz von {bodies.0.mass} hängt an einer Feder mit der Federkonstante {links.0.stiffness}. Wie lange dauert eine Schwingung?</translation>
    </message>
    <message>
        <source>A block slides over the floor at {bodies.0.vx}. The coefficient of friction is {friction}, and gravity is {gravity}. How far does it slide?</source>
        <translation>Ein Klotz rutscht mit {bodies.0.vx} über den Boden. Die Reibungszahl ist {friction}, die Fallbeschleunigung {gravity}. Wie weit rutscht er?</translation>
    </message>
    <message>
        <source>A body stays at rest only if both its forces and its torques add up to zero. A torque is a force times its lever arm.</source>
        <translation>Ein Körper bleibt nur in Ruhe, wenn sich sowohl seine Kräfte als auch seine Drehmomente aufheben. Ein Drehmoment ist eine Kraft mal ihr Hebelarm.</translation>
    </message>
    <message>
        <source>A body that hangs from a pivot at a distance *d* from its centre of mass is a pendulum. With *I* about the pivot, its small swings have the period</source>
        <translation>Ein Körper, der im Abstand *d* von seinem Schwerpunkt drehbar hängt, ist ein Pendel. Mit *I* um den Drehpunkt haben seine kleinen Schwingungen die Periodendauer</translation>
    </message>
    <message>
        <source>A cart of {bodies.0.mass} moves at {bodies.0.vx}, and hits a cart of {bodies.1.mass} at rest. They move on together. How fast?</source>
        <translation>Ein Wagen von {bodies.0.mass} fährt mit {bodies.0.vx} auf einen ruhenden Wagen von {bodies.1.mass}. Sie fahren gemeinsam weiter. Wie schnell?</translation>
    </message>
    <message>
        <source>A damping *b* makes the oscillation die away. From the critical value on, the mass returns without swinging:</source>
        <translation>Eine Dämpfung *b* lässt die Schwingung abklingen. Ab dem kritischen Wert kehrt die Masse zurück, ohne zu schwingen:</translation>
    </message>
    <message>
        <source>A disc of {bodies.0.mass} has a radius of {bodies.0.radius}, and I = ½mr². A torque of {links.0.motor_torque} turns it from rest. What is its angular velocity after {until}?</source>
        <translation>Eine Scheibe von {bodies.0.mass} hat den Radius {bodies.0.radius} und I = ½mr². Ein Drehmoment von {links.0.motor_torque} dreht sie aus der Ruhe. Wie groß ist ihre Winkelgeschwindigkeit nach {until}?</translation>
    </message>
    <message>
        <source>A double pendulum is chaotic: a tiny change at the start soon gives a different motion. No formula predicts its path.</source>
        <translation>Ein Doppelpendel ist chaotisch: Eine winzige Änderung am Start ergibt bald eine andere Bewegung. Keine Formel sagt seine Bahn voraus.</translation>
    </message>
    <message>
        <source>A flywheel</source>
        <translation>Ein Schwungrad</translation>
    </message>
    <message>
        <source>A free wedge</source>
        <translation>Ein beweglicher Keil</translation>
    </message>
    <message>
        <source>A hanging sign</source>
        <translation>Ein hängendes Schild</translation>
    </message>
    <message>
        <source>A heavy pulley</source>
        <translation>Eine schwere Rolle</translation>
    </message>
    <message>
        <source>A ladder</source>
        <translation>Eine Leiter</translation>
    </message>
    <message>
        <source>A large-angle pendulum</source>
        <translation>Ein Pendel mit großem Ausschlag</translation>
    </message>
    <message>
        <source>A larger push would make the passenger speed up.</source>
        <translation>Eine größere Kraft würde den Fahrgast schneller machen.</translation>
    </message>
    <message>
        <source>A mass on a spring</source>
        <translation>Eine Masse an einer Feder</translation>
    </message>
    <message>
        <source>A passenger of {bodies.0.mass} stands in a lift that accelerates upwards at 2 m/s². Gravity is {gravity}. How hard does the floor push?</source>
        <translation>Ein Fahrgast von {bodies.0.mass} steht in einem Aufzug, der mit 2 m/s² nach oben beschleunigt. Die Fallbeschleunigung ist {gravity}. Wie stark drückt der Boden?</translation>
    </message>
    <message>
        <source>A pendulum is {links.0.length} long, and gravity is {gravity}. How long does one small swing take, there and back?</source>
        <translation>Ein Pendel ist {links.0.length} lang, die Fallbeschleunigung ist {gravity}. Wie lange dauert eine kleine Schwingung, hin und zurück?</translation>
    </message>
    <message>
        <source>A physical pendulum</source>
        <translation>Ein physikalisches Pendel</translation>
    </message>
    <message>
        <source>A ramp without friction</source>
        <translation>Eine Rampe ohne Reibung</translation>
    </message>
    <message>
        <source>A seesaw</source>
        <translation>Eine Wippe</translation>
    </message>
    <message>
        <source>A skate track</source>
        <translation>Eine Skatebahn</translation>
    </message>
    <message>
        <source>A sled and a weight</source>
        <translation>Schlitten und Gewicht</translation>
    </message>
    <message>
        <source>A smaller push would make the passenger slow down.</source>
        <translation>Eine kleinere Kraft würde den Fahrgast langsamer machen.</translation>
    </message>
    <message>
        <source>A spring launcher</source>
        <translation>Eine Federkanone</translation>
    </message>
    <message>
        <source>A spring pushes carts of {bodies.0.mass} and {bodies.1.mass} apart. Which gets the larger momentum?</source>
        <translation>Eine Feder drückt Wagen von {bodies.0.mass} und {bodies.1.mass} auseinander. Welcher erhält den größeren Impuls?</translation>
    </message>
    <message>
        <source>A steep start gives speed early, so the cycloid wins. On it, the time to the bottom is the same from any height.</source>
        <translation>Ein steiler Start bringt früh Tempo, also gewinnt die Zykloide. Auf ihr ist die Zeit bis unten aus jeder Höhe gleich.</translation>
    </message>
    <message>
        <source>A trebuchet</source>
        <translation>Eine Blide</translation>
    </message>
    <message>
        <source>Acceleration of the block</source>
        <translation>Beschleunigung des Klotzes</translation>
    </message>
    <message>
        <source>Acceleration of the load</source>
        <translation>Beschleunigung der Last</translation>
    </message>
    <message>
        <source>Acceleration of the plank</source>
        <translation>Beschleunigung des Bretts</translation>
    </message>
    <message>
        <source>Acceleration of the wedge</source>
        <translation>Beschleunigung des Keils</translation>
    </message>
    <message>
        <source>All its mass is at the rim, so half its energy goes into spin.</source>
        <translation>Seine ganze Masse liegt am Rand, also geht die Hälfte seiner Energie in die Drehung.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Angle of the third domino</source>
        <translation>Winkel des dritten Steins</translation>
    </message>
    <message>
        <source>Angle to the floor</source>
        <translation>Winkel zum Boden</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Winkelgeschw.</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Wurfarm</translation>
    </message>
    <message>
        <source>At a constant velocity the net force is zero, however fast the lift moves.</source>
        <translation>Bei konstanter Geschwindigkeit ist die resultierende Kraft null, wie schnell der Aufzug auch fährt.</translation>
    </message>
    <message>
        <source>At which angle does the block start to slide?</source>
        <translation>Bei welchem Winkel beginnt der Klotz zu rutschen?</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Rückwärtsdrall</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Balken</translation>
    </message>
    <message>
        <source>Block and tackle</source>
        <translation>Der Flaschenzug</translation>
    </message>
    <message>
        <source>Both energies are in proportion to the mass, so the mass cancels.</source>
        <translation>Beide Energien sind proportional zur Masse, also kürzt sich die Masse.</translation>
    </message>
    <message>
        <source>Both get the same</source>
        <translation>Beide gleich viel</translation>
    </message>
    <message>
        <source>Braking distance</source>
        <translation>Der Bremsweg</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Geschoss</translation>
    </message>
    <message>
        <source>Can you predict where it will be in ten seconds?</source>
        <translation>Kannst du vorhersagen, wo es in zehn Sekunden ist?</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Decke</translation>
    </message>
    <message>
        <source>Colliding carts</source>
        <translation>Stoß zweier Wagen</translation>
    </message>
    <message>
        <source>Compare mass times distance on the two sides.</source>
        <translation>Vergleiche Masse mal Abstand auf beiden Seiten.</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>Gegengewicht</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Gekoppelte Pendel</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Kiste</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Schale</translation>
    </message>
    <message>
        <source>Distance of the right block</source>
        <translation>Abstand des rechten Klotzes</translation>
    </message>
    <message>
        <source>Does a heavier block slide down faster?</source>
        <translation>Rutscht ein schwererer Klotz schneller hinunter?</translation>
    </message>
    <message>
        <source>Does a wider swing take longer?</source>
        <translation>Dauert eine weitere Schwingung länger?</translation>
    </message>
    <message>
        <source>Does the crate slide down, or tip over?</source>
        <translation>Rutscht die Kiste hinunter, oder kippt sie?</translation>
    </message>
    <message>
        <source>Does twice the counterweight throw twice as high?</source>
        <translation>Wirft das doppelte Gegengewicht doppelt so hoch?</translation>
    </message>
    <message>
        <source>Equally fast</source>
        <translation>Gleich schnell</translation>
    </message>
    <message>
        <source>Exploding carts</source>
        <translation>Rückstoß zweier Wagen</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Flywheel</source>
        <translation>Schwungrad</translation>
    </message>
    <message>
        <source>For small swings, the period is 2π√(L/g). At 90° it is 18% longer, and it grows without limit towards 180°.</source>
        <translation>Bei kleinem Ausschlag ist die Periodendauer 2π√(L/g). Bei 90° ist sie 18 % länger, und gegen 180° wächst sie unbegrenzt.</translation>
    </message>
    <message>
        <source>Force of the hinge</source>
        <translation>Kraft des Gelenks</translation>
    </message>
    <message>
        <source>Forces between bodies come in equal and opposite pairs, so they cannot change the total momentum or angular momentum. This holds even in a collision that loses energy.</source>
        <translation>Kräfte zwischen Körpern treten in entgegengesetzt gleichen Paaren auf und können daher weder den Gesamtimpuls noch den Gesamtdrehimpuls ändern. Das gilt auch bei einem Stoß, der Energie verliert.</translation>
    </message>
    <message>
        <source>Friction against angle</source>
        <translation>Reibung über dem Winkel</translation>
    </message>
    <message>
        <source>Friction at the floor must match the push of the smooth wall. The flatter the ladder, the harder the wall pushes.</source>
        <translation>Die Reibung am Boden muss den Druck der glatten Wand ausgleichen. Je flacher die Leiter, desto stärker drückt die Wand.</translation>
    </message>
    <message>
        <source>Friction slows the ball and spins it up until it rolls. Thrown without spin, it keeps 5/7 of its speed, whatever the friction.</source>
        <translation>Die Reibung bremst die Kugel und dreht sie an, bis sie rollt. Ohne Drall geworfen behält sie 5/7 ihres Tempos, unabhängig von der Reibung.</translation>
    </message>
    <message>
        <source>Friction takes the same energy in each metre. Twice the speed is four times the energy, and four times the distance.</source>
        <translation>Die Reibung nimmt auf jedem Meter gleich viel Energie. Doppeltes Tempo heißt vierfache Energie und vierfacher Weg.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>From what height must the ball start to stay on the loop?</source>
        <translation>Aus welcher Höhe muss die Kugel starten, um im Looping zu bleiben?</translation>
    </message>
    <message>
        <source>Gravity only shifts the rest position. The spring and the mass set the period.</source>
        <translation>Die Schwerkraft verschiebt nur die Ruhelage. Feder und Masse bestimmen die Periodendauer.</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>Größte Höhe</translation>
    </message>
    <message>
        <source>Hanging mass</source>
        <translation>Hängende Masse</translation>
    </message>
    <message>
        <source>Heavier in a lift</source>
        <translation>Schwerer im Aufzug</translation>
    </message>
    <message>
        <source>Height and speed</source>
        <translation>Höhe und Tempo</translation>
    </message>
    <message>
        <source>Height of the cable</source>
        <translation>Höhe des Seils</translation>
    </message>
    <message>
        <source>How can a swing tell the speed of a bullet?</source>
        <translation>Wie verrät ein Ausschlag das Tempo eines Geschosses?</translation>
    </message>
    <message>
        <source>How far does the falling weight pull the sled?</source>
        <translation>Wie weit zieht das fallende Gewicht den Schlitten?</translation>
    </message>
    <message>
        <source>How fast do two unequal masses accelerate?</source>
        <translation>Wie stark beschleunigen zwei ungleiche Massen?</translation>
    </message>
    <message>
        <source>How fast is the ball when it stops skidding?</source>
        <translation>Wie schnell ist die Kugel, wenn sie nicht mehr gleitet?</translation>
    </message>
    <message>
        <source>How flat can the ladder stand before it slips?</source>
        <translation>Wie flach kann die Leiter stehen, bevor sie rutscht?</translation>
    </message>
    <message>
        <source>How hard can you pull before the upper block slips?</source>
        <translation>Wie stark kannst du ziehen, bevor der obere Klotz rutscht?</translation>
    </message>
    <message>
        <source>How high does the spring shoot the ball?</source>
        <translation>Wie hoch schießt die Feder die Kugel?</translation>
    </message>
    <message>
        <source>How high must the skater start to get over the hill?</source>
        <translation>Wie hoch muss der Skater starten, um über den Hügel zu kommen?</translation>
    </message>
    <message>
        <source>How much damping brings the cart to rest soonest?</source>
        <translation>Bei welcher Dämpfung kommt der Wagen am schnellsten zur Ruhe?</translation>
    </message>
    <message>
        <source>How much farther does a block slide at twice the speed?</source>
        <translation>Wie viel weiter rutscht ein Klotz bei doppeltem Tempo?</translation>
    </message>
    <message>
        <source>How much kinetic energy was lost in that collision?</source>
        <translation>Wie viel kinetische Energie ging bei diesem Stoß verloren?</translation>
    </message>
    <message>
        <source>How small a mass can lift the load?</source>
        <translation>Welche kleinste Masse kann die Last heben?</translation>
    </message>
    <message>
        <source>In 30 s, the longest pendulum swings 15 times, the next 16 times, and so on. Then all are in step again.</source>
        <translation>In 30 s schwingt das längste Pendel 15-mal, das nächste 16-mal und so weiter. Dann sind alle wieder im Gleichtakt.</translation>
    </message>
    <message>
        <source>Is the shortest path also the fastest?</source>
        <translation>Ist der kürzeste Weg auch der schnellste?</translation>
    </message>
    <message>
        <source>It balances when mass times distance is the same on both sides. The left block is 1.2 m from the pivot.</source>
        <translation>Sie ist im Gleichgewicht, wenn Masse mal Abstand auf beiden Seiten gleich ist. Der linke Klotz ist 1,2 m vom Drehpunkt entfernt.</translation>
    </message>
    <message>
        <source>It beats the hoop, but its mass lies farther out than the ball’s.</source>
        <translation>Sie schlägt den Ring, aber ihre Masse liegt weiter außen als die der Kugel.</translation>
    </message>
    <message>
        <source>It has more mass, but it leaves more slowly.</source>
        <translation>Er hat mehr Masse, fährt aber langsamer weg.</translation>
    </message>
    <message>
        <source>It has twice the energy, but also twice the mass to move.</source>
        <translation>Sie hat die doppelte Energie, muss aber auch die doppelte Masse bewegen.</translation>
    </message>
    <message>
        <source>It is harder to accelerate, but gravity also pulls twice as hard.</source>
        <translation>Sie ist schwerer zu beschleunigen, aber die Schwerkraft zieht auch doppelt so stark.</translation>
    </message>
    <message>
        <source>It is {answer}, from T = 2π√(L/g).</source>
        <translation>Es sind {answer}, nach T = 2π√(L/g).</translation>
    </message>
    <message>
        <source>It is {answer}, from T = 2π√(m/k).</source>
        <translation>Es sind {answer}, nach T = 2π√(m/k).</translation>
    </message>
    <message>
        <source>It is {answer}, or 5/7 of the starting speed. Friction has no torque about a point on the floor, so the angular momentum about it is kept.</source>
        <translation>Es sind {answer}, also 5/7 des Anfangstempos. Die Reibung hat um einen Punkt am Boden kein Drehmoment, daher bleibt der Drehimpuls um ihn erhalten.</translation>
    </message>
    <message>
        <source>It is {answer}. About the hinge, the torque of the cable balances those of both weights.</source>
        <translation>Sie beträgt {answer}. Um das Gelenk gleicht das Drehmoment des Seils die der beiden Gewichtskräfte aus.</translation>
    </message>
    <message>
        <source>It is {answer}. Momentum is kept in every collision, but kinetic energy is not.</source>
        <translation>Es sind {answer}. Der Impuls bleibt bei jedem Stoß erhalten, die kinetische Energie nicht.</translation>
    </message>
    <message>
        <source>It is {answer}. The angular acceleration is the torque divided by the moment of inertia.</source>
        <translation>Sie beträgt {answer}. Die Winkelbeschleunigung ist das Drehmoment geteilt durch das Trägheitsmoment.</translation>
    </message>
    <message>
        <source>It is {answer}. The floor carries the weight mg, and adds the net force ma.</source>
        <translation>Es sind {answer}. Der Boden trägt die Gewichtskraft mg und liefert dazu die resultierende Kraft ma.</translation>
    </message>
    <message>
        <source>It is {answer}. The lost potential energy mgΔh has become kinetic energy ½mv².</source>
        <translation>Es sind {answer}. Die verlorene potenzielle Energie mgΔh ist zu kinetischer Energie ½mv² geworden.</translation>
    </message>
    <message>
        <source>It is {answer}. The same momentum is now shared by both masses.</source>
        <translation>Es sind {answer}. Derselbe Impuls verteilt sich nun auf beide Massen.</translation>
    </message>
    <message>
        <source>It is {answer}. The work of friction, μmg times the distance, equals the kinetic energy at the start.</source>
        <translation>Es sind {answer}. Die Reibungsarbeit, μmg mal Weg, ist gleich der kinetischen Energie am Anfang.</translation>
    </message>
    <message>
        <source>It leaves faster, but it has less mass.</source>
        <translation>Er fährt schneller weg, hat aber weniger Masse.</translation>
    </message>
    <message>
        <source>It takes a torque to spin the pulley up, so the rope pulls harder on the hanging side. The lighter the pulley, the smaller the difference.</source>
        <translation>Die Rolle in Drehung zu versetzen braucht ein Drehmoment, also zieht das Seil auf der hängenden Seite stärker. Je leichter die Rolle, desto kleiner der Unterschied.</translation>
    </message>
    <message>
        <source>It tips if both the friction and tan θ exceed its width divided by its height. The crate is 0.4 m wide.</source>
        <translation>Sie kippt, wenn Reibungszahl und tan θ beide größer sind als ihre Breite geteilt durch ihre Höhe. Die Kiste ist 0,4 m breit.</translation>
    </message>
    <message>
        <source>Its weight has a longer lever arm, so the wall pushes harder. Friction at the floor can no longer match that push.</source>
        <translation>Ihre Gewichtskraft hat einen längeren Hebelarm, also drückt die Wand stärker. Die Reibung am Boden kann das nicht mehr ausgleichen.</translation>
    </message>
    <message>
        <source>Keep this run, change an angle by 1° and compare. The paths soon part, yet the total energy never changes.</source>
        <translation>Merke dir diesen Durchlauf, ändere einen Winkel um 1° und vergleiche. Die Bahnen trennen sich bald, doch die Gesamtenergie ändert sich nie.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Length of the first pendulum</source>
        <translation>Länge des ersten Pendels</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufzug</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Last</translation>
    </message>
    <message>
        <source>Lower angle</source>
        <translation>Unterer Winkel</translation>
    </message>
    <message>
        <source>Lower mass</source>
        <translation>Untere Masse</translation>
    </message>
    <message>
        <source>Mass of the ball</source>
        <translation>Masse der Kugel</translation>
    </message>
    <message>
        <source>Mass of the beam</source>
        <translation>Masse des Balkens</translation>
    </message>
    <message>
        <source>Mass of the block</source>
        <translation>Masse des Klotzes</translation>
    </message>
    <message>
        <source>Mass of the bullet</source>
        <translation>Masse des Geschosses</translation>
    </message>
    <message>
        <source>Mass of the cart</source>
        <translation>Masse des Wagens</translation>
    </message>
    <message>
        <source>Mass of the counterweight</source>
        <translation>Masse des Gegengewichts</translation>
    </message>
    <message>
        <source>Mass of the load</source>
        <translation>Masse der Last</translation>
    </message>
    <message>
        <source>Mass of the passenger</source>
        <translation>Masse des Fahrgasts</translation>
    </message>
    <message>
        <source>Mass of the sign</source>
        <translation>Masse des Schilds</translation>
    </message>
    <message>
        <source>Mass of the sled</source>
        <translation>Masse des Schlittens</translation>
    </message>
    <message>
        <source>Mass of the stick</source>
        <translation>Masse des Stabs</translation>
    </message>
    <message>
        <source>Mass of the wedge</source>
        <translation>Masse des Keils</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Trägheitsmoment</translation>
    </message>
    <message>
        <source>Momentum in collisions</source>
        <translation>Der Impuls bei Stößen</translation>
    </message>
    <message>
        <source>Moving pulley</source>
        <translation>Lose Rolle</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>No outside force acts sideways. The wedge recoils, so that the horizontal momentum stays zero.</source>
        <translation>Seitlich wirkt keine äußere Kraft. Der Keil weicht zurück, sodass der waagerechte Impuls null bleibt.</translation>
    </message>
    <message>
        <source>Now the lift rises at a constant speed. How large is the push of the floor, compared with the weight?</source>
        <translation>Nun steigt der Aufzug mit konstantem Tempo. Wie groß ist die Kraft des Bodens, verglichen mit der Gewichtskraft?</translation>
    </message>
    <message>
        <source>On a ramp of angle *θ*, a block at rest starts to slip where the slope exceeds the static coefficient. It then has the acceleration</source>
        <translation>Auf einer Rampe mit dem Winkel *θ* beginnt ein ruhender Klotz zu rutschen, sobald die Steigung die Haftreibungszahl übertrifft. Er hat dann die Beschleunigung</translation>
    </message>
    <message>
        <source>On the cycloid</source>
        <translation>Auf der Zykloide</translation>
    </message>
    <message>
        <source>On the left, {bodies.0.mass} sit 1.2 m from the pivot. On the right, {bodies.1.mass} sit 1.5 m from it. Which side goes down?</source>
        <translation>Links sitzen {bodies.0.mass} in 1,2 m Abstand vom Drehpunkt, rechts {bodies.1.mass} in 1,5 m Abstand. Welche Seite sinkt?</translation>
    </message>
    <message>
        <source>On the line</source>
        <translation>Auf der Geraden</translation>
    </message>
    <message>
        <source>Only friction accelerates the upper block. If the plank accelerates by more than μg, the block is left behind.</source>
        <translation>Nur die Reibung beschleunigt den oberen Klotz. Beschleunigt das Brett mit mehr als μg, bleibt der Klotz zurück.</translation>
    </message>
    <message>
        <source>Only the part of the weight along the ramp accelerates the block. The mass cancels: a = g sin θ.</source>
        <translation>Nur der Anteil der Gewichtskraft längs der Rampe beschleunigt den Klotz. Die Masse kürzt sich: a = g sin θ.</translation>
    </message>
    <message>
        <source>Only the upward part of the tension holds the beam. The flatter the cable, the larger the tension must be.</source>
        <translation>Nur der senkrechte Anteil der Zugkraft hält den Balken. Je flacher das Seil, desto größer muss die Zugkraft sein.</translation>
    </message>
    <message>
        <source>Passenger</source>
        <translation>Fahrgast</translation>
    </message>
    <message>
        <source>Peg</source>
        <translation>Anschlag</translation>
    </message>
    <message>
        <source>Pendulum waves</source>
        <translation>Pendelwellen</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodendauer</translation>
    </message>
    <message>
        <source>Photogate</source>
        <translation>Lichtschranke</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Plunger</source>
        <translation>Stößel</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Zugkraft</translation>
    </message>
    <message>
        <source>Push of the wall</source>
        <translation>Kraft der Wand</translation>
    </message>
    <message>
        <source>Radius of the hoop</source>
        <translation>Radius des Rings</translation>
    </message>
    <message>
        <source>Release height</source>
        <translation>Starthöhe</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Ruhelänge</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Second photogate</source>
        <translation>Zweite Lichtschranke</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Schild</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>Skater</translation>
    </message>
    <message>
        <source>Skid, then roll</source>
        <translation>Erst gleiten, dann rollen</translation>
    </message>
    <message>
        <source>Sled</source>
        <translation>Schlitten</translation>
    </message>
    <message>
        <source>Slope angle</source>
        <translation>Neigungswinkel</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Speed against height</source>
        <translation>Tempo über der Höhe</translation>
    </message>
    <message>
        <source>Speed at the photogate</source>
        <translation>Tempo an der Lichtschranke</translation>
    </message>
    <message>
        <source>Speed at the top</source>
        <translation>Tempo ganz oben</translation>
    </message>
    <message>
        <source>Speed of the bullet</source>
        <translation>Tempo des Geschosses</translation>
    </message>
    <message>
        <source>Spinning and rolling</source>
        <translation>Drehen und Rollen</translation>
    </message>
    <message>
        <source>Stacked blocks</source>
        <translation>Gestapelte Klötze</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Ständer</translation>
    </message>
    <message>
        <source>Static friction grows with the tilt until it reaches its limit. The block then slips, where tan θ equals the coefficient.</source>
        <translation>Die Haftreibung wächst mit der Neigung bis zu ihrer Grenze. Der Klotz rutscht, sobald tan θ gleich der Haftreibungszahl ist.</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Stab</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Anhalteweg</translation>
    </message>
    <message>
        <source>Stopping time</source>
        <translation>Anhaltezeit</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>That is true of a pendulum, where gravity is the restoring force.</source>
        <translation>Das gilt für ein Pendel, bei dem die Schwerkraft die rücktreibende Kraft ist.</translation>
    </message>
    <message>
        <source>The angle of slip</source>
        <translation>Der Grenzwinkel</translation>
    </message>
    <message>
        <source>The ball has the smallest moment of inertia, so it keeps the most energy for moving forwards.</source>
        <translation>Die Kugel hat das kleinste Trägheitsmoment, also bleibt ihr die meiste Energie für die Vorwärtsbewegung.</translation>
    </message>
    <message>
        <source>The ball starts from rest at a height of {bodies.0.release_height}, and slides without friction. Gravity is {gravity}. How fast is it at the top of the loop, at a height of 0.95 m?</source>
        <translation>Die Kugel startet aus der Ruhe in {bodies.0.release_height} Höhe und gleitet ohne Reibung. Die Fallbeschleunigung ist {gravity}. Wie schnell ist sie oben im Looping, in 0,95 m Höhe?</translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <translation>Das ballistische Pendel</translation>
    </message>
    <message>
        <source>The block stays if the static friction is at least the tangent of the slope angle, whatever its mass.</source>
        <translation>Der Klotz bleibt liegen, wenn die Haftreibungszahl mindestens so groß ist wie der Tangens des Neigungswinkels, unabhängig von seiner Masse.</translation>
    </message>
    <message>
        <source>The block weighs less, but its mass is the same.</source>
        <translation>Der Klotz wiegt weniger, aber seine Masse ist dieselbe.</translation>
    </message>
    <message>
        <source>The brachistochrone race</source>
        <translation>Das Brachistochronen-Rennen</translation>
    </message>
    <message>
        <source>The cable breaks, and the lift falls freely. What do scales under the passenger show, and why?</source>
        <translation>Das Seil reißt, und der Aufzug fällt frei. Was zeigt eine Waage unter dem Fahrgast, und warum?</translation>
    </message>
    <message>
        <source>The difference of the weights must accelerate both masses and the pulley. So they move far more slowly than in free fall.</source>
        <translation>Die Differenz der Gewichtskräfte muss beide Massen und die Rolle beschleunigen. Daher bewegen sie sich viel langsamer als im freien Fall.</translation>
    </message>
    <message>
        <source>The distance is larger there, but the mass counts too.</source>
        <translation>Dort ist der Abstand größer, aber die Masse zählt auch.</translation>
    </message>
    <message>
        <source>The double pendulum</source>
        <translation>Das Doppelpendel</translation>
    </message>
    <message>
        <source>The falling counterweight must also speed itself up. So each extra kilogram adds less to the throw.</source>
        <translation>Das fallende Gegengewicht muss auch sich selbst beschleunigen. Daher bringt jedes weitere Kilogramm weniger.</translation>
    </message>
    <message>
        <source>The floor must carry the passenger and also accelerate them. Scales show its push, N = m(g + a).</source>
        <translation>Der Boden muss den Fahrgast tragen und auch beschleunigen. Eine Waage zeigt diese Kraft, N = m(g + a).</translation>
    </message>
    <message>
        <source>The heavy cart</source>
        <translation>Der schwere Wagen</translation>
    </message>
    <message>
        <source>The impact keeps the momentum but loses most of the energy. The swing then turns the rest into height.</source>
        <translation>Beim Einschlag bleibt der Impuls erhalten, aber die meiste Energie geht verloren. Der Ausschlag wandelt den Rest in Höhe um.</translation>
    </message>
    <message>
        <source>The light cart</source>
        <translation>Der leichte Wagen</translation>
    </message>
    <message>
        <source>The moment of inertia of a disc is ½mr². At twice the radius, the same torque needs four times as long.</source>
        <translation>Das Trägheitsmoment einer Scheibe ist ½mr². Bei doppeltem Radius braucht dasselbe Drehmoment viermal so lange.</translation>
    </message>
    <message>
        <source>The period is 2π√(I/mgd) for small swings. For this stick of 1 m, it is shortest with the pivot 0.29 m from the centre.</source>
        <translation>Bei kleinem Ausschlag ist die Periodendauer 2π√(I/mgd). Für diesen Stab von 1 m ist sie am kürzesten, wenn der Drehpunkt 0,29 m von der Mitte liegt.</translation>
    </message>
    <message>
        <source>The period is 2π√(m/k). It does not depend on the amplitude, or on gravity.</source>
        <translation>Die Periodendauer ist 2π√(m/k). Sie hängt weder von der Amplitude noch von der Fallbeschleunigung ab.</translation>
    </message>
    <message>
        <source>The rope pulls until the weight lands. Then it goes slack, and friction stops the sled.</source>
        <translation>Das Seil zieht, bis das Gewicht landet. Dann wird es schlaff, und die Reibung bremst den Schlitten.</translation>
    </message>
    <message>
        <source>The same block and spring are taken to the Moon. What happens to the period?</source>
        <translation>Derselbe Klotz und dieselbe Feder kommen auf den Mond. Was geschieht mit der Periodendauer?</translation>
    </message>
    <message>
        <source>The spring passes the energy to the other pendulum, and back. A stiffer spring passes it faster. The theory holds for small swings.</source>
        <translation>Die Feder gibt die Energie an das andere Pendel weiter und wieder zurück. Eine härtere Feder tut das schneller. Die Theorie gilt für kleine Ausschläge.</translation>
    </message>
    <message>
        <source>The spring pushes both with the same force for the same time.</source>
        <translation>Die Feder drückt auf beide gleich lange mit derselben Kraft.</translation>
    </message>
    <message>
        <source>The spring stores ½kx². Twice the compression gives four times the energy, and four times the rise.</source>
        <translation>Die Feder speichert ½kx². Doppelte Stauchung ergibt die vierfache Energie und die vierfache Steighöhe.</translation>
    </message>
    <message>
        <source>The torque is the weight times its distance from the pivot. It is larger on the left.</source>
        <translation>Das Drehmoment ist die Gewichtskraft mal ihr Abstand vom Drehpunkt. Links ist es größer.</translation>
    </message>
    <message>
        <source>The total momentum is the same after every collision. The kinetic energy is kept only if the restitution is 1.</source>
        <translation>Der Gesamtimpuls ist nach jedem Stoß derselbe. Die kinetische Energie bleibt nur bei der Stoßzahl 1 erhalten.</translation>
    </message>
    <message>
        <source>The total momentum stays zero, so the carts get equal and opposite momenta. The lighter one is faster.</source>
        <translation>Der Gesamtimpuls bleibt null, also erhalten die Wagen entgegengesetzt gleiche Impulse. Der leichtere ist schneller.</translation>
    </message>
    <message>
        <source>The track can only push. To stay on it at the top, the ball must drop from at least 2.5 times the radius of its circle.</source>
        <translation>Die Bahn kann nur drücken. Um oben auf ihr zu bleiben, muss die Kugel mindestens das 2,5-Fache des Radius ihrer Kreisbahn herabkommen.</translation>
    </message>
    <message>
        <source>They show zero. Gravity still pulls, but the floor falls as fast as the passenger.</source>
        <translation>Sie zeigt null. Die Schwerkraft zieht weiter, aber der Boden fällt so schnell wie der Fahrgast.</translation>
    </message>
    <message>
        <source>This ball has twice the mass. How fast is it at the top, compared with the first ball?</source>
        <translation>Diese Kugel hat die doppelte Masse. Wie schnell ist sie oben, verglichen mit der ersten?</translation>
    </message>
    <message>
        <source>This is seen from above, on ice. An impact away from the centre makes the stick move and spin. The angular momentum stays the same.</source>
        <translation>Blick von oben auf eine Eisfläche. Ein Stoß neben der Mitte bewegt und dreht den Stab. Der Drehimpuls bleibt gleich.</translation>
    </message>
    <message>
        <source>This ladder stood firm at 60°. Why does it slip at 45°?</source>
        <translation>Diese Leiter stand bei 60° fest. Warum rutscht sie bei 45°?</translation>
    </message>
    <message>
        <source>Time at the photogate</source>
        <translation>Zeit an der Lichtschranke</translation>
    </message>
    <message>
        <source>Tipping or sliding</source>
        <translation>Kippen oder rutschen</translation>
    </message>
    <message>
        <source>Torque and balance</source>
        <translation>Drehmoment und Gleichgewicht</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Drehmoment</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Two strands carry the load, so half its weight is enough. The rope must then move twice as far as the load.</source>
        <translation>Zwei Seilstücke tragen die Last, also genügt ihr halbes Gewicht. Dafür muss sich das Seil doppelt so weit bewegen wie die Last.</translation>
    </message>
    <message>
        <source>Upper angle</source>
        <translation>Oberer Winkel</translation>
    </message>
    <message>
        <source>Velocity and spin</source>
        <translation>Geschwindigkeit und Drehung</translation>
    </message>
    <message>
        <source>Velocity of the stick</source>
        <translation>Geschwindigkeit des Stabs</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Keil</translation>
    </message>
    <message>
        <source>Weight in a lift</source>
        <translation>Gewicht im Aufzug</translation>
    </message>
    <message>
        <source>What do the scales show while the lift accelerates?</source>
        <translation>Was zeigt die Waage, während der Aufzug beschleunigt?</translation>
    </message>
    <message>
        <source>What does the wedge do while the block slides down?</source>
        <translation>Was macht der Keil, während der Klotz hinunterrutscht?</translation>
    </message>
    <message>
        <source>What sets the period of a mass on a spring?</source>
        <translation>Was bestimmt die Periodendauer einer Masse an einer Feder?</translation>
    </message>
    <message>
        <source>What sets the period</source>
        <translation>Was die Periodendauer bestimmt</translation>
    </message>
    <message>
        <source>What stays the same when two carts collide?</source>
        <translation>Was bleibt gleich, wenn zwei Wagen zusammenstoßen?</translation>
    </message>
    <message>
        <source>When do all the pendulums line up again?</source>
        <translation>Wann stehen alle Pendel wieder in einer Linie?</translation>
    </message>
    <message>
        <source>Where does the swing go when a pendulum stops?</source>
        <translation>Wo bleibt die Schwingung, wenn ein Pendel anhält?</translation>
    </message>
    <message>
        <source>Where must a stick be pivoted to swing fastest?</source>
        <translation>Wo muss ein Stab aufgehängt sein, um am schnellsten zu schwingen?</translation>
    </message>
    <message>
        <source>Where must the ball hit to make the stick spin fastest?</source>
        <translation>Wo muss die Kugel treffen, damit sich der Stab am schnellsten dreht?</translation>
    </message>
    <message>
        <source>Where must the lighter block sit to balance the seesaw?</source>
        <translation>Wo muss der leichtere Klotz sitzen, damit die Wippe im Gleichgewicht ist?</translation>
    </message>
    <message>
        <source>Which cart leaves faster when the spring pushes them apart?</source>
        <translation>Welcher Wagen ist schneller, wenn die Feder sie auseinanderdrückt?</translation>
    </message>
    <message>
        <source>Why does a flat cable pull so hard?</source>
        <translation>Warum zieht ein flaches Seil so stark?</translation>
    </message>
    <message>
        <source>Why is a large wheel so hard to spin up?</source>
        <translation>Warum lässt sich ein großes Rad so schwer andrehen?</translation>
    </message>
    <message>
        <source>With little damping the cart swings on, and with much it creeps. It returns fastest near the critical damping, 2√(km).</source>
        <translation>Bei wenig Dämpfung schwingt der Wagen weiter, bei viel kriecht er. Am schnellsten kehrt er nahe der kritischen Dämpfung 2√(km) zurück.</translation>
    </message>
    <message>
        <source>Without friction or impacts, energy only changes its form between moving, turning, height and springs:</source>
        <translation>Ohne Reibung und Stöße wechselt die Energie nur ihre Form, zwischen Bewegung, Drehung, Höhe und Federn:</translation>
    </message>
    <message>
        <source>Without friction, the speed depends only on the height lost. The skater gets over any hill that is lower than the start.</source>
        <translation>Ohne Reibung hängt das Tempo nur von der verlorenen Höhe ab. Der Skater kommt über jeden Hügel, der niedriger ist als der Start.</translation>
    </message>
    <message>
        <source>Angle of slip</source>
        <translation>Grenzwinkel</translation>
    </message>
</context>
<context>
    <name>ControlDialog</name>
    <message>
        <source>Label and range</source>
        <translation>Beschriftung und Bereich</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Beschriftung</translation>
    </message>
    <message>
        <source>Slider &amp;from</source>
        <translation>Regler &amp;von</translation>
    </message>
    <message>
        <source>Slider &amp;to</source>
        <translation>Regler b&amp;is</translation>
    </message>
    <message>
        <source>Lo&amp;garithmic</source>
        <translation>&amp;Logarithmisch</translation>
    </message>
</context>
<context>
    <name>ControlPanel</name>
    <message>
        <source>Pick a ready-made experiment</source>
        <translation>Ein fertiges Experiment wählen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Show all the other settings</source>
        <translation>Alle übrigen Einstellungen zeigen</translation>
    </message>
    <message>
        <source>Pause at the end</source>
        <translation>Am Ende anhalten</translation>
    </message>
    <message>
        <source>Previous demonstration</source>
        <translation>Vorheriger Demoversuch</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Next demonstration</source>
        <translation>Nächster Demoversuch</translation>
    </message>
</context>
<context>
    <name>ControlRow</name>
    <message>
        <source>Other</source>
        <translation>Andere</translation>
    </message>
</context>
<context>
    <name>CradleControls</name>
    <message>
        <source>Swing 1</source>
        <translation>1 Kugel</translation>
    </message>
    <message>
        <source>Lift one ball and let go</source>
        <translation>Eine Kugel auslenken und loslassen</translation>
    </message>
    <message>
        <source>Swing 2</source>
        <translation>2 Kugeln</translation>
    </message>
    <message>
        <source>Lift two balls and let go</source>
        <translation>Zwei Kugeln auslenken und loslassen</translation>
    </message>
    <message>
        <source>Swing 3</source>
        <translation>3 Kugeln</translation>
    </message>
    <message>
        <source>Lift three balls and let go</source>
        <translation>Drei Kugeln auslenken und loslassen</translation>
    </message>
</context>
<context>
    <name>DataDialog</name>
    <message>
        <source>Export data</source>
        <translation>Daten exportieren</translation>
    </message>
    <message>
        <source>From 0 &amp;until (s)</source>
        <translation>Von 0 &amp;bis (s)</translation>
    </message>
    <message>
        <source>A row &amp;every (s)</source>
        <translation>Eine &amp;Zeile alle (s)</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Commas, with decimal points: 0.5,9.81</source>
        <translation>Kommas, mit Dezimalpunkt: 0.5,9.81</translation>
    </message>
    <message>
        <source>Semicolons, with decimal commas: 0,5;9,81</source>
        <translation>Semikolons, mit Dezimalkomma: 0,5;9,81</translation>
    </message>
    <message>
        <source>Workbook (.xlsx), with settings and charts</source>
        <translation>Arbeitsmappe (.xlsx), mit Einstellungen und Diagrammen</translation>
    </message>
    <message>
        <source>&amp;Only these columns</source>
        <translation>Nur diese &amp;Spalten</translation>
    </message>
    <message>
        <source>With none ticked, the table has the positions, velocities, energies and momentum.</source>
        <translation>Ohne Auswahl enthält die Tabelle die Orte, Geschwindigkeiten, Energien und den Impuls.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
</context>
<context>
    <name>GalleryDialog</name>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Search the demonstrations and lessons</source>
        <translation>Demoversuche und Lektionen durchsuchen</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Demonstrations and lessons</source>
        <translation>Demoversuche und Lektionen</translation>
    </message>
</context>
<context>
    <name>GravityControls</name>
    <message>
        <source>Make the orbit circular</source>
        <translation>Bahn kreisförmig machen</translation>
    </message>
    <message>
        <source>Give the picked body the speed of a circular orbit, where it is now</source>
        <translation>Dem ausgewählten Körper die Kreisbahngeschwindigkeit für seinen jetzigen Ort geben</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Selected part</source>
        <translation>Ausgewähltes Teil</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Select a part in the scene or in this list to see its values.</source>
        <translation>Ein Teil in der Szene oder in dieser Liste auswählen, um seine Werte zu sehen.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fest</translation>
    </message>
    <message>
        <source>A fixed body never moves</source>
        <translation>Ein fester Körper bewegt sich nie</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>Stößt</translation>
    </message>
    <message>
        <source>Whether other bodies can touch it</source>
        <translation>Ob andere Körper ihn berühren können</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>Kraftpfeile</translation>
    </message>
    <message>
        <source>Friction of this contact</source>
        <translation>Reibung dieses Kontakts</translation>
    </message>
    <message>
        <source>Gives two bodies, or a body and its support, their own friction and restitution</source>
        <translation>Gibt zwei Körpern oder einem Körper und seiner Unterlage eine eigene Reibung und Stoßzahl</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Messwertanzeigen</translation>
    </message>
</context>
<context>
    <name>KeptRunsDialog</name>
    <message>
        <source>Kept runs</source>
        <translation>Gemerkte Durchläufe</translation>
    </message>
    <message>
        <source>Double-click a run to name it, or untick it to forget it. A run without a name is named by its settings.</source>
        <translation>Ein Doppelklick benennt einen Durchlauf, das Entfernen des Häkchens verwirft ihn. Ein Durchlauf ohne Namen wird nach seinen Einstellungen benannt.</translation>
    </message>
</context>
<context>
    <name>LabTab</name>
    <message>
        <source>Dismiss</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Ausprobieren</translation>
    </message>
    <message>
        <source>Stop editing, and see the lesson as a pupil does</source>
        <translation>Das Bearbeiten beenden und die Lektion aus Schülersicht ansehen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>Diesen Schritt löschen</translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation>Diesen Schritt nach oben schieben</translation>
    </message>
    <message>
        <source>Move this step down</source>
        <translation>Diesen Schritt nach unten schieben</translation>
    </message>
    <message>
        <source>This step has a scene of its own</source>
        <translation>Schritt mit eigener Szene</translation>
    </message>
    <message>
        <source>The scene is kept as you set it up, with its settings, its layers and the picked ball.</source>
        <translation>Die Szene bleibt so, wie sie eingerichtet wurde, mit ihren Einstellungen, ihren Ebenen und der ausgewählten Kugel.</translation>
    </message>
    <message>
        <source>What to do, or the question</source>
        <translation>Auftrag oder Frage</translation>
    </message>
    <message>
        <source>Insert a value</source>
        <translation>Wert einfügen</translation>
    </message>
    <message>
        <source>Put a setting into the words, so that they stay true when it changes</source>
        <translation>Eine Einstellung in den Text einfügen, damit er auch stimmt, wenn sie sich ändert</translation>
    </message>
    <message>
        <source>The pupil gives</source>
        <translation>Antwortart</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>keine Antwort</translation>
    </message>
    <message>
        <source>a choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Antwort hinzufügen</translation>
    </message>
    <message>
        <source>Read off the run</source>
        <translation>Im Durchlauf ablesen</translation>
    </message>
    <message>
        <source>Tolerance, in per cent</source>
        <translation>Toleranz in Prozent</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Laufen bis</translation>
    </message>
    <message>
        <source>The time on show</source>
        <translation>Aktuelle Zeit</translation>
    </message>
    <message>
        <source>The reason, shown afterwards</source>
        <translation>Erklärung, danach gezeigt</translation>
    </message>
    <message>
        <source>Show only these charts and settings</source>
        <translation>Nur diese Diagramme und Einstellungen</translation>
    </message>
    <message>
        <source>a written answer</source>
        <translation>Freitext</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Leave the lesson</source>
        <translation>Lektion verlassen</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Voriger Schritt</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Deine Vorhersage</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Deine Antwort</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualität</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Export data…</source>
        <translation>Daten &amp;exportieren…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Title and description…</source>
        <translation>&amp;Titel und Beschreibung…</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Wie das &amp;System</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Hell</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Dunkel</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatisch</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>&amp;Beste</translation>
    </message>
    <message>
        <source>&amp;Fastest, for a slow PC</source>
        <translation>&amp;Schnellste, für langsame PCs</translation>
    </message>
    <message>
        <source>&amp;About Impetus</source>
        <translation>Über &amp;Impetus</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>Export all &amp;charts…</source>
        <translation>&amp;Alle Diagramme exportieren…</translation>
    </message>
    <message>
        <source>Export a re&amp;port…</source>
        <translation>Be&amp;richt exportieren…</translation>
    </message>
    <message>
        <source>Pri&amp;nt…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Keep this run</source>
        <translation>Diesen Durchlauf &amp;merken</translation>
    </message>
    <message>
        <source>&amp;Forget the kept runs</source>
        <translation>Gemerkte Durchläufe &amp;verwerfen</translation>
    </message>
    <message>
        <source>&amp;Sweep a setting</source>
        <translation>Mess&amp;reihe aufnehmen</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Lineal</translation>
    </message>
    <message>
        <source>Pro&amp;tractor</source>
        <translation>&amp;Winkelmesser</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Präsentieren</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lektionen</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>&amp;Arbeitsblatt</translation>
    </message>
    <message>
        <source>Answer &amp;key</source>
        <translation>&amp;Lösungsblatt</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Go to the scene</source>
        <translation>&amp;Zur Szene</translation>
    </message>
    <message>
        <source>&amp;New lesson from this experiment</source>
        <translation>&amp;Neue Lektion aus diesem Experiment</translation>
    </message>
    <message>
        <source>&amp;Edit this lesson</source>
        <translation>Diese Lektion &amp;bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>&amp;Save my answers…</source>
        <translation>&amp;Meine Antworten speichern…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Tastenkürzel</translation>
    </message>
    <message>
        <source>Ne&amp;w</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>Export an ani&amp;mation…</source>
        <translation>Ani&amp;mation exportieren…</translation>
    </message>
    <message>
        <source>&amp;Name the kept runs…</source>
        <translation>Gemerkte Durchläufe &amp;benennen…</translation>
    </message>
    <message>
        <source>Plot one quantity against &amp;another…</source>
        <translation>&amp;Größen gegeneinander auftragen…</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>&amp;Galerie…</translation>
    </message>
    <message>
        <source>Next demonstration</source>
        <translation>Nächster Demoversuch</translation>
    </message>
    <message>
        <source>Previous demonstration</source>
        <translation>Vorheriger Demoversuch</translation>
    </message>
    <message>
        <source>&amp;Choose a lesson…</source>
        <translation>Lektion &amp;wählen…</translation>
    </message>
</context>
<context>
    <name>NotesDialog</name>
    <message>
        <source>Title and description</source>
        <translation>Titel und Beschreibung</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titel</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Beschreibung</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Frage</translation>
    </message>
</context>
<context>
    <name>ReadoutRow</name>
    <message>
        <source>Show this value under the scene</source>
        <translation>Diesen Wert unter der Szene anzeigen</translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the picture</source>
        <translation>Bildgröße</translation>
    </message>
    <message>
        <source>&amp;Width in pixels</source>
        <translation>&amp;Breite in Pixeln</translation>
    </message>
    <message>
        <source>&amp;Height in pixels</source>
        <translation>&amp;Höhe in Pixeln</translation>
    </message>
</context>
<context>
    <name>SweepPage</name>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>to</source>
        <translation>bis</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Afterwards, click a point to load that run</source>
        <translation>Danach lädt ein Klick auf einen Punkt dessen Durchlauf</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1, after %2</source>
        <translation>%1, Zeit: %2</translation>
    </message>
    <message>
        <source>  %1: at (%2, %3) m, moving at (%4, %5) m/s</source>
        <translation>  %1: Ort (%2; %3) m, Geschwindigkeit (%4; %5) m/s</translation>
    </message>
    <message>
        <source>  Bodies in all: %1</source>
        <translation>  Körper insgesamt: %1</translation>
    </message>
    <message>
        <source>Collisions: %1</source>
        <translation>Stöße: %1</translation>
    </message>
    <message>
        <source>Energy: kinetic %1, potential %2, dissipated %3, work %4</source>
        <translation>Energie: kinetisch %1, potenziell %2, Verluste %3, Arbeit %4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 (theory %3, measured %4)</source>
        <translation>%1: %2 (Theorie %3, gemessen %4)</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>“%1” is not known. The nearest is “%2”; the whole list is: %3.</source>
        <translation>„%1“ ist unbekannt. Am ähnlichsten ist „%2“; die ganze Liste lautet: %3.</translation>
    </message>
    <message>
        <source>There is no display for the window. “impetus run” needs none; see impetus --help.</source>
        <translation>Für das Fenster fehlt ein Bildschirm. „impetus run“ braucht keinen; siehe impetus --help.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1“ ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. See impetus --help.</source>
        <translation>„%1“ ist ein Argument zu viel. Siehe impetus --help.</translation>
    </message>
    <message>
        <source>“%1” must have the form %2.</source>
        <translation>„%1“ muss die Form %2 haben.</translation>
    </message>
    <message>
        <source>The results could not be written.</source>
        <translation>Die Ergebnisse konnten nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3, default %4</source>
        <translation>%1: von %2 bis %3, Standard %4</translation>
    </message>
    <message>
        <source>%1: %2, default %3</source>
        <translation>%1: %2, Standard %3</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Demoversuche</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parameter</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Messgrößen</translation>
    </message>
    <message>
        <source>Running: %1%</source>
        <translation>Läuft: %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1: the name “%2” must end in %3.</source>
        <translation>%1: Der Name „%2“ muss auf %3 enden.</translation>
    </message>
    <message>
        <source>Two outputs would be written to “%1”.</source>
        <translation>Zwei Ausgaben würden in „%1“ geschrieben.</translation>
    </message>
    <message>
        <source>Name an experiment file, a lab or a preset. “impetus list” shows them.</source>
        <translation>Bitte eine Experimentdatei, ein Labor oder einen Demoversuch angeben. „impetus list“ zeigt sie an.</translation>
    </message>
    <message>
        <source>Name or colour</source>
        <translation>Name oder Farbe</translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation>Bild exportieren</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Bild kopieren</translation>
    </message>
    <message>
        <source>PNG…</source>
        <translation>PNG…</translation>
    </message>
    <message>
        <source>PNG of another size…</source>
        <translation>PNG in anderer Größe…</translation>
    </message>
    <message>
        <source>SVG…</source>
        <translation>SVG…</translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation>Zeilen: %1</translation>
    </message>
    <message>
        <source>Writing the data…</source>
        <translation>Daten werden geschrieben…</translation>
    </message>
    <message>
        <source>Experiments (%1)</source>
        <translation>Experimente (%1)</translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation>Experiment speichern</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Title and description</source>
        <translation>Titel und Beschreibung</translation>
    </message>
    <message>
        <source>Balls are drawn at the model’s heights</source>
        <translation>Die Kugeln sind in den Höhen des Modells gezeichnet</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Widerstand</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation>kinetische Energie</translation>
    </message>
    <message>
        <source>potential energy</source>
        <translation>potenzielle Energie</translation>
    </message>
    <message>
        <source>total energy</source>
        <translation>Gesamtenergie</translation>
    </message>
    <message>
        <source>dissipated energy</source>
        <translation>Energieverluste</translation>
    </message>
    <message>
        <source>work</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>momentum x</source>
        <translation>Impuls x</translation>
    </message>
    <message>
        <source>momentum y</source>
        <translation>Impuls y</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>“%1” is not a colour of the form #rrggbb.</source>
        <translation>„%1“ ist keine Farbe der Form #rrggbb.</translation>
    </message>
    <message>
        <source>There is no bodies.%1. They are counted from 0 to %2.</source>
        <translation>bodies.%1 gibt es nicht. Gezählt wird von 0 bis %2.</translation>
    </message>
    <message>
        <source>The file has format %1, and this Impetus reads up to format %2. It needs a newer Impetus.</source>
        <translation>Die Datei hat das Format %1, diese Version von Impetus liest nur bis Format %2. Eine neuere Version ist nötig.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Die Datei lässt sich nicht lesen: %1.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Die Datei ist größer als die erlaubten %1 MiB.</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>Zeile %1, Spalte %2: %3</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. If it is an experiment, save it again as UTF-8.</source>
        <translation>Die Datei ist kein UTF-8-Text. Falls sie ein Experiment ist, bitte erneut als UTF-8 speichern.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This is missing.</source>
        <translation>Diese Angabe fehlt.</translation>
    </message>
    <message>
        <source>This must be an object, in { }.</source>
        <translation>Hier muss ein Objekt stehen, in { }.</translation>
    </message>
    <message>
        <source>This must be a list, in [ ].</source>
        <translation>Hier muss eine Liste stehen, in [ ].</translation>
    </message>
    <message>
        <source>This must be text, in quotes.</source>
        <translation>Hier muss Text stehen, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>This must be a choice in quotes, such as &quot;%1&quot;.</source>
        <translation>Hier muss eine Auswahl in Anführungszeichen stehen, etwa &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation>Hier muss eine Zahl stehen.</translation>
    </message>
    <message>
        <source>Write “%1” without thousands separators.</source>
        <translation>„%1“ bitte ohne Tausendertrennzeichen schreiben.</translation>
    </message>
    <message>
        <source>“%1” could mean two numbers. Write %2 or %3.</source>
        <translation>„%1“ kann zwei Zahlen bedeuten. Bitte %2 oder %3 schreiben.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>“%1” is too large or too small to compute with.</source>
        <translation>„%1“ ist zu groß oder zu klein, um damit zu rechnen.</translation>
    </message>
    <message>
        <source>%1 is no file, lab or preset</source>
        <translation>%1 ist weder Datei noch Labor noch Demoversuch</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>%1 konnte nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Number of balls</source>
        <translation>Anzahl der Kugeln</translation>
    </message>
    <message>
        <source>How many balls are in the stack</source>
        <translation>Wie viele Kugeln im Stapel sind</translation>
    </message>
    <message>
        <source>Mass ratio</source>
        <translation>Massenverhältnis</translation>
    </message>
    <message>
        <source>Each ball’s mass divided by the mass of the ball beneath it</source>
        <translation>Die Masse jeder Kugel geteilt durch die Masse der Kugel darunter</translation>
    </message>
    <message>
        <source>Lowest ball’s radius</source>
        <translation>Radius ganz unten</translation>
    </message>
    <message>
        <source>The other radii follow the masses, as all balls have one density</source>
        <translation>Der Radius der untersten Kugel; die anderen folgen aus den Massen, da alle Kugeln dieselbe Dichte haben</translation>
    </message>
    <message>
        <source>Lowest ball’s mass</source>
        <translation>Masse ganz unten</translation>
    </message>
    <message>
        <source>The other masses follow from the mass ratio</source>
        <translation>Die Masse der untersten Kugel; die anderen folgen aus dem Massenverhältnis</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Fallhöhe</translation>
    </message>
    <message>
        <source>From the floor to the underside of the lowest ball; you can also drag the stack</source>
        <translation>Vom Boden bis zur Unterseite der untersten Kugel; der Stapel lässt sich auch ziehen</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Lücke</translation>
    </message>
    <message>
        <source>The space between neighbours as they fall; a gap spreads the collisions out in time</source>
        <translation>Der Abstand zwischen Nachbarn im Fall; eine Lücke zieht die Stöße zeitlich auseinander</translation>
    </message>
    <message>
        <source>Floor restitution</source>
        <translation>Stoßzahl Boden</translation>
    </message>
    <message>
        <source>The share of its speed that the lowest ball keeps when it hits the floor</source>
        <translation>Der Anteil ihrer Geschwindigkeit, den die unterste Kugel beim Aufprall auf den Boden behält</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>%1 is so light and stiff that its contact would last less than %2. Use the instant contact, or a lower Young’s modulus.</source>
        <translation>%1 ist so leicht und steif, dass der Kontakt weniger als %2 dauern würde. Den harten Kontakt oder einen kleineren Elastizitätsmodul wählen.</translation>
    </message>
    <message>
        <source>Stacked Ball Drop</source>
        <translation>Fallender Kugelstapel</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>Kugel %1</translation>
    </message>
    <message>
        <source>First impact</source>
        <translation>Erster Aufprall</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Abfluggeschwindigkeit</translation>
    </message>
    <message>
        <source>Rise multiplier</source>
        <translation>Steigfaktor</translation>
    </message>
    <message>
        <source>Greatest rise</source>
        <translation>Größte Steighöhe</translation>
    </message>
    <message>
        <source>First impact at √(2h/g)</source>
        <translation>Erster Aufprall nach √(2h/g)</translation>
    </message>
    <message>
        <source>Launch speed from the chain of collisions</source>
        <translation>Abfluggeschwindigkeit aus der Kette der Stöße</translation>
    </message>
    <message>
        <source>Launch speed of two ideal balls, (3 − q)/(1 + q)·V</source>
        <translation>Abfluggeschwindigkeit bei zwei idealen Kugeln, (3 − q)/(1 + q)·V</translation>
    </message>
    <message>
        <source>Elastic balls keep their energy</source>
        <translation>Elastische Kugeln behalten ihre Energie</translation>
    </message>
    <message>
        <source>Energy is never gained</source>
        <translation>Die Energie nimmt nie zu</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>With losses</source>
        <translation>Mit Verlusten</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Durchlauf</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Rise of the top ball</source>
        <translation>Steighöhe oberste Kugel</translation>
    </message>
    <message>
        <source>Rise ÷ drop height</source>
        <translation>Steighöhe / Fallhöhe</translation>
    </message>
    <message>
        <source>Drop height %1</source>
        <translation>Fallhöhe %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energie</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Kinetisch</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potenziell</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Fallbeschleunigung</translation>
    </message>
    <message>
        <source>How fast a falling ball gains speed</source>
        <translation>Wie stark die Geschwindigkeit einer fallenden Kugel pro Sekunde zunimmt</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Merkur</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>Venus</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Erde</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Mond</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Mars</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Jupiter</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturn</translation>
    </message>
    <message>
        <source>Ball restitution</source>
        <translation>Stoßzahl Kugeln</translation>
    </message>
    <message>
        <source>How well balls bounce off each other: 1 loses nothing, 0 is clay</source>
        <translation>Wie gut Kugeln voneinander abprallen: 1 ist verlustfrei, 0 ist Knete</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Kontakt</translation>
    </message>
    <message>
        <source>Hard balls collide in an instant; soft ones squash, which takes time</source>
        <translation>Harte Kugeln stoßen in einem Augenblick; weiche verformen sich, und das braucht Zeit</translation>
    </message>
    <message>
        <source>Hard (instant)</source>
        <translation>Hart (sofort)</translation>
    </message>
    <message>
        <source>Soft (Hertz)</source>
        <translation>Weich (Hertz)</translation>
    </message>
    <message>
        <source>Young’s modulus</source>
        <translation>Elastizitätsmodul</translation>
    </message>
    <message>
        <source>The stiffness of soft balls: about 5 MPa for rubber and 200000 MPa for steel</source>
        <translation>Die Steifigkeit weicher Kugeln: etwa 5 MPa bei Gummi und 200000 MPa bei Stahl</translation>
    </message>
    <message>
        <source>Poisson’s ratio</source>
        <translation>Poissonzahl</translation>
    </message>
    <message>
        <source>How much the material of soft balls bulges sideways when it is squashed</source>
        <translation>Wie stark sich das Material weicher Kugeln beim Zusammendrücken seitlich ausdehnt</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>How long the run lasts, and how much time the charts show</source>
        <translation>Wie lange der Durchlauf dauert und welche Zeitspanne die Diagramme zeigen</translation>
    </message>
    <message>
        <source>%1 is out of range. It must be from %2 to %3.</source>
        <translation>%1 liegt außerhalb des erlaubten Bereichs von %2 bis %3.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf, and “%1” does not.</source>
        <translation>Der Name eines Bildes muss auf .png, .svg oder .pdf enden; „%1“ tut das nicht.</translation>
    </message>
    <message>
        <source>Energy + losses − work stays constant</source>
        <translation>Energie + Verluste − Arbeit bleibt konstant</translation>
    </message>
    <message>
        <source>Gust</source>
        <translation>Bö</translation>
    </message>
    <message>
        <source>Add a body</source>
        <translation>Körper hinzufügen</translation>
    </message>
    <message>
        <source>Delete a body</source>
        <translation>Körper löschen</translation>
    </message>
    <message>
        <source>In a crowd of more than %1, the table has only the bodies being followed: %2.</source>
        <translation>Bei mehr als %1 Körpern enthält die Tabelle nur die verfolgten: %2.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Hier muss true oder false stehen.</translation>
    </message>
    <message>
        <source>Adaptive Gauss–Radau steps, direct sum</source>
        <translation>Adaptive Gauß-Radau-Schritte, direkte Summe</translation>
    </message>
    <message>
        <source>Constant G</source>
        <translation>Konstante G</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Gravity levels off within this distance, as if each body were a cloud</source>
        <translation>Innerhalb dieses Abstands wächst die Gravitation nicht weiter, als wäre jeder Körper eine Wolke</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Zeitschritt</translation>
    </message>
    <message>
        <source>Of the methods with a fixed step; at 0 a suitable one is chosen</source>
        <translation>Für die Verfahren mit festem Schritt; bei 0 wird ein passender gewählt</translation>
    </message>
    <message>
        <source>Number of bodies</source>
        <translation>Anzahl der Körper</translation>
    </message>
    <message>
        <source>Builds the bodies anew, so many in all, in the chosen layout</source>
        <translation>Erzeugt die Körper neu, insgesamt so viele, in der gewählten Anordnung</translation>
    </message>
    <message>
        <source>Mass of the layout</source>
        <translation>Masse der Anordnung</translation>
    </message>
    <message>
        <source>Of the sun, or of the galaxies together</source>
        <translation>Die der Sonne oder die der Galaxien zusammen</translation>
    </message>
    <message>
        <source>Size of the layout</source>
        <translation>Größe der Anordnung</translation>
    </message>
    <message>
        <source>The radius of the swarm, or of a galaxy</source>
        <translation>Der Radius des Schwarms oder einer Galaxie</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>Körper %1</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodendauer</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>Kleinster Abstand</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Exzentrizität</translation>
    </message>
    <message>
        <source>The momentum does not change</source>
        <translation>Der Impuls ändert sich nicht</translation>
    </message>
    <message>
        <source>The angular momentum stays constant</source>
        <translation>Der Drehimpuls bleibt konstant</translation>
    </message>
    <message>
        <source>%1 around %2</source>
        <translation>%1 um %2</translation>
    </message>
    <message>
        <source>Not bound</source>
        <translation>Nicht gebunden</translation>
    </message>
    <message>
        <source>Eccentricity %1</source>
        <translation>Exzentrizität %1</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Umlaufdauer %1</translation>
    </message>
    <message>
        <source>Semi-major axis %1</source>
        <translation>Große Halbachse %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impuls</translation>
    </message>
    <message>
        <source>Total, x</source>
        <translation>Gesamt, x</translation>
    </message>
    <message>
        <source>Total, y</source>
        <translation>Gesamt, y</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Drehimpuls</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Anordnung</translation>
    </message>
    <message>
        <source>Builds the bodies anew, in this arrangement</source>
        <translation>Erzeugt die Körper neu, in dieser Anordnung</translation>
    </message>
    <message>
        <source>Sun and swarm</source>
        <translation>Sonne und Schwarm</translation>
    </message>
    <message>
        <source>Planetesimals</source>
        <translation>Planetesimale</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxie</translation>
    </message>
    <message>
        <source>Two galaxies</source>
        <translation>Zwei Galaxien</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Stöße</translation>
    </message>
    <message>
        <source>What happens when two bodies touch</source>
        <translation>Was passiert, wenn sich zwei Körper berühren</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Durchdringen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Verschmelzen</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprallen</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Verfahren</translation>
    </message>
    <message>
        <source>How the motion is computed from one moment to the next</source>
        <translation>Wie die Bewegung von einem Zeitpunkt zum nächsten berechnet wird</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptiv</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Leapfrog</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>Runge-Kutta 4</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Euler, semi-implizit</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Kräfte</translation>
    </message>
    <message>
        <source>Add up every pair, or let a tree take distant bodies in groups, which is faster in a crowd</source>
        <translation>Alle Paare aufsummieren oder ferne Körper in einem Baum zu Gruppen zusammenfassen, was bei vielen Körpern schneller ist</translation>
    </message>
    <message>
        <source>Direct sum</source>
        <translation>Direkte Summe</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Baum</translation>
    </message>
    <message>
        <source>Kepler’s third law gives the time of the first orbit</source>
        <translation>Das dritte Keplersche Gesetz liefert die Dauer des ersten Umlaufs</translation>
    </message>
    <message>
        <source>%1, steps of %2, tree</source>
        <translation>%1, Zeitschritt %2, Baum</translation>
    </message>
    <message>
        <source>%1, steps of %2, direct sum</source>
        <translation>%1, Zeitschritt %2, direkte Summe</translation>
    </message>
    <message>
        <source>Work done</source>
        <translation>Arbeit</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verluste</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Zufallsstartwert</translation>
    </message>
    <message>
        <source>Each number gives another random start, and always the same one</source>
        <translation>Jede Zahl ergibt einen anderen zufälligen Start, aber immer denselben</translation>
    </message>
    <message>
        <source>Time per second</source>
        <translation>Zeit pro Sekunde</translation>
    </message>
    <message>
        <source>How much time passes in each real second, at normal speed</source>
        <translation>Wie viel Zeit bei normalem Tempo in jeder echten Sekunde vergeht</translation>
    </message>
    <message>
        <source>AU</source>
        <translation>AE</translation>
    </message>
    <message>
        <source>ly</source>
        <translation>Lj</translation>
    </message>
    <message>
        <source>days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>years</source>
        <translation>Jahre</translation>
    </message>
    <message>
        <source>Myr</source>
        <translation>Mio. Jahre</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Resultierende</translation>
    </message>
    <message>
        <source>The change at %1 cannot be made. %2</source>
        <translation>Die Änderung bei t = %1 ist nicht möglich. %2</translation>
    </message>
    <message>
        <source>How many balls hang in the row</source>
        <translation>Wie viele Kugeln in der Reihe hängen</translation>
    </message>
    <message>
        <source>Radius of the balls</source>
        <translation>Radius der Kugeln</translation>
    </message>
    <message>
        <source>Their mass follows from the material’s density</source>
        <translation>Ihre Masse folgt aus der Dichte des Materials</translation>
    </message>
    <message>
        <source>Balls lifted</source>
        <translation>Ausgelenkte Kugeln</translation>
    </message>
    <message>
        <source>How many balls on the left start lifted</source>
        <translation>Wie viele Kugeln links ausgelenkt starten</translation>
    </message>
    <message>
        <source>Lifted by</source>
        <translation>Auslenkung</translation>
    </message>
    <message>
        <source>The angle at which they start</source>
        <translation>Der Winkel, bei dem sie starten</translation>
    </message>
    <message>
        <source>String length</source>
        <translation>Fadenlänge</translation>
    </message>
    <message>
        <source>From the pivot to the centre of a ball</source>
        <translation>Von der Aufhängung bis zum Mittelpunkt einer Kugel</translation>
    </message>
    <message>
        <source>The space between neighbours that hang at rest</source>
        <translation>Der Abstand zwischen ruhig hängenden Nachbarn</translation>
    </message>
    <message>
        <source>Air damping</source>
        <translation>Luftdämpfung</translation>
    </message>
    <message>
        <source>The share of its speed that the air takes from a ball in each second</source>
        <translation>Der Anteil ihrer Geschwindigkeit, den die Luft einer Kugel pro Sekunde nimmt</translation>
    </message>
    <message>
        <source>Stretch of the strings</source>
        <translation>Dehnung der Fäden</translation>
    </message>
    <message>
        <source>The share by which a ball’s weight on Earth lengthens its string; 0 for none</source>
        <translation>Der Anteil, um den die Gewichtskraft einer Kugel auf der Erde ihren Faden verlängert; 0 für keine Dehnung</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Newton’s Cradle</source>
        <translation>Kugelstoßpendel</translation>
    </message>
    <message>
        <source>Peak angle of the last ball</source>
        <translation>Größter Winkel der letzten Kugel</translation>
    </message>
    <message>
        <source>A collision keeps the momentum, but for the strings’ impulse</source>
        <translation>Beim Stoß bleibt der Impuls erhalten, bis auf den Kraftstoß der Fäden</translation>
    </message>
    <message>
        <source>The period is that of an exact pendulum</source>
        <translation>Die Periodendauer ist die des exakten Pendels</translation>
    </message>
    <message>
        <source>As many balls swing out as swung in</source>
        <translation>Es schwingen so viele Kugeln weg, wie ankamen</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Stahl</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Glas</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Holz</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Gummi</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Knete</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Sets the balls’ density, restitution, stiffness, look and sound</source>
        <translation>Legt Dichte, Stoßzahl, Steifigkeit, Aussehen und Klang der Kugeln fest</translation>
    </message>
    <message>
        <source>Balls %1 and %2 (bodies.%3 and bodies.%4) overlap.</source>
        <translation>Die Kugeln %1 und %2 (bodies.%3 und bodies.%4) überlappen sich.</translation>
    </message>
    <message>
        <source>Each collision keeps the momentum</source>
        <translation>Bei jedem Stoß bleibt der Impuls erhalten</translation>
    </message>
    <message>
        <source>You can also drag the corner of the box</source>
        <translation>Die Ecke des Kastens lässt sich auch ziehen</translation>
    </message>
    <message>
        <source>Width of the box</source>
        <translation>Breite des Kastens</translation>
    </message>
    <message>
        <source>Height of the box</source>
        <translation>Höhe des Kastens</translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <translation>Stoßzahl Wand</translation>
    </message>
    <message>
        <source>The share of its speed into a wall, or the floor, that a ball keeps</source>
        <translation>Der Anteil ihrer Geschwindigkeit senkrecht zur Wand oder zum Boden, den eine Kugel behält</translation>
    </message>
    <message>
        <source>Fills the box anew with so many balls</source>
        <translation>Füllt den Kasten neu mit so vielen Kugeln</translation>
    </message>
    <message>
        <source>Fills the box anew with balls of this radius</source>
        <translation>Füllt den Kasten neu mit Kugeln dieses Radius</translation>
    </message>
    <message>
        <source>Spread of the radii</source>
        <translation>Streuung der Radien</translation>
    </message>
    <message>
        <source>The share by which a new ball may be smaller; its mass follows its volume</source>
        <translation>Der Anteil, um den eine neue Kugel kleiner sein darf; ihre Masse folgt aus dem Volumen</translation>
    </message>
    <message>
        <source>Mass of the balls</source>
        <translation>Masse der Kugeln</translation>
    </message>
    <message>
        <source>Fills the box anew with balls of this mass</source>
        <translation>Füllt den Kasten neu mit Kugeln dieser Masse</translation>
    </message>
    <message>
        <source>Speed of the balls</source>
        <translation>Geschwindigkeit</translation>
    </message>
    <message>
        <source>Fills the box anew with balls at this root-mean-square speed</source>
        <translation>Füllt den Kasten neu mit Kugeln dieser quadratisch gemittelten Geschwindigkeit</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Flugdauer</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Wurfweite</translation>
    </message>
    <message>
        <source>%1 balls of radius %2 do not fit in this box: at most %3 do.</source>
        <translation>%1 Kugeln mit dem Radius %2 passen nicht in diesen Kasten, sondern höchstens %3.</translation>
    </message>
    <message>
        <source>Ball %1 (bodies.%2) lies outside the box, which is %3 wide and %4 high.</source>
        <translation>Kugel %1 (bodies.%2) liegt außerhalb des Kastens, der %3 breit und %4 hoch ist.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>The coefficient of friction, at the walls and between the balls</source>
        <translation>Die Reibungszahl an den Wänden und zwischen den Kugeln</translation>
    </message>
    <message>
        <source>Maxwell–Boltzmann</source>
        <translation>Maxwell-Boltzmann</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Ort</translation>
    </message>
    <message>
        <source>Spread of speeds</source>
        <translation>Verteilung von v</translation>
    </message>
    <message>
        <source>Share per m/s</source>
        <translation>Anteil pro m/s</translation>
    </message>
    <message>
        <source>Height of the first bounce</source>
        <translation>Höhe des ersten Sprungs</translation>
    </message>
    <message>
        <source>Pressure on the walls</source>
        <translation>Druck auf die Wände</translation>
    </message>
    <message>
        <source>Bouncing Balls</source>
        <translation>Springende Kugeln</translation>
    </message>
    <message>
        <source>The first bounce rises to e² times the drop</source>
        <translation>Der erste Sprung erreicht das e²-Fache der Fallhöhe</translation>
    </message>
    <message>
        <source>The pressure is that of a gas of hard discs</source>
        <translation>Der Druck ist der eines Gases aus harten Scheiben</translation>
    </message>
    <message>
        <source>A steady force on each ball</source>
        <translation>Eine konstante Kraft auf jede Kugel</translation>
    </message>
    <message>
        <source>Set by the wind tool, for as long as you hold the pointer down</source>
        <translation>Kommt vom Windwerkzeug, solange die Maustaste gedrückt ist</translation>
    </message>
    <message>
        <source>Density of the balls</source>
        <translation>Dichte der Kugeln</translation>
    </message>
    <message>
        <source>Water has 1000 kg/m³</source>
        <translation>Wasser hat 1000 kg/m³</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Gewichtskraft</translation>
    </message>
    <message>
        <source>Gravity pulls each ball down with the force mg</source>
        <translation>Die Schwerkraft zieht jede Kugel mit der Kraft mg nach unten</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Wind</translation>
    </message>
    <message>
        <source>The steady wind that is set below</source>
        <translation>Der gleichmäßige Wind, der unten eingestellt ist</translation>
    </message>
    <message>
        <source>Air and water resist with a force that grows as the square of the speed</source>
        <translation>Luft und Wasser bremsen mit einer Kraft, die mit dem Quadrat der Geschwindigkeit wächst</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Auftrieb</translation>
    </message>
    <message>
        <source>Air and water push up with the weight of what a ball displaces</source>
        <translation>Luft und Wasser drücken mit der Gewichtskraft dessen nach oben, was eine Kugel verdrängt</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Anziehung</translation>
    </message>
    <message>
        <source>The balls pull on each other, as strongly as is set below</source>
        <translation>Die Kugeln ziehen sich so stark an, wie unten eingestellt</translation>
    </message>
    <message>
        <source>Same force on all (wrong!)</source>
        <translation>Gleiche Kraft für alle (falsch!)</translation>
    </message>
    <message>
        <source>The classic mistake: every ball gets the weight of the heaviest</source>
        <translation>Der klassische Fehler: Jede Kugel erhält die Gewichtskraft der schwersten</translation>
    </message>
    <message>
        <source>Wind to the right</source>
        <translation>Wind nach rechts</translation>
    </message>
    <message>
        <source>Wind upwards</source>
        <translation>Wind nach oben</translation>
    </message>
    <message>
        <source>Gust to the right</source>
        <translation>Bö nach rechts</translation>
    </message>
    <message>
        <source>Gust upwards</source>
        <translation>Bö nach oben</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Luftdichte</translation>
    </message>
    <message>
        <source>1.225 kg/m³ at sea level, and 0 in a vacuum</source>
        <translation>1,225 kg/m³ auf Meereshöhe und 0 im Vakuum</translation>
    </message>
    <message>
        <source>Water density</source>
        <translation>Wasserdichte</translation>
    </message>
    <message>
        <source>1000 kg/m³ for fresh water, and 1240 in the Dead Sea</source>
        <translation>1000 kg/m³ bei Süßwasser und 1240 im Toten Meer</translation>
    </message>
    <message>
        <source>Water level</source>
        <translation>Wasserstand</translation>
    </message>
    <message>
        <source>0 for no water; you can also drag its handle on the left wall</source>
        <translation>0 für kein Wasser; der Griff an der linken Wand lässt sich auch ziehen</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Widerstandsbeiwert</translation>
    </message>
    <message>
        <source>About 0.47 for a smooth ball</source>
        <translation>Etwa 0,47 für eine glatte Kugel</translation>
    </message>
    <message>
        <source>Attraction, G</source>
        <translation>Anziehung, G</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>Massen</translation>
    </message>
    <message>
        <source>Type each ball’s mass, or let it follow the ball’s size</source>
        <translation>Die Masse jeder Kugel eingeben oder aus ihrer Größe berechnen lassen</translation>
    </message>
    <message>
        <source>As typed</source>
        <translation>Wie eingegeben</translation>
    </message>
    <message>
        <source>By density</source>
        <translation>Nach Dichte</translation>
    </message>
    <message>
        <source>10 kg per m of radius</source>
        <translation>10 kg pro m Radius</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Endgeschwindigkeit</translation>
    </message>
    <message>
        <source>Floating depth</source>
        <translation>Eintauchtiefe</translation>
    </message>
    <message>
        <source>Heavy or light, a ball falls in √(2h/g)</source>
        <translation>Ob schwer oder leicht: Eine Kugel fällt in √(2h/g)</translation>
    </message>
    <message>
        <source>At terminal speed, drag balances the other forces</source>
        <translation>Bei Endgeschwindigkeit gleicht der Widerstand die übrigen Kräfte aus</translation>
    </message>
    <message>
        <source>A floating ball displaces its own weight</source>
        <translation>Eine schwimmende Kugel verdrängt ihr eigenes Gewicht</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>%1 of the runs could not be made. At %2: %3</source>
        <translation>Nicht mögliche Durchläufe: %1. Bei %2: %3</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Kinetische Energie</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Measured restitution</source>
        <translation>Gemessene Stoßzahl</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Für %1</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Kraftstoß</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 über %2</translation>
    </message>
    <message>
        <source>Data as CSV or workbook…</source>
        <translation>Daten als CSV oder Arbeitsmappe…</translation>
    </message>
    <message>
        <source>Export all charts into a new folder in…</source>
        <translation>Alle Diagramme exportieren: neuer Ordner in…</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Diagramm: %1</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Diesen Durchlauf merken</translation>
    </message>
    <message>
        <source>Forget the kept runs</source>
        <translation>Gemerkte Durchläufe verwerfen</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 bis %3</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Mittelwert</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Slope of the line</source>
        <translation>Steigung der Geraden</translation>
    </message>
    <message>
        <source>Bend of the parabola</source>
        <translation>Krümmung der Parabel</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>No run got far enough to measure this. Try a longer duration, or another measure.</source>
        <translation>Kein Durchlauf kam weit genug, um das zu messen. Eine längere Dauer oder eine andere Messgröße wählen.</translation>
    </message>
    <message>
        <source>Load a run of the sweep</source>
        <translation>Durchlauf der Messreihe laden</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Theorie</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MiB. Forget the kept runs, or use fewer bodies.</source>
        <translation>Die Datei wäre größer als die erlaubten %1 MiB. Die gemerkten Durchläufe verwerfen oder weniger Körper verwenden.</translation>
    </message>
    <message>
        <source>Changes during the run</source>
        <translation>Änderungen während des Durchlaufs</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Daten</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>The table would have %1 rows, and a workbook holds at most %2. Use a longer step, or CSV.</source>
        <translation>Die Tabelle hätte %1 Zeilen, eine Arbeitsmappe fasst höchstens %2. Einen größeren Zeitabstand oder CSV wählen.</translation>
    </message>
    <message>
        <source>True mg</source>
        <translation>Richtig: mg</translation>
    </message>
    <message>
        <source>WRONG: the same weight for every ball</source>
        <translation>FALSCH: gleiche Gewichtskraft für alle Kugeln</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ein</translation>
    </message>
    <message>
        <source>off</source>
        <translation>aus</translation>
    </message>
    <message>
        <source>changed during the run</source>
        <translation>im Durchlauf geändert</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Gemessen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Model checks</source>
        <translation>Modelltests</translation>
    </message>
    <message>
        <source>Only a number can be swept, and “%1” is a choice.</source>
        <translation>In einer Messreihe lässt sich nur eine Zahl variieren, und „%1“ ist eine Auswahl.</translation>
    </message>
    <message>
        <source>Number of runs</source>
        <translation>Anzahl der Durchläufe</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Gezeigte Inhalte</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>Diesen Schritt löschen</translation>
    </message>
    <message>
        <source>Order of the steps</source>
        <translation>Reihenfolge der Schritte</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Erklärung</translation>
    </message>
    <message>
        <source>The right answer, in the reason</source>
        <translation>Die richtige Antwort, in der Erklärung</translation>
    </message>
    <message>
        <source>The moment that it runs to</source>
        <translation>Der Zeitpunkt, bis zu dem es läuft</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Antwortart</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Antworten</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Laufen bis</translation>
    </message>
    <message>
        <source>Running the steps…</source>
        <translation>Schritte werden berechnet…</translation>
    </message>
    <message>
        <source>My answers</source>
        <translation>Meine Antworten</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dein Name</translation>
    </message>
    <message>
        <source>Make your prediction first.</source>
        <translation>Gib zuerst deine Vorhersage ab.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Neue Lektion</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Zum nächsten oder vorigen Bedienelement</translation>
    </message>
    <message>
        <source>Play or pause, or press the button that has the focus</source>
        <translation>Start oder Pause, oder die Schaltfläche mit dem Fokus drücken</translation>
    </message>
    <message>
        <source>In the scene</source>
        <translation>In der Szene</translation>
    </message>
    <message>
        <source>Pick the next or the previous ball</source>
        <translation>Die nächste oder vorige Kugel auswählen</translation>
    </message>
    <message>
        <source>Pick a partner for it</source>
        <translation>Einen Partner für sie auswählen</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Sie verschieben</translation>
    </message>
    <message>
        <source>Change its velocity</source>
        <translation>Ihre Geschwindigkeit ändern</translation>
    </message>
    <message>
        <source>Follow it, or stop following</source>
        <translation>Ihr folgen oder nicht mehr folgen</translation>
    </message>
    <message>
        <source>Add a ball, or delete the picked one</source>
        <translation>Eine Kugel hinzufügen oder die ausgewählte löschen</translation>
    </message>
    <message>
        <source>Take the next end of the ruler or the protractor, to move it like a ball</source>
        <translation>Das nächste Ende von Lineal oder Winkelmesser greifen, um es wie eine Kugel zu verschieben</translation>
    </message>
    <message>
        <source>Pick nothing</source>
        <translation>Auswahl aufheben</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Die Ansicht verschieben</translation>
    </message>
    <message>
        <source>In a chart</source>
        <translation>In einem Diagramm</translation>
    </message>
    <message>
        <source>Read the values</source>
        <translation>Werte ablesen</translation>
    </message>
    <message>
        <source>Measure a stretch of the nearest curve</source>
        <translation>Einen Abschnitt der nächstgelegenen Kurve ausmessen</translation>
    </message>
    <message>
        <source>Go to that moment</source>
        <translation>Zu diesem Zeitpunkt springen</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, or see it all</source>
        <translation>Vergrößern, verkleinern oder alles zeigen</translation>
    </message>
    <message>
        <source>Hide or show a curve</source>
        <translation>Eine Kurve aus- oder einblenden</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>Beim Präsentieren</translation>
    </message>
    <message>
        <source>Play or pause, or go on with the lesson</source>
        <translation>Start oder Pause, oder die Lektion fortsetzen</translation>
    </message>
    <message>
        <source>Go back to the start, or to the previous step</source>
        <translation>Zurück zum Anfang oder zum vorigen Schritt</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Präsentation beenden</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Tastenkürzel</translation>
    </message>
    <message>
        <source>The run has given no value for this, so the answer cannot be judged.</source>
        <translation>Der Durchlauf hat dafür keinen Wert geliefert. Die Antwort lässt sich daher nicht bewerten.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Richtig.</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation>Nicht ganz. Die Antwort lautet: %1</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>Geschwindigkeitspfeile</translation>
    </message>
    <message>
        <source>Acceleration arrows</source>
        <translation>Beschleunigungspfeile</translation>
    </message>
    <message>
        <source>Components of the arrows</source>
        <translation>Komponenten der Pfeile</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>Kraftpfeile</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>Strobe images</source>
        <translation>Stroboskopbilder</translation>
    </message>
    <message>
        <source>Colour by speed</source>
        <translation>Farbe nach Geschwindigkeit</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Orbit of the picked body</source>
        <translation>Bahn des ausgewählten Körpers</translation>
    </message>
    <message>
        <source>Equal areas in equal times</source>
        <translation>Gleiche Flächen in gleichen Zeiten</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>Abstand vom Ursprung</translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation>Anzahl der Stöße</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Arbeitsblatt</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Name: %1   Datum: %2</translation>
    </message>
    <message>
        <source>My prediction: %1</source>
        <translation>Meine Vorhersage: %1</translation>
    </message>
    <message>
        <source>Because: %1</source>
        <translation>Begründung: %1</translation>
    </message>
    <message>
        <source>What I saw: %1</source>
        <translation>Meine Beobachtung: %1</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Lösungsblatt</translation>
    </message>
    <message>
        <source>%1, to within %2%</source>
        <translation>%1, auf %2&#xa0;% genau</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>Richtig: %1 von %2</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Nicht beantwortet</translation>
    </message>
    <message>
        <source>Time: %1. Bodies: %2. Collisions: %3.</source>
        <translation>Zeit: %1. Körper: %2. Stöße: %3.</translation>
    </message>
    <message>
        <source>Picked: %1.</source>
        <translation>Ausgewählt: %1.</translation>
    </message>
    <message>
        <source>%1 is at x %2, y %3. Its velocity is x %4, y %5.</source>
        <translation>%1 ist bei x %2, y %3. Die Geschwindigkeit ist x %4, y %5.</translation>
    </message>
    <message>
        <source>%1: starts at %2 and ends at %3; lowest %4, highest %5.</source>
        <translation>%1: beginnt bei %2 und endet bei %3; Minimum %4, Maximum %5.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <comment>the lab about orbits</comment>
        <translation>Gravitation</translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation>Die Antwort lautet: %1</translation>
    </message>
    <message>
        <source>Rise %1</source>
        <translation>Steighöhe %1</translation>
    </message>
    <message>
        <source>Running: %1%, about %2 left</source>
        <translation>Läuft: %1&#xa0;%, noch etwa %2</translation>
    </message>
    <message>
        <source>Save your answers to “%1”?</source>
        <translation>Antworten zu „%1“ speichern?</translation>
    </message>
    <message>
        <source>One of the choices has no words yet.</source>
        <translation>Eine der Antworten hat noch keinen Text.</translation>
    </message>
    <message>
        <source>%1 stands for no value, so pupils will see it as it is.</source>
        <translation>%1 steht für keinen Wert und wird deshalb unverändert angezeigt.</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Auf %1</translation>
    </message>
    <message>
        <source>The run has reached %1, and at this pace it would need more than a month to reach %2. Choose a shorter time, fewer bodies or milder settings.</source>
        <translation>Der Lauf ist bei %1 und bräuchte in diesem Tempo mehr als einen Monat bis %2. Eine kürzere Zeit, weniger Körper oder mildere Einstellungen helfen.</translation>
    </message>
    <message>
        <source>%1: “%2” is the experiment file itself, which would be overwritten.</source>
        <translation>%1: „%2“ ist die Experimentdatei selbst und würde überschrieben.</translation>
    </message>
    <message>
        <source>The file may have changed on disk since it was opened or last saved.</source>
        <translation>Die Datei wurde seit dem Öffnen oder letzten Speichern möglicherweise geändert.</translation>
    </message>
    <message>
        <source>The file has changed on disk since it was opened or last saved.</source>
        <translation>Die Datei wurde seit dem Öffnen oder letzten Speichern geändert.</translation>
    </message>
    <message>
        <source>The file no longer exists on disk.</source>
        <translation>Die Datei ist nicht mehr vorhanden.</translation>
    </message>
    <message>
        <source>Overwrite “%1”?</source>
        <translation>„%1“ überschreiben?</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>A backslash in text must be doubled, as in C:\\data.</source>
        <translation>Ein Backslash im Text muss verdoppelt werden, wie in C:\\data.</translation>
    </message>
    <message>
        <source>Comments are not allowed.</source>
        <translation>Kommentare sind nicht erlaubt.</translation>
    </message>
    <message>
        <source>Text must be in straight double quotation marks, not in typographic or single ones.</source>
        <translation>Text muss in geraden doppelten Anführungszeichen stehen, nicht in typografischen oder einfachen.</translation>
    </message>
    <message>
        <source>A closing quotation mark is missing, or the text contains a line break or a tab.</source>
        <translation>Ein schließendes Anführungszeichen fehlt, oder der Text enthält einen Zeilenumbruch oder Tabulator.</translation>
    </message>
    <message>
        <source>The file ends before all brackets are closed.</source>
        <translation>Die Datei endet, bevor alle Klammern geschlossen sind.</translation>
    </message>
    <message>
        <source>A comma must not follow the last item.</source>
        <translation>Nach dem letzten Eintrag darf kein Komma stehen.</translation>
    </message>
    <message>
        <source>A number with a decimal comma must be in quotation marks.</source>
        <translation>Eine Zahl mit Dezimalkomma muss in Anführungszeichen stehen.</translation>
    </message>
    <message>
        <source>The character “%1” (U+%2) is not expected here. Keys and text need quotation marks.</source>
        <translation>Das Zeichen „%1“ (U+%2) wird hier nicht erwartet. Schlüssel und Text brauchen Anführungszeichen.</translation>
    </message>
    <message>
        <source>A comma, a colon, a value or a closing bracket is missing.</source>
        <translation>Ein Komma, ein Doppelpunkt, ein Wert oder eine schließende Klammer fehlt.</translation>
    </message>
    <message>
        <source>This is not valid JSON. %1</source>
        <translation>Das ist kein gültiges JSON. %1</translation>
    </message>
    <message>
        <source>There are more than %1 items.</source>
        <translation>Es gibt mehr als %1 Einträge.</translation>
    </message>
    <message>
        <source>Only the sign differs. The question asks for a magnitude, which is never negative.</source>
        <translation>Nur das Vorzeichen weicht ab. Gefragt ist ein Betrag, und der ist nie negativ.</translation>
    </message>
    <message>
        <source>Only the sign differs. Check which direction counts as positive.</source>
        <translation>Nur das Vorzeichen weicht ab. Prüfe, welche Richtung als positiv zählt.</translation>
    </message>
    <message>
        <source>“%1” is not a number with one of these units: %2.</source>
        <translation>„%1“ ist keine Zahl mit einer dieser Einheiten: %2.</translation>
    </message>
    <message>
        <source>the directory %1 does not exist</source>
        <translation>Das Verzeichnis %1 existiert nicht</translation>
    </message>
    <message>
        <source>the temporary directory %1 is full</source>
        <translation>Das temporäre Verzeichnis %1 ist voll</translation>
    </message>
    <message>
        <source>the temporary directory %1 cannot be used (%2)</source>
        <translation>Das temporäre Verzeichnis %1 ist nicht nutzbar (%2)</translation>
    </message>
    <message>
        <source>Individual steps, tree</source>
        <translation>Individuelle Schritte, Baum</translation>
    </message>
    <message>
        <source>Individual steps, direct sum</source>
        <translation>Individuelle Schritte, direkte Summe</translation>
    </message>
    <message>
        <source>Planets and asteroids</source>
        <translation>Planeten, Asteroiden</translation>
    </message>
    <message>
        <source>No body’s orbital energy changes unless other bodies disturb it</source>
        <translation>Keine Bahnenergie ändert sich, solange andere Körper nicht stören</translation>
    </message>
    <message>
        <source>The search for a collision timed out at %1. Search again to continue from there.</source>
        <translation>Die Zeit für die Suche nach einem Stoß ist bei %1 abgelaufen. Eine neue Suche macht dort weiter.</translation>
    </message>
    <message>
        <source>No collision was found up to %1.</source>
        <translation>Bis %1 wurde kein Stoß gefunden.</translation>
    </message>
    <message>
        <source>No collision was found before this moment.</source>
        <translation>Vor diesem Zeitpunkt wurde kein Stoß gefunden.</translation>
    </message>
    <message>
        <source>Impetus was not closed properly. There is unsaved work from %1.</source>
        <translation>Impetus wurde nicht richtig beendet. Es gibt nicht gespeicherte Arbeit vom %1.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Nicht gespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>Nächstes Mal fragen</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Cannot place the balls (count: %1) without overlap in a box of width %2 and height %3.</source>
        <translation>Die Kugeln (Anzahl: %1) lassen sich nicht ohne Überlappung in einem Kasten der Breite %2 und der Höhe %3 platzieren.</translation>
    </message>
    <message>
        <source>Other observables</source>
        <translation>Weitere Messgrößen</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 erfordert %2.</translation>
    </message>
    <message>
        <source>Could not print “%1”.</source>
        <translation>„%1“ konnte nicht gedruckt werden.</translation>
    </message>
    <message>
        <source>The body at time %1 is listed after a later one. Add bodies in order of time.</source>
        <translation>Der Körper zur Zeit %1 steht nach einem späteren. Körper müssen in zeitlicher Reihenfolge hinzugefügt werden.</translation>
    </message>
    <message>
        <source>The format version is %1; the minimum is 1.</source>
        <translation>Die Formatversion ist %1; das Minimum ist 1.</translation>
    </message>
    <message>
        <source>The file contains at least %1 bodies in total; the maximum is %2.</source>
        <translation>Die Datei enthält insgesamt mindestens %1 Körper; das Maximum ist %2.</translation>
    </message>
    <message>
        <source>The file contains more than %1 JSON values.</source>
        <translation>Die Datei enthält mehr als %1 JSON-Werte.</translation>
    </message>
    <message>
        <source>The array has %1 elements; the maximum is %2.</source>
        <translation>Die Liste hat %1 Elemente; das Maximum ist %2.</translation>
    </message>
    <message>
        <source>The language “%1” is not supported. The supported languages are %2.</source>
        <translation>Die Sprache „%1“ wird nicht unterstützt. Unterstützt werden %2.</translation>
    </message>
    <message>
        <source>The mass of ball %1 is too small (%2): the largest mass (%3) may be at most %4 times as large.</source>
        <translation>Die Masse von Kugel %1 ist zu klein (%2): Die größte Masse (%3) darf höchstens %4-mal so groß sein.</translation>
    </message>
    <message>
        <source>The radius of ball %1 (%2) must be less than the string length (%3).</source>
        <translation>Der Radius von Kugel %1 (%2) muss kleiner sein als die Fadenlänge (%3).</translation>
    </message>
    <message>
        <source>The stretch must be 0 or at least %1, not %2.</source>
        <translation>Die Dehnung muss 0 oder mindestens %1 sein, nicht %2.</translation>
    </message>
    <message>
        <source>The overlap of balls %1 and %2 (%3) exceeds the smaller radius. Increase Young’s modulus or decrease the initial angle.</source>
        <translation>Die Überlappung der Kugeln %1 und %2 (%3) überschreitet den kleineren Radius. Den Elastizitätsmodul erhöhen oder den Anfangswinkel verringern.</translation>
    </message>
    <message>
        <source>The impact solver did not converge in %1 iterations at restitution %2: the strings prevent the balls from separating.</source>
        <translation>Die Stoßberechnung ist bei Stoßzahl %2 nach %1 Iterationen nicht konvergiert: Die Fäden verhindern, dass sich die Kugeln trennen.</translation>
    </message>
    <message>
        <source>Ball %1 (bodies.%2, mass %3) is too light for these forces: it would reach its terminal speed in less than %4.</source>
        <translation>Kugel %1 (bodies.%2, Masse %3) ist zu leicht für diese Kräfte: Sie würde ihre Endgeschwindigkeit in weniger als %4 erreichen.</translation>
    </message>
    <message>
        <source>Three bodies meet at one point (bodies.%1, bodies.%2 and bodies.%3), where Newton’s law is singular. Increase softening (%4), or set collisions to merge or bounce.</source>
        <translation>Drei Körper treffen sich in einem Punkt (bodies.%1, bodies.%2 und bodies.%3), in dem Newtons Gesetz singulär ist. softening (%4) vergrößern oder collisions auf merge oder bounce setzen.</translation>
    </message>
    <message>
        <source>Too many collisions among %1 bodies within one step. Decrease their radii or time_step.</source>
        <translation>Zu viele Stöße zwischen %1 Körpern in einem Schritt. Ihre Radien oder time_step verkleinern.</translation>
    </message>
    <message>
        <source>The adaptive method takes at most %1 bodies, but there are %2. Set integrator to auto.</source>
        <translation>Das adaptive Verfahren erlaubt höchstens %1 Körper, es sind aber %2. integrator auf auto setzen.</translation>
    </message>
    <message>
        <source>The position or velocity of bodies.%1 exceeds 1e90. Decrease time_step or increase softening.</source>
        <translation>Der Ort oder die Geschwindigkeit von bodies.%1 überschreitet 1e90. time_step verkleinern oder softening vergrößern.</translation>
    </message>
    <message>
        <source>Ball %1 is too soft: the overlap at its lower contact (%2) exceeds the maximum. Increase Young’s modulus or decrease the drop height.</source>
        <translation>Kugel %1 ist zu weich: Die Überlappung an ihrem unteren Kontakt (%2) überschreitet das Maximum. Den Elastizitätsmodul erhöhen oder die Fallhöhe verringern.</translation>
    </message>
    <message>
        <source>The mass of %1 is too small (%2): the total mass above it (%3) may be at most %4 times as large.</source>
        <translation>Die Masse von %1 ist zu klein (%2): Die Gesamtmasse darüber (%3) darf höchstens %4-mal so groß sein.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of %1 × %2 pixels.</source>
        <translation>Für ein Bild mit %1 × %2 Pixeln reicht der Arbeitsspeicher nicht aus.</translation>
    </message>
    <message>
        <source>Velocity along the arc</source>
        <translation>Geschwindigkeit entlang des Bogens</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Resultierende Kraft</translation>
    </message>
    <message>
        <source>Distance between the picked pair</source>
        <translation>Abstand des gewählten Paars</translation>
    </message>
    <message>
        <source>This lab takes from %1 to %2 bodies, not %3.</source>
        <translation>Dieses Labor erlaubt %1 bis %2 Körper, nicht %3.</translation>
    </message>
    <message>
        <source>This step refers to %1. Change its question or text before you remove that body.</source>
        <translation>Dieser Schritt bezieht sich auf %1. Vor dem Entfernen dieses Körpers muss die Frage oder der Text geändert werden.</translation>
    </message>
    <message>
        <source>That body no longer exists.</source>
        <translation>Dieser Körper existiert nicht mehr.</translation>
    </message>
    <message>
        <source>There is no bodies.%1, because the scene is empty.</source>
        <translation>Es gibt kein bodies.%1, da die Szene leer ist.</translation>
    </message>
    <message>
        <source>The row interval (%1) must be greater than 0.</source>
        <translation>Das Zeilenintervall (%1) muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>At a row interval of %1, the table would have %2 rows; the maximum is %3.</source>
        <translation>Bei einem Zeilenintervall von %1 hätte die Tabelle %2 Zeilen; das Maximum ist %3.</translation>
    </message>
    <message>
        <source>The lab “%1” does not support this edit during a run (time: %2).</source>
        <translation>Das Labor „%1“ unterstützt diese Änderung während eines Durchlaufs nicht (time: %2).</translation>
    </message>
    <message>
        <source>The key “lesson” is allowed only in the root object.</source>
        <translation>Der Schlüssel „lesson“ ist nur im Wurzelobjekt zulässig.</translation>
    </message>
    <message>
        <source>The JSON nesting depth exceeds the maximum of %1.</source>
        <translation>Die JSON-Verschachtelungstiefe überschreitet das Maximum von %1.</translation>
    </message>
    <message>
        <source>The string has %1 characters; the maximum is %2.</source>
        <translation>Die Zeichenkette hat %1 Zeichen; das Maximum ist %2.</translation>
    </message>
    <message>
        <source>A question requires at least 2 choices (found: %1), and exactly 1 with “right” set to true (found: %2).</source>
        <translation>Eine Frage braucht mindestens 2 Antworten zur Auswahl (gefunden: %1) und genau 1, bei der „right“ auf true gesetzt ist (gefunden: %2).</translation>
    </message>
    <message>
        <source>%1 and %2 (bodies.%3 and bodies.%4) are at the same point, where the gravitational force is singular. Change x or y of one body, or set softening to a positive value.</source>
        <translation>%1 und %2 (bodies.%3 und bodies.%4) liegen im selben Punkt, in dem die Gravitationskraft singulär ist. x oder y eines Körpers ändern oder softening auf einen positiven Wert setzen.</translation>
    </message>
    <message>
        <source>The parameters generate an invalid value for %1. %2: %3</source>
        <translation>Die Parameter erzeugen einen ungültigen Wert für %1. %2: %3</translation>
    </message>
    <message>
        <source>Body %1 (bodies.%2) is at rest, so it has no direction. Set its speed first.</source>
        <translation>Körper %1 (bodies.%2) ruht und hat daher keine Richtung. Zuerst den Betrag der Geschwindigkeit festlegen.</translation>
    </message>
    <message>
        <source>Impetus: mechanics labs for the classroom.

%1

With no command, the window opens. &quot;list&quot; shows the labs with their presets,
parameters, charts and measures. &quot;run&quot; computes an experiment, with no display.
&quot;sweep&quot; runs it COUNT times, with one setting going from FROM to TO. By default
it varies the first slider over its range, and measures the first readout.
SOURCE is an experiment file, a lab (stack) or a preset (stack/two-ideal).

  --play            Start the run as the window opens.
  --language CODE   Use en, de, es, fr, pt_BR or zh_CN. It works with every command.
  --set KEY=VALUE   Set a parameter, or a body&apos;s field: bodies.1.mass=0.05.
                    Values are in SI units unless they name one: &quot;height=75 cm&quot;.
                    Bodies are counted from 0.
  --until T         Run for T seconds, and not for the experiment&apos;s duration.
  --json            Print JSON, with every number at full precision.
  --every DT        Put DT seconds between the rows of --data.
  --data OUT        Write the numbers. OUT ends in .csv or .xlsx.
  --chart ID=OUT    Draw a chart. OUT ends in .png, .svg or .pdf.
                    ID is a chart, an observable such as bodies.0.speed, or
                    Y:X for one observable against another. Without ID=, it
                    is the experiment&apos;s first chart.
  --column ID       Choose an observable as a column of --data.
  --scene OUT       Draw the scene at the end of the run, likewise.
  --animation OUT   Draw the run as an animation. OUT ends in .gif or .png.
  --report OUT.pdf  Write the scene, settings, checks and charts on two pages.
  --save OUT.json   Save the experiment, with what --set has changed.

Exit status: 0 done; 1 an output could not be written, or the run could not go
on; 2 bad input.</source>
        <translation>Impetus: Mechanik-Labore für den Unterricht.

%1

Ohne Befehl öffnet sich das Fenster. „list“ zeigt die Labore mit ihren
Demoversuchen, Parametern, Diagrammen und Messgrößen. „run“ berechnet ein
Experiment ohne Bildschirm. „sweep“ führt es COUNT-mal aus, wobei eine
Einstellung von FROM bis TO läuft. Standardmäßig variiert es den ersten Regler
über seinen Bereich und misst den Wert der ersten Messwertanzeige. SOURCE ist
eine Experimentdatei, ein Labor (stack) oder ein Demoversuch (stack/two-ideal).

  --play            Den Durchlauf beim Öffnen des Fensters starten.
  --language CODE   en, de, es, fr, pt_BR oder zh_CN. Gilt für jeden Befehl.
  --set KEY=VALUE   Parameter oder Feld eines Körpers: bodies.1.mass=0.05.
                    Werte in SI-Einheiten oder mit Einheit: &quot;height=75 cm&quot;.
                    Körper werden ab 0 gezählt.
  --until T         T Sekunden lang rechnen statt für die Dauer des Experiments.
  --json            JSON ausgeben, alle Zahlen mit voller Genauigkeit.
  --every DT        DT Sekunden Abstand zwischen den Zeilen von --data.
  --data OUT        Die Zahlen schreiben. OUT endet auf .csv oder .xlsx.
  --chart ID=OUT    Ein Diagramm zeichnen. OUT endet auf .png, .svg oder .pdf.
                    ID ist ein Diagramm, eine Messgröße wie bodies.0.speed oder
                    Y:X für eine Messgröße über einer anderen. Ohne ID= wird
                    das erste Diagramm des Experiments gezeichnet.
  --column ID       Wählt eine Messgröße als Spalte von --data.
  --scene OUT       Ebenso die Szene am Ende des Durchlaufs zeichnen.
  --animation OUT   Den Durchlauf als Animation. OUT endet auf .gif oder .png.
  --report OUT.pdf  Szene, Einstellungen, Tests und Diagramme auf zwei Seiten.
  --save OUT.json   Das Experiment samt den Änderungen durch --set speichern.

Exit-Status: 0 fertig; 1 eine Ausgabe ließ sich nicht schreiben oder der
Durchlauf nicht fortsetzen; 2 fehlerhafte Eingabe.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Diagramm</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>The experiment has changed. Sweep again.</source>
        <translation>Das Experiment wurde geändert. Die Messreihe erneut aufnehmen.</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Animation exportieren</translation>
    </message>
    <message>
        <source>Animated PNG (%1)</source>
        <translation>Animiertes PNG (%1)</translation>
    </message>
    <message>
        <source>Drawing the animation…</source>
        <translation>Animation wird gezeichnet…</translation>
    </message>
    <message>
        <source>Label and range</source>
        <translation>Beschriftung und Bereich</translation>
    </message>
    <message>
        <source>Order of the controls</source>
        <translation>Reihenfolge der Bedienelemente</translation>
    </message>
    <message>
        <source>Write your answer first.</source>
        <translation>Schreibe zuerst deine Antwort.</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>Gemerkte Durchläufe</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>“%1” is the id of one of the lab’s own charts. Choose another.</source>
        <translation>„%1“ ist die ID eines Diagramms, das zum Labor gehört. Bitte eine andere wählen.</translation>
    </message>
    <message>
        <source>The keys “choices”, “number” and “written” are mutually exclusive.</source>
        <translation>Die Schlüssel „choices“, „number“ und „written“ schließen einander aus.</translation>
    </message>
    <message>
        <source>Your answer is recorded.</source>
        <translation>Deine Antwort ist festgehalten.</translation>
    </message>
    <message>
        <source>Compare your answer with this one:</source>
        <translation>Vergleiche deine Antwort mit dieser:</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Messwertanzeigen</translation>
    </message>
    <message>
        <source>Spread of heights</source>
        <translation>Verteilung der Höhen</translation>
    </message>
    <message>
        <source>Share per m</source>
        <translation>Anteil pro m</translation>
    </message>
    <message>
        <source>Barometric law</source>
        <translation>Barometrische Höhenformel</translation>
    </message>
    <message>
        <source>The real one is far too weak to see: 6.7 × 10⁻¹¹ N·m²/kg²</source>
        <translation>Die echte ist viel zu schwach, um sie zu sehen: 6,7 · 10⁻¹¹ N·m²/kg²</translation>
    </message>
    <message>
        <source>Range in a vacuum</source>
        <translation>Wurfweite im Vakuum</translation>
    </message>
    <message>
        <source>The gravitational constant: 6.6743 × 10⁻¹¹ N·m²/kg² in our universe</source>
        <translation>Die Gravitationskonstante: 6,6743 · 10⁻¹¹ N·m²/kg² in unserem Universum</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Speed against distance</source>
        <translation>Geschwindigkeit über dem Abstand</translation>
    </message>
    <message>
        <source>Body %1 (bodies.%2) has no orbit. That needs G above 0, and a body with a mass at another position.</source>
        <translation>Körper %1 (bodies.%2) hat keine Umlaufbahn. Dazu muss G größer als 0 sein, und an einem anderen Ort muss sich ein Körper mit Masse befinden.</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>Große Halbachse</translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation>Umlaufdauer</translation>
    </message>
    <message>
        <source>“%1” is a choice, so it has no slider range.</source>
        <translation>„%1“ ist eine Auswahl und hat daher keinen Reglerbereich.</translation>
    </message>
    <message>
        <source>The slider’s minimum (%1) must be less than its maximum (%2).</source>
        <translation>Das Minimum des Reglers (%1) muss kleiner sein als sein Maximum (%2).</translation>
    </message>
    <message>
        <source>The minimum of a logarithmic slider (%1) must be greater than 0.</source>
        <translation>Das Minimum eines logarithmischen Reglers (%1) muss größer als 0 sein.</translation>
    </message>
    <message>
        <source>A chart takes from 1 to %1 curves, not %2.</source>
        <translation>Ein Diagramm erlaubt 1 bis %1 Kurven, nicht %2.</translation>
    </message>
    <message>
        <source>A chart has two vertical axes, but these curves have %1 different units.</source>
        <translation>Ein Diagramm hat zwei y-Achsen, aber diese Kurven haben %1 verschiedene Einheiten.</translation>
    </message>
    <message>
        <source>A demonstration takes at most %1 controls, %2 charts and %3 readouts. Unpin one first.</source>
        <translation>Ein Demoversuch erlaubt höchstens %1 Bedienelemente, %2 Diagramme und %3 Messwertanzeigen. Bitte zuerst ein angeheftetes Element lösen.</translation>
    </message>
    <message>
        <source>%1 (right axis)</source>
        <translation>%1 (rechte Achse)</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Potenzielle Energie</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Gesamtenergie</translation>
    </message>
    <message>
        <source>Lost energy</source>
        <translation>Energieverluste</translation>
    </message>
    <message>
        <source>Total momentum, x</source>
        <translation>Gesamtimpuls, x</translation>
    </message>
    <message>
        <source>Total momentum, y</source>
        <translation>Gesamtimpuls, y</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Energiebalken</translation>
    </message>
    <message>
        <source>Path in a vacuum</source>
        <translation>Bahn im Vakuum</translation>
    </message>
    <message>
        <source>Line of aim</source>
        <translation>Visierlinie</translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation>Einfarbig</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Basketball</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Tennisball</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Fußball</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation>Wasserball</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Affe</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sonne</translation>
    </message>
    <message>
        <source>Earth with a cannon</source>
        <translation>Erde mit Kanone</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>“%1” builds all bodies anew. That would replace the ones that were placed by hand.</source>
        <translation>„%1“ erzeugt alle Körper neu. Die von Hand platzierten würden dabei ersetzt.</translation>
    </message>
    <message>
        <source>“%1” is not a valid chart id. Use up to 40 characters from a–z, 0–9, _ and -, starting with a letter.</source>
        <translation>„%1“ ist keine gültige Diagramm-ID. Erlaubt sind bis zu 40 Zeichen aus a–z, 0–9, _ und -, mit einem Buchstaben am Anfang.</translation>
    </message>
    <message>
        <source>Circular orbit around %1</source>
        <translation>Kreisbahn um %1</translation>
    </message>
    <message>
        <source>Height above the floor</source>
        <translation>Höhe über dem Boden</translation>
    </message>
    <message>
        <source>Gap between two balls</source>
        <translation>Lücke zwischen zwei Kugeln</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Kept run</source>
        <translation>Gemerkter Durchlauf</translation>
    </message>
    <message>
        <source>A point does not rotate, so this must be 0.</source>
        <translation>Ein Punkt dreht sich nicht, daher muss dies 0 sein.</translation>
    </message>
    <message>
        <source>A fixed body does not move, so this must be 0.</source>
        <translation>Ein fester Körper bewegt sich nicht, daher muss dies 0 sein.</translation>
    </message>
    <message>
        <source>A track is always fixed, so this must be true.</source>
        <translation>Eine Bahn ist immer fest, daher muss dies true sein.</translation>
    </message>
    <message>
        <source>The array has %1 elements; the minimum is %2.</source>
        <translation>Die Liste hat %1 Elemente; das Minimum ist %2.</translation>
    </message>
    <message>
        <source>The polygons and tracks have at least %1 points in total; the maximum is %2.</source>
        <translation>Die Polygone und Bahnen haben zusammen mindestens %1 Punkte; das Maximum ist %2.</translation>
    </message>
    <message>
        <source>A hinge takes “motor_speed” or “motor_torque”, but not both.</source>
        <translation>Ein Gelenk nimmt „motor_speed“ oder „motor_torque“, aber nicht beides.</translation>
    </message>
    <message>
        <source>This must name a body, not the floor.</source>
        <translation>Hier muss ein Körper stehen, nicht der Boden.</translation>
    </message>
    <message>
        <source>“%1” is not circular. A pulley must be a ball, a disc or a hoop.</source>
        <translation>„%1“ ist nicht rund. Eine Rolle muss eine Kugel, eine Scheibe oder ein Ring sein.</translation>
    </message>
    <message>
        <source>“from” and “to” are the same body.</source>
        <translation>„from“ und „to“ sind derselbe Körper.</translation>
    </message>
    <message>
        <source>The link has no effect, because none of its bodies can move.</source>
        <translation>Die Verbindung ist wirkungslos, weil sich keiner ihrer Körper bewegen kann.</translation>
    </message>
    <message>
        <source>A point does not rotate, so its hinge cannot have a motor.</source>
        <translation>Ein Punkt dreht sich nicht, daher kann sein Gelenk keinen Motor haben.</translation>
    </message>
    <message>
        <source>links.%1 already sets the coefficients of this pair.</source>
        <translation>links.%1 legt die Koeffizienten dieses Paars schon fest.</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Werkstatt</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Winkelgeschw.</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Trägheitsmoment</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>Rotationsenergie</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Normalkraft</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>Reibungskraft</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Zugkraft</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>Dehnung</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Drehmoment</translation>
    </message>
    <message>
        <source>Forces of the links</source>
        <translation>Kräfte der Verbindungen</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Lagerkraft</translation>
    </message>
    <message>
        <source>Kinetic friction</source>
        <translation>Gleitreibung</translation>
    </message>
    <message>
        <source>The friction force on a sliding body, divided by the normal force</source>
        <translation>Die Reibungskraft auf einen gleitenden Körper, geteilt durch die Normalkraft</translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation>Haftreibung</translation>
    </message>
    <message>
        <source>The greatest friction force on a body that sticks, divided by the normal force. It is at least the kinetic friction</source>
        <translation>Die größte Reibungskraft auf einen haftenden Körper, geteilt durch die Normalkraft. Sie ist mindestens so groß wie die Gleitreibung</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Stoßzahl</translation>
    </message>
    <message>
        <source>How well bodies bounce: 1 loses nothing, 0 is clay</source>
        <translation>Wie gut Körper abprallen: 1 verliert nichts, 0 ist Knete</translation>
    </message>
    <message>
        <source>Tangential restitution</source>
        <translation>Tangentiale Stoßzahl</translation>
    </message>
    <message>
        <source>How much of its slip an impact reverses, if friction allows: 0 grips, 1 is an ideal superball</source>
        <translation>Wie viel vom Gleiten ein Stoß umkehrt, soweit die Reibung reicht: 0 haftet, 1 ist ein idealer Flummi</translation>
    </message>
    <message>
        <source>Whether there is solid ground below y = 0</source>
        <translation>Ob unter y = 0 fester Boden ist</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <translation>Linearer Widerstand</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>Quadratischer Widerstand</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Federkonstante</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Dämpfung</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Ruhelänge</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Motordrehzahl</translation>
    </message>
    <message>
        <source>Motor torque</source>
        <translation>Motordrehmoment</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequenz</translation>
    </message>
    <message>
        <source>Large groups of touching bodies advance in time steps, which is approximate.</source>
        <translation>Große Gruppen sich berührender Körper werden in Zeitschritten bewegt, also näherungsweise.</translation>
    </message>
    <message>
        <source>The motion is integrated between exactly located events.</source>
        <translation>Die Bewegung wird zwischen exakt bestimmten Ereignissen integriert.</translation>
    </message>
    <message>
        <source>There is no links.%1. The number of links is %2, and they are counted from 0.</source>
        <translation>Es gibt kein links.%1. Die Zahl der Verbindungen ist %2, und sie werden ab 0 gezählt.</translation>
    </message>
    <message>
        <source>%1 of %2, segment %3</source>
        <translation>%1 von %2, Abschnitt %3</translation>
    </message>
    <message>
        <source>%1 between %2 and %3</source>
        <translation>%1 zwischen %2 und %3</translation>
    </message>
    <message>
        <source>%1 between %2 and the floor</source>
        <translation>%1 zwischen %2 und dem Boden</translation>
    </message>
    <message>
        <source>The name of a body must not be empty.</source>
        <translation>Der Name eines Körpers darf nicht leer sein.</translation>
    </message>
    <message>
        <source>The name “%1” is reserved for the floor.</source>
        <translation>Der Name „%1“ ist für den Boden reserviert.</translation>
    </message>
    <message>
        <source>“%1” is already the name of bodies.%2.</source>
        <translation>„%1“ ist schon der Name von bodies.%2.</translation>
    </message>
    <message>
        <source>No body is named “%1”. The nearest name is “%2”.</source>
        <translation>Kein Körper heißt „%1“. Der ähnlichste Name ist „%2“.</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>Feder %1</translation>
    </message>
    <message>
        <source>Rod %1</source>
        <translation>Stange %1</translation>
    </message>
    <message>
        <source>Rope %1</source>
        <translation>Seil %1</translation>
    </message>
    <message>
        <source>Hinge %1</source>
        <translation>Gelenk %1</translation>
    </message>
    <message>
        <source>Weld %1</source>
        <translation>Schweißpunkt %1</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>Schiene %1</translation>
    </message>
    <message>
        <source>Applied force %1</source>
        <translation>Äußere Kraft %1</translation>
    </message>
    <message>
        <source>Contact pair %1</source>
        <translation>Kontaktpaar %1</translation>
    </message>
    <message>
        <source>There is no %1, because %2 has no observables.</source>
        <translation>Es gibt kein %1, weil %2 keine Messgrößen hat.</translation>
    </message>
    <message>
        <source>There is no %1. The observables of %2 are: %3.</source>
        <translation>Es gibt kein %1. Die Messgrößen von %2 sind: %3.</translation>
    </message>
    <message>
        <source>There is no %1, because %2 has no properties.</source>
        <translation>Es gibt kein %1, weil %2 keine Eigenschaften hat.</translation>
    </message>
    <message>
        <source>There is no %1. The properties of %2 are: %3.</source>
        <translation>Es gibt kein %1. Die Eigenschaften von %2 sind: %3.</translation>
    </message>
    <message>
        <source>The mechanism locks at %1, so the motor of links.%2 cannot keep its speed.</source>
        <translation>Der Mechanismus blockiert bei %1, daher kann der Motor von links.%2 seine Drehzahl nicht halten.</translation>
    </message>
    <message>
        <source>The outline of %1 intersects itself: the edges that start at points.%2 and points.%3 meet.</source>
        <translation>Der Umriss von %1 schneidet sich selbst: Die Kanten, die bei points.%2 und points.%3 beginnen, treffen sich.</translation>
    </message>
    <message>
        <source>The outline of %1 encloses no area.</source>
        <translation>Der Umriss von %1 umschließt keine Fläche.</translation>
    </message>
    <message>
        <source>The arc that starts at points.%2 of %1 is a full circle. Split it into two arcs.</source>
        <translation>Der Bogen, der bei points.%2 von %1 beginnt, ist ein Vollkreis. Teilen Sie ihn in zwei Bögen.</translation>
    </message>
    <message>
        <source>%1 reaches %2 below the floor. Raise it, or set “floor” to false.</source>
        <translation>%1 reicht %2 unter den Boden. Heben Sie den Körper an, oder setzen Sie „floor“ auf false.</translation>
    </message>
    <message>
        <source>%1 and %2 overlap by %3.</source>
        <translation>%1 und %2 überlappen sich um %3.</translation>
    </message>
    <message>
        <source>The rope links.%1 has no straight part beside the pulley %2. Move them apart.</source>
        <translation>Das Seil links.%1 hat neben der Rolle %2 kein gerades Stück. Vergrößern Sie den Abstand.</translation>
    </message>
    <message>
        <source>links.%1 has a length of 0. Use a hinge to join two points.</source>
        <translation>links.%1 hat die Länge 0. Verbinden Sie zwei Punkte mit einem Gelenk.</translation>
    </message>
    <message>
        <source>The rope links.%1 is too short: its length of %2 does not reach from end to end.</source>
        <translation>Das Seil links.%1 ist zu kurz: Seine Länge von %2 reicht nicht von Ende zu Ende.</translation>
    </message>
    <message>
        <source>The initial velocities contradict links.%1. Set “vx”, “vy” and “angular_velocity” of its bodies so that it holds.</source>
        <translation>Die Startgeschwindigkeiten widersprechen links.%1. Setzen Sie „vx“, „vy“ und „angular_velocity“ der Körper passend zur Verbindung.</translation>
    </message>
    <message>
        <source>The motor of links.%1 contradicts other links, which keep it from turning at its speed.</source>
        <translation>Der Motor von links.%1 widerspricht anderen Verbindungen, die ihn an seiner Drehzahl hindern.</translation>
    </message>
    <message>
        <source>The speed of bodies.%1 grows without bound at %2. Use milder masses, springs or motors.</source>
        <translation>Die Geschwindigkeit von bodies.%1 wächst bei %2 unbegrenzt. Verwenden Sie weniger extreme Massen, Federn oder Motoren.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rad</translation>
    </message>
    <message>
        <source>%1: start on a body that can move.</source>
        <translation>%1: an einem beweglichen Körper beginnen.</translation>
    </message>
    <message>
        <source>Select two bodies, or one that rests on a surface.</source>
        <translation>Zwei Körper auswählen, oder einen, der auf einer Fläche liegt.</translation>
    </message>
    <message>
        <source>Click where it goes, or drag out its size.</source>
        <translation>An die gewünschte Stelle klicken oder die Größe aufziehen.</translation>
    </message>
    <message>
        <source>Click where it goes.</source>
        <translation>An die gewünschte Stelle klicken.</translation>
    </message>
    <message>
        <source>Drag from a body to another, or to a fixed point.</source>
        <translation>Von einem Körper zu einem anderen oder zu einem festen Punkt ziehen.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Klotz</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Kugel</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Scheibe</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Ring</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampe</translation>
    </message>
    <message>
        <source>Click where it goes, or drag along its slope.</source>
        <translation>An die gewünschte Stelle klicken oder entlang der Schräge ziehen.</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>furniture</comment>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Wagen</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Vieleck</translation>
    </message>
    <message>
        <source>Click each corner and then the first again, or draw its outline.</source>
        <translation>Jede Ecke und dann noch einmal die erste anklicken, oder den Umriss zeichnen.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Bahn</translation>
    </message>
    <message>
        <source>Click points along it and then the last again, or draw it.</source>
        <translation>Punkte der Bahn und dann noch einmal den letzten anklicken, oder sie zeichnen.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Seil</translation>
    </message>
    <message>
        <source>Drag from a body, over any pulleys, to another body or a fixed point.</source>
        <translation>Von einem Körper über etwaige Rollen zu einem anderen Körper oder einem festen Punkt ziehen.</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Stange</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Gelenk</translation>
    </message>
    <message>
        <source>Click a point of a body, or drag that point onto another body.</source>
        <translation>Einen Punkt eines Körpers anklicken oder ihn auf einen anderen Körper ziehen.</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Click a point of a body, or a hinge.</source>
        <translation>Einen Punkt eines Körpers oder ein Gelenk anklicken.</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Schweißpunkt</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Schiene</translation>
    </message>
    <message>
        <source>Click a body, or drag from it in the direction in which it slides.</source>
        <translation>Einen Körper anklicken oder von ihm aus in seine Gleitrichtung ziehen.</translation>
    </message>
    <message>
        <source>Drag from a body in the direction of the force.</source>
        <translation>Von einem Körper aus in Richtung der Kraft ziehen.</translation>
    </message>
    <message>
        <source>That part no longer exists.</source>
        <translation>Dieses Teil existiert nicht mehr.</translation>
    </message>
    <message>
        <source>Both ends of the link are on the same body.</source>
        <translation>Beide Enden der Verbindung liegen am selben Körper.</translation>
    </message>
    <message>
        <source>A track is always fixed.</source>
        <translation>Eine Bahn ist immer fest.</translation>
    </message>
    <message>
        <source>%1 would have no body that can move. Delete it first.</source>
        <translation>%1 hätte keinen beweglichen Körper mehr. Zuerst diese Verbindung löschen.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Größe ändern</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Axes of the components</source>
        <translation>Achsen der Komponenten</translation>
    </message>
    <message>
        <source>At an angle…</source>
        <translation>Unter einem Winkel…</translation>
    </message>
    <message>
        <source>Angle of the x axis, in degrees anticlockwise from the horizontal:</source>
        <translation>Winkel der x-Achse zur Waagerechten, in Grad gegen den Uhrzeigersinn:</translation>
    </message>
    <message>
        <source>“%1” starts to slip on “%2”</source>
        <translation>„%1“ beginnt auf „%2“ zu gleiten</translation>
    </message>
    <message>
        <source>“%1” starts to slip on the floor</source>
        <translation>„%1“ beginnt auf dem Boden zu gleiten</translation>
    </message>
    <message>
        <source>“%1” stops slipping on “%2”</source>
        <translation>„%1“ hört auf, auf „%2“ zu gleiten</translation>
    </message>
    <message>
        <source>“%1” stops slipping on the floor</source>
        <translation>„%1“ hört auf, auf dem Boden zu gleiten</translation>
    </message>
    <message>
        <source>“%1” lifts off “%2”</source>
        <translation>„%1“ hebt von „%2“ ab</translation>
    </message>
    <message>
        <source>“%1” lifts off the floor</source>
        <translation>„%1“ hebt vom Boden ab</translation>
    </message>
    <message>
        <source>%2 at “%1” goes slack</source>
        <translation>%2 an „%1“ wird schlaff</translation>
    </message>
    <message>
        <source>%2 at “%1” goes taut</source>
        <translation>%2 an „%1“ wird straff</translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation>Auf der Zeitleiste</translation>
    </message>
    <message>
        <source>Go to the previous or the next event</source>
        <translation>Zum vorherigen oder nächsten Ereignis springen</translation>
    </message>
    <message>
        <source>In the Workshop’s scene</source>
        <translation>In der Szene der Werkstatt</translation>
    </message>
    <message>
        <source>Pick the next or the previous link</source>
        <translation>Die nächste oder vorige Verbindung auswählen</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Alles auswählen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>%1 (theory)</source>
        <translation>%1 (Theorie)</translation>
    </message>
    <message>
        <source>“min” (%1) must not exceed “max” (%2).</source>
        <translation>„min“ (%1) darf nicht größer sein als „max“ (%2).</translation>
    </message>
    <message>
        <source>Other links hold both ends of this link, so its length and angle cannot change.</source>
        <translation>Andere Verbindungen halten beide Enden dieser Verbindung, daher können sich ihre Länge und ihr Winkel nicht ändern.</translation>
    </message>
    <message>
        <source>Fixed end, x</source>
        <translation>Festes Ende, x</translation>
    </message>
    <message>
        <source>Fixed end, y</source>
        <translation>Festes Ende, y</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>Größte Höhe</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Anhalteweg</translation>
    </message>
    <message>
        <source>Stopping time</source>
        <translation>Anhaltezeit</translation>
    </message>
    <message>
        <source>Time at the photogate</source>
        <translation>Zeit an der Lichtschranke</translation>
    </message>
    <message>
        <source>Speed at the photogate</source>
        <translation>Tempo an der Lichtschranke</translation>
    </message>
    <message>
        <source>Time between photogates</source>
        <translation>Zeit zwischen Lichtschranken</translation>
    </message>
    <message>
        <source>This part of the track does not reach a release height of %1.</source>
        <translation>Dieser Teil der Bahn erreicht die Starthöhe %1 nicht.</translation>
    </message>
    <message>
        <source>Release height</source>
        <translation>Starthöhe</translation>
    </message>
    <message>
        <source>Angle to the floor</source>
        <translation>Winkel zum Boden</translation>
    </message>
    <message>
        <source>Slope angle</source>
        <translation>Neigungswinkel</translation>
    </message>
    <message>
        <source>Total translational energy</source>
        <translation>Gesamte Translationsenergie</translation>
    </message>
    <message>
        <source>Total rotational energy</source>
        <translation>Gesamte Rotationsenergie</translation>
    </message>
    <message>
        <source>Gravitational energy</source>
        <translation>Lageenergie</translation>
    </message>
    <message>
        <source>Energy in the springs</source>
        <translation>Spannenergie der Federn</translation>
    </message>
    <message>
        <source>Kinds of energy</source>
        <translation>Energieformen</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Translation</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Gravitational</source>
        <translation>Lageenergie</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Federn</translation>
    </message>
    <message>
        <source>Horizontal and vertical</source>
        <translation>Waagerecht und senkrecht</translation>
    </message>
    <message>
        <source>Along the contact surface</source>
        <translation>Entlang der Kontaktfläche</translation>
    </message>
    <message>
        <source>Along the velocity</source>
        <translation>Entlang der Geschwindigkeit</translation>
    </message>
    <message>
        <source>Net force and torque</source>
        <translation>Resultierende Kraft und Drehmoment</translation>
    </message>
    <message>
        <source>Free-body diagram beside the scene</source>
        <translation>Freikörperbild neben der Szene</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Energy and momentum</source>
        <translation>Energie und Impuls</translation>
    </message>
    <message>
        <source>Oscillations</source>
        <translation>Schwingungen</translation>
    </message>
    <message>
        <source>Gravity and orbits</source>
        <translation>Gravitation und Bahnen</translation>
    </message>
    <message>
        <source>Gases</source>
        <translation>Gase</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Zum Staunen</translation>
    </message>
    <message>
        <source>%1: x %2, y %3.</source>
        <translation>%1: x %2, y %3.</translation>
    </message>
    <message>
        <source>Forces on “%1”</source>
        <translation>Kräfte auf „%1“</translation>
    </message>
    <message>
        <source>τ_R</source>
        <translation>M_L</translation>
    </message>
    <message>
        <source>F_net</source>
        <translation>F_res</translation>
    </message>
    <message>
        <source>τ_net</source>
        <translation>M_res</translation>
    </message>
    <message>
        <source>The forces on a movable body appear here.</source>
        <translation>Hier erscheinen die Kräfte auf einen beweglichen Körper.</translation>
    </message>
    <message>
        <source>F_g</source>
        <translation>F_G</translation>
    </message>
    <message>
        <source>F_N</source>
        <translation>F_N</translation>
    </message>
    <message>
        <source>f_s</source>
        <translation>F_HR</translation>
    </message>
    <message>
        <source>Static friction force</source>
        <translation>Haftreibungskraft</translation>
    </message>
    <message>
        <source>f_k</source>
        <translation>F_GR</translation>
    </message>
    <message>
        <source>Kinetic friction force</source>
        <translation>Gleitreibungskraft</translation>
    </message>
    <message>
        <source>F_T</source>
        <translation>F_S</translation>
    </message>
    <message>
        <source>F_sp</source>
        <translation>F_F</translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation>Federkraft</translation>
    </message>
    <message>
        <source>F_rod</source>
        <translation>F_St</translation>
    </message>
    <message>
        <source>Force of the rod</source>
        <translation>Stangenkraft</translation>
    </message>
    <message>
        <source>F_R</source>
        <translation>F_L</translation>
    </message>
    <message>
        <source>F_D</source>
        <translation>F_W</translation>
    </message>
    <message>
        <source>F_app</source>
        <translation>F_ext</translation>
    </message>
    <message>
        <source>Applied force</source>
        <translation>Äußere Kraft</translation>
    </message>
    <message>
        <source>Bodies and links</source>
        <translation>Körper und Verbindungen</translation>
    </message>
    <message>
        <source>At %1, the masses of bodies.%2 and bodies.%3 differ too much for the forces between them to be computed. Keep their ratio below 10⁸.</source>
        <translation>Bei %1 unterscheiden sich die Massen von bodies.%2 und bodies.%3 zu stark, um die Kräfte zwischen ihnen zu berechnen. Das Verhältnis muss unter 10⁸ bleiben.</translation>
    </message>
    <message>
        <source>“%1” is not a valid symbol. Use up to 40 characters from A–Z, a–z, 0–9 and _, starting with a letter.</source>
        <translation>„%1“ ist kein gültiges Symbol. Erlaubt sind bis zu 40 Zeichen aus A–Z, a–z, 0–9 und _, mit einem Buchstaben am Anfang.</translation>
    </message>
    <message>
        <source>The symbol “%1” is already defined.</source>
        <translation>Das Symbol „%1“ ist bereits definiert.</translation>
    </message>
    <message>
        <source>The symbol “%1” is not defined. The nearest defined symbol is “%2”.</source>
        <translation>Das Symbol „%1“ ist nicht definiert. Das ähnlichste definierte Symbol ist „%2“.</translation>
    </message>
    <message>
        <source>The expression “%1” has a syntax error near character %2.</source>
        <translation>Der Ausdruck „%1“ hat einen Syntaxfehler nahe Zeichen %2.</translation>
    </message>
    <message>
        <source>The expression “%1” must have one value. Use a point as the decimal mark, and == to compare.</source>
        <translation>Der Ausdruck „%1“ muss genau einen Wert haben. Das Dezimalzeichen ist der Punkt, und verglichen wird mit ==.</translation>
    </message>
    <message>
        <source>The expression “%1” must not depend on t. Use “from” and “until” to limit the time.</source>
        <translation>Der Ausdruck „%1“ darf nicht von t abhängen. Die Zeit lässt sich mit „from“ und „until“ begrenzen.</translation>
    </message>
    <message>
        <source>Angle of slip</source>
        <translation>Grenzwinkel</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Start oder Pause (Leertaste)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Go on by one frame (F10)</source>
        <translation>Ein Bild weiter (F10)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Go back to the start, with the settings as they are now (Ctrl+R)</source>
        <translation>Zurück zum Anfang, mit den jetzigen Einstellungen (Strg+R)</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Go back to the start, and repeat the changes that were made during the run (Ctrl+Shift+R)</source>
        <translation>Zurück zum Anfang und die Änderungen aus dem Durchlauf wiederholen (Strg+Umschalt+R)</translation>
    </message>
    <message>
        <source>Time since the start of the run</source>
        <translation>Zeit seit dem Beginn des Durchlaufs</translation>
    </message>
    <message>
        <source>The speed at which the run is really playing</source>
        <translation>Das Tempo, mit dem der Durchlauf tatsächlich abgespielt wird</translation>
    </message>
    <message>
        <source>Slow motion at the impact</source>
        <translation>Zeitlupe beim Aufprall</translation>
    </message>
    <message>
        <source>Slow down and zoom in by itself, to show the order of the collisions</source>
        <translation>Automatisch verlangsamen und vergrößern, um die Reihenfolge der Stöße zu zeigen</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>How fast the run plays; it never changes the outcome</source>
        <translation>Wie schnell der Durchlauf abgespielt wird; das Ergebnis ändert sich dadurch nie</translation>
    </message>
    <message>
        <source>Mute the clicks</source>
        <translation>Das Klicken stummschalten</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Stumm</translation>
    </message>
</context>
<context>
    <name>impetus::BodiesPage</name>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Double-click a cell to change it. Right-click a row for its colour and picture.</source>
        <translation>Ein Doppelklick ändert eine Zelle, ein Rechtsklick auf eine Zeile die Farbe und das Bild.</translation>
    </message>
</context>
<context>
    <name>impetus::BodyModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>impetus::BodyPropertiesPanel</name>
    <message>
        <source>Link</source>
        <translation>Verbindung</translation>
    </message>
    <message>
        <source>Start of</source>
        <translation>Startwerte von</translation>
    </message>
</context>
<context>
    <name>impetus::BodyTable</name>
    <message>
        <source>Bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Farbe…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
</context>
<context>
    <name>impetus::ChartGrid</name>
    <message>
        <source>More charts</source>
        <translation>Weitere Diagramme</translation>
    </message>
    <message>
        <source>Change this chart</source>
        <translation>Dieses Diagramm ändern</translation>
    </message>
    <message>
        <source>Unpin this chart</source>
        <translation>Dieses Diagramm lösen</translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation>Neues Diagramm…</translation>
    </message>
</context>
<context>
    <name>impetus::ChartView</name>
    <message>
        <source>Reset the zoom</source>
        <translation>Zoom zurücksetzen</translation>
    </message>
    <message>
        <source>Show this chart alone</source>
        <translation>Nur dieses Diagramm zeigen</translation>
    </message>
    <message>
        <source>Export this chart</source>
        <translation>Dieses Diagramm exportieren</translation>
    </message>
    <message>
        <source>Measure: drag along a curve for its slope, area, mean and fits</source>
        <translation>Messen: an einer Kurve entlangziehen für Steigung, Fläche, Mittelwert und Ausgleichskurven</translation>
    </message>
</context>
<context>
    <name>impetus::ChecksView</name>
    <message>
        <source>Allowed: %1</source>
        <translation>Erlaubt: %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Ausstehend</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Bestanden</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Nicht bestanden</translation>
    </message>
    <message>
        <source>Model checks</source>
        <translation>Modelltests</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Tests</translation>
    </message>
</context>
<context>
    <name>impetus::CollisionPage</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
</context>
<context>
    <name>impetus::ControlPanel</name>
    <message>
        <source>Untitled</source>
        <translation>Ohne Titel</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (geändert)</translation>
    </message>
</context>
<context>
    <name>impetus::EditorController</name>
    <message>
        <source>Click parts, or drag a box around them.</source>
        <translation>Teile anklicken oder einen Rahmen um sie ziehen.</translation>
    </message>
    <message>
        <source>Drag a part from the palette into the scene.</source>
        <translation>Ein Teil aus der Palette in die Szene ziehen.</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor, N jumps to a body, and Enter clicks.</source>
        <translation>Die Pfeiltasten bewegen den Zeiger, N springt zu einem Körper, und die Eingabetaste klickt.</translation>
    </message>
</context>
<context>
    <name>impetus::GalleryDelegate</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
</context>
<context>
    <name>impetus::GalleryDialog</name>
    <message>
        <source>Everything</source>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lektionen</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Themen</translation>
    </message>
    <message>
        <source>Labs</source>
        <translation>Labore</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>Nothing was found. Try fewer words, or another topic.</source>
        <translation>Nichts gefunden. Weniger Wörter oder ein anderes Thema versuchen.</translation>
    </message>
</context>
<context>
    <name>impetus::Inspector</name>
    <message>
        <source>Selected parts: %1</source>
        <translation>Ausgewählte Teile: %1</translation>
    </message>
</context>
<context>
    <name>impetus::LabTab</name>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>The science</source>
        <translation>Die Physik</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Messreihe</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
</context>
<context>
    <name>impetus::LessonEditor</name>
    <message>
        <source>At the time on show: %1</source>
        <translation>Zur aktuellen Zeit: %1</translation>
    </message>
</context>
<context>
    <name>impetus::LessonPanel</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Schritt %1 von %2</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Vorspulen</translation>
    </message>
    <message>
        <source>Check my prediction</source>
        <translation>Vorhersage prüfen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Erklären</translation>
    </message>
    <message>
        <source>Save my answers…</source>
        <translation>Meine Antworten speichern…</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Nächster Schritt</translation>
    </message>
    <message>
        <source>Hand in my answer</source>
        <translation>Meine Antwort abgeben</translation>
    </message>
</context>
<context>
    <name>impetus::MainWindow</name>
    <message>
        <source>Labs</source>
        <translation>Labore</translation>
    </message>
</context>
<context>
    <name>impetus::Menus</name>
    <message>
        <source>About Impetus</source>
        <translation>Über Impetus</translation>
    </message>
    <message>
        <source>Impetus %1: mechanics labs for the classroom.

Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Impetus %1: Mechanik-Labore für den Unterricht.

Freie Software unter der GNU General Public License, Version 3 oder später. Ohne jede Gewährleistung.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>Open experiment</source>
        <translation>Experiment öffnen</translation>
    </message>
</context>
<context>
    <name>impetus::PartPalette</name>
    <message>
        <source>Parts</source>
        <translation>Teile</translation>
    </message>
</context>
<context>
    <name>impetus::PropertyControl</name>
    <message>
        <source>Change or unpin this control</source>
        <translation>Dieses Bedienelement ändern oder lösen</translation>
    </message>
    <message>
        <source>Pin this control to the demonstration</source>
        <translation>Dieses Bedienelement an den Demoversuch anheften</translation>
    </message>
    <message>
        <source>Label and range…</source>
        <translation>Beschriftung und Bereich…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Nach unten</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Lösen</translation>
    </message>
</context>
<context>
    <name>impetus::ScenePanel</name>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Keep everything in view</source>
        <translation>Alles im Blick behalten</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Export the scene</source>
        <translation>Szene exportieren</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Follow nothing</source>
        <translation>Nicht folgen</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Switch between 2D and 3D</source>
        <translation>Zwischen 2D und 3D wechseln</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>From a corner</source>
        <translation>Von einer Ecke</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>Von der Seite</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Schwerpunkt</translation>
    </message>
    <message>
        <source>Add: click in the scene, and drag out the velocity</source>
        <translation>Hinzufügen: in die Szene klicken und die Geschwindigkeit herausziehen</translation>
    </message>
    <message>
        <source>Add a ball</source>
        <translation>Kugel hinzufügen</translation>
    </message>
    <message>
        <source>Delete the picked body, or else the last</source>
        <translation>Den ausgewählten Körper löschen, sonst den letzten</translation>
    </message>
    <message>
        <source>Blow: hold the pointer down in the scene</source>
        <translation>Wind: in der Szene die Maustaste gedrückt halten</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Messwertanzeigen</translation>
    </message>
    <message>
        <source>Empty scene</source>
        <translation>Leere Szene</translation>
    </message>
    <message>
        <source>Select several parts</source>
        <translation>Mehrere Teile auswählen</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
</context>
<context>
    <name>impetus::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Szene</translation>
    </message>
</context>
<context>
    <name>impetus::ScienceView</name>
    <message>
        <source>The science</source>
        <translation>Die Physik</translation>
    </message>
</context>
<context>
    <name>impetus::StepListController</name>
    <message>
        <source>Step %1 runs its own scene from the start.</source>
        <translation>Schritt %1 spielt seine eigene Szene von Anfang an.</translation>
    </message>
    <message>
        <source>Step %1 runs the scene of step %2 from the start.</source>
        <translation>Schritt %1 spielt die Szene von Schritt %2 von Anfang an.</translation>
    </message>
    <message>
        <source>Step %1 continues the run of step %2 from %3.</source>
        <translation>Schritt %1 setzt den Lauf von Schritt %2 ab %3 fort.</translation>
    </message>
    <message>
        <source>Changed by this edit: %1</source>
        <translation>Durch diese Änderung betroffen: %1</translation>
    </message>
</context>
<context>
    <name>impetus::SweepPage</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Aufnehmen</translation>
    </message>
</context>
<context>
    <name>impetus::TimelineBar</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Previous collision</source>
        <translation>Voriger Stoß</translation>
    </message>
    <message>
        <source>Next collision</source>
        <translation>Nächster Stoß</translation>
    </message>
</context>
<context>
    <name>impetus::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Drag to go to any moment. The marks are collisions.</source>
        <translation>Ziehen, um zu einem beliebigen Zeitpunkt zu springen. Die Marken sind Stöße.</translation>
    </message>
    <message>
        <source>Drag to go to any moment. The marks above are collisions. Point at a mark below to read its event.</source>
        <translation>Ziehen, um zu einem beliebigen Zeitpunkt zu springen. Die oberen Marken sind Stöße. Auf eine untere Marke zeigen, um ihr Ereignis zu lesen.</translation>
    </message>
</context>
<context>
    <name>impetus::TransportBar</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>jetzt %1</translation>
    </message>
</context>
</TS>
