<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BodyPropertiesPanel</name>
    <message>
        <source>Start of</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChartDialog</name>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CheckCard</name>
    <message>
        <source>Theory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difference</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>This is the right choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reply to a pupil who picks it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>## Soft balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## The equations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## What happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## What the checks test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## What the model leaves out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Drawn heights.** The balls’ places on the screen are turned back into metres, and compared with the model’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Energy + losses − work.** Each collision books its own loss, and a setting that you change during the run books its work. The sum must stay as it began.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Energy kept, or never gained.** The total is compared with *mgh*, summed over the balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**First impact and launch speed.** The run finds each collision from the balls’ motion alone. The formulas above are worked out apart from it, with an allowance for the gaps. They hold for hard balls, as long as no ball is hit twice before it passes the blow on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tall stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At *q* = ⅓ the lower ball stops dead. In a stack of *n* touching balls, each collision multiplies the blow again. With the floor’s restitution *f*:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basketball and tennis ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every collision keeps the momentum. The restitution *e* is the speed at which two balls part, divided by the speed at which they met. For two ideal balls (*e* = 1) with the mass ratio *q*, the top ball leaves at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five balls, each a quarter of the mass of the one below. Each collision passes on a faster blow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the balls touch as they fall, the top one is already being pushed while the lowest is still squashed on the floor. The collisions overlap in time, and the gain is less than the chain of separate collisions gives. Open a gap of a few centimetres, and it comes back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No energy is made. The heavy ball bounces lower than it would alone, and the light ball takes the difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No losses, and a top ball a hundred times lighter: it rises nearly nine times the drop height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing bounces. All the energy of the fall becomes heat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Jupiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real balls squash, and that takes time. Hertz’s law gives the force for an overlap *δ*, where *E* and *R* combine the stiffness and the radii of the two bodies:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real rubber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft balls are still squashed on the floor when they meet, so the gain falls short of the ideal one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is 3*V* for two balls, 7*V* for three and 15*V* for four. Some teaching pages print (2*n* − 1)*V*, which is right only up to two balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balls fall together, and all reach the floor at the same speed *V*, at the time *t*, from the drop height *h*:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lower ball stops dead and hands over all its energy, so the upper one rises four times the drop height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest ball bounces first. On its way up it meets the next one, which is still coming down, so the two close at 2*V*. A light ball bounces off a heavy one as it would off a wall that moves towards it: it leaves at 2*V* relative to the heavy ball, which is nearly 3*V* relative to the floor. Three times the speed gives nine times the height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The top ball rises (*v*/*V*)² times the drop height, whatever the gravity. With no losses, and each ball far lighter than the one below, the limit is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no air and no spin, and the balls stay exactly in line; a real top ball often flies off sideways. The restitution does not depend on the speed. The floor is rigid. Soft balls are solid and of one material, and carry no sound waves inside. Bounces lower than a nanometre are cut off, so that the balls come to rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three to one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two ideal balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Energy** must stay constant, once the heat of mergers and the work of your own changes are counted. **Momentum** and **angular momentum** must stay constant too; a merged body keeps the angular momentum of its parts as spin. The adaptive method must hold the energy to a billionth, a fixed step to a thousandth, and in a crowd to a hundredth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Kepler’s third law** is compared with the time that the picked body really takes for its first orbit. The check is left out where other bodies disturb that orbit too much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A binary star with a planet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disc galaxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slingshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sun and its swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Achilles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aeneas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All motion is in one plane. Bodies pull as points do: there are no tides, no spin and no relativity. Small bodies are drawn larger than they are, so they may seem to touch when they do not. A merger keeps mass, momentum and volume, and throws out no debris; a bounce loses nothing. A galaxy has no gas, and its dark matter sits in its core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An orbit is a fall that keeps missing. The two forces of a pair are equal and opposite, however unequal the masses, so the centre of mass moves in a straight line at a steady speed. The potential energy *U* is zero at infinite distance: a body with a negative total energy is bound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Asteroids that share Jupiter’s orbit stay near 60° ahead of it or behind, and never catch it up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a distance *r* from a large mass *M*, these are the speeds for a circle and for escape:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Burrau’s three bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler’s spiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every body pulls on every other, along the line between them. The pull grows with both masses and falls with the square of the distance *r*:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For three bodies or more there is no general formula, and the motion is often chaotic. It has to be computed in steps. Euler’s method moves each body along its tangent, which always lands outside the orbit, so the energy creeps up. Leapfrog and the semi-implicit method wobble around the true energy but do not drift. The adaptive method shortens its steps in close encounters, and errs by no more than rounding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hektor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masses of 3, 4 and 5 start at rest on a 3–4–5 triangle. After a long dance, one is thrown out for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No two stars hit each other, yet the tides draw out long tails.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patroclus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planets form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star A</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Star B</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun and Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun, Earth and Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swollen planetesimals merge where they touch, until a few planets are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten thousand stars, each pulled by all the others. Spiral arms come and go by themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Earth falls towards the Sun all year, and keeps missing it. Drag the tip of its arrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure-eight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planets on 1 January 2000, from JPL’s mean elements, laid flat. Zoom out for Saturn, Uranus and Neptune.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probe passes just behind Jupiter, and leaves faster than it came. Where did the energy come from?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The simplest method gains energy at every step, and the checks fail. Try the others with the same step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The solar system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view travels with the Earth. Double-click the background to see the whole orbit around the Sun.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three equal masses chase each other along one curve, once in 6.326 s. Moore found it in 1993.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trojans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two bodies alone follow ellipses, with their centre of mass at a focus. That is Kepler’s first law. The line between them sweeps out equal areas in equal times, because their angular momentum is constant: his second. His third gives the period *T* from the semi-major axis *a*:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two galaxies collide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two stars circle their centre of mass, and a planet circles them both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Venus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## Momentum and energy do not decide it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Energy** plus what was lost to collisions, the air and snapping strings must stay constant. **Momentum** along the row must be the same after each collision as before it, apart from the impulse that the strings give when the balls meet off the bottom.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball on a string of length *L*, with air damping *b*, obeys this at any angle:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A contact between steel balls then lasts about 80 µs, and the next begins before it ends. A wave of compression crosses the row. Five touching balls leave at −0.071, −0.030, −0.015, 0.127 and 0.989 of the incoming speed, which is why a real cradle soon has all its balls swinging.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heavy first ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A single pendulum, wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A string can only pull. Above the pivot it goes slack and the ball falls freely, until the string snaps taut and takes away the speed along it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 80° the period is 14% longer than the small-angle formula gives. Lift it above the bar, too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ball is a pendulum. When a moving ball hits an equal one at rest, and nothing is lost, the two swap velocities. In a row, the swap is handed on from ball to ball until the last one has nobody to give it to. Two balls send two such blows, and so two balls leave.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is often said that one ball must leave because momentum and energy are both kept. But those are two equations, and five balls have five unknown velocities:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its period grows with the amplitude *A*. The exact value is an elliptic integral, which begins like this, with *A* in radians:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One from each side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real balls are soft. Squashed by a depth *δ*, they push with Hertz’s force:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real steel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft, lossy balls share the blow, and soon swing together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steel squashes a little, so a wave crosses the row and the first balls rebound. Switch on slow motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balls stay in one plane, do not spin, and have no friction between them. The strings have no mass and never tangle, and the frame does not shake. The air’s drag is taken as proportional to the speed. The click is made up to suit the material, and takes no energy of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balls stick and swing off together. Momentum is kept, but four fifths of the energy is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first ball has twice the mass, so it cannot hand on all its motion in one hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two blows pass through each other, and swap sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They have endless solutions. With three balls, −⅓, ⅔ and ⅔ of *V* fits as well as 0, 0 and *V*. What picks one is the way in which the blow travels. If each collision is over before the next begins, as with hard balls or with gaps, you get the textbook result.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three swing in, and only two are waiting. Watch the middle ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the balls swing as one pendulum would, the **period** is compared with the exact value. For equal, hard, touching balls that lose nothing, **as many must swing out** as swung in, at every collision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 4 mm between them, the collisions come one after another. Slow it down to count them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Energy** plus what collisions and friction took, less the work of your own changes, must stay constant. Each collision must keep the **momentum**. The height of the picked ball’s **first bounce** is found from the time between two bounces, and compared with *e*²*h*.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball meets one of three times its mass. The total momentum does not change until one hits a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A billiard break</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collision pushes along the line between the centres, equally on both balls, so it keeps the momentum. The restitution *e* is the speed at which they part, divided by the speed at which they met. A ball that is dropped from a height *h* therefore rises to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A crowd in a gust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A dive into water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A football against the wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A glancing collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A head-on collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lossy ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A projectile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall or another ball pushes just hard enough to keep a ball out. That is the contact force. A bounce takes no time, so it has no arrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An atmosphere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At one speed the drag is the same on both, but it matters ten times as much to the light ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the surface, *ρ* is a blend of air and water, by the share of the ball that is under. A ball floats where its buoyancy equals its weight. It falls at a steady speed once the drag makes up the difference:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions keep the speeds spread as Maxwell and Boltzmann found. Drag the corner to squeeze it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions that count out π</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag grows with the speed until it equals the weight. Then the ball falls on, with no net force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each bounce keeps 80% of the speed, and so 64% of the height. Infinitely many bounces take under 6 s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each force on a ball is an arrow. Put them tip to tail and you have the net force, which alone decides the acceleration:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal sizes get equal buoyancy under water. Only the weights differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float and sink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Football</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a gas of equal balls without gravity, the **pressure** from the hits on the walls is compared with the formula. It allows for chance, which shrinks as hits add up, and for the walls, since the formula is for a gas without any.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction is at most *μ* times the push. A ball that slides on the floor at a speed *v* stops after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction slows it evenly. Twice the speed would take four times the distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy and light in a vacuum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy and light in air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If gravity were the same force on every ball, the light one would fall faster. It does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a fluid of density *ρ*, a ball of radius *r* and volume *V* feels a weight, a drag against its velocity, and a buoyancy:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lossy balls settle into a heap, and come to true rest. Drag one through it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many balls that lose nothing are a gas. Whatever their speeds at first, collisions spread them as Maxwell and Boltzmann found. In a plane, *kT* is the mean kinetic energy of a ball:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the picked ball has all but stopped accelerating, its speed is compared with the **terminal speed**. Once it has nearly stopped bobbing, its **floating depth** is compared with Archimedes’ principle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ball under gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the wind tool above the scene, and hold the pointer down below the balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen from above. The blow spreads through the rack, one collision at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sliding to a stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten times the weight, but ten times the mass to move: they fall alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The **energy**, with buoyancy and attraction counted as potential energy, must change by just the wind’s work less what drag and collisions took. In a vacuum, every dropped ball must **fall** in the time √(2*h*/*g*).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balls are hard, stay in one plane and do not spin, so they slide and never roll. There is no air. The restitution is the same at every speed. Balls in a large pile are moved in short steps and not exactly, and may overlap by a hundredth of a radius.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pressure is a force per length of wall. It is *Z* times that of an ideal gas, because the balls cover a share *η* of the area *A*:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program does not move the balls in small steps and then look for overlaps. It solves these equations for the time at which a ball next reaches a wall or another ball, and jumps there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same-force mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two pulls are equal and opposite, though one ball has five times the mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The velocity (dark arrow) keeps changing. The acceleration (red) never does. Grab the ball and throw it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wind is a plain force: drag is still measured against still air. The drag coefficient does not change with speed. The water does not splash, make waves, rise or move along with a ball, so a floating ball bobs for longer than a real one. The balls do not spin, and there is no friction. Balls in a large pile are moved in short steps and not exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wind is the same force on both, so the light ball accelerates three times as fast.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two balls a distance *d* apart attract each other with equal and opposite forces:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two balls attracting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under gravity a gas thins out with height, yet is equally warm all the way up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity says how fast the position changes, and acceleration how fast the velocity changes. Between collisions only gravity acts, so every ball has the same acceleration *g*, downwards, even at the top of its flight. Sideways it moves at a steady speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the arrows as it enters: drag and buoyancy grow, and the net force turns round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight is proportional to mass, so the mass cancels and all balls fall alike. The wind here is the same force on every ball, so it moves light ones more. Treating gravity like that wind is a classic mistake, and a switch lets you see how wrong the result looks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind on light and heavy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no force there is no acceleration. Only a wall changes the velocity, and only one component of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2v is the speed at which they close in, and so the speed at which they part. But the big ball is itself still rising at v.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball is thrown straight up. At the very top it stands still for an instant. What is its acceleration then?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball of {bodies.0.mass} is held {height} above the floor, where gravity is {gravity}. How much potential energy does it have, counted from the floor?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A light ball falls through air. The faster it goes, the larger the drag. What does its speed do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lump of clay falls, and does not bounce at all. What becomes of its energy?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pendulum is {length} long, and gravity is {gravity}. Its period is the time for one swing there and back. Work it out from T = 2π·√(L/g), or press Play and read it off the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A program knows only numbers: the centre x of a ball, and its radius, {bodies.0.radius}. The right wall is at x = {width}, and this ball will stick to it. What is x when the ball touches the wall?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A real ball does, because it loses energy. This ideal one loses none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simple program moves the ball once in each frame, and then tests for a hit. At 60 frames a second, this ball moves half a metre in each. What will such a program usually find?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spiral into the Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady velocity means no acceleration, and so no net force. This is Newton’s first law.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A straight step follows the tangent, and every point of a tangent but one lies outside the circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration says how much the velocity changes in each second. This ball is let go from rest, and accelerates downwards at {gravity}. How fast is it after {until}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ellipse with the Sun at its centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ellipse with the Sun off centre, at a focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As high as on Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the drag grows, the net force shrinks, and so does the acceleration. The speed creeps up to a limit: the terminal speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 80° the period is 14% longer. The formula is an approximation for small swings; up to 20° it is right to within 1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At about 2v</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At about 3v</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At about v</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At about {answer}. Set 0.057·v² equal to m·g, and solve for v.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the same speed the drag on both is the same. Which of them does it slow down more?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the short pendulum, but lifted by {lift_angle}. How does its period compare with that of the small swing?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to true gravity, {gravity}. The heavy ball now has {bodies.1.mass}. Work out its weight, and divide that by its mass. What is its acceleration?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Be the program. The box is {width} wide. The ball has a radius of {bodies.0.radius} and starts at x = {bodies.0.x}, with {bodies.0.vx} to the right. It bounces without loss. What is its x after {until}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clay does that, and loses half the energy. Steel keeps its energy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downwards, as large as ever</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step ends a little outside the circle, and a little too fast. The errors all have the same sign, so they add up: the planet gains energy that nothing gave it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each step still errs outwards. The errors are smaller, but they still add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy is never destroyed. The chart shows only its mechanical forms, and there are others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal elastic balls swap velocities. The whole cradle is this one swap, repeated from ball to ball: each blow that goes in comes out at the far end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler’s method is of first order: its error over a given time shrinks only in step with the time step. Sooner or later, the planet still drifts away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly as high as it started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four times as high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the lower ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Furthest from the Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity never pauses. The chart of velocity passes through zero with the same slope as before, and the arrow with the hollow head, the acceleration, does not change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the lower ball has three times the mass of the upper one, which will again rise far above its start. Where does the extra energy come from?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher than it started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a program finds a hit on a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How high does the top ball go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a collision without losses, both the momentum and the kinetic energy are kept. Two balls at the same speed carry off exactly what came in of each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is that because gravity pulls on both with the same force? Here the program really does give both the weight of the heavy ball. What will happen?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It bounces back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It disappears</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does fall inwards. But it speeds up as it falls, swings round the Sun and climbs out again. Nothing takes its energy away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It does leave the floor more slowly. But the weaker gravity also takes longer to stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets shorter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes on at half its speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It grows at first, and then drops again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It grows at first, and then levels off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It grows steadily all the way down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a little longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is about a hundred times slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is about ten times slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is at {answer}. First find the time of the hit, then reverse vx, and move the ball on for the time that is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is at {answer}. Leapfrog works the same forwards and backwards in time, so its errors swing to and fro and do not add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is at {answer}: the start, plus the velocity times the time. The chart of position is a straight line, and the velocity is its slope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is changing from upwards to downwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is destroyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is easier to set in motion. But it is also pulled less hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is eight times as long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is equally fast everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is exactly the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is faster, but only sideways. Downwards, both start from rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is pulled harder, as its arrow shows. But it also has more mass to set in motion.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is shorter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is stored in the clay as potential energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is the velocity that changes from upwards to downwards. The ball was slowing all the way up, so the acceleration already pointed down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}, one radius short of the wall. So the test for a hit is x + radius ≥ width, and not x ≥ width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}. The period grows with the square root of the length: four times the length gives only twice the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}. The weight is m·g, so a = m·g/m = g. The mass cancels, and the light ball has just the same acceleration.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rises to {answer}. The height goes with the energy, and the energy goes with the square of the speed. So the drop height is multiplied by the restitution twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It rises {answer} times the drop height. Kinetic energy grows with the square of the speed, so three times the speed gives nine times the height. It is a little less, as the big ball does slow down a little.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes {answer}. In years and AU, Kepler’s third law is T² = a³. The outer planet has further to go, and it is also slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It warms the clay and the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would be, if it left the floor as fast as on Earth. But it also lands more slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would bounce back off a heavier ball. This one has the same mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It would without air. Here the drag cancels more and more of the weight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path is shorter. But the sideways motion takes nothing away from the fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its speed is {answer}: the acceleration times the time. Now the chart of velocity is the straight line, and the images of the ball lie ever further apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its velocity is zero. But if its acceleration were zero too, the velocity would stay zero and the ball would hang there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kepler’s three laws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the total in the energy chart. It never changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower than it started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower than on Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lying on the floor, the clay has no potential energy left, and it never springs back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the step ten times shorter, which costs ten times the computing. What happens to the gain in energy?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion needs no net force; only a change of motion does. With a net force downwards, the ball would still be speeding up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Much longer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Much shorter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest to the Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No. Even with no losses and the lightest of balls, 3v is the limit, which gives nine times the height. To go higher you need a third ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing: it never notices the hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now a ball a hundred times lighter rides on top. Both reach the floor at the speed v. The big one bounces first, and meets the small one on its way down. How fast does the small one leave?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now there is air. The two balls have the same size, and the heavy one has ten times the mass. Which lands first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ball flies out, twice as fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ball is dropped. At the same instant another is thrown sideways from the same height. Which lands first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One perfectly elastic ball is dropped from {height}. How high does it bounce?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only if the hit falls exactly on a frame. Nearly always, it falls between two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potential energy is m·g·h, which is {answer}. It is the work that it took to lift the ball there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practically the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real balls lose some energy in each bounce. Try other mass ratios and restitutions. Can any two balls reach ten times the drop height?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse both vx and vy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse vx, and keep vy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reverse vy, and keep vx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Six times as high as on Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spiral inwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spiral outwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay on the circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that the Earth had ten times its mass. How long would a year be?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a closer look, with gaps between the balls. One ball hits an equal ball at rest. What does the first ball do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That could keep the momentum. But a third of the energy would be gone, and steel loses almost none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That holds well for small angles, where the force grows in step with the angle. At large angles the force falls behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is the rule for the floor and the ceiling. With vx unchanged, the ball would go on through this wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is true of a bounce off something that stands still. The big ball is coming up to meet it, like a racket.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is true only on a circle. On the way in, the Sun’s pull has a part along the path, and speeds the planet up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would keep the momentum. But it would need twice the energy that came in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would need more energy than the ball had. The floor does not move, so it gives the ball none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Earth circles the Sun at 1 AU, in one year. This planet circles it at four times that distance. How long does it take? Kepler found that T² grows as a³.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Earth would be ten times as hard to turn, but the Sun would also pull ten times as hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Sun would pull ten times as hard, but on ten times the mass. The acceleration is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The acceleration points down, so it changes only the downward part of the velocity. The two balls are at the same height at every instant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball already inside the wall, or beyond it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball does move faster. But it also has much further to go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball has {bodies.0.mass}, and gravity is {gravity}. The drag on it is about 0.057 N at 1 m/s, and grows with the square of the speed. At what speed does the drag equal the weight?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is now falling at a nearly steady speed. How does the drag compare with its weight?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball just touching the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball leaves the floor with {floor_restitution} times the speed with which it landed. How high will it rise, after a drop of {height}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball now has eight times the mass, on the same string. What happens to the period?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bounce keeps the same share of m·g·h, whatever g is. Everything takes longer, but the heights are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bouncing ball is taken to the Moon, where gravity is a sixth of ours, and dropped from the same height. How high is its first bounce?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The collision creates it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drag is clearly smaller, or the ball would not move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drag is larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The drag must be four times as large. But it grows with the square of the speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dropped one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The error of each step is a hundred times smaller. But there are ten times as many steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor pushes hard, but it does not move, so it does no work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heavier ball is eight times as hard to speed up, but it is also pulled eight times as hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heavier ball is pulled eight times as hard, but it is also eight times as hard to speed up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heavy one lands first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heavy one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The leapfrog method turns the velocity half before each step and half after it. It costs no more than Euler’s. With steps of a whole day again, how far from the Sun is the Earth after {until}? It starts at 1 AU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The light one lands first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The light one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mass cancels, just as it does in free fall. That is why it is not in the formula.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ordered motion of the clay becomes disordered motion of its particles: thermal energy. A little leaves as sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period is {answer}: the time from one peak of the chart to the next.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planet takes the same time for each of the shaded sectors. Where is it fastest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planet’s mass cancels, as long as it is far below the Sun’s. That is why one law fits all the planets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pull is inwards, but this method applies it late. Each step first goes straight on, along the tangent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same force gives the same acceleration only to the same mass: a = F/m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sectors are long there, but thin: the planet covers only a short arc in that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The small ball has left with nearly three times its landing speed. How many times the drop height will it rise?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The string is now {length} long, in place of a quarter of a metre. What is the new period?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The test x + radius ≥ width is still true once the ball is beyond the wall. It is only late.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thrown one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wall pushes along x only, so only vx changes: vx becomes −vx. The ball leaves at the angle at which it came.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The way is eight times as long, but the ball is nearly eight times as fast too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then it would come close to the Sun twice in each orbit. Look at the chart: it does so only once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then the ball would go back the way it came. A smooth wall pushes only at right angles to itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then the net force would point up, and the ball would be slowing down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These five balls are of clay, and stick together. The first is lifted by {lift_angle}. To what angle will the five swing out?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They are equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They close in at 2v, so they part at 2v. The big ball hardly slows down and still rises at v. Seen from the floor, the small one has 2v + v = 3v.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They land together again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They land together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They reach {answer}. The momentum is kept but shared by five, so they start with a fifth of the speed and reach about a fifth of the angle. Four fifths of the energy have become heat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They would have to move more slowly to keep the momentum, and would then have too little energy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They would in a vacuum. But the drag depends on size and speed, not on mass, so this time the mass does not cancel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ball has the same size, but four times the mass. What is its terminal speed, compared with the first ball’s?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ball is elastic, and meets the right wall at a slant. What must the program do to its velocity?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is Kepler’s first law. The planet comes back to the same place with the same velocity, and the orbit repeats.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is Kepler’s second law: the line from the Sun to the planet sweeps out equal areas in equal times. Where that line is short, the planet must move far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This planet is too slow to stay on a circle around the Sun. What path does it take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three balls move out, more slowly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three blows go in, so three come out. The middle ball swings in with one group and out with the other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of the five balls swing in, and only two are waiting. How many swing out?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To slow the ball, the drag would have to exceed the weight. But the drag stops growing when the speed does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try the methods with longer and shorter steps, and watch the total energy. Why is it a good test of a simulation?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice as high</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twice the speed gives four times the drag. A parachute works the other way round: more area gives the same drag at a lower speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two balls at the same speed would carry off only two thirds of the momentum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two balls fly out, at the same speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two balls, of {bodies.0.mass} and {bodies.1.mass}, are let go together in a vacuum. Which lands first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two steel balls swing into three that hang still. What happens at the far end?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity and acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity says how much the position changes in each second. This ball starts at x = {bodies.0.x}, with a velocity of {bodies.0.vx} to the right. No force acts. What is its x after {until}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We know that it must stay constant, even where nobody knows the true orbit. If it drifts, the method is at fault. If it holds, that is a good sign, though not a proof.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What sets a pendulum’s period?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does a ball’s energy go?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With equal forces, more mass means less acceleration: a = F/m.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no losses, the ball leaves the floor at the speed v with which it landed, and so climbs back to the same height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the same force, a third of the mass gets three times the acceleration. Real balls do not do that, so their weights cannot be equal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without air, all bodies fall alike. The next steps show why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without air, mass makes no difference. Here the drag must balance four times the weight, and that takes more speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At this ratio the lower ball stops dead on the floor. The upper one gets the energy of both, which is four times its own, and so rises four times the drop height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a galaxy each body stands for millions of stars. Softening spreads it over a length *ε*, which prevents close encounters. Real stars hardly ever have them:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No net force means no change of velocity. It does not mean no velocity: a ball at terminal speed goes on falling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A computer moves a planet in steps. Euler’s method moves it straight ahead for one step, here a day, and turns its velocity by the pull at the place that it has just left. The true orbit is a circle. What will the computed one do?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the same speed the drag on both is the same, but it is a large part of a small weight, and a small part of a large one. It is the air, and not gravity, that makes a feather fall slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$$ \frac{d^2θ}{dt^2} = −\frac{g}{L} \text{ sin } θ − b \frac{dθ}{dt} $$</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A planet that moves in steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Falling through air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy against light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outlines show the ball in each frame. The last before the wall is at 3.8 m, so the next would be at 4.3 m: the test comes too late. Impetus works out the moment of the hit beforehand, from t = (width − radius − x) / vx, and goes exactly there. That is why the chart has a sharp corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two balls swing in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Among hundreds of bodies, each gets steps as short as its own orbit needs, and the energy must hold to a thousandth or better. A comet holds almost none of that energy, and a test particle, with mass 0, holds none. So the **orbital energy** of every light body is checked too: it may change only as far as other bodies disturb its orbit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Core</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The planets and 10,000 asteroids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball grazes an equal one at rest. With no losses, they part at a right angle, until one meets a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A geostationary orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grain wanders because the molecules never hit it quite evenly. A lighter one wanders faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A projectile with and without drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration of the heavy ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration of the light ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angles of the outer balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the same point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At what angle do two equal balls part after a glancing hit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At what distance does a satellite stay above one point on the Earth?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At which launch angle does a ball fly farthest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At which mass does the lower ball hand over all its energy?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball 1 bounces back, and Ball 2 stays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball 1 hits an equal ball at rest, head-on. The balls are perfectly elastic. What happens?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball 1 stops, and Ball 2 takes its whole velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both move on, at half the speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buoyancy on the brick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buoyancy on the wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can a heavier ball hand on all its motion in one hit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions: what is kept, and what is lost?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction of motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance from Jupiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance from the Earth’s centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do the other balls of a real cradle stay exactly at rest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does a tiny change at the start decide which body is thrown out?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does stronger gravity make the tennis ball rise any higher?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the cradle still work when the balls do not touch?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the heavy ball pull harder than the light one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the period of a pendulum depend on how far it swings?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does weaker gravity make the tennis ball rise any higher?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag and a headwind make the path lopsided. The dashed line is the same kick in a vacuum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eccentricity of the Moon’s orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every particle obeys the same law. Click one to see its orbit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything is slower. Keep this run, choose the Earth, and compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Farther</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity acts downwards only, so both fall alike. Each pair of outlines is level, and the two curves lie on each other.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of the dart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of the monkey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How close to two stars can a planet keep a steady orbit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How do two balls share the momentum in a head-on collision?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How does a ball move when no force acts on it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How does a swarm of small bodies become a few planets?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How does gravity change the way a gas fills its box?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How does the acceleration depend on the force and on the mass?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How does the height of a bounce depend on the restitution?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How does the length of a planet’s year grow with its distance?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How does the length of a year depend on the size of the orbit?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How does the stopping distance depend on the speed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far away can the Moon be before the Sun takes it from the Earth?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far does a headwind shorten a kick?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast must a cannonball be to miss the Earth for ever?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How high does the tennis ball go when both balls fall together?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How large a nudge does the figure-eight survive?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many collisions are there before the heavy ball escapes?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much does each further ball add to the rise of the top one?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much energy does each method of stepping invent?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of its energy does the cue ball keep in a break?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of the energy is left when the balls stick together?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much speed can a probe gain by passing a planet?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a vacuum, does a heavier ball fall faster?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is there a limit to how high a very light top ball can rise?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It flies {answer}. The fall alone sets the time, t = √(2h/g). Sideways, the ball keeps its velocity for all that time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is faster, but all its extra speed is sideways. Downwards, both start from rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is slower sideways, but it also stays in the air for longer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}. At the top only the vertical velocity is zero. The horizontal one never changes in flight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}. Ball 2 carries off more momentum than there was in all, so Ball 1 must go backwards to keep the total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It spends most of its time far away, and whips round the Sun. Each shaded sector takes the same time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It stays in the air for longer, but it is also slower sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its path is shorter. But the thrown ball covers the extra distance sideways, and that does not slow its fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy against position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy of each ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy of the lower ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy of the upper ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left ball lifted by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of Jupiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the first ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the galaxies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the galaxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the grain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the heavy ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the light ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the tennis ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the upper ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the wooden ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mergers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum and energy both pass along the row. Drag a ball to lift it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the ball is launched from the ground, with {bodies.0.vx} sideways and {bodies.0.vy} upwards. What is its speed at the top of its path?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of mergers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ball at twice the speed would carry the same momentum, but twice the energy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One ball is dropped. At the same moment and from the same height, the other is thrown sideways at {bodies.1.vx}. Which lands first?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One swing is one year</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One velocity against the other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a swap of the velocities keeps both the momentum and the kinetic energy. The total momentum is the level line in the chart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path of the grain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position of the satellite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressure on the walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projectiles: two motions at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull on Ball 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull on Ball 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull on each ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius of the grain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right ball lifted by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen from above the North Pole. The Earth turns once in 23.93 h, and the dashed line stands straight up from one town on the equator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sideways momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the Earth’s orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the Moon’s orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the planet’s orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed and distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of the cue ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steady sideways, falling all the while. Keep a run (Ctrl+K), change the angle, and compare the paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That keeps the momentum, but it loses half the kinetic energy. Elastic balls lose none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The asteroids are test particles: they feel the Sun and the planets, and pull on nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balls are elastic again. Ball 1 has {bodies.0.mass} and moves at {bodies.0.vx}. Ball 2 has {bodies.1.mass}, and will leave at 1 m/s. What is the velocity of Ball 1 afterwards? To the right is positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balls land faster. Keep this run, choose the Earth, and compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The basketball bounces first, and meets the tennis ball on its way up. The lighter the top ball, the harder it is thrown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dashed line is the same throw in a vacuum. In air the ball comes down more steeply than it went up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dashed path is a launch at 30°. This ball has the same speed, at 60°. Where will it land?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The loss is {answer}. Work out ½·m·v² before and after, and subtract. The energy has gone into squashing and warming the balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The momentum is always kept, because the balls push on each other equally hard, in opposite directions, for the same time. The kinetic energy is kept only at a restitution of 1. Otherwise some of it becomes heat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The monkey and the hunter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The monkey lets go as the dart leaves: where must the hunter aim?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mountain is far higher than any real one, and there is no air. Keep each run (Ctrl+K), and fire a little faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same collision again: {bodies.0.mass} at {bodies.0.vx} sticks to {bodies.1.mass} at rest. How much kinetic energy is lost?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thrown ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then the total momentum would change its sign, and nothing outside the balls pushes on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These balls stick together. Ball 1 has {bodies.0.mass} and moves at {bodies.0.vx}. Ball 2 has {bodies.1.mass} and is at rest. How fast do they move afterwards?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They move at {answer}. The momentum of Ball 1 is now shared by both masses: v = m₁·v₁ / (m₁ + m₂).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ball leaves at {bodies.0.vx} sideways, and falls 2 m. Gravity is {gravity}. How far does it fly sideways before it lands?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three balls swing in and only two are waiting: how many swing out?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trojan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try other masses and restitutions with the sliders and Play. Which of the two totals is kept in every collision, and when is the other kept? Say why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try several launch angles with the slider and Play. Which one gives the greatest range? Explain why both a flatter and a steeper launch fall short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocities and total momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocities of the inner balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocities of the outer balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocities of the stars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity against angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity of Ball 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity of Ball 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity of the fourth ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity of the grain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity of the heavy ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What becomes of two galaxies that pass through each other?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What changes while a ball flies, and what stays the same?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens when a ball swings in from each side at once?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What keeps a galaxy from falling into its own centre?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What sets the speed at which a falling ball stops getting faster?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What would happen if gravity pulled every ball with the same force?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When one ball swings in, how many swing out, and how high?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does the energy go as the balls settle?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does the energy go when nothing bounces?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does the work of the wind end up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where on its orbit is a comet fastest, and what stays the same?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which asteroids keep pace with Jupiter?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which bodies go round the Sun fastest: the near ones or the far ones?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which forces stop a ball that dives into water?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why do rubber balls soon swing all together?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why do the Trojans keep their distance from Jupiter?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why do two balls swing out, and not one at twice the speed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why does a grain in a gas never come to rest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why does one ball float while another of the same size sinks?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why does the heavy ball land first in air?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a mass ratio of 10000 there are 314 collisions. Try a heavy mass of 100 or 1000000 kg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How does the pressure of a gas depend on the speed and number of its particles, and on its volume?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much shorter is a throw in air than in a vacuum?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the Trojan’s orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best angle is 45°. A flatter launch is fast sideways but lands too soon. A steeper one stays up for longer but moves too slowly sideways. The sideways velocity times the flight time is largest when the launch is as fast upwards as sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dart falls below its line of aim just as far as the monkey falls. So it hits at any speed that gets it there in time, if the aim is straight at the monkey.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The range is the sideways velocity times the flight time, and the flight time is proportional to the upward velocity at the launch. At 30° and 60° the two velocities are only swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall time of the heavy ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fall time of the light ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap between dart and monkey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How large a gap do soft balls need for the ideal rise?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle of the third ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest rise so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**Energy** plus what friction, damping and impacts took, less the work of forces, motors and your own changes, must stay constant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>5</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>6</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>7</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block of {bodies.0.mass} rests on a ramp of 30°. Gravity is {gravity}, and the coefficient of static friction is {static_friction}. How large is the friction force?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block on a ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heavy pulley replaces the peg, and the rope turns it. On which side is the tension larger?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mass on a spring of stiffness *k* oscillates at its natural frequency, and a force at that frequency drives it hardest:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rigid body moves and turns. The forces on it accelerate its centre of mass, and their torques change its spin. The moment of inertia *I* is to turning what the mass is to moving.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A rolling race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round body that rolls without slipping shares its energy between moving and turning. Where a body without friction has the acceleration *a*₀, it has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At which frequency does a small force drive the largest oscillation?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Atwood’s machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bodies do not bend, and they stay in one plane. Ropes, rods and springs have no mass and touch nothing. There is no rolling resistance. A large heap of bodies is moved in short steps and not exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Driving frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each upright domino stores potential energy. It needs only a little to tip over, and releases far more as it falls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal tensions would give no torque, and the pulley would not start to turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every force on the block is in proportion to its mass, so the mass cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction doubles, but so does the pull along the ramp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How large is the tension in the rope while the masses move?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much friction holds the block on the ramp?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the tension the same on both sides of a pulley?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}, which just balances the part of the weight along the ramp. The coefficient only sets the most that static friction can give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}. Friction takes μ times the normal force from the part of the weight along the ramp.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}. The difference of the weights accelerates the sum of the masses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}: more than the lighter weight, which it lifts, and less than the heavier one, which sinks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left tension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop the loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the hoop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the pulley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masses of {bodies.0.mass} and {bodies.1.mass} hang from a rope that slides over a smooth peg. Gravity is {gravity}. What is their acceleration?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the ramp is smoother, and the block slides with a coefficient of {friction}. What is its acceleration?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On neither side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the heavier side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the lighter side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right tension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static friction holds a body with as much force as it takes, up to a limit. Once the body slides, kinetic friction has a fixed size. Both grow with the normal force *N*:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sticking and sliding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surfaces, rods, ropes and hinges exert whatever force keeps a body to its path. The program solves for these forces, and finds each moment at which a body touches, lifts off, sticks or slips, or a rope goes slack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would turn the pulley against the motion of the rope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cart’s natural frequency is √(k/m)/2π, here 1 Hz. Driven at that frequency, it gains energy in every cycle, until the damping takes as much.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The difference of the tensions, times the radius, is the torque that spins the pulley up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The farther out its mass lies, the more of a body’s energy goes into spin. The mass itself makes no difference, and without friction all three tie.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pull along the ramp doubles, but so does the mass that it must accelerate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tension in a rope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This block has twice the mass. What is its acceleration, compared with the first block’s?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two masses on a rope over a pulley of radius *r* have the acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does the energy of falling dominoes come from?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which rolls down fastest: a ball, a disc or a hoop?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## Energy and momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>## Oscillations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>$$ a = g \( \text{ sin } θ − μ_k \text{ cos } θ \) $$</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>**The formulas** of a demonstration must agree with the run. They are drawn dashed on the charts, and follow the sliders. They disappear where they no longer describe the scene: after a change during the run, or if you add or alter a part.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball hits a stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball with I = 0.4 mr² is thrown along the floor at {bodies.0.vx}, without spin. How fast is it once it rolls?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ball, a disc and a hoop have the same mass and radius. Which rolls down fastest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A beam of {bodies.0.mass} is 2 m long. A sign of {bodies.1.mass} hangs 1.5 m from its hinge, and a cable at 30° holds its end. Gravity is {gravity}. How large is the tension?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block of {bodies.0.mass} hangs from a spring with a stiffness of {links.0.stiffness}. How long does one oscillation take?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A block slides over the floor at {bodies.0.vx}. The coefficient of friction is {friction}, and gravity is {gravity}. How far does it slide?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A body stays at rest only if both its forces and its torques add up to zero. A torque is a force times its lever arm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A body that hangs from a pivot at a distance *d* from its centre of mass is a pendulum. With *I* about the pivot, its small swings have the period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cart of {bodies.0.mass} moves at {bodies.0.vx}, and hits a cart of {bodies.1.mass} at rest. They move on together. How fast?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A damping *b* makes the oscillation die away. From the critical value on, the mass returns without swinging:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A disc of {bodies.0.mass} has a radius of {bodies.0.radius}, and I = ½mr². A torque of {links.0.motor_torque} turns it from rest. What is its angular velocity after {until}?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A double pendulum is chaotic: a tiny change at the start soon gives a different motion. No formula predicts its path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A flywheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A free wedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hanging sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A heavy pulley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A large-angle pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A larger push would make the passenger speed up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mass on a spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A passenger of {bodies.0.mass} stands in a lift that accelerates upwards at 2 m/s². Gravity is {gravity}. How hard does the floor push?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pendulum is {links.0.length} long, and gravity is {gravity}. How long does one small swing take, there and back?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A physical pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ramp without friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seesaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A skate track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sled and a weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A smaller push would make the passenger slow down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spring launcher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A spring pushes carts of {bodies.0.mass} and {bodies.1.mass} apart. Which gets the larger momentum?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steep start gives speed early, so the cycloid wins. On it, the time to the bottom is the same from any height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trebuchet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration of the block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration of the load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration of the plank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration of the wedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All its mass is at the rim, so half its energy goes into spin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle of the third domino</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle to the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a constant velocity the net force is zero, however fast the lift moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At which angle does the block start to slide?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block and tackle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both energies are in proportion to the mass, so the mass cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both get the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Braking distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can you predict where it will be in ten seconds?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colliding carts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare mass times distance on the two sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance of the right block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does a heavier block slide down faster?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does a wider swing take longer?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does the crate slide down, or tip over?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Does twice the counterweight throw twice as high?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equally fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exploding carts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flywheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For small swings, the period is 2π√(L/g). At 90° it is 18% longer, and it grows without limit towards 180°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force of the hinge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces between bodies come in equal and opposite pairs, so they cannot change the total momentum or angular momentum. This holds even in a collision that loses energy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction against angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction at the floor must match the push of the smooth wall. The flatter the ladder, the harder the wall pushes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction slows the ball and spins it up until it rolls. Thrown without spin, it keeps 5/7 of its speed, whatever the friction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction takes the same energy in each metre. Twice the speed is four times the energy, and four times the distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From what height must the ball start to stay on the loop?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity only shifts the rest position. The spring and the mass set the period.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hanging mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavier in a lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height and speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of the cable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How can a swing tell the speed of a bullet?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far does the falling weight pull the sled?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast do two unequal masses accelerate?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast is the ball when it stops skidding?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How flat can the ladder stand before it slips?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How hard can you pull before the upper block slips?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How high does the spring shoot the ball?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How high must the skater start to get over the hill?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much damping brings the cart to rest soonest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much farther does a block slide at twice the speed?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much kinetic energy was lost in that collision?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How small a mass can lift the load?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In 30 s, the longest pendulum swings 15 times, the next 16 times, and so on. Then all are in step again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the shortest path also the fastest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It balances when mass times distance is the same on both sides. The left block is 1.2 m from the pivot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It beats the hoop, but its mass lies farther out than the ball’s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more mass, but it leaves more slowly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has twice the energy, but also twice the mass to move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is harder to accelerate, but gravity also pulls twice as hard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}, from T = 2π√(L/g).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}, from T = 2π√(m/k).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}, or 5/7 of the starting speed. Friction has no torque about a point on the floor, so the angular momentum about it is kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}. About the hinge, the torque of the cable balances those of both weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}. Momentum is kept in every collision, but kinetic energy is not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}. The angular acceleration is the torque divided by the moment of inertia.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}. The floor carries the weight mg, and adds the net force ma.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}. The lost potential energy mgΔh has become kinetic energy ½mv².</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}. The same momentum is now shared by both masses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is {answer}. The work of friction, μmg times the distance, equals the kinetic energy at the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It leaves faster, but it has less mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes a torque to spin the pulley up, so the rope pulls harder on the hanging side. The lighter the pulley, the smaller the difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It tips if both the friction and tan θ exceed its width divided by its height. The crate is 0.4 m wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its weight has a longer lever arm, so the wall pushes harder. Friction at the floor can no longer match that push.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this run, change an angle by 1° and compare. The paths soon part, yet the total energy never changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length of the first pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the beam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the bullet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the cart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the counterweight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the passenger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the sled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the wedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum in collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving pulley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No outside force acts sideways. The wedge recoils, so that the horizontal momentum stays zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now the lift rises at a constant speed. How large is the push of the floor, compared with the weight?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a ramp of angle *θ*, a block at rest starts to slip where the slope exceeds the static coefficient. It then has the acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the cycloid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the left, {bodies.0.mass} sit 1.2 m from the pivot. On the right, {bodies.1.mass} sit 1.5 m from it. Which side goes down?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only friction accelerates the upper block. If the plank accelerates by more than μg, the block is left behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the part of the weight along the ramp accelerates the block. The mass cancels: a = g sin θ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the upward part of the tension holds the beam. The flatter the cable, the larger the tension must be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passenger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pendulum waves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photogate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plunger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push of the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius of the hoop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second photogate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skater</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skid, then roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed against height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed at the photogate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed at the top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of the bullet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spinning and rolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacked blocks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static friction grows with the tilt until it reaches its limit. The block then slips, where tan θ equals the coefficient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is true of a pendulum, where gravity is the restoring force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle of slip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball has the smallest moment of inertia, so it keeps the most energy for moving forwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball starts from rest at a height of {bodies.0.release_height}, and slides without friction. Gravity is {gravity}. How fast is it at the top of the loop, at a height of 0.95 m?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block stays if the static friction is at least the tangent of the slope angle, whatever its mass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The block weighs less, but its mass is the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The brachistochrone race</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cable breaks, and the lift falls freely. What do scales under the passenger show, and why?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The difference of the weights must accelerate both masses and the pulley. So they move far more slowly than in free fall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance is larger there, but the mass counts too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The double pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The falling counterweight must also speed itself up. So each extra kilogram adds less to the throw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The floor must carry the passenger and also accelerate them. Scales show its push, N = m(g + a).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heavy cart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The impact keeps the momentum but loses most of the energy. The swing then turns the rest into height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The light cart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moment of inertia of a disc is ½mr². At twice the radius, the same torque needs four times as long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period is 2π√(I/mgd) for small swings. For this stick of 1 m, it is shortest with the pivot 0.29 m from the centre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period is 2π√(m/k). It does not depend on the amplitude, or on gravity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rope pulls until the weight lands. Then it goes slack, and friction stops the sled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same block and spring are taken to the Moon. What happens to the period?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spring passes the energy to the other pendulum, and back. A stiffer spring passes it faster. The theory holds for small swings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spring pushes both with the same force for the same time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spring stores ½kx². Twice the compression gives four times the energy, and four times the rise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The torque is the weight times its distance from the pivot. It is larger on the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total momentum is the same after every collision. The kinetic energy is kept only if the restitution is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The total momentum stays zero, so the carts get equal and opposite momenta. The lighter one is faster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The track can only push. To stay on it at the top, the ball must drop from at least 2.5 times the radius of its circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They show zero. Gravity still pulls, but the floor falls as fast as the passenger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ball has twice the mass. How fast is it at the top, compared with the first ball?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is seen from above, on ice. An impact away from the centre makes the stick move and spin. The angular momentum stays the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This ladder stood firm at 60°. Why does it slip at 45°?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time at the photogate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tipping or sliding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Torque and balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Torque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two strands carry the load, so half its weight is enough. The rope must then move twice as far as the load.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity and spin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity of the stick</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight in a lift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What do the scales show while the lift accelerates?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What does the wedge do while the block slides down?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What sets the period of a mass on a spring?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What sets the period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What stays the same when two carts collide?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When do all the pendulums line up again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where does the swing go when a pendulum stops?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where must a stick be pivoted to swing fastest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where must the ball hit to make the stick spin fastest?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where must the lighter block sit to balance the seesaw?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cart leaves faster when the spring pushes them apart?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why does a flat cable pull so hard?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why is a large wheel so hard to spin up?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With little damping the cart swings on, and with much it creeps. It returns fastest near the critical damping, 2√(km).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without friction or impacts, energy only changes its form between moving, turning, height and springs:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without friction, the speed depends only on the height lost. The skater gets over any hill that is lower than the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle of slip</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ControlDialog</name>
    <message>
        <source>Label and range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slider &amp;from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slider &amp;to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lo&amp;garithmic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ControlPanel</name>
    <message>
        <source>Pick a ready-made experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all the other settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause at the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous demonstration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next demonstration</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ControlRow</name>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CradleControls</name>
    <message>
        <source>Swing 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift one ball and let go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swing 2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift two balls and let go</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swing 3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lift three balls and let go</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DataDialog</name>
    <message>
        <source>Export data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 0 &amp;until (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row &amp;every (s)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commas, with decimal points: 0.5,9.81</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semicolons, with decimal commas: 0,5;9,81</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbook (.xlsx), with settings and charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Only these columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With none ticked, the table has the positions, velocities, energies and momentum.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GalleryDialog</name>
    <message>
        <source>Gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the demonstrations and lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demonstrations and lessons</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GravityControls</name>
    <message>
        <source>Make the orbit circular</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the picked body the speed of a circular orbit, where it is now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Selected part</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a part in the scene or in this list to see its values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed body never moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether other bodies can touch it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction of this contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gives two bodies, or a body and its support, their own friction and restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>KeptRunsDialog</name>
    <message>
        <source>Kept runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a run to name it, or untick it to forget it. A run without a name is named by its settings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LabTab</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop editing, and see the lesson as a pupil does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this step down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step has a scene of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene is kept as you set it up, with its settings, its layers and the picked ball.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to do, or the question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Insert a value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a setting into the words, so that they stay true when it changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pupil gives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read off the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance, in per cent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time on show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reason, shown afterwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show only these charts and settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a written answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Leave the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title and description…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fastest, for a slow PC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Impetus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export all &amp;charts…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a re&amp;port…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pri&amp;nt…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keep this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Forget the kept runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Sweep a setting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pro&amp;tractor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer &amp;key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Go to the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New lesson from this experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit this lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save my answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;w</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export an ani&amp;mation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Name the kept runs…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plot one quantity against &amp;another…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next demonstration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous demonstration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Choose a lesson…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NotesDialog</name>
    <message>
        <source>Title and description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReadoutRow</name>
    <message>
        <source>Show this value under the scene</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Width in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Height in pixels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SweepPage</name>
    <message>
        <source>Vary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Afterwards, click a point to load that run</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1, after %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  %1: at (%2, %3) m, moving at (%4, %5) m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>  Bodies in all: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy: kinetic %1, potential %2, dissipated %3, work %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 (theory %3, measured %4)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not known. The nearest is “%2”; the whole list is: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no display for the window. “impetus run” needs none; see impetus --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is one argument too many. See impetus --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must have the form %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The results could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: from %2 to %3, default %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2, default %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running: %1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the name “%2” must end in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two outputs would be written to “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name an experiment file, a lab or a preset. “impetus list” shows them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name or colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG of another size…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the data…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiments (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title and description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls are drawn at the model’s heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>potential energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>total energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dissipated energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>momentum x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>momentum y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a colour of the form #rrggbb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no bodies.%1. They are counted from 0 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has format %1, and this Impetus reads up to format %2. It needs a newer Impetus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not UTF-8 text. If it is an experiment, save it again as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be an object, in { }.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a list, in [ ].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be text, in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a choice in quotes, such as &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write “%1” without thousands separators.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” could mean two numbers. Write %2 or %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is too large or too small to compute with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no file, lab or preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many balls are in the stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each ball’s mass divided by the mass of the ball beneath it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest ball’s radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other radii follow the masses, as all balls have one density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lowest ball’s mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other masses follow from the mass ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the floor to the underside of the lowest ball; you can also drag the stack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The space between neighbours as they fall; a gap spreads the collisions out in time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its speed that the lowest ball keeps when it hits the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is so light and stiff that its contact would last less than %2. Use the instant contact, or a lower Young’s modulus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacked Ball Drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rise multiplier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest rise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First impact at √(2h/g)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch speed from the chain of collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Launch speed of two ideal balls, (3 − q)/(1 + q)·V</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Elastic balls keep their energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy is never gained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rise of the top ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rise ÷ drop height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop height %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potential</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast a falling ball gains speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Venus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How well balls bounce off each other: 1 loses nothing, 0 is clay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard balls collide in an instant; soft ones squash, which takes time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hard (instant)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Soft (Hertz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Young’s modulus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stiffness of soft balls: about 5 MPa for rubber and 200000 MPa for steel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Poisson’s ratio</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much the material of soft balls bulges sideways when it is squashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How long the run lasts, and how much time the charts show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range. It must be from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf, and “%1” does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy + losses − work stays constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gust</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a crowd of more than %1, the table has only the bodies being followed: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive Gauss–Radau steps, direct sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Constant G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Softening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity levels off within this distance, as if each body were a cloud</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the methods with a fixed step; at 0 a suitable one is chosen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the bodies anew, so many in all, in the chosen layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the sun, or of the galaxies together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size of the layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius of the swarm, or of a galaxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The momentum does not change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angular momentum stays constant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 around %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not bound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eccentricity %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semi-major axis %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total, x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total, y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds the bodies anew, in this arrangement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun and swarm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planetesimals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two galaxies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What happens when two bodies touch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the motion is computed from one moment to the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Euler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add up every pair, or let a tree take distant bodies in groups, which is faster in a crowd</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direct sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kepler’s third law gives the time of the first orbit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, steps of %2, tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, steps of %2, direct sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each number gives another random start, and always the same one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time per second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much time passes in each real second, at normal speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>AU</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>years</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Myr</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The change at %1 cannot be made. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many balls hang in the row</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius of the balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their mass follows from the material’s density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls lifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many balls on the left start lifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lifted by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle at which they start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>String length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the pivot to the centre of a ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The space between neighbours that hang at rest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its speed that the air takes from a ball in each second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stretch of the strings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share by which a ball’s weight on Earth lengthens its string; 0 for none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Newton’s Cradle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peak angle of the last ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A collision keeps the momentum, but for the strings’ impulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The period is that of an exact pendulum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As many balls swing out as swung in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wood</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Material</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets the balls’ density, restitution, stiffness, look and sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls %1 and %2 (bodies.%3 and bodies.%4) overlap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each collision keeps the momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also drag the corner of the box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width of the box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of the box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of its speed into a wall, or the floor, that a ball keeps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the box anew with so many balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the box anew with balls of this radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread of the radii</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share by which a new ball may be smaller; its mass follows its volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mass of the balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the box anew with balls of this mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed of the balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills the box anew with balls at this root-mean-square speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 balls of radius %2 do not fit in this box: at most %3 do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball %1 (bodies.%2) lies outside the box, which is %3 wide and %4 high.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coefficient of friction, at the walls and between the balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maxwell–Boltzmann</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread of speeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share per m/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height of the first bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pressure on the walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bouncing Balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first bounce rises to e² times the drop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pressure is that of a gas of hard discs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A steady force on each ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set by the wind tool, for as long as you hold the pointer down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density of the balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water has 1000 kg/m³</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity pulls each ball down with the force mg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steady wind that is set below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air and water resist with a force that grows as the square of the speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air and water push up with the weight of what a ball displaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The balls pull on each other, as strongly as is set below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same force on all (wrong!)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic mistake: every ball gets the weight of the heaviest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wind upwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gust to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gust upwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1.225 kg/m³ at sea level, and 0 in a vacuum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1000 kg/m³ for fresh water, and 1240 in the Dead Sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0 for no water; you can also drag its handle on the left wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About 0.47 for a smooth ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attraction, G</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type each ball’s mass, or let it follow the ball’s size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As typed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>10 kg per m of radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floating depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heavy or light, a ball falls in √(2h/g)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At terminal speed, drag balances the other forces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A floating ball displaces its own weight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the runs could not be made. At %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data as CSV or workbook…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export all charts into a new folder in…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forget the kept runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope of the line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bend of the parabola</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No run got far enough to measure this. Try a longer duration, or another measure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Load a run of the sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MiB. Forget the kept runs, or use fewer bodies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes during the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Data</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table would have %1 rows, and a workbook holds at most %2. Use a longer step, or CSV.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True mg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>WRONG: the same weight for every ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed during the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measured</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a number can be swept, and “%1” is a choice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of the steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Question</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right answer, in the reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The moment that it runs to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run until</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running the steps…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My answers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make your prediction first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause, or press the button that has the focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the next or the previous ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a partner for it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change its velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow it, or stop following</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a ball, or delete the picked one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the next end of the ruler or the protractor, to move it like a ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure a stretch of the nearest curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to that moment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in, zoom out, or see it all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide or show a curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause, or go on with the lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the start, or to the previous step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has given no value for this, so the answer cannot be judged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acceleration arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Components of the arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trails</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strobe images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour by speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbit of the picked body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Equal areas in equal times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My prediction: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Because: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What I saw: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, to within %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time: %1. Bodies: %2. Collisions: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is at x %2, y %3. Its velocity is x %4, y %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: starts at %2 and ends at %3; lowest %4, highest %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity</source>
        <comment>the lab about orbits</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rise %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Running: %1%, about %2 left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save your answers to “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the choices has no words yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 stands for no value, so pupils will see it as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run has reached %1, and at this pace it would need more than a month to reach %2. Choose a shorter time, fewer bodies or milder settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: “%2” is the experiment file itself, which would be overwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file may have changed on disk since it was opened or last saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has changed on disk since it was opened or last saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file no longer exists on disk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backslash in text must be doubled, as in C:\\data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comments are not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text must be in straight double quotation marks, not in typographic or single ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closing quotation mark is missing, or the text contains a line break or a tab.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file ends before all brackets are closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma must not follow the last item.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number with a decimal comma must be in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The character “%1” (U+%2) is not expected here. Keys and text need quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A comma, a colon, a value or a closing bracket is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 items.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the sign differs. The question asks for a magnitude, which is never negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the sign differs. Check which direction counts as positive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number with one of these units: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the directory %1 does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the temporary directory %1 is full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the temporary directory %1 cannot be used (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Individual steps, tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Individual steps, direct sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Planets and asteroids</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No body’s orbital energy changes unless other bodies disturb it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search for a collision timed out at %1. Search again to continue from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No collision was found up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No collision was found before this moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impetus was not closed properly. There is unsaved work from %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot place the balls (count: %1) without overlap in a box of width %2 and height %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other observables</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Could not print “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The body at time %1 is listed after a later one. Add bodies in order of time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format version is %1; the minimum is 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file contains at least %1 bodies in total; the maximum is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file contains more than %1 JSON values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array has %1 elements; the maximum is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language “%1” is not supported. The supported languages are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mass of ball %1 is too small (%2): the largest mass (%3) may be at most %4 times as large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The radius of ball %1 (%2) must be less than the string length (%3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stretch must be 0 or at least %1, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The overlap of balls %1 and %2 (%3) exceeds the smaller radius. Increase Young’s modulus or decrease the initial angle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The impact solver did not converge in %1 iterations at restitution %2: the strings prevent the balls from separating.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball %1 (bodies.%2, mass %3) is too light for these forces: it would reach its terminal speed in less than %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three bodies meet at one point (bodies.%1, bodies.%2 and bodies.%3), where Newton’s law is singular. Increase softening (%4), or set collisions to merge or bounce.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many collisions among %1 bodies within one step. Decrease their radii or time_step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The adaptive method takes at most %1 bodies, but there are %2. Set integrator to auto.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The position or velocity of bodies.%1 exceeds 1e90. Decrease time_step or increase softening.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball %1 is too soft: the overlap at its lower contact (%2) exceeds the maximum. Increase Young’s modulus or decrease the drop height.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mass of %1 is too small (%2): the total mass above it (%3) may be at most %4 times as large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for an image of %1 × %2 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity along the arc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance between the picked pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This lab takes from %1 to %2 bodies, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This step refers to %1. Change its question or text before you remove that body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That body no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no bodies.%1, because the scene is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row interval (%1) must be greater than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At a row interval of %1, the table would have %2 rows; the maximum is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lab “%1” does not support this edit during a run (time: %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key “lesson” is allowed only in the root object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The JSON nesting depth exceeds the maximum of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The string has %1 characters; the maximum is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A question requires at least 2 choices (found: %1), and exactly 1 with “right” set to true (found: %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 (bodies.%3 and bodies.%4) are at the same point, where the gravitational force is singular. Change x or y of one body, or set softening to a positive value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameters generate an invalid value for %1. %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body %1 (bodies.%2) is at rest, so it has no direction. Set its speed first.</source>
        <translation type="unfinished"></translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The experiment has changed. Sweep again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animated PNG (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the animation…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label and range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order of the controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write your answer first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is the id of one of the lab’s own charts. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The keys “choices”, “number” and “written” are mutually exclusive.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your answer is recorded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare your answer with this one:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread of heights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share per m</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Barometric law</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The real one is far too weak to see: 6.7 × 10⁻¹¹ N·m²/kg²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range in a vacuum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The gravitational constant: 6.6743 × 10⁻¹¹ N·m²/kg² in our universe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed against distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Body %1 (bodies.%2) has no orbit. That needs G above 0, and a body with a mass at another position.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is a choice, so it has no slider range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The slider’s minimum (%1) must be less than its maximum (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minimum of a logarithmic slider (%1) must be greater than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart takes from 1 to %1 curves, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chart has two vertical axes, but these curves have %1 different units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A demonstration takes at most %1 controls, %2 charts and %3 readouts. Unpin one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (right axis)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lost energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total momentum, x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total momentum, y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path in a vacuum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line of aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Football</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earth with a cannon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” builds all bodies anew. That would replace the ones that were placed by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a valid chart id. Use up to 40 characters from a–z, 0–9, _ and -, starting with a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circular orbit around %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height above the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap between two balls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point does not rotate, so this must be 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A fixed body does not move, so this must be 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A track is always fixed, so this must be true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The array has %1 elements; the minimum is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The polygons and tracks have at least %1 points in total; the maximum is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hinge takes “motor_speed” or “motor_torque”, but not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must name a body, not the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not circular. A pulley must be a ball, a disc or a hoop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“from” and “to” are the same body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The link has no effect, because none of its bodies can move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A point does not rotate, so its hinge cannot have a motor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>links.%1 already sets the coefficients of this pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extension</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Torque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces of the links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The friction force on a sliding body, divided by the normal force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The greatest friction force on a body that sticks, divided by the normal force. It is at least the kinetic friction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How well bodies bounce: 1 loses nothing, 0 is clay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tangential restitution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How much of its slip an impact reverses, if friction allows: 0 grips, 1 is an ideal superball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether there is solid ground below y = 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linear drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motor torque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large groups of touching bodies advance in time steps, which is approximate.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motion is integrated between exactly located events.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no links.%1. The number of links is %2, and they are counted from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2, segment %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 between %2 and %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 between %2 and the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a body must not be empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name “%1” is reserved for the floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is already the name of bodies.%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No body is named “%1”. The nearest name is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rod %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rope %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hinge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weld %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied force %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contact pair %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1, because %2 has no observables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1. The observables of %2 are: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1, because %2 has no properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no %1. The properties of %2 are: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The mechanism locks at %1, so the motor of links.%2 cannot keep its speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline of %1 intersects itself: the edges that start at points.%2 and points.%3 meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline of %1 encloses no area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arc that starts at points.%2 of %1 is a full circle. Split it into two arcs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reaches %2 below the floor. Raise it, or set “floor” to false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 overlap by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rope links.%1 has no straight part beside the pulley %2. Move them apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>links.%1 has a length of 0. Use a hinge to join two points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rope links.%1 is too short: its length of %2 does not reach from end to end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The initial velocities contradict links.%1. Set “vx”, “vy” and “angular_velocity” of its bodies so that it holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The motor of links.%1 contradicts other links, which keep it from turning at its speed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed of bodies.%1 grows without bound at %2. Use milder masses, springs or motors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: start on a body that can move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select two bodies, or one that rests on a surface.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where it goes, or drag out its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where it goes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from a body to another, or to a fixed point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click where it goes, or drag along its slope.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <comment>furniture</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click each corner and then the first again, or draw its outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click points along it and then the last again, or draw it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rope</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from a body, over any pulleys, to another body or a fixed point.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a point of a body, or drag that point onto another body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a point of a body, or a hinge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a body, or drag from it in the direction in which it slides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from a body in the direction of the force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That part no longer exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both ends of the link are on the same body.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A track is always fixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 would have no body that can move. Delete it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axes of the components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At an angle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle of the x axis, in degrees anticlockwise from the horizontal:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” starts to slip on “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” starts to slip on the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” stops slipping on “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” stops slipping on the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” lifts off “%2”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” lifts off the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 at “%1” goes slack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 at “%1” goes taut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the previous or the next event</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the Workshop’s scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick the next or the previous link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (theory)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“min” (%1) must not exceed “max” (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other links hold both ends of this link, so its length and angle cannot change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed end, x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed end, y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time at the photogate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed at the photogate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time between photogates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This part of the track does not reach a release height of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle to the floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slope angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total translational energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total rotational energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravitational energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy in the springs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds of energy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Translation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravitational</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Springs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal and vertical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the contact surface</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Along the velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Net force and torque</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free-body diagram beside the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Energy and momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Oscillations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gravity and orbits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: x %2, y %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forces on “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>τ_R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F_net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>τ_net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The forces on a movable body appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F_g</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F_N</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f_s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static friction force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>f_k</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinetic friction force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F_T</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F_sp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F_rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Force of the rod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F_R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F_D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>F_app</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bodies and links</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At %1, the masses of bodies.%2 and bodies.%3 differ too much for the forces between them to be computed. Keep their ratio below 10⁸.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a valid symbol. Use up to 40 characters from A–Z, a–z, 0–9 and _, starting with a letter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The symbol “%1” is already defined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The symbol “%1” is not defined. The nearest defined symbol is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression “%1” has a syntax error near character %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression “%1” must have one value. Use a point as the decimal mark, and == to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The expression “%1” must not depend on t. Use “from” and “until” to limit the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle of slip</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on by one frame (F10)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the start, with the settings as they are now (Ctrl+R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the start, and repeat the changes that were made during the run (Ctrl+Shift+R)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time since the start of the run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed at which the run is really playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow motion at the impact</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow down and zoom in by itself, to show the order of the collisions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast the run plays; it never changes the outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute the clicks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::BodiesPage</name>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a cell to change it. Right-click a row for its colour and picture.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::BodyModel</name>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::BodyPropertiesPanel</name>
    <message>
        <source>Link</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start of</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::BodyTable</name>
    <message>
        <source>Bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::ChartGrid</name>
    <message>
        <source>More charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change this chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin this chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::ChartView</name>
    <message>
        <source>Reset the zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this chart alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export this chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure: drag along a curve for its slope, area, mean and fits</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::ChecksView</name>
    <message>
        <source>Allowed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::CollisionPage</name>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::ControlPanel</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::EditorController</name>
    <message>
        <source>Click parts, or drag a box around them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a part from the palette into the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys move the cursor, N jumps to a body, and Enter clicks.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::GalleryDelegate</name>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::GalleryDialog</name>
    <message>
        <source>Everything</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Topics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was found. Try fewer words, or another topic.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::Inspector</name>
    <message>
        <source>Selected parts: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::LabTab</name>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The science</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::LessonEditor</name>
    <message>
        <source>At the time on show: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::LessonPanel</name>
    <message>
        <source>Step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check my prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save my answers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand in my answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::MainWindow</name>
    <message>
        <source>Labs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::Menus</name>
    <message>
        <source>About Impetus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Impetus %1: mechanics labs for the classroom.

Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open experiment</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::PartPalette</name>
    <message>
        <source>Parts</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::PropertyControl</name>
    <message>
        <source>Change or unpin this control</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin this control to the demonstration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label and range…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::ScenePanel</name>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep everything in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between 2D and 3D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add: click in the scene, and drag out the velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the picked body, or else the last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blow: hold the pointer down in the scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select several parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::SceneView</name>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::ScienceView</name>
    <message>
        <source>The science</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::StepListController</name>
    <message>
        <source>Step %1 runs its own scene from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 runs the scene of step %2 from the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1 continues the run of step %2 from %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed by this edit: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::SweepPage</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::TimelineBar</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous collision</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next collision</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to go to any moment. The marks are collisions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to go to any moment. The marks above are collisions. Point at a mark below to read its event.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>impetus::TransportBar</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
