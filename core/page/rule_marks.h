#pragma once

#include "page/inspection.h"

namespace sudokucam::page {

enum class Wariness {
    usual,
    wary ///< An answer hangs on it, so a stain may count too.
};

/// Whether the page has shaded cells, signs on its lines, figures in its cells or numbers round it, which no
/// known rule explains. The mesh may lie any way up.
bool showsUnknownRule(const Inspection& inspection, const mesh::Pyramid& pyramid, const mesh::Mesh& mesh,
                      Wariness wariness);

} // namespace sudokucam::page
