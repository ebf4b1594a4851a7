#include "scan/puzzle_memory.h"

#include "scan/thresholds.h"
#include "verdict/answer_check.h"

#include <algorithm>

namespace sudokucam::scan {

std::optional<PuzzleMemory::Entry> PuzzleMemory::recognise(const page::Reading& reading) const {
    const auto fits = [&](const Entry& entry) {
        return entry.isRecognisable && verdict::checkAnswer(entry.answer, reading).identifies();
    };
    const auto found = std::find_if(entries_.begin(), entries_.end(), fits);
    if (found == entries_.end() || std::any_of(found + 1, entries_.end(), fits)) {
        return std::nullopt;
    }
    return *found;
}

PuzzleId PuzzleMemory::remember(PuzzleId id, const verdict::Verdict& answer, bool mayRename) {
    const auto same = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& entry) {
        return verdict::isSameAnswer(entry.answer, answer);
    });
    if (same != entries_.end()) {
        id = mayRename ? same->id : id;
        entries_.erase(same);
    }
    std::erase_if(entries_, [id](const Entry& entry) { return entry.id == id; });
    if (entries_.size() == 2 * kThresholds.tracks.most) {
        entries_.erase(entries_.begin());
    }
    entries_.push_back({id, answer});
    return id;
}

bool PuzzleMemory::holds(PuzzleId id) const {
    return std::any_of(entries_.begin(), entries_.end(), [id](const Entry& entry) { return entry.id == id; });
}

void PuzzleMemory::distrust(PuzzleId id) {
    for (Entry& entry : entries_) {
        entry.isRecognisable = entry.isRecognisable && entry.id != id;
    }
}

void PuzzleMemory::stopRecognising() {
    for (Entry& entry : entries_) {
        entry.isRecognisable = false;
    }
}

} // namespace sudokucam::scan
