#include "game/merge.h"

namespace sudokucam::game {
namespace {

template <typename Value>
void mergeValue(Value& own, const Value& base, const Value& theirs) {
    if (own == base) {
        own = theirs;
    }
}

template <typename Value>
void mergeValue(puzzle::PerCell<Value>& own, const puzzle::PerCell<Value>& base,
                const puzzle::PerCell<Value>& theirs) {
    for (const puzzle::Cell cell : own.cells()) {
        mergeValue(own[cell], base[cell], theirs[cell]);
    }
}

void mergeFields(auto& own, const auto& base, const auto& theirs, auto... field) {
    (mergeValue(own.*field, base.*field, theirs.*field), ...);
}

} // namespace

Game merge(Game own, const Game& base, const Game& theirs) {
    if (base.side() != own.side() || theirs.side() != own.side()) {
        return own;
    }
    mergeFields(own, base, theirs, &Game::begun, &Game::origin, &Game::trust);
    mergeFields(own.paper, base.paper, theirs.paper, &Paper::layout, &Paper::walls, &Paper::suggestsDiagonals,
                &Paper::clues, &Paper::doubtful, &Paper::doubtfulCages, &Paper::unseen, &Paper::written,
                &Paper::entries, &Paper::lastLegible, &Paper::notes);
    mergeFields(own.user, base.user, theirs.user, &UserWork::clues, &UserWork::layout, &UserWork::walls,
                &UserWork::declinedDiagonals, &UserWork::entries, &UserWork::transcribed, &UserWork::erased,
                &UserWork::notes, &UserWork::notesAreComplete, &UserWork::revealed, &UserWork::struck);
    return own;
}

SavedGames merge(const SavedGames& own, const SavedGames& base, const SavedGames& theirs) {
    const auto isChanged = [&](const Game& game) {
        const Game* before = base.find(game.id);
        return before == nullptr || *before != game;
    };
    const auto withTheirChanges = [&](const Game& game) {
        const Game* before = base.find(game.id);
        const Game* other = theirs.find(game.id);
        return before != nullptr && other != nullptr ? merge(game, *before, *other) : game;
    };
    SavedGames all{withTheirChanges(own.board), {}};
    const auto takeIfNew = [&](const Game& game) {
        if (own.find(game.id) == nullptr && isChanged(game) && game.isWorthKeeping()) {
            all.recent.push_back(game);
        }
    };
    takeIfNew(theirs.board);
    std::ranges::for_each(theirs.recent, takeIfNew);
    for (const Game& game : own.recent) {
        if (theirs.find(game.id) != nullptr || isChanged(game)) {
            all.recent.push_back(withTheirChanges(game));
        }
    }
    return all;
}

} // namespace sudokucam::game
