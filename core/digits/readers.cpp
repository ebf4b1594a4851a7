#include "digits/readers.h"

#include "digits/model_file.h"
#include "digits/vectors.h"
#include "digits/zones.h"
#include "embedded_models.h"

#include <algorithm>

namespace sudokucam::digits {
namespace {

DigitCosts networkCosts(const Glyph& glyph, const Models& models) {
    const std::vector<float> scores = models.network.scores(standardised(glyph.patch));
    DigitCosts costs{};
    std::transform(scores.begin(), scores.end(), costs.begin(), std::negate());
    return normalised(costs);
}

} // namespace

const Models& builtInModels() {
    static const Models models{decodeTemplates(embedded::zones()), decodeNetwork(embedded::network()),
                               decodeShapeModel(embedded::shapes())};
    return models;
}

Opinion readZones(const Glyph& glyph, const Models& models) {
    const Distances distances = models.zones.distancesTo(zoneFeatures(glyph.patch));
    return {models.zones.costsOf(distances),
            *std::min_element(distances.begin(), distances.end()) / models.zones.strangeDistance};
}

// A network is confident whatever it is shown, and 13 shape features fit most blots. Only the zones' distance
// says whether the glyph is a digit at all, so every reader takes its strangeness from the zones.
Opinion readNetwork(const Glyph& glyph, const Models& models) {
    return {networkCosts(glyph, models), readZones(glyph, models).strangeness};
}

Opinion readShapes(const Glyph& glyph, const Models& models) {
    return {models.shapes.templates.costsOf(models.shapes.distancesTo(glyph.patch)),
            readZones(glyph, models).strangeness};
}

Opinion read(const Glyph& glyph, Reader reader) {
    constexpr std::array kByChoice{readZones, readZones, readNetwork, readShapes};
    return kByChoice[static_cast<std::size_t>(reader)](glyph, builtInModels());
}

} // namespace sudokucam::digits
