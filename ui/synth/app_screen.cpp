#include "synth/app_screen.h"

#include <QPainterPathStroker>

// The numbers in this file are the ranges that apps are drawn from.
namespace sudokucam::synth {
namespace {

using puzzle::Cell;
using puzzle::Digit;

QColor mixed(const QColor& from, const QColor& to, float share) {
    const auto channel = [share](int a, int b) { return cvRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()),
            channel(from.blue(), to.blue())};
}

QPainterPath emboldened(const QPainterPath& outline, double width) {
    QPainterPathStroker pen;
    pen.setWidth(width);
    return pen.createStroke(outline);
}

bool areInOneBox(Cell a, Cell b) {
    return a.row() / 3 == b.row() / 3 && a.column() / 3 == b.column() / 3;
}

bool areInOneLine(Cell a, Cell b) {
    return a.row() == b.row() || a.column() == b.column();
}

class AppPainter {
public:
    AppPainter(const puzzle::Board& clues, const Progress& progress, EntryCues cues, Draws& draws)
        : clues_(clues), progress_(progress), cues_(cues), draws_(draws), isDark_(draws.chance(0.25F)) {}

    PageStyle paint(std::span<const Typeface> typefaces) {
        style_.typeface = typefaces[draws_.below(typefaces.size())];
        const Typeface& second = cues_.typeface ? typefaces[draws_.below(typefaces.size())] : style_.typeface;
        chooseTheme();
        chooseLines();
        shadeCells();
        highlightSelection();
        markErrors();
        typeEntries(second);
        typeNotes(second);
        drawHintArrows();
        return style_;
    }

private:
    QColor blended(const QColor& from, const QColor& to, float least, float most) {
        return mixed(from, to, draws_.between(least, most));
    }

    /// Stands out from the ground. Most apps like blue.
    QColor accent() {
        const float hue = draws_.chance(0.65F) ? draws_.between(0.5F, 0.7F) : draws_.between(0, 1);
        const bool isPale = hue > 0.1F && hue < 0.53F;
        const float saturation = isDark_ ? draws_.between(0.3F, 0.75F) : draws_.between(0.5F, 1);
        return QColor::fromHsvF(hue, saturation,
                                isDark_ ? draws_.between(0.75F, 1)
                                        : draws_.between(0.5F, isPale ? 0.7F : 0.95F));
    }

    void chooseTheme() {
        style_.article = false;
        const bool isColourful = draws_.chance(0.2F);
        ground_ = isDark_ ? draws_.colour(0, 65, isColourful ? 25 : 4)
                          : (isColourful ? draws_.colour(185, 250, 35) : draws_.colour(238, 262, 3));
        style_.paper = ground_;
        style_.digitInk =
            isDark_ ? draws_.colour(175, 260, 6) : draws_.colour(-10, 85, draws_.chance(0.3F) ? 28 : 3);
        style_.digitHeight = draws_.chance(0.2F) ? draws_.between(0.22F, 0.4F) : draws_.between(0.4F, 0.72F);
        style_.digitStretch = draws_.between(0.92F, 1.08F);
        style_.digitOffset = {draws_.within(0.02F), draws_.within(0.05F)};
        style_.inkSpread = cues_.weight ? style_.digitHeight * draws_.between(0.035F, 0.08F) : 0;
        entryInk_ = cues_.colour ? blended(style_.digitInk, accent(), 0.6F, 1) : style_.digitInk;
        if (cues_.colour && (cues_.weight || cues_.ground) && draws_.chance(0.15F)) {
            std::swap(entryInk_, style_.digitInk);
        }
        entryInk_ = cues_.paleness ? blended(entryInk_, ground_, 0.28F, 0.62F) : entryInk_;
        std::fill(inks_.begin(), inks_.end(), entryInk_);
    }

    void chooseLines() {
        style_.lineInk = blended(ground_, draws_.chance(0.2F) ? accent() : style_.digitInk, 0.25F, 1);
        style_.lineInk = isDark_ && draws_.chance(0.3F) ? mixed(ground_, Qt::black, 0.7F) : style_.lineInk;
        style_.thinLineInk = blended(ground_, style_.lineInk, 0.2F, 1);
        style_.thinLine = draws_.between(0.012F, 0.04F);
        style_.thickLine = draws_.between(0.03F, 0.11F);
        style_.border = draws_.chance(0.15F) ? 0 : style_.thickLine * draws_.between(0.8F, 1.5F);
        if (draws_.chance(0.2F)) {
            style_.tileGap = draws_.between(0.04F, 0.14F);
            style_.tileRadius = draws_.chance(0.15F) ? 0.45 : draws_.upTo(0.25F);
            style_.paper = style_.lineInk = blended(ground_, draws_.colour(0, 255, 40), 0.15F, 0.6F);
            style_.thinLine = 0;
            style_.thickLine = style_.border = style_.tileGap * draws_.between(1, 1.8F);
        }
    }

    void tint(Cell cell, const QColor& colour, float share) {
        style_.highlights[cell] = mixed(style_.highlights[cell], colour, share);
    }

    void shadeCells() {
        std::fill(style_.highlights.begin(), style_.highlights.end(), ground_);
        const QColor shade = draws_.chance(0.6F) ? style_.digitInk : accent();
        const float depth = draws_.between(0.07F, 0.3F);
        const bool shadesBoxes = !cues_.ground && draws_.chance(0.2F);
        const bool shadesDigits = !cues_.ground && draws_.chance(0.08F);
        for (const Cell cell : clues_.cells()) {
            if ((cues_.ground && !clues_[cell].isBlank()) || (shadesDigits && !shown(cell).isBlank()) ||
                (shadesBoxes && (cell.row() / 3 + cell.column() / 3) % 2 == 0)) {
                tint(cell, shade, depth);
            }
        }
    }

    [[nodiscard]] Digit shown(Cell cell) const {
        return clues_[cell].isBlank() ? progress_.entries[cell] : clues_[cell];
    }

    Cell anyCell() { return clues_.cells()[draws_.below(clues_.size())]; }

    std::optional<Cell> anyCellOf(const puzzle::Board& digits) {
        std::vector<Cell> filled;
        std::ranges::copy_if(digits.cells(), std::back_inserter(filled),
                             [&](Cell cell) { return !digits[cell].isBlank(); });
        return filled.empty() ? std::nullopt : std::optional(filled[draws_.below(filled.size())]);
    }

    void highlightSelection() {
        if (draws_.chance(0.25F)) {
            return;
        }
        // The cell that was typed in last is often still selected.
        Cell chosen = anyCell();
        chosen = draws_.chance(0.5F) ? anyCellOf(progress_.entries).value_or(chosen) : chosen;
        const QColor colour = draws_.chance(0.6F)
                                  ? accent()
                                  : QColor::fromHsvF(draws_.between(0.05F, 0.4F), 0.9F, isDark_ ? 0.5F : 1);
        const float peers = draws_.chance(0.65F) ? 0.07F + draws_.upTo(0.5F) : 0;
        const float namesakes = draws_.chance(0.55F) ? draws_.between(0.15F, 0.8F) : 0;
        const bool withBox = draws_.chance(0.6F);
        for (const Cell cell : clues_.cells()) {
            if (areInOneLine(cell, chosen) || (withBox && areInOneBox(cell, chosen))) {
                tint(cell, colour, peers);
            }
            if (!shown(cell).isBlank() && shown(cell) == shown(chosen)) {
                tint(cell, colour, namesakes);
            }
        }
        tint(chosen, colour, 0.15F + draws_.upTo(0.85F));
        if (draws_.chance(0.15F)) {
            style_.highlights[chosen] = accent();
            style_.cellInks[chosen] = inks_[chosen] = isDark_ ? Qt::black : Qt::white;
        } else if (!progress_.entries[chosen].isBlank() && draws_.chance(0.3F)) {
            selectText(chosen);
        } else if (draws_.chance(0.25F)) {
            QPainterPath frame;
            frame.addRect(chosen.column() + 0.05, chosen.row() + 0.05, 0.9, 0.9);
            style_.scribbles.push_back({emboldened(frame, draws_.between(0.04F, 0.1F)), accent()});
        }
    }

    /// A web page's field shows its digit as selected text.
    void selectText(Cell cell) {
        const QSizeF size = QSizeF{draws_.between(0.7F, 1), draws_.between(1.25F, 1.6F)} * style_.digitHeight;
        QRectF box({}, size.boundedTo({0.9, 0.9}));
        box.moveCenter(middleOf(cell) + style_.digitOffset);
        QPainterPath outline;
        outline.addRect(box);
        style_.scribbles.push_back({outline, accent()});
        inks_[cell] = isDark_ ? Qt::black : Qt::white;
    }

    /// A wrong entry turns red, or its ground does. So may the clues that it clashes with.
    void markErrors() {
        const QColor red = isDark_ ? QColor(255, 110, 110)
                                   : QColor{215 + draws_.below(40), draws_.below(90), draws_.below(100)};
        const bool isDeep = draws_.chance(0.2F);
        const QColor shade = isDeep ? red.darker(150 + draws_.below(100)) : red;
        const float ground = isDeep ? 1 : draws_.chance(0.55F) ? draws_.between(0.15F, 0.8F) : 0;
        const bool inRed = ground < 0.4F && cues_ != EntryCues();
        const bool reddensClues = draws_.chance(0.45F);
        const double halo = isDeep && !isDark_ ? draws_.between(0.03F, 0.07F) : 0;
        const auto mark = [&](Cell cell) {
            tint(cell, shade, ground);
            halos_[cell] = halo;
        };
        for (int tries = draws_.chance(0.45F) ? 1 + draws_.below(4) : 0; tries > 0; --tries) {
            const std::optional<Cell> wrong = anyCellOf(progress_.entries);
            if (!wrong) {
                return;
            }
            inks_[*wrong] = inRed ? red : inks_[*wrong];
            mark(*wrong);
            for (const Cell cell : clues_.cells()) {
                const bool clashes = clues_[cell] == progress_.entries[*wrong] &&
                                     (areInOneLine(cell, *wrong) || areInOneBox(cell, *wrong));
                if (clashes && (!inRed || reddensClues)) {
                    style_.cellInks[cell] = inRed ? red : style_.cellInks[cell];
                    mark(cell);
                }
            }
        }
    }

    /// A light edge keeps a dark digit legible on a dark ground.
    void print(Cell cell, const QPainterPath& outline, const QColor& ink) {
        if (halos_[cell] > 0) {
            style_.scribbles.push_back({emboldened(outline, halos_[cell]), ground_});
        }
        style_.scribbles.push_back({outline, ink});
    }

    void typeEntries(const Typeface& typeface) {
        PageStyle entryStyle;
        entryStyle.digitOffset = style_.digitOffset;
        entryStyle.digitStretch = style_.digitStretch;
        entryStyle.digitShear = cues_.typeface && draws_.chance(0.7F) ? 0.2 : 0;
        const bool isSmaller = cues_ != EntryCues() && draws_.chance(0.15F);
        const double height = style_.digitHeight * (isSmaller ? draws_.between(0.8F, 1) : 1);
        for (const Cell cell : clues_.cells()) {
            if (const Digit entry = progress_.entries[cell]; !entry.isBlank()) {
                print(cell, typeset(entryStyle, typeface, entry, middleOf(cell), height), inks_[cell]);
            } else if (halos_[cell] > 0) {
                print(cell,
                      typeset(style_, style_.typeface, clues_[cell], middleOf(cell), style_.digitHeight),
                      style_.digitInk);
            }
        }
    }

    void typeNotes(const Typeface& typeface) {
        const double height = std::min(style_.digitHeight * 0.6, double{draws_.between(0.15F, 0.29F)});
        const double pitch = draws_.between(std::max(0.24F, 1.08F * static_cast<float>(height)), 0.33F);
        const QColor ink = blended(draws_.chance(0.7F) ? style_.digitInk : entryInk_, ground_, 0, 0.55F);
        const bool isOnKeypad = draws_.chance(0.72F);
        const bool isCentred = draws_.chance(0.35F);
        const int perRow = 3 + draws_.below(3);
        const Digit stressed = draws_.chance(0.3F) ? draws_.digit() : Digit();
        const QColor badge = draws_.chance(0.4F) ? mixed(ground_, accent(), 0.5F) : QColor();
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
                if (notes[index] == stressed && badge.isValid()) {
                    QPainterPath disc;
                    disc.addEllipse(centre, pitch / 2, pitch / 2);
                    style_.scribbles.push_back({disc, badge});
                } else if (notes[index] == stressed) {
                    style_.scribbles.push_back({emboldened(outline, 0.02), style_.digitInk});
                }
                style_.scribbles.push_back({outline, notes[index] == stressed ? style_.digitInk : ink});
            }
        }
    }

    void drawHintArrows() {
        for (int count = draws_.chance(0.08F) ? 1 + draws_.below(5) : 0; count > 0; --count) {
            QPainterPath arrow({draws_.between(0, 9), draws_.between(0, 9)});
            arrow.lineTo(arrow.currentPosition() + QPointF{draws_.within(5), draws_.upTo(5)});
            style_.scribbles.push_back({emboldened(arrow, 0.02 + draws_.upTo(0.1F)), accent()});
        }
    }

    const puzzle::Board& clues_;
    const Progress& progress_;
    EntryCues cues_;
    Draws& draws_;
    bool isDark_;
    PageStyle style_;
    const PageStyle plain_;
    QColor ground_;
    QColor entryInk_;
    puzzle::PerCell<QColor> inks_;  ///< Of the entries.
    puzzle::PerCell<double> halos_; ///< Their widths, in cells.
};

} // namespace

EntryCues randomCues(Draws& draws) {
    constexpr float kFurther = 0.08F;
    const float lot = draws.between(0, 1);
    const auto has = [&](float from, float to) {
        return draws.chance(kFurther) || (lot >= from && lot < to);
    };
    return {has(0, 0.44F), has(0.44F, 0.54F), has(0.54F, 0.66F), has(0.66F, 0.81F), has(0.81F, 0.96F)};
}

PageStyle appStyle(const puzzle::Board& clues, const Progress& progress, EntryCues cues,
                   std::span<const Typeface> typefaces, Draws& draws) {
    return AppPainter(clues, progress, cues, draws).paint(typefaces);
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
