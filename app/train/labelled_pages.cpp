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
#include "train/random_hand.h"
#include "train/random_layout.h"

// The numbers in this file are the shares of pages and cells that get each treatment.
namespace sudokucam::train {
namespace {

using page::Kind;
using puzzle::Cell;
using puzzle::Digit;

/// `copied` is a puzzle copied out by hand, and `answer` is a printed solution.
enum class PageType { screen, writtenOn, copied, answer, print };

PageType randomPageType(const puzzle::Layout& layout, synth::RandomSource& random) {
    const float pick = random.between(0, 1);
    if (layout != puzzle::Layout::classic()) {
        return pick < 0.22F ? PageType::screen : (pick < 0.42F ? PageType::writtenOn : PageType::print);
    }
    constexpr std::array kEnds{0.38F, 0.62F, 0.69F, 0.73F};
    return static_cast<PageType>(std::ranges::upper_bound(kEnds, pick) - kEnds.begin());
}

class PageMaker {
public:
    PageMaker(std::uint64_t seed, const Materials& materials)
        : random_(~seed), materials_(materials), layout_(randomLayout(random_)),
          type_(randomPageType(layout_, random_)), clues_(layout_.side()), truth_(layout_.side()) {
        page_.notes = puzzle::Candidates(layout_.side());
        placeClues();
        page_.scene = layout_ == puzzle::Layout::classic()
                          ? synth::randomScene(seed, clues_, materials.typefaces, range())
                          : synth::randomScene(seed, layout_, clues_, materials.typefaces, range()).first;
        style().article = false;
        if (random_.chance(0.5F)) {
            synth::useCheapLens(page_.scene, random_);
        }
        page_.scene.isFocusOnCovers = random_.chance(0.5F);
    }

    LabelledPage make() {
        if (type_ == PageType::screen) {
            showOnScreen();
        } else {
            printOnPaper();
        }
        if (random_.chance(page_.isDigital ? 0.05F : 0.16F)) {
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
    Cell anyCell() { return clues_.cells()[random_.below(clues_.size())]; }
    Digit anyDigit() { return Digit(1 + random_.below(layout_.digitCount())); }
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
        float share = random_.chance(0.84F) ? random_.between(0.22F, 0.45F) : random_.between(0.45F, 0.65F);
        share *= layout_.cages().empty() ? 1 : std::max(0.F, random_.between(-1.2F, 1));
        const float symmetry = random_.chance(0.45F) ? 0 : 1 - random_.skewedUpTo(0.3F);
        for (const Cell cell : clues_.cells()) {
            const Cell opposite(clues_.side() - 1 - cell.row(), clues_.side() - 1 - cell.column());
            if (opposite < cell && random_.chance(symmetry) ? !clues_[opposite].isBlank()
                                                            : random_.chance(share)) {
                clues_[cell] = anyDigit();
                truth_[cell] = {Kind::clue, clues_[cell]};
            }
        }
    }

    synth::SceneRange range() {
        const bool isGood =
            !layout_.cages().empty() || type_ == PageType::screen ||
            random_.chance(type_ == PageType::print && layout_ == puzzle::Layout::classic() ? 0.35F : 0.7F);
        const float scale =
            (hasLargeGridSymbols() ? 0.72F : 1) * static_cast<float>(layout_.side()) / puzzle::kClassicSide;
        const float side = scale * (isGood ? random_.between(380, 540) : random_.between(270, 420));
        synth::SceneRange range;
        range.size = cv::Size2f(side, side);
        range.smallestGrid = scale * (isGood ? 290.F : 170.F);
        range.maxTilt = isGood ? 25 : 40;
        range.harshness =
            isGood
                ? random_.between(0.05F, 0.55F)
                : random_.between(
                      0.4F, type_ == PageType::print && layout_ == puzzle::Layout::classic() ? 1.3F : 0.9F);
        range.anyWayUp = false;
        return range;
    }

    /// Makes the page a digital picture, sometimes cropped to the grid.
    void takeScreenshot() {
        page_.isDigital = true;
        const float least = (hasLargeGridSymbols() ? 14.F : 20.F) + random_.between(0, 22);
        const float cell = least + random_.skewedUpTo(34) + (layout_.cages().empty() ? 0.F : 8.F);
        page_.scene = synth::screenshot(page_.scene.clues, style(),
                                        cell * static_cast<float>(layout_.side()) / synth::kPageSide);
        if (random_.chance(0.3F)) {
            const int side = cvRound(page_.scene.pose.gridSize + cell * random_.skewedUpTo(0.4F));
            page_.scene.size = {side, side};
            page_.scene.pose.centre = cv::Point2f(page_.scene.size) / 2;
        }
        page_.scene.optics.blur = random_.skewedUpTo(0.9F);
        page_.scene.optics.noise = random_.chance(0.15F) ? random_.between(0.5F, 3) : 0;
        page_.scene.optics.jpegQuality = random_.chance(0.4F) ? 50 + random_.below(45) : 0;
    }

    void markDiagonals(float chance) {
        page_.marksDiagonals = layout_.rules() != puzzle::Rules::windoku && random_.chance(chance);
        if (!page_.marksDiagonals) {
            return;
        }
        const float pick = random_.between(0, 1);
        const QColor shade = random_.chance(0.6F) ? style().digitInk : random_.colour(90, 190, 100);
        const float depth = random_.between(0.09F, 0.4F);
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
            style().underlays.push_back({synth::stroked(cross, 0.018 + random_.skewedUpTo(0.06F)),
                                         synth::mixed(style().paper, shade, random_.between(0.4F, 1))});
        }
    }

    /// Adds a caption, a heading or a neighbouring item close to the grid.
    void clutterMargin() {
        const double gap = style().border + random_.between(0.05F, 0.4F);
        const double height = random_.between(0.2F, 0.6F);
        const double half = layout_.side() / 2.;
        const QTransform side =
            QTransform::fromTranslate(half, half).rotate(90 * random_.below(4)).translate(-half, half + gap);
        QPainterPath clutter;
        const float barHeight = random_.skewedUpTo(1);
        clutter.addRect(-1, 0, random_.chance(0.4F) ? 2 * half + 2 : 0, barHeight);
        for (int letter = random_.below(25); letter > 0; --letter) {
            clutter.addPath(synth::typeset({}, style().typeface, random_.digit(),
                                           {0.7 * height * letter, height / 2}, height));
        }
        add({side.map(clutter), random_.chance(0.6F) ? style().digitInk : random_.colour(0, 255, 80)});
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
        if (random_.chance(0.3F)) {
            clutterMargin();
        }
        if (random_.chance(isWritten()
                               ? 0.03F
                               : (layout_ == puzzle::Layout::classic() && !isUnsupported_ ? 0.12F : 0.5F))) {
            style().mottle = style().showThrough = 0;
            style().paper = random_.chance(0.7F) && style().highlights.isBlank() ? Qt::white : style().paper;
            takeScreenshot();
            return;
        }
        synth::wear(style(), random_);
        // Damage handwriting and variants less often: unreadable examples teach only uncertainty.
        if (random_.chance(isWritten() || layout_ != puzzle::Layout::classic() ? 0.3F : 1)) {
            degrade();
            addRandomDamage();
        }
    }

    void varyPrint() {
        style().showThrough *= random_.chance(0.35F) ? 2.5 : 1;
        style().digitHeight *= random_.chance(0.1F) && type_ == PageType::print ? 0.65 : 1;
        if (layout_.rules() != puzzle::Rules::killer && random_.chance(0.25F)) {
            style().thinLine *= random_.between(0.4F, 1);
            style().thinLineInk = synth::mixed(style().paper, style().lineInk, random_.between(0.25F, 1));
            style().thickLine *= random_.between(0.5F, 1.5F);
        }
        style().border *= random_.chance(0.05F) ? 2.5 : 1;
        style().digitInk = random_.chance(0.06F) ? random_.colour(50, 130, 80) : style().digitInk;
        style().tintInk = random_.chance(0.3F) ? random_.colour(150, 215, 55) : style().tintInk;
    }

    /// Sometimes gives the page foreign symbols, or the signs of a rule that the scanner does not know.
    void maybeMakeUnsupported() {
        hasForeignSymbols_ = random_.chance(0.05F);
        isUnsupported_ = hasForeignSymbols_ || (!page_.marksDiagonals && random_.chance(0.15F));
        if (hasForeignSymbols_) {
            style().typeface = materials_.foreign[random_.below(materials_.foreign.size())];
        } else if (isUnsupported_) {
            style().tint = synth::Tint::none;
            const auto touched = synth::drawSigns(
                style(), static_cast<synth::Signs>(random_.below(synth::kSignsCount)), random_);
            for (const Cell cell : clues_.cells()) {
                truth_[cell].hasSign = touched[cell];
            }
        }
    }

    /// The share of empty cells to fill in. Often tiny: a few entries are the hardest to recognise, as there
    /// are no others to compare them with.
    float filledShare(float most) {
        if (random_.chance(type_ == PageType::screen ? 0.35F : 0.22F)) {
            return random_.between(0.015F, 0.09F);
        }
        return random_.chance(type_ == PageType::screen ? 0.15F : 0.45F) ? most
                                                                         : random_.between(0.07F, most);
    }

    synth::Scribble written(synth::Hand& hand, Digit digit, Cell cell) {
        return hasLargeGridSymbols() ? hand.write(style().textOf(digit).toUpper().toStdString(), cell)
                                     : hand.write(digit, cell);
    }

    void writeEntry(synth::Hand& hand, Cell cell, float messiness) {
        const Digit digit = anyDigit();
        truth_[cell] = {Kind::entry, digit, true};
        if (hasLargeGridSymbols() || !random_.chance(messiness)) {
            add(written(hand, digit, cell));
        } else if (random_.chance(0.3F)) {
            add(hand.crossOut(cell));
            truth_[cell] = {Kind::struckOut, {}};
        } else if (random_.chance(0.25F)) {
            add(hand.crossOut(cell, digit));
        } else {
            synth::Scribble first = hand.write(random_.digit(), cell);
            first.ink = random_.chance(0.5F) ? hand.rubOut(cell).ink : first.ink;
            add(first);
            add(hand.overwrite(digit, cell));
        }
    }

    void fillInByHand() {
        std::array hands{randomHand(materials_, random_), randomHand(materials_, random_)};
        if (random_.chance(0.15F)) { // a poor copy
            style().printBlur = style().digitHeight * random_.between(0.04F, 0.13F);
            style().digitInk = synth::mixed(style().digitInk, style().paper, random_.skewedUpTo(0.5F));
            page_.scene.optics.defocus /= 3;
            page_.scene.optics.motion /= 3;
            page_.scene.optics.blur = std::min(page_.scene.optics.blur, 0.8F);
        }
        const float second = random_.chance(0.12F) ? 0.3F : 0;
        const float filled = filledShare(1);
        const float noted = random_.chance(0.3F) ? random_.between(0.05F, 0.9F) : 0;
        const float rubbed = random_.chance(0.25F) ? random_.skewedUpTo(0.7F) : 0;
        const float circled = random_.chance(0.12F) ? random_.skewedUpTo(0.5F) : 0;
        const float messiness = random_.skewedUpTo(0.14F);
        for (const Cell cell : clues_.cells()) {
            synth::Hand& hand = hands[random_.chance(second) ? 1 : 0];
            if (!clues_[cell].isBlank()) {
                if (random_.chance(messiness / 8)) {
                    add(random_.chance(0.5F) ? hand.encircle(cell) : written(hand, clues_[cell], cell));
                }
                continue;
            }
            if (random_.chance(rubbed)) {
                add(hand.rubOut(cell));
            }
            if (random_.chance(filled)) {
                writeEntry(hand, cell, messiness);
                if (random_.chance(circled)) {
                    add(hand.encircle(cell));
                } else if (random_.chance(noted / 4)) {
                    add(hand.jotNotes(random_.digits(3), cell));
                }
            } else if (random_.chance(noted)) {
                truth_[cell] = {Kind::notes, {}};
                page_.notes[cell] = random_.digits(5);
                add(hand.jotNotes(page_.notes[cell], cell));
            }
        }
    }

    /// Writes the clues by hand, on a printed blank grid or on squared paper. Some pages get pencil entries
    /// too.
    void copyByHand() {
        page_.scene.clues.clear();
        style().tint = synth::Tint::none;
        if (random_.chance(0.5F)) {
            style().thinLineInk = style().paper.darker(105 + random_.below(30));
            style().thickLine = style().border = random_.between(0.03F, 0.12F);
        }
        QPainterPath squares;
        for (int line = random_.chance(0.25F) ? 0 : puzzle::kClassicSide; line < puzzle::kClassicSide;
             ++line) {
            squares.addRect(-1, line + 0.5, 11, 0.015);
            squares.addRect(line + 0.5, -1, 0.015, 11);
        }
        style().underlays.push_back({squares, style().paper.darker(105 + random_.below(20))});
        synth::Hand hand = randomHand(materials_, random_);
        const float pencilled = random_.chance(0.25F) ? filledShare(0.8F) : 0;
        synth::Hand pencil =
            random_.chance(0.5F) ? hand : randomHand(materials_, synth::WritingTool::pencil, random_);
        pencil.setPen(
            {random_.colour(80, 140, 3), random_.between(0.02F, 0.06F), random_.between(0.45F, 0.9F)});
        if (pencilled > 0) {
            hand.setPen(
                {random_.colour(0, 50, random_.chance(0.5F) ? 70 : 5), random_.between(0.035F, 0.09F), 1.2F});
        } else if (random_.chance(0.25F)) {
            hand.setHeight(random_.between(0.26F, 0.45F));
        }
        for (const Cell cell : clues_.cells()) {
            if (!clues_[cell].isBlank()) {
                add(hand.write(clues_[cell], cell));
                truth_[cell].isWritten = true;
            } else if (random_.chance(pencilled)) {
                writeEntry(pencil, cell, 0);
            }
        }
    }

    /// A printed solution. Every digit is labelled as a clue, though the original clues may be shaded or
    /// heavier.
    void printAnswer() {
        const synth::Typeface& second =
            random_.chance(0.5F) ? style().typeface
                                 : materials_.typefaces[random_.below(materials_.typefaces.size())];
        const QColor ink = random_.chance(0.5F) ? style().digitInk : random_.colour(0, 140, 5);
        const double height = style().digitHeight * (random_.chance(0.7F) ? 1 : random_.between(0.8F, 1));
        const QColor shade = random_.chance(0.5F) ? style().paper.darker(110 + random_.below(50)) : QColor();
        for (const Cell cell : clues_.cells()) {
            if (!clues_[cell].isBlank()) {
                style().highlights[cell] = shade;
            } else {
                truth_[cell] = {Kind::clue, random_.digit()};
                add({synth::typeset(style(), second, truth_[cell].digit, synth::middleOf(cell), height),
                     ink});
            }
        }
    }

    void showOnScreen() {
        page_.isScreen = true;
        synth::EntryCues cues = synth::randomCues(random_);
        cues.colour |= !layout_.cages().empty(); // a killer may have no clues to compare entries with
        const float typed = random_.chance(0.22F) ? 0 : filledShare(random_.chance(0.8F) ? 0.8F : 1);
        const float noted =
            !hasLargeGridSymbols() && random_.chance(0.45F) ? std::min(1.F, random_.between(0.02F, 1.2F)) : 0;
        const int mostNotes = 2 + random_.below(9);
        synth::Progress progress{puzzle::Board(layout_.side()), page_.notes};
        for (const Cell cell : clues_.cells()) {
            if (clues_[cell].isBlank() && random_.chance(typed)) {
                progress.entries[cell] = anyDigit();
                truth_[cell] = {cues == synth::EntryCues() ? Kind::clue : Kind::entry,
                                progress.entries[cell]};
            } else if (clues_[cell].isBlank() && random_.chance(noted)) {
                page_.notes[cell] = progress.notes[cell] = random_.digits(mostNotes);
                truth_[cell] = {Kind::notes, {}};
            }
        }
        const std::span<const synth::Typeface> all = materials_.typefaces;
        const bool isClassic = layout_ == puzzle::Layout::classic();
        const auto real = all.first(std::ranges::find_if(all, &synth::Typeface::isInvented) - all.begin());
        style() = synth::appStyle(clues_, progress, cues,
                                  isClassic && random_.chance(0.05F) ? materials_.scripts
                                                                     : (isClassic ? all : real),
                                  random_, layout_);
        markDiagonals(0.03F);
        if (random_.chance(0.3F)) {
            clutterMargin();
        }
        if (random_.chance(0.86F)) {
            takeScreenshot();
        } else if (random_.chance(0.3F)) {
            synth::addMoire(page_.scene, random_);
        }
    }

    void degrade() {
        if (random_.chance(0.08F)) {
            synth::roughen(style(), random_);
        }
        if (random_.chance(0.07F)) {
            synth::addMoire(page_.scene, random_);
        }
        if (random_.chance(0.1F)) {
            synth::printOverleaf(style(), random_);
        }
        if (random_.chance(0.12F)) {
            const auto height = static_cast<float>(style().digitHeight);
            page_.scene.optics.motion = random_.pointWithin(0.65F * height * page_.scene.pose.gridSize /
                                                            static_cast<float>(layout_.side()));
        }
    }

    void addRandomDamage() {
        using enum synth::Damage;
        for (int count = random_.chance(0.2F) ? 1 + random_.below(2) : 0; count > 0; --count) {
            synth::addDamage(page_.scene, anyCell(), crease, random_);
        }
        if (random_.chance(0.2F)) {
            synth::addDamage(page_.scene, anyCell(), glare, random_);
        }
        const float spotted = random_.chance(0.55F) ? 0.04F + random_.skewedUpTo(0.5F) : 0;
        for (const Cell cell : clues_.cells()) {
            // Spot 8s twice as often: with a part hidden, an 8 can look like most other digits.
            if (!clues_[cell].isBlank() &&
                random_.chance(clues_[cell].value() == 8 ? 2 * spotted : spotted)) {
                synth::addDamage(page_.scene, cell, random_.chance(0.6F) ? whiteSpot : inkSpot, random_);
            } else if (random_.chance(spotted / 10)) {
                synth::addDamage(page_.scene, cell, inkSpot, random_);
            }
        }
    }

    void cover() {
        using enum synth::Damage;
        const cv::Point2f middle(4.5F, 4.5F);
        const cv::Point2f place = middle + random_.pointWithin(4.5F);
        const float pick = random_.between(0, 1);
        if (pick < 0.3F) {
            const QColor skin = random_.skin();
            page_.scene.finger = {middle + (place - middle) * (10 / cv::norm(place - middle)), place,
                                  random_.between(0.4F, 2.4F),
                                  cv::Vec3b(skin.blue(), skin.green(), skin.red())};
        } else if (pick < 0.42F) {
            page_.scene.slip = {place, middle + random_.pointWithin(4.5F)};
        } else if (pick < 0.5F) {
            page_.scene.pose.centre += random_.pointWithin(0.25F * page_.scene.pose.gridSize);
        } else {
            const synth::Damage kind =
                std::array{fingertip, fingertip, pen, glare}[random_.below(page_.isDigital ? 3 : 4)];
            for (int count = kind == fingertip ? 1 + random_.below(4) : 1; count > 0; --count) {
                synth::addDamage(page_.scene, anyCell(), kind, random_);
            }
        }
    }

    synth::RandomSource random_;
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
