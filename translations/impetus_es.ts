<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>BodyPropertiesPanel</name>
    <message>
        <source>Start of</source>
        <translation>Inicio de</translation>
    </message>
</context>
<context>
    <name>ChartDialog</name>
    <message>
        <source>Chart</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>Ver&amp;tical</translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation>H&amp;orizontal</translation>
    </message>
</context>
<context>
    <name>CheckCard</name>
    <message>
        <source>Theory</source>
        <translation>Teoría</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Este ensayo</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferencia</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>This is the right choice</source>
        <translation>Esta es la opción correcta</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Opción</translation>
    </message>
    <message>
        <source>Delete this choice</source>
        <translation>Eliminar esta opción</translation>
    </message>
    <message>
        <source>Reply to a pupil who picks it</source>
        <translation>Comentario para quien la elija</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>## Soft balls</source>
        <translation>## Bolas blandas</translation>
    </message>
    <message>
        <source>## The equations</source>
        <translation>## Las ecuaciones</translation>
    </message>
    <message>
        <source>## What happens</source>
        <translation>## Qué ocurre</translation>
    </message>
    <message>
        <source>## What the checks test</source>
        <translation>## Qué se comprueba</translation>
    </message>
    <message>
        <source>## What the model leaves out</source>
        <translation>## Qué deja fuera el modelo</translation>
    </message>
    <message>
        <source>**Drawn heights.** The balls’ places on the screen are turned back into metres, and compared with the model’s.</source>
        <translation>**Alturas dibujadas.** Las posiciones de las bolas en la pantalla se convierten de nuevo en metros y se comparan con las del modelo.</translation>
    </message>
    <message>
        <source>**Energy + losses − work.** Each collision books its own loss, and a setting that you change during the run books its work. The sum must stay as it began.</source>
        <translation>**Energía + pérdidas − trabajo.** Cada choque anota su propia pérdida, y cada ajuste que cambias durante el ensayo anota su trabajo. La suma debe mantener su valor inicial.</translation>
    </message>
    <message>
        <source>**Energy kept, or never gained.** The total is compared with *mgh*, summed over the balls.</source>
        <translation>**La energía se conserva, o nunca aumenta.** El total se compara con la suma de *mgh* de todas las bolas.</translation>
    </message>
    <message>
        <source>**First impact and launch speed.** The run finds each collision from the balls’ motion alone. The formulas above are worked out apart from it, with an allowance for the gaps. They hold for hard balls, as long as no ball is hit twice before it passes the blow on.</source>
        <translation>**Primer impacto y rapidez de salida.** El ensayo encuentra cada choque solo a partir del movimiento de las bolas. Las fórmulas de arriba se calculan aparte, teniendo en cuenta las separaciones. Valen para bolas duras, siempre que ninguna reciba dos golpes antes de transmitir el primero.</translation>
    </message>
    <message>
        <source>A tall stack</source>
        <translation>Una torre alta</translation>
    </message>
    <message>
        <source>At *q* = ⅓ the lower ball stops dead. In a stack of *n* touching balls, each collision multiplies the blow again. With the floor’s restitution *f*:</source>
        <translation>Con *q* = ⅓, la bola de abajo se para en seco. En una torre de *n* bolas en contacto, cada choque vuelve a multiplicar el golpe. Si la restitución del suelo es *f*:</translation>
    </message>
    <message>
        <source>Basketball and tennis ball</source>
        <translation>Balón y pelota de tenis</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Balón de baloncesto</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Plastilina</translation>
    </message>
    <message>
        <source>Every collision keeps the momentum. The restitution *e* is the speed at which two balls part, divided by the speed at which they met. For two ideal balls (*e* = 1) with the mass ratio *q*, the top ball leaves at</source>
        <translation>Todo choque conserva el momento lineal. El coeficiente de restitución *e* es la rapidez con la que dos bolas se separan, dividida por la rapidez con la que se acercaban. Con dos bolas ideales (*e* = 1) y una razón de masas *q*, la de arriba sale a</translation>
    </message>
    <message>
        <source>Five balls, each a quarter of the mass of the one below. Each collision passes on a faster blow.</source>
        <translation>Cinco bolas, cada una con un cuarto de la masa de la de debajo. Cada choque transmite un golpe más rápido.</translation>
    </message>
    <message>
        <source>If the balls touch as they fall, the top one is already being pushed while the lowest is still squashed on the floor. The collisions overlap in time, and the gain is less than the chain of separate collisions gives. Open a gap of a few centimetres, and it comes back.</source>
        <translation>Si las bolas se tocan al caer, la de arriba ya es empujada cuando la de abajo sigue aplastada contra el suelo. Los choques se solapan en el tiempo, y la ganancia es menor que con una cadena de choques separados. Separa las bolas unos centímetros y la recuperarás.</translation>
    </message>
    <message>
        <source>No energy is made. The heavy ball bounces lower than it would alone, and the light ball takes the difference.</source>
        <translation>No se crea energía. La bola pesada rebota menos de lo que rebotaría sola, y la ligera se lleva la diferencia.</translation>
    </message>
    <message>
        <source>No losses, and a top ball a hundred times lighter: it rises nearly nine times the drop height.</source>
        <translation>Sin pérdidas, y con una bola cien veces más ligera encima: sube casi nueve veces la altura de caída.</translation>
    </message>
    <message>
        <source>Nothing bounces. All the energy of the fall becomes heat.</source>
        <translation>Nada rebota. Toda la energía de la caída se convierte en calor.</translation>
    </message>
    <message>
        <source>On Jupiter</source>
        <translation>En Júpiter</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>En la Luna</translation>
    </message>
    <message>
        <source>Real balls squash, and that takes time. Hertz’s law gives the force for an overlap *δ*, where *E* and *R* combine the stiffness and the radii of the two bodies:</source>
        <translation>Las bolas reales se aplastan, y eso lleva tiempo. La ley de Hertz da la fuerza para un solapamiento *δ*, donde *E* y *R* combinan la rigidez y los radios de los dos cuerpos:</translation>
    </message>
    <message>
        <source>Real rubber</source>
        <translation>Goma real</translation>
    </message>
    <message>
        <source>Soft balls are still squashed on the floor when they meet, so the gain falls short of the ideal one.</source>
        <translation>Las bolas blandas chocan cuando aún están aplastadas contra el suelo, así que la ganancia no llega a la ideal.</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Pelota de tenis</translation>
    </message>
    <message>
        <source>That is 3*V* for two balls, 7*V* for three and 15*V* for four. Some teaching pages print (2*n* − 1)*V*, which is right only up to two balls.</source>
        <translation>Eso da 3*V* con dos bolas, 7*V* con tres y 15*V* con cuatro. Algunas páginas educativas escriben (2*n* − 1)*V*, que solo es correcto hasta dos bolas.</translation>
    </message>
    <message>
        <source>The balls fall together, and all reach the floor at the same speed *V*, at the time *t*, from the drop height *h*:</source>
        <translation>Las bolas caen juntas desde la altura *h*, y todas llegan abajo con la misma rapidez *V*, en el instante *t*:</translation>
    </message>
    <message>
        <source>The lower ball stops dead and hands over all its energy, so the upper one rises four times the drop height.</source>
        <translation>La bola de abajo se para en seco y cede toda su energía, así que la de arriba sube cuatro veces la altura de caída.</translation>
    </message>
    <message>
        <source>The lowest ball bounces first. On its way up it meets the next one, which is still coming down, so the two close at 2*V*. A light ball bounces off a heavy one as it would off a wall that moves towards it: it leaves at 2*V* relative to the heavy ball, which is nearly 3*V* relative to the floor. Three times the speed gives nine times the height.</source>
        <translation>La bola de abajo rebota primero. Al subir se encuentra con la siguiente, que aún baja, así que las dos se acercan a 2*V*. Una bola ligera rebota en una pesada como lo haría en una pared que avanza hacia ella: sale a 2*V* respecto a la bola pesada, que es casi 3*V* respecto al suelo. El triple de rapidez da nueve veces la altura.</translation>
    </message>
    <message>
        <source>The top ball rises (*v*/*V*)² times the drop height, whatever the gravity. With no losses, and each ball far lighter than the one below, the limit is</source>
        <translation>La bola de arriba sube (*v*/*V*)² veces la altura de caída, sea cual sea la gravedad. Sin pérdidas, y si cada bola es mucho más ligera que la de debajo, el límite es</translation>
    </message>
    <message>
        <source>There is no air and no spin, and the balls stay exactly in line; a real top ball often flies off sideways. The restitution does not depend on the speed. The floor is rigid. Soft balls are solid and of one material, and carry no sound waves inside. Bounces lower than a nanometre are cut off, so that the balls come to rest.</source>
        <translation>No hay aire ni rotación, y las bolas se mantienen exactamente alineadas; en la realidad, la de arriba suele salir hacia un lado. La restitución no depende de la rapidez. El suelo es rígido. Las bolas blandas son macizas y de un solo material, y no llevan ondas sonoras en su interior. Los rebotes de menos de un nanómetro se suprimen, para que las bolas lleguen al reposo.</translation>
    </message>
    <message>
        <source>Three to one</source>
        <translation>Tres a uno</translation>
    </message>
    <message>
        <source>Two ideal balls</source>
        <translation>Dos bolas ideales</translation>
    </message>
    <message>
        <source>**Energy** must stay constant, once the heat of mergers and the work of your own changes are counted. **Momentum** and **angular momentum** must stay constant too; a merged body keeps the angular momentum of its parts as spin. The adaptive method must hold the energy to a billionth, a fixed step to a thousandth, and in a crowd to a hundredth.</source>
        <translation>La **energía** debe mantenerse constante, contando el calor de las fusiones y el trabajo de tus propios cambios. El **momento lineal** y el **momento angular** también deben ser constantes; un cuerpo fusionado conserva el momento angular de sus partes en forma de rotación. El método adaptativo debe mantener la energía con un margen de una milmillonésima; un paso fijo, de una milésima, y de una centésima si hay muchos cuerpos.</translation>
    </message>
    <message>
        <source>**Kepler’s third law** is compared with the time that the picked body really takes for its first orbit. The check is left out where other bodies disturb that orbit too much.</source>
        <translation>La **tercera ley de Kepler** se compara con el tiempo que el cuerpo elegido tarda realmente en su primera órbita. La comprobación se omite si otros cuerpos perturban demasiado esa órbita.</translation>
    </message>
    <message>
        <source>A binary star with a planet</source>
        <translation>Estrella binaria con planeta</translation>
    </message>
    <message>
        <source>A comet</source>
        <translation>Un cometa</translation>
    </message>
    <message>
        <source>A disc galaxy</source>
        <translation>Una galaxia de disco</translation>
    </message>
    <message>
        <source>A slingshot</source>
        <translation>Asistencia gravitatoria</translation>
    </message>
    <message>
        <source>A sun and its swarm</source>
        <translation>Un sol y su enjambre</translation>
    </message>
    <message>
        <source>Achilles</source>
        <translation>Aquiles</translation>
    </message>
    <message>
        <source>Aeneas</source>
        <translation>Eneas</translation>
    </message>
    <message>
        <source>All motion is in one plane. Bodies pull as points do: there are no tides, no spin and no relativity. Small bodies are drawn larger than they are, so they may seem to touch when they do not. A merger keeps mass, momentum and volume, and throws out no debris; a bounce loses nothing. A galaxy has no gas, and its dark matter sits in its core.</source>
        <translation>Todo el movimiento ocurre en un plano. Los cuerpos se atraen como si fueran puntos: no hay mareas, rotación ni relatividad. Los cuerpos pequeños se dibujan más grandes de lo que son, así que puede parecer que se tocan cuando no es así. Una fusión conserva la masa, el momento lineal y el volumen, y no lanza fragmentos; en un rebote no se pierde nada. Las galaxias no tienen gas, y su materia oscura está en el núcleo.</translation>
    </message>
    <message>
        <source>An orbit is a fall that keeps missing. The two forces of a pair are equal and opposite, however unequal the masses, so the centre of mass moves in a straight line at a steady speed. The potential energy *U* is zero at infinite distance: a body with a negative total energy is bound.</source>
        <translation>Una órbita es una caída que siempre pasa de largo. Las dos fuerzas de un par son iguales y opuestas, por distintas que sean las masas, así que el centro de masas se mueve en línea recta con rapidez constante. La energía potencial *U* es cero a distancia infinita: un cuerpo con energía total negativa está ligado.</translation>
    </message>
    <message>
        <source>Asteroids that share Jupiter’s orbit stay near 60° ahead of it or behind, and never catch it up.</source>
        <translation>Los asteroides que comparten la órbita de Júpiter se mantienen unos 60° por delante o por detrás, y nunca lo alcanzan.</translation>
    </message>
    <message>
        <source>At a distance *r* from a large mass *M*, these are the speeds for a circle and for escape:</source>
        <translation>A una distancia *r* de una gran masa *M*, estas son la velocidad de la órbita circular y la de escape:</translation>
    </message>
    <message>
        <source>Burrau’s three bodies</source>
        <translation>Los tres cuerpos de Burrau</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Euler’s spiral</source>
        <translation>La espiral de Euler</translation>
    </message>
    <message>
        <source>Every body pulls on every other, along the line between them. The pull grows with both masses and falls with the square of the distance *r*:</source>
        <translation>Cada cuerpo atrae a todos los demás, en la dirección de la recta que los une. La atracción crece con ambas masas y disminuye con el cuadrado de la distancia *r*:</translation>
    </message>
    <message>
        <source>For three bodies or more there is no general formula, and the motion is often chaotic. It has to be computed in steps. Euler’s method moves each body along its tangent, which always lands outside the orbit, so the energy creeps up. Leapfrog and the semi-implicit method wobble around the true energy but do not drift. The adaptive method shortens its steps in close encounters, and errs by no more than rounding.</source>
        <translation>Para tres cuerpos o más no hay una fórmula general, y el movimiento suele ser caótico. Hay que calcularlo paso a paso. El método de Euler mueve cada cuerpo por su tangente, que siempre acaba fuera de la órbita, así que la energía va subiendo. El método leapfrog y el semiimplícito oscilan en torno a la energía verdadera, pero no se alejan de ella. El método adaptativo acorta sus pasos en los encuentros cercanos, y su error no supera el de redondeo.</translation>
    </message>
    <message>
        <source>Hektor</source>
        <translation>Héctor</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Júpiter</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Marte</translation>
    </message>
    <message>
        <source>Masses of 3, 4 and 5 start at rest on a 3–4–5 triangle. After a long dance, one is thrown out for good.</source>
        <translation>Masas de 3, 4 y 5 parten del reposo en un triángulo 3–4–5. Tras un largo baile, una sale despedida para siempre.</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Mercurio</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>Neptuno</translation>
    </message>
    <message>
        <source>No two stars hit each other, yet the tides draw out long tails.</source>
        <translation>Ninguna estrella choca con otra, pero las mareas arrancan largas colas.</translation>
    </message>
    <message>
        <source>Patroclus</source>
        <translation>Patroclo</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planeta</translation>
    </message>
    <message>
        <source>Planets form</source>
        <translation>Formación de planetas</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturno</translation>
    </message>
    <message>
        <source>Star A</source>
        <translation>Estrella A</translation>
    </message>
    <message>
        <source>Star B</source>
        <translation>Estrella B</translation>
    </message>
    <message>
        <source>Sun and Earth</source>
        <translation>Sol y Tierra</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Sun, Earth and Moon</source>
        <translation>Sol, Tierra y Luna</translation>
    </message>
    <message>
        <source>Swollen planetesimals merge where they touch, until a few planets are left.</source>
        <translation>Unos planetesimales agrandados se fusionan al tocarse, hasta que quedan unos pocos planetas.</translation>
    </message>
    <message>
        <source>Ten thousand stars, each pulled by all the others. Spiral arms come and go by themselves.</source>
        <translation>Diez mil estrellas, cada una atraída por todas las demás. Los brazos espirales aparecen y desaparecen solos.</translation>
    </message>
    <message>
        <source>The Earth falls towards the Sun all year, and keeps missing it. Drag the tip of its arrow.</source>
        <translation>La Tierra cae hacia el Sol todo el año, y siempre pasa de largo. Arrastra la punta de su flecha.</translation>
    </message>
    <message>
        <source>The figure-eight</source>
        <translation>La órbita en ocho</translation>
    </message>
    <message>
        <source>The planets on 1 January 2000, from JPL’s mean elements, laid flat. Zoom out for Saturn, Uranus and Neptune.</source>
        <translation>Los planetas el 1 de enero de 2000, según los elementos medios del JPL, en un plano. Aleja la vista para ver Saturno, Urano y Neptuno.</translation>
    </message>
    <message>
        <source>The probe passes just behind Jupiter, and leaves faster than it came. Where did the energy come from?</source>
        <translation>La sonda pasa justo por detrás de Júpiter y se va más rápido de lo que llegó. ¿De dónde salió la energía?</translation>
    </message>
    <message>
        <source>The simplest method gains energy at every step, and the checks fail. Try the others with the same step.</source>
        <translation>El método más simple gana energía en cada paso, y las comprobaciones fallan. Prueba los otros con el mismo paso.</translation>
    </message>
    <message>
        <source>The solar system</source>
        <translation>El sistema solar</translation>
    </message>
    <message>
        <source>The view travels with the Earth. Double-click the background to see the whole orbit around the Sun.</source>
        <translation>La vista viaja con la Tierra. Haz doble clic en el fondo para ver toda la órbita alrededor del Sol.</translation>
    </message>
    <message>
        <source>Three equal masses chase each other along one curve, once in 6.326 s. Moore found it in 1993.</source>
        <translation>Tres masas iguales se persiguen por una misma curva, una vuelta cada 6,326 s. Moore la descubrió en 1993.</translation>
    </message>
    <message>
        <source>Trojans</source>
        <translation>Troyanos</translation>
    </message>
    <message>
        <source>Two bodies alone follow ellipses, with their centre of mass at a focus. That is Kepler’s first law. The line between them sweeps out equal areas in equal times, because their angular momentum is constant: his second. His third gives the period *T* from the semi-major axis *a*:</source>
        <translation>Dos cuerpos aislados describen elipses, con su centro de masas en un foco. Es la primera ley de Kepler. La línea que los une barre áreas iguales en tiempos iguales, porque su momento angular es constante: es la segunda. La tercera da el periodo *T* a partir del semieje mayor *a*:</translation>
    </message>
    <message>
        <source>Two galaxies collide</source>
        <translation>Choque de dos galaxias</translation>
    </message>
    <message>
        <source>Two stars circle their centre of mass, and a planet circles them both.</source>
        <translation>Dos estrellas giran en torno a su centro de masas, y un planeta gira en torno a ambas.</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>Urano</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>Venus</translation>
    </message>
    <message>
        <source>## Momentum and energy do not decide it</source>
        <translation>## El momento lineal y la energía no bastan</translation>
    </message>
    <message>
        <source>**Energy** plus what was lost to collisions, the air and snapping strings must stay constant. **Momentum** along the row must be the same after each collision as before it, apart from the impulse that the strings give when the balls meet off the bottom.</source>
        <translation>La **energía**, más lo perdido en los choques, en el aire y en los tirones de los hilos, debe mantenerse constante. El **momento lineal** a lo largo de la fila debe ser igual antes y después de cada choque, salvo por el impulso que dan los hilos cuando las bolas chocan fuera del punto más bajo.</translation>
    </message>
    <message>
        <source>A ball on a string of length *L*, with air damping *b*, obeys this at any angle:</source>
        <translation>Una bola colgada de un hilo de longitud *L*, con amortiguamiento del aire *b*, cumple esto para cualquier ángulo:</translation>
    </message>
    <message>
        <source>A contact between steel balls then lasts about 80 µs, and the next begins before it ends. A wave of compression crosses the row. Five touching balls leave at −0.071, −0.030, −0.015, 0.127 and 0.989 of the incoming speed, which is why a real cradle soon has all its balls swinging.</source>
        <translation>Así, un contacto entre bolas de acero dura unos 80 µs, y el siguiente empieza antes de que termine. Una onda de compresión recorre la fila. Cinco bolas en contacto salen a −0,071; −0,030; −0,015; 0,127 y 0,989 veces la velocidad de llegada. Por eso, en un péndulo de Newton real pronto oscilan todas las bolas.</translation>
    </message>
    <message>
        <source>A heavy first ball</source>
        <translation>Primera bola pesada</translation>
    </message>
    <message>
        <source>A single pendulum, wide</source>
        <translation>Un péndulo, gran amplitud</translation>
    </message>
    <message>
        <source>A string can only pull. Above the pivot it goes slack and the ball falls freely, until the string snaps taut and takes away the speed along it.</source>
        <translation>Un hilo solo puede tirar. Por encima del punto de suspensión se afloja y la bola cae libremente, hasta que el hilo se tensa de golpe y anula la velocidad en su dirección.</translation>
    </message>
    <message>
        <source>At 80° the period is 14% longer than the small-angle formula gives. Lift it above the bar, too.</source>
        <translation>A 80°, el periodo es un 14&#xa0;% mayor que el de la fórmula para ángulos pequeños. Levanta la bola también por encima de la barra.</translation>
    </message>
    <message>
        <source>Each ball is a pendulum. When a moving ball hits an equal one at rest, and nothing is lost, the two swap velocities. In a row, the swap is handed on from ball to ball until the last one has nobody to give it to. Two balls send two such blows, and so two balls leave.</source>
        <translation>Cada bola es un péndulo. Cuando una bola en movimiento choca con otra igual en reposo, y no se pierde nada, las dos intercambian sus velocidades. En una fila, el intercambio pasa de bola en bola hasta la última, que no tiene a quién pasarlo. Dos bolas envían dos golpes así, y por eso salen dos bolas.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Bolas separadas</translation>
    </message>
    <message>
        <source>It is often said that one ball must leave because momentum and energy are both kept. But those are two equations, and five balls have five unknown velocities:</source>
        <translation>Suele decirse que tiene que salir una sola bola porque se conservan el momento lineal y la energía. Pero eso son dos ecuaciones, y cinco bolas tienen cinco velocidades desconocidas:</translation>
    </message>
    <message>
        <source>Its period grows with the amplitude *A*. The exact value is an elliptic integral, which begins like this, with *A* in radians:</source>
        <translation>Su periodo crece con la amplitud *A*. El valor exacto es una integral elíptica, que empieza así, con *A* en radianes:</translation>
    </message>
    <message>
        <source>One ball</source>
        <translation>Una bola</translation>
    </message>
    <message>
        <source>One from each side</source>
        <translation>Una por cada lado</translation>
    </message>
    <message>
        <source>Real balls are soft. Squashed by a depth *δ*, they push with Hertz’s force:</source>
        <translation>Las bolas reales son blandas. Al aplastarse una distancia *δ*, empujan con la fuerza de Hertz:</translation>
    </message>
    <message>
        <source>Real steel</source>
        <translation>Acero real</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Soft, lossy balls share the blow, and soon swing together.</source>
        <translation>Las bolas blandas y con pérdidas se reparten el golpe, y pronto oscilan juntas.</translation>
    </message>
    <message>
        <source>Steel squashes a little, so a wave crosses the row and the first balls rebound. Switch on slow motion.</source>
        <translation>El acero se aplasta un poco, así que una onda recorre la fila y las primeras bolas retroceden. Activa la cámara lenta.</translation>
    </message>
    <message>
        <source>The balls stay in one plane, do not spin, and have no friction between them. The strings have no mass and never tangle, and the frame does not shake. The air’s drag is taken as proportional to the speed. The click is made up to suit the material, and takes no energy of its own.</source>
        <translation>Las bolas se mantienen en un plano, no giran y no hay rozamiento entre ellas. Los hilos no tienen masa ni se enredan, y el soporte no vibra. El arrastre del aire se toma proporcional a la rapidez. El chasquido es un sonido inventado según el material, y no consume energía.</translation>
    </message>
    <message>
        <source>The balls stick and swing off together. Momentum is kept, but four fifths of the energy is lost.</source>
        <translation>Las bolas se pegan y salen juntas. El momento lineal se conserva, pero se pierden cuatro quintos de la energía.</translation>
    </message>
    <message>
        <source>The first ball has twice the mass, so it cannot hand on all its motion in one hit.</source>
        <translation>La primera bola tiene el doble de masa, así que no puede ceder todo su movimiento en un solo golpe.</translation>
    </message>
    <message>
        <source>The two blows pass through each other, and swap sides.</source>
        <translation>Los dos golpes se atraviesan y cambian de lado.</translation>
    </message>
    <message>
        <source>They have endless solutions. With three balls, −⅓, ⅔ and ⅔ of *V* fits as well as 0, 0 and *V*. What picks one is the way in which the blow travels. If each collision is over before the next begins, as with hard balls or with gaps, you get the textbook result.</source>
        <translation>Tienen infinitas soluciones. Con tres bolas, −⅓, ⅔ y ⅔ de *V* sirve igual que 0, 0 y *V*. Lo que decide es cómo viaja el golpe. Si cada choque termina antes de que empiece el siguiente, como con bolas duras o separadas, se obtiene el resultado de los libros de texto.</translation>
    </message>
    <message>
        <source>Three balls</source>
        <translation>Tres bolas</translation>
    </message>
    <message>
        <source>Three swing in, and only two are waiting. Watch the middle ball.</source>
        <translation>Llegan tres, y solo esperan dos. Fíjate en la bola del medio.</translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation>Dos bolas</translation>
    </message>
    <message>
        <source>Where the balls swing as one pendulum would, the **period** is compared with the exact value. For equal, hard, touching balls that lose nothing, **as many must swing out** as swung in, at every collision.</source>
        <translation>Cuando las bolas oscilan como un solo péndulo, el **periodo** se compara con el valor exacto. Con bolas iguales, duras, en contacto y sin pérdidas, en cada choque **deben salir tantas** como llegaron.</translation>
    </message>
    <message>
        <source>With 4 mm between them, the collisions come one after another. Slow it down to count them.</source>
        <translation>Con 4 mm entre las bolas, los choques ocurren uno tras otro. Baja la velocidad de reproducción para contarlos.</translation>
    </message>
    <message>
        <source>**Energy** plus what collisions and friction took, less the work of your own changes, must stay constant. Each collision must keep the **momentum**. The height of the picked ball’s **first bounce** is found from the time between two bounces, and compared with *e*²*h*.</source>
        <translation>La **energía**, más lo que se llevaron los choques y el rozamiento, menos el trabajo de tus propios cambios, debe mantenerse constante. Cada choque debe conservar el **momento lineal**. La altura del **primer rebote** de la bola elegida se obtiene del tiempo entre dos rebotes y se compara con *e*²*h*.</translation>
    </message>
    <message>
        <source>A ball meets one of three times its mass. The total momentum does not change until one hits a wall.</source>
        <translation>Una bola choca con otra del triple de masa. El momento lineal total no cambia hasta que una golpea una pared.</translation>
    </message>
    <message>
        <source>A billiard break</source>
        <translation>Un saque de billar</translation>
    </message>
    <message>
        <source>A collision pushes along the line between the centres, equally on both balls, so it keeps the momentum. The restitution *e* is the speed at which they part, divided by the speed at which they met. A ball that is dropped from a height *h* therefore rises to</source>
        <translation>Un choque empuja por igual a ambas bolas, en la dirección de la recta que une sus centros, así que conserva el momento lineal. El coeficiente de restitución *e* es la rapidez con la que se separan, dividida por la rapidez con la que se acercaban. Por tanto, una bola que se suelta desde una altura *h* sube hasta</translation>
    </message>
    <message>
        <source>A crowd in a gust</source>
        <translation>Muchas bolas y una ráfaga</translation>
    </message>
    <message>
        <source>A dive into water</source>
        <translation>Una zambullida</translation>
    </message>
    <message>
        <source>A football against the wind</source>
        <translation>Un balón contra el viento</translation>
    </message>
    <message>
        <source>A gas</source>
        <translation>Un gas</translation>
    </message>
    <message>
        <source>A glancing collision</source>
        <translation>Un choque oblicuo</translation>
    </message>
    <message>
        <source>A head-on collision</source>
        <translation>Un choque frontal</translation>
    </message>
    <message>
        <source>A lossy ball</source>
        <translation>Una bola con pérdidas</translation>
    </message>
    <message>
        <source>A pile</source>
        <translation>Un montón</translation>
    </message>
    <message>
        <source>A projectile</source>
        <translation>Un proyectil</translation>
    </message>
    <message>
        <source>A wall or another ball pushes just hard enough to keep a ball out. That is the contact force. A bounce takes no time, so it has no arrow.</source>
        <translation>Una pared u otra bola empuja lo justo para que una bola no penetre en ella. Es la fuerza de contacto. Un rebote es instantáneo, así que no tiene flecha.</translation>
    </message>
    <message>
        <source>An atmosphere</source>
        <translation>Una atmósfera</translation>
    </message>
    <message>
        <source>At one speed the drag is the same on both, but it matters ten times as much to the light ball.</source>
        <translation>A igual rapidez, el arrastre es el mismo en las dos, pero afecta diez veces más a la bola ligera.</translation>
    </message>
    <message>
        <source>At the surface, *ρ* is a blend of air and water, by the share of the ball that is under. A ball floats where its buoyancy equals its weight. It falls at a steady speed once the drag makes up the difference:</source>
        <translation>En la superficie, *ρ* es una mezcla de aire y agua, según la fracción sumergida de la bola. Una bola flota donde el empuje iguala su peso. Cae con rapidez constante cuando el arrastre compensa la diferencia:</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation>Pelota de playa</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Ladrillo</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>Movimiento browniano</translation>
    </message>
    <message>
        <source>Collisions keep the speeds spread as Maxwell and Boltzmann found. Drag the corner to squeeze it.</source>
        <translation>Los choques mantienen la distribución de velocidades que hallaron Maxwell y Boltzmann. Arrastra la esquina para comprimir el gas.</translation>
    </message>
    <message>
        <source>Collisions that count out π</source>
        <translation>Choques que calculan π</translation>
    </message>
    <message>
        <source>Constant velocity</source>
        <translation>Velocidad constante</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>Bola blanca</translation>
    </message>
    <message>
        <source>Drag grows with the speed until it equals the weight. Then the ball falls on, with no net force.</source>
        <translation>El arrastre crece con la rapidez hasta igualar el peso. Después la bola sigue cayendo, sin fuerza neta.</translation>
    </message>
    <message>
        <source>Each bounce keeps 80% of the speed, and so 64% of the height. Infinitely many bounces take under 6 s.</source>
        <translation>Cada rebote conserva el 80&#xa0;% de la rapidez y, por tanto, el 64&#xa0;% de la altura. Infinitos rebotes duran menos de 6 s.</translation>
    </message>
    <message>
        <source>Each force on a ball is an arrow. Put them tip to tail and you have the net force, which alone decides the acceleration:</source>
        <translation>Cada fuerza sobre una bola es una flecha. Ponlas una a continuación de otra y tendrás la fuerza neta, la única que decide la aceleración:</translation>
    </message>
    <message>
        <source>Equal sizes get equal buoyancy under water. Only the weights differ.</source>
        <translation>Bajo el agua, a igual tamaño, igual empuje. Solo difieren los pesos.</translation>
    </message>
    <message>
        <source>Float and sink</source>
        <translation>Flotar y hundirse</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Balón de fútbol</translation>
    </message>
    <message>
        <source>For a gas of equal balls without gravity, the **pressure** from the hits on the walls is compared with the formula. It allows for chance, which shrinks as hits add up, and for the walls, since the formula is for a gas without any.</source>
        <translation>En un gas de bolas iguales sin gravedad, la **presión** de los golpes en las paredes se compara con la fórmula. Se deja un margen para el azar, que disminuye al acumularse los golpes, y para las paredes, pues la fórmula es la de un gas sin ellas.</translation>
    </message>
    <message>
        <source>Friction is at most *μ* times the push. A ball that slides on the floor at a speed *v* stops after</source>
        <translation>El rozamiento es como máximo *μ* veces la fuerza normal. Una bola que se desliza por el suelo con rapidez *v* se detiene tras recorrer</translation>
    </message>
    <message>
        <source>Friction slows it evenly. Twice the speed would take four times the distance.</source>
        <translation>El rozamiento la frena de manera uniforme. Con el doble de rapidez recorrería cuatro veces la distancia.</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Grano</translation>
    </message>
    <message>
        <source>Heavy and light in a vacuum</source>
        <translation>Pesada y ligera en el vacío</translation>
    </message>
    <message>
        <source>Heavy and light in air</source>
        <translation>Pesada y ligera en el aire</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Pesada</translation>
    </message>
    <message>
        <source>If gravity were the same force on every ball, the light one would fall faster. It does not.</source>
        <translation>Si la gravedad ejerciera la misma fuerza sobre todas las bolas, la ligera caería más rápido. No es así.</translation>
    </message>
    <message>
        <source>In a fluid of density *ρ*, a ball of radius *r* and volume *V* feels a weight, a drag against its velocity, and a buoyancy:</source>
        <translation>En un fluido de densidad *ρ*, sobre una bola de radio *r* y volumen *V* actúan el peso, un arrastre opuesto a su velocidad y un empuje:</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Ligera</translation>
    </message>
    <message>
        <source>Lossy balls settle into a heap, and come to true rest. Drag one through it.</source>
        <translation>Las bolas con pérdidas se amontonan y quedan en completo reposo. Arrastra una a través del montón.</translation>
    </message>
    <message>
        <source>Many balls that lose nothing are a gas. Whatever their speeds at first, collisions spread them as Maxwell and Boltzmann found. In a plane, *kT* is the mean kinetic energy of a ball:</source>
        <translation>Muchas bolas sin pérdidas forman un gas. Sean cuales sean sus velocidades iniciales, los choques las distribuyen como hallaron Maxwell y Boltzmann. En un plano, *kT* es la energía cinética media de una bola:</translation>
    </message>
    <message>
        <source>Once the picked ball has all but stopped accelerating, its speed is compared with the **terminal speed**. Once it has nearly stopped bobbing, its **floating depth** is compared with Archimedes’ principle.</source>
        <translation>Cuando la bola elegida casi ha dejado de acelerar, su rapidez se compara con la **velocidad terminal**. Cuando casi ha dejado de oscilar en el agua, su **profundidad de flotación** se compara con el principio de Arquímedes.</translation>
    </message>
    <message>
        <source>One ball under gravity</source>
        <translation>Una bola con gravedad</translation>
    </message>
    <message>
        <source>Pick the wind tool above the scene, and hold the pointer down below the balls.</source>
        <translation>Elige la herramienta de viento, encima de la escena, y mantén presionado el puntero debajo de las bolas.</translation>
    </message>
    <message>
        <source>Seen from above. The blow spreads through the rack, one collision at a time.</source>
        <translation>Vista desde arriba. El golpe se propaga por el triángulo, choque a choque.</translation>
    </message>
    <message>
        <source>Sliding to a stop</source>
        <translation>Deslizarse hasta parar</translation>
    </message>
    <message>
        <source>Ten times the weight, but ten times the mass to move: they fall alike.</source>
        <translation>Diez veces el peso, pero diez veces la masa que hay que mover: caen igual.</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Velocidad terminal</translation>
    </message>
    <message>
        <source>The **energy**, with buoyancy and attraction counted as potential energy, must change by just the wind’s work less what drag and collisions took. In a vacuum, every dropped ball must **fall** in the time √(2*h*/*g*).</source>
        <translation>La **energía**, contando el empuje y la atracción como energía potencial, debe cambiar justo en el trabajo del viento menos lo que se llevaron el arrastre y los choques. En el vacío, toda bola que se suelta debe **caer** en el tiempo √(2*h*/*g*).</translation>
    </message>
    <message>
        <source>The balls are hard, stay in one plane and do not spin, so they slide and never roll. There is no air. The restitution is the same at every speed. Balls in a large pile are moved in short steps and not exactly, and may overlap by a hundredth of a radius.</source>
        <translation>Las bolas son duras, se mantienen en un plano y no giran, así que se deslizan y nunca ruedan. No hay aire. La restitución es la misma con cualquier rapidez. Las bolas de un montón grande se mueven en pasos cortos, no de forma exacta, y pueden solaparse una centésima de radio.</translation>
    </message>
    <message>
        <source>The pressure is a force per length of wall. It is *Z* times that of an ideal gas, because the balls cover a share *η* of the area *A*:</source>
        <translation>La presión es una fuerza por unidad de longitud de pared. Es *Z* veces la de un gas ideal, porque las bolas cubren una fracción *η* del área *A*:</translation>
    </message>
    <message>
        <source>The program does not move the balls in small steps and then look for overlaps. It solves these equations for the time at which a ball next reaches a wall or another ball, and jumps there.</source>
        <translation>El programa no mueve las bolas en pasos pequeños para buscar después solapamientos. Despeja de estas ecuaciones el próximo instante en que una bola alcanza una pared u otra bola, y salta hasta él.</translation>
    </message>
    <message>
        <source>The same-force mistake</source>
        <translation>El error de la misma fuerza</translation>
    </message>
    <message>
        <source>The two pulls are equal and opposite, though one ball has five times the mass.</source>
        <translation>Las dos atracciones son iguales y opuestas, aunque una bola tiene cinco veces la masa de la otra.</translation>
    </message>
    <message>
        <source>The velocity (dark arrow) keeps changing. The acceleration (red) never does. Grab the ball and throw it.</source>
        <translation>La velocidad (flecha oscura) cambia sin parar. La aceleración (roja) no cambia nunca. Agarra la bola y lánzala.</translation>
    </message>
    <message>
        <source>The wind is a plain force: drag is still measured against still air. The drag coefficient does not change with speed. The water does not splash, make waves, rise or move along with a ball, so a floating ball bobs for longer than a real one. The balls do not spin, and there is no friction. Balls in a large pile are moved in short steps and not exactly.</source>
        <translation>El viento es una simple fuerza: el arrastre se sigue calculando respecto al aire en reposo. El coeficiente de arrastre no cambia con la rapidez. El agua no salpica, no forma olas, no sube ni acompaña a las bolas, así que una bola que flota oscila más tiempo que una real. Las bolas no giran y no hay rozamiento. Las bolas de un montón grande se mueven en pasos cortos, no de forma exacta.</translation>
    </message>
    <message>
        <source>The wind is the same force on both, so the light ball accelerates three times as fast.</source>
        <translation>El viento ejerce la misma fuerza sobre las dos, así que la bola ligera tiene el triple de aceleración.</translation>
    </message>
    <message>
        <source>Two balls a distance *d* apart attract each other with equal and opposite forces:</source>
        <translation>Dos bolas a una distancia *d* se atraen con fuerzas iguales y opuestas:</translation>
    </message>
    <message>
        <source>Two balls attracting</source>
        <translation>Dos bolas que se atraen</translation>
    </message>
    <message>
        <source>Under gravity a gas thins out with height, yet is equally warm all the way up.</source>
        <translation>Con gravedad, un gas se vuelve menos denso con la altura, pero su temperatura es la misma hasta arriba.</translation>
    </message>
    <message>
        <source>Velocity says how fast the position changes, and acceleration how fast the velocity changes. Between collisions only gravity acts, so every ball has the same acceleration *g*, downwards, even at the top of its flight. Sideways it moves at a steady speed.</source>
        <translation>La velocidad indica lo rápido que cambia la posición, y la aceleración, lo rápido que cambia la velocidad. Entre choques solo actúa la gravedad, así que toda bola tiene la misma aceleración *g*, hacia abajo, incluso en el punto más alto de su vuelo. En horizontal se mueve con rapidez constante.</translation>
    </message>
    <message>
        <source>Watch the arrows as it enters: drag and buoyancy grow, and the net force turns round.</source>
        <translation>Fíjate en las flechas cuando entra: el arrastre y el empuje crecen, y la fuerza neta se invierte.</translation>
    </message>
    <message>
        <source>Weight is proportional to mass, so the mass cancels and all balls fall alike. The wind here is the same force on every ball, so it moves light ones more. Treating gravity like that wind is a classic mistake, and a switch lets you see how wrong the result looks.</source>
        <translation>El peso es proporcional a la masa, así que la masa se cancela y todas las bolas caen igual. Aquí el viento ejerce la misma fuerza sobre todas las bolas, y por eso mueve más a las ligeras. Tratar la gravedad como ese viento es un error clásico, y un interruptor te deja ver lo absurdo del resultado.</translation>
    </message>
    <message>
        <source>Wind on light and heavy</source>
        <translation>Ligera y pesada con viento</translation>
    </message>
    <message>
        <source>With no force there is no acceleration. Only a wall changes the velocity, and only one component of it.</source>
        <translation>Sin fuerza no hay aceleración. Solo una pared cambia la velocidad, y solo una de sus componentes.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>2v is the speed at which they close in, and so the speed at which they part. But the big ball is itself still rising at v.</source>
        <translation>2v es la rapidez con la que se acercan y, por tanto, con la que se separan. Pero la propia bola grande sigue subiendo a v.</translation>
    </message>
    <message>
        <source>A ball is thrown straight up. At the very top it stands still for an instant. What is its acceleration then?</source>
        <translation>Se lanza una bola verticalmente hacia arriba. En el punto más alto se detiene un instante. ¿Cuál es entonces su aceleración?</translation>
    </message>
    <message>
        <source>A ball of {bodies.0.mass} is held {height} above the floor, where gravity is {gravity}. How much potential energy does it have, counted from the floor?</source>
        <translation>Se sostiene una bola de {bodies.0.mass} a {height} del suelo, donde la gravedad es de {gravity}. ¿Cuánta energía potencial tiene respecto al suelo?</translation>
    </message>
    <message>
        <source>A light ball falls through air. The faster it goes, the larger the drag. What does its speed do?</source>
        <translation>Una bola ligera cae en el aire. Cuanto más rápido va, mayor es el arrastre. ¿Qué ocurre con su rapidez?</translation>
    </message>
    <message>
        <source>A lump of clay falls, and does not bounce at all. What becomes of its energy?</source>
        <translation>Un trozo de plastilina cae y no rebota nada. ¿Qué pasa con su energía?</translation>
    </message>
    <message>
        <source>A pendulum is {length} long, and gravity is {gravity}. Its period is the time for one swing there and back. Work it out from T = 2π·√(L/g), or press Play and read it off the chart.</source>
        <translation>Un péndulo mide {length}, y la gravedad es de {gravity}. Su periodo es el tiempo de una oscilación de ida y vuelta. Calcúlalo con T = 2π·√(L/g), o presiona «Iniciar» y léelo en la gráfica.</translation>
    </message>
    <message>
        <source>A program knows only numbers: the centre x of a ball, and its radius, {bodies.0.radius}. The right wall is at x = {width}, and this ball will stick to it. What is x when the ball touches the wall?</source>
        <translation>Un programa solo conoce números: la x del centro de una bola y su radio, {bodies.0.radius}. La pared derecha está en x = {width}, y esta bola se quedará pegada a ella. ¿Cuánto vale x cuando la bola toca la pared?</translation>
    </message>
    <message>
        <source>A real ball does, because it loses energy. This ideal one loses none.</source>
        <translation>Una bola real sí, porque pierde energía. Esta es ideal y no pierde nada.</translation>
    </message>
    <message>
        <source>A simple program moves the ball once in each frame, and then tests for a hit. At 60 frames a second, this ball moves half a metre in each. What will such a program usually find?</source>
        <translation>Un programa sencillo mueve la bola una vez en cada fotograma, y luego comprueba si hay choque. A 60 fotogramas por segundo, esta bola avanza medio metro en cada uno. ¿Qué encontrará normalmente un programa así?</translation>
    </message>
    <message>
        <source>A spiral into the Sun</source>
        <translation>Una espiral hacia el Sol</translation>
    </message>
    <message>
        <source>A steady velocity means no acceleration, and so no net force. This is Newton’s first law.</source>
        <translation>Con velocidad constante no hay aceleración y, por tanto, no hay fuerza neta. Es la primera ley de Newton.</translation>
    </message>
    <message>
        <source>A straight step follows the tangent, and every point of a tangent but one lies outside the circle.</source>
        <translation>Un paso recto sigue la tangente, y todos los puntos de una tangente, salvo uno, están fuera de la circunferencia.</translation>
    </message>
    <message>
        <source>Acceleration says how much the velocity changes in each second. This ball is let go from rest, and accelerates downwards at {gravity}. How fast is it after {until}?</source>
        <translation>La aceleración indica cuánto cambia la velocidad en cada segundo. Esta bola se suelta desde el reposo y acelera hacia abajo a {gravity}. ¿Qué rapidez tiene al cabo de {until}?</translation>
    </message>
    <message>
        <source>All five</source>
        <translation>Las cinco</translation>
    </message>
    <message>
        <source>An ellipse with the Sun at its centre</source>
        <translation>Una elipse con el Sol en el centro</translation>
    </message>
    <message>
        <source>An ellipse with the Sun off centre, at a focus</source>
        <translation>Una elipse con el Sol fuera del centro, en un foco</translation>
    </message>
    <message>
        <source>As high as on Earth</source>
        <translation>Tan alto como en la Tierra</translation>
    </message>
    <message>
        <source>As the drag grows, the net force shrinks, and so does the acceleration. The speed creeps up to a limit: the terminal speed.</source>
        <translation>Al crecer el arrastre, la fuerza neta disminuye, y también la aceleración. La rapidez se acerca poco a poco a un límite: la velocidad terminal.</translation>
    </message>
    <message>
        <source>At 80° the period is 14% longer. The formula is an approximation for small swings; up to 20° it is right to within 1%.</source>
        <translation>A 80°, el periodo es un 14&#xa0;% mayor. La fórmula es una aproximación para oscilaciones pequeñas; hasta 20°, su error es menor del 1&#xa0;%.</translation>
    </message>
    <message>
        <source>At about 2v</source>
        <translation>Aproximadamente 2v</translation>
    </message>
    <message>
        <source>At about 3v</source>
        <translation>Aproximadamente 3v</translation>
    </message>
    <message>
        <source>At about v</source>
        <translation>Aproximadamente v</translation>
    </message>
    <message>
        <source>At about {answer}. Set 0.057·v² equal to m·g, and solve for v.</source>
        <translation>Aproximadamente a {answer}. Iguala 0,057·v² a m·g y despeja v.</translation>
    </message>
    <message>
        <source>At the same speed the drag on both is the same. Which of them does it slow down more?</source>
        <translation>A igual rapidez, el arrastre es el mismo en las dos. ¿A cuál frena más?</translation>
    </message>
    <message>
        <source>Back to the short pendulum, but lifted by {lift_angle}. How does its period compare with that of the small swing?</source>
        <translation>Volvemos al péndulo corto, pero levantado {lift_angle}. ¿Cómo es su periodo, comparado con el de la oscilación pequeña?</translation>
    </message>
    <message>
        <source>Back to true gravity, {gravity}. The heavy ball now has {bodies.1.mass}. Work out its weight, and divide that by its mass. What is its acceleration?</source>
        <translation>Volvemos a la gravedad verdadera, {gravity}. La bola pesada tiene ahora {bodies.1.mass}. Calcula su peso y divídelo por su masa. ¿Cuál es su aceleración?</translation>
    </message>
    <message>
        <source>Be the program. The box is {width} wide. The ball has a radius of {bodies.0.radius} and starts at x = {bodies.0.x}, with {bodies.0.vx} to the right. It bounces without loss. What is its x after {until}?</source>
        <translation>Haz tú de programa. La caja mide {width} de ancho. La bola tiene un radio de {bodies.0.radius} y parte de x = {bodies.0.x}, a {bodies.0.vx} hacia la derecha. Rebota sin pérdidas. ¿Cuánto vale su x al cabo de {until}?</translation>
    </message>
    <message>
        <source>Clay does that, and loses half the energy. Steel keeps its energy.</source>
        <translation>Eso hace la plastilina, y pierde la mitad de la energía. El acero conserva su energía.</translation>
    </message>
    <message>
        <source>Downwards, as large as ever</source>
        <translation>Hacia abajo, con el mismo valor de siempre</translation>
    </message>
    <message>
        <source>Each step ends a little outside the circle, and a little too fast. The errors all have the same sign, so they add up: the planet gains energy that nothing gave it.</source>
        <translation>Cada paso termina un poco fuera de la circunferencia, y con algo de rapidez de más. Todos los errores tienen el mismo signo, así que se acumulan: el planeta gana una energía que nada le ha dado.</translation>
    </message>
    <message>
        <source>Each step still errs outwards. The errors are smaller, but they still add up.</source>
        <translation>Cada paso sigue desviándose hacia fuera. Los errores son menores, pero siguen acumulándose.</translation>
    </message>
    <message>
        <source>Energy is never destroyed. The chart shows only its mechanical forms, and there are others.</source>
        <translation>La energía nunca se destruye. La gráfica solo muestra sus formas mecánicas, y hay otras.</translation>
    </message>
    <message>
        <source>Equal elastic balls swap velocities. The whole cradle is this one swap, repeated from ball to ball: each blow that goes in comes out at the far end.</source>
        <translation>Las bolas elásticas iguales intercambian sus velocidades. Todo el péndulo de Newton es este intercambio, repetido de bola en bola: cada golpe que entra sale por el otro extremo.</translation>
    </message>
    <message>
        <source>Euler’s method is of first order: its error over a given time shrinks only in step with the time step. Sooner or later, the planet still drifts away.</source>
        <translation>El método de Euler es de primer orden: su error en un tiempo dado solo disminuye en proporción al paso de tiempo. Tarde o temprano, el planeta acaba alejándose.</translation>
    </message>
    <message>
        <source>Exactly as high as it started</source>
        <translation>Justo hasta la altura inicial</translation>
    </message>
    <message>
        <source>Four times as high</source>
        <translation>El cuádruple</translation>
    </message>
    <message>
        <source>From the floor</source>
        <translation>Del suelo</translation>
    </message>
    <message>
        <source>From the lower ball</source>
        <translation>De la bola de abajo</translation>
    </message>
    <message>
        <source>Furthest from the Sun</source>
        <translation>En el punto más lejano al Sol</translation>
    </message>
    <message>
        <source>Gravity never pauses. The chart of velocity passes through zero with the same slope as before, and the arrow with the hollow head, the acceleration, does not change.</source>
        <translation>La gravedad nunca se detiene. La gráfica de la velocidad pasa por cero con la misma pendiente que antes, y la flecha de punta hueca, la aceleración, no cambia.</translation>
    </message>
    <message>
        <source>Here the lower ball has three times the mass of the upper one, which will again rise far above its start. Where does the extra energy come from?</source>
        <translation>Aquí la bola de abajo tiene el triple de masa que la de arriba, que volverá a subir muy por encima de su punto de partida. ¿De dónde sale la energía adicional?</translation>
    </message>
    <message>
        <source>Higher than it started</source>
        <translation>Por encima de la altura inicial</translation>
    </message>
    <message>
        <source>How a program finds a hit on a wall</source>
        <translation>Cómo detecta un programa un choque con la pared</translation>
    </message>
    <message>
        <source>How high does the top ball go?</source>
        <translation>¿Hasta dónde sube la bola de arriba?</translation>
    </message>
    <message>
        <source>In a collision without losses, both the momentum and the kinetic energy are kept. Two balls at the same speed carry off exactly what came in of each.</source>
        <translation>En un choque sin pérdidas se conservan el momento lineal y la energía cinética. Dos bolas con la misma rapidez se llevan exactamente lo que llegó de cada magnitud.</translation>
    </message>
    <message>
        <source>Is that because gravity pulls on both with the same force? Here the program really does give both the weight of the heavy ball. What will happen?</source>
        <translation>¿Será porque la gravedad atrae a las dos con la misma fuerza? Aquí el programa les da de verdad a las dos el peso de la bola pesada. ¿Qué ocurrirá?</translation>
    </message>
    <message>
        <source>It bounces back</source>
        <translation>Rebota hacia atrás</translation>
    </message>
    <message>
        <source>It disappears</source>
        <translation>Desaparece</translation>
    </message>
    <message>
        <source>It does fall inwards. But it speeds up as it falls, swings round the Sun and climbs out again. Nothing takes its energy away.</source>
        <translation>Sí cae hacia dentro. Pero gana rapidez al caer, rodea el Sol y vuelve a alejarse. Nada le quita energía.</translation>
    </message>
    <message>
        <source>It does leave the floor more slowly. But the weaker gravity also takes longer to stop it.</source>
        <translation>Sí sale del suelo más despacio. Pero la gravedad, más débil, también tarda más en detenerla.</translation>
    </message>
    <message>
        <source>It gets longer</source>
        <translation>Aumenta</translation>
    </message>
    <message>
        <source>It gets shorter</source>
        <translation>Disminuye</translation>
    </message>
    <message>
        <source>It goes on at half its speed</source>
        <translation>Sigue con la mitad de su rapidez</translation>
    </message>
    <message>
        <source>It grows at first, and then drops again</source>
        <translation>Al principio crece, y luego vuelve a bajar</translation>
    </message>
    <message>
        <source>It grows at first, and then levels off</source>
        <translation>Al principio crece, y luego se estabiliza</translation>
    </message>
    <message>
        <source>It grows steadily all the way down</source>
        <translation>Crece a ritmo constante durante toda la caída</translation>
    </message>
    <message>
        <source>It is a little longer</source>
        <translation>Es un poco mayor</translation>
    </message>
    <message>
        <source>It is about a hundred times slower</source>
        <translation>Es unas cien veces más lenta</translation>
    </message>
    <message>
        <source>It is about ten times slower</source>
        <translation>Es unas diez veces más lenta</translation>
    </message>
    <message>
        <source>It is at {answer}. First find the time of the hit, then reverse vx, and move the ball on for the time that is left.</source>
        <translation>Está en {answer}. Halla primero el instante del choque, luego invierte vx y mueve la bola durante el tiempo que queda.</translation>
    </message>
    <message>
        <source>It is at {answer}. Leapfrog works the same forwards and backwards in time, so its errors swing to and fro and do not add up.</source>
        <translation>Está a {answer}. El método leapfrog funciona igual hacia delante y hacia atrás en el tiempo, así que sus errores oscilan y no se acumulan.</translation>
    </message>
    <message>
        <source>It is at {answer}: the start, plus the velocity times the time. The chart of position is a straight line, and the velocity is its slope.</source>
        <translation>Está en {answer}: la posición inicial más la velocidad por el tiempo. La gráfica de la posición es una recta, y la velocidad es su pendiente.</translation>
    </message>
    <message>
        <source>It is changing from upwards to downwards</source>
        <translation>Pasa de apuntar hacia arriba a apuntar hacia abajo</translation>
    </message>
    <message>
        <source>It is destroyed</source>
        <translation>Se destruye</translation>
    </message>
    <message>
        <source>It is easier to set in motion. But it is also pulled less hard.</source>
        <translation>Es más fácil ponerla en movimiento. Pero también es atraída con menos fuerza.</translation>
    </message>
    <message>
        <source>It is eight times as long</source>
        <translation>Es ocho veces mayor</translation>
    </message>
    <message>
        <source>It is equally fast everywhere</source>
        <translation>Va igual de rápido en todas partes</translation>
    </message>
    <message>
        <source>It is exactly the same</source>
        <translation>Es exactamente igual</translation>
    </message>
    <message>
        <source>It is faster, but only sideways. Downwards, both start from rest.</source>
        <translation>Es más rápida, pero solo en horizontal. En vertical, las dos parten del reposo.</translation>
    </message>
    <message>
        <source>It is pulled harder, as its arrow shows. But it also has more mass to set in motion.</source>
        <translation>Es atraída con más fuerza, como muestra su flecha. Pero también tiene más masa que poner en movimiento.</translation>
    </message>
    <message>
        <source>It is shorter</source>
        <translation>Es menor</translation>
    </message>
    <message>
        <source>It is stored in the clay as potential energy</source>
        <translation>Se almacena en la plastilina como energía potencial</translation>
    </message>
    <message>
        <source>It is the velocity that changes from upwards to downwards. The ball was slowing all the way up, so the acceleration already pointed down.</source>
        <translation>Es la velocidad la que pasa de apuntar hacia arriba a apuntar hacia abajo. La bola frenaba durante toda la subida, así que la aceleración ya apuntaba hacia abajo.</translation>
    </message>
    <message>
        <source>It is {answer}, one radius short of the wall. So the test for a hit is x + radius ≥ width, and not x ≥ width.</source>
        <translation>Vale {answer}, un radio antes de la pared. Por eso la condición de choque es x + radio ≥ ancho, y no x ≥ ancho.</translation>
    </message>
    <message>
        <source>It is {answer}. The period grows with the square root of the length: four times the length gives only twice the period.</source>
        <translation>Es de {answer}. El periodo crece con la raíz cuadrada de la longitud: cuatro veces la longitud solo da el doble de periodo.</translation>
    </message>
    <message>
        <source>It is {answer}. The weight is m·g, so a = m·g/m = g. The mass cancels, and the light ball has just the same acceleration.</source>
        <translation>Es de {answer}. El peso es m·g, así que a = m·g/m = g. La masa se cancela, y la bola ligera tiene exactamente la misma aceleración.</translation>
    </message>
    <message>
        <source>It rises to {answer}. The height goes with the energy, and the energy goes with the square of the speed. So the drop height is multiplied by the restitution twice.</source>
        <translation>Sube hasta {answer}. La altura es proporcional a la energía, y la energía, al cuadrado de la rapidez. Por eso la altura de caída se multiplica dos veces por la restitución.</translation>
    </message>
    <message>
        <source>It rises {answer} times the drop height. Kinetic energy grows with the square of the speed, so three times the speed gives nine times the height. It is a little less, as the big ball does slow down a little.</source>
        <translation>Sube {answer} veces la altura de caída. La energía cinética crece con el cuadrado de la rapidez, así que el triple de rapidez da nueve veces la altura. Es algo menos, porque la bola grande sí se frena un poco.</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>No cambia</translation>
    </message>
    <message>
        <source>It stops</source>
        <translation>Se detiene</translation>
    </message>
    <message>
        <source>It takes {answer}. In years and AU, Kepler’s third law is T² = a³. The outer planet has further to go, and it is also slower.</source>
        <translation>Tarda {answer}. En años y UA, la tercera ley de Kepler es T² = a³. El planeta exterior tiene más camino que recorrer, y además es más lento.</translation>
    </message>
    <message>
        <source>It warms the clay and the floor</source>
        <translation>Calienta la plastilina y el suelo</translation>
    </message>
    <message>
        <source>It would be, if it left the floor as fast as on Earth. But it also lands more slowly.</source>
        <translation>Así sería si saliera del suelo tan rápido como en la Tierra. Pero también llega al suelo más despacio.</translation>
    </message>
    <message>
        <source>It would bounce back off a heavier ball. This one has the same mass.</source>
        <translation>Rebotaría contra una bola más pesada. Esta tiene la misma masa.</translation>
    </message>
    <message>
        <source>It would without air. Here the drag cancels more and more of the weight.</source>
        <translation>Así sería sin aire. Aquí el arrastre compensa una parte cada vez mayor del peso.</translation>
    </message>
    <message>
        <source>Its path is shorter. But the sideways motion takes nothing away from the fall.</source>
        <translation>Su trayectoria es más corta. Pero el movimiento horizontal no le quita nada a la caída.</translation>
    </message>
    <message>
        <source>Its speed is {answer}: the acceleration times the time. Now the chart of velocity is the straight line, and the images of the ball lie ever further apart.</source>
        <translation>Su rapidez es de {answer}: la aceleración por el tiempo. Ahora la recta es la gráfica de la velocidad, y las imágenes de la bola están cada vez más separadas.</translation>
    </message>
    <message>
        <source>Its velocity is zero. But if its acceleration were zero too, the velocity would stay zero and the ball would hang there.</source>
        <translation>Su velocidad es cero. Pero si su aceleración también lo fuera, la velocidad seguiría siendo cero y la bola se quedaría allí suspendida.</translation>
    </message>
    <message>
        <source>Kepler’s three laws</source>
        <translation>Las tres leyes de Kepler</translation>
    </message>
    <message>
        <source>Look at the total in the energy chart. It never changes.</source>
        <translation>Mira el total en la gráfica de la energía. Nunca cambia.</translation>
    </message>
    <message>
        <source>Lower than it started</source>
        <translation>Por debajo de la altura inicial</translation>
    </message>
    <message>
        <source>Lower than on Earth</source>
        <translation>Más bajo que en la Tierra</translation>
    </message>
    <message>
        <source>Lying on the floor, the clay has no potential energy left, and it never springs back.</source>
        <translation>En el suelo, a la plastilina no le queda energía potencial, y nunca recupera su forma.</translation>
    </message>
    <message>
        <source>Make the step ten times shorter, which costs ten times the computing. What happens to the gain in energy?</source>
        <translation>Haz el paso diez veces más corto, lo que exige diez veces más cálculos. ¿Qué pasa con la ganancia de energía?</translation>
    </message>
    <message>
        <source>Motion needs no net force; only a change of motion does. With a net force downwards, the ball would still be speeding up.</source>
        <translation>El movimiento no necesita fuerza neta; solo la necesita un cambio del movimiento. Con una fuerza neta hacia abajo, la bola seguiría ganando rapidez.</translation>
    </message>
    <message>
        <source>Much longer</source>
        <translation>Mucho más</translation>
    </message>
    <message>
        <source>Much shorter</source>
        <translation>Mucho menos</translation>
    </message>
    <message>
        <source>Nearest to the Sun</source>
        <translation>En el punto más cercano al Sol</translation>
    </message>
    <message>
        <source>No. Even with no losses and the lightest of balls, 3v is the limit, which gives nine times the height. To go higher you need a third ball.</source>
        <translation>No. Incluso sin pérdidas y con la más ligera de las bolas, el límite es 3v, que da nueve veces la altura. Para subir más hace falta una tercera bola.</translation>
    </message>
    <message>
        <source>Nothing: it never notices the hit</source>
        <translation>Nada: nunca detecta el choque</translation>
    </message>
    <message>
        <source>Now a ball a hundred times lighter rides on top. Both reach the floor at the speed v. The big one bounces first, and meets the small one on its way down. How fast does the small one leave?</source>
        <translation>Ahora va encima una bola cien veces más ligera. Las dos llegan abajo con rapidez v. La grande rebota primero y se encuentra con la pequeña, que aún baja. ¿Con qué rapidez sale la pequeña?</translation>
    </message>
    <message>
        <source>Now there is air. The two balls have the same size, and the heavy one has ten times the mass. Which lands first?</source>
        <translation>Ahora hay aire. Las dos bolas tienen el mismo tamaño, y la pesada tiene diez veces la masa de la otra. ¿Cuál llega antes al suelo?</translation>
    </message>
    <message>
        <source>One ball flies out, twice as fast</source>
        <translation>Sale una bola, con el doble de rapidez</translation>
    </message>
    <message>
        <source>One ball is dropped. At the same instant another is thrown sideways from the same height. Which lands first?</source>
        <translation>Se deja caer una bola. En el mismo instante se lanza otra en horizontal desde la misma altura. ¿Cuál llega antes al suelo?</translation>
    </message>
    <message>
        <source>One perfectly elastic ball is dropped from {height}. How high does it bounce?</source>
        <translation>Se deja caer una bola perfectamente elástica desde {height}. ¿Hasta dónde rebota?</translation>
    </message>
    <message>
        <source>Only if the hit falls exactly on a frame. Nearly always, it falls between two.</source>
        <translation>Solo si el choque coincide justo con un fotograma. Casi siempre ocurre entre dos.</translation>
    </message>
    <message>
        <source>Potential energy is m·g·h, which is {answer}. It is the work that it took to lift the ball there.</source>
        <translation>La energía potencial es m·g·h, es decir, {answer}. Es el trabajo que hizo falta para subir la bola hasta ahí.</translation>
    </message>
    <message>
        <source>Practically the same</source>
        <translation>Prácticamente lo mismo</translation>
    </message>
    <message>
        <source>Real balls lose some energy in each bounce. Try other mass ratios and restitutions. Can any two balls reach ten times the drop height?</source>
        <translation>Las bolas reales pierden algo de energía en cada rebote. Prueba otras razones de masas y restituciones. ¿Se puede llegar con dos bolas a diez veces la altura de caída?</translation>
    </message>
    <message>
        <source>Reverse both vx and vy</source>
        <translation>Invertir vx y vy</translation>
    </message>
    <message>
        <source>Reverse vx, and keep vy</source>
        <translation>Invertir vx y mantener vy</translation>
    </message>
    <message>
        <source>Reverse vy, and keep vx</source>
        <translation>Invertir vy y mantener vx</translation>
    </message>
    <message>
        <source>Six times as high as on Earth</source>
        <translation>Seis veces más alto que en la Tierra</translation>
    </message>
    <message>
        <source>Spiral inwards</source>
        <translation>Cerrarse en espiral</translation>
    </message>
    <message>
        <source>Spiral outwards</source>
        <translation>Abrirse en espiral</translation>
    </message>
    <message>
        <source>Stay on the circle</source>
        <translation>Mantenerse en la circunferencia</translation>
    </message>
    <message>
        <source>Suppose that the Earth had ten times its mass. How long would a year be?</source>
        <translation>Supón que la Tierra tuviera diez veces su masa. ¿Cuánto duraría un año?</translation>
    </message>
    <message>
        <source>Take a closer look, with gaps between the balls. One ball hits an equal ball at rest. What does the first ball do?</source>
        <translation>Míralo de cerca, con las bolas separadas. Una bola choca con otra igual en reposo. ¿Qué hace la primera?</translation>
    </message>
    <message>
        <source>That could keep the momentum. But a third of the energy would be gone, and steel loses almost none.</source>
        <translation>Así podría conservarse el momento lineal. Pero desaparecería un tercio de la energía, y el acero casi no pierde nada.</translation>
    </message>
    <message>
        <source>That holds well for small angles, where the force grows in step with the angle. At large angles the force falls behind.</source>
        <translation>Eso se cumple bien con ángulos pequeños, donde la fuerza crece en proporción al ángulo. Con ángulos grandes, la fuerza se queda atrás.</translation>
    </message>
    <message>
        <source>That is the rule for the floor and the ceiling. With vx unchanged, the ball would go on through this wall.</source>
        <translation>Esa es la regla para el suelo y el techo. Si vx no cambiara, la bola atravesaría esta pared.</translation>
    </message>
    <message>
        <source>That is true of a bounce off something that stands still. The big ball is coming up to meet it, like a racket.</source>
        <translation>Eso vale para un rebote contra algo que está quieto. La bola grande sube a su encuentro, como una raqueta.</translation>
    </message>
    <message>
        <source>That is true only on a circle. On the way in, the Sun’s pull has a part along the path, and speeds the planet up.</source>
        <translation>Eso solo ocurre en una circunferencia. Al acercarse, la atracción del Sol tiene una componente a lo largo de la trayectoria, que hace ir más rápido al planeta.</translation>
    </message>
    <message>
        <source>That would keep the momentum. But it would need twice the energy that came in.</source>
        <translation>Así se conservaría el momento lineal. Pero haría falta el doble de la energía que llegó.</translation>
    </message>
    <message>
        <source>That would need more energy than the ball had. The floor does not move, so it gives the ball none.</source>
        <translation>Para eso haría falta más energía de la que tenía la bola. El suelo no se mueve, así que no le da ninguna.</translation>
    </message>
    <message>
        <source>The Earth circles the Sun at 1 AU, in one year. This planet circles it at four times that distance. How long does it take? Kepler found that T² grows as a³.</source>
        <translation>La Tierra gira alrededor del Sol a 1 UA, en un año. Este planeta gira a cuatro veces esa distancia. ¿Cuánto tarda en dar una vuelta? Kepler descubrió que T² crece como a³.</translation>
    </message>
    <message>
        <source>The Earth would be ten times as hard to turn, but the Sun would also pull ten times as hard.</source>
        <translation>Costaría diez veces más desviar la Tierra, pero el Sol también la atraería con diez veces más fuerza.</translation>
    </message>
    <message>
        <source>The Sun would pull ten times as hard, but on ten times the mass. The acceleration is the same.</source>
        <translation>El Sol atraería con diez veces más fuerza, pero a una masa diez veces mayor. La aceleración es la misma.</translation>
    </message>
    <message>
        <source>The acceleration points down, so it changes only the downward part of the velocity. The two balls are at the same height at every instant.</source>
        <translation>La aceleración apunta hacia abajo, así que solo cambia la componente vertical de la velocidad. Las dos bolas están a la misma altura en todo instante.</translation>
    </message>
    <message>
        <source>The ball already inside the wall, or beyond it</source>
        <translation>La bola ya dentro de la pared, o más allá</translation>
    </message>
    <message>
        <source>The ball does move faster. But it also has much further to go.</source>
        <translation>La bola sí va más rápido. Pero también tiene mucho más camino que recorrer.</translation>
    </message>
    <message>
        <source>The ball has {bodies.0.mass}, and gravity is {gravity}. The drag on it is about 0.057 N at 1 m/s, and grows with the square of the speed. At what speed does the drag equal the weight?</source>
        <translation>La bola tiene {bodies.0.mass}, y la gravedad es de {gravity}. El arrastre es de unos 0,057 N a 1 m/s, y crece con el cuadrado de la rapidez. ¿A qué rapidez el arrastre iguala el peso?</translation>
    </message>
    <message>
        <source>The ball is now falling at a nearly steady speed. How does the drag compare with its weight?</source>
        <translation>La bola cae ahora con rapidez casi constante. ¿Cómo es el arrastre, comparado con su peso?</translation>
    </message>
    <message>
        <source>The ball just touching the wall</source>
        <translation>La bola justo tocando la pared</translation>
    </message>
    <message>
        <source>The ball leaves the floor with {floor_restitution} times the speed with which it landed. How high will it rise, after a drop of {height}?</source>
        <translation>La bola sale del suelo con {floor_restitution} veces la rapidez con la que llegó. ¿Hasta qué altura subirá tras caer desde {height}?</translation>
    </message>
    <message>
        <source>The ball now has eight times the mass, on the same string. What happens to the period?</source>
        <translation>Ahora la bola tiene una masa ocho veces mayor, con el mismo hilo. ¿Qué pasa con el periodo?</translation>
    </message>
    <message>
        <source>The bounce keeps the same share of m·g·h, whatever g is. Everything takes longer, but the heights are the same.</source>
        <translation>El rebote conserva la misma fracción de m·g·h, valga lo que valga g. Todo tarda más, pero las alturas son las mismas.</translation>
    </message>
    <message>
        <source>The bouncing ball is taken to the Moon, where gravity is a sixth of ours, and dropped from the same height. How high is its first bounce?</source>
        <translation>Llevamos la bola que rebota a la Luna, donde la gravedad es un sexto de la nuestra, y la soltamos desde la misma altura. ¿Cómo será su primer rebote?</translation>
    </message>
    <message>
        <source>The collision creates it</source>
        <translation>La crea el choque</translation>
    </message>
    <message>
        <source>The drag is clearly smaller, or the ball would not move down</source>
        <translation>El arrastre es claramente menor; si no, la bola no bajaría</translation>
    </message>
    <message>
        <source>The drag is larger</source>
        <translation>El arrastre es mayor</translation>
    </message>
    <message>
        <source>The drag must be four times as large. But it grows with the square of the speed.</source>
        <translation>El arrastre tiene que ser cuatro veces mayor. Pero crece con el cuadrado de la rapidez.</translation>
    </message>
    <message>
        <source>The dropped one</source>
        <translation>La que se deja caer</translation>
    </message>
    <message>
        <source>The error of each step is a hundred times smaller. But there are ten times as many steps.</source>
        <translation>El error de cada paso es cien veces menor. Pero hay diez veces más pasos.</translation>
    </message>
    <message>
        <source>The floor pushes hard, but it does not move, so it does no work.</source>
        <translation>El suelo empuja con fuerza, pero no se mueve, así que no realiza trabajo.</translation>
    </message>
    <message>
        <source>The heavier ball is eight times as hard to speed up, but it is also pulled eight times as hard.</source>
        <translation>Cuesta ocho veces más acelerar la bola más pesada, pero también es atraída con ocho veces más fuerza.</translation>
    </message>
    <message>
        <source>The heavier ball is pulled eight times as hard, but it is also eight times as hard to speed up.</source>
        <translation>La bola más pesada es atraída con ocho veces más fuerza, pero también cuesta ocho veces más acelerarla.</translation>
    </message>
    <message>
        <source>The heavy one lands first</source>
        <translation>Llega antes la pesada</translation>
    </message>
    <message>
        <source>The heavy one</source>
        <translation>La pesada</translation>
    </message>
    <message>
        <source>The leapfrog method turns the velocity half before each step and half after it. It costs no more than Euler’s. With steps of a whole day again, how far from the Sun is the Earth after {until}? It starts at 1 AU.</source>
        <translation>El método leapfrog (salto de rana) hace la mitad del giro de la velocidad antes de cada paso y la otra mitad después. No exige más cálculos que el de Euler. De nuevo con pasos de un día entero, ¿a qué distancia del Sol está la Tierra al cabo de {until}? Empieza a 1 UA.</translation>
    </message>
    <message>
        <source>The light one lands first</source>
        <translation>Llega antes la ligera</translation>
    </message>
    <message>
        <source>The light one</source>
        <translation>La ligera</translation>
    </message>
    <message>
        <source>The mass cancels, just as it does in free fall. That is why it is not in the formula.</source>
        <translation>La masa se cancela, igual que en la caída libre. Por eso no aparece en la fórmula.</translation>
    </message>
    <message>
        <source>The ordered motion of the clay becomes disordered motion of its particles: thermal energy. A little leaves as sound.</source>
        <translation>El movimiento ordenado de la plastilina se convierte en movimiento desordenado de sus partículas: energía térmica. Una pequeña parte se va como sonido.</translation>
    </message>
    <message>
        <source>The period is {answer}: the time from one peak of the chart to the next.</source>
        <translation>El periodo es de {answer}: el tiempo entre un máximo de la gráfica y el siguiente.</translation>
    </message>
    <message>
        <source>The planet takes the same time for each of the shaded sectors. Where is it fastest?</source>
        <translation>El planeta tarda lo mismo en cada uno de los sectores sombreados. ¿Dónde va más rápido?</translation>
    </message>
    <message>
        <source>The planet’s mass cancels, as long as it is far below the Sun’s. That is why one law fits all the planets.</source>
        <translation>La masa del planeta se cancela, siempre que sea mucho menor que la del Sol. Por eso una misma ley sirve para todos los planetas.</translation>
    </message>
    <message>
        <source>The pull is inwards, but this method applies it late. Each step first goes straight on, along the tangent.</source>
        <translation>La atracción es hacia dentro, pero este método la aplica tarde. Cada paso avanza primero en línea recta, por la tangente.</translation>
    </message>
    <message>
        <source>The same force gives the same acceleration only to the same mass: a = F/m.</source>
        <translation>La misma fuerza solo da la misma aceleración si la masa es la misma: a = F/m.</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>La misma</translation>
    </message>
    <message>
        <source>The sectors are long there, but thin: the planet covers only a short arc in that time.</source>
        <translation>Allí los sectores son largos, pero estrechos: el planeta solo recorre un arco corto en ese tiempo.</translation>
    </message>
    <message>
        <source>The small ball has left with nearly three times its landing speed. How many times the drop height will it rise?</source>
        <translation>La bola pequeña sale con casi el triple de la rapidez con la que llegó. ¿Cuántas veces la altura de caída subirá?</translation>
    </message>
    <message>
        <source>The string is now {length} long, in place of a quarter of a metre. What is the new period?</source>
        <translation>El hilo mide ahora {length}, en lugar de un cuarto de metro. ¿Cuál es el nuevo periodo?</translation>
    </message>
    <message>
        <source>The test x + radius ≥ width is still true once the ball is beyond the wall. It is only late.</source>
        <translation>La condición x + radio ≥ ancho se sigue cumpliendo cuando la bola ya ha pasado la pared. Solo que llega tarde.</translation>
    </message>
    <message>
        <source>The thrown one</source>
        <translation>La que se lanza</translation>
    </message>
    <message>
        <source>The wall pushes along x only, so only vx changes: vx becomes −vx. The ball leaves at the angle at which it came.</source>
        <translation>La pared solo empuja en la dirección x, así que solo cambia vx: vx pasa a ser −vx. La bola sale con el mismo ángulo con el que llegó.</translation>
    </message>
    <message>
        <source>The way is eight times as long, but the ball is nearly eight times as fast too.</source>
        <translation>El camino es ocho veces más largo, pero la bola también es casi ocho veces más rápida.</translation>
    </message>
    <message>
        <source>Then it would come close to the Sun twice in each orbit. Look at the chart: it does so only once.</source>
        <translation>Entonces se acercaría al Sol dos veces en cada órbita. Mira la gráfica: solo lo hace una vez.</translation>
    </message>
    <message>
        <source>Then the ball would go back the way it came. A smooth wall pushes only at right angles to itself.</source>
        <translation>Entonces la bola volvería por donde vino. Una pared lisa solo empuja en dirección perpendicular a ella.</translation>
    </message>
    <message>
        <source>Then the net force would point up, and the ball would be slowing down.</source>
        <translation>Entonces la fuerza neta apuntaría hacia arriba, y la bola estaría frenando.</translation>
    </message>
    <message>
        <source>These five balls are of clay, and stick together. The first is lifted by {lift_angle}. To what angle will the five swing out?</source>
        <translation>Estas cinco bolas son de plastilina y se quedan pegadas. La primera se levanta {lift_angle}. ¿Hasta qué ángulo subirán las cinco?</translation>
    </message>
    <message>
        <source>They are equal</source>
        <translation>Son iguales</translation>
    </message>
    <message>
        <source>They close in at 2v, so they part at 2v. The big ball hardly slows down and still rises at v. Seen from the floor, the small one has 2v + v = 3v.</source>
        <translation>Se acercan a 2v, así que se separan a 2v. La bola grande apenas se frena y sigue subiendo a v. Vista desde el suelo, la pequeña va a 2v + v = 3v.</translation>
    </message>
    <message>
        <source>They land together again</source>
        <translation>Vuelven a llegar a la vez</translation>
    </message>
    <message>
        <source>They land together</source>
        <translation>Llegan a la vez</translation>
    </message>
    <message>
        <source>They reach {answer}. The momentum is kept but shared by five, so they start with a fifth of the speed and reach about a fifth of the angle. Four fifths of the energy have become heat.</source>
        <translation>Llegan a {answer}. El momento lineal se conserva, pero se reparte entre cinco, así que salen con un quinto de la rapidez y alcanzan cerca de un quinto del ángulo. Cuatro quintos de la energía se han convertido en calor.</translation>
    </message>
    <message>
        <source>They would have to move more slowly to keep the momentum, and would then have too little energy.</source>
        <translation>Tendrían que ir más despacio para conservar el momento lineal, y entonces les faltaría energía.</translation>
    </message>
    <message>
        <source>They would in a vacuum. But the drag depends on size and speed, not on mass, so this time the mass does not cancel.</source>
        <translation>Así sería en el vacío. Pero el arrastre depende del tamaño y de la rapidez, no de la masa, así que esta vez la masa no se cancela.</translation>
    </message>
    <message>
        <source>This ball has the same size, but four times the mass. What is its terminal speed, compared with the first ball’s?</source>
        <translation>Esta bola tiene el mismo tamaño, pero una masa cuatro veces mayor. ¿Cuál es su velocidad terminal, comparada con la de la primera?</translation>
    </message>
    <message>
        <source>This ball is elastic, and meets the right wall at a slant. What must the program do to its velocity?</source>
        <translation>Esta bola es elástica y llega en oblicuo a la pared derecha. ¿Qué debe hacer el programa con su velocidad?</translation>
    </message>
    <message>
        <source>This is Kepler’s first law. The planet comes back to the same place with the same velocity, and the orbit repeats.</source>
        <translation>Es la primera ley de Kepler. El planeta vuelve al mismo lugar con la misma velocidad, y la órbita se repite.</translation>
    </message>
    <message>
        <source>This is Kepler’s second law: the line from the Sun to the planet sweeps out equal areas in equal times. Where that line is short, the planet must move far.</source>
        <translation>Es la segunda ley de Kepler: la línea que une el Sol y el planeta barre áreas iguales en tiempos iguales. Donde esa línea es corta, el planeta tiene que avanzar mucho.</translation>
    </message>
    <message>
        <source>This planet is too slow to stay on a circle around the Sun. What path does it take?</source>
        <translation>Este planeta es demasiado lento para mantenerse en una circunferencia alrededor del Sol. ¿Qué trayectoria sigue?</translation>
    </message>
    <message>
        <source>Three balls move out, more slowly</source>
        <translation>Salen tres bolas, más despacio</translation>
    </message>
    <message>
        <source>Three blows go in, so three come out. The middle ball swings in with one group and out with the other.</source>
        <translation>Entran tres golpes, así que salen tres. La bola del medio llega con un grupo y sale con el otro.</translation>
    </message>
    <message>
        <source>Three of the five balls swing in, and only two are waiting. How many swing out?</source>
        <translation>Llegan tres de las cinco bolas, y solo esperan dos. ¿Cuántas salen?</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Tres</translation>
    </message>
    <message>
        <source>To slow the ball, the drag would have to exceed the weight. But the drag stops growing when the speed does.</source>
        <translation>Para frenar la bola, el arrastre tendría que superar el peso. Pero el arrastre deja de crecer cuando deja de crecer la rapidez.</translation>
    </message>
    <message>
        <source>Try the methods with longer and shorter steps, and watch the total energy. Why is it a good test of a simulation?</source>
        <translation>Prueba los métodos con pasos más largos y más cortos, y observa la energía total. ¿Por qué es una buena forma de comprobar una simulación?</translation>
    </message>
    <message>
        <source>Twice as high</source>
        <translation>El doble</translation>
    </message>
    <message>
        <source>Twice the speed gives four times the drag. A parachute works the other way round: more area gives the same drag at a lower speed.</source>
        <translation>El doble de rapidez da cuatro veces el arrastre. Un paracaídas funciona al revés: más área da el mismo arrastre con menos rapidez.</translation>
    </message>
    <message>
        <source>Two balls at the same speed would carry off only two thirds of the momentum.</source>
        <translation>Dos bolas con la misma rapidez solo se llevarían dos tercios del momento lineal.</translation>
    </message>
    <message>
        <source>Two balls fly out, at the same speed</source>
        <translation>Salen dos bolas, con la misma rapidez</translation>
    </message>
    <message>
        <source>Two balls, of {bodies.0.mass} and {bodies.1.mass}, are let go together in a vacuum. Which lands first?</source>
        <translation>Dos bolas, de {bodies.0.mass} y {bodies.1.mass}, se sueltan a la vez en el vacío. ¿Cuál llega antes al suelo?</translation>
    </message>
    <message>
        <source>Two steel balls swing into three that hang still. What happens at the far end?</source>
        <translation>Dos bolas de acero chocan con tres que cuelgan en reposo. ¿Qué ocurre en el otro extremo?</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Velocity and acceleration</source>
        <translation>Velocidad y aceleración</translation>
    </message>
    <message>
        <source>Velocity says how much the position changes in each second. This ball starts at x = {bodies.0.x}, with a velocity of {bodies.0.vx} to the right. No force acts. What is its x after {until}?</source>
        <translation>La velocidad indica cuánto cambia la posición en cada segundo. Esta bola parte de x = {bodies.0.x}, con una velocidad de {bodies.0.vx} hacia la derecha. No actúa ninguna fuerza. ¿Cuánto vale su x al cabo de {until}?</translation>
    </message>
    <message>
        <source>We know that it must stay constant, even where nobody knows the true orbit. If it drifts, the method is at fault. If it holds, that is a good sign, though not a proof.</source>
        <translation>Sabemos que debe mantenerse constante, incluso cuando nadie conoce la órbita verdadera. Si se desvía, la culpa es del método. Si se mantiene, es buena señal, aunque no una demostración.</translation>
    </message>
    <message>
        <source>What sets a pendulum’s period?</source>
        <translation>¿De qué depende el periodo de un péndulo?</translation>
    </message>
    <message>
        <source>Where does a ball’s energy go?</source>
        <translation>¿Adónde va la energía de una bola?</translation>
    </message>
    <message>
        <source>With equal forces, more mass means less acceleration: a = F/m.</source>
        <translation>Con fuerzas iguales, a más masa, menos aceleración: a = F/m.</translation>
    </message>
    <message>
        <source>With no losses, the ball leaves the floor at the speed v with which it landed, and so climbs back to the same height.</source>
        <translation>Sin pérdidas, la bola sale del suelo con la misma rapidez v con la que llegó, y por eso vuelve a subir a la misma altura.</translation>
    </message>
    <message>
        <source>With the same force, a third of the mass gets three times the acceleration. Real balls do not do that, so their weights cannot be equal.</source>
        <translation>Con la misma fuerza, un tercio de la masa adquiere el triple de aceleración. Las bolas reales no hacen eso, así que sus pesos no pueden ser iguales.</translation>
    </message>
    <message>
        <source>Without air, all bodies fall alike. The next steps show why.</source>
        <translation>Sin aire, todos los cuerpos caen igual. Los siguientes pasos muestran por qué.</translation>
    </message>
    <message>
        <source>Without air, mass makes no difference. Here the drag must balance four times the weight, and that takes more speed.</source>
        <translation>Sin aire, la masa no influye. Aquí el arrastre debe equilibrar un peso cuatro veces mayor, y para eso hace falta más rapidez.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Cero</translation>
    </message>
    <message>
        <source>At this ratio the lower ball stops dead on the floor. The upper one gets the energy of both, which is four times its own, and so rises four times the drop height.</source>
        <translation>Con esta razón de masas, la bola de abajo se para en seco en el suelo. La de arriba recibe la energía de las dos, que es cuatro veces la suya, y sube cuatro veces la altura de caída.</translation>
    </message>
    <message>
        <source>In a galaxy each body stands for millions of stars. Softening spreads it over a length *ε*, which prevents close encounters. Real stars hardly ever have them:</source>
        <translation>En una galaxia, cada cuerpo representa millones de estrellas. El suavizado lo reparte en una longitud *ε*, lo que evita los encuentros cercanos. Las estrellas reales casi nunca los tienen:</translation>
    </message>
    <message>
        <source>No net force means no change of velocity. It does not mean no velocity: a ball at terminal speed goes on falling.</source>
        <translation>Si no hay fuerza neta, la velocidad no cambia. Eso no significa que no haya velocidad: una bola a su velocidad terminal sigue cayendo.</translation>
    </message>
    <message>
        <source>A computer moves a planet in steps. Euler’s method moves it straight ahead for one step, here a day, and turns its velocity by the pull at the place that it has just left. The true orbit is a circle. What will the computed one do?</source>
        <translation>Una computadora mueve un planeta paso a paso. El método de Euler lo mueve en línea recta durante un paso, aquí un día, y gira su velocidad con la atracción del lugar que acaba de dejar. La órbita verdadera es una circunferencia. ¿Qué hará la órbita calculada?</translation>
    </message>
    <message>
        <source>At the same speed the drag on both is the same, but it is a large part of a small weight, and a small part of a large one. It is the air, and not gravity, that makes a feather fall slowly.</source>
        <translation>A igual rapidez, el arrastre es el mismo en las dos, pero es una gran parte de un peso pequeño y una pequeña parte de un peso grande. Es el aire, y no la gravedad, lo que hace que una pluma caiga despacio.</translation>
    </message>
    <message>
        <source>$$ \frac{d^2θ}{dt^2} = −\frac{g}{L} \text{ sin } θ − b \frac{dθ}{dt} $$</source>
        <translation>$$ \frac{d^2θ}{dt^2} = −\frac{g}{L} \text{ sen } θ − b \frac{dθ}{dt} $$</translation>
    </message>
    <message>
        <source>A planet that moves in steps</source>
        <translation>Un planeta que avanza a pasos</translation>
    </message>
    <message>
        <source>Falling through air</source>
        <translation>Caída en el aire</translation>
    </message>
    <message>
        <source>Heavy against light</source>
        <translation>Pesado contra ligero</translation>
    </message>
    <message>
        <source>The outlines show the ball in each frame. The last before the wall is at 3.8 m, so the next would be at 4.3 m: the test comes too late. Impetus works out the moment of the hit beforehand, from t = (width − radius − x) / vx, and goes exactly there. That is why the chart has a sharp corner.</source>
        <translation>Los contornos muestran la bola en cada fotograma. El último antes de la pared está en 3,8 m, así que el siguiente estaría en 4,3 m: la comprobación llega tarde. Impetus calcula de antemano el instante del choque, con t = (ancho − radio − x) / vx, y va exactamente hasta él. Por eso la gráfica tiene un pico agudo.</translation>
    </message>
    <message>
        <source>Two balls swing in</source>
        <translation>Llegan dos bolas</translation>
    </message>
    <message>
        <source>Among hundreds of bodies, each gets steps as short as its own orbit needs, and the energy must hold to a thousandth or better. A comet holds almost none of that energy, and a test particle, with mass 0, holds none. So the **orbital energy** of every light body is checked too: it may change only as far as other bodies disturb its orbit.</source>
        <translation>Entre cientos de cuerpos, cada uno recibe pasos tan cortos como exige su propia órbita, y la energía debe conservarse hasta una milésima o mejor. Un cometa no tiene casi nada de esa energía, y una partícula de prueba, de masa 0, no tiene nada. Por eso se comprueba también la **energía orbital** de cada cuerpo ligero: solo puede cambiar en la medida en que otros cuerpos perturben su órbita.</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Núcleo</translation>
    </message>
    <message>
        <source>The planets and 10,000 asteroids</source>
        <translation>Los planetas y 10 000 asteroides</translation>
    </message>
    <message>
        <source>A ball grazes an equal one at rest. With no losses, they part at a right angle, until one meets a wall.</source>
        <translation>Una bola roza a otra igual en reposo. Sin pérdidas, se separan en ángulo recto, hasta que una golpea una pared.</translation>
    </message>
    <message>
        <source>A geostationary orbit</source>
        <translation>Una órbita geoestacionaria</translation>
    </message>
    <message>
        <source>A grain wanders because the molecules never hit it quite evenly. A lighter one wanders faster.</source>
        <translation>Un grano va de un lado a otro porque las moléculas nunca lo golpean del todo por igual. Uno más ligero se mueve más rápido.</translation>
    </message>
    <message>
        <source>A projectile with and without drag</source>
        <translation>Un proyectil con y sin arrastre</translation>
    </message>
    <message>
        <source>Acceleration of the heavy ball</source>
        <translation>Aceleración (bola pesada)</translation>
    </message>
    <message>
        <source>Acceleration of the light ball</source>
        <translation>Aceleración (bola ligera)</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Puntería</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Todas las bolas</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Angles of the outer balls</source>
        <translation>Ángulos de las bolas de los extremos</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Momento angular</translation>
    </message>
    <message>
        <source>At the same point</source>
        <translation>En el mismo punto</translation>
    </message>
    <message>
        <source>At what angle do two equal balls part after a glancing hit?</source>
        <translation>¿Con qué ángulo se separan dos bolas iguales tras un choque oblicuo?</translation>
    </message>
    <message>
        <source>At what distance does a satellite stay above one point on the Earth?</source>
        <translation>¿A qué distancia se mantiene un satélite sobre un mismo punto de la Tierra?</translation>
    </message>
    <message>
        <source>At which launch angle does a ball fly farthest?</source>
        <translation>¿Con qué ángulo de lanzamiento llega más lejos una bola?</translation>
    </message>
    <message>
        <source>At which mass does the lower ball hand over all its energy?</source>
        <translation>¿Con qué masa cede la bola de abajo toda su energía?</translation>
    </message>
    <message>
        <source>Ball 1 bounces back, and Ball 2 stays</source>
        <translation>La bola 1 rebota hacia atrás y la bola 2 se queda quieta</translation>
    </message>
    <message>
        <source>Ball 1 hits an equal ball at rest, head-on. The balls are perfectly elastic. What happens?</source>
        <translation>La bola 1 choca de frente con otra igual en reposo. Las bolas son perfectamente elásticas. ¿Qué ocurre?</translation>
    </message>
    <message>
        <source>Ball 1 stops, and Ball 2 takes its whole velocity</source>
        <translation>La bola 1 se detiene y la bola 2 se lleva toda su velocidad</translation>
    </message>
    <message>
        <source>Ball 1</source>
        <translation>Bola 1</translation>
    </message>
    <message>
        <source>Ball 2</source>
        <translation>Bola 2</translation>
    </message>
    <message>
        <source>Ball 3</source>
        <translation>Bola 3</translation>
    </message>
    <message>
        <source>Ball 4</source>
        <translation>Bola 4</translation>
    </message>
    <message>
        <source>Body 1</source>
        <translation>Cuerpo 1</translation>
    </message>
    <message>
        <source>Body 2</source>
        <translation>Cuerpo 2</translation>
    </message>
    <message>
        <source>Body 3</source>
        <translation>Cuerpo 3</translation>
    </message>
    <message>
        <source>Both move on, at half the speed</source>
        <translation>Las dos avanzan, con la mitad de la rapidez</translation>
    </message>
    <message>
        <source>Buoyancy on the brick</source>
        <translation>Empuje sobre el ladrillo</translation>
    </message>
    <message>
        <source>Buoyancy on the wood</source>
        <translation>Empuje sobre la madera</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Can a heavier ball hand on all its motion in one hit?</source>
        <translation>¿Puede una bola más pesada ceder todo su movimiento en un solo golpe?</translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation>Bala de cañón</translation>
    </message>
    <message>
        <source>Collisions: what is kept, and what is lost?</source>
        <translation>Choques: ¿qué se conserva y qué se pierde?</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Dardo</translation>
    </message>
    <message>
        <source>Direction of motion</source>
        <translation>Dirección del movimiento</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Distance from Jupiter</source>
        <translation>Distancia a Júpiter</translation>
    </message>
    <message>
        <source>Distance from the Earth’s centre</source>
        <translation>Distancia al centro de la Tierra</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>Distancia al centro</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>Distancia al origen</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Do the other balls of a real cradle stay exactly at rest?</source>
        <translation>En un péndulo de Newton real, ¿quedan las demás bolas en completo reposo?</translation>
    </message>
    <message>
        <source>Does a tiny change at the start decide which body is thrown out?</source>
        <translation>¿Un cambio minúsculo al inicio decide qué cuerpo sale despedido?</translation>
    </message>
    <message>
        <source>Does stronger gravity make the tennis ball rise any higher?</source>
        <translation>¿Sube más la pelota de tenis si la gravedad es más intensa?</translation>
    </message>
    <message>
        <source>Does the cradle still work when the balls do not touch?</source>
        <translation>¿Sigue funcionando el péndulo de Newton si las bolas no se tocan?</translation>
    </message>
    <message>
        <source>Does the heavy ball pull harder than the light one?</source>
        <translation>¿Atrae la bola pesada con más fuerza que la ligera?</translation>
    </message>
    <message>
        <source>Does the period of a pendulum depend on how far it swings?</source>
        <translation>¿Depende el periodo de un péndulo de la amplitud de su oscilación?</translation>
    </message>
    <message>
        <source>Does weaker gravity make the tennis ball rise any higher?</source>
        <translation>¿Sube más la pelota de tenis si la gravedad es más débil?</translation>
    </message>
    <message>
        <source>Drag and a headwind make the path lopsided. The dashed line is the same kick in a vacuum.</source>
        <translation>El arrastre y el viento en contra hacen asimétrica la trayectoria. La línea discontinua es el mismo tiro en el vacío.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastre</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Soltada</translation>
    </message>
    <message>
        <source>Eccentricity of the Moon’s orbit</source>
        <translation>Excentricidad de la órbita de la Luna</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Excentricidad</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Every particle obeys the same law. Click one to see its orbit.</source>
        <translation>Todas las partículas cumplen la misma ley. Haz clic en una para ver su órbita.</translation>
    </message>
    <message>
        <source>Everything is slower. Keep this run, choose the Earth, and compare.</source>
        <translation>Todo es más lento. Conserva este ensayo, elige la Tierra y compara.</translation>
    </message>
    <message>
        <source>Farther</source>
        <translation>Más lejos</translation>
    </message>
    <message>
        <source>Gravity acts downwards only, so both fall alike. Each pair of outlines is level, and the two curves lie on each other.</source>
        <translation>La gravedad solo actúa hacia abajo, así que las dos caen igual. Los contornos de cada par están a la misma altura, y las dos curvas coinciden.</translation>
    </message>
    <message>
        <source>Height of the dart</source>
        <translation>Altura del dardo</translation>
    </message>
    <message>
        <source>Height of the monkey</source>
        <translation>Altura del mono</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>Velocidad horizontal</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>How close to two stars can a planet keep a steady orbit?</source>
        <translation>¿Hasta qué punto puede acercarse un planeta a dos estrellas y mantener una órbita estable?</translation>
    </message>
    <message>
        <source>How do two balls share the momentum in a head-on collision?</source>
        <translation>¿Cómo se reparten dos bolas el momento lineal en un choque frontal?</translation>
    </message>
    <message>
        <source>How does a ball move when no force acts on it?</source>
        <translation>¿Cómo se mueve una bola cuando no actúa ninguna fuerza sobre ella?</translation>
    </message>
    <message>
        <source>How does a swarm of small bodies become a few planets?</source>
        <translation>¿Cómo se convierte un enjambre de cuerpos pequeños en unos pocos planetas?</translation>
    </message>
    <message>
        <source>How does gravity change the way a gas fills its box?</source>
        <translation>¿Cómo cambia la gravedad la forma en que un gas llena su caja?</translation>
    </message>
    <message>
        <source>How does the acceleration depend on the force and on the mass?</source>
        <translation>¿Cómo depende la aceleración de la fuerza y de la masa?</translation>
    </message>
    <message>
        <source>How does the height of a bounce depend on the restitution?</source>
        <translation>¿Cómo depende la altura de un rebote del coeficiente de restitución?</translation>
    </message>
    <message>
        <source>How does the length of a planet’s year grow with its distance?</source>
        <translation>¿Cómo crece la duración del año de un planeta con su distancia?</translation>
    </message>
    <message>
        <source>How does the length of a year depend on the size of the orbit?</source>
        <translation>¿Cómo depende la duración del año del tamaño de la órbita?</translation>
    </message>
    <message>
        <source>How does the stopping distance depend on the speed?</source>
        <translation>¿Cómo depende la distancia de frenado de la rapidez?</translation>
    </message>
    <message>
        <source>How far away can the Moon be before the Sun takes it from the Earth?</source>
        <translation>¿Hasta qué distancia puede estar la Luna sin que el Sol se la quite a la Tierra?</translation>
    </message>
    <message>
        <source>How far does a headwind shorten a kick?</source>
        <translation>¿Cuánto acorta un tiro el viento en contra?</translation>
    </message>
    <message>
        <source>How fast must a cannonball be to miss the Earth for ever?</source>
        <translation>¿Qué rapidez necesita una bala de cañón para no llegar nunca al suelo?</translation>
    </message>
    <message>
        <source>How high does the tennis ball go when both balls fall together?</source>
        <translation>¿A qué altura sube la pelota de tenis cuando cae junto con el balón?</translation>
    </message>
    <message>
        <source>How large a nudge does the figure-eight survive?</source>
        <translation>¿Qué perturbación puede resistir la órbita en ocho?</translation>
    </message>
    <message>
        <source>How many collisions are there before the heavy ball escapes?</source>
        <translation>¿Cuántos choques hay antes de que escape la bola pesada?</translation>
    </message>
    <message>
        <source>How much does each further ball add to the rise of the top one?</source>
        <translation>¿Cuánto añade cada bola adicional a la subida de la de arriba?</translation>
    </message>
    <message>
        <source>How much energy does each method of stepping invent?</source>
        <translation>¿Cuánta energía se inventa cada método de cálculo paso a paso?</translation>
    </message>
    <message>
        <source>How much of its energy does the cue ball keep in a break?</source>
        <translation>¿Qué parte de su energía conserva la bola blanca en el saque?</translation>
    </message>
    <message>
        <source>How much of the energy is left when the balls stick together?</source>
        <translation>¿Qué parte de la energía queda cuando las bolas se pegan?</translation>
    </message>
    <message>
        <source>How much speed can a probe gain by passing a planet?</source>
        <translation>¿Cuánta rapidez puede ganar una sonda al pasar junto a un planeta?</translation>
    </message>
    <message>
        <source>In a vacuum, does a heavier ball fall faster?</source>
        <translation>En el vacío, ¿cae más rápido una bola más pesada?</translation>
    </message>
    <message>
        <source>Is there a limit to how high a very light top ball can rise?</source>
        <translation>¿Tiene un límite la altura que alcanza la bola de arriba si es muy ligera?</translation>
    </message>
    <message>
        <source>It flies {answer}. The fall alone sets the time, t = √(2h/g). Sideways, the ball keeps its velocity for all that time.</source>
        <translation>Avanza {answer}. El tiempo solo depende de la caída: t = √(2h/g). En horizontal, la bola mantiene su velocidad todo ese tiempo.</translation>
    </message>
    <message>
        <source>It is faster, but all its extra speed is sideways. Downwards, both start from rest.</source>
        <translation>Va más rápido, pero toda su velocidad adicional es horizontal. En vertical, las dos parten del reposo.</translation>
    </message>
    <message>
        <source>It is slower sideways, but it also stays in the air for longer.</source>
        <translation>Va más despacio en horizontal, pero también está más tiempo en el aire.</translation>
    </message>
    <message>
        <source>It is {answer}. At the top only the vertical velocity is zero. The horizontal one never changes in flight.</source>
        <translation>Es de {answer}. En el punto más alto solo es cero la velocidad vertical. La horizontal no cambia durante el vuelo.</translation>
    </message>
    <message>
        <source>It is {answer}. Ball 2 carries off more momentum than there was in all, so Ball 1 must go backwards to keep the total.</source>
        <translation>Es de {answer}. La bola 2 se lleva más momento lineal del que había en total, así que la bola 1 debe retroceder para que el total se conserve.</translation>
    </message>
    <message>
        <source>It spends most of its time far away, and whips round the Sun. Each shaded sector takes the same time.</source>
        <translation>Pasa casi todo el tiempo lejos, y rodea el Sol a toda velocidad. Tarda lo mismo en cada sector sombreado.</translation>
    </message>
    <message>
        <source>It stays in the air for longer, but it is also slower sideways.</source>
        <translation>Está más tiempo en el aire, pero también va más despacio en horizontal.</translation>
    </message>
    <message>
        <source>Its path is shorter. But the thrown ball covers the extra distance sideways, and that does not slow its fall.</source>
        <translation>Su trayectoria es más corta. Pero la bola lanzada recorre la distancia adicional en horizontal, y eso no frena su caída.</translation>
    </message>
    <message>
        <source>Kinetic energy against position</source>
        <translation>Energía cinética frente a posición</translation>
    </message>
    <message>
        <source>Kinetic energy of each ball</source>
        <translation>Energía cinética de cada bola</translation>
    </message>
    <message>
        <source>Kinetic energy of the lower ball</source>
        <translation>E. cinética (bola inferior)</translation>
    </message>
    <message>
        <source>Kinetic energy of the upper ball</source>
        <translation>E. cinética (bola superior)</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energía cinética</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Ángulo de lanzamiento</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Rapidez de salida</translation>
    </message>
    <message>
        <source>Left ball lifted by</source>
        <translation>Ángulo (bola izq.)</translation>
    </message>
    <message>
        <source>Left ball</source>
        <translation>Bola izquierda</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Lower ball</source>
        <translation>Bola inferior</translation>
    </message>
    <message>
        <source>Mass of Jupiter</source>
        <translation>Masa de Júpiter</translation>
    </message>
    <message>
        <source>Mass of the Sun</source>
        <translation>Masa del Sol</translation>
    </message>
    <message>
        <source>Mass of the first ball</source>
        <translation>Masa (primera bola)</translation>
    </message>
    <message>
        <source>Mass of the galaxies</source>
        <translation>Masa de las galaxias</translation>
    </message>
    <message>
        <source>Mass of the galaxy</source>
        <translation>Masa de la galaxia</translation>
    </message>
    <message>
        <source>Mass of the grain</source>
        <translation>Masa del grano</translation>
    </message>
    <message>
        <source>Mass of the heavy ball</source>
        <translation>Masa (bola pesada)</translation>
    </message>
    <message>
        <source>Mass of the light ball</source>
        <translation>Masa (bola ligera)</translation>
    </message>
    <message>
        <source>Mass of the tennis ball</source>
        <translation>Masa (pelota de tenis)</translation>
    </message>
    <message>
        <source>Mass of the upper ball</source>
        <translation>Masa (bola superior)</translation>
    </message>
    <message>
        <source>Mass of the wooden ball</source>
        <translation>Masa (bola de madera)</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Mergers</source>
        <translation>Fusiones</translation>
    </message>
    <message>
        <source>Momentum and energy both pass along the row. Drag a ball to lift it yourself.</source>
        <translation>Tanto el momento lineal como la energía se transmiten por la fila. Arrastra una bola para levantarla tú.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momento lineal</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Mono</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>Más cerca</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Fuerza neta</translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation>El cañón de Newton</translation>
    </message>
    <message>
        <source>Now the ball is launched from the ground, with {bodies.0.vx} sideways and {bodies.0.vy} upwards. What is its speed at the top of its path?</source>
        <translation>Ahora la bola se lanza desde el suelo, a {bodies.0.vx} en horizontal y {bodies.0.vy} hacia arriba. ¿Cuál es su rapidez en el punto más alto de la trayectoria?</translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation>Número de choques</translation>
    </message>
    <message>
        <source>Number of mergers</source>
        <translation>Número de fusiones</translation>
    </message>
    <message>
        <source>One ball at twice the speed would carry the same momentum, but twice the energy.</source>
        <translation>Una sola bola con el doble de rapidez llevaría el mismo momento lineal, pero el doble de energía.</translation>
    </message>
    <message>
        <source>One ball is dropped. At the same moment and from the same height, the other is thrown sideways at {bodies.1.vx}. Which lands first?</source>
        <translation>Se deja caer una bola. En el mismo instante y desde la misma altura, se lanza la otra en horizontal a {bodies.1.vx}. ¿Cuál llega antes al suelo?</translation>
    </message>
    <message>
        <source>One swing is one year</source>
        <translation>Una oscilación es un año</translation>
    </message>
    <message>
        <source>One velocity against the other</source>
        <translation>Una velocidad frente a la otra</translation>
    </message>
    <message>
        <source>Only a swap of the velocities keeps both the momentum and the kinetic energy. The total momentum is the level line in the chart.</source>
        <translation>Solo un intercambio de velocidades conserva a la vez el momento lineal y la energía cinética. El momento lineal total es la línea horizontal de la gráfica.</translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation>Periodo orbital</translation>
    </message>
    <message>
        <source>Path of the grain</source>
        <translation>Trayectoria del grano</translation>
    </message>
    <message>
        <source>Position of the satellite</source>
        <translation>Posición del satélite</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Pressure on the walls</source>
        <translation>Presión en las paredes</translation>
    </message>
    <message>
        <source>Projectiles: two motions at once</source>
        <translation>Proyectiles: dos movimientos a la vez</translation>
    </message>
    <message>
        <source>Pull on Ball 1</source>
        <translation>Atracción sobre la bola 1</translation>
    </message>
    <message>
        <source>Pull on Ball 2</source>
        <translation>Atracción sobre la bola 2</translation>
    </message>
    <message>
        <source>Pull on each ball</source>
        <translation>Atracción sobre cada bola</translation>
    </message>
    <message>
        <source>Radius of the grain</source>
        <translation>Radio del grano</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>Right ball lifted by</source>
        <translation>Ángulo (bola der.)</translation>
    </message>
    <message>
        <source>Right ball</source>
        <translation>Bola derecha</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satélite</translation>
    </message>
    <message>
        <source>Seen from above the North Pole. The Earth turns once in 23.93 h, and the dashed line stands straight up from one town on the equator.</source>
        <translation>Vista desde encima del polo norte. La Tierra da una vuelta en 23,93 h, y la línea discontinua es la vertical de una ciudad del ecuador.</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>Semieje mayor</translation>
    </message>
    <message>
        <source>Sideways momentum</source>
        <translation>Momento lineal transversal</translation>
    </message>
    <message>
        <source>Size of the Earth’s orbit</source>
        <translation>Órbita de la Tierra</translation>
    </message>
    <message>
        <source>Size of the Moon’s orbit</source>
        <translation>Órbita de la Luna</translation>
    </message>
    <message>
        <source>Size of the orbit</source>
        <translation>Tamaño de la órbita</translation>
    </message>
    <message>
        <source>Size of the planet’s orbit</source>
        <translation>Órbita del planeta</translation>
    </message>
    <message>
        <source>Speed and distance</source>
        <translation>Rapidez y distancia</translation>
    </message>
    <message>
        <source>Speed of the cue ball</source>
        <translation>Rapidez (bola blanca)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Starting height</source>
        <translation>Altura inicial</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Rapidez inicial</translation>
    </message>
    <message>
        <source>Steady sideways, falling all the while. Keep a run (Ctrl+K), change the angle, and compare the paths.</source>
        <translation>Avanza a ritmo constante mientras cae. Conserva un ensayo (Ctrl+K), cambia el ángulo y compara las trayectorias.</translation>
    </message>
    <message>
        <source>That keeps the momentum, but it loses half the kinetic energy. Elastic balls lose none.</source>
        <translation>Así se conserva el momento lineal, pero se pierde la mitad de la energía cinética. Las bolas elásticas no pierden nada.</translation>
    </message>
    <message>
        <source>The asteroids are test particles: they feel the Sun and the planets, and pull on nothing.</source>
        <translation>Los asteroides son partículas de prueba: sienten el Sol y los planetas, y no atraen nada.</translation>
    </message>
    <message>
        <source>The balls are elastic again. Ball 1 has {bodies.0.mass} and moves at {bodies.0.vx}. Ball 2 has {bodies.1.mass}, and will leave at 1 m/s. What is the velocity of Ball 1 afterwards? To the right is positive.</source>
        <translation>Las bolas vuelven a ser elásticas. La bola 1 tiene {bodies.0.mass} y se mueve a {bodies.0.vx}. La bola 2 tiene {bodies.1.mass} y saldrá a 1 m/s. ¿Cuál es la velocidad de la bola 1 después del choque? El sentido positivo es hacia la derecha.</translation>
    </message>
    <message>
        <source>The balls land faster. Keep this run, choose the Earth, and compare.</source>
        <translation>Llegan al suelo más rápido. Conserva este ensayo, elige la Tierra y compara.</translation>
    </message>
    <message>
        <source>The basketball bounces first, and meets the tennis ball on its way up. The lighter the top ball, the harder it is thrown.</source>
        <translation>El balón rebota primero y, al subir, se encuentra con la pelota de tenis. Cuanto más ligera es la de arriba, más rápido sale despedida.</translation>
    </message>
    <message>
        <source>The dashed line is the same throw in a vacuum. In air the ball comes down more steeply than it went up.</source>
        <translation>La línea discontinua es el mismo lanzamiento en el vacío. En el aire, la bajada de la bola es más empinada que la subida.</translation>
    </message>
    <message>
        <source>The dashed path is a launch at 30°. This ball has the same speed, at 60°. Where will it land?</source>
        <translation>La trayectoria discontinua es un lanzamiento a 30°. Esta bola sale con la misma rapidez, a 60°. ¿Dónde caerá?</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>La bola que se deja caer</translation>
    </message>
    <message>
        <source>The loss is {answer}. Work out ½·m·v² before and after, and subtract. The energy has gone into squashing and warming the balls.</source>
        <translation>Se pierden {answer}. Calcula ½·m·v² antes y después, y resta. La energía se ha empleado en deformar y calentar las bolas.</translation>
    </message>
    <message>
        <source>The momentum is always kept, because the balls push on each other equally hard, in opposite directions, for the same time. The kinetic energy is kept only at a restitution of 1. Otherwise some of it becomes heat.</source>
        <translation>El momento lineal se conserva siempre, porque las bolas se empujan con fuerzas iguales, en sentidos opuestos y durante el mismo tiempo. La energía cinética solo se conserva si el coeficiente de restitución es 1. Si no, una parte se convierte en calor.</translation>
    </message>
    <message>
        <source>The monkey and the hunter</source>
        <translation>El mono y el cazador</translation>
    </message>
    <message>
        <source>The monkey lets go as the dart leaves: where must the hunter aim?</source>
        <translation>El mono se suelta justo cuando sale el dardo: ¿adónde debe apuntar el cazador?</translation>
    </message>
    <message>
        <source>The mountain is far higher than any real one, and there is no air. Keep each run (Ctrl+K), and fire a little faster.</source>
        <translation>La montaña es mucho más alta que cualquiera real, y no hay aire. Conserva cada ensayo (Ctrl+K) y dispara con un poco más de rapidez.</translation>
    </message>
    <message>
        <source>The same collision again: {bodies.0.mass} at {bodies.0.vx} sticks to {bodies.1.mass} at rest. How much kinetic energy is lost?</source>
        <translation>De nuevo el mismo choque: una bola de {bodies.0.mass} a {bodies.0.vx} se pega a otra de {bodies.1.mass} en reposo. ¿Cuánta energía cinética se pierde?</translation>
    </message>
    <message>
        <source>The thrown ball</source>
        <translation>La bola que se lanza</translation>
    </message>
    <message>
        <source>Then the total momentum would change its sign, and nothing outside the balls pushes on them.</source>
        <translation>Entonces el momento lineal total cambiaría de signo, y nada externo empuja a las bolas.</translation>
    </message>
    <message>
        <source>These balls stick together. Ball 1 has {bodies.0.mass} and moves at {bodies.0.vx}. Ball 2 has {bodies.1.mass} and is at rest. How fast do they move afterwards?</source>
        <translation>Estas bolas se quedan pegadas. La bola 1 tiene {bodies.0.mass} y se mueve a {bodies.0.vx}. La bola 2 tiene {bodies.1.mass} y está en reposo. ¿Con qué rapidez se mueven después del choque?</translation>
    </message>
    <message>
        <source>They move at {answer}. The momentum of Ball 1 is now shared by both masses: v = m₁·v₁ / (m₁ + m₂).</source>
        <translation>Se mueven a {answer}. El momento lineal de la bola 1 se reparte ahora entre las dos masas: v = m₁·v₁ / (m₁ + m₂).</translation>
    </message>
    <message>
        <source>This ball leaves at {bodies.0.vx} sideways, and falls 2 m. Gravity is {gravity}. How far does it fly sideways before it lands?</source>
        <translation>Esta bola sale en horizontal a {bodies.0.vx} y cae 2 m. La gravedad es de {gravity}. ¿Qué distancia horizontal recorre antes de llegar al suelo?</translation>
    </message>
    <message>
        <source>Three balls swing in and only two are waiting: how many swing out?</source>
        <translation>Llegan tres bolas y solo esperan dos: ¿cuántas salen?</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>Lanzada</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Energía total</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Momento lineal total</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Trojan</source>
        <translation>Troyano</translation>
    </message>
    <message>
        <source>Try other masses and restitutions with the sliders and Play. Which of the two totals is kept in every collision, and when is the other kept? Say why.</source>
        <translation>Prueba otras masas y restituciones con los deslizadores e «Iniciar». ¿Cuál de los dos totales se conserva en todos los choques, y cuándo se conserva el otro? Explica por qué.</translation>
    </message>
    <message>
        <source>Try several launch angles with the slider and Play. Which one gives the greatest range? Explain why both a flatter and a steeper launch fall short.</source>
        <translation>Prueba varios ángulos de lanzamiento con el deslizador e «Iniciar». ¿Cuál da el mayor alcance? Explica por qué se quedan cortos tanto un lanzamiento más rasante como uno más empinado.</translation>
    </message>
    <message>
        <source>Upper ball</source>
        <translation>Bola superior</translation>
    </message>
    <message>
        <source>Velocities and total momentum</source>
        <translation>Velocidades y momento lineal total</translation>
    </message>
    <message>
        <source>Velocities of the inner balls</source>
        <translation>Velocidades de las bolas interiores</translation>
    </message>
    <message>
        <source>Velocities of the outer balls</source>
        <translation>Velocidades de las bolas de los extremos</translation>
    </message>
    <message>
        <source>Velocities of the stars</source>
        <translation>Velocidades de las estrellas</translation>
    </message>
    <message>
        <source>Velocity against angle</source>
        <translation>Velocidad frente a ángulo</translation>
    </message>
    <message>
        <source>Velocity of Ball 1</source>
        <translation>Velocidad (bola 1)</translation>
    </message>
    <message>
        <source>Velocity of Ball 2</source>
        <translation>Velocidad (bola 2)</translation>
    </message>
    <message>
        <source>Velocity of the fourth ball</source>
        <translation>Velocidad (cuarta bola)</translation>
    </message>
    <message>
        <source>Velocity of the grain</source>
        <translation>Velocidad del grano</translation>
    </message>
    <message>
        <source>Velocity of the heavy ball</source>
        <translation>Velocidad (bola pesada)</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Aceleración vertical</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Velocidad vertical</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>What becomes of two galaxies that pass through each other?</source>
        <translation>¿Qué pasa con dos galaxias que se atraviesan?</translation>
    </message>
    <message>
        <source>What changes while a ball flies, and what stays the same?</source>
        <translation>¿Qué cambia mientras vuela una bola, y qué se mantiene igual?</translation>
    </message>
    <message>
        <source>What happens when a ball swings in from each side at once?</source>
        <translation>¿Qué ocurre si llega una bola por cada lado a la vez?</translation>
    </message>
    <message>
        <source>What keeps a galaxy from falling into its own centre?</source>
        <translation>¿Qué impide que una galaxia caiga hacia su propio centro?</translation>
    </message>
    <message>
        <source>What sets the speed at which a falling ball stops getting faster?</source>
        <translation>¿De qué depende la rapidez a la que una bola que cae deja de acelerar?</translation>
    </message>
    <message>
        <source>What would happen if gravity pulled every ball with the same force?</source>
        <translation>¿Qué pasaría si la gravedad atrajera todas las bolas con la misma fuerza?</translation>
    </message>
    <message>
        <source>When one ball swings in, how many swing out, and how high?</source>
        <translation>Cuando llega una bola, ¿cuántas salen, y hasta qué altura?</translation>
    </message>
    <message>
        <source>Where does the energy go as the balls settle?</source>
        <translation>¿Adónde va la energía mientras las bolas se asientan?</translation>
    </message>
    <message>
        <source>Where does the energy go when nothing bounces?</source>
        <translation>¿Adónde va la energía cuando nada rebota?</translation>
    </message>
    <message>
        <source>Where does the work of the wind end up?</source>
        <translation>¿Adónde va a parar el trabajo del viento?</translation>
    </message>
    <message>
        <source>Where on its orbit is a comet fastest, and what stays the same?</source>
        <translation>¿En qué punto de su órbita va más rápido un cometa, y qué se mantiene igual?</translation>
    </message>
    <message>
        <source>Which asteroids keep pace with Jupiter?</source>
        <translation>¿Qué asteroides van al ritmo de Júpiter?</translation>
    </message>
    <message>
        <source>Which bodies go round the Sun fastest: the near ones or the far ones?</source>
        <translation>¿Qué cuerpos giran más rápido alrededor del Sol: los cercanos o los lejanos?</translation>
    </message>
    <message>
        <source>Which forces stop a ball that dives into water?</source>
        <translation>¿Qué fuerzas detienen una bola que se zambulle en el agua?</translation>
    </message>
    <message>
        <source>Why do rubber balls soon swing all together?</source>
        <translation>¿Por qué las bolas de goma pronto oscilan todas juntas?</translation>
    </message>
    <message>
        <source>Why do the Trojans keep their distance from Jupiter?</source>
        <translation>¿Por qué los troyanos se mantienen a distancia de Júpiter?</translation>
    </message>
    <message>
        <source>Why do two balls swing out, and not one at twice the speed?</source>
        <translation>¿Por qué salen dos bolas, y no una con el doble de rapidez?</translation>
    </message>
    <message>
        <source>Why does a grain in a gas never come to rest?</source>
        <translation>¿Por qué un grano en un gas nunca llega al reposo?</translation>
    </message>
    <message>
        <source>Why does one ball float while another of the same size sinks?</source>
        <translation>¿Por qué una bola flota y otra del mismo tamaño se hunde?</translation>
    </message>
    <message>
        <source>Why does the heavy ball land first in air?</source>
        <translation>¿Por qué en el aire llega antes al suelo la bola pesada?</translation>
    </message>
    <message>
        <source>With a mass ratio of 10000 there are 314 collisions. Try a heavy mass of 100 or 1000000 kg.</source>
        <translation>Con una razón de masas de 10000 hay 314 choques. Prueba con una bola pesada de 100 o 1000000 kg.</translation>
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
        <translation>¿Cómo depende la presión de un gas de la rapidez y el número de sus partículas, y de su volumen?</translation>
    </message>
    <message>
        <source>How much shorter is a throw in air than in a vacuum?</source>
        <translation>¿Cuánto se reduce el alcance de una bola en el aire respecto al vacío?</translation>
    </message>
    <message>
        <source>Size of the Trojan’s orbit</source>
        <translation>Órbita (troyano elegido)</translation>
    </message>
    <message>
        <source>The best angle is 45°. A flatter launch is fast sideways but lands too soon. A steeper one stays up for longer but moves too slowly sideways. The sideways velocity times the flight time is largest when the launch is as fast upwards as sideways.</source>
        <translation>El mejor ángulo es 45°. Un lanzamiento más rasante es rápido en horizontal, pero cae demasiado pronto. Uno más empinado está más tiempo en el aire, pero avanza demasiado despacio en horizontal. El producto de ambos factores es máximo cuando las dos velocidades son iguales.</translation>
    </message>
    <message>
        <source>The dart falls below its line of aim just as far as the monkey falls. So it hits at any speed that gets it there in time, if the aim is straight at the monkey.</source>
        <translation>El dardo cae por debajo de su línea de mira justo lo mismo que cae el mono. Por eso acierta con cualquier rapidez, si se apunta directamente al mono.</translation>
    </message>
    <message>
        <source>The range is the sideways velocity times the flight time, and the flight time is proportional to the upward velocity at the launch. At 30° and 60° the two velocities are only swapped.</source>
        <translation>El alcance es la velocidad horizontal por el tiempo de vuelo, y el tiempo de vuelo es proporcional a la velocidad vertical inicial. A 30° y a 60°, las dos velocidades solo se intercambian.</translation>
    </message>
    <message>
        <source>Fall time of the heavy ball</source>
        <translation>Tiempo de caída de la bola pesada</translation>
    </message>
    <message>
        <source>Fall time of the light ball</source>
        <translation>Tiempo de caída de la bola ligera</translation>
    </message>
    <message>
        <source>Gap between dart and monkey</source>
        <translation>Separación entre dardo y mono</translation>
    </message>
    <message>
        <source>How large a gap do soft balls need for the ideal rise?</source>
        <translation>¿Qué separación necesitan las pelotas blandas para la subida ideal?</translation>
    </message>
    <message>
        <source>Angle of the third ball</source>
        <translation>Ángulo de la tercera bola</translation>
    </message>
    <message>
        <source>Greatest rise so far</source>
        <translation>Mayor subida hasta ahora</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>Aterrizajes</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trayectoria</translation>
    </message>
    <message>
        <source>**Energy** plus what friction, damping and impacts took, less the work of forces, motors and your own changes, must stay constant.</source>
        <translation>La **energía** más lo que se llevaron el rozamiento, el amortiguamiento y los choques, menos el trabajo de fuerzas, motores y cambios propios, debe ser constante.</translation>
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
        <translation>Un bloque de {bodies.0.mass} reposa en una rampa de 30°. La gravedad es {gravity} y el coeficiente de rozamiento estático, {static_friction}. ¿Cuánto vale la fuerza de rozamiento?</translation>
    </message>
    <message>
        <source>A block on a ramp</source>
        <translation>Un bloque en una rampa</translation>
    </message>
    <message>
        <source>A heavy pulley replaces the peg, and the rope turns it. On which side is the tension larger?</source>
        <translation>Una polea pesada sustituye a la clavija, y la cuerda la hace girar. ¿En qué lado es mayor la tensión?</translation>
    </message>
    <message>
        <source>A mass on a spring of stiffness *k* oscillates at its natural frequency, and a force at that frequency drives it hardest:</source>
        <translation>Una masa en un muelle de constante *k* oscila a su frecuencia natural, y una fuerza de esa frecuencia es la que más la excita:</translation>
    </message>
    <message>
        <source>A rigid body moves and turns. The forces on it accelerate its centre of mass, and their torques change its spin. The moment of inertia *I* is to turning what the mass is to moving.</source>
        <translation>Un cuerpo rígido se traslada y gira. Las fuerzas aceleran su centro de masas, y sus momentos cambian su giro. El momento de inercia *I* es al giro lo que la masa a la traslación.</translation>
    </message>
    <message>
        <source>A rolling race</source>
        <translation>Una carrera de rodadura</translation>
    </message>
    <message>
        <source>A round body that rolls without slipping shares its energy between moving and turning. Where a body without friction has the acceleration *a*₀, it has</source>
        <translation>Un cuerpo redondo que rueda sin deslizar reparte su energía entre traslación y giro. Donde un cuerpo sin rozamiento tiene la aceleración *a*₀, él tiene</translation>
    </message>
    <message>
        <source>At which frequency does a small force drive the largest oscillation?</source>
        <translation>¿A qué frecuencia produce una fuerza pequeña la mayor oscilación?</translation>
    </message>
    <message>
        <source>Atwood’s machine</source>
        <translation>La máquina de Atwood</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Bodies do not bend, and they stay in one plane. Ropes, rods and springs have no mass and touch nothing. There is no rolling resistance. A large heap of bodies is moved in short steps and not exactly.</source>
        <translation>Los cuerpos no se deforman y permanecen en un plano. Las cuerdas, varillas y muelles no tienen masa ni tocan nada. No hay resistencia a la rodadura. Un gran montón de cuerpos se mueve en pasos cortos, no de forma exacta.</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Carrito</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguamiento</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Fichas de dominó</translation>
    </message>
    <message>
        <source>Driving frequency</source>
        <translation>Frecuencia impulsora</translation>
    </message>
    <message>
        <source>Each upright domino stores potential energy. It needs only a little to tip over, and releases far more as it falls.</source>
        <translation>Cada ficha en pie almacena energía potencial. Necesita poca para volcar y libera mucha más al caer.</translation>
    </message>
    <message>
        <source>Equal tensions would give no torque, and the pulley would not start to turn.</source>
        <translation>Con tensiones iguales no habría momento, y la polea no empezaría a girar.</translation>
    </message>
    <message>
        <source>Every force on the block is in proportion to its mass, so the mass cancels.</source>
        <translation>Toda fuerza sobre el bloque es proporcional a su masa, así que la masa se cancela.</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>Alargamiento</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Friction doubles, but so does the pull along the ramp.</source>
        <translation>El rozamiento se duplica, pero también la fuerza a lo largo de la rampa.</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>Fuerza de rozamiento</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Aro</translation>
    </message>
    <message>
        <source>How large is the tension in the rope while the masses move?</source>
        <translation>¿Cuánto vale la tensión de la cuerda mientras las masas se mueven?</translation>
    </message>
    <message>
        <source>How much friction holds the block on the ramp?</source>
        <translation>¿Cuánto rozamiento sujeta el bloque en la rampa?</translation>
    </message>
    <message>
        <source>Is the tension the same on both sides of a pulley?</source>
        <translation>¿Es igual la tensión a ambos lados de una polea?</translation>
    </message>
    <message>
        <source>It is {answer}, which just balances the part of the weight along the ramp. The coefficient only sets the most that static friction can give.</source>
        <translation>Vale {answer}, justo lo que equilibra la componente del peso a lo largo de la rampa. El coeficiente solo fija el máximo del rozamiento estático.</translation>
    </message>
    <message>
        <source>It is {answer}. Friction takes μ times the normal force from the part of the weight along the ramp.</source>
        <translation>Vale {answer}. El rozamiento resta μ veces la fuerza normal a la componente del peso a lo largo de la rampa.</translation>
    </message>
    <message>
        <source>It is {answer}. The difference of the weights accelerates the sum of the masses.</source>
        <translation>Vale {answer}. La diferencia de los pesos acelera la suma de las masas.</translation>
    </message>
    <message>
        <source>It is {answer}: more than the lighter weight, which it lifts, and less than the heavier one, which sinks.</source>
        <translation>Vale {answer}: más que el peso menor, que sube, y menos que el mayor, que baja.</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Mayor</translation>
    </message>
    <message>
        <source>Left mass</source>
        <translation>Masa izquierda</translation>
    </message>
    <message>
        <source>Left tension</source>
        <translation>Tensión izquierda</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Loop the loop</source>
        <translation>El rizo</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Rizo</translation>
    </message>
    <message>
        <source>Mass of the hoop</source>
        <translation>Masa del aro</translation>
    </message>
    <message>
        <source>Mass of the pulley</source>
        <translation>Masa de la polea</translation>
    </message>
    <message>
        <source>Masses of {bodies.0.mass} and {bodies.1.mass} hang from a rope that slides over a smooth peg. Gravity is {gravity}. What is their acceleration?</source>
        <translation>Dos masas de {bodies.0.mass} y {bodies.1.mass} cuelgan de una cuerda que desliza sobre una clavija lisa. La gravedad es {gravity}. ¿Cuál es su aceleración?</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Fuerza normal</translation>
    </message>
    <message>
        <source>Now the ramp is smoother, and the block slides with a coefficient of {friction}. What is its acceleration?</source>
        <translation>Ahora la rampa es más lisa, y el bloque desliza con un coeficiente de {friction}. ¿Cuál es su aceleración?</translation>
    </message>
    <message>
        <source>On neither side</source>
        <translation>En ninguno</translation>
    </message>
    <message>
        <source>On the heavier side</source>
        <translation>En el lado más pesado</translation>
    </message>
    <message>
        <source>On the lighter side</source>
        <translation>En el lado más ligero</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Polea</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampa</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Resonancia</translation>
    </message>
    <message>
        <source>Right mass</source>
        <translation>Masa derecha</translation>
    </message>
    <message>
        <source>Right tension</source>
        <translation>Tensión derecha</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>Energía de rotación</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Static friction holds a body with as much force as it takes, up to a limit. Once the body slides, kinetic friction has a fixed size. Both grow with the normal force *N*:</source>
        <translation>El rozamiento estático sujeta un cuerpo con la fuerza que haga falta, hasta un límite. Cuando desliza, el rozamiento cinético tiene un valor fijo. Ambos crecen con la fuerza normal *N*:</translation>
    </message>
    <message>
        <source>Sticking and sliding</source>
        <translation>Adherencia y deslizamiento</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Constante elástica</translation>
    </message>
    <message>
        <source>Surfaces, rods, ropes and hinges exert whatever force keeps a body to its path. The program solves for these forces, and finds each moment at which a body touches, lifts off, sticks or slips, or a rope goes slack.</source>
        <translation>Las superficies, varillas, cuerdas y articulaciones ejercen la fuerza que mantiene a un cuerpo en su trayectoria. El programa calcula estas fuerzas y halla cada instante en que un cuerpo toca, se despega, se adhiere o desliza, o una cuerda se afloja.</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tensión</translation>
    </message>
    <message>
        <source>That would turn the pulley against the motion of the rope.</source>
        <translation>Eso haría girar la polea contra el movimiento de la cuerda.</translation>
    </message>
    <message>
        <source>The cart’s natural frequency is √(k/m)/2π, here 1 Hz. Driven at that frequency, it gains energy in every cycle, until the damping takes as much.</source>
        <translation>La frecuencia natural del carrito es √(k/m)/2π, aquí 1 Hz. Impulsado a esa frecuencia, gana energía en cada ciclo, hasta que el amortiguamiento quita otro tanto.</translation>
    </message>
    <message>
        <source>The difference of the tensions, times the radius, is the torque that spins the pulley up.</source>
        <translation>La diferencia de las tensiones, por el radio, es el momento que acelera la polea.</translation>
    </message>
    <message>
        <source>The farther out its mass lies, the more of a body’s energy goes into spin. The mass itself makes no difference, and without friction all three tie.</source>
        <translation>Cuanto más lejos del eje está su masa, más energía de un cuerpo va al giro. La masa en sí no influye, y sin rozamiento los tres empatan.</translation>
    </message>
    <message>
        <source>The pull along the ramp doubles, but so does the mass that it must accelerate.</source>
        <translation>La fuerza a lo largo de la rampa se duplica, pero también la masa que debe acelerar.</translation>
    </message>
    <message>
        <source>The tension in a rope</source>
        <translation>La tensión de una cuerda</translation>
    </message>
    <message>
        <source>This block has twice the mass. What is its acceleration, compared with the first block’s?</source>
        <translation>Este bloque tiene el doble de masa. ¿Cómo es su aceleración comparada con la del primero?</translation>
    </message>
    <message>
        <source>Track 1</source>
        <translation>Pista 1</translation>
    </message>
    <message>
        <source>Track 2</source>
        <translation>Pista 2</translation>
    </message>
    <message>
        <source>Track 3</source>
        <translation>Pista 3</translation>
    </message>
    <message>
        <source>Two masses on a rope over a pulley of radius *r* have the acceleration</source>
        <translation>Dos masas en una cuerda sobre una polea de radio *r* tienen la aceleración</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Where does the energy of falling dominoes come from?</source>
        <translation>¿De dónde sale la energía de las fichas que caen?</translation>
    </message>
    <message>
        <source>Which rolls down fastest: a ball, a disc or a hoop?</source>
        <translation>¿Qué baja rodando más rápido: una bola, un disco o un aro?</translation>
    </message>
    <message>
        <source>## Energy and momentum</source>
        <translation>## Energía y momento lineal</translation>
    </message>
    <message>
        <source>## Oscillations</source>
        <translation>## Oscilaciones</translation>
    </message>
    <message>
        <source>$$ a = g \( \text{ sin } θ − μ_k \text{ cos } θ \) $$</source>
        <translation>$$ a = g \( \text{ sen } θ − μ_k \text{ cos } θ \) $$</translation>
    </message>
    <message>
        <source>**The formulas** of a demonstration must agree with the run. They are drawn dashed on the charts, and follow the sliders. They disappear where they no longer describe the scene: after a change during the run, or if you add or alter a part.</source>
        <translation>**Las fórmulas** de una demostración deben coincidir con el ensayo. Se dibujan a trazos en las gráficas y siguen a los deslizadores. Desaparecen cuando ya no describen la escena: tras un cambio durante el ensayo, o si añades o alteras una pieza.</translation>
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
        <translation>Una bola golpea una barra</translation>
    </message>
    <message>
        <source>A ball with I = 0.4 mr² is thrown along the floor at {bodies.0.vx}, without spin. How fast is it once it rolls?</source>
        <translation>Una bola con I = 0,4 mr² se lanza por el suelo a {bodies.0.vx}, sin giro. ¿Qué rapidez tiene cuando ya rueda?</translation>
    </message>
    <message>
        <source>A ball, a disc and a hoop have the same mass and radius. Which rolls down fastest?</source>
        <translation>Una bola, un disco y un aro tienen la misma masa y el mismo radio. ¿Cuál baja rodando más deprisa?</translation>
    </message>
    <message>
        <source>A beam of {bodies.0.mass} is 2 m long. A sign of {bodies.1.mass} hangs 1.5 m from its hinge, and a cable at 30° holds its end. Gravity is {gravity}. How large is the tension?</source>
        <translation>Una viga de {bodies.0.mass} mide 2 m. Un letrero de {bodies.1.mass} cuelga a 1,5 m de su articulación, y un cable a 30° sujeta su extremo. La gravedad es {gravity}. ¿Cuánto vale la tensión?</translation>
    </message>
    <message>
        <source>A block of {bodies.0.mass} hangs from a spring with a stiffness of {links.0.stiffness}. How long does one oscillation take?</source>
        <translation>Un bloque de {bodies.0.mass} cuelga de un muelle de constante {links.0.stiffness}. ¿Cuánto dura una oscilación?</translation>
    </message>
    <message>
        <source>A block slides over the floor at {bodies.0.vx}. The coefficient of friction is {friction}, and gravity is {gravity}. How far does it slide?</source>
        <translation>Un bloque desliza por el suelo a {bodies.0.vx}. El coeficiente de rozamiento es {friction} y la gravedad, {gravity}. ¿Qué distancia recorre?</translation>
    </message>
    <message>
        <source>A body stays at rest only if both its forces and its torques add up to zero. A torque is a force times its lever arm.</source>
        <translation>Un cuerpo solo sigue en reposo si tanto sus fuerzas como sus momentos suman cero. Un momento es una fuerza por su brazo de palanca.</translation>
    </message>
    <message>
        <source>A body that hangs from a pivot at a distance *d* from its centre of mass is a pendulum. With *I* about the pivot, its small swings have the period</source>
        <translation>Un cuerpo que cuelga de un eje a una distancia *d* de su centro de masas es un péndulo. Con *I* respecto al eje, sus oscilaciones pequeñas tienen el periodo</translation>
    </message>
    <message>
        <source>A cart of {bodies.0.mass} moves at {bodies.0.vx}, and hits a cart of {bodies.1.mass} at rest. They move on together. How fast?</source>
        <translation>Un carrito de {bodies.0.mass} va a {bodies.0.vx} y choca con otro de {bodies.1.mass} en reposo. Siguen juntos. ¿Con qué rapidez?</translation>
    </message>
    <message>
        <source>A damping *b* makes the oscillation die away. From the critical value on, the mass returns without swinging:</source>
        <translation>Un amortiguamiento *b* hace que la oscilación se extinga. A partir del valor crítico, la masa vuelve sin oscilar:</translation>
    </message>
    <message>
        <source>A disc of {bodies.0.mass} has a radius of {bodies.0.radius}, and I = ½mr². A torque of {links.0.motor_torque} turns it from rest. What is its angular velocity after {until}?</source>
        <translation>Un disco de {bodies.0.mass} tiene un radio de {bodies.0.radius}, e I = ½mr². Un momento de {links.0.motor_torque} lo hace girar desde el reposo. ¿Cuál es su velocidad angular tras {until}?</translation>
    </message>
    <message>
        <source>A double pendulum is chaotic: a tiny change at the start soon gives a different motion. No formula predicts its path.</source>
        <translation>Un péndulo doble es caótico: un cambio mínimo al principio da pronto otro movimiento. Ninguna fórmula predice su trayectoria.</translation>
    </message>
    <message>
        <source>A flywheel</source>
        <translation>Un volante de inercia</translation>
    </message>
    <message>
        <source>A free wedge</source>
        <translation>Una cuña libre</translation>
    </message>
    <message>
        <source>A hanging sign</source>
        <translation>Un letrero colgado</translation>
    </message>
    <message>
        <source>A heavy pulley</source>
        <translation>Una polea pesada</translation>
    </message>
    <message>
        <source>A ladder</source>
        <translation>Una escalera</translation>
    </message>
    <message>
        <source>A large-angle pendulum</source>
        <translation>Un péndulo de gran amplitud</translation>
    </message>
    <message>
        <source>A larger push would make the passenger speed up.</source>
        <translation>Una fuerza mayor haría que el pasajero fuera cada vez más deprisa.</translation>
    </message>
    <message>
        <source>A mass on a spring</source>
        <translation>Una masa en un muelle</translation>
    </message>
    <message>
        <source>A passenger of {bodies.0.mass} stands in a lift that accelerates upwards at 2 m/s². Gravity is {gravity}. How hard does the floor push?</source>
        <translation>Un pasajero de {bodies.0.mass} va en un ascensor que acelera hacia arriba a 2 m/s². La gravedad es {gravity}. ¿Con qué fuerza empuja el suelo?</translation>
    </message>
    <message>
        <source>A pendulum is {links.0.length} long, and gravity is {gravity}. How long does one small swing take, there and back?</source>
        <translation>Un péndulo mide {links.0.length} y la gravedad es {gravity}. ¿Cuánto dura una oscilación pequeña, de ida y vuelta?</translation>
    </message>
    <message>
        <source>A physical pendulum</source>
        <translation>Un péndulo físico</translation>
    </message>
    <message>
        <source>A ramp without friction</source>
        <translation>Una rampa sin rozamiento</translation>
    </message>
    <message>
        <source>A seesaw</source>
        <translation>Un balancín</translation>
    </message>
    <message>
        <source>A skate track</source>
        <translation>Una pista de monopatín</translation>
    </message>
    <message>
        <source>A sled and a weight</source>
        <translation>Un trineo y una pesa</translation>
    </message>
    <message>
        <source>A smaller push would make the passenger slow down.</source>
        <translation>Una fuerza menor haría que el pasajero frenara.</translation>
    </message>
    <message>
        <source>A spring launcher</source>
        <translation>Un lanzador de muelle</translation>
    </message>
    <message>
        <source>A spring pushes carts of {bodies.0.mass} and {bodies.1.mass} apart. Which gets the larger momentum?</source>
        <translation>Un muelle separa dos carritos de {bodies.0.mass} y {bodies.1.mass}. ¿Cuál recibe más momento lineal?</translation>
    </message>
    <message>
        <source>A steep start gives speed early, so the cycloid wins. On it, the time to the bottom is the same from any height.</source>
        <translation>Una salida empinada da rapidez pronto, así que gana la cicloide. En ella, el tiempo hasta abajo es igual desde cualquier altura.</translation>
    </message>
    <message>
        <source>A trebuchet</source>
        <translation>Un fundíbulo</translation>
    </message>
    <message>
        <source>Acceleration of the block</source>
        <translation>Aceleración del bloque</translation>
    </message>
    <message>
        <source>Acceleration of the load</source>
        <translation>Aceleración de la carga</translation>
    </message>
    <message>
        <source>Acceleration of the plank</source>
        <translation>Aceleración del tablón</translation>
    </message>
    <message>
        <source>Acceleration of the wedge</source>
        <translation>Aceleración de la cuña</translation>
    </message>
    <message>
        <source>All its mass is at the rim, so half its energy goes into spin.</source>
        <translation>Toda su masa está en el borde, así que la mitad de su energía se va en girar.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Angle of the third domino</source>
        <translation>Ángulo de la tercera ficha</translation>
    </message>
    <message>
        <source>Angle to the floor</source>
        <translation>Ángulo con el suelo</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Velocidad angular</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Brazo</translation>
    </message>
    <message>
        <source>At a constant velocity the net force is zero, however fast the lift moves.</source>
        <translation>A velocidad constante la fuerza neta es cero, por muy deprisa que vaya el ascensor.</translation>
    </message>
    <message>
        <source>At which angle does the block start to slide?</source>
        <translation>¿Con qué ángulo empieza a deslizar el bloque?</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Giro hacia atrás</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Viga</translation>
    </message>
    <message>
        <source>Block and tackle</source>
        <translation>El polipasto</translation>
    </message>
    <message>
        <source>Both energies are in proportion to the mass, so the mass cancels.</source>
        <translation>Las dos energías son proporcionales a la masa, así que la masa se cancela.</translation>
    </message>
    <message>
        <source>Both get the same</source>
        <translation>Los dos por igual</translation>
    </message>
    <message>
        <source>Braking distance</source>
        <translation>Distancia de frenado</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Bala</translation>
    </message>
    <message>
        <source>Can you predict where it will be in ten seconds?</source>
        <translation>¿Puedes predecir dónde estará dentro de diez segundos?</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Techo</translation>
    </message>
    <message>
        <source>Colliding carts</source>
        <translation>Choque de carritos</translation>
    </message>
    <message>
        <source>Compare mass times distance on the two sides.</source>
        <translation>Compara la masa por la distancia en los dos lados.</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>Contrapeso</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Péndulos acoplados</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caja</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Cuchara</translation>
    </message>
    <message>
        <source>Distance of the right block</source>
        <translation>Distancia del bloque derecho</translation>
    </message>
    <message>
        <source>Does a heavier block slide down faster?</source>
        <translation>¿Baja más deprisa un bloque más pesado?</translation>
    </message>
    <message>
        <source>Does a wider swing take longer?</source>
        <translation>¿Tarda más una oscilación más amplia?</translation>
    </message>
    <message>
        <source>Does the crate slide down, or tip over?</source>
        <translation>¿La caja desliza o vuelca?</translation>
    </message>
    <message>
        <source>Does twice the counterweight throw twice as high?</source>
        <translation>¿El doble de contrapeso lanza al doble de altura?</translation>
    </message>
    <message>
        <source>Equally fast</source>
        <translation>Igual de deprisa</translation>
    </message>
    <message>
        <source>Exploding carts</source>
        <translation>Explosión entre carritos</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más deprisa</translation>
    </message>
    <message>
        <source>Flywheel</source>
        <translation>Volante</translation>
    </message>
    <message>
        <source>For small swings, the period is 2π√(L/g). At 90° it is 18% longer, and it grows without limit towards 180°.</source>
        <translation>En oscilaciones pequeñas, el periodo es 2π√(L/g). A 90° es un 18 % mayor, y crece sin límite al acercarse a 180°.</translation>
    </message>
    <message>
        <source>Force of the hinge</source>
        <translation>Fuerza de la articulación</translation>
    </message>
    <message>
        <source>Forces between bodies come in equal and opposite pairs, so they cannot change the total momentum or angular momentum. This holds even in a collision that loses energy.</source>
        <translation>Las fuerzas entre cuerpos van en pares iguales y opuestos, así que no pueden cambiar el momento lineal ni el angular totales. Esto vale incluso en un choque que pierde energía.</translation>
    </message>
    <message>
        <source>Friction against angle</source>
        <translation>Rozamiento frente al ángulo</translation>
    </message>
    <message>
        <source>Friction at the floor must match the push of the smooth wall. The flatter the ladder, the harder the wall pushes.</source>
        <translation>El rozamiento del suelo debe igualar el empuje de la pared lisa. Cuanto más tumbada está la escalera, más empuja la pared.</translation>
    </message>
    <message>
        <source>Friction slows the ball and spins it up until it rolls. Thrown without spin, it keeps 5/7 of its speed, whatever the friction.</source>
        <translation>El rozamiento frena la bola y la hace girar hasta que rueda. Lanzada sin giro, conserva 5/7 de su rapidez, sea cual sea el rozamiento.</translation>
    </message>
    <message>
        <source>Friction takes the same energy in each metre. Twice the speed is four times the energy, and four times the distance.</source>
        <translation>El rozamiento quita la misma energía en cada metro. El doble de rapidez es cuatro veces la energía y cuatro veces la distancia.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Rozamiento</translation>
    </message>
    <message>
        <source>From what height must the ball start to stay on the loop?</source>
        <translation>¿Desde qué altura debe salir la bola para no caer del rizo?</translation>
    </message>
    <message>
        <source>Gravity only shifts the rest position. The spring and the mass set the period.</source>
        <translation>La gravedad solo desplaza la posición de equilibrio. El muelle y la masa determinan el periodo.</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>Altura máxima</translation>
    </message>
    <message>
        <source>Hanging mass</source>
        <translation>Masa colgante</translation>
    </message>
    <message>
        <source>Heavier in a lift</source>
        <translation>Más pesado en el ascensor</translation>
    </message>
    <message>
        <source>Height and speed</source>
        <translation>Altura y rapidez</translation>
    </message>
    <message>
        <source>Height of the cable</source>
        <translation>Altura del cable</translation>
    </message>
    <message>
        <source>How can a swing tell the speed of a bullet?</source>
        <translation>¿Cómo revela una oscilación la rapidez de una bala?</translation>
    </message>
    <message>
        <source>How far does the falling weight pull the sled?</source>
        <translation>¿Hasta dónde arrastra el trineo la pesa que cae?</translation>
    </message>
    <message>
        <source>How fast do two unequal masses accelerate?</source>
        <translation>¿Cuánto aceleran dos masas distintas?</translation>
    </message>
    <message>
        <source>How fast is the ball when it stops skidding?</source>
        <translation>¿Qué rapidez tiene la bola cuando deja de deslizar?</translation>
    </message>
    <message>
        <source>How flat can the ladder stand before it slips?</source>
        <translation>¿Cuánto se puede inclinar la escalera antes de que resbale?</translation>
    </message>
    <message>
        <source>How hard can you pull before the upper block slips?</source>
        <translation>¿Cuánto puedes tirar antes de que deslice el bloque de arriba?</translation>
    </message>
    <message>
        <source>How high does the spring shoot the ball?</source>
        <translation>¿Hasta qué altura lanza el muelle la bola?</translation>
    </message>
    <message>
        <source>How high must the skater start to get over the hill?</source>
        <translation>¿Desde qué altura debe salir el patinador para pasar la loma?</translation>
    </message>
    <message>
        <source>How much damping brings the cart to rest soonest?</source>
        <translation>¿Qué amortiguamiento detiene antes el carrito?</translation>
    </message>
    <message>
        <source>How much farther does a block slide at twice the speed?</source>
        <translation>¿Cuánto más desliza un bloque con el doble de rapidez?</translation>
    </message>
    <message>
        <source>How much kinetic energy was lost in that collision?</source>
        <translation>¿Cuánta energía cinética se perdió en ese choque?</translation>
    </message>
    <message>
        <source>How small a mass can lift the load?</source>
        <translation>¿Cuál es la menor masa que levanta la carga?</translation>
    </message>
    <message>
        <source>In 30 s, the longest pendulum swings 15 times, the next 16 times, and so on. Then all are in step again.</source>
        <translation>En 30 s, el péndulo más largo oscila 15 veces, el siguiente 16, y así sucesivamente. Entonces todos vuelven a ir al compás.</translation>
    </message>
    <message>
        <source>Is the shortest path also the fastest?</source>
        <translation>¿El camino más corto es también el más rápido?</translation>
    </message>
    <message>
        <source>It balances when mass times distance is the same on both sides. The left block is 1.2 m from the pivot.</source>
        <translation>Se equilibra cuando la masa por la distancia es igual en ambos lados. El bloque izquierdo está a 1,2 m del eje.</translation>
    </message>
    <message>
        <source>It beats the hoop, but its mass lies farther out than the ball’s.</source>
        <translation>Gana al aro, pero su masa está más lejos del eje que la de la bola.</translation>
    </message>
    <message>
        <source>It has more mass, but it leaves more slowly.</source>
        <translation>Tiene más masa, pero sale más despacio.</translation>
    </message>
    <message>
        <source>It has twice the energy, but also twice the mass to move.</source>
        <translation>Tiene el doble de energía, pero también el doble de masa que mover.</translation>
    </message>
    <message>
        <source>It is harder to accelerate, but gravity also pulls twice as hard.</source>
        <translation>Cuesta más acelerarla, pero la gravedad también tira el doble.</translation>
    </message>
    <message>
        <source>It is {answer}, from T = 2π√(L/g).</source>
        <translation>Dura {answer}, según T = 2π√(L/g).</translation>
    </message>
    <message>
        <source>It is {answer}, from T = 2π√(m/k).</source>
        <translation>Dura {answer}, según T = 2π√(m/k).</translation>
    </message>
    <message>
        <source>It is {answer}, or 5/7 of the starting speed. Friction has no torque about a point on the floor, so the angular momentum about it is kept.</source>
        <translation>Vale {answer}, o 5/7 de la rapidez inicial. El rozamiento no tiene momento respecto a un punto del suelo, así que el momento angular respecto a él se conserva.</translation>
    </message>
    <message>
        <source>It is {answer}. About the hinge, the torque of the cable balances those of both weights.</source>
        <translation>Vale {answer}. Respecto a la articulación, el momento del cable equilibra los de los dos pesos.</translation>
    </message>
    <message>
        <source>It is {answer}. Momentum is kept in every collision, but kinetic energy is not.</source>
        <translation>Son {answer}. El momento lineal se conserva en todos los choques, pero la energía cinética no.</translation>
    </message>
    <message>
        <source>It is {answer}. The angular acceleration is the torque divided by the moment of inertia.</source>
        <translation>Vale {answer}. La aceleración angular es el momento de fuerza dividido por el momento de inercia.</translation>
    </message>
    <message>
        <source>It is {answer}. The floor carries the weight mg, and adds the net force ma.</source>
        <translation>Vale {answer}. El suelo sostiene el peso mg y añade la fuerza neta ma.</translation>
    </message>
    <message>
        <source>It is {answer}. The lost potential energy mgΔh has become kinetic energy ½mv².</source>
        <translation>Vale {answer}. La energía potencial perdida, mgΔh, se ha convertido en energía cinética, ½mv².</translation>
    </message>
    <message>
        <source>It is {answer}. The same momentum is now shared by both masses.</source>
        <translation>Vale {answer}. El mismo momento lineal se reparte ahora entre las dos masas.</translation>
    </message>
    <message>
        <source>It is {answer}. The work of friction, μmg times the distance, equals the kinetic energy at the start.</source>
        <translation>Vale {answer}. El trabajo del rozamiento, μmg por la distancia, iguala la energía cinética inicial.</translation>
    </message>
    <message>
        <source>It leaves faster, but it has less mass.</source>
        <translation>Sale más deprisa, pero tiene menos masa.</translation>
    </message>
    <message>
        <source>It takes a torque to spin the pulley up, so the rope pulls harder on the hanging side. The lighter the pulley, the smaller the difference.</source>
        <translation>Hace falta un momento para hacer girar la polea, así que la cuerda tira más en el lado que cuelga. Cuanto más ligera es la polea, menor es la diferencia.</translation>
    </message>
    <message>
        <source>It tips if both the friction and tan θ exceed its width divided by its height. The crate is 0.4 m wide.</source>
        <translation>Vuelca si el rozamiento y tan θ superan su anchura dividida por su altura. La caja mide 0,4 m de ancho.</translation>
    </message>
    <message>
        <source>Its weight has a longer lever arm, so the wall pushes harder. Friction at the floor can no longer match that push.</source>
        <translation>Su peso tiene más brazo de palanca, así que la pared empuja más. El rozamiento del suelo ya no puede igualar ese empuje.</translation>
    </message>
    <message>
        <source>Keep this run, change an angle by 1° and compare. The paths soon part, yet the total energy never changes.</source>
        <translation>Conserva este ensayo, cambia un ángulo 1° y compara. Las trayectorias pronto se separan, pero la energía total nunca cambia.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escalera</translation>
    </message>
    <message>
        <source>Length of the first pendulum</source>
        <translation>Longitud del primer péndulo</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Ascensor</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Lower angle</source>
        <translation>Ángulo inferior</translation>
    </message>
    <message>
        <source>Lower mass</source>
        <translation>Masa inferior</translation>
    </message>
    <message>
        <source>Mass of the ball</source>
        <translation>Masa de la bola</translation>
    </message>
    <message>
        <source>Mass of the beam</source>
        <translation>Masa de la viga</translation>
    </message>
    <message>
        <source>Mass of the block</source>
        <translation>Masa del bloque</translation>
    </message>
    <message>
        <source>Mass of the bullet</source>
        <translation>Masa de la bala</translation>
    </message>
    <message>
        <source>Mass of the cart</source>
        <translation>Masa del carrito</translation>
    </message>
    <message>
        <source>Mass of the counterweight</source>
        <translation>Masa del contrapeso</translation>
    </message>
    <message>
        <source>Mass of the load</source>
        <translation>Masa de la carga</translation>
    </message>
    <message>
        <source>Mass of the passenger</source>
        <translation>Masa del pasajero</translation>
    </message>
    <message>
        <source>Mass of the sign</source>
        <translation>Masa del letrero</translation>
    </message>
    <message>
        <source>Mass of the sled</source>
        <translation>Masa del trineo</translation>
    </message>
    <message>
        <source>Mass of the stick</source>
        <translation>Masa de la barra</translation>
    </message>
    <message>
        <source>Mass of the wedge</source>
        <translation>Masa de la cuña</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Momento de inercia</translation>
    </message>
    <message>
        <source>Momentum in collisions</source>
        <translation>El momento lineal en los choques</translation>
    </message>
    <message>
        <source>Moving pulley</source>
        <translation>Polea móvil</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>No outside force acts sideways. The wedge recoils, so that the horizontal momentum stays zero.</source>
        <translation>No actúa ninguna fuerza externa horizontal. La cuña retrocede, de modo que el momento horizontal sigue siendo cero.</translation>
    </message>
    <message>
        <source>Now the lift rises at a constant speed. How large is the push of the floor, compared with the weight?</source>
        <translation>Ahora el ascensor sube con rapidez constante. ¿Cómo es la fuerza del suelo, comparada con el peso?</translation>
    </message>
    <message>
        <source>On a ramp of angle *θ*, a block at rest starts to slip where the slope exceeds the static coefficient. It then has the acceleration</source>
        <translation>En una rampa de ángulo *θ*, un bloque en reposo empieza a deslizar cuando la pendiente supera el coeficiente estático. Tiene entonces la aceleración</translation>
    </message>
    <message>
        <source>On the cycloid</source>
        <translation>Por la cicloide</translation>
    </message>
    <message>
        <source>On the left, {bodies.0.mass} sit 1.2 m from the pivot. On the right, {bodies.1.mass} sit 1.5 m from it. Which side goes down?</source>
        <translation>A la izquierda hay {bodies.0.mass} a 1,2 m del eje. A la derecha hay {bodies.1.mass} a 1,5 m. ¿Qué lado baja?</translation>
    </message>
    <message>
        <source>On the line</source>
        <translation>Por la recta</translation>
    </message>
    <message>
        <source>Only friction accelerates the upper block. If the plank accelerates by more than μg, the block is left behind.</source>
        <translation>Solo el rozamiento acelera el bloque de arriba. Si el tablón acelera más que μg, el bloque se queda atrás.</translation>
    </message>
    <message>
        <source>Only the part of the weight along the ramp accelerates the block. The mass cancels: a = g sin θ.</source>
        <translation>Solo la componente del peso paralela a la rampa acelera el bloque. La masa se cancela: a = g sen θ.</translation>
    </message>
    <message>
        <source>Only the upward part of the tension holds the beam. The flatter the cable, the larger the tension must be.</source>
        <translation>Solo la componente vertical de la tensión sostiene la viga. Cuanto más horizontal es el cable, mayor debe ser la tensión.</translation>
    </message>
    <message>
        <source>Passenger</source>
        <translation>Pasajero</translation>
    </message>
    <message>
        <source>Peg</source>
        <translation>Tope</translation>
    </message>
    <message>
        <source>Pendulum waves</source>
        <translation>Ondas de péndulos</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Photogate</source>
        <translation>Fotopuerta</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Tablón</translation>
    </message>
    <message>
        <source>Plunger</source>
        <translation>Émbolo</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Fuerza de tracción</translation>
    </message>
    <message>
        <source>Push of the wall</source>
        <translation>Fuerza de la pared</translation>
    </message>
    <message>
        <source>Radius of the hoop</source>
        <translation>Radio del aro</translation>
    </message>
    <message>
        <source>Release height</source>
        <translation>Altura de salida</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Longitud natural</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Second photogate</source>
        <translation>Segunda fotopuerta</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Letrero</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>Patinador</translation>
    </message>
    <message>
        <source>Skid, then roll</source>
        <translation>Deslizar y luego rodar</translation>
    </message>
    <message>
        <source>Sled</source>
        <translation>Trineo</translation>
    </message>
    <message>
        <source>Slope angle</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más despacio</translation>
    </message>
    <message>
        <source>Speed against height</source>
        <translation>Rapidez frente a la altura</translation>
    </message>
    <message>
        <source>Speed at the photogate</source>
        <translation>Rapidez en la fotopuerta</translation>
    </message>
    <message>
        <source>Speed at the top</source>
        <translation>Rapidez en lo alto</translation>
    </message>
    <message>
        <source>Speed of the bullet</source>
        <translation>Rapidez de la bala</translation>
    </message>
    <message>
        <source>Spinning and rolling</source>
        <translation>Girar y rodar</translation>
    </message>
    <message>
        <source>Stacked blocks</source>
        <translation>Bloques apilados</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Soporte</translation>
    </message>
    <message>
        <source>Static friction grows with the tilt until it reaches its limit. The block then slips, where tan θ equals the coefficient.</source>
        <translation>El rozamiento estático crece con la inclinación hasta su límite. El bloque desliza entonces, cuando tan θ iguala al coeficiente.</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Distancia de parada</translation>
    </message>
    <message>
        <source>Stopping time</source>
        <translation>Tiempo de parada</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>That is true of a pendulum, where gravity is the restoring force.</source>
        <translation>Eso ocurre en un péndulo, donde la gravedad es la fuerza recuperadora.</translation>
    </message>
    <message>
        <source>The angle of slip</source>
        <translation>El ángulo límite</translation>
    </message>
    <message>
        <source>The ball has the smallest moment of inertia, so it keeps the most energy for moving forwards.</source>
        <translation>La bola tiene el menor momento de inercia, así que le queda más energía para avanzar.</translation>
    </message>
    <message>
        <source>The ball starts from rest at a height of {bodies.0.release_height}, and slides without friction. Gravity is {gravity}. How fast is it at the top of the loop, at a height of 0.95 m?</source>
        <translation>La bola parte del reposo a {bodies.0.release_height} de altura y desliza sin rozamiento. La gravedad es {gravity}. ¿Qué rapidez tiene en lo alto del rizo, a 0,95 m de altura?</translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <translation>El péndulo balístico</translation>
    </message>
    <message>
        <source>The block stays if the static friction is at least the tangent of the slope angle, whatever its mass.</source>
        <translation>El bloque no se mueve si el rozamiento estático es al menos la tangente del ángulo de inclinación, sea cual sea su masa.</translation>
    </message>
    <message>
        <source>The block weighs less, but its mass is the same.</source>
        <translation>El bloque pesa menos, pero su masa es la misma.</translation>
    </message>
    <message>
        <source>The brachistochrone race</source>
        <translation>La carrera de la braquistócrona</translation>
    </message>
    <message>
        <source>The cable breaks, and the lift falls freely. What do scales under the passenger show, and why?</source>
        <translation>El cable se rompe y el ascensor cae libremente. ¿Qué marca una báscula bajo el pasajero, y por qué?</translation>
    </message>
    <message>
        <source>The difference of the weights must accelerate both masses and the pulley. So they move far more slowly than in free fall.</source>
        <translation>La diferencia de los pesos debe acelerar las dos masas y la polea. Por eso se mueven mucho más despacio que en caída libre.</translation>
    </message>
    <message>
        <source>The distance is larger there, but the mass counts too.</source>
        <translation>Ahí la distancia es mayor, pero la masa también cuenta.</translation>
    </message>
    <message>
        <source>The double pendulum</source>
        <translation>El péndulo doble</translation>
    </message>
    <message>
        <source>The falling counterweight must also speed itself up. So each extra kilogram adds less to the throw.</source>
        <translation>El contrapeso que cae también debe acelerarse a sí mismo. Por eso cada kilogramo de más aporta menos al lanzamiento.</translation>
    </message>
    <message>
        <source>The floor must carry the passenger and also accelerate them. Scales show its push, N = m(g + a).</source>
        <translation>El suelo debe sostener al pasajero y además acelerarlo. La báscula marca esa fuerza, N = m(g + a).</translation>
    </message>
    <message>
        <source>The heavy cart</source>
        <translation>El carrito pesado</translation>
    </message>
    <message>
        <source>The impact keeps the momentum but loses most of the energy. The swing then turns the rest into height.</source>
        <translation>El impacto conserva el momento lineal, pero pierde casi toda la energía. La oscilación convierte el resto en altura.</translation>
    </message>
    <message>
        <source>The light cart</source>
        <translation>El carrito ligero</translation>
    </message>
    <message>
        <source>The moment of inertia of a disc is ½mr². At twice the radius, the same torque needs four times as long.</source>
        <translation>El momento de inercia de un disco es ½mr². Con el doble de radio, el mismo momento de fuerza tarda cuatro veces más.</translation>
    </message>
    <message>
        <source>The period is 2π√(I/mgd) for small swings. For this stick of 1 m, it is shortest with the pivot 0.29 m from the centre.</source>
        <translation>En oscilaciones pequeñas, el periodo es 2π√(I/mgd). En esta barra de 1 m, es mínimo con el eje a 0,29 m del centro.</translation>
    </message>
    <message>
        <source>The period is 2π√(m/k). It does not depend on the amplitude, or on gravity.</source>
        <translation>El periodo es 2π√(m/k). No depende de la amplitud ni de la gravedad.</translation>
    </message>
    <message>
        <source>The rope pulls until the weight lands. Then it goes slack, and friction stops the sled.</source>
        <translation>La cuerda tira hasta que la pesa llega al suelo. Luego se afloja, y el rozamiento detiene el trineo.</translation>
    </message>
    <message>
        <source>The same block and spring are taken to the Moon. What happens to the period?</source>
        <translation>El mismo bloque y el mismo muelle se llevan a la Luna. ¿Qué le pasa al periodo?</translation>
    </message>
    <message>
        <source>The spring passes the energy to the other pendulum, and back. A stiffer spring passes it faster. The theory holds for small swings.</source>
        <translation>El muelle pasa la energía al otro péndulo y la devuelve. Un muelle más rígido la pasa más deprisa. La teoría vale para oscilaciones pequeñas.</translation>
    </message>
    <message>
        <source>The spring pushes both with the same force for the same time.</source>
        <translation>El muelle empuja a los dos con la misma fuerza durante el mismo tiempo.</translation>
    </message>
    <message>
        <source>The spring stores ½kx². Twice the compression gives four times the energy, and four times the rise.</source>
        <translation>El muelle almacena ½kx². El doble de compresión da cuatro veces la energía y cuatro veces la subida.</translation>
    </message>
    <message>
        <source>The torque is the weight times its distance from the pivot. It is larger on the left.</source>
        <translation>El momento es el peso por su distancia al eje. Es mayor a la izquierda.</translation>
    </message>
    <message>
        <source>The total momentum is the same after every collision. The kinetic energy is kept only if the restitution is 1.</source>
        <translation>El momento lineal total es el mismo tras cualquier choque. La energía cinética solo se conserva si la restitución es 1.</translation>
    </message>
    <message>
        <source>The total momentum stays zero, so the carts get equal and opposite momenta. The lighter one is faster.</source>
        <translation>El momento lineal total sigue siendo cero, así que los carritos reciben momentos iguales y opuestos. El más ligero va más rápido.</translation>
    </message>
    <message>
        <source>The track can only push. To stay on it at the top, the ball must drop from at least 2.5 times the radius of its circle.</source>
        <translation>La pista solo puede empujar. Para seguir en ella arriba, la bola debe bajar al menos 2,5 veces el radio de su círculo.</translation>
    </message>
    <message>
        <source>They show zero. Gravity still pulls, but the floor falls as fast as the passenger.</source>
        <translation>Marca cero. La gravedad sigue tirando, pero el suelo cae tan deprisa como el pasajero.</translation>
    </message>
    <message>
        <source>This ball has twice the mass. How fast is it at the top, compared with the first ball?</source>
        <translation>Esta bola tiene el doble de masa. ¿Cómo va en lo alto, comparada con la primera?</translation>
    </message>
    <message>
        <source>This is seen from above, on ice. An impact away from the centre makes the stick move and spin. The angular momentum stays the same.</source>
        <translation>Vista desde arriba, sobre hielo. Un golpe fuera del centro hace que la barra avance y gire. El momento angular no cambia.</translation>
    </message>
    <message>
        <source>This ladder stood firm at 60°. Why does it slip at 45°?</source>
        <translation>Esta escalera se sostenía a 60°. ¿Por qué resbala a 45°?</translation>
    </message>
    <message>
        <source>Time at the photogate</source>
        <translation>Tiempo en la fotopuerta</translation>
    </message>
    <message>
        <source>Tipping or sliding</source>
        <translation>Volcar o deslizar</translation>
    </message>
    <message>
        <source>Torque and balance</source>
        <translation>Momento de fuerza y equilibrio</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Momento de fuerza</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Two strands carry the load, so half its weight is enough. The rope must then move twice as far as the load.</source>
        <translation>Dos tramos sostienen la carga, así que basta la mitad de su peso. A cambio, la cuerda debe recorrer el doble que la carga.</translation>
    </message>
    <message>
        <source>Upper angle</source>
        <translation>Ángulo superior</translation>
    </message>
    <message>
        <source>Velocity and spin</source>
        <translation>Velocidad y giro</translation>
    </message>
    <message>
        <source>Velocity of the stick</source>
        <translation>Velocidad de la barra</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Cuña</translation>
    </message>
    <message>
        <source>Weight in a lift</source>
        <translation>El peso en un ascensor</translation>
    </message>
    <message>
        <source>What do the scales show while the lift accelerates?</source>
        <translation>¿Qué marca la báscula mientras el ascensor acelera?</translation>
    </message>
    <message>
        <source>What does the wedge do while the block slides down?</source>
        <translation>¿Qué hace la cuña mientras baja el bloque?</translation>
    </message>
    <message>
        <source>What sets the period of a mass on a spring?</source>
        <translation>¿Qué determina el periodo de una masa en un muelle?</translation>
    </message>
    <message>
        <source>What sets the period</source>
        <translation>Qué determina el periodo</translation>
    </message>
    <message>
        <source>What stays the same when two carts collide?</source>
        <translation>¿Qué se mantiene cuando chocan dos carritos?</translation>
    </message>
    <message>
        <source>When do all the pendulums line up again?</source>
        <translation>¿Cuándo vuelven a alinearse todos los péndulos?</translation>
    </message>
    <message>
        <source>Where does the swing go when a pendulum stops?</source>
        <translation>¿Adónde va la oscilación cuando un péndulo se para?</translation>
    </message>
    <message>
        <source>Where must a stick be pivoted to swing fastest?</source>
        <translation>¿De dónde hay que colgar una barra para que oscile más deprisa?</translation>
    </message>
    <message>
        <source>Where must the ball hit to make the stick spin fastest?</source>
        <translation>¿Dónde debe golpear la bola para que la barra gire más deprisa?</translation>
    </message>
    <message>
        <source>Where must the lighter block sit to balance the seesaw?</source>
        <translation>¿Dónde debe estar el bloque más ligero para equilibrar el balancín?</translation>
    </message>
    <message>
        <source>Which cart leaves faster when the spring pushes them apart?</source>
        <translation>¿Qué carrito sale más rápido cuando el muelle los separa?</translation>
    </message>
    <message>
        <source>Why does a flat cable pull so hard?</source>
        <translation>¿Por qué tira tanto un cable casi horizontal?</translation>
    </message>
    <message>
        <source>Why is a large wheel so hard to spin up?</source>
        <translation>¿Por qué cuesta tanto hacer girar una rueda grande?</translation>
    </message>
    <message>
        <source>With little damping the cart swings on, and with much it creeps. It returns fastest near the critical damping, 2√(km).</source>
        <translation>Con poco amortiguamiento el carrito sigue oscilando, y con mucho se arrastra. Vuelve antes cerca del amortiguamiento crítico, 2√(km).</translation>
    </message>
    <message>
        <source>Without friction or impacts, energy only changes its form between moving, turning, height and springs:</source>
        <translation>Sin rozamiento ni choques, la energía solo cambia de forma entre traslación, giro, altura y muelles:</translation>
    </message>
    <message>
        <source>Without friction, the speed depends only on the height lost. The skater gets over any hill that is lower than the start.</source>
        <translation>Sin rozamiento, la rapidez solo depende de la altura perdida. El patinador pasa cualquier loma más baja que la salida.</translation>
    </message>
    <message>
        <source>Angle of slip</source>
        <translation>Ángulo de deslizamiento</translation>
    </message>
</context>
<context>
    <name>ControlDialog</name>
    <message>
        <source>Label and range</source>
        <translation>Etiqueta e intervalo</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Etiqueta</translation>
    </message>
    <message>
        <source>Slider &amp;from</source>
        <translation>Deslizador &amp;desde</translation>
    </message>
    <message>
        <source>Slider &amp;to</source>
        <translation>Deslizador &amp;hasta</translation>
    </message>
    <message>
        <source>Lo&amp;garithmic</source>
        <translation>Lo&amp;garítmico</translation>
    </message>
</context>
<context>
    <name>ControlPanel</name>
    <message>
        <source>Pick a ready-made experiment</source>
        <translation>Elige un experimento ya preparado</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Show all the other settings</source>
        <translation>Mostrar todos los demás ajustes</translation>
    </message>
    <message>
        <source>Pause at the end</source>
        <translation>Pausar al final</translation>
    </message>
    <message>
        <source>Previous demonstration</source>
        <translation>Demostración anterior</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Next demonstration</source>
        <translation>Demostración siguiente</translation>
    </message>
</context>
<context>
    <name>ControlRow</name>
    <message>
        <source>Other</source>
        <translation>Otro</translation>
    </message>
</context>
<context>
    <name>CradleControls</name>
    <message>
        <source>Swing 1</source>
        <translation>Soltar 1</translation>
    </message>
    <message>
        <source>Lift one ball and let go</source>
        <translation>Levantar una bola y soltarla</translation>
    </message>
    <message>
        <source>Swing 2</source>
        <translation>Soltar 2</translation>
    </message>
    <message>
        <source>Lift two balls and let go</source>
        <translation>Levantar dos bolas y soltarlas</translation>
    </message>
    <message>
        <source>Swing 3</source>
        <translation>Soltar 3</translation>
    </message>
    <message>
        <source>Lift three balls and let go</source>
        <translation>Levantar tres bolas y soltarlas</translation>
    </message>
</context>
<context>
    <name>DataDialog</name>
    <message>
        <source>Export data</source>
        <translation>Exportar datos</translation>
    </message>
    <message>
        <source>From 0 &amp;until (s)</source>
        <translation>De 0 &amp;hasta (s)</translation>
    </message>
    <message>
        <source>A row &amp;every (s)</source>
        <translation>Una fila &amp;cada (s)</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>Commas, with decimal points: 0.5,9.81</source>
        <translation>Comas, con punto decimal: 0.5,9.81</translation>
    </message>
    <message>
        <source>Semicolons, with decimal commas: 0,5;9,81</source>
        <translation>Punto y coma, con coma decimal: 0,5;9,81</translation>
    </message>
    <message>
        <source>Workbook (.xlsx), with settings and charts</source>
        <translation>Libro (.xlsx), con ajustes y gráficas</translation>
    </message>
    <message>
        <source>&amp;Only these columns</source>
        <translation>Solo estas &amp;columnas</translation>
    </message>
    <message>
        <source>With none ticked, the table has the positions, velocities, energies and momentum.</source>
        <translation>Sin ninguna marcada, la tabla tiene las posiciones, las velocidades, las energías y el momento.</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
</context>
<context>
    <name>GalleryDialog</name>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Search the demonstrations and lessons</source>
        <translation>Busca en las demostraciones y las lecciones</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Demonstrations and lessons</source>
        <translation>Demostraciones y lecciones</translation>
    </message>
</context>
<context>
    <name>GravityControls</name>
    <message>
        <source>Make the orbit circular</source>
        <translation>Hacer circular la órbita</translation>
    </message>
    <message>
        <source>Give the picked body the speed of a circular orbit, where it is now</source>
        <translation>Dar al cuerpo elegido la velocidad de una órbita circular, en su posición actual</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Selected part</source>
        <translation>Pieza elegida</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Select a part in the scene or in this list to see its values.</source>
        <translation>Elige una pieza en la escena o en esta lista para ver sus valores.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fijo</translation>
    </message>
    <message>
        <source>A fixed body never moves</source>
        <translation>Un cuerpo fijo nunca se mueve</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>Choca</translation>
    </message>
    <message>
        <source>Whether other bodies can touch it</source>
        <translation>Si otros cuerpos pueden tocarlo</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>Flechas de fuerza</translation>
    </message>
    <message>
        <source>Friction of this contact</source>
        <translation>Rozamiento de este contacto</translation>
    </message>
    <message>
        <source>Gives two bodies, or a body and its support, their own friction and restitution</source>
        <translation>Da a dos cuerpos, o a un cuerpo y su apoyo, su propio rozamiento y restitución</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Lecturas</translation>
    </message>
</context>
<context>
    <name>KeptRunsDialog</name>
    <message>
        <source>Kept runs</source>
        <translation>Ensayos conservados</translation>
    </message>
    <message>
        <source>Double-click a run to name it, or untick it to forget it. A run without a name is named by its settings.</source>
        <translation>Haz doble clic en un ensayo para darle nombre, o desmárcalo para olvidarlo. Un ensayo sin nombre se identifica por sus ajustes.</translation>
    </message>
</context>
<context>
    <name>LabTab</name>
    <message>
        <source>Dismiss</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Reemplazarlos</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Stop editing, and see the lesson as a pupil does</source>
        <translation>Dejar de editar y ver la lección como un estudiante</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Pasos</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Añadir un paso</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>Eliminar este paso</translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation>Subir este paso</translation>
    </message>
    <message>
        <source>Move this step down</source>
        <translation>Bajar este paso</translation>
    </message>
    <message>
        <source>This step has a scene of its own</source>
        <translation>Este paso tiene su propia escena</translation>
    </message>
    <message>
        <source>The scene is kept as you set it up, with its settings, its layers and the picked ball.</source>
        <translation>La escena se guarda tal como la prepares, con sus ajustes, sus capas y la bola elegida.</translation>
    </message>
    <message>
        <source>What to do, or the question</source>
        <translation>Qué hacer, o la pregunta</translation>
    </message>
    <message>
        <source>Insert a value</source>
        <translation>Insertar un valor</translation>
    </message>
    <message>
        <source>Put a setting into the words, so that they stay true when it changes</source>
        <translation>Incluir un ajuste en el texto, para que siga siendo cierto si el ajuste cambia</translation>
    </message>
    <message>
        <source>The pupil gives</source>
        <translation>Se responde con</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>a choice</source>
        <translation>una opción</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>un número</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Añadir una opción</translation>
    </message>
    <message>
        <source>Read off the run</source>
        <translation>Leer del ensayo</translation>
    </message>
    <message>
        <source>Tolerance, in per cent</source>
        <translation>Tolerancia, en %</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Simular hasta</translation>
    </message>
    <message>
        <source>The time on show</source>
        <translation>Instante actual</translation>
    </message>
    <message>
        <source>The reason, shown afterwards</source>
        <translation>La explicación, que se muestra después</translation>
    </message>
    <message>
        <source>Show only these charts and settings</source>
        <translation>Mostrar solo estas gráficas y ajustes</translation>
    </message>
    <message>
        <source>a written answer</source>
        <translation>una respuesta escrita</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Leave the lesson</source>
        <translation>Salir de la lección</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Paso anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Tu predicción</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Tu respuesta</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Calidad</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Export data…</source>
        <translation>&amp;Exportar datos…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Title and description…</source>
        <translation>&amp;Título y descripción…</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como el &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Oscuro</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automática</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>La &amp;mejor</translation>
    </message>
    <message>
        <source>&amp;Fastest, for a slow PC</source>
        <translation>La más &amp;rápida, para equipos lentos</translation>
    </message>
    <message>
        <source>&amp;About Impetus</source>
        <translation>Acerca de &amp;Impetus</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Herramientas</translation>
    </message>
    <message>
        <source>Export all &amp;charts…</source>
        <translation>Exportar &amp;todas las gráficas…</translation>
    </message>
    <message>
        <source>Export a re&amp;port…</source>
        <translation>Exportar un in&amp;forme…</translation>
    </message>
    <message>
        <source>Pri&amp;nt…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Keep this run</source>
        <translation>&amp;Conservar este ensayo</translation>
    </message>
    <message>
        <source>&amp;Forget the kept runs</source>
        <translation>&amp;Olvidar los ensayos conservados</translation>
    </message>
    <message>
        <source>&amp;Sweep a setting</source>
        <translation>&amp;Barrido de un ajuste</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Regla</translation>
    </message>
    <message>
        <source>Pro&amp;tractor</source>
        <translation>&amp;Transportador</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Presentar</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lecciones</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>&amp;Hoja de trabajo</translation>
    </message>
    <message>
        <source>Answer &amp;key</source>
        <translation>&amp;Soluciones</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Go to the scene</source>
        <translation>Ir a la &amp;escena</translation>
    </message>
    <message>
        <source>&amp;New lesson from this experiment</source>
        <translation>&amp;Nueva lección con este experimento</translation>
    </message>
    <message>
        <source>&amp;Edit this lesson</source>
        <translation>&amp;Editar esta lección</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Guardar como PDF…</translation>
    </message>
    <message>
        <source>&amp;Save my answers…</source>
        <translation>&amp;Guardar mis respuestas…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Atajos de teclado</translation>
    </message>
    <message>
        <source>Ne&amp;w</source>
        <translation>&amp;Nuevo</translation>
    </message>
    <message>
        <source>Export an ani&amp;mation…</source>
        <translation>Exportar una ani&amp;mación…</translation>
    </message>
    <message>
        <source>&amp;Name the kept runs…</source>
        <translation>&amp;Nombrar los ensayos conservados…</translation>
    </message>
    <message>
        <source>Plot one quantity against &amp;another…</source>
        <translation>Representar una &amp;magnitud frente a otra…</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>Ga&amp;lería…</translation>
    </message>
    <message>
        <source>Next demonstration</source>
        <translation>Demostración siguiente</translation>
    </message>
    <message>
        <source>Previous demonstration</source>
        <translation>Demostración anterior</translation>
    </message>
    <message>
        <source>&amp;Choose a lesson…</source>
        <translation>Elegir una &amp;lección…</translation>
    </message>
</context>
<context>
    <name>NotesDialog</name>
    <message>
        <source>Title and description</source>
        <translation>Título y descripción</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Descripción</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Pregunta</translation>
    </message>
</context>
<context>
    <name>ReadoutRow</name>
    <message>
        <source>Show this value under the scene</source>
        <translation>Mostrar este valor bajo la escena</translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the picture</source>
        <translation>Tamaño de la imagen</translation>
    </message>
    <message>
        <source>&amp;Width in pixels</source>
        <translation>&amp;Ancho en píxeles</translation>
    </message>
    <message>
        <source>&amp;Height in pixels</source>
        <translation>A&amp;lto en píxeles</translation>
    </message>
</context>
<context>
    <name>SweepPage</name>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>From</source>
        <translation>De</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrer</translation>
    </message>
    <message>
        <source>Afterwards, click a point to load that run</source>
        <translation>Después, haz clic en un punto para cargar ese ensayo</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1, after %2</source>
        <translation>%1, al cabo de %2</translation>
    </message>
    <message>
        <source>  %1: at (%2, %3) m, moving at (%4, %5) m/s</source>
        <translation>  %1: en (%2; %3) m, con velocidad (%4; %5) m/s</translation>
    </message>
    <message>
        <source>  Bodies in all: %1</source>
        <translation>  Cuerpos en total: %1</translation>
    </message>
    <message>
        <source>Collisions: %1</source>
        <translation>Choques: %1</translation>
    </message>
    <message>
        <source>Energy: kinetic %1, potential %2, dissipated %3, work %4</source>
        <translation>Energía: cinética %1, potencial %2, disipada %3, trabajo %4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 (theory %3, measured %4)</source>
        <translation>%1: %2 (teoría %3, medido %4)</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>“%1” is not known. The nearest is “%2”; the whole list is: %3.</source>
        <translation>No se reconoce «%1». Lo más parecido es «%2»; la lista completa es: %3.</translation>
    </message>
    <message>
        <source>There is no display for the window. “impetus run” needs none; see impetus --help.</source>
        <translation>No hay pantalla para la ventana. «impetus run» no la necesita; consulta impetus --help.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. See impetus --help.</source>
        <translation>Sobra el argumento «%1». Consulta impetus --help.</translation>
    </message>
    <message>
        <source>“%1” must have the form %2.</source>
        <translation>«%1» debe tener la forma %2.</translation>
    </message>
    <message>
        <source>The results could not be written.</source>
        <translation>No se pudieron escribir los resultados.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>No hay memoria suficiente.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3, default %4</source>
        <translation>%1: de %2 a %3, por defecto %4</translation>
    </message>
    <message>
        <source>%1: %2, default %3</source>
        <translation>%1: %2, por defecto %3</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Demostraciones</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parámetros</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Running: %1%</source>
        <translation>Simulando: %1&#xa0;%</translation>
    </message>
    <message>
        <source>%1: the name “%2” must end in %3.</source>
        <translation>%1: el nombre «%2» debe terminar en %3.</translation>
    </message>
    <message>
        <source>Two outputs would be written to “%1”.</source>
        <translation>Se escribirían dos salidas en «%1».</translation>
    </message>
    <message>
        <source>Name an experiment file, a lab or a preset. “impetus list” shows them.</source>
        <translation>Indica un archivo de experimento, un laboratorio o una demostración. «impetus list» los muestra.</translation>
    </message>
    <message>
        <source>Name or colour</source>
        <translation>Nombre o color</translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation>Exportar imagen</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagen</translation>
    </message>
    <message>
        <source>PNG…</source>
        <translation>PNG…</translation>
    </message>
    <message>
        <source>PNG of another size…</source>
        <translation>PNG de otro tamaño…</translation>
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
        <translation>Filas: %1</translation>
    </message>
    <message>
        <source>Writing the data…</source>
        <translation>Escribiendo los datos…</translation>
    </message>
    <message>
        <source>Experiments (%1)</source>
        <translation>Experimentos (%1)</translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation>Guardar experimento</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>¿Quieres guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Title and description</source>
        <translation>Título y descripción</translation>
    </message>
    <message>
        <source>Balls are drawn at the model’s heights</source>
        <translation>Las bolas se dibujan a las alturas del modelo</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrastre</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation>energía cinética</translation>
    </message>
    <message>
        <source>potential energy</source>
        <translation>energía potencial</translation>
    </message>
    <message>
        <source>total energy</source>
        <translation>energía total</translation>
    </message>
    <message>
        <source>dissipated energy</source>
        <translation>energía disipada</translation>
    </message>
    <message>
        <source>work</source>
        <translation>trabajo</translation>
    </message>
    <message>
        <source>momentum x</source>
        <translation>momento lineal x</translation>
    </message>
    <message>
        <source>momentum y</source>
        <translation>momento lineal y</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tiempo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>“%1” is not a colour of the form #rrggbb.</source>
        <translation>«%1» no es un color de la forma #rrggbb.</translation>
    </message>
    <message>
        <source>There is no bodies.%1. They are counted from 0 to %2.</source>
        <translation>No existe bodies.%1. Se numeran de 0 a %2.</translation>
    </message>
    <message>
        <source>The file has format %1, and this Impetus reads up to format %2. It needs a newer Impetus.</source>
        <translation>El archivo tiene el formato %1, y este Impetus lee hasta el formato %2. Hace falta un Impetus más reciente.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>No se puede leer: %1.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Supera el límite de %1 MiB.</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. If it is an experiment, save it again as UTF-8.</source>
        <translation>No es texto UTF-8. Si es un experimento, vuelve a guardarlo como UTF-8.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This is missing.</source>
        <translation>Falta este dato.</translation>
    </message>
    <message>
        <source>This must be an object, in { }.</source>
        <translation>Debe ser un objeto, entre { }.</translation>
    </message>
    <message>
        <source>This must be a list, in [ ].</source>
        <translation>Debe ser una lista, entre [ ].</translation>
    </message>
    <message>
        <source>This must be text, in quotes.</source>
        <translation>Debe ser un texto, entre comillas.</translation>
    </message>
    <message>
        <source>This must be a choice in quotes, such as &quot;%1&quot;.</source>
        <translation>Debe ser una opción entre comillas, como &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation>Debe ser un número.</translation>
    </message>
    <message>
        <source>Write “%1” without thousands separators.</source>
        <translation>Escribe «%1» sin separadores de miles.</translation>
    </message>
    <message>
        <source>“%1” could mean two numbers. Write %2 or %3.</source>
        <translation>«%1» puede leerse como dos números distintos. Escribe %2 o %3.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>“%1” is too large or too small to compute with.</source>
        <translation>«%1» es demasiado grande o demasiado pequeño para los cálculos.</translation>
    </message>
    <message>
        <source>%1 is no file, lab or preset</source>
        <translation>%1 no es un archivo, un laboratorio ni una demostración</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>No se pudo escribir %1: %2.</translation>
    </message>
    <message>
        <source>Number of balls</source>
        <translation>Número de bolas</translation>
    </message>
    <message>
        <source>How many balls are in the stack</source>
        <translation>Cuántas bolas hay en la torre</translation>
    </message>
    <message>
        <source>Mass ratio</source>
        <translation>Razón de masas</translation>
    </message>
    <message>
        <source>Each ball’s mass divided by the mass of the ball beneath it</source>
        <translation>La masa de cada bola dividida por la de la bola que tiene debajo</translation>
    </message>
    <message>
        <source>Lowest ball’s radius</source>
        <translation>Radio (bola inferior)</translation>
    </message>
    <message>
        <source>The other radii follow the masses, as all balls have one density</source>
        <translation>Los demás radios dependen de las masas, pues todas las bolas tienen la misma densidad</translation>
    </message>
    <message>
        <source>Lowest ball’s mass</source>
        <translation>Masa (bola inferior)</translation>
    </message>
    <message>
        <source>The other masses follow from the mass ratio</source>
        <translation>Las demás masas se obtienen de la razón de masas</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Altura de caída</translation>
    </message>
    <message>
        <source>From the floor to the underside of the lowest ball; you can also drag the stack</source>
        <translation>Desde el suelo hasta la base de la bola inferior; también puedes arrastrar la torre</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Separación</translation>
    </message>
    <message>
        <source>The space between neighbours as they fall; a gap spreads the collisions out in time</source>
        <translation>El espacio entre bolas vecinas al caer; una separación espacia los choques en el tiempo</translation>
    </message>
    <message>
        <source>Floor restitution</source>
        <translation>Restitución (suelo)</translation>
    </message>
    <message>
        <source>The share of its speed that the lowest ball keeps when it hits the floor</source>
        <translation>La fracción de su rapidez que conserva la bola inferior al chocar con el suelo</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masa</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radio</translation>
    </message>
    <message>
        <source>%1 is so light and stiff that its contact would last less than %2. Use the instant contact, or a lower Young’s modulus.</source>
        <translation>«%1» tiene tan poca masa y tanta rigidez que su contacto duraría menos de %2. Usa el contacto instantáneo o un módulo de Young menor.</translation>
    </message>
    <message>
        <source>Stacked Ball Drop</source>
        <translation>Torre de bolas</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>Bola %1</translation>
    </message>
    <message>
        <source>First impact</source>
        <translation>Primer impacto</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Rapidez de salida</translation>
    </message>
    <message>
        <source>Rise multiplier</source>
        <translation>Factor de subida</translation>
    </message>
    <message>
        <source>Greatest rise</source>
        <translation>Subida máxima</translation>
    </message>
    <message>
        <source>First impact at √(2h/g)</source>
        <translation>Primer impacto en √(2h/g)</translation>
    </message>
    <message>
        <source>Launch speed from the chain of collisions</source>
        <translation>Rapidez de salida según la cadena de choques</translation>
    </message>
    <message>
        <source>Launch speed of two ideal balls, (3 − q)/(1 + q)·V</source>
        <translation>Rapidez de salida con dos bolas ideales, (3 − q)/(1 + q)·V</translation>
    </message>
    <message>
        <source>Elastic balls keep their energy</source>
        <translation>Las bolas elásticas conservan su energía</translation>
    </message>
    <message>
        <source>Energy is never gained</source>
        <translation>La energía nunca aumenta</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>With losses</source>
        <translation>Con pérdidas</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Este ensayo</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>Rise of the top ball</source>
        <translation>Subida de la bola superior</translation>
    </message>
    <message>
        <source>Rise ÷ drop height</source>
        <translation>Subida ÷ caída</translation>
    </message>
    <message>
        <source>Drop height %1</source>
        <translation>Altura de caída %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Suelo</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energía</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravedad</translation>
    </message>
    <message>
        <source>How fast a falling ball gains speed</source>
        <translation>A qué ritmo gana rapidez una bola que cae</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Mercurio</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>Venus</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Luna</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>Marte</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>Júpiter</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>Saturno</translation>
    </message>
    <message>
        <source>Ball restitution</source>
        <translation>Restitución (bolas)</translation>
    </message>
    <message>
        <source>How well balls bounce off each other: 1 loses nothing, 0 is clay</source>
        <translation>Cuánto rebotan las bolas entre sí: con 1 no se pierde nada; 0 es plastilina</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contacto</translation>
    </message>
    <message>
        <source>Hard balls collide in an instant; soft ones squash, which takes time</source>
        <translation>Las bolas duras chocan en un instante; las blandas se aplastan, y eso lleva tiempo</translation>
    </message>
    <message>
        <source>Hard (instant)</source>
        <translation>Duro (instantáneo)</translation>
    </message>
    <message>
        <source>Soft (Hertz)</source>
        <translation>Blando (Hertz)</translation>
    </message>
    <message>
        <source>Young’s modulus</source>
        <translation>Módulo de Young</translation>
    </message>
    <message>
        <source>The stiffness of soft balls: about 5 MPa for rubber and 200000 MPa for steel</source>
        <translation>La rigidez de las bolas blandas: unos 5 MPa para la goma y 200000 MPa para el acero</translation>
    </message>
    <message>
        <source>Poisson’s ratio</source>
        <translation>Coef. de Poisson</translation>
    </message>
    <message>
        <source>How much the material of soft balls bulges sideways when it is squashed</source>
        <translation>Cuánto se ensancha el material de las bolas blandas al aplastarse</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>How long the run lasts, and how much time the charts show</source>
        <translation>Cuánto dura el ensayo y cuánto tiempo muestran las gráficas</translation>
    </message>
    <message>
        <source>%1 is out of range. It must be from %2 to %3.</source>
        <translation>%1 está fuera del intervalo. Debe estar entre %2 y %3.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 no es un número entero.</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf, and “%1” does not.</source>
        <translation>El nombre de una imagen debe terminar en .png, .svg o .pdf, y «%1» no termina así.</translation>
    </message>
    <message>
        <source>Energy + losses − work stays constant</source>
        <translation>Energía + pérdidas − trabajo es constante</translation>
    </message>
    <message>
        <source>Gust</source>
        <translation>Ráfaga</translation>
    </message>
    <message>
        <source>Add a body</source>
        <translation>Añadir un cuerpo</translation>
    </message>
    <message>
        <source>Delete a body</source>
        <translation>Eliminar un cuerpo</translation>
    </message>
    <message>
        <source>In a crowd of more than %1, the table has only the bodies being followed: %2.</source>
        <translation>Con más de %1 cuerpos, la tabla solo incluye los que se están siguiendo: %2.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Debe ser true o false.</translation>
    </message>
    <message>
        <source>Adaptive Gauss–Radau steps, direct sum</source>
        <translation>Pasos adaptativos de Gauss–Radau, suma directa</translation>
    </message>
    <message>
        <source>Constant G</source>
        <translation>Constante G</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>Suavizado</translation>
    </message>
    <message>
        <source>Gravity levels off within this distance, as if each body were a cloud</source>
        <translation>Por debajo de esta distancia la gravedad deja de crecer, como si cada cuerpo fuera una nube</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>Of the methods with a fixed step; at 0 a suitable one is chosen</source>
        <translation>Para los métodos de paso fijo; con 0 se elige uno adecuado</translation>
    </message>
    <message>
        <source>Number of bodies</source>
        <translation>Número de cuerpos</translation>
    </message>
    <message>
        <source>Builds the bodies anew, so many in all, in the chosen layout</source>
        <translation>Vuelve a crear los cuerpos, con este número total, en la disposición elegida</translation>
    </message>
    <message>
        <source>Mass of the layout</source>
        <translation>Masa del sistema</translation>
    </message>
    <message>
        <source>Of the sun, or of the galaxies together</source>
        <translation>La del sol, o la de las galaxias juntas</translation>
    </message>
    <message>
        <source>Size of the layout</source>
        <translation>Tamaño del sistema</translation>
    </message>
    <message>
        <source>The radius of the swarm, or of a galaxy</source>
        <translation>El radio del enjambre o de una galaxia</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>Cuerpo %1</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Periodo</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>Distancia mínima</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Excentricidad</translation>
    </message>
    <message>
        <source>The momentum does not change</source>
        <translation>El momento lineal no cambia</translation>
    </message>
    <message>
        <source>The angular momentum stays constant</source>
        <translation>El momento angular es constante</translation>
    </message>
    <message>
        <source>%1 around %2</source>
        <translation>%1 en torno a %2</translation>
    </message>
    <message>
        <source>Not bound</source>
        <translation>No ligado</translation>
    </message>
    <message>
        <source>Eccentricity %1</source>
        <translation>Excentricidad %1</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Periodo %1</translation>
    </message>
    <message>
        <source>Semi-major axis %1</source>
        <translation>Semieje mayor %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Rapidez</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Momento lineal</translation>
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
        <translation>Momento angular</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distancia</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Disposición</translation>
    </message>
    <message>
        <source>Builds the bodies anew, in this arrangement</source>
        <translation>Vuelve a crear los cuerpos con esta disposición</translation>
    </message>
    <message>
        <source>Sun and swarm</source>
        <translation>Sol y enjambre</translation>
    </message>
    <message>
        <source>Planetesimals</source>
        <translation>Planetesimales</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galaxia</translation>
    </message>
    <message>
        <source>Two galaxies</source>
        <translation>Dos galaxias</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Choques</translation>
    </message>
    <message>
        <source>What happens when two bodies touch</source>
        <translation>Qué ocurre cuando dos cuerpos se tocan</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Se atraviesan</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Se fusionan</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Rebotan</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>How the motion is computed from one moment to the next</source>
        <translation>Cómo se calcula el movimiento de un instante al siguiente</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>Adaptativo</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>Leapfrog</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>Runge–Kutta 4</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>Euler semiimplícito</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Fuerzas</translation>
    </message>
    <message>
        <source>Add up every pair, or let a tree take distant bodies in groups, which is faster in a crowd</source>
        <translation>Sumar todos los pares, o dejar que un árbol agrupe los cuerpos lejanos, lo que es más rápido si hay muchos</translation>
    </message>
    <message>
        <source>Direct sum</source>
        <translation>Suma directa</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árbol</translation>
    </message>
    <message>
        <source>Kepler’s third law gives the time of the first orbit</source>
        <translation>La tercera ley de Kepler da el tiempo de la primera órbita</translation>
    </message>
    <message>
        <source>%1, steps of %2, tree</source>
        <translation>%1, pasos de %2, árbol</translation>
    </message>
    <message>
        <source>%1, steps of %2, direct sum</source>
        <translation>%1, pasos de %2, suma directa</translation>
    </message>
    <message>
        <source>Work done</source>
        <translation>Trabajo</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Semilla aleatoria</translation>
    </message>
    <message>
        <source>Each number gives another random start, and always the same one</source>
        <translation>Cada número da un inicio aleatorio distinto, y siempre el mismo para ese número</translation>
    </message>
    <message>
        <source>Time per second</source>
        <translation>Tiempo por segundo</translation>
    </message>
    <message>
        <source>How much time passes in each real second, at normal speed</source>
        <translation>Cuánto tiempo pasa en cada segundo real, a velocidad normal</translation>
    </message>
    <message>
        <source>AU</source>
        <translation>UA</translation>
    </message>
    <message>
        <source>ly</source>
        <translation>a.l.</translation>
    </message>
    <message>
        <source>days</source>
        <translation>días</translation>
    </message>
    <message>
        <source>years</source>
        <translation>años</translation>
    </message>
    <message>
        <source>Myr</source>
        <translation>Ma</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Neta</translation>
    </message>
    <message>
        <source>The change at %1 cannot be made. %2</source>
        <translation>No se puede hacer el cambio del instante %1. %2</translation>
    </message>
    <message>
        <source>How many balls hang in the row</source>
        <translation>Cuántas bolas cuelgan en la fila</translation>
    </message>
    <message>
        <source>Radius of the balls</source>
        <translation>Radio de las bolas</translation>
    </message>
    <message>
        <source>Their mass follows from the material’s density</source>
        <translation>Su masa se obtiene de la densidad del material</translation>
    </message>
    <message>
        <source>Balls lifted</source>
        <translation>Bolas levantadas</translation>
    </message>
    <message>
        <source>How many balls on the left start lifted</source>
        <translation>Cuántas bolas de la izquierda empiezan levantadas</translation>
    </message>
    <message>
        <source>Lifted by</source>
        <translation>Ángulo inicial</translation>
    </message>
    <message>
        <source>The angle at which they start</source>
        <translation>El ángulo desde el que parten</translation>
    </message>
    <message>
        <source>String length</source>
        <translation>Longitud del hilo</translation>
    </message>
    <message>
        <source>From the pivot to the centre of a ball</source>
        <translation>Del punto de suspensión al centro de una bola</translation>
    </message>
    <message>
        <source>The space between neighbours that hang at rest</source>
        <translation>El espacio entre bolas vecinas que cuelgan en reposo</translation>
    </message>
    <message>
        <source>Air damping</source>
        <translation>Amortiguamiento</translation>
    </message>
    <message>
        <source>The share of its speed that the air takes from a ball in each second</source>
        <translation>La fracción de su rapidez que el aire le quita a una bola en cada segundo</translation>
    </message>
    <message>
        <source>Stretch of the strings</source>
        <translation>Estiramiento del hilo</translation>
    </message>
    <message>
        <source>The share by which a ball’s weight on Earth lengthens its string; 0 for none</source>
        <translation>La fracción en que el peso de una bola en la Tierra alarga su hilo; con 0 no se estira</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ángulo</translation>
    </message>
    <message>
        <source>Newton’s Cradle</source>
        <translation>Péndulo de Newton</translation>
    </message>
    <message>
        <source>Peak angle of the last ball</source>
        <translation>Ángulo máximo de la última bola</translation>
    </message>
    <message>
        <source>A collision keeps the momentum, but for the strings’ impulse</source>
        <translation>Un choque conserva el momento lineal, salvo el impulso de los hilos</translation>
    </message>
    <message>
        <source>The period is that of an exact pendulum</source>
        <translation>El periodo es el de un péndulo exacto</translation>
    </message>
    <message>
        <source>As many balls swing out as swung in</source>
        <translation>Salen tantas bolas como llegaron</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Acero</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Vidrio</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madera</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Goma</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Plastilina</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Sets the balls’ density, restitution, stiffness, look and sound</source>
        <translation>Fija la densidad, la restitución, la rigidez, el aspecto y el sonido de las bolas</translation>
    </message>
    <message>
        <source>Balls %1 and %2 (bodies.%3 and bodies.%4) overlap.</source>
        <translation>Las bolas %1 y %2 (bodies.%3 y bodies.%4) se solapan.</translation>
    </message>
    <message>
        <source>Each collision keeps the momentum</source>
        <translation>Cada choque conserva el momento lineal</translation>
    </message>
    <message>
        <source>You can also drag the corner of the box</source>
        <translation>También puedes arrastrar la esquina de la caja</translation>
    </message>
    <message>
        <source>Width of the box</source>
        <translation>Ancho de la caja</translation>
    </message>
    <message>
        <source>Height of the box</source>
        <translation>Alto de la caja</translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <translation>Restitución (pared)</translation>
    </message>
    <message>
        <source>The share of its speed into a wall, or the floor, that a ball keeps</source>
        <translation>La fracción que conserva una bola de su rapidez hacia una pared o el suelo</translation>
    </message>
    <message>
        <source>Fills the box anew with so many balls</source>
        <translation>Vuelve a llenar la caja con este número de bolas</translation>
    </message>
    <message>
        <source>Fills the box anew with balls of this radius</source>
        <translation>Vuelve a llenar la caja con bolas de este radio</translation>
    </message>
    <message>
        <source>Spread of the radii</source>
        <translation>Dispersión de radios</translation>
    </message>
    <message>
        <source>The share by which a new ball may be smaller; its mass follows its volume</source>
        <translation>La fracción en que una bola nueva puede ser más pequeña; su masa depende de su volumen</translation>
    </message>
    <message>
        <source>Mass of the balls</source>
        <translation>Masa de las bolas</translation>
    </message>
    <message>
        <source>Fills the box anew with balls of this mass</source>
        <translation>Vuelve a llenar la caja con bolas de esta masa</translation>
    </message>
    <message>
        <source>Speed of the balls</source>
        <translation>Rapidez de las bolas</translation>
    </message>
    <message>
        <source>Fills the box anew with balls at this root-mean-square speed</source>
        <translation>Vuelve a llenar la caja con bolas que tienen esta rapidez cuadrática media</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Tiempo de vuelo</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>%1 balls of radius %2 do not fit in this box: at most %3 do.</source>
        <translation>En esta caja no caben %1 bolas de radio %2: el máximo es %3.</translation>
    </message>
    <message>
        <source>Ball %1 (bodies.%2) lies outside the box, which is %3 wide and %4 high.</source>
        <translation>La bola %1 (bodies.%2) está fuera de la caja, que mide %3 de ancho y %4 de alto.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Rozamiento</translation>
    </message>
    <message>
        <source>The coefficient of friction, at the walls and between the balls</source>
        <translation>El coeficiente de rozamiento, con las paredes y entre las bolas</translation>
    </message>
    <message>
        <source>Maxwell–Boltzmann</source>
        <translation>Maxwell–Boltzmann</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posición</translation>
    </message>
    <message>
        <source>Spread of speeds</source>
        <translation>Distribución de rapidez</translation>
    </message>
    <message>
        <source>Share per m/s</source>
        <translation>Fracción por m/s</translation>
    </message>
    <message>
        <source>Height of the first bounce</source>
        <translation>Altura del primer rebote</translation>
    </message>
    <message>
        <source>Pressure on the walls</source>
        <translation>Presión en las paredes</translation>
    </message>
    <message>
        <source>Bouncing Balls</source>
        <translation>Bolas que rebotan</translation>
    </message>
    <message>
        <source>The first bounce rises to e² times the drop</source>
        <translation>El primer rebote sube e² veces la altura de caída</translation>
    </message>
    <message>
        <source>The pressure is that of a gas of hard discs</source>
        <translation>La presión es la de un gas de discos duros</translation>
    </message>
    <message>
        <source>A steady force on each ball</source>
        <translation>Una fuerza constante sobre cada bola</translation>
    </message>
    <message>
        <source>Set by the wind tool, for as long as you hold the pointer down</source>
        <translation>La fija la herramienta de viento, mientras mantengas presionado el puntero</translation>
    </message>
    <message>
        <source>Density of the balls</source>
        <translation>Densidad (bolas)</translation>
    </message>
    <message>
        <source>Water has 1000 kg/m³</source>
        <translation>La del agua es de 1000 kg/m³</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Gravity pulls each ball down with the force mg</source>
        <translation>La gravedad atrae cada bola hacia abajo con la fuerza mg</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Viento</translation>
    </message>
    <message>
        <source>The steady wind that is set below</source>
        <translation>El viento constante que se ajusta más abajo</translation>
    </message>
    <message>
        <source>Air and water resist with a force that grows as the square of the speed</source>
        <translation>El aire y el agua frenan con una fuerza que crece con el cuadrado de la rapidez</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Empuje</translation>
    </message>
    <message>
        <source>Air and water push up with the weight of what a ball displaces</source>
        <translation>El aire y el agua empujan hacia arriba con el peso del fluido que desaloja una bola</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Atracción</translation>
    </message>
    <message>
        <source>The balls pull on each other, as strongly as is set below</source>
        <translation>Las bolas se atraen entre sí, con la intensidad que se ajusta más abajo</translation>
    </message>
    <message>
        <source>Same force on all (wrong!)</source>
        <translation>Misma fuerza en todas (¡error!)</translation>
    </message>
    <message>
        <source>The classic mistake: every ball gets the weight of the heaviest</source>
        <translation>El error clásico: todas las bolas reciben el peso de la más pesada</translation>
    </message>
    <message>
        <source>Wind to the right</source>
        <translation>Viento a la derecha</translation>
    </message>
    <message>
        <source>Wind upwards</source>
        <translation>Viento hacia arriba</translation>
    </message>
    <message>
        <source>Gust to the right</source>
        <translation>Ráfaga a la derecha</translation>
    </message>
    <message>
        <source>Gust upwards</source>
        <translation>Ráfaga hacia arriba</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Densidad del aire</translation>
    </message>
    <message>
        <source>1.225 kg/m³ at sea level, and 0 in a vacuum</source>
        <translation>1,225 kg/m³ al nivel del mar, y 0 en el vacío</translation>
    </message>
    <message>
        <source>Water density</source>
        <translation>Densidad del agua</translation>
    </message>
    <message>
        <source>1000 kg/m³ for fresh water, and 1240 in the Dead Sea</source>
        <translation>1000 kg/m³ en el agua dulce, y 1240 en el mar Muerto</translation>
    </message>
    <message>
        <source>Water level</source>
        <translation>Nivel del agua</translation>
    </message>
    <message>
        <source>0 for no water; you can also drag its handle on the left wall</source>
        <translation>Con 0 no hay agua; también puedes arrastrar su marcador en la pared izquierda</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coef. de arrastre</translation>
    </message>
    <message>
        <source>About 0.47 for a smooth ball</source>
        <translation>Cerca de 0,47 para una bola lisa</translation>
    </message>
    <message>
        <source>Attraction, G</source>
        <translation>Atracción, G</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>Masas</translation>
    </message>
    <message>
        <source>Type each ball’s mass, or let it follow the ball’s size</source>
        <translation>Escribe la masa de cada bola, o deja que dependa de su tamaño</translation>
    </message>
    <message>
        <source>As typed</source>
        <translation>Las escritas</translation>
    </message>
    <message>
        <source>By density</source>
        <translation>Por densidad</translation>
    </message>
    <message>
        <source>10 kg per m of radius</source>
        <translation>10 kg por m de radio</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Velocidad terminal</translation>
    </message>
    <message>
        <source>Floating depth</source>
        <translation>Profundidad de flotación</translation>
    </message>
    <message>
        <source>Heavy or light, a ball falls in √(2h/g)</source>
        <translation>Pesada o ligera, una bola cae en √(2h/g)</translation>
    </message>
    <message>
        <source>At terminal speed, drag balances the other forces</source>
        <translation>A la velocidad terminal, el arrastre equilibra las demás fuerzas</translation>
    </message>
    <message>
        <source>A floating ball displaces its own weight</source>
        <translation>Una bola que flota desaloja su propio peso</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleración</translation>
    </message>
    <message>
        <source>%1 of the runs could not be made. At %2: %3</source>
        <translation>Ensayos que no se pudieron hacer: %1. Con %2: %3</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energía cinética</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Choque</translation>
    </message>
    <message>
        <source>Measured restitution</source>
        <translation>Restitución medida</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>Para %1</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>Impulso</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>En conjunto</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 frente a %2</translation>
    </message>
    <message>
        <source>Data as CSV or workbook…</source>
        <translation>Datos como CSV o libro de cálculo…</translation>
    </message>
    <message>
        <source>Export all charts into a new folder in…</source>
        <translation>Exportar todas las gráficas a una carpeta nueva en…</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Gráfica: %1</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Conservar este ensayo</translation>
    </message>
    <message>
        <source>Forget the kept runs</source>
        <translation>Olvidar los ensayos conservados</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, de %2 a %3</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Slope of the line</source>
        <translation>Pendiente de la recta</translation>
    </message>
    <message>
        <source>Bend of the parabola</source>
        <translation>Curvatura de la parábola</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>No run got far enough to measure this. Try a longer duration, or another measure.</source>
        <translation>Ningún ensayo avanzó lo suficiente para medir esto. Prueba con más duración o con otra medida.</translation>
    </message>
    <message>
        <source>Load a run of the sweep</source>
        <translation>Cargar un ensayo del barrido</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Teoría</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MiB. Forget the kept runs, or use fewer bodies.</source>
        <translation>El archivo superaría el límite de %1 MiB. Olvida los ensayos conservados o usa menos cuerpos.</translation>
    </message>
    <message>
        <source>Changes during the run</source>
        <translation>Cambios durante el ensayo</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>The table would have %1 rows, and a workbook holds at most %2. Use a longer step, or CSV.</source>
        <translation>La tabla tendría %1 filas, y un libro de cálculo admite como máximo %2. Usa un paso más largo, o CSV.</translation>
    </message>
    <message>
        <source>True mg</source>
        <translation>mg real</translation>
    </message>
    <message>
        <source>WRONG: the same weight for every ball</source>
        <translation>ERROR: el mismo peso para todas las bolas</translation>
    </message>
    <message>
        <source>on</source>
        <translation>sí</translation>
    </message>
    <message>
        <source>off</source>
        <translation>no</translation>
    </message>
    <message>
        <source>changed during the run</source>
        <translation>con cambios durante el ensayo</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Model checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Only a number can be swept, and “%1” is a choice.</source>
        <translation>Solo se puede hacer el barrido de un número, y «%1» es una opción.</translation>
    </message>
    <message>
        <source>Number of runs</source>
        <translation>Número de ensayos</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Guardar como PDF</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>Qué se muestra</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Añadir un paso</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>Eliminar este paso</translation>
    </message>
    <message>
        <source>Order of the steps</source>
        <translation>Orden de los pasos</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pregunta</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Explicación</translation>
    </message>
    <message>
        <source>The right answer, in the reason</source>
        <translation>La respuesta correcta, en la explicación</translation>
    </message>
    <message>
        <source>The moment that it runs to</source>
        <translation>El instante hasta el que se simula</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Tipo de respuesta</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Simular hasta</translation>
    </message>
    <message>
        <source>Running the steps…</source>
        <translation>Simulando los pasos…</translation>
    </message>
    <message>
        <source>My answers</source>
        <translation>Mis respuestas</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Tu nombre</translation>
    </message>
    <message>
        <source>Make your prediction first.</source>
        <translation>Haz primero tu predicción.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nueva lección</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>En todas partes</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Ir al control siguiente o al anterior</translation>
    </message>
    <message>
        <source>Play or pause, or press the button that has the focus</source>
        <translation>Iniciar o pausar, o presionar el botón que tiene el foco</translation>
    </message>
    <message>
        <source>In the scene</source>
        <translation>En la escena</translation>
    </message>
    <message>
        <source>Pick the next or the previous ball</source>
        <translation>Elegir la bola siguiente o la anterior</translation>
    </message>
    <message>
        <source>Pick a partner for it</source>
        <translation>Elegir su pareja</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Moverla</translation>
    </message>
    <message>
        <source>Change its velocity</source>
        <translation>Cambiar su velocidad</translation>
    </message>
    <message>
        <source>Follow it, or stop following</source>
        <translation>Seguirla, o dejar de seguirla</translation>
    </message>
    <message>
        <source>Add a ball, or delete the picked one</source>
        <translation>Añadir una bola, o eliminar la elegida</translation>
    </message>
    <message>
        <source>Take the next end of the ruler or the protractor, to move it like a ball</source>
        <translation>Tomar el siguiente extremo de la regla o del transportador, para moverlo como una bola</translation>
    </message>
    <message>
        <source>Pick nothing</source>
        <translation>No elegir nada</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Mover la vista</translation>
    </message>
    <message>
        <source>In a chart</source>
        <translation>En una gráfica</translation>
    </message>
    <message>
        <source>Read the values</source>
        <translation>Leer los valores</translation>
    </message>
    <message>
        <source>Measure a stretch of the nearest curve</source>
        <translation>Medir un tramo de la curva más cercana</translation>
    </message>
    <message>
        <source>Go to that moment</source>
        <translation>Ir a ese instante</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, or see it all</source>
        <translation>Acercar, alejar o verlo todo</translation>
    </message>
    <message>
        <source>Hide or show a curve</source>
        <translation>Ocultar o mostrar una curva</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>Al presentar</translation>
    </message>
    <message>
        <source>Play or pause, or go on with the lesson</source>
        <translation>Iniciar o pausar, o continuar la lección</translation>
    </message>
    <message>
        <source>Go back to the start, or to the previous step</source>
        <translation>Volver al inicio o al paso anterior</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Dejar de presentar</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atajos de teclado</translation>
    </message>
    <message>
        <source>The run has given no value for this, so the answer cannot be judged.</source>
        <translation>El ensayo no ha dado ningún valor para esto, así que no se puede evaluar la respuesta.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correcto.</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation>No exactamente. La respuesta es: %1</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>Flechas de velocidad</translation>
    </message>
    <message>
        <source>Acceleration arrows</source>
        <translation>Flechas de aceleración</translation>
    </message>
    <message>
        <source>Components of the arrows</source>
        <translation>Componentes de las flechas</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>Flechas de fuerza</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Estelas</translation>
    </message>
    <message>
        <source>Strobe images</source>
        <translation>Estroboscopio</translation>
    </message>
    <message>
        <source>Colour by speed</source>
        <translation>Color según la rapidez</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centro de masas</translation>
    </message>
    <message>
        <source>Orbit of the picked body</source>
        <translation>Órbita del cuerpo elegido</translation>
    </message>
    <message>
        <source>Equal areas in equal times</source>
        <translation>Áreas iguales en tiempos iguales</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerancia</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>Distancia al origen</translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation>Número de choques</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Hoja de trabajo</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Nombre: %1   Fecha: %2</translation>
    </message>
    <message>
        <source>My prediction: %1</source>
        <translation>Mi predicción: %1</translation>
    </message>
    <message>
        <source>Because: %1</source>
        <translation>Porque: %1</translation>
    </message>
    <message>
        <source>What I saw: %1</source>
        <translation>Lo que vi: %1</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Soluciones</translation>
    </message>
    <message>
        <source>%1, to within %2%</source>
        <translation>%1, con un margen del %2&#xa0;%</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>Aciertos: %1 de %2</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sin responder</translation>
    </message>
    <message>
        <source>Time: %1. Bodies: %2. Collisions: %3.</source>
        <translation>Tiempo: %1. Cuerpos: %2. Choques: %3.</translation>
    </message>
    <message>
        <source>Picked: %1.</source>
        <translation>Cuerpo elegido: %1.</translation>
    </message>
    <message>
        <source>%1 is at x %2, y %3. Its velocity is x %4, y %5.</source>
        <translation>%1 está en x %2, y %3. Su velocidad es x %4, y %5.</translation>
    </message>
    <message>
        <source>%1: starts at %2 and ends at %3; lowest %4, highest %5.</source>
        <translation>%1: empieza en %2 y termina en %3; mínimo %4, máximo %5.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <comment>the lab about orbits</comment>
        <translation>Gravitación</translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation>La respuesta es: %1</translation>
    </message>
    <message>
        <source>Rise %1</source>
        <translation>Subida %1</translation>
    </message>
    <message>
        <source>Running: %1%, about %2 left</source>
        <translation>Simulando: %1&#xa0;%, faltan unos %2</translation>
    </message>
    <message>
        <source>Save your answers to “%1”?</source>
        <translation>¿Quieres guardar tus respuestas de «%1»?</translation>
    </message>
    <message>
        <source>One of the choices has no words yet.</source>
        <translation>Una de las opciones aún no tiene texto.</translation>
    </message>
    <message>
        <source>%1 stands for no value, so pupils will see it as it is.</source>
        <translation>%1 no representa ningún valor, así que se mostrará tal cual.</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Sobre %1</translation>
    </message>
    <message>
        <source>The run has reached %1, and at this pace it would need more than a month to reach %2. Choose a shorter time, fewer bodies or milder settings.</source>
        <translation>La simulación ha llegado a %1 y, a este ritmo, tardaría más de un mes en llegar a %2. Elige un tiempo más corto, menos cuerpos o ajustes más moderados.</translation>
    </message>
    <message>
        <source>%1: “%2” is the experiment file itself, which would be overwritten.</source>
        <translation>%1: «%2» es el propio archivo del experimento, y se sobrescribiría.</translation>
    </message>
    <message>
        <source>The file may have changed on disk since it was opened or last saved.</source>
        <translation>Puede que el archivo haya cambiado en el disco desde que se abrió o se guardó.</translation>
    </message>
    <message>
        <source>The file has changed on disk since it was opened or last saved.</source>
        <translation>El archivo ha cambiado en el disco desde que se abrió o se guardó.</translation>
    </message>
    <message>
        <source>The file no longer exists on disk.</source>
        <translation>El archivo ya no existe en el disco.</translation>
    </message>
    <message>
        <source>Overwrite “%1”?</source>
        <translation>¿Sobrescribir «%1»?</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescribir</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Guardar como…</translation>
    </message>
    <message>
        <source>A backslash in text must be doubled, as in C:\\data.</source>
        <translation>Una barra invertida en el texto debe duplicarse, como en C:\\data.</translation>
    </message>
    <message>
        <source>Comments are not allowed.</source>
        <translation>No se permiten comentarios.</translation>
    </message>
    <message>
        <source>Text must be in straight double quotation marks, not in typographic or single ones.</source>
        <translation>El texto debe ir entre comillas dobles rectas, no tipográficas ni simples.</translation>
    </message>
    <message>
        <source>A closing quotation mark is missing, or the text contains a line break or a tab.</source>
        <translation>Faltan las comillas de cierre, o el texto contiene un salto de línea o un tabulador.</translation>
    </message>
    <message>
        <source>The file ends before all brackets are closed.</source>
        <translation>El archivo termina antes de cerrar todas las llaves y corchetes.</translation>
    </message>
    <message>
        <source>A comma must not follow the last item.</source>
        <translation>No puede haber una coma tras el último elemento.</translation>
    </message>
    <message>
        <source>A number with a decimal comma must be in quotation marks.</source>
        <translation>Un número con coma decimal debe ir entre comillas.</translation>
    </message>
    <message>
        <source>The character “%1” (U+%2) is not expected here. Keys and text need quotation marks.</source>
        <translation>No se espera aquí el carácter «%1» (U+%2). Las claves y el texto necesitan comillas.</translation>
    </message>
    <message>
        <source>A comma, a colon, a value or a closing bracket is missing.</source>
        <translation>Falta una coma, dos puntos, un valor, o una llave o corchete de cierre.</translation>
    </message>
    <message>
        <source>This is not valid JSON. %1</source>
        <translation>No es JSON válido. %1</translation>
    </message>
    <message>
        <source>There are more than %1 items.</source>
        <translation>Hay más de %1 elementos.</translation>
    </message>
    <message>
        <source>Only the sign differs. The question asks for a magnitude, which is never negative.</source>
        <translation>Solo difiere el signo. Se pregunta por un módulo, que nunca es negativo.</translation>
    </message>
    <message>
        <source>Only the sign differs. Check which direction counts as positive.</source>
        <translation>Solo difiere el signo. Comprueba qué sentido cuenta como positivo.</translation>
    </message>
    <message>
        <source>“%1” is not a number with one of these units: %2.</source>
        <translation>«%1» no es un número con una de estas unidades: %2.</translation>
    </message>
    <message>
        <source>the directory %1 does not exist</source>
        <translation>el directorio %1 no existe</translation>
    </message>
    <message>
        <source>the temporary directory %1 is full</source>
        <translation>el directorio temporal %1 está lleno</translation>
    </message>
    <message>
        <source>the temporary directory %1 cannot be used (%2)</source>
        <translation>no se puede usar el directorio temporal %1 (%2)</translation>
    </message>
    <message>
        <source>Individual steps, tree</source>
        <translation>Pasos individuales, árbol</translation>
    </message>
    <message>
        <source>Individual steps, direct sum</source>
        <translation>Pasos individuales, suma directa</translation>
    </message>
    <message>
        <source>Planets and asteroids</source>
        <translation>Planetas y asteroides</translation>
    </message>
    <message>
        <source>No body’s orbital energy changes unless other bodies disturb it</source>
        <translation>Ninguna energía orbital cambia si otros cuerpos no la perturban</translation>
    </message>
    <message>
        <source>The search for a collision timed out at %1. Search again to continue from there.</source>
        <translation>La búsqueda de un choque agotó su tiempo en %1. Busca de nuevo para seguir desde ahí.</translation>
    </message>
    <message>
        <source>No collision was found up to %1.</source>
        <translation>No se encontró ningún choque hasta %1.</translation>
    </message>
    <message>
        <source>No collision was found before this moment.</source>
        <translation>No se encontró ningún choque antes de este instante.</translation>
    </message>
    <message>
        <source>Impetus was not closed properly. There is unsaved work from %1.</source>
        <translation>Impetus no se cerró correctamente. Hay trabajo sin guardar del %1.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Trabajo sin guardar</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>Preguntar la próxima vez</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Recuperarlo</translation>
    </message>
    <message>
        <source>Cannot place the balls (count: %1) without overlap in a box of width %2 and height %3.</source>
        <translation>No se pueden colocar las bolas (número: %1) sin solapamiento en una caja de %2 de ancho y %3 de alto.</translation>
    </message>
    <message>
        <source>Other observables</source>
        <translation>Otros observables</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 requiere %2.</translation>
    </message>
    <message>
        <source>Could not print “%1”.</source>
        <translation>No se pudo imprimir «%1».</translation>
    </message>
    <message>
        <source>The body at time %1 is listed after a later one. Add bodies in order of time.</source>
        <translation>El cuerpo del instante %1 figura después de uno posterior. Los cuerpos deben añadirse en orden cronológico.</translation>
    </message>
    <message>
        <source>The format version is %1; the minimum is 1.</source>
        <translation>La versión del formato es %1; el mínimo es 1.</translation>
    </message>
    <message>
        <source>The file contains at least %1 bodies in total; the maximum is %2.</source>
        <translation>El archivo contiene al menos %1 cuerpos en total; el máximo es %2.</translation>
    </message>
    <message>
        <source>The file contains more than %1 JSON values.</source>
        <translation>El archivo contiene más de %1 valores JSON.</translation>
    </message>
    <message>
        <source>The array has %1 elements; the maximum is %2.</source>
        <translation>La lista tiene %1 elementos; el máximo es %2.</translation>
    </message>
    <message>
        <source>The language “%1” is not supported. The supported languages are %2.</source>
        <translation>El idioma «%1» no está disponible. Los idiomas disponibles son %2.</translation>
    </message>
    <message>
        <source>The mass of ball %1 is too small (%2): the largest mass (%3) may be at most %4 times as large.</source>
        <translation>La masa de la bola %1 es demasiado pequeña (%2): la masa más grande (%3) puede ser como máximo %4 veces mayor.</translation>
    </message>
    <message>
        <source>The radius of ball %1 (%2) must be less than the string length (%3).</source>
        <translation>El radio de la bola %1 (%2) debe ser menor que la longitud del hilo (%3).</translation>
    </message>
    <message>
        <source>The stretch must be 0 or at least %1, not %2.</source>
        <translation>El estiramiento debe ser 0 o al menos %1, no %2.</translation>
    </message>
    <message>
        <source>The overlap of balls %1 and %2 (%3) exceeds the smaller radius. Increase Young’s modulus or decrease the initial angle.</source>
        <translation>El solapamiento de las bolas %1 y %2 (%3) supera el radio menor. Aumenta el módulo de Young o reduce el ángulo inicial.</translation>
    </message>
    <message>
        <source>The impact solver did not converge in %1 iterations at restitution %2: the strings prevent the balls from separating.</source>
        <translation>El cálculo de los choques no convergió en %1 iteraciones con restitución %2: los hilos impiden que las bolas se separen.</translation>
    </message>
    <message>
        <source>Ball %1 (bodies.%2, mass %3) is too light for these forces: it would reach its terminal speed in less than %4.</source>
        <translation>La bola %1 (bodies.%2, masa %3) es demasiado ligera para estas fuerzas: alcanzaría su velocidad terminal en menos de %4.</translation>
    </message>
    <message>
        <source>Three bodies meet at one point (bodies.%1, bodies.%2 and bodies.%3), where Newton’s law is singular. Increase softening (%4), or set collisions to merge or bounce.</source>
        <translation>Tres cuerpos coinciden en un punto (bodies.%1, bodies.%2 y bodies.%3), donde la ley de Newton es singular. Aumenta softening (%4), o establece collisions en merge o bounce.</translation>
    </message>
    <message>
        <source>Too many collisions among %1 bodies within one step. Decrease their radii or time_step.</source>
        <translation>Demasiados choques entre %1 cuerpos en un solo paso. Reduce sus radios o time_step.</translation>
    </message>
    <message>
        <source>The adaptive method takes at most %1 bodies, but there are %2. Set integrator to auto.</source>
        <translation>El método adaptativo admite como máximo %1 cuerpos, pero hay %2. Establece integrator en auto.</translation>
    </message>
    <message>
        <source>The position or velocity of bodies.%1 exceeds 1e90. Decrease time_step or increase softening.</source>
        <translation>La posición o la velocidad de bodies.%1 supera 1e90. Reduce time_step o aumenta softening.</translation>
    </message>
    <message>
        <source>Ball %1 is too soft: the overlap at its lower contact (%2) exceeds the maximum. Increase Young’s modulus or decrease the drop height.</source>
        <translation>La bola %1 es demasiado blanda: el solapamiento en su contacto inferior (%2) supera el máximo. Aumenta el módulo de Young o reduce la altura de caída.</translation>
    </message>
    <message>
        <source>The mass of %1 is too small (%2): the total mass above it (%3) may be at most %4 times as large.</source>
        <translation>La masa de %1 es demasiado pequeña (%2): la masa total que tiene encima (%3) puede ser como máximo %4 veces mayor.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of %1 × %2 pixels.</source>
        <translation>No hay memoria suficiente para una imagen de %1 × %2 píxeles.</translation>
    </message>
    <message>
        <source>Velocity along the arc</source>
        <translation>Velocidad a lo largo del arco</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Fuerza neta</translation>
    </message>
    <message>
        <source>Distance between the picked pair</source>
        <translation>Distancia entre el par elegido</translation>
    </message>
    <message>
        <source>This lab takes from %1 to %2 bodies, not %3.</source>
        <translation>Este laboratorio admite de %1 a %2 cuerpos, no %3.</translation>
    </message>
    <message>
        <source>This step refers to %1. Change its question or text before you remove that body.</source>
        <translation>Este paso se refiere a %1. Cambia su pregunta o su texto antes de quitar ese cuerpo.</translation>
    </message>
    <message>
        <source>That body no longer exists.</source>
        <translation>Ese cuerpo ya no existe.</translation>
    </message>
    <message>
        <source>There is no bodies.%1, because the scene is empty.</source>
        <translation>No existe bodies.%1, porque la escena está vacía.</translation>
    </message>
    <message>
        <source>The row interval (%1) must be greater than 0.</source>
        <translation>El intervalo entre filas (%1) debe ser mayor que 0.</translation>
    </message>
    <message>
        <source>At a row interval of %1, the table would have %2 rows; the maximum is %3.</source>
        <translation>Con un intervalo entre filas de %1, la tabla tendría %2 filas; el máximo es %3.</translation>
    </message>
    <message>
        <source>The lab “%1” does not support this edit during a run (time: %2).</source>
        <translation>El laboratorio «%1» no admite este cambio durante un ensayo (time: %2).</translation>
    </message>
    <message>
        <source>The key “lesson” is allowed only in the root object.</source>
        <translation>La clave «lesson» solo se permite en el objeto raíz.</translation>
    </message>
    <message>
        <source>The JSON nesting depth exceeds the maximum of %1.</source>
        <translation>La profundidad de anidamiento del JSON supera el máximo de %1.</translation>
    </message>
    <message>
        <source>The string has %1 characters; the maximum is %2.</source>
        <translation>La cadena tiene %1 caracteres; el máximo es %2.</translation>
    </message>
    <message>
        <source>A question requires at least 2 choices (found: %1), and exactly 1 with “right” set to true (found: %2).</source>
        <translation>Una pregunta necesita al menos 2 opciones (encontradas: %1) y exactamente 1 con «right» igual a true (encontradas: %2).</translation>
    </message>
    <message>
        <source>%1 and %2 (bodies.%3 and bodies.%4) are at the same point, where the gravitational force is singular. Change x or y of one body, or set softening to a positive value.</source>
        <translation>%1 y %2 (bodies.%3 y bodies.%4) están en el mismo punto, donde la fuerza gravitatoria es singular. Cambia x o y de un cuerpo, o establece softening en un valor positivo.</translation>
    </message>
    <message>
        <source>The parameters generate an invalid value for %1. %2: %3</source>
        <translation>Los parámetros generan un valor no válido para «%1». %2: %3</translation>
    </message>
    <message>
        <source>Body %1 (bodies.%2) is at rest, so it has no direction. Set its speed first.</source>
        <translation>El cuerpo %1 (bodies.%2) está en reposo y no tiene dirección. Fija primero su rapidez.</translation>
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
        <translation>Impetus: laboratorios de mecánica para el aula.

%1

Sin comando, se abre la ventana. «list» muestra los laboratorios con sus
demostraciones, parámetros, gráficas y medidas. «run» calcula un experimento,
sin pantalla. «sweep» lo ejecuta COUNT veces, variando un ajuste de FROM a TO.
Por defecto, varía el primer deslizador en todo su intervalo y mide la primera
lectura. SOURCE es un archivo de experimento, un laboratorio (stack) o una
demostración (stack/two-ideal).

  --play            Inicia el ensayo al abrirse la ventana.
  --language CODE   Usa en, de, es, fr, pt_BR o zh_CN. Vale para todo comando.
  --set KEY=VALUE   Fija un parámetro o campo de un cuerpo: bodies.1.mass=0.05.
                    Valores en unidades SI o con su unidad: &quot;height=75 cm&quot;.
                    Los cuerpos se numeran desde 0.
  --until T         Simula T segundos, y no la duración del experimento.
  --json            Muestra JSON, con todos los números a precisión completa.
  --every DT        Deja DT segundos entre las filas de --data.
  --data OUT        Escribe los números. OUT termina en .csv o .xlsx.
  --chart ID=OUT    Dibuja una gráfica. OUT termina en .png, .svg o .pdf.
                    ID es una gráfica, un observable como bodies.0.speed, o
                    Y:X para un observable frente a otro. Sin ID=, es la
                    primera gráfica del experimento.
  --column ID       Elige un observable como columna de --data.
  --scene OUT       Dibuja la escena al final del ensayo, del mismo modo.
  --animation OUT   Dibuja el ensayo como animación. OUT termina en .gif o .png.
  --report OUT.pdf  Escribe la escena, los ajustes, las comprobaciones y las
                    gráficas en dos páginas.
  --save OUT.json   Guarda el experimento, con los cambios de --set.

Código de salida: 0 hecho; 1 no se pudo escribir una salida o el ensayo no pudo
continuar; 2 entrada incorrecta.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfica</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Anclar</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desanclar</translation>
    </message>
    <message>
        <source>The experiment has changed. Sweep again.</source>
        <translation>El experimento ha cambiado. Repite el barrido.</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Exportar una animación</translation>
    </message>
    <message>
        <source>Animated PNG (%1)</source>
        <translation>PNG animado (%1)</translation>
    </message>
    <message>
        <source>Drawing the animation…</source>
        <translation>Dibujando la animación…</translation>
    </message>
    <message>
        <source>Label and range</source>
        <translation>Etiqueta e intervalo</translation>
    </message>
    <message>
        <source>Order of the controls</source>
        <translation>Orden de los controles</translation>
    </message>
    <message>
        <source>Write your answer first.</source>
        <translation>Escribe primero tu respuesta.</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>Ensayos conservados</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>“%1” is the id of one of the lab’s own charts. Choose another.</source>
        <translation>«%1» es el id de una de las gráficas propias del laboratorio. Elige otro.</translation>
    </message>
    <message>
        <source>The keys “choices”, “number” and “written” are mutually exclusive.</source>
        <translation>Las claves «choices», «number» y «written» son mutuamente excluyentes.</translation>
    </message>
    <message>
        <source>Your answer is recorded.</source>
        <translation>Tu respuesta ha quedado registrada.</translation>
    </message>
    <message>
        <source>Compare your answer with this one:</source>
        <translation>Compara tu respuesta con esta:</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Lecturas</translation>
    </message>
    <message>
        <source>Spread of heights</source>
        <translation>Distribución de alturas</translation>
    </message>
    <message>
        <source>Share per m</source>
        <translation>Fracción por m</translation>
    </message>
    <message>
        <source>Barometric law</source>
        <translation>Ley barométrica</translation>
    </message>
    <message>
        <source>The real one is far too weak to see: 6.7 × 10⁻¹¹ N·m²/kg²</source>
        <translation>La real es demasiado débil para notarse: 6,7 × 10⁻¹¹ N·m²/kg²</translation>
    </message>
    <message>
        <source>Range in a vacuum</source>
        <translation>Alcance en el vacío</translation>
    </message>
    <message>
        <source>The gravitational constant: 6.6743 × 10⁻¹¹ N·m²/kg² in our universe</source>
        <translation>La constante de gravitación: 6,6743 × 10⁻¹¹ N·m²/kg² en nuestro universo</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Cuerpos</translation>
    </message>
    <message>
        <source>Speed against distance</source>
        <translation>Rapidez frente a distancia</translation>
    </message>
    <message>
        <source>Body %1 (bodies.%2) has no orbit. That needs G above 0, and a body with a mass at another position.</source>
        <translation>El cuerpo %1 (bodies.%2) no tiene órbita. Para ello, G debe ser mayor que 0 y debe haber un cuerpo con masa en otra posición.</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>Semieje mayor</translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation>Periodo orbital</translation>
    </message>
    <message>
        <source>“%1” is a choice, so it has no slider range.</source>
        <translation>«%1» es una lista de opciones, así que no tiene intervalo de deslizador.</translation>
    </message>
    <message>
        <source>The slider’s minimum (%1) must be less than its maximum (%2).</source>
        <translation>El mínimo del deslizador (%1) debe ser menor que su máximo (%2).</translation>
    </message>
    <message>
        <source>The minimum of a logarithmic slider (%1) must be greater than 0.</source>
        <translation>El mínimo de un deslizador logarítmico (%1) debe ser mayor que 0.</translation>
    </message>
    <message>
        <source>A chart takes from 1 to %1 curves, not %2.</source>
        <translation>Una gráfica admite de 1 a %1 curvas, no %2.</translation>
    </message>
    <message>
        <source>A chart has two vertical axes, but these curves have %1 different units.</source>
        <translation>Una gráfica tiene dos ejes verticales, pero estas curvas tienen %1 unidades distintas.</translation>
    </message>
    <message>
        <source>A demonstration takes at most %1 controls, %2 charts and %3 readouts. Unpin one first.</source>
        <translation>Una demostración admite como máximo %1 controles, %2 gráficas y %3 lecturas. Desancla antes un elemento.</translation>
    </message>
    <message>
        <source>%1 (right axis)</source>
        <translation>%1 (eje derecho)</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Energía potencial</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Energía total</translation>
    </message>
    <message>
        <source>Lost energy</source>
        <translation>Energía perdida</translation>
    </message>
    <message>
        <source>Total momentum, x</source>
        <translation>Momento lineal total, x</translation>
    </message>
    <message>
        <source>Total momentum, y</source>
        <translation>Momento lineal total, y</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Barras de energía</translation>
    </message>
    <message>
        <source>Path in a vacuum</source>
        <translation>Trayectoria en el vacío</translation>
    </message>
    <message>
        <source>Line of aim</source>
        <translation>Línea de mira</translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation>Color liso</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Balón de baloncesto</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Pelota de tenis</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Balón de fútbol</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation>Pelota de playa</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Mono</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Earth with a cannon</source>
        <translation>Tierra con un cañón</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>“%1” builds all bodies anew. That would replace the ones that were placed by hand.</source>
        <translation>«%1» vuelve a crear todos los cuerpos. Eso reemplazaría los que se colocaron a mano.</translation>
    </message>
    <message>
        <source>“%1” is not a valid chart id. Use up to 40 characters from a–z, 0–9, _ and -, starting with a letter.</source>
        <translation>«%1» no es un id de gráfica válido. Usa hasta 40 caracteres entre a–z, 0–9, _ y -, empezando por una letra.</translation>
    </message>
    <message>
        <source>Circular orbit around %1</source>
        <translation>Órbita circular (centro: %1)</translation>
    </message>
    <message>
        <source>Height above the floor</source>
        <translation>Altura sobre el suelo</translation>
    </message>
    <message>
        <source>Gap between two balls</source>
        <translation>Separación entre dos bolas</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Suma</translation>
    </message>
    <message>
        <source>Kept run</source>
        <translation>Ensayo conservado</translation>
    </message>
    <message>
        <source>A point does not rotate, so this must be 0.</source>
        <translation>Un punto no gira, así que esto debe ser 0.</translation>
    </message>
    <message>
        <source>A fixed body does not move, so this must be 0.</source>
        <translation>Un cuerpo fijo no se mueve, así que esto debe ser 0.</translation>
    </message>
    <message>
        <source>A track is always fixed, so this must be true.</source>
        <translation>Una pista siempre es fija, así que esto debe ser true.</translation>
    </message>
    <message>
        <source>The array has %1 elements; the minimum is %2.</source>
        <translation>La lista tiene %1 elementos; el mínimo es %2.</translation>
    </message>
    <message>
        <source>The polygons and tracks have at least %1 points in total; the maximum is %2.</source>
        <translation>Los polígonos y las pistas tienen al menos %1 puntos en total; el máximo es %2.</translation>
    </message>
    <message>
        <source>A hinge takes “motor_speed” or “motor_torque”, but not both.</source>
        <translation>Una articulación admite «motor_speed» o «motor_torque», pero no ambos.</translation>
    </message>
    <message>
        <source>This must name a body, not the floor.</source>
        <translation>Esto debe nombrar un cuerpo, no el suelo.</translation>
    </message>
    <message>
        <source>“%1” is not circular. A pulley must be a ball, a disc or a hoop.</source>
        <translation>«%1» no es circular. Una polea debe ser una bola, un disco o un aro.</translation>
    </message>
    <message>
        <source>“from” and “to” are the same body.</source>
        <translation>«from» y «to» son el mismo cuerpo.</translation>
    </message>
    <message>
        <source>The link has no effect, because none of its bodies can move.</source>
        <translation>El enlace no tiene efecto, porque ninguno de sus cuerpos puede moverse.</translation>
    </message>
    <message>
        <source>A point does not rotate, so its hinge cannot have a motor.</source>
        <translation>Un punto no gira, así que su articulación no puede tener motor.</translation>
    </message>
    <message>
        <source>links.%1 already sets the coefficients of this pair.</source>
        <translation>links.%1 ya fija los coeficientes de este par.</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Taller</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Velocidad angular</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Momento de inercia</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>Energía de rotación</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Fuerza normal</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>Fuerza de rozamiento</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tensión</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Longitud</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>Alargamiento</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Momento de fuerza</translation>
    </message>
    <message>
        <source>Forces of the links</source>
        <translation>Fuerzas de los enlaces</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reacción</translation>
    </message>
    <message>
        <source>Kinetic friction</source>
        <translation>Rozamiento cinético</translation>
    </message>
    <message>
        <source>The friction force on a sliding body, divided by the normal force</source>
        <translation>La fuerza de rozamiento sobre un cuerpo que desliza, dividida por la fuerza normal</translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation>Rozamiento estático</translation>
    </message>
    <message>
        <source>The greatest friction force on a body that sticks, divided by the normal force. It is at least the kinetic friction</source>
        <translation>La mayor fuerza de rozamiento sobre un cuerpo que no desliza, dividida por la fuerza normal. Es al menos el rozamiento cinético</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restitución</translation>
    </message>
    <message>
        <source>How well bodies bounce: 1 loses nothing, 0 is clay</source>
        <translation>Cuánto rebotan los cuerpos: 1 no pierde nada, 0 es plastilina</translation>
    </message>
    <message>
        <source>Tangential restitution</source>
        <translation>Restitución tangencial</translation>
    </message>
    <message>
        <source>How much of its slip an impact reverses, if friction allows: 0 grips, 1 is an ideal superball</source>
        <translation>Cuánto deslizamiento invierte un choque, si el rozamiento lo permite: 0 se agarra, 1 es una superbola ideal</translation>
    </message>
    <message>
        <source>Whether there is solid ground below y = 0</source>
        <translation>Si hay suelo firme por debajo de y = 0</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Anchura</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <translation>Arrastre lineal</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>Arrastre cuadrático</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Constante elástica</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortiguamiento</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Longitud natural</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Velocidad del motor</translation>
    </message>
    <message>
        <source>Motor torque</source>
        <translation>Par del motor</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frecuencia</translation>
    </message>
    <message>
        <source>Large groups of touching bodies advance in time steps, which is approximate.</source>
        <translation>Los grupos grandes de cuerpos en contacto avanzan en pasos de tiempo, de forma aproximada.</translation>
    </message>
    <message>
        <source>The motion is integrated between exactly located events.</source>
        <translation>El movimiento se integra entre sucesos localizados con exactitud.</translation>
    </message>
    <message>
        <source>There is no links.%1. The number of links is %2, and they are counted from 0.</source>
        <translation>No existe links.%1. El número de enlaces es %2, y se cuentan desde 0.</translation>
    </message>
    <message>
        <source>%1 of %2, segment %3</source>
        <translation>%1 de %2, tramo %3</translation>
    </message>
    <message>
        <source>%1 between %2 and %3</source>
        <translation>%1 entre %2 y %3</translation>
    </message>
    <message>
        <source>%1 between %2 and the floor</source>
        <translation>%1 entre %2 y el suelo</translation>
    </message>
    <message>
        <source>The name of a body must not be empty.</source>
        <translation>El nombre de un cuerpo no puede estar vacío.</translation>
    </message>
    <message>
        <source>The name “%1” is reserved for the floor.</source>
        <translation>El nombre «%1» está reservado para el suelo.</translation>
    </message>
    <message>
        <source>“%1” is already the name of bodies.%2.</source>
        <translation>«%1» ya es el nombre de bodies.%2.</translation>
    </message>
    <message>
        <source>No body is named “%1”. The nearest name is “%2”.</source>
        <translation>Ningún cuerpo se llama «%1». El nombre más parecido es «%2».</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>Muelle %1</translation>
    </message>
    <message>
        <source>Rod %1</source>
        <translation>Varilla %1</translation>
    </message>
    <message>
        <source>Rope %1</source>
        <translation>Cuerda %1</translation>
    </message>
    <message>
        <source>Hinge %1</source>
        <translation>Articulación %1</translation>
    </message>
    <message>
        <source>Weld %1</source>
        <translation>Soldadura %1</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>Carril %1</translation>
    </message>
    <message>
        <source>Applied force %1</source>
        <translation>Fuerza aplicada %1</translation>
    </message>
    <message>
        <source>Contact pair %1</source>
        <translation>Par de contacto %1</translation>
    </message>
    <message>
        <source>There is no %1, because %2 has no observables.</source>
        <translation>No existe %1, porque %2 no tiene observables.</translation>
    </message>
    <message>
        <source>There is no %1. The observables of %2 are: %3.</source>
        <translation>No existe %1. Los observables de %2 son: %3.</translation>
    </message>
    <message>
        <source>There is no %1, because %2 has no properties.</source>
        <translation>No existe %1, porque %2 no tiene propiedades.</translation>
    </message>
    <message>
        <source>There is no %1. The properties of %2 are: %3.</source>
        <translation>No existe %1. Las propiedades de %2 son: %3.</translation>
    </message>
    <message>
        <source>The mechanism locks at %1, so the motor of links.%2 cannot keep its speed.</source>
        <translation>El mecanismo se bloquea en %1, así que el motor de links.%2 no puede mantener su velocidad.</translation>
    </message>
    <message>
        <source>The outline of %1 intersects itself: the edges that start at points.%2 and points.%3 meet.</source>
        <translation>El contorno de %1 se corta a sí mismo: los lados que empiezan en points.%2 y points.%3 se tocan.</translation>
    </message>
    <message>
        <source>The outline of %1 encloses no area.</source>
        <translation>El contorno de %1 no encierra ningún área.</translation>
    </message>
    <message>
        <source>The arc that starts at points.%2 of %1 is a full circle. Split it into two arcs.</source>
        <translation>El arco que empieza en points.%2 de %1 es un círculo completo. Divídalo en dos arcos.</translation>
    </message>
    <message>
        <source>%1 reaches %2 below the floor. Raise it, or set “floor” to false.</source>
        <translation>%1 queda %2 por debajo del suelo. Súbalo o ponga «floor» en false.</translation>
    </message>
    <message>
        <source>%1 and %2 overlap by %3.</source>
        <translation>%1 y %2 se solapan %3.</translation>
    </message>
    <message>
        <source>The rope links.%1 has no straight part beside the pulley %2. Move them apart.</source>
        <translation>La cuerda links.%1 no tiene tramo recto junto a la polea %2. Sepárelos.</translation>
    </message>
    <message>
        <source>links.%1 has a length of 0. Use a hinge to join two points.</source>
        <translation>links.%1 tiene longitud 0. Use una articulación para unir dos puntos.</translation>
    </message>
    <message>
        <source>The rope links.%1 is too short: its length of %2 does not reach from end to end.</source>
        <translation>La cuerda links.%1 es demasiado corta: su longitud de %2 no llega de un extremo al otro.</translation>
    </message>
    <message>
        <source>The initial velocities contradict links.%1. Set “vx”, “vy” and “angular_velocity” of its bodies so that it holds.</source>
        <translation>Las velocidades iniciales contradicen links.%1. Ajuste «vx», «vy» y «angular_velocity» de sus cuerpos para que se cumpla.</translation>
    </message>
    <message>
        <source>The motor of links.%1 contradicts other links, which keep it from turning at its speed.</source>
        <translation>El motor de links.%1 contradice otros enlaces, que le impiden girar a su velocidad.</translation>
    </message>
    <message>
        <source>The speed of bodies.%1 grows without bound at %2. Use milder masses, springs or motors.</source>
        <translation>La rapidez de bodies.%1 crece sin límite en %2. Use masas, resortes o motores menos extremos.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Rueda</translation>
    </message>
    <message>
        <source>%1: start on a body that can move.</source>
        <translation>%1: empieza en un cuerpo que pueda moverse.</translation>
    </message>
    <message>
        <source>Select two bodies, or one that rests on a surface.</source>
        <translation>Elige dos cuerpos, o uno apoyado en una superficie.</translation>
    </message>
    <message>
        <source>Click where it goes, or drag out its size.</source>
        <translation>Haz clic donde va, o arrastra para darle tamaño.</translation>
    </message>
    <message>
        <source>Click where it goes.</source>
        <translation>Haz clic donde va.</translation>
    </message>
    <message>
        <source>Drag from a body to another, or to a fixed point.</source>
        <translation>Arrastra de un cuerpo a otro, o a un punto fijo.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Aro</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampa</translation>
    </message>
    <message>
        <source>Click where it goes, or drag along its slope.</source>
        <translation>Haz clic donde va, o arrastra a lo largo de su pendiente.</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>furniture</comment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Carrito</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Click each corner and then the first again, or draw its outline.</source>
        <translation>Haz clic en cada vértice y de nuevo en el primero, o dibuja su contorno.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Click points along it and then the last again, or draw it.</source>
        <translation>Haz clic en puntos de la pista y de nuevo en el último, o dibújala.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Muelle</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Cuerda</translation>
    </message>
    <message>
        <source>Drag from a body, over any pulleys, to another body or a fixed point.</source>
        <translation>Arrastra desde un cuerpo, pasando por las poleas, hasta otro cuerpo o un punto fijo.</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Varilla</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Polea</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Articulación</translation>
    </message>
    <message>
        <source>Click a point of a body, or drag that point onto another body.</source>
        <translation>Haz clic en un punto de un cuerpo, o arrastra ese punto hasta otro cuerpo.</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Click a point of a body, or a hinge.</source>
        <translation>Haz clic en un punto de un cuerpo, o en una articulación.</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Soldadura</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Carril</translation>
    </message>
    <message>
        <source>Click a body, or drag from it in the direction in which it slides.</source>
        <translation>Haz clic en un cuerpo, o arrastra desde él en la dirección en que se desliza.</translation>
    </message>
    <message>
        <source>Drag from a body in the direction of the force.</source>
        <translation>Arrastra desde un cuerpo en la dirección de la fuerza.</translation>
    </message>
    <message>
        <source>That part no longer exists.</source>
        <translation>Esa pieza ya no existe.</translation>
    </message>
    <message>
        <source>Both ends of the link are on the same body.</source>
        <translation>Los dos extremos del enlace están en el mismo cuerpo.</translation>
    </message>
    <message>
        <source>A track is always fixed.</source>
        <translation>Una pista siempre es fija.</translation>
    </message>
    <message>
        <source>%1 would have no body that can move. Delete it first.</source>
        <translation>%1 se quedaría sin un cuerpo que pueda moverse. Elimina antes ese enlace.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Cambiar el tamaño</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Axes of the components</source>
        <translation>Ejes de las componentes</translation>
    </message>
    <message>
        <source>At an angle…</source>
        <translation>Con un ángulo…</translation>
    </message>
    <message>
        <source>Angle of the x axis, in degrees anticlockwise from the horizontal:</source>
        <translation>Ángulo del eje x con la horizontal, en grados y en sentido antihorario:</translation>
    </message>
    <message>
        <source>“%1” starts to slip on “%2”</source>
        <translation>«%1» empieza a deslizar sobre «%2»</translation>
    </message>
    <message>
        <source>“%1” starts to slip on the floor</source>
        <translation>«%1» empieza a deslizar sobre el suelo</translation>
    </message>
    <message>
        <source>“%1” stops slipping on “%2”</source>
        <translation>«%1» deja de deslizar sobre «%2»</translation>
    </message>
    <message>
        <source>“%1” stops slipping on the floor</source>
        <translation>«%1» deja de deslizar sobre el suelo</translation>
    </message>
    <message>
        <source>“%1” lifts off “%2”</source>
        <translation>«%1» se separa de «%2»</translation>
    </message>
    <message>
        <source>“%1” lifts off the floor</source>
        <translation>«%1» se separa del suelo</translation>
    </message>
    <message>
        <source>%2 at “%1” goes slack</source>
        <translation>%2, en «%1», se afloja</translation>
    </message>
    <message>
        <source>%2 at “%1” goes taut</source>
        <translation>%2, en «%1», se tensa</translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation>En la línea de tiempo</translation>
    </message>
    <message>
        <source>Go to the previous or the next event</source>
        <translation>Ir al evento anterior o al siguiente</translation>
    </message>
    <message>
        <source>In the Workshop’s scene</source>
        <translation>En la escena del Taller</translation>
    </message>
    <message>
        <source>Pick the next or the previous link</source>
        <translation>Elegir el enlace siguiente o el anterior</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Seleccionar todo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>%1 (theory)</source>
        <translation>%1 (teoría)</translation>
    </message>
    <message>
        <source>“min” (%1) must not exceed “max” (%2).</source>
        <translation>«min» (%1) no debe superar a «max» (%2).</translation>
    </message>
    <message>
        <source>Other links hold both ends of this link, so its length and angle cannot change.</source>
        <translation>Otras uniones sujetan los dos extremos de esta unión, así que su longitud y su ángulo no pueden cambiar.</translation>
    </message>
    <message>
        <source>Fixed end, x</source>
        <translation>Extremo fijo, x</translation>
    </message>
    <message>
        <source>Fixed end, y</source>
        <translation>Extremo fijo, y</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitud</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>Altura máxima</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Distancia de parada</translation>
    </message>
    <message>
        <source>Stopping time</source>
        <translation>Tiempo de parada</translation>
    </message>
    <message>
        <source>Time at the photogate</source>
        <translation>Tiempo en la fotopuerta</translation>
    </message>
    <message>
        <source>Speed at the photogate</source>
        <translation>Rapidez en la fotopuerta</translation>
    </message>
    <message>
        <source>Time between photogates</source>
        <translation>Tiempo entre fotopuertas</translation>
    </message>
    <message>
        <source>This part of the track does not reach a release height of %1.</source>
        <translation>Esta parte de la pista no llega a una altura de salida de %1.</translation>
    </message>
    <message>
        <source>Release height</source>
        <translation>Altura de salida</translation>
    </message>
    <message>
        <source>Angle to the floor</source>
        <translation>Ángulo con el suelo</translation>
    </message>
    <message>
        <source>Slope angle</source>
        <translation>Inclinación</translation>
    </message>
    <message>
        <source>Total translational energy</source>
        <translation>Energía de traslación total</translation>
    </message>
    <message>
        <source>Total rotational energy</source>
        <translation>Energía de rotación total</translation>
    </message>
    <message>
        <source>Gravitational energy</source>
        <translation>Energía potencial gravitatoria</translation>
    </message>
    <message>
        <source>Energy in the springs</source>
        <translation>Energía potencial elástica</translation>
    </message>
    <message>
        <source>Kinds of energy</source>
        <translation>Formas de energía</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Traslación</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Gravitational</source>
        <translation>Gravitatoria</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Elástica</translation>
    </message>
    <message>
        <source>Horizontal and vertical</source>
        <translation>Horizontal y vertical</translation>
    </message>
    <message>
        <source>Along the contact surface</source>
        <translation>Según la superficie de contacto</translation>
    </message>
    <message>
        <source>Along the velocity</source>
        <translation>Según la velocidad</translation>
    </message>
    <message>
        <source>Net force and torque</source>
        <translation>Fuerza neta y momento neto</translation>
    </message>
    <message>
        <source>Free-body diagram beside the scene</source>
        <translation>Diagrama de cuerpo libre junto a la escena</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimiento</translation>
    </message>
    <message>
        <source>Energy and momentum</source>
        <translation>Energía y momento lineal</translation>
    </message>
    <message>
        <source>Oscillations</source>
        <translation>Oscilaciones</translation>
    </message>
    <message>
        <source>Gravity and orbits</source>
        <translation>Gravitación y órbitas</translation>
    </message>
    <message>
        <source>Gases</source>
        <translation>Gases</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Para disfrutar</translation>
    </message>
    <message>
        <source>%1: x %2, y %3.</source>
        <translation>%1: x %2, y %3.</translation>
    </message>
    <message>
        <source>Forces on “%1”</source>
        <translation>Fuerzas sobre «%1»</translation>
    </message>
    <message>
        <source>τ_R</source>
        <translation>M_R</translation>
    </message>
    <message>
        <source>F_net</source>
        <translation>F_neta</translation>
    </message>
    <message>
        <source>τ_net</source>
        <translation>M_neto</translation>
    </message>
    <message>
        <source>The forces on a movable body appear here.</source>
        <translation>Aquí aparecen las fuerzas sobre un cuerpo móvil.</translation>
    </message>
    <message>
        <source>F_g</source>
        <translation>P</translation>
    </message>
    <message>
        <source>F_N</source>
        <translation>N</translation>
    </message>
    <message>
        <source>f_s</source>
        <translation>f_e</translation>
    </message>
    <message>
        <source>Static friction force</source>
        <translation>Rozamiento estático</translation>
    </message>
    <message>
        <source>f_k</source>
        <translation>f_c</translation>
    </message>
    <message>
        <source>Kinetic friction force</source>
        <translation>Rozamiento cinético</translation>
    </message>
    <message>
        <source>F_T</source>
        <translation>T</translation>
    </message>
    <message>
        <source>F_sp</source>
        <translation>F_el</translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation>Fuerza elástica</translation>
    </message>
    <message>
        <source>F_rod</source>
        <translation>F_var</translation>
    </message>
    <message>
        <source>Force of the rod</source>
        <translation>Fuerza de la varilla</translation>
    </message>
    <message>
        <source>F_R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>F_D</source>
        <translation>F_arr</translation>
    </message>
    <message>
        <source>F_app</source>
        <translation>F_ap</translation>
    </message>
    <message>
        <source>Applied force</source>
        <translation>Fuerza aplicada</translation>
    </message>
    <message>
        <source>Bodies and links</source>
        <translation>Cuerpos y enlaces</translation>
    </message>
    <message>
        <source>At %1, the masses of bodies.%2 and bodies.%3 differ too much for the forces between them to be computed. Keep their ratio below 10⁸.</source>
        <translation>En %1, las masas de bodies.%2 y bodies.%3 difieren demasiado para calcular las fuerzas entre ellos. Su razón debe ser menor que 10⁸.</translation>
    </message>
    <message>
        <source>“%1” is not a valid symbol. Use up to 40 characters from A–Z, a–z, 0–9 and _, starting with a letter.</source>
        <translation>«%1» no es un símbolo válido. Usa hasta 40 caracteres entre A–Z, a–z, 0–9 y _, empezando por una letra.</translation>
    </message>
    <message>
        <source>The symbol “%1” is already defined.</source>
        <translation>El símbolo «%1» ya está definido.</translation>
    </message>
    <message>
        <source>The symbol “%1” is not defined. The nearest defined symbol is “%2”.</source>
        <translation>El símbolo «%1» no está definido. El símbolo definido más parecido es «%2».</translation>
    </message>
    <message>
        <source>The expression “%1” has a syntax error near character %2.</source>
        <translation>La expresión «%1» tiene un error de sintaxis cerca del carácter %2.</translation>
    </message>
    <message>
        <source>The expression “%1” must have one value. Use a point as the decimal mark, and == to compare.</source>
        <translation>La expresión «%1» debe tener un solo valor. Usa el punto como separador decimal, y == para comparar.</translation>
    </message>
    <message>
        <source>The expression “%1” must not depend on t. Use “from” and “until” to limit the time.</source>
        <translation>La expresión «%1» no debe depender de t. Usa «from» y «until» para limitar el tiempo.</translation>
    </message>
    <message>
        <source>Angle of slip</source>
        <translation>Ángulo de deslizamiento</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Iniciar o pausar (Espacio)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Avanzar</translation>
    </message>
    <message>
        <source>Go on by one frame (F10)</source>
        <translation>Avanzar un fotograma (F10)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Go back to the start, with the settings as they are now (Ctrl+R)</source>
        <translation>Volver al inicio, con los ajustes actuales (Ctrl+R)</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Go back to the start, and repeat the changes that were made during the run (Ctrl+Shift+R)</source>
        <translation>Volver al inicio y repetir los cambios hechos durante el ensayo (Ctrl+Mayús+R)</translation>
    </message>
    <message>
        <source>Time since the start of the run</source>
        <translation>Tiempo desde el inicio del ensayo</translation>
    </message>
    <message>
        <source>The speed at which the run is really playing</source>
        <translation>La velocidad a la que se reproduce realmente el ensayo</translation>
    </message>
    <message>
        <source>Slow motion at the impact</source>
        <translation>Cámara lenta en el impacto</translation>
    </message>
    <message>
        <source>Slow down and zoom in by itself, to show the order of the collisions</source>
        <translation>Ralentizar y acercar automáticamente, para mostrar el orden de los choques</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>How fast the run plays; it never changes the outcome</source>
        <translation>La velocidad de reproducción del ensayo; nunca cambia el resultado</translation>
    </message>
    <message>
        <source>Mute the clicks</source>
        <translation>Silenciar los chasquidos</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Silenciar</translation>
    </message>
</context>
<context>
    <name>impetus::BodiesPage</name>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Double-click a cell to change it. Right-click a row for its colour and picture.</source>
        <translation>Haz doble clic en una celda para cambiarla. Haz clic derecho en una fila para elegir su color y su imagen.</translation>
    </message>
</context>
<context>
    <name>impetus::BodyModel</name>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>impetus::BodyPropertiesPanel</name>
    <message>
        <source>Link</source>
        <translation>Enlace</translation>
    </message>
    <message>
        <source>Start of</source>
        <translation>Inicio de</translation>
    </message>
</context>
<context>
    <name>impetus::BodyTable</name>
    <message>
        <source>Bodies</source>
        <translation>Cuerpos</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Color…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
</context>
<context>
    <name>impetus::ChartGrid</name>
    <message>
        <source>More charts</source>
        <translation>Más gráficas</translation>
    </message>
    <message>
        <source>Change this chart</source>
        <translation>Cambiar esta gráfica</translation>
    </message>
    <message>
        <source>Unpin this chart</source>
        <translation>Desanclar esta gráfica</translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation>Nueva gráfica…</translation>
    </message>
</context>
<context>
    <name>impetus::ChartView</name>
    <message>
        <source>Reset the zoom</source>
        <translation>Restablecer el zoom</translation>
    </message>
    <message>
        <source>Show this chart alone</source>
        <translation>Mostrar solo esta gráfica</translation>
    </message>
    <message>
        <source>Export this chart</source>
        <translation>Exportar esta gráfica</translation>
    </message>
    <message>
        <source>Measure: drag along a curve for its slope, area, mean and fits</source>
        <translation>Medir: arrastra a lo largo de una curva para ver su pendiente, área, media y curvas de ajuste</translation>
    </message>
</context>
<context>
    <name>impetus::ChecksView</name>
    <message>
        <source>Allowed: %1</source>
        <translation>Se admite: %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Superada</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fallida</translation>
    </message>
    <message>
        <source>Model checks</source>
        <translation>Comprobaciones</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Comprobaciones</translation>
    </message>
</context>
<context>
    <name>impetus::CollisionPage</name>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Choque</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
</context>
<context>
    <name>impetus::ControlPanel</name>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (con cambios)</translation>
    </message>
</context>
<context>
    <name>impetus::EditorController</name>
    <message>
        <source>Click parts, or drag a box around them.</source>
        <translation>Haz clic en las piezas, o arrastra un recuadro a su alrededor.</translation>
    </message>
    <message>
        <source>Drag a part from the palette into the scene.</source>
        <translation>Arrastra una pieza de la paleta a la escena.</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor, N jumps to a body, and Enter clicks.</source>
        <translation>Las flechas mueven el cursor, N salta a un cuerpo e Intro hace clic.</translation>
    </message>
</context>
<context>
    <name>impetus::GalleryDelegate</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
</context>
<context>
    <name>impetus::GalleryDialog</name>
    <message>
        <source>Everything</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lecciones</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Labs</source>
        <translation>Laboratorios</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Resultados: %1</translation>
    </message>
    <message>
        <source>Nothing was found. Try fewer words, or another topic.</source>
        <translation>No hay resultados. Prueba con menos palabras u otro tema.</translation>
    </message>
</context>
<context>
    <name>impetus::Inspector</name>
    <message>
        <source>Selected parts: %1</source>
        <translation>Piezas elegidas: %1</translation>
    </message>
</context>
<context>
    <name>impetus::LabTab</name>
    <message>
        <source>Charts</source>
        <translation>Gráficas</translation>
    </message>
    <message>
        <source>The science</source>
        <translation>La física</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Cuerpos</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Choque</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
</context>
<context>
    <name>impetus::LessonEditor</name>
    <message>
        <source>At the time on show: %1</source>
        <translation>En el instante actual: %1</translation>
    </message>
</context>
<context>
    <name>impetus::LessonPanel</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Paso %1 de %2</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Saltar al final</translation>
    </message>
    <message>
        <source>Check my prediction</source>
        <translation>Comprobar mi predicción</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Simular</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Explicar</translation>
    </message>
    <message>
        <source>Save my answers…</source>
        <translation>Guardar mis respuestas…</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Paso siguiente</translation>
    </message>
    <message>
        <source>Hand in my answer</source>
        <translation>Entregar mi respuesta</translation>
    </message>
</context>
<context>
    <name>impetus::MainWindow</name>
    <message>
        <source>Labs</source>
        <translation>Laboratorios</translation>
    </message>
</context>
<context>
    <name>impetus::Menus</name>
    <message>
        <source>About Impetus</source>
        <translation>Acerca de Impetus</translation>
    </message>
    <message>
        <source>Impetus %1: mechanics labs for the classroom.

Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Impetus %1: laboratorios de mecánica para el aula.

Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior. Se ofrece sin ninguna garantía.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Open experiment</source>
        <translation>Abrir experimento</translation>
    </message>
</context>
<context>
    <name>impetus::PartPalette</name>
    <message>
        <source>Parts</source>
        <translation>Piezas</translation>
    </message>
</context>
<context>
    <name>impetus::PropertyControl</name>
    <message>
        <source>Change or unpin this control</source>
        <translation>Cambiar o desanclar este control</translation>
    </message>
    <message>
        <source>Pin this control to the demonstration</source>
        <translation>Anclar este control a la demostración</translation>
    </message>
    <message>
        <source>Label and range…</source>
        <translation>Etiqueta e intervalo…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desanclar</translation>
    </message>
</context>
<context>
    <name>impetus::ScenePanel</name>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Keep everything in view</source>
        <translation>Mantener todo a la vista</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Export the scene</source>
        <translation>Exportar la escena</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Follow nothing</source>
        <translation>No seguir nada</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Capas</translation>
    </message>
    <message>
        <source>Switch between 2D and 3D</source>
        <translation>Cambiar entre 2D y 3D</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>From a corner</source>
        <translation>Desde una esquina</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>De frente</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>De lado</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Desde arriba</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centro de masas</translation>
    </message>
    <message>
        <source>Add: click in the scene, and drag out the velocity</source>
        <translation>Añadir: haz clic en la escena y arrastra para dar la velocidad</translation>
    </message>
    <message>
        <source>Add a ball</source>
        <translation>Añadir una bola</translation>
    </message>
    <message>
        <source>Delete the picked body, or else the last</source>
        <translation>Eliminar el cuerpo elegido o, si no hay ninguno, el último</translation>
    </message>
    <message>
        <source>Blow: hold the pointer down in the scene</source>
        <translation>Soplar: mantén presionado el puntero en la escena</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Lecturas</translation>
    </message>
    <message>
        <source>Empty scene</source>
        <translation>Escena vacía</translation>
    </message>
    <message>
        <source>Select several parts</source>
        <translation>Elegir varias piezas</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Reflejar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
</context>
<context>
    <name>impetus::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Escena</translation>
    </message>
</context>
<context>
    <name>impetus::ScienceView</name>
    <message>
        <source>The science</source>
        <translation>La física</translation>
    </message>
</context>
<context>
    <name>impetus::StepListController</name>
    <message>
        <source>Step %1 runs its own scene from the start.</source>
        <translation>El paso %1 ejecuta su propia escena desde el principio.</translation>
    </message>
    <message>
        <source>Step %1 runs the scene of step %2 from the start.</source>
        <translation>El paso %1 ejecuta la escena del paso %2 desde el principio.</translation>
    </message>
    <message>
        <source>Step %1 continues the run of step %2 from %3.</source>
        <translation>El paso %1 continúa la simulación del paso %2 desde %3.</translation>
    </message>
    <message>
        <source>Changed by this edit: %1</source>
        <translation>Afectado por este cambio: %1</translation>
    </message>
</context>
<context>
    <name>impetus::SweepPage</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrer</translation>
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
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Previous collision</source>
        <translation>Choque anterior</translation>
    </message>
    <message>
        <source>Next collision</source>
        <translation>Choque siguiente</translation>
    </message>
</context>
<context>
    <name>impetus::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Drag to go to any moment. The marks are collisions.</source>
        <translation>Arrastra para ir a cualquier instante. Las marcas son choques.</translation>
    </message>
    <message>
        <source>Drag to go to any moment. The marks above are collisions. Point at a mark below to read its event.</source>
        <translation>Arrastra para ir a cualquier instante. Las marcas de arriba son choques. Señala una marca de abajo para leer su evento.</translation>
    </message>
</context>
<context>
    <name>impetus::TransportBar</name>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>ahora %1</translation>
    </message>
</context>
</TS>
