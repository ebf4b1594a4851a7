#include "train/labelled_pages.h"

#include "digits/symbols.h"
#include "puzzle/edges.h"
#include "puzzle/layout_edits.h"
#include "scenes/app_screen.h"
#include "scenes/app_theme.h"
#include "scenes/damage.h"
#include "scenes/random_scene.h"
#include "scenes/rule_signs.h"
#include "scenes/wear.h"
#include "train/random_layout.h"

// The numbers in this file are the shares of pages and cells that get each treatment.
namespace sudokucam::train {
namespace {

using page::Kind;
using puzzle::Cell;
using puzzle::Digit;

/// `copied` is a puzzle copied out by hand, and `answer` is a printed solution.
enum class PageType { screen, writtenOn, copied, answer, print };

PageType randomPageType(const puzzle::Layout& layout, synth::Draws& draws) {
    const float pick = draws.between(0, 1);
    if (layout != puzzle::Layout::classic()) {
        return pick < 0.22F ? PageType::screen : (pick < 0.42F ? PageType::writtenOn : PageType::print);
    }
    constexpr std::array kEnds{0.38F, 0.62F, 0.69F, 0.73F};
    return static_cast<PageType>(std::ranges::upper_bound(kEnds, pick) - kEnds.begin());
}

class PageMaker {
public:
    PageMaker(std::uint64_t seed, const Materials& materials)
        : draws_(~seed), materials_(materials), layout_(randomLayout(draws_)),
          type_(randomPageType(layout_, draws_)), clues_(layout_.side()), truth_(layout_.side()) {
        page_.notes = puzzle::Candidates(layout_.side());
        placeClues();
        page_.scene = layout_ == puzzle::Layout::classic()
                          ? synth::randomScene(seed, clues_, materials.typefaces, range())
                          : synth::randomScene(seed, layout_, clues_, materials.typefaces, range()).first;
        style().article = false;
        if (draws_.chance(0.5F)) {
            synth::useCheapLens(page_.scene, draws_);
        }
        page_.scene.isFocusOnCovers = draws_.chance(0.5F);
    }

    LabelledPage make() {
        if (type_ == PageType::screen) {
            showOnScreen();
        } else {
            printOnPaper();
        }
        if (draws_.chance(page_.isDigital ? 0.05F : 0.16F)) {
            cover();
        }
        label();
        return page_;
    }

private:
    struct GroundTruth {
        Kind kind = Kind::empty;
        Digit digit;
        bool isWritten = false;
        bool hasSign = false;
    };

    synth::PageStyle& style() { return page_.scene.style; }
    void add(const synth::Scribble& scribble) { style().scribbles.push_back(scribble); }
    Cell anyCell() { return clues_.cells()[draws_.below(clues_.size())]; }
    Digit anyDigit() { return Digit(1 + draws_.below(layout_.digitCount())); }
    [[nodiscard]] bool hasLargeGridSymbols() const { return layout_.digitCount() > puzzle::kClassicSide; }
    [[nodiscard]] bool isWritten() const { return type_ == PageType::writtenOn || type_ == PageType::copied; }

    /// Some pages draw box borders like any other line. Their walls get no label.
    bool showsWalls() {
        const auto weightOf = [&](double width, const QColor& ink) {
            return width * synth::contrastOf(ink.isValid() ? ink : style().lineInk, style().paper);
        };
        return layout_.has(puzzle::House::Kind::piece) || style().tileGap > 0 ||
               weightOf(style().thickLine, style().lineInk) >
                   1.5 * weightOf(style().thinLine, style().thinLineInk);
    }

    void label() {
        const digits::Alphabet letters =
            layout_.lowestNumber() == 0 ? digits::Alphabet::fromZero : digits::Alphabet::fromOne;
        const digits::Alphabet alphabet =
            style().lettering == synth::Lettering::numbers ? digits::Alphabet::numbers : letters;
        page_.labels = puzzle::PerCell<CellLabel>(layout_.side());
        for (const Cell cell : clues_.cells()) {
            // What is mostly covered cannot be read.
            const GroundTruth truth =
                synth::coveredShare(page_.scene, cell) > 0.6F ? GroundTruth{Kind::damaged, {}} : truth_[cell];
            CellLabel& label = page_.labels[cell];
            label.kind = static_cast<std::int8_t>(truth.kind);
            label.hasSign = static_cast<std::int8_t>(truth.hasSign);
            if (!truth.digit.isBlank()) {
                label.symbol = static_cast<std::int8_t>(
                    hasForeignSymbols_ ? digits::kSymbolCount
                                       : digits::symbolFor(truth.digit.value(), alphabet));
                label.isWritten = static_cast<std::int8_t>(truth.isWritten);
            }
        }
        const puzzle::PerCell<int> regions = puzzle::regionsOf(layout_);
        for (const puzzle::Edge& edge : puzzle::edgesOfSquare(layout_.side())) {
            CellLabel& label = page_.labels[edge.from];
            if (showsWalls()) {
                label.isWall[edge.isUpright() ? 0 : 1] =
                    static_cast<std::int8_t>(regions[edge.from] != regions[edge.to]);
            }
            label.isCageBorder[edge.isUpright() ? 0 : 1] = static_cast<std::int8_t>(
                puzzle::cageOf(layout_, edge.from) != puzzle::cageOf(layout_, edge.to));
        }
        for (const puzzle::Cage& cage : layout_.cages()) {
            page_.labels[cage.cells.front()].hasSum = 1;
        }
        page_.marksWindows = layout_.rules() == puzzle::Rules::windoku;
    }

    /// Most published puzzles have 180-degree symmetry in their clues.
    void placeClues() {
        float share = draws_.chance(0.84F) ? draws_.between(0.22F, 0.45F) : draws_.between(0.45F, 0.65F);
        share *= layout_.cages().empty() ? 1 : std::max(0.F, draws_.between(-1.2F, 1));
        const float symmetry = draws_.chance(0.45F) ? 0 : 1 - draws_.upTo(0.3F);
        for (const Cell cell : clues_.cells()) {
            const Cell opposite(clues_.side() - 1 - cell.row(), clues_.side() - 1 - cell.column());
            if (opposite < cell && draws_.chance(symmetry) ? !clues_[opposite].isBlank()
                                                           : draws_.chance(share)) {
                clues_[cell] = anyDigit();
                truth_[cell] = {Kind::clue, clues_[cell]};
            }
        }
    }

    synth::SceneRange range() {
        const bool isGood =
            !layout_.cages().empty() || type_ == PageType::screen ||
            draws_.chance(type_ == PageType::print && layout_ == puzzle::Layout::classic() ? 0.35F : 0.7F);
        const float scale =
            (hasLargeGridSymbols() ? 0.72F : 1) * static_cast<float>(layout_.side()) / puzzle::kClassicSide;
        const float side = scale * (isGood ? draws_.between(380, 540) : draws_.between(270, 420));
        synth::SceneRange range;
        range.size = cv::Size2f(side, side);
        range.smallestGrid = scale * (isGood ? 290.F : 170.F);
        range.maxTilt = isGood ? 25 : 40;
        range.harshness =
            isGood
                ? draws_.between(0.05F, 0.55F)
                : draws_.between(
                      0.4F, type_ == PageType::print && layout_ == puzzle::Layout::classic() ? 1.3F : 0.9F);
        range.anyWayUp = false;
        return range;
    }

    /// Makes the page a digital picture, sometimes cropped to the grid.
    void takeScreenshot() {
        page_.isDigital = true;
        const float cell = (hasLargeGridSymbols() ? 14.F : 20.F) + draws_.between(0, 22) + draws_.upTo(34) +
                           (layout_.cages().empty() ? 0.F : 8.F);
        page_.scene = synth::screenshot(page_.scene.clues, style(),
                                        cell * static_cast<float>(layout_.side()) / synth::kPageSide);
        if (draws_.chance(0.3F)) {
            const int side = cvRound(page_.scene.pose.gridSize + cell * draws_.upTo(0.4F));
            page_.scene.size = {side, side};
            page_.scene.pose.centre = cv::Point2f(page_.scene.size) / 2;
        }
        page_.scene.optics.blur = draws_.upTo(0.9F);
        page_.scene.optics.noise = draws_.chance(0.15F) ? draws_.between(0.5F, 3) : 0;
        page_.scene.optics.jpegQuality = draws_.chance(0.4F) ? 50 + draws_.below(45) : 0;
    }

    void markDiagonals(float chance) {
        page_.marksDiagonals = layout_.rules() != puzzle::Rules::windoku && draws_.chance(chance);
        if (!page_.marksDiagonals) {
            return;
        }
        const float pick = draws_.between(0, 1);
        const QColor shade = draws_.chance(0.6F) ? style().digitInk : draws_.colour(90, 190, 100);
        const float depth = draws_.between(0.09F, 0.4F);
        const int side = layout_.side();
        style().tint = synth::Tint::none;
        for (const Cell cell : clues_.cells()) {
            QColor& background = style().highlights[cell];
            background = pick < 0.6F && cell.isOnDiagonal(side)
                             ? synth::mixed(background.isValid() ? background : style().paper, shade, depth)
                             : background;
        }
        QPainterPath cross;
        cross.addPolygon(QPolygonF({QPointF(0, 0), QPointF(side, side)}));
        cross.addPolygon(QPolygonF({QPointF(0, side), QPointF(side, 0)}));
        if (pick > 0.55F) {
            style().underlays.push_back({synth::stroked(cross, 0.018 + draws_.upTo(0.06F)),
                                         synth::mixed(style().paper, shade, draws_.between(0.4F, 1))});
        }
    }

    /// Adds a caption, a heading or a neighbouring item close to the grid.
    void clutterMargin() {
        const double gap = style().border + draws_.between(0.05F, 0.4F);
        const double height = draws_.between(0.2F, 0.6F);
        const double half = layout_.side() / 2.;
        const QTransform side =
            QTransform::fromTranslate(half, half).rotate(90 * draws_.below(4)).translate(-half, half + gap);
        QPainterPath clutter;
        clutter.addRect(-1, 0, draws_.chance(0.4F) ? 2 * half + 2 : 0, draws_.upTo(1));
        for (int letter = draws_.below(25); letter > 0; --letter) {
            clutter.addPath(synth::typeset({}, style().typeface, draws_.digit(),
                                           {0.7 * height * letter, height / 2}, height));
        }
        add({side.map(clutter), draws_.chance(0.6F) ? style().digitInk : draws_.colour(0, 255, 80)});
    }

    void printOnPaper() {
        varyPrint();
        markDiagonals(layout_ == puzzle::Layout::classic() ? 0.08F : 0.15F);
        if (type_ == PageType::writtenOn) {
            fillInByHand();
        } else if (type_ == PageType::copied) {
            copyByHand();
        } else if (type_ == PageType::answer) {
            printAnswer();
        } else if (layout_ == puzzle::Layout::classic()) {
            maybeMakeUnsupported();
        }
        if (draws_.chance(0.3F)) {
            clutterMargin();
        }
        if (draws_.chance(isWritten()
                              ? 0.03F
                              : (layout_ == puzzle::Layout::classic() && !isUnsupported_ ? 0.12F : 0.5F))) {
            style().mottle = style().showThrough = 0;
            style().paper = draws_.chance(0.7F) && style().highlights.isBlank() ? Qt::white : style().paper;
            takeScreenshot();
            return;
        }
        synth::wear(style(), draws_);
        // Damage handwriting and variants less often: unreadable examples teach only uncertainty.
        if (draws_.chance(isWritten() || layout_ != puzzle::Layout::classic() ? 0.3F : 1)) {
            degrade();
            addRandomDamage();
        }
    }

    void varyPrint() {
        style().showThrough *= draws_.chance(0.35F) ? 2.5 : 1;
        style().digitHeight *= draws_.chance(0.1F) && type_ == PageType::print ? 0.65 : 1;
        if (layout_.rules() != puzzle::Rules::killer && draws_.chance(0.25F)) {
            style().thinLine *= draws_.between(0.4F, 1);
            style().thinLineInk = synth::mixed(style().paper, style().lineInk, draws_.between(0.25F, 1));
            style().thickLine *= draws_.between(0.5F, 1.5F);
        }
        style().border *= draws_.chance(0.05F) ? 2.5 : 1;
        style().digitInk = draws_.chance(0.06F) ? draws_.colour(50, 130, 80) : style().digitInk;
        style().tintInk = draws_.chance(0.3F) ? draws_.colour(150, 215, 55) : style().tintInk;
    }

    /// Sometimes gives the page foreign symbols, or the signs of a rule that the scanner does not know.
    void maybeMakeUnsupported() {
        hasForeignSymbols_ = draws_.chance(0.05F);
        isUnsupported_ = hasForeignSymbols_ || (!page_.marksDiagonals && draws_.chance(0.15F));
        if (hasForeignSymbols_) {
            style().typeface = materials_.foreign[draws_.below(materials_.foreign.size())];
        } else if (isUnsupported_) {
            style().tint = synth::Tint::none;
            const auto touched = synth::drawSigns(
                style(), static_cast<synth::Signs>(draws_.below(synth::kSignsCount)), draws_);
            for (const Cell cell : clues_.cells()) {
                truth_[cell].hasSign = touched[cell];
            }
        }
    }

    /// The share of empty cells to fill in. Often tiny: a few entries are the hardest to recognise, as there
    /// are no others to compare them with.
    float filledShare(float most) {
        if (draws_.chance(type_ == PageType::screen ? 0.35F : 0.22F)) {
            return draws_.between(0.015F, 0.09F);
        }
        return draws_.chance(type_ == PageType::screen ? 0.15F : 0.45F) ? most : draws_.between(0.07F, most);
    }

    synth::Hand anyHand(bool isSecond = false) {
        using enum synth::Implement;
        const auto implement =
            isSecond ? pencil : std::array{bluePen, bluePen, blackPen, blackPen,
                                           redPen,  pencil,  pencil,   pencil}[draws_.below(8)];
        const int seed = draws_.below(INT_MAX);
        synth::Hand hand =
            draws_.chance(0.85F)
                ? synth::Hand(seed, implement, materials_.writers[draws_.below(materials_.writers.size())])
                : synth::Hand(seed, implement, materials_.scripts);
        if (implement != pencil && draws_.chance(0.25F)) { // a felt pen
            const QColor ink = implement == blackPen ? draws_.colour(-10, 40, 8)
                                                     : QColor(implement == redPen ? 185 : 20, 20,
                                                              implement == redPen ? 25 : 150);
            const float height = draws_.between(0.36F, 0.68F);
            hand.take({ink, height * draws_.between(0.09F, 0.2F), 1.5F});
            hand.setHeight(height);
        }
        return hand;
    }

    synth::Scribble written(synth::Hand& hand, Digit digit, Cell cell) {
        return hasLargeGridSymbols() ? hand.write(style().textOf(digit).toUpper().toStdString(), cell)
                                     : hand.write(digit, cell);
    }

    void writeEntry(synth::Hand& hand, Cell cell, float messiness) {
        const Digit digit = anyDigit();
        truth_[cell] = {Kind::entry, digit, true};
        if (hasLargeGridSymbols() || !draws_.chance(messiness)) {
            add(written(hand, digit, cell));
        } else if (draws_.chance(0.3F)) {
            add(hand.crossOut(cell));
            truth_[cell] = {Kind::struckOut, {}};
        } else if (draws_.chance(0.25F)) {
            add(hand.crossOut(cell, digit));
        } else {
            synth::Scribble first = hand.write(draws_.digit(), cell);
            first.ink = draws_.chance(0.5F) ? hand.rubOut(cell).ink : first.ink;
            add(first);
            add(hand.overwrite(digit, cell));
        }
    }

    void fillInByHand() {
        std::array hands{anyHand(), anyHand()};
        if (draws_.chance(0.15F)) { // a poor copy
            style().printBlur = style().digitHeight * draws_.between(0.04F, 0.13F);
            style().digitInk = synth::mixed(style().digitInk, style().paper, draws_.upTo(0.5F));
            page_.scene.optics.defocus /= 3;
            page_.scene.optics.motion /= 3;
            page_.scene.optics.blur = std::min(page_.scene.optics.blur, 0.8F);
        }
        const float second = draws_.chance(0.12F) ? 0.3F : 0;
        const float filled = filledShare(1);
        const float noted = draws_.chance(0.3F) ? draws_.between(0.05F, 0.9F) : 0;
        const float rubbed = draws_.chance(0.25F) ? draws_.upTo(0.7F) : 0;
        const float circled = draws_.chance(0.12F) ? draws_.upTo(0.5F) : 0;
        const float messiness = draws_.upTo(0.14F);
        for (const Cell cell : clues_.cells()) {
            synth::Hand& hand = hands[draws_.chance(second) ? 1 : 0];
            if (!clues_[cell].isBlank()) {
                if (draws_.chance(messiness / 8)) {
                    add(draws_.chance(0.5F) ? hand.encircle(cell) : written(hand, clues_[cell], cell));
                }
                continue;
            }
            if (draws_.chance(rubbed)) {
                add(hand.rubOut(cell));
            }
            if (draws_.chance(filled)) {
                writeEntry(hand, cell, messiness);
                if (draws_.chance(circled)) {
                    add(hand.encircle(cell));
                } else if (draws_.chance(noted / 4)) {
                    add(hand.jotNotes(draws_.digits(3), cell));
                }
            } else if (draws_.chance(noted)) {
                truth_[cell] = {Kind::notes, {}};
                page_.notes[cell] = draws_.digits(5);
                add(hand.jotNotes(page_.notes[cell], cell));
            }
        }
    }

    /// Writes the clues by hand, on a printed blank grid or on squared paper. Some pages get pencil entries
    /// too.
    void copyByHand() {
        page_.scene.clues.clear();
        style().tint = synth::Tint::none;
        if (draws_.chance(0.5F)) {
            style().thinLineInk = style().paper.darker(105 + draws_.below(30));
            style().thickLine = style().border = draws_.between(0.03F, 0.12F);
        }
        QPainterPath squares;
        for (int line = draws_.chance(0.25F) ? 0 : puzzle::kClassicSide; line < puzzle::kClassicSide;
             ++line) {
            squares.addRect(-1, line + 0.5, 11, 0.015);
            squares.addRect(line + 0.5, -1, 0.015, 11);
        }
        style().underlays.push_back({squares, style().paper.darker(105 + draws_.below(20))});
        synth::Hand hand = anyHand();
        const float pencilled = draws_.chance(0.25F) ? filledShare(0.8F) : 0;
        synth::Hand pencil = draws_.chance(0.5F) ? hand : anyHand(true);
        pencil.take({draws_.colour(80, 140, 3), draws_.between(0.02F, 0.06F), draws_.between(0.45F, 0.9F)});
        if (pencilled > 0) {
            hand.take(
                {draws_.colour(0, 50, draws_.chance(0.5F) ? 70 : 5), draws_.between(0.035F, 0.09F), 1.2F});
        } else if (draws_.chance(0.25F)) {
            hand.setHeight(draws_.between(0.26F, 0.45F));
        }
        for (const Cell cell : clues_.cells()) {
            if (!clues_[cell].isBlank()) {
                add(hand.write(clues_[cell], cell));
                truth_[cell].isWritten = true;
            } else if (draws_.chance(pencilled)) {
                writeEntry(pencil, cell, 0);
            }
        }
    }

    /// A printed solution. Every digit is labelled as a clue, though the original clues may be shaded or
    /// heavier.
    void printAnswer() {
        const synth::Typeface& second = draws_.chance(0.5F)
                                            ? style().typeface
                                            : materials_.typefaces[draws_.below(materials_.typefaces.size())];
        const QColor ink = draws_.chance(0.5F) ? style().digitInk : draws_.colour(0, 140, 5);
        const double height = style().digitHeight * (draws_.chance(0.7F) ? 1 : draws_.between(0.8F, 1));
        const QColor shade = draws_.chance(0.5F) ? style().paper.darker(110 + draws_.below(50)) : QColor();
        for (const Cell cell : clues_.cells()) {
            if (!clues_[cell].isBlank()) {
                style().highlights[cell] = shade;
            } else {
                truth_[cell] = {Kind::clue, draws_.digit()};
                add({synth::typeset(style(), second, truth_[cell].digit, synth::middleOf(cell), height),
                     ink});
            }
        }
    }

    void showOnScreen() {
        page_.isScreen = true;
        synth::EntryCues cues = synth::randomCues(draws_);
        cues.colour |= !layout_.cages().empty(); // a killer may have no clues to compare entries with
        const float typed = draws_.chance(0.22F) ? 0 : filledShare(draws_.chance(0.8F) ? 0.8F : 1);
        const float noted =
            !hasLargeGridSymbols() && draws_.chance(0.45F) ? std::min(1.F, draws_.between(0.02F, 1.2F)) : 0;
        const int mostNotes = 2 + draws_.below(9);
        synth::Progress progress{puzzle::Board(layout_.side()), page_.notes};
        for (const Cell cell : clues_.cells()) {
            if (clues_[cell].isBlank() && draws_.chance(typed)) {
                progress.entries[cell] = anyDigit();
                truth_[cell] = {cues == synth::EntryCues() ? Kind::clue : Kind::entry,
                                progress.entries[cell]};
            } else if (clues_[cell].isBlank() && draws_.chance(noted)) {
                page_.notes[cell] = progress.notes[cell] = draws_.digits(mostNotes);
                truth_[cell] = {Kind::notes, {}};
            }
        }
        const std::span<const synth::Typeface> all = materials_.typefaces;
        const bool isClassic = layout_ == puzzle::Layout::classic();
        const auto real = all.first(std::ranges::find_if(all, &synth::Typeface::isInvented) - all.begin());
        style() =
            synth::appStyle(clues_, progress, cues,
                            isClassic && draws_.chance(0.05F) ? materials_.scripts : (isClassic ? all : real),
                            draws_, layout_);
        markDiagonals(0.03F);
        if (draws_.chance(0.3F)) {
            clutterMargin();
        }
        if (draws_.chance(0.86F)) {
            takeScreenshot();
        } else if (draws_.chance(0.3F)) {
            synth::addMoire(page_.scene, draws_);
        }
    }

    void degrade() {
        if (draws_.chance(0.08F)) {
            synth::roughen(style(), draws_);
        }
        if (draws_.chance(0.07F)) {
            synth::addMoire(page_.scene, draws_);
        }
        if (draws_.chance(0.1F)) {
            synth::printOverleaf(style(), draws_);
        }
        if (draws_.chance(0.12F)) {
            const auto height = static_cast<float>(style().digitHeight);
            page_.scene.optics.motion = draws_.pointWithin(0.65F * height * page_.scene.pose.gridSize /
                                                           static_cast<float>(layout_.side()));
        }
    }

    void addRandomDamage() {
        using enum synth::Harm;
        for (int count = draws_.chance(0.2F) ? 1 + draws_.below(2) : 0; count > 0; --count) {
            synth::harm(page_.scene, anyCell(), crease, draws_);
        }
        if (draws_.chance(0.2F)) {
            synth::harm(page_.scene, anyCell(), glare, draws_);
        }
        const float spotted = draws_.chance(0.55F) ? 0.04F + draws_.upTo(0.5F) : 0;
        for (const Cell cell : clues_.cells()) {
            // Spot 8s twice as often: with a part hidden, an 8 can look like most other digits.
            if (!clues_[cell].isBlank() && draws_.chance(clues_[cell].value() == 8 ? 2 * spotted : spotted)) {
                synth::harm(page_.scene, cell, draws_.chance(0.6F) ? whiteSpot : inkSpot, draws_);
            } else if (draws_.chance(spotted / 10)) {
                synth::harm(page_.scene, cell, inkSpot, draws_);
            }
        }
    }

    void cover() {
        using enum synth::Harm;
        const cv::Point2f middle(4.5F, 4.5F);
        const cv::Point2f place = middle + draws_.pointWithin(4.5F);
        const float pick = draws_.between(0, 1);
        if (pick < 0.3F) {
            const QColor skin = draws_.skin();
            page_.scene.finger = {middle + (place - middle) * (10 / cv::norm(place - middle)), place,
                                  draws_.between(0.4F, 2.4F),
                                  cv::Vec3b(skin.blue(), skin.green(), skin.red())};
        } else if (pick < 0.42F) {
            page_.scene.slip = {place, middle + draws_.pointWithin(4.5F)};
        } else if (pick < 0.5F) {
            page_.scene.pose.centre += draws_.pointWithin(0.25F * page_.scene.pose.gridSize);
        } else {
            const synth::Harm kind =
                std::array{fingertip, fingertip, pen, glare}[draws_.below(page_.isDigital ? 3 : 4)];
            for (int count = kind == fingertip ? 1 + draws_.below(4) : 1; count > 0; --count) {
                synth::harm(page_.scene, anyCell(), kind, draws_);
            }
        }
    }

    synth::Draws draws_;
    const Materials& materials_;
    puzzle::Layout layout_;
    PageType type_;
    puzzle::Board clues_;
    puzzle::PerCell<GroundTruth> truth_;
    bool isUnsupported_ = false;
    bool hasForeignSymbols_ = false;
    LabelledPage page_;
};

} // namespace

LabelledPage drawPage(std::uint64_t seed, const Materials& materials) {
    return PageMaker(seed, materials).make();
}

} // namespace sudokucam::train
