// Whatever the bytes, the reader ends, says something, and gives only boards that read back the same.

#include "notation/text_reader.h"
#include "notation/text_writer.h"

#include <cstdlib>
#include <sstream>

namespace sudokucam::puzzle {
namespace {

void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

void readAll(const std::string& bytes) {
    std::istringstream input(bytes);
    notation::TextReader reader(input);
    std::size_t count = 0;
    while (const std::optional<notation::TextItem> entry = reader.next()) {
        require(++count <= bytes.size() + 1);
        // Only a fault of the whole text may lack a line and a cause.
        require(entry->line > 0 ? entry->board || entry->fault.kind != notation::TextFault::Kind::noPuzzle
                                : !entry->board);
        if (entry->board) {
            std::istringstream saved(
                notation::toText(*entry->board, static_cast<notation::TextFormat>(bytes.size() % 3)));
            require(notation::TextReader(saved).next().value().board == entry->board);
        }
    }
    require(count > 0);
}

} // namespace
} // namespace sudokucam::puzzle

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    sudokucam::puzzle::readAll(std::string(data, size));
    return 0;
}
