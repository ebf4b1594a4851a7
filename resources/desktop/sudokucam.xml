<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-sudoku">
    <comment>Sudoku puzzle</comment>
    <comment xml:lang="de">Sudoku-Rätsel</comment>
    <comment xml:lang="es">Sudoku</comment>
    <comment xml:lang="fr">Grille de sudoku</comment>
    <comment xml:lang="zh_CN">数独题</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.sdk"/>
    <glob pattern="*.opensudoku"/>
    <!-- Other programs use these endings too, and come first. -->
    <glob pattern="*.sdm" weight="40"/>
    <glob pattern="*.ss" weight="40"/>
  </mime-type>
</mime-info>
