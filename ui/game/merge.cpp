#include "game/merge.h"

namespace sudokucam::game {
namespace {

template <typename Value>
void mergeValue(Value& own, const Value& base, const Value& theirs) {
    if (own == base) {
        own = theirs;
    }
}

void mergeCells(auto& own, const auto& base, const auto& theirs) {
    for (const puzzle::Cell cell : own.cells()) {
        mergeValue(own[cell], base[cell], theirs[cell]);
    }
}

} // namespace

Game merge(Game own, const Game& base, const Game& theirs) {
    if (base.given.side() != own.given.side() || theirs.given.side() != own.given.side()) {
        return own;
    }
    const auto mergeWhole = [&](auto... field) { (mergeValue(own.*field, base.*field, theirs.*field), ...); };
    const auto mergeByCell = [&](auto... field) {
        (mergeCells(own.*field, base.*field, theirs.*field), ...);
    };
    mergeWhole(&Game::begun, &Game::origin, &Game::trust, &Game::givenLayout, &Game::editedLayout,
               &Game::pageSuggestsDiagonals, &Game::declinedDiagonals, &Game::notesAreComplete);
    mergeByCell(&Game::given, &Game::corrections, &Game::doubtful, &Game::written, &Game::paperEntries,
                &Game::lastLegible, &Game::paperNotes, &Game::entries, &Game::transcribed, &Game::erased,
                &Game::notes, &Game::revealed, &Game::struck);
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
