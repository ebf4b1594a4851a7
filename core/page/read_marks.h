#pragma once

#include "digits/reader_choice.h"
#include "page/marks.h"
#include "page/reading.h"

namespace sudokucam::page {

/// The view is the right way up. A grid with more than nine digits is read in the alphabet, if one is given.
Reading readMarks(const FrontView& view, const PageInk& marks, digits::Reader reader,
                  const Attention& attention, std::optional<digits::Alphabet> alphabet = {});

/// Reads the notes of the cells that were found to hold some. The mesh is upright.
void readNotes(const mesh::Pyramid& pyramid, const mesh::Mesh& mesh, Reading& reading);

} // namespace sudokucam::page
