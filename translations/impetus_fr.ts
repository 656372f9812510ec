<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>BodyPropertiesPanel</name>
    <message>
        <source>Start of</source>
        <translation>État initial de</translation>
    </message>
</context>
<context>
    <name>ChartDialog</name>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>O&amp;rdonnée</translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation>A&amp;bscisse</translation>
    </message>
</context>
<context>
    <name>CheckCard</name>
    <message>
        <source>Theory</source>
        <translation>Théorie</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Écart</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>This is the right choice</source>
        <translation>C’est le bon choix</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Delete this choice</source>
        <translation>Supprimer ce choix</translation>
    </message>
    <message>
        <source>Reply to a pupil who picks it</source>
        <translation>Réponse à l’élève qui fait ce choix</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>## Soft balls</source>
        <translation>## Balles déformables</translation>
    </message>
    <message>
        <source>## The equations</source>
        <translation>## Les équations</translation>
    </message>
    <message>
        <source>## What happens</source>
        <translation>## Ce qui se passe</translation>
    </message>
    <message>
        <source>## What the checks test</source>
        <translation>## Ce que testent les vérifications</translation>
    </message>
    <message>
        <source>## What the model leaves out</source>
        <translation>## Ce que le modèle néglige</translation>
    </message>
    <message>
        <source>**Drawn heights.** The balls’ places on the screen are turned back into metres, and compared with the model’s.</source>
        <translation>**Hauteurs dessinées.** Les positions des balles à l’écran sont reconverties en mètres, puis comparées à celles du modèle.</translation>
    </message>
    <message>
        <source>**Energy + losses − work.** Each collision books its own loss, and a setting that you change during the run books its work. The sum must stay as it began.</source>
        <translation>**Énergie + pertes − travail.** La perte de chaque choc est comptée, tout comme le travail d’un réglage que vous modifiez pendant la simulation. La somme doit garder sa valeur initiale.</translation>
    </message>
    <message>
        <source>**Energy kept, or never gained.** The total is compared with *mgh*, summed over the balls.</source>
        <translation>**Énergie conservée, ou jamais accrue.** Le total est comparé à la somme des *mgh* de toutes les balles.</translation>
    </message>
    <message>
        <source>**First impact and launch speed.** The run finds each collision from the balls’ motion alone. The formulas above are worked out apart from it, with an allowance for the gaps. They hold for hard balls, as long as no ball is hit twice before it passes the blow on.</source>
        <translation>**Premier impact et vitesse d’éjection.** La simulation trouve chaque choc à partir du seul mouvement des balles. Les formules ci-dessus sont calculées à part, avec une marge pour les espacements. Elles valent pour des balles rigides, tant qu’aucune n’est heurtée deux fois avant d’avoir transmis le coup.</translation>
    </message>
    <message>
        <source>A tall stack</source>
        <translation>Une haute pile</translation>
    </message>
    <message>
        <source>At *q* = ⅓ the lower ball stops dead. In a stack of *n* touching balls, each collision multiplies the blow again. With the floor’s restitution *f*:</source>
        <translation>Pour *q* = ⅓, la balle du bas s’arrête net. Dans une pile de *n* balles en contact, chaque choc amplifie encore le coup. Avec le coefficient de restitution *f* du sol&#xa0;:</translation>
    </message>
    <message>
        <source>Basketball and tennis ball</source>
        <translation>Ballon de basket et balle de tennis</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Ballon de basket</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Pâte à modeler</translation>
    </message>
    <message>
        <source>Every collision keeps the momentum. The restitution *e* is the speed at which two balls part, divided by the speed at which they met. For two ideal balls (*e* = 1) with the mass ratio *q*, the top ball leaves at</source>
        <translation>Chaque choc conserve la quantité de mouvement. Le coefficient de restitution *e* est la vitesse à laquelle deux balles s’éloignent, divisée par celle à laquelle elles se rapprochaient. Pour deux balles idéales (*e* = 1) dont le rapport des masses est *q*, la balle du haut repart à la vitesse</translation>
    </message>
    <message>
        <source>Five balls, each a quarter of the mass of the one below. Each collision passes on a faster blow.</source>
        <translation>Cinq balles, chacune quatre fois plus légère que celle du dessous. Chaque choc transmet un coup plus rapide.</translation>
    </message>
    <message>
        <source>If the balls touch as they fall, the top one is already being pushed while the lowest is still squashed on the floor. The collisions overlap in time, and the gain is less than the chain of separate collisions gives. Open a gap of a few centimetres, and it comes back.</source>
        <translation>Si les balles se touchent en tombant, celle du haut est déjà poussée alors que celle du bas est encore écrasée au sol. Les chocs se chevauchent dans le temps, et le gain est plus faible qu’avec une suite de chocs séparés. Espacez les balles de quelques centimètres, et il revient.</translation>
    </message>
    <message>
        <source>No energy is made. The heavy ball bounces lower than it would alone, and the light ball takes the difference.</source>
        <translation>Aucune énergie n’est créée. La balle lourde rebondit moins haut que si elle était seule, et la balle légère emporte la différence.</translation>
    </message>
    <message>
        <source>No losses, and a top ball a hundred times lighter: it rises nearly nine times the drop height.</source>
        <translation>Aucune perte, et une balle du haut cent fois plus légère&#xa0;: elle monte à près de neuf fois la hauteur de chute.</translation>
    </message>
    <message>
        <source>Nothing bounces. All the energy of the fall becomes heat.</source>
        <translation>Rien ne rebondit. Toute l’énergie de la chute devient de la chaleur.</translation>
    </message>
    <message>
        <source>On Jupiter</source>
        <translation>Sur Jupiter</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>Sur la Lune</translation>
    </message>
    <message>
        <source>Real balls squash, and that takes time. Hertz’s law gives the force for an overlap *δ*, where *E* and *R* combine the stiffness and the radii of the two bodies:</source>
        <translation>Les balles réelles s’écrasent, et cela prend du temps. La loi de Hertz donne la force pour un enfoncement *δ*, où *E* et *R* combinent les rigidités et les rayons des deux corps&#xa0;:</translation>
    </message>
    <message>
        <source>Real rubber</source>
        <translation>Caoutchouc réel</translation>
    </message>
    <message>
        <source>Soft balls are still squashed on the floor when they meet, so the gain falls short of the ideal one.</source>
        <translation>Les balles déformables sont encore écrasées au sol quand elles se heurtent&#xa0;: le gain n’atteint donc pas le gain idéal.</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Balle de tennis</translation>
    </message>
    <message>
        <source>That is 3*V* for two balls, 7*V* for three and 15*V* for four. Some teaching pages print (2*n* − 1)*V*, which is right only up to two balls.</source>
        <translation>Cela fait 3*V* pour deux balles, 7*V* pour trois et 15*V* pour quatre. Certains cours donnent (2*n* − 1)*V*, ce qui n’est vrai que jusqu’à deux balles.</translation>
    </message>
    <message>
        <source>The balls fall together, and all reach the floor at the same speed *V*, at the time *t*, from the drop height *h*:</source>
        <translation>Les balles tombent ensemble de la hauteur *h*, et arrivent toutes au sol avec la même vitesse *V*, à l’instant *t*&#xa0;:</translation>
    </message>
    <message>
        <source>The lower ball stops dead and hands over all its energy, so the upper one rises four times the drop height.</source>
        <translation>La balle du bas s’arrête net et cède toute son énergie&#xa0;: celle du haut monte donc à quatre fois la hauteur de chute.</translation>
    </message>
    <message>
        <source>The lowest ball bounces first. On its way up it meets the next one, which is still coming down, so the two close at 2*V*. A light ball bounces off a heavy one as it would off a wall that moves towards it: it leaves at 2*V* relative to the heavy ball, which is nearly 3*V* relative to the floor. Three times the speed gives nine times the height.</source>
        <translation>La balle du bas rebondit la première. En remontant, elle rencontre la suivante, qui descend encore&#xa0;: elles se rapprochent donc à 2*V*. Une balle légère rebondit sur une balle lourde comme sur un mur qui avance vers elle&#xa0;: elle repart à 2*V* par rapport à la balle lourde, soit près de 3*V* par rapport au sol. Trois fois la vitesse, c’est neuf fois la hauteur.</translation>
    </message>
    <message>
        <source>The top ball rises (*v*/*V*)² times the drop height, whatever the gravity. With no losses, and each ball far lighter than the one below, the limit is</source>
        <translation>La balle du haut monte à (*v*/*V*)² fois la hauteur de chute, quelle que soit la pesanteur. Sans pertes, et si chaque balle est bien plus légère que celle du dessous, la limite est</translation>
    </message>
    <message>
        <source>There is no air and no spin, and the balls stay exactly in line; a real top ball often flies off sideways. The restitution does not depend on the speed. The floor is rigid. Soft balls are solid and of one material, and carry no sound waves inside. Bounces lower than a nanometre are cut off, so that the balls come to rest.</source>
        <translation>Il n’y a ni air ni rotation, et les balles restent parfaitement alignées&#xa0;; en réalité, la balle du haut part souvent de côté. Le coefficient de restitution ne dépend pas de la vitesse. Le sol est rigide. Les balles déformables sont pleines et homogènes, et aucune onde sonore ne les parcourt. Les rebonds de moins d’un nanomètre sont supprimés, pour que les balles finissent par s’arrêter.</translation>
    </message>
    <message>
        <source>Three to one</source>
        <translation>Trois pour un</translation>
    </message>
    <message>
        <source>Two ideal balls</source>
        <translation>Deux balles idéales</translation>
    </message>
    <message>
        <source>**Energy** must stay constant, once the heat of mergers and the work of your own changes are counted. **Momentum** and **angular momentum** must stay constant too; a merged body keeps the angular momentum of its parts as spin. The adaptive method must hold the energy to a billionth, a fixed step to a thousandth, and in a crowd to a hundredth.</source>
        <translation>L’**énergie** doit rester constante, une fois comptés la chaleur des fusions et le travail de vos propres modifications. La **quantité de mouvement** et le **moment cinétique** doivent aussi rester constants&#xa0;; un corps fusionné garde le moment cinétique de ses parties sous forme de rotation propre. La méthode adaptative doit conserver l’énergie au milliardième près, un pas fixe au millième, et au centième si les corps sont très nombreux.</translation>
    </message>
    <message>
        <source>**Kepler’s third law** is compared with the time that the picked body really takes for its first orbit. The check is left out where other bodies disturb that orbit too much.</source>
        <translation>La **troisième loi de Kepler** est comparée au temps que le corps sélectionné met réellement à parcourir sa première orbite. Cette vérification est omise si d’autres corps perturbent trop cette orbite.</translation>
    </message>
    <message>
        <source>A binary star with a planet</source>
        <translation>Une étoile double et sa planète</translation>
    </message>
    <message>
        <source>A comet</source>
        <translation>Une comète</translation>
    </message>
    <message>
        <source>A disc galaxy</source>
        <translation>Une galaxie à disque</translation>
    </message>
    <message>
        <source>A slingshot</source>
        <translation>Une fronde gravitationnelle</translation>
    </message>
    <message>
        <source>A sun and its swarm</source>
        <translation>Un soleil et son essaim</translation>
    </message>
    <message>
        <source>Achilles</source>
        <translation>Achille</translation>
    </message>
    <message>
        <source>Aeneas</source>
        <translation>Énée</translation>
    </message>
    <message>
        <source>All motion is in one plane. Bodies pull as points do: there are no tides, no spin and no relativity. Small bodies are drawn larger than they are, so they may seem to touch when they do not. A merger keeps mass, momentum and volume, and throws out no debris; a bounce loses nothing. A galaxy has no gas, and its dark matter sits in its core.</source>
        <translation>Tous les mouvements ont lieu dans un plan. Les corps s’attirent comme des points matériels&#xa0;: il n’y a ni marées, ni rotation propre, ni relativité. Les petits corps sont dessinés plus gros qu’ils ne sont, et peuvent donc sembler se toucher sans que ce soit le cas. Une fusion conserve la masse, la quantité de mouvement et le volume, et ne projette aucun débris&#xa0;; un rebond se fait sans perte. Une galaxie n’a pas de gaz, et sa matière noire se trouve dans son noyau.</translation>
    </message>
    <message>
        <source>An orbit is a fall that keeps missing. The two forces of a pair are equal and opposite, however unequal the masses, so the centre of mass moves in a straight line at a steady speed. The potential energy *U* is zero at infinite distance: a body with a negative total energy is bound.</source>
        <translation>Une orbite est une chute qui manque sans cesse son but. Les deux forces d’une paire sont opposées et de même valeur, même si les masses sont très inégales&#xa0;: le centre de masse a donc un mouvement rectiligne uniforme. L’énergie potentielle *U* est nulle à l’infini&#xa0;: un corps dont l’énergie totale est négative est lié.</translation>
    </message>
    <message>
        <source>Asteroids that share Jupiter’s orbit stay near 60° ahead of it or behind, and never catch it up.</source>
        <translation>Les astéroïdes qui partagent l’orbite de Jupiter restent à environ 60° devant ou derrière la planète, sans jamais la rejoindre.</translation>
    </message>
    <message>
        <source>At a distance *r* from a large mass *M*, these are the speeds for a circle and for escape:</source>
        <translation>À la distance *r* d’une grande masse *M*, voici la vitesse en orbite circulaire et la vitesse de libération&#xa0;:</translation>
    </message>
    <message>
        <source>Burrau’s three bodies</source>
        <translation>Les trois corps de Burrau</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Comète</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Euler’s spiral</source>
        <translation>La spirale d’Euler</translation>
    </message>
    <message>
        <source>Every body pulls on every other, along the line between them. The pull grows with both masses and falls with the square of the distance *r*:</source>
        <translation>Chaque corps attire tous les autres, selon la droite qui les joint. L’attraction croît avec les deux masses et décroît comme le carré de la distance *r*&#xa0;:</translation>
    </message>
    <message>
        <source>For three bodies or more there is no general formula, and the motion is often chaotic. It has to be computed in steps. Euler’s method moves each body along its tangent, which always lands outside the orbit, so the energy creeps up. Leapfrog and the semi-implicit method wobble around the true energy but do not drift. The adaptive method shortens its steps in close encounters, and errs by no more than rounding.</source>
        <translation>À partir de trois corps, il n’existe pas de formule générale, et le mouvement est souvent chaotique. Il faut le calculer pas à pas. La méthode d’Euler déplace chaque corps le long de sa tangente, qui aboutit toujours hors de l’orbite&#xa0;: l’énergie augmente donc peu à peu. La méthode saute-mouton et la méthode semi-implicite oscillent autour de la vraie énergie, sans dériver. La méthode adaptative raccourcit ses pas lors des passages rapprochés, et son erreur ne dépasse pas celle des arrondis.</translation>
    </message>
    <message>
        <source>Hektor</source>
        <translation>Hector</translation>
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
        <translation>Des masses de 3, 4 et 5 partent du repos aux sommets d’un triangle 3–4–5. Après une longue danse, l’une est éjectée pour de bon.</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Mercure</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>Neptune</translation>
    </message>
    <message>
        <source>No two stars hit each other, yet the tides draw out long tails.</source>
        <translation>Aucune étoile n’en heurte une autre, mais les forces de marée étirent de longues queues.</translation>
    </message>
    <message>
        <source>Patroclus</source>
        <translation>Patrocle</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planète</translation>
    </message>
    <message>
        <source>Planets form</source>
        <translation>Formation des planètes</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonde</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturne</translation>
    </message>
    <message>
        <source>Star A</source>
        <translation>Étoile A</translation>
    </message>
    <message>
        <source>Star B</source>
        <translation>Étoile B</translation>
    </message>
    <message>
        <source>Sun and Earth</source>
        <translation>Soleil et Terre</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Sun, Earth and Moon</source>
        <translation>Soleil, Terre et Lune</translation>
    </message>
    <message>
        <source>Swollen planetesimals merge where they touch, until a few planets are left.</source>
        <translation>Des planétésimaux grossis fusionnent dès qu’ils se touchent, jusqu’à ne laisser que quelques planètes.</translation>
    </message>
    <message>
        <source>Ten thousand stars, each pulled by all the others. Spiral arms come and go by themselves.</source>
        <translation>Dix mille étoiles, chacune attirée par toutes les autres. Des bras spiraux se font et se défont d’eux-mêmes.</translation>
    </message>
    <message>
        <source>The Earth falls towards the Sun all year, and keeps missing it. Drag the tip of its arrow.</source>
        <translation>Toute l’année, la Terre tombe vers le Soleil, et le manque sans cesse. Faites glisser la pointe de sa flèche.</translation>
    </message>
    <message>
        <source>The figure-eight</source>
        <translation>L’orbite en huit</translation>
    </message>
    <message>
        <source>The planets on 1 January 2000, from JPL’s mean elements, laid flat. Zoom out for Saturn, Uranus and Neptune.</source>
        <translation>Les planètes au 1er janvier 2000, d’après les éléments moyens du JPL, ramenées dans un plan. Dézoomez pour voir Saturne, Uranus et Neptune.</translation>
    </message>
    <message>
        <source>The probe passes just behind Jupiter, and leaves faster than it came. Where did the energy come from?</source>
        <translation>La sonde passe juste derrière Jupiter, et repart plus vite qu’elle n’est venue. D’où vient l’énergie&#xa0;?</translation>
    </message>
    <message>
        <source>The simplest method gains energy at every step, and the checks fail. Try the others with the same step.</source>
        <translation>La méthode la plus simple gagne de l’énergie à chaque pas, et les vérifications échouent. Essayez les autres avec le même pas.</translation>
    </message>
    <message>
        <source>The solar system</source>
        <translation>Le système solaire</translation>
    </message>
    <message>
        <source>The view travels with the Earth. Double-click the background to see the whole orbit around the Sun.</source>
        <translation>La vue suit la Terre. Double-cliquez sur le fond pour voir toute l’orbite autour du Soleil.</translation>
    </message>
    <message>
        <source>Three equal masses chase each other along one curve, once in 6.326 s. Moore found it in 1993.</source>
        <translation>Trois masses égales se poursuivent sur une même courbe, à raison d’un tour en 6,326&#xa0;s. Moore l’a découverte en 1993.</translation>
    </message>
    <message>
        <source>Trojans</source>
        <translation>Les troyens</translation>
    </message>
    <message>
        <source>Two bodies alone follow ellipses, with their centre of mass at a focus. That is Kepler’s first law. The line between them sweeps out equal areas in equal times, because their angular momentum is constant: his second. His third gives the period *T* from the semi-major axis *a*:</source>
        <translation>Deux corps isolés décrivent des ellipses, dont leur centre de masse occupe un foyer. C’est la première loi de Kepler. Le segment qui les joint balaie des aires égales pendant des durées égales, car leur moment cinétique est constant&#xa0;: c’est la deuxième. La troisième donne la période *T* à partir du demi-grand axe *a*&#xa0;:</translation>
    </message>
    <message>
        <source>Two galaxies collide</source>
        <translation>Choc de deux galaxies</translation>
    </message>
    <message>
        <source>Two stars circle their centre of mass, and a planet circles them both.</source>
        <translation>Deux étoiles tournent autour de leur centre de masse, et une planète tourne autour des deux.</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>Uranus</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>Vénus</translation>
    </message>
    <message>
        <source>## Momentum and energy do not decide it</source>
        <translation>## Quantité de mouvement et énergie ne suffisent pas</translation>
    </message>
    <message>
        <source>**Energy** plus what was lost to collisions, the air and snapping strings must stay constant. **Momentum** along the row must be the same after each collision as before it, apart from the impulse that the strings give when the balls meet off the bottom.</source>
        <translation>La somme de l’**énergie** et des pertes dues aux chocs, à l’air et aux fils qui se retendent doit rester constante. La **quantité de mouvement** le long de la rangée doit être la même avant et après chaque choc, à l’impulsion près que donnent les fils quand les balles se heurtent ailleurs qu’au point le plus bas.</translation>
    </message>
    <message>
        <source>A ball on a string of length *L*, with air damping *b*, obeys this at any angle:</source>
        <translation>Une balle au bout d’un fil de longueur *L*, avec un amortissement *b* dû à l’air, obéit à cette équation, quel que soit l’angle&#xa0;:</translation>
    </message>
    <message>
        <source>A contact between steel balls then lasts about 80 µs, and the next begins before it ends. A wave of compression crosses the row. Five touching balls leave at −0.071, −0.030, −0.015, 0.127 and 0.989 of the incoming speed, which is why a real cradle soon has all its balls swinging.</source>
        <translation>Un contact entre balles d’acier dure alors environ 80&#xa0;µs, et le suivant commence avant qu’il ne s’achève. Une onde de compression traverse la rangée. Cinq balles en contact repartent à −0,071&#xa0;; −0,030&#xa0;; −0,015&#xa0;; 0,127 et 0,989 fois la vitesse incidente. Voilà pourquoi, dans un vrai pendule de Newton, toutes les balles se mettent vite à osciller.</translation>
    </message>
    <message>
        <source>A heavy first ball</source>
        <translation>Une première balle lourde</translation>
    </message>
    <message>
        <source>A single pendulum, wide</source>
        <translation>Un seul pendule, grand angle</translation>
    </message>
    <message>
        <source>A string can only pull. Above the pivot it goes slack and the ball falls freely, until the string snaps taut and takes away the speed along it.</source>
        <translation>Un fil ne peut que tirer. Au-dessus du point d’attache, il se détend et la balle tombe en chute libre, jusqu’à ce qu’il se retende d’un coup et annule la vitesse dans sa direction.</translation>
    </message>
    <message>
        <source>At 80° the period is 14% longer than the small-angle formula gives. Lift it above the bar, too.</source>
        <translation>À 80°, la période dépasse de 14&#xa0;% celle que donne la formule des petits angles. Essayez aussi de lever la balle au-dessus de la barre.</translation>
    </message>
    <message>
        <source>Each ball is a pendulum. When a moving ball hits an equal one at rest, and nothing is lost, the two swap velocities. In a row, the swap is handed on from ball to ball until the last one has nobody to give it to. Two balls send two such blows, and so two balls leave.</source>
        <translation>Chaque balle est un pendule. Quand une balle en mouvement heurte sans perte une balle identique au repos, elles échangent leurs vitesses. Dans une rangée, l’échange se transmet de balle en balle, jusqu’à la dernière, qui n’a plus de voisine. Deux balles envoient deux de ces coups, et deux balles repartent donc.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Balles espacées</translation>
    </message>
    <message>
        <source>It is often said that one ball must leave because momentum and energy are both kept. But those are two equations, and five balls have five unknown velocities:</source>
        <translation>On dit souvent qu’une seule balle doit repartir parce que la quantité de mouvement et l’énergie se conservent. Mais cela ne fait que deux équations, alors que cinq balles ont cinq vitesses inconnues&#xa0;:</translation>
    </message>
    <message>
        <source>Its period grows with the amplitude *A*. The exact value is an elliptic integral, which begins like this, with *A* in radians:</source>
        <translation>Sa période croît avec l’amplitude *A*. La valeur exacte est une intégrale elliptique, dont le développement commence ainsi, avec *A* en radians&#xa0;:</translation>
    </message>
    <message>
        <source>One ball</source>
        <translation>Une balle</translation>
    </message>
    <message>
        <source>One from each side</source>
        <translation>Une de chaque côté</translation>
    </message>
    <message>
        <source>Real balls are soft. Squashed by a depth *δ*, they push with Hertz’s force:</source>
        <translation>Les balles réelles sont déformables. Écrasées d’une profondeur *δ*, elles exercent la force de Hertz&#xa0;:</translation>
    </message>
    <message>
        <source>Real steel</source>
        <translation>Acier réel</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Caoutchouc</translation>
    </message>
    <message>
        <source>Soft, lossy balls share the blow, and soon swing together.</source>
        <translation>Des balles déformables qui dissipent l’énergie se partagent le coup, et oscillent bientôt ensemble.</translation>
    </message>
    <message>
        <source>Steel squashes a little, so a wave crosses the row and the first balls rebound. Switch on slow motion.</source>
        <translation>L’acier s’écrase un peu&#xa0;: une onde traverse la rangée et les premières balles reculent. Activez le ralenti.</translation>
    </message>
    <message>
        <source>The balls stay in one plane, do not spin, and have no friction between them. The strings have no mass and never tangle, and the frame does not shake. The air’s drag is taken as proportional to the speed. The click is made up to suit the material, and takes no energy of its own.</source>
        <translation>Les balles restent dans un plan, ne tournent pas sur elles-mêmes et ne frottent pas entre elles. Les fils sont sans masse et ne s’emmêlent jamais, et le cadre ne vibre pas. La traînée de l’air est supposée proportionnelle à la vitesse. Le clic est synthétisé selon le matériau, et ne prélève lui-même aucune énergie.</translation>
    </message>
    <message>
        <source>The balls stick and swing off together. Momentum is kept, but four fifths of the energy is lost.</source>
        <translation>Les balles se collent et repartent ensemble. La quantité de mouvement se conserve, mais les quatre cinquièmes de l’énergie sont perdus.</translation>
    </message>
    <message>
        <source>The first ball has twice the mass, so it cannot hand on all its motion in one hit.</source>
        <translation>La première balle a une masse double&#xa0;: elle ne peut donc pas transmettre tout son mouvement en un seul choc.</translation>
    </message>
    <message>
        <source>The two blows pass through each other, and swap sides.</source>
        <translation>Les deux coups se croisent, et changent de côté.</translation>
    </message>
    <message>
        <source>They have endless solutions. With three balls, −⅓, ⅔ and ⅔ of *V* fits as well as 0, 0 and *V*. What picks one is the way in which the blow travels. If each collision is over before the next begins, as with hard balls or with gaps, you get the textbook result.</source>
        <translation>Elles ont une infinité de solutions. Avec trois balles, −⅓, ⅔ et ⅔ de *V* conviennent aussi bien que 0, 0 et *V*. Ce qui tranche, c’est la façon dont le coup se propage. Si chaque choc est terminé avant le début du suivant, comme avec des balles rigides ou espacées, on obtient le résultat des manuels.</translation>
    </message>
    <message>
        <source>Three balls</source>
        <translation>Trois balles</translation>
    </message>
    <message>
        <source>Three swing in, and only two are waiting. Watch the middle ball.</source>
        <translation>Trois arrivent, et deux seulement les attendent. Observez la balle du milieu.</translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation>Deux balles</translation>
    </message>
    <message>
        <source>Where the balls swing as one pendulum would, the **period** is compared with the exact value. For equal, hard, touching balls that lose nothing, **as many must swing out** as swung in, at every collision.</source>
        <translation>Quand les balles oscillent comme un seul pendule, la **période** est comparée à la valeur exacte. Pour des balles identiques, rigides, en contact et sans pertes, **il doit en repartir autant** qu’il en est arrivé, à chaque choc.</translation>
    </message>
    <message>
        <source>With 4 mm between them, the collisions come one after another. Slow it down to count them.</source>
        <translation>Avec 4&#xa0;mm entre les balles, les chocs ont lieu l’un après l’autre. Ralentissez pour les compter.</translation>
    </message>
    <message>
        <source>**Energy** plus what collisions and friction took, less the work of your own changes, must stay constant. Each collision must keep the **momentum**. The height of the picked ball’s **first bounce** is found from the time between two bounces, and compared with *e*²*h*.</source>
        <translation>La somme de l’**énergie** et des pertes dues aux chocs et aux frottements, moins le travail de vos propres modifications, doit rester constante. Chaque choc doit conserver la **quantité de mouvement**. La hauteur du **premier rebond** de la balle sélectionnée est déduite de la durée entre deux rebonds, puis comparée à *e*²*h*.</translation>
    </message>
    <message>
        <source>A ball meets one of three times its mass. The total momentum does not change until one hits a wall.</source>
        <translation>Une balle en heurte une autre de masse triple. La quantité de mouvement totale ne change pas tant qu’aucune ne touche une paroi.</translation>
    </message>
    <message>
        <source>A billiard break</source>
        <translation>Une casse au billard</translation>
    </message>
    <message>
        <source>A collision pushes along the line between the centres, equally on both balls, so it keeps the momentum. The restitution *e* is the speed at which they part, divided by the speed at which they met. A ball that is dropped from a height *h* therefore rises to</source>
        <translation>Un choc pousse les deux balles aussi fort l’une que l’autre, selon la droite des centres&#xa0;: il conserve donc la quantité de mouvement. Le coefficient de restitution *e* est la vitesse à laquelle elles s’éloignent, divisée par celle à laquelle elles se rapprochaient. Une balle lâchée d’une hauteur *h* remonte donc à</translation>
    </message>
    <message>
        <source>A crowd in a gust</source>
        <translation>Des balles dans une rafale</translation>
    </message>
    <message>
        <source>A dive into water</source>
        <translation>Un plongeon dans l’eau</translation>
    </message>
    <message>
        <source>A football against the wind</source>
        <translation>Un ballon contre le vent</translation>
    </message>
    <message>
        <source>A gas</source>
        <translation>Un gaz</translation>
    </message>
    <message>
        <source>A glancing collision</source>
        <translation>Un choc oblique</translation>
    </message>
    <message>
        <source>A head-on collision</source>
        <translation>Un choc frontal</translation>
    </message>
    <message>
        <source>A lossy ball</source>
        <translation>Un rebond avec pertes</translation>
    </message>
    <message>
        <source>A pile</source>
        <translation>Un tas</translation>
    </message>
    <message>
        <source>A projectile</source>
        <translation>Un projectile</translation>
    </message>
    <message>
        <source>A wall or another ball pushes just hard enough to keep a ball out. That is the contact force. A bounce takes no time, so it has no arrow.</source>
        <translation>Une paroi ou une autre balle pousse juste assez pour empêcher une balle d’y pénétrer. C’est la force de contact. Un rebond est instantané&#xa0;: il n’a donc pas de flèche.</translation>
    </message>
    <message>
        <source>An atmosphere</source>
        <translation>Une atmosphère</translation>
    </message>
    <message>
        <source>At one speed the drag is the same on both, but it matters ten times as much to the light ball.</source>
        <translation>À vitesse égale, la traînée est la même sur les deux balles, mais elle compte dix fois plus pour la légère.</translation>
    </message>
    <message>
        <source>At the surface, *ρ* is a blend of air and water, by the share of the ball that is under. A ball floats where its buoyancy equals its weight. It falls at a steady speed once the drag makes up the difference:</source>
        <translation>À la surface, *ρ* est une moyenne entre l’air et l’eau, selon la part immergée de la balle. Une balle flotte là où la poussée d’Archimède compense son poids. Elle tombe à vitesse constante dès que la traînée comble la différence&#xa0;:</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation>Ballon de plage</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Brique</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>Mouvement brownien</translation>
    </message>
    <message>
        <source>Collisions keep the speeds spread as Maxwell and Boltzmann found. Drag the corner to squeeze it.</source>
        <translation>Les chocs maintiennent la distribution des vitesses trouvée par Maxwell et Boltzmann. Faites glisser le coin pour comprimer le gaz.</translation>
    </message>
    <message>
        <source>Collisions that count out π</source>
        <translation>Des chocs qui calculent π</translation>
    </message>
    <message>
        <source>Constant velocity</source>
        <translation>Vitesse constante</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>Bille blanche</translation>
    </message>
    <message>
        <source>Drag grows with the speed until it equals the weight. Then the ball falls on, with no net force.</source>
        <translation>La traînée croît avec la vitesse jusqu’à compenser le poids. La balle continue alors de tomber, avec une résultante nulle.</translation>
    </message>
    <message>
        <source>Each bounce keeps 80% of the speed, and so 64% of the height. Infinitely many bounces take under 6 s.</source>
        <translation>Chaque rebond conserve 80&#xa0;% de la vitesse, donc 64&#xa0;% de la hauteur. Une infinité de rebonds prend moins de 6&#xa0;s.</translation>
    </message>
    <message>
        <source>Each force on a ball is an arrow. Put them tip to tail and you have the net force, which alone decides the acceleration:</source>
        <translation>Chaque force exercée sur une balle est une flèche. Mettez-les bout à bout et vous obtenez la résultante, qui seule détermine l’accélération&#xa0;:</translation>
    </message>
    <message>
        <source>Equal sizes get equal buoyancy under water. Only the weights differ.</source>
        <translation>Sous l’eau, à taille égale, la poussée d’Archimède est la même. Seuls les poids diffèrent.</translation>
    </message>
    <message>
        <source>Float and sink</source>
        <translation>Flotter ou couler</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Ballon de foot</translation>
    </message>
    <message>
        <source>For a gas of equal balls without gravity, the **pressure** from the hits on the walls is compared with the formula. It allows for chance, which shrinks as hits add up, and for the walls, since the formula is for a gas without any.</source>
        <translation>Pour un gaz de balles identiques sans pesanteur, la **pression** due aux chocs sur les parois est comparée à la formule. La vérification tient compte du hasard, dont l’effet diminue avec le nombre de chocs, et des parois, car la formule vaut pour un gaz qui n’en a pas.</translation>
    </message>
    <message>
        <source>Friction is at most *μ* times the push. A ball that slides on the floor at a speed *v* stops after</source>
        <translation>Le frottement vaut au plus *μ* fois la réaction normale. Une balle qui glisse sur le sol à la vitesse *v* s’arrête au bout de</translation>
    </message>
    <message>
        <source>Friction slows it evenly. Twice the speed would take four times the distance.</source>
        <translation>Le frottement la ralentit uniformément. Avec une vitesse double, il faudrait quatre fois la distance.</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Grain</translation>
    </message>
    <message>
        <source>Heavy and light in a vacuum</source>
        <translation>Lourde et légère dans le vide</translation>
    </message>
    <message>
        <source>Heavy and light in air</source>
        <translation>Lourde et légère dans l’air</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Lourde</translation>
    </message>
    <message>
        <source>If gravity were the same force on every ball, the light one would fall faster. It does not.</source>
        <translation>Si la pesanteur exerçait la même force sur toutes les balles, la légère tomberait plus vite. Ce n’est pas le cas.</translation>
    </message>
    <message>
        <source>In a fluid of density *ρ*, a ball of radius *r* and volume *V* feels a weight, a drag against its velocity, and a buoyancy:</source>
        <translation>Dans un fluide de masse volumique *ρ*, une balle de rayon *r* et de volume *V* subit son poids (W), une traînée opposée à sa vitesse (D) et la poussée d’Archimède (B)&#xa0;:</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Légère</translation>
    </message>
    <message>
        <source>Lossy balls settle into a heap, and come to true rest. Drag one through it.</source>
        <translation>Des balles qui dissipent l’énergie forment un tas, et s’immobilisent tout à fait. Faites-en glisser une à travers.</translation>
    </message>
    <message>
        <source>Many balls that lose nothing are a gas. Whatever their speeds at first, collisions spread them as Maxwell and Boltzmann found. In a plane, *kT* is the mean kinetic energy of a ball:</source>
        <translation>De nombreuses balles sans pertes forment un gaz. Quelles que soient leurs vitesses initiales, les chocs les répartissent comme l’ont trouvé Maxwell et Boltzmann. Dans un plan, *kT* est l’énergie cinétique moyenne d’une balle&#xa0;:</translation>
    </message>
    <message>
        <source>Once the picked ball has all but stopped accelerating, its speed is compared with the **terminal speed**. Once it has nearly stopped bobbing, its **floating depth** is compared with Archimedes’ principle.</source>
        <translation>Quand la balle sélectionnée n’accélère presque plus, sa vitesse est comparée à la **vitesse limite**. Quand elle n’oscille presque plus sur l’eau, sa **profondeur d’immersion** est comparée à celle que donne le principe d’Archimède.</translation>
    </message>
    <message>
        <source>One ball under gravity</source>
        <translation>Une balle et la pesanteur</translation>
    </message>
    <message>
        <source>Pick the wind tool above the scene, and hold the pointer down below the balls.</source>
        <translation>Choisissez l’outil vent au-dessus de la scène, et maintenez le clic sous les balles.</translation>
    </message>
    <message>
        <source>Seen from above. The blow spreads through the rack, one collision at a time.</source>
        <translation>Vue de dessus. Le coup se propage dans le triangle, un choc après l’autre.</translation>
    </message>
    <message>
        <source>Sliding to a stop</source>
        <translation>Glisser jusqu’à l’arrêt</translation>
    </message>
    <message>
        <source>Ten times the weight, but ten times the mass to move: they fall alike.</source>
        <translation>Dix fois plus de poids, mais dix fois plus de masse à mouvoir&#xa0;: elles tombent de la même façon.</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Vitesse limite</translation>
    </message>
    <message>
        <source>The **energy**, with buoyancy and attraction counted as potential energy, must change by just the wind’s work less what drag and collisions took. In a vacuum, every dropped ball must **fall** in the time √(2*h*/*g*).</source>
        <translation>L’**énergie**, poussée d’Archimède et attraction étant comptées dans l’énergie potentielle, doit varier exactement du travail du vent, moins les pertes dues à la traînée et aux chocs. Dans le vide, toute balle lâchée doit **tomber** en une durée √(2*h*/*g*).</translation>
    </message>
    <message>
        <source>The balls are hard, stay in one plane and do not spin, so they slide and never roll. There is no air. The restitution is the same at every speed. Balls in a large pile are moved in short steps and not exactly, and may overlap by a hundredth of a radius.</source>
        <translation>Les balles sont rigides, restent dans un plan et ne tournent pas sur elles-mêmes&#xa0;: elles glissent sans jamais rouler. Il n’y a pas d’air. Le coefficient de restitution est le même à toutes les vitesses. Les balles d’un grand tas sont déplacées par petits pas, de façon approchée, et peuvent se chevaucher d’un centième de rayon.</translation>
    </message>
    <message>
        <source>The pressure is a force per length of wall. It is *Z* times that of an ideal gas, because the balls cover a share *η* of the area *A*:</source>
        <translation>La pression est une force par unité de longueur de paroi. Elle vaut *Z* fois celle d’un gaz parfait, car les balles couvrent une fraction *η* de l’aire *A*&#xa0;:</translation>
    </message>
    <message>
        <source>The program does not move the balls in small steps and then look for overlaps. It solves these equations for the time at which a ball next reaches a wall or another ball, and jumps there.</source>
        <translation>Le programme ne déplace pas les balles par petits pas pour chercher ensuite les chevauchements. Il résout ces équations pour trouver le prochain instant où une balle atteint une paroi ou une autre balle, et y va directement.</translation>
    </message>
    <message>
        <source>The same-force mistake</source>
        <translation>L’erreur de la même force</translation>
    </message>
    <message>
        <source>The two pulls are equal and opposite, though one ball has five times the mass.</source>
        <translation>Les deux attractions sont opposées et de même valeur, bien qu’une balle ait cinq fois la masse de l’autre.</translation>
    </message>
    <message>
        <source>The velocity (dark arrow) keeps changing. The acceleration (red) never does. Grab the ball and throw it.</source>
        <translation>La vitesse (flèche sombre) change sans cesse. L’accélération (rouge), jamais. Attrapez la balle et lancez-la.</translation>
    </message>
    <message>
        <source>The wind is a plain force: drag is still measured against still air. The drag coefficient does not change with speed. The water does not splash, make waves, rise or move along with a ball, so a floating ball bobs for longer than a real one. The balls do not spin, and there is no friction. Balls in a large pile are moved in short steps and not exactly.</source>
        <translation>Le vent est une simple force&#xa0;: la traînée reste calculée par rapport à un air immobile. Le coefficient de traînée ne varie pas avec la vitesse. L’eau n’éclabousse pas, ne fait pas de vagues, ne monte pas et n’est pas entraînée par les balles&#xa0;: une balle qui flotte oscille donc plus longtemps qu’en réalité. Les balles ne tournent pas sur elles-mêmes, et il n’y a pas de frottement solide. Les balles d’un grand tas sont déplacées par petits pas, de façon approchée.</translation>
    </message>
    <message>
        <source>The wind is the same force on both, so the light ball accelerates three times as fast.</source>
        <translation>Le vent exerce la même force sur les deux&#xa0;: la balle légère a donc une accélération trois fois plus grande.</translation>
    </message>
    <message>
        <source>Two balls a distance *d* apart attract each other with equal and opposite forces:</source>
        <translation>Deux balles séparées d’une distance *d* s’attirent avec des forces opposées et de même valeur&#xa0;:</translation>
    </message>
    <message>
        <source>Two balls attracting</source>
        <translation>Deux balles qui s’attirent</translation>
    </message>
    <message>
        <source>Under gravity a gas thins out with height, yet is equally warm all the way up.</source>
        <translation>Sous l’effet de la pesanteur, un gaz se raréfie avec l’altitude, mais garde la même température jusqu’en haut.</translation>
    </message>
    <message>
        <source>Velocity says how fast the position changes, and acceleration how fast the velocity changes. Between collisions only gravity acts, so every ball has the same acceleration *g*, downwards, even at the top of its flight. Sideways it moves at a steady speed.</source>
        <translation>La vitesse indique à quel rythme la position change, et l’accélération à quel rythme la vitesse change. Entre deux chocs, seule la pesanteur agit&#xa0;: chaque balle a donc la même accélération *g*, vers le bas, même au sommet de sa trajectoire. Horizontalement, son mouvement est uniforme.</translation>
    </message>
    <message>
        <source>Watch the arrows as it enters: drag and buoyancy grow, and the net force turns round.</source>
        <translation>Observez les flèches à l’entrée dans l’eau&#xa0;: la traînée et la poussée d’Archimède augmentent, et la résultante change de sens.</translation>
    </message>
    <message>
        <source>Weight is proportional to mass, so the mass cancels and all balls fall alike. The wind here is the same force on every ball, so it moves light ones more. Treating gravity like that wind is a classic mistake, and a switch lets you see how wrong the result looks.</source>
        <translation>Le poids est proportionnel à la masse&#xa0;: la masse se simplifie donc, et toutes les balles tombent de la même façon. Ici, le vent exerce la même force sur chaque balle, et déplace donc davantage les plus légères. Traiter la pesanteur comme ce vent est une erreur classique, et une option vous montre à quel point le résultat est faux.</translation>
    </message>
    <message>
        <source>Wind on light and heavy</source>
        <translation>Vent sur légère et lourde</translation>
    </message>
    <message>
        <source>With no force there is no acceleration. Only a wall changes the velocity, and only one component of it.</source>
        <translation>Sans force, pas d’accélération. Seule une paroi modifie le vecteur vitesse, et une seule de ses composantes.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>2v is the speed at which they close in, and so the speed at which they part. But the big ball is itself still rising at v.</source>
        <translation>2v est la vitesse à laquelle elles se rapprochent, et donc celle à laquelle elles s’éloignent. Mais la grosse balle monte elle-même encore à la vitesse v.</translation>
    </message>
    <message>
        <source>A ball is thrown straight up. At the very top it stands still for an instant. What is its acceleration then?</source>
        <translation>Une balle est lancée à la verticale vers le haut. Au sommet, elle est immobile un instant. Quelle est alors son accélération&#xa0;?</translation>
    </message>
    <message>
        <source>A ball of {bodies.0.mass} is held {height} above the floor, where gravity is {gravity}. How much potential energy does it have, counted from the floor?</source>
        <translation>Une balle de {bodies.0.mass} est tenue à {height} au-dessus du sol, là où la pesanteur vaut {gravity}. Quelle est son énergie potentielle, en prenant le sol pour référence&#xa0;?</translation>
    </message>
    <message>
        <source>A light ball falls through air. The faster it goes, the larger the drag. What does its speed do?</source>
        <translation>Une balle légère tombe dans l’air. Plus elle va vite, plus la traînée (le frottement de l’air) est grande. Comment sa vitesse évolue-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>A lump of clay falls, and does not bounce at all. What becomes of its energy?</source>
        <translation>Une boule de pâte à modeler tombe, et ne rebondit pas du tout. Que devient son énergie&#xa0;?</translation>
    </message>
    <message>
        <source>A pendulum is {length} long, and gravity is {gravity}. Its period is the time for one swing there and back. Work it out from T = 2π·√(L/g), or press Play and read it off the chart.</source>
        <translation>Un pendule mesure {length}, et la pesanteur vaut {gravity}. Sa période est la durée d’un aller-retour. Calculez-la avec T = 2π·√(L/g), ou cliquez sur Lecture et lisez-la sur le graphique.</translation>
    </message>
    <message>
        <source>A program knows only numbers: the centre x of a ball, and its radius, {bodies.0.radius}. The right wall is at x = {width}, and this ball will stick to it. What is x when the ball touches the wall?</source>
        <translation>Un programme ne connaît que des nombres&#xa0;: l’abscisse x du centre d’une balle, et son rayon, {bodies.0.radius}. La paroi de droite est en x = {width}, et cette balle va s’y coller. Que vaut x quand la balle touche la paroi&#xa0;?</translation>
    </message>
    <message>
        <source>A real ball does, because it loses energy. This ideal one loses none.</source>
        <translation>C’est le cas d’une balle réelle, car elle perd de l’énergie. Cette balle idéale n’en perd pas.</translation>
    </message>
    <message>
        <source>A simple program moves the ball once in each frame, and then tests for a hit. At 60 frames a second, this ball moves half a metre in each. What will such a program usually find?</source>
        <translation>Un programme simple déplace la balle une fois par image, puis teste s’il y a choc. À 60 images par seconde, cette balle avance d’un demi-mètre à chaque image. Que trouvera le plus souvent un tel programme&#xa0;?</translation>
    </message>
    <message>
        <source>A spiral into the Sun</source>
        <translation>Une spirale qui finit dans le Soleil</translation>
    </message>
    <message>
        <source>A steady velocity means no acceleration, and so no net force. This is Newton’s first law.</source>
        <translation>Un vecteur vitesse constant signifie une accélération nulle, donc une résultante nulle. C’est la première loi de Newton.</translation>
    </message>
    <message>
        <source>A straight step follows the tangent, and every point of a tangent but one lies outside the circle.</source>
        <translation>Un pas en ligne droite suit la tangente, et tous les points d’une tangente, sauf un, sont hors du cercle.</translation>
    </message>
    <message>
        <source>Acceleration says how much the velocity changes in each second. This ball is let go from rest, and accelerates downwards at {gravity}. How fast is it after {until}?</source>
        <translation>L’accélération indique de combien la vitesse change à chaque seconde. Cette balle est lâchée sans vitesse initiale, et accélère vers le bas à {gravity}. Quelle est sa vitesse au bout de {until}&#xa0;?</translation>
    </message>
    <message>
        <source>All five</source>
        <translation>Les cinq</translation>
    </message>
    <message>
        <source>An ellipse with the Sun at its centre</source>
        <translation>Une ellipse dont le Soleil est le centre</translation>
    </message>
    <message>
        <source>An ellipse with the Sun off centre, at a focus</source>
        <translation>Une ellipse dont le Soleil, décentré, occupe un foyer</translation>
    </message>
    <message>
        <source>As high as on Earth</source>
        <translation>Aussi haut que sur Terre</translation>
    </message>
    <message>
        <source>As the drag grows, the net force shrinks, and so does the acceleration. The speed creeps up to a limit: the terminal speed.</source>
        <translation>Quand la traînée augmente, la résultante diminue, et l’accélération aussi. La vitesse tend peu à peu vers une valeur&#xa0;: la vitesse limite.</translation>
    </message>
    <message>
        <source>At 80° the period is 14% longer. The formula is an approximation for small swings; up to 20° it is right to within 1%.</source>
        <translation>À 80°, la période est plus longue de 14&#xa0;%. La formule est une approximation pour les petites oscillations&#xa0;; jusqu’à 20°, elle est juste à 1&#xa0;% près.</translation>
    </message>
    <message>
        <source>At about 2v</source>
        <translation>À environ 2v</translation>
    </message>
    <message>
        <source>At about 3v</source>
        <translation>À environ 3v</translation>
    </message>
    <message>
        <source>At about v</source>
        <translation>À environ v</translation>
    </message>
    <message>
        <source>At about {answer}. Set 0.057·v² equal to m·g, and solve for v.</source>
        <translation>À environ {answer}. Écrivez que 0,057·v² est égal à m·g, et déduisez-en v.</translation>
    </message>
    <message>
        <source>At the same speed the drag on both is the same. Which of them does it slow down more?</source>
        <translation>À vitesse égale, la traînée est la même sur les deux. Laquelle freine-t-elle le plus&#xa0;?</translation>
    </message>
    <message>
        <source>Back to the short pendulum, but lifted by {lift_angle}. How does its period compare with that of the small swing?</source>
        <translation>Revenons au pendule court, mais écarté de {lift_angle}. Comment est sa période, comparée à celle des petites oscillations&#xa0;?</translation>
    </message>
    <message>
        <source>Back to true gravity, {gravity}. The heavy ball now has {bodies.1.mass}. Work out its weight, and divide that by its mass. What is its acceleration?</source>
        <translation>Revenons à la vraie pesanteur, {gravity}. La balle lourde a maintenant une masse de {bodies.1.mass}. Calculez son poids, puis divisez-le par sa masse. Quelle est son accélération&#xa0;?</translation>
    </message>
    <message>
        <source>Be the program. The box is {width} wide. The ball has a radius of {bodies.0.radius} and starts at x = {bodies.0.x}, with {bodies.0.vx} to the right. It bounces without loss. What is its x after {until}?</source>
        <translation>À vous de jouer le programme. La boîte mesure {width} de large. La balle a un rayon de {bodies.0.radius} et part de x = {bodies.0.x}, à {bodies.0.vx} vers la droite. Elle rebondit sans perte. Que vaut x au bout de {until}&#xa0;?</translation>
    </message>
    <message>
        <source>Clay does that, and loses half the energy. Steel keeps its energy.</source>
        <translation>C’est ce que fait la pâte à modeler, qui perd la moitié de l’énergie. L’acier conserve la sienne.</translation>
    </message>
    <message>
        <source>Downwards, as large as ever</source>
        <translation>Vers le bas, toujours aussi grande</translation>
    </message>
    <message>
        <source>Each step ends a little outside the circle, and a little too fast. The errors all have the same sign, so they add up: the planet gains energy that nothing gave it.</source>
        <translation>Chaque pas se termine un peu hors du cercle, et un peu trop vite. Les erreurs sont toutes de même signe, donc elles s’accumulent&#xa0;: la planète gagne une énergie que rien ne lui a fournie.</translation>
    </message>
    <message>
        <source>Each step still errs outwards. The errors are smaller, but they still add up.</source>
        <translation>Chaque pas dévie toujours vers l’extérieur. Les erreurs sont plus petites, mais elles s’accumulent encore.</translation>
    </message>
    <message>
        <source>Energy is never destroyed. The chart shows only its mechanical forms, and there are others.</source>
        <translation>L’énergie n’est jamais détruite. Le graphique ne montre que ses formes mécaniques, et il en existe d’autres.</translation>
    </message>
    <message>
        <source>Equal elastic balls swap velocities. The whole cradle is this one swap, repeated from ball to ball: each blow that goes in comes out at the far end.</source>
        <translation>Des balles élastiques identiques échangent leurs vitesses. Tout le pendule de Newton tient dans cet échange, répété de balle en balle&#xa0;: chaque coup qui entre ressort à l’autre bout.</translation>
    </message>
    <message>
        <source>Euler’s method is of first order: its error over a given time shrinks only in step with the time step. Sooner or later, the planet still drifts away.</source>
        <translation>La méthode d’Euler est d’ordre un&#xa0;: son erreur sur une durée donnée ne diminue que proportionnellement au pas de temps. Tôt ou tard, la planète finit quand même par s’éloigner.</translation>
    </message>
    <message>
        <source>Exactly as high as it started</source>
        <translation>Exactement à sa hauteur de départ</translation>
    </message>
    <message>
        <source>Four times as high</source>
        <translation>Quatre fois plus grande</translation>
    </message>
    <message>
        <source>From the floor</source>
        <translation>Du sol</translation>
    </message>
    <message>
        <source>From the lower ball</source>
        <translation>De la balle du bas</translation>
    </message>
    <message>
        <source>Furthest from the Sun</source>
        <translation>Au plus loin du Soleil</translation>
    </message>
    <message>
        <source>Gravity never pauses. The chart of velocity passes through zero with the same slope as before, and the arrow with the hollow head, the acceleration, does not change.</source>
        <translation>La pesanteur ne fait jamais de pause. La courbe de la vitesse passe par zéro avec la même pente qu’avant, et la flèche à pointe creuse, l’accélération, ne change pas.</translation>
    </message>
    <message>
        <source>Here the lower ball has three times the mass of the upper one, which will again rise far above its start. Where does the extra energy come from?</source>
        <translation>Ici, la balle du bas a trois fois la masse de celle du haut, qui va de nouveau monter bien au-dessus de son point de départ. D’où vient l’énergie supplémentaire&#xa0;?</translation>
    </message>
    <message>
        <source>Higher than it started</source>
        <translation>Plus haut qu’au départ</translation>
    </message>
    <message>
        <source>How a program finds a hit on a wall</source>
        <translation>Comment un programme détecte un choc sur une paroi</translation>
    </message>
    <message>
        <source>How high does the top ball go?</source>
        <translation>Jusqu’où monte la balle du haut&#xa0;?</translation>
    </message>
    <message>
        <source>In a collision without losses, both the momentum and the kinetic energy are kept. Two balls at the same speed carry off exactly what came in of each.</source>
        <translation>Dans un choc sans pertes, la quantité de mouvement et l’énergie cinétique se conservent toutes les deux. Deux balles à la même vitesse emportent exactement ce qui est arrivé de l’une et de l’autre.</translation>
    </message>
    <message>
        <source>Is that because gravity pulls on both with the same force? Here the program really does give both the weight of the heavy ball. What will happen?</source>
        <translation>Est-ce parce que la pesanteur attire les deux avec la même force&#xa0;? Ici, le programme donne vraiment aux deux le poids de la balle lourde. Que va-t-il se passer&#xa0;?</translation>
    </message>
    <message>
        <source>It bounces back</source>
        <translation>Elle rebondit en arrière</translation>
    </message>
    <message>
        <source>It disappears</source>
        <translation>Il disparaît</translation>
    </message>
    <message>
        <source>It does fall inwards. But it speeds up as it falls, swings round the Sun and climbs out again. Nothing takes its energy away.</source>
        <translation>Elle tombe bien vers l’intérieur. Mais elle accélère en tombant, contourne le Soleil et s’en éloigne de nouveau. Rien ne lui retire son énergie.</translation>
    </message>
    <message>
        <source>It does leave the floor more slowly. But the weaker gravity also takes longer to stop it.</source>
        <translation>Elle quitte bien le sol moins vite. Mais la pesanteur, plus faible, met aussi plus de temps à l’arrêter.</translation>
    </message>
    <message>
        <source>It gets longer</source>
        <translation>Elle augmente</translation>
    </message>
    <message>
        <source>It gets shorter</source>
        <translation>Elle diminue</translation>
    </message>
    <message>
        <source>It goes on at half its speed</source>
        <translation>Elle continue deux fois moins vite</translation>
    </message>
    <message>
        <source>It grows at first, and then drops again</source>
        <translation>Elle augmente d’abord, puis diminue</translation>
    </message>
    <message>
        <source>It grows at first, and then levels off</source>
        <translation>Elle augmente d’abord, puis se stabilise</translation>
    </message>
    <message>
        <source>It grows steadily all the way down</source>
        <translation>Elle augmente régulièrement jusqu’en bas</translation>
    </message>
    <message>
        <source>It is a little longer</source>
        <translation>Elle est un peu plus longue</translation>
    </message>
    <message>
        <source>It is about a hundred times slower</source>
        <translation>Il est environ cent fois plus lent</translation>
    </message>
    <message>
        <source>It is about ten times slower</source>
        <translation>Il est environ dix fois plus lent</translation>
    </message>
    <message>
        <source>It is at {answer}. First find the time of the hit, then reverse vx, and move the ball on for the time that is left.</source>
        <translation>Elle est en x = {answer}. Trouvez d’abord l’instant du choc, inversez vx, puis faites avancer la balle pendant le temps qui reste.</translation>
    </message>
    <message>
        <source>It is at {answer}. Leapfrog works the same forwards and backwards in time, so its errors swing to and fro and do not add up.</source>
        <translation>Elle est à {answer}. La méthode saute-mouton fonctionne de la même façon dans les deux sens du temps&#xa0;: ses erreurs oscillent donc sans s’accumuler.</translation>
    </message>
    <message>
        <source>It is at {answer}: the start, plus the velocity times the time. The chart of position is a straight line, and the velocity is its slope.</source>
        <translation>Elle est en x = {answer}&#xa0;: la position de départ, plus la vitesse multipliée par la durée. Le graphique de la position est une droite, dont la pente est la vitesse.</translation>
    </message>
    <message>
        <source>It is changing from upwards to downwards</source>
        <translation>Elle change de sens, du haut vers le bas</translation>
    </message>
    <message>
        <source>It is destroyed</source>
        <translation>Elle est détruite</translation>
    </message>
    <message>
        <source>It is easier to set in motion. But it is also pulled less hard.</source>
        <translation>Elle est plus facile à mettre en mouvement. Mais elle est aussi moins attirée.</translation>
    </message>
    <message>
        <source>It is eight times as long</source>
        <translation>Elle est huit fois plus longue</translation>
    </message>
    <message>
        <source>It is equally fast everywhere</source>
        <translation>Elle va partout aussi vite</translation>
    </message>
    <message>
        <source>It is exactly the same</source>
        <translation>Elle est exactement la même</translation>
    </message>
    <message>
        <source>It is faster, but only sideways. Downwards, both start from rest.</source>
        <translation>Elle va plus vite, mais seulement à l’horizontale. À la verticale, toutes deux partent sans vitesse.</translation>
    </message>
    <message>
        <source>It is pulled harder, as its arrow shows. But it also has more mass to set in motion.</source>
        <translation>Elle est plus attirée, comme le montre sa flèche. Mais elle a aussi plus de masse à mettre en mouvement.</translation>
    </message>
    <message>
        <source>It is shorter</source>
        <translation>Elle est plus courte</translation>
    </message>
    <message>
        <source>It is stored in the clay as potential energy</source>
        <translation>Elle est stockée dans la pâte sous forme d’énergie potentielle</translation>
    </message>
    <message>
        <source>It is the velocity that changes from upwards to downwards. The ball was slowing all the way up, so the acceleration already pointed down.</source>
        <translation>C’est la vitesse qui change de sens, du haut vers le bas. La balle ralentissait pendant toute la montée&#xa0;: l’accélération était donc déjà dirigée vers le bas.</translation>
    </message>
    <message>
        <source>It is {answer}, one radius short of the wall. So the test for a hit is x + radius ≥ width, and not x ≥ width.</source>
        <translation>x vaut {answer}, à un rayon de la paroi. Le test de choc est donc x + rayon ≥ largeur, et non x ≥ largeur.</translation>
    </message>
    <message>
        <source>It is {answer}. The period grows with the square root of the length: four times the length gives only twice the period.</source>
        <translation>Elle vaut {answer}. La période croît comme la racine carrée de la longueur&#xa0;: une longueur quadruple ne fait que doubler la période.</translation>
    </message>
    <message>
        <source>It is {answer}. The weight is m·g, so a = m·g/m = g. The mass cancels, and the light ball has just the same acceleration.</source>
        <translation>Elle vaut {answer}. Le poids est m·g, donc a = m·g/m = g. La masse se simplifie, et la balle légère a exactement la même accélération.</translation>
    </message>
    <message>
        <source>It rises to {answer}. The height goes with the energy, and the energy goes with the square of the speed. So the drop height is multiplied by the restitution twice.</source>
        <translation>Elle monte à {answer}. La hauteur est proportionnelle à l’énergie, et l’énergie au carré de la vitesse. La hauteur de chute est donc multipliée deux fois par le coefficient de restitution.</translation>
    </message>
    <message>
        <source>It rises {answer} times the drop height. Kinetic energy grows with the square of the speed, so three times the speed gives nine times the height. It is a little less, as the big ball does slow down a little.</source>
        <translation>Elle monte à {answer} fois la hauteur de chute. L’énergie cinétique croît comme le carré de la vitesse&#xa0;: trois fois la vitesse, c’est donc neuf fois la hauteur. On trouve un peu moins, car la grosse balle ralentit tout de même un peu.</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Elle ne change pas</translation>
    </message>
    <message>
        <source>It stops</source>
        <translation>Elle s’arrête</translation>
    </message>
    <message>
        <source>It takes {answer}. In years and AU, Kepler’s third law is T² = a³. The outer planet has further to go, and it is also slower.</source>
        <translation>Elle met {answer}. En années et en ua, la troisième loi de Kepler s’écrit T² = a³. La planète extérieure a plus de chemin à faire, et elle est aussi plus lente.</translation>
    </message>
    <message>
        <source>It warms the clay and the floor</source>
        <translation>Elle échauffe la pâte et le sol</translation>
    </message>
    <message>
        <source>It would be, if it left the floor as fast as on Earth. But it also lands more slowly.</source>
        <translation>Ce serait vrai si elle quittait le sol aussi vite que sur Terre. Mais elle y arrive aussi moins vite.</translation>
    </message>
    <message>
        <source>It would bounce back off a heavier ball. This one has the same mass.</source>
        <translation>Elle rebondirait sur une balle plus lourde. Celle-ci a la même masse.</translation>
    </message>
    <message>
        <source>It would without air. Here the drag cancels more and more of the weight.</source>
        <translation>Ce serait vrai sans air. Ici, la traînée compense une part de plus en plus grande du poids.</translation>
    </message>
    <message>
        <source>Its path is shorter. But the sideways motion takes nothing away from the fall.</source>
        <translation>Son trajet est plus court. Mais le mouvement horizontal n’enlève rien à la chute.</translation>
    </message>
    <message>
        <source>Its speed is {answer}: the acceleration times the time. Now the chart of velocity is the straight line, and the images of the ball lie ever further apart.</source>
        <translation>Sa vitesse vaut {answer}&#xa0;: l’accélération multipliée par la durée. C’est maintenant le graphique de la vitesse qui est une droite, et les images de la balle sont de plus en plus espacées.</translation>
    </message>
    <message>
        <source>Its velocity is zero. But if its acceleration were zero too, the velocity would stay zero and the ball would hang there.</source>
        <translation>Sa vitesse est nulle. Mais si son accélération l’était aussi, la vitesse resterait nulle et la balle resterait suspendue en l’air.</translation>
    </message>
    <message>
        <source>Kepler’s three laws</source>
        <translation>Les trois lois de Kepler</translation>
    </message>
    <message>
        <source>Look at the total in the energy chart. It never changes.</source>
        <translation>Regardez le total sur le graphique de l’énergie. Il ne change jamais.</translation>
    </message>
    <message>
        <source>Lower than it started</source>
        <translation>Moins haut qu’au départ</translation>
    </message>
    <message>
        <source>Lower than on Earth</source>
        <translation>Moins haut que sur Terre</translation>
    </message>
    <message>
        <source>Lying on the floor, the clay has no potential energy left, and it never springs back.</source>
        <translation>Posée au sol, la pâte n’a plus d’énergie potentielle, et elle ne reprend jamais sa forme.</translation>
    </message>
    <message>
        <source>Make the step ten times shorter, which costs ten times the computing. What happens to the gain in energy?</source>
        <translation>Prenons un pas dix fois plus court, ce qui demande dix fois plus de calculs. Que devient le gain d’énergie&#xa0;?</translation>
    </message>
    <message>
        <source>Motion needs no net force; only a change of motion does. With a net force downwards, the ball would still be speeding up.</source>
        <translation>Le mouvement n’exige aucune résultante&#xa0;; seule sa modification en exige une. Avec une résultante vers le bas, la balle accélérerait encore.</translation>
    </message>
    <message>
        <source>Much longer</source>
        <translation>Beaucoup plus longue</translation>
    </message>
    <message>
        <source>Much shorter</source>
        <translation>Beaucoup plus courte</translation>
    </message>
    <message>
        <source>Nearest to the Sun</source>
        <translation>Au plus près du Soleil</translation>
    </message>
    <message>
        <source>No. Even with no losses and the lightest of balls, 3v is the limit, which gives nine times the height. To go higher you need a third ball.</source>
        <translation>Non. Même sans pertes et avec la plus légère des balles, la limite est 3v, soit neuf fois la hauteur. Pour aller plus haut, il faut une troisième balle.</translation>
    </message>
    <message>
        <source>Nothing: it never notices the hit</source>
        <translation>Rien&#xa0;: il ne remarque jamais le choc</translation>
    </message>
    <message>
        <source>Now a ball a hundred times lighter rides on top. Both reach the floor at the speed v. The big one bounces first, and meets the small one on its way down. How fast does the small one leave?</source>
        <translation>Une balle cent fois plus légère est maintenant posée dessus. Toutes deux arrivent au sol à la vitesse v. La grosse rebondit la première, et rencontre la petite, qui descend encore. À quelle vitesse la petite repart-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Now there is air. The two balls have the same size, and the heavy one has ten times the mass. Which lands first?</source>
        <translation>Il y a maintenant de l’air. Les deux balles ont la même taille, et la lourde a dix fois la masse de l’autre. Laquelle touche le sol en premier&#xa0;?</translation>
    </message>
    <message>
        <source>One ball flies out, twice as fast</source>
        <translation>Une balle part, deux fois plus vite</translation>
    </message>
    <message>
        <source>One ball is dropped. At the same instant another is thrown sideways from the same height. Which lands first?</source>
        <translation>On lâche une balle. Au même instant, on en lance une autre à l’horizontale, de la même hauteur. Laquelle touche le sol en premier&#xa0;?</translation>
    </message>
    <message>
        <source>One perfectly elastic ball is dropped from {height}. How high does it bounce?</source>
        <translation>Une balle parfaitement élastique est lâchée d’une hauteur de {height}. Jusqu’où rebondit-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Only if the hit falls exactly on a frame. Nearly always, it falls between two.</source>
        <translation>Seulement si le choc tombe pile sur une image. Presque toujours, il tombe entre deux.</translation>
    </message>
    <message>
        <source>Potential energy is m·g·h, which is {answer}. It is the work that it took to lift the ball there.</source>
        <translation>L’énergie potentielle est m·g·h, soit {answer}. C’est le travail qu’il a fallu fournir pour monter la balle jusque-là.</translation>
    </message>
    <message>
        <source>Practically the same</source>
        <translation>Pratiquement la même</translation>
    </message>
    <message>
        <source>Real balls lose some energy in each bounce. Try other mass ratios and restitutions. Can any two balls reach ten times the drop height?</source>
        <translation>Les balles réelles perdent de l’énergie à chaque rebond. Essayez d’autres rapports des masses et d’autres restitutions. Avec deux balles, peut-on atteindre dix fois la hauteur de chute&#xa0;?</translation>
    </message>
    <message>
        <source>Reverse both vx and vy</source>
        <translation>Inverser vx et vy</translation>
    </message>
    <message>
        <source>Reverse vx, and keep vy</source>
        <translation>Inverser vx, et garder vy</translation>
    </message>
    <message>
        <source>Reverse vy, and keep vx</source>
        <translation>Inverser vy, et garder vx</translation>
    </message>
    <message>
        <source>Six times as high as on Earth</source>
        <translation>Six fois plus haut que sur Terre</translation>
    </message>
    <message>
        <source>Spiral inwards</source>
        <translation>Se resserrer en spirale</translation>
    </message>
    <message>
        <source>Spiral outwards</source>
        <translation>S’élargir en spirale</translation>
    </message>
    <message>
        <source>Stay on the circle</source>
        <translation>Rester sur le cercle</translation>
    </message>
    <message>
        <source>Suppose that the Earth had ten times its mass. How long would a year be?</source>
        <translation>Supposons que la Terre ait dix fois sa masse. Quelle serait la durée d’une année&#xa0;?</translation>
    </message>
    <message>
        <source>Take a closer look, with gaps between the balls. One ball hits an equal ball at rest. What does the first ball do?</source>
        <translation>Regardons de plus près, avec des balles espacées. Une balle heurte une balle identique au repos. Que fait la première&#xa0;?</translation>
    </message>
    <message>
        <source>That could keep the momentum. But a third of the energy would be gone, and steel loses almost none.</source>
        <translation>Cela pourrait conserver la quantité de mouvement. Mais un tiers de l’énergie aurait disparu, et l’acier n’en perd presque pas.</translation>
    </message>
    <message>
        <source>That holds well for small angles, where the force grows in step with the angle. At large angles the force falls behind.</source>
        <translation>C’est bien vérifié aux petits angles, où la force est proportionnelle à l’angle. Aux grands angles, elle croît moins vite que lui.</translation>
    </message>
    <message>
        <source>That is the rule for the floor and the ceiling. With vx unchanged, the ball would go on through this wall.</source>
        <translation>C’est la règle pour le sol et le plafond. Si vx ne changeait pas, la balle traverserait cette paroi.</translation>
    </message>
    <message>
        <source>That is true of a bounce off something that stands still. The big ball is coming up to meet it, like a racket.</source>
        <translation>C’est vrai d’un rebond sur un obstacle immobile. La grosse balle monte à sa rencontre, comme une raquette.</translation>
    </message>
    <message>
        <source>That is true only on a circle. On the way in, the Sun’s pull has a part along the path, and speeds the planet up.</source>
        <translation>Ce n’est vrai que sur un cercle. Quand la planète se rapproche, l’attraction du Soleil a une composante le long de la trajectoire, et l’accélère.</translation>
    </message>
    <message>
        <source>That would keep the momentum. But it would need twice the energy that came in.</source>
        <translation>Cela conserverait la quantité de mouvement. Mais il faudrait le double de l’énergie apportée.</translation>
    </message>
    <message>
        <source>That would need more energy than the ball had. The floor does not move, so it gives the ball none.</source>
        <translation>Il faudrait plus d’énergie que la balle n’en avait. Le sol ne bouge pas&#xa0;: il ne lui en fournit donc aucune.</translation>
    </message>
    <message>
        <source>The Earth circles the Sun at 1 AU, in one year. This planet circles it at four times that distance. How long does it take? Kepler found that T² grows as a³.</source>
        <translation>La Terre fait le tour du Soleil en un an, à 1&#xa0;ua. Cette planète tourne quatre fois plus loin. Combien de temps met-elle&#xa0;? Kepler a trouvé que T² est proportionnel à a³.</translation>
    </message>
    <message>
        <source>The Earth would be ten times as hard to turn, but the Sun would also pull ten times as hard.</source>
        <translation>La Terre serait dix fois plus difficile à dévier, mais le Soleil l’attirerait aussi dix fois plus fort.</translation>
    </message>
    <message>
        <source>The Sun would pull ten times as hard, but on ten times the mass. The acceleration is the same.</source>
        <translation>Le Soleil attirerait dix fois plus fort, mais une masse dix fois plus grande. L’accélération est la même.</translation>
    </message>
    <message>
        <source>The acceleration points down, so it changes only the downward part of the velocity. The two balls are at the same height at every instant.</source>
        <translation>L’accélération est dirigée vers le bas&#xa0;: elle ne modifie donc que la composante verticale de la vitesse. Les deux balles sont à la même hauteur à chaque instant.</translation>
    </message>
    <message>
        <source>The ball already inside the wall, or beyond it</source>
        <translation>La balle déjà dans la paroi, ou au-delà</translation>
    </message>
    <message>
        <source>The ball does move faster. But it also has much further to go.</source>
        <translation>La balle va plus vite, c’est vrai. Mais elle a aussi beaucoup plus de chemin à faire.</translation>
    </message>
    <message>
        <source>The ball has {bodies.0.mass}, and gravity is {gravity}. The drag on it is about 0.057 N at 1 m/s, and grows with the square of the speed. At what speed does the drag equal the weight?</source>
        <translation>La balle a une masse de {bodies.0.mass}, et la pesanteur vaut {gravity}. La traînée vaut environ 0,057&#xa0;N à 1&#xa0;m/s, et croît comme le carré de la vitesse. À quelle vitesse la traînée compense-t-elle le poids&#xa0;?</translation>
    </message>
    <message>
        <source>The ball is now falling at a nearly steady speed. How does the drag compare with its weight?</source>
        <translation>La balle tombe maintenant à vitesse presque constante. Que dire de la traînée, comparée à son poids&#xa0;?</translation>
    </message>
    <message>
        <source>The ball just touching the wall</source>
        <translation>La balle juste au contact de la paroi</translation>
    </message>
    <message>
        <source>The ball leaves the floor with {floor_restitution} times the speed with which it landed. How high will it rise, after a drop of {height}?</source>
        <translation>La balle quitte le sol avec {floor_restitution} fois sa vitesse d’arrivée. À quelle hauteur remontera-t-elle, après une chute de {height}&#xa0;?</translation>
    </message>
    <message>
        <source>The ball now has eight times the mass, on the same string. What happens to the period?</source>
        <translation>La balle a maintenant une masse huit fois plus grande, au bout du même fil. Que devient la période&#xa0;?</translation>
    </message>
    <message>
        <source>The bounce keeps the same share of m·g·h, whatever g is. Everything takes longer, but the heights are the same.</source>
        <translation>Le rebond conserve la même part de m·g·h, quel que soit g. Tout dure plus longtemps, mais les hauteurs sont les mêmes.</translation>
    </message>
    <message>
        <source>The bouncing ball is taken to the Moon, where gravity is a sixth of ours, and dropped from the same height. How high is its first bounce?</source>
        <translation>On emporte la balle rebondissante sur la Lune, où la pesanteur est six fois plus faible, et on la lâche de la même hauteur. Jusqu’où monte-t-elle au premier rebond&#xa0;?</translation>
    </message>
    <message>
        <source>The collision creates it</source>
        <translation>Le choc la crée</translation>
    </message>
    <message>
        <source>The drag is clearly smaller, or the ball would not move down</source>
        <translation>La traînée est nettement plus petite, sinon la balle ne descendrait pas</translation>
    </message>
    <message>
        <source>The drag is larger</source>
        <translation>La traînée est plus grande</translation>
    </message>
    <message>
        <source>The drag must be four times as large. But it grows with the square of the speed.</source>
        <translation>La traînée doit être quatre fois plus grande. Mais elle croît comme le carré de la vitesse.</translation>
    </message>
    <message>
        <source>The dropped one</source>
        <translation>Celle qu’on lâche</translation>
    </message>
    <message>
        <source>The error of each step is a hundred times smaller. But there are ten times as many steps.</source>
        <translation>L’erreur de chaque pas est cent fois plus petite. Mais il y a dix fois plus de pas.</translation>
    </message>
    <message>
        <source>The floor pushes hard, but it does not move, so it does no work.</source>
        <translation>Le sol pousse fort, mais il ne bouge pas&#xa0;: il ne fournit donc aucun travail.</translation>
    </message>
    <message>
        <source>The heavier ball is eight times as hard to speed up, but it is also pulled eight times as hard.</source>
        <translation>La balle plus lourde est huit fois plus difficile à accélérer, mais elle est aussi attirée huit fois plus fort.</translation>
    </message>
    <message>
        <source>The heavier ball is pulled eight times as hard, but it is also eight times as hard to speed up.</source>
        <translation>La balle plus lourde est attirée huit fois plus fort, mais elle est aussi huit fois plus difficile à accélérer.</translation>
    </message>
    <message>
        <source>The heavy one lands first</source>
        <translation>La lourde arrive la première</translation>
    </message>
    <message>
        <source>The heavy one</source>
        <translation>La lourde</translation>
    </message>
    <message>
        <source>The leapfrog method turns the velocity half before each step and half after it. It costs no more than Euler’s. With steps of a whole day again, how far from the Sun is the Earth after {until}? It starts at 1 AU.</source>
        <translation>La méthode saute-mouton fait tourner le vecteur vitesse pour moitié avant chaque pas, et pour moitié après. Elle ne coûte pas plus que celle d’Euler. Avec de nouveau des pas d’un jour entier, à quelle distance du Soleil est la Terre au bout de {until}&#xa0;? Elle part à 1&#xa0;ua.</translation>
    </message>
    <message>
        <source>The light one lands first</source>
        <translation>La légère arrive la première</translation>
    </message>
    <message>
        <source>The light one</source>
        <translation>La légère</translation>
    </message>
    <message>
        <source>The mass cancels, just as it does in free fall. That is why it is not in the formula.</source>
        <translation>La masse se simplifie, comme dans la chute libre. C’est pourquoi elle ne figure pas dans la formule.</translation>
    </message>
    <message>
        <source>The ordered motion of the clay becomes disordered motion of its particles: thermal energy. A little leaves as sound.</source>
        <translation>Le mouvement ordonné de la pâte devient un mouvement désordonné de ses particules&#xa0;: de l’énergie thermique. Une petite partie s’échappe sous forme de son.</translation>
    </message>
    <message>
        <source>The period is {answer}: the time from one peak of the chart to the next.</source>
        <translation>La période vaut {answer}&#xa0;: c’est la durée entre deux maximums successifs du graphique.</translation>
    </message>
    <message>
        <source>The planet takes the same time for each of the shaded sectors. Where is it fastest?</source>
        <translation>La planète met le même temps pour chacun des secteurs colorés. Où va-t-elle le plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>The planet’s mass cancels, as long as it is far below the Sun’s. That is why one law fits all the planets.</source>
        <translation>La masse de la planète se simplifie, tant qu’elle est très inférieure à celle du Soleil. C’est pourquoi une même loi vaut pour toutes les planètes.</translation>
    </message>
    <message>
        <source>The pull is inwards, but this method applies it late. Each step first goes straight on, along the tangent.</source>
        <translation>L’attraction est dirigée vers l’intérieur, mais cette méthode l’applique en retard. Chaque pas va d’abord tout droit, le long de la tangente.</translation>
    </message>
    <message>
        <source>The same force gives the same acceleration only to the same mass: a = F/m.</source>
        <translation>La même force ne donne la même accélération qu’à la même masse&#xa0;: a = F/m.</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>La même</translation>
    </message>
    <message>
        <source>The sectors are long there, but thin: the planet covers only a short arc in that time.</source>
        <translation>Les secteurs y sont longs, mais étroits&#xa0;: la planète ne parcourt qu’un petit arc pendant ce temps.</translation>
    </message>
    <message>
        <source>The small ball has left with nearly three times its landing speed. How many times the drop height will it rise?</source>
        <translation>La petite balle est repartie avec près de trois fois sa vitesse d’arrivée. À combien de fois la hauteur de chute va-t-elle monter&#xa0;?</translation>
    </message>
    <message>
        <source>The string is now {length} long, in place of a quarter of a metre. What is the new period?</source>
        <translation>Le fil mesure maintenant {length}, au lieu d’un quart de mètre. Quelle est la nouvelle période&#xa0;?</translation>
    </message>
    <message>
        <source>The test x + radius ≥ width is still true once the ball is beyond the wall. It is only late.</source>
        <translation>Le test x + rayon ≥ largeur reste vrai une fois la balle au-delà de la paroi. Il est seulement en retard.</translation>
    </message>
    <message>
        <source>The thrown one</source>
        <translation>Celle qu’on lance</translation>
    </message>
    <message>
        <source>The wall pushes along x only, so only vx changes: vx becomes −vx. The ball leaves at the angle at which it came.</source>
        <translation>La paroi ne pousse que selon x, donc seul vx change&#xa0;: vx devient −vx. La balle repart sous le même angle qu’à l’arrivée.</translation>
    </message>
    <message>
        <source>The way is eight times as long, but the ball is nearly eight times as fast too.</source>
        <translation>Le trajet est huit fois plus long, mais la balle va aussi près de huit fois plus vite.</translation>
    </message>
    <message>
        <source>Then it would come close to the Sun twice in each orbit. Look at the chart: it does so only once.</source>
        <translation>Elle passerait alors près du Soleil deux fois par tour. Regardez le graphique&#xa0;: elle ne le fait qu’une fois.</translation>
    </message>
    <message>
        <source>Then the ball would go back the way it came. A smooth wall pushes only at right angles to itself.</source>
        <translation>La balle repartirait alors par où elle est venue. Une paroi lisse ne pousse que perpendiculairement à sa surface.</translation>
    </message>
    <message>
        <source>Then the net force would point up, and the ball would be slowing down.</source>
        <translation>La résultante serait alors dirigée vers le haut, et la balle ralentirait.</translation>
    </message>
    <message>
        <source>These five balls are of clay, and stick together. The first is lifted by {lift_angle}. To what angle will the five swing out?</source>
        <translation>Ces cinq balles sont en pâte à modeler, et se collent entre elles. La première est écartée de {lift_angle}. Jusqu’à quel angle les cinq vont-elles monter&#xa0;?</translation>
    </message>
    <message>
        <source>They are equal</source>
        <translation>Les deux forces ont la même valeur</translation>
    </message>
    <message>
        <source>They close in at 2v, so they part at 2v. The big ball hardly slows down and still rises at v. Seen from the floor, the small one has 2v + v = 3v.</source>
        <translation>Elles se rapprochent à 2v, donc elles s’éloignent à 2v. La grosse balle ralentit à peine et monte toujours à v. Par rapport au sol, la petite va à 2v + v = 3v.</translation>
    </message>
    <message>
        <source>They land together again</source>
        <translation>Elles arrivent encore ensemble</translation>
    </message>
    <message>
        <source>They land together</source>
        <translation>Elles arrivent ensemble</translation>
    </message>
    <message>
        <source>They reach {answer}. The momentum is kept but shared by five, so they start with a fifth of the speed and reach about a fifth of the angle. Four fifths of the energy have become heat.</source>
        <translation>Elles atteignent {answer}. La quantité de mouvement se conserve, mais se partage entre les cinq&#xa0;: elles partent donc avec un cinquième de la vitesse, et atteignent environ un cinquième de l’angle. Les quatre cinquièmes de l’énergie sont devenus de la chaleur.</translation>
    </message>
    <message>
        <source>They would have to move more slowly to keep the momentum, and would then have too little energy.</source>
        <translation>Elles devraient aller moins vite pour conserver la quantité de mouvement, et auraient alors trop peu d’énergie.</translation>
    </message>
    <message>
        <source>They would in a vacuum. But the drag depends on size and speed, not on mass, so this time the mass does not cancel.</source>
        <translation>Ce serait vrai dans le vide. Mais la traînée dépend de la taille et de la vitesse, pas de la masse&#xa0;: cette fois, la masse ne se simplifie donc pas.</translation>
    </message>
    <message>
        <source>This ball has the same size, but four times the mass. What is its terminal speed, compared with the first ball’s?</source>
        <translation>Cette balle a la même taille, mais une masse quatre fois plus grande. Quelle est sa vitesse limite, comparée à celle de la première&#xa0;?</translation>
    </message>
    <message>
        <source>This ball is elastic, and meets the right wall at a slant. What must the program do to its velocity?</source>
        <translation>Cette balle est élastique, et heurte en biais la paroi de droite. Que doit faire le programme de son vecteur vitesse&#xa0;?</translation>
    </message>
    <message>
        <source>This is Kepler’s first law. The planet comes back to the same place with the same velocity, and the orbit repeats.</source>
        <translation>C’est la première loi de Kepler. La planète revient au même endroit avec la même vitesse, et l’orbite se répète.</translation>
    </message>
    <message>
        <source>This is Kepler’s second law: the line from the Sun to the planet sweeps out equal areas in equal times. Where that line is short, the planet must move far.</source>
        <translation>C’est la deuxième loi de Kepler&#xa0;: le segment Soleil-planète balaie des aires égales pendant des durées égales. Là où ce segment est court, la planète doit faire beaucoup de chemin.</translation>
    </message>
    <message>
        <source>This planet is too slow to stay on a circle around the Sun. What path does it take?</source>
        <translation>Cette planète est trop lente pour rester sur un cercle autour du Soleil. Quelle trajectoire suit-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Three balls move out, more slowly</source>
        <translation>Trois balles partent, moins vite</translation>
    </message>
    <message>
        <source>Three blows go in, so three come out. The middle ball swings in with one group and out with the other.</source>
        <translation>Trois coups entrent, donc trois ressortent. La balle du milieu arrive avec un groupe et repart avec l’autre.</translation>
    </message>
    <message>
        <source>Three of the five balls swing in, and only two are waiting. How many swing out?</source>
        <translation>Trois des cinq balles arrivent, et deux seulement les attendent. Combien repartent&#xa0;?</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Trois</translation>
    </message>
    <message>
        <source>To slow the ball, the drag would have to exceed the weight. But the drag stops growing when the speed does.</source>
        <translation>Pour ralentir la balle, la traînée devrait dépasser le poids. Mais elle cesse d’augmenter en même temps que la vitesse.</translation>
    </message>
    <message>
        <source>Try the methods with longer and shorter steps, and watch the total energy. Why is it a good test of a simulation?</source>
        <translation>Essayez les méthodes avec des pas plus longs et plus courts, et observez l’énergie totale. Pourquoi est-ce un bon test pour une simulation&#xa0;?</translation>
    </message>
    <message>
        <source>Twice as high</source>
        <translation>Deux fois plus grande</translation>
    </message>
    <message>
        <source>Twice the speed gives four times the drag. A parachute works the other way round: more area gives the same drag at a lower speed.</source>
        <translation>Une vitesse double donne une traînée quadruple. Un parachute fait l’inverse&#xa0;: une plus grande surface donne la même traînée à une vitesse plus faible.</translation>
    </message>
    <message>
        <source>Two balls at the same speed would carry off only two thirds of the momentum.</source>
        <translation>Deux balles à la même vitesse n’emporteraient que les deux tiers de la quantité de mouvement.</translation>
    </message>
    <message>
        <source>Two balls fly out, at the same speed</source>
        <translation>Deux balles partent, à la même vitesse</translation>
    </message>
    <message>
        <source>Two balls, of {bodies.0.mass} and {bodies.1.mass}, are let go together in a vacuum. Which lands first?</source>
        <translation>Deux balles, de {bodies.0.mass} et de {bodies.1.mass}, sont lâchées ensemble dans le vide. Laquelle touche le sol en premier&#xa0;?</translation>
    </message>
    <message>
        <source>Two steel balls swing into three that hang still. What happens at the far end?</source>
        <translation>Deux balles d’acier viennent en heurter trois autres, immobiles. Que se passe-t-il à l’autre bout&#xa0;?</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Deux</translation>
    </message>
    <message>
        <source>Velocity and acceleration</source>
        <translation>Vitesse et accélération</translation>
    </message>
    <message>
        <source>Velocity says how much the position changes in each second. This ball starts at x = {bodies.0.x}, with a velocity of {bodies.0.vx} to the right. No force acts. What is its x after {until}?</source>
        <translation>La vitesse indique de combien la position change à chaque seconde. Cette balle part de x = {bodies.0.x}, avec une vitesse de {bodies.0.vx} vers la droite. Aucune force n’agit. Que vaut x au bout de {until}&#xa0;?</translation>
    </message>
    <message>
        <source>We know that it must stay constant, even where nobody knows the true orbit. If it drifts, the method is at fault. If it holds, that is a good sign, though not a proof.</source>
        <translation>On sait qu’elle doit rester constante, même quand personne ne connaît la vraie orbite. Si elle dérive, la méthode est en cause. Si elle se maintient, c’est bon signe, mais ce n’est pas une preuve.</translation>
    </message>
    <message>
        <source>What sets a pendulum’s period?</source>
        <translation>De quoi dépend la période d’un pendule&#xa0;?</translation>
    </message>
    <message>
        <source>Where does a ball’s energy go?</source>
        <translation>Où passe l’énergie d’une balle&#xa0;?</translation>
    </message>
    <message>
        <source>With equal forces, more mass means less acceleration: a = F/m.</source>
        <translation>À forces égales, plus de masse signifie moins d’accélération&#xa0;: a = F/m.</translation>
    </message>
    <message>
        <source>With no losses, the ball leaves the floor at the speed v with which it landed, and so climbs back to the same height.</source>
        <translation>Sans pertes, la balle quitte le sol à la vitesse v qu’elle avait en arrivant, et remonte donc à la même hauteur.</translation>
    </message>
    <message>
        <source>With the same force, a third of the mass gets three times the acceleration. Real balls do not do that, so their weights cannot be equal.</source>
        <translation>Avec la même force, une masse trois fois plus petite a une accélération trois fois plus grande. Les balles réelles ne font pas cela&#xa0;: leurs poids ne peuvent donc pas être égaux.</translation>
    </message>
    <message>
        <source>Without air, all bodies fall alike. The next steps show why.</source>
        <translation>Sans air, tous les corps tombent de la même façon. Les étapes suivantes montrent pourquoi.</translation>
    </message>
    <message>
        <source>Without air, mass makes no difference. Here the drag must balance four times the weight, and that takes more speed.</source>
        <translation>Sans air, la masse ne change rien. Ici, la traînée doit compenser un poids quadruple, et il faut pour cela plus de vitesse.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Nulle</translation>
    </message>
    <message>
        <source>At this ratio the lower ball stops dead on the floor. The upper one gets the energy of both, which is four times its own, and so rises four times the drop height.</source>
        <translation>Avec ce rapport, la balle du bas s’arrête net au sol. Celle du haut reçoit l’énergie des deux, soit quatre fois la sienne, et monte à quatre fois la hauteur de chute.</translation>
    </message>
    <message>
        <source>In a galaxy each body stands for millions of stars. Softening spreads it over a length *ε*, which prevents close encounters. Real stars hardly ever have them:</source>
        <translation>Dans une galaxie, chaque corps représente des millions d’étoiles. L’adoucissement l’étale sur une longueur *ε*, ce qui évite les rencontres proches. Les vraies étoiles n’en font presque jamais&#xa0;:</translation>
    </message>
    <message>
        <source>No net force means no change of velocity. It does not mean no velocity: a ball at terminal speed goes on falling.</source>
        <translation>Une résultante nulle signifie que le vecteur vitesse ne change pas, et non qu’il est nul&#xa0;: une balle à sa vitesse limite continue de tomber.</translation>
    </message>
    <message>
        <source>A computer moves a planet in steps. Euler’s method moves it straight ahead for one step, here a day, and turns its velocity by the pull at the place that it has just left. The true orbit is a circle. What will the computed one do?</source>
        <translation>Un ordinateur déplace une planète pas à pas. La méthode d’Euler la fait avancer tout droit pendant un pas, ici un jour, et fait tourner son vecteur vitesse selon l’attraction au point qu’elle vient de quitter. La vraie orbite est un cercle. Que va faire l’orbite calculée&#xa0;?</translation>
    </message>
    <message>
        <source>At the same speed the drag on both is the same, but it is a large part of a small weight, and a small part of a large one. It is the air, and not gravity, that makes a feather fall slowly.</source>
        <translation>À vitesse égale, la traînée est la même sur les deux, mais elle représente une grande part d’un petit poids, et une petite part d’un grand poids. C’est l’air, et non la pesanteur, qui fait tomber une plume lentement.</translation>
    </message>
    <message>
        <source>$$ \frac{d^2θ}{dt^2} = −\frac{g}{L} \text{ sin } θ − b \frac{dθ}{dt} $$</source>
        <translation>$$ \frac{d^2θ}{dt^2} = −\frac{g}{L} \text{ sin } θ − b \frac{dθ}{dt} $$</translation>
    </message>
    <message>
        <source>A planet that moves in steps</source>
        <translation>Une planète qui avance pas à pas</translation>
    </message>
    <message>
        <source>Falling through air</source>
        <translation>Chute dans l’air</translation>
    </message>
    <message>
        <source>Heavy against light</source>
        <translation>Lourd contre léger</translation>
    </message>
    <message>
        <source>The outlines show the ball in each frame. The last before the wall is at 3.8 m, so the next would be at 4.3 m: the test comes too late. Impetus works out the moment of the hit beforehand, from t = (width − radius − x) / vx, and goes exactly there. That is why the chart has a sharp corner.</source>
        <translation>Les contours montrent la balle à chaque image. Le dernier avant la paroi est à 3,8 m, le suivant serait donc à 4,3 m&#xa0;: le test arrive trop tard. Impetus calcule à l’avance l’instant du choc, avec t = (largeur − rayon − x) / vx, et s’y rend exactement. C’est pourquoi la courbe présente un angle net.</translation>
    </message>
    <message>
        <source>Two balls swing in</source>
        <translation>Deux billes arrivent</translation>
    </message>
    <message>
        <source>Among hundreds of bodies, each gets steps as short as its own orbit needs, and the energy must hold to a thousandth or better. A comet holds almost none of that energy, and a test particle, with mass 0, holds none. So the **orbital energy** of every light body is checked too: it may change only as far as other bodies disturb its orbit.</source>
        <translation>Parmi des centaines de corps, chacun reçoit des pas aussi courts que sa propre orbite l’exige, et l’énergie doit se conserver au millième ou mieux. Une comète ne porte presque rien de cette énergie, et une particule test, de masse 0, n’en porte rien. On vérifie donc aussi l’**énergie orbitale** de chaque corps léger&#xa0;: elle ne peut varier que dans la mesure où d’autres corps perturbent son orbite.</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Noyau</translation>
    </message>
    <message>
        <source>The planets and 10,000 asteroids</source>
        <translation>Les planètes et 10 000 astéroïdes</translation>
    </message>
    <message>
        <source>A ball grazes an equal one at rest. With no losses, they part at a right angle, until one meets a wall.</source>
        <translation>Une balle heurte de biais une balle identique au repos. Sans pertes, elles repartent à angle droit, jusqu’à ce que l’une touche une paroi.</translation>
    </message>
    <message>
        <source>A geostationary orbit</source>
        <translation>Une orbite géostationnaire</translation>
    </message>
    <message>
        <source>A grain wanders because the molecules never hit it quite evenly. A lighter one wanders faster.</source>
        <translation>Un grain erre parce que les molécules ne le frappent jamais de façon tout à fait égale. Un grain plus léger erre plus vite.</translation>
    </message>
    <message>
        <source>A projectile with and without drag</source>
        <translation>Un projectile avec et sans traînée</translation>
    </message>
    <message>
        <source>Acceleration of the heavy ball</source>
        <translation>Accélération (lourde)</translation>
    </message>
    <message>
        <source>Acceleration of the light ball</source>
        <translation>Accélération (légère)</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Visée</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Toutes les billes</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Angles of the outer balls</source>
        <translation>Angles des balles extrêmes</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Moment cinétique</translation>
    </message>
    <message>
        <source>At the same point</source>
        <translation>Au même point</translation>
    </message>
    <message>
        <source>At what angle do two equal balls part after a glancing hit?</source>
        <translation>Sous quel angle deux balles identiques se séparent-elles après un choc oblique&#xa0;?</translation>
    </message>
    <message>
        <source>At what distance does a satellite stay above one point on the Earth?</source>
        <translation>À quelle distance un satellite reste-t-il au-dessus d’un même point de la Terre&#xa0;?</translation>
    </message>
    <message>
        <source>At which launch angle does a ball fly farthest?</source>
        <translation>Pour quel angle de tir une balle va-t-elle le plus loin&#xa0;?</translation>
    </message>
    <message>
        <source>At which mass does the lower ball hand over all its energy?</source>
        <translation>Pour quelle masse la balle du bas cède-t-elle toute son énergie&#xa0;?</translation>
    </message>
    <message>
        <source>Ball 1 bounces back, and Ball 2 stays</source>
        <translation>La balle 1 rebondit en arrière, et la balle 2 reste immobile</translation>
    </message>
    <message>
        <source>Ball 1 hits an equal ball at rest, head-on. The balls are perfectly elastic. What happens?</source>
        <translation>La balle 1 heurte de front une balle identique au repos. Les balles sont parfaitement élastiques. Que se passe-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>Ball 1 stops, and Ball 2 takes its whole velocity</source>
        <translation>La balle 1 s’arrête, et la balle 2 prend toute sa vitesse</translation>
    </message>
    <message>
        <source>Ball 1</source>
        <translation>Balle 1</translation>
    </message>
    <message>
        <source>Ball 2</source>
        <translation>Balle 2</translation>
    </message>
    <message>
        <source>Ball 3</source>
        <translation>Balle 3</translation>
    </message>
    <message>
        <source>Ball 4</source>
        <translation>Balle 4</translation>
    </message>
    <message>
        <source>Body 1</source>
        <translation>Corps 1</translation>
    </message>
    <message>
        <source>Body 2</source>
        <translation>Corps 2</translation>
    </message>
    <message>
        <source>Body 3</source>
        <translation>Corps 3</translation>
    </message>
    <message>
        <source>Both move on, at half the speed</source>
        <translation>Les deux avancent, deux fois moins vite</translation>
    </message>
    <message>
        <source>Buoyancy on the brick</source>
        <translation>Poussée sur la brique</translation>
    </message>
    <message>
        <source>Buoyancy on the wood</source>
        <translation>Poussée sur le bois</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>Can a heavier ball hand on all its motion in one hit?</source>
        <translation>Une balle plus lourde peut-elle transmettre tout son mouvement en un seul choc&#xa0;?</translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation>Boulet</translation>
    </message>
    <message>
        <source>Collisions: what is kept, and what is lost?</source>
        <translation>Chocs&#xa0;: ce qui se conserve, ce qui se perd</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Fléchette</translation>
    </message>
    <message>
        <source>Direction of motion</source>
        <translation>Direction du mouvement</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>Distance from Jupiter</source>
        <translation>Distance à Jupiter</translation>
    </message>
    <message>
        <source>Distance from the Earth’s centre</source>
        <translation>Distance au centre de la Terre</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>Distance au centre</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>Distance à l’origine</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Do the other balls of a real cradle stay exactly at rest?</source>
        <translation>Les autres balles d’un vrai pendule de Newton restent-elles parfaitement immobiles&#xa0;?</translation>
    </message>
    <message>
        <source>Does a tiny change at the start decide which body is thrown out?</source>
        <translation>Un infime changement au départ décide-t-il du corps qui sera éjecté&#xa0;?</translation>
    </message>
    <message>
        <source>Does stronger gravity make the tennis ball rise any higher?</source>
        <translation>Une pesanteur plus forte fait-elle monter la balle de tennis plus haut&#xa0;?</translation>
    </message>
    <message>
        <source>Does the cradle still work when the balls do not touch?</source>
        <translation>Le pendule de Newton fonctionne-t-il encore si les balles ne se touchent pas&#xa0;?</translation>
    </message>
    <message>
        <source>Does the heavy ball pull harder than the light one?</source>
        <translation>La balle lourde attire-t-elle plus fort que la légère&#xa0;?</translation>
    </message>
    <message>
        <source>Does the period of a pendulum depend on how far it swings?</source>
        <translation>La période d’un pendule dépend-elle de l’amplitude de ses oscillations&#xa0;?</translation>
    </message>
    <message>
        <source>Does weaker gravity make the tennis ball rise any higher?</source>
        <translation>Une pesanteur plus faible fait-elle monter la balle de tennis plus haut&#xa0;?</translation>
    </message>
    <message>
        <source>Drag and a headwind make the path lopsided. The dashed line is the same kick in a vacuum.</source>
        <translation>La traînée et le vent de face rendent la trajectoire asymétrique. La ligne en pointillés montre le même tir dans le vide.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Traînée</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Lâchée</translation>
    </message>
    <message>
        <source>Eccentricity of the Moon’s orbit</source>
        <translation>Excentricité de l’orbite lunaire</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Excentricité</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Every particle obeys the same law. Click one to see its orbit.</source>
        <translation>Toutes les particules obéissent à la même loi. Cliquez sur l’une d’elles pour voir son orbite.</translation>
    </message>
    <message>
        <source>Everything is slower. Keep this run, choose the Earth, and compare.</source>
        <translation>Tout est plus lent. Conservez cette simulation, choisissez la Terre, et comparez.</translation>
    </message>
    <message>
        <source>Farther</source>
        <translation>Plus loin</translation>
    </message>
    <message>
        <source>Gravity acts downwards only, so both fall alike. Each pair of outlines is level, and the two curves lie on each other.</source>
        <translation>La pesanteur n’agit que vers le bas&#xa0;: les deux tombent donc de la même façon. Les contours sont deux à deux à la même hauteur, et les deux courbes se superposent.</translation>
    </message>
    <message>
        <source>Height of the dart</source>
        <translation>Hauteur de la fléchette</translation>
    </message>
    <message>
        <source>Height of the monkey</source>
        <translation>Hauteur du singe</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>Vitesse horizontale</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontale</translation>
    </message>
    <message>
        <source>How close to two stars can a planet keep a steady orbit?</source>
        <translation>Jusqu’à quel point une planète peut-elle être proche de deux étoiles et garder une orbite stable&#xa0;?</translation>
    </message>
    <message>
        <source>How do two balls share the momentum in a head-on collision?</source>
        <translation>Comment deux balles se partagent-elles la quantité de mouvement dans un choc frontal&#xa0;?</translation>
    </message>
    <message>
        <source>How does a ball move when no force acts on it?</source>
        <translation>Quel est le mouvement d’une balle qui ne subit aucune force&#xa0;?</translation>
    </message>
    <message>
        <source>How does a swarm of small bodies become a few planets?</source>
        <translation>Comment un essaim de petits corps donne-t-il quelques planètes&#xa0;?</translation>
    </message>
    <message>
        <source>How does gravity change the way a gas fills its box?</source>
        <translation>Comment la pesanteur modifie-t-elle la répartition d’un gaz dans sa boîte&#xa0;?</translation>
    </message>
    <message>
        <source>How does the acceleration depend on the force and on the mass?</source>
        <translation>Comment l’accélération dépend-elle de la force et de la masse&#xa0;?</translation>
    </message>
    <message>
        <source>How does the height of a bounce depend on the restitution?</source>
        <translation>Comment la hauteur d’un rebond dépend-elle du coefficient de restitution&#xa0;?</translation>
    </message>
    <message>
        <source>How does the length of a planet’s year grow with its distance?</source>
        <translation>Comment la durée de l’année d’une planète croît-elle avec sa distance&#xa0;?</translation>
    </message>
    <message>
        <source>How does the length of a year depend on the size of the orbit?</source>
        <translation>Comment la durée d’une année dépend-elle de la taille de l’orbite&#xa0;?</translation>
    </message>
    <message>
        <source>How does the stopping distance depend on the speed?</source>
        <translation>Comment la distance de freinage dépend-elle de la vitesse&#xa0;?</translation>
    </message>
    <message>
        <source>How far away can the Moon be before the Sun takes it from the Earth?</source>
        <translation>Jusqu’où la Lune peut-elle s’éloigner avant que le Soleil ne l’arrache à la Terre&#xa0;?</translation>
    </message>
    <message>
        <source>How far does a headwind shorten a kick?</source>
        <translation>De combien un vent de face raccourcit-il un tir&#xa0;?</translation>
    </message>
    <message>
        <source>How fast must a cannonball be to miss the Earth for ever?</source>
        <translation>À quelle vitesse un boulet doit-il partir pour ne jamais retomber sur la Terre&#xa0;?</translation>
    </message>
    <message>
        <source>How high does the tennis ball go when both balls fall together?</source>
        <translation>Jusqu’où monte la balle de tennis quand elle tombe avec le ballon&#xa0;?</translation>
    </message>
    <message>
        <source>How large a nudge does the figure-eight survive?</source>
        <translation>Jusqu’à quelle perturbation l’orbite en huit résiste-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>How many collisions are there before the heavy ball escapes?</source>
        <translation>Combien y a-t-il de chocs avant que la balle lourde ne s’échappe&#xa0;?</translation>
    </message>
    <message>
        <source>How much does each further ball add to the rise of the top one?</source>
        <translation>Combien chaque balle supplémentaire ajoute-t-elle à la remontée de celle du haut&#xa0;?</translation>
    </message>
    <message>
        <source>How much energy does each method of stepping invent?</source>
        <translation>Combien d’énergie chaque méthode de calcul pas à pas invente-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>How much of its energy does the cue ball keep in a break?</source>
        <translation>Quelle part de son énergie la bille blanche garde-t-elle lors de la casse&#xa0;?</translation>
    </message>
    <message>
        <source>How much of the energy is left when the balls stick together?</source>
        <translation>Quelle part de l’énergie reste-t-il quand les balles se collent&#xa0;?</translation>
    </message>
    <message>
        <source>How much speed can a probe gain by passing a planet?</source>
        <translation>Quelle vitesse une sonde peut-elle gagner en passant près d’une planète&#xa0;?</translation>
    </message>
    <message>
        <source>In a vacuum, does a heavier ball fall faster?</source>
        <translation>Dans le vide, une balle plus lourde tombe-t-elle plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>Is there a limit to how high a very light top ball can rise?</source>
        <translation>Y a-t-il une limite à la remontée de la balle du haut, si elle est très légère&#xa0;?</translation>
    </message>
    <message>
        <source>It flies {answer}. The fall alone sets the time, t = √(2h/g). Sideways, the ball keeps its velocity for all that time.</source>
        <translation>Elle parcourt {answer}. Seule la chute fixe la durée, t = √(2h/g). À l’horizontale, la balle garde sa vitesse pendant tout ce temps.</translation>
    </message>
    <message>
        <source>It is faster, but all its extra speed is sideways. Downwards, both start from rest.</source>
        <translation>Elle va plus vite, mais tout son surplus de vitesse est horizontal. À la verticale, toutes deux partent sans vitesse.</translation>
    </message>
    <message>
        <source>It is slower sideways, but it also stays in the air for longer.</source>
        <translation>Elle va moins vite à l’horizontale, mais elle reste aussi plus longtemps en l’air.</translation>
    </message>
    <message>
        <source>It is {answer}. At the top only the vertical velocity is zero. The horizontal one never changes in flight.</source>
        <translation>Elle vaut {answer}. Au sommet, seule la vitesse verticale est nulle. La vitesse horizontale ne change jamais pendant le vol.</translation>
    </message>
    <message>
        <source>It is {answer}. Ball 2 carries off more momentum than there was in all, so Ball 1 must go backwards to keep the total.</source>
        <translation>Elle vaut {answer}. La balle 2 emporte plus de quantité de mouvement qu’il n’y en avait en tout&#xa0;: la balle 1 doit donc reculer pour que le total se conserve.</translation>
    </message>
    <message>
        <source>It spends most of its time far away, and whips round the Sun. Each shaded sector takes the same time.</source>
        <translation>Elle passe presque tout son temps au loin, et contourne le Soleil à toute allure. Chaque secteur coloré correspond à la même durée.</translation>
    </message>
    <message>
        <source>It stays in the air for longer, but it is also slower sideways.</source>
        <translation>Elle reste plus longtemps en l’air, mais elle va aussi moins vite à l’horizontale.</translation>
    </message>
    <message>
        <source>Its path is shorter. But the thrown ball covers the extra distance sideways, and that does not slow its fall.</source>
        <translation>Son trajet est plus court. Mais la balle lancée parcourt la distance supplémentaire à l’horizontale, et cela ne ralentit pas sa chute.</translation>
    </message>
    <message>
        <source>Kinetic energy against position</source>
        <translation>Énergie cinétique selon la position</translation>
    </message>
    <message>
        <source>Kinetic energy of each ball</source>
        <translation>Énergie cinétique de chaque balle</translation>
    </message>
    <message>
        <source>Kinetic energy of the lower ball</source>
        <translation>Énergie cinétique (bas)</translation>
    </message>
    <message>
        <source>Kinetic energy of the upper ball</source>
        <translation>Énergie cinétique (haut)</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinétique</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Angle de tir</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Vitesse d’éjection</translation>
    </message>
    <message>
        <source>Left ball lifted by</source>
        <translation>Angle initial à gauche</translation>
    </message>
    <message>
        <source>Left ball</source>
        <translation>Balle de gauche</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Lower ball</source>
        <translation>Balle du bas</translation>
    </message>
    <message>
        <source>Mass of Jupiter</source>
        <translation>Masse de Jupiter</translation>
    </message>
    <message>
        <source>Mass of the Sun</source>
        <translation>Masse du Soleil</translation>
    </message>
    <message>
        <source>Mass of the first ball</source>
        <translation>Masse (1re balle)</translation>
    </message>
    <message>
        <source>Mass of the galaxies</source>
        <translation>Masse des galaxies</translation>
    </message>
    <message>
        <source>Mass of the galaxy</source>
        <translation>Masse de la galaxie</translation>
    </message>
    <message>
        <source>Mass of the grain</source>
        <translation>Masse du grain</translation>
    </message>
    <message>
        <source>Mass of the heavy ball</source>
        <translation>Masse (balle lourde)</translation>
    </message>
    <message>
        <source>Mass of the light ball</source>
        <translation>Masse (balle légère)</translation>
    </message>
    <message>
        <source>Mass of the tennis ball</source>
        <translation>Masse (balle de tennis)</translation>
    </message>
    <message>
        <source>Mass of the upper ball</source>
        <translation>Masse (balle du haut)</translation>
    </message>
    <message>
        <source>Mass of the wooden ball</source>
        <translation>Masse (balle en bois)</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Mergers</source>
        <translation>Fusions</translation>
    </message>
    <message>
        <source>Momentum and energy both pass along the row. Drag a ball to lift it yourself.</source>
        <translation>La quantité de mouvement et l’énergie se transmettent le long de la rangée. Faites glisser une balle pour la lever vous-même.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Qté de mouvement</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Singe</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>Moins loin</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Force résultante</translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation>Le canon de Newton</translation>
    </message>
    <message>
        <source>Now the ball is launched from the ground, with {bodies.0.vx} sideways and {bodies.0.vy} upwards. What is its speed at the top of its path?</source>
        <translation>La balle est maintenant lancée depuis le sol, à {bodies.0.vx} à l’horizontale et {bodies.0.vy} vers le haut. Quelle est sa vitesse au sommet de sa trajectoire&#xa0;?</translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation>Nombre de chocs</translation>
    </message>
    <message>
        <source>Number of mergers</source>
        <translation>Nombre de fusions</translation>
    </message>
    <message>
        <source>One ball at twice the speed would carry the same momentum, but twice the energy.</source>
        <translation>Une seule balle deux fois plus rapide aurait la même quantité de mouvement, mais le double d’énergie.</translation>
    </message>
    <message>
        <source>One ball is dropped. At the same moment and from the same height, the other is thrown sideways at {bodies.1.vx}. Which lands first?</source>
        <translation>On lâche une balle. Au même instant et de la même hauteur, on lance l’autre à l’horizontale, à {bodies.1.vx}. Laquelle touche le sol en premier&#xa0;?</translation>
    </message>
    <message>
        <source>One swing is one year</source>
        <translation>Une oscillation dure une année</translation>
    </message>
    <message>
        <source>One velocity against the other</source>
        <translation>Une vitesse en fonction de l’autre</translation>
    </message>
    <message>
        <source>Only a swap of the velocities keeps both the momentum and the kinetic energy. The total momentum is the level line in the chart.</source>
        <translation>Seul un échange des vitesses conserve à la fois la quantité de mouvement et l’énergie cinétique. La quantité de mouvement totale est la ligne horizontale du graphique.</translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation>Période de révolution</translation>
    </message>
    <message>
        <source>Path of the grain</source>
        <translation>Trajectoire du grain</translation>
    </message>
    <message>
        <source>Position of the satellite</source>
        <translation>Position du satellite</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potentielle</translation>
    </message>
    <message>
        <source>Pressure on the walls</source>
        <translation>Pression sur les parois</translation>
    </message>
    <message>
        <source>Projectiles: two motions at once</source>
        <translation>Projectiles&#xa0;: deux mouvements à la fois</translation>
    </message>
    <message>
        <source>Pull on Ball 1</source>
        <translation>Force sur la balle 1</translation>
    </message>
    <message>
        <source>Pull on Ball 2</source>
        <translation>Force sur la balle 2</translation>
    </message>
    <message>
        <source>Pull on each ball</source>
        <translation>Attraction sur chaque balle</translation>
    </message>
    <message>
        <source>Radius of the grain</source>
        <translation>Rayon du grain</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>Right ball lifted by</source>
        <translation>Angle initial à droite</translation>
    </message>
    <message>
        <source>Right ball</source>
        <translation>Balle de droite</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satellite</translation>
    </message>
    <message>
        <source>Seen from above the North Pole. The Earth turns once in 23.93 h, and the dashed line stands straight up from one town on the equator.</source>
        <translation>Vue depuis un point au-dessus du pôle Nord. La Terre fait un tour en 23,93&#xa0;h, et la ligne en pointillés est la verticale d’une ville située sur l’équateur.</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>Demi-grand axe</translation>
    </message>
    <message>
        <source>Sideways momentum</source>
        <translation>Quantité de mouvement transversale</translation>
    </message>
    <message>
        <source>Size of the Earth’s orbit</source>
        <translation>Taille de l’orbite (Terre)</translation>
    </message>
    <message>
        <source>Size of the Moon’s orbit</source>
        <translation>Taille de l’orbite (Lune)</translation>
    </message>
    <message>
        <source>Size of the orbit</source>
        <translation>Taille de l’orbite</translation>
    </message>
    <message>
        <source>Size of the planet’s orbit</source>
        <translation>Taille d’orbite (planète)</translation>
    </message>
    <message>
        <source>Speed and distance</source>
        <translation>Vitesse et distance</translation>
    </message>
    <message>
        <source>Speed of the cue ball</source>
        <translation>Vitesse (bille blanche)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse (norme)</translation>
    </message>
    <message>
        <source>Starting height</source>
        <translation>Hauteur initiale</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Vitesse initiale</translation>
    </message>
    <message>
        <source>Steady sideways, falling all the while. Keep a run (Ctrl+K), change the angle, and compare the paths.</source>
        <translation>Mouvement uniforme à l’horizontale, chute à la verticale. Conservez une simulation (Ctrl+K), changez l’angle, et comparez les trajectoires.</translation>
    </message>
    <message>
        <source>That keeps the momentum, but it loses half the kinetic energy. Elastic balls lose none.</source>
        <translation>Cela conserve la quantité de mouvement, mais fait perdre la moitié de l’énergie cinétique. Des balles élastiques n’en perdent pas.</translation>
    </message>
    <message>
        <source>The asteroids are test particles: they feel the Sun and the planets, and pull on nothing.</source>
        <translation>Les astéroïdes sont des particules test&#xa0;: ils subissent l’attraction du Soleil et des planètes, et n’attirent rien.</translation>
    </message>
    <message>
        <source>The balls are elastic again. Ball 1 has {bodies.0.mass} and moves at {bodies.0.vx}. Ball 2 has {bodies.1.mass}, and will leave at 1 m/s. What is the velocity of Ball 1 afterwards? To the right is positive.</source>
        <translation>Les balles sont de nouveau élastiques. La balle 1 a une masse de {bodies.0.mass} et se déplace à {bodies.0.vx}. La balle 2 a une masse de {bodies.1.mass}, et repartira à 1&#xa0;m/s. Quelle est la vitesse de la balle 1 après le choc&#xa0;? Le sens positif est vers la droite.</translation>
    </message>
    <message>
        <source>The balls land faster. Keep this run, choose the Earth, and compare.</source>
        <translation>Les balles arrivent plus vite au sol. Conservez cette simulation, choisissez la Terre, et comparez.</translation>
    </message>
    <message>
        <source>The basketball bounces first, and meets the tennis ball on its way up. The lighter the top ball, the harder it is thrown.</source>
        <translation>Le ballon de basket rebondit le premier et, en remontant, rencontre la balle de tennis. Plus la balle du haut est légère, plus elle est projetée vite.</translation>
    </message>
    <message>
        <source>The dashed line is the same throw in a vacuum. In air the ball comes down more steeply than it went up.</source>
        <translation>La ligne en pointillés montre le même lancer dans le vide. Dans l’air, la descente de la balle est plus raide que sa montée.</translation>
    </message>
    <message>
        <source>The dashed path is a launch at 30°. This ball has the same speed, at 60°. Where will it land?</source>
        <translation>La trajectoire en pointillés est celle d’un tir à 30°. Cette balle part à la même vitesse, à 60°. Où va-t-elle retomber&#xa0;?</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>La balle lâchée</translation>
    </message>
    <message>
        <source>The loss is {answer}. Work out ½·m·v² before and after, and subtract. The energy has gone into squashing and warming the balls.</source>
        <translation>La perte est de {answer}. Calculez ½·m·v² avant et après, puis faites la différence. L’énergie a servi à déformer et à échauffer les balles.</translation>
    </message>
    <message>
        <source>The momentum is always kept, because the balls push on each other equally hard, in opposite directions, for the same time. The kinetic energy is kept only at a restitution of 1. Otherwise some of it becomes heat.</source>
        <translation>La quantité de mouvement se conserve toujours, car les balles se poussent aussi fort l’une que l’autre, en sens opposés, pendant la même durée. L’énergie cinétique ne se conserve que si le coefficient de restitution vaut 1. Sinon, une partie devient de la chaleur.</translation>
    </message>
    <message>
        <source>The monkey and the hunter</source>
        <translation>Le singe et le chasseur</translation>
    </message>
    <message>
        <source>The monkey lets go as the dart leaves: where must the hunter aim?</source>
        <translation>Le singe lâche prise quand la fléchette part&#xa0;: où le chasseur doit-il viser&#xa0;?</translation>
    </message>
    <message>
        <source>The mountain is far higher than any real one, and there is no air. Keep each run (Ctrl+K), and fire a little faster.</source>
        <translation>La montagne est bien plus haute que toute montagne réelle, et il n’y a pas d’air. Conservez chaque simulation (Ctrl+K), et tirez avec une vitesse un peu plus grande.</translation>
    </message>
    <message>
        <source>The same collision again: {bodies.0.mass} at {bodies.0.vx} sticks to {bodies.1.mass} at rest. How much kinetic energy is lost?</source>
        <translation>Reprenons le même choc&#xa0;: une balle de {bodies.0.mass}, à {bodies.0.vx}, se colle à une balle de {bodies.1.mass} au repos. Combien d’énergie cinétique est perdue&#xa0;?</translation>
    </message>
    <message>
        <source>The thrown ball</source>
        <translation>La balle lancée</translation>
    </message>
    <message>
        <source>Then the total momentum would change its sign, and nothing outside the balls pushes on them.</source>
        <translation>La quantité de mouvement totale changerait alors de signe, or rien d’extérieur ne pousse les balles.</translation>
    </message>
    <message>
        <source>These balls stick together. Ball 1 has {bodies.0.mass} and moves at {bodies.0.vx}. Ball 2 has {bodies.1.mass} and is at rest. How fast do they move afterwards?</source>
        <translation>Ces balles se collent l’une à l’autre. La balle 1 a une masse de {bodies.0.mass} et se déplace à {bodies.0.vx}. La balle 2 a une masse de {bodies.1.mass} et est au repos. À quelle vitesse vont-elles après le choc&#xa0;?</translation>
    </message>
    <message>
        <source>They move at {answer}. The momentum of Ball 1 is now shared by both masses: v = m₁·v₁ / (m₁ + m₂).</source>
        <translation>Elles vont à {answer}. La quantité de mouvement de la balle 1 se partage maintenant entre les deux masses&#xa0;: v = m₁·v₁ / (m₁ + m₂).</translation>
    </message>
    <message>
        <source>This ball leaves at {bodies.0.vx} sideways, and falls 2 m. Gravity is {gravity}. How far does it fly sideways before it lands?</source>
        <translation>Cette balle part à l’horizontale à {bodies.0.vx}, et tombe de 2&#xa0;m. La pesanteur vaut {gravity}. Quelle distance horizontale parcourt-elle avant de toucher le sol&#xa0;?</translation>
    </message>
    <message>
        <source>Three balls swing in and only two are waiting: how many swing out?</source>
        <translation>Trois balles arrivent, et deux seulement les attendent&#xa0;: combien repartent&#xa0;?</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>Lancée</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Énergie totale</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Qté de mouvement totale</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Trojan</source>
        <translation>Troyen</translation>
    </message>
    <message>
        <source>Try other masses and restitutions with the sliders and Play. Which of the two totals is kept in every collision, and when is the other kept? Say why.</source>
        <translation>Essayez d’autres masses et d’autres restitutions avec les curseurs et le bouton Lecture. Lequel des deux totaux se conserve dans tous les chocs, et quand l’autre se conserve-t-il&#xa0;? Justifiez.</translation>
    </message>
    <message>
        <source>Try several launch angles with the slider and Play. Which one gives the greatest range? Explain why both a flatter and a steeper launch fall short.</source>
        <translation>Essayez plusieurs angles de tir avec le curseur et le bouton Lecture. Lequel donne la plus grande portée&#xa0;? Expliquez pourquoi un tir plus tendu et un tir plus vertical vont tous deux moins loin.</translation>
    </message>
    <message>
        <source>Upper ball</source>
        <translation>Balle du haut</translation>
    </message>
    <message>
        <source>Velocities and total momentum</source>
        <translation>Vitesses et qté de mouvement totale</translation>
    </message>
    <message>
        <source>Velocities of the inner balls</source>
        <translation>Vitesses des balles centrales</translation>
    </message>
    <message>
        <source>Velocities of the outer balls</source>
        <translation>Vitesses des balles extrêmes</translation>
    </message>
    <message>
        <source>Velocities of the stars</source>
        <translation>Vitesses des étoiles</translation>
    </message>
    <message>
        <source>Velocity against angle</source>
        <translation>Vitesse en fonction de l’angle</translation>
    </message>
    <message>
        <source>Velocity of Ball 1</source>
        <translation>Vitesse de la balle 1</translation>
    </message>
    <message>
        <source>Velocity of Ball 2</source>
        <translation>Vitesse de la balle 2</translation>
    </message>
    <message>
        <source>Velocity of the fourth ball</source>
        <translation>Vitesse de la 4e balle</translation>
    </message>
    <message>
        <source>Velocity of the grain</source>
        <translation>Vitesse du grain</translation>
    </message>
    <message>
        <source>Velocity of the heavy ball</source>
        <translation>Vitesse (balle lourde)</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Accélération verticale</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Vitesse verticale</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Verticale</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>What becomes of two galaxies that pass through each other?</source>
        <translation>Que deviennent deux galaxies qui se traversent&#xa0;?</translation>
    </message>
    <message>
        <source>What changes while a ball flies, and what stays the same?</source>
        <translation>Qu’est-ce qui change pendant le vol d’une balle, et qu’est-ce qui reste constant&#xa0;?</translation>
    </message>
    <message>
        <source>What happens when a ball swings in from each side at once?</source>
        <translation>Que se passe-t-il quand une balle arrive de chaque côté en même temps&#xa0;?</translation>
    </message>
    <message>
        <source>What keeps a galaxy from falling into its own centre?</source>
        <translation>Qu’est-ce qui empêche une galaxie de s’effondrer sur son centre&#xa0;?</translation>
    </message>
    <message>
        <source>What sets the speed at which a falling ball stops getting faster?</source>
        <translation>De quoi dépend la vitesse à laquelle une balle qui tombe cesse d’accélérer&#xa0;?</translation>
    </message>
    <message>
        <source>What would happen if gravity pulled every ball with the same force?</source>
        <translation>Que se passerait-il si la pesanteur attirait toutes les balles avec la même force&#xa0;?</translation>
    </message>
    <message>
        <source>When one ball swings in, how many swing out, and how high?</source>
        <translation>Quand une balle arrive, combien repartent, et jusqu’à quelle hauteur&#xa0;?</translation>
    </message>
    <message>
        <source>Where does the energy go as the balls settle?</source>
        <translation>Où passe l’énergie quand les balles s’immobilisent&#xa0;?</translation>
    </message>
    <message>
        <source>Where does the energy go when nothing bounces?</source>
        <translation>Où passe l’énergie quand rien ne rebondit&#xa0;?</translation>
    </message>
    <message>
        <source>Where does the work of the wind end up?</source>
        <translation>Que devient finalement le travail du vent&#xa0;?</translation>
    </message>
    <message>
        <source>Where on its orbit is a comet fastest, and what stays the same?</source>
        <translation>En quel point de son orbite une comète va-t-elle le plus vite, et qu’est-ce qui reste constant&#xa0;?</translation>
    </message>
    <message>
        <source>Which asteroids keep pace with Jupiter?</source>
        <translation>Quels astéroïdes vont au rythme de Jupiter&#xa0;?</translation>
    </message>
    <message>
        <source>Which bodies go round the Sun fastest: the near ones or the far ones?</source>
        <translation>Quels corps tournent le plus vite autour du Soleil&#xa0;: les plus proches ou les plus lointains&#xa0;?</translation>
    </message>
    <message>
        <source>Which forces stop a ball that dives into water?</source>
        <translation>Quelles forces arrêtent une balle qui plonge dans l’eau&#xa0;?</translation>
    </message>
    <message>
        <source>Why do rubber balls soon swing all together?</source>
        <translation>Pourquoi des balles en caoutchouc oscillent-elles bientôt toutes ensemble&#xa0;?</translation>
    </message>
    <message>
        <source>Why do the Trojans keep their distance from Jupiter?</source>
        <translation>Pourquoi les troyens restent-ils à distance de Jupiter&#xa0;?</translation>
    </message>
    <message>
        <source>Why do two balls swing out, and not one at twice the speed?</source>
        <translation>Pourquoi deux balles repartent-elles, et non une seule deux fois plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>Why does a grain in a gas never come to rest?</source>
        <translation>Pourquoi un grain dans un gaz ne s’immobilise-t-il jamais&#xa0;?</translation>
    </message>
    <message>
        <source>Why does one ball float while another of the same size sinks?</source>
        <translation>Pourquoi une balle flotte-t-elle, alors qu’une autre de même taille coule&#xa0;?</translation>
    </message>
    <message>
        <source>Why does the heavy ball land first in air?</source>
        <translation>Pourquoi, dans l’air, la balle lourde touche-t-elle le sol en premier&#xa0;?</translation>
    </message>
    <message>
        <source>With a mass ratio of 10000 there are 314 collisions. Try a heavy mass of 100 or 1000000 kg.</source>
        <translation>Avec un rapport des masses de 10000, il y a 314 chocs. Essayez une balle lourde de 100 ou 1000000&#xa0;kg.</translation>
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
        <translation>Comment la pression d’un gaz dépend-elle de la vitesse de ses particules, de leur nombre et de son volume&#xa0;?</translation>
    </message>
    <message>
        <source>How much shorter is a throw in air than in a vacuum?</source>
        <translation>De combien la portée d’une balle est-elle plus courte dans l’air que dans le vide&#xa0;?</translation>
    </message>
    <message>
        <source>Size of the Trojan’s orbit</source>
        <translation>Taille d’orbite (troyen)</translation>
    </message>
    <message>
        <source>The best angle is 45°. A flatter launch is fast sideways but lands too soon. A steeper one stays up for longer but moves too slowly sideways. The sideways velocity times the flight time is largest when the launch is as fast upwards as sideways.</source>
        <translation>Le meilleur angle est 45°. Un tir plus tendu est rapide à l’horizontale, mais retombe trop tôt. Un tir plus vertical reste plus longtemps en l’air, mais avance trop lentement. Le produit des deux est maximal quand les vitesses horizontale et verticale sont égales.</translation>
    </message>
    <message>
        <source>The dart falls below its line of aim just as far as the monkey falls. So it hits at any speed that gets it there in time, if the aim is straight at the monkey.</source>
        <translation>La fléchette descend sous sa ligne de visée exactement autant que le singe tombe. Elle le touche donc quelle que soit sa vitesse, si l’on vise droit sur lui.</translation>
    </message>
    <message>
        <source>The range is the sideways velocity times the flight time, and the flight time is proportional to the upward velocity at the launch. At 30° and 60° the two velocities are only swapped.</source>
        <translation>La portée est la vitesse horizontale multipliée par la durée de vol, et cette durée est proportionnelle à la vitesse vers le haut. À 30° et à 60°, les deux vitesses sont simplement échangées.</translation>
    </message>
    <message>
        <source>Fall time of the heavy ball</source>
        <translation>Durée de chute de la balle lourde</translation>
    </message>
    <message>
        <source>Fall time of the light ball</source>
        <translation>Durée de chute de la balle légère</translation>
    </message>
    <message>
        <source>Gap between dart and monkey</source>
        <translation>Écart entre fléchette et singe</translation>
    </message>
    <message>
        <source>How large a gap do soft balls need for the ideal rise?</source>
        <translation>Quel écart faut-il à des balles molles pour la montée idéale&#xa0;?</translation>
    </message>
    <message>
        <source>Angle of the third ball</source>
        <translation>Angle de la troisième bille</translation>
    </message>
    <message>
        <source>Greatest rise so far</source>
        <translation>Montée max. jusqu’ici</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>Atterrissages</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trajectoire</translation>
    </message>
    <message>
        <source>**Energy** plus what friction, damping and impacts took, less the work of forces, motors and your own changes, must stay constant.</source>
        <translation>L’**énergie**, plus ce qu’ont pris le frottement, l’amortissement et les chocs, moins le travail des forces, des moteurs et de vos modifications, doit rester constante.</translation>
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
        <translation>Un bloc de {bodies.0.mass} repose sur un plan incliné à 30°. La pesanteur vaut {gravity} et le coefficient de frottement statique {static_friction}. Que vaut la force de frottement&#xa0;?</translation>
    </message>
    <message>
        <source>A block on a ramp</source>
        <translation>Un bloc sur un plan incliné</translation>
    </message>
    <message>
        <source>A heavy pulley replaces the peg, and the rope turns it. On which side is the tension larger?</source>
        <translation>Une poulie lourde remplace la cheville, et la corde la fait tourner. De quel côté la tension est-elle la plus grande&#xa0;?</translation>
    </message>
    <message>
        <source>A mass on a spring of stiffness *k* oscillates at its natural frequency, and a force at that frequency drives it hardest:</source>
        <translation>Une masse fixée à un ressort de raideur *k* oscille à sa fréquence propre, et c’est une force de cette fréquence qui l’excite le plus&#xa0;:</translation>
    </message>
    <message>
        <source>A rigid body moves and turns. The forces on it accelerate its centre of mass, and their torques change its spin. The moment of inertia *I* is to turning what the mass is to moving.</source>
        <translation>Un solide se déplace et tourne. Les forces accélèrent son centre de masse, et leurs moments modifient sa rotation. Le moment d’inertie *I* est à la rotation ce que la masse est à la translation.</translation>
    </message>
    <message>
        <source>A rolling race</source>
        <translation>Une course de roulement</translation>
    </message>
    <message>
        <source>A round body that rolls without slipping shares its energy between moving and turning. Where a body without friction has the acceleration *a*₀, it has</source>
        <translation>Un corps rond qui roule sans glisser partage son énergie entre translation et rotation. Là où un corps sans frottement a l’accélération *a*₀, il a</translation>
    </message>
    <message>
        <source>At which frequency does a small force drive the largest oscillation?</source>
        <translation>À quelle fréquence une petite force produit-elle la plus grande oscillation&#xa0;?</translation>
    </message>
    <message>
        <source>Atwood’s machine</source>
        <translation>La machine d’Atwood</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Boule</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Bodies do not bend, and they stay in one plane. Ropes, rods and springs have no mass and touch nothing. There is no rolling resistance. A large heap of bodies is moved in short steps and not exactly.</source>
        <translation>Les corps ne se déforment pas et restent dans un plan. Les cordes, les tiges et les ressorts n’ont pas de masse et ne touchent rien. Il n’y a pas de résistance au roulement. Un grand tas de corps avance par petits pas, et non de façon exacte.</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Chariot</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortissement</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disque</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominos</translation>
    </message>
    <message>
        <source>Driving frequency</source>
        <translation>Fréquence d’excitation</translation>
    </message>
    <message>
        <source>Each upright domino stores potential energy. It needs only a little to tip over, and releases far more as it falls.</source>
        <translation>Chaque domino debout stocke de l’énergie potentielle. Il lui en faut peu pour basculer, et il en libère bien plus en tombant.</translation>
    </message>
    <message>
        <source>Equal tensions would give no torque, and the pulley would not start to turn.</source>
        <translation>Des tensions égales ne donneraient aucun moment, et la poulie ne se mettrait pas à tourner.</translation>
    </message>
    <message>
        <source>Every force on the block is in proportion to its mass, so the mass cancels.</source>
        <translation>Chaque force sur le bloc est proportionnelle à sa masse, donc la masse se simplifie.</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>Allongement</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Friction doubles, but so does the pull along the ramp.</source>
        <translation>Le frottement double, mais la force le long de la pente aussi.</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>Force de frottement</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Cerceau</translation>
    </message>
    <message>
        <source>How large is the tension in the rope while the masses move?</source>
        <translation>Que vaut la tension de la corde pendant que les masses se déplacent&#xa0;?</translation>
    </message>
    <message>
        <source>How much friction holds the block on the ramp?</source>
        <translation>Quel frottement faut-il pour retenir le bloc sur la pente&#xa0;?</translation>
    </message>
    <message>
        <source>Is the tension the same on both sides of a pulley?</source>
        <translation>La tension est-elle la même des deux côtés d’une poulie&#xa0;?</translation>
    </message>
    <message>
        <source>It is {answer}, which just balances the part of the weight along the ramp. The coefficient only sets the most that static friction can give.</source>
        <translation>Elle vaut {answer}, ce qui compense juste la composante du poids le long de la pente. Le coefficient ne fixe que le maximum du frottement statique.</translation>
    </message>
    <message>
        <source>It is {answer}. Friction takes μ times the normal force from the part of the weight along the ramp.</source>
        <translation>Elle vaut {answer}. Le frottement retranche μ fois la force normale à la composante du poids le long de la pente.</translation>
    </message>
    <message>
        <source>It is {answer}. The difference of the weights accelerates the sum of the masses.</source>
        <translation>Elle vaut {answer}. La différence des poids accélère la somme des masses.</translation>
    </message>
    <message>
        <source>It is {answer}: more than the lighter weight, which it lifts, and less than the heavier one, which sinks.</source>
        <translation>Elle vaut {answer}&#xa0;: plus que le poids le plus faible, qui monte, et moins que le plus grand, qui descend.</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Plus grande</translation>
    </message>
    <message>
        <source>Left mass</source>
        <translation>Masse de gauche</translation>
    </message>
    <message>
        <source>Left tension</source>
        <translation>Tension à gauche</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Loop the loop</source>
        <translation>Le looping</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Boucle</translation>
    </message>
    <message>
        <source>Mass of the hoop</source>
        <translation>Masse du cerceau</translation>
    </message>
    <message>
        <source>Mass of the pulley</source>
        <translation>Masse de la poulie</translation>
    </message>
    <message>
        <source>Masses of {bodies.0.mass} and {bodies.1.mass} hang from a rope that slides over a smooth peg. Gravity is {gravity}. What is their acceleration?</source>
        <translation>Des masses de {bodies.0.mass} et {bodies.1.mass} pendent à une corde qui glisse sur une cheville lisse. La pesanteur vaut {gravity}. Quelle est leur accélération&#xa0;?</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Force normale</translation>
    </message>
    <message>
        <source>Now the ramp is smoother, and the block slides with a coefficient of {friction}. What is its acceleration?</source>
        <translation>La pente est maintenant plus lisse, et le bloc glisse avec un coefficient de {friction}. Quelle est son accélération&#xa0;?</translation>
    </message>
    <message>
        <source>On neither side</source>
        <translation>D’aucun côté</translation>
    </message>
    <message>
        <source>On the heavier side</source>
        <translation>Du côté le plus lourd</translation>
    </message>
    <message>
        <source>On the lighter side</source>
        <translation>Du côté le plus léger</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Poulie</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Plan incliné</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Résonance</translation>
    </message>
    <message>
        <source>Right mass</source>
        <translation>Masse de droite</translation>
    </message>
    <message>
        <source>Right tension</source>
        <translation>Tension à droite</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>Énergie de rotation</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Plus petite</translation>
    </message>
    <message>
        <source>Static friction holds a body with as much force as it takes, up to a limit. Once the body slides, kinetic friction has a fixed size. Both grow with the normal force *N*:</source>
        <translation>Le frottement statique retient un corps avec la force nécessaire, jusqu’à une limite. Dès qu’il glisse, le frottement cinétique a une valeur fixe. Tous deux croissent avec la force normale *N*&#xa0;:</translation>
    </message>
    <message>
        <source>Sticking and sliding</source>
        <translation>Adhérence et glissement</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Raideur</translation>
    </message>
    <message>
        <source>Surfaces, rods, ropes and hinges exert whatever force keeps a body to its path. The program solves for these forces, and finds each moment at which a body touches, lifts off, sticks or slips, or a rope goes slack.</source>
        <translation>Les surfaces, tiges, cordes et pivots exercent la force qui maintient un corps sur sa trajectoire. Le programme calcule ces forces et trouve chaque instant où un corps touche, décolle, adhère ou glisse, ou bien où une corde se détend.</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tension</translation>
    </message>
    <message>
        <source>That would turn the pulley against the motion of the rope.</source>
        <translation>Cela ferait tourner la poulie à l’inverse du mouvement de la corde.</translation>
    </message>
    <message>
        <source>The cart’s natural frequency is √(k/m)/2π, here 1 Hz. Driven at that frequency, it gains energy in every cycle, until the damping takes as much.</source>
        <translation>La fréquence propre du chariot est √(k/m)/2π, ici 1 Hz. Excité à cette fréquence, il gagne de l’énergie à chaque cycle, jusqu’à ce que l’amortissement en prenne autant.</translation>
    </message>
    <message>
        <source>The difference of the tensions, times the radius, is the torque that spins the pulley up.</source>
        <translation>La différence des tensions, multipliée par le rayon, est le moment qui lance la poulie.</translation>
    </message>
    <message>
        <source>The farther out its mass lies, the more of a body’s energy goes into spin. The mass itself makes no difference, and without friction all three tie.</source>
        <translation>Plus sa masse est loin de l’axe, plus l’énergie d’un corps va dans la rotation. La masse elle-même ne change rien, et sans frottement les trois sont à égalité.</translation>
    </message>
    <message>
        <source>The pull along the ramp doubles, but so does the mass that it must accelerate.</source>
        <translation>La force le long de la pente double, mais la masse qu’elle doit accélérer aussi.</translation>
    </message>
    <message>
        <source>The tension in a rope</source>
        <translation>La tension d’une corde</translation>
    </message>
    <message>
        <source>This block has twice the mass. What is its acceleration, compared with the first block’s?</source>
        <translation>Ce bloc a une masse double. Comment est son accélération, comparée à celle du premier&#xa0;?</translation>
    </message>
    <message>
        <source>Track 1</source>
        <translation>Piste 1</translation>
    </message>
    <message>
        <source>Track 2</source>
        <translation>Piste 2</translation>
    </message>
    <message>
        <source>Track 3</source>
        <translation>Piste 3</translation>
    </message>
    <message>
        <source>Two masses on a rope over a pulley of radius *r* have the acceleration</source>
        <translation>Deux masses reliées par une corde sur une poulie de rayon *r* ont l’accélération</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Mur</translation>
    </message>
    <message>
        <source>Where does the energy of falling dominoes come from?</source>
        <translation>D’où vient l’énergie des dominos qui tombent&#xa0;?</translation>
    </message>
    <message>
        <source>Which rolls down fastest: a ball, a disc or a hoop?</source>
        <translation>Qui descend le plus vite&#xa0;: une boule, un disque ou un cerceau&#xa0;?</translation>
    </message>
    <message>
        <source>## Energy and momentum</source>
        <translation>## Énergie et quantité de mouvement</translation>
    </message>
    <message>
        <source>## Oscillations</source>
        <translation>## Oscillations</translation>
    </message>
    <message>
        <source>$$ a = g \( \text{ sin } θ − μ_k \text{ cos } θ \) $$</source>
        <translation>$$ a = g \( \text{ sin } θ − μ_k \text{ cos } θ \) $$</translation>
    </message>
    <message>
        <source>**The formulas** of a demonstration must agree with the run. They are drawn dashed on the charts, and follow the sliders. They disappear where they no longer describe the scene: after a change during the run, or if you add or alter a part.</source>
        <translation>**Les formules** d’une démonstration doivent s’accorder avec la simulation. Elles sont tracées en tirets sur les graphiques, et suivent les curseurs. Elles disparaissent quand elles ne décrivent plus la scène&#xa0;: après une modification en cours de simulation, ou si vous ajoutez ou modifiez une pièce.</translation>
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
        <translation>Une boule heurte une barre</translation>
    </message>
    <message>
        <source>A ball with I = 0.4 mr² is thrown along the floor at {bodies.0.vx}, without spin. How fast is it once it rolls?</source>
        <translation>Une boule avec I = 0,4 mr² est lancée sur le sol à {bodies.0.vx}, sans effet. Quelle est sa vitesse une fois qu’elle roule&#xa0;?</translation>
    </message>
    <message>
        <source>A ball, a disc and a hoop have the same mass and radius. Which rolls down fastest?</source>
        <translation>Une boule, un disque et un cerceau ont même masse et même rayon. Lequel descend le plus vite en roulant&#xa0;?</translation>
    </message>
    <message>
        <source>A beam of {bodies.0.mass} is 2 m long. A sign of {bodies.1.mass} hangs 1.5 m from its hinge, and a cable at 30° holds its end. Gravity is {gravity}. How large is the tension?</source>
        <translation>Une poutre de {bodies.0.mass} mesure 2 m. Une enseigne de {bodies.1.mass} pend à 1,5 m de son pivot, et un câble à 30° retient son extrémité. La pesanteur vaut {gravity}. Que vaut la tension&#xa0;?</translation>
    </message>
    <message>
        <source>A block of {bodies.0.mass} hangs from a spring with a stiffness of {links.0.stiffness}. How long does one oscillation take?</source>
        <translation>Un bloc de {bodies.0.mass} pend à un ressort de raideur {links.0.stiffness}. Combien de temps dure une oscillation&#xa0;?</translation>
    </message>
    <message>
        <source>A block slides over the floor at {bodies.0.vx}. The coefficient of friction is {friction}, and gravity is {gravity}. How far does it slide?</source>
        <translation>Un bloc glisse sur le sol à {bodies.0.vx}. Le coefficient de frottement vaut {friction} et la pesanteur {gravity}. Quelle distance parcourt-il&#xa0;?</translation>
    </message>
    <message>
        <source>A body stays at rest only if both its forces and its torques add up to zero. A torque is a force times its lever arm.</source>
        <translation>Un corps ne reste au repos que si ses forces et ses moments ont chacun une somme nulle. Un moment est une force fois son bras de levier.</translation>
    </message>
    <message>
        <source>A body that hangs from a pivot at a distance *d* from its centre of mass is a pendulum. With *I* about the pivot, its small swings have the period</source>
        <translation>Un corps suspendu à un pivot situé à une distance *d* de son centre de masse est un pendule. Avec *I* par rapport au pivot, ses petites oscillations ont la période</translation>
    </message>
    <message>
        <source>A cart of {bodies.0.mass} moves at {bodies.0.vx}, and hits a cart of {bodies.1.mass} at rest. They move on together. How fast?</source>
        <translation>Un chariot de {bodies.0.mass} roule à {bodies.0.vx} et heurte un chariot de {bodies.1.mass} au repos. Ils continuent ensemble. À quelle vitesse&#xa0;?</translation>
    </message>
    <message>
        <source>A damping *b* makes the oscillation die away. From the critical value on, the mass returns without swinging:</source>
        <translation>Un amortissement *b* éteint l’oscillation. À partir de la valeur critique, la masse revient sans osciller&#xa0;:</translation>
    </message>
    <message>
        <source>A disc of {bodies.0.mass} has a radius of {bodies.0.radius}, and I = ½mr². A torque of {links.0.motor_torque} turns it from rest. What is its angular velocity after {until}?</source>
        <translation>Un disque de {bodies.0.mass} a un rayon de {bodies.0.radius}, et I = ½mr². Un couple de {links.0.motor_torque} le lance depuis le repos. Quelle est sa vitesse angulaire après {until}&#xa0;?</translation>
    </message>
    <message>
        <source>A double pendulum is chaotic: a tiny change at the start soon gives a different motion. No formula predicts its path.</source>
        <translation>Un pendule double est chaotique&#xa0;: un infime changement au départ donne vite un autre mouvement. Aucune formule ne prédit sa trajectoire.</translation>
    </message>
    <message>
        <source>A flywheel</source>
        <translation>Un volant d’inertie</translation>
    </message>
    <message>
        <source>A free wedge</source>
        <translation>Un coin mobile</translation>
    </message>
    <message>
        <source>A hanging sign</source>
        <translation>Une enseigne suspendue</translation>
    </message>
    <message>
        <source>A heavy pulley</source>
        <translation>Une poulie lourde</translation>
    </message>
    <message>
        <source>A ladder</source>
        <translation>Une échelle</translation>
    </message>
    <message>
        <source>A large-angle pendulum</source>
        <translation>Un pendule à grande amplitude</translation>
    </message>
    <message>
        <source>A larger push would make the passenger speed up.</source>
        <translation>Une poussée plus grande ferait accélérer le passager.</translation>
    </message>
    <message>
        <source>A mass on a spring</source>
        <translation>Une masse au bout d’un ressort</translation>
    </message>
    <message>
        <source>A passenger of {bodies.0.mass} stands in a lift that accelerates upwards at 2 m/s². Gravity is {gravity}. How hard does the floor push?</source>
        <translation>Un passager de {bodies.0.mass} est dans un ascenseur qui accélère vers le haut à 2 m/s². La pesanteur vaut {gravity}. Avec quelle force le plancher pousse-t-il&#xa0;?</translation>
    </message>
    <message>
        <source>A pendulum is {links.0.length} long, and gravity is {gravity}. How long does one small swing take, there and back?</source>
        <translation>Un pendule mesure {links.0.length}, et la pesanteur vaut {gravity}. Combien de temps dure une petite oscillation, aller et retour&#xa0;?</translation>
    </message>
    <message>
        <source>A physical pendulum</source>
        <translation>Un pendule pesant</translation>
    </message>
    <message>
        <source>A ramp without friction</source>
        <translation>Un plan incliné sans frottement</translation>
    </message>
    <message>
        <source>A seesaw</source>
        <translation>Une balançoire à bascule</translation>
    </message>
    <message>
        <source>A skate track</source>
        <translation>Une piste de skate</translation>
    </message>
    <message>
        <source>A sled and a weight</source>
        <translation>Une luge et une masse suspendue</translation>
    </message>
    <message>
        <source>A smaller push would make the passenger slow down.</source>
        <translation>Une poussée plus petite ferait ralentir le passager.</translation>
    </message>
    <message>
        <source>A spring launcher</source>
        <translation>Un lanceur à ressort</translation>
    </message>
    <message>
        <source>A spring pushes carts of {bodies.0.mass} and {bodies.1.mass} apart. Which gets the larger momentum?</source>
        <translation>Un ressort écarte deux chariots de {bodies.0.mass} et {bodies.1.mass}. Lequel reçoit la plus grande quantité de mouvement&#xa0;?</translation>
    </message>
    <message>
        <source>A steep start gives speed early, so the cycloid wins. On it, the time to the bottom is the same from any height.</source>
        <translation>Un départ raide donne tôt de la vitesse, donc la cycloïde gagne. Sur elle, le temps pour arriver en bas est le même depuis toute hauteur.</translation>
    </message>
    <message>
        <source>A trebuchet</source>
        <translation>Un trébuchet</translation>
    </message>
    <message>
        <source>Acceleration of the block</source>
        <translation>Accélération du bloc</translation>
    </message>
    <message>
        <source>Acceleration of the load</source>
        <translation>Accélération de la charge</translation>
    </message>
    <message>
        <source>Acceleration of the plank</source>
        <translation>Accélération de la planche</translation>
    </message>
    <message>
        <source>Acceleration of the wedge</source>
        <translation>Accélération du coin</translation>
    </message>
    <message>
        <source>All its mass is at the rim, so half its energy goes into spin.</source>
        <translation>Toute sa masse est au bord, donc la moitié de son énergie passe dans la rotation.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Angle of the third domino</source>
        <translation>Angle du troisième domino</translation>
    </message>
    <message>
        <source>Angle to the floor</source>
        <translation>Angle avec le sol</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Vitesse angulaire</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Bras</translation>
    </message>
    <message>
        <source>At a constant velocity the net force is zero, however fast the lift moves.</source>
        <translation>À vitesse constante, la force résultante est nulle, si vite qu’aille l’ascenseur.</translation>
    </message>
    <message>
        <source>At which angle does the block start to slide?</source>
        <translation>À quel angle le bloc commence-t-il à glisser&#xa0;?</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Effet rétro</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Poutre</translation>
    </message>
    <message>
        <source>Block and tackle</source>
        <translation>Le palan</translation>
    </message>
    <message>
        <source>Both energies are in proportion to the mass, so the mass cancels.</source>
        <translation>Les deux énergies sont proportionnelles à la masse, qui se simplifie donc.</translation>
    </message>
    <message>
        <source>Both get the same</source>
        <translation>Les deux autant</translation>
    </message>
    <message>
        <source>Braking distance</source>
        <translation>Distance de freinage</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Projectile</translation>
    </message>
    <message>
        <source>Can you predict where it will be in ten seconds?</source>
        <translation>Pouvez-vous prévoir où il sera dans dix secondes&#xa0;?</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Plafond</translation>
    </message>
    <message>
        <source>Colliding carts</source>
        <translation>Choc de chariots</translation>
    </message>
    <message>
        <source>Compare mass times distance on the two sides.</source>
        <translation>Comparez la masse fois la distance des deux côtés.</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>Contrepoids</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Pendules couplés</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caisse</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Cuillère</translation>
    </message>
    <message>
        <source>Distance of the right block</source>
        <translation>Distance du bloc de droite</translation>
    </message>
    <message>
        <source>Does a heavier block slide down faster?</source>
        <translation>Un bloc plus lourd glisse-t-il plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>Does a wider swing take longer?</source>
        <translation>Une oscillation plus ample dure-t-elle plus longtemps&#xa0;?</translation>
    </message>
    <message>
        <source>Does the crate slide down, or tip over?</source>
        <translation>La caisse glisse-t-elle, ou bascule-t-elle&#xa0;?</translation>
    </message>
    <message>
        <source>Does twice the counterweight throw twice as high?</source>
        <translation>Un contrepoids double lance-t-il deux fois plus haut&#xa0;?</translation>
    </message>
    <message>
        <source>Equally fast</source>
        <translation>Aussi vite</translation>
    </message>
    <message>
        <source>Exploding carts</source>
        <translation>Éclatement de deux chariots</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus vite</translation>
    </message>
    <message>
        <source>Flywheel</source>
        <translation>Volant</translation>
    </message>
    <message>
        <source>For small swings, the period is 2π√(L/g). At 90° it is 18% longer, and it grows without limit towards 180°.</source>
        <translation>Aux petits angles, la période vaut 2π√(L/g). À 90°, elle est plus longue de 18&#xa0;%, et elle croît sans limite vers 180°.</translation>
    </message>
    <message>
        <source>Force of the hinge</source>
        <translation>Force du pivot</translation>
    </message>
    <message>
        <source>Forces between bodies come in equal and opposite pairs, so they cannot change the total momentum or angular momentum. This holds even in a collision that loses energy.</source>
        <translation>Les forces entre corps vont par paires opposées, et ne peuvent donc changer ni la quantité de mouvement totale ni le moment cinétique total. Cela vaut même dans un choc qui perd de l’énergie.</translation>
    </message>
    <message>
        <source>Friction against angle</source>
        <translation>Frottement en fonction de l’angle</translation>
    </message>
    <message>
        <source>Friction at the floor must match the push of the smooth wall. The flatter the ladder, the harder the wall pushes.</source>
        <translation>Le frottement au sol doit compenser la poussée du mur lisse. Plus l’échelle est couchée, plus le mur pousse.</translation>
    </message>
    <message>
        <source>Friction slows the ball and spins it up until it rolls. Thrown without spin, it keeps 5/7 of its speed, whatever the friction.</source>
        <translation>Le frottement freine la boule et la fait tourner jusqu’à ce qu’elle roule. Lancée sans effet, elle garde 5/7 de sa vitesse, quel que soit le frottement.</translation>
    </message>
    <message>
        <source>Friction takes the same energy in each metre. Twice the speed is four times the energy, and four times the distance.</source>
        <translation>Le frottement prend la même énergie à chaque mètre. Une vitesse double, c’est quatre fois l’énergie et quatre fois la distance.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Frottement</translation>
    </message>
    <message>
        <source>From what height must the ball start to stay on the loop?</source>
        <translation>De quelle hauteur la boule doit-elle partir pour rester dans la boucle&#xa0;?</translation>
    </message>
    <message>
        <source>Gravity only shifts the rest position. The spring and the mass set the period.</source>
        <translation>La pesanteur ne fait que déplacer la position d’équilibre. Le ressort et la masse fixent la période.</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>Hauteur maximale</translation>
    </message>
    <message>
        <source>Hanging mass</source>
        <translation>Masse suspendue</translation>
    </message>
    <message>
        <source>Heavier in a lift</source>
        <translation>Plus lourd dans l’ascenseur</translation>
    </message>
    <message>
        <source>Height and speed</source>
        <translation>Hauteur et vitesse</translation>
    </message>
    <message>
        <source>Height of the cable</source>
        <translation>Hauteur du câble</translation>
    </message>
    <message>
        <source>How can a swing tell the speed of a bullet?</source>
        <translation>Comment une oscillation révèle-t-elle la vitesse d’un projectile&#xa0;?</translation>
    </message>
    <message>
        <source>How far does the falling weight pull the sled?</source>
        <translation>Jusqu’où la masse qui tombe entraîne-t-elle la luge&#xa0;?</translation>
    </message>
    <message>
        <source>How fast do two unequal masses accelerate?</source>
        <translation>Quelle est l’accélération de deux masses inégales&#xa0;?</translation>
    </message>
    <message>
        <source>How fast is the ball when it stops skidding?</source>
        <translation>Quelle est la vitesse de la boule quand elle cesse de glisser&#xa0;?</translation>
    </message>
    <message>
        <source>How flat can the ladder stand before it slips?</source>
        <translation>Jusqu’où peut-on incliner l’échelle sans qu’elle glisse&#xa0;?</translation>
    </message>
    <message>
        <source>How hard can you pull before the upper block slips?</source>
        <translation>Avec quelle force peut-on tirer sans que le bloc du haut glisse&#xa0;?</translation>
    </message>
    <message>
        <source>How high does the spring shoot the ball?</source>
        <translation>À quelle hauteur le ressort lance-t-il la boule&#xa0;?</translation>
    </message>
    <message>
        <source>How high must the skater start to get over the hill?</source>
        <translation>De quelle hauteur le skateur doit-il partir pour franchir la bosse&#xa0;?</translation>
    </message>
    <message>
        <source>How much damping brings the cart to rest soonest?</source>
        <translation>Quel amortissement ramène le chariot au repos le plus tôt&#xa0;?</translation>
    </message>
    <message>
        <source>How much farther does a block slide at twice the speed?</source>
        <translation>De combien un bloc glisse-t-il plus loin à vitesse double&#xa0;?</translation>
    </message>
    <message>
        <source>How much kinetic energy was lost in that collision?</source>
        <translation>Combien d’énergie cinétique ce choc a-t-il fait perdre&#xa0;?</translation>
    </message>
    <message>
        <source>How small a mass can lift the load?</source>
        <translation>Quelle est la plus petite masse qui soulève la charge&#xa0;?</translation>
    </message>
    <message>
        <source>In 30 s, the longest pendulum swings 15 times, the next 16 times, and so on. Then all are in step again.</source>
        <translation>En 30 s, le pendule le plus long oscille 15 fois, le suivant 16 fois, et ainsi de suite. Tous sont alors de nouveau en phase.</translation>
    </message>
    <message>
        <source>Is the shortest path also the fastest?</source>
        <translation>Le chemin le plus court est-il aussi le plus rapide&#xa0;?</translation>
    </message>
    <message>
        <source>It balances when mass times distance is the same on both sides. The left block is 1.2 m from the pivot.</source>
        <translation>Elle est en équilibre quand la masse fois la distance est la même des deux côtés. Le bloc de gauche est à 1,2 m du pivot.</translation>
    </message>
    <message>
        <source>It beats the hoop, but its mass lies farther out than the ball’s.</source>
        <translation>Il bat le cerceau, mais sa masse est plus loin de l’axe que celle de la boule.</translation>
    </message>
    <message>
        <source>It has more mass, but it leaves more slowly.</source>
        <translation>Il a plus de masse, mais il part moins vite.</translation>
    </message>
    <message>
        <source>It has twice the energy, but also twice the mass to move.</source>
        <translation>Elle a deux fois plus d’énergie, mais aussi deux fois plus de masse à déplacer.</translation>
    </message>
    <message>
        <source>It is harder to accelerate, but gravity also pulls twice as hard.</source>
        <translation>Elle est plus dure à accélérer, mais son poids est aussi deux fois plus grand.</translation>
    </message>
    <message>
        <source>It is {answer}, from T = 2π√(L/g).</source>
        <translation>Elle dure {answer}, d’après T = 2π√(L/g).</translation>
    </message>
    <message>
        <source>It is {answer}, from T = 2π√(m/k).</source>
        <translation>Elle dure {answer}, d’après T = 2π√(m/k).</translation>
    </message>
    <message>
        <source>It is {answer}, or 5/7 of the starting speed. Friction has no torque about a point on the floor, so the angular momentum about it is kept.</source>
        <translation>Elle vaut {answer}, soit 5/7 de la vitesse initiale. Le frottement n’a pas de moment par rapport à un point du sol, donc le moment cinétique en ce point se conserve.</translation>
    </message>
    <message>
        <source>It is {answer}. About the hinge, the torque of the cable balances those of both weights.</source>
        <translation>Elle vaut {answer}. Par rapport au pivot, le moment du câble équilibre ceux des deux poids.</translation>
    </message>
    <message>
        <source>It is {answer}. Momentum is kept in every collision, but kinetic energy is not.</source>
        <translation>La perte vaut {answer}. La quantité de mouvement se conserve dans tous les chocs, mais pas l’énergie cinétique.</translation>
    </message>
    <message>
        <source>It is {answer}. The angular acceleration is the torque divided by the moment of inertia.</source>
        <translation>Elle vaut {answer}. L’accélération angulaire est le couple divisé par le moment d’inertie.</translation>
    </message>
    <message>
        <source>It is {answer}. The floor carries the weight mg, and adds the net force ma.</source>
        <translation>Elle vaut {answer}. Le plancher porte le poids mg, et y ajoute la force résultante ma.</translation>
    </message>
    <message>
        <source>It is {answer}. The lost potential energy mgΔh has become kinetic energy ½mv².</source>
        <translation>Elle vaut {answer}. L’énergie potentielle perdue mgΔh est devenue de l’énergie cinétique ½mv².</translation>
    </message>
    <message>
        <source>It is {answer}. The same momentum is now shared by both masses.</source>
        <translation>Elle vaut {answer}. La même quantité de mouvement est maintenant partagée entre les deux masses.</translation>
    </message>
    <message>
        <source>It is {answer}. The work of friction, μmg times the distance, equals the kinetic energy at the start.</source>
        <translation>Elle vaut {answer}. Le travail du frottement, μmg fois la distance, est égal à l’énergie cinétique initiale.</translation>
    </message>
    <message>
        <source>It leaves faster, but it has less mass.</source>
        <translation>Il part plus vite, mais il a moins de masse.</translation>
    </message>
    <message>
        <source>It takes a torque to spin the pulley up, so the rope pulls harder on the hanging side. The lighter the pulley, the smaller the difference.</source>
        <translation>Il faut un moment pour lancer la poulie, donc la corde tire plus fort du côté suspendu. Plus la poulie est légère, plus l’écart est faible.</translation>
    </message>
    <message>
        <source>It tips if both the friction and tan θ exceed its width divided by its height. The crate is 0.4 m wide.</source>
        <translation>Elle bascule si le frottement et tan θ dépassent tous deux sa largeur divisée par sa hauteur. La caisse fait 0,4 m de large.</translation>
    </message>
    <message>
        <source>Its weight has a longer lever arm, so the wall pushes harder. Friction at the floor can no longer match that push.</source>
        <translation>Son poids a un bras de levier plus long, donc le mur pousse plus fort. Le frottement au sol ne peut plus compenser cette poussée.</translation>
    </message>
    <message>
        <source>Keep this run, change an angle by 1° and compare. The paths soon part, yet the total energy never changes.</source>
        <translation>Conservez cette simulation, changez un angle de 1° et comparez. Les trajectoires se séparent vite, mais l’énergie totale ne change jamais.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Échelle</translation>
    </message>
    <message>
        <source>Length of the first pendulum</source>
        <translation>Longueur du premier pendule</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Ascenseur</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Charge</translation>
    </message>
    <message>
        <source>Lower angle</source>
        <translation>Angle du bas</translation>
    </message>
    <message>
        <source>Lower mass</source>
        <translation>Masse du bas</translation>
    </message>
    <message>
        <source>Mass of the ball</source>
        <translation>Masse de la boule</translation>
    </message>
    <message>
        <source>Mass of the beam</source>
        <translation>Masse de la poutre</translation>
    </message>
    <message>
        <source>Mass of the block</source>
        <translation>Masse du bloc</translation>
    </message>
    <message>
        <source>Mass of the bullet</source>
        <translation>Masse du projectile</translation>
    </message>
    <message>
        <source>Mass of the cart</source>
        <translation>Masse du chariot</translation>
    </message>
    <message>
        <source>Mass of the counterweight</source>
        <translation>Masse du contrepoids</translation>
    </message>
    <message>
        <source>Mass of the load</source>
        <translation>Masse de la charge</translation>
    </message>
    <message>
        <source>Mass of the passenger</source>
        <translation>Masse du passager</translation>
    </message>
    <message>
        <source>Mass of the sign</source>
        <translation>Masse de l’enseigne</translation>
    </message>
    <message>
        <source>Mass of the sled</source>
        <translation>Masse de la luge</translation>
    </message>
    <message>
        <source>Mass of the stick</source>
        <translation>Masse de la barre</translation>
    </message>
    <message>
        <source>Mass of the wedge</source>
        <translation>Masse du coin</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Moment d’inertie</translation>
    </message>
    <message>
        <source>Momentum in collisions</source>
        <translation>La quantité de mouvement dans les chocs</translation>
    </message>
    <message>
        <source>Moving pulley</source>
        <translation>Poulie mobile</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>No outside force acts sideways. The wedge recoils, so that the horizontal momentum stays zero.</source>
        <translation>Aucune force extérieure n’agit à l’horizontale. Le coin recule, si bien que la quantité de mouvement horizontale reste nulle.</translation>
    </message>
    <message>
        <source>Now the lift rises at a constant speed. How large is the push of the floor, compared with the weight?</source>
        <translation>L’ascenseur monte maintenant à vitesse constante. Que vaut la poussée du plancher, comparée au poids&#xa0;?</translation>
    </message>
    <message>
        <source>On a ramp of angle *θ*, a block at rest starts to slip where the slope exceeds the static coefficient. It then has the acceleration</source>
        <translation>Sur un plan incliné d’angle *θ*, un bloc au repos se met à glisser quand la pente dépasse le coefficient statique. Il a alors l’accélération</translation>
    </message>
    <message>
        <source>On the cycloid</source>
        <translation>Sur la cycloïde</translation>
    </message>
    <message>
        <source>On the left, {bodies.0.mass} sit 1.2 m from the pivot. On the right, {bodies.1.mass} sit 1.5 m from it. Which side goes down?</source>
        <translation>À gauche, {bodies.0.mass} sont à 1,2 m du pivot. À droite, {bodies.1.mass} en sont à 1,5 m. Quel côté descend&#xa0;?</translation>
    </message>
    <message>
        <source>On the line</source>
        <translation>Sur la droite</translation>
    </message>
    <message>
        <source>Only friction accelerates the upper block. If the plank accelerates by more than μg, the block is left behind.</source>
        <translation>Seul le frottement accélère le bloc du haut. Si l’accélération de la planche dépasse μg, le bloc reste en arrière.</translation>
    </message>
    <message>
        <source>Only the part of the weight along the ramp accelerates the block. The mass cancels: a = g sin θ.</source>
        <translation>Seule la composante du poids le long de la pente accélère le bloc. La masse se simplifie&#xa0;: a = g sin θ.</translation>
    </message>
    <message>
        <source>Only the upward part of the tension holds the beam. The flatter the cable, the larger the tension must be.</source>
        <translation>Seule la composante verticale de la tension retient la poutre. Plus le câble est horizontal, plus la tension doit être grande.</translation>
    </message>
    <message>
        <source>Passenger</source>
        <translation>Passager</translation>
    </message>
    <message>
        <source>Peg</source>
        <translation>Butée</translation>
    </message>
    <message>
        <source>Pendulum waves</source>
        <translation>Ondes de pendules</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Photogate</source>
        <translation>Barrière optique</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Planche</translation>
    </message>
    <message>
        <source>Plunger</source>
        <translation>Poussoir</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Force de traction</translation>
    </message>
    <message>
        <source>Push of the wall</source>
        <translation>Poussée du mur</translation>
    </message>
    <message>
        <source>Radius of the hoop</source>
        <translation>Rayon du cerceau</translation>
    </message>
    <message>
        <source>Release height</source>
        <translation>Hauteur de départ</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Longueur à vide</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Corde</translation>
    </message>
    <message>
        <source>Second photogate</source>
        <translation>Deuxième barrière optique</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Enseigne</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>Skateur</translation>
    </message>
    <message>
        <source>Skid, then roll</source>
        <translation>Glisser, puis rouler</translation>
    </message>
    <message>
        <source>Sled</source>
        <translation>Luge</translation>
    </message>
    <message>
        <source>Slope angle</source>
        <translation>Inclinaison</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Moins vite</translation>
    </message>
    <message>
        <source>Speed against height</source>
        <translation>Vitesse en fonction de la hauteur</translation>
    </message>
    <message>
        <source>Speed at the photogate</source>
        <translation>Vitesse à la barrière optique</translation>
    </message>
    <message>
        <source>Speed at the top</source>
        <translation>Vitesse au sommet</translation>
    </message>
    <message>
        <source>Speed of the bullet</source>
        <translation>Vitesse du projectile</translation>
    </message>
    <message>
        <source>Spinning and rolling</source>
        <translation>Tourner et rouler</translation>
    </message>
    <message>
        <source>Stacked blocks</source>
        <translation>Blocs superposés</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Support</translation>
    </message>
    <message>
        <source>Static friction grows with the tilt until it reaches its limit. The block then slips, where tan θ equals the coefficient.</source>
        <translation>Le frottement statique croît avec l’inclinaison jusqu’à sa limite. Le bloc glisse alors, quand tan θ est égal au coefficient.</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Barre</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Distance d’arrêt</translation>
    </message>
    <message>
        <source>Stopping time</source>
        <translation>Temps d’arrêt</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>That is true of a pendulum, where gravity is the restoring force.</source>
        <translation>C’est vrai d’un pendule, dont la force de rappel vient de la pesanteur.</translation>
    </message>
    <message>
        <source>The angle of slip</source>
        <translation>L’angle de glissement</translation>
    </message>
    <message>
        <source>The ball has the smallest moment of inertia, so it keeps the most energy for moving forwards.</source>
        <translation>La boule a le plus petit moment d’inertie, donc elle garde le plus d’énergie pour avancer.</translation>
    </message>
    <message>
        <source>The ball starts from rest at a height of {bodies.0.release_height}, and slides without friction. Gravity is {gravity}. How fast is it at the top of the loop, at a height of 0.95 m?</source>
        <translation>La boule part du repos à {bodies.0.release_height} de hauteur, et glisse sans frottement. La pesanteur vaut {gravity}. Quelle est sa vitesse au sommet de la boucle, à 0,95 m de hauteur&#xa0;?</translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <translation>Le pendule balistique</translation>
    </message>
    <message>
        <source>The block stays if the static friction is at least the tangent of the slope angle, whatever its mass.</source>
        <translation>Le bloc reste en place si le frottement statique vaut au moins la tangente de l’angle d’inclinaison, quelle que soit sa masse.</translation>
    </message>
    <message>
        <source>The block weighs less, but its mass is the same.</source>
        <translation>Le bloc pèse moins, mais sa masse est la même.</translation>
    </message>
    <message>
        <source>The brachistochrone race</source>
        <translation>La course de la brachistochrone</translation>
    </message>
    <message>
        <source>The cable breaks, and the lift falls freely. What do scales under the passenger show, and why?</source>
        <translation>Le câble casse, et l’ascenseur tombe en chute libre. Qu’indique une balance sous le passager, et pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>The difference of the weights must accelerate both masses and the pulley. So they move far more slowly than in free fall.</source>
        <translation>La différence des poids doit accélérer les deux masses et la poulie. Elles vont donc bien moins vite qu’en chute libre.</translation>
    </message>
    <message>
        <source>The distance is larger there, but the mass counts too.</source>
        <translation>La distance y est plus grande, mais la masse compte aussi.</translation>
    </message>
    <message>
        <source>The double pendulum</source>
        <translation>Le pendule double</translation>
    </message>
    <message>
        <source>The falling counterweight must also speed itself up. So each extra kilogram adds less to the throw.</source>
        <translation>Le contrepoids qui tombe doit aussi s’accélérer lui-même. Chaque kilogramme de plus apporte donc moins au tir.</translation>
    </message>
    <message>
        <source>The floor must carry the passenger and also accelerate them. Scales show its push, N = m(g + a).</source>
        <translation>Le plancher doit porter le passager et aussi l’accélérer. Une balance indique cette force, N = m(g + a).</translation>
    </message>
    <message>
        <source>The heavy cart</source>
        <translation>Le chariot lourd</translation>
    </message>
    <message>
        <source>The impact keeps the momentum but loses most of the energy. The swing then turns the rest into height.</source>
        <translation>Le choc conserve la quantité de mouvement, mais perd presque toute l’énergie. L’oscillation change le reste en hauteur.</translation>
    </message>
    <message>
        <source>The light cart</source>
        <translation>Le chariot léger</translation>
    </message>
    <message>
        <source>The moment of inertia of a disc is ½mr². At twice the radius, the same torque needs four times as long.</source>
        <translation>Le moment d’inertie d’un disque est ½mr². Avec un rayon double, le même couple met quatre fois plus de temps.</translation>
    </message>
    <message>
        <source>The period is 2π√(I/mgd) for small swings. For this stick of 1 m, it is shortest with the pivot 0.29 m from the centre.</source>
        <translation>Aux petits angles, la période vaut 2π√(I/mgd). Pour cette barre de 1 m, elle est minimale avec le pivot à 0,29 m du centre.</translation>
    </message>
    <message>
        <source>The period is 2π√(m/k). It does not depend on the amplitude, or on gravity.</source>
        <translation>La période vaut 2π√(m/k). Elle ne dépend ni de l’amplitude ni de la pesanteur.</translation>
    </message>
    <message>
        <source>The rope pulls until the weight lands. Then it goes slack, and friction stops the sled.</source>
        <translation>La corde tire jusqu’à ce que la masse touche le sol. Puis elle se détend, et le frottement arrête la luge.</translation>
    </message>
    <message>
        <source>The same block and spring are taken to the Moon. What happens to the period?</source>
        <translation>On emporte le même bloc et le même ressort sur la Lune. Que devient la période&#xa0;?</translation>
    </message>
    <message>
        <source>The spring passes the energy to the other pendulum, and back. A stiffer spring passes it faster. The theory holds for small swings.</source>
        <translation>Le ressort transmet l’énergie à l’autre pendule, puis la ramène. Un ressort plus raide le fait plus vite. La théorie vaut aux petits angles.</translation>
    </message>
    <message>
        <source>The spring pushes both with the same force for the same time.</source>
        <translation>Le ressort les pousse tous deux avec la même force pendant la même durée.</translation>
    </message>
    <message>
        <source>The spring stores ½kx². Twice the compression gives four times the energy, and four times the rise.</source>
        <translation>Le ressort stocke ½kx². Une compression double donne quatre fois l’énergie, et une montée quatre fois plus grande.</translation>
    </message>
    <message>
        <source>The torque is the weight times its distance from the pivot. It is larger on the left.</source>
        <translation>Le moment est le poids fois sa distance au pivot. Il est plus grand à gauche.</translation>
    </message>
    <message>
        <source>The total momentum is the same after every collision. The kinetic energy is kept only if the restitution is 1.</source>
        <translation>La quantité de mouvement totale est la même après tout choc. L’énergie cinétique ne se conserve que si la restitution vaut 1.</translation>
    </message>
    <message>
        <source>The total momentum stays zero, so the carts get equal and opposite momenta. The lighter one is faster.</source>
        <translation>La quantité de mouvement totale reste nulle, donc celles des chariots sont opposées. Le plus léger va plus vite.</translation>
    </message>
    <message>
        <source>The track can only push. To stay on it at the top, the ball must drop from at least 2.5 times the radius of its circle.</source>
        <translation>La piste ne peut que pousser. Pour y rester au sommet, la boule doit descendre d’au moins 2,5 fois le rayon de son cercle.</translation>
    </message>
    <message>
        <source>They show zero. Gravity still pulls, but the floor falls as fast as the passenger.</source>
        <translation>Elle indique zéro. La pesanteur agit toujours, mais le plancher tombe aussi vite que le passager.</translation>
    </message>
    <message>
        <source>This ball has twice the mass. How fast is it at the top, compared with the first ball?</source>
        <translation>Cette boule a une masse double. Comment va-t-elle au sommet, comparée à la première&#xa0;?</translation>
    </message>
    <message>
        <source>This is seen from above, on ice. An impact away from the centre makes the stick move and spin. The angular momentum stays the same.</source>
        <translation>Vue de dessus, sur la glace. Un choc hors du centre fait avancer et tourner la barre. Le moment cinétique ne change pas.</translation>
    </message>
    <message>
        <source>This ladder stood firm at 60°. Why does it slip at 45°?</source>
        <translation>Cette échelle tenait à 60°. Pourquoi glisse-t-elle à 45°&#xa0;?</translation>
    </message>
    <message>
        <source>Time at the photogate</source>
        <translation>Temps à la barrière optique</translation>
    </message>
    <message>
        <source>Tipping or sliding</source>
        <translation>Basculer ou glisser</translation>
    </message>
    <message>
        <source>Torque and balance</source>
        <translation>Moment et équilibre</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Couple</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Two strands carry the load, so half its weight is enough. The rope must then move twice as far as the load.</source>
        <translation>Deux brins portent la charge, donc la moitié de son poids suffit. La corde doit alors parcourir deux fois plus de chemin que la charge.</translation>
    </message>
    <message>
        <source>Upper angle</source>
        <translation>Angle du haut</translation>
    </message>
    <message>
        <source>Velocity and spin</source>
        <translation>Vitesse et rotation</translation>
    </message>
    <message>
        <source>Velocity of the stick</source>
        <translation>Vitesse de la barre</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Coin</translation>
    </message>
    <message>
        <source>Weight in a lift</source>
        <translation>Le poids dans un ascenseur</translation>
    </message>
    <message>
        <source>What do the scales show while the lift accelerates?</source>
        <translation>Qu’indique la balance pendant que l’ascenseur accélère&#xa0;?</translation>
    </message>
    <message>
        <source>What does the wedge do while the block slides down?</source>
        <translation>Que fait le coin pendant que le bloc descend&#xa0;?</translation>
    </message>
    <message>
        <source>What sets the period of a mass on a spring?</source>
        <translation>De quoi dépend la période d’une masse au bout d’un ressort&#xa0;?</translation>
    </message>
    <message>
        <source>What sets the period</source>
        <translation>Ce qui fixe la période</translation>
    </message>
    <message>
        <source>What stays the same when two carts collide?</source>
        <translation>Qu’est-ce qui se conserve quand deux chariots se heurtent&#xa0;?</translation>
    </message>
    <message>
        <source>When do all the pendulums line up again?</source>
        <translation>Quand tous les pendules sont-ils de nouveau alignés&#xa0;?</translation>
    </message>
    <message>
        <source>Where does the swing go when a pendulum stops?</source>
        <translation>Où passe l’oscillation quand un pendule s’arrête&#xa0;?</translation>
    </message>
    <message>
        <source>Where must a stick be pivoted to swing fastest?</source>
        <translation>Où suspendre une barre pour qu’elle oscille le plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>Where must the ball hit to make the stick spin fastest?</source>
        <translation>Où la boule doit-elle frapper pour que la barre tourne le plus vite&#xa0;?</translation>
    </message>
    <message>
        <source>Where must the lighter block sit to balance the seesaw?</source>
        <translation>Où placer le bloc le plus léger pour équilibrer la bascule&#xa0;?</translation>
    </message>
    <message>
        <source>Which cart leaves faster when the spring pushes them apart?</source>
        <translation>Quel chariot part le plus vite quand le ressort les écarte&#xa0;?</translation>
    </message>
    <message>
        <source>Why does a flat cable pull so hard?</source>
        <translation>Pourquoi un câble presque horizontal tire-t-il si fort&#xa0;?</translation>
    </message>
    <message>
        <source>Why is a large wheel so hard to spin up?</source>
        <translation>Pourquoi une grande roue est-elle si dure à lancer&#xa0;?</translation>
    </message>
    <message>
        <source>With little damping the cart swings on, and with much it creeps. It returns fastest near the critical damping, 2√(km).</source>
        <translation>Peu amorti, le chariot oscille longtemps&#xa0;; très amorti, il se traîne. Il revient le plus vite près de l’amortissement critique, 2√(km).</translation>
    </message>
    <message>
        <source>Without friction or impacts, energy only changes its form between moving, turning, height and springs:</source>
        <translation>Sans frottement ni choc, l’énergie ne fait que changer de forme entre translation, rotation, hauteur et ressorts&#xa0;:</translation>
    </message>
    <message>
        <source>Without friction, the speed depends only on the height lost. The skater gets over any hill that is lower than the start.</source>
        <translation>Sans frottement, la vitesse ne dépend que de la hauteur perdue. Le skateur franchit toute bosse plus basse que le départ.</translation>
    </message>
    <message>
        <source>Angle of slip</source>
        <translation>Angle de glissement</translation>
    </message>
</context>
<context>
    <name>ControlDialog</name>
    <message>
        <source>Label and range</source>
        <translation>Libellé et plage</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Libellé</translation>
    </message>
    <message>
        <source>Slider &amp;from</source>
        <translation>Curseur &amp;de</translation>
    </message>
    <message>
        <source>Slider &amp;to</source>
        <translation>Curseur &amp;jusqu’à</translation>
    </message>
    <message>
        <source>Lo&amp;garithmic</source>
        <translation>Lo&amp;garithmique</translation>
    </message>
</context>
<context>
    <name>ControlPanel</name>
    <message>
        <source>Pick a ready-made experiment</source>
        <translation>Choisir une expérience toute prête</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Show all the other settings</source>
        <translation>Afficher tous les autres réglages</translation>
    </message>
    <message>
        <source>Pause at the end</source>
        <translation>Pause à la fin</translation>
    </message>
    <message>
        <source>Previous demonstration</source>
        <translation>Démonstration précédente</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>Next demonstration</source>
        <translation>Démonstration suivante</translation>
    </message>
</context>
<context>
    <name>ControlRow</name>
    <message>
        <source>Other</source>
        <translation>Autre</translation>
    </message>
</context>
<context>
    <name>CradleControls</name>
    <message>
        <source>Swing 1</source>
        <translation>Lâcher 1</translation>
    </message>
    <message>
        <source>Lift one ball and let go</source>
        <translation>Lever une balle et la lâcher</translation>
    </message>
    <message>
        <source>Swing 2</source>
        <translation>Lâcher 2</translation>
    </message>
    <message>
        <source>Lift two balls and let go</source>
        <translation>Lever deux balles et les lâcher</translation>
    </message>
    <message>
        <source>Swing 3</source>
        <translation>Lâcher 3</translation>
    </message>
    <message>
        <source>Lift three balls and let go</source>
        <translation>Lever trois balles et les lâcher</translation>
    </message>
</context>
<context>
    <name>DataDialog</name>
    <message>
        <source>Export data</source>
        <translation>Exporter les données</translation>
    </message>
    <message>
        <source>From 0 &amp;until (s)</source>
        <translation>De 0 &amp;jusqu’à (s)</translation>
    </message>
    <message>
        <source>A row &amp;every (s)</source>
        <translation>Une &amp;ligne toutes les (s)</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>Commas, with decimal points: 0.5,9.81</source>
        <translation>Virgules, avec point décimal&#xa0;: 0.5,9.81</translation>
    </message>
    <message>
        <source>Semicolons, with decimal commas: 0,5;9,81</source>
        <translation>Points-virgules, avec virgule décimale&#xa0;: 0,5;9,81</translation>
    </message>
    <message>
        <source>Workbook (.xlsx), with settings and charts</source>
        <translation>Classeur (.xlsx), avec réglages et graphiques</translation>
    </message>
    <message>
        <source>&amp;Only these columns</source>
        <translation>Seulement ces &amp;colonnes</translation>
    </message>
    <message>
        <source>With none ticked, the table has the positions, velocities, energies and momentum.</source>
        <translation>Si aucune n’est cochée, le tableau contient les positions, les vitesses, les énergies et la quantité de mouvement.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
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
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Search the demonstrations and lessons</source>
        <translation>Rechercher dans les démonstrations et les leçons</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>Demonstrations and lessons</source>
        <translation>Démonstrations et leçons</translation>
    </message>
</context>
<context>
    <name>GravityControls</name>
    <message>
        <source>Make the orbit circular</source>
        <translation>Rendre l’orbite circulaire</translation>
    </message>
    <message>
        <source>Give the picked body the speed of a circular orbit, where it is now</source>
        <translation>Donner au corps sélectionné la vitesse d’une orbite circulaire, là où il se trouve</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Selected part</source>
        <translation>Pièce sélectionnée</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Select a part in the scene or in this list to see its values.</source>
        <translation>Sélectionnez une pièce dans la scène ou dans cette liste pour voir ses valeurs.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixe</translation>
    </message>
    <message>
        <source>A fixed body never moves</source>
        <translation>Un corps fixe ne bouge jamais</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>Collisions</translation>
    </message>
    <message>
        <source>Whether other bodies can touch it</source>
        <translation>Indique si d’autres corps peuvent le toucher</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>Vecteurs force</translation>
    </message>
    <message>
        <source>Friction of this contact</source>
        <translation>Frottement de ce contact</translation>
    </message>
    <message>
        <source>Gives two bodies, or a body and its support, their own friction and restitution</source>
        <translation>Donne à deux corps, ou à un corps et son support, leur propre frottement et restitution</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Afficheurs</translation>
    </message>
</context>
<context>
    <name>KeptRunsDialog</name>
    <message>
        <source>Kept runs</source>
        <translation>Simulations conservées</translation>
    </message>
    <message>
        <source>Double-click a run to name it, or untick it to forget it. A run without a name is named by its settings.</source>
        <translation>Double-cliquez sur une simulation pour la nommer, ou décochez-la pour l’oublier. Une simulation sans nom est désignée par ses réglages.</translation>
    </message>
</context>
<context>
    <name>LabTab</name>
    <message>
        <source>Dismiss</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Les remplacer</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Stop editing, and see the lesson as a pupil does</source>
        <translation>Quitter l’édition et voir la leçon comme un élève</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Étapes</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>Supprimer cette étape</translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation>Monter cette étape</translation>
    </message>
    <message>
        <source>Move this step down</source>
        <translation>Descendre cette étape</translation>
    </message>
    <message>
        <source>This step has a scene of its own</source>
        <translation>Cette étape a sa propre scène</translation>
    </message>
    <message>
        <source>The scene is kept as you set it up, with its settings, its layers and the picked ball.</source>
        <translation>La scène est conservée telle que vous la préparez, avec ses réglages, ses calques et la balle sélectionnée.</translation>
    </message>
    <message>
        <source>What to do, or the question</source>
        <translation>Consigne ou question</translation>
    </message>
    <message>
        <source>Insert a value</source>
        <translation>Insérer une valeur</translation>
    </message>
    <message>
        <source>Put a setting into the words, so that they stay true when it changes</source>
        <translation>Insérer un réglage dans le texte, pour que celui-ci reste juste si le réglage change</translation>
    </message>
    <message>
        <source>The pupil gives</source>
        <translation>Réponse attendue</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>aucune</translation>
    </message>
    <message>
        <source>a choice</source>
        <translation>un choix</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un nombre</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Ajouter un choix</translation>
    </message>
    <message>
        <source>Read off the run</source>
        <translation>Grandeur relevée</translation>
    </message>
    <message>
        <source>Tolerance, in per cent</source>
        <translation>Tolérance, en %</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Simuler jusqu’à</translation>
    </message>
    <message>
        <source>The time on show</source>
        <translation>Instant affiché</translation>
    </message>
    <message>
        <source>The reason, shown afterwards</source>
        <translation>Explication, affichée ensuite</translation>
    </message>
    <message>
        <source>Show only these charts and settings</source>
        <translation>Limiter à ces graphiques et réglages</translation>
    </message>
    <message>
        <source>a written answer</source>
        <translation>une réponse rédigée</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Leave the lesson</source>
        <translation>Quitter la leçon</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Étape précédente</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Votre prévision</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Votre réponse</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>É&amp;dition</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Affichage</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualité</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aid&amp;e</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
        <source>&amp;Export data…</source>
        <translation>Exporter les &amp;données…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Title and description…</source>
        <translation>&amp;Titre et description…</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Comme le &amp;système</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Clair</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>S&amp;ombre</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automatique</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>&amp;Maximale</translation>
    </message>
    <message>
        <source>&amp;Fastest, for a slow PC</source>
        <translation>&amp;Rapide, pour un PC lent</translation>
    </message>
    <message>
        <source>&amp;About Impetus</source>
        <translation>À &amp;propos d’Impetus</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Outils</translation>
    </message>
    <message>
        <source>Export all &amp;charts…</source>
        <translation>Exporter tous les &amp;graphiques…</translation>
    </message>
    <message>
        <source>Export a re&amp;port…</source>
        <translation>Exporter un ra&amp;pport…</translation>
    </message>
    <message>
        <source>Pri&amp;nt…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Keep this run</source>
        <translation>&amp;Conserver cette simulation</translation>
    </message>
    <message>
        <source>&amp;Forget the kept runs</source>
        <translation>&amp;Oublier les simulations conservées</translation>
    </message>
    <message>
        <source>&amp;Sweep a setting</source>
        <translation>&amp;Balayer un réglage</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Règle</translation>
    </message>
    <message>
        <source>Pro&amp;tractor</source>
        <translation>R&amp;apporteur</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Présenter</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Langue</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Leçons</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>&amp;Fiche élève</translation>
    </message>
    <message>
        <source>Answer &amp;key</source>
        <translation>&amp;Corrigé</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Go to the scene</source>
        <translation>&amp;Aller à la scène</translation>
    </message>
    <message>
        <source>&amp;New lesson from this experiment</source>
        <translation>&amp;Nouvelle leçon à partir de cette expérience</translation>
    </message>
    <message>
        <source>&amp;Edit this lesson</source>
        <translation>&amp;Modifier cette leçon</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Enregistrer en PDF…</translation>
    </message>
    <message>
        <source>&amp;Save my answers…</source>
        <translation>&amp;Enregistrer mes réponses…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Raccourcis clavier</translation>
    </message>
    <message>
        <source>Ne&amp;w</source>
        <translation>&amp;Nouveau</translation>
    </message>
    <message>
        <source>Export an ani&amp;mation…</source>
        <translation>Exporter une &amp;animation…</translation>
    </message>
    <message>
        <source>&amp;Name the kept runs…</source>
        <translation>&amp;Nommer les simulations conservées…</translation>
    </message>
    <message>
        <source>Plot one quantity against &amp;another…</source>
        <translation>&amp;Tracer une grandeur en fonction d’une autre…</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>Ga&amp;lerie…</translation>
    </message>
    <message>
        <source>Next demonstration</source>
        <translation>Démonstration suivante</translation>
    </message>
    <message>
        <source>Previous demonstration</source>
        <translation>Démonstration précédente</translation>
    </message>
    <message>
        <source>&amp;Choose a lesson…</source>
        <translation>C&amp;hoisir une leçon…</translation>
    </message>
</context>
<context>
    <name>NotesDialog</name>
    <message>
        <source>Title and description</source>
        <translation>Titre et description</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Titre</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Description</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Question</translation>
    </message>
</context>
<context>
    <name>ReadoutRow</name>
    <message>
        <source>Show this value under the scene</source>
        <translation>Afficher cette valeur sous la scène</translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the picture</source>
        <translation>Taille de l’image</translation>
    </message>
    <message>
        <source>&amp;Width in pixels</source>
        <translation>&amp;Largeur en pixels</translation>
    </message>
    <message>
        <source>&amp;Height in pixels</source>
        <translation>&amp;Hauteur en pixels</translation>
    </message>
</context>
<context>
    <name>SweepPage</name>
    <message>
        <source>Vary</source>
        <translation>Varier</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>to</source>
        <translation>à</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesurer</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Simulations</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayer</translation>
    </message>
    <message>
        <source>Afterwards, click a point to load that run</source>
        <translation>Cliquez ensuite sur un point pour charger sa simulation</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1, after %2</source>
        <translation>%1, après %2</translation>
    </message>
    <message>
        <source>  %1: at (%2, %3) m, moving at (%4, %5) m/s</source>
        <translation>  %1&#xa0;: position (%2&#xa0;; %3) m, vitesse (%4&#xa0;; %5) m/s</translation>
    </message>
    <message>
        <source>  Bodies in all: %1</source>
        <translation>  Nombre total de corps&#xa0;: %1</translation>
    </message>
    <message>
        <source>Collisions: %1</source>
        <translation>Chocs&#xa0;: %1</translation>
    </message>
    <message>
        <source>Energy: kinetic %1, potential %2, dissipated %3, work %4</source>
        <translation>Énergie&#xa0;: cinétique %1, potentielle %2, dissipée %3, travail %4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1: %2 (theory %3, measured %4)</source>
        <translation>%1&#xa0;: %2 (théorie %3, mesure %4)</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Validé</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>“%1” is not known. The nearest is “%2”; the whole list is: %3.</source>
        <translation>«&#xa0;%1&#xa0;» est inconnu. Le plus proche est «&#xa0;%2&#xa0;»&#xa0;; liste complète&#xa0;: %3.</translation>
    </message>
    <message>
        <source>There is no display for the window. “impetus run” needs none; see impetus --help.</source>
        <translation>Aucun affichage n’est disponible pour la fenêtre. «&#xa0;impetus run&#xa0;» n’en a pas besoin&#xa0;; voir impetus --help.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«&#xa0;%1&#xa0;» est indiqué deux fois.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. See impetus --help.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop. Voir impetus --help.</translation>
    </message>
    <message>
        <source>“%1” must have the form %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être de la forme %2.</translation>
    </message>
    <message>
        <source>The results could not be written.</source>
        <translation>Impossible d’écrire les résultats.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>La mémoire est insuffisante.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3, default %4</source>
        <translation>%1&#xa0;: de %2 à %3, par défaut %4</translation>
    </message>
    <message>
        <source>%1: %2, default %3</source>
        <translation>%1&#xa0;: %2, par défaut %3</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Démonstrations</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Mesures</translation>
    </message>
    <message>
        <source>Running: %1%</source>
        <translation>Calcul&#xa0;: %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1: the name “%2” must end in %3.</source>
        <translation>%1&#xa0;: le nom «&#xa0;%2&#xa0;» doit se terminer par %3.</translation>
    </message>
    <message>
        <source>Two outputs would be written to “%1”.</source>
        <translation>Deux sorties seraient écrites dans «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Name an experiment file, a lab or a preset. “impetus list” shows them.</source>
        <translation>Indiquez un fichier d’expérience, un labo ou une démonstration. «&#xa0;impetus list&#xa0;» les affiche.</translation>
    </message>
    <message>
        <source>Name or colour</source>
        <translation>Nom ou couleur</translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation>Exporter l’image</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copier l’image</translation>
    </message>
    <message>
        <source>PNG…</source>
        <translation>PNG…</translation>
    </message>
    <message>
        <source>PNG of another size…</source>
        <translation>PNG d’une autre taille…</translation>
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
        <translation>Lignes&#xa0;: %1</translation>
    </message>
    <message>
        <source>Writing the data…</source>
        <translation>Écriture des données…</translation>
    </message>
    <message>
        <source>Experiments (%1)</source>
        <translation>Expériences (%1)</translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation>Enregistrer l’expérience</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>Enregistrer les modifications de «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Title and description</source>
        <translation>Titre et description</translation>
    </message>
    <message>
        <source>Balls are drawn at the model’s heights</source>
        <translation>Les balles sont dessinées aux hauteurs du modèle</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Traînée</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation>énergie cinétique</translation>
    </message>
    <message>
        <source>potential energy</source>
        <translation>énergie potentielle</translation>
    </message>
    <message>
        <source>total energy</source>
        <translation>énergie totale</translation>
    </message>
    <message>
        <source>dissipated energy</source>
        <translation>énergie dissipée</translation>
    </message>
    <message>
        <source>work</source>
        <translation>travail</translation>
    </message>
    <message>
        <source>momentum x</source>
        <translation>quantité de mouvement x</translation>
    </message>
    <message>
        <source>momentum y</source>
        <translation>quantité de mouvement y</translation>
    </message>
    <message>
        <source>time</source>
        <translation>temps</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>“%1” is not a colour of the form #rrggbb.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une couleur de la forme #rrggbb.</translation>
    </message>
    <message>
        <source>There is no bodies.%1. They are counted from 0 to %2.</source>
        <translation>bodies.%1 n’existe pas. Les corps sont numérotés de 0 à %2.</translation>
    </message>
    <message>
        <source>The file has format %1, and this Impetus reads up to format %2. It needs a newer Impetus.</source>
        <translation>Le fichier est au format %1, et cette version d’Impetus lit jusqu’au format %2. Il faut une version plus récente.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Lecture impossible&#xa0;: %1.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Sa taille dépasse la limite de %1 Mio.</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>ligne %1, colonne %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. If it is an experiment, save it again as UTF-8.</source>
        <translation>Ce n’est pas du texte UTF-8. S’il s’agit d’une expérience, réenregistrez-la en UTF-8.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>This is missing.</source>
        <translation>Cet élément manque.</translation>
    </message>
    <message>
        <source>This must be an object, in { }.</source>
        <translation>Il faut ici un objet, entre { }.</translation>
    </message>
    <message>
        <source>This must be a list, in [ ].</source>
        <translation>Il faut ici une liste, entre [ ].</translation>
    </message>
    <message>
        <source>This must be text, in quotes.</source>
        <translation>Il faut ici du texte, entre guillemets.</translation>
    </message>
    <message>
        <source>This must be a choice in quotes, such as &quot;%1&quot;.</source>
        <translation>Il faut ici un choix entre guillemets, comme &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation>Il faut ici un nombre.</translation>
    </message>
    <message>
        <source>Write “%1” without thousands separators.</source>
        <translation>Écrivez «&#xa0;%1&#xa0;» sans séparateur de milliers.</translation>
    </message>
    <message>
        <source>“%1” could mean two numbers. Write %2 or %3.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner deux nombres. Écrivez %2 ou %3.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre.</translation>
    </message>
    <message>
        <source>“%1” is too large or too small to compute with.</source>
        <translation>«&#xa0;%1&#xa0;» est trop grand ou trop petit pour les calculs.</translation>
    </message>
    <message>
        <source>%1 is no file, lab or preset</source>
        <translation>%1 n’est ni un fichier, ni un labo, ni une démonstration</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>Impossible d’écrire %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Number of balls</source>
        <translation>Nombre de balles</translation>
    </message>
    <message>
        <source>How many balls are in the stack</source>
        <translation>Le nombre de balles de la pile</translation>
    </message>
    <message>
        <source>Mass ratio</source>
        <translation>Rapport des masses</translation>
    </message>
    <message>
        <source>Each ball’s mass divided by the mass of the ball beneath it</source>
        <translation>La masse de chaque balle divisée par celle de la balle du dessous</translation>
    </message>
    <message>
        <source>Lowest ball’s radius</source>
        <translation>Rayon (balle du bas)</translation>
    </message>
    <message>
        <source>The other radii follow the masses, as all balls have one density</source>
        <translation>Les autres rayons découlent des masses, car toutes les balles ont la même masse volumique</translation>
    </message>
    <message>
        <source>Lowest ball’s mass</source>
        <translation>Masse (balle du bas)</translation>
    </message>
    <message>
        <source>The other masses follow from the mass ratio</source>
        <translation>Les autres masses découlent du rapport des masses</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Hauteur de chute</translation>
    </message>
    <message>
        <source>From the floor to the underside of the lowest ball; you can also drag the stack</source>
        <translation>Du sol au dessous de la balle du bas&#xa0;; vous pouvez aussi faire glisser la pile</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Espacement</translation>
    </message>
    <message>
        <source>The space between neighbours as they fall; a gap spreads the collisions out in time</source>
        <translation>L’espace entre balles voisines pendant la chute&#xa0;; il étale les chocs dans le temps</translation>
    </message>
    <message>
        <source>Floor restitution</source>
        <translation>Restitution du sol</translation>
    </message>
    <message>
        <source>The share of its speed that the lowest ball keeps when it hits the floor</source>
        <translation>La part de sa vitesse que la balle du bas conserve en heurtant le sol</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Rayon</translation>
    </message>
    <message>
        <source>%1 is so light and stiff that its contact would last less than %2. Use the instant contact, or a lower Young’s modulus.</source>
        <translation>Le corps «&#xa0;%1&#xa0;» est si léger et si rigide que son contact durerait moins de %2. Utilisez le contact instantané, ou un module de Young plus faible.</translation>
    </message>
    <message>
        <source>Stacked Ball Drop</source>
        <translation>Balles empilées</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>Balle %1</translation>
    </message>
    <message>
        <source>First impact</source>
        <translation>Premier impact</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Vitesse d’éjection</translation>
    </message>
    <message>
        <source>Rise multiplier</source>
        <translation>Facteur de remontée</translation>
    </message>
    <message>
        <source>Greatest rise</source>
        <translation>Remontée maximale</translation>
    </message>
    <message>
        <source>First impact at √(2h/g)</source>
        <translation>Premier impact à √(2h/g)</translation>
    </message>
    <message>
        <source>Launch speed from the chain of collisions</source>
        <translation>Vitesse d’éjection d’après la suite des chocs</translation>
    </message>
    <message>
        <source>Launch speed of two ideal balls, (3 − q)/(1 + q)·V</source>
        <translation>Vitesse d’éjection pour deux balles idéales, (3 − q)/(1 + q)·V</translation>
    </message>
    <message>
        <source>Elastic balls keep their energy</source>
        <translation>Les balles élastiques conservent leur énergie</translation>
    </message>
    <message>
        <source>Energy is never gained</source>
        <translation>L’énergie n’augmente jamais</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Idéal</translation>
    </message>
    <message>
        <source>With losses</source>
        <translation>Avec pertes</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Simulation</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>Rise of the top ball</source>
        <translation>Remontée (balle du haut)</translation>
    </message>
    <message>
        <source>Rise ÷ drop height</source>
        <translation>Remontée ÷ chute</translation>
    </message>
    <message>
        <source>Drop height %1</source>
        <translation>Hauteur de chute %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Énergie</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinétique</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potentielle</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Pesanteur</translation>
    </message>
    <message>
        <source>How fast a falling ball gains speed</source>
        <translation>L’intensité de la pesanteur&#xa0;: le rythme auquel une balle qui tombe gagne de la vitesse</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Mercure</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>Vénus</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lune</translation>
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
        <translation>Saturne</translation>
    </message>
    <message>
        <source>Ball restitution</source>
        <translation>Restitution des balles</translation>
    </message>
    <message>
        <source>How well balls bounce off each other: 1 loses nothing, 0 is clay</source>
        <translation>La qualité du rebond entre balles&#xa0;: 1 pour aucune perte, 0 pour de la pâte à modeler</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contact</translation>
    </message>
    <message>
        <source>Hard balls collide in an instant; soft ones squash, which takes time</source>
        <translation>Le choc de balles rigides est instantané&#xa0;; les balles déformables s’écrasent, ce qui prend du temps</translation>
    </message>
    <message>
        <source>Hard (instant)</source>
        <translation>Rigide (instantané)</translation>
    </message>
    <message>
        <source>Soft (Hertz)</source>
        <translation>Déformable (Hertz)</translation>
    </message>
    <message>
        <source>Young’s modulus</source>
        <translation>Module de Young</translation>
    </message>
    <message>
        <source>The stiffness of soft balls: about 5 MPa for rubber and 200000 MPa for steel</source>
        <translation>La rigidité des balles déformables&#xa0;: environ 5&#xa0;MPa pour le caoutchouc et 200000&#xa0;MPa pour l’acier</translation>
    </message>
    <message>
        <source>Poisson’s ratio</source>
        <translation>Coeff. de Poisson</translation>
    </message>
    <message>
        <source>How much the material of soft balls bulges sideways when it is squashed</source>
        <translation>Indique combien le matériau des balles déformables s’élargit quand on l’écrase</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>How long the run lasts, and how much time the charts show</source>
        <translation>La durée de la simulation, et celle que montrent les graphiques</translation>
    </message>
    <message>
        <source>%1 is out of range. It must be from %2 to %3.</source>
        <translation>%1 est hors limites. La valeur doit être comprise entre %2 et %3.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf, and “%1” does not.</source>
        <translation>Le nom d’une image doit se terminer par .png, .svg ou .pdf, ce qui n’est pas le cas de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Energy + losses − work stays constant</source>
        <translation>Énergie + pertes − travail reste constant</translation>
    </message>
    <message>
        <source>Gust</source>
        <translation>Rafale</translation>
    </message>
    <message>
        <source>Add a body</source>
        <translation>Ajouter un corps</translation>
    </message>
    <message>
        <source>Delete a body</source>
        <translation>Supprimer un corps</translation>
    </message>
    <message>
        <source>In a crowd of more than %1, the table has only the bodies being followed: %2.</source>
        <translation>Au-delà de %1 corps, le tableau ne contient que les corps suivis&#xa0;: %2.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Il faut ici true ou false.</translation>
    </message>
    <message>
        <source>Adaptive Gauss–Radau steps, direct sum</source>
        <translation>Pas adaptatifs de Gauss–Radau, somme directe</translation>
    </message>
    <message>
        <source>Constant G</source>
        <translation>Constante G</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>Adoucissement</translation>
    </message>
    <message>
        <source>Gravity levels off within this distance, as if each body were a cloud</source>
        <translation>En deçà de cette distance, la gravité plafonne, comme si chaque corps était un nuage</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Pas de temps</translation>
    </message>
    <message>
        <source>Of the methods with a fixed step; at 0 a suitable one is chosen</source>
        <translation>Pour les méthodes à pas fixe&#xa0;; à 0, un pas adapté est choisi</translation>
    </message>
    <message>
        <source>Number of bodies</source>
        <translation>Nombre de corps</translation>
    </message>
    <message>
        <source>Builds the bodies anew, so many in all, in the chosen layout</source>
        <translation>Recrée les corps, au nombre indiqué, dans la disposition choisie</translation>
    </message>
    <message>
        <source>Mass of the layout</source>
        <translation>Masse du système</translation>
    </message>
    <message>
        <source>Of the sun, or of the galaxies together</source>
        <translation>Celle du soleil, ou de l’ensemble des galaxies</translation>
    </message>
    <message>
        <source>Size of the layout</source>
        <translation>Taille du système</translation>
    </message>
    <message>
        <source>The radius of the swarm, or of a galaxy</source>
        <translation>Le rayon de l’essaim, ou d’une galaxie</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>Corps %1</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Période</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>Distance minimale</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Excentricité</translation>
    </message>
    <message>
        <source>The momentum does not change</source>
        <translation>La quantité de mouvement ne change pas</translation>
    </message>
    <message>
        <source>The angular momentum stays constant</source>
        <translation>Le moment cinétique reste constant</translation>
    </message>
    <message>
        <source>%1 around %2</source>
        <translation>%1 (astre central&#xa0;: %2)</translation>
    </message>
    <message>
        <source>Not bound</source>
        <translation>Non lié</translation>
    </message>
    <message>
        <source>Eccentricity %1</source>
        <translation>Excentricité %1</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Période %1</translation>
    </message>
    <message>
        <source>Semi-major axis %1</source>
        <translation>Demi-grand axe %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse (norme)</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Qté de mouvement</translation>
    </message>
    <message>
        <source>Total, x</source>
        <translation>Total, x</translation>
    </message>
    <message>
        <source>Total, y</source>
        <translation>Total, y</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Moment cinétique</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distance</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposition</translation>
    </message>
    <message>
        <source>Builds the bodies anew, in this arrangement</source>
        <translation>Recrée les corps dans cette disposition</translation>
    </message>
    <message>
        <source>Sun and swarm</source>
        <translation>Soleil et essaim</translation>
    </message>
    <message>
        <source>Planetesimals</source>
        <translation>Planétésimaux</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxie</translation>
    </message>
    <message>
        <source>Two galaxies</source>
        <translation>Deux galaxies</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Chocs</translation>
    </message>
    <message>
        <source>What happens when two bodies touch</source>
        <translation>Ce qui se passe quand deux corps se touchent</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Traversée</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusion</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebond</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Méthode</translation>
    </message>
    <message>
        <source>How the motion is computed from one moment to the next</source>
        <translation>La façon de calculer le mouvement d’un instant au suivant</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptative</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Saute-mouton</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>Runge–Kutta 4</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Euler semi-implicite</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forces</translation>
    </message>
    <message>
        <source>Add up every pair, or let a tree take distant bodies in groups, which is faster in a crowd</source>
        <translation>Additionner toutes les paires, ou laisser un arbre regrouper les corps lointains, ce qui est plus rapide s’ils sont nombreux</translation>
    </message>
    <message>
        <source>Direct sum</source>
        <translation>Somme directe</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Arbre</translation>
    </message>
    <message>
        <source>Kepler’s third law gives the time of the first orbit</source>
        <translation>La troisième loi de Kepler donne la durée de la première orbite</translation>
    </message>
    <message>
        <source>%1, steps of %2, tree</source>
        <translation>%1, pas&#xa0;: %2, arbre</translation>
    </message>
    <message>
        <source>%1, steps of %2, direct sum</source>
        <translation>%1, pas&#xa0;: %2, somme directe</translation>
    </message>
    <message>
        <source>Work done</source>
        <translation>Travail</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Pertes</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Graine aléatoire</translation>
    </message>
    <message>
        <source>Each number gives another random start, and always the same one</source>
        <translation>Chaque nombre donne un autre départ aléatoire, toujours le même pour ce nombre</translation>
    </message>
    <message>
        <source>Time per second</source>
        <translation>Temps par seconde</translation>
    </message>
    <message>
        <source>How much time passes in each real second, at normal speed</source>
        <translation>Le temps qui s’écoule à chaque seconde réelle, à vitesse normale</translation>
    </message>
    <message>
        <source>AU</source>
        <translation>ua</translation>
    </message>
    <message>
        <source>ly</source>
        <translation>al</translation>
    </message>
    <message>
        <source>days</source>
        <translation>jours</translation>
    </message>
    <message>
        <source>years</source>
        <translation>ans</translation>
    </message>
    <message>
        <source>Myr</source>
        <translation>Ma</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Force</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Résultante</translation>
    </message>
    <message>
        <source>The change at %1 cannot be made. %2</source>
        <translation>La modification à t = %1 est impossible. %2</translation>
    </message>
    <message>
        <source>How many balls hang in the row</source>
        <translation>Le nombre de balles suspendues dans la rangée</translation>
    </message>
    <message>
        <source>Radius of the balls</source>
        <translation>Rayon des balles</translation>
    </message>
    <message>
        <source>Their mass follows from the material’s density</source>
        <translation>Leur masse découle de la masse volumique du matériau</translation>
    </message>
    <message>
        <source>Balls lifted</source>
        <translation>Balles levées</translation>
    </message>
    <message>
        <source>How many balls on the left start lifted</source>
        <translation>Le nombre de balles levées à gauche au départ</translation>
    </message>
    <message>
        <source>Lifted by</source>
        <translation>Angle initial</translation>
    </message>
    <message>
        <source>The angle at which they start</source>
        <translation>L’angle dont elles sont écartées au départ</translation>
    </message>
    <message>
        <source>String length</source>
        <translation>Longueur du fil</translation>
    </message>
    <message>
        <source>From the pivot to the centre of a ball</source>
        <translation>Du point d’attache au centre d’une balle</translation>
    </message>
    <message>
        <source>The space between neighbours that hang at rest</source>
        <translation>L’espace entre balles voisines au repos</translation>
    </message>
    <message>
        <source>Air damping</source>
        <translation>Amortissement (air)</translation>
    </message>
    <message>
        <source>The share of its speed that the air takes from a ball in each second</source>
        <translation>La part de sa vitesse que l’air retire à une balle à chaque seconde</translation>
    </message>
    <message>
        <source>Stretch of the strings</source>
        <translation>Allongement des fils</translation>
    </message>
    <message>
        <source>The share by which a ball’s weight on Earth lengthens its string; 0 for none</source>
        <translation>L’allongement relatif d’un fil sous le poids terrestre de sa balle&#xa0;; 0 pour aucun</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Angle</translation>
    </message>
    <message>
        <source>Newton’s Cradle</source>
        <translation>Pendule de Newton</translation>
    </message>
    <message>
        <source>Peak angle of the last ball</source>
        <translation>Angle maximal de la dernière balle</translation>
    </message>
    <message>
        <source>A collision keeps the momentum, but for the strings’ impulse</source>
        <translation>Un choc conserve la quantité de mouvement, à l’impulsion des fils près</translation>
    </message>
    <message>
        <source>The period is that of an exact pendulum</source>
        <translation>La période est celle d’un pendule exact</translation>
    </message>
    <message>
        <source>As many balls swing out as swung in</source>
        <translation>Il repart autant de balles qu’il en est arrivé</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acier</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Verre</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Bois</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Caoutchouc</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Pâte à modeler</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Matériau</translation>
    </message>
    <message>
        <source>Sets the balls’ density, restitution, stiffness, look and sound</source>
        <translation>Fixe la masse volumique, la restitution, la rigidité, l’aspect et le son des balles</translation>
    </message>
    <message>
        <source>Balls %1 and %2 (bodies.%3 and bodies.%4) overlap.</source>
        <translation>Les balles %1 et %2 (bodies.%3 et bodies.%4) se chevauchent.</translation>
    </message>
    <message>
        <source>Each collision keeps the momentum</source>
        <translation>Chaque choc conserve la quantité de mouvement</translation>
    </message>
    <message>
        <source>You can also drag the corner of the box</source>
        <translation>Vous pouvez aussi faire glisser le coin de la boîte</translation>
    </message>
    <message>
        <source>Width of the box</source>
        <translation>Largeur de la boîte</translation>
    </message>
    <message>
        <source>Height of the box</source>
        <translation>Hauteur de la boîte</translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <translation>Restitution des parois</translation>
    </message>
    <message>
        <source>The share of its speed into a wall, or the floor, that a ball keeps</source>
        <translation>La part de sa vitesse vers une paroi, ou vers le sol, qu’une balle conserve</translation>
    </message>
    <message>
        <source>Fills the box anew with so many balls</source>
        <translation>Remplit à nouveau la boîte avec ce nombre de balles</translation>
    </message>
    <message>
        <source>Fills the box anew with balls of this radius</source>
        <translation>Remplit à nouveau la boîte avec des balles de ce rayon</translation>
    </message>
    <message>
        <source>Spread of the radii</source>
        <translation>Dispersion des rayons</translation>
    </message>
    <message>
        <source>The share by which a new ball may be smaller; its mass follows its volume</source>
        <translation>La proportion dans laquelle une nouvelle balle peut être plus petite&#xa0;; sa masse suit son volume</translation>
    </message>
    <message>
        <source>Mass of the balls</source>
        <translation>Masse des balles</translation>
    </message>
    <message>
        <source>Fills the box anew with balls of this mass</source>
        <translation>Remplit à nouveau la boîte avec des balles de cette masse</translation>
    </message>
    <message>
        <source>Speed of the balls</source>
        <translation>Vitesse des balles</translation>
    </message>
    <message>
        <source>Fills the box anew with balls at this root-mean-square speed</source>
        <translation>Remplit à nouveau la boîte avec des balles ayant cette vitesse quadratique moyenne</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Durée de vol</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>%1 balls of radius %2 do not fit in this box: at most %3 do.</source>
        <translation>%1 balles de rayon %2 ne tiennent pas dans cette boîte&#xa0;: il en tient au plus %3.</translation>
    </message>
    <message>
        <source>Ball %1 (bodies.%2) lies outside the box, which is %3 wide and %4 high.</source>
        <translation>La balle %1 (bodies.%2) est hors de la boîte, qui mesure %3 de large et %4 de haut.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Frottement</translation>
    </message>
    <message>
        <source>The coefficient of friction, at the walls and between the balls</source>
        <translation>Le coefficient de frottement, sur les parois et entre les balles</translation>
    </message>
    <message>
        <source>Maxwell–Boltzmann</source>
        <translation>Maxwell–Boltzmann</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Spread of speeds</source>
        <translation>Distribution des vitesses</translation>
    </message>
    <message>
        <source>Share per m/s</source>
        <translation>Part par m/s</translation>
    </message>
    <message>
        <source>Height of the first bounce</source>
        <translation>Hauteur du premier rebond</translation>
    </message>
    <message>
        <source>Pressure on the walls</source>
        <translation>Pression sur les parois</translation>
    </message>
    <message>
        <source>Bouncing Balls</source>
        <translation>Balles rebondissantes</translation>
    </message>
    <message>
        <source>The first bounce rises to e² times the drop</source>
        <translation>Le premier rebond atteint e² fois la hauteur de chute</translation>
    </message>
    <message>
        <source>The pressure is that of a gas of hard discs</source>
        <translation>La pression est celle d’un gaz de disques durs</translation>
    </message>
    <message>
        <source>A steady force on each ball</source>
        <translation>Une force constante sur chaque balle</translation>
    </message>
    <message>
        <source>Set by the wind tool, for as long as you hold the pointer down</source>
        <translation>Fixée par l’outil vent, tant que vous maintenez le clic</translation>
    </message>
    <message>
        <source>Density of the balls</source>
        <translation>Masse vol. des balles</translation>
    </message>
    <message>
        <source>Water has 1000 kg/m³</source>
        <translation>L’eau a une masse volumique de 1000&#xa0;kg/m³</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Poids</translation>
    </message>
    <message>
        <source>Gravity pulls each ball down with the force mg</source>
        <translation>La pesanteur attire chaque balle vers le bas avec la force mg</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vent</translation>
    </message>
    <message>
        <source>The steady wind that is set below</source>
        <translation>Le vent constant réglé ci-dessous</translation>
    </message>
    <message>
        <source>Air and water resist with a force that grows as the square of the speed</source>
        <translation>L’air et l’eau résistent avec une force de frottement qui croît comme le carré de la vitesse</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Poussée</translation>
    </message>
    <message>
        <source>Air and water push up with the weight of what a ball displaces</source>
        <translation>La poussée d’Archimède&#xa0;: l’air et l’eau poussent une balle vers le haut, avec une force égale au poids du fluide déplacé</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Attraction</translation>
    </message>
    <message>
        <source>The balls pull on each other, as strongly as is set below</source>
        <translation>Les balles s’attirent, avec l’intensité réglée ci-dessous</translation>
    </message>
    <message>
        <source>Same force on all (wrong!)</source>
        <translation>Même force partout (faux&#xa0;!)</translation>
    </message>
    <message>
        <source>The classic mistake: every ball gets the weight of the heaviest</source>
        <translation>L’erreur classique&#xa0;: chaque balle reçoit le poids de la plus lourde</translation>
    </message>
    <message>
        <source>Wind to the right</source>
        <translation>Vent vers la droite</translation>
    </message>
    <message>
        <source>Wind upwards</source>
        <translation>Vent vers le haut</translation>
    </message>
    <message>
        <source>Gust to the right</source>
        <translation>Rafale vers la droite</translation>
    </message>
    <message>
        <source>Gust upwards</source>
        <translation>Rafale vers le haut</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Masse vol. de l’air</translation>
    </message>
    <message>
        <source>1.225 kg/m³ at sea level, and 0 in a vacuum</source>
        <translation>1,225&#xa0;kg/m³ au niveau de la mer, et 0 dans le vide</translation>
    </message>
    <message>
        <source>Water density</source>
        <translation>Masse vol. de l’eau</translation>
    </message>
    <message>
        <source>1000 kg/m³ for fresh water, and 1240 in the Dead Sea</source>
        <translation>1000&#xa0;kg/m³ pour l’eau douce, et 1240 dans la mer Morte</translation>
    </message>
    <message>
        <source>Water level</source>
        <translation>Niveau de l’eau</translation>
    </message>
    <message>
        <source>0 for no water; you can also drag its handle on the left wall</source>
        <translation>0 pour ne pas avoir d’eau&#xa0;; vous pouvez aussi faire glisser sa poignée sur la paroi de gauche</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coeff. de traînée</translation>
    </message>
    <message>
        <source>About 0.47 for a smooth ball</source>
        <translation>Environ 0,47 pour une balle lisse</translation>
    </message>
    <message>
        <source>Attraction, G</source>
        <translation>Attraction, G</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>Masses</translation>
    </message>
    <message>
        <source>Type each ball’s mass, or let it follow the ball’s size</source>
        <translation>Saisir la masse de chaque balle, ou la déduire de sa taille</translation>
    </message>
    <message>
        <source>As typed</source>
        <translation>Valeurs saisies</translation>
    </message>
    <message>
        <source>By density</source>
        <translation>Par masse volumique</translation>
    </message>
    <message>
        <source>10 kg per m of radius</source>
        <translation>10&#xa0;kg par m de rayon</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Vitesse limite</translation>
    </message>
    <message>
        <source>Floating depth</source>
        <translation>Profondeur d’immersion</translation>
    </message>
    <message>
        <source>Heavy or light, a ball falls in √(2h/g)</source>
        <translation>Lourde ou légère, une balle tombe en √(2h/g)</translation>
    </message>
    <message>
        <source>At terminal speed, drag balances the other forces</source>
        <translation>À la vitesse limite, la traînée compense les autres forces</translation>
    </message>
    <message>
        <source>A floating ball displaces its own weight</source>
        <translation>Une balle qui flotte déplace son propre poids de fluide</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Accélération</translation>
    </message>
    <message>
        <source>%1 of the runs could not be made. At %2: %3</source>
        <translation>Simulations impossibles&#xa0;: %1. Pour %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Énergie cinétique</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Choc</translation>
    </message>
    <message>
        <source>Measured restitution</source>
        <translation>Restitution mesurée</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Pour «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Impulsion</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Ensemble</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 en fonction de&#xa0;: %2</translation>
    </message>
    <message>
        <source>Data as CSV or workbook…</source>
        <translation>Données en CSV ou classeur…</translation>
    </message>
    <message>
        <source>Export all charts into a new folder in…</source>
        <translation>Exporter tous les graphiques vers un nouveau dossier dans…</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Graphique&#xa0;: %1</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Conserver cette simulation</translation>
    </message>
    <message>
        <source>Forget the kept runs</source>
        <translation>Oublier les simulations conservées</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, de %2 à %3</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Moyenne</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Aire</translation>
    </message>
    <message>
        <source>Slope of the line</source>
        <translation>Pente de la droite</translation>
    </message>
    <message>
        <source>Bend of the parabola</source>
        <translation>Dérivée 2de (parabole)</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>No run got far enough to measure this. Try a longer duration, or another measure.</source>
        <translation>Aucune simulation n’est allée assez loin pour cette mesure. Essayez une durée plus longue, ou une autre mesure.</translation>
    </message>
    <message>
        <source>Load a run of the sweep</source>
        <translation>Charger une simulation du balayage</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Théorie</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MiB. Forget the kept runs, or use fewer bodies.</source>
        <translation>Le fichier dépasserait la limite de %1 Mio. Oubliez les simulations conservées, ou réduisez le nombre de corps.</translation>
    </message>
    <message>
        <source>Changes during the run</source>
        <translation>Modifications en cours de simulation</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Données</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>The table would have %1 rows, and a workbook holds at most %2. Use a longer step, or CSV.</source>
        <translation>Le tableau aurait %1 lignes, et un classeur en contient au plus %2. Utilisez un pas plus long, ou le format CSV.</translation>
    </message>
    <message>
        <source>True mg</source>
        <translation>Vrai mg</translation>
    </message>
    <message>
        <source>WRONG: the same weight for every ball</source>
        <translation>FAUX&#xa0;: le même poids pour toutes les balles</translation>
    </message>
    <message>
        <source>on</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>off</source>
        <translation>non</translation>
    </message>
    <message>
        <source>changed during the run</source>
        <translation>modifiée en cours de route</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Model checks</source>
        <translation>Vérifications</translation>
    </message>
    <message>
        <source>Only a number can be swept, and “%1” is a choice.</source>
        <translation>Seul un nombre peut être balayé, et «&#xa0;%1&#xa0;» est un choix.</translation>
    </message>
    <message>
        <source>Number of runs</source>
        <translation>Nombre de simulations</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Enregistrer en PDF</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Éléments affichés</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Ajouter une étape</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>Supprimer cette étape</translation>
    </message>
    <message>
        <source>Order of the steps</source>
        <translation>Ordre des étapes</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Explication</translation>
    </message>
    <message>
        <source>The right answer, in the reason</source>
        <translation>La bonne réponse, dans l’explication</translation>
    </message>
    <message>
        <source>The moment that it runs to</source>
        <translation>L’instant où la simulation s’arrête</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Type de réponse</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Choix</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Simuler jusqu’à</translation>
    </message>
    <message>
        <source>Running the steps…</source>
        <translation>Simulation des étapes…</translation>
    </message>
    <message>
        <source>My answers</source>
        <translation>Mes réponses</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre nom</translation>
    </message>
    <message>
        <source>Make your prediction first.</source>
        <translation>Faites d’abord votre prévision.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Déplacer</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nouvelle leçon</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Aller à l’élément suivant ou précédent</translation>
    </message>
    <message>
        <source>Play or pause, or press the button that has the focus</source>
        <translation>Lecture ou pause, ou actionner le bouton qui a le focus</translation>
    </message>
    <message>
        <source>In the scene</source>
        <translation>Dans la scène</translation>
    </message>
    <message>
        <source>Pick the next or the previous ball</source>
        <translation>Sélectionner la balle suivante ou précédente</translation>
    </message>
    <message>
        <source>Pick a partner for it</source>
        <translation>Lui choisir une partenaire</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>La déplacer</translation>
    </message>
    <message>
        <source>Change its velocity</source>
        <translation>Modifier sa vitesse</translation>
    </message>
    <message>
        <source>Follow it, or stop following</source>
        <translation>La suivre, ou cesser de la suivre</translation>
    </message>
    <message>
        <source>Add a ball, or delete the picked one</source>
        <translation>Ajouter une balle, ou supprimer la balle sélectionnée</translation>
    </message>
    <message>
        <source>Take the next end of the ruler or the protractor, to move it like a ball</source>
        <translation>Saisir l’extrémité suivante de la règle ou du rapporteur, pour la déplacer comme une balle</translation>
    </message>
    <message>
        <source>Pick nothing</source>
        <translation>Tout désélectionner</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Déplacer la vue</translation>
    </message>
    <message>
        <source>In a chart</source>
        <translation>Dans un graphique</translation>
    </message>
    <message>
        <source>Read the values</source>
        <translation>Lire les valeurs</translation>
    </message>
    <message>
        <source>Measure a stretch of the nearest curve</source>
        <translation>Mesurer une portion de la courbe la plus proche</translation>
    </message>
    <message>
        <source>Go to that moment</source>
        <translation>Aller à cet instant</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, or see it all</source>
        <translation>Zoomer, dézoomer ou tout voir</translation>
    </message>
    <message>
        <source>Hide or show a curve</source>
        <translation>Masquer ou afficher une courbe</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>Pendant la présentation</translation>
    </message>
    <message>
        <source>Play or pause, or go on with the lesson</source>
        <translation>Lecture ou pause, ou poursuivre la leçon</translation>
    </message>
    <message>
        <source>Go back to the start, or to the previous step</source>
        <translation>Revenir au début, ou à l’étape précédente</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Arrêter la présentation</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Raccourcis clavier</translation>
    </message>
    <message>
        <source>The run has given no value for this, so the answer cannot be judged.</source>
        <translation>La simulation n’a pas fourni cette valeur&#xa0;: la réponse ne peut donc pas être évaluée.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>C’est juste.</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation>Pas tout à fait. La réponse est&#xa0;: %1</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>Vecteurs vitesse</translation>
    </message>
    <message>
        <source>Acceleration arrows</source>
        <translation>Vecteurs accélération</translation>
    </message>
    <message>
        <source>Components of the arrows</source>
        <translation>Composantes des vecteurs</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>Vecteurs force</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Traces</translation>
    </message>
    <message>
        <source>Strobe images</source>
        <translation>Chronophotographie</translation>
    </message>
    <message>
        <source>Colour by speed</source>
        <translation>Couleur selon la vitesse</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centre de masse</translation>
    </message>
    <message>
        <source>Orbit of the picked body</source>
        <translation>Orbite du corps sélectionné</translation>
    </message>
    <message>
        <source>Equal areas in equal times</source>
        <translation>Aires égales en des durées égales</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolérance</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>Distance à l’origine</translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation>Nombre de chocs</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Fiche élève</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Nom&#xa0;: %1   Date&#xa0;: %2</translation>
    </message>
    <message>
        <source>My prediction: %1</source>
        <translation>Ma prévision&#xa0;: %1</translation>
    </message>
    <message>
        <source>Because: %1</source>
        <translation>Parce que&#xa0;: %1</translation>
    </message>
    <message>
        <source>What I saw: %1</source>
        <translation>Ce que j’ai observé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Corrigé</translation>
    </message>
    <message>
        <source>%1, to within %2%</source>
        <translation>%1, à %2&#xa0;% près</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>Bonnes réponses&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sans réponse</translation>
    </message>
    <message>
        <source>Time: %1. Bodies: %2. Collisions: %3.</source>
        <translation>Temps&#xa0;: %1. Corps&#xa0;: %2. Chocs&#xa0;: %3.</translation>
    </message>
    <message>
        <source>Picked: %1.</source>
        <translation>Sélection&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is at x %2, y %3. Its velocity is x %4, y %5.</source>
        <translation>%1 est en x %2, y %3. Sa vitesse est x %4, y %5.</translation>
    </message>
    <message>
        <source>%1: starts at %2 and ends at %3; lowest %4, highest %5.</source>
        <translation>%1&#xa0;: commence à %2 et finit à %3&#xa0;; minimum %4, maximum %5.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <comment>the lab about orbits</comment>
        <translation>Gravitation</translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation>La réponse est&#xa0;: %1</translation>
    </message>
    <message>
        <source>Rise %1</source>
        <translation>Remontée %1</translation>
    </message>
    <message>
        <source>Running: %1%, about %2 left</source>
        <translation>Calcul&#xa0;: %1&#xa0;%, encore environ %2</translation>
    </message>
    <message>
        <source>Save your answers to “%1”?</source>
        <translation>Enregistrer vos réponses à «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>One of the choices has no words yet.</source>
        <translation>L’un des choix n’a pas encore de texte.</translation>
    </message>
    <message>
        <source>%1 stands for no value, so pupils will see it as it is.</source>
        <translation>%1 ne désigne aucune valeur et sera donc affiché tel quel.</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Sur %1</translation>
    </message>
    <message>
        <source>The run has reached %1, and at this pace it would need more than a month to reach %2. Choose a shorter time, fewer bodies or milder settings.</source>
        <translation>La simulation a atteint %1 et, à ce rythme, il lui faudrait plus d’un mois pour atteindre %2. Choisissez une durée plus courte, moins de corps ou des réglages plus modérés.</translation>
    </message>
    <message>
        <source>%1: “%2” is the experiment file itself, which would be overwritten.</source>
        <translation>%1&#xa0;: «&#xa0;%2&#xa0;» est le fichier de l’expérience lui-même, qui serait écrasé.</translation>
    </message>
    <message>
        <source>The file may have changed on disk since it was opened or last saved.</source>
        <translation>Le fichier a peut-être changé sur le disque depuis son ouverture ou son dernier enregistrement.</translation>
    </message>
    <message>
        <source>The file has changed on disk since it was opened or last saved.</source>
        <translation>Le fichier a changé sur le disque depuis son ouverture ou son dernier enregistrement.</translation>
    </message>
    <message>
        <source>The file no longer exists on disk.</source>
        <translation>Le fichier n’existe plus sur le disque.</translation>
    </message>
    <message>
        <source>Overwrite “%1”?</source>
        <translation>Écraser «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Écraser</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Enregistrer sous…</translation>
    </message>
    <message>
        <source>A backslash in text must be doubled, as in C:\\data.</source>
        <translation>Une barre oblique inverse dans un texte doit être doublée, comme dans C:\\data.</translation>
    </message>
    <message>
        <source>Comments are not allowed.</source>
        <translation>Les commentaires ne sont pas autorisés.</translation>
    </message>
    <message>
        <source>Text must be in straight double quotation marks, not in typographic or single ones.</source>
        <translation>Un texte doit être entre guillemets droits doubles, et non typographiques ou simples.</translation>
    </message>
    <message>
        <source>A closing quotation mark is missing, or the text contains a line break or a tab.</source>
        <translation>Il manque un guillemet fermant, ou le texte contient un saut de ligne ou une tabulation.</translation>
    </message>
    <message>
        <source>The file ends before all brackets are closed.</source>
        <translation>Le fichier se termine avant que tous les crochets et accolades soient fermés.</translation>
    </message>
    <message>
        <source>A comma must not follow the last item.</source>
        <translation>Une virgule ne doit pas suivre le dernier élément.</translation>
    </message>
    <message>
        <source>A number with a decimal comma must be in quotation marks.</source>
        <translation>Un nombre à virgule décimale doit être entre guillemets.</translation>
    </message>
    <message>
        <source>The character “%1” (U+%2) is not expected here. Keys and text need quotation marks.</source>
        <translation>Le caractère «&#xa0;%1&#xa0;» (U+%2) n’est pas attendu ici. Les clés et les textes demandent des guillemets.</translation>
    </message>
    <message>
        <source>A comma, a colon, a value or a closing bracket is missing.</source>
        <translation>Il manque une virgule, un deux-points, une valeur, ou un crochet ou une accolade de fermeture.</translation>
    </message>
    <message>
        <source>This is not valid JSON. %1</source>
        <translation>Ce n’est pas du JSON valide. %1</translation>
    </message>
    <message>
        <source>There are more than %1 items.</source>
        <translation>Il y a plus de %1 éléments.</translation>
    </message>
    <message>
        <source>Only the sign differs. The question asks for a magnitude, which is never negative.</source>
        <translation>Seul le signe diffère. La question porte sur une norme, qui n’est jamais négative.</translation>
    </message>
    <message>
        <source>Only the sign differs. Check which direction counts as positive.</source>
        <translation>Seul le signe diffère. Vérifiez quel sens est compté positivement.</translation>
    </message>
    <message>
        <source>“%1” is not a number with one of these units: %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre avec l’une de ces unités&#xa0;: %2.</translation>
    </message>
    <message>
        <source>the directory %1 does not exist</source>
        <translation>le répertoire %1 n’existe pas</translation>
    </message>
    <message>
        <source>the temporary directory %1 is full</source>
        <translation>le répertoire temporaire %1 est plein</translation>
    </message>
    <message>
        <source>the temporary directory %1 cannot be used (%2)</source>
        <translation>le répertoire temporaire %1 est inutilisable (%2)</translation>
    </message>
    <message>
        <source>Individual steps, tree</source>
        <translation>Pas individuels, arbre</translation>
    </message>
    <message>
        <source>Individual steps, direct sum</source>
        <translation>Pas individuels, somme directe</translation>
    </message>
    <message>
        <source>Planets and asteroids</source>
        <translation>Planètes et astéroïdes</translation>
    </message>
    <message>
        <source>No body’s orbital energy changes unless other bodies disturb it</source>
        <translation>Aucune énergie orbitale ne varie sans perturbation par d’autres corps</translation>
    </message>
    <message>
        <source>The search for a collision timed out at %1. Search again to continue from there.</source>
        <translation>La recherche d’un choc a dépassé son délai à %1. Relancez-la pour continuer à partir de là.</translation>
    </message>
    <message>
        <source>No collision was found up to %1.</source>
        <translation>Aucun choc n’a été trouvé jusqu’à %1.</translation>
    </message>
    <message>
        <source>No collision was found before this moment.</source>
        <translation>Aucun choc n’a été trouvé avant cet instant.</translation>
    </message>
    <message>
        <source>Impetus was not closed properly. There is unsaved work from %1.</source>
        <translation>Impetus n’a pas été fermé correctement. Il reste un travail non enregistré du %1.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Travail non enregistré</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>Redemander la prochaine fois</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Le récupérer</translation>
    </message>
    <message>
        <source>Cannot place the balls (count: %1) without overlap in a box of width %2 and height %3.</source>
        <translation>Impossible de placer les balles (nombre&#xa0;: %1) sans chevauchement dans une boîte de %2 de large et %3 de haut.</translation>
    </message>
    <message>
        <source>Other observables</source>
        <translation>Autres observables</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 nécessite %2.</translation>
    </message>
    <message>
        <source>Could not print “%1”.</source>
        <translation>Impossible d’imprimer «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The body at time %1 is listed after a later one. Add bodies in order of time.</source>
        <translation>Le corps à l’instant %1 figure après un corps ajouté plus tard. Les corps doivent être ajoutés dans l’ordre chronologique.</translation>
    </message>
    <message>
        <source>The format version is %1; the minimum is 1.</source>
        <translation>La version du format est %1&#xa0;; le minimum est 1.</translation>
    </message>
    <message>
        <source>The file contains at least %1 bodies in total; the maximum is %2.</source>
        <translation>Le fichier contient au moins %1 corps au total&#xa0;; le maximum est %2.</translation>
    </message>
    <message>
        <source>The file contains more than %1 JSON values.</source>
        <translation>Le fichier contient plus de %1 valeurs JSON.</translation>
    </message>
    <message>
        <source>The array has %1 elements; the maximum is %2.</source>
        <translation>La liste contient %1 éléments&#xa0;; le maximum est %2.</translation>
    </message>
    <message>
        <source>The language “%1” is not supported. The supported languages are %2.</source>
        <translation>La langue «&#xa0;%1&#xa0;» n’est pas prise en charge. Les langues prises en charge sont&#xa0;: %2.</translation>
    </message>
    <message>
        <source>The mass of ball %1 is too small (%2): the largest mass (%3) may be at most %4 times as large.</source>
        <translation>La masse de la balle %1 est trop petite (%2)&#xa0;: la plus grande masse (%3) peut être au plus %4 fois plus grande.</translation>
    </message>
    <message>
        <source>The radius of ball %1 (%2) must be less than the string length (%3).</source>
        <translation>Le rayon de la balle %1 (%2) doit être inférieur à la longueur du fil (%3).</translation>
    </message>
    <message>
        <source>The stretch must be 0 or at least %1, not %2.</source>
        <translation>L’allongement doit valoir 0 ou au moins %1, et non %2.</translation>
    </message>
    <message>
        <source>The overlap of balls %1 and %2 (%3) exceeds the smaller radius. Increase Young’s modulus or decrease the initial angle.</source>
        <translation>Le chevauchement des balles %1 et %2 (%3) dépasse le plus petit rayon. Augmentez le module de Young, ou réduisez l’angle initial.</translation>
    </message>
    <message>
        <source>The impact solver did not converge in %1 iterations at restitution %2: the strings prevent the balls from separating.</source>
        <translation>Le calcul des chocs n’a pas convergé en %1 itérations avec une restitution de %2&#xa0;: les fils empêchent les balles de se séparer.</translation>
    </message>
    <message>
        <source>Ball %1 (bodies.%2, mass %3) is too light for these forces: it would reach its terminal speed in less than %4.</source>
        <translation>La balle %1 (bodies.%2, masse %3) est trop légère pour ces forces&#xa0;: elle atteindrait sa vitesse limite en moins de %4.</translation>
    </message>
    <message>
        <source>Three bodies meet at one point (bodies.%1, bodies.%2 and bodies.%3), where Newton’s law is singular. Increase softening (%4), or set collisions to merge or bounce.</source>
        <translation>Trois corps se rencontrent en un même point (bodies.%1, bodies.%2 et bodies.%3), où la loi de Newton est singulière. Augmentez softening (%4), ou réglez collisions sur merge ou bounce.</translation>
    </message>
    <message>
        <source>Too many collisions among %1 bodies within one step. Decrease their radii or time_step.</source>
        <translation>Trop de collisions entre %1 corps en un seul pas. Diminuez leurs rayons ou time_step.</translation>
    </message>
    <message>
        <source>The adaptive method takes at most %1 bodies, but there are %2. Set integrator to auto.</source>
        <translation>La méthode adaptative accepte au plus %1 corps, mais il y en a %2. Réglez integrator sur auto.</translation>
    </message>
    <message>
        <source>The position or velocity of bodies.%1 exceeds 1e90. Decrease time_step or increase softening.</source>
        <translation>La position ou la vitesse de bodies.%1 dépasse 1e90. Diminuez time_step ou augmentez softening.</translation>
    </message>
    <message>
        <source>Ball %1 is too soft: the overlap at its lower contact (%2) exceeds the maximum. Increase Young’s modulus or decrease the drop height.</source>
        <translation>La balle %1 est trop molle&#xa0;: le chevauchement à son contact inférieur (%2) dépasse le maximum. Augmentez le module de Young, ou réduisez la hauteur de chute.</translation>
    </message>
    <message>
        <source>The mass of %1 is too small (%2): the total mass above it (%3) may be at most %4 times as large.</source>
        <translation>La masse de %1 est trop petite (%2)&#xa0;: la masse totale au-dessus (%3) peut être au plus %4 fois plus grande.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direction</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of %1 × %2 pixels.</source>
        <translation>La mémoire est insuffisante pour une image de %1 × %2 pixels.</translation>
    </message>
    <message>
        <source>Velocity along the arc</source>
        <translation>Vitesse le long de l’arc</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Force résultante</translation>
    </message>
    <message>
        <source>Distance between the picked pair</source>
        <translation>Distance entre les deux corps choisis</translation>
    </message>
    <message>
        <source>This lab takes from %1 to %2 bodies, not %3.</source>
        <translation>Ce labo accepte de %1 à %2 corps, et non %3.</translation>
    </message>
    <message>
        <source>This step refers to %1. Change its question or text before you remove that body.</source>
        <translation>Cette étape fait référence à %1. Modifiez sa question ou son texte avant de retirer ce corps.</translation>
    </message>
    <message>
        <source>That body no longer exists.</source>
        <translation>Ce corps n’existe plus.</translation>
    </message>
    <message>
        <source>There is no bodies.%1, because the scene is empty.</source>
        <translation>Il n’y a pas de bodies.%1, car la scène est vide.</translation>
    </message>
    <message>
        <source>The row interval (%1) must be greater than 0.</source>
        <translation>L’intervalle entre les lignes (%1) doit être supérieur à 0.</translation>
    </message>
    <message>
        <source>At a row interval of %1, the table would have %2 rows; the maximum is %3.</source>
        <translation>Avec un intervalle de %1 entre les lignes, le tableau aurait %2 lignes&#xa0;; le maximum est %3.</translation>
    </message>
    <message>
        <source>The lab “%1” does not support this edit during a run (time: %2).</source>
        <translation>Le labo «&#xa0;%1&#xa0;» ne permet pas cette modification en cours de simulation (time&#xa0;: %2).</translation>
    </message>
    <message>
        <source>The key “lesson” is allowed only in the root object.</source>
        <translation>La clé «&#xa0;lesson&#xa0;» n’est autorisée que dans l’objet racine.</translation>
    </message>
    <message>
        <source>The JSON nesting depth exceeds the maximum of %1.</source>
        <translation>La profondeur d’imbrication du JSON dépasse le maximum de %1.</translation>
    </message>
    <message>
        <source>The string has %1 characters; the maximum is %2.</source>
        <translation>La chaîne contient %1 caractères&#xa0;; le maximum est %2.</translation>
    </message>
    <message>
        <source>A question requires at least 2 choices (found: %1), and exactly 1 with “right” set to true (found: %2).</source>
        <translation>Une question doit avoir au moins 2 choix (trouvés&#xa0;: %1), dont exactement 1 avec «&#xa0;right&#xa0;» égal à true (trouvés&#xa0;: %2).</translation>
    </message>
    <message>
        <source>%1 and %2 (bodies.%3 and bodies.%4) are at the same point, where the gravitational force is singular. Change x or y of one body, or set softening to a positive value.</source>
        <translation>«&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;» (bodies.%3 et bodies.%4) sont au même point, où la force gravitationnelle est singulière. Modifiez x ou y pour l’un des corps, ou réglez softening sur une valeur positive.</translation>
    </message>
    <message>
        <source>The parameters generate an invalid value for %1. %2: %3</source>
        <translation>Les paramètres génèrent une valeur non valide pour «&#xa0;%1&#xa0;». %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>Body %1 (bodies.%2) is at rest, so it has no direction. Set its speed first.</source>
        <translation>Le corps %1 (bodies.%2) est au repos et n’a donc pas de direction. Définissez d’abord sa vitesse.</translation>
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
        <translation>Impetus&#xa0;: des labos de mécanique pour la classe.

%1

Sans commande, la fenêtre s’ouvre. «&#xa0;list&#xa0;» affiche les labos avec leurs
démonstrations, paramètres, graphiques et mesures. «&#xa0;run&#xa0;» calcule une
expérience, sans affichage. «&#xa0;sweep&#xa0;» la simule COUNT fois, en faisant varier
un réglage de FROM à TO. Par défaut, il fait varier le premier curseur sur
toute sa plage, et mesure la valeur du premier afficheur. SOURCE est un fichier
d’expérience, un labo (stack) ou une démonstration (stack/two-ideal).

  --play            Lancer la simulation à l’ouverture de la fenêtre.
  --language CODE   en, de, es, fr, pt_BR ou zh_CN. Vaut pour toute commande.
  --set KEY=VALUE   Fixer un paramètre ou un champ&#xa0;: bodies.1.mass=0.05.
                    Valeurs en unités SI ou avec leur unité&#xa0;: &quot;height=75 cm&quot;.
                    Corps numérotés à partir de 0.
  --until T         Simuler T secondes, au lieu de la durée de l’expérience.
  --json            Afficher du JSON, avec les nombres en pleine précision.
  --every DT        Espacer de DT secondes les lignes de --data.
  --data OUT        Écrire les valeurs. OUT finit par .csv ou .xlsx.
  --chart ID=OUT    Tracer un graphique. OUT finit par .png, .svg ou .pdf.
                    ID est un graphique, une observable comme bodies.0.speed,
                    ou Y:X pour une observable en fonction d’une autre. Sans
                    ID=, c’est le premier graphique de l’expérience.
  --column ID       Choisit une observable comme colonne de --data.
  --scene OUT       Dessiner de même la scène à la fin de la simulation.
  --animation OUT   Dessiner la simulation animée. OUT finit par .gif ou .png.
  --report OUT.pdf  Écrire scène, réglages, vérifications et graphiques sur
                    deux pages.
  --save OUT.json   Enregistrer l’expérience, avec les modifications de --set.

Code de sortie&#xa0;: 0 terminé&#xa0;; 1 une sortie n’a pas pu être écrite, ou la
simulation n’a pas pu continuer&#xa0;; 2 entrée incorrecte.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Graphique</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Épingler</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Désépingler</translation>
    </message>
    <message>
        <source>The experiment has changed. Sweep again.</source>
        <translation>L’expérience a changé. Relancez le balayage.</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Exporter une animation</translation>
    </message>
    <message>
        <source>Animated PNG (%1)</source>
        <translation>PNG animé (%1)</translation>
    </message>
    <message>
        <source>Drawing the animation…</source>
        <translation>Création de l’animation…</translation>
    </message>
    <message>
        <source>Label and range</source>
        <translation>Libellé et plage</translation>
    </message>
    <message>
        <source>Order of the controls</source>
        <translation>Ordre des réglages</translation>
    </message>
    <message>
        <source>Write your answer first.</source>
        <translation>Rédigez d’abord votre réponse.</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>Simulations conservées</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nouveau</translation>
    </message>
    <message>
        <source>“%1” is the id of one of the lab’s own charts. Choose another.</source>
        <translation>«&#xa0;%1&#xa0;» est l’identifiant d’un des graphiques propres au labo. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The keys “choices”, “number” and “written” are mutually exclusive.</source>
        <translation>Les clés «&#xa0;choices&#xa0;», «&#xa0;number&#xa0;» et «&#xa0;written&#xa0;» s’excluent mutuellement.</translation>
    </message>
    <message>
        <source>Your answer is recorded.</source>
        <translation>Votre réponse est prise en compte.</translation>
    </message>
    <message>
        <source>Compare your answer with this one:</source>
        <translation>Comparez votre réponse à celle-ci&#xa0;:</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Afficheurs</translation>
    </message>
    <message>
        <source>Spread of heights</source>
        <translation>Distribution des hauteurs</translation>
    </message>
    <message>
        <source>Share per m</source>
        <translation>Part par m</translation>
    </message>
    <message>
        <source>Barometric law</source>
        <translation>Loi barométrique</translation>
    </message>
    <message>
        <source>The real one is far too weak to see: 6.7 × 10⁻¹¹ N·m²/kg²</source>
        <translation>La vraie est bien trop faible pour être visible&#xa0;: 6,7&#xa0;×&#xa0;10⁻¹¹&#xa0;N·m²/kg²</translation>
    </message>
    <message>
        <source>Range in a vacuum</source>
        <translation>Portée dans le vide</translation>
    </message>
    <message>
        <source>The gravitational constant: 6.6743 × 10⁻¹¹ N·m²/kg² in our universe</source>
        <translation>La constante de gravitation universelle&#xa0;: 6,6743&#xa0;×&#xa0;10⁻¹¹&#xa0;N·m²/kg² dans notre univers</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Speed against distance</source>
        <translation>Vitesse en fonction de la distance</translation>
    </message>
    <message>
        <source>Body %1 (bodies.%2) has no orbit. That needs G above 0, and a body with a mass at another position.</source>
        <translation>Le corps %1 (bodies.%2) n’a pas d’orbite. Il faut pour cela que G soit supérieur à 0, et qu’un corps de masse non nulle occupe une autre position.</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>Demi-grand axe</translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation>Période de révolution</translation>
    </message>
    <message>
        <source>“%1” is a choice, so it has no slider range.</source>
        <translation>«&#xa0;%1&#xa0;» est un choix, et n’a donc pas de plage de curseur.</translation>
    </message>
    <message>
        <source>The slider’s minimum (%1) must be less than its maximum (%2).</source>
        <translation>Le minimum du curseur (%1) doit être inférieur à son maximum (%2).</translation>
    </message>
    <message>
        <source>The minimum of a logarithmic slider (%1) must be greater than 0.</source>
        <translation>Le minimum d’un curseur logarithmique (%1) doit être supérieur à 0.</translation>
    </message>
    <message>
        <source>A chart takes from 1 to %1 curves, not %2.</source>
        <translation>Un graphique accepte de 1 à %1 courbes, et non %2.</translation>
    </message>
    <message>
        <source>A chart has two vertical axes, but these curves have %1 different units.</source>
        <translation>Un graphique a deux axes verticaux, mais ces courbes ont %1 unités différentes.</translation>
    </message>
    <message>
        <source>A demonstration takes at most %1 controls, %2 charts and %3 readouts. Unpin one first.</source>
        <translation>Une démonstration accepte au plus %1 réglages, %2 graphiques et %3 afficheurs. Désépinglez-en d’abord un.</translation>
    </message>
    <message>
        <source>%1 (right axis)</source>
        <translation>%1 (axe de droite)</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Énergie potentielle</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Énergie totale</translation>
    </message>
    <message>
        <source>Lost energy</source>
        <translation>Énergie perdue</translation>
    </message>
    <message>
        <source>Total momentum, x</source>
        <translation>Qté de mouvement totale, x</translation>
    </message>
    <message>
        <source>Total momentum, y</source>
        <translation>Qté de mouvement totale, y</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Barres d’énergie</translation>
    </message>
    <message>
        <source>Path in a vacuum</source>
        <translation>Trajectoire dans le vide</translation>
    </message>
    <message>
        <source>Line of aim</source>
        <translation>Ligne de visée</translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation>Couleur unie</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Ballon de basket</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Balle de tennis</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Ballon de foot</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation>Ballon de plage</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Singe</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Soleil</translation>
    </message>
    <message>
        <source>Earth with a cannon</source>
        <translation>Terre avec un canon</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>“%1” builds all bodies anew. That would replace the ones that were placed by hand.</source>
        <translation>«&#xa0;%1&#xa0;» recrée tous les corps. Ceux qui ont été placés à la main seraient remplacés.</translation>
    </message>
    <message>
        <source>“%1” is not a valid chart id. Use up to 40 characters from a–z, 0–9, _ and -, starting with a letter.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un identifiant de graphique valide. Utilisez au plus 40 caractères parmi a–z, 0–9, _ et -, en commençant par une lettre.</translation>
    </message>
    <message>
        <source>Circular orbit around %1</source>
        <translation>Orbite circulaire (%1)</translation>
    </message>
    <message>
        <source>Height above the floor</source>
        <translation>Hauteur au-dessus du sol</translation>
    </message>
    <message>
        <source>Gap between two balls</source>
        <translation>Écart entre deux balles</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Somme</translation>
    </message>
    <message>
        <source>Kept run</source>
        <translation>Simulation conservée</translation>
    </message>
    <message>
        <source>A point does not rotate, so this must be 0.</source>
        <translation>Un point ne tourne pas, donc ceci doit valoir 0.</translation>
    </message>
    <message>
        <source>A fixed body does not move, so this must be 0.</source>
        <translation>Un corps fixe ne bouge pas, donc ceci doit valoir 0.</translation>
    </message>
    <message>
        <source>A track is always fixed, so this must be true.</source>
        <translation>Une piste est toujours fixe, donc ceci doit valoir true.</translation>
    </message>
    <message>
        <source>The array has %1 elements; the minimum is %2.</source>
        <translation>La liste contient %1 éléments&#xa0;; le minimum est %2.</translation>
    </message>
    <message>
        <source>The polygons and tracks have at least %1 points in total; the maximum is %2.</source>
        <translation>Les polygones et les pistes ont au moins %1 points au total&#xa0;; le maximum est %2.</translation>
    </message>
    <message>
        <source>A hinge takes “motor_speed” or “motor_torque”, but not both.</source>
        <translation>Un pivot accepte «&#xa0;motor_speed&#xa0;» ou «&#xa0;motor_torque&#xa0;», mais pas les deux.</translation>
    </message>
    <message>
        <source>This must name a body, not the floor.</source>
        <translation>Ceci doit nommer un corps, pas le sol.</translation>
    </message>
    <message>
        <source>“%1” is not circular. A pulley must be a ball, a disc or a hoop.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas circulaire. Une poulie doit être une boule, un disque ou un cerceau.</translation>
    </message>
    <message>
        <source>“from” and “to” are the same body.</source>
        <translation>«&#xa0;from&#xa0;» et «&#xa0;to&#xa0;» sont le même corps.</translation>
    </message>
    <message>
        <source>The link has no effect, because none of its bodies can move.</source>
        <translation>La liaison est sans effet, car aucun de ses corps ne peut bouger.</translation>
    </message>
    <message>
        <source>A point does not rotate, so its hinge cannot have a motor.</source>
        <translation>Un point ne tourne pas, donc son pivot ne peut pas avoir de moteur.</translation>
    </message>
    <message>
        <source>links.%1 already sets the coefficients of this pair.</source>
        <translation>links.%1 fixe déjà les coefficients de cette paire.</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Atelier</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Vitesse angulaire</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Moment d’inertie</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>Énergie de rotation</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Force normale</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>Force de frottement</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tension</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longueur</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>Allongement</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Couple</translation>
    </message>
    <message>
        <source>Forces of the links</source>
        <translation>Forces des liaisons</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Réaction</translation>
    </message>
    <message>
        <source>Kinetic friction</source>
        <translation>Frottement cinétique</translation>
    </message>
    <message>
        <source>The friction force on a sliding body, divided by the normal force</source>
        <translation>La force de frottement sur un corps qui glisse, divisée par la force normale</translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation>Frottement statique</translation>
    </message>
    <message>
        <source>The greatest friction force on a body that sticks, divided by the normal force. It is at least the kinetic friction</source>
        <translation>La plus grande force de frottement sur un corps qui adhère, divisée par la force normale. Elle vaut au moins le frottement cinétique</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitution</translation>
    </message>
    <message>
        <source>How well bodies bounce: 1 loses nothing, 0 is clay</source>
        <translation>La qualité du rebond&#xa0;: 1 ne perd rien, 0 est de la pâte à modeler</translation>
    </message>
    <message>
        <source>Tangential restitution</source>
        <translation>Restitution tangentielle</translation>
    </message>
    <message>
        <source>How much of its slip an impact reverses, if friction allows: 0 grips, 1 is an ideal superball</source>
        <translation>La part du glissement qu’un choc inverse, si le frottement le permet&#xa0;: 0 adhère, 1 est une superballe idéale</translation>
    </message>
    <message>
        <source>Whether there is solid ground below y = 0</source>
        <translation>S’il y a un sol sous y = 0</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <translation>Traînée linéaire</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>Traînée quadratique</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Raideur</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortissement</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Longueur à vide</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Vitesse du moteur</translation>
    </message>
    <message>
        <source>Motor torque</source>
        <translation>Couple du moteur</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Fréquence</translation>
    </message>
    <message>
        <source>Large groups of touching bodies advance in time steps, which is approximate.</source>
        <translation>Les grands groupes de corps en contact avancent par pas de temps, ce qui est approché.</translation>
    </message>
    <message>
        <source>The motion is integrated between exactly located events.</source>
        <translation>Le mouvement est intégré entre des événements localisés exactement.</translation>
    </message>
    <message>
        <source>There is no links.%1. The number of links is %2, and they are counted from 0.</source>
        <translation>links.%1 n’existe pas. Le nombre de liaisons est %2, et elles sont comptées à partir de 0.</translation>
    </message>
    <message>
        <source>%1 of %2, segment %3</source>
        <translation>%1 de %2, brin %3</translation>
    </message>
    <message>
        <source>%1 between %2 and %3</source>
        <translation>%1 entre %2 et %3</translation>
    </message>
    <message>
        <source>%1 between %2 and the floor</source>
        <translation>%1 entre %2 et le sol</translation>
    </message>
    <message>
        <source>The name of a body must not be empty.</source>
        <translation>Le nom d’un corps ne doit pas être vide.</translation>
    </message>
    <message>
        <source>The name “%1” is reserved for the floor.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» est réservé au sol.</translation>
    </message>
    <message>
        <source>“%1” is already the name of bodies.%2.</source>
        <translation>«&#xa0;%1&#xa0;» est déjà le nom de bodies.%2.</translation>
    </message>
    <message>
        <source>No body is named “%1”. The nearest name is “%2”.</source>
        <translation>Aucun corps ne s’appelle «&#xa0;%1&#xa0;». Le nom le plus proche est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>Ressort %1</translation>
    </message>
    <message>
        <source>Rod %1</source>
        <translation>Tige %1</translation>
    </message>
    <message>
        <source>Rope %1</source>
        <translation>Corde %1</translation>
    </message>
    <message>
        <source>Hinge %1</source>
        <translation>Pivot %1</translation>
    </message>
    <message>
        <source>Weld %1</source>
        <translation>Soudure %1</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>Glissière %1</translation>
    </message>
    <message>
        <source>Applied force %1</source>
        <translation>Force appliquée %1</translation>
    </message>
    <message>
        <source>Contact pair %1</source>
        <translation>Paire de contact %1</translation>
    </message>
    <message>
        <source>There is no %1, because %2 has no observables.</source>
        <translation>%1 n’existe pas, car %2 n’a pas d’observables.</translation>
    </message>
    <message>
        <source>There is no %1. The observables of %2 are: %3.</source>
        <translation>%1 n’existe pas. Les observables de %2 sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>There is no %1, because %2 has no properties.</source>
        <translation>%1 n’existe pas, car %2 n’a pas de propriétés.</translation>
    </message>
    <message>
        <source>There is no %1. The properties of %2 are: %3.</source>
        <translation>%1 n’existe pas. Les propriétés de %2 sont&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The mechanism locks at %1, so the motor of links.%2 cannot keep its speed.</source>
        <translation>Le mécanisme se bloque à %1, donc le moteur de links.%2 ne peut pas garder sa vitesse.</translation>
    </message>
    <message>
        <source>The outline of %1 intersects itself: the edges that start at points.%2 and points.%3 meet.</source>
        <translation>Le contour de %1 se recoupe&#xa0;: les côtés qui partent de points.%2 et de points.%3 se rencontrent.</translation>
    </message>
    <message>
        <source>The outline of %1 encloses no area.</source>
        <translation>Le contour de %1 ne délimite aucune aire.</translation>
    </message>
    <message>
        <source>The arc that starts at points.%2 of %1 is a full circle. Split it into two arcs.</source>
        <translation>L’arc qui part de points.%2 de %1 est un cercle complet. Divisez-le en deux arcs.</translation>
    </message>
    <message>
        <source>%1 reaches %2 below the floor. Raise it, or set “floor” to false.</source>
        <translation>%1 descend de %2 sous le sol. Relevez ce corps, ou mettez «&#xa0;floor&#xa0;» à false.</translation>
    </message>
    <message>
        <source>%1 and %2 overlap by %3.</source>
        <translation>%1 et %2 se chevauchent de %3.</translation>
    </message>
    <message>
        <source>The rope links.%1 has no straight part beside the pulley %2. Move them apart.</source>
        <translation>La corde links.%1 n’a pas de brin droit à côté de la poulie %2. Écartez-les.</translation>
    </message>
    <message>
        <source>links.%1 has a length of 0. Use a hinge to join two points.</source>
        <translation>links.%1 a une longueur nulle. Utilisez un pivot pour joindre deux points.</translation>
    </message>
    <message>
        <source>The rope links.%1 is too short: its length of %2 does not reach from end to end.</source>
        <translation>La corde links.%1 est trop courte&#xa0;: sa longueur de %2 ne va pas d’un bout à l’autre.</translation>
    </message>
    <message>
        <source>The initial velocities contradict links.%1. Set “vx”, “vy” and “angular_velocity” of its bodies so that it holds.</source>
        <translation>Les vitesses initiales contredisent links.%1. Réglez «&#xa0;vx&#xa0;», «&#xa0;vy&#xa0;» et «&#xa0;angular_velocity&#xa0;» de ses corps pour que la liaison soit respectée.</translation>
    </message>
    <message>
        <source>The motor of links.%1 contradicts other links, which keep it from turning at its speed.</source>
        <translation>Le moteur de links.%1 contredit d’autres liaisons, qui l’empêchent de tourner à sa vitesse.</translation>
    </message>
    <message>
        <source>The speed of bodies.%1 grows without bound at %2. Use milder masses, springs or motors.</source>
        <translation>La vitesse de bodies.%1 croît sans limite à %2. Utilisez des masses, des ressorts ou des moteurs moins extrêmes.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Roue</translation>
    </message>
    <message>
        <source>%1: start on a body that can move.</source>
        <translation>%1&#xa0;: commencez sur un corps mobile.</translation>
    </message>
    <message>
        <source>Select two bodies, or one that rests on a surface.</source>
        <translation>Sélectionnez deux corps, ou un corps posé sur une surface.</translation>
    </message>
    <message>
        <source>Click where it goes, or drag out its size.</source>
        <translation>Cliquez à l’endroit voulu, ou faites glisser pour fixer la taille.</translation>
    </message>
    <message>
        <source>Click where it goes.</source>
        <translation>Cliquez à l’endroit voulu.</translation>
    </message>
    <message>
        <source>Drag from a body to another, or to a fixed point.</source>
        <translation>Faites glisser d’un corps à un autre, ou vers un point fixe.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloc</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Boule</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disque</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Cerceau</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Plan incliné</translation>
    </message>
    <message>
        <source>Click where it goes, or drag along its slope.</source>
        <translation>Cliquez à l’endroit voulu, ou faites glisser le long de sa pente.</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>furniture</comment>
        <translation>Table</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Chariot</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polygone</translation>
    </message>
    <message>
        <source>Click each corner and then the first again, or draw its outline.</source>
        <translation>Cliquez sur chaque sommet puis de nouveau sur le premier, ou dessinez son contour.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Piste</translation>
    </message>
    <message>
        <source>Click points along it and then the last again, or draw it.</source>
        <translation>Cliquez sur des points de la piste puis de nouveau sur le dernier, ou dessinez-la.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Ressort</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Corde</translation>
    </message>
    <message>
        <source>Drag from a body, over any pulleys, to another body or a fixed point.</source>
        <translation>Faites glisser d’un corps, en passant par les poulies, jusqu’à un autre corps ou un point fixe.</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Tige</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Poulie</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Pivot</translation>
    </message>
    <message>
        <source>Click a point of a body, or drag that point onto another body.</source>
        <translation>Cliquez sur un point d’un corps, ou faites glisser ce point sur un autre corps.</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Moteur</translation>
    </message>
    <message>
        <source>Click a point of a body, or a hinge.</source>
        <translation>Cliquez sur un point d’un corps, ou sur un pivot.</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Soudure</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Glissière</translation>
    </message>
    <message>
        <source>Click a body, or drag from it in the direction in which it slides.</source>
        <translation>Cliquez sur un corps, ou faites glisser depuis celui-ci dans sa direction de glissement.</translation>
    </message>
    <message>
        <source>Drag from a body in the direction of the force.</source>
        <translation>Faites glisser depuis un corps dans la direction de la force.</translation>
    </message>
    <message>
        <source>That part no longer exists.</source>
        <translation>Cette pièce n’existe plus.</translation>
    </message>
    <message>
        <source>Both ends of the link are on the same body.</source>
        <translation>Les deux extrémités de la liaison sont sur le même corps.</translation>
    </message>
    <message>
        <source>A track is always fixed.</source>
        <translation>Une piste est toujours fixe.</translation>
    </message>
    <message>
        <source>%1 would have no body that can move. Delete it first.</source>
        <translation>%1 n’aurait plus de corps mobile. Supprimez d’abord cette liaison.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Faire pivoter</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionner</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Axes of the components</source>
        <translation>Axes des composantes</translation>
    </message>
    <message>
        <source>At an angle…</source>
        <translation>Selon un angle…</translation>
    </message>
    <message>
        <source>Angle of the x axis, in degrees anticlockwise from the horizontal:</source>
        <translation>Angle de l’axe x avec l’horizontale, en degrés dans le sens antihoraire&#xa0;:</translation>
    </message>
    <message>
        <source>“%1” starts to slip on “%2”</source>
        <translation>«&#xa0;%1&#xa0;» commence à glisser sur «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” starts to slip on the floor</source>
        <translation>«&#xa0;%1&#xa0;» commence à glisser sur le sol</translation>
    </message>
    <message>
        <source>“%1” stops slipping on “%2”</source>
        <translation>«&#xa0;%1&#xa0;» cesse de glisser sur «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” stops slipping on the floor</source>
        <translation>«&#xa0;%1&#xa0;» cesse de glisser sur le sol</translation>
    </message>
    <message>
        <source>“%1” lifts off “%2”</source>
        <translation>«&#xa0;%1&#xa0;» décolle de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>“%1” lifts off the floor</source>
        <translation>«&#xa0;%1&#xa0;» décolle du sol</translation>
    </message>
    <message>
        <source>%2 at “%1” goes slack</source>
        <translation>%2, reliée à «&#xa0;%1&#xa0;», se détend</translation>
    </message>
    <message>
        <source>%2 at “%1” goes taut</source>
        <translation>%2, reliée à «&#xa0;%1&#xa0;», se tend</translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation>Sur la ligne de temps</translation>
    </message>
    <message>
        <source>Go to the previous or the next event</source>
        <translation>Aller à l’événement précédent ou suivant</translation>
    </message>
    <message>
        <source>In the Workshop’s scene</source>
        <translation>Dans la scène de l’Atelier</translation>
    </message>
    <message>
        <source>Pick the next or the previous link</source>
        <translation>Sélectionner la liaison suivante ou précédente</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Tout sélectionner</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>%1 (theory)</source>
        <translation>%1 (théorie)</translation>
    </message>
    <message>
        <source>“min” (%1) must not exceed “max” (%2).</source>
        <translation>«&#xa0;min&#xa0;» (%1) ne doit pas dépasser «&#xa0;max&#xa0;» (%2).</translation>
    </message>
    <message>
        <source>Other links hold both ends of this link, so its length and angle cannot change.</source>
        <translation>D’autres liaisons tiennent les deux extrémités de cette liaison, donc sa longueur et son angle ne peuvent pas changer.</translation>
    </message>
    <message>
        <source>Fixed end, x</source>
        <translation>Extrémité fixe, x</translation>
    </message>
    <message>
        <source>Fixed end, y</source>
        <translation>Extrémité fixe, y</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>Hauteur maximale</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Distance d’arrêt</translation>
    </message>
    <message>
        <source>Stopping time</source>
        <translation>Temps d’arrêt</translation>
    </message>
    <message>
        <source>Time at the photogate</source>
        <translation>Temps à la barrière optique</translation>
    </message>
    <message>
        <source>Speed at the photogate</source>
        <translation>Vitesse à la barrière optique</translation>
    </message>
    <message>
        <source>Time between photogates</source>
        <translation>Durée entre barrières optiques</translation>
    </message>
    <message>
        <source>This part of the track does not reach a release height of %1.</source>
        <translation>Cette partie de la piste n’atteint pas une hauteur de départ de %1.</translation>
    </message>
    <message>
        <source>Release height</source>
        <translation>Hauteur de départ</translation>
    </message>
    <message>
        <source>Angle to the floor</source>
        <translation>Angle avec le sol</translation>
    </message>
    <message>
        <source>Slope angle</source>
        <translation>Inclinaison</translation>
    </message>
    <message>
        <source>Total translational energy</source>
        <translation>Énergie de translation totale</translation>
    </message>
    <message>
        <source>Total rotational energy</source>
        <translation>Énergie de rotation totale</translation>
    </message>
    <message>
        <source>Gravitational energy</source>
        <translation>Énergie potentielle de pesanteur</translation>
    </message>
    <message>
        <source>Energy in the springs</source>
        <translation>Énergie potentielle élastique</translation>
    </message>
    <message>
        <source>Kinds of energy</source>
        <translation>Formes d’énergie</translation>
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
        <translation>Pesanteur</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Ressorts</translation>
    </message>
    <message>
        <source>Horizontal and vertical</source>
        <translation>Horizontal et vertical</translation>
    </message>
    <message>
        <source>Along the contact surface</source>
        <translation>Selon la surface de contact</translation>
    </message>
    <message>
        <source>Along the velocity</source>
        <translation>Selon la vitesse</translation>
    </message>
    <message>
        <source>Net force and torque</source>
        <translation>Force et moment résultants</translation>
    </message>
    <message>
        <source>Free-body diagram beside the scene</source>
        <translation>Bilan des forces à côté de la scène</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Mouvement</translation>
    </message>
    <message>
        <source>Energy and momentum</source>
        <translation>Énergie et quantité de mouvement</translation>
    </message>
    <message>
        <source>Oscillations</source>
        <translation>Oscillations</translation>
    </message>
    <message>
        <source>Gravity and orbits</source>
        <translation>Gravitation et orbites</translation>
    </message>
    <message>
        <source>Gases</source>
        <translation>Gaz</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Pour le plaisir</translation>
    </message>
    <message>
        <source>%1: x %2, y %3.</source>
        <translation>%1&#xa0;: x %2, y %3.</translation>
    </message>
    <message>
        <source>Forces on “%1”</source>
        <translation>Forces sur «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>τ_R</source>
        <translation>M_R</translation>
    </message>
    <message>
        <source>F_net</source>
        <translation>F_rés</translation>
    </message>
    <message>
        <source>τ_net</source>
        <translation>M_rés</translation>
    </message>
    <message>
        <source>The forces on a movable body appear here.</source>
        <translation>Les forces sur un corps mobile apparaissent ici.</translation>
    </message>
    <message>
        <source>F_g</source>
        <translation>P</translation>
    </message>
    <message>
        <source>F_N</source>
        <translation>R_N</translation>
    </message>
    <message>
        <source>f_s</source>
        <translation>f_s</translation>
    </message>
    <message>
        <source>Static friction force</source>
        <translation>Frottement statique</translation>
    </message>
    <message>
        <source>f_k</source>
        <translation>f_c</translation>
    </message>
    <message>
        <source>Kinetic friction force</source>
        <translation>Frottement cinétique</translation>
    </message>
    <message>
        <source>F_T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>F_sp</source>
        <translation>F_r</translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation>Force du ressort</translation>
    </message>
    <message>
        <source>F_rod</source>
        <translation>F_tige</translation>
    </message>
    <message>
        <source>Force of the rod</source>
        <translation>Force de la tige</translation>
    </message>
    <message>
        <source>F_R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>F_D</source>
        <translation>F_tr</translation>
    </message>
    <message>
        <source>F_app</source>
        <translation>F_ext</translation>
    </message>
    <message>
        <source>Applied force</source>
        <translation>Force appliquée</translation>
    </message>
    <message>
        <source>Bodies and links</source>
        <translation>Corps et liaisons</translation>
    </message>
    <message>
        <source>At %1, the masses of bodies.%2 and bodies.%3 differ too much for the forces between them to be computed. Keep their ratio below 10⁸.</source>
        <translation>À %1, les masses de bodies.%2 et bodies.%3 diffèrent trop pour calculer les forces entre eux. Leur rapport doit rester inférieur à 10⁸.</translation>
    </message>
    <message>
        <source>“%1” is not a valid symbol. Use up to 40 characters from A–Z, a–z, 0–9 and _, starting with a letter.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un symbole valide. Utilisez au plus 40 caractères parmi A–Z, a–z, 0–9 et _, en commençant par une lettre.</translation>
    </message>
    <message>
        <source>The symbol “%1” is already defined.</source>
        <translation>Le symbole «&#xa0;%1&#xa0;» est déjà défini.</translation>
    </message>
    <message>
        <source>The symbol “%1” is not defined. The nearest defined symbol is “%2”.</source>
        <translation>Le symbole «&#xa0;%1&#xa0;» n’est pas défini. Le symbole défini le plus proche est «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The expression “%1” has a syntax error near character %2.</source>
        <translation>L’expression «&#xa0;%1&#xa0;» a une erreur de syntaxe près du caractère %2.</translation>
    </message>
    <message>
        <source>The expression “%1” must have one value. Use a point as the decimal mark, and == to compare.</source>
        <translation>L’expression «&#xa0;%1&#xa0;» doit avoir une seule valeur. Utilisez le point comme séparateur décimal, et == pour comparer.</translation>
    </message>
    <message>
        <source>The expression “%1” must not depend on t. Use “from” and “until” to limit the time.</source>
        <translation>L’expression «&#xa0;%1&#xa0;» ne doit pas dépendre de t. Utilisez «&#xa0;from&#xa0;» et «&#xa0;until&#xa0;» pour limiter le temps.</translation>
    </message>
    <message>
        <source>Angle of slip</source>
        <translation>Angle de glissement</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Lecture ou pause (Espace)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Avancer</translation>
    </message>
    <message>
        <source>Go on by one frame (F10)</source>
        <translation>Avancer d’une image (F10)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Réinitialiser</translation>
    </message>
    <message>
        <source>Go back to the start, with the settings as they are now (Ctrl+R)</source>
        <translation>Revenir au début, avec les réglages actuels (Ctrl+R)</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Go back to the start, and repeat the changes that were made during the run (Ctrl+Shift+R)</source>
        <translation>Revenir au début, et répéter les modifications faites pendant la simulation (Ctrl+Maj+R)</translation>
    </message>
    <message>
        <source>Time since the start of the run</source>
        <translation>Temps écoulé depuis le début de la simulation</translation>
    </message>
    <message>
        <source>The speed at which the run is really playing</source>
        <translation>La vitesse réelle de lecture de la simulation</translation>
    </message>
    <message>
        <source>Slow motion at the impact</source>
        <translation>Ralenti à l’impact</translation>
    </message>
    <message>
        <source>Slow down and zoom in by itself, to show the order of the collisions</source>
        <translation>Ralentir et zoomer automatiquement, pour montrer l’ordre des chocs</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Vitesse</translation>
    </message>
    <message>
        <source>How fast the run plays; it never changes the outcome</source>
        <translation>La vitesse de lecture de la simulation&#xa0;; elle ne change jamais le résultat</translation>
    </message>
    <message>
        <source>Mute the clicks</source>
        <translation>Couper le son des chocs</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Muet</translation>
    </message>
</context>
<context>
    <name>impetus::BodiesPage</name>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Double-click a cell to change it. Right-click a row for its colour and picture.</source>
        <translation>Double-cliquez sur une cellule pour la modifier. Faites un clic droit sur une ligne pour sa couleur et son image.</translation>
    </message>
</context>
<context>
    <name>impetus::BodyModel</name>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
</context>
<context>
    <name>impetus::BodyPropertiesPanel</name>
    <message>
        <source>Link</source>
        <translation>Liaison</translation>
    </message>
    <message>
        <source>Start of</source>
        <translation>État initial de</translation>
    </message>
</context>
<context>
    <name>impetus::BodyTable</name>
    <message>
        <source>Bodies</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Couleur…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
</context>
<context>
    <name>impetus::ChartGrid</name>
    <message>
        <source>More charts</source>
        <translation>Autres graphiques</translation>
    </message>
    <message>
        <source>Change this chart</source>
        <translation>Modifier ce graphique</translation>
    </message>
    <message>
        <source>Unpin this chart</source>
        <translation>Désépingler ce graphique</translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation>Nouveau graphique…</translation>
    </message>
</context>
<context>
    <name>impetus::ChartView</name>
    <message>
        <source>Reset the zoom</source>
        <translation>Réinitialiser le zoom</translation>
    </message>
    <message>
        <source>Show this chart alone</source>
        <translation>Afficher ce graphique seul</translation>
    </message>
    <message>
        <source>Export this chart</source>
        <translation>Exporter ce graphique</translation>
    </message>
    <message>
        <source>Measure: drag along a curve for its slope, area, mean and fits</source>
        <translation>Mesurer&#xa0;: faites glisser le long d’une courbe pour obtenir sa pente, son aire, sa moyenne et ses modélisations</translation>
    </message>
</context>
<context>
    <name>impetus::ChecksView</name>
    <message>
        <source>Allowed: %1</source>
        <translation>Écart admis&#xa0;: %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En attente</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Validé</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Échec</translation>
    </message>
    <message>
        <source>Model checks</source>
        <translation>Vérifications</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Vérifications</translation>
    </message>
</context>
<context>
    <name>impetus::CollisionPage</name>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Choc</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
</context>
<context>
    <name>impetus::ControlPanel</name>
    <message>
        <source>Untitled</source>
        <translation>Sans titre</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (modifié)</translation>
    </message>
</context>
<context>
    <name>impetus::EditorController</name>
    <message>
        <source>Click parts, or drag a box around them.</source>
        <translation>Cliquez sur des pièces, ou tracez un cadre autour d’elles.</translation>
    </message>
    <message>
        <source>Drag a part from the palette into the scene.</source>
        <translation>Faites glisser une pièce de la palette vers la scène.</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor, N jumps to a body, and Enter clicks.</source>
        <translation>Les flèches déplacent le curseur, N saute à un corps et Entrée clique.</translation>
    </message>
</context>
<context>
    <name>impetus::GalleryDelegate</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
</context>
<context>
    <name>impetus::GalleryDialog</name>
    <message>
        <source>Everything</source>
        <translation>Tout</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Leçons</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Thèmes</translation>
    </message>
    <message>
        <source>Labs</source>
        <translation>Labos</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Résultats&#xa0;: %1</translation>
    </message>
    <message>
        <source>Nothing was found. Try fewer words, or another topic.</source>
        <translation>Aucun résultat. Essayez avec moins de mots ou un autre thème.</translation>
    </message>
</context>
<context>
    <name>impetus::Inspector</name>
    <message>
        <source>Selected parts: %1</source>
        <translation>Pièces sélectionnées&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>impetus::LabTab</name>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>The science</source>
        <translation>La physique</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Corps</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Choc</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayage</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspecteur</translation>
    </message>
</context>
<context>
    <name>impetus::LessonEditor</name>
    <message>
        <source>At the time on show: %1</source>
        <translation>À l’instant affiché&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>impetus::LessonPanel</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Étape %1 sur %2</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Aller à la fin</translation>
    </message>
    <message>
        <source>Check my prediction</source>
        <translation>Vérifier ma prévision</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Expliquer</translation>
    </message>
    <message>
        <source>Save my answers…</source>
        <translation>Enregistrer mes réponses…</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Étape suivante</translation>
    </message>
    <message>
        <source>Hand in my answer</source>
        <translation>Rendre ma réponse</translation>
    </message>
</context>
<context>
    <name>impetus::MainWindow</name>
    <message>
        <source>Labs</source>
        <translation>Labos</translation>
    </message>
</context>
<context>
    <name>impetus::Menus</name>
    <message>
        <source>About Impetus</source>
        <translation>À propos d’Impetus</translation>
    </message>
    <message>
        <source>Impetus %1: mechanics labs for the classroom.

Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Impetus %1&#xa0;: des labos de mécanique pour la classe.

Logiciel libre sous licence publique générale GNU, version 3 ou ultérieure. Il est fourni sans aucune garantie.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annuler&#xa0;: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rétablir</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rétablir&#xa0;: %1</translation>
    </message>
    <message>
        <source>Open experiment</source>
        <translation>Ouvrir une expérience</translation>
    </message>
</context>
<context>
    <name>impetus::PartPalette</name>
    <message>
        <source>Parts</source>
        <translation>Pièces</translation>
    </message>
</context>
<context>
    <name>impetus::PropertyControl</name>
    <message>
        <source>Change or unpin this control</source>
        <translation>Modifier ou désépingler ce réglage</translation>
    </message>
    <message>
        <source>Pin this control to the demonstration</source>
        <translation>Épingler ce réglage à la démonstration</translation>
    </message>
    <message>
        <source>Label and range…</source>
        <translation>Libellé et plage…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Descendre</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Désépingler</translation>
    </message>
</context>
<context>
    <name>impetus::ScenePanel</name>
    <message>
        <source>Zoom in</source>
        <translation>Zoomer</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Dézoomer</translation>
    </message>
    <message>
        <source>Keep everything in view</source>
        <translation>Tout garder visible</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Export the scene</source>
        <translation>Exporter la scène</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Follow nothing</source>
        <translation>Ne rien suivre</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Calques</translation>
    </message>
    <message>
        <source>Switch between 2D and 3D</source>
        <translation>Basculer entre 2D et 3D</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>From a corner</source>
        <translation>De trois quarts</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>De face</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>De côté</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>De dessus</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centre de masse</translation>
    </message>
    <message>
        <source>Add: click in the scene, and drag out the velocity</source>
        <translation>Ajouter&#xa0;: cliquez dans la scène, et faites glisser pour tracer la vitesse</translation>
    </message>
    <message>
        <source>Add a ball</source>
        <translation>Ajouter une balle</translation>
    </message>
    <message>
        <source>Delete the picked body, or else the last</source>
        <translation>Supprimer le corps sélectionné, ou à défaut le dernier</translation>
    </message>
    <message>
        <source>Blow: hold the pointer down in the scene</source>
        <translation>Vent&#xa0;: maintenez le clic dans la scène pour souffler</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Afficheurs</translation>
    </message>
    <message>
        <source>Empty scene</source>
        <translation>Scène vide</translation>
    </message>
    <message>
        <source>Select several parts</source>
        <translation>Sélectionner plusieurs pièces</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
</context>
<context>
    <name>impetus::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Scène</translation>
    </message>
</context>
<context>
    <name>impetus::ScienceView</name>
    <message>
        <source>The science</source>
        <translation>La physique</translation>
    </message>
</context>
<context>
    <name>impetus::StepListController</name>
    <message>
        <source>Step %1 runs its own scene from the start.</source>
        <translation>L’étape %1 joue sa propre scène depuis le début.</translation>
    </message>
    <message>
        <source>Step %1 runs the scene of step %2 from the start.</source>
        <translation>L’étape %1 joue la scène de l’étape %2 depuis le début.</translation>
    </message>
    <message>
        <source>Step %1 continues the run of step %2 from %3.</source>
        <translation>L’étape %1 poursuit la simulation de l’étape %2 à partir de %3.</translation>
    </message>
    <message>
        <source>Changed by this edit: %1</source>
        <translation>Effets de cette modification&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>impetus::SweepPage</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Balayer</translation>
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
        <translation>Reculer d’une image</translation>
    </message>
    <message>
        <source>Previous collision</source>
        <translation>Choc précédent</translation>
    </message>
    <message>
        <source>Next collision</source>
        <translation>Choc suivant</translation>
    </message>
</context>
<context>
    <name>impetus::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>Ligne de temps</translation>
    </message>
    <message>
        <source>Drag to go to any moment. The marks are collisions.</source>
        <translation>Faites glisser pour aller à n’importe quel instant. Les repères sont les chocs.</translation>
    </message>
    <message>
        <source>Drag to go to any moment. The marks above are collisions. Point at a mark below to read its event.</source>
        <translation>Faites glisser pour aller à n’importe quel instant. Les repères du haut sont les chocs. Pointez un repère du bas pour lire son événement.</translation>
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
        <translation>Lecture</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>réelle&#xa0;: %1</translation>
    </message>
</context>
</TS>
