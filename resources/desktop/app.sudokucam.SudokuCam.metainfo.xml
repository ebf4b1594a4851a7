<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.sudokucam.SudokuCam</id>
  <name>SudokuCam</name>
  <summary>Solve the sudoku in front of the webcam</summary>
  <summary xml:lang="de">Das Sudoku vor der Webcam lösen</summary>
  <summary xml:lang="es">Resuelve el sudoku que está ante la cámara web</summary>
  <summary xml:lang="fr">Résoudre le sudoku placé devant la webcam</summary>
  <summary xml:lang="zh-CN">求解摄像头前的数独</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Hold a sudoku up to the webcam or a phone, and the missing digits appear on the page. It reads sizes from
      4x4 to 16x16, Sudoku X, jigsaw, windoku, killer and samurai. When the clues cannot be read with confidence,
      SudokuCam says why and shows no answer.
    </p>
    <p>
      If you are stuck, it reads your handwriting or an app's screen, rings your mistakes, and teaches the next step
      a little at a time. A board keeps the puzzle and lets you play on.
    </p>
    <p>
      A tour shows each stage of the scanner at work. Photos, videos, PDFs and puzzle text open too. Pictures never
      leave the computer.
    </p>
  </description>
  <launchable type="desktop-id">app.sudokucam.SudokuCam.desktop</launchable>
  <provides>
    <binary>sudokucam</binary>
    <binary>sudokucam-cli</binary>
    <mediatype>application/x-sudoku</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2027-01-01"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
