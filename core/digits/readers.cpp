#include "digits/readers.h"

#include "digits/model_file.h"
#include "digits/vectors.h"
#include "digits/zones.h"
#include "embedded_models.h"

#include <algorithm>

namespace sudokucam::digits {

const Models& builtInModels() {
    static const Models models{decodeTemplates(embedded::zones()), decodeNetwork(embedded::network()),
                               decodeShapeModel(embedded::shapes())};
    return models;
}

Opinion read(const Glyph& glyph, Reader reader, const Models& models) {
    // A network is confident whatever it is shown, and 13 shape features fit most blots. Only the zones'
    // distance says whether the glyph is a digit at all, so every reader takes its strangeness from the
    // zones.
    const Distances distances = models.zones.distancesTo(zoneFeatures(glyph.patch));
    Opinion opinion{models.zones.costsOf(distances),
                    std::ranges::min(distances) / models.zones.strangeDistance};
    if (reader == Reader::network) {
        std::ranges::transform(models.network.scores(standardised(glyph.patch)), opinion.costs.begin(),
                               std::negate());
        normalise(opinion.costs);
    } else if (reader == Reader::shapes) {
        opinion.costs = models.shapes.templates.costsOf(models.shapes.distancesTo(glyph.patch));
    }
    return opinion;
}

} // namespace sudokucam::digits
