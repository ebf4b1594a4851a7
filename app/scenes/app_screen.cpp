#include "scenes/app_screen.h"

#include "scenes/app_theme.h"
#include "synth/variant_style.h"

// The numbers in this file are the ranges that app styles are sampled from.
namespace sudokucam::synth {
namespace {

using puzzle::Cell;
using puzzle::Digit;

class AppPainter {
public:
    AppPainter(const puzzle::Board& clues, const Progress& progress, EntryCues cues, RandomSource& random)
        : clues_(clues), progress_(progress), cues_(cues), random_(random), theme_(random),
          cells_(clues.side()) {}

    PageStyle paint(std::span<const Typeface> typefaces, const puzzle::Layout& layout) {
        style_.setLayout(layout);
        style_.typeface = typefaces[random_.below(typefaces.size())];
        const Typeface& second =
            cues_.typeface ? typefaces[random_.below(typefaces.size())] : style_.typeface;
        styleGridLines(style_, theme_, random_);
        chooseType();
        showRules();
        shadeCells();
        highlightSelection();
        markErrors();
        drawBackgrounds();
        typeDigits(second);
        typeNotes(second);
        drawPointers();
        return style_;
    }

private:
    struct CellStyle {
        QColor ink;
        QColor badge; ///< Where valid, a disc or a tile behind the digit.
        bool isBold = false;
    };

    QColor blended(const QColor& from, const QColor& to, float least, float most) {
        return mixed(from, to, std::min(1.F, random_.between(least, most)));
    }

    [[nodiscard]] bool isClue(Cell cell) const { return !clues_[cell].isBlank(); }
    [[nodiscard]] Digit shown(Cell cell) const {
        return isClue(cell) ? clues_[cell] : progress_.entries[cell];
    }

    void chooseType() {
        style_.article = false;
        style_.digitInk = theme_.ink;
        style_.digitHeight =
            random_.chance(0.25F) ? random_.between(0.18F, 0.4F) : random_.between(0.4F, 0.76F);
        style_.digitHeight = std::min(style_.digitHeight, 0.85 - 1.5 * style_.tileGap);
        // Cells that are not square stretch their digits once they are rectified.
        style_.digitStretch =
            random_.chance(0.12F) ? random_.between(0.55F, 1.35F) : random_.between(0.92F, 1.08F);
        const float room =
            random_.chance(0.15F) ? 0.45F - static_cast<float>(style_.digitHeight + style_.tileGap) / 2 : 0;
        style_.digitOffset = {random_.within(std::max(0.02F, 0.8F * room)),
                              random_.within(std::max(0.05F, 0.7F * room))};
        const QColor accent = theme_.accent(random_);
        entryInk_ = cues_.colour ? blended(theme_.ink, accent, 0.55F, 1.5F) : theme_.ink;
        if (cues_.colour && (cues_.weight || cues_.background) && random_.chance(0.15F)) {
            std::swap(entryInk_, style_.digitInk);
        }
        entryInk_ = cues_.paleness ? blended(entryInk_, theme_.background, 0.25F, 0.62F) : entryInk_;
        for (const Cell cell : clues_.cells()) {
            cells_[cell] = {isClue(cell) ? style_.digitInk : entryInk_, {}, cues_.weight && isClue(cell)};
        }
    }

    void showRules() {
        const puzzle::Layout layout = style_.layout;
        if (layout != puzzle::Layout::classic()) {
            const QColor outside = std::exchange(style_.paper, theme_.background);
            style_.tintInk = mixed(theme_.background, theme_.accent(random_), 0.3F);
            applyVariantStyle(style_, layout, random_);
            style_.paper = outside;
        }
        for (QColor& highlight : style_.highlights) {
            highlight = highlight.isValid() ? highlight : theme_.background;
        }
    }

    void tint(Cell cell, const QColor& colour, float share) {
        style_.highlights[cell] = mixed(style_.highlights[cell], colour, share);
    }

    void shadeCells() {
        const QColor shade = random_.chance(0.55F)  ? theme_.ink
                             : random_.chance(0.5F) ? theme_.accent(random_)
                                                    : random_.colour(90, 230, 120);
        const float depth =
            random_.chance(0.25F) ? random_.between(0.3F, 0.9F) : random_.between(0.06F, 0.3F);
        const bool isPlain = style_.layout.rules() == puzzle::Rules::classic;
        const bool shadesBoxes = isPlain && !cues_.background && random_.chance(0.18F);
        const bool shadesDigits = isPlain && !cues_.background && random_.chance(0.12F);
        const bool isInverse = random_.chance(0.2F);
        const bool isBadge = !isInverse && !shadesBoxes && random_.chance(0.2F);
        const float painted = isPlain && random_.chance(0.05F) ? random_.skewedUpTo(0.6F) : 0;
        const std::array paints{random_.colour(60, 230, 110), random_.colour(130, 230, 70)};
        for (const Cell cell : clues_.cells()) {
            const puzzle::House* box = style_.layout.houseOf(cell, puzzle::House::Kind::box);
            const bool isShaded = (cues_.background && isClue(cell) != isInverse) ||
                                  (shadesDigits && shown(cell).isBlank() == isInverse) ||
                                  (shadesBoxes && box != nullptr && (box->number % 2 == 0) != isInverse);
            if (isShaded && isBadge) {
                cells_[cell].badge = mixed(style_.highlights[cell], shade, depth);
            } else if (isShaded) {
                tint(cell, shade, depth);
            }
            if (random_.chance(painted)) {
                tint(cell, paints[random_.below(paints.size())], 0.9F);
            }
        }
    }

    Cell anyCell() { return clues_.cells()[random_.below(clues_.size())]; }

    std::optional<Cell> anyEntry() {
        std::vector<Cell> filled;
        std::ranges::copy_if(clues_.cells(), std::back_inserter(filled),
                             [&](Cell cell) { return !progress_.entries[cell].isBlank(); });
        return filled.empty() ? std::nullopt : std::optional(filled[random_.below(filled.size())]);
    }

    void highlightSelection() {
        if (random_.chance(0.22F)) {
            return;
        }
        // The cell that was typed in last is often still selected.
        Cell chosen = anyCell();
        chosen = random_.chance(0.5F) ? anyEntry().value_or(chosen) : chosen;
        const QColor bright = random_.chance(0.4F) ? QColor::fromHsvF(random_.between(0, 0.2F), 0.8F, 1)
                                                   : random_.colour(60, 230, 120);
        const QColor colour = random_.chance(0.5F) ? theme_.accent(random_) : bright;
        const QColor ofPeers = random_.chance(0.25F) ? theme_.ink : colour;
        const float peers = random_.chance(0.6F) ? 0.06F + random_.skewedUpTo(0.55F) : 0;
        const float sameDigitTint = random_.chance(0.55F) ? std::min(1.F, random_.between(0.15F, 1.2F)) : 0;
        const bool withBox = random_.chance(0.6F);
        const bool areBadges = random_.chance(0.2F);
        const bool areBold = !cues_.weight && random_.chance(0.1F);
        const QColor sameDigitInk = random_.chance(0.1F) ? theme_.accent(random_) : QColor();
        for (const Cell cell : clues_.cells()) {
            if (cell.row() == chosen.row() || cell.column() == chosen.column() ||
                (withBox && style_.layout.arePeers(cell, chosen))) {
                tint(cell, ofPeers, peers);
            }
            if (!shown(cell).isBlank() && shown(cell) == shown(chosen)) {
                (areBadges ? cells_[cell].badge : style_.highlights[cell]) =
                    mixed(style_.highlights[cell], colour, sameDigitTint);
                cells_[cell].isBold |= areBold;
                cells_[cell].ink = sameDigitInk.isValid() ? sameDigitInk : cells_[cell].ink;
            }
        }
        tint(chosen, colour, std::min(1.F, random_.between(0, 1.4F)));
        markSelected(chosen);
    }

    /// Marks the selected cell with a frame, as selected text, or with a caret.
    void markSelected(Cell cell) {
        const float pick = random_.between(0, 1);
        QPainterPath mark;
        if (pick < 0.25F) {
            const QPainterPath tile = tileIn(cell, random_.between(0.8F, 1), style_.tileRadius);
            mark = stroked(tile, random_.between(0.03F, 0.11F));
        } else if (pick < 0.33F && !progress_.entries[cell].isBlank()) {
            const QSizeF size =
                QSizeF{random_.between(0.7F, 1), random_.between(1.25F, 1.6F)} * style_.digitHeight;
            QRectF box({}, size.boundedTo({0.9, 0.9}));
            box.moveCenter(middleOf(cell) + style_.digitOffset);
            mark.addRect(box);
            cells_[cell].ink = theme_.isDark ? Qt::black : Qt::white;
        } else if (pick < 0.45F && !isClue(cell)) {
            const double height = std::min(0.85, style_.digitHeight * random_.between(1.4F, 1.9F));
            const QPointF middle = middleOf(cell) + style_.digitOffset +
                                   QPointF(shown(cell).isBlank() ? 0 : 0.42 * style_.digitHeight, 0);
            mark.addRect(middle.x(), middle.y() - height / 2, random_.between(0.015F, 0.035F), height);
        }
        style_.scribbles.push_back({mark, pick < 0.33F ? theme_.accent(random_) : theme_.ink});
    }

    /// A wrong entry or its background turns red, and sometimes so do the clues that it conflicts with.
    void markErrors() {
        const QColor red = theme_.isDark
                               ? QColor{255, 60 + random_.below(70), 60 + random_.below(70)}
                               : QColor{190 + random_.below(65), random_.below(100), random_.below(110)};
        const float background = random_.chance(0.6F) ? std::min(1.F, random_.between(0.12F, 1.15F)) : 0;
        const bool inRed = background < 0.4F;
        const bool reddensClues = random_.chance(0.35F);
        const bool shadesClues = random_.chance(0.6F);
        for (int tries = random_.chance(0.45F) ? 1 + random_.below(4) : 0; tries > 0; --tries) {
            const std::optional<Cell> wrong = anyEntry();
            if (!wrong || (inRed && cues_ == EntryCues())) {
                return;
            }
            cells_[*wrong].ink = inRed ? red : cells_[*wrong].ink;
            tint(*wrong, red, background);
            for (const Cell cell : clues_.cells()) {
                if (clues_[cell] == progress_.entries[*wrong] && style_.layout.arePeers(cell, *wrong)) {
                    cells_[cell].ink = inRed && reddensClues ? red : cells_[cell].ink;
                    tint(cell, red, shadesClues ? background : 0);
                }
            }
        }
    }

    void drawBackgrounds() {
        ornamentCells(style_, theme_, random_);
        const double side = std::clamp(style_.digitHeight * 1.5, 0.7, 0.95 - style_.tileGap / 2);
        const double radius = random_.chance(0.65F) ? side / 2 : random_.skewedUpTo(0.25F);
        for (const Cell cell : clues_.cells()) {
            if (cells_[cell].badge.isValid()) {
                style_.underlays.push_back({tileIn(cell, side, radius), cells_[cell].badge});
            }
        }
    }

    /// Apps switch to black or white where the ink has too little contrast with the background.
    [[nodiscard]] QColor legible(const QColor& ink, Cell cell) const {
        const QColor background = cells_[cell].badge.isValid() ? cells_[cell].badge : style_.highlights[cell];
        if (contrastOf(ink, background) >= (background == theme_.background ? 35 : leastContrast_)) {
            return ink;
        }
        return qGray(background.rgb()) < lightestDarkBackground_ ? Qt::white : Qt::black;
    }

    void typeDigits(const Typeface& ofEntries) {
        PageStyle entryStyle = style_;
        entryStyle.digitShear = cues_.typeface && random_.chance(0.5F) ? 0.2 : 0;
        const bool isResized = cues_ != EntryCues() && random_.chance(0.18F);
        entryStyle.digitHeight *= isResized ? random_.between(0.75F, 1.12F) : 1;
        const double boldness = style_.digitHeight * random_.between(0.03F, 0.08F);
        const double halo = random_.chance(0.07F) ? style_.digitHeight * random_.between(0.06F, 0.18F) : 0;
        const QPointF shadow = halo > 0 && random_.chance(0.5F) ? QPointF(halo, halo) / 2 : QPointF();
        const QColor haloInk =
            random_.chance(0.5F) ? random_.colour(0, 255, 40) : QColor(theme_.isDark ? Qt::black : Qt::white);
        const QPainterPath placeholder = anyPlaceholder();
        // Wider gaps between the boxes push each cell towards the middle of its box.
        const double crowding =
            style_.tileGap > 0 && clues_.side() == puzzle::kClassicSide ? random_.skewedUpTo(0.09F) : 0;
        for (const Cell cell : clues_.cells()) {
            style_.cellInks[cell] = Qt::transparent; // hides printPage's digit, as it is drawn below
            const PageStyle& type = isClue(cell) ? style_ : entryStyle;
            const QPointF centre =
                middleOf(cell) + QPointF(1 - cell.column() % 3, 1 - cell.row() % 3) * crowding;
            const QColor ink = legible(cells_[cell].ink, cell);
            if (shown(cell).isBlank()) {
                style_.scribbles.push_back(
                    {progress_.notes[cell].isEmpty() ? placeholder.translated(centre) : QPainterPath(), ink});
                continue;
            }
            const QPainterPath outline = typeset(type, isClue(cell) ? style_.typeface : ofEntries,
                                                 shown(cell), centre, type.digitHeight);
            if (halo > 0) {
                style_.scribbles.push_back({stroked(outline, halo).translated(shadow), haloInk});
            }
            if (cells_[cell].isBold) {
                style_.scribbles.push_back({stroked(outline, boldness), ink});
            }
            style_.scribbles.push_back({outline, ink});
        }
    }

    /// What a few apps put in their empty cells: a cross, a dash or a dot.
    QPainterPath anyPlaceholder() {
        QPainterPath line;
        const double reach = style_.digitHeight / 2;
        const int pick = random_.below(100);
        if (pick == 0) {
            line.addPolygon(QPolygonF(QList<QPointF>{{-0.7 * reach, -reach}, {0.7 * reach, reach}}));
            line.addPolygon(QPolygonF(QList<QPointF>{{-0.7 * reach, reach}, {0.7 * reach, -reach}}));
        } else if (pick < 3) {
            line.addPolygon(QPolygonF(QList<QPointF>{{0, 0}, {pick == 1 ? 0.5 * reach : 0.01, 0}}));
        }
        return stroked(line, reach * random_.between(0.15F, 0.3F));
    }

    void typeNotes(const Typeface& typeface) {
        const double height = std::min(style_.digitHeight * 0.65, double{random_.between(0.13F, 0.3F)});
        const double pitch = random_.between(std::max(0.24F, 1.08F * static_cast<float>(height)), 0.33F);
        const QColor ink =
            blended(random_.chance(0.7F) ? style_.digitInk : entryInk_, theme_.background, 0, 0.55F);
        const bool isOnKeypad = random_.chance(0.72F);
        const bool isCentred = random_.chance(0.35F);
        const int perRow = 3 + random_.below(3);
        const Digit emphasised = random_.chance(0.3F) ? random_.digit() : Digit();
        const QColor badge =
            random_.chance(0.4F) ? mixed(theme_.background, theme_.accent(random_), 0.5F) : QColor();
        for (const Cell cell : clues_.cells()) {
            const std::vector<Digit> notes = progress_.notes[cell].digits();
            const int count = static_cast<int>(notes.size());
            for (int index = 0; index < count; ++index) {
                const int slot = isOnKeypad ? notes[index].value() - 1 : index;
                const int columns = isOnKeypad || !isCentred ? 3 : std::min(count, perRow);
                const int rows = isOnKeypad || !isCentred ? 3 : (count + columns - 1) / columns;
                const QPoint place(slot % columns, slot / columns);
                const double across =
                    isOnKeypad || !isCentred ? pitch : std::min(0.8 * height, 0.85 / columns);
                const QPointF centre = middleOf(cell) + QPointF((place.x() - (columns - 1) / 2.) * across,
                                                                (place.y() - (rows - 1) / 2.) * pitch);
                const QPainterPath outline =
                    typeset(plain_, typeface, notes[index], centre + style_.digitOffset / 2, height);
                if (notes[index] == emphasised && badge.isValid()) {
                    QPainterPath disc;
                    disc.addEllipse(centre, pitch / 2, pitch / 2);
                    style_.scribbles.push_back({disc, badge});
                } else if (notes[index] == emphasised) {
                    style_.scribbles.push_back({stroked(outline, 0.02), style_.digitInk});
                }
                style_.scribbles.push_back(
                    {outline, legible(notes[index] == emphasised ? style_.digitInk : ink, cell)});
            }
        }
    }

    /// The arrows of a hint, and the mouse.
    void drawPointers() {
        for (int count = random_.chance(0.05F) ? 1 + random_.below(5) : 0; count > 0; --count) {
            QPainterPath arrow({random_.between(0, 9), random_.between(0, 9)});
            arrow.lineTo(arrow.currentPosition() + QPointF{random_.within(5), random_.skewedUpTo(5)});
            style_.scribbles.push_back(
                {stroked(arrow, 0.02 + random_.skewedUpTo(0.1F)), theme_.accent(random_)});
        }
        if (random_.chance(0.06F)) {
            QPainterPath mouse;
            mouse.addPolygon(QPolygonF(
                {{0, 0}, {0.65, 0.65}, {0.35, 0.68}, {0.5, 1}, {0.35, 1}, {0.22, 0.72}, {0, 0.9}, {0, 0}}));
            const double size = random_.between(0.25F, 0.5F);
            const QPointF tip{random_.between(0, 9), random_.between(0, 9)};
            mouse = QTransform::fromTranslate(tip.x(), tip.y()).scale(size, size).map(mouse);
            style_.scribbles.insert(style_.scribbles.end(),
                                    {{stroked(mouse, 0.04), theme_.ink}, {mouse, theme_.background}});
        }
    }

    const puzzle::Board& clues_;
    const Progress& progress_;
    EntryCues cues_;
    RandomSource& random_;
    AppTheme theme_;
    int leastContrast_ = 35 + random_.below(70);
    int lightestDarkBackground_ = 110 + random_.below(80);
    PageStyle style_;
    const PageStyle plain_;
    QColor entryInk_;
    puzzle::PerCell<CellStyle> cells_;
};

} // namespace

EntryCues randomCues(RandomSource& random) {
    constexpr float kExtraCueChance = 0.08F;
    const float pick = random.between(0, 1);
    const auto has = [&](float from, float to) {
        return random.chance(kExtraCueChance) || (pick >= from && pick < to);
    };
    return {.colour = has(0, 0.5F),
            .paleness = has(0.5F, 0.6F),
            .weight = has(0.6F, 0.72F),
            .typeface = has(0.72F, 0.77F),
            .background = has(0.77F, 0.96F)};
}

PageStyle appStyle(const puzzle::Board& clues, const Progress& progress, EntryCues cues,
                   std::span<const Typeface> typefaces, RandomSource& random, const puzzle::Layout& layout) {
    return AppPainter(clues, progress, cues, random).paint(typefaces, layout);
}

Scene screenshot(const puzzle::Board& clues, PageStyle style, float cellPixels) {
    const int side = cvRound(cellPixels * (kPageSide + 1));
    Scene scene;
    scene.clues = clues;
    scene.style = std::move(style);
    scene.size = {side, side};
    scene.pose = {.centre = cv::Point2f(side, side) / 2, .gridSize = cellPixels * kPageSide, .bow = {}};
    scene.optics.blur = 0;
    return scene;
}

} // namespace sudokucam::synth
