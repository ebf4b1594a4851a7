<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Account</name>
    <message>
        <source>Its zones</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>%1 (%2 off)</source>
        <translation>%1 (Δ %2)</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1：%2%</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Page network</source>
        <translation>整页网络</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>clue</source>
        <translation>已知数</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>填数</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>已划掉</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>受损</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Taken as the clue %1. It looks more like something else, but that reading leaves the puzzle without one solution.</source>
        <translation>按已知数 %1 处理。它看起来更像别的内容，但那样识别，题目就没有唯一解。</translation>
    </message>
    <message>
        <source>Probably the clue %1. It is hard to read, so an answer is shown only if no likely reading of it gives another.</source>
        <translation>可能是已知数 %1。它难以辨认，因此只有在各种可能的读法都不会得出别的解时，才显示答案。</translation>
    </message>
    <message>
        <source>The clue %1, as earlier frames showed it.</source>
        <translation>已知数 %1，依据之前的画面。</translation>
    </message>
    <message>
        <source>The clue %1: it is like the page&apos;s other clues, and over %L2 times as likely as any other reading.</source>
        <translation>已知数 %1：它与页面上其他已知数相似，可能性是其他任何读法的 %L2 倍以上。</translation>
    </message>
    <message>
        <source>You corrected this cell, which overrules the scanner.</source>
        <translation>你已更正此格，以你的更正为准。</translation>
    </message>
    <message>
        <source>Covered or out of view, so it counts as unknown, not as empty.</source>
        <translation>被遮挡或不在画面内，因此视为未知，而不是空格。</translation>
    </message>
    <message>
        <source>A player&apos;s entry that cannot be read, or is struck out. Entries play no part in the solution.</source>
        <translation>玩家填写的数字无法辨认或已划掉。填写的数字不参与求解。</translation>
    </message>
    <message>
        <source>The entry %1: it is unlike the page&apos;s clues, so it is a player&apos;s, and plays no part in the solution.</source>
        <translation>填写的数字 %1：它与页面上的已知数不同，因此是玩家所填，不参与求解。</translation>
    </message>
    <message>
        <source>Pencil marks: they are small, or stand aside. They play no part in the solution.</source>
        <translation>笔记：字很小或偏在一边，不参与求解。</translation>
    </message>
    <message>
        <source>It may or may not hold a clue, so an answer is shown only if that makes no difference.</source>
        <translation>此格可能有已知数，也可能没有；只有不影响结果时才显示答案。</translation>
    </message>
    <message>
        <source>Empty: no ink here is like a digit.</source>
        <translation>空格：这里没有像数字的笔迹。</translation>
    </message>
    <message>
        <source>Its pixels</source>
        <translation>像素</translation>
    </message>
</context>
<context>
    <name>ArgumentText</name>
    <message>
        <source>If %1 is not %2, it is %3.</source>
        <translation>如果 %1 不是 %2，它就是 %3。</translation>
    </message>
    <message>
        <source>Then %1 is not %2, so it is %3.</source>
        <translation>那么 %1 不是 %2，所以是 %3。</translation>
    </message>
    <message>
        <source>If %1 is not %2, %3 has its %4 in %5.</source>
        <extracomment>%1 are cells, %2 and %4 digits, %3 a row, column or box, and %5 its cells.</extracomment>
        <translation>如果 %1 不是 %2，%3的 %4 就在 %5。</translation>
    </message>
    <message>
        <source>If %1 are not %2, %3 has its %4 in %5.</source>
        <translation>如果 %1 都不是 %2，%3的 %4 就在 %5。</translation>
    </message>
    <message>
        <source>Then %1 is not %2, so %3 has its %4 in %5.</source>
        <translation>那么 %1 不是 %2，所以%3的 %4 在 %5。</translation>
    </message>
    <message>
        <source>Then %1 are not %2, so %3 has its %4 in %5.</source>
        <translation>那么 %1 都不是 %2，所以%3的 %4 在 %5。</translation>
    </message>
    <message>
        <source>Then %1 has its %2 in %3.</source>
        <translation>那么%1的 %2 在 %3。</translation>
    </message>
    <message>
        <source>Then %1 can only be %2.</source>
        <translation>那么 %1 只能是 %2。</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>假设 %1 是 %2。</translation>
    </message>
    <message>
        <source>That leaves no place for %1 in %2.</source>
        <translation>这样 %1 在%2就无处可填。</translation>
    </message>
    <message>
        <source>That leaves no digit for %1.</source>
        <translation>这样 %1 就无数可填。</translation>
    </message>
</context>
<context>
    <name>AttemptText</name>
    <message>
        <source>1 entry could not be read.</source>
        <translation>有 1 个填写的数字无法辨认。</translation>
    </message>
    <message numerus="yes">
        <source>%n entries could not be read.</source>
        <translation>
            <numerusform>有 %n 个填写的数字无法辨认。</numerusform>
        </translation>
    </message>
    <message>
        <source>1 cell is hidden.</source>
        <translation>有 1 格被遮挡。</translation>
    </message>
    <message numerus="yes">
        <source>%n cells are hidden.</source>
        <translation>
            <numerusform>有 %n 格被遮挡。</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished, and all correct</source>
        <translation>已完成，全部正确</translation>
    </message>
    <message>
        <source>1 mistake</source>
        <translation>1 处错误</translation>
    </message>
    <message numerus="yes">
        <source>%n mistakes</source>
        <translation>
            <numerusform>%n 处错误</numerusform>
        </translation>
    </message>
    <message>
        <source>The first entry is right</source>
        <translation>填的第一个数字正确</translation>
    </message>
    <message numerus="yes">
        <source>All %n right so far</source>
        <translation>
            <numerusform>目前填的 %n 个全部正确</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 seen to be right</source>
        <translation>%2 个中有 %1 个确认正确</translation>
    </message>
    <message>
        <source>Not checked, as there is no solution to check them by</source>
        <translation>没有可对照的解，因此未检查</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>No sure answer from the page</source>
        <translation>无法从页面得出可靠的答案</translation>
    </message>
    <message>
        <source>Compare each cage with the paper, the amber ones first. Click a sum or an outline to correct it.</source>
        <translation>请逐个对照纸上的虚线框，先看黄色的。点击和数或框线即可更正。</translation>
    </message>
    <message>
        <source>Compare each clue with the paper, and correct any that is misread.</source>
        <translation>请逐个对照纸上的已知数，更正识别有误的。</translation>
    </message>
    <message>
        <source>Cages so far: %1</source>
        <translation>已有虚线框：%1</translation>
    </message>
    <message>
        <source>Clues so far: %1</source>
        <translation>已有已知数：%1</translation>
    </message>
    <message>
        <source>When they are all in, press Solve, Check or Hint.</source>
        <translation>全部输入后，请按“求解”、“检查”或“提示”。</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Solved as %1</source>
        <translation>已按%1解出</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Nothing to check yet</source>
        <translation>还没有可检查的内容</translation>
    </message>
    <message>
        <source>Write on the page or type here, and any mistake is ringed.</source>
        <translation>在纸上或这里填数，错误会被圈出。</translation>
    </message>
    <message>
        <source>Every cell is filled</source>
        <translation>所有格子都已填满</translation>
    </message>
    <message>
        <source>Check tells whether all are right.</source>
        <translation>按“检查”可知是否全部正确。</translation>
    </message>
    <message>
        <source>One solution, as %1</source>
        <translation>按%1有唯一解</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>有唯一解</translation>
    </message>
    <message>
        <source>Press Hint when you are stuck.</source>
        <translation>卡住时请按“提示”。</translation>
    </message>
    <message>
        <source>A mistake comes first</source>
        <translation>请先改正错误</translation>
    </message>
    <message>
        <source>Correct it, or press Hint to erase it.</source>
        <translation>请改正，或按“提示”将其擦除。</translation>
    </message>
    <message>
        <source>A pencil mark is missing</source>
        <translation>缺少一个候选数</translation>
    </message>
    <message>
        <source>Press Hint to bring back all its marks. If your notes are only partial, switch off Puzzle &gt; Notes Are Complete.</source>
        <translation>按“提示”可恢复该格的全部候选数。如果你的笔记不完整，请关闭“题目 &gt; 笔记是完整的”。</translation>
    </message>
    <message>
        <source>Press Hint to rule that out.</source>
        <translation>按“提示”将其排除。</translation>
    </message>
    <message>
        <source>Press Hint to fill it in.</source>
        <translation>按“提示”将其填入。</translation>
    </message>
    <message>
        <source>(%1 means %2.)</source>
        <translation>（%1 表示%2。）</translation>
    </message>
    <message>
        <source>Press Hint to see it worked out.</source>
        <translation>按“提示”查看推理过程。</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>该看哪里</translation>
    </message>
    <message>
        <source>Press Hint again for more.</source>
        <translation>再按“提示”可了解更多。</translation>
    </message>
    <message>
        <source>The board is empty</source>
        <translation>棋盘是空的</translation>
    </message>
    <message>
        <source>Scan a puzzle, or type its clues here.</source>
        <translation>请扫描一道题，或在这里输入已知数。</translation>
    </message>
    <message>
        <source>The walls are not complete</source>
        <translation>区域边界不完整</translation>
    </message>
    <message numerus="yes">
        <source>Each region needs %n cells, and the amber ones have more or fewer. Click a line to add or remove a wall, or choose a region&apos;s cells with Shift and the arrows and press Ctrl+J.</source>
        <translation>
            <numerusform>每个区域需要 %n 格，黄色区域的格数不对。点击格线可添加或删除边界，也可用 Shift 加方向键选中一个区域的格子，再按 Ctrl+J。</numerusform>
        </translation>
    </message>
    <message>
        <source>A sum is wrong</source>
        <translation>有一个和数不对</translation>
    </message>
    <message>
        <source>Click a sum to correct it.</source>
        <translation>点击和数即可更正。</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>无解</translation>
    </message>
    <message>
        <source>The %1 in %2 clashes with the one in %3.</source>
        <translation>%2的 %1 与%3的冲突。</translation>
    </message>
    <message>
        <source>Looking for a step…</source>
        <translation>正在寻找下一步…</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>按 Esc 取消。</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>有多个解</translation>
    </message>
    <message>
        <source>As a Sudoku X it has just one.</source>
        <translation>若是对角线数独，则有唯一解。</translation>
    </message>
    <message>
        <source>Not settled yet</source>
        <translation>尚未确定</translation>
    </message>
    <message>
        <source>Press Solve to search on. A clue or a cage may be missing.</source>
        <translation>按“求解”继续搜索。可能缺少已知数或虚线框。</translation>
    </message>
    <message>
        <source>One of the clues must be wrong.</source>
        <translation>必定有一个已知数是错的。</translation>
    </message>
    <message>
        <source>A clue, a wall or a cage must be wrong.</source>
        <translation>必定有已知数、边界或虚线框是错的。</translation>
    </message>
    <message>
        <source>A clue may be missing.</source>
        <translation>可能缺少已知数。</translation>
    </message>
    <message numerus="yes">
        <source>The %n hatched cells are left open. A clue may be missing.</source>
        <translation>
            <numerusform>带斜线的 %n 格无法确定。可能缺少已知数。</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell holds a clue</source>
        <translation>该格是已知数</translation>
    </message>
    <message>
        <source>To correct it, choose Clues.</source>
        <translation>要更正它，请选择“已知数”。</translation>
    </message>
    <message>
        <source>Step taken</source>
        <translation>已完成这一步</translation>
    </message>
    <message>
        <source>Now known: %1.</source>
        <translation>现已得知：%1。</translation>
    </message>
    <message>
        <source>The saved board could not be read</source>
        <translation>无法读取已保存的棋盘</translation>
    </message>
    <message>
        <source>It is damaged, or from a later version. It is kept as %1.</source>
        <translation>文件已损坏，或来自更新的版本。它已保留为 %1。</translation>
    </message>
    <message>
        <source>Where the paper differs, its digit is boxed; erase yours to take it.</source>
        <translation>与纸上不同之处，纸上的数字带有方框；擦除你填的数字即可采用它。</translation>
    </message>
    <message>
        <source>The last puzzle</source>
        <translation>上一道题</translation>
    </message>
    <message>
        <source>typed %1</source>
        <extracomment>With the date and time.</extracomment>
        <translation>输入于 %1</translation>
    </message>
    <message>
        <source>opened %1</source>
        <translation>打开于 %1</translation>
    </message>
    <message>
        <source>scanned %1</source>
        <translation>扫描于 %1</translation>
    </message>
    <message>
        <source>1 clue</source>
        <translation>1 个已知数</translation>
    </message>
    <message numerus="yes">
        <source>%n clues</source>
        <translation>
            <numerusform>%n 个已知数</numerusform>
        </translation>
    </message>
    <message>
        <source>your digits: %1</source>
        <translation>已填：%1</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>已知数 %1</translation>
    </message>
    <message>
        <source>your digit %1</source>
        <translation>你填的 %1</translation>
    </message>
    <message>
        <source>%1 on the paper</source>
        <translation>纸上是 %1</translation>
    </message>
    <message>
        <source>answer %1</source>
        <translation>答案 %1</translation>
    </message>
    <message>
        <source>written in on the paper, but not legible</source>
        <translation>纸上已填写，但无法辨认</translation>
    </message>
    <message>
        <source>note %1</source>
        <translation>候选数 %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>cage of %1 in %2</source>
        <translation>%2 的虚线框，和为 %1</translation>
    </message>
    <message>
        <source>hard to read</source>
        <translation>难以辨认</translation>
    </message>
    <message>
        <source>clashes</source>
        <translation>有冲突</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>错误</translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>%1 (infrared)</source>
        <translation>%1（红外）</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>A pixel counts as ink when it is darker than the paper around it, so shadows drop out.</source>
        <translation>比周围纸面更暗的像素算作墨迹，阴影因此被滤除。</translation>
    </message>
    <message>
        <source>Whatever is not ink counts as paper.</source>
        <translation>不是墨迹的部分都算作纸面。</translation>
    </message>
    <message>
        <source>The two directions with the most votes are those of the grid&apos;s rows and columns.</source>
        <translation>得票最多的两个方向就是盘面的行和列的方向。</translation>
    </message>
    <message>
        <source>Each bit of ink votes for the lines that could run through it. A real line gathers a peak of votes.</source>
        <translation>每个墨点为可能经过它的直线投票。真正的直线会形成票数的峰值。</translation>
    </message>
    <message>
        <source>A large piece of ink with blank paper all round it may be a grid.</source>
        <translation>四周都是空白纸面的一大片墨迹可能就是盘面。</translation>
    </message>
    <message>
        <source>The peaks are drawn back as lines. Those that are evenly spaced under perspective make a grid.</source>
        <translation>峰值被画回成直线。在透视下间距相等的直线构成盘面。</translation>
    </message>
    <message>
        <source>The other way to find a grid: patches of paper whose centres lie on a lattice.</source>
        <translation>寻找盘面的另一种方法：找出中心排成点阵的纸面色块。</translation>
    </message>
    <message>
        <source>Each line is traced along its ink, and a mesh through the crossings follows the bend of the paper.</source>
        <translation>沿墨迹追踪每条线，穿过各交点的网格便贴合了纸张的弯曲。</translation>
    </message>
    <message>
        <source>The picture is sampled along the mesh, which gives the grid from the front, flat and upright.</source>
        <translation>沿网格对图像采样，得到平整、端正的盘面正视图。</translation>
    </message>
    <message>
        <source>The lines are taken away. What ink is left in the middle of a cell may be a digit.</source>
        <translation>去掉格线后，留在格子中间的墨迹可能就是数字。</translation>
    </message>
    <message>
        <source>A network reads the digits of a new page. From then on the zones, compared with trained templates, check them in every frame.</source>
        <translation>神经网络识别新页面上的数字。此后每一帧都用分区与训练好的模板比对来核实。</translation>
    </message>
    <message>
        <source>Each digit is centred, scaled and cut into 5 × 5 zones. The ink in those is all that the first reader sees.</source>
        <translation>每个数字经居中、缩放后切成 5 × 5 个分区。第一个识别器只看各分区的墨量。</translation>
    </message>
    <message>
        <source>The page network sees the whole grid in colour, and compares its cells to tell the clues from entries, pencil marks and covers.</source>
        <translation>整页网络查看整个彩色盘面，通过比较各格来区分已知数、填写的数字、笔记和遮挡物。</translation>
    </message>
    <message>
        <source>The same network marks the edges that part the boxes, or a jigsaw&apos;s pieces.</source>
        <translation>同一个网络还标出分隔各宫或锯齿区域的边。</translation>
    </message>
    <message>
        <source>It also marks a killer&apos;s outlines, and a closer network reads the sums.</source>
        <translation>它也标出杀手数独的框线，再由另一个网络放大识别和数。</translation>
    </message>
    <message>
        <source>An answer is drawn only if the clues have one solution, and no other likely reading of them has another.</source>
        <translation>只有已知数有唯一解，且其他可能的读法不会得出别的解时，才画出答案。</translation>
    </message>
    <message>
        <source>Each clue strikes its digit from its row, column and box. The solver starts from what is left.</source>
        <translation>每个已知数从所在的行、列、宫中排除该数字。求解器从剩下的候选数开始。</translation>
    </message>
    <message>
        <source>The time that each stage took for this frame.</source>
        <translation>各阶段处理这一帧所用的时间。</translation>
    </message>
    <message>
        <source>Ink: %1% of %2 × %3 pixels.</source>
        <translation>墨迹：占 %2 × %3 像素的 %1%。</translation>
    </message>
    <message>
        <source>Paper: %1%.</source>
        <translation>纸面：%1%。</translation>
    </message>
    <message>
        <source>Such pieces here: %1.</source>
        <translation>这样的墨迹有 %1 片。</translation>
    </message>
    <message>
        <source>Peaks for one piece of ink: %1.</source>
        <translation>一片墨迹的峰值数：%1。</translation>
    </message>
    <message>
        <source>No lines were needed here, or none had enough votes.</source>
        <translation>这里不需要直线，或没有直线得到足够的票数。</translation>
    </message>
    <message>
        <source>Here they lie %1° and %2° from the level.</source>
        <translation>它们与水平方向的夹角为 %1° 和 %2°。</translation>
    </message>
    <message>
        <source>Lines in all pieces: %1. In a grid: %2.</source>
        <translation>直线总数：%1。属于盘面的：%2。</translation>
    </message>
    <message>
        <source>Patches found: %1. On a lattice: %2.</source>
        <translation>找到的色块：%1。位于点阵上的：%2。</translation>
    </message>
    <message>
        <source>It has %1 × %2 pixels.</source>
        <translation>大小为 %1 × %2 像素。</translation>
    </message>
    <message>
        <source>Marks found: %1.</source>
        <translation>找到的字迹：%1。</translation>
    </message>
    <message>
        <source>Marks: %1, of %2 zones each.</source>
        <translation>字迹：%1 个，每个 %2 个分区。</translation>
    </message>
    <message>
        <source>No printed digit was read.</source>
        <translation>没有识别到印刷数字。</translation>
    </message>
    <message>
        <source>Printed digits read: %1. The least sure is at %2%.</source>
        <translation>识别到的印刷数字：%1。最低把握为 %2%。</translation>
    </message>
    <message>
        <source>None are shown, as the clues are not sure or have no solution.</source>
        <translation>已知数不确定或无解，因此不显示。</translation>
    </message>
    <message>
        <source>Empty cells: %1. Candidates in them: %2.</source>
        <translation>空格：%1。其中的候选数：%2。</translation>
    </message>
    <message>
        <source>It has %1 crossings, %2 pixels apart, and up to %3 pixels off a flat grid.</source>
        <translation>共有 %1 个交点，间距 %2 像素，与平整盘面最多相差 %3 像素。</translation>
    </message>
    <message>
        <source>Clues: %1. Entries: %2. Cells with pencil marks: %3. In doubt or hidden: %4.</source>
        <translation>已知数：%1。填写的数字：%2。有笔记的格：%3。存疑或被遮挡：%4。</translation>
    </message>
    <message>
        <source>Rows, columns and boxes that must hold each digit once: %1.</source>
        <translation>每个数字须出现一次的行、列、宫：%1。</translation>
    </message>
    <message>
        <source>Cages read: %1.</source>
        <translation>识别到的虚线框：%1。</translation>
    </message>
    <message>
        <source>In all: %1 ms.</source>
        <translation>共计：%1 毫秒。</translation>
    </message>
    <message>
        <source>This frame: %1.</source>
        <translation>这一帧：%1。</translation>
    </message>
    <message>
        <source>No grid was found in this frame.</source>
        <translation>这一帧中没有找到盘面。</translation>
    </message>
</context>
<context>
    <name>EditingText</name>
    <message>
        <source>Walls and Cages</source>
        <translation>边界和虚线框</translation>
    </message>
    <message>
        <source>Hold Shift to mark cells on the board, with the arrow keys or the mouse.</source>
        <translation>按住 Shift，用方向键或鼠标在棋盘上选格。</translation>
    </message>
    <message numerus="yes">
        <source>A cage has at most %n cells, and this one would have %1.</source>
        <translation>
            <numerusform>一个虚线框最多 %n 格，而这个将有 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>虚线框</translation>
    </message>
    <message>
        <source>The sum of %1:</source>
        <translation>%1 的和：</translation>
    </message>
    <message>
        <source>No cage</source>
        <translation>无虚线框</translation>
    </message>
    <message numerus="yes">
        <source>A region needs %n marked cells, not %1.</source>
        <translation>
            <numerusform>一个区域需要选中 %n 格，而不是 %1 格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the cells of each cage, and press Ctrl+G to give its sum.</source>
        <translation>选中每个虚线框的格子，按 Ctrl+G 输入其和数。</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>the size is %1, and must be from %2 to %3, or %4 for a samurai</source>
        <translation>大小为 %1，应在 %2 到 %3 之间，武士数独则为 %4</translation>
    </message>
    <message>
        <source>the size is %1, and these rules need %2</source>
        <translation>大小为 %1，而这些规则要求 %2</translation>
    </message>
    <message>
        <source>a jigsaw, or a size that no boxes fit, needs &quot;regions&quot;</source>
        <translation>锯齿数独或无法分宫的大小需要 &quot;regions&quot;</translation>
    </message>
    <message>
        <source>a samurai takes no &quot;regions&quot;, &quot;diagonals&quot; or &quot;windows&quot;</source>
        <translation>武士数独不能有 &quot;regions&quot;、&quot;diagonals&quot; 或 &quot;windows&quot;</translation>
    </message>
    <message>
        <source>&quot;regions&quot; has %1 cells, not %2</source>
        <translation>&quot;regions&quot; 有 %1 格，而不是 %2 格</translation>
    </message>
    <message>
        <source>the size of region &apos;%1&apos; is %2, not %3</source>
        <translation>区域“%1”的大小为 %2，而不是 %3</translation>
    </message>
    <message>
        <source>a killer needs &quot;cages&quot;</source>
        <translation>杀手数独需要 &quot;cages&quot;</translation>
    </message>
    <message>
        <source>cage %1 has %2 cells, and must have from 1 to %3</source>
        <translation>虚线框 %1 有 %2 格，应为 1 到 %3 格</translation>
    </message>
    <message>
        <source>cage %1 has cell %2, which is not in the puzzle</source>
        <translation>虚线框 %1 含有不在题目内的第 %2 格</translation>
    </message>
    <message>
        <source>cage %1 has cell %2 twice</source>
        <translation>虚线框 %1 重复包含第 %2 格</translation>
    </message>
    <message>
        <source>cages %1 and %2 overlap in cell %3</source>
        <translation>虚线框 %1 和 %2 在第 %3 格重叠</translation>
    </message>
    <message>
        <source>cage %1 has the sum %2, which a cage of size %3 cannot have</source>
        <translation>虚线框 %1 的和为 %2，%3 格的虚线框不可能有这个和</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>必须是 %1 之一</translation>
    </message>
    <message>
        <source>it must be a list such as %1</source>
        <translation>必须是形如 %1 的列表</translation>
    </message>
    <message>
        <source>it must be a list with a string of digits for each cell</source>
        <translation>必须是一个列表，每格对应一个数字串</translation>
    </message>
    <message>
        <source>it must be a list of pairs of a cell and a digit</source>
        <translation>必须是由格子和数字成对组成的列表</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>必须是整数</translation>
    </message>
    <message>
        <source>it must be a string</source>
        <translation>必须是字符串</translation>
    </message>
    <message>
        <source>the game is damaged or cut off at cell %1</source>
        <translation>游戏在第 %1 格处损坏或被截断</translation>
    </message>
    <message>
        <source>a struck candidate is not a digit, a row and a column, each from 1 to 9</source>
        <translation>有一个被删除的候选数不是由 1 到 9 的数字、行号和列号组成</translation>
    </message>
    <message>
        <source>a move names no cell or digit of the puzzle</source>
        <translation>有一步操作所指的格子或数字不在题目内</translation>
    </message>
    <message>
        <source>the game is in a version of its format that is not known</source>
        <translation>游戏使用了未知的格式版本</translation>
    </message>
    <message>
        <source>the game is of a kind whose rules are not known</source>
        <translation>游戏属于规则未知的类型</translation>
    </message>
    <message>
        <source>this is a link to another site, and links are never fetched; copy the puzzle&apos;s digits, or scan a screenshot</source>
        <translation>这是其他网站的链接，本程序从不访问链接；请复制题目的数字，或扫描截图</translation>
    </message>
    <message>
        <source>this is another program&apos;s game id; copy the puzzle&apos;s digits, or scan a screenshot</source>
        <translation>这是其他程序的游戏编号；请复制题目的数字，或扫描截图</translation>
    </message>
    <message>
        <source>the game has no data attribute</source>
        <translation>游戏没有 data 属性</translation>
    </message>
    <message>
        <source>the XML holds no game of OpenSudoku or KSudoku</source>
        <translation>XML 中没有 OpenSudoku 或 KSudoku 的游戏</translation>
    </message>
    <message>
        <source>the XML is cut off</source>
        <translation>XML 被截断</translation>
    </message>
    <message>
        <source>the XML is not well formed</source>
        <translation>XML 格式不正确</translation>
    </message>
    <message>
        <source>the JSON is malformed or cut off, at about character %1</source>
        <translation>JSON 在第 %1 个字符附近有误或被截断</translation>
    </message>
    <message>
        <source>the record is longer than the limit of %1 characters</source>
        <translation>记录超过了 %1 个字符的上限</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in cell %2 is too high for a puzzle of this size</source>
        <translation>第 %2 格的“%1”对这个大小的题目来说太大</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in cell %2 is neither a digit nor a blank</source>
        <translation>第 %2 格的“%1”既不是数字也不是空格</translation>
    </message>
    <message>
        <source>a character in cell %1 is neither a digit nor a blank</source>
        <translation>第 %1 格的字符既不是数字也不是空格</translation>
    </message>
    <message>
        <source>the row has 1 cell, not 9</source>
        <translation>该行有 1 格，而不是 9 格</translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cells, not 9</source>
        <translation>
            <numerusform>该行有 %n 格，而不是 9 格</numerusform>
        </translation>
    </message>
    <message>
        <source>the puzzle has 1 cell, not %1</source>
        <translation>题目有 1 格，而不是 %1 格</translation>
    </message>
    <message numerus="yes">
        <source>the puzzle has %n cells, not %1</source>
        <translation>
            <numerusform>题目有 %n 格，而不是 %1 格</numerusform>
        </translation>
    </message>
    <message>
        <source>the puzzle&apos;s cells number %1, which is no square</source>
        <translation>题目有 %1 格，不是平方数</translation>
    </message>
    <message>
        <source>the grid has 1 row, not 9</source>
        <translation>盘面有 1 行，而不是 9 行</translation>
    </message>
    <message numerus="yes">
        <source>the grid has %n rows, not 9</source>
        <translation>
            <numerusform>盘面有 %n 行，而不是 9 行</numerusform>
        </translation>
    </message>
    <message>
        <source>the cells are broken into uneven groups</source>
        <translation>格子被分成了长短不一的几组</translation>
    </message>
    <message>
        <source>the JSON record has no string &quot;clues&quot;</source>
        <translation>JSON 记录中没有字符串 &quot;clues&quot;</translation>
    </message>
    <message>
        <source>this is not text</source>
        <translation>这不是文本</translation>
    </message>
    <message>
        <source>there is no puzzle in it</source>
        <translation>其中没有题目</translation>
    </message>
    <message>
        <source>there is no puzzle: %1</source>
        <translation>没有题目：%1</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, %2</source>
        <translation>在 &quot;%1&quot; 中，%2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>第 %1 行：%2</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>the name is not in UTF-8; rename the file</source>
        <translation>文件名不是 UTF-8 编码；请重命名</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>文件不存在</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>这是文件夹，不是文件</translation>
    </message>
    <message>
        <source>you have no permission to read the file</source>
        <translation>你没有读取该文件的权限</translation>
    </message>
    <message>
        <source>writing failed (%1)</source>
        <translation>写入失败（%1）</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Nine rows</source>
        <translation>九行文本</translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <translation>Simple Sudoku</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>单行文本</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>电子表格</translation>
    </message>
    <message>
        <source>SudokuCam JSON</source>
        <translation>SudokuCam JSON</translation>
    </message>
    <message>
        <source>OpenSudoku</source>
        <translation>OpenSudoku</translation>
    </message>
    <message>
        <source>HoDoKu line</source>
        <translation>HoDoKu 单行格式</translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation>候选数盘面</translation>
    </message>
    <message>
        <source>729 candidates</source>
        <translation>729 个候选数</translation>
    </message>
    <message>
        <source>SadMan</source>
        <translation>SadMan</translation>
    </message>
    <message>
        <source>KSudoku</source>
        <translation>KSudoku</translation>
    </message>
    <message>
        <source>GNOME Sudoku</source>
        <translation>GNOME 数独</translation>
    </message>
    <message>
        <source>Link to sudokuexchange.com</source>
        <translation>sudokuexchange.com 链接</translation>
    </message>
    <message>
        <source>Link to sudokuwiki.org</source>
        <translation>sudokuwiki.org 链接</translation>
    </message>
</context>
<context>
    <name>Inset</name>
    <message>
        <source>Legend</source>
        <translation>图例</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>跟踪</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>peaks: %1</source>
        <translation>峰值：%1</translation>
    </message>
    <message>
        <source>distance from the centre</source>
        <translation>到中心的距离</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 毫秒</translation>
    </message>
</context>
<context>
    <name>JoiningText</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1%2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>Two items of a list.</extracomment>
        <translation>%1、%2</translation>
    </message>
</context>
<context>
    <name>Kind</name>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>clue</source>
        <translation>已知数</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>填数</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>划掉</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>遮挡</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>Layer</name>
    <message>
        <source>Black Pixels</source>
        <translation>黑色像素</translation>
    </message>
    <message>
        <source>White Pixels</source>
        <translation>白色像素</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转角度</translation>
    </message>
    <message>
        <source>Hough Space</source>
        <translation>霍夫空间</translation>
    </message>
    <message>
        <source>White Border</source>
        <translation>白色边缘</translation>
    </message>
    <message>
        <source>Detected Lines</source>
        <translation>检测到的直线</translation>
    </message>
    <message>
        <source>Cell Components</source>
        <translation>格子连通域</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>盘面</translation>
    </message>
    <message>
        <source>Rectified Grid</source>
        <translation>校正后的盘面</translation>
    </message>
    <message>
        <source>Digit Blobs</source>
        <translation>数字墨块</translation>
    </message>
    <message>
        <source>OCR Digits</source>
        <translation>识别出的数字</translation>
    </message>
    <message>
        <source>Zone Densities</source>
        <translation>分区密度</translation>
    </message>
    <message>
        <source>Cell Kinds</source>
        <translation>格子类型</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>虚线框</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>候选数</translation>
    </message>
    <message>
        <source>Stage Timings</source>
        <translation>各阶段耗时</translation>
    </message>
    <message>
        <source>No cages</source>
        <translation>没有虚线框</translation>
    </message>
</context>
<context>
    <name>LayerText</name>
    <message>
        <source>What the threshold takes for ink</source>
        <translation>阈值判为墨迹的部分</translation>
    </message>
    <message>
        <source>What the threshold takes for paper</source>
        <translation>阈值判为纸面的部分</translation>
    </message>
    <message>
        <source>The directions in which the grid&apos;s lines run</source>
        <translation>格线的走向</translation>
    </message>
    <message>
        <source>The votes for lines, by angle and distance</source>
        <translation>按角度和距离统计的直线得票</translation>
    </message>
    <message>
        <source>The blank paper that surrounds a grid</source>
        <translation>盘面四周的空白纸面</translation>
    </message>
    <message>
        <source>The lines found, and which of them form the grid</source>
        <translation>找到的直线，以及其中构成盘面的</translation>
    </message>
    <message>
        <source>The patches of paper that may be cells, and which of them fit a lattice</source>
        <translation>可能是格子的纸面色块，以及其中符合点阵的</translation>
    </message>
    <message>
        <source>The main puzzle from the front, as it is read</source>
        <translation>用于识别的主题目正视图</translation>
    </message>
    <message>
        <source>The grid as it lies on the page</source>
        <translation>盘面在页面上的位置</translation>
    </message>
    <message>
        <source>The ink that is taken for digits</source>
        <translation>被视为数字的墨迹</translation>
    </message>
    <message>
        <source>Each digit as read, with its confidence</source>
        <translation>识别出的每个数字及其置信度</translation>
    </message>
    <message>
        <source>The ink in each digit&apos;s 5 × 5 zones</source>
        <translation>每个数字 5 × 5 分区中的墨量</translation>
    </message>
    <message>
        <source>What each cell is taken to hold, and at what odds</source>
        <translation>每格被判定的内容及其把握</translation>
    </message>
    <message>
        <source>The lines that part boxes, or a jigsaw&apos;s pieces</source>
        <translation>分隔各宫或锯齿区域的线</translation>
    </message>
    <message>
        <source>A killer&apos;s cages and their sums, as read</source>
        <translation>识别出的杀手数独虚线框及和数</translation>
    </message>
    <message>
        <source>The missing digits</source>
        <translation>缺少的数字</translation>
    </message>
    <message>
        <source>Pencil marks: the digits that each empty cell can still hold</source>
        <translation>候选数：每个空格还能填的数字</translation>
    </message>
    <message>
        <source>The time that each stage took</source>
        <translation>各阶段所用的时间</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Ink</source>
        <translation>墨迹</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>纸面</translation>
    </message>
    <message>
        <source>The flatter direction of lines</source>
        <translation>较平的直线方向</translation>
    </message>
    <message>
        <source>The steeper direction</source>
        <translation>较陡的方向</translation>
    </message>
    <message>
        <source>The angle from the level</source>
        <translation>与水平方向的夹角</translation>
    </message>
    <message>
        <source>Many votes for a line</source>
        <translation>直线得票多</translation>
    </message>
    <message>
        <source>Few votes</source>
        <translation>得票少</translation>
    </message>
    <message>
        <source>A peak, taken as a line</source>
        <translation>被视为直线的峰值</translation>
    </message>
    <message>
        <source>Blank paper all round some ink</source>
        <translation>墨迹四周的空白纸面</translation>
    </message>
    <message>
        <source>A line across; bold if it is a grid&apos;s</source>
        <translation>横线；属于盘面的加粗</translation>
    </message>
    <message>
        <source>A line down; bold if it is a grid&apos;s</source>
        <translation>竖线；属于盘面的加粗</translation>
    </message>
    <message>
        <source>A patch that fits a lattice</source>
        <translation>符合点阵的色块</translation>
    </message>
    <message>
        <source>A patch that fits none</source>
        <translation>不符合点阵的色块</translation>
    </message>
    <message>
        <source>A solved grid</source>
        <translation>已解出的盘面</translation>
    </message>
    <message>
        <source>No answer; a doubtful cell</source>
        <translation>没有答案；存疑的格子</translation>
    </message>
    <message>
        <source>No solution; clues that clash</source>
        <translation>无解；冲突的已知数</translation>
    </message>
    <message>
        <source>A clue that the rules corrected</source>
        <translation>按规则更正的已知数</translation>
    </message>
    <message>
        <source>A grid printed in full</source>
        <translation>印满数字的盘面</translation>
    </message>
    <message>
        <source>The grid from the front, in grey</source>
        <translation>盘面的灰度正视图</translation>
    </message>
    <message>
        <source>Ink that is taken for a digit</source>
        <translation>被视为数字的墨迹</translation>
    </message>
    <message>
        <source>The box that is read</source>
        <translation>被识别的范围</translation>
    </message>
    <message>
        <source>At least 90% sure</source>
        <translation>把握至少 90%</translation>
    </message>
    <message>
        <source>At least 60% sure</source>
        <translation>把握至少 60%</translation>
    </message>
    <message>
        <source>Less sure</source>
        <translation>把握更低</translation>
    </message>
    <message>
        <source>H: handwriting</source>
        <translation>手：手写</translation>
    </message>
    <message>
        <source>A zone full of ink</source>
        <translation>布满墨迹的分区</translation>
    </message>
    <message>
        <source>A zone without ink</source>
        <translation>没有墨迹的分区</translation>
    </message>
    <message>
        <source>A clue; a higher number is surer</source>
        <translation>已知数；数值越大越确定</translation>
    </message>
    <message>
        <source>An entry</source>
        <translation>填写的数字</translation>
    </message>
    <message>
        <source>Pencil marks</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>已划掉</translation>
    </message>
    <message>
        <source>Damaged or covered</source>
        <translation>受损或被遮挡</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>边界</translation>
    </message>
    <message>
        <source>Perhaps a wall</source>
        <translation>可能是边界</translation>
    </message>
    <message>
        <source>A cage of a solved killer</source>
        <translation>已解出的杀手数独的虚线框</translation>
    </message>
    <message>
        <source>A cage as read so far</source>
        <translation>目前识别出的虚线框</translation>
    </message>
    <message>
        <source>The answer; amber on a dark page</source>
        <translation>答案；深色页面上为黄色</translation>
    </message>
    <message>
        <source>Ring: a wrong entry</source>
        <translation>圆圈：填错的数字</translation>
    </message>
    <message>
        <source>?: an unreadable entry</source>
        <translation>?：无法辨认的数字</translation>
    </message>
    <message>
        <source>Small: what a cell can still hold</source>
        <translation>小字：该格还能填的数</translation>
    </message>
    <message>
        <source>A stage&apos;s share of the time</source>
        <translation>某阶段的耗时占比</translation>
    </message>
</context>
<context>
    <name>MediaText</name>
    <message>
        <source>memory ran out</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>the program failed (%1)</source>
        <translation>程序出错（%1）</translation>
    </message>
    <message>
        <source>this system&apos;s libheif cannot decode the picture (%1)</source>
        <translation>本系统的 libheif 无法解码该图片（%1）</translation>
    </message>
    <message>
        <source>this system&apos;s libheif %1 cannot read the photos of recent iPhones; install libheif 1.18 or later, or send the photo as a JPEG</source>
        <translation>本系统的 libheif %1 无法读取新款 iPhone 的照片；请安装 libheif 1.18 或更高版本，或以 JPEG 格式发送照片</translation>
    </message>
    <message>
        <source>the picture is damaged or cut off</source>
        <translation>图片已损坏或被截断</translation>
    </message>
    <message>
        <source>this build cannot read HEIC or AVIF; save it as a JPEG</source>
        <translation>此版本无法读取 HEIC 或 AVIF；请另存为 JPEG</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>无法读取文件（%1）</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation>这是设备或管道，不是文件</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件是空的</translation>
    </message>
    <message>
        <source>the file was cut off while it was open</source>
        <translation>文件在打开期间被截断</translation>
    </message>
    <message>
        <source>the picture has %1 x %2 pixels; the limit is %3 megapixels</source>
        <translation>图片为 %1 × %2 像素；上限为 %3 百万像素</translation>
    </message>
    <message>
        <source>the file is not a picture or a video in a known format</source>
        <translation>该文件不是已知格式的图片或视频</translation>
    </message>
    <message>
        <source>reading PDF needs Qt&apos;s PDF plugin, which is not installed; use a screenshot</source>
        <translation>读取 PDF 需要 Qt 的 PDF 插件，但它尚未安装；请改用截图</translation>
    </message>
    <message>
        <source>the PDF needs a password</source>
        <translation>该 PDF 需要密码</translation>
    </message>
    <message>
        <source>the PDF is damaged or cut off</source>
        <translation>PDF 已损坏或被截断</translation>
    </message>
    <message>
        <source>page %1 is damaged</source>
        <translation>第 %1 页已损坏</translation>
    </message>
    <message>
        <source>a TIFF of 16 bits in planes cannot be read</source>
        <translation>无法读取分平面存储的 16 位 TIFF</translation>
    </message>
    <message>
        <source>the picture is damaged or cut off, or too large or unusual for its decoder</source>
        <translation>图片已损坏或被截断，或对解码器来说过大或过于特殊</translation>
    </message>
    <message>
        <source>the name must end in a picture format, such as .png or .jpg</source>
        <translation>文件名必须以图片格式结尾，如 .png 或 .jpg</translation>
    </message>
    <message>
        <source>the folder does not exist</source>
        <translation>文件夹不存在</translation>
    </message>
    <message>
        <source>the picture cannot be encoded (%1)</source>
        <translation>无法编码图片（%1）</translation>
    </message>
    <message>
        <source>the video is cut off at frame %1</source>
        <translation>视频在第 %1 帧处被截断</translation>
    </message>
    <message>
        <source>the file is damaged or cut off, or holds no video that can be decoded</source>
        <translation>文件已损坏或被截断，或不含可解码的视频</translation>
    </message>
    <message>
        <source>the video cannot be written (%1)</source>
        <translation>无法写入视频（%1）</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1. %2</source>
        <extracomment>A headline, and then whole sentences of advice.</extracomment>
        <translation>%1。%2</translation>
    </message>
</context>
<context>
    <name>OcrDigits</name>
    <message>
        <source>H</source>
        <comment>one letter, for handwriting</comment>
        <translation>手</translation>
    </message>
</context>
<context>
    <name>PlaceText</name>
    <message>
        <source>row %1, column %2</source>
        <translation>第 %1 行第 %2 列</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <extracomment>Short for row %1, column %2.</extracomment>
        <translation>R%1C%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 和 %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>%1 of the top left grid</source>
        <extracomment>%1 is a row or a column of a samurai.</extracomment>
        <translation>左上盘面的%1</translation>
    </message>
    <message>
        <source>%1 of the top right grid</source>
        <translation>右上盘面的%1</translation>
    </message>
    <message>
        <source>%1 of the middle grid</source>
        <translation>中央盘面的%1</translation>
    </message>
    <message>
        <source>%1 of the bottom left grid</source>
        <translation>左下盘面的%1</translation>
    </message>
    <message>
        <source>%1 of the bottom right grid</source>
        <translation>右下盘面的%1</translation>
    </message>
    <message>
        <source>row %1</source>
        <extracomment>The names of rows, columns and boxes stand in hints. Word those so that one form fits, as after &quot;in&quot;.</extracomment>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>the region that holds %1</source>
        <translation>%1 所在的区域</translation>
    </message>
    <message>
        <source>the window that holds %1</source>
        <translation>%1 所在的窗口</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation>左上到右下的对角线</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation>左下到右上的对角线</translation>
    </message>
    <message>
        <source>the box that holds %1</source>
        <translation>%1 所在的宫</translation>
    </message>
    <message>
        <source>the top left box</source>
        <translation>左上宫</translation>
    </message>
    <message>
        <source>the top middle box</source>
        <translation>中上宫</translation>
    </message>
    <message>
        <source>the top right box</source>
        <translation>右上宫</translation>
    </message>
    <message>
        <source>the middle left box</source>
        <translation>左中宫</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>中央宫</translation>
    </message>
    <message>
        <source>the middle right box</source>
        <translation>右中宫</translation>
    </message>
    <message>
        <source>the bottom left box</source>
        <translation>左下宫</translation>
    </message>
    <message>
        <source>the bottom middle box</source>
        <translation>中下宫</translation>
    </message>
    <message>
        <source>the bottom right box</source>
        <translation>右下宫</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
    <message>
        <source>Sudoku X</source>
        <translation>对角线数独</translation>
    </message>
    <message>
        <source>Jigsaw Sudoku</source>
        <translation>锯齿数独</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>窗口数独</translation>
    </message>
    <message>
        <source>Killer Sudoku</source>
        <translation>杀手数独</translation>
    </message>
    <message>
        <source>Samurai Sudoku</source>
        <translation>武士数独</translation>
    </message>
    <message>
        <source>%1 X</source>
        <translation>对角线%1</translation>
    </message>
    <message>
        <source>%1 %2 × %2</source>
        <translation>%2 × %2 %1</translation>
    </message>
    <message>
        <source>The sums come to %1, and must come to %2.</source>
        <translation>各和数加起来是 %1，而应当是 %2。</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>the video has no frames</source>
        <translation>视频中没有画面</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>演示</translation>
    </message>
</context>
<context>
    <name>PrintoutText</name>
    <message>
        <source>%1: one of several solutions</source>
        <translation>%1：多个解之一</translation>
    </message>
    <message>
        <source>%1, filled in</source>
        <translation>%1（已填写）</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>数独</translation>
    </message>
</context>
<context>
    <name>ScanWording</name>
    <message>
        <source>There are more grids; %1 at a time is the limit.</source>
        <translation>还有更多盘面；一次最多处理 %1 个。</translation>
    </message>
    <message>
        <source>This grid is already filled in</source>
        <translation>这个盘面已经填满</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution</source>
        <translation>这道题不止一个解</translation>
    </message>
    <message>
        <source>As a Sudoku X it has just one.</source>
        <translation>若是对角线数独，则有唯一解。</translation>
    </message>
    <message>
        <source>Check that no clue is covered.</source>
        <translation>请确认没有已知数被遮挡。</translation>
    </message>
    <message>
        <source>No sudoku found in this picture</source>
        <translation>这张图片中没有找到数独</translation>
    </message>
    <message>
        <source>Looking for a sudoku</source>
        <translation>正在寻找数独</translation>
    </message>
    <message>
        <source>Hold the whole grid up to the camera.</source>
        <translation>请把整个盘面对准摄像头。</translation>
    </message>
    <message numerus="yes">
        <source>Solved %n puzzles</source>
        <translation>
            <numerusform>已解出 %n 道题</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>已解出</translation>
    </message>
    <message>
        <source>Solved as Sudoku X, with each digit once on both diagonals</source>
        <translation>已按对角线数独解出，每个数字在两条对角线上各出现一次</translation>
    </message>
    <message>
        <source>Solved as %1</source>
        <translation>已按%1解出</translation>
    </message>
    <message>
        <source>The clues were handwritten.</source>
        <translation>已知数是手写的。</translation>
    </message>
    <message>
        <source>A sum or an outline may be misread.</source>
        <translation>可能有和数或框线识别有误。</translation>
    </message>
    <message>
        <source>This puzzle has no solution</source>
        <translation>这道题无解</translation>
    </message>
    <message>
        <source>A clue may be misread, or be an entry of yours.</source>
        <translation>可能有已知数识别有误，或其实是你填的数字。</translation>
    </message>
    <message>
        <source>Two of the clues clash</source>
        <translation>有两个已知数冲突</translation>
    </message>
    <message>
        <source>Two clues clash</source>
        <translation>两个已知数冲突</translation>
    </message>
    <message>
        <source>The digit %1 was read at %2 and at %3. One of them may be your own entry.</source>
        <translation>在%2和%3都识别到了数字 %1。其中一个可能是你自己填的。</translation>
    </message>
    <message>
        <source>The grid is too small to read</source>
        <translation>盘面太小，无法识别</translation>
    </message>
    <message>
        <source>Move it closer, or choose a higher resolution under Camera &gt; Camera Settings.</source>
        <translation>请靠近一些，或在“摄像头 &gt; 摄像头设置”中选择更高的分辨率。</translation>
    </message>
    <message>
        <source>A closer picture would help.</source>
        <translation>请换一张更近的图片。</translation>
    </message>
    <message>
        <source>The digits are blurred</source>
        <translation>数字模糊</translation>
    </message>
    <message>
        <source>Hold the page still, or a little further away.</source>
        <translation>请拿稳纸张，或稍微拿远一些。</translation>
    </message>
    <message>
        <source>A sharper picture would help.</source>
        <translation>请换一张更清晰的图片。</translation>
    </message>
    <message>
        <source>The page is too dark to read</source>
        <translation>页面太暗，无法识别</translation>
    </message>
    <message>
        <source>Give it more light.</source>
        <translation>请增加光照。</translation>
    </message>
    <message>
        <source>A brighter picture would help.</source>
        <translation>请换一张更亮的图片。</translation>
    </message>
    <message>
        <source>This is only part of a samurai</source>
        <translation>这只是武士数独的一部分</translation>
    </message>
    <message>
        <source>Part of the grid is hidden</source>
        <translation>盘面有一部分被遮挡</translation>
    </message>
    <message>
        <source>Bring all of it into view.</source>
        <translation>请让它完整出现在画面中。</translation>
    </message>
    <message>
        <source>The picture must show all of it.</source>
        <translation>图片必须包含完整的盘面。</translation>
    </message>
    <message>
        <source>The symbols do not read as the digits 1 to 9</source>
        <translation>这些符号无法识别为数字 1 到 9</translation>
    </message>
    <message>
        <source>You can type the puzzle on the board.</source>
        <translation>你可以在棋盘上输入这道题。</translation>
    </message>
    <message>
        <source>This kind of sudoku is not supported</source>
        <translation>不支持这种数独</translation>
    </message>
    <message>
        <source>Its marks stand for a rule of their own, and the clues alone leave several solutions.</source>
        <translation>题中的标记代表特殊规则，仅凭已知数会有多个解。</translation>
    </message>
    <message>
        <source>Some cages are too unclear to be sure of</source>
        <translation>有些虚线框不够清楚，无法确定</translation>
    </message>
    <message>
        <source>The walls are too unclear to be sure of</source>
        <translation>区域边界不够清楚，无法确定</translation>
    </message>
    <message>
        <source>Hold the page flat and steady.</source>
        <translation>请把纸张放平拿稳。</translation>
    </message>
    <message>
        <source>Some digits are too unclear to be sure of</source>
        <translation>有些数字不够清楚，无法确定</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>the folder cannot be made (%1)</source>
        <translation>无法创建文件夹（%1）</translation>
    </message>
</context>
<context>
    <name>SourceWording</name>
    <message>
        <source>Playing has stopped</source>
        <translation>播放已停止</translation>
    </message>
    <message>
        <source>Looking for a camera…</source>
        <translation>正在寻找摄像头…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>%1 is not available</source>
        <translation>%1 不可用</translation>
    </message>
    <message>
        <source>Using %1 instead.</source>
        <translation>已改用 %1。</translation>
    </message>
    <message>
        <source>Only part of this video plays</source>
        <translation>这段视频只能播放一部分</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>无法打开该文件</translation>
    </message>
    <message>
        <source>You can take a screenshot yourself, and paste it here.</source>
        <translation>你可以自己截图，再粘贴到这里。</translation>
    </message>
    <message>
        <source>This build has no D-Bus, which Wayland needs for pictures of the screen</source>
        <translation>此版本不含 D-Bus，而在 Wayland 下截屏需要它</translation>
    </message>
    <message>
        <source>A picture of the screen was not allowed</source>
        <translation>截屏未获允许</translation>
    </message>
    <message>
        <source>This desktop has no portal for pictures of the screen</source>
        <translation>此桌面环境没有用于截屏的门户</translation>
    </message>
    <message>
        <source>The desktop gave no picture of the screen</source>
        <translation>桌面环境没有返回截图</translation>
    </message>
    <message>
        <source>No camera found</source>
        <translation>未找到摄像头</translation>
    </message>
    <message>
        <source>Plug one in and it will start by itself.</source>
        <translation>接上摄像头后会自动启动。</translation>
    </message>
    <message>
        <source>%1 is not connected</source>
        <translation>%1 未连接</translation>
    </message>
    <message>
        <source>Plug it in, or choose another from the Camera menu.</source>
        <translation>请接上它，或从“摄像头”菜单另选一个。</translation>
    </message>
    <message>
        <source>%1 was unplugged</source>
        <translation>%1 已拔出</translation>
    </message>
    <message>
        <source>Plug it in again, or choose another from the Camera menu.</source>
        <translation>请重新接上，或从“摄像头”菜单另选一个。</translation>
    </message>
    <message>
        <source>%1 is in use by another program</source>
        <translation>%1 正被其他程序使用</translation>
    </message>
    <message>
        <source>It will start as soon as that program lets go of it.</source>
        <translation>该程序释放后会立即启动。</translation>
    </message>
    <message>
        <source>You do not have permission to use %1</source>
        <translation>你没有使用 %1 的权限</translation>
    </message>
    <message>
        <source>On most systems, add your user to the group “video” and log in again.</source>
        <translation>在多数系统上，请把你的用户加入“video”组，然后重新登录。</translation>
    </message>
    <message>
        <source>Allow it in the system&apos;s settings, under Privacy and Camera.</source>
        <translation>请在系统设置的“隐私”和“相机”中允许访问。</translation>
    </message>
    <message>
        <source>%1 could not be started</source>
        <translation>无法启动 %1</translation>
    </message>
    <message>
        <source>Still trying. Another program may be using it, or the system&apos;s privacy settings may forbid it.</source>
        <translation>仍在重试。可能有其他程序在使用它，或系统的隐私设置禁止访问。</translation>
    </message>
    <message>
        <source>%1 is not a device that gives pictures</source>
        <translation>%1 不是能提供画面的设备</translation>
    </message>
    <message>
        <source>The Camera menu lists those that do.</source>
        <translation>“摄像头”菜单列出了可用的设备。</translation>
    </message>
    <message>
        <source>%1 offers no picture format that can be read</source>
        <translation>%1 没有可读取的图像格式</translation>
    </message>
    <message>
        <source>Choose another from the Camera menu.</source>
        <translation>请从“摄像头”菜单另选一个。</translation>
    </message>
    <message>
        <source>%1 is sending no pictures</source>
        <translation>%1 没有传来画面</translation>
    </message>
    <message>
        <source>Still trying. Check its privacy switch, or unplug it and plug it in again.</source>
        <translation>仍在重试。请检查它的隐私开关，或拔下后重新插入。</translation>
    </message>
    <message>
        <source>The USB connection has no room for %1</source>
        <translation>USB 连接的带宽不够 %1 使用</translation>
    </message>
    <message>
        <source>Plug it into another port, without a hub, or close any other camera.</source>
        <translation>请不经集线器换一个接口，或关闭其他摄像头。</translation>
    </message>
    <message>
        <source>This computer&apos;s camera works only through libcamera</source>
        <translation>这台电脑的摄像头只能通过 libcamera 使用</translation>
    </message>
    <message>
        <source>Plug in a USB webcam, or use a phone through Camera &gt; Network Camera.</source>
        <translation>请接上 USB 摄像头，或通过“摄像头 &gt; 网络摄像头”使用手机。</translation>
    </message>
    <message>
        <source>%1 is sending damaged pictures</source>
        <translation>%1 传来的画面已损坏</translation>
    </message>
    <message>
        <source>Still trying. Another cable or USB port may help.</source>
        <translation>仍在重试。换一根线或一个 USB 接口也许有用。</translation>
    </message>
    <message>
        <source>Still trying. Check that the camera app is running, and on this network.</source>
        <translation>仍在重试。请确认摄像头应用正在运行，且在同一网络中。</translation>
    </message>
    <message>
        <source>There is no such host as %1</source>
        <translation>找不到主机 %1</translation>
    </message>
    <message>
        <source>Check the address under Camera &gt; Network Camera.</source>
        <translation>请在“摄像头 &gt; 网络摄像头”中检查地址。</translation>
    </message>
    <message>
        <source>%1 refused the connection</source>
        <translation>%1 拒绝了连接</translation>
    </message>
    <message>
        <source>The password for %1 is wrong or missing</source>
        <translation>%1 的密码错误或未提供</translation>
    </message>
    <message>
        <source>Passwords are not remembered. Enter it under Camera &gt; Network Camera.</source>
        <translation>密码不会被保存。请在“摄像头 &gt; 网络摄像头”中输入。</translation>
    </message>
    <message>
        <source>%1 asks for a kind of login that is not supported</source>
        <translation>%1 要求的登录方式不受支持</translation>
    </message>
    <message>
        <source>It wants Digest with SHA-256. In its settings, choose MD5 or Basic.</source>
        <translation>它要求使用 SHA-256 的 Digest 认证。请在其设置中选择 MD5 或 Basic。</translation>
    </message>
    <message>
        <source>%1 has no stream at that address</source>
        <translation>%1 在该地址上没有视频流</translation>
    </message>
    <message>
        <source>Still trying. Start the stream, or check the end of the address.</source>
        <translation>仍在重试。请启动视频流，或检查地址的末尾部分。</translation>
    </message>
    <message>
        <source>%1 reports an error of its own</source>
        <translation>%1 报告了内部错误</translation>
    </message>
    <message>
        <source>Still trying, as it may be starting up.</source>
        <translation>它可能正在启动，仍在重试。</translation>
    </message>
    <message>
        <source>No trusted connection to %1 can be made</source>
        <translation>无法与 %1 建立可信连接</translation>
    </message>
    <message>
        <source>Its certificate may be its own. On a network of your own, use its http address.</source>
        <translation>它的证书可能是自签名的。在你自己的网络中，请使用它的 http 地址。</translation>
    </message>
    <message>
        <source>%1 points to another address</source>
        <translation>%1 指向了另一个地址</translation>
    </message>
    <message>
        <source>That is not followed. Enter the camera&apos;s own address.</source>
        <translation>本程序不会跟随跳转。请输入摄像头本身的地址。</translation>
    </message>
    <message>
        <source>That address on %1 is not a video</source>
        <translation>%1 上的该地址不是视频</translation>
    </message>
    <message>
        <source>Use the address of the stream. It may be on another port, as in :81/stream.</source>
        <translation>请使用视频流的地址。它可能在别的端口上，如 :81/stream。</translation>
    </message>
    <message>
        <source>%1 sends frames that are too large</source>
        <translation>%1 传来的画面过大</translation>
    </message>
    <message>
        <source>The limits are %1 megapixels and %2 MB. Choose a lower resolution in its app.</source>
        <translation>上限为 %1 百万像素和 %2 MB。请在其应用中选择较低的分辨率。</translation>
    </message>
    <message>
        <source>%1 is busy</source>
        <translation>%1 正忙</translation>
    </message>
    <message>
        <source>Still trying. Close whatever else is watching it.</source>
        <translation>仍在重试。请关闭其他正在查看它的程序。</translation>
    </message>
    <message>
        <source>The connection to %1 was lost</source>
        <translation>与 %1 的连接已断开</translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation>%1 没有响应</translation>
    </message>
</context>
<context>
    <name>StatusText</name>
    <message>
        <source>Click a ? and type what you wrote.</source>
        <translation>点击 ?，输入你写的数字。</translation>
    </message>
    <message>
        <source>This picture could not be scanned</source>
        <translation>无法扫描这张图片</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1。</translation>
    </message>
    <message>
        <source>Puzzle read</source>
        <translation>已识别题目</translation>
    </message>
    <message>
        <source>Write on the page to have it checked, or press Solve for the answer.</source>
        <translation>在纸上填数即可检查，或按“求解”查看答案。</translation>
    </message>
    <message>
        <source>The Solution layer is off. Normal View brings it back.</source>
        <translation>“答案”图层已关闭。按“普通视图”可恢复。</translation>
    </message>
    <message>
        <source>Some choices are not on Auto under File &gt; Settings &gt; Advanced.</source>
        <translation>“文件 &gt; 设置 &gt; 高级”中有选项未设为“自动”。</translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message>
        <source>In %1, the digits %2 fit only in %3. They need all of those cells.</source>
        <translation>在%1，数字 %2 只能填在 %3。这些格子都要留给它们。</translation>
    </message>
    <message>
        <source>The cells %1 form a rectangle. If they held only %2, the two digits could swap places and the puzzle would have two solutions, but it has one.</source>
        <translation>%1 构成一个矩形。如果它们只含 %2，这两个数字就可以互换，题目会有两个解，但它只有一个。</translation>
    </message>
    <message>
        <source>If %2 were not %1, every empty cell would have two digits left, and every digit two places in each row, column and box. Any solution would then have a twin with the other digit in each cell, but the puzzle has just one.</source>
        <translation>如果 %2 不是 %1，每个空格就都剩两个候选数，每个数字在每行、每列、每宫也都有两个位置。那么任何解都会有一个每格取另一个数字的孪生解，但题目只有一个解。</translation>
    </message>
    <message>
        <source>Take the cells %1, which lie in %2 or %3. They have just as many digits left as there are cells, and no digit can be in two of them, so each is used once. They thus supply %4 to %2, and %5 to %3.</source>
        <translation>看位于%2或%3的 %1。它们剩下的数字个数正好等于格数，且没有数字能出现两次，所以每个恰好用一次。于是它们占用了%2的 %4 和%3的 %5。</translation>
    </message>
    <message>
        <source>None of the techniques applies here, so one cell is revealed: %1 holds %2.</source>
        <translation>这里没有可用的技巧，因此直接揭示一格：%1是 %2。</translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <translation>所以%1必须是 %2。</translation>
    </message>
    <message numerus="yes">
        <source>So %1 cannot be %2.</source>
        <extracomment>%1 are one or more cells, and %2 digits.</extracomment>
        <translation>
            <numerusform>所以 %1 不能是 %2。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %1 cannot be %2.</source>
        <translation>
            <numerusform>而且 %1 不能是 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>The last empty cell of %1 is %3, and the one digit missing is %2.</source>
        <translation>%1的最后一个空格是%3，唯一缺少的数字是 %2。</translation>
    </message>
    <message>
        <source>In %1, the only place for %2 is %3.</source>
        <translation>在%1，%2 只能填在%3。</translation>
    </message>
    <message>
        <source>It was ruled out of the other empty cells earlier.</source>
        <translation>它之前已从其他空格中排除。</translation>
    </message>
    <message>
        <source>The other empty cells are blocked by the %1 in %2.</source>
        <translation>其他空格都被 %2 的 %1 排除了。</translation>
    </message>
    <message>
        <source>The other empty cells are blocked by the %1 in %2, or were ruled out earlier.</source>
        <translation>其他空格都被 %2 的 %1 排除，或之前已被排除。</translation>
    </message>
    <message numerus="yes">
        <source>one of %n more</source>
        <translation>
            <numerusform>另外 %n 种之一</numerusform>
        </translation>
    </message>
    <message>
        <source>With what each cell can still hold, that is %1, and not every order fits.</source>
        <translation>按各格剩下的候选数，只能是 %1，而且并非每种顺序都可行。</translation>
    </message>
    <message>
        <source>With what each cell can still hold, that is %1.</source>
        <translation>按各格剩下的候选数，只能是 %1。</translation>
    </message>
    <message>
        <source>The cell %1 can only be %2.</source>
        <translation>%1 只能是 %2。</translation>
    </message>
    <message>
        <source>If it is %1, %2 is %3.</source>
        <translation>如果它是 %1，%2 就是 %3。</translation>
    </message>
    <message>
        <source>In every case %1 is %2.</source>
        <translation>无论哪种情况，%1 都有一个是 %2。</translation>
    </message>
    <message>
        <source>That leads back to where it began, so these cells are filled in one of just two ways. Either way, one of the two marks at the ends of each arrow is true.</source>
        <translation>推理回到了起点，因此这些格子只有两种填法。无论哪种，每个箭头两端的候选数必有一个为真。</translation>
    </message>
    <message>
        <source>That contradicts the start.</source>
        <translation>这与开头的假设矛盾。</translation>
    </message>
    <message>
        <source>Either %1 is %2, then, or %3 is %4.</source>
        <translation>可见要么 %1 是 %2，要么 %3 是 %4。</translation>
    </message>
    <message>
        <source>The only way out is that %1 is %2.</source>
        <translation>唯一的出路是 %1 为 %2。</translation>
    </message>
    <message>
        <source>That means that %1 must hold another digit. Together with %2, it then uses up %3 in %4.</source>
        <translation>这意味着 %1 必须填别的数字。它与 %2 一起，占用了%4的 %3。</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in those cells. In %3 it would force the rest of that pattern.</source>
        <translation>在%1，%2 只能填在这些格子里。若填在 %3，就必然形成上述结构。</translation>
    </message>
    <message>
        <source>Each arrow joins the only two places for %1 in a row, column or box. That puts %1 in all of %2, or else in all of %3.</source>
        <translation>每个箭头连接 %1 在某行、某列或某宫中仅有的两个位置。因此要么 %2 全是 %1，要么 %3 全是。</translation>
    </message>
    <message>
        <source>Two cells of the first group share a row, column or box, and cannot both hold it.</source>
        <translation>第一组中有两格同行、同列或同宫，不能都填它。</translation>
    </message>
    <message>
        <source>The cells %1 can hold only %2, and %3 only %4. Each group has just one digit to spare: if it loses one, it must use all the rest.</source>
        <translation>%1 只能填 %2，%3 只能填 %4。每组都只多出一个数字：失去一个，就必须用上其余全部。</translation>
    </message>
    <message>
        <source>Each of %1 can go in only one group, as its places in the two share a row, column or box. Each group thus gets one of them, and uses all its other digits.</source>
        <translation>%1 各自只能出现在一组中，因为它们在两组中的位置同行、同列或同宫。于是每组各得其一，并用上其余全部数字。</translation>
    </message>
    <message>
        <source>They cannot both hold %1, as its places in the two share a row, column or box. One group thus loses it, and that one must use %2.</source>
        <translation>两组不能都含 %1，因为它在两组中的位置同行、同列或同宫。于是有一组会失去它，那一组就必须用上 %2。</translation>
    </message>
    <message>
        <source>The sum of its cage leaves just %1 for %2.</source>
        <translation>按所在虚线框的和数，%2 只剩下 %1。</translation>
    </message>
    <message>
        <source>To complete their cage, %1 must add up to %2, with no digit twice.</source>
        <translation>要填满所在的虚线框，%1 之和必须为 %2，且数字不能重复。</translation>
    </message>
    <message>
        <source>The digits in %1 always add up to %2. Compare that with the sums of the cages there and the digits already known.</source>
        <translation>%1的数字之和总是 %2。把它与那里各虚线框的和数以及已知的数字相比较。</translation>
    </message>
    <message>
        <source>That leaves %2 for %1.</source>
        <translation>留给 %1 的是 %2。</translation>
    </message>
    <message>
        <source>Then %1, minus %2, must come to %3.</source>
        <translation>那么 %1 减去 %2 必须等于 %3。</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>请看%1。</translation>
    </message>
    <message>
        <source>No technique applies here, so the next press gives away a cell.</source>
        <translation>这里没有可用的技巧，再按一次将直接揭示一格。</translation>
    </message>
    <message>
        <source>Look at the digit %1, in %2.</source>
        <translation>请看%2的数字 %1。</translation>
    </message>
    <message>
        <source>Look at the digits %1, in %2.</source>
        <translation>请看%2的数字 %1。</translation>
    </message>
    <message>
        <source>The right digit has been struck from the pencil marks in %1.</source>
        <translation>%1 的笔记中删掉了正确的数字。</translation>
    </message>
    <message>
        <source>Your digit in %1 is wrong.</source>
        <translation>你在%1填的数字是错的。</translation>
    </message>
    <message>
        <source>Your digits in %1 are wrong.</source>
        <translation>你在 %1 填的数字是错的。</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A digit, and its cell.</extracomment>
        <translation>%2 是 %1</translation>
    </message>
    <message>
        <source>no %1 in %2</source>
        <translation>%2 不是 %1</translation>
    </message>
    <message>
        <source>The %2 must go somewhere in %1, and its only places there are also in %3. That will be the one %2 of %3.</source>
        <translation>%1必须有一个 %2，而它能填的位置都同时在%3。这就是%3唯一的 %2。</translation>
    </message>
    <message>
        <source>In %1, the cells %2 can hold nothing but %3. That is one digit for each, so they use them all up for every cell that sees them all.</source>
        <translation>在%1，%2 这几格只能填 %3。每格一个，正好用完，同时看到这几格的格子就不能再填。</translation>
    </message>
    <message>
        <source>Each of %1 needs its %2, and has places for it only in %3. However they fall, those give each of %3 its one %2.</source>
        <translation>%1各需要一个 %2，且只能填在%3。无论怎么填，%3各自的 %2 都已被占用。</translation>
    </message>
    <message>
        <source>Each of %1 needs its %2. Its places there all lie in %3, except for %4. If %5 is the %2, the cells that share a row, column or box with it are not. Otherwise %1 give each of %3 its one %2.</source>
        <translation>%1各需要一个 %2。除了 %4，它能填的位置都在%3。如果 %5 是 %2，与它同行、同列或同宫的格子就不是。否则，%3各自的 %2 都在%1。</translation>
    </message>
    <message>
        <source>Only %1 fits in %2. Every other digit is already in a cell that it sees, as in its row or column.</source>
        <translation>%2只能填 %1。其他数字都已出现在不能与该格重复的地方，比如同行或同列。</translation>
    </message>
    <message>
        <source>Only %1 fits in %2. Every other digit is already in a cell that it sees, or was ruled out earlier.</source>
        <translation>%2只能填 %1。其他数字都已出现在不能与该格重复的地方，或之前已被排除。</translation>
    </message>
    <message>
        <source>In %1, the %2 must go in %3, and %4 in the other would complete that pattern.</source>
        <translation>在%1，%2 必须填在 %3，另一格若是 %4，就会形成上述结构。</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in those cells. Putting %3 in %4 would force the rest of that pattern.</source>
        <translation>在%1，%2 只能填在这些格子里。%4 若是 %3，就必然形成上述结构。</translation>
    </message>
    <message>
        <source>Three of those cells can hold nothing else.</source>
        <translation>其中三格已没有别的候选数。</translation>
    </message>
</context>
<context>
    <name>TechniqueText</name>
    <message>
        <source>Naked single</source>
        <translation>唯一余数</translation>
    </message>
    <message>
        <source>Pick an empty cell, and rule out every digit that its row, its column and its box already hold. If one digit is left, it goes there.</source>
        <translation>选一个空格，排除它所在的行、列、宫中已有的数字。如果只剩一个，就填在这里。</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>排除法</translation>
    </message>
    <message>
        <source>Pick a digit, and a row, column or box that lacks it. If only one of the cells there can take the digit, it goes there, whatever else that cell might have held.</source>
        <translation>选一个数字，以及缺少它的某行、某列或某宫。如果其中只有一格能填它，就填在那里，不管那一格还能填什么。</translation>
    </message>
    <message>
        <source>Locked candidates</source>
        <translation>区块排除</translation>
    </message>
    <message>
        <source>If all of a digit&apos;s places in a box lie on one line, the box will give that line its digit, so the rest of the line cannot hold it. It works from a line to a box too.</source>
        <translation>如果某数字在一宫中的位置都在同一行或列上，该行或列的这个数字必在此宫，其余格子就不能填它。反过来从行列到宫也成立。</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>显性数对</translation>
    </message>
    <message>
        <source>Two cells of one row, column or box have only the same two digits left. They will use up both, so no other cell there can hold either.</source>
        <translation>同一行、列或宫中有两格只剩相同的两个数字。它们会用掉这两个数，其他格子就都不能填了。</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>隐性数对</translation>
    </message>
    <message>
        <source>In one row, column or box, two digits fit only in the same two cells. They need both cells, so every other pencil mark there can go.</source>
        <translation>在同一行、列或宫中，有两个数字只能填在相同的两格。这两格都要留给它们，其中别的候选数可以删去。</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>显性三数组</translation>
    </message>
    <message>
        <source>Three cells of one row, column or box have only three digits left between them, though each need not have all three. They will use up those digits, so no other cell there can hold one.</source>
        <translation>同一行、列或宫中有三格总共只剩三个数字（每格不必三个都有）。它们会用掉这些数，其他格子就都不能填了。</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>隐性三数组</translation>
    </message>
    <message>
        <source>In one row, column or box, three digits fit only in the same three cells. They need all three, so every other pencil mark there can go.</source>
        <translation>在同一行、列或宫中，有三个数字只能填在相同的三格。这三格都要留给它们，其中别的候选数可以删去。</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X-Wing（二链列）</translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns. Whichever way round it falls, those rows give both columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation>某数字在两行中都只能填在相同的两列。无论怎么填，这两列的该数字都在这两行里，两列的其余格子就不能填它。行与列可以互换。</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>A cell with two digits, the pivot, sees two other cells with two each. Either of the pivot&apos;s digits forces one of those to the digit that they share. So no cell that sees both of them can hold it.</source>
        <translation>一个双值格（枢纽）能看到另外两个双值格。枢纽无论填哪个数，都会迫使其中一格填上两者共有的数字。因此同时看到这两格的格子不能填该数字。</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>剑鱼（三链列）</translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns. Those rows give all three columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation>某数字在三行中都只能填在相同的三列。这三列的该数字都在这三行里，三列的其余格子就不能填它。行与列可以互换。</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>摩天楼</translation>
    </message>
    <message>
        <source>A digit has just two places in each of two parallel lines, and one place of each lies on the same line across them. At most one of those two holds it, so one of the other ends does. No cell that sees both of these ends can.</source>
        <translation>某数字在两条平行的行或列中各只有两个位置，且各有一个位于同一条横穿的线上。这两处至多一处是它，所以另外两端必有一端是它。同时看到这两端的格子不能填它。</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>双线风筝</translation>
    </message>
    <message>
        <source>A digit has just two places in a row and two in a column, and one place of each lies in the same box. At most one of those two holds it, so one of the other ends does. No cell that sees both of these ends can.</source>
        <translation>某数字在一行和一列中各只有两个位置，且各有一个位于同一宫。这两处至多一处是它，所以另外两端必有一端是它。同时看到这两端的格子不能填它。</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>带鳍 X-Wing</translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns, but for a place or two in one box, the fins. Either a fin holds the digit, or the two rows give both columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation>某数字在两行中只能填在相同的两列，仅在某一宫里多出一两个位置，称为鳍。要么鳍是该数字，要么两列的该数字都在这两行里。这两列中位于鳍所在宫的格子，两种情况下都不能填它。行与列可以互换。</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>空矩形</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box all lie on one row and one column. Elsewhere a line has just two places for it, one of them on that row. If that one holds the digit, the box has its own in the column; if not, the other one holds it. A cell of the column that sees the other one loses both ways.</source>
        <translation>某数字在一宫中的位置都落在一行和一列上。别处有一条线只有它的两个位置，其中一个在该行。若那里是它，此宫的该数字就在该列；否则另一个位置是它。该列中能看到另一个位置的格子，两种情况下都不能填它。</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>A cell with three digits sees two cells with two of them each, and all three share one digit. One of the three cells must hold that digit, so no cell that sees all three can.</source>
        <translation>一个三值格能看到两个双值格，后者的数字都取自前者，且三格共有一个数字。三格中必有一格是该数字，同时看到这三格的格子就不能填它。</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Two cells have the same two digits left. If both held the first, some row, column or box would have no place for it. So one of them holds the second, and no cell that sees both can.</source>
        <translation>两格剩下相同的两个数字。如果都填第一个，某行、某列或某宫就无处填它。所以必有一格是第二个数字，同时看到这两格的格子不能填它。</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>唯一矩形</translation>
    </message>
    <message>
        <source>If four cells in two rows, two columns and two boxes held only two digits, those could change places and give a second solution. A proper puzzle has one, so anything that would lead to this pattern is false. It is used only where the clues are proved to have one solution.</source>
        <translation>如果分布在两行、两列、两宫的四格只含两个数字，它们就能互换而得到第二个解。合格的题目只有一个解，所以凡是会导致这种结构的都不成立。仅在已证明有唯一解时使用。</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>单色链</translation>
    </message>
    <message>
        <source>Where a digit has just two places in a row, column or box, give them opposite colours, and go on from each. All the cells of one colour hold the digit. A cell that sees both colours cannot, and a colour that sees itself is the false one.</source>
        <translation>某数字在一行、一列或一宫中只有两个位置时，给它们涂上相反的颜色，再从每一处继续。其中一种颜色的格子全是该数字。同时看到两种颜色的格子不能填它，而自己看到自己的那种颜色为假。</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>显性四数组</translation>
    </message>
    <message>
        <source>Four cells of one row, column or box have only four digits left between them. They will use up those digits, so no other cell there can hold one.</source>
        <translation>同一行、列或宫中有四格总共只剩四个数字。它们会用掉这些数，其他格子就都不能填了。</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>水母（四链列）</translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns. Those rows give all four columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation>某数字在四行中都只能填在相同的四列。这四列的该数字都在这四行里，四列的其余格子就不能填它。行与列可以互换。</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>隐性四数组</translation>
    </message>
    <message>
        <source>In one row, column or box, four digits fit only in the same four cells. They need all four, so every other pencil mark there can go.</source>
        <translation>在同一行、列或宫中，有四个数字只能填在相同的四格。这四格都要留给它们，其中别的候选数可以删去。</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>带鳍剑鱼</translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns, but for a few places in one box, the fins. Either a fin holds the digit, or the three rows give all three columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation>某数字在三行中只能填在相同的三列，仅在某一宫里多出几个位置，称为鳍。要么鳍是该数字，要么三列的该数字都在这三行里。这三列中位于鳍所在宫的格子，两种情况下都不能填它。行与列可以互换。</translation>
    </message>
    <message>
        <source>BUG</source>
        <translation>BUG（全双值坟墓）</translation>
    </message>
    <message>
        <source>If every empty cell had two digits left, and every digit two places in each row, column and box, the puzzle would have two solutions or none. This is called a bivalue universal grave. Where a single pencil mark keeps the puzzle out of it, that mark is true. It is used only where the clues are proved to have one solution.</source>
        <translation>如果每个空格都剩两个数字，每个数字在每行、每列、每宫也都有两个位置，题目就会有两个解或无解。这称为全双值坟墓。若只有一个候选数使题目免于此局面，它就为真。仅在已证明有唯一解时使用。</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>待定数组（ALS）</translation>
    </message>
    <message>
        <source>Find a group of cells in one row, column or box with one digit to spare, such as three cells that can hold only four digits. If it loses one digit, it must use all the rest. Now find two such groups that cannot both hold a certain digit. One of them loses it, and so uses any other digit that they have in common. That digit is ruled out of each cell that sees all its places in both groups.</source>
        <translation>在一行、一列或一宫中找一组只多出一个数字的格子，比如三格只能填四个数字。它失去一个数字，就必须用上其余全部。再找两个这样的组，使它们不能同时含有某个数字。必有一组失去该数字，从而用上两组共有的其他数字。能看到该共有数字在两组中所有位置的格子，就不能填它。</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>带鳍水母</translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns, but for a few places in one box, the fins. Either a fin holds the digit, or the four rows give all four columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation>某数字在四行中只能填在相同的四列，仅在某一宫里多出几个位置，称为鳍。要么鳍是该数字，要么四列的该数字都在这四行里。这四列中位于鳍所在宫的格子，两种情况下都不能填它。行与列可以互换。</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>X 链</translation>
    </message>
    <message>
        <source>Follow one digit. A solid arrow joins its only two places in a row, column or box: if not here, then there. A dashed one joins two places that see each other: if here, then not there. Where they alternate, from solid to solid, one end holds the digit, and no cell that sees both ends can.</source>
        <translation>只追踪一个数字。实线箭头（强链）连接它在一行、一列或一宫中仅有的两个位置：不在这里，就在那里。虚线箭头（弱链）连接互相看得到的两个位置：在这里，就不在那里。两者交替且首尾都是实线时，必有一端是该数字，同时看到两端的格子不能填它。</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>XY 链</translation>
    </message>
    <message>
        <source>Follow cells with two digits each. If the first is not one digit it is the other, which the next cell then cannot be, and so on. If the last ends up as the digit that the first was denied, one of the two holds it, and no cell that sees both can.</source>
        <translation>沿着双值格推理。第一格若不是某个数字，就是另一个，下一格便不能是它，依此类推。如果最后一格正好是第一格被否定的数字，两格中必有一格是它，同时看到两格的格子不能填它。</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>融合待定数组（Sue de Coq）</translation>
    </message>
    <message>
        <source>Take two or three cells where a row or column crosses a box, and add a few more from that line and from that box. If they have just as many digits left as there are cells, and no digit can be in two of them, each digit is used exactly once. It is then ruled out of the rest of its line or box.</source>
        <translation>在某行或某列与一宫的交叉处取两三格，再从该行列和该宫中各加几格。如果它们剩下的数字个数正好等于格数，且没有数字能出现两次，每个数字就恰好用一次，可从所在行列或宫的其余格子中排除。</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>交替推理链（AIC）</translation>
    </message>
    <message>
        <source>Follow a chain of consequences. A solid arrow says: if this cell is not that digit, the next mark must be true. A dashed one says: if this mark is true, the next must be false. If the first mark is false, the last one turns out true. So one of the two ends is true, and whatever both of them rule out is ruled out.</source>
        <translation>沿着一串推论走下去。实线箭头表示：此格若不是该数字，下一个候选数必为真。虚线箭头表示：此候选数若为真，下一个必为假。若第一个为假，最后一个就为真。所以两端必有一真，两端都能排除的就可以排除。</translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation>强制网</translation>
    </message>
    <message>
        <source>Suppose that a cell holds a certain digit, and fill in whatever follows from that. If some cell is left with no digit, or some digit with no place, the guess was wrong and that digit is ruled out. It is the last resort, for where no pattern is left.</source>
        <translation>假设某格是某个数字，并填出由此推得的一切。如果有格子无数可填，或有数字无处可放，假设就是错的，该数字可以排除。这是找不到任何结构时的最后手段。</translation>
    </message>
    <message>
        <source>Cage sum</source>
        <translation>虚线框组合</translation>
    </message>
    <message>
        <source>In a killer, list the ways in which a cage can make its sum with no digit twice. Two cells that come to 14 are 5+9 or 6+8, so neither can be 7.</source>
        <translation>在杀手数独中，列出一个虚线框不重复数字而凑出和数的各种组合。和为 14 的两格只能是 5+9 或 6+8，所以都不能是 7。</translation>
    </message>
    <message>
        <source>Rule of 45</source>
        <translation>45 法则</translation>
    </message>
    <message>
        <source>Every row, column and box has the same sum: 45 with nine digits, and 10 with four. Set that against the cages of a killer that lie there, and you know the sum of the few cells that are left over, or that stick out.</source>
        <translation>每行、每列、每宫的和都相同：九个数字时为 45，四个数字时为 10。把它与那里的虚线框相比较，就能知道剩下或突出的那几格之和。</translation>
    </message>
    <message>
        <source>Out of techniques</source>
        <translation>技巧已用尽</translation>
    </message>
    <message>
        <source>A few puzzles are made to defeat every technique here, even forcing nets. Then a cell with the fewest digits left is given away, and the hints go on from there.</source>
        <translation>少数题目专为难倒这里的所有技巧而设计，连强制网也无效。这时会揭示候选数最少的一格，再从那里继续提示。</translation>
    </message>
    <message>
        <source>Two cells see each other if they share a row, column or box.</source>
        <translation>两格同行、同列或同宫，就称为互相看得到。</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>简单</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>中等</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>困难</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>extreme</source>
        <translation>极难</translation>
    </message>
    <message>
        <source>Difficulty: %1 (%2)</source>
        <translation>难度：%1（%2）</translation>
    </message>
    <message>
        <source>Rating: %1 (%2)</source>
        <translation>评分：%1（%2）</translation>
    </message>
</context>
<context>
    <name>UnsavedText</name>
    <message>
        <source>The board is not saved. Still trying. %1</source>
        <translation>棋盘尚未保存，仍在重试。%1</translation>
    </message>
    <message>
        <source>The Board Is Not Saved</source>
        <translation>棋盘尚未保存</translation>
    </message>
    <message>
        <source>If you quit now, your latest work on the board is lost.

%1</source>
        <translation>如果现在退出，你在棋盘上的最新进度将会丢失。

%1</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>重试(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Quit Without Saving</source>
        <translation>不保存并退出(&amp;Q)</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardMenu</name>
    <message>
        <source>&amp;Puzzle</source>
        <translation>题目(&amp;P)</translation>
    </message>
    <message>
        <source>Re&amp;veal This Cell</source>
        <translation>揭示此格(&amp;V)</translation>
    </message>
    <message>
        <source>Show or hide the answer in the selected cell, as Enter does</source>
        <translation>显示或隐藏所选格子的答案，与按 Enter 相同</translation>
    </message>
    <message>
        <source>&amp;All Steps…</source>
        <translation>全部步骤(&amp;A)…</translation>
    </message>
    <message>
        <source>Walk through every step from here to the end</source>
        <translation>逐步查看从这里到结束的每一步</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>求解(&amp;S)</translation>
    </message>
    <message>
        <source>Show the whole answer</source>
        <translation>显示完整答案</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>检查(&amp;C)</translation>
    </message>
    <message>
        <source>Ring your mistakes, and give nothing away</source>
        <translation>圈出你的错误，不透露答案</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>Hide the answer, and give a little more help with each press</source>
        <translation>隐藏答案，每按一次多给一点帮助</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Take back your last change, or bring back the last puzzle</source>
        <translation>撤销上一次更改，或找回上一道题</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>重做(&amp;D)</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>重新执行该更改</translation>
    </message>
    <message>
        <source>&amp;New Puzzle…</source>
        <translation>新建题目(&amp;N)…</translation>
    </message>
    <message>
        <source>Begin an empty board of any kind; this one stays under Recent Puzzles</source>
        <translation>新建任意类型的空棋盘；当前题目保留在“最近的题目”中</translation>
    </message>
    <message>
        <source>&amp;Recent Puzzles</source>
        <translation>最近的题目(&amp;R)</translation>
    </message>
    <message>
        <source>Re&amp;move This Puzzle</source>
        <translation>删除此题(&amp;M)</translation>
    </message>
    <message>
        <source>Clear the board, and do not keep this one under Recent Puzzles</source>
        <translation>清空棋盘，且不保留在“最近的题目”中</translation>
    </message>
    <message>
        <source>&amp;Fill In Notes</source>
        <translation>填入全部候选数(&amp;F)</translation>
    </message>
    <message>
        <source>Pencil in every digit that each empty cell can still hold</source>
        <translation>在每个空格中标出所有还能填的数字</translation>
    </message>
    <message>
        <source>&amp;Erase Notes</source>
        <translation>清除笔记(&amp;E)</translation>
    </message>
    <message>
        <source>Rub out every pencil mark</source>
        <translation>擦除所有候选数标记</translation>
    </message>
    <message>
        <source>No&amp;tes Are Complete</source>
        <translation>笔记是完整的(&amp;T)</translation>
    </message>
    <message>
        <source>Hints take a digit that a cell&apos;s notes lack as ruled out</source>
        <translation>提示会把笔记中没有的数字视为已排除</translation>
    </message>
    <message>
        <source>Draw a Ca&amp;ge…</source>
        <translation>绘制虚线框(&amp;G)…</translation>
    </message>
    <message>
        <source>Make a cage of the cells marked with Shift, or correct the selected cell&apos;s sum</source>
        <translation>把用 Shift 选中的格子设为虚线框，或更正所选格子的和数</translation>
    </message>
    <message>
        <source>Draw a Regi&amp;on</source>
        <translation>绘制区域(&amp;O)</translation>
    </message>
    <message>
        <source>Put a jigsaw&apos;s wall round the cells marked with Shift</source>
        <translation>在用 Shift 选中的格子周围画上区域边界</translation>
    </message>
    <message>
        <source>D&amp;iagonals</source>
        <translation>对角线(&amp;I)</translation>
    </message>
    <message>
        <source>Both long diagonals hold each digit once, besides the other rules</source>
        <translation>除其他规则外，两条对角线上每个数字也各出现一次</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardMessage</name>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardPanel</name>
    <message>
        <source>Erase</source>
        <translation>擦除</translation>
    </message>
    <message>
        <source>It Is All &amp;Right</source>
        <translation>全部无误(&amp;R)</translation>
    </message>
    <message>
        <source>Use Plain &amp;Boxes</source>
        <translation>使用标准宫(&amp;B)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>You have compared the board with the paper, so take it as it stands</source>
        <translation>你已对照过纸面，就以棋盘现状为准</translation>
    </message>
    <message>
        <source>C&amp;lues</source>
        <translation>已知数(&amp;L)</translation>
    </message>
    <message>
        <source>Digits and clicks correct the puzzle itself</source>
        <translation>输入数字或点击会更正题目本身</translation>
    </message>
    <message>
        <source>&amp;My Digits</source>
        <translation>我的填数(&amp;M)</translation>
    </message>
    <message>
        <source>Digits are your own attempt, kept apart from the clues</source>
        <translation>输入的数字是你的解答，与已知数分开</translation>
    </message>
    <message>
        <source>No&amp;tes</source>
        <translation>笔记(&amp;T)</translation>
    </message>
    <message>
        <source>Digits add or remove your own pencil marks</source>
        <translation>输入数字会添加或删除你的候选数标记</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardView</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::NewPuzzleDialog</name>
    <message>
        <source>New Puzzle</source>
        <translation>新建题目</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>题目类型</translation>
    </message>
    <message>
        <source>&amp;Empty Board</source>
        <translation>空棋盘(&amp;E)</translation>
    </message>
    <message>
        <source>Play a &amp;Demo</source>
        <translation>播放演示(&amp;D)</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::PuzzleChooser</name>
    <message>
        <source>Choose a Puzzle</source>
        <translation>选择题目</translation>
    </message>
    <message>
        <source>Puzzle number</source>
        <translation>题目编号</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>题目</translation>
    </message>
    <message>
        <source>&amp;Puzzle, of %L1:</source>
        <translation>题目（共 %L1 道）(&amp;P)：</translation>
    </message>
    <message>
        <source>Damaged entries: %L1. The first is in %2</source>
        <translation>损坏的条目：%L1。第一处位于 %2</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::StepBrowser</name>
    <message>
        <source>Explanation</source>
        <translation>说明</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::StepList</name>
    <message>
        <source>All Steps</source>
        <translation>全部步骤</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2：%3</translation>
    </message>
    <message>
        <source>A mistake comes first. Hint points to it.</source>
        <translation>请先改正错误。“提示”会指出它。</translation>
    </message>
    <message>
        <source>Working out the steps…</source>
        <translation>正在推算步骤…</translation>
    </message>
    <message>
        <source>There is no step to take on this board.</source>
        <translation>这个棋盘上没有可走的步骤。</translation>
    </message>
    <message>
        <source>%1

%2</source>
        <translation>%1

%2</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::TechniqueHelp</name>
    <message>
        <source>Techniques</source>
        <translation>解题技巧</translation>
    </message>
    <message>
        <source>%1

%2

In this example

%3

r3c5 is row 3, column 5. Blue and amber mark what the reasoning rests on. A slash or a cross marks what is ruled out.</source>
        <translation>%1

%2

本例

%3

R3C5 指第 3 行第 5 列。蓝色和黄色标出推理的依据，斜线或叉号标出被排除的内容。</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::AddressDialog</name>
    <message>
        <source>Network Camera</source>
        <translation>网络摄像头</translation>
    </message>
    <message>
        <source>The camera wants a user name and password, or has refused those given.</source>
        <translation>摄像头需要用户名和密码，或已拒绝所提供的用户名和密码。</translation>
    </message>
    <message>
        <source>Add the rest of this camera&apos;s address. It was not saved, as it could hold a password.</source>
        <translation>请补全此摄像头的地址。其余部分可能含有密码，因此没有保存。</translation>
    </message>
    <message>
        <source>Start a camera app such as IP Webcam or DroidCam on a phone on this network, and enter the address that it shows.</source>
        <translation>在同一网络中的手机上启动 IP Webcam 或 DroidCam 等摄像头应用，然后输入它显示的地址。</translation>
    </message>
    <message>
        <source>If it asks for one</source>
        <translation>如有需要</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>不会保存</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>地址(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>用户名(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>密码(&amp;P)</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::CameraMenu</name>
    <message>
        <source>&amp;Camera</source>
        <translation>摄像头(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>Hold the picture; layers and snapshots still work</source>
        <translation>定格画面；图层和快照仍可使用</translation>
    </message>
    <message>
        <source>&amp;Freeze on Solving</source>
        <translation>解出后定格(&amp;F)</translation>
    </message>
    <message>
        <source>Pause when a puzzle is solved, so that you can put the paper down</source>
        <translation>解出题目后暂停，这样就可以放下纸张</translation>
    </message>
    <message>
        <source>Show &amp;Last Solved</source>
        <translation>显示上次解出的题目(&amp;L)</translation>
    </message>
    <message>
        <source>Show the sharpest frame of the last puzzle solved; Space returns</source>
        <translation>显示上次解出的题目最清晰的一帧；按空格键返回</translation>
    </message>
    <message>
        <source>&amp;Network Camera…</source>
        <translation>网络摄像头(&amp;N)…</translation>
    </message>
    <message>
        <source>Use a phone, or another camera that has an address</source>
        <translation>使用手机或其他有网络地址的摄像头</translation>
    </message>
    <message>
        <source>Camera &amp;Settings…</source>
        <translation>摄像头设置(&amp;S)…</translation>
    </message>
    <message>
        <source>Resolution, focus, exposure and mirroring</source>
        <translation>分辨率、对焦、曝光和镜像</translation>
    </message>
    <message>
        <source>Ne&amp;xt Puzzle in View</source>
        <translation>画面中的下一道题(&amp;X)</translation>
    </message>
    <message>
        <source>Make another grid the main puzzle, as a click on it does</source>
        <translation>把另一个盘面设为主题目，与点击它相同</translation>
    </message>
    <message>
        <source>No Camera Found</source>
        <translation>未找到摄像头</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ControlRow</name>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>导出内容</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>复制(&amp;O)</translation>
    </message>
    <message>
        <source>Snapshot, as PNG or JPEG</source>
        <translation>快照（PNG 或 JPEG）</translation>
    </message>
    <message>
        <source>The grid alone, straightened</source>
        <translation>仅盘面（已校正）</translation>
    </message>
    <message>
        <source>All layers, on one sheet</source>
        <translation>所有图层，合为一张</translation>
    </message>
    <message>
        <source>All layers, one picture a stage</source>
        <translation>所有图层，每阶段一张</translation>
    </message>
    <message>
        <source>PDF of the board</source>
        <translation>棋盘的 PDF</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Solve the sudoku in a picture, a video or a text file</source>
        <translation>求解图片、视频或文本文件中的数独</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Open the picture, the file or the puzzle text on the clipboard</source>
        <translation>打开剪贴板中的图片、文件或题目文本</translation>
    </message>
    <message>
        <source>Scan the Sc&amp;reen</source>
        <translation>扫描屏幕(&amp;R)</translation>
    </message>
    <message>
        <source>Hide this window for a moment, and solve the sudoku in a browser or an app</source>
        <translation>暂时隐藏本窗口，求解浏览器或应用中的数独</translation>
    </message>
    <message>
        <source>Play &amp;Demo</source>
        <translation>播放演示(&amp;D)</translation>
    </message>
    <message>
        <source>Watch it solve a rendered newspaper page</source>
        <translation>观看程序求解一张模拟的报纸页面</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>设置(&amp;T)…</translation>
    </message>
    <message>
        <source>The theme, the camera and how puzzles are read</source>
        <translation>主题、摄像头和题目识别方式</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Snapshot</source>
        <translation>快照(&amp;S)</translation>
    </message>
    <message>
        <source>Save the picture as it is shown, at full size</source>
        <translation>按原始尺寸保存当前显示的画面</translation>
    </message>
    <message>
        <source>&amp;Game…</source>
        <translation>游戏(&amp;G)…</translation>
    </message>
    <message>
        <source>Save the puzzle with your progress</source>
        <translation>保存题目和你的进度</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Put the picture as it is shown on the clipboard</source>
        <translation>把当前显示的画面复制到剪贴板</translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation>已知数(&amp;C)</translation>
    </message>
    <message>
        <source>Put the clues on the clipboard, as a line of text</source>
        <translation>把已知数作为一行文本复制到剪贴板</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Save or copy in another form: a PDF, a link, the straightened grid, all layers</source>
        <translation>以其他形式保存或复制：PDF、链接、校正后的盘面、所有图层</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>打印(&amp;I)…</translation>
    </message>
    <message>
        <source>Print the puzzle, and what the board shows</source>
        <translation>打印题目和棋盘上显示的内容</translation>
    </message>
    <message>
        <source>Open a Picture, Video or Puzzle</source>
        <translation>打开图片、视频或题目</translation>
    </message>
    <message>
        <source>Pictures, videos and puzzles</source>
        <translation>图片、视频和题目</translation>
    </message>
    <message>
        <source>&amp;Language…</source>
        <extracomment>Keep the English word beside yours, for someone who cannot read this language.</extracomment>
        <translation>语言 / Language(&amp;L)…</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;How to Use</source>
        <translation>使用方法(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Techniques</source>
        <translation>解题技巧(&amp;T)</translation>
    </message>
    <message>
        <source>Each way of reasoning that the hints use, with an example</source>
        <translation>提示用到的每种推理方法及示例</translation>
    </message>
    <message>
        <source>&amp;About SudokuCam</source>
        <translation>关于 SudokuCam(&amp;A)</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Solve&lt;/h3&gt;&lt;p&gt;Hold the page up to the camera, with the whole grid in view and well lit. The missing digits appear in its empty cells. If the clues cannot be read with confidence, the window says why, and offers to check them with you.&lt;/p&gt;&lt;p&gt;For a picture or a video, press &lt;b&gt;Ctrl+O&lt;/b&gt;, drop the file on the window, or paste it. For a puzzle in a browser or an app, choose File &amp;gt; Scan the Screen. If the webcam is too blurred, use a phone through Camera &amp;gt; Network Camera.&lt;/p&gt;&lt;h3&gt;Check&lt;/h3&gt;&lt;p&gt;Hold up a page that you have written on. Your wrong digits are ringed, and the answer stays hidden until you press Solve. A ? marks a digit that could not be read: click it and type what you wrote.&lt;/p&gt;&lt;h3&gt;Hint&lt;/h3&gt;&lt;p&gt;Each press gives a little more: where to look, the technique, the reasoning, and then the step itself. &lt;b&gt;Esc&lt;/b&gt; puts a hint away.&lt;/p&gt;&lt;h3&gt;Keeping the puzzle&lt;/h3&gt;&lt;p&gt;The board (&lt;b&gt;F9&lt;/b&gt;) keeps the puzzle when you put the paper down. You can play on there, correct a clue, or type a whole puzzle with &lt;b&gt;0&lt;/b&gt; for a blank. &lt;b&gt;Space&lt;/b&gt; holds the picture, and Snapshot saves it in %1.&lt;/p&gt;&lt;h3&gt;Seeing how it works&lt;/h3&gt;&lt;p&gt;View &amp;gt; Tour goes through the stages one by one. Each key below switches a layer on or off, and &lt;b&gt;Ctrl+0&lt;/b&gt; hides them all.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;求解&lt;/h3&gt;&lt;p&gt;把纸张对准摄像头，保证光线充足、整个盘面都在画面内。缺少的数字会出现在空格中。如果无法可靠地识别已知数，窗口会说明原因，并请你一起核对。&lt;/p&gt;&lt;p&gt;要打开图片或视频，请按 &lt;b&gt;Ctrl+O&lt;/b&gt;，把文件拖到窗口上，或直接粘贴。题目在浏览器或应用中时，请选择“文件 &amp;gt; 扫描屏幕”。如果摄像头太模糊，可通过“摄像头 &amp;gt; 网络摄像头”使用手机。&lt;/p&gt;&lt;h3&gt;检查&lt;/h3&gt;&lt;p&gt;举起你填写过的纸张。填错的数字会被圈出，答案在你按“求解”之前不会显示。? 表示该数字无法辨认：点击它并输入你写的数字。&lt;/p&gt;&lt;h3&gt;提示&lt;/h3&gt;&lt;p&gt;每按一次就多给一点：该看哪里、用什么技巧、推理过程，最后是这一步本身。按 &lt;b&gt;Esc&lt;/b&gt; 收起提示。&lt;/p&gt;&lt;h3&gt;保留题目&lt;/h3&gt;&lt;p&gt;放下纸张后，棋盘（&lt;b&gt;F9&lt;/b&gt;）会保留题目。你可以在那里继续解题、更正已知数，或输入整道题（用 &lt;b&gt;0&lt;/b&gt; 表示空格）。按&lt;b&gt;空格键&lt;/b&gt;定格画面，“快照”会把它保存到 %1。&lt;/p&gt;&lt;h3&gt;了解工作原理&lt;/h3&gt;&lt;p&gt;“视图 &amp;gt; 导览”会逐一展示各个阶段。下面的每个按键可开关一个图层，&lt;b&gt;Ctrl+0&lt;/b&gt; 隐藏全部图层。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>How to Use SudokuCam</source>
        <translation>SudokuCam 使用方法</translation>
    </message>
    <message>
        <source>&lt;h2&gt;SudokuCam %1&lt;/h2&gt;&lt;p&gt;Solves the sudoku in front of the webcam. Pictures never leave this computer.&lt;/p&gt;&lt;p&gt;Its methods build on papers by Patil et al., Byröd, Sevgen et al. and Ahmad et al.&lt;/p&gt;&lt;p&gt;It learnt handwriting from the kensanata/numbers collection (CC0), and from E. Alpaydin and F. Alimoglu&apos;s Pen-Based Recognition of Handwritten Digits (CC BY 4.0).&lt;/p&gt;&lt;p&gt;Its translations were made by a language model, and may have faults. To mend one or add a language, see translating.md in the manual.&lt;/p&gt;&lt;p&gt;Made with Qt %2 and OpenCV %3.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;SudokuCam %1&lt;/h2&gt;&lt;p&gt;求解摄像头前的数独。图像绝不会离开这台电脑。&lt;/p&gt;&lt;p&gt;所用方法基于 Patil 等人、Byröd、Sevgen 等人和 Ahmad 等人的论文。&lt;/p&gt;&lt;p&gt;手写识别学习自 kensanata/numbers 数据集（CC0），以及 E. Alpaydin 和 F. Alimoglu 的 Pen-Based Recognition of Handwritten Digits（CC BY 4.0）。&lt;/p&gt;&lt;p&gt;译文由语言模型完成，可能有误。如需修正译文或添加语言，请参阅手册中的 translating.md。&lt;/p&gt;&lt;p&gt;使用 Qt %2 和 OpenCV %3 制作。&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About SudokuCam</source>
        <translation>关于 SudokuCam</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::LanguageDialog</name>
    <message>
        <source>System Language</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::PuzzleCommands</name>
    <message>
        <source>Puzzle copied</source>
        <translation>已复制题目</translation>
    </message>
    <message>
        <source>Game copied</source>
        <translation>已复制游戏</translation>
    </message>
    <message>
        <source>%1, clues only</source>
        <translation>%1，仅已知数</translation>
    </message>
    <message>
        <source>Save Puzzle As</source>
        <translation>题目另存为</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>导出 PDF</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>The puzzle could not be printed</source>
        <translation>无法打印题目</translation>
    </message>
    <message>
        <source>Check the printer, or export a PDF.</source>
        <translation>请检查打印机，或导出 PDF。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The puzzle could not be saved</source>
        <translation>无法保存题目</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ScreenCommand</name>
    <message>
        <source>The screen</source>
        <translation>屏幕</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>System</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Draw the answer in &amp;high contrast</source>
        <translation>以高对比度显示答案(&amp;H)</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>摄像头</translation>
    </message>
    <message>
        <source>&amp;Focus</source>
        <translation>对焦(&amp;F)</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>对焦</translation>
    </message>
    <message>
        <source>&amp;Exposure</source>
        <translation>曝光(&amp;E)</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>镜像(&amp;M)</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Auto flips the picture if its print arrives mirrored. Snapshots stay readable</source>
        <translation>“自动”会在文字左右颠倒时翻转画面。快照始终可正常阅读</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>分辨率(&amp;R)</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>规则(&amp;U)</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>对角线</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>锯齿</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>窗口数独</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>杀手</translation>
    </message>
    <message>
        <source>Auto takes the rules that the page shows. The others insist on one kind</source>
        <translation>“自动”采用页面显示的规则，其他选项则固定为一种类型</translation>
    </message>
    <message>
        <source>&amp;Finder</source>
        <translation>盘面查找(&amp;F)</translation>
    </message>
    <message>
        <source>Hough Lines</source>
        <translation>霍夫直线</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>格子</translation>
    </message>
    <message>
        <source>Auto finds the grid by its lines, and failing that by its cells</source>
        <translation>“自动”先按格线查找盘面，不成功再按格子查找</translation>
    </message>
    <message>
        <source>&amp;Reader</source>
        <translation>识别器(&amp;R)</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>分区</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Which method has the main say on a printed digit</source>
        <translation>识别印刷数字时以哪种方法为主</translation>
    </message>
    <message>
        <source>&amp;Track between frames</source>
        <translation>在帧间跟踪(&amp;T)</translation>
    </message>
    <message>
        <source>Reset to &amp;Auto</source>
        <translation>重置为自动(&amp;A)</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::SnapshotCommands</name>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Snapshot copied</source>
        <translation>已复制快照</translation>
    </message>
    <message>
        <source>Save Snapshot As</source>
        <translation>快照另存为</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>JPEG 图片</translation>
    </message>
    <message>
        <source>Snapshot Not Saved</source>
        <translation>快照未保存</translation>
    </message>
    <message>
        <source>The snapshot could not be saved.

%1</source>
        <translation>无法保存快照。

%1</translation>
    </message>
    <message>
        <source>Save &amp;Elsewhere…</source>
        <translation>保存到别处(&amp;E)…</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>Fill the screen; Esc returns</source>
        <translation>铺满屏幕；按 Esc 返回</translation>
    </message>
    <message>
        <source>To&amp;ur</source>
        <translation>导览(&amp;U)</translation>
    </message>
    <message>
        <source>Step through the scanner&apos;s work on this frame, from threshold to answer</source>
        <translation>逐步查看扫描器对这一帧的处理，从阈值到答案</translation>
    </message>
    <message>
        <source>Inspect a &amp;Cell</source>
        <translation>查看格子详情(&amp;C)</translation>
    </message>
    <message>
        <source>See how a cell was read; a click or the arrow keys choose another</source>
        <translation>查看某格是如何识别的；点击或用方向键选择别的格子</translation>
    </message>
    <message>
        <source>&amp;Debug Layers</source>
        <translation>调试图层(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>图例(&amp;L)</translation>
    </message>
    <message>
        <source>Say what the colours of the layers stand for</source>
        <translation>说明图层中各颜色的含义</translation>
    </message>
    <message>
        <source>&amp;Enlarge Panel</source>
        <translation>放大面板(&amp;E)</translation>
    </message>
    <message>
        <source>Enlarge each panel in turn, as a click on it does</source>
        <translation>依次放大各个面板，与点击它相同</translation>
    </message>
    <message>
        <source>&amp;Hide All Layers</source>
        <translation>隐藏所有图层(&amp;H)</translation>
    </message>
    <message>
        <source>Go back to the picture with just its answer</source>
        <translation>回到只显示答案的画面</translation>
    </message>
    <message>
        <source>The wheel zooms too. Dragging or the arrow keys move the picture</source>
        <translation>也可用滚轮缩放。拖动或按方向键可移动画面</translation>
    </message>
    <message>
        <source>Zoom to &amp;Grid</source>
        <translation>缩放到盘面(&amp;G)</translation>
    </message>
    <message>
        <source>Fill the window with the main puzzle, and follow it</source>
        <translation>让主题目铺满窗口并跟随它</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole Picture</source>
        <translation>完整画面(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>旋转(&amp;R)</translation>
    </message>
    <message>
        <source>Turn the picture a quarter to the right</source>
        <translation>把画面向右旋转 90 度</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::Feed</name>
    <message>
        <source>Pasted picture</source>
        <translation>粘贴的图片</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>没有可粘贴的内容</translation>
    </message>
    <message>
        <source>Copy a picture, a file or a puzzle&apos;s text first.</source>
        <translation>请先复制图片、文件或题目文本。</translation>
    </message>
    <message>
        <source>Camera &gt; Network Camera tries it again.</source>
        <translation>可通过“摄像头 &gt; 网络摄像头”重试。</translation>
    </message>
    <message>
        <source>No camera is on</source>
        <translation>没有开启的摄像头</translation>
    </message>
    <message>
        <source>To scan a page, choose one from the Camera menu.</source>
        <translation>要扫描页面，请从“摄像头”菜单选择一个。</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::PuzzleOpener</name>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::Session</name>
    <message>
        <source>Your puzzle is now under Recent Puzzles</source>
        <translation>你的题目已移到“最近的题目”中</translation>
    </message>
    <message>
        <source>Ctrl+Z brings it back.</source>
        <translation>按 Ctrl+Z 可找回。</translation>
    </message>
    <message>
        <source>The sharpest frame of the last puzzle solved</source>
        <translation>上次解出的题目最清晰的一帧</translation>
    </message>
    <message>
        <source>Space returns.</source>
        <translation>按空格键返回。</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::SettingsStore</name>
    <message>
        <source>Your settings cannot be saved. %1</source>
        <translation>无法保存你的设置。%1</translation>
    </message>
</context>
<context>
    <name>sudokucam::store::StoredFile</name>
    <message>
        <source>memory ran out</source>
        <translation>内存不足</translation>
    </message>
    <message>
        <source>the file is damaged or from a later version, and cannot be moved aside</source>
        <translation>文件已损坏或来自更新的版本，且无法移到别处</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::BoardDock</name>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Show &amp;Board</source>
        <translation>显示棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>Keep, correct, type or play a puzzle</source>
        <translation>保留、更正、输入或解答题目</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::CellInspector</name>
    <message>
        <source>Correct It</source>
        <translation>更正</translation>
    </message>
    <message>
        <source>Type what the cell holds, on the board (Enter)</source>
        <translation>在棋盘上输入该格的内容（Enter）</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Escape does the same</source>
        <translation>也可按 Esc</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::CornerPicker</name>
    <message>
        <source>The four corners of the grid</source>
        <translation>盘面的四个角</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::MainWindow</name>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::ModeBar</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Normal View</source>
        <translation>普通视图</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>快照</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::NoticePanel</name>
    <message>
        <source>Open a Picture or Video…</source>
        <translation>打开图片或视频…</translation>
    </message>
    <message>
        <source>Play the Demo</source>
        <translation>播放演示</translation>
    </message>
    <message>
        <source>You can also drop a file here, paste a picture, or press Board to type a puzzle.</source>
        <translation>也可以把文件拖到这里、粘贴图片，或按“棋盘”输入题目。</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::PageBar</name>
    <message>
        <source>Previous Page</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::PlaybackBar</name>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Space does the same</source>
        <translation>也可按空格键</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>上一帧</translation>
    </message>
    <message>
        <source>Previous Frame (Ctrl+Left)</source>
        <translation>上一帧（Ctrl+左方向键）</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>下一帧</translation>
    </message>
    <message>
        <source>Next Frame (Ctrl+Right)</source>
        <translation>下一帧（Ctrl+右方向键）</translation>
    </message>
    <message>
        <source>Position in the video</source>
        <translation>视频播放位置</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::QuestionPanel</name>
    <message>
        <source>Which clue is in %1?
Press its digit, or Delete if the cell has no clue.</source>
        <translation>%1的已知数是什么？
请按该数字；如果没有已知数，请按 Delete。</translation>
    </message>
    <message>
        <source>Is there no clue in %1?
Press Enter if so, or else its digit.</source>
        <translation>%1没有已知数吗？
如果没有请按 Enter，否则请按该数字。</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1/%2：%3</translation>
    </message>
    <message>
        <source>No Clue</source>
        <translation>没有已知数</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>以后再说</translation>
    </message>
    <message>
        <source>Is %2 the clue in %1?
Press Enter if so, or else its digit, or Delete if it is no clue.</source>
        <translation>%1的已知数是 %2 吗？
是请按 Enter，否则请按该数字；如果不是已知数，请按 Delete。</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::RefusalBar</name>
    <message>
        <source>Mark the C&amp;orners</source>
        <translation>标出四角(&amp;O)</translation>
    </message>
    <message>
        <source>Read It</source>
        <translation>识别</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Chec&amp;k the Walls</source>
        <translation>核对边界(&amp;K)</translation>
    </message>
    <message>
        <source>Chec&amp;k the Cages</source>
        <translation>核对虚线框(&amp;K)</translation>
    </message>
    <message>
        <source>Chec&amp;k the Cells</source>
        <translation>核对格子(&amp;K)</translation>
    </message>
    <message>
        <source>You can help to read it:</source>
        <translation>你可以协助识别：</translation>
    </message>
    <message>
        <source>If the grid is there, you can show where:</source>
        <translation>如果图中有盘面，你可以指出位置：</translation>
    </message>
    <message>
        <source>Drag the dots to the grid&apos;s corners, or use Tab and the arrows.</source>
        <translation>把圆点拖到盘面的四角，或使用 Tab 和方向键。</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::RulesQuestion</name>
    <message>
        <source>Is this a Sudoku X?</source>
        <translation>这是对角线数独吗？</translation>
    </message>
    <message>
        <source>It has one solution only if both diagonals hold each digit once. The caption may say.</source>
        <translation>只有两条对角线上每个数字各出现一次时，它才有唯一解。题目说明中可能有写。</translation>
    </message>
    <message>
        <source>Yes (Y)</source>
        <translation>是 (Y)</translation>
    </message>
    <message>
        <source>No (N)</source>
        <translation>否 (N)</translation>
    </message>
    <message>
        <source>Is this a Sudoku X? Press Y or N.</source>
        <translation>这是对角线数独吗？请按 Y 或 N。</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::StatusBar</name>
    <message>
        <source>Frame rate</source>
        <translation>帧率</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 帧/秒</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::TourBar</name>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>End Tour</source>
        <translation>结束导览</translation>
    </message>
    <message>
        <source>Escape does the same</source>
        <translation>也可按 Esc</translation>
    </message>
    <message>
        <source>The arrow keys do the same</source>
        <translation>也可按方向键</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1/%2：%3</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::VideoView</name>
    <message>
        <source>Picture with the solution</source>
        <translation>带答案的画面</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
</context>
</TS>
