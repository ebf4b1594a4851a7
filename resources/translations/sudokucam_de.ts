<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Account</name>
    <message>
        <source>Its zones</source>
        <translation>Ihre Zonen</translation>
    </message>
    <message>
        <source>%1 (%2 off)</source>
        <translation>%1 (Δ %2)</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1 zu %2 %</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Page network</source>
        <translation>Seitennetz</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>clue</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>gestrichen</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Taken as the clue %1. It looks more like something else, but that reading leaves the puzzle without one solution.</source>
        <translation>Als Vorgabe %1 gewertet. Es sieht eher nach etwas anderem aus, doch so gelesen hätte das Rätsel keine eindeutige Lösung.</translation>
    </message>
    <message>
        <source>Probably the clue %1. It is hard to read, so an answer is shown only if no likely reading of it gives another.</source>
        <translation>Wahrscheinlich die Vorgabe %1. Sie ist schwer zu lesen, daher erscheint die Lösung nur, wenn keine naheliegende Lesart eine andere ergibt.</translation>
    </message>
    <message>
        <source>The clue %1, as earlier frames showed it.</source>
        <translation>Die Vorgabe %1, wie frühere Bilder sie zeigten.</translation>
    </message>
    <message>
        <source>The clue %1: it is like the page&apos;s other clues, and over %L2 times as likely as any other reading.</source>
        <translation>Die Vorgabe %1: Sie gleicht den anderen Vorgaben der Seite und ist über %L2-mal so wahrscheinlich wie jede andere Lesart.</translation>
    </message>
    <message>
        <source>You corrected this cell, which overrules the scanner.</source>
        <translation>Du hast dieses Feld korrigiert; das hat Vorrang vor dem Scanner.</translation>
    </message>
    <message>
        <source>Covered or out of view, so it counts as unknown, not as empty.</source>
        <translation>Verdeckt oder außerhalb des Bildes; gilt daher als unbekannt, nicht als leer.</translation>
    </message>
    <message>
        <source>A player&apos;s entry that cannot be read, or is struck out. Entries play no part in the solution.</source>
        <translation>Ein unleserlicher oder durchgestrichener Eintrag. Einträge spielen für die Lösung keine Rolle.</translation>
    </message>
    <message>
        <source>The entry %1: it is unlike the page&apos;s clues, so it is a player&apos;s, and plays no part in the solution.</source>
        <translation>Der Eintrag %1: Er gleicht nicht den Vorgaben der Seite, stammt also vom Spieler und spielt für die Lösung keine Rolle.</translation>
    </message>
    <message>
        <source>Pencil marks: they are small, or stand aside. They play no part in the solution.</source>
        <translation>Notizen: Sie sind klein oder stehen am Rand. Für die Lösung spielen sie keine Rolle.</translation>
    </message>
    <message>
        <source>It may or may not hold a clue, so an answer is shown only if that makes no difference.</source>
        <translation>Hier kann eine Vorgabe stehen oder nicht. Die Lösung erscheint nur, wenn das keinen Unterschied macht.</translation>
    </message>
    <message>
        <source>Empty: no ink here is like a digit.</source>
        <translation>Leer: Nichts hier sieht nach einer Ziffer aus.</translation>
    </message>
    <message>
        <source>Its pixels</source>
        <translation>Ihre Pixel</translation>
    </message>
</context>
<context>
    <name>ArgumentText</name>
    <message>
        <source>If %1 is not %2, it is %3.</source>
        <translation>Ist %1 keine %2, dann eine %3.</translation>
    </message>
    <message>
        <source>Then %1 is not %2, so it is %3.</source>
        <translation>Dann ist %1 keine %2, also eine %3.</translation>
    </message>
    <message>
        <source>If %1 is not %2, %3 has its %4 in %5.</source>
        <extracomment>%1 are cells, %2 and %4 digits, %3 a row, column or box, and %5 its cells.</extracomment>
        <translation>Ist %1 keine %2, so gehört in %3 die %4 nach %5.</translation>
    </message>
    <message>
        <source>If %1 are not %2, %3 has its %4 in %5.</source>
        <translation>Sind %1 keine %2, so gehört in %3 die %4 nach %5.</translation>
    </message>
    <message>
        <source>Then %1 is not %2, so %3 has its %4 in %5.</source>
        <translation>Dann ist %1 keine %2, also gehört in %3 die %4 nach %5.</translation>
    </message>
    <message>
        <source>Then %1 are not %2, so %3 has its %4 in %5.</source>
        <translation>Dann sind %1 keine %2, also gehört in %3 die %4 nach %5.</translation>
    </message>
    <message>
        <source>Then %1 has its %2 in %3.</source>
        <translation>Dann gehört in %1 die %2 nach %3.</translation>
    </message>
    <message>
        <source>Then %1 can only be %2.</source>
        <translation>Dann kann %1 nur eine %2 sein.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>Angenommen, %1 ist eine %2.</translation>
    </message>
    <message>
        <source>That leaves no place for %1 in %2.</source>
        <translation>Damit bleibt in %2 kein Platz für die %1.</translation>
    </message>
    <message>
        <source>That leaves no digit for %1.</source>
        <translation>Damit bleibt keine Ziffer für %1.</translation>
    </message>
</context>
<context>
    <name>AttemptText</name>
    <message>
        <source>1 entry could not be read.</source>
        <translation>1 Eintrag war nicht lesbar.</translation>
    </message>
    <message numerus="yes">
        <source>%n entries could not be read.</source>
        <translation>
            <numerusform>%n Eintrag war nicht lesbar.</numerusform>
            <numerusform>%n Einträge waren nicht lesbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 cell is hidden.</source>
        <translation>1 Feld ist verdeckt.</translation>
    </message>
    <message numerus="yes">
        <source>%n cells are hidden.</source>
        <translation>
            <numerusform>%n Feld ist verdeckt.</numerusform>
            <numerusform>%n Felder sind verdeckt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished, and all correct</source>
        <translation>Fertig, und alles richtig</translation>
    </message>
    <message>
        <source>1 mistake</source>
        <translation>1 Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%n mistakes</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>The first entry is right</source>
        <translation>Der erste Eintrag ist richtig</translation>
    </message>
    <message numerus="yes">
        <source>All %n right so far</source>
        <translation>
            <numerusform>Bisher %n richtig</numerusform>
            <numerusform>Bisher alle %n richtig</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 seen to be right</source>
        <translation>%1 von %2 als richtig erkannt</translation>
    </message>
    <message>
        <source>Not checked, as there is no solution to check them by</source>
        <translation>Nicht geprüft, da es keine Lösung zum Vergleich gibt</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>No sure answer from the page</source>
        <translation>Keine sichere Lösung von der Seite</translation>
    </message>
    <message>
        <source>Compare each cage with the paper, the amber ones first. Click a sum or an outline to correct it.</source>
        <translation>Vergleiche jeden Käfig mit dem Papier, die gelben zuerst. Klicke eine Summe oder einen Umriss an, um sie zu korrigieren.</translation>
    </message>
    <message>
        <source>Compare each clue with the paper, and correct any that is misread.</source>
        <translation>Vergleiche jede Vorgabe mit dem Papier und korrigiere, was falsch gelesen wurde.</translation>
    </message>
    <message>
        <source>Cages so far: %1</source>
        <translation>Käfige bisher: %1</translation>
    </message>
    <message>
        <source>Clues so far: %1</source>
        <translation>Vorgaben bisher: %1</translation>
    </message>
    <message>
        <source>When they are all in, press Solve, Check or Hint.</source>
        <translation>Wenn alle eingegeben sind, drücke „Lösen“, „Prüfen“ oder „Tipp“.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Solved as %1</source>
        <translation>Gelöst als %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Nothing to check yet</source>
        <translation>Noch nichts zu prüfen</translation>
    </message>
    <message>
        <source>Write on the page or type here, and any mistake is ringed.</source>
        <translation>Schreibe auf die Seite oder tippe hier; Fehler werden eingekreist.</translation>
    </message>
    <message>
        <source>Every cell is filled</source>
        <translation>Alle Felder sind gefüllt</translation>
    </message>
    <message>
        <source>Check tells whether all are right.</source>
        <translation>„Prüfen“ sagt dir, ob alle stimmen.</translation>
    </message>
    <message>
        <source>One solution, as %1</source>
        <translation>Eine Lösung, als %1</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Eine Lösung</translation>
    </message>
    <message>
        <source>Press Hint when you are stuck.</source>
        <translation>Drücke „Tipp“, wenn du feststeckst.</translation>
    </message>
    <message>
        <source>A mistake comes first</source>
        <translation>Zuerst ein Fehler</translation>
    </message>
    <message>
        <source>Correct it, or press Hint to erase it.</source>
        <translation>Korrigiere das, oder drücke „Tipp“ zum Löschen.</translation>
    </message>
    <message>
        <source>A pencil mark is missing</source>
        <translation>Eine Notiz fehlt</translation>
    </message>
    <message>
        <source>Press Hint to bring back all its marks. If your notes are only partial, switch off Puzzle &gt; Notes Are Complete.</source>
        <translation>Drücke „Tipp“, um alle Notizen des Feldes zurückzuholen. Sind deine Notizen unvollständig, schalte Rätsel &gt; Notizen sind vollständig aus.</translation>
    </message>
    <message>
        <source>Press Hint to rule that out.</source>
        <translation>Drücke „Tipp“, um das auszuschließen.</translation>
    </message>
    <message>
        <source>Press Hint to fill it in.</source>
        <translation>Drücke „Tipp“, um sie einzutragen.</translation>
    </message>
    <message>
        <source>(%1 means %2.)</source>
        <translation>(%1 heißt %2.)</translation>
    </message>
    <message>
        <source>Press Hint to see it worked out.</source>
        <translation>Drücke „Tipp“ für die Begründung.</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Wo du suchen solltest</translation>
    </message>
    <message>
        <source>Press Hint again for more.</source>
        <translation>Drücke noch einmal „Tipp“ für mehr.</translation>
    </message>
    <message>
        <source>The board is empty</source>
        <translation>Das Brett ist leer</translation>
    </message>
    <message>
        <source>Scan a puzzle, or type its clues here.</source>
        <translation>Scanne ein Rätsel oder tippe hier seine Vorgaben ein.</translation>
    </message>
    <message>
        <source>The walls are not complete</source>
        <translation>Die Grenzen sind unvollständig</translation>
    </message>
    <message numerus="yes">
        <source>Each region needs %n cells, and the amber ones have more or fewer. Click a line to add or remove a wall, or choose a region&apos;s cells with Shift and the arrows and press Ctrl+J.</source>
        <translation>
            <numerusform>Jede Region braucht %n Feld, die gelben haben mehr oder weniger. Klicke auf eine Linie, um eine Grenze zu setzen oder zu entfernen, oder wähle die Felder einer Region mit Umschalt und den Pfeiltasten und drücke Strg+J.</numerusform>
            <numerusform>Jede Region braucht %n Felder, die gelben haben mehr oder weniger. Klicke auf eine Linie, um eine Grenze zu setzen oder zu entfernen, oder wähle die Felder einer Region mit Umschalt und den Pfeiltasten und drücke Strg+J.</numerusform>
        </translation>
    </message>
    <message>
        <source>A sum is wrong</source>
        <translation>Eine Summe ist falsch</translation>
    </message>
    <message>
        <source>Click a sum to correct it.</source>
        <translation>Klicke eine Summe an, um sie zu korrigieren.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Keine Lösung</translation>
    </message>
    <message>
        <source>The %1 in %2 clashes with the one in %3.</source>
        <translation>Die %1 in %2 kollidiert mit der in %3.</translation>
    </message>
    <message>
        <source>Looking for a step…</source>
        <translation>Suche nach einem Schritt&#xa0;…</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc bricht ab.</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Mehrere Lösungen</translation>
    </message>
    <message>
        <source>As a Sudoku X it has just one.</source>
        <translation>Als X-Sudoku hat es nur eine.</translation>
    </message>
    <message>
        <source>Not settled yet</source>
        <translation>Noch nicht entschieden</translation>
    </message>
    <message>
        <source>Press Solve to search on. A clue or a cage may be missing.</source>
        <translation>Drücke „Lösen“, um weiterzusuchen. Vielleicht fehlt eine Vorgabe oder ein Käfig.</translation>
    </message>
    <message>
        <source>One of the clues must be wrong.</source>
        <translation>Eine der Vorgaben muss falsch sein.</translation>
    </message>
    <message>
        <source>A clue, a wall or a cage must be wrong.</source>
        <translation>Eine Vorgabe, eine Grenze oder ein Käfig muss falsch sein.</translation>
    </message>
    <message>
        <source>A clue may be missing.</source>
        <translation>Vielleicht fehlt eine Vorgabe.</translation>
    </message>
    <message numerus="yes">
        <source>The %n hatched cells are left open. A clue may be missing.</source>
        <translation>
            <numerusform>%n schraffiertes Feld bleibt offen. Vielleicht fehlt eine Vorgabe.</numerusform>
            <numerusform>Die %n schraffierten Felder bleiben offen. Vielleicht fehlt eine Vorgabe.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell holds a clue</source>
        <translation>In diesem Feld steht eine Vorgabe</translation>
    </message>
    <message>
        <source>To correct it, choose Clues.</source>
        <translation>Wähle „Vorgaben“, um sie zu korrigieren.</translation>
    </message>
    <message>
        <source>Step taken</source>
        <translation>Schritt ausgeführt</translation>
    </message>
    <message>
        <source>Now known: %1.</source>
        <translation>Jetzt bekannt: %1.</translation>
    </message>
    <message>
        <source>The saved board could not be read</source>
        <translation>Das gespeicherte Brett war nicht lesbar</translation>
    </message>
    <message>
        <source>It is damaged, or from a later version. It is kept as %1.</source>
        <translation>Es ist beschädigt oder stammt aus einer neueren Version. Es bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Where the paper differs, its digit is boxed; erase yours to take it.</source>
        <translation>Wo das Papier abweicht, ist seine Ziffer umrahmt; lösche deine, um sie zu übernehmen.</translation>
    </message>
    <message>
        <source>The last puzzle</source>
        <translation>Das letzte Rätsel</translation>
    </message>
    <message>
        <source>typed %1</source>
        <extracomment>With the date and time.</extracomment>
        <translation>eingetippt %1</translation>
    </message>
    <message>
        <source>opened %1</source>
        <translation>geöffnet %1</translation>
    </message>
    <message>
        <source>scanned %1</source>
        <translation>gescannt %1</translation>
    </message>
    <message>
        <source>1 clue</source>
        <translation>1 Vorgabe</translation>
    </message>
    <message numerus="yes">
        <source>%n clues</source>
        <translation>
            <numerusform>%n Vorgabe</numerusform>
            <numerusform>%n Vorgaben</numerusform>
        </translation>
    </message>
    <message>
        <source>your digits: %1</source>
        <translation>deine Ziffern: %1</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>Vorgabe %1</translation>
    </message>
    <message>
        <source>your digit %1</source>
        <translation>deine Ziffer %1</translation>
    </message>
    <message>
        <source>%1 on the paper</source>
        <translation>%1 auf dem Papier</translation>
    </message>
    <message>
        <source>answer %1</source>
        <translation>Lösung %1</translation>
    </message>
    <message>
        <source>written in on the paper, but not legible</source>
        <translation>auf dem Papier ausgefüllt, aber unleserlich</translation>
    </message>
    <message>
        <source>note %1</source>
        <translation>Notiz %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>cage of %1 in %2</source>
        <translation>Käfig mit Summe %1 in %2</translation>
    </message>
    <message>
        <source>hard to read</source>
        <translation>schwer zu lesen</translation>
    </message>
    <message>
        <source>clashes</source>
        <translation>kollidiert</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>falsch</translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>%1 (infrared)</source>
        <translation>%1 (Infrarot)</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>A pixel counts as ink when it is darker than the paper around it, so shadows drop out.</source>
        <translation>Ein Pixel gilt als Tinte, wenn es dunkler ist als das Papier ringsum; so fallen Schatten weg.</translation>
    </message>
    <message>
        <source>Whatever is not ink counts as paper.</source>
        <translation>Was keine Tinte ist, gilt als Papier.</translation>
    </message>
    <message>
        <source>The two directions with the most votes are those of the grid&apos;s rows and columns.</source>
        <translation>Die beiden Richtungen mit den meisten Stimmen sind die der Zeilen und Spalten.</translation>
    </message>
    <message>
        <source>Each bit of ink votes for the lines that could run through it. A real line gathers a peak of votes.</source>
        <translation>Jedes Stück Tinte stimmt für die Linien, die hindurchlaufen könnten. Eine echte Linie sammelt eine Spitze von Stimmen.</translation>
    </message>
    <message>
        <source>A large piece of ink with blank paper all round it may be a grid.</source>
        <translation>Ein großer Tintenfleck mit leerem Papier ringsum kann ein Gitter sein.</translation>
    </message>
    <message>
        <source>The peaks are drawn back as lines. Those that are evenly spaced under perspective make a grid.</source>
        <translation>Die Spitzen werden als Linien zurückgezeichnet. Die perspektivisch gleich weit entfernten bilden ein Gitter.</translation>
    </message>
    <message>
        <source>The other way to find a grid: patches of paper whose centres lie on a lattice.</source>
        <translation>Der andere Weg zum Gitter: Papierflächen, deren Mitten auf einem Raster liegen.</translation>
    </message>
    <message>
        <source>Each line is traced along its ink, and a mesh through the crossings follows the bend of the paper.</source>
        <translation>Jede Linie wird entlang ihrer Tinte verfolgt, und ein Netz durch die Kreuzungen folgt der Wölbung des Papiers.</translation>
    </message>
    <message>
        <source>The picture is sampled along the mesh, which gives the grid from the front, flat and upright.</source>
        <translation>Das Bild wird entlang des Netzes abgetastet. Das ergibt das Gitter von vorn, flach und aufrecht.</translation>
    </message>
    <message>
        <source>The lines are taken away. What ink is left in the middle of a cell may be a digit.</source>
        <translation>Die Linien werden entfernt. Was in der Mitte eines Feldes an Tinte bleibt, kann eine Ziffer sein.</translation>
    </message>
    <message>
        <source>A network reads the digits of a new page. From then on the zones, compared with trained templates, check them in every frame.</source>
        <translation>Ein neuronales Netz liest die Ziffern einer neuen Seite. Danach prüfen die Zonen sie in jedem Bild anhand trainierter Muster.</translation>
    </message>
    <message>
        <source>Each digit is centred, scaled and cut into 5 × 5 zones. The ink in those is all that the first reader sees.</source>
        <translation>Jede Ziffer wird zentriert, skaliert und in 5 × 5 Zonen geteilt. Der erste Leser sieht nur die Tinte darin.</translation>
    </message>
    <message>
        <source>The page network sees the whole grid in colour, and compares its cells to tell the clues from entries, pencil marks and covers.</source>
        <translation>Das Seitennetz sieht das ganze Gitter in Farbe und vergleicht die Felder, um Vorgaben von Einträgen, Notizen und Verdecktem zu unterscheiden.</translation>
    </message>
    <message>
        <source>The same network marks the edges that part the boxes, or a jigsaw&apos;s pieces.</source>
        <translation>Dasselbe Netz markiert die Kanten, die Blöcke oder Regionen trennen.</translation>
    </message>
    <message>
        <source>It also marks a killer&apos;s outlines, and a closer network reads the sums.</source>
        <translation>Es markiert auch die Käfige eines Killers, und ein zweites Netz liest die Summen aus der Nähe.</translation>
    </message>
    <message>
        <source>An answer is drawn only if the clues have one solution, and no other likely reading of them has another.</source>
        <translation>Die Lösung erscheint nur, wenn die Vorgaben genau eine haben und keine andere naheliegende Lesart eine andere ergibt.</translation>
    </message>
    <message>
        <source>Each clue strikes its digit from its row, column and box. The solver starts from what is left.</source>
        <translation>Jede Vorgabe streicht ihre Ziffer aus Zeile, Spalte und Block. Mit dem Rest beginnt der Löser.</translation>
    </message>
    <message>
        <source>The time that each stage took for this frame.</source>
        <translation>Die Zeit, die jede Stufe für dieses Bild brauchte.</translation>
    </message>
    <message>
        <source>Ink: %1% of %2 × %3 pixels.</source>
        <translation>Tinte: %1 % von %2 × %3 Pixeln.</translation>
    </message>
    <message>
        <source>Paper: %1%.</source>
        <translation>Papier: %1 %.</translation>
    </message>
    <message>
        <source>Such pieces here: %1.</source>
        <translation>Solche Flecken hier: %1.</translation>
    </message>
    <message>
        <source>Peaks for one piece of ink: %1.</source>
        <translation>Spitzen für einen Tintenfleck: %1.</translation>
    </message>
    <message>
        <source>No lines were needed here, or none had enough votes.</source>
        <translation>Hier waren keine Linien nötig, oder keine hatte genug Stimmen.</translation>
    </message>
    <message>
        <source>Here they lie %1° and %2° from the level.</source>
        <translation>Hier liegen sie %1° und %2° zur Waagerechten.</translation>
    </message>
    <message>
        <source>Lines in all pieces: %1. In a grid: %2.</source>
        <translation>Linien insgesamt: %1. In einem Gitter: %2.</translation>
    </message>
    <message>
        <source>Patches found: %1. On a lattice: %2.</source>
        <translation>Gefundene Flächen: %1. Auf einem Raster: %2.</translation>
    </message>
    <message>
        <source>It has %1 × %2 pixels.</source>
        <translation>Es hat %1 × %2 Pixel.</translation>
    </message>
    <message>
        <source>Marks found: %1.</source>
        <translation>Gefundene Zeichen: %1.</translation>
    </message>
    <message>
        <source>Marks: %1, of %2 zones each.</source>
        <translation>Zeichen: %1, mit je %2 Zonen.</translation>
    </message>
    <message>
        <source>No printed digit was read.</source>
        <translation>Keine gedruckte Ziffer wurde gelesen.</translation>
    </message>
    <message>
        <source>Printed digits read: %1. The least sure is at %2%.</source>
        <translation>Gelesene gedruckte Ziffern: %1. Die unsicherste liegt bei %2 %.</translation>
    </message>
    <message>
        <source>None are shown, as the clues are not sure or have no solution.</source>
        <translation>Es werden keine gezeigt, da die Vorgaben unsicher sind oder keine Lösung haben.</translation>
    </message>
    <message>
        <source>Empty cells: %1. Candidates in them: %2.</source>
        <translation>Leere Felder: %1. Kandidaten darin: %2.</translation>
    </message>
    <message>
        <source>It has %1 crossings, %2 pixels apart, and up to %3 pixels off a flat grid.</source>
        <translation>Es hat %1 Kreuzungen im Abstand von %2 Pixeln und weicht bis zu %3 Pixel von einem flachen Gitter ab.</translation>
    </message>
    <message>
        <source>Clues: %1. Entries: %2. Cells with pencil marks: %3. In doubt or hidden: %4.</source>
        <translation>Vorgaben: %1. Einträge: %2. Felder mit Notizen: %3. Zweifelhaft oder verdeckt: %4.</translation>
    </message>
    <message>
        <source>Rows, columns and boxes that must hold each digit once: %1.</source>
        <translation>Zeilen, Spalten und Blöcke, die jede Ziffer einmal enthalten müssen: %1.</translation>
    </message>
    <message>
        <source>Cages read: %1.</source>
        <translation>Gelesene Käfige: %1.</translation>
    </message>
    <message>
        <source>In all: %1 ms.</source>
        <translation>Insgesamt: %1 ms.</translation>
    </message>
    <message>
        <source>This frame: %1.</source>
        <translation>Dieses Bild: %1.</translation>
    </message>
    <message>
        <source>No grid was found in this frame.</source>
        <translation>In diesem Bild wurde kein Gitter gefunden.</translation>
    </message>
</context>
<context>
    <name>EditingText</name>
    <message>
        <source>Walls and Cages</source>
        <translation>Grenzen und Käfige</translation>
    </message>
    <message>
        <source>Hold Shift to mark cells on the board, with the arrow keys or the mouse.</source>
        <translation>Halte Umschalt gedrückt, um Felder mit den Pfeiltasten oder der Maus zu markieren.</translation>
    </message>
    <message numerus="yes">
        <source>A cage has at most %n cells, and this one would have %1.</source>
        <translation>
            <numerusform>Ein Käfig hat höchstens %n Feld, dieser hätte %1.</numerusform>
            <numerusform>Ein Käfig hat höchstens %n Felder, dieser hätte %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Käfig</translation>
    </message>
    <message>
        <source>The sum of %1:</source>
        <translation>Die Summe von %1:</translation>
    </message>
    <message>
        <source>No cage</source>
        <translation>Kein Käfig</translation>
    </message>
    <message numerus="yes">
        <source>A region needs %n marked cells, not %1.</source>
        <translation>
            <numerusform>Eine Region braucht %n markiertes Feld, nicht %1.</numerusform>
            <numerusform>Eine Region braucht %n markierte Felder, nicht %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the cells of each cage, and press Ctrl+G to give its sum.</source>
        <translation>Markiere die Felder jedes Käfigs und drücke Strg+G, um seine Summe einzugeben.</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>the size is %1, and must be from %2 to %3, or %4 for a samurai</source>
        <translation>die Größe ist %1, muss aber zwischen %2 und %3 liegen oder für ein Samurai %4 sein</translation>
    </message>
    <message>
        <source>the size is %1, and these rules need %2</source>
        <translation>die Größe ist %1, diese Regeln brauchen aber %2</translation>
    </message>
    <message>
        <source>a jigsaw, or a size that no boxes fit, needs &quot;regions&quot;</source>
        <translation>ein Freiform-Sudoku oder eine Größe ohne passende Blöcke braucht &quot;regions&quot;</translation>
    </message>
    <message>
        <source>a samurai takes no &quot;regions&quot;, &quot;diagonals&quot; or &quot;windows&quot;</source>
        <translation>ein Samurai verträgt weder &quot;regions&quot; noch &quot;diagonals&quot; noch &quot;windows&quot;</translation>
    </message>
    <message>
        <source>&quot;regions&quot; has %1 cells, not %2</source>
        <translation>die Zahl der Felder in &quot;regions&quot; ist %1, nicht %2</translation>
    </message>
    <message>
        <source>the size of region &apos;%1&apos; is %2, not %3</source>
        <translation>die Größe der Region „%1“ ist %2, nicht %3</translation>
    </message>
    <message>
        <source>a killer needs &quot;cages&quot;</source>
        <translation>ein Killer braucht &quot;cages&quot;</translation>
    </message>
    <message>
        <source>cage %1 has %2 cells, and must have from 1 to %3</source>
        <translation>Käfig %1 hat %2 Felder, erlaubt sind 1 bis %3</translation>
    </message>
    <message>
        <source>cage %1 has cell %2, which is not in the puzzle</source>
        <translation>Käfig %1 enthält das Feld %2, das nicht im Rätsel liegt</translation>
    </message>
    <message>
        <source>cage %1 has cell %2 twice</source>
        <translation>Käfig %1 enthält das Feld %2 doppelt</translation>
    </message>
    <message>
        <source>cages %1 and %2 overlap in cell %3</source>
        <translation>die Käfige %1 und %2 überlappen sich in Feld %3</translation>
    </message>
    <message>
        <source>cage %1 has the sum %2, which a cage of size %3 cannot have</source>
        <translation>Käfig %1 hat die Summe %2, die bei Größe %3 unmöglich ist</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>erwartet wird eines von %1</translation>
    </message>
    <message>
        <source>it must be a list such as %1</source>
        <translation>erwartet wird eine Liste wie %1</translation>
    </message>
    <message>
        <source>it must be a list with a string of digits for each cell</source>
        <translation>erwartet wird eine Liste mit einer Ziffernfolge für jedes Feld</translation>
    </message>
    <message>
        <source>it must be a list of pairs of a cell and a digit</source>
        <translation>erwartet wird eine Liste von Paaren aus Feld und Ziffer</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>erwartet wird eine ganze Zahl</translation>
    </message>
    <message>
        <source>it must be a string</source>
        <translation>erwartet wird eine Zeichenkette</translation>
    </message>
    <message>
        <source>the game is damaged or cut off at cell %1</source>
        <translation>das Spiel ist bei Feld %1 beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>a struck candidate is not a digit, a row and a column, each from 1 to 9</source>
        <translation>ein gestrichener Kandidat besteht nicht aus Ziffer, Zeile und Spalte von je 1 bis 9</translation>
    </message>
    <message>
        <source>a move names no cell or digit of the puzzle</source>
        <translation>ein Zug nennt kein Feld oder keine Ziffer des Rätsels</translation>
    </message>
    <message>
        <source>the game is in a version of its format that is not known</source>
        <translation>das Spiel liegt in einer unbekannten Version seines Formats vor</translation>
    </message>
    <message>
        <source>the game is of a kind whose rules are not known</source>
        <translation>die Regeln dieser Spielart sind unbekannt</translation>
    </message>
    <message>
        <source>this is a link to another site, and links are never fetched; copy the puzzle&apos;s digits, or scan a screenshot</source>
        <translation>dies ist ein Link zu einer anderen Website, und Links werden nie abgerufen; kopiere die Ziffern des Rätsels oder scanne ein Bildschirmfoto</translation>
    </message>
    <message>
        <source>this is another program&apos;s game id; copy the puzzle&apos;s digits, or scan a screenshot</source>
        <translation>dies ist die Spielkennung eines anderen Programms; kopiere die Ziffern des Rätsels oder scanne ein Bildschirmfoto</translation>
    </message>
    <message>
        <source>the game has no data attribute</source>
        <translation>dem Spiel fehlt das Attribut data</translation>
    </message>
    <message>
        <source>the XML holds no game of OpenSudoku or KSudoku</source>
        <translation>das XML enthält kein Spiel von OpenSudoku oder KSudoku</translation>
    </message>
    <message>
        <source>the XML is cut off</source>
        <translation>das XML ist abgeschnitten</translation>
    </message>
    <message>
        <source>the XML is not well formed</source>
        <translation>das XML ist nicht wohlgeformt</translation>
    </message>
    <message>
        <source>the JSON is malformed or cut off, at about character %1</source>
        <translation>das JSON ist etwa bei Zeichen %1 fehlerhaft oder abgeschnitten</translation>
    </message>
    <message>
        <source>the record is longer than the limit of %1 characters</source>
        <translation>der Datensatz überschreitet die Grenze von %1 Zeichen</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in cell %2 is too high for a puzzle of this size</source>
        <translation>„%1“ in Feld %2 ist für ein Rätsel dieser Größe zu hoch</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in cell %2 is neither a digit nor a blank</source>
        <translation>„%1“ in Feld %2 ist weder Ziffer noch Leerfeld</translation>
    </message>
    <message>
        <source>a character in cell %1 is neither a digit nor a blank</source>
        <translation>ein Zeichen in Feld %1 ist weder Ziffer noch Leerfeld</translation>
    </message>
    <message>
        <source>the row has 1 cell, not 9</source>
        <translation>die Zeile hat 1 Feld, nicht 9</translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cells, not 9</source>
        <translation>
            <numerusform>die Zeile hat %n Feld, nicht 9</numerusform>
            <numerusform>die Zeile hat %n Felder, nicht 9</numerusform>
        </translation>
    </message>
    <message>
        <source>the puzzle has 1 cell, not %1</source>
        <translation>das Rätsel hat 1 Feld, nicht %1</translation>
    </message>
    <message numerus="yes">
        <source>the puzzle has %n cells, not %1</source>
        <translation>
            <numerusform>das Rätsel hat %n Feld, nicht %1</numerusform>
            <numerusform>das Rätsel hat %n Felder, nicht %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the puzzle&apos;s cells number %1, which is no square</source>
        <translation>die Zahl der Felder ist %1, also keine Quadratzahl</translation>
    </message>
    <message>
        <source>the grid has 1 row, not 9</source>
        <translation>das Gitter hat 1 Zeile, nicht 9</translation>
    </message>
    <message numerus="yes">
        <source>the grid has %n rows, not 9</source>
        <translation>
            <numerusform>das Gitter hat %n Zeile, nicht 9</numerusform>
            <numerusform>das Gitter hat %n Zeilen, nicht 9</numerusform>
        </translation>
    </message>
    <message>
        <source>the cells are broken into uneven groups</source>
        <translation>die Felder sind in ungleiche Gruppen geteilt</translation>
    </message>
    <message>
        <source>the JSON record has no string &quot;clues&quot;</source>
        <translation>dem JSON-Datensatz fehlt die Zeichenkette &quot;clues&quot;</translation>
    </message>
    <message>
        <source>this is not text</source>
        <translation>dies ist kein Text</translation>
    </message>
    <message>
        <source>there is no puzzle in it</source>
        <translation>darin steht kein Rätsel</translation>
    </message>
    <message>
        <source>there is no puzzle: %1</source>
        <translation>kein Rätsel gefunden: %1</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, %2</source>
        <translation>in &quot;%1&quot;: %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>the name is not in UTF-8; rename the file</source>
        <translation>der Name ist nicht in UTF-8; benenne die Datei um</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>diese Datei gibt es nicht</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>dies ist ein Ordner, keine Datei</translation>
    </message>
    <message>
        <source>you have no permission to read the file</source>
        <translation>du darfst die Datei nicht lesen</translation>
    </message>
    <message>
        <source>writing failed (%1)</source>
        <translation>das Schreiben ist fehlgeschlagen (%1)</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Nine rows</source>
        <translation>Neun Zeilen</translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <translation>Simple Sudoku</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Eine Zeile</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>SudokuCam JSON</source>
        <translation>SudokuCam-JSON</translation>
    </message>
    <message>
        <source>OpenSudoku</source>
        <translation>OpenSudoku</translation>
    </message>
    <message>
        <source>HoDoKu line</source>
        <translation>HoDoKu-Zeile</translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation>Kandidatengitter</translation>
    </message>
    <message>
        <source>729 candidates</source>
        <translation>729 Kandidaten</translation>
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
        <translation>GNOME Sudoku</translation>
    </message>
    <message>
        <source>Link to sudokuexchange.com</source>
        <translation>Link zu sudokuexchange.com</translation>
    </message>
    <message>
        <source>Link to sudokuwiki.org</source>
        <translation>Link zu sudokuwiki.org</translation>
    </message>
</context>
<context>
    <name>Inset</name>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Verfolgen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Finden</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Urteilen</translation>
    </message>
    <message>
        <source>peaks: %1</source>
        <translation>Spitzen: %1</translation>
    </message>
    <message>
        <source>distance from the centre</source>
        <translation>Abstand von der Mitte</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation>%1 ms</translation>
    </message>
</context>
<context>
    <name>JoiningText</name>
    <message>
        <source>%1 %2</source>
        <extracomment>Two whole sentences, one after the other.</extracomment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <extracomment>Two items of a list.</extracomment>
        <translation>%1, %2</translation>
    </message>
</context>
<context>
    <name>Kind</name>
    <message>
        <source>empty</source>
        <translation>leer</translation>
    </message>
    <message>
        <source>clue</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>Eintrag</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>gestr.</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>verdeckt</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>Layer</name>
    <message>
        <source>Black Pixels</source>
        <translation>Schwarze Pixel</translation>
    </message>
    <message>
        <source>White Pixels</source>
        <translation>Weiße Pixel</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Hough Space</source>
        <translation>Hough-Raum</translation>
    </message>
    <message>
        <source>White Border</source>
        <translation>Weißer Rand</translation>
    </message>
    <message>
        <source>Detected Lines</source>
        <translation>Erkannte Linien</translation>
    </message>
    <message>
        <source>Cell Components</source>
        <translation>Feldflächen</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Rectified Grid</source>
        <translation>Entzerrtes Gitter</translation>
    </message>
    <message>
        <source>Digit Blobs</source>
        <translation>Ziffernflecken</translation>
    </message>
    <message>
        <source>OCR Digits</source>
        <translation>Gelesene Ziffern</translation>
    </message>
    <message>
        <source>Zone Densities</source>
        <translation>Zonendichten</translation>
    </message>
    <message>
        <source>Cell Kinds</source>
        <translation>Feldarten</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Grenzen</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Käfige</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Lösung</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Kandidaten</translation>
    </message>
    <message>
        <source>Stage Timings</source>
        <translation>Zeiten der Stufen</translation>
    </message>
    <message>
        <source>No cages</source>
        <translation>Keine Käfige</translation>
    </message>
</context>
<context>
    <name>LayerText</name>
    <message>
        <source>What the threshold takes for ink</source>
        <translation>Was der Schwellwert für Tinte hält</translation>
    </message>
    <message>
        <source>What the threshold takes for paper</source>
        <translation>Was der Schwellwert für Papier hält</translation>
    </message>
    <message>
        <source>The directions in which the grid&apos;s lines run</source>
        <translation>Die Richtungen, in denen die Gitterlinien verlaufen</translation>
    </message>
    <message>
        <source>The votes for lines, by angle and distance</source>
        <translation>Die Stimmen für Linien, nach Winkel und Abstand</translation>
    </message>
    <message>
        <source>The blank paper that surrounds a grid</source>
        <translation>Das leere Papier rings um ein Gitter</translation>
    </message>
    <message>
        <source>The lines found, and which of them form the grid</source>
        <translation>Die gefundenen Linien, und welche davon das Gitter bilden</translation>
    </message>
    <message>
        <source>The patches of paper that may be cells, and which of them fit a lattice</source>
        <translation>Die Papierflächen, die Felder sein könnten, und welche in ein Raster passen</translation>
    </message>
    <message>
        <source>The main puzzle from the front, as it is read</source>
        <translation>Das Haupträtsel von vorn, wie es gelesen wird</translation>
    </message>
    <message>
        <source>The grid as it lies on the page</source>
        <translation>Das Gitter, wie es auf der Seite liegt</translation>
    </message>
    <message>
        <source>The ink that is taken for digits</source>
        <translation>Die Tinte, die für Ziffern gehalten wird</translation>
    </message>
    <message>
        <source>Each digit as read, with its confidence</source>
        <translation>Jede Ziffer wie gelesen, mit ihrer Sicherheit</translation>
    </message>
    <message>
        <source>The ink in each digit&apos;s 5 × 5 zones</source>
        <translation>Die Tinte in den 5 × 5 Zonen jeder Ziffer</translation>
    </message>
    <message>
        <source>What each cell is taken to hold, and at what odds</source>
        <translation>Was jedes Feld wohl enthält, und wie wahrscheinlich</translation>
    </message>
    <message>
        <source>The lines that part boxes, or a jigsaw&apos;s pieces</source>
        <translation>Die Linien, die Blöcke oder Regionen trennen</translation>
    </message>
    <message>
        <source>A killer&apos;s cages and their sums, as read</source>
        <translation>Die Käfige eines Killers und ihre Summen, wie gelesen</translation>
    </message>
    <message>
        <source>The missing digits</source>
        <translation>Die fehlenden Ziffern</translation>
    </message>
    <message>
        <source>Pencil marks: the digits that each empty cell can still hold</source>
        <translation>Kandidaten: die Ziffern, die in jedem leeren Feld noch möglich sind</translation>
    </message>
    <message>
        <source>The time that each stage took</source>
        <translation>Die Zeit, die jede Stufe brauchte</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Ink</source>
        <translation>Tinte</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The flatter direction of lines</source>
        <translation>Die flachere Richtung der Linien</translation>
    </message>
    <message>
        <source>The steeper direction</source>
        <translation>Die steilere Richtung</translation>
    </message>
    <message>
        <source>The angle from the level</source>
        <translation>Der Winkel zur Waagerechten</translation>
    </message>
    <message>
        <source>Many votes for a line</source>
        <translation>Viele Stimmen für eine Linie</translation>
    </message>
    <message>
        <source>Few votes</source>
        <translation>Wenige Stimmen</translation>
    </message>
    <message>
        <source>A peak, taken as a line</source>
        <translation>Eine Spitze, als Linie gewertet</translation>
    </message>
    <message>
        <source>Blank paper all round some ink</source>
        <translation>Leeres Papier rings um Tinte</translation>
    </message>
    <message>
        <source>A line across; bold if it is a grid&apos;s</source>
        <translation>Eine Querlinie; fett, wenn im Gitter</translation>
    </message>
    <message>
        <source>A line down; bold if it is a grid&apos;s</source>
        <translation>Eine Längslinie; fett, wenn im Gitter</translation>
    </message>
    <message>
        <source>A patch that fits a lattice</source>
        <translation>Eine Fläche, die in ein Raster passt</translation>
    </message>
    <message>
        <source>A patch that fits none</source>
        <translation>Eine Fläche, die in keines passt</translation>
    </message>
    <message>
        <source>A solved grid</source>
        <translation>Ein gelöstes Gitter</translation>
    </message>
    <message>
        <source>No answer; a doubtful cell</source>
        <translation>Keine Antwort; ein unsicheres Feld</translation>
    </message>
    <message>
        <source>No solution; clues that clash</source>
        <translation>Keine Lösung; kollidierende Vorgaben</translation>
    </message>
    <message>
        <source>A clue that the rules corrected</source>
        <translation>Eine durch die Regeln korrigierte Vorgabe</translation>
    </message>
    <message>
        <source>A grid printed in full</source>
        <translation>Ein vollständig gedrucktes Gitter</translation>
    </message>
    <message>
        <source>The grid from the front, in grey</source>
        <translation>Das Gitter von vorn, in Grau</translation>
    </message>
    <message>
        <source>Ink that is taken for a digit</source>
        <translation>Tinte, die für eine Ziffer gehalten wird</translation>
    </message>
    <message>
        <source>The box that is read</source>
        <translation>Der Ausschnitt, der gelesen wird</translation>
    </message>
    <message>
        <source>At least 90% sure</source>
        <translation>Mindestens 90 % sicher</translation>
    </message>
    <message>
        <source>At least 60% sure</source>
        <translation>Mindestens 60 % sicher</translation>
    </message>
    <message>
        <source>Less sure</source>
        <translation>Weniger sicher</translation>
    </message>
    <message>
        <source>H: handwriting</source>
        <translation>H: Handschrift</translation>
    </message>
    <message>
        <source>A zone full of ink</source>
        <translation>Eine Zone voller Tinte</translation>
    </message>
    <message>
        <source>A zone without ink</source>
        <translation>Eine Zone ohne Tinte</translation>
    </message>
    <message>
        <source>A clue; a higher number is surer</source>
        <translation>Eine Vorgabe; je höher, desto sicherer</translation>
    </message>
    <message>
        <source>An entry</source>
        <translation>Ein Eintrag</translation>
    </message>
    <message>
        <source>Pencil marks</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Durchgestrichen</translation>
    </message>
    <message>
        <source>Damaged or covered</source>
        <translation>Beschädigt oder verdeckt</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>Eine Grenze</translation>
    </message>
    <message>
        <source>Perhaps a wall</source>
        <translation>Vielleicht eine Grenze</translation>
    </message>
    <message>
        <source>A cage of a solved killer</source>
        <translation>Ein Käfig eines gelösten Killers</translation>
    </message>
    <message>
        <source>A cage as read so far</source>
        <translation>Ein Käfig, wie bisher gelesen</translation>
    </message>
    <message>
        <source>The answer; amber on a dark page</source>
        <translation>Die Lösung; gelb auf dunkler Seite</translation>
    </message>
    <message>
        <source>Ring: a wrong entry</source>
        <translation>Kreis: ein falscher Eintrag</translation>
    </message>
    <message>
        <source>?: an unreadable entry</source>
        <translation>?: ein unleserlicher Eintrag</translation>
    </message>
    <message>
        <source>Small: what a cell can still hold</source>
        <translation>Klein: was im Feld noch möglich ist</translation>
    </message>
    <message>
        <source>A stage&apos;s share of the time</source>
        <translation>Der Zeitanteil einer Stufe</translation>
    </message>
</context>
<context>
    <name>MediaText</name>
    <message>
        <source>memory ran out</source>
        <translation>der Speicher ist ausgegangen</translation>
    </message>
    <message>
        <source>the program failed (%1)</source>
        <translation>das Programm ist auf einen Fehler gestoßen (%1)</translation>
    </message>
    <message>
        <source>this system&apos;s libheif cannot decode the picture (%1)</source>
        <translation>die libheif dieses Systems kann das Bild nicht dekodieren (%1)</translation>
    </message>
    <message>
        <source>this system&apos;s libheif %1 cannot read the photos of recent iPhones; install libheif 1.18 or later, or send the photo as a JPEG</source>
        <translation>die libheif %1 dieses Systems kann Fotos neuerer iPhones nicht lesen; installiere libheif 1.18 oder neuer, oder sende das Foto als JPEG</translation>
    </message>
    <message>
        <source>the picture is damaged or cut off</source>
        <translation>das Bild ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>this build cannot read HEIC or AVIF; save it as a JPEG</source>
        <translation>diese Programmversion liest weder HEIC noch AVIF; speichere das Bild als JPEG</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>die Datei ist nicht lesbar (%1)</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation>dies ist ein Gerät oder eine Pipe, keine Datei</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>die Datei ist leer</translation>
    </message>
    <message>
        <source>the file was cut off while it was open</source>
        <translation>die Datei wurde gekürzt, während sie geöffnet war</translation>
    </message>
    <message>
        <source>the picture has %1 x %2 pixels; the limit is %3 megapixels</source>
        <translation>das Bild hat %1 × %2 Pixel; die Grenze liegt bei %3 Megapixeln</translation>
    </message>
    <message>
        <source>the file is not a picture or a video in a known format</source>
        <translation>die Datei ist kein Bild oder Video in einem bekannten Format</translation>
    </message>
    <message>
        <source>reading PDF needs Qt&apos;s PDF plugin, which is not installed; use a screenshot</source>
        <translation>für PDF fehlt das PDF-Plugin von Qt; nimm ein Bildschirmfoto</translation>
    </message>
    <message>
        <source>the PDF needs a password</source>
        <translation>das PDF verlangt ein Passwort</translation>
    </message>
    <message>
        <source>the PDF is damaged or cut off</source>
        <translation>das PDF ist beschädigt oder abgeschnitten</translation>
    </message>
    <message>
        <source>page %1 is damaged</source>
        <translation>Seite %1 ist beschädigt</translation>
    </message>
    <message>
        <source>a TIFF of 16 bits in planes cannot be read</source>
        <translation>ein planares TIFF mit 16 Bit ist nicht lesbar</translation>
    </message>
    <message>
        <source>the picture is damaged or cut off, or too large or unusual for its decoder</source>
        <translation>das Bild ist beschädigt oder abgeschnitten, oder für seinen Decoder zu groß oder zu ungewöhnlich</translation>
    </message>
    <message>
        <source>the name must end in a picture format, such as .png or .jpg</source>
        <translation>der Name muss auf ein Bildformat enden, etwa .png oder .jpg</translation>
    </message>
    <message>
        <source>the folder does not exist</source>
        <translation>den Ordner gibt es nicht</translation>
    </message>
    <message>
        <source>the picture cannot be encoded (%1)</source>
        <translation>das Bild lässt sich nicht kodieren (%1)</translation>
    </message>
    <message>
        <source>the video is cut off at frame %1</source>
        <translation>das Video bricht bei Bild %1 ab</translation>
    </message>
    <message>
        <source>the file is damaged or cut off, or holds no video that can be decoded</source>
        <translation>die Datei ist beschädigt oder abgeschnitten, oder enthält kein dekodierbares Video</translation>
    </message>
    <message>
        <source>the video cannot be written (%1)</source>
        <translation>das Video lässt sich nicht schreiben (%1)</translation>
    </message>
</context>
<context>
    <name>Message</name>
    <message>
        <source>%1. %2</source>
        <extracomment>A headline, and then whole sentences of advice.</extracomment>
        <translation>%1. %2</translation>
    </message>
</context>
<context>
    <name>OcrDigits</name>
    <message>
        <source>H</source>
        <comment>one letter, for handwriting</comment>
        <translation>H</translation>
    </message>
</context>
<context>
    <name>PlaceText</name>
    <message>
        <source>row %1, column %2</source>
        <translation>Zeile %1, Spalte %2</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <extracomment>Short for row %1, column %2.</extracomment>
        <translation>Z%1S%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 of the top left grid</source>
        <extracomment>%1 is a row or a column of a samurai.</extracomment>
        <translation>%1 des Gitters oben links</translation>
    </message>
    <message>
        <source>%1 of the top right grid</source>
        <translation>%1 des Gitters oben rechts</translation>
    </message>
    <message>
        <source>%1 of the middle grid</source>
        <translation>%1 des mittleren Gitters</translation>
    </message>
    <message>
        <source>%1 of the bottom left grid</source>
        <translation>%1 des Gitters unten links</translation>
    </message>
    <message>
        <source>%1 of the bottom right grid</source>
        <translation>%1 des Gitters unten rechts</translation>
    </message>
    <message>
        <source>row %1</source>
        <extracomment>The names of rows, columns and boxes stand in hints. Word those so that one form fits, as after &quot;in&quot;.</extracomment>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>the region that holds %1</source>
        <translation>der Region mit %1</translation>
    </message>
    <message>
        <source>the window that holds %1</source>
        <translation>dem Fenster mit %1</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation>der fallenden Diagonale</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation>der steigenden Diagonale</translation>
    </message>
    <message>
        <source>the box that holds %1</source>
        <translation>dem Block mit %1</translation>
    </message>
    <message>
        <source>the top left box</source>
        <translation>Block 1 (oben links)</translation>
    </message>
    <message>
        <source>the top middle box</source>
        <translation>Block 2 (oben Mitte)</translation>
    </message>
    <message>
        <source>the top right box</source>
        <translation>Block 3 (oben rechts)</translation>
    </message>
    <message>
        <source>the middle left box</source>
        <translation>Block 4 (Mitte links)</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>Block 5 (Mitte)</translation>
    </message>
    <message>
        <source>the middle right box</source>
        <translation>Block 6 (Mitte rechts)</translation>
    </message>
    <message>
        <source>the bottom left box</source>
        <translation>Block 7 (unten links)</translation>
    </message>
    <message>
        <source>the bottom middle box</source>
        <translation>Block 8 (unten Mitte)</translation>
    </message>
    <message>
        <source>the bottom right box</source>
        <translation>Block 9 (unten rechts)</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>den Zeilen %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>den Spalten %1</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Sudoku X</source>
        <translation>X-Sudoku</translation>
    </message>
    <message>
        <source>Jigsaw Sudoku</source>
        <translation>Freiform-Sudoku</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>Windoku</translation>
    </message>
    <message>
        <source>Killer Sudoku</source>
        <translation>Killer-Sudoku</translation>
    </message>
    <message>
        <source>Samurai Sudoku</source>
        <translation>Samurai-Sudoku</translation>
    </message>
    <message>
        <source>%1 X</source>
        <translation>%1 X</translation>
    </message>
    <message>
        <source>%1 %2 × %2</source>
        <translation>%1 %2 × %2</translation>
    </message>
    <message>
        <source>The sums come to %1, and must come to %2.</source>
        <translation>Die Summen ergeben %1, müssen aber %2 ergeben.</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>the video has no frames</source>
        <translation>das Video hat keine Bilder</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demo</translation>
    </message>
</context>
<context>
    <name>PrintoutText</name>
    <message>
        <source>%1: one of several solutions</source>
        <translation>%1: eine von mehreren Lösungen</translation>
    </message>
    <message>
        <source>%1, filled in</source>
        <translation>%1, ausgefüllt</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
</context>
<context>
    <name>ScanWording</name>
    <message>
        <source>There are more grids; %1 at a time is the limit.</source>
        <translation>Es gibt noch mehr Gitter; höchstens %1 gehen auf einmal.</translation>
    </message>
    <message>
        <source>This grid is already filled in</source>
        <translation>Dieses Gitter ist schon ausgefüllt</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution</source>
        <translation>Dieses Rätsel hat mehr als eine Lösung</translation>
    </message>
    <message>
        <source>As a Sudoku X it has just one.</source>
        <translation>Als X-Sudoku hat es nur eine.</translation>
    </message>
    <message>
        <source>Check that no clue is covered.</source>
        <translation>Sieh nach, ob keine Vorgabe verdeckt ist.</translation>
    </message>
    <message>
        <source>No sudoku found in this picture</source>
        <translation>Kein Sudoku in diesem Bild gefunden</translation>
    </message>
    <message>
        <source>Looking for a sudoku</source>
        <translation>Suche nach einem Sudoku</translation>
    </message>
    <message>
        <source>Hold the whole grid up to the camera.</source>
        <translation>Halte das ganze Gitter vor die Kamera.</translation>
    </message>
    <message numerus="yes">
        <source>Solved %n puzzles</source>
        <translation>
            <numerusform>%n Rätsel gelöst</numerusform>
            <numerusform>%n Rätsel gelöst</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Solved as Sudoku X, with each digit once on both diagonals</source>
        <translation>Gelöst als X-Sudoku, mit jeder Ziffer einmal auf beiden Diagonalen</translation>
    </message>
    <message>
        <source>Solved as %1</source>
        <translation>Gelöst als %1</translation>
    </message>
    <message>
        <source>The clues were handwritten.</source>
        <translation>Die Vorgaben waren handgeschrieben.</translation>
    </message>
    <message>
        <source>A sum or an outline may be misread.</source>
        <translation>Vielleicht wurde eine Summe oder ein Umriss falsch gelesen.</translation>
    </message>
    <message>
        <source>This puzzle has no solution</source>
        <translation>Dieses Rätsel hat keine Lösung</translation>
    </message>
    <message>
        <source>A clue may be misread, or be an entry of yours.</source>
        <translation>Vielleicht wurde eine Vorgabe falsch gelesen, oder sie ist ein Eintrag von dir.</translation>
    </message>
    <message>
        <source>Two of the clues clash</source>
        <translation>Zwei der Vorgaben kollidieren</translation>
    </message>
    <message>
        <source>Two clues clash</source>
        <translation>Zwei Vorgaben kollidieren</translation>
    </message>
    <message>
        <source>The digit %1 was read at %2 and at %3. One of them may be your own entry.</source>
        <translation>Die Ziffer %1 wurde in %2 und in %3 gelesen. Eine davon ist vielleicht dein eigener Eintrag.</translation>
    </message>
    <message>
        <source>The grid is too small to read</source>
        <translation>Das Gitter ist zu klein zum Lesen</translation>
    </message>
    <message>
        <source>Move it closer, or choose a higher resolution under Camera &gt; Camera Settings.</source>
        <translation>Halte es näher, oder wähle unter Kamera &gt; Kameraeinstellungen eine höhere Auflösung.</translation>
    </message>
    <message>
        <source>A closer picture would help.</source>
        <translation>Ein Bild aus der Nähe würde helfen.</translation>
    </message>
    <message>
        <source>The digits are blurred</source>
        <translation>Die Ziffern sind unscharf</translation>
    </message>
    <message>
        <source>Hold the page still, or a little further away.</source>
        <translation>Halte die Seite still oder etwas weiter weg.</translation>
    </message>
    <message>
        <source>A sharper picture would help.</source>
        <translation>Ein schärferes Bild würde helfen.</translation>
    </message>
    <message>
        <source>The page is too dark to read</source>
        <translation>Die Seite ist zu dunkel zum Lesen</translation>
    </message>
    <message>
        <source>Give it more light.</source>
        <translation>Sorge für mehr Licht.</translation>
    </message>
    <message>
        <source>A brighter picture would help.</source>
        <translation>Ein helleres Bild würde helfen.</translation>
    </message>
    <message>
        <source>This is only part of a samurai</source>
        <translation>Dies ist nur ein Teil eines Samurais</translation>
    </message>
    <message>
        <source>Part of the grid is hidden</source>
        <translation>Ein Teil des Gitters ist verdeckt</translation>
    </message>
    <message>
        <source>Bring all of it into view.</source>
        <translation>Bring alles ins Bild.</translation>
    </message>
    <message>
        <source>The picture must show all of it.</source>
        <translation>Das Bild muss alles zeigen.</translation>
    </message>
    <message>
        <source>The symbols do not read as the digits 1 to 9</source>
        <translation>Die Zeichen lassen sich nicht als Ziffern 1 bis 9 lesen</translation>
    </message>
    <message>
        <source>You can type the puzzle on the board.</source>
        <translation>Du kannst das Rätsel auf dem Brett eintippen.</translation>
    </message>
    <message>
        <source>This kind of sudoku is not supported</source>
        <translation>Diese Art Sudoku wird nicht unterstützt</translation>
    </message>
    <message>
        <source>Its marks stand for a rule of their own, and the clues alone leave several solutions.</source>
        <translation>Seine Markierungen stehen für eine eigene Regel, und die Vorgaben allein lassen mehrere Lösungen zu.</translation>
    </message>
    <message>
        <source>Some cages are too unclear to be sure of</source>
        <translation>Einige Käfige sind zu undeutlich</translation>
    </message>
    <message>
        <source>The walls are too unclear to be sure of</source>
        <translation>Die Grenzen sind zu undeutlich</translation>
    </message>
    <message>
        <source>Hold the page flat and steady.</source>
        <translation>Halte die Seite flach und ruhig.</translation>
    </message>
    <message>
        <source>Some digits are too unclear to be sure of</source>
        <translation>Einige Ziffern sind zu undeutlich</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>the folder cannot be made (%1)</source>
        <translation>der Ordner lässt sich nicht anlegen (%1)</translation>
    </message>
</context>
<context>
    <name>SourceWording</name>
    <message>
        <source>Playing has stopped</source>
        <translation>Die Wiedergabe wurde beendet</translation>
    </message>
    <message>
        <source>Looking for a camera…</source>
        <translation>Suche nach einer Kamera&#xa0;…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet&#xa0;…</translation>
    </message>
    <message>
        <source>%1 is not available</source>
        <translation>%1 ist nicht verfügbar</translation>
    </message>
    <message>
        <source>Using %1 instead.</source>
        <translation>Stattdessen wird %1 verwendet.</translation>
    </message>
    <message>
        <source>Only part of this video plays</source>
        <translation>Nur ein Teil dieses Videos ist abspielbar</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>Diese Datei lässt sich nicht öffnen</translation>
    </message>
    <message>
        <source>You can take a screenshot yourself, and paste it here.</source>
        <translation>Du kannst selbst ein Bildschirmfoto machen und hier einfügen.</translation>
    </message>
    <message>
        <source>This build has no D-Bus, which Wayland needs for pictures of the screen</source>
        <translation>Dieser Programmversion fehlt D-Bus, das Wayland für Bildschirmfotos braucht</translation>
    </message>
    <message>
        <source>A picture of the screen was not allowed</source>
        <translation>Ein Bildschirmfoto wurde nicht erlaubt</translation>
    </message>
    <message>
        <source>This desktop has no portal for pictures of the screen</source>
        <translation>Dieser Desktop hat kein Portal für Bildschirmfotos</translation>
    </message>
    <message>
        <source>The desktop gave no picture of the screen</source>
        <translation>Der Desktop hat kein Bildschirmfoto geliefert</translation>
    </message>
    <message>
        <source>No camera found</source>
        <translation>Keine Kamera gefunden</translation>
    </message>
    <message>
        <source>Plug one in and it will start by itself.</source>
        <translation>Schließe eine an, dann startet sie von selbst.</translation>
    </message>
    <message>
        <source>%1 is not connected</source>
        <translation>%1 ist nicht angeschlossen</translation>
    </message>
    <message>
        <source>Plug it in, or choose another from the Camera menu.</source>
        <translation>Schließe sie an, oder wähle im Menü „Kamera“ eine andere.</translation>
    </message>
    <message>
        <source>%1 was unplugged</source>
        <translation>%1 wurde getrennt</translation>
    </message>
    <message>
        <source>Plug it in again, or choose another from the Camera menu.</source>
        <translation>Schließe sie wieder an, oder wähle im Menü „Kamera“ eine andere.</translation>
    </message>
    <message>
        <source>%1 is in use by another program</source>
        <translation>%1 wird von einem anderen Programm benutzt</translation>
    </message>
    <message>
        <source>It will start as soon as that program lets go of it.</source>
        <translation>Sie startet, sobald das Programm sie freigibt.</translation>
    </message>
    <message>
        <source>You do not have permission to use %1</source>
        <translation>Du darfst %1 nicht benutzen</translation>
    </message>
    <message>
        <source>On most systems, add your user to the group “video” and log in again.</source>
        <translation>Auf den meisten Systemen hilft es, deinen Benutzer zur Gruppe „video“ hinzuzufügen und dich neu anzumelden.</translation>
    </message>
    <message>
        <source>Allow it in the system&apos;s settings, under Privacy and Camera.</source>
        <translation>Erlaube es in den Systemeinstellungen unter Datenschutz und Kamera.</translation>
    </message>
    <message>
        <source>%1 could not be started</source>
        <translation>%1 ließ sich nicht starten</translation>
    </message>
    <message>
        <source>Still trying. Another program may be using it, or the system&apos;s privacy settings may forbid it.</source>
        <translation>Es wird weiter versucht. Vielleicht benutzt ein anderes Programm sie, oder die Datenschutzeinstellungen verbieten es.</translation>
    </message>
    <message>
        <source>%1 is not a device that gives pictures</source>
        <translation>%1 ist kein Gerät, das Bilder liefert</translation>
    </message>
    <message>
        <source>The Camera menu lists those that do.</source>
        <translation>Das Menü „Kamera“ listet die geeigneten auf.</translation>
    </message>
    <message>
        <source>%1 offers no picture format that can be read</source>
        <translation>%1 bietet kein lesbares Bildformat</translation>
    </message>
    <message>
        <source>Choose another from the Camera menu.</source>
        <translation>Wähle im Menü „Kamera“ eine andere.</translation>
    </message>
    <message>
        <source>%1 is sending no pictures</source>
        <translation>%1 sendet keine Bilder</translation>
    </message>
    <message>
        <source>Still trying. Check its privacy switch, or unplug it and plug it in again.</source>
        <translation>Es wird weiter versucht. Prüfe ihren Privatsphäre-Schalter, oder ziehe sie ab und stecke sie wieder ein.</translation>
    </message>
    <message>
        <source>The USB connection has no room for %1</source>
        <translation>Die USB-Verbindung hat keine Bandbreite für %1</translation>
    </message>
    <message>
        <source>Plug it into another port, without a hub, or close any other camera.</source>
        <translation>Stecke sie ohne Hub in einen anderen Anschluss, oder schließe andere Kameras.</translation>
    </message>
    <message>
        <source>This computer&apos;s camera works only through libcamera</source>
        <translation>Die Kamera dieses Computers funktioniert nur über libcamera</translation>
    </message>
    <message>
        <source>Plug in a USB webcam, or use a phone through Camera &gt; Network Camera.</source>
        <translation>Schließe eine USB-Webcam an, oder nimm ein Handy über Kamera &gt; Netzwerkkamera.</translation>
    </message>
    <message>
        <source>%1 is sending damaged pictures</source>
        <translation>%1 sendet beschädigte Bilder</translation>
    </message>
    <message>
        <source>Still trying. Another cable or USB port may help.</source>
        <translation>Es wird weiter versucht. Ein anderes Kabel oder ein anderer USB-Anschluss kann helfen.</translation>
    </message>
    <message>
        <source>Still trying. Check that the camera app is running, and on this network.</source>
        <translation>Es wird weiter versucht. Prüfe, ob die Kamera-App läuft und in diesem Netzwerk ist.</translation>
    </message>
    <message>
        <source>There is no such host as %1</source>
        <translation>Den Host %1 gibt es nicht</translation>
    </message>
    <message>
        <source>Check the address under Camera &gt; Network Camera.</source>
        <translation>Prüfe die Adresse unter Kamera &gt; Netzwerkkamera.</translation>
    </message>
    <message>
        <source>%1 refused the connection</source>
        <translation>%1 hat die Verbindung abgelehnt</translation>
    </message>
    <message>
        <source>The password for %1 is wrong or missing</source>
        <translation>Das Passwort für %1 ist falsch oder fehlt</translation>
    </message>
    <message>
        <source>Passwords are not remembered. Enter it under Camera &gt; Network Camera.</source>
        <translation>Passwörter werden nicht gespeichert. Gib es unter Kamera &gt; Netzwerkkamera ein.</translation>
    </message>
    <message>
        <source>%1 asks for a kind of login that is not supported</source>
        <translation>%1 verlangt eine nicht unterstützte Art der Anmeldung</translation>
    </message>
    <message>
        <source>It wants Digest with SHA-256. In its settings, choose MD5 or Basic.</source>
        <translation>Verlangt wird Digest mit SHA-256. Wähle in den Einstellungen der Kamera MD5 oder Basic.</translation>
    </message>
    <message>
        <source>%1 has no stream at that address</source>
        <translation>%1 hat unter dieser Adresse keinen Stream</translation>
    </message>
    <message>
        <source>Still trying. Start the stream, or check the end of the address.</source>
        <translation>Es wird weiter versucht. Starte den Stream, oder prüfe das Ende der Adresse.</translation>
    </message>
    <message>
        <source>%1 reports an error of its own</source>
        <translation>%1 meldet einen eigenen Fehler</translation>
    </message>
    <message>
        <source>Still trying, as it may be starting up.</source>
        <translation>Es wird weiter versucht, da der Server vielleicht gerade startet.</translation>
    </message>
    <message>
        <source>No trusted connection to %1 can be made</source>
        <translation>Zu %1 ist keine vertrauenswürdige Verbindung möglich</translation>
    </message>
    <message>
        <source>Its certificate may be its own. On a network of your own, use its http address.</source>
        <translation>Das Zertifikat ist vielleicht selbst signiert. Nimm im eigenen Netzwerk die http-Adresse.</translation>
    </message>
    <message>
        <source>%1 points to another address</source>
        <translation>%1 verweist auf eine andere Adresse</translation>
    </message>
    <message>
        <source>That is not followed. Enter the camera&apos;s own address.</source>
        <translation>Dem wird nicht gefolgt. Gib die eigene Adresse der Kamera ein.</translation>
    </message>
    <message>
        <source>That address on %1 is not a video</source>
        <translation>Diese Adresse auf %1 ist kein Video</translation>
    </message>
    <message>
        <source>Use the address of the stream. It may be on another port, as in :81/stream.</source>
        <translation>Nimm die Adresse des Streams. Er kann auf einem anderen Port liegen, etwa :81/stream.</translation>
    </message>
    <message>
        <source>%1 sends frames that are too large</source>
        <translation>%1 sendet zu große Bilder</translation>
    </message>
    <message>
        <source>The limits are %1 megapixels and %2 MB. Choose a lower resolution in its app.</source>
        <translation>Die Grenzen sind %1 Megapixel und %2 MB. Wähle in der App eine niedrigere Auflösung.</translation>
    </message>
    <message>
        <source>%1 is busy</source>
        <translation>%1 ist belegt</translation>
    </message>
    <message>
        <source>Still trying. Close whatever else is watching it.</source>
        <translation>Es wird weiter versucht. Schließe alles andere, was darauf zugreift.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost</source>
        <translation>Die Verbindung zu %1 ist abgerissen</translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation>%1 antwortet nicht</translation>
    </message>
</context>
<context>
    <name>StatusText</name>
    <message>
        <source>Click a ? and type what you wrote.</source>
        <translation>Klicke auf ein ? und tippe, was du geschrieben hast.</translation>
    </message>
    <message>
        <source>This picture could not be scanned</source>
        <translation>Dieses Bild ließ sich nicht scannen</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Puzzle read</source>
        <translation>Rätsel gelesen</translation>
    </message>
    <message>
        <source>Write on the page to have it checked, or press Solve for the answer.</source>
        <translation>Schreibe auf die Seite, um sie prüfen zu lassen, oder drücke „Lösen“ für die Lösung.</translation>
    </message>
    <message>
        <source>The Solution layer is off. Normal View brings it back.</source>
        <translation>Die Ebene „Lösung“ ist aus. „Normale Ansicht“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Some choices are not on Auto under File &gt; Settings &gt; Advanced.</source>
        <translation>Unter Datei &gt; Einstellungen &gt; Erweitert steht nicht alles auf „Auto“.</translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message>
        <source>In %1, the digits %2 fit only in %3. They need all of those cells.</source>
        <translation>In %1 passen die Ziffern %2 nur in %3. Sie brauchen alle diese Felder.</translation>
    </message>
    <message>
        <source>The cells %1 form a rectangle. If they held only %2, the two digits could swap places and the puzzle would have two solutions, but it has one.</source>
        <translation>Die Felder %1 bilden ein Rechteck. Enthielten sie nur %2, könnten die beiden Ziffern die Plätze tauschen und das Rätsel hätte zwei Lösungen; es hat aber nur eine.</translation>
    </message>
    <message>
        <source>If %2 were not %1, every empty cell would have two digits left, and every digit two places in each row, column and box. Any solution would then have a twin with the other digit in each cell, but the puzzle has just one.</source>
        <translation>Wäre %2 keine %1, hätte jedes leere Feld zwei Kandidaten und jede Ziffer zwei Plätze in jeder Zeile, Spalte und jedem Block. Jede Lösung hätte dann einen Zwilling mit der jeweils anderen Ziffer; das Rätsel hat aber nur eine.</translation>
    </message>
    <message>
        <source>Take the cells %1, which lie in %2 or %3. They have just as many digits left as there are cells, and no digit can be in two of them, so each is used once. They thus supply %4 to %2, and %5 to %3.</source>
        <translation>Betrachte die Felder %1, die in %2 oder in %3 liegen. Sie haben genau so viele Kandidaten, wie es Felder sind, und keiner kann doppelt vorkommen; jeder wird also einmal gebraucht. Damit sind %4 in %2 und %5 in %3 vergeben.</translation>
    </message>
    <message>
        <source>None of the techniques applies here, so one cell is revealed: %1 holds %2.</source>
        <translation>Hier greift keine der Techniken, daher wird ein Feld aufgedeckt: In %1 steht die %2.</translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <translation>Also muss in %1 die %2 stehen.</translation>
    </message>
    <message numerus="yes">
        <source>So %1 cannot be %2.</source>
        <extracomment>%1 are one or more cells, and %2 digits.</extracomment>
        <translation>
            <numerusform>Also kann %1 keine %2 sein.</numerusform>
            <numerusform>Also können %1 keine %2 sein.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %1 cannot be %2.</source>
        <translation>
            <numerusform>Und %1 kann keine %2 sein.</numerusform>
            <numerusform>Und %1 können keine %2 sein.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last empty cell of %1 is %3, and the one digit missing is %2.</source>
        <translation>Das letzte leere Feld in %1 ist %3, und es fehlt nur die %2.</translation>
    </message>
    <message>
        <source>In %1, the only place for %2 is %3.</source>
        <translation>In %1 ist der einzige Platz für die %2 in %3.</translation>
    </message>
    <message>
        <source>It was ruled out of the other empty cells earlier.</source>
        <translation>In den anderen leeren Feldern wurde sie zuvor ausgeschlossen.</translation>
    </message>
    <message>
        <source>The other empty cells are blocked by the %1 in %2.</source>
        <translation>Die anderen leeren Felder sind durch die %1 in %2 blockiert.</translation>
    </message>
    <message>
        <source>The other empty cells are blocked by the %1 in %2, or were ruled out earlier.</source>
        <translation>Die anderen leeren Felder sind durch die %1 in %2 blockiert oder wurden zuvor ausgeschlossen.</translation>
    </message>
    <message numerus="yes">
        <source>one of %n more</source>
        <translation>
            <numerusform>%n weitere</numerusform>
            <numerusform>eine von %n weiteren</numerusform>
        </translation>
    </message>
    <message>
        <source>With what each cell can still hold, that is %1, and not every order fits.</source>
        <translation>Mit den verbliebenen Kandidaten ist das %1, und nicht jede Reihenfolge passt.</translation>
    </message>
    <message>
        <source>With what each cell can still hold, that is %1.</source>
        <translation>Mit den verbliebenen Kandidaten ist das %1.</translation>
    </message>
    <message>
        <source>The cell %1 can only be %2.</source>
        <translation>Das Feld %1 kann nur %2 sein.</translation>
    </message>
    <message>
        <source>If it is %1, %2 is %3.</source>
        <translation>Ist es eine %1, so ist %2 eine %3.</translation>
    </message>
    <message>
        <source>In every case %1 is %2.</source>
        <translation>In jedem Fall ist %1 eine %2.</translation>
    </message>
    <message>
        <source>That leads back to where it began, so these cells are filled in one of just two ways. Either way, one of the two marks at the ends of each arrow is true.</source>
        <translation>Das führt zum Anfang zurück, diese Felder lassen sich also nur auf zwei Arten füllen. So oder so stimmt einer der beiden Kandidaten an den Enden jedes Pfeils.</translation>
    </message>
    <message>
        <source>That contradicts the start.</source>
        <translation>Das widerspricht der Annahme.</translation>
    </message>
    <message>
        <source>Either %1 is %2, then, or %3 is %4.</source>
        <translation>Entweder ist demnach %1 eine %2, oder %3 ist eine %4.</translation>
    </message>
    <message>
        <source>The only way out is that %1 is %2.</source>
        <translation>Der einzige Ausweg: %1 ist eine %2.</translation>
    </message>
    <message>
        <source>That means that %1 must hold another digit. Together with %2, it then uses up %3 in %4.</source>
        <translation>Demnach muss %1 eine andere Ziffer enthalten. Zusammen mit %2 sind dann %3 in %4 vergeben.</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in those cells. In %3 it would force the rest of that pattern.</source>
        <translation>In %1 passt die %2 nur in diese Felder. In %3 würde sie den Rest dieses Musters erzwingen.</translation>
    </message>
    <message>
        <source>Each arrow joins the only two places for %1 in a row, column or box. That puts %1 in all of %2, or else in all of %3.</source>
        <translation>Jeder Pfeil verbindet die einzigen zwei Plätze der %1 in einer Zeile, Spalte oder einem Block. Die %1 steht demnach entweder überall in %2 oder überall in %3.</translation>
    </message>
    <message>
        <source>Two cells of the first group share a row, column or box, and cannot both hold it.</source>
        <translation>Zwei Felder der ersten Gruppe teilen Zeile, Spalte oder Block und können sie nicht beide enthalten.</translation>
    </message>
    <message>
        <source>The cells %1 can hold only %2, and %3 only %4. Each group has just one digit to spare: if it loses one, it must use all the rest.</source>
        <translation>Die Felder %1 können nur %2 enthalten, und %3 nur %4. Jede Gruppe hat genau eine Ziffer übrig: Verliert sie eine, braucht sie alle anderen.</translation>
    </message>
    <message>
        <source>Each of %1 can go in only one group, as its places in the two share a row, column or box. Each group thus gets one of them, and uses all its other digits.</source>
        <translation>%1 können je nur in einer Gruppe stehen, da ihre Plätze in beiden Zeile, Spalte oder Block teilen. Jede Gruppe bekommt somit eine davon und braucht alle ihre übrigen Ziffern.</translation>
    </message>
    <message>
        <source>They cannot both hold %1, as its places in the two share a row, column or box. One group thus loses it, and that one must use %2.</source>
        <translation>Die %1 kann nicht in beiden stehen, da ihre Plätze dort Zeile, Spalte oder Block teilen. Eine Gruppe verliert sie somit und muss dann %2 verwenden.</translation>
    </message>
    <message>
        <source>The sum of its cage leaves just %1 for %2.</source>
        <translation>Die Summe des Käfigs lässt für %2 nur %1 übrig.</translation>
    </message>
    <message>
        <source>To complete their cage, %1 must add up to %2, with no digit twice.</source>
        <translation>Um ihren Käfig zu vervollständigen, müssen %1 zusammen %2 ergeben, ohne doppelte Ziffer.</translation>
    </message>
    <message>
        <source>The digits in %1 always add up to %2. Compare that with the sums of the cages there and the digits already known.</source>
        <translation>Die Ziffern in %1 ergeben immer %2. Vergleiche das mit den Summen der Käfige dort und den schon bekannten Ziffern.</translation>
    </message>
    <message>
        <source>That leaves %2 for %1.</source>
        <translation>Damit bleibt %2 für %1.</translation>
    </message>
    <message>
        <source>Then %1, minus %2, must come to %3.</source>
        <translation>Dann muss %1 minus %2 genau %3 ergeben.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Suche in %1.</translation>
    </message>
    <message>
        <source>No technique applies here, so the next press gives away a cell.</source>
        <translation>Hier greift keine Technik, daher deckt der nächste Tipp ein Feld auf.</translation>
    </message>
    <message>
        <source>Look at the digit %1, in %2.</source>
        <translation>Achte auf die Ziffer %1 in %2.</translation>
    </message>
    <message>
        <source>Look at the digits %1, in %2.</source>
        <translation>Achte auf die Ziffern %1 in %2.</translation>
    </message>
    <message>
        <source>The right digit has been struck from the pencil marks in %1.</source>
        <translation>In den Notizen in %1 wurde die richtige Ziffer gestrichen.</translation>
    </message>
    <message>
        <source>Your digit in %1 is wrong.</source>
        <translation>Deine Ziffer in %1 ist falsch.</translation>
    </message>
    <message>
        <source>Your digits in %1 are wrong.</source>
        <translation>Deine Ziffern in %1 sind falsch.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A digit, and its cell.</extracomment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>no %1 in %2</source>
        <translation>keine %1 in %2</translation>
    </message>
    <message>
        <source>The %2 must go somewhere in %1, and its only places there are also in %3. That will be the one %2 of %3.</source>
        <translation>In %1 muss eine %2 stehen, und ihre einzigen Plätze dort liegen auch in %3. Das ist dann die einzige %2 in %3.</translation>
    </message>
    <message>
        <source>In %1, the cells %2 can hold nothing but %3. That is one digit for each, so they use them all up for every cell that sees them all.</source>
        <translation>In %1 können die Felder %2 nur %3 enthalten. Das ist eine Ziffer je Feld, also sind sie für jedes Feld vergeben, das sie alle sieht.</translation>
    </message>
    <message>
        <source>Each of %1 needs its %2, and has places for it only in %3. However they fall, those give each of %3 its one %2.</source>
        <translation>In %1 fehlt je eine %2, und Platz dafür ist nur in %3. Wie sie auch fallen, damit steht in %3 schon je eine %2.</translation>
    </message>
    <message>
        <source>Each of %1 needs its %2. Its places there all lie in %3, except for %4. If %5 is the %2, the cells that share a row, column or box with it are not. Otherwise %1 give each of %3 its one %2.</source>
        <translation>In %1 fehlt je eine %2. Ihre Plätze dort liegen alle in %3, bis auf %4. Ist %5 die %2, so scheidet sie in allen Feldern mit derselben Zeile, Spalte oder demselben Block aus. Andernfalls steht jede %2 in %3 schon in %1.</translation>
    </message>
    <message>
        <source>Only %1 fits in %2. Every other digit is already in a cell that it sees, as in its row or column.</source>
        <translation>In %2 passt nur die %1. Jede andere Ziffer steht schon dort, wo sie sich nicht wiederholen darf, etwa in derselben Zeile oder Spalte.</translation>
    </message>
    <message>
        <source>Only %1 fits in %2. Every other digit is already in a cell that it sees, or was ruled out earlier.</source>
        <translation>In %2 passt nur die %1. Jede andere Ziffer steht schon dort, wo sie sich nicht wiederholen darf, oder wurde zuvor ausgeschlossen.</translation>
    </message>
    <message>
        <source>In %1, the %2 must go in %3, and %4 in the other would complete that pattern.</source>
        <translation>In %1 muss die %2 nach %3, und eine %4 im anderen Feld würde dieses Muster vollenden.</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in those cells. Putting %3 in %4 would force the rest of that pattern.</source>
        <translation>In %1 passt die %2 nur in diese Felder. Eine %3 in %4 würde den Rest dieses Musters erzwingen.</translation>
    </message>
    <message>
        <source>Three of those cells can hold nothing else.</source>
        <translation>Drei von ihnen haben keine anderen Kandidaten mehr.</translation>
    </message>
</context>
<context>
    <name>TechniqueText</name>
    <message>
        <source>Naked single</source>
        <translation>Nackter Einer</translation>
    </message>
    <message>
        <source>Pick an empty cell, and rule out every digit that its row, its column and its box already hold. If one digit is left, it goes there.</source>
        <translation>Wähle ein leeres Feld und schließe jede Ziffer aus, die schon in seiner Zeile, seiner Spalte oder seinem Block steht. Bleibt eine übrig, gehört sie dorthin.</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Versteckter Einer</translation>
    </message>
    <message>
        <source>Pick a digit, and a row, column or box that lacks it. If only one of the cells there can take the digit, it goes there, whatever else that cell might have held.</source>
        <translation>Wähle eine Ziffer und eine Zeile, Spalte oder einen Block, wo sie fehlt. Passt sie dort nur in ein Feld, gehört sie hinein, egal was sonst noch hineinpassen würde.</translation>
    </message>
    <message>
        <source>Locked candidates</source>
        <translation>Blockierte Kandidaten</translation>
    </message>
    <message>
        <source>If all of a digit&apos;s places in a box lie on one line, the box will give that line its digit, so the rest of the line cannot hold it. It works from a line to a box too.</source>
        <translation>Liegen alle Plätze einer Ziffer in einem Block auf einer Linie, so liefert der Block dieser Linie die Ziffer, und im Rest der Linie scheidet sie aus. Das gilt auch von der Linie zum Block.</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Nacktes Paar</translation>
    </message>
    <message>
        <source>Two cells of one row, column or box have only the same two digits left. They will use up both, so no other cell there can hold either.</source>
        <translation>Zwei Felder einer Zeile, Spalte oder eines Blocks haben nur noch dieselben zwei Kandidaten. Sie brauchen beide auf, also scheiden diese in allen anderen Feldern dort aus.</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Verstecktes Paar</translation>
    </message>
    <message>
        <source>In one row, column or box, two digits fit only in the same two cells. They need both cells, so every other pencil mark there can go.</source>
        <translation>In einer Zeile, Spalte oder einem Block passen zwei Ziffern nur in dieselben zwei Felder. Sie brauchen beide, also entfallen dort alle anderen Kandidaten.</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Nacktes Tripel</translation>
    </message>
    <message>
        <source>Three cells of one row, column or box have only three digits left between them, though each need not have all three. They will use up those digits, so no other cell there can hold one.</source>
        <translation>Drei Felder einer Zeile, Spalte oder eines Blocks haben zusammen nur noch drei Kandidaten, wenn auch nicht jedes alle drei. Sie brauchen diese auf, also scheiden sie in allen anderen Feldern dort aus.</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Verstecktes Tripel</translation>
    </message>
    <message>
        <source>In one row, column or box, three digits fit only in the same three cells. They need all three, so every other pencil mark there can go.</source>
        <translation>In einer Zeile, Spalte oder einem Block passen drei Ziffern nur in dieselben drei Felder. Sie brauchen alle drei, also entfallen dort alle anderen Kandidaten.</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns. Whichever way round it falls, those rows give both columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation>In zwei Zeilen passt eine Ziffer nur in dieselben zwei Spalten. Wie sie auch fällt, diese Zeilen liefern beiden Spalten die Ziffer, und im Rest der Spalten scheidet sie aus. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>A cell with two digits, the pivot, sees two other cells with two each. Either of the pivot&apos;s digits forces one of those to the digit that they share. So no cell that sees both of them can hold it.</source>
        <translation>Ein Feld mit zwei Kandidaten, der Angelpunkt, sieht zwei weitere Felder mit je zwei. Jede seiner Ziffern zwingt eines davon zu der Ziffer, die beide gemeinsam haben. Kein Feld, das beide sieht, kann sie also enthalten.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Schwertfisch</translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns. Those rows give all three columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation>In drei Zeilen passt eine Ziffer nur in dieselben drei Spalten. Diese Zeilen liefern allen drei Spalten die Ziffer, und im Rest der Spalten scheidet sie aus. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Wolkenkratzer</translation>
    </message>
    <message>
        <source>A digit has just two places in each of two parallel lines, and one place of each lies on the same line across them. At most one of those two holds it, so one of the other ends does. No cell that sees both of these ends can.</source>
        <translation>Eine Ziffer hat in zwei parallelen Linien nur je zwei Plätze, und je einer davon liegt auf derselben Querlinie. Höchstens einer dieser beiden enthält sie, also eines der anderen Enden. Kein Feld, das beide Enden sieht, kann sie enthalten.</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Drachen (2-String Kite)</translation>
    </message>
    <message>
        <source>A digit has just two places in a row and two in a column, and one place of each lies in the same box. At most one of those two holds it, so one of the other ends does. No cell that sees both of these ends can.</source>
        <translation>Eine Ziffer hat nur zwei Plätze in einer Zeile und zwei in einer Spalte, und je einer davon liegt im selben Block. Höchstens einer dieser beiden enthält sie, also eines der anderen Enden. Kein Feld, das beide Enden sieht, kann sie enthalten.</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>X-Wing mit Flosse</translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns, but for a place or two in one box, the fins. Either a fin holds the digit, or the two rows give both columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation>In zwei Zeilen passt eine Ziffer nur in dieselben zwei Spalten, bis auf ein oder zwei Plätze in einem Block, die Flossen. Entweder enthält eine Flosse die Ziffer, oder die zwei Zeilen liefern sie beiden Spalten. Ein Feld dieser Spalten im Block der Flossen verliert sie so oder so. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Leeres Rechteck</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box all lie on one row and one column. Elsewhere a line has just two places for it, one of them on that row. If that one holds the digit, the box has its own in the column; if not, the other one holds it. A cell of the column that sees the other one loses both ways.</source>
        <translation>Die Plätze einer Ziffer in einem Block liegen alle auf einer Zeile und einer Spalte. Anderswo hat eine Linie nur zwei Plätze für sie, einen davon auf dieser Zeile. Steht sie dort, hat der Block seine in der Spalte; wenn nicht, steht sie am anderen Platz. Ein Feld der Spalte, das den anderen Platz sieht, verliert sie so oder so.</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>A cell with three digits sees two cells with two of them each, and all three share one digit. One of the three cells must hold that digit, so no cell that sees all three can.</source>
        <translation>Ein Feld mit drei Kandidaten sieht zwei Felder mit je zwei davon, und alle drei haben eine Ziffer gemeinsam. Eines der drei muss sie enthalten, also kein Feld, das alle drei sieht.</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Two cells have the same two digits left. If both held the first, some row, column or box would have no place for it. So one of them holds the second, and no cell that sees both can.</source>
        <translation>Zwei Felder haben dieselben zwei Kandidaten. Enthielten beide den ersten, hätte eine Zeile, Spalte oder ein Block keinen Platz mehr für ihn. Also enthält eines den zweiten, und kein Feld, das beide sieht.</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Eindeutiges Rechteck</translation>
    </message>
    <message>
        <source>If four cells in two rows, two columns and two boxes held only two digits, those could change places and give a second solution. A proper puzzle has one, so anything that would lead to this pattern is false. It is used only where the clues are proved to have one solution.</source>
        <translation>Enthielten vier Felder in zwei Zeilen, zwei Spalten und zwei Blöcken nur zwei Ziffern, könnten diese die Plätze tauschen und eine zweite Lösung ergeben. Ein gültiges Rätsel hat nur eine, also ist alles falsch, was zu diesem Muster führt. Die Technik wird nur benutzt, wenn die Eindeutigkeit bewiesen ist.</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>Einfaches Färben</translation>
    </message>
    <message>
        <source>Where a digit has just two places in a row, column or box, give them opposite colours, and go on from each. All the cells of one colour hold the digit. A cell that sees both colours cannot, and a colour that sees itself is the false one.</source>
        <translation>Wo eine Ziffer in einer Zeile, Spalte oder einem Block nur zwei Plätze hat, färbe diese gegensätzlich und mache von jedem aus weiter. Alle Felder einer Farbe enthalten die Ziffer. Ein Feld, das beide Farben sieht, kann es nicht, und eine Farbe, die sich selbst sieht, ist die falsche.</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Nacktes Quartett</translation>
    </message>
    <message>
        <source>Four cells of one row, column or box have only four digits left between them. They will use up those digits, so no other cell there can hold one.</source>
        <translation>Vier Felder einer Zeile, Spalte oder eines Blocks haben zusammen nur noch vier Kandidaten. Sie brauchen diese auf, also scheiden sie in allen anderen Feldern dort aus.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Qualle</translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns. Those rows give all four columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation>In vier Zeilen passt eine Ziffer nur in dieselben vier Spalten. Diese Zeilen liefern allen vier Spalten die Ziffer, und im Rest der Spalten scheidet sie aus. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Verstecktes Quartett</translation>
    </message>
    <message>
        <source>In one row, column or box, four digits fit only in the same four cells. They need all four, so every other pencil mark there can go.</source>
        <translation>In einer Zeile, Spalte oder einem Block passen vier Ziffern nur in dieselben vier Felder. Sie brauchen alle vier, also entfallen dort alle anderen Kandidaten.</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Schwertfisch mit Flosse</translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns, but for a few places in one box, the fins. Either a fin holds the digit, or the three rows give all three columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation>In drei Zeilen passt eine Ziffer nur in dieselben drei Spalten, bis auf einige Plätze in einem Block, die Flossen. Entweder enthält eine Flosse die Ziffer, oder die drei Zeilen liefern sie allen drei Spalten. Ein Feld dieser Spalten im Block der Flossen verliert sie so oder so. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>BUG</source>
        <translation>BUG</translation>
    </message>
    <message>
        <source>If every empty cell had two digits left, and every digit two places in each row, column and box, the puzzle would have two solutions or none. This is called a bivalue universal grave. Where a single pencil mark keeps the puzzle out of it, that mark is true. It is used only where the clues are proved to have one solution.</source>
        <translation>Hätte jedes leere Feld zwei Kandidaten und jede Ziffer zwei Plätze in jeder Zeile, Spalte und jedem Block, so hätte das Rätsel zwei Lösungen oder keine. Das heißt „Bivalue Universal Grave“. Bewahrt ein einziger Kandidat das Rätsel davor, ist er richtig. Die Technik wird nur benutzt, wenn die Eindeutigkeit bewiesen ist.</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Fast gesperrte Mengen (ALS)</translation>
    </message>
    <message>
        <source>Find a group of cells in one row, column or box with one digit to spare, such as three cells that can hold only four digits. If it loses one digit, it must use all the rest. Now find two such groups that cannot both hold a certain digit. One of them loses it, and so uses any other digit that they have in common. That digit is ruled out of each cell that sees all its places in both groups.</source>
        <translation>Suche in einer Zeile, Spalte oder einem Block eine Gruppe von Feldern mit einer Ziffer zu viel, etwa drei Felder mit nur vier Kandidaten. Verliert sie eine Ziffer, braucht sie alle anderen. Suche nun zwei solche Gruppen, die eine bestimmte Ziffer nicht beide enthalten können. Eine verliert diese und verwendet daher jede andere gemeinsame Ziffer. Jene scheidet in jedem Feld aus, das alle ihre Plätze in beiden Gruppen sieht.</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>Qualle mit Flosse</translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns, but for a few places in one box, the fins. Either a fin holds the digit, or the four rows give all four columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation>In vier Zeilen passt eine Ziffer nur in dieselben vier Spalten, bis auf einige Plätze in einem Block, die Flossen. Entweder enthält eine Flosse die Ziffer, oder die vier Zeilen liefern sie allen vier Spalten. Ein Feld dieser Spalten im Block der Flossen verliert sie so oder so. Zeilen und Spalten können die Rollen tauschen.</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>X-Kette</translation>
    </message>
    <message>
        <source>Follow one digit. A solid arrow joins its only two places in a row, column or box: if not here, then there. A dashed one joins two places that see each other: if here, then not there. Where they alternate, from solid to solid, one end holds the digit, and no cell that sees both ends can.</source>
        <translation>Folge einer Ziffer. Ein durchgezogener Pfeil verbindet ihre einzigen zwei Plätze in einer Zeile, Spalte oder einem Block: wenn nicht hier, dann dort. Ein gestrichelter verbindet zwei Plätze, die einander sehen: wenn hier, dann nicht dort. Wechseln sie sich ab, von durchgezogen bis durchgezogen, enthält ein Ende die Ziffer, und kein Feld, das beide Enden sieht.</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>XY-Kette</translation>
    </message>
    <message>
        <source>Follow cells with two digits each. If the first is not one digit it is the other, which the next cell then cannot be, and so on. If the last ends up as the digit that the first was denied, one of the two holds it, and no cell that sees both can.</source>
        <translation>Folge Feldern mit je zwei Kandidaten. Ist das erste nicht die eine Ziffer, dann die andere, die das nächste dann nicht sein kann, und so weiter. Endet das letzte bei der Ziffer, die dem ersten abgesprochen wurde, enthält eines der beiden sie, und kein Feld, das beide sieht.</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>Take two or three cells where a row or column crosses a box, and add a few more from that line and from that box. If they have just as many digits left as there are cells, and no digit can be in two of them, each digit is used exactly once. It is then ruled out of the rest of its line or box.</source>
        <translation>Nimm zwei oder drei Felder, wo eine Zeile oder Spalte einen Block kreuzt, und einige weitere aus dieser Linie und diesem Block. Haben sie genau so viele Kandidaten, wie es Felder sind, und kann keiner doppelt vorkommen, wird jeder genau einmal gebraucht. Er scheidet dann im Rest seiner Linie oder seines Blocks aus.</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>Alternierende Kette</translation>
    </message>
    <message>
        <source>Follow a chain of consequences. A solid arrow says: if this cell is not that digit, the next mark must be true. A dashed one says: if this mark is true, the next must be false. If the first mark is false, the last one turns out true. So one of the two ends is true, and whatever both of them rule out is ruled out.</source>
        <translation>Folge einer Kette von Schlüssen. Ein durchgezogener Pfeil sagt: Ist dieses Feld nicht jene Ziffer, muss der nächste Kandidat stimmen. Ein gestrichelter sagt: Stimmt dieser Kandidat, muss der nächste falsch sein. Ist der erste falsch, erweist sich der letzte als richtig. Eines der Enden stimmt also, und was beide ausschließen, ist ausgeschlossen.</translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation>Erzwingungsnetz</translation>
    </message>
    <message>
        <source>Suppose that a cell holds a certain digit, and fill in whatever follows from that. If some cell is left with no digit, or some digit with no place, the guess was wrong and that digit is ruled out. It is the last resort, for where no pattern is left.</source>
        <translation>Nimm an, ein Feld enthalte eine bestimmte Ziffer, und trage alles ein, was daraus folgt. Bleibt ein Feld ohne Ziffer oder eine Ziffer ohne Platz, war die Annahme falsch und die Ziffer scheidet aus. Das ist das letzte Mittel, wenn kein Muster mehr greift.</translation>
    </message>
    <message>
        <source>Cage sum</source>
        <translation>Käfigsumme</translation>
    </message>
    <message>
        <source>In a killer, list the ways in which a cage can make its sum with no digit twice. Two cells that come to 14 are 5+9 or 6+8, so neither can be 7.</source>
        <translation>Zähle bei einem Killer auf, wie ein Käfig seine Summe ohne doppelte Ziffer erreichen kann. Zwei Felder mit Summe 14 sind 5+9 oder 6+8, also ist keines eine 7.</translation>
    </message>
    <message>
        <source>Rule of 45</source>
        <translation>45er-Regel</translation>
    </message>
    <message>
        <source>Every row, column and box has the same sum: 45 with nine digits, and 10 with four. Set that against the cages of a killer that lie there, and you know the sum of the few cells that are left over, or that stick out.</source>
        <translation>Jede Zeile, Spalte und jeder Block hat dieselbe Summe: 45 bei neun Ziffern, 10 bei vier. Vergleiche das mit den Käfigen, die dort liegen, und du kennst die Summe der wenigen Felder, die übrig bleiben oder hinausragen.</translation>
    </message>
    <message>
        <source>Out of techniques</source>
        <translation>Keine Technik mehr</translation>
    </message>
    <message>
        <source>A few puzzles are made to defeat every technique here, even forcing nets. Then a cell with the fewest digits left is given away, and the hints go on from there.</source>
        <translation>Manche Rätsel sind so gebaut, dass jede Technik hier versagt, selbst Erzwingungsnetze. Dann wird ein Feld mit den wenigsten Kandidaten aufgedeckt, und die Tipps machen von dort weiter.</translation>
    </message>
    <message>
        <source>Two cells see each other if they share a row, column or box.</source>
        <translation>Zwei Felder sehen einander, wenn sie Zeile, Spalte oder Block teilen.</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>leicht</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>mittel</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>schwer</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>Experte</translation>
    </message>
    <message>
        <source>extreme</source>
        <translation>extrem</translation>
    </message>
    <message>
        <source>Difficulty: %1 (%2)</source>
        <translation>Schwierigkeit: %1 (%2)</translation>
    </message>
    <message>
        <source>Rating: %1 (%2)</source>
        <translation>Bewertung: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>UnsavedText</name>
    <message>
        <source>The board is not saved. Still trying. %1</source>
        <translation>Das Brett ist nicht gespeichert. Es wird weiter versucht. %1</translation>
    </message>
    <message>
        <source>The Board Is Not Saved</source>
        <translation>Das Brett ist nicht gespeichert</translation>
    </message>
    <message>
        <source>If you quit now, your latest work on the board is lost.

%1</source>
        <translation>Wenn du jetzt beendest, gehen deine letzten Änderungen am Brett verloren.

%1</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Erneut versuchen</translation>
    </message>
    <message>
        <source>&amp;Quit Without Saving</source>
        <translation>&amp;Ohne Speichern beenden</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardMenu</name>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Rätsel</translation>
    </message>
    <message>
        <source>Re&amp;veal This Cell</source>
        <translation>Dieses &amp;Feld aufdecken</translation>
    </message>
    <message>
        <source>Show or hide the answer in the selected cell, as Enter does</source>
        <translation>Die Lösung im gewählten Feld zeigen oder verbergen, wie mit der Eingabetaste</translation>
    </message>
    <message>
        <source>&amp;All Steps…</source>
        <translation>&amp;Alle Schritte&#xa0;…</translation>
    </message>
    <message>
        <source>Walk through every step from here to the end</source>
        <translation>Jeden Schritt von hier bis zum Ende durchgehen</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Lösen</translation>
    </message>
    <message>
        <source>Show the whole answer</source>
        <translation>Die ganze Lösung zeigen</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>Ring your mistakes, and give nothing away</source>
        <translation>Deine Fehler einkreisen, ohne etwas zu verraten</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>&amp;Tipp</translation>
    </message>
    <message>
        <source>Hide the answer, and give a little more help with each press</source>
        <translation>Die Lösung verbergen und mit jedem Druck etwas mehr helfen</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>Take back your last change, or bring back the last puzzle</source>
        <translation>Die letzte Änderung zurücknehmen oder das letzte Rätsel zurückholen</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Die Änderung erneut ausführen</translation>
    </message>
    <message>
        <source>&amp;New Puzzle…</source>
        <translation>&amp;Neues Rätsel&#xa0;…</translation>
    </message>
    <message>
        <source>Begin an empty board of any kind; this one stays under Recent Puzzles</source>
        <translation>Ein leeres Brett beliebiger Art beginnen; dieses bleibt unter „Letzte Rätsel“</translation>
    </message>
    <message>
        <source>&amp;Recent Puzzles</source>
        <translation>L&amp;etzte Rätsel</translation>
    </message>
    <message>
        <source>Re&amp;move This Puzzle</source>
        <translation>Die&amp;ses Rätsel entfernen</translation>
    </message>
    <message>
        <source>Clear the board, and do not keep this one under Recent Puzzles</source>
        <translation>Das Brett leeren und dieses Rätsel nicht unter „Letzte Rätsel“ behalten</translation>
    </message>
    <message>
        <source>&amp;Fill In Notes</source>
        <translation>Not&amp;izen ausfüllen</translation>
    </message>
    <message>
        <source>Pencil in every digit that each empty cell can still hold</source>
        <translation>In jedem leeren Feld alle noch möglichen Ziffern notieren</translation>
    </message>
    <message>
        <source>&amp;Erase Notes</source>
        <translation>N&amp;otizen löschen</translation>
    </message>
    <message>
        <source>Rub out every pencil mark</source>
        <translation>Alle Notizen ausradieren</translation>
    </message>
    <message>
        <source>No&amp;tes Are Complete</source>
        <translation>Notizen sind &amp;vollständig</translation>
    </message>
    <message>
        <source>Hints take a digit that a cell&apos;s notes lack as ruled out</source>
        <translation>Tipps betrachten eine Ziffer, die in den Notizen eines Feldes fehlt, als ausgeschlossen</translation>
    </message>
    <message>
        <source>Draw a Ca&amp;ge…</source>
        <translation>&amp;Käfig zeichnen&#xa0;…</translation>
    </message>
    <message>
        <source>Make a cage of the cells marked with Shift, or correct the selected cell&apos;s sum</source>
        <translation>Aus den mit Umschalt markierten Feldern einen Käfig machen oder die Summe des gewählten Feldes korrigieren</translation>
    </message>
    <message>
        <source>Draw a Regi&amp;on</source>
        <translation>Region &amp;zeichnen</translation>
    </message>
    <message>
        <source>Put a jigsaw&apos;s wall round the cells marked with Shift</source>
        <translation>Eine Grenze um die mit Umschalt markierten Felder ziehen</translation>
    </message>
    <message>
        <source>D&amp;iagonals</source>
        <translation>&amp;Diagonalen</translation>
    </message>
    <message>
        <source>Both long diagonals hold each digit once, besides the other rules</source>
        <translation>Zusätzlich zu den anderen Regeln enthalten beide Diagonalen jede Ziffer einmal</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardMessage</name>
    <message>
        <source>Advice</source>
        <translation>Hinweis</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardPanel</name>
    <message>
        <source>Erase</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>It Is All &amp;Right</source>
        <translation>Alles &amp;stimmt</translation>
    </message>
    <message>
        <source>Use Plain &amp;Boxes</source>
        <translation>Normale &amp;Blöcke</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>You have compared the board with the paper, so take it as it stands</source>
        <translation>Du hast das Brett mit dem Papier verglichen; es gilt also, wie es ist</translation>
    </message>
    <message>
        <source>C&amp;lues</source>
        <translation>&amp;Vorgaben</translation>
    </message>
    <message>
        <source>Digits and clicks correct the puzzle itself</source>
        <translation>Ziffern und Klicks korrigieren das Rätsel selbst</translation>
    </message>
    <message>
        <source>&amp;My Digits</source>
        <translation>&amp;Meine Ziffern</translation>
    </message>
    <message>
        <source>Digits are your own attempt, kept apart from the clues</source>
        <translation>Ziffern sind dein eigener Versuch, getrennt von den Vorgaben</translation>
    </message>
    <message>
        <source>No&amp;tes</source>
        <translation>&amp;Notizen</translation>
    </message>
    <message>
        <source>Digits add or remove your own pencil marks</source>
        <translation>Ziffern setzen oder entfernen deine Notizen</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::NewPuzzleDialog</name>
    <message>
        <source>New Puzzle</source>
        <translation>Neues Rätsel</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>Art des Rätsels</translation>
    </message>
    <message>
        <source>&amp;Empty Board</source>
        <translation>&amp;Leeres Brett</translation>
    </message>
    <message>
        <source>Play a &amp;Demo</source>
        <translation>&amp;Demo abspielen</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::PuzzleChooser</name>
    <message>
        <source>Choose a Puzzle</source>
        <translation>Rätsel wählen</translation>
    </message>
    <message>
        <source>Puzzle number</source>
        <translation>Nummer des Rätsels</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>&amp;Puzzle, of %L1:</source>
        <translation>&amp;Rätsel, von %L1:</translation>
    </message>
    <message>
        <source>Damaged entries: %L1. The first is in %2</source>
        <translation>Beschädigte Einträge: %L1. Der erste steht in %2</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::StepBrowser</name>
    <message>
        <source>Explanation</source>
        <translation>Erklärung</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::StepList</name>
    <message>
        <source>All Steps</source>
        <translation>Alle Schritte</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>A mistake comes first. Hint points to it.</source>
        <translation>Zuerst kommt ein Fehler. „Tipp“ zeigt ihn dir.</translation>
    </message>
    <message>
        <source>Working out the steps…</source>
        <translation>Die Schritte werden berechnet&#xa0;…</translation>
    </message>
    <message>
        <source>There is no step to take on this board.</source>
        <translation>Auf diesem Brett gibt es keinen Schritt zu tun.</translation>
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
        <translation>Techniken</translation>
    </message>
    <message>
        <source>%1

%2

In this example

%3

r3c5 is row 3, column 5. Blue and amber mark what the reasoning rests on. A slash or a cross marks what is ruled out.</source>
        <translation>%1

%2

In diesem Beispiel

%3

Z3S5 ist Zeile 3, Spalte 5. Blau und Gelb markieren, worauf der Schluss beruht. Ein Strich oder Kreuz markiert, was ausscheidet.</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::AddressDialog</name>
    <message>
        <source>Network Camera</source>
        <translation>Netzwerkkamera</translation>
    </message>
    <message>
        <source>The camera wants a user name and password, or has refused those given.</source>
        <translation>Die Kamera verlangt Benutzername und Passwort oder hat die angegebenen abgelehnt.</translation>
    </message>
    <message>
        <source>Add the rest of this camera&apos;s address. It was not saved, as it could hold a password.</source>
        <translation>Ergänze den Rest der Adresse dieser Kamera. Er wurde nicht gespeichert, da er ein Passwort enthalten könnte.</translation>
    </message>
    <message>
        <source>Start a camera app such as IP Webcam or DroidCam on a phone on this network, and enter the address that it shows.</source>
        <translation>Starte auf einem Handy in diesem Netzwerk eine Kamera-App wie IP Webcam oder DroidCam und gib die Adresse ein, die sie anzeigt.</translation>
    </message>
    <message>
        <source>If it asks for one</source>
        <translation>Falls verlangt</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>Wird nie gespeichert</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Benutzer</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Passwort</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::CameraMenu</name>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Kamera</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Hold the picture; layers and snapshots still work</source>
        <translation>Das Bild anhalten; Ebenen und Schnappschüsse funktionieren weiter</translation>
    </message>
    <message>
        <source>&amp;Freeze on Solving</source>
        <translation>Nach dem &amp;Lösen anhalten</translation>
    </message>
    <message>
        <source>Pause when a puzzle is solved, so that you can put the paper down</source>
        <translation>Anhalten, sobald ein Rätsel gelöst ist, damit du das Papier weglegen kannst</translation>
    </message>
    <message>
        <source>Show &amp;Last Solved</source>
        <translation>&amp;Zuletzt gelöstes zeigen</translation>
    </message>
    <message>
        <source>Show the sharpest frame of the last puzzle solved; Space returns</source>
        <translation>Das schärfste Bild des zuletzt gelösten Rätsels zeigen; die Leertaste führt zurück</translation>
    </message>
    <message>
        <source>&amp;Network Camera…</source>
        <translation>&amp;Netzwerkkamera&#xa0;…</translation>
    </message>
    <message>
        <source>Use a phone, or another camera that has an address</source>
        <translation>Ein Handy oder eine andere Kamera mit Adresse verwenden</translation>
    </message>
    <message>
        <source>Camera &amp;Settings…</source>
        <translation>&amp;Kameraeinstellungen&#xa0;…</translation>
    </message>
    <message>
        <source>Resolution, focus, exposure and mirroring</source>
        <translation>Auflösung, Fokus, Belichtung und Spiegelung</translation>
    </message>
    <message>
        <source>Ne&amp;xt Puzzle in View</source>
        <translation>Nächstes &amp;Rätsel im Bild</translation>
    </message>
    <message>
        <source>Make another grid the main puzzle, as a click on it does</source>
        <translation>Ein anderes Gitter zum Haupträtsel machen, wie mit einem Klick darauf</translation>
    </message>
    <message>
        <source>No Camera Found</source>
        <translation>Keine Kamera gefunden</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ControlRow</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Was exportiert wird</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Snapshot, as PNG or JPEG</source>
        <translation>Schnappschuss, als PNG oder JPEG</translation>
    </message>
    <message>
        <source>The grid alone, straightened</source>
        <translation>Nur das Gitter, begradigt</translation>
    </message>
    <message>
        <source>All layers, on one sheet</source>
        <translation>Alle Ebenen auf einem Blatt</translation>
    </message>
    <message>
        <source>All layers, one picture a stage</source>
        <translation>Alle Ebenen, ein Bild je Stufe</translation>
    </message>
    <message>
        <source>PDF of the board</source>
        <translation>PDF des Bretts</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Solve the sudoku in a picture, a video or a text file</source>
        <translation>Das Sudoku in einem Bild, einem Video oder einer Textdatei lösen</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Einfügen</translation>
    </message>
    <message>
        <source>Open the picture, the file or the puzzle text on the clipboard</source>
        <translation>Das Bild, die Datei oder den Rätseltext aus der Zwischenablage öffnen</translation>
    </message>
    <message>
        <source>Scan the Sc&amp;reen</source>
        <translation>Bi&amp;ldschirm scannen</translation>
    </message>
    <message>
        <source>Hide this window for a moment, and solve the sudoku in a browser or an app</source>
        <translation>Dieses Fenster kurz ausblenden und das Sudoku in einem Browser oder einer App lösen</translation>
    </message>
    <message>
        <source>Play &amp;Demo</source>
        <translation>Demo &amp;abspielen</translation>
    </message>
    <message>
        <source>Watch it solve a rendered newspaper page</source>
        <translation>Zusehen, wie eine gerenderte Zeitungsseite gelöst wird</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>E&amp;instellungen&#xa0;…</translation>
    </message>
    <message>
        <source>The theme, the camera and how puzzles are read</source>
        <translation>Das Farbschema, die Kamera und wie Rätsel gelesen werden</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Snapshot</source>
        <translation>S&amp;chnappschuss</translation>
    </message>
    <message>
        <source>Save the picture as it is shown, at full size</source>
        <translation>Das Bild wie angezeigt in voller Größe speichern</translation>
    </message>
    <message>
        <source>&amp;Game…</source>
        <translation>&amp;Spiel&#xa0;…</translation>
    </message>
    <message>
        <source>Save the puzzle with your progress</source>
        <translation>Das Rätsel mit deinem Fortschritt speichern</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>Put the picture as it is shown on the clipboard</source>
        <translation>Das Bild wie angezeigt in die Zwischenablage legen</translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation>&amp;Vorgaben</translation>
    </message>
    <message>
        <source>Put the clues on the clipboard, as a line of text</source>
        <translation>Die Vorgaben als Textzeile in die Zwischenablage legen</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>E&amp;xportieren&#xa0;…</translation>
    </message>
    <message>
        <source>Save or copy in another form: a PDF, a link, the straightened grid, all layers</source>
        <translation>In anderer Form speichern oder kopieren: PDF, Link, begradigtes Gitter, alle Ebenen</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Drucken&#xa0;…</translation>
    </message>
    <message>
        <source>Print the puzzle, and what the board shows</source>
        <translation>Das Rätsel drucken, und was das Brett zeigt</translation>
    </message>
    <message>
        <source>Open a Picture, Video or Puzzle</source>
        <translation>Bild, Video oder Rätsel öffnen</translation>
    </message>
    <message>
        <source>Pictures, videos and puzzles</source>
        <translation>Bilder, Videos und Rätsel</translation>
    </message>
    <message>
        <source>&amp;Language…</source>
        <extracomment>Keep the English word beside yours, for someone who cannot read this language.</extracomment>
        <translation>S&amp;prache (Language)&#xa0;…</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;How to Use</source>
        <translation>&amp;Anleitung</translation>
    </message>
    <message>
        <source>&amp;Techniques</source>
        <translation>&amp;Techniken</translation>
    </message>
    <message>
        <source>Each way of reasoning that the hints use, with an example</source>
        <translation>Jede Schlussweise, die die Tipps verwenden, mit einem Beispiel</translation>
    </message>
    <message>
        <source>&amp;About SudokuCam</source>
        <translation>Über &amp;SudokuCam</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Solve&lt;/h3&gt;&lt;p&gt;Hold the page up to the camera, with the whole grid in view and well lit. The missing digits appear in its empty cells. If the clues cannot be read with confidence, the window says why, and offers to check them with you.&lt;/p&gt;&lt;p&gt;For a picture or a video, press &lt;b&gt;Ctrl+O&lt;/b&gt;, drop the file on the window, or paste it. For a puzzle in a browser or an app, choose File &amp;gt; Scan the Screen. If the webcam is too blurred, use a phone through Camera &amp;gt; Network Camera.&lt;/p&gt;&lt;h3&gt;Check&lt;/h3&gt;&lt;p&gt;Hold up a page that you have written on. Your wrong digits are ringed, and the answer stays hidden until you press Solve. A ? marks a digit that could not be read: click it and type what you wrote.&lt;/p&gt;&lt;h3&gt;Hint&lt;/h3&gt;&lt;p&gt;Each press gives a little more: where to look, the technique, the reasoning, and then the step itself. &lt;b&gt;Esc&lt;/b&gt; puts a hint away.&lt;/p&gt;&lt;h3&gt;Keeping the puzzle&lt;/h3&gt;&lt;p&gt;The board (&lt;b&gt;F9&lt;/b&gt;) keeps the puzzle when you put the paper down. You can play on there, correct a clue, or type a whole puzzle with &lt;b&gt;0&lt;/b&gt; for a blank. &lt;b&gt;Space&lt;/b&gt; holds the picture, and Snapshot saves it in %1.&lt;/p&gt;&lt;h3&gt;Seeing how it works&lt;/h3&gt;&lt;p&gt;View &amp;gt; Tour goes through the stages one by one. Each key below switches a layer on or off, and &lt;b&gt;Ctrl+0&lt;/b&gt; hides them all.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Lösen&lt;/h3&gt;&lt;p&gt;Halte die Seite vor die Kamera, gut beleuchtet und mit dem ganzen Gitter im Bild. Die fehlenden Ziffern erscheinen in den leeren Feldern. Lassen sich die Vorgaben nicht sicher lesen, sagt das Fenster, warum, und bietet an, sie mit dir durchzugehen.&lt;/p&gt;&lt;p&gt;Für ein Bild oder Video drücke &lt;b&gt;Strg+O&lt;/b&gt;, ziehe die Datei ins Fenster oder füge sie ein. Für ein Rätsel im Browser oder in einer App wähle Datei &amp;gt; Bildschirm scannen. Ist die Webcam zu unscharf, nimm ein Handy über Kamera &amp;gt; Netzwerkkamera.&lt;/p&gt;&lt;h3&gt;Prüfen&lt;/h3&gt;&lt;p&gt;Halte eine Seite hoch, auf die du geschrieben hast. Falsche Ziffern werden eingekreist, und die Lösung bleibt verborgen, bis du „Lösen“ drückst. Ein ? markiert eine unleserliche Ziffer: Klicke darauf und tippe, was du geschrieben hast.&lt;/p&gt;&lt;h3&gt;Tipp&lt;/h3&gt;&lt;p&gt;Jeder Druck verrät etwas mehr: wo du suchen solltest, die Technik, die Begründung und dann den Schritt selbst. &lt;b&gt;Esc&lt;/b&gt; blendet den Tipp aus.&lt;/p&gt;&lt;h3&gt;Das Rätsel behalten&lt;/h3&gt;&lt;p&gt;Das Brett (&lt;b&gt;F9&lt;/b&gt;) behält das Rätsel, wenn du das Papier weglegst. Dort kannst du weiterspielen, eine Vorgabe korrigieren oder ein ganzes Rätsel eintippen, mit &lt;b&gt;0&lt;/b&gt; für ein leeres Feld. Die &lt;b&gt;Leertaste&lt;/b&gt; hält das Bild an, und „Schnappschuss“ speichert es in %1.&lt;/p&gt;&lt;h3&gt;Sehen, wie es funktioniert&lt;/h3&gt;&lt;p&gt;Ansicht &amp;gt; Rundgang zeigt die Stufen der Reihe nach. Jede Taste unten schaltet eine Ebene ein oder aus, und &lt;b&gt;Strg+0&lt;/b&gt; blendet alle aus.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>How to Use SudokuCam</source>
        <translation>Anleitung zu SudokuCam</translation>
    </message>
    <message>
        <source>&lt;h2&gt;SudokuCam %1&lt;/h2&gt;&lt;p&gt;Solves the sudoku in front of the webcam. Pictures never leave this computer.&lt;/p&gt;&lt;p&gt;Its methods build on papers by Patil et al., Byröd, Sevgen et al. and Ahmad et al.&lt;/p&gt;&lt;p&gt;It learnt handwriting from the kensanata/numbers collection (CC0), and from E. Alpaydin and F. Alimoglu&apos;s Pen-Based Recognition of Handwritten Digits (CC BY 4.0).&lt;/p&gt;&lt;p&gt;Its translations were made by a language model, and may have faults. To mend one or add a language, see translating.md in the manual.&lt;/p&gt;&lt;p&gt;Made with Qt %2 and OpenCV %3.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;SudokuCam %1&lt;/h2&gt;&lt;p&gt;Löst das Sudoku vor der Webcam. Bilder verlassen diesen Computer nie.&lt;/p&gt;&lt;p&gt;Die Verfahren bauen auf Arbeiten von Patil et al., Byröd, Sevgen et al. und Ahmad et al. auf.&lt;/p&gt;&lt;p&gt;Handschrift hat es aus der Sammlung kensanata/numbers (CC0) und aus „Pen-Based Recognition of Handwritten Digits“ von E. Alpaydin und F. Alimoglu (CC BY 4.0) gelernt.&lt;/p&gt;&lt;p&gt;Die Übersetzungen stammen von einem Sprachmodell und können Fehler enthalten. Wie man sie verbessert oder eine Sprache hinzufügt, steht im Handbuch in translating.md.&lt;/p&gt;&lt;p&gt;Erstellt mit Qt %2 und OpenCV %3.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About SudokuCam</source>
        <translation>Über SudokuCam</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::LanguageDialog</name>
    <message>
        <source>System Language</source>
        <translation>Systemsprache</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::PuzzleCommands</name>
    <message>
        <source>Puzzle copied</source>
        <translation>Rätsel kopiert</translation>
    </message>
    <message>
        <source>Game copied</source>
        <translation>Spiel kopiert</translation>
    </message>
    <message>
        <source>%1, clues only</source>
        <translation>%1, nur Vorgaben</translation>
    </message>
    <message>
        <source>Save Puzzle As</source>
        <translation>Rätsel speichern unter</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>PDF exportieren</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>The puzzle could not be printed</source>
        <translation>Das Rätsel ließ sich nicht drucken</translation>
    </message>
    <message>
        <source>Check the printer, or export a PDF.</source>
        <translation>Prüfe den Drucker, oder exportiere ein PDF.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>The puzzle could not be saved</source>
        <translation>Das Rätsel ließ sich nicht speichern</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ScreenCommand</name>
    <message>
        <source>The screen</source>
        <translation>Der Bildschirm</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>Far&amp;bschema</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Draw the answer in &amp;high contrast</source>
        <translation>Lösung mit &amp;hohem Kontrast zeichnen</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>&amp;Focus</source>
        <translation>&amp;Fokus</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Fokus</translation>
    </message>
    <message>
        <source>&amp;Exposure</source>
        <translation>B&amp;elichtung</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Belichtung</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Spiegeln</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Ein</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Auto flips the picture if its print arrives mirrored. Snapshots stay readable</source>
        <translation>„Auto“ spiegelt das Bild, wenn die Schrift seitenverkehrt ankommt. Schnappschüsse bleiben lesbar</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>&amp;Auflösung</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Erweitert</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>&amp;Regeln</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Freiform</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>Windoku</translation>
    </message>
    <message>
        <source>Killer</source>
        <translation>Killer</translation>
    </message>
    <message>
        <source>Auto takes the rules that the page shows. The others insist on one kind</source>
        <translation>„Auto“ nimmt die Regeln, die die Seite zeigt. Die anderen bestehen auf einer Art</translation>
    </message>
    <message>
        <source>&amp;Finder</source>
        <translation>&amp;Gittersuche</translation>
    </message>
    <message>
        <source>Hough Lines</source>
        <translation>Hough-Linien</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Auto finds the grid by its lines, and failing that by its cells</source>
        <translation>„Auto“ findet das Gitter an seinen Linien, und notfalls an seinen Feldern</translation>
    </message>
    <message>
        <source>&amp;Reader</source>
        <translation>&amp;Leser</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonen</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Netz</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formen</translation>
    </message>
    <message>
        <source>Which method has the main say on a printed digit</source>
        <translation>Welches Verfahren bei einer gedruckten Ziffer den Ausschlag gibt</translation>
    </message>
    <message>
        <source>&amp;Track between frames</source>
        <translation>Von Bild zu Bild &amp;verfolgen</translation>
    </message>
    <message>
        <source>Reset to &amp;Auto</source>
        <translation>Auf „Auto“ &amp;zurücksetzen</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::SnapshotCommands</name>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Snapshot copied</source>
        <translation>Schnappschuss kopiert</translation>
    </message>
    <message>
        <source>Save Snapshot As</source>
        <translation>Schnappschuss speichern unter</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>JPEG-Bild</translation>
    </message>
    <message>
        <source>Snapshot Not Saved</source>
        <translation>Schnappschuss nicht gespeichert</translation>
    </message>
    <message>
        <source>The snapshot could not be saved.

%1</source>
        <translation>Der Schnappschuss ließ sich nicht speichern.

%1</translation>
    </message>
    <message>
        <source>Save &amp;Elsewhere…</source>
        <translation>&amp;Woanders speichern&#xa0;…</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>Fill the screen; Esc returns</source>
        <translation>Den Bildschirm füllen; Esc führt zurück</translation>
    </message>
    <message>
        <source>To&amp;ur</source>
        <translation>&amp;Rundgang</translation>
    </message>
    <message>
        <source>Step through the scanner&apos;s work on this frame, from threshold to answer</source>
        <translation>Die Arbeit des Scanners an diesem Bild durchgehen, vom Schwellwert bis zur Lösung</translation>
    </message>
    <message>
        <source>Inspect a &amp;Cell</source>
        <translation>&amp;Feld untersuchen</translation>
    </message>
    <message>
        <source>See how a cell was read; a click or the arrow keys choose another</source>
        <translation>Sehen, wie ein Feld gelesen wurde; ein Klick oder die Pfeiltasten wählen ein anderes</translation>
    </message>
    <message>
        <source>&amp;Debug Layers</source>
        <translation>De&amp;bug-Ebenen</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>&amp;Legende</translation>
    </message>
    <message>
        <source>Say what the colours of the layers stand for</source>
        <translation>Sagen, wofür die Farben der Ebenen stehen</translation>
    </message>
    <message>
        <source>&amp;Enlarge Panel</source>
        <translation>&amp;Tafel vergrößern</translation>
    </message>
    <message>
        <source>Enlarge each panel in turn, as a click on it does</source>
        <translation>Die Tafeln der Reihe nach vergrößern, wie mit einem Klick darauf</translation>
    </message>
    <message>
        <source>&amp;Hide All Layers</source>
        <translation>&amp;Alle Ebenen ausblenden</translation>
    </message>
    <message>
        <source>Go back to the picture with just its answer</source>
        <translation>Zurück zum Bild nur mit seiner Lösung</translation>
    </message>
    <message>
        <source>The wheel zooms too. Dragging or the arrow keys move the picture</source>
        <translation>Auch das Mausrad zoomt. Ziehen oder die Pfeiltasten verschieben das Bild</translation>
    </message>
    <message>
        <source>Zoom to &amp;Grid</source>
        <translation>Auf das Gitter &amp;zoomen</translation>
    </message>
    <message>
        <source>Fill the window with the main puzzle, and follow it</source>
        <translation>Das Fenster mit dem Haupträtsel füllen und ihm folgen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>V&amp;ergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Whole Picture</source>
        <translation>&amp;Ganzes Bild</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Drehen</translation>
    </message>
    <message>
        <source>Turn the picture a quarter to the right</source>
        <translation>Das Bild um eine Vierteldrehung nach rechts drehen</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::Feed</name>
    <message>
        <source>Pasted picture</source>
        <translation>Eingefügtes Bild</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>Es gibt nichts einzufügen</translation>
    </message>
    <message>
        <source>Copy a picture, a file or a puzzle&apos;s text first.</source>
        <translation>Kopiere zuerst ein Bild, eine Datei oder den Text eines Rätsels.</translation>
    </message>
    <message>
        <source>Camera &gt; Network Camera tries it again.</source>
        <translation>Kamera &gt; Netzwerkkamera versucht es erneut.</translation>
    </message>
    <message>
        <source>No camera is on</source>
        <translation>Keine Kamera ist an</translation>
    </message>
    <message>
        <source>To scan a page, choose one from the Camera menu.</source>
        <translation>Um eine Seite zu scannen, wähle eine im Menü „Kamera“.</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::PuzzleOpener</name>
    <message>
        <source>Pasted text</source>
        <translation>Eingefügter Text</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::Session</name>
    <message>
        <source>Your puzzle is now under Recent Puzzles</source>
        <translation>Dein Rätsel steht jetzt unter „Letzte Rätsel“</translation>
    </message>
    <message>
        <source>Ctrl+Z brings it back.</source>
        <translation>Strg+Z holt es zurück.</translation>
    </message>
    <message>
        <source>The sharpest frame of the last puzzle solved</source>
        <translation>Das schärfste Bild des zuletzt gelösten Rätsels</translation>
    </message>
    <message>
        <source>Space returns.</source>
        <translation>Die Leertaste führt zurück.</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::SettingsStore</name>
    <message>
        <source>Your settings cannot be saved. %1</source>
        <translation>Deine Einstellungen lassen sich nicht speichern. %1</translation>
    </message>
</context>
<context>
    <name>sudokucam::store::StoredFile</name>
    <message>
        <source>memory ran out</source>
        <translation>der Speicher ist ausgegangen</translation>
    </message>
    <message>
        <source>the file is damaged or from a later version, and cannot be moved aside</source>
        <translation>die Datei ist beschädigt oder aus einer neueren Version und lässt sich nicht beiseitelegen</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::BoardDock</name>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Show &amp;Board</source>
        <translation>&amp;Brett zeigen</translation>
    </message>
    <message>
        <source>Keep, correct, type or play a puzzle</source>
        <translation>Ein Rätsel behalten, korrigieren, eintippen oder spielen</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::CellInspector</name>
    <message>
        <source>Correct It</source>
        <translation>Korrigieren</translation>
    </message>
    <message>
        <source>Type what the cell holds, on the board (Enter)</source>
        <translation>Auf dem Brett eintippen, was im Feld steht (Eingabetaste)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Escape does the same</source>
        <translation>Geht auch mit Esc</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::CornerPicker</name>
    <message>
        <source>The four corners of the grid</source>
        <translation>Die vier Ecken des Gitters</translation>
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
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>Normal View</source>
        <translation>Normale Ansicht</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Brett</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Schnappschuss</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::NoticePanel</name>
    <message>
        <source>Open a Picture or Video…</source>
        <translation>Bild oder Video öffnen&#xa0;…</translation>
    </message>
    <message>
        <source>Play the Demo</source>
        <translation>Demo abspielen</translation>
    </message>
    <message>
        <source>You can also drop a file here, paste a picture, or press Board to type a puzzle.</source>
        <translation>Du kannst auch eine Datei hierher ziehen, ein Bild einfügen oder „Brett“ drücken, um ein Rätsel einzutippen.</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::PageBar</name>
    <message>
        <source>Previous Page</source>
        <translation>Vorige Seite</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>Nächste Seite</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::PlaybackBar</name>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Space does the same</source>
        <translation>Geht auch mit der Leertaste</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Voriges Bild</translation>
    </message>
    <message>
        <source>Previous Frame (Ctrl+Left)</source>
        <translation>Voriges Bild (Strg+Links)</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Nächstes Bild</translation>
    </message>
    <message>
        <source>Next Frame (Ctrl+Right)</source>
        <translation>Nächstes Bild (Strg+Rechts)</translation>
    </message>
    <message>
        <source>Position in the video</source>
        <translation>Position im Video</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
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
        <translation>Welche Vorgabe steht in %1?
Drücke ihre Ziffer, oder Entf, wenn dort keine steht.</translation>
    </message>
    <message>
        <source>Is there no clue in %1?
Press Enter if so, or else its digit.</source>
        <translation>Steht in %1 keine Vorgabe?
Drücke die Eingabetaste, wenn das stimmt, sonst ihre Ziffer.</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
    <message>
        <source>No Clue</source>
        <translation>Keine Vorgabe</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>Is %2 the clue in %1?
Press Enter if so, or else its digit, or Delete if it is no clue.</source>
        <translation>Ist die Vorgabe in %1 eine %2?
Drücke die Eingabetaste, wenn ja, sonst ihre Ziffer, oder Entf, wenn es keine Vorgabe ist.</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::RefusalBar</name>
    <message>
        <source>Mark the C&amp;orners</source>
        <translation>&amp;Ecken markieren</translation>
    </message>
    <message>
        <source>Read It</source>
        <translation>Lesen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Chec&amp;k the Walls</source>
        <translation>&amp;Grenzen prüfen</translation>
    </message>
    <message>
        <source>Chec&amp;k the Cages</source>
        <translation>Kä&amp;fige prüfen</translation>
    </message>
    <message>
        <source>Chec&amp;k the Cells</source>
        <translation>&amp;Felder prüfen</translation>
    </message>
    <message>
        <source>You can help to read it:</source>
        <translation>Du kannst beim Lesen helfen:</translation>
    </message>
    <message>
        <source>If the grid is there, you can show where:</source>
        <translation>Ist das Gitter im Bild, kannst du zeigen, wo:</translation>
    </message>
    <message>
        <source>Drag the dots to the grid&apos;s corners, or use Tab and the arrows.</source>
        <translation>Ziehe die Punkte auf die Ecken des Gitters, oder nimm Tab und die Pfeiltasten.</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::RulesQuestion</name>
    <message>
        <source>Is this a Sudoku X?</source>
        <translation>Ist das ein X-Sudoku?</translation>
    </message>
    <message>
        <source>It has one solution only if both diagonals hold each digit once. The caption may say.</source>
        <translation>Es ist nur eindeutig, wenn beide Diagonalen jede Ziffer einmal enthalten. Vielleicht steht es im Begleittext.</translation>
    </message>
    <message>
        <source>Yes (Y)</source>
        <translation>Ja (Y)</translation>
    </message>
    <message>
        <source>No (N)</source>
        <translation>Nein (N)</translation>
    </message>
    <message>
        <source>Is this a Sudoku X? Press Y or N.</source>
        <translation>Ist das ein X-Sudoku? Drücke Y für Ja oder N für Nein.</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::StatusBar</name>
    <message>
        <source>Frame rate</source>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>angehalten</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 Bilder/s</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::TourBar</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>End Tour</source>
        <translation>Rundgang beenden</translation>
    </message>
    <message>
        <source>Escape does the same</source>
        <translation>Geht auch mit Esc</translation>
    </message>
    <message>
        <source>The arrow keys do the same</source>
        <translation>Geht auch mit den Pfeiltasten</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Schwellwert</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 von %2: %3</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::VideoView</name>
    <message>
        <source>Picture with the solution</source>
        <translation>Bild mit der Lösung</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Angehalten</translation>
    </message>
</context>
</TS>
