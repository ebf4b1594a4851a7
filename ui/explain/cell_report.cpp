#include "explain/cell_report.h"

#include "digits/readers.h"
#include "digits/zones.h"
#include "explain/straightened.h"
#include "overlay/canvas.h"
#include "overlay/heat.h"
#include "wording/place_wording.h"

#include <QCoreApplication>
#include <numeric>

#include <numbers>

#include <opencv2/core.hpp>

namespace sudokucam::explain {

namespace {

/// The template of `digit` (from 1) that is nearest to `features`.
cv::Mat1f nearestTemplate(const digits::Templates& templates, int digit, std::span<const float> features) {
    const cv::Mat1f& columns = templates.columns;
    const int perDigit = columns.cols / digits::kDigitCount;
    cv::Mat1f wanted(columns.rows, 1);
    std::ranges::copy(features, wanted.begin());
    int nearest = (digit - 1) * perDigit;
    for (int column = nearest + 1; column < digit * perDigit; ++column) {
        nearest =
            cv::norm(columns.col(column), wanted) < cv::norm(columns.col(nearest), wanted) ? column : nearest;
    }
    return columns.col(nearest).clone();
}

using page::Kind;
using verdict::Content;

constexpr int kTemplatesShown = 3;

struct Account {
    Q_DECLARE_TR_FUNCTIONS(Account)
};

QImage zonesImage(cv::InputArray features) {
    cv::Mat1f shares;
    cv::normalize(features, shares, 0, 1, cv::NORM_MINMAX);
    QImage image(digits::kZoneSide, digits::kZoneSide, QImage::Format_RGB32);
    for (int zone = 0; zone < digits::kZoneCount; ++zone) {
        image.setPixelColor(zone % digits::kZoneSide, zone / digits::kZoneSide,
                            overlay::heatColour(shares(zone)));
    }
    return image;
}

/// The indices of `costs`, lowest cost first.
std::vector<int> byCost(std::span<const float> costs) {
    std::vector<int> order(costs.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) { return costs[index]; });
    return order;
}

void addZones(const digits::Glyph& glyph, CellReport& report) {
    const digits::Templates& templates = digits::builtInModels().zones;
    const digits::Zones features = digits::zoneFeatures(glyph.patch);
    const digits::Distances distances = templates.distancesTo(features);
    report.figures.push_back({zonesImage(features), Account::tr("Its zones")});
    const std::vector<int> order = byCost(distances);
    for (const int digit : std::span(order).first(kTemplatesShown)) {
        report.figures.push_back(
            {zonesImage(nearestTemplate(templates, digit + 1, features)),
             Account::tr("%1 (%2 off)").arg(digit + 1).arg(std::sqrt(distances[digit]), 0, 'f', 2)});
    }
}

QString bestTwo(std::span<const float> costs, const std::function<QString(int)>& nameOf) {
    const std::vector<int> order = byCost(costs);
    const auto odds = [&](int index) {
        return Account::tr("%1 at %2%")
            .arg(nameOf(index))
            .arg(std::min(99.9, 100. * std::exp(-costs[index])), 0, 'f', 1);
    };
    return odds(order[0]) + QStringLiteral(",  ") + odds(order[1]);
}

void addReaders(const digits::Glyph& glyph, CellReport& report) {
    const auto add = [&](const QString& name, const digits::Opinion& opinion) {
        report.opinions.push_back(
            {name, bestTwo(opinion.costs, [](int index) { return QString::number(index + 1); })});
    };
    add(Account::tr("Zones"), digits::read(glyph, digits::Reader::zones));
    add(Account::tr("Network"), digits::read(glyph, digits::Reader::network));
    add(Account::tr("Shapes"), digits::read(glyph, digits::Reader::shapes));
}

void addPageNetwork(const page::CellOdds& odds, const puzzle::Layout& layout, CellReport& report) {
    if (odds.likeliest() == Kind::clue || odds.likeliest() == Kind::entry) {
        report.opinions.push_back({Account::tr("Page network"), bestTwo(odds.costs, [&](int index) {
                                       return QString::fromStdString(layout.textOf(puzzle::Digit(index + 1)));
                                   })});
    }
    const std::array<QString, page::kKindCount> names{Account::tr("empty"),      Account::tr("clue"),
                                                      Account::tr("entry"),      Account::tr("notes"),
                                                      Account::tr("struck out"), Account::tr("damaged")};
    std::array<float, page::kKindCount> costs{};
    std::ranges::transform(odds.kindLogs, costs.begin(), std::negate());
    report.opinions.push_back({Account::tr("Kind"), bestTwo(costs, [&](int index) { return names[index]; })});
}

QString reasonForClue(const verdict::CellReading& reading, const std::optional<page::CellOdds>& odds,
                      const QString& symbol) {
    if (reading.repaired) {
        return Account::tr("Taken as the clue %1. It looks more like something else, but that reading leaves "
                           "the puzzle without one solution.")
            .arg(symbol);
    }
    if (reading.doubtful) {
        return Account::tr("Probably the clue %1. It is hard to read, so an answer is shown only if no "
                           "likely reading of it gives another.")
            .arg(symbol);
    }
    if (!odds || odds->clueEvidence().likeliest() != reading.digit.value()) {
        return Account::tr("The clue %1, as earlier frames showed it.").arg(symbol);
    }
    return Account::tr("The clue %1: it is like the page's other clues, and over %L2 times as likely as any "
                       "other reading.")
        .arg(symbol)
        .arg(qRound(std::pow(
            10, std::clamp(std::floor(odds->clueEvidence().margin() / std::numbers::ln10), 0., 6.))));
}

QString reasonFor(const scan::Puzzle& found, puzzle::Cell cell, const std::optional<page::CellOdds>& odds) {
    const verdict::CellReading& reading = found.cells[cell];
    const verdict::Attempt& attempt = reading.attempt;
    if (reading.corrected) {
        return Account::tr("You corrected this cell, which overrules the scanner.");
    }
    if (reading.covered) {
        return Account::tr("Covered or out of view, so it counts as unknown, not as empty.");
    }
    if (reading.content == Content::clue) {
        return reasonForClue(reading, odds, QString::fromStdString(found.layout.textOf(reading.digit)));
    }
    if (attempt.isEntry()) {
        return attempt.digit.isBlank() ? Account::tr("A player's entry that cannot be read, or is struck "
                                                     "out. Entries play no part in the solution.")
                                       : Account::tr("The entry %1: it is unlike the page's clues, so it is "
                                                     "a player's, and plays no part in the solution.")
                                             .arg(QString::fromStdString(found.layout.textOf(attempt.digit)));
    }
    if (attempt.kind == Kind::notes) {
        return Account::tr(
            "Pencil marks: they are small, or stand aside. They play no part in the solution.");
    }
    return reading.content == Content::unknown || reading.doubtful
               ? Account::tr(
                     "It may or may not hold a clue, so an answer is shown only if that makes no difference.")
               : Account::tr("Empty: no ink here is like a digit.");
}

} // namespace

CellReport reportOnCell(const cv::Mat3b& frame, const scan::Puzzle& found, puzzle::Cell cell) {
    constexpr int kPitch = 96;
    constexpr float kAround = 0.12F; // cells
    const scan::ReadingTrace& trace = found.trace.value();
    const std::optional<page::CellOdds>& odds = trace.odds[cell];
    const verdict::CellReading& reading = found.cells[cell];
    const cv::Mat3b pixels =
        straighten(frame, found.mesh,
                   {cell.column() - kAround, cell.row() - kAround, 1 + 2 * kAround, 1 + 2 * kAround}, kPitch);

    CellReport report;
    report.title = wording::placeName(cell);
    report.title[0] = report.title[0].toUpper();
    report.figures.push_back(
        {overlay::borrowImage(pixels, QImage::Format_BGR888).copy(), Account::tr("Its pixels")});
    const auto mark = std::ranges::find(trace.glyphs, cell, &scan::GlyphTrace::cell);
    if (mark != trace.glyphs.end() && mark->glyph.contrast > 0) {
        addZones(mark->glyph, report);
        addReaders(mark->glyph, report);
    }
    if (odds) {
        addPageNetwork(*odds, found.layout, report);
    }
    report.reason = reasonFor(found, cell, odds);
    report.wasRead = reading.covered || mark != trace.glyphs.end() || (odds && !reading.attempt.isEntry());
    return report;
}

} // namespace sudokucam::explain
