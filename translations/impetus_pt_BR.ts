<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>BodyPropertiesPanel</name>
    <message>
        <source>Start of</source>
        <translation>Início de</translation>
    </message>
</context>
<context>
    <name>ChartDialog</name>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>&amp;Vertical</translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation>&amp;Horizontal</translation>
    </message>
</context>
<context>
    <name>CheckCard</name>
    <message>
        <source>Theory</source>
        <translation>Teoria</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Simulação</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Diferença</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>This is the right choice</source>
        <translation>Esta é a alternativa correta</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Alternativa</translation>
    </message>
    <message>
        <source>Delete this choice</source>
        <translation>Excluir esta alternativa</translation>
    </message>
    <message>
        <source>Reply to a pupil who picks it</source>
        <translation>Comentário para quem a escolher</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>## Soft balls</source>
        <translation>## Bolas macias</translation>
    </message>
    <message>
        <source>## The equations</source>
        <translation>## As equações</translation>
    </message>
    <message>
        <source>## What happens</source>
        <translation>## O que acontece</translation>
    </message>
    <message>
        <source>## What the checks test</source>
        <translation>## O que as verificações testam</translation>
    </message>
    <message>
        <source>## What the model leaves out</source>
        <translation>## O que o modelo deixa de fora</translation>
    </message>
    <message>
        <source>**Drawn heights.** The balls’ places on the screen are turned back into metres, and compared with the model’s.</source>
        <translation>**Alturas desenhadas.** As posições das bolas na tela são convertidas de volta em metros e comparadas com as do modelo.</translation>
    </message>
    <message>
        <source>**Energy + losses − work.** Each collision books its own loss, and a setting that you change during the run books its work. The sum must stay as it began.</source>
        <translation>**Energia + perdas − trabalho.** Cada colisão registra a sua perda, e cada parâmetro que você muda durante a simulação registra o seu trabalho. A soma deve ficar como começou.</translation>
    </message>
    <message>
        <source>**Energy kept, or never gained.** The total is compared with *mgh*, summed over the balls.</source>
        <translation>**A energia se conserva, ou nunca aumenta.** O total é comparado com a soma de *mgh* de todas as bolas.</translation>
    </message>
    <message>
        <source>**First impact and launch speed.** The run finds each collision from the balls’ motion alone. The formulas above are worked out apart from it, with an allowance for the gaps. They hold for hard balls, as long as no ball is hit twice before it passes the blow on.</source>
        <translation>**Primeiro impacto e velocidade de saída.** A simulação encontra cada colisão só pelo movimento das bolas. As fórmulas acima são calculadas à parte, levando em conta as folgas. Elas valem para bolas rígidas, desde que nenhuma seja atingida duas vezes antes de passar o golpe adiante.</translation>
    </message>
    <message>
        <source>A tall stack</source>
        <translation>Uma pilha alta</translation>
    </message>
    <message>
        <source>At *q* = ⅓ the lower ball stops dead. In a stack of *n* touching balls, each collision multiplies the blow again. With the floor’s restitution *f*:</source>
        <translation>Com *q* = ⅓, a bola de baixo para de vez. Em uma pilha de *n* bolas encostadas, cada colisão multiplica o golpe de novo. Sendo *f* o coeficiente de restituição do chão:</translation>
    </message>
    <message>
        <source>Basketball and tennis ball</source>
        <translation>Bolas de basquete e de tênis</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Bola de basquete</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Argila</translation>
    </message>
    <message>
        <source>Every collision keeps the momentum. The restitution *e* is the speed at which two balls part, divided by the speed at which they met. For two ideal balls (*e* = 1) with the mass ratio *q*, the top ball leaves at</source>
        <translation>Toda colisão conserva a quantidade de movimento. O coeficiente de restituição *e* é a velocidade de afastamento de duas bolas dividida pela velocidade de aproximação. Para duas bolas ideais (*e* = 1) com razão de massas *q*, a de cima sai com</translation>
    </message>
    <message>
        <source>Five balls, each a quarter of the mass of the one below. Each collision passes on a faster blow.</source>
        <translation>Cinco bolas, cada uma com um quarto da massa da que está abaixo. Cada colisão passa adiante um golpe mais rápido.</translation>
    </message>
    <message>
        <source>If the balls touch as they fall, the top one is already being pushed while the lowest is still squashed on the floor. The collisions overlap in time, and the gain is less than the chain of separate collisions gives. Open a gap of a few centimetres, and it comes back.</source>
        <translation>Se as bolas caem encostadas, a de cima já está sendo empurrada enquanto a de baixo ainda está comprimida contra o chão. As colisões se sobrepõem no tempo, e o ganho é menor que o de uma cadeia de colisões separadas. Deixe uma folga de alguns centímetros, e ele volta.</translation>
    </message>
    <message>
        <source>No energy is made. The heavy ball bounces lower than it would alone, and the light ball takes the difference.</source>
        <translation>Nenhuma energia é criada. A bola pesada sobe menos do que subiria sozinha, e a leve fica com a diferença.</translation>
    </message>
    <message>
        <source>No losses, and a top ball a hundred times lighter: it rises nearly nine times the drop height.</source>
        <translation>Sem perdas, e com a bola de cima cem vezes mais leve: ela sobe quase nove vezes a altura da queda.</translation>
    </message>
    <message>
        <source>Nothing bounces. All the energy of the fall becomes heat.</source>
        <translation>Nada quica. Toda a energia da queda vira calor.</translation>
    </message>
    <message>
        <source>On Jupiter</source>
        <translation>Em Júpiter</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>Na Lua</translation>
    </message>
    <message>
        <source>Real balls squash, and that takes time. Hertz’s law gives the force for an overlap *δ*, where *E* and *R* combine the stiffness and the radii of the two bodies:</source>
        <translation>Bolas reais se deformam, e isso leva tempo. A lei de Hertz dá a força para uma sobreposição *δ*, em que *E* e *R* combinam a rigidez e os raios dos dois corpos:</translation>
    </message>
    <message>
        <source>Real rubber</source>
        <translation>Borracha de verdade</translation>
    </message>
    <message>
        <source>Soft balls are still squashed on the floor when they meet, so the gain falls short of the ideal one.</source>
        <translation>Bolas macias ainda estão comprimidas contra o chão quando se chocam, e por isso o ganho fica abaixo do ideal.</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Bola de tênis</translation>
    </message>
    <message>
        <source>That is 3*V* for two balls, 7*V* for three and 15*V* for four. Some teaching pages print (2*n* − 1)*V*, which is right only up to two balls.</source>
        <translation>Isso dá 3*V* para duas bolas, 7*V* para três e 15*V* para quatro. Algumas páginas didáticas trazem (2*n* − 1)*V*, o que só vale até duas bolas.</translation>
    </message>
    <message>
        <source>The balls fall together, and all reach the floor at the same speed *V*, at the time *t*, from the drop height *h*:</source>
        <translation>As bolas caem juntas da altura *h*, e todas chegam ao chão com a mesma velocidade *V*, no instante *t*:</translation>
    </message>
    <message>
        <source>The lower ball stops dead and hands over all its energy, so the upper one rises four times the drop height.</source>
        <translation>A bola de baixo para de vez e entrega toda a sua energia, e a de cima sobe quatro vezes a altura da queda.</translation>
    </message>
    <message>
        <source>The lowest ball bounces first. On its way up it meets the next one, which is still coming down, so the two close at 2*V*. A light ball bounces off a heavy one as it would off a wall that moves towards it: it leaves at 2*V* relative to the heavy ball, which is nearly 3*V* relative to the floor. Three times the speed gives nine times the height.</source>
        <translation>A bola de baixo quica primeiro. Ao subir, encontra a seguinte, que ainda está descendo, e as duas se aproximam a 2*V*. Uma bola leve rebate em uma pesada como em uma parede que viesse ao seu encontro: sai a 2*V* em relação à bola pesada, o que dá quase 3*V* em relação ao chão. O triplo da velocidade dá nove vezes a altura.</translation>
    </message>
    <message>
        <source>The top ball rises (*v*/*V*)² times the drop height, whatever the gravity. With no losses, and each ball far lighter than the one below, the limit is</source>
        <translation>A bola de cima sobe (*v*/*V*)² vezes a altura da queda, qualquer que seja a gravidade. Sem perdas, e com cada bola muito mais leve que a de baixo, o limite é</translation>
    </message>
    <message>
        <source>There is no air and no spin, and the balls stay exactly in line; a real top ball often flies off sideways. The restitution does not depend on the speed. The floor is rigid. Soft balls are solid and of one material, and carry no sound waves inside. Bounces lower than a nanometre are cut off, so that the balls come to rest.</source>
        <translation>Não há ar nem rotação, e as bolas ficam perfeitamente alinhadas; na realidade, a bola de cima costuma sair de lado. A restituição não depende da velocidade. O chão é rígido. As bolas macias são maciças, de um só material, e não há ondas sonoras dentro delas. Quiques menores que um nanômetro são eliminados, para que as bolas cheguem ao repouso.</translation>
    </message>
    <message>
        <source>Three to one</source>
        <translation>Três para um</translation>
    </message>
    <message>
        <source>Two ideal balls</source>
        <translation>Duas bolas ideais</translation>
    </message>
    <message>
        <source>**Energy** must stay constant, once the heat of mergers and the work of your own changes are counted. **Momentum** and **angular momentum** must stay constant too; a merged body keeps the angular momentum of its parts as spin. The adaptive method must hold the energy to a billionth, a fixed step to a thousandth, and in a crowd to a hundredth.</source>
        <translation>A **energia** deve permanecer constante, contando o calor das fusões e o trabalho das mudanças que você faz. A **quantidade de movimento** e o **momento angular** também devem permanecer constantes; um corpo fundido guarda, como rotação, o momento angular das suas partes. O método adaptativo deve manter a energia com erro de até um bilionésimo; com passo fixo, de até um milésimo; e com muitos corpos, de até um centésimo.</translation>
    </message>
    <message>
        <source>**Kepler’s third law** is compared with the time that the picked body really takes for its first orbit. The check is left out where other bodies disturb that orbit too much.</source>
        <translation>A **terceira lei de Kepler** é comparada com o tempo que o corpo selecionado realmente leva na sua primeira órbita. A verificação é omitida quando outros corpos perturbam demais essa órbita.</translation>
    </message>
    <message>
        <source>A binary star with a planet</source>
        <translation>Estrela binária com planeta</translation>
    </message>
    <message>
        <source>A comet</source>
        <translation>Um cometa</translation>
    </message>
    <message>
        <source>A disc galaxy</source>
        <translation>Uma galáxia de disco</translation>
    </message>
    <message>
        <source>A slingshot</source>
        <translation>Estilingue gravitacional</translation>
    </message>
    <message>
        <source>A sun and its swarm</source>
        <translation>Um sol e seu enxame</translation>
    </message>
    <message>
        <source>Achilles</source>
        <translation>Aquiles</translation>
    </message>
    <message>
        <source>Aeneas</source>
        <translation>Eneias</translation>
    </message>
    <message>
        <source>All motion is in one plane. Bodies pull as points do: there are no tides, no spin and no relativity. Small bodies are drawn larger than they are, so they may seem to touch when they do not. A merger keeps mass, momentum and volume, and throws out no debris; a bounce loses nothing. A galaxy has no gas, and its dark matter sits in its core.</source>
        <translation>Todo o movimento ocorre em um plano. Os corpos se atraem como pontos materiais: não há marés, rotação nem relatividade. Os corpos pequenos são desenhados maiores do que são, e por isso podem parecer se tocar sem que se toquem. Uma fusão conserva a massa, a quantidade de movimento e o volume, e não lança fragmentos; quando os corpos quicam, nada se perde. Uma galáxia não tem gás, e a sua matéria escura fica no núcleo.</translation>
    </message>
    <message>
        <source>An orbit is a fall that keeps missing. The two forces of a pair are equal and opposite, however unequal the masses, so the centre of mass moves in a straight line at a steady speed. The potential energy *U* is zero at infinite distance: a body with a negative total energy is bound.</source>
        <translation>Uma órbita é uma queda que sempre erra o alvo. As duas forças de um par são iguais e opostas, por mais diferentes que sejam as massas; por isso o centro de massa se move em linha reta, com velocidade constante. A energia potencial *U* é zero a uma distância infinita: um corpo com energia total negativa está ligado.</translation>
    </message>
    <message>
        <source>Asteroids that share Jupiter’s orbit stay near 60° ahead of it or behind, and never catch it up.</source>
        <translation>Os asteroides que dividem a órbita com Júpiter ficam cerca de 60° à frente ou atrás dele, e nunca o alcançam.</translation>
    </message>
    <message>
        <source>At a distance *r* from a large mass *M*, these are the speeds for a circle and for escape:</source>
        <translation>A uma distância *r* de uma grande massa *M*, estas são a velocidade da órbita circular e a de escape:</translation>
    </message>
    <message>
        <source>Burrau’s three bodies</source>
        <translation>Os três corpos de Burrau</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>Cometa</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Euler’s spiral</source>
        <translation>A espiral de Euler</translation>
    </message>
    <message>
        <source>Every body pulls on every other, along the line between them. The pull grows with both masses and falls with the square of the distance *r*:</source>
        <translation>Cada corpo atrai todos os outros, ao longo da reta que os une. A atração cresce com as duas massas e diminui com o quadrado da distância *r*:</translation>
    </message>
    <message>
        <source>For three bodies or more there is no general formula, and the motion is often chaotic. It has to be computed in steps. Euler’s method moves each body along its tangent, which always lands outside the orbit, so the energy creeps up. Leapfrog and the semi-implicit method wobble around the true energy but do not drift. The adaptive method shortens its steps in close encounters, and errs by no more than rounding.</source>
        <translation>Para três corpos ou mais não há fórmula geral, e o movimento muitas vezes é caótico. É preciso calculá-lo passo a passo. O método de Euler move cada corpo pela tangente, o que sempre o leva para fora da órbita, e a energia vai subindo. O leapfrog e o método semi-implícito oscilam em torno da energia verdadeira, mas não se afastam dela. O método adaptativo encurta os passos nos encontros próximos, e o seu erro não passa do arredondamento.</translation>
    </message>
    <message>
        <source>Hektor</source>
        <translation>Heitor</translation>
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
        <translation>Massas de 3, 4 e 5 partem do repouso em um triângulo 3–4–5. Depois de uma longa dança, uma é expulsa para sempre.</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Mercúrio</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lua</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>Netuno</translation>
    </message>
    <message>
        <source>No two stars hit each other, yet the tides draw out long tails.</source>
        <translation>Nenhuma estrela bate em outra, mas as marés puxam longas caudas.</translation>
    </message>
    <message>
        <source>Patroclus</source>
        <translation>Pátroclo</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>Planeta</translation>
    </message>
    <message>
        <source>Planets form</source>
        <translation>Formação de planetas</translation>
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
        <translation>Estrela A</translation>
    </message>
    <message>
        <source>Star B</source>
        <translation>Estrela B</translation>
    </message>
    <message>
        <source>Sun and Earth</source>
        <translation>Sol e Terra</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Sun, Earth and Moon</source>
        <translation>Sol, Terra e Lua</translation>
    </message>
    <message>
        <source>Swollen planetesimals merge where they touch, until a few planets are left.</source>
        <translation>Planetesimais ampliados se fundem ao se tocar, até sobrarem poucos planetas.</translation>
    </message>
    <message>
        <source>Ten thousand stars, each pulled by all the others. Spiral arms come and go by themselves.</source>
        <translation>Dez mil estrelas, cada uma atraída por todas as outras. Braços espirais surgem e somem sozinhos.</translation>
    </message>
    <message>
        <source>The Earth falls towards the Sun all year, and keeps missing it. Drag the tip of its arrow.</source>
        <translation>A Terra cai em direção ao Sol o ano inteiro, e sempre erra o alvo. Arraste a ponta da seta dela.</translation>
    </message>
    <message>
        <source>The figure-eight</source>
        <translation>A órbita em oito</translation>
    </message>
    <message>
        <source>The planets on 1 January 2000, from JPL’s mean elements, laid flat. Zoom out for Saturn, Uranus and Neptune.</source>
        <translation>Os planetas em 1º de janeiro de 2000, segundo os elementos médios do JPL, postos em um plano. Diminua o zoom para ver Saturno, Urano e Netuno.</translation>
    </message>
    <message>
        <source>The probe passes just behind Jupiter, and leaves faster than it came. Where did the energy come from?</source>
        <translation>A sonda passa logo atrás de Júpiter e sai mais rápido do que chegou. De onde veio a energia?</translation>
    </message>
    <message>
        <source>The simplest method gains energy at every step, and the checks fail. Try the others with the same step.</source>
        <translation>O método mais simples ganha energia a cada passo, e as verificações falham. Experimente os outros com o mesmo passo.</translation>
    </message>
    <message>
        <source>The solar system</source>
        <translation>O Sistema Solar</translation>
    </message>
    <message>
        <source>The view travels with the Earth. Double-click the background to see the whole orbit around the Sun.</source>
        <translation>A vista acompanha a Terra. Clique duas vezes no fundo para ver a órbita inteira em torno do Sol.</translation>
    </message>
    <message>
        <source>Three equal masses chase each other along one curve, once in 6.326 s. Moore found it in 1993.</source>
        <translation>Três massas iguais se perseguem sobre uma mesma curva, uma volta a cada 6,326 s. Moore a descobriu em 1993.</translation>
    </message>
    <message>
        <source>Trojans</source>
        <translation>Troianos</translation>
    </message>
    <message>
        <source>Two bodies alone follow ellipses, with their centre of mass at a focus. That is Kepler’s first law. The line between them sweeps out equal areas in equal times, because their angular momentum is constant: his second. His third gives the period *T* from the semi-major axis *a*:</source>
        <translation>Dois corpos isolados descrevem elipses, com o centro de massa em um dos focos. Essa é a primeira lei de Kepler. O segmento que os une varre áreas iguais em tempos iguais, porque o momento angular é constante: é a segunda lei. A terceira dá o período *T* a partir do semieixo maior *a*:</translation>
    </message>
    <message>
        <source>Two galaxies collide</source>
        <translation>Colisão de duas galáxias</translation>
    </message>
    <message>
        <source>Two stars circle their centre of mass, and a planet circles them both.</source>
        <translation>Duas estrelas giram em torno do seu centro de massa, e um planeta gira em torno das duas.</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>Urano</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>Vênus</translation>
    </message>
    <message>
        <source>## Momentum and energy do not decide it</source>
        <translation>## Quantidade de movimento e energia não bastam</translation>
    </message>
    <message>
        <source>**Energy** plus what was lost to collisions, the air and snapping strings must stay constant. **Momentum** along the row must be the same after each collision as before it, apart from the impulse that the strings give when the balls meet off the bottom.</source>
        <translation>A **energia**, somada ao que se perdeu nas colisões, no ar e nos trancos dos fios, deve permanecer constante. A **quantidade de movimento** ao longo da fileira deve ser a mesma antes e depois de cada colisão, salvo pelo impulso que os fios dão quando as bolas se chocam fora do ponto mais baixo.</translation>
    </message>
    <message>
        <source>A ball on a string of length *L*, with air damping *b*, obeys this at any angle:</source>
        <translation>Uma bola em um fio de comprimento *L*, com amortecimento do ar *b*, obedece a esta equação em qualquer ângulo:</translation>
    </message>
    <message>
        <source>A contact between steel balls then lasts about 80 µs, and the next begins before it ends. A wave of compression crosses the row. Five touching balls leave at −0.071, −0.030, −0.015, 0.127 and 0.989 of the incoming speed, which is why a real cradle soon has all its balls swinging.</source>
        <translation>Assim, um contato entre bolas de aço dura cerca de 80 µs, e o seguinte começa antes de ele terminar. Uma onda de compressão atravessa a fileira. Cinco bolas encostadas saem com −0,071; −0,030; −0,015; 0,127 e 0,989 da velocidade de chegada. É por isso que, em um pêndulo de Newton real, logo todas as bolas estão balançando.</translation>
    </message>
    <message>
        <source>A heavy first ball</source>
        <translation>Primeira bola pesada</translation>
    </message>
    <message>
        <source>A single pendulum, wide</source>
        <translation>Um só pêndulo, bem aberto</translation>
    </message>
    <message>
        <source>A string can only pull. Above the pivot it goes slack and the ball falls freely, until the string snaps taut and takes away the speed along it.</source>
        <translation>Um fio só pode puxar. Acima do ponto de suspensão ele afrouxa, e a bola cai livremente, até que o fio se estica com um tranco e anula a velocidade na sua direção.</translation>
    </message>
    <message>
        <source>At 80° the period is 14% longer than the small-angle formula gives. Lift it above the bar, too.</source>
        <translation>A 80°, o período é 14% maior que o da fórmula para pequenos ângulos. Experimente também erguer a bola acima da barra.</translation>
    </message>
    <message>
        <source>Each ball is a pendulum. When a moving ball hits an equal one at rest, and nothing is lost, the two swap velocities. In a row, the swap is handed on from ball to ball until the last one has nobody to give it to. Two balls send two such blows, and so two balls leave.</source>
        <translation>Cada bola é um pêndulo. Quando uma bola em movimento atinge outra igual em repouso, e nada se perde, as duas trocam de velocidade. Em uma fileira, a troca passa de bola em bola, até que a última não tem a quem passá-la. Duas bolas enviam dois desses golpes, e por isso saem duas bolas.</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>Folgas</translation>
    </message>
    <message>
        <source>It is often said that one ball must leave because momentum and energy are both kept. But those are two equations, and five balls have five unknown velocities:</source>
        <translation>Costuma-se dizer que tem de sair uma só bola porque a quantidade de movimento e a energia se conservam. Mas essas são duas equações, e cinco bolas têm cinco velocidades desconhecidas:</translation>
    </message>
    <message>
        <source>Its period grows with the amplitude *A*. The exact value is an elliptic integral, which begins like this, with *A* in radians:</source>
        <translation>O período cresce com a amplitude *A*. O valor exato é uma integral elíptica, que começa assim, com *A* em radianos:</translation>
    </message>
    <message>
        <source>One ball</source>
        <translation>Uma bola</translation>
    </message>
    <message>
        <source>One from each side</source>
        <translation>Uma de cada lado</translation>
    </message>
    <message>
        <source>Real balls are soft. Squashed by a depth *δ*, they push with Hertz’s force:</source>
        <translation>Bolas reais são macias. Com uma deformação *δ*, elas empurram com a força de Hertz:</translation>
    </message>
    <message>
        <source>Real steel</source>
        <translation>Aço de verdade</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Soft, lossy balls share the blow, and soon swing together.</source>
        <translation>Bolas macias e com perdas repartem o golpe, e logo balançam juntas.</translation>
    </message>
    <message>
        <source>Steel squashes a little, so a wave crosses the row and the first balls rebound. Switch on slow motion.</source>
        <translation>O aço se deforma um pouco; por isso uma onda atravessa a fileira e as primeiras bolas recuam. Ative a câmera lenta.</translation>
    </message>
    <message>
        <source>The balls stay in one plane, do not spin, and have no friction between them. The strings have no mass and never tangle, and the frame does not shake. The air’s drag is taken as proportional to the speed. The click is made up to suit the material, and takes no energy of its own.</source>
        <translation>As bolas ficam em um plano, não giram e não têm atrito entre si. Os fios não têm massa e nunca se enroscam, e o suporte não treme. O arrasto do ar é considerado proporcional à velocidade. O estalo é inventado de acordo com o material, e não consome energia.</translation>
    </message>
    <message>
        <source>The balls stick and swing off together. Momentum is kept, but four fifths of the energy is lost.</source>
        <translation>As bolas grudam e seguem juntas. A quantidade de movimento se conserva, mas quatro quintos da energia se perdem.</translation>
    </message>
    <message>
        <source>The first ball has twice the mass, so it cannot hand on all its motion in one hit.</source>
        <translation>A primeira bola tem o dobro da massa, e por isso não consegue passar todo o seu movimento em um só choque.</translation>
    </message>
    <message>
        <source>The two blows pass through each other, and swap sides.</source>
        <translation>Os dois golpes passam um pelo outro e trocam de lado.</translation>
    </message>
    <message>
        <source>They have endless solutions. With three balls, −⅓, ⅔ and ⅔ of *V* fits as well as 0, 0 and *V*. What picks one is the way in which the blow travels. If each collision is over before the next begins, as with hard balls or with gaps, you get the textbook result.</source>
        <translation>Elas têm infinitas soluções. Com três bolas, −⅓, ⅔ e ⅔ de *V* servem tão bem quanto 0, 0 e *V*. O que decide é o modo como o golpe se propaga. Se cada colisão termina antes de a seguinte começar, como ocorre com bolas rígidas ou com folgas, você obtém o resultado dos livros.</translation>
    </message>
    <message>
        <source>Three balls</source>
        <translation>Três bolas</translation>
    </message>
    <message>
        <source>Three swing in, and only two are waiting. Watch the middle ball.</source>
        <translation>Chegam três, e só há duas esperando. Observe a bola do meio.</translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation>Duas bolas</translation>
    </message>
    <message>
        <source>Where the balls swing as one pendulum would, the **period** is compared with the exact value. For equal, hard, touching balls that lose nothing, **as many must swing out** as swung in, at every collision.</source>
        <translation>Quando as bolas oscilam como um único pêndulo, o **período** é comparado com o valor exato. Com bolas iguais, rígidas, encostadas e sem perdas, **devem sair tantas bolas** quantas chegaram, em toda colisão.</translation>
    </message>
    <message>
        <source>With 4 mm between them, the collisions come one after another. Slow it down to count them.</source>
        <translation>Com 4 mm entre as bolas, as colisões ocorrem uma após a outra. Reduza a velocidade da simulação para contá-las.</translation>
    </message>
    <message>
        <source>**Energy** plus what collisions and friction took, less the work of your own changes, must stay constant. Each collision must keep the **momentum**. The height of the picked ball’s **first bounce** is found from the time between two bounces, and compared with *e*²*h*.</source>
        <translation>A **energia**, somada ao que as colisões e o atrito dissiparam e descontado o trabalho das mudanças que você faz, deve permanecer constante. Cada colisão deve conservar a **quantidade de movimento**. A altura do **primeiro quique** da bola selecionada é obtida do tempo entre dois quiques e comparada com *e*²*h*.</translation>
    </message>
    <message>
        <source>A ball meets one of three times its mass. The total momentum does not change until one hits a wall.</source>
        <translation>Uma bola encontra outra com o triplo da sua massa. A quantidade de movimento total não muda até que uma delas bata em uma parede.</translation>
    </message>
    <message>
        <source>A billiard break</source>
        <translation>Tacada inicial no bilhar</translation>
    </message>
    <message>
        <source>A collision pushes along the line between the centres, equally on both balls, so it keeps the momentum. The restitution *e* is the speed at which they part, divided by the speed at which they met. A ball that is dropped from a height *h* therefore rises to</source>
        <translation>Uma colisão empurra as duas bolas com a mesma intensidade, ao longo da reta que une os centros, e por isso conserva a quantidade de movimento. O coeficiente de restituição *e* é a velocidade de afastamento dividida pela velocidade de aproximação. Assim, uma bola solta de uma altura *h* sobe até</translation>
    </message>
    <message>
        <source>A crowd in a gust</source>
        <translation>Muitas bolas em uma rajada</translation>
    </message>
    <message>
        <source>A dive into water</source>
        <translation>Um mergulho na água</translation>
    </message>
    <message>
        <source>A football against the wind</source>
        <translation>Um chute contra o vento</translation>
    </message>
    <message>
        <source>A gas</source>
        <translation>Um gás</translation>
    </message>
    <message>
        <source>A glancing collision</source>
        <translation>Uma colisão oblíqua</translation>
    </message>
    <message>
        <source>A head-on collision</source>
        <translation>Uma colisão frontal</translation>
    </message>
    <message>
        <source>A lossy ball</source>
        <translation>Uma bola com perdas</translation>
    </message>
    <message>
        <source>A pile</source>
        <translation>Um monte</translation>
    </message>
    <message>
        <source>A projectile</source>
        <translation>Lançamento de projétil</translation>
    </message>
    <message>
        <source>A wall or another ball pushes just hard enough to keep a ball out. That is the contact force. A bounce takes no time, so it has no arrow.</source>
        <translation>Uma parede ou outra bola empurra só o necessário para que a bola não a atravesse. Essa é a força de contato. Um quique é instantâneo, e por isso não tem seta.</translation>
    </message>
    <message>
        <source>An atmosphere</source>
        <translation>Uma atmosfera</translation>
    </message>
    <message>
        <source>At one speed the drag is the same on both, but it matters ten times as much to the light ball.</source>
        <translation>À mesma velocidade, o arrasto é igual nas duas, mas tem dez vezes mais efeito sobre a bola leve.</translation>
    </message>
    <message>
        <source>At the surface, *ρ* is a blend of air and water, by the share of the ball that is under. A ball floats where its buoyancy equals its weight. It falls at a steady speed once the drag makes up the difference:</source>
        <translation>Na superfície, *ρ* é uma média entre o ar e a água, conforme a fração submersa da bola. Uma bola flutua onde o empuxo é igual ao seu peso. Ela cai com velocidade constante quando o arrasto compensa a diferença:</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation>Bola de praia</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>Tijolo</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>Movimento browniano</translation>
    </message>
    <message>
        <source>Collisions keep the speeds spread as Maxwell and Boltzmann found. Drag the corner to squeeze it.</source>
        <translation>As colisões mantêm as velocidades distribuídas como Maxwell e Boltzmann descobriram. Arraste o canto para comprimir o gás.</translation>
    </message>
    <message>
        <source>Collisions that count out π</source>
        <translation>Colisões que calculam π</translation>
    </message>
    <message>
        <source>Constant velocity</source>
        <translation>Velocidade constante</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>Bola branca</translation>
    </message>
    <message>
        <source>Drag grows with the speed until it equals the weight. Then the ball falls on, with no net force.</source>
        <translation>O arrasto cresce com a velocidade até igualar o peso. Daí em diante, a bola cai com força resultante nula.</translation>
    </message>
    <message>
        <source>Each bounce keeps 80% of the speed, and so 64% of the height. Infinitely many bounces take under 6 s.</source>
        <translation>Cada quique mantém 80% da velocidade e, portanto, 64% da altura. Infinitos quiques levam menos de 6 s.</translation>
    </message>
    <message>
        <source>Each force on a ball is an arrow. Put them tip to tail and you have the net force, which alone decides the acceleration:</source>
        <translation>Cada força sobre uma bola é uma seta. Ponha o início de cada uma na ponta da anterior e você terá a força resultante, a única que determina a aceleração:</translation>
    </message>
    <message>
        <source>Equal sizes get equal buoyancy under water. Only the weights differ.</source>
        <translation>Debaixo da água, tamanhos iguais recebem empuxos iguais. Só os pesos diferem.</translation>
    </message>
    <message>
        <source>Float and sink</source>
        <translation>Flutuar e afundar</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Bola de futebol</translation>
    </message>
    <message>
        <source>For a gas of equal balls without gravity, the **pressure** from the hits on the walls is compared with the formula. It allows for chance, which shrinks as hits add up, and for the walls, since the formula is for a gas without any.</source>
        <translation>Para um gás de bolas iguais, sem gravidade, a **pressão** dos choques nas paredes é comparada com a fórmula. A verificação leva em conta o acaso, que diminui à medida que os choques se acumulam, e as paredes, pois a fórmula é para um gás sem elas.</translation>
    </message>
    <message>
        <source>Friction is at most *μ* times the push. A ball that slides on the floor at a speed *v* stops after</source>
        <translation>O atrito é no máximo *μ* vezes a força normal. Uma bola que desliza no chão com velocidade *v* para depois de percorrer</translation>
    </message>
    <message>
        <source>Friction slows it evenly. Twice the speed would take four times the distance.</source>
        <translation>O atrito a freia uniformemente. Com o dobro da velocidade, a distância seria quatro vezes maior.</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>Grão</translation>
    </message>
    <message>
        <source>Heavy and light in a vacuum</source>
        <translation>Pesada e leve no vácuo</translation>
    </message>
    <message>
        <source>Heavy and light in air</source>
        <translation>Pesada e leve no ar</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Pesada</translation>
    </message>
    <message>
        <source>If gravity were the same force on every ball, the light one would fall faster. It does not.</source>
        <translation>Se a gravidade fosse a mesma força em todas as bolas, a leve cairia mais rápido. Não é o que acontece.</translation>
    </message>
    <message>
        <source>In a fluid of density *ρ*, a ball of radius *r* and volume *V* feels a weight, a drag against its velocity, and a buoyancy:</source>
        <translation>Em um fluido de densidade *ρ*, uma bola de raio *r* e volume *V* fica sujeita ao peso (W), a um arrasto (D), oposto à velocidade, e a um empuxo (B):</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Leve</translation>
    </message>
    <message>
        <source>Lossy balls settle into a heap, and come to true rest. Drag one through it.</source>
        <translation>Bolas com perdas se acomodam em um monte e chegam de fato ao repouso. Arraste uma através dele.</translation>
    </message>
    <message>
        <source>Many balls that lose nothing are a gas. Whatever their speeds at first, collisions spread them as Maxwell and Boltzmann found. In a plane, *kT* is the mean kinetic energy of a ball:</source>
        <translation>Muitas bolas sem perdas formam um gás. Quaisquer que sejam as velocidades iniciais, as colisões as distribuem como Maxwell e Boltzmann descobriram. Em um plano, *kT* é a energia cinética média de uma bola:</translation>
    </message>
    <message>
        <source>Once the picked ball has all but stopped accelerating, its speed is compared with the **terminal speed**. Once it has nearly stopped bobbing, its **floating depth** is compared with Archimedes’ principle.</source>
        <translation>Quando a bola selecionada quase não acelera mais, a sua velocidade é comparada com a **velocidade terminal**. Quando ela quase não oscila mais na água, a sua **profundidade de flutuação** é comparada com o princípio de Arquimedes.</translation>
    </message>
    <message>
        <source>One ball under gravity</source>
        <translation>Uma bola sob a gravidade</translation>
    </message>
    <message>
        <source>Pick the wind tool above the scene, and hold the pointer down below the balls.</source>
        <translation>Escolha a ferramenta de vento, acima da cena, e mantenha o ponteiro pressionado abaixo das bolas.</translation>
    </message>
    <message>
        <source>Seen from above. The blow spreads through the rack, one collision at a time.</source>
        <translation>Vista de cima. O golpe se espalha pelo triângulo de bolas, uma colisão de cada vez.</translation>
    </message>
    <message>
        <source>Sliding to a stop</source>
        <translation>Deslizando até parar</translation>
    </message>
    <message>
        <source>Ten times the weight, but ten times the mass to move: they fall alike.</source>
        <translation>Dez vezes o peso, mas dez vezes a massa para mover: elas caem juntas.</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Velocidade terminal</translation>
    </message>
    <message>
        <source>The **energy**, with buoyancy and attraction counted as potential energy, must change by just the wind’s work less what drag and collisions took. In a vacuum, every dropped ball must **fall** in the time √(2*h*/*g*).</source>
        <translation>A **energia**, com o empuxo e a atração contados como energia potencial, deve variar exatamente o trabalho do vento menos o que o arrasto e as colisões dissiparam. No vácuo, toda bola solta deve **cair** no tempo √(2*h*/*g*).</translation>
    </message>
    <message>
        <source>The balls are hard, stay in one plane and do not spin, so they slide and never roll. There is no air. The restitution is the same at every speed. Balls in a large pile are moved in short steps and not exactly, and may overlap by a hundredth of a radius.</source>
        <translation>As bolas são rígidas, ficam em um plano e não giram; por isso deslizam e nunca rolam. Não há ar. A restituição é a mesma em qualquer velocidade. As bolas de uma pilha grande são movidas em passos curtos, de modo aproximado, e podem se sobrepor em um centésimo do raio.</translation>
    </message>
    <message>
        <source>The pressure is a force per length of wall. It is *Z* times that of an ideal gas, because the balls cover a share *η* of the area *A*:</source>
        <translation>A pressão é uma força por comprimento de parede. Ela é *Z* vezes a de um gás ideal, porque as bolas cobrem uma fração *η* da área *A*:</translation>
    </message>
    <message>
        <source>The program does not move the balls in small steps and then look for overlaps. It solves these equations for the time at which a ball next reaches a wall or another ball, and jumps there.</source>
        <translation>O programa não move as bolas em pequenos passos para depois procurar sobreposições. Ele resolve essas equações para achar o próximo instante em que uma bola atinge uma parede ou outra bola, e salta para lá.</translation>
    </message>
    <message>
        <source>The same-force mistake</source>
        <translation>O erro da força igual</translation>
    </message>
    <message>
        <source>The two pulls are equal and opposite, though one ball has five times the mass.</source>
        <translation>As duas forças de atração são iguais e opostas, embora uma bola tenha cinco vezes a massa da outra.</translation>
    </message>
    <message>
        <source>The velocity (dark arrow) keeps changing. The acceleration (red) never does. Grab the ball and throw it.</source>
        <translation>A velocidade (seta escura) muda o tempo todo. A aceleração (vermelha) nunca muda. Pegue a bola e arremesse-a.</translation>
    </message>
    <message>
        <source>The wind is a plain force: drag is still measured against still air. The drag coefficient does not change with speed. The water does not splash, make waves, rise or move along with a ball, so a floating ball bobs for longer than a real one. The balls do not spin, and there is no friction. Balls in a large pile are moved in short steps and not exactly.</source>
        <translation>O vento é uma simples força: o arrasto continua sendo calculado em relação ao ar parado. O coeficiente de arrasto não muda com a velocidade. A água não espirra, não faz ondas, não sobe nem acompanha a bola; por isso uma bola flutuante oscila por mais tempo que uma real. As bolas não giram, e não há atrito. As bolas de uma pilha grande são movidas em passos curtos, de modo aproximado.</translation>
    </message>
    <message>
        <source>The wind is the same force on both, so the light ball accelerates three times as fast.</source>
        <translation>O vento exerce a mesma força nas duas; por isso a bola leve tem o triplo da aceleração.</translation>
    </message>
    <message>
        <source>Two balls a distance *d* apart attract each other with equal and opposite forces:</source>
        <translation>Duas bolas separadas por uma distância *d* se atraem com forças iguais e opostas:</translation>
    </message>
    <message>
        <source>Two balls attracting</source>
        <translation>Duas bolas que se atraem</translation>
    </message>
    <message>
        <source>Under gravity a gas thins out with height, yet is equally warm all the way up.</source>
        <translation>Sob a gravidade, um gás fica mais rarefeito com a altura, mas tem a mesma temperatura de baixo a cima.</translation>
    </message>
    <message>
        <source>Velocity says how fast the position changes, and acceleration how fast the velocity changes. Between collisions only gravity acts, so every ball has the same acceleration *g*, downwards, even at the top of its flight. Sideways it moves at a steady speed.</source>
        <translation>A velocidade diz com que rapidez a posição muda, e a aceleração, com que rapidez a velocidade muda. Entre as colisões só a gravidade age; por isso toda bola tem a mesma aceleração *g*, para baixo, mesmo no ponto mais alto da trajetória. Na horizontal, ela se move com velocidade constante.</translation>
    </message>
    <message>
        <source>Watch the arrows as it enters: drag and buoyancy grow, and the net force turns round.</source>
        <translation>Observe as setas quando a bola entra: o arrasto e o empuxo crescem, e a força resultante se inverte.</translation>
    </message>
    <message>
        <source>Weight is proportional to mass, so the mass cancels and all balls fall alike. The wind here is the same force on every ball, so it moves light ones more. Treating gravity like that wind is a classic mistake, and a switch lets you see how wrong the result looks.</source>
        <translation>O peso é proporcional à massa; por isso a massa se cancela e todas as bolas caem do mesmo modo. Aqui o vento exerce a mesma força em todas as bolas, e por isso move mais as leves. Tratar a gravidade como esse vento é um erro clássico, e há uma opção para você ver como o resultado fica errado.</translation>
    </message>
    <message>
        <source>Wind on light and heavy</source>
        <translation>Vento na leve e na pesada</translation>
    </message>
    <message>
        <source>With no force there is no acceleration. Only a wall changes the velocity, and only one component of it.</source>
        <translation>Sem força não há aceleração. Só uma parede muda a velocidade, e apenas uma de suas componentes.</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madeira</translation>
    </message>
    <message>
        <source>2v is the speed at which they close in, and so the speed at which they part. But the big ball is itself still rising at v.</source>
        <translation>2v é a velocidade com que elas se aproximam e, portanto, com que se afastam. Mas a própria bola grande ainda está subindo com velocidade v.</translation>
    </message>
    <message>
        <source>A ball is thrown straight up. At the very top it stands still for an instant. What is its acceleration then?</source>
        <translation>Uma bola é lançada verticalmente para cima. No ponto mais alto, ela para por um instante. Como é a sua aceleração nesse instante?</translation>
    </message>
    <message>
        <source>A ball of {bodies.0.mass} is held {height} above the floor, where gravity is {gravity}. How much potential energy does it have, counted from the floor?</source>
        <translation>Uma bola de {bodies.0.mass} é mantida a {height} do chão, em um local onde a gravidade é de {gravity}. Qual é a sua energia potencial em relação ao chão?</translation>
    </message>
    <message>
        <source>A light ball falls through air. The faster it goes, the larger the drag. What does its speed do?</source>
        <translation>Uma bola leve cai no ar. Quanto mais rápido ela vai, maior é o arrasto. O que acontece com a sua velocidade?</translation>
    </message>
    <message>
        <source>A lump of clay falls, and does not bounce at all. What becomes of its energy?</source>
        <translation>Um pedaço de argila cai e não quica nem um pouco. O que acontece com a sua energia?</translation>
    </message>
    <message>
        <source>A pendulum is {length} long, and gravity is {gravity}. Its period is the time for one swing there and back. Work it out from T = 2π·√(L/g), or press Play and read it off the chart.</source>
        <translation>Um pêndulo tem {length} de comprimento, e a gravidade é de {gravity}. O período é o tempo de uma ida e volta. Calcule-o com T = 2π·√(L/g), ou clique em Iniciar e leia-o no gráfico.</translation>
    </message>
    <message>
        <source>A program knows only numbers: the centre x of a ball, and its radius, {bodies.0.radius}. The right wall is at x = {width}, and this ball will stick to it. What is x when the ball touches the wall?</source>
        <translation>Um programa só conhece números: o centro x de uma bola e o seu raio, {bodies.0.radius}. A parede direita está em x = {width}, e esta bola vai grudar nela. Quanto vale x quando a bola toca a parede?</translation>
    </message>
    <message>
        <source>A real ball does, because it loses energy. This ideal one loses none.</source>
        <translation>Com uma bola real é assim, porque ela perde energia. Esta é ideal e não perde nada.</translation>
    </message>
    <message>
        <source>A simple program moves the ball once in each frame, and then tests for a hit. At 60 frames a second, this ball moves half a metre in each. What will such a program usually find?</source>
        <translation>Um programa simples move a bola uma vez por quadro e depois testa se houve choque. A 60 quadros por segundo, esta bola anda meio metro em cada um. O que esse programa vai encontrar, em geral?</translation>
    </message>
    <message>
        <source>A spiral into the Sun</source>
        <translation>Uma espiral até cair no Sol</translation>
    </message>
    <message>
        <source>A steady velocity means no acceleration, and so no net force. This is Newton’s first law.</source>
        <translation>Velocidade constante significa aceleração nula e, portanto, força resultante nula. Essa é a primeira lei de Newton.</translation>
    </message>
    <message>
        <source>A straight step follows the tangent, and every point of a tangent but one lies outside the circle.</source>
        <translation>Um passo em linha reta segue a tangente, e todos os pontos de uma tangente, menos um, ficam fora do círculo.</translation>
    </message>
    <message>
        <source>Acceleration says how much the velocity changes in each second. This ball is let go from rest, and accelerates downwards at {gravity}. How fast is it after {until}?</source>
        <translation>A aceleração diz quanto a velocidade muda a cada segundo. Esta bola é solta do repouso e acelera para baixo a {gravity}. Qual é o módulo da sua velocidade após {until}?</translation>
    </message>
    <message>
        <source>All five</source>
        <translation>Todas as cinco</translation>
    </message>
    <message>
        <source>An ellipse with the Sun at its centre</source>
        <translation>Uma elipse com o Sol no centro</translation>
    </message>
    <message>
        <source>An ellipse with the Sun off centre, at a focus</source>
        <translation>Uma elipse com o Sol fora do centro, em um foco</translation>
    </message>
    <message>
        <source>As high as on Earth</source>
        <translation>A mesma que na Terra</translation>
    </message>
    <message>
        <source>As the drag grows, the net force shrinks, and so does the acceleration. The speed creeps up to a limit: the terminal speed.</source>
        <translation>À medida que o arrasto cresce, a força resultante diminui, e a aceleração também. A velocidade se aproxima aos poucos de um limite: a velocidade terminal.</translation>
    </message>
    <message>
        <source>At 80° the period is 14% longer. The formula is an approximation for small swings; up to 20° it is right to within 1%.</source>
        <translation>A 80°, o período é 14% maior. A fórmula é uma aproximação para pequenas oscilações; até 20°, o erro é menor que 1%.</translation>
    </message>
    <message>
        <source>At about 2v</source>
        <translation>Cerca de 2v</translation>
    </message>
    <message>
        <source>At about 3v</source>
        <translation>Cerca de 3v</translation>
    </message>
    <message>
        <source>At about v</source>
        <translation>Cerca de v</translation>
    </message>
    <message>
        <source>At about {answer}. Set 0.057·v² equal to m·g, and solve for v.</source>
        <translation>A cerca de {answer}. Iguale 0,057·v² a m·g e isole v.</translation>
    </message>
    <message>
        <source>At the same speed the drag on both is the same. Which of them does it slow down more?</source>
        <translation>À mesma velocidade, o arrasto é igual nas duas. Qual delas ele freia mais?</translation>
    </message>
    <message>
        <source>Back to the short pendulum, but lifted by {lift_angle}. How does its period compare with that of the small swing?</source>
        <translation>De volta ao pêndulo curto, mas agora erguido a {lift_angle}. Como é o seu período, comparado com o da pequena oscilação?</translation>
    </message>
    <message>
        <source>Back to true gravity, {gravity}. The heavy ball now has {bodies.1.mass}. Work out its weight, and divide that by its mass. What is its acceleration?</source>
        <translation>De volta à gravidade verdadeira, {gravity}. A bola pesada agora tem {bodies.1.mass}. Calcule o seu peso e divida-o pela massa. Qual é a sua aceleração?</translation>
    </message>
    <message>
        <source>Be the program. The box is {width} wide. The ball has a radius of {bodies.0.radius} and starts at x = {bodies.0.x}, with {bodies.0.vx} to the right. It bounces without loss. What is its x after {until}?</source>
        <translation>Faça o papel do programa. A caixa tem {width} de largura. A bola tem raio de {bodies.0.radius} e parte de x = {bodies.0.x}, a {bodies.0.vx} para a direita. Ela rebate sem perdas. Quanto vale x após {until}?</translation>
    </message>
    <message>
        <source>Clay does that, and loses half the energy. Steel keeps its energy.</source>
        <translation>A argila faz isso, e perde metade da energia. O aço conserva a energia.</translation>
    </message>
    <message>
        <source>Downwards, as large as ever</source>
        <translation>Para baixo, com o mesmo valor de sempre</translation>
    </message>
    <message>
        <source>Each step ends a little outside the circle, and a little too fast. The errors all have the same sign, so they add up: the planet gains energy that nothing gave it.</source>
        <translation>Cada passo termina um pouco fora do círculo, e um pouco rápido demais. Os erros têm todos o mesmo sinal, e por isso se acumulam: o planeta ganha uma energia que nada lhe deu.</translation>
    </message>
    <message>
        <source>Each step still errs outwards. The errors are smaller, but they still add up.</source>
        <translation>Cada passo ainda erra para fora. Os erros são menores, mas continuam se acumulando.</translation>
    </message>
    <message>
        <source>Energy is never destroyed. The chart shows only its mechanical forms, and there are others.</source>
        <translation>A energia nunca é destruída. O gráfico mostra só as suas formas mecânicas, e existem outras.</translation>
    </message>
    <message>
        <source>Equal elastic balls swap velocities. The whole cradle is this one swap, repeated from ball to ball: each blow that goes in comes out at the far end.</source>
        <translation>Bolas elásticas iguais trocam de velocidade. O pêndulo de Newton é só essa troca, repetida de bola em bola: cada golpe que entra sai na outra ponta.</translation>
    </message>
    <message>
        <source>Euler’s method is of first order: its error over a given time shrinks only in step with the time step. Sooner or later, the planet still drifts away.</source>
        <translation>O método de Euler é de primeira ordem: o seu erro em um dado intervalo só diminui na mesma proporção que o passo de tempo. Mais cedo ou mais tarde, o planeta acaba se afastando.</translation>
    </message>
    <message>
        <source>Exactly as high as it started</source>
        <translation>Exatamente até a altura inicial</translation>
    </message>
    <message>
        <source>Four times as high</source>
        <translation>O quádruplo</translation>
    </message>
    <message>
        <source>From the floor</source>
        <translation>Do chão</translation>
    </message>
    <message>
        <source>From the lower ball</source>
        <translation>Da bola de baixo</translation>
    </message>
    <message>
        <source>Furthest from the Sun</source>
        <translation>No ponto mais distante do Sol</translation>
    </message>
    <message>
        <source>Gravity never pauses. The chart of velocity passes through zero with the same slope as before, and the arrow with the hollow head, the acceleration, does not change.</source>
        <translation>A gravidade nunca faz pausa. O gráfico da velocidade passa pelo zero com a mesma inclinação de antes, e a seta de ponta vazada, a aceleração, não muda.</translation>
    </message>
    <message>
        <source>Here the lower ball has three times the mass of the upper one, which will again rise far above its start. Where does the extra energy come from?</source>
        <translation>Aqui a bola de baixo tem o triplo da massa da de cima, que de novo vai subir muito além da altura inicial. De onde vem a energia extra?</translation>
    </message>
    <message>
        <source>Higher than it started</source>
        <translation>Acima da altura inicial</translation>
    </message>
    <message>
        <source>How a program finds a hit on a wall</source>
        <translation>Como um programa detecta o choque com a parede</translation>
    </message>
    <message>
        <source>How high does the top ball go?</source>
        <translation>Até onde sobe a bola de cima?</translation>
    </message>
    <message>
        <source>In a collision without losses, both the momentum and the kinetic energy are kept. Two balls at the same speed carry off exactly what came in of each.</source>
        <translation>Em uma colisão sem perdas, a quantidade de movimento e a energia cinética se conservam. Duas bolas com a mesma velocidade levam exatamente o que chegou de cada uma dessas grandezas.</translation>
    </message>
    <message>
        <source>Is that because gravity pulls on both with the same force? Here the program really does give both the weight of the heavy ball. What will happen?</source>
        <translation>Será porque a gravidade puxa as duas com a mesma força? Aqui o programa realmente dá às duas o peso da bola pesada. O que vai acontecer?</translation>
    </message>
    <message>
        <source>It bounces back</source>
        <translation>Rebate e volta</translation>
    </message>
    <message>
        <source>It disappears</source>
        <translation>Desaparece</translation>
    </message>
    <message>
        <source>It does fall inwards. But it speeds up as it falls, swings round the Sun and climbs out again. Nothing takes its energy away.</source>
        <translation>Ele de fato cai em direção ao Sol. Mas ganha velocidade ao cair, contorna o Sol e volta a se afastar. Nada tira a sua energia.</translation>
    </message>
    <message>
        <source>It does leave the floor more slowly. But the weaker gravity also takes longer to stop it.</source>
        <translation>Ela de fato sai do chão mais devagar. Mas a gravidade mais fraca também demora mais para pará-la.</translation>
    </message>
    <message>
        <source>It gets longer</source>
        <translation>Aumenta</translation>
    </message>
    <message>
        <source>It gets shorter</source>
        <translation>Diminui</translation>
    </message>
    <message>
        <source>It goes on at half its speed</source>
        <translation>Continua com metade da velocidade</translation>
    </message>
    <message>
        <source>It grows at first, and then drops again</source>
        <translation>Aumenta no início e depois volta a diminuir</translation>
    </message>
    <message>
        <source>It grows at first, and then levels off</source>
        <translation>Aumenta no início e depois se estabiliza</translation>
    </message>
    <message>
        <source>It grows steadily all the way down</source>
        <translation>Aumenta uniformemente durante toda a queda</translation>
    </message>
    <message>
        <source>It is a little longer</source>
        <translation>É um pouco maior</translation>
    </message>
    <message>
        <source>It is about a hundred times slower</source>
        <translation>Fica cerca de cem vezes mais lento</translation>
    </message>
    <message>
        <source>It is about ten times slower</source>
        <translation>Fica cerca de dez vezes mais lento</translation>
    </message>
    <message>
        <source>It is at {answer}. First find the time of the hit, then reverse vx, and move the ball on for the time that is left.</source>
        <translation>Ela está em {answer}. Primeiro ache o instante do choque; depois inverta vx e mova a bola pelo tempo que resta.</translation>
    </message>
    <message>
        <source>It is at {answer}. Leapfrog works the same forwards and backwards in time, so its errors swing to and fro and do not add up.</source>
        <translation>Ela está a {answer}. O leapfrog funciona do mesmo modo para a frente e para trás no tempo; por isso os seus erros oscilam e não se acumulam.</translation>
    </message>
    <message>
        <source>It is at {answer}: the start, plus the velocity times the time. The chart of position is a straight line, and the velocity is its slope.</source>
        <translation>Ela está em {answer}: a posição inicial mais a velocidade vezes o tempo. O gráfico da posição é uma reta, e a velocidade é a sua inclinação.</translation>
    </message>
    <message>
        <source>It is changing from upwards to downwards</source>
        <translation>Está mudando de sentido: era para cima e passa a ser para baixo</translation>
    </message>
    <message>
        <source>It is destroyed</source>
        <translation>É destruída</translation>
    </message>
    <message>
        <source>It is easier to set in motion. But it is also pulled less hard.</source>
        <translation>É mais fácil pô-la em movimento. Mas ela também é puxada com menos força.</translation>
    </message>
    <message>
        <source>It is eight times as long</source>
        <translation>É oito vezes maior</translation>
    </message>
    <message>
        <source>It is equally fast everywhere</source>
        <translation>A velocidade tem o mesmo valor em toda a órbita</translation>
    </message>
    <message>
        <source>It is exactly the same</source>
        <translation>É exatamente o mesmo</translation>
    </message>
    <message>
        <source>It is faster, but only sideways. Downwards, both start from rest.</source>
        <translation>Ela é mais rápida, mas só na horizontal. Na vertical, as duas partem do repouso.</translation>
    </message>
    <message>
        <source>It is pulled harder, as its arrow shows. But it also has more mass to set in motion.</source>
        <translation>Ela é puxada com mais força, como mostra a seta. Mas também tem mais massa para pôr em movimento.</translation>
    </message>
    <message>
        <source>It is shorter</source>
        <translation>É menor</translation>
    </message>
    <message>
        <source>It is stored in the clay as potential energy</source>
        <translation>Fica armazenada na argila como energia potencial</translation>
    </message>
    <message>
        <source>It is the velocity that changes from upwards to downwards. The ball was slowing all the way up, so the acceleration already pointed down.</source>
        <translation>É a velocidade que muda de sentido. A bola perdeu velocidade durante toda a subida; logo, a aceleração já apontava para baixo.</translation>
    </message>
    <message>
        <source>It is {answer}, one radius short of the wall. So the test for a hit is x + radius ≥ width, and not x ≥ width.</source>
        <translation>Vale {answer}, um raio antes da parede. Por isso o teste de choque é x + raio ≥ largura, e não x ≥ largura.</translation>
    </message>
    <message>
        <source>It is {answer}. The period grows with the square root of the length: four times the length gives only twice the period.</source>
        <translation>É de {answer}. O período cresce com a raiz quadrada do comprimento: o quádruplo do comprimento dá só o dobro do período.</translation>
    </message>
    <message>
        <source>It is {answer}. The weight is m·g, so a = m·g/m = g. The mass cancels, and the light ball has just the same acceleration.</source>
        <translation>É de {answer}. O peso é m·g; logo, a = m·g/m = g. A massa se cancela, e a bola leve tem exatamente a mesma aceleração.</translation>
    </message>
    <message>
        <source>It rises to {answer}. The height goes with the energy, and the energy goes with the square of the speed. So the drop height is multiplied by the restitution twice.</source>
        <translation>Ela sobe até {answer}. A altura é proporcional à energia, e a energia, ao quadrado da velocidade. Por isso a altura da queda é multiplicada duas vezes pelo coeficiente de restituição.</translation>
    </message>
    <message>
        <source>It rises {answer} times the drop height. Kinetic energy grows with the square of the speed, so three times the speed gives nine times the height. It is a little less, as the big ball does slow down a little.</source>
        <translation>Ela sobe {answer} vezes a altura da queda. A energia cinética cresce com o quadrado da velocidade; assim, o triplo da velocidade dá nove vezes a altura. Dá um pouco menos porque a bola grande perde um pouco de velocidade.</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Continua o mesmo</translation>
    </message>
    <message>
        <source>It stops</source>
        <translation>Fica parada</translation>
    </message>
    <message>
        <source>It takes {answer}. In years and AU, Kepler’s third law is T² = a³. The outer planet has further to go, and it is also slower.</source>
        <translation>Ele leva {answer}. Em anos e UA, a terceira lei de Kepler é T² = a³. O planeta mais distante tem um caminho mais longo, e também é mais lento.</translation>
    </message>
    <message>
        <source>It warms the clay and the floor</source>
        <translation>Aquece a argila e o chão</translation>
    </message>
    <message>
        <source>It would be, if it left the floor as fast as on Earth. But it also lands more slowly.</source>
        <translation>Seria, se ela saísse do chão tão rápido quanto na Terra. Mas ela também chega ao chão mais devagar.</translation>
    </message>
    <message>
        <source>It would bounce back off a heavier ball. This one has the same mass.</source>
        <translation>Ela voltaria se batesse em uma bola mais pesada. Esta tem a mesma massa.</translation>
    </message>
    <message>
        <source>It would without air. Here the drag cancels more and more of the weight.</source>
        <translation>Sem ar, seria assim. Aqui o arrasto anula uma parte cada vez maior do peso.</translation>
    </message>
    <message>
        <source>Its path is shorter. But the sideways motion takes nothing away from the fall.</source>
        <translation>A trajetória dela é mais curta. Mas o movimento horizontal não interfere na queda.</translation>
    </message>
    <message>
        <source>Its speed is {answer}: the acceleration times the time. Now the chart of velocity is the straight line, and the images of the ball lie ever further apart.</source>
        <translation>A velocidade é de {answer}: a aceleração vezes o tempo. Agora a reta é o gráfico da velocidade, e as imagens da bola ficam cada vez mais espaçadas.</translation>
    </message>
    <message>
        <source>Its velocity is zero. But if its acceleration were zero too, the velocity would stay zero and the ball would hang there.</source>
        <translation>A velocidade é nula. Mas, se a aceleração também fosse, a velocidade continuaria nula e a bola ficaria parada no ar.</translation>
    </message>
    <message>
        <source>Kepler’s three laws</source>
        <translation>As três leis de Kepler</translation>
    </message>
    <message>
        <source>Look at the total in the energy chart. It never changes.</source>
        <translation>Veja o total no gráfico da energia. Ele nunca muda.</translation>
    </message>
    <message>
        <source>Lower than it started</source>
        <translation>Abaixo da altura inicial</translation>
    </message>
    <message>
        <source>Lower than on Earth</source>
        <translation>Menor que na Terra</translation>
    </message>
    <message>
        <source>Lying on the floor, the clay has no potential energy left, and it never springs back.</source>
        <translation>No chão, a argila não tem mais energia potencial, e nunca volta à forma original.</translation>
    </message>
    <message>
        <source>Make the step ten times shorter, which costs ten times the computing. What happens to the gain in energy?</source>
        <translation>Use um passo dez vezes menor, o que exige dez vezes mais cálculos. O que acontece com o ganho de energia?</translation>
    </message>
    <message>
        <source>Motion needs no net force; only a change of motion does. With a net force downwards, the ball would still be speeding up.</source>
        <translation>O movimento não precisa de força resultante; só a mudança do movimento precisa. Com uma resultante para baixo, a bola ainda estaria ganhando velocidade.</translation>
    </message>
    <message>
        <source>Much longer</source>
        <translation>Muito mais longo</translation>
    </message>
    <message>
        <source>Much shorter</source>
        <translation>Muito mais curto</translation>
    </message>
    <message>
        <source>Nearest to the Sun</source>
        <translation>No ponto mais próximo do Sol</translation>
    </message>
    <message>
        <source>No. Even with no losses and the lightest of balls, 3v is the limit, which gives nine times the height. To go higher you need a third ball.</source>
        <translation>Não. Mesmo sem perdas e com a mais leve das bolas, o limite é 3v, o que dá nove vezes a altura. Para ir mais alto, você precisa de uma terceira bola.</translation>
    </message>
    <message>
        <source>Nothing: it never notices the hit</source>
        <translation>Nada: ele nunca percebe o choque</translation>
    </message>
    <message>
        <source>Now a ball a hundred times lighter rides on top. Both reach the floor at the speed v. The big one bounces first, and meets the small one on its way down. How fast does the small one leave?</source>
        <translation>Agora há uma bola cem vezes mais leve em cima. As duas chegam ao chão com velocidade v. A grande quica primeiro e encontra a pequena, que ainda desce. Com que velocidade a pequena sai?</translation>
    </message>
    <message>
        <source>Now there is air. The two balls have the same size, and the heavy one has ten times the mass. Which lands first?</source>
        <translation>Agora há ar. As duas bolas têm o mesmo tamanho, e a pesada tem dez vezes a massa da leve. Qual chega primeiro ao chão?</translation>
    </message>
    <message>
        <source>One ball flies out, twice as fast</source>
        <translation>Sai uma bola, com o dobro da velocidade</translation>
    </message>
    <message>
        <source>One ball is dropped. At the same instant another is thrown sideways from the same height. Which lands first?</source>
        <translation>Uma bola é solta. No mesmo instante, outra é lançada horizontalmente da mesma altura. Qual chega primeiro ao chão?</translation>
    </message>
    <message>
        <source>One perfectly elastic ball is dropped from {height}. How high does it bounce?</source>
        <translation>Uma bola perfeitamente elástica é solta de uma altura de {height}. Aonde ela chega depois de quicar?</translation>
    </message>
    <message>
        <source>Only if the hit falls exactly on a frame. Nearly always, it falls between two.</source>
        <translation>Só se o choque coincidir exatamente com um quadro. Quase sempre ele ocorre entre dois.</translation>
    </message>
    <message>
        <source>Potential energy is m·g·h, which is {answer}. It is the work that it took to lift the ball there.</source>
        <translation>A energia potencial é m·g·h, o que dá {answer}. É o trabalho que foi necessário para erguer a bola até lá.</translation>
    </message>
    <message>
        <source>Practically the same</source>
        <translation>Praticamente igual</translation>
    </message>
    <message>
        <source>Real balls lose some energy in each bounce. Try other mass ratios and restitutions. Can any two balls reach ten times the drop height?</source>
        <translation>Bolas reais perdem um pouco de energia a cada quique. Experimente outras razões de massas e outras restituições. Com duas bolas, é possível chegar a dez vezes a altura da queda?</translation>
    </message>
    <message>
        <source>Reverse both vx and vy</source>
        <translation>Inverter vx e vy</translation>
    </message>
    <message>
        <source>Reverse vx, and keep vy</source>
        <translation>Inverter vx e manter vy</translation>
    </message>
    <message>
        <source>Reverse vy, and keep vx</source>
        <translation>Inverter vy e manter vx</translation>
    </message>
    <message>
        <source>Six times as high as on Earth</source>
        <translation>Seis vezes maior que na Terra</translation>
    </message>
    <message>
        <source>Spiral inwards</source>
        <translation>Fechar-se em espiral</translation>
    </message>
    <message>
        <source>Spiral outwards</source>
        <translation>Abrir-se em espiral</translation>
    </message>
    <message>
        <source>Stay on the circle</source>
        <translation>Continuar circular</translation>
    </message>
    <message>
        <source>Suppose that the Earth had ten times its mass. How long would a year be?</source>
        <translation>Suponha que a Terra tivesse dez vezes a sua massa. Como ficaria o ano?</translation>
    </message>
    <message>
        <source>Take a closer look, with gaps between the balls. One ball hits an equal ball at rest. What does the first ball do?</source>
        <translation>Veja mais de perto, com folgas entre as bolas. Uma bola atinge outra igual, em repouso. O que a primeira bola faz?</translation>
    </message>
    <message>
        <source>That could keep the momentum. But a third of the energy would be gone, and steel loses almost none.</source>
        <translation>Isso poderia conservar a quantidade de movimento. Mas um terço da energia sumiria, e o aço quase não perde energia.</translation>
    </message>
    <message>
        <source>That holds well for small angles, where the force grows in step with the angle. At large angles the force falls behind.</source>
        <translation>Isso vale bem para ângulos pequenos, em que a força é proporcional ao ângulo. Em ângulos grandes, a força cresce menos.</translation>
    </message>
    <message>
        <source>That is the rule for the floor and the ceiling. With vx unchanged, the ball would go on through this wall.</source>
        <translation>Essa é a regra para o chão e o teto. Sem mudar vx, a bola atravessaria esta parede.</translation>
    </message>
    <message>
        <source>That is true of a bounce off something that stands still. The big ball is coming up to meet it, like a racket.</source>
        <translation>Isso vale para um choque contra algo parado. A bola grande vem subindo ao encontro dela, como uma raquete.</translation>
    </message>
    <message>
        <source>That is true only on a circle. On the way in, the Sun’s pull has a part along the path, and speeds the planet up.</source>
        <translation>Isso só vale em uma órbita circular. Na aproximação, a atração do Sol tem uma componente ao longo da trajetória, e aumenta a velocidade do planeta.</translation>
    </message>
    <message>
        <source>That would keep the momentum. But it would need twice the energy that came in.</source>
        <translation>Isso conservaria a quantidade de movimento. Mas exigiria o dobro da energia que chegou.</translation>
    </message>
    <message>
        <source>That would need more energy than the ball had. The floor does not move, so it gives the ball none.</source>
        <translation>Isso exigiria mais energia do que a bola tinha. O chão não se move, e por isso não lhe dá energia.</translation>
    </message>
    <message>
        <source>The Earth circles the Sun at 1 AU, in one year. This planet circles it at four times that distance. How long does it take? Kepler found that T² grows as a³.</source>
        <translation>A Terra gira em torno do Sol a 1 UA, em um ano. Este planeta gira a quatro vezes essa distância. Quanto tempo ele leva para dar uma volta? Kepler descobriu que T² é proporcional a a³.</translation>
    </message>
    <message>
        <source>The Earth would be ten times as hard to turn, but the Sun would also pull ten times as hard.</source>
        <translation>Seria dez vezes mais difícil desviar a Terra, mas o Sol também a puxaria com dez vezes mais força.</translation>
    </message>
    <message>
        <source>The Sun would pull ten times as hard, but on ten times the mass. The acceleration is the same.</source>
        <translation>O Sol puxaria com dez vezes mais força, mas puxaria dez vezes mais massa. A aceleração é a mesma.</translation>
    </message>
    <message>
        <source>The acceleration points down, so it changes only the downward part of the velocity. The two balls are at the same height at every instant.</source>
        <translation>A aceleração aponta para baixo, e por isso muda só a componente vertical da velocidade. As duas bolas estão à mesma altura em todos os instantes.</translation>
    </message>
    <message>
        <source>The ball already inside the wall, or beyond it</source>
        <translation>A bola já dentro da parede, ou além dela</translation>
    </message>
    <message>
        <source>The ball does move faster. But it also has much further to go.</source>
        <translation>A bola de fato vai mais rápido. Mas também tem um caminho muito mais longo.</translation>
    </message>
    <message>
        <source>The ball has {bodies.0.mass}, and gravity is {gravity}. The drag on it is about 0.057 N at 1 m/s, and grows with the square of the speed. At what speed does the drag equal the weight?</source>
        <translation>A bola tem {bodies.0.mass}, e a gravidade é de {gravity}. O arrasto sobre ela é de cerca de 0,057 N a 1 m/s, e cresce com o quadrado da velocidade. A que velocidade o arrasto se iguala ao peso?</translation>
    </message>
    <message>
        <source>The ball is now falling at a nearly steady speed. How does the drag compare with its weight?</source>
        <translation>Agora a bola cai com velocidade quase constante. Como é o arrasto, comparado com o peso?</translation>
    </message>
    <message>
        <source>The ball just touching the wall</source>
        <translation>A bola apenas encostando na parede</translation>
    </message>
    <message>
        <source>The ball leaves the floor with {floor_restitution} times the speed with which it landed. How high will it rise, after a drop of {height}?</source>
        <translation>A bola sai do chão com a velocidade de chegada multiplicada por {floor_restitution}. Até que altura ela vai subir, após uma queda de {height}?</translation>
    </message>
    <message>
        <source>The ball now has eight times the mass, on the same string. What happens to the period?</source>
        <translation>Agora a bola tem oito vezes a massa, no mesmo fio. O que acontece com o período?</translation>
    </message>
    <message>
        <source>The bounce keeps the same share of m·g·h, whatever g is. Everything takes longer, but the heights are the same.</source>
        <translation>O quique mantém a mesma fração de m·g·h, qualquer que seja g. Tudo demora mais, mas as alturas são as mesmas.</translation>
    </message>
    <message>
        <source>The bouncing ball is taken to the Moon, where gravity is a sixth of ours, and dropped from the same height. How high is its first bounce?</source>
        <translation>A bola que quica é levada para a Lua, onde a gravidade é um sexto da nossa, e é solta da mesma altura. Qual é a altura do primeiro quique?</translation>
    </message>
    <message>
        <source>The collision creates it</source>
        <translation>A colisão a cria</translation>
    </message>
    <message>
        <source>The drag is clearly smaller, or the ball would not move down</source>
        <translation>O arrasto é bem menor, senão a bola não desceria</translation>
    </message>
    <message>
        <source>The drag is larger</source>
        <translation>O arrasto é maior</translation>
    </message>
    <message>
        <source>The drag must be four times as large. But it grows with the square of the speed.</source>
        <translation>O arrasto precisa ser quatro vezes maior. Mas ele cresce com o quadrado da velocidade.</translation>
    </message>
    <message>
        <source>The dropped one</source>
        <translation>A que foi solta</translation>
    </message>
    <message>
        <source>The error of each step is a hundred times smaller. But there are ten times as many steps.</source>
        <translation>O erro de cada passo é cem vezes menor. Mas há dez vezes mais passos.</translation>
    </message>
    <message>
        <source>The floor pushes hard, but it does not move, so it does no work.</source>
        <translation>O chão empurra com força, mas não se move, e por isso não realiza trabalho.</translation>
    </message>
    <message>
        <source>The heavier ball is eight times as hard to speed up, but it is also pulled eight times as hard.</source>
        <translation>É oito vezes mais difícil acelerar a bola mais pesada, mas ela também é puxada com oito vezes mais força.</translation>
    </message>
    <message>
        <source>The heavier ball is pulled eight times as hard, but it is also eight times as hard to speed up.</source>
        <translation>A bola mais pesada é puxada com oito vezes mais força, mas também é oito vezes mais difícil acelerá-la.</translation>
    </message>
    <message>
        <source>The heavy one lands first</source>
        <translation>A pesada chega primeiro</translation>
    </message>
    <message>
        <source>The heavy one</source>
        <translation>A pesada</translation>
    </message>
    <message>
        <source>The leapfrog method turns the velocity half before each step and half after it. It costs no more than Euler’s. With steps of a whole day again, how far from the Sun is the Earth after {until}? It starts at 1 AU.</source>
        <translation>O método leapfrog desvia a velocidade metade antes de cada passo e metade depois. Não exige mais cálculos que o de Euler. De novo com passos de um dia inteiro, a que distância do Sol está a Terra após {until}? Ela parte de 1 UA.</translation>
    </message>
    <message>
        <source>The light one lands first</source>
        <translation>A leve chega primeiro</translation>
    </message>
    <message>
        <source>The light one</source>
        <translation>A leve</translation>
    </message>
    <message>
        <source>The mass cancels, just as it does in free fall. That is why it is not in the formula.</source>
        <translation>A massa se cancela, como na queda livre. É por isso que ela não aparece na fórmula.</translation>
    </message>
    <message>
        <source>The ordered motion of the clay becomes disordered motion of its particles: thermal energy. A little leaves as sound.</source>
        <translation>O movimento ordenado da argila vira movimento desordenado das suas partículas: energia térmica. Um pouco sai como som.</translation>
    </message>
    <message>
        <source>The period is {answer}: the time from one peak of the chart to the next.</source>
        <translation>O período é de {answer}: o tempo entre um pico do gráfico e o seguinte.</translation>
    </message>
    <message>
        <source>The planet takes the same time for each of the shaded sectors. Where is it fastest?</source>
        <translation>O planeta leva o mesmo tempo em cada um dos setores sombreados. Onde ele é mais rápido?</translation>
    </message>
    <message>
        <source>The planet’s mass cancels, as long as it is far below the Sun’s. That is why one law fits all the planets.</source>
        <translation>A massa do planeta se cancela, desde que seja muito menor que a do Sol. É por isso que uma só lei serve para todos os planetas.</translation>
    </message>
    <message>
        <source>The pull is inwards, but this method applies it late. Each step first goes straight on, along the tangent.</source>
        <translation>A atração é para dentro, mas este método a aplica com atraso. Cada passo primeiro segue reto, pela tangente.</translation>
    </message>
    <message>
        <source>The same force gives the same acceleration only to the same mass: a = F/m.</source>
        <translation>A mesma força só dá a mesma aceleração se a massa for a mesma: a = F/m.</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>A mesma</translation>
    </message>
    <message>
        <source>The sectors are long there, but thin: the planet covers only a short arc in that time.</source>
        <translation>Ali os setores são compridos, mas estreitos: nesse tempo, o planeta percorre só um arco curto.</translation>
    </message>
    <message>
        <source>The small ball has left with nearly three times its landing speed. How many times the drop height will it rise?</source>
        <translation>A bola pequena saiu com quase o triplo da velocidade de chegada. Quantas vezes a altura da queda ela vai subir?</translation>
    </message>
    <message>
        <source>The string is now {length} long, in place of a quarter of a metre. What is the new period?</source>
        <translation>Agora o fio tem {length}, em vez de um quarto de metro. Qual é o novo período?</translation>
    </message>
    <message>
        <source>The test x + radius ≥ width is still true once the ball is beyond the wall. It is only late.</source>
        <translation>O teste x + raio ≥ largura continua verdadeiro depois que a bola passa da parede. Ele só chega atrasado.</translation>
    </message>
    <message>
        <source>The thrown one</source>
        <translation>A que foi lançada</translation>
    </message>
    <message>
        <source>The wall pushes along x only, so only vx changes: vx becomes −vx. The ball leaves at the angle at which it came.</source>
        <translation>A parede só empurra na direção x, e por isso só vx muda: vx passa a ser −vx. A bola sai com o mesmo ângulo com que chegou.</translation>
    </message>
    <message>
        <source>The way is eight times as long, but the ball is nearly eight times as fast too.</source>
        <translation>O caminho é oito vezes mais longo, mas a bola também é quase oito vezes mais rápida.</translation>
    </message>
    <message>
        <source>Then it would come close to the Sun twice in each orbit. Look at the chart: it does so only once.</source>
        <translation>Nesse caso, ele se aproximaria do Sol duas vezes em cada volta. Veja o gráfico: isso só acontece uma vez.</translation>
    </message>
    <message>
        <source>Then the ball would go back the way it came. A smooth wall pushes only at right angles to itself.</source>
        <translation>Nesse caso, a bola voltaria por onde veio. Uma parede lisa só empurra na direção perpendicular a ela.</translation>
    </message>
    <message>
        <source>Then the net force would point up, and the ball would be slowing down.</source>
        <translation>Nesse caso, a força resultante apontaria para cima, e a bola estaria perdendo velocidade.</translation>
    </message>
    <message>
        <source>These five balls are of clay, and stick together. The first is lifted by {lift_angle}. To what angle will the five swing out?</source>
        <translation>Estas cinco bolas são de argila e grudam umas nas outras. A primeira é erguida a {lift_angle}. Até que ângulo as cinco vão subir?</translation>
    </message>
    <message>
        <source>They are equal</source>
        <translation>São iguais</translation>
    </message>
    <message>
        <source>They close in at 2v, so they part at 2v. The big ball hardly slows down and still rises at v. Seen from the floor, the small one has 2v + v = 3v.</source>
        <translation>Elas se aproximam a 2v e, portanto, se afastam a 2v. A bola grande quase não perde velocidade e ainda sobe com v. Em relação ao chão, a pequena tem 2v + v = 3v.</translation>
    </message>
    <message>
        <source>They land together again</source>
        <translation>Chegam juntas de novo</translation>
    </message>
    <message>
        <source>They land together</source>
        <translation>Chegam juntas</translation>
    </message>
    <message>
        <source>They reach {answer}. The momentum is kept but shared by five, so they start with a fifth of the speed and reach about a fifth of the angle. Four fifths of the energy have become heat.</source>
        <translation>Elas chegam a {answer}. A quantidade de movimento se conserva, mas é dividida entre as cinco; assim, elas partem com um quinto da velocidade e atingem cerca de um quinto do ângulo. Quatro quintos da energia viraram calor.</translation>
    </message>
    <message>
        <source>They would have to move more slowly to keep the momentum, and would then have too little energy.</source>
        <translation>Elas teriam de ir mais devagar para conservar a quantidade de movimento, e então teriam energia de menos.</translation>
    </message>
    <message>
        <source>They would in a vacuum. But the drag depends on size and speed, not on mass, so this time the mass does not cancel.</source>
        <translation>No vácuo, chegariam. Mas o arrasto depende do tamanho e da velocidade, não da massa; por isso, desta vez, a massa não se cancela.</translation>
    </message>
    <message>
        <source>This ball has the same size, but four times the mass. What is its terminal speed, compared with the first ball’s?</source>
        <translation>Esta bola tem o mesmo tamanho, mas o quádruplo da massa. Qual é a sua velocidade terminal, comparada com a da primeira bola?</translation>
    </message>
    <message>
        <source>This ball is elastic, and meets the right wall at a slant. What must the program do to its velocity?</source>
        <translation>Esta bola é elástica e atinge a parede direita obliquamente. O que o programa deve fazer com a sua velocidade?</translation>
    </message>
    <message>
        <source>This is Kepler’s first law. The planet comes back to the same place with the same velocity, and the orbit repeats.</source>
        <translation>Essa é a primeira lei de Kepler. O planeta volta ao mesmo lugar com a mesma velocidade, e a órbita se repete.</translation>
    </message>
    <message>
        <source>This is Kepler’s second law: the line from the Sun to the planet sweeps out equal areas in equal times. Where that line is short, the planet must move far.</source>
        <translation>Essa é a segunda lei de Kepler: o segmento que une o Sol ao planeta varre áreas iguais em tempos iguais. Onde esse segmento é curto, o planeta precisa andar muito.</translation>
    </message>
    <message>
        <source>This planet is too slow to stay on a circle around the Sun. What path does it take?</source>
        <translation>Este planeta é lento demais para ficar em órbita circular em torno do Sol. Que trajetória ele descreve?</translation>
    </message>
    <message>
        <source>Three balls move out, more slowly</source>
        <translation>Saem três bolas, mais devagar</translation>
    </message>
    <message>
        <source>Three blows go in, so three come out. The middle ball swings in with one group and out with the other.</source>
        <translation>Entram três golpes, e por isso saem três. A bola do meio chega com um grupo e sai com o outro.</translation>
    </message>
    <message>
        <source>Three of the five balls swing in, and only two are waiting. How many swing out?</source>
        <translation>Três das cinco bolas chegam, e só há duas esperando. Quantas saem?</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>Três</translation>
    </message>
    <message>
        <source>To slow the ball, the drag would have to exceed the weight. But the drag stops growing when the speed does.</source>
        <translation>Para frear a bola, o arrasto teria de superar o peso. Mas o arrasto para de crescer quando a velocidade para de crescer.</translation>
    </message>
    <message>
        <source>Try the methods with longer and shorter steps, and watch the total energy. Why is it a good test of a simulation?</source>
        <translation>Experimente os métodos com passos maiores e menores, e observe a energia total. Por que ela é um bom teste para uma simulação?</translation>
    </message>
    <message>
        <source>Twice as high</source>
        <translation>O dobro</translation>
    </message>
    <message>
        <source>Twice the speed gives four times the drag. A parachute works the other way round: more area gives the same drag at a lower speed.</source>
        <translation>O dobro da velocidade dá o quádruplo do arrasto. Um paraquedas faz o inverso: uma área maior dá o mesmo arrasto a uma velocidade menor.</translation>
    </message>
    <message>
        <source>Two balls at the same speed would carry off only two thirds of the momentum.</source>
        <translation>Duas bolas com a mesma velocidade levariam só dois terços da quantidade de movimento.</translation>
    </message>
    <message>
        <source>Two balls fly out, at the same speed</source>
        <translation>Saem duas bolas, com a mesma velocidade</translation>
    </message>
    <message>
        <source>Two balls, of {bodies.0.mass} and {bodies.1.mass}, are let go together in a vacuum. Which lands first?</source>
        <translation>Duas bolas, de {bodies.0.mass} e {bodies.1.mass}, são soltas juntas no vácuo. Qual chega primeiro ao chão?</translation>
    </message>
    <message>
        <source>Two steel balls swing into three that hang still. What happens at the far end?</source>
        <translation>Duas bolas de aço batem em três que estão paradas. O que acontece na outra ponta?</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>Duas</translation>
    </message>
    <message>
        <source>Velocity and acceleration</source>
        <translation>Velocidade e aceleração</translation>
    </message>
    <message>
        <source>Velocity says how much the position changes in each second. This ball starts at x = {bodies.0.x}, with a velocity of {bodies.0.vx} to the right. No force acts. What is its x after {until}?</source>
        <translation>A velocidade diz quanto a posição muda a cada segundo. Esta bola parte de x = {bodies.0.x}, com velocidade de {bodies.0.vx} para a direita. Nenhuma força age. Quanto vale x após {until}?</translation>
    </message>
    <message>
        <source>We know that it must stay constant, even where nobody knows the true orbit. If it drifts, the method is at fault. If it holds, that is a good sign, though not a proof.</source>
        <translation>Sabemos que ela deve permanecer constante, mesmo quando ninguém conhece a órbita verdadeira. Se ela se desvia, a culpa é do método. Se ela se mantém, é um bom sinal, mas não uma prova.</translation>
    </message>
    <message>
        <source>What sets a pendulum’s period?</source>
        <translation>O que determina o período de um pêndulo?</translation>
    </message>
    <message>
        <source>Where does a ball’s energy go?</source>
        <translation>Para onde vai a energia de uma bola?</translation>
    </message>
    <message>
        <source>With equal forces, more mass means less acceleration: a = F/m.</source>
        <translation>Com forças iguais, mais massa significa menos aceleração: a = F/m.</translation>
    </message>
    <message>
        <source>With no losses, the ball leaves the floor at the speed v with which it landed, and so climbs back to the same height.</source>
        <translation>Sem perdas, a bola sai do chão com a mesma velocidade v com que chegou, e por isso volta à mesma altura.</translation>
    </message>
    <message>
        <source>With the same force, a third of the mass gets three times the acceleration. Real balls do not do that, so their weights cannot be equal.</source>
        <translation>Com a mesma força, um terço da massa adquire o triplo da aceleração. Bolas reais não fazem isso; logo, os seus pesos não podem ser iguais.</translation>
    </message>
    <message>
        <source>Without air, all bodies fall alike. The next steps show why.</source>
        <translation>Sem ar, todos os corpos caem do mesmo modo. As próximas etapas mostram por quê.</translation>
    </message>
    <message>
        <source>Without air, mass makes no difference. Here the drag must balance four times the weight, and that takes more speed.</source>
        <translation>Sem ar, a massa não faz diferença. Aqui o arrasto precisa equilibrar o quádruplo do peso, e isso exige mais velocidade.</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Nula</translation>
    </message>
    <message>
        <source>At this ratio the lower ball stops dead on the floor. The upper one gets the energy of both, which is four times its own, and so rises four times the drop height.</source>
        <translation>Com essa razão, a bola de baixo para de vez no chão. A de cima fica com a energia das duas, que é quatro vezes a sua, e sobe quatro vezes a altura da queda.</translation>
    </message>
    <message>
        <source>In a galaxy each body stands for millions of stars. Softening spreads it over a length *ε*, which prevents close encounters. Real stars hardly ever have them:</source>
        <translation>Em uma galáxia, cada corpo representa milhões de estrelas. A suavização o espalha por um comprimento *ε*, o que evita encontros próximos. Estrelas reais quase nunca os têm:</translation>
    </message>
    <message>
        <source>No net force means no change of velocity. It does not mean no velocity: a ball at terminal speed goes on falling.</source>
        <translation>Força resultante nula significa que a velocidade não muda. Não significa velocidade nula: uma bola na velocidade terminal continua caindo.</translation>
    </message>
    <message>
        <source>A computer moves a planet in steps. Euler’s method moves it straight ahead for one step, here a day, and turns its velocity by the pull at the place that it has just left. The true orbit is a circle. What will the computed one do?</source>
        <translation>Um computador move um planeta passo a passo. O método de Euler o move em linha reta durante um passo, aqui de um dia, e desvia a sua velocidade com a atração do ponto que ele acabou de deixar. A órbita verdadeira é circular. O que a órbita calculada vai fazer?</translation>
    </message>
    <message>
        <source>At the same speed the drag on both is the same, but it is a large part of a small weight, and a small part of a large one. It is the air, and not gravity, that makes a feather fall slowly.</source>
        <translation>Na mesma velocidade, o arrasto é igual nas duas, mas é uma parte grande de um peso pequeno e uma parte pequena de um peso grande. É o ar, e não a gravidade, que faz uma pena cair devagar.</translation>
    </message>
    <message>
        <source>$$ \frac{d^2θ}{dt^2} = −\frac{g}{L} \text{ sin } θ − b \frac{dθ}{dt} $$</source>
        <translation>$$ \frac{d^2θ}{dt^2} = −\frac{g}{L} \text{ sen } θ − b \frac{dθ}{dt} $$</translation>
    </message>
    <message>
        <source>A planet that moves in steps</source>
        <translation>Um planeta que anda em passos</translation>
    </message>
    <message>
        <source>Falling through air</source>
        <translation>Queda no ar</translation>
    </message>
    <message>
        <source>Heavy against light</source>
        <translation>Pesado contra leve</translation>
    </message>
    <message>
        <source>The outlines show the ball in each frame. The last before the wall is at 3.8 m, so the next would be at 4.3 m: the test comes too late. Impetus works out the moment of the hit beforehand, from t = (width − radius − x) / vx, and goes exactly there. That is why the chart has a sharp corner.</source>
        <translation>Os contornos mostram a bola em cada quadro. O último antes da parede está em 3,8 m, e o seguinte estaria em 4,3 m: o teste chega tarde demais. O Impetus calcula antes o instante do choque, com t = (largura − raio − x) / vx, e vai exatamente até ele. É por isso que o gráfico tem um bico.</translation>
    </message>
    <message>
        <source>Two balls swing in</source>
        <translation>Chegam duas bolas</translation>
    </message>
    <message>
        <source>Among hundreds of bodies, each gets steps as short as its own orbit needs, and the energy must hold to a thousandth or better. A comet holds almost none of that energy, and a test particle, with mass 0, holds none. So the **orbital energy** of every light body is checked too: it may change only as far as other bodies disturb its orbit.</source>
        <translation>Entre centenas de corpos, cada um recebe passos tão curtos quanto a sua própria órbita exige, e a energia deve se conservar até um milésimo ou melhor. Um cometa não tem quase nada dessa energia, e uma partícula de teste, de massa 0, não tem nada. Por isso também se verifica a **energia orbital** de cada corpo leve: ela só pode mudar na medida em que outros corpos perturbam a sua órbita.</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>Núcleo</translation>
    </message>
    <message>
        <source>The planets and 10,000 asteroids</source>
        <translation>Os planetas e 10 000 asteroides</translation>
    </message>
    <message>
        <source>A ball grazes an equal one at rest. With no losses, they part at a right angle, until one meets a wall.</source>
        <translation>Uma bola atinge de raspão outra igual, em repouso. Sem perdas, elas se afastam em ângulo reto, até que uma bata em uma parede.</translation>
    </message>
    <message>
        <source>A geostationary orbit</source>
        <translation>Uma órbita geoestacionária</translation>
    </message>
    <message>
        <source>A grain wanders because the molecules never hit it quite evenly. A lighter one wanders faster.</source>
        <translation>Um grão vagueia porque as moléculas nunca o atingem por igual. Um grão mais leve vagueia mais rápido.</translation>
    </message>
    <message>
        <source>A projectile with and without drag</source>
        <translation>Projétil com e sem arrasto</translation>
    </message>
    <message>
        <source>Acceleration of the heavy ball</source>
        <translation>Aceleração da bola pesada</translation>
    </message>
    <message>
        <source>Acceleration of the light ball</source>
        <translation>Aceleração da bola leve</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Mira</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>Todas as bolas</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ângulo</translation>
    </message>
    <message>
        <source>Angles of the outer balls</source>
        <translation>Ângulos das bolas das pontas</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>Momento angular</translation>
    </message>
    <message>
        <source>At the same point</source>
        <translation>No mesmo ponto</translation>
    </message>
    <message>
        <source>At what angle do two equal balls part after a glancing hit?</source>
        <translation>Com que ângulo duas bolas iguais se afastam após uma colisão oblíqua?</translation>
    </message>
    <message>
        <source>At what distance does a satellite stay above one point on the Earth?</source>
        <translation>A que distância um satélite fica sempre sobre o mesmo ponto da Terra?</translation>
    </message>
    <message>
        <source>At which launch angle does a ball fly farthest?</source>
        <translation>Com que ângulo de lançamento uma bola vai mais longe?</translation>
    </message>
    <message>
        <source>At which mass does the lower ball hand over all its energy?</source>
        <translation>Com que massa a bola de baixo entrega toda a sua energia?</translation>
    </message>
    <message>
        <source>Ball 1 bounces back, and Ball 2 stays</source>
        <translation>A bola 1 volta, e a bola 2 fica parada</translation>
    </message>
    <message>
        <source>Ball 1 hits an equal ball at rest, head-on. The balls are perfectly elastic. What happens?</source>
        <translation>A bola 1 colide de frente com outra igual, em repouso. As bolas são perfeitamente elásticas. O que acontece?</translation>
    </message>
    <message>
        <source>Ball 1 stops, and Ball 2 takes its whole velocity</source>
        <translation>A bola 1 para, e a bola 2 fica com toda a velocidade dela</translation>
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
        <translation>Corpo 1</translation>
    </message>
    <message>
        <source>Body 2</source>
        <translation>Corpo 2</translation>
    </message>
    <message>
        <source>Body 3</source>
        <translation>Corpo 3</translation>
    </message>
    <message>
        <source>Both move on, at half the speed</source>
        <translation>As duas seguem em frente, com metade da velocidade</translation>
    </message>
    <message>
        <source>Buoyancy on the brick</source>
        <translation>Empuxo no tijolo</translation>
    </message>
    <message>
        <source>Buoyancy on the wood</source>
        <translation>Empuxo na madeira</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Empuxo</translation>
    </message>
    <message>
        <source>Can a heavier ball hand on all its motion in one hit?</source>
        <translation>Uma bola mais pesada consegue passar todo o seu movimento em um só choque?</translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation>Bala de canhão</translation>
    </message>
    <message>
        <source>Collisions: what is kept, and what is lost?</source>
        <translation>Colisões: o que se conserva e o que se perde?</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>Dardo</translation>
    </message>
    <message>
        <source>Direction of motion</source>
        <translation>Direção do movimento</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direção</translation>
    </message>
    <message>
        <source>Distance from Jupiter</source>
        <translation>Distância até Júpiter</translation>
    </message>
    <message>
        <source>Distance from the Earth’s centre</source>
        <translation>Distância ao centro da Terra</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>Distância ao centro</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>Distância da origem</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>Do the other balls of a real cradle stay exactly at rest?</source>
        <translation>Em um pêndulo de Newton real, as outras bolas ficam totalmente em repouso?</translation>
    </message>
    <message>
        <source>Does a tiny change at the start decide which body is thrown out?</source>
        <translation>Uma mudança mínima no início decide qual corpo é expulso?</translation>
    </message>
    <message>
        <source>Does stronger gravity make the tennis ball rise any higher?</source>
        <translation>Com gravidade mais forte, a bola de tênis sobe mais?</translation>
    </message>
    <message>
        <source>Does the cradle still work when the balls do not touch?</source>
        <translation>O pêndulo de Newton ainda funciona quando as bolas não se tocam?</translation>
    </message>
    <message>
        <source>Does the heavy ball pull harder than the light one?</source>
        <translation>A bola pesada atrai com mais força que a leve?</translation>
    </message>
    <message>
        <source>Does the period of a pendulum depend on how far it swings?</source>
        <translation>O período de um pêndulo depende da amplitude da oscilação?</translation>
    </message>
    <message>
        <source>Does weaker gravity make the tennis ball rise any higher?</source>
        <translation>Com gravidade mais fraca, a bola de tênis sobe mais?</translation>
    </message>
    <message>
        <source>Drag and a headwind make the path lopsided. The dashed line is the same kick in a vacuum.</source>
        <translation>O arrasto e o vento contrário deixam a trajetória assimétrica. A linha tracejada é o mesmo chute no vácuo.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrasto</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Solta</translation>
    </message>
    <message>
        <source>Eccentricity of the Moon’s orbit</source>
        <translation>Excentricidade da órbita da Lua</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Excentricidade</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
    </message>
    <message>
        <source>Every particle obeys the same law. Click one to see its orbit.</source>
        <translation>Todas as partículas obedecem à mesma lei. Clique em uma para ver a sua órbita.</translation>
    </message>
    <message>
        <source>Everything is slower. Keep this run, choose the Earth, and compare.</source>
        <translation>Tudo fica mais lento. Guarde esta simulação, escolha a Terra e compare.</translation>
    </message>
    <message>
        <source>Farther</source>
        <translation>Mais longe</translation>
    </message>
    <message>
        <source>Gravity acts downwards only, so both fall alike. Each pair of outlines is level, and the two curves lie on each other.</source>
        <translation>A gravidade só age para baixo; por isso as duas caem do mesmo modo. Os contornos de cada par estão à mesma altura, e as duas curvas coincidem.</translation>
    </message>
    <message>
        <source>Height of the dart</source>
        <translation>Altura do dardo</translation>
    </message>
    <message>
        <source>Height of the monkey</source>
        <translation>Altura do macaco</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>Velocidade horizontal</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>How close to two stars can a planet keep a steady orbit?</source>
        <translation>Quão perto de duas estrelas um planeta consegue manter uma órbita estável?</translation>
    </message>
    <message>
        <source>How do two balls share the momentum in a head-on collision?</source>
        <translation>Como duas bolas repartem a quantidade de movimento em uma colisão frontal?</translation>
    </message>
    <message>
        <source>How does a ball move when no force acts on it?</source>
        <translation>Como uma bola se move quando nenhuma força age sobre ela?</translation>
    </message>
    <message>
        <source>How does a swarm of small bodies become a few planets?</source>
        <translation>Como um enxame de corpos pequenos se transforma em poucos planetas?</translation>
    </message>
    <message>
        <source>How does gravity change the way a gas fills its box?</source>
        <translation>Como a gravidade muda o modo como um gás ocupa a caixa?</translation>
    </message>
    <message>
        <source>How does the acceleration depend on the force and on the mass?</source>
        <translation>Como a aceleração depende da força e da massa?</translation>
    </message>
    <message>
        <source>How does the height of a bounce depend on the restitution?</source>
        <translation>Como a altura de um quique depende do coeficiente de restituição?</translation>
    </message>
    <message>
        <source>How does the length of a planet’s year grow with its distance?</source>
        <translation>Como a duração do ano de um planeta cresce com a sua distância?</translation>
    </message>
    <message>
        <source>How does the length of a year depend on the size of the orbit?</source>
        <translation>Como a duração do ano depende do tamanho da órbita?</translation>
    </message>
    <message>
        <source>How does the stopping distance depend on the speed?</source>
        <translation>Como a distância de frenagem depende da velocidade?</translation>
    </message>
    <message>
        <source>How far away can the Moon be before the Sun takes it from the Earth?</source>
        <translation>Até que distância a Lua pode ficar sem que o Sol a tire da Terra?</translation>
    </message>
    <message>
        <source>How far does a headwind shorten a kick?</source>
        <translation>Quanto o vento contrário encurta um chute?</translation>
    </message>
    <message>
        <source>How fast must a cannonball be to miss the Earth for ever?</source>
        <translation>Que velocidade uma bala de canhão precisa ter para nunca atingir a Terra?</translation>
    </message>
    <message>
        <source>How high does the tennis ball go when both balls fall together?</source>
        <translation>Até que altura vai a bola de tênis quando as duas bolas caem juntas?</translation>
    </message>
    <message>
        <source>How large a nudge does the figure-eight survive?</source>
        <translation>Até que tamanho de perturbação a órbita em oito resiste?</translation>
    </message>
    <message>
        <source>How many collisions are there before the heavy ball escapes?</source>
        <translation>Quantas colisões ocorrem antes de a bola pesada escapar?</translation>
    </message>
    <message>
        <source>How much does each further ball add to the rise of the top one?</source>
        <translation>Quanto cada bola a mais acrescenta à subida da bola de cima?</translation>
    </message>
    <message>
        <source>How much energy does each method of stepping invent?</source>
        <translation>Quanta energia cada método de cálculo passo a passo inventa?</translation>
    </message>
    <message>
        <source>How much of its energy does the cue ball keep in a break?</source>
        <translation>Que parte da sua energia a bola branca mantém na tacada inicial?</translation>
    </message>
    <message>
        <source>How much of the energy is left when the balls stick together?</source>
        <translation>Que parte da energia sobra quando as bolas grudam umas nas outras?</translation>
    </message>
    <message>
        <source>How much speed can a probe gain by passing a planet?</source>
        <translation>Quanta velocidade uma sonda pode ganhar ao passar por um planeta?</translation>
    </message>
    <message>
        <source>In a vacuum, does a heavier ball fall faster?</source>
        <translation>No vácuo, uma bola mais pesada cai mais rápido?</translation>
    </message>
    <message>
        <source>Is there a limit to how high a very light top ball can rise?</source>
        <translation>Há um limite para a altura que a bola de cima atinge, se ela for muito leve?</translation>
    </message>
    <message>
        <source>It flies {answer}. The fall alone sets the time, t = √(2h/g). Sideways, the ball keeps its velocity for all that time.</source>
        <translation>Ela avança {answer}. Só a queda determina o tempo: t = √(2h/g). Na horizontal, a bola mantém a sua velocidade durante todo esse tempo.</translation>
    </message>
    <message>
        <source>It is faster, but all its extra speed is sideways. Downwards, both start from rest.</source>
        <translation>Ela é mais rápida, mas toda a velocidade que tem a mais é horizontal. Na vertical, as duas partem do repouso.</translation>
    </message>
    <message>
        <source>It is slower sideways, but it also stays in the air for longer.</source>
        <translation>Ela é mais lenta na horizontal, mas também fica mais tempo no ar.</translation>
    </message>
    <message>
        <source>It is {answer}. At the top only the vertical velocity is zero. The horizontal one never changes in flight.</source>
        <translation>É de {answer}. No ponto mais alto, só a velocidade vertical é nula. A horizontal nunca muda durante o voo.</translation>
    </message>
    <message>
        <source>It is {answer}. Ball 2 carries off more momentum than there was in all, so Ball 1 must go backwards to keep the total.</source>
        <translation>É de {answer}. A bola 2 leva mais quantidade de movimento do que havia ao todo; por isso a bola 1 precisa recuar para que o total se conserve.</translation>
    </message>
    <message>
        <source>It spends most of its time far away, and whips round the Sun. Each shaded sector takes the same time.</source>
        <translation>Ele passa a maior parte do tempo longe e contorna o Sol em disparada. Cada setor sombreado é varrido no mesmo tempo.</translation>
    </message>
    <message>
        <source>It stays in the air for longer, but it is also slower sideways.</source>
        <translation>Ela fica mais tempo no ar, mas também é mais lenta na horizontal.</translation>
    </message>
    <message>
        <source>Its path is shorter. But the thrown ball covers the extra distance sideways, and that does not slow its fall.</source>
        <translation>A trajetória dela é mais curta. Mas a bola lançada percorre a distância a mais na horizontal, e isso não retarda a sua queda.</translation>
    </message>
    <message>
        <source>Kinetic energy against position</source>
        <translation>Energia cinética × posição</translation>
    </message>
    <message>
        <source>Kinetic energy of each ball</source>
        <translation>Energia cinética de cada bola</translation>
    </message>
    <message>
        <source>Kinetic energy of the lower ball</source>
        <translation>E. cinética (bola de baixo)</translation>
    </message>
    <message>
        <source>Kinetic energy of the upper ball</source>
        <translation>E. cinética (bola de cima)</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energia cinética</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>Cinética</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>Ângulo de lançamento</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Velocidade de saída</translation>
    </message>
    <message>
        <source>Left ball lifted by</source>
        <translation>Ângulo (bola esq.)</translation>
    </message>
    <message>
        <source>Left ball</source>
        <translation>Bola da esquerda</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Dissipada</translation>
    </message>
    <message>
        <source>Lower ball</source>
        <translation>Bola de baixo</translation>
    </message>
    <message>
        <source>Mass of Jupiter</source>
        <translation>Massa de Júpiter</translation>
    </message>
    <message>
        <source>Mass of the Sun</source>
        <translation>Massa do Sol</translation>
    </message>
    <message>
        <source>Mass of the first ball</source>
        <translation>Massa da 1ª bola</translation>
    </message>
    <message>
        <source>Mass of the galaxies</source>
        <translation>Massa das galáxias</translation>
    </message>
    <message>
        <source>Mass of the galaxy</source>
        <translation>Massa da galáxia</translation>
    </message>
    <message>
        <source>Mass of the grain</source>
        <translation>Massa do grão</translation>
    </message>
    <message>
        <source>Mass of the heavy ball</source>
        <translation>Massa da bola pesada</translation>
    </message>
    <message>
        <source>Mass of the light ball</source>
        <translation>Massa da bola leve</translation>
    </message>
    <message>
        <source>Mass of the tennis ball</source>
        <translation>Massa da bola de tênis</translation>
    </message>
    <message>
        <source>Mass of the upper ball</source>
        <translation>Massa da bola de cima</translation>
    </message>
    <message>
        <source>Mass of the wooden ball</source>
        <translation>Massa (madeira)</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Massa</translation>
    </message>
    <message>
        <source>Mergers</source>
        <translation>Fusões</translation>
    </message>
    <message>
        <source>Momentum and energy both pass along the row. Drag a ball to lift it yourself.</source>
        <translation>Tanto a quantidade de movimento quanto a energia passam ao longo da fileira. Arraste uma bola para erguê-la.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Qtd. de movimento</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Macaco</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>Mais perto</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Força resultante</translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation>O canhão de Newton</translation>
    </message>
    <message>
        <source>Now the ball is launched from the ground, with {bodies.0.vx} sideways and {bodies.0.vy} upwards. What is its speed at the top of its path?</source>
        <translation>Agora a bola é lançada do chão, com {bodies.0.vx} na horizontal e {bodies.0.vy} para cima. Qual é o módulo da sua velocidade no ponto mais alto da trajetória?</translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation>Número de colisões</translation>
    </message>
    <message>
        <source>Number of mergers</source>
        <translation>Número de fusões</translation>
    </message>
    <message>
        <source>One ball at twice the speed would carry the same momentum, but twice the energy.</source>
        <translation>Uma só bola com o dobro da velocidade teria a mesma quantidade de movimento, mas o dobro da energia.</translation>
    </message>
    <message>
        <source>One ball is dropped. At the same moment and from the same height, the other is thrown sideways at {bodies.1.vx}. Which lands first?</source>
        <translation>Uma bola é solta. No mesmo instante e da mesma altura, a outra é lançada na horizontal a {bodies.1.vx}. Qual chega primeiro ao chão?</translation>
    </message>
    <message>
        <source>One swing is one year</source>
        <translation>Uma oscilação é um ano</translation>
    </message>
    <message>
        <source>One velocity against the other</source>
        <translation>Uma velocidade em função da outra</translation>
    </message>
    <message>
        <source>Only a swap of the velocities keeps both the momentum and the kinetic energy. The total momentum is the level line in the chart.</source>
        <translation>Só a troca das velocidades conserva tanto a quantidade de movimento quanto a energia cinética. A quantidade de movimento total é a linha horizontal no gráfico.</translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation>Período orbital</translation>
    </message>
    <message>
        <source>Path of the grain</source>
        <translation>Trajetória do grão</translation>
    </message>
    <message>
        <source>Position of the satellite</source>
        <translation>Posição do satélite</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>Potencial</translation>
    </message>
    <message>
        <source>Pressure on the walls</source>
        <translation>Pressão nas paredes</translation>
    </message>
    <message>
        <source>Projectiles: two motions at once</source>
        <translation>Projéteis: dois movimentos ao mesmo tempo</translation>
    </message>
    <message>
        <source>Pull on Ball 1</source>
        <translation>Atração sobre a bola 1</translation>
    </message>
    <message>
        <source>Pull on Ball 2</source>
        <translation>Atração sobre a bola 2</translation>
    </message>
    <message>
        <source>Pull on each ball</source>
        <translation>Atração sobre cada bola</translation>
    </message>
    <message>
        <source>Radius of the grain</source>
        <translation>Raio do grão</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>Right ball lifted by</source>
        <translation>Ângulo (bola dir.)</translation>
    </message>
    <message>
        <source>Right ball</source>
        <translation>Bola da direita</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satélite</translation>
    </message>
    <message>
        <source>Seen from above the North Pole. The Earth turns once in 23.93 h, and the dashed line stands straight up from one town on the equator.</source>
        <translation>Vista de cima do Polo Norte. A Terra dá uma volta em 23,93 h, e a linha tracejada é a vertical de uma cidade na linha do equador.</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>Semieixo maior</translation>
    </message>
    <message>
        <source>Sideways momentum</source>
        <translation>Qtd. de movimento transversal</translation>
    </message>
    <message>
        <source>Size of the Earth’s orbit</source>
        <translation>Órbita da Terra</translation>
    </message>
    <message>
        <source>Size of the Moon’s orbit</source>
        <translation>Órbita da Lua</translation>
    </message>
    <message>
        <source>Size of the orbit</source>
        <translation>Tamanho da órbita</translation>
    </message>
    <message>
        <source>Size of the planet’s orbit</source>
        <translation>Órbita do planeta</translation>
    </message>
    <message>
        <source>Speed and distance</source>
        <translation>Velocidade e distância</translation>
    </message>
    <message>
        <source>Speed of the cue ball</source>
        <translation>Veloc. da bola branca</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade escalar</translation>
    </message>
    <message>
        <source>Starting height</source>
        <translation>Altura inicial</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>Velocidade inicial</translation>
    </message>
    <message>
        <source>Steady sideways, falling all the while. Keep a run (Ctrl+K), change the angle, and compare the paths.</source>
        <translation>Avança com velocidade constante na horizontal, sem parar de cair. Guarde uma simulação (Ctrl+K), mude o ângulo e compare as trajetórias.</translation>
    </message>
    <message>
        <source>That keeps the momentum, but it loses half the kinetic energy. Elastic balls lose none.</source>
        <translation>Isso conserva a quantidade de movimento, mas perde metade da energia cinética. Bolas elásticas não perdem nada.</translation>
    </message>
    <message>
        <source>The asteroids are test particles: they feel the Sun and the planets, and pull on nothing.</source>
        <translation>Os asteroides são partículas de teste: sentem o Sol e os planetas, e não atraem nada.</translation>
    </message>
    <message>
        <source>The balls are elastic again. Ball 1 has {bodies.0.mass} and moves at {bodies.0.vx}. Ball 2 has {bodies.1.mass}, and will leave at 1 m/s. What is the velocity of Ball 1 afterwards? To the right is positive.</source>
        <translation>As bolas são elásticas de novo. A bola 1 tem {bodies.0.mass} e se move a {bodies.0.vx}. A bola 2 tem {bodies.1.mass} e vai sair a 1 m/s. Qual é a velocidade da bola 1 após a colisão? O sentido positivo é para a direita.</translation>
    </message>
    <message>
        <source>The balls land faster. Keep this run, choose the Earth, and compare.</source>
        <translation>As bolas chegam ao chão mais rápido. Guarde esta simulação, escolha a Terra e compare.</translation>
    </message>
    <message>
        <source>The basketball bounces first, and meets the tennis ball on its way up. The lighter the top ball, the harder it is thrown.</source>
        <translation>A bola de basquete quica primeiro e, ao subir, encontra a de tênis. Quanto mais leve a bola de cima, mais rápido ela é lançada.</translation>
    </message>
    <message>
        <source>The dashed line is the same throw in a vacuum. In air the ball comes down more steeply than it went up.</source>
        <translation>A linha tracejada é o mesmo lançamento no vácuo. No ar, a descida da bola é mais íngreme que a subida.</translation>
    </message>
    <message>
        <source>The dashed path is a launch at 30°. This ball has the same speed, at 60°. Where will it land?</source>
        <translation>A trajetória tracejada é um lançamento a 30°. Esta bola sai com o mesmo módulo de velocidade, a 60°. Onde ela vai cair?</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>A bola que foi solta</translation>
    </message>
    <message>
        <source>The loss is {answer}. Work out ½·m·v² before and after, and subtract. The energy has gone into squashing and warming the balls.</source>
        <translation>A perda é de {answer}. Calcule ½·m·v² antes e depois, e subtraia. A energia foi usada para deformar e aquecer as bolas.</translation>
    </message>
    <message>
        <source>The momentum is always kept, because the balls push on each other equally hard, in opposite directions, for the same time. The kinetic energy is kept only at a restitution of 1. Otherwise some of it becomes heat.</source>
        <translation>A quantidade de movimento sempre se conserva, porque as bolas se empurram com forças de mesma intensidade, em sentidos opostos, durante o mesmo tempo. A energia cinética só se conserva com coeficiente de restituição 1. Caso contrário, parte dela vira calor.</translation>
    </message>
    <message>
        <source>The monkey and the hunter</source>
        <translation>O macaco e o caçador</translation>
    </message>
    <message>
        <source>The monkey lets go as the dart leaves: where must the hunter aim?</source>
        <translation>O macaco se solta quando o dardo sai: onde o caçador deve mirar?</translation>
    </message>
    <message>
        <source>The mountain is far higher than any real one, and there is no air. Keep each run (Ctrl+K), and fire a little faster.</source>
        <translation>A montanha é muito mais alta que qualquer montanha real, e não há ar. Guarde cada simulação (Ctrl+K) e dispare com um pouco mais de velocidade.</translation>
    </message>
    <message>
        <source>The same collision again: {bodies.0.mass} at {bodies.0.vx} sticks to {bodies.1.mass} at rest. How much kinetic energy is lost?</source>
        <translation>A mesma colisão de novo: uma bola de {bodies.0.mass} a {bodies.0.vx} gruda em outra de {bodies.1.mass}, em repouso. Quanta energia cinética se perde?</translation>
    </message>
    <message>
        <source>The thrown ball</source>
        <translation>A bola que foi lançada</translation>
    </message>
    <message>
        <source>Then the total momentum would change its sign, and nothing outside the balls pushes on them.</source>
        <translation>Nesse caso, a quantidade de movimento total mudaria de sinal, e nada de fora empurra as bolas.</translation>
    </message>
    <message>
        <source>These balls stick together. Ball 1 has {bodies.0.mass} and moves at {bodies.0.vx}. Ball 2 has {bodies.1.mass} and is at rest. How fast do they move afterwards?</source>
        <translation>Estas bolas grudam uma na outra. A bola 1 tem {bodies.0.mass} e se move a {bodies.0.vx}. A bola 2 tem {bodies.1.mass} e está em repouso. Com que velocidade elas se movem após a colisão?</translation>
    </message>
    <message>
        <source>They move at {answer}. The momentum of Ball 1 is now shared by both masses: v = m₁·v₁ / (m₁ + m₂).</source>
        <translation>Elas se movem a {answer}. A quantidade de movimento da bola 1 agora é dividida entre as duas massas: v = m₁·v₁ / (m₁ + m₂).</translation>
    </message>
    <message>
        <source>This ball leaves at {bodies.0.vx} sideways, and falls 2 m. Gravity is {gravity}. How far does it fly sideways before it lands?</source>
        <translation>Esta bola sai na horizontal a {bodies.0.vx} e cai 2 m. A gravidade é de {gravity}. Que distância horizontal ela percorre antes de chegar ao chão?</translation>
    </message>
    <message>
        <source>Three balls swing in and only two are waiting: how many swing out?</source>
        <translation>Chegam três bolas, e só há duas esperando: quantas saem?</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>Lançada</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Energia total</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>Qtd. de mov. total</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Trojan</source>
        <translation>Troiano</translation>
    </message>
    <message>
        <source>Try other masses and restitutions with the sliders and Play. Which of the two totals is kept in every collision, and when is the other kept? Say why.</source>
        <translation>Experimente outras massas e restituições com os controles deslizantes e o botão Iniciar. Qual dos dois totais se conserva em toda colisão, e quando o outro se conserva? Explique por quê.</translation>
    </message>
    <message>
        <source>Try several launch angles with the slider and Play. Which one gives the greatest range? Explain why both a flatter and a steeper launch fall short.</source>
        <translation>Experimente vários ângulos de lançamento com o controle deslizante e o botão Iniciar. Qual deles dá o maior alcance? Explique por que tanto um lançamento mais rasante quanto um mais inclinado têm alcance menor.</translation>
    </message>
    <message>
        <source>Upper ball</source>
        <translation>Bola de cima</translation>
    </message>
    <message>
        <source>Velocities and total momentum</source>
        <translation>Velocidades e qtd. de movimento total</translation>
    </message>
    <message>
        <source>Velocities of the inner balls</source>
        <translation>Velocidades das bolas do meio</translation>
    </message>
    <message>
        <source>Velocities of the outer balls</source>
        <translation>Velocidades das bolas das pontas</translation>
    </message>
    <message>
        <source>Velocities of the stars</source>
        <translation>Velocidades das estrelas</translation>
    </message>
    <message>
        <source>Velocity against angle</source>
        <translation>Velocidade × ângulo</translation>
    </message>
    <message>
        <source>Velocity of Ball 1</source>
        <translation>Velocidade da bola 1</translation>
    </message>
    <message>
        <source>Velocity of Ball 2</source>
        <translation>Velocidade da bola 2</translation>
    </message>
    <message>
        <source>Velocity of the fourth ball</source>
        <translation>Velocidade da 4ª bola</translation>
    </message>
    <message>
        <source>Velocity of the grain</source>
        <translation>Velocidade do grão</translation>
    </message>
    <message>
        <source>Velocity of the heavy ball</source>
        <translation>Veloc. da bola pesada</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>Aceleração vertical</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>Velocidade vertical</translation>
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
        <translation>O que acontece com duas galáxias que passam uma através da outra?</translation>
    </message>
    <message>
        <source>What changes while a ball flies, and what stays the same?</source>
        <translation>O que muda durante o voo de uma bola, e o que permanece igual?</translation>
    </message>
    <message>
        <source>What happens when a ball swings in from each side at once?</source>
        <translation>O que acontece quando chega uma bola de cada lado ao mesmo tempo?</translation>
    </message>
    <message>
        <source>What keeps a galaxy from falling into its own centre?</source>
        <translation>O que impede uma galáxia de cair no seu próprio centro?</translation>
    </message>
    <message>
        <source>What sets the speed at which a falling ball stops getting faster?</source>
        <translation>O que determina a velocidade em que uma bola em queda para de acelerar?</translation>
    </message>
    <message>
        <source>What would happen if gravity pulled every ball with the same force?</source>
        <translation>O que aconteceria se a gravidade puxasse todas as bolas com a mesma força?</translation>
    </message>
    <message>
        <source>When one ball swings in, how many swing out, and how high?</source>
        <translation>Quando chega uma bola, quantas saem, e até que altura?</translation>
    </message>
    <message>
        <source>Where does the energy go as the balls settle?</source>
        <translation>Para onde vai a energia enquanto as bolas se acomodam?</translation>
    </message>
    <message>
        <source>Where does the energy go when nothing bounces?</source>
        <translation>Para onde vai a energia quando nada quica?</translation>
    </message>
    <message>
        <source>Where does the work of the wind end up?</source>
        <translation>Onde vai parar o trabalho do vento?</translation>
    </message>
    <message>
        <source>Where on its orbit is a comet fastest, and what stays the same?</source>
        <translation>Em que ponto da órbita um cometa é mais rápido, e o que permanece igual?</translation>
    </message>
    <message>
        <source>Which asteroids keep pace with Jupiter?</source>
        <translation>Quais asteroides acompanham Júpiter?</translation>
    </message>
    <message>
        <source>Which bodies go round the Sun fastest: the near ones or the far ones?</source>
        <translation>Quais corpos dão a volta no Sol mais rápido: os próximos ou os distantes?</translation>
    </message>
    <message>
        <source>Which forces stop a ball that dives into water?</source>
        <translation>Quais forças fazem parar uma bola que mergulha na água?</translation>
    </message>
    <message>
        <source>Why do rubber balls soon swing all together?</source>
        <translation>Por que as bolas de borracha logo balançam todas juntas?</translation>
    </message>
    <message>
        <source>Why do the Trojans keep their distance from Jupiter?</source>
        <translation>Por que os troianos mantêm distância de Júpiter?</translation>
    </message>
    <message>
        <source>Why do two balls swing out, and not one at twice the speed?</source>
        <translation>Por que saem duas bolas, e não uma com o dobro da velocidade?</translation>
    </message>
    <message>
        <source>Why does a grain in a gas never come to rest?</source>
        <translation>Por que um grão em um gás nunca chega ao repouso?</translation>
    </message>
    <message>
        <source>Why does one ball float while another of the same size sinks?</source>
        <translation>Por que uma bola flutua e outra do mesmo tamanho afunda?</translation>
    </message>
    <message>
        <source>Why does the heavy ball land first in air?</source>
        <translation>Por que, no ar, a bola pesada chega primeiro ao chão?</translation>
    </message>
    <message>
        <source>With a mass ratio of 10000 there are 314 collisions. Try a heavy mass of 100 or 1000000 kg.</source>
        <translation>Com razão de massas 10000, há 314 colisões. Experimente 100 ou 1000000 kg para a bola pesada.</translation>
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
        <translation>Como a pressão de um gás depende da velocidade e do número de partículas, e do seu volume?</translation>
    </message>
    <message>
        <source>How much shorter is a throw in air than in a vacuum?</source>
        <translation>Quanto o alcance de uma bola é menor no ar do que no vácuo?</translation>
    </message>
    <message>
        <source>Size of the Trojan’s orbit</source>
        <translation>Órbita (troiano escolhido)</translation>
    </message>
    <message>
        <source>The best angle is 45°. A flatter launch is fast sideways but lands too soon. A steeper one stays up for longer but moves too slowly sideways. The sideways velocity times the flight time is largest when the launch is as fast upwards as sideways.</source>
        <translation>O melhor ângulo é 45°. Um lançamento mais rasante é rápido na horizontal, mas cai cedo demais. Um mais inclinado fica mais tempo no ar, mas é lento demais na horizontal. O produto dos dois fatores é máximo quando as duas velocidades são iguais.</translation>
    </message>
    <message>
        <source>The dart falls below its line of aim just as far as the monkey falls. So it hits at any speed that gets it there in time, if the aim is straight at the monkey.</source>
        <translation>O dardo cai abaixo da linha de mira exatamente o mesmo que o macaco cai. Por isso ele acerta com qualquer velocidade, se a mira estiver direto no macaco.</translation>
    </message>
    <message>
        <source>The range is the sideways velocity times the flight time, and the flight time is proportional to the upward velocity at the launch. At 30° and 60° the two velocities are only swapped.</source>
        <translation>O alcance é a velocidade horizontal vezes o tempo de voo, e o tempo de voo é proporcional à velocidade vertical inicial. A 30° e a 60°, as duas velocidades apenas trocam de lugar.</translation>
    </message>
    <message>
        <source>Fall time of the heavy ball</source>
        <translation>Tempo de queda da bola pesada</translation>
    </message>
    <message>
        <source>Fall time of the light ball</source>
        <translation>Tempo de queda da bola leve</translation>
    </message>
    <message>
        <source>Gap between dart and monkey</source>
        <translation>Folga entre dardo e macaco</translation>
    </message>
    <message>
        <source>How large a gap do soft balls need for the ideal rise?</source>
        <translation>De que folga as bolas macias precisam para a subida ideal?</translation>
    </message>
    <message>
        <source>Angle of the third ball</source>
        <translation>Ângulo da terceira bola</translation>
    </message>
    <message>
        <source>Greatest rise so far</source>
        <translation>Maior subida até agora</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>Pousos</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>Trajetória</translation>
    </message>
    <message>
        <source>**Energy** plus what friction, damping and impacts took, less the work of forces, motors and your own changes, must stay constant.</source>
        <translation>A **energia** mais o que o atrito, o amortecimento e as colisões levaram, menos o trabalho de forças, motores e das suas alterações, deve ficar constante.</translation>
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
        <translation>Um bloco de {bodies.0.mass} repousa em uma rampa de 30°. A gravidade é {gravity} e o coeficiente de atrito estático é {static_friction}. Quanto vale a força de atrito?</translation>
    </message>
    <message>
        <source>A block on a ramp</source>
        <translation>Um bloco em uma rampa</translation>
    </message>
    <message>
        <source>A heavy pulley replaces the peg, and the rope turns it. On which side is the tension larger?</source>
        <translation>Uma polia pesada substitui o pino, e a corda a faz girar. De que lado a tração é maior?</translation>
    </message>
    <message>
        <source>A mass on a spring of stiffness *k* oscillates at its natural frequency, and a force at that frequency drives it hardest:</source>
        <translation>Uma massa em uma mola de constante *k* oscila na sua frequência natural, e uma força nessa frequência é a que mais a excita:</translation>
    </message>
    <message>
        <source>A rigid body moves and turns. The forces on it accelerate its centre of mass, and their torques change its spin. The moment of inertia *I* is to turning what the mass is to moving.</source>
        <translation>Um corpo rígido se desloca e gira. As forças aceleram seu centro de massa, e os torques delas mudam sua rotação. O momento de inércia *I* está para a rotação assim como a massa está para a translação.</translation>
    </message>
    <message>
        <source>A rolling race</source>
        <translation>Uma corrida de rolamento</translation>
    </message>
    <message>
        <source>A round body that rolls without slipping shares its energy between moving and turning. Where a body without friction has the acceleration *a*₀, it has</source>
        <translation>Um corpo redondo que rola sem deslizar divide sua energia entre translação e rotação. Onde um corpo sem atrito tem aceleração *a*₀, ele tem</translation>
    </message>
    <message>
        <source>At which frequency does a small force drive the largest oscillation?</source>
        <translation>Em que frequência uma força pequena produz a maior oscilação?</translation>
    </message>
    <message>
        <source>Atwood’s machine</source>
        <translation>A máquina de Atwood</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloco</translation>
    </message>
    <message>
        <source>Bodies do not bend, and they stay in one plane. Ropes, rods and springs have no mass and touch nothing. There is no rolling resistance. A large heap of bodies is moved in short steps and not exactly.</source>
        <translation>Os corpos não se deformam e ficam em um plano. Cordas, hastes e molas não têm massa e não tocam em nada. Não há resistência ao rolamento. Uma grande pilha de corpos é movida em passos curtos, e não de forma exata.</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Carrinho</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortecimento</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>Disco</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>Dominós</translation>
    </message>
    <message>
        <source>Driving frequency</source>
        <translation>Frequência da força</translation>
    </message>
    <message>
        <source>Each upright domino stores potential energy. It needs only a little to tip over, and releases far more as it falls.</source>
        <translation>Cada dominó em pé armazena energia potencial. Precisa de pouca para tombar e libera muito mais ao cair.</translation>
    </message>
    <message>
        <source>Equal tensions would give no torque, and the pulley would not start to turn.</source>
        <translation>Trações iguais não dariam torque, e a polia não começaria a girar.</translation>
    </message>
    <message>
        <source>Every force on the block is in proportion to its mass, so the mass cancels.</source>
        <translation>Toda força sobre o bloco é proporcional à sua massa, então a massa se cancela.</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>Elongação</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forças</translation>
    </message>
    <message>
        <source>Friction doubles, but so does the pull along the ramp.</source>
        <translation>O atrito dobra, mas a força ao longo da rampa também.</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>Força de atrito</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>Aro</translation>
    </message>
    <message>
        <source>How large is the tension in the rope while the masses move?</source>
        <translation>Quanto vale a tração na corda enquanto as massas se movem?</translation>
    </message>
    <message>
        <source>How much friction holds the block on the ramp?</source>
        <translation>Quanto atrito segura o bloco na rampa?</translation>
    </message>
    <message>
        <source>Is the tension the same on both sides of a pulley?</source>
        <translation>A tração é igual dos dois lados de uma polia?</translation>
    </message>
    <message>
        <source>It is {answer}, which just balances the part of the weight along the ramp. The coefficient only sets the most that static friction can give.</source>
        <translation>Vale {answer}, o que apenas equilibra a componente do peso ao longo da rampa. O coeficiente só define o máximo do atrito estático.</translation>
    </message>
    <message>
        <source>It is {answer}. Friction takes μ times the normal force from the part of the weight along the ramp.</source>
        <translation>Vale {answer}. O atrito subtrai μ vezes a força normal da componente do peso ao longo da rampa.</translation>
    </message>
    <message>
        <source>It is {answer}. The difference of the weights accelerates the sum of the masses.</source>
        <translation>Vale {answer}. A diferença dos pesos acelera a soma das massas.</translation>
    </message>
    <message>
        <source>It is {answer}: more than the lighter weight, which it lifts, and less than the heavier one, which sinks.</source>
        <translation>Vale {answer}: mais que o peso menor, que sobe, e menos que o maior, que desce.</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Maior</translation>
    </message>
    <message>
        <source>Left mass</source>
        <translation>Massa da esquerda</translation>
    </message>
    <message>
        <source>Left tension</source>
        <translation>Tração à esquerda</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Loop the loop</source>
        <translation>O loop</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>Loop</translation>
    </message>
    <message>
        <source>Mass of the hoop</source>
        <translation>Massa do aro</translation>
    </message>
    <message>
        <source>Mass of the pulley</source>
        <translation>Massa da polia</translation>
    </message>
    <message>
        <source>Masses of {bodies.0.mass} and {bodies.1.mass} hang from a rope that slides over a smooth peg. Gravity is {gravity}. What is their acceleration?</source>
        <translation>Massas de {bodies.0.mass} e {bodies.1.mass} pendem de uma corda que desliza sobre um pino liso. A gravidade é {gravity}. Qual é a aceleração delas?</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Força normal</translation>
    </message>
    <message>
        <source>Now the ramp is smoother, and the block slides with a coefficient of {friction}. What is its acceleration?</source>
        <translation>Agora a rampa é mais lisa, e o bloco desliza com coeficiente {friction}. Qual é a aceleração dele?</translation>
    </message>
    <message>
        <source>On neither side</source>
        <translation>De nenhum lado</translation>
    </message>
    <message>
        <source>On the heavier side</source>
        <translation>Do lado mais pesado</translation>
    </message>
    <message>
        <source>On the lighter side</source>
        <translation>Do lado mais leve</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Polia</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>Rampa</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>Ressonância</translation>
    </message>
    <message>
        <source>Right mass</source>
        <translation>Massa da direita</translation>
    </message>
    <message>
        <source>Right tension</source>
        <translation>Tração à direita</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>Energia de rotação</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>Menor</translation>
    </message>
    <message>
        <source>Static friction holds a body with as much force as it takes, up to a limit. Once the body slides, kinetic friction has a fixed size. Both grow with the normal force *N*:</source>
        <translation>O atrito estático segura um corpo com a força necessária, até um limite. Quando ele desliza, o atrito cinético tem valor fixo. Ambos crescem com a força normal *N*:</translation>
    </message>
    <message>
        <source>Sticking and sliding</source>
        <translation>Aderência e deslizamento</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Constante elástica</translation>
    </message>
    <message>
        <source>Surfaces, rods, ropes and hinges exert whatever force keeps a body to its path. The program solves for these forces, and finds each moment at which a body touches, lifts off, sticks or slips, or a rope goes slack.</source>
        <translation>Superfícies, hastes, cordas e articulações exercem a força que mantém um corpo na sua trajetória. O programa calcula essas forças e encontra cada instante em que um corpo toca, se solta, adere ou desliza, ou uma corda fica frouxa.</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tração</translation>
    </message>
    <message>
        <source>That would turn the pulley against the motion of the rope.</source>
        <translation>Isso giraria a polia contra o movimento da corda.</translation>
    </message>
    <message>
        <source>The cart’s natural frequency is √(k/m)/2π, here 1 Hz. Driven at that frequency, it gains energy in every cycle, until the damping takes as much.</source>
        <translation>A frequência natural do carrinho é √(k/m)/2π, aqui 1 Hz. Forçado nessa frequência, ele ganha energia a cada ciclo, até o amortecimento tirar o mesmo tanto.</translation>
    </message>
    <message>
        <source>The difference of the tensions, times the radius, is the torque that spins the pulley up.</source>
        <translation>A diferença das trações, vezes o raio, é o torque que acelera a polia.</translation>
    </message>
    <message>
        <source>The farther out its mass lies, the more of a body’s energy goes into spin. The mass itself makes no difference, and without friction all three tie.</source>
        <translation>Quanto mais longe do eixo está sua massa, mais energia de um corpo vai para a rotação. A massa em si não importa, e sem atrito os três empatam.</translation>
    </message>
    <message>
        <source>The pull along the ramp doubles, but so does the mass that it must accelerate.</source>
        <translation>A força ao longo da rampa dobra, mas a massa que ela deve acelerar também.</translation>
    </message>
    <message>
        <source>The tension in a rope</source>
        <translation>A tração em uma corda</translation>
    </message>
    <message>
        <source>This block has twice the mass. What is its acceleration, compared with the first block’s?</source>
        <translation>Este bloco tem o dobro da massa. Como é sua aceleração, comparada com a do primeiro?</translation>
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
        <translation>Duas massas em uma corda sobre uma polia de raio *r* têm a aceleração</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Parede</translation>
    </message>
    <message>
        <source>Where does the energy of falling dominoes come from?</source>
        <translation>De onde vem a energia dos dominós que caem?</translation>
    </message>
    <message>
        <source>Which rolls down fastest: a ball, a disc or a hoop?</source>
        <translation>O que desce rolando mais rápido: uma bola, um disco ou um aro?</translation>
    </message>
    <message>
        <source>## Energy and momentum</source>
        <translation>## Energia e quantidade de movimento</translation>
    </message>
    <message>
        <source>## Oscillations</source>
        <translation>## Oscilações</translation>
    </message>
    <message>
        <source>$$ a = g \( \text{ sin } θ − μ_k \text{ cos } θ \) $$</source>
        <translation>$$ a = g \( \text{ sen } θ − μ_k \text{ cos } θ \) $$</translation>
    </message>
    <message>
        <source>**The formulas** of a demonstration must agree with the run. They are drawn dashed on the charts, and follow the sliders. They disappear where they no longer describe the scene: after a change during the run, or if you add or alter a part.</source>
        <translation>**As fórmulas** de uma demonstração devem concordar com a simulação. Elas aparecem tracejadas nos gráficos e acompanham os controles deslizantes. Elas somem quando já não descrevem a cena: após uma alteração durante a simulação, ou se você acrescentar ou alterar uma peça.</translation>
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
        <translation>Uma bola atinge uma barra</translation>
    </message>
    <message>
        <source>A ball with I = 0.4 mr² is thrown along the floor at {bodies.0.vx}, without spin. How fast is it once it rolls?</source>
        <translation>Uma bola com I = 0,4 mr² é lançada pelo chão a {bodies.0.vx}, sem giro. Qual é a sua velocidade quando ela passa a rolar?</translation>
    </message>
    <message>
        <source>A ball, a disc and a hoop have the same mass and radius. Which rolls down fastest?</source>
        <translation>Uma bola, um disco e um aro têm a mesma massa e o mesmo raio. Qual desce rolando mais depressa?</translation>
    </message>
    <message>
        <source>A beam of {bodies.0.mass} is 2 m long. A sign of {bodies.1.mass} hangs 1.5 m from its hinge, and a cable at 30° holds its end. Gravity is {gravity}. How large is the tension?</source>
        <translation>Uma viga de {bodies.0.mass} tem 2 m. Uma placa de {bodies.1.mass} pende a 1,5 m da articulação, e um cabo a 30° segura a ponta. A gravidade é {gravity}. Quanto vale a tração?</translation>
    </message>
    <message>
        <source>A block of {bodies.0.mass} hangs from a spring with a stiffness of {links.0.stiffness}. How long does one oscillation take?</source>
        <translation>Um bloco de {bodies.0.mass} pende de uma mola de constante {links.0.stiffness}. Quanto dura uma oscilação?</translation>
    </message>
    <message>
        <source>A block slides over the floor at {bodies.0.vx}. The coefficient of friction is {friction}, and gravity is {gravity}. How far does it slide?</source>
        <translation>Um bloco desliza pelo chão a {bodies.0.vx}. O coeficiente de atrito é {friction}, e a gravidade é {gravity}. Que distância ele percorre?</translation>
    </message>
    <message>
        <source>A body stays at rest only if both its forces and its torques add up to zero. A torque is a force times its lever arm.</source>
        <translation>Um corpo só fica em repouso se tanto as forças quanto os torques somarem zero. Um torque é uma força vezes o seu braço de alavanca.</translation>
    </message>
    <message>
        <source>A body that hangs from a pivot at a distance *d* from its centre of mass is a pendulum. With *I* about the pivot, its small swings have the period</source>
        <translation>Um corpo pendurado em um eixo a uma distância *d* do seu centro de massa é um pêndulo. Com *I* em relação ao eixo, as suas pequenas oscilações têm o período</translation>
    </message>
    <message>
        <source>A cart of {bodies.0.mass} moves at {bodies.0.vx}, and hits a cart of {bodies.1.mass} at rest. They move on together. How fast?</source>
        <translation>Um carrinho de {bodies.0.mass} anda a {bodies.0.vx} e bate em outro de {bodies.1.mass}, em repouso. Eles seguem juntos. Com que velocidade?</translation>
    </message>
    <message>
        <source>A damping *b* makes the oscillation die away. From the critical value on, the mass returns without swinging:</source>
        <translation>Um amortecimento *b* faz a oscilação se extinguir. A partir do valor crítico, a massa volta sem oscilar:</translation>
    </message>
    <message>
        <source>A disc of {bodies.0.mass} has a radius of {bodies.0.radius}, and I = ½mr². A torque of {links.0.motor_torque} turns it from rest. What is its angular velocity after {until}?</source>
        <translation>Um disco de {bodies.0.mass} tem raio de {bodies.0.radius}, e I = ½mr². Um torque de {links.0.motor_torque} o faz girar a partir do repouso. Qual é a sua velocidade angular após {until}?</translation>
    </message>
    <message>
        <source>A double pendulum is chaotic: a tiny change at the start soon gives a different motion. No formula predicts its path.</source>
        <translation>Um pêndulo duplo é caótico: uma mudança mínima no início logo dá outro movimento. Nenhuma fórmula prevê a sua trajetória.</translation>
    </message>
    <message>
        <source>A flywheel</source>
        <translation>Um volante de inércia</translation>
    </message>
    <message>
        <source>A free wedge</source>
        <translation>Uma cunha livre</translation>
    </message>
    <message>
        <source>A hanging sign</source>
        <translation>Uma placa pendurada</translation>
    </message>
    <message>
        <source>A heavy pulley</source>
        <translation>Uma polia pesada</translation>
    </message>
    <message>
        <source>A ladder</source>
        <translation>Uma escada</translation>
    </message>
    <message>
        <source>A large-angle pendulum</source>
        <translation>Um pêndulo de grande amplitude</translation>
    </message>
    <message>
        <source>A larger push would make the passenger speed up.</source>
        <translation>Uma força maior faria o passageiro ganhar velocidade.</translation>
    </message>
    <message>
        <source>A mass on a spring</source>
        <translation>Uma massa em uma mola</translation>
    </message>
    <message>
        <source>A passenger of {bodies.0.mass} stands in a lift that accelerates upwards at 2 m/s². Gravity is {gravity}. How hard does the floor push?</source>
        <translation>Um passageiro de {bodies.0.mass} está em um elevador que acelera para cima a 2 m/s². A gravidade é {gravity}. Com que força o piso empurra?</translation>
    </message>
    <message>
        <source>A pendulum is {links.0.length} long, and gravity is {gravity}. How long does one small swing take, there and back?</source>
        <translation>Um pêndulo mede {links.0.length}, e a gravidade é {gravity}. Quanto dura uma oscilação pequena, de ida e volta?</translation>
    </message>
    <message>
        <source>A physical pendulum</source>
        <translation>Um pêndulo físico</translation>
    </message>
    <message>
        <source>A ramp without friction</source>
        <translation>Uma rampa sem atrito</translation>
    </message>
    <message>
        <source>A seesaw</source>
        <translation>Uma gangorra</translation>
    </message>
    <message>
        <source>A skate track</source>
        <translation>Uma pista de skate</translation>
    </message>
    <message>
        <source>A sled and a weight</source>
        <translation>Um trenó e um peso</translation>
    </message>
    <message>
        <source>A smaller push would make the passenger slow down.</source>
        <translation>Uma força menor faria o passageiro perder velocidade.</translation>
    </message>
    <message>
        <source>A spring launcher</source>
        <translation>Um lançador de mola</translation>
    </message>
    <message>
        <source>A spring pushes carts of {bodies.0.mass} and {bodies.1.mass} apart. Which gets the larger momentum?</source>
        <translation>Uma mola afasta carrinhos de {bodies.0.mass} e {bodies.1.mass}. Qual recebe a maior quantidade de movimento?</translation>
    </message>
    <message>
        <source>A steep start gives speed early, so the cycloid wins. On it, the time to the bottom is the same from any height.</source>
        <translation>Uma partida íngreme dá velocidade cedo, então a cicloide vence. Nela, o tempo até embaixo é o mesmo de qualquer altura.</translation>
    </message>
    <message>
        <source>A trebuchet</source>
        <translation>Um trabuco</translation>
    </message>
    <message>
        <source>Acceleration of the block</source>
        <translation>Aceleração do bloco</translation>
    </message>
    <message>
        <source>Acceleration of the load</source>
        <translation>Aceleração da carga</translation>
    </message>
    <message>
        <source>Acceleration of the plank</source>
        <translation>Aceleração da tábua</translation>
    </message>
    <message>
        <source>Acceleration of the wedge</source>
        <translation>Aceleração da cunha</translation>
    </message>
    <message>
        <source>All its mass is at the rim, so half its energy goes into spin.</source>
        <translation>Toda a sua massa está na borda, então metade da energia vai para o giro.</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Angle of the third domino</source>
        <translation>Ângulo do terceiro dominó</translation>
    </message>
    <message>
        <source>Angle to the floor</source>
        <translation>Ângulo com o chão</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Velocidade angular</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>Braço</translation>
    </message>
    <message>
        <source>At a constant velocity the net force is zero, however fast the lift moves.</source>
        <translation>Com velocidade constante a força resultante é zero, por mais rápido que o elevador vá.</translation>
    </message>
    <message>
        <source>At which angle does the block start to slide?</source>
        <translation>Com que ângulo o bloco começa a deslizar?</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>Giro para trás</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>Viga</translation>
    </message>
    <message>
        <source>Block and tackle</source>
        <translation>A talha</translation>
    </message>
    <message>
        <source>Both energies are in proportion to the mass, so the mass cancels.</source>
        <translation>As duas energias são proporcionais à massa, então a massa se cancela.</translation>
    </message>
    <message>
        <source>Both get the same</source>
        <translation>Os dois por igual</translation>
    </message>
    <message>
        <source>Braking distance</source>
        <translation>Distância de frenagem</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>Projétil</translation>
    </message>
    <message>
        <source>Can you predict where it will be in ten seconds?</source>
        <translation>Você consegue prever onde ele estará em dez segundos?</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>Teto</translation>
    </message>
    <message>
        <source>Colliding carts</source>
        <translation>Colisão de carrinhos</translation>
    </message>
    <message>
        <source>Compare mass times distance on the two sides.</source>
        <translation>Compare massa vezes distância nos dois lados.</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>Contrapeso</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>Pêndulos acoplados</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>Caixote</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>Concha</translation>
    </message>
    <message>
        <source>Distance of the right block</source>
        <translation>Distância do bloco da direita</translation>
    </message>
    <message>
        <source>Does a heavier block slide down faster?</source>
        <translation>Um bloco mais pesado desce mais depressa?</translation>
    </message>
    <message>
        <source>Does a wider swing take longer?</source>
        <translation>Uma oscilação mais ampla demora mais?</translation>
    </message>
    <message>
        <source>Does the crate slide down, or tip over?</source>
        <translation>O caixote desliza ou tomba?</translation>
    </message>
    <message>
        <source>Does twice the counterweight throw twice as high?</source>
        <translation>O dobro do contrapeso lança ao dobro da altura?</translation>
    </message>
    <message>
        <source>Equally fast</source>
        <translation>Igualmente depressa</translation>
    </message>
    <message>
        <source>Exploding carts</source>
        <translation>Explosão entre carrinhos</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Mais depressa</translation>
    </message>
    <message>
        <source>Flywheel</source>
        <translation>Volante</translation>
    </message>
    <message>
        <source>For small swings, the period is 2π√(L/g). At 90° it is 18% longer, and it grows without limit towards 180°.</source>
        <translation>Em oscilações pequenas, o período é 2π√(L/g). A 90° ele é 18% maior, e cresce sem limite perto de 180°.</translation>
    </message>
    <message>
        <source>Force of the hinge</source>
        <translation>Força da articulação</translation>
    </message>
    <message>
        <source>Forces between bodies come in equal and opposite pairs, so they cannot change the total momentum or angular momentum. This holds even in a collision that loses energy.</source>
        <translation>As forças entre corpos vêm em pares iguais e opostos, então não mudam a quantidade de movimento total nem o momento angular total. Isso vale até em uma colisão que perde energia.</translation>
    </message>
    <message>
        <source>Friction against angle</source>
        <translation>Atrito em função do ângulo</translation>
    </message>
    <message>
        <source>Friction at the floor must match the push of the smooth wall. The flatter the ladder, the harder the wall pushes.</source>
        <translation>O atrito no chão precisa igualar a força da parede lisa. Quanto mais deitada a escada, mais a parede empurra.</translation>
    </message>
    <message>
        <source>Friction slows the ball and spins it up until it rolls. Thrown without spin, it keeps 5/7 of its speed, whatever the friction.</source>
        <translation>O atrito freia a bola e a faz girar até ela rolar. Lançada sem giro, ela mantém 5/7 da velocidade, seja qual for o atrito.</translation>
    </message>
    <message>
        <source>Friction takes the same energy in each metre. Twice the speed is four times the energy, and four times the distance.</source>
        <translation>O atrito tira a mesma energia em cada metro. O dobro da velocidade é quatro vezes a energia e quatro vezes a distância.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Atrito</translation>
    </message>
    <message>
        <source>From what height must the ball start to stay on the loop?</source>
        <translation>De que altura a bola deve partir para não cair do loop?</translation>
    </message>
    <message>
        <source>Gravity only shifts the rest position. The spring and the mass set the period.</source>
        <translation>A gravidade só desloca a posição de equilíbrio. A mola e a massa determinam o período.</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>Altura máxima</translation>
    </message>
    <message>
        <source>Hanging mass</source>
        <translation>Massa suspensa</translation>
    </message>
    <message>
        <source>Heavier in a lift</source>
        <translation>Mais pesado no elevador</translation>
    </message>
    <message>
        <source>Height and speed</source>
        <translation>Altura e velocidade</translation>
    </message>
    <message>
        <source>Height of the cable</source>
        <translation>Altura do cabo</translation>
    </message>
    <message>
        <source>How can a swing tell the speed of a bullet?</source>
        <translation>Como uma oscilação revela a velocidade de um projétil?</translation>
    </message>
    <message>
        <source>How far does the falling weight pull the sled?</source>
        <translation>Até onde o peso que cai puxa o trenó?</translation>
    </message>
    <message>
        <source>How fast do two unequal masses accelerate?</source>
        <translation>Qual é a aceleração de duas massas diferentes?</translation>
    </message>
    <message>
        <source>How fast is the ball when it stops skidding?</source>
        <translation>Qual é a velocidade da bola quando ela para de derrapar?</translation>
    </message>
    <message>
        <source>How flat can the ladder stand before it slips?</source>
        <translation>Quanto a escada pode ser inclinada antes de escorregar?</translation>
    </message>
    <message>
        <source>How hard can you pull before the upper block slips?</source>
        <translation>Com que força dá para puxar antes que o bloco de cima deslize?</translation>
    </message>
    <message>
        <source>How high does the spring shoot the ball?</source>
        <translation>A que altura a mola lança a bola?</translation>
    </message>
    <message>
        <source>How high must the skater start to get over the hill?</source>
        <translation>De que altura o skatista deve partir para passar o morro?</translation>
    </message>
    <message>
        <source>How much damping brings the cart to rest soonest?</source>
        <translation>Que amortecimento leva o carrinho ao repouso mais cedo?</translation>
    </message>
    <message>
        <source>How much farther does a block slide at twice the speed?</source>
        <translation>Quanto mais longe um bloco desliza com o dobro da velocidade?</translation>
    </message>
    <message>
        <source>How much kinetic energy was lost in that collision?</source>
        <translation>Quanta energia cinética se perdeu nessa colisão?</translation>
    </message>
    <message>
        <source>How small a mass can lift the load?</source>
        <translation>Qual é a menor massa que ergue a carga?</translation>
    </message>
    <message>
        <source>In 30 s, the longest pendulum swings 15 times, the next 16 times, and so on. Then all are in step again.</source>
        <translation>Em 30 s, o pêndulo mais longo oscila 15 vezes, o seguinte 16, e assim por diante. Então todos ficam de novo em fase.</translation>
    </message>
    <message>
        <source>Is the shortest path also the fastest?</source>
        <translation>O caminho mais curto é também o mais rápido?</translation>
    </message>
    <message>
        <source>It balances when mass times distance is the same on both sides. The left block is 1.2 m from the pivot.</source>
        <translation>Ela se equilibra quando massa vezes distância é igual dos dois lados. O bloco da esquerda está a 1,2 m do eixo.</translation>
    </message>
    <message>
        <source>It beats the hoop, but its mass lies farther out than the ball’s.</source>
        <translation>Ele vence o aro, mas a sua massa fica mais longe do eixo que a da bola.</translation>
    </message>
    <message>
        <source>It has more mass, but it leaves more slowly.</source>
        <translation>Ele tem mais massa, mas sai mais devagar.</translation>
    </message>
    <message>
        <source>It has twice the energy, but also twice the mass to move.</source>
        <translation>Ela tem o dobro da energia, mas também o dobro da massa para mover.</translation>
    </message>
    <message>
        <source>It is harder to accelerate, but gravity also pulls twice as hard.</source>
        <translation>É mais difícil acelerá-la, mas a gravidade também puxa o dobro.</translation>
    </message>
    <message>
        <source>It is {answer}, from T = 2π√(L/g).</source>
        <translation>Dura {answer}, por T = 2π√(L/g).</translation>
    </message>
    <message>
        <source>It is {answer}, from T = 2π√(m/k).</source>
        <translation>Dura {answer}, por T = 2π√(m/k).</translation>
    </message>
    <message>
        <source>It is {answer}, or 5/7 of the starting speed. Friction has no torque about a point on the floor, so the angular momentum about it is kept.</source>
        <translation>Vale {answer}, ou 5/7 da velocidade inicial. O atrito não tem torque em relação a um ponto do chão, então o momento angular em relação a ele se conserva.</translation>
    </message>
    <message>
        <source>It is {answer}. About the hinge, the torque of the cable balances those of both weights.</source>
        <translation>Vale {answer}. Em relação à articulação, o torque do cabo equilibra os dos dois pesos.</translation>
    </message>
    <message>
        <source>It is {answer}. Momentum is kept in every collision, but kinetic energy is not.</source>
        <translation>São {answer}. A quantidade de movimento se conserva em toda colisão, mas a energia cinética não.</translation>
    </message>
    <message>
        <source>It is {answer}. The angular acceleration is the torque divided by the moment of inertia.</source>
        <translation>Vale {answer}. A aceleração angular é o torque dividido pelo momento de inércia.</translation>
    </message>
    <message>
        <source>It is {answer}. The floor carries the weight mg, and adds the net force ma.</source>
        <translation>Vale {answer}. O piso sustenta o peso mg e acrescenta a força resultante ma.</translation>
    </message>
    <message>
        <source>It is {answer}. The lost potential energy mgΔh has become kinetic energy ½mv².</source>
        <translation>Vale {answer}. A energia potencial perdida, mgΔh, virou energia cinética, ½mv².</translation>
    </message>
    <message>
        <source>It is {answer}. The same momentum is now shared by both masses.</source>
        <translation>Vale {answer}. A mesma quantidade de movimento agora se reparte entre as duas massas.</translation>
    </message>
    <message>
        <source>It is {answer}. The work of friction, μmg times the distance, equals the kinetic energy at the start.</source>
        <translation>Vale {answer}. O trabalho do atrito, μmg vezes a distância, é igual à energia cinética inicial.</translation>
    </message>
    <message>
        <source>It leaves faster, but it has less mass.</source>
        <translation>Ele sai mais depressa, mas tem menos massa.</translation>
    </message>
    <message>
        <source>It takes a torque to spin the pulley up, so the rope pulls harder on the hanging side. The lighter the pulley, the smaller the difference.</source>
        <translation>É preciso um torque para acelerar a polia, então a corda puxa mais do lado suspenso. Quanto mais leve a polia, menor a diferença.</translation>
    </message>
    <message>
        <source>It tips if both the friction and tan θ exceed its width divided by its height. The crate is 0.4 m wide.</source>
        <translation>Ele tomba se o atrito e tan θ superarem a largura dividida pela altura. O caixote tem 0,4 m de largura.</translation>
    </message>
    <message>
        <source>Its weight has a longer lever arm, so the wall pushes harder. Friction at the floor can no longer match that push.</source>
        <translation>O peso tem um braço de alavanca maior, então a parede empurra mais. O atrito no chão já não consegue igualar essa força.</translation>
    </message>
    <message>
        <source>Keep this run, change an angle by 1° and compare. The paths soon part, yet the total energy never changes.</source>
        <translation>Guarde esta simulação, mude um ângulo em 1° e compare. As trajetórias logo se separam, mas a energia total nunca muda.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Escada</translation>
    </message>
    <message>
        <source>Length of the first pendulum</source>
        <translation>Comprimento do primeiro pêndulo</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Elevador</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>Carga</translation>
    </message>
    <message>
        <source>Lower angle</source>
        <translation>Ângulo de baixo</translation>
    </message>
    <message>
        <source>Lower mass</source>
        <translation>Massa de baixo</translation>
    </message>
    <message>
        <source>Mass of the ball</source>
        <translation>Massa da bola</translation>
    </message>
    <message>
        <source>Mass of the beam</source>
        <translation>Massa da viga</translation>
    </message>
    <message>
        <source>Mass of the block</source>
        <translation>Massa do bloco</translation>
    </message>
    <message>
        <source>Mass of the bullet</source>
        <translation>Massa do projétil</translation>
    </message>
    <message>
        <source>Mass of the cart</source>
        <translation>Massa do carrinho</translation>
    </message>
    <message>
        <source>Mass of the counterweight</source>
        <translation>Massa do contrapeso</translation>
    </message>
    <message>
        <source>Mass of the load</source>
        <translation>Massa da carga</translation>
    </message>
    <message>
        <source>Mass of the passenger</source>
        <translation>Massa do passageiro</translation>
    </message>
    <message>
        <source>Mass of the sign</source>
        <translation>Massa da placa</translation>
    </message>
    <message>
        <source>Mass of the sled</source>
        <translation>Massa do trenó</translation>
    </message>
    <message>
        <source>Mass of the stick</source>
        <translation>Massa da barra</translation>
    </message>
    <message>
        <source>Mass of the wedge</source>
        <translation>Massa da cunha</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Momento de inércia</translation>
    </message>
    <message>
        <source>Momentum in collisions</source>
        <translation>Quantidade de movimento em colisões</translation>
    </message>
    <message>
        <source>Moving pulley</source>
        <translation>Polia móvel</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>No outside force acts sideways. The wedge recoils, so that the horizontal momentum stays zero.</source>
        <translation>Nenhuma força externa age na horizontal. A cunha recua, de modo que a quantidade de movimento horizontal continua zero.</translation>
    </message>
    <message>
        <source>Now the lift rises at a constant speed. How large is the push of the floor, compared with the weight?</source>
        <translation>Agora o elevador sobe com velocidade constante. Como é a força do piso, comparada com o peso?</translation>
    </message>
    <message>
        <source>On a ramp of angle *θ*, a block at rest starts to slip where the slope exceeds the static coefficient. It then has the acceleration</source>
        <translation>Em uma rampa de ângulo *θ*, um bloco em repouso começa a deslizar quando a declividade supera o coeficiente estático. Ele tem então a aceleração</translation>
    </message>
    <message>
        <source>On the cycloid</source>
        <translation>Na cicloide</translation>
    </message>
    <message>
        <source>On the left, {bodies.0.mass} sit 1.2 m from the pivot. On the right, {bodies.1.mass} sit 1.5 m from it. Which side goes down?</source>
        <translation>À esquerda há {bodies.0.mass} a 1,2 m do eixo. À direita há {bodies.1.mass} a 1,5 m dele. Que lado desce?</translation>
    </message>
    <message>
        <source>On the line</source>
        <translation>Na reta</translation>
    </message>
    <message>
        <source>Only friction accelerates the upper block. If the plank accelerates by more than μg, the block is left behind.</source>
        <translation>Só o atrito acelera o bloco de cima. Se a tábua acelera mais que μg, o bloco fica para trás.</translation>
    </message>
    <message>
        <source>Only the part of the weight along the ramp accelerates the block. The mass cancels: a = g sin θ.</source>
        <translation>Só a componente do peso ao longo da rampa acelera o bloco. A massa se cancela: a = g sen θ.</translation>
    </message>
    <message>
        <source>Only the upward part of the tension holds the beam. The flatter the cable, the larger the tension must be.</source>
        <translation>Só a componente vertical da tração sustenta a viga. Quanto mais horizontal o cabo, maior deve ser a tração.</translation>
    </message>
    <message>
        <source>Passenger</source>
        <translation>Passageiro</translation>
    </message>
    <message>
        <source>Peg</source>
        <translation>Batente</translation>
    </message>
    <message>
        <source>Pendulum waves</source>
        <translation>Ondas de pêndulos</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Photogate</source>
        <translation>Fotossensor</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>Tábua</translation>
    </message>
    <message>
        <source>Plunger</source>
        <translation>Êmbolo</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>Força aplicada</translation>
    </message>
    <message>
        <source>Push of the wall</source>
        <translation>Força da parede</translation>
    </message>
    <message>
        <source>Radius of the hoop</source>
        <translation>Raio do aro</translation>
    </message>
    <message>
        <source>Release height</source>
        <translation>Altura de partida</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Comprimento natural</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Corda</translation>
    </message>
    <message>
        <source>Second photogate</source>
        <translation>Segundo fotossensor</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>Placa</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>Skatista</translation>
    </message>
    <message>
        <source>Skid, then roll</source>
        <translation>Derrapar e depois rolar</translation>
    </message>
    <message>
        <source>Sled</source>
        <translation>Trenó</translation>
    </message>
    <message>
        <source>Slope angle</source>
        <translation>Inclinação</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Mais devagar</translation>
    </message>
    <message>
        <source>Speed against height</source>
        <translation>Velocidade em função da altura</translation>
    </message>
    <message>
        <source>Speed at the photogate</source>
        <translation>Velocidade no fotossensor</translation>
    </message>
    <message>
        <source>Speed at the top</source>
        <translation>Velocidade no topo</translation>
    </message>
    <message>
        <source>Speed of the bullet</source>
        <translation>Velocidade do projétil</translation>
    </message>
    <message>
        <source>Spinning and rolling</source>
        <translation>Girar e rolar</translation>
    </message>
    <message>
        <source>Stacked blocks</source>
        <translation>Blocos empilhados</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>Suporte</translation>
    </message>
    <message>
        <source>Static friction grows with the tilt until it reaches its limit. The block then slips, where tan θ equals the coefficient.</source>
        <translation>O atrito estático cresce com a inclinação até o seu limite. O bloco então desliza, quando tan θ é igual ao coeficiente.</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>Barra</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Distância de parada</translation>
    </message>
    <message>
        <source>Stopping time</source>
        <translation>Tempo de parada</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>That is true of a pendulum, where gravity is the restoring force.</source>
        <translation>Isso vale para um pêndulo, em que a gravidade é a força restauradora.</translation>
    </message>
    <message>
        <source>The angle of slip</source>
        <translation>O ângulo de deslizamento</translation>
    </message>
    <message>
        <source>The ball has the smallest moment of inertia, so it keeps the most energy for moving forwards.</source>
        <translation>A bola tem o menor momento de inércia, então lhe sobra mais energia para avançar.</translation>
    </message>
    <message>
        <source>The ball starts from rest at a height of {bodies.0.release_height}, and slides without friction. Gravity is {gravity}. How fast is it at the top of the loop, at a height of 0.95 m?</source>
        <translation>A bola parte do repouso a {bodies.0.release_height} de altura e desliza sem atrito. A gravidade é {gravity}. Qual é a sua velocidade no topo do loop, a 0,95 m de altura?</translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <translation>O pêndulo balístico</translation>
    </message>
    <message>
        <source>The block stays if the static friction is at least the tangent of the slope angle, whatever its mass.</source>
        <translation>O bloco fica parado se o atrito estático for pelo menos a tangente do ângulo de inclinação, seja qual for a sua massa.</translation>
    </message>
    <message>
        <source>The block weighs less, but its mass is the same.</source>
        <translation>O bloco pesa menos, mas a sua massa é a mesma.</translation>
    </message>
    <message>
        <source>The brachistochrone race</source>
        <translation>A corrida da braquistócrona</translation>
    </message>
    <message>
        <source>The cable breaks, and the lift falls freely. What do scales under the passenger show, and why?</source>
        <translation>O cabo se rompe, e o elevador cai livremente. O que marca uma balança sob o passageiro, e por quê?</translation>
    </message>
    <message>
        <source>The difference of the weights must accelerate both masses and the pulley. So they move far more slowly than in free fall.</source>
        <translation>A diferença dos pesos precisa acelerar as duas massas e a polia. Por isso elas se movem bem mais devagar que em queda livre.</translation>
    </message>
    <message>
        <source>The distance is larger there, but the mass counts too.</source>
        <translation>Ali a distância é maior, mas a massa também conta.</translation>
    </message>
    <message>
        <source>The double pendulum</source>
        <translation>O pêndulo duplo</translation>
    </message>
    <message>
        <source>The falling counterweight must also speed itself up. So each extra kilogram adds less to the throw.</source>
        <translation>O contrapeso que cai também precisa acelerar a si mesmo. Por isso cada quilograma a mais acrescenta menos ao lançamento.</translation>
    </message>
    <message>
        <source>The floor must carry the passenger and also accelerate them. Scales show its push, N = m(g + a).</source>
        <translation>O piso precisa sustentar o passageiro e também acelerá-lo. A balança marca essa força, N = m(g + a).</translation>
    </message>
    <message>
        <source>The heavy cart</source>
        <translation>O carrinho pesado</translation>
    </message>
    <message>
        <source>The impact keeps the momentum but loses most of the energy. The swing then turns the rest into height.</source>
        <translation>O impacto conserva a quantidade de movimento, mas perde quase toda a energia. A oscilação transforma o resto em altura.</translation>
    </message>
    <message>
        <source>The light cart</source>
        <translation>O carrinho leve</translation>
    </message>
    <message>
        <source>The moment of inertia of a disc is ½mr². At twice the radius, the same torque needs four times as long.</source>
        <translation>O momento de inércia de um disco é ½mr². Com o dobro do raio, o mesmo torque leva quatro vezes mais tempo.</translation>
    </message>
    <message>
        <source>The period is 2π√(I/mgd) for small swings. For this stick of 1 m, it is shortest with the pivot 0.29 m from the centre.</source>
        <translation>Em oscilações pequenas, o período é 2π√(I/mgd). Nesta barra de 1 m, ele é mínimo com o eixo a 0,29 m do centro.</translation>
    </message>
    <message>
        <source>The period is 2π√(m/k). It does not depend on the amplitude, or on gravity.</source>
        <translation>O período é 2π√(m/k). Ele não depende da amplitude nem da gravidade.</translation>
    </message>
    <message>
        <source>The rope pulls until the weight lands. Then it goes slack, and friction stops the sled.</source>
        <translation>A corda puxa até o peso tocar o chão. Depois ela afrouxa, e o atrito para o trenó.</translation>
    </message>
    <message>
        <source>The same block and spring are taken to the Moon. What happens to the period?</source>
        <translation>O mesmo bloco e a mesma mola são levados à Lua. O que acontece com o período?</translation>
    </message>
    <message>
        <source>The spring passes the energy to the other pendulum, and back. A stiffer spring passes it faster. The theory holds for small swings.</source>
        <translation>A mola passa a energia ao outro pêndulo e a traz de volta. Uma mola mais rígida faz isso mais depressa. A teoria vale para oscilações pequenas.</translation>
    </message>
    <message>
        <source>The spring pushes both with the same force for the same time.</source>
        <translation>A mola empurra os dois com a mesma força durante o mesmo tempo.</translation>
    </message>
    <message>
        <source>The spring stores ½kx². Twice the compression gives four times the energy, and four times the rise.</source>
        <translation>A mola armazena ½kx². O dobro da compressão dá quatro vezes a energia e quatro vezes a subida.</translation>
    </message>
    <message>
        <source>The torque is the weight times its distance from the pivot. It is larger on the left.</source>
        <translation>O torque é o peso vezes a sua distância ao eixo. Ele é maior à esquerda.</translation>
    </message>
    <message>
        <source>The total momentum is the same after every collision. The kinetic energy is kept only if the restitution is 1.</source>
        <translation>A quantidade de movimento total é a mesma após qualquer colisão. A energia cinética só se conserva se a restituição for 1.</translation>
    </message>
    <message>
        <source>The total momentum stays zero, so the carts get equal and opposite momenta. The lighter one is faster.</source>
        <translation>A quantidade de movimento total continua zero, então as dos carrinhos são iguais e opostas. O mais leve é mais rápido.</translation>
    </message>
    <message>
        <source>The track can only push. To stay on it at the top, the ball must drop from at least 2.5 times the radius of its circle.</source>
        <translation>A pista só pode empurrar. Para continuar nela no topo, a bola deve descer pelo menos 2,5 vezes o raio do seu círculo.</translation>
    </message>
    <message>
        <source>They show zero. Gravity still pulls, but the floor falls as fast as the passenger.</source>
        <translation>Ela marca zero. A gravidade continua puxando, mas o piso cai tão depressa quanto o passageiro.</translation>
    </message>
    <message>
        <source>This ball has twice the mass. How fast is it at the top, compared with the first ball?</source>
        <translation>Esta bola tem o dobro da massa. Como ela passa no topo, comparada com a primeira?</translation>
    </message>
    <message>
        <source>This is seen from above, on ice. An impact away from the centre makes the stick move and spin. The angular momentum stays the same.</source>
        <translation>Vista de cima, sobre o gelo. Um impacto fora do centro faz a barra andar e girar. O momento angular não muda.</translation>
    </message>
    <message>
        <source>This ladder stood firm at 60°. Why does it slip at 45°?</source>
        <translation>Esta escada ficava firme a 60°. Por que ela escorrega a 45°?</translation>
    </message>
    <message>
        <source>Time at the photogate</source>
        <translation>Tempo no fotossensor</translation>
    </message>
    <message>
        <source>Tipping or sliding</source>
        <translation>Tombar ou deslizar</translation>
    </message>
    <message>
        <source>Torque and balance</source>
        <translation>Torque e equilíbrio</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Torque</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Two strands carry the load, so half its weight is enough. The rope must then move twice as far as the load.</source>
        <translation>Dois trechos sustentam a carga, então basta metade do seu peso. Em troca, a corda precisa andar o dobro da carga.</translation>
    </message>
    <message>
        <source>Upper angle</source>
        <translation>Ângulo de cima</translation>
    </message>
    <message>
        <source>Velocity and spin</source>
        <translation>Velocidade e giro</translation>
    </message>
    <message>
        <source>Velocity of the stick</source>
        <translation>Velocidade da barra</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>Cunha</translation>
    </message>
    <message>
        <source>Weight in a lift</source>
        <translation>O peso no elevador</translation>
    </message>
    <message>
        <source>What do the scales show while the lift accelerates?</source>
        <translation>O que a balança marca enquanto o elevador acelera?</translation>
    </message>
    <message>
        <source>What does the wedge do while the block slides down?</source>
        <translation>O que a cunha faz enquanto o bloco desce?</translation>
    </message>
    <message>
        <source>What sets the period of a mass on a spring?</source>
        <translation>O que determina o período de uma massa em uma mola?</translation>
    </message>
    <message>
        <source>What sets the period</source>
        <translation>O que determina o período</translation>
    </message>
    <message>
        <source>What stays the same when two carts collide?</source>
        <translation>O que se mantém quando dois carrinhos colidem?</translation>
    </message>
    <message>
        <source>When do all the pendulums line up again?</source>
        <translation>Quando todos os pêndulos se alinham de novo?</translation>
    </message>
    <message>
        <source>Where does the swing go when a pendulum stops?</source>
        <translation>Para onde vai a oscilação quando um pêndulo para?</translation>
    </message>
    <message>
        <source>Where must a stick be pivoted to swing fastest?</source>
        <translation>Onde pendurar uma barra para que ela oscile mais depressa?</translation>
    </message>
    <message>
        <source>Where must the ball hit to make the stick spin fastest?</source>
        <translation>Onde a bola deve bater para a barra girar mais depressa?</translation>
    </message>
    <message>
        <source>Where must the lighter block sit to balance the seesaw?</source>
        <translation>Onde o bloco mais leve deve ficar para equilibrar a gangorra?</translation>
    </message>
    <message>
        <source>Which cart leaves faster when the spring pushes them apart?</source>
        <translation>Qual carrinho sai mais rápido quando a mola os afasta?</translation>
    </message>
    <message>
        <source>Why does a flat cable pull so hard?</source>
        <translation>Por que um cabo quase horizontal puxa tanto?</translation>
    </message>
    <message>
        <source>Why is a large wheel so hard to spin up?</source>
        <translation>Por que é tão difícil pôr uma roda grande para girar?</translation>
    </message>
    <message>
        <source>With little damping the cart swings on, and with much it creeps. It returns fastest near the critical damping, 2√(km).</source>
        <translation>Com pouco amortecimento o carrinho continua oscilando, e com muito ele se arrasta. Ele volta mais depressa perto do amortecimento crítico, 2√(km).</translation>
    </message>
    <message>
        <source>Without friction or impacts, energy only changes its form between moving, turning, height and springs:</source>
        <translation>Sem atrito nem colisões, a energia só muda de forma entre translação, giro, altura e molas:</translation>
    </message>
    <message>
        <source>Without friction, the speed depends only on the height lost. The skater gets over any hill that is lower than the start.</source>
        <translation>Sem atrito, a velocidade só depende da altura perdida. O skatista passa qualquer morro mais baixo que a partida.</translation>
    </message>
    <message>
        <source>Angle of slip</source>
        <translation>Ângulo de deslizamento</translation>
    </message>
</context>
<context>
    <name>ControlDialog</name>
    <message>
        <source>Label and range</source>
        <translation>Rótulo e intervalo</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Rótulo</translation>
    </message>
    <message>
        <source>Slider &amp;from</source>
        <translation>Controle &amp;de</translation>
    </message>
    <message>
        <source>Slider &amp;to</source>
        <translation>Controle &amp;até</translation>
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
        <translation>Escolha um experimento pronto</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mais</translation>
    </message>
    <message>
        <source>Show all the other settings</source>
        <translation>Mostrar todos os outros parâmetros</translation>
    </message>
    <message>
        <source>Pause at the end</source>
        <translation>Pausar no fim</translation>
    </message>
    <message>
        <source>Previous demonstration</source>
        <translation>Demonstração anterior</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galeria</translation>
    </message>
    <message>
        <source>Next demonstration</source>
        <translation>Próxima demonstração</translation>
    </message>
</context>
<context>
    <name>ControlRow</name>
    <message>
        <source>Other</source>
        <translation>Outro</translation>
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
        <translation>Erguer uma bola e soltar</translation>
    </message>
    <message>
        <source>Swing 2</source>
        <translation>Soltar 2</translation>
    </message>
    <message>
        <source>Lift two balls and let go</source>
        <translation>Erguer duas bolas e soltar</translation>
    </message>
    <message>
        <source>Swing 3</source>
        <translation>Soltar 3</translation>
    </message>
    <message>
        <source>Lift three balls and let go</source>
        <translation>Erguer três bolas e soltar</translation>
    </message>
</context>
<context>
    <name>DataDialog</name>
    <message>
        <source>Export data</source>
        <translation>Exportar dados</translation>
    </message>
    <message>
        <source>From 0 &amp;until (s)</source>
        <translation>De 0 &amp;até (s)</translation>
    </message>
    <message>
        <source>A row &amp;every (s)</source>
        <translation>Uma &amp;linha a cada (s)</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>&amp;Formato</translation>
    </message>
    <message>
        <source>Commas, with decimal points: 0.5,9.81</source>
        <translation>Vírgulas, com ponto decimal: 0.5,9.81</translation>
    </message>
    <message>
        <source>Semicolons, with decimal commas: 0,5;9,81</source>
        <translation>Ponto e vírgula, com vírgula decimal: 0,5;9,81</translation>
    </message>
    <message>
        <source>Workbook (.xlsx), with settings and charts</source>
        <translation>Planilha (.xlsx), com parâmetros e gráficos</translation>
    </message>
    <message>
        <source>&amp;Only these columns</source>
        <translation>Somente estas &amp;colunas</translation>
    </message>
    <message>
        <source>With none ticked, the table has the positions, velocities, energies and momentum.</source>
        <translation>Sem nenhuma marcada, a tabela tem as posições, as velocidades, as energias e o momento.</translation>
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
        <translation>Galeria</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Pesquisar</translation>
    </message>
    <message>
        <source>Search the demonstrations and lessons</source>
        <translation>Pesquise nas demonstrações e lições</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Demonstrations and lessons</source>
        <translation>Demonstrações e lições</translation>
    </message>
</context>
<context>
    <name>GravityControls</name>
    <message>
        <source>Make the orbit circular</source>
        <translation>Tornar a órbita circular</translation>
    </message>
    <message>
        <source>Give the picked body the speed of a circular orbit, where it is now</source>
        <translation>Dar ao corpo selecionado a velocidade de uma órbita circular, na posição atual</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Selected part</source>
        <translation>Peça selecionada</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Select a part in the scene or in this list to see its values.</source>
        <translation>Selecione uma peça na cena ou nesta lista para ver seus valores.</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fixo</translation>
    </message>
    <message>
        <source>A fixed body never moves</source>
        <translation>Um corpo fixo nunca se move</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>Colide</translation>
    </message>
    <message>
        <source>Whether other bodies can touch it</source>
        <translation>Se outros corpos podem tocá-lo</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>Setas de força</translation>
    </message>
    <message>
        <source>Friction of this contact</source>
        <translation>Atrito deste contato</translation>
    </message>
    <message>
        <source>Gives two bodies, or a body and its support, their own friction and restitution</source>
        <translation>Dá a dois corpos, ou a um corpo e seu apoio, atrito e restituição próprios</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Leituras</translation>
    </message>
</context>
<context>
    <name>KeptRunsDialog</name>
    <message>
        <source>Kept runs</source>
        <translation>Simulações guardadas</translation>
    </message>
    <message>
        <source>Double-click a run to name it, or untick it to forget it. A run without a name is named by its settings.</source>
        <translation>Clique duas vezes em uma simulação para nomeá-la, ou desmarque-a para descartá-la. Uma simulação sem nome é identificada pelos seus parâmetros.</translation>
    </message>
</context>
<context>
    <name>LabTab</name>
    <message>
        <source>Dismiss</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Substituí-los</translation>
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
        <translation>Testar</translation>
    </message>
    <message>
        <source>Stop editing, and see the lesson as a pupil does</source>
        <translation>Parar de editar e ver a lição como o aluno a vê</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Etapas</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Adicionar etapa</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>Excluir esta etapa</translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation>Mover esta etapa para cima</translation>
    </message>
    <message>
        <source>Move this step down</source>
        <translation>Mover esta etapa para baixo</translation>
    </message>
    <message>
        <source>This step has a scene of its own</source>
        <translation>Esta etapa tem cena própria</translation>
    </message>
    <message>
        <source>The scene is kept as you set it up, with its settings, its layers and the picked ball.</source>
        <translation>A cena fica como você a montou, com os parâmetros, as camadas e a bola selecionada.</translation>
    </message>
    <message>
        <source>What to do, or the question</source>
        <translation>O que fazer, ou a pergunta</translation>
    </message>
    <message>
        <source>Insert a value</source>
        <translation>Inserir valor</translation>
    </message>
    <message>
        <source>Put a setting into the words, so that they stay true when it changes</source>
        <translation>Colocar um parâmetro no texto, para que o texto continue certo quando ele mudar</translation>
    </message>
    <message>
        <source>The pupil gives</source>
        <translation>O aluno dá</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>nenhuma resposta</translation>
    </message>
    <message>
        <source>a choice</source>
        <translation>uma alternativa</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>um número</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>Adicionar alternativa</translation>
    </message>
    <message>
        <source>Read off the run</source>
        <translation>Ler da simulação</translation>
    </message>
    <message>
        <source>Tolerance, in per cent</source>
        <translation>Tolerância, em %</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Simular até</translation>
    </message>
    <message>
        <source>The time on show</source>
        <translation>Instante atual</translation>
    </message>
    <message>
        <source>The reason, shown afterwards</source>
        <translation>A explicação, mostrada depois</translation>
    </message>
    <message>
        <source>Show only these charts and settings</source>
        <translation>Mostrar só estes gráficos e parâmetros</translation>
    </message>
    <message>
        <source>a written answer</source>
        <translation>uma resposta escrita</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Leave the lesson</source>
        <translation>Sair da lição</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Etapa anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Próxima etapa</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>Sua previsão</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>Sua resposta</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir rece&amp;nte</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>&amp;Qualidade</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Salvar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Export data…</source>
        <translation>&amp;Exportar dados…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>&amp;Title and description…</source>
        <translation>&amp;Título e descrição…</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>Como no &amp;sistema</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>&amp;Claro</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>&amp;Escuro</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>&amp;Automática</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>&amp;Melhor</translation>
    </message>
    <message>
        <source>&amp;Fastest, for a slow PC</source>
        <translation>Mais &amp;rápida, para PC lento</translation>
    </message>
    <message>
        <source>&amp;About Impetus</source>
        <translation>&amp;Sobre o Impetus</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Ferramentas</translation>
    </message>
    <message>
        <source>Export all &amp;charts…</source>
        <translation>Exportar todos os &amp;gráficos…</translation>
    </message>
    <message>
        <source>Export a re&amp;port…</source>
        <translation>Exportar re&amp;latório…</translation>
    </message>
    <message>
        <source>Pri&amp;nt…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Keep this run</source>
        <translation>&amp;Guardar esta simulação</translation>
    </message>
    <message>
        <source>&amp;Forget the kept runs</source>
        <translation>&amp;Descartar as simulações guardadas</translation>
    </message>
    <message>
        <source>&amp;Sweep a setting</source>
        <translation>&amp;Varrer um parâmetro</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>&amp;Régua</translation>
    </message>
    <message>
        <source>Pro&amp;tractor</source>
        <translation>&amp;Transferidor</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Apresentar</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>&amp;Lições</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>&amp;Folha de atividades</translation>
    </message>
    <message>
        <source>Answer &amp;key</source>
        <translation>&amp;Gabarito</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Go to the scene</source>
        <translation>Ir para a &amp;cena</translation>
    </message>
    <message>
        <source>&amp;New lesson from this experiment</source>
        <translation>&amp;Nova lição com este experimento</translation>
    </message>
    <message>
        <source>&amp;Edit this lesson</source>
        <translation>&amp;Editar esta lição</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>&amp;Salvar como PDF…</translation>
    </message>
    <message>
        <source>&amp;Save my answers…</source>
        <translation>&amp;Salvar minhas respostas…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Atalhos de teclado</translation>
    </message>
    <message>
        <source>Ne&amp;w</source>
        <translation>N&amp;ovo</translation>
    </message>
    <message>
        <source>Export an ani&amp;mation…</source>
        <translation>Exportar ani&amp;mação…</translation>
    </message>
    <message>
        <source>&amp;Name the kept runs…</source>
        <translation>&amp;Nomear as simulações guardadas…</translation>
    </message>
    <message>
        <source>Plot one quantity against &amp;another…</source>
        <translation>Traçar uma grandeza em &amp;função de outra…</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>Gale&amp;ria…</translation>
    </message>
    <message>
        <source>Next demonstration</source>
        <translation>Próxima demonstração</translation>
    </message>
    <message>
        <source>Previous demonstration</source>
        <translation>Demonstração anterior</translation>
    </message>
    <message>
        <source>&amp;Choose a lesson…</source>
        <translation>Escolher uma &amp;lição…</translation>
    </message>
</context>
<context>
    <name>NotesDialog</name>
    <message>
        <source>Title and description</source>
        <translation>Título e descrição</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>&amp;Título</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>&amp;Descrição</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>&amp;Pergunta</translation>
    </message>
</context>
<context>
    <name>ReadoutRow</name>
    <message>
        <source>Show this value under the scene</source>
        <translation>Mostrar este valor sob a cena</translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the picture</source>
        <translation>Tamanho da imagem</translation>
    </message>
    <message>
        <source>&amp;Width in pixels</source>
        <translation>&amp;Largura em pixels</translation>
    </message>
    <message>
        <source>&amp;Height in pixels</source>
        <translation>&amp;Altura em pixels</translation>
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
        <translation>até</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Simulações</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Varrer</translation>
    </message>
    <message>
        <source>Afterwards, click a point to load that run</source>
        <translation>Depois, clique em um ponto para carregar a simulação dele</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1, after %2</source>
        <translation>%1, após %2</translation>
    </message>
    <message>
        <source>  %1: at (%2, %3) m, moving at (%4, %5) m/s</source>
        <translation>  %1: em (%2; %3) m, com velocidade (%4; %5) m/s</translation>
    </message>
    <message>
        <source>  Bodies in all: %1</source>
        <translation>  Total de corpos: %1</translation>
    </message>
    <message>
        <source>Collisions: %1</source>
        <translation>Colisões: %1</translation>
    </message>
    <message>
        <source>Energy: kinetic %1, potential %2, dissipated %3, work %4</source>
        <translation>Energia: cinética %1, potencial %2, dissipada %3, trabalho %4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1: %2 (theory %3, measured %4)</source>
        <translation>%1: %2 (teoria %3, medido %4)</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Passou</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>“%1” is not known. The nearest is “%2”; the whole list is: %3.</source>
        <translation>“%1” é desconhecido. O mais parecido é “%2”; a lista completa é: %3.</translation>
    </message>
    <message>
        <source>There is no display for the window. “impetus run” needs none; see impetus --help.</source>
        <translation>Não há tela para a janela. “impetus run” não precisa de tela; veja impetus --help.</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1” foi informado duas vezes.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. See impetus --help.</source>
        <translation>“%1” é um argumento a mais. Veja impetus --help.</translation>
    </message>
    <message>
        <source>“%1” must have the form %2.</source>
        <translation>“%1” deve ter a forma %2.</translation>
    </message>
    <message>
        <source>The results could not be written.</source>
        <translation>Não foi possível gravar os resultados.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Não há memória suficiente.</translation>
    </message>
    <message>
        <source>%1: from %2 to %3, default %4</source>
        <translation>%1: de %2 a %3, padrão %4</translation>
    </message>
    <message>
        <source>%1: %2, default %3</source>
        <translation>%1: %2, padrão %3</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>Demonstrações</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Parâmetros</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>Running: %1%</source>
        <translation>Simulando: %1%</translation>
    </message>
    <message>
        <source>%1: the name “%2” must end in %3.</source>
        <translation>%1: o nome “%2” deve terminar em %3.</translation>
    </message>
    <message>
        <source>Two outputs would be written to “%1”.</source>
        <translation>Duas saídas seriam gravadas em “%1”.</translation>
    </message>
    <message>
        <source>Name an experiment file, a lab or a preset. “impetus list” shows them.</source>
        <translation>Informe um arquivo de experimento, um laboratório ou uma demonstração. “impetus list” mostra as opções.</translation>
    </message>
    <message>
        <source>Name or colour</source>
        <translation>Nome ou cor</translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation>Exportar imagem</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>Copiar imagem</translation>
    </message>
    <message>
        <source>PNG…</source>
        <translation>PNG…</translation>
    </message>
    <message>
        <source>PNG of another size…</source>
        <translation>PNG de outro tamanho…</translation>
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
        <translation>Linhas: %1</translation>
    </message>
    <message>
        <source>Writing the data…</source>
        <translation>Gravando os dados…</translation>
    </message>
    <message>
        <source>Experiments (%1)</source>
        <translation>Experimentos (%1)</translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation>Salvar experimento</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>Salvar as alterações em “%1”?</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Title and description</source>
        <translation>Título e descrição</translation>
    </message>
    <message>
        <source>Balls are drawn at the model’s heights</source>
        <translation>As bolas são desenhadas nas alturas do modelo</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Arrasto</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation>energia cinética</translation>
    </message>
    <message>
        <source>potential energy</source>
        <translation>energia potencial</translation>
    </message>
    <message>
        <source>total energy</source>
        <translation>energia total</translation>
    </message>
    <message>
        <source>dissipated energy</source>
        <translation>energia dissipada</translation>
    </message>
    <message>
        <source>work</source>
        <translation>trabalho</translation>
    </message>
    <message>
        <source>momentum x</source>
        <translation>qtd. de movimento x</translation>
    </message>
    <message>
        <source>momentum y</source>
        <translation>qtd. de movimento y</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tempo</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>“%1” is not a colour of the form #rrggbb.</source>
        <translation>“%1” não é uma cor na forma #rrggbb.</translation>
    </message>
    <message>
        <source>There is no bodies.%1. They are counted from 0 to %2.</source>
        <translation>Não existe bodies.%1. Os corpos são contados de 0 a %2.</translation>
    </message>
    <message>
        <source>The file has format %1, and this Impetus reads up to format %2. It needs a newer Impetus.</source>
        <translation>O arquivo tem o formato %1, e este Impetus lê até o formato %2. É preciso um Impetus mais recente.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Não é possível lê-lo: %1.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>Ele ultrapassa o limite de %1 MiB.</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>linha %1, coluna %2: %3</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. If it is an experiment, save it again as UTF-8.</source>
        <translation>Não é um texto em UTF-8. Se for um experimento, salve-o de novo como UTF-8.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>This is missing.</source>
        <translation>Isto está faltando.</translation>
    </message>
    <message>
        <source>This must be an object, in { }.</source>
        <translation>Isto deve ser um objeto, entre { }.</translation>
    </message>
    <message>
        <source>This must be a list, in [ ].</source>
        <translation>Isto deve ser uma lista, entre [ ].</translation>
    </message>
    <message>
        <source>This must be text, in quotes.</source>
        <translation>Isto deve ser um texto, entre aspas.</translation>
    </message>
    <message>
        <source>This must be a choice in quotes, such as &quot;%1&quot;.</source>
        <translation>Isto deve ser uma opção entre aspas, como &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation>Isto deve ser um número.</translation>
    </message>
    <message>
        <source>Write “%1” without thousands separators.</source>
        <translation>Escreva “%1” sem separadores de milhar.</translation>
    </message>
    <message>
        <source>“%1” could mean two numbers. Write %2 or %3.</source>
        <translation>“%1” pode significar dois números. Escreva %2 ou %3.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1” não é um número.</translation>
    </message>
    <message>
        <source>“%1” is too large or too small to compute with.</source>
        <translation>“%1” é grande ou pequeno demais para os cálculos.</translation>
    </message>
    <message>
        <source>%1 is no file, lab or preset</source>
        <translation>%1 não é arquivo, laboratório nem demonstração</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>Não foi possível gravar %1: %2.</translation>
    </message>
    <message>
        <source>Number of balls</source>
        <translation>Número de bolas</translation>
    </message>
    <message>
        <source>How many balls are in the stack</source>
        <translation>Quantas bolas há na pilha</translation>
    </message>
    <message>
        <source>Mass ratio</source>
        <translation>Razão de massas</translation>
    </message>
    <message>
        <source>Each ball’s mass divided by the mass of the ball beneath it</source>
        <translation>A massa de cada bola dividida pela massa da bola logo abaixo</translation>
    </message>
    <message>
        <source>Lowest ball’s radius</source>
        <translation>Raio da bola de baixo</translation>
    </message>
    <message>
        <source>The other radii follow the masses, as all balls have one density</source>
        <translation>Os outros raios dependem das massas, pois todas as bolas têm a mesma densidade</translation>
    </message>
    <message>
        <source>Lowest ball’s mass</source>
        <translation>Massa da bola de baixo</translation>
    </message>
    <message>
        <source>The other masses follow from the mass ratio</source>
        <translation>As outras massas resultam da razão de massas</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>Altura da queda</translation>
    </message>
    <message>
        <source>From the floor to the underside of the lowest ball; you can also drag the stack</source>
        <translation>Do chão até a base da bola de baixo; você também pode arrastar a pilha</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Folga</translation>
    </message>
    <message>
        <source>The space between neighbours as they fall; a gap spreads the collisions out in time</source>
        <translation>O espaço entre bolas vizinhas durante a queda; uma folga separa as colisões no tempo</translation>
    </message>
    <message>
        <source>Floor restitution</source>
        <translation>Restituição do chão</translation>
    </message>
    <message>
        <source>The share of its speed that the lowest ball keeps when it hits the floor</source>
        <translation>A fração da velocidade que a bola de baixo mantém ao bater no chão</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Massa</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Raio</translation>
    </message>
    <message>
        <source>%1 is so light and stiff that its contact would last less than %2. Use the instant contact, or a lower Young’s modulus.</source>
        <translation>%1 é tão leve e rígida que o contato duraria menos de %2. Use o contato instantâneo ou um módulo de Young menor.</translation>
    </message>
    <message>
        <source>Stacked Ball Drop</source>
        <translation>Bolas empilhadas</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>Bola %1</translation>
    </message>
    <message>
        <source>First impact</source>
        <translation>Primeiro impacto</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>Velocidade de saída</translation>
    </message>
    <message>
        <source>Rise multiplier</source>
        <translation>Fator de subida</translation>
    </message>
    <message>
        <source>Greatest rise</source>
        <translation>Subida máxima</translation>
    </message>
    <message>
        <source>First impact at √(2h/g)</source>
        <translation>Primeiro impacto em √(2h/g)</translation>
    </message>
    <message>
        <source>Launch speed from the chain of collisions</source>
        <translation>Velocidade de saída pela cadeia de colisões</translation>
    </message>
    <message>
        <source>Launch speed of two ideal balls, (3 − q)/(1 + q)·V</source>
        <translation>Velocidade de saída com duas bolas ideais, (3 − q)/(1 + q)·V</translation>
    </message>
    <message>
        <source>Elastic balls keep their energy</source>
        <translation>Bolas elásticas conservam a energia</translation>
    </message>
    <message>
        <source>Energy is never gained</source>
        <translation>A energia nunca aumenta</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>Ideal</translation>
    </message>
    <message>
        <source>With losses</source>
        <translation>Com perdas</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>Esta simulação</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Altura</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>Rise of the top ball</source>
        <translation>Subida da bola de cima</translation>
    </message>
    <message>
        <source>Rise ÷ drop height</source>
        <translation>Subida ÷ queda</translation>
    </message>
    <message>
        <source>Drop height %1</source>
        <translation>Altura da queda %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Chão</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>Energia</translation>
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
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Gravidade</translation>
    </message>
    <message>
        <source>How fast a falling ball gains speed</source>
        <translation>Com que rapidez uma bola em queda ganha velocidade</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>Mercúrio</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>Vênus</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>Lua</translation>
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
        <translation>Restituição das bolas</translation>
    </message>
    <message>
        <source>How well balls bounce off each other: 1 loses nothing, 0 is clay</source>
        <translation>O quanto as bolas rebatem umas nas outras: 1 não perde nada, 0 é argila</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Contato</translation>
    </message>
    <message>
        <source>Hard balls collide in an instant; soft ones squash, which takes time</source>
        <translation>Bolas rígidas colidem em um instante; as macias se deformam, o que leva tempo</translation>
    </message>
    <message>
        <source>Hard (instant)</source>
        <translation>Rígido (instantâneo)</translation>
    </message>
    <message>
        <source>Soft (Hertz)</source>
        <translation>Macio (Hertz)</translation>
    </message>
    <message>
        <source>Young’s modulus</source>
        <translation>Módulo de Young</translation>
    </message>
    <message>
        <source>The stiffness of soft balls: about 5 MPa for rubber and 200000 MPa for steel</source>
        <translation>A rigidez das bolas macias: cerca de 5 MPa para a borracha e 200000 MPa para o aço</translation>
    </message>
    <message>
        <source>Poisson’s ratio</source>
        <translation>Coef. de Poisson</translation>
    </message>
    <message>
        <source>How much the material of soft balls bulges sideways when it is squashed</source>
        <translation>O quanto o material das bolas macias se expande para os lados ao ser comprimido</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>How long the run lasts, and how much time the charts show</source>
        <translation>Quanto dura a simulação, e quanto tempo os gráficos mostram</translation>
    </message>
    <message>
        <source>%1 is out of range. It must be from %2 to %3.</source>
        <translation>%1 está fora do intervalo. O valor deve ser de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 não é um número inteiro.</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf, and “%1” does not.</source>
        <translation>O nome de uma imagem deve terminar em .png, .svg ou .pdf, o que não é o caso de “%1”.</translation>
    </message>
    <message>
        <source>Energy + losses − work stays constant</source>
        <translation>Energia + perdas − trabalho permanece constante</translation>
    </message>
    <message>
        <source>Gust</source>
        <translation>Rajada</translation>
    </message>
    <message>
        <source>Add a body</source>
        <translation>Adicionar corpo</translation>
    </message>
    <message>
        <source>Delete a body</source>
        <translation>Excluir corpo</translation>
    </message>
    <message>
        <source>In a crowd of more than %1, the table has only the bodies being followed: %2.</source>
        <translation>Com mais de %1 corpos, a tabela traz só os que estão sendo acompanhados: %2.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Isto deve ser true ou false.</translation>
    </message>
    <message>
        <source>Adaptive Gauss–Radau steps, direct sum</source>
        <translation>Passos adaptativos de Gauss–Radau, soma direta</translation>
    </message>
    <message>
        <source>Constant G</source>
        <translation>Constante G</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>Suavização</translation>
    </message>
    <message>
        <source>Gravity levels off within this distance, as if each body were a cloud</source>
        <translation>Abaixo desta distância a gravidade para de crescer, como se cada corpo fosse uma nuvem</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Passo de tempo</translation>
    </message>
    <message>
        <source>Of the methods with a fixed step; at 0 a suitable one is chosen</source>
        <translation>Para os métodos de passo fixo; com 0, um passo adequado é escolhido</translation>
    </message>
    <message>
        <source>Number of bodies</source>
        <translation>Número de corpos</translation>
    </message>
    <message>
        <source>Builds the bodies anew, so many in all, in the chosen layout</source>
        <translation>Recria os corpos, com este total, no arranjo escolhido</translation>
    </message>
    <message>
        <source>Mass of the layout</source>
        <translation>Massa do arranjo</translation>
    </message>
    <message>
        <source>Of the sun, or of the galaxies together</source>
        <translation>A do sol, ou a das galáxias juntas</translation>
    </message>
    <message>
        <source>Size of the layout</source>
        <translation>Tamanho do arranjo</translation>
    </message>
    <message>
        <source>The radius of the swarm, or of a galaxy</source>
        <translation>O raio do enxame, ou de uma galáxia</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>Corpo %1</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Período</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>Distância mínima</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>Excentricidade</translation>
    </message>
    <message>
        <source>The momentum does not change</source>
        <translation>A quantidade de movimento não muda</translation>
    </message>
    <message>
        <source>The angular momentum stays constant</source>
        <translation>O momento angular permanece constante</translation>
    </message>
    <message>
        <source>%1 around %2</source>
        <translation>%1 em torno de %2</translation>
    </message>
    <message>
        <source>Not bound</source>
        <translation>Órbita aberta</translation>
    </message>
    <message>
        <source>Eccentricity %1</source>
        <translation>Excentricidade %1</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Período %1</translation>
    </message>
    <message>
        <source>Semi-major axis %1</source>
        <translation>Semieixo maior %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade escalar</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Qtd. de movimento</translation>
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
        <translation>Distância</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Arranjo</translation>
    </message>
    <message>
        <source>Builds the bodies anew, in this arrangement</source>
        <translation>Recria os corpos, neste arranjo</translation>
    </message>
    <message>
        <source>Sun and swarm</source>
        <translation>Sol e enxame</translation>
    </message>
    <message>
        <source>Planetesimals</source>
        <translation>Planetesimais</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>Galáxia</translation>
    </message>
    <message>
        <source>Two galaxies</source>
        <translation>Duas galáxias</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>Colisões</translation>
    </message>
    <message>
        <source>What happens when two bodies touch</source>
        <translation>O que acontece quando dois corpos se tocam</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>Atravessar</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fundir</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Quicar</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Método</translation>
    </message>
    <message>
        <source>How the motion is computed from one moment to the next</source>
        <translation>Como o movimento é calculado de um instante para o seguinte</translation>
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
        <translation>Euler semi-implícito</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>Euler</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>Forças</translation>
    </message>
    <message>
        <source>Add up every pair, or let a tree take distant bodies in groups, which is faster in a crowd</source>
        <translation>Somar todos os pares, ou deixar uma árvore agrupar os corpos distantes, o que é mais rápido com muitos corpos</translation>
    </message>
    <message>
        <source>Direct sum</source>
        <translation>Soma direta</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árvore</translation>
    </message>
    <message>
        <source>Kepler’s third law gives the time of the first orbit</source>
        <translation>A terceira lei de Kepler dá o tempo da primeira órbita</translation>
    </message>
    <message>
        <source>%1, steps of %2, tree</source>
        <translation>%1, passos de %2, árvore</translation>
    </message>
    <message>
        <source>%1, steps of %2, direct sum</source>
        <translation>%1, passos de %2, soma direta</translation>
    </message>
    <message>
        <source>Work done</source>
        <translation>Trabalho</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Dissipada</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Semente aleatória</translation>
    </message>
    <message>
        <source>Each number gives another random start, and always the same one</source>
        <translation>Cada número dá um início aleatório diferente, e sempre o mesmo</translation>
    </message>
    <message>
        <source>Time per second</source>
        <translation>Tempo por segundo</translation>
    </message>
    <message>
        <source>How much time passes in each real second, at normal speed</source>
        <translation>Quanto tempo passa a cada segundo real, na velocidade normal</translation>
    </message>
    <message>
        <source>AU</source>
        <translation>UA</translation>
    </message>
    <message>
        <source>ly</source>
        <translation>anos-luz</translation>
    </message>
    <message>
        <source>days</source>
        <translation>dias</translation>
    </message>
    <message>
        <source>years</source>
        <translation>anos</translation>
    </message>
    <message>
        <source>Myr</source>
        <translation>Ma</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Força</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>Resultante</translation>
    </message>
    <message>
        <source>The change at %1 cannot be made. %2</source>
        <translation>Não é possível fazer a mudança em %1. %2</translation>
    </message>
    <message>
        <source>How many balls hang in the row</source>
        <translation>Quantas bolas há na fileira</translation>
    </message>
    <message>
        <source>Radius of the balls</source>
        <translation>Raio das bolas</translation>
    </message>
    <message>
        <source>Their mass follows from the material’s density</source>
        <translation>A massa delas resulta da densidade do material</translation>
    </message>
    <message>
        <source>Balls lifted</source>
        <translation>Bolas erguidas</translation>
    </message>
    <message>
        <source>How many balls on the left start lifted</source>
        <translation>Quantas bolas à esquerda começam erguidas</translation>
    </message>
    <message>
        <source>Lifted by</source>
        <translation>Ângulo inicial</translation>
    </message>
    <message>
        <source>The angle at which they start</source>
        <translation>O ângulo de onde elas partem</translation>
    </message>
    <message>
        <source>String length</source>
        <translation>Comprimento do fio</translation>
    </message>
    <message>
        <source>From the pivot to the centre of a ball</source>
        <translation>Do ponto de suspensão ao centro da bola</translation>
    </message>
    <message>
        <source>The space between neighbours that hang at rest</source>
        <translation>O espaço entre bolas vizinhas em repouso</translation>
    </message>
    <message>
        <source>Air damping</source>
        <translation>Amortecimento do ar</translation>
    </message>
    <message>
        <source>The share of its speed that the air takes from a ball in each second</source>
        <translation>A fração da velocidade que o ar tira de uma bola a cada segundo</translation>
    </message>
    <message>
        <source>Stretch of the strings</source>
        <translation>Alongamento dos fios</translation>
    </message>
    <message>
        <source>The share by which a ball’s weight on Earth lengthens its string; 0 for none</source>
        <translation>A fração em que o peso de uma bola na Terra alonga o seu fio; 0 para não alongar</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Ângulo</translation>
    </message>
    <message>
        <source>Newton’s Cradle</source>
        <translation>Pêndulo de Newton</translation>
    </message>
    <message>
        <source>Peak angle of the last ball</source>
        <translation>Ângulo máx. da última bola</translation>
    </message>
    <message>
        <source>A collision keeps the momentum, but for the strings’ impulse</source>
        <translation>A colisão conserva a quantidade de movimento, salvo o impulso dos fios</translation>
    </message>
    <message>
        <source>The period is that of an exact pendulum</source>
        <translation>O período é o de um pêndulo exato</translation>
    </message>
    <message>
        <source>As many balls swing out as swung in</source>
        <translation>Saem tantas bolas quantas chegaram</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>Aço</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>Vidro</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>Madeira</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>Borracha</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>Argila</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>Material</translation>
    </message>
    <message>
        <source>Sets the balls’ density, restitution, stiffness, look and sound</source>
        <translation>Define a densidade, a restituição, a rigidez, a aparência e o som das bolas</translation>
    </message>
    <message>
        <source>Balls %1 and %2 (bodies.%3 and bodies.%4) overlap.</source>
        <translation>As bolas %1 e %2 (bodies.%3 e bodies.%4) se sobrepõem.</translation>
    </message>
    <message>
        <source>Each collision keeps the momentum</source>
        <translation>Cada colisão conserva a quantidade de movimento</translation>
    </message>
    <message>
        <source>You can also drag the corner of the box</source>
        <translation>Você também pode arrastar o canto da caixa</translation>
    </message>
    <message>
        <source>Width of the box</source>
        <translation>Largura da caixa</translation>
    </message>
    <message>
        <source>Height of the box</source>
        <translation>Altura da caixa</translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <translation>Restituição da parede</translation>
    </message>
    <message>
        <source>The share of its speed into a wall, or the floor, that a ball keeps</source>
        <translation>A fração que uma bola mantém da sua velocidade em direção à parede ou ao chão</translation>
    </message>
    <message>
        <source>Fills the box anew with so many balls</source>
        <translation>Enche a caixa de novo com este número de bolas</translation>
    </message>
    <message>
        <source>Fills the box anew with balls of this radius</source>
        <translation>Enche a caixa de novo com bolas deste raio</translation>
    </message>
    <message>
        <source>Spread of the radii</source>
        <translation>Variação dos raios</translation>
    </message>
    <message>
        <source>The share by which a new ball may be smaller; its mass follows its volume</source>
        <translation>A fração em que uma bola nova pode ser menor; a massa acompanha o volume</translation>
    </message>
    <message>
        <source>Mass of the balls</source>
        <translation>Massa das bolas</translation>
    </message>
    <message>
        <source>Fills the box anew with balls of this mass</source>
        <translation>Enche a caixa de novo com bolas desta massa</translation>
    </message>
    <message>
        <source>Speed of the balls</source>
        <translation>Velocidade das bolas</translation>
    </message>
    <message>
        <source>Fills the box anew with balls at this root-mean-square speed</source>
        <translation>Enche a caixa de novo com bolas com esta velocidade quadrática média</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>Tempo de voo</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>%1 balls of radius %2 do not fit in this box: at most %3 do.</source>
        <translation>%1 bolas de raio %2 não cabem nesta caixa: cabem no máximo %3.</translation>
    </message>
    <message>
        <source>Ball %1 (bodies.%2) lies outside the box, which is %3 wide and %4 high.</source>
        <translation>A bola %1 (bodies.%2) está fora da caixa, que tem %3 de largura e %4 de altura.</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Atrito</translation>
    </message>
    <message>
        <source>The coefficient of friction, at the walls and between the balls</source>
        <translation>O coeficiente de atrito, nas paredes e entre as bolas</translation>
    </message>
    <message>
        <source>Maxwell–Boltzmann</source>
        <translation>Maxwell–Boltzmann</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Posição</translation>
    </message>
    <message>
        <source>Spread of speeds</source>
        <translation>Distrib. de velocidades</translation>
    </message>
    <message>
        <source>Share per m/s</source>
        <translation>Fração por m/s</translation>
    </message>
    <message>
        <source>Height of the first bounce</source>
        <translation>Altura do primeiro quique</translation>
    </message>
    <message>
        <source>Pressure on the walls</source>
        <translation>Pressão nas paredes</translation>
    </message>
    <message>
        <source>Bouncing Balls</source>
        <translation>Bolas quicando</translation>
    </message>
    <message>
        <source>The first bounce rises to e² times the drop</source>
        <translation>O primeiro quique atinge e² vezes a altura da queda</translation>
    </message>
    <message>
        <source>The pressure is that of a gas of hard discs</source>
        <translation>A pressão é a de um gás de discos rígidos</translation>
    </message>
    <message>
        <source>A steady force on each ball</source>
        <translation>Uma força constante em cada bola</translation>
    </message>
    <message>
        <source>Set by the wind tool, for as long as you hold the pointer down</source>
        <translation>Definida pela ferramenta de vento, enquanto você mantém o ponteiro pressionado</translation>
    </message>
    <message>
        <source>Density of the balls</source>
        <translation>Densidade das bolas</translation>
    </message>
    <message>
        <source>Water has 1000 kg/m³</source>
        <translation>A da água é 1000 kg/m³</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Gravity pulls each ball down with the force mg</source>
        <translation>A gravidade puxa cada bola para baixo com a força mg</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>Vento</translation>
    </message>
    <message>
        <source>The steady wind that is set below</source>
        <translation>O vento constante definido abaixo</translation>
    </message>
    <message>
        <source>Air and water resist with a force that grows as the square of the speed</source>
        <translation>O ar e a água resistem com uma força que cresce com o quadrado da velocidade</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>Empuxo</translation>
    </message>
    <message>
        <source>Air and water push up with the weight of what a ball displaces</source>
        <translation>O ar e a água empurram para cima com o peso do fluido que a bola desloca</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>Atração</translation>
    </message>
    <message>
        <source>The balls pull on each other, as strongly as is set below</source>
        <translation>As bolas se atraem, com a intensidade definida abaixo</translation>
    </message>
    <message>
        <source>Same force on all (wrong!)</source>
        <translation>Força igual em todas (erro!)</translation>
    </message>
    <message>
        <source>The classic mistake: every ball gets the weight of the heaviest</source>
        <translation>O erro clássico: todas as bolas recebem o peso da mais pesada</translation>
    </message>
    <message>
        <source>Wind to the right</source>
        <translation>Vento para a direita</translation>
    </message>
    <message>
        <source>Wind upwards</source>
        <translation>Vento para cima</translation>
    </message>
    <message>
        <source>Gust to the right</source>
        <translation>Rajada para a direita</translation>
    </message>
    <message>
        <source>Gust upwards</source>
        <translation>Rajada para cima</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>Densidade do ar</translation>
    </message>
    <message>
        <source>1.225 kg/m³ at sea level, and 0 in a vacuum</source>
        <translation>1,225 kg/m³ ao nível do mar, e 0 no vácuo</translation>
    </message>
    <message>
        <source>Water density</source>
        <translation>Densidade da água</translation>
    </message>
    <message>
        <source>1000 kg/m³ for fresh water, and 1240 in the Dead Sea</source>
        <translation>1000 kg/m³ na água doce, e 1240 no Mar Morto</translation>
    </message>
    <message>
        <source>Water level</source>
        <translation>Nível da água</translation>
    </message>
    <message>
        <source>0 for no water; you can also drag its handle on the left wall</source>
        <translation>0 para não ter água; você também pode arrastar a alça na parede esquerda</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>Coef. de arrasto</translation>
    </message>
    <message>
        <source>About 0.47 for a smooth ball</source>
        <translation>Cerca de 0,47 para uma bola lisa</translation>
    </message>
    <message>
        <source>Attraction, G</source>
        <translation>Atração, G</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>Massas</translation>
    </message>
    <message>
        <source>Type each ball’s mass, or let it follow the ball’s size</source>
        <translation>Digite a massa de cada bola, ou deixe que ela dependa do tamanho</translation>
    </message>
    <message>
        <source>As typed</source>
        <translation>Digitadas</translation>
    </message>
    <message>
        <source>By density</source>
        <translation>Pela densidade</translation>
    </message>
    <message>
        <source>10 kg per m of radius</source>
        <translation>10 kg por m de raio</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>Velocidade terminal</translation>
    </message>
    <message>
        <source>Floating depth</source>
        <translation>Prof. de flutuação</translation>
    </message>
    <message>
        <source>Heavy or light, a ball falls in √(2h/g)</source>
        <translation>Pesada ou leve, uma bola cai em √(2h/g)</translation>
    </message>
    <message>
        <source>At terminal speed, drag balances the other forces</source>
        <translation>Na velocidade terminal, o arrasto equilibra as outras forças</translation>
    </message>
    <message>
        <source>A floating ball displaces its own weight</source>
        <translation>Uma bola que flutua desloca o próprio peso em fluido</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Aceleração</translation>
    </message>
    <message>
        <source>%1 of the runs could not be made. At %2: %3</source>
        <translation>Não foi possível fazer %1 das simulações. Em %2: %3</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Depois</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>Energia cinética</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisão</translation>
    </message>
    <message>
        <source>Measured restitution</source>
        <translation>Restituição medida</translation>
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
        <translation>Em conjunto</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Data as CSV or workbook…</source>
        <translation>Dados em CSV ou planilha…</translation>
    </message>
    <message>
        <source>Export all charts into a new folder in…</source>
        <translation>Exportar todos os gráficos para uma nova pasta em…</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>Gráfico: %1</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Guardar esta simulação</translation>
    </message>
    <message>
        <source>Forget the kept runs</source>
        <translation>Descartar as simulações guardadas</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, de %2 a %3</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Média</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Slope of the line</source>
        <translation>Inclinação da reta</translation>
    </message>
    <message>
        <source>Bend of the parabola</source>
        <translation>Curvatura da parábola</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Varredura</translation>
    </message>
    <message>
        <source>No run got far enough to measure this. Try a longer duration, or another measure.</source>
        <translation>Nenhuma simulação avançou o bastante para medir isto. Tente uma duração maior ou outra medida.</translation>
    </message>
    <message>
        <source>Load a run of the sweep</source>
        <translation>Carregar uma simulação da varredura</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>Teoria</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MiB. Forget the kept runs, or use fewer bodies.</source>
        <translation>O arquivo ultrapassaria o limite de %1 MiB. Descarte as simulações guardadas ou use menos corpos.</translation>
    </message>
    <message>
        <source>Changes during the run</source>
        <translation>Mudanças durante a simulação</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Dados</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Parâmetros</translation>
    </message>
    <message>
        <source>The table would have %1 rows, and a workbook holds at most %2. Use a longer step, or CSV.</source>
        <translation>A tabela teria %1 linhas, e uma planilha comporta no máximo %2. Use um intervalo maior, ou CSV.</translation>
    </message>
    <message>
        <source>True mg</source>
        <translation>mg real</translation>
    </message>
    <message>
        <source>WRONG: the same weight for every ball</source>
        <translation>ERRADO: o mesmo peso para todas as bolas</translation>
    </message>
    <message>
        <source>on</source>
        <translation>ativado</translation>
    </message>
    <message>
        <source>off</source>
        <translation>desativado</translation>
    </message>
    <message>
        <source>changed during the run</source>
        <translation>mudou durante a simulação</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>Medido</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Model checks</source>
        <translation>Verificações</translation>
    </message>
    <message>
        <source>Only a number can be swept, and “%1” is a choice.</source>
        <translation>Só é possível varrer um número, e “%1” é uma lista de opções.</translation>
    </message>
    <message>
        <source>Number of runs</source>
        <translation>Número de simulações</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Salvar como PDF</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>O que é mostrado</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Camadas</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Adicionar etapa</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>Excluir esta etapa</translation>
    </message>
    <message>
        <source>Order of the steps</source>
        <translation>Ordem das etapas</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Explicação</translation>
    </message>
    <message>
        <source>The right answer, in the reason</source>
        <translation>A resposta certa, na explicação</translation>
    </message>
    <message>
        <source>The moment that it runs to</source>
        <translation>O instante até o qual se simula</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>Tipo de resposta</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Alternativas</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>Simular até</translation>
    </message>
    <message>
        <source>Running the steps…</source>
        <translation>Simulando as etapas…</translation>
    </message>
    <message>
        <source>My answers</source>
        <translation>Minhas respostas</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Seu nome</translation>
    </message>
    <message>
        <source>Make your prediction first.</source>
        <translation>Faça primeiro a sua previsão.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Mover</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>Nova lição</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>Em qualquer lugar</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>Ir para o controle seguinte ou anterior</translation>
    </message>
    <message>
        <source>Play or pause, or press the button that has the focus</source>
        <translation>Iniciar ou pausar, ou acionar o botão que está em foco</translation>
    </message>
    <message>
        <source>In the scene</source>
        <translation>Na cena</translation>
    </message>
    <message>
        <source>Pick the next or the previous ball</source>
        <translation>Selecionar a bola seguinte ou anterior</translation>
    </message>
    <message>
        <source>Pick a partner for it</source>
        <translation>Selecionar um par para ela</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>Movê-la</translation>
    </message>
    <message>
        <source>Change its velocity</source>
        <translation>Mudar a sua velocidade</translation>
    </message>
    <message>
        <source>Follow it, or stop following</source>
        <translation>Acompanhá-la, ou deixar de acompanhar</translation>
    </message>
    <message>
        <source>Add a ball, or delete the picked one</source>
        <translation>Adicionar uma bola, ou excluir a selecionada</translation>
    </message>
    <message>
        <source>Take the next end of the ruler or the protractor, to move it like a ball</source>
        <translation>Pegar a próxima ponta da régua ou do transferidor, para movê-la como uma bola</translation>
    </message>
    <message>
        <source>Pick nothing</source>
        <translation>Limpar a seleção</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>Mover a vista</translation>
    </message>
    <message>
        <source>In a chart</source>
        <translation>Em um gráfico</translation>
    </message>
    <message>
        <source>Read the values</source>
        <translation>Ler os valores</translation>
    </message>
    <message>
        <source>Measure a stretch of the nearest curve</source>
        <translation>Medir um trecho da curva mais próxima</translation>
    </message>
    <message>
        <source>Go to that moment</source>
        <translation>Ir para esse instante</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, or see it all</source>
        <translation>Aumentar ou diminuir o zoom, ou ver tudo</translation>
    </message>
    <message>
        <source>Hide or show a curve</source>
        <translation>Ocultar ou mostrar uma curva</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>Durante a apresentação</translation>
    </message>
    <message>
        <source>Play or pause, or go on with the lesson</source>
        <translation>Iniciar ou pausar, ou continuar a lição</translation>
    </message>
    <message>
        <source>Go back to the start, or to the previous step</source>
        <translation>Voltar ao início, ou à etapa anterior</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>Encerrar a apresentação</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>The run has given no value for this, so the answer cannot be judged.</source>
        <translation>A simulação não deu um valor para isto, e por isso a resposta não pode ser avaliada.</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Certo.</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation>Não é bem isso. A resposta é: %1</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>Setas de velocidade</translation>
    </message>
    <message>
        <source>Acceleration arrows</source>
        <translation>Setas de aceleração</translation>
    </message>
    <message>
        <source>Components of the arrows</source>
        <translation>Componentes das setas</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>Setas de força</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Rótulos</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>Rastros</translation>
    </message>
    <message>
        <source>Strobe images</source>
        <translation>Estroboscópio</translation>
    </message>
    <message>
        <source>Colour by speed</source>
        <translation>Cor pela velocidade</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centro de massa</translation>
    </message>
    <message>
        <source>Orbit of the picked body</source>
        <translation>Órbita do corpo selecionado</translation>
    </message>
    <message>
        <source>Equal areas in equal times</source>
        <translation>Áreas iguais em tempos iguais</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>Tolerância</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>Distância da origem</translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation>Número de colisões</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>Folha de atividades</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>Nome: %1   Data: %2</translation>
    </message>
    <message>
        <source>My prediction: %1</source>
        <translation>Minha previsão: %1</translation>
    </message>
    <message>
        <source>Because: %1</source>
        <translation>Porque: %1</translation>
    </message>
    <message>
        <source>What I saw: %1</source>
        <translation>O que observei: %1</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>Gabarito</translation>
    </message>
    <message>
        <source>%1, to within %2%</source>
        <translation>%1, com tolerância de %2%</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>Acertos: %1 de %2</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>Sem resposta</translation>
    </message>
    <message>
        <source>Time: %1. Bodies: %2. Collisions: %3.</source>
        <translation>Tempo: %1. Corpos: %2. Colisões: %3.</translation>
    </message>
    <message>
        <source>Picked: %1.</source>
        <translation>Seleção: %1.</translation>
    </message>
    <message>
        <source>%1 is at x %2, y %3. Its velocity is x %4, y %5.</source>
        <translation>%1 está em x %2, y %3. Sua velocidade é x %4, y %5.</translation>
    </message>
    <message>
        <source>%1: starts at %2 and ends at %3; lowest %4, highest %5.</source>
        <translation>%1: começa em %2 e termina em %3; mínimo %4, máximo %5.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <comment>the lab about orbits</comment>
        <translation>Gravitação</translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation>A resposta é: %1</translation>
    </message>
    <message>
        <source>Rise %1</source>
        <translation>Subida %1</translation>
    </message>
    <message>
        <source>Running: %1%, about %2 left</source>
        <translation>Simulando: %1%, faltam cerca de %2</translation>
    </message>
    <message>
        <source>Save your answers to “%1”?</source>
        <translation>Salvar suas respostas de “%1”?</translation>
    </message>
    <message>
        <source>One of the choices has no words yet.</source>
        <translation>Uma das opções ainda não tem texto.</translation>
    </message>
    <message>
        <source>%1 stands for no value, so pupils will see it as it is.</source>
        <translation>%1 não representa nenhum valor e por isso aparecerá como está.</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>Sobre %1</translation>
    </message>
    <message>
        <source>The run has reached %1, and at this pace it would need more than a month to reach %2. Choose a shorter time, fewer bodies or milder settings.</source>
        <translation>A simulação chegou a %1 e, neste ritmo, levaria mais de um mês para chegar a %2. Escolha um tempo mais curto, menos corpos ou ajustes mais moderados.</translation>
    </message>
    <message>
        <source>%1: “%2” is the experiment file itself, which would be overwritten.</source>
        <translation>%1: “%2” é o próprio arquivo do experimento, que seria sobrescrito.</translation>
    </message>
    <message>
        <source>The file may have changed on disk since it was opened or last saved.</source>
        <translation>O arquivo pode ter mudado no disco desde que foi aberto ou salvo.</translation>
    </message>
    <message>
        <source>The file has changed on disk since it was opened or last saved.</source>
        <translation>O arquivo mudou no disco desde que foi aberto ou salvo.</translation>
    </message>
    <message>
        <source>The file no longer exists on disk.</source>
        <translation>O arquivo não existe mais no disco.</translation>
    </message>
    <message>
        <source>Overwrite “%1”?</source>
        <translation>Sobrescrever “%1”?</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Sobrescrever</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Salvar como…</translation>
    </message>
    <message>
        <source>A backslash in text must be doubled, as in C:\\data.</source>
        <translation>Uma barra invertida no texto deve ser duplicada, como em C:\\data.</translation>
    </message>
    <message>
        <source>Comments are not allowed.</source>
        <translation>Comentários não são permitidos.</translation>
    </message>
    <message>
        <source>Text must be in straight double quotation marks, not in typographic or single ones.</source>
        <translation>O texto deve estar entre aspas duplas retas, não tipográficas nem simples.</translation>
    </message>
    <message>
        <source>A closing quotation mark is missing, or the text contains a line break or a tab.</source>
        <translation>Faltam as aspas de fechamento, ou o texto contém uma quebra de linha ou uma tabulação.</translation>
    </message>
    <message>
        <source>The file ends before all brackets are closed.</source>
        <translation>O arquivo termina antes de fechar todas as chaves e colchetes.</translation>
    </message>
    <message>
        <source>A comma must not follow the last item.</source>
        <translation>Não pode haver vírgula após o último item.</translation>
    </message>
    <message>
        <source>A number with a decimal comma must be in quotation marks.</source>
        <translation>Um número com vírgula decimal deve estar entre aspas.</translation>
    </message>
    <message>
        <source>The character “%1” (U+%2) is not expected here. Keys and text need quotation marks.</source>
        <translation>O caractere “%1” (U+%2) não é esperado aqui. Chaves e textos precisam de aspas.</translation>
    </message>
    <message>
        <source>A comma, a colon, a value or a closing bracket is missing.</source>
        <translation>Falta uma vírgula, dois-pontos, um valor, ou uma chave ou colchete de fechamento.</translation>
    </message>
    <message>
        <source>This is not valid JSON. %1</source>
        <translation>Isto não é um JSON válido. %1</translation>
    </message>
    <message>
        <source>There are more than %1 items.</source>
        <translation>Há mais de %1 itens.</translation>
    </message>
    <message>
        <source>Only the sign differs. The question asks for a magnitude, which is never negative.</source>
        <translation>Só o sinal é diferente. A pergunta pede um módulo, que nunca é negativo.</translation>
    </message>
    <message>
        <source>Only the sign differs. Check which direction counts as positive.</source>
        <translation>Só o sinal é diferente. Verifique qual sentido conta como positivo.</translation>
    </message>
    <message>
        <source>“%1” is not a number with one of these units: %2.</source>
        <translation>“%1” não é um número com uma destas unidades: %2.</translation>
    </message>
    <message>
        <source>the directory %1 does not exist</source>
        <translation>o diretório %1 não existe</translation>
    </message>
    <message>
        <source>the temporary directory %1 is full</source>
        <translation>o diretório temporário %1 está cheio</translation>
    </message>
    <message>
        <source>the temporary directory %1 cannot be used (%2)</source>
        <translation>o diretório temporário %1 não pode ser usado (%2)</translation>
    </message>
    <message>
        <source>Individual steps, tree</source>
        <translation>Passos individuais, árvore</translation>
    </message>
    <message>
        <source>Individual steps, direct sum</source>
        <translation>Passos individuais, soma direta</translation>
    </message>
    <message>
        <source>Planets and asteroids</source>
        <translation>Planetas e asteroides</translation>
    </message>
    <message>
        <source>No body’s orbital energy changes unless other bodies disturb it</source>
        <translation>Nenhuma energia orbital muda sem a perturbação de outros corpos</translation>
    </message>
    <message>
        <source>The search for a collision timed out at %1. Search again to continue from there.</source>
        <translation>A busca por uma colisão esgotou o tempo em %1. Busque de novo para continuar a partir daí.</translation>
    </message>
    <message>
        <source>No collision was found up to %1.</source>
        <translation>Nenhuma colisão foi encontrada até %1.</translation>
    </message>
    <message>
        <source>No collision was found before this moment.</source>
        <translation>Nenhuma colisão foi encontrada antes deste instante.</translation>
    </message>
    <message>
        <source>Impetus was not closed properly. There is unsaved work from %1.</source>
        <translation>O Impetus não foi fechado corretamente. Há um trabalho não salvo de %1.</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>Trabalho não salvo</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>Perguntar na próxima vez</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Cannot place the balls (count: %1) without overlap in a box of width %2 and height %3.</source>
        <translation>Não é possível posicionar as bolas (número: %1) sem sobreposição em uma caixa de %2 de largura e %3 de altura.</translation>
    </message>
    <message>
        <source>Other observables</source>
        <translation>Outros observáveis</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 requer %2.</translation>
    </message>
    <message>
        <source>Could not print “%1”.</source>
        <translation>Não foi possível imprimir “%1”.</translation>
    </message>
    <message>
        <source>The body at time %1 is listed after a later one. Add bodies in order of time.</source>
        <translation>O corpo do instante %1 aparece depois de um posterior. Os corpos devem ser adicionados em ordem cronológica.</translation>
    </message>
    <message>
        <source>The format version is %1; the minimum is 1.</source>
        <translation>A versão do formato é %1; o mínimo é 1.</translation>
    </message>
    <message>
        <source>The file contains at least %1 bodies in total; the maximum is %2.</source>
        <translation>O arquivo contém pelo menos %1 corpos ao todo; o máximo é %2.</translation>
    </message>
    <message>
        <source>The file contains more than %1 JSON values.</source>
        <translation>O arquivo contém mais de %1 valores JSON.</translation>
    </message>
    <message>
        <source>The array has %1 elements; the maximum is %2.</source>
        <translation>A lista tem %1 elementos; o máximo é %2.</translation>
    </message>
    <message>
        <source>The language “%1” is not supported. The supported languages are %2.</source>
        <translation>O idioma “%1” não é suportado. Os idiomas suportados são %2.</translation>
    </message>
    <message>
        <source>The mass of ball %1 is too small (%2): the largest mass (%3) may be at most %4 times as large.</source>
        <translation>A massa da bola %1 é pequena demais (%2): a maior massa (%3) pode ser no máximo %4 vezes maior.</translation>
    </message>
    <message>
        <source>The radius of ball %1 (%2) must be less than the string length (%3).</source>
        <translation>O raio da bola %1 (%2) deve ser menor que o comprimento do fio (%3).</translation>
    </message>
    <message>
        <source>The stretch must be 0 or at least %1, not %2.</source>
        <translation>O alongamento deve ser 0 ou pelo menos %1, não %2.</translation>
    </message>
    <message>
        <source>The overlap of balls %1 and %2 (%3) exceeds the smaller radius. Increase Young’s modulus or decrease the initial angle.</source>
        <translation>A sobreposição das bolas %1 e %2 (%3) excede o menor raio. Aumente o módulo de Young ou diminua o ângulo inicial.</translation>
    </message>
    <message>
        <source>The impact solver did not converge in %1 iterations at restitution %2: the strings prevent the balls from separating.</source>
        <translation>O cálculo das colisões não convergiu em %1 iterações com restituição %2: os fios impedem que as bolas se separem.</translation>
    </message>
    <message>
        <source>Ball %1 (bodies.%2, mass %3) is too light for these forces: it would reach its terminal speed in less than %4.</source>
        <translation>A bola %1 (bodies.%2, massa %3) é leve demais para estas forças: atingiria a velocidade terminal em menos de %4.</translation>
    </message>
    <message>
        <source>Three bodies meet at one point (bodies.%1, bodies.%2 and bodies.%3), where Newton’s law is singular. Increase softening (%4), or set collisions to merge or bounce.</source>
        <translation>Três corpos se encontram em um mesmo ponto (bodies.%1, bodies.%2 e bodies.%3), onde a lei de Newton é singular. Aumente softening (%4), ou defina collisions como merge ou bounce.</translation>
    </message>
    <message>
        <source>Too many collisions among %1 bodies within one step. Decrease their radii or time_step.</source>
        <translation>Colisões demais entre %1 corpos em um único passo. Diminua os raios deles ou time_step.</translation>
    </message>
    <message>
        <source>The adaptive method takes at most %1 bodies, but there are %2. Set integrator to auto.</source>
        <translation>O método adaptativo aceita no máximo %1 corpos, mas há %2. Defina integrator como auto.</translation>
    </message>
    <message>
        <source>The position or velocity of bodies.%1 exceeds 1e90. Decrease time_step or increase softening.</source>
        <translation>A posição ou a velocidade de bodies.%1 excede 1e90. Diminua time_step ou aumente softening.</translation>
    </message>
    <message>
        <source>Ball %1 is too soft: the overlap at its lower contact (%2) exceeds the maximum. Increase Young’s modulus or decrease the drop height.</source>
        <translation>A bola %1 é macia demais: a sobreposição no seu contato inferior (%2) excede o máximo. Aumente o módulo de Young ou diminua a altura da queda.</translation>
    </message>
    <message>
        <source>The mass of %1 is too small (%2): the total mass above it (%3) may be at most %4 times as large.</source>
        <translation>A massa de %1 é pequena demais (%2): a massa total acima (%3) pode ser no máximo %4 vezes maior.</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>Direção</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of %1 × %2 pixels.</source>
        <translation>Não há memória suficiente para uma imagem de %1 × %2 pixels.</translation>
    </message>
    <message>
        <source>Velocity along the arc</source>
        <translation>Velocidade ao longo do arco</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>Força resultante</translation>
    </message>
    <message>
        <source>Distance between the picked pair</source>
        <translation>Distância entre o par escolhido</translation>
    </message>
    <message>
        <source>This lab takes from %1 to %2 bodies, not %3.</source>
        <translation>Este laboratório aceita de %1 a %2 corpos, e não %3.</translation>
    </message>
    <message>
        <source>This step refers to %1. Change its question or text before you remove that body.</source>
        <translation>Esta etapa se refere a %1. Altere a pergunta ou o texto antes de remover esse corpo.</translation>
    </message>
    <message>
        <source>That body no longer exists.</source>
        <translation>Esse corpo não existe mais.</translation>
    </message>
    <message>
        <source>There is no bodies.%1, because the scene is empty.</source>
        <translation>Não existe bodies.%1, porque a cena está vazia.</translation>
    </message>
    <message>
        <source>The row interval (%1) must be greater than 0.</source>
        <translation>O intervalo entre as linhas (%1) deve ser maior que 0.</translation>
    </message>
    <message>
        <source>At a row interval of %1, the table would have %2 rows; the maximum is %3.</source>
        <translation>Com um intervalo de %1 entre as linhas, a tabela teria %2 linhas; o máximo é %3.</translation>
    </message>
    <message>
        <source>The lab “%1” does not support this edit during a run (time: %2).</source>
        <translation>O laboratório “%1” não permite esta mudança durante uma simulação (time: %2).</translation>
    </message>
    <message>
        <source>The key “lesson” is allowed only in the root object.</source>
        <translation>A chave “lesson” só é permitida no objeto raiz.</translation>
    </message>
    <message>
        <source>The JSON nesting depth exceeds the maximum of %1.</source>
        <translation>A profundidade de aninhamento do JSON excede o máximo de %1.</translation>
    </message>
    <message>
        <source>The string has %1 characters; the maximum is %2.</source>
        <translation>O texto tem %1 caracteres; o máximo é %2.</translation>
    </message>
    <message>
        <source>A question requires at least 2 choices (found: %1), and exactly 1 with “right” set to true (found: %2).</source>
        <translation>Uma pergunta precisa de pelo menos 2 alternativas (encontradas: %1) e de exatamente 1 com “right” igual a true (encontradas: %2).</translation>
    </message>
    <message>
        <source>%1 and %2 (bodies.%3 and bodies.%4) are at the same point, where the gravitational force is singular. Change x or y of one body, or set softening to a positive value.</source>
        <translation>%1 e %2 (bodies.%3 e bodies.%4) estão no mesmo ponto, onde a força gravitacional é singular. Altere x ou y de um corpo, ou defina softening como um valor positivo.</translation>
    </message>
    <message>
        <source>The parameters generate an invalid value for %1. %2: %3</source>
        <translation>Os parâmetros geram um valor inválido para %1. %2: %3</translation>
    </message>
    <message>
        <source>Body %1 (bodies.%2) is at rest, so it has no direction. Set its speed first.</source>
        <translation>O corpo %1 (bodies.%2) está em repouso e não tem direção. Defina primeiro a sua velocidade.</translation>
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
        <translation>Impetus: laboratórios de mecânica para a sala de aula.

%1

Sem comando, a janela se abre. “list” mostra os laboratórios, com demonstrações,
parâmetros, gráficos e medidas. “run” calcula um experimento, sem usar a tela.
“sweep” o simula COUNT vezes, com um parâmetro indo de FROM a TO. Por padrão,
varia o primeiro controle deslizante em todo o seu intervalo e mede a primeira
leitura. SOURCE é um arquivo de experimento, um laboratório (stack) ou uma
demonstração (stack/two-ideal).

  --play            Inicia a simulação ao abrir a janela.
  --language CODE   Usa en, de, es, fr, pt_BR ou zh_CN. Vale para todo comando.
  --set KEY=VALUE   Define um parâmetro ou campo de corpo: bodies.1.mass=0.05.
                    Valores em unidades do SI ou com a unidade: &quot;height=75 cm&quot;.
                    Corpos contados a partir de 0.
  --until T         Simula T segundos, em vez da duração do experimento.
  --json            Imprime JSON, com todos os números em precisão total.
  --every DT        Deixa DT segundos entre as linhas de --data.
  --data OUT        Grava os números. OUT termina em .csv ou .xlsx.
  --chart ID=OUT    Desenha um gráfico. OUT termina em .png, .svg ou .pdf.
                    ID é um gráfico, um observável como bodies.0.speed, ou
                    Y:X para um observável em função de outro. Sem ID=, é o
                    primeiro gráfico do experimento.
  --column ID       Escolhe um observável como coluna de --data.
  --scene OUT       Desenha a cena no fim da simulação, nos mesmos formatos.
  --animation OUT   Anima a simulação. OUT termina em .gif ou .png.
  --report OUT.pdf  Grava cena, parâmetros, verificações e gráficos (2 páginas).
  --save OUT.json   Salva o experimento, com o que --set mudou.

Código de saída: 0 concluído; 1 não foi possível gravar uma saída ou continuar
a simulação; 2 entrada inválida.</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>Fixar</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desafixar</translation>
    </message>
    <message>
        <source>The experiment has changed. Sweep again.</source>
        <translation>O experimento mudou. Repita a varredura.</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>Exportar animação</translation>
    </message>
    <message>
        <source>Animated PNG (%1)</source>
        <translation>PNG animado (%1)</translation>
    </message>
    <message>
        <source>Drawing the animation…</source>
        <translation>Desenhando a animação…</translation>
    </message>
    <message>
        <source>Label and range</source>
        <translation>Rótulo e intervalo</translation>
    </message>
    <message>
        <source>Order of the controls</source>
        <translation>Ordem dos controles</translation>
    </message>
    <message>
        <source>Write your answer first.</source>
        <translation>Escreva primeiro a sua resposta.</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>Simulações guardadas</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Novo</translation>
    </message>
    <message>
        <source>“%1” is the id of one of the lab’s own charts. Choose another.</source>
        <translation>“%1” é o id de um dos gráficos do próprio laboratório. Escolha outro.</translation>
    </message>
    <message>
        <source>The keys “choices”, “number” and “written” are mutually exclusive.</source>
        <translation>As chaves “choices”, “number” e “written” são mutuamente exclusivas.</translation>
    </message>
    <message>
        <source>Your answer is recorded.</source>
        <translation>Sua resposta foi registrada.</translation>
    </message>
    <message>
        <source>Compare your answer with this one:</source>
        <translation>Compare a sua resposta com esta:</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Leituras</translation>
    </message>
    <message>
        <source>Spread of heights</source>
        <translation>Distrib. de alturas</translation>
    </message>
    <message>
        <source>Share per m</source>
        <translation>Fração por m</translation>
    </message>
    <message>
        <source>Barometric law</source>
        <translation>Lei barométrica</translation>
    </message>
    <message>
        <source>The real one is far too weak to see: 6.7 × 10⁻¹¹ N·m²/kg²</source>
        <translation>A real é fraca demais para ser vista: 6,7 × 10⁻¹¹ N·m²/kg²</translation>
    </message>
    <message>
        <source>Range in a vacuum</source>
        <translation>Alcance no vácuo</translation>
    </message>
    <message>
        <source>The gravitational constant: 6.6743 × 10⁻¹¹ N·m²/kg² in our universe</source>
        <translation>A constante da gravitação universal: 6,6743 × 10⁻¹¹ N·m²/kg² no nosso universo</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Corpos</translation>
    </message>
    <message>
        <source>Speed against distance</source>
        <translation>Velocidade × distância</translation>
    </message>
    <message>
        <source>Body %1 (bodies.%2) has no orbit. That needs G above 0, and a body with a mass at another position.</source>
        <translation>O corpo %1 (bodies.%2) não tem órbita. Para isso, G deve ser maior que 0 e deve haver um corpo com massa em outra posição.</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>Semieixo maior</translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation>Período orbital</translation>
    </message>
    <message>
        <source>“%1” is a choice, so it has no slider range.</source>
        <translation>“%1” é uma lista de opções, e por isso não tem intervalo de controle deslizante.</translation>
    </message>
    <message>
        <source>The slider’s minimum (%1) must be less than its maximum (%2).</source>
        <translation>O mínimo do controle deslizante (%1) deve ser menor que o máximo (%2).</translation>
    </message>
    <message>
        <source>The minimum of a logarithmic slider (%1) must be greater than 0.</source>
        <translation>O mínimo de um controle deslizante logarítmico (%1) deve ser maior que 0.</translation>
    </message>
    <message>
        <source>A chart takes from 1 to %1 curves, not %2.</source>
        <translation>Um gráfico aceita de 1 a %1 curvas, e não %2.</translation>
    </message>
    <message>
        <source>A chart has two vertical axes, but these curves have %1 different units.</source>
        <translation>Um gráfico tem dois eixos verticais, mas estas curvas têm %1 unidades diferentes.</translation>
    </message>
    <message>
        <source>A demonstration takes at most %1 controls, %2 charts and %3 readouts. Unpin one first.</source>
        <translation>Uma demonstração aceita no máximo %1 controles, %2 gráficos e %3 leituras. Desafixe um item primeiro.</translation>
    </message>
    <message>
        <source>%1 (right axis)</source>
        <translation>%1 (eixo direito)</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>Energia potencial</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>Energia total</translation>
    </message>
    <message>
        <source>Lost energy</source>
        <translation>Energia dissipada</translation>
    </message>
    <message>
        <source>Total momentum, x</source>
        <translation>Qtd. de mov. total, x</translation>
    </message>
    <message>
        <source>Total momentum, y</source>
        <translation>Qtd. de mov. total, y</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>Barras de energia</translation>
    </message>
    <message>
        <source>Path in a vacuum</source>
        <translation>Trajetória no vácuo</translation>
    </message>
    <message>
        <source>Line of aim</source>
        <translation>Linha de mira</translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation>Cor sólida</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>Bola de basquete</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>Bola de tênis</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Bola de futebol</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation>Bola de praia</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>Macaco</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Earth with a cannon</source>
        <translation>Terra com um canhão</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>“%1” builds all bodies anew. That would replace the ones that were placed by hand.</source>
        <translation>“%1” recria todos os corpos. Isso substituiria os que foram colocados à mão.</translation>
    </message>
    <message>
        <source>“%1” is not a valid chart id. Use up to 40 characters from a–z, 0–9, _ and -, starting with a letter.</source>
        <translation>“%1” não é um id de gráfico válido. Use até 40 caracteres entre a–z, 0–9, _ e -, começando por uma letra.</translation>
    </message>
    <message>
        <source>Circular orbit around %1</source>
        <translation>Órbita circular (centro: %1)</translation>
    </message>
    <message>
        <source>Height above the floor</source>
        <translation>Altura acima do chão</translation>
    </message>
    <message>
        <source>Gap between two balls</source>
        <translation>Folga entre duas bolas</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Soma</translation>
    </message>
    <message>
        <source>Kept run</source>
        <translation>Simulação guardada</translation>
    </message>
    <message>
        <source>A point does not rotate, so this must be 0.</source>
        <translation>Um ponto não gira, então isto deve ser 0.</translation>
    </message>
    <message>
        <source>A fixed body does not move, so this must be 0.</source>
        <translation>Um corpo fixo não se move, então isto deve ser 0.</translation>
    </message>
    <message>
        <source>A track is always fixed, so this must be true.</source>
        <translation>Uma pista é sempre fixa, então isto deve ser true.</translation>
    </message>
    <message>
        <source>The array has %1 elements; the minimum is %2.</source>
        <translation>A lista tem %1 elementos; o mínimo é %2.</translation>
    </message>
    <message>
        <source>The polygons and tracks have at least %1 points in total; the maximum is %2.</source>
        <translation>Os polígonos e as pistas têm pelo menos %1 pontos no total; o máximo é %2.</translation>
    </message>
    <message>
        <source>A hinge takes “motor_speed” or “motor_torque”, but not both.</source>
        <translation>Uma articulação aceita “motor_speed” ou “motor_torque”, mas não ambos.</translation>
    </message>
    <message>
        <source>This must name a body, not the floor.</source>
        <translation>Isto deve nomear um corpo, não o chão.</translation>
    </message>
    <message>
        <source>“%1” is not circular. A pulley must be a ball, a disc or a hoop.</source>
        <translation>“%1” não é circular. Uma polia deve ser uma bola, um disco ou um aro.</translation>
    </message>
    <message>
        <source>“from” and “to” are the same body.</source>
        <translation>“from” e “to” são o mesmo corpo.</translation>
    </message>
    <message>
        <source>The link has no effect, because none of its bodies can move.</source>
        <translation>O vínculo não tem efeito, pois nenhum de seus corpos pode se mover.</translation>
    </message>
    <message>
        <source>A point does not rotate, so its hinge cannot have a motor.</source>
        <translation>Um ponto não gira, então sua articulação não pode ter motor.</translation>
    </message>
    <message>
        <source>links.%1 already sets the coefficients of this pair.</source>
        <translation>links.%1 já define os coeficientes deste par.</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>Oficina</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>Velocidade angular</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>Momento de inércia</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>Energia de rotação</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>Força normal</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>Força de atrito</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>Tração</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Comprimento</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>Elongação</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>Torque</translation>
    </message>
    <message>
        <source>Forces of the links</source>
        <translation>Forças dos vínculos</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>Reação</translation>
    </message>
    <message>
        <source>Kinetic friction</source>
        <translation>Atrito cinético</translation>
    </message>
    <message>
        <source>The friction force on a sliding body, divided by the normal force</source>
        <translation>A força de atrito sobre um corpo que desliza, dividida pela força normal</translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation>Atrito estático</translation>
    </message>
    <message>
        <source>The greatest friction force on a body that sticks, divided by the normal force. It is at least the kinetic friction</source>
        <translation>A maior força de atrito sobre um corpo que não desliza, dividida pela força normal. É no mínimo o atrito cinético</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>Restituição</translation>
    </message>
    <message>
        <source>How well bodies bounce: 1 loses nothing, 0 is clay</source>
        <translation>O quanto os corpos quicam: 1 não perde nada, 0 é massinha</translation>
    </message>
    <message>
        <source>Tangential restitution</source>
        <translation>Restituição tangencial</translation>
    </message>
    <message>
        <source>How much of its slip an impact reverses, if friction allows: 0 grips, 1 is an ideal superball</source>
        <translation>Quanto do deslizamento uma colisão inverte, se o atrito permitir: 0 adere, 1 é uma superbola ideal</translation>
    </message>
    <message>
        <source>Whether there is solid ground below y = 0</source>
        <translation>Se há chão firme abaixo de y = 0</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <translation>Arrasto linear</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>Arrasto quadrático</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>Constante elástica</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>Amortecimento</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>Comprimento natural</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>Velocidade do motor</translation>
    </message>
    <message>
        <source>Motor torque</source>
        <translation>Torque do motor</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>Frequência</translation>
    </message>
    <message>
        <source>Large groups of touching bodies advance in time steps, which is approximate.</source>
        <translation>Grupos grandes de corpos em contato avançam em passos de tempo, o que é aproximado.</translation>
    </message>
    <message>
        <source>The motion is integrated between exactly located events.</source>
        <translation>O movimento é integrado entre eventos localizados com exatidão.</translation>
    </message>
    <message>
        <source>There is no links.%1. The number of links is %2, and they are counted from 0.</source>
        <translation>Não existe links.%1. O número de vínculos é %2, e eles são contados a partir de 0.</translation>
    </message>
    <message>
        <source>%1 of %2, segment %3</source>
        <translation>%1 de %2, trecho %3</translation>
    </message>
    <message>
        <source>%1 between %2 and %3</source>
        <translation>%1 entre %2 e %3</translation>
    </message>
    <message>
        <source>%1 between %2 and the floor</source>
        <translation>%1 entre %2 e o chão</translation>
    </message>
    <message>
        <source>The name of a body must not be empty.</source>
        <translation>O nome de um corpo não pode ser vazio.</translation>
    </message>
    <message>
        <source>The name “%1” is reserved for the floor.</source>
        <translation>O nome “%1” é reservado para o chão.</translation>
    </message>
    <message>
        <source>“%1” is already the name of bodies.%2.</source>
        <translation>“%1” já é o nome de bodies.%2.</translation>
    </message>
    <message>
        <source>No body is named “%1”. The nearest name is “%2”.</source>
        <translation>Nenhum corpo se chama “%1”. O nome mais parecido é “%2”.</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>Mola %1</translation>
    </message>
    <message>
        <source>Rod %1</source>
        <translation>Haste %1</translation>
    </message>
    <message>
        <source>Rope %1</source>
        <translation>Corda %1</translation>
    </message>
    <message>
        <source>Hinge %1</source>
        <translation>Articulação %1</translation>
    </message>
    <message>
        <source>Weld %1</source>
        <translation>Solda %1</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>Trilho %1</translation>
    </message>
    <message>
        <source>Applied force %1</source>
        <translation>Força aplicada %1</translation>
    </message>
    <message>
        <source>Contact pair %1</source>
        <translation>Par de contato %1</translation>
    </message>
    <message>
        <source>There is no %1, because %2 has no observables.</source>
        <translation>Não existe %1, pois %2 não tem observáveis.</translation>
    </message>
    <message>
        <source>There is no %1. The observables of %2 are: %3.</source>
        <translation>Não existe %1. Os observáveis de %2 são: %3.</translation>
    </message>
    <message>
        <source>There is no %1, because %2 has no properties.</source>
        <translation>Não existe %1, pois %2 não tem propriedades.</translation>
    </message>
    <message>
        <source>There is no %1. The properties of %2 are: %3.</source>
        <translation>Não existe %1. As propriedades de %2 são: %3.</translation>
    </message>
    <message>
        <source>The mechanism locks at %1, so the motor of links.%2 cannot keep its speed.</source>
        <translation>O mecanismo trava em %1, então o motor de links.%2 não consegue manter sua velocidade.</translation>
    </message>
    <message>
        <source>The outline of %1 intersects itself: the edges that start at points.%2 and points.%3 meet.</source>
        <translation>O contorno de %1 cruza a si mesmo: os lados que começam em points.%2 e points.%3 se encontram.</translation>
    </message>
    <message>
        <source>The outline of %1 encloses no area.</source>
        <translation>O contorno de %1 não delimita nenhuma área.</translation>
    </message>
    <message>
        <source>The arc that starts at points.%2 of %1 is a full circle. Split it into two arcs.</source>
        <translation>O arco que começa em points.%2 de %1 é um círculo completo. Divida-o em dois arcos.</translation>
    </message>
    <message>
        <source>%1 reaches %2 below the floor. Raise it, or set “floor” to false.</source>
        <translation>%1 fica %2 abaixo do chão. Eleve-o ou defina “floor” como false.</translation>
    </message>
    <message>
        <source>%1 and %2 overlap by %3.</source>
        <translation>%1 e %2 se sobrepõem em %3.</translation>
    </message>
    <message>
        <source>The rope links.%1 has no straight part beside the pulley %2. Move them apart.</source>
        <translation>A corda links.%1 não tem trecho reto junto à polia %2. Afaste-os.</translation>
    </message>
    <message>
        <source>links.%1 has a length of 0. Use a hinge to join two points.</source>
        <translation>links.%1 tem comprimento 0. Use uma articulação para unir dois pontos.</translation>
    </message>
    <message>
        <source>The rope links.%1 is too short: its length of %2 does not reach from end to end.</source>
        <translation>A corda links.%1 é curta demais: seu comprimento de %2 não vai de uma ponta à outra.</translation>
    </message>
    <message>
        <source>The initial velocities contradict links.%1. Set “vx”, “vy” and “angular_velocity” of its bodies so that it holds.</source>
        <translation>As velocidades iniciais contradizem links.%1. Ajuste “vx”, “vy” e “angular_velocity” dos seus corpos para que ele seja respeitado.</translation>
    </message>
    <message>
        <source>The motor of links.%1 contradicts other links, which keep it from turning at its speed.</source>
        <translation>O motor de links.%1 contradiz outros vínculos, que o impedem de girar na sua velocidade.</translation>
    </message>
    <message>
        <source>The speed of bodies.%1 grows without bound at %2. Use milder masses, springs or motors.</source>
        <translation>A rapidez de bodies.%1 cresce sem limite em %2. Use massas, molas ou motores menos extremos.</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>Roda</translation>
    </message>
    <message>
        <source>%1: start on a body that can move.</source>
        <translation>%1: comece em um corpo que possa se mover.</translation>
    </message>
    <message>
        <source>Select two bodies, or one that rests on a surface.</source>
        <translation>Selecione dois corpos, ou um apoiado em uma superfície.</translation>
    </message>
    <message>
        <source>Click where it goes, or drag out its size.</source>
        <translation>Clique no local desejado, ou arraste para definir o tamanho.</translation>
    </message>
    <message>
        <source>Click where it goes.</source>
        <translation>Clique no local desejado.</translation>
    </message>
    <message>
        <source>Drag from a body to another, or to a fixed point.</source>
        <translation>Arraste de um corpo a outro, ou a um ponto fixo.</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloco</translation>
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
        <translation>Clique no local desejado, ou arraste ao longo da inclinação.</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>furniture</comment>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>Carrinho</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>Polígono</translation>
    </message>
    <message>
        <source>Click each corner and then the first again, or draw its outline.</source>
        <translation>Clique em cada vértice e de novo no primeiro, ou desenhe o contorno.</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Click points along it and then the last again, or draw it.</source>
        <translation>Clique em pontos da pista e de novo no último, ou desenhe-a.</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Mola</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>Corda</translation>
    </message>
    <message>
        <source>Drag from a body, over any pulleys, to another body or a fixed point.</source>
        <translation>Arraste de um corpo, passando pelas polias, até outro corpo ou um ponto fixo.</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>Haste</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>Polia</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>Articulação</translation>
    </message>
    <message>
        <source>Click a point of a body, or drag that point onto another body.</source>
        <translation>Clique em um ponto de um corpo, ou arraste esse ponto até outro corpo.</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>Motor</translation>
    </message>
    <message>
        <source>Click a point of a body, or a hinge.</source>
        <translation>Clique em um ponto de um corpo, ou em uma articulação.</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Solda</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>Trilho</translation>
    </message>
    <message>
        <source>Click a body, or drag from it in the direction in which it slides.</source>
        <translation>Clique em um corpo, ou arraste a partir dele na direção em que ele desliza.</translation>
    </message>
    <message>
        <source>Drag from a body in the direction of the force.</source>
        <translation>Arraste a partir de um corpo na direção da força.</translation>
    </message>
    <message>
        <source>That part no longer exists.</source>
        <translation>Essa peça não existe mais.</translation>
    </message>
    <message>
        <source>Both ends of the link are on the same body.</source>
        <translation>As duas pontas do vínculo estão no mesmo corpo.</translation>
    </message>
    <message>
        <source>A track is always fixed.</source>
        <translation>Uma pista é sempre fixa.</translation>
    </message>
    <message>
        <source>%1 would have no body that can move. Delete it first.</source>
        <translation>%1 ficaria sem um corpo que possa se mover. Exclua antes esse vínculo.</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Girar</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>Redimensionar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espelhar</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Axes of the components</source>
        <translation>Eixos das componentes</translation>
    </message>
    <message>
        <source>At an angle…</source>
        <translation>Em um ângulo…</translation>
    </message>
    <message>
        <source>Angle of the x axis, in degrees anticlockwise from the horizontal:</source>
        <translation>Ângulo do eixo x com a horizontal, em graus no sentido anti-horário:</translation>
    </message>
    <message>
        <source>“%1” starts to slip on “%2”</source>
        <translation>“%1” começa a deslizar sobre “%2”</translation>
    </message>
    <message>
        <source>“%1” starts to slip on the floor</source>
        <translation>“%1” começa a deslizar sobre o chão</translation>
    </message>
    <message>
        <source>“%1” stops slipping on “%2”</source>
        <translation>“%1” para de deslizar sobre “%2”</translation>
    </message>
    <message>
        <source>“%1” stops slipping on the floor</source>
        <translation>“%1” para de deslizar sobre o chão</translation>
    </message>
    <message>
        <source>“%1” lifts off “%2”</source>
        <translation>“%1” perde o contato com “%2”</translation>
    </message>
    <message>
        <source>“%1” lifts off the floor</source>
        <translation>“%1” perde o contato com o chão</translation>
    </message>
    <message>
        <source>%2 at “%1” goes slack</source>
        <translation>%2, em “%1”, afrouxa</translation>
    </message>
    <message>
        <source>%2 at “%1” goes taut</source>
        <translation>%2, em “%1”, estica</translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation>Na linha do tempo</translation>
    </message>
    <message>
        <source>Go to the previous or the next event</source>
        <translation>Ir para o evento anterior ou o próximo</translation>
    </message>
    <message>
        <source>In the Workshop’s scene</source>
        <translation>Na cena da Oficina</translation>
    </message>
    <message>
        <source>Pick the next or the previous link</source>
        <translation>Selecionar o vínculo seguinte ou anterior</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>Selecionar tudo</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>%1 (theory)</source>
        <translation>%1 (teoria)</translation>
    </message>
    <message>
        <source>“min” (%1) must not exceed “max” (%2).</source>
        <translation>“min” (%1) não deve exceder “max” (%2).</translation>
    </message>
    <message>
        <source>Other links hold both ends of this link, so its length and angle cannot change.</source>
        <translation>Outras ligações prendem as duas pontas desta ligação, então o comprimento e o ângulo dela não podem mudar.</translation>
    </message>
    <message>
        <source>Fixed end, x</source>
        <translation>Ponta fixa, x</translation>
    </message>
    <message>
        <source>Fixed end, y</source>
        <translation>Ponta fixa, y</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>Altura máxima</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>Distância de parada</translation>
    </message>
    <message>
        <source>Stopping time</source>
        <translation>Tempo de parada</translation>
    </message>
    <message>
        <source>Time at the photogate</source>
        <translation>Tempo no fotossensor</translation>
    </message>
    <message>
        <source>Speed at the photogate</source>
        <translation>Velocidade no fotossensor</translation>
    </message>
    <message>
        <source>Time between photogates</source>
        <translation>Tempo entre fotossensores</translation>
    </message>
    <message>
        <source>This part of the track does not reach a release height of %1.</source>
        <translation>Esta parte da pista não alcança uma altura de partida de %1.</translation>
    </message>
    <message>
        <source>Release height</source>
        <translation>Altura de partida</translation>
    </message>
    <message>
        <source>Angle to the floor</source>
        <translation>Ângulo com o chão</translation>
    </message>
    <message>
        <source>Slope angle</source>
        <translation>Inclinação</translation>
    </message>
    <message>
        <source>Total translational energy</source>
        <translation>Energia de translação total</translation>
    </message>
    <message>
        <source>Total rotational energy</source>
        <translation>Energia de rotação total</translation>
    </message>
    <message>
        <source>Gravitational energy</source>
        <translation>Energia potencial gravitacional</translation>
    </message>
    <message>
        <source>Energy in the springs</source>
        <translation>Energia potencial elástica</translation>
    </message>
    <message>
        <source>Kinds of energy</source>
        <translation>Formas de energia</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>Translação</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotação</translation>
    </message>
    <message>
        <source>Gravitational</source>
        <translation>Gravitacional</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>Molas</translation>
    </message>
    <message>
        <source>Horizontal and vertical</source>
        <translation>Horizontal e vertical</translation>
    </message>
    <message>
        <source>Along the contact surface</source>
        <translation>Ao longo da superfície de contato</translation>
    </message>
    <message>
        <source>Along the velocity</source>
        <translation>Ao longo da velocidade</translation>
    </message>
    <message>
        <source>Net force and torque</source>
        <translation>Força e torque resultantes</translation>
    </message>
    <message>
        <source>Free-body diagram beside the scene</source>
        <translation>Diagrama de corpo livre ao lado da cena</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>Energy and momentum</source>
        <translation>Energia e momento linear</translation>
    </message>
    <message>
        <source>Oscillations</source>
        <translation>Oscilações</translation>
    </message>
    <message>
        <source>Gravity and orbits</source>
        <translation>Gravitação e órbitas</translation>
    </message>
    <message>
        <source>Gases</source>
        <translation>Gases</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>Só por diversão</translation>
    </message>
    <message>
        <source>%1: x %2, y %3.</source>
        <translation>%1: x %2, y %3.</translation>
    </message>
    <message>
        <source>Forces on “%1”</source>
        <translation>Forças sobre “%1”</translation>
    </message>
    <message>
        <source>τ_R</source>
        <translation>τ_R</translation>
    </message>
    <message>
        <source>F_net</source>
        <translation>F_res</translation>
    </message>
    <message>
        <source>τ_net</source>
        <translation>τ_res</translation>
    </message>
    <message>
        <source>The forces on a movable body appear here.</source>
        <translation>As forças sobre um corpo móvel aparecem aqui.</translation>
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
        <translation>Atrito estático</translation>
    </message>
    <message>
        <source>f_k</source>
        <translation>f_c</translation>
    </message>
    <message>
        <source>Kinetic friction force</source>
        <translation>Atrito cinético</translation>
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
        <translation>Força elástica</translation>
    </message>
    <message>
        <source>F_rod</source>
        <translation>F_haste</translation>
    </message>
    <message>
        <source>Force of the rod</source>
        <translation>Força da haste</translation>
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
        <translation>Força aplicada</translation>
    </message>
    <message>
        <source>Bodies and links</source>
        <translation>Corpos e vínculos</translation>
    </message>
    <message>
        <source>At %1, the masses of bodies.%2 and bodies.%3 differ too much for the forces between them to be computed. Keep their ratio below 10⁸.</source>
        <translation>Em %1, as massas de bodies.%2 e bodies.%3 diferem demais para calcular as forças entre eles. A razão entre elas deve ficar abaixo de 10⁸.</translation>
    </message>
    <message>
        <source>“%1” is not a valid symbol. Use up to 40 characters from A–Z, a–z, 0–9 and _, starting with a letter.</source>
        <translation>“%1” não é um símbolo válido. Use até 40 caracteres entre A–Z, a–z, 0–9 e _, começando por uma letra.</translation>
    </message>
    <message>
        <source>The symbol “%1” is already defined.</source>
        <translation>O símbolo “%1” já está definido.</translation>
    </message>
    <message>
        <source>The symbol “%1” is not defined. The nearest defined symbol is “%2”.</source>
        <translation>O símbolo “%1” não está definido. O símbolo definido mais parecido é “%2”.</translation>
    </message>
    <message>
        <source>The expression “%1” has a syntax error near character %2.</source>
        <translation>A expressão “%1” tem um erro de sintaxe perto do caractere %2.</translation>
    </message>
    <message>
        <source>The expression “%1” must have one value. Use a point as the decimal mark, and == to compare.</source>
        <translation>A expressão “%1” deve ter um único valor. Use o ponto como separador decimal, e == para comparar.</translation>
    </message>
    <message>
        <source>The expression “%1” must not depend on t. Use “from” and “until” to limit the time.</source>
        <translation>A expressão “%1” não deve depender de t. Use “from” e “until” para limitar o tempo.</translation>
    </message>
    <message>
        <source>Angle of slip</source>
        <translation>Ângulo de deslizamento</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation>Iniciar ou pausar (Espaço)</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Go on by one frame (F10)</source>
        <translation>Avançar um quadro (F10)</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Go back to the start, with the settings as they are now (Ctrl+R)</source>
        <translation>Voltar ao início, com os parâmetros como estão agora (Ctrl+R)</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetir</translation>
    </message>
    <message>
        <source>Go back to the start, and repeat the changes that were made during the run (Ctrl+Shift+R)</source>
        <translation>Voltar ao início e repetir as mudanças feitas durante a simulação (Ctrl+Shift+R)</translation>
    </message>
    <message>
        <source>Time since the start of the run</source>
        <translation>Tempo desde o início da simulação</translation>
    </message>
    <message>
        <source>The speed at which the run is really playing</source>
        <translation>A velocidade com que a simulação está de fato sendo exibida</translation>
    </message>
    <message>
        <source>Slow motion at the impact</source>
        <translation>Câmera lenta no impacto</translation>
    </message>
    <message>
        <source>Slow down and zoom in by itself, to show the order of the collisions</source>
        <translation>Desacelerar e aumentar o zoom automaticamente, para mostrar a ordem das colisões</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidade</translation>
    </message>
    <message>
        <source>How fast the run plays; it never changes the outcome</source>
        <translation>A velocidade de exibição da simulação; nunca muda o resultado</translation>
    </message>
    <message>
        <source>Mute the clicks</source>
        <translation>Silenciar os estalos</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Mudo</translation>
    </message>
</context>
<context>
    <name>impetus::BodiesPage</name>
    <message>
        <source>Add</source>
        <translation>Adicionar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
    <message>
        <source>Double-click a cell to change it. Right-click a row for its colour and picture.</source>
        <translation>Clique duas vezes em uma célula para alterá-la. Clique com o botão direito em uma linha para escolher a cor e a imagem.</translation>
    </message>
</context>
<context>
    <name>impetus::BodyModel</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
</context>
<context>
    <name>impetus::BodyPropertiesPanel</name>
    <message>
        <source>Link</source>
        <translation>Vínculo</translation>
    </message>
    <message>
        <source>Start of</source>
        <translation>Início de</translation>
    </message>
</context>
<context>
    <name>impetus::BodyTable</name>
    <message>
        <source>Bodies</source>
        <translation>Corpos</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>Cor…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
</context>
<context>
    <name>impetus::ChartGrid</name>
    <message>
        <source>More charts</source>
        <translation>Mais gráficos</translation>
    </message>
    <message>
        <source>Change this chart</source>
        <translation>Alterar este gráfico</translation>
    </message>
    <message>
        <source>Unpin this chart</source>
        <translation>Desafixar este gráfico</translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation>Novo gráfico…</translation>
    </message>
</context>
<context>
    <name>impetus::ChartView</name>
    <message>
        <source>Reset the zoom</source>
        <translation>Redefinir o zoom</translation>
    </message>
    <message>
        <source>Show this chart alone</source>
        <translation>Mostrar só este gráfico</translation>
    </message>
    <message>
        <source>Export this chart</source>
        <translation>Exportar este gráfico</translation>
    </message>
    <message>
        <source>Measure: drag along a curve for its slope, area, mean and fits</source>
        <translation>Medir: arraste ao longo de uma curva para ver inclinação, área, média e ajustes</translation>
    </message>
</context>
<context>
    <name>impetus::ChecksView</name>
    <message>
        <source>Allowed: %1</source>
        <translation>Permitido: %1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Aguardando</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>Passou</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Falhou</translation>
    </message>
    <message>
        <source>Model checks</source>
        <translation>Verificações</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>Verificações</translation>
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
        <translation>Colisão</translation>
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
        <translation>Sem título</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1 (com alterações)</translation>
    </message>
</context>
<context>
    <name>impetus::EditorController</name>
    <message>
        <source>Click parts, or drag a box around them.</source>
        <translation>Clique nas peças, ou arraste um retângulo ao redor delas.</translation>
    </message>
    <message>
        <source>Drag a part from the palette into the scene.</source>
        <translation>Arraste uma peça da paleta para a cena.</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor, N jumps to a body, and Enter clicks.</source>
        <translation>As setas movem o cursor, N salta para um corpo e Enter clica.</translation>
    </message>
</context>
<context>
    <name>impetus::GalleryDelegate</name>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
</context>
<context>
    <name>impetus::GalleryDialog</name>
    <message>
        <source>Everything</source>
        <translation>Tudo</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>Lições</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Temas</translation>
    </message>
    <message>
        <source>Labs</source>
        <translation>Laboratórios</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Resultados: %1</translation>
    </message>
    <message>
        <source>Nothing was found. Try fewer words, or another topic.</source>
        <translation>Nada foi encontrado. Tente menos palavras ou outro tema.</translation>
    </message>
</context>
<context>
    <name>impetus::Inspector</name>
    <message>
        <source>Selected parts: %1</source>
        <translation>Peças selecionadas: %1</translation>
    </message>
</context>
<context>
    <name>impetus::LabTab</name>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>The science</source>
        <translation>A física</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>Corpos</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>Colisão</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Varredura</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspetor</translation>
    </message>
</context>
<context>
    <name>impetus::LessonEditor</name>
    <message>
        <source>At the time on show: %1</source>
        <translation>No instante atual: %1</translation>
    </message>
</context>
<context>
    <name>impetus::LessonPanel</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>Etapa %1 de %2</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>Adiantar</translation>
    </message>
    <message>
        <source>Check my prediction</source>
        <translation>Conferir previsão</translation>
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
        <translation>Salvar minhas respostas…</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Próxima etapa</translation>
    </message>
    <message>
        <source>Hand in my answer</source>
        <translation>Entregar resposta</translation>
    </message>
</context>
<context>
    <name>impetus::MainWindow</name>
    <message>
        <source>Labs</source>
        <translation>Laboratórios</translation>
    </message>
</context>
<context>
    <name>impetus::Menus</name>
    <message>
        <source>About Impetus</source>
        <translation>Sobre o Impetus</translation>
    </message>
    <message>
        <source>Impetus %1: mechanics labs for the classroom.

Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Impetus %1: laboratórios de mecânica para a sala de aula.

Software livre sob a Licença Pública Geral GNU, versão 3 ou posterior. Fornecido sem nenhuma garantia.</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Desfazer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Refazer: %1</translation>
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
        <translation>Peças</translation>
    </message>
</context>
<context>
    <name>impetus::PropertyControl</name>
    <message>
        <source>Change or unpin this control</source>
        <translation>Alterar ou desafixar este controle</translation>
    </message>
    <message>
        <source>Pin this control to the demonstration</source>
        <translation>Fixar este controle na demonstração</translation>
    </message>
    <message>
        <source>Label and range…</source>
        <translation>Rótulo e intervalo…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Mover para cima</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Mover para baixo</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Desafixar</translation>
    </message>
</context>
<context>
    <name>impetus::ScenePanel</name>
    <message>
        <source>Zoom in</source>
        <translation>Aumentar o zoom</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Diminuir o zoom</translation>
    </message>
    <message>
        <source>Keep everything in view</source>
        <translation>Manter tudo à vista</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>Acompanhar</translation>
    </message>
    <message>
        <source>Export the scene</source>
        <translation>Exportar a cena</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Follow nothing</source>
        <translation>Não acompanhar</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Camadas</translation>
    </message>
    <message>
        <source>Switch between 2D and 3D</source>
        <translation>Alternar entre 2D e 3D</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Câmera</translation>
    </message>
    <message>
        <source>From a corner</source>
        <translation>De um canto</translation>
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
        <translation>De cima</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>Centro de massa</translation>
    </message>
    <message>
        <source>Add: click in the scene, and drag out the velocity</source>
        <translation>Adicionar: clique na cena e arraste para dar a velocidade</translation>
    </message>
    <message>
        <source>Add a ball</source>
        <translation>Adicionar bola</translation>
    </message>
    <message>
        <source>Delete the picked body, or else the last</source>
        <translation>Excluir o corpo selecionado ou, se não houver, o último</translation>
    </message>
    <message>
        <source>Blow: hold the pointer down in the scene</source>
        <translation>Vento: mantenha o ponteiro pressionado na cena</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>Leituras</translation>
    </message>
    <message>
        <source>Empty scene</source>
        <translation>Cena vazia</translation>
    </message>
    <message>
        <source>Select several parts</source>
        <translation>Selecionar várias peças</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Colar</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Espelhar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Excluir</translation>
    </message>
</context>
<context>
    <name>impetus::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>Cena</translation>
    </message>
</context>
<context>
    <name>impetus::ScienceView</name>
    <message>
        <source>The science</source>
        <translation>A física</translation>
    </message>
</context>
<context>
    <name>impetus::StepListController</name>
    <message>
        <source>Step %1 runs its own scene from the start.</source>
        <translation>A etapa %1 executa a sua própria cena desde o início.</translation>
    </message>
    <message>
        <source>Step %1 runs the scene of step %2 from the start.</source>
        <translation>A etapa %1 executa a cena da etapa %2 desde o início.</translation>
    </message>
    <message>
        <source>Step %1 continues the run of step %2 from %3.</source>
        <translation>A etapa %1 continua a simulação da etapa %2 a partir de %3.</translation>
    </message>
    <message>
        <source>Changed by this edit: %1</source>
        <translation>Afetado por esta edição: %1</translation>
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
        <translation>Varrer</translation>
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
        <translation>Voltar um quadro</translation>
    </message>
    <message>
        <source>Previous collision</source>
        <translation>Colisão anterior</translation>
    </message>
    <message>
        <source>Next collision</source>
        <translation>Próxima colisão</translation>
    </message>
</context>
<context>
    <name>impetus::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>Linha do tempo</translation>
    </message>
    <message>
        <source>Drag to go to any moment. The marks are collisions.</source>
        <translation>Arraste para ir a qualquer instante. As marcas são colisões.</translation>
    </message>
    <message>
        <source>Drag to go to any moment. The marks above are collisions. Point at a mark below to read its event.</source>
        <translation>Arraste para ir a qualquer instante. As marcas de cima são colisões. Aponte para uma marca de baixo para ler o evento.</translation>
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
        <translation>agora %1</translation>
    </message>
</context>
</TS>
