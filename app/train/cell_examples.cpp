#include "train/cell_examples.h"

#include "digits/notes.h"
#include "page/mark_features.h"

namespace sudokucam::train {
namespace {

struct MarkRecord {
    std::int32_t page;
    std::int32_t kind;
    std::int32_t form;
    std::int32_t digit;
    std::int32_t reader;
    std::int32_t isDigital;
    page::MarkFeatures features;
    digits::CellInk pixels;
};

struct NoteRecord {
    std::array<std::uint8_t, digits::kDigitCount> isNoted;
    std::uint8_t isWritten;
    std::array<std::uint8_t, static_cast<std::size_t>(digits::kNotePixels) * digits::kNotePixels> pixels;
};

Records cutUp(const LabelledPage& drawn, std::uint64_t seed, const char* markSuffix) {
    synth::Draws draws(seed ^ 1U);
    const mesh::Pyramid pyramid(synth::photograph(drawn.scene));
    const mesh::LocatedGrid located = locate(drawn.scene, pyramid, draws);
    const page::FrontView view = page::viewFromFront(pyramid, located);
    const page::PageInk marks = page::findMarks(view, page::evenAttention(view.side()));
    const auto reader =
        draws.chance(0.7F) ? digits::Reader::automatic : static_cast<digits::Reader>(draws.below(4));
    const std::vector<page::MarkFeatures> features = page::describeMarks(view, marks, reader);

    Records records;
    for (std::size_t index = 0; index < features.size(); ++index) {
        const puzzle::Cell cell = marks.marks[index].cell;
        const CellLabel& label = drawn.labels[cell];
        MarkRecord mark{static_cast<std::int32_t>(seed),
                        static_cast<std::int32_t>(label.kind),
                        static_cast<std::int32_t>(label.form),
                        label.digit.value(),
                        static_cast<std::int32_t>(reader),
                        static_cast<std::int32_t>(drawn.isDigital),
                        features[index],
                        {}};
        std::copy_n(digits::evenedOut(view.front(page::cellPixels(cell))).data, mark.pixels.size(),
                    mark.pixels.begin());
        append(records[markSuffix], mark);
        if (!label.notes.isEmpty()) {
            NoteRecord note{};
            for (const puzzle::Digit digit : label.notes.digits()) {
                note.isNoted[digit.value() - 1] = 1;
            }
            note.isWritten = drawn.scene.style.highlights[cell].isValid() ? 0 : 1;
            std::copy_n(digits::closeUpOfNotes(pyramid, located.mesh, {cell.column(), cell.row()}).data,
                        note.pixels.size(), note.pixels.begin());
            append(records[".notes"], note);
        }
    }
    return records;
}

} // namespace

Records cellExamples(std::uint64_t seed, const Materials& materials) {
    return cutUp(drawPage(seed, materials), seed, ".marks");
}

Records spottedExamples(std::uint64_t seed, const Materials& materials) {
    constexpr std::uint64_t kPastOtherPages = 100'000; // seeds
    return cutUp(drawSpottedPage(seed + kPastOtherPages, materials), seed, ".spotted");
}

} // namespace sudokucam::train
