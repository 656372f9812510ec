<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>BodyPropertiesPanel</name>
    <message>
        <source>Start of</source>
        <translation>初始状态：</translation>
    </message>
</context>
<context>
    <name>ChartDialog</name>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Up</source>
        <translation>纵轴(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Across</source>
        <translation>横轴(&amp;A)</translation>
    </message>
</context>
<context>
    <name>CheckCard</name>
    <message>
        <source>Theory</source>
        <translation>理论值</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>偏差</translation>
    </message>
</context>
<context>
    <name>ChoiceRow</name>
    <message>
        <source>This is the right choice</source>
        <translation>这是正确选项</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Delete this choice</source>
        <translation>删除此选项</translation>
    </message>
    <message>
        <source>Reply to a pupil who picks it</source>
        <translation>给选此项的学生的反馈</translation>
    </message>
</context>
<context>
    <name>Content</name>
    <message>
        <source>## Soft balls</source>
        <translation>## 软球</translation>
    </message>
    <message>
        <source>## The equations</source>
        <translation>## 公式</translation>
    </message>
    <message>
        <source>## What happens</source>
        <translation>## 现象与原理</translation>
    </message>
    <message>
        <source>## What the checks test</source>
        <translation>## 检验的内容</translation>
    </message>
    <message>
        <source>## What the model leaves out</source>
        <translation>## 模型忽略的因素</translation>
    </message>
    <message>
        <source>**Drawn heights.** The balls’ places on the screen are turned back into metres, and compared with the model’s.</source>
        <translation>**绘制的高度**：把各球在屏幕上的位置换算回米，再与模型中的位置比较。</translation>
    </message>
    <message>
        <source>**Energy + losses − work.** Each collision books its own loss, and a setting that you change during the run books its work. The sum must stay as it began.</source>
        <translation>**能量 + 损失 − 功**：每次碰撞的损失都单独记录；运行中更改设置所做的功也会记录。总和必须与开始时相同。</translation>
    </message>
    <message>
        <source>**Energy kept, or never gained.** The total is compared with *mgh*, summed over the balls.</source>
        <translation>**能量守恒，或从不增加**：把总能量与各球的 *mgh* 之和比较。</translation>
    </message>
    <message>
        <source>**First impact and launch speed.** The run finds each collision from the balls’ motion alone. The formulas above are worked out apart from it, with an allowance for the gaps. They hold for hard balls, as long as no ball is hit twice before it passes the blow on.</source>
        <translation>**首次触地与弹出速度**：运行时只根据球的运动来确定每次碰撞。上面的公式则另行计算，并考虑了间隙的影响。这些公式适用于硬球，条件是每个球在把冲击传出去之前不会被撞两次。</translation>
    </message>
    <message>
        <source>A tall stack</source>
        <translation>高高的一叠球</translation>
    </message>
    <message>
        <source>At *q* = ⅓ the lower ball stops dead. In a stack of *n* touching balls, each collision multiplies the blow again. With the floor’s restitution *f*:</source>
        <translation>当 *q* = ⅓ 时，下面的球恰好停住。*n* 个球紧挨着叠放时，每次碰撞都会把冲击再放大一次。设地面的恢复系数为 *f*，则：</translation>
    </message>
    <message>
        <source>Basketball and tennis ball</source>
        <translation>篮球和网球</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>篮球</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>橡皮泥</translation>
    </message>
    <message>
        <source>Every collision keeps the momentum. The restitution *e* is the speed at which two balls part, divided by the speed at which they met. For two ideal balls (*e* = 1) with the mass ratio *q*, the top ball leaves at</source>
        <translation>每次碰撞中动量都守恒。恢复系数 *e* 是两球的分离速度与接近速度之比。对于质量比为 *q* 的两个理想球（*e* = 1），顶球弹出的速度为</translation>
    </message>
    <message>
        <source>Five balls, each a quarter of the mass of the one below. Each collision passes on a faster blow.</source>
        <translation>五个球，每个球的质量都是它下面那个球的四分之一。每碰撞一次，传上去的速度就更大。</translation>
    </message>
    <message>
        <source>If the balls touch as they fall, the top one is already being pushed while the lowest is still squashed on the floor. The collisions overlap in time, and the gain is less than the chain of separate collisions gives. Open a gap of a few centimetres, and it comes back.</source>
        <translation>如果各球紧挨着下落，最下面的球还压在地面上没有恢复原状，顶球就已经受到推力了。各次碰撞在时间上重叠，速度的增加就比逐次分开碰撞时少。留出几厘米的间隙，效果就会恢复。</translation>
    </message>
    <message>
        <source>No energy is made. The heavy ball bounces lower than it would alone, and the light ball takes the difference.</source>
        <translation>能量并没有凭空产生。重球比单独下落时弹得低，少掉的能量给了轻球。</translation>
    </message>
    <message>
        <source>No losses, and a top ball a hundred times lighter: it rises nearly nine times the drop height.</source>
        <translation>没有能量损失，顶球的质量只有底球的百分之一：它弹起的高度接近下落高度的九倍。</translation>
    </message>
    <message>
        <source>Nothing bounces. All the energy of the fall becomes heat.</source>
        <translation>没有任何反弹。下落的能量全部转化为内能。</translation>
    </message>
    <message>
        <source>On Jupiter</source>
        <translation>在木星上</translation>
    </message>
    <message>
        <source>On the Moon</source>
        <translation>在月球上</translation>
    </message>
    <message>
        <source>Real balls squash, and that takes time. Hertz’s law gives the force for an overlap *δ*, where *E* and *R* combine the stiffness and the radii of the two bodies:</source>
        <translation>真实的球会发生形变，而形变需要时间。赫兹定律给出压缩量为 *δ* 时的力，其中 *E* 和 *R* 分别由两个物体的刚度和半径共同决定：</translation>
    </message>
    <message>
        <source>Real rubber</source>
        <translation>真实的橡胶</translation>
    </message>
    <message>
        <source>Soft balls are still squashed on the floor when they meet, so the gain falls short of the ideal one.</source>
        <translation>软球相撞时还压在地面上没有恢复原状，所以速度的增加达不到理想值。</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>网球</translation>
    </message>
    <message>
        <source>That is 3*V* for two balls, 7*V* for three and 15*V* for four. Some teaching pages print (2*n* − 1)*V*, which is right only up to two balls.</source>
        <translation>也就是两个球为 3*V*，三个球为 7*V*，四个球为 15*V*。有些教学网页写成 (2*n* − 1)*V*，这只在不超过两个球时才正确。</translation>
    </message>
    <message>
        <source>The balls fall together, and all reach the floor at the same speed *V*, at the time *t*, from the drop height *h*:</source>
        <translation>各球从高度 *h* 一起下落，在时刻 *t* 以相同的速度 *V* 到达地面：</translation>
    </message>
    <message>
        <source>The lower ball stops dead and hands over all its energy, so the upper one rises four times the drop height.</source>
        <translation>下面的球恰好停住，交出全部能量，所以上面的球弹到下落高度的四倍。</translation>
    </message>
    <message>
        <source>The lowest ball bounces first. On its way up it meets the next one, which is still coming down, so the two close at 2*V*. A light ball bounces off a heavy one as it would off a wall that moves towards it: it leaves at 2*V* relative to the heavy ball, which is nearly 3*V* relative to the floor. Three times the speed gives nine times the height.</source>
        <translation>最下面的球先反弹。它在上升时遇到仍在下落的第二个球，所以两球以 2*V* 的速度相互接近。轻球从重球上弹开，就像从一堵迎面而来的墙上弹开：它相对重球以 2*V* 离开，相对地面的速度就接近 3*V*。速度变为三倍，高度就变为九倍。</translation>
    </message>
    <message>
        <source>The top ball rises (*v*/*V*)² times the drop height, whatever the gravity. With no losses, and each ball far lighter than the one below, the limit is</source>
        <translation>无论重力加速度多大，顶球上升的高度都是下落高度的 (*v*/*V*)² 倍。如果没有能量损失，且每个球都远比它下面的球轻，则极限为</translation>
    </message>
    <message>
        <source>There is no air and no spin, and the balls stay exactly in line; a real top ball often flies off sideways. The restitution does not depend on the speed. The floor is rigid. Soft balls are solid and of one material, and carry no sound waves inside. Bounces lower than a nanometre are cut off, so that the balls come to rest.</source>
        <translation>没有空气，球不旋转，且始终严格排在一条直线上；真实的顶球常常会斜着飞出。恢复系数与速度无关。地面是刚性的。软球是由同一种材料制成的实心球，内部没有声波。低于一纳米的反弹会被略去，好让球最终静止。</translation>
    </message>
    <message>
        <source>Three to one</source>
        <translation>三比一</translation>
    </message>
    <message>
        <source>Two ideal balls</source>
        <translation>两个理想球</translation>
    </message>
    <message>
        <source>**Energy** must stay constant, once the heat of mergers and the work of your own changes are counted. **Momentum** and **angular momentum** must stay constant too; a merged body keeps the angular momentum of its parts as spin. The adaptive method must hold the energy to a billionth, a fixed step to a thousandth, and in a crowd to a hundredth.</source>
        <translation>计入合并产生的热和你的更改所做的功之后，**能量**必须保持不变。**动量**和**角动量**也必须保持不变；合并后的天体以自转的形式保留各部分的角动量。自适应方法的能量误差不得超过十亿分之一，固定步长的方法不得超过千分之一，天体很多时不得超过百分之一。</translation>
    </message>
    <message>
        <source>**Kepler’s third law** is compared with the time that the picked body really takes for its first orbit. The check is left out where other bodies disturb that orbit too much.</source>
        <translation>把**开普勒第三定律**的结果与选中天体绕行第一圈实际所用的时间比较。如果其他天体对该轨道干扰太大，就不做这项检验。</translation>
    </message>
    <message>
        <source>A binary star with a planet</source>
        <translation>带行星的双星</translation>
    </message>
    <message>
        <source>A comet</source>
        <translation>一颗彗星</translation>
    </message>
    <message>
        <source>A disc galaxy</source>
        <translation>盘状星系</translation>
    </message>
    <message>
        <source>A slingshot</source>
        <translation>引力弹弓</translation>
    </message>
    <message>
        <source>A sun and its swarm</source>
        <translation>恒星与粒子群</translation>
    </message>
    <message>
        <source>Achilles</source>
        <translation>阿喀琉斯</translation>
    </message>
    <message>
        <source>Aeneas</source>
        <translation>埃涅阿斯</translation>
    </message>
    <message>
        <source>All motion is in one plane. Bodies pull as points do: there are no tides, no spin and no relativity. Small bodies are drawn larger than they are, so they may seem to touch when they do not. A merger keeps mass, momentum and volume, and throws out no debris; a bounce loses nothing. A galaxy has no gas, and its dark matter sits in its core.</source>
        <translation>所有运动都在同一平面内。天体像质点一样相互吸引：不考虑潮汐、自转和相对论效应。小天体画得比实际大，所以看似相碰时未必真的相碰。合并时质量、动量和体积不变，也不抛出碎片；反弹时没有能量损失。星系中没有气体，暗物质都集中在核心。</translation>
    </message>
    <message>
        <source>An orbit is a fall that keeps missing. The two forces of a pair are equal and opposite, however unequal the masses, so the centre of mass moves in a straight line at a steady speed. The potential energy *U* is zero at infinite distance: a body with a negative total energy is bound.</source>
        <translation>沿轨道运行，就是不断下落却总也落不到。无论质量多么悬殊，两个天体间的一对力总是大小相等、方向相反，所以质心做匀速直线运动。取无穷远处的势能 *U* 为零：总能量为负的天体处于束缚状态。</translation>
    </message>
    <message>
        <source>Asteroids that share Jupiter’s orbit stay near 60° ahead of it or behind, and never catch it up.</source>
        <translation>与木星共用轨道的小行星总在它前方或后方约 60° 处，永远不会与它相遇。</translation>
    </message>
    <message>
        <source>At a distance *r* from a large mass *M*, these are the speeds for a circle and for escape:</source>
        <translation>在距大质量天体 *M* 为 *r* 处，环绕速度和逃逸速度分别为：</translation>
    </message>
    <message>
        <source>Burrau’s three bodies</source>
        <translation>布劳三体问题</translation>
    </message>
    <message>
        <source>Comet</source>
        <translation>彗星</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Euler’s spiral</source>
        <translation>欧拉法的螺旋线</translation>
    </message>
    <message>
        <source>Every body pulls on every other, along the line between them. The pull grows with both masses and falls with the square of the distance *r*:</source>
        <translation>任何两个天体都沿它们的连线相互吸引。引力与两者质量的乘积成正比，与距离 *r* 的平方成反比：</translation>
    </message>
    <message>
        <source>For three bodies or more there is no general formula, and the motion is often chaotic. It has to be computed in steps. Euler’s method moves each body along its tangent, which always lands outside the orbit, so the energy creeps up. Leapfrog and the semi-implicit method wobble around the true energy but do not drift. The adaptive method shortens its steps in close encounters, and errs by no more than rounding.</source>
        <translation>三个或更多天体的运动没有通用公式，而且常常是混沌的，只能一步步计算。欧拉法让每个天体沿切线移动，结果总是落在轨道外侧，所以能量逐渐增加。蛙跳法和半隐式方法算出的能量在真实值附近波动，但不会漂移。自适应方法在天体近距离相遇时缩短步长，误差不超过舍入误差。</translation>
    </message>
    <message>
        <source>Hektor</source>
        <translation>赫克托耳</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>木星</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>火星</translation>
    </message>
    <message>
        <source>Masses of 3, 4 and 5 start at rest on a 3–4–5 triangle. After a long dance, one is thrown out for good.</source>
        <translation>质量为 3、4、5 的三个天体在边长为 3、4、5 的三角形顶点由静止出发。纠缠许久之后，其中一个被永远抛了出去。</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>水星</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>Neptune</source>
        <translation>海王星</translation>
    </message>
    <message>
        <source>No two stars hit each other, yet the tides draw out long tails.</source>
        <translation>没有任何两颗恒星相撞，潮汐力却拉出了长长的尾巴。</translation>
    </message>
    <message>
        <source>Patroclus</source>
        <translation>帕特洛克罗斯</translation>
    </message>
    <message>
        <source>Planet</source>
        <translation>行星</translation>
    </message>
    <message>
        <source>Planets form</source>
        <translation>行星的形成</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探测器</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Star A</source>
        <translation>恒星 A</translation>
    </message>
    <message>
        <source>Star B</source>
        <translation>恒星 B</translation>
    </message>
    <message>
        <source>Sun and Earth</source>
        <translation>太阳和地球</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Sun, Earth and Moon</source>
        <translation>太阳、地球和月球</translation>
    </message>
    <message>
        <source>Swollen planetesimals merge where they touch, until a few planets are left.</source>
        <translation>放大了的星子一接触就合并，最后只剩下几颗行星。</translation>
    </message>
    <message>
        <source>Ten thousand stars, each pulled by all the others. Spiral arms come and go by themselves.</source>
        <translation>一万颗恒星，每一颗都受到其余所有恒星的吸引。旋臂自行出现，又自行消失。</translation>
    </message>
    <message>
        <source>The Earth falls towards the Sun all year, and keeps missing it. Drag the tip of its arrow.</source>
        <translation>地球一年到头都在落向太阳，却总也落不到。拖动它的箭头尖端试试。</translation>
    </message>
    <message>
        <source>The figure-eight</source>
        <translation>8 字形轨道</translation>
    </message>
    <message>
        <source>The planets on 1 January 2000, from JPL’s mean elements, laid flat. Zoom out for Saturn, Uranus and Neptune.</source>
        <translation>2000 年 1 月 1 日的各行星，按喷气推进实验室的平均轨道根数放在同一平面内。缩小可看到土星、天王星和海王星。</translation>
    </message>
    <message>
        <source>The probe passes just behind Jupiter, and leaves faster than it came. Where did the energy come from?</source>
        <translation>探测器紧贴木星后方掠过，离开时比来时更快。能量从何而来？</translation>
    </message>
    <message>
        <source>The simplest method gains energy at every step, and the checks fail. Try the others with the same step.</source>
        <translation>这种最简单的方法每一步都使能量增加，因此通不过检验。用同样的步长试试其他方法。</translation>
    </message>
    <message>
        <source>The solar system</source>
        <translation>太阳系</translation>
    </message>
    <message>
        <source>The view travels with the Earth. Double-click the background to see the whole orbit around the Sun.</source>
        <translation>视野跟随地球移动。双击背景可看到绕太阳的整个轨道。</translation>
    </message>
    <message>
        <source>Three equal masses chase each other along one curve, once in 6.326 s. Moore found it in 1993.</source>
        <translation>三个质量相等的天体沿同一条曲线相互追逐，每 6.326 s 一圈。这是摩尔在 1993 年发现的。</translation>
    </message>
    <message>
        <source>Trojans</source>
        <translation>特洛伊小行星</translation>
    </message>
    <message>
        <source>Two bodies alone follow ellipses, with their centre of mass at a focus. That is Kepler’s first law. The line between them sweeps out equal areas in equal times, because their angular momentum is constant: his second. His third gives the period *T* from the semi-major axis *a*:</source>
        <translation>只有两个天体时，它们沿椭圆运动，质心位于一个焦点上。这是开普勒第一定律。由于角动量守恒，它们的连线在相等的时间内扫过相等的面积，这是第二定律。第三定律由半长轴 *a* 给出周期 *T*：</translation>
    </message>
    <message>
        <source>Two galaxies collide</source>
        <translation>两个星系相撞</translation>
    </message>
    <message>
        <source>Two stars circle their centre of mass, and a planet circles them both.</source>
        <translation>两颗恒星绕它们的质心转动，一颗行星绕着这两颗恒星转动。</translation>
    </message>
    <message>
        <source>Uranus</source>
        <translation>天王星</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>## Momentum and energy do not decide it</source>
        <translation>## 仅凭动量和能量无法确定结果</translation>
    </message>
    <message>
        <source>**Energy** plus what was lost to collisions, the air and snapping strings must stay constant. **Momentum** along the row must be the same after each collision as before it, apart from the impulse that the strings give when the balls meet off the bottom.</source>
        <translation>**能量**加上因碰撞、空气阻力和摆线绷紧而损失的部分，必须保持不变。每次碰撞前后，沿排列方向的**动量**必须相同，但要扣除球不在最低点相碰时摆线的冲量。</translation>
    </message>
    <message>
        <source>A ball on a string of length *L*, with air damping *b*, obeys this at any angle:</source>
        <translation>摆长为 *L*、空气阻尼为 *b* 的摆球，在任意摆角下都满足：</translation>
    </message>
    <message>
        <source>A contact between steel balls then lasts about 80 µs, and the next begins before it ends. A wave of compression crosses the row. Five touching balls leave at −0.071, −0.030, −0.015, 0.127 and 0.989 of the incoming speed, which is why a real cradle soon has all its balls swinging.</source>
        <translation>这样，钢球之间的一次接触约持续 80 µs，上一次还没结束，下一次就已开始。一个压缩波穿过整排球。五个紧挨着的球碰后的速度分别是入射速度的 −0.071、−0.030、−0.015、0.127 和 0.989 倍，所以真实的牛顿摆很快就会所有的球都摆动起来。</translation>
    </message>
    <message>
        <source>A heavy first ball</source>
        <translation>第一个球较重</translation>
    </message>
    <message>
        <source>A single pendulum, wide</source>
        <translation>大角度单摆</translation>
    </message>
    <message>
        <source>A string can only pull. Above the pivot it goes slack and the ball falls freely, until the string snaps taut and takes away the speed along it.</source>
        <translation>摆线只能提供拉力。球高过悬点时摆线会松弛，球只在重力作用下运动，直到摆线突然绷紧，使沿线方向的速度消失。</translation>
    </message>
    <message>
        <source>At 80° the period is 14% longer than the small-angle formula gives. Lift it above the bar, too.</source>
        <translation>摆角为 80° 时，周期比小角度公式的结果长 14%。再试试把球拉到横梁上方。</translation>
    </message>
    <message>
        <source>Each ball is a pendulum. When a moving ball hits an equal one at rest, and nothing is lost, the two swap velocities. In a row, the swap is handed on from ball to ball until the last one has nobody to give it to. Two balls send two such blows, and so two balls leave.</source>
        <translation>每个球都是一个单摆。运动的球撞上相同的静止球时，如果没有能量损失，两球就交换速度。在一排球中，这种交换逐个传下去，直到最后一个球无处可传。两个球送出两次这样的冲击，所以就有两个球弹出。</translation>
    </message>
    <message>
        <source>Gaps</source>
        <translation>留有间隙</translation>
    </message>
    <message>
        <source>It is often said that one ball must leave because momentum and energy are both kept. But those are two equations, and five balls have five unknown velocities:</source>
        <translation>人们常说，因为动量和能量都守恒，所以必定只弹出一个球。但这只是两个方程，而五个球有五个未知的速度：</translation>
    </message>
    <message>
        <source>Its period grows with the amplitude *A*. The exact value is an elliptic integral, which begins like this, with *A* in radians:</source>
        <translation>它的周期随振幅 *A* 增大。精确值是一个椭圆积分，展开后的前几项如下，其中 *A* 以弧度为单位：</translation>
    </message>
    <message>
        <source>One ball</source>
        <translation>一个球</translation>
    </message>
    <message>
        <source>One from each side</source>
        <translation>两边各一个</translation>
    </message>
    <message>
        <source>Real balls are soft. Squashed by a depth *δ*, they push with Hertz’s force:</source>
        <translation>真实的球并非绝对坚硬。压缩量为 *δ* 时，它们之间的赫兹力为：</translation>
    </message>
    <message>
        <source>Real steel</source>
        <translation>真实的钢球</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>橡胶</translation>
    </message>
    <message>
        <source>Soft, lossy balls share the blow, and soon swing together.</source>
        <translation>有能量损失的软球会分担冲击，很快就一起摆动。</translation>
    </message>
    <message>
        <source>Steel squashes a little, so a wave crosses the row and the first balls rebound. Switch on slow motion.</source>
        <translation>钢球会有微小形变，所以有一个波穿过整排球，前面几个球会弹回。打开慢动作看看。</translation>
    </message>
    <message>
        <source>The balls stay in one plane, do not spin, and have no friction between them. The strings have no mass and never tangle, and the frame does not shake. The air’s drag is taken as proportional to the speed. The click is made up to suit the material, and takes no energy of its own.</source>
        <translation>各球始终在同一平面内，不旋转，彼此间没有摩擦。摆线没有质量，不会缠绕，支架也不晃动。空气阻力按与速率成正比处理。碰撞声是根据材料合成的，本身不消耗能量。</translation>
    </message>
    <message>
        <source>The balls stick and swing off together. Momentum is kept, but four fifths of the energy is lost.</source>
        <translation>各球粘在一起摆出。动量守恒，但损失了五分之四的能量。</translation>
    </message>
    <message>
        <source>The first ball has twice the mass, so it cannot hand on all its motion in one hit.</source>
        <translation>第一个球的质量是其他球的两倍，所以一次碰撞不能把它的运动全部传出去。</translation>
    </message>
    <message>
        <source>The two blows pass through each other, and swap sides.</source>
        <translation>两边的冲击互相穿过，各自传到另一边。</translation>
    </message>
    <message>
        <source>They have endless solutions. With three balls, −⅓, ⅔ and ⅔ of *V* fits as well as 0, 0 and *V*. What picks one is the way in which the blow travels. If each collision is over before the next begins, as with hard balls or with gaps, you get the textbook result.</source>
        <translation>这两个方程有无穷多组解。以三个球为例，速度为 *V* 的 −⅓、⅔ 和 ⅔，与速度为 0、0 和 *V* 同样满足方程。究竟是哪一组，取决于冲击如何传递。如果每次碰撞都在下一次开始之前结束，比如球是硬球或球间有间隙，就会得到教科书上的结果。</translation>
    </message>
    <message>
        <source>Three balls</source>
        <translation>三个球</translation>
    </message>
    <message>
        <source>Three swing in, and only two are waiting. Watch the middle ball.</source>
        <translation>三个球摆入，等着的却只有两个。注意看中间的球。</translation>
    </message>
    <message>
        <source>Two balls</source>
        <translation>两个球</translation>
    </message>
    <message>
        <source>Where the balls swing as one pendulum would, the **period** is compared with the exact value. For equal, hard, touching balls that lose nothing, **as many must swing out** as swung in, at every collision.</source>
        <translation>当各球像一个单摆那样摆动时，把**周期**与精确值比较。对于完全相同、紧挨着且没有能量损失的硬球，每次碰撞都必须**摆入几个就摆出几个**。</translation>
    </message>
    <message>
        <source>With 4 mm between them, the collisions come one after another. Slow it down to count them.</source>
        <translation>球间留有 4 mm 的间隙，碰撞便一次接一次地发生。放慢速度数一数。</translation>
    </message>
    <message>
        <source>**Energy** plus what collisions and friction took, less the work of your own changes, must stay constant. Each collision must keep the **momentum**. The height of the picked ball’s **first bounce** is found from the time between two bounces, and compared with *e*²*h*.</source>
        <translation>**能量**加上因碰撞和摩擦损失的部分，再减去你的更改所做的功，必须保持不变。每次碰撞中**动量**必须守恒。选中的球**首次反弹**的高度由两次反弹的时间间隔求出，再与 *e*²*h* 比较。</translation>
    </message>
    <message>
        <source>A ball meets one of three times its mass. The total momentum does not change until one hits a wall.</source>
        <translation>一个球撞上质量是它三倍的球。在有球撞墙之前，总动量保持不变。</translation>
    </message>
    <message>
        <source>A billiard break</source>
        <translation>台球开球</translation>
    </message>
    <message>
        <source>A collision pushes along the line between the centres, equally on both balls, so it keeps the momentum. The restitution *e* is the speed at which they part, divided by the speed at which they met. A ball that is dropped from a height *h* therefore rises to</source>
        <translation>碰撞时，两球沿球心连线受到大小相等的力，所以动量守恒。恢复系数 *e* 是两球的分离速度与接近速度之比。因此，从高度 *h* 落下的球弹起的高度为</translation>
    </message>
    <message>
        <source>A crowd in a gust</source>
        <translation>阵风中的一群球</translation>
    </message>
    <message>
        <source>A dive into water</source>
        <translation>落入水中</translation>
    </message>
    <message>
        <source>A football against the wind</source>
        <translation>逆风的足球</translation>
    </message>
    <message>
        <source>A gas</source>
        <translation>气体</translation>
    </message>
    <message>
        <source>A glancing collision</source>
        <translation>斜碰</translation>
    </message>
    <message>
        <source>A head-on collision</source>
        <translation>正碰</translation>
    </message>
    <message>
        <source>A lossy ball</source>
        <translation>有能量损失的球</translation>
    </message>
    <message>
        <source>A pile</source>
        <translation>一堆球</translation>
    </message>
    <message>
        <source>A projectile</source>
        <translation>抛体运动</translation>
    </message>
    <message>
        <source>A wall or another ball pushes just hard enough to keep a ball out. That is the contact force. A bounce takes no time, so it has no arrow.</source>
        <translation>墙壁或另一个球的推力恰好能阻止球陷进去，这就是接触力。反弹是瞬间完成的，所以不画箭头。</translation>
    </message>
    <message>
        <source>An atmosphere</source>
        <translation>大气层</translation>
    </message>
    <message>
        <source>At one speed the drag is the same on both, but it matters ten times as much to the light ball.</source>
        <translation>速度相同时，两球所受阻力相同，但它对轻球的影响是对重球的十倍。</translation>
    </message>
    <message>
        <source>At the surface, *ρ* is a blend of air and water, by the share of the ball that is under. A ball floats where its buoyancy equals its weight. It falls at a steady speed once the drag makes up the difference:</source>
        <translation>在水面处，*ρ* 按球浸入水中的比例，由空气和水的密度加权得到。浮力等于重力时，球就漂浮。当阻力恰好补足两者之差时，球匀速下落：</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation>沙滩球</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>砖块</translation>
    </message>
    <message>
        <source>Brownian motion</source>
        <translation>布朗运动</translation>
    </message>
    <message>
        <source>Collisions keep the speeds spread as Maxwell and Boltzmann found. Drag the corner to squeeze it.</source>
        <translation>碰撞使速率保持麦克斯韦–玻尔兹曼分布。拖动箱角可以压缩气体。</translation>
    </message>
    <message>
        <source>Collisions that count out π</source>
        <translation>用碰撞数出 π</translation>
    </message>
    <message>
        <source>Constant velocity</source>
        <translation>匀速直线运动</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>母球</translation>
    </message>
    <message>
        <source>Drag grows with the speed until it equals the weight. Then the ball falls on, with no net force.</source>
        <translation>阻力随速度增大，直到等于重力。此后合力为零，球继续下落。</translation>
    </message>
    <message>
        <source>Each bounce keeps 80% of the speed, and so 64% of the height. Infinitely many bounces take under 6 s.</source>
        <translation>每次反弹保留 80% 的速度，因而保留 64% 的高度。无穷多次反弹总共用时不到 6 s。</translation>
    </message>
    <message>
        <source>Each force on a ball is an arrow. Put them tip to tail and you have the net force, which alone decides the acceleration:</source>
        <translation>球受到的每个力都用一个箭头表示。把它们首尾相接就得到合力，加速度只由合力决定：</translation>
    </message>
    <message>
        <source>Equal sizes get equal buoyancy under water. Only the weights differ.</source>
        <translation>体积相同的球浸没在水中时浮力相同，不同的只是重力。</translation>
    </message>
    <message>
        <source>Float and sink</source>
        <translation>浮与沉</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>足球</translation>
    </message>
    <message>
        <source>For a gas of equal balls without gravity, the **pressure** from the hits on the walls is compared with the formula. It allows for chance, which shrinks as hits add up, and for the walls, since the formula is for a gas without any.</source>
        <translation>对于不受重力、由相同的球组成的气体，把撞击墙壁产生的**压强**与公式比较。比较时考虑了随机涨落，它随撞击次数增多而减小；也考虑了墙壁的影响，因为公式针对的是没有边界的气体。</translation>
    </message>
    <message>
        <source>Friction is at most *μ* times the push. A ball that slides on the floor at a speed *v* stops after</source>
        <translation>摩擦力最大为压力的 *μ* 倍。以速度 *v* 在地面上滑动的球，停下前滑过的距离为</translation>
    </message>
    <message>
        <source>Friction slows it evenly. Twice the speed would take four times the distance.</source>
        <translation>摩擦力使它匀减速。速度变为两倍，滑行距离就变为四倍。</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>微粒</translation>
    </message>
    <message>
        <source>Heavy and light in a vacuum</source>
        <translation>真空中的重球和轻球</translation>
    </message>
    <message>
        <source>Heavy and light in air</source>
        <translation>空气中的重球和轻球</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>重球</translation>
    </message>
    <message>
        <source>If gravity were the same force on every ball, the light one would fall faster. It does not.</source>
        <translation>如果每个球受到的重力都一样大，轻球就会落得更快。事实并非如此。</translation>
    </message>
    <message>
        <source>In a fluid of density *ρ*, a ball of radius *r* and volume *V* feels a weight, a drag against its velocity, and a buoyancy:</source>
        <translation>在密度为 *ρ* 的流体中，半径为 *r*、体积为 *V* 的球受到重力、与速度方向相反的阻力以及浮力：</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>轻球</translation>
    </message>
    <message>
        <source>Lossy balls settle into a heap, and come to true rest. Drag one through it.</source>
        <translation>有能量损失的球会落成一堆，最终完全静止。拖动一个球从中穿过试试。</translation>
    </message>
    <message>
        <source>Many balls that lose nothing are a gas. Whatever their speeds at first, collisions spread them as Maxwell and Boltzmann found. In a plane, *kT* is the mean kinetic energy of a ball:</source>
        <translation>许多没有能量损失的球就构成气体。无论起初速率如何，碰撞都会使速率趋于麦克斯韦–玻尔兹曼分布。在平面内，*kT* 就是一个球的平均动能：</translation>
    </message>
    <message>
        <source>Once the picked ball has all but stopped accelerating, its speed is compared with the **terminal speed**. Once it has nearly stopped bobbing, its **floating depth** is compared with Archimedes’ principle.</source>
        <translation>当选中的球几乎不再加速时，把它的速率与**收尾速度**比较。当它几乎不再上下浮动时，把它的**浸入深度**与阿基米德原理的结果比较。</translation>
    </message>
    <message>
        <source>One ball under gravity</source>
        <translation>重力作用下的一个球</translation>
    </message>
    <message>
        <source>Pick the wind tool above the scene, and hold the pointer down below the balls.</source>
        <translation>选择场景上方的吹风工具，在球的下方按住鼠标。</translation>
    </message>
    <message>
        <source>Seen from above. The blow spreads through the rack, one collision at a time.</source>
        <translation>俯视图。冲击通过一次次碰撞在球堆中传开。</translation>
    </message>
    <message>
        <source>Sliding to a stop</source>
        <translation>滑行至停止</translation>
    </message>
    <message>
        <source>Ten times the weight, but ten times the mass to move: they fall alike.</source>
        <translation>重力是十倍，但要带动的质量也是十倍：两球下落得一样快。</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>收尾速度</translation>
    </message>
    <message>
        <source>The **energy**, with buoyancy and attraction counted as potential energy, must change by just the wind’s work less what drag and collisions took. In a vacuum, every dropped ball must **fall** in the time √(2*h*/*g*).</source>
        <translation>把浮力和相互吸引的作用计入势能后，**能量**的变化必须恰好等于风力做的功减去阻力和碰撞造成的损失。在真空中，每个由静止释放的球的**下落**时间都必须是 √(2*h*/*g*)。</translation>
    </message>
    <message>
        <source>The balls are hard, stay in one plane and do not spin, so they slide and never roll. There is no air. The restitution is the same at every speed. Balls in a large pile are moved in short steps and not exactly, and may overlap by a hundredth of a radius.</source>
        <translation>球是硬的，始终在同一平面内且不旋转，所以只滑动，不滚动。没有空气。恢复系数与速度无关。大堆中的球按很短的步长近似计算，可能重叠半径的百分之一。</translation>
    </message>
    <message>
        <source>The pressure is a force per length of wall. It is *Z* times that of an ideal gas, because the balls cover a share *η* of the area *A*:</source>
        <translation>这里的压强是单位长度墙壁所受的力。它是理想气体压强的 *Z* 倍，因为球在面积 *A* 中占去了比例为 *η* 的一部分：</translation>
    </message>
    <message>
        <source>The program does not move the balls in small steps and then look for overlaps. It solves these equations for the time at which a ball next reaches a wall or another ball, and jumps there.</source>
        <translation>程序并不是让球一小步一小步地移动再检查是否重叠，而是由这些方程解出球下一次碰到墙壁或其他球的时刻，然后直接跳到那一刻。</translation>
    </message>
    <message>
        <source>The same-force mistake</source>
        <translation>“受力相同”的误区</translation>
    </message>
    <message>
        <source>The two pulls are equal and opposite, though one ball has five times the mass.</source>
        <translation>虽然一个球的质量是另一个的五倍，两个引力仍然大小相等、方向相反。</translation>
    </message>
    <message>
        <source>The velocity (dark arrow) keeps changing. The acceleration (red) never does. Grab the ball and throw it.</source>
        <translation>速度（深色箭头）不断变化，加速度（红色）始终不变。抓起球，把它抛出去。</translation>
    </message>
    <message>
        <source>The wind is a plain force: drag is still measured against still air. The drag coefficient does not change with speed. The water does not splash, make waves, rise or move along with a ball, so a floating ball bobs for longer than a real one. The balls do not spin, and there is no friction. Balls in a large pile are moved in short steps and not exactly.</source>
        <translation>风只是一个单纯的力：阻力仍按静止的空气计算。阻力系数不随速度变化。水不会飞溅、起波浪、上涨或随球运动，所以漂浮的球上下浮动的时间比实际的长。球不旋转，也没有摩擦。大堆中的球按很短的步长近似计算。</translation>
    </message>
    <message>
        <source>The wind is the same force on both, so the light ball accelerates three times as fast.</source>
        <translation>两球受到的风力相同，所以轻球的加速度是重球的三倍。</translation>
    </message>
    <message>
        <source>Two balls a distance *d* apart attract each other with equal and opposite forces:</source>
        <translation>相距为 *d* 的两个球以大小相等、方向相反的力相互吸引：</translation>
    </message>
    <message>
        <source>Two balls attracting</source>
        <translation>两球相互吸引</translation>
    </message>
    <message>
        <source>Under gravity a gas thins out with height, yet is equally warm all the way up.</source>
        <translation>在重力作用下，气体越往高处越稀薄，但上下温度处处相同。</translation>
    </message>
    <message>
        <source>Velocity says how fast the position changes, and acceleration how fast the velocity changes. Between collisions only gravity acts, so every ball has the same acceleration *g*, downwards, even at the top of its flight. Sideways it moves at a steady speed.</source>
        <translation>速度表示位置变化的快慢，加速度表示速度变化的快慢。两次碰撞之间球只受重力，所以每个球都有相同的、竖直向下的加速度 *g*，在最高点也不例外。在水平方向上，球做匀速运动。</translation>
    </message>
    <message>
        <source>Watch the arrows as it enters: drag and buoyancy grow, and the net force turns round.</source>
        <translation>注意看球入水时的箭头：阻力和浮力增大，合力反向。</translation>
    </message>
    <message>
        <source>Weight is proportional to mass, so the mass cancels and all balls fall alike. The wind here is the same force on every ball, so it moves light ones more. Treating gravity like that wind is a classic mistake, and a switch lets you see how wrong the result looks.</source>
        <translation>重力与质量成正比，所以质量可以约去，所有的球下落得一样快。这里的风对每个球的力都相同，所以轻球更容易被吹动。把重力当成这样的风是一个典型错误，打开相应的开关，就能看到结果错得多么明显。</translation>
    </message>
    <message>
        <source>Wind on light and heavy</source>
        <translation>风吹轻球和重球</translation>
    </message>
    <message>
        <source>With no force there is no acceleration. Only a wall changes the velocity, and only one component of it.</source>
        <translation>不受力就没有加速度。只有墙壁会改变速度，而且只改变其中一个分量。</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木头</translation>
    </message>
    <message>
        <source>2v is the speed at which they close in, and so the speed at which they part. But the big ball is itself still rising at v.</source>
        <translation>2v 是两球的接近速度，因而也是分离速度。但大球自己还在以速度 v 上升。</translation>
    </message>
    <message>
        <source>A ball is thrown straight up. At the very top it stands still for an instant. What is its acceleration then?</source>
        <translation>把一个球竖直向上抛出。在最高点，它有一瞬间是静止的。此时它的加速度是怎样的？</translation>
    </message>
    <message>
        <source>A ball of {bodies.0.mass} is held {height} above the floor, where gravity is {gravity}. How much potential energy does it have, counted from the floor?</source>
        <translation>质量为 {bodies.0.mass} 的球静止在离地面 {height} 高处，重力加速度为 {gravity}。以地面为参考平面，它的重力势能是多少？</translation>
    </message>
    <message>
        <source>A light ball falls through air. The faster it goes, the larger the drag. What does its speed do?</source>
        <translation>一个轻球在空气中下落。速度越大，阻力越大。它的速度如何变化？</translation>
    </message>
    <message>
        <source>A lump of clay falls, and does not bounce at all. What becomes of its energy?</source>
        <translation>一团橡皮泥落到地上，完全没有弹起。它的能量到哪里去了？</translation>
    </message>
    <message>
        <source>A pendulum is {length} long, and gravity is {gravity}. Its period is the time for one swing there and back. Work it out from T = 2π·√(L/g), or press Play and read it off the chart.</source>
        <translation>单摆的摆长为 {length}，重力加速度为 {gravity}。周期是来回摆动一次所用的时间。用 T = 2π·√(L/g) 算出周期，或者按“播放”，从图表中读出。</translation>
    </message>
    <message>
        <source>A program knows only numbers: the centre x of a ball, and its radius, {bodies.0.radius}. The right wall is at x = {width}, and this ball will stick to it. What is x when the ball touches the wall?</source>
        <translation>程序只认识数字：球心的坐标 x，以及球的半径 {bodies.0.radius}。右墙位于 x = {width} 处，这个球会粘在墙上。球碰到墙时，x 是多少？</translation>
    </message>
    <message>
        <source>A real ball does, because it loses energy. This ideal one loses none.</source>
        <translation>真实的球是这样，因为它会损失能量。这个理想球没有能量损失。</translation>
    </message>
    <message>
        <source>A simple program moves the ball once in each frame, and then tests for a hit. At 60 frames a second, this ball moves half a metre in each. What will such a program usually find?</source>
        <translation>一个简单的程序每帧把球移动一次，然后判断是否撞墙。每秒 60 帧时，这个球每帧移动半米。这样的程序通常会发现什么？</translation>
    </message>
    <message>
        <source>A spiral into the Sun</source>
        <translation>沿螺旋线落入太阳</translation>
    </message>
    <message>
        <source>A steady velocity means no acceleration, and so no net force. This is Newton’s first law.</source>
        <translation>速度不变就是没有加速度，所以合力为零。这就是牛顿第一定律。</translation>
    </message>
    <message>
        <source>A straight step follows the tangent, and every point of a tangent but one lies outside the circle.</source>
        <translation>沿直线走一步就是沿切线走，而切线上除切点外，所有的点都在圆外。</translation>
    </message>
    <message>
        <source>Acceleration says how much the velocity changes in each second. This ball is let go from rest, and accelerates downwards at {gravity}. How fast is it after {until}?</source>
        <translation>加速度表示速度每秒变化多少。这个球由静止释放，以 {gravity} 的加速度下落。经过 {until}，它的速度是多大？</translation>
    </message>
    <message>
        <source>All five</source>
        <translation>五个全部</translation>
    </message>
    <message>
        <source>An ellipse with the Sun at its centre</source>
        <translation>以太阳为中心的椭圆</translation>
    </message>
    <message>
        <source>An ellipse with the Sun off centre, at a focus</source>
        <translation>椭圆，太阳不在中心，而在一个焦点上</translation>
    </message>
    <message>
        <source>As high as on Earth</source>
        <translation>和在地球上一样高</translation>
    </message>
    <message>
        <source>As the drag grows, the net force shrinks, and so does the acceleration. The speed creeps up to a limit: the terminal speed.</source>
        <translation>随着阻力增大，合力减小，加速度也减小。速度逐渐趋近一个极限，这就是收尾速度。</translation>
    </message>
    <message>
        <source>At 80° the period is 14% longer. The formula is an approximation for small swings; up to 20° it is right to within 1%.</source>
        <translation>摆角为 80° 时，周期要长 14%。这个公式是小角度下的近似；摆角不超过 20° 时，误差在 1% 以内。</translation>
    </message>
    <message>
        <source>At about 2v</source>
        <translation>约为 2v</translation>
    </message>
    <message>
        <source>At about 3v</source>
        <translation>约为 3v</translation>
    </message>
    <message>
        <source>At about v</source>
        <translation>约为 v</translation>
    </message>
    <message>
        <source>At about {answer}. Set 0.057·v² equal to m·g, and solve for v.</source>
        <translation>约为 {answer}。令 0.057·v² 等于 m·g，解出 v 即可。</translation>
    </message>
    <message>
        <source>At the same speed the drag on both is the same. Which of them does it slow down more?</source>
        <translation>速度相同时，两球所受阻力相同。这个阻力对哪个球的影响更大？</translation>
    </message>
    <message>
        <source>Back to the short pendulum, but lifted by {lift_angle}. How does its period compare with that of the small swing?</source>
        <translation>换回短摆，但把它拉起 {lift_angle}。与小角度摆动相比，它的周期如何？</translation>
    </message>
    <message>
        <source>Back to true gravity, {gravity}. The heavy ball now has {bodies.1.mass}. Work out its weight, and divide that by its mass. What is its acceleration?</source>
        <translation>恢复真实的重力，重力加速度为 {gravity}。现在重球的质量为 {bodies.1.mass}。算出它所受的重力，再除以它的质量。它的加速度是多少？</translation>
    </message>
    <message>
        <source>Be the program. The box is {width} wide. The ball has a radius of {bodies.0.radius} and starts at x = {bodies.0.x}, with {bodies.0.vx} to the right. It bounces without loss. What is its x after {until}?</source>
        <translation>现在由你来当程序。箱子宽 {width}。球的半径为 {bodies.0.radius}，从 x = {bodies.0.x} 处以 {bodies.0.vx} 的速度向右运动，反弹时没有能量损失。经过 {until}，它的 x 是多少？</translation>
    </message>
    <message>
        <source>Clay does that, and loses half the energy. Steel keeps its energy.</source>
        <translation>橡皮泥才会这样，而且会损失一半能量。钢球不损失能量。</translation>
    </message>
    <message>
        <source>Downwards, as large as ever</source>
        <translation>方向向下，大小不变</translation>
    </message>
    <message>
        <source>Each step ends a little outside the circle, and a little too fast. The errors all have the same sign, so they add up: the planet gains energy that nothing gave it.</source>
        <translation>每一步结束时，行星都略微偏到圆外，速度也略微偏大。这些误差的符号都相同，所以不断累积：行星凭空获得了能量。</translation>
    </message>
    <message>
        <source>Each step still errs outwards. The errors are smaller, but they still add up.</source>
        <translation>每一步仍然向外偏。误差变小了，但仍会累积。</translation>
    </message>
    <message>
        <source>Energy is never destroyed. The chart shows only its mechanical forms, and there are others.</source>
        <translation>能量永远不会消失。图表只显示了机械能，而能量还有其他形式。</translation>
    </message>
    <message>
        <source>Equal elastic balls swap velocities. The whole cradle is this one swap, repeated from ball to ball: each blow that goes in comes out at the far end.</source>
        <translation>相同的弹性球碰撞时交换速度。整个牛顿摆就是这种交换在球与球之间不断重复：每传入一次冲击，就从另一端传出一次。</translation>
    </message>
    <message>
        <source>Euler’s method is of first order: its error over a given time shrinks only in step with the time step. Sooner or later, the planet still drifts away.</source>
        <translation>欧拉法是一阶方法：一定时间内的误差只随时间步长成正比地减小。行星迟早还是会越飘越远。</translation>
    </message>
    <message>
        <source>Exactly as high as it started</source>
        <translation>恰好与释放点一样高</translation>
    </message>
    <message>
        <source>Four times as high</source>
        <translation>是它的四倍</translation>
    </message>
    <message>
        <source>From the floor</source>
        <translation>来自地面</translation>
    </message>
    <message>
        <source>From the lower ball</source>
        <translation>来自下面的球</translation>
    </message>
    <message>
        <source>Furthest from the Sun</source>
        <translation>离太阳最远处</translation>
    </message>
    <message>
        <source>Gravity never pauses. The chart of velocity passes through zero with the same slope as before, and the arrow with the hollow head, the acceleration, does not change.</source>
        <translation>重力一刻也不会消失。速度图线经过零时斜率不变，表示加速度的空心箭头也没有变化。</translation>
    </message>
    <message>
        <source>Here the lower ball has three times the mass of the upper one, which will again rise far above its start. Where does the extra energy come from?</source>
        <translation>这里下面的球的质量是上面的球的三倍，上面的球仍会弹得远高于释放点。多出的能量从何而来？</translation>
    </message>
    <message>
        <source>Higher than it started</source>
        <translation>比释放点高</translation>
    </message>
    <message>
        <source>How a program finds a hit on a wall</source>
        <translation>程序如何判断球撞墙</translation>
    </message>
    <message>
        <source>How high does the top ball go?</source>
        <translation>顶球能弹多高？</translation>
    </message>
    <message>
        <source>In a collision without losses, both the momentum and the kinetic energy are kept. Two balls at the same speed carry off exactly what came in of each.</source>
        <translation>在没有能量损失的碰撞中，动量和动能都守恒。两个球以原来的速度弹出，带走的动量和动能恰好与传入的相等。</translation>
    </message>
    <message>
        <source>Is that because gravity pulls on both with the same force? Here the program really does give both the weight of the heavy ball. What will happen?</source>
        <translation>这是因为两球受到的重力一样大吗？现在程序真的让两球都受到与重球一样大的重力。结果会怎样？</translation>
    </message>
    <message>
        <source>It bounces back</source>
        <translation>反弹回去</translation>
    </message>
    <message>
        <source>It disappears</source>
        <translation>不再增加</translation>
    </message>
    <message>
        <source>It does fall inwards. But it speeds up as it falls, swings round the Sun and climbs out again. Nothing takes its energy away.</source>
        <translation>它确实会向内落。但它越落越快，绕过太阳后又向外飞去。它的能量并没有被带走。</translation>
    </message>
    <message>
        <source>It does leave the floor more slowly. But the weaker gravity also takes longer to stop it.</source>
        <translation>它离开地面时确实更慢。但重力较小，使它停下来所需的时间也更长。</translation>
    </message>
    <message>
        <source>It gets longer</source>
        <translation>变长</translation>
    </message>
    <message>
        <source>It gets shorter</source>
        <translation>变短</translation>
    </message>
    <message>
        <source>It goes on at half its speed</source>
        <translation>以一半的速度继续前进</translation>
    </message>
    <message>
        <source>It grows at first, and then drops again</source>
        <translation>先增大，后减小</translation>
    </message>
    <message>
        <source>It grows at first, and then levels off</source>
        <translation>先增大，后趋于不变</translation>
    </message>
    <message>
        <source>It grows steadily all the way down</source>
        <translation>一直均匀增大</translation>
    </message>
    <message>
        <source>It is a little longer</source>
        <translation>稍长一些</translation>
    </message>
    <message>
        <source>It is about a hundred times slower</source>
        <translation>增加的速率约为原来的百分之一</translation>
    </message>
    <message>
        <source>It is about ten times slower</source>
        <translation>增加的速率约为原来的十分之一</translation>
    </message>
    <message>
        <source>It is at {answer}. First find the time of the hit, then reverse vx, and move the ball on for the time that is left.</source>
        <translation>它在 {answer} 处。先求出撞墙的时刻，再把 vx 反向，让球在剩余的时间里继续运动。</translation>
    </message>
    <message>
        <source>It is at {answer}. Leapfrog works the same forwards and backwards in time, so its errors swing to and fro and do not add up.</source>
        <translation>距离为 {answer}。蛙跳法在时间上正着算和倒着算是一样的，所以误差来回波动，不会累积。</translation>
    </message>
    <message>
        <source>It is at {answer}: the start, plus the velocity times the time. The chart of position is a straight line, and the velocity is its slope.</source>
        <translation>它在 {answer} 处：初位置加上速度与时间的乘积。位置图线是一条直线，它的斜率就是速度。</translation>
    </message>
    <message>
        <source>It is changing from upwards to downwards</source>
        <translation>正由向上变为向下</translation>
    </message>
    <message>
        <source>It is destroyed</source>
        <translation>消失了</translation>
    </message>
    <message>
        <source>It is easier to set in motion. But it is also pulled less hard.</source>
        <translation>它确实更容易加速，但它受到的重力也更小。</translation>
    </message>
    <message>
        <source>It is eight times as long</source>
        <translation>是原来的八倍</translation>
    </message>
    <message>
        <source>It is equally fast everywhere</source>
        <translation>处处一样快</translation>
    </message>
    <message>
        <source>It is exactly the same</source>
        <translation>完全相同</translation>
    </message>
    <message>
        <source>It is faster, but only sideways. Downwards, both start from rest.</source>
        <translation>它确实更快，但只是在水平方向上。在竖直方向上，两球都从静止开始运动。</translation>
    </message>
    <message>
        <source>It is pulled harder, as its arrow shows. But it also has more mass to set in motion.</source>
        <translation>从箭头可以看出，它受到的重力更大。但要带动的质量也更大。</translation>
    </message>
    <message>
        <source>It is shorter</source>
        <translation>更短</translation>
    </message>
    <message>
        <source>It is stored in the clay as potential energy</source>
        <translation>以势能的形式储存在橡皮泥中</translation>
    </message>
    <message>
        <source>It is the velocity that changes from upwards to downwards. The ball was slowing all the way up, so the acceleration already pointed down.</source>
        <translation>由向上变为向下的是速度。球在上升过程中一直减速，所以加速度早就是向下的。</translation>
    </message>
    <message>
        <source>It is {answer}, one radius short of the wall. So the test for a hit is x + radius ≥ width, and not x ≥ width.</source>
        <translation>是 {answer}，离墙还差一个半径。所以撞墙的判断条件是 x + 半径 ≥ 宽度，而不是 x ≥ 宽度。</translation>
    </message>
    <message>
        <source>It is {answer}. The period grows with the square root of the length: four times the length gives only twice the period.</source>
        <translation>是 {answer}。周期与摆长的平方根成正比：摆长变为四倍，周期只变为两倍。</translation>
    </message>
    <message>
        <source>It is {answer}. The weight is m·g, so a = m·g/m = g. The mass cancels, and the light ball has just the same acceleration.</source>
        <translation>是 {answer}。重力为 m·g，所以 a = m·g/m = g。质量被约去，轻球的加速度也完全一样。</translation>
    </message>
    <message>
        <source>It rises to {answer}. The height goes with the energy, and the energy goes with the square of the speed. So the drop height is multiplied by the restitution twice.</source>
        <translation>它能弹到 {answer}。高度与能量成正比，而能量与速度的平方成正比。所以要用下落高度乘以恢复系数的平方。</translation>
    </message>
    <message>
        <source>It rises {answer} times the drop height. Kinetic energy grows with the square of the speed, so three times the speed gives nine times the height. It is a little less, as the big ball does slow down a little.</source>
        <translation>它弹到下落高度的 {answer} 倍。动能与速度的平方成正比，所以速度变为三倍，高度就变为九倍。实际略小一些，因为大球还是会稍微减速。</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>不变</translation>
    </message>
    <message>
        <source>It stops</source>
        <translation>停下来</translation>
    </message>
    <message>
        <source>It takes {answer}. In years and AU, Kepler’s third law is T² = a³. The outer planet has further to go, and it is also slower.</source>
        <translation>需要 {answer}。以年和 AU 为单位，开普勒第三定律就是 T² = a³。外侧的行星路程更长，速度也更小。</translation>
    </message>
    <message>
        <source>It warms the clay and the floor</source>
        <translation>使橡皮泥和地面变热</translation>
    </message>
    <message>
        <source>It would be, if it left the floor as fast as on Earth. But it also lands more slowly.</source>
        <translation>如果它离开地面时和在地球上一样快，确实会这样。但它落地时也更慢。</translation>
    </message>
    <message>
        <source>It would bounce back off a heavier ball. This one has the same mass.</source>
        <translation>撞上更重的球它才会弹回。这两个球的质量相同。</translation>
    </message>
    <message>
        <source>It would without air. Here the drag cancels more and more of the weight.</source>
        <translation>没有空气时才会这样。这里阻力抵消掉的重力越来越多。</translation>
    </message>
    <message>
        <source>Its path is shorter. But the sideways motion takes nothing away from the fall.</source>
        <translation>它的路程确实更短。但水平方向的运动丝毫不影响下落。</translation>
    </message>
    <message>
        <source>Its speed is {answer}: the acceleration times the time. Now the chart of velocity is the straight line, and the images of the ball lie ever further apart.</source>
        <translation>它的速度是 {answer}：加速度与时间的乘积。现在速度图线是一条直线，球的频闪影像间距越来越大。</translation>
    </message>
    <message>
        <source>Its velocity is zero. But if its acceleration were zero too, the velocity would stay zero and the ball would hang there.</source>
        <translation>它的速度为零。但如果加速度也为零，速度就会一直为零，球就悬在空中了。</translation>
    </message>
    <message>
        <source>Kepler’s three laws</source>
        <translation>开普勒三定律</translation>
    </message>
    <message>
        <source>Look at the total in the energy chart. It never changes.</source>
        <translation>看看能量图表中的总和，它始终不变。</translation>
    </message>
    <message>
        <source>Lower than it started</source>
        <translation>比释放点低</translation>
    </message>
    <message>
        <source>Lower than on Earth</source>
        <translation>比在地球上低</translation>
    </message>
    <message>
        <source>Lying on the floor, the clay has no potential energy left, and it never springs back.</source>
        <translation>橡皮泥落在地面上，已经没有势能了，而且它不会恢复原状。</translation>
    </message>
    <message>
        <source>Make the step ten times shorter, which costs ten times the computing. What happens to the gain in energy?</source>
        <translation>把步长缩短为原来的十分之一，计算量就变为十倍。能量的增加会怎样变化？</translation>
    </message>
    <message>
        <source>Motion needs no net force; only a change of motion does. With a net force downwards, the ball would still be speeding up.</source>
        <translation>维持运动不需要合力，改变运动状态才需要。如果合力向下，球就还会加速。</translation>
    </message>
    <message>
        <source>Much longer</source>
        <translation>长得多</translation>
    </message>
    <message>
        <source>Much shorter</source>
        <translation>短得多</translation>
    </message>
    <message>
        <source>Nearest to the Sun</source>
        <translation>离太阳最近处</translation>
    </message>
    <message>
        <source>No. Even with no losses and the lightest of balls, 3v is the limit, which gives nine times the height. To go higher you need a third ball.</source>
        <translation>不能。即使没有能量损失，顶球再轻，速度的极限也是 3v，对应九倍的高度。要弹得更高，就需要第三个球。</translation>
    </message>
    <message>
        <source>Nothing: it never notices the hit</source>
        <translation>什么也发现不了：它察觉不到撞墙</translation>
    </message>
    <message>
        <source>Now a ball a hundred times lighter rides on top. Both reach the floor at the speed v. The big one bounces first, and meets the small one on its way down. How fast does the small one leave?</source>
        <translation>现在上面放一个小球，质量只有大球的百分之一。两球都以速度 v 到达地面。大球先反弹，迎面撞上仍在下落的小球。小球弹出的速度是多大？</translation>
    </message>
    <message>
        <source>Now there is air. The two balls have the same size, and the heavy one has ten times the mass. Which lands first?</source>
        <translation>现在有空气了。两球大小相同，重球的质量是轻球的十倍。哪个先落地？</translation>
    </message>
    <message>
        <source>One ball flies out, twice as fast</source>
        <translation>一个球以两倍的速度弹出</translation>
    </message>
    <message>
        <source>One ball is dropped. At the same instant another is thrown sideways from the same height. Which lands first?</source>
        <translation>一个球由静止释放，同时另一个球从同一高度水平抛出。哪个先落地？</translation>
    </message>
    <message>
        <source>One perfectly elastic ball is dropped from {height}. How high does it bounce?</source>
        <translation>一个完全弹性的球从 {height} 高处落下。它能弹多高？</translation>
    </message>
    <message>
        <source>Only if the hit falls exactly on a frame. Nearly always, it falls between two.</source>
        <translation>只有撞墙的时刻恰好落在某一帧上才会这样。而它几乎总是落在两帧之间。</translation>
    </message>
    <message>
        <source>Potential energy is m·g·h, which is {answer}. It is the work that it took to lift the ball there.</source>
        <translation>重力势能为 m·g·h，即 {answer}。它等于把球举到那里所做的功。</translation>
    </message>
    <message>
        <source>Practically the same</source>
        <translation>几乎不变</translation>
    </message>
    <message>
        <source>Real balls lose some energy in each bounce. Try other mass ratios and restitutions. Can any two balls reach ten times the drop height?</source>
        <translation>真实的球每次反弹都会损失一些能量。试试其他质量比和恢复系数。只用两个球，能弹到下落高度的十倍吗？</translation>
    </message>
    <message>
        <source>Reverse both vx and vy</source>
        <translation>把 vx 和 vy 都反向</translation>
    </message>
    <message>
        <source>Reverse vx, and keep vy</source>
        <translation>把 vx 反向，vy 不变</translation>
    </message>
    <message>
        <source>Reverse vy, and keep vx</source>
        <translation>把 vy 反向，vx 不变</translation>
    </message>
    <message>
        <source>Six times as high as on Earth</source>
        <translation>是在地球上的六倍</translation>
    </message>
    <message>
        <source>Spiral inwards</source>
        <translation>向内盘旋</translation>
    </message>
    <message>
        <source>Spiral outwards</source>
        <translation>向外盘旋</translation>
    </message>
    <message>
        <source>Stay on the circle</source>
        <translation>保持在圆上</translation>
    </message>
    <message>
        <source>Suppose that the Earth had ten times its mass. How long would a year be?</source>
        <translation>假设地球的质量变为现在的十倍，一年会有多长？</translation>
    </message>
    <message>
        <source>Take a closer look, with gaps between the balls. One ball hits an equal ball at rest. What does the first ball do?</source>
        <translation>在球之间留出间隙，仔细观察。一个球撞上相同的静止球后，第一个球会怎样？</translation>
    </message>
    <message>
        <source>That could keep the momentum. But a third of the energy would be gone, and steel loses almost none.</source>
        <translation>这样动量可以守恒，但会损失三分之一的能量，而钢球几乎不损失能量。</translation>
    </message>
    <message>
        <source>That holds well for small angles, where the force grows in step with the angle. At large angles the force falls behind.</source>
        <translation>小角度时确实如此，那时回复力与摆角成正比。角度大时，回复力就跟不上摆角的增大了。</translation>
    </message>
    <message>
        <source>That is the rule for the floor and the ceiling. With vx unchanged, the ball would go on through this wall.</source>
        <translation>这是撞到地面和顶面时的规则。如果 vx 不变，球就会穿过这面墙。</translation>
    </message>
    <message>
        <source>That is true of a bounce off something that stands still. The big ball is coming up to meet it, like a racket.</source>
        <translation>从静止的物体上弹回时才是这样。大球正像球拍一样向上迎击它。</translation>
    </message>
    <message>
        <source>That is true only on a circle. On the way in, the Sun’s pull has a part along the path, and speeds the planet up.</source>
        <translation>只有圆轨道才是这样。行星靠近太阳时，太阳的引力有沿运动方向的分力，使行星加速。</translation>
    </message>
    <message>
        <source>That would keep the momentum. But it would need twice the energy that came in.</source>
        <translation>这样动量是守恒的，但所需的能量是传入能量的两倍。</translation>
    </message>
    <message>
        <source>That would need more energy than the ball had. The floor does not move, so it gives the ball none.</source>
        <translation>这需要比球原有的更多的能量。地面不动，所以不会给球能量。</translation>
    </message>
    <message>
        <source>The Earth circles the Sun at 1 AU, in one year. This planet circles it at four times that distance. How long does it take? Kepler found that T² grows as a³.</source>
        <translation>地球在距太阳 1 AU 处绕行，一年一圈。这颗行星的轨道半径是地球的四倍，它绕一圈要多久？开普勒发现，T² 与 a³ 成正比。</translation>
    </message>
    <message>
        <source>The Earth would be ten times as hard to turn, but the Sun would also pull ten times as hard.</source>
        <translation>地球的惯性会变为十倍，但太阳对它的引力也会变为十倍。</translation>
    </message>
    <message>
        <source>The Sun would pull ten times as hard, but on ten times the mass. The acceleration is the same.</source>
        <translation>太阳的引力会变为十倍，但受力的质量也是十倍，加速度不变。</translation>
    </message>
    <message>
        <source>The acceleration points down, so it changes only the downward part of the velocity. The two balls are at the same height at every instant.</source>
        <translation>加速度竖直向下，所以只改变速度的竖直分量。两球在每一时刻都处于同一高度。</translation>
    </message>
    <message>
        <source>The ball already inside the wall, or beyond it</source>
        <translation>球已经陷入墙内，或穿过了墙</translation>
    </message>
    <message>
        <source>The ball does move faster. But it also has much further to go.</source>
        <translation>球确实运动得更快，但路程也长得多。</translation>
    </message>
    <message>
        <source>The ball has {bodies.0.mass}, and gravity is {gravity}. The drag on it is about 0.057 N at 1 m/s, and grows with the square of the speed. At what speed does the drag equal the weight?</source>
        <translation>球的质量为 {bodies.0.mass}，重力加速度为 {gravity}。速度为 1 m/s 时，它受到的阻力约为 0.057 N，且阻力与速度的平方成正比。速度多大时，阻力等于重力？</translation>
    </message>
    <message>
        <source>The ball is now falling at a nearly steady speed. How does the drag compare with its weight?</source>
        <translation>现在球几乎匀速下落。阻力与重力相比如何？</translation>
    </message>
    <message>
        <source>The ball just touching the wall</source>
        <translation>球刚好碰到墙</translation>
    </message>
    <message>
        <source>The ball leaves the floor with {floor_restitution} times the speed with which it landed. How high will it rise, after a drop of {height}?</source>
        <translation>球离开地面的速度是落地速度的 {floor_restitution} 倍。从 {height} 高处落下后，它能弹多高？</translation>
    </message>
    <message>
        <source>The ball now has eight times the mass, on the same string. What happens to the period?</source>
        <translation>现在摆线不变，球的质量变为原来的八倍。周期如何变化？</translation>
    </message>
    <message>
        <source>The bounce keeps the same share of m·g·h, whatever g is. Everything takes longer, but the heights are the same.</source>
        <translation>无论 g 多大，反弹后保留的能量占 m·g·h 的比例都相同。整个过程变慢了，但高度不变。</translation>
    </message>
    <message>
        <source>The bouncing ball is taken to the Moon, where gravity is a sixth of ours, and dropped from the same height. How high is its first bounce?</source>
        <translation>把那个会反弹的球带到月球上，从同样的高度释放。月球上的重力加速度是地球上的六分之一。它第一次能弹多高？</translation>
    </message>
    <message>
        <source>The collision creates it</source>
        <translation>是碰撞产生的</translation>
    </message>
    <message>
        <source>The drag is clearly smaller, or the ball would not move down</source>
        <translation>阻力明显更小，否则球不会向下运动</translation>
    </message>
    <message>
        <source>The drag is larger</source>
        <translation>阻力更大</translation>
    </message>
    <message>
        <source>The drag must be four times as large. But it grows with the square of the speed.</source>
        <translation>阻力确实要变为四倍，但阻力与速度的平方成正比。</translation>
    </message>
    <message>
        <source>The dropped one</source>
        <translation>由静止释放的球</translation>
    </message>
    <message>
        <source>The error of each step is a hundred times smaller. But there are ten times as many steps.</source>
        <translation>每一步的误差确实变为百分之一，但步数变成了十倍。</translation>
    </message>
    <message>
        <source>The floor pushes hard, but it does not move, so it does no work.</source>
        <translation>地面的作用力很大，但地面没有移动，所以不做功。</translation>
    </message>
    <message>
        <source>The heavier ball is eight times as hard to speed up, but it is also pulled eight times as hard.</source>
        <translation>较重的球惯性是原来的八倍，但受到的重力也是八倍。</translation>
    </message>
    <message>
        <source>The heavier ball is pulled eight times as hard, but it is also eight times as hard to speed up.</source>
        <translation>较重的球受到的重力是原来的八倍，但惯性也是八倍。</translation>
    </message>
    <message>
        <source>The heavy one lands first</source>
        <translation>重球先落地</translation>
    </message>
    <message>
        <source>The heavy one</source>
        <translation>重球</translation>
    </message>
    <message>
        <source>The leapfrog method turns the velocity half before each step and half after it. It costs no more than Euler’s. With steps of a whole day again, how far from the Sun is the Earth after {until}? It starts at 1 AU.</source>
        <translation>蛙跳法在每一步之前和之后各完成一半的速度改变，计算量并不比欧拉法大。步长仍取一整天，经过 {until}，地球离太阳多远？开始时距离为 1 AU。</translation>
    </message>
    <message>
        <source>The light one lands first</source>
        <translation>轻球先落地</translation>
    </message>
    <message>
        <source>The light one</source>
        <translation>轻球</translation>
    </message>
    <message>
        <source>The mass cancels, just as it does in free fall. That is why it is not in the formula.</source>
        <translation>和自由落体一样，质量被约去了。所以公式中没有质量。</translation>
    </message>
    <message>
        <source>The ordered motion of the clay becomes disordered motion of its particles: thermal energy. A little leaves as sound.</source>
        <translation>橡皮泥的有序运动变成了分子的无规则运动，也就是转化为内能。还有一小部分以声音的形式传走。</translation>
    </message>
    <message>
        <source>The period is {answer}: the time from one peak of the chart to the next.</source>
        <translation>周期是 {answer}：即图线上相邻两个峰之间的时间。</translation>
    </message>
    <message>
        <source>The planet takes the same time for each of the shaded sectors. Where is it fastest?</source>
        <translation>行星扫过每个阴影扇形所用的时间都相同。它在哪里最快？</translation>
    </message>
    <message>
        <source>The planet’s mass cancels, as long as it is far below the Sun’s. That is why one law fits all the planets.</source>
        <translation>只要行星的质量远小于太阳，它的质量就可以约去。所以同一条定律适用于所有行星。</translation>
    </message>
    <message>
        <source>The pull is inwards, but this method applies it late. Each step first goes straight on, along the tangent.</source>
        <translation>引力确实向内，但这种方法计入引力晚了一步。每一步都是先沿切线直行。</translation>
    </message>
    <message>
        <source>The same force gives the same acceleration only to the same mass: a = F/m.</source>
        <translation>只有质量相同时，相同的力才产生相同的加速度：a = F/m。</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>一样大</translation>
    </message>
    <message>
        <source>The sectors are long there, but thin: the planet covers only a short arc in that time.</source>
        <translation>那里的扇形很长，但很窄：行星在这段时间内只走过一小段弧。</translation>
    </message>
    <message>
        <source>The small ball has left with nearly three times its landing speed. How many times the drop height will it rise?</source>
        <translation>小球弹出的速度接近落地速度的三倍。它能弹到下落高度的多少倍？</translation>
    </message>
    <message>
        <source>The string is now {length} long, in place of a quarter of a metre. What is the new period?</source>
        <translation>现在摆长由四分之一米改为 {length}。新的周期是多少？</translation>
    </message>
    <message>
        <source>The test x + radius ≥ width is still true once the ball is beyond the wall. It is only late.</source>
        <translation>球穿过墙之后，条件 x + 半径 ≥ 宽度仍然成立，只是发现得晚了。</translation>
    </message>
    <message>
        <source>The thrown one</source>
        <translation>水平抛出的球</translation>
    </message>
    <message>
        <source>The wall pushes along x only, so only vx changes: vx becomes −vx. The ball leaves at the angle at which it came.</source>
        <translation>墙的作用力只沿 x 方向，所以只有 vx 改变：vx 变为 −vx。球弹出的角度与入射的角度相等。</translation>
    </message>
    <message>
        <source>The way is eight times as long, but the ball is nearly eight times as fast too.</source>
        <translation>路程是原来的八倍，但球的速度也接近原来的八倍。</translation>
    </message>
    <message>
        <source>Then it would come close to the Sun twice in each orbit. Look at the chart: it does so only once.</source>
        <translation>那样它每绕一圈就会两次靠近太阳。看看图表：它只靠近一次。</translation>
    </message>
    <message>
        <source>Then the ball would go back the way it came. A smooth wall pushes only at right angles to itself.</source>
        <translation>那样球就会沿原路返回。光滑墙面的作用力只能垂直于墙面。</translation>
    </message>
    <message>
        <source>Then the net force would point up, and the ball would be slowing down.</source>
        <translation>那样合力就向上，球就会减速。</translation>
    </message>
    <message>
        <source>These five balls are of clay, and stick together. The first is lifted by {lift_angle}. To what angle will the five swing out?</source>
        <translation>这五个球是橡皮泥做的，碰撞后会粘在一起。把第一个球拉起 {lift_angle}，五个球能一起摆到多大的角度？</translation>
    </message>
    <message>
        <source>They are equal</source>
        <translation>两者相等</translation>
    </message>
    <message>
        <source>They close in at 2v, so they part at 2v. The big ball hardly slows down and still rises at v. Seen from the floor, the small one has 2v + v = 3v.</source>
        <translation>两球以 2v 接近，所以也以 2v 分离。大球几乎不减速，仍以速度 v 上升。以地面为参考系，小球的速度为 2v + v = 3v。</translation>
    </message>
    <message>
        <source>They land together again</source>
        <translation>仍然同时落地</translation>
    </message>
    <message>
        <source>They land together</source>
        <translation>同时落地</translation>
    </message>
    <message>
        <source>They reach {answer}. The momentum is kept but shared by five, so they start with a fifth of the speed and reach about a fifth of the angle. Four fifths of the energy have become heat.</source>
        <translation>它们能摆到 {answer}。动量守恒，但由五个球分担，所以初速度为原来的五分之一，摆角也约为五分之一。五分之四的能量转化成了内能。</translation>
    </message>
    <message>
        <source>They would have to move more slowly to keep the momentum, and would then have too little energy.</source>
        <translation>要使动量守恒，它们就得运动得更慢，那样能量就太少了。</translation>
    </message>
    <message>
        <source>They would in a vacuum. But the drag depends on size and speed, not on mass, so this time the mass does not cancel.</source>
        <translation>在真空中确实如此。但阻力取决于球的大小和速度，与质量无关，所以这次质量不能约去。</translation>
    </message>
    <message>
        <source>This ball has the same size, but four times the mass. What is its terminal speed, compared with the first ball’s?</source>
        <translation>这个球大小不变，但质量是第一个球的四倍。与第一个球相比，它的收尾速度如何？</translation>
    </message>
    <message>
        <source>This ball is elastic, and meets the right wall at a slant. What must the program do to its velocity?</source>
        <translation>这是一个弹性球，它斜着撞向右墙。程序应该怎样处理它的速度？</translation>
    </message>
    <message>
        <source>This is Kepler’s first law. The planet comes back to the same place with the same velocity, and the orbit repeats.</source>
        <translation>这就是开普勒第一定律。行星以同样的速度回到同一位置，沿轨道周而复始。</translation>
    </message>
    <message>
        <source>This is Kepler’s second law: the line from the Sun to the planet sweeps out equal areas in equal times. Where that line is short, the planet must move far.</source>
        <translation>这就是开普勒第二定律：太阳与行星的连线在相等的时间内扫过相等的面积。连线越短，行星走过的路程就必须越长。</translation>
    </message>
    <message>
        <source>This planet is too slow to stay on a circle around the Sun. What path does it take?</source>
        <translation>这颗行星的速度太小，无法绕太阳做圆周运动。它会沿什么轨迹运动？</translation>
    </message>
    <message>
        <source>Three balls move out, more slowly</source>
        <translation>三个球以较小的速度弹出</translation>
    </message>
    <message>
        <source>Three blows go in, so three come out. The middle ball swings in with one group and out with the other.</source>
        <translation>传入三次冲击，就传出三次。中间的球随一组球摆入，又随另一组球摆出。</translation>
    </message>
    <message>
        <source>Three of the five balls swing in, and only two are waiting. How many swing out?</source>
        <translation>五个球中有三个摆入，等着的只有两个。会有几个球摆出？</translation>
    </message>
    <message>
        <source>Three</source>
        <translation>三个</translation>
    </message>
    <message>
        <source>To slow the ball, the drag would have to exceed the weight. But the drag stops growing when the speed does.</source>
        <translation>要使球减速，阻力必须大于重力。但速度不再增大时，阻力也就不再增大了。</translation>
    </message>
    <message>
        <source>Try the methods with longer and shorter steps, and watch the total energy. Why is it a good test of a simulation?</source>
        <translation>用较长和较短的步长试试各种方法，并观察总能量。为什么总能量很适合用来检验模拟结果？</translation>
    </message>
    <message>
        <source>Twice as high</source>
        <translation>是它的两倍</translation>
    </message>
    <message>
        <source>Twice the speed gives four times the drag. A parachute works the other way round: more area gives the same drag at a lower speed.</source>
        <translation>速度变为两倍，阻力就变为四倍。降落伞的道理正好反过来：面积更大，在较小的速度下就能得到同样的阻力。</translation>
    </message>
    <message>
        <source>Two balls at the same speed would carry off only two thirds of the momentum.</source>
        <translation>两个球以原来的速度摆出，只能带走三分之二的动量。</translation>
    </message>
    <message>
        <source>Two balls fly out, at the same speed</source>
        <translation>两个球以原来的速度弹出</translation>
    </message>
    <message>
        <source>Two balls, of {bodies.0.mass} and {bodies.1.mass}, are let go together in a vacuum. Which lands first?</source>
        <translation>质量分别为 {bodies.0.mass} 和 {bodies.1.mass} 的两个球在真空中同时由静止释放。哪个先落地？</translation>
    </message>
    <message>
        <source>Two steel balls swing into three that hang still. What happens at the far end?</source>
        <translation>两个钢球摆向三个静止悬挂的钢球。另一端会发生什么？</translation>
    </message>
    <message>
        <source>Two</source>
        <translation>两个</translation>
    </message>
    <message>
        <source>Velocity and acceleration</source>
        <translation>速度和加速度</translation>
    </message>
    <message>
        <source>Velocity says how much the position changes in each second. This ball starts at x = {bodies.0.x}, with a velocity of {bodies.0.vx} to the right. No force acts. What is its x after {until}?</source>
        <translation>速度表示位置每秒变化多少。这个球从 x = {bodies.0.x} 处出发，以 {bodies.0.vx} 的速度向右运动，不受任何力。经过 {until}，它的 x 是多少？</translation>
    </message>
    <message>
        <source>We know that it must stay constant, even where nobody knows the true orbit. If it drifts, the method is at fault. If it holds, that is a good sign, though not a proof.</source>
        <translation>即使没有人知道真实的轨道，我们也知道总能量必须守恒。如果它发生漂移，就是方法有问题。如果它保持不变，这是个好迹象，但还不能证明结果正确。</translation>
    </message>
    <message>
        <source>What sets a pendulum’s period?</source>
        <translation>单摆的周期由什么决定？</translation>
    </message>
    <message>
        <source>Where does a ball’s energy go?</source>
        <translation>球的能量到哪里去了？</translation>
    </message>
    <message>
        <source>With equal forces, more mass means less acceleration: a = F/m.</source>
        <translation>力相同时，质量越大，加速度越小：a = F/m。</translation>
    </message>
    <message>
        <source>With no losses, the ball leaves the floor at the speed v with which it landed, and so climbs back to the same height.</source>
        <translation>没有能量损失时，球以速度 v 落地，也以速度 v 离开地面，所以会回到原来的高度。</translation>
    </message>
    <message>
        <source>With the same force, a third of the mass gets three times the acceleration. Real balls do not do that, so their weights cannot be equal.</source>
        <translation>力相同时，质量为三分之一，加速度就是三倍。真实的球并不是这样，所以它们所受的重力不可能相等。</translation>
    </message>
    <message>
        <source>Without air, all bodies fall alike. The next steps show why.</source>
        <translation>没有空气时，所有物体下落得一样快。后面几步会说明原因。</translation>
    </message>
    <message>
        <source>Without air, mass makes no difference. Here the drag must balance four times the weight, and that takes more speed.</source>
        <translation>没有空气时，质量才没有影响。这里阻力必须与四倍的重力平衡，这就需要更大的速度。</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>为零</translation>
    </message>
    <message>
        <source>At this ratio the lower ball stops dead on the floor. The upper one gets the energy of both, which is four times its own, and so rises four times the drop height.</source>
        <translation>在这个质量比下，下面的球恰好停在地面上。上面的球得到了两个球的全部能量，是它自身能量的四倍，所以弹到下落高度的四倍。</translation>
    </message>
    <message>
        <source>In a galaxy each body stands for millions of stars. Softening spreads it over a length *ε*, which prevents close encounters. Real stars hardly ever have them:</source>
        <translation>在星系中，每个天体代表数百万颗恒星。软化把它分散到长度为 *ε* 的范围内，从而避免近距离交会。真实的恒星几乎从不发生这种交会：</translation>
    </message>
    <message>
        <source>No net force means no change of velocity. It does not mean no velocity: a ball at terminal speed goes on falling.</source>
        <translation>合力为零意味着速度不变，而不是速度为零：达到收尾速度的球仍在继续下落。</translation>
    </message>
    <message>
        <source>A computer moves a planet in steps. Euler’s method moves it straight ahead for one step, here a day, and turns its velocity by the pull at the place that it has just left. The true orbit is a circle. What will the computed one do?</source>
        <translation>计算机一步一步地移动行星。欧拉法让它沿直线前进一步（这里是一天），并用它刚离开的位置处的引力来改变速度的方向。真实的轨道是圆。算出的轨道会怎样？</translation>
    </message>
    <message>
        <source>At the same speed the drag on both is the same, but it is a large part of a small weight, and a small part of a large one. It is the air, and not gravity, that makes a feather fall slowly.</source>
        <translation>速率相同时两球受到的阻力相同，但它相对于较小的重力占比很大，相对于较大的重力占比很小。羽毛落得慢，原因在于空气，而不在于重力。</translation>
    </message>
    <message>
        <source>$$ \frac{d^2θ}{dt^2} = −\frac{g}{L} \text{ sin } θ − b \frac{dθ}{dt} $$</source>
        <translation>$$ \frac{d^2θ}{dt^2} = −\frac{g}{L} \text{ sin } θ − b \frac{dθ}{dt} $$</translation>
    </message>
    <message>
        <source>A planet that moves in steps</source>
        <translation>一步一步运动的行星</translation>
    </message>
    <message>
        <source>Falling through air</source>
        <translation>在空气中下落</translation>
    </message>
    <message>
        <source>Heavy against light</source>
        <translation>重球与轻球</translation>
    </message>
    <message>
        <source>The outlines show the ball in each frame. The last before the wall is at 3.8 m, so the next would be at 4.3 m: the test comes too late. Impetus works out the moment of the hit beforehand, from t = (width − radius − x) / vx, and goes exactly there. That is why the chart has a sharp corner.</source>
        <translation>轮廓显示的是球在每一帧的位置。撞墙前的最后一个在 3.8 m 处，下一个就会在 4.3 m 处：判断来得太晚了。Impetus 事先用 t = (宽度 − 半径 − x) / vx 算出撞墙的时刻，再准确地跳到那一刻。所以图线上有一个尖角。</translation>
    </message>
    <message>
        <source>Two balls swing in</source>
        <translation>两个球摆过来</translation>
    </message>
    <message>
        <source>Among hundreds of bodies, each gets steps as short as its own orbit needs, and the energy must hold to a thousandth or better. A comet holds almost none of that energy, and a test particle, with mass 0, holds none. So the **orbital energy** of every light body is checked too: it may change only as far as other bodies disturb its orbit.</source>
        <translation>物体多达数百个时，每个物体的步长按其自身轨道的需要缩短，能量的误差不得超过千分之一。彗星在总能量中几乎不占份额，质量为 0 的试验粒子则完全不占。因此还要检验每个轻物体的**轨道能量**：它的变化不得超过其他物体的扰动所能造成的范围。</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>星系核</translation>
    </message>
    <message>
        <source>The planets and 10,000 asteroids</source>
        <translation>行星与 10000 颗小行星</translation>
    </message>
    <message>
        <source>A ball grazes an equal one at rest. With no losses, they part at a right angle, until one meets a wall.</source>
        <translation>一个球斜碰另一个静止的相同的球。没有能量损失时，它们沿相互垂直的方向分开，直到其中一个撞墙。</translation>
    </message>
    <message>
        <source>A geostationary orbit</source>
        <translation>地球静止轨道</translation>
    </message>
    <message>
        <source>A grain wanders because the molecules never hit it quite evenly. A lighter one wanders faster.</source>
        <translation>分子对微粒的撞击总是不太均衡，所以微粒四处游走。微粒越轻，游走得越快。</translation>
    </message>
    <message>
        <source>A projectile with and without drag</source>
        <translation>有阻力和无阻力的抛体运动</translation>
    </message>
    <message>
        <source>Acceleration of the heavy ball</source>
        <translation>重球的加速度</translation>
    </message>
    <message>
        <source>Acceleration of the light ball</source>
        <translation>轻球的加速度</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>All balls</source>
        <translation>所有球</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Angles of the outer balls</source>
        <translation>两端球的摆角</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>角动量</translation>
    </message>
    <message>
        <source>At the same point</source>
        <translation>落在同一点</translation>
    </message>
    <message>
        <source>At what angle do two equal balls part after a glancing hit?</source>
        <translation>两个相同的球斜碰后，运动方向的夹角是多大？</translation>
    </message>
    <message>
        <source>At what distance does a satellite stay above one point on the Earth?</source>
        <translation>卫星在多远处才能始终位于地球上同一点的上空？</translation>
    </message>
    <message>
        <source>At which launch angle does a ball fly farthest?</source>
        <translation>抛射角多大时，球飞得最远？</translation>
    </message>
    <message>
        <source>At which mass does the lower ball hand over all its energy?</source>
        <translation>质量多大时，下面的球会交出全部能量？</translation>
    </message>
    <message>
        <source>Ball 1 bounces back, and Ball 2 stays</source>
        <translation>球 1 弹回，球 2 不动</translation>
    </message>
    <message>
        <source>Ball 1 hits an equal ball at rest, head-on. The balls are perfectly elastic. What happens?</source>
        <translation>球 1 与一个静止的相同的球发生正碰。两球都是完全弹性的。结果会怎样？</translation>
    </message>
    <message>
        <source>Ball 1 stops, and Ball 2 takes its whole velocity</source>
        <translation>球 1 停下，球 2 以球 1 原来的速度运动</translation>
    </message>
    <message>
        <source>Ball 1</source>
        <translation>球 1</translation>
    </message>
    <message>
        <source>Ball 2</source>
        <translation>球 2</translation>
    </message>
    <message>
        <source>Ball 3</source>
        <translation>球 3</translation>
    </message>
    <message>
        <source>Ball 4</source>
        <translation>球 4</translation>
    </message>
    <message>
        <source>Body 1</source>
        <translation>物体 1</translation>
    </message>
    <message>
        <source>Body 2</source>
        <translation>物体 2</translation>
    </message>
    <message>
        <source>Body 3</source>
        <translation>物体 3</translation>
    </message>
    <message>
        <source>Both move on, at half the speed</source>
        <translation>两球都以一半的速度前进</translation>
    </message>
    <message>
        <source>Buoyancy on the brick</source>
        <translation>砖块所受浮力</translation>
    </message>
    <message>
        <source>Buoyancy on the wood</source>
        <translation>木头所受浮力</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>浮力</translation>
    </message>
    <message>
        <source>Can a heavier ball hand on all its motion in one hit?</source>
        <translation>较重的球能通过一次碰撞把它的运动全部传出去吗？</translation>
    </message>
    <message>
        <source>Cannonball</source>
        <translation>炮弹</translation>
    </message>
    <message>
        <source>Collisions: what is kept, and what is lost?</source>
        <translation>碰撞：什么守恒，什么有损失？</translation>
    </message>
    <message>
        <source>Dart</source>
        <translation>飞镖</translation>
    </message>
    <message>
        <source>Direction of motion</source>
        <translation>运动方向</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Distance from Jupiter</source>
        <translation>到木星的距离</translation>
    </message>
    <message>
        <source>Distance from the Earth’s centre</source>
        <translation>到地心的距离</translation>
    </message>
    <message>
        <source>Distance from the centre</source>
        <translation>到中心的距离</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>到原点的距离</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Do the other balls of a real cradle stay exactly at rest?</source>
        <translation>在真实的牛顿摆中，其余的球会完全静止吗？</translation>
    </message>
    <message>
        <source>Does a tiny change at the start decide which body is thrown out?</source>
        <translation>初始状态的微小改变，能决定哪个天体被抛出去吗？</translation>
    </message>
    <message>
        <source>Does stronger gravity make the tennis ball rise any higher?</source>
        <translation>重力更大时，网球会弹得更高吗？</translation>
    </message>
    <message>
        <source>Does the cradle still work when the balls do not touch?</source>
        <translation>球与球不接触时，牛顿摆还能照常工作吗？</translation>
    </message>
    <message>
        <source>Does the heavy ball pull harder than the light one?</source>
        <translation>重球对轻球的引力比轻球对重球的大吗？</translation>
    </message>
    <message>
        <source>Does the period of a pendulum depend on how far it swings?</source>
        <translation>单摆的周期与振幅有关吗？</translation>
    </message>
    <message>
        <source>Does weaker gravity make the tennis ball rise any higher?</source>
        <translation>重力更小时，网球会弹得更高吗？</translation>
    </message>
    <message>
        <source>Drag and a headwind make the path lopsided. The dashed line is the same kick in a vacuum.</source>
        <translation>阻力和逆风使轨迹不再对称。虚线是在真空中以同样方式踢出的球的轨迹。</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>下落球</translation>
    </message>
    <message>
        <source>Eccentricity of the Moon’s orbit</source>
        <translation>月球轨道偏心率</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>偏心率</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Every particle obeys the same law. Click one to see its orbit.</source>
        <translation>每个粒子都遵循同一条定律。单击一个粒子可查看它的轨道。</translation>
    </message>
    <message>
        <source>Everything is slower. Keep this run, choose the Earth, and compare.</source>
        <translation>一切都变慢了。保留本次运行，再选择地球，比较一下。</translation>
    </message>
    <message>
        <source>Farther</source>
        <translation>更远</translation>
    </message>
    <message>
        <source>Gravity acts downwards only, so both fall alike. Each pair of outlines is level, and the two curves lie on each other.</source>
        <translation>重力只沿竖直方向向下，所以两球下落得一样快。每一对轮廓都处于同一高度，两条图线也完全重合。</translation>
    </message>
    <message>
        <source>Height of the dart</source>
        <translation>飞镖的高度</translation>
    </message>
    <message>
        <source>Height of the monkey</source>
        <translation>猴子的高度</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Horizontal velocity</source>
        <translation>水平分速度</translation>
    </message>
    <message>
        <source>Horizontal</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>How close to two stars can a planet keep a steady orbit?</source>
        <translation>行星离双星多近时还能保持稳定的轨道？</translation>
    </message>
    <message>
        <source>How do two balls share the momentum in a head-on collision?</source>
        <translation>正碰时，动量在两球之间如何分配？</translation>
    </message>
    <message>
        <source>How does a ball move when no force acts on it?</source>
        <translation>球不受力时怎样运动？</translation>
    </message>
    <message>
        <source>How does a swarm of small bodies become a few planets?</source>
        <translation>一群小天体是怎样变成几颗行星的？</translation>
    </message>
    <message>
        <source>How does gravity change the way a gas fills its box?</source>
        <translation>重力如何改变气体在箱子中的分布？</translation>
    </message>
    <message>
        <source>How does the acceleration depend on the force and on the mass?</source>
        <translation>加速度与力、质量有什么关系？</translation>
    </message>
    <message>
        <source>How does the height of a bounce depend on the restitution?</source>
        <translation>反弹高度与恢复系数有什么关系？</translation>
    </message>
    <message>
        <source>How does the length of a planet’s year grow with its distance?</source>
        <translation>行星的公转周期如何随它到太阳的距离增大？</translation>
    </message>
    <message>
        <source>How does the length of a year depend on the size of the orbit?</source>
        <translation>一年的长短与轨道的大小有什么关系？</translation>
    </message>
    <message>
        <source>How does the stopping distance depend on the speed?</source>
        <translation>滑行距离与速度有什么关系？</translation>
    </message>
    <message>
        <source>How far away can the Moon be before the Sun takes it from the Earth?</source>
        <translation>月球离地球多远时，就会被太阳夺走？</translation>
    </message>
    <message>
        <source>How far does a headwind shorten a kick?</source>
        <translation>逆风会使踢出的球少飞多远？</translation>
    </message>
    <message>
        <source>How fast must a cannonball be to miss the Earth for ever?</source>
        <translation>炮弹要多快，才能永远不落回地面？</translation>
    </message>
    <message>
        <source>How high does the tennis ball go when both balls fall together?</source>
        <translation>两球一起下落，网球会弹多高？</translation>
    </message>
    <message>
        <source>How large a nudge does the figure-eight survive?</source>
        <translation>8 字形轨道能承受多大的扰动？</translation>
    </message>
    <message>
        <source>How many collisions are there before the heavy ball escapes?</source>
        <translation>重球离开之前，共发生多少次碰撞？</translation>
    </message>
    <message>
        <source>How much does each further ball add to the rise of the top one?</source>
        <translation>每多叠一个球，顶球能多弹多高？</translation>
    </message>
    <message>
        <source>How much energy does each method of stepping invent?</source>
        <translation>每种逐步计算的方法会凭空产生多少能量？</translation>
    </message>
    <message>
        <source>How much of its energy does the cue ball keep in a break?</source>
        <translation>开球后，母球还保留多少能量？</translation>
    </message>
    <message>
        <source>How much of the energy is left when the balls stick together?</source>
        <translation>各球粘在一起后，还剩多少能量？</translation>
    </message>
    <message>
        <source>How much speed can a probe gain by passing a planet?</source>
        <translation>探测器掠过行星后，速度能增加多少？</translation>
    </message>
    <message>
        <source>In a vacuum, does a heavier ball fall faster?</source>
        <translation>在真空中，较重的球下落得更快吗？</translation>
    </message>
    <message>
        <source>Is there a limit to how high a very light top ball can rise?</source>
        <translation>顶球非常轻时，它弹起的高度有上限吗？</translation>
    </message>
    <message>
        <source>It flies {answer}. The fall alone sets the time, t = √(2h/g). Sideways, the ball keeps its velocity for all that time.</source>
        <translation>它飞出 {answer}。飞行时间只由下落高度决定：t = √(2h/g)。在这段时间内，球的水平分速度始终不变。</translation>
    </message>
    <message>
        <source>It is faster, but all its extra speed is sideways. Downwards, both start from rest.</source>
        <translation>它确实更快，但多出的速度全在水平方向上。在竖直方向上，两球都从静止开始运动。</translation>
    </message>
    <message>
        <source>It is slower sideways, but it also stays in the air for longer.</source>
        <translation>它的水平分速度确实更小，但在空中的时间也更长。</translation>
    </message>
    <message>
        <source>It is {answer}. At the top only the vertical velocity is zero. The horizontal one never changes in flight.</source>
        <translation>是 {answer}。在最高点，只有竖直分速度为零。水平分速度在飞行中始终不变。</translation>
    </message>
    <message>
        <source>It is {answer}. Ball 2 carries off more momentum than there was in all, so Ball 1 must go backwards to keep the total.</source>
        <translation>是 {answer}。球 2 带走的动量比原来的总动量还大，所以球 1 必须反向运动，总动量才能守恒。</translation>
    </message>
    <message>
        <source>It spends most of its time far away, and whips round the Sun. Each shaded sector takes the same time.</source>
        <translation>它大部分时间都在远处，只是飞快地绕过太阳。扫过每个阴影扇形所用的时间都相同。</translation>
    </message>
    <message>
        <source>It stays in the air for longer, but it is also slower sideways.</source>
        <translation>它在空中的时间确实更长，但水平分速度也更小。</translation>
    </message>
    <message>
        <source>Its path is shorter. But the thrown ball covers the extra distance sideways, and that does not slow its fall.</source>
        <translation>它的路程确实更短。但抛出的球多走的路程来自水平方向的运动，这并不会减慢它的下落。</translation>
    </message>
    <message>
        <source>Kinetic energy against position</source>
        <translation>动能–位置图像</translation>
    </message>
    <message>
        <source>Kinetic energy of each ball</source>
        <translation>各球的动能</translation>
    </message>
    <message>
        <source>Kinetic energy of the lower ball</source>
        <translation>底球动能</translation>
    </message>
    <message>
        <source>Kinetic energy of the upper ball</source>
        <translation>顶球动能</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Launch angle</source>
        <translation>抛射角</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>弹出速度</translation>
    </message>
    <message>
        <source>Left ball lifted by</source>
        <translation>左球拉起角度</translation>
    </message>
    <message>
        <source>Left ball</source>
        <translation>左球</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Lower ball</source>
        <translation>底球</translation>
    </message>
    <message>
        <source>Mass of Jupiter</source>
        <translation>木星质量</translation>
    </message>
    <message>
        <source>Mass of the Sun</source>
        <translation>太阳质量</translation>
    </message>
    <message>
        <source>Mass of the first ball</source>
        <translation>第一个球的质量</translation>
    </message>
    <message>
        <source>Mass of the galaxies</source>
        <translation>星系总质量</translation>
    </message>
    <message>
        <source>Mass of the galaxy</source>
        <translation>星系质量</translation>
    </message>
    <message>
        <source>Mass of the grain</source>
        <translation>微粒质量</translation>
    </message>
    <message>
        <source>Mass of the heavy ball</source>
        <translation>重球质量</translation>
    </message>
    <message>
        <source>Mass of the light ball</source>
        <translation>轻球质量</translation>
    </message>
    <message>
        <source>Mass of the tennis ball</source>
        <translation>网球质量</translation>
    </message>
    <message>
        <source>Mass of the upper ball</source>
        <translation>顶球质量</translation>
    </message>
    <message>
        <source>Mass of the wooden ball</source>
        <translation>木球质量</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Mergers</source>
        <translation>合并次数</translation>
    </message>
    <message>
        <source>Momentum and energy both pass along the row. Drag a ball to lift it yourself.</source>
        <translation>动量和能量都沿着这排球传递。你也可以自己拖动球，把它拉起来。</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>猴子</translation>
    </message>
    <message>
        <source>Nearer</source>
        <translation>更近</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>合力</translation>
    </message>
    <message>
        <source>Newton’s cannon</source>
        <translation>牛顿大炮</translation>
    </message>
    <message>
        <source>Now the ball is launched from the ground, with {bodies.0.vx} sideways and {bodies.0.vy} upwards. What is its speed at the top of its path?</source>
        <translation>现在把球从地面抛出，水平分速度为 {bodies.0.vx}，竖直向上的分速度为 {bodies.0.vy}。它在轨迹最高点的速率是多少？</translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation>碰撞次数</translation>
    </message>
    <message>
        <source>Number of mergers</source>
        <translation>合并次数</translation>
    </message>
    <message>
        <source>One ball at twice the speed would carry the same momentum, but twice the energy.</source>
        <translation>一个球以两倍的速度弹出，动量相同，能量却是两倍。</translation>
    </message>
    <message>
        <source>One ball is dropped. At the same moment and from the same height, the other is thrown sideways at {bodies.1.vx}. Which lands first?</source>
        <translation>一个球由静止释放，同时另一个球从同一高度以 {bodies.1.vx} 的速度水平抛出。哪个先落地？</translation>
    </message>
    <message>
        <source>One swing is one year</source>
        <translation>往复一次就是一年</translation>
    </message>
    <message>
        <source>One velocity against the other</source>
        <translation>两球速度的关系图</translation>
    </message>
    <message>
        <source>Only a swap of the velocities keeps both the momentum and the kinetic energy. The total momentum is the level line in the chart.</source>
        <translation>只有交换速度，才能使动量和动能都守恒。图表中的水平线就是总动量。</translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation>轨道周期</translation>
    </message>
    <message>
        <source>Path of the grain</source>
        <translation>微粒的轨迹</translation>
    </message>
    <message>
        <source>Position of the satellite</source>
        <translation>卫星的位置</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>Pressure on the walls</source>
        <translation>墙壁所受压强</translation>
    </message>
    <message>
        <source>Projectiles: two motions at once</source>
        <translation>抛体运动：同时进行的两个分运动</translation>
    </message>
    <message>
        <source>Pull on Ball 1</source>
        <translation>球 1 所受引力</translation>
    </message>
    <message>
        <source>Pull on Ball 2</source>
        <translation>球 2 所受引力</translation>
    </message>
    <message>
        <source>Pull on each ball</source>
        <translation>各球所受引力</translation>
    </message>
    <message>
        <source>Radius of the grain</source>
        <translation>微粒半径</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Right ball lifted by</source>
        <translation>右球拉起角度</translation>
    </message>
    <message>
        <source>Right ball</source>
        <translation>右球</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>卫星</translation>
    </message>
    <message>
        <source>Seen from above the North Pole. The Earth turns once in 23.93 h, and the dashed line stands straight up from one town on the equator.</source>
        <translation>从北极上空俯视。地球每 23.93 h 自转一周，虚线从赤道上的一座城镇竖直向上延伸。</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>半长轴</translation>
    </message>
    <message>
        <source>Sideways momentum</source>
        <translation>侧向动量</translation>
    </message>
    <message>
        <source>Size of the Earth’s orbit</source>
        <translation>地球轨道大小</translation>
    </message>
    <message>
        <source>Size of the Moon’s orbit</source>
        <translation>月球轨道大小</translation>
    </message>
    <message>
        <source>Size of the orbit</source>
        <translation>轨道大小</translation>
    </message>
    <message>
        <source>Size of the planet’s orbit</source>
        <translation>行星轨道大小</translation>
    </message>
    <message>
        <source>Speed and distance</source>
        <translation>速率与距离</translation>
    </message>
    <message>
        <source>Speed of the cue ball</source>
        <translation>母球速率</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Starting height</source>
        <translation>初始高度</translation>
    </message>
    <message>
        <source>Starting speed</source>
        <translation>初速度大小</translation>
    </message>
    <message>
        <source>Steady sideways, falling all the while. Keep a run (Ctrl+K), change the angle, and compare the paths.</source>
        <translation>水平方向匀速运动，同时不断下落。保留本次运行（Ctrl+K），改变角度，再比较轨迹。</translation>
    </message>
    <message>
        <source>That keeps the momentum, but it loses half the kinetic energy. Elastic balls lose none.</source>
        <translation>这样动量是守恒的，但会损失一半动能。弹性球不损失动能。</translation>
    </message>
    <message>
        <source>The asteroids are test particles: they feel the Sun and the planets, and pull on nothing.</source>
        <translation>这些小行星是试验粒子：它们受太阳和行星吸引，自身却不吸引任何物体。</translation>
    </message>
    <message>
        <source>The balls are elastic again. Ball 1 has {bodies.0.mass} and moves at {bodies.0.vx}. Ball 2 has {bodies.1.mass}, and will leave at 1 m/s. What is the velocity of Ball 1 afterwards? To the right is positive.</source>
        <translation>现在又换成弹性球。球 1 的质量为 {bodies.0.mass}，速度为 {bodies.0.vx}。球 2 的质量为 {bodies.1.mass}，碰后将以 1 m/s 的速度离开。碰后球 1 的速度是多少？取向右为正方向。</translation>
    </message>
    <message>
        <source>The balls land faster. Keep this run, choose the Earth, and compare.</source>
        <translation>球落地更快了。保留本次运行，再选择地球，比较一下。</translation>
    </message>
    <message>
        <source>The basketball bounces first, and meets the tennis ball on its way up. The lighter the top ball, the harder it is thrown.</source>
        <translation>篮球先反弹，在上升时撞上网球。顶球越轻，弹出得越快。</translation>
    </message>
    <message>
        <source>The dashed line is the same throw in a vacuum. In air the ball comes down more steeply than it went up.</source>
        <translation>虚线是在真空中以同样方式抛出的球的轨迹。在空气中，球下落的轨迹比上升的更陡。</translation>
    </message>
    <message>
        <source>The dashed path is a launch at 30°. This ball has the same speed, at 60°. Where will it land?</source>
        <translation>虚线是抛射角为 30° 时的轨迹。这个球的初速度大小相同，抛射角为 60°。它会落在哪里？</translation>
    </message>
    <message>
        <source>The dropped ball</source>
        <translation>由静止释放的球</translation>
    </message>
    <message>
        <source>The loss is {answer}. Work out ½·m·v² before and after, and subtract. The energy has gone into squashing and warming the balls.</source>
        <translation>损失了 {answer}。分别算出碰撞前后的 ½·m·v²，再相减。这些能量使球发生形变并变热了。</translation>
    </message>
    <message>
        <source>The momentum is always kept, because the balls push on each other equally hard, in opposite directions, for the same time. The kinetic energy is kept only at a restitution of 1. Otherwise some of it becomes heat.</source>
        <translation>动量总是守恒，因为两球之间的作用力大小相等、方向相反，作用时间也相同。只有恢复系数为 1 时，动能才守恒；否则一部分动能会转化为内能。</translation>
    </message>
    <message>
        <source>The monkey and the hunter</source>
        <translation>猴子与猎人</translation>
    </message>
    <message>
        <source>The monkey lets go as the dart leaves: where must the hunter aim?</source>
        <translation>飞镖射出的瞬间猴子松手下落：猎人应该瞄准哪里？</translation>
    </message>
    <message>
        <source>The mountain is far higher than any real one, and there is no air. Keep each run (Ctrl+K), and fire a little faster.</source>
        <translation>这座山比任何真实的山都高得多，而且没有空气。保留每次运行（Ctrl+K），再以稍大的速度发射。</translation>
    </message>
    <message>
        <source>The same collision again: {bodies.0.mass} at {bodies.0.vx} sticks to {bodies.1.mass} at rest. How much kinetic energy is lost?</source>
        <translation>还是这次碰撞：质量为 {bodies.0.mass}、速度为 {bodies.0.vx} 的球与质量为 {bodies.1.mass} 的静止球粘在一起。损失了多少动能？</translation>
    </message>
    <message>
        <source>The thrown ball</source>
        <translation>水平抛出的球</translation>
    </message>
    <message>
        <source>Then the total momentum would change its sign, and nothing outside the balls pushes on them.</source>
        <translation>那样总动量就会反向，可是两球并没有受到外力的推动。</translation>
    </message>
    <message>
        <source>These balls stick together. Ball 1 has {bodies.0.mass} and moves at {bodies.0.vx}. Ball 2 has {bodies.1.mass} and is at rest. How fast do they move afterwards?</source>
        <translation>这两个球碰撞后会粘在一起。球 1 的质量为 {bodies.0.mass}，速度为 {bodies.0.vx}。球 2 的质量为 {bodies.1.mass}，处于静止。碰后它们的速度是多大？</translation>
    </message>
    <message>
        <source>They move at {answer}. The momentum of Ball 1 is now shared by both masses: v = m₁·v₁ / (m₁ + m₂).</source>
        <translation>它们的速度是 {answer}。球 1 的动量现在由两球共同分担：v = m₁·v₁ / (m₁ + m₂)。</translation>
    </message>
    <message>
        <source>This ball leaves at {bodies.0.vx} sideways, and falls 2 m. Gravity is {gravity}. How far does it fly sideways before it lands?</source>
        <translation>这个球以 {bodies.0.vx} 的速度水平抛出，下落 2 m。重力加速度为 {gravity}。落地前，它在水平方向上飞出多远？</translation>
    </message>
    <message>
        <source>Three balls swing in and only two are waiting: how many swing out?</source>
        <translation>三个球摆入，等着的只有两个：会有几个球摆出？</translation>
    </message>
    <message>
        <source>Thrown</source>
        <translation>平抛球</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>Total momentum</source>
        <translation>总动量</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Trojan</source>
        <translation>特洛伊小行星</translation>
    </message>
    <message>
        <source>Try other masses and restitutions with the sliders and Play. Which of the two totals is kept in every collision, and when is the other kept? Say why.</source>
        <translation>用滑块设置其他质量和恢复系数，再按“播放”试一试。总动量和总动能中，哪个在每次碰撞中都守恒？另一个在什么条件下守恒？请说明理由。</translation>
    </message>
    <message>
        <source>Try several launch angles with the slider and Play. Which one gives the greatest range? Explain why both a flatter and a steeper launch fall short.</source>
        <translation>用滑块设置几个不同的抛射角，再按“播放”试一试。哪个角度的射程最大？请解释为什么抛得更平或更陡，射程都会变小。</translation>
    </message>
    <message>
        <source>Upper ball</source>
        <translation>顶球</translation>
    </message>
    <message>
        <source>Velocities and total momentum</source>
        <translation>速度与总动量</translation>
    </message>
    <message>
        <source>Velocities of the inner balls</source>
        <translation>中间各球的速度</translation>
    </message>
    <message>
        <source>Velocities of the outer balls</source>
        <translation>两端球的速度</translation>
    </message>
    <message>
        <source>Velocities of the stars</source>
        <translation>恒星的速度</translation>
    </message>
    <message>
        <source>Velocity against angle</source>
        <translation>速度–摆角图像</translation>
    </message>
    <message>
        <source>Velocity of Ball 1</source>
        <translation>球 1 的速度</translation>
    </message>
    <message>
        <source>Velocity of Ball 2</source>
        <translation>球 2 的速度</translation>
    </message>
    <message>
        <source>Velocity of the fourth ball</source>
        <translation>第四个球的速度</translation>
    </message>
    <message>
        <source>Velocity of the grain</source>
        <translation>微粒的速度</translation>
    </message>
    <message>
        <source>Velocity of the heavy ball</source>
        <translation>重球的速度</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Vertical acceleration</source>
        <translation>竖直加速度</translation>
    </message>
    <message>
        <source>Vertical velocity</source>
        <translation>竖直分速度</translation>
    </message>
    <message>
        <source>Vertical</source>
        <translation>竖直</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>What becomes of two galaxies that pass through each other?</source>
        <translation>两个星系相互穿过后会变成什么样？</translation>
    </message>
    <message>
        <source>What changes while a ball flies, and what stays the same?</source>
        <translation>球在飞行中，什么在变，什么不变？</translation>
    </message>
    <message>
        <source>What happens when a ball swings in from each side at once?</source>
        <translation>两边同时各摆入一个球，会发生什么？</translation>
    </message>
    <message>
        <source>What keeps a galaxy from falling into its own centre?</source>
        <translation>是什么使星系不会坍缩到自己的中心？</translation>
    </message>
    <message>
        <source>What sets the speed at which a falling ball stops getting faster?</source>
        <translation>下落的球达到某一速度后就不再加速，这个速度由什么决定？</translation>
    </message>
    <message>
        <source>What would happen if gravity pulled every ball with the same force?</source>
        <translation>如果每个球受到的重力都一样大，会怎样？</translation>
    </message>
    <message>
        <source>When one ball swings in, how many swing out, and how high?</source>
        <translation>一个球摆入，会有几个球摆出？能摆多高？</translation>
    </message>
    <message>
        <source>Where does the energy go as the balls settle?</source>
        <translation>球逐渐静止下来，能量到哪里去了？</translation>
    </message>
    <message>
        <source>Where does the energy go when nothing bounces?</source>
        <translation>完全没有反弹时，能量到哪里去了？</translation>
    </message>
    <message>
        <source>Where does the work of the wind end up?</source>
        <translation>风力做的功最终转化成了什么？</translation>
    </message>
    <message>
        <source>Where on its orbit is a comet fastest, and what stays the same?</source>
        <translation>彗星在轨道上的什么位置最快？什么保持不变？</translation>
    </message>
    <message>
        <source>Which asteroids keep pace with Jupiter?</source>
        <translation>哪些小行星与木星同步运行？</translation>
    </message>
    <message>
        <source>Which bodies go round the Sun fastest: the near ones or the far ones?</source>
        <translation>哪些天体绕太阳转得最快：近的还是远的？</translation>
    </message>
    <message>
        <source>Which forces stop a ball that dives into water?</source>
        <translation>球落入水中后，是哪些力使它停下来的？</translation>
    </message>
    <message>
        <source>Why do rubber balls soon swing all together?</source>
        <translation>为什么橡胶球很快就一起摆动？</translation>
    </message>
    <message>
        <source>Why do the Trojans keep their distance from Jupiter?</source>
        <translation>为什么特洛伊小行星总与木星保持距离？</translation>
    </message>
    <message>
        <source>Why do two balls swing out, and not one at twice the speed?</source>
        <translation>为什么是两个球摆出，而不是一个球以两倍的速度摆出？</translation>
    </message>
    <message>
        <source>Why does a grain in a gas never come to rest?</source>
        <translation>为什么气体中的微粒永不停息？</translation>
    </message>
    <message>
        <source>Why does one ball float while another of the same size sinks?</source>
        <translation>大小相同的两个球，为什么一个浮起，一个下沉？</translation>
    </message>
    <message>
        <source>Why does the heavy ball land first in air?</source>
        <translation>为什么在空气中重球先落地？</translation>
    </message>
    <message>
        <source>With a mass ratio of 10000 there are 314 collisions. Try a heavy mass of 100 or 1000000 kg.</source>
        <translation>质量比为 10000 时，共碰撞 314 次。把重球的质量改为 100 或 1000000 kg 试试。</translation>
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
        <translation>气体的压强与粒子的速率、粒子数和体积有什么关系？</translation>
    </message>
    <message>
        <source>How much shorter is a throw in air than in a vacuum?</source>
        <translation>球在空气中比在真空中少飞多远？</translation>
    </message>
    <message>
        <source>Size of the Trojan’s orbit</source>
        <translation>所选小行星的轨道大小</translation>
    </message>
    <message>
        <source>The best angle is 45°. A flatter launch is fast sideways but lands too soon. A steeper one stays up for longer but moves too slowly sideways. The sideways velocity times the flight time is largest when the launch is as fast upwards as sideways.</source>
        <translation>最佳角度是 45°。抛得更平，水平分速度大，但落地太早。抛得更陡，在空中的时间长，但水平分速度太小。两个分速度相等时，水平分速度与飞行时间的乘积最大。</translation>
    </message>
    <message>
        <source>The dart falls below its line of aim just as far as the monkey falls. So it hits at any speed that gets it there in time, if the aim is straight at the monkey.</source>
        <translation>飞镖落到瞄准线下方的距离，恰好等于猴子下落的距离。所以只要正对猴子瞄准，无论速度多大都能命中。</translation>
    </message>
    <message>
        <source>The range is the sideways velocity times the flight time, and the flight time is proportional to the upward velocity at the launch. At 30° and 60° the two velocities are only swapped.</source>
        <translation>射程等于水平分速度与飞行时间的乘积，而飞行时间与竖直向上的初速度成正比。抛射角为 30° 和 60° 时，两个分速度只是互换了一下。</translation>
    </message>
    <message>
        <source>Fall time of the heavy ball</source>
        <translation>重球的下落时间</translation>
    </message>
    <message>
        <source>Fall time of the light ball</source>
        <translation>轻球的下落时间</translation>
    </message>
    <message>
        <source>Gap between dart and monkey</source>
        <translation>飞镖与猴子的间隙</translation>
    </message>
    <message>
        <source>How large a gap do soft balls need for the ideal rise?</source>
        <translation>软球之间需要多大的间隙才能达到理想的上升高度？</translation>
    </message>
    <message>
        <source>Angle of the third ball</source>
        <translation>第三个球的角度</translation>
    </message>
    <message>
        <source>Greatest rise so far</source>
        <translation>目前最大上升高度</translation>
    </message>
    <message>
        <source>Landings</source>
        <translation>落地次数</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>**Energy** plus what friction, damping and impacts took, less the work of forces, motors and your own changes, must stay constant.</source>
        <translation>**能量**加上摩擦、阻尼和碰撞耗散的部分，再减去外力、电机和手动更改所做的功，必须保持不变。</translation>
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
        <translation>质量为 {bodies.0.mass} 的物块静止在 30° 的斜面上。重力加速度为 {gravity}，静摩擦因数为 {static_friction}。摩擦力有多大？</translation>
    </message>
    <message>
        <source>A block on a ramp</source>
        <translation>斜面上的物块</translation>
    </message>
    <message>
        <source>A heavy pulley replaces the peg, and the rope turns it. On which side is the tension larger?</source>
        <translation>把光滑圆柱换成较重的滑轮，绳子带动它转动。哪一侧的张力更大？</translation>
    </message>
    <message>
        <source>A mass on a spring of stiffness *k* oscillates at its natural frequency, and a force at that frequency drives it hardest:</source>
        <translation>连在劲度系数为 *k* 的弹簧上的物体以固有频率振动，该频率的驱动力使它振动得最强：</translation>
    </message>
    <message>
        <source>A rigid body moves and turns. The forces on it accelerate its centre of mass, and their torques change its spin. The moment of inertia *I* is to turning what the mass is to moving.</source>
        <translation>刚体既平动又转动。所受的力使质心加速，力矩改变它的转动。转动惯量 *I* 之于转动，正如质量之于平动。</translation>
    </message>
    <message>
        <source>A rolling race</source>
        <translation>滚动比赛</translation>
    </message>
    <message>
        <source>A round body that rolls without slipping shares its energy between moving and turning. Where a body without friction has the acceleration *a*₀, it has</source>
        <translation>做纯滚动的圆形物体把能量分给平动和转动。若无摩擦物体的加速度为 *a*₀，则它的加速度为</translation>
    </message>
    <message>
        <source>At which frequency does a small force drive the largest oscillation?</source>
        <translation>很小的力在什么频率下能激起最大的振动？</translation>
    </message>
    <message>
        <source>Atwood’s machine</source>
        <translation>阿特伍德机</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>物块</translation>
    </message>
    <message>
        <source>Bodies do not bend, and they stay in one plane. Ropes, rods and springs have no mass and touch nothing. There is no rolling resistance. A large heap of bodies is moved in short steps and not exactly.</source>
        <translation>物体不会变形，且始终在同一平面内。绳、杆和弹簧没有质量，也不与任何物体接触。没有滚动阻力。大堆物体按小时间步推进，并非精确求解。</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>小车</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Dominoes</source>
        <translation>多米诺骨牌</translation>
    </message>
    <message>
        <source>Driving frequency</source>
        <translation>驱动频率</translation>
    </message>
    <message>
        <source>Each upright domino stores potential energy. It needs only a little to tip over, and releases far more as it falls.</source>
        <translation>每块竖立的骨牌都储存着势能。推倒它只需很少的能量，而倒下时释放的要多得多。</translation>
    </message>
    <message>
        <source>Equal tensions would give no torque, and the pulley would not start to turn.</source>
        <translation>张力相等就没有力矩，滑轮不会开始转动。</translation>
    </message>
    <message>
        <source>Every force on the block is in proportion to its mass, so the mass cancels.</source>
        <translation>物块所受的每个力都与质量成正比，所以质量被约去了。</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>伸长量</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Friction doubles, but so does the pull along the ramp.</source>
        <translation>摩擦力加倍，但沿斜面的下滑力也加倍。</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>摩擦力</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>How large is the tension in the rope while the masses move?</source>
        <translation>两物体运动时，绳中的张力有多大？</translation>
    </message>
    <message>
        <source>How much friction holds the block on the ramp?</source>
        <translation>多大的摩擦才能使物块停在斜面上？</translation>
    </message>
    <message>
        <source>Is the tension the same on both sides of a pulley?</source>
        <translation>滑轮两侧的张力相等吗？</translation>
    </message>
    <message>
        <source>It is {answer}, which just balances the part of the weight along the ramp. The coefficient only sets the most that static friction can give.</source>
        <translation>摩擦力为 {answer}，恰好平衡重力沿斜面的分力。静摩擦因数只决定静摩擦力的最大值。</translation>
    </message>
    <message>
        <source>It is {answer}. Friction takes μ times the normal force from the part of the weight along the ramp.</source>
        <translation>加速度为 {answer}。合力等于重力沿斜面的分力减去支持力的 μ 倍。</translation>
    </message>
    <message>
        <source>It is {answer}. The difference of the weights accelerates the sum of the masses.</source>
        <translation>加速度为 {answer}。两物体的重力之差使总质量加速。</translation>
    </message>
    <message>
        <source>It is {answer}: more than the lighter weight, which it lifts, and less than the heavier one, which sinks.</source>
        <translation>张力为 {answer}：大于上升的轻物体的重力，小于下降的重物体的重力。</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>更大</translation>
    </message>
    <message>
        <source>Left mass</source>
        <translation>左侧质量</translation>
    </message>
    <message>
        <source>Left tension</source>
        <translation>左侧张力</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Loop the loop</source>
        <translation>竖直圆轨道</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>圆轨道</translation>
    </message>
    <message>
        <source>Mass of the hoop</source>
        <translation>圆环的质量</translation>
    </message>
    <message>
        <source>Mass of the pulley</source>
        <translation>滑轮的质量</translation>
    </message>
    <message>
        <source>Masses of {bodies.0.mass} and {bodies.1.mass} hang from a rope that slides over a smooth peg. Gravity is {gravity}. What is their acceleration?</source>
        <translation>质量为 {bodies.0.mass} 和 {bodies.1.mass} 的物体挂在跨过光滑圆柱的绳子两端。重力加速度为 {gravity}。它们的加速度是多少？</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>支持力</translation>
    </message>
    <message>
        <source>Now the ramp is smoother, and the block slides with a coefficient of {friction}. What is its acceleration?</source>
        <translation>现在斜面更光滑，物块下滑，动摩擦因数为 {friction}。它的加速度是多少？</translation>
    </message>
    <message>
        <source>On neither side</source>
        <translation>两侧一样大</translation>
    </message>
    <message>
        <source>On the heavier side</source>
        <translation>较重的一侧</translation>
    </message>
    <message>
        <source>On the lighter side</source>
        <translation>较轻的一侧</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>滑轮</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>Resonance</source>
        <translation>共振</translation>
    </message>
    <message>
        <source>Right mass</source>
        <translation>右侧质量</translation>
    </message>
    <message>
        <source>Right tension</source>
        <translation>右侧张力</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>转动动能</translation>
    </message>
    <message>
        <source>Smaller</source>
        <translation>更小</translation>
    </message>
    <message>
        <source>Static friction holds a body with as much force as it takes, up to a limit. Once the body slides, kinetic friction has a fixed size. Both grow with the normal force *N*:</source>
        <translation>静摩擦力按需要的大小阻止物体滑动，但有上限。物体滑动后，滑动摩擦力的大小是确定的。两者都随支持力 *N* 增大：</translation>
    </message>
    <message>
        <source>Sticking and sliding</source>
        <translation>静止与滑动</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>劲度系数</translation>
    </message>
    <message>
        <source>Surfaces, rods, ropes and hinges exert whatever force keeps a body to its path. The program solves for these forces, and finds each moment at which a body touches, lifts off, sticks or slips, or a rope goes slack.</source>
        <translation>接触面、杆、绳和铰链提供使物体保持在轨迹上所需的力。程序求出这些力，并找出物体接触、脱离、停止滑动、开始滑动以及绳子松弛的每个时刻。</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>张力</translation>
    </message>
    <message>
        <source>That would turn the pulley against the motion of the rope.</source>
        <translation>那样滑轮的转向就会与绳子的运动方向相反。</translation>
    </message>
    <message>
        <source>The cart’s natural frequency is √(k/m)/2π, here 1 Hz. Driven at that frequency, it gains energy in every cycle, until the damping takes as much.</source>
        <translation>小车的固有频率为 √(k/m)/2π，此处是 1 Hz。以该频率驱动时，它每个周期都获得能量，直到阻尼消耗同样多的能量。</translation>
    </message>
    <message>
        <source>The difference of the tensions, times the radius, is the torque that spins the pulley up.</source>
        <translation>两侧张力之差乘以半径，就是使滑轮加速转动的力矩。</translation>
    </message>
    <message>
        <source>The farther out its mass lies, the more of a body’s energy goes into spin. The mass itself makes no difference, and without friction all three tie.</source>
        <translation>质量分布越靠外，用于转动的能量就越多。质量大小本身没有影响；没有摩擦时三者一样快。</translation>
    </message>
    <message>
        <source>The pull along the ramp doubles, but so does the mass that it must accelerate.</source>
        <translation>沿斜面的下滑力加倍，但需要加速的质量也加倍。</translation>
    </message>
    <message>
        <source>The tension in a rope</source>
        <translation>绳中的张力</translation>
    </message>
    <message>
        <source>This block has twice the mass. What is its acceleration, compared with the first block’s?</source>
        <translation>这个物块的质量是原来的两倍。与第一个物块相比，它的加速度如何？</translation>
    </message>
    <message>
        <source>Track 1</source>
        <translation>轨道 1</translation>
    </message>
    <message>
        <source>Track 2</source>
        <translation>轨道 2</translation>
    </message>
    <message>
        <source>Track 3</source>
        <translation>轨道 3</translation>
    </message>
    <message>
        <source>Two masses on a rope over a pulley of radius *r* have the acceleration</source>
        <translation>用绳跨过半径为 *r* 的滑轮相连的两个物体，加速度为</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Where does the energy of falling dominoes come from?</source>
        <translation>骨牌倒下的能量从何而来？</translation>
    </message>
    <message>
        <source>Which rolls down fastest: a ball, a disc or a hoop?</source>
        <translation>球、圆盘和圆环，哪个滚下得最快？</translation>
    </message>
    <message>
        <source>## Energy and momentum</source>
        <translation>## 能量与动量</translation>
    </message>
    <message>
        <source>## Oscillations</source>
        <translation>## 振动</translation>
    </message>
    <message>
        <source>$$ a = g \( \text{ sin } θ − μ_k \text{ cos } θ \) $$</source>
        <translation>$$ a = g \( \text{ sin } θ − μ_k \text{ cos } θ \) $$</translation>
    </message>
    <message>
        <source>**The formulas** of a demonstration must agree with the run. They are drawn dashed on the charts, and follow the sliders. They disappear where they no longer describe the scene: after a change during the run, or if you add or alter a part.</source>
        <translation>演示中的**公式**必须与运行结果一致。它们在图表中用虚线画出，并随滑块变化。当公式不再适用于场景时就会消失：比如运行中做了更改，或者添加、改动了部件。</translation>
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
        <translation>球撞击细杆</translation>
    </message>
    <message>
        <source>A ball with I = 0.4 mr² is thrown along the floor at {bodies.0.vx}, without spin. How fast is it once it rolls?</source>
        <translation>I = 0.4 mr² 的球以 {bodies.0.vx} 沿地面抛出，不带旋转。它开始纯滚动时速率是多少？</translation>
    </message>
    <message>
        <source>A ball, a disc and a hoop have the same mass and radius. Which rolls down fastest?</source>
        <translation>球、圆盘和圆环的质量和半径都相同。哪个滚下得最快？</translation>
    </message>
    <message>
        <source>A beam of {bodies.0.mass} is 2 m long. A sign of {bodies.1.mass} hangs 1.5 m from its hinge, and a cable at 30° holds its end. Gravity is {gravity}. How large is the tension?</source>
        <translation>横梁质量为 {bodies.0.mass}，长 2 m。{bodies.1.mass} 的招牌挂在距铰链 1.5 m 处，一根成 30° 角的拉索拉住梁的末端。重力加速度为 {gravity}。张力有多大？</translation>
    </message>
    <message>
        <source>A block of {bodies.0.mass} hangs from a spring with a stiffness of {links.0.stiffness}. How long does one oscillation take?</source>
        <translation>{bodies.0.mass} 的物块挂在劲度系数为 {links.0.stiffness} 的弹簧上。一次全振动需要多长时间？</translation>
    </message>
    <message>
        <source>A block slides over the floor at {bodies.0.vx}. The coefficient of friction is {friction}, and gravity is {gravity}. How far does it slide?</source>
        <translation>物块以 {bodies.0.vx} 的速度在地面上滑行。动摩擦因数为 {friction}，重力加速度为 {gravity}。它能滑多远？</translation>
    </message>
    <message>
        <source>A body stays at rest only if both its forces and its torques add up to zero. A torque is a force times its lever arm.</source>
        <translation>只有合力与合力矩都为零，物体才能保持静止。力矩等于力乘以力臂。</translation>
    </message>
    <message>
        <source>A body that hangs from a pivot at a distance *d* from its centre of mass is a pendulum. With *I* about the pivot, its small swings have the period</source>
        <translation>悬点距质心为 *d* 的物体是一个复摆。设它对悬点的转动惯量为 *I*，则小幅摆动的周期为</translation>
    </message>
    <message>
        <source>A cart of {bodies.0.mass} moves at {bodies.0.vx}, and hits a cart of {bodies.1.mass} at rest. They move on together. How fast?</source>
        <translation>质量为 {bodies.0.mass} 的小车以 {bodies.0.vx} 撞上静止的 {bodies.1.mass} 的小车，之后一起运动。它们的速度是多少？</translation>
    </message>
    <message>
        <source>A damping *b* makes the oscillation die away. From the critical value on, the mass returns without swinging:</source>
        <translation>阻尼 *b* 使振动逐渐消失。达到临界值后，物体不再振动而直接回到平衡位置：</translation>
    </message>
    <message>
        <source>A disc of {bodies.0.mass} has a radius of {bodies.0.radius}, and I = ½mr². A torque of {links.0.motor_torque} turns it from rest. What is its angular velocity after {until}?</source>
        <translation>圆盘质量为 {bodies.0.mass}，半径为 {bodies.0.radius}，I = ½mr²。{links.0.motor_torque} 的力矩使它从静止开始转动。{until} 后它的角速度是多少？</translation>
    </message>
    <message>
        <source>A double pendulum is chaotic: a tiny change at the start soon gives a different motion. No formula predicts its path.</source>
        <translation>双摆是混沌的：初始条件的微小变化很快会导致不同的运动。没有公式能预测它的轨迹。</translation>
    </message>
    <message>
        <source>A flywheel</source>
        <translation>飞轮</translation>
    </message>
    <message>
        <source>A free wedge</source>
        <translation>可滑动的斜劈</translation>
    </message>
    <message>
        <source>A hanging sign</source>
        <translation>悬挂的招牌</translation>
    </message>
    <message>
        <source>A heavy pulley</source>
        <translation>有质量的滑轮</translation>
    </message>
    <message>
        <source>A ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>A large-angle pendulum</source>
        <translation>大角度单摆</translation>
    </message>
    <message>
        <source>A larger push would make the passenger speed up.</source>
        <translation>支持力更大的话，乘客会加速。</translation>
    </message>
    <message>
        <source>A mass on a spring</source>
        <translation>弹簧振子</translation>
    </message>
    <message>
        <source>A passenger of {bodies.0.mass} stands in a lift that accelerates upwards at 2 m/s². Gravity is {gravity}. How hard does the floor push?</source>
        <translation>质量为 {bodies.0.mass} 的乘客站在电梯里，电梯以 2 m/s² 向上加速。重力加速度为 {gravity}。地板的支持力有多大？</translation>
    </message>
    <message>
        <source>A pendulum is {links.0.length} long, and gravity is {gravity}. How long does one small swing take, there and back?</source>
        <translation>单摆长 {links.0.length}，重力加速度为 {gravity}。小幅摆动一个来回需要多长时间？</translation>
    </message>
    <message>
        <source>A physical pendulum</source>
        <translation>复摆</translation>
    </message>
    <message>
        <source>A ramp without friction</source>
        <translation>光滑斜面</translation>
    </message>
    <message>
        <source>A seesaw</source>
        <translation>跷跷板</translation>
    </message>
    <message>
        <source>A skate track</source>
        <translation>滑板轨道</translation>
    </message>
    <message>
        <source>A sled and a weight</source>
        <translation>滑块与重物</translation>
    </message>
    <message>
        <source>A smaller push would make the passenger slow down.</source>
        <translation>支持力更小的话，乘客会减速。</translation>
    </message>
    <message>
        <source>A spring launcher</source>
        <translation>弹簧发射器</translation>
    </message>
    <message>
        <source>A spring pushes carts of {bodies.0.mass} and {bodies.1.mass} apart. Which gets the larger momentum?</source>
        <translation>弹簧把 {bodies.0.mass} 和 {bodies.1.mass} 的两辆小车弹开。哪辆获得的动量更大？</translation>
    </message>
    <message>
        <source>A steep start gives speed early, so the cycloid wins. On it, the time to the bottom is the same from any height.</source>
        <translation>起点陡，就能早早获得速度，所以摆线获胜。在摆线上，从任何高度滑到底部的时间都相同。</translation>
    </message>
    <message>
        <source>A trebuchet</source>
        <translation>配重投石机</translation>
    </message>
    <message>
        <source>Acceleration of the block</source>
        <translation>物块的加速度</translation>
    </message>
    <message>
        <source>Acceleration of the load</source>
        <translation>负载的加速度</translation>
    </message>
    <message>
        <source>Acceleration of the plank</source>
        <translation>木板的加速度</translation>
    </message>
    <message>
        <source>Acceleration of the wedge</source>
        <translation>斜劈的加速度</translation>
    </message>
    <message>
        <source>All its mass is at the rim, so half its energy goes into spin.</source>
        <translation>它的质量全在边缘，所以一半的能量用于转动。</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Angle of the third domino</source>
        <translation>第三块骨牌的角度</translation>
    </message>
    <message>
        <source>Angle to the floor</source>
        <translation>与地面的夹角</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>Arm</source>
        <translation>抛臂</translation>
    </message>
    <message>
        <source>At a constant velocity the net force is zero, however fast the lift moves.</source>
        <translation>匀速运动时合力为零，与电梯的快慢无关。</translation>
    </message>
    <message>
        <source>At which angle does the block start to slide?</source>
        <translation>倾角多大时物块开始滑动？</translation>
    </message>
    <message>
        <source>Backspin</source>
        <translation>回旋</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>横梁</translation>
    </message>
    <message>
        <source>Block and tackle</source>
        <translation>滑轮组</translation>
    </message>
    <message>
        <source>Both energies are in proportion to the mass, so the mass cancels.</source>
        <translation>两种能量都与质量成正比，所以质量被约去。</translation>
    </message>
    <message>
        <source>Both get the same</source>
        <translation>两车一样大</translation>
    </message>
    <message>
        <source>Braking distance</source>
        <translation>制动距离</translation>
    </message>
    <message>
        <source>Bullet</source>
        <translation>子弹</translation>
    </message>
    <message>
        <source>Can you predict where it will be in ten seconds?</source>
        <translation>你能预测十秒后它在哪里吗？</translation>
    </message>
    <message>
        <source>Ceiling</source>
        <translation>天花板</translation>
    </message>
    <message>
        <source>Colliding carts</source>
        <translation>小车碰撞</translation>
    </message>
    <message>
        <source>Compare mass times distance on the two sides.</source>
        <translation>比较两侧质量与距离的乘积。</translation>
    </message>
    <message>
        <source>Counterweight</source>
        <translation>配重</translation>
    </message>
    <message>
        <source>Coupled pendulums</source>
        <translation>耦合摆</translation>
    </message>
    <message>
        <source>Crate</source>
        <translation>箱子</translation>
    </message>
    <message>
        <source>Cup</source>
        <translation>弹兜</translation>
    </message>
    <message>
        <source>Distance of the right block</source>
        <translation>右侧物块的距离</translation>
    </message>
    <message>
        <source>Does a heavier block slide down faster?</source>
        <translation>更重的物块下滑得更快吗？</translation>
    </message>
    <message>
        <source>Does a wider swing take longer?</source>
        <translation>摆幅越大，周期越长吗？</translation>
    </message>
    <message>
        <source>Does the crate slide down, or tip over?</source>
        <translation>箱子会滑下去，还是会翻倒？</translation>
    </message>
    <message>
        <source>Does twice the counterweight throw twice as high?</source>
        <translation>配重加倍，抛得也加倍高吗？</translation>
    </message>
    <message>
        <source>Equally fast</source>
        <translation>一样快</translation>
    </message>
    <message>
        <source>Exploding carts</source>
        <translation>弹开的小车</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>更快</translation>
    </message>
    <message>
        <source>Flywheel</source>
        <translation>飞轮</translation>
    </message>
    <message>
        <source>For small swings, the period is 2π√(L/g). At 90° it is 18% longer, and it grows without limit towards 180°.</source>
        <translation>小角度时周期为 2π√(L/g)。90° 时长 18%，接近 180° 时无限增大。</translation>
    </message>
    <message>
        <source>Force of the hinge</source>
        <translation>铰链的作用力</translation>
    </message>
    <message>
        <source>Forces between bodies come in equal and opposite pairs, so they cannot change the total momentum or angular momentum. This holds even in a collision that loses energy.</source>
        <translation>物体间的力总是成对出现、等大反向，所以不能改变总动量和总角动量。即使碰撞中有能量损失也是如此。</translation>
    </message>
    <message>
        <source>Friction against angle</source>
        <translation>摩擦力随角度的变化</translation>
    </message>
    <message>
        <source>Friction at the floor must match the push of the smooth wall. The flatter the ladder, the harder the wall pushes.</source>
        <translation>地面的摩擦力必须与光滑墙壁的支持力平衡。梯子越平，墙的支持力越大。</translation>
    </message>
    <message>
        <source>Friction slows the ball and spins it up until it rolls. Thrown without spin, it keeps 5/7 of its speed, whatever the friction.</source>
        <translation>摩擦力使球减速并转动起来，直到纯滚动。若抛出时不旋转，无论摩擦多大，球都保留 5/7 的速率。</translation>
    </message>
    <message>
        <source>Friction takes the same energy in each metre. Twice the speed is four times the energy, and four times the distance.</source>
        <translation>每滑行一米，摩擦消耗的能量相同。速率加倍，动能和距离都变为四倍。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>动摩擦因数</translation>
    </message>
    <message>
        <source>From what height must the ball start to stay on the loop?</source>
        <translation>球要从多高处释放，才不会脱离圆轨道？</translation>
    </message>
    <message>
        <source>Gravity only shifts the rest position. The spring and the mass set the period.</source>
        <translation>重力只改变平衡位置。周期由弹簧和质量决定。</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>最大高度</translation>
    </message>
    <message>
        <source>Hanging mass</source>
        <translation>悬挂物</translation>
    </message>
    <message>
        <source>Heavier in a lift</source>
        <translation>电梯里的超重</translation>
    </message>
    <message>
        <source>Height and speed</source>
        <translation>高度与速率</translation>
    </message>
    <message>
        <source>Height of the cable</source>
        <translation>拉索的高度</translation>
    </message>
    <message>
        <source>How can a swing tell the speed of a bullet?</source>
        <translation>怎样由摆动求出子弹的速率？</translation>
    </message>
    <message>
        <source>How far does the falling weight pull the sled?</source>
        <translation>下落的重物能把滑块拉多远？</translation>
    </message>
    <message>
        <source>How fast do two unequal masses accelerate?</source>
        <translation>两个质量不等的物体加速度有多大？</translation>
    </message>
    <message>
        <source>How fast is the ball when it stops skidding?</source>
        <translation>球不再打滑时速率是多少？</translation>
    </message>
    <message>
        <source>How flat can the ladder stand before it slips?</source>
        <translation>梯子最多能放多平而不滑倒？</translation>
    </message>
    <message>
        <source>How hard can you pull before the upper block slips?</source>
        <translation>拉力多大时上面的物块开始滑动？</translation>
    </message>
    <message>
        <source>How high does the spring shoot the ball?</source>
        <translation>弹簧能把球弹多高？</translation>
    </message>
    <message>
        <source>How high must the skater start to get over the hill?</source>
        <translation>滑板手要从多高处出发才能越过小坡？</translation>
    </message>
    <message>
        <source>How much damping brings the cart to rest soonest?</source>
        <translation>阻尼多大时小车最快停下？</translation>
    </message>
    <message>
        <source>How much farther does a block slide at twice the speed?</source>
        <translation>速率加倍时，物块会多滑多远？</translation>
    </message>
    <message>
        <source>How much kinetic energy was lost in that collision?</source>
        <translation>这次碰撞损失了多少动能？</translation>
    </message>
    <message>
        <source>How small a mass can lift the load?</source>
        <translation>至少多大的质量才能提起负载？</translation>
    </message>
    <message>
        <source>In 30 s, the longest pendulum swings 15 times, the next 16 times, and so on. Then all are in step again.</source>
        <translation>30 s 内，最长的摆振动 15 次，下一个 16 次，依此类推。之后它们又步调一致。</translation>
    </message>
    <message>
        <source>Is the shortest path also the fastest?</source>
        <translation>最短的路径也是最快的吗？</translation>
    </message>
    <message>
        <source>It balances when mass times distance is the same on both sides. The left block is 1.2 m from the pivot.</source>
        <translation>两侧的质量与距离之积相等时就平衡。左侧物块距支点 1.2 m。</translation>
    </message>
    <message>
        <source>It beats the hoop, but its mass lies farther out than the ball’s.</source>
        <translation>它比圆环快，但它的质量分布比球更靠外。</translation>
    </message>
    <message>
        <source>It has more mass, but it leaves more slowly.</source>
        <translation>它的质量更大，但速度更小。</translation>
    </message>
    <message>
        <source>It has twice the energy, but also twice the mass to move.</source>
        <translation>它的能量加倍，但要推动的质量也加倍。</translation>
    </message>
    <message>
        <source>It is harder to accelerate, but gravity also pulls twice as hard.</source>
        <translation>它更难加速，但所受的重力也加倍。</translation>
    </message>
    <message>
        <source>It is {answer}, from T = 2π√(L/g).</source>
        <translation>由 T = 2π√(L/g) 得 {answer}。</translation>
    </message>
    <message>
        <source>It is {answer}, from T = 2π√(m/k).</source>
        <translation>由 T = 2π√(m/k) 得 {answer}。</translation>
    </message>
    <message>
        <source>It is {answer}, or 5/7 of the starting speed. Friction has no torque about a point on the floor, so the angular momentum about it is kept.</source>
        <translation>速率为 {answer}，即初速率的 5/7。摩擦力对地面上的点没有力矩，所以对该点的角动量守恒。</translation>
    </message>
    <message>
        <source>It is {answer}. About the hinge, the torque of the cable balances those of both weights.</source>
        <translation>张力为 {answer}。对铰链而言，拉索的力矩与两个重力的力矩平衡。</translation>
    </message>
    <message>
        <source>It is {answer}. Momentum is kept in every collision, but kinetic energy is not.</source>
        <translation>损失了 {answer}。任何碰撞中动量都守恒，但动能不一定。</translation>
    </message>
    <message>
        <source>It is {answer}. The angular acceleration is the torque divided by the moment of inertia.</source>
        <translation>角速度为 {answer}。角加速度等于力矩除以转动惯量。</translation>
    </message>
    <message>
        <source>It is {answer}. The floor carries the weight mg, and adds the net force ma.</source>
        <translation>支持力为 {answer}。地板既要平衡重力 mg，还要提供合力 ma。</translation>
    </message>
    <message>
        <source>It is {answer}. The lost potential energy mgΔh has become kinetic energy ½mv².</source>
        <translation>速率为 {answer}。减少的势能 mgΔh 转化成了动能 ½mv²。</translation>
    </message>
    <message>
        <source>It is {answer}. The same momentum is now shared by both masses.</source>
        <translation>速度为 {answer}。同样的动量现在由两车共同分担。</translation>
    </message>
    <message>
        <source>It is {answer}. The work of friction, μmg times the distance, equals the kinetic energy at the start.</source>
        <translation>距离为 {answer}。克服摩擦力做的功，即 μmg 乘以距离，等于初动能。</translation>
    </message>
    <message>
        <source>It leaves faster, but it has less mass.</source>
        <translation>它的速度更大，但质量更小。</translation>
    </message>
    <message>
        <source>It takes a torque to spin the pulley up, so the rope pulls harder on the hanging side. The lighter the pulley, the smaller the difference.</source>
        <translation>使滑轮加速转动需要力矩，所以悬挂一侧的绳子拉力更大。滑轮越轻，差别越小。</translation>
    </message>
    <message>
        <source>It tips if both the friction and tan θ exceed its width divided by its height. The crate is 0.4 m wide.</source>
        <translation>摩擦因数和 tan θ 都大于宽与高之比时，箱子就会翻倒。箱子宽 0.4 m。</translation>
    </message>
    <message>
        <source>Its weight has a longer lever arm, so the wall pushes harder. Friction at the floor can no longer match that push.</source>
        <translation>重力的力臂变长，墙的支持力随之增大。地面的摩擦力不足以再与它平衡。</translation>
    </message>
    <message>
        <source>Keep this run, change an angle by 1° and compare. The paths soon part, yet the total energy never changes.</source>
        <translation>保留本次运行，把一个角度改变 1° 再比较。轨迹很快分开，但总能量始终不变。</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Length of the first pendulum</source>
        <translation>第一个摆的摆长</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>电梯</translation>
    </message>
    <message>
        <source>Load</source>
        <translation>负载</translation>
    </message>
    <message>
        <source>Lower angle</source>
        <translation>下摆角</translation>
    </message>
    <message>
        <source>Lower mass</source>
        <translation>下方质量</translation>
    </message>
    <message>
        <source>Mass of the ball</source>
        <translation>球的质量</translation>
    </message>
    <message>
        <source>Mass of the beam</source>
        <translation>横梁的质量</translation>
    </message>
    <message>
        <source>Mass of the block</source>
        <translation>物块的质量</translation>
    </message>
    <message>
        <source>Mass of the bullet</source>
        <translation>子弹的质量</translation>
    </message>
    <message>
        <source>Mass of the cart</source>
        <translation>小车的质量</translation>
    </message>
    <message>
        <source>Mass of the counterweight</source>
        <translation>配重的质量</translation>
    </message>
    <message>
        <source>Mass of the load</source>
        <translation>负载的质量</translation>
    </message>
    <message>
        <source>Mass of the passenger</source>
        <translation>乘客的质量</translation>
    </message>
    <message>
        <source>Mass of the sign</source>
        <translation>招牌的质量</translation>
    </message>
    <message>
        <source>Mass of the sled</source>
        <translation>滑块的质量</translation>
    </message>
    <message>
        <source>Mass of the stick</source>
        <translation>细杆的质量</translation>
    </message>
    <message>
        <source>Mass of the wedge</source>
        <translation>斜劈的质量</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>转动惯量</translation>
    </message>
    <message>
        <source>Momentum in collisions</source>
        <translation>碰撞中的动量</translation>
    </message>
    <message>
        <source>Moving pulley</source>
        <translation>动滑轮</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>都不下沉</translation>
    </message>
    <message>
        <source>No outside force acts sideways. The wedge recoils, so that the horizontal momentum stays zero.</source>
        <translation>水平方向没有外力。斜劈向后退，使水平总动量始终为零。</translation>
    </message>
    <message>
        <source>Now the lift rises at a constant speed. How large is the push of the floor, compared with the weight?</source>
        <translation>现在电梯匀速上升。与重力相比，地板的支持力有多大？</translation>
    </message>
    <message>
        <source>On a ramp of angle *θ*, a block at rest starts to slip where the slope exceeds the static coefficient. It then has the acceleration</source>
        <translation>在倾角为 *θ* 的斜面上，当坡度超过静摩擦因数时，静止的物块开始滑动。此时它的加速度为</translation>
    </message>
    <message>
        <source>On the cycloid</source>
        <translation>沿摆线</translation>
    </message>
    <message>
        <source>On the left, {bodies.0.mass} sit 1.2 m from the pivot. On the right, {bodies.1.mass} sit 1.5 m from it. Which side goes down?</source>
        <translation>左侧 {bodies.0.mass} 的物块距支点 1.2 m，右侧 {bodies.1.mass} 的物块距支点 1.5 m。哪一侧下沉？</translation>
    </message>
    <message>
        <source>On the line</source>
        <translation>沿直线</translation>
    </message>
    <message>
        <source>Only friction accelerates the upper block. If the plank accelerates by more than μg, the block is left behind.</source>
        <translation>只有摩擦力使上面的物块加速。木板的加速度超过 μg 时，物块就会落后。</translation>
    </message>
    <message>
        <source>Only the part of the weight along the ramp accelerates the block. The mass cancels: a = g sin θ.</source>
        <translation>只有重力沿斜面的分力使物块加速。质量被约去：a = g sin θ。</translation>
    </message>
    <message>
        <source>Only the upward part of the tension holds the beam. The flatter the cable, the larger the tension must be.</source>
        <translation>只有张力向上的分力能托住横梁。拉索越平，所需的张力越大。</translation>
    </message>
    <message>
        <source>Passenger</source>
        <translation>乘客</translation>
    </message>
    <message>
        <source>Peg</source>
        <translation>挡销</translation>
    </message>
    <message>
        <source>Pendulum waves</source>
        <translation>蛇摆</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Photogate</source>
        <translation>光电门</translation>
    </message>
    <message>
        <source>Plank</source>
        <translation>木板</translation>
    </message>
    <message>
        <source>Plunger</source>
        <translation>推板</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>拉力</translation>
    </message>
    <message>
        <source>Push of the wall</source>
        <translation>墙的支持力</translation>
    </message>
    <message>
        <source>Radius of the hoop</source>
        <translation>圆环的半径</translation>
    </message>
    <message>
        <source>Release height</source>
        <translation>释放高度</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>原长</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳</translation>
    </message>
    <message>
        <source>Second photogate</source>
        <translation>第二个光电门</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>招牌</translation>
    </message>
    <message>
        <source>Skater</source>
        <translation>滑板手</translation>
    </message>
    <message>
        <source>Skid, then roll</source>
        <translation>先滑后滚</translation>
    </message>
    <message>
        <source>Sled</source>
        <translation>滑块</translation>
    </message>
    <message>
        <source>Slope angle</source>
        <translation>倾角</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>更慢</translation>
    </message>
    <message>
        <source>Speed against height</source>
        <translation>速率随高度的变化</translation>
    </message>
    <message>
        <source>Speed at the photogate</source>
        <translation>经过光电门的速率</translation>
    </message>
    <message>
        <source>Speed at the top</source>
        <translation>最高点的速率</translation>
    </message>
    <message>
        <source>Speed of the bullet</source>
        <translation>子弹的速率</translation>
    </message>
    <message>
        <source>Spinning and rolling</source>
        <translation>转动与滚动</translation>
    </message>
    <message>
        <source>Stacked blocks</source>
        <translation>叠放的物块</translation>
    </message>
    <message>
        <source>Stand</source>
        <translation>支架</translation>
    </message>
    <message>
        <source>Static friction grows with the tilt until it reaches its limit. The block then slips, where tan θ equals the coefficient.</source>
        <translation>静摩擦力随倾角增大，直到最大值。当 tan θ 等于静摩擦因数时，物块开始滑动。</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>细杆</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>停止距离</translation>
    </message>
    <message>
        <source>Stopping time</source>
        <translation>停止时刻</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>桌子</translation>
    </message>
    <message>
        <source>That is true of a pendulum, where gravity is the restoring force.</source>
        <translation>单摆才是这样，因为它的回复力来自重力。</translation>
    </message>
    <message>
        <source>The angle of slip</source>
        <translation>开始滑动的角度</translation>
    </message>
    <message>
        <source>The ball has the smallest moment of inertia, so it keeps the most energy for moving forwards.</source>
        <translation>球的转动惯量最小，所以用于向前运动的能量最多。</translation>
    </message>
    <message>
        <source>The ball starts from rest at a height of {bodies.0.release_height}, and slides without friction. Gravity is {gravity}. How fast is it at the top of the loop, at a height of 0.95 m?</source>
        <translation>球从 {bodies.0.release_height} 高处由静止开始无摩擦地滑下。重力加速度为 {gravity}。它到达 0.95 m 高的圆轨道顶点时速率是多少？</translation>
    </message>
    <message>
        <source>The ballistic pendulum</source>
        <translation>冲击摆</translation>
    </message>
    <message>
        <source>The block stays if the static friction is at least the tangent of the slope angle, whatever its mass.</source>
        <translation>只要静摩擦因数不小于倾角的正切，物块就保持静止，与质量无关。</translation>
    </message>
    <message>
        <source>The block weighs less, but its mass is the same.</source>
        <translation>物块的重力变小了，但质量不变。</translation>
    </message>
    <message>
        <source>The brachistochrone race</source>
        <translation>最速降线比赛</translation>
    </message>
    <message>
        <source>The cable breaks, and the lift falls freely. What do scales under the passenger show, and why?</source>
        <translation>缆绳断了，电梯自由下落。乘客脚下的体重计示数是多少？为什么？</translation>
    </message>
    <message>
        <source>The difference of the weights must accelerate both masses and the pulley. So they move far more slowly than in free fall.</source>
        <translation>重力之差要使两个物体和滑轮一起加速，所以它们比自由落体慢得多。</translation>
    </message>
    <message>
        <source>The distance is larger there, but the mass counts too.</source>
        <translation>那一侧距离更大，但质量也有影响。</translation>
    </message>
    <message>
        <source>The double pendulum</source>
        <translation>双摆</translation>
    </message>
    <message>
        <source>The falling counterweight must also speed itself up. So each extra kilogram adds less to the throw.</source>
        <translation>下落的配重自己也要加速，所以每增加一千克，带来的提升越来越小。</translation>
    </message>
    <message>
        <source>The floor must carry the passenger and also accelerate them. Scales show its push, N = m(g + a).</source>
        <translation>地板既要托住乘客，又要使其加速。体重计显示的就是这个支持力：N = m(g + a)。</translation>
    </message>
    <message>
        <source>The heavy cart</source>
        <translation>较重的小车</translation>
    </message>
    <message>
        <source>The impact keeps the momentum but loses most of the energy. The swing then turns the rest into height.</source>
        <translation>碰撞中动量守恒，但大部分能量损失了。随后的摆动把剩余的动能转化为势能。</translation>
    </message>
    <message>
        <source>The light cart</source>
        <translation>较轻的小车</translation>
    </message>
    <message>
        <source>The moment of inertia of a disc is ½mr². At twice the radius, the same torque needs four times as long.</source>
        <translation>圆盘的转动惯量为 ½mr²。半径加倍时，同样的力矩需要四倍的时间。</translation>
    </message>
    <message>
        <source>The period is 2π√(I/mgd) for small swings. For this stick of 1 m, it is shortest with the pivot 0.29 m from the centre.</source>
        <translation>小角度时周期为 2π√(I/mgd)。对这根 1 m 长的细杆，悬点距中心 0.29 m 时周期最短。</translation>
    </message>
    <message>
        <source>The period is 2π√(m/k). It does not depend on the amplitude, or on gravity.</source>
        <translation>周期为 2π√(m/k)，与振幅和重力都无关。</translation>
    </message>
    <message>
        <source>The rope pulls until the weight lands. Then it goes slack, and friction stops the sled.</source>
        <translation>重物落地前绳子一直在拉。之后绳子松弛，摩擦力使滑块停下。</translation>
    </message>
    <message>
        <source>The same block and spring are taken to the Moon. What happens to the period?</source>
        <translation>把同样的物块和弹簧带到月球上。周期会怎样变化？</translation>
    </message>
    <message>
        <source>The spring passes the energy to the other pendulum, and back. A stiffer spring passes it faster. The theory holds for small swings.</source>
        <translation>弹簧把能量传给另一个摆，再传回来。弹簧越硬，传递越快。理论值适用于小角度摆动。</translation>
    </message>
    <message>
        <source>The spring pushes both with the same force for the same time.</source>
        <translation>弹簧对两车的作用力大小相同，作用时间也相同。</translation>
    </message>
    <message>
        <source>The spring stores ½kx². Twice the compression gives four times the energy, and four times the rise.</source>
        <translation>弹簧储存的能量为 ½kx²。压缩量加倍，能量和上升高度都变为四倍。</translation>
    </message>
    <message>
        <source>The torque is the weight times its distance from the pivot. It is larger on the left.</source>
        <translation>力矩等于重力乘以它到支点的距离。左侧的力矩更大。</translation>
    </message>
    <message>
        <source>The total momentum is the same after every collision. The kinetic energy is kept only if the restitution is 1.</source>
        <translation>任何碰撞后总动量都不变。只有恢复系数为 1 时，动能才守恒。</translation>
    </message>
    <message>
        <source>The total momentum stays zero, so the carts get equal and opposite momenta. The lighter one is faster.</source>
        <translation>总动量始终为零，所以两车的动量等大反向。较轻的车更快。</translation>
    </message>
    <message>
        <source>The track can only push. To stay on it at the top, the ball must drop from at least 2.5 times the radius of its circle.</source>
        <translation>轨道只能提供压力。要在最高点不脱离轨道，球下落的高度至少应为其圆周半径的 2.5 倍。</translation>
    </message>
    <message>
        <source>They show zero. Gravity still pulls, but the floor falls as fast as the passenger.</source>
        <translation>示数为零。重力仍然存在，但地板和乘客下落得一样快。</translation>
    </message>
    <message>
        <source>This ball has twice the mass. How fast is it at the top, compared with the first ball?</source>
        <translation>这个球的质量加倍。与第一个球相比，它在顶点有多快？</translation>
    </message>
    <message>
        <source>This is seen from above, on ice. An impact away from the centre makes the stick move and spin. The angular momentum stays the same.</source>
        <translation>这是冰面的俯视图。偏离中心的撞击使细杆既平动又转动。角动量保持不变。</translation>
    </message>
    <message>
        <source>This ladder stood firm at 60°. Why does it slip at 45°?</source>
        <translation>这架梯子在 60° 时很稳。为什么在 45° 时会滑倒？</translation>
    </message>
    <message>
        <source>Time at the photogate</source>
        <translation>到达光电门的时刻</translation>
    </message>
    <message>
        <source>Tipping or sliding</source>
        <translation>翻倒还是滑动</translation>
    </message>
    <message>
        <source>Torque and balance</source>
        <translation>力矩与平衡</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>力矩</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Two strands carry the load, so half its weight is enough. The rope must then move twice as far as the load.</source>
        <translation>两段绳子承担负载，所以只需一半的力，但绳端移动的距离是负载的两倍。</translation>
    </message>
    <message>
        <source>Upper angle</source>
        <translation>上摆角</translation>
    </message>
    <message>
        <source>Velocity and spin</source>
        <translation>速度与转动</translation>
    </message>
    <message>
        <source>Velocity of the stick</source>
        <translation>细杆的速度</translation>
    </message>
    <message>
        <source>Wedge</source>
        <translation>斜劈</translation>
    </message>
    <message>
        <source>Weight in a lift</source>
        <translation>电梯中的视重</translation>
    </message>
    <message>
        <source>What do the scales show while the lift accelerates?</source>
        <translation>电梯加速时，体重计的示数是多少？</translation>
    </message>
    <message>
        <source>What does the wedge do while the block slides down?</source>
        <translation>物块下滑时，斜劈怎样运动？</translation>
    </message>
    <message>
        <source>What sets the period of a mass on a spring?</source>
        <translation>弹簧振子的周期由什么决定？</translation>
    </message>
    <message>
        <source>What sets the period</source>
        <translation>周期由什么决定</translation>
    </message>
    <message>
        <source>What stays the same when two carts collide?</source>
        <translation>两辆小车碰撞时，什么保持不变？</translation>
    </message>
    <message>
        <source>When do all the pendulums line up again?</source>
        <translation>所有的摆什么时候再次排成一线？</translation>
    </message>
    <message>
        <source>Where does the swing go when a pendulum stops?</source>
        <translation>一个摆停下时，振动去了哪里？</translation>
    </message>
    <message>
        <source>Where must a stick be pivoted to swing fastest?</source>
        <translation>悬点在哪里，细杆摆得最快？</translation>
    </message>
    <message>
        <source>Where must the ball hit to make the stick spin fastest?</source>
        <translation>球撞在哪里，细杆转得最快？</translation>
    </message>
    <message>
        <source>Where must the lighter block sit to balance the seesaw?</source>
        <translation>较轻的物块放在哪里，跷跷板才能平衡？</translation>
    </message>
    <message>
        <source>Which cart leaves faster when the spring pushes them apart?</source>
        <translation>弹簧把两车弹开时，哪辆更快？</translation>
    </message>
    <message>
        <source>Why does a flat cable pull so hard?</source>
        <translation>为什么越平的拉索拉力越大？</translation>
    </message>
    <message>
        <source>Why is a large wheel so hard to spin up?</source>
        <translation>为什么大轮子很难转起来？</translation>
    </message>
    <message>
        <source>With little damping the cart swings on, and with much it creeps. It returns fastest near the critical damping, 2√(km).</source>
        <translation>阻尼小时小车来回振动，阻尼大时缓慢爬行。在临界阻尼 2√(km) 附近，它回到平衡位置最快。</translation>
    </message>
    <message>
        <source>Without friction or impacts, energy only changes its form between moving, turning, height and springs:</source>
        <translation>没有摩擦和碰撞时，能量只在平动动能、转动动能、重力势能和弹性势能之间转化：</translation>
    </message>
    <message>
        <source>Without friction, the speed depends only on the height lost. The skater gets over any hill that is lower than the start.</source>
        <translation>没有摩擦时，速率只取决于下降的高度。比起点低的坡都能越过。</translation>
    </message>
    <message>
        <source>Angle of slip</source>
        <translation>临界滑动角</translation>
    </message>
</context>
<context>
    <name>ControlDialog</name>
    <message>
        <source>Label and range</source>
        <translation>标签和范围</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>标签(&amp;L)</translation>
    </message>
    <message>
        <source>Slider &amp;from</source>
        <translation>滑块最小值(&amp;F)</translation>
    </message>
    <message>
        <source>Slider &amp;to</source>
        <translation>滑块最大值(&amp;T)</translation>
    </message>
    <message>
        <source>Lo&amp;garithmic</source>
        <translation>对数刻度(&amp;G)</translation>
    </message>
</context>
<context>
    <name>ControlPanel</name>
    <message>
        <source>Pick a ready-made experiment</source>
        <translation>选择一个现成的实验</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show all the other settings</source>
        <translation>显示所有其他设置</translation>
    </message>
    <message>
        <source>Pause at the end</source>
        <translation>结束时暂停</translation>
    </message>
    <message>
        <source>Previous demonstration</source>
        <translation>上一个演示</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>演示库</translation>
    </message>
    <message>
        <source>Next demonstration</source>
        <translation>下一个演示</translation>
    </message>
</context>
<context>
    <name>ControlRow</name>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>CradleControls</name>
    <message>
        <source>Swing 1</source>
        <translation>摆 1 球</translation>
    </message>
    <message>
        <source>Lift one ball and let go</source>
        <translation>拉起一个球后释放</translation>
    </message>
    <message>
        <source>Swing 2</source>
        <translation>摆 2 球</translation>
    </message>
    <message>
        <source>Lift two balls and let go</source>
        <translation>拉起两个球后释放</translation>
    </message>
    <message>
        <source>Swing 3</source>
        <translation>摆 3 球</translation>
    </message>
    <message>
        <source>Lift three balls and let go</source>
        <translation>拉起三个球后释放</translation>
    </message>
</context>
<context>
    <name>DataDialog</name>
    <message>
        <source>Export data</source>
        <translation>导出数据</translation>
    </message>
    <message>
        <source>From 0 &amp;until (s)</source>
        <translation>从 0 到（s）(&amp;U)</translation>
    </message>
    <message>
        <source>A row &amp;every (s)</source>
        <translation>每行间隔（s）(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Form</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>Commas, with decimal points: 0.5,9.81</source>
        <translation>逗号分隔，点作小数点：0.5,9.81</translation>
    </message>
    <message>
        <source>Semicolons, with decimal commas: 0,5;9,81</source>
        <translation>分号分隔，逗号作小数点：0,5;9,81</translation>
    </message>
    <message>
        <source>Workbook (.xlsx), with settings and charts</source>
        <translation>工作簿（.xlsx），含设置和图表</translation>
    </message>
    <message>
        <source>&amp;Only these columns</source>
        <translation>仅这些列(&amp;O)</translation>
    </message>
    <message>
        <source>With none ticked, the table has the positions, velocities, energies and momentum.</source>
        <translation>若均未勾选，表格包含位置、速度、能量和动量。</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>GalleryDialog</name>
    <message>
        <source>Gallery</source>
        <translation>演示库</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the demonstrations and lessons</source>
        <translation>搜索演示和课程</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Demonstrations and lessons</source>
        <translation>演示和课程</translation>
    </message>
</context>
<context>
    <name>GravityControls</name>
    <message>
        <source>Make the orbit circular</source>
        <translation>设为圆轨道</translation>
    </message>
    <message>
        <source>Give the picked body the speed of a circular orbit, where it is now</source>
        <translation>使选中的物体具有在当前位置做圆周运动所需的速度</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Selected part</source>
        <translation>选中的部件</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Select a part in the scene or in this list to see its values.</source>
        <translation>在场景或此列表中选中一个部件，即可查看其数值。</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>A fixed body never moves</source>
        <translation>固定的物体不会运动</translation>
    </message>
    <message>
        <source>Collides</source>
        <translation>可碰撞</translation>
    </message>
    <message>
        <source>Whether other bodies can touch it</source>
        <translation>其他物体能否与它接触</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>力的箭头</translation>
    </message>
    <message>
        <source>Friction of this contact</source>
        <translation>此接触的摩擦</translation>
    </message>
    <message>
        <source>Gives two bodies, or a body and its support, their own friction and restitution</source>
        <translation>为两个物体（或物体与其支承面）单独设置摩擦和恢复系数</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>读数</translation>
    </message>
</context>
<context>
    <name>KeptRunsDialog</name>
    <message>
        <source>Kept runs</source>
        <translation>保留的运行</translation>
    </message>
    <message>
        <source>Double-click a run to name it, or untick it to forget it. A run without a name is named by its settings.</source>
        <translation>双击一次运行可为其命名，取消勾选可将其清除。未命名的运行以其设置作为名称。</translation>
    </message>
</context>
<context>
    <name>LabTab</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>全部替换</translation>
    </message>
</context>
<context>
    <name>LessonEditor</name>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Stop editing, and see the lesson as a pupil does</source>
        <translation>停止编辑，以学生的视角查看课程</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>删除此步骤</translation>
    </message>
    <message>
        <source>Move this step up</source>
        <translation>上移此步骤</translation>
    </message>
    <message>
        <source>Move this step down</source>
        <translation>下移此步骤</translation>
    </message>
    <message>
        <source>This step has a scene of its own</source>
        <translation>此步骤使用单独的场景</translation>
    </message>
    <message>
        <source>The scene is kept as you set it up, with its settings, its layers and the picked ball.</source>
        <translation>场景会按你布置的样子保存，包括设置、图层和选中的球。</translation>
    </message>
    <message>
        <source>What to do, or the question</source>
        <translation>任务或问题</translation>
    </message>
    <message>
        <source>Insert a value</source>
        <translation>插入数值</translation>
    </message>
    <message>
        <source>Put a setting into the words, so that they stay true when it changes</source>
        <translation>在文字中插入一项设置，设置改变时文字随之更新</translation>
    </message>
    <message>
        <source>The pupil gives</source>
        <translation>学生作答</translation>
    </message>
    <message>
        <source>no answer</source>
        <translation>无需作答</translation>
    </message>
    <message>
        <source>a choice</source>
        <translation>选择选项</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>填写数值</translation>
    </message>
    <message>
        <source>Add a choice</source>
        <translation>添加选项</translation>
    </message>
    <message>
        <source>Read off the run</source>
        <translation>从运行中读取</translation>
    </message>
    <message>
        <source>Tolerance, in per cent</source>
        <translation>允许误差（%）</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>运行至</translation>
    </message>
    <message>
        <source>The time on show</source>
        <translation>当前时刻</translation>
    </message>
    <message>
        <source>The reason, shown afterwards</source>
        <translation>解析，作答后显示</translation>
    </message>
    <message>
        <source>Show only these charts and settings</source>
        <translation>只显示这些图表和设置</translation>
    </message>
    <message>
        <source>a written answer</source>
        <translation>文字作答</translation>
    </message>
</context>
<context>
    <name>LessonPanel</name>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Your prediction</source>
        <translation>你的预测</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quality</source>
        <translation>画质(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export data…</source>
        <translation>导出数据(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Title and description…</source>
        <translation>标题和说明(&amp;T)…</translation>
    </message>
    <message>
        <source>As the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Automatic</source>
        <translation>自动(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Best</source>
        <translation>最佳(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Fastest, for a slow PC</source>
        <translation>最快，适合低配置电脑(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;About Impetus</source>
        <translation>关于 Impetus(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>Export all &amp;charts…</source>
        <translation>导出所有图表(&amp;C)…</translation>
    </message>
    <message>
        <source>Export a re&amp;port…</source>
        <translation>导出报告(&amp;T)…</translation>
    </message>
    <message>
        <source>Pri&amp;nt…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Keep this run</source>
        <translation>保留本次运行(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Forget the kept runs</source>
        <translation>清除保留的运行(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Sweep a setting</source>
        <translation>扫描一项设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Ruler</source>
        <translation>刻度尺(&amp;R)</translation>
    </message>
    <message>
        <source>Pro&amp;tractor</source>
        <translation>量角器(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>放映(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Worksheet</source>
        <translation>学案(&amp;W)</translation>
    </message>
    <message>
        <source>Answer &amp;key</source>
        <translation>参考答案(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Go to the scene</source>
        <translation>转到场景(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;New lesson from this experiment</source>
        <translation>用此实验新建课程(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Edit this lesson</source>
        <translation>编辑此课程(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>打印(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>另存为 PDF(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Save my answers…</source>
        <translation>保存我的答案(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>Ne&amp;w</source>
        <translation>新建(&amp;W)</translation>
    </message>
    <message>
        <source>Export an ani&amp;mation…</source>
        <translation>导出动画(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Name the kept runs…</source>
        <translation>命名保留的运行(&amp;N)…</translation>
    </message>
    <message>
        <source>Plot one quantity against &amp;another…</source>
        <translation>绘制两个量的关系图(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Gallery…</source>
        <translation>演示库(&amp;G)…</translation>
    </message>
    <message>
        <source>Next demonstration</source>
        <translation>下一个演示</translation>
    </message>
    <message>
        <source>Previous demonstration</source>
        <translation>上一个演示</translation>
    </message>
    <message>
        <source>&amp;Choose a lesson…</source>
        <translation>选择课程(&amp;C)…</translation>
    </message>
</context>
<context>
    <name>NotesDialog</name>
    <message>
        <source>Title and description</source>
        <translation>标题和说明</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Description</source>
        <translation>说明(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Question</source>
        <translation>问题(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>ReadoutRow</name>
    <message>
        <source>Show this value under the scene</source>
        <translation>在场景下方显示此数值</translation>
    </message>
</context>
<context>
    <name>SizeDialog</name>
    <message>
        <source>Size of the picture</source>
        <translation>图片尺寸</translation>
    </message>
    <message>
        <source>&amp;Width in pixels</source>
        <translation>宽度（像素）(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Height in pixels</source>
        <translation>高度（像素）(&amp;H)</translation>
    </message>
</context>
<context>
    <name>SweepPage</name>
    <message>
        <source>Vary</source>
        <translation>改变</translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>to</source>
        <translation>到</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>测量</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Afterwards, click a point to load that run</source>
        <translation>完成后，单击一个点即可载入那次运行</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>%1, after %2</source>
        <translation>%1，经过 %2</translation>
    </message>
    <message>
        <source>  %1: at (%2, %3) m, moving at (%4, %5) m/s</source>
        <translation>  %1：位置 (%2, %3) m，速度 (%4, %5) m/s</translation>
    </message>
    <message>
        <source>  Bodies in all: %1</source>
        <translation>  物体总数：%1</translation>
    </message>
    <message>
        <source>Collisions: %1</source>
        <translation>碰撞次数：%1</translation>
    </message>
    <message>
        <source>Energy: kinetic %1, potential %2, dissipated %3, work %4</source>
        <translation>能量：动能 %1，势能 %2，耗散 %3，功 %4</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1: %2 (theory %3, measured %4)</source>
        <translation>%1：%2（理论值 %3，测量值 %4）</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>“%1” is not known. The nearest is “%2”; the whole list is: %3.</source>
        <translation>无法识别“%1”。最接近的是“%2”；完整列表为：%3。</translation>
    </message>
    <message>
        <source>There is no display for the window. “impetus run” needs none; see impetus --help.</source>
        <translation>没有可用于显示窗口的显示器。“impetus run”不需要显示器；参见 impetus --help。</translation>
    </message>
    <message>
        <source>“%1” is given twice.</source>
        <translation>“%1”重复指定了两次。</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. See impetus --help.</source>
        <translation>“%1”是多余的参数。参见 impetus --help。</translation>
    </message>
    <message>
        <source>“%1” must have the form %2.</source>
        <translation>“%1”的格式必须是 %2。</translation>
    </message>
    <message>
        <source>The results could not be written.</source>
        <translation>无法写入结果。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>%1: from %2 to %3, default %4</source>
        <translation>%1：从 %2 到 %3，默认为 %4</translation>
    </message>
    <message>
        <source>%1: %2, default %3</source>
        <translation>%1：%2，默认为 %3</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>测量量</translation>
    </message>
    <message>
        <source>Running: %1%</source>
        <translation>正在运行：%1%</translation>
    </message>
    <message>
        <source>%1: the name “%2” must end in %3.</source>
        <translation>%1：名称“%2”必须以 %3 结尾。</translation>
    </message>
    <message>
        <source>Two outputs would be written to “%1”.</source>
        <translation>有两项输出都要写入“%1”。</translation>
    </message>
    <message>
        <source>Name an experiment file, a lab or a preset. “impetus list” shows them.</source>
        <translation>请指定实验文件、实验室或预设。可用“impetus list”查看。</translation>
    </message>
    <message>
        <source>Name or colour</source>
        <translation>名称或颜色</translation>
    </message>
    <message>
        <source>Export picture</source>
        <translation>导出图片</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>PNG…</source>
        <translation>PNG…</translation>
    </message>
    <message>
        <source>PNG of another size…</source>
        <translation>其他尺寸的 PNG…</translation>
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
        <translation>行数：%1</translation>
    </message>
    <message>
        <source>Writing the data…</source>
        <translation>正在写入数据…</translation>
    </message>
    <message>
        <source>Experiments (%1)</source>
        <translation>实验 (%1)</translation>
    </message>
    <message>
        <source>Save experiment</source>
        <translation>保存实验</translation>
    </message>
    <message>
        <source>Save your changes to “%1”?</source>
        <translation>是否保存对“%1”的更改？</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Title and description</source>
        <translation>标题和说明</translation>
    </message>
    <message>
        <source>Balls are drawn at the model’s heights</source>
        <translation>球的绘制高度与模型一致</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>potential energy</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>total energy</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>dissipated energy</source>
        <translation>耗散的能量</translation>
    </message>
    <message>
        <source>work</source>
        <translation>功</translation>
    </message>
    <message>
        <source>momentum x</source>
        <translation>动量 x</translation>
    </message>
    <message>
        <source>momentum y</source>
        <translation>动量 y</translation>
    </message>
    <message>
        <source>time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>“%1” is not a colour of the form #rrggbb.</source>
        <translation>“%1”不是 #rrggbb 格式的颜色。</translation>
    </message>
    <message>
        <source>There is no bodies.%1. They are counted from 0 to %2.</source>
        <translation>bodies.%1 不存在。编号范围是 0 到 %2。</translation>
    </message>
    <message>
        <source>The file has format %1, and this Impetus reads up to format %2. It needs a newer Impetus.</source>
        <translation>此文件的格式版本为 %1，而当前的 Impetus 最高只能读取版本 %2。需要更新的 Impetus。</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>无法读取：%1。</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>大小超过了 %1 MiB 的上限。</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%3</translation>
    </message>
    <message>
        <source>It is not UTF-8 text. If it is an experiment, save it again as UTF-8.</source>
        <translation>这不是 UTF-8 文本。如果它是实验文件，请以 UTF-8 编码重新保存。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>This is missing.</source>
        <translation>缺少此项。</translation>
    </message>
    <message>
        <source>This must be an object, in { }.</source>
        <translation>此项必须是对象，写在 { } 中。</translation>
    </message>
    <message>
        <source>This must be a list, in [ ].</source>
        <translation>此项必须是列表，写在 [ ] 中。</translation>
    </message>
    <message>
        <source>This must be text, in quotes.</source>
        <translation>此项必须是文本，写在引号中。</translation>
    </message>
    <message>
        <source>This must be a choice in quotes, such as &quot;%1&quot;.</source>
        <translation>此项必须是写在引号中的选项，例如 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>This must be a number.</source>
        <translation>此项必须是数字。</translation>
    </message>
    <message>
        <source>Write “%1” without thousands separators.</source>
        <translation>请去掉“%1”中的千位分隔符。</translation>
    </message>
    <message>
        <source>“%1” could mean two numbers. Write %2 or %3.</source>
        <translation>“%1”可能表示两个不同的数。请写成 %2 或 %3。</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>“%1” is too large or too small to compute with.</source>
        <translation>“%1”太大或太小，无法计算。</translation>
    </message>
    <message>
        <source>%1 is no file, lab or preset</source>
        <translation>%1 不是文件、实验室或预设</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translation>无法写入 %1：%2。</translation>
    </message>
    <message>
        <source>Number of balls</source>
        <translation>球的个数</translation>
    </message>
    <message>
        <source>How many balls are in the stack</source>
        <translation>叠放的球有多少个</translation>
    </message>
    <message>
        <source>Mass ratio</source>
        <translation>质量比</translation>
    </message>
    <message>
        <source>Each ball’s mass divided by the mass of the ball beneath it</source>
        <translation>每个球与它下面那个球的质量之比</translation>
    </message>
    <message>
        <source>Lowest ball’s radius</source>
        <translation>底球半径</translation>
    </message>
    <message>
        <source>The other radii follow the masses, as all balls have one density</source>
        <translation>各球密度相同，其他球的半径由质量决定</translation>
    </message>
    <message>
        <source>Lowest ball’s mass</source>
        <translation>底球质量</translation>
    </message>
    <message>
        <source>The other masses follow from the mass ratio</source>
        <translation>其他球的质量由质量比决定</translation>
    </message>
    <message>
        <source>Drop height</source>
        <translation>下落高度</translation>
    </message>
    <message>
        <source>From the floor to the underside of the lowest ball; you can also drag the stack</source>
        <translation>从地面到底球下沿的距离；也可以直接拖动这叠球</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>间隙</translation>
    </message>
    <message>
        <source>The space between neighbours as they fall; a gap spreads the collisions out in time</source>
        <translation>下落时相邻两球间的空隙；间隙使各次碰撞在时间上错开</translation>
    </message>
    <message>
        <source>Floor restitution</source>
        <translation>地面恢复系数</translation>
    </message>
    <message>
        <source>The share of its speed that the lowest ball keeps when it hits the floor</source>
        <translation>底球撞击地面后保留的速率比例</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>%1 is so light and stiff that its contact would last less than %2. Use the instant contact, or a lower Young’s modulus.</source>
        <translation>%1 太轻太硬，接触时间将短于 %2。请改用瞬时接触，或减小杨氏模量。</translation>
    </message>
    <message>
        <source>Stacked Ball Drop</source>
        <translation>叠球下落</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>球 %1</translation>
    </message>
    <message>
        <source>First impact</source>
        <translation>首次触地</translation>
    </message>
    <message>
        <source>Launch speed</source>
        <translation>弹出速度</translation>
    </message>
    <message>
        <source>Rise multiplier</source>
        <translation>弹起倍数</translation>
    </message>
    <message>
        <source>Greatest rise</source>
        <translation>最大弹起高度</translation>
    </message>
    <message>
        <source>First impact at √(2h/g)</source>
        <translation>首次触地时刻为 √(2h/g)</translation>
    </message>
    <message>
        <source>Launch speed from the chain of collisions</source>
        <translation>弹出速度符合逐次碰撞的结果</translation>
    </message>
    <message>
        <source>Launch speed of two ideal balls, (3 − q)/(1 + q)·V</source>
        <translation>两个理想球的弹出速度为 (3 − q)/(1 + q)·V</translation>
    </message>
    <message>
        <source>Elastic balls keep their energy</source>
        <translation>弹性球的能量守恒</translation>
    </message>
    <message>
        <source>Energy is never gained</source>
        <translation>能量从不增加</translation>
    </message>
    <message>
        <source>Ideal</source>
        <translation>理想</translation>
    </message>
    <message>
        <source>With losses</source>
        <translation>有损失</translation>
    </message>
    <message>
        <source>This run</source>
        <translation>本次运行</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Rise of the top ball</source>
        <translation>顶球弹起高度</translation>
    </message>
    <message>
        <source>Rise ÷ drop height</source>
        <translation>弹起 ÷ 下落高度</translation>
    </message>
    <message>
        <source>Drop height %1</source>
        <translation>下落高度 %1</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Energy</source>
        <translation>能量</translation>
    </message>
    <message>
        <source>Kinetic</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Potential</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力加速度</translation>
    </message>
    <message>
        <source>How fast a falling ball gains speed</source>
        <translation>重力加速度：下落的球速度增加的快慢</translation>
    </message>
    <message>
        <source>Mercury</source>
        <translation>水星</translation>
    </message>
    <message>
        <source>Venus</source>
        <translation>金星</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>地球</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月球</translation>
    </message>
    <message>
        <source>Mars</source>
        <translation>火星</translation>
    </message>
    <message>
        <source>Jupiter</source>
        <translation>木星</translation>
    </message>
    <message>
        <source>Saturn</source>
        <translation>土星</translation>
    </message>
    <message>
        <source>Ball restitution</source>
        <translation>球间恢复系数</translation>
    </message>
    <message>
        <source>How well balls bounce off each other: 1 loses nothing, 0 is clay</source>
        <translation>球与球碰撞时的弹性：1 表示没有损失，0 相当于橡皮泥</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>接触</translation>
    </message>
    <message>
        <source>Hard balls collide in an instant; soft ones squash, which takes time</source>
        <translation>硬球的碰撞瞬间完成；软球会发生形变，需要一段时间</translation>
    </message>
    <message>
        <source>Hard (instant)</source>
        <translation>硬球（瞬时）</translation>
    </message>
    <message>
        <source>Soft (Hertz)</source>
        <translation>软球（赫兹）</translation>
    </message>
    <message>
        <source>Young’s modulus</source>
        <translation>杨氏模量</translation>
    </message>
    <message>
        <source>The stiffness of soft balls: about 5 MPa for rubber and 200000 MPa for steel</source>
        <translation>软球的刚度：橡胶约为 5 MPa，钢约为 200000 MPa</translation>
    </message>
    <message>
        <source>Poisson’s ratio</source>
        <translation>泊松比</translation>
    </message>
    <message>
        <source>How much the material of soft balls bulges sideways when it is squashed</source>
        <translation>软球的材料受压时向侧面鼓出的程度</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>How long the run lasts, and how much time the charts show</source>
        <translation>运行持续的时间，也是图表显示的时间范围</translation>
    </message>
    <message>
        <source>%1 is out of range. It must be from %2 to %3.</source>
        <translation>%1 超出范围，必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整数。</translation>
    </message>
    <message>
        <source>The name of a picture must end in .png, .svg or .pdf, and “%1” does not.</source>
        <translation>图片名称必须以 .png、.svg 或 .pdf 结尾，“%1”不符合要求。</translation>
    </message>
    <message>
        <source>Energy + losses − work stays constant</source>
        <translation>能量 + 损失 − 功保持不变</translation>
    </message>
    <message>
        <source>Gust</source>
        <translation>阵风</translation>
    </message>
    <message>
        <source>Add a body</source>
        <translation>添加物体</translation>
    </message>
    <message>
        <source>Delete a body</source>
        <translation>删除物体</translation>
    </message>
    <message>
        <source>In a crowd of more than %1, the table has only the bodies being followed: %2.</source>
        <translation>物体多于 %1 个时，表格只包含正在跟踪的物体：%2。</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>此项必须是 true 或 false。</translation>
    </message>
    <message>
        <source>Adaptive Gauss–Radau steps, direct sum</source>
        <translation>高斯–拉道自适应步长，直接求和</translation>
    </message>
    <message>
        <source>Constant G</source>
        <translation>引力常量 G</translation>
    </message>
    <message>
        <source>Softening</source>
        <translation>软化长度</translation>
    </message>
    <message>
        <source>Gravity levels off within this distance, as if each body were a cloud</source>
        <translation>在此距离内引力不再增大，就好像每个物体都是一团云</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>时间步长</translation>
    </message>
    <message>
        <source>Of the methods with a fixed step; at 0 a suitable one is chosen</source>
        <translation>用于固定步长的方法；为 0 时自动选取合适的值</translation>
    </message>
    <message>
        <source>Number of bodies</source>
        <translation>物体个数</translation>
    </message>
    <message>
        <source>Builds the bodies anew, so many in all, in the chosen layout</source>
        <translation>按所选布局重新生成物体，总数为此值</translation>
    </message>
    <message>
        <source>Mass of the layout</source>
        <translation>布局的质量</translation>
    </message>
    <message>
        <source>Of the sun, or of the galaxies together</source>
        <translation>中心恒星的质量，或各星系的总质量</translation>
    </message>
    <message>
        <source>Size of the layout</source>
        <translation>布局的大小</translation>
    </message>
    <message>
        <source>The radius of the swarm, or of a galaxy</source>
        <translation>粒子群或一个星系的半径</translation>
    </message>
    <message>
        <source>Body %1</source>
        <translation>物体 %1</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>周期</translation>
    </message>
    <message>
        <source>Closest approach</source>
        <translation>最近距离</translation>
    </message>
    <message>
        <source>Eccentricity</source>
        <translation>偏心率</translation>
    </message>
    <message>
        <source>The momentum does not change</source>
        <translation>动量保持不变</translation>
    </message>
    <message>
        <source>The angular momentum stays constant</source>
        <translation>角动量保持不变</translation>
    </message>
    <message>
        <source>%1 around %2</source>
        <translation>%1 绕 %2</translation>
    </message>
    <message>
        <source>Not bound</source>
        <translation>未被束缚</translation>
    </message>
    <message>
        <source>Eccentricity %1</source>
        <translation>偏心率 %1</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>周期 %1</translation>
    </message>
    <message>
        <source>Semi-major axis %1</source>
        <translation>半长轴 %1</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量</translation>
    </message>
    <message>
        <source>Total, x</source>
        <translation>总和 x</translation>
    </message>
    <message>
        <source>Total, y</source>
        <translation>总和 y</translation>
    </message>
    <message>
        <source>Angular momentum</source>
        <translation>角动量</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>布局</translation>
    </message>
    <message>
        <source>Builds the bodies anew, in this arrangement</source>
        <translation>按此布局重新生成物体</translation>
    </message>
    <message>
        <source>Sun and swarm</source>
        <translation>恒星与粒子群</translation>
    </message>
    <message>
        <source>Planetesimals</source>
        <translation>星子</translation>
    </message>
    <message>
        <source>Galaxy</source>
        <translation>星系</translation>
    </message>
    <message>
        <source>Two galaxies</source>
        <translation>两个星系</translation>
    </message>
    <message>
        <source>Collisions</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>What happens when two bodies touch</source>
        <translation>两个物体接触时会怎样</translation>
    </message>
    <message>
        <source>Pass through</source>
        <translation>穿过</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>How the motion is computed from one moment to the next</source>
        <translation>如何由一个时刻的运动算出下一时刻的运动</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Leapfrog</source>
        <translation>蛙跳法</translation>
    </message>
    <message>
        <source>Runge–Kutta 4</source>
        <translation>四阶龙格–库塔法</translation>
    </message>
    <message>
        <source>Semi-implicit Euler</source>
        <translation>半隐式欧拉法</translation>
    </message>
    <message>
        <source>Euler</source>
        <translation>欧拉法</translation>
    </message>
    <message>
        <source>Forces</source>
        <translation>受力</translation>
    </message>
    <message>
        <source>Add up every pair, or let a tree take distant bodies in groups, which is faster in a crowd</source>
        <translation>逐对求和，或用树算法把远处的物体分组计算；物体很多时后者更快</translation>
    </message>
    <message>
        <source>Direct sum</source>
        <translation>直接求和</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>树算法</translation>
    </message>
    <message>
        <source>Kepler’s third law gives the time of the first orbit</source>
        <translation>第一圈的用时符合开普勒第三定律</translation>
    </message>
    <message>
        <source>%1, steps of %2, tree</source>
        <translation>%1，步长 %2，树算法</translation>
    </message>
    <message>
        <source>%1, steps of %2, direct sum</source>
        <translation>%1，步长 %2，直接求和</translation>
    </message>
    <message>
        <source>Work done</source>
        <translation>做功</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>损失</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Each number gives another random start, and always the same one</source>
        <translation>不同的数给出不同的随机初始状态，同一个数的结果总是相同</translation>
    </message>
    <message>
        <source>Time per second</source>
        <translation>每秒对应时间</translation>
    </message>
    <message>
        <source>How much time passes in each real second, at normal speed</source>
        <translation>以正常速度播放时，现实中的一秒对应多长时间</translation>
    </message>
    <message>
        <source>AU</source>
        <translation>AU</translation>
    </message>
    <message>
        <source>ly</source>
        <translation>光年</translation>
    </message>
    <message>
        <source>days</source>
        <translation>天</translation>
    </message>
    <message>
        <source>years</source>
        <translation>年</translation>
    </message>
    <message>
        <source>Myr</source>
        <translation>百万年</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Net</source>
        <translation>合力</translation>
    </message>
    <message>
        <source>The change at %1 cannot be made. %2</source>
        <translation>无法执行 %1 时的更改。%2</translation>
    </message>
    <message>
        <source>How many balls hang in the row</source>
        <translation>一排悬挂多少个球</translation>
    </message>
    <message>
        <source>Radius of the balls</source>
        <translation>球的半径</translation>
    </message>
    <message>
        <source>Their mass follows from the material’s density</source>
        <translation>球的质量由材料的密度决定</translation>
    </message>
    <message>
        <source>Balls lifted</source>
        <translation>拉起的球数</translation>
    </message>
    <message>
        <source>How many balls on the left start lifted</source>
        <translation>开始时左侧有多少个球被拉起</translation>
    </message>
    <message>
        <source>Lifted by</source>
        <translation>拉起角度</translation>
    </message>
    <message>
        <source>The angle at which they start</source>
        <translation>开始时的摆角</translation>
    </message>
    <message>
        <source>String length</source>
        <translation>摆长</translation>
    </message>
    <message>
        <source>From the pivot to the centre of a ball</source>
        <translation>从悬点到球心的距离</translation>
    </message>
    <message>
        <source>The space between neighbours that hang at rest</source>
        <translation>静止悬挂时相邻两球间的空隙</translation>
    </message>
    <message>
        <source>Air damping</source>
        <translation>空气阻尼</translation>
    </message>
    <message>
        <source>The share of its speed that the air takes from a ball in each second</source>
        <translation>空气每秒使球的速率减小的比例</translation>
    </message>
    <message>
        <source>Stretch of the strings</source>
        <translation>摆线伸长率</translation>
    </message>
    <message>
        <source>The share by which a ball’s weight on Earth lengthens its string; 0 for none</source>
        <translation>球在地球上所受的重力使摆线伸长的比例；0 表示不伸长</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Newton’s Cradle</source>
        <translation>牛顿摆</translation>
    </message>
    <message>
        <source>Peak angle of the last ball</source>
        <translation>末球的最大摆角</translation>
    </message>
    <message>
        <source>A collision keeps the momentum, but for the strings’ impulse</source>
        <translation>扣除摆线的冲量后，碰撞中动量守恒</translation>
    </message>
    <message>
        <source>The period is that of an exact pendulum</source>
        <translation>周期与单摆的精确周期一致</translation>
    </message>
    <message>
        <source>As many balls swing out as swung in</source>
        <translation>摆入几个球就摆出几个球</translation>
    </message>
    <message>
        <source>Steel</source>
        <translation>钢</translation>
    </message>
    <message>
        <source>Glass</source>
        <translation>玻璃</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木头</translation>
    </message>
    <message>
        <source>Rubber</source>
        <translation>橡胶</translation>
    </message>
    <message>
        <source>Clay</source>
        <translation>橡皮泥</translation>
    </message>
    <message>
        <source>Material</source>
        <translation>材料</translation>
    </message>
    <message>
        <source>Sets the balls’ density, restitution, stiffness, look and sound</source>
        <translation>决定球的密度、恢复系数、刚度、外观和声音</translation>
    </message>
    <message>
        <source>Balls %1 and %2 (bodies.%3 and bodies.%4) overlap.</source>
        <translation>球 %1 和球 %2（bodies.%3 和 bodies.%4）重叠。</translation>
    </message>
    <message>
        <source>Each collision keeps the momentum</source>
        <translation>每次碰撞中动量守恒</translation>
    </message>
    <message>
        <source>You can also drag the corner of the box</source>
        <translation>也可以直接拖动箱角</translation>
    </message>
    <message>
        <source>Width of the box</source>
        <translation>箱子宽度</translation>
    </message>
    <message>
        <source>Height of the box</source>
        <translation>箱子高度</translation>
    </message>
    <message>
        <source>Wall restitution</source>
        <translation>墙壁恢复系数</translation>
    </message>
    <message>
        <source>The share of its speed into a wall, or the floor, that a ball keeps</source>
        <translation>球撞击墙壁或地面后，垂直于该面的速率保留的比例</translation>
    </message>
    <message>
        <source>Fills the box anew with so many balls</source>
        <translation>用这么多个球重新填充箱子</translation>
    </message>
    <message>
        <source>Fills the box anew with balls of this radius</source>
        <translation>用此半径的球重新填充箱子</translation>
    </message>
    <message>
        <source>Spread of the radii</source>
        <translation>半径差异</translation>
    </message>
    <message>
        <source>The share by which a new ball may be smaller; its mass follows its volume</source>
        <translation>新球的半径最多可以小多少比例；其质量随体积而定</translation>
    </message>
    <message>
        <source>Mass of the balls</source>
        <translation>球的质量</translation>
    </message>
    <message>
        <source>Fills the box anew with balls of this mass</source>
        <translation>用此质量的球重新填充箱子</translation>
    </message>
    <message>
        <source>Speed of the balls</source>
        <translation>球的速率</translation>
    </message>
    <message>
        <source>Fills the box anew with balls at this root-mean-square speed</source>
        <translation>用具有此方均根速率的球重新填充箱子</translation>
    </message>
    <message>
        <source>Flight time</source>
        <translation>飞行时间</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>射程</translation>
    </message>
    <message>
        <source>%1 balls of radius %2 do not fit in this box: at most %3 do.</source>
        <translation>箱子装不下 %1 个半径为 %2 的球：最多能装 %3 个。</translation>
    </message>
    <message>
        <source>Ball %1 (bodies.%2) lies outside the box, which is %3 wide and %4 high.</source>
        <translation>球 %1（bodies.%2）在箱子外面。箱子宽 %3，高 %4。</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>动摩擦因数</translation>
    </message>
    <message>
        <source>The coefficient of friction, at the walls and between the balls</source>
        <translation>球与墙壁之间、球与球之间的动摩擦因数</translation>
    </message>
    <message>
        <source>Maxwell–Boltzmann</source>
        <translation>麦克斯韦–玻尔兹曼</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Spread of speeds</source>
        <translation>速率分布</translation>
    </message>
    <message>
        <source>Share per m/s</source>
        <translation>每 m/s 的占比</translation>
    </message>
    <message>
        <source>Height of the first bounce</source>
        <translation>首次反弹高度</translation>
    </message>
    <message>
        <source>Pressure on the walls</source>
        <translation>墙壁所受压强</translation>
    </message>
    <message>
        <source>Bouncing Balls</source>
        <translation>弹跳球</translation>
    </message>
    <message>
        <source>The first bounce rises to e² times the drop</source>
        <translation>首次反弹高度是下落高度的 e² 倍</translation>
    </message>
    <message>
        <source>The pressure is that of a gas of hard discs</source>
        <translation>压强与硬圆盘气体的压强一致</translation>
    </message>
    <message>
        <source>A steady force on each ball</source>
        <translation>作用在每个球上的恒力</translation>
    </message>
    <message>
        <source>Set by the wind tool, for as long as you hold the pointer down</source>
        <translation>由吹风工具设定，按住鼠标期间有效</translation>
    </message>
    <message>
        <source>Density of the balls</source>
        <translation>球的密度</translation>
    </message>
    <message>
        <source>Water has 1000 kg/m³</source>
        <translation>水的密度为 1000 kg/m³</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Gravity pulls each ball down with the force mg</source>
        <translation>每个球都受到竖直向下的重力 mg</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>风力</translation>
    </message>
    <message>
        <source>The steady wind that is set below</source>
        <translation>在下方设置的恒定风力</translation>
    </message>
    <message>
        <source>Air and water resist with a force that grows as the square of the speed</source>
        <translation>空气和水的阻力与速率的平方成正比</translation>
    </message>
    <message>
        <source>Buoyancy</source>
        <translation>浮力</translation>
    </message>
    <message>
        <source>Air and water push up with the weight of what a ball displaces</source>
        <translation>空气和水向上托球的力，等于球排开的流体所受的重力</translation>
    </message>
    <message>
        <source>Attraction</source>
        <translation>相互吸引</translation>
    </message>
    <message>
        <source>The balls pull on each other, as strongly as is set below</source>
        <translation>各球相互吸引，强度在下方设置</translation>
    </message>
    <message>
        <source>Same force on all (wrong!)</source>
        <translation>各球受力相同（错误！）</translation>
    </message>
    <message>
        <source>The classic mistake: every ball gets the weight of the heaviest</source>
        <translation>典型错误：每个球受到的重力都与最重的球相同</translation>
    </message>
    <message>
        <source>Wind to the right</source>
        <translation>向右的风力</translation>
    </message>
    <message>
        <source>Wind upwards</source>
        <translation>向上的风力</translation>
    </message>
    <message>
        <source>Gust to the right</source>
        <translation>向右的阵风</translation>
    </message>
    <message>
        <source>Gust upwards</source>
        <translation>向上的阵风</translation>
    </message>
    <message>
        <source>Air density</source>
        <translation>空气密度</translation>
    </message>
    <message>
        <source>1.225 kg/m³ at sea level, and 0 in a vacuum</source>
        <translation>海平面处为 1.225 kg/m³，真空中为 0</translation>
    </message>
    <message>
        <source>Water density</source>
        <translation>水的密度</translation>
    </message>
    <message>
        <source>1000 kg/m³ for fresh water, and 1240 in the Dead Sea</source>
        <translation>淡水为 1000 kg/m³，死海的水为 1240</translation>
    </message>
    <message>
        <source>Water level</source>
        <translation>水位</translation>
    </message>
    <message>
        <source>0 for no water; you can also drag its handle on the left wall</source>
        <translation>0 表示没有水；也可以拖动左墙上的滑块</translation>
    </message>
    <message>
        <source>Drag coefficient</source>
        <translation>阻力系数</translation>
    </message>
    <message>
        <source>About 0.47 for a smooth ball</source>
        <translation>光滑的球约为 0.47</translation>
    </message>
    <message>
        <source>Attraction, G</source>
        <translation>吸引强度 G</translation>
    </message>
    <message>
        <source>Masses</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>Type each ball’s mass, or let it follow the ball’s size</source>
        <translation>逐个输入球的质量，或由球的大小决定</translation>
    </message>
    <message>
        <source>As typed</source>
        <translation>按输入值</translation>
    </message>
    <message>
        <source>By density</source>
        <translation>按密度</translation>
    </message>
    <message>
        <source>10 kg per m of radius</source>
        <translation>每米半径 10 kg</translation>
    </message>
    <message>
        <source>Terminal speed</source>
        <translation>收尾速度</translation>
    </message>
    <message>
        <source>Floating depth</source>
        <translation>浸入深度</translation>
    </message>
    <message>
        <source>Heavy or light, a ball falls in √(2h/g)</source>
        <translation>无论轻重，球的下落时间都是 √(2h/g)</translation>
    </message>
    <message>
        <source>At terminal speed, drag balances the other forces</source>
        <translation>达到收尾速度时，阻力与其他力平衡</translation>
    </message>
    <message>
        <source>A floating ball displaces its own weight</source>
        <translation>漂浮的球排开的流体与自身等重</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>%1 of the runs could not be made. At %2: %3</source>
        <translation>有 %1 次运行未能完成。取值为 %2 时：%3</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>碰前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>碰后</translation>
    </message>
    <message>
        <source>Kinetic energy</source>
        <translation>动能</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Measured restitution</source>
        <translation>测得的恢复系数</translation>
    </message>
    <message>
        <source>For %1</source>
        <translation>对于%1</translation>
    </message>
    <message>
        <source>Impulse</source>
        <translation>冲量</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1–%2 图像</translation>
    </message>
    <message>
        <source>Data as CSV or workbook…</source>
        <translation>CSV 或工作簿格式的数据…</translation>
    </message>
    <message>
        <source>Export all charts into a new folder in…</source>
        <translation>选择位置，将所有图表导出到新文件夹…</translation>
    </message>
    <message>
        <source>Chart: %1</source>
        <translation>图表：%1</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>保留本次运行</translation>
    </message>
    <message>
        <source>Forget the kept runs</source>
        <translation>清除保留的运行</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1，%2 至 %3</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>平均值</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>面积</translation>
    </message>
    <message>
        <source>Slope of the line</source>
        <translation>直线斜率</translation>
    </message>
    <message>
        <source>Bend of the parabola</source>
        <translation>抛物线二阶导数</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>No run got far enough to measure this. Try a longer duration, or another measure.</source>
        <translation>各次运行都没有进行到能测出此量的时刻。请增加时长，或测量别的量。</translation>
    </message>
    <message>
        <source>Load a run of the sweep</source>
        <translation>载入扫描中的一次运行</translation>
    </message>
    <message>
        <source>Theory</source>
        <translation>理论值</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MiB. Forget the kept runs, or use fewer bodies.</source>
        <translation>文件大小将超过 %1 MiB 的上限。请清除保留的运行，或减少物体个数。</translation>
    </message>
    <message>
        <source>Changes during the run</source>
        <translation>运行中的更改</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>The table would have %1 rows, and a workbook holds at most %2. Use a longer step, or CSV.</source>
        <translation>表格将有 %1 行，而工作簿最多容纳 %2 行。请增大时间间隔，或改用 CSV。</translation>
    </message>
    <message>
        <source>True mg</source>
        <translation>真实的 mg</translation>
    </message>
    <message>
        <source>WRONG: the same weight for every ball</source>
        <translation>错误：每个球所受重力都相同</translation>
    </message>
    <message>
        <source>on</source>
        <translation>开</translation>
    </message>
    <message>
        <source>off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>changed during the run</source>
        <translation>运行中有更改</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>测量值</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Model checks</source>
        <translation>模型检验</translation>
    </message>
    <message>
        <source>Only a number can be swept, and “%1” is a choice.</source>
        <translation>只能扫描数值，而“%1”是选项。</translation>
    </message>
    <message>
        <source>Number of runs</source>
        <translation>运行次数</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>另存为 PDF</translation>
    </message>
    <message>
        <source>What is shown</source>
        <translation>显示内容</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Delete this step</source>
        <translation>删除此步骤</translation>
    </message>
    <message>
        <source>Order of the steps</source>
        <translation>步骤顺序</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>The right answer, in the reason</source>
        <translation>正确答案（插入解析中）</translation>
    </message>
    <message>
        <source>The moment that it runs to</source>
        <translation>运行到的时刻</translation>
    </message>
    <message>
        <source>Kind of answer</source>
        <translation>作答方式</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Run until</source>
        <translation>运行至</translation>
    </message>
    <message>
        <source>Running the steps…</source>
        <translation>正在运行各步骤…</translation>
    </message>
    <message>
        <source>My answers</source>
        <translation>我的答案</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Make your prediction first.</source>
        <translation>请先作出预测。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>New lesson</source>
        <translation>新课程</translation>
    </message>
    <message>
        <source>Everywhere</source>
        <translation>通用</translation>
    </message>
    <message>
        <source>Go to the next or the previous control</source>
        <translation>转到下一个或上一个控件</translation>
    </message>
    <message>
        <source>Play or pause, or press the button that has the focus</source>
        <translation>播放或暂停，或按下焦点所在的按钮</translation>
    </message>
    <message>
        <source>In the scene</source>
        <translation>在场景中</translation>
    </message>
    <message>
        <source>Pick the next or the previous ball</source>
        <translation>选中下一个或上一个球</translation>
    </message>
    <message>
        <source>Pick a partner for it</source>
        <translation>为它选择配对物体</translation>
    </message>
    <message>
        <source>Move it</source>
        <translation>移动它</translation>
    </message>
    <message>
        <source>Change its velocity</source>
        <translation>改变它的速度</translation>
    </message>
    <message>
        <source>Follow it, or stop following</source>
        <translation>跟随它，或停止跟随</translation>
    </message>
    <message>
        <source>Add a ball, or delete the picked one</source>
        <translation>添加球，或删除选中的球</translation>
    </message>
    <message>
        <source>Take the next end of the ruler or the protractor, to move it like a ball</source>
        <translation>选取刻度尺或量角器的下一个端点，以便像球一样移动它</translation>
    </message>
    <message>
        <source>Pick nothing</source>
        <translation>取消选中</translation>
    </message>
    <message>
        <source>Move the view</source>
        <translation>移动视野</translation>
    </message>
    <message>
        <source>In a chart</source>
        <translation>在图表中</translation>
    </message>
    <message>
        <source>Read the values</source>
        <translation>读取数值</translation>
    </message>
    <message>
        <source>Measure a stretch of the nearest curve</source>
        <translation>测量最近图线上的一段</translation>
    </message>
    <message>
        <source>Go to that moment</source>
        <translation>转到该时刻</translation>
    </message>
    <message>
        <source>Zoom in, zoom out, or see it all</source>
        <translation>放大、缩小或显示全部</translation>
    </message>
    <message>
        <source>Hide or show a curve</source>
        <translation>隐藏或显示图线</translation>
    </message>
    <message>
        <source>While presenting</source>
        <translation>放映时</translation>
    </message>
    <message>
        <source>Play or pause, or go on with the lesson</source>
        <translation>播放或暂停，或继续课程</translation>
    </message>
    <message>
        <source>Go back to the start, or to the previous step</source>
        <translation>回到开头或上一步</translation>
    </message>
    <message>
        <source>Stop presenting</source>
        <translation>停止放映</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>The run has given no value for this, so the answer cannot be judged.</source>
        <translation>运行没有给出此量的值，因此无法评判答案。</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>正确。</translation>
    </message>
    <message>
        <source>Not quite. The answer is: %1</source>
        <translation>不太对。答案是：%1</translation>
    </message>
    <message>
        <source>Velocity arrows</source>
        <translation>速度箭头</translation>
    </message>
    <message>
        <source>Acceleration arrows</source>
        <translation>加速度箭头</translation>
    </message>
    <message>
        <source>Components of the arrows</source>
        <translation>箭头的分量</translation>
    </message>
    <message>
        <source>Force arrows</source>
        <translation>力的箭头</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Trails</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>Strobe images</source>
        <translation>频闪影像</translation>
    </message>
    <message>
        <source>Colour by speed</source>
        <translation>按速率着色</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>Orbit of the picked body</source>
        <translation>选中物体的轨道</translation>
    </message>
    <message>
        <source>Equal areas in equal times</source>
        <translation>相等时间扫过相等面积</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>允许误差</translation>
    </message>
    <message>
        <source>Distance from the origin</source>
        <translation>到原点的距离</translation>
    </message>
    <message>
        <source>Number of collisions</source>
        <translation>碰撞次数</translation>
    </message>
    <message>
        <source>Worksheet</source>
        <translation>学案</translation>
    </message>
    <message>
        <source>Name: %1   Date: %2</source>
        <translation>姓名：%1   日期：%2</translation>
    </message>
    <message>
        <source>My prediction: %1</source>
        <translation>我的预测：%1</translation>
    </message>
    <message>
        <source>Because: %1</source>
        <translation>理由：%1</translation>
    </message>
    <message>
        <source>What I saw: %1</source>
        <translation>我观察到：%1</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>%1, to within %2%</source>
        <translation>%1，允许误差 %2%</translation>
    </message>
    <message>
        <source>Right: %1 of %2</source>
        <translation>答对 %1 题，共 %2 题</translation>
    </message>
    <message>
        <source>Not answered</source>
        <translation>未作答</translation>
    </message>
    <message>
        <source>Time: %1. Bodies: %2. Collisions: %3.</source>
        <translation>时间：%1。物体个数：%2。碰撞次数：%3。</translation>
    </message>
    <message>
        <source>Picked: %1.</source>
        <translation>已选中：%1。</translation>
    </message>
    <message>
        <source>%1 is at x %2, y %3. Its velocity is x %4, y %5.</source>
        <translation>%1 位于 x %2，y %3。速度为 x %4，y %5。</translation>
    </message>
    <message>
        <source>%1: starts at %2 and ends at %3; lowest %4, highest %5.</source>
        <translation>%1：起始值 %2，结束值 %3；最小值 %4，最大值 %5。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <comment>the lab about orbits</comment>
        <translation>万有引力</translation>
    </message>
    <message>
        <source>The answer is: %1</source>
        <translation>答案是：%1</translation>
    </message>
    <message>
        <source>Rise %1</source>
        <translation>弹起高度 %1</translation>
    </message>
    <message>
        <source>Running: %1%, about %2 left</source>
        <translation>正在运行：%1%，大约还需 %2</translation>
    </message>
    <message>
        <source>Save your answers to “%1”?</source>
        <translation>是否保存你对“%1”的回答？</translation>
    </message>
    <message>
        <source>One of the choices has no words yet.</source>
        <translation>有一个选项还没有文字。</translation>
    </message>
    <message>
        <source>%1 stands for no value, so pupils will see it as it is.</source>
        <translation>%1 不代表任何数值，学生将看到它的原样。</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>%1 所受的力</translation>
    </message>
    <message>
        <source>The run has reached %1, and at this pace it would need more than a month to reach %2. Choose a shorter time, fewer bodies or milder settings.</source>
        <translation>已运行到 %1，按这个速度，运行到 %2 需要一个多月。请缩短时间、减少物体数量或使用更温和的设置。</translation>
    </message>
    <message>
        <source>%1: “%2” is the experiment file itself, which would be overwritten.</source>
        <translation>%1：“%2”就是实验文件本身，会被覆盖。</translation>
    </message>
    <message>
        <source>The file may have changed on disk since it was opened or last saved.</source>
        <translation>自打开或上次保存以来，磁盘上的文件可能已被更改。</translation>
    </message>
    <message>
        <source>The file has changed on disk since it was opened or last saved.</source>
        <translation>自打开或上次保存以来，磁盘上的文件已被更改。</translation>
    </message>
    <message>
        <source>The file no longer exists on disk.</source>
        <translation>磁盘上已没有该文件。</translation>
    </message>
    <message>
        <source>Overwrite “%1”?</source>
        <translation>是否覆盖“%1”？</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>A backslash in text must be doubled, as in C:\\data.</source>
        <translation>文本中的反斜杠必须写两次，如 C:\\data。</translation>
    </message>
    <message>
        <source>Comments are not allowed.</source>
        <translation>不允许使用注释。</translation>
    </message>
    <message>
        <source>Text must be in straight double quotation marks, not in typographic or single ones.</source>
        <translation>文本必须用英文直双引号括起，不能用弯引号或单引号。</translation>
    </message>
    <message>
        <source>A closing quotation mark is missing, or the text contains a line break or a tab.</source>
        <translation>缺少右引号，或文本中含有换行符或制表符。</translation>
    </message>
    <message>
        <source>The file ends before all brackets are closed.</source>
        <translation>文件结束时仍有括号未闭合。</translation>
    </message>
    <message>
        <source>A comma must not follow the last item.</source>
        <translation>最后一项之后不能有逗号。</translation>
    </message>
    <message>
        <source>A number with a decimal comma must be in quotation marks.</source>
        <translation>用逗号作小数点的数必须加引号。</translation>
    </message>
    <message>
        <source>The character “%1” (U+%2) is not expected here. Keys and text need quotation marks.</source>
        <translation>此处不应出现字符“%1”（U+%2）。键和文本需要加引号。</translation>
    </message>
    <message>
        <source>A comma, a colon, a value or a closing bracket is missing.</source>
        <translation>缺少逗号、冒号、值或右括号。</translation>
    </message>
    <message>
        <source>This is not valid JSON. %1</source>
        <translation>这不是有效的 JSON。%1</translation>
    </message>
    <message>
        <source>There are more than %1 items.</source>
        <translation>条目超过 %1 个。</translation>
    </message>
    <message>
        <source>Only the sign differs. The question asks for a magnitude, which is never negative.</source>
        <translation>只是符号不同。题目问的是大小，大小不会是负数。</translation>
    </message>
    <message>
        <source>Only the sign differs. Check which direction counts as positive.</source>
        <translation>只是符号不同。请检查哪个方向为正方向。</translation>
    </message>
    <message>
        <source>“%1” is not a number with one of these units: %2.</source>
        <translation>“%1”不是带有下列单位之一的数值：%2。</translation>
    </message>
    <message>
        <source>the directory %1 does not exist</source>
        <translation>目录 %1 不存在</translation>
    </message>
    <message>
        <source>the temporary directory %1 is full</source>
        <translation>临时目录 %1 已满</translation>
    </message>
    <message>
        <source>the temporary directory %1 cannot be used (%2)</source>
        <translation>无法使用临时目录 %1（%2）</translation>
    </message>
    <message>
        <source>Individual steps, tree</source>
        <translation>独立步长，树算法</translation>
    </message>
    <message>
        <source>Individual steps, direct sum</source>
        <translation>独立步长，直接求和</translation>
    </message>
    <message>
        <source>Planets and asteroids</source>
        <translation>行星与小行星</translation>
    </message>
    <message>
        <source>No body’s orbital energy changes unless other bodies disturb it</source>
        <translation>不受其他物体扰动时，各物体的轨道能量保持不变</translation>
    </message>
    <message>
        <source>The search for a collision timed out at %1. Search again to continue from there.</source>
        <translation>查找碰撞在 %1 处超时。再次查找将从该处继续。</translation>
    </message>
    <message>
        <source>No collision was found up to %1.</source>
        <translation>直到 %1 都未找到碰撞。</translation>
    </message>
    <message>
        <source>No collision was found before this moment.</source>
        <translation>此刻之前未找到碰撞。</translation>
    </message>
    <message>
        <source>Impetus was not closed properly. There is unsaved work from %1.</source>
        <translation>Impetus 上次未正常关闭。有 %1 留下的内容尚未保存。</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的内容</translation>
    </message>
    <message>
        <source>Ask me next time</source>
        <translation>下次再问我</translation>
    </message>
    <message>
        <source>Bring it back</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Cannot place the balls (count: %1) without overlap in a box of width %2 and height %3.</source>
        <translation>无法将球（个数：%1）互不重叠地放入宽 %2、高 %3 的箱子。</translation>
    </message>
    <message>
        <source>Other observables</source>
        <translation>其他可观测量</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 需要 %2。</translation>
    </message>
    <message>
        <source>Could not print “%1”.</source>
        <translation>无法打印“%1”。</translation>
    </message>
    <message>
        <source>The body at time %1 is listed after a later one. Add bodies in order of time.</source>
        <translation>时间 %1 处的物体排在更晚添加的物体之后。物体必须按时间顺序添加。</translation>
    </message>
    <message>
        <source>The format version is %1; the minimum is 1.</source>
        <translation>格式版本为 %1；最小值为 1。</translation>
    </message>
    <message>
        <source>The file contains at least %1 bodies in total; the maximum is %2.</source>
        <translation>文件总共至少包含 %1 个物体；上限为 %2。</translation>
    </message>
    <message>
        <source>The file contains more than %1 JSON values.</source>
        <translation>文件包含的 JSON 值超过 %1 个。</translation>
    </message>
    <message>
        <source>The array has %1 elements; the maximum is %2.</source>
        <translation>列表有 %1 个元素；上限为 %2。</translation>
    </message>
    <message>
        <source>The language “%1” is not supported. The supported languages are %2.</source>
        <translation>不支持语言“%1”。支持的语言有 %2。</translation>
    </message>
    <message>
        <source>The mass of ball %1 is too small (%2): the largest mass (%3) may be at most %4 times as large.</source>
        <translation>球 %1 的质量太小（%2）：最大质量（%3）最多只能是它的 %4 倍。</translation>
    </message>
    <message>
        <source>The radius of ball %1 (%2) must be less than the string length (%3).</source>
        <translation>球 %1 的半径（%2）必须小于摆长（%3）。</translation>
    </message>
    <message>
        <source>The stretch must be 0 or at least %1, not %2.</source>
        <translation>伸长率必须为 0 或不小于 %1，而不是 %2。</translation>
    </message>
    <message>
        <source>The overlap of balls %1 and %2 (%3) exceeds the smaller radius. Increase Young’s modulus or decrease the initial angle.</source>
        <translation>球 %1 与球 %2 的重叠量（%3）超过了较小的半径。请增大杨氏模量，或减小初始角度。</translation>
    </message>
    <message>
        <source>The impact solver did not converge in %1 iterations at restitution %2: the strings prevent the balls from separating.</source>
        <translation>恢复系数为 %2 时，碰撞求解在 %1 次迭代内未收敛：摆线使球无法分开。</translation>
    </message>
    <message>
        <source>Ball %1 (bodies.%2, mass %3) is too light for these forces: it would reach its terminal speed in less than %4.</source>
        <translation>相对于这些力，球 %1（bodies.%2，质量 %3）太轻了：它不到 %4 就会达到收尾速度。</translation>
    </message>
    <message>
        <source>Three bodies meet at one point (bodies.%1, bodies.%2 and bodies.%3), where Newton’s law is singular. Increase softening (%4), or set collisions to merge or bounce.</source>
        <translation>三个物体（bodies.%1、bodies.%2 和 bodies.%3）在同一点相遇，牛顿定律在该点是奇异的。请增大 softening（%4），或将 collisions 设为 merge 或 bounce。</translation>
    </message>
    <message>
        <source>Too many collisions among %1 bodies within one step. Decrease their radii or time_step.</source>
        <translation>%1 个物体在一步之内的碰撞次数过多。请减小它们的半径或 time_step。</translation>
    </message>
    <message>
        <source>The adaptive method takes at most %1 bodies, but there are %2. Set integrator to auto.</source>
        <translation>自适应方法最多能处理 %1 个物体，但现有 %2 个。请将 integrator 设为 auto。</translation>
    </message>
    <message>
        <source>The position or velocity of bodies.%1 exceeds 1e90. Decrease time_step or increase softening.</source>
        <translation>bodies.%1 的位置或速度超过了 1e90。请减小 time_step 或增大 softening。</translation>
    </message>
    <message>
        <source>Ball %1 is too soft: the overlap at its lower contact (%2) exceeds the maximum. Increase Young’s modulus or decrease the drop height.</source>
        <translation>球 %1 太软：其下方接触处的重叠量（%2）超过了最大值。请增大杨氏模量，或降低下落高度。</translation>
    </message>
    <message>
        <source>The mass of %1 is too small (%2): the total mass above it (%3) may be at most %4 times as large.</source>
        <translation>%1 的质量太小（%2）：其上方的总质量（%3）最多只能是它的 %4 倍。</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>There is not enough memory for an image of %1 × %2 pixels.</source>
        <translation>内存不足，无法生成 %1 × %2 像素的图片。</translation>
    </message>
    <message>
        <source>Velocity along the arc</source>
        <translation>沿圆弧的速度</translation>
    </message>
    <message>
        <source>Net force</source>
        <translation>合力</translation>
    </message>
    <message>
        <source>Distance between the picked pair</source>
        <translation>所选两物体间的距离</translation>
    </message>
    <message>
        <source>This lab takes from %1 to %2 bodies, not %3.</source>
        <translation>此实验室可容纳 %1 到 %2 个物体，不能是 %3 个。</translation>
    </message>
    <message>
        <source>This step refers to %1. Change its question or text before you remove that body.</source>
        <translation>此步骤引用了%1。请先修改其问题或文字，再移除该物体。</translation>
    </message>
    <message>
        <source>That body no longer exists.</source>
        <translation>该物体已不存在。</translation>
    </message>
    <message>
        <source>There is no bodies.%1, because the scene is empty.</source>
        <translation>场景为空，因此没有 bodies.%1。</translation>
    </message>
    <message>
        <source>The row interval (%1) must be greater than 0.</source>
        <translation>各行的时间间隔（%1）必须大于 0。</translation>
    </message>
    <message>
        <source>At a row interval of %1, the table would have %2 rows; the maximum is %3.</source>
        <translation>各行的时间间隔为 %1 时，表格将有 %2 行；上限为 %3。</translation>
    </message>
    <message>
        <source>The lab “%1” does not support this edit during a run (time: %2).</source>
        <translation>实验室“%1”不支持在运行中途执行此更改（time：%2）。</translation>
    </message>
    <message>
        <source>The key “lesson” is allowed only in the root object.</source>
        <translation>键“lesson”只能位于根对象中。</translation>
    </message>
    <message>
        <source>The JSON nesting depth exceeds the maximum of %1.</source>
        <translation>JSON 嵌套深度超过上限 %1。</translation>
    </message>
    <message>
        <source>The string has %1 characters; the maximum is %2.</source>
        <translation>字符串有 %1 个字符；上限为 %2。</translation>
    </message>
    <message>
        <source>A question requires at least 2 choices (found: %1), and exactly 1 with “right” set to true (found: %2).</source>
        <translation>一个问题至少要有 2 个选项（实际为 %1 个），且恰有 1 个选项的“right”为 true（实际为 %2 个）。</translation>
    </message>
    <message>
        <source>%1 and %2 (bodies.%3 and bodies.%4) are at the same point, where the gravitational force is singular. Change x or y of one body, or set softening to a positive value.</source>
        <translation>%1 和 %2（bodies.%3 和 bodies.%4）位于同一点，引力在该点是奇异的。请更改其中一个物体的 x 或 y，或将 softening 设为正值。</translation>
    </message>
    <message>
        <source>The parameters generate an invalid value for %1. %2: %3</source>
        <translation>这些参数为%1生成了无效的值。%2：%3</translation>
    </message>
    <message>
        <source>Body %1 (bodies.%2) is at rest, so it has no direction. Set its speed first.</source>
        <translation>物体 %1（bodies.%2） 处于静止状态，没有方向。请先设置其速率。</translation>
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
        <translation>Impetus：课堂力学实验室。

%1

不带命令时打开窗口。“list”列出各实验室及其预设、参数、图表和测量量。
“run”计算一个实验，不需要显示器。
“sweep”将实验运行 COUNT 次，其中一项设置从 FROM 变到 TO。
默认在第一个滑块的范围内改变其值，并测量第一个读数。
SOURCE 是实验文件、实验室（stack）或预设（stack/two-ideal）。

  --play            窗口打开后立即开始运行。
  --language CODE   使用 en、de、es、fr、pt_BR 或 zh_CN。适用于所有命令。
  --set KEY=VALUE   设置参数或物体的属性：bodies.1.mass=0.05。
                    数值默认采用国际单位制，也可写明单位：&quot;height=75 cm&quot;。
                    物体从 0 开始编号。
  --until T         运行 T 秒，而不按实验的时长运行。
  --json            输出 JSON，所有数值保留完整精度。
  --every DT        --data 的各行间隔 DT 秒。
  --data OUT        写出数据。OUT 以 .csv 或 .xlsx 结尾。
  --chart ID=OUT    绘制图表。OUT 以 .png、.svg 或 .pdf 结尾。
                    ID 可以是图表、可观测量（如 bodies.0.speed），
                    或 Y:X（以一个可观测量对另一个作图）。
                    省略 ID= 时，绘制实验的第一个图表。
  --column ID       选择一个可观测量作为 --data 的一列。
  --scene OUT       绘制运行结束时的场景，格式同上。
  --animation OUT   将运行过程绘制成动画。OUT 以 .gif 或 .png 结尾。
  --report OUT.pdf  将场景、设置、检验和图表写成两页报告。
  --save OUT.json   保存实验，包括 --set 所做的更改。

退出状态：0 完成；1 无法写入输出，或运行无法继续；2 输入有误。</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>The experiment has changed. Sweep again.</source>
        <translation>实验已更改。请重新扫描。</translation>
    </message>
    <message>
        <source>Export an animation</source>
        <translation>导出动画</translation>
    </message>
    <message>
        <source>Animated PNG (%1)</source>
        <translation>PNG 动画 (%1)</translation>
    </message>
    <message>
        <source>Drawing the animation…</source>
        <translation>正在绘制动画…</translation>
    </message>
    <message>
        <source>Label and range</source>
        <translation>标签和范围</translation>
    </message>
    <message>
        <source>Order of the controls</source>
        <translation>控件顺序</translation>
    </message>
    <message>
        <source>Write your answer first.</source>
        <translation>请先写下你的答案。</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>保留的运行</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新建</translation>
    </message>
    <message>
        <source>“%1” is the id of one of the lab’s own charts. Choose another.</source>
        <translation>“%1”是实验室自带图表的 ID。请另选一个。</translation>
    </message>
    <message>
        <source>The keys “choices”, “number” and “written” are mutually exclusive.</source>
        <translation>键“choices”、“number”和“written”只能使用其中一个。</translation>
    </message>
    <message>
        <source>Your answer is recorded.</source>
        <translation>你的答案已记录。</translation>
    </message>
    <message>
        <source>Compare your answer with this one:</source>
        <translation>请将你的答案与参考答案比较：</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>Spread of heights</source>
        <translation>高度分布</translation>
    </message>
    <message>
        <source>Share per m</source>
        <translation>每米的占比</translation>
    </message>
    <message>
        <source>Barometric law</source>
        <translation>气压公式</translation>
    </message>
    <message>
        <source>The real one is far too weak to see: 6.7 × 10⁻¹¹ N·m²/kg²</source>
        <translation>真实值太小，看不出效果：6.7 × 10⁻¹¹ N·m²/kg²</translation>
    </message>
    <message>
        <source>Range in a vacuum</source>
        <translation>真空中的射程</translation>
    </message>
    <message>
        <source>The gravitational constant: 6.6743 × 10⁻¹¹ N·m²/kg² in our universe</source>
        <translation>引力常量：在我们的宇宙中为 6.6743 × 10⁻¹¹ N·m²/kg²</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Speed against distance</source>
        <translation>速率–距离图像</translation>
    </message>
    <message>
        <source>Body %1 (bodies.%2) has no orbit. That needs G above 0, and a body with a mass at another position.</source>
        <translation>物体 %1（bodies.%2）没有轨道。要有轨道，G 必须大于 0，且其他位置上必须有一个质量不为零的物体。</translation>
    </message>
    <message>
        <source>Semi-major axis</source>
        <translation>半长轴</translation>
    </message>
    <message>
        <source>Orbital period</source>
        <translation>轨道周期</translation>
    </message>
    <message>
        <source>“%1” is a choice, so it has no slider range.</source>
        <translation>“%1”是选项，因此没有滑块范围。</translation>
    </message>
    <message>
        <source>The slider’s minimum (%1) must be less than its maximum (%2).</source>
        <translation>滑块的最小值（%1）必须小于最大值（%2）。</translation>
    </message>
    <message>
        <source>The minimum of a logarithmic slider (%1) must be greater than 0.</source>
        <translation>对数滑块的最小值（%1）必须大于 0。</translation>
    </message>
    <message>
        <source>A chart takes from 1 to %1 curves, not %2.</source>
        <translation>一个图表可容纳 1 到 %1 条图线，不能是 %2 条。</translation>
    </message>
    <message>
        <source>A chart has two vertical axes, but these curves have %1 different units.</source>
        <translation>一个图表只有两条纵轴，但这些图线有 %1 种不同的单位。</translation>
    </message>
    <message>
        <source>A demonstration takes at most %1 controls, %2 charts and %3 readouts. Unpin one first.</source>
        <translation>一个演示实验最多可容纳 %1 个控件、%2 个图表和 %3 个读数。请先取消固定其中一个。</translation>
    </message>
    <message>
        <source>%1 (right axis)</source>
        <translation>%1（右轴）</translation>
    </message>
    <message>
        <source>Potential energy</source>
        <translation>势能</translation>
    </message>
    <message>
        <source>Total energy</source>
        <translation>总能量</translation>
    </message>
    <message>
        <source>Lost energy</source>
        <translation>损失的能量</translation>
    </message>
    <message>
        <source>Total momentum, x</source>
        <translation>总动量 x</translation>
    </message>
    <message>
        <source>Total momentum, y</source>
        <translation>总动量 y</translation>
    </message>
    <message>
        <source>Energy bars</source>
        <translation>能量条形图</translation>
    </message>
    <message>
        <source>Path in a vacuum</source>
        <translation>真空中的轨迹</translation>
    </message>
    <message>
        <source>Line of aim</source>
        <translation>瞄准线</translation>
    </message>
    <message>
        <source>Plain colour</source>
        <translation>纯色</translation>
    </message>
    <message>
        <source>Basketball</source>
        <translation>篮球</translation>
    </message>
    <message>
        <source>Tennis ball</source>
        <translation>网球</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>足球</translation>
    </message>
    <message>
        <source>Beach ball</source>
        <translation>沙滩球</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>猴子</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Earth with a cannon</source>
        <translation>带大炮的地球</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>“%1” builds all bodies anew. That would replace the ones that were placed by hand.</source>
        <translation>“%1”会重新生成所有物体，手动放置的物体将被替换。</translation>
    </message>
    <message>
        <source>“%1” is not a valid chart id. Use up to 40 characters from a–z, 0–9, _ and -, starting with a letter.</source>
        <translation>“%1”不是有效的图表 ID。请使用 a–z、0–9、_ 和 -，最多 40 个字符，并以字母开头。</translation>
    </message>
    <message>
        <source>Circular orbit around %1</source>
        <translation>绕%1的圆轨道</translation>
    </message>
    <message>
        <source>Height above the floor</source>
        <translation>离地高度</translation>
    </message>
    <message>
        <source>Gap between two balls</source>
        <translation>两球间隙</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>总和</translation>
    </message>
    <message>
        <source>Kept run</source>
        <translation>保留的运行</translation>
    </message>
    <message>
        <source>A point does not rotate, so this must be 0.</source>
        <translation>质点不转动，因此该值必须为 0。</translation>
    </message>
    <message>
        <source>A fixed body does not move, so this must be 0.</source>
        <translation>固定的物体不运动，因此该值必须为 0。</translation>
    </message>
    <message>
        <source>A track is always fixed, so this must be true.</source>
        <translation>轨道总是固定的，因此该值必须为 true。</translation>
    </message>
    <message>
        <source>The array has %1 elements; the minimum is %2.</source>
        <translation>列表有 %1 个元素；下限为 %2。</translation>
    </message>
    <message>
        <source>The polygons and tracks have at least %1 points in total; the maximum is %2.</source>
        <translation>多边形和轨道共有至少 %1 个点；上限为 %2。</translation>
    </message>
    <message>
        <source>A hinge takes “motor_speed” or “motor_torque”, but not both.</source>
        <translation>铰链只能使用“motor_speed”和“motor_torque”之一。</translation>
    </message>
    <message>
        <source>This must name a body, not the floor.</source>
        <translation>此处必须是物体的名称，不能是地面。</translation>
    </message>
    <message>
        <source>“%1” is not circular. A pulley must be a ball, a disc or a hoop.</source>
        <translation>“%1”不是圆形的。滑轮必须是球、圆盘或圆环。</translation>
    </message>
    <message>
        <source>“from” and “to” are the same body.</source>
        <translation>“from”和“to”是同一个物体。</translation>
    </message>
    <message>
        <source>The link has no effect, because none of its bodies can move.</source>
        <translation>该连接不起作用，因为它的物体都不能运动。</translation>
    </message>
    <message>
        <source>A point does not rotate, so its hinge cannot have a motor.</source>
        <translation>质点不转动，因此它的铰链不能带电机。</translation>
    </message>
    <message>
        <source>links.%1 already sets the coefficients of this pair.</source>
        <translation>links.%1 已经设置了这一对物体的系数。</translation>
    </message>
    <message>
        <source>Workshop</source>
        <translation>工作坊</translation>
    </message>
    <message>
        <source>Angular velocity</source>
        <translation>角速度</translation>
    </message>
    <message>
        <source>Moment of inertia</source>
        <translation>转动惯量</translation>
    </message>
    <message>
        <source>Rotational energy</source>
        <translation>转动动能</translation>
    </message>
    <message>
        <source>Normal force</source>
        <translation>支持力</translation>
    </message>
    <message>
        <source>Friction force</source>
        <translation>摩擦力</translation>
    </message>
    <message>
        <source>Tension</source>
        <translation>张力</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Extension</source>
        <translation>伸长量</translation>
    </message>
    <message>
        <source>Torque</source>
        <translation>力矩</translation>
    </message>
    <message>
        <source>Forces of the links</source>
        <translation>连接的力</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translation>约束力</translation>
    </message>
    <message>
        <source>Kinetic friction</source>
        <translation>动摩擦因数</translation>
    </message>
    <message>
        <source>The friction force on a sliding body, divided by the normal force</source>
        <translation>滑动物体所受摩擦力与支持力之比</translation>
    </message>
    <message>
        <source>Static friction</source>
        <translation>静摩擦因数</translation>
    </message>
    <message>
        <source>The greatest friction force on a body that sticks, divided by the normal force. It is at least the kinetic friction</source>
        <translation>最大静摩擦力与支持力之比，不小于动摩擦因数</translation>
    </message>
    <message>
        <source>Restitution</source>
        <translation>恢复系数</translation>
    </message>
    <message>
        <source>How well bodies bounce: 1 loses nothing, 0 is clay</source>
        <translation>物体反弹的程度：1 表示没有损失，0 如同黏土</translation>
    </message>
    <message>
        <source>Tangential restitution</source>
        <translation>切向恢复系数</translation>
    </message>
    <message>
        <source>How much of its slip an impact reverses, if friction allows: 0 grips, 1 is an ideal superball</source>
        <translation>在摩擦允许时，碰撞使滑动反向的比例：0 表示不再滑动，1 是理想的弹力球</translation>
    </message>
    <message>
        <source>Whether there is solid ground below y = 0</source>
        <translation>y = 0 以下是否有地面</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>Linear drag</source>
        <translation>线性阻力系数</translation>
    </message>
    <message>
        <source>Quadratic drag</source>
        <translation>平方阻力系数</translation>
    </message>
    <message>
        <source>Stiffness</source>
        <translation>劲度系数</translation>
    </message>
    <message>
        <source>Damping</source>
        <translation>阻尼</translation>
    </message>
    <message>
        <source>Rest length</source>
        <translation>原长</translation>
    </message>
    <message>
        <source>Motor speed</source>
        <translation>电机角速度</translation>
    </message>
    <message>
        <source>Motor torque</source>
        <translation>电机力矩</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Large groups of touching bodies advance in time steps, which is approximate.</source>
        <translation>大量相互接触的物体按时间步推进，结果是近似的。</translation>
    </message>
    <message>
        <source>The motion is integrated between exactly located events.</source>
        <translation>在精确定位的事件之间对运动进行积分。</translation>
    </message>
    <message>
        <source>There is no links.%1. The number of links is %2, and they are counted from 0.</source>
        <translation>不存在 links.%1。连接共有 %2 个，从 0 开始编号。</translation>
    </message>
    <message>
        <source>%1 of %2, segment %3</source>
        <translation>%2第 %3 段的%1</translation>
    </message>
    <message>
        <source>%1 between %2 and %3</source>
        <translation>%2与%3之间的%1</translation>
    </message>
    <message>
        <source>%1 between %2 and the floor</source>
        <translation>%2与地面之间的%1</translation>
    </message>
    <message>
        <source>The name of a body must not be empty.</source>
        <translation>物体的名称不能为空。</translation>
    </message>
    <message>
        <source>The name “%1” is reserved for the floor.</source>
        <translation>名称“%1”是为地面保留的。</translation>
    </message>
    <message>
        <source>“%1” is already the name of bodies.%2.</source>
        <translation>“%1”已是 bodies.%2 的名称。</translation>
    </message>
    <message>
        <source>No body is named “%1”. The nearest name is “%2”.</source>
        <translation>没有名为“%1”的物体。最接近的名称是“%2”。</translation>
    </message>
    <message>
        <source>Spring %1</source>
        <translation>弹簧 %1</translation>
    </message>
    <message>
        <source>Rod %1</source>
        <translation>杆 %1</translation>
    </message>
    <message>
        <source>Rope %1</source>
        <translation>绳 %1</translation>
    </message>
    <message>
        <source>Hinge %1</source>
        <translation>铰链 %1</translation>
    </message>
    <message>
        <source>Weld %1</source>
        <translation>焊点 %1</translation>
    </message>
    <message>
        <source>Rail %1</source>
        <translation>导轨 %1</translation>
    </message>
    <message>
        <source>Applied force %1</source>
        <translation>外力 %1</translation>
    </message>
    <message>
        <source>Contact pair %1</source>
        <translation>接触对 %1</translation>
    </message>
    <message>
        <source>There is no %1, because %2 has no observables.</source>
        <translation>不存在 %1，因为%2没有可观测量。</translation>
    </message>
    <message>
        <source>There is no %1. The observables of %2 are: %3.</source>
        <translation>不存在 %1。%2的可观测量有：%3。</translation>
    </message>
    <message>
        <source>There is no %1, because %2 has no properties.</source>
        <translation>不存在 %1，因为%2没有属性。</translation>
    </message>
    <message>
        <source>There is no %1. The properties of %2 are: %3.</source>
        <translation>不存在 %1。%2的属性有：%3。</translation>
    </message>
    <message>
        <source>The mechanism locks at %1, so the motor of links.%2 cannot keep its speed.</source>
        <translation>机构在 %1 时卡死，links.%2 的电机无法保持转速。</translation>
    </message>
    <message>
        <source>The outline of %1 intersects itself: the edges that start at points.%2 and points.%3 meet.</source>
        <translation>%1的轮廓自相交：从 points.%2 和 points.%3 开始的两条边相交。</translation>
    </message>
    <message>
        <source>The outline of %1 encloses no area.</source>
        <translation>%1的轮廓围成的面积为零。</translation>
    </message>
    <message>
        <source>The arc that starts at points.%2 of %1 is a full circle. Split it into two arcs.</source>
        <translation>%1中从 points.%2 开始的圆弧是整圆。请把它分成两段圆弧。</translation>
    </message>
    <message>
        <source>%1 reaches %2 below the floor. Raise it, or set “floor” to false.</source>
        <translation>%1低于地面 %2。请抬高它，或把“floor”设为 false。</translation>
    </message>
    <message>
        <source>%1 and %2 overlap by %3.</source>
        <translation>%1与%2重叠了 %3。</translation>
    </message>
    <message>
        <source>The rope links.%1 has no straight part beside the pulley %2. Move them apart.</source>
        <translation>绳 links.%1 在滑轮%2旁没有直线段。请把它们移开一些。</translation>
    </message>
    <message>
        <source>links.%1 has a length of 0. Use a hinge to join two points.</source>
        <translation>links.%1 的长度为 0。请用铰链连接两个点。</translation>
    </message>
    <message>
        <source>The rope links.%1 is too short: its length of %2 does not reach from end to end.</source>
        <translation>绳 links.%1 太短：长度 %2 不足以连接两端。</translation>
    </message>
    <message>
        <source>The initial velocities contradict links.%1. Set “vx”, “vy” and “angular_velocity” of its bodies so that it holds.</source>
        <translation>初速度与 links.%1 矛盾。请设置其物体的“vx”、“vy”和“angular_velocity”，使该连接成立。</translation>
    </message>
    <message>
        <source>The motor of links.%1 contradicts other links, which keep it from turning at its speed.</source>
        <translation>links.%1 的电机与其他连接矛盾，无法以设定的转速转动。</translation>
    </message>
    <message>
        <source>The speed of bodies.%1 grows without bound at %2. Use milder masses, springs or motors.</source>
        <translation>bodies.%1 的速率在 %2 时无限增大。请使用不那么极端的质量、弹簧或电机。</translation>
    </message>
    <message>
        <source>Wheel</source>
        <translation>轮子</translation>
    </message>
    <message>
        <source>%1: start on a body that can move.</source>
        <translation>%1：请从可运动的物体开始。</translation>
    </message>
    <message>
        <source>Select two bodies, or one that rests on a surface.</source>
        <translation>请选中两个物体，或一个放在表面上的物体。</translation>
    </message>
    <message>
        <source>Click where it goes, or drag out its size.</source>
        <translation>单击放置，或拖动以确定大小。</translation>
    </message>
    <message>
        <source>Click where it goes.</source>
        <translation>单击放置。</translation>
    </message>
    <message>
        <source>Drag from a body to another, or to a fixed point.</source>
        <translation>从一个物体拖到另一个物体或一个固定点。</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>物块</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Disc</source>
        <translation>圆盘</translation>
    </message>
    <message>
        <source>Hoop</source>
        <translation>圆环</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>斜面</translation>
    </message>
    <message>
        <source>Click where it goes, or drag along its slope.</source>
        <translation>单击放置，或沿斜面方向拖动。</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>furniture</comment>
        <translation>桌子</translation>
    </message>
    <message>
        <source>Cart</source>
        <translation>小车</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Click each corner and then the first again, or draw its outline.</source>
        <translation>依次单击各顶点，再单击第一个顶点；或直接画出轮廓。</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>Click points along it and then the last again, or draw it.</source>
        <translation>依次单击轨道上的点，再单击最后一点；或直接画出轨道。</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Rope</source>
        <translation>绳</translation>
    </message>
    <message>
        <source>Drag from a body, over any pulleys, to another body or a fixed point.</source>
        <translation>从一个物体开始，绕过滑轮，拖到另一个物体或一个固定点。</translation>
    </message>
    <message>
        <source>Rod</source>
        <translation>杆</translation>
    </message>
    <message>
        <source>Pulley</source>
        <translation>滑轮</translation>
    </message>
    <message>
        <source>Hinge</source>
        <translation>铰链</translation>
    </message>
    <message>
        <source>Click a point of a body, or drag that point onto another body.</source>
        <translation>单击物体上的一点，或把该点拖到另一个物体上。</translation>
    </message>
    <message>
        <source>Motor</source>
        <translation>电动机</translation>
    </message>
    <message>
        <source>Click a point of a body, or a hinge.</source>
        <translation>单击物体上的一点或一个铰链。</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>焊点</translation>
    </message>
    <message>
        <source>Rail</source>
        <translation>导轨</translation>
    </message>
    <message>
        <source>Click a body, or drag from it in the direction in which it slides.</source>
        <translation>单击一个物体，或从物体沿其滑动方向拖动。</translation>
    </message>
    <message>
        <source>Drag from a body in the direction of the force.</source>
        <translation>从物体沿力的方向拖动。</translation>
    </message>
    <message>
        <source>That part no longer exists.</source>
        <translation>该部件已不存在。</translation>
    </message>
    <message>
        <source>Both ends of the link are on the same body.</source>
        <translation>连接的两端在同一个物体上。</translation>
    </message>
    <message>
        <source>A track is always fixed.</source>
        <translation>轨道总是固定的。</translation>
    </message>
    <message>
        <source>%1 would have no body that can move. Delete it first.</source>
        <translation>%1 将不再连接任何可运动的物体。请先将其删除。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Resize</source>
        <translation>调整大小</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Axes of the components</source>
        <translation>分量的坐标轴</translation>
    </message>
    <message>
        <source>At an angle…</source>
        <translation>指定角度…</translation>
    </message>
    <message>
        <source>Angle of the x axis, in degrees anticlockwise from the horizontal:</source>
        <translation>x 轴与水平方向的夹角（度，逆时针为正）：</translation>
    </message>
    <message>
        <source>“%1” starts to slip on “%2”</source>
        <translation>“%1”开始在“%2”上滑动</translation>
    </message>
    <message>
        <source>“%1” starts to slip on the floor</source>
        <translation>“%1”开始在地面上滑动</translation>
    </message>
    <message>
        <source>“%1” stops slipping on “%2”</source>
        <translation>“%1”停止在“%2”上滑动</translation>
    </message>
    <message>
        <source>“%1” stops slipping on the floor</source>
        <translation>“%1”停止在地面上滑动</translation>
    </message>
    <message>
        <source>“%1” lifts off “%2”</source>
        <translation>“%1”脱离“%2”</translation>
    </message>
    <message>
        <source>“%1” lifts off the floor</source>
        <translation>“%1”脱离地面</translation>
    </message>
    <message>
        <source>%2 at “%1” goes slack</source>
        <translation>“%1”上的%2 变松弛</translation>
    </message>
    <message>
        <source>%2 at “%1” goes taut</source>
        <translation>“%1”上的%2 绷紧</translation>
    </message>
    <message>
        <source>On the timeline</source>
        <translation>在时间轴上</translation>
    </message>
    <message>
        <source>Go to the previous or the next event</source>
        <translation>转到上一个或下一个事件</translation>
    </message>
    <message>
        <source>In the Workshop’s scene</source>
        <translation>在工作坊的场景中</translation>
    </message>
    <message>
        <source>Pick the next or the previous link</source>
        <translation>选中下一个或上一个连接</translation>
    </message>
    <message>
        <source>Select all</source>
        <translation>全选</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>%1 (theory)</source>
        <translation>%1（理论值）</translation>
    </message>
    <message>
        <source>“min” (%1) must not exceed “max” (%2).</source>
        <translation>“min”（%1）不能大于“max”（%2）。</translation>
    </message>
    <message>
        <source>Other links hold both ends of this link, so its length and angle cannot change.</source>
        <translation>此连接的两端都被其他连接固定，因此无法改变它的长度和角度。</translation>
    </message>
    <message>
        <source>Fixed end, x</source>
        <translation>固定端 x</translation>
    </message>
    <message>
        <source>Fixed end, y</source>
        <translation>固定端 y</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>振幅</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>最大高度</translation>
    </message>
    <message>
        <source>Stopping distance</source>
        <translation>停止距离</translation>
    </message>
    <message>
        <source>Stopping time</source>
        <translation>停止时刻</translation>
    </message>
    <message>
        <source>Time at the photogate</source>
        <translation>到达光电门的时刻</translation>
    </message>
    <message>
        <source>Speed at the photogate</source>
        <translation>经过光电门的速率</translation>
    </message>
    <message>
        <source>Time between photogates</source>
        <translation>光电门间的时间</translation>
    </message>
    <message>
        <source>This part of the track does not reach a release height of %1.</source>
        <translation>这段轨道达不到 %1 的释放高度。</translation>
    </message>
    <message>
        <source>Release height</source>
        <translation>释放高度</translation>
    </message>
    <message>
        <source>Angle to the floor</source>
        <translation>与地面的夹角</translation>
    </message>
    <message>
        <source>Slope angle</source>
        <translation>倾角</translation>
    </message>
    <message>
        <source>Total translational energy</source>
        <translation>总平动动能</translation>
    </message>
    <message>
        <source>Total rotational energy</source>
        <translation>总转动动能</translation>
    </message>
    <message>
        <source>Gravitational energy</source>
        <translation>重力势能</translation>
    </message>
    <message>
        <source>Energy in the springs</source>
        <translation>弹性势能</translation>
    </message>
    <message>
        <source>Kinds of energy</source>
        <translation>各种能量</translation>
    </message>
    <message>
        <source>Translation</source>
        <translation>平动</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>转动</translation>
    </message>
    <message>
        <source>Gravitational</source>
        <translation>重力势能</translation>
    </message>
    <message>
        <source>Springs</source>
        <translation>弹性势能</translation>
    </message>
    <message>
        <source>Horizontal and vertical</source>
        <translation>水平和竖直</translation>
    </message>
    <message>
        <source>Along the contact surface</source>
        <translation>沿接触面</translation>
    </message>
    <message>
        <source>Along the velocity</source>
        <translation>沿速度方向</translation>
    </message>
    <message>
        <source>Net force and torque</source>
        <translation>合力与合力矩</translation>
    </message>
    <message>
        <source>Free-body diagram beside the scene</source>
        <translation>在场景旁显示受力图</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动</translation>
    </message>
    <message>
        <source>Energy and momentum</source>
        <translation>能量与动量</translation>
    </message>
    <message>
        <source>Oscillations</source>
        <translation>振动</translation>
    </message>
    <message>
        <source>Gravity and orbits</source>
        <translation>引力与轨道</translation>
    </message>
    <message>
        <source>Gases</source>
        <translation>气体</translation>
    </message>
    <message>
        <source>Just for fun</source>
        <translation>趣味演示</translation>
    </message>
    <message>
        <source>%1: x %2, y %3.</source>
        <translation>%1：x %2，y %3。</translation>
    </message>
    <message>
        <source>Forces on “%1”</source>
        <translation>“%1”的受力</translation>
    </message>
    <message>
        <source>τ_R</source>
        <translation>M_R</translation>
    </message>
    <message>
        <source>F_net</source>
        <translation>F_合</translation>
    </message>
    <message>
        <source>τ_net</source>
        <translation>M_合</translation>
    </message>
    <message>
        <source>The forces on a movable body appear here.</source>
        <translation>这里显示可动物体的受力。</translation>
    </message>
    <message>
        <source>F_g</source>
        <translation>G</translation>
    </message>
    <message>
        <source>F_N</source>
        <translation>F_N</translation>
    </message>
    <message>
        <source>f_s</source>
        <translation>f_静</translation>
    </message>
    <message>
        <source>Static friction force</source>
        <translation>静摩擦力</translation>
    </message>
    <message>
        <source>f_k</source>
        <translation>f_滑</translation>
    </message>
    <message>
        <source>Kinetic friction force</source>
        <translation>滑动摩擦力</translation>
    </message>
    <message>
        <source>F_T</source>
        <translation>F_T</translation>
    </message>
    <message>
        <source>F_sp</source>
        <translation>F_弹</translation>
    </message>
    <message>
        <source>Spring force</source>
        <translation>弹簧弹力</translation>
    </message>
    <message>
        <source>F_rod</source>
        <translation>F_杆</translation>
    </message>
    <message>
        <source>Force of the rod</source>
        <translation>杆的作用力</translation>
    </message>
    <message>
        <source>F_R</source>
        <translation>F_R</translation>
    </message>
    <message>
        <source>F_D</source>
        <translation>F_阻</translation>
    </message>
    <message>
        <source>F_app</source>
        <translation>F_外</translation>
    </message>
    <message>
        <source>Applied force</source>
        <translation>外力</translation>
    </message>
    <message>
        <source>Bodies and links</source>
        <translation>物体与连接</translation>
    </message>
    <message>
        <source>At %1, the masses of bodies.%2 and bodies.%3 differ too much for the forces between them to be computed. Keep their ratio below 10⁸.</source>
        <translation>在 %1 时，bodies.%2 与 bodies.%3 的质量相差过大，无法计算它们之间的力。请将质量比保持在 10⁸ 以下。</translation>
    </message>
    <message>
        <source>“%1” is not a valid symbol. Use up to 40 characters from A–Z, a–z, 0–9 and _, starting with a letter.</source>
        <translation>“%1”不是有效的符号。请使用 A–Z、a–z、0–9 和 _，最多 40 个字符，并以字母开头。</translation>
    </message>
    <message>
        <source>The symbol “%1” is already defined.</source>
        <translation>符号“%1”已有定义。</translation>
    </message>
    <message>
        <source>The symbol “%1” is not defined. The nearest defined symbol is “%2”.</source>
        <translation>符号“%1”未定义。最接近的已定义符号是“%2”。</translation>
    </message>
    <message>
        <source>The expression “%1” has a syntax error near character %2.</source>
        <translation>表达式“%1”在第 %2 个字符附近有语法错误。</translation>
    </message>
    <message>
        <source>The expression “%1” must have one value. Use a point as the decimal mark, and == to compare.</source>
        <translation>表达式“%1”只能有一个值。请用点作小数点，用 == 作比较。</translation>
    </message>
    <message>
        <source>The expression “%1” must not depend on t. Use “from” and “until” to limit the time.</source>
        <translation>表达式“%1”不能依赖于 t。请用“from”和“until”限定时间。</translation>
    </message>
    <message>
        <source>Angle of slip</source>
        <translation>临界滑动角</translation>
    </message>
</context>
<context>
    <name>TransportBar</name>
    <message>
        <source>Play or pause (Space)</source>
        <translation>播放或暂停（空格键）</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单帧</translation>
    </message>
    <message>
        <source>Go on by one frame (F10)</source>
        <translation>前进一帧（F10）</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Go back to the start, with the settings as they are now (Ctrl+R)</source>
        <translation>回到开头，使用当前的设置（Ctrl+R）</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>重放</translation>
    </message>
    <message>
        <source>Go back to the start, and repeat the changes that were made during the run (Ctrl+Shift+R)</source>
        <translation>回到开头，并重复运行中所做的更改（Ctrl+Shift+R）</translation>
    </message>
    <message>
        <source>Time since the start of the run</source>
        <translation>运行开始后经过的时间</translation>
    </message>
    <message>
        <source>The speed at which the run is really playing</source>
        <translation>实际的播放速度</translation>
    </message>
    <message>
        <source>Slow motion at the impact</source>
        <translation>碰撞时慢动作</translation>
    </message>
    <message>
        <source>Slow down and zoom in by itself, to show the order of the collisions</source>
        <translation>自动放慢并放大，以显示碰撞的先后顺序</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>倍速</translation>
    </message>
    <message>
        <source>How fast the run plays; it never changes the outcome</source>
        <translation>播放的快慢；不会影响结果</translation>
    </message>
    <message>
        <source>Mute the clicks</source>
        <translation>关闭碰撞声</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>静音</translation>
    </message>
</context>
<context>
    <name>impetus::BodiesPage</name>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Double-click a cell to change it. Right-click a row for its colour and picture.</source>
        <translation>双击单元格可修改。右键单击一行可设置颜色和贴图。</translation>
    </message>
</context>
<context>
    <name>impetus::BodyModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
</context>
<context>
    <name>impetus::BodyPropertiesPanel</name>
    <message>
        <source>Link</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Start of</source>
        <translation>初始状态：</translation>
    </message>
</context>
<context>
    <name>impetus::BodyTable</name>
    <message>
        <source>Bodies</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Colour…</source>
        <translation>颜色…</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>贴图</translation>
    </message>
</context>
<context>
    <name>impetus::ChartGrid</name>
    <message>
        <source>More charts</source>
        <translation>更多图表</translation>
    </message>
    <message>
        <source>Change this chart</source>
        <translation>修改此图表</translation>
    </message>
    <message>
        <source>Unpin this chart</source>
        <translation>取消固定此图表</translation>
    </message>
    <message>
        <source>New chart…</source>
        <translation>新建图表…</translation>
    </message>
</context>
<context>
    <name>impetus::ChartView</name>
    <message>
        <source>Reset the zoom</source>
        <translation>重置缩放</translation>
    </message>
    <message>
        <source>Show this chart alone</source>
        <translation>单独显示此图表</translation>
    </message>
    <message>
        <source>Export this chart</source>
        <translation>导出此图表</translation>
    </message>
    <message>
        <source>Measure: drag along a curve for its slope, area, mean and fits</source>
        <translation>测量：沿图线拖动，可得到斜率、面积、平均值和拟合结果</translation>
    </message>
</context>
<context>
    <name>impetus::ChecksView</name>
    <message>
        <source>Allowed: %1</source>
        <translation>允许偏差：%1</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Model checks</source>
        <translation>模型检验</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>检验</translation>
    </message>
</context>
<context>
    <name>impetus::CollisionPage</name>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
</context>
<context>
    <name>impetus::ControlPanel</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1 (changed)</source>
        <translation>%1（已修改）</translation>
    </message>
</context>
<context>
    <name>impetus::EditorController</name>
    <message>
        <source>Click parts, or drag a box around them.</source>
        <translation>单击部件，或拖出一个框将其框住。</translation>
    </message>
    <message>
        <source>Drag a part from the palette into the scene.</source>
        <translation>把部件从部件栏拖到场景中。</translation>
    </message>
    <message>
        <source>The arrow keys move the cursor, N jumps to a body, and Enter clicks.</source>
        <translation>方向键移动光标，N 键跳到物体，回车键相当于单击。</translation>
    </message>
</context>
<context>
    <name>impetus::GalleryDelegate</name>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
</context>
<context>
    <name>impetus::GalleryDialog</name>
    <message>
        <source>Everything</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Labs</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>找到 %1 项</translation>
    </message>
    <message>
        <source>Nothing was found. Try fewer words, or another topic.</source>
        <translation>没有找到。请减少关键词，或换一个主题。</translation>
    </message>
</context>
<context>
    <name>impetus::Inspector</name>
    <message>
        <source>Selected parts: %1</source>
        <translation>选中的部件：%1</translation>
    </message>
</context>
<context>
    <name>impetus::LabTab</name>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>The science</source>
        <translation>原理</translation>
    </message>
    <message>
        <source>Bodies</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>属性</translation>
    </message>
</context>
<context>
    <name>impetus::LessonEditor</name>
    <message>
        <source>At the time on show: %1</source>
        <translation>当前时刻的值：%1</translation>
    </message>
</context>
<context>
    <name>impetus::LessonPanel</name>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
    <message>
        <source>Skip ahead</source>
        <translation>跳到结果</translation>
    </message>
    <message>
        <source>Check my prediction</source>
        <translation>检验我的预测</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>查看解析</translation>
    </message>
    <message>
        <source>Save my answers…</source>
        <translation>保存我的答案…</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Hand in my answer</source>
        <translation>提交我的答案</translation>
    </message>
</context>
<context>
    <name>impetus::MainWindow</name>
    <message>
        <source>Labs</source>
        <translation>实验室</translation>
    </message>
</context>
<context>
    <name>impetus::Menus</name>
    <message>
        <source>About Impetus</source>
        <translation>关于 Impetus</translation>
    </message>
    <message>
        <source>Impetus %1: mechanics labs for the classroom.

Free software under the GNU General Public License, version 3 or later. It comes with no warranty.</source>
        <translation>Impetus %1：课堂力学实验室。

本程序是自由软件，依据 GNU 通用公共许可证第 3 版或更高版本发布，不提供任何担保。</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>撤销(&amp;U)：%1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>重做(&amp;R)：%1</translation>
    </message>
    <message>
        <source>Open experiment</source>
        <translation>打开实验</translation>
    </message>
</context>
<context>
    <name>impetus::PartPalette</name>
    <message>
        <source>Parts</source>
        <translation>部件</translation>
    </message>
</context>
<context>
    <name>impetus::PropertyControl</name>
    <message>
        <source>Change or unpin this control</source>
        <translation>修改或取消固定此控件</translation>
    </message>
    <message>
        <source>Pin this control to the demonstration</source>
        <translation>将此控件固定到演示实验</translation>
    </message>
    <message>
        <source>Label and range…</source>
        <translation>标签和范围…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
</context>
<context>
    <name>impetus::ScenePanel</name>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Keep everything in view</source>
        <translation>始终显示全部</translation>
    </message>
    <message>
        <source>Follow</source>
        <translation>跟随</translation>
    </message>
    <message>
        <source>Export the scene</source>
        <translation>导出场景</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Follow nothing</source>
        <translation>不跟随</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Switch between 2D and 3D</source>
        <translation>切换二维和三维</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>From a corner</source>
        <translation>斜视</translation>
    </message>
    <message>
        <source>From the front</source>
        <translation>正视</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Centre of mass</source>
        <translation>质心</translation>
    </message>
    <message>
        <source>Add: click in the scene, and drag out the velocity</source>
        <translation>添加：在场景中按下鼠标，再拖出速度</translation>
    </message>
    <message>
        <source>Add a ball</source>
        <translation>添加球</translation>
    </message>
    <message>
        <source>Delete the picked body, or else the last</source>
        <translation>删除选中的物体；未选中时删除最后一个</translation>
    </message>
    <message>
        <source>Blow: hold the pointer down in the scene</source>
        <translation>吹风：在场景中按住鼠标</translation>
    </message>
    <message>
        <source>Readouts</source>
        <translation>读数</translation>
    </message>
    <message>
        <source>Empty scene</source>
        <translation>空场景</translation>
    </message>
    <message>
        <source>Select several parts</source>
        <translation>选中多个部件</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
</context>
<context>
    <name>impetus::SceneView</name>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
</context>
<context>
    <name>impetus::ScienceView</name>
    <message>
        <source>The science</source>
        <translation>原理</translation>
    </message>
</context>
<context>
    <name>impetus::StepListController</name>
    <message>
        <source>Step %1 runs its own scene from the start.</source>
        <translation>第 %1 步从头运行自己的场景。</translation>
    </message>
    <message>
        <source>Step %1 runs the scene of step %2 from the start.</source>
        <translation>第 %1 步从头运行第 %2 步的场景。</translation>
    </message>
    <message>
        <source>Step %1 continues the run of step %2 from %3.</source>
        <translation>第 %1 步从 %3 起继续第 %2 步的运行。</translation>
    </message>
    <message>
        <source>Changed by this edit: %1</source>
        <translation>此次编辑的影响：%1</translation>
    </message>
</context>
<context>
    <name>impetus::SweepPage</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫描</translation>
    </message>
</context>
<context>
    <name>impetus::TimelineBar</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>后退一帧</translation>
    </message>
    <message>
        <source>Previous collision</source>
        <translation>上一次碰撞</translation>
    </message>
    <message>
        <source>Next collision</source>
        <translation>下一次碰撞</translation>
    </message>
</context>
<context>
    <name>impetus::TimelineSlider</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Drag to go to any moment. The marks are collisions.</source>
        <translation>拖动可转到任意时刻。标记表示碰撞。</translation>
    </message>
    <message>
        <source>Drag to go to any moment. The marks above are collisions. Point at a mark below to read its event.</source>
        <translation>拖动可转到任意时刻。上方的标记表示碰撞。指向下方的标记可查看对应事件。</translation>
    </message>
</context>
<context>
    <name>impetus::TransportBar</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>now %1</source>
        <translation>当前 %1</translation>
    </message>
</context>
</TS>
