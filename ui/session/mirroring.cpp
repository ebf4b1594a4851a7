#include "session/mirroring.h"

#include "scan/result.h"

namespace sudokucam::session {

void Mirroring::observe(const scan::Result& result) {
    for (const scan::Puzzle& found : result.puzzles) {
        if (!isSettled_ && found.status == verdict::Status::solved) {
            arrivesMirrored_ = found.mesh.isMirrored();
            isSettled_ = true;
        }
    }
}

bool Mirroring::flips(Mirror choice) const {
    return choice == Mirror::automatic ? arrivesMirrored_ : choice == Mirror::on;
}

bool Mirroring::isPrintMirrored(const scan::Result& result) const {
    for (const scan::Puzzle& found : result.puzzles) {
        if (found.status != verdict::Status::uncertain) {
            return found.mesh.isMirrored();
        }
    }
    return arrivesMirrored_;
}

} // namespace sudokucam::session
