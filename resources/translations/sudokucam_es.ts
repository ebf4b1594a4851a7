<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>Account</name>
    <message>
        <source>Its zones</source>
        <translation>Sus zonas</translation>
    </message>
    <message>
        <source>%1 (%2 off)</source>
        <translation>%1 (Δ %2)</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1 al %2 %</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Page network</source>
        <translation>Red de página</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>clue</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notas</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>tachada</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>dañada</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Taken as the clue %1. It looks more like something else, but that reading leaves the puzzle without one solution.</source>
        <translation>Se toma como la pista %1. Se parece más a otra cosa, pero con esa lectura el sudoku no tendría solución única.</translation>
    </message>
    <message>
        <source>Probably the clue %1. It is hard to read, so an answer is shown only if no likely reading of it gives another.</source>
        <translation>Probablemente la pista %1. Cuesta leerla, así que la solución solo se muestra si ninguna lectura probable da otra.</translation>
    </message>
    <message>
        <source>The clue %1, as earlier frames showed it.</source>
        <translation>La pista %1, tal como se vio en fotogramas anteriores.</translation>
    </message>
    <message>
        <source>The clue %1: it is like the page&apos;s other clues, and over %L2 times as likely as any other reading.</source>
        <translation>La pista %1: se parece a las demás pistas de la página y es más de %L2 veces más probable que cualquier otra lectura.</translation>
    </message>
    <message>
        <source>You corrected this cell, which overrules the scanner.</source>
        <translation>Has corregido esta casilla, y eso prevalece sobre el escáner.</translation>
    </message>
    <message>
        <source>Covered or out of view, so it counts as unknown, not as empty.</source>
        <translation>Está tapada o fuera de la imagen, así que cuenta como desconocida, no como vacía.</translation>
    </message>
    <message>
        <source>A player&apos;s entry that cannot be read, or is struck out. Entries play no part in the solution.</source>
        <translation>Una entrada ilegible o tachada. Las entradas no influyen en la solución.</translation>
    </message>
    <message>
        <source>The entry %1: it is unlike the page&apos;s clues, so it is a player&apos;s, and plays no part in the solution.</source>
        <translation>La entrada %1: no se parece a las pistas de la página, así que es del jugador y no influye en la solución.</translation>
    </message>
    <message>
        <source>Pencil marks: they are small, or stand aside. They play no part in the solution.</source>
        <translation>Notas: son pequeñas o están a un lado. No influyen en la solución.</translation>
    </message>
    <message>
        <source>It may or may not hold a clue, so an answer is shown only if that makes no difference.</source>
        <translation>Puede tener una pista o no, así que la solución solo se muestra si eso no cambia nada.</translation>
    </message>
    <message>
        <source>Empty: no ink here is like a digit.</source>
        <translation>Vacía: aquí nada parece una cifra.</translation>
    </message>
    <message>
        <source>Its pixels</source>
        <translation>Sus píxeles</translation>
    </message>
</context>
<context>
    <name>ArgumentText</name>
    <message>
        <source>If %1 is not %2, it is %3.</source>
        <translation>Si %1 no es %2, es %3.</translation>
    </message>
    <message>
        <source>Then %1 is not %2, so it is %3.</source>
        <translation>Entonces %1 no es %2, luego es %3.</translation>
    </message>
    <message>
        <source>If %1 is not %2, %3 has its %4 in %5.</source>
        <extracomment>%1 are cells, %2 and %4 digits, %3 a row, column or box, and %5 its cells.</extracomment>
        <translation>Si %1 no es %2, en %3 el %4 va en %5.</translation>
    </message>
    <message>
        <source>If %1 are not %2, %3 has its %4 in %5.</source>
        <translation>Si %1 no son %2, en %3 el %4 va en %5.</translation>
    </message>
    <message>
        <source>Then %1 is not %2, so %3 has its %4 in %5.</source>
        <translation>Entonces %1 no es %2, luego en %3 el %4 va en %5.</translation>
    </message>
    <message>
        <source>Then %1 are not %2, so %3 has its %4 in %5.</source>
        <translation>Entonces %1 no son %2, luego en %3 el %4 va en %5.</translation>
    </message>
    <message>
        <source>Then %1 has its %2 in %3.</source>
        <translation>Entonces, en %1, el %2 va en %3.</translation>
    </message>
    <message>
        <source>Then %1 can only be %2.</source>
        <translation>Entonces %1 solo puede ser %2.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>Supón que %1 es %2.</translation>
    </message>
    <message>
        <source>That leaves no place for %1 in %2.</source>
        <translation>Así no queda sitio para el %1 en %2.</translation>
    </message>
    <message>
        <source>That leaves no digit for %1.</source>
        <translation>Así no queda ninguna cifra para %1.</translation>
    </message>
</context>
<context>
    <name>AttemptText</name>
    <message>
        <source>1 entry could not be read.</source>
        <translation>No se pudo leer 1 entrada.</translation>
    </message>
    <message numerus="yes">
        <source>%n entries could not be read.</source>
        <translation>
            <numerusform>No se pudo leer %n entrada.</numerusform>
            <numerusform>No se pudieron leer %n entradas.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 cell is hidden.</source>
        <translation>Hay 1 casilla tapada.</translation>
    </message>
    <message numerus="yes">
        <source>%n cells are hidden.</source>
        <translation>
            <numerusform>Hay %n casilla tapada.</numerusform>
            <numerusform>Hay %n casillas tapadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished, and all correct</source>
        <translation>Terminado, y todo correcto</translation>
    </message>
    <message>
        <source>1 mistake</source>
        <translation>1 error</translation>
    </message>
    <message numerus="yes">
        <source>%n mistakes</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errores</numerusform>
        </translation>
    </message>
    <message>
        <source>The first entry is right</source>
        <translation>La primera entrada es correcta</translation>
    </message>
    <message numerus="yes">
        <source>All %n right so far</source>
        <translation>
            <numerusform>Por ahora, %n correcta</numerusform>
            <numerusform>Por ahora, las %n son correctas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 seen to be right</source>
        <translation>Correctas con seguridad: %1 de %2</translation>
    </message>
    <message>
        <source>Not checked, as there is no solution to check them by</source>
        <translation>Sin comprobar, pues no hay solución con la que comparar</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>No sure answer from the page</source>
        <translation>La página no da una solución segura</translation>
    </message>
    <message>
        <source>Compare each cage with the paper, the amber ones first. Click a sum or an outline to correct it.</source>
        <translation>Compara cada jaula con el papel, primero las de color ámbar. Haz clic en una suma o un contorno para corregirlo.</translation>
    </message>
    <message>
        <source>Compare each clue with the paper, and correct any that is misread.</source>
        <translation>Compara cada pista con el papel y corrige las que se hayan leído mal.</translation>
    </message>
    <message>
        <source>Cages so far: %1</source>
        <translation>Jaulas hasta ahora: %1</translation>
    </message>
    <message>
        <source>Clues so far: %1</source>
        <translation>Pistas hasta ahora: %1</translation>
    </message>
    <message>
        <source>When they are all in, press Solve, Check or Hint.</source>
        <translation>Cuando estén todas, pulsa Resolver, Comprobar o Sugerencia.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Solved as %1</source>
        <translation>Resuelto como %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Nothing to check yet</source>
        <translation>Aún no hay nada que comprobar</translation>
    </message>
    <message>
        <source>Write on the page or type here, and any mistake is ringed.</source>
        <translation>Escribe en la página o teclea aquí, y los errores se rodearán.</translation>
    </message>
    <message>
        <source>Every cell is filled</source>
        <translation>Todas las casillas están llenas</translation>
    </message>
    <message>
        <source>Check tells whether all are right.</source>
        <translation>Comprobar te dice si todas son correctas.</translation>
    </message>
    <message>
        <source>One solution, as %1</source>
        <translation>Una solución, como %1</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Solución única</translation>
    </message>
    <message>
        <source>Press Hint when you are stuck.</source>
        <translation>Pulsa Sugerencia si te atascas.</translation>
    </message>
    <message>
        <source>A mistake comes first</source>
        <translation>Antes hay un error</translation>
    </message>
    <message>
        <source>Correct it, or press Hint to erase it.</source>
        <translation>Corrígelo, o pulsa Sugerencia para borrarlo.</translation>
    </message>
    <message>
        <source>A pencil mark is missing</source>
        <translation>Falta una nota</translation>
    </message>
    <message>
        <source>Press Hint to bring back all its marks. If your notes are only partial, switch off Puzzle &gt; Notes Are Complete.</source>
        <translation>Pulsa Sugerencia para recuperar todas sus notas. Si tus notas son parciales, desactiva Sudoku &gt; Las notas están completas.</translation>
    </message>
    <message>
        <source>Press Hint to rule that out.</source>
        <translation>Pulsa Sugerencia para descartarlo.</translation>
    </message>
    <message>
        <source>Press Hint to fill it in.</source>
        <translation>Pulsa Sugerencia para colocarlo.</translation>
    </message>
    <message>
        <source>(%1 means %2.)</source>
        <translation>(%1 significa %2).</translation>
    </message>
    <message>
        <source>Press Hint to see it worked out.</source>
        <translation>Pulsa Sugerencia para ver el razonamiento.</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Dónde mirar</translation>
    </message>
    <message>
        <source>Press Hint again for more.</source>
        <translation>Pulsa Sugerencia otra vez para saber más.</translation>
    </message>
    <message>
        <source>The board is empty</source>
        <translation>El tablero está vacío</translation>
    </message>
    <message>
        <source>Scan a puzzle, or type its clues here.</source>
        <translation>Escanea un sudoku o teclea aquí sus pistas.</translation>
    </message>
    <message>
        <source>The walls are not complete</source>
        <translation>Los bordes están incompletos</translation>
    </message>
    <message numerus="yes">
        <source>Each region needs %n cells, and the amber ones have more or fewer. Click a line to add or remove a wall, or choose a region&apos;s cells with Shift and the arrows and press Ctrl+J.</source>
        <translation>
            <numerusform>Cada región necesita %n casilla, y las de color ámbar tienen más o menos. Haz clic en una línea para poner o quitar un borde, o elige las casillas de una región con Mayús y las flechas y pulsa Ctrl+J.</numerusform>
            <numerusform>Cada región necesita %n casillas, y las de color ámbar tienen más o menos. Haz clic en una línea para poner o quitar un borde, o elige las casillas de una región con Mayús y las flechas y pulsa Ctrl+J.</numerusform>
        </translation>
    </message>
    <message>
        <source>A sum is wrong</source>
        <translation>Hay una suma incorrecta</translation>
    </message>
    <message>
        <source>Click a sum to correct it.</source>
        <translation>Haz clic en una suma para corregirla.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Sin solución</translation>
    </message>
    <message>
        <source>The %1 in %2 clashes with the one in %3.</source>
        <translation>El %1 de %2 choca con el de %3.</translation>
    </message>
    <message>
        <source>Looking for a step…</source>
        <translation>Buscando un paso…</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc cancela.</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Varias soluciones</translation>
    </message>
    <message>
        <source>As a Sudoku X it has just one.</source>
        <translation>Como Sudoku X tiene solo una.</translation>
    </message>
    <message>
        <source>Not settled yet</source>
        <translation>Aún sin determinar</translation>
    </message>
    <message>
        <source>Press Solve to search on. A clue or a cage may be missing.</source>
        <translation>Pulsa Resolver para seguir buscando. Puede faltar una pista o una jaula.</translation>
    </message>
    <message>
        <source>One of the clues must be wrong.</source>
        <translation>Alguna pista tiene que estar mal.</translation>
    </message>
    <message>
        <source>A clue, a wall or a cage must be wrong.</source>
        <translation>Alguna pista, borde o jaula tiene que estar mal.</translation>
    </message>
    <message>
        <source>A clue may be missing.</source>
        <translation>Puede faltar una pista.</translation>
    </message>
    <message numerus="yes">
        <source>The %n hatched cells are left open. A clue may be missing.</source>
        <translation>
            <numerusform>Queda sin determinar %n casilla rayada. Puede faltar una pista.</numerusform>
            <numerusform>Las %n casillas rayadas quedan sin determinar. Puede faltar una pista.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell holds a clue</source>
        <translation>Esa casilla tiene una pista</translation>
    </message>
    <message>
        <source>To correct it, choose Clues.</source>
        <translation>Para corregirla, elige Pistas.</translation>
    </message>
    <message>
        <source>Step taken</source>
        <translation>Paso aplicado</translation>
    </message>
    <message>
        <source>Now known: %1.</source>
        <translation>Ahora se sabe: %1.</translation>
    </message>
    <message>
        <source>The saved board could not be read</source>
        <translation>No se pudo leer el tablero guardado</translation>
    </message>
    <message>
        <source>It is damaged, or from a later version. It is kept as %1.</source>
        <translation>Está dañado o es de una versión posterior. Se conserva como %1.</translation>
    </message>
    <message>
        <source>Where the paper differs, its digit is boxed; erase yours to take it.</source>
        <translation>Donde el papel difiere, su cifra va en un recuadro; borra la tuya para adoptarla.</translation>
    </message>
    <message>
        <source>The last puzzle</source>
        <translation>El último sudoku</translation>
    </message>
    <message>
        <source>typed %1</source>
        <extracomment>With the date and time.</extracomment>
        <translation>tecleado el %1</translation>
    </message>
    <message>
        <source>opened %1</source>
        <translation>abierto el %1</translation>
    </message>
    <message>
        <source>scanned %1</source>
        <translation>escaneado el %1</translation>
    </message>
    <message>
        <source>1 clue</source>
        <translation>1 pista</translation>
    </message>
    <message numerus="yes">
        <source>%n clues</source>
        <translation>
            <numerusform>%n pista</numerusform>
            <numerusform>%n pistas</numerusform>
        </translation>
    </message>
    <message>
        <source>your digits: %1</source>
        <translation>tus cifras: %1</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>pista %1</translation>
    </message>
    <message>
        <source>your digit %1</source>
        <translation>tu cifra %1</translation>
    </message>
    <message>
        <source>%1 on the paper</source>
        <translation>%1 en el papel</translation>
    </message>
    <message>
        <source>answer %1</source>
        <translation>solución %1</translation>
    </message>
    <message>
        <source>written in on the paper, but not legible</source>
        <translation>escrita en el papel, pero ilegible</translation>
    </message>
    <message>
        <source>note %1</source>
        <translation>nota %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vacía</translation>
    </message>
    <message>
        <source>cage of %1 in %2</source>
        <translation>jaula de suma %1 en %2</translation>
    </message>
    <message>
        <source>hard to read</source>
        <translation>difícil de leer</translation>
    </message>
    <message>
        <source>clashes</source>
        <translation>en conflicto</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>incorrecta</translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>%1 (infrared)</source>
        <translation>%1 (infrarrojos)</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>A pixel counts as ink when it is darker than the paper around it, so shadows drop out.</source>
        <translation>Un píxel cuenta como tinta si es más oscuro que el papel que lo rodea, y así desaparecen las sombras.</translation>
    </message>
    <message>
        <source>Whatever is not ink counts as paper.</source>
        <translation>Todo lo que no es tinta cuenta como papel.</translation>
    </message>
    <message>
        <source>The two directions with the most votes are those of the grid&apos;s rows and columns.</source>
        <translation>Las dos direcciones con más votos son las de las filas y las columnas de la cuadrícula.</translation>
    </message>
    <message>
        <source>Each bit of ink votes for the lines that could run through it. A real line gathers a peak of votes.</source>
        <translation>Cada punto de tinta vota por las rectas que podrían pasar por él. Una línea real reúne un pico de votos.</translation>
    </message>
    <message>
        <source>A large piece of ink with blank paper all round it may be a grid.</source>
        <translation>Una figura grande de tinta rodeada de papel en blanco puede ser una cuadrícula.</translation>
    </message>
    <message>
        <source>The peaks are drawn back as lines. Those that are evenly spaced under perspective make a grid.</source>
        <translation>Los picos se dibujan de nuevo como rectas. Las que están a igual distancia en perspectiva forman una cuadrícula.</translation>
    </message>
    <message>
        <source>The other way to find a grid: patches of paper whose centres lie on a lattice.</source>
        <translation>La otra forma de hallar una cuadrícula: manchas de papel cuyos centros forman una retícula.</translation>
    </message>
    <message>
        <source>Each line is traced along its ink, and a mesh through the crossings follows the bend of the paper.</source>
        <translation>Cada línea se sigue por su tinta, y una malla que pasa por los cruces se adapta a la curva del papel.</translation>
    </message>
    <message>
        <source>The picture is sampled along the mesh, which gives the grid from the front, flat and upright.</source>
        <translation>La imagen se muestrea siguiendo la malla, lo que da la cuadrícula de frente, plana y derecha.</translation>
    </message>
    <message>
        <source>The lines are taken away. What ink is left in the middle of a cell may be a digit.</source>
        <translation>Se quitan las líneas. La tinta que queda en el centro de una casilla puede ser una cifra.</translation>
    </message>
    <message>
        <source>A network reads the digits of a new page. From then on the zones, compared with trained templates, check them in every frame.</source>
        <translation>Una red lee las cifras de una página nueva. Después, las zonas, comparadas con plantillas entrenadas, las comprueban en cada fotograma.</translation>
    </message>
    <message>
        <source>Each digit is centred, scaled and cut into 5 × 5 zones. The ink in those is all that the first reader sees.</source>
        <translation>Cada cifra se centra, se escala y se divide en 5 × 5 zonas. El primer lector solo ve la tinta que hay en ellas.</translation>
    </message>
    <message>
        <source>The page network sees the whole grid in colour, and compares its cells to tell the clues from entries, pencil marks and covers.</source>
        <translation>La red de página ve toda la cuadrícula en color y compara sus casillas para distinguir las pistas de las entradas, las notas y lo que las tapa.</translation>
    </message>
    <message>
        <source>The same network marks the edges that part the boxes, or a jigsaw&apos;s pieces.</source>
        <translation>La misma red marca los bordes que separan los bloques, o las regiones de un sudoku irregular.</translation>
    </message>
    <message>
        <source>It also marks a killer&apos;s outlines, and a closer network reads the sums.</source>
        <translation>También marca los contornos de un killer, y otra red lee las sumas de cerca.</translation>
    </message>
    <message>
        <source>An answer is drawn only if the clues have one solution, and no other likely reading of them has another.</source>
        <translation>La solución solo se dibuja si las pistas tienen una sola y ninguna otra lectura probable da otra.</translation>
    </message>
    <message>
        <source>Each clue strikes its digit from its row, column and box. The solver starts from what is left.</source>
        <translation>Cada pista descarta su cifra de su fila, columna y bloque. El solucionador parte de lo que queda.</translation>
    </message>
    <message>
        <source>The time that each stage took for this frame.</source>
        <translation>El tiempo que tardó cada etapa en este fotograma.</translation>
    </message>
    <message>
        <source>Ink: %1% of %2 × %3 pixels.</source>
        <translation>Tinta: %1 % de %2 × %3 píxeles.</translation>
    </message>
    <message>
        <source>Paper: %1%.</source>
        <translation>Papel: %1 %.</translation>
    </message>
    <message>
        <source>Such pieces here: %1.</source>
        <translation>Figuras así aquí: %1.</translation>
    </message>
    <message>
        <source>Peaks for one piece of ink: %1.</source>
        <translation>Picos de una figura de tinta: %1.</translation>
    </message>
    <message>
        <source>No lines were needed here, or none had enough votes.</source>
        <translation>Aquí no hicieron falta rectas, o ninguna tuvo votos suficientes.</translation>
    </message>
    <message>
        <source>Here they lie %1° and %2° from the level.</source>
        <translation>Aquí están a %1° y %2° de la horizontal.</translation>
    </message>
    <message>
        <source>Lines in all pieces: %1. In a grid: %2.</source>
        <translation>Rectas en total: %1. En una cuadrícula: %2.</translation>
    </message>
    <message>
        <source>Patches found: %1. On a lattice: %2.</source>
        <translation>Manchas halladas: %1. En una retícula: %2.</translation>
    </message>
    <message>
        <source>It has %1 × %2 pixels.</source>
        <translation>Tiene %1 × %2 píxeles.</translation>
    </message>
    <message>
        <source>Marks found: %1.</source>
        <translation>Marcas halladas: %1.</translation>
    </message>
    <message>
        <source>Marks: %1, of %2 zones each.</source>
        <translation>Marcas: %1, de %2 zonas cada una.</translation>
    </message>
    <message>
        <source>No printed digit was read.</source>
        <translation>No se leyó ninguna cifra impresa.</translation>
    </message>
    <message>
        <source>Printed digits read: %1. The least sure is at %2%.</source>
        <translation>Cifras impresas leídas: %1. La menos segura está al %2 %.</translation>
    </message>
    <message>
        <source>None are shown, as the clues are not sure or have no solution.</source>
        <translation>No se muestra ninguno, pues las pistas no son seguras o no tienen solución.</translation>
    </message>
    <message>
        <source>Empty cells: %1. Candidates in them: %2.</source>
        <translation>Casillas vacías: %1. Candidatos en ellas: %2.</translation>
    </message>
    <message>
        <source>It has %1 crossings, %2 pixels apart, and up to %3 pixels off a flat grid.</source>
        <translation>Tiene %1 cruces, a %2 píxeles entre sí, y se aparta hasta %3 píxeles de una cuadrícula plana.</translation>
    </message>
    <message>
        <source>Clues: %1. Entries: %2. Cells with pencil marks: %3. In doubt or hidden: %4.</source>
        <translation>Pistas: %1. Entradas: %2. Casillas con notas: %3. Dudosas o tapadas: %4.</translation>
    </message>
    <message>
        <source>Rows, columns and boxes that must hold each digit once: %1.</source>
        <translation>Filas, columnas y bloques que deben tener cada cifra una vez: %1.</translation>
    </message>
    <message>
        <source>Cages read: %1.</source>
        <translation>Jaulas leídas: %1.</translation>
    </message>
    <message>
        <source>In all: %1 ms.</source>
        <translation>En total: %1 ms.</translation>
    </message>
    <message>
        <source>This frame: %1.</source>
        <translation>Este fotograma: %1.</translation>
    </message>
    <message>
        <source>No grid was found in this frame.</source>
        <translation>No se halló ninguna cuadrícula en este fotograma.</translation>
    </message>
</context>
<context>
    <name>EditingText</name>
    <message>
        <source>Walls and Cages</source>
        <translation>Bordes y jaulas</translation>
    </message>
    <message>
        <source>Hold Shift to mark cells on the board, with the arrow keys or the mouse.</source>
        <translation>Mantén Mayús para marcar casillas del tablero, con las flechas o el ratón.</translation>
    </message>
    <message numerus="yes">
        <source>A cage has at most %n cells, and this one would have %1.</source>
        <translation>
            <numerusform>Una jaula tiene como mucho %n casilla, y esta tendría %1.</numerusform>
            <numerusform>Una jaula tiene como mucho %n casillas, y esta tendría %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Jaula</translation>
    </message>
    <message>
        <source>The sum of %1:</source>
        <translation>La suma de %1:</translation>
    </message>
    <message>
        <source>No cage</source>
        <translation>Sin jaula</translation>
    </message>
    <message numerus="yes">
        <source>A region needs %n marked cells, not %1.</source>
        <translation>
            <numerusform>Una región necesita %n casilla marcada, no %1.</numerusform>
            <numerusform>Una región necesita %n casillas marcadas, no %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the cells of each cage, and press Ctrl+G to give its sum.</source>
        <translation>Marca las casillas de cada jaula y pulsa Ctrl+G para indicar su suma.</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>the size is %1, and must be from %2 to %3, or %4 for a samurai</source>
        <translation>el tamaño es %1, y debe ir de %2 a %3, o ser %4 para un samurái</translation>
    </message>
    <message>
        <source>the size is %1, and these rules need %2</source>
        <translation>el tamaño es %1, y estas reglas necesitan %2</translation>
    </message>
    <message>
        <source>a jigsaw, or a size that no boxes fit, needs &quot;regions&quot;</source>
        <translation>un sudoku irregular, o un tamaño sin bloques posibles, necesita &quot;regions&quot;</translation>
    </message>
    <message>
        <source>a samurai takes no &quot;regions&quot;, &quot;diagonals&quot; or &quot;windows&quot;</source>
        <translation>un samurái no admite &quot;regions&quot;, &quot;diagonals&quot; ni &quot;windows&quot;</translation>
    </message>
    <message>
        <source>&quot;regions&quot; has %1 cells, not %2</source>
        <translation>el número de casillas de &quot;regions&quot; es %1, no %2</translation>
    </message>
    <message>
        <source>the size of region &apos;%1&apos; is %2, not %3</source>
        <translation>el tamaño de la región «%1» es %2, no %3</translation>
    </message>
    <message>
        <source>a killer needs &quot;cages&quot;</source>
        <translation>un killer necesita &quot;cages&quot;</translation>
    </message>
    <message>
        <source>cage %1 has %2 cells, and must have from 1 to %3</source>
        <translation>la jaula %1 tiene %2 casillas, y debe tener de 1 a %3</translation>
    </message>
    <message>
        <source>cage %1 has cell %2, which is not in the puzzle</source>
        <translation>la jaula %1 tiene la casilla %2, que no está en el sudoku</translation>
    </message>
    <message>
        <source>cage %1 has cell %2 twice</source>
        <translation>la jaula %1 tiene dos veces la casilla %2</translation>
    </message>
    <message>
        <source>cages %1 and %2 overlap in cell %3</source>
        <translation>las jaulas %1 y %2 se solapan en la casilla %3</translation>
    </message>
    <message>
        <source>cage %1 has the sum %2, which a cage of size %3 cannot have</source>
        <translation>la jaula %1 tiene la suma %2, imposible con un tamaño de %3</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>debe ser uno de %1</translation>
    </message>
    <message>
        <source>it must be a list such as %1</source>
        <translation>debe ser una lista como %1</translation>
    </message>
    <message>
        <source>it must be a list with a string of digits for each cell</source>
        <translation>debe ser una lista con una cadena de cifras por casilla</translation>
    </message>
    <message>
        <source>it must be a list of pairs of a cell and a digit</source>
        <translation>debe ser una lista de pares de casilla y cifra</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>debe ser un número entero</translation>
    </message>
    <message>
        <source>it must be a string</source>
        <translation>debe ser una cadena</translation>
    </message>
    <message>
        <source>the game is damaged or cut off at cell %1</source>
        <translation>la partida está dañada o cortada en la casilla %1</translation>
    </message>
    <message>
        <source>a struck candidate is not a digit, a row and a column, each from 1 to 9</source>
        <translation>un candidato descartado no consta de cifra, fila y columna, cada una de 1 a 9</translation>
    </message>
    <message>
        <source>a move names no cell or digit of the puzzle</source>
        <translation>una jugada no indica ninguna casilla o cifra del sudoku</translation>
    </message>
    <message>
        <source>the game is in a version of its format that is not known</source>
        <translation>la partida está en una versión desconocida de su formato</translation>
    </message>
    <message>
        <source>the game is of a kind whose rules are not known</source>
        <translation>la partida es de un tipo cuyas reglas se desconocen</translation>
    </message>
    <message>
        <source>this is a link to another site, and links are never fetched; copy the puzzle&apos;s digits, or scan a screenshot</source>
        <translation>es un enlace a otro sitio, y los enlaces nunca se abren; copia las cifras del sudoku o escanea una captura de pantalla</translation>
    </message>
    <message>
        <source>this is another program&apos;s game id; copy the puzzle&apos;s digits, or scan a screenshot</source>
        <translation>es el identificador de partida de otro programa; copia las cifras del sudoku o escanea una captura de pantalla</translation>
    </message>
    <message>
        <source>the game has no data attribute</source>
        <translation>la partida no tiene el atributo data</translation>
    </message>
    <message>
        <source>the XML holds no game of OpenSudoku or KSudoku</source>
        <translation>el XML no contiene ninguna partida de OpenSudoku ni de KSudoku</translation>
    </message>
    <message>
        <source>the XML is cut off</source>
        <translation>el XML está cortado</translation>
    </message>
    <message>
        <source>the XML is not well formed</source>
        <translation>el XML está mal formado</translation>
    </message>
    <message>
        <source>the JSON is malformed or cut off, at about character %1</source>
        <translation>el JSON está mal formado o cortado, hacia el carácter %1</translation>
    </message>
    <message>
        <source>the record is longer than the limit of %1 characters</source>
        <translation>el registro supera el límite de %1 caracteres</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in cell %2 is too high for a puzzle of this size</source>
        <translation>«%1» en la casilla %2 es demasiado alto para un sudoku de este tamaño</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in cell %2 is neither a digit nor a blank</source>
        <translation>«%1» en la casilla %2 no es una cifra ni un hueco</translation>
    </message>
    <message>
        <source>a character in cell %1 is neither a digit nor a blank</source>
        <translation>un carácter de la casilla %1 no es una cifra ni un hueco</translation>
    </message>
    <message>
        <source>the row has 1 cell, not 9</source>
        <translation>la fila tiene 1 casilla, no 9</translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cells, not 9</source>
        <translation>
            <numerusform>la fila tiene %n casilla, no 9</numerusform>
            <numerusform>la fila tiene %n casillas, no 9</numerusform>
        </translation>
    </message>
    <message>
        <source>the puzzle has 1 cell, not %1</source>
        <translation>el sudoku tiene 1 casilla, no %1</translation>
    </message>
    <message numerus="yes">
        <source>the puzzle has %n cells, not %1</source>
        <translation>
            <numerusform>el sudoku tiene %n casilla, no %1</numerusform>
            <numerusform>el sudoku tiene %n casillas, no %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the puzzle&apos;s cells number %1, which is no square</source>
        <translation>el número de casillas es %1, que no es un cuadrado</translation>
    </message>
    <message>
        <source>the grid has 1 row, not 9</source>
        <translation>la cuadrícula tiene 1 fila, no 9</translation>
    </message>
    <message numerus="yes">
        <source>the grid has %n rows, not 9</source>
        <translation>
            <numerusform>la cuadrícula tiene %n fila, no 9</numerusform>
            <numerusform>la cuadrícula tiene %n filas, no 9</numerusform>
        </translation>
    </message>
    <message>
        <source>the cells are broken into uneven groups</source>
        <translation>las casillas están partidas en grupos desiguales</translation>
    </message>
    <message>
        <source>the JSON record has no string &quot;clues&quot;</source>
        <translation>el registro JSON no tiene la cadena &quot;clues&quot;</translation>
    </message>
    <message>
        <source>this is not text</source>
        <translation>esto no es texto</translation>
    </message>
    <message>
        <source>there is no puzzle in it</source>
        <translation>no contiene ningún sudoku</translation>
    </message>
    <message>
        <source>there is no puzzle: %1</source>
        <translation>no hay ningún sudoku: %1</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, %2</source>
        <translation>en &quot;%1&quot;, %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>the name is not in UTF-8; rename the file</source>
        <translation>el nombre no está en UTF-8; cambia el nombre del archivo</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ese archivo no existe</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>es una carpeta, no un archivo</translation>
    </message>
    <message>
        <source>you have no permission to read the file</source>
        <translation>no tienes permiso para leer el archivo</translation>
    </message>
    <message>
        <source>writing failed (%1)</source>
        <translation>falló la escritura (%1)</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Nine rows</source>
        <translation>Nueve filas</translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <translation>Simple Sudoku</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Una línea</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Hoja de cálculo</translation>
    </message>
    <message>
        <source>SudokuCam JSON</source>
        <translation>JSON de SudokuCam</translation>
    </message>
    <message>
        <source>OpenSudoku</source>
        <translation>OpenSudoku</translation>
    </message>
    <message>
        <source>HoDoKu line</source>
        <translation>Línea de HoDoKu</translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation>Cuadrícula de candidatos</translation>
    </message>
    <message>
        <source>729 candidates</source>
        <translation>729 candidatos</translation>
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
        <translation>Enlace a sudokuexchange.com</translation>
    </message>
    <message>
        <source>Link to sudokuwiki.org</source>
        <translation>Enlace a sudokuwiki.org</translation>
    </message>
</context>
<context>
    <name>Inset</name>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Reducir</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Seguir</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Decidir</translation>
    </message>
    <message>
        <source>peaks: %1</source>
        <translation>picos: %1</translation>
    </message>
    <message>
        <source>distance from the centre</source>
        <translation>distancia al centro</translation>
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
        <translation>vacía</translation>
    </message>
    <message>
        <source>clue</source>
        <translation>pista</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>entrada</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notas</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>tachada</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>tapada</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Layer</name>
    <message>
        <source>Black Pixels</source>
        <translation>Píxeles negros</translation>
    </message>
    <message>
        <source>White Pixels</source>
        <translation>Píxeles blancos</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotación</translation>
    </message>
    <message>
        <source>Hough Space</source>
        <translation>Espacio de Hough</translation>
    </message>
    <message>
        <source>White Border</source>
        <translation>Margen blanco</translation>
    </message>
    <message>
        <source>Detected Lines</source>
        <translation>Líneas detectadas</translation>
    </message>
    <message>
        <source>Cell Components</source>
        <translation>Componentes de casillas</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Rectified Grid</source>
        <translation>Cuadrícula rectificada</translation>
    </message>
    <message>
        <source>Digit Blobs</source>
        <translation>Manchas de cifras</translation>
    </message>
    <message>
        <source>OCR Digits</source>
        <translation>Cifras leídas</translation>
    </message>
    <message>
        <source>Zone Densities</source>
        <translation>Densidades por zona</translation>
    </message>
    <message>
        <source>Cell Kinds</source>
        <translation>Tipos de casilla</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Bordes</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Jaulas</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solución</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidatos</translation>
    </message>
    <message>
        <source>Stage Timings</source>
        <translation>Tiempos por etapa</translation>
    </message>
    <message>
        <source>No cages</source>
        <translation>Sin jaulas</translation>
    </message>
</context>
<context>
    <name>LayerText</name>
    <message>
        <source>What the threshold takes for ink</source>
        <translation>Lo que el umbral toma por tinta</translation>
    </message>
    <message>
        <source>What the threshold takes for paper</source>
        <translation>Lo que el umbral toma por papel</translation>
    </message>
    <message>
        <source>The directions in which the grid&apos;s lines run</source>
        <translation>Las direcciones de las líneas de la cuadrícula</translation>
    </message>
    <message>
        <source>The votes for lines, by angle and distance</source>
        <translation>Los votos por rectas, según ángulo y distancia</translation>
    </message>
    <message>
        <source>The blank paper that surrounds a grid</source>
        <translation>El papel en blanco que rodea una cuadrícula</translation>
    </message>
    <message>
        <source>The lines found, and which of them form the grid</source>
        <translation>Las rectas halladas, y cuáles forman la cuadrícula</translation>
    </message>
    <message>
        <source>The patches of paper that may be cells, and which of them fit a lattice</source>
        <translation>Las manchas de papel que pueden ser casillas, y cuáles encajan en una retícula</translation>
    </message>
    <message>
        <source>The main puzzle from the front, as it is read</source>
        <translation>El sudoku principal de frente, tal como se lee</translation>
    </message>
    <message>
        <source>The grid as it lies on the page</source>
        <translation>La cuadrícula tal como está en la página</translation>
    </message>
    <message>
        <source>The ink that is taken for digits</source>
        <translation>La tinta que se toma por cifras</translation>
    </message>
    <message>
        <source>Each digit as read, with its confidence</source>
        <translation>Cada cifra leída, con su confianza</translation>
    </message>
    <message>
        <source>The ink in each digit&apos;s 5 × 5 zones</source>
        <translation>La tinta en las 5 × 5 zonas de cada cifra</translation>
    </message>
    <message>
        <source>What each cell is taken to hold, and at what odds</source>
        <translation>Lo que parece contener cada casilla, y con qué certeza</translation>
    </message>
    <message>
        <source>The lines that part boxes, or a jigsaw&apos;s pieces</source>
        <translation>Las líneas que separan bloques o regiones</translation>
    </message>
    <message>
        <source>A killer&apos;s cages and their sums, as read</source>
        <translation>Las jaulas de un killer y sus sumas, tal como se leen</translation>
    </message>
    <message>
        <source>The missing digits</source>
        <translation>Las cifras que faltan</translation>
    </message>
    <message>
        <source>Pencil marks: the digits that each empty cell can still hold</source>
        <translation>Candidatos: las cifras aún posibles en cada casilla vacía</translation>
    </message>
    <message>
        <source>The time that each stage took</source>
        <translation>El tiempo que tardó cada etapa</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Ink</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>The flatter direction of lines</source>
        <translation>La dirección más horizontal</translation>
    </message>
    <message>
        <source>The steeper direction</source>
        <translation>La dirección más vertical</translation>
    </message>
    <message>
        <source>The angle from the level</source>
        <translation>El ángulo con la horizontal</translation>
    </message>
    <message>
        <source>Many votes for a line</source>
        <translation>Muchos votos por una recta</translation>
    </message>
    <message>
        <source>Few votes</source>
        <translation>Pocos votos</translation>
    </message>
    <message>
        <source>A peak, taken as a line</source>
        <translation>Un pico, tomado por recta</translation>
    </message>
    <message>
        <source>Blank paper all round some ink</source>
        <translation>Papel en blanco alrededor de tinta</translation>
    </message>
    <message>
        <source>A line across; bold if it is a grid&apos;s</source>
        <translation>Una horizontal; gruesa si es de cuadrícula</translation>
    </message>
    <message>
        <source>A line down; bold if it is a grid&apos;s</source>
        <translation>Una vertical; gruesa si es de cuadrícula</translation>
    </message>
    <message>
        <source>A patch that fits a lattice</source>
        <translation>Una mancha que encaja en una retícula</translation>
    </message>
    <message>
        <source>A patch that fits none</source>
        <translation>Una mancha que no encaja</translation>
    </message>
    <message>
        <source>A solved grid</source>
        <translation>Una cuadrícula resuelta</translation>
    </message>
    <message>
        <source>No answer; a doubtful cell</source>
        <translation>Sin respuesta; una casilla dudosa</translation>
    </message>
    <message>
        <source>No solution; clues that clash</source>
        <translation>Sin solución; pistas que chocan</translation>
    </message>
    <message>
        <source>A clue that the rules corrected</source>
        <translation>Una pista corregida por las reglas</translation>
    </message>
    <message>
        <source>A grid printed in full</source>
        <translation>Una cuadrícula impresa completa</translation>
    </message>
    <message>
        <source>The grid from the front, in grey</source>
        <translation>La cuadrícula de frente, en gris</translation>
    </message>
    <message>
        <source>Ink that is taken for a digit</source>
        <translation>Tinta que se toma por una cifra</translation>
    </message>
    <message>
        <source>The box that is read</source>
        <translation>El recuadro que se lee</translation>
    </message>
    <message>
        <source>At least 90% sure</source>
        <translation>Seguro al 90 % o más</translation>
    </message>
    <message>
        <source>At least 60% sure</source>
        <translation>Seguro al 60 % o más</translation>
    </message>
    <message>
        <source>Less sure</source>
        <translation>Menos seguro</translation>
    </message>
    <message>
        <source>H: handwriting</source>
        <translation>M: manuscrito</translation>
    </message>
    <message>
        <source>A zone full of ink</source>
        <translation>Una zona llena de tinta</translation>
    </message>
    <message>
        <source>A zone without ink</source>
        <translation>Una zona sin tinta</translation>
    </message>
    <message>
        <source>A clue; a higher number is surer</source>
        <translation>Una pista; cuanto más alto, más seguro</translation>
    </message>
    <message>
        <source>An entry</source>
        <translation>Una entrada</translation>
    </message>
    <message>
        <source>Pencil marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Tachado</translation>
    </message>
    <message>
        <source>Damaged or covered</source>
        <translation>Dañado o tapado</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>Un borde</translation>
    </message>
    <message>
        <source>Perhaps a wall</source>
        <translation>Quizá un borde</translation>
    </message>
    <message>
        <source>A cage of a solved killer</source>
        <translation>Una jaula de un killer resuelto</translation>
    </message>
    <message>
        <source>A cage as read so far</source>
        <translation>Una jaula, según lo leído hasta ahora</translation>
    </message>
    <message>
        <source>The answer; amber on a dark page</source>
        <translation>La solución; ámbar en página oscura</translation>
    </message>
    <message>
        <source>Ring: a wrong entry</source>
        <translation>Círculo: una entrada incorrecta</translation>
    </message>
    <message>
        <source>?: an unreadable entry</source>
        <translation>?: una entrada ilegible</translation>
    </message>
    <message>
        <source>Small: what a cell can still hold</source>
        <translation>En pequeño: los candidatos de una casilla</translation>
    </message>
    <message>
        <source>A stage&apos;s share of the time</source>
        <translation>La parte del tiempo de una etapa</translation>
    </message>
</context>
<context>
    <name>MediaText</name>
    <message>
        <source>memory ran out</source>
        <translation>se agotó la memoria</translation>
    </message>
    <message>
        <source>the program failed (%1)</source>
        <translation>el programa falló (%1)</translation>
    </message>
    <message>
        <source>this system&apos;s libheif cannot decode the picture (%1)</source>
        <translation>la libheif de este sistema no puede descodificar la imagen (%1)</translation>
    </message>
    <message>
        <source>this system&apos;s libheif %1 cannot read the photos of recent iPhones; install libheif 1.18 or later, or send the photo as a JPEG</source>
        <translation>la libheif %1 de este sistema no lee las fotos de los iPhone recientes; instala libheif 1.18 o posterior, o envía la foto como JPEG</translation>
    </message>
    <message>
        <source>the picture is damaged or cut off</source>
        <translation>la imagen está dañada o cortada</translation>
    </message>
    <message>
        <source>this build cannot read HEIC or AVIF; save it as a JPEG</source>
        <translation>esta compilación no lee HEIC ni AVIF; guárdala como JPEG</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>no se puede leer el archivo (%1)</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation>es un dispositivo o una tubería, no un archivo</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>el archivo está vacío</translation>
    </message>
    <message>
        <source>the file was cut off while it was open</source>
        <translation>el archivo se cortó mientras estaba abierto</translation>
    </message>
    <message>
        <source>the picture has %1 x %2 pixels; the limit is %3 megapixels</source>
        <translation>la imagen tiene %1 × %2 píxeles; el límite es de %3 megapíxeles</translation>
    </message>
    <message>
        <source>the file is not a picture or a video in a known format</source>
        <translation>el archivo no es una imagen ni un vídeo de formato conocido</translation>
    </message>
    <message>
        <source>reading PDF needs Qt&apos;s PDF plugin, which is not installed; use a screenshot</source>
        <translation>para leer PDF hace falta el complemento PDF de Qt, que no está instalado; usa una captura de pantalla</translation>
    </message>
    <message>
        <source>the PDF needs a password</source>
        <translation>el PDF necesita una contraseña</translation>
    </message>
    <message>
        <source>the PDF is damaged or cut off</source>
        <translation>el PDF está dañado o cortado</translation>
    </message>
    <message>
        <source>page %1 is damaged</source>
        <translation>la página %1 está dañada</translation>
    </message>
    <message>
        <source>a TIFF of 16 bits in planes cannot be read</source>
        <translation>no se puede leer un TIFF de 16 bits en planos</translation>
    </message>
    <message>
        <source>the picture is damaged or cut off, or too large or unusual for its decoder</source>
        <translation>la imagen está dañada o cortada, o es demasiado grande o rara para su descodificador</translation>
    </message>
    <message>
        <source>the name must end in a picture format, such as .png or .jpg</source>
        <translation>el nombre debe acabar en un formato de imagen, como .png o .jpg</translation>
    </message>
    <message>
        <source>the folder does not exist</source>
        <translation>la carpeta no existe</translation>
    </message>
    <message>
        <source>the picture cannot be encoded (%1)</source>
        <translation>no se puede codificar la imagen (%1)</translation>
    </message>
    <message>
        <source>the video is cut off at frame %1</source>
        <translation>el vídeo está cortado en el fotograma %1</translation>
    </message>
    <message>
        <source>the file is damaged or cut off, or holds no video that can be decoded</source>
        <translation>el archivo está dañado o cortado, o no contiene vídeo que se pueda descodificar</translation>
    </message>
    <message>
        <source>the video cannot be written (%1)</source>
        <translation>no se puede escribir el vídeo (%1)</translation>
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
        <translation>M</translation>
    </message>
</context>
<context>
    <name>PlaceText</name>
    <message>
        <source>row %1, column %2</source>
        <translation>fila %1, columna %2</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <extracomment>Short for row %1, column %2.</extracomment>
        <translation>F%1C%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 of the top left grid</source>
        <extracomment>%1 is a row or a column of a samurai.</extracomment>
        <translation>%1 de la cuadrícula superior izquierda</translation>
    </message>
    <message>
        <source>%1 of the top right grid</source>
        <translation>%1 de la cuadrícula superior derecha</translation>
    </message>
    <message>
        <source>%1 of the middle grid</source>
        <translation>%1 de la cuadrícula central</translation>
    </message>
    <message>
        <source>%1 of the bottom left grid</source>
        <translation>%1 de la cuadrícula inferior izquierda</translation>
    </message>
    <message>
        <source>%1 of the bottom right grid</source>
        <translation>%1 de la cuadrícula inferior derecha</translation>
    </message>
    <message>
        <source>row %1</source>
        <extracomment>The names of rows, columns and boxes stand in hints. Word those so that one form fits, as after &quot;in&quot;.</extracomment>
        <translation>la fila %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la columna %1</translation>
    </message>
    <message>
        <source>the region that holds %1</source>
        <translation>la región de %1</translation>
    </message>
    <message>
        <source>the window that holds %1</source>
        <translation>la ventana de %1</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation>la diagonal descendente</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation>la diagonal ascendente</translation>
    </message>
    <message>
        <source>the box that holds %1</source>
        <translation>el bloque de %1</translation>
    </message>
    <message>
        <source>the top left box</source>
        <translation>el bloque superior izquierdo</translation>
    </message>
    <message>
        <source>the top middle box</source>
        <translation>el bloque superior central</translation>
    </message>
    <message>
        <source>the top right box</source>
        <translation>el bloque superior derecho</translation>
    </message>
    <message>
        <source>the middle left box</source>
        <translation>el bloque central izquierdo</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>el bloque central</translation>
    </message>
    <message>
        <source>the middle right box</source>
        <translation>el bloque central derecho</translation>
    </message>
    <message>
        <source>the bottom left box</source>
        <translation>el bloque inferior izquierdo</translation>
    </message>
    <message>
        <source>the bottom middle box</source>
        <translation>el bloque inferior central</translation>
    </message>
    <message>
        <source>the bottom right box</source>
        <translation>el bloque inferior derecho</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>las filas %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>las columnas %1</translation>
    </message>
    <message>
        <source>Sudoku</source>
        <translation>Sudoku</translation>
    </message>
    <message>
        <source>Sudoku X</source>
        <translation>Sudoku X</translation>
    </message>
    <message>
        <source>Jigsaw Sudoku</source>
        <translation>Sudoku irregular</translation>
    </message>
    <message>
        <source>Windoku</source>
        <translation>Windoku</translation>
    </message>
    <message>
        <source>Killer Sudoku</source>
        <translation>Sudoku killer</translation>
    </message>
    <message>
        <source>Samurai Sudoku</source>
        <translation>Sudoku samurái</translation>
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
        <translation>Las sumas dan %1, y deben dar %2.</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>the video has no frames</source>
        <translation>el vídeo no tiene fotogramas</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Demostración</translation>
    </message>
</context>
<context>
    <name>PrintoutText</name>
    <message>
        <source>%1: one of several solutions</source>
        <translation>%1: una de varias soluciones</translation>
    </message>
    <message>
        <source>%1, filled in</source>
        <translation>%1, relleno</translation>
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
        <translation>Hay más cuadrículas; el límite es de %1 a la vez.</translation>
    </message>
    <message>
        <source>This grid is already filled in</source>
        <translation>Esta cuadrícula ya está rellena</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution</source>
        <translation>Este sudoku tiene más de una solución</translation>
    </message>
    <message>
        <source>As a Sudoku X it has just one.</source>
        <translation>Como Sudoku X tiene solo una.</translation>
    </message>
    <message>
        <source>Check that no clue is covered.</source>
        <translation>Comprueba que no haya ninguna pista tapada.</translation>
    </message>
    <message>
        <source>No sudoku found in this picture</source>
        <translation>No hay ningún sudoku en esta imagen</translation>
    </message>
    <message>
        <source>Looking for a sudoku</source>
        <translation>Buscando un sudoku</translation>
    </message>
    <message>
        <source>Hold the whole grid up to the camera.</source>
        <translation>Muestra toda la cuadrícula a la cámara.</translation>
    </message>
    <message numerus="yes">
        <source>Solved %n puzzles</source>
        <translation>
            <numerusform>%n sudoku resuelto</numerusform>
            <numerusform>%n sudokus resueltos</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Solved as Sudoku X, with each digit once on both diagonals</source>
        <translation>Resuelto como Sudoku X, con cada cifra una vez en ambas diagonales</translation>
    </message>
    <message>
        <source>Solved as %1</source>
        <translation>Resuelto como %1</translation>
    </message>
    <message>
        <source>The clues were handwritten.</source>
        <translation>Las pistas estaban escritas a mano.</translation>
    </message>
    <message>
        <source>A sum or an outline may be misread.</source>
        <translation>Puede que una suma o un contorno se haya leído mal.</translation>
    </message>
    <message>
        <source>This puzzle has no solution</source>
        <translation>Este sudoku no tiene solución</translation>
    </message>
    <message>
        <source>A clue may be misread, or be an entry of yours.</source>
        <translation>Puede que una pista se haya leído mal, o que sea una entrada tuya.</translation>
    </message>
    <message>
        <source>Two of the clues clash</source>
        <translation>Dos de las pistas chocan</translation>
    </message>
    <message>
        <source>Two clues clash</source>
        <translation>Dos pistas chocan</translation>
    </message>
    <message>
        <source>The digit %1 was read at %2 and at %3. One of them may be your own entry.</source>
        <translation>La cifra %1 se leyó en %2 y en %3. Puede que una sea una entrada tuya.</translation>
    </message>
    <message>
        <source>The grid is too small to read</source>
        <translation>La cuadrícula es demasiado pequeña para leerla</translation>
    </message>
    <message>
        <source>Move it closer, or choose a higher resolution under Camera &gt; Camera Settings.</source>
        <translation>Acércala, o elige más resolución en Cámara &gt; Ajustes de la cámara.</translation>
    </message>
    <message>
        <source>A closer picture would help.</source>
        <translation>Ayudaría una foto más de cerca.</translation>
    </message>
    <message>
        <source>The digits are blurred</source>
        <translation>Las cifras están borrosas</translation>
    </message>
    <message>
        <source>Hold the page still, or a little further away.</source>
        <translation>Mantén la página quieta, o un poco más lejos.</translation>
    </message>
    <message>
        <source>A sharper picture would help.</source>
        <translation>Ayudaría una foto más nítida.</translation>
    </message>
    <message>
        <source>The page is too dark to read</source>
        <translation>La página está demasiado oscura para leerla</translation>
    </message>
    <message>
        <source>Give it more light.</source>
        <translation>Dale más luz.</translation>
    </message>
    <message>
        <source>A brighter picture would help.</source>
        <translation>Ayudaría una foto más clara.</translation>
    </message>
    <message>
        <source>This is only part of a samurai</source>
        <translation>Esto es solo parte de un samurái</translation>
    </message>
    <message>
        <source>Part of the grid is hidden</source>
        <translation>Parte de la cuadrícula está tapada</translation>
    </message>
    <message>
        <source>Bring all of it into view.</source>
        <translation>Haz que se vea por completo.</translation>
    </message>
    <message>
        <source>The picture must show all of it.</source>
        <translation>La imagen debe mostrarlo todo.</translation>
    </message>
    <message>
        <source>The symbols do not read as the digits 1 to 9</source>
        <translation>Los símbolos no se leen como las cifras del 1 al 9</translation>
    </message>
    <message>
        <source>You can type the puzzle on the board.</source>
        <translation>Puedes teclear el sudoku en el tablero.</translation>
    </message>
    <message>
        <source>This kind of sudoku is not supported</source>
        <translation>Este tipo de sudoku no es compatible</translation>
    </message>
    <message>
        <source>Its marks stand for a rule of their own, and the clues alone leave several solutions.</source>
        <translation>Sus marcas indican una regla propia, y las pistas solas dejan varias soluciones.</translation>
    </message>
    <message>
        <source>Some cages are too unclear to be sure of</source>
        <translation>Algunas jaulas no se ven con suficiente claridad</translation>
    </message>
    <message>
        <source>The walls are too unclear to be sure of</source>
        <translation>Los bordes no se ven con suficiente claridad</translation>
    </message>
    <message>
        <source>Hold the page flat and steady.</source>
        <translation>Mantén la página plana y quieta.</translation>
    </message>
    <message>
        <source>Some digits are too unclear to be sure of</source>
        <translation>Algunas cifras no se ven con suficiente claridad</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>the folder cannot be made (%1)</source>
        <translation>no se puede crear la carpeta (%1)</translation>
    </message>
</context>
<context>
    <name>SourceWording</name>
    <message>
        <source>Playing has stopped</source>
        <translation>La reproducción se ha detenido</translation>
    </message>
    <message>
        <source>Looking for a camera…</source>
        <translation>Buscando una cámara…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abriendo %1…</translation>
    </message>
    <message>
        <source>%1 is not available</source>
        <translation>%1 no está disponible</translation>
    </message>
    <message>
        <source>Using %1 instead.</source>
        <translation>Se usa %1 en su lugar.</translation>
    </message>
    <message>
        <source>Only part of this video plays</source>
        <translation>Solo se reproduce parte de este vídeo</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>No se puede abrir ese archivo</translation>
    </message>
    <message>
        <source>You can take a screenshot yourself, and paste it here.</source>
        <translation>Puedes hacer tú una captura de pantalla y pegarla aquí.</translation>
    </message>
    <message>
        <source>This build has no D-Bus, which Wayland needs for pictures of the screen</source>
        <translation>Esta compilación no tiene D-Bus, que Wayland necesita para capturar la pantalla</translation>
    </message>
    <message>
        <source>A picture of the screen was not allowed</source>
        <translation>No se permitió capturar la pantalla</translation>
    </message>
    <message>
        <source>This desktop has no portal for pictures of the screen</source>
        <translation>Este escritorio no tiene portal para capturas de pantalla</translation>
    </message>
    <message>
        <source>The desktop gave no picture of the screen</source>
        <translation>El escritorio no dio ninguna captura de pantalla</translation>
    </message>
    <message>
        <source>No camera found</source>
        <translation>No se encontró ninguna cámara</translation>
    </message>
    <message>
        <source>Plug one in and it will start by itself.</source>
        <translation>Conecta una y se iniciará sola.</translation>
    </message>
    <message>
        <source>%1 is not connected</source>
        <translation>%1 no está conectada</translation>
    </message>
    <message>
        <source>Plug it in, or choose another from the Camera menu.</source>
        <translation>Conéctala, o elige otra en el menú Cámara.</translation>
    </message>
    <message>
        <source>%1 was unplugged</source>
        <translation>%1 se ha desconectado</translation>
    </message>
    <message>
        <source>Plug it in again, or choose another from the Camera menu.</source>
        <translation>Vuelve a conectarla, o elige otra en el menú Cámara.</translation>
    </message>
    <message>
        <source>%1 is in use by another program</source>
        <translation>Otro programa está usando %1</translation>
    </message>
    <message>
        <source>It will start as soon as that program lets go of it.</source>
        <translation>Se iniciará en cuanto ese programa la libere.</translation>
    </message>
    <message>
        <source>You do not have permission to use %1</source>
        <translation>No tienes permiso para usar %1</translation>
    </message>
    <message>
        <source>On most systems, add your user to the group “video” and log in again.</source>
        <translation>En la mayoría de los sistemas, añade tu usuario al grupo «video» y vuelve a iniciar sesión.</translation>
    </message>
    <message>
        <source>Allow it in the system&apos;s settings, under Privacy and Camera.</source>
        <translation>Permítelo en los ajustes del sistema, en Privacidad y Cámara.</translation>
    </message>
    <message>
        <source>%1 could not be started</source>
        <translation>No se pudo iniciar %1</translation>
    </message>
    <message>
        <source>Still trying. Another program may be using it, or the system&apos;s privacy settings may forbid it.</source>
        <translation>Se sigue intentando. Puede que otro programa la use, o que los ajustes de privacidad lo impidan.</translation>
    </message>
    <message>
        <source>%1 is not a device that gives pictures</source>
        <translation>%1 no es un dispositivo que dé imágenes</translation>
    </message>
    <message>
        <source>The Camera menu lists those that do.</source>
        <translation>El menú Cámara muestra los que sí.</translation>
    </message>
    <message>
        <source>%1 offers no picture format that can be read</source>
        <translation>%1 no ofrece ningún formato de imagen legible</translation>
    </message>
    <message>
        <source>Choose another from the Camera menu.</source>
        <translation>Elige otra en el menú Cámara.</translation>
    </message>
    <message>
        <source>%1 is sending no pictures</source>
        <translation>%1 no envía imágenes</translation>
    </message>
    <message>
        <source>Still trying. Check its privacy switch, or unplug it and plug it in again.</source>
        <translation>Se sigue intentando. Revisa su interruptor de privacidad, o desconéctala y vuelve a conectarla.</translation>
    </message>
    <message>
        <source>The USB connection has no room for %1</source>
        <translation>La conexión USB no tiene ancho de banda para %1</translation>
    </message>
    <message>
        <source>Plug it into another port, without a hub, or close any other camera.</source>
        <translation>Conéctala a otro puerto, sin concentrador, o cierra cualquier otra cámara.</translation>
    </message>
    <message>
        <source>This computer&apos;s camera works only through libcamera</source>
        <translation>La cámara de este equipo solo funciona con libcamera</translation>
    </message>
    <message>
        <source>Plug in a USB webcam, or use a phone through Camera &gt; Network Camera.</source>
        <translation>Conecta una cámara USB, o usa un teléfono con Cámara &gt; Cámara de red.</translation>
    </message>
    <message>
        <source>%1 is sending damaged pictures</source>
        <translation>%1 envía imágenes dañadas</translation>
    </message>
    <message>
        <source>Still trying. Another cable or USB port may help.</source>
        <translation>Se sigue intentando. Puede ayudar otro cable u otro puerto USB.</translation>
    </message>
    <message>
        <source>Still trying. Check that the camera app is running, and on this network.</source>
        <translation>Se sigue intentando. Comprueba que la aplicación de cámara esté en marcha y en esta red.</translation>
    </message>
    <message>
        <source>There is no such host as %1</source>
        <translation>El equipo %1 no existe</translation>
    </message>
    <message>
        <source>Check the address under Camera &gt; Network Camera.</source>
        <translation>Revisa la dirección en Cámara &gt; Cámara de red.</translation>
    </message>
    <message>
        <source>%1 refused the connection</source>
        <translation>%1 rechazó la conexión</translation>
    </message>
    <message>
        <source>The password for %1 is wrong or missing</source>
        <translation>La contraseña de %1 es incorrecta o falta</translation>
    </message>
    <message>
        <source>Passwords are not remembered. Enter it under Camera &gt; Network Camera.</source>
        <translation>Las contraseñas no se recuerdan. Escríbela en Cámara &gt; Cámara de red.</translation>
    </message>
    <message>
        <source>%1 asks for a kind of login that is not supported</source>
        <translation>%1 pide un tipo de autenticación no compatible</translation>
    </message>
    <message>
        <source>It wants Digest with SHA-256. In its settings, choose MD5 or Basic.</source>
        <translation>Pide Digest con SHA-256. En sus ajustes, elige MD5 o Basic.</translation>
    </message>
    <message>
        <source>%1 has no stream at that address</source>
        <translation>%1 no tiene ninguna emisión en esa dirección</translation>
    </message>
    <message>
        <source>Still trying. Start the stream, or check the end of the address.</source>
        <translation>Se sigue intentando. Inicia la emisión o revisa el final de la dirección.</translation>
    </message>
    <message>
        <source>%1 reports an error of its own</source>
        <translation>%1 informa de un error interno</translation>
    </message>
    <message>
        <source>Still trying, as it may be starting up.</source>
        <translation>Se sigue intentando, pues quizá esté arrancando.</translation>
    </message>
    <message>
        <source>No trusted connection to %1 can be made</source>
        <translation>No se puede establecer una conexión de confianza con %1</translation>
    </message>
    <message>
        <source>Its certificate may be its own. On a network of your own, use its http address.</source>
        <translation>Puede que su certificado sea autofirmado. En tu propia red, usa su dirección http.</translation>
    </message>
    <message>
        <source>%1 points to another address</source>
        <translation>%1 remite a otra dirección</translation>
    </message>
    <message>
        <source>That is not followed. Enter the camera&apos;s own address.</source>
        <translation>Eso no se sigue. Escribe la dirección de la propia cámara.</translation>
    </message>
    <message>
        <source>That address on %1 is not a video</source>
        <translation>Esa dirección de %1 no es un vídeo</translation>
    </message>
    <message>
        <source>Use the address of the stream. It may be on another port, as in :81/stream.</source>
        <translation>Usa la dirección de la emisión. Puede estar en otro puerto, como en :81/stream.</translation>
    </message>
    <message>
        <source>%1 sends frames that are too large</source>
        <translation>%1 envía fotogramas demasiado grandes</translation>
    </message>
    <message>
        <source>The limits are %1 megapixels and %2 MB. Choose a lower resolution in its app.</source>
        <translation>Los límites son %1 megapíxeles y %2 MB. Elige menos resolución en su aplicación.</translation>
    </message>
    <message>
        <source>%1 is busy</source>
        <translation>%1 está ocupado</translation>
    </message>
    <message>
        <source>Still trying. Close whatever else is watching it.</source>
        <translation>Se sigue intentando. Cierra cualquier otro programa que lo esté viendo.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost</source>
        <translation>Se perdió la conexión con %1</translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation>%1 no responde</translation>
    </message>
</context>
<context>
    <name>StatusText</name>
    <message>
        <source>Click a ? and type what you wrote.</source>
        <translation>Haz clic en un ? y teclea lo que escribiste.</translation>
    </message>
    <message>
        <source>This picture could not be scanned</source>
        <translation>No se pudo escanear esta imagen</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Puzzle read</source>
        <translation>Sudoku leído</translation>
    </message>
    <message>
        <source>Write on the page to have it checked, or press Solve for the answer.</source>
        <translation>Escribe en la página para que se compruebe, o pulsa Resolver para ver la solución.</translation>
    </message>
    <message>
        <source>The Solution layer is off. Normal View brings it back.</source>
        <translation>La capa Solución está desactivada. Vista normal la recupera.</translation>
    </message>
    <message>
        <source>Some choices are not on Auto under File &gt; Settings &gt; Advanced.</source>
        <translation>Algunas opciones no están en Auto en Archivo &gt; Ajustes &gt; Avanzado.</translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message>
        <source>In %1, the digits %2 fit only in %3. They need all of those cells.</source>
        <translation>En %1, las cifras %2 solo caben en %3. Necesitan todas esas casillas.</translation>
    </message>
    <message>
        <source>The cells %1 form a rectangle. If they held only %2, the two digits could swap places and the puzzle would have two solutions, but it has one.</source>
        <translation>Las casillas %1 forman un rectángulo. Si solo contuvieran %2, las dos cifras podrían intercambiarse y el sudoku tendría dos soluciones, pero tiene una.</translation>
    </message>
    <message>
        <source>If %2 were not %1, every empty cell would have two digits left, and every digit two places in each row, column and box. Any solution would then have a twin with the other digit in each cell, but the puzzle has just one.</source>
        <translation>Si %2 no fuera %1, cada casilla vacía tendría dos candidatos, y cada cifra dos sitios en cada fila, columna y bloque. Toda solución tendría entonces una gemela con la otra cifra en cada casilla, pero el sudoku tiene solo una.</translation>
    </message>
    <message>
        <source>Take the cells %1, which lie in %2 or %3. They have just as many digits left as there are cells, and no digit can be in two of them, so each is used once. They thus supply %4 to %2, and %5 to %3.</source>
        <translation>Toma las casillas %1, que están en %2 o en %3. Tienen tantos candidatos como casillas, y ninguno puede ir en dos, así que cada uno se usa una vez. Con ello ponen %4 en %2, y %5 en %3.</translation>
    </message>
    <message>
        <source>None of the techniques applies here, so one cell is revealed: %1 holds %2.</source>
        <translation>Aquí no sirve ninguna técnica, así que se revela una casilla: en %1 va el %2.</translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <translation>Por tanto, en %1 tiene que ir el %2.</translation>
    </message>
    <message numerus="yes">
        <source>So %1 cannot be %2.</source>
        <extracomment>%1 are one or more cells, and %2 digits.</extracomment>
        <translation>
            <numerusform>Por tanto, %1 no puede ser %2.</numerusform>
            <numerusform>Por tanto, %1 no pueden ser %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %1 cannot be %2.</source>
        <translation>
            <numerusform>Y %1 no puede ser %2.</numerusform>
            <numerusform>Y %1 no pueden ser %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last empty cell of %1 is %3, and the one digit missing is %2.</source>
        <translation>La última casilla vacía en %1 está en %3, y la única cifra que falta es el %2.</translation>
    </message>
    <message>
        <source>In %1, the only place for %2 is %3.</source>
        <translation>En %1, el único sitio para el %2 está en %3.</translation>
    </message>
    <message>
        <source>It was ruled out of the other empty cells earlier.</source>
        <translation>Ya se descartó antes de las demás casillas vacías.</translation>
    </message>
    <message>
        <source>The other empty cells are blocked by the %1 in %2.</source>
        <translation>Las demás casillas vacías están bloqueadas por el %1 de %2.</translation>
    </message>
    <message>
        <source>The other empty cells are blocked by the %1 in %2, or were ruled out earlier.</source>
        <translation>Las demás casillas vacías están bloqueadas por el %1 de %2, o se descartaron antes.</translation>
    </message>
    <message numerus="yes">
        <source>one of %n more</source>
        <translation>
            <numerusform>%n más</numerusform>
            <numerusform>una de otras %n</numerusform>
        </translation>
    </message>
    <message>
        <source>With what each cell can still hold, that is %1, and not every order fits.</source>
        <translation>Con los candidatos que quedan, eso es %1, y no vale cualquier orden.</translation>
    </message>
    <message>
        <source>With what each cell can still hold, that is %1.</source>
        <translation>Con los candidatos que quedan, eso es %1.</translation>
    </message>
    <message>
        <source>The cell %1 can only be %2.</source>
        <translation>La casilla %1 solo puede ser %2.</translation>
    </message>
    <message>
        <source>If it is %1, %2 is %3.</source>
        <translation>Si es %1, %2 es %3.</translation>
    </message>
    <message>
        <source>In every case %1 is %2.</source>
        <translation>En cualquier caso, %1 es %2.</translation>
    </message>
    <message>
        <source>That leads back to where it began, so these cells are filled in one of just two ways. Either way, one of the two marks at the ends of each arrow is true.</source>
        <translation>Eso vuelve al punto de partida, así que estas casillas solo se rellenan de dos maneras. En ambas, uno de los dos candidatos de los extremos de cada flecha es verdadero.</translation>
    </message>
    <message>
        <source>That contradicts the start.</source>
        <translation>Eso contradice el punto de partida.</translation>
    </message>
    <message>
        <source>Either %1 is %2, then, or %3 is %4.</source>
        <translation>Así pues, o %1 es %2, o %3 es %4.</translation>
    </message>
    <message>
        <source>The only way out is that %1 is %2.</source>
        <translation>La única salida es que %1 sea %2.</translation>
    </message>
    <message>
        <source>That means that %1 must hold another digit. Together with %2, it then uses up %3 in %4.</source>
        <translation>Eso significa que %1 debe tener otra cifra. Junto con %2, agota entonces %3 en %4.</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in those cells. In %3 it would force the rest of that pattern.</source>
        <translation>En %1, el %2 solo cabe en esas casillas. En %3 forzaría el resto de ese patrón.</translation>
    </message>
    <message>
        <source>Each arrow joins the only two places for %1 in a row, column or box. That puts %1 in all of %2, or else in all of %3.</source>
        <translation>Cada flecha une los dos únicos sitios del %1 en una fila, columna o bloque. Así, el %1 va o bien en todas las de %2, o bien en todas las de %3.</translation>
    </message>
    <message>
        <source>Two cells of the first group share a row, column or box, and cannot both hold it.</source>
        <translation>Dos casillas del primer grupo comparten fila, columna o bloque, y no pueden tenerlo ambas.</translation>
    </message>
    <message>
        <source>The cells %1 can hold only %2, and %3 only %4. Each group has just one digit to spare: if it loses one, it must use all the rest.</source>
        <translation>Las casillas %1 solo pueden contener %2, y %3 solo %4. A cada grupo le sobra una sola cifra: si pierde una, debe usar todas las demás.</translation>
    </message>
    <message>
        <source>Each of %1 can go in only one group, as its places in the two share a row, column or box. Each group thus gets one of them, and uses all its other digits.</source>
        <translation>%1 solo pueden ir cada uno en un grupo, pues sus sitios en ambos comparten fila, columna o bloque. Cada grupo recibe así uno, y usa todas sus demás cifras.</translation>
    </message>
    <message>
        <source>They cannot both hold %1, as its places in the two share a row, column or box. One group thus loses it, and that one must use %2.</source>
        <translation>No pueden tener ambos el %1, pues sus sitios en los dos comparten fila, columna o bloque. Un grupo lo pierde, y ese debe usar %2.</translation>
    </message>
    <message>
        <source>The sum of its cage leaves just %1 for %2.</source>
        <translation>La suma de su jaula solo deja %1 para %2.</translation>
    </message>
    <message>
        <source>To complete their cage, %1 must add up to %2, with no digit twice.</source>
        <translation>Para completar su jaula, %1 deben sumar %2, sin repetir cifra.</translation>
    </message>
    <message>
        <source>The digits in %1 always add up to %2. Compare that with the sums of the cages there and the digits already known.</source>
        <translation>Las cifras en %1 siempre suman %2. Compáralo con las sumas de las jaulas que hay allí y las cifras ya conocidas.</translation>
    </message>
    <message>
        <source>That leaves %2 for %1.</source>
        <translation>Queda %2 para %1.</translation>
    </message>
    <message>
        <source>Then %1, minus %2, must come to %3.</source>
        <translation>Entonces %1, menos %2, debe dar %3.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Busca en %1.</translation>
    </message>
    <message>
        <source>No technique applies here, so the next press gives away a cell.</source>
        <translation>Aquí no sirve ninguna técnica, así que la próxima sugerencia revela una casilla.</translation>
    </message>
    <message>
        <source>Look at the digit %1, in %2.</source>
        <translation>Fíjate en la cifra %1 en %2.</translation>
    </message>
    <message>
        <source>Look at the digits %1, in %2.</source>
        <translation>Fíjate en las cifras %1 en %2.</translation>
    </message>
    <message>
        <source>The right digit has been struck from the pencil marks in %1.</source>
        <translation>La cifra correcta se ha quitado de las notas en %1.</translation>
    </message>
    <message>
        <source>Your digit in %1 is wrong.</source>
        <translation>Tu cifra en %1 es incorrecta.</translation>
    </message>
    <message>
        <source>Your digits in %1 are wrong.</source>
        <translation>Tus cifras en %1 son incorrectas.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A digit, and its cell.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>no %1 in %2</source>
        <translation>ningún %1 en %2</translation>
    </message>
    <message>
        <source>The %2 must go somewhere in %1, and its only places there are also in %3. That will be the one %2 of %3.</source>
        <translation>Tiene que haber un %2 en %1, y sus únicos sitios allí están también en %3. Ese será el único %2 en %3.</translation>
    </message>
    <message>
        <source>In %1, the cells %2 can hold nothing but %3. That is one digit for each, so they use them all up for every cell that sees them all.</source>
        <translation>En %1, las casillas %2 solo pueden contener %3. Es una cifra para cada una, así que se las quitan a toda casilla que las vea a todas.</translation>
    </message>
    <message>
        <source>Each of %1 needs its %2, and has places for it only in %3. However they fall, those give each of %3 its one %2.</source>
        <translation>Hace falta un %2 en %1, y solo tienen sitio en %3. Caigan como caigan, eso ya pone los %2 en %3.</translation>
    </message>
    <message>
        <source>Each of %1 needs its %2. Its places there all lie in %3, except for %4. If %5 is the %2, the cells that share a row, column or box with it are not. Otherwise %1 give each of %3 its one %2.</source>
        <translation>Hace falta un %2 en %1. Todos sus sitios allí están en %3, salvo %4. Si %5 es el %2, no lo son las casillas de su misma fila, columna o bloque. Si no, cada %2 en %3 está en %1.</translation>
    </message>
    <message>
        <source>Only %1 fits in %2. Every other digit is already in a cell that it sees, as in its row or column.</source>
        <translation>En %2 solo cabe el %1. Todas las demás cifras ya están donde no pueden repetirse, como en su fila o su columna.</translation>
    </message>
    <message>
        <source>Only %1 fits in %2. Every other digit is already in a cell that it sees, or was ruled out earlier.</source>
        <translation>En %2 solo cabe el %1. Todas las demás cifras ya están donde no pueden repetirse, o se descartaron antes.</translation>
    </message>
    <message>
        <source>In %1, the %2 must go in %3, and %4 in the other would complete that pattern.</source>
        <translation>En %1, el %2 tiene que ir en %3, y un %4 en la otra completaría ese patrón.</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in those cells. Putting %3 in %4 would force the rest of that pattern.</source>
        <translation>En %1, el %2 solo cabe en esas casillas. Un %3 en %4 forzaría el resto de ese patrón.</translation>
    </message>
    <message>
        <source>Three of those cells can hold nothing else.</source>
        <translation>A tres de ellas no les queda otro candidato.</translation>
    </message>
</context>
<context>
    <name>TechniqueText</name>
    <message>
        <source>Naked single</source>
        <translation>Único desnudo</translation>
    </message>
    <message>
        <source>Pick an empty cell, and rule out every digit that its row, its column and its box already hold. If one digit is left, it goes there.</source>
        <translation>Elige una casilla vacía y descarta cada cifra que ya esté en su fila, su columna o su bloque. Si queda una, va ahí.</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Único oculto</translation>
    </message>
    <message>
        <source>Pick a digit, and a row, column or box that lacks it. If only one of the cells there can take the digit, it goes there, whatever else that cell might have held.</source>
        <translation>Elige una cifra, y una fila, columna o bloque donde falte. Si solo una de sus casillas la admite, va ahí, sean cuales sean sus otros candidatos.</translation>
    </message>
    <message>
        <source>Locked candidates</source>
        <translation>Candidatos bloqueados</translation>
    </message>
    <message>
        <source>If all of a digit&apos;s places in a box lie on one line, the box will give that line its digit, so the rest of the line cannot hold it. It works from a line to a box too.</source>
        <translation>Si todos los sitios de una cifra en un bloque están en una línea, el bloque le da esa cifra a la línea, y el resto de la línea no puede tenerla. También vale de la línea al bloque.</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Par desnudo</translation>
    </message>
    <message>
        <source>Two cells of one row, column or box have only the same two digits left. They will use up both, so no other cell there can hold either.</source>
        <translation>Dos casillas de una fila, columna o bloque solo tienen los mismos dos candidatos. Usarán ambos, así que ninguna otra casilla de allí puede tenerlos.</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Par oculto</translation>
    </message>
    <message>
        <source>In one row, column or box, two digits fit only in the same two cells. They need both cells, so every other pencil mark there can go.</source>
        <translation>En una fila, columna o bloque, dos cifras solo caben en las mismas dos casillas. Necesitan ambas, así que sobran los demás candidatos de ellas.</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Trío desnudo</translation>
    </message>
    <message>
        <source>Three cells of one row, column or box have only three digits left between them, though each need not have all three. They will use up those digits, so no other cell there can hold one.</source>
        <translation>Tres casillas de una fila, columna o bloque solo tienen tres candidatos entre todas, aunque no cada una los tres. Los usarán, así que ninguna otra casilla de allí puede tenerlos.</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Trío oculto</translation>
    </message>
    <message>
        <source>In one row, column or box, three digits fit only in the same three cells. They need all three, so every other pencil mark there can go.</source>
        <translation>En una fila, columna o bloque, tres cifras solo caben en las mismas tres casillas. Necesitan las tres, así que sobran los demás candidatos de ellas.</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns. Whichever way round it falls, those rows give both columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation>En dos filas, una cifra solo cabe en las mismas dos columnas. Caiga como caiga, esas filas se la dan a ambas columnas, y el resto de ellas no puede tenerla. Filas y columnas pueden intercambiar su papel.</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>A cell with two digits, the pivot, sees two other cells with two each. Either of the pivot&apos;s digits forces one of those to the digit that they share. So no cell that sees both of them can hold it.</source>
        <translation>Una casilla con dos candidatos, el pivote, ve otras dos con dos cada una. Cualquier cifra del pivote obliga a una de ellas a tomar la cifra que comparten. Ninguna casilla que vea a ambas puede tenerla.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Pez espada</translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns. Those rows give all three columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation>En tres filas, una cifra solo cabe en las mismas tres columnas. Esas filas se la dan a las tres columnas, y el resto de ellas no puede tenerla. Filas y columnas pueden intercambiar su papel.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Rascacielos</translation>
    </message>
    <message>
        <source>A digit has just two places in each of two parallel lines, and one place of each lies on the same line across them. At most one of those two holds it, so one of the other ends does. No cell that sees both of these ends can.</source>
        <translation>Una cifra tiene solo dos sitios en cada una de dos líneas paralelas, y uno de cada una está en la misma transversal. Como mucho uno de esos dos la tiene, así que la tiene uno de los otros extremos. Ninguna casilla que vea ambos extremos puede tenerla.</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Cometa de dos cuerdas</translation>
    </message>
    <message>
        <source>A digit has just two places in a row and two in a column, and one place of each lies in the same box. At most one of those two holds it, so one of the other ends does. No cell that sees both of these ends can.</source>
        <translation>Una cifra tiene solo dos sitios en una fila y dos en una columna, y uno de cada una está en el mismo bloque. Como mucho uno de esos dos la tiene, así que la tiene uno de los otros extremos. Ninguna casilla que vea ambos extremos puede tenerla.</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>X-Wing con aleta</translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns, but for a place or two in one box, the fins. Either a fin holds the digit, or the two rows give both columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation>En dos filas, una cifra solo cabe en las mismas dos columnas, salvo uno o dos sitios de un bloque, las aletas. O la tiene una aleta, o las dos filas se la dan a ambas columnas. Una casilla de esas columnas en el bloque de las aletas la pierde en ambos casos. Filas y columnas pueden intercambiar su papel.</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Rectángulo vacío</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box all lie on one row and one column. Elsewhere a line has just two places for it, one of them on that row. If that one holds the digit, the box has its own in the column; if not, the other one holds it. A cell of the column that sees the other one loses both ways.</source>
        <translation>Los sitios de una cifra en un bloque están todos en una fila y una columna. En otro lugar, una línea tiene solo dos sitios para ella, uno en esa fila. Si va ahí, el bloque tiene la suya en la columna; si no, va en el otro. Una casilla de la columna que vea el otro la pierde en ambos casos.</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>A cell with three digits sees two cells with two of them each, and all three share one digit. One of the three cells must hold that digit, so no cell that sees all three can.</source>
        <translation>Una casilla con tres candidatos ve dos casillas con dos de ellos cada una, y las tres comparten una cifra. Una de las tres debe tenerla, así que ninguna casilla que vea las tres puede.</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Two cells have the same two digits left. If both held the first, some row, column or box would have no place for it. So one of them holds the second, and no cell that sees both can.</source>
        <translation>Dos casillas tienen los mismos dos candidatos. Si ambas tuvieran el primero, alguna fila, columna o bloque se quedaría sin sitio para él. Así que una tiene el segundo, y ninguna casilla que vea ambas puede tenerlo.</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Rectángulo único</translation>
    </message>
    <message>
        <source>If four cells in two rows, two columns and two boxes held only two digits, those could change places and give a second solution. A proper puzzle has one, so anything that would lead to this pattern is false. It is used only where the clues are proved to have one solution.</source>
        <translation>Si cuatro casillas en dos filas, dos columnas y dos bloques solo tuvieran dos cifras, estas podrían intercambiarse y dar una segunda solución. Un sudoku válido tiene una, así que todo lo que lleve a este patrón es falso. Solo se usa cuando está probado que la solución es única.</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>Coloreado simple</translation>
    </message>
    <message>
        <source>Where a digit has just two places in a row, column or box, give them opposite colours, and go on from each. All the cells of one colour hold the digit. A cell that sees both colours cannot, and a colour that sees itself is the false one.</source>
        <translation>Donde una cifra tenga solo dos sitios en una fila, columna o bloque, dales colores opuestos y sigue desde cada uno. Todas las casillas de un color tienen la cifra. Una casilla que ve ambos colores no puede, y un color que se ve a sí mismo es el falso.</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Cuarteto desnudo</translation>
    </message>
    <message>
        <source>Four cells of one row, column or box have only four digits left between them. They will use up those digits, so no other cell there can hold one.</source>
        <translation>Cuatro casillas de una fila, columna o bloque solo tienen cuatro candidatos entre todas. Los usarán, así que ninguna otra casilla de allí puede tenerlos.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Medusa</translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns. Those rows give all four columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation>En cuatro filas, una cifra solo cabe en las mismas cuatro columnas. Esas filas se la dan a las cuatro columnas, y el resto de ellas no puede tenerla. Filas y columnas pueden intercambiar su papel.</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Cuarteto oculto</translation>
    </message>
    <message>
        <source>In one row, column or box, four digits fit only in the same four cells. They need all four, so every other pencil mark there can go.</source>
        <translation>En una fila, columna o bloque, cuatro cifras solo caben en las mismas cuatro casillas. Necesitan las cuatro, así que sobran los demás candidatos de ellas.</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Pez espada con aleta</translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns, but for a few places in one box, the fins. Either a fin holds the digit, or the three rows give all three columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation>En tres filas, una cifra solo cabe en las mismas tres columnas, salvo unos sitios de un bloque, las aletas. O la tiene una aleta, o las tres filas se la dan a las tres columnas. Una casilla de esas columnas en el bloque de las aletas la pierde en ambos casos. Filas y columnas pueden intercambiar su papel.</translation>
    </message>
    <message>
        <source>BUG</source>
        <translation>BUG</translation>
    </message>
    <message>
        <source>If every empty cell had two digits left, and every digit two places in each row, column and box, the puzzle would have two solutions or none. This is called a bivalue universal grave. Where a single pencil mark keeps the puzzle out of it, that mark is true. It is used only where the clues are proved to have one solution.</source>
        <translation>Si cada casilla vacía tuviera dos candidatos, y cada cifra dos sitios en cada fila, columna y bloque, el sudoku tendría dos soluciones o ninguna. Se llama «Bivalue Universal Grave». Si un solo candidato lo evita, ese es verdadero. Solo se usa cuando está probado que la solución es única.</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Conjuntos casi bloqueados (ALS)</translation>
    </message>
    <message>
        <source>Find a group of cells in one row, column or box with one digit to spare, such as three cells that can hold only four digits. If it loses one digit, it must use all the rest. Now find two such groups that cannot both hold a certain digit. One of them loses it, and so uses any other digit that they have in common. That digit is ruled out of each cell that sees all its places in both groups.</source>
        <translation>Busca en una fila, columna o bloque un grupo de casillas al que le sobre una cifra, como tres casillas con cuatro candidatos. Si pierde una, debe usar todas las demás. Busca ahora dos grupos así que no puedan tener ambos cierta cifra. Uno la pierde, y usa por tanto cualquier otra cifra que tengan en común. Esa se descarta de cada casilla que vea todos sus sitios en ambos grupos.</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>Medusa con aleta</translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns, but for a few places in one box, the fins. Either a fin holds the digit, or the four rows give all four columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation>En cuatro filas, una cifra solo cabe en las mismas cuatro columnas, salvo unos sitios de un bloque, las aletas. O la tiene una aleta, o las cuatro filas se la dan a las cuatro columnas. Una casilla de esas columnas en el bloque de las aletas la pierde en ambos casos. Filas y columnas pueden intercambiar su papel.</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>Cadena X</translation>
    </message>
    <message>
        <source>Follow one digit. A solid arrow joins its only two places in a row, column or box: if not here, then there. A dashed one joins two places that see each other: if here, then not there. Where they alternate, from solid to solid, one end holds the digit, and no cell that sees both ends can.</source>
        <translation>Sigue una cifra. Una flecha continua une sus dos únicos sitios en una fila, columna o bloque: si no aquí, allí. Una discontinua une dos sitios que se ven: si aquí, allí no. Cuando se alternan, de continua a continua, un extremo tiene la cifra, y ninguna casilla que vea ambos puede tenerla.</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>Cadena XY</translation>
    </message>
    <message>
        <source>Follow cells with two digits each. If the first is not one digit it is the other, which the next cell then cannot be, and so on. If the last ends up as the digit that the first was denied, one of the two holds it, and no cell that sees both can.</source>
        <translation>Sigue casillas con dos candidatos. Si la primera no es una cifra, es la otra, que entonces no puede ser la siguiente, y así sucesivamente. Si la última acaba siendo la cifra negada a la primera, una de las dos la tiene, y ninguna casilla que vea ambas puede.</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>Take two or three cells where a row or column crosses a box, and add a few more from that line and from that box. If they have just as many digits left as there are cells, and no digit can be in two of them, each digit is used exactly once. It is then ruled out of the rest of its line or box.</source>
        <translation>Toma dos o tres casillas donde una fila o columna cruza un bloque, y algunas más de esa línea y de ese bloque. Si tienen tantos candidatos como casillas, y ninguno puede ir en dos, cada uno se usa exactamente una vez. Se descarta entonces del resto de su línea o bloque.</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>Cadena alternada</translation>
    </message>
    <message>
        <source>Follow a chain of consequences. A solid arrow says: if this cell is not that digit, the next mark must be true. A dashed one says: if this mark is true, the next must be false. If the first mark is false, the last one turns out true. So one of the two ends is true, and whatever both of them rule out is ruled out.</source>
        <translation>Sigue una cadena de consecuencias. Una flecha continua dice: si esta casilla no es esa cifra, el siguiente candidato es verdadero. Una discontinua dice: si este candidato es verdadero, el siguiente es falso. Si el primero es falso, el último resulta verdadero. Así que uno de los extremos lo es, y lo que ambos descartan queda descartado.</translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation>Red forzada</translation>
    </message>
    <message>
        <source>Suppose that a cell holds a certain digit, and fill in whatever follows from that. If some cell is left with no digit, or some digit with no place, the guess was wrong and that digit is ruled out. It is the last resort, for where no pattern is left.</source>
        <translation>Supón que una casilla tiene cierta cifra y rellena todo lo que se deduzca. Si una casilla se queda sin cifra, o una cifra sin sitio, la suposición era falsa y esa cifra se descarta. Es el último recurso, cuando no queda ningún patrón.</translation>
    </message>
    <message>
        <source>Cage sum</source>
        <translation>Suma de jaula</translation>
    </message>
    <message>
        <source>In a killer, list the ways in which a cage can make its sum with no digit twice. Two cells that come to 14 are 5+9 or 6+8, so neither can be 7.</source>
        <translation>En un killer, enumera las formas en que una jaula puede dar su suma sin repetir cifra. Dos casillas que suman 14 son 5+9 o 6+8, así que ninguna puede ser 7.</translation>
    </message>
    <message>
        <source>Rule of 45</source>
        <translation>Regla del 45</translation>
    </message>
    <message>
        <source>Every row, column and box has the same sum: 45 with nine digits, and 10 with four. Set that against the cages of a killer that lie there, and you know the sum of the few cells that are left over, or that stick out.</source>
        <translation>Cada fila, columna y bloque suma lo mismo: 45 con nueve cifras, y 10 con cuatro. Compáralo con las jaulas que hay allí y sabrás la suma de las pocas casillas que sobran o sobresalen.</translation>
    </message>
    <message>
        <source>Out of techniques</source>
        <translation>Sin más técnicas</translation>
    </message>
    <message>
        <source>A few puzzles are made to defeat every technique here, even forcing nets. Then a cell with the fewest digits left is given away, and the hints go on from there.</source>
        <translation>Algunos sudokus están hechos para resistir todas estas técnicas, incluso las redes forzadas. Entonces se revela una casilla con el mínimo de candidatos, y las sugerencias siguen desde ahí.</translation>
    </message>
    <message>
        <source>Two cells see each other if they share a row, column or box.</source>
        <translation>Dos casillas se ven si comparten fila, columna o bloque.</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>fácil</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>media</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difícil</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>experto</translation>
    </message>
    <message>
        <source>extreme</source>
        <translation>extrema</translation>
    </message>
    <message>
        <source>Difficulty: %1 (%2)</source>
        <translation>Dificultad: %1 (%2)</translation>
    </message>
    <message>
        <source>Rating: %1 (%2)</source>
        <translation>Puntuación: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>UnsavedText</name>
    <message>
        <source>The board is not saved. Still trying. %1</source>
        <translation>El tablero no está guardado. Se sigue intentando. %1</translation>
    </message>
    <message>
        <source>The Board Is Not Saved</source>
        <translation>El tablero no está guardado</translation>
    </message>
    <message>
        <source>If you quit now, your latest work on the board is lost.

%1</source>
        <translation>Si sales ahora, se perderán tus últimos cambios en el tablero.

%1</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Reintentar</translation>
    </message>
    <message>
        <source>&amp;Quit Without Saving</source>
        <translation>&amp;Salir sin guardar</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardMenu</name>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Sudoku</translation>
    </message>
    <message>
        <source>Re&amp;veal This Cell</source>
        <translation>Revelar esta &amp;casilla</translation>
    </message>
    <message>
        <source>Show or hide the answer in the selected cell, as Enter does</source>
        <translation>Mostrar u ocultar la solución de la casilla elegida, como con Intro</translation>
    </message>
    <message>
        <source>&amp;All Steps…</source>
        <translation>&amp;Todos los pasos…</translation>
    </message>
    <message>
        <source>Walk through every step from here to the end</source>
        <translation>Recorrer cada paso desde aquí hasta el final</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>R&amp;esolver</translation>
    </message>
    <message>
        <source>Show the whole answer</source>
        <translation>Mostrar toda la solución</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>C&amp;omprobar</translation>
    </message>
    <message>
        <source>Ring your mistakes, and give nothing away</source>
        <translation>Rodear tus errores, sin desvelar nada</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>S&amp;ugerencia</translation>
    </message>
    <message>
        <source>Hide the answer, and give a little more help with each press</source>
        <translation>Ocultar la solución y ayudar un poco más con cada pulsación</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>Take back your last change, or bring back the last puzzle</source>
        <translation>Deshacer el último cambio, o recuperar el último sudoku</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Volver a hacer el cambio</translation>
    </message>
    <message>
        <source>&amp;New Puzzle…</source>
        <translation>&amp;Nuevo sudoku…</translation>
    </message>
    <message>
        <source>Begin an empty board of any kind; this one stays under Recent Puzzles</source>
        <translation>Empezar un tablero vacío de cualquier tipo; este queda en Sudokus recientes</translation>
    </message>
    <message>
        <source>&amp;Recent Puzzles</source>
        <translation>&amp;Sudokus recientes</translation>
    </message>
    <message>
        <source>Re&amp;move This Puzzle</source>
        <translation>&amp;Quitar este sudoku</translation>
    </message>
    <message>
        <source>Clear the board, and do not keep this one under Recent Puzzles</source>
        <translation>Vaciar el tablero y no guardar este en Sudokus recientes</translation>
    </message>
    <message>
        <source>&amp;Fill In Notes</source>
        <translation>Re&amp;llenar las notas</translation>
    </message>
    <message>
        <source>Pencil in every digit that each empty cell can still hold</source>
        <translation>Anotar todas las cifras aún posibles en cada casilla vacía</translation>
    </message>
    <message>
        <source>&amp;Erase Notes</source>
        <translation>&amp;Borrar las notas</translation>
    </message>
    <message>
        <source>Rub out every pencil mark</source>
        <translation>Borrar todas las notas</translation>
    </message>
    <message>
        <source>No&amp;tes Are Complete</source>
        <translation>Las notas están com&amp;pletas</translation>
    </message>
    <message>
        <source>Hints take a digit that a cell&apos;s notes lack as ruled out</source>
        <translation>Las sugerencias dan por descartada la cifra que falte en las notas de una casilla</translation>
    </message>
    <message>
        <source>Draw a Ca&amp;ge…</source>
        <translation>Dibujar una &amp;jaula…</translation>
    </message>
    <message>
        <source>Make a cage of the cells marked with Shift, or correct the selected cell&apos;s sum</source>
        <translation>Formar una jaula con las casillas marcadas con Mayús, o corregir la suma de la casilla elegida</translation>
    </message>
    <message>
        <source>Draw a Regi&amp;on</source>
        <translation>Dibuj&amp;ar una región</translation>
    </message>
    <message>
        <source>Put a jigsaw&apos;s wall round the cells marked with Shift</source>
        <translation>Rodear con un borde las casillas marcadas con Mayús</translation>
    </message>
    <message>
        <source>D&amp;iagonals</source>
        <translation>D&amp;iagonales</translation>
    </message>
    <message>
        <source>Both long diagonals hold each digit once, besides the other rules</source>
        <translation>Además de las otras reglas, ambas diagonales tienen cada cifra una vez</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardMessage</name>
    <message>
        <source>Advice</source>
        <translation>Consejo</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardPanel</name>
    <message>
        <source>Erase</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>It Is All &amp;Right</source>
        <translation>&amp;Todo está bien</translation>
    </message>
    <message>
        <source>Use Plain &amp;Boxes</source>
        <translation>&amp;Bloques normales</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>You have compared the board with the paper, so take it as it stands</source>
        <translation>Has comparado el tablero con el papel, así que se toma tal cual</translation>
    </message>
    <message>
        <source>C&amp;lues</source>
        <translation>&amp;Pistas</translation>
    </message>
    <message>
        <source>Digits and clicks correct the puzzle itself</source>
        <translation>Las cifras y los clics corrigen el propio sudoku</translation>
    </message>
    <message>
        <source>&amp;My Digits</source>
        <translation>&amp;Mis cifras</translation>
    </message>
    <message>
        <source>Digits are your own attempt, kept apart from the clues</source>
        <translation>Las cifras son tu propio intento, aparte de las pistas</translation>
    </message>
    <message>
        <source>No&amp;tes</source>
        <translation>&amp;Notas</translation>
    </message>
    <message>
        <source>Digits add or remove your own pencil marks</source>
        <translation>Las cifras ponen o quitan tus notas</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::NewPuzzleDialog</name>
    <message>
        <source>New Puzzle</source>
        <translation>Nuevo sudoku</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>Tipo de sudoku</translation>
    </message>
    <message>
        <source>&amp;Empty Board</source>
        <translation>&amp;Tablero vacío</translation>
    </message>
    <message>
        <source>Play a &amp;Demo</source>
        <translation>Ver una &amp;demostración</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::PuzzleChooser</name>
    <message>
        <source>Choose a Puzzle</source>
        <translation>Elegir un sudoku</translation>
    </message>
    <message>
        <source>Puzzle number</source>
        <translation>Número del sudoku</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Sudokus</translation>
    </message>
    <message>
        <source>&amp;Puzzle, of %L1:</source>
        <translation>&amp;Sudoku, de %L1:</translation>
    </message>
    <message>
        <source>Damaged entries: %L1. The first is in %2</source>
        <translation>Registros dañados: %L1. El primero está en %2</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::StepBrowser</name>
    <message>
        <source>Explanation</source>
        <translation>Explicación</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::StepList</name>
    <message>
        <source>All Steps</source>
        <translation>Todos los pasos</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2: %3</translation>
    </message>
    <message>
        <source>A mistake comes first. Hint points to it.</source>
        <translation>Antes hay un error. Sugerencia te lo señala.</translation>
    </message>
    <message>
        <source>Working out the steps…</source>
        <translation>Calculando los pasos…</translation>
    </message>
    <message>
        <source>There is no step to take on this board.</source>
        <translation>No hay ningún paso que dar en este tablero.</translation>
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
        <translation>Técnicas</translation>
    </message>
    <message>
        <source>%1

%2

In this example

%3

r3c5 is row 3, column 5. Blue and amber mark what the reasoning rests on. A slash or a cross marks what is ruled out.</source>
        <translation>%1

%2

En este ejemplo

%3

F3C5 es la fila 3, columna 5. El azul y el ámbar marcan en qué se basa el razonamiento. Una barra o una cruz marca lo que se descarta.</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::AddressDialog</name>
    <message>
        <source>Network Camera</source>
        <translation>Cámara de red</translation>
    </message>
    <message>
        <source>The camera wants a user name and password, or has refused those given.</source>
        <translation>La cámara pide usuario y contraseña, o ha rechazado los indicados.</translation>
    </message>
    <message>
        <source>Add the rest of this camera&apos;s address. It was not saved, as it could hold a password.</source>
        <translation>Añade el resto de la dirección de esta cámara. No se guardó porque podría contener una contraseña.</translation>
    </message>
    <message>
        <source>Start a camera app such as IP Webcam or DroidCam on a phone on this network, and enter the address that it shows.</source>
        <translation>Abre una aplicación de cámara como IP Webcam o DroidCam en un teléfono de esta red, y escribe la dirección que muestre.</translation>
    </message>
    <message>
        <source>If it asks for one</source>
        <translation>Si lo pide</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>Nunca se guarda</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Conectar</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Dirección</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Usuario</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>&amp;Contraseña</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::CameraMenu</name>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Cámara</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pausa</translation>
    </message>
    <message>
        <source>Hold the picture; layers and snapshots still work</source>
        <translation>Detener la imagen; las capas y las instantáneas siguen funcionando</translation>
    </message>
    <message>
        <source>&amp;Freeze on Solving</source>
        <translation>Congelar al &amp;resolver</translation>
    </message>
    <message>
        <source>Pause when a puzzle is solved, so that you can put the paper down</source>
        <translation>Pausar al resolver un sudoku, para que puedas dejar el papel</translation>
    </message>
    <message>
        <source>Show &amp;Last Solved</source>
        <translation>&amp;Mostrar el último resuelto</translation>
    </message>
    <message>
        <source>Show the sharpest frame of the last puzzle solved; Space returns</source>
        <translation>Mostrar el fotograma más nítido del último sudoku resuelto; Espacio para volver</translation>
    </message>
    <message>
        <source>&amp;Network Camera…</source>
        <translation>&amp;Cámara de red…</translation>
    </message>
    <message>
        <source>Use a phone, or another camera that has an address</source>
        <translation>Usar un teléfono u otra cámara que tenga dirección</translation>
    </message>
    <message>
        <source>Camera &amp;Settings…</source>
        <translation>&amp;Ajustes de la cámara…</translation>
    </message>
    <message>
        <source>Resolution, focus, exposure and mirroring</source>
        <translation>Resolución, enfoque, exposición y espejo</translation>
    </message>
    <message>
        <source>Ne&amp;xt Puzzle in View</source>
        <translation>&amp;Siguiente sudoku a la vista</translation>
    </message>
    <message>
        <source>Make another grid the main puzzle, as a click on it does</source>
        <translation>Hacer principal otra cuadrícula, como al hacer clic en ella</translation>
    </message>
    <message>
        <source>No Camera Found</source>
        <translation>No se encontró ninguna cámara</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ControlRow</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Qué exportar</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Snapshot, as PNG or JPEG</source>
        <translation>Instantánea, en PNG o JPEG</translation>
    </message>
    <message>
        <source>The grid alone, straightened</source>
        <translation>Solo la cuadrícula, enderezada</translation>
    </message>
    <message>
        <source>All layers, on one sheet</source>
        <translation>Todas las capas, en una hoja</translation>
    </message>
    <message>
        <source>All layers, one picture a stage</source>
        <translation>Todas las capas, una imagen por etapa</translation>
    </message>
    <message>
        <source>PDF of the board</source>
        <translation>PDF del tablero</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>A&amp;rchivo</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Solve the sudoku in a picture, a video or a text file</source>
        <translation>Resolver el sudoku de una imagen, un vídeo o un archivo de texto</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Open the picture, the file or the puzzle text on the clipboard</source>
        <translation>Abrir la imagen, el archivo o el texto del portapapeles</translation>
    </message>
    <message>
        <source>Scan the Sc&amp;reen</source>
        <translation>Esca&amp;near la pantalla</translation>
    </message>
    <message>
        <source>Hide this window for a moment, and solve the sudoku in a browser or an app</source>
        <translation>Ocultar un momento esta ventana y resolver el sudoku de un navegador o una aplicación</translation>
    </message>
    <message>
        <source>Play &amp;Demo</source>
        <translation>Ver la &amp;demostración</translation>
    </message>
    <message>
        <source>Watch it solve a rendered newspaper page</source>
        <translation>Ver cómo resuelve una página de periódico simulada</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>A&amp;justes…</translation>
    </message>
    <message>
        <source>The theme, the camera and how puzzles are read</source>
        <translation>El tema, la cámara y cómo se leen los sudokus</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>&amp;Snapshot</source>
        <translation>&amp;Instantánea</translation>
    </message>
    <message>
        <source>Save the picture as it is shown, at full size</source>
        <translation>Guardar la imagen tal como se ve, a tamaño completo</translation>
    </message>
    <message>
        <source>&amp;Game…</source>
        <translation>P&amp;artida…</translation>
    </message>
    <message>
        <source>Save the puzzle with your progress</source>
        <translation>Guardar el sudoku con tu progreso</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Put the picture as it is shown on the clipboard</source>
        <translation>Copiar al portapapeles la imagen tal como se ve</translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation>&amp;Pistas</translation>
    </message>
    <message>
        <source>Put the clues on the clipboard, as a line of text</source>
        <translation>Copiar las pistas al portapapeles, como una línea de texto</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Save or copy in another form: a PDF, a link, the straightened grid, all layers</source>
        <translation>Guardar o copiar de otra forma: un PDF, un enlace, la cuadrícula enderezada, todas las capas</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Imprimir…</translation>
    </message>
    <message>
        <source>Print the puzzle, and what the board shows</source>
        <translation>Imprimir el sudoku y lo que muestra el tablero</translation>
    </message>
    <message>
        <source>Open a Picture, Video or Puzzle</source>
        <translation>Abrir una imagen, un vídeo o un sudoku</translation>
    </message>
    <message>
        <source>Pictures, videos and puzzles</source>
        <translation>Imágenes, vídeos y sudokus</translation>
    </message>
    <message>
        <source>&amp;Language…</source>
        <extracomment>Keep the English word beside yours, for someone who cannot read this language.</extracomment>
        <translation>Idioma (&amp;Language)…</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Ayuda</translation>
    </message>
    <message>
        <source>&amp;How to Use</source>
        <translation>&amp;Cómo se usa</translation>
    </message>
    <message>
        <source>&amp;Techniques</source>
        <translation>&amp;Técnicas</translation>
    </message>
    <message>
        <source>Each way of reasoning that the hints use, with an example</source>
        <translation>Cada razonamiento que usan las sugerencias, con un ejemplo</translation>
    </message>
    <message>
        <source>&amp;About SudokuCam</source>
        <translation>&amp;Acerca de SudokuCam</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Solve&lt;/h3&gt;&lt;p&gt;Hold the page up to the camera, with the whole grid in view and well lit. The missing digits appear in its empty cells. If the clues cannot be read with confidence, the window says why, and offers to check them with you.&lt;/p&gt;&lt;p&gt;For a picture or a video, press &lt;b&gt;Ctrl+O&lt;/b&gt;, drop the file on the window, or paste it. For a puzzle in a browser or an app, choose File &amp;gt; Scan the Screen. If the webcam is too blurred, use a phone through Camera &amp;gt; Network Camera.&lt;/p&gt;&lt;h3&gt;Check&lt;/h3&gt;&lt;p&gt;Hold up a page that you have written on. Your wrong digits are ringed, and the answer stays hidden until you press Solve. A ? marks a digit that could not be read: click it and type what you wrote.&lt;/p&gt;&lt;h3&gt;Hint&lt;/h3&gt;&lt;p&gt;Each press gives a little more: where to look, the technique, the reasoning, and then the step itself. &lt;b&gt;Esc&lt;/b&gt; puts a hint away.&lt;/p&gt;&lt;h3&gt;Keeping the puzzle&lt;/h3&gt;&lt;p&gt;The board (&lt;b&gt;F9&lt;/b&gt;) keeps the puzzle when you put the paper down. You can play on there, correct a clue, or type a whole puzzle with &lt;b&gt;0&lt;/b&gt; for a blank. &lt;b&gt;Space&lt;/b&gt; holds the picture, and Snapshot saves it in %1.&lt;/p&gt;&lt;h3&gt;Seeing how it works&lt;/h3&gt;&lt;p&gt;View &amp;gt; Tour goes through the stages one by one. Each key below switches a layer on or off, and &lt;b&gt;Ctrl+0&lt;/b&gt; hides them all.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Resolver&lt;/h3&gt;&lt;p&gt;Muestra la página a la cámara, bien iluminada y con toda la cuadrícula a la vista. Las cifras que faltan aparecen en las casillas vacías. Si las pistas no se pueden leer con seguridad, la ventana dice por qué y ofrece revisarlas contigo.&lt;/p&gt;&lt;p&gt;Para una imagen o un vídeo, pulsa &lt;b&gt;Ctrl+O&lt;/b&gt;, suelta el archivo en la ventana o pégalo. Para un sudoku en un navegador o una aplicación, elige Archivo &amp;gt; Escanear la pantalla. Si la cámara web es demasiado borrosa, usa un teléfono con Cámara &amp;gt; Cámara de red.&lt;/p&gt;&lt;h3&gt;Comprobar&lt;/h3&gt;&lt;p&gt;Muestra una página en la que hayas escrito. Tus cifras incorrectas se rodean, y la solución sigue oculta hasta que pulses Resolver. Un ? marca una cifra que no se pudo leer: haz clic en ella y teclea lo que escribiste.&lt;/p&gt;&lt;h3&gt;Sugerencia&lt;/h3&gt;&lt;p&gt;Cada pulsación da un poco más: dónde mirar, la técnica, el razonamiento y, por último, el paso. &lt;b&gt;Esc&lt;/b&gt; cierra la sugerencia.&lt;/p&gt;&lt;h3&gt;Conservar el sudoku&lt;/h3&gt;&lt;p&gt;El tablero (&lt;b&gt;F9&lt;/b&gt;) conserva el sudoku cuando dejas el papel. Allí puedes seguir jugando, corregir una pista o teclear un sudoku entero, con &lt;b&gt;0&lt;/b&gt; para un hueco. &lt;b&gt;Espacio&lt;/b&gt; detiene la imagen, e Instantánea la guarda en %1.&lt;/p&gt;&lt;h3&gt;Ver cómo funciona&lt;/h3&gt;&lt;p&gt;Ver &amp;gt; Recorrido muestra las etapas una a una. Cada tecla de abajo activa o desactiva una capa, y &lt;b&gt;Ctrl+0&lt;/b&gt; las oculta todas.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>How to Use SudokuCam</source>
        <translation>Cómo se usa SudokuCam</translation>
    </message>
    <message>
        <source>&lt;h2&gt;SudokuCam %1&lt;/h2&gt;&lt;p&gt;Solves the sudoku in front of the webcam. Pictures never leave this computer.&lt;/p&gt;&lt;p&gt;Its methods build on papers by Patil et al., Byröd, Sevgen et al. and Ahmad et al.&lt;/p&gt;&lt;p&gt;It learnt handwriting from the kensanata/numbers collection (CC0), and from E. Alpaydin and F. Alimoglu&apos;s Pen-Based Recognition of Handwritten Digits (CC BY 4.0).&lt;/p&gt;&lt;p&gt;Its translations were made by a language model, and may have faults. To mend one or add a language, see translating.md in the manual.&lt;/p&gt;&lt;p&gt;Made with Qt %2 and OpenCV %3.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;SudokuCam %1&lt;/h2&gt;&lt;p&gt;Resuelve el sudoku que está ante la cámara web. Las imágenes nunca salen de este equipo.&lt;/p&gt;&lt;p&gt;Sus métodos se basan en artículos de Patil et al., Byröd, Sevgen et al. y Ahmad et al.&lt;/p&gt;&lt;p&gt;Aprendió la escritura a mano de la colección kensanata/numbers (CC0) y de «Pen-Based Recognition of Handwritten Digits», de E. Alpaydin y F. Alimoglu (CC BY 4.0).&lt;/p&gt;&lt;p&gt;Las traducciones las hizo un modelo de lenguaje y pueden tener errores. Para corregir una o añadir un idioma, consulta translating.md en el manual.&lt;/p&gt;&lt;p&gt;Hecho con Qt %2 y OpenCV %3.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About SudokuCam</source>
        <translation>Acerca de SudokuCam</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::LanguageDialog</name>
    <message>
        <source>System Language</source>
        <translation>Idioma del sistema</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::PuzzleCommands</name>
    <message>
        <source>Puzzle copied</source>
        <translation>Sudoku copiado</translation>
    </message>
    <message>
        <source>Game copied</source>
        <translation>Partida copiada</translation>
    </message>
    <message>
        <source>%1, clues only</source>
        <translation>%1, solo las pistas</translation>
    </message>
    <message>
        <source>Save Puzzle As</source>
        <translation>Guardar el sudoku como</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>Exportar PDF</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>The puzzle could not be printed</source>
        <translation>No se pudo imprimir el sudoku</translation>
    </message>
    <message>
        <source>Check the printer, or export a PDF.</source>
        <translation>Revisa la impresora, o exporta un PDF.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Guardado: %1</translation>
    </message>
    <message>
        <source>The puzzle could not be saved</source>
        <translation>No se pudo guardar el sudoku</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ScreenCommand</name>
    <message>
        <source>The screen</source>
        <translation>La pantalla</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Draw the answer in &amp;high contrast</source>
        <translation>Dibujar la solución con alto &amp;contraste</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Cámara</translation>
    </message>
    <message>
        <source>&amp;Focus</source>
        <translation>E&amp;nfoque</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Enfoque</translation>
    </message>
    <message>
        <source>&amp;Exposure</source>
        <translation>E&amp;xposición</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposición</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Espejo</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Auto flips the picture if its print arrives mirrored. Snapshots stay readable</source>
        <translation>Auto voltea la imagen si el texto llega invertido. Las instantáneas siguen siendo legibles</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>Re&amp;solución</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>&amp;Reglas</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonal</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Irregular</translation>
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
        <translation>Auto toma las reglas que muestra la página. Las demás imponen un tipo</translation>
    </message>
    <message>
        <source>&amp;Finder</source>
        <translation>&amp;Detector</translation>
    </message>
    <message>
        <source>Hough Lines</source>
        <translation>Líneas de Hough</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Auto finds the grid by its lines, and failing that by its cells</source>
        <translation>Auto halla la cuadrícula por sus líneas y, si no, por sus casillas</translation>
    </message>
    <message>
        <source>&amp;Reader</source>
        <translation>&amp;Lector</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zonas</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Red</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formas</translation>
    </message>
    <message>
        <source>Which method has the main say on a printed digit</source>
        <translation>Qué método pesa más en una cifra impresa</translation>
    </message>
    <message>
        <source>&amp;Track between frames</source>
        <translation>Seguir entre &amp;fotogramas</translation>
    </message>
    <message>
        <source>Reset to &amp;Auto</source>
        <translation>Restablecer a &amp;Auto</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::SnapshotCommands</name>
    <message>
        <source>Saved %1</source>
        <translation>Guardado: %1</translation>
    </message>
    <message>
        <source>Snapshot copied</source>
        <translation>Instantánea copiada</translation>
    </message>
    <message>
        <source>Save Snapshot As</source>
        <translation>Guardar la instantánea como</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>Imagen JPEG</translation>
    </message>
    <message>
        <source>Snapshot Not Saved</source>
        <translation>Instantánea no guardada</translation>
    </message>
    <message>
        <source>The snapshot could not be saved.

%1</source>
        <translation>No se pudo guardar la instantánea.

%1</translation>
    </message>
    <message>
        <source>Save &amp;Elsewhere…</source>
        <translation>&amp;Guardar en otro sitio…</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pa&amp;ntalla completa</translation>
    </message>
    <message>
        <source>Fill the screen; Esc returns</source>
        <translation>Llenar la pantalla; Esc para volver</translation>
    </message>
    <message>
        <source>To&amp;ur</source>
        <translation>&amp;Recorrido</translation>
    </message>
    <message>
        <source>Step through the scanner&apos;s work on this frame, from threshold to answer</source>
        <translation>Seguir el trabajo del escáner en este fotograma, del umbral a la solución</translation>
    </message>
    <message>
        <source>Inspect a &amp;Cell</source>
        <translation>In&amp;speccionar una casilla</translation>
    </message>
    <message>
        <source>See how a cell was read; a click or the arrow keys choose another</source>
        <translation>Ver cómo se leyó una casilla; un clic o las flechas eligen otra</translation>
    </message>
    <message>
        <source>&amp;Debug Layers</source>
        <translation>Capas de &amp;depuración</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>&amp;Leyenda</translation>
    </message>
    <message>
        <source>Say what the colours of the layers stand for</source>
        <translation>Indicar qué significan los colores de las capas</translation>
    </message>
    <message>
        <source>&amp;Enlarge Panel</source>
        <translation>Ampliar el &amp;panel</translation>
    </message>
    <message>
        <source>Enlarge each panel in turn, as a click on it does</source>
        <translation>Ampliar cada panel por turno, como al hacer clic en él</translation>
    </message>
    <message>
        <source>&amp;Hide All Layers</source>
        <translation>&amp;Ocultar todas las capas</translation>
    </message>
    <message>
        <source>Go back to the picture with just its answer</source>
        <translation>Volver a la imagen solo con su solución</translation>
    </message>
    <message>
        <source>The wheel zooms too. Dragging or the arrow keys move the picture</source>
        <translation>La rueda también amplía. Arrastrar o las flechas mueven la imagen</translation>
    </message>
    <message>
        <source>Zoom to &amp;Grid</source>
        <translation>A&amp;mpliar a la cuadrícula</translation>
    </message>
    <message>
        <source>Fill the window with the main puzzle, and follow it</source>
        <translation>Llenar la ventana con el sudoku principal y seguirlo</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>A&amp;cercar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Alejar</translation>
    </message>
    <message>
        <source>&amp;Whole Picture</source>
        <translation>&amp;Imagen completa</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Girar</translation>
    </message>
    <message>
        <source>Turn the picture a quarter to the right</source>
        <translation>Girar la imagen un cuarto de vuelta a la derecha</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::Feed</name>
    <message>
        <source>Pasted picture</source>
        <translation>Imagen pegada</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>No hay nada que pegar</translation>
    </message>
    <message>
        <source>Copy a picture, a file or a puzzle&apos;s text first.</source>
        <translation>Copia antes una imagen, un archivo o el texto de un sudoku.</translation>
    </message>
    <message>
        <source>Camera &gt; Network Camera tries it again.</source>
        <translation>Cámara &gt; Cámara de red lo intenta de nuevo.</translation>
    </message>
    <message>
        <source>No camera is on</source>
        <translation>No hay ninguna cámara encendida</translation>
    </message>
    <message>
        <source>To scan a page, choose one from the Camera menu.</source>
        <translation>Para escanear una página, elige una en el menú Cámara.</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::PuzzleOpener</name>
    <message>
        <source>Pasted text</source>
        <translation>Texto pegado</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::Session</name>
    <message>
        <source>Your puzzle is now under Recent Puzzles</source>
        <translation>Tu sudoku está ahora en Sudokus recientes</translation>
    </message>
    <message>
        <source>Ctrl+Z brings it back.</source>
        <translation>Ctrl+Z lo recupera.</translation>
    </message>
    <message>
        <source>The sharpest frame of the last puzzle solved</source>
        <translation>El fotograma más nítido del último sudoku resuelto</translation>
    </message>
    <message>
        <source>Space returns.</source>
        <translation>Espacio para volver.</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::SettingsStore</name>
    <message>
        <source>Your settings cannot be saved. %1</source>
        <translation>No se pueden guardar tus ajustes. %1</translation>
    </message>
</context>
<context>
    <name>sudokucam::store::StoredFile</name>
    <message>
        <source>memory ran out</source>
        <translation>se agotó la memoria</translation>
    </message>
    <message>
        <source>the file is damaged or from a later version, and cannot be moved aside</source>
        <translation>el archivo está dañado o es de una versión posterior, y no se puede apartar</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::BoardDock</name>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Show &amp;Board</source>
        <translation>&amp;Mostrar el tablero</translation>
    </message>
    <message>
        <source>Keep, correct, type or play a puzzle</source>
        <translation>Conservar, corregir, teclear o jugar un sudoku</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::CellInspector</name>
    <message>
        <source>Correct It</source>
        <translation>Corregir</translation>
    </message>
    <message>
        <source>Type what the cell holds, on the board (Enter)</source>
        <translation>Teclear en el tablero lo que contiene la casilla (Intro)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Escape does the same</source>
        <translation>Esc hace lo mismo</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::CornerPicker</name>
    <message>
        <source>The four corners of the grid</source>
        <translation>Las cuatro esquinas de la cuadrícula</translation>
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
        <translation>Vista normal</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Instantánea</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::NoticePanel</name>
    <message>
        <source>Open a Picture or Video…</source>
        <translation>Abrir una imagen o un vídeo…</translation>
    </message>
    <message>
        <source>Play the Demo</source>
        <translation>Ver la demostración</translation>
    </message>
    <message>
        <source>You can also drop a file here, paste a picture, or press Board to type a puzzle.</source>
        <translation>También puedes soltar aquí un archivo, pegar una imagen o pulsar Tablero para teclear un sudoku.</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::PageBar</name>
    <message>
        <source>Previous Page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>Página siguiente</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::PlaybackBar</name>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>Space does the same</source>
        <translation>Espacio hace lo mismo</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Fotograma anterior</translation>
    </message>
    <message>
        <source>Previous Frame (Ctrl+Left)</source>
        <translation>Fotograma anterior (Ctrl+Izquierda)</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Fotograma siguiente</translation>
    </message>
    <message>
        <source>Next Frame (Ctrl+Right)</source>
        <translation>Fotograma siguiente (Ctrl+Derecha)</translation>
    </message>
    <message>
        <source>Position in the video</source>
        <translation>Posición en el vídeo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproducir</translation>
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
        <translation>¿Qué pista hay en %1?
Pulsa su cifra, o Supr si no hay ninguna.</translation>
    </message>
    <message>
        <source>Is there no clue in %1?
Press Enter if so, or else its digit.</source>
        <translation>¿No hay ninguna pista en %1?
Pulsa Intro si es así; si no, su cifra.</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2: %3</translation>
    </message>
    <message>
        <source>No Clue</source>
        <translation>Sin pista</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Is %2 the clue in %1?
Press Enter if so, or else its digit, or Delete if it is no clue.</source>
        <translation>¿La pista de %1 es un %2?
Pulsa Intro si lo es; si no, su cifra, o Supr si no es una pista.</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::RefusalBar</name>
    <message>
        <source>Mark the C&amp;orners</source>
        <translation>Marcar &amp;las esquinas</translation>
    </message>
    <message>
        <source>Read It</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Chec&amp;k the Walls</source>
        <translation>Rev&amp;isar los bordes</translation>
    </message>
    <message>
        <source>Chec&amp;k the Cages</source>
        <translation>Revisar las &amp;jaulas</translation>
    </message>
    <message>
        <source>Chec&amp;k the Cells</source>
        <translation>Rev&amp;isar las casillas</translation>
    </message>
    <message>
        <source>You can help to read it:</source>
        <translation>Puedes ayudar a leerlo:</translation>
    </message>
    <message>
        <source>If the grid is there, you can show where:</source>
        <translation>Si la cuadrícula está ahí, puedes indicar dónde:</translation>
    </message>
    <message>
        <source>Drag the dots to the grid&apos;s corners, or use Tab and the arrows.</source>
        <translation>Arrastra los puntos a las esquinas de la cuadrícula, o usa Tab y las flechas.</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::RulesQuestion</name>
    <message>
        <source>Is this a Sudoku X?</source>
        <translation>¿Es un Sudoku X?</translation>
    </message>
    <message>
        <source>It has one solution only if both diagonals hold each digit once. The caption may say.</source>
        <translation>Solo tiene solución única si ambas diagonales tienen cada cifra una vez. Puede que el enunciado lo diga.</translation>
    </message>
    <message>
        <source>Yes (Y)</source>
        <translation>Sí (Y)</translation>
    </message>
    <message>
        <source>No (N)</source>
        <translation>No (N)</translation>
    </message>
    <message>
        <source>Is this a Sudoku X? Press Y or N.</source>
        <translation>¿Es un Sudoku X? Pulsa Y para sí o N para no.</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::StatusBar</name>
    <message>
        <source>Frame rate</source>
        <translation>Fotogramas por segundo</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pausa</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 fps</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::TourBar</name>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>End Tour</source>
        <translation>Terminar el recorrido</translation>
    </message>
    <message>
        <source>Escape does the same</source>
        <translation>Esc hace lo mismo</translation>
    </message>
    <message>
        <source>The arrow keys do the same</source>
        <translation>Las flechas hacen lo mismo</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 de %2: %3</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::VideoView</name>
    <message>
        <source>Picture with the solution</source>
        <translation>Imagen con la solución</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
</context>
</TS>
