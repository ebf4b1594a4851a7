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
    AppPainter(const puzzle::Board& clues, const Progress& progress, EntryCues cues, Draws& draws)
        : clues_(clues), progress_(progress), cues_(cues), draws_(draws), theme_(draws),
          cells_(clues.side()) {}

    PageStyle paint(std::span<const Typeface> typefaces, const puzzle::Layout& layout) {
        style_.setLayout(layout);
        style_.typeface = typefaces[draws_.below(typefaces.size())];
        const Typeface& second = cues_.typeface ? typefaces[draws_.below(typefaces.size())] : style_.typeface;
        styleGridLines(style_, theme_, draws_);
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
        return mixed(from, to, std::min(1.F, draws_.between(least, most)));
    }

    [[nodiscard]] bool isClue(Cell cell) const { return !clues_[cell].isBlank(); }
    [[nodiscard]] Digit shown(Cell cell) const {
        return isClue(cell) ? clues_[cell] : progress_.entries[cell];
    }

    void chooseType() {
        style_.article = false;
        style_.digitInk = theme_.ink;
        style_.digitHeight = draws_.chance(0.25F) ? draws_.between(0.18F, 0.4F) : draws_.between(0.4F, 0.76F);
        style_.digitHeight = std::min(style_.digitHeight, 0.85 - 1.5 * style_.tileGap);
        // Cells that are not square stretch their digits once they are rectified.
        style_.digitStretch =
            draws_.chance(0.12F) ? draws_.between(0.55F, 1.35F) : draws_.between(0.92F, 1.08F);
        const float room =
            draws_.chance(0.15F) ? 0.45F - static_cast<float>(style_.digitHeight + style_.tileGap) / 2 : 0;
        style_.digitOffset = {draws_.within(std::max(0.02F, 0.8F * room)),
                              draws_.within(std::max(0.05F, 0.7F * room))};
        const QColor accent = theme_.accent(draws_);
        entryInk_ = cues_.colour ? blended(theme_.ink, accent, 0.55F, 1.5F) : theme_.ink;
        if (cues_.colour && (cues_.weight || cues_.ground) && draws_.chance(0.15F)) {
            std::swap(entryInk_, style_.digitInk);
        }
        entryInk_ = cues_.paleness ? blended(entryInk_, theme_.ground, 0.25F, 0.62F) : entryInk_;
        for (const Cell cell : clues_.cells()) {
            cells_[cell] = {isClue(cell) ? style_.digitInk : entryInk_, {}, cues_.weight && isClue(cell)};
        }
    }

    void showRules() {
        const puzzle::Layout layout = style_.layout;
        if (layout != puzzle::Layout::classic()) {
            const QColor outside = std::exchange(style_.paper, theme_.ground);
            style_.tintInk = mixed(theme_.ground, theme_.accent(draws_), 0.3F);
            dress(style_, layout, draws_);
            style_.paper = outside;
        }
        for (QColor& highlight : style_.highlights) {
            highlight = highlight.isValid() ? highlight : theme_.ground;
        }
    }

    void tint(Cell cell, const QColor& colour, float share) {
        style_.highlights[cell] = mixed(style_.highlights[cell], colour, share);
    }

    void shadeCells() {
        const QColor shade = draws_.chance(0.55F)  ? theme_.ink
                             : draws_.chance(0.5F) ? theme_.accent(draws_)
                                                   : draws_.colour(90, 230, 120);
        const float depth = draws_.chance(0.25F) ? draws_.between(0.3F, 0.9F) : draws_.between(0.06F, 0.3F);
        const bool isPlain = style_.layout.rules() == puzzle::Rules::classic;
        const bool shadesBoxes = isPlain && !cues_.ground && draws_.chance(0.18F);
        const bool shadesDigits = isPlain && !cues_.ground && draws_.chance(0.12F);
        const bool isInverse = draws_.chance(0.2F);
        const bool isBadge = !isInverse && !shadesBoxes && draws_.chance(0.2F);
        const float painted = isPlain && draws_.chance(0.05F) ? draws_.upTo(0.6F) : 0;
        const std::array paints{draws_.colour(60, 230, 110), draws_.colour(130, 230, 70)};
        for (const Cell cell : clues_.cells()) {
            const puzzle::House* box = style_.layout.houseOf(cell, puzzle::House::Kind::box);
            const bool isShaded = (cues_.ground && isClue(cell) != isInverse) ||
                                  (shadesDigits && shown(cell).isBlank() == isInverse) ||
                                  (shadesBoxes && box != nullptr && (box->number % 2 == 0) != isInverse);
            if (isShaded && isBadge) {
                cells_[cell].badge = mixed(style_.highlights[cell], shade, depth);
            } else if (isShaded) {
                tint(cell, shade, depth);
            }
            if (draws_.chance(painted)) {
                tint(cell, paints[draws_.below(paints.size())], 0.9F);
            }
        }
    }

    Cell anyCell() { return clues_.cells()[draws_.below(clues_.size())]; }

    std::optional<Cell> anyEntry() {
        std::vector<Cell> filled;
        std::ranges::copy_if(clues_.cells(), std::back_inserter(filled),
                             [&](Cell cell) { return !progress_.entries[cell].isBlank(); });
        return filled.empty() ? std::nullopt : std::optional(filled[draws_.below(filled.size())]);
    }

    void highlightSelection() {
        if (draws_.chance(0.22F)) {
            return;
        }
        // The cell that was typed in last is often still selected.
        Cell chosen = anyCell();
        chosen = draws_.chance(0.5F) ? anyEntry().value_or(chosen) : chosen;
        const QColor bright = draws_.chance(0.4F) ? QColor::fromHsvF(draws_.between(0, 0.2F), 0.8F, 1)
                                                  : draws_.colour(60, 230, 120);
        const QColor colour = draws_.chance(0.5F) ? theme_.accent(draws_) : bright;
        const QColor ofPeers = draws_.chance(0.25F) ? theme_.ink : colour;
        const float peers = draws_.chance(0.6F) ? 0.06F + draws_.upTo(0.55F) : 0;
        const float sameDigitTint = draws_.chance(0.55F) ? std::min(1.F, draws_.between(0.15F, 1.2F)) : 0;
        const bool withBox = draws_.chance(0.6F);
        const bool areBadges = draws_.chance(0.2F);
        const bool areBold = !cues_.weight && draws_.chance(0.1F);
        const QColor sameDigitInk = draws_.chance(0.1F) ? theme_.accent(draws_) : QColor();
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
        tint(chosen, colour, std::min(1.F, draws_.between(0, 1.4F)));
        markSelected(chosen);
    }

    /// Marks the selected cell with a frame, as selected text, or with a caret.
    void markSelected(Cell cell) {
        const float pick = draws_.between(0, 1);
        QPainterPath mark;
        if (pick < 0.25F) {
            const QPainterPath tile = tileIn(cell, draws_.between(0.8F, 1), style_.tileRadius);
            mark = stroked(tile, draws_.between(0.03F, 0.11F));
        } else if (pick < 0.33F && !progress_.entries[cell].isBlank()) {
            const QSizeF size =
                QSizeF{draws_.between(0.7F, 1), draws_.between(1.25F, 1.6F)} * style_.digitHeight;
            QRectF box({}, size.boundedTo({0.9, 0.9}));
            box.moveCenter(middleOf(cell) + style_.digitOffset);
            mark.addRect(box);
            cells_[cell].ink = theme_.isDark ? Qt::black : Qt::white;
        } else if (pick < 0.45F && !isClue(cell)) {
            const double height = std::min(0.85, style_.digitHeight * draws_.between(1.4F, 1.9F));
            const QPointF middle = middleOf(cell) + style_.digitOffset +
                                   QPointF(shown(cell).isBlank() ? 0 : 0.42 * style_.digitHeight, 0);
            mark.addRect(middle.x(), middle.y() - height / 2, draws_.between(0.015F, 0.035F), height);
        }
        style_.scribbles.push_back({mark, pick < 0.33F ? theme_.accent(draws_) : theme_.ink});
    }

    /// A wrong entry or its background turns red, and sometimes so do the clues that it conflicts with.
    void markErrors() {
        const QColor red = theme_.isDark
                               ? QColor{255, 60 + draws_.below(70), 60 + draws_.below(70)}
                               : QColor{190 + draws_.below(65), draws_.below(100), draws_.below(110)};
        const float ground = draws_.chance(0.6F) ? std::min(1.F, draws_.between(0.12F, 1.15F)) : 0;
        const bool inRed = ground < 0.4F;
        const bool reddensClues = draws_.chance(0.35F);
        const bool shadesClues = draws_.chance(0.6F);
        for (int tries = draws_.chance(0.45F) ? 1 + draws_.below(4) : 0; tries > 0; --tries) {
            const std::optional<Cell> wrong = anyEntry();
            if (!wrong || (inRed && cues_ == EntryCues())) {
                return;
            }
            cells_[*wrong].ink = inRed ? red : cells_[*wrong].ink;
            tint(*wrong, red, ground);
            for (const Cell cell : clues_.cells()) {
                if (clues_[cell] == progress_.entries[*wrong] && style_.layout.arePeers(cell, *wrong)) {
                    cells_[cell].ink = inRed && reddensClues ? red : cells_[cell].ink;
                    tint(cell, red, shadesClues ? ground : 0);
                }
            }
        }
    }

    void drawBackgrounds() {
        ornamentCells(style_, theme_, draws_);
        const double side = std::clamp(style_.digitHeight * 1.5, 0.7, 0.95 - style_.tileGap / 2);
        const double radius = draws_.chance(0.65F) ? side / 2 : draws_.upTo(0.25F);
        for (const Cell cell : clues_.cells()) {
            if (cells_[cell].badge.isValid()) {
                style_.underlays.push_back({tileIn(cell, side, radius), cells_[cell].badge});
            }
        }
    }

    /// Apps switch to black or white where the ink has too little contrast with the background.
    [[nodiscard]] QColor legible(const QColor& ink, Cell cell) const {
        const QColor ground = cells_[cell].badge.isValid() ? cells_[cell].badge : style_.highlights[cell];
        if (contrastOf(ink, ground) >= (ground == theme_.ground ? 35 : leastContrast_)) {
            return ink;
        }
        return qGray(ground.rgb()) < lightestDarkBackground_ ? Qt::white : Qt::black;
    }

    void typeDigits(const Typeface& ofEntries) {
        PageStyle entryStyle = style_;
        entryStyle.digitShear = cues_.typeface && draws_.chance(0.5F) ? 0.2 : 0;
        const bool isResized = cues_ != EntryCues() && draws_.chance(0.18F);
        entryStyle.digitHeight *= isResized ? draws_.between(0.75F, 1.12F) : 1;
        const double boldness = style_.digitHeight * draws_.between(0.03F, 0.08F);
        const double halo = draws_.chance(0.07F) ? style_.digitHeight * draws_.between(0.06F, 0.18F) : 0;
        const QPointF shadow = halo > 0 && draws_.chance(0.5F) ? QPointF(halo, halo) / 2 : QPointF();
        const QColor haloInk =
            draws_.chance(0.5F) ? draws_.colour(0, 255, 40) : QColor(theme_.isDark ? Qt::black : Qt::white);
        const QPainterPath placeholder = anyPlaceholder();
        // Wider gaps between the boxes push each cell towards the middle of its box.
        const double crowding =
            style_.tileGap > 0 && clues_.side() == puzzle::kClassicSide ? draws_.upTo(0.09F) : 0;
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
        const int pick = draws_.below(100);
        if (pick == 0) {
            line.addPolygon(QPolygonF(QList<QPointF>{{-0.7 * reach, -reach}, {0.7 * reach, reach}}));
            line.addPolygon(QPolygonF(QList<QPointF>{{-0.7 * reach, reach}, {0.7 * reach, -reach}}));
        } else if (pick < 3) {
            line.addPolygon(QPolygonF(QList<QPointF>{{0, 0}, {pick == 1 ? 0.5 * reach : 0.01, 0}}));
        }
        return stroked(line, reach * draws_.between(0.15F, 0.3F));
    }

    void typeNotes(const Typeface& typeface) {
        const double height = std::min(style_.digitHeight * 0.65, double{draws_.between(0.13F, 0.3F)});
        const double pitch = draws_.between(std::max(0.24F, 1.08F * static_cast<float>(height)), 0.33F);
        const QColor ink =
            blended(draws_.chance(0.7F) ? style_.digitInk : entryInk_, theme_.ground, 0, 0.55F);
        const bool isOnKeypad = draws_.chance(0.72F);
        const bool isCentred = draws_.chance(0.35F);
        const int perRow = 3 + draws_.below(3);
        const Digit emphasised = draws_.chance(0.3F) ? draws_.digit() : Digit();
        const QColor badge =
            draws_.chance(0.4F) ? mixed(theme_.ground, theme_.accent(draws_), 0.5F) : QColor();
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
        for (int count = draws_.chance(0.05F) ? 1 + draws_.below(5) : 0; count > 0; --count) {
            QPainterPath arrow({draws_.between(0, 9), draws_.between(0, 9)});
            arrow.lineTo(arrow.currentPosition() + QPointF{draws_.within(5), draws_.upTo(5)});
            style_.scribbles.push_back({stroked(arrow, 0.02 + draws_.upTo(0.1F)), theme_.accent(draws_)});
        }
        if (draws_.chance(0.06F)) {
            QPainterPath mouse;
            mouse.addPolygon(QPolygonF(
                {{0, 0}, {0.65, 0.65}, {0.35, 0.68}, {0.5, 1}, {0.35, 1}, {0.22, 0.72}, {0, 0.9}, {0, 0}}));
            const double size = draws_.between(0.25F, 0.5F);
            const QPointF tip{draws_.between(0, 9), draws_.between(0, 9)};
            mouse = QTransform::fromTranslate(tip.x(), tip.y()).scale(size, size).map(mouse);
            style_.scribbles.insert(style_.scribbles.end(),
                                    {{stroked(mouse, 0.04), theme_.ink}, {mouse, theme_.ground}});
        }
    }

    const puzzle::Board& clues_;
    const Progress& progress_;
    EntryCues cues_;
    Draws& draws_;
    AppTheme theme_;
    int leastContrast_ = 35 + draws_.below(70);
    int lightestDarkBackground_ = 110 + draws_.below(80);
    PageStyle style_;
    const PageStyle plain_;
    QColor entryInk_;
    puzzle::PerCell<CellStyle> cells_;
};

} // namespace

EntryCues randomCues(Draws& draws) {
    constexpr float kExtraCueChance = 0.08F;
    const float pick = draws.between(0, 1);
    const auto has = [&](float from, float to) {
        return draws.chance(kExtraCueChance) || (pick >= from && pick < to);
    };
    return {.colour = has(0, 0.5F),
            .paleness = has(0.5F, 0.6F),
            .weight = has(0.6F, 0.72F),
            .typeface = has(0.72F, 0.77F),
            .ground = has(0.77F, 0.96F)};
}

PageStyle appStyle(const puzzle::Board& clues, const Progress& progress, EntryCues cues,
                   std::span<const Typeface> typefaces, Draws& draws, const puzzle::Layout& layout) {
    return AppPainter(clues, progress, cues, draws).paint(typefaces, layout);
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
