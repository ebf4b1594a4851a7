#pragma once

#include "scan/request.h"
#include "verdict/verdict.h"

#include <vector>

namespace sudokucam::scan {

/// Hands out ids, and remembers the last few answers so that a puzzle that comes back is known at once.
class PuzzleMemory {
public:
    struct Entry {
        PuzzleId id{};
        verdict::Verdict answer;
        bool isRecognisable = true;
    };

    PuzzleId newId() { return static_cast<PuzzleId>(++lastId_); }

    /// The puzzle that this reading, which may be partial or poor, clearly shows.
    [[nodiscard]] std::optional<Entry> recognise(const page::Reading& reading) const;

    /// Returns the id that this answer had before if it may be renamed, else `id`.
    PuzzleId remember(PuzzleId id, const verdict::Verdict& answer, bool mayRename);

    [[nodiscard]] bool holds(PuzzleId id) const;

    /// From now on the answers so far only lend their ids to puzzles that are solved afresh.
    void stopRecognising();
    /// The same for one answer, which a page very like its own has contradicted.
    void distrust(PuzzleId id);

private:
    std::vector<Entry> entries_; ///< Oldest first.
    int lastId_ = 0;
};

} // namespace sudokucam::scan
