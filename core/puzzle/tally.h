#pragma once

namespace sudokucam::puzzle {

/// How an entry compares with the solution.
enum class Grade {
    none, ///< No entry, or no solution to compare it with.
    right,
    wrong,
    unsure ///< The entry is illegible.
};

enum class Check {
    none, ///< No entries, or no solution.
    mistakes,
    correct, ///< Every entry is right, and no cell is hidden.
    unsure
};

/// The counts of the player's entries by grade, and of the remaining cells.
struct Tally {
    int entries = 0;
    int right = 0;
    int wrong = 0;
    int unreadable = 0;
    int unseen = 0; ///< Hidden cells, which may hold an entry.
    int open = 0;   ///< Cells with neither a clue nor an entry.

    void addEntry(Grade grade) {
        ++entries;
        right += static_cast<int>(grade == Grade::right);
        wrong += static_cast<int>(grade == Grade::wrong);
        unreadable += static_cast<int>(grade == Grade::unsure);
    }

    [[nodiscard]] bool isFinished() const { return open + unseen + wrong == 0 && right == entries; }

    [[nodiscard]] Check check() const {
        if (right + wrong + unreadable == 0) {
            return Check::none;
        }
        const Check faultless = unreadable + unseen == 0 ? Check::correct : Check::unsure;
        return wrong > 0 ? Check::mistakes : faultless;
    }
};

} // namespace sudokucam::puzzle
