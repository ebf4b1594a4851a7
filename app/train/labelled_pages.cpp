#include "train/labelled_pages.h"

#include "synth/app_screen.h"
#include "synth/damage.h"
#include "synth/random_scene.h"
#include "synth/wear.h"

// The numbers in this file are the shares of pages and cells that get each treatment.
namespace sudokucam::train {
namespace {

using digits::Form;
using page::Kind;
using puzzle::Cell;

// Where each sort of page ends on the way from 0 to 1. The rest are printed puzzles.
constexpr float kScreens = 0.32F;
constexpr float kWrittenOn = 0.59F;
constexpr float kCopied = 0.69F;
constexpr float kAnswers = 0.72F;

class PageMaker {
public:
    PageMaker(std::uint64_t seed, const Materials& materials, float firstLot = 0)
        : draws_(~seed), materials_(materials), lot_(draws_.between(firstLot, 1)) {
        placeClues();
        page_.scene = synth::randomScene(seed, clues_, materials.typefaces, range());
        style().article = false;
        if (draws_.chance(0.6F)) {
            synth::useCheapLens(page_.scene, draws_);
        }
        page_.scene.isFocusOnCovers = draws_.chance(0.5F);
    }

    LabelledPage make() {
        if (lot_ < kScreens) {
            showOnScreen();
        } else {
            printOnPaper();
        }
        if (draws_.chance(0.16F)) {
            cover();
        }
        return finished();
    }

    LabelledPage makeSpotted() {
        using enum synth::Harm;
        synth::wear(style(), draws_);
        for (const Cell cell : clues_.cells()) {
            clues_[cell] = page_.scene.clues[cell] = draws_.digit();
            page_.labels[cell] = {Kind::clue, Form::typeset, clues_[cell], {}};
            if (draws_.chance(0.75F)) {
                synth::harm(page_.scene, cell, draws_.chance(0.5F) ? whiteSpot : inkSpot, draws_);
            }
        }
        return finished();
    }

private:
    /// What is mostly covered cannot be read.
    LabelledPage finished() {
        for (const Cell cell : clues_.cells()) {
            if (synth::coveredShare(page_.scene, cell) > 0.6F) {
                page_.labels[cell] = {Kind::damaged, Form::damaged, {}, {}};
            }
        }
        return page_;
    }

    void printOnPaper() {
        style().drawnDiagonals = draws_.chance(isWritten() ? 0.02F : 0.08F);
        style().showThrough *= draws_.chance(0.35F) ? 2.5 : 1;
        if (lot_ < kWrittenOn) {
            writeIn();
        } else if (lot_ < kCopied) {
            copyOut();
        } else if (lot_ < kAnswers) {
            printAnswer();
        }
        if (!isWritten() && draws_.chance(0.15F)) {
            page_.scene = synth::screenshot(page_.scene.clues, style(), draws_.between(20, 60));
            page_.scene.optics.blur = draws_.upTo(1);
            page_.isDigital = true;
            return;
        }
        synth::wear(style(), draws_);
        // Handwriting that nobody could read teaches only doubt.
        if (draws_.chance(isWritten() ? 0.3F : 1)) {
            age();
            damage();
        }
    }

    [[nodiscard]] bool isWritten() const { return lot_ >= kScreens && lot_ < kCopied; }
    synth::PageStyle& style() { return page_.scene.style; }
    void add(const synth::Scribble& scribble) { style().scribbles.push_back(scribble); }
    Cell anyCell() { return clues_.cells()[draws_.below(clues_.size())]; }

    Cell anyClue() {
        Cell cell = anyCell();
        while (clues_[cell].isBlank()) {
            cell = anyCell();
        }
        return cell;
    }

    /// Most setters place their clues alike under a half turn.
    void placeClues() {
        const float share =
            draws_.chance(0.84F) ? draws_.between(0.26F, 0.45F) : draws_.between(0.45F, 0.62F);
        const float symmetry = draws_.chance(0.45F) ? 0 : 1 - draws_.upTo(0.3F);
        for (const Cell cell : clues_.cells()) {
            const Cell opposite(clues_.side() - 1 - cell.row(), clues_.side() - 1 - cell.column());
            if (opposite < cell && draws_.chance(symmetry) ? !clues_[opposite].isBlank()
                                                           : draws_.chance(share)) {
                clues_[cell] = draws_.digit();
                page_.labels[cell] = {Kind::clue, Form::typeset, clues_[cell], {}};
            }
        }
    }

    synth::SceneRange range() {
        const bool isGood = draws_.chance(lot_ < kCopied ? 0.75F : 0.35F);
        const int side = isGood ? 400 + draws_.below(200) : 280 + draws_.below(160);
        synth::SceneRange range;
        range.size = {side, side};
        range.smallestGrid = isGood ? 280 : 170;
        range.maxTilt = isGood ? 25 : 40;
        range.harshness = isGood ? draws_.between(0.05F, 0.5F) : draws_.between(0.4F, 1.25F);
        range.anyWayUp = false;
        return range;
    }

    /// The first few digits are the hardest, with no others to compare them with.
    float filledShare(float most) {
        if (draws_.chance(0.28F)) {
            return draws_.between(0.015F, 0.07F);
        }
        return draws_.chance(0.35F) ? most : draws_.between(0.07F, most);
    }

    synth::Hand anyHand() {
        using enum synth::Implement;
        const auto implement =
            std::array{bluePen, bluePen, blackPen, blackPen, redPen, pencil, pencil, pencil}[draws_.below(8)];
        const int seed = draws_.below(INT_MAX);
        return draws_.chance(0.82F)
                   ? synth::Hand(seed, implement, materials_.writers[draws_.below(materials_.writers.size())])
                   : synth::Hand(seed, implement, materials_.scripts);
    }

    void writeEntry(synth::Hand& hand, Cell cell, float messiness) {
        const puzzle::Digit digit = draws_.digit();
        page_.labels[cell] = {Kind::entry, Form::written, digit, {}};
        if (!draws_.chance(messiness)) {
            add(hand.write(digit, cell));
        } else if (draws_.chance(0.3F)) {
            add(hand.crossOut(cell));
            page_.labels[cell] = {Kind::struckOut, Form::struckOut, {}, {}};
        } else if (draws_.chance(0.25F)) {
            add(hand.crossOut(cell, digit));
        } else {
            synth::Scribble first = hand.write(draws_.digit(), cell);
            first.ink = draws_.chance(0.5F) ? hand.rubOut(cell).ink : first.ink;
            add(first);
            add(hand.overwrite(digit, cell));
        }
    }

    void writeIn() {
        std::array hands{anyHand(), anyHand()};
        const float second = draws_.chance(0.12F) ? 0.3F : 0;
        const float written = filledShare(1);
        const float noted = draws_.chance(0.35F) ? draws_.between(0.05F, 0.9F) : 0;
        const float rubbed = draws_.chance(0.25F) ? draws_.upTo(0.7F) : 0;
        const float circled = draws_.chance(0.15F) ? draws_.upTo(0.5F) : 0;
        const float messiness = draws_.upTo(0.16F);
        for (const Cell cell : clues_.cells()) {
            synth::Hand& hand = hands[draws_.chance(second) ? 1 : 0];
            CellLabel& label = page_.labels[cell];
            if (label.kind == Kind::clue) {
                if (draws_.chance(messiness / 8)) {
                    add(draws_.chance(0.5F) ? hand.encircle(cell) : hand.write(label.digit, cell));
                }
                continue;
            }
            if (draws_.chance(rubbed)) {
                add(hand.rubOut(cell));
            }
            if (draws_.chance(written)) {
                writeEntry(hand, cell, messiness);
                if (draws_.chance(circled)) {
                    add(hand.encircle(cell));
                } else if (draws_.chance(noted / 4)) {
                    add(hand.jotNotes(draws_.digits(3), cell));
                }
            } else if (draws_.chance(noted)) {
                label = {Kind::notes, Form::notes, {}, draws_.digits(5)};
                add(hand.jotNotes(label.notes, cell));
            }
        }
    }

    /// On a printed blank, or on a grid drawn on squared paper.
    void copyOut() {
        page_.scene.clues.clear();
        style().tint = synth::Tint::none;
        if (draws_.chance(0.5F)) {
            style().thinLineInk = style().paper.darker(105 + draws_.below(30));
            style().thickLine = style().border = draws_.between(0.03F, 0.12F);
        }
        synth::Hand hand = anyHand();
        for (const Cell cell : clues_.cells()) {
            if (!clues_[cell].isBlank()) {
                add(hand.write(clues_[cell], cell));
                page_.labels[cell].form = Form::written;
            }
        }
    }

    /// Yesterday's answer: all of it is print, though the rest may be lighter than the clues were.
    void printAnswer() {
        const synth::Typeface& second = draws_.chance(0.5F)
                                            ? style().typeface
                                            : materials_.typefaces[draws_.below(materials_.typefaces.size())];
        const QColor ink = draws_.chance(0.5F) ? style().digitInk : draws_.colour(0, 140, 5);
        const double height = style().digitHeight * (draws_.chance(0.7F) ? 1 : draws_.between(0.8F, 1));
        for (const Cell cell : clues_.cells()) {
            if (clues_[cell].isBlank()) {
                page_.labels[cell] = {Kind::clue, Form::typeset, draws_.digit(), {}};
                add({synth::typeset(style(), second, page_.labels[cell].digit, synth::middleOf(cell), height),
                     ink});
            }
        }
    }

    void showOnScreen() {
        page_.isDigital = true;
        const synth::EntryCues cues = synth::randomCues(draws_);
        const float typed = draws_.chance(0.2F) ? 0 : filledShare(draws_.chance(0.8F) ? 0.8F : 1);
        const float noted = draws_.chance(0.6F) ? std::min(1.F, draws_.between(0.05F, 1.5F)) : 0;
        const int mostNotes = 3 + draws_.below(8);
        synth::Progress progress;
        for (const Cell cell : clues_.cells()) {
            if (clues_[cell].isBlank() && draws_.chance(typed)) {
                progress.entries[cell] = draws_.digit();
                page_.labels[cell] = {cues == synth::EntryCues() ? Kind::clue : Kind::entry,
                                      Form::typeset,
                                      progress.entries[cell],
                                      {}};
            } else if (clues_[cell].isBlank() && draws_.chance(noted)) {
                progress.notes[cell] = draws_.digits(mostNotes);
                page_.labels[cell] = {Kind::notes, Form::notes, {}, progress.notes[cell]};
            }
        }
        style() = synth::appStyle(clues_, progress, cues, materials_.typefaces, draws_);
        if (draws_.chance(0.8F)) {
            page_.scene = synth::screenshot(clues_, style(), draws_.between(26, 68));
            page_.scene.optics.blur = draws_.upTo(1);
            page_.scene.optics.noise = draws_.chance(0.25F) ? draws_.between(0.5F, 3) : 0;
            page_.scene.optics.jpegQuality = draws_.chance(0.5F) ? 55 + draws_.below(40) : 0;
        } else if (draws_.chance(0.3F)) {
            synth::addMoire(page_.scene, draws_);
        }
    }

    void age() {
        if (draws_.chance(0.08F)) {
            synth::roughen(style(), draws_);
        }
        if (draws_.chance(0.07F)) {
            synth::addMoire(page_.scene, draws_);
        }
        if (draws_.chance(0.08F)) {
            synth::printOverleaf(style(), draws_);
        }
        if (draws_.chance(0.12F)) {
            const auto height = static_cast<float>(style().digitHeight);
            page_.scene.optics.motion =
                draws_.pointWithin(0.65F * height * page_.scene.pose.gridSize / synth::kPageSide);
        }
    }

    void damage() {
        using enum synth::Harm;
        for (int count = draws_.chance(0.18F) ? 1 + draws_.below(2) : 0; count > 0; --count) {
            synth::harm(page_.scene, anyCell(), crease, draws_);
        }
        if (draws_.chance(0.2F)) {
            synth::harm(page_.scene, anyClue(), glare, draws_);
        }
        const float spotted = draws_.chance(0.35F) ? 0.03F + draws_.upTo(0.25F) : 0;
        for (const Cell cell : clues_.cells()) {
            // An 8 holds most other digits.
            if (!clues_[cell].isBlank() && draws_.chance(clues_[cell].value() == 8 ? 3 * spotted : spotted)) {
                synth::harm(page_.scene, cell, draws_.chance(0.6F) ? whiteSpot : inkSpot, draws_);
            } else if (draws_.chance(spotted / 8)) {
                synth::harm(page_.scene, cell, inkSpot, draws_);
            }
        }
    }

    void cover() {
        using enum synth::Harm;
        const cv::Point2f middle(4.5F, 4.5F);
        const cv::Point2f place = middle + draws_.pointWithin(4.5F);
        const float lot = draws_.between(0, 1);
        if (lot < 0.25F) {
            const QColor skin = draws_.skin();
            page_.scene.finger = {middle + (place - middle) * (10 / cv::norm(place - middle)), place,
                                  draws_.between(0.4F, 2), cv::Vec3b(skin.blue(), skin.green(), skin.red())};
        } else if (lot < 0.35F) {
            page_.scene.slip = {place, middle + draws_.pointWithin(4.5F)};
        } else if (lot < 0.5F) {
            page_.scene.pose.centre += draws_.pointWithin(0.25F * page_.scene.pose.gridSize);
        } else {
            const synth::Harm kind = std::array{fingertip, pen, glare}[draws_.below(3)];
            for (int count = kind == fingertip ? 3 : 1; count > 0; --count) {
                synth::harm(page_.scene, anyCell(), kind, draws_);
            }
        }
    }

    synth::Draws draws_;
    const Materials& materials_;
    float lot_;
    puzzle::Board clues_;
    LabelledPage page_;
};

} // namespace

LabelledPage drawPage(std::uint64_t seed, const Materials& materials) {
    return PageMaker(seed, materials).make();
}

LabelledPage drawSpottedPage(std::uint64_t seed, const Materials& materials) {
    return PageMaker(seed, materials, kAnswers).makeSpotted();
}

} // namespace sudokucam::train
