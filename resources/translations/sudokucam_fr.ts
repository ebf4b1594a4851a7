<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>Account</name>
    <message>
        <source>Its zones</source>
        <translation>Ses zones</translation>
    </message>
    <message>
        <source>%1 (%2 off)</source>
        <translation>%1 (Δ %2)</translation>
    </message>
    <message>
        <source>%1 at %2%</source>
        <translation>%1 à %2&#xa0;%</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zones</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Page network</source>
        <translation>Réseau de page</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>clue</source>
        <translation>donnée</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>saisie</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notes</translation>
    </message>
    <message>
        <source>struck out</source>
        <translation>barré</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>abîmé</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Taken as the clue %1. It looks more like something else, but that reading leaves the puzzle without one solution.</source>
        <translation>Pris pour la donnée %1. Cela ressemble plutôt à autre chose, mais la grille n’aurait alors pas de solution unique.</translation>
    </message>
    <message>
        <source>Probably the clue %1. It is hard to read, so an answer is shown only if no likely reading of it gives another.</source>
        <translation>Sans doute la donnée %1. Elle est peu lisible&#xa0;: la solution n’est affichée que si aucune lecture plausible n’en donne une autre.</translation>
    </message>
    <message>
        <source>The clue %1, as earlier frames showed it.</source>
        <translation>La donnée %1, telle que vue sur les images précédentes.</translation>
    </message>
    <message>
        <source>The clue %1: it is like the page&apos;s other clues, and over %L2 times as likely as any other reading.</source>
        <translation>La donnée %1&#xa0;: elle ressemble aux autres données de la page, et elle est plus de %L2 fois plus probable que toute autre lecture.</translation>
    </message>
    <message>
        <source>You corrected this cell, which overrules the scanner.</source>
        <translation>Vous avez corrigé cette case, ce qui prime sur le scanner.</translation>
    </message>
    <message>
        <source>Covered or out of view, so it counts as unknown, not as empty.</source>
        <translation>Masquée ou hors champ&#xa0;: elle compte comme inconnue, et non comme vide.</translation>
    </message>
    <message>
        <source>A player&apos;s entry that cannot be read, or is struck out. Entries play no part in the solution.</source>
        <translation>Une saisie illisible ou barrée. Les saisies ne comptent pas pour la solution.</translation>
    </message>
    <message>
        <source>The entry %1: it is unlike the page&apos;s clues, so it is a player&apos;s, and plays no part in the solution.</source>
        <translation>La saisie %1&#xa0;: elle diffère des données de la page, vient donc du joueur et ne compte pas pour la solution.</translation>
    </message>
    <message>
        <source>Pencil marks: they are small, or stand aside. They play no part in the solution.</source>
        <translation>Des notes&#xa0;: elles sont petites ou décentrées. Elles ne comptent pas pour la solution.</translation>
    </message>
    <message>
        <source>It may or may not hold a clue, so an answer is shown only if that makes no difference.</source>
        <translation>Il y a peut-être une donnée ici&#xa0;: la solution n’est affichée que si cela ne change rien.</translation>
    </message>
    <message>
        <source>Empty: no ink here is like a digit.</source>
        <translation>Vide&#xa0;: rien ici ne ressemble à un chiffre.</translation>
    </message>
    <message>
        <source>Its pixels</source>
        <translation>Ses pixels</translation>
    </message>
</context>
<context>
    <name>ArgumentText</name>
    <message>
        <source>If %1 is not %2, it is %3.</source>
        <translation>Si %1 ne vaut pas %2, elle vaut %3.</translation>
    </message>
    <message>
        <source>Then %1 is not %2, so it is %3.</source>
        <translation>Alors %1 ne vaut pas %2, et vaut donc %3.</translation>
    </message>
    <message>
        <source>If %1 is not %2, %3 has its %4 in %5.</source>
        <extracomment>%1 are cells, %2 and %4 digits, %3 a row, column or box, and %5 its cells.</extracomment>
        <translation>Si %1 ne vaut pas %2, dans %3 le %4 va en %5.</translation>
    </message>
    <message>
        <source>If %1 are not %2, %3 has its %4 in %5.</source>
        <translation>Si %1 ne valent pas %2, dans %3 le %4 va en %5.</translation>
    </message>
    <message>
        <source>Then %1 is not %2, so %3 has its %4 in %5.</source>
        <translation>Alors %1 ne vaut pas %2, et dans %3 le %4 va donc en %5.</translation>
    </message>
    <message>
        <source>Then %1 are not %2, so %3 has its %4 in %5.</source>
        <translation>Alors %1 ne valent pas %2, et dans %3 le %4 va donc en %5.</translation>
    </message>
    <message>
        <source>Then %1 has its %2 in %3.</source>
        <translation>Alors, dans %1, le %2 va en %3.</translation>
    </message>
    <message>
        <source>Then %1 can only be %2.</source>
        <translation>Alors %1 ne peut valoir que %2.</translation>
    </message>
    <message>
        <source>Suppose that %1 is %2.</source>
        <translation>Supposons que %1 vaille %2.</translation>
    </message>
    <message>
        <source>That leaves no place for %1 in %2.</source>
        <translation>Il ne reste alors aucune place pour le %1 dans %2.</translation>
    </message>
    <message>
        <source>That leaves no digit for %1.</source>
        <translation>Il ne reste alors aucun chiffre pour %1.</translation>
    </message>
</context>
<context>
    <name>AttemptText</name>
    <message>
        <source>1 entry could not be read.</source>
        <translation>1 saisie n’a pas pu être lue.</translation>
    </message>
    <message numerus="yes">
        <source>%n entries could not be read.</source>
        <translation>
            <numerusform>%n saisie n’a pas pu être lue.</numerusform>
            <numerusform>%n saisies n’ont pas pu être lues.</numerusform>
        </translation>
    </message>
    <message>
        <source>1 cell is hidden.</source>
        <translation>1 case est masquée.</translation>
    </message>
    <message numerus="yes">
        <source>%n cells are hidden.</source>
        <translation>
            <numerusform>%n case est masquée.</numerusform>
            <numerusform>%n cases sont masquées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished, and all correct</source>
        <translation>Terminé, et sans faute</translation>
    </message>
    <message>
        <source>1 mistake</source>
        <translation>1 erreur</translation>
    </message>
    <message numerus="yes">
        <source>%n mistakes</source>
        <translation>
            <numerusform>%n erreur</numerusform>
            <numerusform>%n erreurs</numerusform>
        </translation>
    </message>
    <message>
        <source>The first entry is right</source>
        <translation>La première saisie est juste</translation>
    </message>
    <message numerus="yes">
        <source>All %n right so far</source>
        <translation>
            <numerusform>%n saisie juste pour l’instant</numerusform>
            <numerusform>Les %n saisies sont justes pour l’instant</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 seen to be right</source>
        <translation>Saisies reconnues justes&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>Not checked, as there is no solution to check them by</source>
        <translation>Non vérifié, faute de solution à laquelle comparer</translation>
    </message>
</context>
<context>
    <name>BoardText</name>
    <message>
        <source>No sure answer from the page</source>
        <translation>Pas de solution sûre d’après la page</translation>
    </message>
    <message>
        <source>Compare each cage with the paper, the amber ones first. Click a sum or an outline to correct it.</source>
        <translation>Comparez chaque cage avec le papier, en commençant par les orange. Cliquez sur une somme ou un contour pour corriger.</translation>
    </message>
    <message>
        <source>Compare each clue with the paper, and correct any that is misread.</source>
        <translation>Comparez chaque donnée avec le papier, et corrigez celles qui sont mal lues.</translation>
    </message>
    <message>
        <source>Cages so far: %1</source>
        <translation>Cages jusqu’ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>Clues so far: %1</source>
        <translation>Données jusqu’ici&#xa0;: %1</translation>
    </message>
    <message>
        <source>When they are all in, press Solve, Check or Hint.</source>
        <translation>Quand tout y est, appuyez sur Résoudre, Vérifier ou Indice.</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Solved as %1</source>
        <translation>Résolu comme %1</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Nothing to check yet</source>
        <translation>Rien à vérifier pour l’instant</translation>
    </message>
    <message>
        <source>Write on the page or type here, and any mistake is ringed.</source>
        <translation>Écrivez sur la page ou tapez ici&#xa0;: les erreurs seront entourées.</translation>
    </message>
    <message>
        <source>Every cell is filled</source>
        <translation>Toutes les cases sont remplies</translation>
    </message>
    <message>
        <source>Check tells whether all are right.</source>
        <translation>Vérifier dit si tout est juste.</translation>
    </message>
    <message>
        <source>One solution, as %1</source>
        <translation>Une solution, comme %1</translation>
    </message>
    <message>
        <source>One solution</source>
        <translation>Une seule solution</translation>
    </message>
    <message>
        <source>Press Hint when you are stuck.</source>
        <translation>Appuyez sur Indice si vous bloquez.</translation>
    </message>
    <message>
        <source>A mistake comes first</source>
        <translation>D’abord, une erreur</translation>
    </message>
    <message>
        <source>Correct it, or press Hint to erase it.</source>
        <translation>Corrigez, ou appuyez sur Indice pour effacer.</translation>
    </message>
    <message>
        <source>A pencil mark is missing</source>
        <translation>Il manque une note</translation>
    </message>
    <message>
        <source>Press Hint to bring back all its marks. If your notes are only partial, switch off Puzzle &gt; Notes Are Complete.</source>
        <translation>Appuyez sur Indice pour rétablir toutes ses notes. Si vos notes sont partielles, désactivez Grille &gt; Les notes sont complètes.</translation>
    </message>
    <message>
        <source>Press Hint to rule that out.</source>
        <translation>Appuyez sur Indice pour l’éliminer.</translation>
    </message>
    <message>
        <source>Press Hint to fill it in.</source>
        <translation>Appuyez sur Indice pour le placer.</translation>
    </message>
    <message>
        <source>(%1 means %2.)</source>
        <translation>(%1 signifie %2.)</translation>
    </message>
    <message>
        <source>Press Hint to see it worked out.</source>
        <translation>Appuyez sur Indice pour voir le raisonnement.</translation>
    </message>
    <message>
        <source>Where to look</source>
        <translation>Où chercher</translation>
    </message>
    <message>
        <source>Press Hint again for more.</source>
        <translation>Appuyez encore sur Indice pour en savoir plus.</translation>
    </message>
    <message>
        <source>The board is empty</source>
        <translation>Le plateau est vide</translation>
    </message>
    <message>
        <source>Scan a puzzle, or type its clues here.</source>
        <translation>Scannez une grille, ou tapez ses données ici.</translation>
    </message>
    <message>
        <source>The walls are not complete</source>
        <translation>Les bordures sont incomplètes</translation>
    </message>
    <message numerus="yes">
        <source>Each region needs %n cells, and the amber ones have more or fewer. Click a line to add or remove a wall, or choose a region&apos;s cells with Shift and the arrows and press Ctrl+J.</source>
        <translation>
            <numerusform>Chaque région doit avoir %n case, et les orange en ont plus ou moins. Cliquez sur un trait pour ajouter ou ôter une bordure, ou choisissez les cases d’une région avec Maj et les flèches, puis faites Ctrl+J.</numerusform>
            <numerusform>Chaque région doit avoir %n cases, et les orange en ont plus ou moins. Cliquez sur un trait pour ajouter ou ôter une bordure, ou choisissez les cases d’une région avec Maj et les flèches, puis faites Ctrl+J.</numerusform>
        </translation>
    </message>
    <message>
        <source>A sum is wrong</source>
        <translation>Une somme est fausse</translation>
    </message>
    <message>
        <source>Click a sum to correct it.</source>
        <translation>Cliquez sur une somme pour la corriger.</translation>
    </message>
    <message>
        <source>No solution</source>
        <translation>Aucune solution</translation>
    </message>
    <message>
        <source>The %1 in %2 clashes with the one in %3.</source>
        <translation>Le %1 en %2 est en conflit avec celui en %3.</translation>
    </message>
    <message>
        <source>Looking for a step…</source>
        <translation>Recherche d’une étape…</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Échap annule.</translation>
    </message>
    <message>
        <source>Several solutions</source>
        <translation>Plusieurs solutions</translation>
    </message>
    <message>
        <source>As a Sudoku X it has just one.</source>
        <translation>En Sudoku X, il n’y en a qu’une.</translation>
    </message>
    <message>
        <source>Not settled yet</source>
        <translation>Pas encore tranché</translation>
    </message>
    <message>
        <source>Press Solve to search on. A clue or a cage may be missing.</source>
        <translation>Appuyez sur Résoudre pour chercher encore. Il manque peut-être une donnée ou une cage.</translation>
    </message>
    <message>
        <source>One of the clues must be wrong.</source>
        <translation>L’une des données est forcément fausse.</translation>
    </message>
    <message>
        <source>A clue, a wall or a cage must be wrong.</source>
        <translation>Une donnée, une bordure ou une cage est forcément fausse.</translation>
    </message>
    <message>
        <source>A clue may be missing.</source>
        <translation>Il manque peut-être une donnée.</translation>
    </message>
    <message numerus="yes">
        <source>The %n hatched cells are left open. A clue may be missing.</source>
        <translation>
            <numerusform>%n case hachurée reste indéterminée. Il manque peut-être une donnée.</numerusform>
            <numerusform>Les %n cases hachurées restent indéterminées. Il manque peut-être une donnée.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cell holds a clue</source>
        <translation>Cette case contient une donnée</translation>
    </message>
    <message>
        <source>To correct it, choose Clues.</source>
        <translation>Pour la corriger, choisissez Données.</translation>
    </message>
    <message>
        <source>Step taken</source>
        <translation>Étape appliquée</translation>
    </message>
    <message>
        <source>Now known: %1.</source>
        <translation>On sait maintenant&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The saved board could not be read</source>
        <translation>Le plateau enregistré est illisible</translation>
    </message>
    <message>
        <source>It is damaged, or from a later version. It is kept as %1.</source>
        <translation>Il est endommagé ou vient d’une version plus récente. Il est conservé sous %1.</translation>
    </message>
    <message>
        <source>Where the paper differs, its digit is boxed; erase yours to take it.</source>
        <translation>Là où le papier diffère, son chiffre est encadré&#xa0;; effacez le vôtre pour le reprendre.</translation>
    </message>
    <message>
        <source>The last puzzle</source>
        <translation>La grille précédente</translation>
    </message>
    <message>
        <source>typed %1</source>
        <extracomment>With the date and time.</extracomment>
        <translation>tapée le %1</translation>
    </message>
    <message>
        <source>opened %1</source>
        <translation>ouverte le %1</translation>
    </message>
    <message>
        <source>scanned %1</source>
        <translation>scannée le %1</translation>
    </message>
    <message>
        <source>1 clue</source>
        <translation>1 donnée</translation>
    </message>
    <message numerus="yes">
        <source>%n clues</source>
        <translation>
            <numerusform>%n donnée</numerusform>
            <numerusform>%n données</numerusform>
        </translation>
    </message>
    <message>
        <source>your digits: %1</source>
        <translation>vos chiffres&#xa0;: %1</translation>
    </message>
    <message>
        <source>clue %1</source>
        <translation>donnée %1</translation>
    </message>
    <message>
        <source>your digit %1</source>
        <translation>votre chiffre %1</translation>
    </message>
    <message>
        <source>%1 on the paper</source>
        <translation>%1 sur le papier</translation>
    </message>
    <message>
        <source>answer %1</source>
        <translation>solution %1</translation>
    </message>
    <message>
        <source>written in on the paper, but not legible</source>
        <translation>remplie sur le papier, mais illisible</translation>
    </message>
    <message>
        <source>note %1</source>
        <translation>note %1</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>vide</translation>
    </message>
    <message>
        <source>cage of %1 in %2</source>
        <translation>cage de somme %1 en %2</translation>
    </message>
    <message>
        <source>hard to read</source>
        <translation>peu lisible</translation>
    </message>
    <message>
        <source>clashes</source>
        <translation>en conflit</translation>
    </message>
    <message>
        <source>wrong</source>
        <translation>faux</translation>
    </message>
</context>
<context>
    <name>Camera</name>
    <message>
        <source>%1 (infrared)</source>
        <translation>%1 (infrarouge)</translation>
    </message>
</context>
<context>
    <name>Caption</name>
    <message>
        <source>A pixel counts as ink when it is darker than the paper around it, so shadows drop out.</source>
        <translation>Un pixel compte comme encre s’il est plus sombre que le papier autour&#xa0;: les ombres disparaissent.</translation>
    </message>
    <message>
        <source>Whatever is not ink counts as paper.</source>
        <translation>Tout ce qui n’est pas de l’encre compte comme papier.</translation>
    </message>
    <message>
        <source>The two directions with the most votes are those of the grid&apos;s rows and columns.</source>
        <translation>Les deux directions qui ont le plus de votes sont celles des lignes et des colonnes de la grille.</translation>
    </message>
    <message>
        <source>Each bit of ink votes for the lines that could run through it. A real line gathers a peak of votes.</source>
        <translation>Chaque point d’encre vote pour les droites qui pourraient le traverser. Un vrai trait recueille un pic de votes.</translation>
    </message>
    <message>
        <source>A large piece of ink with blank paper all round it may be a grid.</source>
        <translation>Une grande forme d’encre entourée de papier blanc peut être une grille.</translation>
    </message>
    <message>
        <source>The peaks are drawn back as lines. Those that are evenly spaced under perspective make a grid.</source>
        <translation>Les pics sont retracés en droites. Celles qui sont régulièrement espacées, en perspective, forment une grille.</translation>
    </message>
    <message>
        <source>The other way to find a grid: patches of paper whose centres lie on a lattice.</source>
        <translation>L’autre façon de trouver une grille&#xa0;: des taches de papier dont les centres forment un quadrillage.</translation>
    </message>
    <message>
        <source>Each line is traced along its ink, and a mesh through the crossings follows the bend of the paper.</source>
        <translation>Chaque trait est suivi le long de son encre, et un maillage passant par les croisements épouse la courbure du papier.</translation>
    </message>
    <message>
        <source>The picture is sampled along the mesh, which gives the grid from the front, flat and upright.</source>
        <translation>L’image est échantillonnée selon le maillage, ce qui donne la grille de face, à plat et à l’endroit.</translation>
    </message>
    <message>
        <source>The lines are taken away. What ink is left in the middle of a cell may be a digit.</source>
        <translation>Les traits sont retirés. L’encre qui reste au milieu d’une case peut être un chiffre.</translation>
    </message>
    <message>
        <source>A network reads the digits of a new page. From then on the zones, compared with trained templates, check them in every frame.</source>
        <translation>Un réseau lit les chiffres d’une nouvelle page. Ensuite, les zones, comparées à des modèles appris, les vérifient à chaque image.</translation>
    </message>
    <message>
        <source>Each digit is centred, scaled and cut into 5 × 5 zones. The ink in those is all that the first reader sees.</source>
        <translation>Chaque chiffre est centré, mis à l’échelle et découpé en 5 × 5 zones. Le premier lecteur ne voit que l’encre de ces zones.</translation>
    </message>
    <message>
        <source>The page network sees the whole grid in colour, and compares its cells to tell the clues from entries, pencil marks and covers.</source>
        <translation>Le réseau de page voit toute la grille en couleur, et compare ses cases pour distinguer les données des saisies, des notes et de ce qui les masque.</translation>
    </message>
    <message>
        <source>The same network marks the edges that part the boxes, or a jigsaw&apos;s pieces.</source>
        <translation>Le même réseau marque les bords qui séparent les blocs, ou les régions d’un sudoku irrégulier.</translation>
    </message>
    <message>
        <source>It also marks a killer&apos;s outlines, and a closer network reads the sums.</source>
        <translation>Il marque aussi les contours d’un killer, et un second réseau lit les sommes de près.</translation>
    </message>
    <message>
        <source>An answer is drawn only if the clues have one solution, and no other likely reading of them has another.</source>
        <translation>La solution n’est tracée que si les données en ont une seule, et qu’aucune autre lecture plausible n’en donne une autre.</translation>
    </message>
    <message>
        <source>Each clue strikes its digit from its row, column and box. The solver starts from what is left.</source>
        <translation>Chaque donnée élimine son chiffre de sa ligne, de sa colonne et de son bloc. Le solveur part de ce qui reste.</translation>
    </message>
    <message>
        <source>The time that each stage took for this frame.</source>
        <translation>Le temps pris par chaque étape pour cette image.</translation>
    </message>
    <message>
        <source>Ink: %1% of %2 × %3 pixels.</source>
        <translation>Encre&#xa0;: %1&#xa0;% de %2 × %3 pixels.</translation>
    </message>
    <message>
        <source>Paper: %1%.</source>
        <translation>Papier&#xa0;: %1&#xa0;%.</translation>
    </message>
    <message>
        <source>Such pieces here: %1.</source>
        <translation>Formes de ce genre ici&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Peaks for one piece of ink: %1.</source>
        <translation>Pics pour une forme d’encre&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No lines were needed here, or none had enough votes.</source>
        <translation>Aucune droite n’a été nécessaire ici, ou aucune n’a eu assez de votes.</translation>
    </message>
    <message>
        <source>Here they lie %1° and %2° from the level.</source>
        <translation>Ici, elles sont à %1° et %2° de l’horizontale.</translation>
    </message>
    <message>
        <source>Lines in all pieces: %1. In a grid: %2.</source>
        <translation>Droites en tout&#xa0;: %1. Dans une grille&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Patches found: %1. On a lattice: %2.</source>
        <translation>Taches trouvées&#xa0;: %1. Sur un quadrillage&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It has %1 × %2 pixels.</source>
        <translation>Elle fait %1 × %2 pixels.</translation>
    </message>
    <message>
        <source>Marks found: %1.</source>
        <translation>Marques trouvées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Marks: %1, of %2 zones each.</source>
        <translation>Marques&#xa0;: %1, de %2 zones chacune.</translation>
    </message>
    <message>
        <source>No printed digit was read.</source>
        <translation>Aucun chiffre imprimé n’a été lu.</translation>
    </message>
    <message>
        <source>Printed digits read: %1. The least sure is at %2%.</source>
        <translation>Chiffres imprimés lus&#xa0;: %1. Le moins sûr est à %2&#xa0;%.</translation>
    </message>
    <message>
        <source>None are shown, as the clues are not sure or have no solution.</source>
        <translation>Aucun n’est affiché, car les données sont incertaines ou sans solution.</translation>
    </message>
    <message>
        <source>Empty cells: %1. Candidates in them: %2.</source>
        <translation>Cases vides&#xa0;: %1. Candidats&#xa0;: %2.</translation>
    </message>
    <message>
        <source>It has %1 crossings, %2 pixels apart, and up to %3 pixels off a flat grid.</source>
        <translation>Il a %1 croisements, espacés de %2 pixels, et s’écarte d’une grille plane de %3 pixels au plus.</translation>
    </message>
    <message>
        <source>Clues: %1. Entries: %2. Cells with pencil marks: %3. In doubt or hidden: %4.</source>
        <translation>Données&#xa0;: %1. Saisies&#xa0;: %2. Cases avec notes&#xa0;: %3. Douteuses ou masquées&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Rows, columns and boxes that must hold each digit once: %1.</source>
        <translation>Lignes, colonnes et blocs devant contenir chaque chiffre une fois&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Cages read: %1.</source>
        <translation>Cages lues&#xa0;: %1.</translation>
    </message>
    <message>
        <source>In all: %1 ms.</source>
        <translation>En tout&#xa0;: %1 ms.</translation>
    </message>
    <message>
        <source>This frame: %1.</source>
        <translation>Cette image&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No grid was found in this frame.</source>
        <translation>Aucune grille n’a été trouvée dans cette image.</translation>
    </message>
</context>
<context>
    <name>EditingText</name>
    <message>
        <source>Walls and Cages</source>
        <translation>Bordures et cages</translation>
    </message>
    <message>
        <source>Hold Shift to mark cells on the board, with the arrow keys or the mouse.</source>
        <translation>Maintenez Maj pour marquer des cases du plateau, aux flèches ou à la souris.</translation>
    </message>
    <message numerus="yes">
        <source>A cage has at most %n cells, and this one would have %1.</source>
        <translation>
            <numerusform>Une cage a au plus %n case, et celle-ci en aurait %1.</numerusform>
            <numerusform>Une cage a au plus %n cases, et celle-ci en aurait %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cage</source>
        <translation>Cage</translation>
    </message>
    <message>
        <source>The sum of %1:</source>
        <translation>La somme de %1&#xa0;:</translation>
    </message>
    <message>
        <source>No cage</source>
        <translation>Pas de cage</translation>
    </message>
    <message numerus="yes">
        <source>A region needs %n marked cells, not %1.</source>
        <translation>
            <numerusform>Une région demande %n case marquée, et non %1.</numerusform>
            <numerusform>Une région demande %n cases marquées, et non %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark the cells of each cage, and press Ctrl+G to give its sum.</source>
        <translation>Marquez les cases de chaque cage, puis faites Ctrl+G pour donner sa somme.</translation>
    </message>
</context>
<context>
    <name>FaultText</name>
    <message>
        <source>the size is %1, and must be from %2 to %3, or %4 for a samurai</source>
        <translation>la taille est %1, et doit aller de %2 à %3, ou valoir %4 pour un samouraï</translation>
    </message>
    <message>
        <source>the size is %1, and these rules need %2</source>
        <translation>la taille est %1, et ces règles demandent %2</translation>
    </message>
    <message>
        <source>a jigsaw, or a size that no boxes fit, needs &quot;regions&quot;</source>
        <translation>un sudoku irrégulier, ou une taille sans blocs possibles, demande &quot;regions&quot;</translation>
    </message>
    <message>
        <source>a samurai takes no &quot;regions&quot;, &quot;diagonals&quot; or &quot;windows&quot;</source>
        <translation>un samouraï n’accepte ni &quot;regions&quot;, ni &quot;diagonals&quot;, ni &quot;windows&quot;</translation>
    </message>
    <message>
        <source>&quot;regions&quot; has %1 cells, not %2</source>
        <translation>le nombre de cases de &quot;regions&quot; est %1, et non %2</translation>
    </message>
    <message>
        <source>the size of region &apos;%1&apos; is %2, not %3</source>
        <translation>la taille de la région «&#xa0;%1&#xa0;» est %2, et non %3</translation>
    </message>
    <message>
        <source>a killer needs &quot;cages&quot;</source>
        <translation>un killer demande &quot;cages&quot;</translation>
    </message>
    <message>
        <source>cage %1 has %2 cells, and must have from 1 to %3</source>
        <translation>la cage %1 a %2 cases, et doit en avoir de 1 à %3</translation>
    </message>
    <message>
        <source>cage %1 has cell %2, which is not in the puzzle</source>
        <translation>la cage %1 contient la case %2, qui n’est pas dans la grille</translation>
    </message>
    <message>
        <source>cage %1 has cell %2 twice</source>
        <translation>la cage %1 contient deux fois la case %2</translation>
    </message>
    <message>
        <source>cages %1 and %2 overlap in cell %3</source>
        <translation>les cages %1 et %2 se chevauchent en case %3</translation>
    </message>
    <message>
        <source>cage %1 has the sum %2, which a cage of size %3 cannot have</source>
        <translation>la cage %1 a pour somme %2, ce qui est impossible avec une taille de %3</translation>
    </message>
    <message>
        <source>it must be one of %1</source>
        <translation>il faut l’une des valeurs %1</translation>
    </message>
    <message>
        <source>it must be a list such as %1</source>
        <translation>il faut une liste telle que %1</translation>
    </message>
    <message>
        <source>it must be a list with a string of digits for each cell</source>
        <translation>il faut une liste avec une chaîne de chiffres par case</translation>
    </message>
    <message>
        <source>it must be a list of pairs of a cell and a digit</source>
        <translation>il faut une liste de paires case et chiffre</translation>
    </message>
    <message>
        <source>it must be a whole number</source>
        <translation>il faut un nombre entier</translation>
    </message>
    <message>
        <source>it must be a string</source>
        <translation>il faut une chaîne</translation>
    </message>
    <message>
        <source>the game is damaged or cut off at cell %1</source>
        <translation>la partie est endommagée ou tronquée à la case %1</translation>
    </message>
    <message>
        <source>a struck candidate is not a digit, a row and a column, each from 1 to 9</source>
        <translation>un candidat éliminé n’est pas formé d’un chiffre, d’une ligne et d’une colonne, chacun de 1 à 9</translation>
    </message>
    <message>
        <source>a move names no cell or digit of the puzzle</source>
        <translation>un coup ne désigne aucune case ou aucun chiffre de la grille</translation>
    </message>
    <message>
        <source>the game is in a version of its format that is not known</source>
        <translation>la partie est dans une version inconnue de son format</translation>
    </message>
    <message>
        <source>the game is of a kind whose rules are not known</source>
        <translation>la partie est d’un type aux règles inconnues</translation>
    </message>
    <message>
        <source>this is a link to another site, and links are never fetched; copy the puzzle&apos;s digits, or scan a screenshot</source>
        <translation>c’est un lien vers un autre site, et les liens ne sont jamais suivis&#xa0;; copiez les chiffres de la grille, ou scannez une capture d’écran</translation>
    </message>
    <message>
        <source>this is another program&apos;s game id; copy the puzzle&apos;s digits, or scan a screenshot</source>
        <translation>c’est l’identifiant de partie d’un autre programme&#xa0;; copiez les chiffres de la grille, ou scannez une capture d’écran</translation>
    </message>
    <message>
        <source>the game has no data attribute</source>
        <translation>la partie n’a pas d’attribut data</translation>
    </message>
    <message>
        <source>the XML holds no game of OpenSudoku or KSudoku</source>
        <translation>le XML ne contient aucune partie d’OpenSudoku ou de KSudoku</translation>
    </message>
    <message>
        <source>the XML is cut off</source>
        <translation>le XML est tronqué</translation>
    </message>
    <message>
        <source>the XML is not well formed</source>
        <translation>le XML est mal formé</translation>
    </message>
    <message>
        <source>the JSON is malformed or cut off, at about character %1</source>
        <translation>le JSON est mal formé ou tronqué, vers le caractère %1</translation>
    </message>
    <message>
        <source>the record is longer than the limit of %1 characters</source>
        <translation>l’enregistrement dépasse la limite de %1 caractères</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in cell %2 is too high for a puzzle of this size</source>
        <translation>«&#xa0;%1&#xa0;» en case %2 est trop grand pour une grille de cette taille</translation>
    </message>
    <message>
        <source>&apos;%1&apos; in cell %2 is neither a digit nor a blank</source>
        <translation>«&#xa0;%1&#xa0;» en case %2 n’est ni un chiffre ni un vide</translation>
    </message>
    <message>
        <source>a character in cell %1 is neither a digit nor a blank</source>
        <translation>un caractère en case %1 n’est ni un chiffre ni un vide</translation>
    </message>
    <message>
        <source>the row has 1 cell, not 9</source>
        <translation>la ligne a 1 case, et non 9</translation>
    </message>
    <message numerus="yes">
        <source>the row has %n cells, not 9</source>
        <translation>
            <numerusform>la ligne a %n case, et non 9</numerusform>
            <numerusform>la ligne a %n cases, et non 9</numerusform>
        </translation>
    </message>
    <message>
        <source>the puzzle has 1 cell, not %1</source>
        <translation>la grille a 1 case, et non %1</translation>
    </message>
    <message numerus="yes">
        <source>the puzzle has %n cells, not %1</source>
        <translation>
            <numerusform>la grille a %n case, et non %1</numerusform>
            <numerusform>la grille a %n cases, et non %1</numerusform>
        </translation>
    </message>
    <message>
        <source>the puzzle&apos;s cells number %1, which is no square</source>
        <translation>le nombre de cases est %1, qui n’est pas un carré</translation>
    </message>
    <message>
        <source>the grid has 1 row, not 9</source>
        <translation>la grille a 1 ligne, et non 9</translation>
    </message>
    <message numerus="yes">
        <source>the grid has %n rows, not 9</source>
        <translation>
            <numerusform>la grille a %n ligne, et non 9</numerusform>
            <numerusform>la grille a %n lignes, et non 9</numerusform>
        </translation>
    </message>
    <message>
        <source>the cells are broken into uneven groups</source>
        <translation>les cases sont coupées en groupes inégaux</translation>
    </message>
    <message>
        <source>the JSON record has no string &quot;clues&quot;</source>
        <translation>l’enregistrement JSON n’a pas de chaîne &quot;clues&quot;</translation>
    </message>
    <message>
        <source>this is not text</source>
        <translation>ce n’est pas du texte</translation>
    </message>
    <message>
        <source>there is no puzzle in it</source>
        <translation>il ne contient aucune grille</translation>
    </message>
    <message>
        <source>there is no puzzle: %1</source>
        <translation>il n’y a pas de grille&#xa0;: %1</translation>
    </message>
    <message>
        <source>in &quot;%1&quot;, %2</source>
        <translation>dans &quot;%1&quot;, %2</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>ligne %1&#xa0;: %2</translation>
    </message>
</context>
<context>
    <name>FileDialog</name>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
</context>
<context>
    <name>FileText</name>
    <message>
        <source>the name is not in UTF-8; rename the file</source>
        <translation>le nom n’est pas en UTF-8&#xa0;; renommez le fichier</translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation>ce fichier n’existe pas</translation>
    </message>
    <message>
        <source>this is a folder, not a file</source>
        <translation>c’est un dossier, et non un fichier</translation>
    </message>
    <message>
        <source>you have no permission to read the file</source>
        <translation>vous n’avez pas le droit de lire ce fichier</translation>
    </message>
    <message>
        <source>writing failed (%1)</source>
        <translation>l’écriture a échoué (%1)</translation>
    </message>
</context>
<context>
    <name>Format</name>
    <message>
        <source>Nine rows</source>
        <translation>Neuf lignes</translation>
    </message>
    <message>
        <source>Simple Sudoku</source>
        <translation>Simple Sudoku</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>Une ligne</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tableur</translation>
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
        <translation>Ligne HoDoKu</translation>
    </message>
    <message>
        <source>Pencil-mark grid</source>
        <translation>Grille de candidats</translation>
    </message>
    <message>
        <source>729 candidates</source>
        <translation>729 candidats</translation>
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
        <translation>Lien vers sudokuexchange.com</translation>
    </message>
    <message>
        <source>Link to sudokuwiki.org</source>
        <translation>Lien vers sudokuwiki.org</translation>
    </message>
</context>
<context>
    <name>Inset</name>
    <message>
        <source>Legend</source>
        <translation>Légende</translation>
    </message>
    <message>
        <source>Reduce</source>
        <translation>Réduire</translation>
    </message>
    <message>
        <source>Track</source>
        <translation>Suivre</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Trouver</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>Décider</translation>
    </message>
    <message>
        <source>peaks: %1</source>
        <translation>pics&#xa0;: %1</translation>
    </message>
    <message>
        <source>distance from the centre</source>
        <translation>distance au centre</translation>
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
        <translation>vide</translation>
    </message>
    <message>
        <source>clue</source>
        <translation>donnée</translation>
    </message>
    <message>
        <source>entry</source>
        <translation>saisie</translation>
    </message>
    <message>
        <source>notes</source>
        <translation>notes</translation>
    </message>
    <message>
        <source>struck</source>
        <translation>barré</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>masqué</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>The name of your language, in that language.</extracomment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>Layer</name>
    <message>
        <source>Black Pixels</source>
        <translation>Pixels noirs</translation>
    </message>
    <message>
        <source>White Pixels</source>
        <translation>Pixels blancs</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Hough Space</source>
        <translation>Espace de Hough</translation>
    </message>
    <message>
        <source>White Border</source>
        <translation>Marge blanche</translation>
    </message>
    <message>
        <source>Detected Lines</source>
        <translation>Droites détectées</translation>
    </message>
    <message>
        <source>Cell Components</source>
        <translation>Composantes des cases</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grille</translation>
    </message>
    <message>
        <source>Rectified Grid</source>
        <translation>Grille redressée</translation>
    </message>
    <message>
        <source>Digit Blobs</source>
        <translation>Taches des chiffres</translation>
    </message>
    <message>
        <source>OCR Digits</source>
        <translation>Chiffres lus</translation>
    </message>
    <message>
        <source>Zone Densities</source>
        <translation>Densités des zones</translation>
    </message>
    <message>
        <source>Cell Kinds</source>
        <translation>Types de cases</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>Bordures</translation>
    </message>
    <message>
        <source>Cages</source>
        <translation>Cages</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solution</translation>
    </message>
    <message>
        <source>Candidates</source>
        <translation>Candidats</translation>
    </message>
    <message>
        <source>Stage Timings</source>
        <translation>Durée des étapes</translation>
    </message>
    <message>
        <source>No cages</source>
        <translation>Aucune cage</translation>
    </message>
</context>
<context>
    <name>LayerText</name>
    <message>
        <source>What the threshold takes for ink</source>
        <translation>Ce que le seuil prend pour de l’encre</translation>
    </message>
    <message>
        <source>What the threshold takes for paper</source>
        <translation>Ce que le seuil prend pour du papier</translation>
    </message>
    <message>
        <source>The directions in which the grid&apos;s lines run</source>
        <translation>Les directions des traits de la grille</translation>
    </message>
    <message>
        <source>The votes for lines, by angle and distance</source>
        <translation>Les votes pour les droites, par angle et distance</translation>
    </message>
    <message>
        <source>The blank paper that surrounds a grid</source>
        <translation>Le papier blanc qui entoure une grille</translation>
    </message>
    <message>
        <source>The lines found, and which of them form the grid</source>
        <translation>Les droites trouvées, et celles qui forment la grille</translation>
    </message>
    <message>
        <source>The patches of paper that may be cells, and which of them fit a lattice</source>
        <translation>Les taches de papier qui peuvent être des cases, et celles qui forment un quadrillage</translation>
    </message>
    <message>
        <source>The main puzzle from the front, as it is read</source>
        <translation>La grille principale de face, telle qu’elle est lue</translation>
    </message>
    <message>
        <source>The grid as it lies on the page</source>
        <translation>La grille telle qu’elle est sur la page</translation>
    </message>
    <message>
        <source>The ink that is taken for digits</source>
        <translation>L’encre prise pour des chiffres</translation>
    </message>
    <message>
        <source>Each digit as read, with its confidence</source>
        <translation>Chaque chiffre lu, avec sa confiance</translation>
    </message>
    <message>
        <source>The ink in each digit&apos;s 5 × 5 zones</source>
        <translation>L’encre des 5 × 5 zones de chaque chiffre</translation>
    </message>
    <message>
        <source>What each cell is taken to hold, and at what odds</source>
        <translation>Ce que chaque case semble contenir, et avec quelle certitude</translation>
    </message>
    <message>
        <source>The lines that part boxes, or a jigsaw&apos;s pieces</source>
        <translation>Les traits qui séparent les blocs ou les régions</translation>
    </message>
    <message>
        <source>A killer&apos;s cages and their sums, as read</source>
        <translation>Les cages d’un killer et leurs sommes, telles que lues</translation>
    </message>
    <message>
        <source>The missing digits</source>
        <translation>Les chiffres manquants</translation>
    </message>
    <message>
        <source>Pencil marks: the digits that each empty cell can still hold</source>
        <translation>Candidats&#xa0;: les chiffres encore possibles dans chaque case vide</translation>
    </message>
    <message>
        <source>The time that each stage took</source>
        <translation>Le temps pris par chaque étape</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Ink</source>
        <translation>Encre</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>The flatter direction of lines</source>
        <translation>La direction la plus plate</translation>
    </message>
    <message>
        <source>The steeper direction</source>
        <translation>La direction la plus raide</translation>
    </message>
    <message>
        <source>The angle from the level</source>
        <translation>L’angle avec l’horizontale</translation>
    </message>
    <message>
        <source>Many votes for a line</source>
        <translation>Beaucoup de votes pour une droite</translation>
    </message>
    <message>
        <source>Few votes</source>
        <translation>Peu de votes</translation>
    </message>
    <message>
        <source>A peak, taken as a line</source>
        <translation>Un pic, pris pour une droite</translation>
    </message>
    <message>
        <source>Blank paper all round some ink</source>
        <translation>Du papier blanc autour d’encre</translation>
    </message>
    <message>
        <source>A line across; bold if it is a grid&apos;s</source>
        <translation>Une horizontale&#xa0;; en gras dans une grille</translation>
    </message>
    <message>
        <source>A line down; bold if it is a grid&apos;s</source>
        <translation>Une verticale&#xa0;; en gras dans une grille</translation>
    </message>
    <message>
        <source>A patch that fits a lattice</source>
        <translation>Une tache sur un quadrillage</translation>
    </message>
    <message>
        <source>A patch that fits none</source>
        <translation>Une tache hors quadrillage</translation>
    </message>
    <message>
        <source>A solved grid</source>
        <translation>Une grille résolue</translation>
    </message>
    <message>
        <source>No answer; a doubtful cell</source>
        <translation>Pas de réponse&#xa0;; une case douteuse</translation>
    </message>
    <message>
        <source>No solution; clues that clash</source>
        <translation>Aucune solution&#xa0;; données en conflit</translation>
    </message>
    <message>
        <source>A clue that the rules corrected</source>
        <translation>Une donnée corrigée par les règles</translation>
    </message>
    <message>
        <source>A grid printed in full</source>
        <translation>Une grille imprimée en entier</translation>
    </message>
    <message>
        <source>The grid from the front, in grey</source>
        <translation>La grille de face, en gris</translation>
    </message>
    <message>
        <source>Ink that is taken for a digit</source>
        <translation>De l’encre prise pour un chiffre</translation>
    </message>
    <message>
        <source>The box that is read</source>
        <translation>Le cadre qui est lu</translation>
    </message>
    <message>
        <source>At least 90% sure</source>
        <translation>Sûr à 90&#xa0;% au moins</translation>
    </message>
    <message>
        <source>At least 60% sure</source>
        <translation>Sûr à 60&#xa0;% au moins</translation>
    </message>
    <message>
        <source>Less sure</source>
        <translation>Moins sûr</translation>
    </message>
    <message>
        <source>H: handwriting</source>
        <translation>M&#xa0;: manuscrit</translation>
    </message>
    <message>
        <source>A zone full of ink</source>
        <translation>Une zone pleine d’encre</translation>
    </message>
    <message>
        <source>A zone without ink</source>
        <translation>Une zone sans encre</translation>
    </message>
    <message>
        <source>A clue; a higher number is surer</source>
        <translation>Une donnée&#xa0;; plus haut, plus sûr</translation>
    </message>
    <message>
        <source>An entry</source>
        <translation>Une saisie</translation>
    </message>
    <message>
        <source>Pencil marks</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Struck out</source>
        <translation>Barré</translation>
    </message>
    <message>
        <source>Damaged or covered</source>
        <translation>Abîmé ou masqué</translation>
    </message>
    <message>
        <source>A wall</source>
        <translation>Une bordure</translation>
    </message>
    <message>
        <source>Perhaps a wall</source>
        <translation>Peut-être une bordure</translation>
    </message>
    <message>
        <source>A cage of a solved killer</source>
        <translation>Une cage d’un killer résolu</translation>
    </message>
    <message>
        <source>A cage as read so far</source>
        <translation>Une cage telle que lue jusqu’ici</translation>
    </message>
    <message>
        <source>The answer; amber on a dark page</source>
        <translation>La solution&#xa0;; orange sur fond sombre</translation>
    </message>
    <message>
        <source>Ring: a wrong entry</source>
        <translation>Cercle&#xa0;: une saisie fausse</translation>
    </message>
    <message>
        <source>?: an unreadable entry</source>
        <translation>?&#xa0;: une saisie illisible</translation>
    </message>
    <message>
        <source>Small: what a cell can still hold</source>
        <translation>En petit&#xa0;: les candidats d’une case</translation>
    </message>
    <message>
        <source>A stage&apos;s share of the time</source>
        <translation>La part de temps d’une étape</translation>
    </message>
</context>
<context>
    <name>MediaText</name>
    <message>
        <source>memory ran out</source>
        <translation>la mémoire est épuisée</translation>
    </message>
    <message>
        <source>the program failed (%1)</source>
        <translation>le programme a échoué (%1)</translation>
    </message>
    <message>
        <source>this system&apos;s libheif cannot decode the picture (%1)</source>
        <translation>la libheif de ce système ne peut pas décoder l’image (%1)</translation>
    </message>
    <message>
        <source>this system&apos;s libheif %1 cannot read the photos of recent iPhones; install libheif 1.18 or later, or send the photo as a JPEG</source>
        <translation>la libheif %1 de ce système ne lit pas les photos des iPhone récents&#xa0;; installez libheif 1.18 ou plus, ou envoyez la photo en JPEG</translation>
    </message>
    <message>
        <source>the picture is damaged or cut off</source>
        <translation>l’image est endommagée ou tronquée</translation>
    </message>
    <message>
        <source>this build cannot read HEIC or AVIF; save it as a JPEG</source>
        <translation>cette version ne lit ni HEIC ni AVIF&#xa0;; enregistrez l’image en JPEG</translation>
    </message>
    <message>
        <source>the file cannot be read (%1)</source>
        <translation>le fichier est illisible (%1)</translation>
    </message>
    <message>
        <source>this is a device or a pipe, not a file</source>
        <translation>c’est un périphérique ou un tube, et non un fichier</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>le fichier est vide</translation>
    </message>
    <message>
        <source>the file was cut off while it was open</source>
        <translation>le fichier a été tronqué pendant qu’il était ouvert</translation>
    </message>
    <message>
        <source>the picture has %1 x %2 pixels; the limit is %3 megapixels</source>
        <translation>l’image fait %1 × %2 pixels&#xa0;; la limite est de %3 mégapixels</translation>
    </message>
    <message>
        <source>the file is not a picture or a video in a known format</source>
        <translation>le fichier n’est ni une image ni une vidéo d’un format connu</translation>
    </message>
    <message>
        <source>reading PDF needs Qt&apos;s PDF plugin, which is not installed; use a screenshot</source>
        <translation>la lecture des PDF demande le greffon PDF de Qt, qui n’est pas installé&#xa0;; utilisez une capture d’écran</translation>
    </message>
    <message>
        <source>the PDF needs a password</source>
        <translation>le PDF demande un mot de passe</translation>
    </message>
    <message>
        <source>the PDF is damaged or cut off</source>
        <translation>le PDF est endommagé ou tronqué</translation>
    </message>
    <message>
        <source>page %1 is damaged</source>
        <translation>la page %1 est endommagée</translation>
    </message>
    <message>
        <source>a TIFF of 16 bits in planes cannot be read</source>
        <translation>un TIFF 16 bits en plans séparés ne peut pas être lu</translation>
    </message>
    <message>
        <source>the picture is damaged or cut off, or too large or unusual for its decoder</source>
        <translation>l’image est endommagée ou tronquée, ou trop grande ou inhabituelle pour son décodeur</translation>
    </message>
    <message>
        <source>the name must end in a picture format, such as .png or .jpg</source>
        <translation>le nom doit finir par un format d’image, comme .png ou .jpg</translation>
    </message>
    <message>
        <source>the folder does not exist</source>
        <translation>le dossier n’existe pas</translation>
    </message>
    <message>
        <source>the picture cannot be encoded (%1)</source>
        <translation>l’image ne peut pas être encodée (%1)</translation>
    </message>
    <message>
        <source>the video is cut off at frame %1</source>
        <translation>la vidéo est tronquée à l’image %1</translation>
    </message>
    <message>
        <source>the file is damaged or cut off, or holds no video that can be decoded</source>
        <translation>le fichier est endommagé ou tronqué, ou ne contient aucune vidéo décodable</translation>
    </message>
    <message>
        <source>the video cannot be written (%1)</source>
        <translation>la vidéo ne peut pas être écrite (%1)</translation>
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
        <translation>ligne %1, colonne %2</translation>
    </message>
    <message>
        <source>r%1c%2</source>
        <extracomment>Short for row %1, column %2.</extracomment>
        <translation>L%1C%2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>%1 of the top left grid</source>
        <extracomment>%1 is a row or a column of a samurai.</extracomment>
        <translation>%1 de la grille en haut à gauche</translation>
    </message>
    <message>
        <source>%1 of the top right grid</source>
        <translation>%1 de la grille en haut à droite</translation>
    </message>
    <message>
        <source>%1 of the middle grid</source>
        <translation>%1 de la grille centrale</translation>
    </message>
    <message>
        <source>%1 of the bottom left grid</source>
        <translation>%1 de la grille en bas à gauche</translation>
    </message>
    <message>
        <source>%1 of the bottom right grid</source>
        <translation>%1 de la grille en bas à droite</translation>
    </message>
    <message>
        <source>row %1</source>
        <extracomment>The names of rows, columns and boxes stand in hints. Word those so that one form fits, as after &quot;in&quot;.</extracomment>
        <translation>la ligne %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>la colonne %1</translation>
    </message>
    <message>
        <source>the region that holds %1</source>
        <translation>la région de %1</translation>
    </message>
    <message>
        <source>the window that holds %1</source>
        <translation>la fenêtre de %1</translation>
    </message>
    <message>
        <source>the falling diagonal</source>
        <translation>la diagonale descendante</translation>
    </message>
    <message>
        <source>the rising diagonal</source>
        <translation>la diagonale montante</translation>
    </message>
    <message>
        <source>the box that holds %1</source>
        <translation>le bloc de %1</translation>
    </message>
    <message>
        <source>the top left box</source>
        <translation>le bloc en haut à gauche</translation>
    </message>
    <message>
        <source>the top middle box</source>
        <translation>le bloc en haut au milieu</translation>
    </message>
    <message>
        <source>the top right box</source>
        <translation>le bloc en haut à droite</translation>
    </message>
    <message>
        <source>the middle left box</source>
        <translation>le bloc au milieu à gauche</translation>
    </message>
    <message>
        <source>the centre box</source>
        <translation>le bloc central</translation>
    </message>
    <message>
        <source>the middle right box</source>
        <translation>le bloc au milieu à droite</translation>
    </message>
    <message>
        <source>the bottom left box</source>
        <translation>le bloc en bas à gauche</translation>
    </message>
    <message>
        <source>the bottom middle box</source>
        <translation>le bloc en bas au milieu</translation>
    </message>
    <message>
        <source>the bottom right box</source>
        <translation>le bloc en bas à droite</translation>
    </message>
    <message>
        <source>rows %1</source>
        <translation>les lignes %1</translation>
    </message>
    <message>
        <source>columns %1</source>
        <translation>les colonnes %1</translation>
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
        <translation>Sudoku irrégulier</translation>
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
        <translation>Sudoku samouraï</translation>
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
        <translation>Le total des sommes est %1, et doit être %2.</translation>
    </message>
</context>
<context>
    <name>Playback</name>
    <message>
        <source>the video has no frames</source>
        <translation>la vidéo n’a aucune image</translation>
    </message>
    <message>
        <source>Demo</source>
        <translation>Démo</translation>
    </message>
</context>
<context>
    <name>PrintoutText</name>
    <message>
        <source>%1: one of several solutions</source>
        <translation>%1&#xa0;: une solution parmi plusieurs</translation>
    </message>
    <message>
        <source>%1, filled in</source>
        <translation>%1, rempli</translation>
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
        <translation>Il y a d’autres grilles&#xa0;; la limite est de %1 à la fois.</translation>
    </message>
    <message>
        <source>This grid is already filled in</source>
        <translation>Cette grille est déjà remplie</translation>
    </message>
    <message>
        <source>This puzzle has more than one solution</source>
        <translation>Cette grille a plusieurs solutions</translation>
    </message>
    <message>
        <source>As a Sudoku X it has just one.</source>
        <translation>En Sudoku X, il n’y en a qu’une.</translation>
    </message>
    <message>
        <source>Check that no clue is covered.</source>
        <translation>Vérifiez qu’aucune donnée n’est masquée.</translation>
    </message>
    <message>
        <source>No sudoku found in this picture</source>
        <translation>Aucun sudoku dans cette image</translation>
    </message>
    <message>
        <source>Looking for a sudoku</source>
        <translation>Recherche d’un sudoku</translation>
    </message>
    <message>
        <source>Hold the whole grid up to the camera.</source>
        <translation>Présentez toute la grille à la caméra.</translation>
    </message>
    <message numerus="yes">
        <source>Solved %n puzzles</source>
        <translation>
            <numerusform>%n grille résolue</numerusform>
            <numerusform>%n grilles résolues</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Solved as Sudoku X, with each digit once on both diagonals</source>
        <translation>Résolu comme Sudoku X, avec chaque chiffre une fois sur les deux diagonales</translation>
    </message>
    <message>
        <source>Solved as %1</source>
        <translation>Résolu comme %1</translation>
    </message>
    <message>
        <source>The clues were handwritten.</source>
        <translation>Les données étaient manuscrites.</translation>
    </message>
    <message>
        <source>A sum or an outline may be misread.</source>
        <translation>Une somme ou un contour est peut-être mal lu.</translation>
    </message>
    <message>
        <source>This puzzle has no solution</source>
        <translation>Cette grille n’a pas de solution</translation>
    </message>
    <message>
        <source>A clue may be misread, or be an entry of yours.</source>
        <translation>Une donnée est peut-être mal lue, ou c’est l’une de vos saisies.</translation>
    </message>
    <message>
        <source>Two of the clues clash</source>
        <translation>Deux des données sont en conflit</translation>
    </message>
    <message>
        <source>Two clues clash</source>
        <translation>Deux données sont en conflit</translation>
    </message>
    <message>
        <source>The digit %1 was read at %2 and at %3. One of them may be your own entry.</source>
        <translation>Le chiffre %1 a été lu en %2 et en %3. L’un des deux est peut-être votre saisie.</translation>
    </message>
    <message>
        <source>The grid is too small to read</source>
        <translation>La grille est trop petite pour être lue</translation>
    </message>
    <message>
        <source>Move it closer, or choose a higher resolution under Camera &gt; Camera Settings.</source>
        <translation>Rapprochez-la, ou choisissez une résolution plus haute dans Caméra &gt; Réglages de la caméra.</translation>
    </message>
    <message>
        <source>A closer picture would help.</source>
        <translation>Une photo prise de plus près aiderait.</translation>
    </message>
    <message>
        <source>The digits are blurred</source>
        <translation>Les chiffres sont flous</translation>
    </message>
    <message>
        <source>Hold the page still, or a little further away.</source>
        <translation>Tenez la page immobile, ou un peu plus loin.</translation>
    </message>
    <message>
        <source>A sharper picture would help.</source>
        <translation>Une photo plus nette aiderait.</translation>
    </message>
    <message>
        <source>The page is too dark to read</source>
        <translation>La page est trop sombre pour être lue</translation>
    </message>
    <message>
        <source>Give it more light.</source>
        <translation>Éclairez-la davantage.</translation>
    </message>
    <message>
        <source>A brighter picture would help.</source>
        <translation>Une photo plus claire aiderait.</translation>
    </message>
    <message>
        <source>This is only part of a samurai</source>
        <translation>Ce n’est qu’une partie d’un samouraï</translation>
    </message>
    <message>
        <source>Part of the grid is hidden</source>
        <translation>Une partie de la grille est masquée</translation>
    </message>
    <message>
        <source>Bring all of it into view.</source>
        <translation>Montrez la grille en entier.</translation>
    </message>
    <message>
        <source>The picture must show all of it.</source>
        <translation>L’image doit montrer la grille en entier.</translation>
    </message>
    <message>
        <source>The symbols do not read as the digits 1 to 9</source>
        <translation>Les symboles ne se lisent pas comme les chiffres 1 à 9</translation>
    </message>
    <message>
        <source>You can type the puzzle on the board.</source>
        <translation>Vous pouvez taper la grille sur le plateau.</translation>
    </message>
    <message>
        <source>This kind of sudoku is not supported</source>
        <translation>Ce type de sudoku n’est pas pris en charge</translation>
    </message>
    <message>
        <source>Its marks stand for a rule of their own, and the clues alone leave several solutions.</source>
        <translation>Ses signes correspondent à une règle à part, et les données seules laissent plusieurs solutions.</translation>
    </message>
    <message>
        <source>Some cages are too unclear to be sure of</source>
        <translation>Certaines cages sont trop peu nettes pour être sûres</translation>
    </message>
    <message>
        <source>The walls are too unclear to be sure of</source>
        <translation>Les bordures sont trop peu nettes pour être sûres</translation>
    </message>
    <message>
        <source>Hold the page flat and steady.</source>
        <translation>Tenez la page à plat et immobile.</translation>
    </message>
    <message>
        <source>Some digits are too unclear to be sure of</source>
        <translation>Certains chiffres sont trop peu nets pour être sûrs</translation>
    </message>
</context>
<context>
    <name>Snapshot</name>
    <message>
        <source>the folder cannot be made (%1)</source>
        <translation>le dossier ne peut pas être créé (%1)</translation>
    </message>
</context>
<context>
    <name>SourceWording</name>
    <message>
        <source>Playing has stopped</source>
        <translation>La lecture s’est arrêtée</translation>
    </message>
    <message>
        <source>Looking for a camera…</source>
        <translation>Recherche d’une caméra…</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Ouverture de %1…</translation>
    </message>
    <message>
        <source>%1 is not available</source>
        <translation>%1 n’est pas disponible</translation>
    </message>
    <message>
        <source>Using %1 instead.</source>
        <translation>%1 la remplace.</translation>
    </message>
    <message>
        <source>Only part of this video plays</source>
        <translation>Seule une partie de cette vidéo est lisible</translation>
    </message>
    <message>
        <source>That file cannot be opened</source>
        <translation>Ce fichier ne peut pas être ouvert</translation>
    </message>
    <message>
        <source>You can take a screenshot yourself, and paste it here.</source>
        <translation>Vous pouvez faire une capture d’écran vous-même et la coller ici.</translation>
    </message>
    <message>
        <source>This build has no D-Bus, which Wayland needs for pictures of the screen</source>
        <translation>Cette version n’a pas D-Bus, dont Wayland a besoin pour capturer l’écran</translation>
    </message>
    <message>
        <source>A picture of the screen was not allowed</source>
        <translation>La capture d’écran n’a pas été autorisée</translation>
    </message>
    <message>
        <source>This desktop has no portal for pictures of the screen</source>
        <translation>Ce bureau n’a pas de portail pour les captures d’écran</translation>
    </message>
    <message>
        <source>The desktop gave no picture of the screen</source>
        <translation>Le bureau n’a fourni aucune capture d’écran</translation>
    </message>
    <message>
        <source>No camera found</source>
        <translation>Aucune caméra trouvée</translation>
    </message>
    <message>
        <source>Plug one in and it will start by itself.</source>
        <translation>Branchez-en une&#xa0;: elle démarrera toute seule.</translation>
    </message>
    <message>
        <source>%1 is not connected</source>
        <translation>%1 n’est pas branchée</translation>
    </message>
    <message>
        <source>Plug it in, or choose another from the Camera menu.</source>
        <translation>Branchez-la, ou choisissez-en une autre dans le menu Caméra.</translation>
    </message>
    <message>
        <source>%1 was unplugged</source>
        <translation>%1 a été débranchée</translation>
    </message>
    <message>
        <source>Plug it in again, or choose another from the Camera menu.</source>
        <translation>Rebranchez-la, ou choisissez-en une autre dans le menu Caméra.</translation>
    </message>
    <message>
        <source>%1 is in use by another program</source>
        <translation>%1 est utilisée par un autre programme</translation>
    </message>
    <message>
        <source>It will start as soon as that program lets go of it.</source>
        <translation>Elle démarrera dès que ce programme l’aura libérée.</translation>
    </message>
    <message>
        <source>You do not have permission to use %1</source>
        <translation>Vous n’avez pas le droit d’utiliser %1</translation>
    </message>
    <message>
        <source>On most systems, add your user to the group “video” and log in again.</source>
        <translation>Sur la plupart des systèmes, ajoutez votre utilisateur au groupe «&#xa0;video&#xa0;» et reconnectez-vous.</translation>
    </message>
    <message>
        <source>Allow it in the system&apos;s settings, under Privacy and Camera.</source>
        <translation>Autorisez-la dans les réglages du système, sous Confidentialité et Caméra.</translation>
    </message>
    <message>
        <source>%1 could not be started</source>
        <translation>%1 n’a pas pu démarrer</translation>
    </message>
    <message>
        <source>Still trying. Another program may be using it, or the system&apos;s privacy settings may forbid it.</source>
        <translation>Les essais continuent. Un autre programme l’utilise peut-être, ou les réglages de confidentialité l’interdisent.</translation>
    </message>
    <message>
        <source>%1 is not a device that gives pictures</source>
        <translation>%1 n’est pas un appareil qui fournit des images</translation>
    </message>
    <message>
        <source>The Camera menu lists those that do.</source>
        <translation>Le menu Caméra liste ceux qui en fournissent.</translation>
    </message>
    <message>
        <source>%1 offers no picture format that can be read</source>
        <translation>%1 ne propose aucun format d’image lisible</translation>
    </message>
    <message>
        <source>Choose another from the Camera menu.</source>
        <translation>Choisissez-en une autre dans le menu Caméra.</translation>
    </message>
    <message>
        <source>%1 is sending no pictures</source>
        <translation>%1 n’envoie aucune image</translation>
    </message>
    <message>
        <source>Still trying. Check its privacy switch, or unplug it and plug it in again.</source>
        <translation>Les essais continuent. Vérifiez son interrupteur de confidentialité, ou débranchez-la et rebranchez-la.</translation>
    </message>
    <message>
        <source>The USB connection has no room for %1</source>
        <translation>La liaison USB n’a pas assez de débit pour %1</translation>
    </message>
    <message>
        <source>Plug it into another port, without a hub, or close any other camera.</source>
        <translation>Branchez-la sur un autre port, sans concentrateur, ou fermez toute autre caméra.</translation>
    </message>
    <message>
        <source>This computer&apos;s camera works only through libcamera</source>
        <translation>La caméra de cet ordinateur ne fonctionne qu’avec libcamera</translation>
    </message>
    <message>
        <source>Plug in a USB webcam, or use a phone through Camera &gt; Network Camera.</source>
        <translation>Branchez une webcam USB, ou utilisez un téléphone via Caméra &gt; Caméra réseau.</translation>
    </message>
    <message>
        <source>%1 is sending damaged pictures</source>
        <translation>%1 envoie des images endommagées</translation>
    </message>
    <message>
        <source>Still trying. Another cable or USB port may help.</source>
        <translation>Les essais continuent. Un autre câble ou port USB peut aider.</translation>
    </message>
    <message>
        <source>Still trying. Check that the camera app is running, and on this network.</source>
        <translation>Les essais continuent. Vérifiez que l’application de caméra est lancée, et sur ce réseau.</translation>
    </message>
    <message>
        <source>There is no such host as %1</source>
        <translation>L’hôte %1 n’existe pas</translation>
    </message>
    <message>
        <source>Check the address under Camera &gt; Network Camera.</source>
        <translation>Vérifiez l’adresse dans Caméra &gt; Caméra réseau.</translation>
    </message>
    <message>
        <source>%1 refused the connection</source>
        <translation>%1 a refusé la connexion</translation>
    </message>
    <message>
        <source>The password for %1 is wrong or missing</source>
        <translation>Le mot de passe de %1 est faux ou absent</translation>
    </message>
    <message>
        <source>Passwords are not remembered. Enter it under Camera &gt; Network Camera.</source>
        <translation>Les mots de passe ne sont pas mémorisés. Saisissez-le dans Caméra &gt; Caméra réseau.</translation>
    </message>
    <message>
        <source>%1 asks for a kind of login that is not supported</source>
        <translation>%1 demande un type d’authentification non pris en charge</translation>
    </message>
    <message>
        <source>It wants Digest with SHA-256. In its settings, choose MD5 or Basic.</source>
        <translation>Il veut Digest avec SHA-256. Dans ses réglages, choisissez MD5 ou Basic.</translation>
    </message>
    <message>
        <source>%1 has no stream at that address</source>
        <translation>%1 n’a pas de flux à cette adresse</translation>
    </message>
    <message>
        <source>Still trying. Start the stream, or check the end of the address.</source>
        <translation>Les essais continuent. Lancez le flux, ou vérifiez la fin de l’adresse.</translation>
    </message>
    <message>
        <source>%1 reports an error of its own</source>
        <translation>%1 signale une erreur interne</translation>
    </message>
    <message>
        <source>Still trying, as it may be starting up.</source>
        <translation>Les essais continuent, car il est peut-être en train de démarrer.</translation>
    </message>
    <message>
        <source>No trusted connection to %1 can be made</source>
        <translation>Aucune connexion de confiance à %1 n’est possible</translation>
    </message>
    <message>
        <source>Its certificate may be its own. On a network of your own, use its http address.</source>
        <translation>Son certificat est peut-être autosigné. Sur votre propre réseau, utilisez son adresse http.</translation>
    </message>
    <message>
        <source>%1 points to another address</source>
        <translation>%1 renvoie vers une autre adresse</translation>
    </message>
    <message>
        <source>That is not followed. Enter the camera&apos;s own address.</source>
        <translation>Ce renvoi n’est pas suivi. Saisissez l’adresse de la caméra elle-même.</translation>
    </message>
    <message>
        <source>That address on %1 is not a video</source>
        <translation>Cette adresse sur %1 n’est pas une vidéo</translation>
    </message>
    <message>
        <source>Use the address of the stream. It may be on another port, as in :81/stream.</source>
        <translation>Utilisez l’adresse du flux. Il peut être sur un autre port, par exemple :81/stream.</translation>
    </message>
    <message>
        <source>%1 sends frames that are too large</source>
        <translation>%1 envoie des images trop grandes</translation>
    </message>
    <message>
        <source>The limits are %1 megapixels and %2 MB. Choose a lower resolution in its app.</source>
        <translation>Les limites sont de %1 mégapixels et %2 Mo. Choisissez une résolution plus basse dans son application.</translation>
    </message>
    <message>
        <source>%1 is busy</source>
        <translation>%1 est occupé</translation>
    </message>
    <message>
        <source>Still trying. Close whatever else is watching it.</source>
        <translation>Les essais continuent. Fermez tout ce qui le regarde aussi.</translation>
    </message>
    <message>
        <source>The connection to %1 was lost</source>
        <translation>La connexion à %1 a été perdue</translation>
    </message>
    <message>
        <source>%1 does not answer</source>
        <translation>%1 ne répond pas</translation>
    </message>
</context>
<context>
    <name>StatusText</name>
    <message>
        <source>Click a ? and type what you wrote.</source>
        <translation>Cliquez sur un&#xa0;? et tapez ce que vous avez écrit.</translation>
    </message>
    <message>
        <source>This picture could not be scanned</source>
        <translation>Cette image n’a pas pu être scannée</translation>
    </message>
    <message>
        <source>%1.</source>
        <comment>ends a sentence</comment>
        <translation>%1.</translation>
    </message>
    <message>
        <source>Puzzle read</source>
        <translation>Grille lue</translation>
    </message>
    <message>
        <source>Write on the page to have it checked, or press Solve for the answer.</source>
        <translation>Écrivez sur la page pour la faire vérifier, ou appuyez sur Résoudre pour la solution.</translation>
    </message>
    <message>
        <source>The Solution layer is off. Normal View brings it back.</source>
        <translation>Le calque Solution est désactivé. Vue normale le rétablit.</translation>
    </message>
    <message>
        <source>Some choices are not on Auto under File &gt; Settings &gt; Advanced.</source>
        <translation>Certains choix ne sont pas sur Auto dans Fichier &gt; Réglages &gt; Avancé.</translation>
    </message>
</context>
<context>
    <name>StepWording</name>
    <message>
        <source>In %1, the digits %2 fit only in %3. They need all of those cells.</source>
        <translation>Dans %1, les chiffres %2 ne vont qu’en %3. Il leur faut toutes ces cases.</translation>
    </message>
    <message>
        <source>The cells %1 form a rectangle. If they held only %2, the two digits could swap places and the puzzle would have two solutions, but it has one.</source>
        <translation>Les cases %1 forment un rectangle. Si elles ne contenaient que %2, les deux chiffres pourraient s’échanger et la grille aurait deux solutions&#xa0;; or elle n’en a qu’une.</translation>
    </message>
    <message>
        <source>If %2 were not %1, every empty cell would have two digits left, and every digit two places in each row, column and box. Any solution would then have a twin with the other digit in each cell, but the puzzle has just one.</source>
        <translation>Si %2 ne valait pas %1, chaque case vide aurait deux candidats, et chaque chiffre deux places par ligne, colonne et bloc. Toute solution aurait alors une jumelle avec l’autre chiffre dans chaque case&#xa0;; or la grille n’en a qu’une.</translation>
    </message>
    <message>
        <source>Take the cells %1, which lie in %2 or %3. They have just as many digits left as there are cells, and no digit can be in two of them, so each is used once. They thus supply %4 to %2, and %5 to %3.</source>
        <translation>Prenez les cases %1, situées dans %2 ou dans %3. Elles ont autant de candidats que de cases, et aucun ne peut figurer deux fois&#xa0;: chacun sert donc une fois. Elles placent ainsi %4 dans %2, et %5 dans %3.</translation>
    </message>
    <message>
        <source>None of the techniques applies here, so one cell is revealed: %1 holds %2.</source>
        <translation>Aucune technique ne s’applique ici, une case est donc révélée&#xa0;: en %1, c’est un %2.</translation>
    </message>
    <message>
        <source>So %1 must be %2.</source>
        <translation>Il faut donc un %2 en %1.</translation>
    </message>
    <message numerus="yes">
        <source>So %1 cannot be %2.</source>
        <extracomment>%1 are one or more cells, and %2 digits.</extracomment>
        <translation>
            <numerusform>Donc %1 ne peut pas valoir %2.</numerusform>
            <numerusform>Donc %1 ne peuvent pas valoir %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>And %1 cannot be %2.</source>
        <translation>
            <numerusform>Et %1 ne peut pas valoir %2.</numerusform>
            <numerusform>Et %1 ne peuvent pas valoir %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>The last empty cell of %1 is %3, and the one digit missing is %2.</source>
        <translation>La dernière case vide dans %1 est en %3, et le seul chiffre manquant est le %2.</translation>
    </message>
    <message>
        <source>In %1, the only place for %2 is %3.</source>
        <translation>Dans %1, la seule place pour le %2 est en %3.</translation>
    </message>
    <message>
        <source>It was ruled out of the other empty cells earlier.</source>
        <translation>Il a été éliminé plus tôt des autres cases vides.</translation>
    </message>
    <message>
        <source>The other empty cells are blocked by the %1 in %2.</source>
        <translation>Les autres cases vides sont bloquées par le %1 en %2.</translation>
    </message>
    <message>
        <source>The other empty cells are blocked by the %1 in %2, or were ruled out earlier.</source>
        <translation>Les autres cases vides sont bloquées par le %1 en %2, ou ont été écartées plus tôt.</translation>
    </message>
    <message numerus="yes">
        <source>one of %n more</source>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>l’une de %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>With what each cell can still hold, that is %1, and not every order fits.</source>
        <translation>Avec les candidats restants, cela fait %1, et tous les ordres ne conviennent pas.</translation>
    </message>
    <message>
        <source>With what each cell can still hold, that is %1.</source>
        <translation>Avec les candidats restants, cela fait %1.</translation>
    </message>
    <message>
        <source>The cell %1 can only be %2.</source>
        <translation>La case %1 ne peut valoir que %2.</translation>
    </message>
    <message>
        <source>If it is %1, %2 is %3.</source>
        <translation>Si elle vaut %1, %2 vaut %3.</translation>
    </message>
    <message>
        <source>In every case %1 is %2.</source>
        <translation>Dans tous les cas, %1 vaut %2.</translation>
    </message>
    <message>
        <source>That leads back to where it began, so these cells are filled in one of just two ways. Either way, one of the two marks at the ends of each arrow is true.</source>
        <translation>Cela ramène au point de départ&#xa0;: ces cases ne se remplissent que de deux façons. Dans les deux cas, l’un des deux candidats aux bouts de chaque flèche est vrai.</translation>
    </message>
    <message>
        <source>That contradicts the start.</source>
        <translation>Cela contredit le point de départ.</translation>
    </message>
    <message>
        <source>Either %1 is %2, then, or %3 is %4.</source>
        <translation>Ainsi, soit %1 vaut %2, soit %3 vaut %4.</translation>
    </message>
    <message>
        <source>The only way out is that %1 is %2.</source>
        <translation>La seule issue est que %1 vaille %2.</translation>
    </message>
    <message>
        <source>That means that %1 must hold another digit. Together with %2, it then uses up %3 in %4.</source>
        <translation>Il faut donc un autre chiffre en %1. Avec %2, cela épuise alors %3 dans %4.</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in those cells. In %3 it would force the rest of that pattern.</source>
        <translation>Dans %1, le %2 ne va que dans ces cases. En %3, il forcerait le reste de ce motif.</translation>
    </message>
    <message>
        <source>Each arrow joins the only two places for %1 in a row, column or box. That puts %1 in all of %2, or else in all of %3.</source>
        <translation>Chaque flèche relie les deux seules places du %1 dans une ligne, une colonne ou un bloc. Le %1 est ainsi soit partout en %2, soit partout en %3.</translation>
    </message>
    <message>
        <source>Two cells of the first group share a row, column or box, and cannot both hold it.</source>
        <translation>Deux cases du premier groupe partagent une ligne, une colonne ou un bloc, et ne peuvent pas le contenir toutes les deux.</translation>
    </message>
    <message>
        <source>The cells %1 can hold only %2, and %3 only %4. Each group has just one digit to spare: if it loses one, it must use all the rest.</source>
        <translation>Les cases %1 ne peuvent contenir que %2, et %3 que %4. Chaque groupe n’a qu’un chiffre en trop&#xa0;: s’il en perd un, il prend tous les autres.</translation>
    </message>
    <message>
        <source>Each of %1 can go in only one group, as its places in the two share a row, column or box. Each group thus gets one of them, and uses all its other digits.</source>
        <translation>%1 ne peuvent aller chacun que dans un groupe, car leurs places dans les deux partagent une ligne, une colonne ou un bloc. Chaque groupe en reçoit ainsi un, et prend tous ses autres chiffres.</translation>
    </message>
    <message>
        <source>They cannot both hold %1, as its places in the two share a row, column or box. One group thus loses it, and that one must use %2.</source>
        <translation>Ils ne peuvent pas contenir tous deux le %1, car ses places y partagent une ligne, une colonne ou un bloc. L’un des groupes le perd ainsi, et doit prendre %2.</translation>
    </message>
    <message>
        <source>The sum of its cage leaves just %1 for %2.</source>
        <translation>La somme de sa cage ne laisse que %1 pour %2.</translation>
    </message>
    <message>
        <source>To complete their cage, %1 must add up to %2, with no digit twice.</source>
        <translation>Pour compléter leur cage, %1 doivent totaliser %2, sans chiffre répété.</translation>
    </message>
    <message>
        <source>The digits in %1 always add up to %2. Compare that with the sums of the cages there and the digits already known.</source>
        <translation>Les chiffres dans %1 totalisent toujours %2. Comparez avec les sommes des cages qui s’y trouvent et les chiffres déjà connus.</translation>
    </message>
    <message>
        <source>That leaves %2 for %1.</source>
        <translation>Il reste %2 pour %1.</translation>
    </message>
    <message>
        <source>Then %1, minus %2, must come to %3.</source>
        <translation>Alors %1, moins %2, doit faire %3.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Cherchez dans %1.</translation>
    </message>
    <message>
        <source>No technique applies here, so the next press gives away a cell.</source>
        <translation>Aucune technique ne s’applique ici&#xa0;: le prochain indice révélera une case.</translation>
    </message>
    <message>
        <source>Look at the digit %1, in %2.</source>
        <translation>Regardez le chiffre %1 dans %2.</translation>
    </message>
    <message>
        <source>Look at the digits %1, in %2.</source>
        <translation>Regardez les chiffres %1 dans %2.</translation>
    </message>
    <message>
        <source>The right digit has been struck from the pencil marks in %1.</source>
        <translation>Le bon chiffre a été retiré des notes en %1.</translation>
    </message>
    <message>
        <source>Your digit in %1 is wrong.</source>
        <translation>Votre chiffre en %1 est faux.</translation>
    </message>
    <message>
        <source>Your digits in %1 are wrong.</source>
        <translation>Vos chiffres en %1 sont faux.</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <extracomment>A digit, and its cell.</extracomment>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>no %1 in %2</source>
        <translation>pas de %1 en %2</translation>
    </message>
    <message>
        <source>The %2 must go somewhere in %1, and its only places there are also in %3. That will be the one %2 of %3.</source>
        <translation>Il faut un %2 dans %1, et ses seules places y sont aussi dans %3. Ce sera donc le seul %2 dans %3.</translation>
    </message>
    <message>
        <source>In %1, the cells %2 can hold nothing but %3. That is one digit for each, so they use them all up for every cell that sees them all.</source>
        <translation>Dans %1, les cases %2 ne peuvent contenir que %3. Cela fait un chiffre par case&#xa0;: elles en privent toute case qui les voit toutes.</translation>
    </message>
    <message>
        <source>Each of %1 needs its %2, and has places for it only in %3. However they fall, those give each of %3 its one %2.</source>
        <translation>Il faut un %2 dans %1, et ils n’ont de place que dans %3. Quoi qu’il arrive, cela met déjà les %2 dans %3.</translation>
    </message>
    <message>
        <source>Each of %1 needs its %2. Its places there all lie in %3, except for %4. If %5 is the %2, the cells that share a row, column or box with it are not. Otherwise %1 give each of %3 its one %2.</source>
        <translation>Il faut un %2 dans %1. Leurs places y sont toutes dans %3, sauf %4. Si %5 est le %2, les cases de même ligne, colonne ou bloc ne le sont pas. Sinon, chaque %2 dans %3 se trouve dans %1.</translation>
    </message>
    <message>
        <source>Only %1 fits in %2. Every other digit is already in a cell that it sees, as in its row or column.</source>
        <translation>Seul le %1 convient en %2. Tous les autres chiffres figurent déjà là où ils ne peuvent se répéter, par exemple dans sa ligne ou sa colonne.</translation>
    </message>
    <message>
        <source>Only %1 fits in %2. Every other digit is already in a cell that it sees, or was ruled out earlier.</source>
        <translation>Seul le %1 convient en %2. Tous les autres chiffres figurent déjà là où ils ne peuvent se répéter, ou ont été éliminés plus tôt.</translation>
    </message>
    <message>
        <source>In %1, the %2 must go in %3, and %4 in the other would complete that pattern.</source>
        <translation>Dans %1, le %2 doit aller en %3, et un %4 dans l’autre case achèverait ce motif.</translation>
    </message>
    <message>
        <source>In %1, the %2 fits only in those cells. Putting %3 in %4 would force the rest of that pattern.</source>
        <translation>Dans %1, le %2 ne va que dans ces cases. Un %3 en %4 forcerait le reste de ce motif.</translation>
    </message>
    <message>
        <source>Three of those cells can hold nothing else.</source>
        <translation>Trois d’entre elles n’ont plus d’autre candidat.</translation>
    </message>
</context>
<context>
    <name>TechniqueText</name>
    <message>
        <source>Naked single</source>
        <translation>Singleton nu</translation>
    </message>
    <message>
        <source>Pick an empty cell, and rule out every digit that its row, its column and its box already hold. If one digit is left, it goes there.</source>
        <translation>Choisissez une case vide, et éliminez chaque chiffre déjà présent dans sa ligne, sa colonne ou son bloc. S’il n’en reste qu’un, il va là.</translation>
    </message>
    <message>
        <source>Hidden single</source>
        <translation>Singleton caché</translation>
    </message>
    <message>
        <source>Pick a digit, and a row, column or box that lacks it. If only one of the cells there can take the digit, it goes there, whatever else that cell might have held.</source>
        <translation>Choisissez un chiffre, et une ligne, une colonne ou un bloc où il manque. Si une seule case peut l’y recevoir, il va là, quels que soient ses autres candidats.</translation>
    </message>
    <message>
        <source>Locked candidates</source>
        <translation>Candidats verrouillés</translation>
    </message>
    <message>
        <source>If all of a digit&apos;s places in a box lie on one line, the box will give that line its digit, so the rest of the line cannot hold it. It works from a line to a box too.</source>
        <translation>Si toutes les places d’un chiffre dans un bloc sont alignées, le bloc fournit ce chiffre à la ligne ou colonne, dont le reste ne peut pas le contenir. Cela vaut aussi dans l’autre sens.</translation>
    </message>
    <message>
        <source>Naked pair</source>
        <translation>Paire nue</translation>
    </message>
    <message>
        <source>Two cells of one row, column or box have only the same two digits left. They will use up both, so no other cell there can hold either.</source>
        <translation>Deux cases d’une ligne, d’une colonne ou d’un bloc n’ont plus que les deux mêmes candidats. Elles les prennent tous deux&#xa0;: aucune autre case ne peut les y contenir.</translation>
    </message>
    <message>
        <source>Hidden pair</source>
        <translation>Paire cachée</translation>
    </message>
    <message>
        <source>In one row, column or box, two digits fit only in the same two cells. They need both cells, so every other pencil mark there can go.</source>
        <translation>Dans une ligne, une colonne ou un bloc, deux chiffres ne vont que dans les deux mêmes cases. Il leur faut les deux&#xa0;: les autres candidats de ces cases s’effacent.</translation>
    </message>
    <message>
        <source>Naked triple</source>
        <translation>Triplet nu</translation>
    </message>
    <message>
        <source>Three cells of one row, column or box have only three digits left between them, though each need not have all three. They will use up those digits, so no other cell there can hold one.</source>
        <translation>Trois cases d’une ligne, d’une colonne ou d’un bloc n’ont plus que trois candidats à elles trois, sans que chacune les ait tous. Elles les prennent&#xa0;: aucune autre case ne peut les y contenir.</translation>
    </message>
    <message>
        <source>Hidden triple</source>
        <translation>Triplet caché</translation>
    </message>
    <message>
        <source>In one row, column or box, three digits fit only in the same three cells. They need all three, so every other pencil mark there can go.</source>
        <translation>Dans une ligne, une colonne ou un bloc, trois chiffres ne vont que dans les trois mêmes cases. Il leur faut les trois&#xa0;: les autres candidats de ces cases s’effacent.</translation>
    </message>
    <message>
        <source>X-wing</source>
        <translation>X-Wing</translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns. Whichever way round it falls, those rows give both columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation>Dans deux lignes, un chiffre ne va que dans les deux mêmes colonnes. Quoi qu’il arrive, ces lignes le fournissent aux deux colonnes, dont le reste ne peut pas le contenir. Lignes et colonnes peuvent échanger leurs rôles.</translation>
    </message>
    <message>
        <source>XY-wing</source>
        <translation>XY-Wing</translation>
    </message>
    <message>
        <source>A cell with two digits, the pivot, sees two other cells with two each. Either of the pivot&apos;s digits forces one of those to the digit that they share. So no cell that sees both of them can hold it.</source>
        <translation>Une case à deux candidats, le pivot, en voit deux autres à deux candidats. Chaque chiffre du pivot force l’une d’elles à prendre leur chiffre commun. Aucune case qui les voit toutes deux ne peut donc le contenir.</translation>
    </message>
    <message>
        <source>Swordfish</source>
        <translation>Swordfish</translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns. Those rows give all three columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation>Dans trois lignes, un chiffre ne va que dans les trois mêmes colonnes. Ces lignes le fournissent aux trois colonnes, dont le reste ne peut pas le contenir. Lignes et colonnes peuvent échanger leurs rôles.</translation>
    </message>
    <message>
        <source>Skyscraper</source>
        <translation>Gratte-ciel</translation>
    </message>
    <message>
        <source>A digit has just two places in each of two parallel lines, and one place of each lies on the same line across them. At most one of those two holds it, so one of the other ends does. No cell that sees both of these ends can.</source>
        <translation>Un chiffre n’a que deux places dans chacune de deux rangées parallèles, et une place de chacune est sur la même transversale. Au plus une de ces deux-là le contient, donc l’une des autres extrémités le contient. Aucune case qui voit ces deux extrémités ne le peut.</translation>
    </message>
    <message>
        <source>Two-string kite</source>
        <translation>Cerf-volant</translation>
    </message>
    <message>
        <source>A digit has just two places in a row and two in a column, and one place of each lies in the same box. At most one of those two holds it, so one of the other ends does. No cell that sees both of these ends can.</source>
        <translation>Un chiffre n’a que deux places dans une ligne et deux dans une colonne, et une place de chacune est dans le même bloc. Au plus une de ces deux-là le contient, donc l’une des autres extrémités le contient. Aucune case qui voit ces deux extrémités ne le peut.</translation>
    </message>
    <message>
        <source>Finned X-wing</source>
        <translation>X-Wing à nageoire</translation>
    </message>
    <message>
        <source>In two rows, a digit fits only in the same two columns, but for a place or two in one box, the fins. Either a fin holds the digit, or the two rows give both columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation>Dans deux lignes, un chiffre ne va que dans les deux mêmes colonnes, hormis une ou deux places d’un bloc, les nageoires. Soit une nageoire le contient, soit les deux lignes le fournissent aux deux colonnes. Une case de ces colonnes dans le bloc des nageoires le perd dans les deux cas. Lignes et colonnes peuvent échanger leurs rôles.</translation>
    </message>
    <message>
        <source>Empty rectangle</source>
        <translation>Rectangle vide</translation>
    </message>
    <message>
        <source>A digit&apos;s places in a box all lie on one row and one column. Elsewhere a line has just two places for it, one of them on that row. If that one holds the digit, the box has its own in the column; if not, the other one holds it. A cell of the column that sees the other one loses both ways.</source>
        <translation>Les places d’un chiffre dans un bloc sont toutes sur une ligne et une colonne. Ailleurs, une rangée n’a que deux places pour lui, dont une sur cette ligne. S’il y est, le bloc a le sien dans la colonne&#xa0;; sinon, il est à l’autre place. Une case de la colonne qui voit cette autre place le perd dans les deux cas.</translation>
    </message>
    <message>
        <source>XYZ-wing</source>
        <translation>XYZ-Wing</translation>
    </message>
    <message>
        <source>A cell with three digits sees two cells with two of them each, and all three share one digit. One of the three cells must hold that digit, so no cell that sees all three can.</source>
        <translation>Une case à trois candidats en voit deux qui en ont deux chacune, et toutes trois ont un chiffre commun. L’une des trois le contient forcément&#xa0;: aucune case qui les voit toutes ne le peut.</translation>
    </message>
    <message>
        <source>W-wing</source>
        <translation>W-Wing</translation>
    </message>
    <message>
        <source>Two cells have the same two digits left. If both held the first, some row, column or box would have no place for it. So one of them holds the second, and no cell that sees both can.</source>
        <translation>Deux cases ont les deux mêmes candidats. Si toutes deux contenaient le premier, une ligne, une colonne ou un bloc n’aurait plus de place pour lui. L’une contient donc le second, et aucune case qui les voit toutes deux ne le peut.</translation>
    </message>
    <message>
        <source>Unique rectangle</source>
        <translation>Rectangle unique</translation>
    </message>
    <message>
        <source>If four cells in two rows, two columns and two boxes held only two digits, those could change places and give a second solution. A proper puzzle has one, so anything that would lead to this pattern is false. It is used only where the clues are proved to have one solution.</source>
        <translation>Si quatre cases sur deux lignes, deux colonnes et deux blocs ne contenaient que deux chiffres, ceux-ci pourraient s’échanger et donner une seconde solution. Une grille valide n’en a qu’une&#xa0;: tout ce qui mène à ce motif est faux. La technique ne sert que si l’unicité de la solution est prouvée.</translation>
    </message>
    <message>
        <source>Simple colouring</source>
        <translation>Coloriage simple</translation>
    </message>
    <message>
        <source>Where a digit has just two places in a row, column or box, give them opposite colours, and go on from each. All the cells of one colour hold the digit. A cell that sees both colours cannot, and a colour that sees itself is the false one.</source>
        <translation>Là où un chiffre n’a que deux places dans une ligne, une colonne ou un bloc, donnez-leur des couleurs opposées, et continuez à partir de chacune. Toutes les cases d’une couleur contiennent le chiffre. Une case qui voit les deux couleurs ne le peut pas, et une couleur qui se voit elle-même est la fausse.</translation>
    </message>
    <message>
        <source>Naked quad</source>
        <translation>Quadruplet nu</translation>
    </message>
    <message>
        <source>Four cells of one row, column or box have only four digits left between them. They will use up those digits, so no other cell there can hold one.</source>
        <translation>Quatre cases d’une ligne, d’une colonne ou d’un bloc n’ont plus que quatre candidats à elles quatre. Elles les prennent&#xa0;: aucune autre case ne peut les y contenir.</translation>
    </message>
    <message>
        <source>Jellyfish</source>
        <translation>Jellyfish</translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns. Those rows give all four columns their digit, so the rest of the columns cannot hold it. Rows and columns may change roles.</source>
        <translation>Dans quatre lignes, un chiffre ne va que dans les quatre mêmes colonnes. Ces lignes le fournissent aux quatre colonnes, dont le reste ne peut pas le contenir. Lignes et colonnes peuvent échanger leurs rôles.</translation>
    </message>
    <message>
        <source>Hidden quad</source>
        <translation>Quadruplet caché</translation>
    </message>
    <message>
        <source>In one row, column or box, four digits fit only in the same four cells. They need all four, so every other pencil mark there can go.</source>
        <translation>Dans une ligne, une colonne ou un bloc, quatre chiffres ne vont que dans les quatre mêmes cases. Il leur faut les quatre&#xa0;: les autres candidats de ces cases s’effacent.</translation>
    </message>
    <message>
        <source>Finned swordfish</source>
        <translation>Swordfish à nageoire</translation>
    </message>
    <message>
        <source>In three rows, a digit fits only in the same three columns, but for a few places in one box, the fins. Either a fin holds the digit, or the three rows give all three columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation>Dans trois lignes, un chiffre ne va que dans les trois mêmes colonnes, hormis quelques places d’un bloc, les nageoires. Soit une nageoire le contient, soit les trois lignes le fournissent aux trois colonnes. Une case de ces colonnes dans le bloc des nageoires le perd dans les deux cas. Lignes et colonnes peuvent échanger leurs rôles.</translation>
    </message>
    <message>
        <source>BUG</source>
        <translation>BUG</translation>
    </message>
    <message>
        <source>If every empty cell had two digits left, and every digit two places in each row, column and box, the puzzle would have two solutions or none. This is called a bivalue universal grave. Where a single pencil mark keeps the puzzle out of it, that mark is true. It is used only where the clues are proved to have one solution.</source>
        <translation>Si chaque case vide avait deux candidats, et chaque chiffre deux places par ligne, colonne et bloc, la grille aurait deux solutions ou aucune. C’est le «&#xa0;Bivalue Universal Grave&#xa0;». Quand un seul candidat en préserve la grille, il est vrai. La technique ne sert que si l’unicité de la solution est prouvée.</translation>
    </message>
    <message>
        <source>Almost locked sets</source>
        <translation>Ensembles presque verrouillés (ALS)</translation>
    </message>
    <message>
        <source>Find a group of cells in one row, column or box with one digit to spare, such as three cells that can hold only four digits. If it loses one digit, it must use all the rest. Now find two such groups that cannot both hold a certain digit. One of them loses it, and so uses any other digit that they have in common. That digit is ruled out of each cell that sees all its places in both groups.</source>
        <translation>Trouvez dans une ligne, une colonne ou un bloc un groupe de cases ayant un chiffre en trop, comme trois cases à quatre candidats. S’il en perd un, il prend tous les autres. Trouvez ensuite deux tels groupes qui ne peuvent pas contenir tous deux un certain chiffre. L’un le perd, et prend donc tout autre chiffre qu’ils ont en commun. Celui-ci est éliminé de chaque case qui voit toutes ses places dans les deux groupes.</translation>
    </message>
    <message>
        <source>Finned jellyfish</source>
        <translation>Jellyfish à nageoire</translation>
    </message>
    <message>
        <source>In four rows, a digit fits only in the same four columns, but for a few places in one box, the fins. Either a fin holds the digit, or the four rows give all four columns theirs. A cell of those columns in the fins&apos; box loses it both ways. Rows and columns may change roles.</source>
        <translation>Dans quatre lignes, un chiffre ne va que dans les quatre mêmes colonnes, hormis quelques places d’un bloc, les nageoires. Soit une nageoire le contient, soit les quatre lignes le fournissent aux quatre colonnes. Une case de ces colonnes dans le bloc des nageoires le perd dans les deux cas. Lignes et colonnes peuvent échanger leurs rôles.</translation>
    </message>
    <message>
        <source>X-chain</source>
        <translation>Chaîne X</translation>
    </message>
    <message>
        <source>Follow one digit. A solid arrow joins its only two places in a row, column or box: if not here, then there. A dashed one joins two places that see each other: if here, then not there. Where they alternate, from solid to solid, one end holds the digit, and no cell that sees both ends can.</source>
        <translation>Suivez un chiffre. Une flèche pleine relie ses deux seules places dans une ligne, une colonne ou un bloc&#xa0;: si pas ici, alors là. Une flèche en tirets relie deux places qui se voient&#xa0;: si ici, alors pas là. Quand elles alternent, de pleine à pleine, une extrémité contient le chiffre, et aucune case qui voit les deux ne le peut.</translation>
    </message>
    <message>
        <source>XY-chain</source>
        <translation>Chaîne XY</translation>
    </message>
    <message>
        <source>Follow cells with two digits each. If the first is not one digit it is the other, which the next cell then cannot be, and so on. If the last ends up as the digit that the first was denied, one of the two holds it, and no cell that sees both can.</source>
        <translation>Suivez des cases à deux candidats. Si la première n’est pas l’un, elle est l’autre, que la suivante ne peut alors pas être, et ainsi de suite. Si la dernière prend le chiffre refusé à la première, l’une des deux le contient, et aucune case qui les voit toutes deux ne le peut.</translation>
    </message>
    <message>
        <source>Sue de Coq</source>
        <translation>Sue de Coq</translation>
    </message>
    <message>
        <source>Take two or three cells where a row or column crosses a box, and add a few more from that line and from that box. If they have just as many digits left as there are cells, and no digit can be in two of them, each digit is used exactly once. It is then ruled out of the rest of its line or box.</source>
        <translation>Prenez deux ou trois cases au croisement d’une ligne ou colonne et d’un bloc, et quelques autres de cette rangée et de ce bloc. Si elles ont autant de candidats que de cases, et qu’aucun ne peut figurer deux fois, chacun sert exactement une fois. Il est alors éliminé du reste de sa rangée ou de son bloc.</translation>
    </message>
    <message>
        <source>Alternating chain</source>
        <translation>Chaîne alternée</translation>
    </message>
    <message>
        <source>Follow a chain of consequences. A solid arrow says: if this cell is not that digit, the next mark must be true. A dashed one says: if this mark is true, the next must be false. If the first mark is false, the last one turns out true. So one of the two ends is true, and whatever both of them rule out is ruled out.</source>
        <translation>Suivez une chaîne de conséquences. Une flèche pleine dit&#xa0;: si cette case n’est pas ce chiffre, le candidat suivant est vrai. Une flèche en tirets dit&#xa0;: si ce candidat est vrai, le suivant est faux. Si le premier est faux, le dernier se révèle vrai. L’une des extrémités est donc vraie, et ce que toutes deux excluent est exclu.</translation>
    </message>
    <message>
        <source>Forcing net</source>
        <translation>Réseau forcé</translation>
    </message>
    <message>
        <source>Suppose that a cell holds a certain digit, and fill in whatever follows from that. If some cell is left with no digit, or some digit with no place, the guess was wrong and that digit is ruled out. It is the last resort, for where no pattern is left.</source>
        <translation>Supposez qu’une case contienne un certain chiffre, et remplissez tout ce qui en découle. Si une case reste sans chiffre, ou un chiffre sans place, l’hypothèse était fausse et ce chiffre est éliminé. C’est le dernier recours, quand il ne reste aucun motif.</translation>
    </message>
    <message>
        <source>Cage sum</source>
        <translation>Somme de cage</translation>
    </message>
    <message>
        <source>In a killer, list the ways in which a cage can make its sum with no digit twice. Two cells that come to 14 are 5+9 or 6+8, so neither can be 7.</source>
        <translation>Dans un killer, listez les façons dont une cage peut faire sa somme sans chiffre répété. Deux cases qui font 14 valent 5+9 ou 6+8&#xa0;: aucune ne peut être un 7.</translation>
    </message>
    <message>
        <source>Rule of 45</source>
        <translation>Règle des 45</translation>
    </message>
    <message>
        <source>Every row, column and box has the same sum: 45 with nine digits, and 10 with four. Set that against the cages of a killer that lie there, and you know the sum of the few cells that are left over, or that stick out.</source>
        <translation>Chaque ligne, colonne et bloc a la même somme&#xa0;: 45 avec neuf chiffres, 10 avec quatre. Comparez-la aux cages qui s’y trouvent, et vous connaissez la somme des quelques cases qui restent ou qui dépassent.</translation>
    </message>
    <message>
        <source>Out of techniques</source>
        <translation>À court de techniques</translation>
    </message>
    <message>
        <source>A few puzzles are made to defeat every technique here, even forcing nets. Then a cell with the fewest digits left is given away, and the hints go on from there.</source>
        <translation>Quelques grilles sont conçues pour résister à toutes ces techniques, même aux réseaux forcés. Une case ayant le moins de candidats est alors révélée, et les indices repartent de là.</translation>
    </message>
    <message>
        <source>Two cells see each other if they share a row, column or box.</source>
        <translation>Deux cases se voient si elles partagent une ligne, une colonne ou un bloc.</translation>
    </message>
    <message>
        <source>easy</source>
        <translation>facile</translation>
    </message>
    <message>
        <source>medium</source>
        <translation>moyenne</translation>
    </message>
    <message>
        <source>hard</source>
        <translation>difficile</translation>
    </message>
    <message>
        <source>expert</source>
        <translation>expert</translation>
    </message>
    <message>
        <source>extreme</source>
        <translation>extrême</translation>
    </message>
    <message>
        <source>Difficulty: %1 (%2)</source>
        <translation>Difficulté&#xa0;: %1 (%2)</translation>
    </message>
    <message>
        <source>Rating: %1 (%2)</source>
        <translation>Cote&#xa0;: %1 (%2)</translation>
    </message>
</context>
<context>
    <name>UnsavedText</name>
    <message>
        <source>The board is not saved. Still trying. %1</source>
        <translation>Le plateau n’est pas enregistré. Les essais continuent. %1</translation>
    </message>
    <message>
        <source>The Board Is Not Saved</source>
        <translation>Le plateau n’est pas enregistré</translation>
    </message>
    <message>
        <source>If you quit now, your latest work on the board is lost.

%1</source>
        <translation>Si vous quittez maintenant, vos derniers changements sur le plateau seront perdus.

%1</translation>
    </message>
    <message>
        <source>&amp;Try Again</source>
        <translation>&amp;Réessayer</translation>
    </message>
    <message>
        <source>&amp;Quit Without Saving</source>
        <translation>&amp;Quitter sans enregistrer</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardMenu</name>
    <message>
        <source>&amp;Puzzle</source>
        <translation>&amp;Grille</translation>
    </message>
    <message>
        <source>Re&amp;veal This Cell</source>
        <translation>Révé&amp;ler cette case</translation>
    </message>
    <message>
        <source>Show or hide the answer in the selected cell, as Enter does</source>
        <translation>Afficher ou masquer la solution de la case choisie, comme avec Entrée</translation>
    </message>
    <message>
        <source>&amp;All Steps…</source>
        <translation>T&amp;outes les étapes…</translation>
    </message>
    <message>
        <source>Walk through every step from here to the end</source>
        <translation>Parcourir chaque étape d’ici à la fin</translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation>&amp;Résoudre</translation>
    </message>
    <message>
        <source>Show the whole answer</source>
        <translation>Afficher toute la solution</translation>
    </message>
    <message>
        <source>&amp;Check</source>
        <translation>&amp;Vérifier</translation>
    </message>
    <message>
        <source>Ring your mistakes, and give nothing away</source>
        <translation>Entourer vos erreurs, sans rien dévoiler</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>In&amp;dice</translation>
    </message>
    <message>
        <source>Hide the answer, and give a little more help with each press</source>
        <translation>Masquer la solution, et aider un peu plus à chaque appui</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annuler</translation>
    </message>
    <message>
        <source>Take back your last change, or bring back the last puzzle</source>
        <translation>Annuler le dernier changement, ou rappeler la grille précédente</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>Ré&amp;tablir</translation>
    </message>
    <message>
        <source>Make the change again</source>
        <translation>Refaire le changement</translation>
    </message>
    <message>
        <source>&amp;New Puzzle…</source>
        <translation>&amp;Nouvelle grille…</translation>
    </message>
    <message>
        <source>Begin an empty board of any kind; this one stays under Recent Puzzles</source>
        <translation>Commencer un plateau vide de tout type&#xa0;; celui-ci reste dans Grilles récentes</translation>
    </message>
    <message>
        <source>&amp;Recent Puzzles</source>
        <translation>&amp;Grilles récentes</translation>
    </message>
    <message>
        <source>Re&amp;move This Puzzle</source>
        <translation>&amp;Supprimer cette grille</translation>
    </message>
    <message>
        <source>Clear the board, and do not keep this one under Recent Puzzles</source>
        <translation>Vider le plateau, sans garder cette grille dans Grilles récentes</translation>
    </message>
    <message>
        <source>&amp;Fill In Notes</source>
        <translation>R&amp;emplir les notes</translation>
    </message>
    <message>
        <source>Pencil in every digit that each empty cell can still hold</source>
        <translation>Noter tous les chiffres encore possibles dans chaque case vide</translation>
    </message>
    <message>
        <source>&amp;Erase Notes</source>
        <translation>E&amp;ffacer les notes</translation>
    </message>
    <message>
        <source>Rub out every pencil mark</source>
        <translation>Gommer toutes les notes</translation>
    </message>
    <message>
        <source>No&amp;tes Are Complete</source>
        <translation>Les notes sont co&amp;mplètes</translation>
    </message>
    <message>
        <source>Hints take a digit that a cell&apos;s notes lack as ruled out</source>
        <translation>Les indices tiennent pour éliminé un chiffre absent des notes d’une case</translation>
    </message>
    <message>
        <source>Draw a Ca&amp;ge…</source>
        <translation>Tracer une &amp;cage…</translation>
    </message>
    <message>
        <source>Make a cage of the cells marked with Shift, or correct the selected cell&apos;s sum</source>
        <translation>Faire une cage des cases marquées avec Maj, ou corriger la somme de la case choisie</translation>
    </message>
    <message>
        <source>Draw a Regi&amp;on</source>
        <translation>Tracer &amp;une région</translation>
    </message>
    <message>
        <source>Put a jigsaw&apos;s wall round the cells marked with Shift</source>
        <translation>Entourer d’une bordure les cases marquées avec Maj</translation>
    </message>
    <message>
        <source>D&amp;iagonals</source>
        <translation>D&amp;iagonales</translation>
    </message>
    <message>
        <source>Both long diagonals hold each digit once, besides the other rules</source>
        <translation>En plus des autres règles, les deux diagonales contiennent chaque chiffre une fois</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardMessage</name>
    <message>
        <source>Advice</source>
        <translation>Conseil</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardPanel</name>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>It Is All &amp;Right</source>
        <translation>&amp;Tout est juste</translation>
    </message>
    <message>
        <source>Use Plain &amp;Boxes</source>
        <translation>&amp;Blocs ordinaires</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>You have compared the board with the paper, so take it as it stands</source>
        <translation>Vous avez comparé le plateau au papier&#xa0;: il est pris tel quel</translation>
    </message>
    <message>
        <source>C&amp;lues</source>
        <translation>D&amp;onnées</translation>
    </message>
    <message>
        <source>Digits and clicks correct the puzzle itself</source>
        <translation>Les chiffres et les clics corrigent la grille elle-même</translation>
    </message>
    <message>
        <source>&amp;My Digits</source>
        <translation>&amp;Mes chiffres</translation>
    </message>
    <message>
        <source>Digits are your own attempt, kept apart from the clues</source>
        <translation>Les chiffres sont votre essai, distinct des données</translation>
    </message>
    <message>
        <source>No&amp;tes</source>
        <translation>&amp;Notes</translation>
    </message>
    <message>
        <source>Digits add or remove your own pencil marks</source>
        <translation>Les chiffres ajoutent ou retirent vos notes</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::BoardView</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::NewPuzzleDialog</name>
    <message>
        <source>New Puzzle</source>
        <translation>Nouvelle grille</translation>
    </message>
    <message>
        <source>Kind of puzzle</source>
        <translation>Type de grille</translation>
    </message>
    <message>
        <source>&amp;Empty Board</source>
        <translation>&amp;Plateau vide</translation>
    </message>
    <message>
        <source>Play a &amp;Demo</source>
        <translation>&amp;Lancer une démo</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::PuzzleChooser</name>
    <message>
        <source>Choose a Puzzle</source>
        <translation>Choisir une grille</translation>
    </message>
    <message>
        <source>Puzzle number</source>
        <translation>Numéro de la grille</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Grilles</translation>
    </message>
    <message>
        <source>&amp;Puzzle, of %L1:</source>
        <translation>&amp;Grille, sur %L1&#xa0;:</translation>
    </message>
    <message>
        <source>Damaged entries: %L1. The first is in %2</source>
        <translation>Entrées endommagées&#xa0;: %L1. La première est dans %2</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::StepBrowser</name>
    <message>
        <source>Explanation</source>
        <translation>Explication</translation>
    </message>
</context>
<context>
    <name>sudokucam::board::StepList</name>
    <message>
        <source>All Steps</source>
        <translation>Toutes les étapes</translation>
    </message>
    <message>
        <source>%1. %2: %3</source>
        <translation>%1. %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>A mistake comes first. Hint points to it.</source>
        <translation>Il y a d’abord une erreur. Indice vous la montre.</translation>
    </message>
    <message>
        <source>Working out the steps…</source>
        <translation>Calcul des étapes…</translation>
    </message>
    <message>
        <source>There is no step to take on this board.</source>
        <translation>Il n’y a aucune étape à faire sur ce plateau.</translation>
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
        <translation>Techniques</translation>
    </message>
    <message>
        <source>%1

%2

In this example

%3

r3c5 is row 3, column 5. Blue and amber mark what the reasoning rests on. A slash or a cross marks what is ruled out.</source>
        <translation>%1

%2

Dans cet exemple

%3

L3C5 est la ligne 3, colonne 5. Le bleu et l’orange marquent ce sur quoi repose le raisonnement. Une barre ou une croix marque ce qui est éliminé.</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::AddressDialog</name>
    <message>
        <source>Network Camera</source>
        <translation>Caméra réseau</translation>
    </message>
    <message>
        <source>The camera wants a user name and password, or has refused those given.</source>
        <translation>La caméra demande un nom d’utilisateur et un mot de passe, ou a refusé ceux fournis.</translation>
    </message>
    <message>
        <source>Add the rest of this camera&apos;s address. It was not saved, as it could hold a password.</source>
        <translation>Complétez l’adresse de cette caméra. La fin n’a pas été enregistrée, car elle pourrait contenir un mot de passe.</translation>
    </message>
    <message>
        <source>Start a camera app such as IP Webcam or DroidCam on a phone on this network, and enter the address that it shows.</source>
        <translation>Lancez une application de caméra comme IP Webcam ou DroidCam sur un téléphone de ce réseau, et saisissez l’adresse qu’elle affiche.</translation>
    </message>
    <message>
        <source>If it asks for one</source>
        <translation>Si elle en demande un</translation>
    </message>
    <message>
        <source>Never saved</source>
        <translation>Jamais enregistré</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Se connecter</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>&amp;User</source>
        <translation>&amp;Utilisateur</translation>
    </message>
    <message>
        <source>&amp;Password</source>
        <translation>Mot de &amp;passe</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::CameraMenu</name>
    <message>
        <source>&amp;Camera</source>
        <translation>&amp;Caméra</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Hold the picture; layers and snapshots still work</source>
        <translation>Figer l’image&#xa0;; les calques et les instantanés fonctionnent toujours</translation>
    </message>
    <message>
        <source>&amp;Freeze on Solving</source>
        <translation>&amp;Figer une fois résolu</translation>
    </message>
    <message>
        <source>Pause when a puzzle is solved, so that you can put the paper down</source>
        <translation>Mettre en pause dès qu’une grille est résolue, pour pouvoir poser le papier</translation>
    </message>
    <message>
        <source>Show &amp;Last Solved</source>
        <translation>&amp;Afficher la dernière résolue</translation>
    </message>
    <message>
        <source>Show the sharpest frame of the last puzzle solved; Space returns</source>
        <translation>Afficher l’image la plus nette de la dernière grille résolue&#xa0;; Espace pour revenir</translation>
    </message>
    <message>
        <source>&amp;Network Camera…</source>
        <translation>&amp;Caméra réseau…</translation>
    </message>
    <message>
        <source>Use a phone, or another camera that has an address</source>
        <translation>Utiliser un téléphone, ou une autre caméra ayant une adresse</translation>
    </message>
    <message>
        <source>Camera &amp;Settings…</source>
        <translation>&amp;Réglages de la caméra…</translation>
    </message>
    <message>
        <source>Resolution, focus, exposure and mirroring</source>
        <translation>Résolution, mise au point, exposition et miroir</translation>
    </message>
    <message>
        <source>Ne&amp;xt Puzzle in View</source>
        <translation>&amp;Grille suivante dans l’image</translation>
    </message>
    <message>
        <source>Make another grid the main puzzle, as a click on it does</source>
        <translation>Prendre une autre grille comme principale, comme en cliquant dessus</translation>
    </message>
    <message>
        <source>No Camera Found</source>
        <translation>Aucune caméra trouvée</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ControlRow</name>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Élément à exporter</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Enregistrer</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>&amp;Copier</translation>
    </message>
    <message>
        <source>Snapshot, as PNG or JPEG</source>
        <translation>Instantané, en PNG ou JPEG</translation>
    </message>
    <message>
        <source>The grid alone, straightened</source>
        <translation>La grille seule, redressée</translation>
    </message>
    <message>
        <source>All layers, on one sheet</source>
        <translation>Tous les calques, sur une planche</translation>
    </message>
    <message>
        <source>All layers, one picture a stage</source>
        <translation>Tous les calques, une image par étape</translation>
    </message>
    <message>
        <source>PDF of the board</source>
        <translation>PDF du plateau</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::FileMenu</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>O&amp;uvrir…</translation>
    </message>
    <message>
        <source>Solve the sudoku in a picture, a video or a text file</source>
        <translation>Résoudre le sudoku d’une image, d’une vidéo ou d’un fichier texte</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Coller</translation>
    </message>
    <message>
        <source>Open the picture, the file or the puzzle text on the clipboard</source>
        <translation>Ouvrir l’image, le fichier ou le texte de grille du presse-papiers</translation>
    </message>
    <message>
        <source>Scan the Sc&amp;reen</source>
        <translation>&amp;Scanner l’écran</translation>
    </message>
    <message>
        <source>Hide this window for a moment, and solve the sudoku in a browser or an app</source>
        <translation>Masquer un instant cette fenêtre, et résoudre le sudoku d’un navigateur ou d’une application</translation>
    </message>
    <message>
        <source>Play &amp;Demo</source>
        <translation>&amp;Lancer la démo</translation>
    </message>
    <message>
        <source>Watch it solve a rendered newspaper page</source>
        <translation>Voir la résolution d’une page de journal de synthèse</translation>
    </message>
    <message>
        <source>Se&amp;ttings…</source>
        <translation>&amp;Réglages…</translation>
    </message>
    <message>
        <source>The theme, the camera and how puzzles are read</source>
        <translation>Le thème, la caméra et la lecture des grilles</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Quitter</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>E&amp;nregistrer</translation>
    </message>
    <message>
        <source>&amp;Snapshot</source>
        <translation>&amp;Instantané</translation>
    </message>
    <message>
        <source>Save the picture as it is shown, at full size</source>
        <translation>Enregistrer l’image telle qu’affichée, en taille réelle</translation>
    </message>
    <message>
        <source>&amp;Game…</source>
        <translation>&amp;Partie…</translation>
    </message>
    <message>
        <source>Save the puzzle with your progress</source>
        <translation>Enregistrer la grille avec votre progression</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>C&amp;opier</translation>
    </message>
    <message>
        <source>Put the picture as it is shown on the clipboard</source>
        <translation>Copier l’image telle qu’affichée dans le presse-papiers</translation>
    </message>
    <message>
        <source>&amp;Clues</source>
        <translation>&amp;Données</translation>
    </message>
    <message>
        <source>Put the clues on the clipboard, as a line of text</source>
        <translation>Copier les données dans le presse-papiers, en une ligne de texte</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exporter…</translation>
    </message>
    <message>
        <source>Save or copy in another form: a PDF, a link, the straightened grid, all layers</source>
        <translation>Enregistrer ou copier sous une autre forme&#xa0;: PDF, lien, grille redressée, tous les calques</translation>
    </message>
    <message>
        <source>Pr&amp;int…</source>
        <translation>&amp;Imprimer…</translation>
    </message>
    <message>
        <source>Print the puzzle, and what the board shows</source>
        <translation>Imprimer la grille, et ce qu’affiche le plateau</translation>
    </message>
    <message>
        <source>Open a Picture, Video or Puzzle</source>
        <translation>Ouvrir une image, une vidéo ou une grille</translation>
    </message>
    <message>
        <source>Pictures, videos and puzzles</source>
        <translation>Images, vidéos et grilles</translation>
    </message>
    <message>
        <source>&amp;Language…</source>
        <extracomment>Keep the English word beside yours, for someone who cannot read this language.</extracomment>
        <translation>L&amp;angue (Language)…</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::HelpMenu</name>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>&amp;How to Use</source>
        <translation>&amp;Mode d’emploi</translation>
    </message>
    <message>
        <source>&amp;Techniques</source>
        <translation>&amp;Techniques</translation>
    </message>
    <message>
        <source>Each way of reasoning that the hints use, with an example</source>
        <translation>Chaque raisonnement utilisé par les indices, avec un exemple</translation>
    </message>
    <message>
        <source>&amp;About SudokuCam</source>
        <translation>À &amp;propos de SudokuCam</translation>
    </message>
    <message>
        <source>&lt;h3&gt;Solve&lt;/h3&gt;&lt;p&gt;Hold the page up to the camera, with the whole grid in view and well lit. The missing digits appear in its empty cells. If the clues cannot be read with confidence, the window says why, and offers to check them with you.&lt;/p&gt;&lt;p&gt;For a picture or a video, press &lt;b&gt;Ctrl+O&lt;/b&gt;, drop the file on the window, or paste it. For a puzzle in a browser or an app, choose File &amp;gt; Scan the Screen. If the webcam is too blurred, use a phone through Camera &amp;gt; Network Camera.&lt;/p&gt;&lt;h3&gt;Check&lt;/h3&gt;&lt;p&gt;Hold up a page that you have written on. Your wrong digits are ringed, and the answer stays hidden until you press Solve. A ? marks a digit that could not be read: click it and type what you wrote.&lt;/p&gt;&lt;h3&gt;Hint&lt;/h3&gt;&lt;p&gt;Each press gives a little more: where to look, the technique, the reasoning, and then the step itself. &lt;b&gt;Esc&lt;/b&gt; puts a hint away.&lt;/p&gt;&lt;h3&gt;Keeping the puzzle&lt;/h3&gt;&lt;p&gt;The board (&lt;b&gt;F9&lt;/b&gt;) keeps the puzzle when you put the paper down. You can play on there, correct a clue, or type a whole puzzle with &lt;b&gt;0&lt;/b&gt; for a blank. &lt;b&gt;Space&lt;/b&gt; holds the picture, and Snapshot saves it in %1.&lt;/p&gt;&lt;h3&gt;Seeing how it works&lt;/h3&gt;&lt;p&gt;View &amp;gt; Tour goes through the stages one by one. Each key below switches a layer on or off, and &lt;b&gt;Ctrl+0&lt;/b&gt; hides them all.&lt;/p&gt;</source>
        <translation>&lt;h3&gt;Résoudre&lt;/h3&gt;&lt;p&gt;Présentez la page à la caméra, bien éclairée et avec toute la grille visible. Les chiffres manquants apparaissent dans les cases vides. Si les données ne peuvent pas être lues avec certitude, la fenêtre dit pourquoi et propose de les vérifier avec vous.&lt;/p&gt;&lt;p&gt;Pour une image ou une vidéo, faites &lt;b&gt;Ctrl+O&lt;/b&gt;, déposez le fichier sur la fenêtre ou collez-le. Pour une grille dans un navigateur ou une application, choisissez Fichier &amp;gt; Scanner l’écran. Si la webcam est trop floue, utilisez un téléphone via Caméra &amp;gt; Caméra réseau.&lt;/p&gt;&lt;h3&gt;Vérifier&lt;/h3&gt;&lt;p&gt;Présentez une page sur laquelle vous avez écrit. Vos chiffres faux sont entourés, et la solution reste cachée jusqu’à ce que vous appuyiez sur Résoudre. Un&#xa0;? signale un chiffre illisible&#xa0;: cliquez dessus et tapez ce que vous avez écrit.&lt;/p&gt;&lt;h3&gt;Indice&lt;/h3&gt;&lt;p&gt;Chaque appui en dit un peu plus&#xa0;: où chercher, la technique, le raisonnement, puis l’étape elle-même. &lt;b&gt;Échap&lt;/b&gt; ferme l’indice.&lt;/p&gt;&lt;h3&gt;Garder la grille&lt;/h3&gt;&lt;p&gt;Le plateau (&lt;b&gt;F9&lt;/b&gt;) garde la grille quand vous posez le papier. Vous pouvez y continuer la partie, corriger une donnée, ou taper toute une grille avec &lt;b&gt;0&lt;/b&gt; pour une case vide. &lt;b&gt;Espace&lt;/b&gt; fige l’image, et Instantané l’enregistre dans %1.&lt;/p&gt;&lt;h3&gt;Voir comment ça marche&lt;/h3&gt;&lt;p&gt;Affichage &amp;gt; Visite guidée parcourt les étapes une à une. Chaque touche ci-dessous active ou désactive un calque, et &lt;b&gt;Ctrl+0&lt;/b&gt; les masque tous.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>How to Use SudokuCam</source>
        <translation>Mode d’emploi de SudokuCam</translation>
    </message>
    <message>
        <source>&lt;h2&gt;SudokuCam %1&lt;/h2&gt;&lt;p&gt;Solves the sudoku in front of the webcam. Pictures never leave this computer.&lt;/p&gt;&lt;p&gt;Its methods build on papers by Patil et al., Byröd, Sevgen et al. and Ahmad et al.&lt;/p&gt;&lt;p&gt;It learnt handwriting from the kensanata/numbers collection (CC0), and from E. Alpaydin and F. Alimoglu&apos;s Pen-Based Recognition of Handwritten Digits (CC BY 4.0).&lt;/p&gt;&lt;p&gt;Its translations were made by a language model, and may have faults. To mend one or add a language, see translating.md in the manual.&lt;/p&gt;&lt;p&gt;Made with Qt %2 and OpenCV %3.&lt;/p&gt;</source>
        <translation>&lt;h2&gt;SudokuCam %1&lt;/h2&gt;&lt;p&gt;Résout le sudoku placé devant la webcam. Les images ne quittent jamais cet ordinateur.&lt;/p&gt;&lt;p&gt;Ses méthodes s’appuient sur des articles de Patil et al., Byröd, Sevgen et al. et Ahmad et al.&lt;/p&gt;&lt;p&gt;Il a appris l’écriture manuscrite sur la collection kensanata/numbers (CC0) et sur «&#xa0;Pen-Based Recognition of Handwritten Digits&#xa0;» de E. Alpaydin et F. Alimoglu (CC BY 4.0).&lt;/p&gt;&lt;p&gt;Ses traductions ont été faites par un modèle de langage et peuvent contenir des erreurs. Pour en corriger une ou ajouter une langue, voir translating.md dans le manuel.&lt;/p&gt;&lt;p&gt;Réalisé avec Qt %2 et OpenCV %3.&lt;/p&gt;</translation>
    </message>
    <message>
        <source>About SudokuCam</source>
        <translation>À propos de SudokuCam</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::LanguageDialog</name>
    <message>
        <source>System Language</source>
        <translation>Langue du système</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::PuzzleCommands</name>
    <message>
        <source>Puzzle copied</source>
        <translation>Grille copiée</translation>
    </message>
    <message>
        <source>Game copied</source>
        <translation>Partie copiée</translation>
    </message>
    <message>
        <source>%1, clues only</source>
        <translation>%1, données seules</translation>
    </message>
    <message>
        <source>Save Puzzle As</source>
        <translation>Enregistrer la grille sous</translation>
    </message>
    <message>
        <source>Export PDF</source>
        <translation>Exporter en PDF</translation>
    </message>
    <message>
        <source>PDF</source>
        <translation>PDF</translation>
    </message>
    <message>
        <source>The puzzle could not be printed</source>
        <translation>La grille n’a pas pu être imprimée</translation>
    </message>
    <message>
        <source>Check the printer, or export a PDF.</source>
        <translation>Vérifiez l’imprimante, ou exportez un PDF.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>The puzzle could not be saved</source>
        <translation>La grille n’a pas pu être enregistrée</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ScreenCommand</name>
    <message>
        <source>The screen</source>
        <translation>L’écran</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Thème</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Draw the answer in &amp;high contrast</source>
        <translation>Tracer la solution en &amp;contraste élevé</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>Caméra</translation>
    </message>
    <message>
        <source>&amp;Focus</source>
        <translation>Mise au &amp;point</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Mise au point</translation>
    </message>
    <message>
        <source>&amp;Exposure</source>
        <translation>&amp;Exposition</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>Exposition</translation>
    </message>
    <message>
        <source>&amp;Mirror</source>
        <translation>&amp;Miroir</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>Auto</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Activé</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>Auto flips the picture if its print arrives mirrored. Snapshots stay readable</source>
        <translation>Auto retourne l’image si le texte arrive inversé. Les instantanés restent lisibles</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Résolution</translation>
    </message>
    <message>
        <source>&amp;Resolution</source>
        <translation>Ré&amp;solution</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avancé</translation>
    </message>
    <message>
        <source>R&amp;ules</source>
        <translation>&amp;Règles</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Diagonal</source>
        <translation>Diagonale</translation>
    </message>
    <message>
        <source>Jigsaw</source>
        <translation>Irrégulier</translation>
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
        <translation>Auto prend les règles que montre la page. Les autres imposent un type</translation>
    </message>
    <message>
        <source>&amp;Finder</source>
        <translation>&amp;Détection</translation>
    </message>
    <message>
        <source>Hough Lines</source>
        <translation>Droites de Hough</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>Auto finds the grid by its lines, and failing that by its cells</source>
        <translation>Auto trouve la grille par ses traits, et à défaut par ses cases</translation>
    </message>
    <message>
        <source>&amp;Reader</source>
        <translation>&amp;Lecteur</translation>
    </message>
    <message>
        <source>Zones</source>
        <translation>Zones</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>Réseau</translation>
    </message>
    <message>
        <source>Shapes</source>
        <translation>Formes</translation>
    </message>
    <message>
        <source>Which method has the main say on a printed digit</source>
        <translation>La méthode qui pèse le plus pour un chiffre imprimé</translation>
    </message>
    <message>
        <source>&amp;Track between frames</source>
        <translation>Suivre d’une &amp;image à l’autre</translation>
    </message>
    <message>
        <source>Reset to &amp;Auto</source>
        <translation>Remettre sur &amp;Auto</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::SnapshotCommands</name>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Snapshot copied</source>
        <translation>Instantané copié</translation>
    </message>
    <message>
        <source>Save Snapshot As</source>
        <translation>Enregistrer l’instantané sous</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Image PNG</translation>
    </message>
    <message>
        <source>JPEG picture</source>
        <translation>Image JPEG</translation>
    </message>
    <message>
        <source>Snapshot Not Saved</source>
        <translation>Instantané non enregistré</translation>
    </message>
    <message>
        <source>The snapshot could not be saved.

%1</source>
        <translation>L’instantané n’a pas pu être enregistré.

%1</translation>
    </message>
    <message>
        <source>Save &amp;Elsewhere…</source>
        <translation>&amp;Enregistrer ailleurs…</translation>
    </message>
</context>
<context>
    <name>sudokucam::menus::ViewMenu</name>
    <message>
        <source>&amp;View</source>
        <translation>Aff&amp;ichage</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Pl&amp;ein écran</translation>
    </message>
    <message>
        <source>Fill the screen; Esc returns</source>
        <translation>Remplir l’écran&#xa0;; Échap pour revenir</translation>
    </message>
    <message>
        <source>To&amp;ur</source>
        <translation>&amp;Visite guidée</translation>
    </message>
    <message>
        <source>Step through the scanner&apos;s work on this frame, from threshold to answer</source>
        <translation>Suivre le travail du scanner sur cette image, du seuillage à la solution</translation>
    </message>
    <message>
        <source>Inspect a &amp;Cell</source>
        <translation>Inspecter une &amp;case</translation>
    </message>
    <message>
        <source>See how a cell was read; a click or the arrow keys choose another</source>
        <translation>Voir comment une case a été lue&#xa0;; un clic ou les flèches en choisissent une autre</translation>
    </message>
    <message>
        <source>&amp;Debug Layers</source>
        <translation>Calques de &amp;débogage</translation>
    </message>
    <message>
        <source>&amp;Legend</source>
        <translation>&amp;Légende</translation>
    </message>
    <message>
        <source>Say what the colours of the layers stand for</source>
        <translation>Indiquer le sens des couleurs des calques</translation>
    </message>
    <message>
        <source>&amp;Enlarge Panel</source>
        <translation>A&amp;grandir le panneau</translation>
    </message>
    <message>
        <source>Enlarge each panel in turn, as a click on it does</source>
        <translation>Agrandir chaque panneau à tour de rôle, comme en cliquant dessus</translation>
    </message>
    <message>
        <source>&amp;Hide All Layers</source>
        <translation>&amp;Masquer tous les calques</translation>
    </message>
    <message>
        <source>Go back to the picture with just its answer</source>
        <translation>Revenir à l’image avec sa seule solution</translation>
    </message>
    <message>
        <source>The wheel zooms too. Dragging or the arrow keys move the picture</source>
        <translation>La molette zoome aussi. Un glisser ou les flèches déplacent l’image</translation>
    </message>
    <message>
        <source>Zoom to &amp;Grid</source>
        <translation>Z&amp;oomer sur la grille</translation>
    </message>
    <message>
        <source>Fill the window with the main puzzle, and follow it</source>
        <translation>Remplir la fenêtre avec la grille principale, et la suivre</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Zoom avant</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Zoom &amp;arrière</translation>
    </message>
    <message>
        <source>&amp;Whole Picture</source>
        <translation>&amp;Image entière</translation>
    </message>
    <message>
        <source>&amp;Rotate</source>
        <translation>&amp;Pivoter</translation>
    </message>
    <message>
        <source>Turn the picture a quarter to the right</source>
        <translation>Tourner l’image d’un quart de tour à droite</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::Feed</name>
    <message>
        <source>Pasted picture</source>
        <translation>Image collée</translation>
    </message>
    <message>
        <source>There is nothing to paste</source>
        <translation>Il n’y a rien à coller</translation>
    </message>
    <message>
        <source>Copy a picture, a file or a puzzle&apos;s text first.</source>
        <translation>Copiez d’abord une image, un fichier ou le texte d’une grille.</translation>
    </message>
    <message>
        <source>Camera &gt; Network Camera tries it again.</source>
        <translation>Caméra &gt; Caméra réseau permet de réessayer.</translation>
    </message>
    <message>
        <source>No camera is on</source>
        <translation>Aucune caméra n’est allumée</translation>
    </message>
    <message>
        <source>To scan a page, choose one from the Camera menu.</source>
        <translation>Pour scanner une page, choisissez-en une dans le menu Caméra.</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::PuzzleOpener</name>
    <message>
        <source>Pasted text</source>
        <translation>Texte collé</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::Session</name>
    <message>
        <source>Your puzzle is now under Recent Puzzles</source>
        <translation>Votre grille est maintenant dans Grilles récentes</translation>
    </message>
    <message>
        <source>Ctrl+Z brings it back.</source>
        <translation>Ctrl+Z la rappelle.</translation>
    </message>
    <message>
        <source>The sharpest frame of the last puzzle solved</source>
        <translation>L’image la plus nette de la dernière grille résolue</translation>
    </message>
    <message>
        <source>Space returns.</source>
        <translation>Espace pour revenir.</translation>
    </message>
</context>
<context>
    <name>sudokucam::session::SettingsStore</name>
    <message>
        <source>Your settings cannot be saved. %1</source>
        <translation>Vos réglages ne peuvent pas être enregistrés. %1</translation>
    </message>
</context>
<context>
    <name>sudokucam::store::StoredFile</name>
    <message>
        <source>memory ran out</source>
        <translation>la mémoire est épuisée</translation>
    </message>
    <message>
        <source>the file is damaged or from a later version, and cannot be moved aside</source>
        <translation>le fichier est endommagé ou vient d’une version plus récente, et ne peut pas être mis de côté</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::BoardDock</name>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Show &amp;Board</source>
        <translation>Afficher le &amp;plateau</translation>
    </message>
    <message>
        <source>Keep, correct, type or play a puzzle</source>
        <translation>Garder, corriger, taper ou jouer une grille</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::CellInspector</name>
    <message>
        <source>Correct It</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Type what the cell holds, on the board (Enter)</source>
        <translation>Taper le contenu de la case sur le plateau (Entrée)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Escape does the same</source>
        <translation>Échap fait de même</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::CornerPicker</name>
    <message>
        <source>The four corners of the grid</source>
        <translation>Les quatre coins de la grille</translation>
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
        <translation>Vue normale</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Snapshot</source>
        <translation>Instantané</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::NoticePanel</name>
    <message>
        <source>Open a Picture or Video…</source>
        <translation>Ouvrir une image ou une vidéo…</translation>
    </message>
    <message>
        <source>Play the Demo</source>
        <translation>Lancer la démo</translation>
    </message>
    <message>
        <source>You can also drop a file here, paste a picture, or press Board to type a puzzle.</source>
        <translation>Vous pouvez aussi déposer un fichier ici, coller une image, ou appuyer sur Plateau pour taper une grille.</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::PageBar</name>
    <message>
        <source>Previous Page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Next Page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Page %1 sur %2</translation>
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
        <translation>Espace fait de même</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translation>Image précédente</translation>
    </message>
    <message>
        <source>Previous Frame (Ctrl+Left)</source>
        <translation>Image précédente (Ctrl+Gauche)</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translation>Image suivante</translation>
    </message>
    <message>
        <source>Next Frame (Ctrl+Right)</source>
        <translation>Image suivante (Ctrl+Droite)</translation>
    </message>
    <message>
        <source>Position in the video</source>
        <translation>Position dans la vidéo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Lecture</translation>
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
        <translation>Quelle donnée y a-t-il en %1&#xa0;?
Tapez son chiffre, ou Suppr s’il n’y en a pas.</translation>
    </message>
    <message>
        <source>Is there no clue in %1?
Press Enter if so, or else its digit.</source>
        <translation>Il n’y a pas de donnée en %1&#xa0;?
Faites Entrée si c’est exact, sinon tapez son chiffre.</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 sur %2&#xa0;: %3</translation>
    </message>
    <message>
        <source>No Clue</source>
        <translation>Pas de donnée</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Is %2 the clue in %1?
Press Enter if so, or else its digit, or Delete if it is no clue.</source>
        <translation>La donnée en %1 est-elle un %2&#xa0;?
Faites Entrée si oui, sinon tapez son chiffre, ou Suppr si ce n’est pas une donnée.</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::RefusalBar</name>
    <message>
        <source>Mark the C&amp;orners</source>
        <translation>Mar&amp;quer les coins</translation>
    </message>
    <message>
        <source>Read It</source>
        <translation>Lire</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Chec&amp;k the Walls</source>
        <translation>Vérifi&amp;er les bordures</translation>
    </message>
    <message>
        <source>Chec&amp;k the Cages</source>
        <translation>Vérifi&amp;er les cages</translation>
    </message>
    <message>
        <source>Chec&amp;k the Cells</source>
        <translation>Vérifi&amp;er les cases</translation>
    </message>
    <message>
        <source>You can help to read it:</source>
        <translation>Vous pouvez aider à la lire&#xa0;:</translation>
    </message>
    <message>
        <source>If the grid is there, you can show where:</source>
        <translation>Si la grille est là, vous pouvez montrer où&#xa0;:</translation>
    </message>
    <message>
        <source>Drag the dots to the grid&apos;s corners, or use Tab and the arrows.</source>
        <translation>Faites glisser les points sur les coins de la grille, ou utilisez Tab et les flèches.</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::RulesQuestion</name>
    <message>
        <source>Is this a Sudoku X?</source>
        <translation>Est-ce un Sudoku X&#xa0;?</translation>
    </message>
    <message>
        <source>It has one solution only if both diagonals hold each digit once. The caption may say.</source>
        <translation>Il n’a une solution unique que si les deux diagonales contiennent chaque chiffre une fois. La légende le dit peut-être.</translation>
    </message>
    <message>
        <source>Yes (Y)</source>
        <translation>Oui (Y)</translation>
    </message>
    <message>
        <source>No (N)</source>
        <translation>Non (N)</translation>
    </message>
    <message>
        <source>Is this a Sudoku X? Press Y or N.</source>
        <translation>Est-ce un Sudoku X&#xa0;? Tapez Y pour oui ou N pour non.</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::StatusBar</name>
    <message>
        <source>Frame rate</source>
        <translation>Fréquence d’images</translation>
    </message>
    <message>
        <source>paused</source>
        <translation>en pause</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translation>%1 im/s</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::TourBar</name>
    <message>
        <source>Back</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>End Tour</source>
        <translation>Terminer la visite</translation>
    </message>
    <message>
        <source>Escape does the same</source>
        <translation>Échap fait de même</translation>
    </message>
    <message>
        <source>The arrow keys do the same</source>
        <translation>Les flèches font de même</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Seuillage</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1 sur %2&#xa0;: %3</translation>
    </message>
</context>
<context>
    <name>sudokucam::window::VideoView</name>
    <message>
        <source>Picture with the solution</source>
        <translation>Image avec la solution</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
</context>
</TS>
