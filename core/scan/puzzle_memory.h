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

    /// Stores the answer. Returns the id that it had before, if it is known and `mayRename`; otherwise `id`.
    PuzzleId remember(PuzzleId id, const verdict::Verdict& answer, bool mayRename);

    [[nodiscard]] bool holds(PuzzleId id) const;

    /// Stops recognising the stored answers. A puzzle that is solved again still gets its old id.
    void stopRecognising();
    /// Stops recognising one answer, because a very similar page has contradicted it.
    void distrust(PuzzleId id);

private:
    std::vector<Entry> entries_; ///< Oldest first.
    int lastId_ = 0;
};

} // namespace sudokucam::scan
