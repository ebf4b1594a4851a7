#pragma once

#include "page/inspection.h"

namespace sudokucam::page {

/// Whether many dots, bars, signs or strokes lie across the grid's lines, where no known rule and no player
/// puts any. It does not go by what was read, which such marks may have spoilt.
bool hasMarksAcrossLines(const Inspection& inspection);

/// Whether the page has shaded cells, signs on its lines, figures in its cells or numbers round it, which no
/// known rule explains.
bool showsUnknownRule(const Inspection& inspection, const mesh::Pyramid& pyramid, const mesh::Mesh& mesh);

} // namespace sudokucam::page
