#pragma once

namespace sudokucam::puzzle {

/// How an entry stands against the solution.
enum class Grade {
    none, ///< No entry, or no solution to hold it against.
    right,
    wrong,
    unsure ///< It cannot be read.
};

enum class Check {
    none, ///< No entries, or no solution.
    mistakes,
    correct, ///< Every entry passed, and no cell is out of sight.
    unsure
};

/// How the player's attempt stands.
struct Tally {
    int entries = 0;
    int right = 0;
    int wrong = 0;
    int unreadable = 0;
    int unseen = 0; ///< Cells that may hold an entry.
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
