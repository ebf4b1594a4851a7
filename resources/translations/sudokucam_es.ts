<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>Account</name>
    <message>
        <source>Its zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 off)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>struck out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken as the clue %1. It looks more like something else, but that reading leaves the puzzle without one solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probably the clue %1. It is hard to read, so an answer is shown only if no likely reading of it gives another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clue %1, as earlier frames showed it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clue %1: it is like the page&apos;s other clues, and over %L2 times as likely as any other reading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You corrected this cell, which overrules the scanner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Covered or out of view, so it counts as unknown, not as empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A player&apos;s entry that cannot be read, or is struck out. Entries play no part in the solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entry %1: it is unlike the page&apos;s clues, so it is a player&apos;s, and plays no part in the solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil marks: they are small, or stand aside. They play no part in the solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It may or may not hold a clue, so an answer is shown only if that makes no difference.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty: no ink here is like a digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its pixels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ArgumentText</name>
    <message>
        <source>If %1 is not %2, it is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then %1 is not %2, so it is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1 is not %2, %3 has its %4 in %5.</source>
        <extracomment>%1 are cells, %2 and %4 digits, %3 a row, column or box, and %5 its cells.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %1 are not %2, %3 has its %4 in %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then %1 is not %2, so %3 has its %4 in %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then %1 are not %2, so %3 has its %4 in %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then %1 has its %2 in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then %1 can only be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves no place for %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves no digit for %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AttemptText</name>
    <message>
        <source>1 entry could not be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n entries could not be read.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>1 cell is hidden.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n cells are hidden.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Finished, and all correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n mistakes</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The first entry is right</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>All %n right so far</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 seen to be right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked, as there is no solution to check them by</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>No sure answer from the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare each cage with the paper, the amber ones first. Click a sum or an outline to correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare each clue with the paper, and correct any that is misread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cages so far: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clues so far: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When they are all in, press Solve, Check or Hint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to check yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write on the page or type here, and any mistake is ringed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every cell is filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check tells whether all are right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One solution, as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Hint when you are stuck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mistake comes first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct it, or press Hint to erase it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pencil mark is missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Hint to bring back all its marks. If your notes are only partial, switch off Puzzle &gt; Notes Are Complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Hint to rule that out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Hint to fill it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(%1 means %2.)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Hint to see it worked out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Hint again for more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan a puzzle, or type its clues here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walls are not complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Each region needs %n cells, and the amber ones have more or fewer. Click a line to add or remove a wall, or choose a region&apos;s cells with Shift and the arrows and press Ctrl+J.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A sum is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a sum to correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 in %2 clashes with the one in %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a step…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a Sudoku X it has just one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not settled yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press Solve to search on. A clue or a cage may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of the clues must be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clue, a wall or a cage must be wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clue may be missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The %n hatched cells are left open. A clue may be missing.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>That cell holds a clue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To correct it, choose Clues.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step taken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Now known: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved board could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or from a later version. It is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the paper differs, its digit is boxed; erase yours to take it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>typed %1</source>
        <extracomment>With the date and time.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opened %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scanned %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 clue</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n clues</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>your digits: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your digit %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on the paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>answer %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>written in on the paper, but not legible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>note %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cage of %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hard to read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clashes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrong</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>%1 (infrared)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>A pixel counts as ink when it is darker than the paper around it, so shadows drop out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whatever is not ink counts as paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two directions with the most votes are those of the grid&apos;s rows and columns.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each bit of ink votes for the lines that could run through it. A real line gathers a peak of votes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A large piece of ink with blank paper all round it may be a grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The peaks are drawn back as lines. Those that are evenly spaced under perspective make a grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other way to find a grid: patches of paper whose centres lie on a lattice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each line is traced along its ink, and a mesh through the crossings follows the bend of the paper.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is sampled along the mesh, which gives the grid from the front, flat and upright.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines are taken away. What ink is left in the middle of a cell may be a digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A network reads the digits of a new page. From then on the zones, compared with trained templates, check them in every frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each digit is centred, scaled and cut into 5 × 5 zones. The ink in those is all that the first reader sees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page network sees the whole grid in colour, and compares its cells to tell the clues from entries, pencil marks and covers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same network marks the edges that part the boxes, or a jigsaw&apos;s pieces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It also marks a killer&apos;s outlines, and a closer network reads the sums.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An answer is drawn only if the clues have one solution, and no other likely reading of them has another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each clue strikes its digit from its row, column and box. The solver starts from what is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time that each stage took for this frame.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ink: %1% of %2 × %3 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper: %1%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such pieces here: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Peaks for one piece of ink: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No lines were needed here, or none had enough votes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here they lie %1° and %2° from the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines in all pieces: %1. In a grid: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patches found: %1. On a lattice: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 × %2 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks found: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks: %1, of %2 zones each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No printed digit was read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printed digits read: %1. The least sure is at %2%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None are shown, as the clues are not sure or have no solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty cells: %1. Candidates in them: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has %1 crossings, %2 pixels apart, and up to %3 pixels off a flat grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clues: %1. Entries: %2. Cells with pencil marks: %3. In doubt or hidden: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows, columns and boxes that must hold each digit once: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cages read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In all: %1 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No grid was found in this frame.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>EditingText</name>
    <message>
        <source>Walls and Cages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Shift to mark cells on the board, with the arrow keys or the mouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A cage has at most %n cells, and this one would have %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of %1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cage</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>A region needs %n marked cells, not %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the cells of each cage, and press Ctrl+G to give its sum.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>the size is %1, and must be from %2 to %3, or %4 for a samurai</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size is %1, and these rules need %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a jigsaw, or a size that no boxes fit, needs &quot;regions&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a samurai takes no &quot;regions&quot;, &quot;diagonals&quot; or &quot;windows&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;regions&quot; has %1 cells, not %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the size of region &apos;%1&apos; is %2, not %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a killer needs &quot;cages&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cage %1 has %2 cells, and must have from 1 to %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cage %1 has cell %2, which is not in the puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cage %1 has cell %2 twice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cages %1 and %2 overlap in cell %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cage %1 has the sum %2, which a cage of size %3 cannot have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a list such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a list with a string of digits for each cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a list of pairs of a cell and a digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it must be a string</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game is damaged or cut off at cell %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a struck candidate is not a digit, a row and a column, each from 1 to 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a move names no cell or digit of the puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game is in a version of its format that is not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game is of a kind whose rules are not known</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a link to another site, and links are never fetched; copy the puzzle&apos;s digits, or scan a screenshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is another program&apos;s game id; copy the puzzle&apos;s digits, or scan a screenshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the game has no data attribute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML holds no game of OpenSudoku or KSudoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML is cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the XML is not well formed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON is malformed or cut off, at about character %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the record is longer than the limit of %1 characters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; in cell %2 is too high for a puzzle of this size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; in cell %2 is neither a digit nor a blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a character in cell %1 is neither a digit nor a blank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row has 1 cell, not 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cells, not 9</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the puzzle has 1 cell, not %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the puzzle has %n cells, not %1</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the puzzle&apos;s cells number %1, which is no square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the grid has 1 row, not 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>the grid has %n rows, not 9</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>the cells are broken into uneven groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the JSON record has no string &quot;clues&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no puzzle in it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no puzzle: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>the name is not in UTF-8; rename the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you have no permission to read the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>writing failed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Nine rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SudokuCam JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenSudoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HoDoKu line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>729 candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SadMan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>KSudoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GNOME Sudoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link to sudokuexchange.com</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Link to sudokuwiki.org</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Inset</name>
    <message>
        <source>Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>peaks: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>distance from the centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>JoiningText</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>Two items of a list.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Kind</name>
    <message>
        <source>empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>struck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Layer</name>
    <message>
        <source>Black Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White Pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hough Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>White Border</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detected Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell Components</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectified Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digit Blobs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OCR Digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zone Densities</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cell Kinds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stage Timings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>LayerText</name>
    <message>
        <source>What the threshold takes for ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the threshold takes for paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The directions in which the grid&apos;s lines run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The votes for lines, by angle and distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The blank paper that surrounds a grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines found, and which of them form the grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patches of paper that may be cells, and which of them fit a lattice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The main puzzle from the front, as it is read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid as it lies on the page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ink that is taken for digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each digit as read, with its confidence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ink in each digit&apos;s 5 × 5 zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each cell is taken to hold, and at what odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines that part boxes, or a jigsaw&apos;s pieces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A killer&apos;s cages and their sums, as read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The missing digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil marks: the digits that each empty cell can still hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The time that each stage took</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The flatter direction of lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The steeper direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The angle from the level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Many votes for a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Few votes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A peak, taken as a line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank paper all round some ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line across; bold if it is a grid&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line down; bold if it is a grid&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A patch that fits a lattice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A patch that fits none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A solved grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No answer; a doubtful cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No solution; clues that clash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clue that the rules corrected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A grid printed in full</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid from the front, in grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ink that is taken for a digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The box that is read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least 90% sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least 60% sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Less sure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>H: handwriting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zone full of ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zone without ink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clue; a higher number is surer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged or covered</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perhaps a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cage of a solved killer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cage as read so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The answer; amber on a dark page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring: a wrong entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>?: an unreadable entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small: what a cell can still hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A stage&apos;s share of the time</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MediaText</name>
    <message>
        <source>memory ran out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the program failed (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this system&apos;s libheif cannot decode the picture (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this system&apos;s libheif %1 cannot read the photos of recent iPhones; install libheif 1.18 or later, or send the photo as a JPEG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is damaged or cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this build cannot read HEIC or AVIF; save it as a JPEG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file was cut off while it was open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture has %1 x %2 pixels; the limit is %3 megapixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is not a picture or a video in a known format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading PDF needs Qt&apos;s PDF plugin, which is not installed; use a screenshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the PDF needs a password</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the PDF is damaged or cut off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>page %1 is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a TIFF of 16 bits in planes cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is damaged or cut off, or too large or unusual for its decoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name must end in a picture format, such as .png or .jpg</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture cannot be encoded (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the video is cut off at frame %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged or cut off, or holds no video that can be decoded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the video cannot be written (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1. %2</source>
        <extracomment>A headline, and then whole sentences of advice.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>OcrDigits</name>
    <message>
        <source>H</source>
        <comment>one letter, for handwriting</comment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlaceText</name>
    <message>
        <source>row %1, column %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <extracomment>Short for row %1, column %2.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the top left grid</source>
        <extracomment>%1 is a row or a column of a samurai.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the top right grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the middle grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the bottom left grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the bottom right grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <extracomment>The names of rows, columns and boxes stand in hints. Word those so that one form fits, as after &quot;in&quot;.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the region that holds %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the window that holds %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the box that holds %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top left box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top middle box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the top right box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the middle left box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the middle right box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bottom left box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bottom middle box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bottom right box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sudoku X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jigsaw Sudoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killer Sudoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samurai Sudoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 X</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 %2 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sums come to %1, and must come to %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>the video has no frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Demo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrintoutText</name>
    <message>
        <source>%1: one of several solutions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, filled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScanWording</name>
    <message>
        <source>There are more grids; %1 at a time is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This grid is already filled in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle has more than one solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As a Sudoku X it has just one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that no clue is covered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No sudoku found in this picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a sudoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the whole grid up to the camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Solved %n puzzles</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved as Sudoku X, with each digit once on both diagonals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clues were handwritten.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sum or an outline may be misread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle has no solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clue may be misread, or be an entry of yours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two of the clues clash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two clues clash</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The digit %1 was read at %2 and at %3. One of them may be your own entry.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid is too small to read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move it closer, or choose a higher resolution under Camera &gt; Camera Settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A closer picture would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The digits are blurred</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the page still, or a little further away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sharper picture would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page is too dark to read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it more light.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A brighter picture would help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is only part of a samurai</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Part of the grid is hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring all of it into view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture must show all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The symbols do not read as the digits 1 to 9</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can type the puzzle on the board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This kind of sudoku is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its marks stand for a rule of their own, and the clues alone leave several solutions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some cages are too unclear to be sure of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walls are too unclear to be sure of</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the page flat and steady.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some digits are too unclear to be sure of</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>the folder cannot be made (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SourceWording</name>
    <message>
        <source>Playing has stopped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for a camera…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not available</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Using %1 instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only part of this video plays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can take a screenshot yourself, and paste it here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This build has no D-Bus, which Wayland needs for pictures of the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture of the screen was not allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This desktop has no portal for pictures of the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The desktop gave no picture of the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No camera found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug one in and it will start by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug it in, or choose another from the Camera menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was unplugged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug it in again, or choose another from the Camera menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in use by another program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It will start as soon as that program lets go of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You do not have permission to use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On most systems, add your user to the group “video” and log in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow it in the system&apos;s settings, under Privacy and Camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be started</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still trying. Another program may be using it, or the system&apos;s privacy settings may forbid it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a device that gives pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Camera menu lists those that do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 offers no picture format that can be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another from the Camera menu.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is sending no pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still trying. Check its privacy switch, or unplug it and plug it in again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The USB connection has no room for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug it into another port, without a hub, or close any other camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This computer&apos;s camera works only through libcamera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plug in a USB webcam, or use a phone through Camera &gt; Network Camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is sending damaged pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still trying. Another cable or USB port may help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still trying. Check that the camera app is running, and on this network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such host as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the address under Camera &gt; Network Camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 refused the connection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The password for %1 is wrong or missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Passwords are not remembered. Enter it under Camera &gt; Network Camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 asks for a kind of login that is not supported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It wants Digest with SHA-256. In its settings, choose MD5 or Basic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no stream at that address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still trying. Start the stream, or check the end of the address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reports an error of its own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still trying, as it may be starting up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No trusted connection to %1 can be made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its certificate may be its own. On a network of your own, use its http address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 points to another address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not followed. Enter the camera&apos;s own address.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That address on %1 is not a video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the address of the stream. It may be on another port, as in :81/stream.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 sends frames that are too large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limits are %1 megapixels and %2 MB. Choose a lower resolution in its app.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is busy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Still trying. Close whatever else is watching it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The connection to %1 was lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatusText</name>
    <message>
        <source>Click a ? and type what you wrote.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This picture could not be scanned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write on the page to have it checked, or press Solve for the answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Solution layer is off. Normal View brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some choices are not on Auto under File &gt; Settings &gt; Advanced.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message>
        <source>There must be a %2 in %1, and its only places there are also in %3. That will be the one %2 of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the cells %2 can hold nothing but %3. That is one digit for each, so they use them all up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the digits %2 fit only in %3. They need all of those cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of %1 needs a %2, and has places for it only in %3. However they fall, those give each of %3 its one %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of %1 needs a %2. Its places there all lie in %3, except for %4. If %5 is the %2, the cells that share a row, column or box with it are not. Otherwise %1 give each of %3 its one %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells %1 form a rectangle. If they held only %2, the two digits could swap places and the puzzle would have two solutions, but it has one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If %2 were not %1, every empty cell would have two digits left, and every digit two places in each row, column and box. Any solution would then have a twin with the other digit in each cell, but the puzzle has just one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the cells %1, which lie in %2 or %3. They have just as many digits left as there are cells, and no digit can be in two of them, so each is used once. They thus supply %4 to %2, and %5 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None of the techniques applies here, so one cell is revealed: %1 holds %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>So %1 cannot be %2.</source>
        <extracomment>%1 are one or more cells, and %2 digits.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %1 cannot be %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Only %1 fits in %2. Every other digit already stands where that cell must differ from it, as in its row or column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 fits in %2. Every other digit already stands where that cell must differ from it, or was ruled out earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last empty cell of %1 is %3, and the one digit missing is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the only place for %2 is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was ruled out of the other empty cells earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other empty cells are blocked by the %1 in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other empty cells are blocked by the %1 in %2, or were ruled out earlier.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>one of %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>With what each cell can still hold, that is %1, and not every order fits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With what each cell can still hold, that is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell %1 can only be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is %1, %2 is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In every case %1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leads back to where it began, so these cells are filled in one of just two ways. Either way, one of the two marks at the ends of each arrow is true.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That contradicts the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either %1 is %2, then, or %3 is %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only way out is that %1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That means that %1 must hold another digit. Together with %2, it then uses up %3 in %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the %2 must go in %3, and a %4 in the other would complete that pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in those cells. In %3 it would force the rest of that pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in those cells. A %3 in %4 would force the rest of that pattern.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of them have nothing else left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each arrow joins the only two places for %1 in a row, column or box. That puts %1 in all of %2, or else in all of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cells of the first group share a row, column or box, and cannot both hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cells %1 can hold only %2, and %3 only %4. Each group has just one digit to spare: if it loses one, it must use all the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of %1 can go in only one group, as its places in the two share a row, column or box. Each group thus gets one of them, and uses all its other digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They cannot both hold %1, as its places in the two share a row, column or box. One group thus loses it, and that one must use %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of its cage leaves just %1 for %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To complete their cage, %1 must add up to %2, with no digit twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The digits in %1 always add up to %2. Compare that with the sums of the cages there and the digits already known.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That leaves %2 for %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Then %1, minus %2, must come to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No technique applies here, so the next press gives away a cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the digit %1, in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look at the digits %1, in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right digit has been struck from the pencil marks in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your digit in %1 is wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your digits in %1 are wrong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A digit, and its cell.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TechniqueText</name>
    <message>
        <source>Naked single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick an empty cell, and rule out every digit that its row, its column and its box already hold. If one digit is left, it goes there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a digit, and a row, column or box that lacks it. If only one of the cells there can take the digit, it goes there, whatever else that cell might have held.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked candidates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If all of a digit&apos;s places in a box lie on one line, the box will give that line its digit, so the rest of the line cannot hold it. It works from a line to a box too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cells of one row, column or box have only the same two digits left. They will use up both, so no other cell there can hold either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one row, column or box, two digits fit only in the same two cells. They need both cells, so every other pencil mark there can go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three cells of one row, column or box have only three digits left between them, though each need not have all three. They will use up those digits, so no other cell there can hold one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one row, column or box, three digits fit only in the same three cells. They need all three, so every other pencil mark there can go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns. Whichever way round it falls, those rows give both columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell with two digits, the pivot, sees two other cells with two each. Either of the pivot&apos;s digits forces one of those to the digit that they share. So no cell that sees both of them can hold it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns. Those rows give all three columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A digit has just two places in each of two parallel lines, and one place of each lies on the same line across them. At most one of those two holds it, so one of the other ends does. No cell that sees both of these ends can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A digit has just two places in a row and two in a column, and one place of each lies in the same box. At most one of those two holds it, so one of the other ends does. No cell that sees both of these ends can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns, but for a place or two in one box, the fins. Either a fin holds the digit, or the two rows give both columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box all lie on one row and one column. Elsewhere a line has just two places for it, one of them on that row. If that one holds the digit, the box has its own in the column; if not, the other one holds it. A cell of the column that sees the other one loses both ways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell with three digits sees two cells with two of them each, and all three share one digit. One of the three cells must hold that digit, so no cell that sees all three can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cells have the same two digits left. If both held the first, some row, column or box would have no place for it. So one of them holds the second, and no cell that sees both can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If four cells in two rows, two columns and two boxes held only two digits, those could change places and give a second solution. A proper puzzle has one, so anything that would lead to this pattern is false. It is used only where the clues are proved to have one solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a digit has just two places in a row, column or box, give them opposite colours, and go on from each. All the cells of one colour hold the digit. A cell that sees both colours cannot, and a colour that sees itself is the false one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four cells of one row, column or box have only four digits left between them. They will use up those digits, so no other cell there can hold one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns. Those rows give all four columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In one row, column or box, four digits fit only in the same four cells. They need all four, so every other pencil mark there can go.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns, but for a few places in one box, the fins. Either a fin holds the digit, or the three rows give all three columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BUG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If every empty cell had two digits left, and every digit two places in each row, column and box, the puzzle would have two solutions or none. This is called a bivalue universal grave. Where a single pencil mark keeps the puzzle out of it, that mark is true. It is used only where the clues are proved to have one solution.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a group of cells in one row, column or box with one digit to spare, such as three cells that can hold only four digits. If it loses one digit, it must use all the rest. Now find two such groups that cannot both hold a certain digit. One of them loses it, and so uses any other digit that they have in common. That digit is ruled out of each cell that sees all its places in both groups.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns, but for a few places in one box, the fins. Either a fin holds the digit, or the four rows give all four columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow one digit. A solid arrow joins its only two places in a row, column or box: if not here, then there. A dashed one joins two places that see each other: if here, then not there. Where they alternate, from solid to solid, one end holds the digit, and no cell that sees both ends can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow cells with two digits each. If the first is not one digit it is the other, which the next cell then cannot be, and so on. If the last ends up as the digit that the first was denied, one of the two holds it, and no cell that sees both can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take two or three cells where a row or column crosses a box, and add a few more from that line and from that box. If they have just as many digits left as there are cells, and no digit can be in two of them, each digit is used exactly once. It is then ruled out of the rest of its line or box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow a chain of consequences. A solid arrow says: if this cell is not that digit, the next mark must be true. A dashed one says: if this mark is true, the next must be false. If the first mark is false, the last one turns out true. So one of the two ends is true, and whatever both of them rule out is ruled out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppose that a cell holds a certain digit, and fill in whatever follows from that. If some cell is left with no digit, or some digit with no place, the guess was wrong and that digit is ruled out. It is the last resort, for where no pattern is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cage sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In a killer, list the ways in which a cage can make its sum with no digit twice. Two cells that come to 14 are 5+9 or 6+8, so neither can be 7.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule of 45</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every row, column and box has the same sum: 45 with nine digits, and 10 with four. Set that against the cages of a killer that lie there, and you know the sum of the few cells that are left over, or that stick out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Out of techniques</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A few puzzles are made to defeat every technique here, even forcing nets. Then a cell with the fewest digits left is given away, and the hints go on from there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two cells see each other if they share a row, column or box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>easy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>medium</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>extreme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Difficulty: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rating: %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UnsavedText</name>
    <message>
        <source>The board is not saved. Still trying. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Board Is Not Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If you quit now, your latest work on the board is lost.

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit Without Saving</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardMenu</name>
    <message>
        <source>&amp;Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;veal This Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or hide the answer in the selected cell, as Enter does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;All Steps…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk through every step from here to the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ring your mistakes, and give nothing away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the answer, and give a little more help with each press</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back your last change, or bring back the last puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New Puzzle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin an empty board of any kind; this one stays under Recent Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Recent Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;move This Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the board, and do not keep this one under Recent Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fill In Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil in every digit that each empty cell can still hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Erase Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rub out every pencil mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No&amp;tes Are Complete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hints take a digit that a cell&apos;s notes lack as ruled out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a Ca&amp;ge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a cage of the cells marked with Shift, or correct the selected cell&apos;s sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a Regi&amp;on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put a jigsaw&apos;s wall round the cells marked with Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;iagonals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both long diagonals hold each digit once, besides the other rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardMessage</name>
    <message>
        <source>Advice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardPanel</name>
    <message>
        <source>Erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It Is All &amp;Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Plain &amp;Boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have compared the board with the paper, so take it as it stands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;lues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits and clicks correct the puzzle itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;My Digits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits are your own attempt, kept apart from the clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No&amp;tes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits add or remove your own pencil marks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardView</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::board::NewPuzzleDialog</name>
    <message>
        <source>New Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Empty Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a &amp;Demo</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::board::PuzzleChooser</name>
    <message>
        <source>Choose a Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzle number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Puzzle, of %L1:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged entries: %L1. The first is in %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::board::StepBrowser</name>
    <message>
        <source>Explanation</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::board::StepList</name>
    <message>
        <source>All Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mistake comes first. Hint points to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out the steps…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no step to take on this board.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1

%2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::board::TechniqueHelp</name>
    <message>
        <source>Techniques</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1

%2

In this example

%3

r3c5 is row 3, column 5. Blue and amber mark what the reasoning rests on. A slash or a cross marks what is ruled out.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::AddressDialog</name>
    <message>
        <source>Network Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The camera wants a user name and password, or has refused those given.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the rest of this camera&apos;s address. It was not saved, as it could hold a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a camera app such as IP Webcam or DroidCam on a phone on this network, and enter the address that it shows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it asks for one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::CameraMenu</name>
    <message>
        <source>&amp;Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the picture; layers and snapshots still work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Freeze on Solving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause when a puzzle is solved, so that you can put the paper down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Last Solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the sharpest frame of the last puzzle solved; Space returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Network Camera…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a phone, or another camera that has an address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera &amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution, focus, exposure and mirroring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ne&amp;xt Puzzle in View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make another grid the main puzzle, as a click on it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Camera Found</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ControlRow</name>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot, as PNG or JPEG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The grid alone, straightened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All layers, on one sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All layers, one picture a stage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF of the board</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve the sudoku in a picture, a video or a text file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the picture, the file or the puzzle text on the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scan the Sc&amp;reen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide this window for a moment, and solve the sudoku in a browser or an app</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play &amp;Demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch it solve a rendered newspaper page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theme, the camera and how puzzles are read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the picture as it is shown, at full size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the puzzle with your progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the picture as it is shown on the clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the clues on the clipboard, as a line of text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save or copy in another form: a PDF, a link, the straightened grid, all layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the puzzle, and what the board shows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Picture, Video or Puzzle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures, videos and puzzles</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;How to Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Techniques</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each way of reasoning that the hints use, with an example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About SudokuCam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h3&gt;Solve&lt;/h3&gt;&lt;p&gt;Hold the page up to the camera, with the whole grid in view and well lit. The missing digits appear in its empty cells. If the clues cannot be read with confidence, the window says why, and offers to check them with you.&lt;/p&gt;&lt;p&gt;For a picture or a video, press &lt;b&gt;Ctrl+O&lt;/b&gt;, drop the file on the window, or paste it. For a puzzle in a browser or an app, choose File &amp;gt; Scan the Screen. If the webcam is too blurred, use a phone through Camera &amp;gt; Network Camera.&lt;/p&gt;&lt;h3&gt;Check&lt;/h3&gt;&lt;p&gt;Hold up a page that you have written on. Your wrong digits are ringed, and the answer stays hidden until you press Solve. A ? marks a digit that could not be read: click it and type what you wrote.&lt;/p&gt;&lt;h3&gt;Hint&lt;/h3&gt;&lt;p&gt;Each press gives a little more: where to look, the technique, the reasoning, and then the step itself. &lt;b&gt;Esc&lt;/b&gt; puts a hint away.&lt;/p&gt;&lt;h3&gt;Keeping the puzzle&lt;/h3&gt;&lt;p&gt;The board (&lt;b&gt;F9&lt;/b&gt;) keeps the puzzle when you put the paper down. You can play on there, correct a clue, or type a whole puzzle with &lt;b&gt;0&lt;/b&gt; for a blank. &lt;b&gt;Space&lt;/b&gt; holds the picture, and Snapshot saves it in %1.&lt;/p&gt;&lt;h3&gt;Seeing how it works&lt;/h3&gt;&lt;p&gt;View &amp;gt; Tour goes through the stages one by one. Each key below switches a layer on or off, and &lt;b&gt;Ctrl+0&lt;/b&gt; hides them all.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to Use SudokuCam</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&lt;h2&gt;SudokuCam %1&lt;/h2&gt;&lt;p&gt;Solves the sudoku in front of the webcam. Pictures never leave this computer.&lt;/p&gt;&lt;p&gt;Its methods build on papers by Patil et al., Byröd, Sevgen et al. and Ahmad et al.&lt;/p&gt;&lt;p&gt;It learnt handwriting from the kensanata/numbers collection (CC0), and from E. Alpaydin and F. Alimoglu&apos;s Pen-Based Recognition of Handwritten Digits (CC BY 4.0).&lt;/p&gt;&lt;p&gt;Its translations were made by a language model, and may have faults. To mend one or add a language, see translating.md in the manual.&lt;/p&gt;&lt;p&gt;Made with Qt %2 and OpenCV %3.&lt;/p&gt;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About SudokuCam</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::LanguageMenu</name>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System Language</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::PuzzleCommands</name>
    <message>
        <source>Puzzle copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, clues only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Puzzle As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle could not be printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the printer, or export a PDF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The puzzle could not be saved</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ScreenCommand</name>
    <message>
        <source>The screen</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the answer in &amp;high contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Exposure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto flips the picture if its print arrives mirrored. Snapshots stay readable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Killer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto takes the rules that the page shows. The others insist on one kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Finder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hough Lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Auto finds the grid by its lines, and failing that by its cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which method has the main say on a printed digit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Track between frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset to &amp;Auto</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::SnapshotCommands</name>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot copied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Snapshot As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot Not Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snapshot could not be saved.

%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;Elsewhere…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the screen; Esc returns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To&amp;ur</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step through the scanner&apos;s work on this frame, from threshold to answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspect a &amp;Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See how a cell was read; a click or the arrow keys choose another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Debug Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what the colours of the layers stand for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Enlarge Panel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge each panel in turn, as a click on it does</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Hide All Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the picture with just its answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The wheel zooms too. Dragging or the arrow keys move the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom to &amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the window with the main puzzle, and follow it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Whole Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the picture a quarter to the right</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::session::Feed</name>
    <message>
        <source>Pasted picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a picture, a file or a puzzle&apos;s text first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera &gt; Network Camera tries it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No camera is on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To scan a page, choose one from the Camera menu.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::session::PuzzleOpener</name>
    <message>
        <source>Pasted text</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::session::Session</name>
    <message>
        <source>Your puzzle is now under Recent Puzzles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ctrl+Z brings it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sharpest frame of the last puzzle solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space returns.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::session::SettingsStore</name>
    <message>
        <source>Your settings cannot be saved. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::store::StoredFile</name>
    <message>
        <source>memory ran out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is damaged or from a later version, and cannot be moved aside</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::BoardDock</name>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show &amp;Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep, correct, type or play a puzzle</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::CellInspector</name>
    <message>
        <source>Correct It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type what the cell holds, on the board (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escape does the same</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::CornerPicker</name>
    <message>
        <source>The four corners of the grid</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::MainWindow</name>
    <message>
        <source>%1 – %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::ModeBar</name>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::NoticePanel</name>
    <message>
        <source>Open a Picture or Video…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the Demo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can also drop a file here, paste a picture, or press Board to type a puzzle.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::PageBar</name>
    <message>
        <source>Previous Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::PlaybackBar</name>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space does the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Frame (Ctrl+Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Frame (Ctrl+Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position in the video</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::QuestionPanel</name>
    <message>
        <source>Which clue is in %1?
Press its digit, or Delete if the cell has no clue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is there no clue in %1?
Press Enter if so, or else its digit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is the clue in %1 a %2?
Press Enter if so, or else its digit, or Delete if it is no clue.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No Clue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::RefusalBar</name>
    <message>
        <source>Mark the C&amp;orners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chec&amp;k the Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chec&amp;k the Cages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chec&amp;k the Cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can help to read it:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the grid is there, you can show where:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the dots to the grid&apos;s corners, or use Tab and the arrows.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::RulesQuestion</name>
    <message>
        <source>Is this a Sudoku X?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has one solution only if both diagonals hold each digit once. The caption may say.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes (Y)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No (N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is this a Sudoku X? Press Y or N.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::StatusBar</name>
    <message>
        <source>Frame rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::TourBar</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End Tour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Escape does the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys do the same</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>sudokucam::window::VideoView</name>
    <message>
        <source>Picture with the solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
