#include "console.h"

#include <iostream>

namespace sudokucam::cli {

void printMessage(std::string_view message) {
    std::cout.flush();
    std::cerr << "sudokucam-cli: " << message << '\n';
}

std::string describeClash(const puzzle::Clash& clash, const puzzle::Board& clues) {
    const auto place = [](puzzle::Cell cell) {
        return "row " + std::to_string(cell.row() + 1) + ", column " + std::to_string(cell.column() + 1);
    };
    return "the " + std::to_string(clues[clash.first].value()) + " in " + place(clash.first) +
           " clashes with the one in " + place(clash.second);
}

} // namespace sudokucam::cli
